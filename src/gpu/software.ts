/** Whether an adapter's description names a renderer that runs on the processor. */
export function namesSoftware(description: string): boolean {
  return /swiftshader|llvmpipe|lavapipe|softpipe|software|basic render/i.test(description);
}
