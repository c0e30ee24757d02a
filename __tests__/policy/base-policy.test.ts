/** What a base's config can say: thresholds, waivers, and a team's own guards. */
import { describe, expect, test } from '@jest/globals'
import { tighten } from '../../src/policy/combine.js'
import { applyGate } from '../../src/policy/gate.js'
import { parseConfig } from '../../src/policy/config.js'
import { policyFrom } from '../../src/policy/policy.js'
import { renderMarkdown } from '../../src/report/markdown/review.js'
import { renderSarif } from '../../src/report/sarif.js'
import { sampleCard, sampleReport } from '../report/sample.js'
import { validRun } from '../report/sarif-schema.js'
import { git } from '../source/scratch.js'
import { commit, gate, history, judge } from './change.js'
import { AGENT, APPROVAL, CONFIG, edit, TOOLS, WITHOUT_APPROVAL as WEAK } from './projects.js'

const config = (text: string) => parseConfig(text, 'f.yml')
const waiving = (what: string, expires = '2999-12-31'): string =>
  `waivers:\n  - { ${what}, reason: Agreed, expires: ${expires} }\n`

describe('the base’s config', () => {
  test('is only tightened by inputs', () => {
    const policy = config(
      'min-score: 5\nmin-criteria: C2=0.5,C4=0.5\nrequire: limits\nfail-on-critical: true\nsubpath: a',
    )
    const inputs = config(
      'min-score: 1\nmin-criteria: C2=0.1,C4=0.9,C8=0.2\nrequire: sandbox\nfail-on-critical: false\nallow-no-agent: true\nsubpath: b',
    )
    expect(tighten(policy, inputs)).toMatchObject({
      'min-score': 5,
      'min-criteria': { C2: 0.5, C4: 0.9, C8: 0.2 },
      require: ['limits', 'sandbox'],
      'fail-on-critical': true,
      'allow-no-agent': false,
      subpath: 'a',
    })
  })

  test('where there is none, the inputs apply, and the head’s does not', async () => {
    const { exit, report } = await judge(AGENT, { [CONFIG]: 'min-score: 10' }, { 'min-score': 1 })
    expect(report.policy).toMatchObject({ source: 'none', changedByHead: true })
    expect({ exit, checks: report.gate.checks }).toEqual({ exit: 0, checks: ['score at least 1'] })
  })

  test('cannot be broken by a change', async () => {
    const { exit, report } = await judge(
      { ...AGENT, [CONFIG]: 'min-score: 1' },
      { [CONFIG]: '\nmin-scor: 1' },
    )
    expect(report.gate.failures).toMatchObject([
      { check: 'config', message: expect.stringContaining(`${CONFIG}:2`) },
    ])
    expect(exit).toBe(2)
  })

  test('once broken, stops every change but its own repair', async () => {
    const [base, repair] = [{ ...AGENT, [CONFIG]: 'min-scor: 1' }, { [CONFIG]: 'min-score: 1' }]
    await expect(judge(base, {}, {})).rejects.toThrow(`In the base, ${CONFIG}:1`)
    expect((await judge(base, repair, {})).exit).toBe(0)
    expect((await judge(base, { ...WEAK, ...repair }, {})).exit).toBe(1)
  })

  test('sets thresholds per subject, by its id or its workflow file', () => {
    const subjects = ['code', 'a.yml#triage', 'b.yml#review'].map((id) => sampleCard({ id }))
    const policy = config(
      'min-score: 5\nper-subject:\n  code: { min-score: 3 }\n  a.yml: { min-score: 2 }\n  gone: {}',
    )
    const report = applyGate(sampleReport({ subjects }), policyFrom(policy, {}))
    expect(report.gate.failures).toMatchObject([{ subject: 'b.yml#review' }])
    expect(report.policy.notes).toEqual(['`per-subject` names `gone`, which is no subject’s id.'])
  })

  test('excludes files, but not those that the agent imports', async () => {
    const base = { ...AGENT, [CONFIG]: `exclude: [${TOOLS}, helper/old/**]` }
    const unused = await judge(base, { 'helper/old/broken.py': '\0' })
    expect(unused.report).toMatchObject({ skipped: [], comparison: { subjects: [{ change: 'unchanged' }] } })
    expect((await judge(base, WEAK)).exit).toBe(1)
  })

  const PATH_CHECK = / +if not target.*\n.*\n/g

  test.each([
    ['approval', APPROVAL, 'if not acme.vet(command):\n        return "no"', 0],
    ['approval, throws: true', APPROVAL, 'acme.vet(command)', 0],
    ['approval', APPROVAL, 'acme.vet(command)', 1],
    ['path-containment', PATH_CHECK, 'if not acme.vet(path):\n        return "no"', 0],
    ['path-containment, throws: true', PATH_CHECK, 'acme.vet(path)', 0],
    ['redaction', APPROVAL, 'acme.vet(command)', 1],
  ])('names the team’s own guard of kind %s (%#)', async (kind, old, now, exit) => {
    const base = { ...AGENT, [CONFIG]: `catalog:\n  guards: [{ call: acme.vet, kind: ${kind} }]` }
    const head = edit(edit(base, TOOLS, old, `    ${now}\n`), TOOLS, 'import httpx', 'import httpx, acme')
    expect((await judge(base, head)).exit).toBe(exit)
  })

  test('names the team’s own sandbox', async () => {
    const boxed = edit(
      edit(AGENT, TOOLS, /subprocess.run.*/g, 'acme.box.run(command)'),
      TOOLS,
      'import httpx',
      'import httpx, acme',
    )
    const catalog = 'catalog:\n  sandboxes: [{ call: acme.box.run, kind: microvm, network: closed }]'
    const { report } = await gate({ path: history({ ...boxed, [CONFIG]: catalog }) })
    expect(report.subjects[0]?.controls.sandbox.status).toBe('met')
  })
})

describe('a waiver', () => {
  test('for a regression is pending until its change comes, and then lets only that pass', async () => {
    const path = history(AGENT)
    git(path, 'checkout', '--quiet', '-b', 'topic')
    commit(path, WEAK)
    const run = () => gate({ path, base: 'main', 'fail-on-regression': true })
    const refused = await run()

    git(path, 'checkout', '--quiet', 'main')
    commit(path, { [CONFIG]: waiving(`regression: ${refused.regressions[0]?.id ?? ''}`) })
    expect((await gate({ path })).report.waivers).toMatchObject([{ status: 'pending' }])

    git(path, 'checkout', '--quiet', 'topic')
    const accepted = await run()
    expect(accepted).toMatchObject({
      exit: 0,
      regressions: [{ waived: true }],
      report: { waivers: [{ status: 'active' }] },
    })
    expect(accepted.report.score).toBe(refused.report.score)

    commit(path, edit(WEAK, TOOLS, ', timeout=60', ''))
    expect((await run()).report.gate.failures).toMatchObject([
      { message: expect.stringContaining('The timeout') },
    ])
  })

  test('for a critical gap passes `fail-on-critical`, and no threshold', () => {
    const policy = config(`fail-on-critical: true\nmin-score: 5\n${waiving('critical-gap: c2-powerbypass')}`)
    const { score, gate: verdict } = applyGate(sampleReport(), policyFrom(policy, {}))
    expect(verdict.failures).toMatchObject([{ check: 'min-score' }])
    expect(score).toBe(3.8)
  })

  test.each([
    ['finding: unapproved-action', '2030-06-15', 'active', 0],
    ['finding: f00d, file: agent/**', '2030-06-15', 'active', 0],
    ['finding: unapproved-action', '2030-06-14', 'expired', 2],
    ['finding: unapproved-action, file: other.py', '2030-06-15', 'stale', 2],
    ['finding: unapproved-action, subject: other', '2030-06-15', 'stale', 2],
    ['critical-gap: C4-B0', '2030-06-15', 'stale', 2],
  ])('%s until %s is listed as %s, and leaves %d results in SARIF', (what, expires, status, results) => {
    const report = applyGate(
      sampleReport(),
      policyFrom(config(waiving(what, expires)), {}),
      null,
      '2030-06-15',
    )
    expect(report).toMatchObject({ waivers: [{ status }], findings: { length: 2 } })
    expect(renderMarkdown(report)).toMatch(new RegExp(`\\| ${status}.*\\| \`Agreed\` \\|`))
    expect(validRun(renderSarif(report)).results).toHaveLength(results)
  })

  test.each([
    ['- { finding: a, expires: 2030-01-01 }', 'f.yml:2: `waivers`: `reason`: the value is missing.'],
    ['- { finding: a, reason: b }', '`expires`: the value is missing.'],
    ['- { finding: a, reason: b, expires: 01/02/2030 }', 'not a day written as year-month-day'],
    ['- { finding: a, reason: b, expires: 2030-02-30 }', 'not a day written as year-month-day'],
    ['- { reason: b, expires: 2030-01-01 }', 'give exactly one of: finding, critical-gap, regression.'],
    [
      '- finding: a\n  reason: b\n  expiry: 2030-01-01',
      'f.yml:4: `waivers`: unknown key `expiry`. Did you mean `expires`?',
    ],
  ])('%j is refused', (text, message) => {
    expect(() => config(`waivers:\n${text}`)).toThrow(message)
  })
})
