name: WebdriverIO
language: typescript
packages: ['webdriverio']
checked: webdriverio 9.33.1 (command names)
calls:
  # Its types are global, so a session that is kept in a table is known only by the names of its commands.
  - match:
      [
        'webdriverio.{remote,attach,Browser}.{url,newWindow,navigateTo}',
        '?.{newWindow,navigateTo}',
        '?.browser.url',
      ]
    effects: [{ kind: browse, target: '0' }, { kind: fetch, target: '0' }]
  - match:
      [
        'webdriverio.**.{execute,executeAsync,executeScript}',
        '?.executeScript',
        '?.browser.{execute,executeAsync}',
      ]
    effects: [{ kind: browse, target: '0', inPage: true }, { kind: execute, target: '0', inPage: true }]
  - match:
      [
        'webdriverio.**.{click,doubleClick,setValue,addValue,dragAndDrop,selectBy*,touchAction,uploadFile,perform}',
        'webdriverio.{remote,attach,Browser}.keys',
        '?.{click,doubleClick,setValue,addValue,dragAndDrop,touchAction,tap,swipe,longPress,setCookies,deleteCookies}',
      ]
    effects: { kind: browse }
  - { match: 'webdriverio.**.{getText,getHTML,getPageSource}', returns: result }
