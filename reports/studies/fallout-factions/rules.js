// The table of every rule, and the Critical Effects.
import { beats, CREWS, level, WINS } from './shared.js';

const crews = Object.keys(CREWS);

export default ({ md, claim, table }, run) => {
  const panel = Object.fromEntries(crews.map((crew) => [crew, run('every-rule', crew)]));
  const [cqb, windUp, tough] = ['cqb', 'wind-up', 'tough-targets'].map((file) => run(file));
  const gain = (rule, crew) => panel[crew].change(WINS, rule);
  const wins = (rule, crew) => panel[crew].mean(WINS, rule);
  const ahead = (rule, other, crew) => beats(wins(rule, crew), wins(other, crew));
  const helps = (rule) => crews.every((crew) => gain(rule, crew).isAbove(0));
  const hurts = (rule) => crews.every((crew) => gain(rule, crew).isBelow(0));
  const tooStrong = (rule) => crews.every((crew) => !ahead('two more dice', rule, crew));
  const inLine = (rule) => helps(rule) && !tooStrong(rule);
  const strongOnBrutes = (rule) => inLine(rule) && ahead(rule, 'two more dice', 'Brutes');
  const club = (rule, crew) => windUp.change(WINS, rule, { crew });
  const pistols = crews.map((crew) => cqb.change(WINS, 'CQB', { crew }));

  const row = (rule, verdict, holds, { label = rule, cells = crews.map((crew) => gain(rule, crew)) } = {}) => {
    claim(holds, `${rule}: ${verdict}`);
    return [label, ...cells, verdict];
  };
  const rows = [
    row('one more die', 'yardstick', helps('one more die'), { label: '_One more die_' }),
    row('two more dice', 'yardstick', helps('two more dice'), { label: '_Two more dice_' }),
    row(
      'Aim (+1)',
      '**too weak**',
      crews.every((crew) => gain('Aim (+1)', crew).mean === 0),
      {
        cells: crews.map(() => 'never used'),
      },
    ),
    row('Area (2")', 'turns on spacing; strong against Brutes', strongOnBrutes('Area (2")'), {
      label: 'Area (2"), catching two',
    }),
    row(
      'CQB',
      'a slight drawback at most',
      pistols.every((each) => each.isAbove(-0.08) && !each.isAbove(0)),
      {
        label: 'CQB, pistols of range 8" from 20"',
        cells: pistols,
      },
    ),
    row('Fast', '**too strong**', tooStrong('Fast')),
    row(
      'Slow',
      'a real drawback, least for Brutes',
      hurts('Slow') &&
        beats(wins('Slow', 'Brutes'), wins('Slow', 'Scavvers')) &&
        beats(wins('Slow', 'Brutes'), wins('Slow', 'Made Men')),
    ),
    row('Storm (+2)', 'in line', inLine('Storm (+2)'), { label: 'Storm (+2), nearer enemies in half range' }),
    row(
      'Unwieldy (7)',
      'a heavy drawback',
      crews.every((crew) => gain('Unwieldy (7)', crew).isBelow(-0.2)),
      {
        label: 'Unwieldy, without the Strength',
      },
    ),
    row(
      'Wind Up',
      '**weak**: half a die or less',
      crews.every(
        (crew) => club('Wind Up', crew).mean > 0 && club('Wind Up', crew).mean < club('one more die', crew).mean * 0.55,
      ),
      {
        label: 'Wind Up, clubs, always getting the charge',
        cells: crews.map((crew) => club('Wind Up', crew)),
      },
    ),
    row(
      'Ignite (1)',
      'always behind Pierce',
      helps('Ignite (1)') && crews.every((crew) => ahead('Pierce', 'Ignite (1)', crew)),
    ),
    row('Ignite (2)', 'in line', inLine('Ignite (2)')),
    row('Ignite (3)', '**too strong**', tooStrong('Ignite (3)')),
    row('Maim', 'in line; strong against Brutes', strongOnBrutes('Maim')),
    row(
      'Pierce',
      'in line, but only just',
      inLine('Pierce') && crews.every((crew) => gain('two more dice', crew).mean - gain('Pierce', crew).mean < 0.07),
    ),
    row('Suppress (1)', 'in line', inLine('Suppress (1)')),
    row('Suppress (2)', 'in line; strong against Brutes', strongOnBrutes('Suppress (2)')),
    row(
      'Suppress (3)',
      'little more than Suppress (2)',
      crews.every((crew) => Math.abs(gain('Suppress (3)', crew).mean - gain('Suppress (2)', crew).mean) < 0.05),
    ),
  ];

  const THREE = 'Wind Up for three dice';
  claim(
    ['Scavvers', 'Made Men'].every((crew) => level(club(THREE, crew), club('one more die', crew))),
    'three charge dice come close to one printed die',
  );
  const leads = (rule, crew) =>
    ['Ignite (2)', 'Maim', 'Pierce', 'Suppress (2)'].every((other) => other === rule || ahead(rule, other, crew));
  claim(
    leads('Ignite (2)', 'Scavvers') && leads('Pierce', 'Made Men'),
    'Ignite (2) leads on Scavvers, and Pierce on Made Men',
  );
  claim(
    ['Maim', 'Suppress (2)'].every((rule) => ahead(rule, 'Pierce', 'Brutes') && ahead(rule, 'Ignite (2)', 'Brutes')),
    'Maim and Suppress lead on Brutes',
  );
  claim(
    crews.every((crew) => wins('Ignite (3)', crew).mean > wins('Pierce', crew).mean),
    'Pierce never leads Ignite (3)',
  );
  const brutes = (rule, both) => tough.change(WINS, rule, { 'both crews': both });
  claim(
    ['Maim', 'Suppress (2)'].every((rule) => beats(brutes(rule, 'Patch Up'), brutes('Pierce', 'Patch Up'))),
    'Patch Up leaves them ahead',
  );
  const armoured = brutes('Suppress (2)', 'Power Armor');
  claim(armoured.mean === 0, 'Suppress does nothing to Power Armor');
  const excess = tough.mean(WINS, 'Maim', { 'both crews': 'Excess Harm injures' });
  claim(beats(excess, wins('Maim', 'Brutes')), 'Maim gains if its Excess Harm injures');

  return {
    gain,
    club,
    everyRule: md`
${table(['Rule', ...crews, 'Verdict'], rows)}

Slow leaves a Fatigue spare for Patch Up, which suits Brutes. Unwieldy costs nothing to a model with the Strength.
Wind Up helps only the first blow, while one more printed die on the club is worth ${club('one more die', 'Made Men')} to Made Men.
A charge of three Bonus Dice comes close to that: ${club(THREE, 'Made Men')} to Made Men and ${club(THREE, 'Scavvers')} to Scavvers. Brutes gain ${club(THREE, 'Brutes')}.

${panel['Made Men'].chart('variants-win-chance', 'every-rule', 'The win chance of Made Men with each rule on their rifles')}
`.trim(),
    criticals: md`
A weapon has one Critical Effect, so these compete. With X at 2, each has its target: Ignite is best against Scavvers, Pierce
against Made Men, and Maim and Suppress against Brutes, whom few shots injure outright. Ignite (1) trails Pierce even against
the low Agility of Scavvers, and Pierce never leads Ignite (3). So **Ignite belongs at 2**.

Brutes who Patch Up at two Harm do not escape: Maim is then worth ${brutes('Maim', 'Patch Up')}, Suppress (2) ${brutes('Suppress (2)', 'Patch Up')} and Pierce ${brutes('Pierce', 'Patch Up')}.
Power Armor stops Suppress entirely. If Maim's Excess Harm injures, which is disputed, Brutes with Maim win ${excess} of fights,
up from ${wins('Maim', 'Brutes')}.
`.trim(),
  };
};
