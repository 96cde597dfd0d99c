// Everything round the board: the hands, the status, the count of plies and the lists of moves.

/** @import { Draft } from "./draft.js" */
/** @import { Game } from "./game.js" */
/** @import { Parts } from "./layout.js" */
/** @import { Option, Source } from "./types.js" */
import { piece } from "./board.js";
import { hasCrossings } from "./crossings.js";
import { element, isRepeat } from "./dom.js";
import { mistake } from "./ending.js";
import { SIDES, moveName, sideName } from "./names.js";
import { statusOf } from "./status.js";
import { say } from "./words.js";

/** A larger hand is shown as one piece and a number. */
const MOST_SHOWN_IN_HAND = 5;
/** On a board with more points, only the moves that matter or have a value are listed. */
const MOST_CHIPS = 64;

/**
 * @param {Parts} parts
 * @param {Game} game
 * @param {Draft} draft
 * @param {boolean} marksReplies Whether the reader has asked which replies matter.
 * @param {(option: Option) => void} play
 */
export function showPanel(parts, game, draft, marksReplies, play) {
  const status = statusOf(game, draft);
  parts.status.dataset.kind = status.kind;
  parts.headline.textContent = status.headline;
  showDetail(parts, status.detail);
  showPlayers(parts, game);
  showControls(parts, game, draft);
  showCount(parts, game);
  showMoves(parts, game);
  showMatter(parts, game, marksReplies);
  showDefences(parts, game, marksReplies, play);
}

/**
 * @param {Parts} parts
 * @param {string} text
 */
export function showDetail({ detail }, text) {
  // A move must not break at its hyphen.
  const words = text.split(/\b([a-z]\d+(?:[-x][a-z]\d+)*)\b/);
  detail.replaceChildren(...words.map((word, index) => (index % 2 ? element("b", "", word) : word)));
}

/**
 * @param {Parts} parts
 * @param {Game} game
 */
function showPlayers({ players }, { rules, position, scene, prover }) {
  for (const side of SIDES) {
    const [{ whole, who, hand }, n] = [players[side], position.hand[side]];
    whole.classList.toggle("to-move", !scene.end && scene.turn === side);
    const role = prover === null ? "" : ` ${say(rules, side === prover ? "proof" : "you")}`;
    who.replaceChildren(element("b", "", sideName(side)), role);
    const pieces = Array.from({ length: n > MOST_SHOWN_IN_HAND ? 1 : n }, () => piece(side));
    const number = element("span", n > MOST_SHOWN_IN_HAND ? "number" : "number spare", String(n));
    number.setAttribute("aria-hidden", "true");
    hand.replaceChildren(...pieces, number, element("span", "unseen", say(rules, "inHand", { n })));
    // These hands cannot run out, and one stone tells the colour.
    if (hasCrossings(rules)) hand.replaceChildren(piece(side));
    hand.hidden = n === 0 && !hasCrossings(rules);
  }
}

/**
 * @param {Parts} parts
 * @param {Game} game
 * @param {Draft} draft
 */
function showControls({ undo, restart, pass, swap, retry }, game, draft) {
  const { rules, source, prover } = game;
  // Unlike `disabled`, this leaves the keyboard's focus where it is.
  const enable = (/** @type {HTMLElement} */ button, /** @type {boolean} */ isOn) =>
    button.setAttribute("aria-disabled", String(!isOn));
  enable(undo, game.canUndo || draft[1] !== null);
  enable(restart, game.canUndo);
  enable(pass, game.defences.at(0)?.move[1] === null);
  pass.hidden = !rules.blocked.includes("passes");
  swap.hidden = source.provers.length < 2;
  if (prover !== null) swap.textContent = say(rules, "swap", { side: sideName(prover) });
  const ply = mistake(game)?.retry;
  retry.hidden = ply === undefined;
  if (ply !== undefined) retry.textContent = say(rules, "retry", { ply });
}

/**
 * @param {Parts} parts
 * @param {Game} game
 */
function showCount({ count, tally, bar }, { rules, source, scene, scenes, position, prover }) {
  const [left, atFirst] = source.isWin ? [scene.left, scenes[0].left] : [];
  const [n, side] = [left ?? position.ply, prover === null ? "" : sideName(prover)];
  const played = scene.end || prover === null ? "pliesPlayed" : "pliesWithoutLimit";
  const words = say(rules, left === undefined ? played : left === 0 ? "noPlyLeft" : "pliesLeft", { n, side });
  // Each language has its own place for the number.
  const [before, after] = words.split(String(n));
  count.textContent = String(n);
  tally.replaceChildren(before, count, after);
  bar.hidden = !atFirst;
  bar.style.setProperty("--share", String(n / (atFirst || 1)));
  bar.style.setProperty("--plies", String(atFirst));
  bar.dataset.side = side;
}

/**
 * @param {Parts} parts
 * @param {Game} game
 */
function showMoves({ moves }, game) {
  const [{ rules, source, positions, repetitions }, erred] = [game, mistake(game)?.ply];
  const items = positions.flatMap(({ played, ply }) => {
    if (!played) return [];
    const item = element("li", ply <= source.opening.length ? "opening" : "", element("small", "", String(ply)));
    item.append(
      element("span", "unseen", ` ${sideName(played.side)} `),
      element("span", "move", moveName(rules, played.move)),
    );
    item.dataset.side = sideName(played.side);
    item.classList.toggle("mistake", ply === erred);
    const earlier = repetitions[ply];
    if (earlier !== undefined) item.append(element("small", "repeat", `= ${earlier || say(rules, "start")}`));
    return [item];
  });
  moves.replaceChildren(...items);
}

/**
 * @param {Parts} parts
 * @param {Game} game
 * @param {boolean} marksReplies
 */
function showMatter({ matter, matterNote }, { rules, source, defences }, marksReplies) {
  const n = defences.filter(({ matters }) => matters).length;
  const key = n === 0 ? "noneMatter" : n === defences.length ? "allMatter" : "matterCount";
  matter.hidden = !source.hasZones;
  matter.setAttribute("aria-pressed", String(marksReplies));
  matterNote.hidden = !marksReplies;
  matterNote.textContent = marksReplies && defences.length > 0 ? say(rules, key, { n }) : "";
}

/**
 * @param {Parts} parts
 * @param {Game} game
 * @param {boolean} marksReplies
 * @param {(option: Option) => void} play
 */
function showDefences(parts, { rules, source, prover, defences, scene }, marksReplies, play) {
  const isLarge = rules.points.length > MOST_CHIPS;
  const listed = defences.filter(({ matters, label }) => !isLarge || label || (marksReplies && matters));
  const named = listed.map((option) => ({ option, name: moveName(rules, option.move) }));
  named.sort((a, b) => a.name.localeCompare(b.name, "en", { numeric: true }));
  const chips = named.map(({ option, name }) => {
    const chip = element("button", "", element("span", "move", name));
    const value = option.label?.text ?? lengthAfter(option, source);
    if (value !== undefined) chip.append(" ", element("small", "", value));
    if (source.isWin && prover !== null && option.left !== undefined)
      chip.title = say(rules, "pliesLeft", { n: option.left, side: sideName(prover) });
    if (option.label) Object.assign(chip, { title: option.label.meaning }).dataset.tone = option.label.tone;
    chip.classList.toggle("matters", marksReplies && option.matters === true);
    chip.addEventListener("click", (event) => isRepeat(event) || play(option));
    return chip;
  });
  // The chips are about to go. Their holder keeps the focus until there are new ones.
  const hadFocus = parts.defences.contains(document.activeElement);
  parts.options.replaceChildren(...chips);
  const next = scene.options.length === 0 ? parts.undo : (chips.at(0) ?? parts.defences);
  if (hadFocus) next.focus({ preventScroll: true });
  parts.optionsTitle.hidden = scene.options.length === 0 || (isLarge && chips.length === 0);
  parts.optionsMeaning.textContent = source.isWin ? say(rules, "pliesAfter") : "";
}

/**
 * A zone proof has a bound of its own for each move. Any other bound may be the same for all, and so says nothing.
 * @param {Option} option
 * @param {Source} source
 */
function lengthAfter({ left, isExact }, { isWin, hasZones }) {
  if (!isWin || left === undefined) return undefined;
  return isExact || left <= 1 ? String(left) : hasZones ? `≤${left}` : undefined;
}
