# Mordheim has no league table, so these points are a setting of ours.
campaign:
  scoring: {win: 3, draw: 1, loss: 0}
