import { MAX_SPARE_BYTES } from '../core/solver.ts';
import type { Cells } from '../physics/liquid/fingers.ts';
import type { WebGpuAdapter } from './adapters.ts';
import { fitCanvas } from './canvas.ts';

/** The most ms that a browser is expected to take to report finished work. */
const MAX_LAG = 120;
/** Cells along each side of a workgroup, in a shader that has a thread for each cell. */
const WORKGROUP_SIDE = 8;

/** A device and the canvas that it draws on. */
export class WebGpu {
  readonly backend = 'webgpu';
  readonly canvas = document.createElement('canvas');
  readonly format = navigator.gpu.getPreferredCanvasFormat();
  readonly lost: Promise<void>;
  stopped = false;
  /** While it is set the queue counts as full, so that frames keep out of a timing. */
  reserved = false;

  private readonly context: GPUCanvasContext;
  private readonly commands: GPUCommandBuffer[] = [];
  /** ms: when each unfinished submit was made, oldest first. */
  private readonly submitTimes: number[] = [];
  private lastSubmit: Promise<void> = Promise.resolve();
  private spareReadBuffers: GPUBuffer[] = [];
  private disposed = false;

  /**
   * Only a workgroup's size goes beyond the default limits of compatibility mode, so a kernel that
   * needs more than those must check the device's.
   */
  static async open({ adapter, name, software }: WebGpuAdapter): Promise<WebGpu> {
    const { maxComputeInvocationsPerWorkgroup, maxComputeWorkgroupStorageSize } = adapter.limits;
    const device = await adapter.requestDevice({
      requiredLimits: { maxComputeInvocationsPerWorkgroup, maxComputeWorkgroupStorageSize },
    });
    await device.queue.onSubmittedWorkDone();
    const asked = performance.now();
    await device.queue.onSubmittedWorkDone();
    return new WebGpu(device, name, software, Math.min(MAX_LAG, performance.now() - asked));
  }

  private constructor(
    readonly device: GPUDevice,
    readonly adapter: string,
    readonly software: boolean,
    /** The ms that even an empty queue takes to report back. Firefox polls only ten times a second. */
    private readonly lag: number,
  ) {
    const context = this.canvas.getContext('webgpu');
    if (!context) throw new Error('The canvas has no WebGPU context');
    context.configure({ device, format: this.format, alphaMode: 'opaque' });
    this.context = context;
    // The reason is ignored, since a crash can report "destroyed" too.
    this.lost = new Promise((resolve) => {
      void device.lost.then(() => {
        this.stopped = true;
        if (!this.disposed) resolve();
      });
    });
    // After an error, such as running out of memory, the passes would silently do nothing.
    device.addEventListener('uncapturederror', () => this.stop());
  }

  /** Submits that are unfinished for longer than the browser's own lag explains. */
  get pending(): number {
    if (this.reserved) return Infinity;
    const overdue = performance.now() - this.lag;
    let count = 0;
    while (count < this.submitTimes.length && this.submitTimes[count] <= overdue) count++;
    return count;
  }

  /** A buffer of `content` bytes, or one that holds `content`. */
  buffer(
    label: string,
    usage: GPUBufferUsageFlags,
    content: number | ArrayBufferView<ArrayBuffer>,
  ): GPUBuffer {
    usage |= GPUBufferUsage.COPY_DST;
    if (typeof content === 'number')
      return this.device.createBuffer({ label, size: content, usage });
    const size = content.byteLength;
    // A large `writeBuffer` would block the page until a busy GPU made room for it.
    const buffer = this.device.createBuffer({ label, size, usage, mappedAtCreation: true });
    new Uint8Array(buffer.getMappedRange()).set(
      new Uint8Array(content.buffer, content.byteOffset, size),
    );
    buffer.unmap();
    return buffer;
  }

  /** A layout of one group of buffers, at bindings 0, 1, 2 and so on. A dynamic offset needs an explicit layout. */
  computeLayout(label: string, buffers: readonly GPUBufferBindingLayout[]): GPUPipelineLayout {
    const visibility = GPUShaderStage.COMPUTE;
    const entries = buffers.map((buffer, binding) => ({ binding, buffer, visibility }));
    const group = this.device.createBindGroupLayout({ label, entries });
    return this.device.createPipelineLayout({ label, bindGroupLayouts: [group] });
  }

  computePipeline(
    label: string,
    code: string,
    layout: GPUPipelineLayout | 'auto' = 'auto',
    entryPoint: string = 'main',
  ): Promise<GPUComputePipeline> {
    const module = this.device.createShaderModule({ label, code });
    const compute = { module, entryPoint };
    return this.device.createComputePipelineAsync({ label, layout, compute });
  }

  /** For strips of triangles, from a module with one vertex and one fragment shader. */
  renderPipeline(
    label: string,
    code: string,
    target: GPUColorTargetState,
  ): Promise<GPURenderPipeline> {
    const module = this.device.createShaderModule({ label, code });
    return this.device.createRenderPipelineAsync({
      label,
      layout: 'auto',
      primitive: { topology: 'triangle-strip' },
      vertex: { module },
      fragment: { module, targets: [target] },
    });
  }

  /** Binds `resources` to bindings 0, 1, 2 and so on. */
  bindGroup(
    pipeline: GPUComputePipeline | GPURenderPipeline,
    resources: readonly GPUBindingResource[],
  ): GPUBindGroup {
    return this.device.createBindGroup({
      label: pipeline.label,
      layout: pipeline.getBindGroupLayout(0),
      entries: resources.map((resource, binding) => ({
        binding,
        resource: resource instanceof GPUBuffer ? { buffer: resource } : resource,
      })),
    });
  }

  /** Runs a pipeline with a thread for each cell. */
  dispatchPerCell(
    pass: GPUComputePassEncoder,
    pipeline: GPUComputePipeline,
    { columns, rows }: Cells,
  ): void {
    pass.setPipeline(pipeline);
    pass.dispatchWorkgroups(Math.ceil(columns / WORKGROUP_SIDE), Math.ceil(rows / WORKGROUP_SIDE));
  }

  /** This frame's texture of the canvas, made `width` by `height` pixels. */
  target(width: number, height: number = width): GPUTextureView {
    fitCanvas(this.canvas, width, height);
    return this.context.getCurrentTexture().createView();
  }

  submit(encoder: GPUCommandEncoder): void {
    this.commands[0] = encoder.finish();
    this.device.queue.submit(this.commands);
    this.submitTimes.push(performance.now());
    this.lastSubmit = this.device.queue.onSubmittedWorkDone().then(this.finished, this.finished);
  }

  private readonly finished = (): void => {
    this.submitTimes.shift();
  };

  idle(): Promise<void> {
    return this.lastSubmit;
  }

  /** Hands `use` the floats that the sources hold, end to end, after the work submitted so far. */
  async read<Result>(
    sources: readonly GPUBuffer[],
    use: (floats: Float32Array) => Result,
  ): Promise<Result> {
    const bytes = sources.reduce((sum, { size }) => sum + size, 0);
    let copy = this.spareReadBuffers.pop();
    if (copy?.size !== bytes) {
      copy?.destroy();
      copy = this.buffer('read-back', GPUBufferUsage.MAP_READ, bytes);
    }
    const encoder = this.device.createCommandEncoder({ label: 'read-back' });
    let at = 0;
    for (const source of sources) {
      encoder.copyBufferToBuffer(source, 0, copy, at, source.size);
      at += source.size;
    }
    this.device.queue.submit([encoder.finish()]);
    await copy.mapAsync(GPUMapMode.READ).catch((error: unknown) => {
      // A failed mapping can be the first sign that the device is lost.
      this.stop();
      throw error;
    });
    const result = use(new Float32Array(copy.getMappedRange()));
    copy.unmap();
    if (bytes > MAX_SPARE_BYTES) copy.destroy();
    else this.spareReadBuffers.push(copy);
    return result;
  }

  dispose(): void {
    this.disposed = true;
    this.context.unconfigure();
    this.stop();
  }

  private stop(): void {
    this.stopped = true;
    this.device.destroy();
  }
}
