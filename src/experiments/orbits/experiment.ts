import { html, type TemplateResult } from 'lit';
import { apparatusExperiment } from '../../kits/apparatus/experiment.ts';
import { explanation } from '../../ui/explanation.ts';
import { OrbitsApparatus } from './apparatus.ts';
import { specs, type OrbitsSettings } from './settings.ts';
import { text } from './strings.ts';

function explain(): TemplateResult {
  const words = text().explain;
  return explanation({
    ...words,
    links: { '#/integrators?scene=orbit': words.toIntegrators },
    formulas: [html`<var>F</var> = <var>G</var> <var>m</var>₁<var>m</var>₂ / <var>r</var>²`],
    sections: [words.kepler, words.playground],
  });
}

export const experiment = apparatusExperiment<OrbitsSettings>(
  specs,
  explain,
  (host) => new OrbitsApparatus(host),
);
