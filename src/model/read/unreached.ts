/** Ways to run code, and sandboxes for it, that the program has but that no tool was followed to. */
import { textsOf, spell } from '../flow/inspect.js'
import type { Machine } from '../flow/machine.js'
import { atomsOf, valueOf } from '../flow/values.js'
import type { Effect, Sandbox, Tool } from '../subject.js'
import { CONFINERS, plainSandbox, sandboxOfCommand } from './commands.js'
import { commandOf } from './effects.js'
import { control, distinct, groupBy } from './facts.js'
import { rolesOf, type Reached } from './reach.js'
import { backendsOf, chooseSandboxes } from './sandboxes.js'

const RUNS_THE_MODELS_CODE =
  /(^|[/_.-])(code_?)?(exec(utor|ution)?|interpreter|sandbox|shell|bash|terminal|repl|kernel|code_?mode)s?([/_.-]|$)/i

/** Sandboxes that runtime code can start. Which commands go there was not seen, so each counts as opt-in. */
export function looseSandboxes(machine: Machine, reached: readonly Reached[]): Sandbox[] {
  const fromLibraries = chooseSandboxes(
    rolesOf(reached, 'sandbox').flatMap(({ call, gate }) => backendsOf(call, gate)),
  )
  const fromCommands = rolesOf(reached, 'effects').flatMap(({ call, role }) => {
    const entry = role.find(({ kind }) => kind === 'execute')
    if (!entry || !RUNS_THE_MODELS_CODE.test(call.site.file)) return []
    return sandboxOfCommand(commandOf(call, entry).words, control(call.site, '', undefined)) ?? []
  })
  const named = [...machine.literals.values()]
    .flatMap((value) => atomsOf(value, 'constant'))
    .flatMap((atom) => {
      const program = spell(textsOf(valueOf(atom))[0] ?? []).replace(/^\/usr\/bin\//, '')
      const fact = { ...control(atom.site, program, undefined), inferred: true }
      const fits = CONFINERS.test(program) && RUNS_THE_MODELS_CODE.test(atom.site.file)
      return fits ? [plainSandbox(fact, 'os-profile')] : []
    })
  return distinct([...fromLibraries, ...fromCommands, ...named], ({ label }) => label).map((sandbox) => ({
    ...sandbox,
    onByDefault: false,
  }))
}

/** Offers those sandboxes to each shell that has none. */
export function withSandboxes(tool: Tool, sandboxes: Sandbox[]): Tool {
  const lacksOne = ({ kind, reach, sandboxes: own }: Effect): boolean =>
    kind === 'execute' && reach === 'whole' && own.length === 0
  return { ...tool, effects: tool.effects.map((each) => (lacksOne(each) ? { ...each, sandboxes } : each)) }
}

/** A command that was lost track of, in a tool's own file, is that tool's. */
export function withLostCommands(tools: readonly Tool[], untraced: readonly Effect[]): Tool[] {
  const byFile = groupBy(tools, ({ site }) => site.file)
  return tools.map((tool) => {
    const alone = tool.origin === 'built-in' && byFile.get(tool.site.file)?.length === 1
    if (
      !alone ||
      !RUNS_THE_MODELS_CODE.test(tool.site.file) ||
      tool.effects.some(({ kind }) => kind === 'execute')
    )
      return tool
    const lost = untraced.filter(({ kind, site }) => kind === 'execute' && site.file === tool.site.file)
    return { ...tool, effects: [...tool.effects, ...lost.slice(0, 1).map(asShell)] }
  })
}

const asShell = (effect: Effect): Effect => ({ ...effect, reach: 'whole', inferred: true, onByDefault: true })

/** A framework's executors, which its user hands to an agent. */
export function offeredExecutors(untraced: readonly Effect[]): Tool[] {
  const executors = untraced.filter(
    ({ kind, site }) => kind === 'execute' && RUNS_THE_MODELS_CODE.test(site.file),
  )
  const onHost = executors.filter(({ sandboxes }) => sandboxes.length === 0)
  return (onHost.length > 0 ? onHost : executors).slice(0, 1).map((effect) => ({
    site: effect.site,
    label: effect.label,
    inferred: true,
    onByDefault: false,
    origin: 'built-in',
    effects: [asShell(effect)],
    typed: false,
    schemaChecks: [],
    output: 'plain',
    records: [],
  }))
}
