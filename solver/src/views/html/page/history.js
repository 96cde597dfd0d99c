// Keeps the address up to date with what is shown. A browser may refuse frequent changes, with an error or without.

const RETRY_MS = 1000;

/** @type {{ hash: string, over: string } | undefined} A change that is still due, unless the reader goes elsewhere. */
let refused;
let retryTimer = 0;

/** The end of the address, from its `#`, as it is or as it soon will be. */
export function currentHash() {
  return refused?.over === location.hash ? refused.hash : location.hash;
}

/** @param {string} hash Empty, or from its `#`. */
export function record(hash) {
  clearTimeout(retryTimer);
  try {
    if (hash !== location.hash) history.replaceState(null, "", Object.assign(new URL(location.href), { hash }));
  } catch {
    // The address is as it was, which is all that a silent refusal shows too.
  }
  refused = hash === location.hash ? undefined : { hash, over: location.hash };
  if (refused) retryTimer = setTimeout(() => record(currentHash()), RETRY_MS);
}
