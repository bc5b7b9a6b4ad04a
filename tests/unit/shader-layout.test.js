/** The shaders' blocks against the TypeScript that fills them. */
import { expect, test } from 'vitest';
import { WgslReflect } from 'wgsl_reflect/wgsl_reflect.module.js';
import blendWgsl from '../../shaders/render/blend.wgsl';
import poolWgsl from '../../shaders/spectral/guard.wgsl';
import flowGlsl from '../../shaders/lattice/step.glsl';
import flowWgsl from '../../shaders/lattice/step.wgsl';
import pictureGlsl from '../../shaders/render/picture.glsl';
import slopeGlsl from '../../shaders/surface/slope.glsl';
import stepWgsl from '../../shaders/surface/two-pass.wgsl';
import { packMedium, packRules, RULES_BYTES } from '../../src/solvers/surface/packing.ts';
import { MAX_DEPTH } from '../../src/solvers/surface/gpu-state.ts';
import { packRules as packPoolRules } from '../../src/solvers/spectral/webgpu.ts';
import { WALL } from '../../src/physics/flow/body.ts';
import { RULE_NAMES as FLOW_RULES } from '../../src/physics/flow/model.ts';
import { STEP } from '../../src/physics/flow/schedule.ts';
import { MODE } from '../../src/physics/spectral/model.ts';
import { RECORD } from '../../src/physics/spectral/state.ts';
import { VIEW, VIEW_LENGTH } from '../../src/render/liquid/looks/view.ts';
import { COEFFICIENT_NAMES } from '../../src/physics/surface/rules.ts';
import { WALL_RECORD } from '../../src/physics/surface/grid.ts';
import { STEP_RECORD } from '../../src/physics/liquid/schedule.ts';
import { poolWith } from '../physics/pool-run.js';

/** Each member's position, and the whole length, in 32-bit words. */
function layoutOf(code, name) {
  const { members, size } = new WgslReflect(code).structs.find((struct) => struct.name === name);
  return {
    ...Object.fromEntries(members.map((member) => [member.name, member.offset / 4])),
    length: size / 4,
  };
}

test('the WGSL structs put each value where it is written', () => {
  const coefficients = Object.fromEntries(COEFFICIENT_NAMES.map((name, word) => [name, word]));
  const packed = packRules({ coefficients, friction: { peak: 100, decayLength: 4 } });
  const { length, ...words } = layoutOf(stepWgsl, 'Coefficients');
  expect(Object.fromEntries(Object.entries(words).map(([name, at]) => [name, packed[at]]))).toEqual(
    {
      ...coefficients,
      frictionPeak: 100,
      frictionDecay: 0.25,
      frictionReach: 32,
      hasMedium: 0,
    },
  );
  expect(RULES_BYTES).toBe(16 * Math.ceil(length / 4));
  expect(layoutOf(stepWgsl, 'Step')).toEqual(STEP_RECORD);
  const steps = new WgslReflect(stepWgsl).uniforms.find(({ name }) => name === 'steps');
  expect(steps.count).toBe(MAX_DEPTH);
  expect(layoutOf(stepWgsl, 'WallRecord')).toMatchObject(WALL_RECORD);
  const medium = { gain: [1], drag: [2], sourceCos: [3], sourceSin: [4], sourceDelay: [5] };
  const { gain, drag, source, sourceDelay, length: cellLength } = layoutOf(stepWgsl, 'MediumCell');
  const cell = packMedium({ medium });
  expect([gain, drag, source, source + 1, sourceDelay].map((at) => cell[at])).toEqual([
    1, 2, 3, 4, 5,
  ]);
  expect(cell).toHaveLength(cellLength);
  expect(layoutOf(blendWgsl, 'View')).toEqual({ ...VIEW, length: VIEW_LENGTH });
});

test('so do the pool’s', () => {
  const code = `const SIZE = 64;${poolWgsl}`;
  const { rules, grid } = poolWith({ box: 5 });
  const packed = packPoolRules(rules, grid);
  const { length, ...words } = layoutOf(code, 'Rules');
  const given = {
    ...rules,
    reach: rules.modeGrid.reach,
    pictureColumns: grid.columns,
    pictureOffset: grid.offset,
  };
  for (const [name, at] of Object.entries(words))
    expect([name, packed[at]]).toEqual([name, Math.fround(given[name])]);
  expect(packed).toHaveLength(length);
  expect(layoutOf(code, 'Mode')).toEqual(MODE);
  expect(layoutOf(code, 'Record')).toEqual({
    now: RECORD.height,
    last: RECORD.last,
    older: RECORD.older,
    length: RECORD.length,
  });
});

test('and the tunnel’s', () => {
  expect(Object.keys(layoutOf(flowWgsl, 'Rules'))).toEqual([
    ...FLOW_RULES,
    'columns',
    'rows',
    'records',
    'length',
  ]);
  expect(layoutOf(flowWgsl, 'Step')).toEqual({
    skin: STEP.skinAcross,
    slot: STEP.slot,
    exit: STEP.exit,
    knots: STEP.knots,
    length: STEP.length,
  });
  expect(layoutOf(flowWgsl, 'Wall')).toEqual({
    cell: WALL.column,
    cuts: WALL.cuts,
    length: WALL.length,
  });
});

test.each([
  ['Rules', flowGlsl, flowWgsl],
  ['Step', flowGlsl, flowWgsl],
  ['Coefficients', slopeGlsl, stepWgsl],
  ['Step', slopeGlsl, stepWgsl],
  ['View', pictureGlsl, blendWgsl],
])('the GLSL block %s has the same members in the same order', (name, glsl, wgsl) => {
  const [, body] = new RegExp(`uniform ${name}{([^}]*)}`).exec(glsl);
  const members = [...body.matchAll(/(\w+)(\[\d+\])?;/g)].map((match) => match[1]);
  expect([...members, 'length']).toEqual(Object.keys(layoutOf(wgsl, name)));
});
