import code from '../../../../../wasm/picture/picture.ts?wasm';
import { startKernels, type Kernels } from '../../../../physics/numerics/kernels.ts';

type KernelName =
  | 'castRays'
  | 'collectRays'
  | 'halftone'
  | 'interpolate'
  | 'lookDown'
  | 'mapPairs'
  | 'nodalLines'
  | 'raise'
  | 'readTable'
  | 'ringLight'
  | 'shadeRelief'
  | 'shadeWater'
  | 'weightedSum'
  | 'writeHeights'
  | 'writeLevelledSlopes'
  | 'writeSlopes';

/** `wasm/picture/` describes the arguments of each. */
export type PictureKernels<Name extends string> = Kernels<
  Record<KernelName, (...args: number[]) => void>,
  Name
> & {
  /** The address of each array. */
  readonly at: Readonly<Record<Name, number>>;
};

export function startPictureKernels<Name extends string>(
  lengths: Record<Name, number>,
): PictureKernels<Name> {
  const kernels = startKernels<PictureKernels<Name>['run'], Name>(code, lengths);
  const addresses = Object.entries<Float32Array>(kernels.arrays).map(([name, array]) => [
    name,
    array.byteOffset,
  ]);
  return { ...kernels, at: Object.fromEntries(addresses) };
}
