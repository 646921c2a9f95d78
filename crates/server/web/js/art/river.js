// People and their boat.

/** @type {Record<string, string>} */
export const RIVER = {};
