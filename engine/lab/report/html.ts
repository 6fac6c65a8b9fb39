import { escapeHtml } from '../../mod/package/readme';

export interface Html {
  markup: string;
}

type Part = Html | string | number | null | false | Part[];

function markupOf(part: Part): string {
  if (Array.isArray(part)) return part.map(markupOf).join('');
  if (part === null || part === false) return '';
  return typeof part === 'object' ? part.markup : escapeHtml(String(part));
}

/** Every text that is put in stays text. */
export const markup = (texts: TemplateStringsArray, ...parts: Part[]): Html => ({
  markup: texts.reduce((all, text, index) => all + markupOf(parts[index - 1]) + text),
});
