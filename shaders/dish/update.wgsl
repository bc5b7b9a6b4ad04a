// The update pass. It reads its neighbours only from `between`, so it can write the state in place.
#include step.wgsl;
#include ../common/noise.wgsl;

fn push(here: vec4f, neighbour: i32) -> f32 {
  let other = between[neighbour];
  return other.x - here.x + (here.y + other.y) * (other.z - here.z);
}

@compute @workgroup_size(8, 8)
fn main(@builtin(global_invocation_id) id: vec3u) {
  let i = cellAt(grid, id);
  if (i < 0) {
    return;
  }
  let links = linksOf(cells[i]);
  if (links.mass == 0.0) {
    return;
  }

  let here = between[i];
  let n = i + grid.columns;
  let s = i - grid.columns;
  let straight = vec4f(push(here, i + 1), push(here, i - 1), push(here, n), push(here, s));
  let diagonal = vec4f(push(here, n + 1), push(here, n - 1), push(here, s + 1), push(here, s - 1));
  let pushes = dot(links.straight, straight) + dot(links.diagonal, diagonal);
  let kick = c.noise * links.mass * signedNoise(thisStep.noiseKey, u32(i));

  let height = state[i].x;
  let velocity = c.retained * (here.z - c.spring * height + pushes + kick) / here.w;
  state[i] = vec2f(height + c.timeStep * velocity, velocity);
  if (i == thisStep.probeCell) {
    state[grid.columns * grid.rows + thisStep.probeSlot] = state[i];
  }
}
