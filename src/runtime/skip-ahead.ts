/** What a skip runs towards. */
export interface SkipGoal {
  isReached(): boolean;
  /** Whether the skip goes on after a pause. Otherwise a pause ends it. */
  readonly outlastsPause?: boolean;
}

/** Says whether frames should run as fast as they can, because the user is skipping ahead to a goal. */
export class SkipAhead {
  /** It is undefined while there is no skip. */
  goal: SkipGoal | undefined;

  /** `onChange` is called when a skip starts or stops. */
  constructor(private readonly onChange?: () => void) {}

  start(goal: SkipGoal): void {
    this.goal = goal;
    this.onChange?.();
  }

  stop(): void {
    if (!this.goal) return;
    this.goal = undefined;
    this.onChange?.();
  }

  /** Call it for each frame. It ends the skip once the goal is reached. */
  continues(): boolean {
    if (this.goal?.isReached()) this.stop();
    return this.goal !== undefined;
  }
}
