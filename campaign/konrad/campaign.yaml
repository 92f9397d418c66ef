# yaml-language-server: $schema=../../schemas/konrad/campaign.json
# Operation Konrad, January 1945: a playable approximation, not a historical order of battle.
format: 1
title: Operation Konrad
demo: true
ruleset: konrad
turns: 31           # one day each
starts: 1945-01-01  # the date of day 1; without it the days are only numbered
battles: quick      # the dice fight them; with played, the turn waits for you to report results
about: |
  January 1945. Budapest is encircled, and Army Group Balck has a month to break through to it:
  along the Danube and over the Gerecse hills, or across the open ground north of Lake Balaton.
  The 3rd Ukrainian Front must hold the ring until its reserves arrive.

  Forces and starting places are a playable approximation. Towns are placed from
  [GeoNames](https://www.geonames.org) (CC BY 4.0).

sides:
  axis:
    name: Axis
    # To have six players each send a part of the orders, remove the "# " from these lines.
    # commanders:
    #   totenkopf: [3SS, 96ID, 23ID]
    #   wiking: [5SS, 711ID]
    #   pape: [Pape, 6Pz, 1Hus]
    #   mor: [3Pz, 3Cav, 4Cav]
    #   varpalota: [1Pz, 23Pz]
    #   balaton: [2Arm, 25ID]
  soviet:
    name: Soviet
    army_asset_delay: 1  # the days that an army asset spends with a corps first (K46)
    # commanders:
    #   danube: [4Gd, 34Gd, 40Gd, 80Gd]
    #   vertes: [52RD, 93RD, 223RD]
    #   centre: [5Abn, 7Abn, 41Gd]
    #   balaton: [62Gd, 69Gd, 84RD, 252RD]
    #   ring: [49Gd, 86Gd, 109Gd]
    #   mobile: [18TC, 1GMC, 2GMC, 7MC, 5GCC, 23TC]

# To use one of these, remove its "# ".
# deadline: {time: "21:00", zone: Europe/London, days: [mon, thu]}
# when_late: wait            # or resolve, to go on without orders that miss the deadline
# orders_to: gm@example.org  # where the composer on the site sends orders
# post: {mailbox: {address: war@example.org, imap: imap.example.org, smtp: smtp.example.org}}
