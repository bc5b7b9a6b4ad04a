#version 300 es
// The four looks. picture.wgsl is the same, and says what each term stands for.
#include pass.glsl;
#include view.glsl;
#include ../common/noise.glsl;

// `previous` is the relief.
uniform sampler2D lookTable;
uniform sampler2D floorTable;

struct Sample {
  vec4 value;
  vec4 across;
  vec4 up;
};

vec4 splineWeights(float t) {
  float u = 1.0 - t;
  return vec4(u * u * u, 4.0 - t * t * (6.0 - 3.0 * t), 4.0 - u * u * (6.0 - 3.0 * u), t * t * t) / 6.0;
}

vec4 splineChanges(float t) {
  float u = 1.0 - t;
  return vec4(-0.5 * u * u, t * (1.5 * t - 2.0), u * (2.0 - 1.5 * u), 0.5 * t * t);
}

mat4 reliefRow(ivec2 first) {
  return mat4(
    texelFetch(previous, first, 0),
    texelFetch(previous, first + ivec2(1, 0), 0),
    texelFetch(previous, first + ivec2(2, 0), 0),
    texelFetch(previous, first + ivec2(3, 0), 0)
  );
}

Sample sampleRelief(vec2 place) {
  vec2 last = vec2(textureSize(previous, 0) - 1);
  vec2 at = clamp((2.0 * place - 1.0) * view.halfSpan / view.spacing + 0.5 * last, vec2(1.0), last - 2.0);
  vec2 t = fract(at);
  ivec2 first = ivec2(at) - 1;
  mat4 a = reliefRow(first);
  mat4 b = reliefRow(first + ivec2(0, 1));
  mat4 c = reliefRow(first + ivec2(0, 2));
  mat4 d = reliefRow(first + ivec2(0, 3));
  vec4 weights = splineWeights(t.x);
  vec4 changes = splineChanges(t.x);
  mat4 values = mat4(a * weights, b * weights, c * weights, d * weights);
  mat4 across = mat4(a * changes, b * changes, c * changes, d * changes);
  return Sample(values * splineWeights(t.y), across * splineWeights(t.y), values * splineChanges(t.y));
}

vec3 lookUp(vec2 at) {
  return textureLod(lookTable, at, 0.0).rgb;
}

vec3 water(vec2 place, Sample surface) {
  vec2 slope = surface.value.xy;
  float power = view.lever / view.spacing;
  float twist = power * surface.across.y;
  float spread = (1.0 + power * surface.across.x) * (1.0 + power * surface.up.y) - twist * twist;
  float light = 0.22 + 0.78 * sqrt((1.0 + view.softness) / (spread * spread + view.softness));
  vec2 landing = place + slope * view.lever / (2.0 * view.halfSpan);
  vec3 glaze = textureLod(floorTable, landing, 0.0).rgb;
  float glare = 0.04 * light * light * view.tint.g;
  vec3 room = lookUp(0.465 + 0.07 * place - slope);
  return 1.0 - exp(-((view.tint * light + glare) * glaze + view.gloss * room));
}

vec3 ringLight(vec4 slopes) {
  float now = dot(slopes.xy, slopes.xy);
  float mean = 0.5 * (now + dot(slopes.zw, slopes.zw));
  float swing = length(vec2(now - mean, dot(slopes.xy, slopes.zw)));
  return lookUp(sqrt(vec2(mean + swing, max(0.0, mean - swing))) / view.fullSlope);
}

vec3 halftone(vec2 place, vec2 slope) {
  float turns = 6.2831853 * 64.0;
  float white = lookUp(0.5 + 0.5 * slope / view.fullSlope).r;
  vec2 wave = cos(6.2831853 * (fract(64.0 * place + 0.5) - 0.5));
  float screen = 0.5 + 0.5 * wave.x * wave.y;
  float paper = clamp(0.5 + (1.2 * white - 0.1 - screen) / (0.4 * turns / view.size), 0.0, 1.0);
  return vec3(paper * paper);
}

void main() {
  vec2 place = gl_FragCoord.xy / view.size;
  Sample surface = sampleRelief(place);
  vec3 light;
  if (view.look == WATER) {
    light = water(place, surface);
  } else if (view.look == RING_LIGHT) {
    light = ringLight(surface.value);
  } else if (view.look == HEIGHT) {
    light = lookUp(vec2(0.5 + 0.5 * surface.value.x / view.fullHeight, 0.0));
  } else {
    light = halftone(place, surface.value.xy);
  }
  vec3 srgb = mix(1.055 * pow(light, vec3(1.0 / 2.4)) - 0.055, 12.92 * light, lessThan(light, vec3(0.0031308)));
  float dither = signedNoise(uint(gl_FragCoord.y) << 16, uint(gl_FragCoord.x)) / 520.0;
  result = vec4(srgb + dither, 1.0);
}
