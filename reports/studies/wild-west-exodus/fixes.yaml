title: What would tame the Gatling Gun and thrown Tomahawks?
description: In each variant only side a has the rule.
include: [panel.yaml]

weapons:
  slow-gatling: { profile: gatling-gun, rof: 2 }

variants:
  mirror: {}
  Gatling Gun at ROF 2: { fighters.ours.special-issue: [{ weapon: slow-gatling, replaces: pistol }] }
  Thrown at ROF 1: { weapons.tomahawks.rof: 1, weapons.their-axes: { profile: tomahawks, rof: 1, traits: [] } }
