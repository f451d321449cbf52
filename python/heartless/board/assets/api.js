// The calls to the server, and what becomes of their errors.

const TOKEN = new URLSearchParams(location.search).get("token");
const FACTS = JSON.parse(byId("data").textContent);

class Refusal extends Error {
  constructor({ code, message }) {
    super(message);
    this.code = code;
  }
}

const lost = (signal) => (error) => {
  if (signal?.aborted) throw error;
  const message = "the board has stopped: start it again, and open the address that it prints";
  throw new Refusal({ code: "no-server", message });
};

// A list in `query` repeats its key. `body` is a file, or else it is sent as JSON.
async function request(method, path, { query = {}, body, signal } = {}) {
  const pairs = Object.entries(query).flatMap(([key, value]) =>
    [value ?? []].flat().map((each) => [key, each]),
  );
  const response = await fetch(`/api/${path}?${new URLSearchParams(pairs)}`, {
    method,
    headers: { authorization: `Bearer ${TOKEN}` },
    body: body instanceof Blob ? body : JSON.stringify(body),
    signal,
  }).catch(lost(signal));
  if (!response.ok) throw new Refusal(await response.json());
  return response;
}

// An answer that comes after the page has moved on throws AbortError, so no caller acts on it.
// A search also takes the `signal`, which hangs up on it.
async function ask(method, path, details) {
  const wanted = current.signal;
  try {
    return await (await request(method, path, details)).json();
  } finally {
    wanted.throwIfAborted();
  }
}

const get = (path, query) => ask("GET", path, { query });
const post = (path, body, query, signal) => ask("POST", path, { body, query, signal });

// Gives `onAnswer` each answer as it improves, and returns the last.
async function follow(path, body, query, signal, onAnswer) {
  const response = await request("POST", path, { body, query: { ...query, stream: true }, signal });
  const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
  let [unfinished, answer] = ["", null];
  const next = () => reader.read().catch(lost(signal));
  for (let read = await next(); !read.done; read = await next()) {
    const lines = (unfinished + read.value).split("\n");
    unfinished = lines.pop();
    if (!lines.length) continue;
    answer = JSON.parse(lines.at(-1));
    if (answer.code) throw new Refusal(answer);
    signal.throwIfAborted();
    onAnswer(answer);
  }
  signal.throwIfAborted();
  return answer;
}

let current = new AbortController();

// Drops whatever the page was waiting for, which stops the server's search too.
function moveOn() {
  current.abort();
  current = new AbortController();
  return current.signal;
}

const pause = (time) => new Promise((resolve) => setTimeout(resolve, time));

const painted = () => new Promise(requestAnimationFrame).then(() => pause(0));

const asSentence = (clause) =>
  `${clause[0].toUpperCase()}${clause.slice(1)}`.replace(/[^?]$/, "$&.");

// `work` as an event's handler. Its error is shown in the element `id`.
function reporting(id, work) {
  return async (...given) => {
    say(id, "");
    try {
      await work(...given);
    } catch (error) {
      if (error.name !== "AbortError") say(id, asSentence(error.message));
    }
  };
}

function on(id, event, work, faultId = "trouble") {
  byId(id).addEventListener(event, reporting(faultId, work));
}

// `choices` are [value, text].
function fillSelect(id, choices, chosen) {
  renew(
    byId(id),
    choices.map(([value, text]) => new Option(text, value)),
  );
  if (chosen !== undefined) byId(id).value = chosen ?? "";
}
