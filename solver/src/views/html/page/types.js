// What the modules pass to each other, and all that a program must supply to use them. `describe.rs` and `scene.rs`
// write these shapes. The single-file page joins the modules without their imports, so each import takes one line
// and each top-level name is used once.

/** @typedef {0 | 1} Side X is 0. */
/** @typedef {number} Point */
/** @typedef {[from: Point | null, to: Point | null, captures: Point[]]} Move A pass has no `to`. Captures rise. */
/** @typedef {{ side: Side, move: Move }} Played */
/** @typedef {{ owners: (Side | null)[], hand: number[] }} Material */

/** @typedef {typeof import("../../words/en.json")["table"]} Phrases */

/**
 * A paragraph of the rules. A picture has a mark for each point: X, O, `.` empty, `*` any piece, `|` that or the edge.
 * @typedef {{ text: string, picture?: { before: string, after: string } }} Paragraph
 */

/** @typedef {{ count: number, width: number, height: number }} Layers One empty column parts each two. */

/**
 * A game in one language. Pairs are indexed by side.
 * @typedef {object} Rules
 * @property {[column: number, row: number][]} points
 * @property {Layers | null} layers If lines join the parts of the board into a cube or the like.
 * @property {[from: Point, to: Point][][]} steps The steps to draw. A two-way step is listed both ways.
 * @property {Point[][]} supports For each point, those that must be occupied before a piece is placed on it.
 * @property {Point[][][]} lines
 * @property {Point[][][]} beside For each line, the points on which a piece of its side spoils it.
 * @property {boolean} isPlacing
 * @property {Point[][]} links If the lines are chains across the board, each two points that touch.
 * @property {("wins" | "loses" | "captures")[]} onLine
 * @property {Point[][]} goals The points that end the game as lines by themselves.
 * @property {("wins" | "loses" | "draws" | "passes")[]} blocked
 * @property {number[]} loseBelow
 * @property {number} lastOnlyPly
 * @property {Point[][]} pieces At the start.
 * @property {number[]} hand
 * @property {Side} turn
 * @property {string | null} name A user's text, or its translation.
 * @property {string} howToWin
 * @property {Paragraph[]} paragraphs
 * @property {Phrases} phrases
 */

/** @typedef {{ winner: Side | null, cause: "line" | "pieces" | "blocked", side: Side }} Ending `side` met the cause. */

/**
 * A move's value, shown on the board and in the list. A point that several moves share shows the highest `merit`.
 * @typedef {{ text: string, meaning: string, tone: "win" | "draw" | "loss", merit: number }} Label
 */

/**
 * @typedef {object} Option
 * @property {Move} move
 * @property {number} [left] If the prover is sure to win after it, the most plies that this takes.
 * @property {boolean} [isExact] Whether some play really takes so many.
 * @property {Label} [label]
 * @property {boolean} [matters] Whether a zone proof answers it apart from the rest.
 */

/**
 * What can happen in a position. With no `end` and no `options`, the source does not go this far.
 * @typedef {object} Scene
 * @property {Side} turn
 * @property {Option[]} options The prover's one move, or else every legal move.
 * @property {Ending} [end]
 * @property {number} [left] As in an option.
 * @property {Move} [safe] In a draw, a move by which the certificate shows that the reader does not lose.
 */

/**
 * Where a table gets its scenes. It keeps no state, so a late answer can be dropped.
 * @callback Look
 * @param {Side | null} prover The side that the source plays, if any.
 * @param {string[]} moves From the start of the game, by name.
 * @returns {Promise<Scene>}
 */

/**
 * @typedef {object} Source
 * @property {Played[]} opening Moves that are given, and cannot be undone.
 * @property {Side[]} provers The sides that the source can play. With none, the reader moves for both.
 * @property {boolean} isWin Whether the prover is sure to win, rather than not to lose.
 * @property {boolean} [hasZones] Whether it tells which replies matter.
 * @property {Look} look
 */

export {};
