export function otherRules({ steelyard, run, md, claim, WEAK, STRONG }) {
  const strikes = run('strike');
  const strike = (variant, pursuers) => strikes.change('score', variant, { pursuers });
  const [hunters, runners] = ['4 Preytakers', '7 Plains-runners'];
  claim(
    [hunters, runners].every((each) => strike('to finish', each).isAbove(WEAK) && strike('always', each).isBelow(2)),
    'Strike Them Down pays as a finishing blow, and not blindly',
  );
  claim(strike('always', hunters).isBelow(0), 'Preytakers lose by always striking');

  const heroes = run('hero', '--method exact');
  const hero = (variant) => heroes.change('score', variant);
  const heroic = hero('Heroic Reaction');
  const led = steelyard('run scenarios/warcry/when-to-react.yaml --trials 5000').change('we win', 'when free');
  claim(
    hero('2 more Wounds').isBelow(heroic.mean) && hero('3 more Wounds').isAbove(heroic.mean),
    'it is worth 2 to 3 Wounds',
  );
  claim(
    heroic.isAbove(STRONG) && hero('Counter changed').isBelow(STRONG),
    'the fix to Counter brings it under the line',
  );
  claim(led.isAbove(0) && led.isBelow(STRONG / 100), 'it is a small bonus in a warband');

  const paying = run('paying');
  const paid = (variant) => paying.change('score', variant);
  claim(paid('no action').isAbove(STRONG), 'free reactions would be too strong');
  claim(
    paid('not while waiting').isAbove(-2) && paid('not while waiting').isBelow(2),
    'the clause for waiting matters little',
  );

  const limit = steelyard('run scenarios/warcry/one-reaction-an-action.yaml --method exact');
  const [one, three] = ['one for the side', 'one for each fighter'].map((each) => limit.mean('damage taken', each));
  claim(three.mean > 2.5 * one.mean, 'the limit spares a surrounded fighter most of the damage');

  return {
    rows: [
      [
        'Strike Them Down',
        `Preytakers chasing archers: ${strike('to finish', hunters)} as a finishing blow, ${strike('always', hunters)} if always used`,
        'Balanced, and narrow',
      ],
      [
        'Heroic Reaction',
        `${heroic} in a duel, as much as 2 to 3 Wounds`,
        'A little strong in a duel; fair in a warband',
      ],
      [
        'A reaction costs an action',
        `Were it free, three Legionaries who always Counter would gain a further ${paid('no action')}`,
        'Needed for Counter',
      ],
      [
        'A waiting fighter may react',
        `Without this, the score of three waiting Legionaries changes by ${paid('not while waiting')}`,
        'Harmless',
      ],
      [
        'One reaction to an action',
        `Leaving three enemies costs ${one} damage; without the limit, ${three}`,
        'Keep it',
      ],
      ["Fighters' own reactions", 'The rules give no figures', 'Not measured'],
    ],
    text: md`
## Strike Them Down and the Heroic Reaction

Strike Them Down was tried against two Judicators who disengage whenever they can. Kept for an enemy with 6 wounds or
fewer, it gains ${strike('to finish', hunters)} for four Preytakers and ${strike('to finish', runners)} for seven Plains-runners. Used at every chance, it gives
${strike('always', hunters)} and ${strike('always', runners)}. It needs no fix, but does nothing against an enemy who stays to fight.

A Dominar who spends its Heroic Reaction on its first Counter gains ${heroic} in a duel with another, or ${hero('only before activating')} if it may not
react once it has activated. The fix to Counter brings that to ${hero('Counter changed')}, so it needs none of its own. Leading three Preytakers
against a like warband, it adds ${led} points to the chance of a win.

${heroes.chart('variants-score', 'heroic-reaction', 'Score of a Dominar with its Heroic Reaction, and with more Wounds instead')}
`.trim(),
  };
}
