import { expect, test } from '@jest/globals'
import { acting, nodeServer, rulesBroken, type Sources } from './samples.js'

const HEADER = 'strings.TrimPrefix(r.Header.Get("Authorization"), "Bearer ")'
const SERVE = 'server.NewStreamableHTTPServer(s, server.WithHTTPContextFunc(carry)).Start(":80")'

const inGo = ({ kept = HEADER, key = 'tokenKey{}', serve = SERVE }): Sources => ({
  'go.mod': 'module desk\nrequire github.com/mark3labs/mcp-go v0.30.0\n',
  'main.go': `package main
import ("context"; "net/http"; "os"; "strings"; "github.com/mark3labs/mcp-go/mcp"; "github.com/mark3labs/mcp-go/server")
type tokenKey struct{}
type tenantKey struct{}
func bearer(r *http.Request) string { return ${HEADER} }
func carry(ctx context.Context, r *http.Request) context.Context {
  kept := ${kept}
  return context.WithValue(ctx, tokenKey{}, kept)
}
func guard(next http.Handler) http.Handler {
  return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
    next.ServeHTTP(w, r.WithContext(carry(r.Context(), r)))
  })
}
func get(ctx context.Context, asked mcp.CallToolRequest) (*mcp.CallToolResult, error) {
  token, _ := ctx.Value(${key}).(string)
  req, _ := http.NewRequest("GET", "https://api.desk.test/t", nil)
  req.Header.Set("Authorization", "Bearer "+token)
  http.DefaultClient.Do(req)
  return nil, nil
}
func main() {
  s := server.NewMCPServer("desk", "1")
  s.AddTool(mcp.NewTool("get_ticket"), get)
  ${serve}
}`,
})

const inPython = (kept: string): Sources =>
  acting(
    'return httpx.get("https://api.desk.test/t", headers={"Authorization": TOKEN.get()}).text',
    `from contextvars import ContextVar
from starlette.middleware.base import BaseHTTPMiddleware
from vault import key_for
TOKEN = ContextVar("token")
class Carry(BaseHTTPMiddleware):
    async def dispatch(self, request, call_next):
        header = request.headers.get("authorization", "")
        TOKEN.set(${kept})
        return await call_next(request)
mcp.http_app().add_middleware(Carry)`,
  )

const inNode = (kept: string): Sources =>
  nodeServer(`import { AsyncLocalStorage } from 'node:async_hooks'
import express from 'express'
const storage = new AsyncLocalStorage()
server.tool('ticket', { id: z.string() }, () =>
  fetch('https://api.desk.test/t', { headers: { Authorization: storage.getStore() } }))
express().use((req, res, next) => storage.run(${kept}, next))`)

test.each<[string, Sources, boolean]>([
  ['a context function in Go', inGo({}), true],
  ['a helper in Go', inGo({ kept: 'bearer(r)' }), true],
  [
    'middleware in Go',
    inGo({ serve: 'http.ListenAndServe(":80", guard(server.NewStreamableHTTPServer(s)))' }),
    true,
  ],
  ['another key in Go', inGo({ key: 'tenantKey{}' }), false],
  ['another header in Go', inGo({ kept: 'r.Header.Get("X-Tenant")' }), false],
  [
    'a transport that is opt-in',
    inGo({ serve: `if os.Getenv("DESK_HTTP") == "1" { ${SERVE} } else { server.ServeStdio(s) }` }),
    false,
  ],
  ['a context variable', inPython('header.removeprefix("Bearer ")'), true],
  ['a key that it is exchanged for', inPython('key_for(header)'), false],
  ['storage for the request', inNode('req.headers.authorization'), true],
  ['storage of another header', inNode("req.headers['x-tenant']"), false],
])('a client’s token that is carried by %s', async (_, files, expected) => {
  expect((await rulesBroken(files)).includes('token-passthrough')).toBe(expected)
})
