/** mm: the least that a scale of heights shows each way. Still water's noise looks flat on it. */
export const LEAST_SCALE = 0.001;
