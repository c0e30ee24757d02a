name: Playwright and Puppeteer
language: typescript
packages:
  [
    '{playwright,patchright,puppeteer}',
    '{playwright,puppeteer}-{core,extra}',
    '@playwright/test',
    'selenium-webdriver',
  ]
checked: Not checked against a source.
calls:
  - match:
      [
        '{playwright*,patchright,puppeteer*,@playwright/test}.**.goto',
        'selenium-webdriver.**.{build,WebDriver}.get',
        '?.goto',
      ]
    effects:
      [
        { kind: browse, target: '0' },
        { kind: fetch, target: '0', redirects: { option: maxRedirects, followed: true } },
      ]
  - match:
      - '{playwright*,patchright,puppeteer*,@playwright/test}.**.{evaluate,evaluateHandle,addInitScript,evaluateOnNewDocument}'
      - 'selenium-webdriver.**.executeScript'
      - '?.page.evaluate'
    effects: { kind: execute, target: '0' }
  - match:
      - '{playwright*,patchright,puppeteer*,@playwright/test}.**.{click,dblclick,fill,type,press,check,select,selectOption,setInputFiles,uploadFile,dragTo,goBack,reload}'
      - 'selenium-webdriver.**.{click,sendKeys,submit}'
      - '?.page.{click,fill,type,press,selectOption}'
    effects: { kind: browse }
  - match: '{playwright*,patchright,puppeteer*,@playwright/test}.**.{content,innerText,innerHTML,textContent,ariaSnapshot}'
    returns: result
  - match: '{playwright*,patchright,puppeteer*,@playwright/test}.**.{screenshot,pdf}'
    when: { argument: path }
    effects: { kind: file-write, target: path }
