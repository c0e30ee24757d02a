/** Starts the Chromium or Chrome that is on PATH, or the one that CHROMIUM names. */
import { existsSync } from 'node:fs'
import { delimiter, join } from 'node:path'
import { chromium, type Browser } from 'playwright-core'

export function launchBrowser(): Promise<Browser> {
  const onPath = (process.env.PATH ?? '').split(delimiter).map((folder) => join(folder, 'chromium'))
  const executablePath = process.env.CHROMIUM ?? onPath.find((path) => existsSync(path))
  return chromium.launch(executablePath === undefined ? { channel: 'chrome' } : { executablePath })
}
