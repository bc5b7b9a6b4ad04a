/** What the `water` look sees: the floor below the surface, and the room mirrored in it. */
import { signedNoise } from '../../../../physics/numerics/hash.ts';
import { smoothstep } from '../../../../physics/numerics/scalar.ts';
import { add, mix, tabulate, type Colour } from './table.ts';

/** Smooth noise from −1 to 1, with `bumps` each way across a tile that repeats. */
function mottle(key: number, bumps: number, x: number, y: number): number {
  const [column, row] = [Math.floor(bumps * x), Math.floor(bumps * y)];
  const right = smoothstep(0, 1, bumps * x - column);
  const up = smoothstep(0, 1, bumps * y - row);
  const along = (at: number): number =>
    (1 - right) * signedNoise(key, 4096 * (at % bumps) + column) +
    right * signedNoise(key, 4096 * (at % bumps) + ((column + 1) % bumps));
  return (1 - up) * along(row) + up * along(row + 1);
}

/** A tile of speckled glaze. Its specks make refraction visible. */
export const floor = tabulate((x, y) => {
  const fine = mottle(1e8, 113, x, y);
  const coarse = mottle(2e8, 47, x + 0.004 * fine + 0.004, y);
  const dark = smoothstep(0.85, 1.4, coarse + 0.7 * fine);
  const pale = smoothstep(1.1, 1.45, -coarse - 0.7 * fine);
  const glaze = 0.6 + 0.03 * mottle(3e8, 11, x, y) + 0.04 * coarse + 0.08 * fine + 0.3 * pale;
  return mix([glaze, glaze, glaze], [0.3, 0.24, 0.2], dark);
});

/** 1 inside a rounded box, fading to 0 over `blur`. */
function box(x: number, y: number, halfWidth: number, halfHeight: number, blur: number): number {
  const round = 0.03;
  const pastX = Math.max(0, Math.abs(x) - halfWidth + round);
  const pastY = Math.max(0, Math.abs(y) - halfHeight + round);
  return smoothstep(blur, -blur, Math.sqrt(pastX * pastX + pastY * pastY) - round);
}

/** Along the diagonal that points to the upper left, and across it; −1 to 1 over the table. */
function towardsWindow(u: number, v: number): [number, number] {
  return [Math.SQRT2 * (v - u), Math.SQRT2 * (u + v - 1)];
}

/** A window of two panes, brightest towards the sky. */
function windowLight(along: number, across: number): number {
  const panes = box(along - 0.56, Math.abs(across) - 0.125, 0.11, 0.105, 0.008);
  return panes * (0.1 + 0.9 * smoothstep(0.7, 0.4, along + 0.25 * across) ** 2);
}

/** The room, by the direction of the reflected ray: straight up at the centre. */
export const room = tabulate((u, v) => {
  const [along, across] = towardsWindow(u, v);
  const fromWindow = Math.sqrt((along - 0.5) ** 2 + across ** 2);
  const fromLamp = Math.sqrt((along + 0.3) ** 2 + (across - 0.36) ** 2);
  let light: Colour = add(
    [0.0002, 0.0005, 0.001],
    [0.002, 0.012, 0.026],
    smoothstep(0, 0.7, along),
  );
  light = add(light, [0.04, 0.1, 0.15], Math.exp(-8 * fromWindow));
  light = add(light, [0.42, 0.52, 0.6], windowLight(along, across));
  const lamp = smoothstep(0.034, 0.022, fromLamp) + 0.1 * Math.exp(-fromLamp / 0.03);
  return add(light, [0.95, 0.82, 0.6], lamp);
});

/** The same for a liquid metal, which shows the dim parts of a room too. */
export const studio = tabulate((u, v) => {
  const [along, across] = towardsWindow(u, v);
  const out = Math.sqrt(along ** 2 + across ** 2);
  // A grey ceiling that brightens towards the window, and ends sharply in a dark wall.
  const horizon = along + 0.13 - 0.55 * across ** 2;
  const ceiling = smoothstep(0, 0.008, horizon);
  const sky =
    0.06 + 0.5 * smoothstep(0.05, 0.75, horizon) ** 1.5 + 0.16 * Math.exp(-30 * Math.abs(horizon));
  const table = smoothstep(-0.05, -0.7, horizon) ** 2;
  const strip = Math.exp(-(((horizon + 0.33) / 0.012) ** 2) - 5 * across ** 2);
  let light: Colour = add(
    [0.0012, 0.0015, 0.002],
    [0.82, 0.9, 1],
    ceiling * sky * smoothstep(1.5, 0.4, out),
  );
  light = add(light, [0.08, 0.07, 0.06], table);
  light = add(light, [0.4, 0.38, 0.34], strip);
  return add(light, [1, 1, 0.97], windowLight(along + 0.08, across));
});
