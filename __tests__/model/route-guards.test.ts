import { describe, expect, test } from '@jest/globals'
import { subjectIn } from '../support/tools.js'
import { agent, type Sources } from './samples.js'

/** A hosted agent with this code in the given file. */
function hosted(file: string, code: string): Sources {
  const files = agent({ [file]: code })
  files['pyproject.toml'] = '[project]\nname = "helper"\ndependencies = ["django", "anthropic"]\n'
  files['helper.py'] =
    `import ${file.slice(0, -3).replaceAll('/', '.')}\n${files['helper.py'] ?? ''}\nmain()\n`
  return files
}

const guardIn = async (code: string, file = 'views/chat.py') =>
  (await subjectIn(hosted(file, code))).callerCheck

describe('a test of the caller’s rights', () => {
  const checking = (test: string, refusal = 'abort(403)') =>
    `def check_access(thing):\n    if ${test}:\n        ${refusal}\ndef send(thing):\n    check_access(thing)`

  test('turns a person away', async () => {
    expect(await guardIn(checking('thing not in request.user.grants'))).toMatchObject({
      label: 'check_access',
      inferred: true,
    })
  })

  test.each([
    ['refuses nobody', checking('thing not in request.user.grants', 'print(thing)'), undefined],
    ['is of a path', checking('".." in thing', 'raise ValueError("forbidden")'), undefined],
    [
      'guards an export',
      checking('thing not in request.user.grants').replace('send', 'export_chat'),
      undefined,
    ],
    ['lies among the tools', checking('thing not in request.user.grants'), 'agent/files.py'],
  ])('is not one that %s', async (_, code, file) => {
    expect(await guardIn(code, file)).toBeUndefined()
  })

  test.each([
    ['/chat', 'check_access'],
    ['/password', undefined],
  ])('on the route %s is %s', async (path, label) => {
    const code = `${checking('thing not in request.user.grants').replace('send', 'other')}\ndef build(app):\n    app.post("${path}", check_access("use"), other)`
    expect((await guardIn(code))?.label).toBe(label)
  })

  test.each([
    ['room.owner_id != user.id', 'send'],
    ['room.owner_id != parent.id', undefined],
  ])('written out as %s is found in %s', async (comparison, label) => {
    const code = `def send(room, user, parent):\n    if ${comparison}:\n        raise HTTPException(403)`
    expect((await guardIn(code))?.label).toBe(label)
  })
})

describe('sign-in as middleware', () => {
  const guarding = (body: string, where = '') =>
    `def authenticate(request):\n    ${body}\ndef build(app):\n    app.use(${where}authenticate)`
  const FINDS_USER = 'request.user = sessions.find(request.cookie) or abort(401)\n    return request.user'

  test('counts where it names the user', async () => {
    expect(await guardIn(guarding(FINDS_USER), 'web.py')).toMatchObject({ onlySignsIn: true })
  })

  test.each([
    ['one token for all callers', guarding('if request.token != TOKEN:\n        abort(401)')],
    [
      'one that a setting can waive',
      guarding(`if not settings.auth_enabled:\n        return\n    ${FINDS_USER}`),
    ],
    ['one for another path', guarding(FINDS_USER, '"/metrics", ')],
  ])('is not %s', async (_, code) => {
    expect(await guardIn(code, 'web.py')).toBeUndefined()
  })
})

test.each([
  ['get_current_user', '(token):\n    return users.find(token)', true],
  ['get_current_user', '():\n    return LOCAL', false],
  ['get_optional_current_user', '(token):\n    return users.find(token)', false],
  ['verify_api_key', '(key):\n    if key != KEY:\n        raise HTTPException(401)', false],
])('a route that depends on %s%j knows its user: %s', async (name, rest, knows) => {
  const more = `from fastapi import Depends, FastAPI
app = FastAPI()
def ${name}${rest}
@app.post("/chat")
def chat(who=Depends(${name})):
    converse()`
  const { triggers } = await subjectIn(agent({}, { more }))
  expect(triggers.map(({ user }) => user !== undefined)).toEqual([knows])
})
