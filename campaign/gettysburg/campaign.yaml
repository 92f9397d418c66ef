# yaml-language-server: $schema=../../schemas/gettysburg/campaign.json
format: 1
title: Gettysburg, 1 to 3 July 1863
demo: true
ruleset: gettysburg
about: |
  Two armies stumble into each other at a Pennsylvania crossroads, and neither knows where the other
  is. Lee has the stronger divisions and reaches the field first. Meade has the hills, more men on
  the way, and two roads to Washington that he must not leave open.

  The map, the strengths and the hours of arrival are a playable approximation, not a historical
  order of battle.
turns: 41          # an hour each: 14 on the first day, 14 on the second and 13 on the third
start: 1863-07-01
first_hour: 7
hours_a_day: 14
tactics: written   # or ask: the turn then waits after movement for both commanders' tactics
invader: confederate  # the side that scores by marching on Washington
sides:  # the first is drawn in blue
  union:
    name: Union
  confederate:
    name: Confederate
    # Staff roles are only shown on the pages:
    # staff: {Army commander: Ann, Observer: Ben, Courier: Cy}
    # Each commander sends the orders of his own units:
    # commanders: {longstreet: [Hood, McLaws, Pickett, Alexander]}

# To use one of these, remove its "# ".
# deadline: {time: "21:00", zone: Europe/London, days: [mon, thu]}
# when_late: wait            # or resolve, to go on without orders that miss the deadline
# orders_to: gm@example.org  # where the composer on the site sends orders
# post: {mailbox: {address: war@example.org, imap: imap.example.org, smtp: smtp.example.org}}
