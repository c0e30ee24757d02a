name: Google API clients
language: python
packages:
  ['googleapiclient', 'google_auth_oauthlib', 'google.{auth,oauth2}', 'google.cloud.{storage,bigquery}']
service: google
checked: googleapis/google-auth-library-python at 2ea24b03 and google-auth-oauthlib 1.5.0 (signatures), google-api-python-client 2.201.0 (the method names of Gmail, Drive, Calendar and Sheets), googleapis/python-storage at ab4997ce and python-bigquery at 24d45d0d (method names); Docs, Tasks, People, YouTube and Chat against the JavaScript clients in `js-google-api.yml`; other services were not checked
calls:
  - match: 'google_auth_oauthlib.**.{from_client_secrets_file,from_client_config}'
    credential: { provider: google, scopes: scopes|1, identity: operator }
  # Without scopes these reload a grant that was narrowed elsewhere.
  - match: 'google.oauth2.credentials.Credentials'
    when: { argument: scopes }
    credential: { provider: google, scopes: scopes, identity: operator }
  - match: 'google.oauth2.credentials.Credentials.from_authorized_user_*'
    when: { argument: scopes|1 }
    credential: { provider: google, scopes: scopes|1, identity: operator }
  - match: 'google.oauth2.service_account.Credentials.from_service_account_*'
    credential: { provider: google, scopes: scopes, identity: own }
  - match: 'google.auth.default'
    credential: { provider: google, scopes: scopes|0, identity: operator }
  - match: 'google.cloud.{storage,bigquery}.Client'
    when: { argument: credentials, not: true }
    credential: { provider: google, identity: operator }
  - match: 'google.oauth2.id_token.verify_*'
    check: { kind: signature, subject: '0', throws: true }
  # What `execute` returns is a plain dict, with its own `get` and `update`.
  - match: 'googleapiclient.**.execute.**'
    effects: []
  - match: 'googleapiclient.discovery.**.{send,spaces.messages.create,comments.insert,commentThreads.insert}'
    effects: { kind: message }
  - match: 'googleapiclient.discovery.**.{list,instances,get,getProfile,getByDataFilter,get_media,batchGet*,download,export,export_media,search*,query,getBatchGet,listDirectoryPeople}'
    effects: { kind: remote-read }
  - match: 'googleapiclient.discovery.**.{trash,untrash,drafts.create}'
    effects: { kind: remote-write, reversible: true }
  - match: 'googleapiclient.discovery.**.{create,insert,update*,patch,modify,modifyLabels,batchUpdate*,batchModify,append,copy,copyTo,move,quickAdd,createContact,batchCreateContacts,setModerationStatus}'
    effects: { kind: remote-write }
  - match: 'googleapiclient.discovery.**.{delete,batchDelete,clear,batchClear*,emptyTrash,deleteContact*,batchDeleteContacts}'
    effects: { kind: remote-delete }
  - match: 'google.cloud.bigquery.Client.{query,query_and_wait}'
    effects: { kind: query, target: query|0, parameters: job_config.query_parameters }
  - match: 'google.cloud.{storage,bigquery}.**.{download_*,list_*,get_*}'
    effects: { kind: remote-read }
  - match: 'google.cloud.{storage,bigquery}.**.{upload_*,create_*,insert_*,update_*,load_*}'
    effects: { kind: remote-write }
  - match: 'google.cloud.{storage,bigquery}.**.{delete,delete_*}'
    effects: { kind: remote-delete }
