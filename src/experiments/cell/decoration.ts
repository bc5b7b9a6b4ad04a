import { formatNumber } from '../../core/numbers.ts';
import { liquidNames, text as shared } from '../../kits/liquid/strings.ts';
import type { CellModel } from '../../physics/cell/model.ts';
import { wallOf } from '../../physics/faraday/shapes.ts';
import { traceOutline } from '../../physics/surface/outline.ts';
import { Rim } from '../../render/liquid/rim.ts';
import type { StageDecoration } from '../../render/liquid/stage.ts';
import { withInnerWall } from './exposure/inner-wall.ts';
import { text as exposureText } from './exposure/strings.ts';
import type { CellSettings } from './settings.ts';
import { text } from './strings.ts';

export function decorationOf({ grid, tones }: CellModel, settings: CellSettings): StageDecoration {
  const { look, tilted, width } = settings;
  const isExposure = look === 'ring-light';
  const sounding = tones.filter((tone, i) => i === 0 || tone.amplitude > 0);
  const listOf = (name: 'frequency' | 'amplitude'): string =>
    sounding.map((tone) => formatNumber(tone[name], 4)).join(' + ');
  return {
    label: () => text().stage,
    caption: () =>
      shared().caption(
        liquidNames()[settings.liquid],
        listOf('frequency'),
        listOf('amplitude'),
        formatNumber(width, 4),
        formatNumber(settings.depth, 4),
      ),
    heightsNote: isExposure ? () => exposureText().flat : undefined,
    surround(projection) {
      const outline = traceOutline(grid, wallOf({ shape: 'round', width }));
      const rim = new Rim(outline, width, projection, look === 'water' && !tilted);
      return isExposure && tilted ? withInnerWall(rim, projection, width / 2) : rim;
    },
  };
}
