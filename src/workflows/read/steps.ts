/** Follows a job's steps in order, through composite actions and scripts, and passes their outputs on. */
import { posix } from 'node:path'
import { dataAt } from '../../extract/data.js'
import type { Data } from '../../extract/facts.js'
import { Unreadable } from '../../extract/unreadable.js'
import { matchesText } from '../../model/catalog/pattern.js'
import type { Site } from '../../model/subject.js'
import { platform } from '../catalog.js'
import type { Condition } from './conditions.js'
import { expand, partsOf, pathOf } from './expressions.js'
import { launchOf, unwrapped } from './launch.js'
import { entriesOf, itemsOf, lineOf, siteOf, STEP, textOf, type Repository } from './repository.js'
import { commandLine, givenTo, type Launch, type Run, type Step } from './run.js'
import { fileKey, readScript, takeWritten, type Command } from './shell.js'
import {
  concatenate,
  HOLE,
  isOn,
  LONGEST_NAME,
  marked,
  type Mark,
  type Scope,
  type Value,
  type Values,
} from './values.js'

/** Composite actions, scripts and reusable workflows inside one another. GitHub stops at ten. */
export const MAX_NESTING = 10

const SHELL = /^(ba|z|da)?sh$/
const INTERPRETER = /^((ba|z|da)?sh|source|\.|pwsh|python3?|node|ruby|perl)$/
const LOOKS_UP_ACTOR =
  /getCollaboratorPermissionLevel|checkCollaborator|(check|get)\w*Membership|listMembers|author_association|collaborators\/|\/members(hips)?\//i
const FAILS = /\bexit\b(?! 0)|setFailed|\bthrow\b|process\.exit\(1/

/** Reads the values of a file's keys. */
export class Reading {
  constructor(readonly repository: Repository) {}

  /** Each step takes a copy of the variables. */
  spend(env: Values = new Map()): void {
    this.repository.spend(STEP + env.size * 100)
  }

  value(file: string, data: Data | undefined, scope: Scope): Value | undefined {
    const text = textOf(data)
    return data && text !== undefined ? expand(text, siteOf(file, data), scope, this.repository) : undefined
  }

  /** A mapping such as `env` or `with`; or, with `field`, one such as an action's `inputs`. */
  values(file: string, data: Data | undefined, scope: Scope, ...field: string[]): Map<string, Value> {
    return new Map(
      entriesOf(data).flatMap(({ key, value }): [string, Value][] => {
        const found = this.value(file, dataAt(value, ...field), scope)
        return found ? [[key.toLowerCase(), found]] : []
      }),
    )
  }
}

export function conditionsOf(file: string, data: Data | undefined, scope: Scope): Condition[] {
  const condition = dataAt(data, 'if')
  return condition ? [{ text: textOf(condition) ?? '', site: siteOf(file, condition), scope }] : []
}

/** `write` permissions in a mapping, or `write-all`. `prefix` is for inputs such as `permission-issues`. */
export function writesIn(permissions: Values, prefix = ''): NonNullable<Run['writes']> {
  return [...permissions].flatMap(([name, { text, site }]) =>
    name.startsWith(prefix) && text.trim() === 'write' ? [{ label: name.slice(prefix.length), site }] : [],
  )
}

type Around = Pick<Step, 'conditions' | 'minutes' | 'env'> & { within: string[] }

export class Steps {
  private readonly files = new Map<string, Value>()
  /** What steps have written to `GITHUB_ENV`. */
  private readonly exported = new Map<string, Value>()
  private readonly repository: Repository

  constructor(
    private readonly run: Run,
    private readonly reading: Reading,
    private readonly jobEnv: Values,
  ) {
    this.repository = reading.repository
  }

  /** Returns the scope that holds their outputs. */
  walk(file: string, list: Data | undefined, outer: Scope, around?: Around): Scope {
    const steps = new Map<string, Values>()
    for (const data of itemsOf(list)) {
      const inherited = new Map([...this.jobEnv, ...this.exported, ...(around?.env ?? [])])
      this.reading.spend(inherited)
      this.repository.spend(steps.size * 50)
      const own = this.reading.values(file, dataAt(data, 'env'), { ...outer, steps, env: inherited })
      const scope = { ...outer, steps: new Map(steps), env: new Map([...inherited, ...own]) }
      const timeout = this.reading.value(file, dataAt(data, 'timeout-minutes'), scope)
      const inner: Around = {
        conditions: [...(around?.conditions ?? []), ...conditionsOf(file, data, scope)],
        minutes: [...(around?.minutes ?? []), ...(timeout ? [timeout] : [])],
        env: new Map([...(around?.env ?? []), ...own]),
        within: around?.within ?? [],
      }
      const outputs = this.step(file, data, scope, inner)
      const id = textOf(dataAt(data, 'id'))
      if (id) steps.set(id.toLowerCase(), outputs)
    }
    return { ...outer, steps, env: new Map([...this.jobEnv, ...this.exported]) }
  }

  private step(file: string, data: Data, scope: Scope, around: Around): Values {
    const uses = dataAt(data, 'uses')
    const written = uses ?? dataAt(data, 'run')
    if (!written) return new Map()
    const [, action = '', ref = ''] =
      /^(docker:\/\/[^:@]*|[^@]*)[:@]?(.*)$/.exec(textOf(uses)?.trim() ?? '') ?? []
    const folder =
      dataAt(data, 'working-directory') ?? dataAt(this.run.settings, 'defaults', 'run', 'working-directory')
    const step: Step = {
      ...around,
      site: siteOf(file, written),
      env: scope.env,
      action: action.slice(0, LONGEST_NAME).toLowerCase(),
      ref,
      inputs: this.reading.values(file, dataAt(data, 'with'), scope),
      folder: uses ? undefined : this.reading.value(file, folder, scope)?.text,
      words: [],
      reads: [],
      captured: false,
    }
    if (action.startsWith('./')) return this.composite(action, step, scope, around)

    const { scripts, requesterChecks } = platform().actions
    const input = Object.hasOwn(scripts, step.action) ? scripts[step.action] : undefined
    const script = uses ? (input === undefined ? undefined : dataAt(data, 'with', input)) : written
    const text = textOf(script) ?? ''
    const parts = script ? partsOf(text, siteOf(file, script), scope, this.repository) : []
    for (const part of parts) {
      // JSON is a literal in JavaScript.
      const isLiteral = (value: Value) =>
        step.action === 'actions/github-script' &&
        /\$\{\{\s*toJSON\(/i.test(this.repository.lines(file)[value.site.line - 1] ?? '') &&
        !(value.source && pathOf(value.source.expression))
      if (typeof part !== 'string' && !isLiteral(part))
        this.runs(part, part.site, 'an expression in a script')
    }

    const before = this.run.steps.length
    const outputs = uses ? this.action(step, text) : this.script(parts, step, data, around.within)
    const isAgent = this.run.launches.some((launch) => this.run.steps.includes(launch.step, before))
    const known = matchesText(requesterChecks, step.action)
    const handed = [...scope.env.values(), ...parts.filter((part) => typeof part !== 'string')]
    const compares =
      (marked(handed, 'association').length > 0 ||
        /\b(GITHUB_ACTOR|context\.actor)\b/.test(text) ||
        marked(handed, 'actor').length > 0) &&
      /\b(if|case)\b.{0,200}(actor|author|login|user|assoc|sender)/i.test(text)
    if (isAgent) return outputs
    const marking = (mark: Mark): Values => {
      const all: [string, Value][] = [['*', { text: HOLE, marks: [], site: step.site }], ...outputs]
      return new Map(all.map(([name, value]) => [name, { ...value, marks: [...value.marks, mark] }]))
    }
    if (!(known || compares || LOOKS_UP_ACTOR.test(text))) {
      const routes = marked(handed, 'route').length > 0 || /GITHUB_EVENT_NAME|context\.eventName/.test(text)
      return routes && /\b(if|case|switch)\b/.test(text)
        ? marking({ kind: 'route', label: action, site: step.site })
        : outputs
    }

    const check = { label: action || (textOf(dataAt(data, 'name')) ?? 'run'), site: lineOf(file, data.line) }
    const tolerant = isOn(this.reading.value(file, dataAt(data, 'continue-on-error'), scope))
    if ((known || FAILS.test(text)) && !tolerant)
      this.run.lookups.push({ ...check, conditions: step.conditions, after: before })
    return marking({ ...check, kind: 'requester-check' })
  }

  private runs(value: Value | undefined, site: Site, label: string): void {
    const marks = marked([value], 'model-output').filter(({ inferred }) => !inferred)
    for (const job of new Set(marks.map((mark) => mark.job))) this.run.injections.push({ label, site, job })
  }

  private composite(folder: string, step: Step, outer: Scope, around: Around): Values {
    const file = this.repository.find(`${folder}/action.yml`) ?? this.repository.find(`${folder}/action.yaml`)
    const data = file === undefined ? undefined : this.repository.data(file)
    const list = dataAt(data, 'runs', 'steps')
    if (file === undefined || !list) {
      if (!data) this.run.hidden.push({ label: folder, site: step.site })
      return this.action(step, '')
    }
    if (around.within.includes(file) || around.within.length >= MAX_NESTING)
      throw new Unreadable(
        `the action ${folder} uses itself, or is nested over ${MAX_NESTING} deep`,
        step.site.line,
      )
    const defaults = this.reading.values(file, dataAt(data, 'inputs'), outer, 'default')
    const path = { text: folder, marks: [], site: step.site }
    const inputs = new Map([...defaults, ...step.inputs])
    const env = new Map([...around.env, ['github_action_path', path]])
    const scope = this.walk(
      file,
      list,
      { ...outer, inputs },
      { ...around, env, within: [...around.within, file] },
    )
    return this.reading.values(file, dataAt(data, 'outputs'), scope, 'value')
  }

  /** Records the step. If it starts an agent, this returns a way to mark what the agent makes. */
  private record(step: Step): { launch: Launch; made: (kind: Mark['kind']) => Value } | undefined {
    const launch = launchOf(step, this.files, this.run.steps, this.repository)
    this.run.steps.push(step)
    if (!launch) return undefined
    this.repository.spend(100 * STEP)
    this.run.launches.push(launch)
    const { agent, options } = launch
    const made = (kind: Mark['kind']): Value => ({
      text: HOLE,
      site: step.site,
      marks: [{ kind, label: agent.name, site: step.site, job: this.run.id }],
    })
    for (const [path] of agent.outputFiles.map((option) => options.values(option)))
      if (path) this.files.set(fileKey(path.text), made('model-output'))
    for (const path of agent.transcriptFiles) this.files.set(path, made('transcript'))
    return { launch, made }
  }

  private action(step: Step, script: string): Values {
    const paths = [...step.inputs]
      .filter(([name]) => /path|file/.test(name))
      .flatMap(([, { text }]) => text.split('\n'))
    const started = this.record({ ...step, reads: this.contents(paths), script })
    if (started) {
      const { launch, made } = started
      const { outputs, outputPaths, transcripts } = launch.agent
      const path = (name: string, kind: Mark['kind']): [string, Value] => {
        const text = `/runner/temp/${this.run.steps.length}/${name}`
        this.files.set(text, made(kind))
        return [name, { text, marks: [], site: step.site }]
      }
      return new Map([
        ...outputs.map((name): [string, Value] => [name, made('model-output')]),
        ...outputPaths.map((name) => path(name, 'model-output')),
        ...transcripts.map((name) => path(name, 'transcript')),
      ])
    }
    const mark = (kind: Mark['kind'], label = step.action): Mark => ({ kind, label, site: step.site })
    const marks = marked(script ? givenTo(step) : step.inputs.values(), 'event-text')
    if (matchesText(platform().actions.appTokens, step.action)) {
      const narrowed = [...step.inputs.keys()].some((name) => name.startsWith('permission-'))
      const token = {
        ...mark('app-token'),
        writes: narrowed ? writesIn(step.inputs, 'permission-') : undefined,
      }
      return new Map([['token', { text: HOLE, marks: [token], site: step.site }]])
    }
    const text = /context\.payload\.\w+\??\.(body|title)\b/.exec(script)?.[0]
    if (text) marks.push(mark('event-text', text))
    if (/\bhead\.(sha|repo\.full_name)\b/.test(script)) marks.push(mark('fork-ref'))
    const outputs = new Map([['*', { text: HOLE, marks, site: step.site }]])
    if (/pull-request-comment-branch/.test(step.action))
      outputs.set('head_sha', { text: HOLE, marks: [mark('fork-ref')], site: step.site })
    return outputs
  }

  /** What the job has written at or under these paths. */
  private contents(paths: string[]): Value[] {
    const folders = paths
      .filter((path) => path.trim() !== '')
      .map((path) => fileKey(path).replace(/\/?\*.*|\/$/, ''))
    this.repository.spend(folders.length * this.files.size * 20)
    return [...this.files]
      .filter(([key]) => folders.some((folder) => key === folder || key.startsWith(`${folder}/`)))
      .map(([, content]) => content)
  }

  private script(parts: (string | Value)[], step: Step, data: Data, within: string[]): Values {
    if (/^(python|node)/.test(textOf(dataAt(data, 'shell')) ?? '')) this.run.steps.push(step)
    else this.commands(parts, step, within)
    for (const [name, value] of takeWritten(this.files, 'env')) this.exported.set(name, value)
    return takeWritten(this.files, 'output')
  }

  private commands(parts: (string | Value)[], step: Step, within: string[]): void {
    let { folder = '.' } = step
    const run = (command: Command): Mark[] | undefined => {
      const [program, to] = command.words
      if (program?.text === 'cd' && to) folder = posix.join(folder, to.text).slice(0, LONGEST_NAME)
      return this.command(command, { ...step, folder }, within)
    }
    readScript(parts, step.site, step.env, { repository: this.repository, files: this.files, run })
  }

  private command({ input, ...command }: Command, outer: Step, within: string[]): Mark[] | undefined {
    this.reading.spend(command.env)
    const named = command.words.flatMap(
      ({ text }) => this.files.get(fileKey(text.replace(/^[^=]*=@?|^@/, ''))) ?? [],
    )
    const reads = [...(input ? [input] : []), ...named]
    const step = unwrapped({ ...outer, ...command, captured: command.captured || outer.captured, reads })
    const started = this.record(step)
    if (started) {
      const { agent, options } = started.launch
      const isTranscript = options.test(agent.printsTranscript).holds === true
      return [
        ...started.made('model-output').marks,
        ...(isTranscript ? started.made('transcript').marks : []),
      ]
    }
    this.interpret(step, input, within)
    const line = commandLine(step)
    return /^gh (pr view|api) .*(headRefOid|head\.sha)/.test(line)
      ? [{ kind: 'fork-ref', label: 'gh', site: step.site }]
      : undefined
  }

  /** A command that runs text: the model's, which is an injection, or the repository's, which is read in turn. */
  private interpret(step: Step, input: Value | undefined, within: string[]): void {
    const [first, ...rest] = step.words
    if (!first) return
    const program = posix.basename(first.text)
    const interprets = INTERPRETER.test(program)
    const operand = rest.find(({ text }) => !text.startsWith('-') && text !== 'pipefail')
    const isInline =
      program === 'eval' ||
      (interprets && rest.some(({ text }) => (SHELL.test(program) ? /^-\w*c$/ : /^-[cep]$/).test(text)))
    const path = isInline ? undefined : interprets ? operand : first
    const inline = program === 'eval' ? concatenate(rest, step.site, ' ') : isInline ? operand : undefined
    const code =
      inline ?? (path ? (this.files.get(fileKey(path.text)) ?? path) : interprets ? input : undefined)
    // A line of an expression has been reported already.
    if (!this.run.injections.some(({ site }) => site.file === step.site.file && site.line === step.site.line))
      this.runs(code, step.site, interprets || isInline ? program : 'a command')
    if (within.length >= MAX_NESTING) return
    if (inline && (program === 'eval' || SHELL.test(program))) {
      const parts = inline.text
        .split(HOLE)
        .flatMap((text, index) =>
          index > 0
            ? [
                { ...inline, text: HOLE, marks: inline.marks.filter(({ kind }) => kind !== 'model-output') },
                text,
              ]
            : [text],
        )
      this.commands(parts, step, [...within, program])
    }
    const file = path && /\.(ba)?sh$/.test(path.text) ? this.repository.find(path.text) : undefined
    const text = file === undefined ? undefined : this.repository.text(file)
    if (file === undefined || text === undefined || within.includes(file)) return
    const site = { file, line: 1, endLine: this.repository.lines(file).length }
    const given = step.words.slice(interprets && path ? step.words.indexOf(path) : 0)
    const env = new Map([...step.env, ...given.map((word, index): [string, Value] => [String(index), word])])
    this.commands([text], { ...step, site, env }, [...within, file])
  }
}
