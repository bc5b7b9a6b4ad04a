/**
 * Small waves on an unbounded layer of liquid. All of the physics works in mm and seconds.
 *
 * Symbols: h depth, ν kinematic viscosity, s surface tension ÷ density, k wavenumber. A wave goes
 * as exp(pt + ikx), and its vorticity reaches into the liquid with q = √(k² + p/ν). Heights are
 * positive upwards, and gravity g is a positive number.
 */
import { Complex } from '../numerics/complex.ts';
import { findRoot } from '../numerics/search.ts';
import type { Liquid } from './liquids.ts';

/** mm/s² */
export const GRAVITY = 9810;

/** A `film` cannot stretch, as under a trace of grease or soap. */
export type SurfaceKind = 'clean' | 'film';

export interface Layer {
  /** h, mm. */
  readonly depth: number;
  /** s, mm³/s². */
  readonly capillarity: number;
  /** ν, mm²/s. */
  readonly viscosity: number;
  readonly surfaceKind: SurfaceKind;
}

export function layerOf(liquid: Liquid, depth: number, surfaceKind: SurfaceKind): Layer {
  // (mN/m) ÷ (kg/m³) is 10⁶ mm³/s².
  const capillarity = (1e6 * liquid.tension) / liquid.density;
  return { depth, capillarity, viscosity: liquid.viscosity, surfaceKind };
}

/** gk + sk³, 1/s²: how hard gravity and tension pull a wave back. */
export function restoring(layer: Layer, k: number): number {
  return GRAVITY * k + layer.capillarity * k ** 3;
}

/** rad/s, without viscosity. */
export function inviscidAngularFrequency(layer: Layer, k: number): number {
  return Math.sqrt(restoring(layer, k) * Math.tanh(k * layer.depth));
}

/** 1/mm: the wavenumber whose inviscid frequency is `omega` rad/s. */
export function inviscidWavenumber(layer: Layer, omega: number): number {
  // The curve is nearly straight on logarithmic axes.
  const error = (logK: number): number =>
    Math.log(inviscidAngularFrequency(layer, Math.exp(logK)) / omega);
  return Math.exp(findRoot(error, -12, 8));
}

/** Computes tanh z and sech z from exp(−z), so that deep layers do not overflow. */
function hyperbolic(z: Complex): { tanh: Complex; sech: Complex } {
  const decay = z.scale(-1).exp();
  const twice = decay.times(decay);
  const sum = twice.shift(1);
  return { tanh: twice.scale(-1).shift(1).over(sum), sech: decay.scale(2).over(sum) };
}

function cleanInertia({ depth, viscosity }: Layer, k: number, q: Complex): Complex {
  const { tanh, sech } = hyperbolic(q.scale(depth));
  const tanhKh = Math.tanh(k * depth);
  const [k2, q2] = [k * k, q.times(q)];
  const q4 = q2.times(q2);
  const surfaceTerm = q.times(q4.plus(q2.scale(2 * k2)).shift(5 * k2 * k2));
  const coupling = q
    .times(q2.shift(k2))
    .times(sech)
    .scale((4 * k2) / Math.cosh(k * depth));
  const floor = q4
    .plus(q2.scale(6 * k2))
    .shift(k2 * k2)
    .times(tanh)
    .scale(k * tanhKh);
  const divisor = q.scale(tanhKh).minus(tanh.scale(k));
  return surfaceTerm
    .minus(coupling)
    .minus(floor)
    .over(divisor)
    .scale(viscosity ** 2);
}

function filmInertia({ depth }: Layer, k: number, q: Complex, omega: number): Complex {
  const { tanh } = hyperbolic(q.scale(depth / 2));
  const tanhKh = Math.tanh((k * depth) / 2);
  const even = q.scale(1 / tanhKh).minus(tanh.inverse().scale(k));
  const odd = q.scale(tanhKh).minus(tanh.scale(k));
  return q.times(even.inverse().plus(odd.inverse())).scale(-(omega ** 2) / 2);
}

/**
 * I(p) at p = i·omega, in 1/s²: the liquid's exact inertia and friction, such that a free wave
 * obeys I(p) + gk + sk³ = 0. Without viscosity it is p² coth kh.
 */
export function inertia(layer: Layer, k: number, omega: number): Complex {
  if (omega === 0) return new Complex(0);
  const q = new Complex(k * k, omega / layer.viscosity).sqrt();
  return layer.surfaceKind === 'clean'
    ? cleanInertia(layer, k, q)
    : filmInertia(layer, k, q, omega);
}
