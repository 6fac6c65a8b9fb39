import type { Expression, Node, Program } from 'acorn';
import { lineOf, parseScript, topLevelDeclarations, unsavedVariable } from './compile-script';
import { ScriptFault } from './script-fault';

interface Mention {
  line: number;
  name: string;
}

/** What can be told of a script without running it. */
export interface ScriptFacts {
  faults: { line: number; message: string; suggestion?: string }[];
  imports: Mention[];
  /** The tables that it names outright, as in `table('ai/expand')`. */
  tablesRead: Mention[];
}

const UNFREEZABLE = /^((Weak)?(Map|Set)|\w+\d+(Clamped)?Array)$/;

export function inspectScript(path: string, text: string): ScriptFacts {
  let program: Program;
  try {
    program = parseScript(path, text).program;
  } catch (error) {
    if (!(error instanceof ScriptFault)) throw error;
    const suggestion = 'Look for a missing bracket, quote or comma here, or just above.';
    return {
      faults: [{ line: error.line, message: error.message, suggestion }],
      imports: [],
      tablesRead: [],
    };
  }
  const faults = topLevelDeclarations(program).flatMap((declaration): ScriptFacts['faults'] => {
    if (declaration.kind !== 'const')
      return [{ line: lineOf(declaration), message: unsavedVariable(declaration) }];
    return declaration.declarations.flatMap(({ init }) =>
      init?.type === 'NewExpression' &&
      init.callee.type === 'Identifier' &&
      UNFREEZABLE.test(init.callee.name)
        ? {
            line: lineOf(init),
            message: `a top-level ${init.callee.name} could change, and would not be saved`,
            suggestion: 'Use an array or an object, and keep what changes in memory.',
          }
        : [],
    );
  });
  const imports = program.body.flatMap((statement) =>
    'source' in statement ? mentionIn(statement.source) : [],
  );
  return { faults, imports, tablesRead: tablesReadIn(program) };
}

const mentionIn = (node: Node | null | undefined): Mention[] =>
  node && 'value' in node && typeof node.value === 'string' ? [{ line: lineOf(node), name: node.value }] : [];

function tablesReadIn(program: Program): Mention[] {
  const isImported = program.body.some(
    (statement) =>
      statement.type === 'ImportDeclaration' &&
      statement.source.value === 'waystead' &&
      statement.specifiers.some(({ local }) => local.name === 'table'),
  );
  const mentions: Mention[] = [];
  const pending: object[] = isImported ? [program] : [];
  for (let next = pending.pop(); next; next = pending.pop()) {
    const node = next as Expression;
    if (node.type === 'CallExpression' && node.callee.type === 'Identifier' && node.callee.name === 'table')
      mentions.push(...mentionIn(node.arguments[0]));
    for (const child of Object.values(next) as unknown[])
      if (typeof child === 'object' && child) pending.push(child);
  }
  return mentions;
}
