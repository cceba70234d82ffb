# The game has no campaign rules of its own, so this is a plain league.
campaign:
  scoring: {win: 3, draw: 1, loss: 0}
  currencies:
    - {id: points, name: points}
