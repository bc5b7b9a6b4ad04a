#version 300 es
// The height on show, and that a quarter of a cycle later, mirrored past the wall.
#include ../common/pass.glsl;
#include ../common/grid.glsl;
#include view.glsl;

// `previous` is the key, and this is the last picture's heights from before it.
uniform sampler2D earlier;

vec4 keysAt(ivec2 at) {
  return vec4(texelFetch(earlier, at, 0).xy, texelFetch(previous, at, 0).xy);
}

void main() {
  ivec2 at = ivec2(gl_FragCoord.xy);
  vec4 key = keysAt(at);
  int record = recordOf(texelFetch(cells, at, 0).x);
  if (record >= 0) {
    vec2 source = wallRecord(record, 2).yz;
    vec2 t = fract(source);
    at = ivec2(source);
    vec4 below = mix(keysAt(at), keysAt(at + ivec2(1, 0)), t.x);
    vec4 above = mix(keysAt(at + ivec2(0, 1)), keysAt(at + ivec2(1, 1)), t.x);
    key = mix(below, above, t.y);
  }
  key.z -= view.meanLevel;
  result = vec4(dot(view.now, key), dot(view.later, key), 0.0, 0.0);
}
