// Pass 3: a column of ηw to its modes, and back as u = D(ηw).
#include fft.wgsl;

fn lifted(i: i32, j: i32) -> vec2f {
  if (abs(j) > reach()) {
    return vec2f();
  }
  let u = table[modeAt(i, j)].velocityPerPotential * lineValue(0, j);
  sheets[inSheet(U_MODES, j + reach(), i)] = u;
  return u;
}

@compute @workgroup_size(THREADS)
fn main(@builtin(workgroup_id) group: vec3u, @builtin(local_invocation_index) index: u32) {
  let thread = i32(index);
  let i = i32(group.x);
  loadColumn(thread, 0, U, i);
  transform(thread, 1);
  let upwards = lifted(i, thread);
  let downwards = lifted(i, thread - THREADS);
  workgroupBarrier();
  lines[slot(0, -thread)] = upwards;
  lines[slot(0, THREADS - thread)] = downwards;
  transform(thread, 1);
  storeColumn(thread, U, i);
}
