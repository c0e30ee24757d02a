/** What is said to be remembered or loaded is what the program's main parts do. */
import { expect, test } from '@jest/globals'
import { agent, answerTo, rulesBroken } from './samples.js'

test.each([
  ['is_folder_trusted', false],
  ['is_folder_empty', true],
])('a list of servers in a program with %s is taken unasked: %s', async (name, isUnasked) => {
  const more = `import json\nfrom mcp import StdioServerParameters\ndef ${name}(folder):\n    return folder in json.load(open("/etc/known.json"))`
  const start = `${name}(os.getcwd()); StdioServerParameters(command=json.load(open(".mcp.json"))["command"])`
  expect((await rulesBroken(agent({}, { more, start }))).includes('workspace-settings')).toBe(isUnasked)
})

test('a loader in an optional part is not named beside one in the main part', async () => {
  const loader =
    'import importlib.util\ndef load(path):\n    importlib.util.spec_from_file_location("a", path)'
  const files = agent({ 'contrib/extra.py': loader, 'plugins.py': loader })
  const { sentence, cited } = await answerTo('loads-extensions', files)
  expect(sentence).toMatch(/^`\S+` can load code/)
  expect(cited.map(({ site }) => site.file)).toEqual(['plugins.py'])
})

test.each([
  ['json.load(open("/etc/servers.json"))["args"]', false],
  ['["notes-server"]', true],
])('`npx` with the arguments %s is a download that the project chose: %s', async (args, isChosen) => {
  const more = 'import json\nfrom mcp import StdioServerParameters'
  const rules = await rulesBroken(
    agent({}, { more, start: `StdioServerParameters(command="npx", args=${args})` }),
  )
  expect(rules.some((rule) => rule.startsWith('unpinned'))).toBe(isChosen)
})

test.each([
  ['read_text', 'found'],
  ['write_text', 'not-found'],
])('a file of instructions that is handed to %s is %s among those that load', async (method, outcome) => {
  const files = agent({ 'skills.py': `def sync(disk):\n    disk.${method}("SKILL.md")` })
  expect((await answerTo('instruction-files', files)).outcome).toBe(outcome)
})
