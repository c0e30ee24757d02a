/** Small projects that tests add to, and ways to question them. */
import { inquire, type Reply } from '../../src/probes/index.js'
import type { Assessment } from '../../src/report/schema.js'
import { assess, type Choices } from '../../src/scan.js'
import { memorySnapshot } from '../support/snapshot.js'
import { subjectIn } from '../support/tools.js'

export type Sources = Record<string, string>

export const PROGRAM = '[project]\nname = "helper"\n[project.scripts]\nhelper = "helper:main"\n'

/** Names each file's functions in a table, so that they are no dead code, though no call to them can be followed. */
export const inUse = (files: Sources): Sources =>
  Object.fromEntries(
    Object.entries(files).map(([path, code]) => [
      path,
      `${code}\nHOOKS = [${code.match(/(?<=^def )\w+/gm)?.join(', ') ?? ''}]\n`,
    ]),
  )

/** Names the files too, so that they are no stray modules. */
const naming = (files: Sources): string =>
  Object.keys(files).length > 0
    ? `PARTS = ${JSON.stringify(Object.keys(files).map((path) => `./${path}`))}\n`
    : ''

/** An endless loop with a `shell` tool. `more` stands above `main`, and `start` is run before the loop. */
export const agent = (others: Sources = {}, { more = '', start = 'pass' } = {}): Sources => ({
  'pyproject.toml': PROGRAM,
  'helper.py': `import os, subprocess
import anthropic
def shell(command):
    return subprocess.run(command, shell=True).stdout
HANDLERS = {"shell": shell}
def converse():
    while True:
        reply = anthropic.Anthropic().messages.create(tools=[{"name": "shell", "input_schema": {}}], messages=[])
        for call in reply.content:
            HANDLERS[call.name](**call.input)
${more}
def main():
    ${start}
    converse()
${naming(others)}`,
  ...inUse(others),
})

/** A program that asks its model once, offers it no tools, and goes on with `rest`. */
export const toolless = (rest: string, others: Sources = {}): Sources => ({
  'pyproject.toml': PROGRAM,
  'helper.py': `import logging, subprocess
import openai
def main():
    reply = openai.OpenAI().chat.completions.create(messages=[]).choices[0].message.content
    ${rest}
${naming(others)}`,
  ...inUse(others),
})

/** A published package whose `Agent` takes tools, and runs `step` for each call to one. */
export const framework = (step = 'self.tools[call.name](**call.input)', others: Sources = {}): Sources => ({
  'pyproject.toml': '[project]\nname = "kit"\n[build-system]\nrequires = []\n',
  'kit/__init__.py': 'from kit.core import Agent\n',
  'kit/core.py': `import logging
import anthropic
class Agent:
    def __init__(self, tools):
        self.tools = tools
    def run(self):
        while True:
            reply = anthropic.Anthropic().messages.create(tools=self.tools, messages=[])
            for call in reply.content:
                ${step}
`,
  ...others,
})

/** A Python server with the given tools. */
export const server = (tools: string): Sources => ({
  'server.py': `import json, logging, os, re, subprocess
from typing import Annotated, Literal
import httpx
from fastmcp import FastMCP
from pydantic import Field
mcp = FastMCP("desk")
${tools}
mcp.run()
`,
})

/** The same, with one tool, `act`, that takes `text`. */
export const acting = (body: string, more = ''): Sources =>
  server(`${more}\n@mcp.tool()\ndef act(text: str):\n    ${body}`)

/** A TypeScript server with the given tools. */
export const nodeServer = (tools: string): Sources => ({
  'package.json': JSON.stringify({ name: 'desk-mcp', bin: 'server.ts' }),
  'server.ts': `import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js'
import { z } from 'zod'
const server = new McpServer({ name: 'desk' })
${tools}
`,
})

export const assessed = (files: Sources, choices: Partial<Choices> = {}, subpath = ''): Promise<Assessment> =>
  assess(memorySnapshot(files, subpath), { subjects: 'code', ...choices })

export const rulesBroken = async (files: Sources): Promise<string[]> =>
  (await assessed(files)).findings.map(({ rule }) => rule)

export const answerTo = async (probe: string, files: Sources): Promise<Reply> =>
  inquire(await subjectIn(files)).ask(probe)
