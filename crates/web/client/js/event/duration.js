// Fits an event into the time that there is. All times are minutes.

export const FORMATS = /** @type {const} */ (["swiss", "arena", "knockout", "round-robin"]);

/** The pause after a round, and the first moves, which no clock counts. */
const BETWEEN_ROUNDS = 0.5;
const [SHORTEST_CLOCK, FAIR_CLOCK, LONGEST_CLOCK, ARENA_CLOCK] = [1, 2, 15, 3];
/** For looking at each answer and the standings. */
const BETWEEN_QUESTIONS = 0.25;

/**
 * The rounds, each player's clock, and how long that takes if every game uses both clocks up.
 * @param {typeof FORMATS[number]} format
 * @param {number} people
 * @param {number} time
 */
export function planTournament(format, people, time) {
  if (format === "arena") return { rounds: 0, clock: ARENA_CLOCK, minutes: time };
  const field = Math.max(people, 2);
  const [halvings, allMeet] = [Math.ceil(Math.log2(field)), field - 1 + (field % 2)];
  // A Swiss tournament can do with fewer rounds, rather than rush its games.
  const unhurried = Math.max(Math.floor(time / (2 * FAIR_CLOCK + BETWEEN_ROUNDS)), 1);
  const rounds = { swiss: Math.min(halvings + 1, allMeet, unhurried), knockout: halvings, "round-robin": allMeet }[
    format
  ];
  const clock = Math.min(Math.max(Math.floor(time / rounds - BETWEEN_ROUNDS) / 2, SHORTEST_CLOCK), LONGEST_CLOCK);
  return { rounds, clock, minutes: Math.ceil(rounds * (2 * clock + BETWEEN_ROUNDS)) };
}

/**
 * @param {number} questions
 * @param {number} seconds for each
 */
export const quizMinutes = (questions, seconds) => Math.ceil(questions * (seconds / 60 + BETWEEN_QUESTIONS));
