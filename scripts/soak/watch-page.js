/**
 * Runs in the page before the app. It logs an error for each GPU error and for each of `alarms` that
 * reaches the screen, and `soak.gpu()` counts the GPU's objects that have not been released. One that
 * was only dropped still counts: the collector cannot see a GPU's memory, and may never come for it.
 * @param {string[]} alarms
 * @returns {void}
 */
export function watchPage(alarms) {
  /** For each device or context that is alive, how many it holds of each kind. */
  const tallies = new Set();
  const tallyOf = new WeakMap();

  const after = (prototype, method, note) => {
    const original = prototype[method];
    prototype[method] = function (...given) {
      const result = original.apply(this, given);
      note(this, result, ...given);
      return result;
    };
  };
  const opened = (owner, kind) => {
    const tally = { [kind]: 1 };
    tallies.add(tally);
    tallyOf.set(owner, tally);
    return () => tallies.delete(tally);
  };
  const made = (kind) => (owner, resource) => {
    const tally = tallyOf.get(owner);
    if (!resource) return;
    tally[kind] = (tally[kind] ?? 0) + 1;
    tallyOf.set(resource, tally);
  };
  const released = (kind, resource) => {
    const tally = tallyOf.get(resource);
    if (tallyOf.delete(resource)) tally[kind]--;
  };

  after(GPUAdapter.prototype, 'requestDevice', (_, request) =>
    request.then((device) => {
      void device.lost.then(opened(device, 'WebGPU devices'));
      device.addEventListener('uncapturederror', ({ error }) => console.error(error.message));
    }),
  );
  for (const type of ['Buffer', 'Texture']) {
    const kind = `WebGPU ${type.toLowerCase()}s`;
    after(GPUDevice.prototype, `create${type}`, made(kind));
    after(window[`GPU${type}`].prototype, 'destroy', (resource) => released(kind, resource));
  }

  after(HTMLCanvasElement.prototype, 'getContext', (canvas, context) => {
    if (!(context instanceof WebGL2RenderingContext) || tallyOf.has(context)) return;
    canvas.addEventListener('webglcontextlost', opened(context, 'WebGL contexts'));
  });
  for (const type of ['Buffer', 'Texture', 'Framebuffer', 'Program']) {
    const kind = `WebGL ${type.toLowerCase()}s`;
    const { prototype } = WebGL2RenderingContext;
    after(prototype, `create${type}`, made(kind));
    after(prototype, `delete${type}`, (_gl, _result, resource) => released(kind, resource));
  }

  // Lit keeps a template for each piece of markup that it has met, and their nodes are no leak.
  const templates = [];
  after(Document.prototype, 'createElement', (_, element) => {
    if (element instanceof HTMLTemplateElement) templates.push(new WeakRef(element));
  });
  const size = (node) =>
    [...node.childNodes].reduce((sum, child) => sum + size(child), node instanceof Text ? 0 : 1);

  new MutationObserver((changes) => {
    for (const { type, target, addedNodes } of changes) {
      for (const { textContent } of type === 'characterData' ? [target] : addedNodes) {
        if (alarms.some((alarm) => textContent?.includes(alarm))) {
          console.error(`On screen: ${textContent.trim().slice(0, 200)}`);
        }
      }
    }
  }).observe(document, { subtree: true, childList: true, characterData: true });

  // A slow touch counts as a long press, and the browser keeps the nodes under its last menu.
  addEventListener('contextmenu', (event) => event.preventDefault());

  window.soak = {
    gpu() {
      const counts = {};
      for (const [kind, count] of [...tallies].flatMap(Object.entries)) {
        counts[kind] = (counts[kind] ?? 0) + count;
      }
      return counts;
    },
    /** Nodes that come once, with the first use of some markup or code. */
    firstUseNodes: () =>
      document.querySelectorAll('link[rel=modulepreload]').length +
      templates
        .flatMap((template) => template.deref() ?? [])
        .reduce((sum, { content }) => sum + 1 + size(content), 0),
  };
}
