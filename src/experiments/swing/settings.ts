import { sceneSpec } from '../../core/scenes.ts';
import { defineSpecs, speedSpec } from '../../kits/apparatus/specs.ts';
import { text } from './strings.ts';

/** The first four are a `SwingSetup`. */
export type SwingSettings = {
  length: number;
  stroke: number;
  pump: number;
  drag: number;
  /** Degrees. */
  startAngle: number;
  scene: keyof typeof SCENES;
  trail: boolean;
  speed: number;
};

const SCENES = {
  pumped: {},
  yourself: { pump: 0, stroke: 0.2, startAngle: 15 },
  once: { pump: 1, startAngle: 25 },
  beats: { pump: 2.3, stroke: 0.15, startAngle: 12 },
  rest: { stroke: 0.3, startAngle: 0 },
  high: { pump: 0, drag: 0, startAngle: 90 },
};

const pictureOf = (id: string): URL => new URL(`./pictures/${id}.webp`, import.meta.url);

export const specs = defineSpecs<SwingSettings>(text, {
  scene: sceneSpec(SCENES, () => text().scenes, pictureOf),
  pump: { unit: '×', min: 0, max: 4, default: 2, step: 0.01, place: 'main' },
  stroke: { unit: 'm', min: 0, max: 0.4, default: 0.1, step: 0.001, place: 'main' },
  length: { unit: 'm', min: 1, max: 5, default: 2 },
  startAngle: { unit: '°', min: 0, max: 90, default: 10, step: 0.5 },
  drag: { unit: '/s', min: 0, max: 0.5, default: 0.02, step: 0.001 },
  trail: { default: true, place: 'view' },
  speed: speedSpec,
});
