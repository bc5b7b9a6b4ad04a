// Pass 1: a column of modes of one of seven fields, transformed upwards.
#include fft.wgsl;

fn fieldAt(field: i32, i: i32, j: i32) -> vec2f {
  let mode = table[modeAt(i, j)];
  let now = records[modeAt(i, j)].now;
  let k = rules.wavenumberStep * vec2f(f32(i), f32(j));
  switch field {
    case 0: { return now.xy; }
    case 1: { return mode.velocityPerPotential * now.zw; }
    case 2, 3: { return k[field - 2] * timesI(now.xy); }
    case 4, 5: { return k[field - 4] * timesI(now.zw); }
    default: { return -mode.square * now.zw; }
  }
}

@compute @workgroup_size(THREADS)
fn main(@builtin(workgroup_id) group: vec3u, @builtin(local_invocation_index) index: u32) {
  let thread = i32(index);
  let i = i32(group.x);
  for (var j = thread - reach(); j <= reach(); j += THREADS) {
    lines[slot(0, -j)] = fieldAt(i32(group.y), i, j);
  }
  transform(thread, 1);
  storeColumn(thread, i32(group.y), i);
}
