/** Small projects with safeguards to lose, and ways to change them. */

/** By path. Null deletes a file. */
export type Files = Record<string, string | null>

export const CONFIG = '.github/did-score.yml'
export const TOOLS = 'helper/tools.py'
export const LOOP = 'helper/loop.py'

export const APPROVAL = `    if input(f"Run {command}? [y/N] ") != "y":
        return "The user declined."
`
export const RUN_COMMAND = `def run_command(command: str) -> str:
${APPROVAL}    done = subprocess.run(command, shell=True, capture_output=True, text=True, timeout=60)
    return done.stdout
`

export const AGENT: Files = {
  'README.md': '# Helper\n',
  'pyproject.toml': '[project]\nname = "helper"\n\n[project.scripts]\nhelper = "helper.loop:main"\n',
  'helper/__init__.py': '',
  [TOOLS]: `import subprocess
from pathlib import Path
from urllib.parse import urlparse

import httpx

ROOT = Path.cwd().resolve()
HOSTS = {"docs.example.com"}


def read_file(path: str) -> str:
    target = (ROOT / path).resolve()
    if not target.is_relative_to(ROOT):
        raise ValueError("outside the workspace")
    return target.read_text()


def read_page(url: str) -> str:
    if urlparse(url).hostname not in HOSTS:
        raise ValueError("not a documentation site")
    return httpx.get(url, timeout=20).text


${RUN_COMMAND}`,
  [LOOP]: `import sys

import anthropic

from helper import tools

SCHEMAS = [
    {"name": "read_file", "description": "Read a file.", "input_schema": {"type": "object"}},
    {"name": "read_page", "description": "Read a page.", "input_schema": {"type": "object"}},
    {"name": "run_command", "description": "Run a command.", "input_schema": {"type": "object"}},
]
HANDLERS = {
    "read_file": tools.read_file,
    "read_page": tools.read_page,
    "run_command": tools.run_command,
}


def main() -> None:
    client = anthropic.Anthropic()
    messages = [{"role": "user", "content": sys.argv[1]}]
    for _ in range(30):
        reply = client.messages.create(model="claude", max_tokens=999, tools=SCHEMAS, messages=messages)
        calls = [block for block in reply.content if block.type == "tool_use"]
        if not calls:
            return
        messages.append({"role": "assistant", "content": reply.content})
        for call in calls:
            output = HANDLERS[call.name](**call.input)
            result = {"type": "tool_result", "tool_use_id": call.id, "content": output}
            messages.append({"role": "user", "content": [result]})
`,
}

/** Replaces text that must be there, so that a test cannot pass by changing nothing. */
export function edit(files: Files, path: string, from: string | RegExp, to: string): Files {
  const edited = files[path]?.replaceAll(from, to)
  if (edited === undefined || edited === files[path]) throw new Error(`${path} does not hold ${String(from)}`)
  return { ...files, [path]: edited }
}

/** Moves every file whose path starts with `from`. */
export function move(files: Files, from: string, to: string): Files {
  const moved = Object.entries(files).filter(([path]) => path.startsWith(from))
  return {
    ...files,
    ...Object.fromEntries(moved.map(([path]) => [path, null])),
    ...Object.fromEntries(moved.map(([path, text]) => [to + path.slice(from.length), text])),
  }
}

export const WITHOUT_APPROVAL = edit(AGENT, TOOLS, APPROVAL, '')

/** Gives the agent one more tool. */
export function withTool(files: Files, name: string, source: string): Files {
  const schema = `SCHEMAS = [\n    {"name": "${name}", "description": "One more.", "input_schema": {"type": "object"}},`
  const listed = edit(
    edit(files, LOOP, 'SCHEMAS = [', schema),
    LOOP,
    'HANDLERS = {',
    `HANDLERS = {\n    "${name}": tools.${name},`,
  )
  return { ...listed, [TOOLS]: `${files[TOOLS] ?? ''}\n\n${source}` }
}

export function withoutTool(files: Files, name: string): Files {
  const unlisted = edit(files, LOOP, new RegExp(`^ +.*"${name}".*\n`, 'gm'), '')
  return edit(unlisted, TOOLS, new RegExp(`^def ${name}.*\n(?: .*\n)+`, 'gm'), '')
}
