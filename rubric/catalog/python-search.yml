name: Search APIs
language: python
packages:
  [
    'tavily',
    'langchain_{tavily,exa}',
    'exa_py',
    'firecrawl',
    'duckduckgo_search',
    'ddgs',
    'serpapi',
    'wikipedia',
    'arxiv',
  ]
service: search
checked: tavily-ai/tavily-python at bf17644 and exa-labs/exa-py at 7537a5e (signatures); the others were not checked
calls:
  - match:
      - 'tavily.*Client.{search,qna_search,get_search_context,research}'
      - 'exa_py.*Exa.{search,search_and_contents,find_similar*,answer,stream_search,stream_answer}'
      - 'firecrawl.*.search'
      - '{duckduckgo_search,ddgs}.*DDGS.{text,news,images}'
      - '{serpapi.search,serpapi.*Search.get_dict,wikipedia.search,wikipedia.page,wikipedia.summary,arxiv.Client.results}'
      - 'langchain_{tavily,exa}.*Search*.{invoke,ainvoke,run}'
    effects: { kind: remote-read }
  # The service requests whatever URL it is given, so data can leave in it.
  - match:
      [
        'tavily.*Client.{extract,crawl,map}',
        'exa_py.*Exa.get_contents',
        'firecrawl.*.{scrape*,crawl*,map*,extract}',
      ]
    effects: { kind: fetch, target: urls|url|0 }
  - match: 'langchain_{tavily,exa}.*Search*'
    attached: true
    provides: { tools: { name: search, effects: remote-read } }
  - match: 'langchain_tavily.{TavilyExtract,TavilyCrawl}'
    attached: true
    provides: { tools: { name: tavily_extract, effects: fetch } }
