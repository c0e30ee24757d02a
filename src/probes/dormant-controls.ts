/** Controls that were followed to what they guard, and that wait for someone to switch them on. */
import type { Fact } from '../model/subject.js'
import { active, isSure, writes } from './effects.js'
import { risk, single, type Probe } from './probe.js'
import type { View } from './view.js'

/** `named` is what the setting's name must say, since a control may also lie behind some other feature's switch. */
const dormant = (id: string, what: string, named: RegExp, controls: (view: View) => Fact[]): Probe =>
  risk({
    id,
    question: `Does ${what} ship switched off?`,
    search: `settings that switch on ${what}`,
    finds: (view) => {
      const all = view.subject.kind === 'framework' ? [] : controls(view)
      return (active(all).length > 0 ? [] : all)
        .flatMap(({ setting }) =>
          setting && named.test(setting.name) ? { label: setting.name, site: setting.site } : [],
        )
        .slice(0, 1)
    },
    yes: `leave{s} ${what} off until someone sets {it|them}`,
    no: `${what} was not seen to ship switched off`,
    gaps: single(),
  })

export const dormantControlProbes = [
  dormant('read-only-off', 'read-only mode', /read.?only|write/i, ({ subject, actions }) =>
    actions.some(writes) ? subject.readOnlyModes : [],
  ),
  dormant(
    'allowlist-off',
    'an allowlist',
    /allow|white|hosts|domains|restrict|enforce|strict/i,
    ({ actions }) =>
      actions
        .filter(isSure)
        .flatMap(({ effect }) => effect.checks.filter(({ kind }) => kind.endsWith('allowlist'))),
  ),
  dormant('redaction-off', 'redaction', /redact|mask|scrub|pii/i, ({ subject }) =>
    subject.secrets.filter(({ kind }) => kind === 'redaction'),
  ),
  dormant('authentication-off', 'authentication', /auth|token|key|secret/i, ({ subject }) =>
    active(subject.triggers).flatMap(
      ({ audience, authentication }) => (audience !== 'loopback' && authentication) || [],
    ),
  ),
]
