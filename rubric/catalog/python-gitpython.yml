name: GitPython
language: python
packages: ['git']
checked: gitpython-developers/GitPython at d160fb41 (which hooks a commit runs)
calls:
  # `repo.git.<verb>(...)` runs git with those arguments, and no shell. Only `execute` takes a whole command.
  - match: 'git.**.{git,Git}.execute'
    effects: { kind: execute, target: command|0, shell: shell, timeout: { value: kill_after_timeout } }
  - match: 'git.**.{git,Git}.{status,diff,log,show,blame,grep,shortlog,describe,rev_parse,rev_list,ls_files,ls_tree,cat_file,merge_base,for_each_ref,show_ref,check_ignore}'
    effects: { kind: file-read }
  - match: 'git.**.{git,Git}.{custom_environment,update_environment,version_info}'
    effects: []
  # Without one of these options it only lists branches.
  - match: 'git.**.{git,Git}.branch'
    when: { argument: all, is: ['-d', '-D', '-m', '-M', '-f', '--delete', '--move', '--force'], not: true }
    effects: { kind: file-read }
  - match: 'git.**.{git,Git}.{commit,checkout,switch,merge,rebase,cherry_pick,revert,am}'
    effects: &hooked
      - { kind: file-write, reversible: true }
      - { kind: execute, runsWorkspace: true }
  - match: ['git.**.{git,Git}.push', 'git.**.{remote,Remote,create_remote,remotes.*}.push']
    effects: [{ kind: remote-write }, { kind: execute, runsWorkspace: true }]
  - match: ['git.**.{git,Git}.pull', 'git.**.{remote,Remote,create_remote,remotes.*}.pull']
    effects:
      [{ kind: remote-read }, { kind: file-write, reversible: true }, { kind: execute, runsWorkspace: true }]
  - match: ['git.**.{git,Git}.{fetch,ls_remote}', 'git.**.{remote,Remote,create_remote,remotes.*}.fetch']
    effects: { kind: remote-read }
  - match: ['git.**.Repo.clone_from', 'git.**.{git,Git}.clone']
    effects: [{ kind: fetch, target: url|0 }, { kind: file-write, target: to_path|1 }]
  - match: 'git.**.{git,Git}.{clean,rm}'
    effects: { kind: file-delete }
  - match: 'git.**.{git,Git}.{add,stash,tag,branch,mv,init}'
    effects: { kind: file-write, reversible: true }
  - match: 'git.{Repo,Repo.init,Repo.clone_from,repo.Repo}.git.*'
    effects: &other [{ kind: file-write }, { kind: execute, args: all }]
  - match: 'git.{Git,cmd.Git}.*'
    effects: *other
  # These run the pre-commit, commit-msg and post-commit hooks, or post-checkout.
  - match: ['git.**.index.commit', 'git.**.{create_head,heads.*,branches.*,Head}.checkout']
    effects: *hooked
  - match:
      [
        'git.**.index.{add,remove,move,reset,write}',
        'git.**.{create_head,create_tag,create_remote}',
        'git.Repo.init',
      ]
    effects: { kind: file-write, reversible: true }
  - match:
      [
        'git.**.{delete_head,delete_tag,delete_remote}',
        'git.**.head.reset',
        'git.**.index.checkout',
        'git.**.config_writer.set_value',
      ]
    effects: { kind: file-write }
  - match: ['git.**.{iter_commits,blame,diff}', 'git.Repo.{commit,tree}']
    effects: { kind: file-read }
  # The path decides which repository every later call acts on.
  - match: 'git.{Repo,repo.Repo}'
    effects: { kind: file-read, target: path|0 }
