name: Playwright and Puppeteer
language: typescript
packages:
  [
    '{playwright,patchright,puppeteer}',
    '{playwright,puppeteer}-{core,extra}',
    '@playwright/test',
    'selenium-webdriver',
  ]
checked: playwright-core 1.66.1, puppeteer-core 24.43.1 and @types/selenium-webdriver 4.35.7 (method names, and the options of Playwright’s `goto`)
calls:
  - match:
      [
        '{playwright*,patchright,puppeteer*,@playwright/test}.**.goto',
        'selenium-webdriver.**.{build.get,WebDriver.get,navigate.to}',
        '?.goto',
      ]
    effects: [{ kind: browse, target: '0' }, { kind: fetch, target: '0' }]
  - match:
      - '{playwright*,patchright,puppeteer*,@playwright/test}.**.{evaluate,evaluateAll,evaluateHandle,addInitScript,evaluateOnNewDocument}'
      - 'selenium-webdriver.**.{executeScript,executeAsyncScript}'
      - '?.page.evaluate'
    effects: [{ kind: browse, target: '0', inPage: true }, { kind: execute, target: '0', inPage: true }]
  - match:
      - '{playwright*,patchright,puppeteer*,@playwright/test}.**.{click,dblclick,fill,type,tap,press,pressSequentially,insertText,check,uncheck,setChecked,select,selectOption,setInputFiles,uploadFile,dragTo,dragAndDrop,goBack,goForward,reload}'
      - 'selenium-webdriver.**.{click,sendKeys,submit}'
      - '?.page.{click,fill,type,press,selectOption}'
    effects: { kind: browse }
  - match: '{playwright*,patchright,puppeteer*,@playwright/test}.**.{content,innerText,innerHTML,textContent,allInnerTexts,allTextContents,ariaSnapshot}'
    returns: result
  - match: '{playwright*,patchright,puppeteer*,@playwright/test}.**.{screenshot,pdf}'
    when: { argument: path }
    effects: { kind: file-write, target: path }
  - match: '{playwright*,patchright,puppeteer*,@playwright/test}.**.{$eval,$$eval}'
    effects: [{ kind: browse, target: '1', inPage: true }, { kind: execute, target: '1', inPage: true }]
