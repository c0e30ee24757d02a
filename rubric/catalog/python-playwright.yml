name: Playwright
language: python
packages: ['playwright', 'patchright', 'pyppeteer']
checked: microsoft/playwright-python at 154f67ce (method names and signatures); pyppeteer/pyppeteer at 7dc91ee (page methods); Patchright’s README at 1131881a3 (it keeps Playwright’s interface)
calls:
  - match: ['{playwright,patchright,pyppeteer}.**.goto', '?.goto']
    effects: [{ kind: browse, target: url|0 }, { kind: fetch, target: url|0 }]
  - match:
      [
        '{playwright,patchright,pyppeteer}.**.{evaluate,evaluate_all,evaluate_handle,add_init_script}',
        'pyppeteer.**.{evaluateHandle,evaluateOnNewDocument}',
        '?.page.evaluate',
      ]
    effects:
      [
        { kind: browse, target: expression|script|pageFunction|0, inPage: true },
        { kind: execute, target: expression|script|pageFunction|0, inPage: true },
      ]
  - match:
      - '{playwright,patchright,pyppeteer}.**.{click,dblclick,fill,type,tap,press,press_sequentially,insert_text,check,uncheck,set_checked,select_option,set_input_files,drag_to,drag_and_drop,go_back,go_forward,reload}'
      - 'pyppeteer.**.{goBack,goForward}'
      - '?.page.{click,fill,type,press,select_option}'
    effects: { kind: browse }
  - match: '{playwright,patchright,pyppeteer}.**.{content,inner_text,inner_html,text_content,all_inner_texts,all_text_contents,aria_snapshot}'
    returns: result
  - match: '{playwright,patchright,pyppeteer}.**.{screenshot,pdf}'
    when: { argument: path }
    effects: { kind: file-write, target: path }
  - match: '{playwright,patchright}.**.eval_on_selector{,_all}'
    effects:
      [
        { kind: browse, target: expression|1, inPage: true },
        { kind: execute, target: expression|1, inPage: true },
      ]
  - match: '{playwright,patchright}.**.request.{get,head,fetch}'
    effects:
      {
        kind: http,
        method: method,
        target: url|url_or_request|0,
        redirects: &redirects { option: max_redirects, followed: true },
      }
  - match: '{playwright,patchright}.**.request.{post,put,patch}'
    effects: { kind: http, method: POST, target: url|0, redirects: *redirects }
  - match: '{playwright,patchright}.**.request.delete'
    effects: { kind: http, method: DELETE, target: url|0, redirects: *redirects }
