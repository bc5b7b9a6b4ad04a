import { html } from 'lit';
import type { Host, Parts } from '../../core/experiment.ts';
import type { AudioButtons } from '../../kits/liquid/audio/buttons/buttons.ts';
import { legend, type Scales } from '../../kits/liquid/legend.ts';
import './graphs/elements.ts';
import type { Observer } from './observer.ts';

/** What the pool adds to the common frame. */
export function partsOf(
  scales: Scales,
  sound: AudioButtons,
  observer: Observer,
  host: Host,
): Parts {
  return {
    legend: legend(scales),
    tools: sound.render(),
    toolPanel: html`<minamo-pool-strip .observer=${observer}></minamo-pool-strip
      >${sound.audio?.panel()}`,
    graphs: {
      load: () => Promise.resolve(),
      content: html`<minamo-pool-graphs
        class="graph-stack"
        .observer=${observer}
        .runAfresh=${host.begin}
      ></minamo-pool-graphs>`,
    },
  };
}
