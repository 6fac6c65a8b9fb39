import { type BuildingId, type Place, type ScenarioGame, type ScenarioScript, step, table } from 'waystead';

// Each row gives the cell of the difficulty that is played.
const T = table('missions/ironside');

const FOOD = ['fish', 'meat', 'fruit', 'bread'] as const;
const MINES: BuildingId[] = ['vale_coal_mine', 'vale_iron_mine'];
const WARNING_SECONDS = 600;

const mealsMade = (game: ScenarioGame): number => FOOD.reduce((sum, food) => sum + game.produced(food), 0);

/** For a playtest that starts at a later step. */
function build(game: ScenarioGame, building: BuildingId, at: Place): void {
  game.placeBuilding({ building, at, radius: 4, connect: true });
}

export default {
  sequences: {
    steel: {
      steps: [
        step.do('set_up', (game) => {
          game.set('winter', T.WINTER_MINUTES);
          game.set('meals', T.MEALS);
          game.set('bars', T.STEEL);
        }),
        step.say('arrival'),
        step.do('unload', (game) => {
          if (game.variable('masons') === 0) return;
          game.give({ stone: T.MASONS_STONE });
          game.say('masons');
        }),
        step.say('hungry'),
        step.waitUntil(
          'food',
          (game) => mealsMade(game) >= T.MEALS,
          (game) => {
            build(game, 'vale_fisher_hut', 'lake');
            game.give({ fish: T.MEALS });
          },
        ),
        step.do('show_hills', (game) => {
          game.setObjective('food', 'done');
          game.setObjective('mines');
          game.allow(MINES);
          // For an AI in the player's seat. A human is not affected.
          for (const building of MINES) game.steer({ building });
          game.reveal({ at: 'coal', radius: 6 });
          game.reveal({ at: 'iron', radius: 6 });
          game.startSequence('bread');
        }),
        step.say('hills'),
        step.waitUntil(
          'mines',
          (game) => game.objectiveIs('mines'),
          (game) => {
            build(game, 'vale_watchtower', [29, 26]);
            build(game, 'vale_watchtower', [36, 32]);
            build(game, 'vale_coal_mine', 'coal');
            build(game, 'vale_iron_mine', 'iron');
            game.setObjective('mines', 'done');
          },
        ),
        step.do('allow_smeltery', (game) => {
          game.allow(['vale_smeltery']);
          game.steer({ building: 'vale_smeltery' });
          game.setObjective('steel');
          game.startSequence('wolves');
        }),
        step.say('smeltery'),
        step.waitUntil('smelt', (game) => game.produced('steel') >= T.STEEL),
        step.do('smelted', (game) => game.setObjective('steel', 'done')),
        step.waitUntil('the_rest', (game) => game.objectivesDone()),
        // The next mission gets this variable, since the data lists it under "carries".
        step.do('load_wagons', (game) => game.set('steel', game.produced('steel'))),
      ],
    },

    bread: {
      starts: false,
      steps: [
        step.wait('breather', 90),
        step.say('bread'),
        step.do('ask', (game) => game.setObjective('bread')),
        step.waitUntil('bake', (game) => game.objectiveIs('bread')),
        step.say('bread_baked'),
      ],
    },

    wolves: {
      starts: false,
      steps: [
        step.wait('breather', 60),
        step.do('show_den', (game) => {
          game.reveal({ at: 'den', radius: 5 });
          game.setObjective('wolves');
        }),
        step.say('wolves'),
        step.waitUntil('hunt', (game) => game.objectiveIs('wolves')),
        step.do('promote', (game) => game.set('veterans', 1)),
        step.say('wolves_gone'),
      ],
    },

    winter: {
      steps: [
        step.wait('autumn', T.WINTER_MINUTES * 60 - WARNING_SECONDS),
        step.do('first_snow', (game) => {
          game.setTerrain({ at: 'peaks', terrain: 'snowfield' });
          game.reveal({ at: 'peaks', radius: 6 });
        }),
        step.say('snow'),
        step.wait('last_chance', WARNING_SECONDS),
        step.do('snowed_in', (game) => game.lose()),
      ],
    },
  },

  triggers: {
    no_food: {
      when: { type: 'every', seconds: 120 },
      if: (game) =>
        MINES.some((building) => game.findBuildings({ building }).some(({ idle }) => idle === 'noInput')) &&
        FOOD.every((food) => game.stock(food) === 0),
      then: (game) => game.say('no_food'),
    },
  },
} satisfies ScenarioScript;
