import { html, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { growthGraph } from '../../../kits/liquid/graphs/growth.ts';
import { ProbeGraphs } from '../../../kits/liquid/graphs/probe-graphs.ts';
import { wavelengthsAcross } from '../../../physics/cell/limits.ts';
import { surfaceOn } from '../../../physics/cell/picture.ts';
import { wallOf } from '../../../physics/faraday/shapes.ts';
import { LightElement } from '../../../ui/light-element.ts';
import type { Cell } from '../types.ts';
import { powerGraph } from './power.ts';

/** mm: by theory, the wavelength of the strongest waves, or of those that the first tone would make. */
function wavelengthOf({ simulation, monitor }: Cell): number {
  const { modes, tones, setup, wavelength } = simulation.checkpoints.latest.model;
  const { activity, figures } = monitor.waves;
  if (activity === 'flat' || activity === 'growing' || activity === 'fading') return wavelength;
  const sounding = tones.filter(({ amplitude }) => amplitude > 0);
  // Rings swing at the shaking's own frequency, like the figure of a tone twice as high.
  return activity === 'rings' && sounding.length === 1
    ? setup.width / wavelengthsAcross(modes, 2 * sounding[0].frequency)
    : (2 * Math.PI * modes.radius) / modes.wavenumbers[figures[0].mode];
}

/** The cell's graphs, as a stack of cards. */
@customElement('minamo-cell-graphs')
export class CellGraphs extends LightElement {
  @property({ attribute: false }) cell!: Cell;

  private readonly graphs = new ProbeGraphs(this, () => this.cell.simulation, {
    wall: ({ grid }) => wallOf({ shape: 'round', width: grid.width }),
    surface: (state, model) => surfaceOn(model, state),
    figure: () => {
      const { isSteady, figures } = this.cell.monitor.waves;
      return isSteady ? figures[0].mode : undefined;
    },
  });

  protected override render(): TemplateResult {
    const { cell, graphs } = this;
    const [first, ...others] = cell.simulation.model.tones;
    // With several tones the dish's motion is no sine, and there is no one frequency to compare with.
    const shaking = others.some(({ amplitude }) => amplitude > 0) ? undefined : first.amplitude;
    return html`
      ${powerGraph(cell)} ${graphs.section(wavelengthOf(cell))} ${graphs.scope(shaking)}
      ${growthGraph(cell.history)}
    `;
  }
}
