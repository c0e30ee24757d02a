import { describe, expect, test } from '@jest/globals'
import { extractFacts } from '../../src/extract/index.js'
import { lowered } from './print.js'

function cases(title: string, table: [source: string, facts: string][]): void {
  describe(title, () => {
    test.each(table)('%j', async (source, facts) => {
      expect(await lowered('a.py', `${source}\n`)).toBe(facts)
    })
  })
}

cases('expressions', [
  ['f(1_000, 0x10, -1, 1.5e3, 2j, True, None, ...)', 'f(1000, 16, -1, 1500, opaque(), true, null, opaque())'],
  ['f(a, *b.c(), k=1, **d)', 'f(a, *b.c(), k=1, **d)'],
  ['f([*a.b(), c], (1,), {2}, {"k": 1, **m})', 'f([*a.b(), c], [1], [2], {"k": 1, **m})'],
  ['f(a < b <= c)', 'f(((a < b) and (b <= c)))'],
  [
    'f(a != b, a is None, a is not b, a not  in b in c)',
    'f(!(a == b), (a == null), !(a == b), (!(a in b) and (b in c)))',
  ],
  ['f(a // b, a | b, not a or b, -a)', 'f(opaque(a, b), (a | b), (!a or b), opaque(a))'],
  ['f(a[1], a[1, 2], a[:9], a[1:], a[1:2:3], a[::2])', 'f(a[1], a[[1, 2]], a[:9], a[:], a[:2], a[:])'],
  ['f(x := a if b else c)', 'f((x := (b ? a : c)))'],
  ['f(x for x in a if x if y for z in x)', 'f([x for x of a if x if y for z of x])'],
  ['f({k: v for k, v in a})', 'f([k: v for [k, v] of a])'],
  ['(await a.b(1)).c', 'a.b(1).c'],
  ['super().run(super(A, self).x)', 'super.run(super.x)'],
  ['yield\nyield a\nyield from b', 'yield null; yield a; yield b[opaque()]'],
  ['print(a, end="")', 'print(a, end="")'],
])

cases('strings', [
  [String.raw`f("a\tb\x41\u00e9\101\d\"", b'x', "")`, String.raw`f("a\tbAéA\\d\"", "x", "")`],
  [String.raw`f(r"\d\n", r"a\\", r'\\')`, String.raw`f("\\d\\n", "a\\\\", "\\\\")`],
  ['f("a" \'b\' """c\\\nd""")', 'f("abcd")'],
  ['f(f"{{x}} {a.b!r:>4} " "c" f"{d}", f"plain")', 'f(template("{x} ", a.b, " c", d), "plain")'],
  ['f("""\n# one\n\n# two\n""")', 'f("\\n# one\\n\\n# two\\n")'],
  ['f("😀é", g)', 'f("😀é", g)'],
])

cases('assignments', [
  ['a = 1\nb: int\nc: str = ""', 'let a = 1; let b: int; let c: str = ""'],
  ['self.a: int = 1\nd["k"] = 2', '(self.a: int := 1); (d["k"] := 2)'],
  ['self.a = b = f()', 'let b = f(); (self.a := b)'],
  ['a.x = a.y = f()', '(a.x := (a.y := f()))'],
  ['a, (b, c), *d = e', 'let [a, [b, c] *d] = e'],
  ['*a, b = e', 'let [ *[b *a]] = e'],
  ['a, b.c = 1, 2', '([a, b.c] := [1, 2])'],
  ['a.n += 1\nb //= 2', '(a.n := (a.n + 1)); (b := opaque(b, 2))'],
  ['type(a).b = 1', '(type(a).b := 1)'],
  ['type A = int', ''],
  ['global a, b', 'outer a, b'],
])

cases('imports', [
  ['import a.b, c as d, e', 'import a.b; import a as a; import c as d; import e as e'],
  ['from ..a.b import (c, d as e)', 'import ..a.b#c as c; import ..a.b#d as e'],
  ['from . import a\nfrom b import *', 'import .#a as a; import b#*'],
  ['if TYPE_CHECKING:\n  import a', 'if TYPE_CHECKING {import a as a}'],
])

cases('control flow', [
  ['if a: b()\nelif c: d()\nelse: e()', 'if a {b()} else {if c {d()} else {e()}}'],
  ['assert a, "no"', 'if a {} else {throw "no"}'],
  ['for a, b in c, d: continue\nelse: e()', 'for [a, b] of [c, d] {continue}; e()'],
  ['while a:\n  if b: break\nelse: raise E from c', 'while a {if b {break}}; if opaque() {throw E}'],
  [
    'try: a()\nexcept (E, F) as e: raise\nexcept: pass\nelse: b()\nfinally: c()',
    'try {a(); b()} catch e {throw} catch {} finally {c()}',
  ],
  ['try: a()\nexcept* E as e: b()', 'try {a()} catch e {b()} finally {}'],
  ['with a() as b, c: d()', 'with a() as b {with c {d()}}'],
  ['with (a as (b, c), d as e.f): g()', 'with a as [b, c] {with d as e.f {g()}}'],
  ['with (a() as b): c()', 'with a() as b {c()}'],
  ['with a if b else c as d: e()', 'with (b ? a : c) as d {e()}'],
  [
    'match a:\n  case "x" | -1 | None: b()\n  case K.Y: c()\n  case _: d()',
    'if (((a == "x") or (a == -1)) or (a == null)) {b()} else {if (a == K.Y) {c()} else {d()}}',
  ],
  [
    'match a:\n  case T(k="x", v=n) as t: b()',
    'if (isinstance(a, T) and (a.k == "x")) {let n = a.v; let t = a; b()}',
  ],
  ['match a:\n  case {"k": "x", "v": n}: b()', 'if (opaque(a) and (a["k"] == "x")) {let n = a["v"]; b()}'],
  ['match a:\n  case ["x", *r]: b()', 'if (opaque(a) and (a[0] == "x")) {let r = a[:]; b()}'],
  ['match a:\n  case n if n > 1: b()', 'let n = a; if (n > 1) {b()}'],
])

cases('definitions', [
  [
    '@tool(name="x")\nasync def f(a, /, b: int = 1, *c: str, d=2, **e) -> None:\n  """Doc."""\n  return a',
    'let f = @tool(name="x") fn f(a, b=1: int, *c: str, named d=2, **e): null {return a}',
  ],
  ['f = lambda a, *, b=1: a', 'let f = fn f(a, named b=1) {return a}'],
  [
    'class A(B[T], m.C, metaclass=M):\n  x: int = 1\n  class D: pass\n  def __init__(self): ...',
    'let A = class A(B, m.C) {x: int = 1; D = class D() {}; fn constructor(self) {}}',
  ],
  [
    'class A:\n  @staticmethod\n  def s(): ...\n  @classmethod\n  def c(cls): ...\n  @property\n  def p(self): ...\n  @p.setter\n  def p(self, v): ...',
    'let A = class A() {static fn s() {}; class fn c(cls) {}; getter fn p(self) {}}',
  ],
  [
    'class A:\n  @overload\n  def o(): ...\n  @abc.abstractmethod\n  def a(self): raise E\n  if x:\n    y, z = w',
    'let A = class A() {y = w[0]; z = w[1]}',
  ],
])

cases('types', [
  ['a: Optional[list[m.T]]', 'let a: list<m.T>|null'],
  ['a: int | dict[str, int] | None', 'let a: int|dict<str, int>|null'],
  ['a: t.Union[A, "B"]', 'let a: A|B'],
  ['a: "Optional[Literal[\'x\', -1]]"', 'let a: "x"|-1|null'],
  ['a: Annotated[int, Field(le=5), "why"]', 'let a: int noted Field(le=5), "why"'],
  ['a: Callable[[int], str]', 'let a: Callable<other, str>'],
  ['a: "not a type!"', 'let a: other'],
])

test('a function spans from its name to its last statement', async () => {
  const { body } = await extractFacts(
    'a.py',
    '@tool\ndef f():\n  if a:\n    b(\n    )\n    # one\n  # two\n\n# three\nc()\n',
  )
  expect(body).toMatchObject([
    { line: 2, endLine: 5, value: { definition: { line: 2, endLine: 5, body: [{ line: 3, endLine: 5 }] } } },
    { line: 10, endLine: 10 },
  ])
})
