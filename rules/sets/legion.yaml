name: legion
title: "Star Wars: Legion"
neighbours: 0
connected: false
leader_range: 3
engagement: 0 # bases in contact
objective_range: 3
objective_marker_mm: 40
called_after: [move]
unsure: [objective_range, objective_marker_mm, called_after]
