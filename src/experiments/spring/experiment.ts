import { html, type TemplateResult } from 'lit';
import { apparatusExperiment } from '../../kits/apparatus/experiment.ts';
import { explanation } from '../../ui/explanation.ts';
import { SpringApparatus } from './apparatus.ts';
import { specs, type SpringSettings } from './settings.ts';
import { text } from './strings.ts';

function explain(): TemplateResult {
  const words = text().explain;
  return explanation({
    ...words,
    links: { '#/swing': words.toSwing },
    formulas: [
      html`<span><var>m</var><b>a</b> = −<var>k</var>(<var>ℓ</var> − <var>ℓ</var>₀)<b>n</b></span>
        <span>+ <var>m</var><b>g</b> − <var>mc</var><b>v</b></span>`,
    ],
  });
}

export const experiment = apparatusExperiment<SpringSettings>(
  specs,
  explain,
  (host) => new SpringApparatus(host),
);
