// What the look interpolates. experiments/dish/looks/relief.ts explains the stencils.
#include grid.wgsl;
#include view.wgsl;

@group(0) @binding(0) var<uniform> grid: Grid;
@group(0) @binding(1) var<uniform> view: View;
@group(0) @binding(2) var<storage> shown: array<vec2f>;
@group(0) @binding(3) var<storage, read_write> relief: array<vec4f>;

fn rise(i: i32, along: i32) -> vec2f {
  return shown[i + along] - shown[i - along];
}

fn slope(i: i32, along: i32, across: i32) -> vec2f {
  let beside = rise(i + across, along) + rise(i - across, along);
  return (rise(i, along) - rise(i, 2 * along) / 6.0 - beside / 12.0) / view.spacing;
}

@compute @workgroup_size(8, 8)
fn main(@builtin(global_invocation_id) id: vec3u) {
  let at = vec2i(id.xy);
  if (any(at < vec2i(2)) || at.x >= grid.columns - 2 || at.y >= grid.rows - 2) {
    return;
  }
  let i = cellAt(grid, id);
  let up = grid.columns;
  if (view.look == HEIGHT) {
    let around = shown[i + 1].x + shown[i - 1].x + shown[i + up].x + shown[i - up].x;
    relief[i] = vec4f((10.0 * shown[i].x - around) / 6.0 - view.meanLevel, 0.0, 0.0, 0.0);
  } else {
    relief[i] = vec4f(slope(i, 1, up), slope(i, up, 1)).xzyw;
  }
}
