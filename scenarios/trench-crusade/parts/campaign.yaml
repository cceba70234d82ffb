# Copied into each new campaign, where house rules can change it.
campaign:
  edition: 1.0.2
  length: 12
  scoring: {win: 15, draw: 10, loss: 7}
  tie-breaks: []    # tied players share the place

  currencies:
    - {id: ducats, name: ducats, start: 700}
    - {id: glory, name: glory, start: 0}
  catch-up: {currency: ducats, experience-per-game: 4}

  thresholds: [700, 800, 900, 1000, 1100, 1200, 1300, 1400, 1500, 1600, 1700, 1800]
  field-strengths: [10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 22]

  # On a 6 the player with fewer games picks one of the five.
  schedule:
    - from-game: 1
      die: 6
      scenarios: [claim-no-mans-land, hunt-for-heroes, the-high-ground, relic-hunt, supply-raid]
    - from-game: 4
      die: 6
      scenarios: [hunt-for-heroes, armoured-train, trench-warfare, claim-no-mans-land, dragon-hunt]
    - from-game: 9
      die: 6
      scenarios: [trench-warfare, dragon-hunt, from-below, fields-of-glory, dont-breathe]
    - from-game: 12
      scenarios: [great-war]
