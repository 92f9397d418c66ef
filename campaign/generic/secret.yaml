# Never show this to a player: the seed foretells the dice, and the keys open the pages.
# Change a key with `fieldpost keys --rotate`. The seed can never change.
seed: 1ed8cd84f37a22e1e9a6fb7da336854cee1ab83354db215d0a18995425828d7f
keys:
  harrow: U0fYg0KAFOGvk5Soq2Xlrp2-Ai1z6pvx1rtpHAZUuUc
  vessen: UUpG9vdQF_wofCM3MY85Gt7VO6ZpJCEi2qK91S9-Qx4
  orrin: MgBprOTs_dSbKfh8W0Jawwknbuh9gBVDIIhfAt2vmWk
  umpire: PN9d0f9kY55upZpgUeX5xmvcR-2zJ1-Hz7vZiJJ_5fY
