/** Writes docs/report.png: the top of the example's HTML report. */
import { fileURLToPath } from 'node:url'
import { scanAndGate } from '../src/policy/run.js'
import { localTarget } from '../src/policy/target.js'
import { renderHtml } from '../src/report/html/page.js'
import { launchBrowser } from './browser.js'

const WIDTH = 1000
const MARGIN = 12

process.chdir(fileURLToPath(new URL('..', import.meta.url)))
const { report } = await scanAndGate({}, await localTarget({ path: 'examples/fix-it' }))
const browser = await launchBrowser()
try {
  const page = await browser.newPage({ viewport: { width: WIDTH, height: 800 } })
  // A clone's folder can have any name.
  await page.setContent(renderHtml({ ...report, target: { ...report.target, name: '' } }))
  const last = await page.locator('section:has(.flow)').boundingBox()
  if (last === null) throw new Error('The report has no diagram')
  const clip = { x: 0, y: 0, width: WIDTH, height: last.y + last.height + MARGIN }
  await page.screenshot({ path: 'docs/report.png', fullPage: true, clip })
} finally {
  await browser.close()
}
