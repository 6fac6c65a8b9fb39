import type { z } from 'zod';
import type { JsonObject } from '../../engine/mod/json-file';
import {
  messageSchema,
  objectiveSchema,
  sequenceSchema,
  speakerSchema,
  triggerSchema,
} from '../../engine/mod/schema/scenario';

/** A scenario's tabs, with the fields that each edits. */
export const TABS = {
  Overview: ['name', 'description', 'picture', 'map', 'start', 'router', 'script', 'variables', 'carries'],
  Players: ['players'],
  Map: ['regions', 'buildings', 'roads'],
  Objectives: ['objectives'],
  Messages: ['messages'],
  Speakers: ['speakers'],
  Triggers: ['triggers'],
  Sequences: ['sequences'],
  Ending: ['win', 'winMessage', 'lose', 'loseMessage'],
};
export type Tab = keyof typeof TABS;
export const TAB_NAMES = Object.keys(TABS) as Tab[];

export const tabOf = (field: unknown): Tab =>
  TAB_NAMES.find((tab) => TABS[tab].includes(String(field))) ?? 'Overview';

interface PartForm {
  noun: string;
  about: string;
  /** What is asked for when one is made. Its id comes from the answer. */
  prompt: string;
  starter: (answer: string) => JsonObject;
  /** The field that lists show. */
  caption: string;
  schema: z.ZodType;
  fields: string[];
}

/** The fields of a scenario that hold things by id. */
export const PARTS = {
  objectives: {
    noun: 'objective',
    about: 'An objective tells the player what to do. The scenario is won when all are done.',
    prompt: 'What is to be done',
    starter: (text) => ({ text }),
    caption: 'text',
    schema: objectiveSchema,
    fields: ['text', 'hint', 'done', 'failed', 'optional', 'hidden'],
  },
  messages: {
    noun: 'message',
    about: 'Triggers and sequences show messages, with a speaker’s picture and a place for the camera.',
    prompt: 'What is said',
    starter: (text) => ({ text }),
    caption: 'text',
    schema: messageSchema,
    fields: ['text', 'speaker', 'title', 'picture', 'at', 'pause'],
  },
  speakers: {
    noun: 'speaker',
    about: 'A speaker lends a name and a picture to messages.',
    prompt: 'Name',
    starter: (name) => ({ name }),
    caption: 'name',
    schema: speakerSchema,
    fields: ['name', 'picture'],
  },
  triggers: {
    noun: 'trigger',
    about: 'When something happens, and if its conditions hold, then a trigger acts.',
    prompt: 'Name',
    starter: () => ({ when: { type: 'start' }, then: [] }),
    caption: 'description',
    schema: triggerSchema,
    fields: ['when', 'if', 'then', 'repeat', 'on', 'description'],
  },
  sequences: {
    noun: 'sequence',
    about: 'A sequence tells the story in steps, one after the other. A playtest can start at any of them.',
    prompt: 'Name',
    starter: () => ({ steps: [] }),
    caption: '',
    schema: sequenceSchema,
    fields: ['steps', 'starts'],
  },
} satisfies Record<string, PartForm>;
export type Part = keyof typeof PARTS;

export const isPart = (field: string | undefined): field is Part => Object.hasOwn(PARTS, field ?? '');
