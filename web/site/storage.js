// What outlasts a visit. A browser may forbid storage or run out of it, and then it lasts for this visit.

/** @type {Map<string, string>} What the browser has refused. */
const unstored = new Map();

/** @param {string} name */
export function stored(name) {
  try {
    return unstored.get(name) ?? localStorage.getItem(`sanzi-${name}`) ?? "";
  } catch {
    return "";
  }
}

/**
 * @param {string} name
 * @param {string} text
 */
export function store(name, text) {
  try {
    localStorage.setItem(`sanzi-${name}`, text);
    unstored.delete(name);
  } catch {
    unstored.set(name, text);
  }
}
