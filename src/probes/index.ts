import type { Subject } from '../model/subject.js'
import { absentControlProbes } from './absent-controls.js'
import { callerProbes } from './c1-callers.js'
import { exposureProbes } from './c1-exposure.js'
import { identityProbes } from './c1-identity.js'
import { scopeProbes } from './c1-scopes.js'
import { limitProbes } from './c10-limits.js'
import { approvalProbes } from './c2-approval.js'
import { hintProbes } from './c2-hints.js'
import { scopingProbes } from './c3-scoping.js'
import { isolationProbes } from './c4-isolation.js'
import { untrustedInputProbes } from './c5-untrusted-input.js'
import { memoryProbes } from './c6-memory.js'
import { extensionProbes } from './c7-extensions.js'
import { contentProbes } from './c8-content.js'
import { secretProbes } from './c8-secrets.js'
import { auditProbes } from './c9-audit.js'
import { dormantControlProbes } from './dormant-controls.js'
import { withOptIns } from './opt-in.js'
import { partialControlProbes } from './partial-controls.js'
import { asking, type Probe, type Questions } from './probe.js'
import { reachProbes } from './reach.js'
import { viewOf, type View } from './view.js'
import { weakControlProbes } from './weak-controls.js'

export const PROBES: readonly Probe[] = [
  ...reachProbes,
  ...identityProbes,
  ...scopeProbes,
  ...callerProbes,
  ...exposureProbes,
  ...approvalProbes,
  ...hintProbes,
  ...scopingProbes,
  ...isolationProbes,
  ...untrustedInputProbes,
  ...memoryProbes,
  ...extensionProbes,
  ...secretProbes,
  ...contentProbes,
  ...auditProbes,
  ...limitProbes,
  ...partialControlProbes,
  ...weakControlProbes,
  ...dormantControlProbes,
  ...absentControlProbes,
]

export type { Questions, Reply } from './probe.js'

export interface Inquiry extends Questions {
  view: View
}

export function inquire(subject: Subject, probes: readonly Probe[] = PROBES): Inquiry {
  const view = viewOf(subject)
  const switchedOn: Questions['switchedOn'] = (optIns) => {
    const switched = withOptIns(subject, optIns)
    return { enabled: switched.enabled, inquiry: inquire(switched.subject) }
  }
  return { id: subject.id, kind: subject.kind, view, ask: asking(probes, view), switchedOn }
}
