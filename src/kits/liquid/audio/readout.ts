import { html, nothing, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { formatNumber } from '../../../core/numbers.ts';
import { clamp } from '../../../physics/numerics/scalar.ts';
import { SPECTRUM, type SoundReading } from '../../../platform/sound/sound-analyser.ts';
import { nearestNote } from '../../../platform/sound/notes.ts';
import { inlineStyle } from '../../../ui/inline-style.ts';
import { LightElement } from '../../../ui/light-element.ts';
import { text } from './strings.ts';

/** The ends of the level bar, in dBFS. */
const LEVELS = { from: -70, to: -10 };
/** dB. The spectrum shows this range, below its highest peak or below the ceiling of a quiet room. */
const DEPTH = 50;
const QUIET_CEILING = -50;
/** Hz. */
const TICKS = [30, 100, 300, 1000];
/** s for which a note's name stays up, so that the words do not flicker in a breath. */
const NOTE_HOLD = 1;

/** Positions an element at this frequency along the spectrum. */
function styleAt(frequency: number): ReturnType<typeof inlineStyle> {
  const at = Math.log(frequency / SPECTRUM.from) / Math.log(SPECTRUM.to / SPECTRUM.from);
  return inlineStyle({ '--at': at });
}

/** The note, the level and the spectrum. It redraws itself, so that the shell need not. */
@customElement('minamo-readout')
export class Readout extends LightElement {
  private level = LEVELS.from;
  private outline = '';
  private ceiling = QUIET_CEILING;
  private heard: { note: number; octaves: number } | undefined;
  private sinceNote = 0;

  /** `octaves` is how far down the note was folded. */
  show({ note, level, spectrum, elapsed }: SoundReading, octaves: number): void {
    this.sinceNote = note === undefined ? this.sinceNote + elapsed : 0;
    if (note !== undefined) this.heard = { note, octaves };
    else if (this.sinceNote > NOTE_HOLD) this.heard = undefined;
    this.level = clamp(level, LEVELS.from, LEVELS.to);
    // The scale sinks back slowly, in dB a second, so that a fading note is seen to fade.
    this.ceiling = Math.max(QUIET_CEILING, this.ceiling - 6 * elapsed, ...spectrum);
    const depths = Array.from(spectrum, (value) => Math.min(DEPTH, this.ceiling - value));
    this.outline = depths.map((depth, point) => `${point},${depth.toFixed(1)}`).join(' ');
    this.requestUpdate();
  }

  protected override render(): TemplateResult {
    const { heard, level } = this;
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
      <div class="spectrum" role="img" aria-label=${text().spectrum}>
        <svg viewBox="0 0 ${last} ${DEPTH}" preserveAspectRatio="none">
          <polygon points="0,${DEPTH} ${this.outline} ${last},${DEPTH}" />
          <polyline points=${this.outline} />
        </svg>
        ${TICKS.map((tick) => html`<span class="tick" .style=${styleAt(tick)}>${text().tick(tick)}</span>`)}
        ${heard ? html`<span class="pointer" .style=${styleAt(heard.note)}></span>` : nothing}
      </div>
    `;
  }

  private noteText(): TemplateResult {
    if (!this.heard) {
      return html`<p><b>${text().listening}</b></p>
        <p class="hint">${text().invitation}</p>`;
    }
    const { note, octaves } = this.heard;
    const { step, octave } = nearestNote(note);
    const hertz = text().hertz(formatNumber(note, 4));
    return html`<p><b class="note">${text().noteName(step, octave)}</b> ${hertz}</p>
      <p class="hint">${octaves > 0 ? text().folded(octaves) : text().following}</p>`;
  }
}
