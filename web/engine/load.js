// The JavaScript module, for a browser or Node. heartless.d.ts has its types.

import { refuse, startCore } from "web/engine/core.js";

/** @import { CallOptions } from "web/engine/heartless.js" */

/** @type {typeof import("web/engine/heartless.js").loadEngine} */
export async function loadEngine({ wasm, memoryMb = 256 } = {}) {
  /** @type {{ options: CallOptions<any>, failure?: { error: unknown } } | null} */
  let running = null;

  /**
   * An error must not unwind the module. So it stops the call, and is thrown once that returns.
   * @param {(options: CallOptions<any>) => unknown} callback
   */
  function hear(callback) {
    if (!running || running.failure) return true;
    try {
      return Boolean(callback(running.options));
    } catch (error) {
      running.failure = { error };
      return true;
    }
  }

  const given = wasm ?? new URL("heartless.wasm", import.meta.url);
  const module = await WebAssembly.compile(given instanceof URL ? await bytesAt(given) : given);
  const core = await startCore(module, memoryMb, {
    interrupted: () => hear(({ interrupted }) => interrupted?.()),
    progress: (reply) => hear(({ progress }) => progress?.(reply)),
  });
  return {
    get memoryMb() {
      return core.memory.buffer.byteLength / 2 ** 20;
    },
    call(request, options = {}) {
      if (running) refuse("busy", "a call cannot be made from within another");
      running = { options };
      try {
        core.send(request);
        const outcome = core.run(Number(Boolean(options.progress)));
        if (running.failure) throw running.failure.error;
        return core.receive(outcome);
      } finally {
        running = null;
      }
    },
  };
}

/** @type {(url: URL) => Promise<BufferSource>} */
async function bytesAt(url) {
  const files = "node:fs/promises"; // Named apart, so that a bundler does not look for it.
  if (url.protocol === "file:") return (await import(files)).readFile(url);
  const response = await fetch(url);
  if (!response.ok) throw new Error(`cannot fetch ${url}: status ${response.status}`);
  return response.arrayBuffer();
}
