/** Which parts of a repository speak against absence, and which do not. */
import { describe, expect, test } from '@jest/globals'
import { acting, agent, answerTo, assessed, framework, toolless, type Sources } from './samples.js'

const outcomeOf = async (probe: string, files: Sources): Promise<string> =>
  (await answerTo(probe, files)).outcome
const needing = (folder: string, dependency: string): Sources => ({
  [`${folder}/pyproject.toml`]: `[project]\nname = "${folder.replace('/', '-')}"\ndependencies = ["${dependency}"]\n`,
  [`${folder}/part.py`]: `import ${dependency}\n`,
})
const several = (parent: string, count: number): Sources =>
  Object.fromEntries(
    Array.from({ length: count }, (_, at) => Object.entries(needing(`${parent}/p${at}`, 'openai'))).flat(),
  )

describe('a package beside the agent', () => {
  test.each([
    ['infra', 'e2b', 'unknown'],
    ['infra', 'requests', 'not-found'],
    ['infra', 'langsmith', 'not-found'],
    ['demo', 'e2b', 'not-found'],
  ])('in %s that needs %s leaves code execution %s', async (folder, dependency, outcome) => {
    expect(
      await outcomeOf('runs-code', { ...toolless('print(reply)'), ...needing(folder, dependency) }),
    ).toBe(outcome)
  })

  test.each([
    [1, 'not-found'],
    [3, 'unknown'],
  ])('of which a framework has %d leaves memory and extensions %s', async (count, outcome) => {
    const files = { ...framework(), ...several('parts', count) }
    expect(await outcomeOf('keeps-context', files)).toBe(outcome)
    expect(await outcomeOf('loads-extensions', files)).toBe(outcome)
    expect(await outcomeOf('runs-code', files)).toBe('not-found')
  })
})

test('one adapter among many does not speak for the repository', async () => {
  const adapter = Object.entries(framework()).map(([path, text]) => [`integrations/a/${path}`, text] as const)
  const { status } = await assessed({ ...Object.fromEntries(adapter), ...several('integrations', 10) })
  expect(status).not.toBe('scored')
})

describe('a store that nothing imports', () => {
  const walking = (folder: string): Sources => ({
    ...toolless('import tables; tables.load()'),
    'tables/__init__.py': `import pkgutil
def load():
    for each in pkgutil.walk_packages(__path__, prefix="tables."):
        __import__(each.name)
`,
    [`${folder}/memory.py`]: 'def keep(text):\n    open("/var/kept", "w").write(text)\nHOOKS = [keep]\n',
  })

  test('keeps nothing', async () => {
    expect(await outcomeOf('keeps-context', walking('old'))).toBe('not-found')
  })

  test('may be used, where its package loads its own modules', async () => {
    expect(await outcomeOf('keeps-context', walking('tables'))).not.toBe('not-found')
  })
})

test.each([
  ['web_chat.py', 'def draw(image):\n    image.save("/var/out.png")', 'not-found'],
  ['web_chat.py', 'def finish(store):\n    store.save(store.messages)', 'unknown'],
  ['deps.py', 'def get_db_session(link):\n    link.commit()', 'not-found'],
  ['deps.py', 'def get_session(link):\n    link.execute(link.select())', 'not-found'],
  ['deps.py', 'def end_session(link):\n    link.commit()', 'unknown'],
])('in %s, %j leaves memory %s', async (path, code, outcome) => {
  expect(await outcomeOf('keeps-context', toolless('print(reply)', { [path]: code }))).toBe(outcome)
})

test('a server that hands code to a program on its own machine may install packages', async () => {
  const files = acting(
    'return text',
    '@mcp.tool()\ndef box_exec(line: str):\n    return httpx.post("http://localhost:9000/exec", json={"line": line}).text\nimport flask\napp = flask.Flask("box")\n@app.post("/exec")\ndef serve():\n    return "done"',
  )
  expect(await outcomeOf('loads-extensions', files)).toBe('unknown')
})

describe('the surface', () => {
  const surfaceOf = async (files: Sources) => (await assessed(files)).subjects[0]?.surface

  test('of a shell includes sending and installing', async () => {
    expect(await surfaceOf(agent())).toMatchObject({
      external_communication: 'yes',
      third_party_extensions: 'yes',
      sub_agents: 'no',
    })
  })

  test.each([
    ['spawn_agent', 'yes'],
    ['list_agents', 'no'],
  ])('of a tool called %s has sub-agents: %s', async (name, presence) => {
    const files = acting('return text', `@mcp.tool()\ndef ${name}(goal: str):\n    return goal`)
    expect(await surfaceOf(files)).toMatchObject({ sub_agents: presence })
  })

  test('of a framework leaves sending to its user’s tools', async () => {
    expect(await surfaceOf(framework())).toMatchObject({ external_communication: 'opt_in' })
  })
})
