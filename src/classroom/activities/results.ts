import type { TableResult } from '../../core/lesson.ts';
import type { RESULT_KINDS } from './activity.ts';

type Kind = Exclude<(typeof RESULT_KINDS)[number], 'builtIn'>;

const meanOf = (values: readonly number[]): number | undefined =>
  values.length > 0 ? values.reduce((sum, value) => sum + value) / values.length : undefined;

/** The results that a teacher can choose for a table, each with the fit that it needs. */
export const RESULTS: Readonly<Record<Kind, { fit?: 'line' | 'power'; of: TableResult['of'] }>> = {
  slope: { fit: 'line', of: (fit) => (fit?.kind === 'line' ? fit.slope[0] : undefined) },
  intercept: { fit: 'line', of: (fit) => (fit?.kind === 'line' ? fit.intercept[0] : undefined) },
  root: { fit: 'line', of: (fit) => (fit?.kind === 'line' ? fit.root[0] : undefined) },
  exponent: { fit: 'power', of: (fit) => (fit?.kind === 'power' ? fit.exponent[0] : undefined) },
  factor: { fit: 'power', of: (fit) => (fit?.kind === 'power' ? fit.factor[0] : undefined) },
  mean: { of: (_, { ys }) => meanOf(ys) },
  meanRatio: { of: (_, { xs, ys }) => meanOf(ys.flatMap((y, i) => (xs[i] ? y / xs[i] : []))) },
};
