// The populations that pass along a cell's links, as in links.wgsl.
#include ../common/precision.glsl;

layout(std140) uniform Step {
  vec2 skin;
  float slot;
  float exit;
  vec4 knots[13];
} thisStep;

layout(std140) uniform Rules {
  float speed;
  float parabolic;
  float relaxation;
  float eddy;
  float limit;
  float outflow;
  float seepage;
  float columns;
  float rows;
  float records;
} rules;

uniform sampler2D flow;
uniform sampler2D stress;
uniform sampler2D kinds;
uniform sampler2D walls;

const float SOLID = -2.0;
const float UNCUT = 2.0;

// Part 0 holds the cell, and parts 1 and 2 its cuts.
vec4 wallPart(int record, int part) {
  int texel = 3 * record + part;
  int width = textureSize(walls, 0).x;
  return texelFetch(walls, ivec2(texel % width, texel / width), 0);
}

float cutOf(int record, int link) {
  return wallPart(record, 1 + link / 4)[link % 4];
}

ivec2 direction(int link) {
  return (1 - 2 * (link & 1)) * ivec2(int(link < 2 || link > 3) - 2 * int(link > 5), int(link > 1));
}

float weight(ivec2 c) {
  return 4.0 / 9.0 / float(1 << (2 * (c.x * c.x + c.y * c.y)));
}

float leaving(ivec2 at, ivec2 c) {
  vec2 e = vec2(c);
  vec4 first = texelFetch(flow, at, 0);
  vec2 second = texelFetch(stress, at, 0).xy;
  vec2 u = first.yz;
  vec2 third = 2.0 * second.y * u + u.yx * (first.w + vec2(second.x, -second.x) - 2.0 * u * u);
  return weight(c) * (dot(first, vec4(1.0, 3.0 * e, 4.5 * dot(e, e) - 3.0))
    + dot(second, vec2(4.5 * (e.x * e.x - e.y * e.y), 9.0 * e.x * e.y))
    + dot(third, (13.5 * e * e - 4.5) * e.yx));
}

float bounced(ivec2 at, ivec2 c, float cut) {
  float sent = leaving(at, c);
  float push = 6.0 * weight(c) * dot(vec2(c), thisStep.skin);
  if (cut >= 0.5) return (sent - push + (2.0 * cut - 1.0) * leaving(at, -c)) / (2.0 * cut);
  return 2.0 * cut * sent + (1.0 - 2.0 * cut) * leaving(at - c, c) - push;
}
