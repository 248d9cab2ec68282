name: 40k9
title: Warhammer 40,000, 9th edition
link: 2
neighbours: 1
large_from: 6
large_neighbours: 2
connected: true
vertical: 5
engagement: 1
objective_range: 3
objective_marker_mm: 40
called_after: [move, turn]
unsure: [engagement, called_after]
