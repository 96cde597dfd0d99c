// The first screen of Verify and of Play: the leading proof, a place for the reader's own file, and the catalogue.

/** @import { Rules } from "../page/types.js" */
/** @import { Listed, ListedGame } from "../types.js" */
import { addressOf } from "../address.js";
import { quickEngine } from "../engine.js";
import { filePicker } from "../files.js";
import { element } from "../page/dom.js";
import { folded, link, notice } from "../widgets.js";
import { byteCount, duration, outcomeInWords, placeInWords, t } from "../words.js";
import { secondsNeeded, weight } from "./cost.js";
import { LEAD, lead } from "./lead.js";
import { catalogue, openFile } from "./source.js";
import { thumbnail } from "./thumbnail.js";

/** The first eight of these that have a certificate are shown large. */
const BEST_KNOWN = [
  ...["sliding-three", "placing-three", "connect-four", "nine-mens-morris", "teeko", "qubic", "tic-tac-toe"],
  ...["six-mens-morris", "liu-zi-chong", "pong-hau-ki", "achi", "shisima"],
];

/** @typedef {ListedGame & { rules: Rules }} Described */

/**
 * @param {HTMLElement} main
 * @param {"verify" | "play"} tab
 * @param {URLSearchParams} fields They may name a certificate that the site does not have.
 */
export async function showHome(main, tab, fields) {
  const drop = [
    element("b", "", t("dropHere")),
    element("span", "action", t("chooseFile")),
    element("small", "", t("staysHere")),
  ];
  const intro = element("div", "", element("h1", "", t(`${tab}Heading`)), element("p", "lede", t(`${tab}Lede`)));
  const [proof, file] = [fields.get("proof"), fields.get("file")];
  if (proof !== null) main.append(notice("open", t("notListed", { name: proof })));
  else if (file !== null) main.append(notice("open", t("giveAgain", { name: file }), element("p", "", t("notInLink"))));
  const hero = element("section", "hero", intro, filePicker("certificate", "drop-zone", openFile, ...drop));
  main.append(hero);

  const described = async (/** @type {ListedGame} */ game) => ({
    ...game,
    rules: (await quickEngine().ask("read", { text: game.text })).rules,
  });
  // The engine loads meanwhile.
  quickEngine();
  const games = await Promise.all((await catalogue()).games.map(described));
  const best = BEST_KNOWN.flatMap((id) => games.filter((game) => game.id === id)).slice(0, 8);
  const leading = games.find(({ proofs }) => proofs.some(({ id }) => id === LEAD));
  if (leading) hero.append(lead(tab, leading.rules, chief(leading)));
  const cards = (/** @type {string} */ kind, /** @type {Described[]} */ some) =>
    element("ul", `cards ${kind}`, ...some.map((game) => element("li", "", card(tab, game, kind === "large"))));
  const [others, openings] = [
    games.filter((game) => !best.includes(game)),
    games.flatMap((game) => further(tab, game)),
  ];
  const heading = element(
    "div",
    "section-heading",
    element("h2", "", t("catalogue")),
    element("p", "", t("catalogueNote")),
  );
  const parts = [heading, cards("large", best), cards("small", others), folded(t("furtherProofs"), ...openings)];
  main.append(Object.assign(element("section", "", ...parts), { id: "catalogue" }));
}

/**
 * The proof that stands for a game: from its start if there is one, and exact if there is one.
 * @param {ListedGame} game
 */
function chief({ proofs }) {
  return [...proofs].sort((a, b) => a.opening.length - b.opening.length || Number(b.exact) - Number(a.exact))[0];
}

/** @param {Listed} proof */
function claim(proof) {
  const made = element("span", "claim", outcomeInWords(proof, proof.exact));
  if (proof.result !== "draw") made.dataset.side = proof.result[0].toUpperCase();
  return made;
}

/**
 * @param {"verify" | "play"} tab
 * @param {Described} game
 * @param {boolean} isLarge
 */
function card(tab, game, isLarge) {
  const proof = chief(game);
  const notes = [
    proof.opening.length > 0 && placeInWords(proof.opening),
    byteCount(proof.bytes),
    weight(proof) === "heavy" && t("toCheck", { time: duration(secondsNeeded(proof)) }),
    weight(proof) === "beyond" && t("notHere"),
  ];
  const facts = element("span", "facts", claim(proof), " ", element("small", "", notes.filter(Boolean).join(" · ")));
  const words = element("span", "card-words", element("b", "", game.rules.name ?? game.id), " ", facts);
  return link(addressOf(tab, { proof: proof.id }), "card", thumbnail(game.rules, isLarge), words);
}

/**
 * @param {"verify" | "play"} tab
 * @param {Described} game
 */
function further(tab, game) {
  const items = game.proofs
    .filter((proof) => proof !== chief(game))
    .map((proof) =>
      element("li", "", link(addressOf(tab, { proof: proof.id }), "", placeInWords(proof.opening), " ", claim(proof))),
    );
  return items.length === 0 ? [] : [element("h3", "", game.rules.name ?? game.id), element("ul", "openings", ...items)];
}
