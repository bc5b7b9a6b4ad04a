// Every pass reads the texture `previous` and writes `result`, for one cell or pixel.
#include precision.glsl;

uniform sampler2D previous;
out vec4 result;

vec4 near(int right, int up) {
  return texelFetch(previous, ivec2(gl_FragCoord.xy) + ivec2(right, up), 0);
}
