name: heresy
title: The Horus Heresy
link: 2
neighbours: 1
connected: true
engagement: 0 # bases in contact
objective_range: 3
objective_marker_mm: 40
called_after: [move]
unsure: [engagement, objective_range, objective_marker_mm, called_after]
