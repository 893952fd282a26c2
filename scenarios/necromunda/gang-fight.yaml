title: What does the whole pack do to a gang fight?
description: >-
  Seven Orlocks meet six Goliaths across barricades, a ruin and a pool of sludge. Either gang, or both, may use all of
  the special actions when a player would.
game: necromunda

fighters:
  captain:
    {
      profile: orlock-gunner,
      side: a,
      at: [-1, 0],
      base: 1,
      bs: 3,
      ws: 3,
      w: 2,
      a: 2,
      ld: 4,
      cl: 5,
      save: 5+,
      rank: leader,
      skills: [Iron Will],
      weapons: [plasma-gun-maximal, power-sword, laspistol],
    }
  sergeant:
    {
      profile: orlock-gunner,
      side: a,
      at: [1.5, 7],
      base: 1,
      bs: 3,
      w: 2,
      ld: 5,
      save: 5+,
      rank: champion,
      weapons: [heavy-stubber],
    }
  marksman:
    {
      profile: orlock-gunner,
      side: a,
      at: [1, -7],
      base: 1,
      skills: [Fast Shot],
      weapons: [lasgun],
      wargear: [bayonet],
    }
  gunner:
    {
      profile: orlock-gunner,
      side: a,
      at: [1, 0],
      base: 1,
      count: 2,
      spacing: 5,
      save: 6+,
      blast-save: 5+,
      weapons: [autogun, frag-grenade],
    }
  greenhorn:
    {
      profile: orlock-greenhorn,
      side: a,
      at: [3, 0],
      base: 1,
      count: 2,
      spacing: 2,
      skills: [Dodge],
      weapons: [laspistol, fighting-knife],
    }
  tyrant:
    {
      profile: goliath-bruiser,
      side: b,
      at: [23, 0],
      base: 1.25,
      ws: 3,
      w: 2,
      a: 3,
      ld: 5,
      save: 5+,
      rank: leader,
      skills: [Nerves of Steel, Berserker],
      weapons: [axe, laspistol],
    }
  torch:
    { profile: goliath-bruiser, side: b, at: [22, -6], base: 1.25, w: 2, save: 5+, rank: champion, weapons: [flamer] }
  bolter: { profile: goliath-bruiser, side: b, at: [24, 6], base: 1.25, save: 5+, weapons: [boltgun] }
  bruiser:
    {
      profile: goliath-bruiser,
      side: b,
      at: [20, 0],
      base: 1.25,
      count: 3,
      spacing: 1.5,
      save: 5+,
      weapons: [axe, laspistol],
    }

terrain:
  - { from: [2.5, 5], to: [2.5, 9], cover: partial }
  - { from: [2, -9], to: [2, -5], cover: full }
  - { from: [18, 4], to: [18, 7], cover: partial, movable: true }
  - { from: [11, -3], to: [11, 2], cover: full, blocks-sight: true }
  - { at: [14, -6], radius: 2.5, cover: partial, uneven: true }

battle: {}

variants:
  the core rules: {}
  the pack for the Orlocks: { battle.tactics.a: pack }
  the pack for the Goliaths: { battle.tactics.b: pack }
  the pack for both: { battle.tactics: pack }

metrics: [a.wins, b.wins, battle.rounds, a.out-of-action, b.out-of-action]
