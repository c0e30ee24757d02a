name: Stagehand
language: python
packages: ['stagehand']
checked: Not checked against a source.
calls:
  - match: 'stagehand.**.{navigate,goto}'
    effects: [{ kind: browse, target: url|0 }, { kind: fetch, target: url|0 }]
  - match: 'stagehand.**.{act,observe,extract,execute}'
    effects: { kind: browse }
