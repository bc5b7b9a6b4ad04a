/** Full screen and a screen that stays on, for showing the app to a class. Sends `change`. */
export class Presenter extends EventTarget {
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
      if (this.fillsScreen) this.awakeWhileFull = this.canStayAwake && !this.staysAwake;
      if (this.awakeWhileFull) void this.stayAwake(this.fillsScreen);
      this.changed();
    });
  }

  get fillsScreen(): boolean {
    return Boolean(document.fullscreenElement);
  }

  /** Call it from a tap. It rejects if the browser refuses. */
  fillScreen(on: boolean): Promise<void> {
    return on ? document.documentElement.requestFullscreen() : document.exitFullscreen();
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

  private changed(): void {
    this.dispatchEvent(new Event('change'));
  }
}
