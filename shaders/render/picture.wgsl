// The picture, drawn straight from GPU memory.
#include looks.wgsl;
#include ../common/noise.wgsl;

// Shading that shows the waves' form from the side, and the sky that a liquid mirrors at a low angle.
fn inRelief(colour: vec3f, slope: vec2f) -> vec3f {
  let normal = normalize(vec3f(-view.exaggeration * turned(slope), 1.0));
  let shade = 0.3 + 0.85 * saturate(dot(normal, vec3f(-0.5, -0.26, 0.82)));
  let grazing = 1.0 - saturate(dot(normal, vec3f(0.0, -view.tilt.y, view.tilt.x)));
  let sky = select(0.0, 0.9 * pow(grazing, 4.0), view.look == WATER);
  return mix(colour * shade * shade, vec3f(0.5, 0.68, 0.82), sky);
}

// The far wall: dull steel, darkest at the water.
fn wall(position: vec2f, rise: f32) -> vec3f {
  let right = turned(position).x / view.halfWidth;
  let gleam = 0.4 + 1.6 * exp(-9.0 * (right - 0.5) * (right - 0.5));
  return vec3f(0.8, 0.92, 1.0) * gleam * (0.02 + 1.3 * rise / view.halfWidth);
}

@vertex
fn cover(@builtin(vertex_index) corner: u32) -> @builtin(position) vec4f {
  return vec4f(select(-1.0, 3.0, corner == 1u), select(-1.0, 3.0, corner == 2u), 0.0, 1.0);
}

@fragment
fn shade(@builtin(position) fragCoord: vec4f) -> @location(0) vec4f {
  let pixel = vec2f(fragCoord.x, view.size - fragCoord.y) / view.size;
  let onStage = (2.0 * pixel - 1.0) * view.halfSpan;
  let away = view.turn.yx;
  var position = onStage.x * vec2f(view.turn.x, -view.turn.y) + away * onStage.y / view.tilt.x;
  let tilted = view.tilt.y > 0.0;
  if (tilted) {
    position = meetSurface(position, away * view.tilt.y / view.tilt.x);
  }

  let slopes = slopesAt(position);
  var light: vec3f;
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
    let past = -distanceInside(position);
    let rise = max(0.0, past) * view.tilt.x / view.tilt.y;
    let lit = select(inRelief(light, slopes.xy), light, view.look == HALFTONE);
    light = mix(lit, wall(position, rise), saturate(0.5 + past * view.tilt.x * view.size / (2.0 * view.halfSpan)));
  }

  let srgb = select(1.055 * pow(light, vec3f(1.0 / 2.4)) - 0.055, 12.92 * light, light < vec3f(0.0031308));
  // Under half a level of noise breaks up the bands in a slow gradient.
  let dither = signedNoise(u32(fragCoord.y) << 16u, u32(fragCoord.x)) / 520.0;
  return vec4f(srgb + dither, 1.0);
}
