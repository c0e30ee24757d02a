/** Programs and models that the code downloads for itself, with no package manager. */
import type { Machine } from '../flow/machine.js'
import type { Extension } from '../subject.js'
import {
  bodiesOf,
  calleeOf,
  callsOf,
  lineIn,
  nodesIn,
  wordOf,
  wordsIn,
  writtenName,
  type Call,
} from './bodies.js'
import { outsideCalls } from './outside-calls.js'

const UPDATES = /updat|upgrad|latest/i
const OF_OTHERS = /plugin|extension|skill|package|module|depend|requirement|tool|server/i

/** Its name, or its file's, says that it brings the program itself up to date. */
export const isUpdater = (name: string, file: string): boolean =>
  [name, file.split('/').at(-1) ?? '', file.split('/').at(-2) ?? ''].some((each) => UPDATES.test(each)) &&
  !OF_OTHERS.test(name)

const DOWNLOADS = /download|urlretrieve/
const RUNNABLE = new Set<unknown>([0o755, 0o775, 0o777, 0o111, '755'])

const makesRunnable = (call: Call): boolean =>
  /^chmod(_sync)?$|^from_mode$/.test(calleeOf(call)) &&
  !nodesIn([call]).some((node) => /dir|folder/i.test(wordOf(node))) &&
  nodesIn([call]).some(
    (node) => (node.kind === 'literal' && RUNNABLE.has(node.value)) || /^S_I(EXEC|XUSR)$/.test(wordOf(node)),
  )

/** A function that downloads a file and makes it runnable. Whether it waits to be told is not known. */
export const downloadedPrograms = (machine: Machine): Extension[] =>
  bodiesOf(machine).flatMap((body): Extension[] => {
    const downloads = [body.name, ...callsOf(body).map(calleeOf)].some((name) => DOWNLOADS.test(name))
    const call = downloads && !isUpdater(body.name, body.file) && callsOf(body).find(makesRunnable)
    if (!call) return []
    return [
      {
        site: lineIn(body, body.definition),
        label: body.definition.name ?? writtenName(call.callee),
        inferred: true,
        onByDefault: false,
        kind: 'install',
        chosenBy: 'project',
        pinning: 'none',
        fetchesCode: true,
        runs: 'full-environment',
      },
    ]
  })

/** Many libraries take a model from a hub under this name. */
export const hubModels = (machine: Machine): Extension[] =>
  outsideCalls(machine)
    .filter(
      ({ call }) =>
        calleeOf(call) === 'from_pretrained' && !/tokeni[sz]er/i.test(wordsIn([call.callee]).join()),
    )
    .map(({ site, call }) => ({
      site,
      label: writtenName(call.callee),
      inferred: true,
      onByDefault: false,
      kind: 'model-file',
      chosenBy: 'project',
      pinning: call.args.some(({ name }) => name === 'revision') ? 'version' : 'none',
      fetchesCode: false,
      runs: 'in-process',
    }))
