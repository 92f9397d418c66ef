# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
fingerprint: 4accf4692962f3cd04bf9ba67c26bf56eb888f6ce605c2182b8245664c3ad425
previous: 7114cd69eda187efad338958680c2c2de5c3a3c3c8f4b1044c6924a65cd724e0
seed_hash: f2fd93a9e155d0d0d763cb64b8a5c1fe81ac241578e9d89d6263c521a98b0346
format: 1
encoding: fieldpost-json-1
parts: {inputs: 99dd463ee8e47a0f, state: 6537933b72f43345, events: 91c99b3974b60afe}
sent:
  orders/confederate.txt: 1d75ecb53664f9a6
  orders/union.txt: 6273486ab4df355d
  receipts.yaml: 96cea2476fd88136
