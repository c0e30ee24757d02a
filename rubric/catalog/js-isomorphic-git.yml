name: isomorphic-git
language: typescript
packages: ['isomorphic-git']
checked: isomorphic-git 1.45.16 (exports)
calls:
  # It runs no hooks.
  - match: 'isomorphic-git.clone'
    effects: [{ kind: fetch, target: url }, { kind: file-write, target: dir }]
  - match: 'isomorphic-git.push'
    effects: { kind: remote-write }
  - match: 'isomorphic-git.{add,commit,checkout,merge,pull,cherryPick,stash,tag,branch,deleteBranch,remove,resetIndex}'
    effects: { kind: file-write, reversible: true }
  - match: 'isomorphic-git.{log,status,statusMatrix,readBlob,readCommit,listBranches,listFiles,walk}'
    effects: { kind: file-read }
