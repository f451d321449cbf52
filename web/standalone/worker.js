// An engine on a thread of its own. It answers one call at a time, for lane.js.

import { HeartlessError, startCore } from "web/engine/core.js";

// A busy worker hears no message, and a page from a file or a plain host cannot share memory. So a
// search pauses now and then to let one in, where the browser can suspend WebAssembly (JSPI).
const { Suspending, promising } = /** @type {any} */ (WebAssembly);
const { port1, port2 } = new MessageChannel();
let isStopped = false;

async function pauseToListen() {
  await new Promise((done) => {
    port2.onmessage = done;
    port1.postMessage(null);
  });
  return isStopped;
}

/** @type {(module: WebAssembly.Module, memoryMb: number, pauses: boolean) => Promise<Function>} */
async function start(module, memoryMb, pauses) {
  const core = await startCore(module, memoryMb, {
    interrupted: pauses ? new Suspending(pauseToListen) : () => false,
    progress: (news) => self.postMessage({ news }),
  });
  const run = pauses ? promising(core.run) : core.run;
  /** @type {(request: object, isFollowed: boolean) => Promise<unknown>} */
  return async (request, isFollowed) => {
    core.send(request);
    return core.receive(await run(Number(isFollowed)));
  };
}

/** @type {ReturnType<typeof start> | undefined} */
let started;

self.addEventListener("message", async ({ data }) => {
  isStopped = data === "stop";
  if (isStopped) return;
  try {
    started ??= start(data.module, data.memoryMb, data.pauses);
    self.postMessage({ reply: await (await started)(data.request, data.isFollowed) });
  } catch (error) {
    if (!(error instanceof HeartlessError)) self.postMessage({ crash: `${error}` });
    else self.postMessage({ fault: { code: error.code, message: error.message } });
  }
});
