// The four tabs, and what is shown when the page opens or its address changes.

const unfinishedMatch = async () => (await get("matches")).find((each) => each.is_over === false);

const TABS = {
  setup: () => showEditor(true),
  analyse: () => {
    if (document.body.dataset.screen === "setup" && isDraftNew) return useDraft();
    return study ? analyse(study.node) : dealAtRandom();
  },
  review: () => {
    if (study) return review();
    throw new Error("there is no deal to review yet: set one up, or play one");
  },
  play: async () => {
    moveOn();
    const going = match ?? (await unfinishedMatch());
    return going ? openMatch(going.id) : chooseMatch();
  },
};

async function showAddress() {
  clearTimeout(delayedChange);
  const parts = readAddress();
  if (parts.mode === "play")
    return parts.match ? openMatch(parts.match, false) : chooseMatch(false);
  if (parts.deal) {
    resumeStudy(parts);
    return parts.mode === "review" ? review(parts.step, false) : analyse(study.node, false);
  }
  if (parts.draft) await loadDraft(JSON.parse(parts.draft));
  return showEditor();
}

// An address may have been cut short or mistyped, and its match may have been deleted.
async function showAddressOrSetup() {
  const address = location.hash;
  try {
    await showAddress();
  } catch (error) {
    const isServers = ["no-server", "forbidden", "busy", "too-slow"].includes(error.code);
    if (isServers || error.name === "AbortError") throw error;
    studies.delete(JSON.stringify(study?.record));
    study = null;
    clearDraft();
    await showEditor();
    history.replaceState(null, "", address);
    throw new Error(
      `this address cannot be shown: ${error.code ? error.message : "it is damaged"}`,
    );
  }
}

async function start() {
  const [files, listed] = await Promise.all([get("files"), get("games")]);
  games = listed;
  await loadRules("hearts", {});
  clearDraft();
  listDeals(files);
  byId("modes").inert = false;
  if (location.hash) return showAddressOrSetup();
  if (files.deals.length) return openListed(0);
  const going = await unfinishedMatch();
  return going ? openMatch(going.id, false) : showEditor();
}

// Up and Down go through the cards that can be clicked.
document.addEventListener("keydown", (event) => {
  const step = { ArrowUp: -1, ArrowDown: 1 }[event.key];
  const cards = [...byId("felt").querySelectorAll("button.card")];
  if (!step || !cards.length || !event.target.matches("body, #felt, button, .card")) return;
  event.preventDefault();
  const place = cards.indexOf(event.target);
  cards.at(place < 0 ? Math.min(step, 0) : (place + step) % cards.length).focus();
});
document.addEventListener(
  "ruleschange",
  reporting("trouble", () => {
    if (draft.hands.length !== rules.seats.length) clearDraft();
    if (document.body.dataset.screen === "setup") return showEditor();
    if (document.body.dataset.screen === "new-match") drawEmptyTable();
  }),
);
on("modes", "click", ({ target }) => TABS[target.dataset.mode]?.());
window.addEventListener("popstate", reporting("trouble", showAddressOrSetup));
showScreen("");
reporting("trouble", start)();
