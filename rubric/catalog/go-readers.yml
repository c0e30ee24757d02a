name: Helpers that read folders or pages
language: go
packages: '{charlievieth/fastwalk,bmatcuk/doublestar,PuerkitoBio/goquery}{,/*}'
checked: charlievieth/fastwalk at 1d58b22, bmatcuk/doublestar at 1e7ad31b6 and PuerkitoBio/goquery at 0126a1fd8 (signatures)
calls:
  - {
      match: '{charlievieth/fastwalk.Walk,bmatcuk/doublestar.Glob}',
      effects: { kind: file-read, target: '1' },
    }
  - { match: 'bmatcuk/doublestar.FilepathGlob', effects: { kind: file-read, target: '0' } }
  - { match: 'PuerkitoBio/goquery.NewDocument', effects: { kind: http, target: '0' } }
