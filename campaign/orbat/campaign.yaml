# yaml-language-server: $schema=../../schemas/orbat/campaign.json
format: 1
title: The Halt at Lipovka
demo: true
ruleset: orbat
about: |
  A German and a Soviet platoon, each with a tank, reach the same hamlet on the same summer
  morning. Whoever holds more of its five objectives after ten turns has won it.
  The place and the action are invented.
turns: 10
activation: dice   # or cards, for order cards with command distance and disturbances
activations: 15    # of each side in a turn; a card calls several units, so cards need fewer
tank_rolls: 3      # how often each tank rolls its die in a turn
sides:
  german: {name: German, edge: north}   # the edge at its back
  soviet: {name: Soviet, edge: south}

# To use one of these, remove its "# ".
# deadline: {time: "21:00", zone: Europe/London, days: [mon, thu]}
# when_late: wait            # or resolve, to go on without orders that miss the deadline
# orders_to: gm@example.org  # where the composer on the site sends orders
# post: {mailbox: {address: war@example.org, imap: imap.example.org, smtp: smtp.example.org}}
