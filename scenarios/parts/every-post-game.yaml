# What every file with `kind: post-game` starts from. The campaign fills in the values.
title: After the battle
unit-states: {reserve: on the roster, out: gone}
roster: {}

values:
  opponent: none
  opponents: []
  battle: none
  won: no
  games-played: 1
  next-threshold: 0
  upkeep-paid: no
  models-on-sale: []
  kit-on-sale: []
  force-known: no
  guessed-casualties: 0
  deeds-known: no
  deeds-claimed: []
  deeds-possible: []
  deeds-for-winning: []

procedures:
  # Settles `played` and `fell` for each model.
  who-fought:
    - id: played
      when: not force_known
      title: The force
      text: Who took part in the game?
      pick: {min: 0}
      from: models
      default: "[model for model in models if model.played]"
      then: {set: {models.played: no, played.played: yes}}
    - id: fell
      title: Casualties
      text: Who was taken Out of Action?
      details:
        - text: The game counted {guessed_casualties} more without naming them.
          when: guessed_casualties
      pick: {min: 0}
      from: {played: yes}
      default: "[model for model in models if model.fell]"
      then: {set: {models.fell: no, fell.fell: yes}}

actions:
  note:
    title: Write a note
    short: Note
    key: n
    during: [setup, result]
    do:
      - {id: note-text, title: Note, write: What should the log remember?}
      - log: "Note: {note_text}"
