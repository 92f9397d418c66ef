site_name: Fieldpost
site_description: Umpired, double-blind wargame campaigns by post.
theme:
  name: material
  font: false
markdown_extensions:
  - toc: {permalink: true}
nav:
  - Home: index.md
  - Playing:
      - players.md
      - games/konrad.md
      - games/gettysburg.md
      - games/orbat.md
      - secrecy.md
  - Running a campaign:
      - first-campaign.md
      - desk.md
      - post.md
      - orders.md
      - umpiring.md
      - classroom.md
      - publishing.md
      - mailbox.md
      - scenarios.md
      - games/generic.md
  - Reference:
      - commands.md
      - files.md
      - site.md
      - architecture.md
      - figures.md
      - credits.md
