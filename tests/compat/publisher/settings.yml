# Every released setting but cache_dir, which the tests add.
enabled: true
profile: smoke
samples:
  smoke: { baseline: 310 }
  quick: { baseline: 1000 }
  release:
    baseline: 1
    tips: 1
    planner: 1
    planner-casino: 1
    solver: 1
    solver-classic: 1
    solver-hard: 1
    best-play: 1
    tip-worth: 1
    advice: 1
    puzzles: 1
    lessons: 1
    exceptions: 1
rule_sets:
  private: { from: classic, draw: 2, redeals: 3 }
  annex:
    from: private
    base: ace
    redeals: unlimited
    group: tail
    empty_column: anything
    build_on_base: false
players: { stopper: "own.py:stop_at_once", lingerer: "own.py:DrawTwice" }
tips: { only-draw: "own.py:only_draw", restless: "own.py:only_draw" }
plain_pages: [plain/*]
measured_only: true
self_contained: true
offline: true
version: club-edition-7
jobs: 2
scheduler: null
runtime: null
