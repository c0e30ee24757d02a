/** Keys and secrets: C1 and C8. */
import { platform } from '../../workflows/catalog.js'
import { distinct } from '../../workflows/read/distinct.js'
import { apart, at } from '../probe.js'
import { list, say } from '../words.js'
import { circumstance, control, risk, switchedOff, trait, unknown, unstatedPermissions } from './shapes.js'
import { actsAsOwner, has, isGitHubToken, permissionName, type JobView } from './view.js'

const permissionsOf = ({ held }: JobView) => held.flatMap(({ writes = [] }) => writes)
const otherKeys = ({ held }: JobView) => held.filter((key) => key.kind !== 'model' && !isGitHubToken(key))
const ownerKeysBehind = ({ job }: JobView) =>
  job.keys.filter((key) => key.place === 'withheld' && actsAsOwner(key))

export const authorityProbes = [
  risk({
    id: 'owner-key-behind',
    search: 'a person’s token that carries out the agent’s requests',
    finds: ownerKeysBehind,
    yes: 'carr{ies|y} out the agent’s requests with a person’s access',
    no: 'no person’s token carries out the agent’s requests',
    gaps: apart(),
  }),
  risk({
    id: 'readable-service-keys',
    search: 'a secret for another service that the agent’s tools can read',
    finds: ({ readable }) => readable.filter(({ kind }) => kind === 'service' || kind === 'cloud-role'),
    yes: 'can be read by the agent’s tools',
    no: 'the agent’s tools can read no secret for another service',
    gaps: apart(),
  }),
  switchedOff('scrubbing-off', 'the scrubbing of its environment switched off', 'scrubbed-environment'),
  risk({
    id: 'owner-key',
    search: 'a person’s token or an account’s key within the agent’s reach',
    finds: ({ held }) => held.filter(actsAsOwner),
    yes: '{is|are} within the agent’s reach, and act{s} for a person or a whole account',
    no: 'the agent holds no person’s token and no account’s key',
    gaps: apart(),
  }),
  risk({
    id: 'account-key',
    search: 'a key to a whole account or database within the agent’s reach',
    finds: ({ held }) => held.filter(({ kind }) => kind === 'account'),
    yes: '{is a key|are keys} to a whole account, within the agent’s reach',
    no: 'the agent holds no key to a whole account',
    doubt: ({ held }) => {
      const tokens = held.filter(({ kind }) => kind === 'personal-token')
      return unknown(
        say(tokens, '{is a stored GitHub token|are stored GitHub tokens}, whose scopes no file shows'),
        tokens,
      )
    },
  }),
  risk({
    id: 'unstated-permissions',
    search: 'a GitHub token whose permissions are not stated',
    finds: ({ unstated }) => unstated,
    yes: '{has|have} no stated permissions, and so whatever the repository or App allows',
    no: 'each GitHub token that the agent holds has stated permissions',
    gaps: apart(),
  }),
  risk({
    id: 'broad-permissions',
    search: 'a token that can write to everything',
    finds: (view) => permissionsOf(view).filter(({ label }) => label === 'write-all'),
    yes: 'gives the agent’s token every permission',
    no: 'each GitHub token that the agent holds is limited to named permissions',
    doubt: unstatedPermissions,
  }),
  risk({
    id: 'write-key',
    search: 'a credential that can write, within the agent’s reach',
    finds: ({ writeKeys }) => writeKeys.map((key) => (key.writes?.[0] ? at(key, key.writes[0].site) : key)),
    yes: (keys) => {
      const writes = keys.flatMap(({ writes = [] }) => writes)
      return `the agent holds ${list(keys)}, which can write${writes.length > 0 ? ` to ${list(writes)}` : ''}`
    },
    no: 'the agent holds no credential that can write',
    doubt: unstatedPermissions,
  }),
  risk({
    id: 'known-write-key',
    search: 'a credential that is known to write',
    finds: ({ writeKeys }) => writeKeys,
    yes: 'can write',
    no: 'no credential is known to write',
  }),
  risk({
    id: 'destructive-permission',
    search: 'a token that can change code, releases or workflows',
    finds: ({ held }) =>
      distinct(
        held.flatMap((key) =>
          (key.writes ?? [])
            .filter(({ label }) => platform().permissions.destructive.includes(label))
            .map((each) => ({ ...each, label: permissionName(each), key })),
        ),
      ),
    yes: (hits) => {
      const keys = hits.map(({ key }) => key)
      const ignores = keys.some(({ via }) => via) ? ', whatever `permissions` says' : ''
      return `the agent holds ${list(keys)} with ${list(hits)}${ignores}`
    },
    no: 'the agent holds no token that can change code, releases or workflows',
    doubt: unstatedPermissions,
    gaps: apart(),
  }),
  risk({
    id: 'several-systems',
    search: 'credentials that write to more than one system',
    finds: (view) => {
      const beyond = permissionsOf(view).filter(({ label }) =>
        platform().permissions.otherSystems.includes(label),
      )
      const systems = [...view.writeKeys.slice(0, 1), ...otherKeys(view).filter((key) => !actsAsOwner(key))]
      const isWide =
        beyond.length > 0 && view.destructive.some(({ label }) => /^(contents|write-all)/.test(label))
      return isWide ? view.destructive : systems.length > 1 && view.writeKeys.length > 0 ? systems : []
    },
    yes: 'reach{es} more than one system',
    no: 'the agent can write to one system at most',
    doubt: unstatedPermissions,
  }),
  risk({
    id: 'other-keys',
    search: 'credentials for other services within the agent’s reach',
    finds: (view) => [...otherKeys(view), ...ownerKeysBehind(view)],
    yes: 'reach{es} beyond this repository',
    no: 'the agent holds no credential for another service',
  }),
  risk({
    id: 'inherited-keys',
    search: 'stored secrets that commands inherit',
    finds: (view) =>
      view.commands.length > 0
        ? view.held.filter(({ longLived, place }) => longLived && place === 'environment')
        : [],
    yes: '{is|are} in the agent’s process, where any command that it runs can get at {it|them}',
    no: 'no command inherits a stored secret',
  }),
  risk({
    id: 'readable-keys',
    search: 'keys that the agent’s tools can read',
    finds: ({ readable }) => readable,
    yes: 'can be read by the agent’s tools',
    no: 'the agent’s tools can read no key that is worth taking',
  }),
  circumstance({
    id: 'stored-keys',
    search: 'long-lived keys',
    finds: ({ job }) => job.keys.filter(({ longLived }) => longLived),
    yes: '{is|are} long-lived',
    no: 'every credential expires with the job',
  }),
  circumstance({
    id: 'stored-service-keys',
    search: 'long-lived keys other than the model’s',
    finds: ({ job }) => job.keys.filter(({ longLived, kind }) => longLived && kind !== 'model'),
    yes: '{is|are} long-lived, and open{s} more than a model',
    no: 'no long-lived key opens more than a model',
  }),
  risk({
    id: 'literal-secret',
    search: 'a key that is written out in the workflow',
    finds: ({ job }) => job.literalSecrets,
    yes: 'hold{s} a key that is written out in the file',
    no: 'keys come from the Actions secret store, and none is written out',
    gaps: apart(),
  }),
  risk({
    id: 'prompt-secret',
    search: 'a secret in the prompt',
    finds: ({ job }) => job.promptSecrets,
    yes: '{is|are} put into the prompt',
    no: 'no secret is put into the prompt',
    gaps: apart(),
  }),
  control({
    id: 'masked-log',
    search: 'a log in which secrets are masked',
    finds: ({ job }) => job.agents,
    yes: () => 'GitHub masks the exact values of secrets in the job’s log',
    no: 'nothing masks secrets',
  }),
  trait(
    'control',
    'key-proxy',
    'a proxy that holds the model’s key',
    'no proxy keeps the model’s key from the agent',
  ),
  trait(
    'control',
    'scrubbed-environment',
    'secrets taken out of its commands’ environment',
    'nothing takes secrets out of the environment of commands',
  ),
  trait(
    'control',
    'artifact-redaction',
    'redaction of what it uploads',
    'nothing redacts secrets from transcripts and artifacts',
  ),
  trait(
    'risk',
    'public-session',
    'tool results shown in public',
    'tool results are neither printed in full nor published',
    'verbose-log',
    'shares-session',
  ),
  switchedOff('key-proxy-off', 'its key proxy switched off', 'key-proxy'),
  risk({
    id: 'raw-transcript',
    search: 'an unredacted transcript of tools that can read keys',
    finds: ({ job, readable }) =>
      readable.length === 0 || has(job, 'artifact-redaction')
        ? []
        : [
            ...job.transcripts.filter(({ inLog }) => !inLog),
            ...job.traits.filter(({ id }) => id === 'uploaded-transcript'),
          ],
    yes: 'upload{s} a transcript with no redaction, and artifacts are not masked as logs are',
    no: 'no unredacted transcript is uploaded that could hold a key',
  }),
]
