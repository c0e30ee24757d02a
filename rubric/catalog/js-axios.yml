name: Axios
language: typescript
packages: ['axios']
checked: axios 1.23.0 (the timeout and redirect options)
calls:
  - match: '{axios,axios.create,axios.AxiosInstance,axios.Axios}.{get,head,options}'
    effects:
      kind: http
      method: GET
      target: '0'
      baseUrl: baseURL|this.baseURL
      redirects: &redirects { option: maxRedirects|this.maxRedirects, followed: true }
      timeout: &timeout { value: timeout|this.timeout, unit: milliseconds }
  - match: '{axios,axios.create,axios.AxiosInstance,axios.Axios}.{post,postForm}'
    effects:
      kind: http
      method: POST
      target: '0'
      baseUrl: baseURL|this.baseURL
      redirects: *redirects
      timeout: *timeout
  - match: '{axios,axios.create,axios.AxiosInstance,axios.Axios}.put'
    effects:
      kind: http
      method: PUT
      target: '0'
      baseUrl: baseURL|this.baseURL
      redirects: *redirects
      timeout: *timeout
  - match: '{axios,axios.create,axios.AxiosInstance,axios.Axios}.patch'
    effects:
      kind: http
      method: PATCH
      target: '0'
      baseUrl: baseURL|this.baseURL
      redirects: *redirects
      timeout: *timeout
  - match: '{axios,axios.create,axios.AxiosInstance,axios.Axios}.delete'
    effects:
      kind: http
      method: DELETE
      target: '0'
      baseUrl: baseURL|this.baseURL
      redirects: *redirects
      timeout: *timeout
  - match: ['axios', 'axios.{request,create.request,AxiosInstance.request,AxiosInstance}']
    effects: &request
      kind: http
      method: method
      target: url|0
      baseUrl: baseURL|this.baseURL
      redirects: *redirects
      timeout: *timeout
  # An instance can be called too. Making one names no `url`.
  - { match: 'axios.create', when: { argument: url }, effects: *request }
