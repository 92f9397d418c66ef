# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
fingerprint: c66ed67e002177731b2c0ac6134766036c1a1671c8515df3295397582743aedd
previous: 38b54ba64ccc1323379b94921c7289788db593d51376214748b99b0b656f0abc
seed_hash: 210cf325baa9594f50d632ada0d338320283f864f51ff444fdcb6451bedc7a78
format: 1
encoding: fieldpost-json-1
parts: {inputs: da9112c4b9695fc7, state: c9ab4509a055dc9e, events: 80fb398541f35076}
sent:
  orders/harrow.txt: 7bcdb1c84225c063
  orders/orrin.txt: 8959adeea97e53cf
  orders/vessen.txt: 1970525be79c2226
  receipts.yaml: 763c8650cde9810d
