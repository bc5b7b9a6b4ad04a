import blendShader from '../../../../shaders/render/blend.glsl';
import causticsShader from '../../../../shaders/render/caustics.glsl';
import keyShader from '../../../../shaders/render/key.glsl';
import pictureShader from '../../../../shaders/render/picture.glsl';
import raysShader from '../../../../shaders/render/rays.glsl';
import reliefShader from '../../../../shaders/render/relief.glsl';
import type { Target, WebGl2 } from '../../../gpu/webgl2.ts';
import type { PictureGrid } from '../../../kits/liquid/contract.ts';
import { floor } from '../looks/tables/room.ts';
import { TABLE_LEVELS, TABLE_SIZE, type Table } from '../looks/tables/table.ts';
import { tableFor } from '../looks/tables/tables.ts';
import { CAUSTIC_SIZE, showsFloor, VIEW, VIEW_LENGTH, type View } from '../looks/view.ts';
import { BINDINGS, BLOCK, UNIT } from './webgl2-bindings.ts';

/** All of a WebGL2 frame but the steps: from the strobe's key to the picture. */
export class WebGl2Picture {
  private readonly gpu: WebGl2;
  private readonly programs: Record<
    'key' | 'blend' | 'relief' | 'caustics' | 'picture',
    WebGLProgram
  >;
  private readonly view: WebGLBuffer;
  private readonly tables: Record<'look' | 'floor', WebGLTexture>;
  private readonly caustics: Target;
  private fields!: Record<'earlier' | 'key' | 'shown' | 'relief', Target>;
  private table: Table | undefined;

  constructor(gpu: WebGl2) {
    const { gl } = gpu;
    const table = (): WebGLTexture =>
      gpu.texture(gl.SRGB8_ALPHA8, TABLE_SIZE, TABLE_SIZE, gl.LINEAR, TABLE_LEVELS);
    this.gpu = gpu;
    this.programs = {
      key: gpu.program(keyShader, BINDINGS),
      blend: gpu.program(blendShader, BINDINGS),
      relief: gpu.program(reliefShader, BINDINGS),
      caustics: gpu.program(causticsShader, BINDINGS, raysShader),
      picture: gpu.program(pictureShader, BINDINGS),
    };
    this.view = gpu.uniformBuffer(BLOCK.View, 4 * VIEW_LENGTH);
    this.caustics = gpu.smoothTarget(1, CAUSTIC_SIZE, CAUSTIC_SIZE);
    this.tables = { look: table(), floor: table() };
    gpu.bindTexture(UNIT.floorTable, this.tables.floor);
    gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_WRAP_S, gl.REPEAT);
    gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_WRAP_T, gl.REPEAT);
    this.writeBound(floor());
  }

  /** Of the fields that grow with the grid. */
  get bytes(): number {
    return Object.values(this.fields).reduce((sum, { bytes }) => sum + bytes, 0);
  }

  /** `key` holds each cell's height and velocity. */
  load({ columns, rows }: PictureGrid, key?: Float32Array): void {
    const { gpu } = this;
    for (const target of Object.values(this.fields ?? {})) gpu.deleteTarget(target);
    this.fields = {
      earlier: gpu.target(2, columns, rows),
      key: gpu.target(2, columns, rows, key),
      shown: gpu.target(2, columns, rows),
      relief: gpu.smoothTarget(4, columns, rows),
    };
  }

  keepKey(state: Target): void {
    const { fields } = this;
    const spare = fields.earlier;
    fields.earlier = fields.shown;
    fields.shown = spare;
    this.gpu.pass(this.programs.key, state, fields.key);
  }

  /** The grid's cells and wall must be bound. */
  draw(view: View): void {
    const { gpu, programs } = this;
    const { earlier, key, shown, relief } = this.fields;
    gpu.writeUniforms(this.view, view);
    gpu.bindTexture(UNIT.earlier, earlier.texture);
    gpu.pass(programs.blend, key, shown);
    gpu.pass(programs.relief, shown, relief);
    gpu.bindTexture(UNIT.relief, relief.texture);
    if (showsFloor(view)) this.drawCaustics(view);
    gpu.bindTexture(UNIT.caustics, this.caustics.texture);
    gpu.bindTexture(UNIT.floorTable, this.tables.floor);
    gpu.bindTexture(UNIT.lookTable, this.tables.look);
    if (this.table !== tableFor(view)) this.writeBound((this.table = tableFor(view)));
    gpu.present(programs.picture, shown, view[VIEW.size]);
  }

  private drawCaustics(view: View): void {
    const { gl } = this.gpu;
    gl.bindFramebuffer(gl.FRAMEBUFFER, this.caustics.framebuffer);
    gl.viewport(0, 0, view[VIEW.causticSize], view[VIEW.causticSize]);
    gl.clear(gl.COLOR_BUFFER_BIT);
    gl.useProgram(this.programs.caustics);
    gl.enable(gl.BLEND);
    gl.blendFunc(gl.ONE, gl.ONE);
    const rays = view[VIEW.rays];
    gl.drawArraysInstanced(gl.TRIANGLE_STRIP, 0, 2 * rays + 2, rays * view[VIEW.lampPoints]);
    gl.disable(gl.BLEND);
  }

  private writeBound(table: Table): void {
    const { gl } = this.gpu;
    table.forEach((bytes, level) => {
      const side = TABLE_SIZE >> level;
      gl.texSubImage2D(gl.TEXTURE_2D, level, 0, 0, side, side, gl.RGBA, gl.UNSIGNED_BYTE, bytes);
    });
  }
}
