import type { Command } from 'commander';
import { examples, flags } from './flags.js';
import { print, printJson, terminalWidth } from './io.js';

export function addRules(program: Command): void {
  program
    .command('rules')
    .description("list the games, or one game's keys, rules, knobs and measures")
    .argument('[game]')
    .argument('[rule]', 'show this rule alone')
    .addOption(flags.json())
    .addHelpText('after', examples('rules', 'rules GAME', 'rules GAME RULE'))
    .action(rulesCommand);
}

async function rulesCommand(
  game: string | undefined,
  rule: string | undefined,
  { json }: { json?: boolean },
): Promise<void> {
  const { games, rules } = await import('../jobs/rules.js');
  if (game === undefined) {
    const all = await games();
    if (json) return printJson({ games: all });
    for (const { id, name } of all) print(`${id.padEnd(20)}${name}\n`);
    return print('\n"steelyard rules GAME" lists its keys, rules, knobs and measures.\n');
  }
  const reference = await rules(game, rule);
  if (json) return printJson(reference);
  const { gameText, ruleText } = await import('../report/rules-text.js');
  print(rule === undefined ? gameText(reference, terminalWidth()) : ruleText(reference.rules[0], terminalWidth()));
}
