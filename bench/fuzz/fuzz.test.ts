import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { InputError } from '../../engine/map/input-error';
import { shippedContent } from '../../engine/sim/testing/test-content';
import { inputOf, ofFiles, outcomeOf } from './target';
import { allTargets } from './targets';

const INPUTS = 50;

const scratch = mkdtempSync(join(tmpdir(), 'waystead-'));
afterAll(() => rmSync(scratch, { recursive: true }));

test.each(Object.entries(await allTargets(shippedContent, scratch)))(
  'a mutated %s is read, or refused by name',
  async (_, makeTarget) => {
    const target = await makeTarget();
    for (const seed of target.seeds) await target.read(seed);
    const outcomes = [];
    for (let number = 0; number < INPUTS; number++)
      outcomes.push(await outcomeOf(target, inputOf(target, 1, number)));
    expect(outcomes.filter((outcome) => typeof outcome !== 'string')).toEqual([]);
    // Or the changes would all be caught by a checksum.
    expect(outcomes).toContain('read');
  },
);

test.each([new TypeError('a slip'), new InputError('another.csv', 'is wrong')])(
  '%s is a fault',
  async (error) => {
    const target = ofFiles({ 'a.csv': Uint8Array.of(1) }, () => Promise.reject(error));
    expect(await outcomeOf(target, target.seeds[0])).toHaveProperty('fault');
  },
);
