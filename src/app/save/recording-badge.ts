import { html, nothing, type TemplateResult } from 'lit';
import { icon } from '../../ui/icons.ts';
import type { Recording } from './recording.ts';
import { text } from './strings.ts';

function clock(seconds: number): string {
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}

/** Shows over the stage that a video is being recorded, and stops it, whichever tab is open. */
export function recordingBadge(
  { elapsed, seconds, stop }: Recording,
  withMicrophone: boolean,
): TemplateResult {
  return html`<span role="timer" aria-label=${text().recorded(elapsed, seconds)}
      >${clock(elapsed)} / ${clock(seconds)}</span
    >${withMicrophone ? icon('microphone') : nothing}<button class="action" @click=${stop}>
      ${text().stop}
    </button>`;
}
