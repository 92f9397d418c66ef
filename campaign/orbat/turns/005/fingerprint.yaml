# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
fingerprint: d018f26b0fb7047cb1b1cb3cfbbe2e5690a576a431457f41a99e93d9611c3b98
previous: 74a764e459e36bead7f63c09562efd42de729e13cd8f2f25df8bbd6f656cbc42
seed_hash: 19d6096588babfceb8b80027b0b0e51674d2abeb761087e3a10412cfd47ca4c4
format: 1
encoding: fieldpost-json-1
parts: {inputs: ebe8a04c047bfcba, state: c66234d1fc2f9669, events: 3636f6d5ed3f81cc}
sent: {orders/german.txt: 4e4b0e762be87ed8, orders/soviet.txt: e90d3dc0edf18d14, receipts.yaml: da78577bd4222a7a}
