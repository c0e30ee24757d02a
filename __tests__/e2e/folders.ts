import { afterAll } from '@jest/globals'
import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'

const scratch = realpathSync.native(mkdtempSync(join(tmpdir(), 'did-score é ')))
afterAll(() => {
  rmSync(scratch, { recursive: true, force: true })
})

/** A new folder outside the project, with a space and a non-ASCII letter in its path. */
export function folderWith(files: Record<string, string | Buffer> = {}): string {
  const folder = mkdtempSync(join(scratch, 'case-'))
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true })
    writeFileSync(join(folder, path), content)
  }
  return folder
}
