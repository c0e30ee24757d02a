name: OpenAI
forModel: true
hosts: ['api.openai.com', '*.openai.azure.com']
variables:
  - { match: ['*OPENAI_*{KEY,TOKEN}', 'AZURE_API_KEY'], identity: own, reach: project, access: read }
unscoped: { identity: own, reach: project, access: read }
reads: ['*']
