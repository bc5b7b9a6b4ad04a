/** Finds out whether a GPU back end can run here, before any of its code is downloaded. */

/** What a device calls its hardware, and whether that is only the processor. */
interface Hardware {
  readonly name: string;
  readonly software: boolean;
}

export type WebGpuAdapter = Hardware & { readonly adapter: GPUAdapter };
export type WebGl2Context = Hardware & {
  readonly canvas: HTMLCanvasElement;
  readonly gl: WebGL2RenderingContext;
};

const SOFTWARE_NAMES = /swiftshader|llvmpipe|lavapipe|softpipe|software|basic render/i;

/** Asks for compatibility mode, which the most devices can meet. */
export async function requestAdapter(allowSoftware: boolean): Promise<WebGpuAdapter> {
  if (!('gpu' in navigator)) throw new Error('This browser has no WebGPU');
  const adapter = await navigator.gpu.requestAdapter({ featureLevel: 'compatibility' });
  if (!adapter) throw new Error('WebGPU has no adapter');
  const { isFallbackAdapter, vendor, architecture, description } = adapter.info;
  const name = `${vendor} ${architecture} ${description}`.trim();
  const software = isFallbackAdapter || SOFTWARE_NAMES.test(name);
  if (software && !allowSoftware) throw new Error('WebGPU has only a software adapter');
  return { adapter, name, software };
}

/** A canvas that `keepsPicture` can be copied at any time, at some cost to every frame. */
export function requestContext(allowSoftware: boolean, keepsPicture: boolean): WebGl2Context {
  const canvas = document.createElement('canvas');
  const gl = canvas.getContext('webgl2', {
    alpha: false,
    antialias: false,
    depth: false,
    preserveDrawingBuffer: keepsPicture,
    failIfMajorPerformanceCaveat: !allowSoftware,
  });
  if (!gl) throw new Error('WebGL2 is absent, or would run in software');
  const info = gl.getExtension('WEBGL_debug_renderer_info');
  const name = String(gl.getParameter(info?.UNMASKED_RENDERER_WEBGL ?? gl.RENDERER));
  const software = SOFTWARE_NAMES.test(name);
  if ((software && !allowSoftware) || !gl.getExtension('EXT_color_buffer_float')) {
    releaseContext(gl);
    throw new Error('WebGL2 would run in software, or cannot draw into float textures');
  }
  return { canvas, gl, name, software };
}

export function releaseContext(gl: WebGL2RenderingContext): void {
  gl.getExtension('WEBGL_lose_context')?.loseContext();
}
