// Keeps the state as the strobe's keyframe, beside the last picture's heights for it to fade from.
#include ../common/grid.wgsl;

@group(0) @binding(0) var<uniform> grid: Grid;
@group(0) @binding(1) var<storage> state: array<vec2f>;
@group(0) @binding(2) var<storage> shown: array<vec2f>;
@group(0) @binding(3) var<storage, read_write> keyframes: array<vec4f>;

@compute @workgroup_size(8, 8)
fn main(@builtin(global_invocation_id) id: vec3u) {
  let i = cellAt(grid, id);
  if (i >= 0) {
    keyframes[i] = vec4f(shown[i], state[i]);
  }
}
