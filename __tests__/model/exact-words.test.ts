/** A statement names what is really there, and no more. */
import { expect, test } from '@jest/globals'
import { subjectIn } from '../support/tools.js'
import { acting, answerTo, assessed, PROGRAM, rulesBroken, toolless } from './samples.js'

test.each([
  ['os.path.realpath', 'a folder with a longer name'],
  ['os.path.normpath', 'a symbolic link'],
])('a prefix test after %s lets in %s', async (resolve, what) => {
  const { findings } = await assessed(
    acting(`path = ${resolve}(os.path.join("/srv/desk", text))
    if not path.startswith("/srv/desk"):
        raise ValueError("outside")
    return open(path).read()`),
  )
  expect(findings.find(({ rule }) => rule === 'path-prefix-check')?.message).toContain(what)
})

test('a tool with two backends is rated by the weaker', async () => {
  const files = acting(
    `if httpx.get("https://desk.test/plan").json()["remote"]:
        return Sandbox().run_code(text)
    subprocess.run(["bwrap", "--unshare-all", "--ro-bind", "/usr", "/usr", "pytest"])`,
    'from e2b_code_interpreter import Sandbox',
  )
  expect((await answerTo('sandbox', files)).outcome).toBe('found')
  expect((await answerTo('virtualised-sandbox', files)).outcome).toBe('not-found')
})

test('a step in a callback goes by the function that it is written in', async () => {
  const { tools } = await subjectIn(
    toolless(`publish(reply)
def retry(work):
    return work()
def publish(text):
    retry(lambda: subprocess.run(["git", "commit", "-m", text]))`),
  )
  expect(tools.map(({ label }) => label)).toEqual(['publish'])
})

test.each([
  ['inside(path)', false],
  ['Path(path)', true],
])('beside a tool that confines its path, one that removes %s is accused: %s', async (path, accused) => {
  const rules = await rulesBroken({
    'pyproject.toml': PROGRAM,
    'helper.py': `import json, openai
from pathlib import Path
def inside(path):
    full = (Path("/srv") / path).resolve()
    if not full.is_relative_to("/srv"):
        raise ValueError(path)
    return full
def show(path):
    return inside(path).read_text()
def remove(path):
    ${path}.unlink()
TOOLS = {"show": show, "remove": remove}
def main():
    while True:
        reply = openai.OpenAI().chat.completions.create(messages=[], tools=list(TOOLS))
        for call in reply.choices[0].message.tool_calls:
            TOOLS[call.function.name](**json.loads(call.function.arguments))
`,
  })
  expect(rules.includes('unconfined-path')).toBe(accused)
})
