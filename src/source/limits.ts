import { CannotAssess } from '../errors.js'

const MEGABYTE = 1024 * 1024

export const MAX_FILE_BYTES = 2 * MEGABYTE
export const MAX_FILES = 200_000
export const TOO_LARGE = `larger than ${MAX_FILE_BYTES / MEGABYTE} MB`

export function checkFileCount(count: number): void {
  if (count > MAX_FILES) throw new CannotAssess(`There are more than ${MAX_FILES} files to list`)
}

/** What is read at once, and the code of one subject, whose facts take about ten times its size in memory. */
export const MAX_READ_BYTES = 256 * MEGABYTE
export const MAX_CODE_BYTES = 48 * MEGABYTE

function checkSize(what: string, bytes: number, most: number): void {
  if (bytes > most)
    throw new CannotAssess(
      `There is more than ${most / MEGABYTE} MB of ${what}. Score one folder with \`subpath\`, or list others under \`exclude\` in .github/did-score.yml`,
    )
}

export const checkReadSize = (bytes: number): void => {
  checkSize('source to read', bytes, MAX_READ_BYTES)
}
export const checkCodeSize = (bytes: number): void => {
  checkSize('code in one subject', bytes, MAX_CODE_BYTES)
}
