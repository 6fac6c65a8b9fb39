import { expect, test, vi } from 'vitest';
import { toasts } from '../ui/toasts.svelte';
import { CommandRegistry } from './commands.svelte';

const command = (id, more = {}) => ({ id, title: id, menu: 'File', run: vi.fn(), ...more });

test('a duplicate id is refused with all that came with it, until the first is disposed of', () => {
  const registry = new CommandRegistry();
  const dispose = registry.register(command('save'));
  expect(() => registry.register(command('open'), command('save'))).toThrow('"save"');
  expect(registry.get('open')).toBeUndefined();
  dispose();
  registry.register(command('save', { title: 'Again' }));
  dispose();
  expect(registry.get('save').title).toBe('Again');
});

test('menus are in group order; hidden commands give up their place and shortcut', () => {
  const registry = new CommandRegistry();
  registry.register(
    command('hidden', { shortcuts: ['F5'], when: () => false }),
    command('late', { group: 4, shortcuts: ['F5'] }),
    command('early'),
  );
  expect(registry.menus[0].groups.map((group) => group.map(({ id }) => id))).toEqual([['early'], ['late']]);
  const f5 = { key: 'F5', ctrlKey: false, metaKey: false, shiftKey: false, altKey: false };
  expect(registry.forKeyPress(f5).id).toBe('late');
});

test('a disabled command does not run, and a failing one shows its message', async () => {
  const registry = new CommandRegistry();
  const disabled = command('disabled', { enabled: () => false });
  registry.register(
    disabled,
    command('failing', { run: () => Promise.reject(new Error('The disk is full')) }),
  );
  await registry.run('disabled');
  await registry.run('failing');
  expect(disabled.run).not.toHaveBeenCalled();
  expect(toasts.shown).toEqual([{ kind: 'error', message: 'The disk is full' }]);
});

test('changed keys replace a command’s own, and conflict only within a workspace', () => {
  const registry = new CommandRegistry();
  const grid = command('grid', { shortcuts: ['G'], workspaces: ['map'] });
  const save = command('save', { shortcuts: ['F2'] });
  const mute = command('mute', { shortcuts: ['M'], workspaces: ['playtest'] });
  registry.register(grid, save, mute, command('saveFile', { shortcuts: ['F2'], when: () => false }));
  registry.workspace = 'map';
  const pressed = (key) =>
    registry.forKeyPress({ key, ctrlKey: false, metaKey: false, shiftKey: false, altKey: false })?.id;
  expect([pressed('g'), pressed('m'), registry.rivalsFor(save, 'F2')]).toEqual(['grid', undefined, []]);
  expect([registry.rivalsFor(mute, 'G'), registry.rivalsFor(save, 'G')]).toEqual([[], [grid]]);

  registry.changedKeys = { save: ['G'], mute: [] };
  expect([pressed('g'), pressed('F2'), registry.keyOf('mute')]).toEqual(['save', undefined, undefined]);
  expect(registry.rivalsFor(grid, 'G')).toEqual([save]);
});
