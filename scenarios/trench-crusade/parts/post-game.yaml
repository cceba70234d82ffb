# What one warband does after a campaign game. docs/post-game.md says what the campaign passes in and reads back.
system: trench-crusade
title: After the battle
sides: 1
turns: 0
include: [warband, bookkeeping, trauma, promotions, skills, exploration, locations, quartermaster]

values:
  # From the warband.
  ducats: 0
  glory: 0
  arsenal: []
  faction: "''"
  variant: "''"
  patron: "''"
  missed-promotions: 0
  locations: []
  exploration-skills: []
  boons: []
  # From the game.
  opponent: "''"
  won: no
  games-played: 1
  next-threshold: 0
  force-known: no
  guessed-casualties: 0
  deeds-known: no
  deeds-claimed: []
  deeds-possible: []
  deeds-for-winning: []
  # Our own.
  band: []            # the models still on the roster
  store: none         # holds the arsenal as a model holds its kit
  deeds-done: 0
  leader-experience: 0

unit-values:
  type: "''"
  base: money(0, 0)
  kit: []
  experience: 0
  skills: []
  injuries: []
  scars: 0
  played: yes
  fell: no
  feats: []

status:
  - "Strongbox: {ducats} {ducats:ducat|ducats}, {glory} Glory"
  - text: "Warband cost: {sum(worth(m.base, m.kit) for m in band)} of {next_threshold}"
    when: next_threshold

unit-states: {reserve: on the roster, out: gone}
options: {reserves-count: remove}
helpers: {injury: remove}
deeds: {gather-knowledge: remove}
rules:
  turn: remove
  morale: remove
  post-game:
    title: The order of things
    text: |
      Trauma comes first, then promotions and experience. A warband may then call for reinforcements, which ends the sequence; otherwise it explores and visits the quartermaster.

      Each Glorious Deed brings 1 Glory and one promotion die. Nothing reaches the roster until the last step is confirmed, and until then every answer can be undone.

setup:
  - use: muster
  - use: battle-report
  - use: upkeep
  - use: trauma
  - use: promotions
  - use: experience
  - use: takings
  - use: offer-reinforcements
  - if: reinforce
    then: [{use: reinforcements-called}]
    else: [{use: exploration}, {use: quartermaster}]
  - log: That is everything. Finishing writes the changes to the roster.
game-end: []
after-action: []

actions:
  adjust-score: remove
  concede: remove
  morale-modifiers: remove
  adjust:
    title: Change the strongbox
    short: Strongbox
    key: m
    during: [setup, result]
    do:
      - id: adjustment
        title: Change the strongbox
        text: Add to it, or take from it with a minus.
        form:
          ducats: {text: Ducats, min: -ducats}
          glory: {text: Glory, min: -glory}
      - {use: pay, with: {d: adjustment.ducats, g: adjustment.glory, reason: tables.terms.by_hand}}

procedures:
  muster:
    - set: {band: "sides[0].roster", store: "sides[0]"}
    - set: {store.kit: arsenal, store.called: tables.terms.arsenal}
    - for-each: band
      as: model
      do:
        set:
          model.elite: has(model, 'elite')
          model.called: model
          model.sort: model.type or model.name
          model.advanced: model.experience

  battle-report:
    - id: played
      when: not force_known
      title: The force
      text: Who took part in the game?
      pick: {min: 0}
      from: band
      default: "[m for m in band if m.played]"
      then:
        - {set: {band.played: no}}
        - {set: {played.played: yes}}
    - id: fell
      title: Casualties
      text: Who was taken Out of Action?
      details:
        - text: The game counted {guessed_casualties} more without naming them.
          when: guessed_casualties
      pick: {min: 0}
      from: "[m for m in band if m.played]"
      default: "[m for m in band if m.fell]"
      then:
        - {set: {band.fell: no}}
        - {set: {fell.fell: yes}}
    # After a paper game the scenario's list lacks the deed that this warband's Combat Biologist brings.
    - when: >-
        deeds_possible and any(m.played and mentions(m.sort, tables.known_as.combat_biologist) for m in band)
        and not times(deeds_possible, tables.gather_knowledge)
      set: {deeds_possible: "deeds_possible + [tables.gather_knowledge]"}
    - if: not deeds_known and deeds_possible
      then:
        - id: deeds
          as: deeds-claimed
          title: Glorious Deeds
          text: Which deeds did this warband do?
          pick: {min: 0}
          from: deeds_possible
          default: deeds_claimed
    - if: not deeds_known and not deeds_possible
      then:
        - id: deed-count
          title: Glorious Deeds
          text: How many deeds did this warband do?
          number: {max: 20}
        - set: {deeds_claimed: "[tables.plain_deed for n in from_to(1, deed_count)]"}
    - for-each: deeds_claimed + deeds_for_winning
      as: deed
      do: {use: credit-deed}
    - for-each: "[m for m in band if m.played]"
      as: model
      do: {record: serve, with: {model: model, deeds: model.feats}}

  credit-deed:
    - set: {doer: "[m for m in band if m.member == get(deed, 'member')]"}
    - id: doer
      when: not doer and not get(deed, 'warband')
      title: "{deed}"
      text: Which model did it? Pick nobody if the deed was the whole warband's.
      pick: {min: 0, max: 1}
      from: "[m for m in band if m.played]"
    - for-each: doer
      as: model
      do: {set: {model.feats: "model.feats + [deed.title]"}}
    - set:
        deeds_done: deeds_done + 1
        leader_experience: leader_experience + (1 if get(deed, 'leader_xp') else 0)
    - {use: pay, with: {d: 0, g: "get(deed, 'glory', 1)", reason: deed.title}}

  # What was to last for this game only, and what old injuries cost in it.
  upkeep:
    - set: {courage: "tables.locations.common.places[4].rewards[0].title"}
    - {when: "times(boons, courage)", use: spend-boon, with: {boon: courage}}
    - for-each: band
      as: model
      do:
        - when: model.played and times(model.injuries, 'Expensive Treatment')
          use: pay
          with: {d: -10, g: 0, reason: "tables.trauma[32].title"}
        - when: times(model.injuries, 'Minor Wound')
          use: cure
          with: {injury: "tables.trauma[35].title"}

  # What skills and relics earn for a model that ended the game on the table.
  takings:
    - for-each: "[m for m in band if m.played]"
      as: model
      do:
        - for-each: "[] if model.fell else model.skills + [item.name for item in model.kit]"
          as: source
          do:
            - when: times(tables.earns_glory, source)
              use: pay
              with: {d: 0, g: 1, reason: source}
            - id: alms
              when: times(tables.earns_ducats, source)
              title: "{source}"
              text: "{model} brings in ducats."
              roll: D6x5
              by: store
              then: {use: pay, with: {d: alms, g: 0, reason: source}}
        - id: blood-markers
          when: times(model.skills, 'Aureate Skin')
          title: Aureate Skin
          text: How many blood markers did {model} receive? Each is worth 5 ducats.
          number: {max: 99}
          then: {use: pay, with: {d: 5 * blood_markers, g: 0, reason: tables.terms.aureate_skin}}

tables:
  plain-deed: {title: Glorious Deed}
  gather-knowledge: {id: gather-knowledge, title: Gather Knowledge}
  earns-glory: [Glory Hound, Favoured by God, Unholy Skull of a Saint]
  earns-ducats: [Pennies from Heaven, 30 Pieces of Silver]
