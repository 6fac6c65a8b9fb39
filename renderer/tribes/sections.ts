import type { Section } from '../../engine/mod/schema/sections';

interface SectionForm {
  /** What one entry is called. */
  noun: string;
  groups?: Record<string, string[]>;
}

/** How the forms of the sections that the workspace lists are laid out. */
const FORMS: Partial<Record<Section, SectionForm>> = {
  tribes: {
    noun: 'tribe',
    groups: {
      '': ['name', 'description'],
      Start: ['headquarters', 'stock'],
      Buildings: ['buildings'],
      People: ['settler', 'carrier', 'builder', 'soldier', 'packAnimal', 'scout', 'wagon', 'populationCap'],
      Order: ['transportOrder', 'order'],
    },
  },
  buildings: {
    noun: 'building',
    groups: {
      '': ['name', 'description'],
      Construction: ['size', 'cost', 'builtOn', 'upgrade'],
      Work: ['crew', 'recipes', 'holds'],
      'Land and people': ['storage', 'housing', 'territory', 'vision'],
      War: ['garrison', 'health', 'gate', 'shoots'],
      'Look and sound': ['model', 'icon', 'sound'],
    },
  },
  wares: {
    noun: 'ware',
    groups: { '': ['name', 'description', 'targetStock'], Look: ['color', 'model', 'icon'] },
  },
  workers: {
    noun: 'worker',
    groups: {
      '': ['name', 'description'],
      Supply: ['cost', 'targetStock', 'animal'],
      Career: ['becomes', 'experience', 'soldier'],
      Look: ['model', 'icon'],
    },
  },
  models: { noun: 'model', groups: { '': ['parts'], 'Colours and anchors': ['colors', 'carry', 'banner'] } },
  sounds: { noun: 'sound', groups: { '': ['file', 'volume', 'every', 'on', 'tones'] } },
};

export const hasForm = (section: Section): boolean => section in FORMS;
export const formOf = (section: Section): SectionForm => FORMS[section] ?? { noun: 'entry' };
