name: Requests
language: python
packages: ['requests', 'curl_cffi', 'cloudscraper']
checked: psf/requests at 1f6589ec (the timeout and redirect defaults)
calls:
  - match: '{requests,requests.Session,requests.session,requests.sessions.Session,curl_cffi.requests,cloudscraper.create_scraper}.{get,head,options}'
    effects:
      kind: http
      method: GET
      target: url|0
      redirects: &redirects { option: allow_redirects, followed: true }
      timeout: &timeout { value: timeout }
  - match: '{requests,requests.Session,requests.session,requests.sessions.Session,curl_cffi.requests,cloudscraper.create_scraper}.post'
    effects:
      kind: http
      method: POST
      target: url|0
      redirects: *redirects
      timeout: *timeout
  - match: '{requests,requests.Session,requests.session,requests.sessions.Session,curl_cffi.requests,cloudscraper.create_scraper}.put'
    effects:
      kind: http
      method: PUT
      target: url|0
      redirects: *redirects
      timeout: *timeout
  - match: '{requests,requests.Session,requests.session,requests.sessions.Session,curl_cffi.requests,cloudscraper.create_scraper}.patch'
    effects:
      kind: http
      method: PATCH
      target: url|0
      redirects: *redirects
      timeout: *timeout
  - match: '{requests,requests.Session,requests.session,requests.sessions.Session,curl_cffi.requests,cloudscraper.create_scraper}.delete'
    effects:
      kind: http
      method: DELETE
      target: url|0
      redirects: *redirects
      timeout: *timeout
  - match: 'requests.{request,Session.request,session.request,sessions.Session.request}'
    effects:
      kind: http
      method: method|0
      target: url|1
      redirects: *redirects
      timeout: *timeout
  - match: 'requests.{Session,session}.send'
    effects:
      kind: http
      method: 0.method|0.this.method
      target: 0.url|0.this.url
      redirects: *redirects
      timeout: *timeout
