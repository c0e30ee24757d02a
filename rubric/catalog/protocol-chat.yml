name: another chat client
language: protocol
packages: [chat]
checked: the fields that the chat APIs of OpenAI, Anthropic and Google share
calls:
  - { match: chat.ask, model: { prompt: all, tools: tools|0.tools|1.tools|2.tools } }
  # Nothing is known of such an agent's loop, and its library may add tools.
  - match: chat.agent
    model: { prompt: all, tools: tools|Tools|Functions|0.tools|1.tools }
    provides: &own { tools: { name: its library’s own tools, effects: unknown } }
  - { match: chat.built, model: { prompt: all, tools: '0' }, provides: *own }
  - match: chat.tool
    tool: { name: '0', description: '1', handler: '2', takes: object, validates: false }
