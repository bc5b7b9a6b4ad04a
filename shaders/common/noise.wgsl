// Bit for bit the same as physics/numerics/hash.ts.
fn signedNoise(key: u32, index: u32) -> f32 {
  var bits = key ^ index;
  bits = (bits ^ (bits >> 16u)) * 0x7feb352du;
  bits = (bits ^ (bits >> 15u)) * 0x846ca68bu;
  bits ^= bits >> 16u;
  return f32(bitcast<i32>(bits) >> 8u) / 8388608.0;
}
