// Samplers need high precision too, or Mali GPUs read floats at low precision.
precision highp float;
precision highp int;
precision highp sampler2D;
