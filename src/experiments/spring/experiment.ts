import { html } from 'lit';
import { apparatusExperiment } from '../../kits/apparatus/experiment.ts';
import { SpringApparatus } from './apparatus.ts';
import { specs } from './settings.ts';
import { text } from './strings.ts';

export const experiment = apparatusExperiment(specs, SpringApparatus, () => ({
  ...text().explain,
  links: { '#/swing': text().explain.toSwing },
  formulas: [
    html`<span><var>m</var><b>a</b> = −<var>k</var>(<var>ℓ</var> − <var>ℓ</var>₀)<b>n</b></span>
      <span>+ <var>m</var><b>g</b> − <var>mc</var><b>v</b></span>`,
  ],
}));
