# Never show this to a player: the seed foretells the dice, and the keys open the pages.
# Change a key with `fieldpost keys --rotate`. The seed can never change.
seed: db5e56c2f4190a94e9dd91fc568c217c932e9dccfafcab980f3ffe404d9f56f7
keys:
  confederate: 0M4yMveTQEIIe2wfRS7-rsZY0SE3lxPK6T7T7Kr0Ydg
  union: ffBO7mEF29NF2jkx34zyVRyM6SS8wVIhERd0wn5IHTo
  umpire: lkVTC3U_1R-fGYNQHSHq1pcwrHRqlQlXP48LMZqeCGI
