import type { Game, ScenarioGame } from '../../engine/script/api';

// The arguments of one call to each method, as a script would write them. A new method fails the types until it is here.

export const AI_CALLS: Record<Exclude<keyof Game, 'time' | 'report'>, string> = {
  command: `{ type: 'setNewGarrison', soldiers: 1 }`,
  survey: '',
  buildings: '{}',
  findSite: `{ building: 'vale_woodcutter_hut', terms: [{ feature: { tag: 'timber' }, reach: 6, weight: 1, enough: 12 }], roadStepCost: 1, maxRoadSteps: 12, wasteCost: 1 }`,
  count: `{ tag: 'timber' }, home, 8`,
  towardCentre: 'home, 8',
  ring: 'home, 6',
  targets: '',
  garrisons: 'null',
  decide: `'war/soldier', ['engaged']`,
  scouting: '',
  townSites: '8',
  roadFaults: '8',
  planRoad: 'flag, 12',
  planShortcut: '[flag], 12, 2',
  takeOrders: '',
  explain: `() => ({ behaviour: 'Probe', summary: 'Why' })`,
};

const HOME = '{ home: 1 }';
const AREA = `at: ${HOME}, radius: 4`;

/** Without the two that end the game. */
export const SCENARIO_CALLS: Record<Exclude<keyof ScenarioGame, 'difficulty' | 'win' | 'lose'>, string> = {
  ...{
    seconds: '',
    stock: `'wood'`,
    produced: `'wood'`,
    buildings: '',
    findBuildings: '',
    soldiers: '',
    people: '',
  },
  ...{
    roads: '',
    land: '',
    explored: '',
    visitors: '',
    objects: `{ tag: 'timber' }`,
    survey: '',
    timesFired: `'idle'`,
  },
  ...{
    isDefeated: '',
    enemiesDefeated: '',
    objectiveIs: `'goal'`,
    objectivesDone: '',
    difficultyIs: `'hard'`,
  },
  ...{ chance: '50', position: HOME, distance: `${HOME}, { home: 2 }`, node: HOME },
  ...{ variable: `'score'`, get: `'score'`, set: `'score', 1`, add: `'score'` },
  ...{
    say: `'hello'`,
    announce: `'Hello'`,
    moveCamera: HOME,
    playSound: `'chop'`,
    setObjective: `'goal', 'open'`,
  },
  ...{ give: '{ wood: 1 }', take: '{ wood: 1 }', addSoldiers: `{ at: ${HOME} }` },
  ...{ forbid: `['vale_mint']`, allow: `['vale_mint']`, reveal: `{ ${AREA} }` },
  placeBuilding: `{ building: 'vale_cottage', ${AREA} }`,
  placeRoad: `{ path: [${HOME}, { home: 2 }] }`,
  destroy: '{ at: [9, 9], radius: 4 }',
  setTerrain: `{ at: [9, 9], radius: 4, terrain: call % 2 ? 'meadow' : 'water' }`,
  setObjects: `{ ${AREA}, object: call % 2 ? undefined : 'oak_old' }`,
  setResource: `{ ${AREA}, resource: 'water', amount: 9 }`,
  steer: '{ player: 2, switchOff: [] }',
  attack: '{ at: { home: 2 }, soldiers: 1 }',
  command: AI_CALLS.command,
  ...{ signal: `'bell'`, startTimer: `'bell', 999`, stopTimer: `'bell'`, switchTrigger: `'idle', false` },
  ...{ startSequence: `'pause'`, stopSequence: `'pause'` },
};
