name: Playwright
language: python
packages: ['playwright', 'patchright', 'pyppeteer']
checked: Not checked against a source.
calls:
  - match: ['{playwright,patchright,pyppeteer}.**.goto', '?.goto']
    effects:
      [
        { kind: browse, target: url|0 },
        { kind: fetch, target: url|0, redirects: { option: max_redirects, followed: true } },
      ]
  - match:
      ['{playwright,patchright,pyppeteer}.**.{evaluate,evaluate_handle,add_init_script}', '?.page.evaluate']
    effects: { kind: execute, target: expression|script|0 }
  - match:
      - '{playwright,patchright,pyppeteer}.**.{click,dblclick,fill,type,press,check,select_option,set_input_files,drag_to,go_back,reload}'
      - '?.page.{click,fill,type,press,select_option}'
    effects: { kind: browse }
  - match: '{playwright,patchright,pyppeteer}.**.{content,inner_text,inner_html,text_content,aria_snapshot}'
    returns: result
  - match: '{playwright,patchright,pyppeteer}.**.{screenshot,pdf}'
    when: { argument: path }
    effects: { kind: file-write, target: path }
