// The page's address, after its #, holds what is on show. So reload, Back and a bookmark work.

// A browser ignores a page that changes its address some hundred times in half a minute.
const MOST_CHANGES = 80;
const CHANGES_SPAN = 30_000;
const HURRIED_DELAY = 1000;

let changeTimes = [];
let delayedChange;

const readAddress = () => ({
  ...Object.fromEntries(new URLSearchParams(location.hash.slice(1))),
  ...history.state,
});

// `extra` is kept for this tab alone. With `isNew`, Back leads to what was on show before.
function writeAddress(parts, isNew, extra = null) {
  const given = Object.entries(parts).filter(([, value]) => (value ?? "") !== "");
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

// Shows the panels of one screen, and returns the signal for the work that it goes on to do.
function showScreen(screen, mode = screen) {
  for (const panel of document.querySelectorAll("[data-shown]")) {
    panel.hidden = !panel.dataset.shown.split(" ").includes(screen);
  }
  for (const tab of byId("modes").children) {
    tab.setAttribute("aria-pressed", tab.dataset.mode === mode);
  }
  document.body.dataset.screen = screen;
  window.onresize = null;
  say("trouble", "");
  if (screen !== "analyse" && screen !== "review") steer({});
  return moveOn();
}

function showTitle(title, notes = "") {
  byId("title").textContent = title;
  document.title = `${title} · heartless`;
  byId("notes").textContent = notes;
  byId("notes").hidden = !notes;
}
