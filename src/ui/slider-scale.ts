import type { NumberSpec } from '../core/settings.ts';
import { clamp, toDigits } from '../physics/numerics/scalar.ts';

function warp({ logarithmicAbove }: NumberSpec, value: number): number {
  return logarithmicAbove === undefined ? value : Math.log(value + logarithmicAbove);
}

/** Where a value lies along its slider, from 0 to 1. */
export function positionOf(spec: NumberSpec, value: number): number {
  const start = warp(spec, spec.min);
  return (warp(spec, value) - start) / (warp(spec, spec.max) - start);
}

/** The value at a position along the slider, rounded to be easy to read. */
export function valueAt(spec: NumberSpec, position: number): number {
  if (position <= 0) return spec.min;
  const warped = (1 - position) * warp(spec, spec.min) + position * warp(spec, spec.max);
  const value =
    spec.logarithmicAbove === undefined ? warped : Math.exp(warped) - spec.logarithmicAbove;
  const rounded = spec.step ? spec.step * Math.round(value / spec.step) : value;
  return clamp(toDigits(rounded, spec.digits ?? 3), spec.min, spec.max);
}
