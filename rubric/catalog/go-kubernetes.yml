name: Kubernetes client
language: go
packages:
  [
    'k8s_io/{client-go,api,apimachinery,apiextensions-apiserver,cli-runtime,metrics,utils,kubectl,kube-openapi,streaming}{,/*}',
    'sigs_k8s_io/{controller-runtime,gateway-api}{,/*}',
    'helm_sh/helm/*',
  ]
service: kubernetes
checked: kubernetes/client-go (signatures)
calls:
  - {
      match: 'k8s_io/client-go/rest.InClusterConfig',
      credential: { provider: kubernetes, identity: own, reach: service, shortLived: true },
    }
  - match:
      [
        'k8s_io/client-go/tools/clientcmd.{BuildConfigFromFlags,NewNonInteractiveDeferredLoadingClientConfig}',
        'sigs_k8s_io/controller-runtime{,/pkg/client/config}.GetConfig{,OrDie}',
      ]
    credential: { provider: kubernetes, identity: operator }
  - { match: 'k8s_io/utils/{ptr,pointer}.{To,Bool,String,Int,Int32,Int64}', intrinsic: first }
  - { match: 'k8s_io/utils/ptr.Deref', idiom: first-set }
  - { match: 'k8s_io/client-go/tools/remotecommand.**.Stream{,WithContext}', effects: { kind: execute } }
  # What is called on an answer reads only the answer.
  # An access review is created only to ask what is allowed.
  - {
      match: ['k8s_io/*.**.*AccessReviews.Create', '?.**.*AccessReviews.Create'],
      effects: { kind: remote-read },
    }
  - { match: 'k8s_io/*.**.{Get,List,Create,Update,Patch,Apply}.*.**', effects: [] }
  - match:
      - '{k8s_io/client-go/kubernetes,k8s_io/client-go/kubernetes/*,k8s_io/client-go/dynamic,k8s_io/metrics/*,sigs_k8s_io/controller-runtime/pkg/client}.**.{Get,List,Watch,GetLogs,GetScale}'
      - '?.*V1*.*.{Get,List,Watch,GetLogs}'
      - 'helm_sh/helm/pkg/action.{NewList,NewGet,NewStatus,NewHistory}.Run'
    effects: { kind: remote-read, timeout: { value: 0.timeout } }
  - match:
      - '{k8s_io/client-go/kubernetes,k8s_io/client-go/kubernetes/*,k8s_io/client-go/dynamic,sigs_k8s_io/controller-runtime/pkg/client}.**.{Create,Update,Patch,Apply,UpdateScale,UpdateStatus}'
      - '?.*V1*.*.{Create,Update,Patch,Apply}'
      - 'helm_sh/helm/pkg/action.{NewInstall,NewUpgrade,NewRollback}.Run{,WithContext}'
    effects: { kind: remote-write, timeout: { value: 0.timeout } }
  - match:
      - '{k8s_io/client-go/kubernetes,k8s_io/client-go/kubernetes/*,k8s_io/client-go/dynamic,sigs_k8s_io/controller-runtime/pkg/client}.**.{Delete,DeleteCollection,DeleteAllOf,Evict,EvictV1}'
      - '?.*V1*.*.{Delete,DeleteCollection}'
      - 'helm_sh/helm/pkg/action.NewUninstall.Run'
    effects: { kind: remote-delete, timeout: { value: 0.timeout } }
