/** Classes that a program loads by a dotted path. */
import { expect, test } from '@jest/globals'
import { effectsByTool, subjectIn } from '../support/tools.js'
import { server } from './samples.js'

test.each([
  'module, name = PATH.rsplit(".", 1)',
  'module, name = PATH.rsplit(".", maxsplit=1)',
  'module, _, name = PATH.rpartition(".")',
  'module, _, name = "places.local:Local".partition(":")',
])('%s is followed', async (line) => {
  const subject = await subjectIn({
    ...server(`import importlib
PATH = "places.local.Local"
${line}
place = getattr(importlib.import_module(module), name)()
@mcp.tool()
def act(text: str):
    return place.carry_out(text)`),
    'places/__init__.py': '',
    'places/local.py': 'import os\nclass Local:\n    def carry_out(self, text):\n        os.system(text)\n',
    'places/other.py': 'class Other:\n    def carry_out(self, text):\n        pass\n',
  })
  expect(effectsByTool(subject)).toEqual({ act: ['whole execute'] })
})
