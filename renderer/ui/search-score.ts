import { computeCommandScore } from 'bits-ui';

/** 0 for no match. The words of a search may come in any order, but match best in the text's own. */
export function searchScore(text: string, search: string): number {
  const words = search.match(/\S+/g);
  if (!words) return 1;
  const byWord = words.reduce((score, word) => score * computeCommandScore(text, word), 1);
  return byWord + computeCommandScore(text, words.join(' '));
}
