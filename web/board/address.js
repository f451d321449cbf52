// The page's address, after its #, holds what is on show. So reload, Back and a bookmark work.

// A browser ignores a page that changes its address some hundred times in half a minute.
const MOST_CHANGES = 80;
const CHANGES_SPAN = 30_000;
const HURRIED_DELAY = 1000;

/** @type {number[]} */
let changeTimes = [];
let delayedChange = 0;

/**
 * The address now counts, so a change of it that was put off is dropped.
 * @returns {Record<string, string | undefined>}
 */
export function readAddress() {
  clearTimeout(delayedChange);
  return { ...Object.fromEntries(new URLSearchParams(location.hash.slice(1))), ...history.state };
}

/**
 * @param {Record<string, string | undefined>} parts Those that are empty are left out.
 * @param {boolean} isNew Whether Back then leads to what was on show before.
 * @param {Record<string, string> | null} extra Is kept for this tab alone.
 */
export function writeAddress(parts, isNew, extra = null) {
  const given = Object.entries(parts).flatMap(([key, value]) => (value ? [[key, value]] : []));
  const address = `#${new URLSearchParams(given)}`;
  const change = () => {
    if (address === location.hash) return;
    changeTimes.push(performance.now());
    history[isNew && location.hash ? "pushState" : "replaceState"](extra, "", address);
  };
  clearTimeout(delayedChange);
  changeTimes = changeTimes.filter((time) => time > performance.now() - CHANGES_SPAN);
  if (changeTimes.length < MOST_CHANGES) change();
  else delayedChange = setTimeout(change, HURRIED_DELAY);
}
