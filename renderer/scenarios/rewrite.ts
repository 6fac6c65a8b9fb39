// Changes to a scenario as it is written, which must keep all that refers to the changed thing in step.
import { InputError } from '../../engine/map/input-error';
import { type JsonObject, type JsonPath, objectOf } from '../../engine/mod/json-file';
import { idFrom } from '../../engine/mod/refactor/new-id';
import { visitNames } from '../../engine/mod/scenario/check';
import type { Scenario } from '../../engine/mod/scenario/find';
import { withValue } from '../ui/forms/form';

const ID_WORDS = 4;

export type Change = { path: JsonPath; value: unknown };

export const listOf = (value: unknown): JsonObject[] => (Array.isArray(value) ? value.map(objectOf) : []);

export const changed = (fields: JsonObject, changes: Change[]): JsonObject =>
  changes.reduce((all, { path, value }) => objectOf(withValue(all, path, value)), fields);

/** The first words of a text, with a number if those are taken. */
export function freeName(text: string, fallback: string, taken: string[]): string {
  const stem = idFrom(text.split(/\s+/).slice(0, ID_WORDS).join(' ')) || fallback;
  let name = stem;
  for (let number = 2; taken.includes(name); number++) name = `${stem}_${number}`;
  return name;
}

/** Each place that names one of the scenario's own regions, messages, players or the like. */
export function usesOf(fields: JsonObject, part: string): Change[] {
  const uses: Change[] = [];
  visitNames(fields as unknown as Scenario, ({ local }, value, path) => {
    if (local === part) uses.push({ path, value });
  });
  return uses;
}

export function renamed(fields: JsonObject, part: string, from: string, to: string): JsonObject {
  const uses = usesOf(fields, part).filter(({ value }) => value === from);
  const followed = changed(
    fields,
    uses.map(({ path }) => ({ path, value: to })),
  );
  const entries = Object.entries(objectOf(followed[part])).map(
    ([id, item]) => [id === from ? to : id, item] as const,
  );
  return { ...followed, [part]: Object.fromEntries(entries) };
}

/** Takes a player after the first away, with its buildings and roads. The later ones move up and keep their starts. */
export function withoutPlayer(fields: JsonObject, number: number): JsonObject {
  const others = (part: string): Change => ({
    path: [part],
    value: fields[part] && listOf(fields[part]).filter(({ player }) => player !== number),
  });
  const players = listOf(fields.players).flatMap((player, index) =>
    index + 1 === number ? [] : index < number ? player : { ...player, slot: player.slot ?? index + 1 },
  );
  const rest = changed(fields, [others('buildings'), others('roads'), { path: ['players'], value: players }]);
  const uses = usesOf(rest, 'players');
  const left = uses.find(({ value }) => value === number);
  if (left)
    throw new InputError(`Player ${number}`, `is still named in ${left.path.slice(0, 2).join(' › ')}`);
  return changed(
    rest,
    uses
      .filter(({ value }) => Number(value) > number)
      .map(({ path, value }) => ({ path, value: Number(value) - 1 })),
  );
}
