// The chart of a review: a column for each position, with X's wins above the middle and O's below.

/** @import { Reviewed } from "./review.js" */
import { element } from "./dom.js";
import { sideName } from "./names.js";

/** The part of the full height that the slowest win has, so that it is not taken for a draw. */
const LEAST_SHARE = 0.3;

/** @param {Reviewed} review */
export function chartColumns({ standings, plies }) {
  const slowest = standings.reduce((most, standing) => Math.max(most, standing.plies ?? 0), 1);
  return standings.map(({ isKnown, winner, plies: left, words }, ply) => {
    const column = element("div", "column");
    column.classList.toggle("unknown", !isKnown);
    column.classList.toggle("wrong", plies[ply - 1]?.mistake === true);
    column.title = `${ply === 0 ? "At the start" : `After ply ${ply}`}: ${words}`;
    if (winner !== null) column.dataset.side = sideName(winner);
    column.style.setProperty("--share", String(1 - ((1 - LEAST_SHARE) * (left ?? 0)) / slowest));
    return column;
  });
}
