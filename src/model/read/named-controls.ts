/** Controls that the running code has a name for, whether or not they were followed. */
import { controlIsOn } from '../flow/gates.js'
import type { Machine } from '../flow/machine.js'
import type { NamedControl } from '../sightings.js'
import { snakeCase } from '../snake-case.js'

const NAMES: [NamedControl, RegExp][] = [
  [
    'redaction',
    /redact|scrub|saniti[sz]e_(log|output|result|secret|arg|param|data|header|text|content|message|err)|censor|(^|_)(mask(ed|ing)?|pii)(_|$)|sensitive/,
  ],
  ['marking', /untrusted|inject|guardrail|spotlight|(^|_)fence/],
  [
    'sign-in',
    /(^|_)o?auth(?!or(?!i[sz]))|bearer|jwt|verif\w*(token|sig|key|request|webhook|user)|(valid|check|require)\w*(token|key|login)|compare_digest|timing_safe|constant_time/,
  ],
  ['rights', /scopes?$|(^|_)(roles?|permissions?|rbac|acl|polic(y|ies))(_|$)|authori[sz]e|is_admin/],
  ['address-check', /ssrf|private|loopback|internal|link_local|is_global|blocked|(safe|valid)\w*url|proxy/],
  ['trust', /(^|_)trust/],
  ['timeout', /time_?out|deadline|wait_for|abort/],
  ['size', /(^|_)(max|limit|truncat\w+|cap|page_size|per_page|top_k)(_|$)/],
  [
    'steps',
    /(max|limit)_?\w*(step|turn|iter|round|loop|call|request)|(step|turn|iter\w*|round|recursion|request|call)s?_(limit|budget|cap|count)/,
  ],
  [
    'budget',
    /budget|deadline|cost|spend|elapsed|(total|run|task|session|agent)_(tokens|timeout)|time_limit|token_limit|max_(time|duration|seconds)|abort|wait_for/,
  ],
]

export function namedControls({ project, invocations }: Machine): NamedControl[] {
  const running = [...project.usage.mentions]
    .filter(([, within]) =>
      [...within].some(
        (each) => !each || (invocations.has(each) && controlIsOn(invocations.get(each)?.gate)),
      ),
    )
    .map(([name]) => snakeCase(name))
    // `client.defaults.timeout = 30` is read only by the library.
    .concat(project.usage.reassigned.has('timeout') ? ['timeout'] : [])
  return NAMES.filter(([, pattern]) => running.some((name) => pattern.test(name))).map(([control]) => control)
}
