# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
fingerprint: 74a764e459e36bead7f63c09562efd42de729e13cd8f2f25df8bbd6f656cbc42
previous: d1f291e6eca0238ee6ea19065eef422c0e0c576990433980cf7cf40de6f6819c
seed_hash: 19d6096588babfceb8b80027b0b0e51674d2abeb761087e3a10412cfd47ca4c4
format: 1
encoding: fieldpost-json-1
parts: {inputs: d35bb31192e1f957, state: d8663bb3b57761dc, events: 030fdc7f9a5c36c2}
sent: {orders/german.txt: 119ec748490171ab, orders/soviet.txt: 09033695de7b4dd9, receipts.yaml: a540a0c2c5618559}
