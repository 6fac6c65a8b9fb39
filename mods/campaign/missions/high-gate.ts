import { type ScenarioGame, type ScenarioScript, step, table } from 'waystead';

// Each row gives the cell of the difficulty that is played.
const T = table('missions/high-gate');

const MARGRAVE = 2;
const BASTIONS = ['west_bastion', 'south_bastion'];
const FIRST_BUILDINGS = ['vale_woodcutter_hut', 'vale_sawmill', 'vale_quarry'] as const;
const WARNING_SECONDS = 600;

const bastionsHeld = (game: ScenarioGame): string[] =>
  BASTIONS.filter((region) => game.buildings({ player: MARGRAVE, building: 'high_bastion', in: region }) > 0);

export default {
  sequences: {
    siege: {
      steps: [
        step.do('muster', (game) => {
          const armed = Math.floor(game.variable('steel') / T.STEEL_PER_SOLDIER);
          game.set('relief', T.RELIEF_MINUTES);
          game.set('soldiers', T.RECRUITS + armed);
          game.give({ vale_recruit: T.RECRUITS + armed });
          game.give({ high_footman: T.CITADEL_GUARD }, MARGRAVE);
        }),
        step.say('wagon'),
        step.do('veterans', (game) => {
          if (game.variable('veterans') === 0) return;
          game.give({ vale_sergeant: T.VETERANS });
          game.say('veterans');
        }),
        step.do('show_meadow', (game) => game.reveal({ at: 'meadow', radius: 11 })),
        step.say('scouting'),
        step.waitUntil(
          'settle',
          (game) => game.objectiveIs('settle'),
          (game) => game.command({ type: 'settle', node: game.node('meadow') }),
        ),
        step.do('show_citadel', (game) => {
          game.reveal({ at: 'citadel', radius: 9 });
          for (const at of BASTIONS) game.reveal({ at, radius: 5 });
          game.setObjective('bastions');
          game.setObjective('citadel');
          game.playSound('horn');
          // For an AI in the player's seat. A human is not affected.
          for (const building of FIRST_BUILDINGS) game.steer({ building });
          game.steer({ target: 'west_bastion' });
        }),
        step.say('warning'),
        step.say('plan'),
        step.waitUntil(
          'bastions',
          (game) => game.objectiveIs('bastions'),
          (game) => BASTIONS.forEach((at) => game.destroy({ at })),
        ),
        step.do('allies', (game) => {
          // A bold player goes past the bastions, and they fall with the citadel.
          if (game.isDefeated(MARGRAVE)) return game.stopSequence('siege');
          game.give({ vale_guard: T.ALLIES });
          // With his back to the wall, he fights as well as he can.
          game.steer({ player: MARGRAVE, switchOff: ['Expand', 'Explore'] });
        }),
        step.say('shepherds'),
        step.say('walls'),
      ],
    },

    sorties: {
      starts: false,
      steps: [
        step.wait('gather', T.SORTIE_SECONDS),
        step.do('ride_out', (game) => {
          const [at] = bastionsHeld(game);
          if (!at || game.variable('sorties') >= T.SORTIES) return;
          game.addSoldiers({ at, soldiers: T.SORTIE_SOLDIERS });
          const refusal = game.attack({ player: MARGRAVE, at, soldiers: T.SORTIE_SOLDIERS });
          if (refusal === null) game.add('sorties');
          game.startSequence('sorties');
        }),
      ],
    },

    relief: {
      steps: [
        step.wait('summer', T.RELIEF_MINUTES * 60 - WARNING_SECONDS),
        step.say('dust'),
        step.wait('last_chance', WARNING_SECONDS),
        step.do('too_late', (game) => game.lose('too_late')),
      ],
    },
  },

  triggers: {
    borders_meet: {
      when: { type: 'conditionsMet' },
      if: (game) => game.land({ in: 'approach' }) > 0,
      then(game) {
        game.say('threat');
        game.startSequence('sorties');
      },
    },
    first_blood: {
      when: { type: 'attacked', player: 1 },
      if: (game, { building }) => building !== null && game.variable('sorties') > 0,
      then(game) {
        game.moveCamera('event');
        game.say('defend');
      },
    },
    breach: {
      when: { type: 'lost', player: MARGRAVE, in: 'citadel', radius: 6 },
      then: (game) => game.say('breach'),
    },
  },
} satisfies ScenarioScript;
