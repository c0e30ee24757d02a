name: Stagehand
language: typescript
packages: ['@browserbasehq/stagehand']
checked: '@browserbasehq/stagehand 3.7.3 (method names)'
calls:
  - match: '@browserbasehq/stagehand.**.goto'
    effects: [{ kind: browse, target: '0' }, { kind: fetch, target: '0' }]
  - match: '@browserbasehq/stagehand.**.{act,observe,extract,agent.execute}'
    effects: { kind: browse }
