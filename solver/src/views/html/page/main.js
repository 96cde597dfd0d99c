// The single-file page: a table for its proof. The address holds the games, so that a reload or Back loses nothing.

/** @import { Proof } from "./proof.js" */
import { find, showCommand } from "./dom.js";
import { record } from "./history.js";
import { other, sideName } from "./names.js";
import { sourceOf } from "./proof.js";
import { ruleItems } from "./rulebook.js";
import { Table } from "./table.js";

/** @type {Proof} */
const proof = JSON.parse(find("#proof").textContent);
const readers = proof.provers.map((prover) => sideName(other(prover)));

/** As in `#as=O&O=b2+a1&X=a1`: the reader's side, and the moves of the game on each side. */
function savedInAddress() {
  const fields = new URLSearchParams(location.hash.slice(1));
  const plays = readers.map((reader) => fields.get(reader)?.split(" ") ?? []);
  return { current: Math.max(0, readers.indexOf(fields.get("as") ?? "")), plays };
}

/** @param {Table} table */
function saveInAddress({ games, saved: { current, plays } }) {
  const begun = readers.flatMap((reader, index) => (games[index].canUndo ? [[reader, plays[index].join(" ")]] : []));
  const fields = current === 0 && begun.length === 0 ? [] : [["as", readers[current]], ...begun];
  record(fields.length === 0 ? "" : `#${new URLSearchParams(fields)}`);
}

const table = new Table(proof.rules, sourceOf(proof));
table.onChange = () => {
  const { game, parts, saved } = table;
  const isCut = parts.status.dataset.kind === "cut";
  showCommand(parts.sequel, isCut ? `${proof.sequels[saved.current]} --after "${game.names.join(" ")}"` : "");
  saveInAddress(table);
};
await table.begin(savedInAddress());
find("main").prepend(table.element);
find("#rules").replaceChildren(...ruleItems(proof.rules));
for (const command of document.querySelectorAll("pre.command"))
  if (command instanceof HTMLElement) showCommand(command, command.textContent);
find("#to-rules").addEventListener("click", (event) => {
  // The address is taken: it holds the games.
  event.preventDefault();
  find("#rules-heading").focus({ preventScroll: true });
  find("#rules-heading").scrollIntoView();
});
addEventListener("keydown", (event) => event.target === document.body && table.press(event));
addEventListener("hashchange", () => location.reload());
