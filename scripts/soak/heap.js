/** Measures the JavaScript heaps of a page and its workers, from snapshots. */
import { EventEmitter, once } from 'node:events';

/** The engine's own: compiled code, and what it learns of shapes. They grow as any page warms up. */
const ENGINE_TYPES = ['code', 'hidden', 'object shape', 'synthetic'];
/** The kind under which the contents of ArrayBuffers are counted. */
export const BACKING_STORE = 'system / JSArrayBufferData';

/** Taking a snapshot collects garbage first. */
async function addHeap(session, heap) {
  const { bytes } = heap;
  const chunks = [];
  const keep = ({ chunk }) => chunks.push(chunk);
  session.on('HeapProfiler.addHeapSnapshotChunk', keep);
  await session.send('HeapProfiler.takeHeapSnapshot');
  session.off('HeapProfiler.addHeapSnapshotChunk', keep);

  const { snapshot, nodes, strings } = JSON.parse(chunks.join(''));
  const { node_fields: fields, node_types: types } = snapshot.meta;
  const [typeAt, nameAt, sizeAt] = ['type', 'name', 'self_size'].map((one) => fields.indexOf(one));
  for (let node = 0; node < nodes.length; node += fields.length) {
    const [type, name] = [types[typeAt][nodes[node + typeAt]], strings[nodes[node + nameAt]]];
    if (type === 'native' && name === 'Text') heap.textNodes++;
    // Other native objects are the browser's. Its nodes and listeners are counted elsewhere.
    if (ENGINE_TYPES.includes(type) || (type === 'native' && name !== BACKING_STORE)) continue;
    const kind = type === 'object' || type === 'native' ? name : `(${type})`;
    bytes.set(kind, (bytes.get(kind) ?? 0) + nodes[node + sizeAt]);
  }
}

/** Playwright has no session for a worker, so this one passes its messages through the page's. */
async function addWorkerHeap(devtools, targetId, heap) {
  const { sessionId } = await devtools.send('Target.attachToTarget', { targetId });
  const session = new EventEmitter();
  const relay = ({ message }) => {
    const { method = 'answer', params } = JSON.parse(message);
    session.emit(method, params);
  };
  session.send = (method) =>
    Promise.all([
      once(session, 'answer'),
      devtools.send('Target.sendMessageToTarget', {
        sessionId,
        message: JSON.stringify({ id: 1, method }),
      }),
    ]);
  devtools.on('Target.receivedMessageFromTarget', relay);
  await addHeap(session, heap);
  devtools.off('Target.receivedMessageFromTarget', relay);
  await devtools.send('Target.detachFromTarget', { sessionId });
}

/**
 * @param {import('playwright').CDPSession} devtools The page's.
 * @returns {Promise<{ bytes: Map<string, number>, textNodes: number }>} The bytes are by the kind of
 *   object, with the contents of ArrayBuffers.
 */
export async function measureHeaps(devtools) {
  const heap = { bytes: new Map(), textNodes: 0 };
  await addHeap(devtools, heap);
  const { targetInfos } = await devtools.send('Target.getTargets');
  for (const { type, targetId } of targetInfos) {
    if (type === 'worker') await addWorkerHeap(devtools, targetId, heap);
  }
  return heap;
}
