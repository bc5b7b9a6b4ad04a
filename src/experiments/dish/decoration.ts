import { formatNumber } from '../../core/numbers.ts';
import { feltAmplitude, type DishModel } from '../../physics/faraday/model.ts';
import { wallOf } from '../../physics/faraday/shapes.ts';
import { traceOutline } from '../../physics/surface/outline.ts';
import type { StageDecoration } from '../../render/liquid/stage.ts';
import { liquidNames, text as shared } from '../../kits/liquid/strings.ts';
import { Rim } from '../../render/liquid/rim.ts';
import type { DishSettings } from './settings.ts';
import { text } from './strings.ts';

export function decorationOf(model: DishModel, settings: DishSettings): StageDecoration {
  const { look, tilted } = settings;
  const { grid } = model;
  return {
    label: () => (tilted ? text().tiltedStage : text().stage),
    caption() {
      const numbers = [settings.frequency, feltAmplitude(model), settings.width, settings.depth];
      const [frequency, amplitude, width, depth] = numbers.map((value) => formatNumber(value, 4));
      return shared().caption(liquidNames()[settings.liquid], frequency, amplitude, width, depth);
    },
    surroundKey: grid.shape,
    surround: (projection) =>
      new Rim(
        traceOutline(grid, wallOf(grid)),
        grid.width,
        projection,
        look === 'water' && !tilted,
      ),
  };
}
