// The second pass for a keyframe: a row of the picture's cells. The margins repeat the periodic box.
#include fft.wgsl;

@compute @workgroup_size(THREADS)
fn main(@builtin(workgroup_id) group: vec3u, @builtin(local_invocation_index) index: u32) {
  let thread = i32(index);
  let columns = i32(rules.pictureColumns);
  let offset = i32(rules.pictureOffset);
  loadRows(thread, 0, 0, (i32(group.x) - offset) & (SIZE - 1));
  transform(thread, 1);
  for (var column = thread; column < columns; column += THREADS) {
    surface[i32(group.x) * columns + column] = lineValue(0, column - offset);
  }
}
