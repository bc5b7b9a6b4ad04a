#version 300 es
// The height on screen, and that a quarter of a cycle later, mirrored past the wall.
#include ../common/pass.glsl;
#include ../common/grid.glsl;
#include view.glsl;

// `previous` is the keyframe, and this is the last picture's heights from before it.
uniform sampler2D earlier;

vec4 keyframesAt(ivec2 at) {
  return vec4(texelFetch(earlier, at, 0).xy, texelFetch(previous, at, 0).xy);
}

void main() {
  ivec2 at = ivec2(gl_FragCoord.xy);
  vec4 keyframe = keyframesAt(at);
  int record = recordOf(texelFetch(cells, at, 0).x);
  if (record >= 0) {
    vec2 source = wallRecord(record, 2).yz;
    vec2 t = fract(source);
    at = ivec2(source);
    vec4 below = mix(keyframesAt(at), keyframesAt(at + ivec2(1, 0)), t.x);
    vec4 above = mix(keyframesAt(at + ivec2(0, 1)), keyframesAt(at + ivec2(1, 1)), t.x);
    keyframe = mix(below, above, t.y);
  }
  keyframe.z -= view.meanLevel;
  result = vec4(dot(view.now, keyframe), dot(view.later, keyframe), 0.0, 0.0);
}
