/**
 * Lets a kernel write `a * b + c` for vectors of four floats. The compiler looks up the operators of
 * `v128` in this class, and the build puts this file in place of the library's empty one.
 */
@final
@unmanaged
export abstract class V128 {
  @inline
  @operator('+')
  static add(a: v128, b: v128): v128 {
    return f32x4.add(a, b);
  }

  @inline
  @operator('-')
  static subtract(a: v128, b: v128): v128 {
    return f32x4.sub(a, b);
  }

  @inline
  @operator('*')
  static multiply(a: v128, b: v128): v128 {
    return f32x4.mul(a, b);
  }

  @inline
  @operator('/')
  static divide(a: v128, b: v128): v128 {
    return f32x4.div(a, b);
  }
}
