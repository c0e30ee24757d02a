export const id = 941;
export const ids = [941];
export const modules = {

/***/ 3889:
/***/ ((module, __unused_webpack_exports, __webpack_require__) => {


const treeSitter = __webpack_require__(551);
if (!('__dirname' in globalThis))
    Object.assign(globalThis, { __dirname: '.' });
module.exports = treeSitter;


/***/ }),

/***/ 122:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Dh: () => (/* binding */ startWorker),
/* harmony export */   O0: () => (/* binding */ readRubricFolder),
/* harmony export */   _L: () => (/* binding */ THREADS),
/* harmony export */   nx: () => (/* binding */ readWasm)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8161);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6760);
/* harmony import */ var node_url__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(3136);
/* harmony import */ var node_worker_threads__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(5919);





let rubric;
const beside = (name) => (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.dirname)((0,node_url__WEBPACK_IMPORTED_MODULE_3__.fileURLToPath)(import.meta.url)), name);
const read = (name) => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(beside(name));
const THREADS = (0,node_os__WEBPACK_IMPORTED_MODULE_1__.availableParallelism)();
const startWorker = () => new node_worker_threads__WEBPACK_IMPORTED_MODULE_4__.Worker(beside('worker.js'));
const readWasm = (name) => read(`${name}.wasm`);
const readRubricFolder = (folder) => {
    rubric ??= JSON.parse(read('rubric.json').toString());
    const files = rubric[folder === '' ? '.' : folder];
    if (files === undefined)
        throw new Error(`rubric/${folder} is not in the bundle`);
    return files;
};


/***/ }),

/***/ 452:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   e: () => (/* binding */ UsageError),
/* harmony export */   m: () => (/* binding */ CannotAssess)
/* harmony export */ });
class UsageError extends Error {
}
class CannotAssess extends Error {
}


/***/ }),

/***/ 1325:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   AU: () => (/* binding */ not),
/* harmony export */   Bm: () => (/* binding */ arithmetic),
/* harmony export */   Dc: () => (/* binding */ member),
/* harmony export */   Jy: () => (/* binding */ innerBlocks),
/* harmony export */   KC: () => (/* binding */ union),
/* harmony export */   KH: () => (/* binding */ isText),
/* harmony export */   KT: () => (/* binding */ named),
/* harmony export */   OA: () => (/* binding */ functionOf),
/* harmony export */   OZ: () => (/* binding */ opaque),
/* harmony export */   Pe: () => (/* binding */ index),
/* harmony export */   Qr: () => (/* binding */ asTarget),
/* harmony export */   T1: () => (/* binding */ call),
/* harmony export */   UU: () => (/* binding */ name),
/* harmony export */   Wi: () => (/* binding */ parameter),
/* harmony export */   _3: () => (/* binding */ evaluate),
/* harmony export */   aw: () => (/* binding */ binary),
/* harmony export */   dw: () => (/* binding */ helper),
/* harmony export */   eu: () => (/* binding */ literal),
/* harmony export */   fj: () => (/* binding */ join),
/* harmony export */   g1: () => (/* binding */ record),
/* harmony export */   hz: () => (/* binding */ yielded),
/* harmony export */   kp: () => (/* binding */ assign),
/* harmony export */   ld: () => (/* binding */ items),
/* harmony export */   p_: () => (/* binding */ list),
/* harmony export */   qG: () => (/* binding */ leave),
/* harmony export */   tk: () => (/* binding */ branch),
/* harmony export */   u3: () => (/* binding */ lambda),
/* harmony export */   vs: () => (/* binding */ template),
/* harmony export */   wM: () => (/* binding */ dottedPath),
/* harmony export */   x8: () => (/* binding */ signed),
/* harmony export */   xe: () => (/* binding */ declare),
/* harmony export */   yo: () => (/* binding */ update)
/* harmony export */ });
function literal(at, value) {
    if (typeof value === 'number' && !Number.isFinite(value))
        return opaque(at);
    return { kind: 'literal', value: value === 0 ? 0 : value, line: at.line, endLine: at.endLine };
}
function name(at, name) {
    return { kind: 'name', name, line: at.line, endLine: at.endLine };
}
function member(at, object, name) {
    return { kind: 'member', object, name, line: at.line, endLine: at.endLine };
}
function index(at, object, key) {
    return { kind: 'index', object, key, line: at.line, endLine: at.endLine };
}
function call(at, callee, ...values) {
    return {
        kind: 'call',
        callee,
        args: values.map((value) => ({ value })),
        line: at.line,
        endLine: at.endLine,
    };
}
function helper(at, which, ...values) {
    return call(at, name(at, `$${which}`), ...values);
}
function list(at, values) {
    return { kind: 'list', items: values.map((value) => ({ value })), line: at.line, endLine: at.endLine };
}
function record(at, fields) {
    const entries = fields.map(([key, value]) => ({ key: literal(value, key), value }));
    return { kind: 'record', entries, line: at.line, endLine: at.endLine };
}
function leave(at, kind, value) {
    return { kind, value, line: at.line, endLine: at.endLine };
}
function parameter(at, target, type = null) {
    return { target, fallback: null, type, rest: null, namedOnly: false, optional: false, line: at.line };
}
function lambda(at, parameters, body) {
    const { line, endLine } = at;
    return {
        name: null,
        parameters,
        body,
        returns: null,
        decorators: [],
        lexicalThis: true,
        role: 'plain',
        line,
        endLine,
    };
}
function functionOf(definition) {
    return { kind: 'function', definition, line: definition.line, endLine: definition.endLine };
}
function items(targets) {
    return { kind: 'items', items: targets.map((target) => target && { target, fallback: null }), rest: null };
}
function arithmetic(at, token, left, right) {
    const shifts = token === '<<' && left.kind === 'literal' && right.kind === 'literal';
    return shifts ? literal(at, Number(left.value) * 2 ** Number(right.value)) : binary(at, token, left, right);
}
function opaque(at, parts = []) {
    return { kind: 'opaque', parts, line: at.line, endLine: at.endLine };
}
function not(at, operand) {
    return { kind: 'not', operand, line: at.line, endLine: at.endLine };
}
const SAME = [
    '==',
    '<',
    '<=',
    '>',
    '>=',
    'in',
    'and',
    'or',
    '??',
    '+',
    '-',
    '*',
    '/',
    '**',
    '%',
    '|',
];
const OPERATORS = new Map([
    ...SAME.map((operator) => [operator, operator]),
    ['===', '=='],
    ['is', '=='],
    ['&&', 'and'],
    ['||', 'or'],
]);
const NEGATED = new Map([
    ['!=', '=='],
    ['!==', '=='],
    ['is not', '=='],
    ['not in', 'in'],
]);
function binary(at, token, left, right) {
    const operator = OPERATORS.get(token);
    if (operator)
        return { kind: 'binary', operator, left, right, line: at.line, endLine: at.endLine };
    const positive = NEGATED.get(token);
    return positive ? not(at, binary(at, positive, left, right)) : opaque(at, [left, right]);
}
function join(at, operator, tests) {
    if (tests.length < 2)
        return tests[0] ?? literal(at, operator === 'and');
    const half = Math.ceil(tests.length / 2);
    return binary(at, operator, join(at, operator, tests.slice(0, half)), join(at, operator, tests.slice(half)));
}
function signed(at, token, operand) {
    if (operand.kind !== 'literal' || typeof operand.value !== 'number' || (token !== '-' && token !== '+'))
        return opaque(at, [operand]);
    return literal(at, token === '-' ? -operand.value : operand.value);
}
function template(at, pieces) {
    const parts = [];
    for (const piece of pieces) {
        const last = parts.at(-1);
        if (!isText(piece))
            parts.push(piece);
        else if (last && isText(last))
            parts[parts.length - 1] = literal({ line: last.line, endLine: piece.endLine }, last.value + piece.value);
        else if (piece.value !== '')
            parts.push(piece);
    }
    const [only] = parts;
    if (!only)
        return literal(at, '');
    if (parts.length === 1 && isText(only))
        return literal(at, only.value);
    return { kind: 'template', parts, line: at.line, endLine: at.endLine };
}
function isText(value) {
    return value.kind === 'literal' && typeof value.value === 'string';
}
function yielded(at, value, delegates) {
    const item = delegates ? index(at, value, opaque(at)) : value;
    return { kind: 'yield', value: item, line: at.line, endLine: at.endLine };
}
function asTarget(place) {
    if (place.kind === 'name')
        return { kind: 'name', name: place.name };
    if (place.kind === 'member')
        return { kind: 'member', object: place.object, name: place.name };
    if (place.kind === 'index')
        return { kind: 'index', object: place.object, key: place.key };
    if (place.kind === 'slice')
        return { kind: 'index', object: place.object, key: opaque(place) };
    return { kind: 'items', items: [], rest: null };
}
function assign(at, target, value, type = null) {
    return { kind: 'assign', target, value: nameFor(target, value), type, line: at.line, endLine: at.endLine };
}
function update(at, place, token, operand) {
    return assign(at, asTarget(place), binary(at, token, place, operand));
}
function declare(at, target, value, type = null) {
    return {
        kind: 'declare',
        target,
        value: value && nameFor(target, value),
        type,
        line: at.line,
        endLine: at.endLine,
    };
}
function evaluate(value) {
    if (value.kind === 'literal' || (value.kind === 'opaque' && value.parts.length === 0))
        return [];
    return [{ kind: 'expression', value, line: value.line, endLine: value.endLine }];
}
function branch(at, test, then, otherwise) {
    return { kind: 'if', test, then, otherwise, line: at.line, endLine: at.endLine };
}
function named(name, value) {
    if (value.kind === 'function' || value.kind === 'class')
        value.definition.name ??= name;
    return value;
}
function nameFor(target, value) {
    return target.kind === 'name' || target.kind === 'member' ? named(target.name, value) : value;
}
function union(types) {
    const members = types.flatMap((type) => (type.kind === 'union' ? type.members : [type]));
    return members.length === 1 && members[0] ? members[0] : { kind: 'union', members };
}
function dottedPath(value) {
    if (value.kind === 'name')
        return [value.name];
    if (value.kind !== 'member')
        return null;
    const path = dottedPath(value.object);
    return path && [...path, value.name];
}
function innerBlocks(statement) {
    if (statement.kind === 'if')
        return [statement.then, statement.otherwise];
    if (statement.kind === 'with')
        return [statement.body];
    if (statement.kind !== 'try')
        return [];
    return [statement.body, ...statement.handlers.map((handler) => handler.body), statement.finally];
}


/***/ }),

/***/ 4346:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  IO: () => (/* reexport */ unreadable/* Unreadable */.I),
  xS: () => (/* binding */ factsOf),
  Le: () => (/* binding */ grammarOf),
  eX: () => (/* binding */ languageOf)
});

// UNUSED EXPORTS: extractFacts

// EXTERNAL MODULE: ./lib/extract/build.js
var build = __webpack_require__(1325);
;// CONCATENATED MODULE: ./lib/extract/locals.js
class Locals {
    outer;
    parent;
    names = new Map();
    constructor(outer, parent) {
        this.outer = outer;
        this.parent = parent;
    }
    inner() {
        return new Locals(this.outer, this);
    }
    find(name) {
        return this.names.get(name) ?? this.parent?.find(name);
    }
    declare(name) {
        const hidden = this.parent?.find(name) ?? (this.outer.has(name) ? name : undefined);
        const own = this.names.get(name) ?? (hidden === undefined ? name : `${hidden}'`);
        this.names.set(name, own);
        return own;
    }
}

;// CONCATENATED MODULE: ./lib/extract/go/context.js
const inner = (context) => ({ ...context, locals: context.locals.inner() });
function declared(node, { locals }) {
    return node.text === '_' ? null : { kind: 'name', name: locals.declare(node.text) };
}
const isErrorName = (name) => /^(e|_?err\w*|\w*[eE]rr(or)?\d*)$/.test(name);

;// CONCATENATED MODULE: ./lib/extract/escapes.js
const CONTROL = {
    a: '\x07',
    b: '\b',
    f: '\f',
    n: '\n',
    r: '\r',
    t: '\t',
    v: '\v',
    '\n': '',
};
const PYTHON = /\\(x[\da-fA-F]{2}|u[\da-fA-F]{4}|U[\da-fA-F]{8}|[0-7]{1,3}|[abfnrtv\n\\'"])/g;
const JAVASCRIPT = /\\(x[\da-fA-F]{2}|u[\da-fA-F]{4}|u\{[\da-fA-F]+\}|[0-3][0-7]{0,2}|[4-7][0-7]?|[^])/g;
function decodePython(text) {
    return text.includes('\\') ? text.replace(PYTHON, decode) : text;
}
function decodeJavaScript(text) {
    if (!text.includes('\\'))
        return text;
    return text.replace(JAVASCRIPT, (whole, code) => (code === 'a' ? code : decode(whole, code)));
}
function decode(whole, code) {
    if (/^[0-7]/.test(code))
        return String.fromCharCode(parseInt(code, 8));
    if (code.length === 1)
        return CONTROL[code] ?? code;
    const point = parseInt(code.slice(1).replace('{', ''), 16);
    return point <= 0x10ffff ? String.fromCodePoint(point) : whole;
}

;// CONCATENATED MODULE: ./lib/extract/go/types.js

const NUMBER = /^(u?int(8|16|32|64|ptr)?|float(32|64)|byte|rune|time\.Duration)$/;
const UNTYPED = /^(any|error|comparable|complex(64|128))$/;
const isBasic = (name) => name === 'string' || name === 'bool' || NUMBER.test(name) || UNTYPED.test(name);
function core(node) {
    if (node.type === 'generic_type')
        return core(node.need('type'));
    return /^(pointer|parenthesized)_type$|^type_elem$/.test(node.type) ? core(node.first) : node;
}
function pathOf(node) {
    const named = core(node);
    if (named.type === 'qualified_type')
        return [named.need('package').text, named.need('name').text];
    return named.type === 'type_identifier' && !isBasic(named.text) ? [named.text] : null;
}
function typeOf(node) {
    if (!node)
        return null;
    const path = pathOf(node);
    if (path)
        return { kind: 'named', path, args: [] };
    const named = core(node);
    const item = typeOf(named.get('element') ?? (named.type === 'map_type' ? named.get('value') : undefined));
    if (!item)
        return { kind: 'other' };
    return named.type === 'map_type'
        ? { kind: 'named', path: ['Map'], args: [{ kind: 'other' }, item] }
        : { kind: 'named', path: ['Array'], args: [item] };
}
function typeValue(node) {
    const [head, name] = pathOf(node) ?? [];
    if (head === undefined)
        return build/* literal */.eu(node, null);
    return name === undefined ? build/* name */.UU(node, head) : build/* member */.Dc(node, build/* name */.UU(node, head), name);
}
function zeroOf(node, at = node) {
    if (node.text === 'string')
        return build/* literal */.eu(at, '');
    if (node.text === 'bool')
        return build/* literal */.eu(at, false);
    if (NUMBER.test(node.text))
        return build/* literal */.eu(at, 0);
    if (node.type === 'struct_type')
        return build/* helper */.dw(at, 'zero', classOf(null, node));
    const isNamed = node.type !== 'pointer_type' && pathOf(node);
    return isNamed ? build/* helper */.dw(at, 'zero', typeValue(node)) : build/* literal */.eu(at, null);
}
function tagsOf(node) {
    if (!node)
        return {};
    const pairs = [...node.text.matchAll(/([\w-]+):"([^"]*)"/g)];
    return {
        tags: Object.fromEntries(pairs.map(([, key = '', text = '']) => [key, build/* literal */.eu(node, text)])),
    };
}
function fieldsOf(node) {
    const type = node.need('type');
    const common = { type: typeOf(type), ...tagsOf(node.get('tag')), ...node.span };
    const names = node.all('name');
    if (names.length > 0)
        return names.map(({ text }) => ({ ...common, name: text, value: zeroOf(type) }));
    const value = node.has('*') ? build/* literal */.eu(node, null) : zeroOf(type);
    return [{ ...common, name: pathOf(type)?.at(-1) ?? '', value, embedded: true }];
}
function classOf(name, type) {
    const definition = {
        name,
        bases: [],
        decorators: [],
        fields: [],
        methods: [],
        ...type.span,
    };
    if (type.type === 'struct_type') {
        definition.form = 'struct';
        definition.fields = type.first.filter('field_declaration').flatMap(fieldsOf);
    }
    else if (type.type === 'interface_type') {
        definition.form = 'interface';
        definition.bases = type.filter('type_elem').map(typeValue);
        definition.fields = type
            .filter('method_elem')
            .map((method) => ({ name: method.need('name').text, value: null, type: null, ...method.span }));
    }
    else {
        definition.form = 'named';
        definition.fields = [{ name: '', value: zeroOf(type), type: typeOf(type), ...type.span }];
    }
    return { kind: 'class', definition, ...type.span };
}

;// CONCATENATED MODULE: ./lib/extract/go/expressions.js




const CONSTANTS = new Map([
    ['time.Millisecond', 0.001],
    ['time.Second', 1],
    ['time.Minute', 60],
    ['time.Hour', 3600],
    ['os.O_RDONLY', 'r'],
    ['os.O_WRONLY', 'w'],
    ['os.O_RDWR', 'r+'],
    ['os.O_APPEND', 'a'],
    ['os.PathSeparator', '/'],
    ['filepath.Separator', '/'],
    ...['Get', 'Head', 'Options', 'Post', 'Put', 'Patch', 'Delete'].map((verb) => [
        `http.Method${verb}`,
        verb.toUpperCase(),
    ]),
]);
function expression(node, context) {
    const part = (field) => expression(node.need(field), context);
    switch (node.type) {
        case 'identifier':
            return build/* name */.UU(node, context.locals.find(node.text) ?? node.text);
        case 'selector_expression': {
            const constant = node.first.type === 'identifier' ? CONSTANTS.get(node.text) : undefined;
            if (constant !== undefined)
                return build/* literal */.eu(node, constant);
            return build/* member */.Dc(node, part('operand'), node.need('field').text);
        }
        case 'index_expression':
            return lookUp(node, part('operand'), part('index'));
        case 'slice_expression':
            return {
                kind: 'slice',
                object: part('operand'),
                end: node.get('end') ? part('end') : null,
                ...node.span,
            };
        case 'call_expression':
            return call(node, context);
        case 'interpreted_string_literal':
        case 'rune_literal':
            return build/* literal */.eu(node, decodePython(node.text.slice(1, -1)));
        case 'raw_string_literal':
            return build/* literal */.eu(node, node.text.slice(1, -1));
        case 'int_literal':
            return build/* literal */.eu(node, Number(node.text.replaceAll('_', '').replace(/^0(?=\d)/, '0o')));
        case 'float_literal':
            return build/* literal */.eu(node, Number(node.text.replaceAll('_', '')));
        case 'true':
        case 'false':
            return build/* literal */.eu(node, node.type === 'true');
        case 'nil':
            return build/* literal */.eu(node, null);
        case 'iota':
            return build/* literal */.eu(node, context.iota);
        case 'parenthesized_expression':
        case 'literal_element':
        case 'variadic_argument':
            return expression(node.first, context);
        case 'type_conversion_expression':
            return node.need('type').type === 'generic_type'
                ? build/* call */.T1(node, generic(node.need('type'), context), part('operand'))
                : part('operand');
        case 'type_instantiation_expression':
            return generic(node.need('type'), context);
        case 'type_assertion_expression':
            return build/* assign */.kp(node, build/* items */.ld([]), part('operand'), typeOf(node.need('type')));
        case 'composite_literal':
            return composite(node.need('type'), node.need('body'), context);
        case 'func_literal':
            return build/* functionOf */.OA(functionDefinition(node, context));
        case 'binary_expression':
            if (/^[<>]/.test(node.tokens[0] ?? '') && node.children.some(isCharacter))
                return build/* opaque */.OZ(node, [part('left'), part('right')]);
            return build/* arithmetic */.Bm(node, node.tokens[0] ?? '', part('left'), part('right'));
        case 'unary_expression':
            if (node.has('&') || node.has('*'))
                return part('operand');
            if (node.has('<-'))
                return build/* helper */.dw(node, 'receive', part('operand'));
            return node.has('!')
                ? build/* not */.AU(node, part('operand'))
                : build/* signed */.x8(node, node.tokens[0], part('operand'));
        default:
            return build/* opaque */.OZ(node, node.type === 'ERROR' ? node.children.map((child) => expression(child, context)) : []);
    }
}
const isCharacter = (node) => node.type === 'rune_literal' || (node.type === 'int_literal' && /^0x/i.test(node.text));
function lookUp(node, object, key) {
    return key.kind === 'literal' ? build/* index */.Pe(node, object, key) : build/* helper */.dw(node, 'lookUp', object, key);
}
function generic(type, context) {
    const value = (node) => {
        const named = core(node);
        const variable = (name) => build/* name */.UU(name, context.locals.find(name.text) ?? name.text);
        if (named.type === 'qualified_type')
            return build/* member */.Dc(named, variable(named.need('package')), named.need('name').text);
        return named.type === 'type_identifier' ? variable(named) : build/* opaque */.OZ(named);
    };
    const key = type.get('type_arguments')?.first;
    return key ? build/* helper */.dw(type, 'generic', value(type), value(key)) : value(type);
}
function calleeOf(node, context) {
    const called = node.need('function');
    const key = node.get('type_arguments')?.first;
    if (key && core(key).type === 'type_identifier' && context.locals.find(key.text))
        return build/* helper */.dw(node, 'generic', expression(called, context), generic(key, context));
    if (called.type !== 'index_expression')
        return expression(called, context);
    const [object, index] = [called.need('operand'), called.need('index')];
    return build/* helper */.dw(called, 'generic', expression(object, context), expression(index, context));
}
function call(node, context) {
    const given = node.need('arguments').children;
    const name = node.need('function');
    const [first] = given;
    if (first && name.type === 'identifier' && !context.locals.find(name.text)) {
        if (isBasic(name.text))
            return expression(first, context);
        if (name.text === 'new')
            return first.type.endsWith('_type') || isBasic(first.text)
                ? zeroOf(first)
                : build/* helper */.dw(node, 'new', expression(first, context));
        if (name.text === 'make' && first.type === 'channel_type')
            return build/* call */.T1(node, build/* name */.UU(node, '$channel'));
        if (name.text === 'make')
            return first.type === 'map_type' ? build/* record */.g1(node, []) : build/* list */.p_(node, []);
    }
    const args = given.map((child) => ({
        value: expression(child, context),
        ...(child.type === 'variadic_argument' && { spread: 'items' }),
    }));
    const made = { kind: 'call', callee: calleeOf(node, context), args, ...node.span };
    return given.reduce((result, child) => {
        const place = child.type === 'unary_expression' && child.has('&') ? expression(child, context) : undefined;
        if (!place || !build/* dottedPath */.wM(place) || (place.kind !== 'name' && place.kind !== 'member'))
            return result;
        const object = place.kind === 'member' ? place.object : build/* literal */.eu(child, null);
        return build/* helper */.dw(node, 'fill', result, object, build/* literal */.eu(child, place.name));
    }, made);
}
function composite(written, body, context) {
    const type = written && core(written);
    const element = type?.get('element') ?? type?.get('value');
    const value = (node) => node.first.type === 'literal_value' ? composite(element, node.first, context) : expression(node, context);
    const at = { line: (written ?? body).line, endLine: body.endLine };
    const keyed = body.filter('keyed_element');
    const entries = keyed.map((pair) => {
        const key = pair.first;
        if (element || key.first.type !== 'identifier')
            return { key: value(key), value: value(pair.at(1)) };
        return { key: build/* literal */.eu(key, key.text), value: build/* named */.KT(key.text, value(pair.at(1))) };
    });
    const isRecord = keyed.length > 0 || type?.type === 'map_type';
    const contents = isRecord
        ? { kind: 'record', entries, ...at }
        : build/* list */.p_(at, body.filter('literal_element').map(value));
    if (!type || element)
        return contents;
    return build/* helper */.dw(at, 'literal', type.type === 'struct_type' ? classOf(null, type) : typeValue(type), contents);
}

// EXTERNAL MODULE: ./lib/extract/limits.js
var limits = __webpack_require__(1385);
;// CONCATENATED MODULE: ./lib/extract/breaks.js


const MAX_REWRITES = 100_000;
const labels = new WeakMap();
function jump(node, to) {
    const statement = { kind: 'jump', to, ...node.span };
    const label = node.get('label') ?? node.find('label_name');
    if (label)
        labels.set(statement, label.text);
    return statement;
}
function ends(body, budget = { left: MAX_REWRITES }, depth = 0) {
    const last = body.at(-1);
    if (!last)
        return false;
    if (depth > limits/* MAX_DEPTH */.lr)
        throw (0,limits/* tooDeep */.DI)(last.line);
    if (--budget.left < 0)
        throw (0,limits/* tooComplex */.p7)(last.line);
    if (last.kind === 'if')
        return ends(last.then, budget, depth + 1) && ends(last.otherwise, budget, depth + 1);
    if (last.kind === 'try')
        return [last, ...last.handlers].every((part) => ends(part.body, budget, depth + 1));
    return last.kind === 'return' || last.kind === 'throw' || last.kind === 'jump';
}
function withoutBreaks(body, label) {
    let budget = MAX_REWRITES;
    const spend = (statement, depth) => {
        if (depth > limits/* MAX_DEPTH */.lr)
            throw (0,limits/* tooDeep */.DI)(statement.line);
        if (--budget < 0)
            throw (0,limits/* tooComplex */.p7)(statement.line);
    };
    const breaks = (statement, depth) => {
        spend(statement, depth);
        if (statement.kind === 'jump')
            return statement.to === 'break' && labels.get(statement) === label;
        return build/* innerBlocks */.Jy(statement).some((nested) => nested.some((inner) => breaks(inner, depth + 1)));
    };
    const rewrite = (statements, depth) => {
        const inner = (nested) => rewrite(nested, depth + 1);
        const result = [];
        for (const [position, statement] of statements.entries()) {
            if (!breaks(statement, depth))
                result.push(statement);
            else if (statement.kind === 'try') {
                const handlers = statement.handlers.map((handler) => ({ ...handler, body: inner(handler.body) }));
                result.push({
                    ...statement,
                    body: inner(statement.body),
                    handlers,
                    finally: inner(statement.finally),
                });
            }
            else if (statement.kind === 'if') {
                const rest = statements.slice(position + 1);
                const continued = (arm) => inner(ends(arm) ? arm : [...arm, ...rest]);
                return [
                    ...result,
                    { ...statement, then: continued(statement.then), otherwise: continued(statement.otherwise) },
                ];
            }
            else
                break;
        }
        return result;
    };
    return rewrite(body, 0);
}

;// CONCATENATED MODULE: ./lib/extract/go/assignments.js




function spread(left, right, context) {
    const value = () => expression(right, context);
    const last = left.at(-1)?.text ?? '';
    if (right.type === 'call_expression' || right.type === 'type_conversion_expression') {
        const fails = last === '_' || (isErrorName(last) && (left.length > 1 || last !== 'e'));
        if (!fails && left.length === 1)
            return undefined;
        const before = fails ? build/* helper */.dw(right, 'before') : build/* literal */.eu(right, null);
        return build/* helper */.dw(right, 'results', before, value(), build/* literal */.eu(right, left.length - Number(fails)));
    }
    if (left.length === 1)
        return undefined;
    const part = (field) => expression(right.need(field), context);
    if (right.type === 'index_expression') {
        const [object, key] = [part('operand'), part('index')];
        return build/* list */.p_(right, [build/* index */.Pe(right, object, key), build/* binary */.aw(right, 'in', key, object)]);
    }
    const simple = right.type === 'type_assertion_expression' && right.need('operand').type === 'identifier';
    const found = simple
        ? build/* helper */.dw(right, 'is', part('operand'), typeValue(right.need('type')))
        : build/* opaque */.OZ(right);
    return build/* list */.p_(right, [value(), found]);
}
function valuesFor(left, right, context) {
    const [only] = right;
    const several = only && right.length === 1 ? spread(left, only, context) : undefined;
    if (several)
        return { value: several, several: true };
    const values = right.map((node) => expression(node, context));
    if (values[0] && values.length === 1)
        return { value: values[0], several: false };
    return {
        value: build/* list */.p_({ line: only?.line ?? 1, endLine: right.at(-1)?.endLine ?? 1 }, values),
        several: true,
    };
}
const targetOf = (targets, several) => (several ? undefined : targets[0]) ?? build/* items */.ld(targets);
function declaration(node, left, right, context, type = null) {
    const { value, several } = valuesFor(left, right, context);
    const targets = left.map((name) => declared(name, context));
    return build/* declare */.xe(node, targetOf(targets, several), value, several ? null : type);
}
function replace(node, place, value) {
    const known = (place.kind === 'name' || place.kind === 'member') && build/* dottedPath */.wM(place);
    const counts = value.kind === 'binary' && 'name' in value.left && 'name' in place && value.left.name === place.name;
    if (!known || counts || value.kind === 'function')
        return build/* evaluate */._3(build/* assign */.kp(node, build/* asTarget */.Qr(place), value));
    const object = place.kind === 'member' ? place.object : build/* literal */.eu(node, null);
    const over = build/* helper */.dw(node, 'over', object, build/* literal */.eu(node, place.name), value);
    return build/* evaluate */._3(build/* assign */.kp(node, build/* asTarget */.Qr(place), over));
}
function assignment(node, context) {
    const [left, right] = [node.need('left').children, node.need('right').children];
    const places = left.map((place) => (place.text === '_' ? null : expression(place, context)));
    const [place] = places;
    const { value, several } = valuesFor(left, right, context);
    const operator = node.tokens[0]?.slice(0, -1) ?? '';
    if (place && operator !== '')
        return build/* evaluate */._3(build/* update */.yo(node, asPlace(place), operator, value));
    if (several) {
        const held = { kind: 'name', name: '$all' };
        const writes = places.flatMap((each, position) => each
            ? replace(node, asPlace(each), build/* index */.Pe(node, build/* name */.UU(node, '$all'), build/* literal */.eu(node, position)))
            : []);
        return [build/* declare */.xe(node, held, value), ...writes];
    }
    if (!place)
        return build/* evaluate */._3(value);
    const grows = value.kind === 'call' && right[0]?.get('function')?.text === 'append';
    if (grows && right[0]?.need('arguments').first.text === left[0]?.text)
        return replace(node, asPlace(place), { ...value, callee: build/* name */.UU(node, '$append') });
    return replace(node, asPlace(place), value);
}
function asPlace(place) {
    if (place.kind !== 'call' || place.callee.kind !== 'name' || place.callee.name !== '$lookUp')
        return place;
    const [object, key] = place.args;
    return object && key ? build/* index */.Pe(place, object.value, key.value) : place;
}
function declarations(node, context) {
    const specs = node.children.flatMap((child) => (child.type === 'var_spec_list' ? child.children : [child]));
    let repeated = [];
    return specs.flatMap((spec, iota) => {
        const [names, type] = [spec.all('name'), spec.get('type')];
        if (type && spec.type.startsWith('type_')) {
            const name = spec.need('name').text;
            return [
                build/* declare */.xe(spec, { kind: 'name', name }, spec.type === 'type_alias' ? typeValue(type) : classOf(name, type)),
            ];
        }
        const values = spec.get('value')?.children ?? (spec.type === 'const_spec' ? repeated : []);
        repeated = values;
        if (values.length === names.length)
            return values.map((value, at) => declaration(spec, names.slice(at, at + 1), [value], { ...context, iota }, typeOf(type)));
        if (values.length > 0)
            return [declaration(spec, names, values, context)];
        const zero = type ? zeroOf(type, spec) : build/* literal */.eu(spec, null);
        const start = zero.kind === 'literal' ? build/* helper */.dw(spec, 'zero', zero) : zero;
        return names.map((name) => build/* declare */.xe(spec, declared(name, context) ?? build/* items */.ld([]), start));
    });
}

;// CONCATENATED MODULE: ./lib/extract/go/statements.js








function block(node, context) {
    return (node?.find('statement_list')?.children ?? []).flatMap((child) => statement(child, context));
}
const optional = (node, context) => node ? statement(node, context) : [];
function statement(node, context) {
    switch (node.type) {
        case 'block':
            return block(node, inner(context));
        case 'ERROR':
        case 'statement_list':
            return node.children.flatMap((child) => statement(child, context));
        case 'expression_statement':
        case 'go_statement':
        case 'defer_statement': {
            const value = expression(node.first, context);
            if (node.first.get('function')?.text === 'panic')
                return [build/* leave */.qG(node, 'throw', value)];
            const ignored = build/* helper */.dw(node, 'ignore', build/* helper */.dw(node, 'before'), value);
            const later = build/* helper */.dw(node, 'results', build/* helper */.dw(node, 'before'), value, build/* literal */.eu(node, 0));
            return build/* evaluate */._3(node.type === 'expression_statement' ? ignored : later);
        }
        case 'short_var_declaration':
            return [declaration(node, node.need('left').children, node.need('right').children, context)];
        case 'receive_statement': {
            const left = node.get('left')?.children ?? [];
            return left.length > 0
                ? [declaration(node, left, [node.need('right')], context)]
                : build/* evaluate */._3(expression(node.need('right'), context));
        }
        case 'assignment_statement':
            return assignment(node, context);
        case 'inc_statement':
        case 'dec_statement':
            return build/* evaluate */._3(build/* update */.yo(node, expression(node.first, context), node.has('++') ? '+' : '-', build/* literal */.eu(node, 1)));
        case 'send_statement':
            return build/* evaluate */._3(build/* call */.T1(node, build/* name */.UU(node, '$send'), expression(node.need('channel'), context), expression(node.need('value'), context)));
        case 'var_declaration':
        case 'const_declaration':
        case 'type_declaration':
            return declarations(node, context);
        case 'return_statement':
            return returnStatement(node, context);
        case 'break_statement':
            return [jump(node, 'break')];
        case 'continue_statement':
            return [jump(node, 'continue')];
        case 'labeled_statement':
            return withoutBreaks(optional(node.children[1], context), node.first.text);
        case 'if_statement':
            return ifStatement(node, inner(context));
        case 'for_statement':
            return loop(node, inner(context));
        case 'expression_switch_statement':
        case 'type_switch_statement':
        case 'select_statement':
            return switchStatement(node, inner(context));
        default:
            return build/* evaluate */._3(expression(node, context));
    }
}
function ifStatement(node, context) {
    const start = optional(node.get('initializer'), context);
    const condition = node.need('condition');
    const test = expression(condition, context);
    const then = optional(node.get('consequence'), testsForError(condition) ? { ...context, failing: true } : context);
    return [...start, build/* branch */.tk(node, test, then, optional(node.get('alternative'), context))];
}
function loop(node, context) {
    const head = node.children.find(({ field }) => field !== 'body');
    const body = () => optional(node.get('body'), context);
    if (head?.type === 'range_clause') {
        const all = expression(head.need('right'), context);
        const [key = null, value = null] = (head.get('left')?.children ?? []).map((name) => declared(name, context));
        const source = build/* helper */.dw(head, value && !key ? 'values' : 'pairs', all);
        return [
            {
                kind: 'for',
                target: value && !key ? value : build/* items */.ld([key, value]),
                source,
                body: body(),
                ...node.span,
            },
        ];
    }
    const counted = head?.type === 'for_clause';
    const start = counted ? optional(head.get('initializer'), context) : [];
    const condition = counted ? head.get('condition') : head;
    const test = condition
        ? expression(condition, context)
        : build/* literal */.eu({ line: node.line, endLine: node.line }, true);
    const step = counted ? optional(head.get('update'), context) : [];
    return [...start, { kind: 'while', test, body: body(), step, ...node.span }];
}
function switchStatement(node, context) {
    const start = optional(node.get('initializer'), context);
    const written = node.get('value');
    let subject = written && expression(written, context);
    if (subject && !build/* dottedPath */.wM(subject)) {
        const name = `$${node.line}`;
        start.push(build/* declare */.xe(node, { kind: 'name', name }, subject));
        subject = build/* name */.UU(subject, name);
    }
    const cases = node.children.filter(({ type }) => type.endsWith('_case'));
    if (cases.length > limits/* MAX_DEPTH */.lr)
        throw (0,limits/* tooDeep */.DI)(node.line);
    let following = [];
    const arms = cases.toReversed().map((each) => {
        const own = inner(context);
        const alias = node.get('alias')?.first;
        const types = each.all('type');
        const target = alias && declared(alias, own);
        const first = target && subject
            ? [build/* declare */.xe(each, target, subject, types.length === 1 ? typeOf(types[0]) : null)]
            : optional(each.get('communication'), own);
        const falls = each.find('statement_list')?.find('fallthrough_statement');
        following = [...first, ...block(each, own), ...(falls ? following : [])];
        return { each, body: withoutBreaks(following) };
    });
    const fallback = arms.find(({ each }) => each.type === 'default_case') ??
        (node.type === 'select_statement' ? arms[0] : undefined);
    const chain = arms
        .filter((arm) => arm !== fallback)
        .reduce((otherwise, { each, body }) => [
        build/* branch */.tk({ line: each.line, endLine: node.endLine }, matches(each, subject, context), body, otherwise),
    ], fallback?.body ?? []);
    return [...start, ...chain];
}
const DECIDES = /^(break|return (true|false|nil|(nil, |"", )?(fmt\.Errorf|errors\.New)\(.*))$/;
function matches(node, subject, context) {
    const values = node.get('value')?.children ?? [];
    const steps = node.find('statement_list')?.children ?? [];
    const onlyDecides = steps.every(({ text }) => DECIDES.test(text));
    if (subject &&
        onlyDecides &&
        values.length > 1 &&
        values.every(({ type }) => type.endsWith('string_literal'))) {
        const at = { line: node.line, endLine: values.at(-1)?.endLine ?? node.line };
        return build/* binary */.aw(at, 'in', subject, build/* list */.p_(at, values.map((value) => expression(value, context))));
    }
    const tests = [
        ...node
            .all('type')
            .map((type) => build/* helper */.dw(type, 'is', subject ?? build/* opaque */.OZ(type), typeValue(type))),
        ...values.map((value) => subject ? build/* binary */.aw(value, '==', subject, expression(value, context)) : expression(value, context)),
    ];
    const at = { line: node.line, endLine: node.line };
    return tests.length > 0 ? build/* join */.fj(at, 'or', tests) : build/* opaque */.OZ(at);
}

;// CONCATENATED MODULE: ./lib/extract/go/functions.js





const MAKES_ERROR = /^(errors\.|Err[A-Z]|err[A-Z])|(Errorf?|Err|Wrapf?)$|\.Err[A-Z]\w*$/;
function listed(list) {
    if (!list)
        return [];
    if (list.type !== 'parameter_list')
        return [{ name: undefined, type: list, node: list }];
    return list.children.flatMap((node) => {
        const names = node.all('name');
        return (names.length > 0 ? names : [undefined]).map((name) => ({ name, type: node.need('type'), node }));
    });
}
function functionDefinition(node, outer) {
    const results = listed(node.get('result'));
    const fails = results.at(-1)?.type.text === 'error';
    const context = { ...inner(outer), failing: false };
    const parameters = listed(node.get('parameters')).map(({ name, type, node: at }) => {
        const target = (name && declared(name, context)) ?? build/* items */.ld([]);
        const rest = at.type === 'variadic_parameter_declaration';
        return { ...build/* parameter */.Wi(at, target, typeOf(type)), rest: rest ? 'items' : null };
    });
    const start = [];
    const [receiver] = listed(node.get('receiver'));
    const self = receiver?.name && declared(receiver.name, context);
    if (self)
        start.push(build/* declare */.xe(receiver.node, self, build/* name */.UU(receiver.node, 'this')));
    const names = results.map(({ name, type }) => {
        const target = name && declared(name, context);
        if (target?.kind !== 'name')
            return null;
        start.push(build/* declare */.xe(type, target, zeroOf(type)));
        return target.name;
    });
    const error = fails ? (names.pop() ?? null) : null;
    context.results = { names, fails, error };
    const body = [...start, ...block(node.get('body'), context)];
    const last = body.at(-1)?.kind;
    if (results.length > 0 && last !== 'return' && last !== 'throw')
        body.push(build/* leave */.qG({ line: node.endLine, endLine: node.endLine }, 'throw', null));
    const name = node.get('name');
    return {
        ...build/* lambda */.u3({ line: (name ?? node).line, endLine: node.endLine }, parameters, body),
        name: name?.text ?? null,
        returns: names.length === 1 ? typeOf(results[0]?.type) : null,
        lexicalThis: !receiver,
        ...(fails && { fails }),
    };
}
const isZero = (node) => /^(nil|false|0|-1|""|``)$/.test(node.text) ||
    (node.type === 'composite_literal' && node.need('body').children.length === 0);
function makesError(node) {
    if (node.type === 'unary_expression' || node.type === 'composite_literal')
        return true;
    const name = node.get('function') ?? node;
    return name.end - name.start < 100 && MAKES_ERROR.test(name.text) && !/^err$|\.Err$/.test(name.text);
}
function returnStatement(node, context) {
    const { names, fails, error } = context.results;
    const given = node.children[0]?.children ?? [];
    const give = (values) => build/* leave */.qG(node, 'return', values.length > 1 ? build/* helper */.dw(node, 'tuple', ...values) : (values[0] ?? null));
    const unless = (failure) => build/* branch */.tk(node, failure, [build/* leave */.qG(node, 'throw', null)], []);
    const last = given.at(-1);
    if (!last) {
        const values = names.map((name) => (name === null ? build/* opaque */.OZ(node) : build/* name */.UU(node, name)));
        if (fails && context.failing)
            return [build/* leave */.qG(node, 'throw', null)];
        return [...(error === null ? [] : [unless(build/* name */.UU(node, error))]), give(values)];
    }
    const values = given.map((child) => expression(child, context));
    if (!fails || given.length <= names.length)
        return [give(values)];
    const failure = values.pop() ?? build/* opaque */.OZ(node);
    if (last.type === 'nil')
        return [give(values)];
    const others = given.slice(0, -1);
    if (context.failing || makesError(last) || (others.length > 0 && others.every(isZero)))
        return [...values.flatMap(build/* evaluate */._3), build/* leave */.qG(node, 'throw', failure)];
    if (last.type === 'identifier')
        return [unless(failure), give(values)];
    return [...build/* evaluate */._3(failure), give(values)];
}
function testsForError(test) {
    return test.has('!=') && test.need('right').type === 'nil' && isErrorName(test.need('left').text);
}

;// CONCATENATED MODULE: ./lib/extract/go/file.js





function imports(node) {
    return (node.find('import_spec_list') ?? node).filter('import_spec').map((spec) => {
        const name = spec.get('name')?.text ?? null;
        const module = spec.need('path').text.slice(1, -1);
        const imported = name === '.' ? '*' : null;
        return { kind: 'import', module, imported, local: imported ? null : name, typeOnly: false, ...spec.span };
    });
}
function method(node, context) {
    const name = core(node.need('receiver').first.need('type')).text;
    const methods = [functionDefinition(node, context)];
    const definition = {
        form: 'methods',
        name,
        bases: [],
        decorators: [],
        fields: [],
        methods,
        ...node.span,
    };
    return build/* evaluate */._3({ kind: 'class', definition, ...node.span });
}
function goFile(root) {
    const clause = root.find('package_clause');
    if (/^\/\/go:build (ignore|tools)\b/m.test(root.text.slice(0, clause?.start ?? 0)))
        return { body: [] };
    const imported = root.filter('import_declaration').flatMap(imports);
    const names = imported.flatMap((each) => each.kind === 'import' ? (each.local ?? each.module.split(/[/.-]/).slice(-2)) : []);
    const start = (outer) => ({
        locals: new Locals(new Set(outer)),
        results: { names: [], fails: false, error: null },
        failing: false,
        iota: 0,
    });
    const inFunctions = start(names);
    const lower = (node) => {
        if (node.type === 'ERROR')
            return node.children.flatMap(lower);
        if (node.type === 'method_declaration')
            return method(node, inFunctions);
        if (node.type !== 'function_declaration')
            return /^(var|const|type)_decl/.test(node.type) ? statement(node, start([])) : [];
        const value = build/* functionOf */.OA(functionDefinition(node, inFunctions));
        return [build/* declare */.xe(node, { kind: 'name', name: node.need('name').text }, value)];
    };
    return {
        body: [...imported, ...root.children.flatMap(lower)],
        ...(clause && { package: clause.first.text }),
    };
}

// EXTERNAL MODULE: ./lib/extract/lines.js
var lines = __webpack_require__(1666);
;// CONCATENATED MODULE: ./lib/extract/masks.js
const blank = (text) => ' '.repeat(text.length);
const maskTypeScript = (text) => text
    .replaceAll('\0', ' ')
    .replace(/\bimport\(['"][^'"\n]{1,300}['"]\)(?=\.[A-Z]|>)/g, (type) => '_'.repeat(type.length))
    .replace(/(?<=\bexport )type(?= \*)/g, blank)
    .replace(/(?<=< ?)unique\b(?! symbol)/g, 'uniqu_');
const maskRust = (text) => text
    .replace(/&raw\b(?! (const|mut)\b)/g, '&ra_')
    .replace(/\bunsafe(?= extern "[\w-]+" \{)/g, blank)
    .replace(/#\[cfg\([^\n\]]{1,200}\)\](?=\s{1,200}(mut |ref )?[a-z_]\w{0,80}(: _\w{0,80})?,)/g, blank);
const maskGo = (text) => text
    .replace(/\bnew\((?![[*]|(map|chan|struct|func|interface)\b|<-)/g, 'ne_(')
    .replace(/\bnew\((?=[\w.*[\]]{1,100}(?<!struct|interface)\{)/g, 'ne_(');

// EXTERNAL MODULE: ./lib/extract/parser.js + 1 modules
var parser = __webpack_require__(914);
;// CONCATENATED MODULE: ./lib/extract/python/comments.js
function joinCommentLines(text) {
    return text.replace(/^[ \t]*#[^\n]*(?:\n\s*#[^\n]*)+/gm, (run) => run.replaceAll('\n', ' '));
}

;// CONCATENATED MODULE: ./lib/extract/python/expressions.js



function expressions_expression(node) {
    switch (node.type) {
        case 'identifier':
            return build/* name */.UU(node, node.text);
        case 'attribute':
            return build/* member */.Dc(node, expressions_expression(node.need('object')), node.need('attribute').text);
        case 'call':
            return expressions_call(node);
        case 'string':
            return build/* template */.vs(node, pieces(node));
        case 'concatenated_string':
            return build/* template */.vs(node, node.children.flatMap(pieces));
        case 'integer':
        case 'float':
            return build/* literal */.eu(node, Number(node.text.replaceAll('_', '')));
        case 'true':
        case 'false':
            return build/* literal */.eu(node, node.type === 'true');
        case 'none':
            return build/* literal */.eu(node, null);
        case 'await':
        case 'parenthesized_expression':
        case 'parenthesized_list_splat':
        case 'list_splat':
        case 'dictionary_splat':
        case 'as_pattern':
        case 'type':
            return expressions_expression(node.first);
        case 'subscript':
            return subscript(node);
        case 'list':
        case 'tuple':
        case 'set':
        case 'expression_list':
        case 'pattern_list':
            return { kind: 'list', items: node.children.map(argument), ...node.span };
        case 'dictionary':
            return { kind: 'record', entries: node.children.map(entry), ...node.span };
        case 'binary_operator':
        case 'boolean_operator':
            return build/* binary */.aw(node, node.tokens[0] ?? '', expressions_expression(node.need('left')), expressions_expression(node.need('right')));
        case 'comparison_operator':
            return comparison(node);
        case 'not_operator':
            return build/* not */.AU(node, expressions_expression(node.need('argument')));
        case 'unary_operator':
            return build/* signed */.x8(node, node.tokens[0], expressions_expression(node.need('argument')));
        case 'conditional_expression':
            return choice(node);
        case 'named_expression':
            return build/* assign */.kp(node, target(node.need('name')), expressions_expression(node.need('value')));
        case 'augmented_assignment': {
            const operator = node.tokens[0]?.slice(0, -1) ?? '';
            return build/* update */.yo(node, expressions_expression(node.need('left')), operator, expressions_expression(node.need('right')));
        }
        case 'lambda':
            return lambda(node);
        case 'list_comprehension':
        case 'set_comprehension':
        case 'dictionary_comprehension':
        case 'generator_expression':
            return comprehension(node);
        case 'yield':
            return build/* yielded */.hz(node, node.children[0] ? expressions_expression(node.first) : build/* literal */.eu(node, null), node.has('from'));
        case 'generic_type':
            return build/* index */.Pe(node, expressions_expression(node.first), oneOrList(node.at(1), node.at(1).children));
        case 'union_type':
            return build/* binary */.aw(node, '|', expressions_expression(node.first), expressions_expression(node.at(1)));
        case 'member_type':
            return build/* member */.Dc(node, expressions_expression(node.first), node.at(1).text);
        default:
            return build/* opaque */.OZ(node, node.children.map(expressions_expression));
    }
}
function oneOrList(at, nodes) {
    if (nodes.length === 1 && nodes[0])
        return expressions_expression(nodes[0]);
    return { kind: 'list', items: nodes.map(argument), ...at.span };
}
function expressions_call(node) {
    const callee = expressions_expression(node.need('function'));
    if (callee.kind === 'name' && callee.name === 'super')
        return build/* name */.UU(node, 'super');
    const list = node.need('arguments');
    const args = list.type === 'argument_list' ? list.children.map(argument) : [argument(list)];
    return { kind: 'call', callee, args, line: node.line, endLine: node.endLine };
}
function argument(node) {
    if (node.type === 'keyword_argument')
        return { name: node.need('name').text, value: expressions_expression(node.need('value')) };
    if (node.type === 'dictionary_splat')
        return { value: expressions_expression(node), spread: 'entries' };
    return isStarred(node) ? { value: expressions_expression(node), spread: 'items' } : { value: expressions_expression(node) };
}
function isStarred(node) {
    return node.source.text[node.start] === '*';
}
function entry(node) {
    if (node.type !== 'pair')
        return { key: null, value: expressions_expression(node) };
    const [key, value] = [expressions_expression(node.need('key')), expressions_expression(node.need('value'))];
    return { key, value: build/* isText */.KH(key) ? build/* named */.KT(key.value, value) : value };
}
function subscript(node) {
    const object = expressions_expression(node.need('value'));
    const keys = node.all('subscript');
    const [key] = keys;
    if (keys.length !== 1 || key?.type !== 'slice')
        return build/* index */.Pe(node, object, oneOrList(node, keys));
    const end = key.children.find((bound) => bound.tokensBefore === 1);
    return { kind: 'slice', object, end: end ? expressions_expression(end) : null, ...node.span };
}
function comparison(node) {
    const tests = [];
    let left = expressions_expression(node.first);
    let seen = 0;
    for (const operand of node.children.slice(1)) {
        const right = expressions_expression(operand);
        tests.push(build/* binary */.aw(node, node.tokens[seen] ?? '', left, right));
        seen = operand.tokensBefore;
        left = right;
    }
    return build/* join */.fj(node, 'and', tests);
}
function choice(node) {
    const [first, test, otherwise] = [node.first, expressions_expression(node.at(1)), expressions_expression(node.at(2))];
    const either = (then) => ({
        kind: 'choice',
        test,
        then: expressions_expression(then),
        otherwise,
        ...node.span,
    });
    if (first.type !== 'named_expression')
        return either(first);
    return build/* assign */.kp(node, target(first.need('name')), either(first.need('value')));
}
function comprehension(node) {
    const clauses = [];
    for (const child of node.children) {
        if (child.type === 'if_clause')
            clauses.at(-1)?.conditions.push(expressions_expression(child.first));
        else if (child.type === 'for_in_clause')
            clauses.push({
                target: target(child.need('left')),
                source: oneOrList(child, child.all('right')),
                conditions: [],
            });
    }
    const { key, value } = entry(node.need('body'));
    return { kind: 'comprehension', clauses, key, item: value, ...node.span };
}
function pieces(node) {
    const prefix = node.first.text.toLowerCase();
    return node.children.flatMap((child) => {
        if (child.type === 'interpolation')
            return [expressions_expression(child.need('expression'))];
        if (child.type !== 'string_content' && child.type !== 'string_end')
            return [];
        let text = child.type === 'string_end' ? child.text.replace(/(?:"""|'''|["'])$/, '') : child.text;
        if (text === '')
            return [];
        if (/[ft]/.test(prefix))
            text = text.replace(/([{}])\1/g, '$1');
        return [build/* literal */.eu(child, prefix.includes('r') ? text : decodePython(text))];
    });
}
function target(node) {
    switch (node.type) {
        case 'as_pattern_target':
        case 'parenthesized_expression':
        case 'list_splat_pattern':
        case 'list_splat':
        case 'dictionary_splat_pattern':
            return node.children[0] ? target(node.first) : { kind: 'name', name: node.text };
        case 'tuple_pattern':
            return node.children.length === 1 && !node.has(',') ? target(node.first) : unpacking(node);
        case 'pattern_list':
        case 'list_pattern':
        case 'tuple':
        case 'list':
            return unpacking(node);
        default:
            return build/* asTarget */.Qr(expressions_expression(node));
    }
}
function unpacking(node) {
    const part = (child) => ({ target: target(child), fallback: null });
    const star = node.children.findIndex(isStarred);
    if (star === -1)
        return { kind: 'items', items: node.children.map(part), rest: null };
    const starred = target(node.at(star));
    const after = node.children.slice(star + 1).map(part);
    const rest = after.length === 0 ? starred : { kind: 'items', items: after, rest: starred };
    return { kind: 'items', items: node.children.slice(0, star).map(part), rest };
}

;// CONCATENATED MODULE: ./lib/extract/python/types.js



function annotation(node) {
    return node ? types_typeOf(expressions_expression(node)) : null;
}
function types_typeOf(value) {
    if ((0,build/* isText */.KH)(value))
        return quoted(value.value, value.line);
    if (value.kind === 'literal')
        return { kind: 'literal', value: value.value };
    if (value.kind === 'binary' && value.operator === '|')
        return (0,build/* union */.KC)([types_typeOf(value.left), types_typeOf(value.right)]);
    const path = (0,build/* dottedPath */.wM)(value.kind === 'index' ? value.object : value);
    if (!path)
        return { kind: 'other' };
    if (value.kind !== 'index')
        return { kind: 'named', path, args: [] };
    const args = value.key.kind === 'list' ? value.key.items.map((item) => item.value) : [value.key];
    switch (path.at(-1)) {
        case 'Optional':
            return (0,build/* union */.KC)([...args.map(types_typeOf), { kind: 'literal', value: null }]);
        case 'Union':
            return (0,build/* union */.KC)(args.map(types_typeOf));
        case 'Literal':
            return (0,build/* union */.KC)(args.map((arg) => (arg.kind === 'literal' ? { kind: 'literal', value: arg.value } : types_typeOf(arg))));
        case 'Annotated':
            return { kind: 'annotated', type: args[0] ? types_typeOf(args[0]) : { kind: 'other' }, notes: args.slice(1) };
        default:
            return { kind: 'named', path, args: args.map(types_typeOf) };
    }
}
function quoted(text, line) {
    const source = `(${text})`;
    const { root, errorLine } = (0,parser/* parse */.q)('python', source, source, line);
    return errorLine === null ? types_typeOf(expressions_expression(root.first.first)) : { kind: 'other' };
}

;// CONCATENATED MODULE: ./lib/extract/python/definitions.js





const ROLES = new Map([
    ['staticmethod', 'static'],
    ['classmethod', 'class'],
    ['property', 'getter'],
    ['cached_property', 'getter'],
]);
function definition(outer) {
    const node = outer.type === 'decorated_definition' ? outer.need('definition') : outer;
    const decorators = outer.filter('decorator').map((decorator) => expressions_expression(decorator.first));
    if (decorators.some(isLeftOut))
        return [];
    const value = node.type === 'class_definition'
        ? { kind: 'class', definition: classDefinition(node, decorators), ...node.span }
        : { kind: 'function', definition: definitions_functionDefinition(node, decorators), ...node.span };
    return [(0,build/* declare */.xe)(node, { kind: 'name', name: node.need('name').text }, value)];
}
function lastName(decorator) {
    return (0,build/* dottedPath */.wM)(decorator)?.at(-1) ?? '';
}
function isLeftOut(decorator) {
    const name = lastName(decorator);
    return name === 'overload' || (decorator.kind === 'member' && (name === 'setter' || name === 'deleter'));
}
function docstringOf(body) {
    const [statement] = body.children;
    const text = statement?.type === 'expression_statement' ? statement.first : statement;
    return text?.type === 'string' ? { text: text.text, ...text.span } : undefined;
}
function definitions_functionDefinition(node, decorators) {
    const docstring = decorators.some((each) => lastName(each.kind === 'call' ? each.callee : each) === 'tool')
        ? docstringOf(node.need('body'))
        : undefined;
    return {
        name: node.need('name').text,
        parameters: parameters(node.get('parameters')),
        body: statements_block(node.need('body')),
        returns: annotation(node.get('return_type')),
        decorators: decorators.filter((decorator) => !ROLES.has(lastName(decorator))),
        ...(docstring && { docstring }),
        lexicalThis: false,
        role: decorators.map((decorator) => ROLES.get(lastName(decorator))).find(Boolean) ?? 'plain',
        ...node.span,
    };
}
function lambda(node) {
    const body = node.need('body');
    const definition = {
        name: null,
        parameters: parameters(node.get('parameters')),
        body: [{ kind: 'return', value: expressions_expression(body), ...body.span }],
        returns: null,
        decorators: [],
        lexicalThis: false,
        role: 'plain',
        ...node.span,
    };
    return { kind: 'function', definition, ...node.span };
}
function parameters(list) {
    const result = [];
    let afterStar = false;
    for (const node of list?.children ?? []) {
        if (node.type === 'keyword_separator')
            afterStar = true;
        if (node.type.endsWith('_separator') || node.type === 'ERROR')
            continue;
        const bound = node.get('name') ?? (node.type === 'typed_parameter' ? node.first : node);
        const rest = bound.type === 'list_splat_pattern'
            ? 'items'
            : bound.type === 'dictionary_splat_pattern'
                ? 'entries'
                : null;
        const fallback = node.get('value');
        result.push({
            target: target(bound),
            fallback: fallback ? expressions_expression(fallback) : null,
            type: annotation(node.get('type')),
            rest,
            namedOnly: afterStar && !rest,
            optional: false,
            line: node.line,
        });
        if (rest)
            afterStar = true;
    }
    return result;
}
function classDefinition(node, decorators) {
    const bases = (node.get('superclasses')?.children ?? [])
        .filter((base) => base.type !== 'keyword_argument' && base.type !== 'dictionary_splat')
        .map((base) => expressions_expression(base.type === 'subscript' ? base.need('value') : base));
    const result = {
        name: node.need('name').text,
        bases,
        decorators,
        fields: [],
        methods: [],
        ...node.span,
    };
    addMembers(result, statements_block(node.need('body')), 0);
    return result;
}
function addMembers(owner, body, depth) {
    for (const statement of body) {
        if (depth >= limits/* MAX_DEPTH */.lr)
            throw (0,limits/* tooDeep */.DI)(statement.line);
        for (const inner of (0,build/* innerBlocks */.Jy)(statement))
            addMembers(owner, inner, depth + 1);
        if (statement.kind !== 'declare')
            continue;
        const { target, value, type, line, endLine } = statement;
        if (target.kind === 'items') {
            target.items.forEach((item, position) => {
                if (item?.target.kind !== 'name')
                    return;
                const part = value && (0,build/* index */.Pe)(statement, value, (0,build/* literal */.eu)(statement, position));
                owner.fields.push({ name: item.target.name, value: part, type: null, line, endLine });
            });
        }
        else if (target.kind !== 'name')
            continue;
        else if (value?.kind !== 'function' || type)
            owner.fields.push({ name: target.name, value, type, line, endLine });
        else if (!isAbstractSignature(value.definition))
            owner.methods.push({
                ...value.definition,
                name: target.name === '__init__' ? 'constructor' : target.name,
            });
    }
}
function isAbstractSignature({ decorators, body }) {
    return (decorators.some((decorator) => lastName(decorator) === 'abstractmethod') &&
        body.every((statement) => statement.kind === 'throw'));
}

;// CONCATENATED MODULE: ./lib/extract/python/match.js




function match(node) {
    const subject = oneOrList(node, node.all('subject'));
    const clauses = node.need('body').filter('case_clause');
    if (clauses.length > limits/* MAX_DEPTH */.lr)
        throw (0,limits/* tooDeep */.DI)(node.line);
    return clauses.reduceRight((otherwise, clause) => {
        const captures = [];
        const patterns = clause.filter('case_pattern');
        const tests = clause.has(',')
            ? sequence(clause, patterns, subject, captures)
            : pattern(clause.first, subject, captures);
        const body = statements_block(clause.need('consequence'));
        const guard = clause.get('guard');
        const at = { line: clause.line, endLine: node.endLine };
        if (guard) {
            const test = build/* join */.fj(guard, 'and', [...tests, expressions_expression(guard.first)]);
            return [...captures, build/* branch */.tk(at, test, body, otherwise)];
        }
        if (tests.length === 0)
            return [...captures, ...body];
        return [build/* branch */.tk(at, build/* join */.fj(clause.first, 'and', tests), [...captures, ...body], otherwise)];
    }, []);
}
function pattern(node, subject, captures) {
    const capture = (name) => {
        captures.push(build/* declare */.xe(name, { kind: 'name', name: name.text }, subject));
        return [];
    };
    switch (node.type) {
        case 'case_pattern':
            return node.children[0] ? child(node, node.first, subject, captures) : [];
        case 'splat_pattern':
            return node.children[0] ? capture(node.first) : [];
        case 'dotted_name':
            return node.children.length === 1 ? capture(node) : [build/* binary */.aw(node, '==', subject, value(node))];
        case 'as_pattern':
            return [...pattern(node.first, subject, captures), ...capture(node.at(-1))];
        case 'union_pattern': {
            const options = node.children.map((option) => build/* join */.fj(option, 'and', child(node, option, subject, captures)));
            return node.has('_') ? [] : [build/* join */.fj(node, 'or', options)];
        }
        case 'keyword_pattern':
            return node.children[1]
                ? child(node, node.at(1), build/* member */.Dc(node, subject, node.first.text), captures)
                : [];
        case 'class_pattern':
            return [
                build/* call */.T1(node, build/* name */.UU(node, 'isinstance'), subject, value(node.first)),
                ...node.children.slice(1).flatMap((part) => pattern(part, subject, captures)),
            ];
        case 'tuple_pattern':
        case 'list_pattern':
            if (node.has('(') && node.children.length === 1 && !node.has(','))
                return pattern(node.first, subject, captures);
            return sequence(node, node.children, subject, captures);
        case 'dict_pattern': {
            const keys = node.all('key');
            const tests = node.all('value').flatMap((part, position) => {
                const key = keys[position];
                return pattern(part, build/* index */.Pe(part, subject, key ? value(key) : build/* opaque */.OZ(part)), captures);
            });
            const rest = node.filter('splat_pattern').flatMap((part) => pattern(part, subject, captures));
            return [build/* opaque */.OZ(node, [subject]), ...tests, ...rest];
        }
        default:
            return [build/* binary */.aw(node, '==', subject, expressions_expression(node))];
    }
}
function child(parent, node, subject, captures) {
    if (parent.tokens[node.tokensBefore - 1] !== '-')
        return pattern(node, subject, captures);
    return [build/* binary */.aw(node, '==', subject, build/* signed */.x8(node, '-', expressions_expression(node)))];
}
function sequence(at, parts, subject, captures) {
    const star = parts.findIndex((part) => part.first.type === 'splat_pattern');
    const tests = parts.flatMap((part, position) => {
        const key = build/* literal */.eu(part, star !== -1 && position > star ? position - parts.length : position);
        const item = position === star
            ? { kind: 'slice', object: subject, end: null, ...part.span }
            : build/* index */.Pe(part, subject, key);
        return pattern(part, item, captures);
    });
    return [build/* opaque */.OZ(at, [subject]), ...tests];
}
function value(node) {
    if (node.type !== 'dotted_name')
        return expressions_expression(node);
    return node.children
        .slice(1)
        .reduce((object, part) => build/* member */.Dc(node, object, part.text), expressions_expression(node.first));
}

;// CONCATENATED MODULE: ./lib/extract/python/statements.js






function statements_block(node) {
    return node ? node.children.flatMap(statements_statement) : [];
}
function statements_statement(node) {
    switch (node.type) {
        case 'expression_statement':
        case 'block':
        case 'ERROR':
            return statements_block(node);
        case 'assignment':
            return statements_assignment(node);
        case 'function_definition':
        case 'class_definition':
        case 'decorated_definition':
            return definition(node);
        case 'import_statement':
            return node.all('name').flatMap((name) => importModule(node, name));
        case 'import_from_statement':
            return importFrom(node);
        case 'return_statement':
            return [{ kind: 'return', value: node.children[0] ? expressions_expression(node.first) : null, ...node.span }];
        case 'raise_statement':
            return [{ kind: 'throw', value: node.children[0] ? expressions_expression(node.first) : null, ...node.span }];
        case 'break_statement':
            return [{ kind: 'jump', to: 'break', ...node.span }];
        case 'continue_statement':
            return [{ kind: 'jump', to: 'continue', ...node.span }];
        case 'global_statement':
        case 'nonlocal_statement':
            return [{ kind: 'outer', names: node.children.map((name) => name.text), ...node.span }];
        case 'assert_statement': {
            const message = node.children[1] ? expressions_expression(node.at(1)) : null;
            return [
                build/* branch */.tk(node, expressions_expression(node.first), [], [{ kind: 'throw', value: message, ...node.span }]),
            ];
        }
        case 'if_statement':
            return conditional(node);
        case 'match_statement':
            return match(node);
        case 'for_statement':
        case 'while_statement':
            return statements_loop(node);
        case 'try_statement':
            return [attempt(node)];
        case 'with_statement':
            return scoped(node);
        case 'type_alias_statement':
            return typeAlias(node);
        case 'future_import_statement':
        case 'pass_statement':
            return [];
        default:
            return build/* evaluate */._3(expressions_expression(node));
    }
}
function statements_assignment(node) {
    const targets = [target(node.need('left'))];
    let right = node.get('right');
    for (; right?.type === 'assignment'; right = right.get('right'))
        targets.push(target(right.need('left')));
    const type = annotation(node.get('type'));
    if (!right)
        return targets.filter(isPlain).map((bound) => build/* declare */.xe(node, bound, null, type));
    const value = expressions_expression(right);
    const store = (bound, stored) => isPlain(bound)
        ? [build/* declare */.xe(node, bound, stored, type)]
        : build/* evaluate */._3(build/* assign */.kp(node, bound, stored, type));
    const holder = targets.find((bound) => bound.kind === 'name');
    if (holder) {
        const others = targets.filter((bound) => bound !== holder);
        return [
            ...store(holder, value),
            ...others.flatMap((bound) => store(bound, build/* name */.UU(node, holder.name))),
        ];
    }
    const inner = targets.slice(1).reduceRight((stored, bound) => build/* assign */.kp(node, bound, stored), value);
    return targets.slice(0, 1).flatMap((bound) => store(bound, inner));
}
function isPlain(bound) {
    if (bound.kind !== 'items')
        return bound.kind === 'name';
    return bound.items.every((item) => !item || isPlain(item.target)) && (!bound.rest || isPlain(bound.rest));
}
function typeAlias(node) {
    const left = node.need('left');
    if (!left.text.startsWith('('))
        return [];
    const restore = (value) => value.kind === 'member' || value.kind === 'index'
        ? { ...value, object: restore(value.object) }
        : build/* call */.T1(left, build/* name */.UU(left, 'type'), value);
    const place = build/* asTarget */.Qr(restore(expressions_expression(left)));
    return build/* evaluate */._3(build/* assign */.kp(node, place, expressions_expression(node.need('right'))));
}
function statements_imports(at, module, imported, local) {
    return { kind: 'import', module, imported, local, typeOnly: false, ...at.span };
}
function dotted(node) {
    return node.text.replace(/[\s\\]/g, '');
}
function importModule(at, name) {
    if (name.type === 'aliased_import')
        return [statements_imports(at, dotted(name.need('name')), null, name.need('alias').text)];
    const top = statements_imports(at, name.first.text, null, name.first.text);
    return name.children.length > 1 ? [statements_imports(at, dotted(name), null, null), top] : [top];
}
function importFrom(node) {
    const module = dotted(node.need('module_name'));
    if (node.find('wildcard_import'))
        return [statements_imports(node, module, '*', null)];
    return node
        .all('name')
        .map((name) => statements_imports(node, module, (name.get('name') ?? name).text, (name.get('alias') ?? name).text));
}
function conditional(node) {
    const arms = [node, ...node.filter('elif_clause')];
    if (arms.length > limits/* MAX_DEPTH */.lr)
        throw (0,limits/* tooDeep */.DI)(node.line);
    return arms.reduceRight((otherwise, arm) => {
        const at = { line: arm.line, endLine: node.endLine };
        return [build/* branch */.tk(at, expressions_expression(arm.need('condition')), statements_block(arm.get('consequence')), otherwise)];
    }, elseBlock(node));
}
function elseBlock(node) {
    return statements_block(node.find('else_clause')?.get('body'));
}
function statements_loop(node) {
    const body = statements_block(node.get('body'));
    const head = node.type === 'for_statement'
        ? {
            kind: 'for',
            target: target(node.need('left')),
            source: oneOrList(node, node.all('right')),
            body,
            ...node.span,
        }
        : { kind: 'while', test: expressions_expression(node.need('condition')), body, step: [], ...node.span };
    const clause = node.find('else_clause');
    if (!clause)
        return [head];
    return breaks(body)
        ? [head, build/* branch */.tk(clause, build/* opaque */.OZ(clause), elseBlock(node), [])]
        : [head, ...elseBlock(node)];
}
function breaks(body) {
    const pending = [body];
    for (const statements of pending) {
        for (const inner of statements) {
            if (inner.kind === 'jump' && inner.to === 'break')
                return true;
            pending.push(...build/* innerBlocks */.Jy(inner));
        }
    }
    return false;
}
function attempt(node) {
    const handlers = node.filter('except_clause').map((clause) => {
        const alias = clause.get('alias') ?? clause.find('as_pattern')?.get('alias');
        return { name: alias?.text ?? null, body: statements_block(clause.find('block')), ...clause.span };
    });
    const body = [...statements_block(node.get('body')), ...elseBlock(node)];
    return {
        kind: 'try',
        body,
        handlers,
        finally: statements_block(node.find('finally_clause')?.find('block')),
        ...node.span,
    };
}
function scoped(node) {
    const items = (node.find('with_clause')?.children ?? []).flatMap((item) => {
        const value = item.need('value');
        return value.type === 'parenthesized_expression' || value.type === 'tuple' ? value.children : [value];
    });
    if (items.length > limits/* MAX_DEPTH */.lr)
        throw (0,limits/* tooDeep */.DI)(node.line);
    return items.reduceRight((body, item) => {
        let tail = item;
        while (tail.type === 'conditional_expression')
            tail = tail.at(-1);
        const alias = tail.type === 'as_pattern' ? tail.get('alias') : undefined;
        return [
            {
                kind: 'with',
                resource: expressions_expression(item),
                target: alias ? target(alias) : null,
                body,
                ...node.span,
            },
        ];
    }, statements_block(node.get('body')));
}

// EXTERNAL MODULE: ./lib/extract/rust/context.js
var rust_context = __webpack_require__(5947);
// EXTERNAL MODULE: ./lib/extract/rust/paths.js
var paths = __webpack_require__(7508);
;// CONCATENATED MODULE: ./lib/extract/rust/patterns.js




const patterns_attempt = (value) => build/* helper */.dw(value, 'attempt', build/* helper */.dw(value, 'before'), value);
function subjectOf(node, patterns, context) {
    const value = rust_expressions_expression(node, context);
    if (!patterns.some(({ text }) => /^(Ok|Err)\b/.test(text)))
        return { value: (0,rust_context/* held */.yB)(value, context) };
    const [result, succeeded] = [(0,rust_context/* temporary */.q_)(context), (0,rust_context/* temporary */.q_)(context)];
    context.out.push(build/* declare */.xe(node, build/* items */.ld([result, succeeded]), patterns_attempt(value)));
    return { value: build/* name */.UU(node, result.name), succeeded: build/* name */.UU(node, succeeded.name) };
}
function isVariant(value, name) {
    if (name === 'ParentDir')
        return build/* binary */.aw(value, 'in', build/* literal */.eu(value, '..'), value);
    const wanted = build/* literal */.eu(value, (0,paths/* variantName */.L$)(name));
    return build/* binary */.aw(value, '==', build/* helper */.dw(value, 'variant', value), wanted);
}
function wordsIn(pattern, context) {
    const leaves = (node) => /^(or|match)_pattern$/.test(node.type) ? node.children.flatMap(leaves) : [node];
    const words = leaves(pattern);
    return words.length > 1 && !pattern.get('condition') && words.every(({ type }) => type === 'string_literal')
        ? build/* list */.p_(pattern, words.map((word) => rust_expressions_expression(word, context)))
        : undefined;
}
const isNone = (value) => build/* binary */.aw(value, '==', value, build/* literal */.eu(value, null));
function patterns_match(pattern, subject, context, type = null) {
    const declarations = [];
    const declare = (node, value) => {
        declarations.push(build/* declare */.xe(node, { kind: 'name', name: context.locals.declare(node.text) }, value, type));
        return [];
    };
    const visit = (node, given, succeeded) => {
        const value = { ...given, ...node.span };
        const names = (0,paths/* namesIn */.wX)(node.get('type') ?? node);
        const name = names.at(-1) ?? '';
        const parts = node.children.filter(({ field, type }) => field !== 'type' && type !== 'mutable_specifier');
        const variant = names.length > 1 ? name : null;
        const own = variant === null ? [] : [isVariant(value, variant)];
        const part = (key) => build/* helper */.dw(node, 'part', value, build/* literal */.eu(node, key), build/* literal */.eu(node, variant && (0,paths/* variantName */.L$)(variant)));
        switch (node.type) {
            case 'identifier':
            case 'scoped_identifier':
                if (name === 'None')
                    return [isNone(value)];
                if (!(0,rust_context/* isCapitalised */.Qq)(name))
                    return declare(node, given);
                return [
                    /[a-z]/.test(name)
                        ? isVariant(value, name)
                        : build/* binary */.aw(node, '==', value, rust_expressions_expression(node, context)),
                ];
            case 'tuple_struct_pattern': {
                const inner = (held) => parts.flatMap((each) => visit(each, held));
                const ok = succeeded ?? build/* opaque */.OZ(node);
                if (name === 'Some')
                    return [build/* not */.AU(node, isNone(value)), ...inner(build/* helper */.dw(node, 'some', value))];
                if (name === 'Ok')
                    return [ok, ...inner(given)];
                if (name === 'Err')
                    return [build/* not */.AU(node, ok), ...inner(build/* helper */.dw(node, 'error'))];
                return [...own, ...parts.flatMap((each, position) => visit(each, part(String(position))))];
            }
            case 'struct_pattern':
                return [
                    ...own,
                    ...node.filter('field_pattern').flatMap((field) => {
                        const [key, inner] = [field.need('name'), field.get('pattern')];
                        return inner ? visit(inner, part(key.text)) : declare(key, part(key.text));
                    }),
                ];
            case 'tuple_pattern':
            case 'slice_pattern':
                return parts.flatMap((each) => {
                    const position = node.tokens.slice(0, each.tokensBefore).filter((token) => token === ',').length;
                    return visit(each, build/* index */.Pe(each, value, build/* literal */.eu(each, position)));
                });
            case 'or_pattern':
                return [
                    build/* join */.fj(node, 'or', parts.map((each) => build/* join */.fj(each, 'and', visit(each, given, succeeded)))),
                ];
            case 'match_pattern':
                return parts.flatMap((each) => (each.field === 'condition' ? [] : visit(each, given, succeeded)));
            case 'captured_pattern':
            case 'reference_pattern':
            case 'ref_pattern':
            case 'mut_pattern':
                return parts.flatMap((each) => visit(each, given, succeeded));
            case 'range_pattern':
                return [build/* opaque */.OZ(node)];
            default:
                return node.type.endsWith('_literal')
                    ? [build/* binary */.aw(node, '==', value, rust_expressions_expression(node, context))]
                    : [];
        }
    };
    return { tests: visit(pattern, subject.value, subject.succeeded), declarations };
}
function bindPattern(pattern, value, context, type = null) {
    const isName = /^(mut\s+)?\w+$/.test(pattern.text);
    const subject = { value: isName ? value : (0,rust_context/* held */.yB)(value, context) };
    const isWrapped = pattern.type === 'tuple_struct_pattern' && pattern.at(1).type === 'identifier';
    for (const each of patterns_match(pattern, subject, context, isName || isWrapped ? type : null).declarations)
        context.out.push(each);
}

;// CONCATENATED MODULE: ./lib/extract/rust/calls.js





const SAME = /^(clone|cloned|copied|to_(string|string_lossy|str|owned|vec|path_buf)|into(_(owned|inner|iter))?|try_into|as_(ref|mut|str|deref|deref_mut|slice|bytes|path|os_str|bool|[iuf]64|array|object|object_mut)|borrow(_mut)?|unwrap|ok|iter(_mut)?|collect|rev|lock|read|write|display|transpose|boxed|peekable|trim(_(start|end))?)$/;
const SAME_WITH_ARGUMENT = /^(expect|(with_)?context|map_err|inspect(_err)?|wrap_err(_with)?|instrument|trim(_(start|end))?_matches)$/;
const CHANNEL = /^(mpsc|broadcast|flume|\w*channel)\.((sync_)?channel|(un)?bounded)$|\.unbounded_channel$/;
const CELL = /^(Mutex|RwLock|RefCell|OnceCell|OnceLock)$/;
const SECONDS = { from_secs: 1, from_secs_f64: 1, from_millis: 0.001, from_mins: 60 };
function calls_call(node, context) {
    const written = node.need('function');
    const callee = written.type === 'generic_function' ? written.need('function') : written;
    const given = node.need('arguments').children.filter(({ type }) => type !== 'attribute_item');
    const isMethod = callee.type === 'field_expression';
    const value = isMethod ? calls_method(node, callee, given, context) : plain(node, callee, given, context);
    const parses = /^(from_\w+|json|try_deserialize|extract)$/.test(callee.at(-1).text);
    const type = parses ? (0,paths/* typeOf */.QP)(written.get('type_arguments')?.first, context) : null;
    return type ? build/* assign */.kp(node, build/* items */.ld([]), value, type) : value;
}
function plain(node, callee, given, context) {
    const names = (0,paths/* namesIn */.wX)(callee);
    const [name = '', owner = ''] = names.toReversed();
    const args = given.map((child) => rust_expressions_expression(child, context));
    const [first] = args;
    const seconds = owner === 'Duration' ? SECONDS[name] : undefined;
    if (first && typeof seconds === 'number')
        return seconds === 1 ? first : build/* binary */.aw(node, '*', first, build/* literal */.eu(node, seconds));
    if (first && (name === 'Ok' || name === 'Some'))
        return first;
    if (CHANNEL.test(`${owner}.${name}`))
        return build/* call */.T1(node, build/* name */.UU(node, '$channel'));
    if (first && name === 'new' && owner.endsWith('ReceiverStream'))
        return first;
    if (CELL.test(owner) && /^(const_)?new$/.test(name) && (!first || given[0]?.text === 'None'))
        return build/* call */.T1(node, build/* name */.UU(node, '$cell'));
    if (name === 'Err')
        return build/* helper */.dw(node, 'error', ...args);
    if ((0,paths/* isStandard */.mI)(owner) &&
        /^(new|default|with_capacity|from|try_from|from_iter|from_utf8(_lossy)?)$/.test(name))
        return first && name !== 'with_capacity'
            ? first
            : build/* helper */.dw(node, 'start', (0,paths/* zeroOf */.c)(node, [owner], context));
    if (first &&
        (0,paths/* isWrapper */.Yx)(owner) &&
        !owner.endsWith('Result') &&
        /^(new|pin|from|clone|Owned|Borrowed)$/.test(name))
        return owner.startsWith('Lazy') ? build/* call */.T1(node, first) : first;
    if (name === 'default' && owner !== '' && !first)
        return owner === 'Default' ? build/* opaque */.OZ(node) : (0,paths/* zeroOf */.c)(node, names.slice(0, -1), context);
    const value = names.length > 1 ? (0,paths/* pathValue */.ZB)(callee, names, context) : rust_expressions_expression(callee, context);
    if (!(0,rust_context/* isCapitalised */.Qq)(name))
        return build/* call */.T1(node, value, ...args);
    return build/* helper */.dw(node, 'make', value, build/* record */.g1(node, args.map((each, position) => [String(position), each])));
}
function calls_method(node, callee, given, context) {
    const name = callee.need('field').text;
    const self = rust_expressions_expression(callee.need('value'), context);
    if (given.length === 0 ? SAME.test(name) : SAME_WITH_ARGUMENT.test(name))
        return self;
    const args = given.map((child) => rust_expressions_expression(child, context));
    const [first = build/* opaque */.OZ(node), second = first] = args;
    const or = (value, fallback) => build/* binary */.aw(node, '??', value, fallback);
    const map = (each) => build/* helper */.dw(node, 'map', self, each);
    const succeeded = () => build/* index */.Pe(node, patterns_attempt(self), build/* literal */.eu(node, 1));
    switch (name) {
        case 'is_none':
            return isNone(self);
        case 'is_some':
            return build/* not */.AU(node, isNone(self));
        case 'is_ok':
            return succeeded();
        case 'is_err':
            return build/* not */.AU(node, succeeded());
        case 'then_some':
            return { ...node.span, kind: 'choice', test: self, then: first, otherwise: build/* literal */.eu(node, null) };
        case 'ok_or':
        case 'ok_or_else':
            if (self.kind !== 'choice' || self.otherwise.kind !== 'literal')
                return build/* helper */.dw(node, 'some', self);
            context.out.push({
                ...node.span,
                kind: 'if',
                test: build/* not */.AU(node, self.test),
                then: [{ ...node.span, kind: 'throw', value: null }],
                otherwise: [],
            });
            return self.then;
        case 'unwrap_or':
        case 'or':
            return or(self, first);
        case 'unwrap_or_default':
            return or(self, build/* literal */.eu(node, ''));
        case 'unwrap_or_else':
        case 'or_else':
        case 'get_or_init':
        case 'get_or_try_init':
        case 'get_or_insert_with':
            return or(self, build/* call */.T1(node, first));
        case 'map':
        case 'and_then':
        case 'filter_map':
            return map(first);
        case 'map_or':
            return or(map(second), first);
        case 'map_or_else':
            return or(map(second), build/* call */.T1(node, first));
        case 'is_some_and':
        case 'is_ok_and':
        case 'is_none_or':
            return or(map(first), build/* literal */.eu(node, name === 'is_none_or'));
        case 'eq':
        case 'eq_ignore_ascii_case':
            return build/* binary */.aw(node, '==', self, first);
        case 'push_str':
            return build/* update */.yo(node, (0,rust_context/* held */.yB)(self, context), '+', first);
        default: {
            const made = build/* call */.T1(node, build/* member */.Dc(callee, self, name), ...args);
            const fills = name.startsWith('read') && given[0]?.find('mutable_specifier') && first.kind === 'name';
            return fills
                ? build/* helper */.dw(node, 'fill', made, build/* literal */.eu(node, null), build/* literal */.eu(node, first.name))
                : made;
        }
    }
}

;// CONCATENATED MODULE: ./lib/extract/rust/statements.js









const HAS_STATEMENTS = /^((unsafe_|const_|try_)?block|(if|match|loop|while|for|return|break|continue)_expression)$/;
const hasStatements = (node) => HAS_STATEMENTS.test(node.type);
function deliver(value, sink, { out }) {
    if (sink === 'drop')
        out.push(...build/* evaluate */._3(value));
    else
        out.push(sink === 'return' ? build/* leave */.qG(value, 'return', value) : build/* declare */.xe(value, sink, value));
}
function valueThrough(node, context) {
    const target = (0,rust_context/* temporary */.q_)(context);
    into(node, target, context);
    return build/* name */.UU(node, target.name);
}
const isError = (node) => node.type === 'call_expression' && (0,paths/* namesIn */.wX)(node.get('function')).join() === 'Err';
function into(node, sink, context) {
    const { out } = context;
    switch (node.type) {
        case 'block': {
            rust_statements_block(node, sink, { ...context, locals: context.locals.inner() });
            return;
        }
        case 'unsafe_block':
        case 'const_block':
        case 'try_block':
        case 'else_clause':
        case 'parenthesized_expression': {
            into(node.at(-1), sink, context);
            return;
        }
        case 'if_expression': {
            branch(node, sink, context);
            return;
        }
        case 'match_expression': {
            matchArms(node, sink, context);
            return;
        }
        case 'loop_expression':
        case 'while_expression':
        case 'for_expression': {
            rust_statements_loop(node, sink, context);
            return;
        }
        case 'return_expression':
            if (node.children[0]) {
                into(node.first, 'return', context);
                return;
            }
            return void out.push(build/* leave */.qG(node, 'return', null));
        case 'break_expression':
        case 'continue_expression':
            for (const value of node.children.filter(({ type }) => type !== 'label'))
                deliver(build/* assign */.kp(node, context.broken ?? build/* items */.ld([]), rust_expressions_expression(value, context)), 'drop', context);
            return void out.push(jump(node, node.type === 'break_expression' ? 'break' : 'continue'));
        case 'macro_invocation': {
            macroInto(node, sink, context);
            return;
        }
        default: {
            const thrown = node.type === 'try_expression' && isError(node.first) ? node.first : node;
            if (!isError(thrown) || (thrown === node && sink !== 'return')) {
                deliver(rust_expressions_expression(node, context), sink, context);
                return;
            }
            out.push(build/* leave */.qG(node, 'throw', rust_expressions_expression(thrown.need('arguments').first, context)));
        }
    }
}
function rust_statements_block(node, sink, context) {
    const entries = withAttributes(node);
    const isItem = ({ type }) => /_item$|^use_declaration$|^macro_definition$/.test(type);
    for (const entry of entries)
        if (isItem(entry.node))
            item(entry, context);
    const steps = entries.map((entry) => entry.node).filter((child) => !isItem(child));
    for (const child of steps) {
        if (child.type === 'let_declaration')
            statements_declaration(child, context);
        else if (child.type === 'ERROR')
            rust_statements_block(child, 'drop', context);
        else if (child.type === 'expression_statement' && child.has(';'))
            discard(child.first, context);
        else
            into(child.type === 'expression_statement' ? child.first : child, child === steps.at(-1) ? sink : 'drop', context);
    }
}
function discard(node, context) {
    const call = node.type === 'await_expression' ? node.first : node;
    const name = call.get('function')?.get('field')?.text ?? '';
    if (call.type !== 'call_expression' || /^(unwrap|expect)$/.test(name)) {
        into(node, 'drop', context);
        return;
    }
    deliver(build/* helper */.dw(node, 'ignore', build/* helper */.dw(node, 'before'), rust_expressions_expression(node, context)), 'drop', context);
}
function statements_declaration(node, context) {
    const [pattern, value, otherwise] = [node.get('pattern'), node.get('value'), node.get('alternative')];
    if (!value) {
        if (pattern)
            bindPattern(pattern, build/* opaque */.OZ(node), context);
        return;
    }
    if (!pattern || pattern.text === '_') {
        discard(value, context);
        return;
    }
    if (!otherwise) {
        const given = rust_expressions_expression(value, context);
        const unread = pattern.text.startsWith('_') && value.type !== 'try_expression';
        const kept = unread ? build/* index */.Pe(node, patterns_attempt(given), build/* literal */.eu(node, 0)) : given;
        bindPattern(pattern, kept, context, (0,paths/* typeOf */.QP)(node.get('type'), context));
        return;
    }
    const subject = subjectOf(value, [pattern], context);
    const leaves = (0,rust_context/* scoped */.P1)(context, (inner) => {
        into(otherwise, 'drop', inner);
    });
    const { tests, declarations } = patterns_match(pattern, subject, context);
    context.out.push(build/* branch */.tk(node, build/* join */.fj(node, 'and', tests), [], leaves), ...declarations);
}
function condition(node, context) {
    if (node.type === 'let_chain')
        return build/* join */.fj(node, 'and', node.children.map((each) => condition(each, context)));
    if (node.type !== 'let_condition')
        return rust_expressions_expression(node, context);
    const pattern = node.need('pattern');
    const { tests, declarations } = patterns_match(pattern, subjectOf(node.need('value'), [pattern], context), context);
    context.out.push(...declarations);
    return build/* join */.fj(node, 'and', tests);
}
function branch(node, sink, context) {
    const own = { ...context, locals: context.locals.inner() };
    const test = condition(node.need('condition'), own);
    const alternative = node.get('alternative');
    const then = (0,rust_context/* scoped */.P1)(own, (inner) => {
        into(node.need('consequence'), sink, inner);
    });
    const otherwise = alternative
        ? (0,rust_context/* scoped */.P1)(context, (inner) => {
            into(alternative, sink, inner);
        })
        : [];
    context.out.push(build/* branch */.tk(node, test, then, otherwise));
}
function firstArmMatches(node, context) {
    const pattern = node.need('body').find('match_arm')?.get('pattern');
    if (!pattern)
        return build/* opaque */.OZ(node);
    const own = { ...context, locals: context.locals.inner() };
    const subject = subjectOf(node.need('value'), [pattern], context);
    const words = wordsIn(pattern, own);
    if (words)
        return build/* binary */.aw(pattern, 'in', subject.value, words);
    const { tests, declarations } = patterns_match(pattern, subject, own);
    const guard = pattern.get('condition');
    if (guard)
        context.out.push(...declarations);
    return build/* join */.fj(pattern, 'and', guard ? [...tests, condition(guard, own)] : tests);
}
const statements_DECIDES = /^(true|false|\(\)|\{\s*\}|Ok\(\(\)\)|(return )?Err\(.*)$/;
function matchArms(node, sink, context) {
    const arms = node.need('body').filter('match_arm');
    const subject = subjectOf(node.need('value'), arms.map((arm) => arm.need('pattern')), context);
    const lowered = arms.map((arm) => {
        const own = { ...context, locals: context.locals.inner() };
        const pattern = arm.need('pattern');
        const { tests, declarations } = patterns_match(pattern, subject, own);
        const guard = pattern.get('condition');
        if (guard) {
            context.out.push(...declarations.splice(0));
            tests.push(condition(guard, own));
        }
        const body = (0,rust_context/* scoped */.P1)(own, (inner) => {
            into(arm.need('value'), sink, inner);
        });
        const words = statements_DECIDES.test(arm.need('value').text) ? wordsIn(pattern, own) : undefined;
        const test = words ? build/* binary */.aw(pattern, 'in', subject.value, words) : build/* join */.fj(pattern, 'and', tests);
        return { arm, test, body: [...declarations, ...body] };
    });
    const final = lowered.pop();
    const isNamed = final && lowered.length > 0 && /^\w+::[A-Z]/.test(final.arm.text);
    const last = [
        ...(isNamed ? build/* evaluate */._3(build/* call */.T1(final.test, build/* name */.UU(final.test, '$chosen'), final.test)) : []),
        ...(final?.body ?? []),
    ];
    const chain = (some, otherwise) => some.reduceRight((rest, { arm, test, body }) => [
        build/* branch */.tk({ line: arm.line, endLine: node.endLine }, test, body, rest),
    ], otherwise);
    if (lowered.length > limits/* MAX_DEPTH */.lr)
        throw (0,limits/* tooDeep */.DI)(node.line);
    for (const each of chain(lowered, last))
        context.out.push(each);
}
function rust_statements_loop(node, sink, context) {
    if (sink === 'drop' || node.type !== 'loop_expression') {
        repeat(node, context);
        return;
    }
    const broken = (0,rust_context/* temporary */.q_)(context);
    context.out.push(build/* declare */.xe(node, broken, null));
    repeat(node, { ...context, broken });
    deliver(build/* helper */.dw(node, 'some', build/* name */.UU(node, broken.name)), sink, context);
}
function repeat(node, context) {
    const run = (inner) => {
        into(node.need('body'), 'drop', inner);
    };
    const head = { line: node.line, endLine: node.line };
    if (node.type === 'for_expression') {
        const source = build/* helper */.dw(node.need('value'), 'each', rust_expressions_expression(node.need('value'), context));
        const target = (0,rust_context/* temporary */.q_)(context);
        const body = (0,rust_context/* scoped */.P1)(context, (inner) => {
            bindPattern(node.need('pattern'), build/* name */.UU(head, target.name), inner);
            run(inner);
        });
        return void context.out.push({ kind: 'for', target, source, body, ...node.span });
    }
    let test = build/* literal */.eu(head, true);
    const body = (0,rust_context/* scoped */.P1)(context, (inner) => {
        const written = node.get('condition');
        const given = written ? condition(written, inner) : test;
        if (inner.out.length > 0)
            inner.out.push(build/* branch */.tk(head, given, [], [jump(node, 'break')]));
        else
            test = given;
        run(inner);
    });
    context.out.push({ kind: 'while', test, body, step: [], ...node.span });
}

;// CONCATENATED MODULE: ./lib/extract/rust/tokens.js




const inside = (tree) => tree?.children.slice(1, -1) ?? [];
function split(tokens, separator) {
    const runs = [[]];
    for (const token of tokens) {
        if (token.type === separator)
            runs.push([]);
        else
            runs.at(-1)?.push(token);
    }
    return runs.filter((run) => run.length > 0);
}
function textOf(tokens) {
    return tokens[0]?.source.text.slice(tokens[0].start, tokens.at(-1)?.end) ?? '';
}
function reparse(text, line) {
    const item = `const _:()=${text}\n;`;
    const { root, errorLine } = (0,parser/* parse */.q)('rust', item, maskRust(item), line);
    return errorLine === null ? root.first.get('value') : undefined;
}
function tokens_valueOf(tokens, context) {
    const [first] = tokens;
    if (!first)
        return build/* opaque */.OZ({ line: 1, endLine: 1 });
    const node = tokens.length === 1 && first.type !== 'token_tree' ? first : reparse(textOf(tokens), first.line);
    if (node)
        return rust_expressions_expression(node, context);
    const parts = (token) => token.type === 'identifier' ? [rust_expressions_expression(token, context)] : token.children.flatMap(parts);
    return build/* opaque */.OZ(first, tokens.flatMap(parts));
}
function optionsIn(tree, context) {
    return split(inside(tree), ',').flatMap(([name, next, ...value]) => {
        if (!name)
            return [];
        if (next?.type === 'token_tree')
            return [[name.text, build/* record */.g1(next, optionsIn(next, context))]];
        return [[name.text, next?.type === '=' ? tokens_valueOf(value, context) : build/* literal */.eu(name, true)]];
    });
}

;// CONCATENATED MODULE: ./lib/extract/rust/macros.js






const THROWS = /^(bail|panic|unreachable|todo|unimplemented)$/;
const REQUIRES = /^(ensure|assert)$/;
const MAY_ACT = /\b(Command|fs|File|OpenOptions|reqwest|TcpStream|sqlx)::|#\[tool\b|\.(spawn|send|execute)\(/;
const nameOf = (node) => (0,paths/* namesIn */.wX)(node.get('macro')).at(-1) ?? '';
const tokensOf = (node) => inside(node.find('token_tree'));
const isString = (token) => token?.type.endsWith('string_literal') === true;
function noteUnexpanded(node, { file }) {
    if (MAY_ACT.test(node.text))
        file.macroLine ??= node.line;
}
function macroInto(node, sink, context) {
    const name = nameOf(node);
    const { out } = context;
    if (THROWS.test(name))
        out.push(build/* leave */.qG(node, 'throw', null));
    else if (REQUIRES.test(name)) {
        const test = tokens_valueOf(split(tokensOf(node), ',')[0] ?? [], context);
        out.push(build/* branch */.tk(node, test, [], [build/* leave */.qG(node, 'throw', null)]));
    }
    else if (name === 'select')
        macros_select(node, sink, context);
    else
        deliver(macroValue(node, context), sink, context);
}
function macroValue(node, context) {
    const name = nameOf(node);
    if (THROWS.test(name) || REQUIRES.test(name) || name === 'select')
        return valueThrough(node, context);
    const tokens = tokensOf(node);
    const runs = split(tokens, ',');
    const [first = [], ...rest] = runs;
    const values = () => runs.map((run) => tokens_valueOf(run, context));
    switch (name) {
        case 'vec':
        case 'join':
        case 'try_join':
        case 'params':
            return build/* list */.p_(node, values());
        case 'concat':
            return build/* template */.vs(node, values());
        case 'cfg':
            return /^(test|debug_assertions|windows)$/.test(textOf(tokens))
                ? build/* literal */.eu(node, false)
                : build/* opaque */.OZ(node);
        case 'json':
            return json(tokens, context);
        case 'object':
            return json(node.filter('token_tree'), context);
        case 'format':
        case 'format_args':
        case 'formatdoc':
        case 'indoc':
            return formatted(node, runs, context);
        case 'write':
        case 'writeln':
            return written(node, tokens_valueOf(first, context), formatted(node, rest, context), context);
        case 'matches': {
            const arm = textOf(tokens.slice(first.length + 1)).replace(/,$/, '');
            const matched = reparse(`match (${textOf(first)}) { ${arm} => true, _ => false }`, node.line);
            return matched?.type === 'match_expression'
                ? firstArmMatches(matched, context)
                : tokens_valueOf(first, context);
        }
        default:
            return other(node, runs, context);
    }
}
function written(node, target, given, context) {
    const text = (0,rust_context/* held */.yB)(given, context);
    if (target.kind === 'name') {
        const longer = build/* call */.T1(node, build/* name */.UU(node, '$written'), target, text);
        context.out.push(...build/* evaluate */._3(build/* assign */.kp(node, build/* asTarget */.Qr(target), longer)));
    }
    return build/* call */.T1(node, build/* member */.Dc(node, target, 'write'), text);
}
function other(node, runs, context) {
    const tree = node.find('token_tree');
    if (tree?.first.type === '{') {
        const body = reparse(`async ${tree.text}`, tree.line);
        if (!body)
            noteUnexpanded(node, context);
        return body ? rust_expressions_expression(body, context) : build/* opaque */.OZ(node);
    }
    const message = runs.findIndex((run) => run.length === 1 && isString(run[0]) && run[0].text.includes('{'));
    const args = (message === -1 ? runs : runs.slice(0, message)).map((run) => {
        const at = run.findIndex(({ type }) => type === '=');
        const tokens = run.slice(at + 1);
        const shown = /^[%?]$/.test(tokens[0]?.type ?? '');
        const name = at > 0 ? run[at - 1]?.text : shown ? tokens.at(-1)?.text : undefined;
        return { value: tokens_valueOf(tokens.slice(Number(shown)), context), ...(name !== undefined && { name }) };
    });
    if (message !== -1)
        args.push({ value: formatted(node, runs.slice(message), context) });
    const names = (0,paths/* namesIn */.wX)(node.get('macro'));
    return { kind: 'call', callee: (0,paths/* pathValue */.ZB)(node, names, context), args, ...node.span };
}
function formatted(node, [first, ...runs], context) {
    const template = first?.[0];
    const named = new Map();
    const positional = [];
    for (const run of runs) {
        if (run[1]?.type === '=')
            named.set(textOf(run.slice(0, 1)), tokens_valueOf(run.slice(2), context));
        else
            positional.push(tokens_valueOf(run, context));
    }
    if (!isString(template))
        return build/* opaque */.OZ(node, [...positional, ...named.values()]);
    let next = 0;
    const parts = stringIn(template)
        .split(/(\{\{|\}\}|\{[^{}]*\})/)
        .map((piece, position) => {
        if (position % 2 === 0)
            return build/* literal */.eu(template, piece);
        if (piece === '{{' || piece === '}}')
            return build/* literal */.eu(template, piece.charAt(0));
        const name = /\w*/.exec(piece.slice(1))?.[0] ?? '';
        if (/^\d*$/.test(name))
            return positional[name === '' ? next++ : Number(name)] ?? build/* opaque */.OZ(template);
        return named.get(name) ?? build/* name */.UU(template, context.locals.find(name) ?? name);
    });
    return build/* template */.vs(node, parts);
}
function json(tokens, context) {
    const [tree, another] = tokens;
    if (tree?.text === 'null')
        return build/* literal */.eu(tree, null);
    if (tree?.type !== 'token_tree' || another || tree.first.type === '(')
        return tokens_valueOf(tokens, context);
    const runs = split(inside(tree), ',');
    if (tree.first.type === '[')
        return build/* list */.p_(tree, runs.map((run) => json(run, context)));
    const entries = runs.map((run) => {
        const at = run.findIndex(({ type }) => type === ':');
        return { key: tokens_valueOf(run.slice(0, at), context), value: json(run.slice(at + 1), context) };
    });
    return { kind: 'record', entries, ...tree.span };
}
function macros_select(node, sink, context) {
    const arms = [];
    let tokens = tokensOf(node).filter(({ text }) => text !== 'biased' && text !== ';');
    for (let arrow; (arrow = tokens.findIndex(({ type }) => type === '=>')) !== -1;) {
        const after = tokens.slice(arrow + 1);
        const handler = after[0]?.first.type === '{' ? after.slice(0, 1) : (split(after, ',')[0] ?? []);
        const [head = []] = split(tokens.slice(0, arrow), ',');
        const start = head.some(({ type }) => type === '=') ? `let ${textOf(head)};` : '';
        const gap = '\n'.repeat(Math.max(0, (handler[0]?.line ?? 0) - (head.at(-1)?.endLine ?? 0)));
        const arm = reparse(`{ ${start}${gap}${textOf(handler)} }`, head[0]?.line ?? node.line);
        if (arm)
            arms.push(arm);
        else
            noteUnexpanded(node, context);
        tokens = after.slice(handler.length);
    }
    const [last = [], ...others] = arms
        .map((arm) => (0,rust_context/* scoped */.P1)(context, (inner) => {
        into(arm, sink, inner);
    }))
        .reverse();
    context.out.push(...others.reduce((rest, body) => [build/* branch */.tk(node, build/* opaque */.OZ(node), body, rest)], last));
}

;// CONCATENATED MODULE: ./lib/extract/rust/expressions.js









function stringIn(node) {
    const quoted = node.text.slice(node.text.indexOf('"') + 1, node.text.lastIndexOf('"'));
    return node.type === 'raw_string_literal' ? quoted : decodePython(quoted.replace(/\\\n\s*/g, ''));
}
function rust_expressions_expression(node, context) {
    const part = (field) => rust_expressions_expression(node.need(field), context);
    const all = () => node.children
        .filter(({ type, field }) => type !== 'attribute_item' && field !== 'length')
        .map((child) => rust_expressions_expression(child, context));
    if (hasStatements(node))
        return valueThrough(node, context);
    switch (node.type) {
        case 'self':
            return build/* name */.UU(node, 'this');
        case 'identifier':
            if (node.text === 'None')
                return build/* literal */.eu(node, null);
            return node.text === 'Self'
                ? (0,paths/* pathValue */.ZB)(node, ['Self'], context)
                : build/* name */.UU(node, context.locals.find(node.text) ?? node.text);
        case 'scoped_identifier': {
            const names = (0,paths/* namesIn */.wX)(node);
            const name = names.at(-1) ?? '';
            return names.at(-2) === 'Method' && /^[A-Z]+$/.test(name)
                ? build/* literal */.eu(node, name)
                : (0,paths/* pathValue */.ZB)(node, names, context);
        }
        case 'generic_function':
            return part('function');
        case 'field_expression': {
            const field = node.need('field');
            if (field.type !== 'integer_literal')
                return build/* member */.Dc(node, part('value'), field.text);
            return build/* helper */.dw(node, 'part', part('value'), build/* literal */.eu(node, field.text));
        }
        case 'index_expression': {
            const [object, key] = [rust_expressions_expression(node.first, context), node.at(1)];
            if (key.type !== 'range_expression')
                return build/* index */.Pe(node, object, rust_expressions_expression(key, context));
            const end = key.children.find(({ tokensBefore }) => tokensBefore > 0);
            return { kind: 'slice', object, end: end ? rust_expressions_expression(end, context) : null, ...node.span };
        }
        case 'call_expression':
            return calls_call(node, context);
        case 'macro_invocation':
            return macroValue(node, context);
        case 'string_literal':
        case 'raw_string_literal':
            return build/* literal */.eu(node, stringIn(node));
        case 'char_literal':
            return build/* literal */.eu(node, decodePython(node.text.replace(/^b?'|'$/g, '')));
        case 'integer_literal':
        case 'float_literal':
        case 'negative_literal':
            return build/* literal */.eu(node, Number(node.text.replaceAll('_', '').replace(/([iu](\d+|size)|(?<!0x\w*)f\d\d)$/, '')));
        case 'boolean_literal':
            return build/* literal */.eu(node, node.text === 'true');
        case 'unit_expression':
            return build/* literal */.eu(node, null);
        case 'parenthesized_expression':
        case 'await_expression':
        case 'try_expression':
            return rust_expressions_expression(node.first, context);
        case 'reference_expression':
        case 'type_cast_expression':
            return part('value');
        case 'unary_expression': {
            const operand = rust_expressions_expression(node.first, context);
            if (node.has('*'))
                return operand;
            return node.has('!') ? build/* not */.AU(node, operand) : build/* signed */.x8(node, '-', operand);
        }
        case 'binary_expression':
            return binary(node, context);
        case 'assignment_expression':
            return build/* assign */.kp(node, build/* asTarget */.Qr(part('left')), part('right'));
        case 'compound_assignment_expr':
            return build/* update */.yo(node, part('left'), node.tokens[0]?.slice(0, -1) ?? '', part('right'));
        case 'array_expression':
        case 'tuple_expression':
            return build/* list */.p_(node, all());
        case 'range_expression':
            return build/* helper */.dw(node, 'range', all().at(-1) ?? build/* opaque */.OZ(node));
        case 'struct_expression':
            return struct(node, context);
        case 'closure_expression':
            return build/* functionOf */.OA(items_functionDefinition(node, context));
        case 'async_block':
        case 'gen_block': {
            const body = (0,rust_context/* scoped */.P1)(context, (inner) => {
                into(node.at(-1), 'return', inner);
            });
            return build/* call */.T1(node, build/* functionOf */.OA(build/* lambda */.u3(node.span, [], body)));
        }
        default:
            return build/* opaque */.OZ(node, node.type === 'ERROR' || node.type === 'yield_expression' ? all() : []);
    }
}
function binary(node, context) {
    const token = node.tokens[0] ?? '';
    const left = rust_expressions_expression(node.need('left'), context);
    const right = node.need('right');
    const [owner = '', name = ''] = right.type === 'scoped_identifier' ? (0,paths/* namesIn */.wX)(right).slice(-2) : [];
    if (!/^[=!]=$/.test(token) || !(0,rust_context/* isCapitalised */.Qq)(owner) || !/^[A-Z].*[a-z]/.test(name))
        return build/* arithmetic */.Bm(node, token, left, rust_expressions_expression(right, context));
    return token === '==' ? isVariant(left, name) : build/* not */.AU(node, isVariant(left, name));
}
function struct(node, context) {
    const type = (0,paths/* pathValue */.ZB)(node.need('name'), (0,paths/* namesIn */.wX)(node.need('name')), context);
    const body = node.need('body');
    const base = body.find('base_field_initializer')?.first;
    const entries = body.children.flatMap((field) => {
        const [key, value] = field.type === 'field_initializer'
            ? [field.need('field'), field.need('value')]
            : [field.at(-1), field.at(-1)];
        if (!/^(shorthand_)?field_initializer$/.test(field.type))
            return [];
        return [{ key: build/* literal */.eu(key, key.text), value: build/* named */.KT(key.text, rust_expressions_expression(value, context)) }];
    });
    if (base) {
        const value = base.text.startsWith('Default::')
            ? build/* helper */.dw(base, 'default', type)
            : rust_expressions_expression(base, context);
        entries.unshift({ key: null, value });
    }
    return build/* helper */.dw(node, 'make', type, { kind: 'record', entries, ...node.span });
}

;// CONCATENATED MODULE: ./lib/extract/rust/items.js








const ONLY_IN_TESTS = /^(cfg\s*\(\s*(all\s*\(\s*)?test\b|(\w+::)?test\b)/;
const BUILT_IN = /^(allow|expect|warn|deny|cfg|cfg_attr|doc|inline|must_use|derive|deprecated|async_trait|instrument)$/;
const attributeName = (attribute) => (0,paths/* namesIn */.wX)(attribute.first).at(-1) ?? '';
const makesATool = (attribute) => /^(\w+_)?tool$/.test(attributeName(attribute));
function withAttributes(parent) {
    const items = [];
    let attributes = [];
    for (const node of parent?.children ?? []) {
        if (node.type === 'attribute_item')
            attributes.push(node.first);
        else if (!/^(inner_attribute_item|label|empty_statement|visibility_modifier)$/.test(node.type)) {
            if (!attributes.some(({ text }) => ONLY_IN_TESTS.test(text)))
                items.push({ node, attributes });
            attributes = [];
        }
    }
    return items;
}
function decoratorsOf(attributes, context) {
    return attributes
        .filter((attribute) => !BUILT_IN.test(attributeName(attribute)))
        .map((attribute) => ({
        kind: 'call',
        callee: (0,paths/* pathValue */.ZB)(attribute, (0,paths/* namesIn */.wX)(attribute.first), context),
        args: optionsIn(attribute.get('arguments'), context).map(([name, value]) => ({ name, value })),
        ...attribute.span,
    }));
}
function items_functionDefinition(node, outer) {
    const parameters = [];
    const written = withAttributes(node.get('parameters')).map((each) => each.node);
    const isSelf = (each) => each.type === 'self_parameter' || each.get('pattern')?.type === 'self';
    const body = (0,rust_context/* scoped */.P1)(outer, (context) => {
        for (const each of written.filter((one) => !isSelf(one))) {
            const pattern = each.type === 'parameter' ? each.need('pattern') : each;
            const type = each.type === 'parameter' ? (0,paths/* typeOf */.QP)(each.get('type'), context) : null;
            const isName = pattern.type === 'identifier';
            const target = isName
                ? { kind: 'name', name: context.locals.declare(pattern.text) }
                : (0,rust_context/* temporary */.q_)(context);
            parameters.push(build/* parameter */.Wi(each, target, type));
            if (!isName)
                bindPattern(pattern, build/* name */.UU(pattern, target.name), context);
        }
        into(node.need('body'), 'return', context);
    });
    const [name, result] = [node.get('name'), node.get('return_type')];
    return {
        ...build/* lambda */.u3({ line: (name ?? node).line, endLine: node.endLine }, parameters, body),
        name: name?.text ?? null,
        returns: (0,paths/* typeOf */.QP)(result, outer),
        lexicalThis: !name,
        role: name && outer.self !== null && !written.some(isSelf) ? 'static' : 'plain',
        ...((0,paths/* namesIn */.wX)(result).at(-1)?.endsWith('Result') && { fails: true }),
    };
}
function items_tagsOf(attributes, name, context) {
    const options = attributes
        .filter((attribute) => /^(serde|arg|clap|command|structopt)$/.test(attributeName(attribute)))
        .flatMap((attribute) => optionsIn(attribute.get('arguments'), context));
    return Object.fromEntries(options.flatMap(([key, value]) => {
        if (key === 'env' && !build/* isText */.KH(value))
            return [[key, build/* literal */.eu(value, name.toUpperCase())]];
        if (key !== 'default')
            return [[key, value]];
        return build/* isText */.KH(value)
            ? [[key, build/* call */.T1(value, (0,paths/* pathValue */.ZB)(value, value.value.split('::'), context))]]
            : [];
    }));
}
function items_fieldsOf(body, context) {
    return withAttributes(body).map(({ node, attributes }, position) => {
        const type = node.type === 'field_declaration' ? node.need('type') : node;
        const name = node.type === 'field_declaration' ? node.need('name').text : String(position);
        const tags = items_tagsOf(attributes, name, context);
        const isPositional = attributes.some((each) => /^(arg|clap)$/.test(attributeName(each))) &&
            !tags.long &&
            !tags.short &&
            !tags.flatten;
        if (tags.subcommand ?? isPositional)
            tags.rename = build/* literal */.eu(node, '-');
        const value = (tags.subcommand ?? isPositional) ? build/* opaque */.OZ(node) : (0,paths/* zeroOf */.c)(node, (0,paths/* namesIn */.wX)(type), context);
        return { name, value, type: (0,paths/* typeOf */.QP)(type, context), tags, ...node.span };
    });
}
function variantsOf(body) {
    return withAttributes(body).map(({ node, attributes }) => ({
        name: node.need('name').text,
        value: null,
        type: null,
        ...(attributes.some(({ text }) => text === 'default') && {
            tags: { default: build/* literal */.eu(node, true) },
        }),
        ...node.span,
    }));
}
function items_classOf({ node, attributes }, name, form, outer) {
    const context = { ...outer, self: name };
    const body = node.get('body');
    const members = form === 'methods' || form === 'interface' ? withAttributes(body) : [];
    for (const member of members)
        if (member.node.type === 'macro_invocation')
            noteUnexpanded(member.node, context);
    const constants = members
        .filter((member) => member.node.type === 'const_item')
        .map(({ node: each }) => ({
        name: each.need('name').text,
        value: lazy(each, context),
        type: null,
        ...each.span,
    }));
    const trait = node.get('trait');
    const definition = {
        form,
        name,
        bases: trait ? [(0,paths/* pathValue */.ZB)(trait, (0,paths/* namesIn */.wX)(trait), context)] : [],
        decorators: decoratorsOf(form === 'methods' ? attributes : attributes.filter(makesATool), context),
        fields: form === 'struct' ? items_fieldsOf(body, context) : form === 'enum' ? variantsOf(body) : constants,
        methods: members
            .filter((member) => member.node.type === 'function_item')
            .map((member) => ({
            ...items_functionDefinition(member.node, context),
            decorators: decoratorsOf(member.attributes, context),
        })),
        ...node.span,
    };
    return { kind: 'class', definition, ...node.span };
}
function lazy(node, context) {
    const body = (0,rust_context/* scoped */.P1)(context, (inner) => {
        into(node.need('value'), 'return', inner);
    });
    const [only, another] = body;
    if (only?.kind === 'return' && only.value && !another)
        return only.value;
    return build/* call */.T1(node, build/* functionOf */.OA(build/* lambda */.u3(node.span, [], body)));
}
function use(node, prefix, context) {
    if (node.type === 'use_list' || node.type === 'scoped_use_list') {
        const path = [...prefix, ...(0,paths/* namesIn */.wX)(node.get('path'))];
        for (const each of (node.get('list') ?? node).children)
            use(each, path, context);
        return;
    }
    const isAll = node.type === 'use_wildcard';
    const own = (0,paths/* namesIn */.wX)(isAll ? node.children[0] : node.type === 'use_as_clause' ? node.need('path') : node);
    const names = prefix.length > 0 && own.join() === 'self' ? prefix : [...prefix, ...own];
    const local = isAll ? null : (node.get('alias')?.text ?? names.at(-1) ?? '');
    const path = (0,paths/* fromFile */.H0)(node, [...names, ''], context).slice(0, -1);
    context.file.uses.push({ path, local, ...node.span });
}
function items_module({ node, attributes }, context) {
    const name = node.need('name').text;
    const body = node.get('body');
    if (body) {
        context.file.uses.push({ path: ['self'], local: `${name}::`, ...node.span });
        for (const each of withAttributes(body))
            item(each, { ...context, within: [...context.within, name] });
        return;
    }
    const path = attributes.find((attribute) => attributeName(attribute) === 'path')?.get('value');
    const file = `./${path ? stringIn(path) : [...context.within, name].join('/')}`;
    context.file.files.push({
        kind: 'import',
        module: file,
        imported: null,
        local: `${name}::`,
        typeOnly: false,
        ...node.span,
    });
}
function item(entry, context) {
    const { node } = entry;
    const name = node.get('name')?.text ?? '';
    const declare = (value) => void context.out.push(build/* declare */.xe(node, { kind: 'name', name }, value));
    switch (node.type) {
        case 'function_item': {
            const asTool = entry.attributes.filter(makesATool);
            const definition = items_functionDefinition(node, { ...context, self: null });
            declare(build/* functionOf */.OA({ ...definition, decorators: decoratorsOf(asTool, context) }));
            return;
        }
        case 'struct_item': {
            declare(items_classOf(entry, name, 'struct', context));
            return;
        }
        case 'enum_item': {
            declare(items_classOf(entry, name, 'enum', context));
            return;
        }
        case 'trait_item': {
            declare(items_classOf(entry, name, 'interface', context));
            return;
        }
        case 'impl_item': {
            const type = (0,paths/* namesIn */.wX)(node.get('type'));
            const own = type.at(-1) ?? '';
            if (type.length > 1)
                context.file.uses.push({ path: (0,paths/* fromFile */.H0)(node, type, context), local: own, ...node.span });
            return void context.out.push(...build/* evaluate */._3(items_classOf(entry, own, 'methods', context)));
        }
        case 'const_item':
        case 'static_item': {
            const isCell = /\b(Once(Lock|Cell)|Mutex|RwLock)</.test(node.get('type')?.text ?? '');
            const value = lazy(node, context);
            declare(isCell ? build/* assign */.kp(node, build/* items */.ld([]), value, (0,paths/* typeOf */.QP)(node.get('type'), context)) : value);
            return;
        }
        case 'type_item': {
            const type = (0,paths/* typeOf */.QP)(node.get('type'), context);
            if (type?.kind === 'named' && type.args.length === 0)
                context.file.uses.push({ path: type.path, local: name, ...node.span });
            return;
        }
        case 'use_declaration': {
            use(node.need('argument'), [], context);
            return;
        }
        case 'mod_item': {
            items_module(entry, context);
            return;
        }
        case 'ERROR':
            for (const each of withAttributes(node))
                item(each, context);
            return;
        default:
            noteUnexpanded(node, context);
    }
}

;// CONCATENATED MODULE: ./lib/extract/rust/file.js


const NOT_A_CRATE = /^(self|super|crate|[iuf](\d+|size)|str|char|bool)$/;
function rustFile(root) {
    if (root.filter('inner_attribute_item').some(({ first }) => first.text === 'cfg(test)'))
        return { body: [] };
    const modules = new Set(root.filter('mod_item').map((node) => node.need('name').text));
    const file = { heads: new Map(), modules, uses: [], files: [], temporaries: 0, macroLine: null };
    const outer = new Set(root.text.match(/(?<![\w:.])[a-z]\w*(?=::|\s*\()/g));
    const context = { file, locals: new Locals(outer), out: [], self: null, within: [] };
    for (const each of withAttributes(root))
        item(each, context);
    const crates = [...file.heads]
        .filter(([name]) => !NOT_A_CRATE.test(name))
        .map(([name, at]) => ({
        kind: 'import',
        module: name,
        imported: null,
        local: null,
        typeOnly: false,
        ...at,
    }));
    return {
        body: [...crates, ...file.files, ...context.out],
        uses: file.uses,
        ...(file.macroLine !== null && { macroLine: file.macroLine }),
    };
}

;// CONCATENATED MODULE: ./lib/extract/typescript/expressions.js



function typescript_expressions_expression(node) {
    switch (node.type) {
        case 'identifier':
        case 'shorthand_property_identifier':
        case 'shorthand_property_identifier_pattern':
        case 'this':
        case 'super':
            return build/* name */.UU(node, node.text);
        case 'member_expression':
        case 'nested_identifier':
            return build/* member */.Dc(node, typescript_expressions_expression(node.need('object')), node.need('property').text);
        case 'subscript_expression':
            return build/* index */.Pe(node, typescript_expressions_expression(node.need('object')), typescript_expressions_expression(node.need('index')));
        case 'call_expression':
        case 'new_expression':
            return typescript_expressions_call(node);
        case 'string':
            return build/* literal */.eu(node, stringValue(node));
        case 'template_string':
            return template(node);
        case 'number':
            return build/* literal */.eu(node, Number(node.text.replace(/_|n$/g, '')));
        case 'true':
        case 'false':
            return build/* literal */.eu(node, node.type === 'true');
        case 'null':
        case 'undefined':
            return build/* literal */.eu(node, null);
        case 'regex':
            return { kind: 'regex', source: node.need('pattern').text, ...node.span };
        case 'parenthesized_expression':
        case 'await_expression':
        case 'as_expression':
        case 'satisfies_expression':
        case 'non_null_expression':
        case 'instantiation_expression':
        case 'computed_property_name':
        case 'spread_element':
            return typescript_expressions_expression(node.first);
        case 'type_assertion':
            return typescript_expressions_expression(node.at(-1));
        case 'array':
            return { kind: 'list', items: node.children.map(expressions_argument), ...node.span };
        case 'object':
            return { kind: 'record', entries: node.children.flatMap(expressions_entry), ...node.span };
        case 'arrow_function':
        case 'function_expression':
        case 'generator_function':
            return functionExpression(node);
        case 'class':
            return classExpression(node);
        case 'binary_expression':
            return build/* binary */.aw(node, node.tokens[0] ?? '', typescript_expressions_expression(node.need('left')), typescript_expressions_expression(node.need('right')));
        case 'unary_expression':
            return unary(node);
        case 'ternary_expression':
            return {
                kind: 'choice',
                test: typescript_expressions_expression(node.need('condition')),
                then: typescript_expressions_expression(node.need('consequence')),
                otherwise: typescript_expressions_expression(node.need('alternative')),
                ...node.span,
            };
        case 'assignment_expression':
            return build/* assign */.kp(node, expressions_target(node.need('left')), typescript_expressions_expression(node.need('right')));
        case 'augmented_assignment_expression': {
            const operator = node.tokens[0]?.slice(0, -1) ?? '';
            return build/* update */.yo(node, typescript_expressions_expression(node.need('left')), operator, typescript_expressions_expression(node.need('right')));
        }
        case 'update_expression':
            return build/* update */.yo(node, typescript_expressions_expression(node.need('argument')), node.has('++') ? '+' : '-', build/* literal */.eu(node, 1));
        case 'sequence_expression': {
            const parts = node.children.map(typescript_expressions_expression);
            const last = parts.at(-1);
            return last && parts.every((part) => part === last || part.kind === 'literal')
                ? last
                : build/* opaque */.OZ(node, parts);
        }
        case 'yield_expression':
            return build/* yielded */.hz(node, node.children[0] ? typescript_expressions_expression(node.first) : build/* literal */.eu(node, null), node.has('*'));
        case 'meta_property':
            return node.has('import') ? build/* member */.Dc(node, build/* name */.UU(node, 'import'), 'meta') : build/* opaque */.OZ(node);
        default:
            return build/* opaque */.OZ(node, node.type.startsWith('jsx_') ? embedded(node) : node.children.map(typescript_expressions_expression));
    }
}
function embedded(node) {
    return node.type === 'jsx_expression' ? node.children.map(typescript_expressions_expression) : node.children.flatMap(embedded);
}
function typescript_expressions_call(node) {
    const called = node.get('function') ?? node.need('constructor');
    const list = node.get('arguments');
    const args = list?.type === 'template_string' ? [expressions_argument(list)] : (list?.children.map(expressions_argument) ?? []);
    const loads = called.type === 'import' || (called.type === 'identifier' && called.text === 'require');
    if (loads && args[0])
        return { kind: 'import', module: args[0].value, ...node.span };
    return { kind: 'call', callee: typescript_expressions_expression(called), args, line: node.line, endLine: node.endLine };
}
function expressions_condition(node) {
    if (node.type === 'parenthesized_expression')
        return expressions_condition(node.first);
    const tested = typescript_expressions_expression(node);
    return node.type === 'call_expression' && tested.kind === 'call' ? { ...tested, unawaited: true } : tested;
}
function expressions_argument(node) {
    return node.type === 'spread_element'
        ? { value: typescript_expressions_expression(node), spread: 'items' }
        : { value: typescript_expressions_expression(node) };
}
function unary(node) {
    const operand = (node.has('!') ? expressions_condition : typescript_expressions_expression)(node.need('argument'));
    if (node.has('!'))
        return build/* not */.AU(node, operand);
    if (node.has('void') && operand.kind === 'literal')
        return build/* literal */.eu(node, null);
    return build/* signed */.x8(node, node.tokens[0], operand);
}
function stringValue(node) {
    return decodeJavaScript(node.text.slice(1, -1));
}
function template(node) {
    const { source } = node;
    const text = (start, end) => build/* literal */.eu({ line: source.lineAt(start), endLine: source.lineAt(end) }, decodeJavaScript(source.text.slice(start, end)));
    const pieces = [];
    let start = node.start + 1;
    for (const substitution of node.filter('template_substitution')) {
        pieces.push(text(start, substitution.start), typescript_expressions_expression(substitution.first));
        start = substitution.end;
    }
    pieces.push(text(start, node.end - 1));
    return build/* template */.vs(node, pieces);
}
function propertyName(node) {
    const inner = node.type === 'computed_property_name' ? node.first : node;
    return inner.type === 'string' ? stringValue(inner) : node.text;
}
function expressions_entry(node) {
    if (node.type === 'shorthand_property_identifier')
        return [{ key: build/* literal */.eu(node, node.text), value: typescript_expressions_expression(node) }];
    if (node.type !== 'pair' && node.type !== 'method_definition')
        return [{ key: null, value: typescript_expressions_expression(node) }];
    if (node.has('set'))
        return [];
    const name = node.get('key') ?? node.need('name');
    const computed = name.type === 'computed_property_name' || name.type === 'number';
    const key = computed ? typescript_expressions_expression(name) : build/* literal */.eu(name, propertyName(name));
    const value = node.type === 'pair' ? typescript_expressions_expression(node.need('value')) : functionExpression(node);
    return [{ key, value: build/* isText */.KH(key) ? build/* named */.KT(key.value, value) : value }];
}
function expressions_target(node) {
    if (node.type === 'rest_pattern')
        return expressions_target(node.first);
    if (node.type !== 'array_pattern' && node.type !== 'object_pattern')
        return build/* asTarget */.Qr(typescript_expressions_expression(node));
    const spread = node.find('rest_pattern');
    const rest = spread ? expressions_target(spread) : null;
    const parts = node.children.filter((child) => child !== spread);
    if (node.type === 'object_pattern')
        return { kind: 'entries', entries: parts.map(property), rest };
    const items = [];
    for (const child of node.children) {
        while (items.length < child.tokensBefore - 1)
            items.push(null);
        if (child !== spread)
            items.push(targetPart(child));
    }
    return { kind: 'items', items, rest };
}
function property(node) {
    if (node.type === 'pair_pattern')
        return { key: propertyName(node.need('key')), ...targetPart(node.need('value')) };
    return { key: (node.get('left') ?? node).text, ...targetPart(node) };
}
function targetPart(node) {
    if (!node.type.endsWith('assignment_pattern'))
        return { target: expressions_target(node), fallback: null };
    return { target: expressions_target(node.need('left')), fallback: typescript_expressions_expression(node.need('right')) };
}

;// CONCATENATED MODULE: ./lib/extract/typescript/types.js


function types_annotation(node) {
    return node ? typescript_types_typeOf(node) : null;
}
function typescript_types_typeOf(node) {
    switch (node.type) {
        case 'type_annotation':
        case 'parenthesized_type':
        case 'readonly_type':
            return typescript_types_typeOf(node.first);
        case 'predefined_type':
        case 'type_identifier':
        case 'nested_type_identifier':
            return { kind: 'named', path: types_pathOf(node), args: [] };
        case 'generic_type':
            return {
                kind: 'named',
                path: types_pathOf(node.need('name')),
                args: node.need('type_arguments').children.map(typescript_types_typeOf),
            };
        case 'array_type':
            return { kind: 'named', path: ['Array'], args: [typescript_types_typeOf(node.first)] };
        case 'union_type':
            return (0,build/* union */.KC)(node.children.map(typescript_types_typeOf));
        case 'literal_type': {
            const value = typescript_expressions_expression(node.first);
            return value.kind === 'literal' ? { kind: 'literal', value: value.value } : { kind: 'other' };
        }
        default:
            return { kind: 'other' };
    }
}
function types_pathOf(node) {
    return node.text.split('.').map((part) => part.trim());
}

;// CONCATENATED MODULE: ./lib/extract/typescript/definitions.js




function functionExpression(node) {
    const definition = typescript_definitions_functionDefinition(node, []);
    return { kind: 'function', definition, line: definition.line, endLine: definition.endLine };
}
function typescript_definitions_functionDefinition(node, decorators) {
    const name = node.get('name');
    const body = node.need('body');
    const listed = (node.get('parameters')?.children ?? node.all('parameter')).filter((child) => child.type !== 'ERROR' && child.get('pattern')?.type !== 'this');
    const statements = body.type === 'statement_block'
        ? typescript_statements_block(body.children)
        : [{ kind: 'return', value: typescript_expressions_expression(body), ...body.span }];
    return {
        name: name ? propertyName(name) : null,
        parameters: listed.map(parameter),
        body: [...listed.flatMap(parameterProperty), ...statements],
        returns: types_annotation(node.get('return_type')),
        ...(node.has('async') && { promises: true }),
        decorators,
        lexicalThis: node.type === 'arrow_function',
        role: node.has('get') || node.has('static get') ? 'getter' : node.has('static') ? 'static' : 'plain',
        line: (name ?? node).line,
        endLine: node.endLine,
    };
}
function parameter(node) {
    const pattern = node.get('pattern');
    const value = node.get('value');
    return {
        ...(pattern ? { target: expressions_target(pattern), fallback: value ? typescript_expressions_expression(value) : null } : targetPart(node)),
        type: types_annotation(node.get('type')),
        rest: (pattern ?? node).type === 'rest_pattern' ? 'items' : null,
        namedOnly: false,
        optional: node.type === 'optional_parameter',
        line: (pattern ?? node).line,
    };
}
function parameterProperty(node) {
    if (!node.has('readonly') && !node.find('accessibility_modifier') && !node.find('override_modifier'))
        return [];
    const name = node.need('pattern').text;
    const place = build/* asTarget */.Qr(build/* member */.Dc(node, build/* name */.UU(node, 'this'), name));
    return build/* evaluate */._3(build/* assign */.kp(node, place, build/* name */.UU(node, name)));
}
function definitions_decoratorsOf(node) {
    return node.filter('decorator').map((decorator) => typescript_expressions_expression(decorator.first));
}
function classExpression(node, outer = []) {
    const name = node.get('name');
    const heritage = node.find('class_heritage');
    const bases = (heritage?.children ?? []).flatMap((clause) => {
        if (clause.type === 'implements_clause')
            return [];
        return clause.type === 'extends_clause' ? clause.all('value').map(typescript_expressions_expression) : [typescript_expressions_expression(clause)];
    });
    const span = { line: (name ?? node).line, endLine: node.endLine };
    const decorators = [...outer, ...definitions_decoratorsOf(node)];
    const definition = {
        name: name?.text ?? null,
        bases,
        decorators,
        fields: [],
        methods: [],
        ...span,
    };
    let pending = [];
    for (const member of node.need('body').children) {
        if (member.type === 'decorator') {
            pending.push(typescript_expressions_expression(member.first));
            continue;
        }
        if (member.type === 'method_definition' && !member.has('set'))
            definition.methods.push(typescript_definitions_functionDefinition(member, [...pending, ...definitions_decoratorsOf(member)]));
        else if (member.type.endsWith('field_definition'))
            definition.fields.push(field(member));
        else if (member.type === 'class_static_block') {
            const value = runAtOnce(member, typescript_statements_block(member.need('body').children));
            definition.fields.push({ name: 'static {}', value, type: null, ...member.span });
        }
        pending = [];
    }
    return { kind: 'class', definition, ...span };
}
function field(node) {
    const key = node.get('name') ?? node.need('property');
    const name = propertyName(key);
    const value = node.get('value');
    return {
        name,
        value: value ? build/* named */.KT(name, typescript_expressions_expression(value)) : null,
        type: types_annotation(node.get('type')),
        line: key.line,
        endLine: node.endLine,
    };
}
function runAtOnce({ line, endLine }, body) {
    const definition = {
        name: null,
        parameters: [],
        body,
        returns: null,
        decorators: [],
        lexicalThis: true,
        role: 'plain',
        line,
        endLine,
    };
    return build/* call */.T1(definition, { kind: 'function', definition, line, endLine });
}
function enumRecord(node) {
    const known = new Map();
    let next = 0;
    const entries = node.need('body').children.map((member) => {
        const name = propertyName(member.get('name') ?? member);
        const written = member.get('value');
        const counted = next === null ? build/* opaque */.OZ(member) : build/* literal */.eu(member, next);
        const value = written ? (known.get(written.text) ?? typescript_expressions_expression(written)) : counted;
        next = value.kind === 'literal' && typeof value.value === 'number' ? value.value + 1 : null;
        known.set(name, value);
        return { key: build/* literal */.eu(member, name), value };
    });
    return { kind: 'record', entries, ...node.span };
}

// EXTERNAL MODULE: ./lib/extract/walk.js
var walk = __webpack_require__(2112);
;// CONCATENATED MODULE: ./lib/extract/typescript/modules.js






function importStatement(node) {
    const required = node.find('import_require_clause');
    const module = stringValue((required ?? node).need('source'));
    const bind = (imported, local, typeOnly = false) => ({
        kind: 'import',
        module,
        imported,
        local,
        typeOnly: typeOnly || node.has('type'),
        ...node.span,
    });
    if (required)
        return [bind(null, required.first.text)];
    const bindings = (node.find('import_clause')?.children ?? []).flatMap((clause) => {
        if (clause.type === 'identifier')
            return [bind('default', clause.text)];
        if (clause.type === 'namespace_import')
            return [bind(null, clause.first.text)];
        return clause.filter('import_specifier').map((specifier) => {
            const { name, alias } = specified(specifier);
            return bind(name, alias, specifier.has('type'));
        });
    });
    return bindings.length > 0 ? bindings : [bind(null, null)];
}
function specified(specifier) {
    const [name, alias] = ['name', 'alias'].map((field) => {
        const node = specifier.get(field);
        return node ? propertyName(node) : 'default';
    });
    return { name: name ?? 'default', alias: (specifier.has('as') ? alias : name) ?? 'default' };
}
function exported(at, name, value) {
    return { kind: 'export', exported: name, value, line: at.line, endLine: at.endLine };
}
function exportStatement(node) {
    const declaration = node.get('declaration');
    if (declaration) {
        const declared = declaration.type.endsWith('class_declaration')
            ? [declareClass(declaration, definitions_decoratorsOf(node))]
            : typescript_statements_statement(declaration);
        return declared.flatMap((inner) => {
            const names = inner.kind === 'declare' ? (0,walk/* boundNames */.D)(inner.target) : [];
            return [
                inner,
                ...names.map((name) => exported(inner, node.has('default') ? 'default' : name, build/* name */.UU(inner, name))),
            ];
        });
    }
    const value = node.get('value');
    if (value)
        return [
            exported(node, 'default', value.type === 'class' ? classExpression(value, definitions_decoratorsOf(node)) : typescript_expressions_expression(value)),
        ];
    if (node.has('=')) {
        const place = build/* member */.Dc(node, build/* name */.UU(node, 'module'), 'exports');
        return build/* evaluate */._3(build/* assign */.kp(node, build/* asTarget */.Qr(place), typescript_expressions_expression(node.first)));
    }
    const source = node.get('source');
    const module = source
        ? { kind: 'import', module: typescript_expressions_expression(source), ...node.span }
        : null;
    const clause = node.find('export_clause');
    if (clause) {
        return clause.filter('export_specifier').map((specifier) => {
            const { name, alias } = specified(specifier);
            return exported(specifier, alias, module ? build/* member */.Dc(specifier, module, name) : build/* name */.UU(specifier, name));
        });
    }
    if (!module)
        return [];
    const alias = node.find('namespace_export');
    if (!alias)
        return [exported(node, '*', module)];
    return [exported(node, alias.children[0] ? propertyName(alias.first) : 'default', module)];
}
function declareClass(node, decorators = []) {
    const value = classExpression(node, decorators);
    return build/* declare */.xe(value, { kind: 'name', name: node.need('name').text }, value);
}
function namespace(node) {
    const name = node.need('name');
    if (name.type === 'string')
        return [];
    const body = [];
    const entries = [];
    for (const inner of typescript_statements_block(node.need('body').children)) {
        if (inner.kind === 'export')
            entries.push({ key: build/* literal */.eu(inner, inner.exported), value: inner.value });
        else
            body.push(inner);
    }
    if (body.length === 0)
        return [];
    body.push({ kind: 'return', value: { kind: 'record', entries, ...node.span }, ...node.span });
    const [top = '', ...nested] = types_pathOf(name);
    const value = nested.reduceRight((inner, key) => ({
        kind: 'record',
        entries: [{ key: build/* literal */.eu(name, key), value: inner }],
        ...node.span,
    }), runAtOnce(node, body));
    return [build/* declare */.xe(node, { kind: 'name', name: top }, value)];
}

;// CONCATENATED MODULE: ./lib/extract/typescript/switch.js





function switch_switchStatement(node) {
    const subject = typescript_expressions_expression(node.need('value'));
    const groups = [];
    let cases = [];
    const all = node.need('body').children;
    for (const current of all) {
        cases.push(current);
        const statements = current.all('body');
        if (statements.length === 0 && current !== all.at(-1))
            continue;
        groups.push({ cases, body: typescript_statements_block(statements) });
        cases = [];
    }
    if (groups.length > limits/* MAX_DEPTH */.lr)
        throw (0,limits/* tooDeep */.DI)(node.line);
    let following = [];
    for (const group of groups.toReversed()) {
        following = ends(group.body) ? group.body : [...group.body, ...following];
        group.body = withoutBreaks(following);
    }
    const fallback = groups.find((group) => group.cases.some((current) => current.type === 'switch_default'));
    const chain = groups.reduceRight((otherwise, group) => {
        const tests = group.cases
            .flatMap((current) => current.all('value'))
            .map((value) => switch_matches(subject, value));
        const [first] = tests;
        if (!first)
            return otherwise;
        const test = build/* join */.fj({ line: first.line, endLine: tests.at(-1)?.endLine ?? first.endLine }, 'or', tests);
        return [build/* branch */.tk({ line: first.line, endLine: node.endLine }, test, group.body, otherwise)];
    }, fallback?.body ?? []);
    return node.need('body').find('switch_case') ? chain : [...build/* evaluate */._3(subject), ...chain];
}
function switch_matches(subject, value) {
    if (subject.kind === 'literal' && subject.value === true)
        return typescript_expressions_expression(value);
    return build/* binary */.aw(value, '==', subject, typescript_expressions_expression(value));
}

;// CONCATENATED MODULE: ./lib/extract/typescript/statements.js







function typescript_statements_block(nodes) {
    const imports = [];
    const functions = [];
    const others = [];
    for (const node of nodes) {
        if (node.type === 'import_statement')
            imports.push(node);
        else if ((node.get('declaration') ?? node).type.endsWith('function_declaration'))
            functions.push(node);
        else
            others.push(node);
    }
    return imports.concat(functions, others).flatMap(typescript_statements_statement);
}
function statements_optional(node) {
    return node ? typescript_statements_statement(node) : [];
}
function assertion(node) {
    const call = typescript_expressions_expression(node);
    const isAssertion = /^(assert(\.ok)?|invariant)$/.test(node.get('function')?.text ?? '');
    const test = isAssertion && call.kind === 'call' ? call.args[0]?.value : undefined;
    if (!test)
        return build/* evaluate */._3(call);
    const then = [{ ...node.span, kind: 'throw', value: null }];
    return [{ ...node.span, kind: 'if', test: build/* not */.AU(node, test), then, otherwise: [] }];
}
function typescript_statements_statement(node) {
    switch (node.type) {
        case 'call_expression':
            return assertion(node);
        case 'expression_statement':
        case 'sequence_expression':
        case 'else_clause':
            return node.children.flatMap(typescript_statements_statement);
        case 'statement_block':
        case 'ERROR':
            return typescript_statements_block(node.children);
        case 'lexical_declaration':
        case 'variable_declaration':
        case 'using_declaration':
            return node.filter('variable_declarator').map(declarator);
        case 'assignment_expression':
            if (!node.has('using'))
                return build/* evaluate */._3(typescript_expressions_expression(node));
            return [build/* declare */.xe(node, expressions_target(node.need('left')), typescript_expressions_expression(node.need('right')))];
        case 'await_expression':
            return node.first.has('using') ? typescript_statements_statement(node.first) : build/* evaluate */._3(typescript_expressions_expression(node));
        case 'function_declaration':
        case 'generator_function_declaration':
            return [build/* declare */.xe(node, expressions_target(node.need('name')), functionExpression(node))];
        case 'class_declaration':
        case 'abstract_class_declaration':
            return [declareClass(node)];
        case 'enum_declaration':
            return [build/* declare */.xe(node, expressions_target(node.need('name')), enumRecord(node))];
        case 'internal_module':
        case 'module':
            return namespace(node);
        case 'import_alias':
            return [build/* declare */.xe(node, expressions_target(node.first), typescript_expressions_expression(node.at(1)))];
        case 'import_statement':
            return importStatement(node);
        case 'export_statement':
            return exportStatement(node);
        case 'return_statement':
            return [{ kind: 'return', value: node.children[0] ? typescript_expressions_expression(node.first) : null, ...node.span }];
        case 'throw_statement':
            return [{ kind: 'throw', value: typescript_expressions_expression(node.first), ...node.span }];
        case 'break_statement':
            return [jump(node, 'break')];
        case 'continue_statement':
            return [jump(node, 'continue')];
        case 'labeled_statement':
            return withoutBreaks(statements_optional(node.get('body')), node.need('label').text);
        case 'if_statement': {
            const test = expressions_condition(node.need('condition'));
            return [build/* branch */.tk(node, test, statements_optional(node.get('consequence')), statements_optional(node.get('alternative')))];
        }
        case 'switch_statement':
            return switch_switchStatement(node);
        case 'for_in_statement':
            return [forEach(node)];
        case 'for_statement':
        case 'while_statement':
        case 'do_statement':
            return typescript_statements_loop(node);
        case 'try_statement':
            return [statements_attempt(node)];
        case 'with_statement':
            return [...build/* evaluate */._3(typescript_expressions_expression(node.need('object'))), ...statements_optional(node.get('body'))];
        case 'ambient_declaration':
        case 'function_signature':
        case 'interface_declaration':
        case 'type_alias_declaration':
            return [];
        default:
            return build/* evaluate */._3(typescript_expressions_expression(node));
    }
}
function declarator(node) {
    const value = node.get('value');
    return build/* declare */.xe(node, expressions_target(node.need('name')), value ? typescript_expressions_expression(value) : null, types_annotation(node.get('type')));
}
function forEach(node) {
    const right = node.need('right');
    const source = node.has('in')
        ? build/* call */.T1(right, build/* member */.Dc(right, build/* name */.UU(right, 'Object'), 'keys'), typescript_expressions_expression(right))
        : typescript_expressions_expression(right);
    return {
        kind: 'for',
        target: expressions_target(node.need('left')),
        source,
        body: statements_optional(node.get('body')),
        ...node.span,
    };
}
function typescript_statements_loop(node) {
    const condition = node.get('condition');
    const test = condition && condition.type !== 'empty_statement' ? typescript_expressions_expression(condition) : build/* literal */.eu(node, true);
    const body = statements_optional(node.get('body'));
    const step = statements_optional(node.get('increment'));
    if (node.type === 'do_statement' && test.kind === 'literal' && !test.value) {
        const once = [...body, { kind: 'jump', to: 'break', line: test.line, endLine: test.endLine }];
        return [{ kind: 'while', test: build/* opaque */.OZ(test), body: once, step, ...node.span }];
    }
    return [...statements_optional(node.get('initializer')), { kind: 'while', test, body, step, ...node.span }];
}
function statements_attempt(node) {
    const handlers = node.all('handler').map((clause) => {
        const caught = clause.get('parameter');
        const body = statements_optional(clause.get('body'));
        if (!caught || caught.type === 'identifier')
            return { name: caught?.text ?? null, body, ...clause.span };
        return {
            name: null,
            body: [build/* declare */.xe(caught, expressions_target(caught), build/* opaque */.OZ(caught)), ...body],
            ...clause.span,
        };
    });
    const last = statements_optional(node.get('finalizer')?.get('body'));
    return { kind: 'try', body: statements_optional(node.get('body')), handlers, finally: last, ...node.span };
}

// EXTERNAL MODULE: ./lib/extract/unreadable.js
var unreadable = __webpack_require__(7002);
;// CONCATENATED MODULE: ./lib/extract/index.js











const ADAPTERS = {
    python: { name: 'Python', lower: (root) => ({ body: statements_block(root) }), mask: joinCommentLines },
    typescript: {
        name: 'TypeScript or JavaScript',
        lower: (root) => ({ body: typescript_statements_block(root.children) }),
        mask: maskTypeScript,
    },
    go: { name: 'Go', lower: goFile, mask: maskGo },
    rust: { name: 'Rust', lower: rustFile, mask: maskRust },
};
const GRAMMARS = [
    [/\.py$/, 'python', 'python'],
    [/\.tsx$/, 'tsx', 'typescript'],
    [/(?<!\.d)\.[cm]?ts$/, 'typescript', 'typescript'],
    [/\.([cm]?js|jsx)$/, 'javascript', 'typescript'],
    [/\.go$/, 'go', 'go'],
    [/\.rs$/, 'rust', 'rust'],
];
const grammarOf = (path) => GRAMMARS.find(([ending]) => ending.test(path))?.[1];
function languageOf(path) {
    return GRAMMARS.find(([ending]) => ending.test(path))?.[2] ?? null;
}
async function extractFacts(path, text) {
    const grammar = grammarOf(path);
    if (grammar)
        await loadGrammar(grammar);
    return factsOf(path, text);
}
function factsOf(path, text) {
    const [, grammar, language] = GRAMMARS.find(([ending]) => ending.test(path)) ?? [];
    if (!grammar || !language)
        throw new unreadable/* Unreadable */.I('not Python, TypeScript, JavaScript, Go or Rust');
    const { name, lower, mask } = ADAPTERS[language];
    const source = (0,lines/* normalise */.j)(text);
    const { root, errorLine, incomplete } = (0,parser/* parse */.q)(grammar, source, mask?.(source));
    if (errorLine !== null && (0,limits/* isMostlyErrors */.Me)(root))
        throw new unreadable/* Unreadable */.I(`not valid ${name}`, errorLine);
    const facts = {
        language,
        ...lower(root),
        errorLine,
        incomplete,
    };
    (0,limits/* checkSize */.C1)(facts, source.length);
    return facts;
}


/***/ }),

/***/ 1385:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C1: () => (/* binding */ checkSize),
/* harmony export */   DI: () => (/* binding */ tooDeep),
/* harmony export */   FT: () => (/* binding */ MAX_SYNTAX_DEPTH),
/* harmony export */   Me: () => (/* binding */ isMostlyErrors),
/* harmony export */   lr: () => (/* binding */ MAX_DEPTH),
/* harmony export */   nm: () => (/* binding */ MAX_NODES),
/* harmony export */   p7: () => (/* binding */ tooComplex)
/* harmony export */ });
/* harmony import */ var _unreadable_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7002);
/* harmony import */ var _walk_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2112);


const MAX_DEPTH = 400;
const MAX_SYNTAX_DEPTH = 900;
const MAX_NODES = 600_000;
const MAX_FACTS_PER_CHARACTER = 8;
const FREE_FACTS = 10_000;
function tooDeep(line = null) {
    return new _unreadable_js__WEBPACK_IMPORTED_MODULE_0__/* .Unreadable */ .I(`nested more than ${MAX_DEPTH} levels deep`, line);
}
function tooComplex(line = null) {
    return new _unreadable_js__WEBPACK_IMPORTED_MODULE_0__/* .Unreadable */ .I('too complex to analyse', line);
}
function checkSize(facts, characters) {
    let budget = FREE_FACTS + characters * MAX_FACTS_PER_CHARACTER;
    (0,_walk_js__WEBPACK_IMPORTED_MODULE_1__/* .walk */ .G)(facts.body, (fact, _, depth) => {
        if (depth > MAX_DEPTH)
            throw tooDeep(fact.line);
        if (--budget < 0)
            throw tooComplex();
    });
}
const WHOLE_STATEMENT = /_(statement|definition|declaration)$/;
const MANY_LINES = 5;
function isMostlyErrors(root) {
    const lines = new Set();
    const broken = new Set();
    let lost = 0;
    const visit = (node) => {
        lines.add(node.line);
        if (node.type === 'ERROR') {
            broken.add(node.line);
            lost += node.end - node.start;
            for (const child of node.children) {
                if (child.type === 'ERROR' || WHOLE_STATEMENT.test(child.type))
                    lost -= child.end - child.start;
                else
                    broken.add(child.line);
            }
        }
        node.children.forEach(visit);
    };
    visit(root);
    return broken.size * 2 > lines.size && (broken.size >= MANY_LINES || lost * 2 > root.end);
}


/***/ }),

/***/ 1666:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   j: () => (/* binding */ normalise),
/* harmony export */   z: () => (/* binding */ lineFinder)
/* harmony export */ });
function lineFinder(text, firstLine = 1) {
    const breaks = [];
    for (let at = text.indexOf('\n'); at !== -1; at = text.indexOf('\n', at + 1))
        breaks.push(at);
    let low = 0;
    return (offset) => {
        if ((breaks[low - 1] ?? -1) < offset && offset <= (breaks[low] ?? Infinity))
            return firstLine + low;
        low = 0;
        let high = breaks.length;
        while (low < high) {
            const middle = (low + high) >>> 1;
            if ((breaks[middle] ?? offset) < offset)
                low = middle + 1;
            else
                high = middle;
        }
        return firstLine + low;
    };
}
function normalise(text) {
    return text.replace(/^\uFEFF/, '').replace(/\r\n?/g, '\n');
}


/***/ }),

/***/ 914:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  o: () => (/* binding */ loadGrammar),
  q: () => (/* binding */ parse)
});

// EXTERNAL MODULE: external "node:v8"
var external_node_v8_ = __webpack_require__(8877);
// EXTERNAL MODULE: ./lib/assets.js
var assets = __webpack_require__(122);
// EXTERNAL MODULE: ./lib/extract/limits.js
var limits = __webpack_require__(1385);
// EXTERNAL MODULE: ./lib/extract/lines.js
var lines = __webpack_require__(1666);
;// CONCATENATED MODULE: ./lib/extract/node.js
class Node {
    source;
    type;
    field;
    start;
    end;
    tokensBefore;
    children = [];
    tokens = [];
    firstLine = 0;
    constructor(source, type, field, start, end, tokensBefore) {
        this.source = source;
        this.type = type;
        this.field = field;
        this.start = start;
        this.end = end;
        this.tokensBefore = tokensBefore;
    }
    get text() {
        return this.source.text.slice(this.start, this.end);
    }
    get line() {
        return (this.firstLine ||= this.source.lineAt(this.start));
    }
    get endLine() {
        return this.source.lineAt(Math.max(this.start, this.end - 1));
    }
    get span() {
        return { line: this.line, endLine: this.endLine };
    }
    get first() {
        return this.at(0);
    }
    at(index) {
        return this.children.at(index) ?? this.missing();
    }
    need(field) {
        return this.get(field) ?? this.missing();
    }
    get(field) {
        for (const child of this.children)
            if (child.field === field)
                return child;
        return undefined;
    }
    all(field) {
        return this.children.filter((child) => child.field === field);
    }
    find(type) {
        return this.children.find((child) => child.type === type);
    }
    filter(type) {
        return this.children.filter((child) => child.type === type);
    }
    has(token) {
        return this.tokens.includes(token);
    }
    missing() {
        return new Node(this.source, 'MISSING', null, this.start, this.start, 0);
    }
}

// EXTERNAL MODULE: ./lib/extract/tree-sitter.cjs
var tree_sitter = __webpack_require__(3889);
// EXTERNAL MODULE: ./lib/extract/unreadable.js
var unreadable = __webpack_require__(7002);
;// CONCATENATED MODULE: ./lib/extract/parser.js







const IGNORED = new Set([
    'comment',
    'html_comment',
    'line_comment',
    'block_comment',
    'line_continuation',
    'hash_bang_line',
]);
const LEAVES = new Set(['identifier', 'property_identifier', 'string_content', 'string_start', 'string_end']);
const wasm = {};
let runtime;
const loading = new Map();
const grammars = new Map();
function loadGrammar(name) {
    const pending = loading.get(name) ?? load(name);
    loading.set(name, pending);
    return pending;
}
async function load(name) {
    if (name === 'bash')
        (0,external_node_v8_.setFlagsFromString)('--no-wasm-dynamic-tiering --no-wasm-tier-up');
    await (runtime ??= tree_sitter.Parser.init(Object.assign(wasm, { wasmBinary: (0,assets/* readWasm */.nx)('runtime') })));
    const language = await tree_sitter.Language.load((0,assets/* readWasm */.nx)(name));
    grammars.set(name, {
        parser: new tree_sitter.Parser().setLanguage(language),
        types: language.types,
        fields: language.fields,
        named: language.types.map((_, id) => language.nodeTypeIsNamed(id)),
    });
}
function parse(name, text, masked = text, firstLine = 1) {
    const grammar = grammars.get(name);
    if (!grammar)
        throw new Error(`The ${name} grammar is not loaded`);
    const tree = grammar.parser.parse(masked);
    if (!tree)
        throw new unreadable/* Unreadable */.I('the parser gave up');
    try {
        const source = { text, lineAt: (0,lines/* lineFinder */.z)(text, firstLine) };
        const root = copyAll(tree[0], grammar, source);
        if (!tree.rootNode.hasError)
            return { root, errorLine: null, incomplete: false };
        return { root, errorLine: source.lineAt(firstError(tree.rootNode)), incomplete: hidesCode(tree.rootNode) };
    }
    finally {
        tree.delete();
    }
}
function copyAll(tree, grammar, source) {
    wasm._ts_tree_root_node_wasm(tree);
    wasm._ts_tree_cursor_new_wasm(tree);
    try {
        return copy(tree, grammar, source);
    }
    finally {
        wasm._ts_tree_cursor_delete_wasm(tree);
    }
}
function copy(tree, grammar, source) {
    const { _ts_tree_cursor_goto_first_child_wasm: firstChild, _ts_tree_cursor_goto_next_sibling_wasm: nextSibling, _ts_tree_cursor_goto_parent_wasm: toParent, _ts_tree_cursor_start_index_wasm: start, _ts_tree_cursor_end_index_wasm: end, _ts_tree_cursor_current_node_type_id_wasm: typeId, _ts_tree_cursor_current_field_id_wasm: fieldId, } = wasm;
    const root = new Node(source, grammar.types[typeId(tree)] ?? 'ERROR', null, 0, source.text.length, 0);
    const ancestors = [];
    let parent = root;
    let count = 0;
    if (!firstChild(tree))
        return root;
    for (;;) {
        const id = typeId(tree);
        const type = grammar.types[id] ?? 'ERROR';
        if (grammar.named[id] === false && parent.type !== 'token_tree')
            parent.tokens.push(type);
        else if (!IGNORED.has(type)) {
            const field = grammar.fields[fieldId(tree)] ?? null;
            const node = new Node(source, type, field, start(tree), end(tree), parent.tokens.length);
            parent.children.push(node);
            if (++count > limits/* MAX_NODES */.nm)
                throw (0,limits/* tooComplex */.p7)();
            if (!LEAVES.has(type) && firstChild(tree)) {
                if (ancestors.push(parent) > limits/* MAX_SYNTAX_DEPTH */.FT)
                    throw (0,limits/* tooDeep */.DI)(node.line);
                parent = node;
                continue;
            }
        }
        while (!nextSibling(tree)) {
            const above = ancestors.pop();
            if (!above)
                return root;
            if (parent.type === 'block')
                trimBlock(parent, above, ancestors);
            toParent(tree);
            parent = above;
        }
    }
}
function trimBlock(block, owner, ancestors) {
    const [before, after] = [block.end, block.children.at(-1)?.end ?? block.end];
    if (before === after)
        return;
    for (const node of [block, owner, ...ancestors])
        if (node.end === before)
            node.end = after;
}
function firstError(root) {
    for (let node = root;;) {
        const inner = node.children.find((child) => child.hasError || child.isMissing);
        if (!inner)
            return node.startIndex;
        node = inner;
    }
}
const ONLY_TYPES = /^(type_(annotation|arguments|parameters|alias_declaration)|interface_body|ambient_declaration)$/;
const LITTLE_TEXT = 200;
function hidesCode(node, isInert = false) {
    if (node.isError || node.isMissing)
        return !isInert || node.endIndex - node.startIndex > LITTLE_TEXT;
    const isMarkup = node.type === 'jsx_element';
    const inType = isInert || ONLY_TYPES.test(node.type);
    return node.children.some((child) => (child.hasError || child.isMissing) &&
        !isTestModule(child) &&
        hidesCode(child, inType || (isMarkup && child.isError)));
}
const isTestModule = (node) => node.type === 'mod_item' && node.previousNamedSibling?.text === '#[cfg(test)]';


/***/ }),

/***/ 5947:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   P1: () => (/* binding */ scoped),
/* harmony export */   Qq: () => (/* binding */ isCapitalised),
/* harmony export */   q_: () => (/* binding */ temporary),
/* harmony export */   yB: () => (/* binding */ held)
/* harmony export */ });
/* harmony import */ var _build_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1325);

function scoped(context, lower) {
    const inner = { ...context, locals: context.locals.inner(), out: [] };
    lower(inner);
    return inner.out;
}
const temporary = ({ file }) => ({
    kind: 'name',
    name: `$${++file.temporaries}`,
});
function held(value, context) {
    if (value.kind === 'literal' || _build_js__WEBPACK_IMPORTED_MODULE_0__/* .dottedPath */ .wM(value))
        return value;
    const target = temporary(context);
    context.out.push(_build_js__WEBPACK_IMPORTED_MODULE_0__/* .declare */ .xe(value, target, value));
    return _build_js__WEBPACK_IMPORTED_MODULE_0__/* .name */ .UU(value, target.name);
}
const isCapitalised = (name) => /^[A-Z]/.test(name);


/***/ }),

/***/ 7508:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   H0: () => (/* binding */ fromFile),
/* harmony export */   L$: () => (/* binding */ variantName),
/* harmony export */   QP: () => (/* binding */ typeOf),
/* harmony export */   Yx: () => (/* binding */ isWrapper),
/* harmony export */   ZB: () => (/* binding */ pathValue),
/* harmony export */   c: () => (/* binding */ zeroOf),
/* harmony export */   mI: () => (/* binding */ isStandard),
/* harmony export */   wX: () => (/* binding */ namesIn)
/* harmony export */ });
/* harmony import */ var _build_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1325);
/* harmony import */ var _context_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5947);


const WRAPPERS = /^(Option|\w*Result|Arc|Rc|Box|Pin|Cow|Mutex|RwLock|RefCell|Cell|OnceCell|OnceLock|Lazy\w*|Parameters|Json|State)$/;
const LISTS = /^(Vec|VecDeque|HashSet|BTreeSet|IndexSet)$/;
const MAPS = /^(HashMap|BTreeMap|IndexMap|DashMap)$/;
const NUMBER = /^([iu](8|16|32|64|128|size)|f(32|64)|Duration)$/;
const TEXT = /^(String|str|PathBuf|Path)$/;
const isWrapper = (name) => WRAPPERS.test(name);
function namesIn(node) {
    if (!node)
        return [];
    switch (node.type) {
        case 'scoped_identifier':
        case 'scoped_type_identifier':
            return [...namesIn(node.get('path')), node.need('name').text];
        case 'generic_type':
        case 'generic_type_with_turbofish':
        case 'qualified_type':
        case 'reference_type':
        case 'pointer_type':
            return namesIn(node.need('type'));
        case 'generic_function':
            return namesIn(node.need('function'));
        case 'dynamic_type':
        case 'abstract_type':
            return namesIn(node.need('trait'));
        case 'bracketed_type':
        case 'bounded_type':
            return namesIn(node.first);
        default:
            return /identifier$|^(self|super|crate|primitive_type)$/.test(node.type) ? [node.text] : [];
    }
}
function fromFile(at, names, { file, self, within }) {
    const [head = '', ...rest] = names;
    if (head === 'Self')
        return [self ?? head, ...rest];
    if (head === 'super' && within.length > 0)
        return ['self', ...rest];
    if (file.modules.has(head))
        return rest.length > 0 ? [`${head}::`, ...rest] : [head];
    if (rest.length > 0 && !(0,_context_js__WEBPACK_IMPORTED_MODULE_1__/* .isCapitalised */ .Qq)(head) && !file.heads.has(head))
        file.heads.set(head, { line: at.line, endLine: at.line });
    return [head, ...rest];
}
function pathValue(at, names, context) {
    const [head = '', ...rest] = fromFile(at, names, context);
    return rest.reduce((object, name) => _build_js__WEBPACK_IMPORTED_MODULE_0__/* .member */ .Dc(at, object, name), _build_js__WEBPACK_IMPORTED_MODULE_0__/* .name */ .UU(at, head));
}
function argumentsOf(node) {
    if (node.type === 'reference_type')
        return argumentsOf(node.need('type'));
    return node.get('type_arguments')?.children.filter(({ type }) => type !== 'lifetime') ?? [];
}
function typeOf(node, context) {
    if (!node)
        return null;
    const names = namesIn(node);
    const name = names.at(-1) ?? '';
    const args = argumentsOf(node);
    if (WRAPPERS.test(name) && args[0])
        return typeOf(args[0], context);
    const item = (node.get('type') ?? node).get('element') ?? (LISTS.test(name) ? args[0] : undefined);
    const other = { kind: 'other' };
    if (item)
        return { kind: 'named', path: ['Array'], args: [typeOf(item, context) ?? other] };
    if (MAPS.test(name))
        return { kind: 'named', path: ['Map'], args: [other, typeOf(args[1], context) ?? other] };
    if (!(0,_context_js__WEBPACK_IMPORTED_MODULE_1__/* .isCapitalised */ .Qq)(name) || TEXT.test(name) || NUMBER.test(name))
        return other;
    return { kind: 'named', path: fromFile(node, names, context), args: [] };
}
function zeroOf(at, names, context) {
    const name = names.at(-1) ?? '';
    if (name === 'Option')
        return _build_js__WEBPACK_IMPORTED_MODULE_0__/* .literal */ .eu(at, null);
    if (name === 'bool')
        return _build_js__WEBPACK_IMPORTED_MODULE_0__/* .literal */ .eu(at, false);
    if (TEXT.test(name))
        return _build_js__WEBPACK_IMPORTED_MODULE_0__/* .literal */ .eu(at, '');
    if (NUMBER.test(name))
        return _build_js__WEBPACK_IMPORTED_MODULE_0__/* .literal */ .eu(at, 0);
    if (LISTS.test(name))
        return _build_js__WEBPACK_IMPORTED_MODULE_0__/* .list */ .p_(at, []);
    if (MAPS.test(name) || name === 'Map')
        return _build_js__WEBPACK_IMPORTED_MODULE_0__/* .record */ .g1(at, []);
    if (!(0,_context_js__WEBPACK_IMPORTED_MODULE_1__/* .isCapitalised */ .Qq)(name) || WRAPPERS.test(name))
        return _build_js__WEBPACK_IMPORTED_MODULE_0__/* .opaque */ .OZ(at);
    return _build_js__WEBPACK_IMPORTED_MODULE_0__/* .helper */ .dw(at, 'default', pathValue(at, names, context));
}
const isStandard = (name) => [LISTS, MAPS, NUMBER, TEXT].some((pattern) => pattern.test(name)) || name === 'Map';
const variantName = (name) => name
    .replace(/(?<=[a-z\d])[A-Z]/g, '_$&')
    .replaceAll('-', '_')
    .toLowerCase();


/***/ }),

/***/ 6250:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   R: () => (/* binding */ inTime)
/* harmony export */ });
/* unused harmony export MAX_SECONDS_PER_FILE */
/* harmony import */ var node_vm__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(714);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(452);


const MAX_SECONDS_PER_FILE = 20;
let runner;
function inTime(path, work, seconds = MAX_SECONDS_PER_FILE) {
    runner ??= { script: new node_vm__WEBPACK_IMPORTED_MODULE_0__.Script('work()'), context: (0,node_vm__WEBPACK_IMPORTED_MODULE_0__.createContext)() };
    runner.context.work = work;
    try {
        return runner.script.runInContext(runner.context, { timeout: seconds * 1000, displayErrors: false });
    }
    catch (error) {
        if (error.code !== 'ERR_SCRIPT_EXECUTION_TIMEOUT')
            throw error;
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_1__/* .CannotAssess */ .m(`Parsing ${JSON.stringify(typeof path === 'string' ? path : path())} took more than ${seconds} s. Unless the agent imports it, list it under \`exclude\` in .github/did-score.yml`);
    }
}


/***/ }),

/***/ 7002:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   I: () => (/* binding */ Unreadable)
/* harmony export */ });
class Unreadable extends Error {
    line;
    constructor(reason, line = null) {
        super(line === null ? reason : `${reason} (line ${line})`);
        this.line = line;
    }
}


/***/ }),

/***/ 2112:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D: () => (/* binding */ boundNames),
/* harmony export */   G: () => (/* binding */ walk)
/* harmony export */ });
class Walker {
    visit;
    within = undefined;
    depth = 0;
    constructor(visit) {
        this.visit = visit;
    }
    all(facts) {
        for (const fact of facts)
            this.one(fact);
    }
    type(reference) {
        if (reference?.kind === 'named')
            for (const each of reference.args)
                this.type(each);
        else if (reference?.kind === 'union')
            for (const each of reference.members)
                this.type(each);
        else if (reference?.kind === 'annotated') {
            this.type(reference.type);
            this.all(reference.notes);
        }
    }
    part(each) {
        if (!each)
            return;
        this.target(each.target);
        this.one(each.fallback);
    }
    target(place) {
        if (!place || place.kind === 'name')
            return;
        if (place.kind === 'member' || place.kind === 'index') {
            this.one(place.object);
            if (place.kind === 'index')
                this.one(place.key);
            return;
        }
        for (const each of place.kind === 'items' ? place.items : place.entries)
            this.part(each);
        this.target(place.rest);
    }
    definition(own) {
        const outer = this.within;
        this.within = own;
        for (const parameter of own.parameters) {
            this.part(parameter);
            this.type(parameter.type);
        }
        this.type(own.returns);
        this.all(own.decorators);
        this.all(own.body);
        this.within = outer;
    }
    one(fact) {
        if (!fact)
            return;
        this.visit(fact, this.within, ++this.depth);
        if (fact.kind !== 'name' && fact.kind !== 'literal')
            this.inside(fact);
        this.depth--;
    }
    inside(fact) {
        switch (fact.kind) {
            case 'member':
                this.one(fact.object);
                break;
            case 'call':
                this.one(fact.callee);
                for (const { value } of fact.args)
                    this.one(value);
                break;
            case 'expression':
            case 'export':
            case 'return':
            case 'throw':
            case 'yield':
                this.one(fact.value);
                break;
            case 'assign':
            case 'declare':
                this.target(fact.target);
                this.type(fact.type);
                this.one(fact.value);
                break;
            case 'index':
                this.one(fact.object);
                this.one(fact.key);
                break;
            case 'slice':
                this.one(fact.object);
                this.one(fact.end);
                break;
            case 'template':
            case 'opaque':
                this.all(fact.parts);
                break;
            case 'list':
                for (const { value } of fact.items)
                    this.one(value);
                break;
            case 'record':
                for (const { key, value } of fact.entries) {
                    this.one(key);
                    this.one(value);
                }
                break;
            case 'function':
                this.definition(fact.definition);
                break;
            case 'class':
                this.all(fact.definition.bases);
                this.all(fact.definition.decorators);
                for (const field of fact.definition.fields) {
                    this.type(field.type);
                    this.one(field.value);
                }
                for (const method of fact.definition.methods)
                    this.definition(method);
                break;
            case 'binary':
                this.one(fact.left);
                this.one(fact.right);
                break;
            case 'not':
                this.one(fact.operand);
                break;
            case 'choice':
                this.one(fact.test);
                this.one(fact.then);
                this.one(fact.otherwise);
                break;
            case 'comprehension':
                for (const clause of fact.clauses) {
                    this.target(clause.target);
                    this.one(clause.source);
                    this.all(clause.conditions);
                }
                this.one(fact.key);
                this.one(fact.item);
                break;
            case 'import':
                if (typeof fact.module !== 'string')
                    this.one(fact.module);
                break;
            case 'if':
                this.one(fact.test);
                this.all(fact.then);
                this.all(fact.otherwise);
                break;
            case 'for':
                this.target(fact.target);
                this.one(fact.source);
                this.all(fact.body);
                break;
            case 'while':
                this.one(fact.test);
                this.all(fact.body);
                this.all(fact.step);
                break;
            case 'try':
                this.all(fact.body);
                for (const handler of fact.handlers)
                    this.all(handler.body);
                this.all(fact.finally);
                break;
            case 'with':
                this.one(fact.resource);
                this.target(fact.target);
                this.all(fact.body);
                break;
            default:
        }
    }
}
function walk(body, visit) {
    new Walker(visit).all(body);
}
function boundNames(target) {
    if (target?.kind === 'name')
        return [target.name];
    if (target?.kind !== 'items' && target?.kind !== 'entries')
        return [];
    const parts = target.kind === 'items' ? target.items : target.entries;
    return [...parts.flatMap((part) => boundNames(part?.target ?? null)), ...boundNames(target.rest)];
}


/***/ })

};
