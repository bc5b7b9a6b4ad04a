import { hasWall, type PictureGrid } from './picture-grid.ts';
import type { ViewSettings } from './view.ts';

/** The picture's width ÷ the dish's, which leaves room for the rim. */
const STAGE_SPAN = 1.09;
/** A dish that can be turned needs room for this share of its longest diagonal. */
const TURNED_SHARE = 0.9758;
/** The top of the rim above the still surface, as a share of the dish's width. */
const RIM_HEIGHT = 0.045;

/**
 * Between the liquid (mm from the centre of the still surface, z up) and the stage (−1 to 1, across
 * and up). There is no perspective, so the scale bar holds across the whole stage at any tilt.
 * A wide stage has its square on the left, and so the origin is left of its middle.
 */
export class Projection {
  /** mm from the stage's centre to its top. */
  readonly halfSpan: number;
  /** mm */
  readonly rimHeight: number;
  readonly cosTilt: number;
  readonly sinTilt: number;
  readonly cosTurn: number;
  readonly sinTurn: number;

  /** `aspect` is the stage's width ÷ its height. */
  constructor(
    grid: PictureGrid,
    viewSettings: ViewSettings,
    readonly aspect: number = 1,
  ) {
    const { width } = grid;
    const radians = viewSettings.tilted ? Math.PI / 180 : 0;
    const turned = viewSettings.tilted && hasWall(grid) ? TURNED_SHARE * grid.radius : 0;
    const span = (hasWall(grid) ? STAGE_SPAN : 1) * Math.max(width, 2 * turned);
    this.halfSpan = (grid.shownWidth ?? span) / 2;
    this.rimHeight = RIM_HEIGHT * width;
    this.cosTilt = Math.cos(viewSettings.tilt * radians);
    this.sinTilt = Math.sin(viewSettings.tilt * radians);
    this.cosTurn = Math.cos(viewSettings.turn * radians);
    this.sinTurn = Math.sin(viewSettings.turn * radians);
  }

  toStage(x: number, y: number, z: number = 0): [number, number] {
    const away = x * this.sinTurn + y * this.cosTurn;
    return [
      ((x * this.cosTurn - y * this.sinTurn) / this.halfSpan - (this.aspect - 1)) / this.aspect,
      (away * this.cosTilt + z * this.sinTilt) / this.halfSpan,
    ];
  }

  /** The point of the still surface that shows at a position on the stage. */
  toLiquid(across: number, up: number): [number, number] {
    const right = (across * this.aspect + (this.aspect - 1)) * this.halfSpan;
    const away = (up * this.halfSpan) / this.cosTilt;
    return [right * this.cosTurn + away * this.sinTurn, away * this.cosTurn - right * this.sinTurn];
  }
}
