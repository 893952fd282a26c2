import { describe, expect, test } from 'vitest';
import { cards, messages, read } from './support.js';

const PLURALS = { selectionEntry: 'selectionEntries' };
/** An element in the wrapper that a catalogue puts round each. */
const xml = (tag, attributes, ...inner) => {
  const wrapper = PLURALS[tag] ?? `${tag}s`;
  const written = Object.entries(attributes).map(([key, value]) => ` ${key}="${value}"`);
  return `<${wrapper}><${tag}${written.join('')}>${inner.join('')}</${tag}></${wrapper}>`;
};
const entry =
  (type) =>
  (name, ...inner) =>
    xml('selectionEntry', { id: name, name, type }, ...inner);
const [unit, model, upgrade] = ['unit', 'model', 'upgrade'].map(entry);
const group = (name, ...inner) => xml('selectionEntryGroup', { id: name, name }, ...inner);
const limit =
  (type) =>
  (value, id = '') =>
    xml('constraint', { id, type, value, scope: 'parent', field: 'selections' });
const [min, max] = ['min', 'max'].map(limit);
const cost = (value) => xml('cost', { name: 'Points', typeId: 'price', value });
const profile = (name, figures, ...inner) =>
  xml(
    'profile',
    { id: `${name}!`, name },
    ...Object.entries(figures).map(([key, value]) => xml('characteristic', { name: key, typeId: key }, value)),
    ...inner,
  );
const modifier = (type, field, value, ...inner) => xml('modifier', { type, field, value }, ...inner);
const having = (childId, scope = 'parent') =>
  xml('condition', { type: 'atLeast', value: 1, field: 'selections', scope, childId });
const rule = (name) => xml('infoLink', { name, type: 'rule', targetId: 'elsewhere' });
const category = (name) => xml('categoryLink', { name, targetId: name });
const open = (game, ...entries) =>
  read(game, { 'a.cat': `<catalogue id="c" name="X">${entries.join('\n')}</catalogue>` });

const body = (...inner) => profile('Body', { Move: 4, Toughness: 4, Wounds: 10 }, ...inner);
const arm = (name, ...inner) =>
  upgrade(name, profile(name, { Range: 1, Attacks: 3, Strength: 4, Damage: '2/4' }), ...inner);
const kits = ({ fighters }) => fighters.map(({ cost, card }) => [cost, ...card.weapons]);

describe('modifiers', () => {
  const pick = (...more) => group('Arms', min(1), arm('Spear'), arm('Axe', ...more));

  test('those that a pick sets off change its figures, price and categories', async () => {
    const tougher = modifier('increment', 'Toughness', 1, having('Axe'));
    const grouped = xml(
      'modifierGroup',
      {},
      having('Axe'),
      modifier('multiply', 'price', 2),
      modifier('add', 'category', 'h'),
    );
    const hero = xml('categoryEntry', { id: 'h', name: 'Hero' });
    const { fighters } = await open('warcry', hero, model('Al', body(tougher), cost(50), grouped, pick()));
    expect(cards(fighters)).toMatchObject({
      'Al with Spear': { toughness: 4, cost: 50, runemarks: [] },
      'Al with Axe': { toughness: 5, cost: 100, runemarks: ['hero'] },
    });
  });

  test("one on the pick itself reaches the fighter's profile", async () => {
    const { fighters } = await open('warcry', model('Al', body(), pick(modifier('decrement', 'Move', 1))));
    expect(fighters.map(({ card }) => card.move)).toEqual([4, 3]);
  });

  test('a pick may require another weapon', async () => {
    const shield = arm('Shield', min(0, 'least'), cost(5), modifier('set', 'least', 1, having('Axe')));
    expect(kits(await open('warcry', model('Al', body(), cost(50), shield, pick())))).toEqual([
      [50, 'Spear'],
      [55, 'Shield', 'Axe'],
    ]);
  });

  test('a hidden profile is not carried', async () => {
    const other = profile(
      'Secret',
      { Range: 9, Attacks: 9, Strength: 9, Damage: '9/9' },
      modifier('set', 'hidden', true),
    );
    expect(kits(await open('warcry', model('Al', body(), cost(5), arm('Axe', min(1), other))))).toEqual([[5, 'Axe']]);
  });

  test('one that hangs on the rest of a list is noted, and one that cannot be worked out skips its fighter', async () => {
    const { fighters, notes, skipped } = await open(
      'warcry',
      model('Al', body(modifier('set', 'Wounds', 20, having('Banner', 'force')))),
      model('Bo', body(modifier('triangular', 'Wounds', 2))),
      model('Cy', body(), arm('Axe', min(1)), upgrade('Whetstone', min(1), modifier('increment', 'Strength', 1))),
    );
    expect(cards(fighters)).toMatchObject({ Al: { wounds: 10 } });
    expect(messages(notes)).toContain('The "Wounds" of Al depends on the rest of a list. It is read as if alone.');
    expect(messages(skipped)).toEqual([
      'Bo: A modifier (triangular 2) changes "10" in a way that is not read.',
      'Cy: Another entry may change the figures of its Axe, in a way that is not read.',
    ]);
  });
});

describe('picks', () => {
  test('two of three, where only the knife may be taken twice', async () => {
    const arms = group(
      'Arms',
      min(2),
      arm('Knife', cost(1)),
      arm('Axe', max(1), cost(10)),
      arm('Bow', max(1), cost(100)),
    );
    expect(kits(await open('warcry', model('Al', body(), arms)))).toEqual([
      [2, 'Knife', 'Knife'],
      [11, 'Knife', 'Axe'],
      [101, 'Knife', 'Bow'],
      [110, 'Axe', 'Bow'],
    ]);
  });

  test('a pick may be from a group within the group', async () => {
    const arms = group('Arms', min(1), group('Near', arm('Axe', cost(1))), group('Far', arm('Bow', cost(2))));
    expect(kits(await open('warcry', model('Al', body(), arms)))).toEqual([
      [1, 'Axe'],
      [2, 'Bow'],
    ]);
  });

  test('an option that holds the whole price is taken', async () => {
    const arms = group('Arms', max(1), arm('Axe', cost(40)), arm('Bow', cost(45)));
    expect(kits(await open('warcry', upgrade('Al', body(), arms)))).toEqual([
      [40, 'Axe'],
      [45, 'Bow'],
    ]);
  });

  test('a free weapon with no constraint is carried, and a priced one is not', async () => {
    expect(kits(await open('warcry', model('Al', body(), cost(9), arm('Claws'), arm('Bow', cost(5)))))).toEqual([
      [9, 'Claws'],
    ]);
  });
});

describe('units', () => {
  const figures = profile('Rider', { Quick: 6, Mind: 4, Limit: 2, Aim: 4, Fight: 5, Grit: 4 });
  const claws = upgrade(
    'Claws',
    min(1),
    profile('Claws', { Range: 'B2B', Pierce: -1, 'Rate of Attack': 2 }),
    rule('Parry'),
  );
  const marks = [
    category('Hands'),
    category('Machine'),
    category('Male'),
    rule('The Quick &amp; the Dead'),
    rule('Howl'),
  ];
  const member = [min(3), max(6), cost(20), claws, rule('Mettle')];

  test.each([
    ['its model', unit('Rider', ...marks, cost(30), model('Rider ', figures, ...member))],
    ['the unit', unit('Rider', figures, ...marks, cost(30), model('Rider ', ...member))],
  ])('size, price, rules and keywords are read with the profile on %s', async (_, written) => {
    const { fighters, skipped, unmodelled } = await open('wild-west-exodus', written);
    const [{ card }] = fighters;
    expect(card).toMatchObject({
      models: 3,
      'max-models': 6,
      cost: 30,
      traits: ['hands', 'machine', 'male'],
      weapons: ['Claws'],
    });
    expect(fighters[0].weapons[0].card.traits).toEqual(['Parry']);
    expect(card['special-rules'].toSorted()).toEqual(['Mettle', 'The Quick and the Dead']);
    expect([fighters.length, skipped, unmodelled]).toEqual([
      1,
      [],
      [{ trait: 'Howl', fighters: ['Rider'], weapons: [] }],
    ]);
  });

  test('whatever has no figures is listed once', async () => {
    const { skipped } = await open(
      'wild-west-exodus',
      model('Sound', figures),
      unit('Brothers', model('Brother', min(3))),
      model('Old hand', profile('Old hand', { Lifeblood: 16, Halo: 2 })),
      upgrade('Hired gun', cost(50)),
      upgrade('Show rules'),
    );
    expect(messages(skipped)).toEqual(
      ['Brothers', 'Old hand', 'Hired gun'].map((name) => `${name}: It has no figures.`),
    );
  });
});

test("a fighter's skills are read, and its armour is listed unless its save is given", async () => {
  const item = (name) => upgrade(name, min(1), profile(name, { Text: 'Words' }));
  const { fighters, unmodelled } = await open(
    'necromunda',
    model('Al', profile('Al', { M: 5, T: 3 }), item('Dodge'), item('Mesh Armour')),
    model('Bo', profile('Bo', { M: 5, T: 3, Sv: '5+' }), item('Mesh Armour')),
  );
  expect(fighters[0].card.skills).toEqual(['Dodge']);
  expect(unmodelled).toEqual([{ trait: 'Mesh Armour', fighters: ['Al'], weapons: [] }]);
});

test('priced weapons with no group round them are a pick of one, for a fighter with no price of its own', async () => {
  const offered = [arm('Spear', cost(21), max(1)), arm('Axe', cost(25), max(1))];
  expect(kits(await open('warcry', model('Al', body(), ...offered)))).toEqual([
    [21, 'Spear'],
    [25, 'Axe'],
  ]);
});

test('an option that holds the profile, and is only called "with" something, takes the name of its fighter', async () => {
  const ways = ['with Spear', 'with Axe'].map((name) => arm(name, body(), cost(90)));
  const { fighters } = await open('warcry', model('Al', group('Profiles', min(1), max(1), ...ways)));
  expect(Object.keys(cards(fighters))).toEqual(['Al with Spear', 'Al with Axe']);
});

test('a Fallout weapon\'s "Effect" is its Critical Effect', async () => {
  const rifle = upgrade('Rifle', profile('Rifle', { Type: 'Rifle', Range: '16"', Test: '2P', Effect: 'Maim' }));
  const { weapons } = await open('fallout-factions', rifle);
  expect(cards(weapons).Rifle['critical-effect']).toEqual(['Maim']);
});

const link = (name, ...inner) => xml('entryLink', { name, targetId: name, type: 'selectionEntry' }, ...inner);
const groupLink = (name, ...inner) => xml('entryLink', { name, targetId: name, type: 'selectionEntryGroup' }, ...inner);
const usually = (id, ...inner) =>
  xml('selectionEntryGroup', { id: `or ${id}`, name: 'Kit', defaultSelectionEntryId: id }, ...inner);
const ganger = (...inner) => model('Al', profile('Al', { M: 5, T: 3 }), ...inner);
const idle = ({ unmodelled }) => unmodelled.map(({ trait }) => trait);

describe('upgrades with no profile', () => {
  test('a compulsory one gives the runemark that it names, or is listed', async () => {
    const shared = [upgrade(' Mount', min(1)), upgrade('Hero', min(1)), upgrade('Fly'), upgrade('War paint', min(1))];
    const marks = group('Marks', link('Hero'), link('Fly'), link('War paint'));
    const roster = await open('warcry', ...shared, model('Al', body(), category('Brute'), link(' Mount'), marks));
    expect(roster.fighters[0].card.runemarks).toEqual(['brute', 'mount', 'hero']);
    expect(roster.unmodelled).toEqual([{ trait: 'War paint', fighters: ['Al'], weapons: [] }]);
  });

  test.each([
    ['a rule', rule('Mount')],
    ['the only pick of a group', group('Steed', min(1), upgrade('Mount'))],
    ['an upgrade with a weapon', upgrade('Mount', min(1), arm('Hooves', min(1)))],
  ])("a runemark may be %s, and joins the profile's own", async (_, mount) => {
    const printed = profile('Al', { Move: 4, Toughness: 4, Wounds: 10, Runemarks: 'Hero' });
    const roster = await open('warcry', model('Al', printed, mount));
    expect([roster.fighters[0].card.runemarks, idle(roster)]).toEqual([['hero', 'mount'], []]);
  });

  test('Necromunda has skills, wargear and rank from them', async () => {
    const names = ['Dodge', 'Bayonet', 'Leader', 'Lucky hat'];
    const shared = names.map((name) => upgrade(name, min(1)));
    const roster = await open('necromunda', ...shared, ganger(...names.map((name) => link(name))));
    expect(roster.fighters[0].card).toMatchObject({ skills: ['Dodge'], wargear: ['Bayonet'], rank: 'leader' });
    expect(idle(roster)).toEqual(['Lucky hat']);
  });

  test('Wild West Exodus has keywords and rules from them, but none from the name of a weapon', async () => {
    const hands = upgrade('Hands', min(1), profile('Hands', { Range: 'B2B', Pierce: 0, 'Rate of Attack': 1 }));
    const given = ['Machine', 'Boss', 'Mettle'].map((name) => upgrade(name, min(1)));
    const { fighters } = await open(
      'wild-west-exodus',
      model('Al', profile('Al', { Quick: 6, Mind: 4 }), hands, ...given),
    );
    expect(fighters[0].card).toMatchObject({ traits: ['machine', 'boss'], 'special-rules': ['Mettle'] });
  });

  test('a heading, or one that is read through what it brings, is not listed', async () => {
    const roster = await open(
      'warcry',
      model(
        'Al',
        body(modifier('increment', 'Wounds', 2, having('Big'))),
        upgrade('Big', min(1)),
        upgrade('Thick hide', min(1), modifier('increment', 'Toughness', 1)),
        upgrade('Horse', min(1), category('Mount')),
        upgrade('Skills', min(1), upgrade('Juggling')),
        upgrade('Cart', min(1), cost(5), upgrade('Bell')),
        usually('Left', min(1), upgrade('Left'), upgrade('Right')),
      ),
    );
    expect(roster.fighters[0].card).toMatchObject({ wounds: 12, toughness: 5, runemarks: ['mount'] });
    expect(idle(roster)).toEqual(['Cart', 'Left (Kit)']);
  });
});

describe('links that lead nowhere', () => {
  const lost = ({ notes }) => notes.filter(({ message }) => message.includes('links to what'));

  test('each is named with its fighter and line, and a runemark is read by its name', async () => {
    const marks = groupLink('Marks', '\n', link(' Mount'), link('Clan'), upgrade('Hero', min(1)));
    const roster = await open('warcry', model('Al', body(), '\n', marks, '\n', category('New CategoryLink')));
    expect(roster.fighters[0].card.runemarks).toEqual(['mount', 'hero']);
    expect(lost(roster)).toMatchObject([
      {
        line: 2,
        message:
          'Al links to what was not found. Read by name alone: "Mount" (line 3). Left out: "Marks" (line 2), "Clan" (line 3), "New CategoryLink" (line 4).',
      },
    ]);
  });

  test('one that looks like an offer is left out', async () => {
    const offers = [link('Mount', cost(30)), link('Hero', max(1)), group('Gift', max(1), link('Fly'))];
    const roster = await open('warcry', model('Al', body(), cost(50), ...offers));
    expect(roster.fighters[0].card).toMatchObject({ runemarks: [], cost: 50 });
    expect(lost(roster)[0].message).toContain('Left out: "Mount" (line 1), "Hero" (line 1), "Fly" (line 1).');
  });

  test('a skill or wargear is read only if its link makes it compulsory', async () => {
    const roster = await open('necromunda', ganger(link('Dodge', min(1)), link('Bayonet')));
    expect(roster.fighters[0].card.skills).toEqual(['Dodge']);
    expect(roster.fighters[0].card.wargear).toBeUndefined();
    expect(lost(roster)[0].message).toContain('alone: "Dodge" (line 1). Left out: "Bayonet" (line 1).');
  });

  test('a fighter that must pick from a lost group is skipped', async () => {
    const { skipped } = await open(
      'warcry',
      model('Al', body()),
      model('Bo', body(), groupLink('Arms', min(1))),
      model('Cy', body(), group('Kit', min(1), groupLink('Arms'))),
    );
    expect(messages(skipped)).toEqual(
      ['Bo', 'Cy'].map((name) => `${name}: It needs "Arms", which is in a file that was not found.`),
    );
  });
});

describe('the default of a group with no minimum', () => {
  const [axe, bow] = [arm('Axe', cost(10)), arm('Bow', cost(20))];
  const overriding = xml('entryLink', { name: 'Kit', targetId: 'or Axe', defaultSelectionEntryId: 'Bow' });

  test.each([
    ['is taken, at its price', usually('Bow', axe, bow), [[70, 'Bow']]],
    ['may be set by a link to the group', overriding, [[70, 'Bow']]],
    ['may be in an inner group', usually('Bow', usually('Axe', axe), group('Far', bow)), [[70, 'Bow']]],
    ['is not taken twice', usually('Bow', arm('Bow', cost(20), min(1))), [[70, 'Bow']]],
    ['is left out if it is lost', usually('Gone', axe, xml('entryLink', { id: 'Gone', targetId: '?' })), [[50]]],
    [
      'gives way to a pick from the group round it',
      group('Arms', min(1), usually('Bow', axe, bow)),
      [
        [60, 'Axe'],
        [70, 'Bow'],
      ],
    ],
  ])('%s', async (_, arms, expected) => {
    const shared = arms === overriding ? usually('Axe', axe, bow) : '';
    expect(kits(await open('warcry', shared, model('Al', body(), cost(50), arms)))).toEqual(expected);
  });

  test('does not hide the other loadouts of a fighter whose whole price is on them', async () => {
    expect(kits(await open('warcry', model('Al', body(), usually('Bow', max(1), axe, bow))))).toEqual([
      [10, 'Axe'],
      [20, 'Bow'],
    ]);
  });
});

describe('a price of 0', () => {
  const unpriced = ({ notes }) => messages(notes).filter((message) => message.includes('no cost'));

  test('is a cost, as is that of a built-in weapon, and only what has no price is noted', async () => {
    const bite = profile('Bite', { Range: 1, Attacks: 2, Strength: 2, Damage: '1/2' });
    const sold = [arm('Stick', cost('0.0')), arm('Axe', cost(5)), arm('Rock')];
    const roster = await open('warcry', model('Al', body(), bite, cost('0.0')), model('Bo', body()), ...sold);
    const costs = (list) => Object.fromEntries(list.map(({ name, card }) => [name, card.cost]));
    expect(costs(roster.fighters)).toEqual({ Al: 0, Bo: undefined });
    expect(costs(roster.weapons)).toEqual({ Stick: 0, Axe: 5, Rock: undefined, Bite: 0 });
    expect(unpriced(roster)).toEqual(['Bo has no cost.', 'Rock has no cost.']);
  });

  test('neither sets a weapon apart from its unpriced like, nor shows that weapons are sold', async () => {
    const roster = await open(
      'warcry',
      model('Al', body(), cost(9), arm('Axe', min(1))),
      arm('Axe'),
      arm('Rock', max(1)),
    );
    expect([kits(roster), unpriced(roster)]).toEqual([[[9, 'Axe']], []]);
  });

  test("gives way to a price among a profile's figures", async () => {
    const printed = profile('Al', { Move: 4, Toughness: 4, Wounds: 10, Points: 80 });
    expect(kits(await open('warcry', model('Al', printed, cost(0))))).toEqual([[80]]);
  });
});

test('an option of a weapon costs its own price and that of the weapon', async () => {
  const { weapons } = await open('warcry', arm('Sling', cost(30), arm('Sling - Lead shot', cost(20))));
  expect(weapons.map(({ card }) => [card.cost, card['part-of'], card['shared-cost']])).toEqual([
    [30, 'Sling', undefined],
    [50, 'Sling', 30],
  ]);
});

test('so it does where it is also sold alone, if its profile is named for that weapon', async () => {
  const shot = (name) => profile(name, { Range: 1, Attacks: 3, Strength: 4, Damage: '2/4' });
  const sold = xml('entryLink', { id: 'sold', name: 'Lead', targetId: 'Lead', type: 'selectionEntry' });
  const gun = upgrade('Staff', cost(30), shot('Sling - Stone'), upgrade('Lead', cost(20), shot('Sling - Lead')));
  const { weapons } = await open('warcry', gun, group('Stores', sold));
  expect(weapons.map(({ card }) => card.cost)).toEqual([30, 50]);
});

test("a rule on a weapon's entry is listed, unless the weapon's profile prints it", async () => {
  const { unmodelled } = await open('warcry', model('Bo', body(), arm('Axe', min(1), rule('Lay Low'), rule('Axe'))));
  expect(unmodelled.map(({ trait, fighters }) => [trait, fighters])).toEqual([['Lay Low', ['Bo']]]);
});

test.each([
  ['6+', 5, []],
  ['5+', undefined, ['Flak Armour']],
])('Flak Armour beside a save of %s', async (save, blast, listed) => {
  const { fighters, unmodelled } = await read(
    'necromunda',
    `Name,M,WS,BS,S,T,W,I,A,Ld,Cl,Wil,Int,Sv,Skills\nBo,5,4,4,3,3,1,4,1,7,7,7,7,${save},Flak Armour\n`,
  );
  expect([fighters[0].card['blast-save'], unmodelled.map(({ trait }) => trait)]).toEqual([blast, listed]);
});

test("a modifier of a fighter's name is applied with those of its figures", async () => {
  const renamed = modifier('set', 'name', 'Bo with Shield', having('Shield', 'self'));
  const { fighters } = await open(
    'warcry',
    model('Bo', body(), renamed, arm('Axe', min(1)), upgrade('Shield', min(1))),
  );
  expect(fighters.map(({ name }) => name)).toEqual(['Bo with Shield']);
});

test('the options that an optional default leaves out are named', async () => {
  const kit = xml(
    'selectionEntryGroup',
    { id: 'g', name: 'Kit', defaultSelectionEntryId: 'Bow' },
    arm('Bow', cost(5)),
    arm('Axe', cost(9)),
  );
  const { notes } = await open('warcry', model('Bo', body(), cost(50), kit));
  expect(messages(notes)).toContain('Bo has the default of "Kit". Not read: Axe.');
});

describe('a condition within a local group', () => {
  const ofHeroes = (tag) =>
    modifier('set', 'Wounds', 99, xml(tag, { type: 'atLeast', value: 1, scope: 'self' }, having('Hero')));
  const crew = (tag) => [model('Ann', body(ofHeroes(tag)), category('Hero')), model('Bo', body(ofHeroes(tag)))];

  test('binds its modifier', async () => {
    const { fighters } = await open('warcry', ...crew('localConditionGroup'));
    expect(fighters.map(({ card }) => card.wounds)).toEqual([99, 10]);
  });

  test('of a kind that is not known has its fighter skipped', async () => {
    const { fighters, skipped } = await open('warcry', ...crew('newConditionGroup'), model('Cy', body()));
    expect(fighters.map(({ name }) => name)).toEqual(['Cy']);
    expect(messages(skipped)[0]).toMatch(/^Ann: .*"newConditionGroups", which is not read/);
  });
});

test('so are those of a pick with no weapon in it, if they differ in price', async () => {
  const pick = (price) =>
    xml(
      'selectionEntryGroup',
      { id: 'g', name: 'Steed', defaultSelectionEntryId: 'Foot' },
      min(1),
      upgrade('Foot'),
      upgrade('Disc', cost(price)),
    );
  const notesAt = async (price) =>
    messages((await open('warcry', model('Bo', body(), cost(50), arm('Axe', min(1)), pick(price)))).notes).filter(
      (each) => each.includes('default'),
    );
  expect([await notesAt(50), await notesAt(0)]).toEqual([['Bo has the default of "Steed". Not read: Disc.'], []]);
});
