import { translated } from '../core/text.ts';

export const text = translated({
  en: {
    play: 'Play',
    pause: 'Pause',
    paused: 'paused',
    reset: 'Start again',
    dismiss: 'Dismiss',
    starting: 'Starting…',
    step: 'Step',
    skip: 'Skip ahead',
    tabs: {
      scenes: 'Scenes',
      setUp: 'Set-up',
      view: 'View',
      graphs: 'Graphs',
      explain: 'What is going on?',
    },
    save: {
      picture: 'Save picture',
      video: 'Save video',
      sharePicture: 'Share picture',
      shareVideo: 'Share video',
      recording: 'Recording…',
      failed: (cause: string) => `It could not be saved. ${cause}`,
    },
    computedBy: (backend: string) => `Computed by ${backend}`,
    unknownExperiment: (given: string, used: string) =>
      `There is no experiment called “${given}”, so this is the ${used}.`,
    unknownBackend: (given: string, known: string) =>
      `There is no backend called “${given}”. The choices are ${known}.`,
    backendLost: (lost: string, used: string) =>
      `${lost} stopped working, so the experiment has started again on ${used}.`,
    failed: (cause: string) => `The experiment could not run. ${cause}`,
  },
});
