import { html } from 'lit';
import { apparatusExperiment } from '../../kits/apparatus/experiment.ts';
import { SwingApparatus } from './apparatus.ts';
import { specs } from './settings.ts';
import { text } from './strings.ts';

export const experiment = apparatusExperiment(specs, SwingApparatus, () => ({
  ...text().explain,
  links: { '#/dish': text().explain.toDish, '#/spring?scene=resonance': text().explain.toSpring },
  formulas: [
    html`<span><var>θ</var>″ = −2(<var>L</var>′/<var>L</var>)<var>θ</var>′</span>
      <span>− (<var>g</var>/<var>L</var>) sin <var>θ</var> − <var>cθ</var>′</span>`,
    html`<var>L</var> = <var>L</var>₀ − Δ<var>L</var> cos 2π<var>ft</var>`,
  ],
}));
