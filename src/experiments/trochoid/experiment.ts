import { html, type TemplateResult } from 'lit';
import { apparatusExperiment } from '../../kits/apparatus/experiment.ts';
import { explanation } from '../../ui/explanation.ts';
import { TrochoidApparatus } from './apparatus.ts';
import { specs, type TrochoidSettings } from './settings.ts';
import { text } from './strings.ts';

function explain(): TemplateResult {
  const words = text().explain;
  return explanation({
    ...words,
    links: { '#/dish?scene=still': words.toDish },
    formulas: [
      html`<span
          ><var>x</var> = <var>aθ</var> − <var>b</var> sin <var>θ</var> + <var>ct</var>,</span
        >
        <span><var>y</var> = <var>b</var> cos <var>θ</var></span>`,
      html`<span><var>a</var> = Λ/2π,</span> <span><var>b</var> = <var>R</var>Λ/4π,</span>
        <span><var>c</var> = √(<var>g</var>Λ/2π)</span>`,
    ],
    sections: [words.float, words.sea],
  });
}

export const experiment = apparatusExperiment<TrochoidSettings>(
  specs,
  explain,
  (host) => new TrochoidApparatus(host),
);
