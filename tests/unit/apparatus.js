/** Runs a small experiment with no page, as its session would. */
import { withScene } from '../../src/core/scenes.ts';
import { defaultsOf } from '../../src/core/settings.ts';
import { Camera } from '../../src/render/canvas2d/camera.ts';

export function startApparatus(Apparatus, specs, chosen = {}, seed = 1) {
  const run = {
    time: 0,
    settings: { ...defaultsOf(specs), ...withScene(specs, chosen) },
    set(changes) {
      const old = run.settings;
      run.settings = { ...old, ...changes };
      apparatus.apply(run.settings, (...names) =>
        names.some((name) => run.settings[name] !== old[name]),
      );
    },
    /** `watch` is called after every step. */
    advance(seconds, watch) {
      for (let left = Math.round(seconds / apparatus.timeStep); left > 0; left--) {
        apparatus.step((run.time += apparatus.timeStep));
        watch?.();
      }
      apparatus.recording.sample(run.time);
      apparatus.aim(new Camera());
      return run;
    },
    get summary() {
      return apparatus.status().summary;
    },
    get readings() {
      return apparatus.readings();
    },
  };
  const ignore = () => undefined;
  const apparatus = new Apparatus({
    settings: () => run.settings,
    adjust: (changes) => run.set(changes),
    notify: ignore,
    on: ignore,
  });
  apparatus.start(run.settings, seed);
  return Object.assign(run, { apparatus }).advance(0);
}

/** The numbers in some words. */
export const numbersIn = (words) => words.match(/\d+(\.\d+)?/g).map(Number);
