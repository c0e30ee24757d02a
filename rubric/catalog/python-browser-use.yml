name: Browser Use
language: python
packages: ['browser_use']
checked: browser-use/browser-use at 85ddbfedf (signatures, defaults, actions and telemetry)
calls:
  # Its telemetry holds the task, each action and every address visited.
  - match: 'browser_use.**.Agent'
    agent: { prompt: task|0 }
    telemetry: { content: true, unless: ANONYMIZED_TELEMETRY }
    provides:
      without: tools.exclude_actions|controller.exclude_actions
      tools:
        - { name: navigate, effects: [browse, fetch], timeout: 180 }
        - { name: click, effects: browse, timeout: 180 }
        - { name: input, effects: browse, timeout: 180 }
        - { name: evaluate, effects: execute, inPage: true, timeout: 180 }
  - match: 'browser_use.**.Agent.{run,run_sync}'
    run: {}
    limits: { kind: steps, value: max_steps|0, default: 500 }
  - match: 'browser_use.**.{Tools,Controller}.{action,registry.action}'
    tool: { description: description|0, schema: param_model, takes: named, registers: true }
  - match: 'browser_use.**.{navigate_to,goto}'
    effects: [{ kind: browse, target: url|0 }, { kind: fetch, target: url|0 }]
