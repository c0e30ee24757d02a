# What the tools of GitHub's MCP server, and of those built into actions, do. The first match counts.
- { match: ['{get,list,search,download}_*', '*_read'], does: [remote-read] }
- match: ['', '{merge,delete}_*', push_files, create_or_update_file, '{run,rerun,cancel}_workflow*']
  does: [remote-read, post, destroy]
- { match: ['*'], does: [post] }
