/** Parts of a program that have loops and timers of their own, which bound neither the agent nor its tools. */
import { snakeCase } from '../snake-case.js'
import type { Site } from '../subject.js'

const partNamed = (words: string): RegExp => new RegExp(`(^|[/_.-])(${words})([/_.-]|$)`)

const OTHER_WORK = partNamed(
  'datasets?|benchmarks?|evals?|evaluations?|optimi[sz]ations?|train(er|ing)|rewards?|o?auth|login|titles?|telemetry|updater?',
)
/** These repeat whole jobs, as a person has laid them out. */
const SCHEDULES = partNamed('scheduler|cron')
const SUB_AGENT = /(^|[/_.-])sub[_-]?agents?([/_.-]|$)/i
/** These trim what the model is sent, and their budgets are of its context. */
const UPKEEP = /compress|compact|summari[sz]/i
const TOOL_FOLDER = /(^|\/)((custom_|builtin_)?tools|toolkits|toolsets|interpreters)\//

/** Functions that set something up, or see whether it is there. */
const CHORE = partNamed(
  'ping|health\\w*|probe|ready|connect|reconnect|init|initiali[sz]e|resolve|version|discover|shutdown|close|cleanup|refresh|renew|available',
)

export const isChore = (name: string): boolean => CHORE.test(snakeCase(name))

/** A timeout of this name bounds a sign-in, a question to a person or a start, and not the work. */
export const timesAnAside = (name: string): boolean =>
  /(^|_)(login|o?auth|approval|confirm\w*|startup|shutdown|ping|probe|health\w*|lock)_/.test(snakeCase(name))

export const isOtherWork = ({ file }: Site): boolean => OTHER_WORK.test(file)

/** A file named `auth` holds tools and their gates too, so the trace may overrule this name. */
export const mayOnlySignIn = ({ file }: Site): boolean =>
  /(^|\/)auth\.\w+$/.test(file) && !OTHER_WORK.test(file.replace(/auth\.\w+$/, ''))

export const isUpkeep = ({ file }: Site): boolean => UPKEEP.test(file)

export const isAmongTools = ({ file }: Site): boolean => TOOL_FOLDER.test(file)

const FRONT_END = partNamed('cli|gui|ui|repl|tui')

export const isFrontEnd = ({ file }: Site): boolean => FRONT_END.test(file)

const UNATTENDED = partNamed(
  'headless|non_?-?interactive|(async|print)[_-]mode|mode[_-](async|print)|batch|acp',
)

export const isUnattended = ({ file }: Pick<Site, 'file'>): boolean => UNATTENDED.test(file)

/** What a mode for scripts or for editors does about approval says little of the one that a user starts. */
export const interactiveFirst = (first: { site: Site }, second: { site: Site }): number =>
  Number(isUnattended(first.site)) - Number(isUnattended(second.site))

const CHECKS_OR_LOADS =
  /(^|\/)(config|settings)\/(load|resolve|expand)\w*\.\w+$|(^|[/_])(health\w*|ping|probe|doctor)\.\w+$/

/** Its timeouts bound the loading of settings, or a look at whether something is up. */
export const isPreparation = ({ file }: Site): boolean => CHECKS_OR_LOADS.test(file)

/** A loop inside a tool, or a sub-agent's, is not the one that calls it. */
export const isOtherLoop = (site: Site): boolean =>
  isOtherWork(site) ||
  isOfSubAgent(site) ||
  isUpkeep(site) ||
  isAmongTools(site) ||
  (SCHEDULES.test(site.file) && !/tool/i.test(site.file))

const OPTIONAL_PART =
  /(^|\/)(ext(_\w+)?|contrib|experimental|integrations?|scripts|research|playground|legacy|deprecated)\/|(^|\/)\w*skills?(_files)?\/.*script/i

const APART = /(^|\/)(ext|contrib|experimental|research|playground|legacy|deprecated|benchmarks?\w*|evals?)\//

/** The folder of experiments or extras that holds a line, if any does. */
export const sideFolderOf = ({ file }: Site): string | undefined => APART.exec(file)?.[2]

export const isOfSubAgent = ({ file }: Pick<Site, 'file'>): boolean => SUB_AGENT.test(file)

/** It lies off the way that a default run takes, so whatever else shows the same is cited first. */
export const isSideline = (site: Site): boolean =>
  isOtherWork(site) || isOfSubAgent(site) || isUpkeep(site) || OPTIONAL_PART.test(site.file)
