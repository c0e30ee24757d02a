name: Stagehand
language: python
packages: ['stagehand']
checked: browserbase/stagehand-python at 3e21a5b (session methods); its release 0.5.0 (page methods)
calls:
  - match: 'stagehand.**.{navigate,goto}'
    effects: [{ kind: browse, target: url|0 }, { kind: fetch, target: url|0 }]
  - match: 'stagehand.**.{act,observe,extract,execute}'
    effects: { kind: browse }
