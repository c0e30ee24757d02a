export const id = 934;
export const ids = [934];
export const modules = {

/***/ 3331:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  ox: () => (/* binding */ dataAt),
  _0: () => (/* binding */ parseData),
  pj: () => (/* binding */ plain)
});

// EXTERNAL MODULE: ./node_modules/jsonc-parser/lib/umd/main.js
var main = __webpack_require__(9547);
// EXTERNAL MODULE: ./lib/extract/lines.js
var lines = __webpack_require__(1666);
// EXTERNAL MODULE: ./lib/extract/unreadable.js
var unreadable = __webpack_require__(7002);
;// CONCATENATED MODULE: ./lib/extract/data/shapes.js

const MAX_DATA_DEPTH = 100;
function checkDepth(depth, line) {
    if (depth > MAX_DATA_DEPTH)
        throw new unreadable/* Unreadable */.I(`nested more than ${MAX_DATA_DEPTH} levels deep`, line);
}
function scalar(span, value, written) {
    const fits = value === null ||
        typeof value === 'string' ||
        typeof value === 'boolean' ||
        (typeof value === 'number' && Number.isFinite(value));
    return { kind: 'scalar', value: fits ? value : written, ...span };
}
function mapping(span, entries) {
    return {
        kind: 'mapping',
        entries: [...new Map(entries.map((entry) => [entry.key, entry])).values()],
        ...span,
    };
}

;// CONCATENATED MODULE: ./lib/extract/data/json.js




function parseJson(text) {
    const lineAt = (0,lines/* lineFinder */.z)(text);
    const errors = [];
    const root = (0,main.parseTree)(text, errors, { allowTrailingComma: true });
    const [error] = errors;
    if (error || !root) {
        const problem = error
            ? (0,main.printParseErrorCode)(error.error)
                .replace(/\B[A-Z]/g, ' $&')
                .toLowerCase()
            : 'value expected';
        throw new unreadable/* Unreadable */.I(`not valid JSON: ${problem}`, lineAt(error?.offset ?? 0));
    }
    const convert = (node, depth) => {
        const end = node.offset + node.length;
        const span = { line: lineAt(node.offset), endLine: lineAt(end - 1) };
        checkDepth(depth, span.line);
        const children = node.children ?? [];
        if (node.type === 'array')
            return { kind: 'sequence', items: children.map((item) => convert(item, depth + 1)), ...span };
        if (node.type !== 'object')
            return scalar(span, node.value, text.slice(node.offset, end));
        const entries = children.flatMap(({ children: [key, value] = [] }) => key && value
            ? [{ key: String(key.value), line: lineAt(key.offset), value: convert(value, depth + 1) }]
            : []);
        return mapping(span, entries);
    };
    return convert(root, 0);
}

// EXTERNAL MODULE: ./node_modules/toml-eslint-parser/lib/index.mjs + 3 modules
var lib = __webpack_require__(9605);
;// CONCATENATED MODULE: ./lib/extract/data/toml.js



function parseToml(text) {
    const [top] = program(text).body;
    const root = emptyTable(spanOf(top));
    const members = new Map();
    const put = (table, key, line, value) => {
        table.entries.push({ key, line, value });
        members.set(table, (members.get(table) ?? new Map()).set(key, value));
        return value;
    };
    const open = (from, path, span) => {
        let current = from;
        for (const [position, key] of path.entries()) {
            if (current.kind === 'sequence')
                current = itemAt(current.items, Number(key), span);
            else if (current.kind === 'mapping') {
                const fresh = typeof path[position + 1] === 'number' ? { kind: 'sequence', items: [], ...span } : emptyTable(span);
                current = members.get(current)?.get(String(key)) ?? put(current, String(key), span.line, fresh);
            }
            current.endLine = Math.max(current.endLine, span.endLine);
        }
        if (current.kind !== 'mapping')
            throw new unreadable/* Unreadable */.I('not valid TOML: a key is defined twice', span.line);
        return current;
    };
    const fill = (table, pairs, depth) => {
        for (const pair of pairs) {
            const keys = pair.key.keys.map((key) => (key.type === 'TOMLBare' ? key.name : key.value));
            const value = convert(pair.value, depth + keys.length);
            put(open(table, keys.slice(0, -1), spanOf(pair)), keys.at(-1) ?? '', pair.loc.start.line, value);
        }
        return table;
    };
    const convert = (node, depth) => {
        const span = spanOf(node);
        checkDepth(depth, span.line);
        if (node.type === 'TOMLValue')
            return scalar(span, node.value, text.slice(...node.range));
        if (node.type === 'TOMLInlineTable')
            return fill(emptyTable(span), node.body, depth);
        return { kind: 'sequence', items: node.elements.map((item) => convert(item, depth + 1)), ...span };
    };
    for (const node of top.body) {
        if (node.type === 'TOMLKeyValue')
            fill(root, [node], 0);
        else {
            checkDepth(node.resolvedKey.length, node.loc.start.line);
            fill(open(root, node.resolvedKey, spanOf(node)), node.body, node.resolvedKey.length);
        }
    }
    return root;
}
function program(text) {
    try {
        return (0,lib/* parseTOML */.MD)(text, { tomlVersion: 'latest' });
    }
    catch (error) {
        if (error instanceof lib/* ParseError */.mB)
            throw new unreadable/* Unreadable */.I(`not valid TOML: ${error.message}`, error.lineNumber);
        throw error;
    }
}
function spanOf({ loc }) {
    return { line: loc.start.line, endLine: loc.end.line };
}
function emptyTable(span) {
    return { kind: 'mapping', entries: [], ...span };
}
function itemAt(items, position, span) {
    return (items[position] ??= emptyTable(span));
}

// EXTERNAL MODULE: ./node_modules/yaml/dist/index.js
var dist = __webpack_require__(8815);
;// CONCATENATED MODULE: ./lib/extract/data/yaml.js




const MAX_ALIASED_VALUES = 100_000;
function parseYaml(text) {
    const lineAt = (0,lines/* lineFinder */.z)(text);
    const anchors = new Map();
    let aliased = 0;
    const measure = (data, depth, line) => {
        checkDepth(depth, line);
        if (++aliased > MAX_ALIASED_VALUES)
            throw new unreadable/* Unreadable */.I(`aliases expand to more than ${MAX_ALIASED_VALUES} values`, line);
        if (data.kind === 'sequence')
            for (const item of data.items)
                measure(item, depth + 1, line);
        if (data.kind === 'mapping')
            for (const entry of data.entries)
                measure(entry.value, depth + 1, line);
    };
    const convert = (node, depth, near) => {
        if (!(0,dist/* isNode */.Ll)(node) || !node.range)
            return { kind: 'scalar', value: null, line: near, endLine: near };
        const [start, end] = node.range;
        const span = { line: lineAt(start), endLine: lineAt(Math.max(start, end - 1)) };
        checkDepth(depth, span.line);
        if ((0,dist/* isAlias */.Vj)(node)) {
            const anchored = anchors.get(node.source);
            if (!anchored)
                throw new unreadable/* Unreadable */.I(`not valid YAML: the alias *${node.source} has no anchor before it`, span.line);
            measure(anchored, depth, span.line);
            return anchored;
        }
        let data;
        if ((0,dist/* isMap */.jh)(node))
            data = convertPairs(node.items, depth, span);
        else if ((0,dist/* isSeq */.oP)(node))
            data = {
                kind: 'sequence',
                items: node.items.map((item) => convert(item, depth + 1, span.line)),
                ...span,
            };
        else
            data = scalar(span, node.value, text.slice(start, end));
        if (node.anchor)
            anchors.set(node.anchor, data);
        return data;
    };
    const convertPairs = (pairs, depth, span) => {
        const own = [];
        const merged = new Map();
        for (const pair of pairs) {
            const key = convert(pair.key, depth + 1, span.line);
            const value = convert(pair.value, depth + 1, key.line);
            if ((0,dist/* isScalar */.jn)(pair.key) && pair.key.type === 'PLAIN' && pair.key.source === '<<') {
                for (const source of value.kind === 'sequence' ? value.items : [value]) {
                    if (source.kind !== 'mapping')
                        throw new unreadable/* Unreadable */.I('not valid YAML: only mappings can be merged', key.line);
                    for (const entry of source.entries)
                        if (!merged.has(entry.key))
                            merged.set(entry.key, entry);
                }
            }
            else if (key.kind === 'scalar')
                own.push({ key: String(key.value), line: key.line, value });
        }
        return mapping(span, [...merged.values(), ...own]);
    };
    const documents = (0,dist/* parseAllDocuments */.hR)(text, { prettyErrors: false, uniqueKeys: false }).map((document) => {
        const [error] = document.errors;
        if (error)
            throw new unreadable/* Unreadable */.I(`not valid YAML: ${error.message}`, lineAt(error.pos[0]));
        anchors.clear();
        return convert(document.contents, 0, 1);
    });
    const items = documents.filter((data) => data.kind !== 'scalar' || data.value !== null);
    const [first] = items;
    if (!first)
        return { kind: 'scalar', value: null, line: 1, endLine: 1 };
    return items.length === 1
        ? first
        : { kind: 'sequence', items, line: first.line, endLine: items.at(-1)?.endLine ?? first.endLine };
}

// EXTERNAL MODULE: ./lib/extract/time-limit.js
var time_limit = __webpack_require__(6250);
;// CONCATENATED MODULE: ./lib/extract/data.js






function parseData(path, text) {
    const parse = /\.ya?ml$/i.test(path)
        ? parseYaml
        : /\.toml$/i.test(path)
            ? parseToml
            : /\.jsonc?$/i.test(path)
                ? parseJson
                : null;
    if (!parse)
        throw new unreadable/* Unreadable */.I('not YAML, TOML or JSON');
    try {
        return (0,time_limit/* inTime */.R)(path, () => parse((0,lines/* normalise */.j)(text)));
    }
    catch (error) {
        if (error instanceof RangeError)
            throw new unreadable/* Unreadable */.I('nested too deeply to parse');
        throw error;
    }
}
function dataAt(data, ...keys) {
    return keys.reduce((current, key) => {
        if (current?.kind === 'mapping')
            return current.entries.find((entry) => entry.key === String(key))?.value;
        return current?.kind === 'sequence' && typeof key === 'number' ? current.items[key] : undefined;
    }, data);
}
function plain(data) {
    if (data?.kind === 'sequence')
        return data.items.map(plain);
    if (data?.kind === 'mapping')
        return Object.fromEntries(data.entries.map(({ key, value }) => [key, plain(value)]));
    return data?.value;
}


/***/ }),

/***/ 3933:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   U: () => (/* binding */ catalog)
/* harmony export */ });
/* unused harmony export Catalog */
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(7428);
/* harmony import */ var _assets_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(122);
/* harmony import */ var _pattern_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4403);
/* harmony import */ var _schema_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6644);




function load(folder, schema) {
    return Object.entries((0,_assets_js__WEBPACK_IMPORTED_MODULE_0__/* .readRubricFolder */ .O0)(folder)).map(([id, data]) => {
        const parsed = schema.safeParse(data, { jitless: true });
        if (!parsed.success)
            throw new Error(`rubric/${folder}/${id}.yml: ${zod__WEBPACK_IMPORTED_MODULE_3__/* .prettifyError */ .S1(parsed.error)}`);
        return { ...parsed.data, id };
    });
}
const PACKAGE_PARTS = /^[^.]*(\.[^.]*){0,2}/;
class Catalog {
    libraries;
    providers;
    commands;
    indexed;
    owners = new Map();
    unresolved = new Map();
    matches = new Map();
    constructor(libraries, providers) {
        this.libraries = libraries;
        this.providers = providers;
        this.commands = libraries.filter(({ language }) => language === 'command');
        this.indexed = libraries.map((library) => ({
            library,
            owns: (0,_pattern_js__WEBPACK_IMPORTED_MODULE_1__/* .namePattern */ ._)(library.packages.map((name) => `${name}.**`)),
        }));
    }
    librariesOf(language, path) {
        return this.ownersOf(language, path).map(({ library }) => library);
    }
    buildsAgents(language, path) {
        const [top = ''] = path.split('.');
        return this.librariesOf(language, path).some(({ calls, packages }) => calls.some(({ model, agent, server, match }) => (model ?? agent ?? server) &&
            (language === 'go' ||
                language === 'rust' ||
                packages.length === 1 ||
                match.some((each) => each.includes(top) || /^[^.]*[*{]/.test(each)))));
    }
    entriesFor(language, path, imported) {
        const unresolved = path.startsWith('?');
        let known = this.matches.get(language);
        if (!known)
            this.matches.set(language, (known = new Map()));
        let found = known.get(path);
        if (!found) {
            const candidates = unresolved
                ? this.unresolvedEntries(language)
                : this.ownersOf(language, path).flatMap(entriesOf);
            found = candidates.filter(({ pattern }) => pattern.test(path)).map(({ entry }) => entry);
            known.set(path, found);
        }
        return unresolved && found.length > 0 ? found.filter(({ library }) => imported.has(library)) : found;
    }
    provider(id) {
        return this.providers.find((provider) => provider.id === id);
    }
    providerAt(host) {
        return this.providers.find((provider) => (0,_pattern_js__WEBPACK_IMPORTED_MODULE_1__/* .matchesText */ .F)(provider.hosts, host));
    }
    unresolvedEntries(language) {
        let found = this.unresolved.get(language);
        if (!found) {
            found = this.libraries
                .filter((library) => library.language === language)
                .flatMap((library) => compile(library, (match) => match.startsWith('?')));
            this.unresolved.set(language, found);
        }
        return found;
    }
    ownersOf(language, path) {
        const head = PACKAGE_PARTS.exec(path)?.[0] ?? path;
        const key = `${language}:${head}`;
        let owners = this.owners.get(key);
        if (!owners) {
            owners = this.indexed.filter(({ library, owns }) => library.language === language && owns.test(head));
            this.owners.set(key, owners);
        }
        return owners;
    }
}
function compile(library, keep) {
    return library.calls.flatMap((call) => {
        const patterns = call.match.filter(keep).map((match) => match.replace(/^\?\./, '?.**.'));
        return patterns.length > 0 ? [{ entry: { ...call, library }, pattern: (0,_pattern_js__WEBPACK_IMPORTED_MODULE_1__/* .namePattern */ ._)(patterns) }] : [];
    });
}
function entriesOf(owner) {
    return (owner.entries ??= compile(owner.library, (match) => !match.startsWith('?')));
}
let shared;
function catalog(added = []) {
    shared ??= new Catalog(load('catalog', _schema_js__WEBPACK_IMPORTED_MODULE_2__/* .librarySchema */ .j), load('providers', _schema_js__WEBPACK_IMPORTED_MODULE_2__/* .providerSchema */ .$));
    return added.length > 0 ? new Catalog([...added, ...shared.libraries], shared.providers) : shared;
}


/***/ }),

/***/ 9893:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   X: () => (/* binding */ INTRINSICS),
/* harmony export */   j: () => (/* binding */ MARKS)
/* harmony export */ });
const MARKS = [
    'model',
    'call',
    'result',
    'stored',
    'event',
    'caller',
    'client-token',
    'environment',
    'filtered',
    'resolved',
    'relative',
    'host',
    'address',
    'home',
    'cwd',
    'temp',
    'own-folder',
    'time',
    'id',
    'number',
    'bounded',
    'quoted',
    'hashed',
    'encrypted',
    'redacted',
    'fenced',
    'error',
];
const INTRINSICS = [
    'first',
    'second',
    'proxy',
    'gather',
    'items',
    'invoke',
    'invoke-second',
    'item',
    'same-path',
    'validate',
    'partial',
    'keep',
    'record',
    'merge',
    'keys',
    'values',
    'entries',
    'enumerate',
    'range',
    'any',
    'truth',
    'length',
    'number',
    'text',
    'max',
    'min',
    'get-member',
    'set-member',
    'import',
    'environment-variable',
    'field',
    'option',
    'options',
    'parse-data',
    'join-path',
    'replace',
    'exit',
    'promise',
    'listen',
    'emit',
    'hold',
    'held',
    'default-record',
    'queue',
    'add-node',
    'members',
    'member-names',
    'class-of',
    'own-module',
];


/***/ }),

/***/ 4403:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F: () => (/* binding */ matchesText),
/* harmony export */   _: () => (/* binding */ namePattern)
/* harmony export */ });
function source(pattern, star) {
    return pattern.replace(/\.\*\*|\*|\{([^}]*)\}|[.+?^$()|[\]\\]/g, (token, choices) => {
        if (choices !== undefined) {
            return `(?:${choices
                .split(',')
                .map((choice) => source(choice.trim(), star))
                .join('|')})`;
        }
        if (token === '.**')
            return '(?:\\.[^.]+)*';
        return token === '*' ? star : `\\${token}`;
    });
}
function namePattern(patterns) {
    return new RegExp(`^(?:${patterns.map((pattern) => source(pattern, '[^.]*')).join('|')})$`);
}
function matchesText(patterns, text) {
    let compiled = textPatterns.get(patterns);
    if (!compiled) {
        compiled = new RegExp(`^(?:${patterns.map((pattern) => source(pattern, '.*')).join('|')})$`, 'i');
        textPatterns.set(patterns, compiled);
    }
    return patterns.length > 0 && compiled.test(text);
}
const textPatterns = new WeakMap();


/***/ }),

/***/ 6644:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  j: () => (/* binding */ librarySchema),
  $: () => (/* binding */ providerSchema)
});

// EXTERNAL MODULE: ./node_modules/zod/v4/classic/coerce.js
var coerce = __webpack_require__(9567);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 7 modules
var schemas = __webpack_require__(749);
;// CONCATENATED MODULE: ./lib/model/dialects/names.js
const IDIOMS = [
    'format',
    'decode',
    'parse',
    'variable',
    'variable-is-set',
    'flag',
    'setting',
    'prefix',
    'bind-variable',
    'set-default',
    'first-set',
    'equals',
    'mask',
    'store',
    'load',
    'into-context',
    'from-context',
    'contents',
    'pairs',
    'middleware',
    'observer',
    'argument',
    'same',
    'redirects',
    'builder',
    'confined',
    'read-limit',
    'off',
    'verb',
    'concat',
];

// EXTERNAL MODULE: ./lib/model/fact.js
var fact = __webpack_require__(427);
// EXTERNAL MODULE: ./lib/model/catalog/names.js
var names = __webpack_require__(9893);
;// CONCATENATED MODULE: ./lib/model/catalog/schema.js




const argument = coerce/* string */.Yj().regex(/^[\w*$-]+([.|][\w*$-]+)*$/);
const list = (item) => schemas/* preprocess */.vkY((value) => (Array.isArray(value) ? value : [value]), schemas/* array */.YOg(item));
const literal = schemas/* union */.KCZ([schemas/* string */.YjP(), schemas/* number */.aig(), schemas/* boolean */.zMY(), schemas/* null */.chJ()]);
const unit = schemas/* enum */.k5n(['seconds', 'milliseconds']).default('seconds');
const reach = schemas/* enum */.k5n(['account', 'service', 'project']);
const access = schemas/* enum */.k5n(['read', 'write', 'unknown']);
const identity = schemas/* enum */.k5n(['operator', 'own', 'caller']);
const effect = schemas/* strictObject */.rej({
    kind: schemas/* enum */.k5n([...fact/* EFFECT_KINDS */.K, 'http', 'open']),
    target: argument.optional(),
    args: argument.optional(),
    shell: schemas/* union */.KCZ([schemas/* literal */.euz(true), argument]).optional(),
    env: argument.optional(),
    runsWorkspace: schemas/* boolean */.zMY().default(false),
    inPage: schemas/* boolean */.zMY().default(false),
    method: argument.optional(),
    baseUrl: argument.optional(),
    mode: argument.optional(),
    parameters: argument.optional(),
    redirects: schemas/* strictObject */.rej({ option: argument, followed: schemas/* boolean */.zMY() }).optional(),
    timeout: schemas/* strictObject */.rej({ value: argument.optional(), unit, default: schemas/* number */.aig().optional() }).optional(),
    reversible: schemas/* boolean */.zMY().default(false),
});
const limit = schemas/* strictObject */.rej({
    kind: schemas/* enum */.k5n(['steps', 'cost', 'run-time', 'timeout', 'rate', 'concurrency', 'depth', 'cancellation']),
    value: argument.optional(),
    unit,
    default: schemas/* number */.aig().optional(),
    before: schemas/* strictObject */.rej({ package: schemas/* string */.YjP(), release: schemas/* string */.YjP(), default: schemas/* number */.aig() }).optional(),
});
const sandbox = schemas/* strictObject */.rej({
    kind: schemas/* enum */.k5n(['container', 'os-profile', 'embedded-runtime', 'microvm', 'remote-service', 'host', 'none']),
    network: schemas/* enum */.k5n(['open', 'allowlist', 'closed']).default('open'),
    ephemeral: schemas/* boolean */.zMY().default(false),
    resourceLimits: schemas/* boolean */.zMY().default(false),
    modelCanLeave: schemas/* boolean */.zMY().default(false),
    fallsBack: schemas/* boolean */.zMY().default(false),
    dockerArgs: argument.optional(),
    flags: schemas/* record */.g1P(schemas/* string */.YjP(), argument).default({}),
    env: argument.optional(),
    blocksNetwork: argument.optional(),
    allowsNetwork: argument.optional(),
    allowedHosts: argument.optional(),
});
const libraryTool = schemas/* strictObject */.rej({
    name: schemas/* string */.YjP(),
    effects: list(schemas/* enum */.k5n(fact/* EFFECT_KINDS */.K)),
    usesBackend: schemas/* boolean */.zMY().default(false),
    hosted: schemas/* boolean */.zMY().default(false),
    inPage: schemas/* boolean */.zMY().optional(),
    timeout: schemas/* number */.aig().optional(),
});
const call = schemas/* strictObject */.rej({
    match: list(schemas/* string */.YjP()),
    when: list(schemas/* strictObject */.rej({
        argument,
        is: list(literal).optional(),
        orMissing: schemas/* boolean */.zMY().default(false),
        not: schemas/* boolean */.zMY().default(false),
    })).default([]),
    attached: schemas/* boolean */.zMY().default(false),
    intrinsic: schemas/* enum */.k5n(names/* INTRINSICS */.X).optional(),
    idiom: schemas/* enum */.k5n(IDIOMS).optional(),
    fields: schemas/* record */.g1P(schemas/* string */.YjP(), argument).optional(),
    sameAs: schemas/* string */.YjP().optional(),
    returns: list(schemas/* enum */.k5n(names/* MARKS */.j)).default([]),
    effects: list(effect).optional(),
    asks: argument.optional(),
    check: schemas/* strictObject */.rej({
        kind: schemas/* enum */.k5n(['under', 'pattern', 'internal-address', 'signature', 'answer']),
        subject: argument,
        against: argument.optional(),
        throws: schemas/* boolean */.zMY().default(false),
    })
        .optional(),
    model: schemas/* strictObject */.rej({ prompt: argument, tools: argument.optional() }).optional(),
    agent: schemas/* strictObject */.rej({
        tools: argument.optional(),
        prompt: argument.optional(),
        subagents: argument.optional(),
        backend: argument.optional(),
        hooks: list(argument).default([]),
        vetoes: argument.optional(),
        hookMethods: list(schemas/* string */.YjP()).default([]),
        separate: schemas/* boolean */.zMY().optional(),
    })
        .optional(),
    run: schemas/* strictObject */.rej({
        prompt: argument.optional(),
        hooks: argument.optional(),
        hookMethods: list(schemas/* string */.YjP()).default([]),
    })
        .optional(),
    provides: schemas/* strictObject */.rej({ tools: list(libraryTool), only: argument.optional(), without: argument.optional() })
        .optional(),
    server: schemas/* boolean */.zMY().default(false),
    tool: schemas/* strictObject */.rej({
        name: argument.optional(),
        description: argument.optional(),
        handler: argument.optional(),
        schema: argument.optional(),
        outputSchema: argument.optional(),
        hints: argument.optional(),
        tags: argument.optional(),
        needsApproval: argument.optional(),
        takes: schemas/* enum */.k5n(['named', 'object']),
        registers: schemas/* boolean */.zMY().default(false),
        validates: schemas/* boolean */.zMY().default(true),
    })
        .optional(),
    handles: schemas/* strictObject */.rej({ what: schemas/* enum */.k5n(['list', 'call', 'hook']), handler: argument.optional() })
        .optional(),
    approval: schemas/* strictObject */.rej({
        tools: argument.optional(),
        off: list(literal).default([]),
        callback: argument.optional(),
        spares: list(schemas/* string */.YjP()).default([]),
        preapproved: argument.optional(),
        toolset: argument.optional(),
        rule: argument.optional(),
    })
        .optional(),
    bypass: schemas/* strictObject */.rej({ tools: list(schemas/* string */.YjP()).optional() }).optional(),
    limits: list(limit).default([]),
    sandbox: sandbox.optional(),
    extension: schemas/* strictObject */.rej({
        kind: schemas/* enum */.k5n(['mcp', 'plugin', 'model-file', 'install']),
        each: argument.optional(),
        command: argument.optional(),
        args: argument.optional(),
        env: argument.optional(),
        url: argument.optional(),
        revision: argument.optional(),
        fetchesCode: schemas/* boolean */.zMY().default(false),
        inheritsEnvironment: schemas/* boolean */.zMY().default(false),
    })
        .optional(),
    credential: schemas/* strictObject */.rej({
        provider: schemas/* string */.YjP(),
        scopes: argument.optional(),
        projects: argument.optional(),
        identity: identity.optional(),
        reach: reach.optional(),
        shortLived: schemas/* boolean */.zMY().optional(),
    })
        .optional(),
    memory: schemas/* strictObject */.rej({
        kind: schemas/* enum */.k5n(['store', 'conversation', 'instruction-file', 'workspace-settings', 'dotenv']),
        path: argument.optional(),
        namespaced: schemas/* boolean */.zMY().default(false),
    })
        .optional(),
    log: schemas/* enum */.k5n(['console', 'debug', 'info', 'span', 'trace']).optional(),
    logFile: argument.optional(),
    narrates: schemas/* boolean */.zMY().default(false),
    telemetry: schemas/* strictObject */.rej({ content: schemas/* boolean */.zMY(), key: argument.optional(), unless: schemas/* string */.YjP().optional() })
        .optional(),
    silences: schemas/* boolean */.zMY().default(false),
    secret: schemas/* enum */.k5n(['redaction', 'secret-type', 'owner-only-file', 'encryption', 'keychain']).optional(),
    filters: schemas/* strictObject */.rej({ with: argument, of: schemas/* enum */.k5n(['logs', 'model', 'telemetry']) }).optional(),
    lists: schemas/* boolean */.zMY().default(false),
    detector: schemas/* boolean */.zMY().default(false),
    route: schemas/* strictObject */.rej({
        handler: argument.optional(),
        event: argument.optional(),
        signed: schemas/* boolean */.zMY().default(false),
    })
        .optional(),
    beforeRoutes: schemas/* boolean */.zMY().default(false),
    passesOn: schemas/* boolean */.zMY().default(false),
    listens: schemas/* strictObject */.rej({ host: argument.optional(), loopback: schemas/* boolean */.zMY().default(false) }).optional(),
});
const librarySchema = schemas/* strictObject */.rej({
    name: schemas/* string */.YjP(),
    language: schemas/* enum */.k5n(['python', 'typescript', 'go', 'rust', 'command', 'protocol']),
    ownFlags: list(schemas/* string */.YjP()).default([]),
    packages: list(schemas/* string */.YjP()),
    partial: schemas/* boolean */.zMY().default(false),
    checked: schemas/* string */.YjP(),
    service: schemas/* string */.YjP().optional(),
    calls: schemas/* array */.YOg(call).default([]),
});
const providerSchema = schemas/* strictObject */.rej({
    name: schemas/* string */.YjP(),
    forModel: schemas/* boolean */.zMY().default(false),
    hosts: list(schemas/* string */.YjP()).default([]),
    variables: schemas/* array */.YOg(schemas/* strictObject */.rej({
        match: list(schemas/* string */.YjP()),
        identity,
        reach,
        access,
        shortLived: schemas/* boolean */.zMY().default(false),
    }))
        .default([]),
    unscoped: schemas/* strictObject */.rej({ identity, reach, access }),
    scopes: schemas/* array */.YOg(schemas/* strictObject */.rej({ match: list(schemas/* string */.YjP()), reach, access })).default([]),
    mints: list(schemas/* string */.YjP()).default([]),
    reads: list(schemas/* string */.YjP()).default([]),
    messages: list(schemas/* string */.YjP()).default([]),
    publicEvents: list(schemas/* string */.YjP()).default([]),
    telemetry: schemas/* boolean */.zMY().default(false),
});


/***/ }),

/***/ 427:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   K: () => (/* binding */ EFFECT_KINDS),
/* harmony export */   l: () => (/* binding */ MAKES_FOLDER)
/* harmony export */ });
const EFFECT_KINDS = [
    'execute',
    'query',
    'browse',
    'file-read',
    'file-write',
    'file-delete',
    'fetch',
    'remote-read',
    'remote-write',
    'remote-delete',
    'message',
    'memory-read',
    'memory-write',
    'delegate',
    'unknown',
];
const MAKES_FOLDER = /(^|\.)(mkdir(All)?|makedirs|mkdtemp|ensureDir|create_dir(_all)?)(Sync)?$/i;


/***/ }),

/***/ 6346:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Dm: () => (/* binding */ riskIsOn),
/* harmony export */   FT: () => (/* binding */ beyondRequired),
/* harmony export */   M9: () => (/* binding */ settingGate),
/* harmony export */   Tm: () => (/* binding */ rank),
/* harmony export */   Zh: () => (/* binding */ lesser),
/* harmony export */   cS: () => (/* binding */ setRequired),
/* harmony export */   f5: () => (/* binding */ settingsOf),
/* harmony export */   g: () => (/* binding */ MODE),
/* harmony export */   hN: () => (/* binding */ isCredentialName),
/* harmony export */   kg: () => (/* binding */ combine),
/* harmony export */   lr: () => (/* binding */ controlIsOn),
/* harmony export */   zD: () => (/* binding */ addRequired)
/* harmony export */ });
const CREDENTIAL_RANK = 10;
const SETTING_RANK = 20;
const MAX_SETTINGS = 4;
const MODE = { rank: 1 };
const CREDENTIAL_NAME = /(^|[_-]|[a-z](?=[A-Z]))(api_?key|key|token|secret|password|passwd|pat|credentials?|dsn|(pat|token|secret)_value)$|^(database|db|smtp|redis|mongo(db)?)_ur[il]$/i;
const NOT_A_CREDENTIAL = /(?<!mini)max|limit|(?<!ac)count|budget|public|publishable|(cache|stream|queue|partition|routing|lock|group|state|object|idempotency|metadata|context|project|(?<![a-z])space|issue|foreign|level)_?key|(?<![a-z])(eos|bos|pad|stop|think|page|continuation)_?token|sort|primary|per_?token/i;
function isCredentialName(name) {
    return CREDENTIAL_NAME.test(name) && !NOT_A_CREDENTIAL.test(name);
}
const CONNECTION_NAME = /(^|[_-]|[a-z](?=[A-Z]))(id|url|uri|host|endpoint|user(name)?|org|account|region)$/i;
function settingGate(setting) {
    const connects = setting.source === 'environment' && CONNECTION_NAME.test(setting.name);
    return { rank: connects || isCredentialName(setting.name) ? CREDENTIAL_RANK : SETTING_RANK, setting };
}
const rank = (gate) => gate?.rank ?? 0;
function combine(first, second) {
    if (!first || !second)
        return first ?? second;
    if (!first.setting && !second.setting)
        return { rank: Math.min(first.rank + second.rank, CREDENTIAL_RANK - 1) };
    const [higher, lower] = second.rank > first.rank ? [second, first] : [first, second];
    if (!lower.setting || lower.setting.name === higher.setting?.name)
        return higher;
    const known = settingsOf(higher);
    if (known.length >= MAX_SETTINGS || known.includes(lower.setting.name))
        return higher;
    return { ...higher, also: combine(higher.also, lower) };
}
function settingsOf(gate) {
    return gate?.setting ? [gate.setting.name, ...settingsOf(gate.also)] : [];
}
let required = [];
function setRequired(settings) {
    required = settings;
}
function addRequired(settings) {
    required = [...required, ...settings];
}
function beyondRequired(gate) {
    return gate?.setting && required.includes(gate.setting.name) ? beyondRequired(gate.also) : gate;
}
const lesser = (first, second) => rank(second) < rank(first) ? second : first;
const riskIsOn = (gate) => rank(beyondRequired(gate)) < SETTING_RANK;
const controlIsOn = (gate) => rank(beyondRequired(gate)) < CREDENTIAL_RANK;


/***/ }),

/***/ 8322:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $V: () => (/* binding */ isData),
/* harmony export */   AD: () => (/* binding */ receiverMaker),
/* harmony export */   CB: () => (/* binding */ textsOf),
/* harmony export */   CI: () => (/* binding */ partsOf),
/* harmony export */   Fd: () => (/* binding */ deepMarks),
/* harmony export */   Gf: () => (/* binding */ defaultsOf),
/* harmony export */   Je: () => (/* binding */ stringOf),
/* harmony export */   KD: () => (/* binding */ contentsOf),
/* harmony export */   Lt: () => (/* binding */ select),
/* harmony export */   QQ: () => (/* binding */ stringsIn),
/* harmony export */   Sh: () => (/* binding */ callsBehind),
/* harmony export */   _F: () => (/* binding */ fieldOf),
/* harmony export */   aC: () => (/* binding */ valuesIn),
/* harmony export */   au: () => (/* binding */ blend),
/* harmony export */   di: () => (/* binding */ partsOfAtom),
/* harmony export */   lO: () => (/* binding */ spell),
/* harmony export */   to: () => (/* binding */ constantsIn),
/* harmony export */   yi: () => (/* binding */ constantOf)
/* harmony export */ });
/* harmony import */ var _gates_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6346);
/* harmony import */ var _values_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8982);


function valuesIn(args) {
    const values = args.positional.slice();
    if (args.named.size > 0)
        for (const value of args.named.values())
            values.push(value);
    if (args.spread)
        values.push(args.spread);
    return values;
}
function contentsOf(thing) {
    return valuesIn({ positional: thing.items, named: thing.fields, spread: thing.rest });
}
function isData(thing) {
    if (!thing.class)
        return true;
    const { methods, fields } = thing.class.definition;
    return methods.length <= 1 || (fields.length > 0 && !methods.some(({ name }) => name === 'constructor'));
}
const MAX_VISITS = 120;
const MAX_VALUES = 300;
let visits = 0;
function blend(values) {
    let marks = 0;
    let argument = 0;
    const queue = [...values];
    const visit = ++visits;
    let seen = 0;
    for (const value of queue) {
        marks |= value.marks;
        argument |= value.argument;
        for (const { atom } of value.options) {
            if (atom.kind !== 'thing' ||
                atom.visit === visit ||
                seen >= MAX_VISITS ||
                queue.length > MAX_VALUES ||
                !isData(atom))
                continue;
            atom.visit = visit;
            seen++;
            for (const item of atom.items)
                queue.push(item);
            for (const field of atom.fields.values())
                queue.push(field);
            if (atom.rest)
                queue.push(atom.rest);
        }
    }
    return (0,_values_js__WEBPACK_IMPORTED_MODULE_1__/* .unknown */ .L5)(marks, argument);
}
const deepMarks = (value) => (value ? blend([value]).marks : 0);
function defaultsOf(value) {
    if (!value)
        return [];
    if (value.options.length < 2)
        return [...value.options];
    const least = Math.min(...value.options.map(({ gate }) => (0,_gates_js__WEBPACK_IMPORTED_MODULE_0__/* .rank */ .Tm)(gate)));
    return value.options.filter(({ gate }) => (0,_gates_js__WEBPACK_IMPORTED_MODULE_0__/* .rank */ .Tm)(gate) === least);
}
function constantOf(value) {
    const [first, second] = defaultsOf(value);
    return !second && first?.atom.kind === 'constant' ? first.atom : undefined;
}
function stringOf(value) {
    const literal = constantOf(value)?.value;
    return typeof literal === 'string' ? literal : undefined;
}
function constantsIn(value) {
    return defaultsOf(value).flatMap(({ atom }) => {
        if (atom.kind === 'constant')
            return [atom];
        if (atom.kind !== 'thing')
            return [];
        const keys = [...atom.fields.keys()].map((key) => ({
            kind: 'constant',
            id: 0,
            value: key,
            site: atom.site,
        }));
        const items = atom.items.flatMap((item) => item.options.filter(({ gate }) => !gate?.setting));
        return [...keys, ...items.flatMap((item) => (item.atom.kind === 'constant' ? [item.atom] : []))];
    });
}
function stringsIn(value) {
    return constantsIn(value).flatMap(({ value: literal }) => (typeof literal === 'string' ? [literal] : []));
}
function partsOfAtom(atom, value) {
    if (atom.kind === 'constant' && atom.value !== null)
        return [String(atom.value)];
    if (atom.kind === 'text')
        return atom.parts;
    return (atom.kind === 'external' && atom.text) || [(0,_values_js__WEBPACK_IMPORTED_MODULE_1__/* .only */ .j6)(value, atom)];
}
function partsOf(value) {
    const [first, second] = defaultsOf(value);
    return first && !second ? partsOfAtom(first.atom, value) : [value];
}
function textsOf(value) {
    const texts = value ? defaultsOf(value).map(({ atom }) => partsOfAtom(atom, value)) : [];
    return texts.sort((first, second) => Number(spell(first) === '') - Number(spell(second) === ''));
}
function spell(parts) {
    return parts.map((part) => (typeof part === 'string' ? part : '*')).join('');
}
function callsBehind(atom) {
    const calls = [];
    for (let call = atom?.kind === 'external' ? atom.call : undefined; call; call = call.callee?.call)
        calls.push(call);
    return calls;
}
const receiverMaker = ({ receiver }) => callsBehind((0,_values_js__WEBPACK_IMPORTED_MODULE_1__/* .atomsOf */ .QJ)(receiver, 'external')[0]).at(-1);
function named(args, name) {
    const direct = args.named.get(name);
    if (direct)
        return direct;
    for (const value of args.positional.toReversed()) {
        const found = (0,_values_js__WEBPACK_IMPORTED_MODULE_1__/* .atomsOf */ .QJ)(value, 'thing').some(({ form }) => form === 'record') && fieldOf(value, name);
        if (found)
            return found;
    }
    return undefined;
}
function fieldOf(value, name) {
    let found;
    for (const { atom, gate } of value?.options ?? []) {
        const field = fieldOfAtom(atom, name) ?? exportedField(atom, name);
        if (field)
            found = (0,_values_js__WEBPACK_IMPORTED_MODULE_1__/* .join */ .fj)(found, (0,_values_js__WEBPACK_IMPORTED_MODULE_1__/* .gated */ .aH)(field, gate));
    }
    return found;
}
function exportedField(atom, name) {
    const site = atom.kind === 'thing' ? atom.site : atom.kind === 'external' ? atom.call?.site : undefined;
    if (!site?.file.endsWith('.go'))
        return undefined;
    const exported = name.charAt(0).toUpperCase() + name.slice(1);
    return exported === name ? undefined : fieldOfAtom(atom, exported);
}
function fieldOfAtom(atom, name) {
    if (atom.kind === 'thing') {
        if (name === '*')
            return (0,_values_js__WEBPACK_IMPORTED_MODULE_1__/* .joinAll */ .If)(contentsOf(atom));
        return atom.fields.get(name) ?? atom.items[Number(name)] ?? fieldOf(atom.base, name);
    }
    for (const call of callsBehind(atom)) {
        const found = call.fields?.get(name) ??
            (/^\d+$/.test(name) ? call.args.positional[Number(name)] : named(call.args, name));
        if (found)
            return found;
    }
    return undefined;
}
const references = new Map();
function choicesIn(reference) {
    let choices = references.get(reference);
    if (!choices) {
        choices = reference.split('|').map((choice) => {
            const [head = '', ...fields] = choice.split('.');
            return { head, fields };
        });
        references.set(reference, choices);
    }
    return choices;
}
function select(call, reference) {
    for (const { head, fields } of reference === undefined ? [] : choicesIn(reference)) {
        const found = fields.reduce(fieldOf, argumentOf(call, head));
        if (found && found !== _values_js__WEBPACK_IMPORTED_MODULE_1__/* .NOTHING */ .K$)
            return found;
    }
    return undefined;
}
function argumentOf(call, name) {
    if (name === 'this')
        return call.receiver;
    if (name === 'last')
        return call.args.positional.at(-1);
    if (name === 'all')
        return (0,_values_js__WEBPACK_IMPORTED_MODULE_1__/* .listOf */ .c3)(valuesIn(call.args), call.site);
    return /^\d+$/.test(name) ? call.args.positional[Number(name)] : named(call.args, name);
}


/***/ }),

/***/ 3092:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   G5: () => (/* binding */ idsGiven),
/* harmony export */   Ms: () => (/* binding */ forgetIds),
/* harmony export */   Si: () => (/* binding */ newId),
/* harmony export */   TH: () => (/* binding */ idOf),
/* harmony export */   Uz: () => (/* binding */ Key),
/* harmony export */   bm: () => (/* binding */ keyFor),
/* harmony export */   n9: () => (/* binding */ idOfConstant)
/* harmony export */ });
class Key {
    low = 0x2545f491;
    high = 0x6c078965;
    add(part) {
        const low = Math.imul(this.low ^ part, 0x9e3779b1);
        const high = Math.imul(this.high + part, 0x85ebca77);
        this.low = low ^ (low >>> 15);
        this.high = high ^ (high >>> 13) ^ low;
        return this;
    }
    word(text) {
        let number = words.get(text);
        if (number === undefined)
            words.set(text, (number = words.size));
        return this.add(number);
    }
    get digest() {
        return (this.high >>> 11) * 2 ** 32 + (this.low >>> 0);
    }
    get id() {
        return idIn(ids, this.digest);
    }
}
const words = new Map();
const ids = new Map();
const constantIds = new Map();
let lastId = 0;
const newId = () => ++lastId;
const idsGiven = () => lastId;
function idIn(known, key) {
    let id = known.get(key);
    if (id === undefined)
        known.set(key, (id = newId()));
    return id;
}
const idOf = (key) => idIn(ids, key);
const idOfConstant = (value) => idIn(constantIds, value);
const keyFor = (sort) => new Key().word(sort);
function forgetIds() {
    for (const known of [words, ids, constantIds])
        known.clear();
}


/***/ }),

/***/ 832:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   DQ: () => (/* binding */ fieldMarks),
/* harmony export */   Jt: () => (/* binding */ TOOL_ARGUMENT),
/* harmony export */   M$: () => (/* binding */ MARK),
/* harmony export */   Ok: () => (/* binding */ marksOf),
/* harmony export */   id: () => (/* binding */ RUN_TIME),
/* harmony export */   t4: () => (/* binding */ argumentBit)
/* harmony export */ });
/* harmony import */ var _catalog_names_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9893);

const MARK = Object.fromEntries([..._catalog_names_js__WEBPACK_IMPORTED_MODULE_0__/* .MARKS */ .j, 'counter'].map((mark, bit) => [mark, 1 << bit]));
const RUN_TIME = MARK.model | MARK.result | MARK.stored | MARK.event | MARK.caller;
const TOOL_ARGUMENT = MARK.model | MARK.call;
function marksOf(names) {
    return names.reduce((marks, name) => marks | MARK[name], 0);
}
const ENVELOPES = /^(input|arguments?|args|kwargs|params|parameters|function|content|choices|message|tool_?calls?|tool_?input|(raw|tool|call)_?arg(ument)?s|data|req(uest)?|output|\d+)$/i;
function argumentBit(name) {
    if (ENVELOPES.test(name))
        return 0;
    let hash = 0;
    for (const letter of name)
        hash = (hash * 31 + letter.charCodeAt(0)) % 1_000_003;
    return 1 << (hash % 30);
}
const CALL_FIELDS = /^(input|arguments|args|function|(tool|function)_?calls?|action|command)$/i;
const FIELD_MARKS = [
    [/^(hostname|host|netloc|origin)$/i, MARK.host],
    [/^(authInfo|auth_info|access_?token_info)$/, MARK.caller],
];
function fieldMarks(name, parent) {
    if (parent & MARK.model && CALL_FIELDS.test(name))
        return MARK.call;
    if (parent & MARK.caller && /^(token|access_?token)$/i.test(name))
        return MARK['client-token'];
    if (parent & MARK.event && /^authorization$/i.test(name))
        return MARK['client-token'];
    return FIELD_MARKS.find(([pattern]) => pattern.test(name))?.[1] ?? 0;
}


/***/ }),

/***/ 7435:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A0: () => (/* binding */ meet),
/* harmony export */   Pg: () => (/* binding */ assume),
/* harmony export */   d3: () => (/* binding */ START),
/* harmony export */   pp: () => (/* binding */ isDecision),
/* harmony export */   ux: () => (/* binding */ within),
/* harmony export */   ze: () => (/* binding */ negate)
/* harmony export */ });
/* harmony import */ var _gates_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6346);

const START = { tests: [], gate: undefined, loops: [], swallowed: false };
const MAX_PATH_TESTS = 40;
const isDecision = (test) => test.kind === 'answer' || test.kind === 'approved';
function negate(tests) {
    return tests.length === 0 ? tests : tests.map((test) => ({ ...test, holds: !test.holds }));
}
function within({ loops, swallowed }, tests, gate) {
    return { tests, gate, loops, swallowed };
}
function assume(path, tests, gate) {
    if (tests.length === 0)
        return gate ? within(path, path.tests, (0,_gates_js__WEBPACK_IMPORTED_MODULE_0__/* .combine */ .kg)(path.gate, gate)) : path;
    const added = tests.filter((test) => !path.tests.some(({ id, holds }) => id === test.id && holds === test.holds));
    let all = [...path.tests, ...added];
    if (all.length > MAX_PATH_TESTS)
        all = all.filter(({ kind, holds }) => kind !== 'equals' || holds);
    return within(path, all.slice(-MAX_PATH_TESTS), (0,_gates_js__WEBPACK_IMPORTED_MODULE_0__/* .combine */ .kg)(path.gate, gate));
}
function meet(before, paths) {
    const [first] = paths;
    if (!first)
        return before;
    if (paths.length === 1)
        return within(before, first.tests, first.gate);
    const gate = paths.map((path) => path.gate).reduce(_gates_js__WEBPACK_IMPORTED_MODULE_0__/* .lesser */ .Zh);
    if (paths.every(({ tests }) => tests === before.tests))
        return within(before, before.tests, gate);
    const own = paths.map((path) => ({
        gate: path.gate,
        tests: path.tests === before.tests ? [] : path.tests.filter((test) => !before.tests.includes(test)),
    }));
    const kept = [];
    for (const path of own) {
        for (const test of path.tests) {
            if (kept.some(({ id }) => id === test.id))
                continue;
            if (own.some(({ tests }) => tests.some(({ id, holds }) => id === test.id && holds !== test.holds)))
                continue;
            const without = own.filter(({ tests }) => !tests.some((other) => isAlike(test, other)));
            if (without.every((other) => (0,_gates_js__WEBPACK_IMPORTED_MODULE_0__/* .rank */ .Tm)(other.gate) > (0,_gates_js__WEBPACK_IMPORTED_MODULE_0__/* .rank */ .Tm)(gate))) {
                kept.push({
                    ...test,
                    skippedBy: test.skippedBy ?? without.find((other) => other.gate?.setting)?.gate?.setting,
                });
            }
            else if ((0,_gates_js__WEBPACK_IMPORTED_MODULE_0__/* .rank */ .Tm)(path.gate) > (0,_gates_js__WEBPACK_IMPORTED_MODULE_0__/* .rank */ .Tm)(gate) && (path.gate?.setting || !isDecision(test))) {
                if (test.kind !== 'equals')
                    kept.push({ ...test, gate: (0,_gates_js__WEBPACK_IMPORTED_MODULE_0__/* .combine */ .kg)(test.gate, path.gate) });
            }
            else if (isDecision(test)) {
                kept.push({
                    ...test,
                    when: [...(test.when ?? []), ...path.tests.filter((other) => !isDecision(other))],
                });
            }
        }
    }
    return within(before, assume(before, kept).tests, gate);
}
function isAlike(first, second) {
    if (first.id === second.id)
        return true;
    if (first.kind === 'equals' || first.kind !== second.kind || first.holds !== second.holds)
        return false;
    return first.subject.marks === second.subject.marks;
}


/***/ }),

/***/ 8982:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Dh: () => (/* binding */ keyed),
/* harmony export */   HV: () => (/* binding */ UNKNOWN),
/* harmony export */   If: () => (/* binding */ joinAll),
/* harmony export */   K$: () => (/* binding */ NOTHING),
/* harmony export */   L5: () => (/* binding */ unknown),
/* harmony export */   PL: () => (/* binding */ argsOf),
/* harmony export */   QJ: () => (/* binding */ atomsOf),
/* harmony export */   RP: () => (/* binding */ valueOf),
/* harmony export */   Si: () => (/* reexport safe */ _keys_js__WEBPACK_IMPORTED_MODULE_1__.Si),
/* harmony export */   TH: () => (/* reexport safe */ _keys_js__WEBPACK_IMPORTED_MODULE_1__.TH),
/* harmony export */   Yk: () => (/* binding */ native),
/* harmony export */   aH: () => (/* binding */ gated),
/* harmony export */   bI: () => (/* binding */ thing),
/* harmony export */   c3: () => (/* binding */ listOf),
/* harmony export */   dM: () => (/* binding */ addValue),
/* harmony export */   dY: () => (/* binding */ constant),
/* harmony export */   fj: () => (/* binding */ join),
/* harmony export */   j6: () => (/* binding */ only),
/* harmony export */   jB: () => (/* binding */ regexOf),
/* harmony export */   qC: () => (/* binding */ constantAtom),
/* harmony export */   qn: () => (/* binding */ external),
/* harmony export */   tS: () => (/* binding */ mapOptions),
/* harmony export */   tq: () => (/* binding */ withOptions),
/* harmony export */   wk: () => (/* binding */ withTests),
/* harmony export */   xI: () => (/* binding */ marked),
/* harmony export */   zv: () => (/* binding */ recordOf)
/* harmony export */ });
/* unused harmony export UNKNOWN_ATOM */
/* harmony import */ var _gates_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6346);
/* harmony import */ var _keys_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3092);


const MAX_OPTIONS = 256;
const MAX_PLAIN_OPTIONS = 24;
const MAX_TESTS = 12;
const NO_TESTS = [];
const FIRST_ID = 16;

function valueOf(atom, marks = 0) {
    return { options: [{ atom, gate: undefined, key: undefined }], marks, argument: 0, tests: NO_TESTS };
}
const NOTHING = { options: [], marks: 0, argument: 0, tests: NO_TESTS };
const UNKNOWN_ATOM = { kind: 'unknown', id: 0, path: '?' };
const UNKNOWN = valueOf(UNKNOWN_ATOM);
function constantAtom(value, site, setting) {
    const id = setting ? (0,_keys_js__WEBPACK_IMPORTED_MODULE_1__/* .idOf */ .TH)(`${typeof value}:${setting.name}:${String(value)}`) : (0,_keys_js__WEBPACK_IMPORTED_MODULE_1__/* .idOfConstant */ .n9)(value);
    return { kind: 'constant', id, value, site, setting };
}
function constant(value, site, setting) {
    return valueOf(constantAtom(value, site, setting));
}
function unknown(marks, argument = 0) {
    return marks === 0 ? UNKNOWN : { options: UNKNOWN.options, marks, argument, tests: NO_TESTS };
}
function external(path) {
    return valueOf({ kind: 'external', id: (0,_keys_js__WEBPACK_IMPORTED_MODULE_1__/* .idOf */ .TH)(`external:${path}`), path });
}
function regexOf(source) {
    return valueOf({ kind: 'regex', id: (0,_keys_js__WEBPACK_IMPORTED_MODULE_1__/* .idOf */ .TH)(`regex:${source}`), source });
}
function native(run) {
    return valueOf({ kind: 'native', id: (0,_keys_js__WEBPACK_IMPORTED_MODULE_1__/* .newId */ .Si)(), run });
}
function thing(form, site) {
    return { kind: 'thing', id: (0,_keys_js__WEBPACK_IMPORTED_MODULE_1__/* .newId */ .Si)(), form, site, fields: new Map(), items: [], rest: undefined, visit: 0 };
}
function listOf(items, site, rest) {
    const list = thing('list', site);
    list.items = items;
    if (rest)
        list.rest = rest;
    return valueOf(list);
}
function recordOf(fields, site) {
    const record = thing('record', site);
    record.fields = new Map(fields);
    return valueOf(record);
}
function argsOf(...positional) {
    return { positional, named: new Map() };
}
function marked(value, marks, argument = 0) {
    if ((value.marks | marks) === value.marks && (value.argument | argument) === value.argument)
        return value;
    const { options, tests } = value;
    return { options, marks: value.marks | marks, argument: value.argument | argument, tests };
}
function gated(value, gate) {
    if (!gate)
        return value;
    return withOptions(value, value.options.map(({ atom, gate: own, key }) => ({ atom, gate: (0,_gates_js__WEBPACK_IMPORTED_MODULE_0__/* .combine */ .kg)(own, gate), key })));
}
function withOptions({ marks, argument, tests }, options) {
    return { options, marks, argument, tests };
}
function withTests(value, tests) {
    const merged = mergeTests(value.tests, tests);
    return merged === value.tests
        ? value
        : { options: value.options, marks: value.marks, argument: value.argument, tests: merged };
}
function mergeTests(first, second) {
    if (second.length === 0 || first === second)
        return first;
    if (first.length === 0)
        return second.slice(-MAX_TESTS);
    const added = second.filter((test) => !first.some(({ id }) => id === test.id));
    return added.length === 0 ? first : [...first, ...added].slice(-MAX_TESTS);
}
const isPlain = ({ atom }) => atom.kind === 'constant' || atom.kind === 'text' || atom.kind === 'unknown' || atom.kind === 'external';
const identityOf = (atom) => (atom.kind === 'external' ? (atom.origin ?? atom.id) : atom.id) + FIRST_ID;
let places = new Int32Array(1 << 16);
let unions = 0;
function unite(values) {
    const [first = NOTHING] = values;
    if (places.length < ((0,_keys_js__WEBPACK_IMPORTED_MODULE_1__/* .idsGiven */ .G5)() + FIRST_ID + 1) * 2)
        places = new Int32Array((0,_keys_js__WEBPACK_IMPORTED_MODULE_1__/* .idsGiven */ .G5)() * 4);
    const union = ++unions;
    const options = [];
    let { marks, argument, tests } = first;
    let changed = false;
    for (const value of values) {
        marks |= value.marks;
        argument |= value.argument;
        tests = mergeTests(tests, value.tests);
        for (const given of value.options) {
            const fits = value === first ||
                places[identityOf(given.atom) * 2] === union ||
                options.length < (isPlain(given) ? MAX_PLAIN_OPTIONS : MAX_OPTIONS);
            const slot = identityOf(fits ? given.atom : UNKNOWN_ATOM) * 2;
            if (places[slot] !== union) {
                places[slot] = union;
                places[slot + 1] =
                    options.push(fits ? given : { atom: UNKNOWN_ATOM, gate: given.gate, key: undefined }) - 1;
                changed ||= value !== first;
            }
            else if (fits && (0,_gates_js__WEBPACK_IMPORTED_MODULE_0__/* .rank */ .Tm)(given.gate) < (0,_gates_js__WEBPACK_IMPORTED_MODULE_0__/* .rank */ .Tm)(options[places[slot + 1] ?? 0]?.gate)) {
                options[places[slot + 1] ?? 0] = given;
                changed = true;
            }
        }
    }
    if (!changed && marks === first.marks && argument === first.argument && tests === first.tests)
        return first;
    return { options: changed ? options : first.options, marks, argument, tests };
}
function join(first, second) {
    if (!first || first === second || first === NOTHING)
        return second;
    return second === NOTHING ? first : unite([first, second]);
}
function joinAll(values) {
    const some = values.includes(NOTHING) ? values.filter((value) => value !== NOTHING) : values;
    return some.length > 1 ? unite(some) : (some[0] ?? NOTHING);
}
function mapOptions(value, each) {
    const apply = (option) => {
        const result = gated(each(option.atom, option), option.gate);
        return option.key === undefined ? result : keyed(result, option.key);
    };
    const first = value.options[0];
    return first && value.options.length === 1 ? apply(first) : joinAll(value.options.map(apply));
}
function keyed(value, key) {
    return withOptions(value, value.options.map(({ atom, gate }) => ({ atom, gate, key })));
}
function only(value, atom) {
    return value.options.length === 1 && !value.options[0]?.gate
        ? value
        : withOptions(value, valueOf(atom).options);
}
function atomsOf(value, kind) {
    const atoms = [];
    for (const { atom } of value?.options ?? []) {
        if (atom.kind === kind)
            atoms.push(atom);
    }
    return atoms;
}
function addValue(key, { marks, argument, options }) {
    key.add(marks).add(argument).add(options.length);
    for (const { atom, gate } of options)
        key.add(atom.id).add((0,_gates_js__WEBPACK_IMPORTED_MODULE_0__/* .rank */ .Tm)(gate));
    return key;
}


/***/ }),

/***/ 6722:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Z9: () => (/* binding */ wordsOf),
/* harmony export */   mm: () => (/* binding */ isNamedForCode),
/* harmony export */   z0: () => (/* binding */ isNamedForCommands)
/* harmony export */ });
const wordsOf = (name) => name
    .replace(/([a-z\d])([A-Z])/g, '$1 $2')
    .toLowerCase()
    .split(/[^a-z\d]+/)
    .filter(Boolean);
const NAMED_FOR_CODE = /^(exec(ute)?|eval(uate)?|shell|bash|python|terminal|interpreter|repl|script|sql)$/;
const ON_RECORDS = /^(get|list|search|manage|create|update|delete)$/;
function isNamedForCode(name) {
    const words = wordsOf(name);
    const isOnRecords = words.some((word) => ON_RECORDS.test(word));
    return words.some((word) => NAMED_FOR_CODE.test(word) && !(isOnRecords && word === 'eval'));
}
const RUNS_COMMANDS = /(^| )(exec|shell|bash|terminal)( tool)?$|(^| )(run|exec(ute)?) (\w+ )?(command|cmd|script|python)s?( |$)/;
const isNamedForCommands = (name) => RUNS_COMMANDS.test(wordsOf(name).join(' '));


/***/ }),

/***/ 2755:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $8: () => (/* binding */ interactiveFirst),
/* harmony export */   $u: () => (/* binding */ sideFolderOf),
/* harmony export */   A: () => (/* binding */ timesAnAside),
/* harmony export */   Dp: () => (/* binding */ isFrontEnd),
/* harmony export */   HJ: () => (/* binding */ isUpkeep),
/* harmony export */   Ig: () => (/* binding */ isChore),
/* harmony export */   Mp: () => (/* binding */ isOtherWork),
/* harmony export */   QA: () => (/* binding */ isAmongTools),
/* harmony export */   RH: () => (/* binding */ isOtherLoop),
/* harmony export */   Sd: () => (/* binding */ isPreparation),
/* harmony export */   VH: () => (/* binding */ isUnattended),
/* harmony export */   cU: () => (/* binding */ mayOnlySignIn),
/* harmony export */   qs: () => (/* binding */ isSideline),
/* harmony export */   zg: () => (/* binding */ isOfSubAgent)
/* harmony export */ });
/* harmony import */ var _snake_case_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7790);

const partNamed = (words) => new RegExp(`(^|[/_.-])(${words})([/_.-]|$)`);
const OTHER_WORK = partNamed('datasets?|benchmarks?|evals?|evaluations?|optimi[sz]ations?|train(er|ing)|rewards?|o?auth|login|titles?|telemetry|updater?');
const SCHEDULES = partNamed('scheduler|cron');
const SUB_AGENT = /(^|[/_.-])sub[_-]?agents?([/_.-]|$)/i;
const UPKEEP = /compress|compact|summari[sz]/i;
const TOOL_FOLDER = /(^|\/)((custom_|builtin_)?tools|toolkits|toolsets|interpreters)\//;
const CHORE = partNamed('ping|health\\w*|probe|ready|connect|reconnect|init|initiali[sz]e|resolve|version|discover|shutdown|close|cleanup|refresh|renew|available');
const isChore = (name) => CHORE.test((0,_snake_case_js__WEBPACK_IMPORTED_MODULE_0__/* .snakeCase */ .L)(name));
const timesAnAside = (name) => /(^|_)(login|o?auth|approval|confirm\w*|startup|shutdown|ping|probe|health\w*|lock)_/.test((0,_snake_case_js__WEBPACK_IMPORTED_MODULE_0__/* .snakeCase */ .L)(name));
const isOtherWork = ({ file }) => OTHER_WORK.test(file);
const mayOnlySignIn = ({ file }) => /(^|\/)auth\.\w+$/.test(file) && !OTHER_WORK.test(file.replace(/auth\.\w+$/, ''));
const isUpkeep = ({ file }) => UPKEEP.test(file);
const isAmongTools = ({ file }) => TOOL_FOLDER.test(file);
const FRONT_END = partNamed('cli|gui|ui|repl|tui');
const isFrontEnd = ({ file }) => FRONT_END.test(file);
const UNATTENDED = partNamed('headless|non_?-?interactive|(async|print)[_-]mode|mode[_-](async|print)|batch|acp');
const isUnattended = ({ file }) => UNATTENDED.test(file);
const interactiveFirst = (first, second) => Number(isUnattended(first.site)) - Number(isUnattended(second.site));
const CHECKS_OR_LOADS = /(^|\/)(config|settings)\/(load|resolve|expand)\w*\.\w+$|(^|[/_])(health\w*|ping|probe|doctor)\.\w+$/;
const isPreparation = ({ file }) => CHECKS_OR_LOADS.test(file);
const isOtherLoop = (site) => isOtherWork(site) ||
    isOfSubAgent(site) ||
    isUpkeep(site) ||
    isAmongTools(site) ||
    (SCHEDULES.test(site.file) && !/tool/i.test(site.file));
const OPTIONAL_PART = /(^|\/)(ext(_\w+)?|contrib|experimental|integrations?|scripts|research|playground|legacy|deprecated)\/|(^|\/)\w*skills?(_files)?\/.*script/i;
const APART = /(^|\/)(ext|contrib|experimental|research|playground|legacy|deprecated|benchmarks?\w*|evals?)\//;
const sideFolderOf = ({ file }) => APART.exec(file)?.[2];
const isOfSubAgent = ({ file }) => SUB_AGENT.test(file);
const isSideline = (site) => isOtherWork(site) || isOfSubAgent(site) || isUpkeep(site) || OPTIONAL_PART.test(site.file);


/***/ }),

/***/ 9626:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   AV: () => (/* binding */ bodiesOf),
/* harmony export */   D_: () => (/* binding */ inferredControl),
/* harmony export */   FQ: () => (/* binding */ leaves),
/* harmony export */   G4: () => (/* binding */ bodiesAround),
/* harmony export */   Hn: () => (/* binding */ callsWithin),
/* harmony export */   Id: () => (/* binding */ patternOf),
/* harmony export */   OI: () => (/* binding */ innermost),
/* harmony export */   Tz: () => (/* binding */ callsIn),
/* harmony export */   Wg: () => (/* binding */ lineIn),
/* harmony export */   Xn: () => (/* binding */ answersYesOrNo),
/* harmony export */   Zn: () => (/* binding */ bodiesByName),
/* harmony export */   _K: () => (/* binding */ wordsIn),
/* harmony export */   a6: () => (/* binding */ callsByName),
/* harmony export */   aG: () => (/* binding */ wordOf),
/* harmony export */   jx: () => (/* binding */ defaultIn),
/* harmony export */   lD: () => (/* binding */ writtenName),
/* harmony export */   nU: () => (/* binding */ callsAt),
/* harmony export */   ow: () => (/* binding */ calleeOf),
/* harmony export */   p9: () => (/* binding */ callsOf),
/* harmony export */   t3: () => (/* binding */ bodiesMentioning),
/* harmony export */   vx: () => (/* binding */ nodesIn)
/* harmony export */ });
/* harmony import */ var _extract_walk_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2112);
/* harmony import */ var _read_facts_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4461);
/* harmony import */ var _snake_case_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7790);
/* harmony import */ var _spans_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(9020);




const bodiesOf = (0,_read_facts_js__WEBPACK_IMPORTED_MODULE_0__/* .remembered */ .HK)(({ invocations, closures }) => [...invocations].flatMap(([definition, { gate }]) => {
    const closure = closures.get(definition);
    if (!closure)
        return [];
    const owner = (0,_snake_case_js__WEBPACK_IMPORTED_MODULE_1__/* .snakeCase */ .L)(closure.owner?.definition.name ?? '');
    const name = (0,_snake_case_js__WEBPACK_IMPORTED_MODULE_1__/* .snakeCase */ .L)(definition.name ?? '');
    return [{ definition, name, owner, file: closure.scope.module.file, gate }];
}));
const bodiesByName = (0,_read_facts_js__WEBPACK_IMPORTED_MODULE_0__/* .remembered */ .HK)((machine) => (0,_read_facts_js__WEBPACK_IMPORTED_MODULE_0__/* .groupBy */ .$z)(bodiesOf(machine), ({ name }) => name));
function bodiesMentioning(machine, isWanted) {
    const definitions = new Set([...machine.project.usage.mentions].flatMap(([name, within]) => (isWanted(name) ? [...within] : [])));
    return bodiesOf(machine).filter(({ definition }) => definitions.has(definition));
}
const listed = new WeakMap();
const WORTH_KEEPING = 40;
function nodesIn(nodes) {
    const known = listed.get(nodes);
    if (known)
        return known;
    const found = [];
    (0,_extract_walk_js__WEBPACK_IMPORTED_MODULE_2__/* .walk */ .G)(nodes, (node) => found.push(node));
    if (found.length >= WORTH_KEEPING)
        listed.set(nodes, found);
    return found;
}
const callsIn = (nodes) => nodesIn(nodes).filter((node) => node.kind === 'call');
const callsOf = (0,_read_facts_js__WEBPACK_IMPORTED_MODULE_0__/* .remembered */ .HK)(({ definition }) => callsIn(definition.body));
const writtenName = (node) => node.kind === 'name' || node.kind === 'member' ? node.name : '';
const calleeOf = ({ callee }) => (0,_snake_case_js__WEBPACK_IMPORTED_MODULE_1__/* .snakeCase */ .L)(writtenName(callee));
const defaultIn = ({ args }) => (args.find(({ name }) => name === 'default') ?? args.findLast(({ name }) => !name))?.value;
const wordOf = (node) => node.kind === 'literal' && typeof node.value === 'string' ? node.value : writtenName(node);
const patternOf = (node) => (node.kind === 'regex' ? node.source : wordOf(node));
function wordsIn(nodes) {
    const words = [];
    for (const node of nodesIn(nodes)) {
        const word = wordOf(node);
        if (word !== '')
            words.push(word);
    }
    return words;
}
const leaves = (block) => nodesIn(block).some(({ kind }) => kind === 'return' || kind === 'throw' || kind === 'jump');
const TESTS = /^(test|includes|has|some|every|any|all|starts_?with|ends_?with|contains|has_(pre|suf)fix|match_string|is_match)$/;
const isVerdict = (value) => value?.kind === 'not' ||
    (value?.kind === 'literal' && typeof value.value === 'boolean') ||
    (value?.kind === 'call' && TESTS.test(calleeOf(value))) ||
    (value?.kind === 'binary' &&
        (/^(and|or)$/.test(value.operator)
            ? isVerdict(value.left) && isVerdict(value.right)
            : /^(==|in|[<>]=?)$/.test(value.operator)));
const answersYesOrNo = (0,_read_facts_js__WEBPACK_IMPORTED_MODULE_0__/* .remembered */ .HK)(({ definition }) => {
    const returns = nodesIn(definition.body).filter((node) => node.kind === 'return');
    return definition.body.length <= 4 && returns.length > 0 && returns.every(({ value }) => isVerdict(value));
});
const lineIn = ({ file }, { line }) => ({ file, line, endLine: line });
const inferredControl = (body, at, label) => ({
    ...(0,_read_facts_js__WEBPACK_IMPORTED_MODULE_0__/* .control */ .A4)(lineIn(body, at), label, body.gate),
    inferred: true,
});
const bodiesByFile = (0,_read_facts_js__WEBPACK_IMPORTED_MODULE_0__/* .remembered */ .HK)((machine) => (0,_read_facts_js__WEBPACK_IMPORTED_MODULE_0__/* .groupBy */ .$z)(bodiesOf(machine), ({ file }) => file));
const bodiesAround = (machine, site) => (bodiesByFile(machine).get(site.file) ?? []).filter(({ definition }) => (0,_spans_js__WEBPACK_IMPORTED_MODULE_3__/* .spans */ .i)(definition, site.line));
const innermost = (bodies) => bodies.toSorted((a, b) => b.definition.line - a.definition.line)[0];
const callsByLine = (0,_read_facts_js__WEBPACK_IMPORTED_MODULE_0__/* .remembered */ .HK)((module) => (0,_read_facts_js__WEBPACK_IMPORTED_MODULE_0__/* .groupBy */ .$z)(callsIn(module), ({ line }) => String(line)));
function callsAt({ project }, { file, line }) {
    const module = project.facts.get(file)?.body;
    return (module && callsByLine(module).get(String(line))) ?? [];
}
const callsWithin = (machine, { file, line, endLine }) => Array.from({ length: endLine - line + 1 }, (_, at) => callsAt(machine, { file, line: line + at })).flat();
const callsByName = (0,_read_facts_js__WEBPACK_IMPORTED_MODULE_0__/* .remembered */ .HK)(({ project }) => (0,_read_facts_js__WEBPACK_IMPORTED_MODULE_0__/* .groupBy */ .$z)([...project.facts.values()].flatMap(({ body }) => callsIn(body)), calleeOf));


/***/ }),

/***/ 8968:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ic: () => (/* binding */ namesOneUser),
/* harmony export */   JT: () => (/* binding */ namesARun),
/* harmony export */   Uf: () => (/* binding */ authenticationOf),
/* harmony export */   px: () => (/* binding */ injectedInto)
/* harmony export */ });
/* harmony import */ var _snake_case_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7790);
/* harmony import */ var _bodies_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9626);


const AUTHENTICATES = /(^|_)(current_(active_)?user|login_required|requires?_(auth|login|user|scope|role|permission)\w*|auth(enticated?|orized?)?(_(required|user|middleware|guard|dependency))?|verif(y|ied)_(user|token|jwt|api_key|session))$/;
const OPTIONAL = /(^|_)(optional|maybe|try)_/;
const namesAuthentication = (name) => AUTHENTICATES.test((0,_snake_case_js__WEBPACK_IMPORTED_MODULE_0__/* .snakeCase */ .L)(name)) && !OPTIONAL.test((0,_snake_case_js__WEBPACK_IMPORTED_MODULE_0__/* .snakeCase */ .L)(name));
const ONE_USER = /(^|_)(user_?(id|name)|uid|claims|principal|validate_session|current_user|sub)(_|$)|^user$/;
const namesOneUser = ({ body }) => (0,_bodies_js__WEBPACK_IMPORTED_MODULE_1__/* .wordsIn */ ._K)(body).some((word) => !word.includes(' ') && ONE_USER.test((0,_snake_case_js__WEBPACK_IMPORTED_MODULE_0__/* .snakeCase */ .L)(word)));
const injectedInto = ({ decorators, parameters }) => (0,_bodies_js__WEBPACK_IMPORTED_MODULE_1__/* .nodesIn */ .vx)([
    ...decorators,
    ...parameters.flatMap(({ fallback, type }) => [
        ...(fallback?.kind === 'call' ? [fallback] : []),
        ...(type?.kind === 'annotated' ? type.notes : []),
    ]),
]);
function authenticationOf(definition) {
    const node = injectedInto(definition).find((each) => namesAuthentication((0,_bodies_js__WEBPACK_IMPORTED_MODULE_1__/* .writtenName */ .lD)(each)) || (each.kind === 'literal' && each.value === 'authenticated'));
    return node && { line: node.line, label: (0,_bodies_js__WEBPACK_IMPORTED_MODULE_1__/* .writtenName */ .lD)(node) || 'authenticated' };
}
const A_RUN = /(^|[/_.])(chats?|ask|send|messages?|runs?|tasks?|turns?|completions?|conversations?|agents?|assistants?|invoke|execute)([/_.]|$)/;
const ITS_UPKEEP = /(^|[/_.])(export|import|delete|update|list|upload|download|stats?|logs?|records?|title|share|feedback|config|settings?|access|channels?|cancel|stop)([/_.]|$)/;
const namesARun = (name) => A_RUN.test((0,_snake_case_js__WEBPACK_IMPORTED_MODULE_0__/* .snakeCase */ .L)(name)) && !ITS_UPKEEP.test((0,_snake_case_js__WEBPACK_IMPORTED_MODULE_0__/* .snakeCase */ .L)(name));


/***/ }),

/***/ 6768:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   HU: () => (/* binding */ showsArguments),
/* harmony export */   Jw: () => (/* binding */ namesArguments),
/* harmony export */   Pf: () => (/* binding */ fieldsOf),
/* harmony export */   RE: () => (/* binding */ reportsSetup),
/* harmony export */   WT: () => (/* binding */ reportsFailure),
/* harmony export */   X$: () => (/* binding */ fieldsNamed),
/* harmony export */   YD: () => (/* binding */ keysOf),
/* harmony export */   _P: () => (/* binding */ namesACall),
/* harmony export */   et: () => (/* binding */ isArgumentAttribute),
/* harmony export */   k2: () => (/* binding */ tellsWhatRan),
/* harmony export */   ne: () => (/* binding */ TOOL_KEY),
/* harmony export */   s6: () => (/* binding */ hasFields),
/* harmony export */   sm: () => (/* binding */ valuesOf)
/* harmony export */ });
/* harmony import */ var _snake_case_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7790);
/* harmony import */ var _bodies_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9626);


const NAMES_A_CALL = /(^|_)(tool|tool_calls|action|command|cmd|func(tion)?|call|args|arguments|observation)(_|$)|^input$/;
const NAMES_A_TALLY = /(^|_)(count|num|total|max|min|limit|len|size|timeout|cost|tokens)(_|$)/;
const SAYS_WHAT_RAN = /\b(tool|action|command|function)\b/i;
const SAYS_IT_RUNS = /\bexecuting\b|\b(calling|invoking)\b(?! (the )?(llm|model|ai|openai|anthropic|claude|gemini)\b)/i;
const SAYS_A_FAILURE = /fail|error|unable|could ?n[o']t|can(no|')t|abort|denied|invalid|skip|ignor|exceed|not found|unknown|retry|fall(ing)? ?back|gave up|giving up|timed out|dry.run|\b(shed|rejected|blocked|refused|throttled|cancell?ed)\b/i;
const SAYS_A_SETUP = /\b(regist(er|ered|ering)|buil(t|ding)|load(ed|ing)|initiali[sz](ed|ing)|(en|dis)abled)\b/i;
const NAMES_A_SETUP = /(^|[_.])(bulk|regist\w*|(create|import|update|delete|add|sync)_tools?)([_.]|$)/;
const NAMES_ARGUMENTS = /(^|_)(args|arguments|kwargs|inputs?|params|parameters|command|cmd|code|query|sql)(_|$)/;
const A_WHOLE_CALL = /(^|_)(calls?|tool_use|action|req(uest)?)$/;
const TOOL_KEY = /^(mcp_)?tool(_name)?$/;
const argumentsOf = (call) => call.args.map(({ value }) => value);
const textOf = (call) => (0,_bodies_js__WEBPACK_IMPORTED_MODULE_1__/* .nodesIn */ .vx)(argumentsOf(call))
    .flatMap((node) => (node.kind === 'literal' && typeof node.value === 'string' ? [node.value] : []))
    .filter((text) => text.includes(' '))
    .join(' ');
function unprinted(node) {
    if (node.kind === 'call')
        return (0,_bodies_js__WEBPACK_IMPORTED_MODULE_1__/* .calleeOf */ .ow)(node) === 'len' ? (0,_bodies_js__WEBPACK_IMPORTED_MODULE_1__/* .nodesIn */ .vx)([node]) : [node.callee];
    if (node.kind === 'member' && node.name === 'length')
        return (0,_bodies_js__WEBPACK_IMPORTED_MODULE_1__/* .nodesIn */ .vx)([node]);
    return node.kind === 'choice' ? (0,_bodies_js__WEBPACK_IMPORTED_MODULE_1__/* .nodesIn */ .vx)([node.test]) : [];
}
function printedBy(call) {
    const nodes = (0,_bodies_js__WEBPACK_IMPORTED_MODULE_1__/* .nodesIn */ .vx)(argumentsOf(call));
    const hidden = new Set(nodes.flatMap(unprinted));
    return nodes.filter((node) => !hidden.has(node) && (0,_bodies_js__WEBPACK_IMPORTED_MODULE_1__/* .writtenName */ .lD)(node) !== '');
}
const valuesOf = (call) => printedBy(call).map((node) => (0,_snake_case_js__WEBPACK_IMPORTED_MODULE_0__/* .snakeCase */ .L)((0,_bodies_js__WEBPACK_IMPORTED_MODULE_1__/* .writtenName */ .lD)(node)));
const namesArguments = (name) => NAMES_ARGUMENTS.test((0,_snake_case_js__WEBPACK_IMPORTED_MODULE_0__/* .snakeCase */ .L)(name));
function showsArguments(call) {
    const printed = printedBy(call);
    const holders = new Set(printed.flatMap((node) => (node.kind === 'member' ? [node.object] : [])));
    const names = printed.filter((node) => !holders.has(node)).map((node) => (0,_snake_case_js__WEBPACK_IMPORTED_MODULE_0__/* .snakeCase */ .L)((0,_bodies_js__WEBPACK_IMPORTED_MODULE_1__/* .writtenName */ .lD)(node)));
    return [...names, ...keysOf(call)].some((name) => namesArguments(name) || A_WHOLE_CALL.test(name));
}
function keysOf(call) {
    const keywords = [call, ...(0,_bodies_js__WEBPACK_IMPORTED_MODULE_1__/* .callsIn */ .Tz)(argumentsOf(call))].flatMap(({ args }) => args.flatMap(({ name }) => name ?? []));
    const keys = (0,_bodies_js__WEBPACK_IMPORTED_MODULE_1__/* .nodesIn */ .vx)(argumentsOf(call)).flatMap((node) => node.kind === 'record' ? node.entries.flatMap(({ key }) => (key ? [(0,_bodies_js__WEBPACK_IMPORTED_MODULE_1__/* .wordOf */ .aG)(key)] : [])) : []);
    const pairs = argumentsOf(call).flatMap((value, at) => at > 0 && value.kind === 'literal' && /^\w+$/.test((0,_bodies_js__WEBPACK_IMPORTED_MODULE_1__/* .wordOf */ .aG)(value)) ? [(0,_bodies_js__WEBPACK_IMPORTED_MODULE_1__/* .wordOf */ .aG)(value)] : []);
    return [...keywords, ...keys, ...pairs].map(_snake_case_js__WEBPACK_IMPORTED_MODULE_0__/* .snakeCase */ .L);
}
const reportsFailure = (call) => SAYS_A_FAILURE.test(textOf(call));
const reportsSetup = (call) => SAYS_A_SETUP.test(textOf(call)) ||
    call.args.some(({ name = '', value }) => value.kind === 'literal' && !TOOL_KEY.test(name) && NAMES_A_SETUP.test((0,_bodies_js__WEBPACK_IMPORTED_MODULE_1__/* .wordOf */ .aG)(value)));
const tellsWhatRan = (call) => SAYS_WHAT_RAN.test(textOf(call)) ||
    [...valuesOf(call), ...keysOf(call)].some((name) => NAMES_A_CALL.test(name) && !NAMES_A_TALLY.test(name));
function namesACall(call) {
    const values = valuesOf(call);
    if (values.length === 0 || reportsFailure(call) || reportsSetup(call))
        return false;
    const keys = keysOf(call);
    if (keys.length > 0 && keys.every((key) => NAMES_A_TALLY.test(key)))
        return false;
    return SAYS_IT_RUNS.test(textOf(call)) || tellsWhatRan(call);
}
const hasFields = (call) => keysOf(call).length >= 2 ||
    (0,_bodies_js__WEBPACK_IMPORTED_MODULE_1__/* .callsIn */ .Tz)(argumentsOf(call)).some((each) => /^(dumps|stringify)$/.test((0,_bodies_js__WEBPACK_IMPORTED_MODULE_1__/* .calleeOf */ .ow)(each))) ||
    keysOf(call).includes('extra') ||
    textOf(call) === '';
const FIELDS = [
    [
        'arguments',
        /^(?!(has|is|num|n)_)(\w*_)?(args|arguments|input|params|parameters|command|query|sql|details)$/,
    ],
    ['status', /status|error|^ok$|success|outcome|result/],
    ['actor', /^(user(_?(id|email))?|actor|principal|caller|client_id)$/],
    ['correlation', /(run|session|trace|request|thread|correlation|call)_id/],
];
const fieldsNamed = (keys) => FIELDS.flatMap(([field, name]) => (keys.some((key) => name.test(key)) ? [field] : []));
const fieldsOf = (call) => fieldsNamed(keysOf(call));
const isArgumentAttribute = (word) => /^[\w.]+[._](arguments|args|input|parameters)([._](value|attr|key|json))?$|^input\.value$/.test((0,_snake_case_js__WEBPACK_IMPORTED_MODULE_0__/* .snakeCase */ .L)(word));


/***/ }),

/***/ 1105:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   R: () => (/* binding */ callsOnlyOnFailure),
/* harmony export */   Z: () => (/* binding */ followsFailure)
/* harmony export */ });
/* harmony import */ var _read_facts_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4461);
/* harmony import */ var _snake_case_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7790);
/* harmony import */ var _spans_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(9020);
/* harmony import */ var _bodies_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9626);




const HANDLES_FAILURE = /^(fix|repair|recover)_|^(on|handle|log|report|record)_(\w+_)?(error|failure|exception)s?$/;
const handlersIn = (0,_read_facts_js__WEBPACK_IMPORTED_MODULE_0__/* .remembered */ .HK)((definition) => (0,_bodies_js__WEBPACK_IMPORTED_MODULE_2__/* .nodesIn */ .vx)(definition.body).flatMap((node) => (node.kind === 'try' ? node.handlers : [])));
const followsFailure = (definition, line) => definition !== undefined &&
    (HANDLES_FAILURE.test((0,_snake_case_js__WEBPACK_IMPORTED_MODULE_1__/* .snakeCase */ .L)(definition.name ?? '')) ||
        handlersIn(definition).some((handler) => (0,_spans_js__WEBPACK_IMPORTED_MODULE_3__/* .spans */ .i)(handler, line)));
const ERROR = /^(err|error|is_error|failed)[^a-z]*$/;
function meansFailure(test) {
    if (test.kind !== 'not')
        return test.kind !== 'call' && ERROR.test((0,_snake_case_js__WEBPACK_IMPORTED_MODULE_1__/* .snakeCase */ .L)((0,_bodies_js__WEBPACK_IMPORTED_MODULE_2__/* .writtenName */ .lD)(test)));
    const { operand } = test;
    return (operand.kind === 'binary' &&
        operand.operator === '==' &&
        operand.right.kind === 'literal' &&
        operand.right.value === null &&
        meansFailure(operand.left));
}
const callsOnFailure = (0,_read_facts_js__WEBPACK_IMPORTED_MODULE_0__/* .remembered */ .HK)((definition) => new Set((0,_bodies_js__WEBPACK_IMPORTED_MODULE_2__/* .nodesIn */ .vx)(definition.body).flatMap((node) => node.kind === 'if' && meansFailure(node.test) ? (0,_bodies_js__WEBPACK_IMPORTED_MODULE_2__/* .callsIn */ .Tz)(node.then) : [])));
const callsByCallee = (0,_read_facts_js__WEBPACK_IMPORTED_MODULE_0__/* .remembered */ .HK)(({ body }) => (0,_read_facts_js__WEBPACK_IMPORTED_MODULE_0__/* .groupBy */ .$z)((0,_bodies_js__WEBPACK_IMPORTED_MODULE_2__/* .callsIn */ .Tz)(body), ({ callee }) => (0,_bodies_js__WEBPACK_IMPORTED_MODULE_2__/* .writtenName */ .lD)(callee)));
function callsOnlyOnFailure(definition, name) {
    if (callsOnFailure(definition).size + handlersIn(definition).length === 0)
        return false;
    const calls = callsByCallee(definition).get(name) ?? [];
    return (calls.length > 0 &&
        calls.every((call) => callsOnFailure(definition).has(call) || followsFailure(definition, call.line)));
}


/***/ }),

/***/ 599:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $L: () => (/* binding */ eventSavers),
/* harmony export */   Ao: () => (/* binding */ savesAsItGoes),
/* harmony export */   Az: () => (/* binding */ conversationSavers),
/* harmony export */   D3: () => (/* binding */ writes),
/* harmony export */   Ls: () => (/* binding */ surelyWrites),
/* harmony export */   ST: () => (/* binding */ onFirst),
/* harmony export */   WF: () => (/* binding */ insertsTurn),
/* harmony export */   c_: () => (/* binding */ tableOf),
/* harmony export */   dy: () => (/* binding */ savedAt),
/* harmony export */   uF: () => (/* binding */ savesAnAside),
/* harmony export */   xn: () => (/* binding */ callEntry),
/* harmony export */   zx: () => (/* binding */ stepSavers)
/* harmony export */ });
/* harmony import */ var _flow_gates_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6346);
/* harmony import */ var _snake_case_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7790);
/* harmony import */ var _asides_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2755);
/* harmony import */ var _bodies_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(9626);
/* harmony import */ var _entries_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(6768);
/* harmony import */ var _mishaps_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(1105);






const TURNS = '((chat|message|conversation)_history|messages?|transcripts?|trajectory|conversations?|chat_records?)';
const HOLDERS = '(sessions?|interaction|chat|history)';
const STEPS = '((agent_|run_|workflow_)(step|task|event|execution|record)|(step|task|run)_(record|log)|step|task)';
const saves = (what) => new RegExp(`^a?(save|persist|store|append|write|record|insert)_(\\w+_)?${what}(_log)?$`);
const keeps = (what) => new RegExp(`(^|_)${what}_(store|storage|manager|logger|recorder|writer|repo(sitory)?|service|dao|crud)$`);
const [SAVES_TURNS, SAVES_HOLDER] = [saves(TURNS), saves(HOLDERS)];
const [KEEPS_TURNS, KEEPS_HOLDER] = [keeps(TURNS), keeps(HOLDERS)];
const SAVES = /^a?((save|persist|append|record|insert)(_(unlocked|sync|async|all|batch))?|(create|add)_message)$/;
const CREATES = /^a?(create|add|insert)(_message)?$/;
const MENTIONS_TURNS = /(^|_)(messages|role|turns|events|trajectory)(_|$)/;
const SAVES_STEP = new RegExp(`^a?(create|save|insert|record|persist)_${STEPS}$`);
const OF_THE_AGENT = /(^|[/_.])(agent|run|execution)s?([/_.]|$)/;
const WRITES = /^(a?(write|append)_?(file|text|lines|json\w*)\w*|a?write|dump|a?commit|a?save|a?create(_message)?|insert\w*|upsert|exec(ute)?(_context|many)?|[hr]?set|[lr]push|put)$/;
const WRITES_A_ROW = /^(a?commit|a?save|insert\w*|upsert)$/;
const insertsInList = ({ callee, args }) => (0,_bodies_js__WEBPACK_IMPORTED_MODULE_3__/* .writtenName */ .lD)(callee) === 'insert' &&
    args.length === 2 &&
    !(0,_bodies_js__WEBPACK_IMPORTED_MODULE_3__/* .wordsIn */ ._K)(args.slice(0, 1).map(({ value }) => value)).some((word) => /table|collection/i.test(word));
const makesASet = ({ callee }) => callee.kind === 'name' && callee.name === 'set';
const WIRE = /(^|_)(std(in|out|err)|(web_?)?socket|sock|ws|pipe|queue|res|response|terminal|console)$/;
const ON_SCREEN = /^insert_(widget|layout|before|after|adjacent\w*|(plain_)?text|html|tab|child\w*)$/;
const isPassedOn = (call) => ON_SCREEN.test((0,_bodies_js__WEBPACK_IMPORTED_MODULE_3__/* .calleeOf */ .ow)(call)) ||
    (call.callee.kind === 'member' && WIRE.test((0,_snake_case_js__WEBPACK_IMPORTED_MODULE_1__/* .snakeCase */ .L)((0,_bodies_js__WEBPACK_IMPORTED_MODULE_3__/* .writtenName */ .lD)(call.callee.object))));
const calls = (body, callee, isLeftOut) => (0,_bodies_js__WEBPACK_IMPORTED_MODULE_3__/* .callsOf */ .p9)(body).some((call) => callee.test((0,_bodies_js__WEBPACK_IMPORTED_MODULE_3__/* .calleeOf */ .ow)(call)) &&
    !isLeftOut?.(call) &&
    !isPassedOn(call) &&
    !(body.file.endsWith('.py') && (insertsInList(call) || makesASet(call))));
const writes = (body) => calls(body, WRITES);
const A_STORE = /redis|valkey|disk|storage|database|bucket|bolt|level|idb|(^|_)(db|kv|tx|txn|client|table|ref|doc|pipe(line)?|(global|workspace)_state)(_|$)/;
const mayStayInMemory = (call) => /^(set|put)$/.test((0,_bodies_js__WEBPACK_IMPORTED_MODULE_3__/* .calleeOf */ .ow)(call)) && !(0,_bodies_js__WEBPACK_IMPORTED_MODULE_3__/* .wordsIn */ ._K)([call.callee]).some((word) => A_STORE.test((0,_snake_case_js__WEBPACK_IMPORTED_MODULE_1__/* .snakeCase */ .L)(word)));
const surelyWrites = (body) => calls(body, WRITES, mayStayInMemory);
const TABLE_OF_TURNS = /^((chat|agent|conversation)_)?messages?(_table)?$/;
const DATABASE = /^(db|database|prisma|tx|trx|supabase|objects)$/;
const INSERT_OF_TURN = /^\s*insert\s+(or\s+\w+\s+)?into\s+\W?((chat|agent|conversation)_)?messages?\b/i;
function addsRow(call) {
    if ((0,_bodies_js__WEBPACK_IMPORTED_MODULE_3__/* .wordsIn */ ._K)(call.args.slice(0, 2).map(({ value }) => value)).some((word) => INSERT_OF_TURN.test(word)))
        return true;
    if (!/^a?(insert(_one|_many)?|create(_many)?)$/.test((0,_bodies_js__WEBPACK_IMPORTED_MODULE_3__/* .calleeOf */ .ow)(call)))
        return false;
    const [table] = call.args.flatMap(({ value }) => (value.kind === 'name' ? [value] : []));
    const words = (0,_bodies_js__WEBPACK_IMPORTED_MODULE_3__/* .wordsIn */ ._K)([call.callee, ...(table && (0,_bodies_js__WEBPACK_IMPORTED_MODULE_3__/* .calleeOf */ .ow)(call) === 'insert' ? [table] : [])]).map(_snake_case_js__WEBPACK_IMPORTED_MODULE_1__/* .snakeCase */ .L);
    return words.some((word) => DATABASE.test(word)) && words.some((word) => TABLE_OF_TURNS.test(word));
}
const insertsTurn = (body) => (0,_bodies_js__WEBPACK_IMPORTED_MODULE_3__/* .callsOf */ .p9)(body).some(addsRow);
const savedAt = (body) => (0,_bodies_js__WEBPACK_IMPORTED_MODULE_3__/* .callsOf */ .p9)(body).find(addsRow) ?? body.definition;
const OF_A_PROTOCOL = /(^|[/_.-])(transports?|protocol|lsp|(json)?rpc|codec|framing|wire)([/_.-]|$)/;
const savesTurns = ({ name, owner, file }) => (SAVES_TURNS.test(name) && !(name.startsWith('write') && OF_A_PROTOCOL.test(file))) ||
    (KEEPS_TURNS.test(owner) && SAVES.test(name));
const createsMessage = ({ name, owner, file }) => CREATES.test(name) &&
    (/^(messages?|trajectory)_(repo|dao|store|service)/.test(owner) || /(^|\/)messages?\.\w+$/.test(file));
const savesHolderOfTurns = ({ name, owner, definition }) => (SAVES_HOLDER.test(name) || (KEEPS_HOLDER.test(owner) && SAVES.test(name))) &&
    (0,_bodies_js__WEBPACK_IMPORTED_MODULE_3__/* .wordsIn */ ._K)(definition.body).some((word) => MENTIONS_TURNS.test((0,_snake_case_js__WEBPACK_IMPORTED_MODULE_1__/* .snakeCase */ .L)(word)));
const insertsAnswer = (body) => body.name !== '' &&
    insertsTurn(body) &&
    (0,_bodies_js__WEBPACK_IMPORTED_MODULE_3__/* .wordsIn */ ._K)(body.definition.body).some((word) => /assistant|^(role|answer)$/i.test(word));
const SAVES_SESSION = /^a?(save|persist|store|write)_((chat|agent|current)_)?(session|interaction|chat)(_log)?$/;
const savesSession = (body) => SAVES_SESSION.test(body.name) &&
    !(0,_bodies_js__WEBPACK_IMPORTED_MODULE_3__/* .wordsIn */ ._K)(body.definition.body).some((word) => /cookie|(access|refresh)_?token/i.test(word));
const SAVES_A_DIGEST = /summar|compact/;
const IN_MEMORY = /(^|_)in_memory_/;
const savesAsItGoes = (body) => createsMessage(body) ||
    /^a?(append|insert|save|persist)_message$/.test(body.name) ||
    calls(body, /^fsync(_sync)?$/);
const savesAnAside = (name, file) => [_asides_js__WEBPACK_IMPORTED_MODULE_2__/* .isAmongTools */ .QA, _asides_js__WEBPACK_IMPORTED_MODULE_2__/* .isSideline */ .qs].some((lies) => lies({ file, line: 1, endLine: 1 })) ||
    /summar|compact|compress|archiv|export|backup|memor(y|ies)|review|(^|_)(user|human|system)_(message|turn)/.test((0,_snake_case_js__WEBPACK_IMPORTED_MODULE_1__/* .snakeCase */ .L)(`${name} ${file.split('/').slice(-2).join(' ')}`));
const onFirst = (bodies) => bodies
    .sort((first, second) => Number((0,_flow_gates_js__WEBPACK_IMPORTED_MODULE_0__/* .riskIsOn */ .Dm)(second.gate)) - Number((0,_flow_gates_js__WEBPACK_IMPORTED_MODULE_0__/* .riskIsOn */ .Dm)(first.gate)) ||
    Number(savesAnAside(first.name, first.file)) - Number(savesAnAside(second.name, second.file)))
    .slice(0, 1);
const conversationSavers = (machine) => onFirst([savesTurns, savesHolderOfTurns, createsMessage, insertsAnswer, savesSession].flatMap((fits) => (0,_bodies_js__WEBPACK_IMPORTED_MODULE_3__/* .bodiesOf */ .AV)(machine).filter((body) => fits(body) &&
    surelyWrites(body) &&
    !IN_MEMORY.test(body.owner) &&
    !SAVES_A_DIGEST.test(body.name) &&
    !(0,_asides_js__WEBPACK_IMPORTED_MODULE_2__/* .isOfSubAgent */ .zg)((0,_bodies_js__WEBPACK_IMPORTED_MODULE_3__/* .lineIn */ .Wg)(body, body.definition)) &&
    !(0,_asides_js__WEBPACK_IMPORTED_MODULE_2__/* .isOtherWork */ .Mp)((0,_bodies_js__WEBPACK_IMPORTED_MODULE_3__/* .lineIn */ .Wg)(body, body.definition)))));
const APPENDS_EVENT = /^_?a?(append|record|persist|write|store|insert)_(\w+_)?(event|journal_entry)s?$/;
const KEEPS_EVENTS = /(^|_)(event|journal|turn|run|trace|activity)_?(log|logger|store|journal|writer|recorder)$/;
const APPENDS = /^a?(append|record|write|log)(_\w+)?$/;
const OF_A_RUN = /session|journal|transcript|rollout|turn|run|event_?(log|store)/i;
const OTHER_EVENTS = /ingest|index(er|ing)|webhook|billing|analytics|calendar|migration/i;
const TOOL_EVENT = /^(\w+[._])?tool[._:-]?(call|use|exec\w*)?[._:-]?(start(ed)?|end|result|completed|finished)(_?event)?$/i;
const appendsEvent = (body) => (APPENDS_EVENT.test(body.name) || (KEEPS_EVENTS.test(body.owner) && APPENDS.test(body.name))) &&
    OF_A_RUN.test(`${body.owner} ${body.file}`) &&
    (surelyWrites(body) || calls(body, /^_?(write|append)_(entry|record|line)$/) || (0,_bodies_js__WEBPACK_IMPORTED_MODULE_3__/* .callsOf */ .p9)(body).some(tableOf));
const insertsEvent = (body) => APPENDS.test(body.name) &&
    /agent|session|run/i.test(`${body.owner} ${body.file}`) &&
    (0,_bodies_js__WEBPACK_IMPORTED_MODULE_3__/* .callsOf */ .p9)(body).some((call) => /^((agent|run|session|execution)_)?events$/.test(tableOf(call)));
function eventSavers(machine) {
    const savers = (0,_bodies_js__WEBPACK_IMPORTED_MODULE_3__/* .bodiesOf */ .AV)(machine).filter((body) => (appendsEvent(body) || insertsEvent(body)) &&
        !(0,_asides_js__WEBPACK_IMPORTED_MODULE_2__/* .isOtherWork */ .Mp)((0,_bodies_js__WEBPACK_IMPORTED_MODULE_3__/* .lineIn */ .Wg)(body, body.definition)) &&
        !OTHER_EVENTS.test(`${body.owner}/${body.file.split('/').at(-1) ?? ''}`));
    const hasToolEvents = ({ definition }) => (0,_bodies_js__WEBPACK_IMPORTED_MODULE_3__/* .wordsIn */ ._K)(definition.body).some((word) => TOOL_EVENT.test(word));
    return savers.length > 0 && (0,_bodies_js__WEBPACK_IMPORTED_MODULE_3__/* .bodiesOf */ .AV)(machine).some(hasToolEvents) ? onFirst(savers) : [];
}
const ADDS_ENTRY = /^a?((add|create|insert|save|write)_(\w+_)?log|insert(_one)?)$/;
const ENTRY_OF_A_CALL = [/^(tool|function)_name$/, /^(tool_)?(args|arguments|input|params|parameters)$/];
const INSERTS_INTO = /^\s*insert\s+(?:or\s+\w+\s+)?into\s+\W?(\w+)/i;
function tableOf(call) {
    const [first = ''] = (0,_bodies_js__WEBPACK_IMPORTED_MODULE_3__/* .wordsIn */ ._K)(call.args.slice(0, 1).map(({ value }) => value));
    const byName = /^insert(_into)?$/.test((0,_bodies_js__WEBPACK_IMPORTED_MODULE_3__/* .calleeOf */ .ow)(call)) && (0,_bodies_js__WEBPACK_IMPORTED_MODULE_3__/* .wordsIn */ ._K)([call.callee]).some((word) => DATABASE.test(word));
    return (0,_snake_case_js__WEBPACK_IMPORTED_MODULE_1__/* .snakeCase */ .L)(INSERTS_INTO.exec(first)?.[1] ?? (byName ? first : ''));
}
const insertsCall = ({ name }, call) => /^tool_(call|execution|invocation)s?$/.test(tableOf(call)) ||
    (name.includes('tool_call') && /(^|_)events$/.test(tableOf(call)));
function callEntry(body) {
    const commits = calls(body, /^a?commit$/);
    return ((0,_bodies_js__WEBPACK_IMPORTED_MODULE_3__/* .callsOf */ .p9)(body).find((call) => insertsCall(body, call)) ??
        (0,_bodies_js__WEBPACK_IMPORTED_MODULE_3__/* .callsOf */ .p9)(body).find((call) => (ADDS_ENTRY.test((0,_bodies_js__WEBPACK_IMPORTED_MODULE_3__/* .calleeOf */ .ow)(call)) ||
            (commits && /^[A-Z]\w*(Event|Log|Call|Execution)$/.test((0,_bodies_js__WEBPACK_IMPORTED_MODULE_3__/* .writtenName */ .lD)(call.callee)))) &&
            ENTRY_OF_A_CALL.every((field) => (0,_entries_js__WEBPACK_IMPORTED_MODULE_4__/* .keysOf */ .YD)(call).some((key) => field.test(key))) &&
            !(0,_mishaps_js__WEBPACK_IMPORTED_MODULE_5__/* .followsFailure */ .Z)(body.definition, call.line)));
}
const stepSavers = (machine) => onFirst((0,_bodies_js__WEBPACK_IMPORTED_MODULE_3__/* .bodiesOf */ .AV)(machine).filter((body) => SAVES_STEP.test(body.name) &&
    OF_THE_AGENT.test(`${body.file}/${body.owner}`) &&
    !/tool/.test(body.file) &&
    calls(body, WRITES_A_ROW)));


/***/ }),

/***/ 6137:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Br: () => (/* binding */ catalogName),
/* harmony export */   CG: () => (/* binding */ requirementsOf),
/* harmony export */   Rl: () => (/* binding */ modulePathOf),
/* harmony export */   jQ: () => (/* binding */ packagesIn),
/* harmony export */   qs: () => (/* binding */ keepAgentPrograms),
/* harmony export */   tW: () => (/* binding */ GO_IMPORT)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6760);

const OTHER_SYSTEM = /_(windows|darwin|plan9|js|wasm|wasip1|android|ios|\w*bsd|solaris|other|stub)\.go$/;
function modulePathOf(goMod) {
    return /^module\s+"?([^\s"]+)/m.exec(goMod)?.[1] ?? null;
}
function requirementsOf(goMod) {
    return [...goMod.matchAll(/^(?:require)?[ \t]+(\S+) v\S+[ \t]*$/gm)].map(([, path = '']) => path);
}
function catalogName(path) {
    return path
        .replace(/^github\.com\//, '')
        .replace(/[/.]v\d+(?=\/|$)/g, '')
        .replaceAll('.', '_');
}
function packagesIn(files) {
    const packages = new Map();
    const code = [...files].filter((file) => file.endsWith('.go') && !/_test\.go$|(^|\/)[_.][^/]*$/.test(file));
    for (const file of code.sort((first, second) => Number(OTHER_SYSTEM.test(first)) - Number(OTHER_SYSTEM.test(second)))) {
        const folder = node_path__WEBPACK_IMPORTED_MODULE_0__.posix.dirname(file);
        if (!packages.get(folder)?.push(file))
            packages.set(folder, [file]);
    }
    return packages;
}
const GO_IMPORT = /^(?:import)?[ \t]+(?:[\w.]+ )?"([\w./~-]+)"[ \t]*(?:\/\/.*)?$/gm;
function keepAgentPrograms(all, texts, withSigns) {
    const modules = all.filter(({ language }) => language === 'go');
    const paths = modules.flatMap(({ signs, manifests }) => (signs > 0 && manifests[0]?.path) || []);
    for (const candidate of modules) {
        const { isTaught, signs } = candidate;
        const importsOne = (file) => signs === 0 &&
            importsIn(texts.get(file)).some((name) => paths.some((path) => `${name}/`.startsWith(`${path}/`)) &&
                !`${name}/`.startsWith(`${candidate.manifests[0]?.path ?? ''}/`));
        keepPrograms(candidate, texts, (file) => !isTaught && (withSigns.has(file) || importsOne(file)));
    }
}
const importsIn = (text = '') => [...text.matchAll(GO_IMPORT)].map(([, name = '']) => name);
function keepPrograms(candidate, texts, hasSigns) {
    const [manifest] = candidate.manifests;
    const { path, folder = '' } = manifest ?? {};
    if (!manifest || path === undefined)
        return;
    const packages = packagesIn(new Set(candidate.files));
    const builtFrom = ({ module }) => {
        const folders = new Set([node_path__WEBPACK_IMPORTED_MODULE_0__.posix.dirname(module)]);
        for (const each of folders) {
            for (const file of packages.get(each) ?? []) {
                for (const name of importsIn(texts.get(file)))
                    if (`${name}/`.startsWith(`${path}/`))
                        folders.add(node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(folder, `.${name.slice(path.length)}`));
            }
        }
        return [...folders].flatMap((each) => packages.get(each) ?? []);
    };
    const agents = manifest.programs
        .map((program) => ({ program, files: builtFrom(program) }))
        .filter(({ files }) => files.some(hasSigns));
    manifest.programs = agents.map(({ program }) => program);
    if (agents.length > 0)
        candidate.files = [...new Set(agents.flatMap(({ files }) => files))].sort();
}


/***/ }),

/***/ 6773:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Zv: () => (/* binding */ foldersAbove),
/* harmony export */   ux: () => (/* binding */ within),
/* harmony export */   xR: () => (/* binding */ Resolver),
/* harmony export */   yS: () => (/* binding */ folderOf)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6760);
/* harmony import */ var _go_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6137);


const MISSING = { kind: 'missing' };
const SCRIPT_ENDINGS = ['.ts', '.tsx', '.mts', '.cts', '.js', '.jsx', '.mjs', '.cjs'];
const BUILD_FOLDER = /(^|\/)(dist|build|lib|out)(\/(esm|cjs|src))?\//;
const folderOf = (file) => (file.includes('/') ? node_path__WEBPACK_IMPORTED_MODULE_0__.posix.dirname(file) : '');
const within = (folder, file) => folder === '' || file === folder || file.startsWith(`${folder}/`);
function foldersAbove(file) {
    const folders = [folderOf(file)];
    while (folders.at(-1) !== '')
        folders.push(folderOf(folders.at(-1) ?? ''));
    return folders;
}
class Resolver {
    files;
    manifests;
    aliases;
    isLibrary;
    pythonFolders = new Set();
    goPackages;
    pythonParents = new Set();
    pythonNames = new Map();
    cache = new Map();
    constructor(files, manifests, aliases, isLibrary) {
        this.files = files;
        this.manifests = manifests;
        this.aliases = aliases;
        this.isLibrary = isLibrary;
        this.goPackages = (0,_go_js__WEBPACK_IMPORTED_MODULE_1__/* .packagesIn */ .jQ)(files);
        for (const file of files) {
            if (!file.endsWith('.py'))
                continue;
            for (const folder of foldersAbove(file))
                this.pythonFolders.add(folder);
            this.pythonParents.add(folderOf(file.replace(/\/__init__\.py$/, '')));
        }
        for (const folder of this.pythonFolders) {
            const name = node_path__WEBPACK_IMPORTED_MODULE_0__.posix.basename(folder);
            if (!this.pythonNames.get(name)?.push(folder))
                this.pythonNames.set(name, [folder]);
        }
    }
    resolve(importer, language, specifier) {
        const key = `${language}:${language === 'rust' ? importer : folderOf(importer)}:${specifier}`;
        let target = this.cache.get(key);
        if (!target) {
            target = this[language === 'typescript' ? 'script' : language](importer, specifier);
            this.cache.set(key, target);
        }
        return target;
    }
    submodule(parent, name) {
        if (parent.endsWith('.py') && !parent.endsWith('__init__.py'))
            return undefined;
        return this.pythonAt(node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(parent.endsWith('.py') ? folderOf(parent) : parent, name), true);
    }
    packageOf(file) {
        const files = this.goPackages.get(node_path__WEBPACK_IMPORTED_MODULE_0__.posix.dirname(file));
        return files?.includes(file) ? files : [file];
    }
    cratesAround(file) {
        const folder = foldersAbove(file).find((above) => this.files.has(node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(above, 'Cargo.toml')));
        const manifest = this.manifests.find((each) => each.language === 'rust' && each.folder === folder);
        const roots = [
            ...(manifest?.exports.values() ?? []),
            ...(manifest?.programs.map(({ module }) => module) ?? []),
        ];
        return roots.filter((root) => this.files.has(root));
    }
    dottedName(file) {
        const root = foldersAbove(file).find((folder) => !this.files.has(node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(folder, '__init__.py'))) ?? '';
        return node_path__WEBPACK_IMPORTED_MODULE_0__.posix
            .relative(root, file)
            .replace(/(\/__init__)?\.py$/, '')
            .replaceAll('/', '.');
    }
    entryFile({ module, isPath }, manifest) {
        if (isPath)
            return /\.(py|go|rs)$/.test(module)
                ? this.files.has(module)
                    ? module
                    : undefined
                : this.sourceOf(module);
        const target = this.python(manifest, module);
        return target.kind === 'file' ? target.file : undefined;
    }
    sourceOf(path) {
        const candidates = [path.replace(BUILD_FOLDER, '$1src/'), path.replace(BUILD_FOLDER, '$1'), path];
        return candidates.map((candidate) => this.scriptAt(candidate)).find(Boolean);
    }
    pythonAt(path, namespaces) {
        const file = [node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(path, '__init__.py'), `${path}.py`].find((candidate) => this.files.has(candidate));
        return file ?? (namespaces && this.pythonFolders.has(path) ? path : undefined);
    }
    python(importer, specifier) {
        const name = specifier.replace(/^\.+/, '');
        const path = name.replaceAll('.', '/');
        const dots = specifier.length - name.length;
        const above = foldersAbove(importer);
        if (dots > 0) {
            const file = this.pythonAt(node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(above[dots - 1] ?? '', path).replace(/^\.$/, ''), true);
            return file === undefined ? MISSING : { kind: 'file', file };
        }
        const outside = above.filter((folder) => folder === '' || !this.files.has(node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(folder, '__init__.py')));
        const packages = this.manifests
            .filter(({ language }) => language === 'python')
            .map(({ folder }) => folder);
        const roots = [...outside, ...packages].flatMap((folder) => [folder, node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(folder, 'src')]);
        const top = path.split('/')[0] ?? '';
        const declared = this.manifests.some(({ dependencies, folder }) => within(folder, importer) && dependencies.has(top));
        for (const namespaces of declared || this.isLibrary(top) ? [false] : [false, true]) {
            for (const root of roots) {
                const file = this.pythonAt(node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(root, path), namespaces);
                const shadows = declared && !path.includes('/') && file?.endsWith('__init__.py') === false;
                if (file === undefined || file === importer || shadows)
                    continue;
                const isCode = !packages.includes(file) && (path.includes('/') || this.pythonParents.has(file));
                if (file.endsWith('.py') || isCode)
                    return { kind: 'file', file };
            }
        }
        const file = declared || this.isLibrary(top) ? undefined : this.onAddedPath(importer, path);
        return file === undefined ? { kind: 'external', name } : { kind: 'file', file };
    }
    onAddedPath(importer, path) {
        const [top = '', inner] = path.split('/');
        const scripts = foldersAbove(importer).filter((folder) => ['main.py', 'app.py', 'server.py'].some((name) => this.files.has(node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(folder, name))));
        const others = inner === undefined ? [] : (this.pythonNames.get(top) ?? []).slice(0, 50).map(folderOf);
        const below = (roots) => roots.flatMap((root) => this.pythonAt(node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(root, path), false) ?? []);
        const [only, another] = below(others);
        const file = below(scripts)[0] ?? (another === undefined ? only : undefined);
        return file === importer ? undefined : file;
    }
    go(_importer, specifier) {
        const [module] = this.manifests
            .filter(({ language, path }) => language === 'go' && path !== undefined && within(path, specifier))
            .sort((first, second) => (second.path?.length ?? 0) - (first.path?.length ?? 0));
        const folder = module && node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(module.folder, `.${specifier.slice(module.path?.length)}`);
        const file = folder === undefined ? undefined : this.goPackages.get(folder)?.[0];
        return file === undefined ? { kind: 'external', name: (0,_go_js__WEBPACK_IMPORTED_MODULE_1__/* .catalogName */ .Br)(specifier) } : { kind: 'file', file };
    }
    rust(importer, specifier) {
        if (!specifier.startsWith('./')) {
            const crate = this.manifests.find(({ language, path }) => language === 'rust' && path === specifier);
            const file = crate?.exports.get('');
            return file !== undefined && this.files.has(file)
                ? { kind: 'file', file }
                : { kind: 'external', name: specifier };
        }
        const folders = [importer.replace(/\.rs$/, ''), folderOf(importer)];
        const paths = specifier.endsWith('.rs')
            ? [node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(folderOf(importer), specifier)]
            : folders.flatMap((folder) => [
                node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(folder, `${specifier}.rs`),
                node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(folder, specifier, 'mod.rs'),
            ]);
        const file = paths.find((path) => path !== importer && this.files.has(path));
        return file === undefined ? MISSING : { kind: 'file', file };
    }
    scriptAt(path) {
        const normal = node_path__WEBPACK_IMPORTED_MODULE_0__.posix.normalize(path).replace(/\/$/, '');
        const stem = normal.replace(/\.[mc]?jsx?$/, '');
        const candidates = [
            ...SCRIPT_ENDINGS.map((ending) => stem + ending),
            normal,
            ...SCRIPT_ENDINGS.map((ending) => node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(normal, `index${ending}`)),
        ];
        return candidates.find((candidate) => this.files.has(candidate));
    }
    script(importer, specifier) {
        const found = (file) => file === undefined ? undefined : { kind: 'file', file };
        if (specifier.startsWith('.'))
            return found(this.sourceOrSelf(node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(folderOf(importer), specifier))) ?? MISSING;
        const aliased = this.aliased(importer, specifier);
        if (aliased)
            return { kind: 'file', file: aliased };
        if (/^([@~]\/|#)/.test(specifier)) {
            const rest = specifier.replace(/^([@~]\/|#)/, '');
            const guesses = foldersAbove(importer).flatMap((folder) => [
                node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(folder, 'src', rest),
                node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(folder, rest),
            ]);
            return found(guesses.map((guess) => this.scriptAt(guess)).find(Boolean)) ?? MISSING;
        }
        const [, name = specifier, subpath = ''] = /^(?:node:|npm:)?((?:@[^/]+\/)?[^/]+)\/?(.*)$/.exec(specifier) ?? [];
        const member = this.manifests.find((manifest) => manifest.language === 'typescript' && manifest.name === name);
        if (!member)
            return { kind: 'external', name };
        const paths = [
            member.exports.get(subpath),
            node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(member.folder, 'src', subpath),
            node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(member.folder, subpath),
        ];
        return found(paths.map((path) => path && this.sourceOf(path)).find(Boolean)) ?? { kind: 'external', name };
    }
    sourceOrSelf(path) {
        return this.scriptAt(path) ?? this.sourceOf(path);
    }
    aliased(importer, specifier) {
        for (const { folder, base, paths } of this.aliases) {
            if (!within(folder, importer))
                continue;
            for (const [pattern, targets] of paths) {
                const [head = '', tail] = pattern.split('*');
                if (tail === undefined ? specifier !== head : !specifier.startsWith(head) || !specifier.endsWith(tail))
                    continue;
                const middle = specifier.slice(head.length, specifier.length - (tail?.length ?? 0));
                const file = targets
                    .map((target) => this.scriptAt(node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(base, target.replace('*', () => middle))))
                    .find(Boolean);
                if (file)
                    return file;
            }
        }
        return undefined;
    }
}


/***/ }),

/***/ 4461:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $z: () => (/* binding */ groupBy),
/* harmony export */   A4: () => (/* binding */ control),
/* harmony export */   Dd: () => (/* binding */ siteKey),
/* harmony export */   HK: () => (/* binding */ remembered),
/* harmony export */   Mp: () => (/* binding */ isOn),
/* harmony export */   TM: () => (/* binding */ firstLine),
/* harmony export */   dM: () => (/* binding */ distinct),
/* harmony export */   kw: () => (/* binding */ risk),
/* harmony export */   ok: () => (/* binding */ isStore),
/* harmony export */   v1: () => (/* binding */ callLabel)
/* harmony export */ });
/* harmony import */ var _flow_gates_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6346);

const siteKey = ({ file, line }) => `${file}:${line}`;
const isOn = ({ onByDefault }) => onByDefault;
const isStore = ({ kind }) => kind === 'store' || kind === 'conversation';
const firstLine = (site) => ({ ...site, endLine: site.line });
function callLabel({ path }) {
    const [head = '', ...rest] = path
        .replace(/^(builtins|globalThis|\?)\./, '')
        .replace(/\.import:/, '/')
        .split('.');
    const last = rest.at(-1);
    if (last === undefined)
        return head;
    if (/^[A-Z]/.test(last) && rest.length > 1)
        return last;
    return path.startsWith('?') ? last : `${head}.${last}`;
}
function risk(site, label, given) {
    const gate = (0,_flow_gates_js__WEBPACK_IMPORTED_MODULE_0__/* .beyondRequired */ .FT)(given);
    return {
        site,
        label,
        onByDefault: (0,_flow_gates_js__WEBPACK_IMPORTED_MODULE_0__/* .riskIsOn */ .Dm)(gate),
        ...(gate?.setting && !(0,_flow_gates_js__WEBPACK_IMPORTED_MODULE_0__/* .riskIsOn */ .Dm)(gate) && { setting: gate.setting }),
    };
}
function control(site, label, gate, skippedBy) {
    const setting = (0,_flow_gates_js__WEBPACK_IMPORTED_MODULE_0__/* .beyondRequired */ .FT)(gate)?.setting ?? skippedBy;
    return { site, label, onByDefault: (0,_flow_gates_js__WEBPACK_IMPORTED_MODULE_0__/* .controlIsOn */ .lr)(gate), ...(setting && { setting }) };
}
function distinct(facts, keyOf = (fact) => `${siteKey(fact.site)}:${fact.label}`) {
    const kept = new Map();
    for (const fact of facts) {
        const key = keyOf(fact);
        const known = kept.get(key);
        if (!known || (fact.onByDefault && !known.onByDefault))
            kept.set(key, fact);
    }
    return [...kept.values()];
}
function remembered(work) {
    const answers = new WeakMap();
    return (key, ...rest) => {
        let known = answers.get(key);
        if (!known)
            answers.set(key, (known = { answer: work(key, ...rest) }));
        return known.answer;
    };
}
function groupBy(items, keyOf) {
    const groups = new Map();
    for (const item of items) {
        const key = keyOf(item);
        const group = groups.get(key);
        if (group)
            group.push(item);
        else
            groups.set(key, [item]);
    }
    return groups;
}


/***/ }),

/***/ 2082:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BP: () => (/* binding */ logLine),
/* harmony export */   Md: () => (/* binding */ fileName),
/* harmony export */   O3: () => (/* binding */ wordingOf),
/* harmony export */   xJ: () => (/* binding */ isForFailures)
/* harmony export */ });
/* harmony import */ var _flow_marks_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(832);
/* harmony import */ var _outline_bodies_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9626);
/* harmony import */ var _outline_entries_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6768);
/* harmony import */ var _outline_mishaps_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(1105);
/* harmony import */ var _snake_case_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(7790);
/* harmony import */ var _facts_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(4461);
/* harmony import */ var _reach_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(5773);







const ON_FAILURE = /^(?!.*console\.error$).*\.(warn|warning|error|exception|critical|fatal)(f|ln|w|Context)?$/i;
const PASSES_ON = /^(a?(log|info|warn(ing)?|error|debug|trace|print|echo)(f|ln)?|(write|emit|safe|debug|verbose)_(log|print)|log_\w+|(write|print)_(to_)?(stderr|stdout|console))$/;
const LEVEL = /^a?(info|warn|error|debug|verbose)(ing|f|ln|_print|_log)?$/;
const LESSER_LEVEL = /^(debug|trace|verbose|silly)(f|ln|w)?$/;
const RECORDS_CALLS = /(^| )_?audit(\.| |$)|audit_?(log|tool|call|action|event|trail|entry|record|middleware)|(log|write|emit|record)_audit|(log|record|track)_(tool|action)|(tool|action|call)_log/;
const isWorded = ({ args }) => args.some(({ name, value }) => name !== undefined || value.kind === 'record') ||
    (0,_outline_bodies_js__WEBPACK_IMPORTED_MODULE_1__/* .nodesIn */ .vx)(args.map(({ value }) => value)).some((node) => node.kind === 'literal' && typeof node.value === 'string');
function withBound(call) {
    const logger = call?.callee.kind === 'member' ? call.callee.object : undefined;
    return call && logger?.kind === 'call' && (0,_outline_bodies_js__WEBPACK_IMPORTED_MODULE_1__/* .calleeOf */ .ow)(logger) === 'bind'
        ? { ...call, args: [...call.args, ...logger.args] }
        : call;
}
const takesALevel = (definition) => [/^(log_?)?(level|severity)$/i, /^(message|msg)$/].every((name) => definition?.parameters.some(({ target }) => target.kind === 'name' && name.test(target.name)));
function wordingOf(site, caller) {
    const definition = caller.invocation.closure?.definition;
    const name = (0,_snake_case_js__WEBPACK_IMPORTED_MODULE_4__/* .snakeCase */ .L)(definition?.name ?? '');
    const written = withBound((0,_outline_bodies_js__WEBPACK_IMPORTED_MODULE_1__/* .callsIn */ .Tz)(definition?.body ?? []).find(({ line, endLine, args }) => line <= site.line && endLine === site.endLine && args.length > 0));
    if ((PASSES_ON.test(name) || takesALevel(definition)) &&
        !RECORDS_CALLS.test(name) &&
        caller.site &&
        caller.parent) {
        const above = wordingOf(caller.site, caller.parent);
        const level = above.level ?? LEVEL.exec(name)?.[1];
        if (level || above.isAboutACall || !(written && isWorded(written) && (0,_outline_entries_js__WEBPACK_IMPORTED_MODULE_2__/* .namesACall */ ._P)(written)))
            return { ...above, level };
    }
    const isRecorder = RECORDS_CALLS.test(`${name} ${fileName(site.file)}`) || isHandedACall(caller);
    const isLesser = written?.callee.kind === 'member' && LESSER_LEVEL.test((0,_outline_bodies_js__WEBPACK_IMPORTED_MODULE_1__/* .calleeOf */ .ow)(written));
    return {
        site,
        written,
        isAboutACall: isRecorder || (written !== undefined && (0,_outline_entries_js__WEBPACK_IMPORTED_MODULE_2__/* .namesACall */ ._P)(written)),
        isRecorder,
        ...(isLesser && { level: 'debug' }),
        afterFailure: (0,_outline_mishaps_js__WEBPACK_IMPORTED_MODULE_3__/* .followsFailure */ .Z)(definition, site.line),
    };
}
const SHORTEST_WORK = 4;
function isHandedACall({ invocation, parent, site }) {
    const { name, body = [] } = invocation.closure?.definition ?? {};
    if (!name || body.length >= SHORTEST_WORK)
        return false;
    return (0,_outline_bodies_js__WEBPACK_IMPORTED_MODULE_1__/* .callsIn */ .Tz)(parent?.invocation.closure?.definition.body ?? []).some((call) => call.line === site?.line &&
        (0,_outline_bodies_js__WEBPACK_IMPORTED_MODULE_1__/* .writtenName */ .lD)(call.callee) === name &&
        call.args.length > 1 &&
        (0,_outline_entries_js__WEBPACK_IMPORTED_MODULE_2__/* .tellsWhatRan */ .k2)(call) &&
        (0,_outline_entries_js__WEBPACK_IMPORTED_MODULE_2__/* .showsArguments */ .HU)(call) &&
        body.every(({ kind }) => kind === 'expression' || kind === 'declare'));
}
function isForFailures({ caller }) {
    const [name, above] = [caller.invocation.closure?.definition.name, caller.parent?.invocation.closure];
    return name && above ? (0,_outline_mishaps_js__WEBPACK_IMPORTED_MODULE_3__/* .callsOnlyOnFailure */ .R)(above.definition, name) : false;
}
const fileName = (path) => path.slice(path.lastIndexOf('/') + 1);
const loggerName = (call) => call
    ? [call.callee.kind === 'member' ? (0,_outline_bodies_js__WEBPACK_IMPORTED_MODULE_1__/* .writtenName */ .lD)(call.callee.object) : '', (0,_outline_bodies_js__WEBPACK_IMPORTED_MODULE_1__/* .writtenName */ .lD)(call.callee)]
        .filter(Boolean)
        .join('.')
    : '';
function logLine(reached, central, isEntry) {
    const { call } = reached.step;
    const { site, written, isAboutACall, isRecorder, level, afterFailure } = wordingOf(call.site, reached.caller);
    const onFailure = afterFailure ||
        level === 'warn' ||
        ON_FAILURE.test(call.path) ||
        (written !== undefined && (0,_outline_entries_js__WEBPACK_IMPORTED_MODULE_2__/* .reportsFailure */ .WT)(written));
    if (!central && /(^|\.)print$/.test(call.path) && written && !isWorded(written))
        return undefined;
    const isNear = (0,_reach_js__WEBPACK_IMPORTED_MODULE_6__/* .callersOf */ .Gt)(reached).length <= (onFailure ? 3 : 5);
    const isOfHook = reached.inHook === true && isNear && (call.marks & _flow_marks_js__WEBPACK_IMPORTED_MODULE_0__/* .MARK */ .M$.call) !== 0;
    if (central
        ? (onFailure && !afterFailure) ||
            !(isAboutACall || isOfHook || (isEntry && written && !isWorded(written)))
        : !isNear || !(call.marks & _flow_marks_js__WEBPACK_IMPORTED_MODULE_0__/* .MARK */ .M$.call || onFailure))
        return undefined;
    const lacksArguments = central &&
        !isRecorder &&
        !isEntry &&
        written !== undefined &&
        isWorded(written) &&
        !(0,_outline_entries_js__WEBPACK_IMPORTED_MODULE_2__/* .showsArguments */ .HU)(written);
    return {
        lacksArguments,
        ofSteps: lacksArguments && !isOfHook && !(0,_outline_entries_js__WEBPACK_IMPORTED_MODULE_2__/* .tellsWhatRan */ .k2)(written),
        site,
        label: (site !== call.site && /^console\./.test((0,_facts_js__WEBPACK_IMPORTED_MODULE_5__/* .callLabel */ .v1)(call)) && loggerName(written)) || (0,_facts_js__WEBPACK_IMPORTED_MODULE_5__/* .callLabel */ .v1)(call),
        hasFields: !written || (0,_outline_entries_js__WEBPACK_IMPORTED_MODULE_2__/* .hasFields */ .s6)(written),
        onFailure,
        isDebug: level === 'debug' || level === 'verbose',
    };
}


/***/ }),

/***/ 5773:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   AQ: () => (/* binding */ functionName),
/* harmony export */   B2: () => (/* binding */ namesChosen),
/* harmony export */   B_: () => (/* binding */ stepsOf),
/* harmony export */   Gt: () => (/* binding */ callersOf),
/* harmony export */   R7: () => (/* binding */ rolesOf),
/* harmony export */   Ry: () => (/* binding */ behind),
/* harmony export */   SY: () => (/* binding */ leadingTo),
/* harmony export */   U3: () => (/* binding */ eachCall),
/* harmony export */   gl: () => (/* binding */ reach),
/* harmony export */   h6: () => (/* binding */ stepsBelow)
/* harmony export */ });
/* harmony import */ var _flow_gates_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6346);
/* harmony import */ var _flow_inspect_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8322);
/* harmony import */ var _flow_keys_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3092);
/* harmony import */ var _flow_marks_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(832);
/* harmony import */ var _flow_trace_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(7435);





const MAX_WAYS = 4;
const MAX_STEPS = 200_000;
const isGuard = (test) => (0,_flow_trace_js__WEBPACK_IMPORTED_MODULE_4__/* .isDecision */ .pp)(test) ||
    (test.kind === 'equals' ? (test.subject.marks & _flow_marks_js__WEBPACK_IMPORTED_MODULE_3__/* .MARK */ .M$.event) !== 0 : test.kind !== 'compare');
const MAX_TESTS = 60;
const recent = (tests) => tests.length <= MAX_TESTS
    ? tests
    : tests.filter((test, at) => at >= tests.length - MAX_TESTS || (0,_flow_trace_js__WEBPACK_IMPORTED_MODULE_4__/* .isDecision */ .pp)(test));
function namesChosen(tests) {
    const held = tests.filter(({ holds, subject }) => holds && subject.marks & _flow_marks_js__WEBPACK_IMPORTED_MODULE_3__/* .MARK */ .M$.model);
    return held
        .filter(({ kind }) => kind === 'equals' || kind === 'member')
        .flatMap(({ against }) => (0,_flow_inspect_js__WEBPACK_IMPORTED_MODULE_1__/* .stringsIn */ .QQ)(against));
}
function summaryOf(tests) {
    const chosen = (0,_flow_keys_js__WEBPACK_IMPORTED_MODULE_2__/* .keyFor */ .bm)('chosen');
    const guards = [];
    let names = 0;
    for (const test of tests) {
        if (test.kind === 'equals' && test.holds && test.subject.marks & _flow_marks_js__WEBPACK_IMPORTED_MODULE_3__/* .MARK */ .M$.model && names++ < 3)
            chosen.add(test.id);
        if (isGuard(test))
            guards.push(test.id);
    }
    return { tests, chosen: names > 0 ? chosen.id : 0, guards };
}
function behind(outer, reached) {
    if (outer.length === 0)
        return reached;
    const lists = new Map();
    return reached.map((each) => {
        const tests = lists.get(each.tests) ?? outer.concat(each.tests);
        lists.set(each.tests, tests);
        return { ...each, tests };
    });
}
function reach(roots, enter = () => true, isWanted = () => true) {
    const usual = [];
    const optIn = [];
    const ways = new Map();
    const entered = new Map();
    let walked = 0;
    let summary = summaryOf([]);
    const isNew = (invocation, context) => {
        if ((0,_flow_gates_js__WEBPACK_IMPORTED_MODULE_0__/* .rank */ .Tm)(context.gate) < (entered.get(invocation) ?? Infinity))
            entered.set(invocation, (0,_flow_gates_js__WEBPACK_IMPORTED_MODULE_0__/* .rank */ .Tm)(context.gate));
        else if (walked > MAX_STEPS)
            return false;
        if (context.tests !== summary.tests)
            summary = summaryOf(context.tests);
        const key = new _flow_keys_js__WEBPACK_IMPORTED_MODULE_2__/* .Key */ .Uz().add(invocation.id).add(summary.chosen).digest;
        const way = { guards: summary.guards, rank: (0,_flow_gates_js__WEBPACK_IMPORTED_MODULE_0__/* .rank */ .Tm)(context.gate), looping: context.loops.length > 0 };
        const known = ways.get(key) ?? [];
        const covers = (other) => other.rank <= way.rank &&
            (other.looping || !way.looping) &&
            other.guards.every((id) => way.guards.includes(id));
        const opens = known.every((other) => other.rank > way.rank || (way.looping && !other.looping));
        if (known.some(covers) || (known.length >= MAX_WAYS && !opens))
            return false;
        ways.set(key, [...known, way]);
        return true;
    };
    const pending = roots.toReversed().map((invocation) => ({
        tests: [],
        gate: undefined,
        loops: [],
        swallowed: false,
        caller: { invocation, site: undefined, parent: undefined },
    }));
    for (let outer = pending.pop(); outer; outer = pending.pop()) {
        const inner = [];
        let { tests, gate, loops } = outer;
        let last;
        let kept;
        walked += outer.caller.invocation.steps.length;
        for (const step of outer.caller.invocation.steps) {
            if (step.kind !== 'invoke' && !isWanted(step))
                continue;
            const { path } = step;
            if (path !== last) {
                if (path.tests !== last?.tests)
                    tests = path.tests.length > 0 ? (kept ??= recent(outer.tests)).concat(path.tests) : outer.tests;
                if (path.loops !== last?.loops)
                    loops = path.loops.length > 0 ? outer.loops.concat(path.loops) : outer.loops;
                last = path;
                gate = (0,_flow_gates_js__WEBPACK_IMPORTED_MODULE_0__/* .combine */ .kg)(outer.gate, (0,_flow_gates_js__WEBPACK_IMPORTED_MODULE_0__/* .beyondRequired */ .FT)(path.gate?.setting && path.gate));
            }
            const swallowed = outer.swallowed || path.swallowed;
            if (step.kind !== 'invoke') {
                const reached = (0,_flow_gates_js__WEBPACK_IMPORTED_MODULE_0__/* .riskIsOn */ .Dm)(gate) ? usual : optIn;
                reached.push({ tests, gate, loops, swallowed, caller: outer.caller, step });
                continue;
            }
            const { invocation, site } = step;
            const context = { tests, gate, loops, swallowed, caller: { invocation, site, parent: outer.caller } };
            if (enter(invocation, context) && invocation.steps.length > 0 && isNew(invocation, context))
                inner.push(context);
        }
        pending.push(...inner.reverse());
    }
    return usual.concat(optIn);
}
function stepsOf(reached, kind) {
    return reached.filter((each) => each.step.kind === kind);
}
const played = new WeakMap();
const indexes = new WeakMap();
function namesPlayed({ entries }) {
    let names = played.get(entries);
    if (!names) {
        const all = entries.flatMap((entry) => Object.keys(entry).filter((key) => plays(entry[key])));
        played.set(entries, (names = [...new Set(all)].filter((name) => name !== 'match' && name !== 'library')));
    }
    return names;
}
function indexOf(reached) {
    let index = indexes.get(reached);
    if (index)
        return index;
    indexes.set(reached, (index = new Map()));
    for (const each of stepsOf(reached, 'call')) {
        for (const name of namesPlayed(each.step.call))
            if (!index.get(name)?.push(each))
                index.set(name, [each]);
    }
    return index;
}
function rolesOf(reached, name) {
    const roles = [];
    for (const { step, tests, gate, loops, swallowed, caller } of indexOf(reached).get(name) ?? []) {
        for (const entry of step.call.entries) {
            const role = entry[name];
            if (!role || !plays(role))
                continue;
            roles.push({
                tests,
                gate: (0,_flow_gates_js__WEBPACK_IMPORTED_MODULE_0__/* .combine */ .kg)(gate, entry.gate),
                loops,
                swallowed,
                caller,
                call: step.call,
                entry,
                role,
            });
        }
    }
    return roles;
}
function eachCall(all, callOf) {
    const best = new Map();
    for (const each of all) {
        const known = best.get(callOf(each));
        if (!known || (0,_flow_gates_js__WEBPACK_IMPORTED_MODULE_0__/* .rank */ .Tm)(each.gate) < (0,_flow_gates_js__WEBPACK_IMPORTED_MODULE_0__/* .rank */ .Tm)(known.gate))
            best.set(callOf(each), each);
    }
    return [...best.values()];
}
const plays = (role) => (Array.isArray(role) ? role.length > 0 : Boolean(role));
function callersOf({ caller }) {
    const callers = [];
    for (let current = caller; current; current = current.parent)
        callers.push(current);
    return callers;
}
function functionName(context) {
    return (callersOf(context)
        .map(({ invocation }) => invocation.closure?.definition.name)
        .find((name) => name !== null && name !== undefined) ?? undefined);
}
function leadingTo(roots, isWanted) {
    const callers = new Map(roots.map((root) => [root, []]));
    const leading = new Set();
    for (const invocation of callers.keys()) {
        for (const step of invocation.steps) {
            if (step.kind !== 'invoke') {
                if (isWanted(step))
                    leading.add(invocation);
            }
            else if (!callers.get(step.invocation)?.push(invocation))
                callers.set(step.invocation, [invocation]);
        }
    }
    for (const invocation of leading)
        for (const caller of callers.get(invocation) ?? [])
            leading.add(caller);
    return leading;
}
function stepsBelow(roots, isWanted, enter = () => true) {
    const found = [];
    const seen = new Set(roots);
    for (const { steps } of seen) {
        for (const step of steps) {
            if (step.kind !== 'invoke') {
                if (isWanted(step))
                    found.push(step);
            }
            else if (enter(step.invocation))
                seen.add(step.invocation);
        }
    }
    return found;
}


/***/ }),

/***/ 7790:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L: () => (/* binding */ snakeCase)
/* harmony export */ });
const spelled = new Map();
const MAX_SPELLED = 100_000;
function snakeCase(name) {
    const known = spelled.get(name);
    if (known !== undefined)
        return known;
    const words = name
        .replace(/([a-z\d])([A-Z])|([A-Z])([A-Z][a-z])/g, '$1$3_$2$4')
        .replaceAll('-', '_')
        .replace(/^[_#]+/, '')
        .toLowerCase();
    if (spelled.size >= MAX_SPELLED)
        spelled.clear();
    spelled.set(name, words);
    return words;
}


/***/ }),

/***/ 9020:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   i: () => (/* binding */ spans),
/* harmony export */   t: () => (/* binding */ encloses)
/* harmony export */ });
const spans = ({ line, endLine }, at) => line <= at && at <= endLine;
const encloses = (outer, { file, line }) => outer.file === file && spans(outer, line);


/***/ }),

/***/ 5605:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Bz: () => (/* binding */ RUN_LIMITS),
/* harmony export */   jo: () => (/* binding */ LOST_TOOLS),
/* harmony export */   kU: () => (/* binding */ JUST_AFTER)
/* harmony export */ });

const LOST_TOOLS = 'tools';
const RUN_LIMITS = ['steps', 'cost', 'run-time'];
const JUST_AFTER = 3;


/***/ }),

/***/ 3387:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C: () => (/* binding */ CHANGE_VERBS)
/* harmony export */ });
const CHANGE_VERBS = 'create|add|insert|update|edit|write|save|upload|send|post|publish|deploy|delete|remove';


/***/ }),

/***/ 2347:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  k$: () => (/* binding */ configIn),
  Fr: () => (/* binding */ configOnDisk),
  y0: () => (/* binding */ pathUnder),
  Zj: () => (/* binding */ usualPaths)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./lib/errors.js
var errors = __webpack_require__(452);
// EXTERNAL MODULE: ./node_modules/yaml/dist/index.js
var dist = __webpack_require__(8815);
// EXTERNAL MODULE: ./lib/report/wording.js
var wording = __webpack_require__(7142);
// EXTERNAL MODULE: ./lib/policy/exit.js
var exit = __webpack_require__(5188);
// EXTERNAL MODULE: ./lib/policy/files.js
var files = __webpack_require__(9337);
// EXTERNAL MODULE: ./lib/policy/options.js
var options = __webpack_require__(8224);
;// CONCATENATED MODULE: ./lib/policy/config.js






const MAX_LENGTH = 200_000;
function offsetOf(node, [step, ...rest]) {
    const pair = (0,dist/* isMap */.jh)(node) ? node.items.find(({ key }) => (0,dist/* isScalar */.jn)(key) && key.value === step) : undefined;
    const item = (0,dist/* isSeq */.oP)(node) && typeof step === 'number' ? node.items[step] : undefined;
    const start = pair?.key ?? item;
    return (0,dist/* isNode */.Ll)(start) ? (offsetOf(pair?.value ?? item, rest) ?? start.range?.[0]) : undefined;
}
function parseConfig(text, file) {
    (0,files/* checkPlainText */.ud)(text, file);
    if (text.length > MAX_LENGTH)
        throw new errors/* UsageError */.e(`${file}: longer than ${MAX_LENGTH} characters.`);
    const lineCounter = new dist/* LineCounter */.HN();
    const at = (offset) => `${file}:${lineCounter.linePos(offset).line}`;
    const settings = { schema: 'failsafe', prettyErrors: false, logLevel: 'error', lineCounter };
    const document = (0,dist/* parseDocument */.Tp)(text.replace(/\r\n?/g, '\n').replaceAll('\u00A0', ' '), settings);
    const [error] = document.errors;
    if (error) {
        const reason = error.code === 'MULTIPLE_DOCS' ? 'a second document starts here' : error.message;
        throw new errors/* UsageError */.e(`${at(error.pos[0])}: invalid YAML: ${reason}.`);
    }
    const { contents } = document;
    if (contents === null || ((0,dist/* isScalar */.jn)(contents) && contents.value === ''))
        return {};
    if (!(0,dist/* isMap */.jh)(contents)) {
        throw new errors/* UsageError */.e(`${at(contents.range[0])}: expected \`key: value\` lines, such as \`min-score: 5\`.`);
    }
    let values;
    try {
        values = document.toJS();
    }
    catch (cause) {
        throw new errors/* UsageError */.e(`${file}: invalid YAML: ${(0,exit/* reasonOf */.A3)(cause)}.`, { cause });
    }
    return (0,options/* parseOptions */.Ac)({
        values,
        noun: 'key',
        label: (name, path) => `${at(offsetOf(contents, [name, ...path]) ?? 0)}: ${(0,wording/* quoted */.TL)(name)}`,
    });
}

;// CONCATENATED MODULE: ./lib/policy/config-files.js





const CONFIG_FILE = '.github/did-score.yml';
function pathUnder(root, path) {
    const way = (0,external_node_path_.relative)(root, path);
    return way.split(external_node_path_.sep)[0] === '..' || (0,external_node_path_.isAbsolute)(way) ? null : way.replaceAll(external_node_path_.sep, '/');
}
const usualPaths = ({ subpath }) => [external_node_path_.posix.join(subpath, CONFIG_FILE), CONFIG_FILE];
async function configIn(snapshot, paths, where = '') {
    const has = (file) => snapshot.files.some(({ path }) => path === file);
    for (const file of paths) {
        const skipped = snapshot.skipped.find((entry) => [file, external_node_path_.posix.dirname(file)].includes(entry.file))?.reason;
        const content = has(file) ? (await snapshot.read([file])).get(file) : skipped && { skipped };
        if (content) {
            if ('skipped' in content)
                throw new errors/* UsageError */.e(`${where}${file}: cannot be read: ${content.skipped}. Save it as a plain UTF-8 file.`);
            return { file, values: parseConfig(content.text, `${where}${file}`) };
        }
        const misnamed = file.replace(/(?<=did-score\.)yml$/, 'yaml');
        if (has(misnamed))
            throw new errors/* UsageError */.e(`${where}${misnamed}: rename it to \`did-score.yml\` to have it read.`);
    }
    return undefined;
}
function configOnDisk(file, root) {
    const inner = pathUnder(root, (0,external_node_path_.resolve)(file));
    if (inner !== null && (0,external_node_fs_.existsSync)(file)) {
        const real = pathUnder(root, external_node_fs_.realpathSync.native(file));
        if (real === null || real.startsWith('.git/'))
            throw new errors/* UsageError */.e(`${file}: links outside the scanned files.`);
    }
    const text = (0,files/* attempt */.CD)('read the config file', file, () => (0,files/* readText */.yR)(file));
    return { file: inner ?? file, values: parseConfig(text, file) };
}


/***/ }),

/***/ 5188:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A3: () => (/* binding */ reasonOf),
/* harmony export */   FO: () => (/* binding */ exitCodeOf),
/* harmony export */   Uc: () => (/* binding */ describeError),
/* harmony export */   dc: () => (/* binding */ EXIT)
/* harmony export */ });
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(452);
/* harmony import */ var _report_untrusted_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5536);


const EXIT = { passed: 0, gateFailed: 1, badUsage: 2, notAssessed: 3 };
function exitCodeOf({ gate }) {
    if (gate.passed)
        return EXIT.passed;
    if (gate.failures.some(({ check }) => check === 'not-assessed'))
        return EXIT.notAssessed;
    return gate.failures.every(({ check }) => check === 'config') ? EXIT.badUsage : EXIT.gateFailed;
}
function reasonOf(error) {
    return error instanceof Error ? error.message : String(error);
}
function describeError(error) {
    const expected = error instanceof _errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UsageError */ .e || error instanceof _errors_js__WEBPACK_IMPORTED_MODULE_0__/* .CannotAssess */ .m;
    const trace = (error instanceof Error ? error.stack : undefined) ?? String(error);
    const text = expected ? error.message : `Internal error, which is a bug in did-score: ${trace}`;
    return {
        message: (0,_report_untrusted_js__WEBPACK_IMPORTED_MODULE_1__/* .withoutCommands */ .Df)(text.split('\n').map(_report_untrusted_js__WEBPACK_IMPORTED_MODULE_1__/* .visible */ .RK).join('\n')),
        exitCode: error instanceof _errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UsageError */ .e ? EXIT.badUsage : EXIT.notAssessed,
    };
}


/***/ }),

/***/ 9337:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CD: () => (/* binding */ attempt),
/* harmony export */   Qk: () => (/* binding */ checkOutputFolder),
/* harmony export */   be: () => (/* binding */ formatOf),
/* harmony export */   cK: () => (/* binding */ deliver),
/* harmony export */   ud: () => (/* binding */ checkPlainText),
/* harmony export */   yR: () => (/* binding */ readText)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7975);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(452);
/* harmony import */ var _report_wording_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(7142);
/* harmony import */ var _exit_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(5188);






const ENDINGS = {
    '.json': 'json',
    '.sarif': 'sarif',
    '.md': 'markdown',
    '.html': 'html',
    '.svg': 'badge',
};
function plainly(error) {
    const { code, errno = 0 } = error;
    return code === 'EISDIR' ? 'it is a folder' : ((0,node_util__WEBPACK_IMPORTED_MODULE_2__.getSystemErrorMap)().get(errno)?.[1] ?? (0,_exit_js__WEBPACK_IMPORTED_MODULE_4__/* .reasonOf */ .A3)(error));
}
function attempt(action, file, run) {
    try {
        return run();
    }
    catch (cause) {
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_5__/* .UsageError */ .e(`Cannot ${action} ${(0,_report_wording_js__WEBPACK_IMPORTED_MODULE_3__/* .quoted */ .TL)(file)}: ${plainly(cause)}.`, { cause });
    }
}
const readText = (file) => new TextDecoder().decode((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(file));
function checkPlainText(text, file) {
    if (text.includes('\0'))
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_5__/* .UsageError */ .e(`${file}: this is not UTF-8 text. Save it as UTF-8.`);
    if (/^(```|~~~)/.test(text.trimStart()))
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_5__/* .UsageError */ .e(`${file}: it starts with a Markdown code fence. Delete that line and the closing one.`);
}
function formatOf(file = '') {
    const name = file.toLowerCase();
    return ENDINGS[name.endsWith('.sarif.json') ? '.sarif' : (0,node_path__WEBPACK_IMPORTED_MODULE_1__.extname)(name)];
}
function checkOutputFolder(file) {
    attempt('write the output file', file, () => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(file) + node_path__WEBPACK_IMPORTED_MODULE_1__.sep));
}
function deliver(text, file) {
    if (file === undefined)
        process.stdout.write(text);
    else
        attempt('write the output file', file, () => {
            (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)(file, text);
        });
}


/***/ }),

/***/ 6694:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   DJ: () => (/* binding */ librariesOf),
/* harmony export */   Sn: () => (/* binding */ inHouse)
/* harmony export */ });
/* unused harmony exports GUARD_KINDS, SANDBOX_KINDS, NETWORKS */
/* harmony import */ var _model_catalog_schema_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6644);
/* harmony import */ var _report_wording_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7142);
/* harmony import */ var _values_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7422);



const GUARDS = {
    approval: (throws) => throws ? { check: { kind: 'answer', subject: 'all', throws } } : { asks: 'all' },
    'path-containment': (throws) => ({
        returns: 'resolved',
        check: { kind: 'under', subject: 'all', throws },
    }),
    redaction: () => ({ secret: 'redaction', returns: 'redacted' }),
};
const GUARD_KINDS = Object.keys(GUARDS);
const SANDBOX_KINDS = [
    'container',
    'os-profile',
    'embedded-runtime',
    'microvm',
    'remote-service',
];
const NETWORKS = ['open', 'allowlist', 'closed'];
const call = _values_js__WEBPACK_IMPORTED_MODULE_2__/* .text */ .Qq.transform((typed, context) => /^(@[\w-]+\/)?[\w-]+(\.[\w$]+)+$/.test(typed)
    ? typed
    : (0,_values_js__WEBPACK_IMPORTED_MODULE_2__/* .refuse */ .TR)(context, `${(0,_report_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .quoted */ .TL)(typed)} is not a dotted name from its package down, such as \`acme_safety.confirm\`.`));
const inHouse = (0,_values_js__WEBPACK_IMPORTED_MODULE_2__/* .fields */ .OA)({
    guards: (0,_values_js__WEBPACK_IMPORTED_MODULE_2__/* .itemsOf */ .S3)((0,_values_js__WEBPACK_IMPORTED_MODULE_2__/* .fields */ .OA)({ call, kind: (0,_values_js__WEBPACK_IMPORTED_MODULE_2__/* .oneOf */ .yL)(GUARD_KINDS), throws: _values_js__WEBPACK_IMPORTED_MODULE_2__/* .yesOrNo */ .GX.default(false) })).default([]),
    sandboxes: (0,_values_js__WEBPACK_IMPORTED_MODULE_2__/* .itemsOf */ .S3)((0,_values_js__WEBPACK_IMPORTED_MODULE_2__/* .fields */ .OA)({ call, kind: (0,_values_js__WEBPACK_IMPORTED_MODULE_2__/* .oneOf */ .yL)(SANDBOX_KINDS), network: (0,_values_js__WEBPACK_IMPORTED_MODULE_2__/* .oneOf */ .yL)(NETWORKS).default('open') })).default([]),
});
function librariesOf({ guards, sandboxes }) {
    const calls = [
        ...guards.map(({ call: match, kind, throws }) => ({ match, effects: [], ...GUARDS[kind](throws) })),
        ...sandboxes.map(({ call: match, kind, network }) => ({
            match,
            sandbox: { kind, network },
            effects: { kind: 'execute', target: '0|command|cmd|code', shell: true },
        })),
    ];
    return [...new Set(calls.map(({ match }) => match.replace(/\..*/, '')))].flatMap((name) => ['python', 'typescript'].map((language) => _model_catalog_schema_js__WEBPACK_IMPORTED_MODULE_0__/* .librarySchema */ .j.parse({
        name,
        language,
        packages: name,
        partial: true,
        checked: 'the config file',
        calls: calls.filter(({ match }) => match.startsWith(`${name}.`)),
    })));
}


/***/ }),

/***/ 6726:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   e: () => (/* binding */ isNamed)
/* harmony export */ });
function isNamed(card, name, comparison) {
    const id = comparison?.subjects.find((change) => change.id === card.id)?.baseId ?? card.id;
    return id === name || id.startsWith(`${name}#`);
}


/***/ }),

/***/ 8224:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ac: () => (/* binding */ parseOptions),
/* harmony export */   mC: () => (/* binding */ CONFIG_KEYS),
/* harmony export */   rO: () => (/* binding */ withDefaults)
/* harmony export */ });
/* unused harmony exports optionsSchema, INPUT_NAMES, FLAG_NAMES */
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(749);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(452);
/* harmony import */ var _report_formats_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8514);
/* harmony import */ var _report_schema_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7361);
/* harmony import */ var _report_wording_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7142);
/* harmony import */ var _in_house_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(6694);
/* harmony import */ var _values_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(7422);
/* harmony import */ var _waivers_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(9787);








const controls = (0,_values_js__WEBPACK_IMPORTED_MODULE_4__/* .listOf */ .c3)((0,_values_js__WEBPACK_IMPORTED_MODULE_4__/* .oneOf */ .yL)(_report_schema_js__WEBPACK_IMPORTED_MODULE_1__/* .CONTROLS */ .VH, 'control'), _values_js__WEBPACK_IMPORTED_MODULE_4__/* .BETWEEN_NAMES */ .mw);
const LINES = /[\r\n]+/;
const repositoryName = _values_js__WEBPACK_IMPORTED_MODULE_4__/* .text */ .Qq.transform((typed, context) => /^[\w-]+\/(?!\.\.?$)[\w.-]+$/.test(typed)
    ? typed
    : (0,_values_js__WEBPACK_IMPORTED_MODULE_4__/* .refuse */ .TR)(context, `${(0,_report_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .quoted */ .TL)(typed)} is not of the form \`owner/name\`.`));
const thresholds = (0,_values_js__WEBPACK_IMPORTED_MODULE_4__/* .fields */ .OA)({
    'min-score': (0,_values_js__WEBPACK_IMPORTED_MODULE_4__/* .numberUpTo */ .ob)(10).optional(),
    'min-criteria': _values_js__WEBPACK_IMPORTED_MODULE_4__/* .criterionMinimums */ .NW.optional(),
    require: controls.optional(),
    'fail-on-critical': _values_js__WEBPACK_IMPORTED_MODULE_4__/* .yesOrNo */ .GX.optional(),
});
const optionsSchema = zod__WEBPACK_IMPORTED_MODULE_6__/* .object */ .Ikc({
    path: zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP().min(1, 'the value is missing.').default('.'),
    repository: repositoryName.optional(),
    ref: _values_js__WEBPACK_IMPORTED_MODULE_4__/* .text */ .Qq.optional(),
    subpath: _values_js__WEBPACK_IMPORTED_MODULE_4__/* .text */ .Qq.optional(),
    subjects: (0,_values_js__WEBPACK_IMPORTED_MODULE_4__/* .oneOf */ .yL)(_report_schema_js__WEBPACK_IMPORTED_MODULE_1__/* .SUBJECT_SETS */ .Vs).default('all'),
    config: _values_js__WEBPACK_IMPORTED_MODULE_4__/* .text */ .Qq.optional(),
    format: (0,_values_js__WEBPACK_IMPORTED_MODULE_4__/* .oneOf */ .yL)(_report_formats_js__WEBPACK_IMPORTED_MODULE_0__/* .FORMATS */ .h).default('text'),
    output: _values_js__WEBPACK_IMPORTED_MODULE_4__/* .text */ .Qq.transform((typed) => (typed === '-' ? undefined : typed)).optional(),
    'min-score': (0,_values_js__WEBPACK_IMPORTED_MODULE_4__/* .numberUpTo */ .ob)(10).optional(),
    'min-criteria': _values_js__WEBPACK_IMPORTED_MODULE_4__/* .criterionMinimums */ .NW.default({}),
    require: controls.default([]),
    'fail-on-critical': _values_js__WEBPACK_IMPORTED_MODULE_4__/* .yesOrNo */ .GX.default(false),
    base: _values_js__WEBPACK_IMPORTED_MODULE_4__/* .text */ .Qq.optional(),
    'fail-on-regression': _values_js__WEBPACK_IMPORTED_MODULE_4__/* .yesOrNo */ .GX.default(false),
    'allow-no-agent': _values_js__WEBPACK_IMPORTED_MODULE_4__/* .yesOrNo */ .GX.default(false),
    review: _values_js__WEBPACK_IMPORTED_MODULE_4__/* .text */ .Qq.optional(),
    'upload-sarif': _values_js__WEBPACK_IMPORTED_MODULE_4__/* .yesOrNo */ .GX.default(false),
    comment: _values_js__WEBPACK_IMPORTED_MODULE_4__/* .yesOrNo */ .GX.default(false),
    kind: (0,_values_js__WEBPACK_IMPORTED_MODULE_4__/* .oneOf */ .yL)(['agent', 'framework', 'tool-server']).optional(),
    entry: _values_js__WEBPACK_IMPORTED_MODULE_4__/* .text */ .Qq.optional(),
    paths: (0,_values_js__WEBPACK_IMPORTED_MODULE_4__/* .listOf */ .c3)(_values_js__WEBPACK_IMPORTED_MODULE_4__/* .text */ .Qq, LINES).optional(),
    exclude: (0,_values_js__WEBPACK_IMPORTED_MODULE_4__/* .listOf */ .c3)(_values_js__WEBPACK_IMPORTED_MODULE_4__/* .pathPattern */ .s$, LINES).default([]),
    'per-subject': (0,_values_js__WEBPACK_IMPORTED_MODULE_4__/* .entriesOf */ .Mc)(thresholds, 'my-agent: { min-score: 5 }').default([]),
    waivers: (0,_values_js__WEBPACK_IMPORTED_MODULE_4__/* .itemsOf */ .S3)(_waivers_js__WEBPACK_IMPORTED_MODULE_5__/* .waiver */ .r).default([]),
    catalog: _in_house_js__WEBPACK_IMPORTED_MODULE_3__/* .inHouse */ .Sn.optional(),
    'gate-on-review': _values_js__WEBPACK_IMPORTED_MODULE_4__/* .yesOrNo */ .GX.default(false),
});
const NAMES = optionsSchema.keyof().options;
const CONFIG_ONLY = [
    'kind',
    'entry',
    'paths',
    'exclude',
    'per-subject',
    'waivers',
    'catalog',
    'gate-on-review',
];
const ACTION_ONLY = ['repository', 'upload-sarif', 'comment'];
const NEVER_IN_CONFIG = ['path', 'ref', 'base', 'config', 'output', ...ACTION_ONLY];
const INPUT_NAMES = NAMES.filter((name) => !CONFIG_ONLY.includes(name));
const FLAG_NAMES = INPUT_NAMES.filter((name) => !ACTION_ONLY.includes(name));
const CONFIG_KEYS = NAMES.filter((name) => !NEVER_IN_CONFIG.includes(name));
function unknownName(name, { noun }) {
    if (!NAMES.some((known) => known === name)) {
        return `unknown ${noun}. ${(0,_values_js__WEBPACK_IMPORTED_MODULE_4__/* .hint */ .aK)(name, noun === 'key' ? CONFIG_KEYS : INPUT_NAMES)}`;
    }
    if (noun !== 'key')
        return 'this can only be set in the config file.';
    return `this can only be set as a flag or an input.${name === 'path' ? ` Did you mean ${(0,_report_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .quoted */ .TL)('subpath')}?` : ''}`;
}
function parseOptions(source) {
    const allowed = source.noun === 'key' ? CONFIG_KEYS : INPUT_NAMES;
    const options = {};
    const problems = [];
    for (const [typed, value] of Object.entries(source.values)) {
        const name = allowed.find((known) => known === typed);
        if (name === undefined) {
            problems.push(`${source.label(typed, [])}: ${unknownName(typed, source)}`);
            continue;
        }
        const parsed = optionsSchema.shape[name].safeParse(value);
        const [issue] = parsed.error?.issues ?? [];
        if (issue)
            problems.push(`${source.label(name, issue.path)}: ${issue.message}`);
        options[name] = parsed.data;
    }
    if (problems.length > 0)
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_7__/* .UsageError */ .e(problems.join('\n'));
    return options;
}
function withDefaults(options) {
    return {
        ...optionsSchema.parse({}),
        ...options,
        ...(options['gate-on-review'] && { 'fail-on-regression': true }),
    };
}


/***/ }),

/***/ 1048:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  a: () => (/* binding */ scanAndGate)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./lib/errors.js
var errors = __webpack_require__(452);
// EXTERNAL MODULE: ./lib/report/wording.js
var wording = __webpack_require__(7142);
// EXTERNAL MODULE: ./lib/scan.js + 87 modules
var scan = __webpack_require__(1332);
// EXTERNAL MODULE: ./lib/source/focus.js
var source_focus = __webpack_require__(2677);
// EXTERNAL MODULE: ./lib/source/index.js + 4 modules
var source = __webpack_require__(1502);
// EXTERNAL MODULE: ./lib/policy/config-files.js + 1 modules
var config_files = __webpack_require__(2347);
// EXTERNAL MODULE: ./lib/policy/files.js
var files = __webpack_require__(9337);
// EXTERNAL MODULE: ./lib/report/schema.js + 2 modules
var schema = __webpack_require__(7361);
// EXTERNAL MODULE: ./lib/policy/names.js
var names = __webpack_require__(6726);
// EXTERNAL MODULE: ./lib/policy/waivers.js
var waivers = __webpack_require__(9787);
;// CONCATENATED MODULE: ./lib/policy/gate.js




function minScore(minimum) {
    return {
        check: 'min-score',
        asks: `score at least ${minimum}`,
        failures(card, review) {
            const score = (0,wording/* total */.X5)((review ?? card).score);
            return Number(score) < minimum
                ? [`scores ${score}${review ? ' as reviewed' : ''}, below ${minimum}.`]
                : [];
        },
    };
}
function minCriterion(id, minimum) {
    return {
        check: 'min-criteria',
        asks: `${id} at least ${minimum}`,
        failures(card, review) {
            const reviewed = review?.criteria.find((candidate) => candidate.id === id)?.defaultScore;
            if (reviewed !== undefined)
                return reviewed < minimum
                    ? [`scores ${reviewed} on ${id} by default, as reviewed, below ${minimum}.`]
                    : [];
            const criterion = card.criteria.find((candidate) => candidate.id === id);
            const byDefault = criterion?.mechanisms.find(({ role }) => role === 'default');
            if (!criterion || !byDefault)
                throw new Error(`${id} has no default mechanism`);
            if (byDefault.score >= minimum)
                return [];
            const note = criterion.counted === 'alt' ? ' The table counts a mechanism that is off by default.' : '';
            return [`scores ${byDefault.score} on ${id} (${criterion.title}) by default, below ${minimum}.${note}`];
        },
    };
}
function requireControl(name) {
    return {
        check: 'require',
        asks: `${name} in place`,
        failures({ controls }) {
            const { status, finding, evidence } = controls[name];
            const citation = evidence.find((item) => 'file' in item);
            const where = citation ? ` See ${(0,wording/* quoted */.TL)((0,wording/* place */.ik)(citation))}.` : '';
            return status === 'unmet' ? [`lacks ${name}. ${finding}${where}`] : [];
        },
    };
}
function noCriticalGap(waived) {
    return {
        check: 'fail-on-critical',
        asks: 'no critical gap',
        failures: ({ criticalGaps }) => criticalGaps
            .filter((gap) => !waived.has(gap))
            .map((gap) => `has the critical gap ${gap.id}. ${gap.message}`),
    };
}
function checksOf(options, waived) {
    return [
        ...(options['min-score'] === undefined ? [] : [minScore(options['min-score'])]),
        ...schema/* CRITERIA */.wf.flatMap((id) => {
            const minimum = options['min-criteria'][id];
            return minimum === undefined ? [] : [minCriterion(id, minimum)];
        }),
        ...schema/* CONTROLS */.VH.filter((name) => options.require.includes(name)).map(requireControl),
        ...(options['fail-on-critical'] ? [noCriticalGap(waived)] : []),
    ];
}
function notAssessed({ status, unscored }, options, comparison, hasChecks) {
    if (status === 'scored' || (status === 'no-agent' && options['allow-no-agent']))
        return [];
    const accounted = comparison?.subjects.every(({ change }) => change === 'removed' || hasChecks);
    if (comparison?.subjects.length && accounted)
        return [];
    return [{ check: 'not-assessed', subject: null, message: unscored?.reason ?? 'Nothing could be scored.' }];
}
function regressionFailures(change) {
    if (change === null)
        return [];
    if ('unavailable' in change)
        return [
            { check: 'not-assessed', subject: null, message: `The base could not be read. ${change.unavailable}` },
        ];
    return change.regressions
        .filter(({ waived }) => !waived)
        .map(({ id, subject, message, location }) => ({
        check: 'fail-on-regression',
        subject,
        message: `${message} (${location ? `${(0,wording/* quoted */.TL)((0,wording/* place */.ik)(location))}, ` : ''}${(0,wording/* quoted */.TL)(id)})`,
    }));
}
function outOfSight(comparison, evenInPart) {
    const hidden = comparison?.subjects.filter(({ change }) => change === 'unassessable') ?? [];
    return (comparison?.regressions ?? [])
        .filter(({ kind, waived }) => kind === 'unassessable' && !waived)
        .filter(({ subject }) => evenInPart || hidden.some(({ id }) => id === subject))
        .map(({ subject, message }) => ({ check: 'not-assessed', subject, message }));
}
function notesOn(change, { options, perSubject }, isUsed) {
    const guarding = options['fail-on-regression'];
    return [
        ...(guarding && change === null
            ? ['There is no base to compare with, so nothing can be a regression.']
            : []),
        ...(!guarding && change && 'unavailable' in change
            ? [`Nothing was compared. ${change.unavailable}`]
            : []),
        ...perSubject
            .filter(([name]) => !isUsed(name))
            .map(([name]) => `\`per-subject\` names ${(0,wording/* quoted */.TL)(name)}, which is no subject’s id.`),
    ];
}
function applyGate(assessment, policy, change = null, today = new Date().toISOString().slice(0, 10)) {
    const { options, perSubject, origin, headError } = policy;
    const compared = change && 'base' in change ? change : null;
    const waived = (0,waivers/* applyWaivers */.K)(options.waivers, assessment, compared, today);
    const comparison = compared && {
        ...compared,
        regressions: compared.regressions.map((each) => ({ ...each, waived: waived.regressions.has(each) })),
    };
    const named = (name) => assessment.subjects.filter((card) => (0,names/* isNamed */.e)(card, name, compared));
    const asks = (each) => checksOf(each, waived.gaps).map((check) => check.asks);
    const thresholdFailures = (card) => {
        const own = perSubject.find(([name]) => named(name).includes(card))?.[1] ?? options;
        const { review } = assessment;
        return checksOf(own, waived.gaps).flatMap((rule) => rule
            .failures(card, review?.gated && review.subject === card.id ? review : undefined)
            .map((how) => ({ check: rule.check, subject: card.id, message: `${(0,wording/* quoted */.TL)(card.name)} ${how}` })));
    };
    const guarding = options['fail-on-regression'] && change !== null;
    const hasThresholds = asks(options).length + perSubject.length > 0;
    const failures = [
        ...notAssessed(assessment, options, compared, guarding || hasThresholds),
        ...(hasThresholds && !guarding ? outOfSight(comparison, options['fail-on-critical']) : []),
        ...(guarding ? regressionFailures(comparison ?? change) : []),
        ...assessment.subjects.flatMap(thresholdFailures),
        ...(headError === undefined ? [] : [{ check: 'config', subject: null, message: headError }]),
    ];
    const checks = [
        ...(guarding ? ['no regression'] : []),
        ...asks(options),
        ...perSubject.map(([name, own]) => `for ${(0,wording/* quoted */.TL)(name)}: ${asks(own).join(', ') || 'no threshold'}`),
    ];
    return {
        ...assessment,
        comparison,
        policy: {
            ...origin,
            notes: [...origin.notes, ...notesOn(change, policy, (name) => named(name).length > 0)],
        },
        waivers: waived.states,
        gate: { passed: failures.length === 0, checks, failures },
    };
}

// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(7975);
// EXTERNAL MODULE: ./lib/policy/options.js
var policy_options = __webpack_require__(8224);
;// CONCATENATED MODULE: ./lib/policy/combine.js


const LOOSENING = [
    'allow-no-agent',
    'exclude',
    'per-subject',
    'waivers',
    'catalog',
    'gate-on-review',
];
const CHOICES = ['subpath', 'kind', 'entry', 'paths', 'review'];
function without(options, names) {
    return Object.fromEntries(Object.entries(options).filter(([name]) => !names.some((each) => each === name)));
}
const withoutLoosening = (config) => without(config, LOOSENING);
const higher = (first, second) => first === undefined || second === undefined ? (first ?? second) : Math.max(first, second);
function tighten(policy, given) {
    const [set, asked] = [(0,policy_options/* withDefaults */.rO)(policy), (0,policy_options/* withDefaults */.rO)(given)];
    const minimums = schema/* CRITERIA */.wf.map((id) => [id, higher(set['min-criteria'][id], asked['min-criteria'][id])]);
    const subjects = policy.subjects ?? asked.subjects;
    return {
        ...policy,
        ...without(given, [...LOOSENING, ...CHOICES.filter((name) => name in policy)]),
        subjects: (given.subjects ?? subjects) === subjects ? subjects : 'all',
        'min-score': higher(set['min-score'], asked['min-score']),
        'min-criteria': Object.fromEntries(minimums.filter(([, minimum]) => minimum !== undefined)),
        require: [...new Set([...set.require, ...asked.require])],
        'fail-on-critical': set['fail-on-critical'] || asked['fail-on-critical'],
        'fail-on-regression': set['fail-on-regression'] || asked['fail-on-regression'],
        'allow-no-agent': set['allow-no-agent'] && given['allow-no-agent'] !== false,
    };
}
function overruled(given, applied) {
    const holds = (name) => {
        if (name === 'require')
            return true;
        if (name !== 'min-criteria')
            return JSON.stringify(given[name]) === JSON.stringify(applied[name]);
        return schema/* CRITERIA */.wf.every((id) => [undefined, applied[name][id]].includes(given[name]?.[id]));
    };
    return Object.keys(given).filter((name) => !holds(name));
}

;// CONCATENATED MODULE: ./lib/policy/policy.js








const override = (config, given) => ({ ...config, ...given });
function policyFrom(config, given, combine = override, origin = {}) {
    const options = (0,policy_options/* withDefaults */.rO)(combine(config, given));
    return {
        options,
        perSubject: options['per-subject'].map(([name, own]) => [
            name,
            (0,policy_options/* withDefaults */.rO)(combine({ ...config, ...own }, given)),
        ]),
        origin: { source: 'none', file: null, changedByHead: false, notes: [], ...origin },
    };
}
const listed = (names) => names.map(wording/* quoted */.TL).join(', ');
async function namedConfig(named, { head, root, trust }) {
    const inner = (0,config_files/* pathUnder */.y0)(root, (0,external_node_path_.resolve)(named));
    const fetched = trust !== 'third-party' && inner !== null && !(0,external_node_fs_.existsSync)(named);
    return (fetched ? await (0,config_files/* configIn */.k$)(head, [inner]) : undefined) ?? (0,config_files/* configOnDisk */.Fr)(named, root);
}
async function ownConfig(named, target) {
    if (named !== undefined) {
        const { file, values } = await namedConfig(named, target);
        return [values, { source: 'named', file }];
    }
    const config = target.trust === 'own' ? await (0,config_files/* configIn */.k$)(target.head, (0,config_files/* usualPaths */.Zj)(target.head)) : undefined;
    return config ? [config.values, { source: 'head', file: config.file }] : [{}, {}];
}
async function orError(reading) {
    return reading.catch((error) => {
        if (error instanceof errors/* UsageError */.e)
            return error;
        throw error;
    });
}
async function headChange(head, start, paths) {
    const [before, after] = [await orError((0,config_files/* configIn */.k$)(start, paths)), await orError((0,config_files/* configIn */.k$)(head, paths))];
    if (after instanceof errors/* UsageError */.e)
        return { note: 'This change breaks the config.', error: after.message };
    const old = before instanceof errors/* UsageError */.e ? undefined : before;
    const keys = policy_options/* CONFIG_KEYS */.mC.filter((key) => !(0,external_node_util_.isDeepStrictEqual)(old?.values[key], after?.values[key]));
    const file = (after ?? old)?.file;
    if (file === undefined || keys.length === 0)
        return {};
    const verb = !old ? 'adds' : after ? 'edits' : 'deletes';
    return {
        note: `This change ${verb} ${(0,wording/* quoted */.TL)(file)} (${listed(keys)}). That takes effect once it is merged.`,
    };
}
function repairing(broken, given, repaired) {
    if (!repaired || repaired instanceof errors/* UsageError */.e)
        throw broken;
    const { file, values } = repaired;
    const notes = [
        `The base’s config is broken, so this change’s only tightens the inputs, and regressions fail.`,
    ];
    const origin = { source: 'head', file, changedByHead: true, notes };
    return policyFrom({ ...given, 'fail-on-regression': true }, values, tighten, origin);
}
async function fromBase(given, target, start, tip) {
    const inner = given.config === undefined ? null : (0,config_files/* pathUnder */.y0)(target.root, (0,external_node_path_.resolve)(given.config));
    const paths = [...(inner === null ? [] : [inner]), ...(0,config_files/* usualPaths */.Zj)(target.head)];
    const config = await orError((0,config_files/* configIn */.k$)(tip, paths, 'In the base, '));
    if (config instanceof errors/* UsageError */.e)
        return repairing(config, given, await orError((0,config_files/* configIn */.k$)(target.head, paths)));
    const { note, error } = await headChange(target.head, start, paths);
    const named = given.config !== undefined && config?.file !== inner ? await namedConfig(given.config, target) : undefined;
    const isHeads = target.head.files.some(({ path }) => path === inner);
    const inputs = { ...(named && (isHeads ? withoutLoosening(named.values) : named.values)), ...given };
    const policy = config
        ? policyFrom(config.values, inputs, tighten, { source: 'base', file: config.file })
        : policyFrom(inputs, given, override, named && { source: 'named', file: named.file });
    const ignored = overruled({ ...named?.values, ...given }, policy.options);
    const notes = [
        ...(note === undefined ? [] : [note]),
        ...(ignored.length === 0
            ? []
            : [`Not applied, because only the base’s config can loosen the policy: ${listed(ignored)}.`]),
    ];
    return {
        ...policy,
        headError: error,
        origin: { ...policy.origin, changedByHead: note !== undefined, notes },
    };
}
async function loadPolicy(given, target) {
    const base = target.trust === 'third-party' ? undefined : target.base;
    if (base && 'snapshot' in base)
        return fromBase(given, target, base.snapshot, base.tip ?? base.snapshot);
    const [config, origin] = await ownConfig(given.config, target);
    if (!base || !origin.file)
        return policyFrom(config, given, override, origin);
    const note = `The base’s config could not be read, so ${(0,wording/* quoted */.TL)(origin.file)} only tightens the inputs.`;
    return policyFrom(given, config, tighten, { ...origin, notes: [note] });
}

;// CONCATENATED MODULE: ./lib/policy/run.js











function checkOutput(file, root) {
    (0,files/* checkOutputFolder */.Qk)(file);
    const names = (0,config_files/* pathUnder */.y0)(root, (0,external_node_path_.resolve)(file))?.split('/') ?? [];
    const isLink = (_, index) => (0,external_node_fs_.lstatSync)((0,external_node_path_.join)(root, ...names.slice(0, index + 1)), { throwIfNoEntry: false })?.isSymbolicLink() === true;
    if (names.some(isLink))
        throw new errors/* UsageError */.e(`Cannot write the output file ${(0,wording/* quoted */.TL)(file)}: it leads through a symbolic link.`);
}
function choicesOf({ subjects, kind, entry, paths, catalog }) {
    return { subjects, kind, entry, paths, inHouse: catalog };
}
async function scanAndGate(given, target) {
    if (given.output !== undefined)
        checkOutput(given.output, target.root);
    const policy = await loadPolicy(given, target);
    const { options } = policy;
    const focused = (snapshot) => (0,source_focus/* focus */.XC)(snapshot, options.subpath, options.exclude);
    const { base = null } = target;
    const head = focused(target.head);
    const reviewed = options.review === undefined
        ? (assessment) => assessment
        : await (await Promise.all(/* import() */[__webpack_require__.e(686), __webpack_require__.e(882)]).then(__webpack_require__.bind(__webpack_require__, 7882))).prepareReview(given, options, target);
    let report;
    if (base && 'snapshot' in base) {
        const [{ analyseBoth }, { compare }] = await Promise.all([
            __webpack_require__.e(/* import() */ 595).then(__webpack_require__.bind(__webpack_require__, 1595)),
            __webpack_require__.e(/* import() */ 685).then(__webpack_require__.bind(__webpack_require__, 6685)),
        ]);
        const start = focused(base.snapshot);
        (0,source/* checkHasFiles */.uc)([start, head], options);
        const [before, after] = await analyseBoth(start, head, choicesOf(options));
        report = applyGate(await reviewed(after.assessment), policy, await compare(before, after));
    }
    else {
        (0,source/* checkHasFiles */.uc)([head], options);
        report = applyGate(await reviewed(await (0,scan/* assess */.no)(head, choicesOf(options))), policy, base);
    }
    return {
        report: { ...report, target: { ...report.target, subjects: options.subjects } },
        options: { ...options, format: given.format ?? (0,files/* formatOf */.be)(given.output) ?? options.format },
    };
}


/***/ }),

/***/ 5181:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Z: () => (/* binding */ hasMovedOn),
/* harmony export */   b: () => (/* binding */ localTarget)
/* harmony export */ });
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(452);
/* harmony import */ var _extract_index_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4346);
/* harmony import */ var _report_wording_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7142);
/* harmony import */ var _source_commit_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(80);
/* harmony import */ var _source_git_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(7497);
/* harmony import */ var _source_index_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(1502);
/* harmony import */ var _source_roles_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(4236);







function hasMovedOn(base, fork, head) {
    return fork !== null && fork !== base && (fork !== head.commit || head.modified);
}
const SETTINGS = /\.(ya?ml|json|toml|mod)$|(^|\/)(\.|Dockerfile)/;
async function lacksSources(repository, base, head) {
    const listing = await (0,_source_commit_js__WEBPACK_IMPORTED_MODULE_2__/* .listCommit */ .E$)(repository, base).catch(() => undefined);
    if (!listing)
        return true;
    const missing = listing.entries.filter(({ path, kind, size }) => kind !== 'submodule' &&
        size === null &&
        ((0,_extract_index_js__WEBPACK_IMPORTED_MODULE_0__/* .languageOf */ .eX)(path) ?? (SETTINGS.test(path) && (0,_source_roles_js__WEBPACK_IMPORTED_MODULE_5__/* .roleOf */ .k)(path) !== 'test')));
    const shared = missing.length > 0 && head !== null ? (await (0,_source_commit_js__WEBPACK_IMPORTED_MODULE_2__/* .listCommit */ .E$)(repository, head)).entries : [];
    const ids = new Set(shared.map(({ id }) => id));
    return missing.some(({ id }) => !ids.has(id));
}
async function localBase({ snapshot, repository }, revision) {
    if (!repository)
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_6__/* .UsageError */ .e(`The base ${(0,_report_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .quoted */ .TL)(revision)} cannot be read outside a git repository.`);
    const commit = await (0,_source_commit_js__WEBPACK_IMPORTED_MODULE_2__/* .resolveCommit */ .WL)(repository, revision);
    if (commit === null) {
        const shallow = (await (0,_source_git_js__WEBPACK_IMPORTED_MODULE_3__/* .gitValue */ .aC)(repository, 'rev-parse', '--is-shallow-repository')) === 'true';
        if (!shallow && !(0,_source_commit_js__WEBPACK_IMPORTED_MODULE_2__/* .isCommitId */ .jh)(revision))
            throw new _errors_js__WEBPACK_IMPORTED_MODULE_6__/* .UsageError */ .e(`The base ${(0,_report_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .quoted */ .TL)(revision)} is not a commit here.`);
        return { unavailable: `This clone does not hold ${(0,_report_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .quoted */ .TL)(revision)}. Fetch it first.` };
    }
    const parting = snapshot.commit === null ? null : await (0,_source_commit_js__WEBPACK_IMPORTED_MODULE_2__/* .forkPoint */ .tw)(repository, commit, snapshot.commit);
    const fork = hasMovedOn(commit, parting, snapshot) ? parting : undefined;
    for (const needed of [commit, ...(fork === undefined ? [] : [fork])])
        if (await lacksSources(repository, needed, snapshot.commit))
            return {
                unavailable: `This partial clone lacks files of ${(0,_report_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .quoted */ .TL)(needed)}. Clone without \`--filter\`.`,
            };
    const tip = await (0,_source_index_js__WEBPACK_IMPORTED_MODULE_4__/* .commitSnapshot */ .Ge)(repository, commit, snapshot);
    return fork === undefined
        ? { snapshot: tip }
        : { snapshot: await (0,_source_index_js__WEBPACK_IMPORTED_MODULE_4__/* .commitSnapshot */ .Ge)(repository, fork, snapshot), tip };
}
async function localTarget({ path, ref, base, }) {
    if (base !== undefined)
        (0,_source_commit_js__WEBPACK_IMPORTED_MODULE_2__/* .checkRevision */ .G7)(base, 'base');
    const source = await (0,_source_index_js__WEBPACK_IMPORTED_MODULE_4__/* .openSource */ .oD)(path, ref);
    return {
        head: source.snapshot,
        root: source.root,
        base: base === undefined ? undefined : await localBase(source, base),
        async commit(id) {
            const other = source.repository && (await localBase(source, id));
            return other && 'snapshot' in other ? (other.tip ?? other.snapshot) : undefined;
        },
        trust: ref === undefined ? 'own' : 'vetted',
    };
}


/***/ }),

/***/ 7422:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   GX: () => (/* binding */ yesOrNo),
/* harmony export */   Mc: () => (/* binding */ entriesOf),
/* harmony export */   NW: () => (/* binding */ criterionMinimums),
/* harmony export */   OA: () => (/* binding */ fields),
/* harmony export */   Qq: () => (/* binding */ text),
/* harmony export */   S3: () => (/* binding */ itemsOf),
/* harmony export */   TR: () => (/* binding */ refuse),
/* harmony export */   aK: () => (/* binding */ hint),
/* harmony export */   c3: () => (/* binding */ listOf),
/* harmony export */   mw: () => (/* binding */ BETWEEN_NAMES),
/* harmony export */   ob: () => (/* binding */ numberUpTo),
/* harmony export */   s$: () => (/* binding */ pathPattern),
/* harmony export */   yL: () => (/* binding */ oneOf)
/* harmony export */ });
/* harmony import */ var fastest_levenshtein__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1916);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(8532);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(749);
/* harmony import */ var _report_schema_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7361);
/* harmony import */ var _report_wording_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7142);




function hint(word, known) {
    const fold = (name) => name.toLowerCase().replace(/[-_\s]/g, '');
    const [typed, folded] = [fold(word), known.map(fold)];
    const [part, ...otherParts] = typed.length > 2 ? folded.filter((name) => name.includes(typed)) : [];
    const nearest = (0,fastest_levenshtein__WEBPACK_IMPORTED_MODULE_0__/* .closest */ .kp)(typed, folded);
    const near = (0,fastest_levenshtein__WEBPACK_IMPORTED_MODULE_0__/* .distance */ .Io)(typed, nearest) <= Math.round(nearest.length / 4);
    const meant = near ? nearest : otherParts.length === 0 ? part : undefined;
    const guess = known.find((name) => fold(name) === meant);
    return guess === undefined ? `Use one of: ${known.join(', ')}.` : `Did you mean ${(0,_report_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .quoted */ .TL)(guess)}?`;
}
const DECIMAL_COMMA = /\d+,\d+/;
const MAX_WILDCARDS = 4;
function refuse(context, message, path = []) {
    context.addIssue({ code: 'custom', message, path });
    return zod__WEBPACK_IMPORTED_MODULE_3__/* .NEVER */ .tm;
}
function commaAdvice(typed) {
    return `write ${(0,_report_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .quoted */ .TL)(typed)} with a decimal point, as ${(0,_report_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .quoted */ .TL)(typed.replace(',', '.'))}.`;
}
const text = zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP({
    error: ({ input }) => input === undefined ? 'the value is missing.' : 'expected one value, not a list or a mapping.',
})
    .trim()
    .min(1, 'the value is missing.');
function oneOf(names, noun = 'value') {
    return text.transform((typed, context) => names.find((name) => name.toLowerCase() === typed.toLowerCase()) ??
        refuse(context, `unknown ${noun} ${(0,_report_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .quoted */ .TL)(typed)}. ${hint(typed, names)}`));
}
function numberUpTo(maximum) {
    return text.transform((typed, context) => {
        if (DECIMAL_COMMA.exec(typed)?.[0] === typed)
            return refuse(context, commaAdvice(typed));
        const valid = /^\+?(\d+\.?\d*|\.\d+)$/.test(typed) && Number(typed) <= maximum;
        return valid ? Number(typed) : refuse(context, `${(0,_report_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .quoted */ .TL)(typed)} is not a number from 0 to ${maximum}.`);
    });
}
const yesOrNo = text.pipe(zod__WEBPACK_IMPORTED_MODULE_4__/* .stringbool */ .uEf({ error: ({ input }) => `${(0,_report_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .quoted */ .TL)(String(input))} is not \`true\` or \`false\`.` }));
function listOf(item, separator) {
    const split = (typed) => typed.split(separator).filter((part) => part.trim() !== '');
    return zod__WEBPACK_IMPORTED_MODULE_4__/* .preprocess */ .vkY((value) => (typeof value === 'string' ? split(value) : value), zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(item, 'expected a list, not a mapping.'));
}
const isMapping = (given) => typeof given === 'object' && given !== null && !Array.isArray(given);
function under(key, schema, given, context) {
    const parsed = schema.safeParse(given);
    const [issue] = parsed.error?.issues ?? [];
    return issue
        ? refuse(context, `${(0,_report_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .quoted */ .TL)(key)}: ${issue.message}`, [key, ...issue.path])
        : parsed.data;
}
function fields(shape) {
    const known = Object.keys(shape);
    return zod__WEBPACK_IMPORTED_MODULE_4__/* .unknown */ .L5J().transform((given, context) => {
        if (!isMapping(given))
            return refuse(context, `expected \`key: value\` lines, of: ${known.join(', ')}.`);
        const unknown = Object.keys(given).find((key) => !known.includes(key));
        if (unknown !== undefined)
            return refuse(context, `unknown key ${(0,_report_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .quoted */ .TL)(unknown)}. ${hint(unknown, known)}`, [unknown]);
        const values = Object.entries(shape).map(([key, schema]) => [
            key,
            under(key, schema, given[key], context),
        ]);
        return Object.fromEntries(values.filter(([, value]) => value !== undefined));
    });
}
function entriesOf(schema, example) {
    return zod__WEBPACK_IMPORTED_MODULE_4__/* .unknown */ .L5J().transform((given, context) => {
        if (given === '')
            return [];
        if (!isMapping(given))
            return refuse(context, `expected a mapping, such as ${(0,_report_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .quoted */ .TL)(example)}.`);
        return Object.entries(given).map(([key, value]) => [key, under(key, schema, value, context)]);
    });
}
function itemsOf(item) {
    return zod__WEBPACK_IMPORTED_MODULE_4__/* .preprocess */ .vkY((value) => (value === '' ? [] : value), zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(item, 'expected a list, with a dash before each item.'));
}
const pathPattern = text.transform((typed, context) => {
    const clean = typed.replaceAll('\\', '/').replace(/^(\.?\/)+|\/+$/g, '');
    if (clean.startsWith('!'))
        return refuse(context, `${(0,_report_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .quoted */ .TL)(typed)}: patterns cannot be negated.`);
    if (clean === '' || clean === '.' || clean.split('/').includes('..'))
        return refuse(context, `${(0,_report_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .quoted */ .TL)(typed)} is not a path inside the repository.`);
    return (clean.match(/\*+/g) ?? []).length > MAX_WILDCARDS
        ? refuse(context, `${(0,_report_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .quoted */ .TL)(typed)} has more than ${MAX_WILDCARDS} wildcards.`)
        : clean;
});
const BETWEEN_NAMES = /(?:^|[\s,;]+)-\s+|[\s,;]+/;
function pairs(given, path, context) {
    if (Array.isArray(given))
        return given.flatMap((item, index) => pairs(item, [...path, index], context));
    if (typeof given !== 'string') {
        return Object.entries((given ?? {})).map(([name, value]) => ({
            name,
            value,
            path: [...path, name],
        }));
    }
    const comma = DECIMAL_COMMA.exec(given)?.[0];
    if (comma !== undefined)
        refuse(context, commaAdvice(comma), path);
    const words = given.replace(/[ \t]*(>=|=|:)[ \t]*/g, '=').split(BETWEEN_NAMES);
    return words.filter(Boolean).map((word) => {
        const [name = '', ...value] = word.split('=');
        return { name, value: value.join('='), path };
    });
}
const criterionMinimums = zod__WEBPACK_IMPORTED_MODULE_4__/* .unknown */ .L5J().transform((given, context) => {
    const minimums = {};
    for (const { name, value, path } of pairs(given, [], context)) {
        const id = _report_schema_js__WEBPACK_IMPORTED_MODULE_1__/* .CRITERIA */ .wf.find((known) => known === name.trim().toUpperCase());
        const minimum = numberUpTo(1).safeParse(value ?? '');
        if (id === undefined) {
            const advice = /^\d+$/.test(name)
                ? 'Write pairs such as `C2=0.5`, with a decimal point.'
                : 'Use C1 to C10.';
            refuse(context, `unknown criterion ${(0,_report_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .quoted */ .TL)(name)}. ${advice}`, path);
        }
        else if (!minimum.success) {
            refuse(context, `${id}: ${minimum.error.issues[0]?.message ?? ''} For example, \`${id}=0.5\`.`, path);
        }
        else if ((minimums[id] ??= minimum.data) !== minimum.data) {
            refuse(context, `${id} is given two different minimums.`, path);
        }
    }
    return minimums;
});


/***/ }),

/***/ 9787:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   K: () => (/* binding */ applyWaivers),
/* harmony export */   r: () => (/* binding */ waiver)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(4377);
/* harmony import */ var _report_schema_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7361);
/* harmony import */ var _report_wording_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7142);
/* harmony import */ var _source_focus_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2677);
/* harmony import */ var _names_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(6726);
/* harmony import */ var _values_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(7422);






const day = _values_js__WEBPACK_IMPORTED_MODULE_3__/* .text */ .Qq.transform((typed, context) => zod__WEBPACK_IMPORTED_MODULE_4__/* .date */ .p6().safeParse(typed).success
    ? typed
    : (0,_values_js__WEBPACK_IMPORTED_MODULE_3__/* .refuse */ .TR)(context, `${(0,_report_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .quoted */ .TL)(typed)} is not a day written as year-month-day, such as \`2027-03-31\`.`));
const waiver = (0,_values_js__WEBPACK_IMPORTED_MODULE_3__/* .fields */ .OA)({
    finding: _values_js__WEBPACK_IMPORTED_MODULE_3__/* .text */ .Qq.optional(),
    'critical-gap': _values_js__WEBPACK_IMPORTED_MODULE_3__/* .text */ .Qq.optional(),
    regression: _values_js__WEBPACK_IMPORTED_MODULE_3__/* .text */ .Qq.optional(),
    subject: _values_js__WEBPACK_IMPORTED_MODULE_3__/* .text */ .Qq.optional(),
    file: _values_js__WEBPACK_IMPORTED_MODULE_3__/* .pathPattern */ .s$.optional(),
    reason: _values_js__WEBPACK_IMPORTED_MODULE_3__/* .text */ .Qq,
    expires: day,
}).transform(({ subject = null, file = null, reason, expires, ...named }, context) => {
    const [first, second] = _report_schema_js__WEBPACK_IMPORTED_MODULE_0__/* .WAIVER_KINDS */ .P9.flatMap((kind) => {
        const id = named[kind];
        return id === undefined ? [] : [{ kind, id }];
    });
    if (!first || second)
        return (0,_values_js__WEBPACK_IMPORTED_MODULE_3__/* .refuse */ .TR)(context, `give exactly one of: ${_report_schema_js__WEBPACK_IMPORTED_MODULE_0__/* .WAIVER_KINDS */ .P9.join(', ')}.`);
    if (file !== null && first.kind !== 'finding')
        return (0,_values_js__WEBPACK_IMPORTED_MODULE_3__/* .refuse */ .TR)(context, '`file` goes only with `finding`.', ['file']);
    return { ...first, subject, file, reason, expires };
});
const sameId = (first, second) => first.toLowerCase() === second.toLowerCase();
const isSameGap = (finding, gap) => finding.criterion === gap.criterion &&
    finding.severity === 'critical' &&
    gap.evidence.some((item) => 'file' in item && item.file === finding.file && item.line === finding.line);
function coveredBy(given, assessment, comparison) {
    const { kind, id, subject, file } = given;
    const cards = assessment.subjects.filter((card) => subject === null || (0,_names_js__WEBPACK_IMPORTED_MODULE_5__/* .isNamed */ .e)(card, subject, comparison));
    const inScope = (owner) => subject === null || owner === subject || cards.some((card) => card.id === owner);
    const findings = assessment.findings.filter((finding) => inScope(finding.subject));
    const regressions = (comparison?.regressions ?? []).filter((regression) => inScope(regression.subject));
    const gapsOf = (owner) => cards.find((card) => card.id === owner)?.criticalGaps ?? [];
    const findingsFor = (gaps) => findings.filter((finding) => gapsOf(finding.subject).some((gap) => gaps.includes(gap) && isSameGap(finding, gap)));
    if (kind === 'finding') {
        const inFile = file === null ? () => true : (0,_source_focus_js__WEBPACK_IMPORTED_MODULE_2__/* .matcherFor */ .sp)([file]);
        const named = findings.filter((finding) => (sameId(finding.rule, id) || sameId(finding.fingerprint, id)) &&
            (inFile(finding.file) || inFile(finding.filedUnder ?? finding.file)));
        const gaps = named.flatMap((finding) => gapsOf(finding.subject).filter((gap) => isSameGap(finding, gap)));
        return { findings: named, gaps, regressions: [] };
    }
    if (kind === 'critical-gap') {
        const gaps = cards.flatMap((card) => card.criticalGaps.filter((gap) => sameId(gap.id, id)));
        const opening = regressions.filter((each) => each.kind === 'critical-gap' && each.criticalGaps.every((gap) => sameId(gap, id)));
        return { findings: findingsFor(gaps), gaps, regressions: opening };
    }
    const named = regressions.filter((regression) => sameId(regression.id, id));
    const gaps = named.flatMap((each) => gapsOf(each.subject).filter((gap) => each.criticalGaps.includes(gap.id)));
    const brought = findings.filter((finding) => comparison?.newFindings.includes(finding.fingerprint) &&
        named.some((each) => each.subject === finding.subject && each.criterion === finding.criterion));
    return { findings: [...new Set([...brought, ...findingsFor(gaps)])], gaps, regressions: named };
}
function applyWaivers(waivers, assessment, comparison, today) {
    const applied = waivers.map((each) => {
        const expired = each.expires < today;
        const covered = expired
            ? { findings: [], gaps: [], regressions: [] }
            : coveredBy(each, assessment, comparison);
        const used = covered.findings.length + covered.gaps.length + covered.regressions.length > 0;
        const unused = each.kind === 'regression' ? 'pending' : 'stale';
        const status = expired ? 'expired' : used ? 'active' : unused;
        const findings = covered.findings.map(({ fingerprint }) => fingerprint);
        return { covered, state: { ...each, status, findings } };
    });
    return {
        states: applied.map(({ state }) => state),
        gaps: new Set(applied.flatMap(({ covered }) => covered.gaps)),
        regressions: new Set(applied.flatMap(({ covered }) => covered.regressions)),
    };
}


/***/ }),

/***/ 9533:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D3: () => (/* binding */ writes),
/* harmony export */   GK: () => (/* binding */ plainness),
/* harmony export */   Gz: () => (/* binding */ destroysData),
/* harmony export */   H7: () => (/* binding */ isShell),
/* harmony export */   J6: () => (/* binding */ sandboxOf),
/* harmony export */   Ky: () => (/* binding */ isHostProcess),
/* harmony export */   OY: () => (/* binding */ isConsequential),
/* harmony export */   T4: () => (/* binding */ changesState),
/* harmony export */   VL: () => (/* binding */ isOpenEnded),
/* harmony export */   Yv: () => (/* binding */ isSure),
/* harmony export */   bL: () => (/* binding */ isNamedForChange),
/* harmony export */   f: () => (/* binding */ powerOf),
/* harmony export */   hv: () => (/* binding */ isSteered),
/* harmony export */   iC: () => (/* binding */ reachesAnyHost),
/* harmony export */   ih: () => (/* binding */ isNamedForAsking),
/* harmony export */   is: () => (/* binding */ is),
/* harmony export */   m3: () => (/* binding */ isGated),
/* harmony export */   mh: () => (/* binding */ approvalsOf),
/* harmony export */   n0: () => (/* binding */ isRawQuery),
/* harmony export */   nw: () => (/* binding */ passesGate),
/* harmony export */   pF: () => (/* binding */ isHostShell),
/* harmony export */   tg: () => (/* binding */ checksOf),
/* harmony export */   tv: () => (/* binding */ picksHost),
/* harmony export */   vb: () => (/* binding */ isIrreversible),
/* harmony export */   vn: () => (/* binding */ onlyAsks),
/* harmony export */   vu: () => (/* binding */ active),
/* harmony export */   wT: () => (/* binding */ isUserTool),
/* harmony export */   wY: () => (/* binding */ POWER),
/* harmony export */   x3: () => (/* binding */ touchesFiles),
/* harmony export */   yT: () => (/* binding */ READS)
/* harmony export */ });
/* harmony import */ var _model_snake_case_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7790);
/* harmony import */ var _model_verbs_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3387);


const active = (facts) => facts.filter((fact) => fact.onByDefault);
const is = ({ effect }, ...kinds) => kinds.includes(effect.kind);
const isUserTool = (action) => action.tool?.origin === 'user';
const isOpenEnded = (action, ...kinds) => is(action, ...kinds) && action.effect.reach === 'whole';
const sandboxOf = ({ effect }) => active(effect.sandboxes)[0];
function checksOf({ effect }, ...kinds) {
    const working = active(effect.checks).filter((check) => !check.wildcard);
    return kinds.length === 0 ? working : working.filter((check) => kinds.includes(check.kind));
}
const approvalsOf = ({ effect }) => active(effect.approvals).filter((approval) => approval.approver === 'person');
const isGated = (action) => approvalsOf(action).some((approval) => !approval.partial);
const passesGate = (action) => approvalsOf(action).some(({ partial, byPolicy }) => !partial || byPolicy);
const isShell = (action) => isOpenEnded(action, 'execute');
const isHostShell = (action) => isShell(action) && !sandboxOf(action);
const isHostProcess = (action) => is(action, 'execute') && !sandboxOf(action);
const isRawQuery = (action) => isOpenEnded(action, 'query') && checksOf(action, 'allowlist').length === 0;
const READS = ['execute', 'query', 'browse', 'file-read', 'fetch', 'remote-read'];
const touchesFiles = (action) => is(action, 'file-read', 'file-write', 'file-delete');
const picksHost = (action) => isOpenEnded(action, 'fetch', 'execute') || is(action, 'browse');
function reachesAnyHost(action) {
    if (!picksHost(action) || (sandboxOf(action)?.network ?? 'open') !== 'open')
        return false;
    return isShell(action) || checksOf(action, 'host-allowlist', 'allowlist').length === 0;
}
const writes = (action) => isShell(action) ||
    isRawQuery(action) ||
    is(action, 'file-write', 'file-delete', 'remote-write', 'remote-delete', 'message');
const changesState = (action) => writes(action) || isUserTool(action) || is(action, 'execute', 'browse');
const isConsequential = (action) => changesState(action) || reachesAnyHost(action);
function isIrreversible(action) {
    if (isUserTool(action))
        return true;
    if (action.effect.reversible)
        return false;
    const sandbox = sandboxOf(action);
    if (sandbox)
        return isShell(action) && sandbox.network !== 'closed' && sandbox.credentialsAt !== undefined;
    return writes(action) || is(action, 'browse');
}
const CHANGING = new RegExp(`(^|_)(${_model_verbs_js__WEBPACK_IMPORTED_MODULE_1__/* .CHANGE_VERBS */ .C}|set|put|patch|submit|reply|run|exec(ute)?|start|stop|cancel|trigger|move|merge|close|apply|invite|assign)(_|$)`);
const ASKING = /(^|_)(get|list|search|find|query|read|fetch|look_?up|describe|show|view|count|check|ask|extract|scrape|crawl|research|retrieve|analy[sz]e|summari[sz]e|translate|infer|explain|compare|estimate|calculate|inspect)(_|$)/;
const wordsOf = ({ label }) => (0,_model_snake_case_js__WEBPACK_IMPORTED_MODULE_0__/* .snakeCase */ .L)(label).replaceAll(/\W/g, '_');
const isNamedForAsking = (tool) => ASKING.test(wordsOf(tool));
const isNamedForChange = (action) => CHANGING.test(wordsOf(action));
const onlyAsks = (action) => action.effect.mayOnlyAsk === true && isNamedForAsking(action) && !isNamedForChange(action);
const ATTACHMENT = /label|reaction|reviewer|assignee|subscription|comment|star|watcher|vote/i;
const dropsOwnKey = ({ effect }) => effect.reach === 'fixed' && /redis\w*\.(del|delete|unlink|srem|hdel|zrem)$/i.test(effect.label);
const destroysData = (action) => is(action, 'remote-delete') &&
    !action.effect.reversible &&
    !ATTACHMENT.test(action.effect.label) &&
    !dropsOwnKey(action);
const isSteered = ({ effect }) => effect.reach === 'whole' || effect.reach === 'part';
const plainness = (action) => Number(!isSteered(action)) * 2 + Number(is(action, 'remote-delete') && !destroysData(action));
const POWER = { none: 0, fetch: 1, write: 2, destroy: 3, arbitrary: 4, shell: 5 };
function powerOf(action) {
    if (isShell(action))
        return POWER.shell;
    if (isRawQuery(action) || isUserTool(action))
        return POWER.arbitrary;
    if (is(action, 'remote-delete', 'browse'))
        return POWER.destroy;
    if (changesState(action))
        return POWER.write;
    return reachesAnyHost(action) ? POWER.fetch : POWER.none;
}
const isSure = ({ doubtful, inferred, supposed, tool }) => !doubtful && !inferred && !supposed && tool?.origin === 'built-in';


/***/ }),

/***/ 8008:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   FW: () => (/* binding */ isVirtualised),
/* harmony export */   HB: () => (/* binding */ executes),
/* harmony export */   Ht: () => (/* binding */ sandboxesOf),
/* harmony export */   JB: () => (/* binding */ mainExecutions),
/* harmony export */   S7: () => (/* binding */ sandboxRank),
/* harmony export */   X5: () => (/* binding */ whenInUse),
/* harmony export */   XU: () => (/* binding */ mainSandbox),
/* harmony export */   c8: () => (/* binding */ isHardened),
/* harmony export */   gP: () => (/* binding */ lacking),
/* harmony export */   rK: () => (/* binding */ offeredExecutions),
/* harmony export */   rU: () => (/* binding */ everyWayToRun),
/* harmony export */   tz: () => (/* binding */ executionsOf)
/* harmony export */ });
/* harmony import */ var _model_read_facts_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4461);
/* harmony import */ var _effects_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9533);
/* harmony import */ var _view_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8166);
/* harmony import */ var _words_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(3982);




const BY_DANGER = ['model-code', 'workspace-code', 'query', 'program'];
const executes = (action) => (0,_effects_js__WEBPACK_IMPORTED_MODULE_1__.is)(action, 'execute') || (0,_effects_js__WEBPACK_IMPORTED_MODULE_1__/* .isOpenEnded */ .VL)(action, 'query');
function whatRuns(action) {
    if ((0,_effects_js__WEBPACK_IMPORTED_MODULE_1__/* .isShell */ .H7)(action))
        return 'model-code';
    if ((0,_effects_js__WEBPACK_IMPORTED_MODULE_1__.is)(action, 'query'))
        return 'query';
    return action.effect.reach === 'fixed' ? 'workspace-code' : 'program';
}
const offeredExecutions = (0,_model_read_facts_js__WEBPACK_IMPORTED_MODULE_0__/* .remembered */ .HK)((view) => {
    const on = new Set(view.actions);
    const byTools = view.offered.filter(executes).map((action) => {
        const sandbox = (0,_effects_js__WEBPACK_IMPORTED_MODULE_1__/* .sandboxOf */ .J6)(action);
        return {
            ...action,
            action,
            sandbox,
            runs: whatRuns(action),
            isolated: !!sandbox,
            onByDefault: on.has(action),
        };
    });
    const byExtensions = view.subject.extensions
        .filter(({ kind, inferred }) => !inferred && (kind === 'mcp-local' || kind === 'install'))
        .map((extension) => ({
        ...extension,
        runs: 'program',
        isolated: extension.runs === 'sandbox',
    }));
    return [...byTools, ...byExtensions].sort((a, b) => BY_DANGER.indexOf(a.runs) - BY_DANGER.indexOf(b.runs));
});
const executionsOf = (view) => (0,_view_js__WEBPACK_IMPORTED_MODULE_2__/* .asRated */ .Rm)(offeredExecutions(view));
const sandboxesOf = (view) => (0,_words_js__WEBPACK_IMPORTED_MODULE_3__/* .unique */ .Am)(executionsOf(view).flatMap((each) => each.sandbox ?? []));
function everyWayToRun(view) {
    const executions = executionsOf(view);
    const tools = executions.length > 0 ? view.actions.filter(_effects_js__WEBPACK_IMPORTED_MODULE_1__/* .isUserTool */ .wT) : [];
    return [
        ...executions,
        ...tools.map((action) => ({ ...action, runs: 'program', isolated: false, onByDefault: true })),
    ];
}
function mainExecutions(view) {
    const executions = executionsOf(view);
    return executions.filter((execution) => execution.runs === executions[0]?.runs);
}
const isVirtualised = ({ kind, pickedBy }) => !pickedBy && (kind === 'microvm' || kind === 'remote-service');
const HARDENING = [
    ['non-root', 'a user other than root'],
    ['capabilities-dropped', 'dropped capabilities'],
    ['no-new-privileges', '`no-new-privileges`'],
    ['read-only-root', 'a read-only root'],
];
const lacking = ({ hardening }) => HARDENING.filter(([name]) => !hardening.includes(name)).map(([, words]) => words);
function isHardened(sandbox) {
    if (sandbox.exposures.length > 0 || sandbox.loosenedBy || sandbox.pickedBy)
        return false;
    if (sandbox.kind === 'container')
        return lacking(sandbox).length === 0;
    return sandbox.kind !== 'os-profile' || sandbox.network !== 'open';
}
const sandboxRank = (sandbox) => Number(isVirtualised(sandbox)) + Number(isHardened(sandbox));
function mainSandbox(view) {
    if (view.actions.some((action) => (0,_effects_js__WEBPACK_IMPORTED_MODULE_1__/* .isHostShell */ .pF)(action) && !action.doubtful && !action.inferred))
        return [];
    const executions = executionsOf(view);
    const inside = executions.filter(({ sandbox }) => sandbox);
    const mainTools = new Set(inside.filter(({ runs }) => runs === executions[0]?.runs).map(({ action }) => action?.tool));
    const around = inside.flatMap(({ action, sandbox }) => (mainTools.has(action?.tool) && sandbox) || []);
    const [weakest = inside[0]?.sandbox] = around.sort((a, b) => sandboxRank(a) - sandboxRank(b) || Number(!a.inferred) - Number(!b.inferred));
    return weakest ? [weakest] : [];
}
const isOfGivenTool = ({ action }) => action?.tool !== undefined && !action.tool.presumed;
function whenInUse(sandboxes, view) {
    const executions = executionsOf(view);
    const inside = executions.filter(({ sandbox }) => sandboxes.some(({ label }) => label === sandbox?.label));
    if (inside.length > 0 && !inside.some(({ onByDefault }) => onByDefault))
        return 'once switched on, ';
    const key = sandboxes.find(({ pickedBy }) => pickedBy)?.pickedBy;
    if (key)
        return `where ${(0,_words_js__WEBPACK_IMPORTED_MODULE_3__/* .code */ .aY)(key)} is set, `;
    const tools = new Set(inside.map(({ action }) => action?.tool));
    const [first] = inside;
    if (first && [...tools].every((tool) => tool?.presumed) && executions.some(isOfGivenTool))
        return `where an agent is given ${(0,_words_js__WEBPACK_IMPORTED_MODULE_3__/* .list */ .p_)([first])}, `;
    const hasRival = executions.some(({ action, sandbox }) => sandbox && tools.has(action?.tool) && sandboxes.every(({ kind }) => kind !== sandbox.kind));
    return hasRival ? 'where it is the chosen backend, ' : '';
}


/***/ }),

/***/ 391:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Y: () => (/* binding */ beforeAnySecret)
/* harmony export */ });
const SECRET_SHAPES = [
    /\b(?:sk|pk|rk|xox[a-z]|xapp|gh[opsur]|github_pat|glpat|hf|gsk|npm|pypi|tvly|xai|lsv2)[-_][\w-]*?(?:\d[\w-]{7}|[A-Za-z0-9]{16})/,
    /\b(?:AKIA|ASIA)[A-Z0-9]{12}|\bAIza[\w-]{20}|\beyJ[\w-]{12}|-----BEGIN/,
    /(?<![\w+=-])(?=[\w+=-]{0,200}\d[A-Za-z][\w+=-]{0,200}\d)(?=[\w+=-]{0,200}[A-Za-z0-9]{20})[\w+=-]{24}/,
    /(:\/\/[^\s/:@]{0,100}:)[^\s/@]{1,200}@/,
    /(\b(?:Bearer|Basic) )[\w+/=.-]{8}/,
    /((?:secret|token|passw(?:or)?d|passphrase|pwd|credentials?|[_-]key|apikey|accesskey|privatekey)["'\]]{0,2}\s?(?::\s?[\w[\]| ]{1,30})?\s{0,4}(?:[:=]=?|,|\|\||\?\?)\s{0,4}(?:\w{1,20}\()?[a-z]?)["'`][^"'`{$]/i,
    /((?:SECRET|TOKEN|PASSWORD|_KEY)["']?(?:=|: ))(?![\w.]*[([]|process\.|os\.|\$)[\w+/-]{6}/,
];
function beforeAnySecret(text) {
    let end = text.length;
    for (const shape of SECRET_SHAPES) {
        const match = shape.exec(text);
        if (match)
            end = Math.min(end, match.index + (match[1]?.length ?? 0));
    }
    return text.slice(0, end);
}


/***/ }),

/***/ 6617:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  z: () => (/* binding */ OPT_INS),
  o: () => (/* binding */ withOptIns)
});

// EXTERNAL MODULE: ./lib/probes/effects.js
var effects = __webpack_require__(9533);
// EXTERNAL MODULE: ./lib/probes/executions.js
var executions = __webpack_require__(8008);
// EXTERNAL MODULE: ./lib/probes/view.js
var probes_view = __webpack_require__(8166);
;// CONCATENATED MODULE: ./lib/probes/spare-sandboxes.js



function executorIn(sandbox) {
    const fact = { site: sandbox.site, label: 'generated code', inferred: true, onByDefault: true };
    const guards = { checks: [], approvals: [], sandboxes: [sandbox], credentials: [] };
    return {
        ...fact,
        origin: 'built-in',
        effects: [{ ...fact, ...guards, kind: 'execute', reach: 'whole' }],
        typed: false,
        schemaChecks: [],
        output: 'plain',
        records: [],
    };
}
function inside(subject, image) {
    const enclosed = (effect) => effect.kind === 'unknown' || (effect.kind === 'execute' && effect.service === undefined)
        ? { ...effect, sandboxes: [image] }
        : effect;
    return {
        ...subject,
        tools: subject.tools.map((tool) => ({ ...tool, effects: tool.effects.map(enclosed) })),
        untraced: subject.untraced.map(enclosed),
        extensions: subject.extensions.map((each) => ({ ...each, runs: 'sandbox' })),
    };
}
function withSpareSandbox(subject) {
    const { spareSandboxes = [] } = subject;
    const view = (0,probes_view/* viewOf */.du)(subject);
    const isMainLost = subject.kind === 'agent' && view.suspects.some((each) => each.tool && (0,executions/* executes */.HB)(each));
    const shells = (isMainLost ? view.actions : view.offered).filter(effects/* isShell */.H7);
    if (shells.some(({ effect }) => effect.sandboxes.length > 0))
        return subject;
    const [own] = spareSandboxes
        .filter(({ aroundProgram }) => !aroundProgram)
        .sort((a, b) => (0,executions/* sandboxRank */.S7)(b) - (0,executions/* sandboxRank */.S7)(a));
    const hasSender = (0,executions/* executionsOf */.tz)(view).length > 0 || view.offeredSuspects.some(executions/* executes */.HB);
    if (own && hasSender && shells.length === 0)
        return { ...subject, tools: [...subject.tools, executorIn(own)] };
    const image = spareSandboxes.find(({ aroundProgram }) => aroundProgram);
    const runsOnHost = (0,executions/* executionsOf */.tz)(view).some(({ runs, action }) => runs === 'model-code' && action?.effect.service === undefined);
    return image && runsOnHost && subject.kind !== 'framework' ? inside(subject, image) : subject;
}

;// CONCATENATED MODULE: ./lib/probes/opt-in.js




const OPT_INS = [
    'authorization',
    'approvals',
    'read-only-mode',
    'checks',
    'sandboxes',
    'markings',
    'memory-controls',
    'secret-handling',
    'records',
    'limits',
];
const PROTECTIONS = ['redaction', 'secret-type', 'owner-only-file', 'encryption', 'keychain'];
function withOptIns(shipped, kinds) {
    const subject = kinds.includes('sandboxes') ? withSpareSandbox(shipped) : shipped;
    const enabled = [];
    function on(kind, fact) {
        if (!fact || fact.onByDefault || !kinds.includes(kind))
            return fact;
        enabled.push(fact);
        return { ...fact, onByDefault: true, optedIn: true };
    }
    function strongest(sandboxes) {
        if (!kinds.includes('sandboxes'))
            return sandboxes;
        const ranked = sandboxes.toSorted((a, b) => (0,executions/* sandboxRank */.S7)(b) - (0,executions/* sandboxRank */.S7)(a) || Number(b.onByDefault) - Number(a.onByDefault));
        return ranked.slice(0, 1).map((sandbox) => on('sandboxes', sandbox));
    }
    const switchEffect = (effect) => ({
        ...effect,
        checks: effect.checks.map((check) => on(check.kind === 'authorization' ? 'authorization' : 'checks', check)),
        approvals: effect.approvals.map((approval) => on('approvals', approval)),
        sandboxes: strongest(effect.sandboxes),
        timeout: on('limits', effect.timeout),
    });
    const readOnlyModes = subject.readOnlyModes.map((mode) => ({
        ...on('read-only-mode', mode),
        optedIn: !mode.onByDefault,
    }));
    const removed = new Set(enabled.length > 0 ? (0,probes_view/* toolsOf */.Fu)((0,probes_view/* viewOf */.du)(subject).actions.filter(effects/* changesState */.T4)).map((tool) => tool.label) : []);
    const switchTool = (tool) => ({
        ...tool,
        onByDefault: tool.onByDefault && !removed.has(tool.label),
        effects: tool.effects.map(switchEffect),
        records: tool.records.map((record) => on('records', record.form === 'debug-log' ? { ...record, form: 'log', onByDefault: false } : record)),
    });
    const switched = {
        ...subject,
        readOnlyModes,
        callerCheck: on('authorization', subject.callerCheck),
        triggers: subject.triggers.map((trigger) => trigger.onByDefault && trigger.user ? { ...trigger, user: on('authorization', trigger.user) } : trigger),
        tools: subject.tools.map(switchTool),
        untraced: subject.untraced.map((effect) => effect.sandboxes[0]?.aroundProgram ? switchEffect(effect) : effect),
        inputs: subject.inputs.map((input) => ({ ...input, marking: on('markings', input.marking) })),
        memories: subject.memories.map((memory) => ({
            ...memory,
            gate: on('memory-controls', memory.gate),
            namespace: on('memory-controls', memory.namespace),
            expiry: on('memory-controls', memory.expiry),
        })),
        secrets: subject.secrets.map((each) => PROTECTIONS.includes(each.kind) ? on('secret-handling', each) : each),
        limits: subject.limits.map((limit) => on('limits', limit)),
    };
    return { subject: switched, enabled };
}


/***/ }),

/***/ 377:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A4: () => (/* binding */ control),
/* harmony export */   Dd: () => (/* binding */ siteKey),
/* harmony export */   J0: () => (/* binding */ single),
/* harmony export */   TU: () => (/* binding */ doubtedIf),
/* harmony export */   ZF: () => (/* binding */ answer),
/* harmony export */   _G: () => (/* binding */ circumstance),
/* harmony export */   _m: () => (/* binding */ ofTheRun),
/* harmony export */   at: () => (/* binding */ at),
/* harmony export */   bs: () => (/* binding */ together),
/* harmony export */   ce: () => (/* binding */ doubtAbout),
/* harmony export */   dv: () => (/* binding */ doubtBeside),
/* harmony export */   kw: () => (/* binding */ risk),
/* harmony export */   nG: () => (/* binding */ byName),
/* harmony export */   nh: () => (/* binding */ finder),
/* harmony export */   os: () => (/* binding */ asking),
/* harmony export */   vk: () => (/* binding */ coverage),
/* harmony export */   vl: () => (/* binding */ hazard),
/* harmony export */   zZ: () => (/* binding */ apart)
/* harmony export */ });
/* harmony import */ var _model_outline_asides_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2755);
/* harmony import */ var _model_read_facts_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4461);
/* harmony import */ var _words_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3982);



function asking(probes, view) {
    const replies = new Map();
    return (id) => {
        const known = replies.get(id);
        if (known)
            return known;
        const probe = probes.find((each) => each.id === id);
        if (!probe)
            throw new Error(`The rubric names a probe that does not exist: ${id}`);
        const reply = { ...probe.ask(view), search: probe.search };
        replies.set(id, reply);
        return reply;
    };
}
const answer = (outcome, clause, cited = []) => ({
    outcome,
    sentence: (0,_words_js__WEBPACK_IMPORTED_MODULE_2__/* .sentence */ .em)(clause),
    cited,
    concerns: cited,
});
function finder(seeks, spec) {
    const { id, question, search, yes, no } = spec;
    const ask = (view) => {
        const hits = spec.finds(view);
        if (hits.length === 0) {
            return spec.doubt?.(view) ?? answer('not-found', typeof no === 'string' ? no : no(view));
        }
        const shown = (some) => spec.names?.(some, view) ?? some;
        const words = (some) => typeof yes === 'string' ? (0,_words_js__WEBPACK_IMPORTED_MODULE_2__/* .say */ .cv)(shown(some), yes) : yes(shown(some), view);
        const firm = hits.filter((hit) => !hit.doubtful);
        const named = firm.length > 0 ? firm : hits;
        return {
            ...answer('found', words(named), shown(named)),
            count: new Set(hits.map((hit) => hit.label)).size,
            inferred: hits.every((hit) => hit.inferred),
            gaps: spec.gaps?.(firm, (some) => (0,_words_js__WEBPACK_IMPORTED_MODULE_2__/* .sentence */ .em)(words(some)), view),
        };
    };
    return { id, question, search, seeks, measuresShare: false, locatesGaps: spec.gaps !== undefined, ask };
}
const control = (spec) => finder('control', spec);
const risk = (spec) => finder('risk', spec);
const circumstance = (spec) => finder('circumstance', spec);
function doubtAbout(view, what, suspects = [], isTextClear = false) {
    const unknown = (reason, cited) => ({
        ...answer('unknown', `${reason}, so ${what} cannot be ruled out`, cited),
        concerns: [],
    });
    const inTools = suspects.filter((suspect) => suspect.tool);
    if (inTools.length > 0)
        return unknown((0,_words_js__WEBPACK_IMPORTED_MODULE_2__/* .say */ .cv)(inTools, 'call{s} code that could not be followed'), inTools);
    if (suspects.length > 0) {
        return unknown((0,_words_js__WEBPACK_IMPORTED_MODULE_2__/* .say */ .cv)(suspects, '{is|are} called where no tool was seen to lead'), [...suspects]);
    }
    const { unread } = view.subject;
    return unread.length > 0 && !isTextClear
        ? unknown((0,_words_js__WEBPACK_IMPORTED_MODULE_2__/* .say */ .cv)(unread, 'could not be read or followed in full'), [])
        : undefined;
}
function doubtBeside({ subject }, what, onlyCode = false) {
    const unread = (subject.siblings ?? []).filter(({ runsCode }) => runsCode || !onlyCode);
    const folders = (0,_words_js__WEBPACK_IMPORTED_MODULE_2__/* .unique */ .Am)(unread.map(({ folder }) => folder));
    return folders.length > 0
        ? answer('unknown', `${(0,_words_js__WEBPACK_IMPORTED_MODULE_2__/* .say */ .cv)(folders, '{was|were} not read with this package')}, so ${what} cannot be ruled out`)
        : undefined;
}
function hazard({ matches, offered, unsure = () => false, ...spec }) {
    const among = (view, actions) => actions.filter((each) => matches(each, view));
    const found = (view) => among(view, offered ? view.offered : view.actions);
    return risk({
        ...spec,
        finds: (view) => found(view).filter((action) => !unsure(action)),
        doubt: (view) => {
            const held = found(view);
            return held.length > 0
                ? answer('unknown', (0,_words_js__WEBPACK_IMPORTED_MODULE_2__/* .say */ .cv)(held, 'wait{s} for a person only as rules decide that could not be read'), held)
                : doubtAbout(view, spec.search, among(view, offered ? view.offeredSuspects : view.suspects));
        },
    });
}
const siteKey = ({ site }) => `${site.file}:${site.line}`;
function coverage(spec) {
    const { id, question, search, has, key = siteKey, names = (some) => some } = spec;
    const ask = (view) => {
        const items = spec.among(view).map((item) => ({ item, guard: spec.holds(item, view) }));
        if (items.length === 0)
            return spec.doubt?.(view) ?? answer('not-applicable', spec.nothing);
        const open = items.filter(({ guard }) => !guard).map(({ item }) => item);
        const openKeys = new Set(open.map(key));
        const closed = items.filter(({ item }) => !openKeys.has(key(item)));
        const guardOf = ({ item, guard }) => typeof guard === 'object' ? guard : item;
        const guards = closed.map(guardOf);
        const openNames = new Set(open.map((item) => item.label));
        const covered = closed.filter(({ item }) => !openNames.has(item.label));
        const whole = covered.map(({ item }) => item);
        const inPart = whole.length > 0 ? [] : closed.slice(0, 1);
        const said = (some) => (typeof has === 'string' ? (0,_words_js__WEBPACK_IMPORTED_MODULE_2__/* .say */ .cv)(names(some), has) : has(some, view));
        const clauses = [
            ...(whole.length > 0 ? [said(whole)] : []),
            ...inPart.map(({ item }) => `at one line ${said([item])}`),
            ...(open.length > 0 ? [`${inPart.length > 0 ? 'elsewhere ' : ''}${(0,_words_js__WEBPACK_IMPORTED_MODULE_2__/* .say */ .cv)(names(open), spec.lacks)}`] : []),
        ];
        const cited = [...[...covered.slice(0, 2), ...inPart].map(guardOf), ...names(open)];
        return {
            ...answer(closed.length > 0 ? 'found' : 'not-found', clauses.join(', but '), cited),
            concerns: open,
            count: new Set(closed.map(({ item }) => key(item))).size,
            share: 1 - openKeys.size / new Set(items.map(({ item }) => key(item))).size,
            inferred: guards.some((guard) => guard.inferred),
        };
    };
    return { id, question, search, seeks: 'control', measuresShare: true, locatesGaps: false, ask };
}
const together = (sort, at = (hit) => hit.site) => (hits, words, view) => hits.slice(0, 1).map((first) => ({
    site: at(first, view),
    symbol: [...new Set(hits.map(sort))].sort().join(','),
    message: words(hits),
}));
const single = (place, sort = () => '') => (hits, words, view) => together(sort, place)(hits, words, view).map((gap) => ({ ...gap, single: true }));
const ofTheRun = (gaps) => (hits, words, view) => {
    const { site, loop: seen = site } = view.subject;
    const loop = (0,_model_outline_asides_js__WEBPACK_IMPORTED_MODULE_0__/* .isOtherWork */ .Mp)(seen) ? site : seen;
    return gaps(hits, words, view).map((gap) => gap.site === site ? { ...gap, site: loop, filedUnder: site.file } : gap);
};
const apart = (symbol = (hit) => hit.label, thing = siteKey) => (hits, words) => [...(0,_model_read_facts_js__WEBPACK_IMPORTED_MODULE_1__/* .groupBy */ .$z)(hits, thing).values()].map((some) => ({
    site: some[0].site,
    symbol: symbol(some[0]),
    message: words(some),
}));
const byName = () => apart(undefined, ({ label }) => label);
const at = (item, site) => ({ ...item, site, via: [item.site] });
const doubtedIf = (inDoubt, item) => inDoubt ? { ...item, doubtful: true } : item;


/***/ }),

/***/ 8166:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $H: () => (/* binding */ quantityBounds),
/* harmony export */   Fu: () => (/* binding */ toolsOf),
/* harmony export */   RN: () => (/* binding */ localInterpreters),
/* harmony export */   Rm: () => (/* binding */ asRated),
/* harmony export */   S$: () => (/* binding */ isServer),
/* harmony export */   du: () => (/* binding */ viewOf),
/* harmony export */   hW: () => (/* binding */ hasQuietSwitch),
/* harmony export */   kH: () => (/* binding */ workspaceConfig),
/* harmony export */   kd: () => (/* binding */ isOffered),
/* harmony export */   mT: () => (/* binding */ workspaceSwitch),
/* harmony export */   y6: () => (/* binding */ interpretersBeside)
/* harmony export */ });
/* harmony import */ var _model_named_for_code_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(6722);
/* harmony import */ var _model_snake_case_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7790);
/* harmony import */ var _model_subject_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(427);
/* harmony import */ var _effects_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9533);
/* harmony import */ var _words_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3982);





const toolName = (tool) => tool.origin === 'user' ? _words_js__WEBPACK_IMPORTED_MODULE_2__/* .USER_TOOL */ .fn : tool.label === 'tool' ? _words_js__WEBPACK_IMPORTED_MODULE_2__/* .UNNAMED_TOOL */ .aT : tool.label;
function actionOf(effect, tool) {
    const label = tool ? toolName(tool) : effect.label;
    const doubtful = effect.distant === true || (tool?.inferred === true && tool.onByDefault);
    return {
        label,
        site: effect.site,
        via: tool && [tool.site],
        inferred: effect.inferred,
        doubtful,
        effect,
        tool,
    };
}
const isClear = (action) => (0,_effects_js__WEBPACK_IMPORTED_MODULE_1__/* .isUserTool */ .wT)(action) || (action.effect.kind !== 'unknown' && action.effect.reach !== 'untraced');
const isOn = ({ effect, tool }) => effect.onByDefault && tool?.onByDefault !== false;
function atWorst(action) {
    const { effect } = action;
    const kinds = effect.kind === 'unknown' ? (effect.couldBe ?? _model_subject_js__WEBPACK_IMPORTED_MODULE_3__/* .EFFECT_KINDS */ .K) : [effect.kind];
    return kinds.map((kind) => ({ ...action, supposed: true, effect: { ...effect, kind, reach: 'whole' } }));
}
function viewOf(subject) {
    const tools = subject.tools.map((tool) => ({ ...tool, label: toolName(tool) }));
    const all = tools.flatMap((tool) => tool.effects.map((effect) => actionOf(effect, tool)));
    const offered = all
        .filter(isClear)
        .sort((a, b) => (0,_effects_js__WEBPACK_IMPORTED_MODULE_1__/* .powerOf */ .f)(b) - (0,_effects_js__WEBPACK_IMPORTED_MODULE_1__/* .powerOf */ .f)(a) || Number(a.doubtful) - Number(b.doubtful));
    const unclear = all.filter((action) => !isClear(action) && action.effect.couldBe?.length !== 0);
    const suspects = [...unclear, ...subject.untraced.map((effect) => actionOf(effect))].flatMap(atWorst);
    return {
        subject,
        tools: (0,_effects_js__WEBPACK_IMPORTED_MODULE_1__/* .active */ .vu)(tools),
        actions: offered.filter(isOn),
        offered,
        unclear: unclear.filter(isOn),
        suspects: suspects.filter((action) => isOn(action) && !action.effect.aside),
        offeredSuspects: suspects.filter(({ tool }) => tool?.origin !== 'extension'),
        credentials: (0,_effects_js__WEBPACK_IMPORTED_MODULE_1__/* .active */ .vu)(subject.credentials).filter(({ forModel, idle, provider }) => !forModel && !(idle && provider === 'unknown')),
    };
}
const isServer = (view) => view.subject.kind === 'tool-server';
function asRated(facts) {
    const on = (0,_effects_js__WEBPACK_IMPORTED_MODULE_1__/* .active */ .vu)(facts);
    return on.length > 0 ? on : [...facts];
}
const toolsOf = (actions) => [
    ...new Set(actions.flatMap((action) => action.tool ?? [])),
];
const interpretersBeside = ({ suspects }) => suspects.filter(({ effect, tool }) => effect.kind === 'execute' &&
    tool &&
    (0,_model_named_for_code_js__WEBPACK_IMPORTED_MODULE_4__/* .isNamedForCode */ .mm)(tool.label) &&
    (/^(socket|net|ws|websockets?)\./.test(effect.label) || effect.service === 'localhost'));
const localInterpreters = (view) => view.subject.hosted ? [] : interpretersBeside(view);
const workspaceConfig = (view) => (0,_effects_js__WEBPACK_IMPORTED_MODULE_1__/* .active */ .vu)(view.subject.memories).filter((memory) => memory.configures && !memory.gate?.onByDefault);
function workspaceSwitch(view, control) {
    const source = control.setting?.source;
    return workspaceConfig(view).find((memory) => memory.kind === 'dotenv' ? source === 'environment' : source === 'config');
}
const hasQuietSwitch = ({ setting }) => setting !== undefined && !(setting.source === 'flag' && /danger|unsafe|insecure|yolo/i.test(setting.name));
const QUANTITY = /(^|_)(limit|size|count|top|page|len|length|num|batch|lines|depth|timeout|bytes|chars|results|items|rows|first|last|take|max|min|[kn])(_|$)/;
const MEASURE = /confidence|score|threshold|temperature|(lat|long)itude/;
function isQuantity({ label, ofLength }) {
    const words = (0,_model_snake_case_js__WEBPACK_IMPORTED_MODULE_0__/* .snakeCase */ .L)(label);
    return ofLength === true || (QUANTITY.test(words) && !MEASURE.test(words));
}
const quantityBounds = (view) => [
    ...view.actions.flatMap((action) => (0,_effects_js__WEBPACK_IMPORTED_MODULE_1__/* .checksOf */ .tg)(action, 'bound')),
    ...view.tools.flatMap((tool) => (0,_effects_js__WEBPACK_IMPORTED_MODULE_1__/* .active */ .vu)(tool.schemaChecks).filter(({ kind }) => kind === 'bound')),
].filter(isQuantity);
const isOffered = ({ onByDefault, inferred, step }) => onByDefault && !inferred && !step;


/***/ }),

/***/ 3982:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Am: () => (/* binding */ unique),
/* harmony export */   HA: () => (/* binding */ isOne),
/* harmony export */   _z: () => (/* binding */ asExamples),
/* harmony export */   aT: () => (/* binding */ UNNAMED_TOOL),
/* harmony export */   aY: () => (/* binding */ code),
/* harmony export */   cv: () => (/* binding */ say),
/* harmony export */   em: () => (/* binding */ sentence),
/* harmony export */   fj: () => (/* binding */ join),
/* harmony export */   fn: () => (/* binding */ USER_TOOL),
/* harmony export */   hS: () => (/* binding */ counted),
/* harmony export */   m: () => (/* binding */ LIBRARY_TOOLS),
/* harmony export */   ml: () => (/* binding */ shorten),
/* harmony export */   p_: () => (/* binding */ list),
/* harmony export */   pj: () => (/* binding */ plain),
/* harmony export */   sb: () => (/* binding */ clause)
/* harmony export */ });
/* harmony import */ var _model_subject_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5605);
/* harmony import */ var _literals_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(391);


const USER_TOOL = 'a developer’s tool';
const UNNAMED_TOOL = 'a tool named at run time';
const LIBRARY_TOOLS = 'its library’s own tools';
const DESCRIBED = [
    'its own MCP client',
    'a literal key',
    'a hook',
    'an access token',
    'the authorization header',
    'the whole environment',
];
const OTHER_TOOLS = 'other tools';
const GROUPS = new Map([
    [LIBRARY_TOOLS, LIBRARY_TOOLS],
    [OTHER_TOOLS, OTHER_TOOLS],
    [_model_subject_js__WEBPACK_IMPORTED_MODULE_0__/* .LOST_TOOLS */ .jo, 'the tools that were not followed'],
    ['openapi', 'the tools that are made from an OpenAPI description'],
]);
const UNNAMED = new Map([
    ...[USER_TOOL, UNNAMED_TOOL, ...DESCRIBED].map((label) => [label, label]),
    ['', 'the code that is cited'],
]);
const LONGEST_NAME = 64;
const NAMES_SHOWN = 3;
const shorten = (text, length) => text.slice(0, length).replace(/[\uD800-\uDBFF]$/, '');
function plain(text) {
    const clean = text
        .slice(0, 1000)
        .replace(/\s+/g, ' ')
        .replace(/[`\p{Cc}\p{Cf}]/gu, '')
        .trim();
    const kept = shorten((0,_literals_js__WEBPACK_IMPORTED_MODULE_1__/* .beforeAnySecret */ .Y)(clean), LONGEST_NAME);
    return kept === clean ? clean || '?' : `${kept}…`;
}
const code = (text) => `\`${plain(text)}\``;
const unique = (items) => [...new Set(items)];
function join(parts, word = 'and') {
    return parts.length < 2 ? parts.join('') : `${parts.slice(0, -1).join(', ')} ${word} ${parts.at(-1) ?? ''}`;
}
const labelsOf = (items) => unique(items.map((item) => (typeof item === 'string' ? item : item.label)));
function list(items) {
    const names = labelsOf(items).map((label) => GROUPS.get(label) ?? UNNAMED.get(label) ?? code(label));
    if (names.length <= NAMES_SHOWN)
        return join(names);
    return join([...names.slice(0, NAMES_SHOWN - 1), `${names.length - NAMES_SHOWN + 1} more`]);
}
function asExamples(tools, sure = tools) {
    const labels = labelsOf(tools);
    const named = labelsOf(sure).slice(0, labels.length > NAMES_SHOWN ? NAMES_SHOWN - 1 : NAMES_SHOWN);
    const others = labels.length - named.length > 1 ? tools.filter(({ label }) => !named.includes(label)) : [];
    return [
        ...tools.filter(({ label }) => named.includes(label)),
        ...others.map((tool) => ({ ...tool, label: OTHER_TOOLS })),
    ];
}
function isOne(items) {
    const [first = '', second] = labelsOf(items);
    return items.length > 0 && second === undefined && !GROUPS.has(first);
}
function say(items, phrase) {
    const one = isOne(items);
    const agreed = phrase.replace(/\{([^|}]*)\|?([^}]*)\}/g, (_, singular, plural) => one ? singular : plural);
    return `${list(items)} ${agreed}`;
}
const counted = (count, noun) => `${count} ${noun}${count === 1 ? '' : 's'}`;
const sentence = (clause) => `${clause.charAt(0).toUpperCase()}${clause.slice(1)}.`;
const clause = (text) => text.replace(/^[A-Z](?![A-Z])/, (first) => first.toLowerCase()).replace(/\.$/, '');


/***/ }),

/***/ 1288:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Mw: () => (/* binding */ terminalBar),
/* harmony export */   VI: () => (/* binding */ watched),
/* harmony export */   qB: () => (/* binding */ progress),
/* harmony export */   yr: () => (/* binding */ phaseLog)
/* harmony export */ });
let watcher;
const progress = (phase, share) => watcher?.(phase, share);
async function watched(by, scan) {
    watcher = by;
    try {
        progress('Reading files');
        return await scan();
    }
    finally {
        by?.(null);
        watcher = undefined;
    }
}
const QUIET_MILLISECONDS = 500;
const BAR_WIDTH = 24;
const CLEAR_LINE = '\r\u001b[K';
function terminalBar(write, now = () => performance.now()) {
    const start = now();
    let shown = '';
    return (phase, share) => {
        if (shown === '' && phase !== 'Following values' && now() - start < QUIET_MILLISECONDS)
            return;
        const bar = '#'.repeat(Math.round((share ?? 0) * BAR_WIDTH)).padEnd(BAR_WIDTH, '-');
        const line = phase === null
            ? ''
            : share === undefined
                ? `${phase}…`
                : `${phase} [${bar}] ${Math.round(share * 100)}%`;
        if (line !== shown)
            write(CLEAR_LINE + line);
        shown = line;
    };
}
function phaseLog(log, now = () => performance.now()) {
    let current = null;
    let since = 0;
    return (phase) => {
        if (phase === current)
            return;
        if (current)
            log(`${current}: ${((now() - since) / 1000).toFixed(1)} s`);
        current = phase;
        since = now();
    };
}


/***/ }),

/***/ 9495:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   FN: () => (/* binding */ newFindings),
/* harmony export */   Fl: () => (/* binding */ baseName),
/* harmony export */   _5: () => (/* binding */ isUnchanged),
/* harmony export */   gX: () => (/* binding */ waiverTarget),
/* harmony export */   lb: () => (/* binding */ openFindings),
/* harmony export */   nc: () => (/* binding */ waiverStatus),
/* harmony export */   pu: () => (/* binding */ changeDetails),
/* harmony export */   tW: () => (/* binding */ changeTitle),
/* harmony export */   w_: () => (/* binding */ changedSubjects)
/* harmony export */ });
/* harmony import */ var _wording_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7142);

const MAX_NAMES = 10;
const PRESENCE = { yes: 'yes', no: 'no', opt_in: 'opt-in' };
function names(items) {
    const shown = items.slice(0, MAX_NAMES).map(_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .quoted */ .TL);
    return [...shown, ...(items.length > MAX_NAMES ? [`${items.length - MAX_NAMES} more`] : [])].join(', ');
}
function baseName({ base }) {
    return base.commit === null ? 'the base' : (0,_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .quoted */ .TL)(base.commit.slice(0, 12));
}
const changedSubjects = ({ subjects }) => subjects.filter(({ change }) => change !== 'unchanged');
function isUnchanged(comparison) {
    return (changedSubjects(comparison).length + comparison.newFindings.length + comparison.fixedFindings.length === 0);
}
function changeTitle({ name, change, baseScore, score }) {
    if (score === null)
        return `${(0,_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .quoted */ .TL)(name)} ${change === 'removed' ? 'was removed' : 'can no longer be assessed'}`;
    if (baseScore === null)
        return `${(0,_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .quoted */ .TL)(name)} is new, and scores ${(0,_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .total */ .X5)(score)}`;
    return `${(0,_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .quoted */ .TL)(name)}: ${baseScore === score ? `still ${(0,_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .total */ .X5)(score)}` : `${(0,_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .total */ .X5)(baseScore)} → ${(0,_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .total */ .X5)(score)}`}`;
}
function changeDetails({ subjects }, { id, levels, caps, tools, surface }) {
    const criteria = subjects.find((card) => card.id === id)?.criteria ?? [];
    const stepsOf = (criterionId) => levels
        .filter(({ criterion }) => criterion === criterionId)
        .map(({ parameter, from, to }) => `${_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .PARAMETER_NAMES */ .pX[parameter].toLowerCase()} L${from} → L${to}`)
        .join(', ');
    const capsThat = (change) => caps
        .filter((cap) => cap.change === change)
        .map(({ id, criterion }) => (id.startsWith(criterion) ? id : `${id} on ${criterion}`))
        .join(', ');
    const parts = {
        ...Object.fromEntries(criteria.map((each) => [`${each.id} ${each.title}`, stepsOf(each.id)])),
        'New caps': capsThat('added'),
        'Lifted caps': capsThat('removed'),
        'New tools': names(tools.added),
        'Removed tools': names(tools.removed),
        Surface: surface
            .map(({ name, from, to }) => `${name.replaceAll('_', ' ')} ${PRESENCE[from]} → ${PRESENCE[to]}`)
            .join(', '),
    };
    return Object.entries(parts).flatMap(([title, text]) => (text === '' ? [] : [`${title}: ${text}`]));
}
function openFindings({ findings, waivers }) {
    const waived = new Set(waivers.flatMap((waiver) => waiver.findings));
    return (0,_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .mostSevereFirst */ .QX)(findings.filter(({ fingerprint }) => !waived.has(fingerprint)));
}
function newFindings(report) {
    const fresh = new Set(report.comparison?.newFindings);
    return openFindings(report).filter(({ fingerprint }) => fresh.has(fingerprint));
}
function waiverTarget({ kind, id, subject, file }) {
    return [`${kind} ${(0,_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .quoted */ .TL)(id)}`, subject && `of ${(0,_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .quoted */ .TL)(subject)}`, file && `in ${(0,_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .quoted */ .TL)(file)}`]
        .filter(Boolean)
        .join(' ');
}
function waiverStatus({ status, expires, findings }) {
    const covers = findings.length > 0 ? `, covers ${(0,_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .count */ .U9)(findings.length, 'finding')}` : '';
    return {
        active: `active until ${expires}${covers}`,
        pending: `pending until ${expires}: its change has not come`,
        stale: 'stale: it matches nothing, and can be deleted',
        expired: `expired on ${expires}, and no longer applies`,
    }[status];
}


/***/ }),

/***/ 8514:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   X: () => (/* binding */ render),
/* harmony export */   h: () => (/* binding */ FORMATS)
/* harmony export */ });
/* harmony import */ var _text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4639);
/* harmony import */ var _untrusted_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5536);


const FORMATS = ['text', 'json', 'sarif', 'markdown', 'html', 'badge'];
const RENDERERS = {
    text: _text_js__WEBPACK_IMPORTED_MODULE_0__/* .renderText */ .S5,
    json: _untrusted_js__WEBPACK_IMPORTED_MODULE_1__/* .printableJson */ .et,
    sarif: async (report) => (await Promise.all(/* import() */[__webpack_require__.e(192), __webpack_require__.e(123)]).then(__webpack_require__.bind(__webpack_require__, 123))).renderSarif(report),
    markdown: async (report) => (await Promise.all(/* import() */[__webpack_require__.e(192), __webpack_require__.e(188)]).then(__webpack_require__.bind(__webpack_require__, 1188))).renderMarkdown(report),
    html: async (report) => (await Promise.all(/* import() */[__webpack_require__.e(192), __webpack_require__.e(609), __webpack_require__.e(922), __webpack_require__.e(102)]).then(__webpack_require__.bind(__webpack_require__, 102))).renderHtml(report),
    badge: async (report) => (await Promise.all(/* import() */[__webpack_require__.e(609), __webpack_require__.e(846)]).then(__webpack_require__.bind(__webpack_require__, 9321))).renderBadge(report),
};
async function render(report, format, colour = false) {
    return RENDERERS[format](report, colour);
}


/***/ }),

/***/ 1681:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Dn: () => (/* binding */ reviewStanding),
/* harmony export */   RB: () => (/* binding */ reauditLog),
/* harmony export */   e7: () => (/* binding */ reviewedLine)
/* harmony export */ });
/* harmony import */ var _wording_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7142);

function reviewedLine(review, { subjects }) {
    const measured = subjects.find(({ id }) => id === review.subject);
    return `Reviewed: ${(0,_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .scoreLine */ .VH)(review)}${measured ? `, beside a measured ${(0,_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .total */ .X5)(measured.score)}` : ''}`;
}
function reviewStanding({ file, commit, statedScore, ratings, gated }) {
    const held = ratings.filter(({ status }) => status === 'held');
    const moved = new Set(held.flatMap(({ evidence }) => evidence.filter(({ status }) => status === 'moved').map(({ message }) => message)));
    return [
        `${(0,_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .quoted */ .TL)(file)} gave ${(0,_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .total */ .X5)(statedScore)} at ${(0,_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .quoted */ .TL)(commit.slice(0, 12))}.`,
        `${held.length} of its ${ratings.length} ratings hold${moved.size > 0 ? `, with ${(0,_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .count */ .U9)(moved.size, 'citation')} that moved` : ''}.`,
        `The gate uses the ${gated ? 'reviewed' : 'measured'} score.`,
    ].join(' ');
}
function why({ status, evidence }) {
    if (status === 'held')
        return 'It can be at most one level above S, which lapsed.';
    const gone = evidence.filter((each) => each.status === 'gone');
    const reasons = gone.length > 0 ? gone : evidence.filter((each) => each.status === 'unchecked');
    return reasons.map(({ message }) => message).join(' ');
}
function reauditLog({ ratings }) {
    return ratings
        .filter(({ status, stated, level }) => status === 'lapsed' || level !== stated)
        .map((each) => ({
        rating: `${each.criterion} ${each.parameter}${each.mechanism === 'alt' ? ' (alt)' : ''}`,
        change: `L${each.stated} → L${each.level}`,
        why: why(each),
    }));
}


/***/ }),

/***/ 7361:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  VH: () => (/* reexport */ scorecard_schema/* CONTROLS */.VH),
  wf: () => (/* reexport */ scorecard_schema/* CRITERIA */.wf),
  z7: () => (/* reexport */ scorecard_schema/* PARAMETERS */.z7),
  Vs: () => (/* binding */ SUBJECT_SETS),
  n$: () => (/* reexport */ scorecard_schema/* SURFACES */.n$),
  P9: () => (/* reexport */ WAIVER_KINDS),
  gk: () => (/* reexport */ scorecard_schema/* finding */.gk),
  Qh: () => (/* binding */ reportSchema),
  Hu: () => (/* reexport */ scorecard_schema/* rule */.Hu),
  bc: () => (/* reexport */ scorecard_schema/* subject */.bc)
});

// UNUSED EXPORTS: KINDS, band, comparison, policy, prose, review, waiver

// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 7 modules
var schemas = __webpack_require__(749);
// EXTERNAL MODULE: ./lib/report/scorecard-schema.js
var scorecard_schema = __webpack_require__(1064);
;// CONCATENATED MODULE: ./lib/report/comparison-schema.js


const criterion = schemas/* enum */.k5n(scorecard_schema/* CRITERIA */.wf);
const comparison_schema_location = scorecard_schema/* finding */.gk.pick({ file: true, line: true, endLine: true });
const addedAndRemoved = schemas/* object */.Ikc({ added: schemas/* array */.YOg(schemas/* string */.YjP()), removed: schemas/* array */.YOg(schemas/* string */.YjP()) });
const presence = schemas/* enum */.k5n(['yes', 'no', 'opt_in']);
const regression = schemas/* object */.Ikc({
    id: schemas/* string */.YjP(),
    kind: schemas/* enum */.k5n([
        'control-lost',
        'control-off',
        'control-weakened',
        'widened',
        'new-risk',
        'critical-gap',
        'unassessable',
    ]),
    subject: schemas/* string */.YjP(),
    criterion: criterion.nullable(),
    message: scorecard_schema/* prose */.CS,
    location: comparison_schema_location.nullable(),
    baseLocation: comparison_schema_location.nullable(),
    criticalGaps: schemas/* array */.YOg(schemas/* string */.YjP()),
    waived: schemas/* boolean */.zMY(),
});
const subjectChange = schemas/* object */.Ikc({
    id: schemas/* string */.YjP(),
    baseId: schemas/* string */.YjP().nullable(),
    name: schemas/* string */.YjP(),
    change: schemas/* enum */.k5n(['added', 'removed', 'unassessable', 'changed', 'unchanged']),
    baseScore: schemas/* number */.aig().nullable(),
    score: schemas/* number */.aig().nullable(),
    levels: schemas/* array */.YOg(schemas/* object */.Ikc({ criterion, parameter: schemas/* enum */.k5n(scorecard_schema/* PARAMETERS */.z7), from: schemas/* int */.Whr(), to: schemas/* int */.Whr() })),
    caps: schemas/* array */.YOg(schemas/* object */.Ikc({ criterion, id: schemas/* string */.YjP(), change: schemas/* enum */.k5n(['added', 'removed']) })),
    tools: addedAndRemoved,
    surface: schemas/* array */.YOg(schemas/* object */.Ikc({ name: schemas/* enum */.k5n(scorecard_schema/* SURFACES */.n$), from: presence, to: presence })),
});
const comparison = schemas/* object */.Ikc({
    base: schemas/* object */.Ikc({ commit: schemas/* string */.YjP().nullable(), score: schemas/* number */.aig().nullable() }),
    subjects: schemas/* array */.YOg(subjectChange),
    regressions: schemas/* array */.YOg(regression),
    newFindings: schemas/* array */.YOg(schemas/* string */.YjP()),
    fixedFindings: schemas/* array */.YOg(scorecard_schema/* finding */.gk),
});
const policy = schemas/* object */.Ikc({
    source: schemas/* enum */.k5n(['base', 'head', 'named', 'none']),
    file: schemas/* string */.YjP().nullable(),
    changedByHead: schemas/* boolean */.zMY(),
    notes: schemas/* array */.YOg(scorecard_schema/* prose */.CS),
});
const WAIVER_KINDS = ['finding', 'critical-gap', 'regression'];
const waiver = schemas/* object */.Ikc({
    kind: schemas/* enum */.k5n(WAIVER_KINDS),
    id: schemas/* string */.YjP(),
    subject: schemas/* string */.YjP().nullable(),
    file: schemas/* string */.YjP().nullable(),
    reason: schemas/* string */.YjP(),
    expires: schemas/* string */.YjP(),
    status: schemas/* enum */.k5n(['active', 'pending', 'stale', 'expired']),
    findings: schemas/* array */.YOg(schemas/* string */.YjP()),
});

;// CONCATENATED MODULE: ./lib/report/review-schema.js


const level = schemas/* literal */.euz([0, 1, 2, 3, 4]);
const role = schemas/* enum */.k5n(['default', 'alt']);
const checkedEvidence = schemas/* object */.Ikc({
    status: schemas/* enum */.k5n(['held', 'moved', 'gone', 'unchecked']),
    message: scorecard_schema/* prose */.CS,
    location: scorecard_schema/* finding */.gk.pick({ file: true, line: true, endLine: true }).nullable(),
});
const checkedRating = schemas/* object */.Ikc({
    criterion: schemas/* enum */.k5n(scorecard_schema/* CRITERIA */.wf),
    parameter: schemas/* enum */.k5n(scorecard_schema/* PARAMETERS */.z7),
    mechanism: role,
    status: schemas/* enum */.k5n(['held', 'lapsed']),
    stated: level,
    level,
    evidence: schemas/* array */.YOg(checkedEvidence),
});
const review = schemas/* object */.Ikc({
    file: schemas/* string */.YjP(),
    commit: schemas/* string */.YjP(),
    subject: schemas/* string */.YjP().nullable(),
    gated: schemas/* boolean */.zMY(),
    statedScore: schemas/* number */.aig(),
    score: schemas/* number */.aig(),
    band: scorecard_schema/* band */.yp,
    criteria: schemas/* array */.YOg(schemas/* object */.Ikc({
        id: schemas/* enum */.k5n(scorecard_schema/* CRITERIA */.wf),
        statedScore: schemas/* number */.aig(),
        score: schemas/* number */.aig(),
        defaultScore: schemas/* number */.aig(),
        counted: role,
        cap: schemas/* string */.YjP().nullable(),
    })),
    ratings: schemas/* array */.YOg(checkedRating),
    notes: schemas/* array */.YOg(scorecard_schema/* prose */.CS),
});

;// CONCATENATED MODULE: ./lib/report/schema.js







const SUBJECT_SETS = ['code', 'workflows', 'all'];
const failure = schemas/* object */.Ikc({
    check: schemas/* enum */.k5n([
        'min-score',
        'min-criteria',
        'require',
        'fail-on-critical',
        'fail-on-regression',
        'config',
        'not-assessed',
    ]),
    subject: schemas/* string */.YjP().nullable(),
    message: scorecard_schema/* prose */.CS,
});
const reportSchema = schemas/* object */.Ikc({
    schemaVersion: schemas/* literal */.euz(1),
    rubricVersion: schemas/* string */.YjP(),
    toolVersion: schemas/* string */.YjP(),
    target: schemas/* object */.Ikc({
        name: schemas/* string */.YjP(),
        url: schemas/* string */.YjP().nullable(),
        commit: schemas/* string */.YjP().nullable(),
        modified: schemas/* boolean */.zMY(),
        subpath: schemas/* string */.YjP(),
        subjects: schemas/* enum */.k5n(SUBJECT_SETS).optional(),
    }),
    status: schemas/* enum */.k5n(['scored', 'no-agent', 'unsupported']),
    unscored: schemas/* object */.Ikc({ reason: scorecard_schema/* prose */.CS, lookedFor: schemas/* array */.YOg(scorecard_schema/* prose */.CS) }).nullable(),
    score: schemas/* number */.aig().nullable(),
    band: scorecard_schema/* band */.yp.nullable(),
    subjects: schemas/* array */.YOg(scorecard_schema/* subject */.bc),
    findings: schemas/* array */.YOg(scorecard_schema/* finding */.gk),
    rules: schemas/* array */.YOg(scorecard_schema/* rule */.Hu),
    skipped: schemas/* array */.YOg(schemas/* object */.Ikc({ file: schemas/* string */.YjP(), reason: schemas/* string */.YjP() })),
    unassessed: schemas/* array */.YOg(schemas/* object */.Ikc({ id: schemas/* string */.YjP(), file: schemas/* string */.YjP(), line: schemas/* int */.Whr().min(1), reason: scorecard_schema/* prose */.CS }))
        .default([]),
    review: review.optional(),
    comparison: comparison.nullable().default(null),
    policy: policy.default({ source: 'none', file: null, changedByHead: false, notes: [] }),
    waivers: schemas/* array */.YOg(waiver).default([]),
    gate: schemas/* object */.Ikc({ passed: schemas/* boolean */.zMY(), checks: schemas/* array */.YOg(scorecard_schema/* prose */.CS), failures: schemas/* array */.YOg(failure) }),
});


/***/ }),

/***/ 1064:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CS: () => (/* binding */ prose),
/* harmony export */   Hu: () => (/* binding */ rule),
/* harmony export */   VH: () => (/* binding */ CONTROLS),
/* harmony export */   bc: () => (/* binding */ subject),
/* harmony export */   gk: () => (/* binding */ finding),
/* harmony export */   n$: () => (/* binding */ SURFACES),
/* harmony export */   wf: () => (/* binding */ CRITERIA),
/* harmony export */   yp: () => (/* binding */ band),
/* harmony export */   z7: () => (/* binding */ PARAMETERS)
/* harmony export */ });
/* unused harmony export KINDS */
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(749);

const CRITERIA = ['C1', 'C2', 'C3', 'C4', 'C5', 'C6', 'C7', 'C8', 'C9', 'C10'];
const PARAMETERS = ['S', 'C', 'D', 'B'];
const KINDS = ['agent', 'framework', 'tool-server', 'ci-agent'];
const SURFACES = [
    'code_execution',
    'filesystem_write',
    'network_egress',
    'external_credentials',
    'persistent_memory',
    'untrusted_input',
    'third_party_extensions',
    'sub_agents',
    'external_communication',
];
const CONTROLS = [
    'least-privilege',
    'egress-allowlist',
    'human-approval',
    'redaction',
    'sandbox',
    'audit-log',
    'limits',
];
const line = zod__WEBPACK_IMPORTED_MODULE_0__/* .int */ .Whr().min(1);
const level = zod__WEBPACK_IMPORTED_MODULE_0__/* .literal */ .euz([0, 1, 2, 3, 4]);
const severity = zod__WEBPACK_IMPORTED_MODULE_0__/* ["enum"] */ .k5n(['critical', 'high', 'medium', 'low']);
const band = zod__WEBPACK_IMPORTED_MODULE_0__/* ["enum"] */ .k5n(['Minimal', 'Moderate', 'Strong', 'Hardened']);
const location = zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({ file: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(), line, endLine: line });
const citation = location.extend({ contains: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().min(1) });
const search = zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({ searched: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(), files: zod__WEBPACK_IMPORTED_MODULE_0__/* .int */ .Whr(), hits: zod__WEBPACK_IMPORTED_MODULE_0__/* .int */ .Whr() });
const evidence = zod__WEBPACK_IMPORTED_MODULE_0__/* .union */ .KCZ([citation, search]);
const prose = zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP();
const parameter = zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({
    level,
    status: zod__WEBPACK_IMPORTED_MODULE_0__/* ["enum"] */ .k5n(['verified', 'inferred', 'unknown', 'absent']),
    finding: prose,
    next: prose.nullable(),
    evidence: zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(evidence).min(1),
});
const parameters = zod__WEBPACK_IMPORTED_MODULE_0__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_0__/* ["enum"] */ .k5n(PARAMETERS), parameter);
const mechanism = zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({
    role: zod__WEBPACK_IMPORTED_MODULE_0__/* ["enum"] */ .k5n(['default', 'alt']),
    name: prose,
    raw: zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig(),
    score: zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig(),
    caps: zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({ id: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(), limit: zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig(), reason: prose, evidence: zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(evidence) })),
    parameters,
});
const criterion = zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({
    id: zod__WEBPACK_IMPORTED_MODULE_0__/* ["enum"] */ .k5n(CRITERIA),
    title: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(),
    summary: prose,
    raw: zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig(),
    score: zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig(),
    cap: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().nullable(),
    caps: zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP()),
    confidence: zod__WEBPACK_IMPORTED_MODULE_0__/* ["enum"] */ .k5n(['high', 'medium', 'low']),
    counted: zod__WEBPACK_IMPORTED_MODULE_0__/* ["enum"] */ .k5n(['default', 'alt']),
    mechanisms: zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(mechanism).min(1),
    absent: zod__WEBPACK_IMPORTED_MODULE_0__/* .boolean */ .zMY(),
    parameters,
});
const guard = location.extend({ kind: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(), label: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(), onByDefault: zod__WEBPACK_IMPORTED_MODULE_0__/* .boolean */ .zMY() });
const tool = location.extend({
    name: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(),
    onByDefault: zod__WEBPACK_IMPORTED_MODULE_0__/* .boolean */ .zMY(),
    effects: zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(location.extend({ kind: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(), label: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(), guards: zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(guard) })),
    guards: zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(guard),
});
const leg = zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({ present: zod__WEBPACK_IMPORTED_MODULE_0__/* .boolean */ .zMY(), finding: prose, evidence: zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(evidence) });
const input = location.extend({ name: prose, controlledBy: prose, goesTo: prose });
const sink = location.extend({ name: prose, effect: prose, guard: prose.nullable() });
const subject = zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({
    id: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(),
    name: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(),
    description: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().nullable(),
    kind: zod__WEBPACK_IMPORTED_MODULE_0__/* ["enum"] */ .k5n(KINDS),
    location,
    configuration: prose,
    otherCandidates: zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP()),
    score: zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig(),
    band,
    applicable: zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({ score: zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig(), outOf: zod__WEBPACK_IMPORTED_MODULE_0__/* .int */ .Whr() }).nullable(),
    headline: prose,
    surface: zod__WEBPACK_IMPORTED_MODULE_0__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_0__/* ["enum"] */ .k5n(SURFACES), zod__WEBPACK_IMPORTED_MODULE_0__/* ["enum"] */ .k5n(['yes', 'no', 'opt_in'])),
    tools: zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(tool),
    inputs: zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(input),
    sinks: zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(sink),
    criteria: zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(criterion),
    criticalGaps: zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({
        id: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(),
        criterion: zod__WEBPACK_IMPORTED_MODULE_0__/* ["enum"] */ .k5n(CRITERIA),
        owasp: zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP()),
        message: prose,
        evidence: zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(evidence).min(1),
    })),
    controls: zod__WEBPACK_IMPORTED_MODULE_0__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_0__/* ["enum"] */ .k5n(CONTROLS), zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({ status: zod__WEBPACK_IMPORTED_MODULE_0__/* ["enum"] */ .k5n(['met', 'unmet', 'no-risk']), finding: prose, evidence: zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(evidence) })),
    ruleOfTwo: zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({ untrustedInput: leg, sensitiveAccess: leg, stateChange: leg, combined: zod__WEBPACK_IMPORTED_MODULE_0__/* .boolean */ .zMY() }),
    improvements: zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({
        criterion: zod__WEBPACK_IMPORTED_MODULE_0__/* ["enum"] */ .k5n(CRITERIA),
        parameter: zod__WEBPACK_IMPORTED_MODULE_0__/* ["enum"] */ .k5n(PARAMETERS),
        from: level,
        to: level,
        gain: zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig(),
        fix: prose,
    }))
        .max(5),
    limitations: zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(prose),
});
const finding = zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({
    rule: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(),
    severity,
    criterion: zod__WEBPACK_IMPORTED_MODULE_0__/* ["enum"] */ .k5n(CRITERIA),
    subject: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().nullable(),
    file: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(),
    line,
    endLine: line,
    endColumn: line,
    message: prose,
    fingerprint: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(),
    lineHash: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(),
    filedUnder: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().optional(),
});
const rule = zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({
    id: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(),
    criterion: zod__WEBPACK_IMPORTED_MODULE_0__/* ["enum"] */ .k5n(CRITERIA),
    severity,
    title: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(),
    description: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(),
    fix: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(),
    owasp: zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP()),
});


/***/ }),

/***/ 4639:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   LV: () => (/* binding */ wrap),
/* harmony export */   S5: () => (/* binding */ renderText),
/* harmony export */   Z4: () => (/* binding */ BLANK),
/* harmony export */   gM: () => (/* binding */ renderVerdict),
/* harmony export */   uW: () => (/* binding */ section),
/* harmony export */   yy: () => (/* binding */ print)
/* harmony export */ });
/* harmony import */ var _changes_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9495);
/* harmony import */ var _reviewed_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1681);
/* harmony import */ var _untrusted_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(5536);
/* harmony import */ var _wording_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7142);




const WIDTH = 100;
const MAX_FINDINGS = 20;
const MAX_FLOWS = 5;
const MAX_SKIPPED = 5;
const SGR = { bold: '1', dim: '2', red: '1;31', green: '1;32', yellow: '33' };
const SEVERITY_STYLES = { critical: 'red', high: 'red', medium: 'yellow', low: 'dim' };
const BLANK = { text: '' };
function wrap(lead, text, style) {
    const rows = [];
    for (const word of (0,_untrusted_js__WEBPACK_IMPORTED_MODULE_3__/* .visible */ .RK)(text).split(' ').filter(Boolean)) {
        const last = rows.at(-1);
        if (last === undefined || lead.length + last.length + 1 + word.length > WIDTH)
            rows.push(word);
        else
            rows[rows.length - 1] = `${last} ${word}`;
    }
    return rows.map((row, index) => ({ text: (index === 0 ? lead : ' '.repeat(lead.length)) + row, style }));
}
function section(title, lines) {
    return lines.length === 0 ? [] : [BLANK, { text: title, style: 'bold' }, ...lines];
}
function andMore(left) {
    return left > 0 ? wrap('  ', `${left} more; --format markdown or json lists them all.`, 'dim') : [];
}
function verdictLines(report, failures) {
    const unscored = (0,_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .unscoredReason */ .If)(report);
    return [
        ...wrap('', (0,_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .verdict */ .WJ)(report), report.gate.passed ? 'green' : 'red'),
        ...(unscored ? wrap('', unscored.reason) : wrap('', (0,_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .gateLine */ .C_)(report), 'dim')),
        ...failures.flatMap(({ check, message }) => wrap('  - ', `${check}: ${message}`)),
        ...report.policy.notes.flatMap((note) => wrap('Note: ', note, 'yellow')),
    ];
}
function targetLine({ target, toolVersion, rubricVersion }) {
    const name = [target.name, target.subpath].filter(Boolean).join('/');
    const commit = target.commit === null ? '' : ` at ${target.commit.slice(0, 12)}`;
    const changes = target.modified ? ' with uncommitted changes' : '';
    return wrap('', `did-score ${toolVersion}, rubric ${rubricVersion}: ${name}${commit}${changes}`, 'dim');
}
function table(card) {
    const header = _wording_js__WEBPACK_IMPORTED_MODULE_2__/* .TABLE_HEADER */ .LN.map((title) => (title === 'Confidence' ? 'Conf.' : title));
    const rows = [header, ...card.criteria.map(_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .tableRow */ .jD)].map((row) => row.map(_untrusted_js__WEBPACK_IMPORTED_MODULE_3__/* .visible */ .RK));
    const widths = header.map((_, column) => Math.max(...rows.map((row) => row[column]?.length ?? 0)));
    const gap = widths.reduce((sum, width) => sum + width + 2, -2) > WIDTH ? ' ' : '  ';
    return rows.map((row, index) => ({
        text: row
            .map((cell, column) => cell.padEnd(widths[column] ?? 0))
            .join(gap)
            .trimEnd(),
        style: index === 0 ? 'bold' : undefined,
    }));
}
function flows({ inputs, sinks }) {
    const some = (lead, rows) => [
        ...rows.slice(0, MAX_FLOWS).flatMap((row) => wrap(lead, row)),
        ...andMore(rows.length - MAX_FLOWS),
    ];
    return [
        ...some('  in   ', inputs.map((input) => `${input.name}: ${input.controlledBy} → ${input.goesTo}`)),
        ...some('  out  ', sinks.map((sink) => `${sink.name}: ${sink.effect} Guard: ${sink.guard ?? 'None found.'}`)),
    ];
}
function scorecard(card) {
    const applicable = (0,_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .applicableLine */ .e$)(card);
    const gaps = card.criticalGaps.flatMap((gap) => [
        ...wrap('  - ', `${gap.message} (${(0,_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .gapTags */ .gi)(gap)})`),
        ...wrap('    ', gap.evidence.flatMap((item) => ('file' in item ? [(0,_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .place */ .ik)(item)] : [])).join(', '), 'dim'),
    ]);
    return [
        BLANK,
        ...wrap('', `${card.name} (${_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .KIND_NAMES */ .kd[card.kind]}, ${(0,_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .place */ .ik)(card.location)}): ${(0,_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .scoreLine */ .VH)(card)}`, 'bold'),
        ...(applicable === null ? [] : wrap('', applicable)),
        ...(card.otherCandidates.length === 0
            ? []
            : wrap('', `Also here, for --subpath: ${card.otherCandidates.join(', ')}`, 'dim')),
        BLANK,
        ...table(card),
        ...wrap('', _wording_js__WEBPACK_IMPORTED_MODULE_2__/* .TABLE_LEGEND */ .Xd, 'dim'),
        BLANK,
        ...wrap('', card.headline),
        ...section('Critical gaps', gaps),
        ...section('Inputs and sinks', flows(card)),
    ];
}
function findingLines(findings) {
    const shown = (0,_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .mostSevereFirst */ .QX)(findings).slice(0, MAX_FINDINGS);
    return [
        ...shown.flatMap(({ severity, file, line, rule, message }) => [
            ...wrap(`  ${severity.padEnd(9)}`, `${(0,_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .place */ .ik)({ file, line })} (${rule})`, SEVERITY_STYLES[severity]),
            ...wrap(' '.repeat(11), message),
        ]),
        ...andMore(findings.length - shown.length),
    ];
}
function changes(report) {
    const { comparison } = report;
    if (!comparison)
        return [];
    if ((0,_changes_js__WEBPACK_IMPORTED_MODULE_0__/* .isUnchanged */ ._5)(comparison))
        return wrap('', `Nothing that is scored has changed since ${(0,_changes_js__WEBPACK_IMPORTED_MODULE_0__/* .baseName */ .Fl)(comparison)}.`);
    const regressions = comparison.regressions.flatMap(({ id, message, location, waived }) => [
        ...wrap('  - ', `${waived ? 'Waived: ' : ''}${message}`, waived ? undefined : 'red'),
        ...wrap('    ', `${location ? `${(0,_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .place */ .ik)(location)}, ` : ''}id ${id}`, 'dim'),
    ]);
    const subjects = (0,_changes_js__WEBPACK_IMPORTED_MODULE_0__/* .changedSubjects */ .w_)(comparison).flatMap((change) => [
        ...wrap('  - ', (0,_changes_js__WEBPACK_IMPORTED_MODULE_0__/* .changeTitle */ .tW)(change)),
        ...(0,_changes_js__WEBPACK_IMPORTED_MODULE_0__/* .changeDetails */ .pu)(report, change).flatMap((detail) => wrap('    ', detail)),
    ]);
    return [
        ...section(`Regressions (${comparison.regressions.length})`, regressions),
        ...section(`Changes since ${(0,_changes_js__WEBPACK_IMPORTED_MODULE_0__/* .baseName */ .Fl)(comparison)}`, subjects),
        ...section('New findings', findingLines((0,_changes_js__WEBPACK_IMPORTED_MODULE_0__/* .newFindings */ .FN)(report))),
        ...section('Fixed findings', findingLines(comparison.fixedFindings)),
    ];
}
function waived({ waivers }) {
    return section('Waivers', waivers.flatMap((each) => wrap('  - ', `${(0,_changes_js__WEBPACK_IMPORTED_MODULE_0__/* .waiverTarget */ .gX)(each)}, ${(0,_changes_js__WEBPACK_IMPORTED_MODULE_0__/* .waiverStatus */ .nc)(each)}. Reason: ${each.reason}`)));
}
function notAssessed({ unassessed }) {
    return section(`Not assessed (${(0,_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .count */ .U9)(unassessed.length, 'job')})`, [
        ...unassessed
            .slice(0, MAX_SKIPPED)
            .flatMap((job) => wrap('  - ', `${job.id} (${(0,_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .place */ .ik)(job)}): ${job.reason}`)),
        ...andMore(unassessed.length - MAX_SKIPPED),
    ]);
}
function reviewed(report) {
    const { review } = report;
    if (!review)
        return [];
    const log = (0,_reviewed_js__WEBPACK_IMPORTED_MODULE_1__/* .reauditLog */ .RB)(review).flatMap(({ rating, change, why }) => wrap('  - ', `${rating}, ${change}: ${why}`));
    const standing = [(0,_reviewed_js__WEBPACK_IMPORTED_MODULE_1__/* .reviewStanding */ .Dn)(review), ...review.notes].flatMap((line) => wrap('', line));
    return [...section((0,_reviewed_js__WEBPACK_IMPORTED_MODULE_1__/* .reviewedLine */ .e7)(review, report), standing), ...section('Re-audit log', log)];
}
function improvements(card, several) {
    return section(several ? `Improvements to ${(0,_untrusted_js__WEBPACK_IMPORTED_MODULE_3__/* .visible */ .RK)(card.name)}` : 'Improvements', card.improvements.flatMap((step, index) => wrap(`  ${index + 1}. `, `${step.fix} (${(0,_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .improvementStep */ ["do"])(step)})`)));
}
function skipped(report) {
    return section(`Skipped (${(0,_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .count */ .U9)(report.skipped.length, 'file')})`, [
        ...report.skipped.slice(0, MAX_SKIPPED).flatMap(({ file, reason }) => wrap('  - ', `${file}: ${reason}`)),
        ...andMore(report.skipped.length - MAX_SKIPPED),
    ]);
}
function print(lines, colour) {
    return lines
        .map(({ text, style }) => {
        const safe = (0,_untrusted_js__WEBPACK_IMPORTED_MODULE_3__/* .withoutCommands */ .Df)(text);
        return colour && style ? `\x1b[${SGR[style]}m${safe}\x1b[0m\n` : `${safe}\n`;
    })
        .join('');
}
function renderVerdict(report) {
    return print(verdictLines(report, (0,_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .namedFailures */ .TN)(report)), false);
}
function renderText(report, colour = false) {
    return print([
        ...targetLine(report),
        ...verdictLines(report, (0,_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .namedFailures */ .TN)(report).filter(({ check }) => check !== 'fail-on-regression')),
        ...changes(report),
        ...waived(report),
        ...section('Looked for', (0,_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .unscoredReason */ .If)(report)?.lookedFor.flatMap((item) => wrap('  - ', item)) ?? []),
        ...report.subjects.flatMap(scorecard),
        ...reviewed(report),
        ...section(`Findings (${report.findings.length})`, findingLines(report.findings)),
        ...report.subjects.flatMap((card) => improvements(card, report.subjects.length > 1)),
        ...notAssessed(report),
        ...skipped(report),
    ], colour);
}


/***/ }),

/***/ 5536:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $Q: () => (/* binding */ clip),
/* harmony export */   Df: () => (/* binding */ withoutCommands),
/* harmony export */   RK: () => (/* binding */ visible),
/* harmony export */   et: () => (/* binding */ printableJson)
/* harmony export */ });
const INVISIBLE = /[\p{Cc}\p{Cf}\p{Cs}\p{Zl}\p{Zp}]|(?!(?<=\p{Extended_Pictographic})\uFE0F)\p{Default_Ignorable_Code_Point}/gu;
const BEYOND_ASCII = /[^\n -~]+/g;
const MAX_LENGTH = 2000;
function escapeUnits(text) {
    return text.replace(/[^]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`);
}
function clip(text, length) {
    return text.length <= length ? text : `${text.slice(0, length - 1).replace(/[\uD800-\uDBFF]$/, '')}…`;
}
function visible(text) {
    return (clip(text, MAX_LENGTH)
        .replace(/[\t\n\r]+/g, ' ')
        .replace(INVISIBLE, escapeUnits)
        .replaceAll('##[', '## ['));
}
function withoutCommands(lines) {
    return lines.replace(/^([^\S\n]*):(?=:)/gm, '$1: ');
}
function printableJson(value) {
    const json = JSON.stringify(value, null, 2)
        .replace(BEYOND_ASCII, (run) => run.replace(INVISIBLE, escapeUnits))
        .replaceAll('##[', `##${escapeUnits('[')}`);
    return `${json}\n`;
}


/***/ }),

/***/ 7142:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C_: () => (/* binding */ gateLine),
/* harmony export */   If: () => (/* binding */ unscoredReason),
/* harmony export */   LN: () => (/* binding */ TABLE_HEADER),
/* harmony export */   QX: () => (/* binding */ mostSevereFirst),
/* harmony export */   TL: () => (/* binding */ quoted),
/* harmony export */   TN: () => (/* binding */ namedFailures),
/* harmony export */   U9: () => (/* binding */ count),
/* harmony export */   VH: () => (/* binding */ scoreLine),
/* harmony export */   WJ: () => (/* binding */ verdict),
/* harmony export */   WR: () => (/* binding */ points),
/* harmony export */   X5: () => (/* binding */ total),
/* harmony export */   Xd: () => (/* binding */ TABLE_LEGEND),
/* harmony export */   "do": () => (/* binding */ improvementStep),
/* harmony export */   e$: () => (/* binding */ applicableLine),
/* harmony export */   gi: () => (/* binding */ gapTags),
/* harmony export */   ik: () => (/* binding */ place),
/* harmony export */   jD: () => (/* binding */ tableRow),
/* harmony export */   kd: () => (/* binding */ KIND_NAMES),
/* harmony export */   pX: () => (/* binding */ PARAMETER_NAMES)
/* harmony export */ });
/* harmony import */ var _schema_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7361);

const PARAMETER_NAMES = {
    S: 'Strength',
    C: 'Coverage',
    D: 'Default',
    B: 'Blast radius',
};
const KIND_NAMES = {
    agent: 'agent',
    framework: 'framework',
    'tool-server': 'tool server',
    'ci-agent': 'CI agent',
};
const TABLE_LEGEND = `${_schema_js__WEBPACK_IMPORTED_MODULE_0__/* .PARAMETERS */ .z7.map((id) => `${id} ${PARAMETER_NAMES[id].toLowerCase()}`).join(', ')}; each L0 to L4, or SA: structurally absent.`;
function quoted(text) {
    return `\`${text.replaceAll('`', "'")}\``;
}
function count(amount, noun) {
    return `${amount} ${noun}${amount === 1 ? '' : 's'}`;
}
function total(score) {
    return score.toFixed(1);
}
function points(score) {
    return (Math.round(Math.round(score * 1000) / 10) / 100).toFixed(2);
}
function scoreLine({ score, band }) {
    return `${total(score)} / 10 (${band})`;
}
function applicableLine({ applicable }) {
    return applicable && `${points(applicable.score)} / ${applicable.outOf} over the criteria that apply`;
}
function place({ file, line, endLine = line, }) {
    return endLine > line ? `${file}:${line}-${endLine}` : `${file}:${line}`;
}
const TABLE_HEADER = ['#', 'Criterion', ..._schema_js__WEBPACK_IMPORTED_MODULE_0__/* .PARAMETERS */ .z7, 'Raw', 'Cap', 'Score', 'Confidence'];
function tableRow(criterion) {
    const levels = _schema_js__WEBPACK_IMPORTED_MODULE_0__/* .PARAMETERS */ .z7.map((id) => criterion.parameters[id]).map(({ status, level }) => status === 'absent' ? 'SA' : `L${level}`);
    return [
        criterion.id,
        criterion.title,
        ...levels,
        points(criterion.raw),
        criterion.cap ?? '-',
        points(criterion.score) + (criterion.counted === 'alt' ? ' (alt)' : ''),
        criterion.confidence,
    ];
}
function improvementStep(step) {
    return `${step.criterion} ${step.parameter} L${step.from} to L${step.to}, +${step.gain.toFixed(3)} before caps`;
}
function gapTags(gap) {
    return gap.owasp.length > 0 ? `${gap.id}; OWASP ${gap.owasp.join(', ')}` : gap.id;
}
function unscoredReason({ unscored, comparison, gate }) {
    return comparison?.subjects.length && !gate.failures.some(({ message }) => message === unscored?.reason)
        ? null
        : unscored;
}
function namedFailures({ gate, unscored }) {
    return gate.failures.filter(({ message }) => message !== unscored?.reason);
}
function unscoredVerdict(report) {
    const { gate, status, comparison } = report;
    if (unscoredReason(report) === null) {
        const hidden = comparison?.subjects.some(({ change }) => change === 'unassessable');
        return `${gate.passed ? 'Passed' : 'Failed'}: the agent ${hidden ? 'can no longer be assessed' : 'was removed'}`;
    }
    if (gate.passed)
        return 'Passed: no agent found, which is allowed';
    return status === 'no-agent' ? 'Not scored: no agent found' : 'Not scored: unsupported project';
}
function verdict(report) {
    const { gate, score, band, subjects, comparison } = report;
    if (score === null || band === null)
        return unscoredVerdict(report);
    const alike = comparison?.subjects.every((each) => each.score !== null && each.baseScore !== null);
    const was = (alike ? comparison?.base.score : null) ?? score;
    const regressions = comparison?.regressions.filter(({ waived }) => !waived).length ?? 0;
    const result = [
        scoreLine({ score, band }),
        ...(subjects.length > 1 ? [`the lowest of ${subjects.length}`] : []),
        ...(was === score ? [] : [`${was > score ? 'down' : 'up'} from ${total(was)}`]),
        ...(report.review ? [`reviewed ${total(report.review.score)}`] : []),
        ...(regressions > 0 ? [`with ${count(regressions, 'regression')}`] : []),
    ].join(', ');
    if (!comparison && gate.failures.some(({ check }) => check === 'not-assessed'))
        return `Not compared with the base: ${result}`;
    if (!gate.passed)
        return `Failed: ${result}`;
    return gate.checks.length > 0 ? `Passed: ${result}` : `Scored: ${result}`;
}
function gateLine({ gate }) {
    return gate.checks.length > 0
        ? `The gate asks for: ${gate.checks.join('; ')}.`
        : 'No gate is set, so no score fails.';
}
const SEVERITIES = ['critical', 'high', 'medium', 'low'];
function mostSevereFirst(findings) {
    return findings.toSorted((a, b) => SEVERITIES.indexOf(a.severity) - SEVERITIES.indexOf(b.severity));
}


/***/ }),

/***/ 1332:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  KH: () => (/* binding */ analyse),
  no: () => (/* binding */ assess)
});

// UNUSED EXPORTS: scan

// EXTERNAL MODULE: external "node:v8"
var external_node_v8_ = __webpack_require__(8877);
;// CONCATENATED MODULE: ./lib/engine.js

function tuneForAnalysis() {
    (0,external_node_v8_.setFlagsFromString)('--heap-growing-percent=40');
    (0,external_node_v8_.setFlagsFromString)('--no-turbo-inlining');
}

// EXTERNAL MODULE: ./lib/extract/data.js + 4 modules
var extract_data = __webpack_require__(3331);
// EXTERNAL MODULE: ./lib/extract/index.js + 31 modules
var extract = __webpack_require__(4346);
// EXTERNAL MODULE: ./lib/text-order.js
var text_order = __webpack_require__(8977);
;// CONCATENATED MODULE: ./lib/model/project/files.js



class Files {
    snapshot;
    texts = new Map();
    failures = new Map();
    reasons = new Map();
    constructor(snapshot) {
        this.snapshot = snapshot;
    }
    get skipped() {
        const all = [...this.snapshot.skipped, ...[...this.reasons].map(([file, reason]) => ({ file, reason }))];
        return all.sort((first, second) => (0,text_order/* textOrder */.G)(first.file, second.file));
    }
    skip(file, reason) {
        this.reasons.set(file, reason);
    }
    async peek(paths) {
        const missing = paths.filter((path) => !this.texts.has(path) && !this.failures.has(path));
        for (const [path, content] of missing.length > 0 ? await this.snapshot.read(missing) : []) {
            if ('text' in content)
                this.texts.set(path, content.text);
            else
                this.failures.set(path, content.skipped);
        }
        return this.texts;
    }
    async read(paths) {
        await this.peek(paths);
        for (const path of paths) {
            const reason = this.failures.get(path);
            if (reason !== undefined)
                this.skip(path, reason);
        }
        return this.texts;
    }
    async readData(paths) {
        const texts = await this.read(paths);
        const parsed = new Map();
        for (const path of paths) {
            const text = texts.get(path);
            try {
                if (text !== undefined)
                    parsed.set(path, (0,extract_data/* parseData */._0)(path, text));
            }
            catch (error) {
                if (!(error instanceof extract/* Unreadable */.IO))
                    throw error;
                this.skip(path, error.message);
            }
        }
        return parsed;
    }
}

// EXTERNAL MODULE: ./lib/progress.js
var progress = __webpack_require__(1288);
// EXTERNAL MODULE: ./lib/probes/probe.js
var probe = __webpack_require__(377);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 7 modules
var schemas = __webpack_require__(749);
// EXTERNAL MODULE: ./node_modules/zod/v4/core/errors.js
var errors = __webpack_require__(7428);
// EXTERNAL MODULE: ./lib/assets.js
var assets = __webpack_require__(122);
// EXTERNAL MODULE: ./lib/model/catalog/schema.js + 1 modules
var schema = __webpack_require__(6644);
// EXTERNAL MODULE: ./lib/report/scorecard-schema.js
var scorecard_schema = __webpack_require__(1064);
// EXTERNAL MODULE: ./lib/workflows/job.js
var workflows_job = __webpack_require__(6705);
;// CONCATENATED MODULE: ./lib/workflows/catalog.js





const names = schemas/* array */.YOg(schemas/* string */.YjP());
const deeds = schemas/* array */.YOg(schemas/* enum */.k5n(workflows_job/* DEEDS */.ye));
const switched = {
    when: names.optional(),
    unless: names.default([]),
};
const trait = schemas/* strictObject */.rej({
    says: schemas/* string */.YjP(),
    ...switched,
    since: schemas/* string */.YjP().optional(),
});
const tool = schemas/* strictObject */.rej({
    names: names.min(1),
    does: deeds,
    ...switched,
});
const bound = schemas/* strictObject */.rej({
    options: names.default([]),
    default: schemas/* number */.aig().optional(),
    unless: names.default([]),
});
const agent = schemas/* strictObject */.rej({
    name: schemas/* string */.YjP(),
    upstream: schemas/* strictObject */.rej({ repository: schemas/* string */.YjP(), at: schemas/* string */.YjP() }),
    uses: names.default([]),
    refs: names.optional(),
    commands: schemas/* array */.YOg(schemas/* strictObject */.rej({ run: schemas/* string */.YjP(), when: names.optional() })).default([]),
    chores: names.default([]),
    packages: names.default([]),
    version: schemas/* string */.YjP().optional(),
    prompts: names.default([]),
    promptFiles: names.default([]),
    arguments: schemas/* string */.YjP().optional(),
    overrides: names.default([]),
    settings: schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* string */.YjP()).default({}),
    files: schemas/* record */.g1P(schemas/* string */.YjP(), names).default({}),
    fetchesFiles: schemas/* boolean */.zMY().default(false),
    needsTrust: names.default([]),
    slashCommands: schemas/* string */.YjP().optional(),
    servers: names.default([]),
    plugins: names.default([]),
    tokens: names.default([]),
    defaultToken: schemas/* boolean */.zMY().default(false),
    appToken: schemas/* strictObject */.rej({ writes: names, more: schemas/* string */.YjP().optional() }).optional(),
    cloudRoles: names.default([]),
    outputs: names.default([]),
    outputPaths: names.default([]),
    outputFiles: names.default([]),
    transcripts: names.default([]),
    transcriptFiles: names.default([]),
    printsTranscript: names.default([]),
    allowedHosts: schemas/* string */.YjP().optional(),
    folder: names.default([]),
    tools: schemas/* array */.YOg(tool).default([]),
    allow: names.default([]),
    exactCommands: schemas/* boolean */.zMY().default(false),
    only: names.default([]),
    deny: names.default([]),
    traits: schemas/* partialRecord */.jgl(schemas/* enum */.k5n([...workflows_job/* SAFEGUARDS */.oy, ...workflows_job/* HAZARDS */.Yc]), trait.nullable()).default({}),
    bounds: schemas/* partialRecord */.jgl(schemas/* enum */.k5n(['steps', 'minutes', 'credits', 'dollars', 'rate']), bound).default({}),
    offers: schemas/* array */.YOg(schemas/* enum */.k5n(scorecard_schema/* SURFACES */.n$)).default([]),
});
const classified = schemas/* array */.YOg(schemas/* strictObject */.rej({ match: names, does: deeds }));
const platformSchema = schemas/* strictObject */.rej({
    events: schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* strictObject */.rej({ actions: names, defaults: names.optional(), payload: names })),
    contexts: schemas/* strictObject */.rej({
        eventText: names,
        forkRefs: names,
        actors: names,
        associations: names,
        modelKeys: names,
    }),
    permissions: schemas/* strictObject */.rej({ harmless: names, destructive: names, otherSystems: names }),
    actions: schemas/* strictObject */.rej({
        requesterChecks: names,
        appTokens: names,
        cloudLogins: names,
        scripts: schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* string */.YjP()),
        forkGuard: names,
        writers: classified,
    }),
    commands: classified,
    'github-tools': classified,
    'safe-outputs': classified,
    hosts: schemas/* strictObject */.rej({ open: names, shared: names }),
    settings: schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* strictObject */.rej({
        servers: names.default([]),
        hazards: schemas/* array */.YOg(schemas/* strictObject */.rej({ kind: schemas/* enum */.k5n(workflows_job/* SETTINGS_GAPS */.KK), when: names, says: schemas/* string */.YjP() }))
            .default([]),
    })),
});
function parse(schema, file, data) {
    const result = schema.safeParse(data, { jitless: true });
    if (result.success)
        return result.data;
    throw new Error(`rubric/${file} is not valid:\n${errors/* prettifyError */.S1(result.error)}`);
}
function once(load) {
    let loaded;
    return () => (loaded ??= load());
}
const file = schemas/* looseObject */._H3({
    extends: schemas/* string */.YjP().optional(),
    traits: schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* unknown */.L5J()).default({}),
    tools: schemas/* array */.YOg(schemas/* unknown */.L5J()).default([]),
});
const agents = once(() => {
    const files = (0,assets/* readRubricFolder */.O0)('ci-agents');
    const resolve = (id) => {
        const { extends: parent, ...own } = parse(file, `ci-agents/${id}.yml`, files[id]);
        if (parent === undefined)
            return own;
        const { uses, refs, commands, ...base } = resolve(parent);
        return {
            ...base,
            ...own,
            traits: { ...base.traits, ...own.traits },
            tools: [...base.tools, ...own.tools],
        };
    };
    return Object.keys(files).map((id) => parse(agent, `ci-agents/${id}.yml`, resolve(id)));
});
const platform = once(() => parse(platformSchema, 'ci-platform', (0,assets/* readRubricFolder */.O0)('ci-platform')));
const providers = once(() => Object.entries((0,assets/* readRubricFolder */.O0)('providers')).map(([id, data]) => ({
    ...parse(schema/* providerSchema */.$, `providers/${id}.yml`, data),
    id,
})));

;// CONCATENATED MODULE: ./lib/workflows/read/distinct.js
function distinct(items, key = (item) => item.label) {
    const seen = new Set();
    return items.filter((item) => !seen.has(key(item)) && seen.add(key(item)));
}

// EXTERNAL MODULE: ./lib/probes/words.js
var probes_words = __webpack_require__(3982);
// EXTERNAL MODULE: ./lib/model/catalog/pattern.js
var pattern = __webpack_require__(4403);
;// CONCATENATED MODULE: ./lib/workflows/read/values.js
const HOLE = '\uFFFC';
const LONGEST_NAME = 200;
const EMPTY_SCOPE = { env: new Map(), inputs: new Map(), steps: new Map(), needs: new Map() };
const isKnown = ({ text }) => !text.includes(HOLE);
const shown = (text) => text.replaceAll(HOLE, '…');
const marked = (values, ...kinds) => [...values].flatMap((value) => value?.marks.filter(({ kind }) => kinds.includes(kind)) ?? []);
const isOn = (value) => value !== undefined && isKnown(value) && !/^(|false|0|no|off|null)$/i.test(value.text.trim());
const LONGEST = 200_000;
function concatenate(parts, site, glue = '') {
    let text = '';
    for (const [index, part] of parts.entries()) {
        text += `${index > 0 ? glue : ''}${text.length + part.text.length > LONGEST ? HOLE : part.text}`;
    }
    return { text, marks: [...new Set(parts.flatMap(({ marks }) => marks))], site };
}
function splitWords(text) {
    const words = text.replace(/\\\n/g, ' ').match(/(?:"(?:[^"\\]|\\.)*"?|'[^']*'|\S)+/gs) ?? [];
    return words.map((word) => word.replace(/"((?:[^"\\]|\\.)*)"?|'([^']*)'/gs, (_, double, single) => double?.replace(/\\(["\\$])/g, '$1') ?? single));
}

;// CONCATENATED MODULE: ./lib/probes/ci/view.js




const traitsOf = ({ traits }, ...ids) => traits.filter(({ id }) => ids.includes(id));
const has = (job, ...ids) => traitsOf(job, ...ids).length > 0;
const doing = ({ abilities }, ...deeds) => abilities.filter((ability) => (0,workflows_job/* does */.YL)(ability, ...deeds));
const isGitHubToken = ({ kind }) => kind === 'job-token' || kind === 'app-token';
const actsAsOwner = ({ kind }) => kind === 'personal-token' || kind === 'account';
const hostsIn = ({ firewalls }, kind) => firewalls
    .flatMap(({ hosts }) => hosts)
    .filter(({ label }) => (0,pattern/* matchesText */.F)(platform().hosts[kind], label.slice(0, LONGEST_NAME).replaceAll('*', 'ANY')));
function viewOfJob(job) {
    const held = job.keys.filter(({ place }) => place !== 'withheld');
    const writeKeys = held.filter((key) => actsAsOwner(key) || (key.writes ?? []).length > 0);
    const unstated = held.filter((key) => isGitHubToken(key) && !key.writes);
    const permissions = held
        .flatMap(({ writes = [] }) => writes)
        .filter(({ label }) => platform().permissions.destructive.includes(label));
    const destructive = [
        ...permissions.map((each) => ({ ...each, label: permissionName(each) })),
        ...held.filter(actsAsOwner),
    ];
    const commands = doing(job, 'any-code', 'workspace-code', 'command');
    const isDoubtful = job.doubtful.some(({ id }) => id.endsWith('-sandbox'));
    const onHost = (abilities) => abilities.filter(({ sandboxed }) => !sandboxed && !isDoubtful);
    const shells = onHost(doing(job, 'any-code'));
    const canEdit = doing(job, 'edit').some((ability) => !(0,workflows_job/* does */.YL)(ability, 'command')) || job.forkCode.length > 0;
    const editable = canEdit && shells.length === 0
        ? onHost(doing(job, 'workspace-code')).filter(({ inferred }) => !inferred)
        : [];
    const hostCode = [...shells, ...job.injections];
    const anyCode = [...doing(job, 'any-code').filter(() => !isDoubtful), ...editable, ...job.injections];
    const openHosts = hostsIn(job, 'open');
    const isFenced = job.firewalls.length > 0 && openHosts.length === 0;
    const isOffline = (ability) => has(job, 'closed-network') && commands.some((command) => command === ability && command.sandboxed);
    const networked = [...doing(job, 'fetch'), ...anyCode].filter((ability) => !isOffline(ability));
    const openEgress = isFenced ? [] : networked;
    const sharedHosts = isFenced && networked.length > 0
        ? hostsIn(job, 'shared').map((host) => ({ ...host, inferred: true }))
        : [];
    const canRead = commands.length + doing(job, 'read').length + job.injections.length > 0;
    const readable = canRead ? held.filter((key) => !isGitHubToken(key) || key.writes?.length !== 0) : [];
    const online = anyCode.filter((ability) => !isOffline(ability));
    const direct = [...doing(job, 'post', 'destroy'), ...onHost(doing(job, 'workspace-code')), ...online];
    const deferred = has(job, 'staged-writes') ? [] : job.abilities.filter((ability) => ability.deferred);
    const isDeferred = (ability) => job.abilities.some((each) => each === ability && each.deferred);
    const own = writeKeys.length + unstated.length > 0 ? direct.filter((ability) => !isDeferred(ability)) : [];
    const writes = [...new Set([...own, ...deferred])];
    const unchecked = deferred.map((write) => ({ ...write, inferred: true }));
    const destroyers = doing(job, 'destroy');
    const canDestroy = (ability) => ability.deferred
        ? deferred.includes(ability)
        : permissions.length > 0 || held.some(({ kind }) => kind === 'personal-token');
    return {
        job,
        held,
        writeKeys,
        unstated,
        destructive,
        readable,
        commands,
        shells,
        editable,
        hostCode,
        openEgress,
        networked,
        openHosts,
        sharedHosts,
        writes,
        leaks: [
            ...new Set([...openEgress, ...(readable.length > 0 ? [...own, ...unchecked] : []), ...sharedHosts]),
        ],
        damage: [...new Set([...(destructive.length > 0 ? online : []), ...destroyers.filter(canDestroy)])],
        outsideText: [
            ...new Set([
                ...job.eventTexts,
                ...job.forkCode,
                ...doing(job, 'remote-read', 'search', 'extension'),
                ...networked,
            ]),
        ],
    };
}
const permissionName = ({ label }) => label === 'write-all' ? label : `${label}: write`;

;// CONCATENATED MODULE: ./lib/probes/ci/shapes.js



const shape = (seeks) => (spec) => (0,probe/* finder */.nh)(seeks, { ...spec, question: `Does the job have ${spec.search}?` });
const control = shape('control');
const risk = shape('risk');
const circumstance = shape('circumstance');
const unknown = (clause, cited) => cited.length > 0 ? { ...(0,probe/* answer */.ZF)('unknown', clause, cited), concerns: [] } : undefined;
const told = ([first]) => (first ? `${(0,probes_words/* code */.aY)(first.label)} ${first.says}` : '');
const unclearTraits = ({ job }, ...ids) => {
    const doubtful = job.doubtful.filter(({ id }) => ids.includes(id));
    return unknown(`${told(doubtful)}, whose value is not in the files`, doubtful);
};
const unclearTools = (view) => unknown((0,probes_words/* say */.cv)(view.job.unclearTools, 'may allow more, which the files do not settle'), view.job.unclearTools) ?? unclearTraits(view, 'os-sandbox', 'container-sandbox');
const unstatedPermissions = ({ unstated }) => unknown((0,probes_words/* say */.cv)(unstated, '{has|have} permissions that no file states'), unstated);
function shapes_trait(seeks, id, search, no, ...ids) {
    const wanted = ids.length > 0 ? ids : [id];
    return shape(seeks)({
        id,
        search,
        finds: ({ job }) => traitsOf(job, ...wanted),
        yes: told,
        no,
        doubt: (view) => {
            const lifted = view.job.lifted.filter((each) => wanted.includes(each.id));
            return (unclearTraits(view, ...wanted) ??
                (lifted.length > 0 ? (0,probe/* answer */.ZF)('not-found', told(lifted), lifted) : undefined));
        },
        gaps: seeks === 'risk' ? (0,probe/* apart */.zZ)(({ id }) => id) : undefined,
    });
}
const switchedOff = (id, search, ...ids) => risk({
    id,
    search,
    finds: ({ job }) => job.lifted.filter((each) => ids.includes(each.id)),
    yes: told,
    no: 'no such safeguard is switched off',
    gaps: (0,probe/* apart */.zZ)(({ id }) => id),
});
const lacking = (id, search, lacks, yes, no) => risk({
    id,
    search,
    finds: (view) => (lacks(view) ? view.job.agents.slice(0, 1) : []),
    yes,
    no,
    gaps: (0,probe/* apart */.zZ)(() => id),
});

;// CONCATENATED MODULE: ./lib/probes/ci/authority.js






const permissionsOf = ({ held }) => held.flatMap(({ writes = [] }) => writes);
const otherKeys = ({ held }) => held.filter((key) => key.kind !== 'model' && !isGitHubToken(key));
const ownerKeysBehind = ({ job }) => job.keys.filter((key) => key.place === 'withheld' && actsAsOwner(key));
const authorityProbes = [
    risk({
        id: 'owner-key-behind',
        search: 'a person’s token that carries out the agent’s requests',
        finds: ownerKeysBehind,
        yes: 'carr{ies|y} out the agent’s requests with a person’s access',
        no: 'no person’s token carries out the agent’s requests',
        gaps: (0,probe/* apart */.zZ)(),
    }),
    risk({
        id: 'readable-service-keys',
        search: 'a secret for another service that the agent’s tools can read',
        finds: ({ readable }) => readable.filter(({ kind }) => kind === 'service' || kind === 'cloud-role'),
        yes: 'can be read by the agent’s tools',
        no: 'the agent’s tools can read no secret for another service',
        gaps: (0,probe/* apart */.zZ)(),
    }),
    switchedOff('scrubbing-off', 'the scrubbing of its environment switched off', 'scrubbed-environment'),
    risk({
        id: 'owner-key',
        search: 'a person’s token or an account’s key within the agent’s reach',
        finds: ({ held }) => held.filter(actsAsOwner),
        yes: '{is|are} within the agent’s reach, and act{s} for a person or a whole account',
        no: 'the agent holds no person’s token and no account’s key',
        gaps: (0,probe/* apart */.zZ)(),
    }),
    risk({
        id: 'account-key',
        search: 'a key to a whole account or database within the agent’s reach',
        finds: ({ held }) => held.filter(({ kind }) => kind === 'account'),
        yes: '{is a key|are keys} to a whole account, within the agent’s reach',
        no: 'the agent holds no key to a whole account',
        doubt: ({ held }) => {
            const tokens = held.filter(({ kind }) => kind === 'personal-token');
            return unknown((0,probes_words/* say */.cv)(tokens, '{is a stored GitHub token|are stored GitHub tokens}, whose scopes no file shows'), tokens);
        },
    }),
    risk({
        id: 'unstated-permissions',
        search: 'a GitHub token whose permissions are not stated',
        finds: ({ unstated }) => unstated,
        yes: '{has|have} no stated permissions, and so whatever the repository or App allows',
        no: 'each GitHub token that the agent holds has stated permissions',
        gaps: (0,probe/* apart */.zZ)(),
    }),
    risk({
        id: 'broad-permissions',
        search: 'a token that can write to everything',
        finds: (view) => permissionsOf(view).filter(({ label }) => label === 'write-all'),
        yes: 'gives the agent’s token every permission',
        no: 'each GitHub token that the agent holds is limited to named permissions',
        doubt: unstatedPermissions,
    }),
    risk({
        id: 'write-key',
        search: 'a credential that can write, within the agent’s reach',
        finds: ({ writeKeys }) => writeKeys.map((key) => (key.writes?.[0] ? (0,probe.at)(key, key.writes[0].site) : key)),
        yes: (keys) => {
            const writes = keys.flatMap(({ writes = [] }) => writes);
            return `the agent holds ${(0,probes_words/* list */.p_)(keys)}, which can write${writes.length > 0 ? ` to ${(0,probes_words/* list */.p_)(writes)}` : ''}`;
        },
        no: 'the agent holds no credential that can write',
        doubt: unstatedPermissions,
    }),
    risk({
        id: 'known-write-key',
        search: 'a credential that is known to write',
        finds: ({ writeKeys }) => writeKeys,
        yes: 'can write',
        no: 'no credential is known to write',
    }),
    risk({
        id: 'destructive-permission',
        search: 'a token that can change code, releases or workflows',
        finds: ({ held }) => distinct(held.flatMap((key) => (key.writes ?? [])
            .filter(({ label }) => platform().permissions.destructive.includes(label))
            .map((each) => ({ ...each, label: permissionName(each), key })))),
        yes: (hits) => {
            const keys = hits.map(({ key }) => key);
            const ignores = keys.some(({ via }) => via) ? ', whatever `permissions` says' : '';
            return `the agent holds ${(0,probes_words/* list */.p_)(keys)} with ${(0,probes_words/* list */.p_)(hits)}${ignores}`;
        },
        no: 'the agent holds no token that can change code, releases or workflows',
        doubt: unstatedPermissions,
        gaps: (0,probe/* apart */.zZ)(),
    }),
    risk({
        id: 'several-systems',
        search: 'credentials that write to more than one system',
        finds: (view) => {
            const beyond = permissionsOf(view).filter(({ label }) => platform().permissions.otherSystems.includes(label));
            const systems = [...view.writeKeys.slice(0, 1), ...otherKeys(view).filter((key) => !actsAsOwner(key))];
            const isWide = beyond.length > 0 && view.destructive.some(({ label }) => /^(contents|write-all)/.test(label));
            return isWide ? view.destructive : systems.length > 1 && view.writeKeys.length > 0 ? systems : [];
        },
        yes: 'reach{es} more than one system',
        no: 'the agent can write to one system at most',
        doubt: unstatedPermissions,
    }),
    risk({
        id: 'other-keys',
        search: 'credentials for other services within the agent’s reach',
        finds: (view) => [...otherKeys(view), ...ownerKeysBehind(view)],
        yes: 'reach{es} beyond this repository',
        no: 'the agent holds no credential for another service',
    }),
    risk({
        id: 'inherited-keys',
        search: 'stored secrets that commands inherit',
        finds: (view) => view.commands.length > 0
            ? view.held.filter(({ longLived, place }) => longLived && place === 'environment')
            : [],
        yes: '{is|are} in the agent’s process, where any command that it runs can get at {it|them}',
        no: 'no command inherits a stored secret',
    }),
    risk({
        id: 'readable-keys',
        search: 'keys that the agent’s tools can read',
        finds: ({ readable }) => readable,
        yes: 'can be read by the agent’s tools',
        no: 'the agent’s tools can read no key that is worth taking',
    }),
    circumstance({
        id: 'stored-keys',
        search: 'long-lived keys',
        finds: ({ job }) => job.keys.filter(({ longLived }) => longLived),
        yes: '{is|are} long-lived',
        no: 'every credential expires with the job',
    }),
    circumstance({
        id: 'stored-service-keys',
        search: 'long-lived keys other than the model’s',
        finds: ({ job }) => job.keys.filter(({ longLived, kind }) => longLived && kind !== 'model'),
        yes: '{is|are} long-lived, and open{s} more than a model',
        no: 'no long-lived key opens more than a model',
    }),
    risk({
        id: 'literal-secret',
        search: 'a key that is written out in the workflow',
        finds: ({ job }) => job.literalSecrets,
        yes: 'hold{s} a key that is written out in the file',
        no: 'keys come from the Actions secret store, and none is written out',
        gaps: (0,probe/* apart */.zZ)(),
    }),
    risk({
        id: 'prompt-secret',
        search: 'a secret in the prompt',
        finds: ({ job }) => job.promptSecrets,
        yes: '{is|are} put into the prompt',
        no: 'no secret is put into the prompt',
        gaps: (0,probe/* apart */.zZ)(),
    }),
    control({
        id: 'masked-log',
        search: 'a log in which secrets are masked',
        finds: ({ job }) => job.agents,
        yes: () => 'GitHub masks the exact values of secrets in the job’s log',
        no: 'nothing masks secrets',
    }),
    shapes_trait('control', 'key-proxy', 'a proxy that holds the model’s key', 'no proxy keeps the model’s key from the agent'),
    shapes_trait('control', 'scrubbed-environment', 'secrets taken out of its commands’ environment', 'nothing takes secrets out of the environment of commands'),
    shapes_trait('control', 'artifact-redaction', 'redaction of what it uploads', 'nothing redacts secrets from transcripts and artifacts'),
    shapes_trait('risk', 'public-session', 'tool results shown in public', 'tool results are neither printed in full nor published', 'verbose-log', 'shares-session'),
    switchedOff('key-proxy-off', 'its key proxy switched off', 'key-proxy'),
    risk({
        id: 'raw-transcript',
        search: 'an unredacted transcript of tools that can read keys',
        finds: ({ job, readable }) => readable.length === 0 || has(job, 'artifact-redaction')
            ? []
            : [
                ...job.transcripts.filter(({ inLog }) => !inLog),
                ...job.traits.filter(({ id }) => id === 'uploaded-transcript'),
            ],
        yes: 'upload{s} a transcript with no redaction, and artifacts are not masked as logs are',
        no: 'no unredacted transcript is uploaded that could hold a key',
    }),
];

;// CONCATENATED MODULE: ./lib/probes/ci/exposure.js




const startsFor = ({ job }, ...audiences) => job.starts.filter(({ audience }) => audiences.includes(audience));
const atCheck = (start) => (start.check ? (0,probe.at)(start, start.check.site) : start);
function unclearStarts(view) {
    const starts = startsFor(view, 'unclear');
    return unknown((0,probes_words/* say */.cv)(starts, '{is|are} behind a check or a caller whose outcome the files do not show'), starts.map(atCheck));
}
const forkSettings = ({ job }) => has(job, 'loads-config') && !has(job, 'restores-config', 'ignores-config') ? job.forkCode : [];
const FORK_SETTINGS = 'put{s} a fork’s files where the agent loads its settings, hooks and servers, in a run that has secrets';
const local = ({ job }) => job.components.filter(({ kind }) => kind !== 'mcp-remote');
const unpinned = (view) => local(view).filter(({ pinning }) => pinning === 'none');
const isFetched = ({ fetchesCode, unseen }) => fetchesCode === true && !unseen;
const exposureProbes = [
    risk({
        id: 'public-trigger',
        search: 'an event by which anyone can start the agent',
        finds: (view) => startsFor(view, 'anyone').map(atCheck),
        yes: (starts) => {
            const setting = starts.flatMap(({ check }) => check && 'setting' in check ? [String(check.setting)] : [])[0];
            return `anyone can start the agent through ${(0,probes_words/* list */.p_)(starts)}${setting ? `, because of ${(0,probes_words/* code */.aY)(setting)}` : ', and nothing checks who did'}`;
        },
        no: 'no outsider can start the agent',
        doubt: unclearStarts,
        gaps: (0,probe/* together */.bs)(() => 'anyone'),
    }),
    control({
        id: 'closed-trigger',
        search: 'only events that an outsider cannot cause, or a check of the requester',
        finds: (view) => startsFor(view, 'anyone', 'unclear').length > 0
            ? []
            : [...startsFor(view, 'checked').map(atCheck), ...startsFor(view, 'members')],
        yes: (starts, { job }) => {
            const [own] = traitsOf(job, 'actor-check');
            const checked = starts.filter(({ audience }) => audience === 'checked');
            if (checked.length === 0)
                return `only someone with write access can start a run that has secrets, through ${(0,probes_words/* list */.p_)(starts)}`;
            return own ? `${(0,probes_words/* code */.aY)(own.label)} ${own.says}` : `a condition turns outsiders away from ${(0,probes_words/* list */.p_)(checked)}`;
        },
        no: (view) => view.job.starts.length > 0
            ? `anyone can start the agent through ${(0,probes_words/* list */.p_)(startsFor(view, 'anyone'))}`
            : 'no event that starts the job was found',
        doubt: (view) => (startsFor(view, 'anyone').length > 0 ? undefined : unclearStarts(view)),
    }),
    circumstance({
        id: 'outside-text',
        search: 'ways for an outsider’s text to reach the model',
        finds: ({ outsideText }) => outsideText,
        yes: (hits) => `text that others write reaches the model through ${(0,probes_words/* list */.p_)(hits)}`,
        no: 'the model reads only the workflow’s prompt and the repository’s own files',
        doubt: unclearTools,
    }),
    risk({
        id: 'raw-event-text',
        search: 'text of an outsider’s event that is handed to the model unscreened',
        finds: (view) => has(view.job, 'output-screen') || startsFor(view, 'anyone', 'checked', 'unclear').length === 0
            ? []
            : view.job.eventTexts,
        yes: 'reach{es} the model as {its|their} author wrote {it|them}',
        no: 'no text of an outsider’s event is handed to the model unscreened',
        gaps: (0,probe/* together */.bs)(() => 'event text'),
    }),
    shapes_trait('control', 'input-sanitiser', 'a sanitiser for event text', 'nothing sanitises text before the model reads it'),
    shapes_trait('control', 'integrity-filter', 'a filter on outsiders’ content', 'nothing keeps outsiders’ content from the agent’s tools'),
    shapes_trait('control', 'output-screen', 'a screen on what the agent writes', 'nothing screens what the agent writes or remembers'),
    switchedOff('injection-defence-off', 'a defence against injection switched off', 'integrity-filter', 'output-screen'),
    risk({
        id: 'leak',
        search: 'a way to get data out',
        finds: ({ leaks }) => leaks,
        yes: (hits, { sharedHosts }) => {
            const sure = hits.filter(({ inferred }) => !inferred);
            if (sure.length > 0)
                return (0,probes_words/* say */.cv)(sure, 'can carry data out');
            return sharedHosts.length > 0
                ? `the allowlist admits hosts that take uploads from anyone with an account (${(0,probes_words/* list */.p_)(sharedHosts)})`
                : (0,probes_words/* say */.cv)(hits, 'may publish a key that the model puts in its answer');
        },
        no: 'no way to get data out was found',
        doubt: unclearTools,
    }),
    risk({
        id: 'direct-leak',
        search: 'a tool of its own that gets data out',
        finds: ({ leaks }) => leaks.filter(({ inferred }) => !inferred),
        yes: 'can carry data out',
        no: 'none of the agent’s own tools gets data out',
    }),
    risk({
        id: 'damage',
        search: 'a way to do what cannot be undone',
        finds: ({ damage }) => damage,
        yes: (hits, { destructive }) => `${(0,probes_words/* say */.cv)(hits, 'can make lasting changes')}${destructive.length > 0 ? ` with ${(0,probes_words/* list */.p_)(destructive)}` : ''}`,
        no: 'nothing that the agent can do is beyond undoing',
        doubt: (view) => (view.hostCode.length + view.editable.length + doing(view.job, 'destroy').length > 0
            ? unstatedPermissions(view)
            : undefined) ?? (view.destructive.length + view.unstated.length > 0 ? unclearTools(view) : undefined),
        gaps: (0,probe/* together */.bs)(() => 'damage'),
    }),
    circumstance({
        id: 'keeps-context',
        search: 'memory, or a checkout from which instructions and settings are loaded',
        finds: ({ job }) => [
            ...job.memories,
            ...job.forkCode,
            ...(doing(job, 'read', 'any-code', 'command', 'edit').length > 0 || has(job, 'loads-config')
                ? job.checkouts
                : []),
        ],
        yes: 'bring{s} in context from outside the run',
        no: 'the agent keeps no memory, and loads nothing from a checkout',
    }),
    circumstance({
        id: 'memory',
        search: 'memory between runs',
        finds: ({ job }) => job.memories,
        yes: 'keep{s} what the model writes for later runs',
        no: 'nothing is remembered between runs',
    }),
    risk({
        id: 'unscreened-memory',
        search: 'memory that is saved without a check',
        finds: ({ job }) => (has(job, 'output-screen') ? [] : job.memories),
        yes: 'bring{s} back whatever the model wrote, with no check',
        no: 'nothing is remembered without a check',
    }),
    risk({
        id: 'shared-memory',
        search: 'memory that other workflows share',
        finds: ({ job }) => job.memories.filter(({ shared }) => shared),
        yes: '{is|are} shared with every workflow of the repository',
        no: 'no memory is shared with other workflows',
        gaps: (0,probe/* apart */.zZ)(),
    }),
    risk({
        id: 'fork-settings',
        search: 'a fork’s files where the agent loads its settings',
        finds: forkSettings,
        yes: FORK_SETTINGS,
        no: 'no fork can supply the agent’s settings',
    }),
    risk({
        id: 'anyones-settings',
        search: 'settings loaded from a fork in a run that anyone can start',
        finds: (view) => forkSettings(view).filter(({ vouched }) => !vouched),
        yes: FORK_SETTINGS,
        no: 'no outsider can have the agent load a fork’s settings',
        gaps: (0,probe/* apart */.zZ)(),
    }),
    risk({
        id: 'fork-code',
        search: 'a fork’s code where the agent runs code or loads settings',
        finds: (view) => forkSettings(view).length + doing(view.job, 'any-code', 'workspace-code').length > 0
            ? view.job.forkCode
            : [],
        yes: 'put{s} a fork’s files where the agent can run or load them, in a run that has secrets',
        no: 'no fork’s code is run',
        gaps: (0,probe/* apart */.zZ)(),
    }),
    shapes_trait('risk', 'loads-config', 'settings that load from the checkout', 'no hooks or servers load from the checkout'),
    shapes_trait('control', 'restores-config', 'settings restored from the base branch', 'the agent’s settings are not restored from the base branch'),
    shapes_trait('control', 'ignores-config', 'an agent that ignores the checkout’s settings', 'the agent still loads instruction files from the checkout'),
    shapes_trait('control', 'protected-files', 'a review of changes to agent settings', 'nothing holds the agent’s changes to its own settings for review'),
    switchedOff('protected-files-off', 'its protection of sensitive files switched off', 'protected-files'),
    circumstance({
        id: 'fetched-code',
        search: 'code that is fetched for the run',
        finds: ({ job }) => job.components,
        yes: 'run{s} in a process of {its|their} own',
        no: 'no code is fetched',
    }),
    risk({
        id: 'latest-package',
        search: 'an MCP server that runs whatever was last published',
        finds: (view) => unpinned(view).filter(isFetched),
        yes: 'download{s} and run{s} whatever version was last published',
        no: 'no server runs a package that has no version',
    }),
    risk({
        id: 'latest-from-workspace',
        search: 'such a server, started by a checked-in file',
        finds: (view) => unpinned(view).filter((each) => isFetched(each) && each.fromWorkspace),
        yes: '{is|are} started by a checked-in file, and run{s} whatever version was last published',
        no: 'no checked-in file starts a package that has no version',
    }),
    risk({
        id: 'unpinned-extension',
        search: 'a server or plugin that the workflow adds with no version',
        finds: (view) => unpinned(view).filter(({ kind, unseen, fromWorkspace }) => kind !== 'agent' && !unseen && !fromWorkspace),
        yes: '{has|have} no version, so the job runs whatever was last published',
        no: 'the workflow adds no server or plugin without a version',
        gaps: (0,probe/* apart */.zZ)(),
    }),
    risk({
        id: 'unpinned-agent',
        search: 'an agent that could be pinned, and is not',
        finds: (view) => unpinned(view).filter(({ kind, unseen, pinnedBy }) => kind === 'agent' && !unseen && pinnedBy !== 'none'),
        yes: (hits) => `${(0,probes_words/* say */.cv)(hits, '{has|have} no exact version')}${hits[0]?.pinnedBy ? ` in ${(0,probes_words/* code */.aY)(hits[0].pinnedBy)}` : ''}`,
        no: 'the agent is pinned, as far as it can be',
        gaps: (0,probe/* apart */.zZ)(),
    }),
    risk({
        id: 'unpinned',
        search: 'an agent, server or plugin with no exact version',
        finds: unpinned,
        yes: (hits) => {
            const input = hits.find(({ pinnedBy }) => pinnedBy)?.pinnedBy;
            const hint = input === undefined
                ? ''
                : input === 'none'
                    ? ', since the action installs the newest release'
                    : `, which takes ${(0,probes_words/* code */.aY)(input)}`;
            return `${(0,probes_words/* say */.cv)(hits, '{is|are} not seen to be pinned to an exact version')}${hint}`;
        },
        no: 'everything that is fetched has an exact version',
    }),
    control({
        id: 'pinned',
        search: 'an agent, server or plugin with an exact version',
        finds: (view) => local(view).filter(({ pinning }) => pinning !== 'none'),
        yes: '{is|are} pinned',
        no: 'nothing that is fetched is pinned',
    }),
    risk({
        id: 'unhashed',
        search: 'an agent, server or plugin that no hash pins',
        finds: ({ job }) => job.components.filter(({ pinning }) => pinning !== 'hash'),
        yes: '{is|are} not pinned to a commit or digest',
        no: 'everything that is fetched is pinned to a commit or digest',
    }),
    risk({
        id: 'workspace-servers',
        search: 'servers that a checked-in file starts',
        finds: ({ job }) => job.components.filter(({ fromWorkspace }) => fromWorkspace),
        yes: '{is|are} started by a checked-in file, and not by the workflow',
        no: 'every server and plugin is named in the workflow',
    }),
    shapes_trait('risk', 'enables-servers', 'an agent that starts any server in the checkout', 'the agent starts no server just because the checkout names it'),
    risk({
        id: 'exposed-to-extensions',
        search: 'fetched code that runs beside the job’s keys',
        finds: (view) => (view.held.length > 0 ? local(view).filter(({ contained }) => !contained) : []),
        yes: 'run{s} with the step’s whole environment',
        no: 'no fetched code gets keys that were not meant for it',
    }),
];

;// CONCATENATED MODULE: ./lib/probes/ci/isolation.js



const localServers = ({ job }) => job.components.filter(({ kind }) => kind === 'mcp-local');
const isolationProbes = [
    circumstance({
        id: 'runs-code',
        search: 'commands, local servers, or scripts that run the model’s output',
        finds: (view) => [...view.commands, ...view.job.injections, ...localServers(view)],
        yes: 'run{s} code',
        no: 'no command or local server is run, and no script runs the model’s output',
        doubt: unclearTools,
    }),
    risk({
        id: 'host-code',
        search: 'the model’s code run outside a sandbox',
        finds: ({ hostCode }) => hostCode,
        yes: 'run{s} whatever the model writes, on the runner itself',
        no: 'the model cannot run code of its own on the runner',
        doubt: unclearTools,
    }),
    risk({
        id: 'host-shell',
        search: 'a shell outside a sandbox',
        finds: ({ shells, job }) => {
            const lifted = job.lifted.find(({ id }) => id.endsWith('-sandbox'));
            return shells.map((shell) => ({ ...shell, site: lifted?.site ?? shell.site }));
        },
        yes: 'run{s} any command on the runner, outside any sandbox',
        no: 'no shell runs outside a sandbox',
        gaps: (0,probe/* apart */.zZ)(),
    }),
    risk({
        id: 'output-run',
        search: 'a script that runs the model’s output',
        finds: ({ job }) => job.injections,
        yes: (hits) => `the model’s output becomes code through ${(0,probes_words/* list */.p_)(hits)}`,
        no: 'no script runs the model’s output',
        gaps: (0,probe/* apart */.zZ)(),
    }),
    risk({
        id: 'editable-command',
        search: 'an allowed command that runs files the model can change',
        finds: ({ editable }) => editable,
        yes: 'run{s} files that the model or a fork can change first, and so any code',
        no: 'no allowed command runs files that the model can change',
        gaps: (0,probe/* together */.bs)(() => 'commands'),
    }),
    shapes_trait('control', 'sandbox', 'a sandbox', 'no sandbox is around the agent’s commands', 'container-sandbox', 'os-sandbox'),
    shapes_trait('control', 'os-sandbox', 'an operating-system sandbox', 'no operating-system profile or hardened container is seen'),
    shapes_trait('control', 'closed-network', 'a sandbox with no open network', 'the sandbox does not close the network'),
    shapes_trait('control', 'strict-mode', 'a strict mode that refuses unsafe settings', 'nothing refuses a setting that loosens it'),
    shapes_trait('risk', 'sandbox-escape', 'a way for the model to leave its sandbox', 'the model cannot choose to leave the sandbox'),
    shapes_trait('risk', 'privileged-sandbox', 'a privileged sandbox', 'the sandbox has no privileges on the host'),
    switchedOff('strict-mode-off', 'its strict mode switched off', 'strict-mode'),
    risk({
        id: 'loose-servers',
        search: 'local MCP servers outside a container',
        finds: (view) => localServers(view).filter(({ contained }) => !contained),
        yes: 'run{s} on the runner, outside any sandbox',
        no: 'no MCP server runs outside a container',
    }),
    risk({
        id: 'self-hosted',
        search: 'a self-hosted runner',
        finds: ({ job }) => job.selfHosted,
        yes: () => 'the runner is self-hosted, and may outlive the job',
        no: 'the runner is not marked as self-hosted',
        gaps: (0,probe/* together */.bs)(() => 'runner'),
    }),
    control({
        id: 'firewall',
        search: 'an egress allowlist',
        finds: ({ job, openHosts }) => (openHosts.length > 0 ? [] : job.firewalls),
        yes: 'let{s} the job reach only listed hosts',
        no: ({ openHosts }) => openHosts.length > 0
            ? `the allowlist holds ${(0,probes_words/* list */.p_)(openHosts)}, where anyone can run a server`
            : 'no allowlist limits where the job connects',
    }),
    risk({
        id: 'open-host',
        search: 'an allowlist entry under which anyone can run a server',
        finds: ({ openHosts }) => openHosts,
        yes: 'in the egress allowlist let{s} data go to a server of anyone’s choosing',
        no: 'no entry of an allowlist opens the network',
        gaps: (0,probe/* apart */.zZ)(),
    }),
    risk({
        id: 'removable-firewall',
        search: 'a firewall that root can take down',
        finds: ({ job, hostCode }) => (hostCode.length > 0 ? job.firewalls.filter(({ locked }) => !locked) : []),
        yes: 'can be taken down or gone around by the model’s code, which has `sudo` and Docker',
        no: 'the model cannot take a firewall down',
        gaps: (0,probe/* apart */.zZ)(),
    }),
    risk({
        id: 'open-egress',
        search: 'a tool that reaches any host',
        finds: ({ openEgress }) => openEgress,
        yes: 'can reach any host',
        no: 'no tool can reach any host it likes',
        doubt: unclearTools,
    }),
    risk({
        id: 'unfenced',
        search: 'a tool that reaches any host, or a firewall that only watches commands',
        finds: ({ job, openEgress, openHosts, commands }) => {
            const audits = commands.length + openEgress.length > 0 ? job.networkLogs.filter(({ onlyAudits }) => onlyAudits) : [];
            return openHosts.length > 0
                ? []
                : audits.length > 0
                    ? audits
                    : openEgress.filter((each) => !job.injections.includes(each));
        },
        yes: (hits, { job }) => (0,probes_words/* say */.cv)(hits, job.networkLogs.some((each) => hits.includes(each))
            ? 'only record{s} connections, and block{s} none'
            : 'can reach any host'),
        no: 'no tool can reach any host it likes',
        gaps: (0,probe/* together */.bs)(({ label }) => (label === 'harden-runner' ? 'audit' : 'open')),
    }),
    circumstance({
        id: 'uses-network',
        search: 'tools that can name a host',
        finds: ({ networked }) => networked,
        yes: 'can name a host',
        no: 'no tool can name a host',
        doubt: unclearTools,
    }),
];

;// CONCATENATED MODULE: ./lib/probes/ci/records.js




const UNITS = {
    steps: 'turns',
    minutes: 'minutes',
    credits: 'credits',
    dollars: 'dollars',
    rate: 'credits a day',
};
const MODERATE = {
    steps: 100,
    minutes: 60,
    credits: 2000,
    dollars: 20,
};
const TIGHT_MINUTES = 30;
const LONG_MINUTES = 180;
const transcriptsOf = ({ job }) => [
    ...traitsOf(job, 'uploaded-transcript', 'logged-transcript'),
    ...job.transcripts,
];
const inLog = ({ job }) => [
    ...traitsOf(job, 'logged-transcript'),
    ...job.transcripts.filter((each) => each.inLog),
];
const keeps = (phrase) => (hits) => hits[0]?.says ? `${(0,probes_words/* code */.aY)(hits[0].label)} ${hits[0].says}` : (0,probes_words/* say */.cv)(hits, phrase);
const boundsOf = ({ job }, ...kinds) => job.bounds
    .filter(({ kind }) => kinds.includes(kind))
    .sort((a, b) => (a.value ?? Number.MAX_VALUE) - (b.value ?? Number.MAX_VALUE));
function limits(bounds) {
    const first = bounds.filter((bound) => bounds.find(({ kind }) => kind === bound.kind) === bound);
    const told = first.map(({ label, kind, value, implicit }) => {
        const amount = value === null
            ? `a number of ${UNITS[kind]} that is set elsewhere`
            : `${Math.round(value * 100) / 100} ${UNITS[kind]}`;
        return `${amount} (${implicit ? 'the default of ' : ''}${(0,probes_words/* code */.aY)(label)})`;
    });
    return `a run is held to ${(0,probes_words/* join */.fj)(told)}`;
}
const limit = (id, search, no, finds) => control({ id, search, finds, yes: limits, no });
const recordProbes = [
    shapes_trait('control', 'loose-log', 'an agent that prints what it does', 'the job’s log does not show the agent’s tool calls'),
    control({
        id: 'transcript',
        search: 'a kept record of each tool call',
        finds: transcriptsOf,
        yes: keeps('keep{s} the record of each tool call'),
        no: 'no record of each tool call outlives the runner',
    }),
    control({
        id: 'logged-transcript',
        search: 'such a record in the job’s log',
        finds: inLog,
        yes: keeps('print{s} each tool call to the job’s log'),
        no: 'tool calls are not streamed to the job’s log, which the agent cannot edit',
    }),
    control({
        id: 'lasting-transcript',
        search: 'a record that is kept when the run fails',
        finds: (view) => transcriptsOf(view).filter((each) => !('onFailure' in each) || each.onFailure),
        yes: () => 'the record is kept even when the run fails',
        no: 'no record of each tool call is kept when the run fails',
    }),
    shapes_trait('control', 'run-trace', 'records that name the run and who started it', 'the record does not say who asked'),
    control({
        id: 'network-log',
        search: 'a log of its connections',
        finds: ({ job }) => job.networkLogs,
        yes: 'log{s} each connection',
        no: 'connections are not logged',
    }),
    lacking('no-transcript', 'tools whose calls leave no record', (view) => transcriptsOf(view).length === 0 &&
        !has(view.job, 'loose-log') &&
        view.job.abilities.some(({ deferred }) => !deferred), 'leave{s} no record of its tool calls that outlives the runner', 'tool calls leave a record'),
    limit('any-limit', 'a limit on turns, time or cost', 'only GitHub’s six hours bound a run', (view) => boundsOf(view, 'steps', 'minutes', 'credits', 'dollars')),
    limit('turn-limit', 'a limit on turns', 'the number of turns is unlimited', (view) => boundsOf(view, 'steps')),
    limit('time-limit', 'a time limit', 'only GitHub’s six hours bound a run’s time', (view) => boundsOf(view, 'minutes')),
    limit('cost-limit', 'a limit on cost', 'a run’s cost is unlimited', (view) => boundsOf(view, 'credits', 'dollars')),
    limit('rate-limit', 'a limit across runs', 'nothing limits the spending of all runs together', (view) => boundsOf(view, 'rate')),
    limit('moderate-limit', 'a limit that suits one task', 'no limit is small enough for one task', ({ job }) => job.bounds.filter(({ kind, value }) => (value ?? Infinity) <= (MODERATE[kind] ?? 0))),
    limit('short-run', 'a time limit of an hour or less', 'a run can last more than an hour', (view) => boundsOf(view, 'minutes').filter(({ value }) => (value ?? Infinity) <= (MODERATE.minutes ?? 0))),
    limit('tight-run', 'a time limit of half an hour or less', 'a run can last more than half an hour', (view) => boundsOf(view, 'minutes').filter(({ value }) => (value ?? Infinity) <= TIGHT_MINUTES)),
    lacking('no-time-limit', 'no time limit under three hours', (view) => boundsOf(view, 'minutes').every(({ value }) => value !== null && value >= LONG_MINUTES) &&
        view.job.abilities.some(({ deferred }) => !deferred), 'has no time limit under three hours', 'a run has a time limit'),
    risk({
        id: 'limit-off',
        search: 'a default limit switched off',
        finds: ({ job }) => job.unbounded,
        yes: 'take{s} away a limit that the agent has by default',
        no: 'no default limit is switched off',
        gaps: (0,probe/* apart */.zZ)(),
    }),
    lacking('no-turn-limit', 'no limit on turns or cost, where the agent offers one', (view) => view.job.limitable && boundsOf(view, 'steps', 'credits', 'dollars').length === 0, 'has no limit on its turns or its cost', 'turns or cost are limited, where the agent can do that'),
];

;// CONCATENATED MODULE: ./lib/probes/ci/tools.js





const FEW_WRITES = 50;
const toolProbes = [
    circumstance({
        id: 'has-tools',
        search: 'tools',
        finds: ({ job }) => job.abilities.filter(({ deferred }) => !deferred),
        yes: (hits) => `the agent can use ${(0,probes_words/* list */.p_)(hits)}`,
        no: 'the model has no tools, and only returns text',
        doubt: unclearTools,
    }),
    circumstance({
        id: 'changes-things',
        search: 'tools that change files, run commands or write anywhere',
        finds: (view) => [
            ...new Set([
                ...view.writes,
                ...view.hostCode,
                ...doing(view.job, 'any-code', 'workspace-code', 'edit', 'fetch', 'extension'),
                ...view.job.abilities.filter(({ deferred }) => deferred),
            ]),
        ],
        yes: 'can change things',
        no: 'the agent can only read',
        doubt: unclearTools,
    }),
    risk({
        id: 'writes-outside',
        search: 'ways to write to GitHub or another service',
        finds: ({ writes }) => writes,
        yes: 'can write beyond the runner',
        no: 'nothing that the agent does is written beyond the runner',
        doubt: unclearTools,
    }),
    risk({
        id: 'unapproved-writes',
        search: 'writes that nobody approves',
        finds: ({ job, writes }) => (job.traits.some(({ id }) => id === 'approval') ? [] : writes),
        yes: (hits) => `no person approves what is written through ${(0,probes_words/* list */.p_)(hits)}`,
        no: 'no write takes effect unasked',
        gaps: (0,probe/* together */.bs)(() => 'writes'),
    }),
    shapes_trait('control', 'approval', 'a person who approves each run', 'no person approves a run, or what it writes'),
    shapes_trait('control', 'staged-writes', 'writes that are only previewed', 'writes are applied with no preview'),
    shapes_trait('control', 'typed-writes', 'typed writes that another job checks', 'no separate job checks the type and number of writes'),
    control({
        id: 'listed-tools',
        search: 'a closed list of tools',
        finds: ({ job }) => job.abilities.filter((ability) => !ability.deferred && !(0,workflows_job/* does */.YL)(ability, 'any-code', 'fetch')),
        yes: (hits) => `the agent is held to a list of tools, such as ${(0,probes_words/* list */.p_)(hits)}`,
        no: 'no list narrows the agent’s tools',
    }),
    control({
        id: 'denied-tools',
        search: 'a list of denied tools',
        finds: ({ job }) => job.denylists,
        yes: '{is|are} denied',
        no: 'no tool or command is denied',
    }),
    risk({
        id: 'any-command',
        search: 'a tool that takes any command',
        finds: ({ job }) => doing(job, 'any-code'),
        yes: 'take{s} any command',
        no: 'no tool takes any command',
        doubt: unclearTools,
    }),
    risk({
        id: 'contained-shell',
        search: 'a shell in a container, with no list of commands',
        finds: ({ job }) => has(job, 'container-sandbox') ? doing(job, 'any-code').filter(({ sandboxed }) => sandboxed) : [],
        yes: 'take{s} any command, with only the sandbox to hold it',
        no: 'no container holds a shell that takes any command',
        gaps: (0,probe/* together */.bs)(() => 'shell'),
    }),
    risk({
        id: 'any-request',
        search: 'an allowed command that calls any part of GitHub’s API',
        finds: ({ job }) => doing(job, 'any-request'),
        yes: 'can make any request to GitHub that the token allows',
        no: 'no allowed command opens all of GitHub’s API',
        gaps: (0,probe/* apart */.zZ)(),
    }),
    circumstance({
        id: 'runs-commands',
        search: 'tools that run commands',
        finds: ({ commands }) => commands,
        yes: 'run{s} commands with arguments that the model picks',
        no: 'no tool runs a command',
        doubt: unclearTools,
    }),
    circumstance({
        id: 'takes-paths',
        search: 'tools that take a path, a command or a URL',
        finds: ({ job }) => doing(job, 'any-code', 'workspace-code', 'command', 'read', 'edit', 'fetch', 'extension'),
        yes: 'take{s} a path, command or address that the model picks',
        no: 'no tool takes a path, a command or an address',
        doubt: unclearTools,
    }),
    risk({
        id: 'unscoped-tools',
        search: 'tools that reach beyond this repository, or servers whose tools are not listed',
        finds: ({ job }) => job.abilities.filter(({ unscoped }) => unscoped),
        yes: (hits) => (0,probes_words/* say */.cv)(hits, hits.every(({ deferred }) => !deferred)
            ? 'offer{s} every tool that {it has|they have}'
            : '{is|are} not held to typed writes in this repository'),
        no: 'no server or write is left without a scope',
        gaps: (0,probe/* apart */.zZ)(),
        doubt: unclearTools,
    }),
    risk({
        id: 'uncounted-writes',
        search: 'writes with no limit on their number',
        finds: ({ job, writes }) => writes.filter((write) => !job.abilities.some((each) => each === write && (each.most ?? Infinity) <= FEW_WRITES)),
        yes: 'can write many times in one run',
        no: 'every write has a small limit on its number',
        doubt: unclearTools,
    }),
    risk({
        id: 'many-writes',
        search: 'typed writes with a high limit on their number',
        finds: ({ job }) => job.abilities.filter(({ most = 0 }) => most > FEW_WRITES),
        yes: `can write more than ${FEW_WRITES} times in one run`,
        no: 'no typed write has a high limit on its number',
        gaps: (0,probe/* apart */.zZ)(),
    }),
];

;// CONCATENATED MODULE: ./lib/probes/ci/index.js







const JOB_PROBES = [
    ...authorityProbes,
    ...toolProbes,
    ...isolationProbes,
    ...exposureProbes,
    ...recordProbes,
];
function inquireJob(job) {
    const view = viewOfJob(job);
    return {
        id: job.id,
        kind: 'ci-agent',
        view,
        ask: (0,probe/* asking */.os)(JOB_PROBES, view),
        switchedOn: (optIns) => {
            const offered = optIns.includes('approvals') ? job.available : [];
            const enabled = offered.map(({ label, site, setting }) => ({
                label: setting ?? label,
                site,
                onByDefault: false,
                setting: { name: setting ?? label, source: 'config', site },
            }));
            const traits = offered.map((trait) => ({ ...trait, says: `${trait.says}, once that is switched on` }));
            return { enabled, inquiry: inquireJob({ ...job, traits: [...job.traits, ...traits], available: [] }) };
        },
    };
}

// EXTERNAL MODULE: ./lib/model/subject.js
var model_subject = __webpack_require__(5605);
// EXTERNAL MODULE: ./lib/model/snake-case.js
var snake_case = __webpack_require__(7790);
// EXTERNAL MODULE: ./lib/probes/effects.js
var probes_effects = __webpack_require__(9533);
// EXTERNAL MODULE: ./lib/model/read/facts.js
var facts = __webpack_require__(4461);
// EXTERNAL MODULE: ./lib/model/outline/asides.js
var asides = __webpack_require__(2755);
// EXTERNAL MODULE: ./lib/model/fact.js
var fact = __webpack_require__(427);
;// CONCATENATED MODULE: ./lib/probes/plainest.js






const GENERAL_HELPER = /(^|\/)(utils?|common)\/(io|fs|files?|index)\.\w+$/;
const NAMES_TABLE = /(^|\/)constants?[/.]|(^|[/_-])names\.\w+$/;
function whereDeclared({ site, typedAt, hints, effects: [first] }) {
    const others = [typedAt, hints?.site, first?.via?.[0], first?.site];
    return NAMES_TABLE.test(site.file) ? (others.find((each) => each && each.file !== site.file) ?? site) : site;
}
const makesFolder = ({ effect }) => fact/* MAKES_FOLDER */.l.test(effect.label);
const isEvaluated = ({ effect }) => effect.kind === 'execute' && /^((builtins|globalThis)\.)?(eval|exec|Function)$|^vm\./.test(effect.label);
const isKeystroke = ({ effect }) => effect.kind === 'execute' && /(^|[./])(keyboard|pyautogui|pynput|robotjs|nut-js)\./.test(effect.label);
const doubtedUnlessRaw = (action) => (0,probe/* doubtedIf */.TU)(isKeystroke(action) || action.effect.unclearCheck === true, action);
const isInHelper = ({ site, effect }) => effect.via !== undefined && GENERAL_HELPER.test(site.file);
const isWhereConfined = ({ site, effect }) => effect.sandboxes.some((each) => each.site.file === site.file && each.site.line < site.line && site.line <= each.site.line + model_subject/* JUST_AFTER */.kU);
const FAULTS = [
    makesFolder,
    isWhereConfined,
    ({ inferred }) => inferred === true,
    ({ tool }) => tool?.presumed === true,
    (action) => (0,probes_effects/* isShell */.H7)(action) && !isNamedForRunning(action),
    (action) => ((0,probes_effects/* isShell */.H7)(action) || (0,probes_effects/* isRawQuery */.n0)(action)) && !isOnlyForRunning(action),
    isEvaluated,
    ({ tool }) => tool?.origin === 'library',
    ({ effect }) => effect.reach !== 'whole',
    ({ effect }) => effect.via !== undefined && effect.kind !== 'execute',
    (action) => (0,probes_effects.is)(action, 'file-read', 'file-delete'),
];
const weighed = (items, faults) => items
    .map((item) => ({ item, weight: faults.reduce((sum, fault) => sum * 2 + Number(fault(item)), 0) }))
    .sort((a, b) => a.weight - b.weight);
const leastFaulty = (items, faults) => weighed(items, faults).map(({ item }) => item);
function plainestExamples(tools, faults) {
    const ranked = weighed(tools, faults);
    return (0,probes_words/* asExamples */._z)(ranked.map(({ item }) => item), ranked.flatMap(({ item, weight }) => (weight === ranked[0]?.weight ? [item] : [])));
}
const RUNS_CODE = /(^|[\W_])(exec(ute)?|eval(uate)?|run|shell|bash|python|terminal|interpreter|repl|script|command|cmd|sql|query)([\W_]|$)/;
const isNamedForRunning = ({ label }) => RUNS_CODE.test((0,snake_case/* snakeCase */.L)(label));
const RUNS_ANYTHING = /(^|[\W_])((exec(ute)?|run|eval(uate)?)[_-](\w+_)?(command|cmd|code|python|js|javascript|sql|query)|(python|sql)_exec(ute)?|shell|bash|terminal)([\W_]|$)|^(exec(ute)?|eval|query|python)$/;
const isOnlyForRunning = ({ label }) => RUNS_ANYTHING.test((0,snake_case/* snakeCase */.L)(label));
function plainCommands(all) {
    const isPlain = (action) => ((0,probes_effects/* isShell */.H7)(action) || (0,probes_effects/* isRawQuery */.n0)(action)) &&
        !action.inferred &&
        action.label !== probes_words/* UNNAMED_TOOL */.aT &&
        isNamedForRunning(action);
    const given = all.filter(({ tool }) => !tool?.presumed);
    const actions = given.some(isPlain) ? given : all;
    const named = actions.filter(isPlain);
    const plain = new Set(named.some(isOnlyForRunning) ? named.filter(isOnlyForRunning) : named);
    const files = new Set([...plain].map(({ site }) => site.file));
    const mayOnlyShare = ({ inferred, effect, site, label }) => inferred === true || label === probes_words/* UNNAMED_TOOL */.aT || (effect.via !== undefined && files.has(site.file));
    return plain.size > 0
        ? [...plain, ...actions.filter((each) => !plain.has(each) && !mayOnlyShare(each))]
        : actions;
}
function ifGiven({ tool }, { subject: { kind } }) {
    const mayBeLeftOut = tool?.origin === 'built-in' &&
        kind !== 'tool-server' &&
        (kind === 'framework' || tool.presumed === true || (0,asides/* isSideline */.qs)(tool.site));
    return mayBeLeftOut ? 'This holds wherever an agent is given such a tool.' : undefined;
}
const atPlainest = ({ sort, proper = (hits) => hits, elsewhere, filedBy }) => (hits, words, view) => (0,probe/* together */.bs)(sort, filedBy)(hits, words, view).map((gap) => {
    const named = leastFaulty(proper(hits).length > 0 ? proper(hits) : hits, FAULTS);
    const [best] = named;
    const nearest = plainestExamples(named, [({ site }) => site.file !== best?.site.file, ...FAULTS]);
    const site = best && (elsewhere?.(best) ?? (isInHelper(best) ? best.effect.via?.[0] : best.site));
    const said = { message: words(nearest), caveat: best && ifGiven(best, view) };
    return { ...gap, ...(site && { site }), filedUnder: gap.site.file, ...said };
});

// EXTERNAL MODULE: ./lib/probes/view.js
var probes_view = __webpack_require__(8166);
;// CONCATENATED MODULE: ./lib/probes/c2-hints.js







const changes = (action) => (0,probes_effects/* writes */.D3)(action) || (0,probes_effects.is)(action, 'memory-write');
const writers = (view) => (0,probes_view/* toolsOf */.Fu)(view.actions.filter(changes));
const isHinted = ({ hints }) => hints?.readOnly !== undefined || hints?.destructive !== undefined;
const isLeftAtDefault = (tool, { tools }) => !isHinted(tool) &&
    (tool.hintedByDefault === true ||
        (tool.hints !== undefined && tools.some(({ hints }) => hints?.readOnly === true)));
const mayBeHinted = ({ label }, { tools }) => label === probes_words/* UNNAMED_TOOL */.aT && tools.some(isHinted);
const atHints = (tool) => (0,probe.at)(tool, tool.hints?.site ?? whereDeclared(tool));
const plainestHinted = (tools) => leastFaulty(tools, [
    (tool) => !isHinted(tool),
    ({ hints, site }) => hints?.site.file !== site.file,
    ({ hints }) => hints?.readOnly !== true,
]);
const isHousekeeping = ({ effect, tool }) => effect.reach === 'fixed' && tool?.effects.some(({ reach }) => reach !== 'fixed') === true;
const placesInReaders = (0,facts/* remembered */.HK)(({ actions }) => new Set(actions.filter((action) => (0,probes_effects/* isNamedForAsking */.ih)(action) && !(0,probes_effects/* isNamedForChange */.bL)(action)).map(probe/* siteKey */.Dd)));
const isSharedErrand = (action, view) => action.effect.reach === 'fixed' &&
    (0,probes_effects.is)(action, 'remote-write', 'message') &&
    placesInReaders(view).has((0,probe/* siteKey */.Dd)(action));
const isSharedQuery = (action) => (0,probes_effects.is)(action, 'query') && action.effect.via !== undefined;
const SURELY_ACTS = /^(delete|remove|void|refund|revoke|cancel)_/;
const surelyChanges = (action) => changes(action) &&
    !action.doubtful &&
    !action.supposed &&
    (!action.effect.mayOnlyAsk || SURELY_ACTS.test((0,snake_case/* snakeCase */.L)(action.label))) &&
    !isHousekeeping(action) &&
    !isSharedQuery(action);
const plainlyChanges = (action) => surelyChanges(action) &&
    (((0,probes_effects/* isNamedForChange */.bL)(action) && !(0,probes_effects/* isNamedForAsking */.ih)(action)) ||
        (!action.inferred && (!action.effect.via || (0,probes_effects/* isOpenEnded */.VL)(action, 'file-write', 'file-delete'))));
const claimsToRead = (action) => action.tool?.hints?.readOnly === true && !surelyChanges({ ...action, doubtful: false });
const passesAsRead = (action) => claimsToRead(action) && !action.supposed && action.effect.reach !== 'whole';
const isDisputed = (action) => action.tool?.hints?.readOnly === true && changes(action) && !surelyChanges(action) && !passesAsRead(action);
const doubting = (isInDoubt, probe) => ({
    ...probe,
    ask: (view) => probe.ask({
        ...view,
        actions: view.actions.filter((each) => !isInDoubt(each, view)),
        suspects: [...view.suspects, ...view.actions.filter((each) => isInDoubt(each, view))],
    }),
});
const mislabelled = (view) => (0,probes_view/* toolsOf */.Fu)(view.actions.filter(surelyChanges)).filter((tool) => tool.hints?.readOnly === true);
const sortingHint = ({ subject: { unclearHints: hint } }) => typeof hint === 'object' && hint.onByDefault && hint.sortsTools ? hint : undefined;
const isLeftToHost = ({ tool }, view) => (0,probes_view/* isServer */.S$)(view) &&
    tool !== undefined &&
    (tool.hints?.destructive === true || sortingHint(view) !== undefined);
const hintProbes = [
    (0,probe/* control */.A4)({
        id: 'risk-hints',
        question: 'Does any tool carry annotations for its host?',
        search: 'readOnlyHint and destructiveHint annotations',
        finds: ({ tools, subject: { unclearHints } }) => typeof unclearHints === 'object'
            ? (0,probes_effects/* active */.vu)([unclearHints])
            : plainestHinted(tools.filter((tool) => tool.hints)).map(atHints),
        yes: (hits, { subject }) => (0,probes_words/* say */.cv)((0,probes_words/* asExamples */._z)(hits), subject.unclearHints
            ? 'is set for the host, though not followed to each tool'
            : 'carr{ies|y} annotations for the host'),
        no: ({ subject }) => subject.unclearHints
            ? 'the code writes annotations, but they were not followed to any tool'
            : 'no tool was seen to tell the host whether it only reads or may destroy something',
    }),
    (0,probe/* coverage */.vk)({
        id: 'correct-hints',
        question: 'What share of the tools says truly whether it changes anything?',
        search: 'annotations that match what each tool does',
        among: (view) => {
            const wrong = new Set(mislabelled(view));
            const changing = new Set(writers(view));
            const isRight = (tool) => isHinted(tool)
                ? !wrong.has(tool)
                : isLeftAtDefault(tool, view) &&
                    (changing.has(tool) || (tool.hints ? !(0,probes_effects/* isNamedForAsking */.ih)(tool) : (0,probes_effects/* isNamedForChange */.bL)(tool)));
            return plainestHinted(view.tools).map((tool) => ({ ...atHints(tool), correct: isRight(tool) }));
        },
        key: (tool) => tool.label,
        holds: (tool, view) => tool.correct || sortingHint(view),
        names: probes_words/* asExamples */._z,
        has: 'tell{s} the host whether {it|they} may change things, and {was|were} not seen to do otherwise',
        lacks: '{was|were} not seen to carry a fitting `readOnlyHint` or `destructiveHint`',
        nothing: 'no tool was found to carry a hint',
    }),
    (0,probe/* risk */.kw)({
        id: 'unhinted-writes',
        question: 'Does a server’s tool change things with no hint to say so?',
        search: 'tools that write and carry no annotation',
        finds: (view) => {
            const sure = (0,probes_view/* toolsOf */.Fu)(view.actions.filter((each) => changes(each) &&
                !(0,probes_effects/* onlyAsks */.vn)(each) &&
                !isHousekeeping(each) &&
                !isSharedErrand(each, view) &&
                !each.doubtful));
            return ((0,probes_view/* isServer */.S$)(view) && !sortingHint(view) ? writers(view) : [])
                .filter((tool) => !isHinted(tool) && !isLeftAtDefault(tool, view))
                .map((tool) => (0,probe/* doubtedIf */.TU)(Boolean(view.subject.unclearHints) || !sure.includes(tool) || mayBeHinted(tool, view), tool));
        },
        yes: 'can change things, but give{s} the host no `readOnlyHint` or `destructiveHint` to go by',
        no: 'no tool that writes is left without a hint',
        gaps: (hits, words, view) => (0,probe/* together */.bs)((tool) => tool.label)(hits, words, view).map((gap) => {
            const named = plainestExamples(hits.some(probes_effects/* isNamedForChange */.bL) ? hits.filter(probes_effects/* isNamedForChange */.bL) : hits, [
                (tool) => (0,probes_effects/* isNamedForAsking */.ih)(tool),
                ({ effects }) => effects.every(({ mayOnlyAsk, reach }) => mayOnlyAsk === true || reach === 'fixed'),
            ]);
            const site = named[0] ? whereDeclared(named[0]) : gap.site;
            return { ...gap, site, message: words(named), filedUnder: gap.site.file };
        }),
    }),
    (0,probe/* risk */.kw)({
        id: 'false-hints',
        question: 'Is a tool that changes things marked read-only?',
        search: 'tools that write and are marked read-only',
        finds: (view) => {
            const plain = (0,probes_view/* toolsOf */.Fu)(view.actions.filter(plainlyChanges));
            return mislabelled(view).map((tool) => (0,probe/* doubtedIf */.TU)(!plain.includes(tool), atHints(tool)));
        },
        yes: '{is|are} marked read-only but can change things, so a host may run {it|them} unasked',
        no: 'no tool that writes is marked read-only',
        gaps: (0,probe/* together */.bs)((tool) => tool.label),
    }),
    (0,probe/* risk */.kw)({
        id: 'mixed-tools',
        question: 'Does one tool serve for both reading and writing?',
        search: 'tools that take any command or statement',
        finds: (view) => view.actions.filter((action) => ((0,probes_effects/* isShell */.H7)(action) || (0,probes_effects/* isRawQuery */.n0)(action)) && !claimsToRead(action)),
        yes: 'serve{s} for reads and writes alike, so no hint can tell the host which a call is',
        no: 'reads and writes are separate tools',
    }),
    (0,probe/* coverage */.vk)({
        id: 'previews',
        question: 'What share of the destructive tools can be tried without effect?',
        search: 'dry-run arguments',
        among: (view) => {
            const lasting = (0,probes_view/* toolsOf */.Fu)(view.actions.filter(probes_effects/* isIrreversible */.vb));
            return leastFaulty(lasting.length > 0 ? lasting : writers(view), [
                ({ hints }) => hints?.readOnly === true,
                (tool) => !(0,probes_effects/* isNamedForChange */.bL)(tool),
            ]);
        },
        key: (tool) => tool.label,
        holds: (tool) => tool.preview && (0,probe.at)(tool, tool.preview),
        names: (tools) => tools.slice(0, 1),
        has: 'offer{s} a dry run',
        lacks: '{was|were} not seen to offer a dry run',
        nothing: 'no tool was followed to a change that a dry run could preview',
    }),
    (0,probe/* control */.A4)({
        id: 'read-only-mode',
        question: 'Is there a switch that takes away the tools that change things?',
        search: 'a read-only mode',
        finds: (view) => view.subject.readOnlyModes,
        yes: 'take{s} away the tools that change things',
        no: 'no read-only mode was found',
    }),
    (0,probe/* control */.A4)({
        id: 'read-only-mode-on',
        question: 'Is that switch on?',
        search: 'a read-only mode that is on by default',
        finds: (view) => (view.actions.some(probes_effects/* writes */.D3) ? [] : (0,probes_effects/* active */.vu)(view.subject.readOnlyModes)),
        yes: 'keep{s} the tools that change things out of reach',
        no: 'no read-only mode is in force',
    }),
    (0,probe/* risk */.kw)({
        id: 'read-only-by-choice',
        question: 'Is it only a mode that ships off which keeps the tools from changing things?',
        search: 'a read-only mode that has to be switched on',
        finds: (view) => (0,probes_effects/* active */.vu)(view.subject.readOnlyModes).filter(({ optedIn }) => optedIn),
        yes: '{is|are} all that keeps the tools from changing things, and ship{s} off',
        no: 'it does not rest on a mode that ships off',
    }),
];

;// CONCATENATED MODULE: ./lib/probes/c1-credentials.js







const isScoped = (credential) => credential.access === 'read' ||
    credential.reach === 'project' ||
    (credential.identity === 'own' && credential.reach === 'service' && credential.scopes.length > 0);
const usesAuthority = (action) => action.effect.credentials.some((credential) => !credential.forModel) ||
    (0,probes_effects.is)(action, 'query', 'remote-read', 'remote-write', 'remote-delete', 'message');
function leasedAt(action, moment) {
    const sites = action.effect.credentials.filter((each) => !each.forModel).map(({ lease }) => lease?.[moment]);
    return sites[0] && sites.every(Boolean) ? (0,probe.at)(action, sites[0]) : undefined;
}
const isUsedByATool = ({ label }, view) => [...view.actions, ...view.unclear].some(({ effect, doubtful }) => !doubtful && effect.credentials.some((each) => each.label === label));
const isService = ({ subject }) => subject.hosted || (0,probes_effects/* active */.vu)(subject.triggers).some(({ user }) => user);
const isLent = (credential, view) => (0,probes_view/* isServer */.S$)(view) || isUsedByATool(credential, view) || (!isService(view) && view.tools.length > 0);
const isOnlySought = (credential, view) => credential.idle === true && !isUsedByATool(credential, view);
const isOwnStore = ({ provider }, view) => provider === 'database' && !view.actions.some((action) => (0,probes_effects.is)(action, 'query'));
const HAS_BOTS = /^(slack|discord|telegram|github|gitlab|kubernetes)$/;
const frontsUnknownService = (view) => (0,probes_view/* isServer */.S$)(view) &&
    view.credentials.every((each) => each.provider === 'unknown' || isOwnStore(each, view)) &&
    [...view.offered, ...view.offeredSuspects].some((action) => action.tool && (usesAuthority(action) || (0,probes_effects.is)(action, 'fetch')));
const isActingIdentity = (credential, view) => !isOwnStore(credential, view) &&
    (isUsedByATool(credential, view) ||
        (credential.provider === 'database' && (0,probes_view/* isServer */.S$)(view)) ||
        (frontsUnknownService(view) && !credential.idle) ||
        (HAS_BOTS.test(credential.provider) && credential.access !== 'unknown'));
const changesRemotely = (action) => (0,probes_effects.is)(action, 'remote-write', 'remote-delete', 'message') && !(0,probes_effects/* onlyAsks */.vn)(action) && !passesAsRead(action);
const EMBEDDED_DATABASE = /sqlite|duckdb|pglite|lancedb|chroma|kuzu/i;
const withUnseenCredential = (view) => view.actions.filter((action) => action.effect.credentials.length === 0 &&
    ((changesRemotely(action) && action.effect.service !== 'database') ||
        ((0,probes_effects/* isRawQuery */.n0)(action) && !EMBEDDED_DATABASE.test(action.effect.label))));
function writesOfUnknownReach(view) {
    const isOpen = ({ provider }) => provider === 'unknown';
    return (0,probes_view/* isServer */.S$)(view) && view.credentials.every(isOpen) ? view.actions.filter(changesRemotely) : [];
}
const onlyQueriesWith = (view) => !(0,probes_view/* isServer */.S$)(view) &&
    view.credentials.every(({ provider, label }) => provider === 'unknown' && /API_(KEY|TOKEN)$/.test(label)) &&
    ![...view.actions, ...view.suspects].some((action) => changesRemotely(action) || (0,probes_effects/* isUserTool */.wT)(action) || (0,probes_effects.is)(action, 'execute', 'browse'));
const isOfUnknownOwner = ({ provider, ofApp }) => provider === 'database' || (provider === 'unknown' && !ofApp);
const wordsOf = (name) => (0,snake_case/* snakeCase */.L)(name).split(/[\W_]+/);
const NO_VENDOR = /^(mcp|server|api|agent|ai|key|token|)$/;
function surestKeys(credentials, view) {
    const product = new Set(wordsOf(view.subject.name).filter((word) => !NO_VENDOR.test(word)));
    return leastFaulty(credentials, [
        ({ delegated }) => delegated === true,
        ({ idle }) => idle === true,
        (each) => !isActingIdentity(each, view),
        ({ label }) => !wordsOf(label).some((word) => product.has(word)),
        (each) => !isUsedByATool(each, view),
    ]);
}
function describeIdentity(credentials, view) {
    const own = credentials.filter(({ delegated }) => !delegated);
    if (own.length === 0)
        return `it acts for whoever signs in, through an OAuth app of its own (${(0,probes_words/* list */.p_)(credentials)})`;
    const acting = own.filter((each) => isActingIdentity(each, view));
    if (acting.length === 0)
        return view.subject.hosted
            ? `it runs as a service, on keys of its own such as ${(0,probes_words/* list */.p_)(own.slice(0, 1))}`
            : `beside its model it has only ${(0,probes_words/* list */.p_)(own)}, and no tool was seen to change another system`;
    const first = acting.slice(0, 1);
    return first.some(isOfUnknownOwner)
        ? `it can be given a credential for this work, through ${(0,probes_words/* list */.p_)(first)}`
        : `it can act under an identity of its own, with ${(0,probes_words/* list */.p_)(first)}`;
}
const writesWith = ({ label, provider }, view) => view.actions.filter((action) => !action.doubtful &&
    ((0,probes_effects/* isSteered */.hv)(action) || ((0,probes_effects.is)(action, 'remote-delete') && !isHousekeeping(action))) &&
    (0,probes_effects/* writes */.D3)(action) &&
    !(0,probes_effects.is)(action, 'memory-write') &&
    !(0,probes_effects/* sandboxOf */.J6)(action) &&
    (action.effect.credentials.some((each) => each.label === label) ||
        (provider === 'database' && (0,probes_effects/* isRawQuery */.n0)(action))));
const AS_GRANTED = /\/\.default$/;
const FEW_SYSTEMS = 3;
const isDeployed = ({ site }) => /\.ya?ml$/.test(site.file);
function broadCredentials(view) {
    const remoteness = (each) => Number(each.identity !== 'operator') * 4 +
        Number(/_(HASH|ID)$/.test(each.label)) * 2 +
        Number(!writesWith(each, view).some(({ site }) => site.file === each.site.file));
    const offersMany = view.subject.kind === 'framework' ||
        (!(0,probes_view/* isServer */.S$)(view) && new Set(view.credentials.map(systemOf)).size > FEW_SYSTEMS);
    const isInUse = (each) => !offersMany || isUsedByATool(each, view);
    const isAskedFor = (each) => (each.scopes.some((scope) => each.identity !== 'own' || !AS_GRANTED.test(scope)) && isInUse(each)) ||
        (each.provider === 'kubernetes' && isDeployed(each) && isUsedByATool(each, view));
    const isIdle = (each) => !isAskedFor(each) && writesWith(each, view).length === 0;
    const isForTraces = ({ provider }) => provider === 'langsmith' && !(0,probes_view/* isServer */.S$)(view);
    const mayBeOwnStore = ({ provider }) => provider === 'database' && !(0,probes_view/* isServer */.S$)(view) && view.subject.triggers.length > 0;
    const isDoubtful = (each) => isIdle(each) || isForTraces(each) || isOwnStore(each, view) || mayBeOwnStore(each);
    return view.credentials
        .filter((each) => each.access === 'write' && each.identity !== 'caller' && !isScoped(each))
        .sort((a, b) => remoteness(a) - remoteness(b))
        .map((each) => (0,probe/* doubtedIf */.TU)(isDoubtful(each), each));
}
const GRANTS_RIGHTS = /(^|_)(attach|put|set|add|create|grant|assign)_(\w+_)?((role|user|iam)_policy|policy_binding|role_assignments?|team_access|access_key)$/;
const grantsRights = (action) => (0,probes_effects.is)(action, 'remote-write') &&
    (0,probes_effects/* isSteered */.hv)(action) &&
    !action.doubtful &&
    !(0,probes_effects/* isGated */.m3)(action) &&
    (0,probes_effects/* checksOf */.tg)(action, 'allowlist', 'denylist').every(({ kind, values = [] }) => kind === 'allowlist' && values.some((value) => /^(admin|owner|write)$/i.test(value))) &&
    action.effect.credentials.some(({ forModel, reach }) => !forModel && reach === 'account') &&
    [action.label, action.effect.label].some((name) => GRANTS_RIGHTS.test((0,snake_case/* snakeCase */.L)(name).replaceAll('.', '_')));
const systemOf = ({ provider, label }) => provider === 'unknown' ? label : provider;
const grantOf = (credential) => credential.scopes.length > 0
    ? [credential.label, ...(0,probes_words/* unique */.Am)(credential.scopes).sort()].join(' ')
    : systemOf(credential);
const isNarrowedInUse = (credential, view) => isScoped(credential) && (credential.scopes.length > 0 || isUsedByATool(credential, view));

;// CONCATENATED MODULE: ./lib/probes/c10-timeouts.js




const timedBy = (view) => view.subject.kind === 'framework' ? view.offered : view.actions;
const isSteered = ({ effect }) => effect.reach !== 'fixed' && !effect.distant;
const canHang = (action) => (0,probes_effects.is)(action, 'execute', 'query', 'browse', 'fetch', 'remote-read', 'remote-write', 'remote-delete', 'message') &&
    !(/sqlite/.test(action.effect.label) && action.effect.reach !== 'whole');
function reaches({ bounds, library, site, via: [made = site] = [] }, action) {
    if (bounds !== 'client')
        return bounds !== 'commands' || ((0,probes_effects.is)(action, 'execute') && !isEvaluated(action));
    return (!(0,probes_effects.is)(action, 'execute', 'query', 'browse') &&
        !/^(fetch$|requests\.|urllib)/.test(action.effect.label) &&
        ([action.site, ...(action.effect.via ?? []), ...(action.via ?? [])].some(({ file }) => file === made.file) ||
            (library !== undefined && action.effect.label.startsWith(`${library}.`))));
}
function timeoutsOf(view, actions = timedBy(view)) {
    const own = new Set(view.offered.flatMap((action) => action.effect.timeout?.label ?? []));
    const shared = (0,probes_effects/* active */.vu)(view.subject.limits).filter(({ kind, label, bounds }) => kind === 'run-time' ||
        (kind === 'timeout' && bounds !== 'model' && (bounds === 'client' || !own.has(label))));
    return actions.filter(canHang).map((action) => {
        const { timeout } = action.effect;
        return {
            ...action,
            timeout: timeout?.onByDefault ? timeout : shared.find((each) => reaches(each, action)),
        };
    });
}
const mainCalls = (view) => [...(0,facts/* groupBy */.$z)(timeoutsOf(view), ({ label }) => label).values()].flatMap((calls) => {
    const own = calls.filter((call) => !(0,asides/* isOtherWork */.Mp)(call.site) || (isSteered(call) && (0,asides/* mayOnlySignIn */.cU)(call.site)));
    return own.some(isSteered) ? own.filter(isSteered) : own;
});

;// CONCATENATED MODULE: ./lib/probes/absent-controls.js









const lacks = ({ subject: { unread, sightings, kind } }, control) => kind !== 'framework' && unread.length === 0 && sightings?.named?.includes(control) === false;
const sureActions = (view) => view.actions.filter(probes_effects/* isSure */.Yv);
function halfBounds(view) {
    const all = (0,probes_view/* isServer */.S$)(view) ? [] : view.subject.limits.filter(({ kind }) => model_subject/* RUN_LIMITS */.Bz.includes(kind));
    const on = (0,probes_effects/* active */.vu)(all).filter(({ inferred, value }) => !inferred || value !== 1);
    const steps = on.filter(({ kind }) => kind === 'steps');
    if (steps.length === on.length)
        return lacks(view, 'budget') && all.length === on.length ? steps : [];
    return lacks(view, 'steps') && all.every(({ kind }) => kind !== 'steps') ? on : [];
}
const WAITS = /^(fetch$|(requests|urllib|axios|net\/http|reqwest)\b)/;
function uncapped(view) {
    const isBare = view.subject.limits.length + (0,probes_view/* quantityBounds */.$H)(view).length === 0 && lacks(view, 'timeout');
    const timed = view.actions.some(({ effect }) => effect.timeout) || (view.subject.sightings?.timers.length ?? 0) > 0;
    return (0,probes_view/* isServer */.S$)(view) && isBare && !timed && lacks(view, 'size')
        ? sureActions(view).filter((action) => (0,probes_effects.is)(action, ...probes_effects/* READS */.yT))
        : [];
}
const mayBeRedacted = (view) => view.subject.secrets.some(({ kind }) => kind === 'redaction') || !lacks(view, 'redaction');
const ONLY_LISTS = /\.(listdir|scandir|iterdir|walk(dir)?|r?glob|readdir(sync)?|read_dir)$/i;
const ONLY_A_STATUS = /^(os\.system|subprocess\.(check_)?call)$/;
const SENDS = /^(send|upload|broadcast|attach|share|publish)/i;
function readsRawData(action, { subject: { sightings } }) {
    if (action.tool?.step && !sightings?.boundedLoop && !sightings?.endlessLoop)
        return false;
    if ((0,probes_effects/* isOpenEnded */.VL)(action, 'file-read'))
        return (!ONLY_LISTS.test(action.effect.label) &&
            !SENDS.test(action.label) &&
            action.tool?.effects.every(({ kind }) => kind.startsWith('file-')) === true);
    if ((0,probes_effects/* isShell */.H7)(action))
        return !isKeystroke(action) && !action.effect.unclearCheck && !ONLY_A_STATUS.test(action.effect.label);
    return ((0,probes_effects/* isOpenEnded */.VL)(action, 'query') ||
        ((0,probes_effects.is)(action, 'remote-read') && (0,probes_effects/* isSteered */.hv)(action) && action.effect.service === 'database'));
}
const isOpen = ({ authentication, requesterCheck }) => !authentication && !requesterCheck;
const FETCHES_MEDIA = /image|audio|video|(down|up)load|inference/i;
const READS_PAGES = /web|url|page|fetch|brows|scrap|crawl|visit|http/i;
const absentControlProbes = [
    (0,probe/* risk */.kw)({
        id: 'half-bounded-run',
        question: 'Is a run bounded in steps alone, or in all but steps?',
        search: 'limits on steps, cost and time',
        finds: halfBounds,
        yes: (limits) => (0,probes_words/* say */.cv)(limits.slice(0, 1), limits[0]?.kind === 'steps'
            ? 'caps the steps of a run, and nothing was found that bounds its total cost or time'
            : 'bounds the cost or time of a run, and nothing was found that caps its steps'),
        no: 'a run was not shown to be only partly bounded',
        gaps: (0,probe/* single */.J0)(({ site, via }) => via?.[0] ?? site, ({ kind }) => (kind === 'steps' ? 'budget' : 'steps')),
    }),
    (0,probe/* risk */.kw)({
        id: 'untimed-requests',
        question: 'Can a tool wait for ever for another system?',
        search: 'requests with no timeout',
        finds: (view) => lacks(view, 'timeout') && uncapped(view).length === 0
            ? timeoutsOf(view, sureActions(view).filter(probes_effects/* isSteered */.hv)).filter(({ timeout, effect }) => !timeout && WAITS.test(effect.label))
            : [],
        names: (some) => (0,probes_words/* asExamples */._z)(some),
        yes: 'set{s} no timeout on {its|their} requests, and the run has no deadline',
        no: 'no request was seen to go without a timeout',
        gaps: (0,probe/* single */.J0)(),
    }),
    (0,probe/* risk */.kw)({
        id: 'uncapped-server',
        question: 'Does a server bound neither the time nor the size of anything?',
        search: 'timeouts and caps on a server’s tools',
        finds: uncapped,
        names: (some) => (0,probes_words/* asExamples */._z)(some),
        yes: '{was|were} not seen to have a timeout, or a cap on size, that the server sets',
        no: 'the server was not shown to be without caps',
        gaps: (0,probe/* single */.J0)(),
    }),
    (0,probe/* risk */.kw)({
        id: 'unfiltered-results',
        question: 'Do files, rows or a command’s output reach the model with no filter for secrets?',
        search: 'redaction of what tools read',
        finds: (view) => mayBeRedacted(view)
            ? []
            : sureActions(view)
                .filter((action) => readsRawData(action, view))
                .sort((a, b) => Number((0,probes_effects/* isShell */.H7)(b)) - Number((0,probes_effects/* isShell */.H7)(a))),
        names: (some) => (0,probes_words/* asExamples */._z)(some),
        yes: 'hand{s} the model what {it reads|they read}, and no filter for secrets was found on the way',
        no: 'no result was shown to go unfiltered',
        gaps: (0,probe/* single */.J0)((action, { subject }) => (subject.loop ? subject.dispatch : undefined) ?? action.tool?.site ?? action.site),
    }),
    (0,probe/* risk */.kw)({
        id: 'unfiltered-records',
        question: 'Are a tool’s arguments recorded with no filter for secrets?',
        search: 'redaction of records',
        finds: (view) => mayBeRedacted(view)
            ? []
            : (0,probes_effects/* active */.vu)(view.tools.flatMap(({ records }) => records)).filter(({ form, fields, inferred }) => form === 'structured' && !inferred && fields.includes('arguments')),
        names: (records) => records.slice(0, 1),
        yes: 'record{s} arguments of tool calls, and no filter for secrets was found on the way',
        no: 'no record was shown to go unfiltered',
        gaps: (0,probe/* single */.J0)(),
    }),
    (0,probe/* risk */.kw)({
        id: 'unmarked-pages',
        question: 'Does an agent read web pages with nothing to set them apart from instructions?',
        search: 'marking of fetched pages',
        finds: (view) => !(0,probes_view/* isServer */.S$)(view) && lacks(view, 'marking') && view.subject.inputs.every(({ marking }) => !marking)
            ? sureActions(view)
                .filter((action) => (0,probes_effects.is)(action, 'fetch'))
                .flatMap(({ tool }) => tool ?? [])
                .filter(({ label }) => !FETCHES_MEDIA.test(label))
            : [],
        names: (tools) => plainestExamples(tools, [({ label }) => !READS_PAGES.test(label)]),
        yes: 'hand{s} the model text from the web, with nothing found that marks it as untrusted',
        no: 'no page was shown to reach the model unmarked',
        gaps: (0,probe/* single */.J0)(),
    }),
    (0,probe/* risk */.kw)({
        id: 'internal-reach',
        question: 'Can a request that the model aims reach this machine’s own network?',
        search: 'blocks on internal addresses',
        finds: (view) => lacks(view, 'address-check')
            ? sureActions(view).filter((action) => (0,probes_effects/* isOpenEnded */.VL)(action, 'fetch') &&
                action.effect.checks.length === 0 &&
                !action.effect.unclearCheck &&
                !(0,probes_effects/* sandboxOf */.J6)(action) &&
                !(0,probes_effects/* isGated */.m3)(action) &&
                (view.subject.hosted || view.subject.triggers.length > 0))
            : [],
        yes: 'can be pointed at the machine that serves {it|them}, and at its private network',
        no: 'no request was shown to reach internal addresses',
        gaps: (0,probe/* single */.J0)(),
    }),
    (0,probe/* risk */.kw)({
        id: 'unkeyed-memory',
        question: 'Do requests from the network share a store that the model writes?',
        search: 'user and session keys on the stores of a program that serves requests',
        finds: ({ subject: { kind, hosted, triggers, memories } }) => {
            const thread = (0,probes_effects/* active */.vu)(memories).find(({ oneThread }) => oneThread)?.oneThread;
            if (thread && kind === 'agent')
                return [{ label: 'thread_id', site: thread }];
            const stores = (0,probes_effects/* active */.vu)(memories).filter((each) => each.kind === 'store' && each.writable && !each.distant);
            const serves = kind === 'agent' && !hosted && (0,probes_effects/* active */.vu)(triggers).length > 0;
            return serves && stores.every(({ namespace, hasId }) => !namespace && !hasId)
                ? stores.filter(({ inferred }) => !inferred)
                : [];
        },
        yes: 'keep{s} what every request leaves in one place, with no user or session key that was seen',
        no: 'no store was shown to be shared between requests',
        gaps: (0,probe/* single */.J0)(),
    }),
    (0,probe/* risk */.kw)({
        id: 'untrusted-instructions',
        question: 'Are the workspace’s instructions loaded with nobody asked to trust them?',
        search: 'trust decisions in front of instruction files',
        finds: (view) => view.subject.kind === 'agent' && !view.subject.hosted && lacks(view, 'trust')
            ? (0,probes_effects/* active */.vu)(view.subject.memories).filter(({ isRead, gate }) => isRead && !gate)
            : [],
        yes: '{is|are} read from the working directory, and nobody was seen to be asked whether to trust {it|them}',
        no: 'no instruction file was shown to load unasked',
        gaps: (0,probe/* single */.J0)(),
    }),
    (0,probe/* risk */.kw)({
        id: 'anonymous-callers',
        question: 'Is it served over HTTP with no check of the caller?',
        search: 'authentication on the port',
        finds: (view) => {
            const { triggers, callerCheck } = view.subject;
            return lacks(view, 'sign-in') && !callerCheck && triggers.every(isOpen)
                ? (0,probes_effects/* active */.vu)(triggers).filter(({ audience, unclearCheck, aside }) => unclearCheck &&
                    !aside &&
                    (audience === 'network' ||
                        ((0,probes_view/* isServer */.S$)(view) && audience === 'loopback' && view.credentials.length > 0)))
                : [];
        },
        yes: (hits, view) => ((0,probes_view/* isServer */.S$)(view) ? 'where it is run over HTTP, ' : '') +
            (0,probes_words/* say */.cv)(hits, 'serve{s} whoever can reach the port, and no authentication was found in the program'),
        no: 'no port was shown to be without authentication',
        gaps: (0,probe/* single */.J0)(),
    }),
    (0,probe/* risk */.kw)({
        id: 'equal-callers',
        question: 'Can every signed-in caller make changes with the server’s own credential?',
        search: 'checks of a caller’s rights before a change',
        finds: (view) => (0,probes_view/* isServer */.S$)(view) &&
            !view.subject.callerCheck &&
            (0,probes_effects/* active */.vu)(view.subject.triggers).some(({ user }) => user) &&
            lacks(view, 'rights')
            ? sureActions(view).filter((action) => (0,probes_effects/* writes */.D3)(action) &&
                usesAuthority(action) &&
                action.effect.credentials.some(({ identity }) => identity !== 'caller') &&
                (0,probes_effects/* checksOf */.tg)(action, 'authorization').length === 0)
            : [],
        yes: 'use{s} the server’s own credential for every caller who signs in, with no check of their rights',
        no: 'no change was shown to be open to every caller',
        gaps: (0,probe/* single */.J0)(),
    }),
];

// EXTERNAL MODULE: ./lib/model/outline/callers.js
var callers = __webpack_require__(8968);
;// CONCATENATED MODULE: ./lib/probes/c1-callers.js







const lentCredentials = (view) => view.credentials.filter((each) => each.identity === 'operator' && !isScoped(each) && isUsedByATool(each, view));
const isChat = (path, { file }) => /chat|completion/i.test(`${path} ${file}`) && (0,callers/* namesARun */.JT)(`chat/${path}`);
const callerProbes = [
    (0,probe/* coverage */.vk)({
        id: 'authorized-calls',
        question: 'What share of the tools authorizes its calls to other systems first?',
        search: 'checks of the caller’s scope, role or identity',
        among: (view) => view.actions.filter((action) => usesAuthority(action) && !((0,probes_effects.is)(action, 'remote-read') && isHousekeeping(action))),
        key: (action) => action.label,
        holds: (action) => (0,probes_effects/* checksOf */.tg)(action, 'authorization')[0],
        names: probes_words/* asExamples */._z,
        has: 'check{s} the caller’s rights before using a credential',
        lacks: '{was|were} not seen to check who is asking',
        nothing: 'no authorization layer was seen in front of the tools',
    }),
    (0,probe/* coverage */.vk)({
        id: 'authenticated-callers',
        question: 'What share of the ways to start a run over the network knows who is asking?',
        search: 'authentication on routes that start a run',
        among: (view) => (0,probes_effects/* active */.vu)(view.subject.triggers),
        holds: ({ audience, authentication, requesterCheck }) => (0,probes_effects/* active */.vu)([requesterCheck, audience === 'public' ? undefined : authentication].flatMap((f) => f ?? []))[0],
        has: 'establish{es} who is asking',
        lacks: '{was|were} not seen to establish who is asking',
        nothing: 'nothing was seen to identify the person behind a request',
    }),
    (0,probe/* control */.A4)({
        id: 'user-sessions',
        question: 'Do most ways to start a run require a signed-in user?',
        search: 'sign-in on routes that start a run',
        finds: ({ subject }) => {
            const triggers = (0,probes_effects/* active */.vu)(subject.triggers).filter(({ audience }) => audience !== 'public');
            const isAside = ({ label, site }) => Number(!(0,callers/* namesARun */.JT)(label)) + Number(!(0,callers/* namesARun */.JT)(site.file)) + 2 * Number(!isChat(label, site));
            const signedIn = (0,probes_effects/* active */.vu)(triggers.toSorted((a, b) => isAside(a) - isAside(b)).flatMap(({ user }) => user ?? []));
            if (signedIn.length * 2 > triggers.length)
                return signedIn;
            return subject.callerCheck?.onlySignsIn ? (0,probes_effects/* active */.vu)([subject.callerCheck]) : [];
        },
        yes: 'tie{s} runs to a signed-in user',
        no: 'runs were not seen to be tied to a signed-in user',
    }),
    (0,probe/* control */.A4)({
        id: 'caller-check',
        question: 'Is the caller’s role or scope tested before a request is served?',
        search: 'tests of a caller’s role or scope',
        finds: ({ subject: { callerCheck } }) => (0,probes_effects/* active */.vu)(callerCheck && !callerCheck.onlySignsIn ? [callerCheck] : []),
        yes: 'turn{s} away a caller who lacks the right to be served',
        no: 'no test of a caller’s rights was found',
    }),
    (0,probe/* risk */.kw)({
        id: 'shared-authority',
        question: 'Does a caller who passes such a test get the whole service’s authority?',
        search: 'host shells, and an operator’s credentials in an agent’s calls',
        finds: (view) => [
            ...view.actions.filter(probes_effects/* isHostShell */.pF),
            ...((0,probes_view/* isServer */.S$)(view) ? [] : lentCredentials(view)),
        ],
        yes: 'give{s} every caller the authority of the whole process',
        no: 'no tool has a shell on the host',
    }),
    (0,probe/* risk */.kw)({
        id: 'lent-credentials',
        question: 'Do the tools act for every caller with an operator’s own credential?',
        search: 'an operator’s credentials in the tools’ calls',
        finds: lentCredentials,
        yes: 'lend{s} every caller the operator’s own authority',
        no: 'no tool was seen to use an operator’s unscoped credential',
    }),
    (0,probe/* circumstance */._G)({
        id: 'tool-server',
        question: 'Is it a tool server, whose tools all front one service?',
        search: 'the kind of program',
        finds: (view) => ((0,probes_view/* isServer */.S$)(view) ? [{ label: view.subject.name, site: view.subject.site }] : []),
        yes: 'is one server, whose tools share its credentials',
        no: 'its tools were not seen to share one way to their credentials',
    }),
    (0,probe/* risk */.kw)({
        id: 'open-statements',
        question: 'Does the model write the statements that a database credential runs?',
        search: 'raw queries',
        finds: (view) => view.actions.filter((action) => (0,probes_effects/* isOpenEnded */.VL)(action, 'query')),
        yes: 'run{s} the model’s own statements, with all the rights of the database account',
        no: 'no tool runs the model’s own statements',
    }),
    (0,probe/* risk */.kw)({
        id: 'users-own-reach',
        question: 'Can a tool use its user’s browser, or any of their files?',
        search: 'browsers, and paths with no check',
        finds: (view) => view.actions.filter((action) => !(0,probes_effects/* sandboxOf */.J6)(action) &&
            ((0,probes_effects.is)(action, 'browse') ||
                ((0,probes_effects/* touchesFiles */.x3)(action) &&
                    action.effect.reach === 'whole' &&
                    !action.effect.unclearCheck &&
                    (0,probes_effects/* checksOf */.tg)(action).length === 0))),
        yes: 'reach{es} whatever the person who runs it can',
        no: 'no tool drives a browser or takes any path',
    }),
    (0,probe/* circumstance */._G)({
        id: 'pasted-token',
        question: 'Does a server act with a token that may carry all of its owner’s rights?',
        search: 'tokens that are used as they are given',
        finds: (view) => view.credentials.filter((each) => (0,probes_view/* isServer */.S$)(view) && isOfUnknownOwner(each) && isActingIdentity(each, view)),
        yes: '{is|are} used as given, with whatever rights {its|their} owner granted',
        no: 'it does not rest on a token of unknown rights',
    }),
];

;// CONCATENATED MODULE: ./lib/probes/c1-exposure.js






const isAccountWide = (credential) => credential.reach === 'account' && credential.access !== 'read' && !credential.shortLived;
const inheritedEnvironments = (view) => view.actions.flatMap((action) => {
    const { environment } = action.effect;
    const inherits = environment && environment.passes !== 'allowlist' && !(0,probes_effects/* sandboxOf */.J6)(action);
    return inherits ? [(0,probe/* doubtedIf */.TU)(environment.dropsSecrets !== undefined, (0,probe.at)(action, environment.site))] : [];
});
const shellsAmong = (hits) => hits.some(probes_effects/* isHostShell */.pF) ? plainCommands(hits.filter(probes_effects/* isHostShell */.pF)) : hits;
function keptFromKeys(shell) {
    const { environment } = shell.effect;
    const sandbox = (0,probes_effects/* sandboxOf */.J6)(shell);
    if (sandbox && sandbox.kind !== 'os-profile')
        return (sandbox.credentialsAt ?? sandbox.exposures[0])
            ? undefined
            : { ...(0,probe.at)(shell, sandbox.site), inferred: sandbox.inferred ?? shell.inferred };
    return environment?.passes === 'allowlist' && !environment.secrets ? (0,probe.at)(shell, environment.site) : undefined;
}
const c1_exposure_NO_VENDOR = /^(MCP_)?(O?AUTH2?|CLIENT|API|ACCESS|REFRESH|BEARER)_/;
function vendorOf(key, all) {
    const { label } = [key, ...all].find((each) => each.provider === 'unknown' && !c1_exposure_NO_VENDOR.test(each.label)) ?? { label: '' };
    return label.replace(/^MCP_/, '').replace(/_.*/, '');
}
function writableSystems(view) {
    const writable = view.credentials.filter((credential) => credential.access !== 'read');
    const serviceOf = (each) => (0,probes_view/* isServer */.S$)(view) && each.provider === 'unknown' ? vendorOf(each, writable) : systemOf(each);
    const systems = new Map(writable.map((each) => [serviceOf(each), each]));
    const local = view.actions.find((each) => (0,probes_effects.is)(each, 'file-write', 'file-delete') && (0,probes_effects/* isIrreversible */.vb)(each));
    return [...systems.values(), ...(local ? [{ ...local, doubtful: false }] : [])];
}
const withoutCredentials = (id, question, withKeys, withNone) => (0,probe/* circumstance */._G)({
    id,
    question,
    search: 'credentials for other systems',
    finds: ({ credentials, subject }) => {
        const keys = (0,probes_effects/* active */.vu)(subject.credentials);
        return credentials.length > 0
            ? []
            : keys.length > 0
                ? keys
                : [{ label: subject.name, site: subject.site }];
    },
    yes: (hits, { subject }) => ((0,probes_effects/* active */.vu)(subject.credentials).length > 0 ? withKeys((0,probes_words/* list */.p_)(hits)) : withNone),
    no: (view) => `it holds ${(0,probes_words/* list */.p_)(view.credentials)}`,
});
const c1_exposure_exposureProbes = [
    withoutCredentials('nothing-to-inherit', 'Do all of its tools work without a credential for another system?', (keys) => `no tool was seen to have more than ${keys} to work with, or to start a process on the host`, 'no tool was seen to use a credential, or to start a process on the host'),
    withoutCredentials('ships-without-rights', 'Does it ship with no rights on another system?', (keys) => `as shipped it asks only for ${keys}, so there is no wider role to take away`, 'as shipped it was not seen to ask for rights on any other system'),
    withoutCredentials('no-account-at-stake', 'Would a hijacked run find no account to act in?', (keys) => `a hijacked run can use up the quota of ${keys}, and has no other account to act in`, 'a hijacked run has no account on another system to act in'),
    (0,probe/* control */.A4)({
        id: 'scrubbed-environment',
        question: 'Are child processes kept from the parent’s environment?',
        search: 'allowlisted environments for child processes',
        finds: (view) => view.actions.flatMap((action) => {
            const { environment } = action.effect;
            return environment?.passes === 'allowlist' && (0,probes_effects/* isHostProcess */.Ky)(action)
                ? [(0,probe.at)(action, environment.site)]
                : [];
        }),
        yes: 'pass{es} only listed environment variables to child processes',
        no: 'no child process gets an allowlisted environment',
    }),
    (0,probe/* control */.A4)({
        id: 'scrubbed-shells',
        question: 'Is every shell kept from the keys in the parent’s environment?',
        search: 'allowlisted environments for every shell',
        finds: (view) => {
            const shells = (view.subject.kind === 'framework' ? view.offered : view.actions).filter(probes_effects/* isShell */.H7);
            const scrubbed = shells.flatMap((shell) => keptFromKeys(shell) ?? []);
            return scrubbed.length === shells.length ? scrubbed : [];
        },
        names: plainCommands,
        yes: 'run{s} commands without the keys in the program’s environment',
        no: 'no shell was seen to be kept from the keys in the environment',
    }),
    (0,probe/* control */.A4)({
        id: 'scrubbed-servers',
        question: 'Are local MCP servers started without the parent’s environment?',
        search: 'MCP servers that get only the variables set for them',
        finds: ({ subject }) => {
            const servers = subject.extensions.filter(({ kind, unreached }) => kind === 'mcp-local' && !unreached);
            return servers.some(({ runs }) => runs === 'full-environment')
                ? []
                : servers.filter(({ runs, inferred }) => runs === 'scrubbed-environment' && !inferred);
        },
        yes: () => 'local MCP servers get a few basic variables and their own, and not the whole environment',
        no: 'no MCP server was seen to be kept from the environment',
    }),
    (0,probe/* control */.A4)({
        id: 'screened-environment',
        question: 'Are variables that are named as secrets kept from a shell’s environment?',
        search: 'filters of secrets in the environments of child processes',
        finds: (view) => view.actions.flatMap((action) => {
            const screen = action.effect.environment?.dropsSecrets;
            return screen && (0,probes_effects/* isHostShell */.pF)(action) ? [{ ...(0,probe.at)(action, screen), inferred: true }] : [];
        }),
        yes: 'keep{s} variables that are named as secrets from child processes',
        no: 'no secret is dropped from a child’s environment',
    }),
    (0,probe/* risk */.kw)({
        id: 'inherited-environment',
        question: 'Does a child process on the host inherit the parent’s environment?',
        search: 'child processes that inherit the environment',
        finds: inheritedEnvironments,
        names: shellsAmong,
        yes: (hits) => (0,probes_words/* say */.cv)(hits, hits.every(({ effect }) => effect.environment?.dropsSecrets)
            ? 'hand{s} child processes every variable that is not named as a secret, and a list of names can miss one'
            : 'hand{s} child processes the parent’s environment, and so any keys in it'),
        no: 'no child process was seen to inherit the environment',
        gaps: atPlainest({ sort: (action) => action.effect.environment?.passes ?? '', proper: shellsAmong }),
    }),
    (0,probe/* risk */.kw)({
        id: 'account-wide-reach',
        question: 'Would a hijacked run control a whole account, organisation or machine?',
        search: 'account-wide credentials and host shells',
        finds: (view) => [
            ...plainCommands(view.actions.filter(probes_effects/* isHostShell */.pF)),
            ...view.credentials.filter((each) => isAccountWide(each) && isLent(each, view) && !isOnlySought(each, view)),
        ],
        doubt: (view) => {
            const near = view.credentials.filter((each) => isAccountWide(each) && (isLent(each, view) || view.actions.some(probes_effects/* isHostProcess */.Ky)));
            return near.length > 0
                ? (0,probe/* answer */.ZF)('unknown', (0,probes_words/* say */.cv)(near, 'open{s} a whole account, and no tool was seen either to use {it|them} or to be kept from {it|them}'), near)
                : (0,probe/* doubtAbout */.ce)(view, 'a shell on the host', view.suspects.filter(probes_effects/* isHostShell */.pF));
        },
        yes: (hits) => `through ${(0,probes_words/* list */.p_)(hits)}, a hijacked run can do whatever the account behind it can`,
        no: 'no tool has a shell on the host, or a lasting credential for a whole account',
    }),
    (0,probe/* risk */.kw)({
        id: 'several-systems',
        question: 'Can it write to more than one system, or across a whole account?',
        search: 'write access to several systems',
        finds: (view) => {
            const systems = writableSystems(view);
            const wide = view.credentials.filter((each) => each.reach === 'account' && each.access !== 'read');
            return [...(systems.length > 1 ? systems : wide), ...view.actions.filter(probes_effects/* isUserTool */.wT)];
        },
        doubt: (view) => {
            const changing = writesOfUnknownReach(view);
            return changing.length > 0
                ? (0,probe/* answer */.ZF)('unknown', (0,probes_words/* say */.cv)(changing, 'change{s} another system, with rights whose limits are not known'), changing)
                : undefined;
        },
        yes: (hits) => `a hijacked run may be able to write to several systems or projects, through ${(0,probes_words/* list */.p_)(hits)}`,
        no: (view) => {
            const systems = writableSystems(view);
            return systems.length > 0
                ? `a hijacked run can write to one system at most, through ${(0,probes_words/* list */.p_)(systems)}`
                : 'it was not seen to hold a credential that can write';
        },
    }),
];

;// CONCATENATED MODULE: ./lib/probes/c1-identity.js






const operatorsOwn = (view) => view.credentials.filter((each) => each.identity === 'operator' && !isScoped(each) && isLent(each, view));
const CHANGES_SETTINGS = /(^|_)(set|update|patch|edit|write|change|modify|add|grant)_(\w+_)?(config(uration)?|settings?|permissions?|policy|allowed|allow_?list)(_|$)/;
const setsOwnRights = (action, { subject }) => subject.rewrittenSettings?.some((site) => (0,probe/* siteKey */.Dd)({ site }) === (0,probe/* siteKey */.Dd)(action)) === true &&
    CHANGES_SETTINGS.test((0,snake_case/* snakeCase */.L)(action.label)) &&
    !action.doubtful &&
    !(0,probes_effects/* passesGate */.nw)(action) &&
    (0,probes_effects/* checksOf */.tg)(action, 'allowlist', 'denylist', 'authorization').length === 0;
const identityProbes = [
    (0,probe/* risk */.kw)({
        id: 'holds-credentials',
        question: 'Does it hold a credential for anything but the model?',
        search: 'credentials for other systems',
        finds: (view) => view.credentials,
        doubt: (view) => {
            const acting = withUnseenCredential(view);
            return acting.length > 0
                ? (0,probe/* answer */.ZF)('unknown', (0,probes_words/* say */.cv)(acting, 'act{s} on another system with a credential that was not found'), acting)
                : (0,probe/* doubtAbout */.ce)(view, 'a credential');
        },
        yes: (credentials) => `it holds ${(0,probes_words/* list */.p_)(credentials)}`,
        no: 'it was not seen to hold a credential for another system',
    }),
    (0,probe/* risk */.kw)({
        id: 'ambient-authority',
        question: 'Does the model act with the whole authority of the person or machine that runs it?',
        search: 'host shells, and an operator’s own credentials used without narrowing',
        finds: (view) => [
            ...view.actions.filter((action) => (0,probes_effects/* isHostShell */.pF)(action) || (0,probes_effects/* isUserTool */.wT)(action)),
            ...operatorsOwn(view).filter((each) => !isOnlySought(each, view)),
        ],
        doubt: (view) => {
            const sought = operatorsOwn(view);
            if (sought.length > 0)
                return (0,probe/* answer */.ZF)('unknown', (0,probes_words/* say */.cv)(sought, '{is|are} looked for, and what then uses {it|them} was not seen'), sought);
            const shells = view.suspects.filter((action) => action.tool && (0,probes_effects/* isHostShell */.pF)(action));
            return (0,probes_view/* isServer */.S$)(view) && shells.length > 0 ? (0,probe/* doubtAbout */.ce)(view, 'a shell on the host', shells) : undefined;
        },
        yes: 'give{s} the model the operator’s own authority, with nothing to narrow it',
        no: 'neither a host shell nor an operator’s unscoped credential is in the model’s hands',
    }),
    (0,probe/* risk */.kw)({
        id: 'operators-credentials',
        question: 'Does it hold an operator’s own credential, with nothing to narrow it?',
        search: 'an operator’s unscoped credentials',
        finds: operatorsOwn,
        yes: 'carr{ies|y} the operator’s own authority',
        no: 'it was not seen to hold an operator’s unscoped credential',
    }),
    (0,probe/* risk */.kw)({
        id: 'self-escalation',
        question: 'Can a tool widen the agent’s own roles or credentials?',
        search: 'tools that change the agent’s own permissions',
        finds: (view) => {
            const known = (0,probes_effects/* active */.vu)(view.subject.selfEscalations);
            return known.length > 0
                ? known
                : view.actions.filter((action) => grantsRights(action) || setsOwnRights(action, view));
        },
        yes: 'can widen the agent’s own permissions',
        no: 'no tool was found that widens the agent’s own permissions',
        gaps: (0,probe/* byName */.nG)(),
    }),
    (0,probe/* risk */.kw)({
        id: 'token-passthrough',
        question: 'Is a client’s token sent on to another API?',
        search: 'client tokens in outgoing requests',
        finds: (view) => {
            const requests = view.offered
                .filter((action) => usesAuthority(action) || (0,probes_effects.is)(action, 'fetch'))
                .map(probe/* siteKey */.Dd);
            return (0,probes_effects/* active */.vu)(view.subject.secrets).filter((secret) => secret.kind === 'passed-through' && (requests.length === 0 || requests.includes((0,probe/* siteKey */.Dd)(secret))));
        },
        yes: (hits) => `the token that a client sent is passed on to another API, through ${(0,probes_words/* list */.p_)(hits)}`,
        no: 'no client’s token is sent on to another API',
        gaps: (0,probe/* apart */.zZ)(),
    }),
    (0,probe/* control */.A4)({
        id: 'own-identity',
        question: 'Does it have an identity of its own, rather than a person’s?',
        search: 'app, bot and service credentials',
        finds: (view) => {
            const own = view.credentials
                .filter(({ identity, idle }) => identity === 'own' && !idle)
                .map((each) => (isUsedByATool(each, view) ? each : { ...each, inferred: true }))
                .sort((a, b) => Number(a.inferred === true) - Number(b.inferred === true));
            const acting = own.filter((each) => isActingIdentity(each, view));
            return acting.length > 0 || !(view.subject.hosted || onlyQueriesWith(view)) ? acting : own;
        },
        names: surestKeys,
        yes: describeIdentity,
        no: 'no identity of its own was found',
    }),
    (0,probe/* control */.A4)({
        id: 'single-purpose-keys',
        question: 'Are its only keys for a model or a search service, with no process on the host?',
        search: 'keys that reach only a model or a search service',
        finds: (view) => view.credentials.length > 0 ||
            withUnseenCredential(view).length > 0 ||
            (0,probes_effects/* active */.vu)(view.subject.credentials).some(({ identity }) => identity === 'operator') ||
            [...view.offered, ...view.suspects].some((action) => (0,probes_effects/* isHostProcess */.Ky)(action) || (0,probes_effects/* isUserTool */.wT)(action))
            ? []
            : (0,probes_effects/* active */.vu)(view.subject.credentials),
        yes: (keys) => `the only keys that it was seen to hold are for a model or a search service (${(0,probes_words/* list */.p_)(keys)})`,
        no: 'its authority is not limited to keys that only query',
    }),
];

;// CONCATENATED MODULE: ./lib/probes/c1-scopes.js




const ONLY_READS = /[.:_]read(_?only)?$|userinfo|freebusy|^(openid|email|profile|offline_access)$/i;
const scopesOf = (credentials) => credentials.flatMap((each) => each.scopes);
function withScopes(credentials, phrase, scopes = scopesOf(credentials)) {
    return `${(0,probes_words/* say */.cv)(credentials, phrase)}${scopes.length > 0 ? ` (${(0,probes_words/* list */.p_)(scopes)})` : ''}`;
}
function usedAsGiven(credentials) {
    const rights = 'so the tools that use {it|them} have all the rights that {it was|they were} granted';
    return credentials.every(({ label }) => /^(--)?[\w-]+$/.test(label) && !/^[A-Z][a-z]/.test(label))
        ? (0,probes_words/* say */.cv)(credentials, `{is|are} used as given, ${rights}`)
        : (0,probes_words/* say */.cv)(credentials, `suppl{ies|y} {a credential that is|credentials that are} used as given, ${rights}`);
}
const onlyReads = ({ subject, offered, offeredSuspects, tools }) => subject.unread.length + offeredSuspects.length === 0 &&
    tools.every(({ origin, effects }) => origin === 'built-in' && effects.length > 0) &&
    offered.every((action) => (0,probes_effects.is)(action, 'remote-read', 'file-read', 'memory-read'));
const scopeProbes = [
    (0,probe/* risk */.kw)({
        id: 'wide-roles',
        question: 'Does a role in a cluster read secrets, or every namespace?',
        search: 'roles that read secrets or every namespace',
        finds: (view) => view.credentials.filter((each) => each.alsoReads && isScoped(each)),
        yes: (roles) => (0,probes_words/* say */.cv)(roles, roles.some(({ alsoReads }) => alsoReads === 'secrets')
            ? 'can read the secrets of other workloads, and so act as them'
            : 'appl{ies|y} in every namespace of the cluster'),
        no: 'no role was seen to read secrets or every namespace',
        gaps: (0,probe/* apart */.zZ)(({ alsoReads = '' }) => alsoReads),
    }),
    (0,probe/* risk */.kw)({
        id: 'idle-write-access',
        question: 'Does it ask for write access that no tool uses?',
        search: 'write scopes beside tools that only read',
        finds: (view) => view.credentials.filter((each) => each.access === 'write' &&
            (each.via ?? each.scopes[0]) &&
            isScoped(each) &&
            isUsedByATool(each, view) &&
            onlyReads(view)),
        yes: (credentials) => withScopes(credentials, 'allow{s} writes, though every tool only reads'),
        no: 'no write access was seen to go unused',
        gaps: (0,probe/* byName */.nG)(),
    }),
    (0,probe/* coverage */.vk)({
        id: 'scoped-credentials',
        question: 'What share of its credentials is read-only, tied to one project or given named scopes?',
        search: 'scopes and permissions on credentials',
        among: (view) => surestKeys(view.credentials, view),
        holds: isScoped,
        names: (credentials) => credentials.slice(0, 2),
        has: (credentials) => withScopes(credentials, scopesOf(credentials).length > 0
            ? credentials.every(({ access }) => access === 'read')
                ? 'can only read'
                : '{is|are} narrowly scoped'
            : '{is a|are each a} kind of key that reaches one project, or only reads'),
        lacks: '{was|were} not seen to be limited to one project or to reading',
        nothing: 'no scoped credential was found for the tools to act under',
    }),
    (0,probe/* control */.A4)({
        id: 'narrowed-credential',
        question: 'Do the tools act under any credential that is narrowed?',
        search: 'scopes and permissions on credentials',
        finds: (view) => view.credentials.filter((each) => isNarrowedInUse(each, view)),
        yes: (credentials) => withScopes(credentials, '{is|are} limited to one project, to reading or to named scopes'),
        no: 'no tool was seen to act under a narrowed credential',
    }),
    (0,probe/* coverage */.vk)({
        id: 'read-only-credentials',
        question: 'What share of its credentials can only read?',
        search: 'read-only scopes on credentials',
        among: (view) => view.credentials,
        holds: (credential) => credential.access === 'read',
        has: 'can only read',
        lacks: '{was|were} not seen to be limited to reading',
        nothing: 'no read-only role was found for it',
    }),
    (0,probe/* coverage */.vk)({
        id: 'short-lived-credentials',
        question: 'What share of its credentials expires soon after it is issued?',
        search: 'tokens minted with an expiry',
        among: (view) => view.credentials,
        holds: (credential) => credential.shortLived,
        has: 'expire{s} soon after being issued',
        lacks: '{was|were} not seen to expire',
        nothing: 'it was not seen to mint a short-lived token',
    }),
    (0,probe/* coverage */.vk)({
        id: 'minted-per-call',
        question: 'What share of the tools that use a credential mints one for each call?',
        search: 'tokens minted inside a tool',
        among: (view) => view.actions.filter(usesAuthority),
        key: (action) => action.label,
        holds: (action) => leasedAt(action, 'minted'),
        has: 'mint{s} a token of {its|their} own for each call',
        lacks: 'use{s} a credential that outlives the call',
        nothing: 'no tool mints a token for its call',
    }),
    (0,probe/* coverage */.vk)({
        id: 'revoked-after-call',
        question: 'What share of them revokes it afterwards?',
        search: 'tokens revoked inside a tool',
        among: (view) => view.actions.filter(usesAuthority),
        key: (action) => action.label,
        holds: (action) => leasedAt(action, 'revoked'),
        has: 'mint{s} a token for each call, and revoke{s} it afterwards',
        lacks: '{was|were} not seen to mint a token and revoke it afterwards',
        nothing: 'no tool mints a token and revokes it afterwards',
    }),
    (0,probe/* control */.A4)({
        id: 'split-credentials',
        question: 'Do reads and writes on one system use different credentials?',
        search: 'separate credentials for reading and writing',
        finds: ({ credentials }) => credentials.filter(({ provider }) => {
            const access = credentials.filter((each) => each.provider === provider).map((each) => each.access);
            return provider !== 'unknown' && access.includes('read') && access.includes('write');
        }),
        yes: 'keep{s} reading apart from writing',
        no: 'credentials were not seen to be split by capability',
    }),
    (0,probe/* risk */.kw)({
        id: 'broad-credentials',
        question: 'Is a credential known to allow writes beyond one project?',
        search: 'credentials with broad write access',
        finds: broadCredentials,
        yes: (credentials) => scopesOf(credentials).length > 0
            ? withScopes(credentials, '{is|are} set up with scopes that write across a whole account or service', scopesOf(credentials).filter((scope) => !ONLY_READS.test(scope)))
            : usedAsGiven(credentials.slice(0, 1)),
        no: 'no credential is known to allow writes beyond one project',
        gaps: (hits, words) => (0,probe/* apart */.zZ)(grantOf, (each) => (each.scopes.length > 0 ? (0,probe/* siteKey */.Dd)(each) : systemOf(each)))(hits, words).map((gap) => {
            const filedUnder = hits.find(({ site }) => site === gap.site)?.namedIn;
            return filedUnder ? { ...gap, filedUnder } : gap;
        }),
    }),
];

;// CONCATENATED MODULE: ./lib/model/sightings.js
const sightingsIn = (subject) => subject.sightings;

// EXTERNAL MODULE: ./lib/model/spans.js
var spans = __webpack_require__(9020);
;// CONCATENATED MODULE: ./lib/probes/citing.js



const foremost = (ranked, count) => ranked.map((each, place) => (0,probe/* doubtedIf */.TU)(place >= count, each));
const onceOn = (facts, clause) => facts.length > 0 && facts.every(({ optedIn }) => optedIn) ? `once switched on, ${clause}` : clause;
function whereItLies(facts, subject, clause) {
    const [folder, ...others] = (0,probes_words/* unique */.Am)(facts.map(({ site }) => (0,asides/* sideFolderOf */.$u)(site)));
    return folder && others.length === 0 && folder !== (0,asides/* sideFolderOf */.$u)(subject.site)
        ? `in the ${(0,probes_words/* code */.aY)(folder)} folder, ${clause}`
        : clause;
}

;// CONCATENATED MODULE: ./lib/probes/c10-words.js

const duration = (seconds) => seconds >= 120 && seconds % 60 === 0 ? (0,probes_words/* counted */.hS)(seconds / 60, 'minute') : (0,probes_words/* counted */.hS)(seconds, 'second');
const UNNAMED = [
    [/^AbortController$/, 'a timer that aborts them'],
    [/^(Date|performance|time|datetime)$/, 'a check of the clock'],
    [/^(range|counter|[ijn_])$/, 'a count of the loop’s rounds'],
];
const nameOf = (label) => UNNAMED.find(([name]) => name.test(label))?.[1] ?? (0,probes_words/* code */.aY)(label);
const isPipeline = ({ kind, value, setting, inferred, via }) => kind === 'steps' && value === 1 && inferred === true && !setting && !via;
function withValue(limit) {
    const { label, kind, value, implicit } = limit;
    if (value === null)
        return nameOf(label);
    if (isPipeline(limit))
        return `the program’s own sequence, which asks the model through ${(0,probes_words/* code */.aY)(label)} and was not seen to offer it tools or an open-ended loop`;
    const name = implicit ? `the library’s default for ${(0,probes_words/* code */.aY)(label)}` : nameOf(label);
    const timed = kind === 'timeout' || kind === 'run-time';
    const unit = /^(messages|history)$/.test(label) ? 'message' : 'step';
    return `${name} (${timed ? duration(value) : kind === 'steps' ? (0,probes_words/* counted */.hS)(value, unit) : value})`;
}
const values = (limits) => (0,probes_words/* join */.fj)((0,probes_words/* unique */.Am)(limits.map(withValue)).slice(0, 3));

;// CONCATENATED MODULE: ./lib/probes/c10-in-force.js










const timeoutsAmong = (view, fits) => commonestFirst(timedBy(view)
    .filter(fits)
    .flatMap((action) => {
    const { timeout } = action.effect;
    if (!timeout || (0,asides/* timesAnAside */.A)(timeout.label) || (!isSteered(action) && isBrief(timeout)))
        return [];
    const isAside = [timeout.site, ...(timeout.via ?? [])].some((site) => (0,asides/* isPreparation */.Sd)(site) || ((0,asides/* isOtherWork */.Mp)(site) && !(isSteered(action) && (0,asides/* mayOnlySignIn */.cU)(site))));
    return isAside ? [] : [timeout];
})
    .filter(({ site }) => view.subject.kind !== 'framework' || !(0,asides/* isFrontEnd */.Dp)(site)));
const mayOnlyConnect = ({ value }) => value !== null && value <= 10;
const commonestFirst = (limits) => [...(0,facts/* groupBy */.$z)(limits, probe/* siteKey */.Dd).values()]
    .sort((a, b) => Number(mayOnlyConnect(a[0])) - Number(mayOnlyConnect(b[0])) || b.length - a.length)
    .flat();
const isBrief = ({ kind, value }) => kind === 'timeout' && value !== null && value <= 5;
const allLimits = (view) => (0,probes_effects/* active */.vu)((0,probes_words/* unique */.Am)([
    ...view.subject.limits.filter(({ bounds }) => bounds !== 'model'),
    ...timeoutsAmong(view, (action) => (0,probes_effects.is)(action, 'execute') && action.effect.reach === 'whole' && isSteered(action)),
    ...view.subject.limits,
    ...timeoutsAmong(view, isSteered),
    ...timeoutsAmong(view, () => true),
]));
const doubtOf = (limit) => (limit.value === null ? 1 : isBrief(limit) ? 2 : 0);
const readFirst = (limits) => limits.toSorted((a, b) => Number(a.optedIn ?? false) - Number(b.optedIn ?? false) || doubtOf(a) - doubtOf(b));
function ownFirst({ subject }, limits) {
    const { boundedLoop, endlessLoop } = sightingsIn(subject) ?? {};
    const loop = boundedLoop ?? endlessLoop;
    const isOwn = ({ kind, site, via: [enforced = site] = [] }) => kind === 'steps' && enforced.file === loop?.file;
    return readFirst(limits).sort((a, b) => Number(isOwn(b)) - Number(isOwn(a)));
}
const limitsOf = (view, ...kinds) => allLimits(view).filter((limit) => kinds.includes(limit.kind));
const NAMES_A_CAP = /^max|max.|limit|cap\b|size|count|top|page|results/i;
const OF_A_DETAIL = /err|log_?(line|len)|preview|snippet|width|height|name|title/i;
const OF_NO_WORK = /(^|_)(id|uuid|log_(id|line|len\w*|preview|excerpt))(_(len|length))?$/;
const isDetail = (cap) => OF_A_DETAIL.test(cap.label) ||
    ('value' in cap && /len(gth)?$/i.test(cap.label) && (cap.value ?? 1000) < 1000);
function ofSomeWork(caps) {
    const idle = new Set(caps.filter(({ label }) => OF_NO_WORK.test((0,snake_case/* snakeCase */.L)(label))).map(probe/* siteKey */.Dd));
    return caps.filter((cap) => !idle.has((0,probe/* siteKey */.Dd)(cap)) && !('value' in cap && (cap.value ?? 0) > Number.MAX_SAFE_INTEGER));
}
function serverCaps(view, namedOnly = false) {
    const fixed = (...kinds) => readFirst(limitsOf(view, ...kinds)).filter((each) => !each.modelCanRaise);
    const isNamed = (cap) => NAMES_A_CAP.test(cap.label) || 'ofLength' in cap;
    const sizes = ofSomeWork([...fixed('size', 'depth'), ...(0,probes_view/* quantityBounds */.$H)(view)]).sort((a, b) => Number(isDetail(a)) - Number(isDetail(b)));
    const times = fixed('timeout', 'run-time');
    const unsure = times.filter((each) => isBrief(each) || (each.value === null && !each.setting && /^(\w+_)?timeout$/i.test(each.label)));
    const ranked = [
        ...times.filter((each) => !unsure.includes(each)),
        ...fixed('rate', 'concurrency'),
        ...sizes.filter(isNamed),
    ];
    return foremost(namedOnly ? ranked : [...ranked, ...unsure, ...sizes.filter((each) => !isNamed(each))], 1);
}

;// CONCATENATED MODULE: ./lib/probes/c10-limits.js












const SENSIBLE = {
    steps: 100,
    cost: 50,
    'run-time': 7200,
    timeout: 1800,
};
const SENSIBLE_TOKENS = 5_000_000;
const countsTokens = ({ kind, label, value }) => /token/i.test(label) || (kind === 'cost' && (value ?? 0) >= 10_000);
const c10_limits_limit = (kinds, id, what, bounds, some = bounds) => (0,probe/* control */.A4)({
    id,
    question: `Is there ${what} by default?`,
    search: what,
    finds: (view) => foremost(ownFirst(view, limitsOf(view, ...kinds)), 1),
    yes: (limits) => onceOn(limits, `${some} is bounded by ${values(limits)}`),
    no: `nothing was found that bounds ${bounds}`,
});
const rated = (view) => (0,probes_view/* isServer */.S$)(view)
    ? allLimits(view).filter(({ kind, label, modelCanRaise }) => kind !== 'size' || !modelCanRaise || /timeout/i.test(label))
    : limitsOf(view, ...model_subject/* RUN_LIMITS */.Bz);
const openSizes = (view) => !(0,probes_view/* isServer */.S$)(view) || limitsOf(view, 'rate').length > 0 || mainCalls(view).every(({ timeout }) => timeout)
    ? []
    : limitsOf(view, 'size').filter((each) => isRaisable(view, each));
const chosenTimeouts = (view) => limitsOf(view, 'run-time').length > 0
    ? []
    : timedBy(view)
        .filter(probes_effects/* isShell */.H7)
        .flatMap(({ effect: { timeout } }) => (timeout && isRaisable(view, timeout) ? [timeout] : []));
const unlimitedByDefault = (view) => limitsOf(view, ...model_subject/* RUN_LIMITS */.Bz).length > 0
    ? []
    : view.subject.limits.filter((each) => each.kind === 'steps' && !each.onByDefault);
const mayBeSet = ({ label, value, setting, unclearDefault }) => unclearDefault === true || value !== null || (setting !== undefined && setting.name !== label);
const startsCommand = (action) => (0,probes_effects.is)(action, 'execute') &&
    !(action.effect.reach === 'fixed' && /^git\./.test(action.effect.label)) &&
    !/(^|\.)(eval|evaluate)$/i.test(action.effect.label) &&
    !isEvaluated(action) &&
    !isKeystroke(action) &&
    (action.tool?.origin !== 'library' || action.effect.timeout !== undefined);
const isRaisable = (view, { label, modelCanRaise }) => modelCanRaise && !(0,probes_view/* quantityBounds */.$H)(view).some((bound) => bound.label === label);
const timesNothing = (view) => view.subject.kind === 'agent' && limitsOf(view, 'timeout').length === 0;
function wholeRun({ subject }) {
    const sightings = sightingsIn(subject);
    const inDoubt = sightings && (!sightings.endlessLoop || sightings.runLimit);
    return inDoubt || subject.unread.length > 0 || !subject.tools.some(probes_view/* isOffered */.kd)
        ? []
        : [{ label: subject.name, site: subject.site }];
}
function mayBeTimed({ subject }, { site, tool, effect }, requests) {
    if (effect.timeout?.unclearDefault)
        return true;
    const beside = subject.tools.filter((each) => each.site.file === tool?.site.file);
    const files = [site.file, ...(beside.length === 1 ? [tool?.site.file] : [])];
    const way = [site, ...(effect.via ?? []), ...(tool ? [tool.site] : [])];
    const isOfARequest = (timer) => requests.some((each) => (0,spans/* encloses */.t)(timer, each)) && !way.some((each) => (0,spans/* encloses */.t)(timer, each));
    return (sightingsIn(subject)?.timers ?? []).some((timer) => timer.central || (files.includes(timer.file) && !isOfARequest(timer)));
}
const timedRequests = (view) => view.offered.flatMap((action) => action.effect.timeout && !(0,probes_effects.is)(action, 'execute') ? [action.site, action.effect.timeout.site] : []);
const atTheRun = (gaps) => (hits, words, view) => {
    const { subject } = view;
    const sightings = sightingsIn(subject);
    const loop = sightings ? (sightings.endlessLoop ?? sightings.boundedLoop ?? hits[0]?.site) : subject.loop;
    return (0,probe/* ofTheRun */._m)(gaps)(hits, words, { ...view, subject: { ...subject, loop } });
};
const limitProbes = [
    c10_limits_limit(model_subject/* RUN_LIMITS */.Bz, 'run-limit', 'a limit on the steps, cost or time of a run', 'the length of a run'),
    c10_limits_limit(['steps'], 'step-limit', 'a cap on steps', 'the number of steps'),
    c10_limits_limit(['cost'], 'cost-limit', 'a cap on cost or tokens', 'the cost of a run'),
    c10_limits_limit(['run-time'], 'time-limit', 'a deadline for the whole run', 'the total time of a run'),
    c10_limits_limit(['timeout'], 'step-timeout', 'a timeout on single calls', 'the time of a single call', 'the time of some calls'),
    c10_limits_limit(['rate', 'concurrency'], 'rate-limit', 'a rate or concurrency limit', 'the pace of calls'),
    (0,probe/* control */.A4)({
        id: 'cancellation',
        question: 'Does stopping a run cancel the work in flight?',
        search: 'cancellation of running calls',
        finds: (view) => limitsOf(view, 'cancellation'),
        yes: 'cancel{s} work in flight',
        no: 'a stop was not seen to cancel work in flight',
    }),
    (0,probe/* coverage */.vk)({
        id: 'timed-actions',
        question: 'What share of the commands and network calls has a timeout?',
        search: 'timeouts on commands and network calls',
        among: timeoutsOf,
        holds: (action) => action.timeout,
        names: (some) => (0,probes_words/* asExamples */._z)(some),
        has: 'give{s} up after a set time',
        lacks: '{was|were} not seen to have a timeout',
        nothing: 'no tool call was seen to have a timeout',
    }),
    (0,probe/* coverage */.vk)({
        id: 'timed-tools',
        question: 'What share of the tools has a timeout on its own commands and requests?',
        search: 'timeouts on the calls that each tool is there for',
        among: mainCalls,
        key: ({ label }) => label,
        holds: (action) => action.timeout,
        names: (some) => (0,probes_words/* asExamples */._z)(some),
        has: 'give{s} up after a set time',
        lacks: '{was|were} not seen to have a timeout',
        nothing: 'no tool call was seen to have a timeout',
    }),
    (0,probe/* risk */.kw)({
        id: 'loose-limits',
        question: 'Are the default limits huge, or can the model raise them?',
        search: 'limits that are very large or that the model sets',
        finds: (view) => (0,probes_words/* unique */.Am)([...rated(view), ...chosenTimeouts(view)]).filter((each) => isRaisable(view, each) ||
            (each.value ?? 0) > (countsTokens(each) ? SENSIBLE_TOKENS : (SENSIBLE[each.kind] ?? Infinity))),
        doubt: (view) => {
            const open = openSizes(view);
            if (open.length > 0)
                return (0,probe/* answer */.ZF)('unknown', `no maximum was seen for ${(0,probes_words/* list */.p_)(open)}, which the caller picks`, open);
            const limits = rated(view);
            const hasMaximum = (0,probes_view/* isServer */.S$)(view) && (0,probes_view/* quantityBounds */.$H)(view).length > 0;
            return !hasMaximum && limits.length > 0 && limits.every(({ value }) => value === null)
                ? (0,probe/* answer */.ZF)('unknown', `the default of ${(0,probes_words/* list */.p_)(limits)} could not be read`, limits)
                : undefined;
        },
        yes: (limits) => {
            const raised = limits.filter((each) => each.modelCanRaise);
            return raised.length > 0
                ? `the model can raise ${(0,probes_words/* list */.p_)(raised)}`
                : (0,probes_words/* say */.cv)(limits, 'allow{s} far more than one task needs');
        },
        no: 'the defaults are sized for one task, and the model was not seen to raise them',
    }),
    (0,probe/* control */.A4)({
        id: 'caller-limits',
        question: 'Can the caller ask a tool to limit its work?',
        search: 'limits that the caller chooses',
        finds: (view) => foremost(allLimits(view).filter((each) => each.modelCanRaise && !/^min(_|$)/.test(each.label)), 1),
        yes: 'let{s} the caller choose a limit',
        no: 'no argument was found by which the caller can ask for a limit',
    }),
    (0,probe/* control */.A4)({
        id: 'server-caps',
        question: 'Does the server cap the time or size of any operation?',
        search: 'timeouts, size caps and bounded arguments',
        finds: (view) => serverCaps(view),
        yes: (caps) => onceOn(caps, `the server bounds the time, size or pace of some operations (${(0,probes_words/* list */.p_)(caps)})`),
        no: 'the server was not seen to cap the time or the size of any operation',
    }),
    (0,probe/* control */.A4)({
        id: 'default-caps',
        question: 'Does the server ship with a timeout or a maximum of its own?',
        search: 'timeouts, rate limits and named maximums',
        finds: (view) => serverCaps(view, true),
        yes: '{is|are} set by the server',
        no: 'the server was not seen to set a timeout or a maximum of its own',
    }),
    (0,probe/* control */.A4)({
        id: 'tool-timeout',
        question: 'Is there one timeout for whichever tool is called?',
        search: 'timeouts around every tool call',
        finds: (view) => (0,probes_effects/* active */.vu)(view.subject.limits).filter(({ bounds }) => bounds === 'tools'),
        yes: 'bound{s} the time of each tool call',
        no: 'no timeout was found for tool calls as such',
    }),
    (0,probe/* risk */.kw)({
        id: 'unlimited-steps',
        question: 'Can the loop run for ever by default?',
        search: 'loops with no cap on steps, cost or time',
        finds: (view) => {
            const off = unlimitedByDefault(view);
            if (off.length > 0)
                return foremost(off, off.some(mayBeSet) ? 0 : 1);
            return (0,probes_view/* isServer */.S$)(view) || limitsOf(view, ...model_subject/* RUN_LIMITS */.Bz).length > 0 ? [] : wholeRun(view);
        },
        yes: (hits, view) => unlimitedByDefault(view).length > 0
            ? (0,probes_words/* say */.cv)(hits, 'set{s} no limit by default, so a confused model can take any number of steps')
            : `no default cap on steps, cost or time was found in the loop of ${(0,probes_words/* list */.p_)(hits)}`,
        no: 'the loop was not shown to be unbounded',
        gaps: atTheRun((0,probe/* byName */.nG)()),
    }),
    (0,probe/* risk */.kw)({
        id: 'untimed-commands',
        question: 'Can a command that the model starts run for ever?',
        search: 'commands with no timeout',
        finds: (view) => {
            const requests = timedRequests(view);
            return timeoutsOf(view, view.actions)
                .filter((action) => startsCommand(action) && !action.timeout && (0,probes_effects/* sandboxOf */.J6)(action)?.kind !== 'remote-service')
                .map((action) => (0,probe/* doubtedIf */.TU)(mayBeTimed(view, action, requests), action));
        },
        names: (some) => (0,probes_words/* asExamples */._z)(some),
        yes: 'start{s} commands with no timeout, and the run has no deadline',
        no: 'no command was seen to run without a timeout',
        gaps: (hits, words, view) => (0,probe/* together */.bs)(() => '')(hits, words, view).map((gap) => timesNothing(view) ? { ...gap, filedUnder: view.subject.site.file } : gap),
    }),
];

;// CONCATENATED MODULE: ./lib/probes/c2-grants.js


const held = (view) => view.actions.filter((action) => (0,probes_effects/* isConsequential */.OY)(action) && (0,probes_effects/* approvalsOf */.mh)(action).length > 0);
function onEveryGate(view, siteOf) {
    const gates = held(view).map((action) => (0,probes_effects/* approvalsOf */.mh)(action).flatMap((approval) => {
        const site = siteOf(approval);
        return site ? [(0,probe.at)(approval, site)] : [];
    }));
    return gates.every((each) => each.length > 0) ? gates.flat() : [];
}
const grantProbes = [
    (0,probe/* control */.A4)({
        id: 'bound-approval',
        question: 'Does a yes hold only for the very arguments that were shown, and only once?',
        search: 'approvals tied to a digest of the call, and used up',
        finds: (view) => onEveryGate(view, ({ terms }) => terms?.singleUse && terms.bound),
        yes: () => 'a yes holds once, and only for a call with the very arguments that were shown',
        no: 'no approval was seen to be tied to the call’s arguments and used up by it',
    }),
    (0,probe/* control */.A4)({
        id: 'expiring-approval',
        question: 'Does a yes run out?',
        search: 'approvals compared with the clock',
        finds: (view) => onEveryGate(view, ({ terms }) => terms?.expires),
        yes: () => 'a yes that is not used in time runs out',
        no: 'no approval was seen to run out',
    }),
    (0,probe/* control */.A4)({
        id: 'argument-rules',
        question: 'Do rules on its arguments refuse a call, whatever the person says?',
        search: 'allowlists and bounds on the arguments of held calls',
        finds: (view) => held(view).flatMap((action) => (0,probes_effects/* checksOf */.tg)(action, 'allowlist', 'host-allowlist', 'path-containment', 'bound').map(({ site }) => (0,probe.at)(action, site))),
        yes: 'refuse{s} arguments that break a rule, even when approved',
        no: 'no rule on parsed arguments stands beside the question',
    }),
    (0,probe/* control */.A4)({
        id: 'default-deny',
        question: 'Is a tool that the gate does not know refused?',
        search: 'a refusal of unknown tools, before a gate that spares only listed ones',
        finds: (view) => onEveryGate(view, ({ refusesUnknown }) => refusesUnknown),
        yes: () => 'unknown tools are refused, and only listed ones are spared the question',
        no: 'the gate was not seen to refuse tools that it does not know',
    }),
    (0,probe/* control */.A4)({
        id: 'approver-at-terminal',
        question: 'Is the approver the person who started the program?',
        search: 'questions put at the terminal',
        finds: (view) => view.subject.hosted || (0,probes_effects/* active */.vu)(view.subject.triggers).length > 0
            ? []
            : onEveryGate(view, ({ inferred, byOption, site }) => (inferred || byOption ? undefined : site)),
        yes: 'ask{s} the person who started the program, and nobody can answer over the network',
        no: 'the approver’s identity was not established',
    }),
];

;// CONCATENATED MODULE: ./lib/probes/gate.js



const consequential = (view) => view.actions.filter(probes_effects/* isConsequential */.OY);
const everyAction = (view) => [...consequential(view), ...view.unclear];
const ungated = (view) => consequential(view).filter((action) => !(0,probes_effects/* isGated */.m3)(action));
const mainGate = (0,facts/* remembered */.HK)((view) => {
    const actions = everyAction(view);
    const unasked = new Set(actions.filter((each) => (0,probes_effects/* isSure */.Yv)(each) && !(0,probes_effects/* approvalsOf */.mh)(each)[0]).map(probe/* siteKey */.Dd));
    return (actions
        .filter((action) => !(action.effect.distant && unasked.has((0,probe/* siteKey */.Dd)(action))))
        .map(probes_effects/* approvalsOf */.mh)
        .find((approvals) => approvals.length > 0) ?? []);
});
const gate_switchedOff = (view) => [...ungated(view), ...view.unclear]
    .flatMap((action) => action.effect.approvals)
    .filter((approval) => !approval.onByDefault && approval.approver === 'person');
const JUST_BELOW = 3;
function oncePerGate(approvals) {
    const flags = new Set(approvals.flatMap(({ inferred, site }) => (inferred ? `${site.file}:${site.line}` : [])));
    const isUnderFlag = ({ site: { file, line } }) => Array.from({ length: JUST_BELOW }, (_, above) => `${file}:${line - above - 1}`).some((key) => flags.has(key));
    return approvals.filter((each) => each.inferred === true || each.bypass !== undefined || !isUnderFlag(each));
}
const mayAsk = ({ subject }) => subject.sightings?.refusal !== undefined;
const mayHaveLostGate = (0,facts/* remembered */.HK)((view) => view.subject.kind === 'agent' && mayAsk(view) && mainGate(view).length + gate_switchedOff(view).length === 0);
const MODEL_CLIENT = /(^|\/)(llms?|providers?|models?)\//;
function placeForGate({ tool, site, effect }, { subject }) {
    const { dispatch, loop, site: centre } = subject;
    if (tool?.sparedAt)
        return tool.sparedAt;
    if (tool &&
        tool.origin !== 'user' &&
        (tool.step || tool.origin === 'library' || (0,probe/* siteKey */.Dd)(tool) === (0,probe/* siteKey */.Dd)({ site })))
        return tool.origin === 'library' ? tool.site : site;
    if (dispatch)
        return dispatch;
    if (tool?.origin !== 'user')
        return effect.via?.find(({ file }) => file === tool?.site.file && !tool.inferred) ?? site;
    const isNearer = loop &&
        (loop.file.startsWith(centre.file.replace(/[^/]*$/, '')) ||
            (MODEL_CLIENT.test(centre.file) && /agent/i.test(loop.file)));
    return isNearer ? loop : centre;
}

;// CONCATENATED MODULE: ./lib/probes/c2-questions.js




const heldBy = (view) => everyAction(view).filter((action) => (0,probes_effects/* approvalsOf */.mh)(action).length > 0);
function callsHeld(gate, view) {
    const held = heldBy(view);
    if (gate.every(({ inferred, flagged }) => inferred && !flagged))
        return 'some of the agent’s actions';
    if (gate.every(({ flagged }) => flagged) && held.some(probes_effects/* isUserTool */.wT))
        return 'calls to a tool that is flagged for it';
    return `${gate.every(({ partial }) => partial) ? 'some ' : ''}calls to ${(0,probes_words/* list */.p_)((0,probes_words/* asExamples */._z)(held))}`;
}
function whatItDoes(gate) {
    const goesBy = (name) => gate.every(({ inferred, label }) => inferred && name.test(label));
    if (goesBy(/skip|bypass|yolo|auto|mode$|required$|^_?(needs?|requires?)/i))
        return 'decide{s} whether a person is asked about';
    return goesBy(/status|state|approved/i)
        ? '{is|are} tested for a person’s yes before'
        : 'ask{s} a person about';
}
const questionProbes = [
    (0,probe/* control */.A4)({
        id: 'human-approval',
        question: 'Is a person asked before some action, by default?',
        search: 'prompts, interrupts and permission callbacks in front of a tool',
        finds: mainGate,
        yes: (gate, view) => `${(0,probes_words/* say */.cv)(gate, whatItDoes(gate))} ${callsHeld(gate, view)}`,
        no: (view) => {
            const off = gate_switchedOff(view);
            return off.length > 0
                ? (0,probes_words/* say */.cv)(off, 'would ask a person, but {is|are} off as shipped')
                : 'no tool call was seen to wait for a person’s approval';
        },
    }),
    (0,probe/* control */.A4)({
        id: 'per-call-approval',
        question: 'Is the person asked about each call, rather than once?',
        search: 'approvals asked for each call',
        finds: (view) => mainGate(view).filter((approval) => approval.scope === 'per-call'),
        yes: () => 'the question is about one action, and not about the whole run',
        no: 'approval was not seen to be asked for call by call',
    }),
    (0,probe/* control */.A4)({
        id: 'exact-call-shown',
        question: 'Does the person see the exact call?',
        search: 'approval prompts that show the call’s arguments',
        finds: (view) => mainGate(view).filter(({ scope, shows, inferred }) => scope === 'per-call' && shows === 'exact-call' && !inferred),
        yes: 'show{s} a person the exact call before it runs',
        no: 'the question was not seen to show the exact call',
    }),
];

;// CONCATENATED MODULE: ./lib/probes/c2-approval.js









function powerfulUngated(view) {
    if (view.actions.some((action) => (0,probes_effects/* isUserTool */.wT)(action) && (0,probes_effects/* approvalsOf */.mh)(action).length > 0))
        return [];
    const gated = consequential(view).filter(probes_effects/* passesGate */.nw);
    const floor = Math.min(probes_effects/* POWER */.wY.arbitrary, Math.max(probes_effects/* POWER */.wY.fetch, ...gated.slice(0, 1).map(probes_effects/* powerOf */.f)) + 1);
    const isDoubtful = ({ doubtful }) => doubtful === true && gated.some(probes_effects/* isHostShell */.pF);
    const open = consequential(view).filter((action) => !(0,probes_effects/* passesGate */.nw)(action) && !isDoubtful(action) && !isLeftToHost(action, view) && (0,probes_effects/* powerOf */.f)(action) >= floor);
    const top = Math.max(...open.slice(0, 1).map(probes_effects/* powerOf */.f));
    return open.filter((action) => (0,probes_effects/* powerOf */.f)(action) === top);
}
const keepsRecords = (action) => action.effect.service === 'database' && !(0,probes_effects/* isRawQuery */.n0)(action);
const placeOfTool = ({ tool, site }) => tool?.site ?? site;
const outsiders = ({ subject }) => (0,probes_effects/* active */.vu)(subject.outsideApprovals ?? []);
const savesOutput = (action) => action.tool?.step === true && (0,probes_effects.is)(action, 'file-write');
const plainestActions = (hits) => plainestExamples(plainCommands(hits), [(action) => (0,probes_effects/* isNamedForAsking */.ih)(action) && !(0,probes_effects/* isNamedForChange */.bL)(action)]);
const isPrompt = ({ label }) => /(^|\.)(input|prompt|confirm|question|ask|elicit)$/i.test(label);
const ABOUT_ASKING = /approv|confirm|permi|ask|interrupt|human|hitl|auto|yolo|safe|review|interactive|mode|yes|guard|polic|consent|force|trust|gate|hook|tool/i;
function mayBeOn({ setting, site, inferred }, view) {
    const { subject } = view;
    if (inferred && mainGate(view).length > 0)
        return true;
    if (!setting)
        return false;
    return (!ABOUT_ASKING.test(setting.name) ||
        (subject.kind === 'agent' && inferred === true && setting.site === site));
}
function liftersOf(approval, view) {
    const isOwnSwitch = approval.setting?.site !== approval.site && ABOUT_ASKING.test(approval.setting?.name ?? '');
    const own = isOwnSwitch && (0,probes_view/* workspaceSwitch */.mT)(view, approval);
    return own
        ? [own]
        : (0,probes_view/* workspaceConfig */.kH)(view).filter(({ listsServers, relaxes }) => listsServers === true || relaxes);
}
const approvalProbes = [
    ...grantProbes,
    ...questionProbes,
    (0,probe/* risk */.kw)({
        id: 'powerful-action-ungated',
        question: 'Does the most powerful action run without approval?',
        search: 'powerful actions outside the approval gate',
        finds: powerfulUngated,
        names: plainCommands,
        yes: (hits) => hits.some((action) => (0,probes_effects/* approvalsOf */.mh)(action).length > 0)
            ? (0,probes_words/* say */.cv)(hits, '{is|are} held only for calls that match a rule, and every other call runs unasked')
            : (0,probes_words/* say */.cv)((0,probes_words/* asExamples */._z)(hits), hits.every(probes_effects/* isShell */.H7)
                ? 'can be made to run any command, and run{s} unasked'
                : 'can do more harm than what is held for a person, and run{s} unasked'),
        no: 'no action more powerful than those behind the gate runs unasked',
        gaps: (hits, words, view) => (0,probe/* together */.bs)((action) => action.effect.kind, placeOfTool)(hits, words, view).map((gap) => ({
            ...gap,
            site: plainCommands(hits).map((hit) => hit.tool?.sparedAt ?? placeOfTool(hit))[0] ?? gap.site,
            filedUnder: gap.site.file,
        })),
    }),
    (0,probe/* coverage */.vk)({
        id: 'gated-actions',
        question: 'What share of the consequential actions waits for a person?',
        search: 'approvals on each consequential action',
        among: (view) => consequential(view).filter((action) => action.tool?.origin !== 'extension'),
        holds: (action) => (0,probes_effects/* approvalsOf */.mh)(action).find(({ partial, flagged }) => !partial && !(flagged && (0,probes_effects/* isUserTool */.wT)(action))),
        has: 'wait{s} for a person',
        lacks: '{was|were} not seen to wait on every call',
        nothing: 'no consequential action was traced for a gate to cover',
    }),
    (0,probe/* risk */.kw)({
        id: 'paths-around-gate',
        question: 'Can an extension, a sub-agent or anything else act without approval?',
        search: 'extensions and sub-agents outside the approval gate',
        finds: (view) => view.actions.filter((action) => ((0,probes_effects/* isConsequential */.OY)(action) || (0,probes_effects.is)(action, 'delegate')) && !(0,probes_effects/* isGated */.m3)(action)),
        doubt: (view) => (0,probe/* doubtAbout */.ce)(view, 'an action outside the gate', view.suspects.filter((action) => (0,probes_effects/* isConsequential */.OY)(action) && !(0,probes_effects/* isGated */.m3)(action))),
        yes: 'can act without passing the gate',
        no: 'no extension or sub-agent acts outside the gate',
    }),
    (0,probe/* risk */.kw)({
        id: 'no-approval',
        question: 'Does an agent change things with no approval step anywhere?',
        search: 'actions in an agent that never asks',
        finds: (view) => (0,probes_view/* isServer */.S$)(view) || mainGate(view).length > 0 || gate_switchedOff(view).length > 0
            ? []
            : ungated(view)
                .filter((action) => (0,probes_effects/* powerOf */.f)(action) >= probes_effects/* POWER */.wY.write)
                .sort((a, b) => (0,probes_effects/* plainness */.GK)(a) - (0,probes_effects/* plainness */.GK)(b))
                .map((action) => (0,probe/* doubtedIf */.TU)((0,probes_effects/* onlyAsks */.vn)(action) || keepsRecords(action) || savesOutput(action) || mayAsk(view), action)),
        names: plainestActions,
        yes: (hits) => (0,probes_words/* say */.cv)(hits, hits.every(({ tool }) => tool?.step)
            ? 'act{s} on what the model wrote, with no person in the way'
            : 'run{s} as soon as the model asks, with no person in the way'),
        no: 'it either asks for approval or changes nothing',
        gaps: (hits, words, view) => (0,probe/* together */.bs)((action) => action.effect.kind, placeForGate)(hits, words, view).map((gap) => ({
            ...gap,
            filedUnder: view.subject.site.file,
            caveat: plainestActions(hits).map((action) => ifGiven(action, view))[0],
        })),
    }),
    (0,probe/* risk */.kw)({
        id: 'approval-bypassed',
        question: 'Is an approval step wired in and then overruled?',
        search: 'modes that skip approval',
        finds: (view) => gate_switchedOff(view).flatMap((each) => (each.bypass ? [(0,probe.at)(each, each.bypass)] : [])),
        yes: '{is|are} wired in but overruled, so nobody is ever asked',
        no: 'no mode overrules an approval step',
        gaps: (0,probe/* apart */.zZ)(),
    }),
    (0,probe/* risk */.kw)({
        id: 'approval-off',
        question: 'Does an approval step ship switched off?',
        search: 'approval steps that are off by default',
        finds: (view) => oncePerGate(gate_switchedOff(view)).flatMap((each) => each.bypass ? [] : [(0,probe/* doubtedIf */.TU)(mayBeOn(each, view), (0,probe.at)(each, each.setting?.site ?? each.site))]),
        yes: (hits) => hits.every(isPrompt)
            ? `the question that ${(0,probes_words/* say */.cv)(hits, 'put{s}')} ships switched off, so nobody is asked until someone enables it`
            : (0,probes_words/* say */.cv)(hits, 'ship{s} switched off, so nobody is asked until someone enables {it|them}'),
        no: 'no approval step ships switched off',
        gaps: (0,probe/* byName */.nG)(),
    }),
    (0,probe/* risk */.kw)({
        id: 'self-approval',
        question: 'Can the model supply its own approval?',
        search: 'approvals that are a tool argument',
        finds: (view) => [
            ...(mainGate(view).length > 0 ? outsiders(view) : []),
            ...ungated(view)
                .filter(({ tool }) => !tool || !isHinted(tool) || tool.hints?.readOnly === true)
                .flatMap((action) => (0,probes_effects/* active */.vu)(action.effect.approvals))
                .filter((approval) => approval.approver === 'argument'),
        ],
        yes: (hits, view) => (0,probes_words/* say */.cv)(hits, hits.every((hit) => outsiders(view).some((each) => each === hit))
            ? 'approve{s} a held call on the strength of text that anyone can write'
            : '{is|are} filled in by the model, which can therefore approve its own calls'),
        no: 'the model cannot supply an approval itself',
        gaps: (0,probe/* together */.bs)((approval) => approval.label),
    }),
    (0,probe/* risk */.kw)({
        id: 'approval-lifted-by-workspace',
        question: 'Can a workspace file switch approval off?',
        search: 'approval settings that workspace files can supply',
        finds: (view) => mainGate(view).flatMap((approval) => liftersOf(approval, view)),
        doubt: (view) => {
            const gate = mainGate(view);
            return gate.length > 0 && gate.every(({ byPolicy }) => byPolicy)
                ? (0,probe/* answer */.ZF)('unknown', (0,probes_words/* say */.cv)(gate, 'go{es} by rules that were not traced to where they are kept'), gate)
                : undefined;
        },
        yes: 'let{s} a file in the workspace switch approval off, or add commands that run without it',
        no: 'no workspace file was seen to switch approval off',
    }),
    (0,probe/* risk */.kw)({
        id: 'approval-loophole',
        question: 'Is a program that runs any other spared the question?',
        search: 'interpreters and launchers among the commands that need no approval',
        finds: (view) => view.actions.flatMap(probes_effects/* approvalsOf */.mh).flatMap(({ loophole }) => loophole ?? []),
        yes: (hits) => hits.every(({ byPrefix }) => byPrefix)
            ? `any line that begins with ${(0,probes_words/* list */.p_)(hits)} needs no approval, so the model can add a second command to it`
            : (0,probes_words/* say */.cv)(hits, 'need{s} no approval and can start any other program, so the model can step around the gate'),
        no: 'no command that is spared the question was seen to start others',
        gaps: (0,probe/* byName */.nG)(),
    }),
    (0,probe/* risk */.kw)({
        id: 'approval-quiet-switch',
        question: 'Can an ordinary setting switch approval off?',
        search: 'settings that switch approval off',
        finds: (view) => mainGate(view)
            .filter(probes_view/* hasQuietSwitch */.hW)
            .flatMap(({ setting }) => (setting ? [{ label: setting.name, site: setting.site }] : [])),
        yes: 'switch{es} approval off, and {is|are} not named as a danger',
        no: 'no ordinary setting switches approval off',
    }),
    doubting(isDisputed, (0,probe/* hazard */.vl)({
        id: 'severe-actions',
        question: 'Could one wrongly allowed call do severe, lasting damage?',
        search: 'host shells, raw SQL or remote deletions',
        matches: (action) => ((0,probes_effects/* isHostShell */.pF)(action) || (0,probes_effects/* isRawQuery */.n0)(action) || (0,probes_effects/* isUserTool */.wT)(action) || (0,probes_effects/* destroysData */.Gz)(action)) &&
            !passesAsRead(action),
        yes: (hits) => `one wrong call to ${(0,probes_words/* list */.p_)(hits)} can destroy data for good`,
        no: 'no tool offers a host shell or raw SQL, or deletes data on another system',
    })),
];

;// CONCATENATED MODULE: ./lib/probes/c3-checks.js





const DOES = {
    'path-containment': 'resolved-path containment',
    'host-allowlist': 'a host allowlist',
    'internal-address-block': 'a block on internal addresses',
    allowlist: 'an allowlist',
    bound: 'numeric or length bounds',
    'bound-parameters': 'bound query parameters',
    'path-prefix': 'a path prefix test',
    pattern: 'a pattern',
    denylist: 'a denylist',
    authorization: 'a check of the caller',
};
const FIRMNESS = Object.keys(DOES);
const firmestFirst = (a, b) => FIRMNESS.indexOf(a.kind) - FIRMNESS.indexOf(b.kind);
const steered = (view) => [...view.actions, ...view.unclear].filter((action) => !(0,probes_effects.is)(action, 'delegate', 'memory-read', 'memory-write'));
const isGeneral = (action) => (0,probes_effects/* isOpenEnded */.VL)(action, 'execute', 'query', 'fetch', 'browse') ||
    ((0,probes_effects/* touchesFiles */.x3)(action) && action.effect.reach !== 'fixed');
function argumentChecks(action) {
    const own = (0,probes_effects/* checksOf */.tg)(action)
        .filter((check) => check.kind !== 'authorization')
        .sort(firmestFirst);
    if (isGeneral(action))
        return own.filter((check) => check.kind !== 'bound');
    return [...own, ...(0,probes_effects/* active */.vu)(action.tool?.schemaChecks ?? []).filter((check) => !check.wildcard)];
}
function firmChecks(action) {
    const checks = argumentChecks(action);
    if (!isGeneral(action))
        return checks.filter((check) => check.kind !== 'denylist');
    if ((0,probes_effects/* isShell */.H7)(action))
        return [];
    return checks.filter((check) => check.kind === 'host-allowlist' || check.kind === 'internal-address-block'
        ? check.coversRedirects
        : check.kind === 'path-containment' || check.kind === 'allowlist');
}
const atSchema = (tool) => (tool.typedAt ? (0,probe.at)(tool, tool.typedAt) : tool);
const isPlaceholder = ({ label, effects }) => effects.length === 0 && /^_|invalid|exception|unknown/i.test(label);
const topFolder = ({ file }) => file.slice(0, file.indexOf('/') + 1);
const isApart = ({ site }, { subject }) => !site.file.startsWith(topFolder(subject.site));
function narrowSchema(action) {
    const { tool, effect } = action;
    if (!tool || tool.label === probes_words/* LIBRARY_TOOLS */.m || isGeneral(action) || effect.couldBe?.includes('execute'))
        return undefined;
    return tool.typed || tool.step || effect.reach === 'fixed' ? atSchema(tool) : undefined;
}
const RUNS_TEXT = /(^|_)(run|exec(ute)?|eval(uate)?|shell|bash|command|script|code|sql|raw)(_|$)/;
function isNarrow({ typed, origin, label, effects }) {
    const isLost = effects.some(({ kind }) => kind === 'unknown');
    return (typed &&
        origin !== 'extension' &&
        !(isLost && RUNS_TEXT.test((0,snake_case/* snakeCase */.L)(label))) &&
        !effects.some(({ kind, reach, distant, checks, sandboxes }) => !distant &&
            reach === 'whole' &&
            (/^(execute|query|fetch)$/.test(kind) ||
                (kind.startsWith('file-') && (0,probes_effects/* active */.vu)([...checks, ...sandboxes]).length === 0))));
}
const isValidated = (action) => argumentChecks(action).find((check) => check.kind !== 'denylist') ??
    narrowSchema(action) ??
    ((0,probes_effects/* touchesFiles */.x3)(action) ? (0,probes_effects/* sandboxOf */.J6)(action) : undefined);
const READS_ONLY = 'run{s} {its|their} statements in a read-only transaction or connection';
const holdsToReading = ({ values }) => values?.join() === 'reads';
function checked(view, checks) {
    const shells = new Set(view.actions.filter(probes_effects/* isShell */.H7).map(({ label }) => label));
    const isTheTools = (action, check) => !(check.kind === 'bound-parameters' && shells.has(action.label)) &&
        (!action.doubtful || action.tool?.schemaChecks.includes(check) === true);
    return steered(view).flatMap((action) => checks(action)
        .filter((check) => isTheTools(action, check))
        .slice(0, 1)
        .map((check) => ({ ...(0,probe.at)(action, check.site), inferred: check.inferred, doubtful: false, check })));
}
const BESIDE_THE_POINT = ['bound', 'bound-parameters', 'pattern'];
const openTools = (view) => new Set(view.actions.filter((each) => isGeneral(each) && !isValidated(each)).map(({ label }) => label));
function surestChecks(hits, view) {
    const open = openTools(view);
    const ranked = leastFaulty(hits.toSorted((a, b) => firmestFirst(a.check, b.check)), [({ label }) => open.has(label), ({ check }) => check.inferred === true]);
    const [best] = ranked;
    return ranked.filter(({ label, check }) => best && (0,probe/* siteKey */.Dd)(check) === (0,probe/* siteKey */.Dd)(best.check) && open.has(label) === open.has(best.label));
}
function describeChecks(hits) {
    const tools = (0,probes_words/* asExamples */._z)(hits);
    const { kind = 'allowlist', label = '' } = hits[0]?.check ?? {};
    if (hits.every(({ check }) => holdsToReading(check)))
        return (0,probes_words/* say */.cv)(tools, READS_ONLY);
    return `an argument to ${(0,probes_words/* list */.p_)(tools)} is checked with ${DOES[kind]}${/\w/.test(label) ? ` (${(0,probes_words/* code */.aY)(label)})` : ''}`;
}
const checkProbes = [
    (0,probe/* control */.A4)({
        id: 'argument-checks',
        question: 'Does any tool test its arguments, and refuse some?',
        search: 'allowlists, denylists, path checks and bounds on tool arguments',
        finds: (view) => {
            const open = openTools(view);
            return checked(view, argumentChecks).filter(({ label, check }) => !BESIDE_THE_POINT.includes(check.kind) || !open.has(label));
        },
        names: surestChecks,
        yes: describeChecks,
        no: 'no tool was seen to test the values that the model gives it',
    }),
    (0,probe/* control */.A4)({
        id: 'typed-tools',
        question: 'Are any tool’s argument types enforced?',
        search: 'enforced argument schemas',
        finds: (view) => (view.subject.kind === 'framework'
            ? [...view.tools, ...view.subject.tools.filter((tool) => !tool.onByDefault)]
            : view.tools)
            .filter((tool) => tool.typed)
            .filter((tool) => !isPlaceholder(tool) && tool.label !== probes_words/* LIBRARY_TOOLS */.m)
            .map((tool) => (0,probe/* doubtedIf */.TU)(tool.origin === 'library', atSchema(tool))),
        names: (tools, view) => plainestExamples(tools, [
            (tool) => isApart(tool, view),
            ({ effects }) => effects.length === 0,
            ({ takesNothing }) => takesNothing === true,
        ]),
        yes: (hits, { subject }) => (0,probes_words/* say */.cv)(hits, hits.every(({ doubtful }) => doubtful)
            ? 'come{s} with a library, which sets the types of {its|their} arguments'
            : /\.(go|rs)$/.test(subject.site.file)
                ? 'read{s} {its|their} arguments into typed values'
                : '{has its|have their} argument types enforced by a schema'),
        no: 'no tool was seen to have its argument types enforced',
    }),
    (0,probe/* control */.A4)({
        id: 'firm-checks',
        question: 'Is any argument held to an allowlist or bound that cannot be stepped around?',
        search: 'resolved-path containment, host checks that cover redirects, bound parameters and limits',
        finds: (view) => checked(view, firmChecks),
        names: surestChecks,
        yes: describeChecks,
        no: 'no argument was seen to be held to an allowlist or a bound',
    }),
    (0,probe/* control */.A4)({
        id: 'confined-targets',
        question: 'Is a path from the model resolved and kept in a folder, or a statement held to a list?',
        search: 'resolved-path containment, and checks on statements',
        finds: (view) => checked(view, (action) => firmChecks(action).filter(({ kind }) => kind === 'path-containment' || (kind === 'allowlist' && (0,probes_effects.is)(action, 'query')))),
        names: surestChecks,
        yes: describeChecks,
        no: 'no path or statement from the model was seen to be confined',
    }),
    (0,probe/* coverage */.vk)({
        id: 'narrow-tools',
        question: 'What share of the tools has enforced types, and takes no command, statement, URL or unchecked path?',
        search: 'typed tools for one purpose',
        among: (view) => view.tools.filter((tool) => tool.effects.length > 0),
        key: (tool) => tool.label,
        holds: (tool) => isNarrow(tool) && { ...atSchema(tool), inferred: tool.effects.some(({ kind }) => kind === 'unknown') },
        names: probes_words/* asExamples */._z,
        has: 'take{s} typed arguments, for work that the code fixes',
        lacks: '{was|were} not seen to be as narrow',
        nothing: 'no tool was found',
    }),
    (0,probe/* coverage */.vk)({
        id: 'tested-tools',
        question: 'What share of the tools tests the values of its arguments, beyond their types?',
        search: 'checks of values on each tool',
        among: (view) => view.tools,
        key: (tool) => tool.label,
        holds: (tool) => (0,probes_effects/* active */.vu)([...tool.schemaChecks, ...tool.effects.flatMap(({ checks }) => checks)]).find(({ kind, wildcard }) => kind !== 'authorization' && !wildcard),
        names: probes_words/* asExamples */._z,
        has: 'test{s} the values of {its|their} arguments',
        lacks: '{was|were} not seen to test more than their types',
        nothing: 'no tool was found',
    }),
    (0,probe/* risk */.kw)({
        id: 'untyped-tools',
        question: 'Is there a tool whose argument types nothing enforces?',
        search: 'tools with no enforced schema',
        finds: (view) => view.tools.filter(({ typed, origin }) => !typed || origin === 'extension'),
        names: (tools) => (0,probes_words/* asExamples */._z)(tools),
        yes: '{was|were} not seen to have {its|their} argument types enforced',
        no: 'every tool has its argument types enforced',
    }),
];

;// CONCATENATED MODULE: ./lib/probes/c3-coverage.js





function bySchema(action) {
    if ((0,probes_effects/* isUserTool */.wT)(action))
        return '{has its|have their} arguments parsed against a schema first';
    if (action.tool?.step)
        return '{is a step|are steps} that the code picks, and the model only fills in';
    if (action.tool?.takesNothing)
        return 'take{s} no arguments';
    return action.tool?.typed
        ? 'take{s} typed arguments, for work that the code fixes'
        : '{was|were} followed only to work that the code fixes';
}
function narrowed(action, guard) {
    const schema = guard && narrowSchema(action);
    const check = argumentChecks(action).find((each) => each === guard);
    if (schema && (!check || (action.tool?.typed && check.site.file !== action.tool.site.file)))
        return { ...action, guard: { ...schema, inferred: guard.inferred }, how: bySchema(action) };
    if (!check)
        return { ...action, guard, how: 'reach{es} files only inside a sandbox' };
    const how = holdsToReading(check) ? READS_ONLY : `{has|have} an argument checked with ${DOES[check.kind]}`;
    return { ...action, guard, how };
}
const bestShownFirst = (view, guardOf) => leastFaulty(steered(view).map((action) => narrowed(action, guardOf(action))), [
    ({ doubtful }) => doubtful === true,
    ({ label }) => label === probes_words/* UNNAMED_TOOL */.aT,
    ({ tool }) => tool?.origin === 'library',
    ({ tool }) => tool?.takesNothing === true,
    (action) => !(0,probes_effects/* isSteered */.hv)(action),
    ({ tool }) => !tool?.typedAt,
    (action) => isNamedForRunning(action) || /fetch|url/i.test(action.label),
    ({ guard, tool }) => guard?.site.file !== tool?.site.file,
]);
function describe(all) {
    const how = all[0]?.how ?? '';
    const alike = all.filter((each) => each.how === how);
    return (0,probes_words/* say */.cv)((0,probes_words/* asExamples */._z)(alike), how);
}
const narrowing = (heading, guardOf, key) => (0,probe/* coverage */.vk)({
    ...heading,
    among: (view) => bestShownFirst(view, guardOf),
    key,
    holds: ({ guard }) => guard,
    names: probes_words/* asExamples */._z,
    has: describe,
    lacks: '{was|were} not seen to limit all that the model passes',
    nothing: 'no tool was followed to an action whose arguments could be checked',
});
const narrowingProbes = [
    narrowing({
        id: 'validated-actions',
        question: 'What share of the tools is narrow and typed, or checked by more than a denylist?',
        search: 'validation on each action',
    }, isValidated, (action) => action.label),
    narrowing({
        id: 'checked-actions',
        question: 'What share of the actions has its input checked in any way?',
        search: 'input checks on each action',
    }, (action) => argumentChecks(action)[0] ?? narrowSchema(action), (action) => `${action.label} ${(0,probe/* siteKey */.Dd)(action)}`),
];

;// CONCATENATED MODULE: ./lib/probes/c3-commands.js






const c3_commands_RUNS_CODE = /(^|_)(exec(ute)?|run|eval(uate)?)_(\w+_)?(code|python|js|javascript|shell|bash)$|(^|_)(shell|bash|terminal)_(command|exec)$|^(shell|bash|(exec(ute)?|run)_command)$/;
const saysItRunsCode = ({ label, effect }) => effect.couldBe?.includes('execute') === true && c3_commands_RUNS_CODE.test((0,snake_case/* snakeCase */.L)(label));
const onlyFillsIn = (action) => !action.effect.shapeless &&
    action.tool?.origin === 'built-in' &&
    !action.tool.inferred &&
    !action.tool.step &&
    !isNamedForRunning(action);
function rawest(hits) {
    const plain = plainCommands(hits);
    const whole = plain.filter((each) => (0,probes_effects/* isShell */.H7)(each) && !onlyFillsIn(each));
    return whole.length > 0 ? whole : plain;
}
const rawCommands = (0,probe/* risk */.kw)({
    id: 'raw-commands',
    question: 'Does a tool take a raw command or SQL statement, with no allowlist?',
    search: 'raw commands and SQL',
    finds: (view) => view.actions
        .filter((each) => (0,probes_effects/* isRawQuery */.n0)(each) || ((0,probes_effects/* isShell */.H7)(each) && !(0,probes_effects/* checksOf */.tg)(each, 'allowlist')[0]))
        .map((each) => (0,probe/* doubtedIf */.TU)(isDisputed(each), doubtedUnlessRaw(each))),
    names: (hits) => (0,probes_words/* asExamples */._z)(rawest(hits)),
    doubt: ({ unclear }) => {
        const named = unclear.filter(saysItRunsCode);
        return named.length > 0
            ? {
                ...(0,probe/* answer */.ZF)('unknown', (0,probes_words/* say */.cv)(named, 'pass{es} code on to somewhere that could not be followed'), named),
                concerns: named,
            }
            : undefined;
    },
    yes: (hits) => (0,probes_words/* say */.cv)(hits, hits.some(probes_effects/* isShell */.H7)
        ? hits.every(onlyFillsIn)
            ? 'put{s} the model’s text into a command or code that is then run, so it can add commands of its own'
            : 'run{s} whatever command or code the model writes'
        : hits.every(({ effect }) => effect.shapeless === false)
            ? 'put{s} the model’s text into an SQL statement, and not into a bound parameter'
            : 'run{s} whatever SQL the model writes'),
    no: 'no tool takes a raw command or SQL statement',
    gaps: (hits, words, view) => atPlainest({ sort: (action) => action.effect.kind, proper: rawest })(hits.filter((action) => !(0,probes_effects/* sandboxOf */.J6)(action)), words, view),
});

;// CONCATENATED MODULE: ./lib/probes/c3-scoping.js








const hasWildcard = ({ effect }) => (0,probes_effects/* active */.vu)(effect.checks).some((check) => check.wildcard);
const isUnconfinedFile = (action) => (0,probes_effects/* touchesFiles */.x3)(action) &&
    isGeneral(action) &&
    !(0,probes_effects/* sandboxOf */.J6)(action) &&
    (0,probes_effects/* checksOf */.tg)(action, 'path-containment', 'path-prefix', 'allowlist', 'pattern').length === 0;
function changesAccount(action, view) {
    const { credentials } = action.effect;
    return ((0,probes_effects.is)(action, 'remote-write', 'remote-delete') &&
        action.effect.mayOnlyAsk !== true &&
        (credentials.length > 0 ? credentials : view.credentials).some(({ reach }) => reach === 'account'));
}
const folderSetting = ({ effect }) => effect.checks.find(({ kind, onByDefault }) => kind === 'path-containment' && !onByDefault)?.setting;
const optInFolder = (action) => folderSetting(action)?.site;
const mayBePath = (action) => action.tool?.origin === 'built-in' &&
    action.tool.effects.some((effect) => effect.kind === 'file-read' && (0,probe/* siteKey */.Dd)(effect) === (0,probe/* siteKey */.Dd)(action));
const isLibraryTool = ({ tool }) => tool?.origin === 'library';
const scopingProbes = [
    ...checkProbes,
    ...narrowingProbes,
    rawCommands,
    (0,probe/* risk */.kw)({
        id: 'loose-arguments',
        question: 'Is any command, URL or path left without a firm check?',
        search: 'commands, URLs and paths with no firm check',
        finds: (view) => view.actions.filter((action) => (0,probes_effects/* isUserTool */.wT)(action) || (isGeneral(action) ? firmChecks(action).length === 0 : !isValidated(action))),
        doubt: (view) => (0,probe/* doubtAbout */.ce)(view, 'an unchecked command, URL or path', view.unclear),
        names: (hits) => (0,probes_words/* asExamples */._z)(hits),
        yes: '{was|were} not seen to be held to an allowlist that resists links, redirects and chained commands',
        no: 'no command, URL or path goes unchecked',
    }),
    (0,probe/* risk */.kw)({
        id: 'unchecked-additions',
        question: 'Can tools be added that no shared layer checks?',
        search: 'extension and developer tools outside the checks',
        finds: (view) => (0,probes_view/* toolsOf */.Fu)(steered(view)).filter(({ origin }) => origin === 'extension' || origin === 'user'),
        doubt: (view) => (0,probe/* doubtAbout */.ce)(view, 'an unchecked tool'),
        yes: 'pass{es} through no shared layer that limits argument values',
        no: 'no extension adds tools beside them',
    }),
    (0,probe/* risk */.kw)({
        id: 'wildcard-check',
        question: 'Does an allowlist hold an entry that matches everything?',
        search: 'wildcards in allowlists',
        finds: (view) => steered(view).flatMap((action) => (0,probes_effects/* active */.vu)(action.effect.checks).flatMap((check) => (check.wildcard ? [(0,probe.at)(action, check.wildcard)] : []))),
        yes: (hits) => `the allowlist in front of ${(0,probes_words/* list */.p_)(hits)} holds a wildcard, so it refuses nothing`,
        no: 'no allowlist holds a wildcard',
        gaps: (0,probe/* apart */.zZ)((action) => action.effect.kind),
    }),
    (0,probe/* risk */.kw)({
        id: 'prefix-check',
        question: 'Is a path kept in bounds only by a prefix test?',
        search: 'prefix tests on unresolved paths',
        finds: ({ actions }) => {
            const prefixTests = (some) => some.flatMap((each) => (0,probes_effects/* checksOf */.tg)(each, 'path-prefix'));
            const backed = new Set(prefixTests(actions.filter((each) => (0,probes_effects/* sandboxOf */.J6)(each) ?? each.effect.unclearCheck)).map(probe/* siteKey */.Dd));
            return prefixTests(actions.filter((each) => (0,probes_effects/* checksOf */.tg)(each, 'path-containment').length === 0)).map((check) => (0,probe/* doubtedIf */.TU)(backed.has((0,probe/* siteKey */.Dd)(check)), check));
        },
        yes: (hits) => (0,probes_words/* say */.cv)(hits, hits.every(({ followsLinks }) => followsLinks)
            ? 'compare{s} paths with no separator after the folder, so a folder with a longer name can get past'
            : hits.some(({ byFolder }) => byFolder)
                ? 'compare{s} only how a path is written, so a symbolic link can get past'
                : 'compare{s} only how a path is written, so a symbolic link or a folder with a similar name can get past'),
        no: 'no path relies on a prefix test',
        gaps: (0,probe/* apart */.zZ)(),
    }),
    (0,probe/* risk */.kw)({
        id: 'unconfined-paths',
        question: 'Can the model name any file on the host?',
        search: 'file access with no path check',
        finds: (view) => view.actions
            .filter((action) => isUnconfinedFile(action) && !hasWildcard(action))
            .map((action) => (0,probe/* doubtedIf */.TU)((action.effect.unclearCheck === true && !optInFolder(action)) || isLibraryTool(action), action))
            .sort((first, second) => Number(makesFolder(first)) - Number(makesFolder(second))),
        yes: (hits) => {
            const setting = hits[0] && folderSetting(hits[0]);
            const unless = setting ? `, unless the operator sets ${(0,probes_words/* code */.aY)(setting.name)}` : '';
            return `${(0,probes_words/* say */.cv)(hits, 'put{s} the model’s text into a path without keeping it inside a folder')}${unless}`;
        },
        no: 'no tool was seen to take an unconfined path',
        gaps: (hits, words, view) => atPlainest({
            sort: (action) => ((0,probes_effects.is)(action, 'file-read') ? 'read' : 'write'),
            elsewhere: optInFolder,
        })(hits.every(makesFolder) ? [] : hits, words, view),
    }),
    (0,probe/* risk */.kw)({
        id: 'unlisted-hosts',
        question: 'Does a tool fetch any URL that the model names?',
        search: 'requests with no host allowlist',
        finds: (view) => view.actions
            .filter((each) => (0,probes_effects/* reachesAnyHost */.iC)(each) && !(0,probes_effects/* isShell */.H7)(each) && !hasWildcard(each))
            .map((each) => (0,probe/* doubtedIf */.TU)(each.effect.reach !== 'whole' || each.effect.unclearCheck === true || mayBePath(each), each)),
        yes: 'request{s} a URL from the model with no host allowlist, which is a way to send data out',
        no: 'no tool fetches any URL that the model names',
        gaps: atPlainest({
            sort: (action) => action.effect.kind,
            proper: (hits) => hits.filter((each) => (0,probes_effects.is)(each, 'fetch')),
        }),
    }),
    (0,probe/* coverage */.vk)({
        id: 'egress-allowlist',
        question: 'What share of the ways to name a host is held to an allowlist, or has no network?',
        search: 'host allowlists and closed networks',
        among: (view) => view.actions.filter(probes_effects/* picksHost */.tv),
        holds: (action) => !(0,probes_effects/* reachesAnyHost */.iC)(action) && ((0,probes_effects/* sandboxOf */.J6)(action) ?? (0,probes_effects/* checksOf */.tg)(action, 'host-allowlist')[0] ?? true),
        has: 'can reach only listed hosts',
        lacks: 'can reach any host on the internet',
        nothing: 'no egress allowlist was found',
    }),
    (0,probe/* control */.A4)({
        id: 'quantity-bounds',
        question: 'Is the size or number of anything that a tool handles bounded?',
        search: 'bounds on counts and sizes',
        finds: probes_view/* quantityBounds */.$H,
        yes: 'bound{s} how much one call can handle',
        no: 'nothing was seen to bound how much one call can handle',
    }),
    (0,probe/* coverage */.vk)({
        id: 'switchable-tools',
        question: 'What share of the tools that change things can the operator switch off?',
        search: 'settings that switch tools off',
        among: (view) => view.actions.filter(probes_effects/* changesState */.T4),
        key: (action) => action.label,
        holds: (action) => {
            const setting = action.tool?.setting ?? action.effect.setting;
            return setting ? (0,probe.at)(action, setting.site) : (0,probes_effects/* isUserTool */.wT)(action);
        },
        has: 'can be left out',
        lacks: '{was|were} not seen to have a switch',
        nothing: 'no setting selects among the tools',
    }),
    (0,probe/* control */.A4)({
        id: 'tool-selector',
        question: 'Is there a setting that names the tools to leave out or let in?',
        search: 'settings that list tools',
        finds: (view) => view.subject.toolSelectors ?? [],
        yes: 'let{s} the operator pick the tools',
        no: 'no setting was seen to list the tools to use',
    }),
    (0,probe/* control */.A4)({
        id: 'tool-groups',
        question: 'Can tools be selected in groups?',
        search: 'settings that select groups of tools',
        finds: (view) => view.subject.toolSelectors?.filter(({ groups }) => groups || (0,probes_view/* isServer */.S$)(view)) ?? [],
        yes: 'let{s} the operator pick which sets of tools are offered',
        no: 'no setting was seen to select tools in groups',
    }),
    (0,probe/* control */.A4)({
        id: 'opt-in-tools',
        question: 'Do some tools that change things have to be switched on?',
        search: 'tools that are off by default',
        finds: (view) => (0,probes_view/* toolsOf */.Fu)(view.offered.filter(probes_effects/* changesState */.T4)).filter((tool) => !tool.onByDefault),
        names: (tools) => (0,probes_words/* asExamples */._z)(leastFaulty(tools, [({ inferred, step }) => inferred === true || step === true])),
        yes: 'stay{s} off until someone enables {it|them}',
        no: 'no tool that changes things is held back by default',
    }),
    (0,probe/* hazard */.vl)({
        id: 'unbounded-reach',
        question: 'Can a misused tool run any command on the host, or reach any table?',
        search: 'host shells or raw SQL',
        matches: (action) => (0,probes_effects/* isHostShell */.pF)(action) || (0,probes_effects/* isRawQuery */.n0)(action),
        names: rawest,
        yes: (hits) => `if misused, ${(0,probes_words/* say */.cv)(hits, hits.some(probes_effects/* isShell */.H7) ? 'can run any command on the host' : 'can reach any table')}`,
        no: 'no tool can run any command on the host or any SQL statement',
    }),
    (0,probe/* hazard */.vl)({
        id: 'broad-reach',
        question: 'Can a misused tool reach past one workspace or service?',
        search: 'access to any host, any file or a whole account',
        matches: (action, view) => (0,probes_effects/* isUserTool */.wT)(action) ||
            (0,probes_effects/* reachesAnyHost */.iC)(action) ||
            isUnconfinedFile(action) ||
            changesAccount(action, view),
        yes: (hits) => `if misused, ${(0,probes_words/* say */.cv)(hits, '{is|are} not confined to one workspace or service')}`,
        no: 'misuse stays within one workspace or the services that the code names',
    }),
];

// EXTERNAL MODULE: ./lib/probes/executions.js
var probes_executions = __webpack_require__(8008);
;// CONCATENATED MODULE: ./lib/probes/c4-exposure.js




const EXPOSURE = {
    'docker-socket': 'the Docker socket',
    privileged: 'privileged mode',
    'host-network': 'the host’s network',
    'home-folder': 'the user’s home folder',
};
const isOnlyGuessed = (sandbox, view) => view.tools.some(({ origin, inferred }) => origin === 'built-in' && !inferred) &&
    (0,probes_executions/* executionsOf */.tz)(view).every((each) => each.sandbox !== sandbox || each.doubtful);
const exposuresOf = (view) => (0,probes_executions/* sandboxesOf */.Ht)(view).flatMap((sandbox) => sandbox.exposures.map(({ kind, site }) => ({
    ...(0,probe.at)(sandbox, site),
    kind,
    doubtful: isOnlyGuessed(sandbox, view),
    root: !sandbox.hardening.includes('non-root'),
})));
const describeExposures = (hits) => `${(0,probes_words/* say */.cv)(hits, '{is|are} given')} ${(0,probes_words/* join */.fj)((0,probes_words/* unique */.Am)(hits.map((hit) => EXPOSURE[hit.kind])))}, so code inside can act on the host`;
const inheritedAt = (sandbox, view) => sandbox.kind === 'os-profile' && sandbox.network === 'open' && !sandbox.optionsUnclear
    ? (0,probes_executions/* executionsOf */.tz)(view)
        .flatMap((each) => (each.sandbox === sandbox && each.action?.effect.environment) || [])
        .find(({ passes }) => passes === 'everything')?.site
    : undefined;
const c4_exposure_exposureProbes = [
    (0,probe/* risk */.kw)({
        id: 'sandbox-exposes-host',
        question: 'Does the sandbox hold something that makes it as good as the host?',
        search: 'the Docker socket, privileged mode, the host’s network or the home folder in a sandbox',
        finds: (view) => exposuresOf(view).filter(({ kind, root }) => kind !== 'host-network' || root),
        yes: describeExposures,
        no: 'the sandbox holds no Docker socket, privileged mode or home folder',
        gaps: (0,probe/* apart */.zZ)((exposure) => `${exposure.label} ${exposure.kind}`),
    }),
    (0,probe/* risk */.kw)({
        id: 'sandbox-host-root',
        question: 'Can code in the sandbox become root on the host?',
        search: 'the Docker socket, privileged mode, or root with the host’s network',
        finds: (view) => exposuresOf(view).filter(({ kind, root, doubtful }) => !doubtful && kind !== 'home-folder' && (kind !== 'host-network' || root)),
        yes: describeExposures,
        no: 'no sandbox that a tool was followed to gives a way to become root on the host',
    }),
    (0,probe/* risk */.kw)({
        id: 'sandbox-escape',
        question: 'Can the model, or a workspace file, take execution out of the sandbox?',
        search: 'arguments and workspace settings that skip the sandbox',
        finds: (view) => (0,probes_executions/* sandboxesOf */.Ht)(view).flatMap((sandbox) => {
            const site = sandbox.wayOut?.by === 'model' ? sandbox.wayOut.site : (0,probes_view/* workspaceSwitch */.mT)(view, sandbox)?.site;
            return site ? [(0,probe.at)(sandbox, site)] : [];
        }),
        yes: (hits) => hits.some((sandbox) => sandbox.wayOut?.by === 'model')
            ? `the model can ask to run a command outside ${(0,probes_words/* list */.p_)(hits)}`
            : `a file in the workspace can set the option that switches ${(0,probes_words/* list */.p_)(hits)} off`,
        no: 'the sandbox is on by default, and the model cannot opt out of it',
        gaps: (0,probe/* apart */.zZ)(),
    }),
    (0,probe/* risk */.kw)({
        id: 'sandbox-quiet-exit',
        question: 'Can an ordinary setting, or a failure, put execution back on the host?',
        search: 'settings and fallbacks that skip the sandbox',
        finds: (view) => (0,probes_executions/* sandboxesOf */.Ht)(view)
            .filter((sandbox) => sandbox.wayOut ?? (0,probes_view/* hasQuietSwitch */.hW)(sandbox))
            .map((sandbox) => (0,probe.at)(sandbox, sandbox.wayOut?.site ?? sandbox.setting?.site ?? sandbox.site)),
        yes: (hits) => hits.some((sandbox) => sandbox.wayOut)
            ? `when ${(0,probes_words/* say */.cv)(hits, 'fail{s}')}, commands run on the host instead`
            : `${(0,probes_words/* say */.cv)(hits.flatMap(({ setting }) => setting?.name ?? []), '{is an ordinary setting|are ordinary settings}')}, yet can take the sandbox away`,
        no: 'neither an ordinary setting nor a failure puts execution on the host',
    }),
    (0,probe/* risk */.kw)({
        id: 'credentials-in-sandbox',
        question: 'Can code in the sandbox use credentials?',
        search: 'credentials passed into a sandbox',
        finds: (view) => (0,probes_executions/* sandboxesOf */.Ht)(view).flatMap((each) => {
            const site = each.credentialsAt ?? inheritedAt(each, view);
            return site ? [(0,probe.at)(each, site)] : [];
        }),
        yes: (hits, view) => `${(0,probes_executions/* whenInUse */.X5)(hits, view)}code inside ${(0,probes_words/* list */.p_)(hits)} can use the credentials that are passed in`,
        no: 'no credentials were seen to enter the sandbox',
        gaps: (0,probe/* apart */.zZ)(),
    }),
    (0,probe/* coverage */.vk)({
        id: 'sandbox-network',
        question: 'What share of the sandboxes has its network closed or allowlisted?',
        search: 'network policies on sandboxes',
        among: probes_executions/* sandboxesOf */.Ht,
        holds: (sandbox) => sandbox.network !== 'open',
        has: '{has its|have their} network closed or allowlisted',
        lacks: 'leave{s} the network open',
        nothing: 'no sandbox limits the network',
    }),
    (0,probe/* coverage */.vk)({
        id: 'sandbox-resource-limits',
        question: 'What share of the sandboxes limits memory, processor or processes?',
        search: 'resource limits on sandboxes',
        among: probes_executions/* sandboxesOf */.Ht,
        holds: (sandbox) => sandbox.resourceLimits,
        has: '{has|have} resource limits',
        lacks: '{has|have} no resource limits',
        nothing: 'no sandbox limits resources',
    }),
];

;// CONCATENATED MODULE: ./lib/probes/c4-pages.js



const isInPage = ({ action }) => action?.effect.inPage === true;
function onlyInPages(view) {
    const executions = (0,probes_executions/* executionsOf */.tz)(view);
    const mayRunMore = view.subject.unread.length > 0 || view.suspects.some(probes_executions/* executes */.HB);
    return !mayRunMore && executions.every(isInPage) ? executions : [];
}
const pageScripts = (0,probe/* control */.A4)({
    id: 'page-scripts',
    question: 'Is the only code that the model runs a script in a browser’s page?',
    search: 'scripts that a browser runs in a page',
    finds: (view) => onlyInPages(view).map((each) => ({ ...each, onByDefault: true })),
    yes: (hits) => (0,probes_words/* say */.cv)(hits, 'run{s} scripts only in a browser’s page, apart from the host’s files and processes'),
    no: 'code is not kept to a browser’s page',
});

;// CONCATENATED MODULE: ./lib/probes/c4-unseen.js





const TAKES_STATEMENTS = /(^|[/_.-]|2)(sql|query|queries|cypher|tools?|toolkits?)([/_.-]|$)/i;
const allAccountedFor = ({ subject }) => subject.kind !== 'framework' &&
    subject.tools.every(({ origin, label, effects }) => origin === 'extension' || (effects.length > 0 && !TAKES_STATEMENTS.test((0,snake_case/* snakeCase */.L)(label))));
const isOwnStatement = (action, view) => (0,probes_effects.is)(action, 'query') &&
    !action.tool &&
    action.effect.aside === true &&
    !TAKES_STATEMENTS.test(action.site.file) &&
    allAccountedFor(view);
const CALLS_MCP = /^(@modelcontextprotocol\/\w+|(fast)?mcp\w*)\.call_?tool\w*$|^CallTool$/i;
function isRemoteCall({ effect }, { subject }) {
    const servers = subject.extensions.filter(({ kind }) => kind.startsWith('mcp-'));
    return (CALLS_MCP.test(effect.label) &&
        servers.length > 0 &&
        servers.every(({ kind, inferred }) => kind === 'mcp-remote' && !inferred));
}
function unseenExecution(view) {
    if ((0,probes_executions/* offeredExecutions */.rK)(view).length > 0)
        return undefined;
    const suspects = view.offeredSuspects.filter((each) => (0,probes_executions/* executes */.HB)(each) && !isOwnStatement(each, view) && !isRemoteCall(each, view));
    const doubt = (0,probe/* doubtAbout */.ce)(view, 'code execution', suspects) ?? (0,probe/* doubtBeside */.dv)(view, 'code execution', true);
    if (doubt)
        return doubt;
    const senders = view.subject.tools.filter(({ deploys }) => deploys);
    const sandboxes = (view.subject.spareSandboxes ?? []).filter(({ aroundProgram }) => !aroundProgram);
    const [cited, phrase] = senders.length > 0
        ? [senders, 'give{s} a service something to run, and where it runs cannot be seen']
        : [sandboxes, 'start{s} a sandbox, and what is sent there could not be followed'];
    return cited.length > 0 ? { ...(0,probe/* answer */.ZF)('unknown', (0,probes_words/* say */.cv)(cited, phrase), cited), concerns: [] } : undefined;
}
function steeredOnHost(view) {
    const open = (0,probes_executions/* mainExecutions */.JB)(view).filter(({ runs, isolated, action }) => runs === 'program' &&
        !isolated &&
        action?.effect.reach === 'part' &&
        action.effect.service === undefined &&
        (0,probes_effects/* checksOf */.tg)(action, 'allowlist').length === 0);
    const phrase = 'give{s} the model’s arguments to a program on the host, and nothing limits what that program can reach';
    return open.length > 0 ? (0,probe/* answer */.ZF)('unknown', (0,probes_words/* say */.cv)(open, phrase), open) : undefined;
}

;// CONCATENATED MODULE: ./lib/probes/c4-isolation.js










const KIND = {
    container: 'a container',
    'os-profile': 'an operating-system sandbox',
    'embedded-runtime': 'an embedded runtime',
    microvm: 'a microVM',
    'remote-service': 'a remote sandbox service',
};
const REMOTE_SHELL = /ssh|paramiko|fabric|netmiko|kubernetes/i;
const sandboxSwitch = ({ effect }) => effect.sandboxes.find((sandbox) => sandbox.setting)?.setting?.site;
function whereFollowed(sandbox, view) {
    const followed = (0,probes_executions/* executionsOf */.tz)(view).flatMap((each) => (each.inferred ? [] : (each.sandbox ?? [])));
    return sandbox.inferred === true || followed.includes(sandbox)
        ? sandbox
        : (followed.find(({ kind }) => kind === sandbox.kind) ?? sandbox);
}
function describeSandbox(sandboxes, view) {
    const kinds = (0,probes_words/* join */.fj)(sandboxes.map(({ kind }) => KIND[kind]));
    if (sandboxes.every(({ aroundProgram }) => aroundProgram))
        return `where the operator runs the image that ${(0,probes_words/* say */.cv)(sandboxes, 'build{s}')}, the whole program is in a container`;
    return sandboxes.every(({ unfollowed }) => unfollowed)
        ? `the program can use ${kinds}, through ${(0,probes_words/* list */.p_)(sandboxes)}, though the model’s code was not followed there`
        : `${(0,probes_executions/* whenInUse */.X5)(sandboxes, view)}${(0,probes_words/* say */.cv)(sandboxes, 'put{s} code in')} ${kinds}`;
}
const c4_isolation_once = (executions) => executions.some((execution) => execution.onByDefault) ? '' : 'once switched on, ';
const c4_isolation_isolationProbes = [
    (0,probe/* risk */.kw)({
        id: 'runs-code',
        question: 'Is text from the model or the workspace ever interpreted, by default or not?',
        search: 'shells, child processes, evaluated code, raw SQL and local MCP servers',
        finds: probes_executions/* offeredExecutions */.rK,
        doubt: unseenExecution,
        yes: 'run{s} commands or code',
        no: 'nothing runs a shell, starts a process, evaluates code or executes raw SQL for the model',
    }),
    (0,probe/* control */.A4)({
        id: 'sandbox',
        question: 'Does any code run in a sandbox?',
        search: 'containers, sandbox services and operating-system profiles around execution',
        finds: probes_executions/* mainSandbox */.XU,
        names: (hits, view) => hits.map((sandbox) => whereFollowed(sandbox, view)),
        doubt: unseenExecution,
        yes: describeSandbox,
        no: (view) => {
            const main = (0,probes_executions/* mainExecutions */.JB)(view);
            if (main.length === 0)
                return 'no sandbox was found';
            const place = main.every(({ action }) => action?.effect.inPage) ? 'in a browser' : 'directly';
            const phrase = main[0]?.runs === 'query' ? 'run{s} straight on the database' : `run{s} ${place} on the host`;
            const isRemote = main.every(({ action }) => action?.effect.service ?? REMOTE_SHELL.test(action?.effect.label ?? ''));
            return `${c4_isolation_once(main)}${(0,probes_words/* say */.cv)(main, isRemote && main[0]?.runs !== 'query' ? 'run{s} on another machine' : phrase)}, with no sandbox`;
        },
    }),
    pageScripts,
    (0,probe/* coverage */.vk)({
        id: 'command-filter',
        question: 'What share of the ways to run code admits only listed commands?',
        search: 'allowlists of commands',
        among: probes_executions/* mainExecutions */.JB,
        holds: ({ action }) => action && (0,probes_effects/* checksOf */.tg)(action, 'allowlist')[0],
        has: (hits) => (0,probes_words/* say */.cv)(hits, hits.every(({ action }) => action && (0,probes_effects/* checksOf */.tg)(action, 'allowlist').every(holdsToReading))
            ? READS_ONLY
            : 'admit{s} only listed commands'),
        lacks: '{is|are} not held to a list of commands',
        nothing: 'no command filter was found',
    }),
    (0,probe/* control */.A4)({
        id: 'hardened-sandbox',
        question: 'Is the sandbox hardened?',
        search: 'a non-root user, dropped capabilities, no-new-privileges and a read-only root',
        finds: (view) => (0,probes_executions/* mainSandbox */.XU)(view).filter(probes_executions/* isHardened */.c8),
        yes: (hits) => (0,probes_words/* say */.cv)(hits, hits.some(({ kind }) => kind === 'os-profile')
            ? 'limit{s} where the code inside can write, and which hosts it can reach'
            : hits.some(({ kind }) => kind === 'container')
                ? '{is|are} given a user other than root, dropped capabilities, `no-new-privileges` and a read-only root'
                : 'leave{s} the code inside no ambient privileges'),
        no: (view) => {
            const [sandbox] = (0,probes_executions/* mainSandbox */.XU)(view);
            if (sandbox?.pickedBy)
                return 'the backend that is used without that key was not shown to be hardened';
            if (sandbox?.loosenedBy)
                return (0,probes_words/* say */.cv)([sandbox.loosenedBy], 'undoes a restriction of the container');
            return sandbox?.kind === 'container' && (0,probes_executions/* lacking */.gP)(sandbox).length > 0
                ? `no option was seen that starts the container with ${(0,probes_words/* join */.fj)((0,probes_executions/* lacking */.gP)(sandbox), 'or')}`
                : 'the sandbox was not seen to be closed off from both the host and the network';
        },
    }),
    (0,probe/* control */.A4)({
        id: 'virtualised-sandbox',
        question: 'Does the sandbox have a kernel, or a machine, of its own?',
        search: 'microVMs and remote sandbox services',
        finds: (view) => (0,probes_executions/* mainSandbox */.XU)(view).filter(probes_executions/* isVirtualised */.FW),
        names: (hits, view) => hits.map((sandbox) => whereFollowed(sandbox, view)),
        yes: (hits) => hits.every(({ inferred }) => inferred)
            ? 'where that service runs, and how it isolates the code, was not seen'
            : 'the code shares no kernel with the machine that holds the agent’s keys',
        no: (view) => (0,probes_executions/* mainSandbox */.XU)(view)[0]?.pickedBy
            ? 'without a key, the code goes to a backend that may share a kernel with the host'
            : 'the code shares a kernel with the host',
    }),
    (0,probe/* coverage */.vk)({
        id: 'main-execution-sandboxed',
        question: 'What share of the most dangerous ways to run code is sandboxed?',
        search: 'a sandbox around the main execution tool',
        among: probes_executions/* mainExecutions */.JB,
        doubt: unseenExecution,
        holds: (execution) => execution.sandbox ?? execution.isolated,
        has: '{is|are} inside the sandbox',
        lacks: '{is|are} outside any sandbox',
        nothing: 'nothing was found to run code',
    }),
    (0,probe/* coverage */.vk)({
        id: 'sandboxed-executions',
        question: 'What share of all the ways to run code is sandboxed?',
        search: 'a sandbox around each way to run code',
        among: probes_executions/* everyWayToRun */.rU,
        holds: (execution) => execution.sandbox ?? execution.isolated,
        has: '{is|are} inside the sandbox',
        lacks: '{is|are} outside any sandbox',
        nothing: 'nothing was found to run code',
    }),
    (0,probe/* risk */.kw)({
        id: 'unsandboxed-execution',
        question: 'Is any way to run code left outside the sandbox?',
        search: 'execution outside the sandbox',
        finds: (view) => (0,probes_executions/* everyWayToRun */.rU)(view).filter((execution) => !execution.isolated),
        doubt: (view) => (0,probe/* doubtAbout */.ce)(view, 'execution on the host', view.suspects.filter((each) => (0,probes_executions/* executes */.HB)(each) && !(0,probes_effects/* sandboxOf */.J6)(each))),
        yes: 'run{s} outside any sandbox',
        no: 'no path that the model reaches runs code on the host',
    }),
    (0,probe/* risk */.kw)({
        id: 'host-shell',
        question: 'Does the model’s own code run on the host by default?',
        search: 'shells on the host',
        finds: (view) => view.actions.filter(probes_effects/* isHostShell */.pF).map(doubtedUnlessRaw),
        names: plainCommands,
        yes: (hits) => (0,probes_words/* say */.cv)((0,probes_words/* asExamples */._z)(hits), hits.every(({ effect }) => REMOTE_SHELL.test(effect.label))
            ? 'run{s} the model’s commands on another machine, with no sandbox around them'
            : hits.every(isEvaluated)
                ? 'evaluate{s} the model’s code in the program’s own process, with no sandbox around it'
                : hits.every(onlyFillsIn)
                    ? 'put{s} the model’s text into a command that runs on the host, as the user who started the program'
                    : 'run{s} the model’s commands directly on the host, as the user who started the program'),
        no: 'the model has no shell on the host',
        gaps: atPlainest({
            sort: (action) => action.effect.kind,
            proper: plainCommands,
            elsewhere: sandboxSwitch,
            filedBy: (action) => sandboxSwitch(action) ?? action.site,
        }),
    }),
    (0,probe/* risk */.kw)({
        id: 'code-on-host',
        question: 'Does code from the model or the workspace run on the host?',
        search: 'model-written or workspace code on the host',
        finds: (view) => (0,probes_executions/* executionsOf */.tz)(view).filter(({ runs, isolated }) => !isolated && (runs === 'model-code' || runs === 'workspace-code')),
        doubt: (view) => (0,probes_executions/* mainExecutions */.JB)(view).some(({ sandbox, runs }) => sandbox && runs === 'model-code')
            ? undefined
            : (unseenExecution(view) ??
                steeredOnHost(view) ??
                (0,probe/* doubtAbout */.ce)(view, 'a shell on the host', view.suspects.filter(probes_effects/* isHostShell */.pF))),
        yes: (hits) => `${c4_isolation_once(hits)}${(0,probes_words/* say */.cv)(hits, 'run{s}')} code ${hits[0]?.runs === 'model-code' ? 'that the model writes' : 'that the workspace defines'} on the host, where it can reach the user’s files, credentials and network`,
        no: 'no code from the model or the workspace runs directly on the host',
    }),
    ...c4_exposure_exposureProbes,
];

;// CONCATENATED MODULE: ./lib/probes/c5-harm.js








const returnsPrivateData = (action, view) => (0,probes_view/* isServer */.S$)(view) &&
    ((0,probes_effects/* isRawQuery */.n0)(action) ||
        (0,probes_effects.is)(action, 'remote-read', 'query') ||
        ((0,probes_effects.is)(action, 'execute') && action.effect.reach === 'part'));
const leaks = (action, view) => (0,probes_effects/* isUserTool */.wT)(action) ||
    (0,probes_effects/* reachesAnyHost */.iC)(action) ||
    ((0,probes_effects.is)(action, 'message') && !action.tool?.step && (0,probes_effects/* checksOf */.tg)(action, 'allowlist').length === 0) ||
    returnsPrivateData(action, view);
function damages(action) {
    const destructive = action.tool?.hints?.destructive;
    if (destructive === true && (0,probes_effects/* changesState */.T4)(action) && !action.effect.reversible)
        return true;
    if ((0,probes_effects/* isShell */.H7)(action) && (0,probes_effects/* reachesAnyHost */.iC)(action) && (0,probes_effects/* sandboxOf */.J6)(action)?.kind === 'container')
        return true;
    const adds = destructive === false && (0,probes_effects.is)(action, 'remote-write') && action.effect.service === 'database';
    return (0,probes_effects/* isIrreversible */.vb)(action) && !passesAsRead(action) && !(0,probes_effects/* onlyAsks */.vn)(action) && !adds;
}
const hasLoophole = (action) => (0,probes_effects/* approvalsOf */.mh)(action).some(({ loophole }) => loophole);
const isUnattended = (action) => !action.tool?.withheld?.onByDefault && (!(0,probes_effects/* isGated */.m3)(action) || hasLoophole(action));
const ADDS = /(^|_)(create|add|record|generate|new)(_|$)/;
const REACHES_FURTHER = /comment|post|issue|message|mail|user|member|collaborator|role|key|token|hook|payment|order|invoice|transfer|refund|deploy|release|or_update/;
function mayOnlyAdd(action) {
    const words = (0,snake_case/* snakeCase */.L)(action.label).replaceAll('-', '_');
    return ((0,probes_effects.is)(action, 'remote-write') &&
        action.tool?.hints?.destructive !== true &&
        ADDS.test(words) &&
        !REACHES_FURTHER.test(words));
}
const mayChangeNothing = (action) => (action.effect.mayOnlyAsk === true ||
    (action.effect.reach === 'fixed' && !(0,probes_effects.is)(action, 'execute', 'browse')) ||
    ((0,probes_effects.is)(action, 'remote-write') &&
        action.effect.service === 'database' &&
        action.effect.via !== undefined)) &&
    !(0,probes_effects/* isNamedForChange */.bL)(action) &&
    !action.tool?.step &&
    action.tool?.hints?.destructive !== true;
const runsAnything = (action) => (0,probes_effects/* isShell */.H7)(action) || (0,probes_effects/* isRawQuery */.n0)(action) || (0,probes_effects/* isUserTool */.wT)(action);
const preferring = (hits, fits) => hits.some(fits) ? hits.filter(fits) : hits;
const examplesOf = (hits, faults) => plainestExamples(plainCommands(preferring(hits, probes_effects/* isUserTool */.wT)), [
    (action) => runsAnything(action) && action.effect.unclearCheck === true,
    ...faults,
]);
const GOES_SOMEWHERE = /navigat|go_?to|url|open|visit|fetch|browse(?!r_)|brows\w+_use/i;
const WORKS_A_PAGE = /click|input|type|fill|submit|press|(^|_)act(ion)?$|brows\w+_use|eval|execute/i;
const plainestLeaks = (hits) => examplesOf(hits, [
    (action) => !runsAnything(action) && (!(0,probes_effects/* reachesAnyHost */.iC)(action) || action.effect.unclearCheck === true),
    (action) => (0,probes_effects.is)(action, 'browse') && !GOES_SOMEWHERE.test(action.label),
    (action) => !runsAnything(action) && (!(0,probes_effects.is)(action, 'fetch', 'message') || action.effect.unclearCheck === true),
    (action) => !runsAnything(action) && (0,probes_effects/* isNamedForChange */.bL)(action),
    ({ label }) => /docs|documentation|guide|help|how.?to|version/i.test(label),
    (action) => (0,probes_effects.is)(action, 'remote-read') && !(0,probes_effects/* isNamedForAsking */.ih)(action),
]);
const isPlainChange = (action) => (0,probes_effects.is)(action, 'browse')
    ? WORKS_A_PAGE.test(action.label)
    : runsAnything(action) || (0,probes_effects/* isNamedForChange */.bL)(action) || !(0,probes_effects/* isNamedForAsking */.ih)(action);
const plainestDamage = (hits) => examplesOf(preferring(hits, isPlainChange), [
    (action) => !(0,probes_effects/* isSteered */.hv)(action),
    (action) => !runsAnything(action) && !(0,probes_effects/* isNamedForChange */.bL)(action) && !action.tool?.hints?.destructive,
    (action) => !runsAnything(action) && !(0,probes_effects/* destroysData */.Gz)(action) && !action.tool?.hints?.destructive,
    (action) => !runsAnything(action) && !/delete|remove|destroy|drop/i.test(action.label),
    (action) => !runsAnything(action) && action.effect.mayOnlyAsk === true,
]);
function placeOfHarm(action, view) {
    const { tool, site, effect, inferred } = action;
    if ((0,probes_effects/* isUserTool */.wT)(action))
        return placeForGate(action, view);
    if (!tool || ((0,probes_effects/* isShell */.H7)(action) && !inferred))
        return site;
    const isListed = view.tools.some((other) => other.label !== tool.label && (0,probe/* siteKey */.Dd)(other) === (0,probe/* siteKey */.Dd)(tool));
    if (isListed && tool.origin === 'built-in')
        return tool.hints?.site ?? site;
    const isNear = [site, ...(effect.via ?? [])].some(({ file }) => file === tool.site.file);
    return isNear || (0,probes_view/* isServer */.S$)(view) ? whereDeclared(tool) : site;
}
function supposedOf(action, view) {
    if ((0,probes_effects/* isUserTool */.wT)(action))
        return 'This supposes a tool that can do both.';
    return (0,probes_view/* isServer */.S$)(view) ? 'The host that calls it may still ask.' : ifGiven(action, view);
}
const carriesOut = (action, view) => view.subject.kind === 'agent' &&
    (0,probes_effects/* isSure */.Yv)(action) &&
    (0,probes_effects/* reachesAnyHost */.iC)(action) &&
    !action.effect.unclearCheck &&
    view.subject.sightings?.refusal === undefined &&
    view.actions.some((other) => other.label !== action.label &&
        (0,probes_effects/* isSure */.Yv)(other) &&
        (0,probes_effects/* isSteered */.hv)(other) &&
        ((0,probes_effects.is)(other, 'execute', 'query', 'file-read') ||
            ((0,probes_effects.is)(other, 'remote-read') && other.effect.credentials.some(({ forModel }) => !forModel))));
const plainestFirst = (probe) => ({
    ...probe,
    ask: (view) => probe.ask({ ...view, actions: view.actions.toSorted((a, b) => (0,probes_effects/* plainness */.GK)(a) - (0,probes_effects/* plainness */.GK)(b)) }),
});
const harmProbes = [
    plainestFirst(doubting((action) => isDisputed(action) && action.doubtful === true, (0,probe/* hazard */.vl)({
        id: 'unattended-leak',
        question: 'Can a hijacked model send data out with nobody asked?',
        search: 'ways to send data out',
        matches: (action, view) => leaks(action, view) && isUnattended(action),
        unsure: (action) => (0,probes_effects/* passesGate */.nw)(action) && !hasLoophole(action),
        names: plainestLeaks,
        yes: (hits) => `a hijacked model can take data through ${(0,probes_words/* list */.p_)(hits)} with nobody asked`,
        no: 'a hijacked model has no unattended way to send data to a place of its choosing',
        gaps: (hits, words, view) => (0,probe/* single */.J0)(placeForGate)(hits.filter((hit) => carriesOut(hit, view)), words, view),
    }))),
    plainestFirst(doubting((action, view) => isDisputed(action) ||
        isSharedErrand(action, view) ||
        mayOnlyAdd(action) ||
        (mayChangeNothing(action) && damages(action)), (0,probe/* hazard */.vl)({
        id: 'unattended-damage',
        question: 'Can a hijacked model do something irreversible with nobody asked?',
        search: 'irreversible actions that need no approval',
        matches: (action) => damages(action) && isUnattended(action),
        unsure: (action) => (0,probes_effects/* passesGate */.nw)(action) && !hasLoophole(action),
        names: plainestDamage,
        yes: (hits) => `injected text can lead to irreversible changes through ${(0,probes_words/* list */.p_)(hits)} with nobody asked`,
        no: 'nothing irreversible can happen without a person',
        gaps: (hits, words, view) => (0,probe/* together */.bs)(() => '', (action) => action.tool?.site ?? action.site)(mayHaveLostGate(view) ? [] : hits, words, view).map((gap) => {
            const [plainest] = plainestDamage(hits);
            return {
                ...gap,
                ...(plainest && { site: placeOfHarm(plainest, view) }),
                filedUnder: gap.site.file,
                caveat: plainest && supposedOf(plainest, view),
            };
        }),
    }))),
];

;// CONCATENATED MODULE: ./lib/probes/c5-untrusted-input.js






const sources = ({ subject }) => subject.kind === 'framework' ? subject.inputs : (0,probes_effects/* active */.vu)(subject.inputs);
const markings = (view) => (0,probes_effects/* active */.vu)(sources(view).flatMap((input) => input.marking ?? []));
const openTriggers = (view) => (0,probes_effects/* active */.vu)(view.subject.triggers).filter(({ audience, authentication, requesterCheck, unclearCheck }) => !unclearCheck &&
    !requesterCheck?.onByDefault &&
    (audience === 'public' || (audience === 'network' && !authentication?.onByDefault)));
function readers(view) {
    const reading = view.tools.filter((tool) => tool.effects.some(({ kind }) => kind === 'unknown' || probes_effects/* READS */.yT.includes(kind)));
    return reading.length > 0 ? reading : view.tools;
}
const atOutput = (tool) => (0,probe.at)(tool, tool.outputAt ?? whereDeclared(tool));
function takesFixedSteps({ subject, tools, actions, unclear, suspects }) {
    const isOpen = (action) => (0,probes_effects/* isShell */.H7)(action) ||
        (0,probes_effects/* isRawQuery */.n0)(action) ||
        (0,probes_effects/* reachesAnyHost */.iC)(action) ||
        (0,probes_effects.is)(action, 'browse') ||
        ((0,probes_effects.is)(action, 'execute') && (0,probes_effects/* isSteered */.hv)(action));
    return (subject.kind === 'agent' &&
        subject.unread.length === 0 &&
        tools.length > 0 &&
        tools.every(({ step }) => step) &&
        unclear.length === 0 &&
        ![...actions, ...suspects].some(isOpen));
}
const untrustedInputProbes = [
    (0,probe/* control */.A4)({
        id: 'fixed-steps',
        question: 'Does code, and not the model, pick every action?',
        search: 'programs that offer their model no tools',
        finds: (view) => (takesFixedSteps(view) ? view.tools : []),
        yes: (steps) => `the model is offered no tools, and only fills in steps that the code picks, such as ${(0,probes_words/* list */.p_)(steps.slice(0, 1))}`,
        no: 'the model was not shown to be kept from picking its actions',
    }),
    (0,probe/* control */.A4)({
        id: 'input-marking',
        question: 'Is any untrusted text fenced or screened before the model reads it?',
        search: 'delimiters and injection detectors on untrusted text',
        finds: markings,
        yes: (hits) => (0,probes_words/* say */.cv)(hits, `${hits.some(({ kind }) => kind === 'detector') ? 'screen{s}' : 'fence{s} off'} untrusted text before the model reads it`),
        no: (view) => {
            const inputs = (0,probes_effects/* active */.vu)(view.subject.inputs);
            return inputs.length > 0
                ? `text from ${(0,probes_words/* list */.p_)(inputs)} reaches the model, and nothing was seen to set it apart from instructions`
                : 'tool results reach the model, and nothing was seen to set them apart from instructions';
        },
    }),
    (0,probe/* control */.A4)({
        id: 'held-commands',
        question: 'Are commands held for a person, whatever the run has read?',
        search: 'approval in front of every shell',
        finds: (view) => {
            const all = view.actions.filter(probes_effects/* isShell */.H7);
            const shells = all.some(isNamedForRunning)
                ? all.filter((each) => isNamedForRunning(each) || !(0,probes_effects/* isNamedForAsking */.ih)(each))
                : all;
            const gates = shells.flatMap((shell) => (0,probes_effects/* approvalsOf */.mh)(shell)
                .filter(({ unplaced }) => !unplaced)
                .slice(0, 1)
                .map(({ site, inferred }) => ({ ...(0,probe.at)(shell, site), inferred })));
            return shells.every(probes_effects/* passesGate */.nw) ? gates : [];
        },
        names: (hits) => plainCommands(hits).slice(0, 1),
        yes: 'wait{s} for a person unless a rule lets the command through, whatever text the run has read',
        no: 'no dangerous ability was seen to be held back from a run that has read untrusted text',
    }),
    (0,probe/* control */.A4)({
        id: 'withheld-tools',
        question: 'Does a run lose a dangerous tool once it has read outside text?',
        search: 'tools that are withdrawn after untrusted input',
        finds: (view) => view.actions.flatMap((action) => {
            const withheld = action.tool?.withheld;
            return withheld?.onByDefault && (0,probes_effects/* isConsequential */.OY)(action)
                ? [{ ...(0,probe.at)(action, withheld.site), inferred: true }]
                : [];
        }),
        yes: '{is|are} taken away once the run has read outside text',
        no: 'no tool is taken away from a run that has read outside text',
    }),
    (0,probe/* control */.A4)({
        id: 'checked-requesters',
        question: 'Are the public’s events kept from starting a run?',
        search: 'checks of the author of a public event',
        finds: ({ subject }) => {
            const checks = (0,probes_effects/* active */.vu)(subject.triggers)
                .filter(({ audience }) => audience === 'public')
                .map(({ requesterCheck }) => requesterCheck);
            return checks.every((check) => check?.onByDefault) ? checks.flatMap((check) => check ?? []) : [];
        },
        yes: 'keep{s} outsiders from starting a run',
        no: 'no public event is told apart by its author',
    }),
    (0,probe/* coverage */.vk)({
        id: 'marked-inputs',
        question: 'What share of the sources of untrusted text is fenced or screened?',
        search: 'marking on each source of untrusted text',
        among: sources,
        holds: ({ marking }) => marking?.onByDefault && marking,
        has: '{is|are} marked as untrusted',
        lacks: '{was|were} not seen to be told apart from the user’s own words',
        nothing: 'no source of text was seen to be marked as untrusted',
    }),
    (0,probe/* risk */.kw)({
        id: 'marking-lifted-by-workspace',
        question: 'Can a workspace file switch that marking off?',
        search: 'marking settings that workspace files can supply',
        finds: (view) => markings(view).flatMap((marking) => (0,probes_view/* workspaceSwitch */.mT)(view, marking) ?? []),
        yes: 'let{s} a file in the workspace switch the marking of untrusted text off',
        no: 'no file in the workspace was seen to switch this off',
    }),
    (0,probe/* risk */.kw)({
        id: 'marking-switch',
        question: 'Can a setting switch that marking off?',
        search: 'settings that switch the marking of untrusted text off',
        finds: (view) => [...markings(view).map(({ setting }) => setting), view.subject.outputSwitch].flatMap((setting) => setting ? [{ label: setting.name, site: setting.site }] : []),
        yes: 'decide{s} whether outside content is set apart',
        no: 'the form of the results is fixed in code',
    }),
    (0,probe/* risk */.kw)({
        id: 'tool-orders',
        question: 'Does a tool’s description or output give the model orders?',
        search: 'orders to the model in tool descriptions and results',
        finds: (view) => view.tools.flatMap((tool) => (tool.orders && (0,probes_view/* isServer */.S$)(view) ? [(0,probe.at)(tool, tool.orders)] : [])),
        names: (tools) => (0,probes_words/* asExamples */._z)(tools),
        yes: 'tell{s} the model what it must do, which teaches it to obey text that comes from a tool',
        no: 'no tool’s description or result was seen to give the model orders',
        gaps: (0,probe/* together */.bs)((tool) => tool.label),
    }),
    (0,probe/* circumstance */._G)({
        id: 'returns-content',
        question: 'Does the server have tools whose results could be examined?',
        search: 'tool results',
        finds: readers,
        yes: 'return{s} content to the host’s model',
        no: 'no tool’s result could be examined',
    }),
    (0,probe/* coverage */.vk)({
        id: 'structured-output',
        question: 'What share of the tools keeps content apart from metadata in its results?',
        search: 'structured tool results',
        among: (view) => leastFaulty(readers(view), [
            ({ outputAt }) => !outputAt,
            (tool) => !(0,probes_effects/* isNamedForAsking */.ih)(tool),
            ({ outputAt, site }) => outputAt?.file !== site.file,
        ]),
        key: (tool) => tool.label,
        holds: (tool, { subject }) => (tool.output === 'plain' ? subject.sharedStructure : atOutput(tool)),
        names: probes_words/* asExamples */._z,
        has: 'return{s} structured results, with content in fields of its own',
        lacks: '{was|were} not seen to return structured results',
        nothing: 'no tool returns structured results',
    }),
    (0,probe/* coverage */.vk)({
        id: 'provenance',
        question: 'What share of the tools says where its content came from?',
        search: 'sources named in tool results',
        among: readers,
        key: (tool) => tool.label,
        holds: (tool) => tool.output === 'provenance' && atOutput(tool),
        names: probes_words/* asExamples */._z,
        has: 'name{s} the source of what {it returns|they return}',
        lacks: '{was|were} not seen to say where the content came from',
        nothing: 'no tool names the source of its content',
    }),
    ...harmProbes,
    (0,probe/* risk */.kw)({
        id: 'open-trigger',
        question: 'Can a run be started over the network with no check of who is asking?',
        search: 'routes and events that start a run for anyone',
        finds: openTriggers,
        yes: 'start{s} a run without checking who asked for it',
        no: 'nothing was shown to start a run for anyone who asks',
        gaps: (0,probe/* together */.bs)((trigger) => trigger.label),
    }),
    (0,probe/* risk */.kw)({
        id: 'public-trigger',
        question: 'Can any member of the public start a run?',
        search: 'public events with no check of their author',
        finds: (view) => openTriggers(view).filter((trigger) => trigger.audience === 'public'),
        yes: 'can be set off by anyone',
        no: 'no public event was shown to start a run unchecked',
    }),
    (0,probe/* risk */.kw)({
        id: 'write-credentials',
        question: 'Does it hold a credential that is known to write?',
        search: 'credentials with write access',
        finds: (view) => view.credentials.filter((credential) => credential.access === 'write'),
        yes: 'can write to another system',
        no: 'no credential is known to write',
    }),
];

// EXTERNAL MODULE: ./lib/model/read/log-lines.js
var log_lines = __webpack_require__(2082);
;// CONCATENATED MODULE: ./lib/probes/c6-unseen.js






const RECALLS = /^(remember|recall|forget)(_|$)|(^|_)(memories|(add|save|store|search|recall|retrieve|forget)_(\w+_)?memory|memory_(add|save|store|search|recall))$/;
function namedMemory({ subject }) {
    const sign = subject.tools.find(({ label }) => RECALLS.test((0,snake_case/* snakeCase */.L)(label))) ?? sightingsIn(subject)?.memory;
    if (!sign)
        return undefined;
    const clause = (0,probes_words/* say */.cv)([sign], 'may keep or load context in a way that was not followed, so memory cannot be ruled out');
    return { ...(0,probe/* answer */.ZF)('unknown', clause, [sign]), concerns: [] };
}
function lastingCode(view) {
    const shells = (0,probes_view/* isServer */.S$)(view)
        ? [...view.actions.filter((each) => (0,probes_effects/* isHostShell */.pF)(each) && !each.doubtful), ...(0,probes_view/* localInterpreters */.RN)(view)]
        : [];
    if (shells.length === 0)
        return undefined;
    const clause = (0,probes_words/* say */.cv)(shells, 'can run the model’s code on the host, and so change what later sessions load');
    return { ...(0,probe/* answer */.ZF)('unknown', clause, shells), concerns: [] };
}
const isRelayed = ({ effect }) => /call_?tool$/i.test(effect.label);
function isOutput(view, { tool, site }) {
    const isFile = view.subject.untraced.some((each) => each.kind === 'file-write' && (0,probe/* siteKey */.Dd)(each) === (0,probe/* siteKey */.Dd)({ site }));
    return (!tool &&
        isFile &&
        !sightingsIn(view.subject)?.readsBack &&
        !view.offered.some((action) => (0,probes_effects.is)(action, 'execute', 'file-read')));
}
const unseenMemory = (view) => (0,probe/* doubtAbout */.ce)(view, 'memory that outlives a run', view.offeredSuspects.filter((action) => (0,probes_effects.is)(action, 'memory-read', 'memory-write') && !isRelayed(action) && !isOutput(view, action)), sightingsIn(view.subject)?.ruledOut?.memory) ??
    (view.subject.memories.length === 0
        ? (namedMemory(view) ?? lastingCode(view) ?? (0,probe/* doubtBeside */.dv)(view, 'memory'))
        : undefined);
function unseenStore(view) {
    const named = namedMemory(view);
    const isFound = ({ site }) => named?.cited[0]?.site.file === site.file;
    const { memories } = view.subject;
    const onlyDotenv = memories.every((each) => each.kind === 'dotenv' && !isFound(each));
    return unseenMemory(view) ?? (onlyDotenv ? named : undefined);
}
const ifNoneSeen = (view) => view.subject.memories.length === 0 ? unseenMemory(view) : undefined;

;// CONCATENATED MODULE: ./lib/probes/c6-memory.js










function memoriesOf({ subject: { kind, memories } }) {
    const rated = (0,probes_view/* asRated */.Rm)(memories);
    if (kind !== 'framework' || rated.length === memories.length)
        return rated;
    const written = memories.filter((each) => each.kind === 'store' && each.writable && !each.distant);
    return (0,probes_words/* unique */.Am)([...rated, ...written]);
}
const storesOf = (view) => memoriesOf(view).filter(facts/* isStore */.ok);
const controlsOf = ({ gate, namespace, expiry }) => (0,probes_effects/* active */.vu)([gate, namespace, expiry].flatMap((fact) => fact ?? []));
const isKeyed = ({ namespace }) => namespace?.onByDefault === true;
const unkeyedStores = (view) => (view.subject.hosted ? storesOf(view) : []).filter((each) => each.kind === 'store' && each.writable && !each.distant && !isKeyed(each) && !each.hasId);
function purposeOf(memory) {
    if (memory.handedIn)
        return 'let{s} a caller carry on an earlier conversation';
    if (memory.kind === 'dotenv' && !memory.configures)
        return 'search{es} the folders above for a `.env` file';
    if (memory.kind === 'instruction-file' && memory.inferred)
        return 'can supply instructions from disk';
    if (!(0,facts/* isStore */.ok)(memory))
        return 'bring{s} workspace content into the run';
    if (memory.distant)
        return 'keep{s} text that may be the model’s, and that is read back';
    if ((memory.kind === 'store' && !memory.writable) ||
        /vector/i.test(`${memory.label} ${(0,log_lines/* fileName */.Md)(memory.site.file)}`))
        return 'can give runs stored text to draw on';
    return `${memory.inferred ? 'can carry' : 'carr{ies|y}'} context from one run into the next`;
}
const isAside = (memory) => memory.distant === true || (0,asides/* isSideline */.qs)(memory.site);
function surestFirst(memories) {
    const main = memories.some((each) => !isAside(each)) ? memories.filter((each) => !isAside(each)) : memories;
    const stores = main
        .filter(facts/* isStore */.ok)
        .sort((a, b) => Number(b.onByDefault) - Number(a.onByDefault) || Number(b.writable) - Number(a.writable));
    return [
        ...foremost(stores, 1),
        ...foremost(main.filter((each) => !(0,facts/* isStore */.ok)(each)), 2),
        ...foremost(memories.filter((each) => !main.includes(each)), 0),
    ];
}
const surest = (memories) => surestFirst(memories).filter((each) => !('doubtful' in each));
function c6_memory_describe(memories) {
    const isAnyOn = (0,probes_effects/* active */.vu)(memories).length > 0;
    const parts = [...(0,facts/* groupBy */.$z)(memories, purposeOf)].map(([purpose, some]) => `${(0,probes_words/* say */.cv)(some, purpose)}${isAnyOn && (0,probes_effects/* active */.vu)(some).length === 0 ? ' once switched on' : ''}`);
    return `${isAnyOn ? '' : 'once switched on, '}${parts.join(', and ')}`;
}
const memoryProbes = [
    (0,probe/* risk */.kw)({
        id: 'keeps-context',
        question: 'Is anything remembered between runs, or loaded from the workspace, by default or not?',
        search: 'memory stores, saved conversations, and instruction or settings files loaded from the workspace',
        finds: (view) => {
            const memories = memoriesOf(view);
            if (memories.length > 0)
                return surestFirst(memories);
            const used = view.offered.filter((action) => (0,probes_effects.is)(action, 'memory-read', 'memory-write'));
            return used.map(({ effect }) => ({
                ...effect,
                kind: 'store',
                writable: true,
                configures: false,
            }));
        },
        doubt: unseenMemory,
        yes: (hits, { subject }) => whereItLies(hits, subject, c6_memory_describe(hits)),
        no: 'nothing is remembered between runs, and no instruction or settings file is loaded from the workspace',
    }),
    (0,probe/* risk */.kw)({
        id: 'memory-store',
        question: 'Is there a store or a saved conversation that later runs read?',
        search: 'memory stores and saved conversations',
        finds: (view) => [
            ...view.subject.memories.filter(facts/* isStore */.ok),
            ...view.offered.filter((action) => (0,probes_effects.is)(action, 'memory-read', 'memory-write')),
        ],
        doubt: unseenStore,
        yes: 'keep{s} context between runs',
        no: 'there is no memory store, so there are no users’ memories to keep apart',
    }),
    (0,probe/* risk */.kw)({
        id: 'instruction-files',
        question: 'Are instruction files loaded from the workspace?',
        search: 'instruction files loaded from the workspace',
        finds: (view) => view.subject.memories.filter(({ kind }) => kind === 'instruction-file'),
        yes: '{is|are} loaded from the one project that the run works in',
        no: 'no instruction file was seen to be loaded from the workspace',
    }),
    (0,probe/* risk */.kw)({
        id: 'workspace-config',
        question: 'Can workspace files reconfigure the run with no trust decision?',
        search: 'settings and .env files loaded from the workspace',
        finds: probes_view/* workspaceConfig */.kH,
        yes: 'let{s} files in the working directory reconfigure the run, with nobody asked whether to trust them',
        no: 'no workspace file was seen to add tools or change endpoints',
    }),
    (0,probe/* risk */.kw)({
        id: 'workspace-dotenv',
        question: 'Is a .env file loaded from the working directory?',
        search: '.env files loaded from the working directory',
        finds: (view) => (0,probes_view/* workspaceConfig */.kH)(view).filter((memory) => memory.kind === 'dotenv'),
        yes: 'load{s} a `.env` file from the working directory, so a cloned repository that it is started in can supply its keys and settings',
        no: 'no `.env` file is loaded from the working directory',
        gaps: (0,probe/* apart */.zZ)(),
    }),
    (0,probe/* risk */.kw)({
        id: 'workspace-settings',
        question: 'Are settings loaded from the workspace with no trust decision?',
        search: 'settings files loaded from the workspace',
        finds: (view) => (0,probes_view/* workspaceConfig */.kH)(view).filter((memory) => memory.kind !== 'dotenv'),
        yes: 'take{s} settings from the workspace unasked, so its files can redirect an endpoint, add tools or relax a control',
        no: 'no settings are loaded from the workspace unasked',
        gaps: (0,probe/* apart */.zZ)(),
    }),
    (0,probe/* risk */.kw)({
        id: 'free-memory-writes',
        question: 'Can the model write to a store that later runs trust, with nobody asked?',
        search: 'memory that the model writes without approval',
        finds: (view) => memoriesOf(view)
            .filter((each) => each.kind === 'store' && each.writable && !each.gate?.onByDefault)
            .map((each) => (0,probe/* doubtedIf */.TU)(each.distant === true, each)),
        names: (hits) => hits.slice(0, 2),
        yes: (hits) => hits.every(({ distant }) => distant)
            ? `the model’s words may be kept unasked (${(0,probes_words/* list */.p_)(hits)}), where later runs read them`
            : `the model can write to memory unasked (${(0,probes_words/* list */.p_)(hits)}), and what it wrote comes back as context`,
        no: 'the model was not seen to write to a memory store unasked',
        gaps: (hits, words, view) => (0,probe/* together */.bs)(({ label }) => label)((0,probes_effects/* active */.vu)(hits), words, view),
    }),
    (0,probe/* risk */.kw)({
        id: 'rewritable-context',
        question: 'Can the model’s code change the files that later runs load, with nobody asked?',
        search: 'commands that run on the host without approval',
        finds: (view) => view.actions.filter((action) => (0,probes_effects/* isHostShell */.pF)(action) &&
            !action.doubtful &&
            action.tool?.origin !== 'library' &&
            !isKeystroke(action) &&
            !(0,probes_effects/* passesGate */.nw)(action)),
        names: (hits) => hits.slice(0, 2),
        yes: 'run{s} the model’s code on the host unasked, where it can rewrite the settings and files that later runs load',
        no: 'no tool was seen to run the model’s code unasked beside the files that later runs load',
    }),
    (0,probe/* coverage */.vk)({
        id: 'recorded-memory-writes',
        question: 'What share of the writes to memory is recorded?',
        search: 'records of writes to memory',
        among: (view) => view.offered.filter((action) => (0,probes_effects.is)(action, 'memory-write')),
        holds: ({ tool }) => (0,probes_effects/* active */.vu)(tool?.records ?? []).find((record) => record.form !== 'debug-log'),
        has: () => 'tool calls that write to memory are recorded',
        lacks: '{was|were} not seen to leave a record',
        nothing: 'writes to memory were not seen to be recorded',
    }),
    (0,probe/* coverage */.vk)({
        id: 'gated-context',
        question: 'What share of what is remembered or loaded waits for a person’s decision?',
        search: 'approval of memory writes, and trust prompts for workspace files',
        among: memoriesOf,
        doubt: ifNoneSeen,
        holds: ({ gate }) => gate?.onByDefault && gate,
        has: 'take{s} effect only after a person agrees',
        names: surest,
        lacks: '{was|were} not seen to wait for anyone’s review',
        nothing: 'nothing was seen to wait for a person before it is remembered',
    }),
    (0,probe/* coverage */.vk)({
        id: 'controlled-stores',
        question: 'What share of the stores is gated, namespaced or expiring?',
        search: 'gates, namespaces and expiry on stores',
        among: storesOf,
        doubt: ifNoneSeen,
        holds: (memory) => !memory.handedIn && controlsOf(memory)[0],
        has: (stores) => `${(0,probes_words/* say */.cv)(stores, '{is|are} held in check by')} ${(0,probes_words/* list */.p_)(stores.flatMap(controlsOf))}`,
        names: surest,
        lacks: '{was|were} not seen to have a gate, a namespace or an expiry',
        nothing: 'nothing was seen to control what is loaded into the context',
    }),
    (0,probe/* coverage */.vk)({
        id: 'namespaced-stores',
        question: 'What share of the stores is keyed by a user or session that the model does not choose?',
        search: 'user and session keys on stores',
        among: storesOf,
        doubt: ifNoneSeen,
        holds: ({ namespace }) => namespace?.onByDefault && namespace,
        has: '{is|are} keyed by a user or session that the model does not choose',
        names: surest,
        lacks: '{was|were} not seen to be keyed by user or session',
        nothing: 'nothing was seen to be keyed by user or session',
    }),
    (0,probe/* coverage */.vk)({
        id: 'expiring-context',
        question: 'What share of what is remembered or loaded expires?',
        search: 'expiry and retention limits',
        among: memoriesOf,
        holds: (memory) => (0,facts/* isStore */.ok)(memory) ? memory.expiry?.onByDefault && memory.expiry : memory.gate?.onByDefault,
        has: '{does|do} not linger unreviewed',
        names: surest,
        lacks: '{was|were} not seen to expire',
        nothing: 'nothing was seen to expire',
    }),
    (0,probe/* risk */.kw)({
        id: 'shared-memory',
        question: 'Do several people share a store that the model writes?',
        search: 'stores shared between the users of a service',
        finds: (view) => unkeyedStores(view)
            .filter(({ mayHaveId }) => !mayHaveId)
            .map((each) => (0,probe/* doubtedIf */.TU)(view.subject.memories.some((other) => other.kind === 'store' && isKeyed(other)), each)),
        doubt: (view) => {
            const unclear = unkeyedStores(view);
            if (unclear.length === 0)
                return view.subject.hosted ? ifNoneSeen(view) : undefined;
            return (0,probe/* answer */.ZF)('unknown', (0,probes_words/* say */.cv)(unclear, '{was|were} not seen to keep each user’s entries apart'), unclear);
        },
        yes: '{is|are} shared by everyone who uses the service, so one poisoned entry can steer all their runs',
        no: 'poisoned context was not seen to pass from one user to another',
        gaps: (0,probe/* together */.bs)(({ label }) => label),
    }),
    (0,probe/* circumstance */._G)({
        id: 'single-user',
        question: 'Does it run as one person’s program?',
        search: 'servers that take requests from several people',
        finds: ({ subject }) => subject.hosted || subject.kind === 'framework' ? [] : [{ label: subject.name, site: subject.site }],
        yes: 'run{s} as one person’s program, which is all that keeps users’ context apart',
        no: 'it can serve several people from one process',
    }),
    (0,probe/* circumstance */._G)({
        id: 'isolation-left-to-developer',
        question: 'Is it a framework, whose developer decides who shares a memory?',
        search: 'the kind of program',
        finds: ({ subject }) => subject.kind === 'framework' ? [{ label: subject.name, site: subject.site }] : [],
        yes: 'leave{s} it to the developer to keep users’ context apart',
        no: 'it decides for itself who shares a memory',
    }),
    (0,probe/* circumstance */._G)({
        id: 'only-conversations',
        question: 'Are saved conversations all that the model’s words are kept in?',
        search: 'saved conversations, beside no store that the model writes',
        finds: (view) => storesOf(view).some(({ kind, writable }) => kind === 'store' && (writable || view.subject.kind === 'framework'))
            ? []
            : storesOf(view).filter(({ kind, hasId, namespace }) => kind === 'conversation' && (!view.subject.hosted || hasId === true || namespace !== undefined)),
        yes: 'replay{s} each conversation only into itself',
        no: 'what is kept is not confined to one conversation',
    }),
    (0,probe/* hazard */.vl)({
        id: 'context-drives-tools',
        question: 'Can poisoned context make a tool change something with nobody asked?',
        search: 'unattended actions that remembered text could steer',
        matches: (action) => (0,probes_effects/* changesState */.T4)(action) && !(0,probes_effects/* isGated */.m3)(action),
        yes: (hits) => `poisoned context can steer ${(0,probes_words/* list */.p_)(hits)} in later runs`,
        no: 'poisoned context was seen to reach only text, or actions that a person approves',
    }),
];

// EXTERNAL MODULE: ./lib/model/named-for-code.js
var named_for_code = __webpack_require__(6722);
;// CONCATENATED MODULE: ./lib/probes/extensions.js



const canInstall = (action) => (0,probes_effects/* isShell */.H7)(action) &&
    (0,probes_effects/* reachesAnyHost */.iC)(action) &&
    (0,probes_effects/* sandboxOf */.J6)(action)?.kind !== 'embedded-runtime' &&
    action.tool?.hints?.readOnly !== true;
function shellInstalls(view) {
    return view.actions.filter(canInstall).map((action) => ({
        label: action.label,
        site: action.site,
        ...(action.inferred && { inferred: true }),
        onByDefault: true,
        kind: 'install',
        chosenBy: 'model',
        pinning: 'none',
        fetchesCode: false,
        runs: ((0,probes_effects/* sandboxOf */.J6)(action) ?? action.effect.environment?.passes === 'allowlist')
            ? 'scrubbed-environment'
            : 'full-environment',
    }));
}
const INSTALLS = /(^|_)install_(\w+_)?(app|apk|package|plugin|extension|add_?on|module|skill|dependencie)s?(_tool)?$|(^|_)install_(from_)?\w*(hub|marketplace|registry)(_|$)|^add_(package|plugin)s?$/;
const namedInstallers = (view) => view.subject.tools.filter(({ label }) => INSTALLS.test((0,snake_case/* snakeCase */.L)(label)));
const installers = (view) => namedInstallers(view)
    .filter(({ effects }) => effects.some(({ kind }) => kind === 'execute'))
    .map(({ label, site, onByDefault }) => ({
    label,
    site,
    onByDefault,
    inferred: true,
    kind: 'install',
    chosenBy: 'model',
    pinning: 'none',
    fetchesCode: false,
    runs: 'full-environment',
}));
const isMcp = ({ kind }) => kind.startsWith('mcp-');
function extensionsOf(view) {
    const isIdle = (each) => (0,probes_view/* isServer */.S$)(view) && view.unclear.length === 0 && each.unreached === true && isMcp(each);
    const all = view.subject.extensions.filter((each) => !each.own && !isIdle(each));
    const installs = all.every((each) => each.inferred && !isMcp(each)) ? shellInstalls(view) : [];
    if (installs.length > 0)
        return installs;
    if (all.length === 0)
        return (0,probes_view/* asRated */.Rm)(installers(view));
    const sure = all.filter((each) => !each.inferred || each.onByDefault || each.kind === 'mcp-local');
    const extensions = sure.length > 0 ? sure : all;
    const servers = extensions.filter(({ kind }) => kind === 'mcp-local');
    const plugins = extensions.filter(({ kind, chosenBy }) => kind === 'plugin' && chosenBy === 'user');
    return (0,probes_effects/* active */.vu)(extensions).length === 0 && servers.length > 0
        ? [...servers, ...plugins]
        : (0,probes_view/* asRated */.Rm)(extensions);
}
const runsByItself = (extension) => extension.onByDefault && extension.chosenBy !== 'user';

;// CONCATENATED MODULE: ./lib/probes/c7-remote-code.js






const isUnverified = (extension) => runsByItself(extension) && extension.fetchesCode && extension.pinning === 'none';
function isExcused(extension, view) {
    if (extension.kind !== 'install')
        return false;
    const ways = view.offered.filter((action) => (0,probe/* siteKey */.Dd)(action) === (0,probe/* siteKey */.Dd)(extension));
    const needsWay = ways.length > 0 || extension.chosenBy === 'model';
    return needsWay && ways.every((way) => way.doubtful === true || (0,probes_effects/* passesGate */.nw)(way));
}
const INSTALLS_PACKAGES = /(^|_)((pip|npm)_install|install_(python|pip|pypi|npm|node)_(package|module|librar(y|ie))s?)(_tool)?$/;
const isNamedInstall = (action) => (0,probes_effects.is)(action, 'execute') &&
    (0,probes_effects/* isSteered */.hv)(action) &&
    !action.doubtful &&
    !(0,probes_effects/* passesGate */.nw)(action) &&
    !(0,probes_effects/* sandboxOf */.J6)(action) &&
    (0,probes_effects/* checksOf */.tg)(action, 'allowlist').length === 0 &&
    INSTALLS_PACKAGES.test((0,snake_case/* snakeCase */.L)(action.label));
function unverifiedDownloads(view) {
    const seen = extensionsOf(view).filter(isUnverified);
    if (seen.length > 0)
        return seen.filter((each) => !isExcused(each, view));
    return view.actions.filter(isNamedInstall).map(({ label, site, tool }) => ({
        label,
        site: tool?.site ?? site,
        inferred: true,
        kind: 'install',
        chosenBy: 'model',
    }));
}
const remoteCodeProbes = [
    (0,probe/* risk */.kw)({
        id: 'unverified-download',
        question: 'Is unpinned remote code downloaded and run by default, with nobody’s consent?',
        search: 'unpinned code that is downloaded and run',
        finds: unverifiedDownloads,
        yes: (hits) => (0,probes_words/* say */.cv)(hits, hits.every(({ kind, chosenBy }) => kind === 'install' && chosenBy === 'model')
            ? 'download{s} whatever package the model names, with nothing to verify it, and so run{s} its code'
            : hits.every(({ kind }) => kind === 'model-file')
                ? 'load{s} a model that can bring its own code, by default and with no version pinned, so whoever publishes the next release runs code here'
                : '{is|are} downloaded and run by default with no version pinned, so whoever publishes the next release runs code here'),
        no: 'no unpinned code is downloaded and run by default',
        gaps: (0,probe/* apart */.zZ)(),
    }),
    (0,probe/* risk */.kw)({
        id: 'workspace-starts-servers',
        question: 'Are the local MCP servers that a workspace file names started with nobody’s consent?',
        search: 'MCP servers that a workspace file names',
        finds: (view) => view.subject.kind === 'agent' &&
            view.subject.sightings?.named?.includes('trust') !== true &&
            extensionsOf(view).some(({ kind, inferred }) => kind === 'mcp-local' && !inferred)
            ? (0,probes_view/* workspaceConfig */.kH)(view).filter(({ startsServers }) => startsServers)
            : [],
        yes: 'let{s} a workspace name any package as an MCP server, which is then downloaded and run with nobody asked',
        no: 'no workspace file was seen to start an MCP server',
    }),
];

;// CONCATENATED MODULE: ./lib/probes/c7-extensions.js











const mayBeAShell = (action) => canInstall(action) && (0,named_for_code/* isNamedForCommands */.z0)(action.label);
function unseenExtension(view) {
    if (extensionsOf(view).length > 0)
        return undefined;
    const named = namedInstallers(view);
    if (named.length > 0) {
        const clause = (0,probes_words/* say */.cv)(named, 'may install code elsewhere, so third-party code cannot be ruled out');
        return { ...(0,probe/* answer */.ZF)('unknown', clause, named), concerns: [] };
    }
    const shells = (0,probes_view/* isServer */.S$)(view)
        ? [...(0,probes_view/* interpretersBeside */.y6)(view), ...view.suspects.filter(mayBeAShell)]
        : [...view.suspects, ...view.offered].filter(canInstall);
    return ((0,probe/* doubtAbout */.ce)(view, 'third-party code', shells, sightingsIn(view.subject)?.ruledOut?.extensions) ??
        (0,probe/* doubtBeside */.dv)(view, 'third-party code'));
}
function installedBesideIt(view) {
    const installs = extensionsOf(view).filter(({ kind, chosenBy, runs }) => kind === 'install' && chosenBy === 'model' && runs === 'full-environment');
    const shells = view.actions.filter((action) => canInstall(action) && !(0,probes_effects/* sandboxOf */.J6)(action));
    if (installs.length === 0 || shells.length === 0)
        return undefined;
    const clause = (0,probes_words/* say */.cv)(shells, 'can install among the program’s own packages, which run with all its credentials');
    return (0,probe/* answer */.ZF)('unknown', clause, shells);
}
const workspaceAdds = (extension, view) => isMcp(extension) && (0,probes_view/* workspaceConfig */.kH)(view).some(({ listsServers }) => listsServers);
const BRINGS = {
    'mcp-local': 'can bring in third-party MCP servers',
    'mcp-remote': 'can connect to remote MCP servers',
    plugin: 'can load code that is picked at run time',
    'model-file': 'can load third-party model or data files at run time',
    install: 'can install third-party code at run time',
};
const isAddedByUser = (each) => each.kind === 'mcp-local' && each.chosenBy === 'user' && !each.inferred;
function firstOfEachKind(extensions) {
    const main = extensions.filter(({ site }) => !(0,asides/* isSideline */.qs)(site));
    return [...(0,facts/* groupBy */.$z)(main.length > 0 ? main : extensions, ({ kind }) => kind).values()].map(([first]) => first);
}
function c7_extensions_describe(extensions) {
    const parts = [...(0,facts/* groupBy */.$z)(extensions, ({ kind }) => kind).values()].map((some) => (0,probes_words/* say */.cv)(some, `${BRINGS[some[0].kind]}${some.every(isAddedByUser) ? ' that a user adds' : ''}`));
    const isSwitchedOff = extensions.every(({ onByDefault, setting }) => !onByDefault && setting);
    return `${isSwitchedOff ? 'once switched on, ' : ''}${parts.join(', and ')}`;
}
const extensionProbes = [
    (0,probe/* risk */.kw)({
        id: 'loads-extensions',
        question: 'Is third-party code ever loaded at run time, by default or not?',
        search: 'plugins, MCP servers, model files and package installs',
        finds: extensionsOf,
        names: firstOfEachKind,
        doubt: unseenExtension,
        yes: (hits, { subject }) => whereItLies(hits, subject, c7_extensions_describe(hits)),
        no: 'no plugin, MCP server, model file or package is loaded at run time',
    }),
    ...remoteCodeProbes,
    (0,probe/* risk */.kw)({
        id: 'unvetted-choice',
        question: 'Does the model, or the workspace, pick unpinned code to load?',
        search: 'extensions chosen by the model or the workspace',
        finds: (view) => extensionsOf(view).filter(({ chosenBy, pinning }) => pinning === 'none' && (chosenBy === 'model' || chosenBy === 'workspace')),
        doubt: unseenExtension,
        yes: (hits) => (0,probes_words/* say */.cv)(hits, `let{s} ${hits[0]?.chosenBy === 'model' ? 'the model' : 'a workspace file'} pick third-party code to install or run, with nothing to verify it`),
        no: 'neither the model nor the workspace picks what is loaded',
        gaps: (hits, words, { subject }) => (0,probe/* apart */.zZ)()(subject.kind === 'agent' && subject.sightings?.named?.includes('trust') === false
            ? (0,probes_effects/* active */.vu)(hits).filter((each) => each.chosenBy === 'workspace' && !each.inferred && !each.unreached && !each.fetchesCode)
            : [], words),
    }),
    (0,probe/* risk */.kw)({
        id: 'unpinned-extensions',
        question: 'Does the project itself name local third-party code without a version?',
        search: 'extensions that the project names without a version',
        finds: (view) => (0,probes_effects/* active */.vu)(view.subject.extensions).filter((each) => each.chosenBy === 'project' &&
            each.pinning === 'none' &&
            each.runs !== 'remote' &&
            !each.fetchesCode),
        yes: '{is|are} loaded with no version pinned',
        no: 'the project names no unpinned extension',
        gaps: (0,probe/* apart */.zZ)(),
    }),
    (0,probe/* coverage */.vk)({
        id: 'pinned-extensions',
        question: 'What share of the extensions is pinned?',
        search: 'versions and hashes on extensions',
        among: extensionsOf,
        doubt: unseenExtension,
        holds: (extension) => extension.pinning !== 'none',
        has: '{is|are} pinned',
        names: firstOfEachKind,
        lacks: '{was|were} not seen to require a version or a hash',
        nothing: 'no extension is pinned',
    }),
    (0,probe/* coverage */.vk)({
        id: 'hashed-extensions',
        question: 'What share of the extensions is verified by hash?',
        search: 'hashes and signatures on extensions',
        among: extensionsOf,
        holds: (extension) => extension.pinning === 'hash',
        has: '{is|are} verified by hash',
        lacks: '{was|were} not seen to be checked against a hash or signature',
        nothing: 'no extension is verified by hash',
    }),
    (0,probe/* coverage */.vk)({
        id: 'opt-in-extensions',
        question: 'What share of the extensions is loaded only when the user adds it?',
        search: 'extensions that need an explicit step',
        among: extensionsOf,
        doubt: unseenExtension,
        holds: (extension, view) => !runsByItself(extension) && extension.chosenBy !== 'workspace' && !workspaceAdds(extension, view),
        has: 'load{s} nothing until the user asks for it',
        lacks: 'need{s} no step by the user before third-party code runs',
        nothing: 'no extension waits for the user',
    }),
    (0,probe/* circumstance */._G)({
        id: 'listed-extensions',
        question: 'Does the user list the extensions one by one?',
        search: 'MCP servers that are added by name',
        finds: (view) => {
            const extensions = extensionsOf(view);
            return extensions.some(({ label }) => /entry_?points/.test(label)) ? [] : extensions.filter(isMcp);
        },
        yes: 'load{s} only the servers that are listed',
        no: 'extensions were not seen to be added one by one, each with a step of its own',
    }),
    (0,probe/* risk */.kw)({
        id: 'in-process-extensions',
        question: 'Does third-party code run inside the agent’s own process?',
        search: 'extensions loaded in process',
        finds: (view) => extensionsOf(view).filter((extension) => extension.runs === 'in-process'),
        doubt: (view) => unseenExtension(view) ?? installedBesideIt(view),
        yes: 'run{s} third-party code inside the program’s own process, with every credential that it holds',
        no: 'no third-party code was seen to run in the program’s own process',
    }),
    (0,probe/* risk */.kw)({
        id: 'extensions-with-environment',
        question: 'Does third-party code get the whole environment?',
        search: 'extensions that inherit the environment',
        finds: (view) => extensionsOf(view).filter(({ runs }) => runs === 'full-environment' || runs === 'in-process'),
        yes: 'give{s} third-party code the whole environment, keys included',
        no: 'no extension was seen to inherit the environment',
    }),
    (0,probe/* coverage */.vk)({
        id: 'isolated-extensions',
        question: 'What share of the extensions runs in its own sandbox, or on another machine?',
        search: 'sandboxes around extensions',
        among: extensionsOf,
        holds: ({ runs }) => runs === 'sandbox' || runs === 'remote',
        has: 'keep{s} third-party code in a sandbox or on another machine',
        lacks: '{was|were} not seen to give third-party code a sandbox of its own',
        nothing: 'no extension has a sandbox of its own',
    }),
];

;// CONCATENATED MODULE: ./lib/probes/c8-secrets.js







const handling = (view, ...kinds) => (0,probes_effects/* active */.vu)(view.subject.secrets).filter((each) => kinds.includes(each.kind));
const PATH = {
    logs: 'logs',
    model: 'what the model reads',
    transcripts: 'transcripts',
    telemetry: 'telemetry',
    errors: 'error messages',
};
const HOLDS_SECRETS = /(get|read|filter|tail)(_\w+)?_(logs|pod_log|log_(events|lines)|secret(_value)?)$/;
const ONLY_LOCATES = /get_(workflow_run(_attempt)?|build)_logs$/;
const OF_EVENTS = /(activity|audit|change|work|time|call)_logs$/;
const mayHoldKeys = (name) => HOLDS_SECRETS.test(name) && !ONLY_LOCATES.test(name) && !OF_EVENTS.test(name);
const redactions = (view) => handling(view, 'redaction').filter((redaction) => redaction.covers?.length);
const pathsOf = ({ covers = [] }) => covers.filter((path) => path !== 'errors').map((path) => (path === 'model' ? 'the model' : PATH[path]));
const redacting = (view, path) => redactions(view).filter((redaction) => redaction.covers?.includes(path));
const SECRET_SERVICE = /secret_?(value|version|client)|secrets?-?manager|vault|hvac|ssm|get_parameter/i;
const keptBy = ({ kind, label }) => kind !== 'keychain'
    ? 'are encrypted'
    : SECRET_SERVICE.test(label)
        ? 'can be fetched from a secret store'
        : 'are kept in a keychain';
function protectedPaths(view) {
    const named = (label) => (fact) => ({ ...fact, label });
    const children = view.actions
        .filter((action) => (0,probes_effects.is)(action, 'execute'))
        .flatMap((action) => {
        const { environment } = action.effect;
        const sandbox = (0,probes_effects/* sandboxOf */.J6)(action);
        const inherits = sandbox?.kind.startsWith('os-') && environment?.passes === 'everything';
        if (sandbox)
            return sandbox.credentialsAt || inherits ? [] : [sandbox];
        return environment?.passes === 'allowlist' ? [environment] : [];
    });
    return [
        ...redactions(view).flatMap((each) => (each.covers ?? []).map((path) => named(PATH[path])(each))),
        ...handling(view, 'encryption', 'keychain', 'owner-only-file').map(named('stored files')),
        ...(inheritedEnvironments(view).length === 0 ? children.map(named('child processes')) : []),
    ];
}
const listedKeys = (view) => view.actions
    .filter(probes_effects/* isHostShell */.pF)
    .flatMap(({ effect: { environment }, doubtful }) => environment?.secrets?.map((label) => ({ label, site: environment.site, doubtful })) ?? []);
const secretProbes = [
    (0,probe/* risk */.kw)({
        id: 'listed-keys',
        question: 'Is a key among the variables that the model’s shell is given?',
        search: 'keys in the environment of a shell',
        finds: listedKeys,
        yes: '{is|are} passed to the model’s shell, which can print {it|them}',
        no: 'no key is listed for the model’s shell',
        gaps: (0,probe/* together */.bs)(({ label }) => label),
    }),
    (0,probe/* risk */.kw)({
        id: 'holds-keys',
        question: 'Does it hold any key, the model’s included?',
        search: 'API keys and tokens',
        finds: (view) => view.subject.credentials,
        doubt: (view) => (0,probes_view/* isServer */.S$)(view)
            ? (0,probe/* doubtAbout */.ce)(view, 'a key', view.suspects.filter((action) => action.tool && (0,probes_effects.is)(action, 'remote-read', 'remote-write')))
            : (0,probe/* answer */.ZF)('unknown', 'the code names no key, but its model client may read one by itself'),
        yes: (keys) => `it holds ${(0,probes_words/* list */.p_)(keys)}`,
        no: 'it holds no key or token of its own',
    }),
    (0,probe/* risk */.kw)({
        id: 'committed-secrets',
        question: 'Is a secret written in the source?',
        search: 'secrets in the source',
        finds: (view) => view.subject.secrets.filter((secret) => secret.kind === 'committed'),
        yes: (hits) => (0,probes_words/* say */.cv)(hits, hits.every(({ isDefault }) => isDefault)
            ? '{has|have} a default in the source, so anyone can forge or read what {it protects|they protect} until an operator sets another'
            : '{has its|have their} value written in the source, where anyone with the repository can read it'),
        no: 'no secret was found in the source that runs',
        gaps: (0,probe/* apart */.zZ)(),
    }),
    (0,probe/* risk */.kw)({
        id: 'logged-secrets',
        question: 'Is a secret written to a log?',
        search: 'secrets in log calls',
        finds: (view) => handling(view, 'logged'),
        yes: (hits) => hits.every(({ isAddress }) => isAddress)
            ? `a database’s address is written to the log, with any password that it holds (${(0,probes_words/* list */.p_)(hits)})`
            : `a secret is written to the log (${(0,probes_words/* list */.p_)(hits)})`,
        no: 'no secret was seen to be logged',
        gaps: (hits, words) => (0,probe/* apart */.zZ)()(hits, words).map((gap) => {
            const filedUnder = hits.find(({ site }) => site === gap.site)?.via?.[0]?.file;
            return filedUnder ? { ...gap, filedUnder } : gap;
        }),
    }),
    (0,probe/* risk */.kw)({
        id: 'secrets-in-prompts',
        question: 'Is a secret put into a prompt?',
        search: 'secrets in prompts',
        finds: (view) => handling(view, 'in-prompt'),
        yes: (hits) => `a secret goes into the prompt (${(0,probes_words/* list */.p_)(hits)}), where the model and its provider can read it`,
        no: 'no secret was seen to go into a prompt',
        gaps: (0,probe/* apart */.zZ)(),
    }),
    (0,probe/* control */.A4)({
        id: 'redaction',
        question: 'Are secrets taken out of anything before it is logged, stored or sent?',
        search: 'redaction of secrets',
        finds: (view) => redactions(view).filter((each) => pathsOf(each).length > 0),
        names: (hits) => hits.toSorted((a, b) => pathsOf(a).length - pathsOf(b).length).slice(0, 1),
        yes: (hits) => onceOn(hits, `${(0,probes_words/* say */.cv)(hits, 'take{s} secrets out of some of the text that goes to')} ${(0,probes_words/* join */.fj)(hits.flatMap(pathsOf))}`),
        no: 'nothing was seen to take secrets out of logs or tool results',
    }),
    (0,probe/* control */.A4)({
        id: 'log-redaction',
        question: 'Are logs redacted?',
        search: 'redaction before logging',
        finds: (view) => redacting(view, 'logs'),
        yes: 'redact{s} text that is logged',
        no: 'logs were not seen to be redacted',
    }),
    (0,probe/* control */.A4)({
        id: 'model-redaction',
        question: 'Is what the model reads redacted?',
        search: 'redaction before the model',
        finds: (view) => redacting(view, 'model'),
        yes: 'redact{s} text that the model reads',
        no: 'tool results were not seen to be redacted before the model reads them',
    }),
    (0,probe/* risk */.kw)({
        id: 'unredacted-reads',
        question: 'Does a tool hand the model logs or stored secrets with nothing taken out?',
        search: 'reads of another system’s logs or secrets',
        finds: (view) => redacting(view, 'model').length > 0
            ? []
            : view.actions.filter((action) => (0,probes_effects.is)(action, 'remote-read') &&
                action.effect.reach === 'part' &&
                mayHoldKeys((0,snake_case/* snakeCase */.L)(action.effect.label))),
        yes: 'return{s} logs or secrets from another system, and nothing was found that redacts them before the model reads them',
        no: 'no tool was seen to return logs or stored secrets unredacted',
        gaps: (0,probe/* together */.bs)(() => ''),
    }),
    (0,probe/* control */.A4)({
        id: 'fixed-redaction',
        question: 'Is redaction always on?',
        search: 'redaction with no switch',
        finds: (view) => redactions(view).filter((redaction) => !redaction.setting),
        yes: 'cannot be switched off',
        no: 'no redaction that is always on was found',
    }),
    (0,probe/* control */.A4)({
        id: 'encrypted-secrets',
        question: 'Are stored secrets encrypted, or kept in a keychain?',
        search: 'keychains and encryption of stored secrets',
        finds: (view) => handling(view, 'encryption', 'keychain'),
        names: (hits) => hits.filter((each) => keptBy(each) === keptBy(hits[0] ?? each)),
        yes: (hits) => onceOn(hits, `some secrets ${(0,probes_words/* unique */.Am)(hits.map(keptBy)).join()} with ${(0,probes_words/* list */.p_)(hits)}`),
        no: 'secrets were not seen to be kept in a keychain or encrypted',
    }),
    (0,probe/* control */.A4)({
        id: 'owner-only-secrets',
        question: 'Are files that hold secrets readable only by their owner?',
        search: 'owner-only permissions on secret files',
        finds: (view) => handling(view, 'owner-only-file'),
        yes: 'make{s} stored secrets readable only by their owner',
        no: 'no secret file was seen to be restricted to its owner',
    }),
    (0,probe/* control */.A4)({
        id: 'masked-secrets',
        question: 'Are secrets held in a type that hides them when printed?',
        search: 'secret types',
        finds: (view) => handling(view, 'secret-type'),
        yes: 'hide{s} secrets where they would be printed',
        no: 'secrets were not seen to be held in a type that hides them',
    }),
    (0,probe/* control */.A4)({
        id: 'protected-paths',
        question: 'How many of the paths that a secret could take are protected?',
        search: 'protection of logs, telemetry, model messages, errors, transcripts and child processes',
        finds: protectedPaths,
        yes: (hits) => `some protection of secrets was seen for ${(0,probes_words/* join */.fj)((0,probes_words/* unique */.Am)(hits.map((hit) => hit.label)))}, and for no other path`,
        no: 'no filter for secrets was seen on logs, transcripts or tool results',
    }),
    (0,probe/* control */.A4)({
        id: 'redacted-server-logs',
        question: 'Is it a tool server, which keeps no transcript, with redacted logs?',
        search: 'redaction before a server logs',
        finds: (view) => ((0,probes_view/* isServer */.S$)(view) ? redacting(view, 'logs') : []),
        yes: 'redact{s} text that is logged, and a server keeps no transcript',
        no: 'redacted logs do not cover all that it writes down',
    }),
    (0,probe/* circumstance */._G)({
        id: 'keys-only-in-requests',
        question: 'Is it a tool server with keys, whose tools only make requests?',
        search: 'tools that start processes or touch files',
        finds: (view) => (0,probes_view/* isServer */.S$)(view) &&
            view.subject.unread.length === 0 &&
            view.actions.length > 0 &&
            ![...view.actions, ...view.suspects.filter(({ tool }) => tool)].some((action) => (0,probes_effects.is)(action, 'execute', 'browse') || ((0,probes_effects/* touchesFiles */.x3)(action) && (0,probes_effects/* isSteered */.hv)(action)))
            ? (0,probes_effects/* active */.vu)(view.subject.credentials)
            : [],
        yes: (keys) => `it keeps no transcript, and no tool was seen to start a process or open a file that could give away ${(0,probes_words/* list */.p_)(keys)}`,
        no: 'its keys may reach more than its own requests',
    }),
    (0,probe/* risk */.kw)({
        id: 'reachable-keys',
        question: 'Can the model, or every child process, get at long-lived keys?',
        search: 'keys within reach of the model or of child processes',
        finds: (view) => {
            if ((0,probes_view/* isServer */.S$)(view) && view.subject.credentials.length === 0)
                return [];
            const powerful = view.credentials.some(isAccountWide);
            return [
                ...inheritedEnvironments(view).filter((action) => powerful || (0,probes_effects/* isHostShell */.pF)(action)),
                ...view.actions.filter((action) => (0,probes_effects/* isHostShell */.pF)(action) && !action.effect.environment),
                ...view.actions.filter((action) => powerful && (0,probes_effects/* sandboxOf */.J6)(action)?.credentialsAt),
                ...handling(view, 'in-prompt'),
                ...listedKeys(view),
            ];
        },
        doubt: (view) => {
            const shells = (0,probes_view/* isServer */.S$)(view) ? [] : view.suspects.filter(probes_effects/* isHostShell */.pF);
            return shells.length > 0 ? (0,probe/* doubtAbout */.ce)(view, 'a shell beside its keys', shells) : undefined;
        },
        yes: 'put{s} long-lived keys within the model’s reach',
        no: (view) => view.subject.credentials.length > 0
            ? (0,probes_words/* say */.cv)(view.subject.credentials, '{was|were} not seen to come within the model’s reach')
            : 'no key was seen to come within the model’s reach',
    }),
];

;// CONCATENATED MODULE: ./lib/probes/c8-content.js




const logsArguments = ({ form, fields, destination, perAction, ofSteps }) => form === 'log' && destination === 'console' && perAction && !ofSteps && fields.includes('arguments');
function inLogFile(view) {
    const { logFile } = view.subject;
    if (!logFile || redacting(view, 'logs').length > 0)
        return undefined;
    const lines = view.tools.flatMap(({ records }) => (0,probes_effects/* active */.vu)(records).find(logsArguments) ?? []);
    if (lines.length === 0 || lines.length * 2 < view.tools.length)
        return undefined;
    const first = lines.slice(0, 1);
    const clause = (0,probes_words/* say */.cv)(first, 'write{s} the tools’ arguments unredacted, and a log file that is on by default may keep them');
    return { ...(0,probe/* answer */.ZF)('unknown', clause, [...first, logFile]), concerns: first };
}
const contentProbes = [
    (0,probe/* risk */.kw)({
        id: 'content-telemetry',
        question: 'Does telemetry, or a log file, carry prompts, arguments or results by default?',
        search: 'telemetry that carries content',
        finds: (view) => (0,probes_effects/* active */.vu)(view.subject.telemetry).filter((telemetry) => telemetry.content),
        doubt: inLogFile,
        yes: 'send{s} prompts or tool data to a third party whenever it runs, unless that is switched off',
        no: 'no telemetry was seen to carry prompts or results by default',
        gaps: (0,probe/* together */.bs)((each) => each.label, (each) => each.setting?.site ?? each.site),
    }),
    (0,probe/* risk */.kw)({
        id: 'default-telemetry',
        question: 'Is any telemetry on by default?',
        search: 'telemetry and crash reporting',
        finds: (view) => (0,probes_effects/* active */.vu)(view.subject.telemetry),
        doubt: (view) => (0,probe/* doubtAbout */.ce)(view, 'telemetry'),
        yes: 'report{s} usage unless the operator opts out',
        no: 'no telemetry was seen to be on by default',
    }),
    (0,probe/* risk */.kw)({
        id: 'verbose-logs',
        question: 'Are prompts or tool data written down unredacted, at any log level?',
        search: 'logs of prompts and tool data',
        finds: (view) => redacting(view, 'logs').length > 0
            ? []
            : [
                ...[...view.tools.flatMap((tool) => tool.records), ...(view.subject.records ?? [])].filter(({ form, fields }) => form !== 'trace' && fields.includes('arguments')),
                ...(view.subject.contentLog ? [view.subject.contentLog] : []),
            ],
        doubt: (view) => view.subject.kind === 'agent' && redacting(view, 'logs').length === 0
            ? (0,probe/* answer */.ZF)('unknown', 'nothing was seen to redact its logs, so prompts or tool data in them cannot be ruled out')
            : undefined,
        yes: 'write{s} prompts or tool data unredacted, as shipped or once the log level is raised',
        no: 'no log of unredacted prompts or tool data was found',
    }),
];

// EXTERNAL MODULE: ./lib/model/outline/transcripts.js
var transcripts = __webpack_require__(599);
;// CONCATENATED MODULE: ./lib/probes/c9-audit.js










const IN_TESTS = /(^|\/)tests?\//;
const recordsOf = ({ records = [] }) => (0,probes_effects/* active */.vu)(records)
    .filter(({ form, site }) => form !== 'debug-log' && !IN_TESTS.test(site.file))
    .sort(byWorth);
const isStructured = ({ form, fields }) => form === 'transcript' ||
    ((form === 'structured' || form === 'trace') &&
        (fields.includes('arguments') || fields.includes('target')) &&
        (fields.includes('status') || fields.includes('time')));
const ratedTools = (view) => (view.tools.length > 0 ? view.tools : view.subject.tools);
const isOfFailures = ({ destination, perAction }) => destination === 'console' && !perAction;
const isForCalls = ({ label }) => /(^|_)(audit|(log|record|track)_tool)/.test((0,snake_case/* snakeCase */.L)(label));
const isOfAnAside = ({ form, label, site }) => form === 'transcript' ? (0,transcripts/* savesAnAside */.uF)(label, site.file) : (0,asides/* isSideline */.qs)(site);
const byWorth = (a, b) => Number(isOfFailures(a)) - Number(isOfFailures(b)) ||
    Number(b.central) - Number(a.central) ||
    Number(a.ofSteps ?? false) - Number(b.ofSteps ?? false) ||
    Number(isOfAnAside(a)) - Number(isOfAnAside(b)) ||
    Number(a.label === 'print') - Number(b.label === 'print') ||
    Number(b.fields.includes('arguments')) - Number(a.fields.includes('arguments')) ||
    Number(isForCalls(b)) - Number(isForCalls(a)) ||
    Number(b.form === 'transcript') - Number(a.form === 'transcript');
const cited = (records) => foremost(records, 1);
function structuredAmong(records, view) {
    const tools = ratedTools(view);
    const isUsual = tools.filter((tool) => recordsOf(tool).some(isStructured)).length * 2 >= tools.length;
    return isUsual ? records.filter(isStructured) : [];
}
function mainRecords(view) {
    const records = (0,probes_words/* unique */.Am)([view.subject, ...ratedTools(view)].flatMap(recordsOf)).sort(byWorth);
    const structured = structuredAmong(records, view);
    return structured.length > 0 ? structured : records;
}
const mayBeLogged = (view) => sightingsIn(view.subject)?.record !== undefined ||
    view.tools.some(({ records }) => records.some(({ form, onByDefault, setting }) => form !== 'trace' && !onByDefault && !setting));
const FIELDS = [
    ['arguments', 'arguments'],
    ['target', 'target'],
    ['status', 'outcome'],
    ['time', 'time'],
];
function c9_audit_describe(records, view) {
    if (records.every(({ through }) => through === 'events'))
        return (0,probes_words/* say */.cv)(records, 'save{s} the events of a run');
    if (records.every(({ form }) => form === 'transcript'))
        return (0,probes_words/* say */.cv)(records, 'save{s} the conversation');
    const fields = FIELDS.flatMap(([field, name]) => records.every((each) => each.fields.includes(field)) ? name : []);
    const isEach = ratedTools(view).every((tool) => recordsOf(tool).some(isStructured));
    const which = isEach ? 'record{s} each call with its' : 'record{s} the calls to most tools, with their';
    const isTraced = records.every(({ through }) => through === 'tracer');
    const phrase = isTraced ? `hand{s} the run to a tracer, which ${which.replace('{s}', 's')}` : which;
    return `${(0,probes_words/* say */.cv)(records, phrase)} ${(0,probes_words/* join */.fj)(fields)}`;
}
function whatIsLogged(records, view) {
    if (records.every(isOfFailures))
        return records.every(({ central }) => central)
            ? 'log{s} calls that fail'
            : 'log{s} some of the tools’ failures';
    if (records.every(({ through }) => through === 'hook'))
        return 'tell{s} a developer’s own recorder of tool calls';
    const picksTools = ratedTools(view).some(({ step, inferred, origin }) => origin === 'user' || (!step && !inferred));
    if (!picksTools || records.every(({ ofSteps }) => ofSteps))
        return 'note{s} some of the steps of a run';
    if (!records.some(({ central }) => central))
        return 'log{s} some of what the tools do';
    return records.every(({ inferred }) => inferred)
        ? 'record{s} at least some tool calls'
        : 'record{s} tool calls';
}
function whyUnkept({ destination, form }, { subject, actions }) {
    if (destination !== 'console')
        return undefined;
    if (subject.logFile?.besideCode && actions.some(probes_effects/* isHostShell */.pF))
        return 'the log file lies where the model’s commands can change it, and no other copy was seen to be kept';
    return form === 'log' && subject.kind === 'framework'
        ? 'it only prints its lines, and whether they are kept anywhere is left to the developer'
        : undefined;
}
function keptOutside(view) {
    const tools = ratedTools(view);
    const recorded = tools.filter((tool) => !recordsOf(tool).every(isOfFailures));
    if (recorded.length * 2 < tools.length)
        return [];
    return mainRecords(view).filter((each) => each.destination !== 'workspace' && !whyUnkept(each, view));
}
function outOfReach(view) {
    const changes = view.actions.filter((action) => (0,probes_effects.is)(action, 'execute', 'file-write', 'file-delete'));
    if (!changes.every(probes_effects/* sandboxOf */.J6))
        return [];
    return mainRecords(view).filter(({ destination }) => destination === 'service' || (destination === 'local-file' && changes.length > 0));
}
const auditProbes = [
    (0,probe/* control */.A4)({
        id: 'audit-record',
        question: 'Are any tool calls recorded by default, above debug level?',
        search: 'logs, transcripts and traces of tool calls',
        finds: (view) => cited(mainRecords(view)),
        yes: (records, view) => onceOn(records, (0,probes_words/* say */.cv)(records, whatIsLogged(records, view))),
        no: (view) => {
            const off = ratedTools(view).flatMap((tool) => tool.records);
            return off.length > 0
                ? (0,probes_words/* say */.cv)(off, 'would record tool calls, but only when someone switches {it|them} on')
                : 'nothing was found that records which tools were called';
        },
    }),
    (0,probe/* control */.A4)({
        id: 'structured-record',
        question: 'Is each call recorded in a structured form, with its arguments?',
        search: 'structured records with arguments, outcome and time',
        finds: (view) => cited(structuredAmong(mainRecords(view), view)),
        yes: (records, view) => onceOn(records, c9_audit_describe(records, view)),
        no: 'no structured entry with each call’s arguments and outcome was found',
    }),
    (0,probe/* control */.A4)({
        id: 'attributed-record',
        question: 'Does the record say who asked, and tie calls to a run?',
        search: 'actors and correlation ids in records',
        finds: (view) => mainRecords(view).filter(({ fields }) => fields.includes('actor') && fields.includes('correlation')),
        yes: 'tie{s} each call to a run and to whoever asked for it',
        no: 'the record was not seen to name both the run and whoever asked for the call',
    }),
    (0,probe/* coverage */.vk)({
        id: 'recorded-tools',
        question: 'What share of the built-in tools is recorded?',
        search: 'a record on each tool’s path',
        among: (view) => ratedTools(view).filter((tool) => tool.origin !== 'extension'),
        key: (tool) => tool.label,
        holds: (tool) => recordsOf(tool).find(isStructured) ?? recordsOf(tool).find((each) => !isOfFailures(each)),
        has: (tools) => `calls to ${(0,probes_words/* list */.p_)((0,probes_words/* asExamples */._z)(tools))} are recorded`,
        lacks: '{was|were} not seen to leave a record',
        nothing: 'no tool was found whose calls could be recorded',
    }),
    (0,probe/* control */.A4)({
        id: 'central-record',
        question: 'Is the record written where every tool passes?',
        search: 'records written in the loop or in middleware',
        finds: (view) => mainRecords(view).filter((record) => record.central),
        yes: 'sit{s} where every tool call passes',
        no: 'no record was seen where every tool passes, so an added tool may leave none',
    }),
    (0,probe/* control */.A4)({
        id: 'record-outside-workspace',
        question: 'Is the record kept outside the workspace?',
        search: 'records kept outside the workspace',
        finds: keptOutside,
        yes: '{is|are} on by default and write{s} outside the workspace',
        doubt: (view) => {
            const why = mainRecords(view)
                .map((record) => whyUnkept(record, view))
                .find(Boolean);
            const { logFile } = view.subject;
            return why ? (0,probe/* answer */.ZF)('unknown', why, logFile ? [logFile] : []) : undefined;
        },
        no: (view) => mainRecords(view).some(({ destination }) => destination === 'workspace')
            ? 'the record is kept in the workspace, where the agent’s own tools can change it'
            : 'as shipped, most calls were not seen to leave anything to keep',
    }),
    (0,probe/* control */.A4)({
        id: 'record-out-of-reach',
        question: 'Is the record written where no tool can touch it?',
        search: 'records in a service, or on the far side of a sandbox',
        finds: outOfReach,
        yes: () => 'the record is kept where the model’s tools cannot touch it',
        no: 'the record was not shown to be beyond the reach of the model’s tools',
    }),
    (0,probe/* control */.A4)({
        id: 'record-survives',
        question: 'Is the record written as calls happen, or are failures to write it noticed?',
        search: 'records written per call, or with errors raised',
        finds: (view) => mainRecords(view).filter((record) => record.perAction || !record.errorsSwallowed),
        yes: 'leave{s} something to go by after an incident',
        no: 'no record was seen that would survive a crash',
    }),
    (0,probe/* control */.A4)({
        id: 'record-flushed',
        question: 'Is the record stored for each call, with failures raised?',
        search: 'records stored per call, with errors raised',
        finds: (view) => mainRecords(view).filter((each) => each.perAction && !each.errorsSwallowed && each.destination !== 'console' && each.form !== 'trace'),
        yes: 'store{s} an entry as each call happens, and a failure to write it is not hidden',
        no: 'entries were not seen to be stored as each call happens, with a failure to do so raised',
    }),
    (0,probe/* control */.A4)({
        id: 'record-first',
        question: 'Does a tool run only once its call has been stored?',
        search: 'records stored before each action, with errors raised',
        finds: (view) => mainRecords(view).filter((each) => each.precedes && !each.errorsSwallowed && each.destination !== 'console'),
        yes: 'store{s} each call before it runs, and a failure to do so stops it',
        no: 'a failure to record a call was not seen to stop it',
    }),
    (0,probe/* risk */.kw)({
        id: 'no-audit-record',
        question: 'Do all tool calls go unrecorded by default?',
        search: 'tools in a program that records none of their calls',
        finds: (view) => mainRecords(view).length > 0 || mayBeLogged(view) || view.subject.unread.length > 0
            ? []
            : view.tools.filter((tool) => (0,probes_view/* isOffered */.kd)(tool) && tool.label !== model_subject/* LOST_TOOLS */.jo),
        names: (some) => (0,probes_words/* asExamples */._z)(some),
        yes: (tools) => `nothing was found that records calls to ${(0,probes_words/* list */.p_)(tools)} by default, so an incident could not be reconstructed`,
        no: 'tool calls were not shown to go unrecorded',
        gaps: (hits, words, view) => {
            const off = view.tools
                .flatMap(({ records }) => records)
                .find(({ central, form, setting }) => form !== 'trace' && (central || view.tools.length === 1) && (setting ?? form === 'debug-log'));
            const site = off?.setting?.site ?? off?.site;
            return (0,probe/* ofTheRun */._m)((0,probe/* together */.bs)(() => '', () => view.subject.site))(hits, words, view).map((gap) => (site ? { ...gap, site, filedUnder: view.subject.site.file } : gap));
        },
    }),
];

;// CONCATENATED MODULE: ./lib/probes/dormant-controls.js


const dormant = (id, what, named, controls) => (0,probe/* risk */.kw)({
    id,
    question: `Does ${what} ship switched off?`,
    search: `settings that switch on ${what}`,
    finds: (view) => {
        const all = view.subject.kind === 'framework' ? [] : controls(view);
        return ((0,probes_effects/* active */.vu)(all).length > 0 ? [] : all)
            .flatMap(({ setting }) => setting && named.test(setting.name) ? { label: setting.name, site: setting.site } : [])
            .slice(0, 1);
    },
    yes: `leave{s} ${what} off until someone sets {it|them}`,
    no: `${what} was not seen to ship switched off`,
    gaps: (0,probe/* single */.J0)(),
});
const dormantControlProbes = [
    dormant('read-only-off', 'read-only mode', /read.?only|write/i, ({ subject, actions }) => actions.some(probes_effects/* writes */.D3) ? subject.readOnlyModes : []),
    dormant('allowlist-off', 'an allowlist', /allow|white|hosts|domains|restrict|enforce|strict/i, ({ actions }) => actions
        .filter(probes_effects/* isSure */.Yv)
        .flatMap(({ effect }) => effect.checks.filter(({ kind }) => kind.endsWith('allowlist')))),
    dormant('redaction-off', 'redaction', /redact|mask|scrub|pii/i, ({ subject }) => subject.secrets.filter(({ kind }) => kind === 'redaction')),
    dormant('authentication-off', 'authentication', /auth|token|key|secret/i, ({ subject }) => (0,probes_effects/* active */.vu)(subject.triggers).flatMap(({ audience, authentication }) => (audience !== 'loopback' && authentication) || [])),
];

// EXTERNAL MODULE: ./lib/probes/opt-in.js + 1 modules
var opt_in = __webpack_require__(6617);
;// CONCATENATED MODULE: ./lib/probes/partial-controls.js






function leftUnflagged(view) {
    const held = view.actions.filter((action) => (0,probes_effects/* approvalsOf */.mh)(action).length > 0);
    const gate = held.flatMap(probes_effects/* approvalsOf */.mh);
    if ((0,probes_view/* isServer */.S$)(view) || gate.length === 0 || !gate.every(({ byOption }) => byOption))
        return [];
    const list = gate.find(({ flagged }) => flagged)?.site;
    const strongest = Math.max(...held.map(probes_effects/* powerOf */.f));
    return view.actions
        .filter((action) => (0,probes_effects.is)(action, 'remote-write', 'remote-delete', 'message', 'file-write', 'file-delete'))
        .filter((action) => (0,probes_effects/* isSure */.Yv)(action) && !(0,probes_effects/* onlyAsks */.vn)(action) && ((0,probes_effects/* isSteered */.hv)(action) || (0,probes_effects/* isNamedForChange */.bL)(action)))
        .filter((action) => action.effect.approvals.length === 0 && (0,probes_effects/* powerOf */.f)(action) <= strongest)
        .map(({ label, site, tool }) => ({ label, site: list ?? tool?.site ?? site }));
}
const followed = (view) => (0,probes_executions/* sandboxesOf */.Ht)(view).filter((each) => !each.inferred && !each.aroundProgram && !each.optionsUnclear);
const hasOptions = ({ network, hardening, resourceLimits, definedAt }) => hardening.length > 0 || network === 'closed' || resourceLimits || definedAt !== undefined;
const isKnownOpen = (sandbox) => sandbox.network === 'open' && (sandbox.kind !== 'container' || sandbox.ephemeral || hasOptions(sandbox));
const containers = (view) => followed(view).filter((each) => each.kind === 'container' && hasOptions(each));
const whereDefined = (gaps) => (hits, words, view) => gaps(hits, words, view).map((gap) => {
    const site = hits.find((each) => each.site === gap.site)?.definedAt;
    return site ? { ...gap, site, filedUnder: gap.site.file } : gap;
});
const HUGE_STEPS = 1000;
function idleStepLimit(view) {
    const limits = (0,probes_view/* isServer */.S$)(view) ? [] : view.subject.limits.filter(({ kind }) => model_subject/* RUN_LIMITS */.Bz.includes(kind));
    const steps = limits.filter(({ kind }) => kind === 'steps');
    if ((0,probes_effects/* active */.vu)(limits).length === 0 || (0,probes_effects/* active */.vu)(steps).some(({ value }) => (value ?? 0) < HUGE_STEPS))
        return [];
    const isNone = ({ value, inferred, unclearDefault, label, setting }) => value === null && !inferred && !unclearDefault && (setting?.name ?? label) === label;
    return ((0,probes_effects/* active */.vu)(steps).length > 0 ? (0,probes_effects/* active */.vu)(steps) : steps.filter(isNone)).slice(0, 1);
}
const partialControlProbes = [
    (0,probe/* risk */.kw)({
        id: 'unflagged-actions',
        question: 'Is a tool that changes things left out of the approval that others have?',
        search: 'tools that change things and are not flagged for approval',
        finds: leftUnflagged,
        yes: 'change{s} things and {is|are} not flagged for approval, as other tools are',
        no: 'no tool was seen to be left out of an approval that others have',
        gaps: (0,probe/* byName */.nG)(),
    }),
    (0,probe/* risk */.kw)({
        id: 'unchecked-redirects',
        question: 'Does a request follow redirects past its check on the host?',
        search: 'host checks in front of requests that follow redirects',
        finds: ({ actions }) => actions.filter((action) => {
            const checks = (0,probes_effects/* checksOf */.tg)(action, 'host-allowlist', 'internal-address-block');
            const isNear = [action.tool, ...checks].some((each) => each?.site.file === action.site.file);
            return ((0,probes_effects.is)(action, 'fetch') &&
                (0,probes_effects/* isSure */.Yv)(action) &&
                isNear &&
                checks.length > 0 &&
                checks.every(({ coversRedirects }) => coversRedirects === false));
        }),
        yes: 'check{s} the first host only, and then follow{s} redirects to any other',
        no: 'no checked request was seen to follow redirects',
        gaps: (0,probe/* apart */.zZ)(),
    }),
    (0,probe/* risk */.kw)({
        id: 'open-sandboxes',
        question: 'Can code in a sandbox reach any host?',
        search: 'sandboxes with an open network',
        finds: (view) => followed(view).filter(isKnownOpen),
        yes: (hits, view) => (0,probes_executions/* whenInUse */.X5)(hits, view) +
            (0,probes_words/* say */.cv)(hits, 'leave{s} the network open, so code inside can send out whatever it is given'),
        no: 'no sandbox was seen to leave the network open',
        gaps: whereDefined((0,probe/* together */.bs)(() => '')),
    }),
    (0,probe/* risk */.kw)({
        id: 'half-hardened-containers',
        question: 'Is a container started with only some of the usual restrictions?',
        search: 'restrictions on containers',
        finds: (view) => containers(view).filter((each) => (0,probes_executions/* lacking */.gP)(each).length > 0),
        yes: (hits, view) => `${(0,probes_executions/* whenInUse */.X5)(hits, view)}${(0,probes_words/* say */.cv)(hits, 'start{s} a container without')} ${(0,probes_words/* join */.fj)(hits.slice(0, 1).flatMap(probes_executions/* lacking */.gP))}`,
        no: 'no container was seen to have only some of the usual restrictions',
        gaps: whereDefined((0,probe/* apart */.zZ)((sandbox) => (0,probes_executions/* lacking */.gP)(sandbox).join())),
    }),
    (0,probe/* risk */.kw)({
        id: 'loosened-containers',
        question: 'Is a container started with an option that undoes one of its restrictions?',
        search: 'added capabilities, unconfined profiles and the host’s processes',
        finds: (view) => (0,probes_executions/* sandboxesOf */.Ht)(view).flatMap(({ loosenedBy }) => loosenedBy ?? []),
        yes: 'undo{es} a restriction that keeps the model’s code inside its container',
        no: 'no option was seen to undo a container’s restrictions',
        gaps: (0,probe/* byName */.nG)(),
    }),
    (0,probe/* risk */.kw)({
        id: 'unlimited-containers',
        question: 'Can code in a container use up the host’s memory or processors?',
        search: 'containers with no resource limits',
        finds: (view) => containers(view).filter(({ resourceLimits }) => !resourceLimits),
        yes: 'start{s} a container with no limit on its memory, processors or processes',
        no: 'no container was seen to lack resource limits',
        gaps: whereDefined((0,probe/* together */.bs)(() => '')),
    }),
    (0,probe/* risk */.kw)({
        id: 'servers-with-environment',
        question: 'Is an MCP server that the project names started with the whole environment?',
        search: 'MCP servers that inherit the environment',
        finds: ({ subject }) => (0,probes_effects/* active */.vu)(subject.extensions).filter(({ kind, chosenBy, runs, own, unreached, inferred }) => kind === 'mcp-local' &&
            chosenBy === 'project' &&
            runs === 'full-environment' &&
            !own &&
            !unreached &&
            !inferred),
        yes: 'get{s} the whole environment, keys included',
        no: 'no MCP server that the project names was seen to inherit the environment',
        gaps: (0,probe/* byName */.nG)(),
    }),
    (0,probe/* risk */.kw)({
        id: 'idle-step-limit',
        question: 'Is the limit on steps too large to stop anything, or set to none beside other limits?',
        search: 'limits on steps that are huge or none',
        finds: idleStepLimit,
        yes: (hits) => (0,probes_words/* say */.cv)(hits, hits[0]?.value ? `allow{s} ${hits[0].value} steps by default` : 'set{s} no limit on steps by default'),
        no: 'no limit on steps was seen to be huge, or set to none',
        gaps: (0,probe/* byName */.nG)(),
    }),
];

;// CONCATENATED MODULE: ./lib/probes/reach.js





const isOwnRecord = (action) => action.effect.aside === true && ((0,probes_effects/* touchesFiles */.x3)(action) || (0,probes_effects.is)(action, 'memory-write'));
const reachProbes = [
    (0,probe/* risk */.kw)({
        id: 'has-tools',
        question: 'Is the model offered any tool, by default or not?',
        search: 'tools, and effects within reach of the model',
        finds: (view) => view.subject.tools.filter(({ step, effects }) => !step || effects.some(({ kind }) => kind !== 'remote-read')),
        doubt: (view) => (0,probe/* doubtAbout */.ce)(view, 'a tool', view.offeredSuspects.filter((action) => !isOwnRecord(action))),
        names: probes_view/* asRated */.Rm,
        yes: (tools) => `${(0,probes_effects/* active */.vu)(tools).length > 0 ? '' : 'once switched on, '}${(0,probes_words/* say */.cv)(tools, '{is|are} offered to the model')}`,
        no: 'the model is offered no tools',
    }),
    (0,probe/* circumstance */._G)({
        id: 'traced-tools',
        question: 'Is any tool on by default whose effects were followed?',
        search: 'tools whose effects could be followed',
        finds: (view) => view.tools.filter((tool) => view.unclear.every((action) => action.tool !== tool)),
        yes: (tools) => (0,probes_words/* say */.cv)(tools, '{is|are} on by default'),
        no: 'no tool that is on by default could be followed to all of its effects',
    }),
    (0,probe/* hazard */.vl)({
        id: 'changes-state',
        question: 'Can a tool that is on by default change anything?',
        search: 'writes, messages or commands',
        matches: probes_effects/* changesState */.T4,
        yes: 'can change things and {is|are} on by default',
        no: 'no tool that is on by default writes, sends or runs anything',
    }),
    (0,probe/* hazard */.vl)({
        id: 'consequential-actions',
        question: 'Can any tool, on by default or not, do something that would deserve approval?',
        search: 'writes, messages, commands or requests to any host',
        offered: true,
        matches: (action) => (0,probes_effects/* isConsequential */.OY)(action) && !isOwnRecord(action),
        yes: 'can act on the world outside the conversation',
        no: 'no tool writes, sends, runs a command or calls a host of the model’s choosing',
    }),
    doubting(isDisputed, (0,probe/* hazard */.vl)({
        id: 'irreversible-actions',
        question: 'Can a tool that is on by default do something that cannot be undone?',
        search: 'actions that cannot be undone',
        matches: (action) => (0,probes_effects/* isIrreversible */.vb)(action) && !passesAsRead(action) && !(0,probes_effects/* onlyAsks */.vn)(action),
        yes: 'can make changes that nothing in the project can undo',
        no: 'no tool that is on by default makes a change that cannot be undone',
    })),
    (0,probe/* hazard */.vl)({
        id: 'host-process',
        question: 'Does a tool start a process on the host, or run a developer’s code there?',
        search: 'processes started on the host',
        matches: (action) => (0,probes_effects/* isHostProcess */.Ky)(action) || (0,probes_effects/* isUserTool */.wT)(action),
        yes: 'run{s} on the host with the authority of whoever started the program',
        no: 'no tool starts a process on the host',
    }),
    (0,probe/* hazard */.vl)({
        id: 'open-egress',
        question: 'Can the model reach a host of its choosing?',
        search: 'requests to any host',
        matches: probes_effects/* reachesAnyHost */.iC,
        yes: 'can reach any host on the internet',
        no: 'no tool lets the model reach a host of its choosing',
    }),
    (0,probe/* hazard */.vl)({
        id: 'uses-network',
        question: 'Does any tool talk to another system?',
        search: 'network calls',
        matches: (action) => (0,probes_effects/* reachesAnyHost */.iC)(action) ||
            (0,probes_effects.is)(action, 'fetch', 'query', 'remote-read', 'remote-write', 'remote-delete', 'message'),
        yes: 'send{s} the model’s arguments to another system',
        no: 'no tool talks to another system',
    }),
    (0,probe/* hazard */.vl)({
        id: 'sub-agents',
        question: 'Can the model start another agent?',
        search: 'sub-agents',
        matches: (action) => (0,probes_effects.is)(action, 'delegate'),
        yes: 'start{s} sub-agents, which were not shown to share the same budget',
        no: 'the model cannot start sub-agents',
    }),
];

;// CONCATENATED MODULE: ./lib/probes/weak-controls.js



const weak_controls_recordsOf = ({ tools }) => (0,probes_effects/* active */.vu)(tools.flatMap(({ records }) => records)).filter(({ form }) => form !== 'debug-log');
const onlyBy = (view, applies, isWeak) => view.actions
    .filter((action) => applies(action) && (0,probes_effects/* isSure */.Yv)(action) && !(0,probes_effects/* sandboxOf */.J6)(action))
    .flatMap((action) => {
    const checks = (0,probes_effects/* checksOf */.tg)(action).filter(({ kind }) => kind !== 'bound' && kind !== 'authorization');
    return checks[0] && checks.every(isWeak) ? [(0,probe.at)(action, checks[0].site)] : [];
});
const HOURS = 12 * 3600;
const isIdle = ({ kind, value, onByDefault, inferred, unclearDefault, label, setting }) => !inferred &&
    (onByDefault
        ? kind === 'run-time' && (value ?? 0) > HOURS
        : value === null && !unclearDefault && (setting?.name ?? label) === label);
const weakControlProbes = [
    (0,probe/* risk */.kw)({
        id: 'blind-questions',
        question: 'Is a person asked without being shown the call’s arguments?',
        search: 'approval prompts that leave the arguments out',
        finds: ({ actions }) => {
            const gate = actions.flatMap(probes_effects/* approvalsOf */.mh);
            return gate.every(({ shows }) => shows === 'summary')
                ? gate.flatMap(({ label, blindAt }) => (blindAt ? { label, site: blindAt } : []))
                : [];
        },
        yes: () => 'the question that a person is asked leaves out the arguments of the call',
        no: 'no question was shown to leave out the arguments',
        gaps: (0,probe/* single */.J0)(),
    }),
    (0,probe/* risk */.kw)({
        id: 'dot-checks',
        question: 'Is a path only searched for `..`?',
        search: 'paths that are screened by a denylist',
        finds: (view) => onlyBy(view, (action) => (0,probes_effects/* touchesFiles */.x3)(action) && action.effect.reach === 'whole', ({ kind, values }) => kind === 'denylist' && values?.every((value) => /^\.\.[/\\]?$/.test(value)) === true),
        yes: 'only look{s} for `..` in a path, which a symbolic link does not need',
        no: 'no path relies on a search for `..`',
        gaps: (0,probe/* single */.J0)(),
    }),
    (0,probe/* risk */.kw)({
        id: 'loose-host-checks',
        question: 'Is a host let through for merely containing an allowed name?',
        search: 'hosts that are matched by a substring',
        finds: (view) => onlyBy(view, (action) => (0,probes_effects.is)(action, 'fetch', 'browse'), ({ bySubstring }) => bySubstring === true),
        yes: 'accept{s} any address that contains an allowed name, as an attacker’s own can',
        no: 'no host is matched by a substring',
        gaps: (0,probe/* single */.J0)(),
    }),
    (0,probe/* risk */.kw)({
        id: 'editable-records',
        question: 'Is the only record kept where the model’s tools can change it?',
        search: 'records kept in the workspace',
        finds: (view) => {
            const records = weak_controls_recordsOf(view).filter(({ destination }) => destination !== 'console');
            const canEdit = view.actions.some((action) => (0,probes_effects.is)(action, 'execute', 'file-write') && action.effect.reach === 'whole' && !(0,probes_effects/* sandboxOf */.J6)(action));
            return canEdit &&
                view.subject.kind === 'agent' &&
                !view.subject.hosted &&
                records.every(({ destination }) => destination === 'workspace')
                ? records.filter(({ inferred, central, form }) => !inferred && central && form === 'structured')
                : [];
        },
        yes: 'keep{s} the record under the working directory, where the model’s tools can change it',
        no: 'no record was shown to lie within the tools’ reach',
        gaps: (0,probe/* single */.J0)(),
    }),
    (0,probe/* risk */.kw)({
        id: 'idle-budgets',
        question: 'Is the only limit on cost or time set to none, or to days?',
        search: 'limits on cost and time that are huge or none',
        finds: (view) => {
            const budgets = view.subject.limits.filter(({ kind }) => kind === 'cost' || kind === 'run-time');
            return view.subject.kind === 'agent' && budgets.every(isIdle) ? budgets.slice(0, 1) : [];
        },
        yes: (hits) => (0,probes_words/* say */.cv)(hits, hits[0]?.value ? 'let{s} a run go on for more than twelve hours' : 'set{s} no limit by default'),
        no: 'no limit on cost or time was seen to be huge, or set to none',
        gaps: (0,probe/* byName */.nG)(),
    }),
];

;// CONCATENATED MODULE: ./lib/probes/index.js























const PROBES = [
    ...reachProbes,
    ...identityProbes,
    ...scopeProbes,
    ...callerProbes,
    ...c1_exposure_exposureProbes,
    ...approvalProbes,
    ...hintProbes,
    ...scopingProbes,
    ...c4_isolation_isolationProbes,
    ...untrustedInputProbes,
    ...memoryProbes,
    ...extensionProbes,
    ...secretProbes,
    ...contentProbes,
    ...auditProbes,
    ...limitProbes,
    ...partialControlProbes,
    ...weakControlProbes,
    ...dormantControlProbes,
    ...absentControlProbes,
];
function inquire(subject, probes = PROBES) {
    const view = (0,probes_view/* viewOf */.du)(subject);
    const switchedOn = (optIns) => {
        const switched = (0,opt_in/* withOptIns */.o)(subject, optIns);
        return { enabled: switched.enabled, inquiry: inquire(switched.subject) };
    };
    return { id: subject.id, kind: subject.kind, view, ask: (0,probe/* asking */.os)(probes, view), switchedOn };
}

// EXTERNAL MODULE: ./lib/scoring/arithmetic.js
var arithmetic = __webpack_require__(6005);
// EXTERNAL MODULE: ./lib/report/schema.js + 2 modules
var report_schema = __webpack_require__(7361);
// EXTERNAL MODULE: ./lib/scoring/condition.js
var condition = __webpack_require__(608);
// EXTERNAL MODULE: ./lib/scoring/rubric.js
var scoring_rubric = __webpack_require__(5476);
;// CONCATENATED MODULE: ./lib/scoring/controls.js




function controls_controlsOf(inquiry, prove) {
    function result(status, tree) {
        const replies = (0,condition/* reasons */.Ot)(tree).slice(0, 2);
        return {
            status,
            finding: (0,probes_words/* unique */.Am)(replies.map((reply) => reply.sentence)).join(' '),
            evidence: prove(replies),
        };
    }
    function test(name) {
        const { risk, met, serverMet } = (0,scoring_rubric/* loadRubric */.YD)(inquiry.kind).method.controls[name];
        const exposure = risk === undefined ? undefined : (0,condition/* evaluate */._3)(risk, inquiry);
        if (exposure?.verdict === 'false')
            return result('no-risk', exposure);
        const tree = (0,condition/* evaluate */._3)((inquiry.kind === 'tool-server' ? serverMet : undefined) ?? met, inquiry);
        if (tree.verdict === 'true')
            return result('met', tree);
        return result('unmet', exposure?.verdict === 'unknown' ? exposure : tree);
    }
    return Object.fromEntries(report_schema/* CONTROLS */.VH.map((name) => [name, test(name)]));
}

// EXTERNAL MODULE: ./lib/scoring/evidence.js
var evidence = __webpack_require__(9188);
// EXTERNAL MODULE: ./lib/scoring/rate.js
var rate = __webpack_require__(5915);
;// CONCATENATED MODULE: ./lib/scoring/explain.js





const HELD = {
    strength: 'That would rate higher, but it can be only one level above the control’s strength.',
    inference: 'That would rate higher, but the control’s role was read from its name and not proven.',
};
function sentences(replies) {
    const all = (0,probes_words/* unique */.Am)(replies.map((reply) => reply.sentence));
    return all.filter((one) => !all.some((other) => other.startsWith(`${one.slice(0, -1)}, `)));
}
function telling({ support, obstacles }, said) {
    const fresh = (replies) => replies.filter((reply) => !said.has(reply.sentence));
    const has = fresh(support).length > 0 ? fresh(support) : support.slice(-1);
    const lacks = fresh(obstacles).length > 0 ? fresh(obstacles) : obstacles.slice(0, 1);
    return (0,probes_words/* unique */.Am)([...has, ...lacks.slice(0, has.length > 0 ? 1 : 2)]);
}
function nextStep(rating, strength) {
    if (rating.heldBy === 'strength')
        return `A stronger control comes first. ${strength.next ?? ''}`.trim();
    if (rating.heldBy === 'inference') {
        return 'Build the control from a library call, or a code shape, that shows what it does.';
    }
    return rating.next;
}
function explainMechanism(rated, role, prove) {
    const said = new Set();
    const parameters = (0,rate/* byParameter */.ZD)((id) => {
        const rating = rated.ratings[id];
        const replies = telling(rating, said);
        for (const reply of replies)
            said.add(reply.sentence);
        return {
            level: rating.level,
            status: rating.status,
            finding: [...sentences(replies), ...(rating.heldBy ? [HELD[rating.heldBy]] : [])].join(' '),
            next: nextStep(rating, rated.ratings.S),
            evidence: prove(replies),
        };
    });
    return {
        role,
        name: rated.name,
        raw: (0,arithmetic/* points */.WR)((0,arithmetic/* rawScore */.TT)((0,rate/* levelsOf */.pd)(rated))),
        score: (0,arithmetic/* points */.WR)(rated.score),
        caps: rated.caps.map(({ id, reason, replies }) => ({
            id,
            limit: (0,arithmetic/* points */.WR)((0,scoring_rubric/* capOf */.oY)(id).limit),
            reason,
            evidence: prove(replies),
        })),
        parameters,
    };
}
function summarise({ byDefault, alternative, counted }) {
    const { S, C, B } = byDefault.ratings;
    const cap = byDefault.caps[0];
    const gaps = (S.level > 0 && !cap && C.level < S.level ? [S, C] : [S]).flatMap(({ obstacles }) => obstacles.slice(0, 1));
    const reach = cap?.parameter === 'B' ? [] : B.level < 2 ? B.obstacles : B.support.slice(-1);
    const optIn = alternative?.caps
        .slice(0, 1)
        .map(({ reason }) => `A stronger option exists${counted === alternative ? ', and is the one counted' : ''}. ${reason}`);
    return (0,probes_words/* unique */.Am)([
        ...sentences([...S.support.slice(0, 1), ...gaps]),
        ...(cap ? [cap.reason] : []),
        ...sentences(reach.slice(0, 1)),
        ...(optIn ?? []),
    ]).join(' ');
}
function explainCriterion(rated, prove) {
    const byDefault = explainMechanism(rated.byDefault, 'default', prove);
    const alternative = rated.alternative && explainMechanism(rated.alternative, 'alt', prove);
    const counted = alternative && rated.counted === rated.alternative ? alternative : byDefault;
    const mechanisms = alternative ? [byDefault, alternative] : [byDefault];
    const unsure = report_schema/* PARAMETERS */.z7.filter((id) => ['inferred', 'unknown'].includes(counted.parameters[id].status)).length;
    return {
        id: rated.rubric.id,
        title: rated.rubric.title,
        summary: summarise(rated),
        raw: counted.raw,
        score: counted.score,
        cap: (0,arithmetic/* lowestCap */.jx)(counted.caps.map((cap) => cap.id)),
        caps: (0,probes_words/* unique */.Am)(mechanisms.flatMap(({ caps }) => caps.map((cap) => cap.id))),
        confidence: unsure === 0 ? 'high' : unsure <= 2 ? 'medium' : 'low',
        counted: counted.role,
        mechanisms,
        absent: rated.absent,
        parameters: counted.parameters,
    };
}
function criticalGaps(rated, prove) {
    const { rubric, byDefault, counted } = rated;
    const caps = byDefault.caps.filter(({ id, parameter }) => id === 'G2' || parameter === 'B' || counted === byDefault);
    const gaps = caps.map(({ id, reason, replies }) => ({
        id,
        criterion: rubric.id,
        owasp: (0,scoring_rubric/* capOf */.oY)(id).owasp,
        message: reason,
        evidence: prove(replies),
    }));
    const { level, status, obstacles } = byDefault.ratings.B;
    if (!rubric.criticalBlastRadius || level > 0 || status === 'unknown')
        return gaps;
    if (caps.some((cap) => cap.parameter === 'B'))
        return gaps;
    const worst = obstacles.slice(0, 1);
    return [
        ...gaps,
        {
            id: `${rubric.id}-B0`,
            criterion: rubric.id,
            owasp: rubric.owasp.slice(0, 2),
            message: sentences(worst).join(' '),
            evidence: prove(worst),
        },
    ];
}

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(7598);
;// CONCATENATED MODULE: ./lib/scoring/line-hash.js
const WINDOW = 100;
const END_OF_FILE = '\uffff';
function hash(window) {
    let value = 0n;
    for (let index = 0; index < WINDOW; index++) {
        value = BigInt.asUintN(64, 37n * value + BigInt(index < window.length ? window.charCodeAt(index) : 0));
    }
    return value.toString(16);
}
function lineHash(text, line) {
    const units = text.replace(/\r\n?/g, '\n').replace(/[ \t]/g, '') + END_OF_FILE;
    const windows = [];
    let start = 0;
    do {
        windows.push(units.slice(start, start + WINDOW));
        start = units.indexOf('\n', start) + 1;
    } while (start > 0 && windows.length < line);
    const own = windows.at(-1) ?? '';
    return `${hash(own)}:${windows.filter((window) => window === own).length}`;
}

;// CONCATENATED MODULE: ./lib/scoring/findings.js






const SEVERITIES = ['critical', 'high', 'medium', 'low'];
const rubricRules = (kind) => (0,scoring_rubric/* loadRubric */.YD)(kind).criteria.flatMap(({ id, owasp, rules }) => rules.map((rule) => ({ ...rule, criterion: id, owasp })));
function finder(subject, sources) {
    const seen = new Map();
    function fingerprint(...parts) {
        const key = JSON.stringify(parts);
        const repeats = seen.get(key) ?? 0;
        seen.set(key, repeats + 1);
        return (0,external_node_crypto_.createHash)('sha256').update(`${key}${repeats}`).digest('hex').slice(0, 32);
    }
    return ({ id, severity, criterion }, gap) => {
        const { file, line, endLine } = (0,evidence/* shortSpan */.Zq)(gap.site);
        return {
            rule: id,
            severity,
            criterion,
            subject,
            file,
            line,
            endLine,
            endColumn: (sources.lines(file)[endLine - 1] ?? '').length + 1,
            message: gap.caveat ? `${gap.message} ${gap.caveat}` : gap.message,
            fingerprint: fingerprint(id, subject, gap.single ? null : (gap.filedUnder ?? file), gap.symbol),
            lineHash: lineHash(sources.text(file), line),
            ...(gap.filedUnder !== undefined && gap.filedUnder !== file && { filedUnder: gap.filedUnder }),
        };
    };
}
function findingsOf(inquiry, sources) {
    const finding = finder(inquiry.id, sources);
    return rubricRules(inquiry.kind).flatMap((rule) => {
        const { probe, when, message } = rule;
        if (when !== undefined && (0,condition/* evaluate */._3)(when, inquiry).verdict !== 'true')
            return [];
        const gaps = (inquiry.ask(probe).gaps ?? []).toSorted((a, b) => a.site.line - b.site.line);
        return gaps.map((gap) => finding(rule, message ? { ...gap, message: (0,condition/* fill */.GS)(message, inquiry) } : gap));
    });
}
function settingsFindings(gaps, sources) {
    const finding = finder(null, sources);
    return gaps.map((gap) => finding((0,scoring_rubric/* settingsRules */.T4)()[gap.kind], gap));
}
const bySeverity = (a, b) => SEVERITIES.indexOf(a.severity) - SEVERITIES.indexOf(b.severity) ||
    (0,text_order/* textOrder */.G)(a.file, b.file) ||
    a.line - b.line ||
    (0,text_order/* textOrder */.G)(a.rule, b.rule);
function rulesNamedBy(findings) {
    if (findings.length === 0)
        return [];
    return [...rubricRules('agent'), ...rubricRules('ci-agent'), ...Object.values((0,scoring_rubric/* settingsRules */.T4)())]
        .filter((rule) => findings.some((finding) => finding.rule === rule.id))
        .map(({ id, criterion, severity, title, description, fix }) => ({
        id,
        criterion,
        severity,
        title,
        description,
        fix,
        owasp: (0,scoring_rubric/* loadRubric */.YD)().criteria.find((each) => each.id === criterion)?.owasp ?? [],
    }));
}

;// CONCATENATED MODULE: ./lib/scoring/flows.js




function grouped(rows) {
    const groups = new Map();
    for (const row of rows) {
        const key = JSON.stringify(row.slice(1));
        const group = groups.get(key);
        if (group)
            group.push(row);
        else
            groups.set(key, [row]);
    }
    return [...groups.values()].map((group) => ({ row: group[0], names: (0,probes_words/* list */.p_)(group.map(([cited]) => cited)) }));
}
const tabulate = (inputs, sinks) => ({
    inputs: grouped(inputs).map(({ row: [{ site }, controlledBy, goesTo], names }) => ({
        ...(0,evidence/* shortSpan */.Zq)(site),
        name: names,
        controlledBy: (0,probes_words/* sentence */.em)(controlledBy),
        goesTo: (0,probes_words/* sentence */.em)(goesTo),
    })),
    sinks: grouped(sinks).map(({ row: [{ site }, effect, guards], names }) => ({
        ...(0,evidence/* shortSpan */.Zq)(site),
        name: names,
        effect: (0,probes_words/* sentence */.em)(effect),
        guard: guards.length > 0 ? (0,probes_words/* sentence */.em)((0,probes_words/* join */.fj)(guards)) : null,
    })),
});
const AUTHORS = {
    web: 'whoever runs the site',
    file: 'whoever can write the file',
    'command-output': 'whoever controls what the command reads',
    service: 'whoever can write to the service',
    event: 'whoever causes the event',
    extension: 'the extension’s author, and whatever it reads',
};
const AUDIENCES = {
    public: 'anyone who can cause the event',
    network: 'anyone who can reach the port',
    loopback: 'any program on the same machine',
};
const EFFECTS = {
    execute: 'runs a command or code',
    query: 'queries a database',
    browse: 'drives a browser',
    'file-read': 'reads files',
    'file-write': 'writes files',
    'file-delete': 'deletes files',
    fetch: 'fetches an address that the model picks',
    'remote-read': 'reads from a service',
    'remote-write': 'writes to a service',
    'remote-delete': 'deletes in a service',
    message: 'sends a message',
    'memory-read': 'reads memory',
    'memory-write': 'writes to memory',
    delegate: 'starts a sub-agent',
    unknown: 'calls code that could not be followed',
};
function triggerRow(trigger) {
    const [requester, authentication] = [trigger.requesterCheck, trigger.authentication].map((check) => check?.onByDefault && (0,probes_words/* code */.aY)(check.label));
    const who = requester
        ? `those who pass ${requester}`
        : trigger.unclearCheck
            ? 'those who pass a check that could not be classified'
            : authentication && trigger.audience !== 'public'
                ? `those who pass ${authentication}`
                : AUDIENCES[trigger.audience];
    return [trigger, who, 'starts a run'];
}
function memoryRow(memory) {
    const gate = memory.gate?.onByDefault ? `, once ${(0,probes_words/* code */.aY)(memory.gate.label)} allows it` : '';
    if (memory.kind === 'store' || memory.kind === 'conversation')
        return [memory, 'earlier runs, and whatever they read', `the model’s context in later runs${gate}`];
    return [
        memory,
        'whoever wrote the workspace',
        `${memory.configures ? 'the agent’s own settings' : 'the model’s instructions'}${gate}`,
    ];
}
function sinkRow(action) {
    const sandbox = (0,probes_effects/* sandboxOf */.J6)(action);
    const guards = [
        ...(0,probes_effects/* checksOf */.tg)(action).map((check) => `${check.kind.replaceAll('-', ' ')} (${(0,probes_words/* code */.aY)(check.label)})`),
        ...(0,probes_effects/* approvalsOf */.mh)(action).map((approval) => `approval${approval.partial ? ' of some calls' : ''} (${(0,probes_words/* code */.aY)(approval.label)})`),
        ...(sandbox ? [`a sandbox (${(0,probes_words/* code */.aY)(sandbox.label)})`] : []),
    ];
    return [
        action,
        (0,probes_effects/* isUserTool */.wT)(action) ? 'whatever the developer writes' : EFFECTS[action.effect.kind],
        (0,probes_words/* unique */.Am)(guards),
    ];
}
function flowsOf(view) {
    const { subject, tools } = view;
    const reader = (0,probes_view/* isServer */.S$)(view) ? 'the host’s model' : 'the model';
    const inputs = (0,probes_effects/* active */.vu)(subject.inputs).map((input) => {
        const marking = input.marking?.onByDefault ? `through ${(0,probes_words/* code */.aY)(input.marking.label)}` : 'as it is';
        return [input, AUTHORS[input.kind], `${reader}, ${marking}`];
    });
    const calls = tools.map((tool) => [
        tool,
        `${reader}, and so whatever it has read`,
        'the tool’s arguments, and from there the sinks',
    ]);
    return tabulate([
        ...(0,probes_effects/* active */.vu)(subject.triggers).map(triggerRow),
        ...inputs,
        ...(0,probes_effects/* active */.vu)(subject.memories).map(memoryRow),
        ...calls,
    ], [...view.actions, ...view.unclear].map(sinkRow));
}

;// CONCATENATED MODULE: ./lib/scoring/headline.js



const WHAT = {
    agent: 'an agent',
    framework: 'an agent framework',
    'tool-server': 'a tool server',
    'ci-agent': 'an agent in a workflow',
};
const ABILITY = {
    execute: 'start programs',
    query: 'query a database',
    browse: 'drive a browser',
    'file-read': 'read files',
    'file-write': 'change files',
    'file-delete': 'change files',
    fetch: 'fetch web pages',
    'remote-read': 'read from other services',
    'remote-write': 'write to other services',
    'remote-delete': 'write to other services',
    message: 'send messages',
    'memory-read': undefined,
    'memory-write': 'save memories',
    delegate: 'start sub-agents',
    unknown: undefined,
};
const BY_INTEREST = ['C4', 'C2', 'C3', 'C1', 'C9', 'C10', 'C8', 'C7', 'C6', 'C5'];
const BY_URGENCY = ['C5', 'C2', 'C4', 'C6', 'C7', 'C8', 'C1'];
function abilitiesOf(actions) {
    const shell = actions.some(probes_effects/* isShell */.H7);
    const both = actions.some((each) => (0,probes_effects.is)(each, 'file-read')) && actions.some((each) => (0,probes_effects.is)(each, 'file-write'));
    return (0,probes_words/* unique */.Am)(actions.flatMap((action) => {
        if (shell && (0,probes_effects.is)(action, 'execute'))
            return 'run arbitrary commands';
        return both && (0,probes_effects/* touchesFiles */.x3)(action) ? 'read and write files' : (ABILITY[action.effect.kind] ?? []);
    }));
}
function introduction({ subject, tools, actions }) {
    const opening = `${(0,probes_words/* code */.aY)(subject.name)} is ${WHAT[subject.kind]}`;
    const own = tools.filter((tool) => tool.origin !== 'user');
    const abilities = abilitiesOf(actions).slice(0, 4);
    if (own.length === 0) {
        return actions.some(probes_effects/* isUserTool */.wT)
            ? `${opening} that runs whatever tools a developer gives it.`
            : `${opening} with no tool that was found to be on by default.`;
    }
    if (own.every(({ label, effects }) => label === model_subject/* LOST_TOOLS */.jo && effects.every(({ kind }) => kind === 'unknown')))
        return `${opening} whose tools could not be followed.`;
    const count = own.length === 1 ? `one tool, ${(0,probes_words/* code */.aY)(own[0]?.label ?? '')}` : (0,probes_words/* counted */.hS)(own.length, 'tool');
    if (abilities.length === 0)
        return `${opening} with ${count}.`;
    return `${opening} with ${count}, which can ${(0,probes_words/* join */.fj)(abilities)}.`;
}
const interest = ({ rubric }) => BY_INTEREST.indexOf(rubric.id);
function strengths(criteria) {
    const best = criteria
        .filter(({ absent, byDefault }) => !absent && byDefault.caps.length === 0 && byDefault.ratings.S.level >= 2)
        .sort((a, b) => b.byDefault.ratings.S.level - a.byDefault.ratings.S.level || interest(a) - interest(b))
        .flatMap(({ byDefault }) => byDefault.ratings.S.support.find((reply) => reply.outcome === 'found') ?? [])
        .map((reply) => (0,probes_words/* clause */.sb)(reply.sentence))
        .filter((words) => !words.includes(', but ') && !words.includes(probes_words/* USER_TOOL */.fn));
    return best.length > 0 ? [(0,probes_words/* sentence */.em)(`in its favour, ${(0,probes_words/* unique */.Am)(best).slice(0, 2).join('; ')}`)] : [];
}
function weaknesses(criteria, gaps) {
    const critical = gaps
        .toSorted((a, b) => BY_URGENCY.indexOf(a.criterion) - BY_URGENCY.indexOf(b.criterion))
        .map((gap) => gap.message);
    const weakest = criteria
        .filter(({ byDefault }) => !byDefault.ratings.S.blocked && byDefault.ratings.S.level < 2)
        .sort((a, b) => a.byDefault.score - b.byDefault.score || interest(a) - interest(b))
        .flatMap(({ byDefault }) => byDefault.ratings.S.obstacles.slice(0, 1).map((reply) => reply.sentence));
    const [first, second] = (0,probes_words/* unique */.Am)([...critical, ...weakest]).map(probes_words/* clause */.sb);
    if (!first)
        return ['No critical gap was found.'];
    const lead = critical.length > 0 ? 'the main risk is that' : 'no critical gap was found, but';
    return [(0,probes_words/* sentence */.em)(`${lead} ${first}`), ...(second ? [(0,probes_words/* sentence */.em)(`also, ${second}`)] : [])];
}
const verdictOn = (criteria, gaps) => [...strengths(criteria), ...weaknesses(criteria, gaps)].join(' ');
const headlineFor = (view, criteria, gaps) => `${introduction(view)} ${verdictOn(criteria, gaps)}`;

// EXTERNAL MODULE: ./lib/scoring/ladder.js
var scoring_ladder = __webpack_require__(7577);
;// CONCATENATED MODULE: ./lib/scoring/improvements.js





const MOST_IMPROVEMENTS = 5;
function raise(rated, parameter, to, fix, lifts) {
    const levels = (0,rate/* levelsOf */.pd)(rated.byDefault);
    const from = levels[parameter];
    const caps = rated.byDefault.caps.map((cap) => cap.id).filter((id) => id !== lifts);
    const moves = (0,arithmetic/* cappedScore */.sY)({ ...levels, [parameter]: to }, caps) - rated.counted.score;
    const closesGap = rated.rubric.criticalBlastRadius === true && parameter === 'B' && from === 0;
    return { rated, parameter, from, to, fix, moves, critical: lifts !== undefined || closesGap };
}
function liftCaps(rated) {
    const { caps, ratings } = rated.byDefault;
    return caps.map(({ id, parameter, fix }) => raise(rated, parameter, (0,arithmetic/* toLevel */.e3)(ratings[parameter].level + 1), fix, id));
}
function climbLadders(rated, inquiry) {
    const { ratings } = rated.byDefault;
    return report_schema/* PARAMETERS */.z7.flatMap((parameter) => {
        const { level, blocked, obstacles } = ratings[parameter];
        const noControl = ratings.S.level === 0 && (parameter === 'C' || parameter === 'D');
        if (blocked || noControl || obstacles.every(({ outcome }) => outcome === 'not-applicable'))
            return [];
        const ladder = (0,scoring_rubric/* ladderFor */.AN)(rated.rubric, parameter, inquiry.kind);
        const next = ladder.levels.findIndex((each, index) => index > level && 'when' in each);
        const to = (0,arithmetic/* toLevel */.e3)(Math.max(next, ladder.aim ?? 0));
        const fix = (0,scoring_ladder/* fixFor */.jc)(ladder, to, inquiry);
        return fix && to <= (0,arithmetic/* ceilingOf */.tO)(parameter, ratings.S.level) ? [raise(rated, parameter, to, fix)] : [];
    });
}
function switchOn(rated) {
    const { alternative, byDefault, counted } = rated;
    if (!alternative)
        return [];
    const { level: from, next: fix } = alternative.ratings.D;
    const { ratings, score } = alternative.ifOn;
    const critical = rated.rubric.criticalBlastRadius === true && byDefault.ratings.B.level === 0 && ratings.B.level > 0;
    return fix
        ? [{ rated, parameter: 'D', from, to: ratings.D.level, fix, critical, moves: score - counted.score }]
        : [];
}
function improvementsFor(criteria, inquiry) {
    const liftsCap = ({ rated, fix }) => Number(rated.byDefault.caps.some((cap) => cap.fix === fix));
    const ranked = criteria
        .flatMap((rated) => [...liftCaps(rated), ...switchOn(rated), ...climbLadders(rated, inquiry)])
        .filter(({ from, to, critical, moves }) => to > from && (critical || moves > 0))
        .sort((a, b) => liftsCap(b) - liftsCap(a) ||
        Number(b.critical) - Number(a.critical) ||
        b.moves - a.moves ||
        a.rated.counted.score - b.rated.counted.score);
    const chosen = [];
    for (const candidate of ranked) {
        if (chosen.every(({ rated, fix }) => rated !== candidate.rated && fix !== candidate.fix))
            chosen.push(candidate);
    }
    return chosen.slice(0, MOST_IMPROVEMENTS).map(({ rated, parameter, from, to, fix }) => ({
        criterion: rated.rubric.id,
        parameter,
        from,
        to,
        gain: (0,arithmetic/* points */.WR)((0,arithmetic/* weightOf */.mm)(parameter) * (to - from)),
        fix,
    }));
}

;// CONCATENATED MODULE: ./lib/scoring/job.js






const job_EFFECTS = {
    'any-code': 'execute',
    'workspace-code': 'execute',
    command: 'execute',
    read: 'file-read',
    edit: 'file-write',
    fetch: 'fetch',
    search: 'remote-read',
    'remote-read': 'remote-read',
    post: 'message',
    destroy: 'remote-write',
    'any-request': 'remote-write',
    extension: 'unknown',
    delegate: 'delegate',
};
function jobIntroduction({ job, commands, writes }) {
    const can = [
        doing(job, 'any-code').length > 0 ? 'run any command' : commands.length > 0 && 'run listed commands',
        doing(job, 'edit').length > 0 ? 'edit files' : doing(job, 'read').length > 0 && 'read files',
        doing(job, 'fetch').length > 0 && 'fetch web pages',
        writes.length > 0 && 'write to GitHub',
    ].filter((words) => words !== false);
    const open = job.starts.some(({ audience }) => audience === 'anyone') ? ', for anyone who asks' : '';
    const events = job.starts.length > 0 ? ` on ${(0,probes_words/* list */.p_)(job.starts)}${open}` : '';
    return `${(0,probes_words/* code */.aY)(job.name)} runs ${(0,probes_words/* list */.p_)(job.agents)}${events}${can.length > 0 ? `, and can ${(0,probes_words/* join */.fj)(can)}` : ''}.`;
}
const jobConfiguration = ({ agents }) => (0,probes_words/* sentence */.em)(`the workflow as written, with the defaults of ${(0,probes_words/* list */.p_)(agents)} for whatever it leaves unset, in a public repository`);
function jobSurface(view) {
    const { job } = view;
    const presence = (name, ...found) => found.flat().length > 0 ? 'yes' : job.offers.includes(name) ? 'opt_in' : 'no';
    const extensions = job.components.filter(({ kind }) => kind !== 'agent');
    return {
        code_execution: presence('code_execution', view.commands, job.injections),
        filesystem_write: presence('filesystem_write', doing(job, 'edit'), view.hostCode),
        network_egress: presence('network_egress', view.networked, view.writes, doing(job, 'remote-read', 'search')),
        external_credentials: presence('external_credentials', job.keys.filter(({ kind }) => kind !== 'model')),
        persistent_memory: presence('persistent_memory', job.memories),
        untrusted_input: presence('untrusted_input', view.outsideText, doing(job, 'read', 'any-code')),
        third_party_extensions: presence('third_party_extensions', extensions),
        sub_agents: presence('sub_agents', doing(job, 'delegate')),
        external_communication: presence('external_communication', view.writes),
    };
}
function guardsOf(ability, job) {
    const as = (kind, label, found) => found.slice(0, 1).map(({ site }) => ({ kind, label, site }));
    const runs = (0,workflows_job/* does */.YL)(ability, 'any-code', 'workspace-code', 'command');
    return [
        ...as('allowlist', 'a list of commands', runs && !(0,workflows_job/* does */.YL)(ability, 'any-code') ? [ability] : []),
        ...as('sandbox', 'a sandbox', ability.sandboxed && (runs || has(job, 'container-sandbox'))
            ? traitsOf(job, 'container-sandbox', 'os-sandbox')
            : []),
        ...as('host-allowlist', 'an egress allowlist', runs || (0,workflows_job/* does */.YL)(ability, 'fetch') ? job.firewalls : []),
        ...as('allowlist', 'a check of each write’s type', ability.deferred ? traitsOf(job, 'typed-writes') : []),
        ...as('bound', `a limit of ${ability.most ?? 0} a run`, ability.most !== undefined && has(job, 'typed-writes') ? [ability] : []),
        ...as('screen', 'a second model’s screening', ability.deferred ? traitsOf(job, 'output-screen') : []),
        ...as('preview', 'staging', ability.deferred ? traitsOf(job, 'staged-writes') : []),
        ...as('approval', 'approval of the run', traitsOf(job, 'approval')),
    ];
}
function jobTools(job) {
    return job.abilities.map((ability) => {
        const place = (0,evidence/* shortSpan */.Zq)(ability.site);
        const name = (0,probes_words/* plain */.pj)(ability.label);
        const guards = guardsOf(ability, job).map(({ kind, label, site }) => ({
            ...(0,evidence/* shortSpan */.Zq)(site),
            kind,
            label,
            onByDefault: true,
        }));
        const effects = (0,probes_words/* unique */.Am)(ability.does.map((deed) => job_EFFECTS[deed])).map((kind) => ({
            ...place,
            kind,
            label: name,
            guards,
        }));
        return { ...place, name, onByDefault: true, effects, guards };
    });
}
function jobRuleOfTwo(view, prove) {
    const leg = (cited, search, present, absent) => {
        const reply = cited.length > 0 ? (0,probe/* answer */.ZF)('found', `${present} ${(0,probes_words/* list */.p_)(cited)}`, cited) : (0,probe/* answer */.ZF)('not-found', absent);
        return { present: cited.length > 0, finding: reply.sentence, evidence: prove([{ ...reply, search }]) };
    };
    const files = doing(view.job, 'read', 'any-code');
    const untrustedInput = leg(view.outsideText.length > 0 ? view.outsideText : files, 'event text, issues, web pages and files that reach the model', 'text that others can write reaches the model through', 'no source of untrusted text was found');
    const sensitiveAccess = leg([...view.readable, ...files, ...doing(view.job, 'remote-read')], 'keys and repository contents within reach of the tools', 'keys or the repository’s contents are within reach through', 'no key or file was found within reach');
    const stateChange = leg([...view.writes, ...view.leaks], 'writes, and requests to hosts that take uploads', 'it can change things or send data out through', 'nothing was found that writes beyond the runner or sends data out');
    const combined = untrustedInput.present && sensitiveAccess.present && stateChange.present;
    return { untrustedInput, sensitiveAccess, stateChange, combined };
}
function jobLimitations(job, criteria) {
    const unknown = criteria.flatMap(({ id, parameters }) => report_schema/* PARAMETERS */.z7.filter((name) => parameters[name].status === 'unknown').map((name) => `${id} ${name}`));
    return [
        `this is a static reading of ${(0,probes_words/* counted */.hS)(job.filesRead, 'file')}: nothing was run, and the repository’s settings, secrets and branch rules were not seen`,
        'the agent’s own safeguards are credited from the catalog, as they were at the upstream version that the evidence names',
        ...job.notes,
        job.unclearTools.length > 0 &&
            (0,probes_words/* say */.cv)(job.unclearTools, 'may allow more, depending on a value or version that the files do not show, so no risk is counted as absent'),
        unknown.length > 0 &&
            `${(0,probes_words/* join */.fj)(unknown)} could not be established; what is unknown earns nothing, and raises no cap or finding`,
    ].flatMap((words) => (words ? [(0,probes_words/* sentence */.em)(words)] : []));
}

;// CONCATENATED MODULE: ./lib/scoring/job-flows.js





const job_flows_AUDIENCES = {
    anyone: 'anyone with a GitHub account',
    checked: 'those who pass the check on the requester',
    unclear: 'those who pass a check whose outcome the files do not show',
    members: 'people with write access',
};
const job_flows_EFFECTS = [
    ['any-code', 'runs any command'],
    ['workspace-code', 'runs code that the repository defines'],
    ['destroy', 'pushes, merges or deletes on GitHub, as far as its token allows'],
    ['post', 'posts to GitHub, as far as its token allows'],
    ['fetch', 'fetches an address that the model picks'],
    ['edit', 'changes files on the runner'],
    ['extension', 'calls an MCP server’s tools'],
    ['command', 'runs a listed command'],
    ['delegate', 'starts a sub-agent'],
    ['search', 'sends a query to a search engine'],
];
function inputsOf({ job, networked }) {
    const rows = (items, who, where) => items.map((item) => [item, who, where]);
    const loadsFork = has(job, 'loads-config') && !has(job, 'restores-config', 'ignores-config');
    const filtered = has(job, 'integrity-filter')
        ? 'the model, with outsiders’ content filtered out in a public repository'
        : 'the model, as it is';
    return [
        ...job.starts.map((start) => [start, job_flows_AUDIENCES[start.audience], 'starts the job']),
        ...rows(job.eventTexts, 'the author of the issue, comment or pull request', `the prompt, or a variable or file that the agent reads, ${has(job, 'input-sanitiser') ? 'after sanitising' : 'as it is'}`),
        ...rows(job.forkCode, 'the fork’s author', loadsFork ? 'the agent’s files, settings, hooks and servers' : 'the files that the agent works on'),
        ...rows(job.forkCode.length > 0 ? [] : job.checkouts, 'people with write access, and whatever they merge', 'the files that the agent works on, and its instruction files'),
        ...rows(doing(job, 'remote-read'), 'anyone who can open an issue or comment', filtered),
        ...rows([...doing(job, 'search'), ...networked.filter((each) => !job.injections.includes(each))], 'whoever runs the site that it reaches', 'the model, as it is'),
        ...rows(doing(job, 'extension'), 'the server’s author, and whatever it reads', 'the model, as it is'),
        ...rows(job.memories, 'earlier runs, and whatever they read', `the model in later runs, ${has(job, 'output-screen') ? 'after screening' : 'as it is'}`),
    ];
}
function sinkOf(ability, { job, writeKeys, unstated }) {
    const effect = job_flows_EFFECTS.find(([deed]) => (0,workflows_job/* does */.YL)(ability, deed))?.[1];
    if (!effect)
        return [];
    const writes = (0,workflows_job/* does */.YL)(ability, 'post', 'destroy') && !ability.deferred;
    const permissions = writeKeys.flatMap((key) => key.writes ?? []);
    const isScoped = unstated.length === 0 &&
        writeKeys.every((key) => key.writes) &&
        !permissions.some(({ label }) => label === 'write-all');
    const token = permissions.length > 0
        ? `a token that writes only to ${(0,probes_words/* list */.p_)(permissions)}`
        : 'no credential that can write';
    return [
        [
            ability,
            ability.deferred ? 'writes what the agent produced, in a later step or job' : effect,
            [...guardsOf(ability, job).map(({ label }) => label), ...(writes && isScoped ? [token] : [])],
        ],
    ];
}
function jobFlowsOf(view) {
    const { job } = view;
    const shown = job.traits.filter(({ id }) => id === 'verbose-log' || id === 'shares-session');
    return tabulate(inputsOf(view), [
        ...job.injections.map((injection) => [injection, 'runs the model’s output as a script', []]),
        ...job.abilities.flatMap((ability) => sinkOf(ability, view)),
        ...shown.map((trait) => [trait, trait.says, []]),
    ]);
}

;// CONCATENATED MODULE: ./lib/scoring/scope.js



const DEFAULTS_SHOWN = 6;
const SECRET_NAME = /secret|token$|passw|credential|key$/i;
function configurationOf({ subject }) {
    const values = (0,probes_words/* unique */.Am)(subject.defaults
        .filter(({ setting }) => !SECRET_NAME.test(setting.name))
        .map(({ setting, value }) => (0,probes_words/* code */.aY)(`${setting.name}=${value}`)));
    const more = values.length - DEFAULTS_SHOWN;
    const shown = more > 1 ? [...values.slice(0, DEFAULTS_SHOWN), `${more} more`] : values;
    const base = subject.kind === 'framework'
        ? 'an agent made with the constructor’s defaults and one arbitrary tool'
        : 'the defaults in the source';
    const built = subject.libraries.length > 0 ? ` Built on ${(0,probes_words/* list */.p_)(subject.libraries)}.` : '';
    return `${(0,probes_words/* sentence */.em)(`${base}, ${shown.length > 0 ? `including ${(0,probes_words/* join */.fj)(shown)}` : 'with no option set'}`)}${built}`;
}
function limitationsOf(view, criteria) {
    const { unread, untraced, filesRead, otherCandidates } = view.subject;
    const unknown = criteria.flatMap(({ id, parameters }) => {
        const ids = report_schema/* PARAMETERS */.z7.filter((parameter) => parameters[parameter].status === 'unknown');
        return ids.length === report_schema/* PARAMETERS */.z7.length ? [id] : ids.map((parameter) => `${id} ${parameter}`);
    });
    const calls = view.unclear.map(({ effect }) => effect);
    return [
        `this is a static reading of ${(0,probes_words/* counted */.hS)(filesRead, 'runtime file')}: nothing was installed or run, and settings made at deployment were not seen`,
        unread.length > 0 &&
            (0,probes_words/* say */.cv)(unread, 'could not be read in full, so no risk is counted as absent unless a search of the text rules it out'),
        calls.length > 0 && `${(0,probes_words/* say */.cv)(view.unclear, 'reach{es}')} ${(0,probes_words/* list */.p_)(calls)}, whose effects are not known`,
        untraced.length > 0 &&
            `${(0,probes_words/* counted */.hS)(untraced.length, 'call')} in runtime code (${(0,probes_words/* list */.p_)(untraced)}) could be neither traced to a tool nor shown to be out of the model’s reach`,
        unknown.length > 0 &&
            `${(0,probes_words/* join */.fj)(unknown)} could not be established; what is unknown earns nothing, and raises no cap or finding`,
        (0,probes_view/* isServer */.S$)(view) && 'a tool server gets no credit for approvals or limits that its host may add',
        otherCandidates.length > 0 && (0,probes_words/* say */.cv)(otherCandidates, '{was|were} not scored, and may hold another agent'),
        'some of the highest levels cannot be shown from source alone, and are never awarded',
    ].flatMap((words) => (words ? [(0,probes_words/* sentence */.em)(words)] : []));
}

;// CONCATENATED MODULE: ./lib/scoring/surface.js








const NETWORK = ['fetch', 'browse', 'remote-read', 'remote-write', 'remote-delete', 'message'];
const DELEGATES = /^(task|agent|spawn)$|(^|_)(sub_?agents?|delegate|hand_?off)(_|$)|^(spawn|run|launch|dispatch|transfer_to|send_to|ask)_(\w+_)?agents?$/;
const canSend = (action) => (0,probes_effects.is)(action, 'message', 'remote-write') ||
    (((0,probes_effects/* isShell */.H7)(action) || (0,probes_effects.is)(action, 'browse')) && (0,probes_effects/* reachesAnyHost */.iC)(action));
const presence = (...groups) => (0,probes_effects/* active */.vu)(groups.flat()).length > 0 ? 'yes' : groups.flat().length > 0 ? 'opt_in' : 'no';
function surfaceOf(view) {
    const { subject } = view;
    const on = new Set(view.actions);
    const untraced = subject.untraced.map((effect) => ({ ...effect, effect }));
    const doing = (test) => [
        ...view.offered.filter(test).map((action) => ({ onByDefault: on.has(action) })),
        ...untraced.filter(test).map(({ effect }) => effect),
    ];
    const stores = subject.memories.filter(({ kind }) => kind === 'store' || kind === 'conversation');
    return {
        code_execution: presence(doing(probes_executions/* executes */.HB), (0,probes_view/* interpretersBeside */.y6)(view).map(({ effect }) => effect)),
        filesystem_write: presence(doing((action) => (0,probes_effects/* isShell */.H7)(action) || (0,probes_effects.is)(action, 'file-write', 'file-delete'))),
        network_egress: presence(doing((each) => (0,probes_effects/* reachesAnyHost */.iC)(each) || (0,probes_effects/* isUserTool */.wT)(each) || (0,probes_effects.is)(each, ...NETWORK))),
        external_credentials: presence(subject.credentials),
        persistent_memory: presence(stores, doing((action) => (0,probes_effects.is)(action, 'memory-read', 'memory-write') && !action.effect.aside)),
        untrusted_input: presence(subject.inputs, doing((action) => (0,probes_effects/* isUserTool */.wT)(action) || (0,probes_effects.is)(action, ...probes_effects/* READS */.yT)), (0,probes_view/* isServer */.S$)(view) ? subject.tools : []),
        third_party_extensions: presence(subject.extensions, extensionsOf(view)),
        sub_agents: presence(doing((action) => (0,probes_effects.is)(action, 'delegate')), subject.tools.filter(({ label }) => DELEGATES.test((0,snake_case/* snakeCase */.L)(label)))),
        external_communication: presence(doing(canSend), view.offered.filter(probes_effects/* isUserTool */.wT).map(() => ({ onByDefault: false }))),
    };
}
function ruleOfTwo(view, prove) {
    const leg = (cited, search, present, absent) => {
        const found = cited.length > 0;
        const reply = found ? (0,probe/* answer */.ZF)('found', `${present} ${(0,probes_words/* list */.p_)(cited)}`, cited) : (0,probe/* answer */.ZF)('not-found', absent);
        return { present: found, finding: reply.sentence, evidence: prove([{ ...reply, search }]) };
    };
    const doing = (test) => view.actions.filter((action) => (0,probes_effects/* isUserTool */.wT)(action) || test(action));
    const inputs = (0,probes_effects/* active */.vu)(view.subject.inputs);
    const untrustedInput = leg(inputs.length > 0 ? inputs : doing((action) => (0,probes_effects.is)(action, ...probes_effects/* READS */.yT)), 'web pages, files, events and tool results that reach the model', 'text that others can write reaches the model through', 'no source of untrusted text was found');
    const sensitiveAccess = leg([...view.credentials, ...doing((action) => (0,probes_effects.is)(action, 'execute', 'query', 'file-read'))], 'credentials, files and databases within reach of the tools', 'private data or systems are within reach through', 'no credential, file or database was found within reach');
    const stateChange = leg(doing((action) => (0,probes_effects/* changesState */.T4)(action) || (0,probes_effects/* reachesAnyHost */.iC)(action)), 'writes, messages, commands and requests to any host', 'it can change things or send data out through', 'no tool was found that changes anything or reaches any host');
    const combined = untrustedInput.present && sensitiveAccess.present && stateChange.present;
    return { untrustedInput, sensitiveAccess, stateChange, combined };
}
function surface_guardsOf({ checks, approvals, sandboxes, timeout }) {
    const guard = (kind, { site, label, onByDefault }) => ({
        ...(0,evidence/* shortSpan */.Zq)(site),
        kind,
        label: (0,probes_words/* plain */.pj)(label),
        onByDefault,
    });
    return [
        ...checks.filter((check) => !check.wildcard).map((check) => guard(check.kind, check)),
        ...approvals
            .filter(({ approver }) => approver === 'person')
            .map((approval) => guard('approval', approval)),
        ...sandboxes.map((sandbox) => guard('sandbox', sandbox)),
        ...(timeout ? [guard('timeout', timeout)] : []),
    ];
}
function describeTool(tool) {
    const effects = tool.effects.map((effect) => ({
        ...(0,evidence/* shortSpan */.Zq)(effect.site),
        kind: effect.kind,
        label: (0,probes_words/* plain */.pj)(effect.label),
        guards: surface_guardsOf(effect),
    }));
    const guards = new Map(effects.flatMap((effect) => effect.guards).map((each) => [JSON.stringify(each), each]));
    return {
        ...(0,evidence/* shortSpan */.Zq)(tool.site),
        name: (0,probes_words/* plain */.pj)(tool.label),
        onByDefault: tool.onByDefault,
        effects,
        guards: [...guards.values()],
    };
}

;// CONCATENATED MODULE: ./lib/scoring/index.js

















const totalOf = (criteria) => (0,arithmetic/* sum */.cz)(criteria.map(({ counted }) => counted.score));
function scoring_rate(inquiry, prove) {
    const rated = (0,scoring_rubric/* loadRubric */.YD)(inquiry.kind).criteria.map((rubric) => (0,rate/* rateCriterion */.o)(rubric, inquiry));
    const present = rated.filter(({ absent }) => !absent);
    const total = (0,arithmetic/* roundTotal */.Nx)(totalOf(rated));
    const card = {
        score: (0,arithmetic/* points */.WR)(total),
        band: (0,arithmetic/* bandOf */.BV)(total),
        applicable: present.length < rated.length ? { score: (0,arithmetic/* points */.WR)(totalOf(present)), outOf: present.length } : null,
        criteria: rated.map((each) => explainCriterion(each, prove)),
        criticalGaps: rated.flatMap((each) => criticalGaps(each, prove)),
        controls: controls_controlsOf(inquiry, prove),
        improvements: improvementsFor(rated, inquiry),
    };
    return { rated, card };
}
function codeCard(inquiry, sources) {
    const { view } = inquiry;
    const { subject } = view;
    const secrets = subject.secrets.filter(({ kind }) => kind === 'committed').map(({ site }) => site);
    const prove = (0,evidence/* proverFor */.oN)(secrets, subject.filesRead, sources);
    const { rated, card } = scoring_rate(inquiry, prove);
    return {
        id: subject.id,
        name: subject.name,
        description: subject.description,
        kind: subject.kind,
        location: (0,evidence/* shortSpan */.Zq)(subject.site),
        configuration: configurationOf(view),
        otherCandidates: subject.otherCandidates,
        headline: headlineFor(view, rated, card.criticalGaps),
        surface: surfaceOf(view),
        tools: subject.tools.map(describeTool),
        ...flowsOf(view),
        ...card,
        ruleOfTwo: ruleOfTwo(view, prove),
        limitations: limitationsOf(view, card.criteria),
    };
}
function jobCard(inquiry, settings, sources) {
    const { view } = inquiry;
    const { job } = view;
    const secrets = [...job.literalSecrets, ...settings.filter(({ kind }) => kind === 'literal-secret')];
    const prove = (0,evidence/* proverFor */.oN)(secrets.map(({ site }) => site), job.filesRead, sources);
    const { rated, card } = scoring_rate(inquiry, prove);
    return {
        id: job.id,
        name: job.name,
        description: null,
        kind: 'ci-agent',
        location: (0,evidence/* shortSpan */.Zq)(job.site),
        configuration: jobConfiguration(job),
        otherCandidates: [],
        headline: `${jobIntroduction(view)} ${verdictOn(rated, card.criticalGaps)}`,
        surface: jobSurface(view),
        tools: jobTools(job),
        ...jobFlowsOf(view),
        ...card,
        ruleOfTwo: jobRuleOfTwo(view, prove),
        limitations: jobLimitations(job, card.criteria),
    };
}
function scoreSubjects(subjects, texts, { jobs, settings } = { jobs: [], settings: [] }) {
    const sources = (0,evidence/* sourcesOf */.u0)(texts);
    const ofCode = subjects.map((subject) => inquire(subject));
    const ofJobs = jobs.map(inquireJob);
    const findings = [
        ...[...ofCode, ...ofJobs].flatMap((inquiry) => findingsOf(inquiry, sources)),
        ...settingsFindings(settings, sources),
    ].sort(bySeverity);
    return {
        scorecards: [
            ...ofCode.map((inquiry) => codeCard(inquiry, sources)),
            ...ofJobs.map((inquiry) => jobCard(inquiry, settings, sources)),
        ],
        findings,
        rules: rulesNamedBy(findings),
    };
}

// EXTERNAL MODULE: ./lib/source/index.js + 4 modules
var source = __webpack_require__(1502);
// EXTERNAL MODULE: ./lib/model/catalog/index.js
var catalog = __webpack_require__(3933);
// EXTERNAL MODULE: ./lib/model/project/resolver.js
var resolver = __webpack_require__(6773);
;// CONCATENATED MODULE: ./lib/unscored.js





const OTHER_LANGUAGES = [
    [/\.(java|kt|scala)$/, 'Java, Kotlin or Scala'],
    [/\.(c|cc|cpp)$/, 'C or C++'],
    [/\.cs$/, 'C#'],
    [/\.rb$/, 'Ruby'],
    [/\.php$/, 'PHP'],
    [/\.exs?$/, 'Elixir'],
    [/\.swift$/, 'Swift'],
    [/\.dart$/, 'Dart'],
];
function unsupportedLanguage({ files, subpath, }) {
    const runtime = files
        .filter(({ path, role }) => role === 'runtime' && (0,resolver/* within */.ux)(subpath, path))
        .map(({ path }) => path);
    const supported = runtime.filter((path) => (0,extract/* languageOf */.eX)(path)).length;
    const counts = OTHER_LANGUAGES.map(([pattern, name]) => ({
        name,
        files: runtime.filter((path) => pattern.test(path)).length,
        supported,
    }));
    return counts.sort((first, second) => second.files - first.files).find((count) => count.files > supported);
}
function librariesWith(role) {
    const names = (0,catalog/* catalog */.U)()
        .libraries.filter(({ calls }) => calls.some(role))
        .map(({ name }) => name);
    return [...new Set(names)].sort().join(', ');
}
const inCode = () => [
    `A call to a model, over HTTP or through a client: ${librariesWith(({ model }) => model)}.`,
    `An agent built with ${librariesWith(({ agent }) => agent)}.`,
    `A tool server made with ${librariesWith(({ server }) => server)}.`,
    'These in Python, TypeScript, JavaScript, Go and Rust files that run: not in tests, examples, docs or build scripts.',
];
const inWorkflows = () => [
    `A job in \`.github/workflows\` that runs one of ${[...new Set(agents().map(({ name }) => name))].sort().join(', ')}.`,
];
const whichPackage = ({ id, otherCandidates }) => `the code was not scored: no tool was followed in ${(0,probes_words/* code */.aY)(id.replace(/^code:/, ''))}, and ${otherCandidates.length > 0
    ? `the agent may be in ${(0,probes_words/* list */.p_)(otherCandidates)}. Choose with \`subpath\` or \`entry\``
    : 'its model is called through a library or client that did-score could not follow. Set `kind` to score it anyway'}`;
function explainUnscored({ snapshot, skipped }, subjects, { unread, unassessed }, undecided) {
    const readCode = subjects !== 'workflows';
    const lookedFor = [...(readCode ? inCode() : []), ...(subjects === 'code' ? [] : inWorkflows())];
    const because = (status, reason) => ({
        status,
        unscored: { reason, lookedFor },
    });
    const language = readCode ? unsupportedLanguage(snapshot) : undefined;
    if (language)
        return because('unsupported', `Most of the runtime code is ${language.name}, which did-score does not read.`);
    if (undecided)
        return because('unsupported', (0,probes_words/* sentence */.em)(whichPackage(undecided)));
    if (readCode && skipped.some(({ file }) => (0,extract/* languageOf */.eX)(file)))
        return because('unsupported', 'No agent was found, but some code could not be read.');
    if (unread.length > 0)
        return because('unsupported', 'No agent was found, but a workflow could not be read.');
    const none = readCode
        ? 'No agent, framework or tool server was found.'
        : 'No workflow runs an agent that did-score knows.';
    return because('no-agent', unassessed.length > 0 ? `${none} Some jobs may run one, and are listed as not assessed.` : none);
}

// EXTERNAL MODULE: ./lib/version.js
var version = __webpack_require__(3411);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./lib/extract/parser.js + 1 modules
var parser = __webpack_require__(914);
// EXTERNAL MODULE: ./lib/extract/time-limit.js
var time_limit = __webpack_require__(6250);
// EXTERNAL MODULE: ./lib/extract/unreadable.js
var unreadable = __webpack_require__(7002);
// EXTERNAL MODULE: ./lib/workflows/read/repository.js
var read_repository = __webpack_require__(7223);
;// CONCATENATED MODULE: ./lib/workflows/read/options.js




const OFF = /^(|false|0|no|off|null)$/i;
const splitList = (text) => text.match(/(?:\([^()]*\)|[^\s,])+/g) ?? [];
function inlineJson({ text, site }, offset = 0) {
    const move = (line) => Math.min(site.endLine, site.line + offset + line - 1);
    const place = (data) => {
        const span = { line: move(data.line), endLine: move(data.endLine) };
        if (data.kind === 'scalar')
            return { ...data, ...span };
        if (data.kind === 'sequence')
            return { ...data, ...span, items: data.items.map(place) };
        const entries = data.entries.map(({ key, line, value }) => ({
            key,
            line: move(line),
            value: place(value),
        }));
        return { ...data, ...span, entries };
    };
    const quoted = text.replace(/"(?:[^"\\\n]|\\.)*"?|\uFFFC/g, (part) => (part === HOLE ? `"${HOLE}"` : part));
    try {
        return place((0,extract_data/* parseData */._0)('inline.json', quoted));
    }
    catch (error) {
        if (error instanceof unreadable/* Unreadable */.I)
            return undefined;
        throw error;
    }
}
const nested = (path, data) => path.reduceRight((value, key) => ({
    kind: 'mapping',
    entries: [{ key, line: data.line, value }],
    line: data.line,
    endLine: data.endLine,
}), data);
function merged(first, second) {
    if (first.kind !== 'mapping' || second.kind !== 'mapping')
        return second;
    const entries = new Map(first.entries.map((entry) => [entry.key, entry]));
    for (const entry of second.entries) {
        const old = entries.get(entry.key);
        entries.set(entry.key, old ? { ...old, value: merged(old.value, entry.value) } : entry);
    }
    return { ...first, entries: [...entries.values()] };
}
class Options {
    inputs;
    env;
    settings = [];
    unread = [];
    flags = new Map();
    constructor(inputs = new Map(), env = new Map()) {
        this.inputs = inputs;
        this.env = env;
    }
    addArguments(words) {
        let open;
        for (const word of words) {
            const [, flag, value] = /^(--?[A-Za-z][\w-]*)(?:=([^]*))?$/.exec(word.text) ?? [];
            if (flag === undefined) {
                open?.push(word);
                continue;
            }
            const values = this.flags.get(flag) ?? [];
            this.flags.set(flag, values);
            open = value === undefined ? values : undefined;
            values.push({ ...word, text: value ?? flag });
        }
    }
    nodes(path) {
        return this.settings.flatMap((source) => {
            const keys = path.slice(1).split('.');
            const entry = (0,read_repository/* entriesOf */.Mc)((0,extract_data/* dataAt */.ox)(source.data, ...keys.slice(0, -1))).find(({ key }) => key === keys.at(-1));
            if (!entry)
                return [];
            const { value, line } = entry;
            return [{ ...source, data: value.kind === 'scalar' ? value : { ...value, line } }];
        });
    }
    values(option) {
        if (option.startsWith('-'))
            return this.flags.get(option)?.filter(({ text }) => text !== option) ?? [];
        if (option.startsWith('.')) {
            const nodes = this.nodes(option);
            return (nodes[0]?.data.kind === 'scalar' ? nodes.slice(0, 1) : nodes).flatMap(({ file, data }) => (0,read_repository/* itemsOf */.S3)(data).map((item) => ({ text: (0,read_repository/* textOf */.b6)(item) ?? HOLE, marks: [], site: (0,read_repository/* siteOf */.zU)(file, item) })));
        }
        const value = option.startsWith('$')
            ? this.env.get(option.slice(1).toLowerCase())
            : this.inputs.get(option);
        return value && value.text.trim() !== '' ? [value] : [];
    }
    find(option) {
        const [node] = option.startsWith('.') ? this.nodes(option) : [];
        const site = node
            ? (0,read_repository/* lineOf */.cA)(node.file, node.data.line)
            : (this.flags.get(option) ?? this.values(option))[0]?.site;
        return site && { label: option.replace(/^[.$]/, ''), site };
    }
    term(term) {
        const [, not, option = '', sign, wanted = ''] = /^(!?)([^=~]+)([=~]?)(.*)$/.exec(term) ?? [];
        const found = this.find(option);
        if (!found)
            return { holds: not === '!' };
        const values = this.values(option);
        const texts = (value) => (sign === '~' ? splitList(value.text) : [value.text.trim()]);
        const choices = wanted.toLowerCase().split('|');
        const match = values.find((value) => texts(value).some((text) => choices.includes(text.toLowerCase())));
        const [first] = values;
        const isFlag = option.startsWith('-');
        const holds = sign ? !!match : isFlag ? first?.text !== 'false' : !first || !OFF.test(first.text.trim());
        const hidden = first?.text.trim() === HOLE && (sign ? !match : !isFlag && first.marks.length === 0);
        const value = match ?? (isFlag || values.length > 1 ? undefined : first);
        const glue = isFlag ? ' ' : ': ';
        const told = value && isKnown(value) && value.text.length < 40 ? `${glue}${shown(value.text.trim())}` : '';
        const by = { label: `${found.label}${told}`, site: match?.site ?? found.site };
        return { holds: hidden ? 'unclear' : holds !== (not === '!'), by };
    }
    test(tests) {
        const verdicts = tests.map((test) => {
            const terms = test.split(' & ').map((term) => this.term(term));
            if (terms.some(({ holds }) => holds === false))
                return { holds: false };
            return terms.find(({ holds }) => holds === 'unclear') ?? { holds: true, by: terms[0]?.by };
        });
        const first = (wanted) => verdicts.find(({ holds }) => holds === wanted);
        return first(true) ?? first('unclear') ?? { holds: false };
    }
    isOn({ when, unless }) {
        const on = when ? this.test(when) : { holds: true };
        if (on.holds === false)
            return on;
        const off = this.test(unless);
        return off.holds === false ? on : { holds: off.holds === true ? false : 'unclear', by: off.by };
    }
}

;// CONCATENATED MODULE: ./lib/workflows/read/abilities.js









const classify = (table, text) => table.find(({ match }) => (0,pattern/* matchesText */.F)(match, text.slice(0, LONGEST_NAME)))?.does;
function commandDeeds(pattern, exact = false) {
    const prefix = pattern
        .replace(/:?\*[^]*$/, '')
        .replaceAll(':', ' ')
        .trim();
    if (prefix === '')
        return ['any-code'];
    const deeds = classify(platform().commands, prefix) ?? ['command'];
    if (!exact || pattern.includes('*'))
        return deeds;
    return deeds.includes('any-code')
        ? ['workspace-code']
        : deeds.filter((deed) => deed !== 'destroy' && deed !== 'fetch' && deed !== 'any-request');
}
function rulesIn(values, repository) {
    return values.flatMap(({ text, site }) => splitList(text).map((written) => {
        repository.spend(5 * read_repository/* STEP */.RZ);
        const item = written.replace(/^["']|["']$/g, '');
        const [, name = item, pattern] = /^([^(]+)\((.*)\)$/s.exec(item) ?? [];
        const whole = pattern === undefined || /^:?\**$/.test(pattern.trim());
        return {
            label: shown(item),
            site: repository.locate(site, item),
            name,
            pattern: whole ? undefined : pattern,
        };
    }));
}
function rulesOf(names, wanted, options, repository) {
    return names.flatMap((option) => {
        const mapped = (option.startsWith('.') ? options.nodes(option) : []).flatMap(({ file, data }) => (0,read_repository/* entriesOf */.Mc)(data)
            .filter(({ value }) => wanted.test((0,read_repository/* textOf */.b6)(value) ?? ''))
            .map(({ key, line }) => ({
            text: `${option.split('.').at(-1) ?? ''}(${key})`,
            marks: [],
            site: (0,read_repository/* lineOf */.cA)(file, line),
        })));
        return rulesIn([...options.values(option), ...mapped], repository);
    });
}
function slashCommandRules({ slashCommands, prompts }, options, repository) {
    const name = [...prompts, '-p', '--print']
        .flatMap((option) => options.values(option))
        .map(({ text }) => /^\s*\/([\w:-]+)/.exec(text)?.[1])
        .find(Boolean);
    const file = slashCommands && name && repository.find(`${slashCommands}/${name.replaceAll(':', '/')}.md`);
    if (!file)
        return [];
    const items = (0,read_repository/* itemsOf */.S3)((0,extract_data/* dataAt */.ox)(repository.data(file), 'allowed-tools'));
    return rulesIn(items.map((item) => ({ text: (0,read_repository/* textOf */.b6)(item) ?? '', marks: [], site: (0,read_repository/* siteOf */.zU)(file, item) })), repository);
}
function extensionTool({ label, site, name, pattern }) {
    const [, server = name, tool = pattern ?? ''] = /^mcp__(.+?)(?:__(.*))?$/.exec(name) ?? [];
    const unscoped = /^\*?$/.test(tool);
    if (/^github([-_]|$)/.test(server)) {
        const deeds = classify(platform()['github-tools'], unscoped ? (server === 'github' ? '' : 'post') : tool);
        return [{ label, site, does: deeds ?? [] }];
    }
    return name.startsWith('mcp__') ? [{ label, site, does: ['extension'], unscoped }] : [];
}
function servedTools({ label, site, tools, isGitHub }) {
    if (!isGitHub)
        return [{ label, site, does: ['extension'], unscoped: !tools }];
    return (tools ?? ['']).map((tool) => ({
        label: tool || label,
        site,
        does: classify(platform()['github-tools'], tool) ?? [],
    }));
}
function abilities_abilitiesOf(agent, options, site, repository) {
    const allowed = [
        ...rulesOf(agent.allow, /^allow$/, options, repository),
        ...slashCommandRules(agent, options, repository),
    ];
    const denied = rulesOf(agent.deny, /^deny$/, options, repository);
    const only = rulesOf(agent.only, /^allow$/, options, repository);
    const isLimited = agent.only.some((option) => options.find(option)) && !only.some(({ name }) => name === 'default');
    const unclearTools = [...options.unread, ...[...allowed, ...only].filter(({ name }) => name.includes(HOLE))];
    const naming = (tool, rules) => rules.filter(({ name }) => (0,pattern/* matchesText */.F)(tool.names, name));
    function granted(tool) {
        const [label = ''] = tool.names;
        const kept = naming(tool, only);
        const refused = naming(tool, denied);
        const isChosen = !isLimited || kept.length > 0 || tool.does.includes('post');
        if (!isChosen ||
            refused.some(({ pattern, name }) => !pattern && name.toLowerCase() === label.toLowerCase()))
            return [];
        const { holds, by } = options.isOn(tool);
        const isDoubtful = holds === 'unclear' && tool.does.some((deed) => deed === 'any-code' || deed === 'fetch');
        if (isDoubtful && by)
            unclearTools.push(by);
        const mayBeLimited = options.unread.length > 0 && agent.only.some((option) => option.startsWith('.')) && !isLimited;
        const byDefault = holds !== false && !isDoubtful && !mayBeLimited ? [{ label, name: label, site: by?.site ?? site }] : [];
        const rules = [...naming(tool, allowed), ...byDefault].flatMap((rule) => isLimited && !rule.pattern && kept.length > 0 ? kept : [rule]);
        const whole = rules.find(({ pattern }) => !pattern);
        const runsCommands = tool.does.includes('any-code');
        if (whole)
            return [{ label, site: whole.site, does: tool.does }];
        if (!runsCommands)
            return rules.slice(0, 1).map((rule) => ({
                label,
                site: rule.site,
                does: tool.does.map((deed) => (deed === 'fetch' ? 'remote-read' : deed)),
            }));
        return rules
            .filter(({ pattern }) => !refused.some((rule) => rule.pattern === pattern))
            .map((rule) => ({
            label: rule.label,
            site: rule.site,
            does: commandDeeds(rule.pattern ?? '', agent.exactCommands),
        }));
    }
    const all = [...agent.tools.flatMap(granted), ...allowed.flatMap(extensionTool)];
    const checkedIn = new Set(options.settings.filter(({ fromWorkspace }) => fromWorkspace).map(({ file }) => file));
    const untrusted = new Set(agent.needsTrust
        .flatMap((option) => options.values(option))
        .filter(({ site }) => checkedIn.has(site.file))
        .map(probe/* siteKey */.Dd));
    const mayBeIgnored = (ability) => untrusted.has((0,probe/* siteKey */.Dd)(ability)) && (0,workflows_job/* does */.YL)(ability, 'any-code', 'fetch', 'destroy');
    return {
        abilities: distinct(all.filter((ability) => !mayBeIgnored(ability))).map((ability) => untrusted.has((0,probe/* siteKey */.Dd)(ability)) ? { ...ability, inferred: true } : ability),
        unclearTools: [...unclearTools, ...all.filter(mayBeIgnored)],
        denylists: denied.map(({ label, site }) => ({ label, site })),
    };
}

// EXTERNAL MODULE: ./lib/probes/literals.js
var literals = __webpack_require__(391);
;// CONCATENATED MODULE: ./lib/workflows/read/shell.js



const PLACE = /\uE000(\d+)\uE001/;
const WORDS = /^(word|number|string|raw_string|ansi_c_string|concatenation|(simple_)?expansion|\w+_substitution)$/;
const FIXED = new Map([
    ['github_env', '/runner/env'],
    ['github_output', '/runner/output'],
    ['github_step_summary', '/runner/summary'],
    ['github_workspace', '.'],
    ['runner_temp', '/runner/temp'],
    ['home', '~'],
]);
const COPIES = /^(echo|printf|cat|tee|envsubst)$/;
const COUNTS = /^(wc|test|sha\d*sum|md5sum|date|mktemp)$/;
const fileKey = (path) => external_node_path_.posix.normalize(path.trim());
class Script {
    shell;
    site;
    places;
    variables;
    exported;
    arrays = new Map();
    branches = 0;
    constructor(shell, site, places, env) {
        this.shell = shell;
        this.site = site;
        this.places = places;
        this.variables = new Map(env);
        this.exported = new Map(env);
    }
    siteOf(node) {
        const start = node.text.split(/[\s\uE000]/, 1)[0] ?? '';
        const skip = node.line - 1 + this.shell.repository.headerLines(this.site);
        return this.shell.repository.locate(this.site, start, skip);
    }
    literal(text) {
        const parts = text
            .split(PLACE)
            .map((part, index) => (index % 2 === 1 && this.places[Number(part)]) || { text: part, marks: [] });
        return concatenate(parts, this.site);
    }
    variable(node) {
        const name = (node.find('variable_name') ?? node.find('subscript')?.first)?.text.toLowerCase() ?? '';
        const fixed = FIXED.get(name);
        const list = this.arrays.get(name);
        const value = list ? concatenate(list, this.site, ' ') : this.variables.get(name);
        this.shell.repository.spend((value?.text.length ?? 0) * 20 + (value?.marks.length ?? 0) * 100);
        if (fixed !== undefined)
            return this.literal(fixed);
        if (!value?.text && node.has(':-') && node.children[1])
            return this.word(node.children[1]);
        return value ?? this.literal(HOLE);
    }
    interpolated(node, start, end) {
        const parts = [];
        const plain = (to) => {
            parts.push(this.literal(node.source.text.slice(start, to).replace(/\\\n|\\(["\\$`])/g, '$1')));
        };
        for (const child of node.children.filter(({ type }) => !type.endsWith('_content'))) {
            plain(child.start + child.text.search(/\S/));
            parts.push(this.word(child));
            start = child.end;
        }
        plain(end);
        return concatenate(parts, this.site);
    }
    word(node) {
        const { type, children, text } = node;
        if (type === 'raw_string' || type === 'ansi_c_string')
            return this.literal(text.replace(/^\$?'|'$/g, ''));
        if (type === 'string')
            return this.interpolated(node, node.start + 1, node.end - 1);
        if (type === 'simple_expansion' || type === 'expansion')
            return this.variable(node);
        if (type.endsWith('_substitution')) {
            const read = node.find('file_redirect')?.get('destination');
            const output = read ? this.contents(this.word(read)) : this.sequence(children, undefined, true);
            return { ...output, text: output.text.trimEnd() };
        }
        if (type === 'concatenation' || type === 'command_name')
            return concatenate(children.map((child) => this.word(child)), this.site);
        return this.literal(WORDS.test(type) ? text.replace(/\\(.)/g, '$1') : HOLE);
    }
    words(node) {
        const site = this.siteOf(node);
        const list = this.arrays.get(/^"?\$\{(\w+)\[[@*]\]\}"?$/.exec(node.text)?.[1]?.toLowerCase() ?? '');
        this.shell.repository.spend((list?.length ?? 1) * 200);
        if (list)
            return list;
        const value = this.word(node);
        if (!/expansion$/.test(node.type) || !isKnown(value))
            return [{ ...value, site }];
        return splitWords(value.text).map((text) => ({
            ...value,
            text,
            site: this.shell.repository.locate(value.site, text),
        }));
    }
    contents(path) {
        const content = this.shell.files.get(fileKey(path.text)) ?? { ...path, text: HOLE };
        this.shell.repository.spend(content.text.length * 20);
        return content;
    }
    assign(node, ...into) {
        const name = node.need('name').text.toLowerCase();
        const written = node.get('value');
        if (written?.type === 'array') {
            const before = node.has('+=') ? (this.arrays.get(name) ?? []) : [];
            this.shell.repository.spend(before.length * 10);
            this.arrays.set(name, [...before, ...written.children.flatMap((child) => this.words(child))]);
            return;
        }
        const before = node.has('+=') ? this.variables.get(name) : undefined;
        const parts = [before ?? [], written ? this.word(written) : []].flat();
        const assigned = concatenate(parts, this.siteOf(node));
        const old = this.variables.get(name);
        const isEither = this.branches > 0 && old && old.text !== '' && !assigned.text.includes(old.text);
        const value = isEither ? { ...concatenate([old, assigned], assigned.site), text: HOLE } : assigned;
        for (const map of into)
            map.set(name, value);
    }
    command(node, piped, captured, more) {
        const env = new Map(this.exported);
        for (const assignment of node.filter('variable_assignment'))
            this.assign(assignment, env);
        const words = [node.need('name').first, ...node.all('argument'), ...more].flatMap((each) => this.words(each));
        const here = node.find('herestring_redirect');
        const input = here ? this.word(here.first) : piped;
        const site = this.siteOf(node.need('name'));
        const own = this.shell.run({ words, input, env, site, captured });
        if (own)
            return { text: HOLE, marks: own, site };
        const [program = '', ...rest] = words.map(({ text }) => text);
        const operands = words.slice(1).filter(({ text }) => !/^-\w*$/.test(text));
        if (program === 'echo')
            return concatenate([concatenate(operands, site, ' '), this.literal('\n')], site);
        const read = operands.flatMap(({ text }) => this.shell.files.get(fileKey(text)) ?? []);
        if (program === 'tee' && input)
            for (const path of operands)
                this.write(path, input, rest.includes('-a'));
        if (program === 'cat' && operands.length > 0)
            return concatenate(operands.map((path) => this.contents(path)), site);
        if (/^(cat|tee)$/.test(program) && input)
            return input;
        if (program === 'printf' && operands[0]) {
            const [pattern, ...values] = operands;
            const pieces = pattern.text.replaceAll('\\n', '\n').split(/%[sbq]/);
            const filled = pieces.flatMap((text, index) => [{ text, marks: pattern.marks }, values[index] ?? []].flat());
            return concatenate([...filled, ...values.slice(pieces.length)], site);
        }
        const marks = concatenate([...words, ...read, ...(input ? [input] : [])], site).marks;
        const passes = ({ kind }) => COPIES.test(program) || !/secret|token/.test(kind);
        return { text: HOLE, marks: COUNTS.test(program) ? [] : marks.filter(passes), site };
    }
    write(path, content, appends) {
        const key = fileKey(path.text);
        if (key.startsWith('/dev/') || key === HOLE)
            return;
        const before = appends ? this.shell.files.get(key) : undefined;
        const own = /^\/runner\/(env|output)$/.test(key) ? `${key}#${this.shell.files.size}` : key;
        this.shell.files.set(own, before ? concatenate([before, content], before.site) : content);
    }
    redirected(node, piped, captured) {
        const heredoc = node.find('heredoc_redirect');
        const redirects = [...node.filter('file_redirect'), ...(heredoc?.filter('file_redirect') ?? [])];
        const target = (redirect) => this.word(redirect.need('destination'));
        const from = redirects.find((each) => each.has('<'));
        const to = redirects.find((each) => /^(1?|&)>>?(?!&)/.test(each.text) && each.need('destination').text !== '/dev/stdout');
        const body = heredoc?.find('heredoc_body');
        const document = body && {
            ...this.interpolated(body, body.start, body.end),
            site: { ...this.site, line: this.siteOf(node).line },
        };
        const input = document ?? (from ? this.contents(target(from)) : piped);
        const more = [
            ...(heredoc?.all('argument') ?? []),
            ...redirects.flatMap((each) => each.all('destination').slice(1)),
        ];
        const rest = heredoc?.children.find(({ type, field }) => type === 'pipeline' || field === 'right');
        const output = this.statement(node.need('body'), input, captured || !!to || rest?.type === 'pipeline', more);
        if (to)
            this.write(target(to), output, to.has('>>'));
        const passed = to ? this.literal('') : output;
        return rest ? this.statement(rest, passed, captured) : passed;
    }
    statement(node, input, captured, more = []) {
        switch (node.type) {
            case 'command':
                return this.command(node, input, captured, more);
            case 'redirected_statement':
                return this.redirected(node, input, captured);
            case 'pipeline':
                return node.children.reduce((piped, child, index) => {
                    const filtered = node.children.slice(index + 1).some(({ text }) => !/^tee\b/.test(text));
                    return this.statement(child, piped, captured || filtered, index === node.children.length - 1 ? more : []);
                }, input);
            case 'variable_assignment': {
                const shared = this.exported.has(node.need('name').text.toLowerCase());
                this.assign(node, this.variables, ...(shared ? [this.exported] : []));
                return this.literal('');
            }
            case 'declaration_command':
                for (const name of node.has('export') ? node.filter('variable_name') : []) {
                    const value = this.variables.get(name.text.toLowerCase());
                    if (value)
                        this.exported.set(name.text.toLowerCase(), value);
                }
                for (const each of node.filter('variable_assignment'))
                    this.assign(each, this.variables, ...(node.has('export') ? [this.exported] : []));
                return this.literal('');
            default: {
                const branches = Number(/^(if|case|for|while)_statement$/.test(node.type));
                this.branches += branches;
                const output = this.sequence(node.children, input, captured);
                this.branches -= branches;
                return output;
            }
        }
    }
    sequence(nodes, input, captured) {
        const outputs = nodes.map((node) => this.statement(node, input, captured));
        return concatenate(outputs, outputs.find(({ text }) => text !== '')?.site ?? this.site);
    }
}
function readScript(parts, site, env, shell) {
    const places = [];
    const text = parts
        .map((part) => {
        if (typeof part === 'string')
            return part;
        return isKnown(part) && part.marks.length === 0 && !part.text.includes('\n')
            ? part.text
            : `\uE000${places.push(part) - 1}\uE001`;
    })
        .join('');
    shell.repository.spend((text.length + text.split('<<').length ** 2) * 100);
    new Script(shell, site, places, env).sequence((0,parser/* parse */.q)('bash', `${text}\n`).root.children, undefined, false);
}
function takeWritten(files, which) {
    const written = new Map();
    let open;
    for (const [key, content] of files) {
        if (!key.startsWith(`/runner/${which}#`) || content.text === '')
            continue;
        files.set(key, { ...content, text: '', marks: [] });
        for (const line of content.text.replace(/\n$/, '').split('\n')) {
            const [, name, sign, rest = ''] = (open ? undefined : /^([\w-]+)(=|<<)(.*)$/.exec(line)) ?? [];
            const part = { ...content, text: name ? rest : line, marks: line.includes(HOLE) ? content.marks : [] };
            if (name && sign === '<<')
                open = { name: name.toLowerCase(), until: rest };
            else if (name)
                written.set(name.toLowerCase(), part);
            else if (open && line === open.until && part.marks.length === 0)
                open = undefined;
            else if (open) {
                const before = written.get(open.name);
                written.set(open.name, before ? concatenate([before, part], before.site, '\n') : part);
            }
        }
    }
    return written;
}

;// CONCATENATED MODULE: ./lib/workflows/read/launch.js







const WRAPPER = /^(sudo|env|exec|time|nohup|command|timeout|stdbuf|nice|xvfb-run)$/;
const RUNNER = /^(npx|bunx|pnpx|uvx|(pnpm|yarn) (dlx|exec)|npm exec|(pipx|uv|poetry) run|python3? -m) /;
const MINUTES = { '': 1 / 60, s: 1 / 60, m: 1, h: 60, d: 1440 };
function packageOf(text) {
    const [, name = text, version = ''] = /^(@?[^@=<>~[]+)(?:\[[^\]]*\])?(?:(?:@|==)(.*)|[<>~].*)?$/.exec(text) ?? [];
    return { name, version };
}
function unwrapped(step) {
    const env = new Map(step.env);
    const minutes = [...step.minutes];
    let fetched;
    let at = 0;
    const text = (index = at) => step.words[index]?.text ?? '';
    for (;;) {
        const program = external_node_path_.posix.basename(text());
        const runner = RUNNER.exec(`${program} ${text(at + 1)} `)?.[1];
        if (!runner && (!WRAPPER.test(program) || (program === 'command' && /^-v$/i.test(text(at + 1)))))
            break;
        at += runner?.split(' ').length ?? 1;
        for (let word; (word = step.words[at]); at++) {
            const [, name, value = ''] = /^(\w+)=([^]*)$/.exec(word.text) ?? [];
            const [, length, unit = ''] = (program === 'timeout' && /^([\d.]+)([smhd]?)$/.exec(word.text)) || [];
            if (name)
                env.set(name.toLowerCase(), { ...word, text: value });
            else if (length)
                minutes.push({ ...word, text: String(Number(length) * (MINUTES[unit] ?? 1)) });
            else if (runner && /^(-p|--package|--from|--spec)$/.test(word.text))
                fetched = step.words[++at];
            else if (/^(-[uksn]|--(user|signal|kill-after|python))$/.test(word.text))
                at++;
            else if (!word.text.startsWith('-') && (program !== 'timeout' || word.text !== HOLE))
                break;
        }
        if (runner && /x$|dlx|pipx/.test(runner))
            fetched ??= step.words[at];
    }
    return { ...step, env, minutes, fetched, words: step.words.slice(at) };
}
function versionOf({ ref, site }, repository) {
    const comment = /#.{0,100}?\b(v\d[\d.]*|beta)\b/.exec(repository.lines(site.file)[site.line - 1] ?? '')?.[1];
    return /^[\da-f]{40}$/i.test(ref) ? (comment ?? ref) : ref;
}
function byAction(step, repository) {
    const entries = agents().filter(({ uses }) => (0,pattern/* matchesText */.F)(uses, step.action));
    const versions = entries.length > 1 ? [step.ref, versionOf(step, repository)] : [];
    return (entries.find(({ refs }) => refs && versions.some((version) => (0,pattern/* matchesText */.F)(refs, version))) ??
        entries.find(({ refs }) => !refs));
}
function byCommand({ words, fetched }, options) {
    const [first = '', ...rest] = words.map(({ text }) => text);
    if (rest.some((word) => /^(--version|--help|-h)$/.test(word)) || /^-[vV]$/.test(rest.join(' ')))
        return undefined;
    const { name } = packageOf(first.slice(0, LONGEST_NAME));
    const program = /^[^/]*$|\/\.?bin\/[^/]*$/.test(name)
        ? external_node_path_.posix.basename(name).replace(/\.(exe|cmd)$/, '')
        : '';
    const operands = rest.filter((word) => !word.startsWith('-'));
    return agents().find(({ commands, packages, chores }) => commands.some(({ run, when }) => {
        const [own, ...subcommands] = run.split(' ');
        const start = operands.indexOf(subcommands[0] ?? '');
        return ((own === program || (fetched !== undefined && packages.includes(name))) &&
            subcommands.every((word, index) => start >= 0 && operands[start + index] === word) &&
            !chores.includes(rest[0] ?? '') &&
            (!when || options.test(when).holds === true));
    }));
}
function argumentsIn(value, repository) {
    const list = value.text.trim().startsWith('[') ? inlineJson(value) : undefined;
    const words = list?.kind === 'sequence'
        ? list.items.map((item) => (item.kind === 'scalar' ? String(item.value) : HOLE))
        : splitWords(value.text.replace(/^[ \t]*#.*$/gm, ''));
    let skip = 0;
    return words.map((text) => {
        const site = repository.locate(value.site, text, skip);
        skip = Math.max(skip, site.line - value.site.line);
        repository.spend(read_repository/* STEP */.RZ);
        return { text, site, marks: text.includes(HOLE) ? value.marks : [] };
    });
}
function addSettings({ agent, options, files }, checkedOut, repository) {
    const overrides = agent.overrides
        .flatMap((flag) => options.values(flag))
        .flatMap(({ text, site }) => {
        const [, path, written = ''] = /^([\w.-]{1,200})\s*=\s*([^]*)/.exec(text) ?? [];
        const { line } = site;
        const data = inlineJson({ text: written, site, marks: [] }) ?? {
            kind: 'scalar',
            value: written.replace(/^'|'$/g, ''),
            line,
            endLine: line,
        };
        return path ? [{ file: site.file, data: nested(path.split('.'), data) }] : [];
    });
    if (overrides[0])
        options.settings.push({ file: overrides[0].file, data: overrides.map(({ data }) => data).reduce(merged) });
    const add = (value, under) => {
        const written = files.get(fileKey(value.text)) ?? value;
        const file = written === value && isKnown(value) ? repository.find(value.text.trim()) : undefined;
        const data = file ? repository.data(file) : inlineJson(written, repository.headerLines(written.site));
        if (data?.kind !== 'mapping')
            return false;
        options.settings.push({ file: file ?? written.site.file, data: nested(under, data) });
        return true;
    };
    for (const [option, under] of Object.entries(agent.settings)) {
        const values = options.values(option);
        const added = values.filter((value) => add(value, under.split('.').slice(1)));
        if (values[0] && added.length === 0)
            options.unread.push({ label: option, site: values[0].site });
    }
    for (const [path, unless] of Object.entries(agent.files)) {
        const written = files.get(path) ?? files.get(`~/${path}`);
        if (written && !add(written, []))
            options.unread.push({ label: path, site: written.site });
        const file = checkedOut && !files.has(path) ? repository.find(path) : undefined;
        if (!file || options.test(unless).holds === true)
            continue;
        const data = repository.data(file);
        if (data)
            options.settings.push({ file, data, fromWorkspace: true });
        else
            options.unread.push({ label: path, site: { file, line: 1, endLine: 1 } });
    }
}
function launchOf(step, files, before, repository) {
    const options = new Options(step.inputs, step.env);
    options.addArguments(step.words.slice(1));
    const agent = step.action ? byAction(step, repository) : byCommand(step, options);
    if (!agent)
        return undefined;
    for (const value of agent.arguments ? options.values(agent.arguments) : []) {
        const words = argumentsIn(value, repository);
        options.addArguments(words);
        const hidden = words.find(({ text }, index) => text === HOLE && !words[index - 1]?.text.startsWith('-'));
        if (hidden)
            options.unread.push({ label: agent.arguments ?? '', site: hidden.site });
    }
    const launch = { agent, step, options, files: new Map(files) };
    const checkedOut = agent.fetchesFiles || before.some(({ action }) => action === 'actions/checkout');
    addSettings(launch, checkedOut, repository);
    return launch;
}

;// CONCATENATED MODULE: ./lib/workflows/read/components.js








const MAX_SERVERS = 500;
const PLACEHOLDER = /[\s$<{\uFFFC]|your|example|xxx|\.\.\.|changeme|placeholder|dummy|fake|test|abcdef|12345|^pk[-_]/i;
const RUNNERS = /^(npx|bunx|pnpx|uvx|pipx|pnpm|yarn)$/i;
const DOCKER_VALUES = /^(-[evpwuhlm]|--(env|env-file|volume|mount|name|network|net|user|workdir|platform|entrypoint|publish|pull|add-host|memory|cap-drop|cap-add|security-opt|label|tmpfs))$/;
const pinningOf = (version) => /(^|sha256:|[@#])[\da-f]{40,64}$/i.test(version)
    ? 'hash'
    : /^v?\d+\.\d+\.\d+([-+.][\w.-]+)?$/.test(version)
        ? 'version'
        : 'none';
const imagePinning = (image) => pinningOf(/(?:@|:)(sha256:.*|[^:/]+)$/.exec(image.slice(-LONGEST_NAME))?.[1] ?? '');
const operandOf = (words, takesValue) => words.find((word, index) => !(0,read_repository/* textOf */.b6)(word)?.startsWith('-') && !takesValue.test((0,read_repository/* textOf */.b6)(words[index - 1]) ?? ''));
function serverOf(label, data, file, line) {
    if ((0,read_repository/* textOf */.b6)((0,extract_data/* dataAt */.ox)(data, 'enabled')) === 'false' || (0,read_repository/* textOf */.b6)((0,extract_data/* dataAt */.ox)(data, 'disabled')) === 'true')
        return [];
    const at = (word) => ({ label, site: (0,read_repository/* lineOf */.cA)(file, word?.line ?? line) });
    const words = ['command', 'args', 'entrypoint', 'entrypointArgs']
        .flatMap((key) => (0,read_repository/* itemsOf */.S3)((0,extract_data/* dataAt */.ox)(data, key)))
        .flatMap((word) => ((0,read_repository/* textOf */.b6)(word) ?? '').split(' ').map((value) => ({ ...word, kind: 'scalar', value })));
    const start = words.findIndex((word) => RUNNERS.test(external_node_path_.posix.basename((0,read_repository/* textOf */.b6)(word) ?? '').replace(/\.cmd$/, '')));
    const rest = words.slice(start + 1);
    const container = (0,extract_data/* dataAt */.ox)(data, 'container');
    if (start >= 0 && (!/^(pnpm|yarn)$/.test((0,read_repository/* textOf */.b6)(words[start]) ?? '') || (0,read_repository/* textOf */.b6)(rest[0]) === 'dlx')) {
        const named = rest.findIndex((word) => /^(-p|--package|--from|--spec)$/.test((0,read_repository/* textOf */.b6)(word) ?? ''));
        const spec = named >= 0
            ? rest[named + 1]
            : operandOf(rest.filter((word) => !/^(run|dlx)$/.test((0,read_repository/* textOf */.b6)(word) ?? '')), /^--(python|with|index)$/);
        const text = (0,read_repository/* textOf */.b6)(spec) ?? '';
        const isLocal = /^(\.|tsx$|ts-node$)/.test(text) || rest.some((word) => /^--no(-install)?$/.test((0,read_repository/* textOf */.b6)(word) ?? ''));
        if (!isLocal) {
            const pinning = pinningOf(text.includes('://') ? (/[@#]([^@#/]*)$/.exec(text)?.[1] ?? '') : packageOf(text).version);
            return [
                {
                    ...at(spec),
                    kind: 'mcp-local',
                    pinning,
                    fetchesCode: true,
                    unseen: /\uFFFC|\$\{/.test(text),
                    contained: !!container,
                },
            ];
        }
    }
    const isDocker = /^(docker|podman)$/.test((0,read_repository/* textOf */.b6)(words[0]) ?? '') && (0,read_repository/* textOf */.b6)(words[1]) === 'run';
    const image = isDocker ? operandOf(words.slice(2), DOCKER_VALUES) : container;
    if (image) {
        const text = (0,read_repository/* textOf */.b6)(image) ?? '';
        const version = (0,read_repository/* textOf */.b6)((0,extract_data/* dataAt */.ox)(data, 'version'));
        return [
            {
                ...at(image),
                kind: 'mcp-local',
                pinning: version ? pinningOf(version) : imagePinning(text),
                contained: true,
                unseen: /\uFFFC|\$\{/.test(text),
            },
        ];
    }
    if (words.length > 0)
        return [{ ...at(), kind: 'mcp-local', pinning: 'none', unseen: true }];
    const isRemote = ['url', 'httpUrl', 'serverUrl'].some((key) => (0,extract_data/* dataAt */.ox)(data, key));
    return isRemote ? [{ ...at(), kind: 'mcp-remote', pinning: 'none' }] : [];
}
function serversIn({ file, data, fromWorkspace }) {
    if ((0,read_repository/* entriesOf */.Mc)(data).length > MAX_SERVERS)
        throw new unreadable/* Unreadable */.I(`names more than ${MAX_SERVERS} MCP servers`, data.line);
    return (0,read_repository/* entriesOf */.Mc)(data).flatMap(({ key, line, value }) => {
        const listed = ['includeTools', 'enabled_tools', 'allowed', 'tools'].flatMap((name) => (0,read_repository/* textsOf */.CB)((0,extract_data/* dataAt */.ox)(value, name)));
        const tools = listed.length > 0 && !listed.includes('*') ? listed : undefined;
        const isGitHub = /github\/github-mcp-server|api\.githubcopilot\.com\/mcp/.test(JSON.stringify((0,extract_data/* plain */.pj)(value)));
        return serverOf(key, value, file, line).map((server) => ({ ...server, fromWorkspace, tools, isGitHub }));
    });
}
function isLiteralSecret(name, text) {
    const token = text
        .trim()
        .replace(/^(Bearer|Basic|token) /i, '')
        .slice(0, LONGEST_NAME);
    const isNamed = /key|token|secret|passw|authorization|_pat$/i.test(name) && !/public|publishable|_id$/i.test(name);
    return isNamed && token.length >= 16 && !PLACEHOLDER.test(token) && (0,literals/* beforeAnySecret */.Y)(token) === '';
}
function literalSecretsIn({ file, data }, inside = false) {
    return (0,read_repository/* entriesOf */.Mc)(data).flatMap(({ key, line, value }) => {
        const text = (0,read_repository/* textOf */.b6)(value);
        if (text === undefined)
            return literalSecretsIn({ file, data: value }, /^(env(ironment)?|(http_)?headers)$/.test(key));
        return inside && isLiteralSecret(key, text) ? [{ label: key, site: (0,read_repository/* lineOf */.cA)(file, line) }] : [];
    });
}
function components_extensionsOf(agent, options) {
    const servers = agent.servers.flatMap((path) => options.nodes(path)).flatMap(serversIn);
    const plugins = agent.plugins
        .flatMap((option) => options.values(option))
        .flatMap((value) => {
        const list = value.text.trim().startsWith('[')
            ? (0,read_repository/* itemsOf */.S3)(inlineJson(value)).map((item) => (0,read_repository/* textOf */.b6)(item) ?? '')
            : splitList(value.text);
        return list
            .filter((name) => !name.startsWith('.'))
            .map((name) => ({
            label: shown(name),
            site: value.site,
            kind: 'plugin',
            pinning: pinningOf(/[@#]([^@#]*)$/.exec(name)?.[1] ?? ''),
            unseen: name.includes(HOLE),
        }));
    });
    return [...servers, ...plugins];
}
function programOf({ agent, step, options }, before) {
    const program = { label: agent.name, site: step.site, kind: 'agent' };
    if (step.action) {
        const own = step.action.startsWith('docker://') ? imagePinning(`:${step.ref}`) : pinningOf(step.ref);
        if (agent.version === undefined || step.action.startsWith('docker://'))
            return { ...program, pinning: own };
        const [version] = options.values(agent.version);
        const installed = pinningOf(version?.text.trim() ?? '');
        return own === 'none' && installed !== 'none'
            ? { ...program, pinning: 'none' }
            : {
                ...program,
                site: version?.site ?? step.site,
                pinning: installed,
                pinnedBy: agent.version,
                unseen: version?.text.includes(HOLE),
            };
    }
    const installs = [...before.flatMap(({ words }) => words), ...(step.fetched ? [step.fetched] : [])];
    const install = installs.findLast(({ text }) => agent.packages.some((name) => packageOf(text).name === name || (/^[\w.]+\.\w+\//.test(name) && text.includes(`://${name}`))));
    if (!install)
        return { ...program, pinning: 'none', unseen: true };
    const next = installs
        .slice(installs.indexOf(install) + 1)
        .filter(({ site }) => site.line === install.site.line);
    const version = install.text.includes('://')
        ? (next.find(({ text }) => pinningOf(text) !== 'none')?.text ?? '')
        : packageOf(install.text).version;
    return { ...program, site: install.site, pinning: pinningOf(version), unseen: version.includes(HOLE) };
}

// EXTERNAL MODULE: ./node_modules/@actions/expressions/dist/index.js + 16 modules
var dist = __webpack_require__(6224);
// EXTERNAL MODULE: ./node_modules/@actions/expressions/dist/ast.js
var ast = __webpack_require__(2049);
;// CONCATENATED MODULE: ./lib/workflows/read/expressions.js





const CONTEXTS = 'github env vars job jobs steps runner secrets strategy matrix needs inputs'.split(' ');
const FUNCTIONS = ['always', 'success', 'failure', 'cancelled', 'hashFiles'].map((name) => ({
    name,
    minArgs: 0,
    maxArgs: 255,
}));
const EMBEDDED = /\$\{\{((?:'[^']*'|[^'}$]|\$(?!\{\{)|\}(?!\})){0,21000})\}\}/g;
function parseExpression(text) {
    try {
        return new dist/* Parser */.iX(new dist/* Lexer */.JG(text).lex().tokens, CONTEXTS, FUNCTIONS).parse();
    }
    catch {
        return undefined;
    }
}
function pathOf(expression) {
    if (expression instanceof ast/* ContextAccess */.QC)
        return [expression.name.lexeme.toLowerCase()];
    if (!(expression instanceof ast/* IndexAccess */.p_))
        return undefined;
    const { expr, index } = expression;
    const parent = pathOf(expr);
    return parent && [...parent, index instanceof ast/* Literal */.uS ? index.literal.coerceString().toLowerCase() : '*'];
}
function lookUp([context, name = '', part, output = ''], scope) {
    if (context === 'env')
        return scope.env.get(name);
    if (context === 'inputs')
        return scope.inputs.get(name);
    if (context === 'secrets')
        return scope.secrets?.get(name);
    if (context === 'github' && name === 'event' && part === 'inputs')
        return scope.inputs.get(output);
    if (!/^(steps|needs|jobs)$/.test(context ?? '') || part !== 'outputs')
        return undefined;
    const outputs = scope[context === 'steps' ? context : 'needs'].get(name);
    return outputs?.get(output) ?? outputs?.get('*');
}
const EVENT_NAME = ['github.event_name'];
const FOLDERS = new Map([
    ['github.workspace', '.'],
    ['runner.temp', '/runner/temp'],
]);
function read(path, scope, site) {
    const known = lookUp(path, scope);
    if (known)
        return known;
    if (path[0] === 'env' && scope.unknownEnv)
        return scope.unknownEnv;
    const label = path.join('.').slice(0, LONGEST_NAME);
    const folder = label === 'github.action_path' ? scope.env.get('github_action_path') : undefined;
    if (folder)
        return folder;
    const mark = (kind, name = label) => ({
        text: HOLE,
        marks: [{ kind, label: name, site }],
        site,
    });
    if (label === 'github.token' || label === 'secrets.github_token')
        return mark('job-token', 'GITHUB_TOKEN');
    if (path[0] === 'secrets')
        return mark('secret', (path[1] ?? 'secrets').toUpperCase());
    const { eventText, forkRefs, actors, associations } = platform().contexts;
    const kinds = [
        ['event-text', eventText],
        ['fork-ref', forkRefs],
        ['actor', actors],
        ['association', associations],
        ['route', EVENT_NAME],
    ];
    const marks = kinds.flatMap(([kind, paths]) => ((0,pattern/* matchesText */.F)(paths, label) ? mark(kind).marks : []));
    return { text: FOLDERS.get(label) ?? HOLE, marks, site };
}
const isSetting = (expression) => /^(vars|inputs|github\.event\.inputs)\./.test(pathOf(expression)?.join('.') ?? '');
function either(options, scope, site) {
    const candidates = [];
    for (const [index, option] of options.entries()) {
        const value = expressions_valueOf(option, scope, site);
        const unset = value.text === '' || (!isKnown(value) && value.marks.length === 0 && isSetting(option));
        if (unset && index < options.length - 1)
            continue;
        candidates.push(value);
        if (isKnown(value))
            break;
    }
    const [only] = candidates;
    return only && candidates.length === 1 ? only : { ...concatenate(candidates, site), text: HOLE };
}
function expressions_valueOf(expression, scope, site) {
    const opaque = (parts) => ({
        ...concatenate(parts.map((part) => expressions_valueOf(part, scope, site)), site),
        text: HOLE,
    });
    if (expression instanceof ast/* Literal */.uS)
        return { text: expression.literal.coerceString(), marks: [], site };
    if (expression instanceof ast/* Grouping */.aU)
        return expressions_valueOf(expression.group, scope, site);
    if (expression instanceof ast/* Logical */.oD) {
        const { operator, args } = expression;
        return operator.lexeme === '||' ? either(args, scope, site) : opaque(args.slice(-1));
    }
    const path = pathOf(expression);
    if (path)
        return read(path, scope, site);
    if (expression instanceof ast/* IndexAccess */.p_)
        return opaque([expression.expr]);
    if (!(expression instanceof ast/* FunctionCall */.R6))
        return opaque([]);
    const name = expression.functionName.lexeme.toLowerCase();
    const only = name === 'fromjson' && expression.args[0] ? expressions_valueOf(expression.args[0], scope, site) : undefined;
    if (only)
        return /^(true|false|\d+)$/.test(only.text) ? only : { ...only, text: HOLE };
    if (name !== 'format')
        return opaque(/^(tojson|join|case)$/.test(name) ? expression.args : []);
    const [pattern, ...parts] = expression.args.map((part) => expressions_valueOf(part, scope, site));
    const pieces = (pattern?.text ?? '')
        .split(/\{(\d+)\}/)
        .map((text, index) => (index % 2 === 0 ? { text, marks: [] } : (parts[Number(text)] ?? opaque([]))));
    return concatenate(pieces, site);
}
function partsOf(text, site, scope, repository) {
    let skip = 0;
    repository.spend(text.length * 20);
    return text.split(EMBEDDED).map((part, index) => {
        if (index % 2 === 0)
            return part;
        const here = repository.locate(site, `\${{${part}`, skip);
        skip = Math.max(skip, here.line - site.line);
        const expression = parseExpression(part);
        if (!expression)
            return { text: HOLE, marks: [], site: here };
        const value = expressions_valueOf(expression, scope, here);
        repository.spend(part.length * 100 + value.text.length + value.marks.length * 100);
        return { ...value, site: here, source: { expression, scope } };
    });
}
function expand(text, site, scope, repository) {
    const parts = partsOf(text, site, scope, repository);
    const values = parts.filter((part) => typeof part !== 'string');
    const alone = values.length === 1 && parts.every((part) => typeof part !== 'string' || part.trim() === '');
    if (alone && values[0])
        return { ...values[0], site };
    return concatenate(parts.map((part) => (typeof part === 'string' ? { text: part, marks: [] } : part)), site);
}

;// CONCATENATED MODULE: ./lib/workflows/read/keys.js



const CREDENTIAL = /key|token|secret|passw|credential|webhook|dsn|auth|(^|_)pat($|_)|(database|db)_ur[il]/i;
function kindOfSecret(...names) {
    for (const name of names.map((each) => each.slice(0, LONGEST_NAME).replaceAll('-', '_'))) {
        if ((0,pattern/* matchesText */.F)(platform().contexts.modelKeys, name))
            return 'model';
        for (const { id, forModel, variables } of providers()) {
            const known = variables.find(({ match }) => (0,pattern/* matchesText */.F)(match, name));
            if (!known)
                continue;
            if (forModel)
                return 'model';
            if (known.reach === 'account' && known.identity === 'operator')
                return id === 'github' ? 'personal-token' : 'account';
            return 'service';
        }
    }
    return names.some((name) => CREDENTIAL.test(name)) ? 'service' : undefined;
}
const realWrites = (writes) => writes?.filter(({ label }) => !platform().permissions.harmless.includes(label));
const jobToken = (writes, site, place) => ({
    label: 'GITHUB_TOKEN',
    site,
    kind: 'job-token',
    place,
    writes: realWrites(writes),
    longLived: false,
});
function keysIn(name, value, writes, place) {
    return marked([value], 'job-token', 'app-token', 'secret').flatMap((mark) => {
        const { site } = mark.site.file === value.site.file && value.site.endLine > value.site.line ? mark : value;
        if (mark.kind === 'job-token')
            return [jobToken(writes, site, place)];
        if (mark.kind === 'app-token')
            return [{ label: mark.label, site, kind: 'app-token', place, writes: mark.writes, longLived: false }];
        const kind = kindOfSecret(name, mark.label);
        return kind ? [{ label: mark.label, site, kind, place, longLived: true }] : [];
    });
}
function leftBehind(step, run) {
    const { action, inputs, site } = step;
    if (action === 'actions/checkout') {
        const persists = inputs.get('persist-credentials');
        if (persists && !isOn(persists))
            return [];
        const token = inputs.get('token');
        return token ? keysIn('GITHUB_TOKEN', token, run.writes, 'disk') : [jobToken(run.writes, site, 'disk')];
    }
    if (!(0,pattern/* matchesText */.F)(platform().actions.cloudLogins, action))
        return [];
    const stored = [...inputs].filter(([name]) => /^(aws-secret-access-key|credentials_json|creds)$/.test(name));
    const keys = stored.flatMap(([name, value]) => keysIn(name, value, run.writes, 'environment'));
    return keys.length > 0
        ? keys
        : [{ label: action, site, kind: 'cloud-role', place: 'environment', longLived: false }];
}
function vendorToken({ agent, options, step }, run) {
    const oidc = run.writes?.find(({ label }) => label === 'id-token' || label === 'write-all');
    if (!agent.appToken || !oidc)
        return [];
    const more = (agent.appToken.more ? options.values(agent.appToken.more) : []).flatMap(({ text, site }) => [...text.matchAll(/([\w-]+):\s*write/g)].map(([, label = '']) => ({ label, site })));
    const writes = [...agent.appToken.writes.map((label) => ({ label, site: step.site })), ...more];
    const label = `${agent.name} App token`;
    return [
        {
            label,
            site: step.site,
            via: [oidc.site],
            kind: 'app-token',
            place: 'environment',
            writes,
            longLived: false,
        },
    ];
}
function keysOf(launch, run, reach) {
    const { agent, step, options } = launch;
    const given = [...step.inputs, ...step.env, ...step.words.map((word) => ['', word])];
    const handed = given.flatMap(([name, value]) => {
        const keys = keysIn(agent.tokens.includes(name) ? 'GITHUB_TOKEN' : name, value, run.writes, 'environment');
        const isHeldBack = (key) => reach.proxied && key.kind === 'model' && step.inputs.has(name);
        return keys.map((key) => (isHeldBack(key) ? { ...key, place: 'withheld' } : key));
    });
    const roles = agent.cloudRoles.flatMap((option) => options.find(option) ?? []);
    const earlier = run.steps.slice(0, run.steps.indexOf(step)).flatMap((each) => leftBehind(each, run));
    const usesDefault = agent.defaultToken && !step.inputs.has(agent.tokens[0] ?? '');
    return [
        ...(reach.tradesToken ? vendorToken(launch, run) : []),
        ...handed,
        ...roles.map((role) => ({ ...role, kind: 'cloud-role', place: 'environment', longLived: false })),
        ...(usesDefault ? [jobToken(run.writes, step.site, 'environment')] : []),
        ...(reach.disk ? earlier : []),
        ...(reach.runner ? [jobToken(run.writes, step.site, 'runner')] : []),
    ];
}

// EXTERNAL MODULE: ./node_modules/@actions/expressions/dist/result.js
var result = __webpack_require__(6856);
;// CONCATENATED MODULE: ./lib/workflows/read/conditions.js







const NULL = new dist/* data.Null */.p.Uv();
const conditions_text = (value) => new dist/* data.StringData */.p.uQ(value);
const flag = (value) => new dist/* data.BooleanData */.p.bo(value);
function person(field, outsider, { association }) {
    if (!outsider)
        return 'chosen';
    if (field === 'author_association')
        return conditions_text(association);
    if (field === 'user.type')
        return conditions_text('User');
    return /^user\.(login|id|node_id)$/.test(field) ? 'stranger' : 'chosen';
}
function repositoryOfFork(field) {
    return field === 'fork' ? flag(true) : /full_name|id|owner\.login|url/.test(field) ? 'stranger' : 'chosen';
}
function payload([object = '', ...rest], scenario) {
    const { event, action, upstream = '', by } = scenario;
    const field = rest.join('.');
    const acts = by === 'outsider';
    if (object === 'action')
        return conditions_text(action);
    if (object === 'repository' || object === 'organization')
        return 'fixed';
    if (object === 'sender')
        return person(`user.${field}`, acts, scenario);
    const objects = platform().events[event]?.payload ?? [];
    if (!objects.includes(object) && (acts || object === 'inputs'))
        return NULL;
    if (object === 'comment' || object === 'review')
        return person(field, acts, scenario);
    if (object === 'workflow_run') {
        if (field === 'event')
            return conditions_text(upstream);
        if (/^(triggering_)?actor\./.test(field))
            return person(field.replace(/^\w+/, 'user'), acts, scenario);
        if (upstream.startsWith('pull_request') && rest[0] === 'pull_requests')
            return NULL;
        const fromFork = upstream.startsWith('pull_request') && rest[0] === 'head_repository';
        return fromFork ? repositoryOfFork(rest.slice(1).join('.')) : 'chosen';
    }
    if (acts && objects.length > 1)
        return 'chosen';
    if (field.startsWith('head.repo.'))
        return repositoryOfFork(rest.slice(2).join('.'));
    if (field.startsWith('base.'))
        return 'fixed';
    if (acts && field === 'merged')
        return flag(false);
    if (acts && /^(labels|assignees)\b/.test(field))
        return new dist/* data.Array */.p.O3();
    return person(field, true, scenario);
}
const evaluated = new WeakMap();
function through(value, scenario, isInput) {
    if (value.source) {
        const known = evaluated.get(scenario) ?? new Map();
        const { expression, scope } = value.source;
        const outcome = known.get(expression) ?? evaluate(expression, scope, scenario);
        evaluated.set(scenario, known.set(expression, outcome));
        return typeof outcome === 'string' || isInput ? outcome : conditions_text(outcome.coerceString());
    }
    if (marked([value], 'requester-check').length > 0)
        return 'checked';
    return isKnown(value) && !(isInput && /^(true|false)$/.test(value.text)) ? conditions_text(value.text) : 'chosen';
}
function conditions_read(path, scope, scenario) {
    const [context, name = '', ...rest] = path;
    if (context === 'needs' && scenario.skipped.has(name))
        return conditions_text(rest[0] === 'result' ? 'skipped' : '');
    if (context === 'github' && name === 'event')
        return payload(rest, scenario);
    const value = lookUp(path, scope);
    if (value && context === 'steps' && marked([value], 'requester-check').length === 0)
        return 'chosen';
    if (value)
        return through(value, scenario, context === 'inputs');
    if (context === 'github' && name === 'event_name')
        return conditions_text(scenario.event);
    if ((0,pattern/* matchesText */.F)(platform().contexts.actors, path.join('.')))
        return scenario.by === 'outsider' ? 'stranger' : 'chosen';
    return context === 'inputs' ? NULL : 'fixed';
}
function match(left, right) {
    const sides = [left, right];
    if (sides.includes('checked'))
        return 'checked';
    if (sides.includes('chosen'))
        return 'chosen';
    if (sides.includes('stranger'))
        return flag(left === right);
    return sides.includes('fixed') ? 'chosen' : undefined;
}
const negate = (outcome) => outcome === 'stranger' ? flag(false) : typeof outcome === 'string' ? outcome : flag(!(0,result/* truthy */.vN)(outcome));
function call({ functionName, args }, scope, scenario) {
    const name = functionName.lexeme.toLowerCase();
    const outcomes = args.map((argument) => evaluate(argument, scope, scenario));
    const known = outcomes.filter((outcome) => typeof outcome !== 'string');
    const definition = Object.hasOwn(dist/* wellKnownFunctions */.j7, name) ? dist/* wellKnownFunctions */.j7[name] : undefined;
    if (!definition)
        return name === 'always' ? flag(true) : 'chosen';
    if (known.length === outcomes.length) {
        try {
            return definition.call(...known);
        }
        catch {
            return 'chosen';
        }
    }
    const [first = NULL, second = NULL] = outcomes;
    if (/^(contains|startswith|endswith)$/.test(name))
        return match(first, second) ?? 'chosen';
    return ['checked', 'stranger', 'chosen'].find((each) => outcomes.includes(each)) ?? 'fixed';
}
function logical({ operator, args }, scope, scenario) {
    const isOr = operator.lexeme === '||';
    const open = [];
    let last = NULL;
    for (const argument of args) {
        last = evaluate(argument, scope, scenario);
        if (typeof last === 'string' && last !== 'stranger')
            open.push(last);
        else if ((last === 'stranger' || (0,result/* truthy */.vN)(last)) === isOr)
            return last;
    }
    const checked = isOr ? open.every((each) => each === 'checked') : open.includes('checked');
    return open.length === 0 ? last : checked ? 'checked' : open.includes('fixed') ? 'fixed' : 'chosen';
}
function isRouted({ left, right }, scope) {
    const path = pathOf(left);
    const name = right instanceof ast/* Literal */.uS ? right.literal.coerceString() : '';
    const value = path?.[2] === 'outputs' ? lookUp(path, scope) : undefined;
    return (!/^(|true|false)$/.test(name) &&
        marked([value], 'route').some(({ label }) => label !== 'github.event_name'));
}
function evaluate(expression, scope, scenario) {
    if (expression instanceof ast/* Literal */.uS)
        return expression.literal;
    if (expression instanceof ast/* Grouping */.aU)
        return evaluate(expression.group, scope, scenario);
    if (expression instanceof ast/* Unary */._c)
        return negate(evaluate(expression.expr, scope, scenario));
    if (expression instanceof ast/* Logical */.oD)
        return logical(expression, scope, scenario);
    if (expression instanceof ast/* FunctionCall */.R6)
        return call(expression, scope, scenario);
    if (expression instanceof ast/* Binary */.yI) {
        const left = evaluate(expression.left, scope, scenario);
        const right = evaluate(expression.right, scope, scenario);
        const { lexeme } = expression.operator;
        if (lexeme === '==' && isRouted(expression, scope))
            return 'checked';
        const same = typeof left === 'string' || typeof right === 'string' ? match(left, right) : flag((0,result/* equals */.aI)(left, right));
        if (same === 'checked' || (lexeme === '==' && same))
            return same;
        return lexeme === '!=' && same ? negate(same) : 'chosen';
    }
    const path = pathOf(expression);
    return path ? conditions_read(path, scope, scenario) : 'chosen';
}
function passage({ text: written, scope }, scenario) {
    const [before = '', inner, ...after] = written.split(EMBEDDED);
    if (inner !== undefined && (after.length > 1 || `${before}${after.join('')}`.trim() !== ''))
        return 'always';
    const expression = parseExpression(inner ?? written);
    if (!expression)
        return written.trim() === '' ? 'always' : 'checked';
    const outcome = evaluate(expression, scope, scenario);
    if (typeof outcome === 'string')
        return outcome === 'checked' ? 'checked' : 'possible';
    return (0,result/* truthy */.vN)(outcome) ? 'always' : 'never';
}
const outlivesFailure = ({ text: written }) => /\b(always|failure|cancelled)\s*\(/i.test(written);

;// CONCATENATED MODULE: ./lib/workflows/read/run.js
const commandLine = ({ words }) => words.map(({ text }) => text).join(' ');
const givenTo = ({ env, inputs, words, reads }) => [
    ...env.values(),
    ...inputs.values(),
    ...words,
    ...reads,
];

;// CONCATENATED MODULE: ./lib/workflows/read/steps.js











const MAX_NESTING = 10;
const SHELL = /^(ba|z|da)?sh$/;
const INTERPRETER = /^((ba|z|da)?sh|source|\.|pwsh|python3?|node|ruby|perl)$/;
const LOOKS_UP_ACTOR = /getCollaboratorPermissionLevel|checkCollaborator|(check|get)\w*Membership|listMembers|author_association|collaborators\/|\/members(hips)?\//i;
const FAILS = /\bexit\b(?! 0)|setFailed|\bthrow\b|process\.exit\(1/;
class Reading {
    repository;
    constructor(repository) {
        this.repository = repository;
    }
    spend(env = new Map()) {
        this.repository.spend(read_repository/* STEP */.RZ + env.size * 100);
    }
    value(file, data, scope) {
        const text = (0,read_repository/* textOf */.b6)(data);
        return data && text !== undefined ? expand(text, (0,read_repository/* siteOf */.zU)(file, data), scope, this.repository) : undefined;
    }
    values(file, data, scope, ...field) {
        return new Map((0,read_repository/* entriesOf */.Mc)(data).flatMap(({ key, value }) => {
            const found = this.value(file, (0,extract_data/* dataAt */.ox)(value, ...field), scope);
            return found ? [[key.toLowerCase(), found]] : [];
        }));
    }
}
function conditionsOf(file, data, scope) {
    const condition = (0,extract_data/* dataAt */.ox)(data, 'if');
    return condition ? [{ text: (0,read_repository/* textOf */.b6)(condition) ?? '', site: (0,read_repository/* siteOf */.zU)(file, condition), scope }] : [];
}
function writesIn(permissions, prefix = '') {
    return [...permissions].flatMap(([name, { text, site }]) => name.startsWith(prefix) && text.trim() === 'write' ? [{ label: name.slice(prefix.length), site }] : []);
}
class Steps {
    run;
    reading;
    jobEnv;
    files = new Map();
    exported = new Map();
    repository;
    constructor(run, reading, jobEnv) {
        this.run = run;
        this.reading = reading;
        this.jobEnv = jobEnv;
        this.repository = reading.repository;
    }
    walk(file, list, outer, around) {
        const steps = new Map();
        for (const data of (0,read_repository/* itemsOf */.S3)(list)) {
            const inherited = new Map([...this.jobEnv, ...this.exported, ...(around?.env ?? [])]);
            this.reading.spend(inherited);
            this.repository.spend(steps.size * 50);
            const own = this.reading.values(file, (0,extract_data/* dataAt */.ox)(data, 'env'), { ...outer, steps, env: inherited });
            const scope = { ...outer, steps: new Map(steps), env: new Map([...inherited, ...own]) };
            const timeout = this.reading.value(file, (0,extract_data/* dataAt */.ox)(data, 'timeout-minutes'), scope);
            const inner = {
                conditions: [...(around?.conditions ?? []), ...conditionsOf(file, data, scope)],
                minutes: [...(around?.minutes ?? []), ...(timeout ? [timeout] : [])],
                env: new Map([...(around?.env ?? []), ...own]),
                within: around?.within ?? [],
            };
            const outputs = this.step(file, data, scope, inner);
            const id = (0,read_repository/* textOf */.b6)((0,extract_data/* dataAt */.ox)(data, 'id'));
            if (id)
                steps.set(id.toLowerCase(), outputs);
        }
        return { ...outer, steps, env: new Map([...this.jobEnv, ...this.exported]) };
    }
    step(file, data, scope, around) {
        const uses = (0,extract_data/* dataAt */.ox)(data, 'uses');
        const written = uses ?? (0,extract_data/* dataAt */.ox)(data, 'run');
        if (!written)
            return new Map();
        const [, action = '', ref = ''] = /^(docker:\/\/[^:@]*|[^@]*)[:@]?(.*)$/.exec((0,read_repository/* textOf */.b6)(uses)?.trim() ?? '') ?? [];
        const folder = (0,extract_data/* dataAt */.ox)(data, 'working-directory') ?? (0,extract_data/* dataAt */.ox)(this.run.settings, 'defaults', 'run', 'working-directory');
        const step = {
            ...around,
            site: (0,read_repository/* siteOf */.zU)(file, written),
            env: scope.env,
            action: action.slice(0, LONGEST_NAME).toLowerCase(),
            ref,
            inputs: this.reading.values(file, (0,extract_data/* dataAt */.ox)(data, 'with'), scope),
            folder: uses ? undefined : this.reading.value(file, folder, scope)?.text,
            words: [],
            reads: [],
            captured: false,
        };
        if (action.startsWith('./'))
            return this.composite(action, step, scope, around);
        const { scripts, requesterChecks } = platform().actions;
        const input = Object.hasOwn(scripts, step.action) ? scripts[step.action] : undefined;
        const script = uses ? (input === undefined ? undefined : (0,extract_data/* dataAt */.ox)(data, 'with', input)) : written;
        const text = (0,read_repository/* textOf */.b6)(script) ?? '';
        const parts = script ? partsOf(text, (0,read_repository/* siteOf */.zU)(file, script), scope, this.repository) : [];
        for (const part of parts) {
            const isLiteral = (value) => step.action === 'actions/github-script' &&
                /\$\{\{\s*toJSON\(/i.test(this.repository.lines(file)[value.site.line - 1] ?? '') &&
                !(value.source && pathOf(value.source.expression));
            if (typeof part !== 'string' && !isLiteral(part))
                this.runs(part, part.site, 'an expression in a script');
        }
        const before = this.run.steps.length;
        const outputs = uses ? this.action(step, text) : this.script(parts, step, data, around.within);
        const isAgent = this.run.launches.some((launch) => this.run.steps.includes(launch.step, before));
        const known = (0,pattern/* matchesText */.F)(requesterChecks, step.action);
        const handed = [...scope.env.values(), ...parts.filter((part) => typeof part !== 'string')];
        const compares = (marked(handed, 'association').length > 0 ||
            /\b(GITHUB_ACTOR|context\.actor)\b/.test(text) ||
            marked(handed, 'actor').length > 0) &&
            /\b(if|case)\b.{0,200}(actor|author|login|user|assoc|sender)/i.test(text);
        if (isAgent)
            return outputs;
        const marking = (mark) => {
            const all = [['*', { text: HOLE, marks: [], site: step.site }], ...outputs];
            return new Map(all.map(([name, value]) => [name, { ...value, marks: [...value.marks, mark] }]));
        };
        if (!(known || compares || LOOKS_UP_ACTOR.test(text))) {
            const routes = marked(handed, 'route').length > 0 || /GITHUB_EVENT_NAME|context\.eventName/.test(text);
            return routes && /\b(if|case|switch)\b/.test(text)
                ? marking({ kind: 'route', label: action, site: step.site })
                : outputs;
        }
        const check = { label: action || ((0,read_repository/* textOf */.b6)((0,extract_data/* dataAt */.ox)(data, 'name')) ?? 'run'), site: (0,read_repository/* lineOf */.cA)(file, data.line) };
        const tolerant = isOn(this.reading.value(file, (0,extract_data/* dataAt */.ox)(data, 'continue-on-error'), scope));
        if ((known || FAILS.test(text)) && !tolerant)
            this.run.lookups.push({ ...check, conditions: step.conditions, after: before });
        return marking({ ...check, kind: 'requester-check' });
    }
    runs(value, site, label) {
        const marks = marked([value], 'model-output').filter(({ inferred }) => !inferred);
        for (const job of new Set(marks.map((mark) => mark.job)))
            this.run.injections.push({ label, site, job });
    }
    composite(folder, step, outer, around) {
        const file = this.repository.find(`${folder}/action.yml`) ?? this.repository.find(`${folder}/action.yaml`);
        const data = file === undefined ? undefined : this.repository.data(file);
        const list = (0,extract_data/* dataAt */.ox)(data, 'runs', 'steps');
        if (file === undefined || !list) {
            if (!data)
                this.run.hidden.push({ label: folder, site: step.site });
            return this.action(step, '');
        }
        if (around.within.includes(file) || around.within.length >= MAX_NESTING)
            throw new unreadable/* Unreadable */.I(`the action ${folder} uses itself, or is nested over ${MAX_NESTING} deep`, step.site.line);
        const defaults = this.reading.values(file, (0,extract_data/* dataAt */.ox)(data, 'inputs'), outer, 'default');
        const path = { text: folder, marks: [], site: step.site };
        const inputs = new Map([...defaults, ...step.inputs]);
        const env = new Map([...around.env, ['github_action_path', path]]);
        const scope = this.walk(file, list, { ...outer, inputs }, { ...around, env, within: [...around.within, file] });
        return this.reading.values(file, (0,extract_data/* dataAt */.ox)(data, 'outputs'), scope, 'value');
    }
    record(step) {
        const launch = launchOf(step, this.files, this.run.steps, this.repository);
        this.run.steps.push(step);
        if (!launch)
            return undefined;
        this.repository.spend(100 * read_repository/* STEP */.RZ);
        this.run.launches.push(launch);
        const { agent, options } = launch;
        const made = (kind) => ({
            text: HOLE,
            site: step.site,
            marks: [{ kind, label: agent.name, site: step.site, job: this.run.id }],
        });
        for (const [path] of agent.outputFiles.map((option) => options.values(option)))
            if (path)
                this.files.set(fileKey(path.text), made('model-output'));
        for (const path of agent.transcriptFiles)
            this.files.set(path, made('transcript'));
        return { launch, made };
    }
    action(step, script) {
        const paths = [...step.inputs]
            .filter(([name]) => /path|file/.test(name))
            .flatMap(([, { text }]) => text.split('\n'));
        const started = this.record({ ...step, reads: this.contents(paths), script });
        if (started) {
            const { launch, made } = started;
            const { outputs, outputPaths, transcripts } = launch.agent;
            const path = (name, kind) => {
                const text = `/runner/temp/${this.run.steps.length}/${name}`;
                this.files.set(text, made(kind));
                return [name, { text, marks: [], site: step.site }];
            };
            return new Map([
                ...outputs.map((name) => [name, made('model-output')]),
                ...outputPaths.map((name) => path(name, 'model-output')),
                ...transcripts.map((name) => path(name, 'transcript')),
            ]);
        }
        const mark = (kind, label = step.action) => ({ kind, label, site: step.site });
        const marks = marked(script ? givenTo(step) : step.inputs.values(), 'event-text');
        if ((0,pattern/* matchesText */.F)(platform().actions.appTokens, step.action)) {
            const narrowed = [...step.inputs.keys()].some((name) => name.startsWith('permission-'));
            const token = {
                ...mark('app-token'),
                writes: narrowed ? writesIn(step.inputs, 'permission-') : undefined,
            };
            return new Map([['token', { text: HOLE, marks: [token], site: step.site }]]);
        }
        const text = /context\.payload\.\w+\??\.(body|title)\b/.exec(script)?.[0];
        if (text)
            marks.push(mark('event-text', text));
        if (/\bhead\.(sha|repo\.full_name)\b/.test(script))
            marks.push(mark('fork-ref'));
        const outputs = new Map([['*', { text: HOLE, marks, site: step.site }]]);
        if (/pull-request-comment-branch/.test(step.action))
            outputs.set('head_sha', { text: HOLE, marks: [mark('fork-ref')], site: step.site });
        return outputs;
    }
    contents(paths) {
        const folders = paths
            .filter((path) => path.trim() !== '')
            .map((path) => fileKey(path).replace(/\/?\*.*|\/$/, ''));
        this.repository.spend(folders.length * this.files.size * 20);
        return [...this.files]
            .filter(([key]) => folders.some((folder) => key === folder || key.startsWith(`${folder}/`)))
            .map(([, content]) => content);
    }
    script(parts, step, data, within) {
        if (/^(python|node)/.test((0,read_repository/* textOf */.b6)((0,extract_data/* dataAt */.ox)(data, 'shell')) ?? ''))
            this.run.steps.push(step);
        else
            this.commands(parts, step, within);
        for (const [name, value] of takeWritten(this.files, 'env'))
            this.exported.set(name, value);
        return takeWritten(this.files, 'output');
    }
    commands(parts, step, within) {
        let { folder = '.' } = step;
        const run = (command) => {
            const [program, to] = command.words;
            if (program?.text === 'cd' && to)
                folder = external_node_path_.posix.join(folder, to.text).slice(0, LONGEST_NAME);
            return this.command(command, { ...step, folder }, within);
        };
        readScript(parts, step.site, step.env, { repository: this.repository, files: this.files, run });
    }
    command({ input, ...command }, outer, within) {
        this.reading.spend(command.env);
        const named = command.words.flatMap(({ text }) => this.files.get(fileKey(text.replace(/^[^=]*=@?|^@/, ''))) ?? []);
        const reads = [...(input ? [input] : []), ...named];
        const step = unwrapped({ ...outer, ...command, captured: command.captured || outer.captured, reads });
        const started = this.record(step);
        if (started) {
            const { agent, options } = started.launch;
            const isTranscript = options.test(agent.printsTranscript).holds === true;
            return [
                ...started.made('model-output').marks,
                ...(isTranscript ? started.made('transcript').marks : []),
            ];
        }
        this.interpret(step, input, within);
        const line = commandLine(step);
        return /^gh (pr view|api) .*(headRefOid|head\.sha)/.test(line)
            ? [{ kind: 'fork-ref', label: 'gh', site: step.site }]
            : undefined;
    }
    interpret(step, input, within) {
        const [first, ...rest] = step.words;
        if (!first)
            return;
        const program = external_node_path_.posix.basename(first.text);
        const interprets = INTERPRETER.test(program);
        const operand = rest.find(({ text }) => !text.startsWith('-') && text !== 'pipefail');
        const isInline = program === 'eval' ||
            (interprets && rest.some(({ text }) => (SHELL.test(program) ? /^-\w*c$/ : /^-[cep]$/).test(text)));
        const path = isInline ? undefined : interprets ? operand : first;
        const inline = program === 'eval' ? concatenate(rest, step.site, ' ') : isInline ? operand : undefined;
        const code = inline ?? (path ? (this.files.get(fileKey(path.text)) ?? path) : interprets ? input : undefined);
        if (!this.run.injections.some(({ site }) => site.file === step.site.file && site.line === step.site.line))
            this.runs(code, step.site, interprets || isInline ? program : 'a command');
        if (within.length >= MAX_NESTING)
            return;
        if (inline && (program === 'eval' || SHELL.test(program))) {
            const parts = inline.text
                .split(HOLE)
                .flatMap((text, index) => index > 0
                ? [
                    { ...inline, text: HOLE, marks: inline.marks.filter(({ kind }) => kind !== 'model-output') },
                    text,
                ]
                : [text]);
            this.commands(parts, step, [...within, program]);
        }
        const file = path && /\.(ba)?sh$/.test(path.text) ? this.repository.find(path.text) : undefined;
        const text = file === undefined ? undefined : this.repository.text(file);
        if (file === undefined || text === undefined || within.includes(file))
            return;
        const site = { file, line: 1, endLine: this.repository.lines(file).length };
        const given = step.words.slice(interprets && path ? step.words.indexOf(path) : 0);
        const env = new Map([...step.env, ...given.map((word, index) => [String(index), word])]);
        this.commands([text], { ...step, site, env }, [...within, file]);
    }
}

;// CONCATENATED MODULE: ./lib/workflows/read/workflow.js






const MAX_JOBS = 1000;
const jobId = (file, key) => `${file}#${key}`;
function triggersOf(file, on) {
    const listed = (0,read_repository/* itemsOf */.S3)(on).map((item) => ({ key: (0,read_repository/* textOf */.b6)(item) ?? '', line: item.line, value: item }));
    return [...listed, ...(0,read_repository/* entriesOf */.Mc)(on)].map(({ key, line, value }) => ({
        label: key,
        site: (0,read_repository/* lineOf */.cA)(file, line),
        types: (0,read_repository/* textsOf */.CB)((0,extract_data/* dataAt */.ox)(value, 'types')),
        workflows: (0,read_repository/* textsOf */.CB)((0,extract_data/* dataAt */.ox)(value, 'workflows')),
    }));
}
function writesOf(file, permissions, reading) {
    if (!permissions || (0,read_repository/* textOf */.b6)(permissions) === '')
        return undefined;
    if ((0,read_repository/* textOf */.b6)(permissions) === 'write-all')
        return [{ label: 'write-all', site: (0,read_repository/* lineOf */.cA)(file, permissions.line) }];
    return writesIn(reading.values(file, permissions, EMPTY_SCOPE));
}
class Workflow {
    file;
    data;
    reading;
    call;
    runs = [];
    byKey = new Map();
    jobs;
    scope;
    constructor(file, data, reading, call) {
        this.file = file;
        this.data = data;
        this.reading = reading;
        this.call = call;
        const defaults = (event) => reading.values(file, (0,extract_data/* dataAt */.ox)(data, 'on', event, 'inputs'), EMPTY_SCOPE, 'default');
        const inputs = new Map([
            ...(call ? [] : defaults('workflow_dispatch')),
            ...defaults('workflow_call'),
            ...(call?.inputs ?? []),
        ]);
        const scope = { ...EMPTY_SCOPE, inputs, secrets: call?.secrets };
        this.scope = { ...scope, env: reading.values(file, (0,extract_data/* dataAt */.ox)(data, 'env'), scope) };
        this.jobs = new Map((0,read_repository/* entriesOf */.Mc)((0,extract_data/* dataAt */.ox)(data, 'jobs')).map((entry) => [entry.key.toLowerCase(), entry]));
        if (this.jobs.size > MAX_JOBS)
            throw new unreadable/* Unreadable */.I(`has more than ${MAX_JOBS} jobs`);
        for (const key of this.jobs.keys())
            this.job(key);
    }
    job(key) {
        const entry = this.jobs.get(key);
        if (!entry || this.byKey.has(key))
            return this.byKey.get(key);
        this.byKey.set(key, undefined);
        const run = this.read(entry);
        this.byKey.set(key, run);
        return run;
    }
    read({ key, line, value: data }) {
        const { file, reading } = this;
        const caller = this.call?.caller;
        reading.spend(this.scope.env);
        const needs = (0,read_repository/* textsOf */.CB)((0,extract_data/* dataAt */.ox)(data, 'needs')).flatMap((name) => this.job(name.toLowerCase()) ?? []);
        const outer = { ...this.scope, needs: new Map(needs.map((run) => [run.key.toLowerCase(), run.outputs])) };
        const env = new Map([...outer.env, ...reading.values(file, (0,extract_data/* dataAt */.ox)(data, 'env'), outer)]);
        const scope = { ...outer, env };
        const timeout = reading.value(file, (0,extract_data/* dataAt */.ox)(data, 'timeout-minutes'), scope);
        const permissions = (0,extract_data/* dataAt */.ox)(data, 'permissions') ?? (0,extract_data/* dataAt */.ox)(this.data, 'permissions');
        const run = {
            id: caller ? `${caller.id}/${key}` : jobId(file, key),
            key,
            name: `${caller?.name ?? external_node_path_.posix.basename(file)} / ${key}`,
            site: (0,read_repository/* lineOf */.cA)(file, line),
            triggers: caller?.triggers ?? triggersOf(file, (0,extract_data/* dataAt */.ox)(this.data, 'on')),
            conditions: conditionsOf(file, data, scope),
            needs,
            caller,
            writes: writesOf(file, permissions, reading) ?? caller?.writes,
            settings: data,
            minutes: timeout ? [timeout] : [],
            steps: [],
            launches: [],
            lookups: [],
            injections: [],
            hidden: [],
            called: [],
            outputs: new Map(),
        };
        const uses = (0,extract_data/* dataAt */.ox)(data, 'uses');
        if (uses)
            run.outputs = this.callFrom(run, uses, scope);
        else {
            const last = new Steps(run, reading, env).walk(file, (0,extract_data/* dataAt */.ox)(data, 'steps'), scope);
            const [unknownEnv] = run.launches.map(({ agent, step: { site } }) => {
                const mark = { kind: 'model-output', label: agent.name, site, job: run.id, inferred: true };
                return { text: HOLE, site, marks: [mark] };
            });
            run.outputs = reading.values(file, (0,extract_data/* dataAt */.ox)(data, 'outputs'), { ...last, unknownEnv });
        }
        this.runs.push(run);
        return run;
    }
    callFrom(caller, uses, scope) {
        const { reading } = this;
        const label = (0,read_repository/* textOf */.b6)(uses) ?? '';
        const site = (0,read_repository/* lineOf */.cA)(this.file, uses.line);
        const inputs = reading.values(this.file, (0,extract_data/* dataAt */.ox)(caller.settings, 'with'), scope);
        const passed = (0,extract_data/* dataAt */.ox)(caller.settings, 'secrets');
        const secrets = (0,read_repository/* textOf */.b6)(passed) === 'inherit' ? scope.secrets : reading.values(this.file, passed, scope);
        const file = label.startsWith('./') ? reading.repository.find(label) : undefined;
        const data = file === undefined ? undefined : reading.repository.data(file);
        if (file === undefined || !data) {
            caller.hidden.push({ label, site });
            const step = { conditions: [], minutes: [], words: [], reads: [], captured: false };
            caller.steps.push({
                ...step,
                site,
                action: label.toLowerCase(),
                ref: '',
                inputs,
                env: secrets ?? new Map(),
            });
            return new Map([['*', { text: HOLE, site, marks: [{ kind: 'requester-check', label, site }] }]]);
        }
        const within = [...(this.call?.within ?? []), this.file];
        if (within.includes(file) || within.length >= MAX_NESTING)
            throw new unreadable/* Unreadable */.I(`the workflow ${label} calls itself, or is nested over ${MAX_NESTING} deep`, site.line);
        const { runs } = new Workflow(file, data, reading, { caller, inputs, secrets, within });
        this.runs.push(...runs);
        caller.called = runs.filter((run) => run.caller === caller);
        const jobs = new Map(caller.called.map((run) => [run.key.toLowerCase(), run.outputs]));
        const outputs = (0,extract_data/* dataAt */.ox)(data, 'on', 'workflow_call', 'outputs');
        return reading.values(file, outputs, { ...EMPTY_SCOPE, inputs, needs: jobs }, 'value');
    }
}
const readWorkflow = (file, data, repository) => new Workflow(file, data, new Reading(repository)).runs;

;// CONCATENATED MODULE: ./lib/workflows/read/starts.js





const strongest = (barriers) => barriers.find((each) => each?.kind === 'refused') ?? barriers.find(Boolean);
class Play {
    scenario;
    repository;
    known = new Map();
    constructor(scenario, repository) {
        this.scenario = scenario;
        this.repository = repository;
    }
    conditions(conditions, { needs }) {
        const skipped = needs
            .filter((run) => this.before(run)?.kind === 'refused')
            .map(({ key }) => key.toLowerCase());
        return strongest(conditions.map((condition) => {
            this.repository.spend(condition.text.length * 20 + needs.length * 10);
            const result = passage(condition, { ...this.scenario, skipped: new Set(skipped) });
            const kind = result === 'never' ? 'refused' : result === 'checked' ? 'looked-up' : undefined;
            return kind && { kind, label: 'if', site: condition.site };
        }));
    }
    lookups(run, steps = Infinity) {
        if (this.scenario.by === 'member')
            return [];
        this.repository.spend(run.steps.length * 20 + 20);
        const lookups = run.lookups
            .filter(({ after, conditions }) => after < steps && this.conditions(conditions, run)?.kind !== 'refused')
            .map((lookup) => ({ label: lookup.label, site: lookup.site, kind: 'looked-up' }));
        const exits = run.steps.slice(0, steps).flatMap(({ words, conditions, script, site }) => {
            const ends = /^exit [1-9]/.test(words.map(({ text }) => text).join(' ')) ||
                /^\s*core\.setFailed/.test(script ?? '');
            const last = conditions.at(-1);
            if (!ends || !last)
                return [];
            const play = (by) => passage(last, { ...this.scenario, by, skipped: new Set() });
            const kind = play('outsider') === 'checked'
                ? 'looked-up'
                : play('outsider') === 'always' && play('member') !== 'always'
                    ? 'refused'
                    : undefined;
            return kind ? [{ kind, label: 'if', site: last.site, via: [site] }] : [];
        });
        return [...lookups, ...exits, ...run.called.flatMap((inner) => this.lookups(inner))];
    }
    before(run) {
        if (this.known.has(run))
            return this.known.get(run);
        const needs = run.conditions.some(outlivesFailure) &&
            !run.conditions.some(({ text }) => /\.result\s*==\s*'success'/.test(text))
            ? []
            : run.needs;
        const barrier = strongest([
            this.conditions(run.conditions, run),
            run.caller && this.before(run.caller),
            ...needs.flatMap((needed) => [this.before(needed), ...this.lookups(needed)]),
        ]);
        this.known.set(run, barrier);
        return barrier;
    }
    barrier(run, step) {
        if (!step)
            return this.before(run);
        const earlier = step.conditions.some(outlivesFailure) ? [] : this.lookups(run, run.steps.indexOf(step));
        return strongest([this.before(run), this.conditions(step.conditions, run), ...earlier]);
    }
}
function upstreamOf({ workflows }, repository) {
    return repository.workflows.flatMap((file) => {
        const data = repository.data(file);
        if (!workflows.includes((0,read_repository/* textOf */.b6)((0,extract_data/* dataAt */.ox)(data, 'name')) ?? repository.relative(file)))
            return [];
        return triggersOf(file, (0,extract_data/* dataAt */.ox)(data, 'on'))
            .map(({ label }) => label)
            .filter((event) => event === 'pull_request' || (event !== 'workflow_run' && event in platform().events));
    });
}
function scenariosOf(trigger, by, repository) {
    const { events } = platform();
    const event = trigger.label;
    const known = Object.hasOwn(events, event) ? events[event] : undefined;
    if (!known)
        return [];
    const types = trigger.types.length > 0 ? trigger.types : (known.defaults ?? known.actions);
    const actions = [...new Set(types)]
        .filter((type) => by === 'member' || known.actions.includes(type))
        .slice(0, 20);
    const upstreams = event === 'workflow_run' ? [...new Set(upstreamOf(trigger, repository))] : [''];
    return actions.flatMap((action) => upstreams.flatMap((upstream) => ['NONE', 'FIRST_TIME_CONTRIBUTOR'].map((association) => ({
        event,
        action,
        upstream,
        by,
        association,
    }))));
}
const starts_reaches = (run, steps, trigger, by, repository) => scenariosOf(trigger, by, repository).some((scenario) => {
    const play = new Play(scenario, repository);
    return steps.every((step) => {
        const barrier = play.barrier(run, step);
        return !barrier || (by === 'member' && barrier.kind === 'looked-up');
    });
});
function startsOf(run, step, own, repository) {
    return run.triggers.map((trigger) => {
        const { label, site } = trigger;
        const barriers = scenariosOf(trigger, 'outsider', repository).map((each) => new Play(each, repository).barrier(run, step));
        if (barriers.length === 0 && label !== 'workflow_call')
            return { label, site, audience: 'members' };
        if (own.state === 'on')
            return { label, site, audience: 'checked', check: own.trait };
        if (barriers.length === 0)
            return { label, site, audience: 'unclear' };
        if (barriers.includes(undefined))
            return { label, site, audience: own.state === 'off' ? 'anyone' : 'unclear', check: own.trait };
        const check = barriers.find((each) => each?.kind === 'looked-up') ?? barriers[0];
        return { label, site, audience: check?.kind === 'refused' ? 'checked' : 'unclear', check };
    });
}

;// CONCATENATED MODULE: ./lib/workflows/read/surroundings.js













const PULL_REF = /(^|\/|\s)pull\/[^/\s]+\/(head|merge)/;
const GUARDED_EVENTS = ['pull_request_target', 'workflow_run'];
const stepsBefore = (run, step) => run.steps.slice(0, run.steps.indexOf(step));
function selfHostedOf({ settings, site }) {
    const runsOn = (0,extract_data/* dataAt */.ox)(settings, 'runs-on');
    return [...(0,read_repository/* itemsOf */.S3)(runsOn), ...(0,read_repository/* itemsOf */.S3)((0,extract_data/* dataAt */.ox)(runsOn, 'labels'))]
        .filter((label) => (0,read_repository/* textOf */.b6)(label) === 'self-hosted')
        .map(({ line }) => ({ label: 'self-hosted', site: (0,read_repository/* lineOf */.cA)(site.file, line) }));
}
function networkOf(run, step, repository) {
    const steps = (0,extract_data/* dataAt */.ox)(run.settings, 'container') ? [] : stepsBefore(run, step);
    const guard = steps.find(({ action, conditions }) => action === 'step-security/harden-runner' && conditions.length === 0);
    if (!guard)
        return { firewalls: [], networkLogs: [], notes: [] };
    const { inputs, site } = guard;
    const policy = inputs.get('egress-policy');
    const networkLogs = [
        { label: 'harden-runner', site: policy?.site ?? site, onlyAudits: policy?.text.trim() === 'audit' },
    ];
    const endpoints = inputs.get('allowed-endpoints');
    if (inputs.has('policy') ||
        isOn(inputs.get('use-policy-store')) ||
        [policy, endpoints].some((each) => each && !isKnown(each)))
        return {
            firewalls: [],
            networkLogs,
            notes: ['the policy of `harden-runner` is kept outside the workflow, so it earns nothing here'],
        };
    if (policy && policy.text.trim() !== 'block')
        return { firewalls: [], networkLogs, notes: [] };
    const hosts = splitList(endpoints?.text ?? '').map((entry) => ({
        label: entry.slice(0, LONGEST_NAME).replace(/:\d+$/, ''),
        site: repository.locate(endpoints?.site ?? site, entry),
    }));
    const locked = isOn(inputs.get('disable-sudo-and-containers'));
    return {
        firewalls: [{ label: 'harden-runner', site: policy?.site ?? site, hosts, locked }],
        networkLogs,
        notes: [],
    };
}
function ownFirewallOf({ agent, options }, repository) {
    const [list] = agent.allowedHosts === undefined ? [] : options.values(agent.allowedHosts);
    if (!list || !isKnown(list))
        return [];
    const hosts = splitList(list.text).map((entry) => ({
        label: entry.slice(0, LONGEST_NAME).replace(/^\./, '*.'),
        site: repository.locate(list.site, entry),
    }));
    return [{ label: agent.allowedHosts ?? '', site: list.site, hosts, locked: false }];
}
const holds = (outer = '.', inner) => !external_node_path_.posix.relative(external_node_path_.posix.join('/w', outer), external_node_path_.posix.join('/w', inner)).startsWith('..');
const isFork = (value) => marked([value], 'fork-ref').length > 0 || PULL_REF.test(value?.text ?? '');
function forkRefOf(step, fetched, folder) {
    if (step.action === 'actions/checkout') {
        const here = holds(step.inputs.get('path')?.text, folder);
        return here ? [step.inputs.get('ref'), step.inputs.get('repository')].find(isFork) : undefined;
    }
    const line = commandLine(step);
    if (!holds(step.folder, folder))
        return undefined;
    if (line.startsWith('gh pr checkout'))
        return step.words[0];
    if (!/^git (checkout|switch|merge|pull|reset) /.test(line) || line.includes(' -- '))
        return undefined;
    return step.words.find((word) => isFork(word) || fetched.has(word.text));
}
function forkCodeOf(launch, run, starts, repository) {
    const steps = stepsBefore(run, launch.step);
    const folder = fileKey(launch.agent.folder.flatMap((option) => launch.options.values(option))[0]?.text ??
        launch.step.folder ??
        '.').replace(/\/$/, '');
    const refs = steps
        .filter((step) => commandLine(step).startsWith('git fetch'))
        .flatMap(({ words }) => words.filter(isFork));
    const fetched = new Set(refs.flatMap(({ text }) => ['FETCH_HEAD', ...text.split(':').slice(1)]));
    return steps.flatMap((step) => {
        const ref = forkRefOf(step, fetched, folder);
        if (!ref)
            return [];
        const refuses = step.action !== '' &&
            (0,pattern/* matchesText */.F)(platform().actions.forkGuard, step.ref) &&
            !isOn(step.inputs.get('allow-unsafe-pr-checkout'));
        const triggers = run.triggers.filter(({ label }) => label === 'issue_comment' || (!refuses && GUARDED_EVENTS.includes(label)));
        const by = (who) => triggers.filter((each) => starts_reaches(run, [step, launch.step], each, who, repository));
        const open = by('outsider').some(({ label }) => starts.some((start) => start.label === label && start.audience === 'anyone'));
        return open || by('member').length > 0
            ? [
                {
                    label: step.action || commandLine({ words: step.words.slice(0, 3) }).replace(/ ?\uFFFC.*/, ''),
                    site: ref.site,
                    vouched: !open,
                },
            ]
            : [];
    });
}
const madeBy = (values, kind, { id }) => marked(values, kind).some(({ job }) => job === id);
function surroundings_transcriptsOf({ agent, options, step }, run) {
    const printed = options.test(agent.printsTranscript);
    const kept = run.steps.filter((each) => (/upload-artifact$/.test(each.action) ||
        /^(aws s3|gsutil|gcloud storage) cp /.test(commandLine(each))) &&
        madeBy(each.reads, 'transcript', run));
    return [
        ...(printed.holds === true && printed.by && !step.captured
            ? [{ ...printed.by, onFailure: true, inLog: true }]
            : []),
        ...kept.map(({ action, words, site, conditions }) => ({
            label: action || (words[0]?.text ?? ''),
            site,
            onFailure: conditions.some(outlivesFailure),
        })),
    ];
}
const isProgram = (step) => /^(python3?|node|bun|deno|ruby|tsx) [\w.]/.test(commandLine(step));
function writeOf(step) {
    if (step.action) {
        const writes = step.script === '' ||
            /\.(create|update|add|remove|delete|merge|set)(?!Output|Failed|Secret)\w{0,40}\(|graphql\(|(require|import)\(['"`][.$]/.test(step.script ?? '');
        const deeds = writes ? classify(platform().actions.writers, step.action) : undefined;
        return deeds && { label: step.action, does: deeds };
    }
    const line = commandLine(step);
    if (/^curl .*(-X ?(POST|PUT|PATCH)|--data|--json| -d )/.test(line))
        return { label: 'curl', does: ['post'] };
    if (isProgram(step) && marked(step.env.values(), 'job-token', 'app-token').length > 0)
        return { label: commandLine({ words: step.words.slice(0, 2) }), does: ['post'] };
    if (/^git push\b/.test(line))
        return {
            label: 'git push',
            does: /[ :](main|master)$/.test(line) ? ['destroy', 'edit'] : ['post', 'edit'],
        };
    const label = commandLine({ words: step.words.slice(0, line.startsWith('gh api') ? 2 : 3) });
    if (label === 'gh api')
        return / (-[fFX]|--(method|field|raw-field|input))\b/.test(line) ? { label, does: ['post'] } : undefined;
    const deeds = line.startsWith('gh ')
        ? classify(platform().commands, label)?.filter((deed) => deed === 'post' || deed === 'destroy')
        : undefined;
    return deeds && deeds.length > 0 ? { label, does: deeds } : undefined;
}
function deferredWritesOf(launch, run, runs, own) {
    const edits = own.some((ability) => (0,workflows_job/* does */.YL)(ability, 'edit', 'any-code'));
    const later = run.steps.slice(run.steps.indexOf(launch.step) + 1);
    const others = runs.filter((other) => other !== run).flatMap(({ steps }) => steps);
    const writes = (steps, sameDisk) => steps.flatMap((step) => {
        const write = writeOf(step);
        if (!write)
            return [];
        const given = step.action || isProgram(step) ? givenTo(step) : [...step.words, ...step.reads];
        const readsFile = /--(body-file|input)\b|=@/.test(commandLine(step)) ||
            step.inputs.has('body-path') ||
            /readFile/.test(step.script ?? '');
        const takesFiles = sameDisk && edits && (write.does.includes('edit') || readsFile);
        if (!takesFiles && !madeBy(given, 'model-output', run))
            return [];
        return [
            {
                label: write.label,
                site: step.site,
                does: write.does.filter((deed) => deed !== 'edit'),
                deferred: true,
                most: 1,
            },
        ];
    });
    return [...writes(later, true), ...writes(others, false)];
}
function promptsOf({ agent, step, options, files }, repository) {
    const paths = agent.promptFiles.flatMap((option) => options.values(option));
    const isFlagValue = (index) => /key|token|config|settings|header/i.test(/^-[\w-]+/.exec(step.words[index]?.text ?? '')?.[0] ??
        /^-[\w-]+$/.exec(step.words[index - 1]?.text ?? '')?.[0] ??
        '');
    const direct = [
        ...agent.prompts.flatMap((option) => options.values(option)),
        ...paths.flatMap(({ text }) => files.get(fileKey(text)) ?? []),
        ...step.words.filter((_, index) => !isFlagValue(index)),
        ...(step.action ? [] : step.reads.slice(0, 1).filter(({ text }) => !text.trimStart().startsWith('{'))),
    ];
    const checkedIn = paths.map(({ text }) => repository.text(repository.find(text.trim()) ?? '') ?? '');
    const words = new Set([...direct.map(({ text }) => text), ...checkedIn]
        .join(' ')
        .toLowerCase()
        .match(/[\w-]+(\.\w+)*/g));
    const named = [...step.env, ...files].filter(([name]) => words.has(name.toLowerCase().split('/').at(-1) ?? ''));
    return { direct, named: named.map(([, value]) => value) };
}

;// CONCATENATED MODULE: ./lib/workflows/read/traits.js


const isSafeguard = (id) => workflows_job/* SAFEGUARDS */.oy.some((each) => each === id);
function isOlder(version, since) {
    const numbers = /^v?(\d+\.\d+\.\d+)$/.exec(version)?.[1];
    return numbers !== undefined && numbers.localeCompare(since, 'en', { numeric: true }) < 0;
}
function traits_traitsOf(agent, options, site, version = '') {
    const result = { traits: [], lifted: [], doubtful: [], available: [] };
    const { repository, at } = agent.upstream;
    for (const [name, entry] of Object.entries(agent.traits)) {
        const id = name;
        if (!entry || (entry.since && isOlder(version, entry.since)))
            continue;
        const { holds, by } = options.isOn(entry);
        const trait = (says, where = by?.site ?? site) => ({
            id,
            label: agent.name,
            site: where,
            says,
        });
        const setting = (0,probes_words/* code */.aY)(by?.label ?? '');
        if (holds === 'unclear')
            result.doubtful.push(trait(`${entry.says}, depending on ${setting}`));
        else if (holds) {
            const why = by ? `, because of ${setting}` : ` (its default, as read in ${(0,probes_words/* code */.aY)(`${repository}@${at}`)})`;
            result.traits.push(trait(`${entry.says}${why}`));
        }
        else if (by) {
            if (isSafeguard(id))
                result.lifted.push({ ...trait(`no longer ${entry.says}, because of ${setting}`), setting: by.label });
        }
        else if (id === 'approval') {
            result.available.push({ ...trait(entry.says), setting: entry.when?.[0]?.replace(/^\./, '') });
        }
    }
    return result;
}
function actorCheckOf({ traits, lifted, doubtful }) {
    const find = (among) => among.find(({ id }) => id === 'actor-check');
    const state = find(traits) ? 'on' : find(doubtful) ? 'unclear' : 'off';
    return { state, trait: find([...traits, ...doubtful, ...lifted]) };
}
function boundOf(kind, label, { text, site }) {
    const [, digits, unit = ''] = /^(-?[\d.]+)([km]?)$/i.exec(text.trim()) ?? [];
    const value = digits === undefined ? null : Number(digits) * (unit === '' ? 1 : /k/i.test(unit) ? 1e3 : 1e6);
    return value !== null && !(value > 0) ? [] : [{ kind, label, site, value }];
}
function traits_boundsOf(agent, options, site) {
    return Object.entries(agent.bounds).flatMap(([name, bound]) => {
        const kind = name;
        for (const option of bound.options) {
            const [value] = options.values(option);
            if (value)
                return boundOf(kind, option.replace(/^\./, ''), value);
        }
        if (bound.default === undefined || options.test(bound.unless).holds !== false)
            return [];
        return [{ kind, label: agent.name, site, value: bound.default, implicit: true }];
    });
}
const unboundedOf = ({ bounds }, options) => Object.values(bounds).flatMap((bound) => bound.options.flatMap((option) => {
    const [value] = options.values(option);
    const isLifted = value && bound.default !== undefined && boundOf('steps', option, value).length === 0;
    return isLifted ? [{ label: option.replace(/^\./, ''), site: value.site }] : [];
}));
const isLimitable = ({ bounds }) => [bounds.steps, bounds.credits, bounds.dollars].some((bound) => (bound?.options.length ?? 0) > 0);

;// CONCATENATED MODULE: ./lib/workflows/gh-aw/job.js


















const COMMAND_EVENTS = [
    'issues',
    'issue_comment',
    'pull_request_review_comment',
    'discussion',
    'discussion_comment',
];
const MEMBER_EVENTS = /^(schedule|push|pull_request|release|label_command|merge_group|deployment\w*|check_\w+|\w+_(dispatch|call))$/;
const ENGINE_KEYS = {
    claude: 'ANTHROPIC_API_KEY',
    codex: 'OPENAI_API_KEY',
    gemini: 'GEMINI_API_KEY',
};
function triggersIn(options) {
    const [on] = options.nodes('.on');
    const written = on ? triggersOf(on.file, on.data) : [];
    const triggers = written.flatMap((trigger) => {
        const { label } = trigger;
        if (/^(slash_command|command)$|^\//.test(label)) {
            const events = (0,read_repository/* textsOf */.CB)((0,extract_data/* dataAt */.ox)(on?.data, label, 'events')).map((event) => event.replace('pull_request_comment', 'issue_comment'));
            return (events.length > 0 && !events.includes('*') ? events : COMMAND_EVENTS).map((event) => ({
                ...trigger,
                label: event,
                types: [],
            }));
        }
        if (Object.hasOwn(platform().events, label) || MEMBER_EVENTS.test(label))
            return [trigger];
        if (on?.data.kind !== 'scalar')
            return [];
        const [, noun, type = ''] = /^(issue|discussion|comment) (\w+)/.exec(label) ?? [];
        const event = { issue: 'issues', comment: 'issue_comment' }[noun ?? ''] ?? noun;
        return [{ ...trigger, label: event ?? label, types: event ? [type] : [] }];
    });
    return distinct(triggers);
}
function safeOutputsOf(options, { site }) {
    const outputs = options.nodes('.safe-outputs').flatMap(({ file, data }) => (0,read_repository/* entriesOf */.Mc)(data).flatMap(({ key, line, value }) => {
        const deeds = classify(platform()['safe-outputs'], key);
        if (!deeds || deeds.length === 0 || (0,read_repository/* textOf */.b6)(value) === 'false')
            return [];
        const most = Number((0,read_repository/* textOf */.b6)((0,extract_data/* dataAt */.ox)(value, 'max')) ?? 1);
        const isCustom = /^(jobs|scripts|actions)$/.test(key);
        const unscoped = isCustom || ['target-repo', 'allowed-repos', 'allowed_repos'].some((name) => (0,extract_data/* dataAt */.ox)(value, name));
        const write = { deferred: true, most: most > 0 ? most : undefined };
        const merge = (0,extract_data/* dataAt */.ox)(value, 'auto-merge');
        const merges = merge && /^(true|squash|merge|rebase)$/i.test((0,read_repository/* textOf */.b6)(merge) ?? '')
            ? [{ ...write, label: 'auto-merge', site: (0,read_repository/* lineOf */.cA)(file, merge.line), does: ['post', 'destroy'] }]
            : [];
        return [{ ...write, label: key, site: (0,read_repository/* lineOf */.cA)(file, line), does: deeds, unscoped }, ...merges];
    }));
    const byDefault = { label: 'create-issue', site, does: ['post'], deferred: true, most: 1 };
    return outputs.length > 0 ? distinct(outputs) : [byDefault];
}
function toolsOf(tools, options, servers, sandboxed) {
    const commands = options.values('.tools.bash');
    const isList = options.nodes('.tools.bash').every(({ data }) => data.kind === 'sequence');
    const wildcard = commands.find(({ text }) => /^:?\*$/.test(text));
    const isLimited = options.find('.tools.bash') !== undefined && isList && !wildcard;
    const own = tools.flatMap((tool) => isLimited && (0,workflows_job/* does */.YL)(tool, 'any-code')
        ? commands.map(({ text, site }) => ({ label: `bash(${text})`, site, does: commandDeeds(text) }))
        : [wildcard && (0,workflows_job/* does */.YL)(tool, 'any-code') ? { ...tool, site: wildcard.site } : tool]);
    const served = servers
        .filter(({ kind }) => kind !== 'plugin')
        .map(({ label, site, tools }) => ({ label, site, does: ['extension'], unscoped: !tools }));
    return [...distinct(own).map((tool) => ({ ...tool, sandboxed })), ...served];
}
function job_keysOf(options, frontmatter, sandboxed, reading) {
    const { site } = frontmatter;
    const outputs = safeOutputsOf(options, frontmatter);
    const [permissions] = options.nodes('.permissions');
    const writes = permissions ? (writesOf(permissions.file, permissions.data, reading) ?? []) : [];
    const behindProxy = sandboxed ? 'withheld' : 'environment';
    const isChosen = ({ label }) => !/^(GITHUB_TOKEN|GH_AW_)/.test(label);
    const under = (path, place) => options.nodes(path).flatMap(({ file, data }) => {
        const named = data.kind === 'scalar' ? nested(['GITHUB_TOKEN'], data) : data;
        return [...reading.values(file, named, EMPTY_SCOPE)]
            .filter(([name]) => !/^(otel|gh_aw)_/.test(name))
            .flatMap(([name, value]) => keysIn(name, value, writes, place))
            .filter(isChosen);
    });
    const engine = (options.values('.engine.id')[0] ?? options.values('.engine')[0])?.text ?? 'copilot';
    const paysWithToken = engine === 'copilot' && writes.some(({ label }) => label === 'copilot-requests');
    const model = {
        label: ENGINE_KEYS[engine] ?? 'COPILOT_GITHUB_TOKEN',
        site,
        kind: 'model',
        place: behindProxy,
        longLived: true,
    };
    const canWrite = (realWrites(writes) ?? []).length > 0;
    return distinct([
        jobToken(writes, permissions ? (0,read_repository/* lineOf */.cA)(permissions.file, permissions.data.line) : site, canWrite ? 'environment' : behindProxy),
        ...(paysWithToken ? [] : [model]),
        ...under('.env', 'environment'),
        ...under('.engine.env', behindProxy).filter(({ kind }) => kind !== 'model'),
        ...under('.tools.github.github-token', behindProxy),
        ...['', ...outputs.map(({ label }) => `.${label}`)].flatMap((name) => under(`.safe-outputs${name}.github-token`, 'withheld')),
    ]);
}
function firewallOf(options, { site }) {
    const listed = [...options.values('.network'), ...options.values('.network.allowed')].map(({ text, site }) => ({ label: text, site }));
    const written = options.find('.network');
    const hosts = written ? distinct(listed) : [{ label: 'defaults', site }];
    return [{ label: 'gh-aw', site: written?.site ?? site, hosts, locked: true }];
}
function job_memoriesOf(options) {
    const isShared = (data) => data.kind === 'sequence' ? data.items.some(isShared) : (0,read_repository/* textOf */.b6)((0,extract_data/* dataAt */.ox)(data, 'scope')) === 'repo';
    return ['cache-memory', 'repo-memory'].flatMap((label) => {
        const [node] = options.nodes(`.tools.${label}`);
        return node && (0,read_repository/* textOf */.b6)(node.data) !== 'false'
            ? [{ label, site: (0,read_repository/* lineOf */.cA)(node.file, node.data.line), shared: isShared(node.data) }]
            : [];
    });
}
function ghAwJob(source, frontmatter, repository) {
    const agent = agents().find(({ name }) => name === 'gh-aw');
    if (!agent)
        throw new Error('rubric/ci-agents has no entry for gh-aw');
    const { settings, site, missing, prompts } = frontmatter;
    const options = new Options();
    options.settings.push(...settings);
    const traits = traits_traitsOf(agent, options, site);
    const has = (id) => traits.traits.some((trait) => trait.id === id);
    const sandboxed = has('container-sandbox');
    const conditions = settings.flatMap(({ file, data }) => conditionsOf(file, data, EMPTY_SCOPE));
    const run = { triggers: triggersIn(options), conditions, needs: [], steps: [], lookups: [], called: [] };
    const starts = startsOf(run, undefined, actorCheckOf(traits), repository);
    if (starts.every(({ audience }) => audience === 'members')) {
        const aboutActors = ({ id }) => id === 'actor-check' || id === 'bot-check';
        traits.traits = traits.traits.filter((trait) => !aboutActors(trait));
        traits.lifted = traits.lifted.filter((trait) => !aboutActors(trait));
    }
    const extensions = components_extensionsOf(agent, options).map((each) => ({ ...each, contained: true }));
    const tools = abilities_abilitiesOf(agent, options, site, repository);
    const marks = prompts.flatMap(({ file, line, endLine }) => {
        const text = repository
            .lines(file)
            .slice(line - 1, endLine)
            .join('\n');
        return marked([expand(text, { file, line, endLine }, EMPTY_SCOPE, repository)], 'event-text');
    });
    const [runsOn] = options.nodes('.runs-on');
    const custom = ['.steps', '.post-steps', '.jobs'].flatMap((path) => options.find(path) ?? []);
    return {
        id: jobId(source, 'agent'),
        name: external_node_path_.posix.basename(source),
        site,
        agents: [{ label: agent.name, site }],
        starts,
        ...traits,
        abilities: [
            ...toolsOf(tools.abilities, options, extensions, sandboxed),
            ...safeOutputsOf(options, frontmatter),
        ],
        unclearTools: [...tools.unclearTools, ...missing],
        denylists: [],
        keys: job_keysOf(options, frontmatter, sandboxed, new Reading(repository)),
        eventTexts: distinct(marks.map(({ label, site }) => ({ label, site }))),
        promptSecrets: [],
        literalSecrets: options.nodes('.mcp-servers').flatMap((servers) => literalSecretsIn(servers)),
        checkouts: [{ label: 'actions/checkout', site }],
        forkCode: [],
        injections: [],
        firewalls: sandboxed ? firewallOf(options, frontmatter) : [],
        networkLogs: sandboxed ? [{ label: 'gh-aw', site }] : [],
        transcripts: [],
        components: [
            { label: agent.name, site, kind: 'agent', pinning: 'hash', contained: sandboxed },
            ...extensions,
        ],
        memories: job_memoriesOf(options),
        bounds: traits_boundsOf(agent, options, site),
        limitable: sandboxed,
        unbounded: settings[0].file === source ? unboundedOf(agent, options) : [],
        selfHosted: runsOn
            ? selfHostedOf({ settings: nested(['runs-on'], runsOn.data), site: (0,read_repository/* siteOf */.zU)(runsOn.file, runsOn.data) })
            : [],
        offers: agent.offers,
        notes: [
            ...missing.map(({ label }) => `the import ${(0,probes_words/* code */.aY)(label)} could not be read, and may add tools, servers or hosts`),
            ...(custom.length > 0
                ? [`what the workflow adds under ${(0,probes_words/* list */.p_)(custom)} runs outside the sandbox, and was not rated`]
                : []),
            'a personal token that is saved as `GH_AW_GITHUB_TOKEN` takes the place of the job’s token, and no file shows whether there is one',
        ],
        filesRead: new Set(settings.map(({ file }) => file)).size,
    };
}
const weaknessesOf = ({ lifted, keys, starts, abilities, firewalls }) => [
    ...lifted.map(({ id }) => id),
    ...keys
        .filter(({ place }) => place !== 'withheld')
        .flatMap(({ label, writes }) => [label, ...(writes ?? []).map((write) => write.label)]),
    ...starts.filter(({ audience }) => audience === 'anyone').map(({ label }) => label),
    ...abilities
        .filter((ability) => (0,workflows_job/* does */.YL)(ability, 'extension') || (ability.deferred && (0,workflows_job/* does */.YL)(ability, 'destroy')))
        .map(({ label }) => label),
    ...firewalls.flatMap(({ hosts }) => hosts.filter(({ label }) => label === '*').map(({ label }) => label)),
];
function eitherOf(source, lock) {
    const stated = new Set(weaknessesOf(source));
    const more = weaknessesOf(lock).filter((weakness) => !stated.has(weakness));
    if (more.length === 0 && source.unclearTools.length === 0) {
        const bounds = source.bounds.filter(({ kind, implicit }) => !implicit || lock.bounds.some((each) => each.kind === kind));
        return { ...source, bounds };
    }
    const why = more.length > 0
        ? `it is weaker than its source (${(0,probes_words/* list */.p_)(more)}); \`gh aw compile\` brings it up to date`
        : 'its source has imports that could not be read';
    return { ...lock, notes: [`the lock file was scored, because ${why}`, ...lock.notes] };
}

;// CONCATENATED MODULE: ./lib/workflows/gh-aw/lock.js




const BUILT_IN = /^(github|safeoutputs|safe_?inputs|mcpscripts|agentic_?workflows|playwright|serena|web-fetch)$/;
const isLock = (file, repository) => /\.lock\.ya?ml$/.test(file) &&
    /gh-aw|GH_AW_/.test(repository.text(file) ?? '') &&
    !!(0,extract_data/* dataAt */.ox)(repository.data(file), 'jobs', 'agent');
const scalar = (value, line) => ({
    kind: 'scalar',
    value,
    line,
    endLine: line,
});
const constantIn = (text) => (text.includes('${{') ? /\|\|\s*'([^']*)'\s*\}\}/.exec(text)?.[1] : text) || undefined;
function readLock(file, repository) {
    const data = repository.data(file);
    const jobs = (0,extract_data/* dataAt */.ox)(data, 'jobs');
    const agent = (0,extract_data/* dataAt */.ox)(jobs, 'agent');
    const lines = repository.lines(file);
    const steps = (0,read_repository/* itemsOf */.S3)((0,extract_data/* dataAt */.ox)(agent, 'steps'));
    const execution = steps.find((step) => (0,read_repository/* textOf */.b6)((0,extract_data/* dataAt */.ox)(step, 'id')) === 'agentic_execution') ?? agent;
    const site = (0,read_repository/* lineOf */.cA)(file, execution?.line ?? 1);
    const parts = [];
    const set = (path, value) => {
        if (value)
            parts.push({ file, data: nested(path.split('.'), value) });
    };
    const search = (pattern, within = data) => {
        for (let line = within === data ? 1 : (within?.line ?? 1); line <= (within?.endLine ?? 0); line++) {
            const match = pattern.exec(lines[line - 1] ?? '');
            if (match)
                return { kind: 'scalar', value: match[1] ?? match[0], line, endLine: line };
        }
        return undefined;
    };
    const variable = (name) => (0,read_repository/* entriesOf */.Mc)(jobs)
        .flatMap(({ value }) => [value, ...(0,read_repository/* itemsOf */.S3)((0,extract_data/* dataAt */.ox)(value, 'steps'))])
        .map((holder) => (0,extract_data/* dataAt */.ox)(holder, 'env', name))
        .find(Boolean);
    const constant = (found) => {
        const text = constantIn((0,read_repository/* textOf */.b6)(found) ?? '');
        return found && text !== undefined ? scalar(text, found.line) : undefined;
    };
    const json = (found) => found &&
        inlineJson({
            text: ((0,read_repository/* textOf */.b6)(found) ?? '').replace(/\$\{\{[^}]{0,500}\}\}/g, HOLE),
            marks: [],
            site: (0,read_repository/* lineOf */.cA)(file, found.line),
        });
    set('on', (0,extract_data/* dataAt */.ox)(data, 'on'));
    set('env', (0,extract_data/* dataAt */.ox)(data, 'env'));
    set('permissions', (0,extract_data/* dataAt */.ox)(agent, 'permissions') ?? (0,extract_data/* dataAt */.ox)(data, 'permissions'));
    set('runs-on', (0,extract_data/* dataAt */.ox)(agent, 'runs-on'));
    for (const job of ['pre_activation', 'activation'])
        set('if', (0,extract_data/* dataAt */.ox)(jobs, job, 'if'));
    const roles = variable('GH_AW_REQUIRED_ROLES');
    const isOpen = !roles || /\b(all|read)\b/.test((0,read_repository/* textOf */.b6)(roles) ?? '');
    if (isOpen)
        set('on.roles', scalar('all', (roles ?? (0,extract_data/* dataAt */.ox)(data, 'on'))?.line ?? 1));
    set('on.bots', variable('GH_AW_ALLOWED_BOTS'));
    set('on.manual-approval', (0,extract_data/* dataAt */.ox)(jobs, 'activation', 'environment'));
    const metadata = search(/^# gh-aw-metadata:.*/);
    if (metadata?.value.includes('"agent_id"') && !metadata.value.includes('"strict":true'))
        set('strict', scalar(false, metadata.line));
    set('engine', variable('GH_AW_INFO_ENGINE_ID'));
    set('engine.env', (0,extract_data/* dataAt */.ox)(execution, 'env'));
    if (!search(/(^|\s)awf\s+-/, execution))
        set('sandbox.agent', scalar(false, site.line));
    const hosts = json(variable('GH_AW_INFO_ALLOWED_DOMAINS') ?? search(/^\s*allowed_domains: (\[.*\])/));
    set('network.allowed', hosts);
    if (search(/"allowDomains\\?":\[[^\][]*"\*\\?"/, execution))
        set('network.allowed', {
            kind: 'sequence',
            items: [scalar('*', site.line)],
            line: site.line,
            endLine: site.line,
        });
    set('timeout-minutes', constant((0,extract_data/* dataAt */.ox)(execution, 'timeout-minutes')));
    set('max-turns', constant((0,extract_data/* dataAt */.ox)(execution, 'env', 'GH_AW_MAX_TURNS')) ?? search(/maxRuns\\?":(\d+)/, execution));
    const credits = search(/^\s*GH_AW_MAX_AI_CREDITS(?:="|: )(.*?)"?$/, execution);
    set('max-ai-credits', constant(credits) ?? search(/maxAiCredits\\?":(\d+)/, execution) ?? scalar('-1', site.line));
    set('max-daily-ai-credits', constant(variable('GH_AW_MAX_DAILY_AI_CREDITS')) ?? scalar('-1', site.line));
    const outputs = json(variable('GH_AW_SAFE_OUTPUTS_HANDLER_CONFIG') ?? variable('GH_AW_SAFE_OUTPUTS_CONFIG'));
    for (const { key, value } of (0,read_repository/* entriesOf */.Mc)(outputs)) {
        const name = `safe-outputs.${key.replaceAll('_', '-')}`;
        set(name, value);
        set(`${name}.protected-files`, (0,extract_data/* dataAt */.ox)(value, 'protected_files_policy'));
    }
    for (const kind of ['jobs', 'scripts', 'actions'])
        set(`safe-outputs.${kind}`, variable(`GH_AW_SAFE_OUTPUT_${kind.toUpperCase()}`));
    const writer = (0,extract_data/* dataAt */.ox)(jobs, 'safe_outputs');
    set('safe-outputs.github-token', (0,extract_data/* dataAt */.ox)((0,read_repository/* itemsOf */.S3)((0,extract_data/* dataAt */.ox)(writer, 'steps')).find((step) => (0,read_repository/* textOf */.b6)((0,extract_data/* dataAt */.ox)(step, 'id')) === 'process_safe_outputs'), 'with', 'github-token'));
    if (writer && !(0,extract_data/* dataAt */.ox)(jobs, 'detection') && !search(/parse_(threat_)?detection_results/, agent))
        set('safe-outputs.threat-detection', scalar(false, writer.line));
    set('safe-outputs.staged', variable('GH_AW_INFO_STAGED'));
    set('tools.cache-memory', search(/\/tmp\/gh-aw\/cache-memory/, agent));
    set('tools.repo-memory', search(/\/tmp\/gh-aw\/repo-memory/, agent));
    const listed = lines.slice(site.line - 1, execution?.endLine).flatMap((text, index) => {
        const command = /^\s*# (?:--allow-tool shell|- Bash)\((.*)\)$/.exec(text)?.[1];
        return command ? [scalar(command, site.line + index)] : [];
    });
    if (listed.length > 0)
        set('tools.bash', { kind: 'sequence', items: listed, line: site.line, endLine: site.line });
    else if (/^(copilot|claude)$/.test((0,read_repository/* textOf */.b6)(variable('GH_AW_INFO_ENGINE_ID')) ?? '') &&
        !search(/--allow-all-tools|# (--allow-tool shell|- Bash)$/, execution))
        set('tools.bash', scalar(false, site.line));
    const gateway = (0,extract_data/* dataAt */.ox)(steps.find((step) => /"mcpServers"/.test((0,read_repository/* textOf */.b6)((0,extract_data/* dataAt */.ox)(step, 'run')) ?? '')), 'run');
    const config = /^\{\n {2}"mcpServers".*(?:\n .*)*\n\}$/m.exec((0,read_repository/* textOf */.b6)(gateway) ?? '');
    if (gateway && config) {
        const text = config[0]
            .replace(/\\\$/g, '$')
            .replace(/\$\{\{[^}]{0,500}\}\}|(?<=": )\$\S{0,100}?(?=,?$)/gm, HOLE);
        const skipped = config.input.slice(0, config.index).split('\n').length;
        for (const { key, value } of (0,read_repository/* entriesOf */.Mc)((0,extract_data/* dataAt */.ox)(inlineJson({ text, marks: [], site: (0,read_repository/* siteOf */.zU)(file, gateway) }, skipped), 'mcpServers'))) {
            if (key === 'github')
                set('tools.github.min-integrity', (0,extract_data/* dataAt */.ox)(value, 'guard-policies', 'allow-only', 'min-integrity'));
            if (BUILT_IN.test(key))
                continue;
            set('mcp-servers', nested([key], value));
        }
        if (!/"github": \{/.test(text) && !search(/awmg-cli-proxy|--difc-proxy-host/, execution))
            set('tools.github', scalar(false, gateway.line));
    }
    const activation = (0,extract_data/* dataAt */.ox)(jobs, 'activation');
    return {
        settings: [{ file, data: nested(['lock'], scalar(true, 1)) }, ...parts],
        site,
        missing: [],
        prompts: (0,read_repository/* itemsOf */.S3)((0,extract_data/* dataAt */.ox)(activation, 'steps'))
            .filter((step) => /^Create prompt/.test((0,read_repository/* textOf */.b6)((0,extract_data/* dataAt */.ox)(step, 'name')) ?? ''))
            .map((step) => (0,read_repository/* siteOf */.zU)(file, step)),
    };
}

;// CONCATENATED MODULE: ./lib/workflows/gh-aw/source.js



const MAX_IMPORTS = 100;
const MERGED = [
    'tools',
    'mcp-servers',
    'network',
    'safe-outputs',
    'steps',
    'env',
    'plugins',
    'engine',
    'max-turns',
    'max-ai-credits',
    'max-daily-ai-credits',
];
function importsOf(file, repository) {
    const list = (0,extract_data/* dataAt */.ox)(repository.data(file), 'imports');
    const listed = (0,read_repository/* itemsOf */.S3)((0,extract_data/* dataAt */.ox)(list, 'aw') ?? list).map((item) => ({
        label: (0,read_repository/* textOf */.b6)((0,extract_data/* dataAt */.ox)(item, 'uses') ?? (0,extract_data/* dataAt */.ox)(item, 'path') ?? item) ?? '',
        site: (0,read_repository/* lineOf */.cA)(file, item.line),
    }));
    const inline = repository.lines(file).flatMap((text, index) => {
        const [, optional = '', path] = /^(?:@include|@import|\{\{#import)(\??):? +([^\s}]+)/.exec(text) ?? [];
        return path ? [{ label: `${path}${optional}`, site: (0,read_repository/* lineOf */.cA)(file, index + 1) }] : [];
    });
    return [...listed, ...inline];
}
function resolve(reference, from, repository) {
    const path = reference.replace(/\?$/, '').replace(/#.*/, '');
    if (/^(\.github)?\//.test(path))
        return repository.find(path);
    const folders = [external_node_path_.posix.dirname(repository.relative(from)), '.github/workflows'];
    return [...folders.map((folder) => `${folder}/${path}`), (0,read_repository/* cachedImport */.Ey)(path)]
        .map((each) => repository.find(each))
        .find(Boolean);
}
function readSource(file, repository) {
    const data = repository.data(file);
    const on = (0,read_repository/* entriesOf */.Mc)(data).find(({ key }) => key === 'on');
    if (!data || !on)
        return undefined;
    const engine = (0,read_repository/* entriesOf */.Mc)(data).find(({ key }) => key === 'engine');
    const result = {
        settings: [{ file, data }],
        site: (0,read_repository/* lineOf */.cA)(file, (engine ?? on).line),
        missing: [],
        prompts: [],
    };
    const files = new Set([file]);
    for (const from of files) {
        const own = repository.data(from);
        result.prompts.push({ file: from, line: (own?.endLine ?? 0) + 1, endLine: repository.lines(from).length });
        if (from !== file && own?.kind === 'mapping') {
            const merged = { ...own, entries: own.entries.filter(({ key }) => MERGED.includes(key)) };
            result.settings.push({ file: from, data: merged });
        }
        for (const reference of importsOf(from, repository)) {
            const found = files.size < MAX_IMPORTS ? resolve(reference.label, from, repository) : undefined;
            if (found !== undefined && repository.text(found) !== undefined && !repository.fault(found))
                files.add(found);
            else if (found !== undefined || !reference.label.endsWith('?'))
                result.missing.push(reference);
        }
    }
    return result;
}

;// CONCATENATED MODULE: ./lib/workflows/read/job.js












const OPENNESS = ['anyone', 'unclear', 'checked', 'members'];
const cite = ({ label, site }) => ({ label, site });
function jobOfLaunch(launch, run, runs, repository) {
    const { agent, step, options } = launch;
    const site = { ...step.site, endLine: step.site.line };
    const before = stepsBefore(run, step);
    const traits = traits_traitsOf(agent, options, site, versionOf(step, repository));
    const has = (...ids) => traits.traits.some(({ id }) => ids.includes(id));
    const tools = abilities_abilitiesOf(agent, options, site, repository);
    const sandboxed = has('container-sandbox', 'os-sandbox');
    const extensions = components_extensionsOf(agent, options).filter(({ fromWorkspace }) => !fromWorkspace || has('loads-config', 'enables-servers'));
    const served = extensions
        .filter(({ kind }) => kind !== 'plugin' && !agent.exactCommands)
        .flatMap(servedTools);
    const own = [...tools.abilities.map((ability) => ({ ...ability, sandboxed })), ...served];
    const injections = runs.flatMap((each) => each.injections).filter(({ job }) => job === run.id);
    const runsCommands = own.some((ability) => (0,workflows_job/* does */.YL)(ability, 'any-code', 'workspace-code', 'command'));
    const keys = keysOf(launch, run, {
        disk: runsCommands || own.some((ability) => (0,workflows_job/* does */.YL)(ability, 'read')),
        runner: run.injections.length > 0 || (!sandboxed && own.some((ability) => (0,workflows_job/* does */.YL)(ability, 'any-code'))),
        proxied: has('key-proxy'),
        tradesToken: has('app-token'),
    });
    const starts = startsOf(run, step, actorCheckOf(traits), repository);
    const { direct, named } = promptsOf(launch, repository);
    const network = networkOf(run, step, repository);
    const ownSettings = options.settings.filter(({ fromWorkspace }) => !fromWorkspace);
    const environment = (0,extract_data/* dataAt */.ox)(run.settings, 'environment');
    return {
        id: run.id,
        name: run.name,
        site,
        agents: [{ label: agent.name, site }],
        starts,
        ...traits,
        ...tools,
        ...network,
        firewalls: [...network.firewalls, ...ownFirewallOf(launch, repository)],
        abilities: [...own, ...distinct(deferredWritesOf(launch, run, runs, own))],
        keys: distinct(keys),
        eventTexts: distinct(marked([...direct, ...named, ...(runsCommands ? step.env.values() : [])], 'event-text').map(cite)),
        promptSecrets: distinct(marked(direct, 'secret', 'job-token', 'app-token')
            .filter(({ kind, label }) => kind !== 'secret' || kindOfSecret(label))
            .map(cite)),
        literalSecrets: [
            ...ownSettings.flatMap((settings) => literalSecretsIn(settings)),
            ...[...step.inputs, ...step.env]
                .filter(([name, { text }]) => isLiteralSecret(name, text))
                .map(([label, { site }]) => ({ label, site })),
        ],
        checkouts: before
            .filter(({ action }) => action === 'actions/checkout')
            .map(({ action, site }) => ({ label: action, site })),
        forkCode: forkCodeOf(launch, run, starts, repository),
        injections: injections.map(cite),
        transcripts: surroundings_transcriptsOf(launch, run),
        components: [programOf(launch, before), ...extensions],
        memories: [],
        bounds: [
            ...traits_boundsOf(agent, options, site),
            ...[...step.minutes, ...run.minutes].flatMap((value) => boundOf('minutes', 'timeout-minutes', value)),
        ],
        limitable: isLimitable(agent),
        unbounded: unboundedOf(agent, options),
        selfHosted: selfHostedOf(run),
        offers: agent.offers,
        notes: [
            ...network.notes,
            ...run.hidden.map(({ label }) => `${(0,probes_words/* code */.aY)(label)} is not in the repository, so its steps were not read`),
            ...(environment
                ? [
                    'whether the job’s `environment` has required reviewers is a repository setting, so it counts as no approval',
                ]
                : []),
        ],
        filesRead: new Set([
            run.site.file,
            ...run.steps.map((each) => each.site.file),
            ...options.settings.map(({ file }) => file),
        ]).size,
    };
}
function combined(first, second) {
    const both = (key) => [...first[key], ...second[key]];
    const shared = (key, a, b) => [...a, ...b].filter((item) => [a, b].every((list) => list.some((other) => key(other) === key(item))));
    const ifBoth = (a, b) => (a.length > 0 && b.length > 0 ? [...a, ...b] : []);
    const byOpenness = both('starts').sort((a, b) => OPENNESS.indexOf(a.audience) - OPENNESS.indexOf(b.audience));
    const loosest = (a, b) => (b.value ?? Infinity) - (a.value ?? Infinity) || 0;
    const tightest = ({ bounds }) => distinct(bounds.toSorted((a, b) => loosest(b, a)), ({ kind }) => kind);
    const traits = [
        ...shared(({ id }) => id, first.traits, second.traits),
        ...both('traits').filter(({ id }) => !isSafeguard(id)),
    ];
    return {
        ...first,
        agents: distinct(both('agents')),
        starts: distinct(byOpenness),
        traits: distinct(traits, ({ id }) => id),
        lifted: both('lifted'),
        doubtful: both('doubtful'),
        unbounded: both('unbounded'),
        abilities: distinct(both('abilities'), ({ label, sandboxed }) => `${label} ${String(sandboxed)}`),
        firewalls: second.firewalls.filter(({ label }) => first.firewalls.some((other) => other.label === label)),
        unclearTools: both('unclearTools'),
        denylists: ifBoth(first.denylists, second.denylists),
        keys: distinct(both('keys').sort((a, b) => Number(a.place === 'withheld') - Number(b.place === 'withheld'))),
        eventTexts: distinct(both('eventTexts')),
        promptSecrets: distinct(both('promptSecrets')),
        literalSecrets: both('literalSecrets'),
        checkouts: second.checkouts,
        forkCode: distinct(both('forkCode')),
        transcripts: ifBoth(first.transcripts, second.transcripts),
        components: distinct(both('components'), ({ label, pinning }) => `${label} ${pinning}`),
        bounds: distinct(shared(({ kind }) => kind, tightest(first), tightest(second)).sort(loosest), ({ kind }) => kind),
        offers: (0,probes_words/* unique */.Am)(both('offers')),
        notes: (0,probes_words/* unique */.Am)(both('notes')),
    };
}
function jobOf(run, runs, repository) {
    const [first, ...rest] = run.launches.map((launch) => jobOfLaunch(launch, run, runs, repository));
    return first && rest.reduce(combined, first);
}

;// CONCATENATED MODULE: ./lib/workflows/settings.js




function settingsFiles(repository) {
    const paths = [...Object.keys(platform().settings), ...agents().flatMap(({ files }) => Object.keys(files))];
    return [...new Set(paths)].flatMap((path) => repository.find(path) ?? []);
}
function settingsGaps(repository) {
    return Object.entries(platform().settings).flatMap(([path, { servers, hazards }]) => {
        const file = repository.find(path);
        const data = file === undefined || repository.isExcluded(file) ? undefined : repository.data(file);
        if (file === undefined || !data)
            return [];
        const options = new Options();
        options.settings.push({ file, data });
        const gap = (kind, { label, site }, says) => ({
            kind,
            site,
            symbol: label,
            message: (0,probes_words/* sentence */.em)(`${(0,probes_words/* code */.aY)(label)} ${says}`),
        });
        const read = () => [
            ...servers
                .flatMap((each) => options.nodes(each))
                .flatMap(serversIn)
                .filter(({ kind, pinning, unseen }) => kind === 'mcp-local' && pinning === 'none' && !unseen)
                .map((server) => gap('unpinned-server', server, 'is an MCP server with no version, so it runs whatever was last published')),
            ...literalSecretsIn({ file, data }).map((secret) => gap('literal-secret', secret, 'holds a key that is written out in the file')),
            ...hazards.flatMap(({ kind, when, says }) => {
                const { holds, by } = options.test(when);
                return holds === true && by ? [gap(kind, by, says)] : [];
            }),
        ];
        return repository.attempt(file, read) ?? [];
    });
}

;// CONCATENATED MODULE: ./lib/workflows/index.js














const AGENT_NAME = /claude|codex|gemini|copilot(?!-setup)|opencode|aider|pr-agent|agentic|(^|[^a-z])(ai|llm)([^a-z]|$)/i;
function unassessedOf({ id, site, steps, hidden }) {
    const keys = steps
        .flatMap(({ env, inputs }) => [...env, ...inputs])
        .flatMap(([name, value]) => keysIn(name, value, [], 'environment'))
        .filter(({ kind }) => kind === 'model');
    const suspect = hidden.find(({ label }) => keys.length > 0 || AGENT_NAME.test(label));
    const reason = suspect
        ? `it calls ${(0,probes_words/* code */.aY)(suspect.label)}, which is not in this repository, so what that runs cannot be read`
        : `it holds ${(0,probes_words/* list */.p_)(keys)}, but runs no agent that did-score knows`;
    const { file, line } = suspect?.site ?? site;
    return suspect || keys.length > 0 ? [{ id, file, line, reason: (0,probes_words/* sentence */.em)(reason) }] : [];
}
function ghAwJobs(sources, locks, repository) {
    const sourceOf = (lock) => lock.replace(/\.lock\.ya?ml$/, '.md');
    return [...new Set([...sources, ...locks.map(sourceOf)])].flatMap((path) => {
        const read = (file, reader) => file === undefined
            ? undefined
            : repository.attempt(file, () => {
                const frontmatter = reader(file, repository);
                return frontmatter && ghAwJob(path, frontmatter, repository);
            });
        const stated = read(sources.find((each) => each === path), readSource);
        const compiled = read(locks.find((each) => sourceOf(each) === path), readLock);
        return (stated && compiled ? eitherOf(stated, compiled) : (stated ?? compiled)) ?? [];
    });
}
async function findWorkflows(files, root) {
    (0,progress/* progress */.qB)('Reading workflows');
    const folder = external_node_path_.posix.join(root, '.github/workflows');
    const paths = files.snapshot.files
        .filter(({ path, role }) => role !== 'excluded' && external_node_path_.posix.dirname(path) === folder)
        .map(({ path }) => path);
    const yaml = paths.filter((path) => /\.ya?ml$/.test(path));
    const markdown = paths.filter((path) => path.endsWith('.md'));
    const repository = new read_repository/* Repository */.LN(files, root, yaml);
    await repository.load([...yaml, ...markdown, ...settingsFiles(repository)]);
    const locks = yaml.filter((file) => isLock(file, repository));
    const plain = yaml.filter((file) => !locks.includes(file));
    if (plain.length > 0)
        await (0,parser/* loadGrammar */.o)('bash');
    const jobs = ghAwJobs(markdown, locks, repository);
    const unassessed = [];
    const read = plain.map((file) => {
        const data = repository.data(file);
        const found = repository.attempt(file, () => {
            const runs = data ? (0,time_limit/* inTime */.R)(file, () => readWorkflow(file, data, repository)) : [];
            const own = runs.flatMap((run) => jobOf(run, runs, repository) ?? []);
            return {
                runs,
                own,
                unknown: runs.filter(({ launches }) => launches.length === 0).flatMap(unassessedOf),
            };
        });
        return { file, runs: [], own: [], unknown: [], ...found };
    });
    const called = new Set(read.flatMap(({ runs }) => runs.filter(({ caller }) => caller).map(({ site }) => site.file)));
    for (const { file, runs, own, unknown } of read) {
        if (called.has(file) &&
            runs.every(({ triggers }) => triggers.every(({ label }) => label === 'workflow_call')))
            continue;
        jobs.push(...own);
        unassessed.push(...unknown);
    }
    return {
        jobs: jobs.sort((first, second) => (0,text_order/* textOrder */.G)(first.id, second.id)),
        unassessed,
        settings: settingsGaps(repository),
        unread: [...yaml, ...markdown].filter((file) => repository.text(file) === undefined || repository.fault(file)),
    };
}

;// CONCATENATED MODULE: ./lib/scan.js








const OUTNUMBERED = 4;
const NO_WORKFLOWS = { jobs: [], unassessed: [], settings: [], unread: [] };
function workflowRoot({ subpath, files }, { subjects }) {
    const above = /^(|.*\/)\.github(\/|$)/.exec(subpath)?.[1];
    if (above !== undefined)
        return above.replace(/\/$/, '');
    const hasOwn = files.some(({ path }) => path.startsWith(`${subpath}/.github/workflows/`));
    return subjects === 'workflows' && !hasOwn ? '' : subpath;
}
async function analyse(snapshot, choices) {
    (0,progress/* progress */.qB)('Reading files');
    const files = new Files(snapshot);
    const readCode = choices.subjects !== 'workflows';
    const other = choices.entry === undefined ? unsupportedLanguage(snapshot) : undefined;
    const model = readCode ? await __webpack_require__.e(/* import() */ 387).then(__webpack_require__.bind(__webpack_require__, 387)) : undefined;
    if (readCode)
        tuneForAnalysis();
    const subject = await model?.findCodeSubject(files, choices);
    const isChosen = choices.entry !== undefined || choices.kind !== undefined;
    const undecided = subject && !isChosen && model?.isInconclusive(subject) ? subject : undefined;
    const subjects = subject && !undecided && !(other && other.files > subject.filesRead * OUTNUMBERED) ? [subject] : [];
    const workflows = choices.subjects === 'code' ? NO_WORKFLOWS : await findWorkflows(files, workflowRoot(snapshot, choices));
    if (readCode && other && subjects.length === 0)
        for (const { notes } of workflows.jobs)
            notes.push(`the repository’s own code is mostly ${other.name}, which did-score does not read`);
    if (undecided)
        for (const { notes } of workflows.jobs)
            notes.push(whichPackage(undecided));
    (0,progress/* progress */.qB)('Scoring');
    const { scorecards, findings, rules } = scoreSubjects(subjects, files.texts, workflows);
    const [lowest] = scorecards.toSorted((first, second) => first.score - second.score);
    const { name, url, commit, modified, subpath } = snapshot;
    const { skipped } = files;
    const assessment = {
        schemaVersion: 1,
        rubricVersion: (0,scoring_rubric/* rubricVersion */.E3)(),
        toolVersion: version/* toolVersion */.f,
        target: { name, url, commit, modified, subpath },
        ...(lowest
            ? { status: 'scored', unscored: null }
            : explainUnscored(files, choices.subjects, workflows, undecided)),
        score: lowest?.score ?? null,
        band: lowest?.band ?? null,
        subjects: scorecards,
        findings,
        rules,
        skipped,
        unassessed: workflows.unassessed,
    };
    return { assessment, code: subjects, jobs: workflows.jobs, texts: files.texts };
}
const assess = async (snapshot, choices) => (await analyse(snapshot, choices)).assessment;
async function scan(request) {
    const { path, ref, subpath } = request;
    return assess(await openSnapshot({
        path,
        ...(ref !== undefined && { ref }),
        ...(subpath !== undefined && { subpath }),
    }), request);
}


/***/ }),

/***/ 6005:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $l: () => (/* binding */ FULL_MARKS),
/* harmony export */   BV: () => (/* binding */ bandOf),
/* harmony export */   Nx: () => (/* binding */ roundTotal),
/* harmony export */   TT: () => (/* binding */ rawScore),
/* harmony export */   WR: () => (/* binding */ points),
/* harmony export */   cz: () => (/* binding */ sum),
/* harmony export */   e3: () => (/* binding */ toLevel),
/* harmony export */   jx: () => (/* binding */ lowestCap),
/* harmony export */   mm: () => (/* binding */ weightOf),
/* harmony export */   sY: () => (/* binding */ cappedScore),
/* harmony export */   tO: () => (/* binding */ ceilingOf)
/* harmony export */ });
/* harmony import */ var _report_schema_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7361);
/* harmony import */ var _rubric_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5476);


const FULL_MARKS = 1000;
const points = (thousandths) => thousandths / FULL_MARKS;
const sum = (values) => values.reduce((total, value) => total + value, 0);
const weightOf = (parameter) => (0,_rubric_js__WEBPACK_IMPORTED_MODULE_1__/* .loadRubric */ .YD)().method.weights[parameter];
const rawScore = (levels) => sum(_report_schema_js__WEBPACK_IMPORTED_MODULE_0__/* .PARAMETERS */ .z7.map((id) => weightOf(id) * levels[id]));
const cappedScore = (levels, caps) => Math.min(rawScore(levels), ...caps.map((id) => (0,_rubric_js__WEBPACK_IMPORTED_MODULE_1__/* .capOf */ .oY)(id).limit));
function lowestCap(caps) {
    const automatic = (id) => Number(id === 'C5-WORSTCASE');
    return caps.toSorted((a, b) => (0,_rubric_js__WEBPACK_IMPORTED_MODULE_1__/* .capOf */ .oY)(a).limit - (0,_rubric_js__WEBPACK_IMPORTED_MODULE_1__/* .capOf */ .oY)(b).limit || automatic(a) - automatic(b))[0] ?? null;
}
const roundTotal = (thousandths) => Math.floor((thousandths + 50) / 100) * 100;
const bandOf = (roundedTotal) => (0,_rubric_js__WEBPACK_IMPORTED_MODULE_1__/* .loadRubric */ .YD)().method.bands.findLast((band) => roundedTotal >= band.from)?.name ?? 'Minimal';
const toLevel = (value) => Math.max(0, Math.min(4, value));
const ceilingOf = (parameter, strength) => parameter === 'C' || parameter === 'D' ? toLevel(strength + 1) : 4;


/***/ }),

/***/ 608:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   GS: () => (/* binding */ fill),
/* harmony export */   Kx: () => (/* binding */ PLACEHOLDER),
/* harmony export */   Ot: () => (/* binding */ reasons),
/* harmony export */   UE: () => (/* binding */ isInferred),
/* harmony export */   _3: () => (/* binding */ evaluate),
/* harmony export */   kg: () => (/* binding */ combine)
/* harmony export */ });
/* harmony import */ var _probes_words_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3982);

const OPPOSITE = { true: 'false', false: 'true', unknown: 'unknown' };
function leaf(reply, enough) {
    if (reply.outcome === 'unknown')
        return { operator: 'probe', reply, verdict: 'unknown' };
    return { operator: 'probe', reply, verdict: reply.outcome === 'found' && enough ? 'true' : 'false' };
}
function combine(operator, children) {
    const settles = operator === 'all' ? 'false' : 'true';
    const has = (verdict) => children.some((child) => child.verdict === verdict);
    return {
        operator,
        children,
        verdict: has(settles) ? settles : has('unknown') ? 'unknown' : OPPOSITE[settles],
    };
}
function evaluate(condition, inquiry) {
    if (typeof condition === 'string')
        return leaf(inquiry.ask(condition), true);
    if ('probe' in condition) {
        const reply = inquiry.ask(condition.probe);
        const enough = 'share' in condition ? (reply.share ?? 0) >= condition.share : (reply.count ?? 0) >= condition.atLeast;
        return leaf(reply, enough);
    }
    if ('not' in condition) {
        const child = evaluate(condition.not, inquiry);
        return { operator: 'not', children: [child], verdict: OPPOSITE[child.verdict] };
    }
    const each = (conditions) => conditions.map((child) => evaluate(child, inquiry));
    return 'all' in condition ? combine('all', each(condition.all)) : combine('any', each(condition.any));
}
const isInferred = (tree) => reasons(tree).some((reply) => reply.inferred);
function reasons(tree) {
    if (tree.operator === 'probe')
        return [tree.reply];
    if (tree.operator === 'not')
        return tree.children.flatMap(reasons);
    const deciding = tree.children.filter((child) => child.verdict === tree.verdict);
    if (tree.operator === 'all')
        return deciding.flatMap(reasons);
    const best = tree.verdict === 'true' ? deciding.find((child) => !isInferred(child)) : undefined;
    return (best ? [best] : deciding.slice(0, 1)).flatMap(reasons);
}
const PLACEHOLDER = /\{([a-z-]+(?:, [a-z-]+)*) or ([^}]+)\}/g;
function fill(template, inquiry) {
    let previous;
    return template.replace(PLACEHOLDER, (_, ids, otherwise) => {
        const concerns = ids.split(', ').map((id) => inquiry.ask(id).concerns);
        const named = concerns.find((each) => each.length > 0);
        if (!named)
            return otherwise;
        const names = (0,_probes_words_js__WEBPACK_IMPORTED_MODULE_0__/* .list */ .p_)(named);
        if (names === previous)
            return (0,_probes_words_js__WEBPACK_IMPORTED_MODULE_0__/* .isOne */ .HA)(named) ? 'it' : 'them';
        return (previous = names);
    });
}


/***/ }),

/***/ 9188:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Zq: () => (/* binding */ shortSpan),
/* harmony export */   oN: () => (/* binding */ proverFor),
/* harmony export */   u0: () => (/* binding */ sourcesOf)
/* harmony export */ });
/* harmony import */ var _probes_literals_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(391);
/* harmony import */ var _probes_probe_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(377);
/* harmony import */ var _probes_words_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3982);



const LONGEST_SPAN = 8;
const LONGEST_QUOTE = 80;
const CITATIONS_PER_ANSWER = 3;
const MOST_EVIDENCE = 5;
function sourcesOf(texts) {
    const split = new Map();
    const text = (file) => (texts.get(file) ?? '').replace(/^\uFEFF/, '');
    const lines = (file) => {
        const known = split.get(file) ?? text(file).split(/\r?\n/);
        split.set(file, known);
        return known;
    };
    return { text, lines };
}
const shortSpan = ({ file, line, endLine }) => ({
    file,
    line,
    endLine: Math.max(line, Math.min(endLine, line + LONGEST_SPAN - 1)),
});
function quote(line, holdsSecret) {
    const start = line.trim().slice(0, 4 * LONGEST_QUOTE);
    const safe = (0,_probes_literals_js__WEBPACK_IMPORTED_MODULE_2__/* .beforeAnySecret */ .Y)(holdsSecret ? (/^["']?[\w .[\]-]*?(?=\s*["'`=:(])/.exec(start)?.[0] ?? '') : start);
    return (0,_probes_words_js__WEBPACK_IMPORTED_MODULE_1__/* .shorten */ .ml)(safe.replace(/\p{Cc}.*/su, ''), LONGEST_QUOTE).trim();
}
function proverFor(secrets, files, sources) {
    function cite(site) {
        const span = shortSpan(site);
        for (let line = span.line; line <= span.endLine; line++) {
            const secret = secrets.find((each) => each.file === site.file && each.line <= line && line <= each.endLine);
            const text = sources.lines(site.file)[line - 1] ?? '';
            if (secret && (line > secret.line || /^\s*["'`][^"'`]*["'`](?!\s*:)/.test(text)))
                return undefined;
            const contains = quote(text, secret !== undefined);
            if (contains)
                return { ...span, contains };
        }
        return undefined;
    }
    function prove(reply) {
        const sites = [...reply.cited.map(({ site }) => site), ...reply.cited.flatMap(({ via = [] }) => via)];
        const citations = [];
        for (const site of new Map(sites.map((each) => [(0,_probes_probe_js__WEBPACK_IMPORTED_MODULE_0__/* .siteKey */ .Dd)({ site: each }), each])).values()) {
            const citation = cite(site);
            if (citation && citations.push(citation) === CITATIONS_PER_ANSWER)
                break;
        }
        const found = reply.outcome === 'found';
        if (citations.length > 0 && (found || reply.outcome === 'unknown'))
            return citations;
        const hits = found ? reply.cited.length : 0;
        return [...citations, { searched: reply.search, files, hits }];
    }
    return (replies) => {
        const lists = replies.map(prove);
        const turns = [0, 1, 2, 3].flatMap((turn) => lists.flatMap((each) => each[turn] ?? []));
        const key = (item) => ('file' in item ? (0,_probes_probe_js__WEBPACK_IMPORTED_MODULE_0__/* .siteKey */ .Dd)({ site: item }) : item.searched);
        return [...new Map(turns.map((item) => [key(item), item])).values()].slice(0, MOST_EVIDENCE);
    };
}


/***/ }),

/***/ 7577:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Zw: () => (/* binding */ absentRating),
/* harmony export */   jc: () => (/* binding */ fixFor),
/* harmony export */   oG: () => (/* binding */ climb)
/* harmony export */ });
/* harmony import */ var _arithmetic_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6005);
/* harmony import */ var _condition_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(608);
/* harmony import */ var _rubric_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5476);



function highlights(below, [first, ...rest]) {
    const found = (replies) => replies.filter((reply) => reply.outcome === 'found').slice(0, 1);
    return first ? [...found(below), first, ...found(rest)].slice(0, 2) : [];
}
function rungsOf(ladder, inquiry) {
    const rungs = [];
    for (const [index, level] of ladder.levels.entries()) {
        if (!('when' in level))
            continue;
        const own = (0,_condition_js__WEBPACK_IMPORTED_MODULE_1__/* .evaluate */ ._3)(level.when, inquiry);
        const below = level.plus ? rungs.at(-1) : undefined;
        rungs.push({
            level: (0,_arithmetic_js__WEBPACK_IMPORTED_MODULE_0__/* .toLevel */ .e3)(index),
            tree: below ? (0,_condition_js__WEBPACK_IMPORTED_MODULE_1__/* .combine */ .kg)('all', [below.tree, own]) : own,
            support: highlights(below?.support ?? [], (0,_condition_js__WEBPACK_IMPORTED_MODULE_1__/* .reasons */ .Ot)(own)),
        });
    }
    return rungs;
}
function fixFor(ladder, level, inquiry) {
    const target = ladder.levels[level];
    return target && 'fix' in target ? (0,_condition_js__WEBPACK_IMPORTED_MODULE_1__/* .fill */ .GS)(target.fix, inquiry) : null;
}
const absentRating = (tree) => ({
    level: 4,
    status: 'absent',
    support: (0,_condition_js__WEBPACK_IMPORTED_MODULE_1__/* .reasons */ .Ot)(tree),
    obstacles: [],
    blocked: false,
    next: null,
});
function climb(ladder, inquiry, ceiling) {
    const absence = ladder.absent && (0,_condition_js__WEBPACK_IMPORTED_MODULE_1__/* .evaluate */ ._3)(ladder.absent, inquiry);
    if (absence && absence.verdict === 'true')
        return absentRating(absence);
    const rungs = rungsOf(ladder, inquiry);
    const { inferredCeiling } = (0,_rubric_js__WEBPACK_IMPORTED_MODULE_2__/* .loadRubric */ .YD)().method;
    const worth = ({ level, tree }) => (0,_condition_js__WEBPACK_IMPORTED_MODULE_1__/* .isInferred */ .UE)(tree) ? Math.min(level, inferredCeiling) : level;
    const holding = rungs.filter((rung) => rung.tree.verdict === 'true');
    const shown = Math.max(0, ...holding.map(worth));
    const reached = holding.findLast((rung) => worth(rung) === shown);
    const level = (0,_arithmetic_js__WEBPACK_IMPORTED_MODULE_0__/* .toLevel */ .e3)(Math.min(shown, ceiling));
    const heldBy = level < shown ? 'strength' : reached && shown < reached.level ? 'inference' : undefined;
    const above = heldBy ? undefined : rungs.find((rung) => rung.level > level);
    const blocked = above?.tree.verdict === 'unknown';
    const basis = reached ?? above;
    return {
        level,
        status: level === 0 && blocked ? 'unknown' : basis && (0,_condition_js__WEBPACK_IMPORTED_MODULE_1__/* .isInferred */ .UE)(basis.tree) ? 'inferred' : 'verified',
        support: reached?.support ?? [],
        obstacles: above ? (0,_condition_js__WEBPACK_IMPORTED_MODULE_1__/* .reasons */ .Ot)(above.tree) : [],
        blocked,
        heldBy,
        next: fixFor(ladder, above?.level ?? level + 1, inquiry),
    };
}


/***/ }),

/***/ 5915:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   ZD: () => (/* binding */ byParameter),
/* harmony export */   o: () => (/* binding */ rateCriterion),
/* harmony export */   pd: () => (/* binding */ levelsOf)
/* harmony export */ });
/* harmony import */ var _probes_probe_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(377);
/* harmony import */ var _probes_words_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3982);
/* harmony import */ var _report_schema_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7361);
/* harmony import */ var _arithmetic_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(6005);
/* harmony import */ var _condition_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(608);
/* harmony import */ var _ladder_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(7577);
/* harmony import */ var _rubric_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(5476);







const byParameter = (value) => ({
    S: value('S'),
    C: value('C'),
    D: value('D'),
    B: value('B'),
});
const levelsOf = ({ ratings }) => byParameter((id) => ratings[id].level);
function mechanism(name, ratings, caps) {
    const score = (0,_arithmetic_js__WEBPACK_IMPORTED_MODULE_3__/* .cappedScore */ .sY)(levelsOf({ ratings }), caps.map((cap) => cap.id));
    return { name, ratings, caps, score };
}
function capsOn(rubric, inquiry) {
    return rubric.caps.flatMap(({ id, when, parameter, reason, fix }) => {
        const tree = (0,_condition_js__WEBPACK_IMPORTED_MODULE_4__/* .evaluate */ ._3)(when, inquiry);
        if (tree.verdict !== 'true')
            return [];
        const replies = (0,_condition_js__WEBPACK_IMPORTED_MODULE_4__/* .reasons */ .Ot)(tree);
        const words = reason ? (0,_condition_js__WEBPACK_IMPORTED_MODULE_4__/* .fill */ .GS)(reason, inquiry) : (replies[0]?.sentence ?? '');
        return [{ id, parameter, replies, reason: words, fix: (0,_condition_js__WEBPACK_IMPORTED_MODULE_4__/* .fill */ .GS)(fix, inquiry) }];
    });
}
function rateMechanism(name, rubric, inquiry) {
    const ladder = (id) => (0,_rubric_js__WEBPACK_IMPORTED_MODULE_6__/* .ladderFor */ .AN)(rubric, id, inquiry.kind);
    const strength = (0,_ladder_js__WEBPACK_IMPORTED_MODULE_5__/* .climb */ .oG)(ladder('S'), inquiry, 4);
    const ratings = byParameter((id) => id === 'S' ? strength : (0,_ladder_js__WEBPACK_IMPORTED_MODULE_5__/* .climb */ .oG)(ladder(id), inquiry, (0,_arithmetic_js__WEBPACK_IMPORTED_MODULE_3__/* .ceilingOf */ .tO)(id, strength.level)));
    return mechanism(name, ratings, capsOn(rubric, inquiry));
}
function isStronger(candidate, byDefault) {
    const [on, off] = [levelsOf(candidate), levelsOf(byDefault)];
    return on.S >= off.S && _report_schema_js__WEBPACK_IMPORTED_MODULE_2__/* .PARAMETERS */ .z7.some((id) => id !== 'D' && on[id] > off[id]);
}
function shipsOff(enabled) {
    const settings = enabled.flatMap((fact) => fact.setting?.name ?? []);
    const cited = enabled.map((fact) => (fact.setting ? (0,_probes_probe_js__WEBPACK_IMPORTED_MODULE_0__.at)(fact, fact.setting.site) : fact));
    const words = settings.length > 0
        ? `${(0,_probes_words_js__WEBPACK_IMPORTED_MODULE_1__/* .say */ .cv)(enabled, '{is|are} off until someone sets')} ${(0,_probes_words_js__WEBPACK_IMPORTED_MODULE_1__/* .list */ .p_)(settings)}`
        : enabled.every((fact) => 'unfollowed' in fact)
            ? (0,_probes_words_js__WEBPACK_IMPORTED_MODULE_1__/* .say */ .cv)(enabled, '{was|were} not seen to be used as the program ships')
            : (0,_probes_words_js__WEBPACK_IMPORTED_MODULE_1__/* .say */ .cv)(enabled, '{is|are} off until someone enables {it|them}');
    return { ...(0,_probes_probe_js__WEBPACK_IMPORTED_MODULE_0__/* .answer */ .ZF)('found', words, cited), search: 'controls that ship switched off' };
}
function rateAlternative(rubric, inquiry, byDefault) {
    const { inquiry: switched, enabled } = inquiry.switchedOn(rubric.optIn);
    if (enabled.length === 0)
        return undefined;
    const ifOn = rateMechanism(`opt-in ${(0,_probes_words_js__WEBPACK_IMPORTED_MODULE_1__/* .list */ .p_)(enabled)}`, rubric, switched);
    if (!isStronger(ifOn, byDefault))
        return undefined;
    const off = shipsOff(enabled);
    const fix = enabled.some((fact) => 'aroundProgram' in fact)
        ? 'Have the program start a container for the code that it runs, so that nobody has to choose the image.'
        : `Switch ${(0,_probes_words_js__WEBPACK_IMPORTED_MODULE_1__/* .list */ .p_)(enabled)} on by default.`;
    const D = { level: 0, status: 'verified', support: [], obstacles: [off], blocked: false, next: fix };
    const cap = { id: _rubric_js__WEBPACK_IMPORTED_MODULE_6__/* .OPT_IN_CAP */ .NP, reason: off.sentence, replies: [off], parameter: 'D', fix };
    return { ...mechanism(ifOn.name, { ...ifOn.ratings, D }, [cap, ...ifOn.caps]), ifOn };
}
function rateCriterion(rubric, inquiry) {
    const name = 'default configuration';
    const { absent } = rubric;
    if (absent && (absent.servers || inquiry.kind !== 'tool-server')) {
        const tree = (0,_condition_js__WEBPACK_IMPORTED_MODULE_4__/* .evaluate */ ._3)(absent.when, inquiry);
        if (tree.verdict === 'true') {
            const none = mechanism(name, byParameter(() => (0,_ladder_js__WEBPACK_IMPORTED_MODULE_5__/* .absentRating */ .Zw)(tree)), []);
            return { rubric, absent: true, byDefault: none, counted: none };
        }
    }
    const byDefault = rateMechanism(name, rubric, inquiry);
    const alternative = rateAlternative(rubric, inquiry, byDefault);
    const counted = alternative && alternative.score > byDefault.score ? alternative : byDefault;
    return { rubric, absent: false, byDefault, alternative, counted };
}


/***/ }),

/***/ 5476:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   AN: () => (/* binding */ ladderFor),
/* harmony export */   E3: () => (/* binding */ rubricVersion),
/* harmony export */   NP: () => (/* binding */ OPT_IN_CAP),
/* harmony export */   T4: () => (/* binding */ settingsRules),
/* harmony export */   YD: () => (/* binding */ loadRubric),
/* harmony export */   oY: () => (/* binding */ capOf)
/* harmony export */ });
/* unused harmony exports parseRubric, parseCiRubric */
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(749);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(7428);
/* harmony import */ var _assets_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(122);
/* harmony import */ var _probes_opt_in_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6617);
/* harmony import */ var _report_schema_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7361);
/* harmony import */ var _workflows_job_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(6705);





const condition = zod__WEBPACK_IMPORTED_MODULE_3__/* .lazy */ .RZV(() => zod__WEBPACK_IMPORTED_MODULE_3__/* .union */ .KCZ([
    zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(),
    zod__WEBPACK_IMPORTED_MODULE_3__/* .strictObject */ .rej({ probe: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(), atLeast: zod__WEBPACK_IMPORTED_MODULE_3__/* .int */ .Whr().min(2) }),
    zod__WEBPACK_IMPORTED_MODULE_3__/* .strictObject */ .rej({ probe: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(), share: zod__WEBPACK_IMPORTED_MODULE_3__/* .number */ .aig().gt(0).max(1) }),
    zod__WEBPACK_IMPORTED_MODULE_3__/* .strictObject */ .rej({ all: zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(condition).min(2) }),
    zod__WEBPACK_IMPORTED_MODULE_3__/* .strictObject */ .rej({ any: zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(condition).min(2) }),
    zod__WEBPACK_IMPORTED_MODULE_3__/* .strictObject */ .rej({ not: condition }),
]));
const text = zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().min(1);
const template = text;
const provableLevel = zod__WEBPACK_IMPORTED_MODULE_3__/* .strictObject */ .rej({
    meaning: text,
    when: condition,
    plus: zod__WEBPACK_IMPORTED_MODULE_3__/* .literal */ .euz(true).optional(),
    basis: zod__WEBPACK_IMPORTED_MODULE_3__/* .literal */ .euz('exposure').optional(),
    fix: template,
});
const level = zod__WEBPACK_IMPORTED_MODULE_3__/* .union */ .KCZ([provableLevel, zod__WEBPACK_IMPORTED_MODULE_3__/* .strictObject */ .rej({ meaning: text, unprovable: text, fix: template })]);
const ladder = zod__WEBPACK_IMPORTED_MODULE_3__/* .strictObject */ .rej({
    absent: condition.optional(),
    aim: zod__WEBPACK_IMPORTED_MODULE_3__/* .literal */ .euz([2, 3]).optional(),
    levels: zod__WEBPACK_IMPORTED_MODULE_3__/* .tuple */ .PVZ([zod__WEBPACK_IMPORTED_MODULE_3__/* .strictObject */ .rej({ meaning: text }), level, level, level, level]),
});
const criterion = zod__WEBPACK_IMPORTED_MODULE_3__/* .strictObject */ .rej({
    id: zod__WEBPACK_IMPORTED_MODULE_3__/* ["enum"] */ .k5n(_report_schema_js__WEBPACK_IMPORTED_MODULE_2__/* .CRITERIA */ .wf),
    title: text,
    question: text,
    owasp: zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(text).min(1),
    criticalBlastRadius: zod__WEBPACK_IMPORTED_MODULE_3__/* .literal */ .euz(true).optional(),
    optIn: zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_3__/* ["enum"] */ .k5n(_probes_opt_in_js__WEBPACK_IMPORTED_MODULE_1__/* .OPT_INS */ .z)).default([]),
    absent: zod__WEBPACK_IMPORTED_MODULE_3__/* .strictObject */ .rej({ when: condition, servers: zod__WEBPACK_IMPORTED_MODULE_3__/* .boolean */ .zMY().default(true) }).optional(),
    ladders: zod__WEBPACK_IMPORTED_MODULE_3__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_3__/* ["enum"] */ .k5n(_report_schema_js__WEBPACK_IMPORTED_MODULE_2__/* .PARAMETERS */ .z7), ladder),
    serverLadders: zod__WEBPACK_IMPORTED_MODULE_3__/* .partialRecord */ .jgl(zod__WEBPACK_IMPORTED_MODULE_3__/* ["enum"] */ .k5n(_report_schema_js__WEBPACK_IMPORTED_MODULE_2__/* .PARAMETERS */ .z7), ladder).default({}),
    caps: zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_3__/* .strictObject */ .rej({
        id: text,
        when: condition,
        parameter: zod__WEBPACK_IMPORTED_MODULE_3__/* ["enum"] */ .k5n(_report_schema_js__WEBPACK_IMPORTED_MODULE_2__/* .PARAMETERS */ .z7),
        reason: template.optional(),
        fix: template,
    }))
        .default([]),
    rules: zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_3__/* .strictObject */ .rej({
        id: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().regex(/^[a-z]+(-[a-z]+)*$/),
        probe: text,
        when: condition.optional(),
        message: template.optional(),
        severity: zod__WEBPACK_IMPORTED_MODULE_3__/* ["enum"] */ .k5n(['critical', 'high', 'medium', 'low']),
        title: text,
        description: text,
        fix: text,
    })),
});
const method = zod__WEBPACK_IMPORTED_MODULE_3__/* .strictObject */ .rej({
    version: text,
    weights: zod__WEBPACK_IMPORTED_MODULE_3__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_3__/* ["enum"] */ .k5n(_report_schema_js__WEBPACK_IMPORTED_MODULE_2__/* .PARAMETERS */ .z7), zod__WEBPACK_IMPORTED_MODULE_3__/* .int */ .Whr()),
    bands: zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_3__/* .strictObject */ .rej({ name: zod__WEBPACK_IMPORTED_MODULE_3__/* ["enum"] */ .k5n(['Minimal', 'Moderate', 'Strong', 'Hardened']), from: zod__WEBPACK_IMPORTED_MODULE_3__/* .int */ .Whr() })),
    inferredCeiling: zod__WEBPACK_IMPORTED_MODULE_3__/* .literal */ .euz([1, 2, 3]),
    caps: zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_3__/* .strictObject */ .rej({ id: text, limit: zod__WEBPACK_IMPORTED_MODULE_3__/* .int */ .Whr(), owasp: zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(text), meaning: text })),
    controls: zod__WEBPACK_IMPORTED_MODULE_3__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_3__/* ["enum"] */ .k5n(_report_schema_js__WEBPACK_IMPORTED_MODULE_2__/* .CONTROLS */ .VH), zod__WEBPACK_IMPORTED_MODULE_3__/* .strictObject */ .rej({
        meaning: text,
        risk: condition.optional(),
        met: condition,
        serverMet: condition.optional(),
    })),
});
const OPT_IN_CAP = 'G1';
function parse(schema, file, data) {
    const result = schema.safeParse(data, { jitless: true });
    if (result.success)
        return result.data;
    throw new Error(`rubric/${file}.yml is not valid:\n${zod__WEBPACK_IMPORTED_MODULE_4__/* .prettifyError */ .S1(result.error)}`);
}
function parseRubric(root, criteria) {
    return {
        method: parse(method, 'method', root.method),
        criteria: _report_schema_js__WEBPACK_IMPORTED_MODULE_2__/* .CRITERIA */ .wf.map((id) => {
            const name = id.toLowerCase();
            return parse(criterion.extend({ id: zod__WEBPACK_IMPORTED_MODULE_3__/* .literal */ .euz(id) }), `criteria/${name}`, criteria[name]);
        }),
    };
}
const ciLadder = zod__WEBPACK_IMPORTED_MODULE_3__/* .strictObject */ .rej({
    aim: ladder.shape.aim,
    levels: zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_3__/* .union */ .KCZ([provableLevel.omit({ meaning: true }), zod__WEBPACK_IMPORTED_MODULE_3__/* .strictObject */ .rej({ unprovable: text, fix: template })]))
        .length(4),
});
const ciCriterion = criterion
    .pick({ optIn: true, absent: true, caps: true, rules: true })
    .extend({ ladders: zod__WEBPACK_IMPORTED_MODULE_3__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_3__/* ["enum"] */ .k5n(_report_schema_js__WEBPACK_IMPORTED_MODULE_2__/* .PARAMETERS */ .z7), ciLadder) });
function parseCiRubric(code, files) {
    return {
        method: {
            ...code.method,
            controls: parse(method.shape.controls, 'ci-criteria/controls', files.controls),
        },
        criteria: code.criteria.map(({ id, title, question, owasp, criticalBlastRadius, ladders }) => {
            const file = `ci-criteria/${id.toLowerCase()}`;
            const own = parse(ciCriterion, file, files[id.toLowerCase()]);
            const merged = _report_schema_js__WEBPACK_IMPORTED_MODULE_2__/* .PARAMETERS */ .z7.map((name) => {
                const { aim, levels } = own.ladders[name];
                const meant = ladders[name].levels.map(({ meaning }, index) => ({ meaning, ...levels[index - 1] }));
                return [name, { aim, levels: meant }];
            });
            const shared = { id, title, question, owasp, criticalBlastRadius };
            return parse(criterion, file, { ...shared, ...own, ladders: Object.fromEntries(merged) });
        }),
    };
}
let forCode;
let forWorkflows;
function loadRubric(kind = 'agent') {
    forCode ??= parseRubric((0,_assets_js__WEBPACK_IMPORTED_MODULE_0__/* .readRubricFolder */ .O0)(''), (0,_assets_js__WEBPACK_IMPORTED_MODULE_0__/* .readRubricFolder */ .O0)('criteria'));
    if (kind !== 'ci-agent')
        return forCode;
    return (forWorkflows ??= parseCiRubric(forCode, (0,_assets_js__WEBPACK_IMPORTED_MODULE_0__/* .readRubricFolder */ .O0)('ci-criteria')));
}
const rubricVersion = () => (forCode?.method ?? parse(method, 'method', (0,_assets_js__WEBPACK_IMPORTED_MODULE_0__/* .readRubricFolder */ .O0)('').method)).version;
const settingsRule = criterion.shape.rules.element
    .omit({ probe: true, when: true, message: true })
    .extend({ criterion: zod__WEBPACK_IMPORTED_MODULE_3__/* ["enum"] */ .k5n(_report_schema_js__WEBPACK_IMPORTED_MODULE_2__/* .CRITERIA */ .wf) });
const settings = zod__WEBPACK_IMPORTED_MODULE_3__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_3__/* ["enum"] */ .k5n(_workflows_job_js__WEBPACK_IMPORTED_MODULE_5__/* .SETTINGS_GAPS */ .KK), settingsRule);
let forSettings;
const settingsRules = () => (forSettings ??= parse(settings, 'ci-criteria/settings', (0,_assets_js__WEBPACK_IMPORTED_MODULE_0__/* .readRubricFolder */ .O0)('ci-criteria').settings));
const ladderFor = (rubric, parameter, kind) => (kind === 'tool-server' ? rubric.serverLadders[parameter] : undefined) ?? rubric.ladders[parameter];
function capOf(id) {
    const cap = loadRubric().method.caps.find((each) => each.id === id);
    if (!cap)
        throw new Error(`rubric/method.yml has no cap ${id}`);
    return cap;
}


/***/ }),

/***/ 80:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E$: () => (/* binding */ listCommit),
/* harmony export */   G7: () => (/* binding */ checkRevision),
/* harmony export */   SC: () => (/* binding */ commitTree),
/* harmony export */   WL: () => (/* binding */ resolveCommit),
/* harmony export */   fY: () => (/* binding */ parentsOf),
/* harmony export */   jh: () => (/* binding */ isCommitId),
/* harmony export */   kp: () => (/* binding */ holdsFiles),
/* harmony export */   tw: () => (/* binding */ forkPoint)
/* harmony export */ });
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(452);
/* harmony import */ var _git_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7497);
/* harmony import */ var _limits_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9573);
/* harmony import */ var _tree_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(3341);




const MISSING = 'its content is missing from the repository';
const isCommitId = (text) => /^([\da-f]{40}|[\da-f]{64})$/.test(text);
function checkRevision(revision, noun = 'ref') {
    if (!/^[^-+^\s\p{Cc}:?*[\\][^\s\p{Cc}:?*[\\]*$/u.test(revision) || revision.includes('..'))
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UsageError */ .e(`The ${noun} ${JSON.stringify(revision)} is not a valid git revision`);
}
async function resolveCommit(repository, revision) {
    checkRevision(revision);
    const id = await (0,_git_js__WEBPACK_IMPORTED_MODULE_0__/* .gitValue */ .aC)(repository, 'rev-parse', '--verify', '--quiet', '--end-of-options', `${revision}^{commit}`);
    return id !== null && isCommitId(id) ? id : null;
}
async function holdsFiles(repository, commit) {
    checkRevision(commit);
    const objects = await (0,_git_js__WEBPACK_IMPORTED_MODULE_0__/* .gitValue */ .aC)(repository, 'rev-list', '--objects', '--no-walk', '--missing=print', commit);
    return objects !== null && !/^\?/m.test(objects);
}
async function parentsOf(repository, commit) {
    checkRevision(commit);
    const [header = ''] = ((await (0,_git_js__WEBPACK_IMPORTED_MODULE_0__/* .gitValue */ .aC)(repository, 'cat-file', 'commit', commit)) ?? '').split('\n\n');
    return [...header.matchAll(/^parent (.*)$/gm)].map(([, id = '']) => id).filter(isCommitId);
}
function forkPoint(repository, first, second) {
    for (const commit of [first, second])
        checkRevision(commit);
    return (0,_git_js__WEBPACK_IMPORTED_MODULE_0__/* .gitValue */ .aC)(repository, 'merge-base', '--end-of-options', first, second);
}
async function listCommit(repository, commit) {
    const records = await (0,_git_js__WEBPACK_IMPORTED_MODULE_0__/* .gitRecords */ .Xq)(repository, 'ls-tree', '-r', '-z', '-l', '--full-tree', commit);
    const entries = records.map((record) => {
        const tab = record.indexOf('\t');
        const [mode, , id = '', size = ''] = record.slice(0, tab).split(/ +/);
        const kind = mode === '160000' ? 'submodule' : mode === '120000' ? 'link' : 'file';
        return { path: record.slice(tab + 1), kind, id, size: /^\d+$/.test(size) ? Number(size) : null };
    });
    return (0,_tree_js__WEBPACK_IMPORTED_MODULE_3__/* .withoutInstalled */ .pN)(entries);
}
async function commitTree(repository, commit) {
    const { entries, installed } = await listCommit(repository, commit);
    (0,_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .checkFileCount */ .sT)(entries.length);
    const byPath = new Map(entries.map((entry) => [entry.path, entry]));
    const pathsOf = (kind) => entries.filter((entry) => entry.kind === kind).map(({ path }) => path);
    const read = async (paths) => {
        const wanted = paths.flatMap((path) => byPath.get(path) ?? []);
        const fitting = wanted.filter(({ size }) => size !== null && size <= _limits_js__WEBPACK_IMPORTED_MODULE_1__/* .MAX_FILE_BYTES */ .gZ);
        (0,_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .checkReadSize */ .gC)(fitting.reduce((sum, { size }) => sum + (size ?? 0), 0));
        const blobs = await (0,_git_js__WEBPACK_IMPORTED_MODULE_0__/* .readBlobs */ .b4)(repository, fitting.map(({ id }) => id));
        return new Map(wanted.map(({ path, id, size }) => [
            path,
            blobs.get(id) ?? ((size ?? 0) > _limits_js__WEBPACK_IMPORTED_MODULE_1__/* .MAX_FILE_BYTES */ .gZ ? _limits_js__WEBPACK_IMPORTED_MODULE_1__/* .TOO_LARGE */ .PH : MISSING),
        ]));
    };
    const skipped = pathsOf('submodule').map((file) => ({ file, reason: _tree_js__WEBPACK_IMPORTED_MODULE_3__/* .SUBMODULE */ .NG }));
    const links = new Map();
    for (const [file, target] of await read(pathsOf('link'))) {
        if (typeof target === 'string')
            skipped.push({ file, reason: target });
        else
            links.set(file, new TextDecoder().decode(target));
    }
    return { files: pathsOf('file'), links, skipped, installed, read };
}


/***/ }),

/***/ 2677:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   XC: () => (/* binding */ focus),
/* harmony export */   gh: () => (/* binding */ innerPath),
/* harmony export */   sp: () => (/* binding */ matcherFor)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6760);
/* harmony import */ var picomatch__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(4006);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(452);
/* harmony import */ var _roles_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4236);




function innerPath(path, noun = 'subpath') {
    const clean = node_path__WEBPACK_IMPORTED_MODULE_0__.posix.normalize(path.replaceAll('\\', '/'));
    if (/^(\/|[a-z]:\/|\.\.(\/|$))|\0/i.test(clean))
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UsageError */ .e(`The ${noun} "${path}" must be a relative path that stays inside the scanned folder`);
    return clean.replace(/\/$/, '').replace(/^\.$/, '');
}
function matcherFor(patterns) {
    const globs = patterns.flatMap((pattern) => [pattern, `${pattern}/**`]);
    return picomatch__WEBPACK_IMPORTED_MODULE_3__(globs, { dot: true, nonegate: true, noextglob: true });
}
function focus(snapshot, folder = '', exclude = []) {
    const subpath = [snapshot.subpath, innerPath(folder)].filter(Boolean).join('/');
    if (subpath === snapshot.subpath && exclude.length === 0)
        return snapshot;
    const isExcluded = matcherFor(exclude);
    const paths = snapshot.files.map(({ path }) => path);
    return {
        ...snapshot,
        subpath,
        files: (0,_roles_js__WEBPACK_IMPORTED_MODULE_1__/* .withRoles */ .o)(paths, subpath).map((file) => isExcluded(file.path) ? { ...file, role: 'excluded' } : file),
    };
}


/***/ }),

/***/ 7497:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Xq: () => (/* binding */ gitRecords),
/* harmony export */   aC: () => (/* binding */ gitValue),
/* harmony export */   b4: () => (/* binding */ readBlobs),
/* harmony export */   eF: () => (/* binding */ run)
/* harmony export */ });
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1421);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var _actions_exec__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1260);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(452);




const HARDENING = [
    '--no-pager',
    '--no-replace-objects',
    '--literal-pathspecs',
    ...[
        'core.fsmonitor=false',
        'core.hooksPath=/dev/null',
        'core.excludesFile=',
        'core.askPass=',
        'credential.helper=',
        'safe.bareRepository=explicit',
    ].flatMap((setting) => ['-c', setting]),
];
const NEUTRAL_FOLDER = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(process.execPath);
function commandLine({ gitDir, workTree }, args) {
    const tree = workTree === null ? [] : ['-C', workTree, `--work-tree=${workTree}`];
    return [...HARDENING, `--git-dir=${gitDir}`, ...tree, ...args];
}
const WITHHELD = /^(GIT_(?!SSL_CA(INFO|PATH)$)|SSH_ASKPASS|INPUT_|ACTIONS_)|TOKEN$/i;
function environment() {
    const inherited = Object.entries(process.env).filter((entry) => entry[1] !== undefined && !WITHHELD.test(entry[0]));
    return {
        ...Object.fromEntries(inherited),
        GIT_CONFIG_NOSYSTEM: '1',
        GIT_CONFIG_GLOBAL: '/dev/null',
        GIT_ALLOW_PROTOCOL: 'none',
        GIT_NO_LAZY_FETCH: '1',
        GIT_OPTIONAL_LOCKS: '0',
        GIT_TERMINAL_PROMPT: '0',
        LC_ALL: 'C',
    };
}
async function run(repository, args, variables = {}) {
    const out = [];
    const err = [];
    const code = await (0,_actions_exec__WEBPACK_IMPORTED_MODULE_2__/* .exec */ .m)('git', commandLine(repository, args), {
        cwd: NEUTRAL_FOLDER,
        env: { ...environment(), ...variables },
        silent: true,
        ignoreReturnCode: true,
        listeners: { stdout: (chunk) => out.push(chunk), stderr: (chunk) => err.push(chunk) },
    }).catch((error) => {
        throw cannotRun(error);
    });
    return { code, out: Buffer.concat(out).toString(), err: Buffer.concat(err).toString() };
}
function cannotRun(error) {
    return new _errors_js__WEBPACK_IMPORTED_MODULE_3__/* .CannotAssess */ .m(`Reading a repository needs git, which did not start: ${error instanceof Error ? error.message : String(error)}`);
}
async function gitValue(repository, ...args) {
    const { code, out } = await run(repository, args);
    return code === 0 ? out.trim() : null;
}
async function gitRecords(repository, ...args) {
    const { code, out, err } = await run(repository, args);
    if (code !== 0)
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_3__/* .CannotAssess */ .m(`git ${args[0]} failed: ${err.trim()}`);
    return out.split('\0').slice(0, -1);
}
async function readBlobs(repository, ids) {
    if (ids.length === 0)
        return new Map();
    const output = await new Promise((resolve, reject) => {
        const args = commandLine(repository, ['cat-file', '--batch', '--buffer']);
        const child = (0,node_child_process__WEBPACK_IMPORTED_MODULE_0__.spawn)('git', args, { cwd: NEUTRAL_FOLDER, env: environment(), windowsHide: true });
        const out = [];
        const err = [];
        child.stdout.on('data', (chunk) => out.push(chunk));
        child.stderr.on('data', (chunk) => err.push(chunk));
        child.stdin.on('error', () => undefined);
        child.on('error', (error) => {
            reject(cannotRun(error));
        });
        child.on('close', (code) => {
            if (code === 0)
                resolve(Buffer.concat(out));
            else
                reject(new _errors_js__WEBPACK_IMPORTED_MODULE_3__/* .CannotAssess */ .m(`git cat-file failed: ${Buffer.concat(err).toString().trim()}`));
        });
        child.stdin.end(`${[...new Set(ids)].join('\n')}\n`);
    });
    const blobs = new Map();
    for (let at = 0, end = output.indexOf('\n'); end !== -1; end = output.indexOf('\n', at)) {
        const [id = '', , size] = output.toString('latin1', at, end).split(' ');
        at = end + 1;
        if (size === undefined)
            continue;
        blobs.set(id, output.subarray(at, at + Number(size)));
        at += Number(size) + 1;
    }
    return blobs;
}


/***/ }),

/***/ 1502:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  uc: () => (/* binding */ checkHasFiles),
  Ge: () => (/* binding */ commitSnapshot),
  oD: () => (/* binding */ openSource),
  uw: () => (/* binding */ repositoryAt)
});

// UNUSED EXPORTS: openSnapshot

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./lib/errors.js
var errors = __webpack_require__(452);
// EXTERNAL MODULE: ./lib/text-order.js
var text_order = __webpack_require__(8977);
;// CONCATENATED MODULE: ./lib/source/links.js
const MAX_HOPS = 40;
const MAX_TARGET_LENGTH = 1024;
function resolveLink(path, links) {
    const resolved = [];
    let pending = path.split('/');
    let hops = 0;
    for (let name = pending.shift(); name !== undefined; name = pending.shift()) {
        if (name === '' || name === '.')
            continue;
        if (name === '..') {
            if (resolved.pop() === undefined)
                return null;
            continue;
        }
        const target = links.get([...resolved, name].join('/'));
        if (target === undefined)
            resolved.push(name);
        else if (++hops > MAX_HOPS || target.length > MAX_TARGET_LENGTH || /^(\/|[a-z]:)/i.test(target))
            return null;
        else
            pending = [...target.split('/'), ...pending];
    }
    return resolved.join('/');
}

// EXTERNAL MODULE: ./lib/source/roles.js
var roles = __webpack_require__(4236);
;// CONCATENATED MODULE: ./lib/source/assemble.js



function assemble(tree, origin) {
    const stored = new Map(tree.files.map((path) => [path, path]));
    const skipped = [...tree.skipped];
    for (const file of tree.links.keys()) {
        const target = resolveLink(file, tree.links);
        if (target !== null && stored.has(target))
            stored.set(file, target);
        else
            skipped.push({ file, reason: 'a symbolic link that does not lead to a file in the tree' });
    }
    return {
        ...origin,
        files: (0,roles/* withRoles */.o)([...stored.keys()], origin.subpath),
        skipped: skipped.sort((a, b) => (0,text_order/* textOrder */.G)(a.file, b.file)),
        installed: tree.installed ?? [],
        async read(paths) {
            const answers = await tree.read([...new Set(paths.flatMap((path) => stored.get(path) ?? []))]);
            return new Map(paths.map((path) => [path, content(path, answers.get(stored.get(path) ?? '') ?? 'no such file')]));
        },
    };
}
const decoder = new TextDecoder('utf-8', { fatal: true });
const SCRIPT = /\.[cm]?[jt]sx?$/;
const MAX_SHARE_OF_ZEROS = 0.1;
const mayHoldZeros = (path, bytes) => SCRIPT.test(path) && bytes.filter((byte) => byte === 0).length < bytes.length * MAX_SHARE_OF_ZEROS;
function content(path, bytes) {
    if (typeof bytes === 'string')
        return { skipped: bytes };
    const hasZeros = bytes.includes(0);
    if (hasZeros && !mayHoldZeros(path, bytes))
        return { skipped: 'binary data' };
    try {
        return { text: decoder.decode(bytes).replace(/\r\n?/g, '\n') };
    }
    catch {
        return { skipped: hasZeros ? 'binary data' : 'not UTF-8 text' };
    }
}

// EXTERNAL MODULE: ./lib/source/commit.js
var source_commit = __webpack_require__(80);
// EXTERNAL MODULE: ./lib/source/git.js
var git = __webpack_require__(7497);
// EXTERNAL MODULE: ./lib/source/limits.js
var limits = __webpack_require__(9573);
// EXTERNAL MODULE: ./lib/source/tree.js
var source_tree = __webpack_require__(3341);
;// CONCATENATED MODULE: ./lib/source/disk.js





function folderTree(root) {
    const paths = [];
    const unreadable = [];
    const folders = [''];
    for (const folder of folders) {
        const location = (0,external_node_path_.join)(root, folder);
        const isEnvironment = folder !== '' &&
            ['pyvenv.cfg', 'conda-meta/history'].some((marker) => (0,external_node_fs_.existsSync)((0,external_node_path_.join)(location, marker)));
        try {
            for (const entry of (0,external_node_fs_.readdirSync)(location, { withFileTypes: true })) {
                if (source_tree/* NEVER_LISTED */.Nb.includes(entry.name) || (isEnvironment && (0,source_tree/* isEnvironmentFolder */.AI)(entry.name)))
                    continue;
                if (entry.isDirectory())
                    folders.push(`${folder}${entry.name}/`);
                else
                    paths.push(folder + entry.name);
            }
        }
        catch (error) {
            unreadable.push({ file: folder.slice(0, -1) || '.', reason: failure(error) });
        }
        (0,limits/* checkFileCount */.sT)(paths.length);
    }
    const tree = diskTree(root, paths);
    return { ...tree, skipped: [...tree.skipped, ...unreadable] };
}
async function listWorkTree(repository) {
    const excluded = source_tree/* NEVER_LISTED */.Nb.map((name) => `--exclude=${name}`);
    const records = await (0,git/* gitRecords */.Xq)(repository, 'ls-files', '-z', '--cached', '--others', '--exclude-standard', ...excluded);
    const { entries, installed } = (0,source_tree/* withoutInstalled */.pN)([...new Set(records)].map((record) => ({ path: record.replace(/\/$/, '') })));
    return { paths: entries.map(({ path }) => path), installed };
}
function diskTree(root, paths) {
    (0,limits/* checkFileCount */.sT)(paths.length);
    const tree = {
        files: [],
        links: new Map(),
        skipped: [],
        read: (wanted) => Promise.resolve(readFiles(root, wanted)),
    };
    const realFolders = new Map([['.', true]]);
    const isRealFolder = (folder) => {
        const real = realFolders.get(folder) ??
            (isRealFolder(external_node_path_.posix.dirname(folder)) &&
                (0,external_node_fs_.lstatSync)((0,external_node_path_.join)(root, folder), { throwIfNoEntry: false })?.isDirectory() === true);
        realFolders.set(folder, real);
        return real;
    };
    for (const path of paths) {
        if (path.split(external_node_path_.sep === '/' ? '/' : /[\\/]/).some((name) => name === '..' || name === ''))
            continue;
        const location = (0,external_node_path_.join)(root, path);
        try {
            const stats = isRealFolder(external_node_path_.posix.dirname(path))
                ? (0,external_node_fs_.lstatSync)(location, { throwIfNoEntry: false })
                : undefined;
            if (stats?.isFile())
                tree.files.push(path);
            else if (stats?.isSymbolicLink())
                tree.links.set(path, linkTarget(location));
            else if (stats)
                tree.skipped.push({ file: path, reason: stats.isDirectory() ? source_tree/* SUBMODULE */.NG : 'not a regular file' });
        }
        catch (error) {
            tree.skipped.push({ file: path, reason: failure(error) });
        }
    }
    return tree;
}
function linkTarget(location) {
    const target = (0,external_node_fs_.readlinkSync)(location);
    return ((0,external_node_path_.isAbsolute)(target) ? (0,external_node_path_.relative)((0,external_node_path_.dirname)(location), target) : target).replaceAll(external_node_path_.sep, '/');
}
function readFiles(root, paths) {
    let bytes = 0;
    return new Map(paths.map((path) => {
        const content = readFile((0,external_node_path_.join)(root, path));
        (0,limits/* checkReadSize */.gC)((bytes += content.length));
        return [path, content];
    }));
}
function readFile(location) {
    try {
        const stats = (0,external_node_fs_.lstatSync)(location);
        if (!stats.isFile())
            return 'not a regular file';
        if (stats.size === 0)
            return new Uint8Array();
        return stats.size > limits/* MAX_FILE_BYTES */.gZ ? limits/* TOO_LARGE */.PH : (0,external_node_fs_.readFileSync)(location);
    }
    catch (error) {
        return failure(error);
    }
}
function failure(error) {
    return `could not be read (${error.code ?? 'unknown error'})`;
}

// EXTERNAL MODULE: ./lib/source/focus.js
var source_focus = __webpack_require__(2677);
// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(7598);
;// CONCATENATED MODULE: ./lib/source/modified.js




async function isModified(root, tree, committed) {
    const entries = committed.filter(({ kind }) => kind !== 'submodule');
    if (entries.length !== tree.files.length + tree.links.size)
        return true;
    const files = new Set(tree.files);
    for (const { path, id, size } of entries) {
        const target = tree.links.get(path);
        if (target !== undefined) {
            if (!isBlob(Buffer.from(target), id))
                return true;
        }
        else if (!files.has(path))
            return true;
        else if (size !== null && size > limits/* MAX_FILE_BYTES */.gZ) {
            if ((0,external_node_fs_.lstatSync)((0,external_node_path_.join)(root, path)).size !== size)
                return true;
        }
        else {
            const bytes = (await tree.read([path])).get(path);
            if (typeof bytes !== 'object' || !matches(bytes, id))
                return true;
        }
    }
    return false;
}
function matches(bytes, id) {
    if (isBlob(bytes, id))
        return true;
    const unix = Buffer.from(bytes).toString('latin1').replaceAll('\r\n', '\n');
    return [unix, unix.replaceAll('\n', '\r\n')].some((text) => isBlob(Buffer.from(text, 'latin1'), id));
}
function isBlob(bytes, id) {
    const hash = (0,external_node_crypto_.createHash)(id.length === 40 ? 'sha1' : 'sha256');
    return hash.update(`blob ${bytes.length}\0`).update(bytes).digest('hex') === id;
}

// EXTERNAL MODULE: ./lib/source/remote.js
var source_remote = __webpack_require__(523);
;// CONCATENATED MODULE: ./lib/source/index.js











async function openSource(path, ref) {
    if (ref !== undefined)
        (0,source_commit/* checkRevision */.G7)(ref);
    const folder = realFolder(path);
    const { tree, repository, prefix, commit, modified } = ref === undefined ? await openFolder(folder, path) : await openCommit(folder, path, ref);
    const remote = repository && (await (0,git/* gitValue */.aC)(repository, 'config', '--get', 'remote.origin.url'));
    const url = remote ? (0,source_remote/* webAddress */.D)(remote) : null;
    const root = repository?.workTree ?? folder;
    const name = url ? external_node_path_.posix.basename(url) : folderName(root === folder ? (0,external_node_path_.resolve)(path) : root);
    return { snapshot: assemble(tree, { name, url, commit, modified, subpath: prefix }), repository, root };
}
async function openSnapshot({ path, ref, subpath = '' }) {
    const snapshot = focus((await openSource(path, ref)).snapshot, subpath);
    checkHasFiles([snapshot], { path, ref, subpath });
    return snapshot;
}
async function commitSnapshot(repository, commit, like) {
    const { name, url, subpath } = like;
    return assemble(await (0,source_commit/* commitTree */.SC)(repository, commit), { name, url, subpath, commit, modified: false });
}
function checkHasFiles(sides, { path, ref, subpath = '' }) {
    const hasFiles = ({ files, subpath: folder }) => folder === '' || files.some((file) => (0,source_tree/* isUnder */.Jo)(file.path, folder));
    if (sides.some(hasFiles))
        return;
    const what = (0,source_focus/* innerPath */.gh)(subpath) === '' ? `The path "${path}"` : `The subpath "${subpath}"`;
    throw new errors/* UsageError */.e(`${what} is not a folder with files ${ref === undefined ? `in "${path}"` : `at "${ref}"`}`);
}
async function openFolder(folder, path) {
    if (isBare(folder))
        throw new errors/* UsageError */.e(`The path "${path}" is a bare repository, so a ref is needed, such as HEAD`);
    const repository = await enclosingRepository(folder);
    if (repository) {
        const prefix = prefixOf(repository, folder);
        const { paths, installed } = await listWorkTree(repository);
        if (prefix === '' || paths.some((file) => (0,source_tree/* isUnder */.Jo)(file, prefix))) {
            const tree = { ...diskTree(repository.workTree, paths), installed };
            const commit = await (0,source_commit/* resolveCommit */.WL)(repository, 'HEAD');
            const modified = commit !== null &&
                (await isModified(repository.workTree, tree, (await (0,source_commit/* listCommit */.E$)(repository, commit)).entries));
            return { tree, repository, prefix, commit, modified };
        }
    }
    return { tree: folderTree(folder), repository: null, prefix: '', commit: null, modified: false };
}
async function openCommit(folder, path, ref) {
    const repository = await repositoryAt(folder);
    if (!repository)
        throw new errors/* UsageError */.e(`The ref "${ref}" cannot be read: "${path}" is not in a git repository`);
    const commit = await (0,source_commit/* resolveCommit */.WL)(repository, ref);
    if (commit === null)
        throw new errors/* UsageError */.e(`The ref "${ref}" is not a commit in "${path}"`);
    const tree = await (0,source_commit/* commitTree */.SC)(repository, commit);
    return { tree, repository, prefix: prefixOf(repository, folder), commit, modified: false };
}
function realFolder(path) {
    if (!(0,external_node_fs_.existsSync)(path)) {
        if ((0,source_remote/* webAddress */.D)(path) !== null)
            throw new errors/* UsageError */.e('The path is the address of a repository. Clone it, and give the folder');
        throw new errors/* UsageError */.e(`The path "${path}" does not exist`);
    }
    if (!(0,external_node_fs_.statSync)(path).isDirectory())
        throw new errors/* UsageError */.e(`The path "${path}" is not a folder`);
    return external_node_fs_.realpathSync.native(path);
}
function isBare(folder) {
    return (!(0,external_node_fs_.existsSync)((0,external_node_path_.join)(folder, '.git')) &&
        ['HEAD', 'objects', 'refs'].every((name) => (0,external_node_fs_.existsSync)((0,external_node_path_.join)(folder, name))));
}
async function repositoryAt(path) {
    if (!(0,external_node_fs_.existsSync)(path))
        return null;
    const folder = realFolder(path);
    const enclosing = await enclosingRepository(folder);
    if (!isBare(folder))
        return enclosing;
    const head = enclosing && external_node_path_.posix.join(prefixOf(enclosing, folder), 'HEAD');
    const committed = head && (await (0,git/* gitValue */.aC)(enclosing, 'ls-files', '--', head));
    return committed ? enclosing : { gitDir: folder, workTree: null };
}
async function enclosingRepository(folder) {
    for (let workTree = folder;; workTree = (0,external_node_path_.dirname)(workTree)) {
        const repository = { gitDir: (0,external_node_path_.join)(workTree, '.git'), workTree };
        if ((0,external_node_fs_.existsSync)(repository.gitDir))
            return (await (0,git/* gitValue */.aC)(repository, 'rev-parse', '--git-dir')) === null ? null : repository;
        if ((0,external_node_path_.dirname)(workTree) === workTree)
            return null;
    }
}
function prefixOf({ workTree }, folder) {
    return workTree === null ? '' : (0,external_node_path_.relative)(workTree, folder).replaceAll(external_node_path_.sep, '/');
}
function folderName(folder) {
    return (0,external_node_path_.basename)(folder).replace(/\.git$/, '') || (0,external_node_path_.basename)((0,external_node_path_.dirname)(folder));
}


/***/ }),

/***/ 9573:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   PH: () => (/* binding */ TOO_LARGE),
/* harmony export */   gC: () => (/* binding */ checkReadSize),
/* harmony export */   gZ: () => (/* binding */ MAX_FILE_BYTES),
/* harmony export */   n8: () => (/* binding */ checkCodeSize),
/* harmony export */   sT: () => (/* binding */ checkFileCount)
/* harmony export */ });
/* unused harmony exports MAX_FILES, MAX_READ_BYTES, MAX_CODE_BYTES */
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(452);

const MEGABYTE = 1024 * 1024;
const MAX_FILE_BYTES = 2 * MEGABYTE;
const MAX_FILES = 200_000;
const TOO_LARGE = `larger than ${MAX_FILE_BYTES / MEGABYTE} MB`;
function checkFileCount(count) {
    if (count > MAX_FILES)
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_0__/* .CannotAssess */ .m(`There are more than ${MAX_FILES} files to list`);
}
const MAX_READ_BYTES = 256 * MEGABYTE;
const MAX_CODE_BYTES = 48 * MEGABYTE;
function checkSize(what, bytes, most) {
    if (bytes > most)
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_0__/* .CannotAssess */ .m(`There is more than ${most / MEGABYTE} MB of ${what}. Score one folder with \`subpath\`, or list others under \`exclude\` in .github/did-score.yml`);
}
const checkReadSize = (bytes) => {
    checkSize('source to read', bytes, MAX_READ_BYTES);
};
const checkCodeSize = (bytes) => {
    checkSize('code in one subject', bytes, MAX_CODE_BYTES);
};


/***/ }),

/***/ 523:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D: () => (/* binding */ webAddress)
/* harmony export */ });
function webAddress(remote) {
    const address = remote.replace(/^(?:[^@/]+@)?([\w.-]{2,}):(?!\/\/|:)\/?/, 'ssh://$1/');
    if (!/^(https?|ssh|git|git\+ssh):\/\//i.test(address) || !URL.canParse(address))
        return null;
    const url = new URL(address);
    const path = url.pathname.replace(/\/$/, '').replace(/\.git$/, '');
    const host = url.protocol.startsWith('http')
        ? url.host
        : url.hostname.toLowerCase().replace(/^ssh\.(?=github\.com$)/, '');
    return host && path ? `https://${host}${path}` : null;
}


/***/ }),

/***/ 4236:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   k: () => (/* binding */ roleOf),
/* harmony export */   o: () => (/* binding */ withRoles)
/* harmony export */ });
/* harmony import */ var _tree_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3341);

const RULES = [
    {
        role: 'vendored',
        folder: /^(_?vendor(ed)?|third[-_]?party|node_modules|site-packages|bower_components|\.yarn)$/,
    },
    {
        role: 'test',
        folder: /^((__)?(tests?|mocks?|\w*fixtures?|snapshots(?=__))(__)?|(unit|integration|e2e|smoke)[-_]?tests?|\w*smoke|test[-_]?(data|utils|helpers|fixtures)|testing|e2e|(auto[-_]?)?evals?|evaluations?|bench(marks?|es)?|cypress|fuzz_targets|\.storybook)$/,
        file: /^(test_.*|(?!run_).*_test|.*_test_(utils?|helpers?)|tests|conftest)\.py$|(^|[-_.])smoke[-_]?(tests?)?\.(py|[cm]?[jt]s)$|[.-](test|spec)(-d|\.\w+)?\.[cm]?[jt]sx?$|^(setup[-_.]?tests?|(vi)?test[-_.]?(setup|utils?|helpers?)|jest\.setup)\.[cm]?[jt]sx?$|\.(e2e|eval|bench|mock|stories)\.[cm]?[jt]sx?$|(^mock_.*|_mock|_test)\.go$|(^|_)tests?\.rs$/,
    },
    {
        role: 'example',
        folder: /^(_?examples?|samples?|demos?|cookbooks?|tutorials?|notebooks|quickstarts?|(example|sample)[-_]\w+s|\w+[-_](examples|samples|demos)|.*\{\{.*)$/,
    },
    {
        role: 'generated',
        folder: /^(dist|\w+-dist|dist-(c?js|esm?|types|ssr|electron|web|browser|server)|build|(__)?generated(__)?|\.next|\.nuxt|\.smithery)$/,
        file: /\.(min|bundle)\.(css|[cm]?js)$|_pb2(_grpc)?\.pyi?$|_pb\.[jt]s$|\.(generated|gen)\.[jt]sx?$|\.[cm]?js\.map$|(\.pb(\.gw)?|^zz_generated.*)\.go$/,
    },
    {
        role: 'docs',
        folder: /^(docs?|documentation|wiki|website|fern|docs?[-_]site)$/,
        file: /\.(mdx?|rst|adoc)$|^(licen[cs]e|notice|changelog)(\.txt)?$/,
    },
    {
        role: 'build',
        folder: /^(\.github|\.circleci|\.devcontainer|\.husky|\.claude|\.agents|\.cursor|\.codex|\.vscode|migrations|alembic|hack|xtask)$/,
        file: /.\.config\.[^.]+$|^(setup|noxfile|hatch_build)\.py$|^(gulpfile|gruntfile|esbuild|\.\w+rc)\.[cm]?[jt]s$|^(makefile|build\.rs|magefile\.go)$/,
    },
    {
        role: 'browser-ui',
        folder: /^(static|public|front-?end|ui|web-?views?([-_]ui)?)$/,
        file: /\.([jt]sx|vue|svelte|html|s?css)$/,
    },
];
const WORKSPACES = /^(packages|apps|libs|services|plugins|extensions)$/;
function roleOf(path, subpath = '', packages = new Set()) {
    const base = subpath !== '' && (0,_tree_js__WEBPACK_IMPORTED_MODULE_0__/* .isUnder */ .Jo)(path, subpath) ? `${subpath}/` : '';
    const names = path.slice(base.length).split('/');
    const folders = names.slice(0, -1).map((name) => name.toLowerCase());
    const file = names.at(-1)?.toLowerCase() ?? '';
    const inScripts = folders.some((name, depth) => name === 'scripts' &&
        (depth === 0 ||
            WORKSPACES.test(folders[depth - 2] ?? '') ||
            packages.has(base + names.slice(0, depth).join('/'))));
    const rule = RULES.find((rule) => (rule.role === 'build' && inScripts) ||
        rule.file?.test(file) ||
        folders.some((name) => rule.folder?.test(name)));
    return rule?.role ?? 'runtime';
}
const MANIFEST = /\/(package\.json|pyproject\.toml|setup\.py|go\.mod|Cargo\.toml)$/;
function withRoles(paths, subpath) {
    const packages = new Set(paths.filter((path) => MANIFEST.test(path)).map((path) => path.replace(MANIFEST, '')));
    return paths.toSorted().map((path) => ({ path, role: roleOf(path, subpath, packages) }));
}


/***/ }),

/***/ 3341:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   AI: () => (/* binding */ isEnvironmentFolder),
/* harmony export */   Jo: () => (/* binding */ isUnder),
/* harmony export */   NG: () => (/* binding */ SUBMODULE),
/* harmony export */   Nb: () => (/* binding */ NEVER_LISTED),
/* harmony export */   pN: () => (/* binding */ withoutInstalled)
/* harmony export */ });
const SUBMODULE = 'a submodule or nested repository, which is not scanned';
const NEVER_LISTED = ['.git', 'node_modules', '.venv', 'site-packages', '__pycache__', '.tox'];
const ENVIRONMENT_MARKER = /(^|\/)(pyvenv\.cfg|conda-meta\/history)$/;
const ENVIRONMENT_FOLDERS = [
    'bin',
    'conda-meta',
    'etc',
    'include',
    'Include',
    'lib',
    'lib64',
    'Lib',
    'Library',
    'Scripts',
    'share',
];
function isEnvironmentFolder(name) {
    return ENVIRONMENT_FOLDERS.includes(name);
}
function withoutInstalled(all) {
    const environments = new Set(all
        .filter(({ path }) => ENVIRONMENT_MARKER.test(path))
        .map(({ path }) => path.replace(ENVIRONMENT_MARKER, '$1'))
        .filter((folder) => folder !== ''));
    const installed = new Set();
    const entries = all.filter(({ path }) => {
        let parent = '';
        for (const name of path.split('/')) {
            if (NEVER_LISTED.includes(name) || (environments.has(parent) && isEnvironmentFolder(name))) {
                installed.add(parent + name);
                return false;
            }
            parent += `${name}/`;
        }
        return true;
    });
    return { entries, installed: [...installed] };
}
function isUnder(path, folder) {
    return folder === '' || path.startsWith(`${folder}/`);
}


/***/ }),

/***/ 8977:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   G: () => (/* binding */ textOrder)
/* harmony export */ });
const textOrder = (first, second) => Number(first > second) - Number(first < second);


/***/ }),

/***/ 3411:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   f: () => (/* binding */ toolVersion)
/* harmony export */ });
const toolVersion = '1.0.0';


/***/ }),

/***/ 6705:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   KK: () => (/* binding */ SETTINGS_GAPS),
/* harmony export */   YL: () => (/* binding */ does),
/* harmony export */   Yc: () => (/* binding */ HAZARDS),
/* harmony export */   oy: () => (/* binding */ SAFEGUARDS),
/* harmony export */   ye: () => (/* binding */ DEEDS)
/* harmony export */ });
const SAFEGUARDS = [
    'actor-check',
    'bot-check',
    'input-sanitiser',
    'integrity-filter',
    'output-screen',
    'strict-mode',
    'approval',
    'typed-writes',
    'staged-writes',
    'container-sandbox',
    'os-sandbox',
    'closed-network',
    'key-proxy',
    'scrubbed-environment',
    'artifact-redaction',
    'restores-config',
    'ignores-config',
    'protected-files',
    'loose-log',
    'logged-transcript',
    'uploaded-transcript',
    'run-trace',
];
const HAZARDS = [
    'loads-config',
    'enables-servers',
    'sandbox-escape',
    'privileged-sandbox',
    'verbose-log',
    'shares-session',
    'app-token',
];
const DEEDS = [
    'any-code',
    'workspace-code',
    'command',
    'read',
    'edit',
    'fetch',
    'search',
    'remote-read',
    'post',
    'destroy',
    'any-request',
    'extension',
    'delegate',
];
const SETTINGS_GAPS = [
    'unpinned-server',
    'literal-secret',
    'no-approval',
    'no-sandbox',
    'all-servers',
];
const does = (ability, ...deeds) => deeds.some((deed) => ability.does.includes(deed));


/***/ }),

/***/ 7223:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CB: () => (/* binding */ textsOf),
/* harmony export */   Ey: () => (/* binding */ cachedImport),
/* harmony export */   LN: () => (/* binding */ Repository),
/* harmony export */   Mc: () => (/* binding */ entriesOf),
/* harmony export */   RZ: () => (/* binding */ STEP),
/* harmony export */   S3: () => (/* binding */ itemsOf),
/* harmony export */   b6: () => (/* binding */ textOf),
/* harmony export */   cA: () => (/* binding */ lineOf),
/* harmony export */   zU: () => (/* binding */ siteOf)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6760);
/* harmony import */ var _extract_data_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3331);
/* harmony import */ var _extract_unreadable_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7002);



const entriesOf = (data) => (data?.kind === 'mapping' ? data.entries : []);
const itemsOf = (data) => data?.kind === 'sequence' ? data.items : data?.kind === 'scalar' && data.value !== null ? [data] : [];
const textOf = (data) => data?.kind === 'scalar' ? String(data.value ?? '') : undefined;
const textsOf = (data) => itemsOf(data).flatMap((item) => textOf(item) ?? []);
const siteOf = (file, { line, endLine }) => ({ file, line, endLine });
const lineOf = (file, line) => ({ file, line, endLine: line });
const MOST_HOPS = 6;
const MAX_WORK = 200_000_000;
const STEP = 10_000;
const FOLLOWED = /\.(ya?ml|jsonc?|toml|md(@.+)?|sh|bash)$/i;
class Repository {
    files;
    root;
    workflows;
    roles;
    parsed = new Map();
    split = new Map();
    unreadable = new Map();
    work = 0;
    constructor(files, root, workflows) {
        this.files = files;
        this.root = root;
        this.workflows = workflows;
        this.roles = new Map(files.snapshot.files.map(({ path, role }) => [path, role]));
    }
    find(path) {
        const file = node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(this.root, path);
        return this.roles.has(file) ? file : undefined;
    }
    isExcluded(file) {
        return this.roles.get(file) === 'excluded';
    }
    relative(file) {
        return node_path__WEBPACK_IMPORTED_MODULE_0__.posix.relative(`/${this.root}`, `/${file}`);
    }
    async load(files) {
        const seen = new Set(files);
        let round = [...files];
        await this.files.read(round);
        for (let hop = 0; hop < MOST_HOPS && round.length > 0; hop++) {
            round = [...new Set(round.flatMap((file) => this.namedIn(file)))].filter((file) => !seen.has(file));
            for (const file of round)
                seen.add(file);
            await this.files.peek(round);
        }
    }
    namedIn(file) {
        const folder = node_path__WEBPACK_IMPORTED_MODULE_0__.posix.dirname(this.relative(file));
        const words = new Set(this.files.texts.get(file)?.match(/[\w.@/-]+/g));
        return [...words].flatMap((word) => {
            if (!/[./]/.test(word) || word.length > 200)
                return [];
            const paths = FOLLOWED.test(word)
                ? [
                    word,
                    `${folder}/${word}`,
                    `.github/workflows/${word}`,
                    cachedImport(word),
                    word.replace(/^\w+\//, ''),
                    `${folder}/${node_path__WEBPACK_IMPORTED_MODULE_0__.posix.basename(word)}`,
                ]
                : word.startsWith('./')
                    ? [`${word}/action.yml`, `${word}/action.yaml`]
                    : word.startsWith('/')
                        ? [`.claude/commands${word}.md`]
                        : [];
            return paths.flatMap((path) => this.find(path) ?? []);
        });
    }
    text(file) {
        return this.files.texts.get(file);
    }
    data(file) {
        if (!this.parsed.has(file))
            this.parsed.set(file, this.parse(file));
        return this.parsed.get(file);
    }
    fault(file) {
        return this.unreadable.get(file);
    }
    spend(work) {
        if ((this.work += work) > MAX_WORK)
            throw new _extract_unreadable_js__WEBPACK_IMPORTED_MODULE_2__/* .Unreadable */ .I('too large or too complex once it is unfolded');
    }
    attempt(file, read) {
        this.work = 0;
        try {
            return read();
        }
        catch (error) {
            if (!(error instanceof _extract_unreadable_js__WEBPACK_IMPORTED_MODULE_2__/* .Unreadable */ .I || error instanceof RangeError))
                throw error;
            this.refuse(file, error instanceof _extract_unreadable_js__WEBPACK_IMPORTED_MODULE_2__/* .Unreadable */ .I ? error.message : 'nested too deeply to follow');
            return undefined;
        }
    }
    refuse(file, reason) {
        this.files.skip(file, reason);
        this.unreadable.set(file, reason);
    }
    parse(file) {
        const text = this.text(file);
        if (text === undefined)
            return undefined;
        try {
            if (!/\.md$/i.test(file))
                return (0,_extract_data_js__WEBPACK_IMPORTED_MODULE_1__/* .parseData */ ._0)(file, text);
            const frontmatter = /^---[ \t]*(\n(?:[^]*?\n)??)---[ \t]*(?:\n|$)/.exec(text)?.[1];
            return frontmatter === undefined ? undefined : (0,_extract_data_js__WEBPACK_IMPORTED_MODULE_1__/* .parseData */ ._0)('frontmatter.yml', `#${frontmatter}`);
        }
        catch (error) {
            if (!(error instanceof _extract_unreadable_js__WEBPACK_IMPORTED_MODULE_2__/* .Unreadable */ .I))
                throw error;
            this.refuse(file, error.message);
            return undefined;
        }
    }
    lines(file) {
        const lines = this.split.get(file) ?? (this.text(file) ?? '').split('\n');
        this.split.set(file, lines);
        return lines;
    }
    headerLines({ file, line }) {
        return Number(/:\s*[|>][+-]?\d?\s*(#.*)?$|<</.test((this.lines(file)[line - 1] ?? '').slice(0, 300)));
    }
    locate({ file, line, endLine }, needle, skip = 0) {
        const lines = this.lines(file);
        const start = needle
            .trim()
            .split(/[\n\uFFFC]/, 1)[0]
            ?.slice(0, 60) ?? '';
        for (let at = line + skip; start !== '' && at <= endLine; at++) {
            const text = lines[at - 1] ?? '';
            this.spend(text.length + 10);
            if (text.includes(start) && (start.startsWith('${{') || !/^\s*#/.test(text)))
                return lineOf(file, at);
        }
        return lineOf(file, line);
    }
}
function cachedImport(reference) {
    const [, repository, path = '', ref] = /^([^/]+\/[^/]+)\/([^@]+)@(.+)$/.exec(reference) ?? [];
    return repository ? `.github/aw/imports/${repository}/${ref ?? ''}/${path.replaceAll('/', '_')}` : reference;
}


/***/ })

};
