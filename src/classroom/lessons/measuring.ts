/** A page's trials, and the tool that measures them. */
import { html, nothing } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { icon } from '../../ui/icons.ts';
import { result } from '../measure/tool-element.ts';
import type { Toolbox } from '../measure/toolbox.ts';
import { readinessOf } from '../measure/readiness.ts';
import { text as measureText } from '../measure/strings.ts';
import { hintFor } from './hints.ts';
import type { LessonSession } from './session.ts';
import { text } from './strings.ts';
import type { LessonWork } from './work.ts';

export function trialButtons(session: LessonSession, work: LessonWork): unknown {
  const { page, lab } = session;
  if (!page?.trials || page.trials.length < 2) return nothing;
  return html`<div class="trials" role="group" aria-label=${text().trials}>
    ${page.trials.map(({ label }, i) => {
      const done = work.isRecorded(page, i);
      return html`<button
        aria-current=${i === session.trialIndex}
        aria-label=${done ? text().recorded(label) : nothing}
        @click=${() => lab.reportFailure(session.startTrial(i))}
      >
        ${label}${done ? icon('tick') : nothing}
      </button>`;
    })}
  </div>`;
}

/** Whether the sensors report something that a lesson's table has no column for, such as a thrown bob. */
function hasExtraConditions({ sensors, lab }: Toolbox): boolean {
  const overridden = Object.entries(sensors.conditions?.() ?? {}).some(
    ([name, value]) => typeof lab.current!.settings[name] === 'number' && typeof value === 'string',
  );
  return overridden || Object.keys(sensors.details?.() ?? {}).length > 0;
}

/** `onward` is the button for the next page, which shares the row that stays in view. */
export function measuringPanel(
  session: LessonSession,
  toolbox: Toolbox,
  work: LessonWork,
  onward: unknown,
): unknown {
  const { lab, timer } = session;
  const page = session.page!;
  const { tool: name, quantity, record, chart, allowsConditions } = page.measuring!;
  const tool = toolbox.tools[name];
  // The stage may still show the experiment of the page before.
  if (!tool) return onward;
  const panel = tool.panel(quantity);
  const readiness = readinessOf(tool.measurements()[0], quantity);
  const timed = name === 'readings' ? timer?.state : undefined;
  const isAltered = session.altered || (!allowsConditions && hasExtraConditions(toolbox));
  const state = record && isAltered ? 'altered' : timed;
  const status = state === 'altered' ? text().altered : tool.status?.();
  const keep = (): void => {
    // The button was drawn a moment ago, and the reading may have changed since.
    const { readings, wait } = readinessOf(tool.measurements()[0], quantity);
    if (wait) return toolbox.refresh();
    const found = Object.fromEntries(
      readings.flatMap((each) => (each.wait ? [] : [[each.quantity, each.value]])),
    );
    const row = record!.row(lab.current!.settings, found, session.trialIndex);
    work.record(page, session.trialIndex, row);
    // A doubtful value is kept, but its trial stays on the stage once, so that it can be measured again.
    const wasAsked = session.hint !== '';
    session.hint = hintFor(session.config.lesson, page, session.trialIndex, found[quantity]);
    toolbox.refresh();
    if (session.hint && !wasAsked) return;
    const next = work.firstUnrecorded(page);
    if (next >= 0) lab.reportFailure(session.startTrial(next));
  };
  const button = (label: string, press: () => void, ready = true, primary = false): unknown =>
    html`<button
      class="button ${primary ? 'primary' : ''}"
      aria-disabled=${!ready}
      @click=${() => ready && press()}
    >
      ${label}
    </button>`;
  const action = (): unknown => {
    if (state === 'running') return button(text().toEnd, () => timer!.finish());
    if (state === 'overrun' || state === 'altered')
      return button(text().again, () => lab.reportFailure(session.startTrial(session.trialIndex)));
    return record
      ? button(
          measureText().record,
          keep,
          !status && !readiness.wait && session.ready,
          onward === nothing,
        )
      : nothing;
  };
  return html`${chart === 'above' ? toolbox.sensors.chart?.() : nothing}
    <div class="lesson-tool ${record ? 'records' : ''}">
      <p class="doubt" role="status" .textContent=${session.hint && text().doubt(session.hint)}></p>
      ${panel}
      <div class="tool-row">
        ${result(status, readiness)}
        ${state === 'running' ? html`<progress aria-label=${text().progress} .value=${timer!.progress}></progress>` : nothing}
        ${keyed(state, action())} ${onward}
      </div>
    </div>
    ${chart === 'below' ? html`<div class="graph-stack">${toolbox.sensors.chart?.()}</div>` : nothing}`;
}
