import { html } from 'lit';
import { apparatusExperiment } from '../../kits/apparatus/experiment.ts';
import { MobileApparatus } from './apparatus.ts';
import { specs } from './settings.ts';
import { text } from './strings.ts';

export const experiment = apparatusExperiment(specs, MobileApparatus, () => ({
  ...text().explain,
  links: { '#/integrators': text().explain.toIntegrators },
  formulas: [
    html`<var>H</var> = Σ (½<var>mv</var>² + <var>mgh</var>)`,
    html`<span><var>θ</var>′ = ∂<var>H</var>/∂<var>p</var>,</span>
      <span><var>p</var>′ = −∂<var>H</var>/∂<var>θ</var></span>`,
  ],
}));
