name: Azure and Microsoft Graph clients
language: python
packages: ['azure.{core,storage,cosmos,keyvault,mgmt,search,devops,monitor}', 'msgraph', 'msrest']
service: azure
checked: Azure/azure-sdk-for-python at 038cba43b (the method names of Key Vault’s `SecretClient`); the others were not checked
calls:
  - match: 'azure.keyvault.secrets.**.get_secret'
    secret: keychain
  - match: 'azure.keyvault.keys.**.{encrypt,wrap_key}'
    secret: encryption
    returns: encrypted
  - match: 'azure.monitor.opentelemetry.configure_azure_monitor'
    log: trace
  - match: ['azure.core.**', 'azure.**.{get_*_client,as_dict.**}']
    effects: []
  - match: 'azure.{cosmos,monitor}.**.{query_items,query_workspace}'
    effects: { kind: query, target: query|last, parameters: parameters }
  - match: 'azure.mgmt.**.begin_run_command'
    effects: { kind: execute }
  - match: 'msgraph.**.{send_mail,send,reply,messages}.post'
    effects: { kind: message }
  - match:
      ['azure.**.{get_*,list,list_*,read_*,download_*,search,query_*}', 'azure.mgmt.**.get', 'msgraph.**.get']
    effects: { kind: remote-read }
  - match: ['azure.**.{delete*,begin_delete*,purge_*}', 'msgraph.**.delete']
    effects: { kind: remote-delete }
  - match:
      [
        'azure.**.{create*,update_*,upsert_*,replace_*,upload_*,set_*,restore_*,begin_*}',
        'msgraph.**.{post,patch,put}',
      ]
    effects: { kind: remote-write }
