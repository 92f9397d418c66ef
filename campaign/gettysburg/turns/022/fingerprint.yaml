# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
fingerprint: ad1e118d321caf21b8b485705d160a2d31ed86386fb70cf071d7911b92854383
previous: e3c1056d6d5577a7a887b572859e08f96844dd27867b389336e591020fc2536d
seed_hash: f2fd93a9e155d0d0d763cb64b8a5c1fe81ac241578e9d89d6263c521a98b0346
format: 1
encoding: fieldpost-json-1
parts: {inputs: f7a34881e2183b11, state: 148c50a3da270c16, events: e61bdf755e0cdb6e}
sent:
  orders/confederate.txt: 29949273e35dde7e
  orders/union.txt: 9c9e59cdbe3f4c63
  receipts.yaml: aa9adb1431d7f70b
