/** Whether pictures should keep still unless they are touched. */
export const MOTIONS = ['auto', 'full', 'reduced'] as const;
export type Motion = (typeof MOTIONS)[number];

const systemReduces = matchMedia('(prefers-reduced-motion: reduce)');
let chosen: Motion = 'auto';

/** `auto` follows the device. */
export function setMotion(motion: Motion): void {
  chosen = motion;
}

export function motionIsReduced(): boolean {
  return chosen === 'auto' ? systemReduces.matches : chosen === 'reduced';
}
