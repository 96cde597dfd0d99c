// What the table says about the play.

/** @import { Draft } from "./draft.js" */
/** @import { Game } from "./game.js" */
/** @import { Point } from "./types.js" */
import { hasCrossings } from "./crossings.js";
import { finished } from "./draft.js";
import { mistake, reason } from "./ending.js";
import { moveName, other, pointName, sideName } from "./names.js";
import { say, together } from "./words.js";

/** @typedef {{ kind: "turn" | "reply" | "end" | "repetition" | "cut", headline: string, detail: string }} Status */

/**
 * @param {Game} game
 * @param {Draft} draft
 * @returns {Status}
 */
export function statusOf(game, draft) {
  const { rules, scene, prover } = game;
  const [{ end }, side] = [scene, sideName(scene.turn)];
  const told = (/** @type {(string | false)[]} */ ...sentences) => together(rules, answer(game), ...sentences);
  if (end) {
    const headline = end.winner === null ? say(rules, "drawn") : say(rules, "wins", { side: sideName(end.winner) });
    const advice = mistake(game)?.text ?? (game.canUndo && say(rules, "tryAgain"));
    return { kind: "end", headline, detail: told(reason(game, end), advice) };
  }
  if (scene.options.length === 0)
    return { kind: "cut", headline: say(rules, "cut"), detail: told(say(rules, "goesOn")) };
  if (game.reply || game.isWaiting) return { kind: "reply", headline: say(rules, "toMove", { side }), detail: "" };
  const isUnderWay = draft[0] !== null || draft[1] !== null;
  const whose = prover === null ? "toMove" : game.canUndo || isUnderWay ? "yourMove" : "youPlay";
  const headline = say(rules, whose, { side });
  if (isUnderWay) return { kind: "turn", headline, detail: prompt(game, draft) };
  const repetitions = game.repetitions;
  const repeat = game.recent.filter(({ ply }) => repetitions[ply] !== undefined).at(-1);
  if (!repeat) return { kind: "turn", headline, detail: told(prompt(game, draft)) };
  const first = repetitions[repeat.ply] ?? 0;
  const sentence = say(rules, first === 0 ? "repeatsStart" : "repeats", { ply: repeat.ply, first });
  return { kind: "repetition", headline: say(rules, "repetition"), detail: told(sentence, say(rules, "playOn")) };
}

/**
 * Why a point cannot be picked now.
 * @param {Game} game
 * @param {Draft} draft
 * @param {Point} picked
 */
export function refusal(game, draft, picked) {
  const { rules, position, defences } = game;
  const [owner, turn, [from, to]] = [position.owners[picked], position.turn, draft];
  const why = () => {
    if (defences[0].move[1] === null) return undefined;
    if (to !== null) return owner === other(turn) && rules.onLine[turn] === "captures" ? "safeInLine" : undefined;
    if (from !== null) return owner === turn ? "ownPiece" : "cannotGo";
    const [canPlace, canMove] = kindsOfMove(game);
    if (!canPlace) return owner === turn ? "stuck" : "notYours";
    if (owner === null) return rules.supports[picked].some(isEmpty) ? "unsupported" : "forbidden";
    return owner === turn && canMove ? "stuck" : "taken";
  };
  const isEmpty = (/** @type {Point} */ point) => position.owners[point] === null;
  const key = why();
  return together(rules, key && say(rules, key, { point: pointName(rules, picked) }), prompt(game, draft));
}

/**
 * Whether the reader can place a piece, and whether they can move one.
 * @param {Game} game
 */
function kindsOfMove({ defences }) {
  return [defences.some(({ move }) => move[0] === null), defences.some(({ move }) => move[0] !== null)];
}

/** @param {Game} game */
function answer({ rules, recent, prover }) {
  const moves = recent.flatMap(({ played }) => (played?.side === prover ? [played.move] : []));
  if (prover === null || moves.length === 0) return "";
  const deeds = moves.map((move) =>
    say(rules, move[1] === null ? "passed" : "played", { move: moveName(rules, move) }),
  );
  return say(rules, "answered", { side: sideName(prover), deeds: deeds.join(say(rules, "then")) });
}

/**
 * @param {Game} game
 * @param {Draft} draft
 */
function prompt(game, draft) {
  const { rules, position, defences } = game;
  const [from, to] = draft;
  if (defences[0].move[1] === null) return say(rules, "mustPass");
  if (to !== null) {
    const pick = say(rules, rules.onLine[position.turn] === "captures" ? "pickAfterLine" : "pickCapture");
    return together(rules, pick, finished(defences, draft) && say(rules, "orStop", { point: pointName(rules, to) }));
  }
  if (from !== null) return say(rules, "pickTarget", { point: pointName(rules, from) });
  if (hasCrossings(rules)) return say(rules, "placeAnywhere");
  const [canPlace, canMove] = kindsOfMove(game);
  const placing = rules.supports.some((below) => below.length > 0) ? "drop" : "place";
  const what = say(rules, canPlace ? (canMove ? "placeOrMove" : placing) : "pickPiece");
  return together(rules, position.played?.side === position.turn && say(rules, "again"), what);
}
