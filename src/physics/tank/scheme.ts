/**
 * The step of `surface/rules.ts` for a ripple tank: linear, with no shaking, and fitted at the sources'
 * frequency. `faraday/linear-model.ts` defines the stiffness T(u) and the eigenvalue x.
 *
 * Let θ = ω dt, r be the diffusion, and D and μ a cell's drag and gain. A straight wave solves the step exactly if
 *
 *   μ(T + ½ω̃²rx) = ω̃²(1 + ½D)          with ω̃ = (2/dt) sin ½θ
 *   (D + μrx) sin θ = μα dt² dT/dk       with α its attenuation
 *
 * The first gives it the true wavelength at any depth, and the second the true loss with distance.
 */
import { fitLinearModel, stiffnessAt, type LinearModel } from '../faraday/linear-model.ts';
import { FINGER_HEAD, FINGER_RADIUS } from '../liquid/fingers.ts';
import type { Layer } from '../liquid/layer.ts';
import type { TravellingWave } from '../liquid/travelling-wave.ts';
import type { Stepping } from '../numerics/stepping.ts';
import { planeWaveEigenvalue, TOTAL_WEIGHT } from '../surface/grid.ts';
import type { Coefficients } from '../surface/rules.ts';

/** No eigenvalue of −L exceeds this, even in a channel between two barriers that is one cell wide. */
const LARGEST_EIGENVALUE = 2 * TOTAL_WEIGHT;
/** With this much diffusion, the step is stable while it advances the fastest wave by less than 1.71 rad. */
const LARGEST_DIFFUSION = 0.08;
const MAX_PHASE_STEP = 1.6;
const MIN_STEPS = 24;

/** What the step needs for one depth of liquid. The gain is (1 + ½ × drag) ÷ `mass`. */
export interface Floor {
  /** (T + ½ω̃²rx) ÷ ω̃² */
  readonly mass: number;
  readonly drag: number;
}

export class TankScheme {
  readonly stepping: Stepping;
  /** θ, rad. */
  readonly phaseStep: number;

  private readonly model: LinearModel;
  private readonly diffusion: number;

  /** `wave` is that of the open liquid, and cells are `spacing` mm apart. */
  constructor(
    layer: Layer,
    readonly frequency: number,
    readonly wave: TravellingWave,
    private readonly spacing: number,
  ) {
    const model = fitLinearModel(layer, 2 * Math.PI * frequency, wave.wavenumber, spacing);
    const fastest = Math.sqrt(stiffnessAt(model, LARGEST_EIGENVALUE / model.criticalEigenvalue));
    const stepsPerCycle = Math.max(MIN_STEPS, Math.ceil(fastest / (MAX_PHASE_STEP * frequency)));
    this.model = model;
    this.stepping = { stepsPerCycle, timeStep: 1 / (frequency * stepsPerCycle) };
    this.phaseStep = (2 * Math.PI) / stepsPerCycle;
    const wanted = (model.diffusingShare * this.lossOf(wave)) / model.criticalEigenvalue;
    this.diffusion = Math.min(LARGEST_DIFFUSION, wanted);
  }

  /** mm/s²: the acceleration that a finger of standard strength gives to a wave of the sources' wavelength. */
  get fingerForce(): number {
    return this.model.forcing * FINGER_HEAD;
  }

  get coefficients(): Coefficients {
    const { model, spacing } = this;
    const dt = this.stepping.timeStep;
    const xc = model.criticalEigenvalue;
    return {
      timeStep: dt,
      constantStiffness: dt * model.constant,
      linearStiffness: (dt * model.linear) / xc,
      drive: 0,
      quadraticStiffness: (dt * model.quadratic) / xc ** 2,
      pressure: (dt * this.fingerForce) / xc,
      fingerFalloff: (spacing / FINGER_RADIUS) ** 2,
      slopeScale: 0,
      diffusion: this.diffusion,
      slopeDiffusion: 0,
      largestDiffusion: LARGEST_DIFFUSION,
      retained: 1,
      slopeDrag: 0,
      breakingGain: 0,
      breakingStart: 0,
      noise: 0,
    };
  }

  /** For the depth at which the sources' waves are `wave`. */
  floorOf(wave: TravellingWave): Floor {
    const { wavenumber } = wave;
    const diffusing = this.diffusion * planeWaveEigenvalue(wavenumber * this.spacing);
    const steppedOmega = (2 * Math.sin(this.phaseStep / 2)) / this.stepping.timeStep;
    const mass = this.stiffness(wavenumber) / steppedOmega ** 2 + diffusing / 2;
    const perGain = Math.max(0, this.lossOf(wave) - diffusing) / mass;
    // Where a wave dies within a step, the drag stops growing.
    return { mass, drag: perGain / Math.max(0.5, 1 - perGain / 2) };
  }

  /** dT/dk, mm/s². */
  stiffnessSlope(wavenumber: number): number {
    const change = this.stiffness(1.001 * wavenumber) - this.stiffness(0.999 * wavenumber);
    return change / (0.002 * wavenumber);
  }

  private stiffness(wavenumber: number): number {
    const eigenvalue = planeWaveEigenvalue(wavenumber * this.spacing);
    return stiffnessAt(this.model, eigenvalue / this.model.criticalEigenvalue);
  }

  /** D/μ + rx */
  private lossOf({ wavenumber, attenuation }: TravellingWave): number {
    const loss = attenuation * this.stepping.timeStep ** 2 * this.stiffnessSlope(wavenumber);
    return loss / Math.sin(this.phaseStep);
  }
}
