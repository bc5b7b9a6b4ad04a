import { fitCanvas } from '../../../gpu/canvas.ts';
import { NO_KEYFRAME } from '../../../runtime/strobe.ts';
import type { TankSimulation } from '../types.ts';
import { ObjectsSurround } from './objects-surround.ts';

/** Draws the moving dippers on a canvas of their own, at the moment that each picture shows. */
export function showMovers(simulation: TankSimulation): void {
  const { display, player, timeline } = simulation;
  const { stage } = display;
  const canvas = document.createElement('canvas');
  const context = canvas.getContext('2d')!;
  let time = 0;

  function paint(): void {
    const { surround, pixels, aspect, element } = stage;
    if (!(surround instanceof ObjectsSurround) || surround.movers.length === 0)
      return canvas.remove();
    if (!canvas.isConnected) element.lastElementChild!.before(canvas);
    fitCanvas(canvas, Math.round(pixels * aspect), pixels);
    context.clearRect(0, 0, canvas.width, pixels);
    surround.time = time;
    surround.paintMovers(context, pixels);
  }

  simulation.observers.add({
    changed: paint,
    drawn() {
      const { strobing, steps, keyframeAfter } = player.strobe;
      // A strobe's picture is of its last keyframe, which may be most of a cycle old.
      if (!strobing) time = timeline.time;
      else if (keyframeAfter !== NO_KEYFRAME)
        time = timeline.time - (steps - keyframeAfter) * simulation.model.stepping.timeStep;
      paint();
    },
  });
}
