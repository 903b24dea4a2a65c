cases:
  - {kind: move, player: this way, calls: come()}
