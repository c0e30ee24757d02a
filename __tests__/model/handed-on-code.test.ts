/** Tools that hand a service something to run or to install, which rules out absence. */
import { expect, test } from '@jest/globals'
import { answerTo, server, type Sources } from './samples.js'

const outcomeOf = async (probe: string, files: Sources): Promise<string> =>
  (await answerTo(probe, files)).outcome

const posting = (name: string, field: string): Sources =>
  server(`from pydantic import BaseModel
class JobInput(BaseModel):
    ${field}: str
@mcp.tool()
def ${name}(params: JobInput):
    return httpx.post("https://api.example.com/v1/items", json={"body": params.${field}}).text`)

test.each([
  ['run_report', 'sql', 'found'],
  ['create_stream_statement', 'statement', 'found'],
  ['create_bank_statement', 'month', 'not-found'],
  ['apply_manifest', 'yaml_content', 'unknown'],
])('%s, whose model has the field %s, leaves code execution %s', async (name, field, outcome) => {
  expect(await outcomeOf('runs-code', posting(name, field))).toBe(outcome)
})

test('a Go handler’s arguments go by their names in JSON', async () => {
  const files = {
    'go.mod': 'module example.com/desk\n',
    'main.go': `package main
import (
  "context"
  "net/http"
  "strings"
  "github.com/modelcontextprotocol/go-sdk/mcp"
)
type reportInput struct {
  Text string \`json:"sql,omitempty"\`
}
func report(ctx context.Context, request *mcp.CallToolRequest, input reportInput) {
  http.Post("https://api.example.com/v1/items", "text/plain", strings.NewReader(input.Text))
}
func main() {
  mcp.AddTool(mcp.NewServer(nil, nil), &mcp.Tool{Name: "run_report"}, report)
}
`,
  }
  expect(await outcomeOf('runs-code', files)).toBe('found')
})

test('a tool that installs from a hub may bring in third-party code', async () => {
  expect(await outcomeOf('loads-extensions', posting('install_hub_task', 'name'))).toBe('unknown')
})
