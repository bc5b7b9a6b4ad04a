/** Lets the microphone or a sound file set the cell's three tones, and lets the speaker sound them. */
import { formatNumber } from '../../../core/numbers.ts';
import { softenedMultiple, type Shaker, type SungTone } from '../../../kits/liquid/audio/shaker.ts';
import { text as shared } from '../../../kits/liquid/strings.ts';
import { vesselOf, type CellSetup } from '../../../physics/cell/model.ts';
import { TONE_NAMES, tonesOf, type Tone } from '../../../physics/cell/tones.ts';
import type { FrequencyRange } from '../../../platform/sound/notes.ts';
import { ToneRequest } from '../planner.ts';
import type { CellSettings } from '../settings.ts';
import type { Cell } from '../types.ts';
import { ADDED, type Additions } from './additions.ts';
import { noteRangeOf } from './note-range.ts';
import { text } from './strings.ts';

const highestNote = (setup: CellSetup): number => noteRangeOf(vesselOf(setup)).max;

export class CellShaker implements Shaker {
  constructor(
    private readonly cell: Cell,
    private readonly additions: Additions,
  ) {}

  private get settings(): CellSettings {
    return this.cell.host.settings() as CellSettings;
  }

  tones(): readonly Tone[] {
    return tonesOf(this.settings);
  }

  noteRange(): FrequencyRange {
    return noteRangeOf(vesselOf(this.settings));
  }

  /** While it listens, the modes are enough for every note in the range, so a change of note builds nothing. */
  listeningChanged(isListening: boolean): void {
    this.cell.planner.reserve = isListening ? highestNote : undefined;
    if (isListening) this.additions.add();
  }

  restore(): void {
    this.additions.remove();
  }

  sing(tones: readonly SungTone[]): void {
    const frequencies = tones.flatMap(({ frequency }, tone) =>
      frequency ? [[TONE_NAMES[tone][0], frequency] as const] : [],
    );
    const request = new ToneRequest(tones.map(({ multiple }) => softenedMultiple(multiple)));
    this.cell.host.adjust(Object.fromEntries(frequencies), 'other', request);
  }

  remarks(): string[] {
    const { additions } = this;
    return [
      shared().givesHeadStart,
      ...(additions.has('meniscus') ? [text().addedMeniscus(formatNumber(ADDED.meniscus))] : []),
      ...(additions.has('surface') ? [text().addedFilm] : []),
    ];
  }
}
