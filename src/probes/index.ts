import type { Subject } from '../model/subject.js'
import { identityProbes } from './c1-identity.js'
import { limitProbes } from './c10-limits.js'
import { approvalProbes } from './c2-approval.js'
import { hintProbes } from './c2-hints.js'
import { scopingProbes } from './c3-scoping.js'
import { isolationProbes } from './c4-isolation.js'
import { untrustedInputProbes } from './c5-untrusted-input.js'
import { memoryProbes } from './c6-memory.js'
import { extensionProbes } from './c7-extensions.js'
import { secretProbes } from './c8-secrets.js'
import { auditProbes } from './c9-audit.js'
import type { Answer, Probe } from './probe.js'
import { reachProbes } from './reach.js'
import { viewOf, type View } from './view.js'

export const PROBES: readonly Probe[] = [
  ...reachProbes,
  ...identityProbes,
  ...approvalProbes,
  ...hintProbes,
  ...scopingProbes,
  ...isolationProbes,
  ...untrustedInputProbes,
  ...memoryProbes,
  ...extensionProbes,
  ...secretProbes,
  ...auditProbes,
  ...limitProbes,
]

export interface Reply extends Answer {
  search: string
}

/** Puts questions to one subject, each only once. */
export interface Inquiry {
  view: View
  ask: (id: string) => Reply
}

export function inquire(subject: Subject, probes: readonly Probe[] = PROBES): Inquiry {
  const view = viewOf(subject)
  const replies = new Map<string, Reply>()
  const ask = (id: string): Reply => {
    const known = replies.get(id)
    if (known) return known
    const probe = probes.find((each) => each.id === id)
    if (!probe) throw new Error(`The rubric names a probe that does not exist: ${id}`)
    const reply = { ...probe.ask(view), search: probe.search }
    replies.set(id, reply)
    return reply
  }
  return { view, ask }
}
