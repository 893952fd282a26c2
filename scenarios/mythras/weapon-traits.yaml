# steelyard traits scenarios/mythras/weapon-traits.yaml
title: What is each trait worth on a broadsword?
game: mythras
trials: 4000

traits:
  weapon: broadsword
  wielder: knight
  try: [Bash, Bleed, Impale, Stun Location, Sunder]
  targets: [goblin, knight, minotaur]
  distances: [1]
  pairs: false
