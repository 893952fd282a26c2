title: Does Skirmishers keep a line together under fire?
description: >-
  A line of five Plains Warriors is shot at from the front, so that its middle model falls first. If a gap is then
  wider than their coherency, they end the round Disordered.
game: wild-west-exodus
include: [rulebook.yaml]

fighters:
  soldiers: { profile: union-skirmishers, side: a, at: [0, 0] }
  warriors: { profile: plains-warriors, side: b, at: [8, 0], models: 5 }

steps:
  - { actor: soldiers, action: shoot, weapon: chace-pistol, target: warriors }
  - { action: end-round }

variants:
  usual coherency: { fighters.warriors.special-rules: [Untamed] }
  Skirmishers: {}

sweep:
  spacing:
    1 inch: { fighters.warriors.formation: [[0, -2], [0, -1], [0, 0], [0, 1], [0, 2]] }
    2 inches: { fighters.warriors.formation: [[0, -4], [0, -2], [0, 0], [0, 2], [0, 4]] }

metrics:
  - { name: the warriors are Disordered, of: warriors.disordered }
expect: # each of three dice removes a model 3 times in 10; without the rule any loss breaks the wider line: 1 - 0.7³
  - {
      metric: the warriors are Disordered,
      variant: usual coherency,
      where: { spacing: 2 inches },
      between: [65%, 66.5%],
    }
