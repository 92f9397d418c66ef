# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
fingerprint: a3c11f4707908607f27d5d623ee1cbb5722162f5d75d0f3dbaf94031eba91cd8
previous: 85c18766373333445418ff62f16b1925b07bcddbd0df1abf4a25649490bca036
seed_hash: 210cf325baa9594f50d632ada0d338320283f864f51ff444fdcb6451bedc7a78
format: 1
encoding: fieldpost-json-1
parts: {inputs: 77f06c3737bdc71b, state: e920611c0a83564e, events: 4434444d8b026867}
sent:
  orders/harrow.txt: c8e988a114821c8a
  orders/orrin.txt: 5e7896c21dfcd772
  orders/vessen.txt: 9c01628940dd1fb5
  receipts.yaml: 44ac939f734a155d
