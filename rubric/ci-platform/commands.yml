# What an allowlisted command prefix lets the model do. The first match counts, and no match is a plain `command`.
# A prefix that stops at a program's name allows all of its subcommands.
- match:
    - '{,/bin/,/usr/bin/}{sh,bash,zsh,dash,pwsh,python,python3,node,deno,bun,ruby,perl,php}{, -c, -e, -m}'
    - '{eval,exec,env,xargs,sudo,timeout,nohup,source,awk,npx,bunx,uvx,pipx,docker,ssh}'
    - '{uv,poetry,pipx,docker,go,deno} run'
    - '{uv,npm,pnpm,yarn,pip,pip3}{, install, add, exec, dlx}'
  does: [any-code]
- match: ['{curl,wget,nc,ncat,ping,dig,nslookup}']
  does: [command, fetch, read]
- match: ['gh', 'gh api', 'gh api {-*,graphql}']
  does: [command, remote-read, post, destroy, any-request]
- match: ['gh * {view,list,diff,status,checks,download,watch}*', 'gh {search,status}*']
  does: [command, remote-read]
- match:
    [
      'gh {pr,release,repo,workflow,secret,variable,cache,run}',
      'gh * {merge,delete,run,set}*',
      'gh release *',
    ]
  does: [command, remote-read, post, destroy]
- match: ['gh *']
  does: [command, remote-read, post]
- match: ['git', 'git push']
  does: [command, read, edit, post, destroy]
- match: ['git push *']
  does: [command, post]
- match: ['git {add,commit,rm,mv,checkout,switch,restore,reset,merge,rebase,apply,stash,cherry-pick}*']
  does: [command, edit]
- match: ['{rm,mv,cp,mkdir,touch,chmod,tee,sed}{, *}']
  does: [command, read, edit]
- match:
    - '{./,scripts/,.github/,bin/}*'
    - '{sh,bash,python,python3,node,deno,bun,ruby,npm,pnpm,yarn,npx,bunx,uv,poetry,pip} *'
    - '{make,just,pytest,tox,jest,vitest,cargo,go,mvn,gradle,dotnet,bundle,rake,composer}{, *}'
  does: [workspace-code]
- match: ['{cat,head,tail,grep,rg,jq,yq,find,sort,uniq,less,printenv}{, *}', 'git *']
  does: [command, read]
