name: Google
hosts:
  [
    '{www,gmail,drive,sheets,docs,calendar,people,tasks,oauth2,storage,bigquery,compute,iam,admin,youtube}.googleapis.com',
    'accounts.google.com',
  ]
variables:
  - {
      match: ['GOOGLE_APPLICATION_CREDENTIALS*', '{GOOGLE,GCP}_SERVICE_ACCOUNT*', 'GCP_*{KEY,CREDENTIALS}'],
      identity: own,
      reach: service,
      access: write,
    }
  - {
      match: '{GOOGLE,GMAIL,GDRIVE}_*{REFRESH,ACCESS}_TOKEN',
      identity: operator,
      reach: service,
      access: write,
    }
  - { match: '{GOOGLE,GMAIL}_*CLIENT_SECRET', identity: own, reach: project, access: unknown }
  - { match: '{GOOGLE_MAPS,YOUTUBE}_API_KEY', identity: own, reach: project, access: read }
unscoped: { identity: operator, reach: account, access: write }
# Gmail and Drive scopes were checked against @googleapis/gmail 18.0.0 and @googleapis/drive 22.0.0.
scopes:
  - { match: ['openid', 'email', 'profile', '*/auth/userinfo.*'], reach: project, access: read }
  - { match: '*/auth/cloud-platform.read-only', reach: account, access: read }
  - {
      match: ['*/auth/*{readonly,read_only}', '*/auth/gmail.metadata', '*/auth/calendar.freebusy'],
      reach: service,
      access: read,
    }
  - { match: '*/auth/drive.{file,appdata}', reach: project, access: write }
  - {
      match: ['*/auth/cloud-platform', '*/auth/admin.*', 'https://mail.google.com*', '*/auth/drive'],
      reach: account,
      access: write,
    }
  - { match: '*googleapis.com/auth/*', reach: service, access: write }
  # The same, as the Go clients name them.
  - { match: ['Userinfo*Scope', 'OpenIDScope'], reach: project, access: read }
  - { match: 'CloudPlatformReadOnlyScope', reach: account, access: read }
  - { match: ['*Read{only,Only}Scope', 'GmailMetadataScope'], reach: service, access: read }
  - { match: 'Drive{File,Appdata}Scope', reach: project, access: write }
  - { match: '{CloudPlatform,Admin*,MailGoogleCom,Drive}Scope', reach: account, access: write }
  - { match: '*Scope', reach: service, access: write }
reads: ['/token', '*/freeBusy']
messages: ['*/{messages,drafts}/send']
