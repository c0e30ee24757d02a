/** One object stands for all that a line makes, once its class has many. */
import type { Gate } from './gates.js'
import { gated, join, type Args, type Thing, type Value } from './values.js'

const isOn = ({ options }: Value): boolean =>
  options.every(({ atom }) => atom.kind === 'constant' && atom.value === true)

/** That the first was made with a switch on, such as `readonly`, does not hold for the others. */
export function addSwitches({ fields }: Thing, { named }: Args, gate: Gate | undefined): void {
  for (const [name, value] of named) {
    const old = fields.get(name)
    if (old && isOn(old) && !isOn(value)) fields.set(name, join(old, gated(value, gate)))
  }
}
