/** Starts the SIMD kernels of `wasm/`. Only a worker may call this, since the page's policy forbids compiling. */
declare const WebAssembly: {
  Module: new (code: Uint8Array) => object;
  Instance: new (module: object) => { exports: object };
};

interface Memory {
  readonly buffer: ArrayBuffer;
  grow(pages: number): number;
}

const PAGE_BYTES = 65536;
/** The compiler assumes that no address is lower than this. */
const FIRST_ADDRESS = 1024;
/** Each array starts on a line of the processor's cache. */
const LINE_FLOATS = 16;

/** Each is compiled once, and so is optimised once, however often it is started. */
const modules = new Map<Uint8Array, object>();

export interface Kernels<Exports, Name extends string> {
  readonly run: Exports;
  /** They start as zeros. A kernel takes an array by its `byteOffset`. */
  readonly arrays: Readonly<Record<Name, Float32Array<ArrayBuffer>>>;
}

/** Gives the kernels a memory of their own, which holds arrays of these many floats and never grows. */
export function startKernels<Exports, Name extends string>(
  code: Uint8Array,
  lengths: Readonly<Record<Name, number>>,
): Kernels<Exports, Name> {
  if (!modules.has(code)) modules.set(code, new WebAssembly.Module(code));
  const run = new WebAssembly.Instance(modules.get(code)!).exports as Exports & { memory: Memory };
  const used = run.memory.buffer.byteLength;
  let end = Math.max(used, FIRST_ADDRESS);
  const layout = Object.entries<number>(lengths).map(([name, length]) => {
    const start = end;
    end += 4 * LINE_FLOATS * Math.ceil(length / LINE_FLOATS);
    return { name, start, length };
  });
  run.memory.grow(Math.ceil((end - used) / PAGE_BYTES));
  const { buffer } = run.memory;
  const arrays = layout.map(({ name, start, length }) => [
    name,
    new Float32Array(buffer, start, length),
  ]);
  return { run, arrays: Object.fromEntries(arrays) };
}

/** The same memory, read as integers. */
export function integersOf({ buffer, byteOffset, length }: Float32Array): Int32Array {
  return new Int32Array(buffer, byteOffset, length);
}
