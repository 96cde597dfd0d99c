// Where a certificate comes from: the catalogue, the address itself, or a file that the reader has given.

/** @import { Fields } from "../address.js" */
/** @import { Catalogue, Progress, Stated } from "../types.js" */
import { addressOf, fromBase64, go, here, toBase64 } from "../address.js";
import { Failure, fetchOwn } from "../engine.js";
import { bytesOf } from "../files.js";
import { t } from "../words.js";

/** A certificate of up to this size travels in the address. */
const MOST_LINKED_BYTES = 4096;

/**
 * @typedef {object} Origin
 * @property {string} key The same only for the same bytes.
 * @property {string} name The file's name, which may be a user's text.
 * @property {Fields} fields What names it in an address.
 * @property {boolean} isLinked Whether that address is of use to someone else.
 * @property {{ stated: Stated, path: string, game: string, text: string }} [listing] What the catalogue says of it.
 * @property {(stopped: AbortSignal, report: (progress: Progress) => void) => Promise<Uint8Array>} load
 */

/** @type {Map<string, File>} The files too large for an address, each by a token of this visit. */
const given = new Map();

/** @type {Map<string, File>} The rules file that the reader has given to compare with a certificate, by its key. */
export const companions = new Map();

/** @type {Promise<Catalogue> | undefined} */
let listed;

export function catalogue() {
  listed ??= fetchOwn("catalogue.json").then((response) => response.json());
  listed.catch(() => (listed = undefined));
  return listed;
}

/**
 * @param {File} file
 * @returns {Promise<Record<string, string>>}
 */
export async function fieldsOf(file) {
  const bytes = await bytesOf(file, MOST_LINKED_BYTES).catch(() => undefined);
  if (bytes) return { file: file.name, data: toBase64(bytes) };
  const token = Math.random().toString(36).slice(2);
  given.set(token, file);
  return { file: file.name, token };
}

/**
 * Verifies a file, or plays against it if that is what the reader came for.
 * @param {File} file
 * @param {File} [rules] To compare it with.
 */
export async function openFile(file, rules) {
  const { tab, fields } = here();
  // A game that a reload has interrupted goes on once its file is given again.
  const isResumed = fields.get("file") === file.name && fields.has("token") && !given.has(fields.get("token") ?? "");
  const kept = isResumed ? Object.fromEntries(fields) : {};
  const named = await fieldsOf(file);
  const origin = await originOf(new URLSearchParams(named));
  if (origin && rules) companions.set(origin.key, rules);
  await go(addressOf(tab === "play" && !rules ? "play" : "verify", { ...kept, ...named }));
}

/**
 * The certificate that an address names, if the site has it.
 * @param {URLSearchParams} fields
 * @returns {Promise<Origin | undefined>}
 */
export async function originOf(fields) {
  const [id, data, token] = [fields.get("proof"), fields.get("data"), fields.get("token") ?? ""];
  const [name, file] = [fields.get("file") || "proof.cert", given.get(token)];
  if (data !== null) {
    return {
      key: `data ${data}`,
      name,
      fields: { file: name, data },
      isLinked: true,
      load: async () => fromBase64(data),
    };
  } else if (file) {
    const load = async () => bytesOf(file, (await catalogue()).mostFileBytes);
    return { key: `token ${token}`, name: file.name, fields: { file: file.name, token }, isLinked: false, load };
  }
  for (const { id: game, text, proofs } of id === null ? [] : (await catalogue()).games) {
    const stated = proofs.find((proof) => proof.id === id);
    if (!stated) continue;
    const listing = { stated, path: `certs/${encodeURIComponent(stated.id)}.cert`, game, text };
    /** @type {Origin["load"]} */
    const load = (stopped, report) => download(listing.path, stated.bytes, stopped, report);
    return { key: `proof ${id}`, name: `${id}.cert`, fields: { proof: stated.id }, isLinked: true, listing, load };
  }
  return undefined;
}

/**
 * @param {string} path
 * @param {number} steps The bytes to expect.
 * @param {AbortSignal} stopped
 * @param {(progress: Progress) => void} report
 */
async function download(path, steps, stopped, report) {
  const reader = (await fetchOwn(path, stopped)).body?.getReader();
  const chunks = [];
  let done = 0;
  try {
    for (let chunk; (chunk = (await reader?.read())?.value); chunks.push(chunk))
      report({ stage: () => t("downloading"), done: (done += chunk.length), steps });
    return new Uint8Array(await new Blob(chunks).arrayBuffer());
  } catch {
    throw new Failure(stopped.aborted ? { kind: "stopped" } : { kind: "network", message: path });
  }
}
