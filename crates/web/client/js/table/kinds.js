// Who is behind a seat.

/** @import { Player } from "protocol" */

/**
 * Another's program is a `bot` too, but it comes, goes and answers offers as a person does.
 * @param {Player | null | undefined} player
 */
export const isBuiltIn = (player) => Boolean(player?.bot && !player.program);
