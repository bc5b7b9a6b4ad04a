import { html, type TemplateResult } from 'lit';
import { apparatusExperiment } from '../../kits/apparatus/experiment.ts';
import { explanation } from '../../ui/explanation.ts';
import { IntegratorsApparatus } from './apparatus.ts';
import { specs, type IntegratorsSettings } from './settings.ts';
import { text } from './strings.ts';

function explain(): TemplateResult {
  const words = text().explain;
  return explanation({
    ...words,
    links: { '#/orbits': words.toOrbits },
    formulas: [
      html`${words.drift} <var>x</var> ← <var>x</var> + <var>v</var> Δ<var>t</var>`,
      html`${words.kick} <var>v</var> ← <var>v</var> + <var>a</var>(<var>x</var>) Δ<var>t</var>`,
    ],
  });
}

export const experiment = apparatusExperiment<IntegratorsSettings>(
  specs,
  explain,
  (host) => new IntegratorsApparatus(host),
);
