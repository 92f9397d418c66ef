# Never show this to a player: the seed foretells the dice, and the keys open the pages.
# Change a key with `fieldpost keys --rotate`. The seed can never change.
seed: 1ed8cd84f37a22e1e9a6fb7da336854cee1ab83354db215d0a18995425828d7f
keys:
  harrow: OG7C-LE8P6EyL4haXhhdS_8cLfwJzZdmsh2Mg5xhd90
  vessen: Zlgwz41bFNkEaoohYzdfLlWus_SACy3vkSvaumW9qgc
  orrin: oU66gibyAtGli31QM39bvGtsT4h2nK2z10QuEhopCjk
  umpire: YHibRieHRxca8XNNFtEKX4bZa4vWdqose_TdF9FVsHw
