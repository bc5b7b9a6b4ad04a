import { expect, test } from 'vitest';
import { AutoExposure } from '../../src/render/liquid/looks/auto-exposure.ts';
import { castRays, castShadow } from '../../src/render/liquid/looks/cpu/caustics.ts';
import { Painter } from '../../src/render/liquid/looks/cpu/painter.ts';
import { HEIGHTS, Relief, SLOPES } from '../../src/render/liquid/looks/cpu/relief.ts';
import { Scanline } from '../../src/render/liquid/looks/cpu/scanline.ts';
import { ALL_LOOKS, DEFAULT_VIEW_SETTINGS, VIEW } from '../../src/render/liquid/looks/view.ts';
import { Strobe } from '../../src/runtime/strobe.ts';
import { dish } from '../physics/dish-run.js';
import { shapedSurface } from '../physics/measure.js';

const model = dish({ width: 60 });

function sceneOf(heightAt, size, settings) {
  const [exposure, strobe, relief] = [new AutoExposure(), new Strobe(), new Relief(model.grid)];
  strobe.showPresent(model.stepping);
  exposure.configure(model, { ...DEFAULT_VIEW_SETTINGS, ...settings });
  exposure.setWaveStats({ slope: 0.2, wavelength: 8, peak: 0.3, meanLevel: 0 }, model, true);
  const view = exposure.updateView(strobe, size, Infinity);
  relief.saveKeyframe(shapedSurface(model.grid, heightAt));
  relief.update(view);
  return { relief, view, mm: (2 * view[VIEW.halfSpan]) / size };
}

test.each([200, 201, 203])(
  'a row of %d pixels has the true heights and slopes of a wave',
  (size) => {
    const { relief, view, mm } = sceneOf((x, y) => 0.3 * Math.sin(0.4 * x + 0.3 * y), size);
    const scan = new Scanline(relief, size, view[VIEW.halfSpan]);
    scan.moveTo(110);
    const [heights, slopes] = [HEIGHTS, SLOPES].map(
      (channel) => new Float32Array(scan.arrays.lines.buffer, scan.sample(channel)),
    );
    for (let i = 40; i < 160; i++) {
      const phase = mm * (0.4 * (i + 0.5 - size / 2) + 0.3 * (110.5 - size / 2));
      const at = 2 * i - (i % 4);
      expect(heights[at]).toBeCloseTo(0.3 * Math.sin(phase), 3);
      expect(slopes[at]).toBeCloseTo(0.12 * Math.cos(phase), 3);
      expect(slopes[at + 4]).toBeCloseTo(0.09 * Math.cos(phase), 3);
    }
  },
);

test.each([0, 0.2, -0.2])(
  'a lens that draws the rays in by %d brightens the floor as their area shrinks',
  (share) => {
    const lever = sceneOf(() => 0, 200).view[VIEW.lever];
    const { relief, view } = sceneOf((x, y) => (-share * (x * x + y * y)) / (2 * lever), 200);
    const scan = new Scanline(relief, 200, view[VIEW.halfSpan]);
    castShadow(scan);
    castRays(scan, view);
    // Twelve texels hold a whole number of rays, so the rays' own lattice averages out.
    let sum = 0;
    for (let row = 44; row < 56; row++)
      for (let column = 44; column < 56; column++)
        sum += scan.arrays.lamp[row * scan.lampWidth + column];
    expect((sum / 144) * (1 - share) ** 2).toBeCloseTo(1, 2);
  },
);

test.each(ALL_LOOKS)(
  '%s paints a surface that is not finite, and then a sound one as usual',
  (look) => {
    const size = 61;
    const paint = (painter, { relief, view }) => {
      const pixels = new Int32Array(size ** 2);
      painter.paint(relief, view, pixels);
      return pixels.subarray(10 * size, 50 * size);
    };
    const painter = new Painter();
    const waves = (x) => 0.3 * Math.sin(x);
    const settings = { look, nodalLines: true };
    const scene = sceneOf(waves, size, settings);
    const usual = paint(painter, scene);
    const show = (heightAt) => {
      // The keyframe before is blended in too, so a load is what clears it.
      const { relief } = sceneOf(heightAt, size, settings);
      return paint(painter, { relief, view: scene.view });
    };
    for (const height of [NaN, Infinity, 1e30]) show((x) => height * Math.sin(x));
    expect(show(waves)).toEqual(usual);
    expect(usual[20 * size + 30] >>> 24).toBe(255);
  },
);
