import { GRAVITY, type Layer } from './layer.ts';

/**
 * g: roughly where a layer starts to throw drops. Tension holds thin liquids together and viscosity
 * thick ones; both formulas are scaling estimates.
 */
export function ejectionAmplitude(layer: Layer, frequency: number): number {
  const shaking = 2 * Math.PI * frequency;
  const capillary = 0.261 * Math.cbrt(layer.capillarity) * shaking ** (4 / 3);
  const viscous = 1.306 * Math.sqrt(layer.viscosity) * shaking ** 1.5;
  return Math.max(capillary, viscous) / GRAVITY;
}
