game: ../../../examples/games/twenty.yaml
include: [../../../examples/games/twenty.csv]
fighters: { a-1: { profile: soldier, side: a }, b-1: { profile: wolf, side: b } }
mission: loot
