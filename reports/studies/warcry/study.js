import { counter } from './counter.js';
import { otherRules } from './other-rules.js';
import { takeCover } from './take-cover.js';

export default (tools) => {
  const { steelyard, md, commands } = tools;
  const run = (name, flags = '') => steelyard(`run reports/studies/warcry/${name}.yaml ${flags}`.trim());
  // Points of score: a reaction should gain at least WEAK when used well, and at most STRONG when used blindly.
  const kit = { ...tools, run, WEAK: 1, STRONG: 5 };
  const [countering, covering, others] = [counter, takeCover, otherRules].map((section) => section(kit));

  return md`
# Are Warcry's reactions balanced?

This study covers the reaction rules of Wyrdcry, a fan conversion, played with the core rules and fighters of Warcry's
2nd edition. Its Counter and its Heroic Reaction differ from those of the published game.

## The answer

- **Not quite.** Strike Them Down and the rules for paying are sound. Counter and Take Cover are not.
- ${countering.answer}
- ${covering.answer}
- **The fixes.** ${countering.fix} ${covering.fix}

A side's *score* is its wins in a hundred fights, with a draw as half. A *gain* is the points of score that a reaction
adds, against the same side never using it. We call a reaction too weak if best play gains under ${kit.WEAK}, and too strong if
using it at every chance, in place of a useful action or for free, gains over ${kit.STRONG}. Those lines are our choice.
A figure with a margin is sampled; the rest are exact.

## Every rule

${tools.table(['Rule', 'Measured worth', 'Verdict'], [countering.row, covering.row, ...others.rows])}

${countering.text}

${covering.text}

${others.text}

## What this leaves out

- Missions and objectives. They reward staying alive and standing still, so they should favour Take Cover.
- Most fighters: there are seven profiles here, and no warband's own abilities or reactions.
- Clever play in groups. Only fights of one against one are solved, and those have no abilities and an enemy who just
  attacks. Groups follow rules of thumb on an open table, and activate in a fixed order. Fights last four rounds at most.

## Make it again

\`npm run studies -- warcry\` runs these commands and checks this page against them.

${commands()}
`;
};
