name: Haystack
language: python
packages: ['haystack', 'haystack_integrations']
# A pipeline runs whichever components it was given.
partial: true
checked: deepset-ai/haystack at c7cb46c0f2 (the agent, its step default and the ways to make a tool); deepset-ai/haystack-core-integrations at 50a84e949 (the MCP, Anthropic, Ollama and Qdrant classes); the other integrations were not checked
calls:
  - match: 'haystack.**.Agent'
    agent: { tools: tools, prompt: system_prompt }
    limits: { kind: steps, value: max_agent_steps, default: 100 }
  - { match: 'haystack.**.Agent.{run,run_async}', run: { prompt: messages|0 } }
  - match: 'haystack{,_integrations}.**.*Generator.{run,run_async}'
    model: { prompt: messages|prompt|0, tools: tools|this.tools }
  - { match: 'haystack.**.ToolInvoker', agent: { tools: tools|0 } }
  - match: 'haystack.**.{tool,create_tool_from_function}'
    tool: { name: name, description: description, handler: function|0, takes: named }
  - match: 'haystack.**.Tool'
    tool:
      {
        name: name|0,
        description: description|1,
        schema: parameters|2,
        handler: function|3,
        takes: named,
        validates: false,
      }
  - { match: 'haystack.{Document,dataclasses}.**', effects: [] }
  - { match: 'haystack{,_integrations}.**.*Retriever.{run,run_async}', effects: { kind: memory-read } }
  - { match: 'haystack{,_integrations}.**.write_documents', effects: { kind: memory-write } }
  - match: 'haystack_integrations.**.StdioServerInfo'
    extension: { kind: mcp, command: command|0, args: args|1, env: env }
  - match: 'haystack_integrations.**.{SSE,StreamableHttp}ServerInfo'
    extension: { kind: mcp, url: url|0 }
