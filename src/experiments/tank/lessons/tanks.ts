/** What the ripple tank's lessons share. Lengths are mm from the centre, with y up. */
import type { BuiltInLesson, StageMark, Trial } from '../../../core/lesson.ts';
import { formatNumber } from '../../../core/numbers.ts';
import type { Numbers } from '../../../core/notebook.ts';
import type { Values } from '../../../core/settings.ts';
import { layerOf } from '../../../physics/liquid/layer.ts';
import { LIQUIDS } from '../../../physics/liquid/liquids.ts';
import { travellingWave, type TravellingWave } from '../../../physics/liquid/travelling-wave.ts';
import { readObjects } from '../../../physics/tank/code.ts';
import type { Point, TankObject } from '../../../physics/tank/objects.ts';
import { text } from './strings.ts';

/** mm of water, unless a lesson says otherwise. */
export const DEPTH = 8;

/** The most that slow motion shows, as a share of real time and in cycles a second. Both are under the strobe's limits. */
const SLOW = { speed: 0.09, rate: 1.15 };
/** s: about how long a crest takes to cross the tank. */
const CROSSING = 1;

export const TANK_LESSON = {
  age: 14,
  minutes: 30,
  lockable: ['frequency', 'depth', 'liquid', 'objects'].map((name) => ['tank', name] as const),
  spoilers: ['rays', 'nodes', 'paths'],
  summaries: {
    tank: ({ frequency }) => text().setUp(formatNumber(Number(frequency))),
  },
} satisfies Partial<BuiltInLesson>;

/** Waves on clean water, by the exact theory. */
export function waterWave(frequency: number, depth: number = DEPTH): TravellingWave {
  return travellingWave(layerOf(LIQUIDS.water, depth, 'clean'), frequency);
}

/** Writes one object for the `objects` setting. */
export function object(kind: TankObject['kind'], ...fields: number[]): string {
  return [kind, ...fields.map((field) => Math.round(10 * field) / 10)].join('~');
}

/** The first object of this kind in a trial's tank. */
export function objectIn<Kind extends TankObject['kind']>(
  { objects }: Values,
  kind: Kind,
): (TankObject & { kind: Kind }) | undefined {
  return readObjects(String(objects)).objects.find(
    (each): each is TankObject & { kind: Kind } => each.kind === kind,
  );
}

export function tankTrial(label: string, settings: Values, objects: readonly string[]): Trial {
  return {
    experiment: 'tank',
    label,
    settings: () => ({ depth: DEPTH, width: 240, ...settings, objects: objects.join('_') }),
  };
}

export function withView(trial: Trial, view: Values): Trial {
  return { ...trial, settings: () => ({ ...trial.settings(), ...view }) };
}

/** The marks' positions are given in mm. */
export function withMarks(trial: Trial, ...marks: StageMark[]): Trial {
  const half = Number(trial.settings().width) / 2;
  const onStage = ([x, y]: Point): Point => [x / half, y / half];
  return {
    ...trial,
    marks: marks.map(({ label, at, from }) => ({
      label,
      at: onStage(at),
      from: from && onStage(from),
    })),
  };
}

/**
 * In slow motion that needs no strobe at `frequency`, so that the eye can follow a crest at its true pace.
 * It opens with the waves already across the tank.
 */
export function slowed(trial: Trial, frequency = Number(trial.settings().frequency)): Trial {
  const speed = Math.floor(100 * Math.min(SLOW.speed, SLOW.rate / frequency)) / 100;
  return { ...withView(trial, { speed }), startAt: CROSSING };
}

/** Coloured by the size of the waves, which shows beams and calm lines far more plainly than crests do. */
export function coloured(trial: Trial): Trial {
  return withView(trial, { look: 'intensity' });
}

/** For a prediction: it stops after `seconds`, before the waves can show the answer. */
export function cutShort(trial: Trial, seconds: number): Trial {
  return { ...slowed(trial), startAt: 0, stopAt: () => seconds };
}

/** For a measurement: it stops after `seconds`, when the waves have filled the tank. */
export function measuredAt(trial: Trial, seconds: number, expected: () => Numbers): Trial {
  return { ...trial, stopAt: () => seconds, expected };
}
