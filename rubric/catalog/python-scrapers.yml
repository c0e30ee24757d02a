name: Page and feed downloaders
language: python
packages:
  ['crawl4ai', 'trafilatura', 'newspaper', 'feedparser', 'yt_dlp', 'requests_html', 'youtube_transcript_api']
checked: unclecode/crawl4ai at 7e801521 (signatures); the others were not checked
calls:
  - match:
      - 'crawl4ai.**.AsyncWebCrawler.{arun,arun_many}'
      - 'trafilatura.**.{fetch_url,fetch_response}'
      - 'newspaper.{Article,article,build}'
      - 'feedparser.parse'
      - 'yt_dlp.YoutubeDL.{extract_info,download}'
      - 'requests_html.*Session.get'
    effects: { kind: fetch, target: url|urls|0 }
  - match: 'youtube_transcript_api.YouTubeTranscriptApi.{fetch,list,get_transcript}'
    effects: { kind: remote-read }
