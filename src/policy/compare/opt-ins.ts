/** Tools that change things, and wait for an operator's switch. */
import type { Subject } from '../../model/subject.js'
import { writes } from '../../probes/effects.js'
import type { Risk } from './posture.js'

/** A tool with no restraint is news by itself when it comes on, so only the others are told of here. */
export function optInRisks({ tools }: Subject, risks: readonly Risk[]): Risk[] {
  const unrestrained = new Set(risks.flatMap(({ tool, danger }) => (danger && tool) ?? []))
  return tools.flatMap((tool): Risk[] => {
    const { label, site } = tool
    const changes = tool.effects.filter((effect) => writes({ label, site: effect.site, effect, tool }))
    const isOn = tool.onByDefault && changes.some(({ onByDefault }) => onByDefault)
    const setting = tool.setting ?? changes[0]?.setting
    if (changes.length === 0 || unrestrained.has(label) || (!isOn && !setting)) return []
    return [
      {
        type: `opt-in ${label}`,
        label,
        site,
        guards: [
          {
            control: 'opt-in',
            criterion: 'C3',
            site: setting?.site ?? site,
            on: !isOn,
            offSays: 'can now make changes by default',
            unnamed: true,
          },
        ],
      },
    ]
  })
}
