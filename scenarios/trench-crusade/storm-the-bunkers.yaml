# Our own scenario. It is played on the battlefield of Don't Breathe, with its mines, charges and deeds.
extends: dont-breathe
title: Storm the Bunkers
summary: Two warbands cross the gas mines together, and two hold the bunkers. A scenario of our own.
featured: no
sides: 4
teams: 2

values: {first-wave: 4}

replace:
  zone-roll-off: remove
  both-wiped-out: remove
  bunkers:
    - {when: standing_bunkers, use: bunker-points}

turn:
  - id: play
    title: "Turn {turn}"
    tell: Play the turn. The teams take turns to activate one model, from either of their warbands.
    details:
      - {when: initiative, text: "The team of {initiative.team} has the initiative and chooses who activates first."}

procedures:
  bigger-warband-attacks:
    - id: team-roll-off
      title: Roles
      text: One player of each team rolls off. The winning team chooses whether it attacks.
      roll-off: D6
      among: "[first([side for side in team if side in playing]) for team in teams]"
      as: chooser
    - id: team-role
      title: Roles
      text: Will your team attack or defend?
      by: chooser.team
      choose: {attack: Attack, defend: Defend}
    - set: {others: first(chooser.enemies)}
    - assign:
        attacker: chooser if team_role == 'attack' else others
        defender: others if team_role == 'attack' else chooser
    - log: "{attacker.team} attack, and {defender.team} defend"

  capped-deployment:
    - id: attacker-extra
      title: Attackers' numbers
      text: Roll a D3. Each attacking warband may deploy {first_wave} models and that many more.
      by: attacker.team
      roll: D3
    - id: deployment
      title: Deployment
      text: How many of your models go on? The teams take turns to set up one each, attackers first, wholly inside their zone.
      details:
        - A defending warband may deploy {first_wave}. Models left over wait in reserve.
        - "{tables.infiltrators.text}"
      by: each
      number: {min: 1, max: "min(first_wave + attacker_extra * (side in attacker.team), count(side.reserves))"}
      default: min(first_wave + attacker_extra * (side in attacker.team), count(side.reserves))
      then:
        - {use: deploy, with: {number: side.deployment}}
        - log: "{side} deploys {count(side.on_table)}"

  initiative:
    - set:
        attackers_standing: sum(count(side.standing) for side in attacker.team if side in playing)
        defenders_standing: sum(count(side.standing) for side in defender.team if side in playing)
        speakers: "[first(defender.enemies), first(attacker.enemies)]"
    - id: initiative
      when: attackers_standing == defenders_standing
      title: Initiative
      on-paper: ""
      text: Both teams have {attackers_standing} standing. Roll off for the initiative.
      roll-off: D6
      among: speakers
    - if: attackers_standing != defenders_standing
      on-paper: "Initiative: the team with fewer models standing chooses who activates first. Roll off on a tie."
      then:
        - set: {initiative: "speakers[0] if attackers_standing < defenders_standing else speakers[1]"}
        - log: "The initiative goes to {initiative.team}. Standing: {attackers_standing} attackers, {defenders_standing} defenders"

  reinforcements:
    - id: reinforcements
      when: any(side.reserves for side in playing)
      title: Reinforcements
      text: Roll a D3. Every warband must bring on that many of its reserves.
      by: initiative.team
      roll: D3
      then:
        - id: arrivals
          when: side.reserves
          title: Reinforcements
          text: How many of your models come on? The teams take turns to place one each.
          details:
            - Each touches a table edge, is wholly inside its own zone, and is over 8" from every enemy.
            - Lower the number only for a model with no legal spot. It stays in reserve.
          by: each
          number: {max: "min(reinforcements, count(side.reserves))"}
          default: min(reinforcements, count(side.reserves))
          then:
            - {use: bring-on, with: {number: side.arrivals}}
            - log: "Reinforcements: {side} {side.arrivals}"

  trench-points:
    - id: trenches
      title: Trenches
      text: How many trench sections does each warband hold? An attacker scores 3 VP for each, and a defender 2.
      details:
        - A section goes to the team with more models in it, which names one of its warbands there as the holder.
        - If both allies hold a section, each of them scores 1 more.
      form:
        first: {text: "{sides[0]}", max: sections, when: "sides[0] in playing"}
        second: {text: "{sides[1]}", max: sections, when: "sides[1] in playing"}
        third: {text: "{sides[2]}", max: sections, when: "sides[2] in playing"}
        fourth: {text: "{sides[3]}", max: sections, when: "sides[3] in playing"}
      require:
        - that: trenches.first + trenches.second + trenches.third + trenches.fourth <= sections
          else: There are only {sections} trench sections.
      remember: yes
      then:
        - set: {held: "[trenches.first, trenches.second, trenches.third, trenches.fourth]"}
        - {score: "(3 if side in attacker.team else 2) * held[side.number - 1]", to: playing, for: trenches}
        - {score: "1 if all(held[ally.number - 1] for ally in side.team) else 0", to: playing, for: side by side}

  # The points go to the warband whose charge was placed first.
  demolition-points:
    - for-each: "[bunker for bunker in marked(markers.bunker, 'destroyed') if bunker.unscored]"
      as: bunker
      do:
        - {score: 2, to: "first(bunker.placers).side if bunker.placers else attacker", for: bunkers demolished}
        - set: {bunker.unscored: no}
    - set: {scored_in: turn}

  bunker-points:
    - id: bunkers-held
      title: Bunkers
      text: How many bunkers does each warband hold? Each is worth 4 VP.
      details:
        - A bunker goes to the team with more models within 1", which names one of its warbands there as the holder.
      form:
        first: {text: "{sides[0]}", max: standing_bunkers, when: "sides[0] in playing"}
        second: {text: "{sides[1]}", max: standing_bunkers, when: "sides[1] in playing"}
        third: {text: "{sides[2]}", max: standing_bunkers, when: "sides[2] in playing"}
        fourth: {text: "{sides[3]}", max: standing_bunkers, when: "sides[3] in playing"}
      require:
        - that: bunkers_held.first + bunkers_held.second + bunkers_held.third + bunkers_held.fourth <= standing_bunkers
          else: Only {standing_bunkers} {standing_bunkers:bunker is|bunkers are} left.
      then:
        - set: {held: "[bunkers_held.first, bunkers_held.second, bunkers_held.third, bunkers_held.fourth]"}
        - {score: "4 * held[side.number - 1]", to: playing, for: bunkers controlled}

rules:
  forces:
    title: The scenario (our own)
    text: |
      Two teams of two warbands fight over the battlefield of Don't Breathe. It is not in the rulebook. One player of each team rolls off, and the winning team chooses whether it attacks.
      Allies share a deployment zone. Each defending warband sets up at most 4 models, and each attacking one 4+D3, on one roll for both. The teams place one model in turn, attackers first.
      At the start of every turn the team with the initiative rolls a D3. Every warband must bring on that many of its reserves: touching a table edge, wholly in its team's zone and over 8" from every enemy.
      The defenders lay the mines together, and both know which are duds.
  victory:
    title: Victory (our own)
    text: |
      A trench section or a bunker goes to the team with more models in it, or within 1" of the bunker. That team names one of its warbands there as the holder.
      At each turn's end an attacker scores 3 for each section of 8" or more that it holds, and a defender 2. If both allies hold a section, each scores 1 more. A demolished bunker gives 2 to the warband that first placed a charge on it.
      After turn 5 the attackers roll a D6: 1-2 ends the game, and otherwise turn 6 is the last. Each warband then scores 4 for every bunker it holds and 1 for every Glorious Deed.
      Allies add their points together, and win or lose together. A warband that flees or has no model on the table is out of the game, but its points still count. A team loses at once when both its warbands are out.
  rulings: remove
  turn:
    title: A turn in teams (our own)
    text: |
      Initiative goes to the team with fewer models standing, counted before reinforcements; roll off on a tie. That team chooses who activates first.
      The teams take turns to activate one model, from either of their warbands. An ally's models are friendly, but rules that name a model's own warband do not reach them.
      Each warband checks its own morale, with its own leader. Morale and scoring come last.
