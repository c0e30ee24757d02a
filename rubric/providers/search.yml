name: Search and scraping APIs
forModel: true
hosts:
  [
    'api.tavily.com',
    'api.exa.ai',
    'api.search.brave.com',
    '*.serper.dev',
    'serpapi.com',
    'api.bing.microsoft.com',
    'duckduckgo.com',
    '*.duckduckgo.com',
    'customsearch.googleapis.com',
    'api.firecrawl.dev',
    '*.jina.ai',
  ]
variables:
  - {
      match:
        [
          '*{TAVILY,EXA,BRAVE,BRAVE_SEARCH,SERPER,SERPAPI,SERP,BING,BING_SEARCH,GOOGLE_SEARCH,GOOGLE_CSE,FIRECRAWL,JINA,LINKUP}_{API_KEY,KEY}',
        ],
      identity: own,
      reach: project,
      access: read,
    }
unscoped: { identity: own, reach: project, access: read }
reads: ['*']
