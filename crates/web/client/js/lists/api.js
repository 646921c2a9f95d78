// The lists that the hall keeps for the page's person. Each call fails with words to show.

/** @import { ListEntry, ListKind, OwnList } from "protocol" */

import { asPerson } from "../api.js";

/** @param {Response} response */
const json = (response) => response.json();

/**
 * @param {ListKind} kind
 * @returns {Promise<ListEntry[]>}
 */
export async function fetchLists(kind) {
  /** @type {ListEntry[]} */
  const lists = await asPerson("api/lists").then(json);
  return lists.filter((list) => list.kind === kind);
}

/** @type {(id: string) => Promise<OwnList>} */
export const fetchList = (id) => asPerson(`api/lists/${id}`).then(json);

/** @type {(kind: ListKind, name: string, body: Blob | string) => Promise<OwnList>} */
export const uploadList = (kind, name, body) =>
  asPerson("api/lists", { kind, name }, { method: "POST", body }).then(json);

/** @type {(list: Pick<OwnList, "id" | "name" | "items">) => Promise<OwnList>} */
export const saveList = ({ id, name, items }) =>
  asPerson(`api/lists/${id}`, { name }, { method: "PUT", body: JSON.stringify({ items }) }).then(json, (error) => {
    // The editor shows it at the question itself, so the list's name and the question's number are not needed.
    const cause = error.message.startsWith(name)
      ? error.message.slice(name.length).replace(/^(:\d+)?: /, "")
      : error.message;
    throw new Error(sentence(cause));
  });

/** @param {string} id */
export const deleteList = (id) => asPerson(`api/lists/${id}`, {}, { method: "DELETE" });

/**
 * The reader words a problem to follow a file's name.
 * @param {string} cause
 */
export const sentence = (cause) => cause.charAt(0).toUpperCase() + cause.slice(1).replace(/[^.!?]$/, "$&.");
