export class Complex {
  constructor(
    readonly re: number,
    readonly im: number = 0,
  ) {}

  plus(other: Complex): Complex {
    return new Complex(this.re + other.re, this.im + other.im);
  }

  minus(other: Complex): Complex {
    return new Complex(this.re - other.re, this.im - other.im);
  }

  /** Adds a real number. */
  shift(amount: number): Complex {
    return new Complex(this.re + amount, this.im);
  }

  /** Multiplies by a real number. */
  scale(factor: number): Complex {
    return new Complex(this.re * factor, this.im * factor);
  }

  times({ re, im }: Complex): Complex {
    return new Complex(this.re * re - this.im * im, this.re * im + this.im * re);
  }

  over(other: Complex): Complex {
    return this.times(other.inverse());
  }

  inverse(): Complex {
    const norm = this.re ** 2 + this.im ** 2;
    return new Complex(this.re / norm, -this.im / norm);
  }

  abs(): number {
    return Math.sqrt(this.re ** 2 + this.im ** 2);
  }

  /** The principal root, for a positive real part. */
  sqrt(): Complex {
    const re = Math.sqrt((this.abs() + this.re) / 2);
    return new Complex(re, this.im / (2 * re));
  }

  exp(): Complex {
    const size = Math.exp(this.re);
    return new Complex(size * Math.cos(this.im), size * Math.sin(this.im));
  }
}
