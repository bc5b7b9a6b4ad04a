import { html, type TemplateResult } from 'lit';
import { apparatusExperiment } from '../../kits/apparatus/experiment.ts';
import { explanation } from '../../ui/explanation.ts';
import { MobileApparatus } from './apparatus.ts';
import { specs, type MobileSettings } from './settings.ts';
import { text } from './strings.ts';

function explain(): TemplateResult {
  const words = text().explain;
  return explanation({
    ...words,
    links: { '#/integrators': words.toIntegrators },
    formulas: [
      html`<var>H</var> = Σ (½<var>mv</var>² + <var>mgh</var>)`,
      html`<span><var>θ</var>′ = ∂<var>H</var>/∂<var>p</var>,</span>
        <span><var>p</var>′ = −∂<var>H</var>/∂<var>θ</var></span>`,
    ],
  });
}

export const experiment = apparatusExperiment<MobileSettings>(
  specs,
  explain,
  (host) => new MobileApparatus(host),
);
