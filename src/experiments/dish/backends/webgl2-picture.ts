import causticsShader from '../../../../shaders/dish/caustics.glsl';
import pictureShader from '../../../../shaders/dish/picture.glsl';
import raysShader from '../../../../shaders/dish/rays.glsl';
import type { Target, WebGl2 } from '../../../gpu/webgl2.ts';
import { floor } from '../looks/tables/room.ts';
import { TABLE_LEVELS, TABLE_SIZE, type Table } from '../looks/tables/table.ts';
import { tableFor } from '../looks/tables/tables.ts';
import { CAUSTIC_SIZE, showsFloor, VIEW, type View } from '../looks/view.ts';
import { BINDINGS, UNIT } from './webgl2-bindings.ts';

/** The last two passes of a WebGL2 frame: the light on the floor, and the picture. */
export class WebGl2Picture {
  private readonly gpu: WebGl2;
  private readonly programs: Record<'caustics' | 'picture', WebGLProgram>;
  private readonly tables: Record<'look' | 'floor', WebGLTexture>;
  private readonly caustics: Target;
  private table: Table | undefined;

  constructor(gpu: WebGl2) {
    const { gl } = gpu;
    const table = (): WebGLTexture =>
      gpu.texture(gl.SRGB8_ALPHA8, TABLE_SIZE, TABLE_SIZE, gl.LINEAR, TABLE_LEVELS);
    this.gpu = gpu;
    this.programs = {
      caustics: gpu.program(causticsShader, BINDINGS, raysShader),
      picture: gpu.program(pictureShader, BINDINGS),
    };
    this.caustics = gpu.smoothTarget(1, CAUSTIC_SIZE, CAUSTIC_SIZE);
    this.tables = { look: table(), floor: table() };
    gpu.bindTexture(UNIT.floorTable, this.tables.floor);
    gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_WRAP_S, gl.REPEAT);
    gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_WRAP_T, gl.REPEAT);
    this.writeBound(floor());
  }

  draw(view: View, shown: Target, relief: Target): void {
    const { gpu } = this;
    gpu.bindTexture(UNIT.relief, relief.texture);
    if (showsFloor(view)) this.drawCaustics(view);
    gpu.bindTexture(UNIT.caustics, this.caustics.texture);
    gpu.bindTexture(UNIT.floorTable, this.tables.floor);
    gpu.bindTexture(UNIT.lookTable, this.tables.look);
    if (this.table !== tableFor(view)) this.writeBound((this.table = tableFor(view)));
    gpu.present(this.programs.picture, shown, view[VIEW.size]);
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
