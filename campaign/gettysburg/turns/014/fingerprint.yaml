# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
fingerprint: 393de4b650b86df1348798b974b5fa38017a151ca18ec2ae77f7caa15f76d056
previous: 408f698c149d5522da955262f7c19ddf5b8dc66bb7fb34ce837785ba9148cce9
seed_hash: f2fd93a9e155d0d0d763cb64b8a5c1fe81ac241578e9d89d6263c521a98b0346
format: 1
encoding: fieldpost-json-1
parts: {inputs: 75d73c20fca635f2, state: b648e575998f74c1, events: f5fdeb0354420e69}
sent:
  orders/confederate.txt: 4db471eb4006592e
  orders/union.txt: 0a09017ea0f23869
  receipts.yaml: d5f484f386cc54df
