// An instance of the engine's WebAssembly module: see cpp/bindings/wasm/module.cpp.

/** @import { Fault } from "web/engine/heartless.js" */

const PAGES_IN_A_MB = 16;
const FIRST_MB = 16; // As the module is linked.
const LEAST_MB = 48;
const MOST_MB = 2048;
const MOST_DEPTH = 200;
const MOST_SIZE = 4_000_000;
const SIZE_OF_A_VALUE = 2; // In JSON, it would take at least a character and a comma.

export class HeartlessError extends Error {
  /** @param {Fault} fault */
  constructor({ code, message }) {
    super(message);
    this.name = "HeartlessError";
    this.code = code;
  }
}

/** @typedef {Record<string, (...numbers: number[]) => number>} Exports */

/** @type {(code: string, message: string) => never} */
export function refuse(code, message) {
  throw new HeartlessError({ code, message });
}

/**
 * The module's functions give 0 when memory runs out.
 * @param {number} result
 */
const granted = (result) => result || refuse("too-large", "there is not enough memory for this");

/**
 * A call is made in three steps: `send` the request, `run`, and `receive` what that gave.
 * @param {WebAssembly.Module} module
 * @param {number} memoryMb
 * @param {{ interrupted: () => boolean, progress: (reply: unknown) => unknown }} listener
 */
export async function startCore(module, memoryMb, { interrupted, progress }) {
  if (!Number.isInteger(memoryMb) || memoryMb < LEAST_MB || memoryMb > MOST_MB) {
    throw new RangeError(`memoryMb must be a whole number from ${LEAST_MB} to ${MOST_MB}`);
  }
  const { memory, mostMb } = memoryOfAtMost(memoryMb);
  /** @type {any} */
  let reply;

  /** @type {(start: number, size: number) => unknown} */
  const jsonAt = (start, size) =>
    JSON.parse(new TextDecoder().decode(new Uint8Array(memory.buffer, start, size)));

  /** @type {Record<string, (start: number, size: number) => unknown>} */
  const host = {
    interrupted,
    progress: (start, size) => progress(jsonAt(start, size)),
    reply(start, size) {
      reply = jsonAt(start, size);
    },
  };
  const instance = await WebAssembly.instantiate(module, { ...systemFor(module, memory), host });
  const core = /** @type {Exports} */ (instance.exports);
  core._initialize();
  granted(core.open(mostMb));

  return {
    memory,
    /** @param {unknown} request */
    send(request) {
      core.clear();
      pushRequest(request, core, memory);
    },
    run: core.call,
    /** @param {number} outcome */
    receive(outcome) {
      granted(outcome);
      if (reply.code) throw new HeartlessError(reply);
      return reply;
    },
  };
}

/**
 * A browser may refuse even to promise that much.
 * @type {(mostMb: number) => { memory: WebAssembly.Memory, mostMb: number }}
 */
function memoryOfAtMost(mostMb) {
  try {
    const pages = { initial: FIRST_MB * PAGES_IN_A_MB, maximum: mostMb * PAGES_IN_A_MB };
    return { memory: new WebAssembly.Memory(pages), mostMb };
  } catch (error) {
    if (mostMb === LEAST_MB) throw error;
    return memoryOfAtMost(Math.max(Math.floor(mostMb * 0.75), LEAST_MB));
  }
}

/**
 * The C library wants a clock, random bytes and an environment, as WASI has them. It has no files.
 * @type {(module: WebAssembly.Module, memory: WebAssembly.Memory) => WebAssembly.Imports}
 */
function systemFor(module, memory) {
  const NOT_SUPPORTED = 52;
  const bytes = () => new DataView(memory.buffer);
  /** @type {Record<string, (...numbers: number[]) => unknown>} */
  const answered = {
    clock_time_get: (_clock, _precision, at) =>
      bytes().setBigUint64(at, BigInt(Math.round(performance.now() * 1e6)), true),
    random_get: (at, size) => void crypto.getRandomValues(new Uint8Array(memory.buffer, at, size)),
    environ_sizes_get: (...places) => places.forEach((at) => void bytes().setUint32(at, 0)),
    environ_get() {},
  };
  /** @type {WebAssembly.Imports} */
  const imports = { env: { memory } };
  for (const { module: group, name, kind } of WebAssembly.Module.imports(module)) {
    imports[group] ??= {};
    if (kind === "function") imports[group][name] = answered[name] ?? (() => NOT_SUPPORTED);
  }
  return imports;
}

/** @type {(request: unknown, core: Exports, memory: WebAssembly.Memory) => void} */
function pushRequest(request, core, memory) {
  const encoder = new TextEncoder();
  let size = 0;

  /** @type {(value: unknown, depth: number) => number} */
  function push(value, depth) {
    size += SIZE_OF_A_VALUE + (typeof value === "string" ? value.length : 0);
    if (size > MOST_SIZE) refuse("too-large", "a request is at most 4 MB");
    if (depth > MOST_DEPTH) {
      refuse("invalid-request", `the request is nested more than ${MOST_DEPTH} levels deep`);
    }
    if (value === null || value === undefined) return core.pushNull();
    if (typeof value === "boolean") return core.pushFlag(Number(value));
    if (typeof value === "number" && Number.isFinite(value)) return core.pushNumber(value);
    if (typeof value === "string" || typeof value === "bigint") {
      const text = encoder.encode(`${value}`);
      const start = granted(core.roomForText(text.length)); // The memory may grow meanwhile.
      new Uint8Array(memory.buffer).set(text, start);
      return core.pushText();
    }
    const kind = Object.prototype.toString.call(value);
    if (kind !== "[object Object]" && !Array.isArray(value)) {
      refuse("invalid-request", `JSON has no form for ${typeof value === "number" ? value : kind}`);
    }
    const members = () => Object.entries(value).filter(([, member]) => member !== undefined);
    const parts = Array.isArray(value) ? value : members().flat();
    for (const part of parts) granted(push(part, depth + 1));
    return parts === value ? core.makeList(parts.length) : core.makeObject(parts.length / 2);
  }
  granted(push(request, 1));
}
