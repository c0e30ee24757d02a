/** Makes the objects of a class. */
import type { FunctionDefinition } from '../../extract/facts.js'
import type { Site } from '../subject.js'
import { callValue } from './calls.js'
import { bound, descendants, fieldValue, inherited, libraryBases, lineage } from './classes.js'
import { combine, isCredentialName, lesser, MODE } from './gates.js'
import { blend, valuesIn } from './inspect.js'
import { MARK, RUN_TIME } from './marks.js'
import { carriesFunction } from './memo.js'
import { readMember } from './members.js'
import { labelOf } from './operators.js'
import type { Frame } from './scope.js'
import { configurable, isSetting, required, shippedField } from './settings.js'
import { addSwitches } from './shared-objects.js'
import {
  argsOf,
  atomsOf,
  gated,
  join,
  joinAll,
  thing,
  UNKNOWN,
  valueOf,
  type Args,
  type Class,
  type Thing,
  type Value,
} from './values.js'
import { gateOfClass } from './waiting.js'

const MAX_INSTANCES = 6
const MAX_REGISTERED_INSTANCES = 400
const MAX_STAND_INS = 16
const SETTINGS_CLASS = /(Config|Configuration|Settings|Options|Args|Arguments)$/

export function instantiate(frame: Frame, self: Class, args: Args, site: Site): Value {
  const most = carriesFunction(args) ? MAX_REGISTERED_INSTANCES : MAX_INSTANCES
  const sameSite = self.instances.findLast(
    (known) => known.site.file === site.file && known.site.line === site.line,
  )
  const reused = self.instances.length >= most ? (sameSite ?? self.instances[most * 12]) : undefined
  const { gates } = frame.machine
  const gate = combine(frame.ambient, frame.path.gate)
  if (reused) {
    gates.set(reused, lesser(gates.get(reused), gate))
    addSwitches(reused, args, gate)
    return { ...blend(valuesIn(args)), options: [{ atom: reused }] }
  }
  const instance = thing('instance', site)
  instance.class = self
  self.instances.push(instance)
  gates.set(instance, gate)
  const classes = lineage(self)
  const open = args.spread && !(args.spread.marks & RUN_TIME)
  if (open || holdsSettings(classes)) instance.configurable = true
  const base = libraryBases(self)
  if (base.options.length > 0) instance.base = base
  initialiseFields(frame, instance, classes, args.spread)
  const value = valueOf(instance)
  const constructor = inherited(frame, classes, 'constructor')
  if (constructor) callValue(frame, bound(constructor, value, self), args, site)
  else assignFields(frame, instance, classes, args, site)
  if (self.scope.module.language === 'python') finishInstance(frame, instance, self, site)
  return value
}

const isValidator = ({ decorators }: FunctionDefinition): boolean =>
  decorators.some((each) =>
    /^(root|model)_validator$/.test(labelOf(each.kind === 'call' ? each.callee : each)),
  )

/** What a data class runs once its fields are set. A validator of the whole is where clients are often made. */
function finishInstance(frame: Frame, instance: Thing, self: Class, site: Site): void {
  const classes = lineage(self)
  const value = valueOf(instance)
  const validators = instance.base
    ? classes.flatMap(({ definition }) => definition.methods.filter(isValidator))
    : []
  for (const { name, parameters } of validators) {
    const validator = inherited(frame, classes, name ?? '')
    // One that takes the fields gets them as a dict, and what it adds to that are fields too.
    const fields = Object.assign(thing('record', site), { fields: instance.fields })
    const args = parameters.length > 1 ? argsOf(valueOf(fields)) : argsOf()
    if (validator) callValue(frame, bound(validator, value, self), args, site)
  }
  for (const name of ['__post_init__', 'model_post_init']) {
    const after = inherited(frame, classes, name)
    if (after) callValue(frame, bound(after, value, self), argsOf(), site)
  }
}

const holdsSettings = (classes: readonly Class[]): boolean =>
  classes.some((each) => SETTINGS_CLASS.test(each.definition.name ?? '') || readsEnvironment(each))

export const readsEnvironment = (owner: Class): boolean =>
  atomsOf(libraryBases(owner), 'external').some(({ path }) => path.endsWith('.BaseSettings'))

function initialiseFields(
  frame: Frame,
  instance: Thing,
  classes: readonly Class[],
  spread: Value | undefined,
): void {
  for (const owner of classes.toReversed()) {
    const python = owner.scope.module.language === 'python'
    for (const field of owner.definition.fields) {
      const { file } = owner.scope.module
      const shared = python && !field.type
      const value = shared
        ? inherited(frame, [owner], field.name)
        : ((readsEnvironment(owner) ? shippedField(frame, field.name) : undefined) ??
          fieldValue(frame, owner, field, valueOf(instance)))
      if (!value && readsEnvironment(owner) && isCredentialName(field.name))
        instance.fields.set(
          field.name,
          required({
            name: field.name.toUpperCase(),
            source: 'environment',
            site: { file, line: field.line, endLine: field.line },
          }),
        )
      if (!value) continue
      const shipped = readsEnvironment(owner)
        ? frame.machine.environment.get(field.name.toUpperCase())
        : undefined
      const setting = {
        name: field.name,
        source: 'config' as const,
        site: shipped?.site ?? { file, line: field.line, endLine: field.line },
      }
      if (!python || shared) instance.fields.set(field.name, value)
      // What is read from a file of settings overrides a default only where someone sets it.
      else if (spread && (spread.marks & RUN_TIME) === MARK.result && holdsSettings(classes))
        instance.fields.set(field.name, configurable(value, setting))
      else if (spread && spread.marks & RUN_TIME)
        instance.fields.set(field.name, join(value, blend([spread])))
      else if (!instance.configurable || value === UNKNOWN) instance.fields.set(field.name, value)
      else if (
        !field.name.startsWith('_') &&
        (holdsSettings(classes) || isSetting(field.name, owner.definition.name))
      )
        instance.fields.set(field.name, configurable(value, setting))
      else instance.fields.set(field.name, join(value, gated(UNKNOWN, MODE)))
    }
  }
}

/** The constructor that a data class is given, or that a library's class supplies. */
function assignFields(
  frame: Frame,
  instance: Thing,
  classes: readonly Class[],
  args: Args,
  site: Site,
): void {
  const names = classes
    .toReversed()
    .flatMap(({ definition }) => definition.fields.filter(({ type }) => type).map(({ name }) => name))
  if (classes[0]?.scope.module.language === 'python') {
    args.positional.forEach((value, position) =>
      instance.fields.set(names[position] ?? String(position), value),
    )
    for (const [name, value] of args.named) instance.fields.set(name, value)
    if (args.spread) instance.rest = blend([args.spread])
  }
  if (instance.base) instance.base = callValue(frame, instance.base, args, site)
}

export function superCall(frame: Frame, name: string, args: Args, site: Site): Value {
  const { owner } = frame
  const self = frame.self ?? frame.scope.variables.get('self')
  const method = name === '__init__' ? 'constructor' : name
  if (!owner || !self || typeof self === 'function') return blend(valuesIn(args))
  const member = inherited(frame, lineage(owner).slice(1), method)
  if (member) return callValue(frame, bound(member, self, owner), args, site)
  const [instance] = atomsOf(self, 'thing')
  if (!instance?.base) return blend(valuesIn(args))
  if (method !== 'constructor')
    return callValue(frame, readMember(frame, instance.base, method, site), args, site)
  assignFields(frame, instance, lineage(owner), args, site)
  return UNKNOWN
}

/** The objects that a value of this declared class can be: those that were made, or else default ones. */
export function instancesOf(frame: Frame, self: Class): Value {
  const family = descendants(self)
  const made = family.flatMap(({ instances }) => instances.slice(0, family.length > 1 ? 1 : 2))
  const isData =
    self.definition.fields.some(({ type }) => type) && !inherited(frame, lineage(self), 'constructor')
  if (!isData && made.length > 0) {
    const gates = made.map((instance) => instance.class && gateOfClass(frame.machine, instance.class))
    // Beside one that is made by default, those that wait for a setting are its alternatives.
    const hasDefault = gates.includes(undefined)
    return joinAll(
      made
        .slice(0, MAX_STAND_INS * 4)
        .map((instance, position) => gated(valueOf(instance), hasDefault ? gates[position] : undefined)),
    )
  }
  const concrete = isData ? [self] : family.filter(({ subclasses }) => subclasses.length === 0)
  return joinAll(concrete.slice(0, MAX_STAND_INS).map((each) => defaultInstance(frame, each)))
}

/** An instance made with the constructor's defaults. */
export function defaultInstance(frame: Frame, self: Class): Value {
  const { standIns } = frame.machine
  let value = standIns.get(self)
  if (!value) {
    standIns.set(self, UNKNOWN)
    const site = { file: self.scope.module.file, line: self.definition.line, endLine: self.definition.line }
    const inner: Frame = { ...frame, ambient: undefined, path: { ...frame.path, gate: undefined } }
    value = instantiate(inner, self, { ...argsOf(), spread: UNKNOWN }, site)
    standIns.set(self, value)
  }
  return value
}
