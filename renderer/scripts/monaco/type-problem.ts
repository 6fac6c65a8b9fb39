import type { Diagnostic } from 'monaco-editor/languages/features/typescript/register';
import type { Problem } from '../../problems/problems.svelte';

/** TypeScript's own guess ends its message. */
const GUESS = /^(.*?)\s*(Did you mean .*)$/s;

export function typeProblem({
  messageText,
  start = 0,
  length = 1,
  code,
}: Diagnostic): Omit<Problem, 'file' | 'line'> {
  const text = typeof messageText === 'string' ? messageText : messageText.messageText;
  const cause = typeof messageText === 'string' ? undefined : messageText.next?.[0].messageText;
  const [, message = text, guess] = GUESS.exec(text) ?? [];
  return {
    severity: 'error',
    source: 'types',
    message,
    suggestion: guess ?? cause ?? 'Point at a name to see its type, or press Ctrl+Space for what fits here.',
    span: { start, length },
    code: String(code),
  };
}
