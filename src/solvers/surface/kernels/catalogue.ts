/** The fused kernels that are worth trying. */

export interface TileShape {
  /** Cells, the halo included. */
  readonly width: number;
  readonly height: number;
  /** Cells that one thread keeps, one above another. It divides the height. */
  readonly strip: number;
}

export interface Variant extends TileShape {
  /** The most steps in a dispatch. */
  readonly depth: number;
}

/** Four planes of floats, as in fused.wgsl. */
const WORKGROUP_BYTES_A_CELL = 16;

/**
 * Shallow ones waste little on halos, and suit a GPU that is short of arithmetic. Deep ones suit one
 * that waits on dispatches. None needs more than 256 threads and 32 KiB, which is what the tests'
 * software adapter can run, and the first two shapes fit compatibility mode.
 */
const SHAPES: readonly (TileShape & { depths: readonly number[] })[] = [
  { width: 32, height: 16, strip: 4, depths: [1, 2] },
  { width: 32, height: 32, strip: 8, depths: [2, 3] },
  { width: 32, height: 32, strip: 4, depths: [2, 4, 5] },
  { width: 64, height: 32, strip: 8, depths: [2, 4] },
  { width: 48, height: 40, strip: 8, depths: [3, 5] },
];

export const VARIANTS: readonly Variant[] = SHAPES.flatMap(({ depths, ...shape }) =>
  depths.map((depth) => ({ ...shape, depth })),
);

export function shapeName({ width, height, strip }: TileShape): string {
  return `${width}×${height}/${strip}`;
}

/** For example `32×16/4:2`, for 32 × 16 cells, four to a thread, and two steps a dispatch. */
export function variantName(variant: Variant): string {
  return `${shapeName(variant)}:${variant.depth}`;
}

export function variantsWithin(limits: GPUSupportedLimits): Variant[] {
  return VARIANTS.filter(
    ({ width, height, strip }) =>
      (width * height) / strip <= limits.maxComputeInvocationsPerWorkgroup &&
      width * height * WORKGROUP_BYTES_A_CELL <= limits.maxComputeWorkgroupStorageSize,
  );
}
