const ACTIONS = [
  { type: 'say', message: 'hello' },
  { type: 'give', player: 1, goods: { wood: 2 } },
  { type: 'take', goods: { boards: 1 } },
  { type: 'forbid', player: 2, buildings: ['vale_sawmill'] },
  { type: 'reveal', at: { home: 2 }, radius: 2 },
  { type: 'placeBuilding', building: 'vale_guardhouse', at: 'field', radius: 3, soldiers: 2 },
  { type: 'setTerrain', at: [16, 14], radius: 1, terrain: 'water' },
  { type: 'setObjects', at: [16, 2], radius: 0, object: 'wolf_den' },
  { type: 'setResource', at: 'field', resource: 'coal', amount: 3 },
  { type: 'attack', at: { home: 2 }, soldiers: 1 },
  { type: 'destroy', at: [20, 2], radius: 1 },
  { type: 'add', variable: 'score', value: 2 },
  { type: 'startTimer', signal: 'bell', seconds: 1 },
];

/** A scenario that does most kinds of things in its first seconds, and its campaign. */
export const TINY_STORY = {
  scenarios: {
    story: {
      name: 'Story',
      map: 'maps/tiny.map.json',
      start: 'headquarters',
      players: [
        { tribe: 'valefolk', team: 1, stock: { wood: 1 } },
        { tribe: 'valefolk', slot: 2, passive: true },
      ],
      regions: { field: { at: [10, 11], radius: 2 } },
      buildings: [{ building: 'vale_woodcutter_hut', at: [8, 6], connect: true, finished: true }],
      speakers: { guide: { name: 'Guide' } },
      messages: { hello: { speaker: 'guide', text: 'You have {score}.', at: 'field' } },
      variables: { score: 0 },
      carries: ['score'],
      objectives: { wood: { text: 'Fell trees', done: [{ type: 'produced', good: 'wood', atLeast: 9 }] } },
      triggers: {
        begin: { when: { type: 'start' }, then: ACTIONS },
        ring: {
          when: { type: 'signal', signal: 'bell' },
          if: [
            {
              type: 'any',
              conditions: [
                { type: 'land', in: 'field', atLeast: 1 },
                { type: 'chance', percent: 50 },
              ],
            },
          ],
          then: [{ type: 'startSequence', sequence: 'talk', step: 'speak' }],
          repeat: true,
        },
      },
      sequences: {
        talk: {
          steps: [
            { type: 'wait', name: 'rest', seconds: 1 },
            { type: 'say', name: 'speak', message: 'hello' },
          ],
        },
      },
    },
  },
  campaigns: { saga: { name: 'Saga', missions: [{ scenario: 'story', needs: [] }] } },
};
