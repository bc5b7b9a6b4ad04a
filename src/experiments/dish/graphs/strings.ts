import { translated } from '../../../core/text.ts';

function count(number: string, thing: string): string {
  return `${number} ${thing}${number === '1' ? '' : 's'}`;
}

export const text = translated({
  en: {
    gauge: {
      title: 'Shaking',
      unshaken: 'Not shaking',
      multiple: (amplitude: string, times: string) => `${amplitude} g is ${times} × threshold`,
      multipleAtMost: (amplitude: string, times: string) =>
        `${amplitude} g is at most ${times} × threshold`,
      threshold: 'onset threshold',
      splash: 'splash',
      inG: (amplitude: string) => `${amplitude} g`,
      atLeast: (amplitude: string) => `≥ ${amplitude} g`,
      about: (amplitude: string) => `≈ ${amplitude} g`,
      capped: (times: string) => `Held to ${times} × threshold`,
      cappedAtMost: (times: string) => `Held to at most ${times} × threshold`,
    },

    section: {
      title: 'Cross-section',
      picture: 'The surface from the side, along the diameter through the probe',
      across: 'mm',
      up: 'height, mm',
      exaggeration: (times: string) => `Vertical scale × ${times}`,
      ruler: (wavelength: string) => `λ = ${wavelength} mm`,
      cursor: (place: string, height: string) => `${height} mm at ${place} mm`,
      flat: 'It is flat along this line.',
      reach: (height: string) => `Waves reach about ${height} mm.`,
      wavelength: (wavelength: string) => `Theory gives λ = ${wavelength} mm.`,
      tooLong: (wavelength: string) => `Theory gives λ = ${wavelength} mm, too long to fit.`,
      probe: (distance: string) => `Drag the probe, now ${distance} mm from the centre.`,
    },

    scope: {
      title: 'Scope',
      dishPicture: 'The height of the dish, for two periods of the shaking',
      probePicture: 'The height of the surface at the probe, for the same time',
      dish: (unit: string) => `dish, ${unit}`,
      probe: 'surface at the probe, mm',
      time: 'ms',
      cursor: (time: string, height: string) => `${height} mm at ${time} ms`,
      measured: (frequency: string) => `Measured ${frequency} Hz`,
      measuredRatio: (frequency: string, ratio: string) =>
        `Measured ${frequency} Hz = ${ratio} × shaking`,
      mixed: (frequency: string) => `A mixture, strongest near ${frequency} Hz`,
      tooFew: 'Too few samples',
      noise: 'Only noise at the probe',
      stroke: (stroke: string, whole: string, unit: string) =>
        `The dish moves ±${stroke} ${unit} (${whole} peak to peak).`,
      atRest: 'The dish is at rest.',
      folded: (samples: string, swing: string) =>
        `The best sine through ${samples} folded samples is ±${swing} mm.`,
      lastSweep: (swing: string) =>
        `The waves are not in step, so only one sweep is shown. Its best sine is ±${swing} mm.`,
      tooFewNote: 'The samples must span two whole waves to give a frequency.',
      noiseNote: 'The surface there is too still to have a frequency.',
    },

    stability: {
      title: 'Stability',
      nearPicture: 'The resonance tongues of this dish near the current frequency',
      wholePicture: 'The onset and the splash limit at every frequency',
      frequency: 'Hz',
      amplitude: 'amplitude, g',
      flat: 'flat',
      onset: (amplitude: string, frequency: string) =>
        `With no walls: ${amplitude} g at ${frequency} Hz`,
      onsetKey: 'exact onset, no walls',
      tonguesKey: 'waves in this dish',
      wavesKey: 'waves possible',
      splashKey: 'splash',
      nowKey: 'now',
      resonance: 'Resonance',
      previous: 'Previous resonance',
      next: 'Next resonance',
      wholeRange: 'Whole range',
      roundMode: (diameters: string, circles: string) =>
        `The first mode to wake has ${count(diameters, 'nodal diameter')} and ${count(circles, 'nodal circle')}.`,
      squareMode: (across: string, up: string) =>
        `The first mode to wake has ${across} by ${up} half waves.`,
      noModes:
        'The modes of this shape are not known, so it has no tongues to show. Its waves start somewhere above the onset.',
      tapTongue: 'Tap a dot to go to that tongue’s tip.',
      tapAnywhere: 'Tap the chart to go there.',
      crowded: 'The tongues merge here, and only some are drawn.',
      onlyFar: 'These tongues are of short waves, which the simulation follows only roughly.',
      noneHere: 'These tongues need more than the shaker can give.',
      noneFurther: 'There is no further resonance within reach.',
      failed: 'The chart could not be computed. Open this tab again to retry.',
    },

    growth: {
      title: 'Growth',
      picture: 'The height of the waves against time, on a logarithmic scale',
      time: 's',
      height: 'rms height, mm',
      cursor: (time: string, height: string) => `${height} mm at ${time} s`,
      growing: (rate: string) => `Growing at ${rate} /s`,
      decaying: (rate: string) => `Decaying at ${rate} /s`,
      steady: (height: string) => `Steady at ${height} mm`,
      tooFew: 'No rate yet',
      noise: 'Only noise',
      unsteady: 'Unsteady',
      doubles: (height: string, seconds: string) =>
        `The rms height is ${height} mm, and doubles every ${seconds} s.`,
      halves: (height: string, seconds: string) =>
        `The rms height is ${height} mm, and halves every ${seconds} s.`,
      fitted: (seconds: string, error: string) =>
        `The dashed line fits the last ${seconds} s, to ±${error} /s.`,
      steadyNote: (seconds: string) =>
        `The height has shown no clear rise or fall in the last ${seconds} s.`,
      tooFewNote: 'A rate is fitted once the waves have run undisturbed for a moment.',
      unsteadyNote: 'The height swings too much to have one rate.',
      noiseNote: 'The surface is too flat to have a rate.',
    },
  },
});
