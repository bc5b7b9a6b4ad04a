import type { TemplateResult } from 'lit';
import { sharing } from '../../ui/sheet/sharing.ts';
import type { SheetHost } from './contract.ts';
import { text } from './strings.ts';

export function share(host: SheetHost): TemplateResult {
  const { guide, fragment } = host.lab;
  return sharing(host, fragment, guide ? text().share.lessonHint : text().share.hint);
}
