/** The steps that the CLI and the Action share. */
import { writeFile } from 'node:fs/promises'
import { UsageError } from '../errors.js'
import { render, type Format } from '../report/formats.js'
import type { Report } from '../report/schema.js'
import { quoted } from '../report/wording.js'
import { scan } from '../scan.js'
import { reasonOf } from './exit.js'
import { applyGate } from './gate.js'
import type { Options } from './options.js'

export async function scanAndGate(options: Options): Promise<Report> {
  const { path, ref, subpath, subjects, kind, entry, paths } = options
  const assessment = await scan({ path, ref, subpath, subjects, kind, entry, paths })
  return applyGate({ ...assessment, target: { ...assessment.target, subjects } }, options)
}

export async function writeOutput(report: Report, format: Format, file: string): Promise<void> {
  await writeFile(file, render(report, format)).catch((cause: unknown) => {
    throw new UsageError(`Cannot write the output file ${quoted(file)}: ${reasonOf(cause)}`, { cause })
  })
}
