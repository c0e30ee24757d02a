name: Dulwich and pygit2
language: python
packages: ['dulwich', 'pygit2']
checked: jelmer/dulwich at 53315d31 (porcelain signatures); pygit2 was not checked
calls:
  - match: '{dulwich.porcelain.clone,pygit2.clone_repository}'
    effects: [{ kind: fetch, target: source|0 }, { kind: file-write, target: target|1 }]
  - match: '{dulwich,pygit2}.**.push'
    effects: { kind: remote-write }
  - match: '{dulwich,pygit2}.**.{commit,do_commit,create_commit,checkout,reset,porcelain.add,porcelain.pull}'
    effects: { kind: file-write, reversible: true }
  - match: '{dulwich,pygit2}.**.{status,diff,log,walk}'
    effects: { kind: file-read }
