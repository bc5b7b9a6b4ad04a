import { html, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { formatNumber } from '../../../core/numbers.ts';
import { clamp } from '../../../physics/numerics/scalar.ts';
import { SPECTRUM, type SoundReading } from '../../../platform/sound/sound-analyser.ts';
import { nearestNote } from '../../../platform/sound/notes.ts';
import { inlineStyle } from '../../../ui/inline-style.ts';
import { LightElement } from '../../../ui/light-element.ts';
import { text } from './strings.ts';
import type { ChosenTone, FoldedNote } from './tone-chooser.ts';

/** The ends of the level bar, in dBFS. */
const LEVELS = { from: -70, to: -10 };
/** dB. The spectrum shows this range, below its highest peak or below the ceiling of a quiet room. */
const DEPTH = 50;
const QUIET_CEILING = -50;
/** Hz. */
const TICKS = [30, 100, 300, 1000];

/** Positions an element at this frequency along the spectrum. */
function styleAt(frequency: number): ReturnType<typeof inlineStyle> {
  const at = Math.log(frequency / SPECTRUM.from) / Math.log(SPECTRUM.to / SPECTRUM.from);
  return inlineStyle({ '--at': at });
}

function nameOf({ pitch }: FoldedNote): TemplateResult {
  const { step, octave } = nearestNote(pitch);
  return html`<b class="note">${text().noteName(step, octave)}</b>`;
}

const inHertz = (frequency: number): string => text().hertz(formatNumber(frequency, 4));

/** The notes, the level and the spectrum. It redraws itself, so that the shell need not. */
@customElement('minamo-readout')
export class Readout extends LightElement {
  /** Whether it asks the user to make a sound, when it hears no note. */
  invites = true;
  private level = LEVELS.from;
  private outline = '';
  private ceiling = QUIET_CEILING;
  private notes: readonly FoldedNote[] = [];

  show({ level, spectrum, elapsed }: SoundReading, tones: readonly ChosenTone[]): void {
    this.notes = tones.flatMap(({ note }) => note ?? []);
    this.level = clamp(level, LEVELS.from, LEVELS.to);
    // The scale sinks back slowly, in dB a second, so that a fading note is seen to fade.
    this.ceiling = Math.max(QUIET_CEILING, this.ceiling - 6 * elapsed, ...spectrum);
    const depths = Array.from(spectrum, (value) => Math.min(DEPTH, this.ceiling - value));
    this.outline = depths.map((depth, point) => `${point},${depth.toFixed(1)}`).join(' ');
    this.requestUpdate();
  }

  protected override render(): TemplateResult {
    const { notes, level } = this;
    const last = SPECTRUM.points - 1;
    return html`
      <div class="heard">
        ${this.noteText()}
        <div
          class="level"
          role="meter"
          aria-label=${text().level}
          aria-valuemin=${LEVELS.from}
          aria-valuemax=${LEVELS.to}
          aria-valuenow=${Math.round(level)}
          .style=${inlineStyle({ '--at': (level - LEVELS.from) / (LEVELS.to - LEVELS.from) })}
        ></div>
      </div>
      <div class="sound-spectrum" role="img" aria-label=${text().spectrum}>
        <svg viewBox="0 0 ${last} ${DEPTH}" preserveAspectRatio="none">
          <polygon points="0,${DEPTH} ${this.outline} ${last},${DEPTH}" />
          <polyline points=${this.outline} />
        </svg>
        ${TICKS.map((tick) => html`<span class="tick" .style=${styleAt(tick)}>${text().tick(tick)}</span>`)}
        ${notes.map(({ pitch }) => html`<span class="pointer" .style=${styleAt(pitch)}></span>`)}
      </div>
    `;
  }

  private noteText(): unknown {
    const { notes } = this;
    if (notes.length === 0) {
      return html`<p><b>${text().listening}</b></p>
        <p class="hint">${this.invites ? text().invitation : text().noNote}</p>`;
    }
    if (notes.length > 1) {
      return notes.map(
        (note) =>
          html`<p class="one-of-several">
            ${nameOf(note)} ${text().shakenAt(inHertz(note.frequency))}
          </p>`,
      );
    }
    const [{ pitch, frequency, octaves }] = notes;
    const shift = octaves < 0 ? text().lowered(-octaves) : text().raised(octaves);
    return html`<p>
        ${nameOf(notes[0])} ${inHertz(pitch)}${octaves ? ` → ${inHertz(frequency)}` : ''}
      </p>
      <p class="hint">${octaves ? shift : text().following}</p>`;
  }
}
