// A list as it was read, with its problems. Each correction is saved as it is made.

/** @import { ListProblem, ListQuestion, OwnList } from "protocol" */

import { openDialog } from "../ui/dialog.js";
import { all, button, fill, h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { saveList, sentence } from "./api.js";
import { questionCard, questionForm } from "./question.js";
import { words } from "./words.js";

const LONGEST_NAME = 100;

/**
 * @param {OwnList} list
 * @param {() => void} use
 */
export function openEditor(list, use) {
  const editor = new Editor(list);
  const finish = async () => {
    if (!(await editor.saveOpenForms())) return;
    dialog.close();
    use();
  };
  const dialog = openDialog(
    words(list.kind),
    editor.parts,
    h("div", { class: "buttons foot" }, button({ class: "primary", onclick: finish }, words("use"))),
  );
  dialog.classList.add("list-editor");
  return dialog;
}

class Editor {
  #id;
  #name = h("input", { required: true, maxlength: LONGEST_NAME, "aria-label": words("listName") });
  #failure = h("p", { class: "problem", role: "alert" });
  #problems = h("section", { class: "list-problems" });
  #cards = h("ol", { class: "list-questions" });
  #words = h("textarea", { rows: 12, "aria-label": words("wordsOneALine") });
  /** Each card's question, as it is saved. @type {Map<Element, ListQuestion>} */
  #questions = new Map();
  /** How to save each form that is open. @type {Map<Element, () => Promise<boolean>>} */
  #open = new Map();
  /** Saves go one after another, as each sends the whole list. @type {Promise<unknown>} */
  #saving = Promise.resolve();
  #hasWords;
  /** The cards that the list came with. */
  #asRead;
  /** @type {ListProblem[]} */
  #unsolved = [];

  /** @param {OwnList} list */
  constructor({ id, name, kind, items, problems }) {
    this.#id = id;
    this.#name.value = name;
    this.#hasWords = kind === "words";
    for (const item of items) {
      if (typeof item !== "string") this.#showCard(this.#cards.appendChild(h("li")), item);
    }
    this.#asRead = all(this.#cards, ":scope > li");
    this.#words.value = this.#hasWords ? items.join("\n") : "";
    for (const field of [this.#name, this.#words]) field.addEventListener("change", () => this.#saveAll());
    this.#showProblems(problems);
    const add = button({ onclick: () => this.#edit(this.#cards.appendChild(h("li")), {}) }, icon("plus"), words("add"));
    this.parts = [this.#name, this.#failure, this.#problems, ...(this.#hasWords ? [this.#words] : [this.#cards, add])];
  }

  /** Says whether all could be saved. */
  async saveOpenForms() {
    await this.#saving;
    for (const save of [...this.#open.values()]) if (!(await save())) return false;
    return !this.#failure.textContent || this.#saveAll();
  }

  async #saveAll() {
    const failure = await this.#save();
    fill(this.#failure, failure);
    if (failure) this.#failure.scrollIntoView({ block: "nearest" });
    return !failure;
  }

  /**
   * Says why it failed, if it did.
   * @param {Element} [card] whose question is to change
   * @param {ListQuestion} [question] none to remove it
   * @returns {Promise<string | undefined>}
   */
  #save(card, question) {
    const save = async () => {
      const questions = all(this.#cards, ":scope > li").flatMap(
        (it) => (it === card ? question : this.#questions.get(it)) ?? [],
      );
      const items = this.#hasWords ? this.#words.value.split("\n").filter((word) => word.trim()) : questions;
      const saved = await saveList({ id: this.#id, name: this.#name.value.trim(), items });
      if (this.#hasWords) this.#showProblems(saved.problems);
      // A question that repeats another would be left out.
      else if (saved.count < items.length) throw new Error(words("repeated"));
      if (card && question) this.#questions.set(card, question);
    };
    const outcome = this.#saving.then(save).then(
      () => undefined,
      (/** @type {Error} */ error) => error.message,
    );
    this.#saving = outcome;
    return outcome;
  }

  /**
   * @param {HTMLElement} card
   * @param {ListQuestion} question
   */
  #showCard(card, question) {
    this.#questions.set(card, question);
    this.#open.delete(card);
    fill(
      card,
      questionCard(question, () => this.#edit(card, question)),
    );
  }

  /**
   * @param {HTMLElement} card
   * @param {Partial<ListQuestion>} draft
   * @param {() => void} [onSaved]
   */
  #edit(card, draft, onSaved) {
    const before = this.#questions.get(card);
    const drop = () => {
      this.#open.delete(card);
      card.remove();
    };
    const { element, save } = questionForm(draft, {
      save: async (question) => {
        const failure = await this.#save(card, question);
        if (failure) return failure;
        this.#showCard(card, question);
        onSaved?.();
      },
      remove: before && (async () => (await this.#save(card)) ?? void drop()),
      cancel: () => (before ? this.#showCard(card, before) : drop()),
    });
    this.#open.set(card, save);
    fill(card, element);
    card.querySelector("textarea")?.focus();
  }

  /** @param {ListProblem[]} problems */
  #showProblems(problems) {
    this.#unsolved = problems;
    const row = (/** @type {ListProblem} */ problem) => {
      const { line, text, cells = [], after } = problem;
      const card = h("li");
      const solved = () => this.#showProblems(this.#unsolved.filter((other) => other !== problem));
      const correct = () => {
        const next = this.#asRead.slice(after ?? 0).find(({ isConnected }) => isConnected);
        if (!card.isConnected) this.#edit(this.#cards.insertBefore(card, next ?? null), draftOf(cells), solved);
        card.scrollIntoView({ block: "center" });
      };
      return h(
        "li",
        {},
        h("p", {}, h("strong", {}, line ? words("line", { line }) : words("wholeFile")), ` ${sentence(text)}`),
        cells.length > 0 && h("small", {}, cells.join(" | ")),
        cells.length > 0 && button({ onclick: correct }, icon("edit"), words("correct")),
      );
    };
    fill(
      this.#problems,
      problems.length > 0 && [
        h("h3", {}, words("problems", { count: problems.length })),
        h("ul", {}, problems.map(row)),
      ],
    );
  }
}

/**
 * A start for correcting a broken row. No answer is marked, as which is right is what the row did not tell.
 * @param {string[]} cells
 */
function draftOf(cells) {
  const at = Math.max(
    cells.findIndex((cell) => /\p{L}|\?/u.test(cell)),
    0,
  );
  const rest = cells.slice(at + 1);
  return { question: cells[at], choices: rest.length > 1 ? rest : null, answers: rest.length > 1 ? [] : rest };
}
