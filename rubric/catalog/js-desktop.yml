name: Browser extensions, the DevTools protocol, and mouse and keyboard control
language: typescript
packages: ['chrome-remote-interface', 'webextension-polyfill', '@*/nut-js', 'robotjs']
checked: '@nut-tree-fork/nut-js 4.2.6 and robotjs 0.9.1 (method names); chrome-remote-interface 0.34.0 (its protocol file) and @types/webextension-polyfill 0.12.6 (signatures)'
calls:
  - match: ['chrome-remote-interface.**.Page.navigate', 'webextension-polyfill.tabs.{create,update}']
    effects: [{ kind: browse, target: url }, { kind: fetch, target: url }]
  - match: 'chrome-remote-interface.**.Runtime.evaluate'
    effects:
      [
        { kind: browse, target: expression, inPage: true },
        { kind: execute, target: expression, inPage: true },
      ]
  - match:
      [
        'chrome-remote-interface.**.Input.*',
        '@*/nut-js.mouse.{click,*Click,drag,pressButton,scroll*}',
        'robotjs.{mouseClick,mouseToggle,dragMouse,scrollMouse}',
      ]
    effects: { kind: browse }
  # Whoever can type can open a terminal.
  - match:
      [
        '@*/nut-js.keyboard.{type,pressKey}',
        'robotjs.{typeString,typeStringDelayed,keyTap,keyToggle,unicodeTap}',
      ]
    effects: { kind: execute, target: '0', shell: true }
