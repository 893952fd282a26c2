import type { Command } from 'commander';
import type { PriceOptions } from '../studies/price/price.js';
import { examples, flags, repeated } from './flags.js';
import { tell } from './io.js';
import { printStudy, reportFlags } from './study.js';

export function addPrice(program: Command): void {
  const command = program
    .command('price')
    .description("find each fighter's fair cost, by fighting drafted forces on missions")
    .argument('[rosters...]', "spreadsheets, catalogues, or YAML with profiles (default: the game's ready profiles)")
    .requiredOption('--game <game>', '"steelyard rules" lists the games')
    .requiredOption('--points <n>', 'the budget of a force')
    .addOption(repeated('--mission <name>', 'a ready mission, or "none" (default: every ready one)'))
    .addOption(repeated('--faction <name>', 'only the fighters of this faction'))
    .option('--mixed', 'draft across factions')
    .addOption(repeated('--leader <word>', 'a force has exactly one fighter with this name, keyword or trait'))
    .option('--min-fighters <n>', 'the fewest in a force')
    .option('--max-fighters <n>', 'the most in a force')
    .option('--max-copies <n>', 'the most of any one fighter')
    .option(
      '--battles <n>',
      'about how many to fight; the check of the advice takes at least 1,600 (default: more as the roster grows)',
    )
    .addOption(
      repeated('--include <file>', 'a file of knobs, house rules, tactics, a mission, terrain or changes to the cards'),
    )
    .addOption(flags.set())
    .addOption(flags.seed())
    .addOption(flags.threads())
    .addOption(flags.queue())
    .addOption(flags.rng())
    .option('--skip-bad-rows', 'list rows that cannot be read, and price the rest')
    .addOption(flags.resume());
  reportFlags(command)
    .addHelpText(
      'after',
      examples(
        'price fighters.csv --game GAME --points 1000',
        'price fighters.csv --game GAME --points 1000 --leader hero --max-fighters 15 --mission loot',
      ),
    )
    .action(priceCommand);
}

async function priceCommand(files: string[], options: PriceOptions & { json?: boolean }): Promise<void> {
  const { price } = await import('../studies/price/price.js');
  await printStudy(options, {
    run: (reporting) => price(files, { ...options, ...reporting, onNotice: tell }),
    text: async (result, width) => (await import('../studies/price/report/text.js')).priceText(result, width),
    warnings: ({ warnings }) => warnings,
    unit: 'battles',
  });
}
