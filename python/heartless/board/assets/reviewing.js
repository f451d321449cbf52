// The Review tab. `Reviewer` draws it, as it does the saved page.

// Reviews the whole of the line that is on show, from `step` or else from the card on show.
async function review(step, isNew = true) {
  const signal = showScreen("review");
  const { node, viewer } = study;
  const { end } = node;
  if (!study.of && /^\d$/.test(viewer)) study.of = viewer;
  writeStudy("review", isNew, step);
  steer({});
  byId("review").hidden = byId("branch").disabled = true;
  say("reviewing", "The bot is weighing each decision…");
  byId("blind").checked = viewer !== "";
  const [{ record }, here] = await Promise.all([positionAt(end), positionAt(node, viewer)]);
  const { table, picture } = here;
  showTitle(table.title, table.notes);
  drawTable(table, picture, (name) => drawCard(name));
  const seats = table.seats.map(({ title }, seat) => [seat, title]);
  const own = record.side
    ? [
        ["", sideTitle(table, record.side)],
        ["all", "every seat"],
      ]
    : [["", "every seat"]];
  fillSelect("reviewed", [...own, ...seats], study.of ?? "");

  let reviewer;
  const onStep = (place) => {
    study.node = end.at(reviewer.deal.steps[place].plays);
    study.node.visit();
    writeStudy("review", false, place);
  };
  const draw = (deal, isFinal) => {
    const atNode = node.depth ? deal.steps.findIndex(({ plays }) => plays === node.depth) : 0;
    reviewer ??= new Reviewer(deal, deal.steps[step] ? Number(step) : Math.max(atNode, 0), onStep);
    byId("review").hidden = byId("branch").disabled = false;
    say("reviewing", isFinal ? "" : "The solver is still at work, so some costs are bounds…");
    showTitle(deal.title, deal.notes);
    Object.assign(reviewer, { deal }).draw();
  };
  const query = { form: "page", totals: study.totals?.toString(), seats: study.of || null };
  const find = () => follow("review", record, query, signal, draw);
  draw(await remembered(end, `review ${query.seats} ${query.totals}`, find), true);
}

on("reviewed", "change", ({ target }) => {
  study.of = target.value;
  return review();
});
on("branch", "click", () => analyse(study.node));
