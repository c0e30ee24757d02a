import { CannotAssess } from '../errors.js'

const MEGABYTE = 1024 * 1024

export const MAX_FILE_BYTES = 2 * MEGABYTE
export const MAX_FILES = 200_000
export const TOO_LARGE = `larger than ${MAX_FILE_BYTES / MEGABYTE} MB`

export function checkFileCount(count: number): void {
  if (count > MAX_FILES) throw new CannotAssess(`There are more than ${MAX_FILES} files to list`)
}
