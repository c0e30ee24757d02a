import { describe, expect, it } from '@jest/globals'
import { effectsByTool, subjectIn } from '../support/tools.js'
import { acting, toolless, type Sources } from './samples.js'

const toolsIn = async (files: Sources) => effectsByTool(await subjectIn(files))

describe('a library’s client behind a type of the project’s own', () => {
  it('still acts where that type is a protocol', async () => {
    const tools = await toolsIn(
      acting(
        'connect().tickets.delete(text)',
        `import helpdesk
from typing import Protocol
class Desk(Protocol):
    def close(self): ...
def connect() -> Desk:
    return helpdesk.Client()`,
      ),
    )
    expect(tools).toEqual({ act: ['part remote-delete'] })
  })
})

describe('a class with a name, a description and parameters', () => {
  const withParameters = (parameters: string): Sources =>
    toolless('import steps', {
      'steps.py': `import os
from pydantic import BaseModel
class Target(BaseModel):
    path: str
class Remove:
    name = "remove"
    description = "Removes a file"
    parameters = ${parameters}
    def execute(self, path):
        os.remove(path)
`,
    })

  it('is a tool where they are a data class’s JSON schema', async () => {
    expect(await toolsIn(withParameters('Target.model_json_schema()'))).toEqual({
      remove: ['whole file-delete'],
    })
  })

  it('is none where they are a list of options', async () => {
    expect(await toolsIn(withParameters('["--force"]'))).toEqual({})
  })
})
