import { formatNumber } from '../../core/numbers.ts';
import { liquidNames } from '../../kits/liquid/strings.ts';
import type { TankModel } from '../../physics/tank/model.ts';
import type { StageDecoration } from '../../render/liquid/stage.ts';
import { ObjectsSurround } from './drawing/objects-surround.ts';
import { text } from './strings.ts';

export function decorationOf(model: TankModel): StageDecoration {
  const { setup, gridKey } = model;
  return {
    surroundKey: gridKey + setup.objects,
    surround: () => new ObjectsSurround(model),
    label: () => text().stage,
    caption() {
      const numbers = [setup.frequency, setup.depth];
      const [frequency, depth] = numbers.map((value) => formatNumber(value, 4));
      return text().caption(liquidNames()[setup.liquid], frequency, depth);
    },
  };
}
