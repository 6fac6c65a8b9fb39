import { slug } from 'github-slugger';
import type { z } from 'zod';
import { type Shape, shapeOf } from '../../engine/mod/schema/shape';
import { code, table } from './markdown';
import { valueText } from './value-text';

const HEADER = ['Field', 'Takes', 'Default', 'Meaning'];

const branchesOf = (shape: Shape): Shape[] => shape.anyOf ?? [shape];
const kindOf = (shape: Shape): string | undefined => shape.properties?.type?.const as string | undefined;

/** JSON Schema repeats a schema wherever it is used. This tells the copies for what they are. */
const signature = ({ properties = {}, type }: Shape): string =>
  JSON.stringify([type, Object.entries(properties).map(([key, field]) => [key, field.description])]);

/** The tables of some schemas, by heading. What is nested gets a table of its own, once, and is linked to. */
export function schemaBlocks(schemas: Record<string, z.ZodType>): string[] {
  const titles = new Map<string, string>();
  const claim = (shape: Shape, title: string): void => {
    for (const branch of branchesOf(shape)) if (branch.properties) titles.set(signature(branch), title);
  };
  for (const [title, schema] of Object.entries(schemas)) claim(shapeOf(schema), title);

  function describe(title: string, shape: Shape, level: number): string[] {
    const nested: [string, Shape][] = [];

    function fieldRow(owner: Shape, key: string, field: Shape): string[] {
      const takes = valueText(field, (part) => {
        const object = branchesOf(part).find(({ properties }) => properties);
        if (!object) return undefined;
        let target = titles.get(signature(object));
        if (!target) {
          target = `${title} › ${key}`;
          claim(part, target);
          nested.push([target, part]);
        }
        return `[${target.replace(/.* › /, '')}](#${slug(target)})`;
      });
      const fallback = field.default === undefined ? '' : JSON.stringify(field.default);
      const isEmpty = ['', '""', '[]', '{}'].includes(fallback);
      const absent = owner.required?.includes(key) ? 'required' : isEmpty ? '' : code(fallback);
      return [code(key), takes, absent, field.description ?? owner.description ?? ''];
    }

    const rowsOf = (branch: Shape): string[][] =>
      branch.properties
        ? Object.entries(branch.properties)
            .filter(([key]) => key !== 'type' || !kindOf(branch))
            .map(([key, field]) => fieldRow(branch, key, field))
        : [['', valueText(branch, () => undefined), '', branch.description ?? '']];

    const branches = branchesOf(shape);
    const blocks = [`${'#'.repeat(level)} ${title}`];
    if (branches.every(kindOf)) {
      blocks.push('Each is an object whose `type` is one of the following.');
      for (const branch of branches) {
        const rows = rowsOf(branch);
        blocks.push(`### ${title} › ${kindOf(branch)}`, branch.description ?? '');
        if (rows.length > 0) blocks.push(table(HEADER, rows));
      }
    } else if (branches.length > 1) {
      const rows = branches.flatMap((branch, at) =>
        rowsOf(branch).map((row, line) => [line === 0 ? String(at + 1) : '', ...row]),
      );
      blocks.push('It has one of these forms.', table(['Form', ...HEADER], rows));
    } else blocks.push(table(HEADER, rowsOf(shape)));
    return [...blocks, ...nested.flatMap(([name, part]) => describe(name, part, 3))];
  }

  return Object.entries(schemas).flatMap(([title, schema]) => describe(title, shapeOf(schema), 2));
}
