/** The meniscus and the film that music adds to the user's dish, and takes away again. */
import type { SessionHost } from '../../../core/experiment.ts';
import type { Values } from '../../../core/settings.ts';
import { chosenLiquid } from '../../../physics/liquid/liquids.ts';
import { ToneRequest } from '../planner.ts';
import type { CellSettings } from '../settings.ts';

/** Below the threshold only a meniscus makes waves, so a dish with none is given one, in mm. */
export const ADDED = { meniscus: 0.5, surface: 'film' } as const;
const PLAIN = { meniscus: 0, surface: 'clean' } as const;
type Name = keyof typeof ADDED;

/**
 * mm²/s. A thinner liquid is given a film, as a real one soon has. With a clean surface its resonances are
 * so narrow that a note between two of them, and most chords, make waves too steep for the model.
 */
const THIN = 3;

/** The address holds the additions too. So the tab keeps a note of them, for a reload or the Back button. */
const NOTE_KEY = 'minamo.cell-additions';
const DISH = ['scene', 'liquid', 'width', 'depth', 'edge', 'surface', 'meniscus'] as const;
const CHOICES: readonly (readonly Name[])[] = [['meniscus', 'surface'], ['meniscus'], ['surface']];

const noteOn = (settings: CellSettings, names: readonly Name[]): string =>
  [...DISH.map((name) => settings[name]), ...names.toSorted()].join();

/** Returns undefined if the browser forbids storage. */
function withStorage<Result>(use: (storage: Storage) => Result): Result | undefined {
  try {
    return use(sessionStorage);
  } catch {
    return undefined;
  }
}

const valuesOf = (values: typeof ADDED | typeof PLAIN, names: readonly Name[]): Values =>
  Object.fromEntries(names.map((name) => [name, values[name]]));

export class Additions {
  private names: readonly Name[] = [];
  /** Those that the user has changed since they were added. They are not added again in this scene. */
  private readonly refused = new Set<Name>();
  private isOpening = true;
  private isRemoving = false;

  constructor(
    private readonly host: Pick<SessionHost, 'settings' | 'adjust' | 'canAdjust' | 'on'>,
  ) {
    host.on('change', () => this.follow());
    host.on('start', () => {
      this.remove();
      this.refused.clear();
    });
  }

  private get settings(): CellSettings {
    return this.host.settings() as CellSettings;
  }

  has(name: Name): boolean {
    return this.names.includes(name);
  }

  add(): void {
    const { settings, host } = this;
    const wanted = chosenLiquid(settings).viscosity < THIN ? CHOICES[0] : CHOICES[1];
    const names = wanted.filter(
      (name) => settings[name] === PLAIN[name] && !this.refused.has(name) && host.canAdjust(name),
    );
    host.adjust(valuesOf(ADDED, names));
    this.names = [...this.names, ...names];
    this.follow();
  }

  /** A film changes every threshold, so without it the first tone sounds alone, as the atlas would shake it. */
  remove(): void {
    const { names } = this;
    if (names.length === 0) return;
    const request = this.has('surface') ? new ToneRequest(['pattern', 0, 0]) : undefined;
    this.names = [];
    this.isRemoving = true;
    this.host.adjust(valuesOf(PLAIN, names), 'other', request);
    this.isRemoving = false;
  }

  private follow(): void {
    const { settings } = this;
    // The lab has no settings until the session has started.
    if (this.isRemoving || settings.meniscus === undefined) return;
    const note = withStorage((storage) => storage.getItem(NOTE_KEY));
    const noted = CHOICES.find((names) => noteOn(settings, names) === note);
    const { isOpening } = this;
    this.isOpening = false;
    if (isOpening && noted) {
      this.names = noted.filter((name) => this.host.canAdjust(name));
      return this.remove();
    }
    const hadAny = this.names.length > 0;
    for (const name of this.names) if (settings[name] !== ADDED[name]) this.refused.add(name);
    this.names = this.names.filter((name) => !this.refused.has(name));
    if (this.names.length > 0) {
      const next = noteOn(settings, this.names);
      if (next !== note) withStorage((storage) => storage.setItem(NOTE_KEY, next));
    } else if (noted || hadAny) {
      // The user has chosen this set-up.
      withStorage((storage) => storage.removeItem(NOTE_KEY));
    }
  }
}
