// Getting a deal: at random, from pasted text, or from a file.

const MOST_EXCERPT = 120;

let listedDeals = []; // Those of the last file, as /api/read gives them.

function listDeals({ deals, is_complete }, name) {
  listedDeals = deals;
  const choices = deals.map(({ place, line, error }, number) => {
    const where = name ? `${name}:${line}` : place;
    return [number, `${number + 1}. ${where}${error ? " ⚠\ufe0e" : ""}`];
  });
  fillSelect("deals", choices);
  if (!is_complete) {
    const note = new Option(`Only the first ${deals.length.toLocaleString("en")} were read`);
    byId("deals").append(Object.assign(note, { disabled: true }));
  }
  byId("deals").hidden = deals.length < 2;
}

function clearPasteFault() {
  say("paste-fault", "");
  byId("excerpt").replaceChildren();
}

// A bad deal opens in the editor, with as much of it as could be read.
async function openListed(number) {
  moveOn();
  const deal = listedDeals[number];
  byId("deals").value = number;
  clearPasteFault();
  if (deal.record) return openDeal(deal);
  if (deal.draft) await loadDraft(deal.draft);
  await showEditor(document.body.dataset.screen !== "setup");
  const place = listedDeals.length > 1 || deal.line > 1 ? `line ${deal.line}: ` : "";
  say("paste-fault", asSentence(place + deal.error.message));
  if (deal.text) markFault(deal);
}

// Marks what the message quotes, in the text from the deal's first line on.
function markFault({ text, line, error }) {
  const rest = text
    .split("\n")
    .slice(line - 1)
    .join("\n");
  const quoted = [...error.message.matchAll(/(?:^|\s)'([^']+)'/g)].map(([, words]) => words);
  const words = quoted.filter((each) => rest.includes(each)).sort((a, b) => b.length - a.length)[0];
  if (!words) return;
  const [at, offset] = [rest.indexOf(words), text.length - rest.length];
  const before = rest.slice(0, at).split("\n").at(-1).slice(-MOST_EXCERPT);
  const after = rest
    .slice(at + words.length)
    .split("\n")[0]
    .slice(0, MOST_EXCERPT);
  byId("excerpt").replaceChildren(before, element("mark", "", words), after);
  byId("paste").setSelectionRange(offset + at, offset + at + words.length);
  byId("paste").focus();
}

async function readDeals(file, name, text) {
  await rulesSettled();
  moveOn();
  const found = await post("read", file, rulesQuery());
  for (const deal of found.deals) deal.text = text;
  listDeals(found, name);
  await openListed(0);
}

const readPasted = () => readDeals(new Blob([byId("paste").value]), "line", byId("paste").value);

async function dealAtRandom() {
  await rulesSettled();
  moveOn();
  const record = await get("deal", { ...rulesQuery(), from_start: byId("from-start").checked });
  await openDeal({ record });
}

async function openChosenFile({ target }) {
  const [file] = target.files;
  const bytes = new Blob([await file.arrayBuffer()]);
  target.value = ""; // So that the same file can be chosen again.
  await readDeals(bytes, file.name);
}

on("deal", "click", dealAtRandom);
on("read", "click", readPasted, "paste-fault");
on("open", "click", () => byId("file").click());
on("file", "change", openChosenFile, "paste-fault");
on("deals", "change", ({ target }) => openListed(Number(target.value)));
