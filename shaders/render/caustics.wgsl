// The lamp's light on the floor. A lattice of rays is bent by the surface, and drawn where it lands,
// brighter where it is squeezed. Where it folds over, the layers add up to a caustic.
#include surface.wgsl;

struct Ray {
  @builtin(position) landing: vec4f,
  // The area that a bundle of rays covers on the floor, over its area at the surface.
  @location(0) spread: f32,
  // Its share of the lamp: 0 in the wall's shadow.
  @location(1) lit: f32,
}

// One strip of triangles for each row of the lattice, and a lattice for each point of the lamp.
@vertex
fn bend(@builtin(vertex_index) corner: u32, @builtin(instance_index) strip: u32) -> Ray {
  let row = strip % u32(view.rays);
  let position = (2.0 * vec2f(f32(corner / 2u), f32(row + corner % 2u)) / view.rays - 1.0) * floorSpan();
  let nudge = 0.2 * view.spacing;
  let slope = slopesAt(position).xy;
  let across = (slopesAt(position + vec2f(nudge, 0.0)).xy - slope) * view.lever / nudge;
  let up = (slopesAt(position + vec2f(0.0, nudge)).xy - slope) * view.lever / nudge;
  // Under a texel apart, and evenly spread both across and up.
  let point = fract((f32(strip / u32(view.rays)) * vec2f(1.0, 2.0) + 0.5) / view.lampPoints) - 0.5;
  let landing = (position + view.lever * slope + SLANT * view.slant) / floorSpan() + 2.0 * point / view.causticSize;
  let pastWall = smoothstep(-0.015, 0.025, distanceInside(position) / view.halfWidth);
  let squeeze = view.causticSize / acrossFloor(view.causticSize);
  return Ray(
    vec4f(squeeze * landing.x + (squeeze - 1.0), -landing.y, 0.0, 1.0),
    (1.0 + across.x) * (1.0 + up.y) - across.y * up.x,
    select(1.0, pastWall, view.slant > 0.0) / view.lampPoints,
  );
}

@fragment
fn light(ray: Ray) -> @location(0) vec4f {
  // No focus is infinitely bright: the lamp has a size, and a texel holds the mean over its own.
  let change = fwidth(ray.spread);
  return vec4f(ray.lit * inverseSqrt(ray.spread * ray.spread + 0.012 + 0.35 * change * change));
}
