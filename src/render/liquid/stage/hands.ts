import type { Host } from '../../../core/experiment.ts';
import type { Fingers } from '../../../physics/liquid/fingers.ts';
import { clamp } from '../../../physics/numerics/scalar.ts';
import { trackTouches, type Touch } from '../../touches.ts';
import { distanceToWall, type PictureGrid } from '../looks/picture-grid.ts';
import type { Projection } from '../looks/projection.ts';
import { TILTS, type Viewing } from '../looks/view.ts';

/** Degrees for a drag of half the stage. */
const TURN_GAIN = 90;
const TILT_GAIN = 50;

/** What is on the stage at the moment of a touch. */
export interface Scenery {
  readonly grid: PictureGrid;
  readonly settings: Viewing;
  readonly projection: Projection;
}

/** A touch on the water is a finger in it. One beside the tilted dish turns it. */
export class PointerInput {
  /** Shows where the keyboard aims, or where a tap on paused water is waiting. */
  readonly marker = document.createElement('span');

  private readonly host: Host;
  private readonly fingers: Fingers;
  private readonly scenery: Scenery;
  private tapWaits = false;

  constructor(element: HTMLElement, host: Host, fingers: Fingers, scenery: Scenery) {
    this.host = host;
    this.fingers = fingers;
    this.scenery = scenery;
    this.marker.className = 'touch-marker';
    this.marker.hidden = true;
    trackTouches(element, {
      land: (across, up) =>
        this.isWet(across, up) ? this.press(across, up) : this.grip(across, up),
      canAim: (across, up) => this.isWet(across, up),
      aim: (across, up) => this.mark(across, up),
    });
    element.addEventListener('blur', () => (this.marker.hidden = !this.tapWaits));
  }

  /** Call it once a waiting tap has landed, or is gone. */
  clearWaitingTap(): void {
    if (this.tapWaits) this.marker.hidden = true;
    this.tapWaits = false;
  }

  private isWet(across: number, up: number): boolean {
    const { grid, projection } = this.scenery;
    return distanceToWall(grid, ...projection.toDish(across, up)) > 0;
  }

  private mark(across: number, up: number): void {
    this.marker.hidden = false;
    this.marker.style.translate = `${50 * across}% ${-50 * up}%`;
  }

  private press(across: number, up: number): Touch | undefined {
    const { fingers, scenery } = this;
    if (!this.host.isPlaying()) {
      // Or every tap made while paused would land at once.
      fingers.dropLifted();
      this.tapWaits = true;
      this.mark(across, up);
    }
    if (fingers.full) return undefined;
    const finger = fingers.hold(...scenery.projection.toDish(across, up));
    return {
      move(toAcross, toUp) {
        [finger.x, finger.y] = scenery.projection.toDish(toAcross, toUp);
      },
      lift: (cancelled) => {
        finger.held = false;
        if (!cancelled || !this.tapWaits) return;
        fingers.dropLifted();
        this.clearWaitingTap();
      },
    };
  }

  private grip(across: number, up: number): Touch | undefined {
    const { tilted, tilt, turn } = this.scenery.settings;
    if (!tilted) return undefined;
    // Above the dish the hand holds its far side, which goes the other way.
    const gain = up > 0 ? -TURN_GAIN : TURN_GAIN;
    return {
      move: (toAcross, toUp) => {
        const turned = turn + gain * (toAcross - across);
        this.host.adjust({
          turn: Math.round(turned - 360 * Math.floor(turned / 360)),
          tilt: Math.round(clamp(tilt + TILT_GAIN * (toUp - up), TILTS.min, TILTS.max)),
        });
      },
      lift: () => undefined,
    };
  }
}
