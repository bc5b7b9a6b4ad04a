/** Values on a grid of cells `spacing` apart. Rows run from the bottom, and a cell with no value is NaN. */
export interface Field {
  readonly width: number;
  readonly height: number;
  readonly spacing: number;
  readonly values: Float32Array;
}
