// Bit for bit the same as physics/numerics/hash.ts.
float signedNoise(uint key, uint index) {
  uint bits = key ^ index;
  bits = (bits ^ (bits >> 16)) * 0x7feb352du;
  bits = (bits ^ (bits >> 15)) * 0x846ca68bu;
  bits ^= bits >> 16;
  return float(int(bits) >> 8) / 8388608.0;
}
