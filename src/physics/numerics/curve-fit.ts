import { fitLine } from './line-fit.ts';

/** A value and its standard error. */
export type Estimate = readonly [value: number, error: number];

export interface Points {
  readonly xs: readonly number[];
  readonly ys: readonly number[];
}

interface Curve {
  at(x: number): number;
  /** One for each point: y minus the line, or for a power law the logarithm of their ratio. */
  readonly residuals: readonly number[];
}

/** y = slope·x + intercept, which is zero at x = root. */
export interface Line extends Curve {
  readonly kind: 'line';
  readonly slope: Estimate;
  readonly intercept: Estimate;
  readonly root: Estimate;
}

/** y = factor·x^exponent. */
export interface Power extends Curve {
  readonly kind: 'power';
  readonly factor: Estimate;
  readonly exponent: Estimate;
}

export type Fit = Line | Power;
export type NoFit = 'tooFew' | 'upright' | 'notPositive';

/** Fits by least squares, to the logarithms for a power law. The errors come from the points' scatter. */
export function fitTo({ xs, ys }: Points, kind: Fit['kind']): Fit | NoFit {
  if (xs.length < 3) return 'tooFew';
  if (xs.every((x) => x === xs[0])) return 'upright';
  if (kind === 'power' && xs.some((x, i) => x <= 0 || ys[i] <= 0)) return 'notPositive';
  const [us, vs] = kind === 'power' ? [xs.map(Math.log), ys.map(Math.log)] : [xs, ys];
  const line = fitLine(us, vs);
  const { slope, intercept, slopeError } = line;
  const residuals = us.map((u, i) => vs[i] - intercept - slope * u);
  if (kind === 'power') {
    const factor = Math.exp(intercept);
    return {
      kind,
      residuals,
      at: (x) => factor * x ** slope,
      factor: [factor, factor * line.errorAt(0)],
      exponent: [slope, slopeError],
    };
  }
  const root = -intercept / slope;
  return {
    kind,
    residuals,
    at: (x) => intercept + slope * x,
    slope: [slope, slopeError],
    intercept: [intercept, line.errorAt(0)],
    root: [root, line.errorAt(root) / Math.abs(slope)],
  };
}
