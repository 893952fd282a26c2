title: With how few wounds is it riskier to disengage than to stay?
description: >-
  A hurt Iron Legionary is engaged with a Plains-runner. It can stay and be attacked once, or disengage and let the
  Plains-runner spend that same action on Strike Them Down.
game: warcry

fighters:
  legionary: { profile: iron-legionary, side: a, at: [0, 0] }
  runner: { profile: plains-runner, side: b, at: [1, 0] }

steps:
  - { id: choice, actor: runner, action: attack, weapon: runner-blades, target: legionary }

variants:
  stay: {}
  disengage:
    steps.choice: { actor: legionary, action: disengage, point: [-3, 0], reaction: strike-them-down }

sweep:
  fighters.legionary.wounds: { from: 1, to: 7 } # the wounds that it has left

metrics:
  - { name: taken down, of: legionary.out-of-action }
