import type { NumberSpec } from '../../../core/settings.ts';
import { control } from '../../../ui/controls.ts';

/** A slider for a level in per cent of full scale. */
export function levelControl(
  label: () => string,
  percent: number,
  change: (percent: number) => void,
): unknown {
  const spec: NumberSpec = {
    kind: 'number',
    label,
    unit: '%',
    min: 0,
    max: 100,
    default: percent,
    logarithmicAbove: 1,
    digits: 2,
  };
  return control(spec, percent, [], (value) => change(Number(value)));
}
