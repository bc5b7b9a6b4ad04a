/** What is measured from the spectrum, and how far it can be trusted. */
import { html, type TemplateResult } from 'lit';
import { formatNumber, formatHundredths } from '../../../core/numbers.ts';
import { GUARD } from '../../../physics/spectral/scheme.ts';
import { FOLDS, ORDER } from '../../../physics/spectral/symmetry.ts';
import { card } from '../../../ui/graph-card.ts';
import { inlineStyle } from '../../../ui/inline-style.ts';
import type { PatternMonitor } from '../pattern-monitor.ts';
import { text } from './strings.ts';

function headline({ symmetry: { fold } }: PatternMonitor): string {
  return fold ? text().measured(String(fold)) : text().noSymmetry;
}

function describeOnset({ model }: PatternMonitor): string {
  const words = model.setup.ratio === 'single' ? text().onset : text().onsetOfTwo;
  return words(formatNumber(model.onset.threshold));
}

/** It is empty unless the guard is cutting the waves down. */
function describeGuard({ guard, latest }: PatternMonitor): string[] {
  if (guard.state === 'idle') return [];
  return [text().tooSteep(formatHundredths(latest.stats.slope), formatHundredths(GUARD.steepest))];
}

export function symmetryCard(monitor: PatternMonitor): TemplateResult {
  const { fold, orders } = monitor.symmetry;
  const bars = FOLDS.map(
    (n, at) =>
      html`<span class=${n === fold ? 'found' : ''}>${text().fold(String(n))}</span>
        <span
          class="order-bar"
          .style=${inlineStyle({ '--order': orders[at], '--clear': ORDER.clear })}
        ></span>
        <span>${formatHundredths(orders[at])}</span>`,
  );
  return card({
    title: text().symmetry,
    headline: headline(monitor),
    body: html`<div class="pool-symmetry">
      <minamo-pool-spots .monitor=${monitor}></minamo-pool-spots>
      <div class="orders">${bars}</div>
    </div>`,
    note: [
      text().aboutSpots,
      text().howMeasured(formatNumber(ORDER.candidate), formatNumber(ORDER.clear)),
      describeOnset(monitor),
      ...describeGuard(monitor),
    ],
  });
}
