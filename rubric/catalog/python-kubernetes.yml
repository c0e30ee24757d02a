name: Kubernetes client
language: python
packages: ['kubernetes', 'kubernetes_asyncio']
service: kubernetes
checked: kubernetes-client/python at 024658493 (the loaders, method prefixes and the dynamic client); `stream` and kubernetes_asyncio were not checked
calls:
  - match: 'kubernetes*.config.**.{load_kube_config*,load_config,new_client_from_config*}'
    credential: { provider: kubernetes, identity: operator }
  - match: 'kubernetes*.config.**.load_incluster_config'
    credential: { provider: kubernetes, identity: own, reach: service, shortLived: true }
  - match: 'kubernetes*.stream.stream'
    when: { argument: command }
    effects: { kind: execute, target: command }
  - match: 'kubernetes*.client.**.*Api.{list_*,read_*,get_*}'
    effects: { kind: remote-read }
  - match: ['kubernetes*.client.**.*Api.{create_*,patch_*,replace_*}', 'kubernetes*.utils.create_from_*']
    effects: { kind: remote-write }
  - match: 'kubernetes*.client.**.*Api.delete_*'
    effects: { kind: remote-delete }
  - match: 'kubernetes*.dynamic.**.DynamicClient{,.resources.get}.get'
    effects: { kind: remote-read }
  - match: 'kubernetes*.dynamic.**.DynamicClient{,.resources.get}.{create,replace,patch,server_side_apply}'
    effects: { kind: remote-write }
  - match: 'kubernetes*.dynamic.**.DynamicClient{,.resources.get}.delete'
    effects: { kind: remote-delete }
