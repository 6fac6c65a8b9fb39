import { expect, test } from 'vitest';
import { modOf } from '../testing/mod-of';
import { modsOfScenario } from './scenario-mods';

test('a scenario is played with its own mods, whatever else is loaded', () => {
  const scenario = { 'data/a.json': { scenarios: { isle: {} } } };
  const rules = { 'rules/economy.csv': '' };
  const mods = [
    modOf('base', rules),
    modOf('haste', rules, { base: '*' }),
    modOf('isle', scenario, { tribe: '*', base: '*' }),
    modOf('sequel', rules, { isle: '*' }),
    modOf('tribe', {}, { base: '*' }),
  ];
  const roots = (loaded: typeof mods, open: string) =>
    modsOfScenario(loaded, 'isle', open)
      .map(({ root }) => root)
      .join(' ');
  expect(roots(mods, 'haste')).toBe('base tribe isle');
  expect(roots(mods, 'sequel')).toBe('base tribe isle sequel');
  const more = [
    modOf('harder', scenario, { isle: '*' }),
    modOf('german', { 'lang/de.csv': '' }, { isle: '*' }),
  ];
  expect(roots([...more, ...mods], 'isle')).toBe('base tribe isle harder german');
});
