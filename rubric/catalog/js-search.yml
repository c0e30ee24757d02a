name: Search APIs
language: typescript
packages: ['@tavily/core', '@langchain/tavily', 'exa-js', '@mendable/firecrawl-js', 'duck-duck-scrape']
service: search
checked: '@tavily/core 0.7.13, exa-js 2.28.0, @mendable/firecrawl-js 4.52.0 and @langchain/tavily 1.2.0 (method and tool names); duck-duck-scrape 2.2.7 (exports)'
calls:
  - match: '{@tavily/core.tavily,exa-js,exa-js.Exa,@mendable/firecrawl-js,@mendable/firecrawl-js.Firecrawl*,duck-duck-scrape}.{search*,findSimilar*,answer,streamSearch,streamAnswer,research,request,rawRequest}'
    effects: { kind: remote-read }
  # The service requests whatever URL it is given, so data can leave in it.
  - match: '{@tavily/core.tavily,exa-js,exa-js.Exa,@mendable/firecrawl-js,@mendable/firecrawl-js.Firecrawl*}.{extract,crawl,crawlUrl*,asyncCrawlUrl,startCrawl,scrape*,batchScrape*,startBatchScrape,map,mapUrl,getContents}'
    effects: { kind: fetch, target: '0' }
  - match: '@langchain/tavily.TavilySearch'
    attached: true
    provides: { tools: { name: tavily_search, effects: remote-read } }
  - match: '@langchain/tavily.TavilyExtract'
    attached: true
    provides: { tools: { name: tavily_extract, effects: fetch } }
  - match: '@langchain/tavily.TavilyCrawl'
    attached: true
    provides: { tools: { name: tavily_crawl, effects: fetch } }
  - match: '@langchain/tavily.TavilyMap'
    attached: true
    provides: { tools: { name: tavily_map, effects: fetch } }
