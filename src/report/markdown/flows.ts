import type { Scorecard } from '../schema.js'
import { strong, table, type Block } from './nodes.js'
import { location, rows, type Page } from './page.js'

export const FLOWS_TITLE = 'Inputs and sinks'

export function flows(page: Page, { inputs, sinks }: Scorecard): Block[] {
  return [
    ...rows(page, inputs, 'input', (shown) => [
      table(
        ['Input', 'Who controls it', 'Where it goes', 'At'],
        shown.map((input) => [input.name, input.controlledBy, input.goesTo, location(page, input)]),
      ),
    ]),
    ...rows(page, sinks, 'sink', (shown) => [
      table(
        ['Sink', 'What it does', 'Guard', 'At'],
        shown.map((sink) => [
          sink.name,
          sink.effect,
          sink.guard ?? strong('None found.'),
          location(page, sink),
        ]),
      ),
    ]),
  ]
}
