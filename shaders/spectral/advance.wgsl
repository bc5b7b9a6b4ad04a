// Pass 5: a column of all the products to their modes, and the step itself.
#include fft.wgsl;

var<workgroup> shares: array<f32, THREADS>;

fn halfStep(mode: Mode, pair: vec4f) -> vec4f {
  return mode.keep * pair + vec4f(mode.toHeight * pair.zw, -mode.toPotential * pair.xy);
}

fn stepped(mode: Mode, pair: vec4f, pressed: vec2f) -> vec4f {
  let middle = halfStep(mode, pair);
  return halfStep(mode, middle - vec4f(0.0, 0.0, rules.shake * thisStep.shaking * middle.xy + pressed));
}

// Returns the mode's share of the steepness. One that is not kept stays zero, as its table is.
fn advance(i: i32, j: i32, nonlinear: f32) -> f32 {
  let mode = table[modeAt(i, j)];
  let record = records[modeAt(i, j)];
  let u = sheets[inSheet(U_MODES, j + reach(), i)];
  let bending = rules.wavenumberStep * timesI(f32(i) * lineValue(2, j) + f32(j) * lineValue(3, j));
  let rates = nonlinear * vec4f(
    mode.velocityPerPotential * lineValue(0, j) - u - 0.5 * mode.square * lineValue(6, j) - lineValue(1, j),
    lineValue(4, j) + rules.tension * bending,
  );
  let moved = record.now + rules.timeStep / 12.0 * (23.0 * rates - 16.0 * record.last + 5.0 * record.older);
  let pressed = select(0.0, rules.pressure, thisStep.fingerCount > 0) * lineValue(5, j);
  let now = stepped(mode, moved, pressed);
  records[modeAt(i, j)] = Record(now, stepped(mode, rates, vec2f()), stepped(mode, record.last, vec2f()));
  return mode.square * (dot(now.xy, now.xy) + mode.weight * dot(now.zw, now.zw));
}

@compute @workgroup_size(THREADS)
fn main(@builtin(workgroup_id) group: vec3u, @builtin(local_invocation_index) index: u32) {
  let thread = i32(index);
  let i = i32(group.x);
  for (var line = 0; line < 7; line++) {
    loadColumn(thread, line, select(line, ETA2_W, line == 6), i);
  }
  transform(thread, 7);
  let nonlinear = 1.0 - f32(atomicLoad(&tally.spiked));
  for (var j = thread - reach(); j <= reach(); j += THREADS) {
    shares[thread] += advance(i, j, nonlinear);
  }
  workgroupBarrier();
  if (thread == 0) {
    var sum = 0.0;
    for (var each = 0; each < THREADS; each++) {
      sum += shares[each];
    }
    tally.steepness[i] = sum;
  }
}
