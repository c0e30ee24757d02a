/** Code scanning and the comment, against the statuses that GitHub documents. */
import { describe, expect, test } from '@jest/globals'
import { readFileSync } from 'node:fs'
import { gunzipSync } from 'node:zlib'
import { AGENT, CONFIG, WITHOUT_APPROVAL as WEAK } from '../policy/projects.js'
import { validRun } from '../report/sarif-schema.js'
import { checkout, pullRequest } from './events.js'
import { apiRequests, github, TOKEN, type Reply } from './github.js'
import { action, type Variables } from './runner.js'

const API = '/api/v3/repos/acme/fix-it'
const WAIVER = 'waivers: [{ finding: inherited-environment, reason: Known, expires: 2999-01-01 }]'
const change = pullRequest({ ...AGENT, [CONFIG]: WAIVER }, WEAK)
const workspace = checkout(change.origin, change.merge)

const refusal = (status: number, message: string): Reply => ({ status, body: { message } })
const READ_ONLY = refusal(403, 'Resource not accessible by integration')
const lines = (): string[] => apiRequests().map(({ line }) => line.replace(API, ''))
const sent = (index: number) => JSON.parse(String(apiRequests().at(index)?.body)) as Record<string, string>

/** The gate fails in every run here, whatever becomes of the publishing. */
async function run(inputs: Variables, variables = change.on('pull_request'), folder = workspace) {
  const result = await action(folder, { 'fail-on-regression': 'true', ...inputs }, variables)
  expect(result.status).toBe(1)
  const warnings = [...result.stdout.matchAll(/^::warning title=did-score::(.*?)\r?$/gm)].map(
    ([, text = '']) => text,
  )
  expect(result.summary.split('⚠️')).toHaveLength(warnings.length + 1)
  return { ...result, warnings }
}

describe('code scanning', () => {
  const UPLOAD = { 'upload-sarif': 'true' }
  const QUEUED = { status: 202, body: { id: '47177e22-5596', url: 'unused' } }
  const state = (name: string, errors?: string[]): Reply => ({
    status: 200,
    body: { processing_status: name, errors },
  })

  test('503, 202, pending, complete', async () => {
    github.replies.push(
      [/^POST.*sarifs$/, refusal(503, 'Unavailable'), QUEUED],
      [/sarifs\//, state('pending'), state('complete')],
    )
    const { warnings, outputs, report } = await run(UPLOAD)
    const [post, get] = ['POST /code-scanning/sarifs', 'GET /code-scanning/sarifs/47177e22-5596']
    expect({ warnings, lines: lines() }).toEqual({ warnings: [], lines: [post, post, get, get] })
    expect(apiRequests().map(({ authorization }) => authorization)).toEqual(Array(4).fill(`Bearer ${TOKEN}`))
    expect(sent(1)).toMatchObject({ commit_sha: change.merge, ref: 'refs/pull/7/merge' })

    const sarif = gunzipSync(Buffer.from(sent(1).sarif ?? '', 'base64')).toString()
    expect(sarif).toBe(readFileSync(outputs['sarif-file'] ?? '', 'utf8'))
    const rules = report().findings.map(({ rule }) => rule)
    expect(rules).toContain('inherited-environment')
    expect(validRun(sarif).results?.map(({ ruleId }) => ruleId)).toEqual(
      rules.filter((rule) => rule !== 'inherited-environment'),
    )
  })

  test('202 then failed, for the head that `pull_request_target` scores', async () => {
    github.replies.push([/^POST.*sarifs$/, QUEUED], [/sarifs\//, state('failed', ['expected a location'])])
    const { warnings } = await run(
      UPLOAD,
      change.on('pull_request_target'),
      checkout(change.origin, change.tip),
    )
    expect(sent(0)).toMatchObject({ commit_sha: change.head, ref: 'refs/pull/7/head' })
    expect(warnings).toEqual(['Code scanning took the SARIF and then rejected it: `expected a location`.'])
  })

  test.each([
    [
      '403 without Code Security',
      refusal(403, 'Code Security must be enabled for this repository to use code scanning.'),
      'does not have GitHub Code Security',
    ],
    ['404', refusal(404, 'Not Found'), 'the token cannot see this repository'],
    ['413', refusal(413, 'Payload Too Large'), 'larger than GitHub accepts'],
    ['503 throughout', refusal(503, 'Unavailable'), 'GitHub is unavailable'],
  ])('%s', async (_, reply, cause) => {
    github.replies.push([/sarifs/, reply])
    expect((await run(UPLOAD)).warnings).toEqual([expect.stringContaining(cause)])
  })
})

describe('what is missing is named', () => {
  const BOTH = { 'upload-sarif': 'true', comment: 'true' }

  test('with only `contents: read`', async () => {
    github.replies.push([/^GET.*comments/, { status: 200, body: [] }], [/^POST \/api/, READ_ONLY])
    expect((await run(BOTH)).warnings).toEqual([
      'The SARIF was not uploaded: the token lacks `security-events: write`. Add that to the job’s `permissions`.',
      'The comment was not posted: the token lacks `pull-requests: write`. Add that to the job’s `permissions`.',
    ])
  })

  test('on a fork', async () => {
    github.replies.push([/\/api\//, READ_ONLY])
    const { warnings } = await run(BOTH, change.on('pull_request', { from: 'contributor/fix-it' }))
    expect(warnings).toEqual(Array(2).fill(expect.stringContaining('from a fork gets a read-only token')))
  })

  test('in a merge queue', async () => {
    const { warnings } = await run(BOTH, change.on('merge_group'))
    expect({ warnings, lines: lines() }).toEqual({
      warnings: Array(2).fill(expect.stringContaining('merge queue')),
      lines: [],
    })
  })
})

describe('the comment', () => {
  const MARKER = '<!-- did-score/all/ -->'
  const comment = (id: number, type: string, standing: string, body = `${MARKER}\nOld`) => ({
    id,
    body,
    user: { type },
    author_association: standing,
  })
  const others = Array.from({ length: 99 }, (_, id) => comment(id, 'Bot', 'NONE', 'Another bot'))
  const pages = (last: object[]): [RegExp, ...Reply[]][] => [
    [
      /&page=1$/,
      {
        status: 200,
        body: [...others, comment(100, 'User', 'CONTRIBUTOR')],
        headers: { link: `<${github.url}/api/v3/repositories/1/issues/7/comments?page=2>; rel="next"` },
      },
    ],
    [/&page=2$/, { status: 200, body: last }],
    [/^(POST|PATCH) \/api/, { status: 201 }],
  ]

  test('is posted once, whoever has pasted its marker, and left alone while it is current', async () => {
    github.replies = pages([])
    expect((await run({ comment: 'true' })).warnings).toEqual([])
    expect(lines().at(-1)).toBe('POST /issues/7/comments')
    const { body = '' } = sent(-1)
    expect(body).toMatch(
      new RegExp(`^${MARKER}\n## ❌ Failed[^]*The approval of \`run_command\` is gone[^]*/actions/runs/99`),
    )

    Object.assign(github, { requests: [], replies: pages([comment(200, 'Bot', 'NONE', body)]) })
    await run({ comment: 'true' })
    expect(lines()).toEqual([1, 2].map((page) => `GET /issues/7/comments?per_page=100&page=${page}`))
  })

  test.each([
    [TOKEN, 201],
    ['github_pat_stand-in', 200],
  ])('is found on a later page and updated, with the token %s', async (token, id) => {
    github.replies = pages([comment(200, 'User', 'MEMBER'), comment(201, 'Bot', 'NONE')])
    await run({ comment: 'true', token })
    expect(lines().slice(2)).toEqual([`PATCH /issues/comments/${id}`])
  })
})
