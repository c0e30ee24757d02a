/** Reads a workflow into its jobs, with those of the reusable workflows that it calls. */
import { posix } from 'node:path'
import { dataAt } from '../../extract/data.js'
import type { Data } from '../../extract/facts.js'
import { Unreadable } from '../../extract/unreadable.js'
import { entriesOf, itemsOf, lineOf, textOf, textsOf, type Entry, type Repository } from './repository.js'
import type { Run, Trigger } from './run.js'
import { conditionsOf, MAX_NESTING, Reading, Steps, writesIn } from './steps.js'
import { EMPTY_SCOPE, HOLE, type Scope, type Value, type Values } from './values.js'

/** A chain of `needs` is followed by recursion. */
const MAX_JOBS = 1000

export const jobId = (file: string, key: string): string => `${file}#${key}`

export function triggersOf(file: string, on: Data | undefined): Trigger[] {
  const listed = itemsOf(on).map((item): Entry => ({ key: textOf(item) ?? '', line: item.line, value: item }))
  return [...listed, ...entriesOf(on)].map(({ key, line, value }) => ({
    label: key,
    site: lineOf(file, line),
    types: textsOf(dataAt(value, 'types')),
    workflows: textsOf(dataAt(value, 'workflows')),
  }))
}

export function writesOf(file: string, permissions: Data | undefined, reading: Reading): Run['writes'] {
  if (!permissions || textOf(permissions) === '') return undefined
  if (textOf(permissions) === 'write-all')
    return [{ label: 'write-all', site: lineOf(file, permissions.line) }]
  return writesIn(reading.values(file, permissions, EMPTY_SCOPE))
}

interface Call {
  caller: Run
  inputs: Values
  secrets: Values | undefined
  within: string[]
}

class Workflow {
  /** With those of the workflows that it calls, each after the jobs that it needs. */
  readonly runs: Run[] = []
  private readonly byKey = new Map<string, Run | undefined>()
  private readonly jobs: Map<string, Entry>
  private readonly scope: Scope

  constructor(
    private readonly file: string,
    private readonly data: Data,
    private readonly reading: Reading,
    private readonly call?: Call,
  ) {
    const defaults = (event: string) =>
      reading.values(file, dataAt(data, 'on', event, 'inputs'), EMPTY_SCOPE, 'default')
    const inputs = new Map([
      ...(call ? [] : defaults('workflow_dispatch')),
      ...defaults('workflow_call'),
      ...(call?.inputs ?? []),
    ])
    const scope = { ...EMPTY_SCOPE, inputs, secrets: call?.secrets }
    this.scope = { ...scope, env: reading.values(file, dataAt(data, 'env'), scope) }
    this.jobs = new Map(entriesOf(dataAt(data, 'jobs')).map((entry) => [entry.key.toLowerCase(), entry]))
    if (this.jobs.size > MAX_JOBS) throw new Unreadable(`has more than ${MAX_JOBS} jobs`)
    for (const key of this.jobs.keys()) this.job(key)
  }

  private job(key: string): Run | undefined {
    const entry = this.jobs.get(key)
    if (!entry || this.byKey.has(key)) return this.byKey.get(key)
    this.byKey.set(key, undefined)
    const run = this.read(entry)
    this.byKey.set(key, run)
    return run
  }

  private read({ key, line, value: data }: Entry): Run {
    const { file, reading } = this
    const caller = this.call?.caller
    reading.spend(this.scope.env)
    const needs = textsOf(dataAt(data, 'needs')).flatMap((name) => this.job(name.toLowerCase()) ?? [])
    const outer = { ...this.scope, needs: new Map(needs.map((run) => [run.key.toLowerCase(), run.outputs])) }
    const env = new Map([...outer.env, ...reading.values(file, dataAt(data, 'env'), outer)])
    const scope = { ...outer, env }
    const timeout = reading.value(file, dataAt(data, 'timeout-minutes'), scope)
    const permissions = dataAt(data, 'permissions') ?? dataAt(this.data, 'permissions')
    const run: Run = {
      id: caller ? `${caller.id}/${key}` : jobId(file, key),
      key,
      name: `${caller?.name ?? posix.basename(file)} / ${key}`,
      site: lineOf(file, line),
      triggers: caller?.triggers ?? triggersOf(file, dataAt(this.data, 'on')),
      conditions: conditionsOf(file, data, scope),
      needs,
      caller,
      writes: writesOf(file, permissions, reading) ?? caller?.writes,
      settings: data,
      minutes: timeout ? [timeout] : [],
      steps: [],
      launches: [],
      lookups: [],
      injections: [],
      hidden: [],
      called: [],
      outputs: new Map(),
    }
    const uses = dataAt(data, 'uses')
    if (uses) run.outputs = this.callFrom(run, uses, scope)
    else {
      const last = new Steps(run, reading, env).walk(file, dataAt(data, 'steps'), scope)
      // Some agents are told to answer through `GITHUB_ENV`.
      const [unknownEnv] = run.launches.map(({ agent, step: { site } }): Value => {
        const mark = { kind: 'model-output', label: agent.name, site, job: run.id, inferred: true } as const
        return { text: HOLE, site, marks: [mark] }
      })
      run.outputs = reading.values(file, dataAt(data, 'outputs'), { ...last, unknownEnv })
    }
    this.runs.push(run)
    return run
  }

  private callFrom(caller: Run, uses: Data, scope: Scope): Values {
    const { reading } = this
    const label = textOf(uses) ?? ''
    const site = lineOf(this.file, uses.line)
    const inputs = reading.values(this.file, dataAt(caller.settings, 'with'), scope)
    const passed = dataAt(caller.settings, 'secrets')
    const secrets = textOf(passed) === 'inherit' ? scope.secrets : reading.values(this.file, passed, scope)
    const file = label.startsWith('./') ? reading.repository.find(label) : undefined
    const data = file === undefined ? undefined : reading.repository.data(file)
    if (file === undefined || !data) {
      caller.hidden.push({ label, site })
      const step = { conditions: [], minutes: [], words: [], reads: [], captured: false }
      caller.steps.push({
        ...step,
        site,
        action: label.toLowerCase(),
        ref: '',
        inputs,
        env: secrets ?? new Map(),
      })
      // It may be what checks the requester.
      return new Map([['*', { text: HOLE, site, marks: [{ kind: 'requester-check', label, site }] }]])
    }
    const within = [...(this.call?.within ?? []), this.file]
    if (within.includes(file) || within.length >= MAX_NESTING)
      throw new Unreadable(
        `the workflow ${label} calls itself, or is nested over ${MAX_NESTING} deep`,
        site.line,
      )
    const { runs } = new Workflow(file, data, reading, { caller, inputs, secrets, within })
    this.runs.push(...runs)
    caller.called = runs.filter((run) => run.caller === caller)
    const jobs = new Map(caller.called.map((run) => [run.key.toLowerCase(), run.outputs]))
    const outputs = dataAt(data, 'on', 'workflow_call', 'outputs')
    return reading.values(file, outputs, { ...EMPTY_SCOPE, inputs, needs: jobs }, 'value')
  }
}

/** Throws `Unreadable` for one that unfolds without end. The bash grammar must be loaded. */
export const readWorkflow = (file: string, data: Data, repository: Repository): Run[] =>
  new Workflow(file, data, new Reading(repository)).runs
