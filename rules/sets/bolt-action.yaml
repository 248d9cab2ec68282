name: bolt-action
title: Bolt Action
link: 1
neighbours: 1
connected: true
engagement: 1
objective_range: 3
objective_marker_mm: 40
called_after: [move]
unsure: [link, neighbours, connected, engagement, objective_range, objective_marker_mm, called_after]
