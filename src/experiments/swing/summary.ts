/** Says what the set pumping is doing to the swing. The theory only gives causes, and only for small swings. */
import { formatNumber } from '../../core/numbers.ts';
import { swingGrowth } from '../../physics/mechanics/swing-stability.ts';
import { ownAngularFrequency, type Swing } from '../../physics/mechanics/swing.ts';
import type { TurningPoints } from '../../physics/mechanics/turning-points.ts';
import { DEGREE } from '../../physics/numerics/scalar.ts';
import { text } from './strings.ts';

/** A swing of this size is 0.8 % slower than a tiny one. */
const SMALL = 20 * DEGREE;
/** 1/s. Slower growth is within the theory's error. */
const MIN_GROWTH = 1e-4;

/** Whether the theory of small swings applies. Until the swing has turned, its speed gives its size. */
export function isSmall({ angle, angularVelocity, setup }: Swing, turns: TurningPoints): boolean {
  return (
    (turns.farthest || Math.hypot(angle, angularVelocity / ownAngularFrequency(setup))) < SMALL
  );
}

/** `predicted` is the growth rate of small swings. */
export function pumpingSummary(swing: Swing, turns: TurningPoints, predicted: number): string {
  const { setup } = swing;
  const { trend } = turns;
  const words = text().summary;
  if (setup.pump === 0 || setup.stroke === 0) {
    const frequency = Math.sqrt(ownAngularFrequency(setup) ** 2 - setup.drag ** 2 / 4);
    return words.unpumped(formatNumber((2 * Math.PI) / frequency));
  }
  const rate = formatNumber(setup.pump);
  if (trend === 'growing' || trend === 'steady') return words[trend](rate);
  const small = isSmall(swing, turns);
  if (small && predicted <= MIN_GROWTH) {
    const inRhythm = swingGrowth({ ...setup, drag: 0 }) > MIN_GROWTH;
    return (inRhythm ? words.tooGentle : words.missing)(rate);
  }
  if (!trend) return (small ? words.promising : words.pumping)(rate);
  const detuned = trend === 'shrinking' && !small && predicted > MIN_GROWTH;
  return detuned ? words.detuned : words[trend](rate);
}
