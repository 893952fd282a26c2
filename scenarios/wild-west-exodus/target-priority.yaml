title: Does a screen keep a Gatling Gun off Wild Bill?
description: For one round the gunners shoot at him if they may, and otherwise at the nearest enemy. Nobody else acts.
game: wild-west-exodus
include: [rulebook.yaml]
trials: 20000

fighters:
  gunners: { side: a, at: [0, 0], models: 2, weapons: [gatling-gun] }
  bill: { profile: wild-bill-hicock, side: b, at: [13, 0] }
  screen: { profile: union-skirmishers, side: b, at: [9, 0], models: 6 }

battle:
  rounds: 1
  first: a
  tactics:
    a: [{ action: shoot, target: bill }, plain]
    b: []

variants:
  in the open: { fighters.screen.at: [20, 0] }
  screened: {}
sweep:
  fighters.bill.at.0: [11, 13]

metrics: [bill.out-of-action]
