# Before the first turn: roles, terrain, zones and deployment.

values:
  deploys-first: none
  west-side: none
  east-side: none

tables:
  infiltrators: {text: Infiltrators may use their special deployment.}
  no-mans-land: {text: "No Man's Land: about two pieces of each type, 3\" apart, with trenches only in the deployment zones."}
  decimated-ruins: {text: "Decimated Ruins: first six or more ruined buildings, 3-9\" apart; then two or more of each other type, 3\" clear."}
  trench-lines: {text: "Trench Lines: one unbroken trench between opposite edges; then two or more of each other type, 1\" from it and 3\" apart."}

shared-rules:
  battlefields:
    title: Battlefields
    general: yes
    text: |
      Unless a scenario gives a size, any table 30" or wider will do. Keep the gap between the deployment zones; our maps show 36" by 36".
      {tables.no_mans_land.text}
      {tables.decimated_ruins.text}
      {tables.trench_lines.text}
      A piece over 8" counts as two.
  deployment:
    title: Deployment
    text: |
      Roll off for who sets up the terrain, and again for the choice of zone. Then place one model each in turn, wholly in your own zone. The side that fields more models starts; roll off on a tie.
      {tables.infiltrators.text}

procedures:
  bigger-warband-attacks:
    - if: count(sides[0].roster) != count(sides[1].roster)
      on-paper: "Roles: the warband with more models on its roster attacks. On a tie, the winner of a roll-off chooses."
      then:
        - set: {bigger: "sides[0] if count(sides[0].roster) > count(sides[1].roster) else sides[1]"}
        - assign: {attacker: bigger, defender: bigger.enemy}
        - log: "{attacker} attacks, with {count(attacker.roster)} on the roster against {count(defender.roster)}"
      else:
        - use: roll-off-for-roles

  roll-off-for-roles:
    - id: roles-roll-off
      title: Roles
      text: Roll off. The winner chooses who attacks.
      roll-off: D6
      as: chooser
    - id: role-choice
      title: Roles
      text: Will you attack or defend?
      by: chooser
      choose: {attack: Attack, defend: Defend}
    - set: {attacking: "chooser if role_choice == 'attack' else chooser.enemy"}
    - assign: {attacker: attacking, defender: attacking.enemy}
    - log: "{attacker} attacks and {defender} defends"

  roll-off-for-terrain:
    - id: terrain-roll-off
      title: Terrain roll-off
      text: Roll off. The winner sets up the terrain.
      roll-off: D6
      as: terrain_layer

  roll-off-for-zones:
    - id: zone-roll-off
      title: Zone roll-off
      text: Roll off. The winner chooses a deployment zone, and the opponent takes the other.
      roll-off: D6
      as: zone_chooser
      then: {log: "{zone_chooser} chooses a deployment zone"}

  # For a map whose two zones are alike.
  choose-zones:
    - use: roll-off-for-zones
    - id: zone-choice
      on-paper: ""
      title: Deployment zone
      text: Which zone on the map is yours?
      by: zone_chooser
      choose: {west: West, east: East}
    - set:
        west_side: zone_chooser if zone_choice == 'west' else zone_chooser.enemy
        east_side: west_side.enemy

  bigger-force-deploys-first:
    - if: count(sides[0].units) != count(sides[1].units)
      on-paper: The side that fields more models deploys first. Roll off on a tie.
      then:
        - set: {deploys_first: "sides[0] if count(sides[0].units) > count(sides[1].units) else sides[1]"}
      else:
        - id: deployment-roll-off
          title: Deployment roll-off
          text: The forces are equal in number. Roll off for who places the first model.
          roll-off: D6
          as: deploys_first

  # Takes `deploys_first`. Everyone who is not benched goes on.
  full-deployment:
    - id: everyone-deploys
      on-paper: >-
        Deployment: take turns to set up one model each, wholly inside your own zone. {tables.infiltrators.text}
      title: Deployment
      tell: Take turns to set up one model each, {deploys_first or attacker or sides[0]} first, wholly inside your own zone.
      details:
        - When one side has finished, the other places the rest.
        - "{tables.infiltrators.text}"
    - {mark: "marked(units, 'reserve')", state: standing}

  usual-deployment:
    - use: choose-zones
    - use: bigger-force-deploys-first
    - use: full-deployment

  # Takes `side` and `number`. Named models are picked; unnamed ones simply go on in order.
  bring-on:
    - set: {entering: "side.reserves[:number]"}
    - id: entering
      when: side.named
      title: Who goes on the table
      text: "Pick the {number} {number:model|models} that you set up."
      by: side
      pick: number
      from: side.reserves
      default: entering
      skipped: {set: {entering: []}}
    - {mark: entering, state: standing}

  # Takes `side` and `number`. Unlike reinforcements, they go on even if nobody says which they are.
  deploy:
    - use: bring-on
    - {mark: "side.reserves[:number - count(side.on_table)]", state: standing}

  # Takes `side` and `number`. The others take no part in the game.
  deploy-only:
    - use: deploy
    - {mark: side.reserves, state: benched}

  capped-deployment:
    - id: attacker-extra
      title: Attacker's numbers
      text: Roll a D3. You may deploy 6 models and that many more.
      by: attacker
      roll: D3
    - id: deployment
      title: Deployment
      text: Take turns to set up one model each, {deploys_first or attacker} first, wholly inside your own zone. How many go on?
      details:
        - When one side has finished, the other places the rest. Models left over wait in reserve.
        - "{tables.infiltrators.text}"
      form:
        attacker:
          text: "{attacker} (up to {6 + attacker_extra})"
          min: 1
          max: min(6 + attacker_extra, count(attacker.reserves))
          default: 6 + attacker_extra
        defender:
          text: "{defender} (up to 6)"
          min: 1
          max: min(6, count(defender.reserves))
          default: 6
      always-ask: yes
    - {use: deploy, with: {side: attacker, number: deployment.attacker}}
    - {use: deploy, with: {side: defender, number: deployment.defender}}
    - log: "{attacker} deploys {count(attacker.on_table)} and {defender} deploys {count(defender.on_table)}"
