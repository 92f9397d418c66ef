# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
fingerprint: c46750088a809736620272b52defc1e34df4ec5e97f6be7ff69271cc22131fa4
previous: d717d0ae678aca6e689c5a27c6fa5c9d34f65c14b21e3a538dbd7d723357e565
seed_hash: f2fd93a9e155d0d0d763cb64b8a5c1fe81ac241578e9d89d6263c521a98b0346
format: 1
encoding: fieldpost-json-1
parts: {inputs: f68f26f211e8e746, state: 23a3ea64bc9b551e, events: f5ba380d0e5463e3}
sent:
  orders/confederate.txt: b01f398ffaa3f0bd
  orders/union.txt: 6de154cc7598a4b4
  receipts.yaml: 7644559bfea3e79f
