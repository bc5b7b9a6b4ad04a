/** The formulas of `terms.ts` and `stepper.ts`, as kernels that take four modes or cells at once. */
import { loadPair, storePair, type Pair } from '../numerics/simd-fft.ts';
import type { F32x4, Pointer, KernelBuilder } from '../numerics/simd.ts';
import { MODE } from './model.ts';
import { RECORD } from './state.ts';

/** Fields that go to the cells, and those that come back, in the pairs that share a transform. */
export const INPUT = { eta: 0, w: 1, etaX: 2, etaY: 3, phiX: 4, phiY: 5, curve: 6, u: 7 } as const;
export const PRODUCT = {
  lifted: 0,
  carried: 1,
  fluxX: 2,
  fluxY: 3,
  head: 4,
  pressure: 5,
  eta2W: 6,
  etaW: 7,
} as const;
export const FIELDS = 8;

/** Positions in a mode's entry of constants: its row of the table, and then these. */
export const ENTRY = { length: MODE.length + 2, across: MODE.length, up: MODE.length + 1 } as const;

/**
 * Offsets of the numbers that every mode shares. `nonlinear` is 1, or 0 during a spike. The last two are
 * accumulators.
 */
export const SHARED = {
  length: 7,
  twelfth: 0,
  kick: 1,
  push: 2,
  tension: 3,
  nonlinear: 4,
  steepness: 5,
  tallest: 6,
} as const;

/** A mode's entry, its record of state and its fields lie together, this many vectors in all. */
export const BLOCK = {
  record: ENTRY.length,
  fields: ENTRY.length + RECORD.length,
  length: ENTRY.length + RECORD.length + 2 * FIELDS,
} as const;

/** Lines of cells, in the order that they lie in memory. */
export const LINES = { slopes: 0, flows: 1, others: 2, length: 3 } as const;

function scaled([re, im]: Pair, factor: F32x4): Pair {
  return [re.times(factor), im.times(factor)];
}

function field(block: Pointer, which: number, part: number): F32x4 {
  return block.load(BLOCK.fields + 2 * which + part);
}

export function formulaKernels(
  blocks: number,
  size: number,
): Record<'derive' | 'firstProducts' | 'lift' | 'secondProducts' | 'advance', KernelBuilder> {
  return {
    derive: (kernel, block) =>
      kernel.repeat(blocks, [BLOCK.length], () => {
        const { zero } = kernel;
        const storeInput = (which: number, pair: Pair): void =>
          storePair(block, BLOCK.fields + 2 * which, pair);
        const slope = ([re, im]: Pair, way: number): Pair =>
          scaled([zero.minus(im), re], block.load(way));
        const eta = loadPair(block, BLOCK.record + RECORD.height);
        const phi = loadPair(block, BLOCK.record + RECORD.potential);
        storeInput(INPUT.eta, eta);
        storeInput(INPUT.w, scaled(phi, block.load(MODE.velocityPerPotential)));
        storeInput(INPUT.etaX, slope(eta, ENTRY.across));
        storeInput(INPUT.etaY, slope(eta, ENTRY.up));
        storeInput(INPUT.phiX, slope(phi, ENTRY.across));
        storeInput(INPUT.phiY, slope(phi, ENTRY.up));
        storeInput(INPUT.curve, scaled(phi, zero.minus(block.load(MODE.square))));
      }),

    firstProducts: (kernel, values, products) =>
      kernel.repeat(size, [2, 2], () => {
        const [eta, w] = loadPair(values, 0);
        const etaW = eta.times(w);
        storePair(products, 0, [eta.times(etaW), etaW]);
      }),

    lift: (kernel, block) =>
      kernel.repeat(blocks, [BLOCK.length], () => {
        const etaW = loadPair(block, BLOCK.fields + 2 * PRODUCT.etaW);
        storePair(
          block,
          BLOCK.fields + 2 * INPUT.u,
          scaled(etaW, block.load(MODE.velocityPerPotential)),
        );
      }),

    // The three lines of products overwrite the three lines of inputs.
    secondProducts: (kernel, values, lines, shared) =>
      kernel.repeat(size, [2, 2], () => {
        const [eta, w] = loadPair(values, 0);
        const [etaX, etaY] = loadPair(lines, 2 * size * LINES.slopes);
        const [phiX, phiY] = loadPair(lines, 2 * size * LINES.flows);
        const [curve, u] = loadPair(lines, 2 * size * LINES.others);
        const one = kernel.constant(1);
        const tall = [eta, w, etaX, etaY].reduce(
          (sum, value) => sum.plus(value.times(value)),
          kernel.zero,
        );
        shared.store(SHARED.tallest, shared.load(SHARED.tallest).max(tall));
        const etaCurve = eta.times(curve);
        const lifted = eta.times(u.plus(etaCurve.times(0.5)));
        const carried = etaX.times(phiX).plus(etaY.times(phiY)).plus(etaCurve);
        const flattening = one
          .over(one.plus(etaX.times(etaX)).plus(etaY.times(etaY)).sqrt())
          .minus(one);
        const squares = w.times(w).minus(phiX.times(phiX)).minus(phiY.times(phiY));
        const head = squares.times(0.5).minus(w.times(u.plus(etaCurve)));
        storePair(lines, size * PRODUCT.lifted, [lifted, carried]);
        storePair(lines, size * PRODUCT.fluxX, scaled([etaX, etaY], flattening));
        storePair(lines, size * PRODUCT.head, [head, kernel.zero]);
      }),

    advance: (kernel, block, shared) =>
      kernel.repeat(blocks, [BLOCK.length], () => {
        const [keep, toHeight] = [block.load(MODE.keep), block.load(MODE.toHeight)];
        const [toPotential, square] = [block.load(MODE.toPotential), block.load(MODE.square)];
        const kick = shared.load(SHARED.kick);
        const pull = toPotential.plus(kick.times(keep));
        const same = keep.times(keep).minus(toHeight.times(pull));
        const rise = toHeight.times(keep.plus(keep).minus(kick.times(toHeight)));
        const fall = keep.times(toPotential.plus(pull));
        const stepped = ([eta, phi]: Pair): Pair => [
          same.times(eta).plus(rise.times(phi)),
          same.times(phi).minus(fall.times(eta)),
        ];
        for (const part of [0, 1]) {
          const at = BLOCK.record + part;
          const read = (offset: number): Pair => [
            block.load(at + offset),
            block.load(at + offset + 2),
          ];
          const write = (offset: number, pair: Pair): void =>
            pair.forEach((value, which) => block.store(at + offset + 2 * which, value));
          const [now, last, older] = [RECORD.height, RECORD.last, RECORD.older].map(read);
          const rates = scaled(
            ratesOf(block, shared.load(SHARED.tension), part),
            shared.load(SHARED.nonlinear),
          );
          const [eta, phi] = now.map((value, which) => {
            const sum = rates[which]
              .times(23)
              .minus(last[which].times(16))
              .plus(older[which].times(5));
            return value.plus(shared.load(SHARED.twelfth).times(sum));
          });
          const free = stepped([eta, phi]);
          const pressed = shared.load(SHARED.push).times(field(block, PRODUCT.pressure, part));
          const height = free[0].minus(toHeight.times(pressed));
          const potential = free[1].minus(keep.times(pressed));
          write(RECORD.height, [height, potential]);
          write(RECORD.older, stepped(last));
          write(RECORD.last, stepped(rates));
          const power = height
            .times(height)
            .plus(block.load(MODE.weight).times(potential).times(potential));
          shared.store(SHARED.steepness, shared.load(SHARED.steepness).plus(square.times(power)));
        }
      }),
  };
}

/** The real or the imaginary parts of Nη and Nφ. */
function ratesOf(block: Pointer, tension: F32x4, part: number): Pair {
  const raised = block.load(MODE.velocityPerPotential).times(field(block, PRODUCT.lifted, part));
  const bent = block.load(MODE.square).times(field(block, PRODUCT.eta2W, part));
  const ofHeight = raised
    .minus(field(block, INPUT.u, part))
    .minus(bent.times(0.5))
    .minus(field(block, PRODUCT.carried, part));
  const across = block.load(ENTRY.across).times(field(block, PRODUCT.fluxX, 1 - part));
  const up = block.load(ENTRY.up).times(field(block, PRODUCT.fluxY, 1 - part));
  const bending = tension.times(across.plus(up));
  const head = field(block, PRODUCT.head, part);
  return [ofHeight, part ? head.plus(bending) : head.minus(bending)];
}
