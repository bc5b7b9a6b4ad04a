import type { Page } from '../../core/lesson.ts';

/**
 * The pages as they are on paper. On the screen, several pages may show one graph. On paper it is plotted
 * once, so a later page keeps it only if rows have been added to its table in between.
 */
export function withoutRepeatedGraphs(pages: readonly Page[]): Page[] {
  const plotted = new Set<string>();
  return pages.map((page) => {
    const { graph, measuring } = page;
    if (measuring?.record) plotted.delete(measuring.record.table);
    else if (graph && plotted.has(graph)) return { ...page, graph: undefined };
    else if (graph) plotted.add(graph);
    return page;
  });
}
