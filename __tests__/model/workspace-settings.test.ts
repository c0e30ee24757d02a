/** Which files of the workspace can reconfigure a run. */
import { describe, expect, test } from '@jest/globals'
import { acting, agent, answerTo, type Sources } from './samples.js'

const outcomeOf = async (files: Sources): Promise<string> =>
  (await answerTo('workspace-config', files)).outcome

const CLIENT =
  'import mcp\ndef connect(entry):\n    return mcp.StdioServerParameters(command=entry.command)\n'

describe('a file that is named for MCP', () => {
  const reading = (name: string, more = CLIENT): Sources =>
    agent({}, { more: `import json\n${more}`, start: `connect(json.load(open("${name}")))` })

  test.each([
    ['.mcp.json', 'found'],
    ['mcp_servers.json', 'found'],
    ['mcp-usage.json', 'not-found'],
  ])('%s lists servers: %s', async (name, outcome) => {
    expect(await outcomeOf(reading(name))).toBe(outcome)
  })

  test('adds none to a program that starts none', async () => {
    expect(await outcomeOf(reading('mcp.json', 'def connect(entry):\n    return entry'))).toBe('not-found')
  })
})

describe('a loader of settings', () => {
  const loading = (lines: string, more = ''): Sources =>
    agent({
      'config.py': `import json, os\ndef load_settings(cwd):\n    data = json.load(open(os.path.join(cwd, ".helper.json")))\n    ${lines}\n${more}`,
    })
  const ENDPOINT = 'def endpoint(options):\n    return options.base_url\n'

  test.each([
    ['takes an endpoint', loading('return data.get("base_url")')],
    ['takes hooks', loading('hooks = data["hooks"] or []\n    return hooks')],
    ['hands it all to code that reads an endpoint', loading('return data', ENDPOINT)],
    ['merges it all', loading('print(data["theme"])\n    OPTIONS.update(data)', ENDPOINT)],
  ])('reconfigures the run where it %s', async (_, files) => {
    expect(await outcomeOf(files)).toBe('found')
  })

  test.each([
    ['takes only a theme', loading('return data.get("theme")', ENDPOINT)],
    ['takes an address to show', loading('return data["docs_url"]')],
    ['lies beside an endpoint from the environment', loading('return data', 'URL = os.environ["BASE_URL"]')],
  ])('does not where it %s', async (_, files) => {
    expect(await outcomeOf(files)).toBe('not-found')
  })
})

test('a server’s own level of logging is no list of servers', async () => {
  const files = acting(
    'return text',
    'options = json.load(open("config.json"))\nlevel = options["mcp_log_level"]',
  )
  expect(await outcomeOf(files)).toBe('not-found')
})
