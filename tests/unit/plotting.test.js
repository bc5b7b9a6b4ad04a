import { expect, test } from 'vitest';
import { withoutRepeatedGraphs } from '../../src/classroom/teacher/plotting.ts';

const measure = (table) => ({ measuring: { record: { table } } });
const graphsOf = (pages) => withoutRepeatedGraphs(pages).map(({ graph }) => graph);

test('a worksheet asks for a graph once, however many questions show it', () => {
  const pages = [measure('a'), { graph: 'a' }, { graph: 'b' }, {}, { graph: 'a' }];
  expect(graphsOf(pages)).toEqual([undefined, 'a', 'b', undefined, undefined]);
});

test('a worksheet asks for a graph again only after its own table has grown', () => {
  const pages = [{ graph: 'a' }, measure('b'), { graph: 'a' }, measure('a'), { graph: 'a' }];
  expect(graphsOf(pages)).toEqual(['a', undefined, undefined, undefined, 'a']);
});
