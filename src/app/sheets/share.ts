import type { TemplateResult } from 'lit';
import { sharing } from '../../ui/sheet/sharing.ts';
import type { SheetHost } from './contract.ts';
import { text } from './strings.ts';

export function share(host: SheetHost): TemplateResult {
  const { lab, link } = host;
  return sharing(host, link.fragment, lab.policy.shareHint ?? text().share.hint);
}
