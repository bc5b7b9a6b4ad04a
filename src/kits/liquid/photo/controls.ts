import { html, nothing, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import type { SessionHost } from '../../../core/experiment.ts';
import type { NumberSpec } from '../../../core/settings.ts';
import type { LiquidStage } from '../../../render/liquid/stage.ts';
import { button } from '../../../ui/button.ts';
import { control } from '../../../ui/controls.ts';
import { fileButton } from '../../../ui/file-button.ts';
import { LightElement } from '../../../ui/light-element.ts';
import { PhotoOverlay } from './overlay.ts';
import './photo.css';
import { photo } from './photo.ts';
import { MAX_OFFSET, SCALES } from './placement.ts';
import { readPhoto } from './read-photo.ts';
import { text } from './strings.ts';

type Range = Omit<NumberSpec, 'kind' | 'label' | 'default'>;

const TURN: Range = { min: -180, max: 180, unit: '°' };
const SIZE: Range = {
  min: 100 * SCALES.min,
  max: 100 * SCALES.max,
  unit: '%',
  logarithmicAbove: 100 * SCALES.min,
};
const OFFSET: Range = { min: -100 * MAX_OFFSET, max: 100 * MAX_OFFSET, unit: '%' };
const MOVE_ICON = {
  path: 'M12 3.5v17M3.5 12h17M9.5 6L12 3.5 14.5 6M9.5 18l2.5 2.5 2.5-2.5M6 9.5L3.5 12 6 14.5M18 9.5l2.5 2.5-2.5 2.5',
};

function slider(
  label: string,
  range: Range,
  value: number,
  change: (value: number) => void,
): unknown {
  const spec: NumberSpec = {
    kind: 'number',
    label: () => label,
    default: 0,
    digits: 4,
    step: 0.1,
    ...range,
  };
  return control(spec, Math.round(10 * value) / 10, [], (chosen) => change(Number(chosen)));
}

/** The controls for a photograph over the stage. The photograph shows only while they are in the page. */
@customElement('minamo-photo')
export class PhotoControls extends LightElement {
  @property({ attribute: false }) stage!: LiquidStage;
  @property({ attribute: false }) host!: SessionHost;
  /** Why the last file was refused. */
  @state() private problem: Error | undefined;
  /** Aborts when the overlay is to leave the stage. */
  private attachment: AbortController | undefined;
  private attachedTo: LiquidStage | undefined;

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.attachment?.abort();
    this.attachedTo = undefined;
    if (photo.state.mode === 'adjusting') photo.set({ mode: 'comparing' });
  }

  protected override willUpdate(): void {
    if (this.attachedTo === this.stage || !this.isConnected) return;
    this.attachment?.abort();
    const { signal } = (this.attachment = new AbortController());
    this.attachedTo = this.stage;
    new PhotoOverlay(this.stage, signal);
    photo.addEventListener('change', this.refresh, { signal });
    this.host.on('change', this.refresh);
  }

  private readonly refresh = (): void => this.requestUpdate();

  protected override render(): TemplateResult {
    const words = text();
    const { canvas, mode } = photo.state;
    const { tilted } = this.stage.view;
    const laid = mode !== 'removed';
    const adjusting = mode === 'adjusting' && !tilted;
    const [adjust, remove] = [
      adjusting ? 'comparing' : 'adjusting',
      laid ? 'removed' : 'comparing',
    ] as const;
    const open = ([file]: File[]): void => void this.open(file);
    const hint = tilted ? words.tilted : adjusting ? words.adjusting : words.comparing;
    return html`
      <p class="about">${laid ? hint : words.about}</p>
      ${laid ? button(adjusting ? words.finish : words.adjust, () => this.setMode(adjust), adjusting ? 'tick' : MOVE_ICON) : nothing}
      ${canvas ? button(laid ? words.remove : words.putBack, () => this.setMode(remove), laid ? 'remove' : 'undo') : nothing}
      ${adjusting ? this.sliders() : nothing} ${fileButton('file', words.choose, 'image/*', open)}
      ${fileButton('picture', words.take, 'image/*', open, { camera: true })}
      ${this.problem ? html`<p class="problem" role="alert">${this.problem.message}</p>` : nothing}
    `;
  }

  protected override updated(changed: Map<PropertyKey, unknown>): void {
    if (changed.has('problem'))
      this.querySelector(':scope > .problem')?.scrollIntoView({ block: 'nearest' });
  }

  /** Turning and scaling are about the stage's centre, so that a dish that has been centred stays so. */
  private sliders(): unknown[] {
    const words = text();
    const now = (): typeof photo.state.placement => photo.state.placement;
    const { turn, scale, right, up } = now();
    return [
      slider(words.turn, TURN, turn, (to) => photo.move({ degrees: to - now().turn })),
      slider(words.size, SIZE, 100 * scale, (to) => photo.move({ factor: to / 100 / now().scale })),
      slider(words.right, OFFSET, 100 * right, (to) =>
        photo.set({ placement: { ...now(), right: to / 100 } }),
      ),
      slider(words.up, OFFSET, 100 * up, (to) =>
        photo.set({ placement: { ...now(), up: to / 100 } }),
      ),
    ];
  }

  private setMode(mode: typeof photo.state.mode): void {
    photo.set({ mode });
    if (mode !== 'removed' && this.stage.view.tilted) this.host.adjust({ tilted: false });
  }

  private async open(file: File): Promise<void> {
    this.problem = undefined;
    try {
      photo.replace(await readPhoto(file));
      this.setMode('adjusting');
    } catch (error) {
      this.problem = error as Error;
    }
  }
}
