/** Lets the microphone or a sound file set the cell's three tones, and lets the speaker sound them. */
import { formatNumber } from '../../../core/numbers.ts';
import { softenedMultiple, type Shaker, type SungTone } from '../../../kits/liquid/audio/shaker.ts';
import { text as shared } from '../../../kits/liquid/strings.ts';
import { vesselOf, type CellSetup } from '../../../physics/cell/model.ts';
import { TONE_NAMES, tonesOf, type Tone } from '../../../physics/cell/tones.ts';
import { chosenLiquid } from '../../../physics/liquid/liquids.ts';
import type { FrequencyRange } from '../../../platform/sound/notes.ts';
import { ToneRequest } from '../planner.ts';
import type { CellSettings } from '../settings.ts';
import type { Cell } from '../types.ts';
import { noteRangeOf } from './note-range.ts';
import { text } from './strings.ts';

/** mm. Below the threshold only a meniscus makes waves, so a dish with none is given this. */
const MENISCUS = 0.5;

/**
 * mm²/s. A thinner liquid is given a film, as a real one soon has. With a clean surface its resonances are
 * so narrow that a note between two of them, and most chords, make waves too steep for the model.
 */
const THIN = 3;

const highestNote = (setup: CellSetup): number => noteRangeOf(vesselOf(setup)).max;

export class CellShaker implements Shaker {
  /** What it has changed in the set-up. It does each once in a scene, so that the user can change it back. */
  private added: Partial<Pick<CellSettings, 'meniscus' | 'surface'>> = {};

  constructor(private readonly cell: Cell) {
    cell.host.on('start', () => (this.added = {}));
  }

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
    const { host, planner } = this.cell;
    planner.reserve = isListening ? highestNote : undefined;
    if (!isListening) return;
    const { settings, added } = this;
    const mayAdd = (name: keyof typeof added): boolean => !(name in added) && host.canAdjust(name);
    const isThin = settings.surface === 'clean' && chosenLiquid(settings).viscosity < THIN;
    const changes = {
      ...(settings.meniscus === 0 && mayAdd('meniscus') && { meniscus: MENISCUS }),
      ...(isThin && mayAdd('surface') && { surface: 'film' }),
    };
    Object.assign(added, changes);
    host.adjust(changes);
  }

  sing(tones: readonly SungTone[]): void {
    const frequencies = tones.flatMap(({ frequency }, tone) =>
      frequency ? [[TONE_NAMES[tone][0], frequency] as const] : [],
    );
    const request = new ToneRequest(tones.map(({ multiple }) => softenedMultiple(multiple)));
    this.cell.host.adjust(Object.fromEntries(frequencies), 'other', request);
  }

  remarks(): string[] {
    const [hasMeniscus, hasFilm] = (['meniscus', 'surface'] as const).map(
      (name) => this.settings[name] === this.added[name],
    );
    return [
      shared().givesHeadStart,
      ...(hasMeniscus ? [text().addedMeniscus(formatNumber(MENISCUS))] : []),
      ...(hasFilm ? [text().addedFilm] : []),
    ];
  }
}
