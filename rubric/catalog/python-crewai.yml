name: CrewAI
language: python
packages: ['crewai', 'crewai_tools']
checked: crewAIInc/crewAI at f4731f502 (fields, defaults, telemetry and tool names); its release 1.9.2 (code execution, which it has since dropped); crewAIInc/crewAI-tools at 33543f31 (what the interpreter does without Docker)
calls:
  - match: &agent 'crewai.**.Agent'
    agent: { tools: tools, prompt: backstory, hooks: step_callback }
    limits:
      - { kind: steps, value: max_iter, default: 25 }
      - { kind: run-time, value: max_execution_time }
      - &rate { kind: rate, value: max_rpm }
  # `human_input` reviews the final answer, so it approves no action.
  - match: 'crewai.**.Task'
    when: { argument: tools }
    agent: { tools: tools, prompt: description }
  - match: &crew 'crewai.**.Crew'
    limits: *rate
  - match: ['crewai.**.{Crew,Agent}.{kickoff*,akickoff*}', '?.crew.kickoff*']
    run: { prompt: inputs|messages|0 }
  - match: 'crewai.**.LLM.{call,acall}'
    model: { prompt: messages|0, tools: tools|1 }
  - match: 'crewai.{tools,tools.base_tool}.tool'
    tool: { name: '0', handler: '0', takes: named }
  - match: *agent
    when: { argument: allow_delegation }
    provides: { tools: { name: delegate_work, effects: delegate } }
  - match: *agent
    when: { argument: allow_code_execution }
    provides: { tools: &code { name: code_interpreter, effects: execute } }
  - match: *agent
    when: [{ argument: allow_code_execution }, { argument: code_execution_mode, is: safe, orMissing: true }]
    sandbox: { kind: container }
  - match: 'crewai.**.{Crew,Agent}'
    when: { argument: memory }
    memory: { kind: store }
    provides: { tools: { name: memory, effects: [memory-read, memory-write] } }
  - match: 'crewai.**.{Crew,Agent}'
    when: { argument: knowledge_sources|knowledge }
    memory: { kind: store }
  - match: *crew
    when: { argument: tracing }
    log: trace
  - match: *crew
    when: { argument: share_crew|tracing, not: true }
    telemetry: { content: false, unless: CREWAI_DISABLE_TELEMETRY }
  - match: *crew
    when: { argument: share_crew|tracing }
    telemetry: { content: true, unless: CREWAI_DISABLE_TELEMETRY }
  - match: '?.request_human_input'
    asks: prompt|0
  - match: 'crewai.**.MCPServerStdio'
    extension: { kind: mcp, command: command, args: args, env: env }
  - match: 'crewai.**.{MCPServerHTTP,MCPServerSSE}'
    extension: { kind: mcp, url: url }
  - match: 'crewai_tools.**.MCPServerAdapter'
    when: { argument: 0.url }
    extension: { kind: mcp, url: 0.url }

  - match: 'crewai_tools.**.{SerperDev,SerpApi*Search,Serply*Search,Brave*Search,TavilySearch,EXASearch,ExaSearch,LinkupSearch,FirecrawlSearch,ParallelSearch,GithubSearch,ArxivPaper,S3Reader}Tool'
    attached: true
    provides: { tools: { name: search, effects: remote-read } }
  - match: 'crewai_tools.**.{*ScrapeWebsite,ScrapeElementFromWebsite,FirecrawlCrawlWebsite,WebsiteSearch,SeleniumScraping,TavilyExtractor,BrowserbaseLoad,HyperbrowserLoad,Spider,URLRead}Tool'
    attached: true
    provides: { tools: { name: scrape_website, effects: fetch } }
  - match: 'crewai_tools.**.{FileRead,DirectoryRead,DirectorySearch,CSVSearch,DOCXSearch,JSONSearch,MDXSearch,PDFSearch,TXTSearch,XMLSearch}Tool'
    attached: true
    provides: { tools: { name: read_file, effects: file-read } }
  - match: 'crewai_tools.**.{FileWriter,FileCompressor}Tool'
    attached: true
    provides: { tools: { name: write_file, effects: file-write } }
  - match: 'crewai_tools.**.{Rag,*VectorSearch}Tool'
    attached: true
    provides: { tools: { name: knowledge_search, effects: memory-read } }
  - match: 'crewai_tools.**.{NL2SQL,SnowflakeSearch,DatabricksQuery}Tool'
    attached: true
    provides: { tools: { name: sql, effects: query } }
  - match: 'crewai_tools.**.{Stagehand,MultiOn}Tool'
    attached: true
    provides: { tools: { name: browser, effects: [browse, fetch] } }
  - match: 'crewai_tools.**.{S3Writer,Composio,ZapierAction}Tool*'
    attached: true
    provides: { tools: { name: action, effects: remote-write } }
  - match: 'crewai_tools.**.{CodeInterpreter,E2BExec,E2BPython,DaytonaExec,DaytonaPython}Tool'
    attached: true
    provides: { tools: *code }
  # Where Docker is missing, it runs the code in its own process instead.
  - match: 'crewai_tools.**.CodeInterpreterTool'
    when: { argument: unsafe_mode, not: true }
    sandbox: { kind: container, fallsBack: true }
  - match: 'crewai_tools.**.{E2B,Daytona}*Tool'
    sandbox: { kind: remote-service, resourceLimits: true }
  - match: 'crewai.**.{Agent,Crew}'
    when: { argument: verbose }
    narrates: true
