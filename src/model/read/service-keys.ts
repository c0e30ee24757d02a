/** What shows that a key is for another service, where its name leaves that open. */
import { valuesIn } from '../flow/inspect.js'
import { rolesOf, type Reached } from './reach.js'
import { secretsIn } from './search.js'

const APP_SECRET = /(CLIENT_?SECRET|APP_SECRET|PRIVATE_KEY)$/i

/** An app proves itself with an id and a secret, where a person's token stands alone. */
export const isAnApps = (label: string, settings: ReadonlySet<string>): boolean =>
  /CLIENT_?SECRET$/i.test(label) ||
  (APP_SECRET.test(label) &&
    ['CLIENT_ID', 'APP_ID'].some((id) => settings.has(label.replace(APP_SECRET, id))))

/** A key is for a service if a request carries it, or if it is the secret half of a token that has an id. */
export function serviceKeyTest(
  reached: readonly Reached[],
  settings: ReadonlySet<string>,
): (name: string) => boolean {
  let sent: Set<string> | undefined
  return (name) => {
    if (name.endsWith('_TOKEN_SECRET') && settings.has(name.replace(/SECRET$/, 'ID'))) return true
    const calls = sent
      ? []
      : rolesOf(reached, 'effects').filter(({ role }) => role.some(({ kind }) => kind === 'http'))
    sent ??= new Set(
      [...new Set(calls.map(({ call }) => call))]
        .flatMap(({ args, receiver }) => secretsIn([...valuesIn(args), receiver], true))
        .map((secret) => secret.name),
    )
    return sent.has(name)
  }
}
