// Pass 4: a row of all eight fields, and back as the five products and the fingers' pressure.
#include fft.wgsl;

fn pressureAt(cell: vec2f) -> f32 {
  var pressure = 0.0;
  for (var finger = 0; finger < thisStep.fingerCount; finger++) {
    let gap = cell - thisStep.fingers[finger].xy;
    let nearest = gap - f32(SIZE) * round(gap / f32(SIZE));
    pressure += thisStep.fingers[finger].z * exp(-rules.fingerFalloff * dot(nearest, nearest));
  }
  return pressure;
}

fn products(cell: i32, row: i32) -> mat3x2f {
  let eta = lineValue(0, cell).x;
  let w = lineValue(0, cell).y;
  let slope = lineValue(1, cell);
  let flow = lineValue(2, cell);
  let etaCurve = eta * lineValue(3, cell).x;
  let u = lineValue(3, cell).y;
  if (eta * eta + w * w + dot(slope, slope) > rules.spikeLimit) {
    atomicStore(&tally.spiked, 1u);
  }
  let head = 0.5 * (w * w - dot(flow, flow)) - w * (u + etaCurve);
  return mat3x2f(
    vec2f(eta * (u + 0.5 * etaCurve), dot(slope, flow) + etaCurve),
    (inverseSqrt(1.0 + dot(slope, slope)) - 1.0) * slope,
    vec2f(head, pressureAt(vec2f(f32(cell), f32(row)))),
  );
}

@compute @workgroup_size(THREADS)
fn main(@builtin(workgroup_id) group: vec3u, @builtin(local_invocation_index) index: u32) {
  let thread = i32(index);
  let row = i32(group.x);
  for (var line = 0; line < 4; line++) {
    loadRows(thread, line, 2 * line, row);
  }
  transform(thread, 4);
  var left = products(thread, row);
  var right = products(thread + THREADS, row);
  workgroupBarrier();
  for (var line = 0; line < 3; line++) {
    lines[slot(line, thread)] = left[line];
    lines[slot(line, thread + THREADS)] = right[line];
  }
  transform(thread, 3);
  for (var line = 0; line < 3; line++) {
    storeRows(thread, line, 2 * line, row);
  }
}
