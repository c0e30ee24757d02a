name: yfinance
language: python
packages: ['yfinance']
service: search
checked: the API reference at ranaroussi.github.io/yfinance (classes and functions)
calls:
  # A ticker's attributes are fetched when they are read, so making one stands for the request.
  - match: 'yfinance.{Ticker,Tickers,Search,Market,Sector,Industry,download}'
    effects: { kind: remote-read }
