system: trench-crusade
title: Supply Raid
summary: Wreck six supply caches, or guard them, while both sides' reserves trickle in.
turns: 4

options:
  rampage-by-one:
    text: Rampage needs one model to destroy both caches
    kind: yes-no
    default: yes
  stop-them-zone:
    text: Stop Them! is done in
    options: {defender: the defender's zone, attacker: the attacker's zone}

values: {reserves-hold-out: yes}
unit-values: {caches: 0}

table:
  width: 36
  depth: 36
  note: On a table this size, no spot in the defender's zone is over 6" from the edge.
zones:
  attacker: {title: Attacker's zone, rect: [0, 0, 6, 36], owner: attacker}
  cache-area: {title: Cache area, rect: [17.5, 5.5, 30.5, 30.5], when: turn == 0}
  defender: {title: Defender's zone, rect: [30, 0, 36, 36], owner: defender}
markers:
  cache:
    title: Supply cache
    limits:
      - {zone: cache-area}
      - {zone: defender, max: 1}
    apart: 6
    from-edge: 6
    states:
      intact: {title: Supply cache, symbol: "S{label}"}
      destroyed: {title: Destroyed cache, symbol: "×{label}"}

deeds:
  daring-raid: {title: Daring Raid, text: "As the attacker, destroy a cache.", when: side == attacker}
  hold-your-ground: shared
  rampage: {title: Rampage, text: "As the attacker, destroy a second cache.", when: side == attacker}
  save-the-supplies:
    title: Save the Supplies!
    text: As the defender, end the game with four or more caches.
    # The app claims it, except when the game ends early.
    when: >-
      side == defender and phase == 'result' and not deeds_scored
      and count(marked(markers.cache, 'intact')) >= 4
    values: {warband: yes}
  stop-them:
    title: Stop Them!
    text: As the defender, put an enemy Out of Action that is at least partly in your zone (by option, in its own).
    when: side == defender
  victory-or-death: shared

status:
  - when: turn > 0 and not deeds_scored
    text: "Caches left: {count(marked(markers.cache, 'intact'))} of {count(markers.cache)}."
  - when: any(deed.id == 'save-the-supplies' and deed.claimants and not deed.side for deed in deeds)
    text: "{defender} can still claim Save the Supplies!"

setup:
  - use: bigger-warband-attacks
  - use: roll-off-for-terrain
  - id: terrain
    title: Terrain
    tell: Set up the battlefield. Leave 24" between the deployment zones.
    by: terrain_layer
    details:
      - Choose one of these.
      - "{tables.no_mans_land.text}"
      - "{tables.decimated_ruins.text}"
  - use: roll-off-for-zones
  - {add: cache, count: 6}
  - id: cache-positions
    title: Supply caches
    text: Take turns to place six caches, {defender} first. If you only number the tokens, skip this.
    details:
      - Each is over 6" from the edges and other caches, and over 1" from impassable terrain.
      - None is within 12" of the attacker's zone, and at most one is in the defender's.
    on-paper: "Supply caches: place six in turn, defender first, over 6\" from the edges and each other, and over 12\" from the attacker's zone."
    place: markers.cache
  - use: bigger-force-deploys-first
  - use: capped-deployment
    on-paper: >-
      Deployment: take turns to set up one model each, wholly inside your own zone, up to 6+D3 attackers and
      6 defenders. The rest wait in reserve. {tables.infiltrators.text}

turn-start:
  - use: initiative
  - use: reinforcements-or-defeat

turn-end:
  - use: morale-phase

game-end:
  - use: final-count
  - id: caches-destroyed
    title: Supply caches
    text: How many caches were destroyed? The attacker scores 1 for each, and the defender 2 for each of the others.
    number: {max: count(markers.cache)}
    default: count(marked(markers.cache, 'destroyed'))
  - set: {caches_left: count(markers.cache) - caches_destroyed}
  - {score: caches_destroyed, to: attacker, for: caches destroyed}
  - {score: 2 * caches_left, to: defender, for: caches saved}
  - {score: count(side.enemy.out), to: sides, for: enemies Out of Action}
  - {when: caches_destroyed >= 1, claim: daring-raid, to: attacker}
  - {when: caches_destroyed >= 2 and not rampage_by_one, claim: rampage, to: attacker}
  - {when: caches_left >= 4, claim: save-the-supplies, to: defender}
  - use: deed-points

actions:
  destroy-cache:
    title: Destroy a supply cache
    short: Cache
    key: m
    when: marked(markers.cache, 'intact')
    do:
      - id: cache
        title: Destroy a supply cache
        text: Which one? It takes any melee hit, or a ranged hit with HEAVY.
        by: attacker
        pick: one
        from: marked(markers.cache, 'intact')
        label: "Cache {item}"
        always-ask: yes
      - {mark: cache, state: destroyed}
      - log: Cache {cache} is destroyed
      - {use: which-model, with: {side: attacker}}
      - {claim: daring-raid, to: attacker, unit: model}
      - {when: model, set: {model.caches: model.caches + 1}}
      - if: >-
          count(marked(markers.cache, 'destroyed')) >= 2
          and any(deed.id == 'rampage' and not deed.side for deed in deeds)
        then:
          - set: {rampage: not rampage_by_one or (model and model.caches >= 2)}
          - id: rampage
            when: rampage_by_one and not model
            title: Rampage
            ask: Had the same model already destroyed a cache?
            by: attacker
          - {when: rampage, claim: rampage, to: attacker, unit: model}

rules:
  forces:
    title: Forces
    text: |
      The warband with more models on its whole roster attacks. On a tie, the winner of a roll-off chooses. The attacker deploys at most 6+D3 models and the defender at most 6. The rest wait in reserve.
  caches:
    title: Supply caches
    text: |
      Once the zones are chosen, place six caches in turn, defender first. Each is over 6" from the table's edges and from the others, and over 1" from impassable terrain. None is within 12" of the attacker's zone, and at most one is in the defender's.
      Any melee hit destroys a cache, as does a ranged hit with HEAVY.
  victory:
    title: Victory
    text: |
      After four turns, the attacker scores 1 for every cache destroyed and the defender 2 for every one left. Both score 1 for every enemy Out of Action, and 1 for every Glorious Deed but Victory or Death.
  deployment: shared
  reinforcements: shared
  rulings:
    title: Our rulings
    text: |
      The attacker rolls the D3 of 6+D3, and infiltrators count towards the limits.
      The book does not say whose zone Stop Them! means. We take the defender's, and an option gives the other; in this game it is {stop_them_zone}. Also options: one model must destroy both caches for Rampage, and reserves are part of the force for morale.
  deeds: shared
  battlefields: shared
