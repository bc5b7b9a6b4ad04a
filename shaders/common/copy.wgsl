// Copies 16 bytes a cell. The benchmark times it as a lower bound for any step.
@group(0) @binding(0) var<storage> before: array<vec4f>;
@group(0) @binding(1) var<storage, read_write> after: array<vec4f>;

@compute @workgroup_size(128)
fn main(@builtin(global_invocation_id) id: vec3u) {
  after[id.x] = before[id.x];
}
