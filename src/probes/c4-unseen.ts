/** Why code may run, where nothing was seen to run it. */
import { snakeCase } from '../model/snake-case.js'
import { checksOf, is, type Action } from './effects.js'
import { executes, mainExecutions, offeredExecutions } from './executions.js'
import { answer, doubtAbout, doubtBeside, type Answer } from './probe.js'
import type { View } from './view.js'
import { say } from './words.js'

const TAKES_STATEMENTS = /(^|[/_.-]|2)(sql|query|queries|cypher|tools?|toolkits?)([/_.-]|$)/i

/** No tool is left that could be the one to send it. A framework's users may call whatever it holds. */
const allAccountedFor = ({ subject }: View): boolean =>
  subject.kind !== 'framework' &&
  subject.tools.every(
    ({ origin, label, effects }) =>
      origin === 'extension' || (effects.length > 0 && !TAKES_STATEMENTS.test(snakeCase(label))),
  )

/** Far from tools that were all followed, a statement whose text was lost is one on the application's own tables. */
const isOwnStatement = (action: Action, view: View): boolean =>
  is(action, 'query') &&
  !action.tool &&
  action.effect.aside === true &&
  !TAKES_STATEMENTS.test(action.site.file) &&
  allAccountedFor(view)

const CALLS_MCP = /^(@modelcontextprotocol\/\w+|(fast)?mcp\w*)\.call_?tool\w*$|^CallTool$/i

/** A client whose every server is remote starts nothing, whichever tool it is told to call. */
function isRemoteCall({ effect }: Action, { subject }: View): boolean {
  const servers = subject.extensions.filter(({ kind }) => kind.startsWith('mcp-'))
  return (
    CALLS_MCP.test(effect.label) &&
    servers.length > 0 &&
    servers.every(({ kind, inferred }) => kind === 'mcp-remote' && !inferred)
  )
}

export function unseenExecution(view: View): Answer | undefined {
  if (offeredExecutions(view).length > 0) return undefined
  const suspects = view.offeredSuspects.filter(
    (each) => executes(each) && !isOwnStatement(each, view) && !isRemoteCall(each, view),
  )
  const doubt = doubtAbout(view, 'code execution', suspects) ?? doubtBeside(view, 'code execution', true)
  if (doubt) return doubt
  const senders = view.subject.tools.filter(({ deploys }) => deploys)
  const sandboxes = (view.subject.spareSandboxes ?? []).filter(({ aroundProgram }) => !aroundProgram)
  const [cited, phrase] =
    senders.length > 0
      ? [senders, 'give{s} a service something to run, and where it runs cannot be seen']
      : [sandboxes, 'start{s} a sandbox, and what is sent there could not be followed']
  return cited.length > 0 ? { ...answer('unknown', say(cited, phrase), cited), concerns: [] } : undefined
}

/** Many programs have an option that runs code, and what this one makes of its arguments is not read. */
export function steeredOnHost(view: View): Answer | undefined {
  const open = mainExecutions(view).filter(
    ({ runs, isolated, action }) =>
      runs === 'program' &&
      !isolated &&
      action?.effect.reach === 'part' &&
      action.effect.service === undefined &&
      checksOf(action, 'allowlist').length === 0,
  )
  const phrase =
    'give{s} the model’s arguments to a program on the host, and nothing limits what that program can reach'
  return open.length > 0 ? answer('unknown', say(open, phrase), open) : undefined
}
