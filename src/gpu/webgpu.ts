import { namesSoftware } from './choose.ts';

/** A device and the canvas that it draws on. */
export class WebGpu {
  readonly device: GPUDevice;
  readonly software: boolean;
  readonly canvas = document.createElement('canvas');
  readonly format = navigator.gpu.getPreferredCanvasFormat();
  readonly lost: Promise<void>;
  /** Submits that the GPU has not finished. */
  pending = 0;

  private readonly context: GPUCanvasContext;
  private readonly commands: GPUCommandBuffer[] = [];
  private lastSubmit: Promise<void> = Promise.resolve();
  private spareReadBuffers: GPUBuffer[] = [];
  private disposed = false;

  /** Asks for compatibility mode and its default limits, which the most devices can meet. */
  static async open(allowSoftware: boolean): Promise<WebGpu> {
    if (!('gpu' in navigator)) throw new Error('This browser has no WebGPU');
    const adapter = await navigator.gpu.requestAdapter({ featureLevel: 'compatibility' });
    if (!adapter) throw new Error('WebGPU has no adapter');
    const { isFallbackAdapter, vendor, architecture, description } = adapter.info;
    const software = isFallbackAdapter || namesSoftware(`${vendor} ${architecture} ${description}`);
    if (software && !allowSoftware) throw new Error('WebGPU has only a software adapter');
    return new WebGpu(await adapter.requestDevice(), software);
  }

  private constructor(device: GPUDevice, software: boolean) {
    this.device = device;
    this.software = software;
    const context = this.canvas.getContext('webgpu');
    if (!context) throw new Error('The canvas has no WebGPU context');
    context.configure({ device, format: this.format, alphaMode: 'opaque' });
    this.context = context;
    // The reason is no guide: a crash can report "destroyed" too.
    this.lost = new Promise((resolve) => void device.lost.then(() => this.disposed || resolve()));
  }

  /** A buffer of `content` bytes, or one that holds `content`. */
  buffer(
    label: string,
    usage: GPUBufferUsageFlags,
    content: number | Float32Array<ArrayBuffer>,
  ): GPUBuffer {
    const size = typeof content === 'number' ? content : content.byteLength;
    const buffer = this.device.createBuffer({
      label,
      size,
      usage: usage | GPUBufferUsage.COPY_DST,
    });
    if (typeof content !== 'number') this.device.queue.writeBuffer(buffer, 0, content);
    return buffer;
  }

  computePipeline(
    label: string,
    code: string,
    layout: GPUPipelineLayout | 'auto' = 'auto',
  ): Promise<GPUComputePipeline> {
    const module = this.device.createShaderModule({ label, code });
    return this.device.createComputePipelineAsync({ label, layout, compute: { module } });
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

  /** This frame's texture of the canvas, made `size` pixels square. */
  target(size: number): GPUTextureView {
    if (this.canvas.width !== size || this.canvas.height !== size) {
      this.canvas.width = this.canvas.height = size;
    }
    return this.context.getCurrentTexture().createView();
  }

  submit(encoder: GPUCommandEncoder): void {
    this.commands[0] = encoder.finish();
    this.device.queue.submit(this.commands);
    this.pending++;
    this.lastSubmit = this.device.queue.onSubmittedWorkDone().then(this.finished, this.finished);
  }

  private readonly finished = (): void => {
    this.pending--;
  };

  idle(): Promise<void> {
    return this.lastSubmit;
  }

  /** Hands `use` the floats that `source` holds after the work submitted so far. */
  async read<Result>(source: GPUBuffer, use: (floats: Float32Array) => Result): Promise<Result> {
    let copy = this.spareReadBuffers.pop();
    if (copy?.size !== source.size) {
      copy?.destroy();
      copy = this.buffer('read-back', GPUBufferUsage.MAP_READ, source.size);
    }
    const encoder = this.device.createCommandEncoder({ label: 'read-back' });
    encoder.copyBufferToBuffer(source, 0, copy, 0, source.size);
    this.device.queue.submit([encoder.finish()]);
    await copy.mapAsync(GPUMapMode.READ);
    const result = use(new Float32Array(copy.getMappedRange()));
    copy.unmap();
    this.spareReadBuffers.push(copy);
    return result;
  }

  dispose(): void {
    this.disposed = true;
    this.context.unconfigure();
    this.device.destroy();
  }
}
