name: Helpers that can also make a request
language: typescript
packages: '{jsdom,cheerio,form-data,systeminformation}'
checked: jsdom 29.1.1, cheerio 1.2.0, form-data 4.0.7 and systeminformation 6.0.2 (signatures)
calls:
  - match: '{jsdom.JSDOM.fromURL,cheerio.fromURL,systeminformation.inetChecksite}'
    effects: { kind: http, target: '0' }
  - match: 'form-data{,.FormData}.submit'
    effects: { kind: http, method: POST, target: '0' }
  - match: 'jsdom.JSDOM.fromFile'
    effects: { kind: file-read, target: '0' }
  # The page's scripts then run in this process.
  - match: 'jsdom.JSDOM'
    when: { argument: runScripts, is: dangerously }
    effects: { kind: execute, target: '0', shell: true }
