name: grimdark
title: Grimdark Future
link: 1
neighbours: 1
connected: true
spread: 9
engagement: 1
objective_range: 3
objective_marker_mm: 40
called_after: [move]
unsure: [objective_range, objective_marker_mm, called_after]
