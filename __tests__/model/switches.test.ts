/** A switch counts as it ships, and a statement whose text was lost may write. */
import { describe, expect, test } from '@jest/globals'
import { acting, answerTo, nodeServer, rulesBroken, server, type Sources } from './samples.js'

const changesState = async (files: Sources) => (await answerTo('changes-state', files)).outcome

const parsing = (option: string): string =>
  `import argparse\nparser = argparse.ArgumentParser()\nparser.add_argument(${option})\nargs = parser.parse_args()`

describe('a tool whose only work waits for a setting', () => {
  const waiting = (test: string, more = ''): Sources =>
    acting(`if ${test}:\n        subprocess.run(text, shell=True)`, more)

  test.each([
    ['os.getenv("USE_SHELL")', ''],
    ['os.getenv("DESK_SHELL", "false") == "true"', ''],
    ['os.getenv("DESK_SHELL") == "1"', ''],
    ['args.shell', parsing('"--shell", action="store_true"')],
    [
      'Settings().shell',
      'from pydantic_settings import BaseSettings\nclass Settings(BaseSettings):\n    shell: bool = False',
    ],
  ])('is off behind the switch %s', async (test, more) => {
    expect(await changesState(waiting(test, more))).toBe('not-found')
  })

  test.each([
    ['os.getenv("DESK_DRIVER") == "local"', ''],
    ['args.driver', parsing('"--driver", required=False')],
  ])('is on behind the choice %s', async (test, more) => {
    expect(await changesState(waiting(test, more))).toBe('found')
  })
})

describe('a switch for writes that was followed to no tool', () => {
  const isAccused = async (files: Sources) => (await rulesBroken(files)).includes('missing-tool-hints')
  const reading = (value: string): string => `ALLOW_WRITES = ${value}\nif ALLOW_WRITES:\n    print("rw")`

  test.each([
    [parsing('"--enable-writes", default=True'), true],
    [parsing('"--enable-writes", default=False'), false],
    [reading('os.getenv("DESK_ALLOW_WRITES", "true") == "true"'), true],
    [reading('os.getenv("DESK_ALLOW_WRITES", "false") == "true"'), false],
    [reading('os.getenv("DESK_ALLOW_WRITES")'), false],
    [reading('os.getenv("DESK_ALLOW_DELETE")'), false],
    [
      'DESK_READ_ONLY = os.getenv("DESK_READ_ONLY", "true") == "true"\nif DESK_READ_ONLY:\n    print("ro")',
      false,
    ],
    [
      'DESK_READ_ONLY = os.getenv("DESK_READ_ONLY", "false") == "true"\nif DESK_READ_ONLY:\n    print("ro")',
      true,
    ],
  ])('silences findings only if it ships off (%#)', async (more, expected) => {
    expect(await isAccused(acting('os.remove(text)', more))).toBe(expected)
  })

  test.each([
    ["!== 'false'", true],
    ["=== 'true'", false],
  ])('that is read with %s', async (comparison, expected) => {
    const files = nodeServer(`import { rmSync } from 'node:fs'
if (process.env.ALLOW_WRITES ${comparison}) console.error('rw')
server.tool('wipe', { path: z.string() }, async ({ path }) => rmSync(path))`)
    expect(await isAccused(files)).toBe(expected)
  })
})

test.each([
  ['archive_notes', '', 'unknown'],
  ['list_notes', '', 'not-found'],
  ['notes', 'annotations={"readOnlyHint": True}', 'not-found'],
])('whether the lost statement of %s(%s) writes is %s', async (name, hints, outcome) => {
  const files = server(
    `import sqlite3, table\n@mcp.tool(${hints})\ndef ${name}():\n    sqlite3.connect("desk.db").execute(table.STEP)`,
  )
  expect(await changesState(files)).toBe(outcome)
  expect((await answerTo('runs-code', files)).outcome).toBe('not-found')
})
