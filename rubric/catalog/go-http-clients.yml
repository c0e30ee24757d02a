name: Go HTTP clients
language: go
packages: ['hashicorp/go-{retryablehttp,cleanhttp}', '{go-resty/resty,resty_dev}', 'golang_org/x/oauth2{,/*}']
checked: hashicorp/go-retryablehttp at fd00458 and go-resty/resty at c34e460 (signatures); hashicorp/go-cleanhttp at 9deb11f and golang/oauth2 at 89ff2e1 (the functions that make a client); Google's functions by their documentation, and the names of Gmail's and Drive's scopes in its generated clients
calls:
  - { match: 'hashicorp/go-retryablehttp.NewRequest', fields: { Method: '0', URL: '1' } }
  - { match: 'hashicorp/go-retryablehttp.NewRequestWithContext', fields: { Method: '1', URL: '2' } }
  - match: '{hashicorp/*,golang_org/x/oauth2,golang_org/x/oauth2/*}.**.{*Client,Client}.Do'
    effects: { kind: http, target: 0.URL, method: 0.Method, timeout: { value: this.Timeout|0.timeout } }
  - {
      match:
        [
          '{hashicorp/*,golang_org/x/oauth2,golang_org/x/oauth2/*}.**.*Client.{Get,Head}',
          'hashicorp/go-retryablehttp.{Get,Head}',
          '*resty*.**.R{,.Set*}{,.Set*}{,.Set*}.Get',
        ],
      effects: { kind: http, target: '0' },
    }
  - {
      match:
        [
          '{hashicorp/*,golang_org/x/oauth2,golang_org/x/oauth2/*}.**.*Client.{Post,PostForm}',
          'hashicorp/go-retryablehttp.{Post,PostForm}',
          '*resty*.**.{Post,Put,Patch}',
        ],
      effects: { kind: http, target: '0', method: POST },
    }
  - { match: '*resty*.**.Delete', effects: { kind: http, target: '0', method: DELETE } }
  - match: '*resty*.**.Execute'
    effects: { kind: http, target: '1', method: '0' }
  - match: 'golang_org/x/oauth2/google.ConfigFromJSON'
    credential: { provider: google, scopes: all, identity: operator }
  - match: 'golang_org/x/oauth2/google.JWTConfigFromJSON'
    credential: { provider: google, scopes: all, identity: own }
  - match: 'golang_org/x/oauth2/google.DefaultClient'
    credential: { provider: google, scopes: all }
