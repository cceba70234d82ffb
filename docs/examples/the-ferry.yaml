system: trench-crusade
title: The Ferry at Saint Odo
summary: Two armies, one river, and one way across it.
players: 2
story: The bridges are down. Only the old chain ferry at Saint Odo still crosses the river.

factions:
  pilgrims: The Pilgrims
  heretics: The Heretics

values:
  chain-cut: {title: The chain is cut, start: no}
player-values:
  supplies: {title: Supplies, min: 0}

held-by: faction
holdings:
  depot:
    title: The Depot
    text: It pays 10 ducats after each chapter.
    at: [0, 0]
    links: [landing]
    income: {ducats: 10}
  landing: {title: The Landing, at: [1, 0], holder: heretics}

goals:
  hoard: {title: The hoard, text: End with 3 supplies., achieved: player.supplies >= 3, points: 2}
  shore: {title: The shore, text: End with both places., achieved: count(player.holdings) == 2, points: 2}

chapters:
  raid:
    title: The Raid
    story: Whoever takes the depot tonight will eat tomorrow.
    scenario: supply-raid
    outcome:
      crates: {text: Crates that the winner carried off, max: 4}
    endings:
      taken:
        title: The depot is taken
        when: winner
        story: "{winner} bars the depot's doors from the inside."
        do:
          - {hand-over: holdings.depot, to: winner}
          - change: {winner.supplies: outcome.crates}
      burnt:
        title: The depot burns
        story: Neither side gives way, and by dawn there is nothing left to take.

  council:
    title: The Council
    follows: raid/taken
    chooser: chapters.raid.winner
    story: The ferry's chain runs past the depot wall. One file would do it.
    before:
      - id: cut
        ask: Will you spend 1 supply to cut the chain?
        when: chooser.supplies
        by: chooser
        then:
          - set: {campaign.chain_cut: yes}
          - change: {chooser.supplies: -1}

  crossing:
    title: The Crossing
    follows: [council, raid/burnt]
    story: The landing lies behind four bunkers and a field of gas mines.
    scenario: dont-breathe
    options:
      infiltrators-count: not campaign.chain_cut
    battle:
      after:
        setup:
          when: campaign.chain_cut
          tell: The chain is cut, so infiltrators can wade across. They do not count towards the limits.
    outcome:
      bunkers:
        text: Bunkers demolished
        max: 4
        from-game: count(marked(markers.bunker, 'destroyed'))
    after:
      - {when: winner, hand-over: holdings.landing, to: winner}

post-game:
  after:
    takings-step:
      when: won
      change: {warband.supplies: 1}

endings:
  ruin:
    title: Nothing left to hold
    when: chapters.crossing.outcome.bunkers == 4
    story: The landing slides into the river, and the ferry goes with it.
  held:
    title: The ferry runs again
    winner: holdings.landing.holder
    story: "{winner} hold the crossing."

awards:
  - {title: Quartermaster, most: player.supplies, points: 1}
