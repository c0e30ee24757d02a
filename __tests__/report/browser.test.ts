/** Opens the HTML pages in headless Chromium. */
import { afterAll, beforeAll, describe, expect, test } from '@jest/globals'
import axe from 'axe-core'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import type { Browser, BrowserContextOptions, Page } from 'playwright-core'
import { launchBrowser } from '../../scripts/browser.js'
import { fleetHtml } from '../../src/fleet/html.js'
import { merge } from '../../src/fleet/merge.js'
import { renderBadge } from '../../src/report/badge.js'
import { renderHtml } from '../../src/report/html/page.js'
import type { Report } from '../../src/report/schema.js'
import { folder } from '../source/scratch.js'
import { sampleCard, sampleReport, unscoredReport } from './sample.js'

const MARKUP = `"'></title></pre></script><img src=x.png><script>document.title="ran"</script>`
const HOSTILE = { name: `${MARKUP}\u202Ex${'w'.repeat(300)}`, file: `a b/${MARKUP}\n#?.py` }

let browser: Browser
beforeAll(async () => {
  browser = await launchBrowser()
})
afterAll(() => browser.close())

/** `trouble` collects every request but the page's own, and every error. */
async function open(content: string, options: BrowserContextOptions = {}, name = 'page.html') {
  const url = pathToFileURL(join(folder({ [name]: content }), name)).href
  const page = await browser.newPage({ offline: true, ...options })
  const trouble: string[] = []
  page.on('request', (request) => request.url() !== url && trouble.push(request.url()))
  page.on('console', (message) => trouble.push(message.text()))
  page.on('pageerror', (error) => trouble.push(error.message))
  await page.goto(url)
  return { page, trouble }
}

async function violations(page: Page): Promise<string[]> {
  await page.evaluate(`for (const each of document.querySelectorAll('details')) each.open = true`)
  await page.evaluate(axe.source)
  const { violations: found } = await page.evaluate<axe.AxeResults>('axe.run({ preload: false })')
  return found.map(({ id, nodes }) => `${id}: ${nodes[0]?.html ?? ''}`)
}

const named = (name: string, score: number): Report => {
  const report = sampleReport({ subjects: [sampleCard({ score })] })
  return { ...report, target: { ...report.target, name, url: null } }
}
const fleetOf = (...reports: Report[]) => fleetHtml(merge(reports.map((report) => ({ report }))))
const background = (page: Page) =>
  page.evaluate<string>(`getComputedStyle(document.querySelector('section')).backgroundColor`)

describe.each([
  ['a report', renderHtml(sampleReport())],
  [
    'a report of several subjects',
    renderHtml(
      sampleReport({ subjects: [sampleCard(), sampleCard({ id: 'b', score: 6, band: 'Moderate' })] }),
    ),
  ],
  ['a report with no score', renderHtml(unscoredReport())],
  ['a fleet', fleetOf(named('a', 3), named('b', 8), unscoredReport())],
])('%s', (_, html) => {
  test.each([
    ['light', 'rgb(255, 255, 255)'],
    ['dark', 'rgb(22, 29, 38)'],
  ] as const)('makes no request, and is accessible in %s', async (colorScheme, colour) => {
    const { page, trouble } = await open(html, { colorScheme })
    expect(trouble).toEqual([])
    expect(await background(page)).toBe(colour)
    expect(await violations(page)).toEqual([])
  })
})

test.each([
  ['a report', renderHtml(sampleReport({}, HOSTILE)), 0],
  [
    'a fleet',
    fleetOf(named(HOSTILE.name, 3), { ...unscoredReport(), target: named(HOSTILE.file, 0).target }),
    1,
  ],
])('hostile names stay text in %s, which still fits a phone', async (_, html, scripts) => {
  const { page, trouble } = await open(html, { viewport: { width: 375, height: 700 } })
  expect(trouble).toEqual([])
  expect([await page.locator('img').count(), await page.locator('script').count()]).toEqual([0, scripts])
  expect(await page.innerText('main')).toContain(`${MARKUP}\\u202ex`)
  expect(await page.evaluate('document.documentElement.scrollWidth')).toBe(375)
  expect(await page.locator('a:not([href^="#"], [href^="https://github.com/acme/helper"])').count()).toBe(0)
})

test('the keyboard leads from a level to its evidence, and folds it again', async () => {
  const { page } = await open(renderHtml(sampleReport()))
  const evidence = page.locator('#s1-C1-default-S')
  expect(await evidence.isVisible()).toBe(false)
  for (let presses = 0; presses < 10 && (await page.locator('.level a:focus').count()) === 0; presses++)
    await page.keyboard.press('Tab')
  await page.keyboard.press('Enter')
  await evidence.waitFor()
  expect(await evidence.innerText()).toContain('agent/tools.py:10-14')
  await page.locator('details[open] > summary').press('Enter')
  expect(await evidence.isVisible()).toBe(false)
  const cells = await page.locator('.level a').all()
  expect(cells).toHaveLength(40)
  for (const cell of cells)
    expect(await page.locator((await cell.getAttribute('href')) ?? '').count()).toBe(1)
})

test('paper gets the light colours, with the evidence unfolded', async () => {
  const { page } = await open(renderHtml(sampleReport()), { colorScheme: 'dark' })
  await page.emulateMedia({ media: 'print' })
  expect(await background(page)).toBe('rgb(255, 255, 255)')
  expect(await page.evaluate(`document.getElementById('s1-C1-default-S').checkVisibility()`)).toBe(true)
})

test('the diagram draws unguarded sinks first, and says what it leaves out', async () => {
  const at = { file: 'a.py', line: 1, endLine: 1 }
  const guarded = { ...at, name: '`boxed`', guard: 'A sandbox.', effect: 'Runs a command.' }
  const sinks = [
    ...Array<typeof guarded>(15).fill(guarded),
    { ...at, name: '`get`', guard: null, effect: 'Fetches.' },
  ]
  const { page } = await open(renderHtml(sampleReport({ subjects: [sampleCard({ sinks })] })))
  const lanes = await page.locator('.lane').allInnerTexts()
  expect(lanes.slice(0, 2)).toEqual(['get\nNo guard found\nFetches', 'boxed\nA sandbox\nRuns a command'])
  expect(await page.innerText('main')).toContain('Not drawn: 2 more rows.')
})

test('a fleet sorts and filters by keyboard', async () => {
  const { page } = await open(fleetOf(named('one', 10), named('two', 2.5), named('three', 9)))
  const names = () => page.locator('#ranking tbody tr:visible th').allInnerTexts()
  expect(await names()).toEqual(['one', 'three', 'two'])
  await page.getByRole('button', { name: 'Score' }).press('Enter')
  expect(await names()).toEqual(['two', 'three', 'one'])
  await page.getByRole('searchbox').pressSequentially('TH')
  expect(await names()).toEqual(['three'])
})

test.each([
  [sampleReport({}, HOSTILE), '3.8/10 minimal'],
  [unscoredReport(), 'not scored'],
])('a badge is an SVG image with the score: %#', async (report, value) => {
  const { page, trouble } = await open(renderBadge(report), {}, 'badge.svg')
  expect(await page.locator('svg text').allTextContents()).toEqual(['defense in depth', value])
  expect([await page.locator('parsererror').count(), trouble]).toEqual([0, []])
})
