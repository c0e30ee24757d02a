name: Dulwich and pygit2
language: python
packages: ['dulwich', 'pygit2']
checked: jelmer/dulwich at 53315d31 (porcelain signatures); libgit2/pygit2 at d532da79 (signatures)
calls:
  - match: '{dulwich.porcelain.clone,pygit2.clone_repository}'
    effects: [{ kind: fetch, target: source|url|0 }, { kind: file-write, target: target|path|1 }]
  # A walker's `push` only adds a commit to start from.
  - match: 'pygit2.**.{walk,Walker}.push'
    effects: []
  - match: '{dulwich,pygit2}.**.push'
    effects: { kind: remote-write }
  - match: '{dulwich,pygit2}.**.{commit,do_commit,create_commit,checkout,reset,porcelain.add,porcelain.pull}'
    effects: { kind: file-write, reversible: true }
  - match: '{dulwich,pygit2}.**.{status,diff,log,walk}'
    effects: { kind: file-read }
