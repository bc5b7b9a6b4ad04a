/** The time constant with which the camera approaches its target, in s. */
const GLIDE_TIME = 0.35;

/** The part of an apparatus's world that fills the stage. */
export class Camera {
  x = 0;
  y = 0;
  /** The height of the view. */
  span = 1;
  /** The width of the view ÷ its height. */
  aspect = 1;

  private readonly target = { x: 0, y: 0, span: 1 };

  /** A round length for a scale bar, of a seventh of the width or a little less. */
  get barLength(): number {
    const longest = (this.span * this.aspect) / 7;
    const decade = 10 ** Math.floor(Math.log10(longest));
    return decade * ([5, 2].find((digit) => digit * decade <= longest) ?? 1);
  }

  /** Converts stage coordinates, which run from −1 to 1, to world coordinates. */
  locate(across: number, up: number): [number, number] {
    return [this.x + (across * this.span * this.aspect) / 2, this.y + (up * this.span) / 2];
  }

  aim(x: number, y: number, span: number): void {
    this.target.x = x;
    this.target.y = y;
    this.target.span = span;
  }

  /** Moves towards the target for `elapsed` seconds of wall time. Infinity arrives at once. */
  glide(elapsed: number): void {
    const share = 1 - Math.exp(-elapsed / GLIDE_TIME);
    this.x += share * (this.target.x - this.x);
    this.y += share * (this.target.y - this.y);
    this.span += share * (this.target.span - this.span);
  }
}
