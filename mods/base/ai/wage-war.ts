import { type Prospect, table } from 'waystead';
import { type Behaviour, cells, type Turn } from './behaviour';
import { frontPost, holdFront } from './front';

const T = table('ai/wage-war');

interface Plan {
  target: Prospect;
  /** The soldiers that it takes; more than there are if it cannot be done. */
  soldiers: number;
  score: number;
}

/** Holds the front, and attacks where it is stronger. */
export const wageWar: Behaviour<{ isAtWar: boolean }> = {
  name: 'WageWar',
  uses: 'soldiers',
  wakesOn: ['lost', 'steered'],
  start(game) {
    // One soldier holds the land, so the others are free for the front.
    game.command({ type: 'setNewGarrison', soldiers: 1 });
    game.command({ type: 'setSoldierShare', percent: Math.round(T.SOLDIER_SHARE) });
    return { isAtWar: false };
  },

  run(turn, { indicators, memory }) {
    const { game, orders } = turn;
    memory.isAtWar ||=
      game.time >= T.PEACE_MINUTES * 60 ||
      orders.target !== null ||
      turn.notices.some(({ kind }) => kind === 'lost');
    const garrisons = holdFront(turn);
    const front = garrisons.filter(({ atFront }) => atFront);
    const hasLair = garrisons.some(({ nearLair }) => nearLair);
    const plans = front.length > 0 || hasLair ? game.targets().map((target) => planFor(turn, target)) : [];
    const feasible = plans.filter(
      ({ target, soldiers }) => soldiers <= target.soldiers.length && target.underWay === 0,
    );
    feasible.sort((one, other) => other.score - one.score);
    // Lairs kill workers, and keep no peace.
    attack(turn, memory.isAtWar ? feasible : feasible.filter(({ target }) => target.kind === 'lair'));

    indicators.hasFront = front.length > 0;
    indicators.isStronger = feasible.some(({ target }) => target.kind !== 'lair');
    indicators.desiredNumberOfUnits = front.reduce((sum, { room }) => sum + room, 0);
    indicators.neededBuildings = frontPost(turn, front);
    return front.length > 0 && memory.isAtWar ? T.SLEEP_SECONDS : T.SLEEP_SECONDS_IN_PEACE;
  },
};

const SUPERIORITY = {
  attack: 'SUPERIORITY',
  expand: 'SUPERIORITY_OTHERWISE',
  build_up: 'SUPERIORITY_OTHERWISE',
  defend: 'SUPERIORITY_IF_DEFENDING',
} as const;

const WORTH = {
  outpost: 'OUTPOST_WORTH',
  warehouse: 'WAREHOUSE_WORTH',
  wall: 'WALL_WORTH',
  lair: 'LAIR_WORTH',
} as const;

function planFor({ stance, orders, survey }: Turn, target: Prospect): Plan {
  const needed = target.defence * T[SUPERIORITY[stance]];
  let soldiers = 0;
  let strength = 0;
  while (strength <= needed && soldiers <= target.soldiers.length)
    strength += target.soldiers[soldiers++] ?? 0;
  const worth = T[WORTH[target.kind]] + (target.node === orders.target ? T.NAMED_TARGET_WORTH : 0);
  // Each conquest ties down a soldier. With too few left over, the enemy would take it all back and more.
  const isThin =
    target.kind !== 'lair' &&
    survey.soldiers - survey.outposts < T.FIELD_ARMY + T.FIELD_ARMY_PER_OUTPOST * survey.outposts;
  const score = worth - soldiers * T.SOLDIER_COST - (isThin ? T.THIN_ARMY_COST : 0);
  return { target, soldiers: Math.max(soldiers, T.SMALLEST_ARMY), score };
}

/** The targets draw on the same garrisons, so the later ones may be refused. */
function attack(turn: Turn, plans: Plan[]): void {
  for (const { target, soldiers, score } of plans.slice(0, T.ATTACKS_AT_ONCE)) {
    const army = Math.min(Math.round(soldiers + T.EXTRA_SOLDIERS), target.soldiers.length);
    if (score <= 0 || turn.game.command({ type: 'attack', node: target.node, soldiers: army }) !== null)
      continue;
    turn.explain(() => ({
      summary: `attacks with ${army} soldiers against ${target.defenders}`,
      node: target.node,
      options: plans.map((plan) => ({
        label: `${plan.target.kind}, ${plan.target.defenders} inside`,
        score: plan.score,
        node: plan.target.node,
      })),
      cells: cells('ai/wage-war', SUPERIORITY[turn.stance], WORTH[target.kind], 'SOLDIER_COST'),
    }));
  }
}
