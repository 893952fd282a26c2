# steelyard traits scenarios/wild-west-exodus/pistol-qualities.yaml
title: What is each quality worth on a Pistol?
game: wild-west-exodus
include: [rulebook.yaml]
trials: 4000

profiles:
  soldiers-in-cover: { profile: union-skirmishers, cover: light }
traits:
  weapon: pistol
  wielder: plains-warriors
  try: [Revolver Fan, Linked, Lethal, Brutal, Stun, Shred, Refined, Heavy]
  targets: [union-skirmishers, soldiers-in-cover]
  distances: [8, 22]
  models: [1]
  tactics: hold-back # a Charge with only a Pistol would muddy its worth as a gun
  pairs: false
