/** A team's own guards and sandboxes, where they live in a dependency that the catalog does not know. */
import type { z } from 'zod'
import { librarySchema, type Library } from '../model/catalog/schema.js'
import { quoted } from '../report/wording.js'
import { fields, itemsOf, oneOf, refuse, text, yesOrNo } from './values.js'

/** Each kind of guard, as a catalog entry. One that does not throw counts only where its answer is tested. */
const GUARDS = {
  approval: (throws: boolean) =>
    throws ? { check: { kind: 'answer', subject: 'all', throws } } : { asks: 'all' },
  'path-containment': (throws: boolean) => ({
    returns: 'resolved',
    check: { kind: 'under', subject: 'all', throws },
  }),
  redaction: () => ({ secret: 'redaction', returns: 'redacted' }),
}

export const GUARD_KINDS = Object.keys(GUARDS) as (keyof typeof GUARDS)[]
export const SANDBOX_KINDS = [
  'container',
  'os-profile',
  'embedded-runtime',
  'microvm',
  'remote-service',
] as const
export const NETWORKS = ['open', 'allowlist', 'closed'] as const

const call = text.transform((typed, context) =>
  /^(@[\w-]+\/)?[\w-]+(\.[\w$]+)+$/.test(typed)
    ? typed
    : refuse(
        context,
        `${quoted(typed)} is not a dotted name from its package down, such as \`acme_safety.confirm\`.`,
      ),
)

export const inHouse = fields({
  guards: itemsOf(fields({ call, kind: oneOf(GUARD_KINDS), throws: yesOrNo.default(false) })).default([]),
  sandboxes: itemsOf(
    fields({ call, kind: oneOf(SANDBOX_KINDS), network: oneOf(NETWORKS).default('open') }),
  ).default([]),
})

export type InHouse = z.infer<typeof inHouse>

/** The same entries as catalog libraries. Any other call into those packages stays unknown. */
export function librariesOf({ guards, sandboxes }: InHouse): Library[] {
  const calls = [
    ...guards.map(({ call: match, kind, throws }) => ({ match, effects: [], ...GUARDS[kind](throws) })),
    ...sandboxes.map(({ call: match, kind, network }) => ({
      match,
      sandbox: { kind, network },
      effects: { kind: 'execute', target: '0|command|cmd|code', shell: true },
    })),
  ]
  return [...new Set(calls.map(({ match }) => match.replace(/\..*/, '')))].flatMap((name) =>
    ['python', 'typescript'].map((language) =>
      librarySchema.parse({
        name,
        language,
        packages: name,
        partial: true,
        checked: 'the config file',
        calls: calls.filter(({ match }) => match.startsWith(`${name}.`)),
      }),
    ),
  )
}
