name: Selenium
language: python
packages: ['selenium']
checked: SeleniumHQ/selenium at 00187f41f (the signatures of `get` and the script methods); selenium 4.50.0 (the methods of elements)
calls:
  - match: 'selenium.**.{Chrome,Firefox,Edge,Safari,Remote,WebDriver}.get'
    effects: [{ kind: browse, target: url|0 }, { kind: fetch, target: url|0 }]
  - match: ['selenium.**.{execute_script,execute_async_script}', '?.execute_script']
    effects:
      [{ kind: browse, target: script|0, inPage: true }, { kind: execute, target: script|0, inPage: true }]
  - match: ['selenium.**.{click,send_keys,submit}', '?.send_keys']
    effects: { kind: browse }
