name: AWS
hosts: ['*.amazonaws.com']
variables:
  - { match: 'AWS_SESSION_TOKEN', identity: operator, reach: account, access: write, shortLived: true }
  - {
      match: ['*AWS_SECRET_ACCESS_KEY', '*AWS_ACCESS_KEY_ID', 'AWS_SECRET_KEY'],
      identity: operator,
      reach: account,
      access: write,
    }
  - { match: '{S3,R2}_*{SECRET,ACCESS}*KEY*', identity: own, reach: service, access: write }
unscoped: { identity: operator, reach: account, access: write }
# Checked against the names of AWS’s common managed policies. A policy is given by its ARN.
scopes:
  - { match: ['*AdministratorAccess', '*PowerUserAccess', 'iam:*'], reach: account, access: write }
  - { match: '*/{ReadOnlyAccess,ViewOnlyAccess}', reach: account, access: read }
  - { match: ['*ReadOnlyAccess', '*:{Get,List,Describe}*'], reach: service, access: read }
  - { match: '*:*', reach: service, access: write }
