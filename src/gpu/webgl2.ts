import { MAX_SPARE_BYTES } from '../core/solver.ts';
import { releaseContext, type WebGl2Context } from './adapters.ts';
import { fitCanvas } from './canvas.ts';

/** A texture that passes can draw into. Read whole floats with `texelFetch`: iOS cannot filter them. */
export interface Target {
  readonly texture: WebGLTexture;
  readonly framebuffer: WebGLFramebuffer;
  readonly width: number;
  readonly height: number;
  readonly bytes: number;
}

/** The names that a fragment shader gives to texture units 0, 1, … and to block bindings 0, 1, … */
export interface Bindings {
  readonly samplers: readonly string[];
  readonly blocks: readonly string[];
}

/** One triangle that covers the target. */
const VERTEX_SHADER = `#version 300 es
void main() {
  gl_Position = vec4(gl_VertexID == 1 ? 3.0 : -1.0, gl_VertexID == 2 ? 3.0 : -1.0, 0.0, 1.0);
}`;

/** Texels in a row of a table. */
const TABLE_WIDTH = 512;
/** The ms between polls of a fence. */
const FENCE_POLL = 2;
/** The most times that a read waits for the queue to empty, which it may never do during a long run. */
const MAX_DRAINS = 12;

/** A context, used for passes that each draw over one whole target. */
export class WebGl2 {
  readonly backend = 'webgl2';
  readonly gl: WebGL2RenderingContext;
  readonly adapter: string;
  readonly software: boolean;
  readonly canvas: HTMLCanvasElement;
  readonly lost: Promise<void>;

  /** One for each run that the GPU may not have finished, oldest first. */
  private readonly fences: WebGLSync[] = [];
  private readonly spareReadBuffers: WebGLBuffer[] = [];
  private readonly drawable = new Set<GLenum>();
  /** Reads that are ready, and wait only for later work. */
  private reads = 0;
  private disposed = false;

  constructor({ canvas, gl, name, software }: WebGl2Context) {
    this.canvas = canvas;
    this.gl = gl;
    this.adapter = name;
    this.software = software;
    this.lost = new Promise((resolve) =>
      canvas.addEventListener('webglcontextlost', () => this.disposed || resolve()),
    );
  }

  get stopped(): boolean {
    return this.gl.isContextLost();
  }

  program(
    fragmentShader: string,
    { samplers, blocks }: Bindings,
    vertexShader: string = VERTEX_SHADER,
  ): WebGLProgram {
    const { gl } = this;
    const program = gl.createProgram();
    let log = '';
    for (const type of [gl.VERTEX_SHADER, gl.FRAGMENT_SHADER]) {
      const shader = gl.createShader(type)!;
      gl.shaderSource(shader, type === gl.VERTEX_SHADER ? vertexShader : fragmentShader);
      gl.compileShader(shader);
      gl.attachShader(program, shader);
      log += gl.getShaderInfoLog(shader);
    }
    gl.linkProgram(program);
    if (!gl.getProgramParameter(program, gl.LINK_STATUS)) {
      throw new Error(`A shader did not build: ${log}${gl.getProgramInfoLog(program)}`);
    }
    gl.useProgram(program);
    samplers.forEach((name, unit) => gl.uniform1i(gl.getUniformLocation(program, name), unit));
    blocks.forEach((name, binding) => {
      const index = gl.getUniformBlockIndex(program, name);
      if (index !== gl.INVALID_INDEX) gl.uniformBlockBinding(program, index, binding);
    });
    return program;
  }

  /** Makes a texture, and leaves it bound. */
  texture(format: GLenum, width: number, height: number, filter: GLenum, levels = 1): WebGLTexture {
    const { gl } = this;
    const texture = gl.createTexture();
    gl.bindTexture(gl.TEXTURE_2D, texture);
    gl.texStorage2D(gl.TEXTURE_2D, levels, format, width, height);
    const minFilter = levels > 1 ? gl.LINEAR_MIPMAP_LINEAR : filter;
    gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, minFilter);
    gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MAG_FILTER, filter);
    gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_WRAP_S, gl.CLAMP_TO_EDGE);
    gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_WRAP_T, gl.CLAMP_TO_EDGE);
    return texture;
  }

  /** Makes a target of 32-bit floats, which are zero unless `content` is given. */
  target(channels: 1 | 2 | 4, width: number, height: number, content?: Float32Array): Target {
    const { gl } = this;
    const format = { 1: gl.R32F, 2: gl.RG32F, 4: gl.RGBA32F }[channels];
    const target = this.attach(format, 4 * channels, width, height);
    if (content) this.write(target, channels, content);
    return target;
  }

  /** Replaces all of a target's texels. It leaves its texture bound. */
  write({ texture, width, height }: Target, channels: 1 | 2 | 4, content: Float32Array): void {
    const { gl } = this;
    const layout = { 1: gl.RED, 2: gl.RG, 4: gl.RGBA }[channels];
    gl.bindTexture(gl.TEXTURE_2D, texture);
    gl.texSubImage2D(gl.TEXTURE_2D, 0, 0, 0, width, height, layout, gl.FLOAT, content);
  }

  /** A list of vec4s, in rows as wide as its texture. */
  table(floats: Float32Array): Target {
    const rows = Math.max(1, Math.ceil(floats.length / (4 * TABLE_WIDTH)));
    const padded = new Float32Array(4 * TABLE_WIDTH * rows);
    padded.set(floats);
    return this.target(4, TABLE_WIDTH, rows, padded);
  }

  /** Makes a target of half floats, which every device can filter and blend. */
  halfFloatTarget(channels: 1 | 4, width: number, height: number): Target {
    const { gl } = this;
    return this.attach(channels === 1 ? gl.R16F : gl.RGBA16F, 2 * channels, width, height);
  }

  /** Makes a target, which is filtered if it holds half floats. It leaves the texture bound. */
  private attach(format: GLenum, texelBytes: number, width: number, height: number): Target {
    const { gl } = this;
    const filter = format === gl.R16F || format === gl.RGBA16F ? gl.LINEAR : gl.NEAREST;
    const texture = this.texture(format, width, height, filter);
    const framebuffer = gl.createFramebuffer();
    gl.bindFramebuffer(gl.FRAMEBUFFER, framebuffer);
    gl.framebufferTexture2D(gl.FRAMEBUFFER, gl.COLOR_ATTACHMENT0, gl.TEXTURE_2D, texture, 0);
    // Asking blocks the page until the GPU has caught up, so each format is asked about only once.
    const complete =
      this.drawable.has(format) ||
      gl.checkFramebufferStatus(gl.FRAMEBUFFER) === gl.FRAMEBUFFER_COMPLETE;
    if (!complete && !this.stopped) throw new Error('WebGL2 cannot draw into a float texture');
    this.drawable.add(format);
    return { texture, framebuffer, width, height, bytes: texelBytes * width * height };
  }

  deleteTarget({ texture, framebuffer }: Target): void {
    this.gl.deleteFramebuffer(framebuffer);
    this.gl.deleteTexture(texture);
  }

  uniformBuffer(binding: number, bytes: number): WebGLBuffer {
    const { gl } = this;
    const buffer = gl.createBuffer();
    gl.bindBufferBase(gl.UNIFORM_BUFFER, binding, buffer);
    gl.bufferData(gl.UNIFORM_BUFFER, bytes, gl.DYNAMIC_DRAW);
    return buffer;
  }

  writeUniforms(buffer: WebGLBuffer, floats: Float32Array, count: number = floats.length): void {
    this.gl.bindBuffer(this.gl.UNIFORM_BUFFER, buffer);
    this.gl.bufferSubData(this.gl.UNIFORM_BUFFER, 0, floats, 0, count);
  }

  bindTexture(unit: number, texture: WebGLTexture): void {
    this.gl.activeTexture(this.gl.TEXTURE0 + unit);
    this.gl.bindTexture(this.gl.TEXTURE_2D, texture);
  }

  /** Runs `program` for every texel of `target`, with `input` on texture unit 0. */
  pass(program: WebGLProgram, input: Target, target: Target): void {
    this.gl.bindFramebuffer(this.gl.FRAMEBUFFER, target.framebuffer);
    this.drawOverTarget(program, input, target.width, target.height);
  }

  /** Like `pass`, onto the canvas, made `width` by `height` pixels. */
  present(program: WebGLProgram, input: Target, width: number, height: number = width): void {
    fitCanvas(this.canvas, width, height);
    this.gl.bindFramebuffer(this.gl.FRAMEBUFFER, null);
    this.drawOverTarget(program, input, width, height);
  }

  private drawOverTarget(
    program: WebGLProgram,
    input: Target,
    width: number,
    height: number,
  ): void {
    this.gl.useProgram(program);
    this.bindTexture(0, input.texture);
    this.gl.viewport(0, 0, width, height);
    this.gl.drawArrays(this.gl.TRIANGLES, 0, 3);
  }

  /** Ends a batch, and sends it to the GPU. */
  submit(): void {
    const fence = this.gl.fenceSync(this.gl.SYNC_GPU_COMMANDS_COMPLETE, 0);
    if (fence) this.fences.push(fence);
    this.gl.flush();
  }

  /** A read that is ready counts as a full queue: fetching its result blocks the page until all later work is done. */
  get pending(): number {
    this.dropPassedFences();
    return this.reads > 0 ? Infinity : this.fences.length;
  }

  private dropPassedFences(): void {
    const { gl, fences } = this;
    // A lost context returns null, which counts as finished.
    while (fences.length > 0 && gl.getSyncParameter(fences[0], gl.SYNC_STATUS) !== gl.UNSIGNALED) {
      gl.deleteSync(fences.shift()!);
    }
  }

  async idle(): Promise<void> {
    const last = this.fences.at(-1);
    while (last && this.fences.includes(last)) {
      await new Promise((resolve) => setTimeout(resolve, FENCE_POLL));
      this.dropPassedFences();
    }
  }

  /** Reads a target as four floats a texel, after the work submitted so far. */
  async read({ framebuffer, width, height }: Target): Promise<Float32Array<ArrayBuffer>> {
    const { gl } = this;
    const floats = new Float32Array(4 * width * height);
    const copy = this.spareReadBuffers.pop() ?? gl.createBuffer();
    gl.bindFramebuffer(gl.FRAMEBUFFER, framebuffer);
    gl.bindBuffer(gl.PIXEL_PACK_BUFFER, copy);
    gl.bufferData(gl.PIXEL_PACK_BUFFER, floats.byteLength, gl.STREAM_READ);
    gl.readPixels(0, 0, width, height, gl.RGBA, gl.FLOAT, 0);
    this.submit();
    await this.idle();
    this.reads++;
    for (let i = 0; i < MAX_DRAINS && this.fences.length > 0; i++) await this.idle();
    this.reads--;
    gl.bindBuffer(gl.PIXEL_PACK_BUFFER, copy);
    gl.getBufferSubData(gl.PIXEL_PACK_BUFFER, 0, floats);
    if (this.stopped) throw new Error('The WebGL2 context was lost');
    if (floats.byteLength > MAX_SPARE_BYTES) gl.deleteBuffer(copy);
    else this.spareReadBuffers.push(copy);
    return floats;
  }

  dispose(): void {
    this.disposed = true;
    releaseContext(this.gl);
  }
}
