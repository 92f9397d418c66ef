# Never show this to a player: the seed foretells the dice, and the keys open the pages.
# Change a key with `fieldpost keys --rotate`. The seed can never change.
seed: 265e5159c169e0ad3f6b24cf5822a779429a41b49465c3c32ec8d079937545e1
keys:
  union: Y3QPKoScYk6a-h940_LRzR62aazeMOMcY63qw_p9yk4
  confederate: T632RQnwxhEa6nb6bQmDAdWaQiIewb2etIbIPgitYls
  umpire: v1YUdrdOV8cCPqislFv0ogox-7fjyuTZWReFOObrgdQ
