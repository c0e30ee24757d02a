import { describe, expect, test } from '@jest/globals'
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { UsageError } from '../../src/errors.js'
import { parseList } from '../../src/fleet/list.js'
import type { Fleet } from '../../src/fleet/merge.js'
import { jobsFor, shareOf } from '../../src/fleet/shard.js'
import { run } from '../commands/run.js'
import { toHtml } from '../report/html.js'
import { sampleCard, sampleReport, unscoredReport } from '../report/sample.js'
import { folder } from '../source/scratch.js'

function report(name: string, ...scores: number[]) {
  const base =
    scores.length > 0
      ? sampleReport({ subjects: scores.map((score) => sampleCard({ score })) })
      : unscoredReport()
  return { ...base, target: { ...base.target, name, url: `https://github.com/acme/${name}` } }
}

const saved = (...reports: object[]) =>
  Object.fromEntries(reports.map((each, index) => [`shard/${index}.json`, JSON.stringify(each)]))
const merged = async (...args: string[]) =>
  JSON.parse(await run('fleet', '--format', 'JSON', ...args)) as Fleet

describe('a fleet', () => {
  const reports = [report('b', 4), report('c', 9, 2), report('a', 4), { ...report('d', 4.5), findings: [] }]

  test('ranks repositories by their lowest subject, in whatever order they come', async () => {
    const fleet = await merged(folder(saved(...reports)))
    const rows = fleet.repositories.map(({ rank, repository, score }) => `${rank} ${repository} ${score}`)
    expect(rows).toEqual(['1 acme/d 4.5', '2 acme/a 4', '2 acme/b 4', '4 acme/c 2'])
    expect(fleet.median).toBe(4)
    expect(await merged(folder(saved(...reports.toReversed())))).toEqual(fleet)
  })

  test.each([1, 2, 4, '\t'])(
    'reads a report that is indented by %j as it reads a compact one',
    async (indent) => {
      const tricky = sampleReport({}, { name: 'é’\n      ],\n      "tools": [\n', file: '}.py' })
      const indented = JSON.stringify(tricky, null, indent)
      expect(await merged(folder({ 'a.json': indented }))).toEqual(await merged(folder(saved(tricky))))
      const cut = await merged(
        folder({ 'a.json': indented.slice(0, indented.length / 2), 'b.json': indented }),
      )
      expect([cut.repositories.length, cut.notAssessed.length]).toEqual([1, 1])
    },
  )

  test('counts a gap once a repository, and leaves an absent criterion out of the means', async () => {
    const { gaps, criteria } = await merged(folder(saved(...reports)))
    expect(gaps).toMatchObject([{ id: 'unapproved-action', repositories: 3 }])
    const present = sampleCard().criteria.filter(({ absent }) => !absent)
    const weakestFirst = present
      .toSorted((a, b) => a.score - b.score)
      .map(({ id, score }) => ({ id, mean: score }))
    expect(criteria).toMatchObject(weakestFirst)
    expect(criteria).toHaveLength(9)
  })

  test('puts the more severe of two equally common gaps first', async () => {
    const base = report('a', 4)
    const rules = [
      ['a-low', 'low'],
      ['z-critical', 'critical'],
    ].map(([id, severity]) => ({ ...base.rules[0], id, severity }))
    const { gaps } = await merged(
      folder(saved({ ...base, rules, findings: rules.map(({ id }) => ({ rule: id })) })),
    )
    expect(gaps.map(({ id }) => id)).toEqual(['z-critical', 'a-low'])
  })

  test('lists what could not be assessed, and keeps the rest', async () => {
    const root = folder({
      ...saved(report('a', 4), report('b'), { repository: 'acme/c', error: 'It timed out.' }),
      'shard/cut.json': '{"schemaVersion": 1, "ru',
      'shard/empty.json': '',
      'shard/other.json': '{"schemaVersion": 2}',
      'shard/windows.json': `\uFEFF${JSON.stringify(report('e', 1), null, 1).replaceAll('\n', '\r\n')}`,
      'list.txt': 'ACME/a\nacme/b\nacme/c\nacme/lost\n',
    })
    const fleet = await merged(root, '--expect', join(root, 'list.txt'))
    expect(fleet.repositories.map(({ repository }) => repository)).toEqual(['acme/a', 'acme/e'])
    expect(
      fleet.notAssessed
        .map(({ repository, reason }) => `${repository.replace(/.*[/\\]/, '')}: ${reason}`)
        .sort(),
    ).toEqual([
      'b: Nothing here calls a model.',
      'c: It timed out.',
      'cut.json: It is not JSON, or was cut short. Scan with `--format json`.',
      'empty.json: It is empty, so its scan did not finish.',
      'lost: It is listed, but has no report.',
      'other.json: It is not a did-score report of schema version 1: see `schemaVersion`.',
    ])
  })

  test('warns of mixed rubrics, and does not read its own output', async () => {
    const root = folder(saved(report('a', 4), { ...report('b', 4), rubricVersion: '2.0.0' }))
    expect(await run('fleet', root)).toContain('different rubrics (`1.0.0`, `2.0.0`)')
    const output = join(root, 'fleet.json')
    for (let round = 0; round < 2; round++) await run('fleet', root, '--format', 'json', '--output', output)
    expect(JSON.parse(readFileSync(output, 'utf8'))).toMatchObject({ notAssessed: [] })
  })

  test.each(['typo.json', 'a.json/typo.json'])('refuses the path %s, which is not there', async (path) => {
    const merging = run('fleet', join(folder({ 'a.json': '' }), path))
    await expect(merging).rejects.toThrow(UsageError)
    await expect(merging).rejects.toThrow(/^Cannot read the report .*: (no such file or|not a) directory\.$/)
  })

  test.each([
    ['fleet.html', /^<!doctype html>/],
    ['fleet.CSV', /^\uFEFFrank,/],
    ['fleet.json', /^\{/],
    ['fleet.txt', /^# Defense/],
  ])('writes %s in the format of its name', async (name, start) => {
    const output = join(folder(), name)
    await run('fleet', folder(saved(report('a', 4))), '--output', output)
    expect(readFileSync(output, 'utf8')).toMatch(start)
  })

  test('keeps names as text in a spreadsheet and in Markdown', async () => {
    const names = ['=1+1', ' +1', '-1', '@SUM(1)', '\t=1', 'a;=1', 'a,"\n=1', '<b>|[x](y)']
    const root = folder(
      saved(
        ...names.map((name) => ({ ...report('x', 4), target: { ...report('x').target, name, url: null } })),
      ),
    )
    const csv = await run('fleet', root, '--format', 'csv')
    expect(csv.trimEnd().split('\n')).toHaveLength(names.length + 1)
    expect(csv).not.toMatch(/(^|[,;])"?[=+\-@]/m)
    expect(csv).toContain("1,'=1+1,scored,4.0,Minimal,agent,")
    expect(toHtml(await run('fleet', root))).toContain('<code>&lt;b&gt;|[x](y)</code>')
  })
})

describe('a list', () => {
  test('may be written as people write it', () => {
    const text =
      '# ours\r\n- acme/a\r\nhttps://github.com/acme/b.git, acme/c/apps/bot@release/1 # old\n\nACME/A\ngit@github.com:acme/d.js.git'
    expect(parseList(text, 'list')).toEqual([
      { repository: 'acme/a', subpath: '' },
      { repository: 'acme/b', subpath: '', host: 'github.com' },
      { repository: 'acme/c', subpath: 'apps/bot', ref: 'release/1' },
      { repository: 'acme/d.js', subpath: '', host: 'github.com' },
    ])
  })

  test.each([
    ['https://www.GitHub.com/acme/a/', 'github.com'],
    ['https://github.com/acme/a?tab=readme-ov-file#install', 'github.com'],
    ['github.com/acme/a', 'github.com'],
    ['ssh://git@git.acme.test:2222/acme/a.git', 'git.acme.test'],
    ['acme/a https://git.acme.test/acme/a', 'git.acme.test'],
  ])('keeps the host of %s', (text, host) => {
    expect(parseList(text, 'list')).toEqual([{ repository: 'acme/a', subpath: '', host }])
  })

  test('names a code fence', () => {
    expect(() => parseList('```\nacme/a\n```', 'list')).toThrow('Markdown code fence')
  })

  test.each([
    'acme',
    'acme/..',
    'acme/a/../b',
    'acme/a@--all',
    'https://github.com/acme/a/tree/main',
    'github.com/acme/a/tree/main',
    'github.com/acme/a git.acme.test/acme/a',
    'acme/z@v1',
  ])('refuses %s, by its line', (entry) => {
    expect(() => parseList(`acme/z\n${entry}`, 'list')).toThrow(/^list:2: /)
  })

  test.each([1, 11, 2560, 2561, 9000])('of %d is divided among at most 256 jobs, none empty', (length) => {
    const list = parseList(Array.from({ length }, (_, index) => `acme/r${index}`).join('\n'), 'list')
    const shares = Array.from({ length: jobsFor(length) }, (_, shard) => shareOf(list, shard))
    expect(shares.length).toBeLessThanOrEqual(256)
    expect(shares).not.toContainEqual([])
    expect(new Set(shares.flat()).size).toBe(length)
    expect(shares.flat()).toHaveLength(length)
  })
})
