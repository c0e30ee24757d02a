name: HCP Terraform client
language: go
packages: ['hashicorp/go-tfe', 'hashicorp/jsonapi']
checked: hashicorp/go-tfe (the names of services and methods)
calls:
  - { match: 'hashicorp/go-tfe.{String,Bool,Int}', intrinsic: first }
  - {
      match: 'hashicorp/go-tfe.{NewClient,Client}.*.{Read*,List*,Logs,Download}',
      effects: { kind: remote-read },
    }
  - { match: 'hashicorp/go-tfe.{NewClient,Client}.*.{Delete*,SafeDelete*}', effects: { kind: remote-delete } }
  - match: 'hashicorp/go-tfe.{NewClient,Client}.*.{Create*,Update*,Add*,Remove*,Apply*,Discard,Cancel,Force*,Lock,Unlock,Upload*}'
    effects: { kind: remote-write }
