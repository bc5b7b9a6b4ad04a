// One workgroup sums the momentum that every cut link hands to the shape.
#include links.wgsl;

var<workgroup> sums: array<vec2f, 128>;

@compute @workgroup_size(128)
fn main(@builtin(local_invocation_index) thread: u32) {
  var sum = vec2f();
  for (var record = thread; record < u32(rules.records); record += 128u) {
    let at = vec2i(walls[record].cell.xy);
    for (var link = 0; link < 8; link++) {
      let cut = walls[record].cuts[link];
      let c = direction(link);
      if (cut != UNCUT) {
        sum += vec2f(c) * (leaving(at, c) + bounced(at, c, cut));
      }
    }
  }
  sums[thread] = sum;
  for (var half = 64u; half > 0u; half /= 2u) {
    workgroupBarrier();
    if (thread < half) {
      sums[thread] += sums[thread + half];
    }
  }
  if (thread == 0u) {
    forces[u32(thisStep.slot)] = sums[0];
  }
}
