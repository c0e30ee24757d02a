name: Azure and Microsoft Graph clients
language: python
packages: ['azure.{core,storage,cosmos,keyvault,mgmt,search,devops,monitor}', 'msgraph', 'msrest']
service: azure
checked: Azure/azure-sdk-for-python at 038cba43b (Key Vault’s secrets) and 09b0101e1 (`query_workspace`), and its samples for Cosmos DB, blobs, queues and search (method names); microsoftgraph/msgraph-sdk-python at 0551c983b (sending mail); the management clients, Key Vault’s keys, DevOps and the rest of Graph were not checked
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
  - match: 'azure.cosmos.**.query_items'
    effects: { kind: query, target: query|0, parameters: parameters|1 }
  - match: 'azure.monitor.**.query_{workspace,resource}'
    effects: { kind: query, target: query|1 }
  - match: 'azure.mgmt.**.begin_run_command'
    effects: { kind: execute }
  - match: 'msgraph.**.{send_mail,send,reply,messages}.post'
    effects: { kind: message }
  - match:
      [
        'azure.**.{get_*,list,list_*,read_*,download_*,search,query_*,receive_message*}',
        'azure.mgmt.**.get',
        'msgraph.**.get',
      ]
    effects: { kind: remote-read }
  - match: ['azure.**.{delete*,begin_delete*,purge_*}', 'msgraph.**.delete']
    effects: { kind: remote-delete }
  - match:
      [
        'azure.**.{create*,update_*,upsert_*,replace_*,upload_*,set_*,restore_*,begin_*}',
        'azure.**.{patch_item,merge_*documents,send_message,commit_block_list}',
        'msgraph.**.{post,patch,put}',
      ]
    effects: { kind: remote-write }
