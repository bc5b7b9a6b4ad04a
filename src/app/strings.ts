import { translated } from '../core/text.ts';

export const text = translated({
  en: {
    play: 'Play',
    pause: 'Pause',
    paused: 'paused',
    reset: 'Start again',
    dismiss: 'Dismiss',
    starting: 'Starting…',
    setUp: 'Set-up',
    explain: 'What is going on?',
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
