import blendShader from '../../../../shaders/render/blend.glsl';
import causticsShader from '../../../../shaders/render/caustics.glsl';
import keyframeShader from '../../../../shaders/render/keyframe.glsl';
import pictureShader from '../../../../shaders/render/picture.glsl';
import raysShader from '../../../../shaders/render/rays.glsl';
import reliefShader from '../../../../shaders/render/relief.glsl';
import { OnGpu } from '../../../gpu/on-gpu.ts';
import {
  BINDINGS,
  BLOCK,
  packCells,
  packSurface,
  UNIT,
  type SharedFields,
} from '../../../gpu/surface-layout.ts';
import type { Target, WebGl2 } from '../../../gpu/webgl2.ts';
import type { Surface } from '../../../physics/liquid/surface.ts';
import { hasWall, NO_WALL, type PictureGrid } from '../looks/picture-grid.ts';
import { floor } from '../looks/tables/room.ts';
import { TABLE_LEVELS, TABLE_SIZE, type LookupTexture } from '../looks/tables/table.ts';
import { tableFor } from '../looks/tables/tables.ts';
import {
  acrossFloor,
  CAUSTIC_SIZE,
  causticWidth,
  showsFloor,
  VIEW,
  VIEW_LENGTH,
  widthOf,
  type ViewUniforms,
} from '../looks/view.ts';
import type { Renderer } from './renderer.ts';

/** A solver on the same context shares its fields, and calls `saveKeyframe` and `paint` between its steps. */
export class WebGl2Renderer extends OnGpu<WebGl2> implements Renderer {
  private readonly programs = {
    keyframe: this.gpu.program(keyframeShader, BINDINGS),
    blend: this.gpu.program(blendShader, BINDINGS),
    relief: this.gpu.program(reliefShader, BINDINGS),
    caustics: this.gpu.program(causticsShader, BINDINGS, raysShader),
    picture: this.gpu.program(pictureShader, BINDINGS),
  };
  private readonly view = this.gpu.uniformBuffer(BLOCK.View, 4 * VIEW_LENGTH);
  private caustics = this.gpu.halfFloatTarget(1, CAUSTIC_SIZE, CAUSTIC_SIZE);
  private readonly tables: Record<'look' | 'floor', WebGLTexture>;
  private fields!: Record<
    keyof SharedFields<Target> | 'distances' | 'earlier' | 'keyframe' | 'shown' | 'relief',
    Target
  >;
  /** The fields that it made itself, and must delete. */
  private owned: Target[] = [];
  private packedKeyframe: Float32Array<ArrayBuffer> | undefined;
  private table: LookupTexture | undefined;

  constructor(gpu: WebGl2) {
    super(gpu);
    const { gl } = gpu;
    const table = (): WebGLTexture =>
      gpu.texture(gl.SRGB8_ALPHA8, TABLE_SIZE, TABLE_SIZE, gl.LINEAR, TABLE_LEVELS);
    this.tables = { look: table(), floor: table() };
    gpu.bindTexture(UNIT.floorTable, this.tables.floor);
    gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_WRAP_S, gl.REPEAT);
    gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_WRAP_T, gl.REPEAT);
    this.writeBound(floor());
  }

  load(grid: PictureGrid, shared?: SharedFields<Target>): void {
    const { gpu } = this;
    const { columns, rows } = grid;
    const walled = hasWall(grid);
    for (const target of this.owned) gpu.deleteTarget(target);
    if (this.caustics.width !== causticWidth(grid)) {
      gpu.deleteTarget(this.caustics);
      this.caustics = gpu.halfFloatTarget(1, causticWidth(grid), CAUSTIC_SIZE);
    }
    this.fields = {
      surface: shared?.surface ?? gpu.target(2, columns, rows),
      cells: shared?.cells ?? gpu.target(1, columns, rows, walled ? packCells(grid) : undefined),
      wall: shared?.wall ?? gpu.table(walled ? grid.wall : new Float32Array()),
      distances: walled ? gpu.halfFloatTarget(1, columns, rows) : gpu.halfFloatTarget(1, 1, 1),
      earlier: gpu.target(2, columns, rows),
      keyframe: gpu.target(2, columns, rows),
      shown: gpu.target(2, columns, rows),
      relief: gpu.halfFloatTarget(4, columns, rows),
    };
    gpu.write(this.fields.distances, 1, walled ? grid.distance : Float32Array.of(NO_WALL));
    const borrowed = Object.values(shared ?? {});
    this.owned = Object.values(this.fields).filter((target) => !borrowed.includes(target));
  }

  draw(keyframe: Surface | undefined, view: ViewUniforms | undefined, shown?: () => void): void {
    if (keyframe) {
      this.packedKeyframe = packSurface(keyframe, this.packedKeyframe);
      this.gpu.write(this.fields.surface, 2, this.packedKeyframe);
      this.saveKeyframe();
    }
    if (view) this.paint(view);
    this.gpu.submit();
    shown?.();
  }

  async memory(): Promise<number> {
    return this.owned.reduce((sum, { bytes }) => sum + bytes, this.packedKeyframe?.byteLength ?? 0);
  }

  /** Saves the present surface as the strobe's keyframe. */
  saveKeyframe(): void {
    const { fields } = this;
    const spare = fields.earlier;
    fields.earlier = fields.shown;
    fields.shown = spare;
    this.gpu.pass(this.programs.keyframe, fields.surface, fields.keyframe);
  }

  paint(view: ViewUniforms): void {
    const { gpu, programs } = this;
    const { cells, wall, distances, earlier, keyframe, shown, relief } = this.fields;
    gpu.writeUniforms(this.view, view);
    gpu.bindTexture(UNIT.cells, cells.texture);
    gpu.bindTexture(UNIT.wall, wall.texture);
    gpu.bindTexture(UNIT.distances, distances.texture);
    gpu.bindTexture(UNIT.earlier, earlier.texture);
    gpu.pass(programs.blend, keyframe, shown);
    gpu.pass(programs.relief, shown, relief);
    gpu.bindTexture(UNIT.relief, relief.texture);
    if (showsFloor(view)) this.drawCaustics(view);
    gpu.bindTexture(UNIT.caustics, this.caustics.texture);
    gpu.bindTexture(UNIT.floorTable, this.tables.floor);
    gpu.bindTexture(UNIT.lookTable, this.tables.look);
    if (this.table !== tableFor(view)) this.writeBound((this.table = tableFor(view)));
    gpu.present(programs.picture, shown, widthOf(view), view[VIEW.size]);
  }

  private drawCaustics(view: ViewUniforms): void {
    const { gl } = this.gpu;
    gl.bindFramebuffer(gl.FRAMEBUFFER, this.caustics.framebuffer);
    gl.viewport(0, 0, acrossFloor(view, view[VIEW.causticSize]), view[VIEW.causticSize]);
    gl.clear(gl.COLOR_BUFFER_BIT);
    gl.useProgram(this.programs.caustics);
    gl.enable(gl.BLEND);
    gl.blendFunc(gl.ONE, gl.ONE);
    const rays = view[VIEW.rays];
    gl.drawArraysInstanced(
      gl.TRIANGLE_STRIP,
      0,
      2 * acrossFloor(view, rays) + 2,
      rays * view[VIEW.lampPoints],
    );
    gl.disable(gl.BLEND);
  }

  private writeBound(table: LookupTexture): void {
    const { gl } = this.gpu;
    table.forEach((bytes, level) => {
      const side = TABLE_SIZE >> level;
      gl.texSubImage2D(gl.TEXTURE_2D, level, 0, 0, side, side, gl.RGBA, gl.UNSIGNED_BYTE, bytes);
    });
  }
}

export function create(gpu: WebGl2): WebGl2Renderer {
  return new WebGl2Renderer(gpu);
}
