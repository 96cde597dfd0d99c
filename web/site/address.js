// The address holds all that a screen shows, as in `#make?game=achi&moves=b2+a1`. No browser sends that part anywhere.

import { currentHash, record } from "./page/history.js";

/** @typedef {"verify" | "play" | "make"} Tab */
/** @typedef {Record<string, string | undefined>} Fields */

/** @type {Tab[]} */
export const TABS = ["verify", "play", "make"];

export function here() {
  const [, name, query] = currentHash().match(/^#?([^?]*)\??(.*)$/s) ?? [];
  return { tab: TABS.find((tab) => tab === name) ?? TABS[0], fields: new URLSearchParams(query) };
}

/**
 * @param {Tab} tab
 * @param {Fields} fields Those that are undefined are left out.
 */
export function addressOf(tab, fields = {}) {
  const given = Object.entries(fields).flatMap(([name, value]) => (value === undefined ? [] : [[name, value]]));
  return given.length === 0 ? `#${tab}` : `#${tab}?${new URLSearchParams(given)}`;
}

/**
 * Shows another screen, or this one anew. Back returns.
 * @param {string} address
 * @returns {Promise<unknown>} Settled once the site has gone there.
 */
export function go(address) {
  const arrival = new Promise((resolve) => addEventListener("hashchange", resolve, { once: true }));
  if (address === location.hash) {
    // No change that is still due may follow.
    record(address);
    dispatchEvent(new Event("hashchange"));
  } else location.hash = address;
  return arrival;
}

/** @param {string | null} field */
export function movesIn(field) {
  return field?.split(" ").filter(Boolean) ?? [];
}

/** @param {Uint8Array} bytes */
export function toBase64(bytes) {
  return btoa(String.fromCharCode(...bytes)).replace(/[+/=]/g, (mark) => ({ "+": "-", "/": "_" })[mark] ?? "");
}

/**
 * As much as can be read, so that a link that was cut gives a certificate that is cut.
 * @param {string} text
 */
export function fromBase64(text) {
  const digits = text
    .replace(/[^\w-].*/s, "")
    .replaceAll("-", "+")
    .replaceAll("_", "/");
  const whole = digits.length % 4 === 1 ? digits.slice(0, -1) : digits;
  return Uint8Array.from(atob(whole), (letter) => letter.charCodeAt(0));
}
