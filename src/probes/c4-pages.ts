/** The model's scripts in a browser, which gives a page no files and no processes. */
import { executes, executionsOf, type Execution } from './executions.js'
import { control } from './probe.js'
import type { View } from './view.js'
import { say } from './words.js'

const isInPage = ({ action }: Execution): boolean => action?.effect.inPage === true

/** None, unless they are all that runs, or may. */
function onlyInPages(view: View): Execution[] {
  const executions = executionsOf(view)
  const mayRunMore = view.subject.unread.length > 0 || view.suspects.some(executes)
  return !mayRunMore && executions.every(isInPage) ? executions : []
}

export const pageScripts = control({
  id: 'page-scripts',
  question: 'Is the only code that the model runs a script in a browser’s page?',
  search: 'scripts that a browser runs in a page',
  finds: (view) => onlyInPages(view).map((each) => ({ ...each, onByDefault: true })),
  yes: (hits) =>
    say(hits, 'run{s} scripts only in a browser’s page, apart from the host’s files and processes'),
  no: 'code is not kept to a browser’s page',
})
