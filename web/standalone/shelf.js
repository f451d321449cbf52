// Texts by name, in the browser's storage. What that refuses stays in the page until it is closed.

const PREFIX = "heartless/match/";
const ROOM_FOR_A_MATCH = 50_000; // In characters.

/** @type {Map<string, { text: string, fault: string }>} */
const unsaved = new Map();

window.addEventListener("beforeunload", (event) => unsaved.size && event.preventDefault());

/**
 * Even to name the storage throws, where a browser is set to keep nothing.
 * @type {<T>(use: (storage: Storage) => T) => { result?: T, fault: string }}
 */
function inStorage(use) {
  try {
    return { result: use(localStorage), fault: "" };
  } catch (error) {
    const isFull = /** @type {Error} */ (error).name === "QuotaExceededError";
    return { fault: isFull ? "this browser's storage is full" : "this browser refuses storage" };
  }
}

/** Why a match could not be kept. It is empty if one could. */
export const faultOfStorage = () =>
  inStorage((storage) => {
    storage.setItem("heartless/trial", " ".repeat(ROOM_FOR_A_MATCH));
    storage.removeItem("heartless/trial");
  }).fault;

/** @param {string} name */
export const faultOf = (name) => unsaved.get(name)?.fault ?? "";

export function names() {
  const keys = inStorage(Object.keys).result ?? [];
  const own = keys.filter((key) => key.startsWith(PREFIX)).map((key) => key.slice(PREFIX.length));
  return [...new Set([...own, ...unsaved.keys()])];
}

/** @param {string} name */
export const get = (name) =>
  unsaved.get(name)?.text ?? inStorage((storage) => storage.getItem(PREFIX + name)).result;

/** @type {(name: string, text: string) => void} */
export function put(name, text) {
  const { fault } = inStorage((storage) => storage.setItem(PREFIX + name, text));
  if (fault) unsaved.set(name, { text, fault });
  else unsaved.delete(name);
}

/**
 * The room that this makes goes to whatever is unsaved.
 * @param {string} name
 */
export function remove(name) {
  unsaved.delete(name);
  inStorage((storage) => storage.removeItem(PREFIX + name));
  for (const [other, { text }] of unsaved) put(other, text);
}
