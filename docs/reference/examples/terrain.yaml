ruleset: 40k10
table: 44x30
out_of_play:
  - {name: Dead pile, outline: [[38, 0], [44, 0], [44, 5], [38, 5]]}
terrain:
  - {name: Chapel, outline: [[8, 8], [14, 8], [14, 14], [8, 14]], floors: [3, 6]}
objectives:
  - {name: Relic, x: 12, y: 15}
units:
  - name: Scouts
    side: green
    base_mm: 28.5
    models:
      - {id: s1, x: 10, y: 12, floor: 1}
      - {id: s2, x: 12, y: 12}
      - {id: s3, x: 41, y: 2}
  - name: Captain
    side: green
    attached_to: Scouts
    models: [{id: captain, x: 14.5, y: 12, base_mm: 40}]
  - name: Carrier
    side: green
    hull: [[-2.3, -1.5], [1.8, -1.5], [2.3, 0], [1.8, 1.5], [-2.3, 1.5]]
    models: [{id: carrier, x: 20, y: 6, angle_deg: 30}]
  - {name: Gunners, side: green, base_mm: 32, embarked_in: Carrier, models: [{id: g1}, {id: g2}]}
  - name: Levy
    side: grey
    base_mm: 25 square
    trays: [{id: levy, x: 30, y: 22, columns: 5, rows: 2, empty: [10]}]
move:
  unit: Levy
  limit: 6
  steps: [{id: levy, x: 26, y: 20, angle_deg: 10}]
# Floors, a dead pile, an attached character, a transport and a movement tray.
