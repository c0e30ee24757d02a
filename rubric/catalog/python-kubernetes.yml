name: Kubernetes client
language: python
packages: ['kubernetes', 'kubernetes_asyncio']
service: kubernetes
checked: kubernetes-client/python at 024658493 (the loaders, method prefixes, the dynamic client, `stream`, and the modules and loaders of `kubernetes.aio`); tomplus/kubernetes_asyncio at 174dece4d, 187ecb4fe, 2354b4d12 and 13d190ee6 (the loaders, the dynamic client, `utils` and its example of `exec`)
calls:
  - match: 'kubernetes*{,.aio}.config.**.{load_kube_config*,load_config,new_client_from_config*}'
    credential: { provider: kubernetes, identity: operator }
  - match: 'kubernetes*{,.aio}.config.**.load_incluster_config'
    credential: { provider: kubernetes, identity: own, reach: service, shortLived: true }
  - match:
      - 'kubernetes*{,.aio}.stream.stream'
      - 'kubernetes*{,.aio}.client.**.CoreV1Api.connect_{get,post}_namespaced_pod_exec'
    when: { argument: command }
    effects: { kind: execute, target: command }
  - match: 'kubernetes*{,.aio}.client.**.*Api.{list_*,read_*,get_*}'
    effects: { kind: remote-read }
  - match:
      [
        'kubernetes*{,.aio}.client.**.*Api.{create_*,patch_*,replace_*}',
        'kubernetes*{,.aio}.utils.create_from_*',
      ]
    effects: { kind: remote-write }
  - match: 'kubernetes*{,.aio}.client.**.*Api.delete_*'
    effects: { kind: remote-delete }
  - match: 'kubernetes*{,.aio}.dynamic.**.DynamicClient{,.resources.get}.get'
    effects: { kind: remote-read }
  - match: 'kubernetes*{,.aio}.dynamic.**.DynamicClient{,.resources.get}.{create,replace,patch,server_side_apply}'
    effects: { kind: remote-write }
  - match: 'kubernetes*{,.aio}.dynamic.**.DynamicClient{,.resources.get}.delete'
    effects: { kind: remote-delete }
