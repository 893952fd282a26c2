import rules from './rules.js';
import { runner } from './shared.js';
import * as traits from './traits.js';

export default (tools) => {
  const { md, commands } = tools;
  const run = runner(tools.steelyard);
  const { gain, club, everyRule, criticals } = rules(tools, run);
  const [fast, area, aim] = [traits.fast, traits.area, traits.aim].map((section) => section(tools, run));

  return md`
# Fallout: Factions: are the weapon traits and Critical Effects balanced?

This study covers the eight weapon traits and four Critical Effects of _Battle for Nuka-World_ (2024).

## The answer

- **Is it balanced?** The Critical Effects mostly are: each is best against some target. The traits are not.
- **Too strong.** Fast changes a mid-ranking crew's chance of winning by ${gain('Fast', 'Made Men')} points, as much as two more attack dice. So does
  Ignite (3). Area (2") wins ${area.bunched} of fights against a bunched crew, but ${area.spread} against one that spreads out.
- **Hardly worth taking.** Aim (+1) changes the chance of winning by ${aim.cost} points if always used, and gains little with perfect timing.
  Wind Up adds only ${club('Wind Up', 'Made Men')} to a crew that always charges. Ignite (1) is never worth taking over Pierce.
- **The fixes.** Give a Fast weapon one printed die fewer. Raise Aim to +3, and Wind Up's charge to three Bonus Dice. Set Ignite
  at 2. If the table is crowded, cut Area to 1".

## How it is measured

Two equal crews of three fight to the finish in the open, 8" apart, with rifles of four dice and no traits. Crew-mates stand just too
far apart for Confusion. One side gets the rule. A signed figure is the change in its chance to win, in points;
a margin is the usual interval, which holds 19 times in 20. The crews are Operators Scavvers (Endurance 4, Health 1), Operators Made
Men (better shots, with Health 2) and Super Mutant Brutes (Endurance 6, Health 2).

The rules have no prices here, so the yardstick is a printed die. A benefit is **in line** if it helps every crew, and is clearly worth
less than two more dice to at least one. It is **too strong** if it keeps up with two dice for all three. That line is a choice, and a
weapon's cost could pay for crossing it.

## Every rule

${everyRule}

## Fast is worth about two dice

${fast}

## Area turns on spacing

${area.text}

## Aim needs three dice

${aim.text}

## Critical Effects each have a target

${criticals}

## What this leaves out

- Weapon costs, objectives, Ploys, Chems, mixed crews and the usual limit of three Rounds. Crews are small, and all carry the same weapon.
- Good play. Unless the text says otherwise, both sides follow rules of thumb: they do not seek cover, time their Turns or spread out
  under fire, and every Area is placed perfectly. CQB is tried only on a crew that is free to close in.
- The rulebook. The core rules and profiles come from community references; [the game's page](../../../docs/games/fallout-factions.md) lists what is assumed.

## Make it again

${'`npm run studies -- fallout-factions`'} runs these commands, and checks this page against them.

${commands()}
`;
};
