import { html } from 'lit';
import type { Host, Parts } from '../../core/experiment.ts';
import { iconButton } from '../../ui/icons.ts';
import type { AudioButtons } from '../../kits/liquid/audio/buttons/buttons.ts';
import { text as shared } from '../../kits/liquid/strings.ts';
import { loadGraphs, type Instruments } from './instruments.ts';
import { legend, type Scales } from '../../kits/liquid/legend.ts';
import { text } from './strings.ts';

/** What the dish adds to the common frame. */
export function partsOf(
  host: Host,
  scales: Scales,
  sound: AudioButtons,
  { feed }: Instruments,
): Parts {
  const tilted = host.settings().tilted === true;
  const lock = host.settings().lock === true;
  return {
    legend: legend(scales),
    tools: html`
      ${iconButton('tilt', shared().tilted, () => host.adjust({ tilted: !tilted }), tilted)}
      ${iconButton(lock ? 'locked' : 'unlocked', text().lock, () => host.adjust({ lock: !lock }), lock)}
      ${sound.render()}
    `,
    toolPanel: sound.audio?.panel(),
    graphs: {
      load: () => loadGraphs().then(() => host.refresh()),
      content:
        feed && html`<minamo-dish-graphs class="graph-stack" .feed=${feed}></minamo-dish-graphs>`,
    },
  };
}
