import { html, type TemplateResult } from 'lit';
import { apparatusExperiment } from '../../kits/apparatus/experiment.ts';
import { explanation } from '../../ui/explanation.ts';
import { SwingApparatus } from './apparatus.ts';
import { specs, type SwingSettings } from './settings.ts';
import { text } from './strings.ts';

function explain(): TemplateResult {
  const words = text().explain;
  return explanation({
    ...words,
    links: { '#/dish': words.toDish, '#/spring?scene=resonance': words.toSpring },
    formulas: [
      html`<span><var>θ</var>″ = −2(<var>L</var>′/<var>L</var>)<var>θ</var>′</span>
        <span>− (<var>g</var>/<var>L</var>) sin <var>θ</var> − <var>cθ</var>′</span>`,
      html`<var>L</var> = <var>L</var>₀ − Δ<var>L</var> cos 2π<var>ft</var>`,
    ],
  });
}

export const experiment = apparatusExperiment<SwingSettings>(
  specs,
  explain,
  (host) => new SwingApparatus(host),
);
