import { type Node, parse, type Pattern, type Program, type VariableDeclaration } from 'acorn';
import { transform } from 'sucrase';
import type { Script } from '../mod/content';
import { NO_PROMISES, ScriptFault } from './script-fault';

const compiled = new WeakMap<Script, string>();

/**
 * TypeScript to an ES module with the same lines. State outside `memory` would be lost by a save, so top-level
 * variables are refused and top-level constants are frozen.
 */
export function compileScript(path: string, script: Script): string {
  const known = compiled.get(script);
  if (known !== undefined) return known;
  const { code, program } = parseScript(path, script.text);
  const freezes = topLevelDeclarations(program).map((declaration) => {
    if (declaration.kind !== 'const')
      throw new ScriptFault(path, lineOf(declaration), unsavedVariable(declaration));
    const names = declaration.declarations.flatMap(({ id }) => namesIn(id));
    return { at: declaration.end, text: `;__freeze({${names.join()}});` };
  });
  const frozen = freezes.reduceRight(
    (text, { at, text: call }) => text.slice(0, at) + call + text.slice(at),
    code,
  );
  compiled.set(script, frozen);
  return frozen;
}

export const unsavedVariable = ({ kind }: VariableDeclaration): string =>
  `a top-level "${kind}" would not be saved; use const, and keep what changes in memory`;

export function parseScript(path: string, text: string): { code: string; program: Program } {
  try {
    const { code } = transform(text, { transforms: ['typescript'], disableESTransforms: true });
    const program = parse(code, { ecmaVersion: 2023, sourceType: 'module', locations: true });
    const waiting = /\b(async|await)\b/.test(code) ? firstAsync(program) : undefined;
    if (waiting) throw Object.assign(new SyntaxError(NO_PROMISES), { loc: waiting.loc?.start });
    return { code, program };
  } catch (error) {
    const { message, loc } = error as Error & { loc?: { line: number } };
    throw new ScriptFault(path, loc?.line ?? 1, message.replace(/ \(\d+:\d+\)$/, ''));
  }
}

function firstAsync(part: unknown): Node | undefined {
  if (typeof part !== 'object' || part === null) return undefined;
  const node = part as Node & { async?: boolean; await?: boolean };
  if (node.async || node.await || node.type === 'AwaitExpression') return node;
  return Object.values(part).reduce<Node | undefined>(
    (found, inner) => found ?? firstAsync(inner),
    undefined,
  );
}

export const lineOf = (node: Node): number => node.loc?.start.line ?? 1;

export function topLevelDeclarations({ body }: Program): VariableDeclaration[] {
  return body
    .map((statement) => (statement.type === 'ExportNamedDeclaration' ? statement.declaration : statement))
    .filter((statement) => statement?.type === 'VariableDeclaration');
}

function namesIn(pattern: Pattern | null): string[] {
  switch (pattern?.type) {
    case 'Identifier':
      return [pattern.name];
    case 'ArrayPattern':
      return pattern.elements.flatMap(namesIn);
    case 'ObjectPattern':
      return pattern.properties.flatMap((part) => namesIn(part.type === 'Property' ? part.value : part));
    case 'AssignmentPattern':
      return namesIn(pattern.left);
    case 'RestElement':
      return namesIn(pattern.argument);
    default:
      return [];
  }
}
