# A small game that uses every part of the warband format. The tests copy it into the user's folder.
title: Ruins
tags:
  hero: {title: Hero}
  large: {title: Large}
unit-values: {shards: 0}
values: {weather: "'rain'"}

roster:
  single-models: yes
  groups: yes
  marks: [hero]
  currencies:
    gold: {title: gold coins, start: 500}
    shards: shards
  counters:
    experience: {title: Experience, short: XP}
    missed-games: {title: Games to miss, benches: yes}
    madness:
      title: Madness
      then: {when: model.madness >= 3, lose-model: raving, leaves-kit: yes}
  profile:
    M: {title: Movement, min: 1}
    T: {title: Toughness, max: "5 if has(model, 'large') else 4"}
  details: {patron: Patron}
  holdings:
    places: {title: Places, remind: yes}
  figures:
    rating: {title: Rating, value: "sum((20 if has(m, 'large') else 5) + m.experience for m in models)"}

setup: {mark: units, state: standing}
turn: {id: play, tell: Play the turn.}
