import fc from 'fast-check';
import semver from 'semver';
import { expect, test } from 'vitest';
import { InputError } from '../../map/input-error';
import { type Release, resolve } from './resolve';

/** Such as "a 1.0.0 b@^1 c@*". */
function release(text: string): Release {
  const [id, version, ...needs] = text.split(' ');
  return {
    id,
    version,
    dependencies: Object.fromEntries(needs.map((need) => need.split('@') as [string, string])),
  };
}

function plan(wish: string, offered: string[], installed: string[] = []) {
  const [id, range] = wish.split('@');
  const choices = {
    shipped: [release('base 0.1.0')],
    installed: installed.map(release),
    given: [],
    offered: offered.map(release),
  };
  const { offers, heldBack } = resolve(id, [{ id, range }], choices);
  return [...offers.map((offer) => `${offer.id} ${offer.version}`), ...(heldBack ? [heldBack] : [])];
}

test('takes the newest versions that fit, dependencies first, and leaves installed ones that do', () => {
  const offered = ['a 1.0.0 b@^1 base@^0.1', 'a 2.0.0-beta.1', 'b 1.2.0', 'b 1.10.0', 'b 2.0.0'];
  expect(plan('a', offered)).toEqual(['b 1.10.0', 'a 1.0.0']);
  expect(plan('a', offered, ['b 1.2.0'])).toEqual(['a 1.0.0']);
  expect(plan('a', offered, ['b 0.9.0'])).toEqual(['b 1.10.0', 'a 1.0.0']);
  expect(plan('b', offered, ['b 3.0.0'])).toEqual([]);
  expect(plan('b@1.2.0', offered, ['b 3.0.0'])).toEqual(['b 1.2.0']);
});

test('goes back on a choice that a later need rules out', () => {
  expect(plan('a', ['a 1.0.0 b@* c@*', 'b 1.0.0', 'b 2.0.0', 'c 1.0.0 b@^1'])).toEqual([
    'b 1.0.0',
    'c 1.0.0',
    'a 1.0.0',
  ]);
});

test('an update takes along, or is held back by, what depends on it', () => {
  const installed = ['a 1.0.0 b@^1', 'b 1.0.0'];
  expect(plan('b', ['b 2.0.0', 'a 2.0.0 b@^2'], installed)).toEqual(['b 2.0.0', 'a 2.0.0']);
  expect(plan('b', ['b 2.0.0', 'b 1.1.0'], installed)).toEqual([
    'b 1.1.0',
    '"a" 1.0.0 needs "b" ^1, which conflicts with "b" 2.0.0',
  ]);
});

test.each([
  [['a 1.0.0 b@^1'], [], '"a" 1.0.0 needs "b" ^1, which is neither installed nor in the catalogue'],
  [['a 1.0.0 b@^2'], ['b 1.0.0'], '"a" 1.0.0 needs "b" ^2, but only 1.0.0 is installed, which is too old'],
  [['a 1.0.0 base@^3'], [], '"a" 1.0.0 needs "base" ^3, but this Waystead comes with 0.1.0'],
  [['a 1.0.0 b@*', 'b 1.0.0 c@*', 'c 1.0.0 b@*'], [], 'circular dependency: b → c → b'],
  [['a 1.0.0 a@*'], [], 'circular dependency: a → a'],
  [
    ['a 1.0.0 b@^2', 'b 2.0.0'],
    ['b 1.0.0', 'c 1.0.0 b@^1'],
    'conflict: "c" 1.0.0 needs "b" ^1, but "a" 1.0.0 needs "b" ^2',
  ],
])('explains %j', (offered, installed, message) => {
  expect(() => plan('a', offered, installed)).toThrow(`a: ${message}`);
});

test('gives up on a catalogue that is built to take for ever', () => {
  const ids = Array.from({ length: 30 }, (_, at) => `m${at}`);
  const offered = [
    `a 1.0.0 ${ids.map((id) => `${id}@*`).join(' ')} gone@*`,
    ...ids.flatMap((id) => [`${id} 1.0.0`, `${id} 2.0.0`]),
  ];
  expect(() => plan('a', offered)).toThrow('"gone"');
});

test('whatever is installed one after another, every mod has what it needs', () => {
  const id = fc.constantFrom(...'abcde');
  const major = fc.integer({ min: 1, max: 3 });
  const anyRelease = fc.record({
    id,
    version: major.map((n) => `${n}.0.0`),
    dependencies: fc.dictionary(
      id,
      major.map((n) => `^${n}`),
      { maxKeys: 2 },
    ),
  });
  fc.assert(
    fc.property(
      fc.array(anyRelease, { minLength: 8, maxLength: 16 }),
      fc.array(id, { minLength: 4 }),
      (offered, wished) => {
        const library = new Map<string, Release>();
        for (const wish of wished) {
          try {
            const installed = structuredClone([...library.values()]);
            for (const offer of resolve(wish, [{ id: wish }], { shipped: [], installed, given: [], offered })
              .offers)
              library.set(offer.id, offer);
            expect(library.has(wish)).toBe(true);
          } catch (error) {
            if (!(error instanceof InputError)) throw error;
          }
          for (const { dependencies } of library.values())
            for (const [other, range] of Object.entries(dependencies))
              expect(semver.satisfies(library.get(other)!.version, range)).toBe(true);
        }
      },
    ),
    { seed: 1, numRuns: 300 },
  );
});
