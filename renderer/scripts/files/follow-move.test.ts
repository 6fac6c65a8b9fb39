import { expect, test } from 'vitest';
import { followMove } from './follow-move';

const files = Object.entries({
  'base:ai/roles.ts': '',
  'ai/roles.ts': '',
  'ai/odds.csv': '',
  'ai/help.ts': "import { a } from './roles';\nimport 'waystead';\ntable('AI/odds');",
  'ai/main.ts': `// from './help'\nexport * from "./help.ts";\nimport 'ai/help';\nlog('./help');`,
  'data/a.json': '\uFEFF{ "ais": { "x": { "name": "ai", "script": "ai/main.ts" } } } // "ai/main.ts"',
}).map(([name, text]) => ({
  modId: '',
  path: name.replace('base:', ''),
  readOnly: name.includes(':'),
  text,
}));

test('imports of a moved script, and its own, still lead to the same files', () => {
  expect(followMove(files, 'ai/help.ts', 'lib/aid.ts')).toEqual({
    'lib/aid.ts': "import { a } from '../ai/roles';\nimport 'waystead';\ntable('AI/odds');",
    'ai/main.ts': `// from './help'\nexport * from "../lib/aid.ts";\nimport 'lib/aid';\nlog('./help');`,
  });
});

test('tables and data follow a moved folder', () => {
  expect(followMove(files, 'ai', 'mind')).toEqual({
    'mind/help.ts': "import { a } from '../ai/roles';\nimport 'waystead';\ntable('mind/odds');",
    'mind/main.ts': `// from './help'\nexport * from "./help.ts";\nimport 'mind/help';\nlog('./help');`,
    'data/a.json': '\uFEFF{ "ais": { "x": { "name": "ai", "script": "mind/main.ts" } } } // "ai/main.ts"',
  });
});

test('what named an override means the overridden file again', () => {
  expect(followMove(files, 'ai/roles.ts', 'ai/roles-old.ts')).toEqual({});
});
