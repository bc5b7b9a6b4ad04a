import { html, nothing, type TemplateResult } from 'lit';
import { clockTime } from '../../ui/clock-time.ts';
import { icon } from '../../ui/icons.ts';
import type { Recording } from './recording.ts';
import { text } from './strings.ts';

/** Shows over the stage that a video is being recorded, and stops it, whichever tab is open. */
export function recordingBadge(
  { elapsed, seconds, stop }: Recording,
  withMicrophone: boolean,
): TemplateResult {
  return html`<span role="timer" aria-label=${text().recorded(elapsed, seconds)}
      >${clockTime(elapsed)} / ${clockTime(seconds)}</span
    >${withMicrophone ? icon('microphone') : nothing}<button class="action" @click=${stop}>
      ${text().stop}
    </button>`;
}
