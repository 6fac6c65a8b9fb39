import { type ScenarioScript, step } from 'waystead';

// A script keeps nothing between calls. What it must remember goes into variables, with `game.set` and `game.add`.
const script: ScenarioScript = {
  sequences: {
    // Steps run one after the other. A playtest can start at any of them.
    story: {
      steps: [
        step.say('welcome'),
        step.waitUntil('first_board', (game) => game.produced('boards') > 0),
        step.say('sawing'),
      ],
    },
  },

  triggers: {
    // Ids are checked: misspell "vale_woodcutter_hut", and see.
    gift_of_wood: {
      when: { type: 'finished', player: 1, building: 'vale_woodcutter_hut' },
      repeat: true,
      if: (game) => game.variable('gifts') < 2,
      then(game) {
        game.add('gifts');
        game.give({ wood: 3 });
        game.announce('Here is some driftwood to start you off.', 'ferryman');
      },
    },
  },
};

export default script;
