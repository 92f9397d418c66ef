# yaml-language-server: $schema=../../schemas/generic/campaign.json
format: 1
title: River Towns
ruleset: generic
turns: 6
battles: quick
sides:
  upland:
    name: The Uplands
    colour: "#2456a6"
    commanders:
      ann: {name: Ann, overall: true, email: ann@example.org}
      cy: {name: Cy, units: [Müller]}
  delta: {name: The Delta, colour: "#b3261e"}
  coast: {name: The Coast, colour: "#2e7d32"}

# To use one of these, remove its "# ".
# deadline: {time: "21:00", zone: Europe/London, days: [mon, thu]}
# when_late: wait            # or resolve, to go on without orders that miss the deadline
# orders_to: gm@example.org  # where the composer on the site sends orders
# post: {mailbox: {address: war@example.org, imap: imap.example.org, smtp: smtp.example.org}}
deadline: {time: "21:00", zone: Europe/London}
