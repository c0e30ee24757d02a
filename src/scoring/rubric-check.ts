/** Finds the faults in a rubric that its schema cannot. */
import type { Probe } from '../probes/probe.js'
import { unique } from '../probes/words.js'
import { PLACEHOLDER } from './condition.js'
import { OPT_IN_CAP, type Condition, type CriterionRubric, type Ladder, type Rubric } from './rubric.js'

/** What the check needs of a probe, whatever kind of subject it asks about. */
export type ProbeHeading = Omit<Probe, 'ask'>

interface Use {
  where: string
  probe: string
  needs?: 'share' | 'gaps'
}

function usesIn(where: string, condition: Condition | undefined): Use[] {
  if (condition === undefined) return []
  if (typeof condition === 'string') return [{ where, probe: condition }]
  if ('probe' in condition)
    return [{ where, probe: condition.probe, needs: 'share' in condition ? 'share' : undefined }]
  if ('not' in condition) return usesIn(where, condition.not)
  return ('all' in condition ? condition.all : condition.any).flatMap((child) => usesIn(where, child))
}

function laddersOf({ id, ladders, serverLadders }: CriterionRubric): [string, Ladder][] {
  return [
    ...Object.entries(ladders).map(([name, ladder]): [string, Ladder] => [`${id} ${name}`, ladder]),
    ...Object.entries(serverLadders).map(([name, ladder]): [string, Ladder] => [
      `${id} server ${name}`,
      ladder,
    ]),
  ]
}

/** Every place in the rubric that holds a condition or a sentence to fill in. */
function entriesOf({
  method,
  criteria,
}: Rubric): { where: string; when?: Condition; templates?: (string | undefined)[] }[] {
  return [
    ...Object.entries(method.controls).flatMap(([name, { risk, met, serverMet }]) =>
      [risk, met, serverMet].map((when) => ({ where: `control ${name}`, when })),
    ),
    ...criteria.flatMap((criterion) => [
      { where: `${criterion.id} absence`, when: criterion.absent?.when },
      ...laddersOf(criterion).flatMap(([name, { absent, levels }]) => [
        { where: `${name} absence`, when: absent },
        ...levels.map((level, index) => ({
          where: `${name} L${index}`,
          when: 'when' in level ? level.when : undefined,
          templates: 'fix' in level ? [level.fix] : [],
        })),
      ]),
      ...criterion.caps.map(({ id, when, reason, fix }) => ({
        where: `cap ${id}`,
        when,
        templates: [reason, fix],
      })),
      ...criterion.rules.map(({ id, when, message }) => ({
        where: `rule ${id}`,
        when,
        templates: [message],
      })),
    ]),
  ]
}

function probeFaults(rubric: Rubric, probes: readonly ProbeHeading[]): string[] {
  const entries = entriesOf(rubric)
  const templates = entries.flatMap(({ where, templates = [] }) =>
    templates.flatMap((text) => (text === undefined ? [] : [{ where, text }])),
  )
  const uses: Use[] = [
    ...entries.flatMap(({ where, when }) => usesIn(where, when)),
    ...rubric.criteria.flatMap(({ rules }) =>
      rules.map(({ id, probe }): Use => ({ where: `rule ${id}`, probe, needs: 'gaps' })),
    ),
    ...templates.flatMap(({ where, text }) =>
      [...text.matchAll(PLACEHOLDER)].flatMap(([, ids = '']) =>
        ids.split(', ').map((probe) => ({ where, probe })),
      ),
    ),
  ]
  return [
    ...uses.flatMap(({ where, probe: id, needs }) => {
      const probe = probes.find((each) => each.id === id)
      if (!probe) return [`${where}: there is no probe ${id}`]
      if (needs === 'share' && !probe.measuresShare) return [`${where}: probe ${id} measures no share`]
      return needs === 'gaps' && !probe.locatesGaps ? [`${where}: probe ${id} locates no gaps`] : []
    }),
    ...probes
      .filter(({ id }) => uses.every((use) => use.probe !== id))
      .map(({ id }) => `probe ${id} is never used`),
    ...templates
      .filter(({ text }) => /[{}]/.test(text.replace(PLACEHOLDER, '')))
      .map(({ where }) => `${where}: a placeholder is not of the form {probe or words}`),
  ]
}

/** Whether every way to make the condition come out as wanted takes a control that was found. */
function restsOnControl(condition: Condition, controls: ReadonlySet<string>, wanted = true): boolean {
  if (typeof condition === 'string') return wanted && controls.has(condition)
  if ('probe' in condition) return wanted && controls.has(condition.probe)
  if ('not' in condition) return restsOnControl(condition.not, controls, !wanted)
  const children = 'all' in condition ? condition.all : condition.any
  const rests = (child: Condition): boolean => restsOnControl(child, controls, wanted)
  return 'all' in condition === wanted ? children.some(rests) : children.every(rests)
}

function ladderFaults(name: string, { levels }: Ladder, controls: ReadonlySet<string>): string[] {
  return levels.flatMap((level, index) => {
    if (!('when' in level)) return []
    const where = `${name} L${index}`
    const chain = levels.slice(
      levels.findLastIndex((each, at) => at <= index && !('plus' in each)),
      index + 1,
    )
    const conditions = chain.flatMap((each) => ('when' in each ? [each.when] : []))
    if (conditions.length < chain.length) return [`${where}: plus needs a condition on the level before`]
    // B rates what is left to lose, so it may well rest on what is not there.
    if (name.endsWith('B')) return []
    const rests = restsOnControl({ all: conditions }, controls)
    if (rests) return level.basis ? [`${where}: it rests on a control, so its basis is not exposure`] : []
    return level.basis ? [] : [`${where}: credit for a control rests on negation alone`]
  })
}

const repeated = (ids: string[]): string[] => ids.filter((id, index) => ids.indexOf(id) !== index)

/** The rubric for workflows shares the caps of the one for `code`, and may leave some unused. */
export function checkRubric(rubric: Rubric, probes: readonly ProbeHeading[], code?: Rubric): string[] {
  const controls = new Set(probes.filter(({ seeks }) => seeks === 'control').map(({ id }) => id))
  const declared = rubric.method.caps.map(({ id }) => id)
  const criteria = [...rubric.criteria, ...(code?.criteria ?? [])]
  const applied = [OPT_IN_CAP, ...criteria.flatMap(({ caps }) => caps.map(({ id }) => id))]
  const rules = criteria.flatMap((criterion) => criterion.rules.map(({ id }) => id))
  return unique([
    ...probeFaults(rubric, probes),
    ...rubric.criteria.flatMap(laddersOf).flatMap(([name, ladder]) => ladderFaults(name, ladder, controls)),
    ...applied.filter((id) => !declared.includes(id)).map((id) => `cap ${id} is not in method.yml`),
    ...declared.filter((id) => !applied.includes(id)).map((id) => `cap ${id} applies to no criterion`),
    ...repeated(rules).map((id) => `rule ${id} is defined twice`),
    ...repeated(probes.map(({ id }) => id)).map((id) => `probe ${id} is defined twice`),
  ])
}
