import { describe, expect, test } from '@jest/globals'
import type { Sandbox } from '../../src/model/subject.js'
import { effectsByTool, subjectIn } from '../support/tools.js'
import { acting, agent, answerTo, framework, inUse, server, type Sources } from './samples.js'

const effects = async (files: Sources): Promise<string[] | undefined> =>
  effectsByTool(await subjectIn(files)).act
const sandboxes = async (files: Sources): Promise<Sandbox[]> =>
  (await subjectIn(files)).tools.flatMap((tool) => tool.effects.flatMap((effect) => effect.sandboxes))

const refusing = (parameters: string, condition: string, body: string): Sources =>
  server(
    `import sqlite3\n@mcp.tool()\ndef act(${parameters}):\n    if ${condition}:\n        raise ValueError()\n    ${body}`,
  )

describe('a list of what is allowed', () => {
  test.each([
    ['git ', 'whole execute allowlist'],
    ['RUN:', 'whole execute'],
    ['EXEC ', 'whole execute'],
    ['run_command', 'whole execute'],
    ['```bash', 'whole execute'],
    ['<cmd>', 'whole execute'],
  ])('may be a prefix, but no marker: %s', async (prefix, expected) => {
    const files = refusing('text: str', `not text.startswith("${prefix}")`, 'os.system(text)')
    expect(await effects(files)).toEqual([expected])
  })

  test.each([
    ['"ls", "cat"', 'whole execute allowlist'],
    ['"python", "node"', 'whole execute'],
  ])('names programs, and not languages: %s', async (list, expected) => {
    const run = 'subprocess.run([program, "-c", code])'
    expect(await effects(refusing('program: str, code: str', `program not in (${list})`, run))).toEqual([
      expected,
    ])
  })

  const select = 'sqlite3.connect("a").execute(f"select a from t where {where} order by a {order}")'

  test.each([
    ['where: str', select, 'whole query'],
    ['where: int', select, 'whole query allowlist'],
    ['where: str', 'open(where + "." + order)', 'whole file-read'],
  ])('on one piece covers no other that is free: %s in %s', async (parameter, body, expected) => {
    const files = refusing(`${parameter}, order: str`, 'order not in ("asc", "desc")', body)
    expect(await effects(files)).toEqual([expected])
  })
})

test('a bound on `first` is one on quantity', async () => {
  const files = server('@mcp.tool()\ndef find(first: Annotated[int, Field(le=50)]):\n    return []')
  expect((await answerTo('quantity-bounds', files)).outcome).toBe('found')
})

describe('a sandbox', () => {
  const around = (words: string): Promise<Sandbox[]> => sandboxes(acting(`subprocess.run([${words}, text])`))

  test('earns nothing for the flags of the program inside', async () => {
    expect(await around('"docker", "run", "image", "python", "-u", "-m", "job"')).toMatchObject([
      { hardening: [], resourceLimits: false },
    ])
    expect(await around('"docker", "run", "-u", "node", "-m", "1g", "image", "sh", "-c"')).toMatchObject([
      { hardening: ['non-root'], resourceLimits: true },
    ])
  })

  test.each([
    ['--bind', [{ kind: 'home-folder' }]],
    ['--ro-bind', []],
  ])('exposes the host where it can write to all of it: %s', async (flag, exposures) => {
    expect(await around(`"bwrap", "${flag}", "/", "/", "sh", "-c"`)).toMatchObject([{ exposures }])
  })

  test('is not a service’s account, taken on for its rights', async () => {
    expect(await around('"sudo", "-u", "postgres", "psql", "-c"')).toEqual([])
    expect(await around('"sudo", "-u", "guest", "sh", "-c"')).toMatchObject([{ kind: 'os-profile' }])
  })

  test('is not a service’s test environment', async () => {
    const files = acting('httpx.post("https://sandbox.pay.example/token", json={"code": text})')
    expect(await sandboxes(files)).toEqual([])
  })

  test('is not the record of a call that a provider made', async () => {
    const reads = inUse({
      'kit/parts.py': 'def part(block):\n    return {"type": "code_interpreter", "id": block.id}',
    })
    expect(await sandboxes(framework(undefined, reads))).toEqual([])
  })

  test('is not a container whose labels are switched off', async () => {
    const code =
      'def arguments():\n    return ["docker", "run", "--security-opt", "label=disable", "postgres"]'
    expect(await sandboxes(agent({ 'containers.py': code }))).toEqual([])
  })
})

test('a shell’s record of its command is no check on it', async () => {
  const record = 'sqlite3.connect("a").execute("insert into runs values (?)", [text])'
  const files = acting(`${record}\n    os.system(text)`, 'import sqlite3')
  expect((await answerTo('argument-checks', files)).outcome).toBe('not-found')
})
