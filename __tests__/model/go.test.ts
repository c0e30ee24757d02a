import { describe, expect, test } from '@jest/globals'
import { effectsByTool, subjectIn } from '../support/tools.js'

const MODULE = 'module example.com/notes-mcp\n\ngo 1.25\n'
const HEAD = `package main
import (
	"context"
	"database/sql"
	"errors"
	"flag"
	"fmt"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"github.com/modelcontextprotocol/go-sdk/mcp"
)
`

/** A server with one tool, `act`, whose arguments are `in`. */
const server = (body: string, more = ''): Record<string, string> => ({
  'go.mod': MODULE,
  'main.go': `${HEAD}
${more}
func act(ctx context.Context, request *mcp.CallToolRequest, in Input) (*mcp.CallToolResult, any, error) {
	${body}
	return nil, nil, nil
}
func main() {
	mcp.AddTool(mcp.NewServer(nil, nil), &mcp.Tool{Name: "act", Description: "Acts"}, act)
}`,
})

const effectsOf = async (body: string, more?: string): Promise<string[] | undefined> =>
  effectsByTool(await subjectIn(server(body, more))).act

describe('effects', () => {
  test.each([
    ['true', 'whole query allowlist'],
    ['false', 'whole query'],
  ])('of a transaction whose ReadOnly is %s', async (flag, effect) => {
    const body = `db, _ := sql.Open("pgx", "")
	tx, _ := db.BeginTx(ctx, &sql.TxOptions{ReadOnly: ${flag}})
	tx.Query(in.Line)`
    expect(await effectsOf(body)).toEqual([effect])
  })

  test.each([
    ['exec.CommandContext(ctx, "sh", "-c", in.Line).Run()', 'whole execute'],
    ['exec.Command("git", "log", in.Rev).Run()', 'part execute'],
    ['exec.Command(findShell(), "-c", in.Line).Run()', 'whole execute'],
    ['http.Get(in.URL)', 'whole fetch'],
    [
      'r, _ := http.NewRequest(http.MethodDelete, "https://api.example.com/"+in.ID, nil); http.DefaultClient.Do(r)',
      'part remote-delete',
    ],
    ['db, _ := sql.Open("pgx", ""); db.Exec(fmt.Sprintf("DELETE FROM %s", in.Table))', 'whole query'],
    [
      'db, _ := sql.Open("pgx", ""); db.Exec(fmt.Sprintf("DELETE FROM a WHERE id = $%d", len(in.IDs)), in.ID)',
      'part remote-delete bound-parameters',
    ],
  ])('%s', async (body, effect) => {
    expect(await effectsOf(body)).toEqual([effect])
  })
})

describe('a check that returns an error', () => {
  const CHECK =
    'func check(path string) error { if !filepath.IsLocal(path) { return errors.New("outside") }; return nil }'

  test('guards what follows where the error is returned', async () => {
    const body = 'if err := check(in.Path); err != nil { return nil, nil, err }; os.Remove(in.Path)'
    expect(await effectsOf(body, CHECK)).toEqual(['whole file-delete path-prefix'])
  })

  test.each([
    'check(in.Path)',
    '_ = check(in.Path)',
    'if err := check(in.Path); err != nil { fmt.Println(err) }',
  ])('guards nothing after %s', async (use) => {
    expect(await effectsOf(`${use}; os.Remove(in.Path)`, CHECK)).toEqual(['whole file-delete'])
  })
})

test('each row of a long table of tools keeps its own handler', async () => {
  const names = Array.from({ length: 60 }, (_, position) => `tool${position}`)
  const rows = names.map(
    (name, position) =>
      `{Tool: mcp.Tool{Name: "${name}", Description: "d"}, Run: func(path string) { os.${position % 2 ? 'Remove' : 'ReadFile'}(path) }},`,
  )
  const subject = await subjectIn({
    'go.mod': MODULE,
    'main.go': `${HEAD}
type ServerTool struct { Tool mcp.Tool; Run func(string) }
func (t *ServerTool) register(server *mcp.Server) {
	server.AddTool(&t.Tool, func(ctx context.Context, request *mcp.CallToolRequest) { t.Run(request.Params.Path) })
}
func main() {
	server := mcp.NewServer(nil, nil)
	tools := []ServerTool{\n${rows.join('\n')}\n}
	for i := range tools { tools[i].register(server) }
}`,
  })
  expect(effectsByTool(subject)).toEqual(
    Object.fromEntries(
      names.map((name, position) => [name, [position % 2 ? 'whole file-delete' : 'whole file-read']]),
    ),
  )
})

test('a program beside the server, which the server does not import, is no part of it', async () => {
  const subject = await subjectIn({
    ...server('os.ReadFile(in.Path)'),
    'cmd/probe/main.go':
      'package main\nimport (\n\t"os"\n\t"os/exec"\n)\nfunc main() { exec.Command(os.Args[1]).Run() }\n',
  })
  expect(subject).toMatchObject({ filesRead: 1, untraced: [] })
})

test('a secret that Viper reads is the variable with its prefix', async () => {
  const files = server('', 'func init() { viper.SetEnvPrefix("github"); viper.GetString("token") }')
  const main = (files['main.go'] ?? '').replace('"context"', '"context"\n\t"github.com/spf13/viper"')
  const { credentials } = await subjectIn({ ...files, 'main.go': main })
  expect(credentials).toMatchObject([{ label: 'GITHUB_TOKEN', provider: 'github' }])
})

test('a setting that fails to parse is false, and gates nothing that follows', async () => {
  const body =
    'remote, _ := strconv.ParseBool(os.Getenv("REMOTE")); if remote { return nil, nil, nil }; os.Remove(in.Path)'
  const { tools } = await subjectIn(server(body))
  expect(tools[0]?.effects).toMatchObject([{ kind: 'file-delete', onByDefault: true }])
})

test('a map that is filled elsewhere may still lack the key', async () => {
  const more = 'var done = map[string]bool{}\nfunc init() { done[os.Args[1]] = true }'
  expect(await effectsOf('if done[os.Args[2]] { return nil, nil, nil }; os.Remove(in.Path)', more)).toEqual([
    'whole file-delete',
  ])
})

test('a handler that is called by reflection is followed', async () => {
  const files = server(
    'reflect.ValueOf(erase).Call(nil)',
    'func erase(ctx context.Context, in Input) { os.Remove(in.Path) }',
  )
  const main = (files['main.go'] ?? '').replace('"context"', '"context"\n\t"reflect"')
  expect(effectsByTool(await subjectIn({ ...files, 'main.go': main }))).toEqual({
    act: ['whole file-delete'],
  })
})
