# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
fingerprint: f5c433c950fa78f3cc3262648a27ac32d7e8a9a79624794ccf179fdc35267bb7
previous: f9ee3663113cc92854ec609b4f359790d03bdb5e60604975184df116999ef005
seed_hash: f2fd93a9e155d0d0d763cb64b8a5c1fe81ac241578e9d89d6263c521a98b0346
format: 1
encoding: fieldpost-json-1
parts: {inputs: 2766386f5924b098, state: cd94cf47538b7f80, events: a7f72b2eb7123a92}
sent:
  orders/confederate.txt: 710b64ebd7061773
  orders/union.txt: 04aefa5e039c26c0
  receipts.yaml: 9a13bf979962c6f3
