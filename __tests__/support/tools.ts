import { findCodeSubject } from '../../src/model/index.js'
import { Files } from '../../src/model/project/files.js'
import type { Subject } from '../../src/model/subject.js'
import { memorySnapshot } from './snapshot.js'

export async function subjectIn(files: Record<string, string>): Promise<Subject> {
  const subject = await findCodeSubject(new Files(memorySnapshot(files)), {})
  if (!subject) throw new Error('No subject was found')
  return subject
}

/** Each tool's effects, as `reach kind guards…`. What is off by default is in brackets. */
export function effectsByTool({ tools }: Subject): Record<string, string[]> {
  const shown = (text: string, on: boolean): string => (on ? text : `(${text})`)
  return Object.fromEntries(
    tools.map(({ label, onByDefault, effects }) => [
      shown(label, onByDefault),
      effects.map(({ reach, kind, checks, approvals }) =>
        [
          reach,
          kind,
          ...checks.map((check) => shown(check.kind, check.onByDefault)),
          ...approvals.map((approval) => shown('approval', approval.onByDefault)),
        ].join(' '),
      ),
    ]),
  )
}
