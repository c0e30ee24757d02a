name: Azure and Microsoft Graph
hosts:
  [
    'management.azure.com',
    'dev.azure.com',
    'graph.microsoft.com',
    'login.microsoftonline.com',
    '*.core.windows.net',
    '*.vault.azure.net',
  ]
variables:
  - {
      match: ['{AZURE,ARM,MS,MICROSOFT}_CLIENT_SECRET', 'AZURE_CLIENT_CERTIFICATE*'],
      identity: own,
      reach: account,
      access: write,
    }
  - {
      match: ['AZURE_DEVOPS_*{PAT,TOKEN}', 'ADO_*{PAT,TOKEN}'],
      identity: operator,
      reach: account,
      access: write,
    }
  - { match: 'AZURE_STORAGE_*{KEY,CONNECTION_STRING}', identity: own, reach: service, access: write }
unscoped: { identity: operator, reach: account, access: write }
# Common Graph permissions were checked against microsoftgraph/microsoft-graph-devx-content at 6cbd6bb.
scopes:
  - {
      match:
        [
          'openid',
          'profile',
          'email',
          'offline_access',
          '{,https://graph.microsoft.com/}User.Read',
          '*cognitiveservices.azure.com/.default',
        ],
      reach: project,
      access: read,
    }
  - {
      match:
        [
          '*/.default',
          '*.{ReadWrite,FullControl,Manage,AccessAsUser}.All',
          '*RoleManagement.ReadWrite.*',
          '*User.{DeleteRestore,EnableDisableAccount,ManageIdentities}.All',
        ],
      reach: account,
      access: write,
    }
  - { match: '*Files.ReadWrite.AppFolder', reach: project, access: write }
  - { match: ['*.{ReadWrite,Send}*', '*.{Create,Edit}'], reach: service, access: write }
  - { match: '*.Read*', reach: service, access: read }
reads: ['*/oauth2/v2.0/token']
messages: ['*/sendMail', '*/messages']
