import { h } from 'hastscript'
import { flows, FLOWS_TITLE } from '../markdown/flows.js'
import { bullets, code } from '../markdown/nodes.js'
import type { Page } from '../markdown/page.js'
import { reviewDetails } from '../markdown/reviewed.js'
import { findings, reasons, skipped, targetFields } from '../markdown/run.js'
import * as part from '../markdown/scorecard.js'
import type { Report, Scorecard } from '../schema.js'
import { visible } from '../untrusted.js'
import { applicableLine, gateLine, KIND_NAMES, total, verdict } from '../wording.js'
import { evidenceOf, heatMap } from './criteria.js'
import { diagram } from './diagram.js'
import { bar, blocks, fold, scrolling, section, wholePage, words, type Html } from './nodes.js'
import { REPORT_STYLE } from './style.js'

function figure(score: number, band: string, caption: string): Html {
  return h(
    '.figure',
    { className: band },
    h('b', total(score)),
    ' / 10',
    bar(score / 10),
    h('p.tone', caption),
  )
}

function hero({ report: { review } }: Page, card: Scorecard): Html {
  const applicable = applicableLine(card)
  return h(
    'section.hero',
    review?.subject === card.id
      ? [figure(card.score, card.band, 'Measured'), figure(review.score, review.band, 'Reviewed')]
      : figure(card.score, card.band, card.band),
    h('div', h('p', words(card.headline)), applicable && h('p.quiet', `${applicable}.`)),
  )
}

function scorecard(page: Page, card: Scorecard, anchor: string): Html {
  const several = page.report.subjects.length > 1
  const level = several ? 3 : 2
  const tools = blocks(part.tools(page, card))
  return h(
    'article',
    { id: anchor },
    several ? h('h2', visible(card.name), ` (${KIND_NAMES[card.kind]})`) : null,
    hero(page, card),
    section(level, 'Levels', heatMap(card.criteria, anchor)),
    section(level, 'From inputs to sinks', diagram(card)),
    h(
      '.pair',
      section(level, 'Critical gaps', blocks(part.criticalGaps(page, card))),
      section(level, 'Improvements', blocks(part.improvements(card))),
    ),
    section(
      level,
      'Evidence',
      card.criteria.map((each) => evidenceOf(page, each, anchor)),
    ),
    section(level, 'Details', [
      fold('What was scored', blocks(bullets(part.subjectFields(page, card)))),
      fold(FLOWS_TITLE, scrolling(FLOWS_TITLE, blocks(flows(page, card)))),
      fold(`Tools (${card.tools.length})`, tools && scrolling('Tools', tools)),
      fold('Controls', blocks(part.controls(page, card))),
      fold('Rule-of-Two check', blocks(part.ruleOfTwo(page, card))),
      fold('Limitations', blocks(part.limitations(page, card))),
    ]),
  )
}

function contents(cards: Scorecard[]): Html {
  const item = ({ name, score, band }: Scorecard, index: number): Html =>
    h(
      'li',
      { className: band },
      bar(score / 10),
      ' ',
      h('span.tone', total(score)),
      ' ',
      h('a', { href: `#s${index + 1}` }, words(code(name))),
    )
  return cards.length > 1 ? section(2, 'Subjects', h('ul', cards.map(item))) : null
}

/** One page that needs nothing else, and runs no script. */
export function renderHtml(report: Report): string {
  const page = { report, maxRows: Infinity }
  const { target, gate, subjects } = report
  const name = [target.name, target.subpath].filter(Boolean).join('/')
  const lowestFirst = subjects.toSorted((a, b) => a.score - b.score)
  const why = reasons(page)
  // Alone, the line about the gate needs no section.
  const isBrief = why.length === 1 && subjects.length > 0
  const verdictSection = isBrief ? null : section(2, 'Verdict', scrolling('Verdict', blocks(why)))
  const isUrgent = !gate.passed || report.comparison !== null
  const review = blocks(reviewDetails(page))
  const found = blocks(findings(page))
  return wholePage({
    title: `${name}: ${verdict(report)}`,
    style: REPORT_STYLE,
    body: [
      h(
        'header',
        h('div', h('.quiet', 'Defense-in-Depth Score'), h('h1', visible(name))),
        h(
          '.verdict',
          { className: gate.passed ? (gate.checks.length > 0 ? 'passed' : '') : 'failed' },
          h('span.tone', verdict(report)),
          isBrief ? h('.quiet', words(gateLine(report))) : null,
        ),
      ),
      isUrgent ? verdictSection : null,
      contents(lowestFirst),
      ...lowestFirst.map((card, index) => scorecard(page, card, `s${index + 1}`)),
      isUrgent ? null : verdictSection,
      section(2, 'Review', review && scrolling('Review', review)),
      section(2, `Findings (${report.findings.length})`, found && scrolling('Findings', found)),
      section(2, 'Skipped files', fold(`Not read (${report.skipped.length})`, blocks(skipped(page)))),
      h('footer', blocks(bullets(targetFields(report)))),
    ],
  })
}
