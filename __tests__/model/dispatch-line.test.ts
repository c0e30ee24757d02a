/** The line at which the tool that the model names is run. */
import { expect, test } from '@jest/globals'
import { subjectIn } from '../support/tools.js'
import { agent } from './samples.js'

const RUNS = 'def execute_tool(tool, args):\n    return tool.run(args)\n'

test('is the program’s own, beside a library’s agent that is given none of its tools', async () => {
  const files = agent(
    { 'relay.py': RUNS },
    { more: 'from pydantic_ai import Agent', start: 'Agent("model").run_sync("ping")' },
  )
  expect((await subjectIn(files)).dispatch?.line).toBe(2)
})

test('is not the one that serves the same tools to other programs', async () => {
  const files = agent({ 'mcp_server.py': RUNS, 'core/deep/relay.py': RUNS })
  expect((await subjectIn(files)).dispatch?.file).toBe('core/deep/relay.py')
})
