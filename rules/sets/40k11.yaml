name: 40k11
title: Warhammer 40,000, 11th edition
link: 2
neighbours: 1
connected: true # the rulebook asks this only in a sidebar
spread: 9
vertical: 5
engagement: 2
objective_range: 3
objective_marker_mm: 40
called_after: [move, turn]
unsure: [called_after]
