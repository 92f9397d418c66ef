# Never show this to a player: the seed foretells the dice, and the keys open the pages.
# Change a key with `fieldpost keys --rotate`. The seed can never change.
seed: 274dd3aee8569d7d03a76653c947f2a33240446224364ca3274432b30ffe074f
keys:
  german: 2DustlcNUdbVMxHHNbOu1bv94UScZ4BNx8Re0wUUkA0
  soviet: K121WSLfdgTRCmtczXpfyf94y65vnjXW_VkooNJuNnQ
  umpire: pLuwW1MDXG2JKUBl599Ld6q5o198_f2Vfaoo_7vYrsA
