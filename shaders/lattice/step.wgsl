// A whole step for one cell: it gathers what arrives, and collides it.
#include links.wgsl;

fn inflowAt(height: f32) -> f32 {
  return rules.speed * select(1.0, 6.0 * height * (rules.rows - height) / (rules.rows * rules.rows), rules.parabolic > 0.0);
}

fn edgeVelocity(position: vec2f) -> vec2f {
  let middle = 0.5 * rules.rows;
  let along = 12.0 * (position.x + abs(position.y - middle)) / (rules.columns + middle);
  let knot = min(i32(along), 11);
  let both = mix(thisStep.knots[knot], thisStep.knots[knot + 1], along - f32(knot));
  return vec2f(inflowAt(position.y), 0.0) + select(both.xy, both.zw, position.y > middle);
}

fn arriving(at: vec2i, c: vec2i) -> f32 {
  let source = at - c;
  if (source.x < 0 || source.y < 0 || source.y == i32(rules.rows)) {
    let seeping = select(0.0, rules.seepage * flow[cellAt(at)].x, source.x >= 0);
    return leaving(at, -c) + 6.0 * weight(c) * (dot(vec2f(c), edgeVelocity(vec2f(at) + 0.5 - 0.5 * vec2f(c))) - seeping);
  }
  if (source.x == i32(rules.columns)) {
    let last = vec2i(at.x, source.y);
    let there = flow[cellAt(last)];
    return leaving(last, c) + weight(c) * (rules.outflow * (there.y - inflowAt(f32(last.y) + 0.5) - thisStep.exit) - there.x);
  }
  return leaving(source, c);
}

fn fluxOf(u: vec2f) -> vec2f {
  return vec2f(0.5 * (u.x * u.x - u.y * u.y), u.x * u.y);
}

fn store(at: vec2i, moments: vec3f, strained: vec2f) {
  nextFlow[cellAt(at)] = vec4f(moments, 0.5 * dot(moments.yz, moments.yz));
  nextStress[cellAt(at)] = fluxOf(moments.yz) + strained;
}

@compute @workgroup_size(16, 8)
fn main(@builtin(global_invocation_id) id: vec3u) {
  let at = vec2i(id.xy);
  if (at.x >= i32(rules.columns) || at.y >= i32(rules.rows)) {
    return;
  }
  let kind = kinds[cellAt(at)];
  if (kind == SOLID) {
    store(at, vec3f(0.0, thisStep.skin), vec2f());
    return;
  }
  var moments = vec3f(leaving(at, vec2i()), 0.0, 0.0);
  var flux = vec2f();
  for (var link = 0; link < 8; link++) {
    let c = direction(link);
    var arrival: f32;
    if (kind >= 0.0 && walls[i32(kind)].cuts[link ^ 1] != UNCUT) {
      arrival = bounced(at, -c, walls[i32(kind)].cuts[link ^ 1]);
    } else {
      arrival = arriving(at, c);
    }
    moments += arrival * vec3f(1.0, vec2f(c));
    flux += arrival * fluxOf(vec2f(c));
  }
  let strained = flux - fluxOf(moments.yz);
  let relaxation = max(rules.relaxation, 0.25 + sqrt(0.0625 + rules.eddy * length(strained)));
  store(at, clamp(moments, vec3f(-rules.limit), vec3f(rules.limit)), (1.0 - 1.0 / relaxation) * strained);
}
