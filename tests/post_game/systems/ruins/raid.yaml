title: Raid on the ruins
turns: 1
game-end:
  - set: {"sides[0].units[0].shards": 2}
  - {gain: {gold: 7}, to: "sides[0]", for: a purse}
