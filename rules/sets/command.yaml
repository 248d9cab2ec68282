name: command
title: Command and coherency (house rules)
# With no link of its own, a unit's link is its Ld in inches.
neighbours: 1
connected: false
leader_rim: inside
engagement: 0 # bases in contact
command:
  distance_per_ld: 2
  keep_out: 2
  no_double_within: 12
  straight_deg: 15
  straggler_slack: 0.25
objective_range: 3
objective_marker_mm: 40
called_after: [move]
unsure: [engagement, objective_range, objective_marker_mm]
