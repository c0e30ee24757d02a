# Paths in expressions, by what they hold. Numbers, commit ids and account names carry no text.
eventText:
  - github.event
  - github.head_ref
  - 'github.event.{issue,pull_request,discussion,comment,review,commits,head_commit}'
  - 'github.event.{issue,pull_request,discussion,comment,review}.{title,body}'
  - 'github.event.comment.{diff_hunk,path}'
  - 'github.event.changes.{title,body}.from'
  - 'github.event.pull_request.head.{ref,label,repo.description,repo.homepage,repo.default_branch}'
  - 'github.event.{commits.*,head_commit,workflow_run.head_commit}.{message,author.name,author.email}'
  - 'github.event.workflow_run.{head_branch,display_title,head_repository.description}'
  - 'github.event.pages.*.page_name'
  - 'github.event.forkee.description'
forkRefs:
  - 'github.event.pull_request.{head.sha,merge_commit_sha,head.repo.full_name}'
  - 'github.event.workflow_run.{head_sha,head_commit.id,head_repository.full_name}'
actors:
  - 'github.{actor,actor_id,triggering_actor}'
  - 'github.event.{sender,issue.user,pull_request.user,comment.user,review.user,discussion.user}.login'
associations: ['github.event.*.author_association']
# Names of model keys, beside those in rubric/providers.
modelKeys:
  [
    COPILOT_GITHUB_TOKEN,
    COPILOT_CLI_TOKEN,
    '{CURSOR,CODEX,OPENCODE,GOOGLE}_API_KEY',
    'OPENAI{_,.}KEY',
    '{ANTHROPIC,GOOGLE_AI_STUDIO}.*KEY',
  ]
