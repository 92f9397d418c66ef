# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
fingerprint: 16368b687fe79c5cc2a7fbcf5c5a98cd7d42baf0dea33c6a5c333f1957599393
previous: 107685a152fac4b1477158047b08a62f1005625b72a5ff855f4fc40b64df6c2a
seed_hash: f2fd93a9e155d0d0d763cb64b8a5c1fe81ac241578e9d89d6263c521a98b0346
format: 1
encoding: fieldpost-json-1
parts: {inputs: 65e3e74f0f24e016, state: a69ce9191a1d0040, events: efa1deb33cf10693}
sent:
  orders/confederate.txt: 28de507275c18927
  orders/union.txt: 0d3eb58b24603c92
  receipts.yaml: ce8bf2fea2622a7a
