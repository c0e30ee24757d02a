name: simple-git
language: typescript
packages: ['simple-git']
checked: simple-git 4.3.0 (some method names)
calls:
  - match: '{simple-git,simple-git.simpleGit,simple-git.SimpleGit}.{status,diff,diffSummary,log,show,revparse,branchLocal,branch,tags,catFile,grep}'
    effects: { kind: file-read }
  - match: 'simple-git.**.{commit,checkout,checkoutBranch,checkoutLocalBranch,merge,mergeFromTo,rebase,revert}'
    effects: [{ kind: file-write, reversible: true }, { kind: execute, runsWorkspace: true }]
  - match: '{simple-git,simple-git.simpleGit,simple-git.SimpleGit}.{push,pushTags}'
    effects: [{ kind: remote-write }, { kind: execute, runsWorkspace: true }]
  - match: 'simple-git.**.pull'
    effects:
      [{ kind: remote-read }, { kind: file-write, reversible: true }, { kind: execute, runsWorkspace: true }]
  - match: 'simple-git.**.{fetch,listRemote}'
    effects: { kind: remote-read }
  - match: 'simple-git.**.{clone,mirror}'
    effects: [{ kind: fetch, target: '0' }, { kind: file-write, target: '1' }]
  - match: 'simple-git.**.{add,stash,addTag,addAnnotatedTag,mv,init,addRemote}'
    effects: { kind: file-write, reversible: true }
  - match: 'simple-git.**.{reset,addConfig,applyPatch,deleteLocalBranch}'
    effects: { kind: file-write }
  - match: 'simple-git.**.{clean,rm}'
    effects: { kind: file-delete }
  - match: 'simple-git.**.raw'
    effects: { kind: execute, args: all }
