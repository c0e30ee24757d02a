name: another chat client
language: protocol
packages: [chat]
checked: the fields that the chat APIs of OpenAI, Anthropic and Google share
calls:
  - { match: chat.ask, model: { prompt: all, tools: tools|0.tools|1.tools|2.tools } }
