import { weigh } from '../../../scripts/studies/panel.js';

const SUITED = {
  Aim: 'Lasguns in the open; the core action, for scale',
  Taunt: 'Heavy stubbers behind a wall',
  'Rally Cry': 'A leader with an action to spare, between two heavy stubbers',
  Concentrate: 'Good shots with an action to spare',
  'Throw Weapon': 'A spare autogun, and an unarmed friend',
  Rescue: 'A fallen leader, about to be charged',
  Drag: 'Pistols that bring a barricade into range',
  'Prime Grenade': 'A mob closing in',
  'Tackle Charge': 'Greenhorns against Goliaths',
  'Brace Charge': 'Swordsmen awaiting Goliaths',
  Kidnap: 'Goliaths who are winning',
  'Evasive Action': 'Good shots with an action to spare',
  'Overcharge Las Weapon': 'A spare pistol in the path of a charge',
  'Scrounge Shiv': 'Knife fighters closing in',
};

export default async function study(tools, folder) {
  const { md, claim, steelyard, commands } = tools;
  const { yardstick, names, rule, learned, withVerdict, table, headlines, chart } = weigh(tools, folder);
  const checked = headlines(['Concentrate', 'Spray and Pray']);
  const suited = steelyard(`run ${folder}/each-action.yaml`);
  const best = (action) => suited.change('Wins', 'with it', { action });
  const idle = names.filter((name) => !['Aim', 'Concentrate', 'Spray and Pray'].includes(name));
  const useless = Object.keys(SUITED).filter((name) => !best(name).isAbove(0));

  claim(withVerdict('strong', names).length === 0, 'nothing is strong');
  claim(`${withVerdict('worth having', names)}` === 'Concentrate', 'only Concentrate is worth having');
  claim(learned('Concentrate').survives, 'Concentrate survives learn');
  claim(rule('Spray and Pray').verdict === 'no gain shown', 'Spray and Pray shows no gain');
  claim(learned('Spray and Pray').gain.isBelow(yardstick.mean / 5), 'and little after learn');
  claim(
    idle.every((name) => Math.abs(rule(name).gain.mean) < 0.005),
    'the rest move the score by under half a point',
  );
  claim(best('Drag').isAbove(0) && best('Brace Charge').isAbove(0), 'Drag and Brace Charge have their fights');

  return md`
# Necromunda: is the pack of special actions balanced?

This is the homebrew pack _Special Actions: You'd Better do Something!_, played on the 2023 core rules. Aim is a core
action, shown for scale. [The method](../../README.md#the-method) is the same for every study.

## The answer

- **Nothing in the pack is too strong, so it is safe to allow.** A fifth fighter gains ${yardstick} points. Concentrate
  gains ${rule('Concentrate').gain}, and is the only action that clearly gains at all.
- **Spray and Pray needs no cut.** It gains little if anything: ${rule('Spray and Pray').gain}, and
  ${learned('Spray and Pray').gain} once both sides have learned.
- **The other ${idle.length} do not matter in an ordinary fight.** Each moves the score by under half a point, and
  ${withVerdict('changed nothing', names).length} changed no battle at all. Most have a fight that suits them, below, so they are tools for a scenario that
  sets one up. The player looks only one action ahead, so it may miss an action that pays later.
- **What to change.** If every action should earn its place, start with those that show no gain even at their best:
  ${useless.join(', ')}.

${checked}

## Every rule

${await chart('What each action gains', names)}

${table(names)}

## At their best

Each row is a small fight made to suit one action, in which a list says when to use it and the enemy does not adapt. The
gain is in points of battles won.

${tools.table(
  ['Action', 'The fight', 'Gain'],
  Object.entries(SUITED).map(([name, fight]) => [name, fight, best(name)]),
)}

## Commands

${commands()}`;
}
