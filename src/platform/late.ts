/** Call it once start-up has succeeded or failed. */
export let endStartUp: () => void;
export const startUpEnded = new Promise<void>((resolve) => (endStartUp = resolve));
