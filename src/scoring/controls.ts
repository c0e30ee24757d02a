/** Tests the controls that a gate can require. */
import type { Questions } from '../probes/index.js'
import { unique } from '../probes/words.js'
import { CONTROLS, type ControlName, type Scorecard } from '../report/schema.js'
import { evaluate, reasons, type Tree } from './condition.js'
import type { Prover } from './evidence.js'
import { loadRubric } from './rubric.js'

type Controls = Scorecard['controls']

export function controlsOf(inquiry: Questions, prove: Prover): Controls {
  function result(status: Controls[ControlName]['status'], tree: Tree): Controls[ControlName] {
    const replies = reasons(tree).slice(0, 2)
    return {
      status,
      finding: unique(replies.map((reply) => reply.sentence)).join(' '),
      evidence: prove(replies),
    }
  }

  function test(name: ControlName): Controls[ControlName] {
    const { risk, met, serverMet } = loadRubric(inquiry.kind).method.controls[name]
    const exposure = risk === undefined ? undefined : evaluate(risk, inquiry)
    if (exposure?.verdict === 'false') return result('no-risk', exposure)
    const tree = evaluate((inquiry.kind === 'tool-server' ? serverMet : undefined) ?? met, inquiry)
    if (tree.verdict === 'true') return result('met', tree)
    return result('unmet', exposure?.verdict === 'unknown' ? exposure : tree)
  }

  return Object.fromEntries(CONTROLS.map((name) => [name, test(name)])) as Controls
}
