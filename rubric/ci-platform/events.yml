# The events that an outsider can cause in a public repository, and whose runs get secrets.
# `actions` are the activity types open to an outsider, and `defaults` those that apply without `types`.
# `payload` lists the objects in the event. `pull_request` is missing because a fork's run gets no secrets.
issues: { actions: [opened, edited, reopened, closed], payload: [issue] }
issue_comment: { actions: [created, edited, deleted], payload: [issue, comment] }
discussion: { actions: [created, edited], payload: [discussion] }
discussion_comment: { actions: [created, edited, deleted], payload: [discussion, comment] }
pull_request_target:
  actions: [opened, synchronize, reopened, edited, ready_for_review, converted_to_draft, closed]
  defaults: [opened, synchronize, reopened]
  payload: [pull_request]
pull_request_review: { actions: [submitted, edited], payload: [pull_request, review] }
pull_request_review_comment: { actions: [created, edited, deleted], payload: [pull_request, comment] }
fork: { actions: [''], payload: [forkee] }
watch: { actions: [started], payload: [] }
# Only where the workflow that it follows can be started by an outsider.
workflow_run: { actions: [completed, requested, in_progress], payload: [workflow_run] }
