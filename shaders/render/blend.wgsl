// The height on screen, and that a quarter of a cycle later, mirrored past the wall.
#include ../common/grid.wgsl;
#include view.wgsl;

@group(0) @binding(0) var<uniform> grid: Grid;
@group(0) @binding(1) var<uniform> view: View;
@group(0) @binding(2) var<storage> cells: array<f32>;
@group(0) @binding(3) var<storage> wall: array<WallRecord>;
@group(0) @binding(4) var<storage> keyframes: array<vec4f>;
@group(0) @binding(5) var<storage, read_write> shown: array<vec2f>;

@compute @workgroup_size(8, 8)
fn main(@builtin(global_invocation_id) id: vec3u) {
  let i = cellAt(grid, id);
  if (i < 0) {
    return;
  }
  var keyframe = keyframes[i];
  let record = recordOf(cells[i]);
  if (record >= 0) {
    let source = vec2f(wall[record].sourceX, wall[record].sourceY);
    let t = fract(source);
    let below = cellAt(grid, vec3u(vec2u(source), 0u));
    let above = below + grid.columns;
    keyframe = mix(mix(keyframes[below], keyframes[below + 1], t.x), mix(keyframes[above], keyframes[above + 1], t.x), t.y);
  }
  keyframe.z -= view.meanLevel;
  shown[i] = vec2f(dot(view.now, keyframe), dot(view.later, keyframe));
}
