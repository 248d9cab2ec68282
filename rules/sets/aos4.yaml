name: aos4
title: Age of Sigmar, 4th edition
link: 0.5
neighbours: 1
large_from: 7
large_neighbours: 2
connected: true
engagement: 3
objective_range: 3
objective_marker_mm: 40
called_after: [move, casualty]
unsure: [engagement, objective_range, objective_marker_mm, called_after]
