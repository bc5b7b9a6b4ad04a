// Pass 6: the guard (a limiter on steep waves) and the noise, for a column of modes. Every thread sums the columns for itself.
#include bindings.wgsl;
#include ../common/noise.wgsl;

@compute @workgroup_size(THREADS)
fn main(@builtin(workgroup_id) group: vec3u, @builtin(local_invocation_index) index: u32) {
  let i = i32(group.x);
  var steepness = 0.0;
  for (var column = 0; column <= reach(); column++) {
    steepness += tally.steepness[column];
  }
  let excess = max(rules.minExcess * f32(atomicLoad(&tally.spiked)), sqrt(2.0 * steepness) / rules.steepest - 1.0);
  if (excess > 0.0 && i == 0 && index == 0u) {
    tally.guarded += 1.0;
  }
  for (var j = i32(index) - reach(); j <= reach(); j += THREADS) {
    let at = modeAt(i, j);
    let square = table[at].square;
    if (excess > 0.0) {
      let share = 1.0 / (1.0 + excess * max(1.0, square * square));
      records[at] = Record(share * records[at].now, share * records[at].last, share * records[at].older);
    }
    if (square > 0.0 && square < rules.noiseBand) {
      let first = u32((i << 11u) + 2 * j + 1024);
      let noise = vec2f(signedNoise(thisStep.noiseKey, first), signedNoise(thisStep.noiseKey, first + 1u));
      records[at].now += vec4f(thisStep.noiseSize * noise, 0.0, 0.0);
    }
  }
}
