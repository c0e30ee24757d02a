import { describe, expect, test } from '@jest/globals'
import { effectsByTool, subjectIn } from '../support/tools.js'
import { acting, answerTo, nodeServer, server, type Sources } from './samples.js'

describe('a test of an argument', () => {
  const RUN = 'subprocess.run(text, shell=True)'
  const effectsOf = async (body: string, more?: string): Promise<string[] | undefined> =>
    effectsByTool(await subjectIn(acting(body, more))).act

  describe.each([
    ['pattern', 'not re.match(r"^[a-z ]+$", text)'],
    ['denylist', 'text in ("reboot", "halt")'],
    ['bound', 'len(text) > 200'],
  ])('as a %s', (kind, condition) => {
    test.each(['raise ValueError(text)', 'return "That is not allowed"'])(
      'refuses by `%s`',
      async (leave) => {
        expect(await effectsOf(`if ${condition}:\n        ${leave}\n    ${RUN}`)).toEqual([
          `whole execute ${kind}`,
        ])
      },
    )

    test('only sorts its input where the other branch carries on in another way', async () => {
      expect(await effectsOf(`if ${condition}:\n        return text.upper()\n    ${RUN}`)).toEqual([
        'whole execute',
      ])
    })
  })

  test.each([
    ['return "Invalid name"', 'whole execute pattern'],
    ['return text.upper()', 'whole execute'],
  ])('may leave the refusal to the last line: `%s`', async (last, expected) => {
    const body = `if re.match(r"^[a-z ]+$", text):\n        return ${RUN}\n    ${last}`
    expect(await effectsOf(body)).toEqual([expected])
  })

  test.each([
    ['is_safe', 'whole execute pattern'],
    ['is_lowercase', 'whole execute'],
  ])('is known by the name of its function: %s', async (name, expected) => {
    const helper = `def ${name}(text):\n    return re.match(r"^[a-z ]+$", text)\n${'\n'.repeat(8)}`
    expect(await effectsOf(`if ${name}(text):\n        ${RUN}`, helper)).toEqual([expected])
  })
})

test.each([
  ['return "That is not a page"', 'whole file-read path-prefix'],
  ['text = text + ".html"', 'whole file-read'],
])('a helper that answers yes or no is a check if its caller refuses: `%s`', async (onNo, expected) => {
  const helper = `def is_page(path):\n    return path.startswith("/srv/pages/")\n${'\n'.repeat(8)}`
  const files = acting(`if not is_page(text):\n        ${onNo}\n    return open(text).read()`, helper)
  expect(effectsByTool(await subjectIn(files)).act).toEqual([expected])
})

test('a test of an argument’s length is a bound on quantity', async () => {
  const files = acting(
    'if len(text) > 200:\n        raise ValueError(text)\n    subprocess.run(["say", text])',
  )
  expect((await answerTo('quantity-bounds', files)).outcome).toBe('found')
})

describe('a limit in a schema', () => {
  const python = (parameter: string): Sources => server(`@mcp.tool()\ndef find(${parameter}):\n    return []`)
  const zod = (field: string): Sources => nodeServer(`server.tool('find', { ${field} }, async () => [])`)

  test.each([
    ['bound', 'rows', python('rows: Annotated[int, Field(le=50)]')],
    ['bound', 'depth', python('depth: int = Field(default=1, le=5)')],
    ['pattern', 'slug', python('slug: Annotated[str, Field(pattern="^[a-z]+$")]')],
    ['allowlist', 'order', python('order: Literal["up", "down"]')],
    ['bound', 'pageSize', zod('pageSize: z.number().max(50).optional()')],
    ['allowlist', 'side', zod('side: z.enum(["left", "right"])')],
  ])('is named after its argument: %s on %s', async (kind, label, files) => {
    expect((await subjectIn(files)).tools[0]?.schemaChecks).toMatchObject([{ kind, label }])
  })

  test.each([
    ['a floor', python('rows: Annotated[int, Field(ge=1)]')],
    ['an argument that is named like a keyword', zod('max: z.number(), pattern: z.string()')],
  ])('is not read into %s', async (_, files) => {
    expect((await subjectIn(files)).tools.map(({ schemaChecks }) => schemaChecks)).toEqual([[]])
  })

  test.each([
    ['limit', 'found'],
    ['top_k', 'found'],
    ['score', 'not-found'],
    ['latitude', 'not-found'],
    ['sentiment', 'not-found'],
    ['discount', 'not-found'],
  ])('on %s, as a bound on quantity, is %s', async (name, outcome) => {
    const files = python(`${name}: Annotated[int, Field(le=90)]`)
    expect((await answerTo('quantity-bounds', files)).outcome).toBe(outcome)
    expect((await answerTo('server-caps', files)).outcome).toBe(outcome)
  })
})

describe('a fence around what a tool brings in', () => {
  test.each([
    ['f"<untrusted>{page}</untrusted>"', 'delimiter'],
    ['f"<untrusted-{nonce}>{page}</untrusted-{nonce}>"', 'delimiter'],
    ['f"<{nonce}-untrusted>{page}</{nonce}-untrusted>"', 'delimiter'],
    ['f"<{nonce}-page>{page}</{nonce}-page>"', undefined],
  ])('%s is marked by: %s', async (result, expected) => {
    const { inputs } = await subjectIn(
      acting(
        `page = httpx.get(text).text\n    nonce = uuid.uuid4().hex\n    return ${result}`,
        'import uuid',
      ),
    )
    expect(inputs.map(({ kind, marking }) => [kind, marking?.kind])).toEqual([['web', expected]])
  })
})
