/** Files that a tool keeps of what a service answered. */
import { expect, test } from '@jest/globals'
import { subjectIn } from '../support/tools.js'
import { acting } from './samples.js'

test.each([
  ['cache', ['remote-read']],
  ['reports', ['remote-read', 'file-write']],
])('a write in %s.py leaves the tool with %j', async (module, kinds) => {
  const body = `keep(text, httpx.get("https://example.com/a", params={"q": text}).text)`
  const { tools } = await subjectIn({
    ...acting(body, `from ${module} import keep`),
    [`${module}.py`]: `from urllib.parse import quote
def keep(key, answer):
    open("/var/desk/" + quote(key, safe="") + ".json", "w").write(answer)
`,
  })
  expect(tools[0]?.effects.map(({ kind }) => kind)).toEqual(kinds)
})
