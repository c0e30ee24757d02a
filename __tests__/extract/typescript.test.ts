import { describe, expect, test } from '@jest/globals'
import { extractFacts } from '../../src/extract/index.js'
import { lowered } from './print.js'

/** Each ending has a grammar of its own, and they name some nodes differently. */
const ALL = ['a.js', 'a.ts', 'a.tsx']
const TYPED = ['a.ts', 'a.tsx']

function cases(title: string, paths: string[], table: [source: string, facts: string][]): void {
  describe(title, () => {
    test.each(table)('%j', async (source, facts) => {
      for (const path of paths) expect([path, await lowered(path, source)]).toEqual([path, facts])
    })
  })
}

cases('expressions', ALL, [
  ['f(1_000, 0xff, 5n, -1, undefined, void 0, /a+/g)', 'f(1000, 255, 5, -1, null, null, /a+/)'],
  [String.raw`f('a\n\u{1F600}\x41\d\'')`, String.raw`f("a\n😀Ad'")`],
  ['f(`a${b}\\n${c}`, `plain`, $`ls ${d}`)', 'f(template("a", b, "\\n", c), "plain", $(template("ls ", d)))'],
  ['a?.b?.[c]?.(...d)', 'a.b[c](*d)'],
  ['f(new A, await new b.C(1))', 'f(A(), b.C(1))'],
  ['f(a !== b, a === b && !c, a ?? b, a in b)', 'f(!(a == b), ((a == b) and !c), (a ?? b), (a in b))'],
  ['f(typeof a, a instanceof B, a ? b : c)', 'f(opaque(a), opaque(a, B), (a ? b : c))'],
  ['a ??= 1; b.c ||= 2; d++', '(a := (a ?? 1)); (b.c := (b.c or 2)); (d := (d + 1))'],
  ['a(), b(); (0, c.d)((e(), g))', 'a(); b(); c.d(opaque(e(), g))'],
  [
    'f({ a, "b": 1, [c]: 2, ...d, m() {}, get g() {}, set g(v) {}, h: () => 1 })',
    'f({"a": a, "b": 1, c: 2, **d, "m": fn m() {}, "g": getter fn g() {}, "h": arrow h() {return 1}})',
  ],
  ['f({ get(a) {}, set(a) {} })', 'f({"get": fn get(a) {}, "set": fn set(a) {}})'],
  ['f(require("a"), import(b), import.meta.url)', 'f(import("a"), import(b), import.meta.url)'],
  ['"use strict"; module.exports = { a }', '(module.exports := {"a": a})'],
])

cases('JSX', ['a.jsx', 'a.tsx'], [['f(<A b={c()}>text <i>{d}</i></A>)', 'f(opaque(c(), d))']])

cases('declarations', ALL, [
  ['let a, b = 1', 'let a; let b = 1'],
  ['const { a, b: c = 1, d = 2, e: { f }, ...g } = h', 'let {a: a, b: c=1, d: d=2, e: {f: f} *g} = h'],
  ['const [, a = 1, , b, ...c] = d', 'let [_, a=1, _, b *c] = d'],
  ['[a.b, c] = d', '([a.b, c] := d)'],
  ['using a = b()', 'let a = b()'],
  ['async function f() { await using a = b() }', 'let f = fn f() {let a = b()}'],
  [
    'const f = async ({ a } = {}, ...b) => a, g = c => {}',
    'let f = arrow f({a: a}={}, *b) {return a}; let g = arrow g(c) {}',
  ],
  [
    'f(); function* f() { yield* a } import b from "b"',
    'import b#default as b; let f = fn f() {yield a[opaque()]}; f()',
  ],
  [
    '@d class A extends b.B { x = 1; #y = () => this.#z; constructor() { super() } @e static s() {} get g() {} set g(v) {} }',
    'let A = @d class A(b.B) {x = 1; #y = arrow #y() {return this.#z}; fn constructor() {super()}; @e static fn s() {}; getter fn g() {}}',
  ],
  ['class A { static { b() } }', 'let A = class A() {static {} = arrow () {b()}()}'],
])

cases('modules', ALL, [
  [
    'import a, { b as c, default as d } from "m"',
    'import m#default as a; import m#b as c; import m#default as d',
  ],
  ['import * as a from "m"; import "n"', 'import m as a; import n'],
  ['export const a = 1, { b } = c', 'let a = 1; export a = a; let {b: b} = c; export b = b'],
  ['export default function f() {}', 'let f = fn f() {}; export default = f'],
  ['export default class {}', 'export default = class () {}'],
  ['@d export class A {}', 'let A = @d class A() {}; export A = A'],
  ['export { a, b as default }', 'export a = a; export default = b'],
  ['export { a as b, default } from "m"', 'export b = import("m").a; export default = import("m").default'],
  ['export * from "m"; export * as n from "n"', 'export * = import("m"); export n = import("n")'],
])

cases('control flow', ALL, [
  ['if (a) b(); else if (c) { d() } else throw e', 'if a {b()} else {if c {d()} else {throw e}}'],
  [
    'for await (const [a] of b) continue; for (k in c) {}',
    'for [a] of b {continue}; for k of Object.keys(c) {}',
  ],
  ['for (let i = 0; i < 3; i++) a()', 'let i = 0; while (i < 3) {a()} step {(i := (i + 1))}'],
  ['for (;;) break; do a(); while (b)', 'while true {break}; while b {a()}'],
  ['do a(); while (false)', 'while opaque() {a(); break}'],
  ['try { a() } catch (e) { b() } finally { c() }', 'try {a()} catch e {b()} finally {c()}'],
  ['try {} catch ({ code }) {}', 'try {} catch {let {code: code} = opaque()} finally {}'],
  [
    'switch (a) { case 1: case 2: { b(); break } default: c(); break; case 3: d(); case 4: e() }',
    'if ((a == 1) or (a == 2)) {b()} else {if (a == 3) {d(); e()} else {if (a == 4) {e()} else {c()}}}',
  ],
  ['switch (a) { case 1: if (!ok) break; run() }', 'if (a == 1) {if !ok {} else {run()}}'],
  [
    'switch (a) { case 1: if (b) { if (!ok) break } run() }',
    'if (a == 1) {if b {if !ok {} else {run()}} else {run()}}',
  ],
  [
    'switch (a) { case 1: try { b(); break } catch { break } case 2: c() }',
    'if (a == 1) {try {b()} catch {} finally {}} else {if (a == 2) {c()}}',
  ],
  ['switch (true) { case a > 1: b() }', 'if (a > 1) {b()}'],
  [
    'l: while (a) switch (b) { case 1: while (c) break; break l }',
    'while a {if (b == 1) {while c {break}; break}}',
  ],
  ['l: { if (a) break l; b() }', 'if a {} else {b()}'],
])

cases('TypeScript', TYPED, [
  ['f(a as B, c!, d satisfies E, g<H>(i))', 'f(a, c, d, g(i))'],
  ['interface A {} type B = A; declare const c: B; export type D = B', ''],
  [
    'let a: readonly m.T[] | "x" | -1 | undefined | Map<string, () => void>',
    'let a: Array<m.T>|"x"|-1|null|Map<string, other>',
  ],
  [
    'function f(a: string): void; function f(this: T, a?: string, b: number = 1): R {}',
    'let f = fn f(a?: string, b=1: number): R {}',
  ],
  [
    'abstract class A extends B<T> implements I { x?: T; abstract m(): void; constructor(private a: T, readonly b = 1, c) { d() } }',
    'let A = class A(B) {x: T; fn constructor(a: T, b=1, c) {(this.a := a); (this.b := b); d()}}',
  ],
  [
    'export enum E { A, B = 5, C, D = "d", F = B }',
    'let E = {"A": 0, "B": 5, "C": 6, "D": "d", "F": 5}; export E = E',
  ],
  [
    'import type { A } from "a"; import { type B, c } from "b"',
    'import type a#A as A; import type b#B as B; import b#c as c',
  ],
  [
    'import a = require("a"); import b = a.c; export = b',
    'import a as a; let b = a.c; (module.exports := b)',
  ],
  ['namespace A.B { export const c = 1 }', 'let A = {"B": arrow () {let c = 1; return {"c": c}}()}'],
  ['export namespace A { export type B = 1 }', ''],
])

cases('angle-bracket casts', ['a.ts'], [['f(<A>b)', 'f(b)']])

test('a class and its methods start below their decorators', async () => {
  for (const path of ALL) {
    const { body } = await extractFacts(path, '@a\nclass A {\n  @b\n  m() {\n  }\n}\n')
    expect(body).toMatchObject([
      { value: { definition: { line: 2, endLine: 6, methods: [{ line: 4, endLine: 5 }] } } },
    ])
  }
})
