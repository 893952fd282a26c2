const VARIANTS = ['always', 'best', 'best, cannot fail', 'no action, 4+', 'no action, 6+'];

export function takeCover({ run, md, claim, table, WEAK, STRONG }) {
  const archers = run('take-cover', '--method exact');
  const targets = run('under-fire', '--method exact');
  const gains = (output, at) => (variant) => output.change('score', variant, at);
  const situations = {
    'Two archers, 2/4 bows': gains(archers, { bows: '2/4 bows' }),
    'Two archers, 2/6 bows': gains(archers, { bows: '2/6 bows' }),
    'Knight charges an archer': gains(targets, { plan: 'Knight charges' }),
    'Dominar charges an archer': gains(targets, { plan: 'Dominar charges' }),
    'Knight only has to survive': gains(targets, { plan: 'Knight holds' }),
  };
  const all = Object.values(situations);
  const [duel, heavy, , , idle] = all;
  const busy = all.filter((each) => each !== idle);

  claim(
    busy.every((gain) => gain('best').isBelow(WEAK) && gain('always').isBelow(-10)),
    'Take Cover is too weak for a fighter with a use for the action',
  );
  claim(idle('always').isAbove(WEAK), 'an idle fighter gains by it');
  claim(
    busy.every((gain) => gain('best, cannot fail').isAbove(WEAK) === (gain === heavy)),
    'a sure roll passes the line only against the heavier bow',
  );
  claim(duel('no action, 4+').isAbove(STRONG), 'free on 4+ is too strong');
  claim(
    all.every((gain) => gain('no action, 6+').isAbove(0) && gain('no action, 6+').isBelow(STRONG)),
    'free on a 6 always helps, and never too much',
  );

  return {
    answer: md`**Take Cover is almost never worth an action.** In an archers' duel, perfect use of it gains ${duel('best')} points of score.
  It pays only when the fighter has nothing else to do.`,
    fix: md`Make Take Cover cost no action and work on a 6, which gains ${duel('no action, 6+')} in that duel.`,
    row: [
      'Take Cover',
      `Best play: ${duel('best')} for an archer, ${idle('best')} for a fighter with idle actions`,
      'Too weak, unless the action is spare',
    ],
    text: md`
## Take Cover

These fights favour it: the fighter is in cover from every shot of a Judicator's bow. A 2/6 bow deals 2 for a hit and 6
for a critical hit, so there is more to save than against the usual 2/4. The Dominar is without its Heroic Reaction, and the Knight
may Take Cover although it is mounted. "No action" drops only the price: a fighter who has finished its round still cannot react.

${table(
  ['Gain', ...VARIANTS],
  Object.entries(situations).map(([name, gain]) => [name, ...VARIANTS.map(gain)]),
)}

${archers.chart('sweep-score', 'take-cover', "Score in an archers' duel, under each form of Take Cover")}

The fault is the price, not the roll. Even if it could not fail, it would pass our line for a busy fighter only against
the heavier bow. Free on 4+ is too strong between archers. Free on a 6 helps a little everywhere, but it is then a bonus for cover and no
longer a choice, and an idle fighter gets less than it does now.
`.trim(),
  };
}
