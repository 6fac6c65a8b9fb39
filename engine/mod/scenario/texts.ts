import type { Content, Entry } from '../content';
import type { Scenario } from './find';

const TEXT_FIELDS = ['name', 'description', 'title', 'text', 'hint'];
const PARTS = ['speakers', 'messages', 'objectives'] as const;

function ownTexts(prefix: string, holder: object): [string, string][] {
  return Object.entries(holder)
    .filter(([field, value]) => TEXT_FIELDS.includes(field) && typeof value === 'string' && value !== '')
    .map(([field, value]) => [`${prefix}.${field}`, value as string]);
}

export const campaignKey = (id: string): string => `campaign.${id}`;

/** All that players read, by the key that a translation finds it under. */
export function textsOf(scenarios: Scenario[], campaigns: Entry<'campaigns'>[]): Record<string, string> {
  return Object.fromEntries([
    ...campaigns.flatMap((campaign) => ownTexts(campaignKey(campaign.id), campaign)),
    ...scenarios.flatMap((scenario) => [
      ...ownTexts(scenario.id, scenario),
      ...scenario.players.flatMap((player, index) => ownTexts(`${scenario.id}.players.${index + 1}`, player)),
      ...PARTS.flatMap((part) =>
        Object.entries<object>(scenario[part]).flatMap(([id, holder]) =>
          ownTexts(`${scenario.id}.${part}.${id}`, holder),
        ),
      ),
    ]),
  ]);
}

/** The codes of the languages that translate any of these texts. */
export function languagesOf(
  { translations }: Pick<Content, 'translations'>,
  texts: Record<string, string>,
): string[] {
  return Object.keys(translations)
    .filter((code) =>
      Object.entries(translations[code]).some(([key, { text }]) => text !== '' && Object.hasOwn(texts, key)),
    )
    .sort();
}

/** A copy of a message, an objective or the like, with the texts that the language has for it. */
export function translated<Holder extends object>(
  { translations }: Pick<Content, 'translations'>,
  language: string | undefined,
  prefix: string,
  holder: Holder,
): Holder {
  if (language === undefined || !Object.hasOwn(translations, language)) return holder;
  const rows: Partial<Content['translations'][string]> = translations[language];
  const texts = ownTexts(prefix, holder).map(([key, source]) => [
    key.slice(prefix.length + 1),
    rows[key]?.text || source,
  ]);
  return { ...holder, ...(Object.fromEntries(texts) as object) };
}

const PLACEHOLDER = /\{([a-z][a-z0-9_-]*)\}/g;

export const placeholdersIn = (text: string): string[] =>
  Array.from(text.matchAll(PLACEHOLDER), (match) => match[1]);

export const fillIn = (text: string, values: Record<string, unknown>): string =>
  text.replace(PLACEHOLDER, (whole, name: string) => {
    if (!Object.hasOwn(values, name)) return whole;
    return typeof values[name] === 'string' ? values[name] : JSON.stringify(values[name]);
  });
