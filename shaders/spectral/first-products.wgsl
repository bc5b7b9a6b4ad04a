// Pass 2: a row of η and w, and back as ηw and η²w.
#include fft.wgsl;

fn products(values: vec2f) -> vec2f {
  return values.x * values.y * vec2f(1.0, values.x);
}

@compute @workgroup_size(THREADS)
fn main(@builtin(workgroup_id) group: vec3u, @builtin(local_invocation_index) index: u32) {
  let thread = i32(index);
  let row = i32(group.x);
  if (row == 0 && thread == 0) {
    atomicStore(&tally.spiked, 0u);
  }
  loadRows(thread, 0, 0, row);
  transform(thread, 1);
  let left = lineValue(0, thread);
  let right = lineValue(0, thread + THREADS);
  workgroupBarrier();
  lines[slot(0, thread)] = products(left);
  lines[slot(0, thread + THREADS)] = products(right);
  transform(thread, 1);
  storeRows(thread, 0, U, row);
}
