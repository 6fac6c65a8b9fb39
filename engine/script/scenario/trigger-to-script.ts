import type { z } from 'zod';
import type { ScenarioTrigger } from '../../mod/schema/scenario';
import { eventSchema, type ScenarioCondition } from '../../mod/schema/scenario-conditions';
import { METHODS, type MethodName, POSITIONAL } from './arguments';
import { boundsOf, isMeasure } from './conditions';

const quote = (text: string): string =>
  `'${JSON.stringify(text)
    .slice(1, -1)
    .replace(/\\(.)|'/g, (whole, escaped) => (escaped === '"' ? '"' : whole === "'" ? "\\'" : whole))}'`;

const key = (name: string): string => (/^[a-z]\w*$/i.test(name) ? name : quote(name));

function literal(value: unknown): string {
  if (typeof value === 'string') return quote(value);
  if (Array.isArray(value)) return `[${value.map(literal).join(', ')}]`;
  if (typeof value !== 'object' || value === null) return String(value);
  const fields = Object.entries(value).map(([name, field]) => `${key(name)}: ${literal(field)}`);
  return fields.length === 0 ? '{}' : `{ ${fields.join(', ')} }`;
}

/** The fields of a value that its schema has, without those that only repeat a default. */
function saidFields({ shape }: z.ZodObject, value: object): Record<string, unknown> {
  const isSaid = ([name, field]: [string, unknown]): boolean =>
    name in shape && field !== (shape[name] as z.ZodType).safeParse(undefined).data;
  return Object.fromEntries(Object.entries(value).filter(isSaid));
}

function call(value: { type: MethodName }): string {
  const fields = saidFields(METHODS[value.type], value);
  delete fields.type;
  const names: string[] | undefined = POSITIONAL[value.type];
  const list = names?.map((name) => fields[name]) ?? (Object.keys(fields).length > 0 ? [fields] : []);
  const said = list.slice(0, list.findLastIndex((argument) => argument !== undefined) + 1);
  return `game.${value.type}(${said.map(literal).join(', ')})`;
}

/** `isCompound` if it needs brackets beside another operator. */
function expression(condition: ScenarioCondition): { text: string; isCompound: boolean } {
  const negated = (text: string): { text: string; isCompound: boolean } =>
    condition.not ? { text: `!(${text})`, isCompound: false } : { text, isCompound: true };
  if (condition.type === 'all') return negated(joined(condition.conditions, ' && ') || 'true');
  if (condition.type === 'any') return negated(joined(condition.conditions, ' || ') || 'false');
  const asked = call(condition);
  if (!isMeasure(condition)) return { text: condition.not ? `!${asked}` : asked, isCompound: false };
  const { least, most } = boundsOf(condition);
  const simple = (is: string, isNot: string, bound: number): { text: string; isCompound: boolean } => ({
    text: `${asked} ${condition.not ? isNot : is} ${bound}`,
    isCompound: false,
  });
  if (least === most) return simple('===', '!==', least);
  if (most === Infinity) return simple('>=', '<', least);
  if (least === -Infinity) return simple('<=', '>', most);
  return negated(`${asked} >= ${least} && ${asked} <= ${most}`);
}

function joined(conditions: ScenarioCondition[], operator: string): string {
  return conditions
    .map(expression)
    .map(({ text, isCompound }) => (isCompound && conditions.length > 1 ? `(${text})` : text))
    .join(operator);
}

function triggerLines(
  id: string,
  { description, when, if: conditions, then, repeat, on }: ScenarioTrigger,
): string[] {
  const event = eventSchema.options.find(({ shape }) => shape.type.value === when.type) as z.ZodObject;
  const test = joined(conditions, conditions.length > 1 ? ' &&\n    ' : '');
  return [
    ...description.split(/[\r\n\u2028\u2029]+/).flatMap((line) => (line.trim() ? [`// ${line.trim()}`] : [])),
    `${key(id)}: {`,
    `  when: ${literal(saidFields(event, when))},`,
    ...(repeat ? ['  repeat: true,'] : []),
    ...(on ? [] : ['  on: false,']),
    ...(test ? `  if: (game) =>${conditions.length > 1 ? '\n    ' : ' '}${test},`.split('\n') : []),
    '  then(game) {',
    ...then.map((action) => `    ${call(action)};`),
    '  },',
    '},',
  ];
}

const EMPTY_SCRIPT = `import type { ScenarioScript } from 'waystead';

export default {
} satisfies ScenarioScript;
`;

/**
 * The scenario's script, or a new one, with a trigger added that plays the same game. Take the trigger out of the
 * data then. Null if the script does not write its default export as an object, where the trigger could go.
 */
export function triggerToScript(id: string, trigger: ScenarioTrigger, script = EMPTY_SCRIPT): string | null {
  const newline = script.includes('\r\n') ? '\r\n' : '\n';
  const lines = triggerLines(id, trigger).map((line) => `    ${line}`);
  const insert = (opening: RegExp, added: string[]): string | null =>
    opening.test(script) ? script.replace(opening, (found) => [found, ...added].join(newline)) : null;
  const named = /^export default (\w+)/m.exec(script)?.[1];
  const start = named ? `^const ${named}\\b[^=]*=\\s*\\{` : '^export default \\{';
  if (/^[^/\n]*\btriggers\b/m.test(script))
    return (
      insert(new RegExp(`${start}[^]*?^[^/\\n]*\\btriggers:\\s*\\{`, 'm'), lines) ??
      insert(new RegExp(`${start}\\s*triggers:\\s*\\{`, 'm'), lines)
    );
  return insert(new RegExp(start, 'm'), ['  triggers: {', ...lines, '  },']);
}
