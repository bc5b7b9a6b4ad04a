import { html } from 'lit';
import type { Host, Parts } from '../../core/experiment.ts';
import { iconButton } from '../../ui/icons.ts';
import type { DishAudio } from './audio/audio.ts';
import type { Feed } from './graphs/feed.ts';
import { legend, type Scales } from './stage/legend.ts';
import { text } from './strings.ts';

/** What the dish adds to the common frame. */
export function partsOf(host: Host, scales: Scales, audio: DishAudio, feed: Feed): Parts {
  const tilted = host.settings().tilted === true;
  const lock = host.settings().lock === true;
  return {
    legend: legend(scales),
    tools: html`
      ${iconButton('tilt', text().tilted, () => host.adjust({ tilted: !tilted }), tilted)}
      ${iconButton(lock ? 'locked' : 'unlocked', text().lock, () => host.adjust({ lock: !lock }), lock)}
      ${audio.buttons()}
    `,
    toolPanel: audio.panel(),
    graphs: {
      load: () => import('./graphs/graphs.ts'),
      content: html`<minamo-dish-graphs class="graph-stack" .feed=${feed}></minamo-dish-graphs>`,
    },
  };
}
