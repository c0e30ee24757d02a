name: Stagehand
language: python
packages: ['stagehand']
checked: browserbase/stagehand-python at 3e21a5b (session methods; `goto`, of older releases, was not checked)
calls:
  - match: 'stagehand.**.{navigate,goto}'
    effects: [{ kind: browse, target: url|0 }, { kind: fetch, target: url|0 }]
  - match: 'stagehand.**.{act,observe,extract,execute}'
    effects: { kind: browse }
