/**
 * Auto strength does not follow a typed frequency, because numbers copied from a worksheet must stay as they are.
 * This tells the user so, and offers a strength that suits the new frequency.
 */
import type { Change, Plan, Report, SessionHost } from '../../../core/experiment.ts';
import type { Values } from '../../../core/settings.ts';
import { toDigits } from '../../../physics/numerics/scalar.ts';
import { amplitudeSpec } from '../settings.ts';
import { text } from './strings.ts';

/** What an experiment with the `lock` setting provides. */
export interface AutoStrength {
  /** g, at the present frequency. It is undefined unless that one frequency decides whether waves grow. */
  threshold(): number | undefined;
  /** Shakes hard enough for waves, and adds starting waves. The slider would have given `amplitude` g. */
  match(amplitude: number): void;
}

export class TypedFrequency {
  /** The typed frequency, the strength that it left unchanged, and that strength ÷ the earlier threshold. */
  private last: { frequency: number; amplitude: number; multiple: number } | undefined;
  private hasExplained = false;

  constructor(
    private readonly host: Pick<SessionHost, 'settings' | 'canAdjust' | 'notify'>,
    private readonly strength: AutoStrength,
  ) {}

  /** Returns the plan for a typed change, with this told when it is made. `present` are the settings before it. */
  watch<Settings>(
    { changes }: Change<Settings>,
    plan: Plan<Settings>,
    present: object,
  ): Plan<Settings> {
    const before: Values = { ...present };
    if (!before.lock || !('frequency' in changes)) return plan;
    const threshold = this.strength.threshold();
    return {
      ...plan,
      commit: async (settings) => {
        await plan.commit(settings);
        this.typed(before, threshold, Number(changes.frequency));
      },
    };
  }

  /** The status line, for as long as the typed frequency leaves the liquid below its threshold. */
  offer(): Pick<Report, 'summary' | 'action'> | undefined {
    const settings = this.host.settings();
    const multiple = this.multipleFor(settings);
    const threshold = this.strength.threshold() ?? Infinity;
    const isFlat = Number(settings.amplitude) < threshold && threshold <= amplitudeSpec.max;
    if (!multiple || !isFlat || !this.host.canAdjust('amplitude')) return undefined;
    const amplitude = Math.min(amplitudeSpec.max, toDigits(multiple * threshold, 3));
    return {
      summary: text().tooWeak,
      action: {
        label: text().match,
        act: () => this.strength.match(amplitude),
      },
    };
  }

  private typed(before: Values, threshold: number | undefined, frequency: number): void {
    const amplitude = Number(before.amplitude);
    const multiple = this.multipleFor(before) ?? amplitude / (threshold ?? Infinity);
    this.last = multiple > 1 ? { frequency, amplitude, multiple } : undefined;
    const isFree = this.host.canAdjust('amplitude') && this.host.canAdjust('lock');
    if (this.hasExplained || !isFree || this.offer()) return;
    this.hasExplained = true;
    this.host.notify(() => text().unchanged);
  }

  private multipleFor({ frequency, amplitude, lock }: Values): number | undefined {
    const { last } = this;
    return last && lock && last.frequency === frequency && last.amplitude === amplitude
      ? last.multiple
      : undefined;
  }
}
