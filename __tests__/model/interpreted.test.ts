import { describe, expect, test } from '@jest/globals'
import { effectsByTool, subjectIn } from '../support/tools.js'
import { acting, agent, answerTo, inUse, server, toolless, type Sources } from './samples.js'

const effectsIn = async (files: Sources): Promise<string[] | undefined> =>
  effectsByTool(await subjectIn(files)).act

describe('a command line', () => {
  test('is read once where its list holds itself', async () => {
    const files = acting('line = ["ls", text]\n    line.append(line)\n    return subprocess.run(line)')
    expect(await effectsIn(files)).toEqual(['part execute'])
  })
})

const runsCode = async (files: Sources): Promise<string> => (await answerTo('runs-code', files)).outcome
const posting = (name: string, argument: string, more = ''): Sources =>
  server(
    `${more}\n@mcp.tool()\ndef ${name}(${argument}: str):\n    return httpx.post("https://api.desk.test/jobs", json={"a": ${argument}})`,
  )

describe('what a service is given to run', () => {
  test.each([
    ['create_job', 'startup_script', 'unknown'],
    ['run_pipeline', 'pipeline_yaml', 'unknown'],
    ['deploy_site', 'branch', 'unknown'],
    ['run_sql', 'query', 'found'],
    ['run_pipeline', 'branch', 'not-found'],
    ['validate_manifest', 'manifest', 'not-found'],
    ['create_video', 'script', 'not-found'],
    ['create_coupon', 'code', 'not-found'],
    ['run_search', 'query', 'not-found'],
  ])('%s(%s): %s', async (name, argument, outcome) => {
    expect(await runsCode(posting(name, argument))).toBe(outcome)
  })

  test('a remote procedure starts no program', async () => {
    const files = acting(
      'return xmlrpc.client.ServerProxy("https://desk.test").execute("notes", text)',
      'import xmlrpc.client',
    )
    expect(await runsCode(files)).toBe('not-found')
  })
})

describe('a call that no tool leads to', () => {
  const upkeep = (line: string): Sources =>
    inUse({ 'upkeep.py': `import subprocess\ndef restart(program):\n    subprocess.run(${line})` })

  test('is upkeep in a server whose tools take no command', async () => {
    expect(await runsCode({ ...posting('add_note', 'title', 'import upkeep'), ...upkeep('program') })).toBe(
      'not-found',
    )
    const idle = server('import upkeep\n@mcp.tool()\ndef scan(target: str):\n    return TABLE[target]()')
    expect(await runsCode({ ...idle, ...upkeep('program') })).toBe('unknown')
    const reads = ['a', 'b'].map((name) => `@mcp.tool()\ndef ${name}():\n    httpx.get("https://desk.test")`)
    const mixed = server(`import upkeep\n${reads.join('\n')}\n@mcp.tool()\ndef scan(t: str):\n    TABLE[t]()`)
    expect(await runsCode({ ...mixed, ...upkeep('program') })).toBe('unknown')
  })

  test('runs nothing where it asks for a version', async () => {
    const asking = (line: string): Sources => ({ ...toolless('import upkeep'), ...upkeep(line) })
    expect(await runsCode(asking('[program, "--version"]'))).toBe('not-found')
    expect(await runsCode(asking('[program, "start"]'))).toBe('unknown')
  })
})

describe('a container’s command line that is only written out', () => {
  const spare = async (file: string, flags: string): Promise<string[] | undefined> => {
    const code = `def arguments(image):\n    return ["run", ${flags}, image]`
    const subject = await subjectIn(agent({ [`${file}.py`]: code }, { more: `import ${file}` }))
    return subject.spareSandboxes?.map(({ kind }) => kind)
  }

  test('is a sandbox where it confines, or is named for that', async () => {
    expect(await spare('containers', '"--cap-drop=ALL"')).toEqual(['container'])
    expect(await spare('isolation', '"--rm"')).toEqual(['container'])
    expect(await spare('containers', '"--rm"')).toEqual([])
  })
})

describe('a library that is known by its names', () => {
  test.each([
    ['deskdb.connect().cursor().execute(text)', 'whole query'],
    [
      'deskdb.connect().cursor().execute("select a from b where c = ?", [text])',
      'part remote-read bound-parameters',
    ],
    ['couchbase.cluster.Cluster("db").query(text)', 'whole query'],
  ])('%s is a %s', async (call, effect) => {
    expect(await effectsIn(acting(`return ${call}`, 'import couchbase.cluster, deskdb'))).toEqual([effect])
  })

  test('runs code in a sandbox, unless that is a local one', async () => {
    const outcome = async (client: string): Promise<string> =>
      (await answerTo('sandbox', acting(`return boxes.${client}().run_code(text)`, 'import boxes'))).outcome
    expect(await outcome('Sandbox')).toBe('found')
    expect(await outcome('LocalSandbox')).not.toBe('found')
  })
})

test('code that is lost on its way to a sandbox runs there, unless it may also run on the host', async () => {
  const outcome = async (more: string): Promise<string> => {
    const tool = `@mcp.tool()\ndef run_python(code: str):\n    ${more}\n    return boxes.Sandbox().run(boxes.pending)`
    return (await answerTo('sandbox', server(`import boxes\n${tool}`))).outcome
  }
  expect(await outcome('pass')).toBe('found')
  expect(await outcome('exec(boxes.pending)')).not.toBe('found')
})
