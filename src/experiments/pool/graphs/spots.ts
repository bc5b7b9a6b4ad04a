/** The spectrum, as a diffraction picture: a spot for each wave, with an area that goes by its height. */
import { forEachMode } from '../../../physics/spectral/mode-grid.ts';
import type { SpectralRules } from '../../../physics/spectral/model.ts';
import { powerOf, type SpectralState } from '../../../physics/spectral/state.ts';

const PIXELS = 320;
/** The wavenumber at the picture's edge, in kc. */
const EDGE = 1.3;
/** As shares of the picture's half width, and of the tallest wave's height. */
const LARGEST_SPOT = 0.085;
const FAINTEST_SPOT = 0.04;
/** In 1/kc. The scale follows the tallest wave down to this, so that still liquid shows no spots. */
const MIN_SCALE = 2e-3;
/** The scale is at least this share of all the waves' combined height, so that many spots do not merge. */
const CROWDING = 0.3;
/** The same in both themes, like a photograph. */
const COLOURS = { ground: '#080e18', ring: '#f2a33c', spot: '#b8f1ff' };

export function paintSpots(
  canvas: HTMLCanvasElement,
  state: SpectralState,
  rules: SpectralRules,
): void {
  const spots: { x: number; y: number; height: number }[] = [];
  const { box } = state.modeGrid;
  forEachMode(state.modeGrid, (mode, i, j, k) => {
    if (k < Math.SQRT2 * EDGE)
      spots.push({ x: i / box, y: j / box, height: Math.sqrt(powerOf(state, rules, mode)) });
  });
  const together = Math.sqrt(spots.reduce((sum, { height }) => sum + height ** 2, 0));
  const tallest = spots.reduce(
    (max, { height }) => Math.max(max, height),
    Math.max(MIN_SCALE, CROWDING * together),
  );

  canvas.width = canvas.height = PIXELS;
  const context = canvas.getContext('2d')!;
  context.fillStyle = COLOURS.ground;
  context.fillRect(0, 0, PIXELS, PIXELS);
  context.setTransform(PIXELS / 2 / EDGE, 0, 0, -PIXELS / 2 / EDGE, PIXELS / 2, PIXELS / 2);
  context.arc(0, 0, 1, 0, 2 * Math.PI);
  context.strokeStyle = COLOURS.ring;
  context.globalAlpha = 0.55;
  context.lineWidth = 0.02;
  context.stroke();
  context.fillStyle = COLOURS.spot;
  for (const { x, y, height } of spots) {
    const share = height / tallest;
    if (share < FAINTEST_SPOT) continue;
    const radius = EDGE * LARGEST_SPOT * Math.sqrt(share);
    context.globalAlpha = Math.min(1, 0.1 + share);
    context.beginPath();
    context.arc(x, y, radius, 0, 2 * Math.PI);
    context.moveTo(-x, -y);
    context.arc(-x, -y, radius, 0, 2 * Math.PI);
    context.fill();
  }
}
