# Troops become ELITE, and the ELITE gain experience.
procedures:
  promotions:
    - set:
        places: "roster.most.elite - count([m for m in models if has(m, 'elite') and not holds(m, 'bad-company')])"
        pool: 1 + deeds_done + added(warband, 'promotion-dice')
        candidates: "[m for m in models if holds(m, 'head-wound') or not (has(m, 'elite') or added(m, 'never-promoted'))]"
        assigned: []
        misses: warband.missed_promotions
    - if: places <= 0 or not candidates
      then: [{log: Nobody can be promoted}, {stop: procedure}]
    - log: "The promotion pool has {pool} {pool:die|dice}"
    - for-each: from_to(1, pool)
      as: die
      do:
        id: promotion-die
        title: Promotion die {die} of {pool}
        text: Who gets this die? Nobody may have a third until all have two.
        details:
          - {text: "Given so far: {assigned}", when: assigned}
          - {text: "Misses in a row: {misses}. After five, the next die is a 6.", when: misses}
        pick: one
        from: promotion_takers(candidates, assigned)
        default: assigned[-1:]
        then: {set: {assigned: "assigned + [promotion_die]"}}
    - {for-each: distinct(assigned), as: model, do: {when: places > 0, use: roll-promotion}}
    - set: {warband.missed_promotions: misses}

  roll-promotion:
    takes: [model]
    do:
      for-each: "[m for m in assigned if m == model]"
      do:
        - if: misses >= 5
          then: [{log: "After five misses, the die for {model} is a 6"}, {use: promote}, {stop: procedure}]
        - id: promotion
          title: "Promotion: {model}"
          text: Roll a promotion die for {model}.
          roll: D6
          outcomes:
            1-5: {text: not this time, set: {misses: misses + 1}}
            6: {text: success, do: [{use: promote}, {stop: procedure}]}

  promote:
    - set: {misses: 0}
    - if: has(model, 'elite')
      then: {take: head-wound}
      else: [{give: elite}, {set: {places: places - 1}}]

  experience:
    - set:
        storyteller: "first([m for m in models if holds(m, 'war-stories')])"
        leader: "first([m for m in models if has(m, 'elite') and has(m, 'leader') and m.played])"
    - for-each: {is: elite, played: yes}
      do:
        gain:
          experience: >-
            1 + (1 if model.deeds else 0) + (1 if storyteller and storyteller != model else 0)
            + (leader_experience if model == leader else 0)
    - use: advancements
