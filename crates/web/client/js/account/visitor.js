// What the dialogs of accounts and results share.

/** @import { GameListing, Rating } from "protocol" */
/** @import { Request } from "../connection.js" */

/**
 * @typedef {object} Visitor
 * @property {string} name
 * @property {boolean} account
 * @property {GameListing[]} games
 * @property {Request} request
 * @property {(code: string, number: number) => void} replay
 */

/** @param {Rating} rating */
export const figure = ({ value, provisional }) => `${value}${provisional ? "?" : ""}`;
