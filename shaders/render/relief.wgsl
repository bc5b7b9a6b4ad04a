// The slopes that the looks interpolate. render/liquid/looks/cpu/relief.ts explains the stencil and the levelling.
#include ../common/grid.wgsl;
#include view.wgsl;

@group(0) @binding(0) var<uniform> grid: Grid;
@group(0) @binding(1) var<uniform> view: View;
@group(0) @binding(2) var<storage> shown: array<vec2f>;
@group(0) @binding(3) var relief: texture_storage_2d<rgba16float, write>;

fn rise(i: i32, along: i32) -> vec2f {
  return shown[i + along] - shown[i - along];
}

fn slope(i: i32, along: i32, across: i32) -> vec2f {
  let beside = rise(i + across, along) + rise(i - across, along);
  return (rise(i, along) - rise(i, 2 * along) / 6.0 - beside / 12.0) / view.spacing;
}

fn levelledSlopes(i: i32) -> vec4f {
  let up = grid.columns;
  let x = rise(i, 1) / (2.0 * view.spacing);
  let y = rise(i, up) / (2.0 * view.spacing);
  let bend = (shown[i + 1] + shown[i - 1] + shown[i + up] + shown[i - up] - 4.0 * shown[i]) / (view.spacing * view.spacing);
  let strength = dot(bend, bend) + view.levelWavenumber * view.levelWavenumber * (dot(x, x) + dot(y, y));
  return vec4f(x, y).xzyw * inverseSqrt(1.0 + 0.55 * view.lever * view.lever * strength);
}

@compute @workgroup_size(8, 8)
fn main(@builtin(global_invocation_id) id: vec3u) {
  let at = vec2i(id.xy);
  if (any(at < vec2i(2)) || at.x >= grid.columns - 2 || at.y >= grid.rows - 2) {
    return;
  }
  let i = cellAt(grid, id);
  if (view.levelWavenumber > 0.0) {
    textureStore(relief, at, levelledSlopes(i));
  } else {
    textureStore(relief, at, vec4f(slope(i, 1, grid.columns), slope(i, grid.columns, 1)).xzyw);
  }
}
