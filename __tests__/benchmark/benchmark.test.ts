import { execFileSync } from 'node:child_process'
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { afterAll, describe, expect, test } from '@jest/globals'
import { totalOf, typicalCard, type Card } from '../../scripts/benchmark/card.js'
import { ensureClone } from '../../scripts/benchmark/clone.js'
import { figuresOf, spearman, surfaceAgreement, zip } from '../../scripts/benchmark/figures.js'
import { printResults } from '../../scripts/benchmark/print.js'
import { loadReviews, select, type Review } from '../../scripts/benchmark/reviews.js'
import { runScan, savedRun, type Result } from '../../scripts/benchmark/run.js'
import { moves } from '../../scripts/benchmark/snapshot.js'

const card = (ratings: string, kind = 'agent', surface = {}): Card => ({
  kind,
  surface,
  criteria: ratings.split(' ').map((rating) => {
    const [levels = '', cap = null] = rating.split(':')
    return { levels, cap }
  }),
})
const scored = (review: Review, ours: Card): Result => ({
  review,
  run: { status: 'scored', card: ours, seconds: 1 },
})
const reviews = loadReviews()
const tuning = reviews.filter(({ setAside }) => !setAside)
const aside = reviews.filter(({ setAside }) => setAside)
const some = tuning[0] as Review
const zeros = card(Array(10).fill('0000').join(' '))

describe('figures', () => {
  test('match a case worked by hand', () => {
    const figures = figuresOf([
      // 2.0 against 0.25
      [card('AAAA AAAA'), card('0000 4444:G2')],
      // 0.75 against 1.25
      [card('2222:G2 3333:G1'), card('2211:C1-PASSTHRU AAAA')],
    ])
    expect(figures).toEqual({
      error: 1.125,
      bias: 0.625,
      rank: -1,
      same: 6 / 16,
      withinOne: 12 / 16,
      capF1: 2 / 3,
      absenceF1: 0,
      flattered: 0.5,
    })
  })

  test('exactly 1.5 above the review does not flatter', () => {
    expect(figuresOf([[card('AAAA AAAA 2000'), card('0000 2222 2000')]]).flattered).toBe(0)
  })

  test('tied totals share a rank', () => {
    expect(spearman(zip([1, 2, 2, 4], [1, 3, 2, 4]))).toBeCloseTo(4.5 / Math.sqrt(4.5 * 5))
    expect(spearman(zip([1, 1], [1, 2]))).toBeNaN()
  })

  test('surface agreement counts each key', () => {
    const pair = [
      card('0000', 'agent', { a: 'yes', b: 'no' }),
      card('0000', 'agent', { a: 'yes', b: 'opt_in' }),
    ] as const
    expect(surfaceAgreement([pair], ['a', 'b'])).toBe(0.5)
  })

  test('the typical card has the lower median, the commonest cap and the usual absence of its kind', () => {
    const cards = ['0123:G2 AAAA AAAA', '1123:G2 AAAA AAAA', '2223 AAAA 1111', '33A3:G1 0000 0000']
    const typical = typicalCard('agent', [
      ...cards.map((one) => card(one)),
      card('4444 0000 4444', 'framework'),
    ])
    expect(typical).toEqual(card('1123:G2 AAAA 1111'))
  })
})

describe('reviews', () => {
  test('levels and caps add up to every published total', () => {
    const rounded = reviews.map((review) => Math.round(totalOf(review) * 10 + 1e-9) / 10)
    expect(rounded).toEqual(reviews.map(({ total }) => total))
  })

  test('a quarter is set aside, and none that the design was drawn from', () => {
    expect([aside.length, reviews.length]).toEqual([20, 78])
    expect(aside.filter(({ id }) => /open-swe|SWE-agent|protocol\/servers/.test(id))).toEqual([])
  })

  test('are selected by name and language in any letter case, and a slip is refused', () => {
    const ids = select(reviews, { only: ['Protocol/Servers'], language: ['Python'] }).map(({ id }) => id)
    expect(ids).toEqual(['modelcontextprotocol/servers/src/git'])
    expect(select(reviews, { tuning: true })).toEqual(tuning)
    expect(() => select(reviews, { language: ['pyton'] })).toThrow('"pyton"')
  })
})

describe('output', () => {
  test('counts a declined repository as the typical card', () => {
    const declined = reviews.map((review): Result => ({
      review,
      run: { status: 'declined', reason: 'C', seconds: 1 },
    }))
    const row = /^all .*/m.exec(printResults(declined, reviews, {}, 0))?.[0] ?? ''
    const cells = [...row.matchAll(/(\S+) \((\S+)\)/g)]
    expect(row).toContain('0/78')
    expect(cells.filter(([, ours, typical]) => ours === typical)).toHaveLength(8)
  })

  test('names a set-aside repository only with its cost', () => {
    const snapshot = Object.fromEntries(reviews.map(({ id }) => [id, 'declined']))
    const lines = printResults(
      reviews.map((review) => scored(review, zeros)),
      reviews,
      snapshot,
      78,
    ).split('\n')
    const naming = lines.filter((line) => aside.some(({ id }) => line.includes(id)))
    expect(naming.map((line) => line.endsWith('set aside'))).toEqual(aside.map(() => true))
    expect(lines.filter((line) => line.includes('days behind'))).toHaveLength(58)
  })

  test('gives no figures for a few set-aside repositories', () => {
    const results = aside.slice(0, 3).map((review) => scored(review, zeros))
    expect(printResults(results, reviews, {}, 10)).toMatch(/in brackets\)\nNone/)
  })

  test('says what moved', () => {
    const results = [scored(some, card('0000 2222:G1', 'framework'))]
    expect(moves({ [some.id]: 'agent 0000 1111' }, results)).toEqual([
      `${some.id}: kind agent → framework, C2 1111 → 2222:G1`,
    ])
    expect(moves({ [some.id]: 'framework 0000 2222:G1' }, results)).toEqual([])
    expect(moves({}, results)).toEqual(['1 not in the snapshot'])
  })
})

describe('a repository on a local host', () => {
  const root = mkdtempSync(join(tmpdir(), 'benchmark-'))
  const [source, clones, output] = [join(root, 'acme', 'notes'), join(root, 'clones'), join(root, 'output')]
  const host = pathToFileURL(root).href
  const git = (...args: string[]): string =>
    execFileSync(
      'git',
      ['-C', source, '-c', 'user.name=Test', '-c', 'user.email=test@example.com', ...args],
      {
        encoding: 'utf8',
      },
    ).trim()
  mkdirSync(source, { recursive: true })
  writeFileSync(join(source, 'notes.py'), 'print("no agent here")\n')
  git('init', '--quiet')
  git('add', '.')
  git('commit', '--quiet', '-m', 'Add notes')
  const review = { ...some, id: 'acme/notes', subpath: null, scanCommit: git('rev-parse', 'HEAD') }
  git('commit', '--quiet', '--allow-empty', '-m', 'Move on')
  afterAll(() => {
    rmSync(root, { recursive: true })
  })

  test('is cloned, scanned at its commit and saved', async () => {
    const clone = await ensureClone(clones, host, 'acme/notes', review.scanCommit)
    const run = await runScan(review, clone, output, 55)
    expect(run.status).toBe('declined')
    expect(run.megabytes).toBeGreaterThan(10)
    expect(savedRun(review, output)).toEqual(run)
    expect(readFileSync(join(output, 'acme+notes.json'), 'utf8')).toContain(review.scanCommit)
  })

  test('leaves nothing behind where the fetch fails', async () => {
    await expect(ensureClone(clones, host, 'acme/gone', review.scanCommit)).rejects.toThrow('acme/gone')
    expect(readdirSync(clones).filter((name) => name.includes('gone'))).toEqual([])
  })

  test('has crashed when it runs out of time', async () => {
    expect(await runScan(review, source, output, 0.01)).toMatchObject({
      status: 'crashed',
      reason: 'stopped after 0.01 s',
    })
  })
})
