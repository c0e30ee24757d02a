name: Jira and Confluence clients
language: python
packages: ['jira', 'atlassian']
service: atlassian
checked: pycontribs/jira at 4dfccbe and atlassian-api/atlassian-python-api at 4a025e87 (Jira method names, other than those found by a prefix, and Confluence method names)
calls:
  - match: '{jira,atlassian}.**.{add_comment,issue_add_comment,issue_edit_comment}'
    effects: { kind: message }
  - match: '{jira,atlassian}.*.{issue,project,projects,comments,transitions,search*,enhanced_search_issues,get_*,issue_get_*,jql*,cql}'
    effects: { kind: remote-read }
  - match:
      [
        '{jira,atlassian}.*.{create_*,update_*,add_*,assign_*,transition_issue,issue_create,issue_create_or_update,issue_update,issue_transition,edit_issue,set_issue_*,set_page_*,append_page,prepend_page,move_page,attach_*}',
        'jira.JIRA.issue.update',
      ]
    effects: { kind: remote-write }
  - match: ['{jira,atlassian}.*.{delete_*,remove_*}', 'jira.JIRA.issue.delete']
    effects: { kind: remote-delete }
