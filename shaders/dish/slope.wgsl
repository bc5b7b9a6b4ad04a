// The Laplacian/slope pass.
#include step.wgsl;

fn fingerPressure(at: vec2f) -> f32 {
  var sum = 0.0;
  for (var i = 0; i < thisStep.fingerCount; i++) {
    let finger = thisStep.fingers[i];
    let away = at - finger.xy;
    sum += finger.z * exp(-c.fingerFalloff * dot(away, away));
  }
  return sum;
}

@compute @workgroup_size(8, 8)
fn main(@builtin(global_invocation_id) id: vec3u) {
  let i = cellAt(grid, id);
  if (i < 0) {
    return;
  }
  let cell = cells[i];
  let links = linksOf(cell);
  if (links.mass == 0.0) {
    return;
  }

  let here = state[i];
  let n = i + grid.columns;
  let s = i - grid.columns;
  let straight = vec4f(state[i + 1].x, state[i - 1].x, state[n].x, state[s].x) - here.x;
  let diagonal = vec4f(state[n + 1].x, state[n - 1].x, state[s + 1].x, state[s - 1].x) - here.x;
  let laplacian = dot(links.straight, straight) + dot(links.diagonal, diagonal);
  let squares = dot(links.straight, straight * straight) + dot(links.diagonal, diagonal * diagonal);
  let slope = c.slopeScale * squares;

  let head = (c.tension - c.drive * thisStep.shaking) * here.x - c.bending * laplacian
    + c.pressure * fingerPressure(vec2f(id.xy));
  let rate = min(c.diffusion + c.slopeDiffusion * slope, c.largestDiffusion);
  let breaking = max(0.0, c.breakingGain * slope - c.breakingStart);
  let divisor = 1.0 + c.slopeDrag * slope + breaking + c.timeStep * cell.friction;
  between[i] = vec4f(head, 0.5 * rate, here.y, divisor);
}
