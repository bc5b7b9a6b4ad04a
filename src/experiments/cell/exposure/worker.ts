/** The camera's worker. */
import type { NormalModes } from '../../../physics/cell/normal-modes.ts';
import { serve } from '../../../runtime/worker-link.ts';
import { Camera } from './camera.ts';

let camera: Camera;

const api = {
  load: (modes: NormalModes) => void (camera = new Camera(modes)),
  record: (...shot: Parameters<Camera['record']>) => camera.record(...shot),
  picture: (...band: Parameters<Camera['picture']>) => ({ pixels: camera.picture(...band).buffer }),
};
export type CameraApi = typeof api;

serve(api);
