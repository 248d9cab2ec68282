ruleset: 40k11
table: 60x44
deployment:
  - {side: red, outline: [[0, 0], [60, 0], [60, 14], [0, 14]]}
terrain:
  - {name: Mill, outline: [[16, 9], [24, 9], [24, 15], [16, 15]]}
  - {name: Barn, outline: [[26, 18], [36, 18], [36, 24], [26, 24]]}
walls:
  - [[16, 15], [24, 15], [24, 9]]
objectives:
  - {name: Mill, x: 20, y: 12}
units:
  - name: Rifles
    side: red
    mv: 6
    oc: 2
    base_mm: 32
    weapons: [{name: Rifle, range: 24}, {name: Pistol, range: 12}]
    models: [{id: r1, x: 20, y: 12}, {id: r2, x: 22, y: 12}]
  - name: Captain
    side: red
    keywords: [Character, Infantry]
    auras: [{name: Orders, range: 6, wholly: true}]
    excuses: [outside_zone]
    models: [{id: captain, x: 20, y: 16, base_mm: 40}]
  - {name: Raiders, side: grey, base_mm: 32, models: [{id: a1, x: 20, y: 21}]}
  - {name: Snipers, side: grey, base_mm: 32, models: [{id: s1, x: 38, y: 28}]}
move:
  unit: Rifles
  phase: movement
  steps: [{id: r1, x: 28.5, y: 12}, {id: r2, x: 30.5, y: 12}]
# Try "tapeless check ranges.yaml rifles" and "tapeless referee ranges.yaml".
