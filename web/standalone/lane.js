// A worker with an engine, and the calls that wait for it.

import { Refusal } from "web/board/refusal.js";
import { byId, pageData } from "web/table/dom.js";

// In milliseconds.
const TIME_BETWEEN_NEWS = 30; // A search may prove hundreds of bounds a second.

// A worker that takes longer to stop is replaced, and its tables are lost. One that cannot pause to
// listen has only the time that a quick search needs to finish.
const PAUSES = "Suspending" in WebAssembly;
const TIME_TO_STOP = PAUSES ? 5000 : 300;

/** @param {unknown} cause */
const noEngine = (cause) =>
  new Refusal({ code: "no-engine", message: `the engine cannot run in this browser: ${cause}` });

async function compile() {
  const text = atob(byId("engine").textContent);
  const packed = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at++) packed[at] = text.charCodeAt(at);
  const unpacked = new Blob([packed]).stream().pipeThrough(new DecompressionStream("gzip"));
  return WebAssembly.compile(await new Response(unpacked).arrayBuffer());
}

const compiled = compile().catch((error) => Promise.reject(noEngine(error)));

// The page's policy lets no plain text name a script.
const script = URL.createObjectURL(new Blob([pageData().worker], { type: "text/javascript" }));
const policy = Reflect.get(window, "trustedTypes")?.createPolicy("worker", {
  createScriptURL: () => script,
});

export class Lane {
  #memoryMb;
  /** @type {Worker | null} */
  #worker = null;
  /** @type {Promise<unknown>} */
  #last = Promise.resolve();

  /** @param {number} memoryMb */
  constructor(memoryMb) {
    this.#memoryMb = memoryMb;
  }

  /**
   * @param {object} request
   * @param {AbortSignal} [signal] Rejects at once, and the engine stops soon after.
   * @param {(news: any) => void} [onNews]
   * @returns {Promise<any>}
   */
  call(request, signal, onNews) {
    const done = this.#last.then(async () => {
      const module = await compiled;
      signal?.throwIfAborted();
      return this.#run({ module, request }, signal, onNews);
    });
    this.#last = done.catch(() => {});
    return new Promise((resolve, reject) => {
      const abort = () => reject(signal?.reason);
      signal?.addEventListener("abort", abort);
      done.then(resolve, reject).finally(() => signal?.removeEventListener("abort", abort));
    });
  }

  /**
   * Settles when the worker is free again.
   * @param {object} work
   * @param {AbortSignal} [signal]
   * @param {(news: any) => void} [onNews]
   */
  async #run(work, signal, onNews) {
    this.#worker ??= new Worker(policy?.createScriptURL("") ?? script);
    const [worker, isFollowed] = [this.#worker, Boolean(onNews)];
    const timers = { news: 0, stop: 0 };
    let [latest, stop] = [null, () => {}];
    try {
      return await new Promise((resolve, reject) => {
        /** @param {string} cause */
        const giveUp = (cause) => {
          worker.terminate();
          this.#worker = null;
          reject(noEngine(cause));
        };
        const tell = () => {
          timers.news = 0;
          if (!signal?.aborted) onNews?.(latest);
        };
        stop = () => {
          if (PAUSES) worker.postMessage("stop");
          timers.stop = setTimeout(giveUp, TIME_TO_STOP, "it did not stop");
        };
        signal?.addEventListener("abort", stop);
        worker.onerror = ({ message }) => giveUp(message ?? "a worker was refused");
        worker.onmessage = ({ data: { news, reply, fault, crash } }) => {
          if (crash) return giveUp(crash);
          if (!news) return fault ? reject(new Refusal(fault)) : resolve(reply);
          latest = news;
          timers.news ||= setTimeout(tell, TIME_BETWEEN_NEWS);
        };
        worker.postMessage({ ...work, memoryMb: this.#memoryMb, pauses: PAUSES, isFollowed });
      });
    } finally {
      signal?.removeEventListener("abort", stop);
      Object.values(timers).forEach(clearTimeout);
    }
  }
}

// A click never waits behind a search. Together they stay within 256 MB.
export const errands = new Lane(64);
export const searches = new Lane(192);
