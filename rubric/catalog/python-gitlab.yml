name: python-gitlab
language: python
packages: ['gitlab']
service: gitlab
checked: python-gitlab/python-gitlab at 00e38026 (the methods of merge requests, repositories, jobs, pipelines and files)
calls:
  - match: 'gitlab.**.{notes,discussions,comments}.create'
    effects: { kind: message }
  - match: 'gitlab.**.{attributes,asdict}.**'
    effects: []
  - match: 'gitlab.**.{get,list,search,raw,blame,trace,artifact,artifacts,changes,repository_*}'
    effects: { kind: remote-read }
  - match: 'gitlab.**.{create,update,save,merge,rebase,upload,approve,unapprove,retry,cancel,play}'
    effects: { kind: remote-write }
  - match: 'gitlab.**.{delete,delete_*,erase}'
    effects: { kind: remote-delete }
