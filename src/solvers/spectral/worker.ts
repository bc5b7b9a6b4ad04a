/** The spectral method's CPU solver. */
import type { SpectralGrid } from '../../physics/spectral/grid.ts';
import { sameModeGrid } from '../../physics/spectral/mode-grid.ts';
import type { SpectralRules } from '../../physics/spectral/model.ts';
import { KeyframeBuilder } from '../../physics/spectral/picture.ts';
import { SimdStepper } from '../../physics/spectral/simd-stepper.ts';
import type { SpectralState } from '../../physics/spectral/state.ts';
import { serveSolver } from '../serve-solver.ts';

let rules: SpectralRules | undefined;
let stepper: SimdStepper;
let keyframeBuilder: KeyframeBuilder;

serveSolver<SpectralGrid, SpectralRules, SpectralState>({
  load(grid, next, state) {
    // A new stepper compiles its WebAssembly, so one is kept for as long as its mode grid is.
    if (rules && sameModeGrid(rules.modeGrid, next.modeGrid)) {
      stepper.setRules(next);
      stepper.state = state;
    } else {
      stepper = new SimdStepper(next, state);
      keyframeBuilder = new KeyframeBuilder(next.modeGrid, grid);
    }
    rules = next;
  },
  setRules: (next) => stepper.setRules((rules = next)),
  step: (schedule, first, last) => stepper.run(schedule, first, last),
  writeSurface: (surface) => keyframeBuilder.write(stepper.state, rules!, surface),
  read: () => stepper.state,
  memory: () => ({
    stepping: stepper.bytes + keyframeBuilder.bytes,
    reading: stepper.state.modes.byteLength,
  }),
});
