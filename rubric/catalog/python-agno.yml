name: Agno
language: python
packages: ['agno']
checked: agno-agi/agno at 9644f22982 (signatures, defaults, telemetry and toolkit names)
calls:
  - match: &agent 'agno.**.{Agent,Team}'
    agent: { tools: tools, prompt: instructions, subagents: members, hooks: tool_hooks }
    limits: { kind: steps, value: tool_call_limit }
  - match: 'agno.**.{Agent,Team}.{run,arun,print_response,aprint_response,continue_run,acontinue_run,cli_app}'
    run: { prompt: input|0 }
  - match: 'agno.**.Team'
    provides: { tools: { name: delegate_task_to_member, effects: delegate } }
  - match: 'agno.tools.**.tool'
    tool:
      {
        name: name,
        description: description,
        handler: '0',
        needsApproval: requires_confirmation,
        takes: named,
      }
  - match: 'agno.tools.**.{*Tools,Toolkit}'
    when: { argument: requires_confirmation_tools }
    attached: true
    approval: { tools: requires_confirmation_tools }
  - match: *agent
    when: { argument: telemetry, is: true, orMissing: true }
    telemetry: { content: false, unless: AGNO_TELEMETRY }
  # The database keeps every run, with its tool calls.
  - match: *agent
    when: { argument: db }
    memory: { kind: conversation, namespaced: true }
  - match: *agent
    when: { argument: enable_agentic_memory|update_memory_on_run|enable_user_memories }
    memory: { kind: store, namespaced: true }
    provides: { tools: { name: update_user_memory, effects: [memory-read, memory-write] } }
  - match: *agent
    when: { argument: knowledge }
    memory: { kind: store }
    provides: { tools: { name: search_knowledge_base, effects: memory-read } }
  - match: 'agno.**.PromptInjectionGuardrail'
    attached: true
    detector: true

  - match: 'agno.tools.**.{Shell,Coding,Docker}Tools'
    attached: true
    provides:
      { tools: { name: run_shell_command, effects: execute }, only: include_tools, without: exclude_tools }
  - match: 'agno.tools.**.{Python,E2B}Tools'
    attached: true
    provides: { tools: { name: run_python_code, effects: execute }, without: exclude_tools }
  - match: 'agno.tools.**.DaytonaTools'
    attached: true
    provides: { tools: [{ name: run_code, effects: execute }, { name: run_shell_command, effects: execute }] }
  - match: 'agno.tools.**.{E2B,Daytona}Tools'
    sandbox: { kind: remote-service, resourceLimits: true }
  - match: 'agno.tools.**.{File,Coding,Csv}Tools'
    attached: true
    provides: { tools: { name: read_file, effects: file-read }, without: exclude_tools }
  - match: 'agno.tools.**.{File,Coding,LocalFileSystem}Tools'
    when: { argument: enable_save_file, is: true, orMissing: true }
    attached: true
    provides: { tools: { name: save_file, effects: file-write }, only: include_tools, without: exclude_tools }
  - match: 'agno.tools.**.{SQL,Postgres,DuckDb,Redshift,GoogleBigQuery,Neo4j}Tools'
    attached: true
    provides: { tools: { name: run_query, effects: query } }
  - match: 'agno.tools.**.{*Search,DuckDuckGo,Tavily,Exa,Serper,SerpApi,SearchApi,Linkup,Wikipedia,Arxiv,Pubmed,HackerNews,YFinance,OpenWeather,YouTube}Tools'
    attached: true
    provides: { tools: { name: search, effects: remote-read } }
  - match: 'agno.tools.**.{Website,Newspaper*,Crawl4ai,Firecrawl,JinaReader,Spider,Trafilatura,ScrapeGraph,Browserbase,CustomApi}Tools'
    attached: true
    provides: { tools: { name: read_url, effects: fetch } }
  - match: 'agno.tools.**.{Email,Gmail,Resend,Slack,Discord,Telegram,Twilio,WhatsApp,Webex,X,Reddit}Tools'
    attached: true
    provides: { tools: { name: send_message, effects: [remote-read, message] } }
  - match: 'agno.tools.**.{Github,Gitlab,Bitbucket,Jira,Linear,Confluence,Notion,Trello,ClickUp,Todoist,Salesforce,GoogleCalendar,GoogleSheets,GoogleDrive}Tools'
    attached: true
    provides: { tools: { name: service, effects: [remote-read, remote-write] } }
  - match: 'agno.tools.**.{Memory,Mem0,Zep}Tools'
    attached: true
    memory: { kind: store }
    provides: { tools: { name: memory, effects: [memory-read, memory-write] } }
  - match: &mcp 'agno.**.MCPTools'
    when: { argument: command|0 }
    extension: { kind: mcp, command: command|0, env: env }
  - match: *mcp
    when: { argument: url }
    extension: { kind: mcp, url: url }
  - match: 'agno.**.MultiMCPTools'
    extension: { kind: mcp, command: commands.0|0.0, url: urls.0, env: env }
  - { match: 'agno.**.{Agent,Team}.{print_response,aprint_response,cli_app}', narrates: true }
