title: What is a Gatling Gun worth once warriors cost 25 and throw one die?
include: [table.yaml]
trials: 2500

weapons:
  axes: { rof: 1 }
fighters:
  warriors: { cost: 25, models: 8, special-issue: [{ weapon: gatling-gun, replaces: revolver }] }

variants:
  no gun: { fighters.warriors.special-issue: [] }
  for one warrior: { fighters.warriors.models: 7 }
  for two: { fighters.warriors.models: 6 }
  for three: { fighters.warriors.models: 5 }
  for four: { fighters.warriors.models: 4 }
