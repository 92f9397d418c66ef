# yaml-language-server: $schema=../../schemas/gettysburg/campaign.json
format: 1
title: Crossroads
ruleset: gettysburg
turns: 6
sides:
  confederate: {name: Confederate}
  union: {name: Union}

# To use one of these, remove its "# ".
# deadline: {time: "21:00", zone: Europe/London, days: [mon, thu]}
# when_late: wait            # or resolve, to go on without orders that miss the deadline
# orders_to: gm@example.org  # where the composer on the site sends orders
