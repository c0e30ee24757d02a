name: isomorphic-git
language: typescript
packages: ['isomorphic-git']
checked: Not checked against a source.
calls:
  # It runs no hooks.
  - match: 'isomorphic-git.clone'
    effects: [{ kind: fetch, target: url }, { kind: file-write, target: dir }]
  - match: 'isomorphic-git.push'
    effects: { kind: remote-write }
  - match: 'isomorphic-git.{add,commit,checkout,merge,pull,branch,remove,resetIndex}'
    effects: { kind: file-write, reversible: true }
  - match: 'isomorphic-git.{log,status,statusMatrix,readBlob,listFiles,walk}'
    effects: { kind: file-read }
