/**
 * Keeps the first frame's code in a few files. Left alone, the bundler makes a file of every piece
 * that two late parts share, and so many small files compress about 5 kB worse.
 */

/** The module that start-up imports for the first frame. */
export const DISH = /\/src\/experiments\/dish\/experiment\.ts$/;

/** A module, and every module that leads to it through `importersOf`. */
function ancestors(id, importersOf) {
  const found = new Set([id]);
  for (const each of found) for (const importer of importersOf(each)) found.add(importer);
  return [...found];
}

/** The experiments that share most of the dish's code. */
const LIQUIDS = new Set(['dish', 'cell', 'pool', 'tank']);

/**
 * Sorts the modules that the dish imports into three files, by which other experiments use them too. No
 * experiment then downloads code that only the dish needs, and no small one downloads the liquids' code.
 */
function groupOf(id, graph) {
  const staticImporters = (each) => graph.getModuleInfo(each).importers;
  if (!ancestors(id, staticImporters).some((each) => DISH.test(each))) return null;

  const importers = (each) => [
    ...staticImporters(each),
    ...graph.getModuleInfo(each).dynamicImporters,
  ];
  const folders = ancestors(id, importers).map((each) => each.match(/\/src\/experiments\/(\w+)\//));
  const users = new Set(folders.flatMap((match) => match?.[1] ?? []));
  if (users.size === 1) return 'dish';
  return [...users].every((user) => LIQUIDS.has(user)) ? 'liquid' : 'shared';
}

/** @type {import('vite').Rolldown.OutputOptions['codeSplitting']} */
export const codeSplitting = {
  groups: [
    { name: 'shell', tags: ['$initial'] },
    { name: groupOf, debugName: 'first frame', includeDependenciesRecursively: false },
  ],
};
