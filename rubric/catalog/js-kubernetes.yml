name: Kubernetes client
language: typescript
packages: ['@kubernetes/client-node']
service: kubernetes
checked: '@kubernetes/client-node 2.0.2 (the loaders, `exec` and the object API’s methods)'
calls:
  - match: '@kubernetes/client-node.KubeConfig.{loadFromDefault,loadFromFile,loadFromString,loadFromOptions,loadFromClusterAndUser}'
    credential: { provider: kubernetes, identity: operator }
  - match: '@kubernetes/client-node.KubeConfig.loadFromCluster'
    credential: { provider: kubernetes, identity: own, reach: service, shortLived: true }
  - match: '@kubernetes/client-node.Exec.exec'
    effects: { kind: execute, target: '3' }
  - match: '@kubernetes/client-node.**.{makeApiClient,*Api}.{list*,read*,get*}'
    effects: { kind: remote-read }
  - match: '@kubernetes/client-node.**.{makeApiClient,*Api}.{create*,patch*,replace*}'
    effects: { kind: remote-write }
  - match: '@kubernetes/client-node.**.{makeApiClient,*Api}.delete*'
    effects: { kind: remote-delete }
