import { formatNumber } from '../../core/numbers.ts';
import {
  bounceFrequency,
  bouncePeriod,
  hangingLength,
  swayFrequency,
  type Spring,
} from '../../physics/mechanics/spring.ts';
import type { SpringSettings } from './settings.ts';
import { text } from './strings.ts';

/** A smaller bounce, in m, and a slower sway, in m/s, count as none. */
const MIN_BOUNCE = 1e-4;
const MIN_SWAY = 2e-3;

/** Whether the drag is critical or nearly so, which leaves no bounce that could be timed. */
export function isOverdamped(settings: SpringSettings): boolean {
  return settings.drag > 0.99 * 4 * Math.PI * bounceFrequency(settings);
}

/** m/s: the speed that its sway has at the bottom. */
function swaySpeed({ x, y, vx, vy, length, setup }: Spring): number {
  return Math.sqrt(((x * vy - y * vx) / length) ** 2 + 2 * setup.gravity * Math.max(0, length + y));
}

function shakenSummary({ setup, frequency, hitsStop }: Spring, settings: SpringSettings): string {
  const words = text().summary;
  const [now, own] = [frequency, bounceFrequency(setup)].map((value) => formatNumber(value));
  if (hitsStop) return words.shakenToStop(now);
  if (setup.shake < settings.shake) return words.sweepingGently(now, formatNumber(setup.shake));
  return (settings.sweep ? words.sweeping : words.shaken)(now, own);
}

/** What the bob is doing now. */
export function springSummary(spring: Spring, settings: SpringSettings): string {
  const words = text().summary;
  const [own, hanging] = [bounceFrequency(settings), hangingLength(settings)];
  const sag = formatNumber(hanging - settings.restLength);
  if (spring.held) return words.held;
  if (settings.shake > 0) return shakenSummary(spring, settings);
  if ([settings.shortest, settings.longest].includes(hanging)) return words.onStop;
  if (spring.hitsStop) return words.hitsStop;
  const sways = swaySpeed(spring) > MIN_SWAY;
  if (!sways && 2 * spring.energy < settings.stiffness * MIN_BOUNCE ** 2) return words.atRest(sag);
  if (isOverdamped(settings)) return words.creeping;
  const period = formatNumber(bouncePeriod(settings));
  if (!sways) return words.bouncing(sag, period);
  return Math.abs(own / swayFrequency(settings) - 2) < 0.04 ? words.trading : words.swaying(period);
}
