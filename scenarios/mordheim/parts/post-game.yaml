# What each warband does after a battle.
kind: post-game
include: [injuries, experience, skills, exploration, places, trading]

values: {rating-gap: 0}

setup:
  - use: who-fought
  - use: name-the-heroes
  - use: name-the-leader
  - use: compare-ratings
  - use: note-experience
  - {id: after-battle, trigger: after-battle}

  - {id: henchmen-injuries, roll-on: survival, for: {fell: yes, not: hero}}
  - {id: hero-injuries, roll-on: injury, for: {fell: yes, is: hero}}

  - use: experience
  - use: name-the-leader
  - use: advances

  - use: exploration
  - use: advances       # some places give experience

  - use: sell-wyrdstone
  - use: pay-hired-swords
  - use: trading
  - {id: rating, log: "The warband's rating is now {warband.rating}"}

procedures:
  name-the-heroes:
    id: heroes
    when: not any(has(model, 'hero') for model in models)
    title: Heroes
    text: The roster has no heroes. Which warriors are heroes?
    pick: {min: 0, max: 6}
    from: {not: hired-sword}
    then: {give: hero, to: heroes}

  name-the-leader:
    - {when: "any(has(model, 'leader') for model in models)", stop: procedure}
    - set:
        heirs: "[m for m in models if has(m, 'hero')]"
        bravest: "[m for m in heirs if all((m.profile.Ld or 0) >= (other.profile.Ld or 0) for other in heirs)]"
    - id: leader
      title: The leader
      text: Who leads the warband?
      details: ["It is the hero with the best Leadership, and then the most experience. Among the Undead, a Necromancer follows the Vampire."]
      pick: one
      from: heirs
      label: "{item} (Ld {item.profile.Ld}, {item.experience} XP)"
      default: "[m for m in bravest if all(m.experience >= other.experience for other in bravest)][:1]"
    - {when: leader, give: leader, to: leader}

  compare-ratings:
    - {when: opponent.models, set: {rating_gap: opponent.rating - warband.rating}}
    - id: enemy-rating
      when: not opponent.models
      title: Rating
      text: "{opponent} keeps no roster here. What was that warband's rating? Yours was {warband.rating}."
      number: {max: 9999}
      default: min(9999, warband.rating)
      then: {set: {rating_gap: enemy_rating - warband.rating}}

actions:
  strongbox:
    title: Change the gold or the wyrdstone
    short: Strongbox
    key: m
    during: [setup, result]
    do:
      - id: strongbox-change
        title: Strongbox
        text: Add gold or wyrdstone, or take it away with a minus.
        form:
          gold: {text: Gold, min: "-max(0, warband.gold)"}
          shards: {text: Shards, min: "-max(0, warband.shards)", max: 99}
          reason: {text: Reason, kind: text}
      - {gain: {gold: strongbox_change.gold, shards: strongbox_change.shards}, for: "{strongbox_change.reason}"}
