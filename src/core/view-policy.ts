/** What the shell shows and allows. A lesson supplies its own policy, and the shell only reads it. */
export type TabId =
  'lesson' | 'scenes' | 'own' | 'set-up' | 'view' | 'graphs' | 'measure' | 'explain';

export interface ViewPolicy {
  /** In order. One for which the experiment has no content is left out. */
  readonly tabs: readonly TabId[];
  /** Settings that no control may change. */
  readonly locked: readonly string[];
  /** Settings that have no control. */
  readonly hidden: readonly string[];
  /** Leaves out Skip and the experiment's own buttons and panels, and moves the main controls to Set-up. */
  readonly compact?: boolean;
  /** Gives the whole screen to the Lesson tab while that is open, for a page that does not use the stage. */
  readonly hidesStage?: boolean;
  /** Keeps touches and keys from disturbing the experiment. Zooming still works. */
  readonly blocksStageInput?: boolean;
  /** Replaces the experiment's title. */
  readonly title?: string;
  /** Replaces the experiment's summary, and leaves out its readout, cautions and marks. */
  readonly summary?: string;
  /** Replaces the link to the experiment's settings. */
  readonly link?: {
    readonly fragment: string;
    /** The id of the student whose lesson it opens, once they have said who they are. */
    readonly owner: string | undefined;
  };
  /** Replaces the sentence that the Share dialog has about the link. */
  readonly shareHint?: string;
  /** Replaces what the Reset button does. */
  reset?(): Promise<void>;
  /** Draws what it lays over the stage on to a frozen picture, which is `size` pixels across. */
  annotate?(context: CanvasRenderingContext2D, size: number): void;
  /** The content of the Lesson tab, as a Lit template. */
  lessonTab?(): unknown;
}

/** The policy outside a lesson. */
export const DEFAULT_POLICY: ViewPolicy = {
  tabs: ['scenes', 'own', 'set-up', 'view', 'graphs', 'measure', 'explain'],
  locked: [],
  hidden: [],
};
