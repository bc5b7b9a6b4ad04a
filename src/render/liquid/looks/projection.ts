import type { Outline } from '../../../physics/faraday/shapes.ts';
import type { Viewing } from './view.ts';

/** The picture's width ÷ the dish's, which leaves room for the rim. */
const STAGE_SPAN = 1.09;
/** A square that can be turned needs room for its diagonal. */
const TURNED_SQUARE = 1.38;
/** The top of the rim above the still surface, as a share of the dish's width. */
const RIM_HEIGHT = 0.045;

/**
 * Between the liquid (mm from the centre of the still surface, z up) and the stage (−1 to 1, across
 * and up). There is no perspective, so the scale bar holds across the whole stage at any tilt.
 */
export class Projection {
  /** mm from the stage's centre to its side. */
  readonly halfSpan: number;
  /** mm */
  readonly rimHeight: number;
  readonly cosTilt: number;
  readonly sinTilt: number;
  readonly cosTurn: number;
  readonly sinTurn: number;

  /** `span` is the mm across the picture, where that is not to fit the outline. */
  constructor({ shape, width, span }: Outline & { readonly span?: number }, viewing: Viewing) {
    const radians = viewing.tilted ? Math.PI / 180 : 0;
    const room = viewing.tilted && shape === 'square' ? TURNED_SQUARE : 1;
    this.halfSpan = (span ?? STAGE_SPAN * room * width) / 2;
    this.rimHeight = RIM_HEIGHT * width;
    this.cosTilt = Math.cos(viewing.tilt * radians);
    this.sinTilt = Math.sin(viewing.tilt * radians);
    this.cosTurn = Math.cos(viewing.turn * radians);
    this.sinTurn = Math.sin(viewing.turn * radians);
  }

  toStage(x: number, y: number, z: number = 0): [number, number] {
    const away = x * this.sinTurn + y * this.cosTurn;
    return [
      (x * this.cosTurn - y * this.sinTurn) / this.halfSpan,
      (away * this.cosTilt + z * this.sinTilt) / this.halfSpan,
    ];
  }

  /** The point of the still surface that shows at a place on the stage. */
  toDish(across: number, up: number): [number, number] {
    const right = across * this.halfSpan;
    const away = (up * this.halfSpan) / this.cosTilt;
    return [right * this.cosTurn + away * this.sinTurn, away * this.cosTurn - right * this.sinTurn];
  }
}
