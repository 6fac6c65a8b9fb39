import { InputError } from '../../map/input-error';
import type { ModFiles } from '../../mod/content';
import { loadContent } from '../../mod/load-content';
import { readManifest } from '../../mod/mod-order';
import { type Differences, differencesOf } from './differences';
import { EARLIER, earlierAiMod } from './earlier-ai';
import { entrantAt, withEachTribe } from './line-ups';
import type { Plan } from './plan';
import { portableMods, type Study } from './sources';
import { playableIn, type Request, studyOf } from './studies';

export interface Baseline {
  /** Follows "against", such as "its last package". */
  name: string;
  mods: ModFiles[];
}

export const canBePlayed = ({ world, changedTribes, ai }: Differences): boolean =>
  world || changedTribes.length > 0 || ai !== null;

/** Finds out what kind of change it is, and plans the games that can show its effect. */
export function changeStudy(asked: Request, baseline: Baseline): Study {
  // Games come in pairs.
  const request = { ...asked, games: asked.games + (asked.games % 2) };
  const { content, mods } = request;
  const before = loadContent(baseline.mods);
  const differences = differencesOf(content, before);
  const { world, changedTribes, sameTribes, ai } = differences;
  if (!canBePlayed(differences))
    throw new InputError(
      mods[mods.length - 1].root,
      `against ${baseline.name}, no AI, rule or tribe that both have is changed; these games play no scenario, and a new tribe is judged by a tournament`,
    );
  const playable = playableIn(request);
  const isInBoth = before.ais.some(({ id }) => id === ai?.id);
  const player = { ...entrantAt(content, 0), ...(ai && isInBoth && { ai: ai.id, level: ai.level }) };
  const plan = (
    measure: 'duel' | 'tribe' | 'growth',
    lineUps: Plan['lineUps'],
  ): Parameters<typeof studyOf>[1] => ({
    title: `Did my change to ${readManifest(mods[mods.length - 1]).name} help?`,
    question: { kind: 'change', measure, baseline: baseline.name },
    lineUps,
  });

  if (ai && !world && changedTribes.length === 0) {
    const earlier = earlierAiMod(before, before.ais.find(({ id }) => id === ai.id) ?? before.ais[0]);
    const both = [...mods, earlier];
    const rivals = [ai.id, EARLIER].map((id) => ({ ai: id, level: ai.level }));
    return studyOf(
      { ...request, mods: both, content: loadContent(both), shipped: [...request.shipped, EARLIER] },
      plan('duel', withEachTribe(playable, rivals)),
    );
  }

  const canPlay = (id: string): boolean => playable.tribes.some((tribe) => tribe.id === id);
  const [changed, same] = [changedTribes.filter(canPlay), sameTribes.filter(canPlay)];
  const duels = changed.flatMap((one) => same.map((other) => [one, other]));
  const mirrors = [...changed, ...same].map((tribe) => [tribe, tribe]);
  const [measure, pairings] = duels.length > 0 ? (['tribe', duels] as const) : (['growth', mirrors] as const);
  const lineUps = pairings.map((tribes) => tribes.map((tribe) => ({ ...player, tribe })));
  const study = studyOf(request, plan(measure, lineUps));
  study.sources.versions.push(portableMods(baseline.mods));
  return study;
}
