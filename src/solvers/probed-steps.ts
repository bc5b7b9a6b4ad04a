import { NO_PROBE, STEP_RECORD, type Schedule } from '../physics/liquid/schedule.ts';

interface ProbedStepper {
  run(schedule: Schedule, first: number, last: number): void;
}

/** Takes steps on the CPU. After each step that has a probe, it writes the height at that cell into `samples`. */
export function runProbed(
  stepper: ProbedStepper,
  schedule: Schedule,
  first: number,
  last: number,
  samples: Float32Array,
  heightAt: (cell: number) => number,
): void {
  for (let step = first; step < last; step++) {
    stepper.run(schedule, step, step + 1);
    const record = step * STEP_RECORD.length;
    const cell = schedule.integers[record + STEP_RECORD.probeCell];
    if (cell === NO_PROBE) continue;
    samples[schedule.integers[record + STEP_RECORD.probeSlot]] = heightAt(cell);
  }
}
