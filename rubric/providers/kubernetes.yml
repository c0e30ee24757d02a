name: Kubernetes
hosts: ['kubernetes.default*']
variables:
  - {
      match: ['KUBECONFIG*', '{K8S,KUBE,KUBERNETES}_*TOKEN'],
      identity: operator,
      reach: account,
      access: write,
    }
unscoped: { identity: operator, reach: account, access: write }
scopes:
  - { match: 'cluster-admin', reach: account, access: write }
  - { match: ['view', '*:{get,list,watch}'], reach: service, access: read }
  - { match: ['admin', 'edit', '*:*'], reach: service, access: write }
