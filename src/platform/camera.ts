export type CameraFault = 'denied' | 'absent' | 'busy' | 'unplugged' | 'insecure' | 'failed';

/** By the name of the error from `getUserMedia`. */
const FAULTS: Record<string, CameraFault | undefined> = {
  NotAllowedError: 'denied',
  SecurityError: 'denied',
  NotFoundError: 'absent',
  OverconstrainedError: 'absent',
  NotReadableError: 'busy',
  AbortError: 'busy',
};

export interface Camera {
  readonly stream: MediaStream;
  /** It faces the user, so its preview should be a mirror image. */
  readonly facesUser: boolean;
  /** What to ask for to get another camera, if the device has one. */
  readonly other: MediaTrackConstraints | undefined;
}

export const REAR_CAMERA: MediaTrackConstraints = { facingMode: 'environment' };

/** A phone lists each of its lenses as a camera, so there the other camera is the one on the other side. */
async function otherThan({ facingMode, deviceId }: MediaTrackSettings): Promise<Camera['other']> {
  const devices = await navigator.mediaDevices.enumerateDevices();
  const ids = devices.flatMap((each) => (each.kind === 'videoinput' ? each.deviceId : []));
  if (ids.length < 2) return undefined;
  if (facingMode === 'environment') return { facingMode: 'user' };
  const hasRear = devices.some(
    (each) =>
      each.kind === 'videoinput' &&
      (each as InputDeviceInfo).getCapabilities?.().facingMode?.includes('environment'),
  );
  if (hasRear) return REAR_CAMERA;
  return { deviceId: { exact: ids[(ids.indexOf(deviceId!) + 1) % ids.length] } };
}

/**
 * Opens a camera until `signal` aborts. It resolves with undefined if that has happened meanwhile,
 * or if it has called `fail`. `fail` may also be called later.
 */
export async function openCamera(
  which: MediaTrackConstraints,
  signal: AbortSignal,
  fail: (fault: CameraFault) => void,
): Promise<Camera | undefined> {
  try {
    const video = { ...which, width: 1280, height: 720 };
    const stream = await navigator.mediaDevices.getUserMedia({ video });
    const [track] = stream.getVideoTracks();
    // A prompt cannot be withdrawn, so the user may answer it after the abort.
    if (signal.aborted) {
      track.stop();
      return undefined;
    }
    signal.addEventListener('abort', () => track.stop());
    track.addEventListener('ended', () => fail('unplugged'), { signal });
    const settings = track.getSettings();
    const other = await otherThan(settings);
    // A laptop's camera does not say which way it faces.
    const facesUser = settings.facingMode !== 'environment';
    return signal.aborted ? undefined : { stream, facesUser, other };
  } catch (error) {
    if (signal.aborted) return undefined;
    fail(isSecureContext ? (FAULTS[(error as Error).name] ?? 'failed') : 'insecure');
    return undefined;
  }
}
