/** The tunnel's scenes, in the gallery's order. Each gives the settings that differ from the defaults. */

/** What every entry in the contest has in common. */
export const CONTEST = { reynolds: 200, section: 'open', x: 0, y: 0, quality: 'auto' } as const;

export const SCENES = {
  cylinder: { shape: 'cylinder', angle: 0, reynolds: 150 },
  plate: { shape: 'plate', angle: 35, reynolds: 200 },
  symmetric: {},
  cambered: { shape: 'cambered', view: 'pressure' },
  stalled: { angle: 28, reynolds: 600 },
  contest: { shape: 'plate', angle: 10, reynolds: CONTEST.reynolds },
  benchmark: { shape: 'cylinder', angle: 0, reynolds: 100, section: 'channel', view: 'vorticity' },
} as const;
