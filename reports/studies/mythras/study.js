import { actionTable, weigh } from './actions.js';

const HERE = 'reports/studies/mythras';

export default (tools) => {
  const { steelyard, md, claim, table, commands } = tools;
  const weighed = weigh(tools, `${HERE}/actions.yaml`);
  const { gain, before, after } = weighed;
  const luck = steelyard(`run ${HERE}/luck.yaml --threads 1`);
  const ward = steelyard(`run ${HERE}/ward.yaml --threads 1`);
  const defence = steelyard(`run ${HERE}/defence.yaml --threads 1`);

  const [swords, axes] = [{ weapons: 'sword and shield' }, { weapons: 'great axes' }];
  const lucky = (use, at = swords) => luck.change('score', use, at);
  const deaths = (use) => luck.mean('hero.dead', use, axes);
  const [SOFTEN, ONE] = ['soften a Major Wound', 'swap with one point'];
  for (const at of [swords, axes]) {
    const uses = ['swap digits', 're-roll', 'buy Action Points', 'make the foe re-roll'];
    claim(
      uses.every((use) => lucky(use, at).isAbove(8)),
      'four uses of Luck are each worth a lot',
    );
    claim(
      uses.every((use) => lucky(use, at).mean <= lucky('swap digits', at).mean),
      'no use beats the swap',
    );
    claim(lucky(SOFTEN, at).isBelow(4), 'softening a wound hardly changes who wins');
    claim(lucky(ONE, at).isBelow(lucky('swap digits', at).interval[0]), 'one point is worth less than two');
    claim(lucky(ONE, at).mean > lucky('swap digits', at).mean / 2, 'one point keeps over half of the gain');
  }
  claim(deaths(SOFTEN).isBelow(deaths('no Luck').mean / 4), 'softening a wound saves lives');

  const warded = (aim, width = 'three locations') => ward.change('score', width, { aim });
  claim(warded('head').isAbove(15) && warded('chest').isAbove(15), 'a ward is strong against a foe who aims at it');
  claim(warded('sword arm').isBelow(4) && warded('sword arm').isAbove(-2), 'aiming at the arm all but cancels a ward');
  claim(warded('cannot choose').isAbove(3), 'a ward helps against a foe who cannot aim');
  for (const aim of ['chest', 'cannot choose'])
    claim(warded(aim, 'one location').mean < warded(aim).mean / 2, 'one location loses most of the gain');
  claim(warded('head', 'one location').isAbove(15), 'one location still punishes a foe who aims at it');

  const guard = (how, skill) => defence.change('score', how, { 'profiles.goblin.combat-style': skill });
  const [NONE, UPRIGHT, PRONE] = ['never defend', 'always evade, without falling', 'parry, but evade when prone'];
  claim(guard(NONE, 40).isAbove(0) && guard(NONE, 80).isBelow(0), 'Parry loses at 40 and pays at 80');
  claim(
    [40, 60, 80, 100].every((skill) => guard('always evade', skill).isBelow(0)),
    'Evade trails Parry',
  );
  claim(
    [60, 80, 100].every((skill) => guard(UPRIGHT, skill).isBelow(0)),
    'Parry stays ahead of the mended Evade',
  );
  claim(guard(UPRIGHT, 40).isAbove(0), 'the mended Evade suits a poor swordsman');
  claim(guard(PRONE, 60).isAbove(0), 'Evade pays once prone');

  const helps = (id) => gain(id).isAbove(0);
  const hurts = (id) => gain(id).isBelow(0);
  claim(
    ['parry three', 'evade rifle', 'kick up', 'kick up knight', 'brace club', 'dither'].every(hurts),
    'the traps lose',
  );
  claim(hurts('evade axe') && !hurts('evade axe, fixed') && helps('evade rifle, fixed'), 'not falling mends Evade');
  claim(!hurts('kick up, fixed') && helps('kick up knight, fixed'), 'an opposed roll mends Regain Footing');
  claim(['brace club, fixed', 'brace leap', 'brace leap, fixed'].every(helps), 'a Brace for no point pays');
  claim(
    hurts('dither, fixed') && gain('dither, fixed').isAbove(gain('dither').interval[1]),
    'a cheaper Dither loses less',
  );
  claim(
    after('outmanoeuvre', 'a.wins').isBelow(after('outmanoeuvre').mean / 200) && helps('outmanoeuvre'),
    'most of the score with Outmanoeuvre is from draws',
  );
  claim(after('change range').isBelow(55) && before('change range').isBelow(30), 'Change Range only evens the fight');
  claim(!helps('hold') && hurts('to bursts'), 'Hold Magic and bursts do not pay in their fights');
  const fix = (rule, what, where, id) => [rule, what, where, gain(id), gain(`${id}, fixed`)];

  return md`
# Are the Mythras combat actions balanced?

This study weighs a house-ruled list of 26 combat actions, played on the core rules of _Mythras Imperative_
([the model](../../../docs/games/mythras.md)). Figures are points of **score** in small fights of up to ten rounds: a win
is 100, a draw 50 and a loss 0, so an even fight scores 50. Margins are [sampling error](../../../docs/statistics.md).
An action is balanced if it raises the score where it is meant to be used, and nothing free decides the fight.

## The answer

- **Mostly balanced.** Most actions earn their Action Point in the right place. The exceptions follow.
- **Too strong: Use Luck Point.** Two points spent on swapping digits add ${lucky('swap digits')} to an even duel. A limit of one
  a fight cuts that to ${lucky(ONE)}, which is still a lot.
- **Ward Location is too strong only against a foe who does not aim round it:** ${warded('chest')} if the foe aims at the chest,
  and ${warded('sword arm')} if at the sword arm. A shield that wards one location, not three, cuts the first to ${warded('chest', 'one location')}.
- **Never worth taking: Dither.** Even at one point in place of all, it only loses. Strike it from the list.
- **Traps: Evade from standing, an untrained Regain Footing in melee, and Brace against a heavy blow.** Let an evader stay
  upright, make standing an opposed roll, and charge no point for Brace. None of the three then loses in the fights
  that it is meant for.

## Luck decides duels

${luck.chart('sweep-score', 'luck', 'Score with two Luck Points, by how they are spent')}

No use beats the swap, which is never wasted: the player sees that it will work before paying. With great axes it adds
${lucky('swap digits', axes)}, or ${lucky(ONE, axes)} with one point. So a limit helps only a little, as the first point does most of the work.
If heroes are meant to have this edge, allow for it when choosing their foes.

Softening a Major Wound hardly changes who wins (${lucky(SOFTEN, axes)} with great axes). It is still worth having: it cuts the hero's
chance of dying from ${deaths('no Luck')} to ${deaths(SOFTEN)}.

## Ward Location depends on the attacker

${ward.chart('sweep-score', 'ward', 'Score with a warding shield, by where the foe aims')}

A ward is free, and this one covers the head, chest and abdomen. But it is set before the attack, and an attacker who
wins the Choose Location effect can strike elsewhere. The ready-made tactics always aim at the head, and so flatter
it (${warded('head')}). Against a foe who never chooses a location it adds ${warded('cannot choose')}, or ${warded('cannot choose', 'one location')} when it covers the head alone.
Narrow it only if your game limits Choose Location. One location still punishes a foe who keeps aiming there (${warded('head', 'one location')}).

## Parry needs skill, and Evade needs mending

${defence.chart('sweep-score', 'defence', 'Score by way of defending, as Combat Style rises')}

A point spent on a parry is an attack not made. Never defending changes the score by ${guard(NONE, 40)} when both fighters have
Combat Style 40, and by ${guard(NONE, 80)} at 80. A knight who parries three goblins has few points left to strike with, and
scores ${after('parry three')} against ${before('parry three')} for trusting to armour. That is a real choice, and needs no fix.

Always evading (with Evade 62) trails Parry at every skill, as the evader must fight on from the ground. Against
weapons that a parry cannot stop, it is worse than no defence: see the table below. It is not shown to be
useless, as a well-timed Evade may do better. Evade does pay once the fighter is down (${guard(PRONE, 60)} at Combat Style 60), but that
rests on a ruling: the model makes a prone fighter's parry harder, and not its Evade. Without the fall, Evade suits a poor
swordsman (${guard(UPRIGHT, 40)} at 40) and Parry stays ahead from 60 up.

## The fixes

Each figure is the change in score from using the action, against the same fight with it banned.

${table(
  ['Action', 'Fix', 'Fight', 'As written', 'Fixed'],
  [
    fix('Evade', 'No fall', 'Evade 80 and a spear, against a great axe', 'evade axe'),
    fix('', '', 'Evade 80, in a rifle duel in the open', 'evade rifle'),
    fix('Regain Footing', 'Opposed Brawn or Athletics, as published', 'Engaged goblins, no Acrobatics', 'kick up'),
    fix('', '', 'Engaged knights, no Acrobatics', 'kick up knight'),
    fix('Brace', 'Takes the Turn, but no point', 'Small and well armoured, against a huge club', 'brace club'),
    fix('', '', 'Just large enough, braced, to be safe from a leap', 'brace leap'),
    fix('Dither', 'One point, as published', 'Surprised, with nothing to do but parry', 'dither'),
  ],
)}

Dither gives nothing for its points, which could have paid for parries. Brace already pays where it rules out a leap.

## The other actions

Fighters are goblins with sword and shield unless the row says otherwise. Each fight is chosen to suit its action, so the
gains show that an action has a use, and do not rank the actions.

${actionTable(tools, weighed)}

Change Range only brings its fight back to even. Outmanoeuvre mostly buys draws: its user wins only ${after('outmanoeuvre', 'a.wins')} of those fights.
Hold Magic adds nothing that shows here, as a caster who starts early is ahead without it. Bursts cost a point and accuracy.
Neither is shown to be useless: other spells and guns may suit them.

## What this leaves out

- Tactics are fixed lists, not best play. A better plan could raise any gain, and a better reply could cut it.
- A reaction is declared before the attack is rolled, and paid for even against a miss. Letting defenders see the roll first
  would change what Parry and Evade are worth.
- A fighter may wait and keep its points for reactions. A Delay ends with the round, so it serves the quicker fighter best.
- Luck Points are not saved for later fights, and mounts cannot be hit. The spells and the club are our own.
- There is no morale, and no objective but the enemy. Holding a door or getting away counts only as a draw.

## Make it again

\`npm run studies -- mythras\` runs these commands, and checks this page against them.

${commands()}
`.replaceAll('\\`', '`');
};
