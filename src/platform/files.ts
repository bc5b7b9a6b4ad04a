/** Hands a file to the user. */

function download(file: File): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(file);
  link.download = file.name;
  link.click();
  // Safari reads the address some time after the click.
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/**
 * Through the share sheet where there is one, and otherwise as a download. A share sheet opens only
 * just after a tap: false means that it needs another.
 */
export async function offerFile(file: File): Promise<boolean> {
  const files = [file];
  if (!navigator.canShare?.({ files })) {
    download(file);
    return true;
  }
  const tapped = navigator.userActivation.isActive;
  try {
    await navigator.share({ files });
  } catch (error) {
    const name = error instanceof DOMException ? error.name : '';
    if (name === 'NotAllowedError' && !tapped) return false;
    // Closing the sheet is the user's choice. After any other failure the file must not be lost.
    if (name !== 'AbortError') download(file);
  }
  return true;
}
