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

/** The tools whose panels fit in the bar. */
const ONE_ROW_TOOLS = new Set(['calipers', 'protractor', 'stopwatch']);

export function trialButtons(session: LessonSession, work: LessonWork): unknown {
  const { page, lab } = session;
  if (!page?.trials || page.trials.length < 2) return nothing;
  const doubtful = work.doubtful(page);
  return html`<div class="trials" role="group" aria-label=${text().trials}>
    ${page.trials.map(({ label }, i) => {
      const done = work.isRecorded(page, i);
      const isDoubtful = doubtful.includes(i);
      const sign = isDoubtful ? html`<b class="doubtful">?</b>` : icon('tick');
      return html`<button
        aria-current=${i === session.trialIndex}
        aria-label=${done ? text()[isDoubtful ? 'recordedInDoubt' : 'recorded'](label) : nothing}
        @click=${() => lab.reportFailure(session.startTrial(i))}
      >
        ${label}${done ? sign : nothing}
      </button>`;
    })}
  </div>`;
}

/** Lists the recorded values that may be wrong, in one table or in all. */
export function doubtfulValues(
  { pages }: LessonSession,
  work: LessonWork,
  table?: string,
): unknown {
  const lists = pages.flatMap((page, at) => {
    if (table && page.measuring?.record?.table !== table) return [];
    const labels = work.doubtful(page).map((trial) => page.trials![trial].label);
    return labels.length > 0 ? text().onPage(String(at + 1), labels.join(', ')) : [];
  });
  return lists.length > 0
    ? html`<p class="warning">${text().doubtfulValues(lists.join('; '))}</p>`
    : nothing;
}

/** Whether the sensors report something that a lesson's table has no column for, such as a thrown bob. */
function hasExtraConditions({ sensors, lab }: Toolbox): boolean {
  const overridden = Object.entries(sensors.conditions?.() ?? {}).some(
    ([name, value]) => typeof lab.current!.settings[name] === 'number' && typeof value === 'string',
  );
  return overridden || Object.keys(sensors.details?.() ?? {}).length > 0;
}

/** The parts of a page's tool, by where they go. */
export interface MeasuringParts {
  /** In the page, which scrolls. */
  readonly inPage?: unknown;
  /** In the bar that stays in view, above its buttons. */
  readonly aboveButtons?: unknown;
  /** The result and its button, between Back and Continue. */
  readonly betweenButtons?: unknown;
}

export function measuringParts(
  session: LessonSession,
  toolbox: Toolbox,
  work: LessonWork,
): MeasuringParts {
  const { lab, timer } = session;
  const page = session.page!;
  const { tool: name, quantity, record, chart, allowsConditions } = page.measuring!;
  const tool = toolbox.tools[name];
  // The stage may still show the experiment of the page before.
  if (!tool) return {};
  const panel = tool.panel(quantity);
  const readiness = readinessOf(tool.measurements()[0], quantity);
  const timed = name === 'readings' ? timer?.state : undefined;
  const isAltered = session.altered || (!allowsConditions && hasExtraConditions(toolbox));
  const state = record && isAltered ? 'altered' : timed;
  const status = state === 'altered' ? text().altered : tool.status?.();
  const isRemeasured = readiness.primary?.value !== session.doubted;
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
    session.doubted = found[quantity];
    toolbox.refresh();
    if (session.hint && !wasAsked) return;
    const next = work.firstUnrecorded(page);
    if (next >= 0) lab.reportFailure(session.startTrial(next));
  };
  const button = (label: unknown, press: () => void, ready = true, primary = false): unknown =>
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
    if (!record) return nothing;
    // The buttons of the trials may have scrolled out of view.
    const place = html`<small aria-hidden="true"
      >${session.trialIndex + 1}/${page.trials!.length}</small
    >`;
    return button(
      [measureText().record, page.trials!.length > 1 ? place : nothing],
      keep,
      !status && !readiness.wait && session.ready,
      work.firstUnrecorded(page) >= 0,
    );
  };
  return {
    inPage: html`${chart === 'above' ? toolbox.sensors.chart?.() : nothing}
    ${ONE_ROW_TOOLS.has(name) ? nothing : panel}
    ${chart === 'below' ? html`<div class="graph-stack">${toolbox.sensors.chart?.()}</div>` : nothing}`,
    aboveButtons: html`<p
        class="doubt"
        role="status"
        .textContent=${session.hint && (isRemeasured ? text().recordAgain : text().doubt(session.hint))}
      ></p>
      ${ONE_ROW_TOOLS.has(name) ? panel : nothing}
      ${state === 'running' ? html`<progress aria-label=${text().progress} .value=${timer!.progress}></progress>` : nothing}`,
    betweenButtons: [result(status, readiness), keyed(state, action())],
  };
}
