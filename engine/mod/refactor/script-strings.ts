/** A plain string in a script, and where it stands. */
export interface ScriptString {
  /** Of its first character after the quotation mark. */
  offset: number;
  value: string;
  /** The word just before it, such as `from`. */
  after: string;
  /** The function that it is an argument of, or the property whose value it is. Lists around it do not count. */
  holder?: { name: string; argument?: number };
}

const TOKENS = /\/\/.*|\/\*[^]*?\*\/|(["'])(?:\\.|(?!\1).)*\1|`(?:\\[^]|[^`\\])*`|[\w$]+|[()[\]{},:;]/g;

/** Goes by tokens alone, so that it also reads a script that has a mistake. */
export function stringsIn(script: string): ScriptString[] {
  const strings: ScriptString[] = [];
  const open: { bracket: string; holder?: ScriptString['holder'] }[] = [];
  let after = '';
  for (const { 0: token, index } of script.matchAll(TOKENS)) {
    const inner = open.at(-1);
    const holder = inner?.holder;
    if (token.startsWith('/')) continue;
    if (/^["'`]/.test(token)) strings.push({ offset: index + 1, value: token.slice(1, -1), after, holder });
    else if (token === '(') open.push({ bracket: token, holder: { name: after, argument: 0 } });
    else if (token === '[') open.push({ bracket: token, holder });
    else if (token === '{') open.push({ bracket: token });
    else if (')]}'.includes(token)) open.pop();
    else if (inner?.bracket === '(' && holder && token === ',')
      inner.holder = { name: holder.name, argument: (holder.argument ?? 0) + 1 };
    else if (inner?.bracket === '{' && token === ':') inner.holder ??= { name: after };
    else if (inner?.bracket === '{' && ',;'.includes(token)) inner.holder = undefined;
    after = token;
  }
  return strings;
}

export const isImport = ({ after }: ScriptString): boolean => after === 'from' || after === 'import';

/** Gives each string the value that `change` has for it, if any. */
export const changeStrings = (script: string, change: (found: ScriptString) => string | undefined): string =>
  stringsIn(script).reduceRight((text, found) => {
    const value = change(found);
    return value === undefined
      ? text
      : text.slice(0, found.offset) + value + text.slice(found.offset + found.value.length);
  }, script);
