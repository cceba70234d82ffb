# Troops become ELITE, and the ELITE gain experience.
procedures:
  promotions:
    - use: count-places
    - set:
        pool: 1 + deeds_done + sum(times(m.skills, 'Show Off') for m in band)
        candidates: >-
          [m for m in band if times(m.injuries, 'Head Wound')
          or not (m.elite or mentions(m.sort, tables.never_promoted))]
        assigned: []
        missed_before: missed_promotions
    - if: places <= 0 or not candidates
      then:
        - log: Nobody can be promoted
        - stop: procedure
    - log: "The promotion pool has {pool} {pool:die|dice}"
    - use: assign-promotion-dice
    - for-each: distinct(assigned)
      as: model
      do: {use: roll-promotion}
    - when: missed_promotions != missed_before
      record: detail
      with: {name: tables.terms.missed_promotions, value: missed_promotions}

  count-places:
    - set: {places: "tables.roster.most.elite - count([m for m in band if m.elite and not times(m.skills, 'Bad Company')])"}

  assign-promotion-dice:
    - for-each: from_to(1, pool)
      as: die
      do:
        id: promotion-die
        title: Promotion die {die} of {pool}
        text: Who gets this die? Nobody may have a third until all have two.
        details:
          - {text: "Given so far: {assigned}", when: assigned}
          - {text: "Misses in a row: {missed_promotions}. After five, the next die is a 6.", when: missed_promotions}
        pick: one
        from: promotion_takers(candidates, assigned)
        default: assigned[-1:]
        then: {set: {assigned: "assigned + [promotion_die]"}}

  roll-promotion:
    - for-each: "[m for m in assigned if m == model] if places > 0 else []"
      do:
        - if: missed_promotions >= 5
          then:
            - log: "After five misses, the die for {model} is a 6"
            - use: promote
            - stop: procedure
        - id: promotion
          title: "Promotion: {model}"
          text: Roll a promotion die for {model}.
          roll: D6
          by: store
          outcomes:
            1-5: {text: not this time, set: {missed_promotions: missed_promotions + 1}}
            6: {text: success, do: [{use: promote}, {stop: procedure}]}

  promote:
    - set: {missed_promotions: 0}
    - if: model.elite
      then: {use: cure, with: {injury: "tables.trauma[22].title"}}
      else:
        - set: {model.elite: yes, places: places - 1}
        - {record: mark, with: {model: model, what: "'tags'", name: tables.terms.elite}}
        - log: "{model} is promoted to ELITE"

  experience:
    - set:
        veterans: "[m for m in band if m.elite and m.played]"
        storyteller: "first([m for m in band if times(m.skills, 'War Stories')])"
        leader: "first([m for m in veterans if has(m, 'leader')])"
    - for-each: veterans
      as: model
      do:
        use: gain-experience
        with:
          amount: >-
            1 + (1 if model.feats else 0) + (1 if storyteller and storyteller != model else 0)
            + (leader_experience if model == leader else 0)
    - use: advancements

tables:
  never-promoted:
    [Ecclesiastic Prisoner, Ecclesiastical Prisoner, Anchorite, War Wolf, Wretched, Grail Thrall, Fly Thrall,
     Hound of the Black Grail, Hounds of the Black Grail, Amalgam, Yoke Fiend, Golem, Bereaved, Cradle Thrall, Prowler]
