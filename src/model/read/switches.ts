/** Settings by which an operator takes tools away. Their role is read from their names. */
import type { Machine } from '../flow/machine.js'
import { atomsOf } from '../flow/values.js'
import type { Fact, Setting, Subject } from '../subject.js'
import { distinct } from './facts.js'
import { stepsOf, type Reached } from './reach.js'

const READ_ONLY = /(?<![a-z])read.?only(_?(mode|tools))?$/i
const PICKS_TOOLS =
  /(disabled?|enabled?|allowed|disallowed|excluded?|included?|denied|blocked)[_-]?tools$|^--tools$/i
const PICKS_GROUPS = /(^|[_-]|enabled)(toolsets|tool[_-]?(groups|categories))$|^--(domains|preset)$/i

const factOf = (setting: Setting): Fact => ({
  site: setting.site,
  label: setting.name,
  onByDefault: false,
  inferred: true,
  setting,
})

export function readOnlyModes({ decisive }: Machine): Fact[] {
  return [...decisive.values()]
    .filter(({ name, source }) => source !== 'parameter' && READ_ONLY.test(name))
    .map(factOf)
}

export function toolSelectors(machine: Machine, reached: readonly Reached[]): Subject['toolSelectors'] {
  const { classes, decisive, options, project } = machine
  const fields = [...classes.values()].flatMap(({ definition, scope }) =>
    definition.fields
      .filter(({ name }) => project.usage.mentions.has(name))
      .map(({ name, line }): Setting => ({
        name,
        source: 'config',
        site: { file: scope.module.file, line, endLine: line },
      })),
  )
  const settings = [
    ...decisive.values(),
    ...stepsOf(reached, 'setting').map(({ step }) => step.setting),
    ...[...options.values()].flatMap((value) =>
      atomsOf(value, 'unknown').flatMap(({ setting }) => setting ?? []),
    ),
    ...fields,
  ].filter(({ name }) => PICKS_TOOLS.test(name) || PICKS_GROUPS.test(name))
  return distinct(
    settings.map((setting) => ({ ...factOf(setting), groups: PICKS_GROUPS.test(setting.name) })),
    ({ label }) => label,
  )
}
