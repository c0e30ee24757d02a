name: Dulwich and pygit2
language: python
packages: ['dulwich', 'pygit2']
checked: Not checked against a source.
calls:
  - match: '{dulwich.porcelain.clone,pygit2.clone_repository}'
    effects: [{ kind: fetch, target: '0' }, { kind: file-write, target: '1' }]
  - match: '{dulwich,pygit2}.**.push'
    effects: { kind: remote-write }
  - match: '{dulwich,pygit2}.**.{commit,do_commit,create_commit,checkout,reset,porcelain.add}'
    effects: { kind: file-write, reversible: true }
  - match: '{dulwich,pygit2}.**.{status,diff,log,walk}'
    effects: { kind: file-read }
