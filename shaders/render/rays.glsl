#version 300 es
// Bends a lattice of the lamp's rays. caustics.wgsl is the same, and says what each term stands for.
#include ../common/precision.glsl;
#include surface.glsl;

out float spread;
out float lit;

void main() {
  int row = gl_InstanceID % int(view.rays);
  vec2 position = (2.0 * vec2(gl_VertexID / 2, row + gl_VertexID % 2) / view.rays - 1.0) * floorSpan();
  float nudge = 0.2 * view.spacing;
  vec2 slope = slopesAt(position).xy;
  vec2 across = (slopesAt(position + vec2(nudge, 0.0)).xy - slope) * view.lever / nudge;
  vec2 up = (slopesAt(position + vec2(0.0, nudge)).xy - slope) * view.lever / nudge;
  vec2 point = fract((float(gl_InstanceID / int(view.rays)) * vec2(1.0, 2.0) + 0.5) / view.lampPoints) - 0.5;
  vec2 landing = (position + view.lever * slope + SLANT * view.slant) / floorSpan() + 2.0 * point / view.causticSize;
  float squeeze = view.causticSize / acrossFloor(view.causticSize);
  gl_Position = vec4(squeeze * landing.x + (squeeze - 1.0), landing.y, 0.0, 1.0);
  spread = (1.0 + across.x) * (1.0 + up.y) - across.y * up.x;
  float pastWall = smoothstep(-0.015, 0.025, distanceInside(position) / view.halfWidth);
  lit = (view.slant > 0.0 ? pastWall : 1.0) / view.lampPoints;
}
