import { NONE } from '../../map/lattice';
import { Due, schedule } from '../events';
import type { Game } from '../game';
import type { Unit } from '../state';
import { drop } from '../store';

// Towers and lairs never poll. Whoever sets out on a walk that enters their reach books an alert for that moment.

/** A tower or lair starts to guard the nodes around it. */
export function startGuarding({ guarded, lattice }: Game, post: number, reach: number): void {
  for (const node of lattice.disc(post, reach)) {
    // Sorted, so that the cache is the same when it is rebuilt.
    guarded.set(
      node,
      [...(guarded.get(node) ?? []), post].sort((a, b) => a - b),
    );
  }
}

export function stopGuarding({ guarded, lattice }: Game, post: number, reach: number): void {
  for (const node of lattice.disc(post, reach)) {
    const posts = guarded.get(node) ?? [];
    drop(posts, post);
    if (posts.length === 0) guarded.delete(node);
  }
}

/** Call when a fighter, or a worker who leaves the roads, has been given a course. */
export function alertAlong(game: Game, { path, departs, arrives, owner, site }: Unit): void {
  if (game.guarded.size === 0) return;
  let before: number[] | undefined;
  for (let step = 0; step < path.length; step++) {
    const posts = game.guarded.get(path[step]);
    for (const post of posts ?? []) {
      if (before?.includes(post) || (owner === NONE && post === site)) continue;
      schedule(game, step && Math.ceil(((arrives - departs) * step) / (path.length - 1)), Due.alert, post);
    }
    before = posts;
  }
}
