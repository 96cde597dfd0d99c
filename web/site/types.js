// What the page asks of the engine, and what it gets. `web/engine/src/lib.rs` has the other side.

/** @import { Rules, Scene, Side, Source } from "./page/types.js" */

/** @typedef {{ key: string, fields: { [slot: string]: Message }, english: string }} ProgramMessage */
/** @typedef {string | ProgramMessage | (() => string)} Message Put into the reader's language as it is shown. */

/** @typedef {"x-wins" | "o-wins" | "draw"} Result */
/** @typedef {{ result: Result, plies: number | null }} Outcome */
/** @typedef {Record<Result, number>} Shares */
/** @typedef {Outcome & { odds: Shares }} Prospect */

/**
 * What a certificate says of itself, unverified.
 * @typedef {object} Stated
 * @property {number} bytes
 * @property {number} format
 * @property {Result} result
 * @property {number} plies
 * @property {boolean} exact
 * @property {string[]} opening
 * @property {{ positions: number, moves: number, memory: number } | null} size Format 1 does not state it.
 * @property {string | null} maxPositions What `sanzi-check` needs, if that is above its default.
 */

/** @typedef {{ id: string, name: string, text: string }} BuiltIn */
/** @typedef {Stated & { id: string }} Listed */
/** @typedef {{ id: string, text: string, proofs: Listed[] }} ListedGame */
/** @typedef {{ mostFileBytes: number, games: ListedGame[] }} Catalogue */

/**
 * What the checker has verified, in one language.
 * @typedef {object} Theorem
 * @property {string} words
 * @property {Rules} rules
 * @property {string} canonical
 * @property {string} text The rules as their author wrote them.
 * @property {Omit<Source, "look">} source
 * @property {number} positions
 * @property {string} sha256
 * @property {string} fingerprint
 */

/**
 * @typedef {object} Study
 * @property {Prospect} start
 * @property {number} positions
 * @property {Shares} census
 * @property {(Prospect & { move: string })[]} moves
 */

/**
 * The game itself has an empty `recipe`. Those in `same` give the same rules.
 * @typedef {Prospect & { recipe: ProgramMessage[], same: Message[][], isSwap: boolean, text: string }} Variant
 */

/** @typedef {{ text: string, record: string | null, position: string | null, fromZero: boolean }} Typed */

/**
 * For each job, its request and its answer. `inspect` and `check` take a file, and `prove` gives one.
 * @typedef {object} Jobs
 * @property {[{}, BuiltIn[]]} games
 * @property {[{ text: string }, { rules: Rules, warnings: Message[] }]} read
 * @property {[Typed, { text: string, moves: string[], warnings: Message[] } | null]} record
 * @property {[{ text: string, moves: string[] }, Scene]} look
 * @property {[{}, { stated: Stated, text: string }]} inspect
 * @property {[{}, null]} check
 * @property {[{}, Theorem]} theorem
 * @property {[{ text: string }, null]} compare
 * @property {[{ prover: Side | null, moves: string[] }, Scene]} defend
 * @property {[{ text: string, millions?: number }, Outcome & { exact: boolean }]} solve
 * @property {[{ moves: string[] }, { en: Scene, zh: Scene }]} judge
 * @property {[{ text: string, moves: string[], exact: boolean }, Outcome & { exact: boolean }]} prove
 * @property {[{ text: string, slip: number }, Study]} study
 * @property {[{ text: string, slip: number }, { variants: Variant[], failures: Message[] }]} remedy
 */

/** @typedef {{ stage: Message, done: number, steps: number }} Progress With no `steps`, the length is unknown. */

export {};
