/** How much of the screen a lesson's page leaves to the stage. */
import type { Lesson, Page } from '../../core/lesson.ts';

export type StageUse = 'full' | 'small' | 'none';

/** `page` is undefined for the page for handing in. */
export function stageUseOf({ activity }: Lesson, page: Page | undefined): StageUse {
  if (!page) return 'none';
  if (page.trials ?? page.measuring ?? page.controls)
    return page.graph || page.choices || page.measuring?.chart === 'above' ? 'small' : 'full';
  // A teacher's words may refer to the picture that an earlier page set up.
  return activity && !page.graph ? 'small' : 'none';
}
