name: Google Cloud clients
language: python
packages:
  [
    'google.cloud.{firestore,logging,monitoring_v3,pubsub_v1,compute_v1,container_v1,run_v2,secretmanager,kms}*',
  ]
service: google
checked: googleapis/python-firestore at 8cdb37d0 and python-pubsub at 63796ff3, and googleapis/google-cloud-python at 6bbc22edd (Run), 538af3250 (Container) and 04ab7770f (part of Monitoring), for method names; Compute’s instances and Secret Manager against the JavaScript clients, 6.15.0 and 6.3.0; Logging and KMS were not checked
calls:
  - match: 'google.cloud.*.*Client'
    when: { argument: credentials, not: true }
    credential: { provider: google, identity: operator }
  - match: 'google.cloud.secretmanager*.*Client.access_secret_version'
    secret: keychain
  - match: 'google.cloud.kms*.*Client.encrypt'
    secret: encryption
    returns: encrypted
  - match:
      - 'google.cloud.*.*Client.{get*,list*,aggregated_list,access_secret_version,query_time_series}'
      - 'google.cloud.firestore*.**.{collection,collection_group,document,where,order_by,select,limit,offset}.{get,stream,list_documents}'
    effects: { kind: remote-read }
  - match:
      - 'google.cloud.*.*Client.{create*,insert,update*,patch,set*,add*,start,start_*,stop,publish,run_job,rollback_*,complete_*}'
      - 'google.cloud.*.*Client.{reset,resume,suspend,attach_disk,detach_disk,bulk_insert,enable_*,disable_*}'
      - 'google.cloud.firestore*.**.{collection,document}.{add,set,update,create}'
    effects: { kind: remote-write }
  - match: ['google.cloud.*.*Client.{delete*,destroy*}', 'google.cloud.firestore*.**.document.delete']
    effects: { kind: remote-delete }
