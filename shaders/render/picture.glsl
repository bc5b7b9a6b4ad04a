#version 300 es
// The picture. picture.wgsl is the same, and says what each term stands for.
#include ../common/pass.glsl;
#include looks.glsl;
#include ../common/noise.glsl;

vec3 inRelief(vec3 colour, vec2 slope) {
  vec3 normal = normalize(vec3(-view.exaggeration * turned(slope), 1.0));
  float shade = 0.3 + 0.85 * saturate(dot(normal, vec3(-0.5, -0.26, 0.82)));
  float grazing = 1.0 - saturate(dot(normal, vec3(0.0, -view.tilt.y, view.tilt.x)));
  float sky = view.look == WATER ? 0.9 * pow(grazing, 4.0) : 0.0;
  return mix(colour * shade * shade, vec3(0.5, 0.68, 0.82), sky);
}

vec3 wall(vec2 position, float rise) {
  float right = turned(position).x / view.halfWidth;
  float gleam = 0.4 + 1.6 * exp(-9.0 * (right - 0.5) * (right - 0.5));
  return vec3(0.8, 0.92, 1.0) * gleam * (0.02 + 1.3 * rise / view.halfWidth);
}

void main() {
  vec2 pixel = gl_FragCoord.xy / view.size;
  vec2 onStage = (2.0 * pixel - 1.0) * view.halfSpan;
  vec2 away = view.turn.yx;
  vec2 position = onStage.x * vec2(view.turn.x, -view.turn.y) + away * onStage.y / view.tilt.x;
  bool tilted = view.tilt.y > 0.0;
  if (tilted) {
    position = meetSurface(position, away * view.tilt.y / view.tilt.x);
  }

  vec4 slopes = slopesAt(position);
  vec3 light;
  if (view.look == WATER) {
    light = water(position, slopes.xy);
  } else if (view.look == RING_LIGHT) {
    light = ringLight(slopes);
  } else if (view.look == HEIGHT) {
    light = heightMap(position, slopes);
  } else if (view.look == SHADOW) {
    light = shadow(position);
  } else if (view.look == INTENSITY) {
    light = intensity(position);
  } else {
    light = halftone(pixel, slopes.xy);
  }
  if (tilted) {
    float past = -distanceInside(position);
    float rise = max(0.0, past) * view.tilt.x / view.tilt.y;
    vec3 lit = view.look == HALFTONE ? light : inRelief(light, slopes.xy);
    light = mix(lit, wall(position, rise), saturate(0.5 + past * view.tilt.x * view.size / (2.0 * view.halfSpan)));
  }

  vec3 srgb = mix(1.055 * pow(light, vec3(1.0 / 2.4)) - 0.055, 12.92 * light, lessThan(light, vec3(0.0031308)));
  float dither = signedNoise(uint(gl_FragCoord.y) << 16, uint(gl_FragCoord.x)) / 520.0;
  result = vec4(srgb + dither, 1.0);
}
