import { html } from 'lit';
import { apparatusExperiment } from '../../kits/apparatus/experiment.ts';
import { IntegratorsApparatus } from './apparatus.ts';
import { specs } from './settings.ts';
import { text } from './strings.ts';

export const experiment = apparatusExperiment(specs, IntegratorsApparatus, () => {
  const words = text().explain;
  return {
    ...words,
    links: { '#/orbits': words.toOrbits },
    formulas: [
      html`${words.drift} <var>x</var> ← <var>x</var> + <var>v</var> Δ<var>t</var>`,
      html`${words.kick} <var>v</var> ← <var>v</var> + <var>a</var>(<var>x</var>) Δ<var>t</var>`,
    ],
  };
});
