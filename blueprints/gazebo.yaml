# Four posts and a roof. `material`, `stairs` and `fence` follow whatever material the player asks for.
legend:
  M: material
  F: fence
  "^": stairs[facing=north]
  v: stairs[facing=south]
  ">": stairs[facing=east]
  "<": stairs[facing=west]
layers:
  - |
    M...M
    .....
    .....
    .....
    M...M
  - |
    F...F
    .....
    .....
    .....
    F...F
  - |
    F...F
    .....
    .....
    .....
    F...F
  - |
    vvvvv
    >MMM<
    >MMM<
    >MMM<
    ^^^^^
