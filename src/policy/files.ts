/** The files that a user names: what is read from outside a snapshot, and the output. */
import { readFileSync, statSync, writeFileSync } from 'node:fs'
import { dirname, extname, sep } from 'node:path'
import { getSystemErrorMap } from 'node:util'
import { UsageError } from '../errors.js'
import type { Format } from '../report/formats.js'
import { quoted } from '../report/wording.js'
import { reasonOf } from './exit.js'

const ENDINGS: Partial<Record<string, Format>> = {
  '.json': 'json',
  '.sarif': 'sarif',
  '.md': 'markdown',
  '.html': 'html',
  '.svg': 'badge',
}

/** Node's own message has an error code, a system call and the path again. */
function plainly(error: unknown): string {
  const { code, errno = 0 } = error as NodeJS.ErrnoException
  return code === 'EISDIR' ? 'it is a folder' : (getSystemErrorMap().get(errno)?.[1] ?? reasonOf(error))
}

/** `action` is such as `read the list`. A failure is the user's to mend. */
export function attempt<Result>(action: string, file: string, run: () => Result): Result {
  try {
    return run()
  } catch (cause) {
    throw new UsageError(`Cannot ${action} ${quoted(file)}: ${plainly(cause)}.`, { cause })
  }
}

export const readText = (file: string): string => new TextDecoder().decode(readFileSync(file))

/** Two mistakes that a parser would report as something else. `file` only names the text in messages. */
export function checkPlainText(text: string, file: string): void {
  if (text.includes('\0')) throw new UsageError(`${file}: this is not UTF-8 text. Save it as UTF-8.`)
  if (/^(```|~~~)/.test(text.trimStart()))
    throw new UsageError(
      `${file}: it starts with a Markdown code fence. Delete that line and the closing one.`,
    )
}

/** The format that a file's name promises. */
export function formatOf(file = ''): Format | undefined {
  const name = file.toLowerCase()
  return ENDINGS[name.endsWith('.sarif.json') ? '.sarif' : extname(name)]
}

/** So that a long scan is not lost to a mistyped folder. */
export function checkOutputFolder(file: string): void {
  attempt('write the output file', file, () => statSync(dirname(file) + sep))
}

/** With no file, the text goes to standard output. */
export function deliver(text: string, file?: string): void {
  if (file === undefined) process.stdout.write(text)
  else
    attempt('write the output file', file, () => {
      writeFileSync(file, text)
    })
}
