/** Works out who can start a step, by playing each event through the conditions in front of it. */
import { dataAt } from '../../extract/data.js'
import type { Cited } from '../../probes/probe.js'
import { platform } from '../catalog.js'
import type { Start, Trait } from '../job.js'
import { outlivesFailure, passage, type Condition, type Scenario } from './conditions.js'
import { textOf, type Repository } from './repository.js'
import type { Run, Step, Trigger } from './run.js'
import { triggersOf } from './workflow.js'

/** What stands in front of a job. gh-aw's source has no more than this. */
type Gated = Pick<Run, 'triggers' | 'conditions' | 'needs' | 'caller' | 'steps' | 'lookups' | 'called'>
type Played = Omit<Scenario, 'skipped'>

/** `refused` is sure. `looked-up` hangs on a step whose branches are not followed. */
interface Barrier extends Cited {
  kind: 'refused' | 'looked-up'
}

const strongest = (barriers: (Barrier | undefined)[]): Barrier | undefined =>
  barriers.find((each) => each?.kind === 'refused') ?? barriers.find(Boolean)

/** One scenario, played through a workflow. */
class Play {
  private readonly known = new Map<Gated, Barrier | undefined>()

  constructor(
    private readonly scenario: Played,
    private readonly repository: Repository,
  ) {}

  private conditions(conditions: Condition[], { needs }: Pick<Run, 'needs'>): Barrier | undefined {
    const skipped = needs
      .filter((run) => this.before(run)?.kind === 'refused')
      .map(({ key }) => key.toLowerCase())
    return strongest(
      conditions.map((condition) => {
        this.repository.spend(condition.text.length * 20 + needs.length * 10)
        const result = passage(condition, { ...this.scenario, skipped: new Set(skipped) })
        const kind = result === 'never' ? 'refused' : result === 'checked' ? 'looked-up' : undefined
        return kind && { kind, label: 'if', site: condition.site }
      }),
    )
  }

  private lookups(run: Gated, steps = Infinity): (Barrier | undefined)[] {
    if (this.scenario.by === 'member') return []
    this.repository.spend(run.steps.length * 20 + 20)
    const lookups = run.lookups
      .filter(
        ({ after, conditions }) => after < steps && this.conditions(conditions, run)?.kind !== 'refused',
      )
      .map((lookup): Barrier => ({ label: lookup.label, site: lookup.site, kind: 'looked-up' }))
    // A step that ends the job for outsiders only.
    const exits = run.steps.slice(0, steps).flatMap(({ words, conditions, script, site }): Barrier[] => {
      const ends =
        /^exit [1-9]/.test(words.map(({ text }) => text).join(' ')) ||
        /^\s*core\.setFailed/.test(script ?? '')
      const last = conditions.at(-1)
      if (!ends || !last) return []
      const play = (by: Played['by']) => passage(last, { ...this.scenario, by, skipped: new Set() })
      const kind =
        play('outsider') === 'checked'
          ? 'looked-up'
          : play('outsider') === 'always' && play('member') !== 'always'
            ? 'refused'
            : undefined
      return kind ? [{ kind, label: 'if', site: last.site, via: [site] }] : []
    })
    return [...lookups, ...exits, ...run.called.flatMap((inner) => this.lookups(inner))]
  }

  private before(run: Gated): Barrier | undefined {
    if (this.known.has(run)) return this.known.get(run)
    const needs =
      run.conditions.some(outlivesFailure) &&
      !run.conditions.some(({ text }) => /\.result\s*==\s*'success'/.test(text))
        ? []
        : run.needs
    const barrier = strongest([
      this.conditions(run.conditions, run),
      run.caller && this.before(run.caller),
      ...needs.flatMap((needed) => [this.before(needed), ...this.lookups(needed)]),
    ])
    this.known.set(run, barrier)
    return barrier
  }

  barrier(run: Gated, step: Step | undefined): Barrier | undefined {
    if (!step) return this.before(run)
    const earlier = step.conditions.some(outlivesFailure) ? [] : this.lookups(run, run.steps.indexOf(step))
    return strongest([this.before(run), this.conditions(step.conditions, run), ...earlier])
  }
}

/** The events of the workflows that a `workflow_run` follows, where an outsider can cause them. */
function upstreamOf({ workflows }: Trigger, repository: Repository): string[] {
  return repository.workflows.flatMap((file) => {
    const data = repository.data(file)
    if (!workflows.includes(textOf(dataAt(data, 'name')) ?? repository.relative(file))) return []
    return triggersOf(file, dataAt(data, 'on'))
      .map(({ label }) => label)
      .filter((event) => event === 'pull_request' || (event !== 'workflow_run' && event in platform().events))
  })
}

function scenariosOf(trigger: Trigger, by: Played['by'], repository: Repository): Played[] {
  const { events } = platform()
  const event = trigger.label
  const known = Object.hasOwn(events, event) ? events[event] : undefined
  if (!known) return []
  const types = trigger.types.length > 0 ? trigger.types : (known.defaults ?? known.actions)
  const actions = [...new Set(types)]
    .filter((type) => by === 'member' || known.actions.includes(type))
    .slice(0, 20)
  const upstreams = event === 'workflow_run' ? [...new Set(upstreamOf(trigger, repository))] : ['']
  return actions.flatMap((action) =>
    upstreams.flatMap((upstream) =>
      (['NONE', 'FIRST_TIME_CONTRIBUTOR'] as const).map((association) => ({
        event,
        action,
        upstream,
        by,
        association,
      })),
    ),
  )
}

/** Whether some run of this event gets as far as all of these steps. */
export const reaches = (
  run: Gated,
  steps: Step[],
  trigger: Trigger,
  by: Played['by'],
  repository: Repository,
): boolean =>
  scenariosOf(trigger, by, repository).some((scenario) => {
    const play = new Play(scenario, repository)
    return steps.every((step) => {
      const barrier = play.barrier(run, step)
      return !barrier || (by === 'member' && barrier.kind === 'looked-up')
    })
  })

/** What the agent itself does about people without write access. */
export interface ActorCheck {
  state: 'on' | 'off' | 'unclear'
  trait?: Trait | undefined
}

export function startsOf(
  run: Gated,
  step: Step | undefined,
  own: ActorCheck,
  repository: Repository,
): Start[] {
  return run.triggers.map((trigger): Start => {
    const { label, site } = trigger
    const barriers = scenariosOf(trigger, 'outsider', repository).map((each) =>
      new Play(each, repository).barrier(run, step),
    )
    if (barriers.length === 0 && label !== 'workflow_call') return { label, site, audience: 'members' }
    if (own.state === 'on') return { label, site, audience: 'checked', check: own.trait }
    // Whoever calls it decides.
    if (barriers.length === 0) return { label, site, audience: 'unclear' }
    if (barriers.includes(undefined))
      return { label, site, audience: own.state === 'off' ? 'anyone' : 'unclear', check: own.trait }
    const check = barriers.find((each) => each?.kind === 'looked-up') ?? barriers[0]
    return { label, site, audience: check?.kind === 'refused' ? 'checked' : 'unclear', check }
  })
}
