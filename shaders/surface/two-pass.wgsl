// A step as two dispatches, with a thread for each cell. It needs no workgroup memory or barrier.
#include step.wgsl;

// Height and velocity.
@group(0) @binding(7) var<storage, read_write> state: array<vec2f>;
@group(0) @binding(8) var<storage, read_write> between: array<Between>;

@compute @workgroup_size(8, 8)
fn slopePass(@builtin(global_invocation_id) id: vec3u) {
  let i = cellAt(grid, id);
  if (i < 0) {
    return;
  }
  let cell = cells[i];
  let links = linksOf(cell);
  if (links.mass == 0.0) {
    return;
  }
  let n = i + grid.columns;
  let s = i - grid.columns;
  let heights = Around(
    vec4f(state[i + 1].x, state[i - 1].x, state[n].x, state[s].x),
    vec4f(state[n + 1].x, state[n - 1].x, state[s + 1].x, state[s - 1].x),
  );
  var first = slopeHalf(0, links, frictionOf(cell), state[i], heights);
  first.head += fingerHead(0, vec2f(id.xy));
  between[i] = first;
}

fn pushesFrom(here: Between, i: vec4i) -> vec4f {
  return vec4f(
    push(here, between[i.x]),
    push(here, between[i.y]),
    push(here, between[i.z]),
    push(here, between[i.w]),
  );
}

// It reads its neighbours only from `between`, so it can write the state in place.
@compute @workgroup_size(8, 8)
fn updatePass(@builtin(global_invocation_id) id: vec3u) {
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
  let pushes = Around(
    pushesFrom(here, vec4i(i + 1, i - 1, n, s)),
    pushesFrom(here, vec4i(n + 1, n - 1, s + 1, s - 1)),
  );
  let next = updateHalf(0, i, links, state[i].x, here, pushes);
  state[i] = next;
  if (i == steps[0].probeCell) {
    samples[steps[0].probeSlot] = next.x;
  }
}
