import { translated } from '../../core/text.ts';

export const text = translated({
  en: {
    frequency: 'Frequency',
    amplitude: 'Amplitude',
    depth: 'Depth',
    liquid: 'Liquid',
    density: 'Density',
    tension: 'Surface tension',
    viscosity: 'Viscosity',
    surface: 'Surface',
    shape: 'Shape',
    width: 'Width',
    wallFriction: 'Wall friction',
    look: 'Look',
    quality: 'Quality',
    scene: 'Scene',
    lock: 'Amplitude follows frequency',
    speed: 'Speed',
    nodalLines: 'Nodal lines',
    tilted: '3-D view',
    tilt: 'Tilt',
    turn: 'Turn',
    liquids: {
      water: 'Water',
      ethanol: 'Ethanol',
      'oil-5': 'Silicone oil, 5 cSt',
      'oil-20': 'Silicone oil, 20 cSt',
      'glycerol-60': 'Glycerol, 60 %',
      'olive-oil': 'Olive oil',
      mercury: 'Mercury',
      custom: 'Custom',
    },
    surfaces: { clean: 'Clean', film: 'Greasy film' },
    shapes: { round: 'Round', square: 'Square', hexagon: 'Hexagon', stadium: 'Stadium' },
    looks: {
      water: 'Daylight',
      'ring-light': 'Ring light',
      height: 'Height map',
      halftone: 'Halftone',
    },
    qualities: { auto: 'Automatic', low: 'Low', medium: 'Medium', high: 'High' },

    stage:
      'The dish, from above. Tap it to make ripples, or aim with the arrow keys and press Enter.',
    tiltedStage:
      'The dish, in 3-D. Tap it to make ripples, or aim with the arrow keys and press Enter.',
    probe: (x: string, y: string) =>
      `Probe, at ${x} mm across and ${y} mm up. Drag it, or use the arrow keys.`,
    exaggeration: (times: string) => `heights × ${times}`,
    howToTurn: 'drag beside the dish to turn it',
    caption: (liquid: string, frequency: string, amplitude: string, width: string, depth: string) =>
      `Minamo · ${liquid} · ${frequency} Hz · ${amplitude} g · ${width} mm wide, ${depth} mm deep`,
    realTimeMark: 'real time',
    flatOutMark: 'max',
    onsetMark: 'onset',
    splashMark: 'splash',

    unshaken: (threshold: string) =>
      `Not shaking. Tap for ripples, or shake at over ${threshold} g`,
    tooGentle: (threshold: string) => `Too gentle: waves start at ${threshold} g`,
    tooGentleAtLeast: (threshold: string) => `Too gentle: waves need at least ${threshold} g`,
    outOfReach: (threshold: string, most: string) =>
      `Waves need ${threshold} g, and the shaker stops at ${most} g. Try a lower frequency or a thinner liquid`,
    growing: (frequency: string) =>
      `Shaking at ${frequency} Hz: waves are growing, but still too small`,
    noWavesYet: (frequency: string) =>
      `Shaking at ${frequency} Hz, with no waves so far. It may need more`,
    fading: (reason: string) => `${reason}, so these are dying away`,
    rippling: (frequency: string, response: string, wavelength: string) =>
      `Shaking at ${frequency} Hz, rippling at ${response} Hz, wavelength ${wavelength} mm`,
    otherWaves: (frequency: string, wavelength: string) =>
      `Shaking at ${frequency} Hz, with waves about ${wavelength} mm long`,

    skipping: (percent: string) => `Skipping ahead until the surface settles: ${percent} %`,
    wake: 'Wake it',
    skip: 'Skip',
    shakeHarder: 'Harder',
    singLouder: 'Too quiet for waves: hum or sing a note',

    realTime: 'real time, strobed',
    slowMotion: (times: string) => `slow motion, 1/${times}`,
    strobed: (factor: string) => `${factor} × real time, strobed`,
    slowed: (factor: string) => `${factor} × real time`,

    capped: (limit: string) => `A real dish would splash, so the shaking is held to ${limit} g.`,
    reachesFloor: 'The picture is approximate: waves this tall would bare the floor.',
    approximations: {
      coarseGrid: 'The picture is approximate: these waves are too fine for the grid.',
      thinLayer: 'The picture is approximate in a layer this thin or this viscous.',
      smallDish: 'The picture is approximate: no wave of the right length fits this dish.',
    },

    explain: {
      idea: 'Shaking the dish up and down makes gravity seem to grow and shrink. A ripple that falls while gravity is strong, and rises while it is weak, gains a little each time, as a swing does when its rider pumps. That happens twice in each ripple, so the liquid moves at half the frequency of the shaking.',
      equation: 'Each wave on the surface obeys nearly this equation:',
      symbols:
        'η is its height, k its wavenumber and γ its damping. f and Γ are the frequency and amplitude of the shaking, h the depth, σ the surface tension and ρ the density.',
      strobeTitle: 'Why so slow?',
      strobe:
        'The real surface moves too fast to see, so a strobe shows it rising and falling gently. When you touch it, time itself slows down. It also slows if this device cannot keep up; the caption under the dish gives the true rate.',
      lockTitle: 'The lock',
      lock: 'Higher notes need far harder shaking. With the lock on, the amplitude follows as you drag the frequency, and each new pattern gets a head start, as it does when you sing. Unlock it to watch waves die and grow by themselves.',
      limitsTitle: 'How far to trust it',
      limits: [
        'The onset and the wavelength come from the exact theory of a viscous layer.',
        'The wavelength is the spacing of straight crests. In a pattern, waves cross at angles, and crests along a line can be further apart.',
        'How tall the waves grow, and which pattern wins, are fitted to look right. They are not predictions.',
        'A real dish usually needs harder shaking. Its meniscus is left out, and a trace of grease damps waves strongly: try the greasy film.',
        'For a hexagon or a stadium the onset mark is only a lower bound.',
        'The splash mark is an estimate. Drops are not simulated.',
      ],
    },
  },
});
