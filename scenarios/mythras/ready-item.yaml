title: What does it cost to change weapons?
description: An archer puts away or drops a bow and draws a sword, or thinks better of it and picks the bow up.
game: mythras

fighters:
  archer: { side: a, at: [0, 0], athletics: 50, action-points: 3, weapons: [bow, shortsword], stowed: [shortsword] }
  raider: { profile: goblin, side: b, at: [10, 0] }

steps:
  - { actor: archer, action: ready-item, weapon: bow, stow: true }
  - &draw { actor: archer, action: ready-item, weapon: shortsword }

variants:
  stow and draw: {}
  drop and draw:
    steps: [&drop { actor: archer, action: drop-weapon, weapon: bow }, *draw]
  drop and draw at a run:
    fighters.archer.gait: run
    steps: [*drop, *draw]
  drop and pick up:
    steps: [*drop, { actor: archer, action: ready-item, weapon: bow }]
  draw, and so lose a Delay:
    steps: [{ actor: archer, action: delay }, *drop, *draw]

metrics: [archer.weapons-held, archer.action-points, archer.kicked]
expect:
  - { metric: archer.weapons-held, variant: drop and draw at a run, between: [0.48, 0.52] } # its Athletics
