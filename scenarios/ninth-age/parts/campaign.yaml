# A game's scores are its battle points, and the table adds them up.
campaign:
  scoring: {win: 0, draw: 0, loss: 0, add-score: true, top-score: 20, forfeit-win: 20}
  currencies:
    - {id: points, name: points}
