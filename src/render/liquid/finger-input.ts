import type { Controls } from '../../core/experiment.ts';
import type { Fingers } from '../../physics/liquid/fingers.ts';
import { clamp } from '../../physics/numerics/scalar.ts';
import type { Touch } from '../pointer-input.ts';
import { distanceToWall } from './looks/picture-grid.ts';
import { TILTS } from './looks/view.ts';
import type { LiquidStage } from './stage.ts';

/** Degrees for a drag of half the stage. */
const TURN_GAIN = 90;
const TILT_GAIN = 50;

/** Makes a touch on the liquid a finger in it. A drag beside the tilted liquid turns the view. */
export function trackFingers(stage: LiquidStage, fingers: Fingers, controls: Controls): void {
  const isWet = (across: number, up: number): boolean =>
    distanceToWall(stage.grid, ...stage.projection.toLiquid(across, up)) > 0;

  function press(across: number, up: number): Touch | undefined {
    const paused = !controls.isPlaying();
    if (paused) {
      // Only the latest tap waits for time to run. Otherwise they would all land at once.
      fingers.dropLifted();
      stage.pinMarker(across, up);
    }
    if (fingers.full) return undefined;
    const finger = fingers.hold(...stage.projection.toLiquid(across, up));
    return {
      move(toAcross, toUp) {
        [finger.x, finger.y] = stage.projection.toLiquid(toAcross, toUp);
      },
      lift(cancelled) {
        finger.held = false;
        if (!cancelled || !paused) return;
        fingers.dropLifted();
        stage.unpinMarker();
      },
    };
  }

  function turnView(across: number, up: number): Touch | undefined {
    const { tilted, tilt, turn } = stage.view;
    if (!tilted) return undefined;
    // A drag above the middle holds the far side, which moves the other way.
    const gain = up > 0 ? -TURN_GAIN : TURN_GAIN;
    return {
      move(toAcross, toUp) {
        const turned = turn + gain * (toAcross - across);
        controls.adjust({
          turn: Math.round(turned - 360 * Math.floor(turned / 360)),
          tilt: Math.round(clamp(tilt + TILT_GAIN * (toUp - up), TILTS.min, TILTS.max)),
        });
      },
      lift: () => undefined,
    };
  }

  stage.trackInput({
    land: (across, up) =>
      stage.grab?.(across, up) ?? (isWet(across, up) ? press : turnView)(across, up),
    canAim: (across, up) => stage.grab !== undefined || isWet(across, up),
  });
}
