# What one warband does after a campaign game. docs/post-game-reference.md says what the campaign passes in.
kind: post-game
include: [warband, trauma, promotions, skills, exploration, locations, items, quartermaster]

values: {deeds-done: 0, leader-experience: 0}
unit-values:
  ended: none       # its state when the game ended, if the board knew it
  advanced: 0       # the experience up to which it has rolled for skills

status:
  - "Strongbox: {warband.ducats} {warband.ducats:ducat|ducats}, {warband.glory} Glory"
  - {text: "Warband cost: {sum(m.cost.ducats for m in models)} of {next_threshold}", when: next_threshold}

rules:
  post-game:
    title: The order of things
    text: |
      Trauma comes first, then promotions and experience. A warband may then call for reinforcements, which ends the post-game; otherwise it explores and visits the quartermaster.

      Each Glorious Deed brings 1 Glory and one promotion die. Nothing reaches the roster until the last step is confirmed, and until then every answer can be undone.

setup:
  - {id: report-step, use: battle-report}
  - {id: upkeep-step, trigger: upkeep}
  - {id: consumables-step, for-each: {played: yes}, do: {use: use-up-kit}}
  - {id: trauma-step, use: trauma}
  - {id: promotions-step, use: promotions}
  - {id: experience-step, use: experience}
  - {id: takings-step, use: takings}
  - {id: reinforcements-step, use: offer-reinforcements}
  - {id: exploration-step, when: not reinforce, use: exploration}
  - {id: quartermaster-step, when: not reinforce, use: quartermaster}

actions:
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
          ducats: {text: Ducats, min: -warband.ducats}
          glory: {text: Glory, min: -warband.glory}
      - {gain: adjustment, for: changed by hand}

procedures:
  battle-report:
    - for-each: models
      as: model
      do:
        set:
          model.advanced: model.experience
          model.ended: model.battle.state if model.battle and deeds_known and not model.battle.guessed else none
    - use: who-fought
    # After a paper game the scenario's list lacks the deed that this warband's Combat Biologist brings.
    - when: >-
        deeds_possible and any(m.played and holds(m, 'combat-biologist') for m in models)
        and not times(deeds_possible, tables.gather_knowledge)
      set: {deeds_possible: "deeds_possible + [tables.gather_knowledge]"}
    - id: deeds
      as: deeds-claimed
      when: not deeds_known and deeds_possible
      title: Glorious Deeds
      text: Which deeds did this warband do?
      pick: {min: 0}
      from: deeds_possible
      default: deeds_claimed
    - id: deed-count
      when: not deeds_known and not deeds_possible
      title: Glorious Deeds
      text: How many deeds did this warband do?
      number: {max: 20}
      then: {set: {deeds_claimed: "[tables.plain_deed for n in from_to(1, deed_count)]"}}
    - {for-each: deeds_claimed + deeds_for_winning, as: deed, do: {use: credit-deed}}

  credit-deed:
    takes: [deed]
    do:
      - set: {doer: "[m for m in models if m.member == get(deed, 'member')]"}
      - id: doer
        when: not doer and not get(deed, 'warband')
        title: "{deed}"
        text: Which model did it? Pick nobody if the deed was the whole warband's.
        pick: {min: 0, max: 1}
        from: {played: yes}
      - {when: doer, set: {doer.deeds: "doer[0].deeds + [deed.title]"}}
      - set:
          deeds_done: deeds_done + 1
          leader_experience: leader_experience + (1 if get(deed, 'leader_xp') else 0)
      - {gain: {glory: "get(deed, 'glory', 1)"}, for: "{deed}"}

  # What skills and items earn.
  takings:
    - for-each: {played: yes}
      do:
        - {when: "not model.fell and model.ended not in ['reserve', 'away']", trigger: ends-on-the-table, for: "[model]"}
        - {trigger: took-part, for: "[model]"}
    - trigger: takings

  alms:
    id: alms
    title: "{trait}"
    text: "{model or warband} brings in ducats."
    roll: D6x5
    then: {gain: {ducats: alms}}

tables:
  plain-deed: {title: Glorious Deed}
  gather-knowledge: {id: gather-knowledge, title: Gather Knowledge}
