import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { choice, control, toggle } from '../../ui/controls.ts';
import { assumptionsOf, withAssumption, type Assumption } from '../analysis/assumptions.ts';
import { analyse, chart, type Analysis } from '../analysis/chart.ts';
import { ALL_AS_ONE, kindsOf } from '../analysis/kinds.ts';
import { canOverlay, groupsOf } from '../analysis/series.ts';
import { hasTheory, missingUnits } from '../analysis/theory-curves.ts';
import { columnsOf, rowsOf } from '../notebook/cells.ts';
import { IMPORT_THEORIES, theoryOf } from '../notebook/definitions.ts';
import { withColumnChanged, withGraph } from '../notebook/edits.ts';
import type { Graph, Table } from '../../core/table.ts';
import { headingOf } from '../notebook/units.ts';
import { numericColumns } from './column-editor.ts';
import type { OpenTable } from './context.ts';
import { text, titleOf } from './strings.ts';

type Choose = (changes: Partial<Graph>, mergeKey?: string) => void;

/** A unit that is chosen here joins the column's heading. */
function unitChoices({ edit }: OpenTable, { table, axes }: Analysis): unknown {
  return missingUnits(table, axes).map(([id, units]) => {
    const { heading } = table.columns[id];
    const options = { '': '–', ...Object.fromEntries(units.map((unit) => [unit, unit])) };
    return choice<string>(text().graph.unitOf(heading), options, '', (unit) =>
      edit((old) => withColumnChanged(old, id, { heading: headingOf(heading, unit) })),
    );
  });
}

/** Offered wherever one of the theories for measurements applies. A lesson keeps its own. */
function theoryChoice(table: Table, choose: Choose): unknown {
  const chosen = IMPORT_THEORIES.find(({ imports }) => imports === theoryOf(table)?.imports);
  if (!chosen || table.lesson) return nothing;
  const names = Object.fromEntries(IMPORT_THEORIES.map(({ id, imports }) => [id, imports.name()]));
  return html`<div class="wide stack">
    ${choice(text().graph.theoryOf, names, chosen.id, (theoryFrom) => choose({ theoryFrom }))}
  </div>`;
}

function theoryControls({ table, axes }: Analysis, choose: Choose): unknown {
  const words = text().graph;
  const { theory } = table.graph;
  if (!hasTheory(table, axes)) {
    const fits = ({ id }: { id: string }): boolean =>
      hasTheory(withGraph(table, { theoryFrom: id }), axes);
    return html`<p class="hint wide">${table.experiment ? words.noTheory : words.noTheoryYet}</p>
      ${IMPORT_THEORIES.some(fits) ? theoryChoice(table, choose) : nothing}`;
  }
  const assumed = ({ name, spec, value }: Assumption): unknown =>
    keyed(
      name,
      control(spec, value, [], (to) =>
        choose(withAssumption(table, name, to), spec.kind === 'number' ? name : undefined),
      ),
    );
  return html`${toggle(words.theory, theory, (on) => choose({ theory: on }))}
  ${theory ? [theoryChoice(table, choose), assumptionsOf(table).map(assumed)] : nothing}`;
}

function overlays({ context }: OpenTable, { table, axes }: Analysis, choose: Choose): unknown {
  const { overlay } = table.graph;
  const others = [...context.notebook.tables].filter(([, other]) => canOverlay(table, axes, other));
  const lay = (id: string) => (on: boolean) =>
    choose({ overlay: [...overlay.filter((each) => each !== id), ...(on ? [id] : [])] });
  return others.length === 0
    ? nothing
    : html`<h3>${text().graph.overlay}</h3>
        ${others.map(([id, other]) => toggle(titleOf(other), overlay.includes(id), lay(id)))}`;
}

export function graphTab(open: OpenTable): TemplateResult {
  const { context, table, edit } = open;
  const words = text().graph;
  const analysis = analyse(table, context.notebook.tables);
  if (!analysis) return chart(analysis);
  const { axes } = analysis;
  const { logX, logY, fit, by } = table.graph;
  // Once one choice is made, the axes no longer follow what is likeliest.
  const choose: Choose = (changes, mergeKey) =>
    edit((old) => withGraph(old, { ...axes, ...changes }), mergeKey);
  const numeric = numericColumns(table);
  const parting = columnsOf(table).filter(
    ([id]) => id === by || (id !== axes.x && id !== axes.y && groupsOf(table, id).size > 1),
  );
  const mixed = by === ALL_AS_ONE || kindsOf(table, rowsOf(table)).length > 1;
  const groups = {
    ...(mixed ? { '': words.eachKind, [ALL_AS_ONE]: words.oneSeries } : { '': words.oneSeries }),
    ...Object.fromEntries(parting.map(([id, { heading }]) => [id, heading])),
  };
  return html`<div class="graph-tab stack">
    ${chart(analysis)}
    <div class="stack">
      ${table.graph.theory ? unitChoices(open, analysis) : nothing}
      <div class="fields">
        ${choice(words.x, numeric, axes.x, (x) => choose({ x }))}
        ${choice(words.y, numeric, axes.y, (y) => choose({ y }))}
        ${toggle(words.logX, logX, (on) => choose({ logX: on }))}
        ${toggle(words.logY, logY, (on) => choose({ logY: on }))}
        ${choice(words.fit, words.fits, fit, (to) => choose({ fit: to }))}
        ${mixed || parting.length > 0 ? choice<string>(words.by, groups, by, (to) => choose({ by: to })) : nothing}
        ${theoryControls(analysis, choose)}
      </div>
      ${overlays(open, analysis, choose)}
    </div>
  </div>`;
}
