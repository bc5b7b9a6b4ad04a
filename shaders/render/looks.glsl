// looks.wgsl is the same, and says what each term stands for.
#include heights.glsl;

uniform sampler2D lookTable;
uniform sampler2D floorTable;
uniform sampler2D caustics;

float saturate(float value) {
  return clamp(value, 0.0, 1.0);
}

vec3 lookUp(vec2 at) {
  return texture(lookTable, at).rgb;
}

vec2 turned(vec2 onDish) {
  return vec2(dot(onDish, vec2(view.turn.x, -view.turn.y)), dot(onDish, view.turn.yx));
}

float lampAt(vec2 at) {
  vec2 texel = clamp((0.5 + 0.5 * at) * view.causticSize, vec2(0.5), vec2(acrossFloor(view.causticSize), view.causticSize) - 0.5);
  return textureLod(caustics, texel / vec2(textureSize(caustics, 0)), 0.0).r;
}

vec3 floorLight(vec2 position, vec2 slope) {
  vec2 at = (position + 0.22 * view.lever * slope) / floorSpan();
  vec2 fringe = vec2(1.5, -1.5) / view.causticSize;
  vec2 aside = fringe.xx;
  float red = lampAt(at - fringe + 0.4 * aside) + lampAt(at - 0.4 * fringe - aside);
  float blue = lampAt(at + fringe - 0.4 * aside) + lampAt(at + 0.4 * fringe + aside);
  vec3 lamp = lampAt(at) / 5.0 + vec3(0.28, 0.2, 0.12) * red + vec3(0.12, 0.2, 0.28) * blue;
  float vignette = 1.0 - 0.6 * smoothstep(0.0, 1.3, length(at - vec2(0.1, -0.1)));
  vec3 glaze = texture(floorTable, 1.5 * at).rgb * vignette;
  vec3 burn = view.tint.g * vec3(0.13, 0.1, 0.06) * lamp * lamp;
  return glaze * (view.tint * (vec3(0.06, 0.1, 0.22) + 0.85 * lamp) + burn);
}

vec3 water(vec2 position, vec2 slope) {
  vec2 inPicture = (position / floorSpan() - vec2(view.extraFloor, 0.0)) / vec2(1.0 + view.extraFloor, 1.0);
  vec2 tilt = turned(0.045 * inPicture - slope);
  vec3 room = lookUp(0.5 + tilt / (2.4 * view.fullSlope));
  vec3 light = view.gloss * room;
  if (view.table == WATER) {
    light += floorLight(position, slope);
  }
  return 1.0 - exp(-light);
}

vec3 shadow(vec2 position) {
  vec2 at = position / floorSpan();
  vec2 along = vec2(1.6, 0.8) / view.causticSize;
  vec2 aside = vec2(-along.y, along.x);
  float lamp = lampAt(at + along) + lampAt(at - along) + lampAt(at + aside) + lampAt(at - aside);
  return lookUp(vec2(lamp / 12.0, 0.5));
}

vec3 intensity(vec2 position) {
  return lookUp(vec2(length(heightsAt(position)) / view.fullHeight, 0.5));
}

vec3 ringLight(vec4 slopes) {
  float now = dot(slopes.xy, slopes.xy);
  float mean = 0.5 * (now + dot(slopes.zw, slopes.zw));
  float swing = length(vec2(now - mean, dot(slopes.xy, slopes.zw)));
  return lookUp(sqrt(vec2(mean + swing, max(0.0, mean - swing))) / view.fullSlope);
}

float nodalLine(vec2 heights, vec4 slopes) {
  vec3 now = vec3(slopes.xy, view.nodalWavenumber * heights.x);
  vec3 later = vec3(slopes.zw, view.nodalWavenumber * heights.y);
  float top = 0.5 * atan(2.0 * dot(now, later), dot(now, now) - dot(later, later) + 1e-20);
  vec2 weights = vec2(cos(top), sin(top));
  float slope = length(weights.x * slopes.xy + weights.y * slopes.zw) + 1e-9;
  float pixels = abs(dot(weights, heights)) / slope * view.size / (2.0 * view.halfSpan);
  return saturate(0.5 + view.size / 640.0 - pixels) * smoothstep(0.004, 0.02, slope / view.fullSlope);
}

vec3 heightMap(vec2 position, vec4 slopes) {
  vec2 heights = heightsAt(position);
  vec3 colour = lookUp(vec2(0.5 + 0.5 * heights.x / view.fullHeight, 0.5));
  return view.nodalWavenumber > 0.0 ? mix(colour, vec3(1.0), nodalLine(heights, slopes)) : colour;
}

vec3 halftone(vec2 pixel, vec2 slope) {
  float white = lookUp(0.5 + 0.5 * turned(slope) / view.fullSlope).r;
  vec2 wave = cos(6.2831853 * (fract(view.dots * pixel + 0.5) - 0.5));
  float screen = 0.5 + 0.5 * wave.x * wave.y;
  float paper = saturate(0.5 + (1.2 * white - 0.1 - screen) * view.size / (2.5 * view.dots));
  return vec3(paper * paper);
}
