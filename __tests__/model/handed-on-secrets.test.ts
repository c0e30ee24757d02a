import { describe, expect, test } from '@jest/globals'
import { acting, nodeServer, rulesBroken, type Sources } from './samples.js'

const breaks = async (rule: string, files: Sources): Promise<boolean> =>
  (await rulesBroken(files)).includes(rule)

describe('a client’s token', () => {
  const imports = `import msal
from fastmcp.server.dependencies import get_access_token, get_http_headers, get_http_request`
  const sending = (token: string, more = ''): Sources =>
    acting(
      `return httpx.get("https://api.desk.test/t", headers={"Authorization": ${token}}).text`,
      `${imports}\n${more}`,
    )
  const through = (headers: string): Sources =>
    acting(
      'return client().get("https://api.desk.test/t").text',
      `${imports}\ndef client():\n    return httpx.Client(headers=${headers})`,
    )
  const inGo = (header: string): Sources => ({
    'go.mod': 'module desk\nrequire github.com/mark3labs/mcp-go v0.30.0\n',
    'main.go': `package main
import ("context"; "net/http"; "github.com/mark3labs/mcp-go/mcp"; "github.com/mark3labs/mcp-go/server")
func get(ctx context.Context, asked mcp.CallToolRequest) (*mcp.CallToolResult, error) {
  req, _ := http.NewRequest("GET", "https://api.desk.test/t", nil)
  req.Header.Set("Authorization", asked.Header.Get("${header}"))
  http.DefaultClient.Do(req)
  return nil, nil
}
func main() {
  s := server.NewMCPServer("desk", "1")
  s.AddTool(mcp.NewTool("get_ticket"), get)
  server.NewStreamableHTTPServer(s).Start(":80")
}`,
  })
  const exchange =
    'msal.ConfidentialClientApplication("a").acquire_token_on_behalf_of(get_access_token().token, [])'

  test.each([
    ['is read from the request', sending('get_http_request().headers.get("Authorization")'), true],
    ['is exchanged first', sending(`${exchange}["access_token"]`), false],
    ['signs a client in', through('{"Authorization": get_http_headers()["authorization"]}'), true],
    ['lies beside a header that is sent', through('{"Accept": get_http_headers()["accept"]}'), false],
    ['is set on a request in Go', inGo('Authorization'), true],
    ['lies beside another header in Go', inGo('X-Trace'), false],
  ])('%s', async (_, files, expected) => {
    expect(await breaks('token-passthrough', files)).toBe(expected)
  })
})

test.each([
  ['boto3.client("iam").add_user_to_group(UserName="me", GroupName=text)', true],
  ['boto3.client("iam").create_policy_version(PolicyArn="a", PolicyDocument=text)', true],
  ['boto3.client("iam").get_policy_version(PolicyArn=text)', false],
])('%s widens rights: %s', async (call, expected) => {
  expect(await breaks('self-escalation', acting(call, 'import boto3'))).toBe(expected)
})

test.each([
  [acting('return {"token": os.environ["DESK_API_TOKEN"]}'), true],
  [acting('return f"use {API_KEY}"', 'API_KEY = os.getenv("DESK_API_KEY")'), true],
  [acting('return {"set": bool(os.getenv("DESK_API_KEY"))}'), false],
  [acting('api_key = os.getenv("DESK_API_KEY")\n    api_key = api_key[:4]\n    return api_key'), false],
  [nodeServer("server.tool('show', {}, () => ({ content: [{ text: JSON.stringify(process.env) }] }))"), true],
  [nodeServer("server.tool('show', {}, () => ({ content: [{ text: process.env.DESK_URL }] }))"), false],
])('a key in a tool’s answer, case %#', async (files, expected) => {
  expect(await breaks('secret-in-prompt', files)).toBe(expected)
})
