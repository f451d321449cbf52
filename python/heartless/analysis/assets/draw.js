// Elements. Text only ever enters a page as text nodes, never as markup.

const SUITS = { S: "♠", H: "♥", D: "♦", C: "♣" };

const byId = (id) => document.getElementById(id);

const classes = (...names) => names.filter(Boolean).join(" ");

function element(tag, className, ...children) {
  const made = document.createElement(tag);
  made.className = className;
  made.append(...children);
  return made;
}

function button(className, onClick, ...children) {
  const made = element("button", className, ...children);
  made.addEventListener("click", onClick);
  return made;
}

// An element of an SVG picture.
function shape(tag, className, attributes = {}, ...children) {
  const made = document.createElementNS(byId("plot").namespaceURI, tag);
  for (const entry of Object.entries({ class: className, ...attributes })) {
    made.setAttribute(...entry);
  }
  made.append(...children);
  return made;
}

// The selector after each symbol keeps a phone from drawing it as an emoji.
function withRedSuits(text) {
  return text
    .replace(/[♠♥♦♣]/g, "$&\ufe0e")
    .split(/([♥♦]\ufe0e)/)
    .map((part, place) => (place % 2 ? element("span", "suit-red", part) : part));
}

// As `replaceChildren`, but a part that is as it was stays, and need not be laid out and painted
// again. One with buttons is always replaced, since they may now do something else.
function renew(parent, parts) {
  if (parent.children.length !== parts.length) return parent.replaceChildren(...parts);
  parts.forEach((part, place) => {
    const old = parent.children[place];
    if (part.querySelector("button") || !part.isEqualNode(old)) old.replaceWith(part);
  });
}

function say(id, text) {
  byId(id).replaceChildren(...withRedSuits(text));
}

// A cell is text or an element. `rows` are { cells, className }.
function fillGrid(table, caption, headings, rows) {
  const cell = (tag) => (content) =>
    element(tag, "", ...(content instanceof Node ? [content] : withRedSuits(String(content))));
  const top = [
    element("caption", "", ...withRedSuits(caption)),
    element("tr", "", ...headings.map(cell("th"))),
  ];
  const body = rows.map((row) => element("tr", row.className ?? "", ...row.cells.map(cell("td"))));
  table.replaceChildren(...(rows.length ? [...top, ...body] : []));
  return table;
}
