/** How finely an oscillation is stepped. */
export interface Stepping {
  readonly stepsPerCycle: number;
  /** s */
  readonly timeStep: number;
}
