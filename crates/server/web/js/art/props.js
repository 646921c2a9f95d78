// What stands on a stage or in a row.

/** @type {import("./index.js").Painter[]} */
export const PROPS = [];
