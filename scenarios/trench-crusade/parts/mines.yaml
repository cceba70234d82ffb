# Twelve mines, some of which are secretly duds.
# A scenario that includes this gives a `mine` marker, the texts under `tables.mines`, and a procedure `live-mine`.

values: {duds-laid: 4}

status:
  - when: marked(markers.mine, 'hidden')
    text: "Duds: {duds_laid - count(marked(markers.mine, 'dud'))} of the {count(marked(markers.mine, 'hidden'))} hidden mines."

procedures:
  lay-mines:
    - {add: mine, count: 12}
    - id: mine-positions
      title: "{tables.mines.title}"
      text: Show where the mines are. If you only number the tokens, skip this.
      by: defender.team
      on-paper: ""
      place: markers.mine
    - id: duds
      title: Duds
      text: Pick the {duds_laid} mines that are duds.
      by: defender.team
      pick: duds_laid
      from: markers.mine
      secret: yes

  # Uses `live-mine` for each `mine` that is no dud. Leaves `mines` and `found_duds`.
  turn-over-mines:
    - id: mines
      title: Reveal a mine
      text: Which mines has a model come within 3" of?
      details: ["{tables.mines.text}"]
      pick: {min: 1}
      from: marked(markers.mine, 'hidden')
      always-ask: yes
    - {id: found-duds, reveal: duds, for: mines, text: "Turn over {mines}. Pick the duds, or none if all are live."}
    - for-each: mines
      as: mine
      do:
        if: mine in found_duds
        then:
          - {mark: mine, state: dud}
          - log: Mine {mine} is a dud
        else: {use: live-mine}
