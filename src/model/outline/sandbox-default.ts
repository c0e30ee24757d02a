/** The setting that says where code runs, and what it ships as. */
import type { Expression } from '../../extract/facts.js'
import type { Machine } from '../flow/machine.js'
import { remembered } from '../read/facts.js'
import { snakeCase } from '../snake-case.js'
import type { Sandbox, Setting } from '../subject.js'
import { isOtherWork } from './asides.js'
import { calleeOf, defaultIn, nodesIn, wordOf } from './bodies.js'

const PICKS_A_PLACE =
  /(^|_)(sandbox|(sandbox|kernel|exec(ution|utor)?|interpreter)_(mode|backend|type|provider))$/
const GETS_A_SETTING = /^_?(get(env|_(env|str(ing)?|config|setting|option))?|env_or(_default)?)$/
const HOLDS_SETTINGS = /(Config|Settings|Options)$/

const CONTAINER = /^(container|docker|podman)$/
const PROGRAMS = new Map([
  ['bubblewrap', 'bwrap'],
  ['seatbelt', 'sandbox-exec'],
])

interface Choice {
  setting: Setting
  /** None, where it starts unset or could not be read. */
  text: string | undefined
}

/** `"docker"`, `Field(default="docker")` or `Mode.DOCKER`. */
function textOf(value: Expression | null | undefined): string | undefined {
  if (value?.kind !== 'call')
    return value?.kind === 'literal' || value?.kind === 'member' ? wordOf(value) : undefined
  return textOf(defaultIn(value))
}

/** A parameter's default is left out, since a setting is most often passed over it. */
const choices = remembered((machine: Machine): Choice[] =>
  [...machine.project.facts].flatMap(([file, { body }]) =>
    nodesIn(body)
      .flatMap((node): [string, Expression | null | undefined, Setting['source']][] => {
        if (node.kind === 'class' && HOLDS_SETTINGS.test(node.definition.name ?? ''))
          return node.definition.fields.map(({ name, value }) => [name, value, 'config'])
        if (node.kind !== 'call') return []
        const [key, fallback] = node.args.map(({ value }) => value)
        if (key?.kind !== 'literal' || !GETS_A_SETTING.test(calleeOf(node))) return []
        const name = wordOf(key)
        return [[name, fallback, /[a-z]/.test(name) ? 'config' : 'environment']]
      })
      .flatMap(([name, value, source]): Choice[] => {
        if (!value || !PICKS_A_PLACE.test(snakeCase(name))) return []
        const deployed = machine.environment.get(name)
        const site = deployed?.site ?? { file, line: value.line, endLine: value.line }
        return isOtherWork(site)
          ? []
          : [{ setting: { name, source, site }, text: deployed?.text ?? textOf(value) }]
      }),
  ),
)

/** The setting that picks this sandbox as shipped. Every other of its name must agree. */
export function settingFor(machine: Machine, { kind, label }: Sandbox): Setting | undefined {
  const picks = ({ text = '' }: Choice): boolean => {
    const word = text.toLowerCase()
    return kind === 'container' ? CONTAINER.test(word) : (PROGRAMS.get(word) ?? word) === label
  }
  const all = choices(machine)
  const chosen = all.find(picks)
  return chosen && all.every((each) => each.setting.name !== chosen.setting.name || picks(each))
    ? chosen.setting
    : undefined
}
