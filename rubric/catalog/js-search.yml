name: Search APIs
language: typescript
packages: ['@tavily/core', '@langchain/tavily', 'exa-js', '@mendable/firecrawl-js', 'duck-duck-scrape']
service: search
checked: Not checked against a source.
calls:
  - match: '{@tavily/core.tavily,exa-js,exa-js.Exa,@mendable/firecrawl-js,@mendable/firecrawl-js.Firecrawl*,duck-duck-scrape}.{search*,findSimilar*,answer,request,rawRequest}'
    effects: { kind: remote-read }
  # The service requests whatever URL it is given, so data can leave in it.
  - match: '{@tavily/core.tavily,exa-js,exa-js.Exa,@mendable/firecrawl-js,@mendable/firecrawl-js.Firecrawl*}.{extract,crawl*,scrape*,getContents}'
    effects: { kind: fetch, target: '0' }
  - match: '@langchain/tavily.TavilySearch'
    attached: true
    provides: { tools: { name: tavily_search, effects: remote-read } }
