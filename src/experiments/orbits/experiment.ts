import { html } from 'lit';
import { apparatusExperiment } from '../../kits/apparatus/experiment.ts';
import { OrbitsApparatus } from './apparatus.ts';
import { specs } from './settings.ts';
import { text } from './strings.ts';

export const experiment = apparatusExperiment(specs, OrbitsApparatus, () => ({
  ...text().explain,
  links: { '#/integrators?scene=orbit': text().explain.toIntegrators },
  formulas: [html`<var>F</var> = <var>G</var> <var>m</var>₁<var>m</var>₂ / <var>r</var>²`],
  sections: [text().explain.kepler, text().explain.playground],
}));
