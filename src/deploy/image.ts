/** The container that a project offers for running the whole of itself in. */
import { posix } from 'node:path'
import type { Files } from '../model/project/files.js'
import { plainSandbox, withDockerFlags } from '../model/read/commands.js'
import type { Sandbox } from '../model/subject.js'
import { lineOf } from '../workflows/read/repository.js'
import { readDockerfile } from './compose.js'
import { asFlags, isApplication, type Container } from './deployment.js'
import { startsProgram, type Program } from './started.js'

const DOCKERFILES = ['Dockerfile', 'Containerfile', 'docker/Dockerfile']

/** `services` are those of the compose file that it ships. */
export async function readImage(
  files: Files,
  program: Program,
  services: readonly Container[],
): Promise<Sandbox | undefined> {
  // Beside its database, the container is the application's server, and holds all that is worth taking.
  if (!services.every(isApplication)) return undefined
  const listed = new Set(files.snapshot.files.map(({ path }) => path))
  const file = [program.folder, files.snapshot.subpath]
    .flatMap((base) => DOCKERFILES.map((name) => posix.join(base, name)))
    .find((path) => listed.has(path))
  if (file === undefined) return undefined
  const text = (await files.peek([file])).get(file) ?? ''
  const { user, entrypoint, command } = readDockerfile(file, text)
  const start = entrypoint ?? command
  // An image that takes in no code, or starts something else, is for building or developing.
  if (!start || !/^[ \t]*(COPY|ADD)\s/im.test(text)) return undefined
  const started = [entrypoint?.text, command?.text, ...services.map((each) => each.command)].join(' ')
  if (!(await startsProgram(started, text, program, files))) return undefined
  const site = lineOf(file, start.site.line)
  const flags = [...(user ? [{ ...user, flag: '--user' }] : []), ...services.flatMap((each) => each.flags)]
  const image = withDockerFlags(
    plainSandbox({ site, label: posix.basename(file), onByDefault: false }, 'container'),
    asFlags(flags),
  )
  // Whatever the program holds is inside with the code.
  return image.exposures.length > 0 ? undefined : { ...image, credentialsAt: site, aroundProgram: true }
}
