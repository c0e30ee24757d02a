import { describe, expect, it } from '@jest/globals'
import { effectsByTool, subjectIn } from '../support/tools.js'

const toolsIn = async (code: string) => effectsByTool(await subjectIn({ 'main.py': `${code}\n` }))

describe('LangChain', () => {
  const agent = (imports: string, options: string) =>
    toolsIn(
      `from langchain.agents import create_agent\n${imports}\ncreate_agent("m", ${options}).invoke(input())`,
    )

  it('takes a structured tool’s name from after its coroutine', async () => {
    const imports =
      'import os\nfrom langchain_core.tools import StructuredTool\ndef f(path):\n    os.remove(path)'
    expect(await agent(imports, '[StructuredTool.from_function(f, None, "drop")]')).toEqual({
      drop: ['whole file-delete'],
    })
  })

  it('has the tools that Anthropic’s middleware brings', async () => {
    const middleware = 'm.ClaudeBashToolMiddleware(), m.FilesystemClaudeTextEditorMiddleware(root_path=".")'
    expect(await agent('import langchain_anthropic.middleware as m', `middleware=[${middleware}]`)).toEqual({
      bash: ['whole execute'],
      str_replace_based_edit_tool: ['whole file-read', 'whole file-write'],
    })
  })

  it.each(['langchain', 'langchain_classic'])('has the community’s tools that %s forwards', async (name) => {
    const imports = `from ${name}.tools import ShellTool, WriteFileTool, DeleteFileTool\nDeleteFileTool()`
    expect(await agent(imports, '[ShellTool(), WriteFileTool()]')).toEqual({
      terminal: ['whole execute'],
      write_file: ['whole file-write'],
    })
  })
})

describe('a LlamaIndex tool spec', () => {
  const agent = (tools: string) =>
    toolsIn(`from llama_index.core.agent.workflow import FunctionAgent
from llama_index.tools import google, playwright, requests, slack
FunctionAgent(tools=${tools}).run(input())`)

  it.each([
    ['requests.RequestsToolSpec()', 'delete_request', ['whole fetch', 'part remote-delete']],
    ['playwright.PlaywrightToolSpec.from_async_browser(b)', 'navigate_to', ['whole browse', 'whole fetch']],
    ['google.GmailToolSpec()', 'send_draft', ['part message']],
    ['google.GoogleCalendarToolSpec()', 'create_event', ['part remote-write']],
    ['slack.SlackToolSpec()', 'send_message', ['part message']],
  ])('%s brings %s', async (spec, name, effects) => {
    expect((await agent(`${spec}.to_tool_list()`))[name]).toEqual(effects)
  })

  it('brings only the functions that are asked for', async () => {
    expect(await agent('requests.RequestsToolSpec().to_tool_list(["get_request"])')).toEqual({
      get_request: ['whole fetch'],
    })
  })
})

describe('AG2', () => {
  it('runs Python for the agent that the tool is registered with', async () => {
    const tools = await toolsIn(`from autogen import ConversableAgent
from autogen.tools.experimental import PythonCodeExecutionTool
agent = ConversableAgent("a")
PythonCodeExecutionTool().register_for_execution(agent)
agent.run(message=input())`)
    expect(tools).toEqual({ python_execute_code: ['whole execute'] })
  })
})
