name: Jira and Confluence clients
language: python
packages: ['jira', 'atlassian']
service: atlassian
checked: Not checked against a source.
calls:
  - match: '{jira,atlassian}.**.{add_comment,issue_add_comment}'
    effects: { kind: message }
  - match: '{jira,atlassian}.*.{issue,project,projects,comments,transitions,search*,get_*,jql,cql}'
    effects: { kind: remote-read }
  - match:
      ['{jira,atlassian}.*.{create_*,update_*,add_*,assign_*,transition_issue}', 'jira.JIRA.issue.update']
    effects: { kind: remote-write }
  - match: ['{jira,atlassian}.*.{delete_*,remove_*}', 'jira.JIRA.issue.delete']
    effects: { kind: remote-delete }
