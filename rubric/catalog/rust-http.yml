name: reqwest
language: rust
packages: '{reqwest,reqwest_middleware,reqwest_eventsource,ureq,url,http}'
checked: seanmonstar/reqwest at 065a5ae5 (method names, and the timeout and redirect defaults); algesten/ureq at 5e803fc and 2.12.1, TrueLayer/reqwest-middleware at 614b947 and jpopesculian/reqwest-eventsource at ce0b972 (method names); url and http were not checked
calls:
  - { match: '{url,reqwest}.Url.parse', intrinsic: join-path }
  - {
      match: '{reqwest,reqwest_middleware}.**.{Client,ClientWithMiddleware,new,build,default}.{get,head,post,put,patch,delete}',
      fields: { url: '0' },
      idiom: verb,
    }
  - {
      match: 'ureq{,.**.build,.Agent,.agent}.{get,head,post,put,patch,delete}',
      fields: { url: '0' },
      idiom: verb,
    }
  - { match: '{reqwest,reqwest_middleware,ureq}.**.request', fields: { method: '0', url: '1' } }
  - { match: '{reqwest,reqwest_middleware}.**.json', fields: { json: '0' } }
  - { match: '{reqwest,reqwest_middleware,ureq}.**.timeout{,_global}', fields: { timeout: '0' } }
  - { match: 'reqwest.**.Policy.none', idiom: 'off' }
  - { match: 'reqwest.**.redirect', fields: { redirect: '0' } }
  # Only the blocking client has a timeout by default.
  - match: 'reqwest.blocking.**.send'
    effects:
      {
        kind: http,
        target: this.url,
        method: this.method,
        timeout: { value: this.timeout, default: 30 },
        redirects: { option: this.redirect, followed: true },
      }
  - match:
      [
        '{reqwest,reqwest_middleware}.**.{send,eventsource}',
        'ureq.**.{call,send,send_json,send_string,send_form,send_bytes,send_empty}',
      ]
    fields: { json: this.json|0 }
    effects:
      {
        kind: http,
        target: this.url,
        method: this.method,
        timeout: { value: this.timeout },
        redirects: { option: this.redirect, followed: true },
      }
  - match: ['reqwest.**.{Client,new,build}.execute', 'reqwest_eventsource.EventSource.new']
    fields: { json: 0.json }
    effects: { kind: http, target: 0.url, method: 0.method, timeout: { value: 0.timeout|this.timeout } }
  - {
      match: ['reqwest{,.blocking}.get', 'reqwest_eventsource.EventSource.get'],
      effects: { kind: http, target: '0' },
    }
