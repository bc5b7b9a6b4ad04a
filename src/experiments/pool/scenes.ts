/** The pool's scenes, in the gallery's order. Each gives the settings that differ from the defaults. */

/** The thin silicone oil in which Binks and van de Water (1997) saw the patterns change. */
export const LABORATORY_OIL = {
  liquid: 'custom',
  density: 892.4,
  tension: 18.3,
  viscosity: 3.397,
  depth: 10,
} as const;

/** A drive and a box in which that oil's three patterns all fit well. Many other boxes favour one of them. */
export const UNBIASED_SETTINGS = { drive: 1.3, box: 14.1 } as const;

const THICKER_OIL = { liquid: 'custom', density: 935, tension: 20.1, viscosity: 10 } as const;

export const SCENES = {
  squares: { ...LABORATORY_OIL, frequency: 45, drive: 1.3 },
  hexagons: { ...THICKER_OIL, frequency: 27, drive: 1.15, box: 16.06 },
  eightfold: { ...LABORATORY_OIL, ...UNBIASED_SETTINGS, frequency: 27 },
  between: { ...LABORATORY_OIL, ...UNBIASED_SETTINGS, frequency: 31 },
  twelvefold: {
    liquid: 'custom',
    density: 873,
    tension: 18.7,
    viscosity: 2,
    frequency: 26.5,
    drive: 1.5,
    box: 15.53,
  },
  'two-tones': {
    ...THICKER_OIL,
    frequency: 80,
    ratio: '2:3',
    mix: 58,
    phase: 90,
    drive: 1.04,
    box: 16.06,
  },
  ripples: { frequency: 24, drive: 0, box: 9, speed: 0.1 },
  restless: {},
} as const;
