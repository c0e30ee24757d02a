/** `.env` files that reach the run without a loader that the catalog gives a path for. */
import type { Kind } from '../../report/schema.js'
import { spell, textsOf } from '../flow/inspect.js'
import type { Gate } from '../flow/gates.js'
import type { Machine } from '../flow/machine.js'
import { calleeOf, callsAt, callsIn, wordsIn } from '../outline/bodies.js'
import type { Value } from '../flow/values.js'
import { fillsEnvironment, settingsFiles } from '../outline/env-files.js'
import type { Memory, Site } from '../subject.js'
import { callLabel, firstLine, remembered, risk } from './facts.js'
import { stepsOf, type Reached, type Role } from './reach.js'

export interface FileRead {
  site: Site
  label: string
  gate?: Gate | undefined
  path: Value | undefined
}

export const dotenvAt = (site: Site, label: string, gate: Gate | undefined): Memory => ({
  ...risk(site, label, gate),
  kind: 'dotenv',
  writable: false,
  configures: true,
})

const isEnvFile = (path: Value | undefined): boolean =>
  textsOf(path).some((parts) => /(^|\/)\.env(\.local)?$/.test(spell(parts)))

/** Wherever they lie: those that a settings class names, and those that are read into the environment by hand. */
export const envFiles = (machine: Machine, reads: readonly FileRead[]): FileRead[] => [
  ...settingsFiles(machine).map((file) => ({ ...file, label: 'env_file' })),
  ...reads.filter(({ path, site }) => isEnvFile(path) && fillsEnvironment(machine, site.file)),
]

/** `dotenv_values(path).get(name)` takes one value from the file, and sets no variable. */
export const picksOneValue = (machine: Machine, { call }: Role<'memory'>): boolean =>
  call.path.endsWith('.dotenv_values') &&
  callsAt(machine, call.site).some(
    ({ callee }) =>
      callee.kind === 'member' &&
      callee.name === 'get' &&
      callee.object.kind === 'call' &&
      calleeOf(callee.object) === 'dotenv_values',
  )

/** The module has made its own folder the working directory by then. */
export const movesHomeFirst = ({ project }: Machine, { file, line }: Site): boolean =>
  (project.facts.get(file)?.body ?? []).some(
    (each) =>
      each.line < line &&
      each.kind === 'expression' &&
      each.value.kind === 'call' &&
      calleeOf(each.value) === 'chdir' &&
      wordsIn([each]).some((word) => /^__(file__|dirname)$/.test(word)),
  )

const isInPackage = ({ project }: Machine, { file }: Site): boolean =>
  project.facts.has(file.replace(/[^/]+$/, '__init__.py'))

/**
 * With no path, python-dotenv climbs from the calling module. That reaches a workspace only where the program is
 * installed inside it, so it rules out absence and is no cause for a cap.
 */
export const searchedEnvFiles = (machine: Machine, reached: readonly Reached[], kind: Kind): Memory[] =>
  stepsOf(reached, 'call')
    .filter(({ step }) => kind === 'tool-server' || isInPackage(machine, step.call.site))
    .filter(
      ({ step: { call } }) =>
        /^dotenv\.(main\.)?(load_dotenv|find_dotenv|dotenv_values)$/.test(call.path) &&
        call.args.positional.length === 0 &&
        !call.args.named.has('dotenv_path'),
    )
    .slice(0, 1)
    .map(({ step: { call }, gate }) => ({
      ...dotenvAt(firstLine(call.site), callLabel(call), gate),
      inferred: true,
      configures: false,
    }))

/** A client starts such a server in whatever folder it is working in, though it can also be deployed. */
export const servesStdio = remembered(
  ({ project }: Machine): boolean =>
    // In Go this is the server's side; in Python it is a client's.
    (project.language === 'go' && project.usage.mentions.has('StdioTransport')) ||
    [...project.usage.mentions.keys()].some((name) =>
      /^(StdioServerTransport|NewStdioServer|stdio_server|run_stdio_async|ServeStdio)$/.test(name),
    ) ||
    [...project.facts.values()].some(({ body }) =>
      callsIn(body).some(
        (call) =>
          /^(run(_async)?|start|serve|add_argument|option|choice|getenv)$/.test(calleeOf(call)) &&
          wordsIn(call.args.map(({ value }) => value)).includes('stdio'),
      ),
    ),
)
