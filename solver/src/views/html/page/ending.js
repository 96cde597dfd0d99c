// Why a game ended, and where a reader who lost a drawn game went wrong.

/** @import { Game } from "./game.js" */
/** @import { Ending } from "./types.js" */
import { inTurn, spotsOf } from "./geometry.js";
import { linesThrough } from "./material.js";
import { moveName, pointName, sideName } from "./names.js";
import { say, together } from "./words.js";

/**
 * @param {Game} game
 * @param {Ending} end
 */
export function reason({ rules, position }, { winner, cause, side: who }) {
  const side = sideName(who);
  if (cause === "pieces") return say(rules, "tooFew", { side, n: rules.loseBelow[who] });
  if (cause === "blocked") {
    const isFull = !position.owners.includes(null);
    if (isFull && winner === null) return say(rules, "full");
    const blocked = say(rules, isFull ? "fullAndBlocked" : "blocked", { side });
    return together(rules, blocked, winner === who && say(rules, "blockedWins"));
  }
  const to = position.played?.move[1] ?? null;
  const lines = linesThrough(rules, position, to).map((line) =>
    rules.links.length > 0 ? line : inTurn(spotsOf(rules), line),
  );
  const names = lines.map((line) => line.map((point) => pointName(rules, point)).join("-")).join(say(rules, "and"));
  if (to !== null && rules.goals[who].includes(to))
    return say(rules, winner === who ? "reached" : "reachedAndLost", { side, point: pointName(rules, to) });
  return together(
    rules,
    say(rules, "madeLine", { side, lines: names, n: lines.length }),
    winner !== who && say(rules, "lineLoses"),
  );
}

/**
 * The certificate bounds the mistake from both sides: by the last position in which it knows a safe move for the
 * reader, and by the first move after which its own win is forced. `ply` is the latter. A zone proof may see its
 * win only at the very end, so against one the reader should `retry` from the former.
 * @param {Game} game
 * @returns {{ ply: number, retry: number, text: string } | undefined}
 */
export function mistake({ rules, source, prover, scenes, scene, names }) {
  if (source.isWin || prover === null || scene.end?.winner !== prover) return undefined;
  const turns = scenes.slice(0, -1).flatMap(({ turn, safe }, index) => {
    const ply = source.opening.length + index + 1;
    return turn === prover ? [] : [{ ply, safe, isLost: scenes[index + 1].left !== undefined }];
  });
  const last = turns.find(({ isLost }) => isLost) ?? turns.at(-1);
  if (!last) return undefined;
  const first = turns.filter(({ ply, safe }) => safe && ply <= last.ply).at(-1);
  const slots = { ply: last.ply, move: names[last.ply - 1] };
  if (!first?.safe) return { ply: last.ply, retry: last.ply, text: say(rules, "erredBy", slots) };
  const better = { ...slots, first: first.ply, safe: moveName(rules, first.safe) };
  const retry = source.hasZones ? first.ply : last.ply;
  return { ply: last.ply, retry, text: say(rules, first === last ? "erredAt" : "erredBetween", better) };
}
