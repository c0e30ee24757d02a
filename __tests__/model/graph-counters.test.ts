/** A graph's own count of rounds, beside the ceiling that its library has. */
import { expect, test } from '@jest/globals'
import { subjectIn } from '../support/tools.js'
import { PROGRAM } from './samples.js'

const firstStepLimit = async (check: string): Promise<string | undefined> => {
  const { limits } = await subjectIn({
    'pyproject.toml': PROGRAM.replace('helper:main', 'agent:main'),
    'agent.py': `import openai
from langgraph.graph import StateGraph
from pydantic import BaseModel
class Settings(BaseModel):
    max_research_loops: int = 6
def think(state):
    ${check}
    return openai.OpenAI().chat.completions.create(messages=[], tools=[])
def main():
    graph = StateGraph(dict)
    graph.add_node("think", think)
    graph.compile().invoke({})
`,
  })
  return limits.find(({ kind }) => kind === 'steps')?.label
}

test.each([
  'if state["rounds"] >= state["settings"].max_research_loops:\n        return None',
  'is_done = state["rounds"] >= state["settings"].max_research_loops\n    if is_done or state["found"]:\n        return None',
])('is the limit: %s', async (check) => {
  expect(await firstStepLimit(check)).toBe('max_research_loops')
})

test('is no limit where nothing ends on it', async () => {
  const check = 'is_done = state["rounds"] >= state["settings"].max_research_loops\n    print(is_done)'
  expect(await firstStepLimit(check)).toBe('langgraph.compile')
})
