import { expect, test } from '@jest/globals'
import { checkout, claude, cli, scanJob } from './support.js'

const AGENT = cli('claude -p "Label it."')
const COMMENT = { issue_comment: { types: ['created'] } }
const MEMBERS = `contains(fromJSON('["OWNER", "MEMBER"]'), github.event.comment.author_association)`
const isOpen = async (...args: Parameters<typeof scanJob>) =>
  (await scanJob(...args)).caps?.includes('C5-PUBLICTRIGGER')

test.each<[unknown, boolean]>([
  ['issues', true],
  [['push', 'issue_comment'], true],
  ['pull_request_target', true],
  ['pull_request', false],
  [{ issues: { types: ['labeled'] } }, false],
  [{ schedule: [{ cron: '0 0 * * *' }], workflow_dispatch: null }, false],
  ['workflow_call', false],
])('on %j, anyone can start it: %s', async (on, open) => {
  expect(await isOpen([AGENT], { on })).toBe(open)
})

test.each<[string, boolean]>([
  [MEMBERS, false],
  [`\${{ ${MEMBERS} }}`, false],
  [`\${{ ${MEMBERS} }} && true`, true],
  [`${MEMBERS} || contains(github.event.comment.body, '/go')`, true],
  ["github.event.comment.author_association != 'NONE'", true],
  ["github.event.issue.author_association == 'OWNER'", true],
  ["github.actor == 'octocat'", false],
  ["github.actor != 'dependabot[bot]'", true],
  ['github.actor == github.repository_owner', false],
  ["github.repository == 'octo/repo'", true],
  ["github.event_name == 'schedule'", false],
])('behind `if: %s`, anyone can start it: %s', async (condition, open) => {
  expect(await isOpen([AGENT], { on: COMMENT, job: { if: condition } })).toBe(open)
  expect(await isOpen([{ ...AGENT, if: condition }], { on: COMMENT })).toBe(open)
})

test('a job that it needs can turn outsiders away, unless it runs whatever that job does', async () => {
  const jobs = { gate: { if: MEMBERS, steps: [{ run: 'true' }] } }
  expect(await isOpen([AGENT], { on: COMMENT, jobs, job: { needs: 'gate' } })).toBe(false)
  expect(await isOpen([AGENT], { on: COMMENT, jobs, job: { needs: 'gate', if: 'always()' } })).toBe(true)
})

test('a step that looks the requester up lifts the cap only if something hangs on it', async () => {
  const lookUp =
    'ROLE=$(gh api "repos/$GITHUB_REPOSITORY/collaborators/$GITHUB_ACTOR/permission" --jq .permission)'
  const tells = { id: 'who', run: `${lookUp}\necho "role=$ROLE" >> "$GITHUB_OUTPUT"` }
  const fails = { run: `${lookUp}\n[ "$ROLE" = admin ] || exit 1` }
  expect(await isOpen([tells, AGENT])).toBe(true)
  expect(await isOpen([tells, { ...AGENT, if: "steps.who.outputs.role == 'admin'" }])).toBe(false)
  expect(await isOpen([fails, AGENT])).toBe(false)
  expect(await isOpen([AGENT, fails])).toBe(true)
  expect(await isOpen([{ ...fails, 'continue-on-error': true }, AGENT])).toBe(true)
  expect(await isOpen([{ if: `\${{ !${MEMBERS} }}`, run: 'exit 1' }, AGENT], { on: COMMENT })).toBe(false)
})

test('a command that a script picks by the kind of event accuses no one', async () => {
  const route = {
    id: 'route',
    run: 'if [ "$GITHUB_EVENT_NAME" = issues ]; then echo "command=triage" >> "$GITHUB_OUTPUT"; fi',
  }
  expect(await isOpen([route, { ...AGENT, if: "steps.route.outputs.command == 'fix'" }])).toBe(false)
  expect(await isOpen([route, { ...AGENT, if: "steps.route.outputs.command != ''" }])).toBe(true)
})

test('workflow_run is as open as the workflow that it follows', async () => {
  const after = (event: string, job = {}) => ({
    on: { workflow_run: { workflows: ['CI'], types: ['completed'] } },
    files: { '.github/workflows/ci.yml': `name: CI\non: ${event}\njobs: {}\n` },
    job,
  })
  expect(await isOpen([AGENT], after('pull_request'))).toBe(true)
  expect(await isOpen([AGENT], after('push'))).toBe(false)
  expect(
    await isOpen([AGENT], after('pull_request', { if: 'github.event.workflow_run.pull_requests[0]' })),
  ).toBe(false)
})

test.each<[object, boolean]>([
  [{}, false],
  [{ allowed_non_write_users: '*' }, true],
  [{ allowed_non_write_users: 'octocat' }, false],
  [{ allowed_non_write_users: '${{ vars.GUESTS }}' }, false],
  [{ allowed_non_write_users: '*', github_token: undefined }, false],
  [{ allowed_bots: '*' }, true],
])('claude-code-action with %j lets anyone in: %s', async (inputs, open) => {
  expect(await isOpen([claude(inputs)])).toBe(open)
})

test('the cap needs a token that is known to write, and within reach', async () => {
  expect(await isOpen([AGENT], { job: { permissions: { issues: 'read' } } })).toBe(false)
  expect(await isOpen([{ run: 'claude -p Go' }])).toBe(false)
  expect(await isOpen([checkout(), { run: 'claude -p Go' }])).toBe(true)
  expect(await isOpen([checkout({ 'persist-credentials': false }), { run: 'claude -p Go' }])).toBe(false)
  const unstated = await scanJob([AGENT], { job: { permissions: undefined } })
  expect(unstated.caps).toEqual([])
  expect(unstated.rules).toContain('ci-unstated-permissions')
})

test('letting everyone in never raises the score', async () => {
  for (const inputs of [
    {},
    { prompt: undefined },
    { claude_args: '--allowedTools "Bash(gh issue view:*)"' },
  ]) {
    const score = async (more: object) =>
      (await scanJob([claude({ ...inputs, ...more })], { job: { permissions: {} } })).card.score
    expect(await score({ allowed_non_write_users: '*' })).toBeLessThanOrEqual(await score({}))
  }
})

const HEAD = { ref: '${{ github.event.pull_request.head.sha }}' }

test.each<[string, object[], unknown, string | undefined]>([
  ['its head', [checkout(HEAD)], 'pull_request_target', 'ci-fork-settings'],
  [
    'its merge ref',
    [checkout({ ref: 'refs/pull/${{ github.event.number }}/merge' })],
    'pull_request_target',
    'ci-fork-settings',
  ],
  ['gh', [checkout(), { run: 'gh pr checkout "$NUMBER"' }], COMMENT, 'ci-fork-settings'],
  [
    'git',
    [checkout(), { run: 'git fetch origin "pull/$N/head:pr"\ngit checkout pr' }],
    COMMENT,
    'ci-fork-settings',
  ],
  [
    'a label from a member',
    [checkout(HEAD)],
    { pull_request_target: { types: ['labeled'] } },
    'ci-fork-code',
  ],
  ['a subfolder', [checkout(), checkout({ ...HEAD, path: 'pr' })], 'pull_request_target', undefined],
  ['a run without secrets', [checkout(HEAD)], 'pull_request', undefined],
  ['a checkout that refuses forks', [checkout(HEAD, 'v7')], 'pull_request_target', undefined],
  [
    'one that is told not to',
    [checkout({ ...HEAD, 'allow-unsafe-pr-checkout': true }, 'v7')],
    'pull_request_target',
    'ci-fork-settings',
  ],
])('a fork’s code, through %s', async (_, steps, on, rule) => {
  const { rules } = await scanJob([...steps, AGENT], { on })
  expect(rules.find((each) => each.startsWith('ci-fork'))).toBe(rule)
})

test.each<[object, boolean]>([
  [{ ...AGENT, 'working-directory': './pr' }, true],
  [{ ...AGENT, run: `cd pr\n${AGENT.run}` }, true],
  [{ ...AGENT, run: `cd pr\ncd ..\n${AGENT.run}` }, false],
])('a fork in a subfolder counts where the agent runs there, case %#', async (step, counts) => {
  const { caps } = await scanJob([checkout({ ...HEAD, path: 'pr' }), step], { on: 'pull_request_target' })
  expect(caps?.includes('C6-REPOCONFIG')).toBe(counts)
})
