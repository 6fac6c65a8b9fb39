import { ModFault } from '../../faults';
import { placeholdersIn, textsOf } from '../../scenario/texts';
import { languageOf } from '../../file-kinds';
import { suggestName } from '../../suggest';
import type { LintRule } from '../lint-rule';

const MOST_NAMED = 3;

const placeholders = (text: string): string => [...new Set(placeholdersIn(text))].sort().join(', ');
const plain = (text: string): string => text.replace(/\s+/g, ' ').trim();

/** Rows that are missing, stale or stray in the mod's own translations. */
export const translations: LintRule = ({ subject, content, isOwn, warn }) => {
  const { scenarios, campaigns } = content;
  const texts = textsOf(scenarios, campaigns);
  for (const path of Object.keys(subject.files)) {
    const language = languageOf(path);
    if (language === undefined) continue;
    const file = `${subject.root}/${path}`;
    const rows = content.translations[language];
    for (const [key, { source, text, place }] of Object.entries(rows)) {
      const fail = (reason: string, suggestion: string): void =>
        warn(new ModFault(place, `${key}: ${reason}`, { suggestion }));
      if (place.file !== file) continue;
      if (!Object.hasOwn(texts, key))
        fail('no text has this key', suggestName(key, Object.keys(texts), 'Remove the row.'));
      else if (text === '') continue;
      else if (source !== '' && plain(source) !== plain(texts[key]))
        fail(
          'the text has changed since it was translated',
          `Check the translation, then set "source" to: ${texts[key]}`,
        );
      else if (placeholders(text) !== placeholders(texts[key]))
        fail(
          'the translation names other variables than the text',
          `Keep these in { }, untranslated: ${placeholders(texts[key]) || 'none'}.`,
        );
    }
    const missing = Object.keys(textsOf(scenarios.filter(isOwn), campaigns.filter(isOwn))).filter(
      (key) => !Object.hasOwn(rows, key) || rows[key].text === '',
    );
    if (missing.length === 0) continue;
    const more = missing.length > MOST_NAMED ? ` and ${missing.length - MOST_NAMED} more` : '';
    const suggestion = `Fill them in under Scenarios › Translations, or in the rows that "waystead translate MOD ${language}" adds.`;
    warn(
      new ModFault({ file }, `not translated: ${missing.slice(0, MOST_NAMED).join(', ')}${more}`, {
        suggestion,
      }),
    );
  }
};
