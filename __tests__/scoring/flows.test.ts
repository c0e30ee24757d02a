import { expect, test } from '@jest/globals'
import { renderMarkdown } from '../../src/report/markdown/review.js'
import { assess } from '../../src/scan.js'
import { sampleReport } from '../report/sample.js'
import { memorySnapshot } from '../support/snapshot.js'

const SERVER = `from pathlib import Path
import requests
from mcp.server.fastmcp import FastMCP

mcp = FastMCP("notes")
ROOT = Path("/notes").resolve()

@mcp.tool()
def fetch(url: str) -> str:
    return requests.get(url).text

@mcp.tool()
def save(name: str, text: str) -> None:
    path = (ROOT / name).resolve()
    if not path.is_relative_to(ROOT):
        raise ValueError(name)
    path.write_text(text)

mcp.run()
`

test('a code subject lists its inputs, and each sink with its guard or none', async () => {
  const { subjects } = await assess(memorySnapshot({ 'server.py': SERVER }), { subjects: 'code' })
  expect(subjects[0]?.inputs).toContainEqual(
    expect.objectContaining({ name: '`fetch`', controlledBy: 'Whoever runs the site.' }),
  )
  expect(subjects[0]?.sinks).toMatchObject([
    { name: '`save`', line: 17, effect: 'Writes files.', guard: expect.stringMatching(/^Path containment/) },
    { name: '`fetch`', line: 10, guard: null },
  ])
  const page = renderMarkdown({ ...sampleReport(), subjects })
  expect(page).toContain('## Inputs and sinks')
  expect(page).toContain('| `fetch` | Fetches an address that the model picks. | **None found.** |')
})
