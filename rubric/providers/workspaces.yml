# These services issue a token to a person, and it acts as that person wherever they are a member.
name: Work tools with personal tokens
variables:
  - match:
      - '{TRELLO,ASANA,CLICKUP,TODOIST,MONDAY,FIGMA,SHORTCUT,CALENDLY,TOGGL,YNAB,CANVAS}_{,API_,ACCESS_}TOKEN'
      - '{CIRCLE,CIRCLECI,BUILDKITE,JENKINS,GITEA,FORGEJO,YOUTRACK,DATABRICKS}_{,API_,ACCESS_}TOKEN'
      - '{HASS,HOMEASSISTANT,HOME_ASSISTANT}_{,ACCESS_}TOKEN'
      - '{TRELLO,CLICKUP,REDMINE,CLOCKIFY}_API_KEY'
    identity: operator
    reach: service
    access: unknown
unscoped: { identity: operator, reach: service, access: unknown }
