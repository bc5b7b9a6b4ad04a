/** Taps for each sample that is kept. */
const SPAN = 8;
/** Where the low-pass halves the amplitude, as a share of the new rate. */
const CUT_OFF = 0.28;

/** Keeps one sample in every `factor`, of a block that is always `length` long. */
export class Decimator {
  readonly output: Float32Array;
  private readonly taps: Float32Array;

  constructor(
    length: number,
    private readonly factor: number,
  ) {
    const count = SPAN * factor;
    // A Hann-windowed sinc. The count is even, so no tap falls on x = 0.
    const taps = Float32Array.from({ length: count }, (_, i) => {
      const x = (i - (count - 1) / 2) / factor;
      return (Math.cos((Math.PI * x) / SPAN) ** 2 * Math.sin(2 * Math.PI * CUT_OFF * x)) / x;
    });
    const sum = taps.reduce((total, tap) => total + tap);
    this.taps = taps.map((tap) => tap / sum);
    this.output = new Float32Array(Math.floor(length / factor) - SPAN + 1);
  }

  run(input: Float32Array): Float32Array {
    const { output, factor, taps } = this;
    const last = taps.length - 1;
    for (let i = 0; i < output.length; i++) {
      const start = i * factor;
      let sum = 0;
      for (let j = 0; 2 * j < last; j++) {
        sum += taps[j] * (input[start + j] + input[start + last - j]);
      }
      output[i] = sum;
    }
    return output;
  }
}
