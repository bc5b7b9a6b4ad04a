/** A page's trials, and the tool that measures them. */
import { html, nothing } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { icon } from '../../ui/icons.ts';
import { result } from '../measure/bench-element.ts';
import type { Bench } from '../measure/bench.ts';
import { readinessOf } from '../measure/readiness.ts';
import { text as measureText } from '../measure/strings.ts';
import type { Found } from './lesson.ts';
import type { LessonSession } from './session.ts';
import { text } from './strings.ts';
import type { Work } from './work.ts';

export function trialButtons(run: LessonSession, work: Work): unknown {
  const { page, room } = run;
  if (!page?.trials || page.trials.length < 2) return nothing;
  return html`<div class="trials" role="group" aria-label=${text().trials}>
    ${page.trials.map(({ label }, i) => {
      const done = work.isRecorded(page, i);
      return html`<button
        aria-current=${i === run.trial}
        aria-label=${done ? text().recorded(label) : nothing}
        @click=${() => room.unattended(run.runTrial(i))}
      >
        ${label}${done ? icon('tick') : nothing}
      </button>`;
    })}
  </div>`;
}

/** Whether a hand has pumped or moved what a trial had set going. A lesson's row has no place to say so. */
function isHandled({ gauges, room }: Bench): boolean {
  const overridden = Object.entries(gauges.conditions?.() ?? {}).some(
    ([name, value]) =>
      typeof room.current!.settings[name] === 'number' && typeof value === 'string',
  );
  return overridden || Object.keys(gauges.details?.() ?? {}).length > 0;
}

export function measuringPanel(run: LessonSession, bench: Bench, work: Work): unknown {
  const { room, stopper } = run;
  const page = run.page!;
  const { tool: name, quantity, record } = page.measuring!;
  const tool = bench.tools[name];
  const panel = tool.panel(quantity);
  const readiness = readinessOf(tool.takings()[0], quantity);
  const timed = name === 'readings' ? stopper?.state : undefined;
  const state = record && (run.altered || isHandled(bench)) ? 'altered' : timed;
  const status = state === 'altered' ? text().altered : tool.status();
  const keep = (): void => {
    // The button was drawn a moment ago, and the reading may have changed since.
    const { readings, wait } = readinessOf(tool.takings()[0], quantity);
    if (wait) return bench.refresh();
    const found: Found = Object.fromEntries(
      readings.flatMap((each) => (each.wait ? [] : [[each.quantity, each.value]])),
    );
    const row = record!.row(room.current!.settings, found);
    work.record(page, run.trial, row);
    const next = work.firstToDo(page);
    if (next >= 0) room.unattended(run.runTrial(next));
  };
  const button = (label: string, press: () => void, ready = true, chief = false): unknown =>
    html`<button
      class="button ${chief ? 'chief' : ''}"
      aria-disabled=${!ready}
      @click=${() => ready && press()}
    >
      ${label}
    </button>`;
  const action = (): unknown => {
    if (state === 'running') return button(text().toEnd, () => stopper!.finish());
    if (state === 'overrun' || state === 'altered')
      return button(text().again, () => room.unattended(run.runTrial(run.trial)));
    return record
      ? button(measureText().record, keep, !status && !readiness.wait && run.ready, true)
      : nothing;
  };
  return html`${panel}${quantity === 'symmetry' ? bench.gauges.chart?.() : nothing}
    <div class="tool-row">
      ${result(status, readiness)}
      ${state === 'running' ? html`<progress aria-label=${text().progress} .value=${stopper!.progress}></progress>` : nothing}
      ${keyed(state, action())}
    </div>
    ${quantity === 'growthRate' ? html`<div class="graph-stack">${bench.gauges.chart?.()}</div>` : nothing}`;
}
