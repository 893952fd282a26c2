title: What does turning to face an attacker save?
game: mythras

fighters:
  raider: { side: a, at: [0, 0], combat-style: 60, special-effects: [], weapons: [broadsword] }
  runner: { profile: goblin, side: b, at: [1, 0], facing: [10, 0], gait: run, movement: 2, special-effects: [] }

steps:
  - &blow { actor: raider, action: attack, target: runner, reaction: evade }

variants:
  back turned: {}
  Change Facing:
    steps: [{ actor: runner, action: change-facing, target: raider }, *blow]

metrics: [runner.damage-taken, raider.effects-won]
