import { html } from 'lit';
import type { SessionHost, Slots } from '../../../core/experiment.ts';
import type { LiquidStage } from '../../../render/liquid/stage.ts';

/** The `view` slot of an experiment that lets the user lay a photograph over its stage. */
export function photoSlot(stage: LiquidStage, host: SessionHost): Slots['view'] {
  return {
    load: () => import('./controls.ts'),
    content: html`<minamo-photo .stage=${stage} .host=${host}></minamo-photo>`,
  };
}
