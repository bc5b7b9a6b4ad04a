import advance from '../../../shaders/spectral/advance.wgsl';
import derive from '../../../shaders/spectral/derive.wgsl';
import firstProducts from '../../../shaders/spectral/first-products.wgsl';
import guard from '../../../shaders/spectral/guard.wgsl';
import keyColumns from '../../../shaders/spectral/key-columns.wgsl';
import keyRows from '../../../shaders/spectral/key-rows.wgsl';
import lift from '../../../shaders/spectral/lift.wgsl';
import secondProducts from '../../../shaders/spectral/second-products.wgsl';
import type { SharedFields } from '../../gpu/surface-layout.ts';
import type { WebGpu } from '../../gpu/webgpu.ts';
import {
  MAX_STEPS,
  STEP_BYTES,
  STEP_RECORD,
  type Schedule,
} from '../../physics/liquid/schedule.ts';
import { turnsOf } from '../../physics/numerics/fft.ts';
import type { SpectralGrid } from '../../physics/spectral/grid.ts';
import { SIZES, type ModeGrid } from '../../physics/spectral/mode-grid.ts';
import { RULE_NAMES, type SpectralRules } from '../../physics/spectral/model.ts';
import type { SpectralState } from '../../physics/spectral/state.ts';
import type { SolverMemory, WebGpuSolver } from '../liquid.ts';

/** Each pass's shader, and the lines that one of its workgroups transforms at once. */
const PASSES = {
  derive: [derive, 1],
  firstProducts: [firstProducts, 1],
  lift: [lift, 1],
  secondProducts: [secondProducts, 4],
  advance: [advance, 7],
  guard: [guard, 0],
  keyColumns: [keyColumns, 1],
  keyRows: [keyRows, 1],
} as const;
/**
 * The number of two-dimensional work arrays in the `sheets` buffer of `bindings.wgsl`, and how many of
 * them the `derive` pass fills.
 */
const [SHEETS, DERIVED] = [10, 7];
const RULES_BYTES = 64;

interface Dispatch {
  readonly pipeline: GPUComputePipeline;
  readonly across: number;
  readonly fields: number;
}

export function packRules(
  rules: SpectralRules,
  { columns, offset }: SpectralGrid,
): Float32Array<ArrayBuffer> {
  return Float32Array.of(
    ...RULE_NAMES.map((name) => rules[name]),
    rules.modeGrid.reach,
    columns,
    offset,
  );
}

/** The modes in GPU memory, and the passes that step them. */
class WebGpuSpectralSolver implements WebGpuSolver<SpectralGrid, SpectralRules, SpectralState> {
  private readonly layout: GPUPipelineLayout;
  private readonly fixed: Record<'schedule' | 'rules' | 'turns', GPUBuffer>;
  private readonly pipelines = new Map<string, GPUComputePipeline>();
  private readonly offset = new Uint32Array(1);
  private buffers!: Record<'table' | 'records' | 'sheets' | 'tally' | 'surface', GPUBuffer>;
  private group!: GPUBindGroup;
  private dispatches!: Record<'step' | 'keyframe', Dispatch[]>;
  private modeGrid!: ModeGrid;

  constructor(private readonly gpu: WebGpu) {
    const { UNIFORM, STORAGE } = GPUBufferUsage;
    this.layout = gpu.computeLayout('spectral', [
      { type: 'uniform', hasDynamicOffset: true },
      { type: 'uniform' },
      { type: 'read-only-storage' },
      { type: 'read-only-storage' },
      ...Array.from({ length: 4 }, () => ({ type: 'storage' }) as const),
    ]);
    this.fixed = {
      schedule: gpu.buffer('spectral schedule', UNIFORM, MAX_STEPS * STEP_BYTES),
      rules: gpu.buffer('spectral rules', UNIFORM, RULES_BYTES),
      turns: gpu.buffer('spectral turns', STORAGE, Float32Array.from(turnsOf(SIZES[2]))),
    };
  }

  get fields(): SharedFields<GPUBuffer> {
    return { surface: this.buffers.surface };
  }

  memory(): SolverMemory {
    const all = Object.values({ ...this.fixed, ...this.buffers });
    const stepping = all.reduce((sum, { size }) => sum + size, 0);
    return { stepping, reading: this.buffers.records.size };
  }

  load(grid: SpectralGrid, rules: SpectralRules, { modes, guarded }: SpectralState): void {
    const { gpu, fixed } = this;
    const { STORAGE, COPY_SRC } = GPUBufferUsage;
    const { size, reach } = (this.modeGrid = rules.modeGrid);
    const columns = reach + 1;
    const tally = new Float32Array(2 + columns).fill(guarded, 0, 1);
    for (const buffer of Object.values(this.buffers ?? {})) buffer.destroy();
    this.buffers = {
      table: gpu.buffer('spectral table', STORAGE, 4 * rules.table.length),
      records: gpu.buffer('spectral records', STORAGE | COPY_SRC, Float32Array.from(modes)),
      sheets: gpu.buffer('spectral sheets', STORAGE, 8 * SHEETS * size * columns),
      tally: gpu.buffer('spectral tally', STORAGE | COPY_SRC, tally),
      surface: gpu.buffer('spectral surface', STORAGE, 8 * grid.columns * grid.rows),
    };
    this.dispatches = {
      step: [
        this.dispatch('derive', size, columns, DERIVED),
        this.dispatch('firstProducts', size, size),
        this.dispatch('lift', size, columns),
        this.dispatch('secondProducts', size, size),
        this.dispatch('advance', size, columns),
        this.dispatch('guard', size, columns),
      ],
      keyframe: [
        this.dispatch('keyColumns', grid.size, columns, 2),
        this.dispatch('keyRows', grid.size, grid.rows),
      ],
    };
    this.group = gpu.bindGroup(this.dispatches.step[0].pipeline, [
      { buffer: fixed.schedule, size: STEP_BYTES },
      fixed.rules,
      fixed.turns,
      ...Object.values(this.buffers),
    ]);
    this.setRules(rules, grid);
  }

  setRules(rules: SpectralRules, grid: SpectralGrid): void {
    const { queue } = this.gpu.device;
    queue.writeBuffer(this.fixed.rules, 0, packRules(rules, grid));
    queue.writeBuffer(this.buffers.table, 0, Float32Array.from(rules.table));
  }

  setSchedule({ integers, count }: Schedule): void {
    const { queue } = this.gpu.device;
    queue.writeBuffer(this.fixed.schedule, 0, integers, 0, count * STEP_RECORD.length);
  }

  step(pass: GPUComputePassEncoder, first: number, last: number): void {
    for (let step = first; step < last; step++) this.encodeAll(pass, this.dispatches.step, step);
  }

  writeSurface(pass: GPUComputePassEncoder): void {
    this.encodeAll(pass, this.dispatches.keyframe, 0);
  }

  read(): Promise<SpectralState> {
    const { modeGrid } = this;
    const { records, tally } = this.buffers;
    const length = records.size / 4;
    return this.gpu.read([records, tally], (floats) => ({
      modeGrid,
      modes: Float64Array.from(floats.subarray(0, length)),
      guarded: floats[length],
    }));
  }

  private encodeAll(pass: GPUComputePassEncoder, dispatches: Dispatch[], step: number): void {
    this.offset[0] = step * STEP_BYTES;
    pass.setBindGroup(0, this.group, this.offset, 0, 1);
    for (const { pipeline, across, fields } of dispatches) {
      pass.setPipeline(pipeline);
      pass.dispatchWorkgroups(across, fields);
    }
  }

  /** Each size is compiled on first use. Only the GPU's queue waits for that, not the page. */
  private dispatch(name: keyof typeof PASSES, size: number, across: number, fields = 1): Dispatch {
    const { device } = this.gpu;
    const { pipelines, layout } = this;
    const label = `spectral ${name} ${size}`;
    const [shader, lines] = PASSES[name];
    if (!pipelines.has(label)) {
      const code = `const SIZE = ${size}; const LINES = ${lines};\n${shader}`;
      const compute = { module: device.createShaderModule({ label, code }) };
      pipelines.set(label, device.createComputePipeline({ label, layout, compute }));
    }
    return { pipeline: pipelines.get(label)!, across, fields };
  }
}

export function create(gpu: WebGpu): WebGpuSpectralSolver {
  return new WebGpuSpectralSolver(gpu);
}
