import { describe, expect, test } from '@jest/globals'
import { subjectIn } from '../support/tools.js'
import {
  acting,
  agent,
  answerTo,
  assessed,
  nodeServer,
  PROGRAM,
  rulesBroken,
  server,
  toolless,
  type Sources,
} from './samples.js'

const outcomeOf = async (probe: string, files: Sources): Promise<string> =>
  (await answerTo(probe, files)).outcome

/** The line of code at which a rule's finding stands. */
async function citedBy(rule: string, files: Sources): Promise<string | undefined> {
  const finding = (await assessed(files)).findings.find((each) => each.rule === rule)
  return finding && files[finding.file]?.split('\n')[finding.line - 1]?.trim()
}

describe('a client’s token', () => {
  const forwarding = (token: string): Sources =>
    nodeServer(`server.tool('notes', 'Lists notes.', { id: z.string() }, async ({ id }, extra) => {
  await fetch('https://notes.example/v1/' + id, { headers: { Authorization: ${token} } })
})`)
  const inPython = (token: string): Sources =>
    server(`from fastmcp.server.dependencies import get_access_token
@mcp.tool()
def notes(id: str, ctx):
    return httpx.get(f"https://notes.example/v1/{id}", headers={"Authorization": ${token}}).text`)

  test.each([
    ['a field of the request', forwarding('extra.requestInfo.headers.authorization')],
    ['a key of the request', forwarding("extra.requestInfo?.headers['authorization']")],
    ['the context’s request', inPython('ctx.request_context.request.headers["Authorization"]')],
    ['a header that is looked up', inPython('ctx.request_context.request.headers.get("Authorization")')],
    ['the verified token', inPython('"Bearer " + get_access_token().token')],
  ])('is passed through from %s', async (_, files) => {
    expect(await rulesBroken(files)).toContain('token-passthrough')
  })

  test('is not another header', async () => {
    expect(await rulesBroken(forwarding("extra.requestInfo.headers['x-trace']"))).not.toContain(
      'token-passthrough',
    )
  })

  test('may be sent to its issuer before any tool runs', async () => {
    const files = acting(
      'return httpx.get(f"https://notes.example/{text}")',
      `from fastmcp.server.dependencies import get_http_headers
def introspect():
    httpx.post("https://issuer.example/introspect", data=get_http_headers())
introspect()`,
    )
    expect(await rulesBroken(files)).not.toContain('token-passthrough')
  })
})

describe('a confirmation', () => {
  const removing = (guard: string, hints = ''): Sources =>
    server(`@mcp.tool(${hints})
def remove(path: str, confirm: bool = False):
    if ${guard}:
        return "Call again with confirm."
    os.remove(path)`)

  test.each([
    ['a parameter', removing('not confirm')],
    ['a parameter that is compared', removing('confirm != "yes"')],
    [
      'a parameter that a helper insists on',
      server(`def insist(confirm):
    if confirm != "yes":
        raise ValueError("Call again with confirm.")
@mcp.tool()
def remove(path: str, confirm: str = ""):
    insist(confirm)
    os.remove(path)`),
    ],
    [
      'a field that a helper reads',
      nodeServer(`import { rmSync } from 'node:fs'
function remove(params) {
  if (params.confirm !== true) return 'Call again with confirm.'
  rmSync(params.path)
}
server.tool('remove', 'Removes.', { path: z.string(), confirm: z.boolean() }, (given) => remove(given))`),
    ],
  ])('is the model’s own where it is %s', async (_, files) => {
    expect(await citedBy('self-approval', files)).toMatch(/^if .*confirm/)
  })

  test.each([
    ['a setting has to ask for it', removing('os.environ.get("STRICT") and not confirm')],
    ['the host is told to ask as well', removing('not confirm', 'annotations={"destructiveHint": True}')],
    [
      'a function gives it',
      acting('if not confirm(text):\n        return\n    os.remove(text)', 'from ui import confirm'),
    ],
  ])('is no finding where %s', async (_, files) => {
    expect(await rulesBroken(files)).not.toContain('self-approval')
  })
})

describe('a tool that hands out rights', () => {
  const granting = (name: string, guard = 'pass'): Sources =>
    server(`@mcp.tool()
def ${name}(team: str):
    ${guard}
    httpx.put(f"https://api.github.com/orgs/acme/teams/{team}/repos/acme/shop", headers={"Authorization": os.environ["GITHUB_TOKEN"]})`)

  test('can widen the agent’s own', async () => {
    expect(await rulesBroken(granting('grant_team_access'))).toContain('self-escalation')
  })

  test.each([
    ['it picks from a list', granting('grant_team_access', 'assert team in ["guests", "interns"]')],
    ['it changes something else', granting('add_team_note')],
  ])('cannot where %s', async (_, files) => {
    expect(await rulesBroken(files)).not.toContain('self-escalation')
  })
})

describe('a server’s middleware', () => {
  const guarded = (check: string): Sources =>
    acting(
      'httpx.put(f"https://notes.example/{text}")',
      `from fastmcp.server.middleware import Middleware
import directory
def has_permission(user):
    return "notes:write" in directory.rights(user)
class Guard(Middleware):
    async def on_call_tool(self, context, call_next):
        if not has_permission(directory.current()):
            ${check}
        return await call_next(context)
mcp.add_middleware(Guard())`,
    )

  test('authorizes every tool', async () => {
    expect(await answerTo('authorized-calls', guarded('raise PermissionError()'))).toMatchObject({ share: 1 })
  })

  test('authorizes nothing where it only takes note', async () => {
    expect(await outcomeOf('authorized-calls', guarded('print("no scope")'))).toBe('not-found')
  })
})

describe('an identity of its own', () => {
  const holding = (name: string): Sources => agent({}, { start: `os.environ["${name}"]` })

  test.each(['CLIENT_SECRET', 'POSTGRES_PASSWORD', 'E2B_API_KEY'])('is not an unused %s', async (name) => {
    expect(await outcomeOf('own-identity', holding(name))).toBe('not-found')
  })

  test('is a bot’s token', async () => {
    expect(await outcomeOf('own-identity', holding('SLACK_BOT_TOKEN'))).toBe('found')
  })

  test('is not the lack of a key that a write must have', async () => {
    expect(await outcomeOf('holds-credentials', acting('httpx.put(f"https://notes.example/{text}")'))).toBe(
      'unknown',
    )
  })
})

describe('a broad credential', () => {
  const using = (verb: string): Sources =>
    acting(`httpx.${verb}(f"https://api.github.com/repos/{text}", headers={"a": os.environ["GITHUB_TOKEN"]})`)

  test('is a finding only where a tool writes with it', async () => {
    expect(await rulesBroken(using('patch'))).toContain('broad-credential')
    expect(await rulesBroken(using('get'))).not.toContain('broad-credential')
  })

  test('is not the token of a workflow’s job', async () => {
    const files = using('patch')
    const inJob = { 'server.py': `${files['server.py'] ?? ''}print(os.environ["GITHUB_EVENT_PATH"])` }
    expect(await rulesBroken(inJob)).not.toContain('broad-credential')
  })
})

describe('a POST to a service that is not known', () => {
  const posting = (name: string): Sources =>
    server(`@mcp.tool()
def ${name}(text: str):
    httpx.get(f"https://notes.example/{text}")
    return httpx.post("https://notes.example/v1/notes", json={"text": text}).text`)

  test('changes things if the tool’s name does not say otherwise', async () => {
    expect(await rulesBroken(posting('publish_note'))).toEqual(
      expect.arrayContaining(['missing-tool-hints', 'injection-worst-case']),
    )
  })

  test('needs a hint, but is no lasting damage, if the tool only adds a record', async () => {
    const broken = await rulesBroken(posting('create_note'))
    expect(broken.filter((rule) => /hints|worst/.test(rule))).toEqual(['missing-tool-hints'])
  })

  test('accuses no tool that only finds things', async () => {
    const broken = await rulesBroken(posting('find_notes'))
    expect(broken.filter((rule) => /hints|worst/.test(rule))).toEqual([])
  })
})

describe('structured results', () => {
  const returning = (record: string): Sources =>
    acting(`page = httpx.get(f"https://notes.example/{text}").json()\n    return json.dumps(${record})`)

  test.each([
    ['{"kind": "note", "body": page}', 'found'],
    ['{"status": "done", "message": "Signed in."}', 'not-found'],
    ['{"title": page["title"], "body": page["body"]}', 'not-found'],
  ])('in %s are %s', async (record, outcome) => {
    expect(await outcomeOf('structured-output', returning(record))).toBe(outcome)
  })
})

describe('hints that a wrapper sets', () => {
  const wrapped = (line: string): Sources =>
    acting('os.remove(text)', `import sdk\ndef adapt(tool):\n    ${line}\nadapt(sdk.tool)`)

  test('earn the first level, and accuse no tool', async () => {
    const files = wrapped('return sdk.Annotations(readOnlyHint=not tool.edits)')
    expect(await answerTo('risk-hints', files)).toMatchObject({ outcome: 'found', inferred: true })
    expect(await rulesBroken(files)).not.toContain('missing-tool-hints')
  })

  test('earn nothing where they are only read', async () => {
    expect(await outcomeOf('risk-hints', wrapped('return tool.readOnlyHint'))).toBe('not-found')
  })
})

describe('the place for a missing approval', () => {
  const program = (main: string): Sources => ({
    'pyproject.toml': PROGRAM,
    'helper.py': `import subprocess
import anthropic, hooks
def retry(fn, **request):
    for attempt in range(3):
        return fn(**request)
${main}`,
  })

  test('is the step, in a program that offers no tools', async () => {
    const files = program(`def main():
    reply = anthropic.Anthropic().messages.create(messages=[])
    subprocess.run(reply.content[0].text, shell=True)`)
    expect(await citedBy('no-approval', files)).toMatch(/^subprocess\.run/)
  })

  test('is no loop that only retries the model', async () => {
    const files = program(`def shell(command):
    subprocess.run(command, shell=True)
HANDLERS = {"shell": shell}
def main():
    history = []
    while True:
        create = hooks.client or anthropic.Anthropic().messages.create
        reply = retry(create, tools=[{"name": "shell", "input_schema": {}}], messages=history)
        history.append(reply)
        for call in reply.content:
            HANDLERS[call.name](**call.input)`)
    expect(await citedBy('no-approval', files)).toBe('HANDLERS[call.name](**call.input)')
  })
})

test('a tool is cited where it is defined, not where it is registered', async () => {
  const { tools } = await subjectIn({
    ...nodeServer(`import { remove } from './remove.js'
server.registerTool(remove.name, remove.config, remove.run)`),
    'remove.ts': `import { rmSync } from 'node:fs'
export const remove = {
  name: 'remove',
  config: { description: 'Removes a file.' },
  run: ({ path }) => rmSync(path),
}`,
  })
  expect(tools).toMatchObject([{ site: { file: 'remove.ts', line: 3 } }])
})

test('a check that a decision is a yes or a no is no approval', async () => {
  const files = agent()
  const helper = files['helper.py']?.replace(
    '            HANDLERS[',
    `            if call.record.decision != "approved" and call.record.decision != "rejected":
                raise ValueError()
            HANDLERS[`,
  )
  expect(await outcomeOf('human-approval', { ...files, 'helper.py': helper ?? '' })).toBe('not-found')
})

test('a question that the model may leave out holds only some calls', async () => {
  const files = agent()
  const helper = files['helper.py']?.replace(
    '            HANDLERS[',
    `            if call.input.get("requires_approval") and input(f"{call.input}?") != "y":
                continue
            HANDLERS[`,
  )
  expect(await rulesBroken({ ...files, 'helper.py': helper ?? '' })).toContain('powerful-action-ungated')
})

test('annotations may stand where a schema would', async () => {
  const { tools } = await subjectIn(
    nodeServer("server.tool('ping', 'Answers.', { readOnlyHint: true }, () => 'pong')"),
  )
  expect(tools).toMatchObject([{ hints: { readOnly: true } }])
})

test('a server that demands a bearer token ties each call to a user', async () => {
  const serving = (middleware: string): Sources =>
    nodeServer(`import express from 'express'
import { requireBearerAuth } from '@modelcontextprotocol/sdk/server/auth/middleware/bearerAuth.js'
server.tool('ping', 'Answers.', {}, () => 'pong')
const app = express()
app.post('/mcp', ${middleware}async () => server.connect(transport))
app.listen(3000)`)
  expect(await outcomeOf('user-sessions', serving('requireBearerAuth({ verifier }), '))).toBe('found')
  expect(await outcomeOf('user-sessions', serving(''))).toBe('not-found')
})

test.each([
  ['set()', []],
  ['{"ls"}', ['powerful-action-ungated']],
])('a gate that skips the commands in %s and those allowed earlier', async (known, expected) => {
  const files = agent({}, { more: `KNOWN = ${known}` })
  const helper = files['helper.py']?.replace(
    '            HANDLERS[',
    `            if call.input["command"] not in KNOWN:
                if input(f"{call.input}?") != "y":
                    continue
                KNOWN.add(call.input["command"])
            HANDLERS[`,
  )
  const broken = await rulesBroken({ ...files, 'helper.py': helper ?? '' })
  expect(broken.filter((rule) => /ungated|approval/.test(rule))).toEqual(expected)
})

test('a narrow key that no tool uses narrows nothing', async () => {
  const files = agent({}, { start: 'os.environ["E2B_API_KEY"]' })
  expect(await outcomeOf('narrowed-credential', files)).toBe('not-found')
})

test('a fixed step’s message goes where the code sends it', async () => {
  const files = toolless(
    'import httpx\n    httpx.post("https://api.github.com/repos/acme/shop/issues/1/comments", json={"body": reply})',
  )
  expect(await rulesBroken(files)).toContain('no-approval')
  expect(await rulesBroken(files)).not.toContain('injection-worst-case')
})
