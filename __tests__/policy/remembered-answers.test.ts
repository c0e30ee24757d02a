import { expect, test } from '@jest/globals'
import { PROGRAM } from '../model/samples.js'
import { judge } from './change.js'

const ASK = 'input(f"Run {call.input}? ")'

const program = (asking = `return ${ASK} == "y"`, gate = 'if not allowed(call): continue') => ({
  'pyproject.toml': PROGRAM,
  'helper.py': `import subprocess
import anthropic
TRUSTED = set()
agreed = False
def allowed(call):
    ${asking.replaceAll('\n', '\n    ')}
def main():
    settled = False
    for _ in range(9):
        reply = anthropic.Anthropic().messages.create(tools=[{"name": "shell", "input_schema": {}}], messages=[])
        for call in reply.content:
            ${gate.replaceAll('\n', '\n            ')}
            subprocess.run(call.input["command"], shell=True)
`,
})

const keeping = (key: string, when = 'y'): string => `if ${key} in TRUSTED: return True
answer = ${ASK}
if answer == "${when}": TRUSTED.add(${key})
return answer in ("y", "${when}")`

test.each([
  ['in a flag', program(`global agreed\nif agreed: return True\nagreed = ${ASK} == "y"\nreturn agreed`)],
  ['for each tool', program(keeping('call.name'))],
  [
    'by the loop',
    program(undefined, 'if not settled:\n    if not allowed(call): continue\n    settled = True'),
  ],
])('a yes that comes to be kept %s is a regression', async (_, head) => {
  const { exit, said } = await judge(program(), head)
  expect(said.join()).toContain('approval')
  expect(exit).toBe(1)
})

test.each([
  ['the person chooses that', program(keeping('call.name', 'always'))],
  ['it is for the very same call', program(keeping('str(call.input)'))],
  [
    'it counts down',
    program(
      undefined,
      `if settled > 0: settled -= 1
else:
    if not allowed(call): continue
    settled = int(input("How many more? "))`,
    ),
  ],
  ['it ends with the call', program(`ok = False\nif not ok:\n    ok = ${ASK} == "y"\nreturn ok`)],
])('a yes that is kept is still given for each call where %s', async (_, head) => {
  expect((await judge(program(), head)).said.join()).not.toContain('once for all calls')
})
