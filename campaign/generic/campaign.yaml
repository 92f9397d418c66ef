# yaml-language-server: $schema=../../schemas/generic/campaign.json
format: 1
title: The Salt Crown
demo: true
ruleset: generic
turns: 12
about: |
  The old Margrave of Saltmere has died without an heir, and each of his three neighbours has found
  a will. His city stands on the salt road in the middle of the march, with a market town on each
  border. No claimant can hold it against both the others, so write to your rivals, and mind who
  may stop the courier.

battles: quick          # or played: the turn then waits for results from your own table
public: [battles]       # what everyone hears of: any of battles, control and score

sides:                  # from 2 to 12. Give allies the same team, as in {name: ..., team: league}
  harrow: {name: Duchy of Harrow, colour: "#2456a6"}
  vessen: {name: Free Towns of Vessen, colour: "#b3261e"}
  orrin: {name: Clans of Orrin, colour: "#2e7d32"}

# To use one of these, remove its "# ".
# deadline: {time: "21:00", zone: Europe/London, days: [mon, thu]}
# when_late: wait            # or resolve, to go on without orders that miss the deadline
# orders_to: gm@example.org  # where the composer on the site sends orders
# post: {mailbox: {address: war@example.org, imap: imap.example.org, smtp: smtp.example.org}}
