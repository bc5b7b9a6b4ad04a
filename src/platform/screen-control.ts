/** Full screen and a screen that stays on, for showing the app to a class. Sends `change`. */
export class ScreenControl extends EventTarget {
  /** An iPhone cannot fill the screen, and plain http cannot keep it on. */
  readonly canFillScreen = Boolean(document.fullscreenEnabled);
  readonly canStayAwake = 'wakeLock' in navigator;
  /** What the user has asked for. The lock itself ends whenever the page is hidden. */
  staysAwake = false;

  private lock: Promise<WakeLockSentinel | undefined> | undefined;
  /** Whether the screen is kept on only because it is full. */
  private awakeWhileFull = false;

  constructor() {
    super();
    document.addEventListener('visibilitychange', () => {
      if (this.staysAwake && !document.hidden) void this.stayAwake(true);
    });
    document.addEventListener('fullscreenchange', () => {
      if (!this.fillsScreen) this.endFullScreenLock();
      this.changed();
    });
  }

  get fillsScreen(): boolean {
    return Boolean(document.fullscreenElement);
  }

  /** Call it from a tap. It rejects if the browser refuses. */
  async fillScreen(on: boolean): Promise<void> {
    if (!on) return document.exitFullscreen();
    // WebKit grants the lock only during a gesture, and filling the screen uses the gesture up.
    if (this.canStayAwake && !this.staysAwake) {
      void this.stayAwake(true);
      this.awakeWhileFull = true;
    }
    // A modal dialog could end up beneath the full-screen page, and leave that inert.
    for (const dialog of document.querySelectorAll('dialog')) dialog.close();
    try {
      await document.documentElement.requestFullscreen();
    } catch (error) {
      this.endFullScreenLock();
      throw error;
    }
  }

  /** False if the device refused, as it does to save a low battery. */
  async stayAwake(on: boolean): Promise<boolean> {
    void this.lock?.then((held) => held?.release());
    const lock = on ? navigator.wakeLock.request('screen').catch(() => undefined) : undefined;
    this.lock = lock;
    this.staysAwake = on;
    const refused = on && !(await lock);
    if (refused && this.lock === lock) this.staysAwake = false;
    this.changed();
    return !refused;
  }

  private endFullScreenLock(): void {
    if (this.awakeWhileFull) void this.stayAwake(false);
    this.awakeWhileFull = false;
  }

  private changed(): void {
    this.dispatchEvent(new Event('change'));
  }
}
