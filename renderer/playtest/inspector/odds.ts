/** The least ratio of strengths for each verdict. */
const VERDICTS = [
  [2, 'Almost sure to win'],
  [1.25, 'Likely to win'],
  [0.8, 'An even fight'],
  [0.5, 'Likely to lose'],
] as const;

export function oddsText(strength: number, defence: number): string {
  return VERDICTS.find(([ratio]) => strength >= defence * ratio)?.[1] ?? 'Almost sure to lose';
}
