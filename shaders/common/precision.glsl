// Samplers too: Mali reads floats at low precision otherwise.
precision highp float;
precision highp int;
precision highp sampler2D;
