/** Starts for `Bodies`. Their speeds suit G = 1, whatever G is set to. */
import { hash, signedNoise } from '../numerics/hash.ts';
import type { Body } from './bodies.ts';

const PLANET_MASS = 0.001;

/**
 * A planet at the far end of its ellipse, and then a sun of unit mass. Their centre of mass is at
 * rest at the origin.
 */
export function sunAndPlanet(period: number, eccentricity: number): Body[] {
  const total = 1 + PLANET_MASS;
  const axis = Math.cbrt(total * (period / (2 * Math.PI)) ** 2);
  const distance = axis * (1 + eccentricity);
  const speed = Math.sqrt((total * (1 - eccentricity)) / distance);
  return [
    [PLANET_MASS, 1 / total],
    [1, -PLANET_MASS / total],
  ].map(([mass, share]) => ({ mass, x: share * distance, y: 0, vx: 0, vy: share * speed }));
}

/** Found by Moore (1993), and proved by Chenciner and Montgomery (2000). Its period is 6.32591398. */
export function figureOfEight(): Body[] {
  const [x, y, vx, vy] = [0.97000436, -0.24308753, -0.93240737, -0.86473146];
  return [
    { mass: 1, x, y, vx: -vx / 2, vy: -vy / 2 },
    { mass: 1, x: -x, y: -y, vx: -vx / 2, vy: -vy / 2 },
    { mass: 1, x: 0, y: 0, vx, vy },
  ];
}

/** Bodies at random bearings. `ring` turns two numbers from 0 to 1 into a radius and a speed round it. */
function scatter(
  count: number,
  mass: number,
  seed: number,
  ring: (u: number, w: number) => [number, number],
): Body[] {
  const key = hash(seed);
  return Array.from({ length: count }, (_, i) => {
    const [turn, u, w] = [0, 1, 2].map((k) => (signedNoise(key, hash(3 * i + k + 1)) + 1) / 2);
    const [radius, speed] = ring(u, w);
    const [cos, sin] = [Math.cos(2 * Math.PI * turn), Math.sin(2 * Math.PI * turn)];
    return { mass, x: radius * cos, y: radius * sin, vx: -speed * sin, vy: speed * cos };
  });
}

/** A pinned body of unit mass, and then light ones on nearly round orbits. */
export function swarm(count: number, seed: number): Body[] {
  const particles = scatter(count, 1e-5, seed, (u, w) => {
    const radius = 0.45 + 1.15 * u;
    return [radius, (0.86 + 0.18 * w) / Math.sqrt(radius)];
  });
  return [{ mass: 1, x: 0, y: 0, vx: 0, vy: 0, pinned: true }, ...particles];
}

/**
 * A Maclaurin disc: its density falls as √(1 − r²/R²), so that turning as one piece at
 * Ω² = 3πGM/4R³ balances its pull. With no random speeds it is unstable, and breaks into clumps.
 */
export function coldDisc(count: number, seed: number): Body[] {
  const [mass, edge] = [0.35, 1.6];
  const turning = Math.sqrt((3 * Math.PI * mass) / (4 * edge ** 3));
  return scatter(count, mass / count, seed, (u) => {
    const radius = edge * Math.sqrt(1 - (1 - u) ** (2 / 3));
    return [radius, turning * radius];
  });
}

/** Bodies at rest, crowded in the middle. */
export function cluster(count: number, seed: number): Body[] {
  return scatter(count, 1 / count, seed, (u) => [0.7 * Math.sqrt(u), 0]);
}
