# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
fingerprint: 7c90238b44d7e64b320a71302f7ffdb3ae38a74c0c7ed8c72afd1c6863b8f69d
previous: f184f3bb7182c04bc572ae8ba96a9151d297ccbde750e9bd292eb101ae0e7a98
seed_hash: f2fd93a9e155d0d0d763cb64b8a5c1fe81ac241578e9d89d6263c521a98b0346
format: 1
encoding: fieldpost-json-1
parts: {inputs: 882291332b2bcdec, state: 309902a60d8e0997, events: 8e7575f95452eaff}
sent:
  orders/confederate.txt: c248a08b447d3efc
  orders/union.txt: fb2ad286823e3c76
  receipts.yaml: 7d40a59f2a48e2ec
