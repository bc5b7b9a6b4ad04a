import { html, nothing, type TemplateResult } from 'lit';
import { sectionsAsText, type Section, type ResultTable } from '../../core/benchmark.ts';
import { VERSION } from '../../platform/version.ts';
import { button, primaryButton } from '../../ui/button.ts';
import { choice } from '../../ui/controls.ts';
import { ALL_PARTS, benchmarkRun } from './benchmark-run.ts';
import './benchmark.css';
import type { DialogHost } from './contract.ts';
import { text } from './strings.ts';

/** It may scroll sideways, and so must be within reach of the keyboard. */
function table({ title, columns, rows, note }: ResultTable): TemplateResult {
  return html`<div class="figures" role="group" aria-label=${title} tabindex="0">
      <table>
        <caption>
          ${title}
        </caption>
        <tr>
          ${columns.map((name) => html`<th scope="col">${name}</th>`)}
        </tr>
        ${rows.map(
          ([name, ...cells]) =>
            html`<tr>
              <th scope="row">${name}</th>
              ${cells.map((cell) => html`<td>${cell}</td>`)}
            </tr>`,
        )}
      </table>
    </div>
    ${note ? html`<p class="hint">${note}</p>` : nothing}`;
}

function section({ title, tables }: Section, index: number): TemplateResult {
  return html`<details ?open=${index === 0}>
    <summary>${title}</summary>
    ${tables.map(table)}
  </details>`;
}

function asText(sections: readonly Section[]): string {
  const { title, cores } = text().benchmark;
  const facts = [VERSION, navigator.userAgent, cores(String(navigator.hardwareConcurrency))];
  return [`# Minamo · ${title}`, facts.join(' · '), sectionsAsText(sections)].join('\n\n');
}

export function benchmark(host: DialogHost): TemplateResult {
  const words = text().benchmark;
  benchmarkRun.load(host);
  if (!benchmarkRun.benchmark) return html`<p class="hint">${words.about}</p>`;
  const { sections } = benchmarkRun;
  const parts: Record<string, string> = {
    ...benchmarkRun.benchmark.parts(),
    [ALL_PARTS]: words.all,
  };
  const copy = (): void => {
    // If it must be copied by hand, only what is open can be selected.
    if (!isSecureContext) for (const part of host.querySelectorAll('details')) part.open = true;
    void host.copy(asText(sections), host.querySelector('.results')!);
  };
  return html`
    <p class="hint">${words.about}</p>
    <div class="dialog-row">
      ${choice(words.part, parts, benchmarkRun.part, (part) => (benchmarkRun.part = part))}
      ${primaryButton(benchmarkRun.running ? words.stop : words.start, () => (benchmarkRun.running ? benchmarkRun.stop() : benchmarkRun.start(host)), benchmarkRun.running ? 'close' : 'play')}
      ${sections.length > 0 && !benchmarkRun.running ? button(words.copy, copy, 'copy') : nothing}
    </div>
    ${benchmarkRun.running ? html`<progress aria-label=${words.title} value=${benchmarkRun.progress?.share ?? 0}></progress>` : nothing}
    <div class="results">${sections.map(section)}</div>
  `;
}
