import { distance } from 'fastest-levenshtein';

const MOST_LISTED = 12;
const PREFIX_SLIPS = 1.5;
/** Two swapped letters are two slips. */
const slipsAllowed = (word: string): number => Math.min(word.length > 3 ? 2 : 1, word.length - 1);

/** The known name that a misspelt or wrongly cased one is nearest to, if any is near. */
export function nearest(word: string, known: Iterable<string>): string | undefined {
  const typed = word.toLowerCase();
  let best: string | undefined;
  let least = slipsAllowed(typed) + 1;
  for (const name of known) {
    // Ids often have a tribe's prefix, which is easily left out.
    const lacksPrefix = name.endsWith(`_${word}`);
    if (!lacksPrefix && Math.abs(name.length - typed.length) >= least) continue;
    const slips = lacksPrefix ? PREFIX_SLIPS : distance(typed, name.toLowerCase());
    if (slips < least) [best, least] = [name, slips];
  }
  return best;
}

/** "Did you mean", or else the few names that there are, or else the given advice. */
export function suggestName(word: string, known: Iterable<string>, advice = 'Check its spelling.'): string {
  const names = [...new Set(known)];
  const meant = nearest(word, names);
  if (meant?.toLowerCase() === word.toLowerCase()) return `Did you mean "${meant}"? Letter case matters.`;
  if (meant !== undefined) return `Did you mean "${meant}"?`;
  return names.length > 0 && names.length <= MOST_LISTED ? `Use one of: ${names.join(', ')}.` : advice;
}
