/** Reads the user's files, and hands files to the user. */
import { isIos } from './ios.ts';

function download(file: File): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(file);
  link.download = file.name;
  link.click();
  // Safari reads the address some time after the click.
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

export function canShareFile(file: File): boolean {
  return navigator.canShare?.({ files: [file] }) ?? false;
}

/**
 * Saves a file as a download. On iOS it opens the share sheet instead, which saves to Photos and to
 * Files; Android's and Windows's share sheets cannot save. False means that it needs another tap.
 */
export async function offerFile(file: File): Promise<boolean> {
  if (isIos() && canShareFile(file)) return shareFile(file);
  download(file);
  return true;
}

/** A share sheet opens only just after a tap: false means that it needs another. */
export async function shareFile(file: File): Promise<boolean> {
  const tapped = navigator.userActivation.isActive;
  try {
    await navigator.share({ files: [file] });
  } catch (error) {
    const name = error instanceof DOMException ? error.name : '';
    if (name === 'NotAllowedError' && !tapped) return false;
    // Another share sheet is still open.
    if (name === 'InvalidStateError') return false;
    // Closing the sheet is the user's choice. After any other failure the file must not be lost.
    if (name !== 'AbortError') download(file);
  }
  return true;
}

/** A file's text, in this encoding unless it begins with the byte-order mark of another. */
export function readText(file: Blob, encoding: string = 'utf-8'): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result as string);
    reader.onerror = () => reject(reader.error);
    reader.readAsText(file, encoding);
  });
}
