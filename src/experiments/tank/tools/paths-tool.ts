import { html, nothing } from 'lit';
import { stale } from '../../../core/sensors.ts';
import type { Measurement } from '../../../core/tool.ts';
import { stageWait } from '../../../kits/measure/conditions.ts';
import { icon } from '../../../ui/icons.ts';
import { text } from '../measuring/strings.ts';
import { InstrumentTool } from './instrument-tool.ts';

/** The path difference from two sources to a point, and the amplitude that the waves have there. */
export class PathsTool extends InstrumentTool {
  readonly label = (): string => text().paths.name;
  readonly icon = icon({ path: 'M4 7l14 2L4 18M19.5 7a2 2 0 1 0 .01 0' });

  panel(wanted?: string): unknown {
    return wanted
      ? nothing
      : html`<div class="tool-row"><p class="hint">${text().paths.how}</p></div>`;
  }

  measurements(): Measurement[] {
    const { pathPoint } = this.instruments;
    const { paths } = pathPoint;
    if (typeof paths === 'string')
      return [{ measured: { pathDifference: [undefined, 'mm'] }, wait: stale(paths) }];
    return [
      {
        measured: {
          pathDifference: [paths.difference, 'mm'],
          pathWavelengths: [Math.round(100 * paths.wavelengths) / 100, ''],
          firstPath: [paths.lengths[0], 'mm'],
          secondPath: [paths.lengths[1], 'mm'],
          localAmplitude: [pathPoint.amplitude, 'mm'],
        },
        wait: stageWait(this.context),
      },
    ];
  }

  protected watch(measured: () => void): () => void {
    return this.instruments.theory.showPaths(measured);
  }
}
