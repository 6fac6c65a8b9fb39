import type { z } from 'zod';
import type { JsonPath } from './json-file';
import { nearest, suggestName } from './suggest';

/** One way in which a value does not fit its schema. */
export interface Flaw {
  path: JsonPath;
  message: string;
  suggestion: string;
  /** How unlikely it makes a branch of a union. */
  weight: number;
}

const MISSING = 'this field is missing';
const WRONG_KIND = 100;
const MISSPELT = 10;

/** Zod does not say which fields it would have known. They are kept by its list of those that it did not. */
const knownFields = new WeakMap<string[], string[]>();

const explain: z.core.$ZodErrorMap = (issue) => {
  if (issue.code === 'unrecognized_keys')
    knownFields.set(issue.keys, Object.keys((issue.inst as z.ZodObject).shape));
  return issue.input === undefined ? MISSING : undefined;
};

/** The checked value, or every flaw, with the one that says most first. */
export function fitSchema<Schema extends z.ZodType>(
  schema: Schema,
  value: unknown,
): { data: z.output<Schema>; flaws?: undefined } | { flaws: Flaw[] } {
  const result = schema.safeParse(value, { error: explain, reportInput: true });
  return result.success ? { data: result.data } : { flaws: flawsOf(result.error.issues) };
}

function flawsOf(issues: z.core.$ZodIssue[]): Flaw[] {
  const unknown: Flaw[] = [];
  // A misspelt field is also a missing one.
  const misspelt = new Set<string>();
  for (const issue of issues) {
    if (issue.code !== 'unrecognized_keys') continue;
    const known = knownFields.get(issue.keys) ?? [];
    for (const key of issue.keys) {
      const meant = nearest(key, known);
      if (meant) misspelt.add([...issue.path, meant].join());
      unknown.push({
        path: [...(issue.path as JsonPath), key],
        message: 'unknown field',
        suggestion: suggestName(key, known, `Remove it, or use one of: ${known.join(', ')}.`),
        weight: meant || issue.path.length > 0 ? MISSPELT : WRONG_KIND,
      });
    }
  }
  const others = issues.filter(
    ({ code, path }) => code !== 'unrecognized_keys' && !misspelt.has(path.join()),
  );
  return [...unknown, ...others.flatMap(flawsOfIssue)];
}

function flawsOfIssue(issue: z.core.$ZodIssue): Flaw[] {
  const path = issue.path as JsonPath;
  if (issue.code === 'invalid_union' && issue.errors.length > 0 && issue.message !== MISSING) {
    // The branch that the value came closest to.
    const weigh = (flaws: Flaw[]): number => flaws.reduce((sum, { weight }) => sum + weight, 0);
    const closest = issue.errors.map(flawsOf).reduce((a, b) => (weigh(b) < weigh(a) ? b : a));
    return closest.map((flaw) => ({ ...flaw, path: [...path, ...flaw.path], weight: 1 }));
  }
  const message = issue.code === 'invalid_key' ? issue.issues[0].message : issue.message;
  return [{ path, message, suggestion: suggestionFor(issue), weight: path.length === 0 ? WRONG_KIND : 1 }];
}

const WRITTEN_AS: Partial<Record<string, string>> = {
  string: 'a text, in quotes',
  number: 'a number, without quotes',
  int: 'a whole number',
  boolean: 'true or false',
  array: 'a list, in [ ]',
  tuple: 'a list, in [ ]',
  object: 'an object, in { }',
  record: 'an object, in { }',
};

function suggestionFor(issue: z.core.$ZodIssue): string {
  if (issue.message === MISSING) return `Add "${String(issue.path.at(-1))}".`;
  switch (issue.code) {
    case 'invalid_value':
      return suggestName(
        typeof issue.input === 'string' ? issue.input : JSON.stringify(issue.input),
        issue.values.map(String),
      );
    case 'invalid_type':
      return `Write ${WRITTEN_AS[issue.expected] ?? issue.expected}.`;
    case 'too_small':
      return `Keep it ${issue.inclusive ? 'at or above' : 'above'} ${issue.minimum}.`;
    case 'too_big':
      return `Keep it ${issue.inclusive ? 'at or below' : 'below'} ${issue.maximum}.`;
    default:
      return 'Write it in that form.';
  }
}
