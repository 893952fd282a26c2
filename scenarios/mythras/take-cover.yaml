title: Under fire, should a fighter Take Cover or run?
game: mythras

fighters:
  sniper: { profile: soldier, side: a, at: [0, 0], special-effects: [] }
  scout: { profile: soldier, side: b, at: [50, 0], cover: 6 }

steps:
  - &shot { actor: sniper, action: attack, target: scout }

variants:
  stand behind the wall: {}
  crouch:
    steps: [{ actor: scout, action: take-cover }, *shot]
  lie flat:
    steps: [{ actor: scout, action: take-cover, posture: prone }, *shot]
  sprint out of a bow's effective range:
    fighters.scout: { profile: soldier, side: b, at: [75, 0], gait: sprint }
    fighters.sniper.weapons: [bow]
    steps: [{ actor: scout, action: move, point: [200, 0] }, *shot]
  crawl out of a bow's effective range:
    fighters.scout: { profile: soldier, side: b, at: [97, 0], prone: true }
    fighters.sniper.weapons: [bow]
    steps: [{ actor: scout, action: move, point: [200, 0] }, *shot]

metrics: [scout.damage-taken, sniper.hits, sniper.jammed]
expect:
  - { metric: sniper.hits, variant: lie flat, between: [0.1, 0.14] } # Formidable, and a grade harder: a fifth of 60%
