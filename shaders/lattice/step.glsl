#version 300 es
// A whole step for one cell, as in step.wgsl.
#include links.glsl;

layout(location = 0) out vec4 nextFlow;
layout(location = 1) out vec4 nextStress;

float inflowAt(float height) {
  return rules.speed * (rules.parabolic > 0.0 ? 6.0 * height * (rules.rows - height) / (rules.rows * rules.rows) : 1.0);
}

vec2 edgeVelocity(vec2 position) {
  float middle = 0.5 * rules.rows;
  float along = 12.0 * (position.x + abs(position.y - middle)) / (rules.columns + middle);
  int knot = min(int(along), 11);
  vec4 both = mix(thisStep.knots[knot], thisStep.knots[knot + 1], along - float(knot));
  return vec2(inflowAt(position.y), 0.0) + (position.y > middle ? both.zw : both.xy);
}

float arriving(ivec2 at, ivec2 c) {
  ivec2 source = at - c;
  if (source.x < 0 || source.y < 0 || source.y == int(rules.rows)) {
    float seeping = source.x >= 0 ? rules.seepage * texelFetch(flow, at, 0).x : 0.0;
    return leaving(at, -c) + 6.0 * weight(c) * (dot(vec2(c), edgeVelocity(vec2(at) + 0.5 - 0.5 * vec2(c))) - seeping);
  }
  if (source.x == int(rules.columns)) {
    ivec2 last = ivec2(at.x, source.y);
    vec4 there = texelFetch(flow, last, 0);
    return leaving(last, c) + weight(c) * (rules.outflow * (there.y - inflowAt(float(last.y) + 0.5) - thisStep.exit) - there.x);
  }
  return leaving(source, c);
}

vec2 fluxOf(vec2 u) {
  return vec2(0.5 * (u.x * u.x - u.y * u.y), u.x * u.y);
}

void store(vec3 moments, vec2 strained) {
  nextFlow = vec4(moments, 0.5 * dot(moments.yz, moments.yz));
  nextStress = vec4(fluxOf(moments.yz) + strained, 0.0, 0.0);
}

void main() {
  ivec2 at = ivec2(gl_FragCoord.xy);
  float kind = texelFetch(kinds, at, 0).x;
  if (kind == SOLID) {
    store(vec3(0.0, thisStep.skin), vec2(0.0));
    return;
  }
  vec3 moments = vec3(leaving(at, ivec2(0)), 0.0, 0.0);
  vec2 flux = vec2(0.0);
  for (int link = 0; link < 8; link++) {
    ivec2 c = direction(link);
    float cut = kind >= 0.0 ? cutOf(int(kind), link ^ 1) : UNCUT;
    float arrival = cut != UNCUT ? bounced(at, -c, cut) : arriving(at, c);
    moments += arrival * vec3(1.0, vec2(c));
    flux += arrival * fluxOf(vec2(c));
  }
  vec2 strained = flux - fluxOf(moments.yz);
  float relaxation = max(rules.relaxation, 0.25 + sqrt(0.0625 + rules.eddy * length(strained)));
  store(clamp(moments, -rules.limit, rules.limit), (1.0 - 1.0 / relaxation) * strained);
}
