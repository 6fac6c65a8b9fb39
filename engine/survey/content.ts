import { InputError } from '../map/input-error';
import type { Content, Entry, Origin } from '../mod/content';

const SECTIONS = ['terrains', 'objects', 'resources', 'tables', 'profiles', 'landforms', 'climates'] as const;

export type SurveyContent = Pick<Content, (typeof SECTIONS)[number]>;
export type Profile = Entry<'profiles'>;
export type Measure = Profile['measures'][string];

/** Without models and scripts, so that it is cheap to hand to a worker. */
export function surveyContent(content: Content): SurveyContent {
  return Object.fromEntries(SECTIONS.map((section) => [section, content[section]])) as SurveyContent;
}

/** The index of an id that `user` names. Throws an InputError there if there is no such entry. */
export function indexFor(
  content: SurveyContent,
  section: 'terrains' | 'objects' | 'resources',
  id: string,
  user: Origin,
): number {
  const index = content[section].findIndex((entry) => entry.id === id);
  if (index >= 0) return index;
  const { file, line } = user.lastOverride ?? user.place;
  throw new InputError(file, `${user.id} names "${id}", which is not in ${section}`, line);
}
