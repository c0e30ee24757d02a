/** Lets a deployment say what the code alone leaves open: the sandbox's settings, and what an identity may do. */
import { withDockerFlags } from '../model/read/commands.js'
import type { Credential, Effect, Sandbox, Subject } from '../model/subject.js'
import { asFlags, type Deployment, type Grant } from './deployment.js'

/** Only the container that commands are sent into is their sandbox by default. */
function configured(sandbox: Sandbox, { services }: Deployment): Sandbox {
  const service = (sandbox.container ?? [])
    .map((name) => services.find(({ names }) => names.includes(name)))
    .find(Boolean)
  if (!service) return sandbox
  const flags = asFlags(service.flags)
  const hardening = flags.filter(({ flag }) => /^--(user|cap-drop|read-only|network)$/.test(flag))
  return {
    ...withDockerFlags(sandbox, flags),
    definedAt: service.site,
    via: [...(sandbox.via ?? []), ...hardening.flatMap(({ value }) => value.site ?? [])],
  }
}

const granted = (credential: Credential, grant: Grant): Credential => ({
  ...credential,
  ...grant,
  via: [credential.site],
})

function narrowed(credential: Credential, { roles, githubApp }: Deployment): Credential[] {
  if (credential.identity !== 'own' || credential.scopes.length > 0) return [credential]
  const grants =
    credential.provider === 'kubernetes'
      ? roles
      : credential.provider === 'github' && credential.access !== 'unknown' && githubApp
        ? [githubApp]
        : []
  return grants.length > 0 ? grants.map((grant) => granted(credential, grant)) : [credential]
}

export function deployed(subject: Subject, deployment: Deployment): Subject {
  const known = new Map<Credential, Credential[]>()
  const credentials = (list: Credential[]): Credential[] =>
    list.flatMap((credential) => {
      const result = known.get(credential) ?? narrowed(credential, deployment)
      known.set(credential, result)
      return result
    })
  const effect = (each: Effect): Effect => ({
    ...each,
    credentials: credentials(each.credentials),
    sandboxes: each.sandboxes.map((sandbox) => configured(sandbox, deployment)),
  })
  return {
    ...subject,
    credentials: credentials(subject.credentials),
    tools: subject.tools.map((tool) => ({ ...tool, effects: tool.effects.map(effect) })),
    untraced: subject.untraced.map(effect),
    ...(deployment.image && { spareSandboxes: [...(subject.spareSandboxes ?? []), deployment.image] }),
  }
}
