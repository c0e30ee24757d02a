name: python-gitlab
language: python
packages: ['gitlab']
service: gitlab
checked: Not checked against a source.
calls:
  - match: 'gitlab.**.{notes,discussions,comments}.create'
    effects: { kind: message }
  - match: 'gitlab.**.{attributes,asdict}.**'
    effects: []
  - match: 'gitlab.**.{get,list,search,raw,changes,repository_tree,repository_compare}'
    effects: { kind: remote-read }
  - match: 'gitlab.**.{create,update,save,merge,approve,retry,cancel,play}'
    effects: { kind: remote-write }
  - match: 'gitlab.**.delete'
    effects: { kind: remote-delete }
