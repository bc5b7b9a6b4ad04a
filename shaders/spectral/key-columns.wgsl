// The first pass for a keyframe: a column of the height or the velocity, on the picture's finer grid.
#include fft.wgsl;

@compute @workgroup_size(THREADS)
fn main(@builtin(workgroup_id) group: vec3u, @builtin(local_invocation_index) index: u32) {
  let thread = i32(index);
  let i = i32(group.x);
  for (var j = thread - reach(); j <= reach(); j += THREADS) {
    let mode = table[modeAt(i, j)];
    let now = records[modeAt(i, j)].now;
    let velocity = mode.riseOfHeight * now.xy + mode.riseOfPotential * now.zw;
    lines[slot(0, -j)] = select(rules.heightUnit * now.xy, rules.speedUnit * velocity, group.y == 1u);
  }
  transform(thread, 1);
  storeColumn(thread, i32(group.y), i);
}
