# Written by Fieldpost. Do not edit: use rulings.yaml or `fieldpost rollback`.
fingerprint: 07758c411b57f6964f64882dbaab4baf6a28d7ad0bb9aa4a721a370f2a9074e8
previous: 715a5c342d09c318b408ae5756115772328040027cf77ce32fe3a78ae768eb8b
seed_hash: 210cf325baa9594f50d632ada0d338320283f864f51ff444fdcb6451bedc7a78
format: 1
encoding: fieldpost-json-1
parts: {inputs: d7685178d1db3653, state: a5face535f47be0c, events: cd64515e4e78eb96}
sent:
  orders/harrow.txt: 5865e42563bcecdc
  orders/orrin.txt: 12531f6a1f24db46
  orders/vessen.txt: 3165b61a17935b98
  receipts.yaml: 4584d175bf0f9d03
