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
checked: tavily-ai/tavily-python at bf17644 and exa-labs/exa-py at 7537a5e (signatures); tavily-ai/langchain-tavily at e213126, firecrawl/firecrawl at 61e38dc8, deedy5/ddgs at a97a4fc, goldsmith/Wikipedia at 1554943 and lukasschwab/arxiv.py at 93315e7 (class and method names); langchain_exa at 051b534e8, serpapi/serpapi-python at 039f57e61, serpapi/google-search-results-python at 009b05282 and the tests of deedy5/duckduckgo_search at 0277fad03 (names)
calls:
  - match:
      - 'tavily.*Client.{search,qna_search,get_search_context,research}'
      - 'exa_py.*Exa.{search,search_and_contents,find_similar*,answer,stream_search,stream_answer}'
      - 'firecrawl.*.search'
      - '{duckduckgo_search,ddgs}.*DDGS.{text,news,images,videos,books,answers,maps}'
      - '{serpapi.search,serpapi.Client.search,wikipedia.search,wikipedia.page,wikipedia.summary,arxiv.Client.results}'
      - 'serpapi.{*Search,SerpApiClient}.get_{dict,dictionary,json,raw_json,html,object}'
      - 'langchain_{tavily,exa}.*Search*.{invoke,ainvoke,run}'
    effects: { kind: remote-read }
  # The service requests whatever URL it is given, so data can leave in it.
  - match:
      [
        'tavily.*Client.{extract,crawl,map}',
        'exa_py.*Exa.get_contents',
        'firecrawl.*.{scrape*,crawl*,map*,extract,batch_scrape,start_batch_scrape,start_crawl}',
        'ddgs.DDGS.extract',
      ]
    effects: { kind: fetch, target: urls|url|0 }
  - match: 'langchain_{tavily,exa}.*Search*'
    attached: true
    provides: { tools: { name: search, effects: remote-read } }
  - match: 'langchain_tavily.{TavilyExtract,TavilyCrawl,TavilyMap}'
    attached: true
    provides: { tools: { name: tavily_extract, effects: fetch } }
