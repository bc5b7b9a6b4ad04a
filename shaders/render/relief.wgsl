// The slopes that the looks interpolate. render/liquid/looks/cpu/relief.ts explains the stencil.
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

@compute @workgroup_size(8, 8)
fn main(@builtin(global_invocation_id) id: vec3u) {
  let at = vec2i(id.xy);
  if (any(at < vec2i(2)) || at.x >= grid.columns - 2 || at.y >= grid.rows - 2) {
    return;
  }
  let i = cellAt(grid, id);
  textureStore(relief, at, vec4f(slope(i, 1, grid.columns), slope(i, grid.columns, 1)).xzyw);
}
