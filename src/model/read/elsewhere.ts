/** Code and statements that the model writes, and that something outside the project runs. */
import { deepMarks, fieldOf, select, spell, textsOf, valuesIn } from '../flow/inspect.js'
import type { Machine } from '../flow/machine.js'
import { MARK } from '../flow/marks.js'
import type { LibraryCall } from '../flow/trace.js'
import { isNamedForCode } from '../named-for-code.js'
import { bodiesAround, bodiesOf, calleeOf, callsOf, lineIn, wordsIn, writtenName } from '../outline/bodies.js'
import { snakeCase } from '../snake-case.js'
import type { Effect, EffectKind, Site } from '../subject.js'
import { plainSandbox } from './commands.js'
import type { Declaration } from './declarations.js'
import { control } from './facts.js'
import { argumentNames } from './schemas.js'
import { search } from './search.js'

const RUNS = /(^|_)(exec(ute)?|run|eval(uate)?|query|shell|interpreter)(_|$)/
const LANGUAGE = /_(code|js|javascript|typescript|python|bash|shell|command)$/
const STATEMENT = /^(sql|sql_(query|statement)s?|cypher)$/
const CODE = /^((python_|source_)?code|script|shell_command)$/
const SQL_ENGINE =
  /(^|_)(postgres(ql)?|mysql|sqlite|duckdb|clickhouse|snowflake|athena|bigquery|redshift|trino)(_|$)/
const GETS_ROWS = /(^|_)(export|fetch|select|read|ask)(_|$)/
const SUBMITS_STATEMENT = /(^|_)(create|submit|execute|run)_(\w+_)?statement$/
/** A description earns nothing, but a tool is not said to run nothing against its own word. */
const SAYS_CODE = /\b((shell|bash) (command|script)s?|(python|javascript|typescript|lua) (code|script)s?)\b/i
const SAYS_STATEMENT = /\b(SQL|Cypher)\b(?!-like)/
const SAYS_IT_RUNS = /\b(run|execute|evaluate)s? (\w+ ){0,2}(code|script)\b/i

const isDescribedBy = (pattern: RegExp, { description }: Declaration): boolean =>
  textsOf(description).some((parts) => pattern.test(spell(parts)))

const namesTaken = (declaration: Declaration): string[] =>
  [...argumentNames(declaration), ...(declaration.fields ?? [])].map(snakeCase)

export const unguarded = (site: Site, label: string): Omit<Effect, 'kind' | 'reach'> => ({
  site,
  label,
  onByDefault: true,
  checks: [],
  approvals: [],
  sandboxes: [],
  credentials: [],
})

/** The tool runs its argument, and all that it was seen to run is in a sandbox: only the value was lost on the way. */
function withLostCode(effects: Effect[], declaration: Declaration): Effect[] {
  const runs = effects.filter(({ kind }) => kind === 'execute')
  const isLost = ({ reach, sandboxes }: Effect): boolean =>
    reach === 'untraced' && sandboxes.some(({ onByDefault }) => onByDefault)
  const takesCode =
    LANGUAGE.test(snakeCase(declaration.name)) || namesTaken(declaration).some((name) => CODE.test(name))
  if (!takesCode || !runs.every(isLost)) return effects
  return effects.map((each) => (each === runs[0] ? { ...each, reach: 'whole', inferred: true } : each))
}

/** A tool that says it runs its argument does so somewhere, even where it only passes it on to a service. */
export function withHandedOnCode(effects: Effect[], declaration: Declaration): Effect[] {
  const named = snakeCase(declaration.name)
  if (RUNS.test(named) && effects.some(({ kind }) => kind === 'execute'))
    return withLostCode(effects, declaration)
  if (effects.some(({ kind, couldBe }) => /^(execute|query)$/.test(kind) || couldBe?.includes('execute')))
    return effects
  const names = namesTaken(declaration)
  const carrier = effects.find(({ kind, reach }) => reach !== 'fixed' && /^(remote-|unknown)/.test(kind))
  const base = { ...(carrier ?? unguarded(declaration.site, declaration.name)), inferred: true }
  const isStatement = (name: string): boolean =>
    STATEMENT.test(name) ||
    (/(^|_)sql(_|$)/.test(named) && /^(query|statement)$/.test(name)) ||
    (SUBMITS_STATEMENT.test(named) && name === 'statement')
  if (
    carrier &&
    [RUNS, GETS_ROWS, SUBMITS_STATEMENT].some((each) => each.test(named)) &&
    names.some(isStatement)
  )
    return [...effects, { ...base, kind: 'query', reach: 'whole' }]
  if (!RUNS.test(named)) return effects
  const says = (pattern: RegExp): boolean => carrier !== undefined && isDescribedBy(pattern, declaration)
  const mayBe = (kind: EffectKind): Effect[] => [
    ...effects,
    { ...base, kind: 'unknown', reach: 'part', couldBe: [kind] },
  ]
  if (names.some((name) => CODE.test(name) || isStatement(name)) || says(SAYS_CODE)) return mayBe('execute')
  const isOnEngine = carrier !== undefined && SQL_ENGINE.test(named) && !ONLY_ASKS.test(named)
  return isOnEngine || says(SAYS_STATEMENT) ? mayBe('query') : effects
}

const SUBMITS = /(^|_)(create|update|upsert|put|apply|deploy|submit|run|trigger|start|launch|execute)(_|$)/
const PROGRAM =
  /^((\w+_)?script(_(content|body|source))?|(function|worker|source)_code|(\w+_)?manifests?|dockerfile|(docker|container)_image|(start|build|run|shell)_command|config_(content|yaml)|(pipeline|(work)?flow|dag|job|playbook)_(content|yaml|code|source)|vcs_repo\w*)$/
/** What these are written in holds their commands. */
const JOB = /(^|_)(pipeline|(work)?flow|dag|job|playbook|manifest)s?(_|$)/
const WRITTEN_OUT = /^(ya?ml|hcl)(_(content|definition|source|spec|text))?$/
const FUNCTION = /(^|_)(function|lambda|worker|script|notebook)s?(_|$)/
const DEPLOYS = /(^|_)(re)?deploy(_|$)|(^|_)sync_app(lication)?$/
const ONLY_ASKS = /(^|_)(get|list|search|describe|validate|lint|delete|cancel|keys?|tokens?)(_|$)/
/** A script may also be words for a voice to read. */
const SPOKEN = /(^|_)(video|audio|voice(over)?|speech|podcast|avatar|call)s?(_|$)/

/** Starting a job that others defined is an ordinary write. Saying what the job runs is not. */
export function deploys(declaration: Declaration, effects: readonly Effect[]): boolean {
  const name = snakeCase(declaration.name)
  const takesCode = argumentNames(declaration).some((each) => CODE.test(snakeCase(each)))
  if (takesCode && !ONLY_ASKS.test(name) && isDescribedBy(SAYS_IT_RUNS, declaration)) return true
  const sends = effects.some(({ kind, couldBe = [] }) => [kind, ...couldBe].includes('remote-write'))
  if (!sends || ONLY_ASKS.test(name)) return false
  const isProgram = (argument: string): boolean =>
    (PROGRAM.test(argument) && !(SPOKEN.test(name) && argument.includes('script'))) ||
    (FUNCTION.test(name) && argument === 'code') ||
    (JOB.test(name) && WRITTEN_OUT.test(argument))
  return DEPLOYS.test(name) || (SUBMITS.test(name) && namesTaken(declaration).some(isProgram))
}

/** A tool whose name promises more than was followed may well do it. */
export function withLostEffects(effects: Effect[], { name, site }: Declaration): Effect[] {
  const saysNothing = ({ kind, couldBe }: Effect): boolean => kind === 'unknown' && couldBe?.length === 0
  if (!effects.every(saysNothing) || !isNamedForCode(name)) return effects
  return [...effects, { ...unguarded(site, name), kind: 'unknown', reach: 'part', couldBe: ['execute'] }]
}

/** A process that is kept, and sent requests, does the tools' work in code that is not followed. */
export const sentToWorkers = (machine: Machine): Effect[] =>
  bodiesOf(machine).flatMap((body) =>
    callsOf(body).flatMap((call): Effect[] => {
      const stream =
        call.callee.kind === 'member' && calleeOf(call) === 'write' ? call.callee.object : undefined
      if (stream?.kind !== 'member' || stream.name !== 'stdin' || stream.object.kind !== 'member') return []
      const fact = unguarded(lineIn(body, call), `${writtenName(stream.object)}.stdin.write`)
      return [{ ...fact, kind: 'unknown', reach: 'untraced', couldBe: ['execute'], aside: true }]
    }),
  )

const RUNS_IT = /exec|run_|[_/]run|eval|interpret|sandbox|kernel/

/** A request whose body holds the model's code. Only names say that the service is a sandbox. */
export function postedCode(
  call: LibraryCall,
  url: string,
  machine: Machine,
): Pick<Effect, 'kind' | 'reach' | 'inferred' | 'sandboxes' | 'couldBe'> | undefined {
  const bodies = [...valuesIn(call.args), select(call, 'body.0')]
  const holds = (...keys: string[]): boolean =>
    bodies.some((body) => keys.some((key) => deepMarks(fieldOf(body, key)) & MARK.model))
  const holdsCode = holds('code', 'script', 'source_code')
  if (!holdsCode && !holds('command', 'cmd')) return undefined
  const around = bodiesAround(machine, call.site)
  // A host that is called `sandbox` is a service's test environment.
  const path = url.replace(/^https?:\/\/[^/]*/, '')
  if (![path, ...around.map(({ name }) => name)].some((name) => RUNS_IT.test(name))) return undefined
  const names = around.flatMap(({ name, owner, definition }) => [name, owner, ...wordsIn(definition.body)])
  const settings = search([select(call, '0|url')], {}).flatMap(({ atom }) =>
    'setting' in atom && atom.setting ? [atom.setting.name] : [],
  )
  const label = [...settings, path, ...names].find((name) => /^(?!https?:)\S*sandbox\S*$/i.test(name))
  // Many services call what they are asked to do a command.
  if (label === undefined && !holdsCode) return undefined
  if (label === undefined)
    return { kind: 'unknown', reach: 'part', sandboxes: [], couldBe: ['execute', 'remote-write'] }
  const sandbox = plainSandbox({ ...control(call.site, label, undefined), inferred: true }, 'remote-service')
  return { kind: 'execute', reach: 'whole', inferred: true, sandboxes: [sandbox] }
}
