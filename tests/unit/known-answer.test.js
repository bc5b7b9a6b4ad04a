/** The surface solvers' start-up check must notice any term that a GPU gets wrong. */
import { expect, test } from 'vitest';
import { TOLERANCE } from '../../src/gpu/parity.ts';
import { SimdTerms } from '../../src/physics/cell/simd-terms.ts';
import { CellStepper } from '../../src/physics/cell/stepper.ts';
import { massOf, spansIn } from '../../src/physics/surface/grid.ts';
import { SimdStepper } from '../../src/physics/surface/simd-stepper.ts';
import { COEFFICIENT_NAMES } from '../../src/physics/surface/rules.ts';
import { knownAnswer as cellAnswer } from '../../src/solvers/cell/known-answer.ts';
import { knownAnswer } from '../../src/solvers/surface/known-answer.ts';
import { knownAnswer as tankAnswer } from '../../src/experiments/tank/known-answer.ts';

/** The check's error, for a solver that steps by slightly different rules. */
function errorWith(part, name, factor) {
  const { grid, rules, start, schedule, errorOf } = knownAnswer();
  const changed = { ...rules, [part]: { ...rules[part], [name]: factor * rules[part][name] } };
  const stepper = new SimdStepper(grid, changed, start);
  stepper.run(schedule);
  stepper.writeSurface(start);
  return errorOf(start);
}

test('a right solver passes', () => {
  expect(errorWith('friction', 'peak', 1)).toBeLessThan(TOLERANCE / 10);
});

test.each([
  ...COEFFICIENT_NAMES.map((name) => ['coefficients', name]),
  ['friction', 'peak'],
  ['friction', 'decayLength'],
])('one that halves %s.%s fails', (part, name) => {
  expect(errorWith(part, name, 0.5)).toBeGreaterThan(10 * TOLERANCE);
});

test('its grid has rows with several wet spans', () => {
  const { grid } = knownAnswer();
  const wetSpans = (row) => spansIn(grid, row, (cell) => massOf(grid, cell) > 0);
  const rows = Array.from({ length: grid.rows }, (_, row) => wetSpans(row));
  expect(rows.filter((spans) => spans.length > 1).length).toBeGreaterThan(10);
});

test.each(['nothing', 'gain', 'drag', 'sourceCos', 'sourceSin'])(
  'the tank’s check notices whether %s is wrong',
  (name) => {
    const { grid, rules, start, schedule, errorOf } = tankAnswer();
    const medium = { ...rules.medium, [name]: rules.medium[name]?.map((value) => value / 2) };
    const stepper = new SimdStepper(grid, { ...rules, medium }, start);
    stepper.run(schedule);
    stepper.writeSurface(start);
    expect(errorOf(start) > TOLERANCE).toBe(name !== 'nothing');
  },
);

test.each(['nothing', 'height', 'potential'])(
  'the cell’s check notices whether the nonlinear term of %s is wrong',
  (part) => {
    class Terms extends SimdTerms {
      find(waves, rates) {
        const spike = super.find(waves, rates);
        rates[part]?.forEach((rate, at) => (rates[part][at] = rate / 2));
        return spike;
      }
    }
    const { rules, start, schedule, errorOf } = cellAnswer();
    const stepper = new CellStepper(rules, start, Terms);
    stepper.run(schedule);
    expect(errorOf(stepper.state) > TOLERANCE).toBe(part !== 'nothing');
  },
);
