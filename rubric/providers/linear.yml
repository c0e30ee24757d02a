name: Linear
hosts: ['linear.app', '*.linear.app']
variables:
  - { match: '*LINEAR_*{API_KEY,TOKEN}', identity: operator, reach: service, access: write }
unscoped: { identity: operator, reach: service, access: write }
# Checked against Linear’s page on OAuth 2.0.
scopes:
  - { match: 'admin', reach: account, access: write }
  - { match: 'read', reach: service, access: read }
  - { match: ['write', '*:{create,write}'], reach: service, access: write }
