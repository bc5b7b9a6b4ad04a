#version 300 es
// Each of 64 texels sums the momentum that some of the cut links hand to the shape.
#include links.glsl;

out vec4 sum;

void main() {
  sum = vec4(0.0);
  for (int record = int(gl_FragCoord.x); record < int(rules.records); record += 64) {
    ivec2 at = ivec2(wallPart(record, 0).xy);
    for (int link = 0; link < 8; link++) {
      float cut = cutOf(record, link);
      ivec2 c = direction(link);
      if (cut != UNCUT) sum.xy += vec2(c) * (leaving(at, c) + bounced(at, c, cut));
    }
  }
}
