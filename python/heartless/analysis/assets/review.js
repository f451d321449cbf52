// The saved page: a review of each deal that it holds.

const deals = JSON.parse(byId("data").textContent);

function openDeal(number) {
  const deal = deals[number];
  document.title = byId("title").textContent = deal.title;
  byId("notes").textContent = deal.notes;
  byId("notes").hidden = !deal.notes;
  new Reviewer(deal).draw();
}

byId("deals").append(...deals.map(({ label }, number) => new Option(label, number)));
byId("deals").hidden = deals.length === 1;
byId("deals").addEventListener("change", (event) => openDeal(event.target.value));
openDeal(0);
