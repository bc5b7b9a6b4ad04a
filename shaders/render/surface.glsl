// surface.wgsl is the same, and says what each term stands for.
#include view.glsl;

uniform sampler2D relief;
uniform sampler2D distances;

const vec2 SLANT = vec2(0.03, -0.035);

float floorSpan() {
  return view.halfSpan * (1.0 + 2.0 * view.margin / view.size);
}

float acrossFloor(float count) {
  return count + ceil(count * view.extraFloor);
}

float distanceInside(vec2 position) {
  vec2 extent = view.spacing * vec2(textureSize(relief, 0));
  vec2 edge = 0.5 * (extent - view.spacing);
  vec2 onGrid = clamp(position, -edge, edge);
  return textureLod(distances, 0.5 + onGrid / extent, 0.0).r - length(position - onGrid);
}

vec2 cellOf(vec2 position) {
  vec2 last = vec2(textureSize(relief, 0)) - 1.0;
  return clamp(position / view.spacing + 0.5 * (last - vec2(view.extraColumns, 0.0)), vec2(1.0), last - 2.0);
}

vec4 slopesAt(vec2 position) {
  vec2 at = cellOf(position);
  vec2 t = fract(at);
  vec2 u = 1.0 - t;
  vec2 second = (4.0 - t * t * (6.0 - 3.0 * t)) / 6.0;
  vec2 before = u * u * u / 6.0 + second;
  vec2 texel = 1.0 / vec2(textureSize(relief, 0));
  vec2 low = (at - t - 0.5 + second / before) * texel;
  vec2 high = (at - t + 1.5 + t * t * t / (6.0 - 6.0 * before)) * texel;
  vec4 below = mix(
    textureLod(relief, vec2(high.x, low.y), 0.0),
    textureLod(relief, low, 0.0),
    before.x
  );
  vec4 above = mix(
    textureLod(relief, high, 0.0),
    textureLod(relief, vec2(low.x, high.y), 0.0),
    before.x
  );
  return mix(above, below, before.y);
}
