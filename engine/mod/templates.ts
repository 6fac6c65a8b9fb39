/** What a new mod can start from. Each is a folder in mods/templates. */
export const TEMPLATES = {
  map: { name: 'Map', description: 'A small map for two, and a match on it.' },
  tribe: {
    name: 'Tribe',
    description: 'A playable tribe of your own, with its wares, workers and buildings.',
  },
  scenario: { name: 'Scenario', description: 'A mission with objectives, triggers and a script.' },
  ai: { name: 'AI', description: 'A new behaviour for the AI, with its weight table.' },
};

export type TemplateName = keyof typeof TEMPLATES;

export const TEMPLATE_NAMES = Object.keys(TEMPLATES) as TemplateName[];
