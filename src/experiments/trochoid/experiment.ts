import { html } from 'lit';
import { apparatusExperiment } from '../../kits/apparatus/experiment.ts';
import { TrochoidApparatus } from './apparatus.ts';
import { specs } from './settings.ts';
import { text } from './strings.ts';

export const experiment = apparatusExperiment(specs, TrochoidApparatus, () => ({
  ...text().explain,
  links: { '#/dish?scene=still': text().explain.toDish },
  formulas: [
    html`<span><var>x</var> = <var>aθ</var> − <var>b</var> sin <var>θ</var> + <var>ct</var>,</span>
      <span><var>y</var> = <var>b</var> cos <var>θ</var></span>`,
    html`<span><var>a</var> = Λ/2π,</span> <span><var>b</var> = <var>R</var>Λ/4π,</span>
      <span><var>c</var> = √(<var>g</var>Λ/2π)</span>`,
  ],
  sections: [text().explain.float, text().explain.sea],
}));
