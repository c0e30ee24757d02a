name: LangSmith
hosts: ['smith.langchain.com', '*.smith.langchain.com']
variables:
  - { match: '*{LANGSMITH,LANGCHAIN}_*API_KEY*', identity: own, reach: service, access: write }
unscoped: { identity: own, reach: service, access: write }
reads: ['*/query', '*/stats']
