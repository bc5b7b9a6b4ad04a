import { formatNumber } from '../../core/numbers.ts';
import type { Bodies } from '../../physics/mechanics/bodies.ts';
import { formatPrecise } from '../../ui/graph-card.ts';
import type { OrbitsSettings } from './settings.ts';
import { text } from './strings.ts';
import type { Wedges } from './wedges.ts';

export interface Situation {
  readonly settings: OrbitsSettings;
  readonly bodies: Bodies;
  /** Fewer than two bodies are in view. */
  readonly scattered: boolean;
  /** The scene's few bodies are as it placed them, and have kept their energy. */
  readonly intact: boolean;
  /** The planet has left the ellipse that it started on. */
  readonly drifted: boolean;
  /** The wedges, if they are shown. */
  readonly wedges: Wedges | undefined;
}

function motionOf({ settings, bodies, scattered, intact, drifted, wedges }: Situation): string {
  const { scene, gravity, drag, walls, method } = settings;
  const words = text().summary;
  const count = formatNumber(bodies.count);
  if (scattered) return words.scattered;
  if (gravity === 0) return words.coasting(count);
  if (gravity < 0) return words.repelling(count);
  if (!intact || gravity !== 1 || drag > 0 || walls || bodies.clamped)
    return words.attracting(count);
  if (scene === 'figure-eight') return words.eight;
  // A symplectic method sweeps equal areas even on a wrong path.
  if (wedges?.latest && (!drifted || method.startsWith('symplectic')))
    return words.areas(formatNumber(wedges.duration), formatPrecise(wedges.latest, 3));
  return drifted ? words.drifting : words.ellipse;
}

/** What the bodies are doing, and which of the options that act on them are not physics. */
export function orbitsSummary(situation: Situation): string {
  const { drag, walls, clamp } = situation.settings;
  const { options } = text();
  const playful = [
    drag > 0 && options.drag,
    walls && options.walls,
    clamp && situation.bodies.clamped && options.clamp,
  ].filter(Boolean);
  const motion = motionOf(situation);
  return playful.length > 0 ? text().playful(motion, playful.join(options.and)) : motion;
}
