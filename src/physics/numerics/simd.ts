/**
 * Arithmetic on four floats at once, which JavaScript cannot do and WebAssembly can.
 *
 * A formula written with `F32x4` computes nothing. It records instructions, which a `Program` then
 * turns into functions. Memory is counted in vectors of four floats. The numbers below are those of
 * the WebAssembly binary format.
 */
declare const WebAssembly: {
  Module: new (bytes: Uint8Array) => object;
  Instance: new (module: object) => { exports: Record<string, unknown> };
};

const OP = { loop: 0x03, end: 0x0b, branchIf: 0x0d, get: 0x20, set: 0x21, tee: 0x22 };
const INTEGER = { type: 0x7f, constant: 0x41, add: 0x6a, shiftLeft: 0x74 };
const VECTOR = { type: 0x7b, prefix: 0xfd, load: 0, store: 11, shuffle: 13 };
const FLOATS = {
  sqrt: 227,
  add: 228,
  subtract: 229,
  multiply: 230,
  divide: 231,
  min: 234,
  max: 235,
};
const SECTION = { types: 1, functions: 3, memory: 5, exports: 7, code: 10 };
const HEADER = [0, 0x61, 0x73, 0x6d, 1, 0, 0, 0];
/** log₂ of a vector's bytes, and the vectors in a page of memory. */
const VECTOR_SHIFT = 4;
const PAGE = 4096;
/** Every kernel takes this many addresses, and ignores those that it has no use for. */
const POINTERS = 3;
/** Locals after those: the iterations of a loop that are left, and an address that is always zero. */
const [ITERATIONS, ORIGIN, FIRST_VECTOR] = [POINTERS, POINTERS + 1, POINTERS + 2];
/** Vectors at the start of memory that are kept for constants. */
const CONSTANTS = 64;

/** Seven bits to a byte, with a spare sign bit, which suits signed and unsigned numbers alike. */
function leb(value: number): number[] {
  return value >= -64 && value < 64 ? [value & 127] : [(value & 127) | 128, ...leb(value >> 7)];
}

function list(items: readonly number[][]): number[] {
  return leb(items.length).concat(...items);
}

function sized(bytes: number[]): number[] {
  return leb(bytes.length).concat(bytes);
}

/** Four floats. */
export class F32x4 {
  constructor(
    private readonly kernel: Kernel,
    readonly local: number,
  ) {}

  plus(other: F32x4): F32x4 {
    return this.kernel.apply(FLOATS.add, [this, other]);
  }

  minus(other: F32x4): F32x4 {
    return this.kernel.apply(FLOATS.subtract, [this, other]);
  }

  times(other: F32x4 | number): F32x4 {
    const factor = typeof other === 'number' ? this.kernel.constant(other) : other;
    return this.kernel.apply(FLOATS.multiply, [this, factor]);
  }

  over(other: F32x4): F32x4 {
    return this.kernel.apply(FLOATS.divide, [this, other]);
  }

  sqrt(): F32x4 {
    return this.kernel.apply(FLOATS.sqrt, [this]);
  }

  min(other: F32x4): F32x4 {
    return this.kernel.apply(FLOATS.min, [this, other]);
  }

  max(other: F32x4): F32x4 {
    return this.kernel.apply(FLOATS.max, [this, other]);
  }

  /** Picks four of these lanes, 0 to 3, and the other's, 4 to 7. */
  shuffle(other: F32x4, picks: readonly number[]): F32x4 {
    const bytes = picks.flatMap((lane) => [0, 1, 2, 3].map((byte) => 4 * lane + byte));
    return this.kernel.apply(VECTOR.shuffle, [this, other], bytes);
  }
}

/** One of a kernel's addresses. Offsets are counted from it, in vectors. */
export interface Pointer {
  load(offset: number): F32x4;
  store(offset: number, value: F32x4): void;
}

export class Kernel {
  /** A local starts as zero, and this one is never set. */
  readonly zero = new F32x4(this, FIRST_VECTOR);
  private readonly code: number[] = [];
  private locals = FIRST_VECTOR + 1;

  constructor(private readonly constants: number[]) {
    for (let local = 0; local < POINTERS; local++)
      this.change(local, INTEGER.shiftLeft, VECTOR_SHIFT);
  }

  pointer(local: number): Pointer {
    return {
      load: (offset) => {
        this.code.push(OP.get, local);
        return this.apply(VECTOR.load, [], [VECTOR_SHIFT, ...leb(offset * 2 ** VECTOR_SHIFT)]);
      },
      store: (offset, value) => {
        this.code.push(OP.get, local);
        this.emit(VECTOR.store, [value], [VECTOR_SHIFT, ...leb(offset * 2 ** VECTOR_SHIFT)]);
      },
    };
  }

  constant(value: number): F32x4 {
    const rounded = Math.fround(value);
    if (!this.constants.includes(rounded)) this.constants.push(rounded);
    return this.pointer(ORIGIN).load(this.constants.indexOf(rounded));
  }

  /** Loops over `body`. After each iteration, each pointer moves on by its stride. */
  repeat(iterations: number, strides: readonly number[], body: () => void): void {
    this.code.push(INTEGER.constant, ...leb(iterations), OP.set, ITERATIONS, OP.loop, 0x40);
    body();
    strides.forEach((stride, local) => this.change(local, INTEGER.add, stride << VECTOR_SHIFT));
    this.change(ITERATIONS, INTEGER.add, -1);
    this.code.push(OP.get, ITERATIONS, OP.branchIf, 0, OP.end);
  }

  apply(op: number, operands: readonly F32x4[], details: readonly number[] = []): F32x4 {
    this.emit(op, operands, details);
    this.code.push(OP.set, ...leb(this.locals));
    return new F32x4(this, this.locals++);
  }

  bytes(): number[] {
    const locals = list([
      [FIRST_VECTOR - POINTERS, INTEGER.type],
      [...leb(this.locals - FIRST_VECTOR), VECTOR.type],
    ]);
    return sized(locals.concat(this.code, OP.end));
  }

  private emit(op: number, operands: readonly F32x4[], details: readonly number[]): void {
    for (const { local } of operands) this.code.push(OP.get, ...leb(local));
    this.code.push(VECTOR.prefix, ...leb(op), ...details);
  }

  private change(local: number, op: number, by: number): void {
    this.code.push(OP.get, local, INTEGER.constant, ...leb(by), op, OP.set, local);
  }
}

export type KernelBuilder = (kernel: Kernel, ...pointers: Pointer[]) => void;
export type Compiled = (...addresses: number[]) => void;

/** Some kernels, and the memory that they share. */
export class Program {
  private used = CONSTANTS;

  /** Returns the address of this many vectors, which start as zeros. */
  allocate(vectors: number): number {
    return (this.used += vectors) - vectors;
  }

  /** Allocate first: the memory never grows. */
  compile<Name extends string>(
    builders: Readonly<Record<Name, KernelBuilder>>,
  ): { floats: Float32Array; run: Record<Name, Compiled> } {
    const constants: number[] = [];
    const bodies = Object.values<KernelBuilder>(builders).map((build) => {
      const kernel = new Kernel(constants);
      build(kernel, ...Array.from({ length: POINTERS }, (_, local) => kernel.pointer(local)));
      return kernel.bytes();
    });
    if (constants.length > CONSTANTS) throw new RangeError('A program has too many constants');
    const named = (name: string): number[] => sized(Array.from(name, (c) => c.charCodeAt(0)));
    const section = (id: number, items: number[][]): number[] => [id].concat(sized(list(items)));
    const typeIndices = bodies.map(() => [0]);
    const bytes = HEADER.concat(
      section(SECTION.types, [[0x60, ...sized(Array<number>(POINTERS).fill(INTEGER.type)), 0]]),
      section(SECTION.functions, typeIndices),
      section(SECTION.memory, [[0, ...leb(Math.ceil(this.used / PAGE))]]),
      section(SECTION.exports, [
        [...named('memory'), 2, 0],
        ...Object.keys(builders).map((name, index) => [...named(name), 0, index]),
      ]),
      section(SECTION.code, bodies),
    );
    const { exports } = new WebAssembly.Instance(new WebAssembly.Module(Uint8Array.from(bytes)));
    const floats = new Float32Array((exports.memory as { buffer: ArrayBuffer }).buffer);
    constants.forEach((value, offset) => floats.fill(value, 4 * offset, 4 * offset + 4));
    return { floats, run: exports as Record<Name, Compiled> };
  }
}
