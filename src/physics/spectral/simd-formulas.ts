/** The formulas of `terms.ts` and `stepper.ts`, as kernels that take four modes or cells at once. */
import { loadPair, storePair, type Pair } from '../numerics/simd-fft.ts';
import type { F32x4, Pointer, KernelBuilder } from '../numerics/simd.ts';
import { MODE } from './model.ts';
import { RECORD } from './state.ts';

/** Fields that go to the cells, and those that come back, in the pairs that share a transform. */
export const GIVEN = { eta: 0, w: 1, etaX: 2, etaY: 3, phiX: 4, phiY: 5, curve: 6, u: 7 } as const;
export const MADE = {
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

/** Positions among the numbers that are the same for every mode. `trust` is 1, or 0 in a spike. The last two gather as they go. */
export const SHARED = {
  length: 7,
  twelfth: 0,
  kick: 1,
  push: 2,
  tension: 3,
  trust: 4,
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
        const give = (which: number, pair: Pair): void =>
          storePair(block, BLOCK.fields + 2 * which, pair);
        const slope = ([re, im]: Pair, way: number): Pair =>
          scaled([zero.minus(im), re], block.load(way));
        const eta = loadPair(block, BLOCK.record + RECORD.height);
        const phi = loadPair(block, BLOCK.record + RECORD.potential);
        give(GIVEN.eta, eta);
        give(GIVEN.w, scaled(phi, block.load(MODE.lift)));
        give(GIVEN.etaX, slope(eta, ENTRY.across));
        give(GIVEN.etaY, slope(eta, ENTRY.up));
        give(GIVEN.phiX, slope(phi, ENTRY.across));
        give(GIVEN.phiY, slope(phi, ENTRY.up));
        give(GIVEN.curve, scaled(phi, zero.minus(block.load(MODE.square))));
      }),

    firstProducts: (kernel, values, products) =>
      kernel.repeat(size, [2, 2], () => {
        const [eta, w] = loadPair(values, 0);
        const etaW = eta.times(w);
        storePair(products, 0, [eta.times(etaW), etaW]);
      }),

    lift: (kernel, block) =>
      kernel.repeat(blocks, [BLOCK.length], () => {
        const etaW = loadPair(block, BLOCK.fields + 2 * MADE.etaW);
        storePair(block, BLOCK.fields + 2 * GIVEN.u, scaled(etaW, block.load(MODE.lift)));
      }),

    // The three lines that are made replace the three that are given.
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
        shared.store(SHARED.tallest, shared.load(SHARED.tallest).atLeast(tall));
        const etaCurve = eta.times(curve);
        const lifted = eta.times(u.plus(etaCurve.times(0.5)));
        const carried = etaX.times(phiX).plus(etaY.times(phiY)).plus(etaCurve);
        const flattening = one
          .over(one.plus(etaX.times(etaX)).plus(etaY.times(etaY)).root())
          .minus(one);
        const squares = w.times(w).minus(phiX.times(phiX)).minus(phiY.times(phiY));
        const head = squares.times(0.5).minus(w.times(u.plus(etaCurve)));
        storePair(lines, size * MADE.lifted, [lifted, carried]);
        storePair(lines, size * MADE.fluxX, scaled([etaX, etaY], flattening));
        storePair(lines, size * MADE.head, [head, kernel.zero]);
      }),

    advance: (kernel, block, shared) =>
      kernel.repeat(blocks, [BLOCK.length], () => {
        const [keep, toHeight, toPotential, square] = [
          MODE.keep,
          MODE.toHeight,
          MODE.toPotential,
          MODE.square,
        ].map((at) => block.load(at));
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
          const read = (place: number): Pair => [
            block.load(at + place),
            block.load(at + place + 2),
          ];
          const write = (place: number, pair: Pair): void =>
            pair.forEach((value, which) => block.store(at + place + 2 * which, value));
          const [now, last, older] = [RECORD.height, RECORD.last, RECORD.older].map(read);
          const rates = scaled(
            ratesOf(block, shared.load(SHARED.tension), part),
            shared.load(SHARED.trust),
          );
          const [eta, phi] = now.map((value, which) => {
            const sum = rates[which]
              .times(23)
              .minus(last[which].times(16))
              .plus(older[which].times(5));
            return value.plus(shared.load(SHARED.twelfth).times(sum));
          });
          const free = stepped([eta, phi]);
          const pressed = shared.load(SHARED.push).times(field(block, MADE.pressure, part));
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
  const ofHeight = block
    .load(MODE.lift)
    .times(field(block, MADE.lifted, part))
    .minus(field(block, GIVEN.u, part))
    .minus(
      block
        .load(MODE.square)
        .times(field(block, MADE.eta2W, part))
        .times(0.5),
    )
    .minus(field(block, MADE.carried, part));
  const across = block.load(ENTRY.across).times(field(block, MADE.fluxX, 1 - part));
  const up = block.load(ENTRY.up).times(field(block, MADE.fluxY, 1 - part));
  const bending = tension.times(across.plus(up));
  const head = field(block, MADE.head, part);
  return [ofHeight, part ? head.plus(bending) : head.minus(bending)];
}
