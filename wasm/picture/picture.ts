/**
 * The kernels of a liquid's picture. Most work on one row of pixels, from vector `start` up to vector `end`.
 * A line holds a pair of values for each pixel: a vector of four first values, then one of four second values.
 */
export { castRays, collectRays } from './caustics';
export { interpolate, weightedSum, writeHeights, writeLevelledSlopes, writeSlopes } from './relief';
export { halftone, nodalLines, raise, ringLight, shadeRelief } from './rows';
export { readTable, mapPairs } from './sampler';
export { lookDown, shadeWater } from './water';
