# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
fingerprint: c63edc98595e7b22dfc7c7071a3b976364506ded4eaf12a53b965aaf9b4ffc34
previous: 11cdb7ba49b0d3aee5740eac217407778e763ce171a3d5a920d1f83e2080c768
seed_hash: 210cf325baa9594f50d632ada0d338320283f864f51ff444fdcb6451bedc7a78
format: 1
encoding: fieldpost-json-1
parts: {inputs: 66401f9f2f01f599, state: c9ab4509a055dc9e, events: 80fb398541f35076}
sent:
  orders/harrow.txt: 7bcdb1c84225c063
  orders/orrin.txt: 8959adeea97e53cf
  orders/vessen.txt: 1970525be79c2226
  receipts.yaml: 4f10eaedb6f4a199
