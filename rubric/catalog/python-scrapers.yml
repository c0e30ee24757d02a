name: Page and feed downloaders
language: python
packages:
  ['crawl4ai', 'trafilatura', 'newspaper', 'feedparser', 'yt_dlp', 'requests_html', 'youtube_transcript_api']
checked: unclecode/crawl4ai at 7e801521 (signatures); adbar/trafilatura at e90b0ef5, AndyTheFactory/newspaper4k at 540bff3, feedparser 6.0.14 and yt-dlp 2026.8.19 (signatures), psf/requests-html at 075ac16 (class names) and jdepoix/youtube-transcript-api at 85c8594 and 1.1.0 (method names)
calls:
  - match:
      - 'crawl4ai.**.AsyncWebCrawler.{arun,arun_many}'
      - 'trafilatura.**.{fetch_url,fetch_response}'
      - 'newspaper.{Article,article,build}'
      - 'feedparser.parse'
      - 'yt_dlp.YoutubeDL.{extract_info,download}'
      - 'requests_html.*Session.get'
    effects: { kind: fetch, target: url|urls|url_list|0 }
  - match: 'youtube_transcript_api.YouTubeTranscriptApi.{fetch,list,get_transcript}'
    effects: { kind: remote-read }
