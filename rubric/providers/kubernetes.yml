name: Kubernetes
hosts: ['kubernetes.default*']
variables:
  - {
      match: ['KUBECONFIG{,_PATH,_FILE,_YAML,_JSON,_DATA}', '{K8S,KUBE,KUBERNETES}_*TOKEN'],
      identity: operator,
      reach: account,
      access: write,
    }
unscoped: { identity: operator, reach: account, access: write }
# The four roles were checked against copies of the Kubernetes RBAC page. The three verbs can grant any other.
scopes:
  - { match: ['cluster-admin', '*:{escalate,bind,impersonate}'], reach: account, access: write }
  - { match: ['view', '*:{get,list,watch}'], reach: service, access: read }
  - { match: ['admin', 'edit', '*:*'], reach: service, access: write }
