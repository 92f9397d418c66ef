site_name: "TITLE"
# Once the site is published, give its address, and `fieldpost keys` will print whole links:
# site_url: https://example.github.io/my-war/
theme:
  name: material
  font: false
