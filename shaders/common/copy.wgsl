// The least that a kernel can do, for the benchmark's floors: it copies 16 bytes a thread.
@group(0) @binding(0) var<storage> before: array<vec4f>;
@group(0) @binding(1) var<storage, read_write> after: array<vec4f>;

@compute @workgroup_size(128)
fn main(@builtin(global_invocation_id) id: vec3u) {
  after[id.x] = before[id.x];
}
