// The looks, as linear light.
#include heights.wgsl;

@group(0) @binding(5) var lookTable: texture_2d<f32>;
@group(0) @binding(6) var floorTable: texture_2d<f32>;
@group(0) @binding(7) var tiled: sampler;
@group(0) @binding(8) var caustics: texture_2d<f32>;

fn lookUp(at: vec2f) -> vec3f {
  return textureSample(lookTable, clamped, at).rgb;
}

// From the dish's axes to the viewer's: to the right, and away.
fn turned(onDish: vec2f) -> vec2f {
  return vec2f(dot(onDish, vec2f(view.turn.x, -view.turn.y)), dot(onDish, view.turn.yx));
}

// `at` runs from −1 to 1 over the floor's square.
fn lampAt(at: vec2f) -> f32 {
  let texel = clamp((0.5 + 0.5 * at) * view.causticSize, vec2f(0.5), vec2f(acrossFloor(view.causticSize), view.causticSize) - 0.5);
  return textureSampleLevel(caustics, clamped, texel / vec2f(textureDimensions(caustics)), 0.0).r;
}

fn floorLight(position: vec2f, slope: vec2f) -> vec3f {
  let at = (position + 0.22 * view.lever * slope) / floorSpan();
  // The lamp has a size, and blue bends more than red: each caustic is a little soft, and fringed.
  let fringe = vec2f(1.5, -1.5) / view.causticSize;
  let aside = fringe.xx;
  let red = lampAt(at - fringe + 0.4 * aside) + lampAt(at - 0.4 * fringe - aside);
  let blue = lampAt(at + fringe - 0.4 * aside) + lampAt(at + 0.4 * fringe + aside);
  let lamp = lampAt(at) / 5.0 + vec3f(0.28, 0.2, 0.12) * red + vec3f(0.12, 0.2, 0.28) * blue;
  // The glaze is deepest away from the middle, and the brightest lines burn out as they do on film.
  let vignette = 1.0 - 0.6 * smoothstep(0.0, 1.3, length(at - vec2f(0.1, -0.1)));
  let glaze = textureSample(floorTable, tiled, 1.5 * at).rgb * vignette;
  let burn = view.tint.g * vec3f(0.13, 0.1, 0.06) * lamp * lamp;
  return glaze * (view.tint * (vec3f(0.06, 0.1, 0.22) + 0.85 * lamp) + burn);
}

fn water(position: vec2f, slope: vec2f) -> vec3f {
  // A reflected ray tilts by twice the slope, and a little more towards the picture's edge.
  let inPicture = (position / floorSpan() - vec2f(view.extraFloor, 0.0)) / vec2f(1.0 + view.extraFloor, 1.0);
  let tilt = turned(0.045 * inPicture - slope);
  let room = lookUp(0.5 + tilt / (2.4 * view.fullSlope));
  var light = view.gloss * room;
  if (view.table == WATER) {
    light += floorLight(position, slope);
  }
  return 1.0 - exp(-light);
}

// The lamp's light on a white screen. The table runs from no light to three units.
fn shadow(position: vec2f) -> vec3f {
  let at = position / floorSpan();
  let along = vec2f(1.6, 0.8) / view.causticSize;
  let aside = vec2f(-along.y, along.x);
  let lamp = lampAt(at + along) + lampAt(at - along) + lampAt(at + aside) + lampAt(at - aside);
  return lookUp(vec2f(lamp / 12.0, 0.5));
}

// Two heights a quarter of a cycle apart give the amplitude, whose square is twice the mean square over the cycle.
fn intensity(position: vec2f) -> vec3f {
  return lookUp(vec2f(length(heightsAt(position)) / view.fullHeight, 0.5));
}

fn ringLight(slopes: vec4f) -> vec3f {
  // The half axes of the ellipse that the slope goes round in a cycle.
  let now = dot(slopes.xy, slopes.xy);
  let mean = 0.5 * (now + dot(slopes.zw, slopes.zw));
  let swing = length(vec2f(now - mean, dot(slopes.xy, slopes.zw)));
  return lookUp(sqrt(vec2f(mean + swing, max(0.0, mean - swing))) / view.fullSlope);
}

// 1 on a line where the height is zero at the top of the swing, as timed by the waves round about.
fn nodalLine(heights: vec2f, slopes: vec4f) -> f32 {
  let now = vec3f(slopes.xy, view.nodalWavenumber * heights.x);
  let later = vec3f(slopes.zw, view.nodalWavenumber * heights.y);
  let top = 0.5 * atan2(2.0 * dot(now, later), dot(now, now) - dot(later, later) + 1e-20);
  let weights = vec2f(cos(top), sin(top));
  let slope = length(weights.x * slopes.xy + weights.y * slopes.zw) + 1e-9;
  let pixels = abs(dot(weights, heights)) / slope * view.size / (2.0 * view.halfSpan);
  // Still water is all node, and gets no lines.
  return saturate(0.5 + view.size / 640.0 - pixels) * smoothstep(0.004, 0.02, slope / view.fullSlope);
}

fn heightMap(position: vec2f, slopes: vec4f) -> vec3f {
  let heights = heightsAt(position);
  let colour = lookUp(vec2f(0.5 + 0.5 * heights.x / view.fullHeight, 0.5));
  return select(colour, mix(colour, vec3f(1.0), nodalLine(heights, slopes)), view.nodalWavenumber > 0.0);
}

// `pixel` runs from 0 to 1. The dots lie in two interleaved lattices.
fn halftone(pixel: vec2f, slope: vec2f) -> vec3f {
  let white = lookUp(0.5 + 0.5 * turned(slope) / view.fullSlope).r;
  let wave = cos(6.2831853 * (fract(view.dots * pixel + 0.5) - 0.5));
  let screen = 0.5 + 0.5 * wave.x * wave.y;
  let paper = saturate(0.5 + (1.2 * white - 0.1 - screen) * view.size / (2.5 * view.dots));
  return vec3f(paper * paper);
}
