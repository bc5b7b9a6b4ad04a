import { declareAudioUse } from './audio-session.ts';

/** Processing meant for calls removes low and steady tones, and evens out the loudness. */
const UNPROCESSED = { echoCancellation: false, noiseSuppression: false, autoGainControl: false };

/** Asks for the microphone. Call it during a tap or a key press. */
export async function requestMicrophone(): Promise<MediaStream> {
  declareAudioUse('play-and-record');
  return navigator.mediaDevices.getUserMedia({ audio: UNPROCESSED });
}
