/** The whole way from a folder or commit to an assessment. */
import { languageOf } from './extract/index.js'
import { findCodeSubject, type CodeChoice } from './model/index.js'
import { Files } from './model/project/files.js'
import type { Assessment } from './report/schema.js'
import { rubricVersion, scoreSubjects } from './scoring/index.js'
import { openSnapshot } from './source/index.js'
import type { Snapshot } from './source/snapshot.js'
import { explainUnscored, unsupportedLanguage } from './unscored.js'
import { toolVersion } from './version.js'
import type { Job } from './workflows/job.js'

export interface Choices extends CodeChoice {
  subjects: 'code' | 'workflows' | 'all'
}

export interface ScanRequest extends Choices {
  path: string
  ref?: string | undefined
  subpath?: string | undefined
}

/** A helper script in a project of another language is not that project's agent. */
const OUTNUMBERED = 4

export async function analyse(snapshot: Snapshot, choices: Choices) {
  const files = new Files(snapshot)
  const readCode = choices.subjects !== 'workflows'
  const other = choices.entry === undefined ? unsupportedLanguage(snapshot) : undefined
  const subject = readCode ? await findCodeSubject(files, choices) : undefined
  const subjects = subject && !(other && other.files > subject.filesRead * OUTNUMBERED) ? [subject] : []
  const { scorecards, findings, rules } = scoreSubjects(subjects, files.texts)
  const [lowest] = scorecards.toSorted((first, second) => first.score - second.score)
  const { name, url, commit, modified, subpath } = snapshot
  const { skipped } = files
  const unreadCode = skipped.filter(({ file }) => languageOf(file)).length
  const assessment: Assessment = {
    schemaVersion: 1,
    rubricVersion: rubricVersion(),
    toolVersion,
    target: { name, url, commit, modified, subpath },
    ...(lowest ? { status: 'scored', unscored: null } : explainUnscored(snapshot, readCode, unreadCode)),
    score: lowest?.score ?? null,
    band: lowest?.band ?? null,
    subjects: scorecards,
    findings,
    rules,
    skipped,
    unassessed: [],
  }
  // A comparison needs what was scored, effect by effect.
  return { assessment, code: subjects, jobs: [] as Job[], texts: files.texts }
}

export const assess = async (snapshot: Snapshot, choices: Choices): Promise<Assessment> =>
  (await analyse(snapshot, choices)).assessment

export async function scan(request: ScanRequest): Promise<Assessment> {
  const { path, ref, subpath } = request
  return assess(
    await openSnapshot({
      path,
      ...(ref !== undefined && { ref }),
      ...(subpath !== undefined && { subpath }),
    }),
    request,
  )
}
