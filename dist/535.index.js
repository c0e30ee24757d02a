export const id = 535;
export const ids = [535];
export const modules = {

/***/ 9535:
/***/ ((__unused_webpack___webpack_module__, __unused_webpack___webpack_exports__, __webpack_require__) => {


// EXTERNAL MODULE: ./node_modules/commander/esm.mjs
var esm = __webpack_require__(8179);
// EXTERNAL MODULE: ./lib/errors.js
var errors = __webpack_require__(452);
// EXTERNAL MODULE: ./lib/policy/values.js
var values = __webpack_require__(7422);
// EXTERNAL MODULE: ./lib/report/text.js
var report_text = __webpack_require__(4639);
// EXTERNAL MODULE: ./lib/report/wording.js
var wording = __webpack_require__(7142);
// EXTERNAL MODULE: ./lib/extract/index.js + 31 modules
var extract = __webpack_require__(4346);
// EXTERNAL MODULE: ./lib/scoring/arithmetic.js
var arithmetic = __webpack_require__(6005);
// EXTERNAL MODULE: ./lib/scoring/condition.js
var condition = __webpack_require__(608);
// EXTERNAL MODULE: ./lib/scoring/rubric.js
var scoring_rubric = __webpack_require__(5476);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 7 modules
var schemas = __webpack_require__(749);
// EXTERNAL MODULE: ./lib/assets.js
var assets = __webpack_require__(122);
;// CONCATENATED MODULE: ./lib/commands/fixes.js


const DIALECTS = {
    python: 'Python',
    typescript: 'TypeScript',
    go: 'Go',
    rust: 'Rust',
    claude: 'claude-code-action',
    codex: 'codex-action',
    gemini: 'run-gemini-cli',
    'gh-aw': 'gh-aw',
    workflow: 'any workflow',
    settings: 'checked-in settings',
};
const diff = schemas/* string */.YjP()
    .regex(/^@@.*\n(([ +-].*)?\n)+$/)
    .transform((text) => {
    const [head = '', ...lines] = text.trimEnd().split('\n');
    return { file: head.slice(3), lines };
});
const fix = schemas/* strictObject */.rej({
    title: schemas/* string */.YjP(),
    only: schemas/* literal */.euz('tool-server').optional(),
    for: schemas/* array */.YOg(schemas/* string */.YjP()).min(1),
    examples: schemas/* partialRecord */.jgl(schemas/* enum */.k5n(Object.keys(DIALECTS)), diff),
});
function loadFixes() {
    return Object.entries((0,assets/* readRubricFolder */.O0)('fixes')).map(([id, data]) => ({ id, ...fix.parse(data) }));
}
function sideOf(lines, side) {
    return lines
        .filter((line) => !line.startsWith(side === 'before' ? '+' : '-'))
        .map((line) => ({ text: line.slice(1), changed: /^[+-]/.test(line) }));
}
function exampleFor(topics, dialects, kind) {
    const fit = ({ only }) => (only === undefined ? 1 : only === kind ? 0 : 2);
    const fixes = loadFixes().sort((a, b) => fit(a) - fit(b));
    const [first] = topics.flatMap((topic) => dialects.flatMap((dialect) => fixes.flatMap(({ title, for: covered, examples: { [dialect]: example } }) => example && covered.includes(topic) ? { title, dialect, ...example } : [])));
    return first;
}

;// CONCATENATED MODULE: ./lib/commands/explanation.js







const MAX_EVIDENCE = 3;
const MAX_FINDINGS = 10;
const LANGUAGES = ['python', 'typescript', 'go', 'rust'];
const CI_AGENTS = ['gh-aw', 'claude', 'codex', 'gemini'];
const QUESTIONS = {
    S: 'How strong is the control when it runs?',
    C: 'How much of the risk passes through it? At most one level above Strength.',
    D: 'Is it on as shipped, and who can switch it off? At most one level above Strength.',
    B: 'If the control fails, how much harm is still possible?',
};
const generic = (template) => template.replace(condition/* PLACEHOLDER */.Kx, '$2');
const byDefault = ({ mechanisms }) => mechanisms.find(({ role }) => role === 'default');
function evidence(lead, items) {
    const words = (item) => 'file' in item
        ? (0,wording/* place */.ik)(item)
        : `searched ${(0,wording/* count */.U9)(item.files, 'file')} for ${item.searched}: ${(0,wording/* count */.U9)(item.hits, 'hit')}`;
    return items.slice(0, MAX_EVIDENCE).flatMap((item) => (0,report_text/* wrap */.LV)(lead, words(item), 'dim'));
}
function ladder(rubric, id, kind, rated) {
    const here = rated && byDefault(rated)?.parameters[id];
    const rungs = (0,scoring_rubric/* ladderFor */.AN)(rubric, id, kind).levels.flatMap((level, index) => {
        const isHere = here?.level === index && here.status !== 'absent';
        const note = 'unprovable' in level ? ' (Only a review can award this.)' : '';
        return (0,report_text/* wrap */.LV)(`${isHere ? '>' : ' '} L${index}  `, level.meaning + note, isHere ? 'yellow' : undefined);
    });
    const standing = here && [
        report_text/* BLANK */.Z4,
        ...(0,report_text/* wrap */.LV)('  Why:  ', `${here.finding} (${here.status})`),
        ...evidence('        ', here.evidence),
        ...(0,report_text/* wrap */.LV)('  Next: ', here.next ?? ''),
    ];
    return (0,report_text/* section */.uW)(`${rubric.id}.${id} ${wording/* PARAMETER_NAMES */.pX[id]}`, [...rungs, ...(standing ?? [])]);
}
function criterion(topic, { kind, card, findings }) {
    const { criterion: id, parameters } = topic;
    const rubric = (0,scoring_rubric/* loadRubric */.YD)(kind).criteria.find((each) => each.id === id);
    if (!rubric)
        throw new Error(`The rubric has no ${id}`);
    const rated = card?.criteria.find((each) => each.id === id);
    const shipped = rated && byDefault(rated);
    const alternative = rated?.mechanisms.find(({ role }) => role === 'alt');
    const caps = (shipped?.caps ?? []).flatMap((cap) => (0,report_text/* wrap */.LV)('  ', `${cap.id} (${(0,wording/* points */.WR)(cap.limit)}): ${cap.reason}`));
    const lines = [
        ...(0,report_text/* wrap */.LV)('', `${rubric.question} OWASP: ${rubric.owasp.join(', ')}.`),
        ...(shipped ? (0,report_text/* wrap */.LV)('', `As shipped, it scores ${(0,wording/* points */.WR)(shipped.score)} of 1.`) : []),
        ...(alternative ? (0,report_text/* wrap */.LV)('', `With ${alternative.name}, it scores ${(0,wording/* points */.WR)(alternative.score)}.`) : []),
        ...parameters.flatMap((parameter) => ladder(rubric, parameter, kind, rated)),
        ...(0,report_text/* section */.uW)('Caps', caps),
    ];
    if (parameters.every((parameter) => shipped?.parameters[parameter].level === 4))
        return { lines, examples: [] };
    const own = [
        ...(shipped?.caps ?? []).map((cap) => cap.id),
        ...(findings ?? []).filter((finding) => finding.criterion === id).map(({ rule }) => rule),
    ];
    const asked = parameters.length === 1 ? [`${id}.${parameters.join()}`] : [];
    return { lines, examples: [...asked, ...own, id] };
}
function parameter(id, { card }) {
    const weight = (0,scoring_rubric/* loadRubric */.YD)().method.weights[id] / arithmetic/* FULL_MARKS */.$l;
    const levels = (card?.criteria ?? []).flatMap((each) => {
        const { level, finding } = (byDefault(each) ?? each).parameters[id];
        return (0,report_text/* wrap */.LV)(`  ${each.id.padEnd(4)}L${level}  `, finding);
    });
    const lines = [
        ...(0,report_text/* wrap */.LV)('', `${QUESTIONS[id]} Each level adds ${weight} to a criterion.`),
        ...(0,report_text/* wrap */.LV)('', `Each criterion has its own ladder; ask for one, such as C4.${id}.`),
        ...(0,report_text/* section */.uW)('As shipped', levels),
    ];
    const steps = (card?.improvements ?? []).filter((step) => step.parameter === id);
    return { lines, examples: steps.map((step) => `${step.criterion}.${id}`) };
}
function cap(id, { kind, card }) {
    const { limit, owasp } = (0,scoring_rubric/* capOf */.oY)(id);
    const applied = (card?.criteria ?? []).flatMap((each) => each.mechanisms
        .flatMap(({ caps }) => caps.filter((one) => one.id === id))
        .flatMap((one) => [...(0,report_text/* wrap */.LV)(`  ${each.id.padEnd(4)}`, one.reason), ...evidence('      ', one.evidence)]));
    const fixes = (0,scoring_rubric/* loadRubric */.YD)(kind).criteria.flatMap(({ id: on, caps }) => caps.filter((one) => one.id === id).flatMap(({ fix }) => (0,report_text/* wrap */.LV)(`  ${on.padEnd(4)}`, generic(fix))));
    const tags = owasp.length > 0 ? ` OWASP: ${owasp.join(', ')}.` : '';
    const lines = [
        ...(0,report_text/* wrap */.LV)('', `A criterion with this cap scores at most ${(0,wording/* points */.WR)(limit / arithmetic/* FULL_MARKS */.$l)}, whatever its levels.${tags}`),
        ...(card ? (0,report_text/* section */.uW)('Here', applied.length > 0 ? applied : (0,report_text/* wrap */.LV)('  ', 'It does not apply.')) : []),
        ...(0,report_text/* section */.uW)('To lift it', fixes),
    ];
    return { lines, examples: [id] };
}
function rule({ id, rule: known }, { findings }) {
    const found = (findings ?? []).filter((finding) => finding.rule === id);
    const here = found.slice(0, MAX_FINDINGS).flatMap((each) => (0,report_text/* wrap */.LV)('  - ', `${(0,wording/* place */.ik)(each)}: ${each.message}`));
    const lines = [
        ...(0,report_text/* wrap */.LV)('', `${known.description} (${known.criterion}, ${known.severity})`),
        ...(0,report_text/* wrap */.LV)('Fix: ', known.fix),
        ...(findings
            ? (0,report_text/* section */.uW)(`Here (${(0,wording/* count */.U9)(found.length, 'finding')})`, here.length > 0 ? here : (0,report_text/* wrap */.LV)('  ', 'It was not found.'))
            : []),
    ];
    return { lines, examples: [id, known.criterion] };
}
function control({ id, control: name }, { card }) {
    const state = card?.controls[name];
    const lines = [
        ...(0,report_text/* wrap */.LV)('', `\`require: ${id}\` fails a subject that has the risk and lacks this control.`),
        ...(state
            ? (0,report_text/* section */.uW)(`Here (${state.status})`, [...(0,report_text/* wrap */.LV)('  ', state.finding), ...evidence('  ', state.evidence)])
            : []),
    ];
    return { lines, examples: [id] };
}
function dialectsOf({ kind, card, dialect }) {
    if (dialect ? LANGUAGES.includes(dialect) : kind !== 'ci-agent')
        return [dialect ?? (0,extract/* languageOf */.eX)(card?.location.file ?? '') ?? 'python'];
    const own = CI_AGENTS.filter((agent) => card?.configuration.toLowerCase().includes(agent));
    return [...(dialect ? [dialect] : own), 'workflow', 'claude', 'settings'];
}
function example(topics, reader) {
    const found = exampleFor(topics, dialectsOf(reader), reader.kind);
    if (!found)
        return [];
    const side = (name, style) => sideOf(found.lines, name).map(({ text, changed }) => ({
        text: `    ${text}`.trimEnd(),
        style: changed ? style : undefined,
    }));
    return (0,report_text/* section */.uW)(`Example (${found.file || DIALECTS[found.dialect]}): ${found.title}`, [
        { text: '  Before:' },
        ...side('before', 'red'),
        report_text/* BLANK */.Z4,
        { text: '  After:' },
        ...side('after', 'green'),
    ]);
}
function explained(topic, reader) {
    switch (topic.type) {
        case 'criterion':
            return criterion(topic, reader);
        case 'parameter':
            return parameter(topic.parameter, reader);
        case 'cap':
            return cap(topic.id, reader);
        case 'rule':
            return rule(topic, reader);
        case 'control':
            return control(topic, reader);
    }
}
function explanation(topic, reader) {
    const { card } = reader;
    const { lines, examples } = explained(topic, reader);
    return [
        ...(0,report_text/* wrap */.LV)('', `${topic.id}: ${topic.title}`, 'bold'),
        ...(card ? (0,report_text/* wrap */.LV)('', `For ${card.name} (${wording/* KIND_NAMES */.kd[card.kind]}, ${(0,wording/* place */.ik)(card.location)})`, 'dim') : []),
        ...lines,
        ...example(examples, reader),
    ];
}

// EXTERNAL MODULE: ./lib/policy/options.js
var options = __webpack_require__(8224);
// EXTERNAL MODULE: ./lib/policy/run.js + 201 modules
var run = __webpack_require__(9512);
// EXTERNAL MODULE: ./lib/policy/target.js
var policy_target = __webpack_require__(5181);
;// CONCATENATED MODULE: ./lib/commands/flags.js




function flagValue(name, schema, typed) {
    const parsed = schema.safeParse(typed);
    if (!parsed.success)
        throw new errors/* UsageError */.e(`--${name}: ${parsed.error.issues[0]?.message ?? ''}`);
    return parsed.data;
}
function scanOptions(flags) {
    const values = Object.fromEntries(Object.entries(flags).filter(([, value]) => value !== undefined));
    return (0,options/* parseOptions */.Ac)({ values, noun: 'flag', label: (name) => (name === 'path' ? 'PATH' : `--${name}`) });
}
async function scanLocally(given) {
    const target = await (0,policy_target/* localTarget */.b)((0,options/* withDefaults */.rO)(given));
    return { target, ...(await (0,run/* scanAndGate */.a)(given, target)) };
}

// EXTERNAL MODULE: ./lib/report/schema.js + 2 modules
var schema = __webpack_require__(7361);
;// CONCATENATED MODULE: ./lib/commands/topics.js





function allTopics() {
    const { method, criteria } = (0,scoring_rubric/* loadRubric */.YD)();
    const rulesOf = (all) => all.flatMap(({ id: criterion, rules }) => rules.map((rule) => ({ ...rule, criterion })));
    const rules = [
        ['code', rulesOf(criteria)],
        ['workflows', rulesOf((0,scoring_rubric/* loadRubric */.YD)('ci-agent').criteria)],
        ['settings', Object.values((0,scoring_rubric/* settingsRules */.T4)())],
    ];
    return [
        ...criteria.flatMap(({ id: criterion, title, criticalBlastRadius }) => {
            const one = (id, parameter) => ({
                type: 'criterion',
                id,
                title: `${title}: ${wording/* PARAMETER_NAMES */.pX[parameter]}`,
                criterion,
                parameters: [parameter],
            });
            return [
                { type: 'criterion', id: criterion, title, criterion, parameters: schema/* PARAMETERS */.z7 },
                ...schema/* PARAMETERS */.z7.map((parameter) => one(`${criterion}.${parameter}`, parameter)),
                ...(criticalBlastRadius ? [one(`${criterion}-B0`, 'B')] : []),
            ];
        }),
        ...schema/* PARAMETERS */.z7.map((id) => ({ type: 'parameter', id, title: wording/* PARAMETER_NAMES */.pX[id], parameter: id })),
        ...method.caps.map(({ id, meaning }) => ({ type: 'cap', id, title: meaning })),
        ...rules.flatMap(([about, each]) => each.map((rule) => ({ type: 'rule', id: rule.id, title: rule.title, rule, about }))),
        ...schema/* CONTROLS */.VH.map((id) => ({
            type: 'control',
            id,
            title: method.controls[id].meaning,
            control: id,
        })),
    ];
}
const folded = (name) => name.toLowerCase().replace(/[^a-z\d]/g, '');
function findTopic(typed) {
    const short = schema/* PARAMETERS */.z7.reduce((name, id) => name.replace(new RegExp(`^(c\\d+|)${folded(wording/* PARAMETER_NAMES */.pX[id])}$`), `$1${folded(id)}`), folded(typed));
    const topics = allTopics();
    const topic = topics.find(({ id }) => folded(id) === short) ?? topics.find(({ title }) => folded(title) === short);
    if (topic)
        return topic;
    const guess = (0,values/* hint */.aK)(typed, topics.map(({ id }) => id));
    throw new errors/* UsageError */.e(`${(0,wording/* quoted */.TL)(typed)} is no criterion, parameter, cap, rule or control. ${guess.startsWith('Did') ? guess : 'Run `did-score explain` for the list.'}`);
}

;// CONCATENATED MODULE: ./lib/commands/explain.js







const EXAMPLES = [...LANGUAGES, ...CI_AGENTS];
const GROUPS = {
    criterion: 'Criteria; add a parameter for one ladder, as in C4.S',
    parameter: 'Parameters',
    cap: 'Caps',
    rule: 'Rules',
    control: 'Controls',
};
function contents() {
    const topics = allTopics().filter((topic) => topic.type !== 'criterion' || topic.id === topic.criterion);
    const groups = Object.entries(GROUPS).flatMap(([type, title]) => {
        const group = topics.filter((topic) => topic.type === type);
        const width = Math.max(...group.map(({ id }) => id.length));
        return (0,report_text/* section */.uW)(title, group.flatMap((topic) => (0,report_text/* wrap */.LV)(`  ${topic.id.padEnd(width)}  `, topic.title)));
    });
    return [{ text: 'Usage: did-score explain TOPIC [PATH]' }, ...groups];
}
const concerns = (topic, kind) => topic.type !== 'rule' || topic.about === (kind === 'ci-agent' ? 'workflows' : 'code');
function unscanned(topic, dialect) {
    const isCode = topic.type === 'rule' ? topic.about === 'code' : LANGUAGES.includes(dialect ?? 'python');
    return { kind: isCode ? 'agent' : 'ci-agent', dialect };
}
function explainReport(topic, report, wanted, dialect) {
    if (topic.type === 'rule' && topic.about === 'settings')
        return explanation(topic, { kind: 'ci-agent', findings: report.findings });
    const ids = report.subjects.map(({ id }) => id);
    if (wanted !== undefined && !ids.includes(wanted))
        throw new errors/* UsageError */.e(`--subject: no subject has the id ${(0,wording/* quoted */.TL)(wanted)}. ${ids.length > 0 ? (0,values/* hint */.aK)(wanted, ids) : ''}`);
    const readers = report.subjects
        .filter(({ id, kind }) => id === (wanted ?? id) && concerns(topic, kind))
        .toSorted((a, b) => a.score - b.score)
        .map((card) => ({
        kind: card.kind,
        card,
        dialect,
        findings: report.findings.filter(({ subject }) => subject === card.id),
    }));
    const reader = readers.find(({ findings }) => findings.some(({ rule }) => rule === topic.id)) ?? readers[0];
    const others = readers.filter((each) => each !== reader).map(({ card }) => (0,wording/* quoted */.TL)(card.id));
    const note = reader
        ? others.length > 0 && `Also here, for --subject: ${others.join(', ')}`
        : (report.unscored?.reason ?? 'This rule is about a kind of agent that was not found here.');
    return [
        ...explanation(topic, reader ?? unscanned(topic, dialect)),
        ...(note ? [report_text/* BLANK */.Z4, ...(0,report_text/* wrap */.LV)('', note, 'dim')] : []),
    ];
}
async function linesFor(typed, path, flags) {
    if (typed === undefined)
        return contents();
    const isSplit = /^c\d+$/i.test(typed) && path !== undefined && /^[SCDB]$/i.test(path);
    const topic = findTopic(isSplit ? `${typed}.${path}` : typed);
    const { scan, subject, example, ...rest } = flags;
    const dialect = flagValue('example', (0,values/* oneOf */.yL)(EXAMPLES).optional(), example);
    if (!scan)
        return explanation(topic, unscanned(topic, dialect));
    try {
        const { report } = await scanLocally(scanOptions({ path: isSplit ? undefined : path, ...rest }));
        return explainReport(topic, report, subject, dialect);
    }
    catch (error) {
        if (!(error instanceof errors/* CannotAssess */.m))
            throw error;
        return [...explanation(topic, unscanned(topic, dialect)), report_text/* BLANK */.Z4, ...(0,report_text/* wrap */.LV)('', error.message, 'dim')];
    }
}
function addExplain(program) {
    program
        .command('explain')
        .description('show a ladder, where this repository stands on it, and a fix')
        .argument('[topic]', 'a criterion (C4), parameter (C4.S), cap (G1), rule or control; none lists them')
        .argument('[path]', 'a folder, or with --ref a bare repository (default: the current folder)')
        .option('--subject <id>', 'the subject to explain (default: the lowest)')
        .option('--ref <rev>', 'read this commit, not the files on disk')
        .option('--subpath <dir>', 'the folder that holds the agent')
        .option('--config <file>', 'read this file in place of .github/did-score.yml')
        .option('--example <name>', `the example's language or agent: ${EXAMPLES.join(', ')}`)
        .option('--no-scan', 'show only the rubric and the example')
        .action(async (typed, path, flags) => {
        const lines = await linesFor(typed, path, flags);
        process.stdout.write((0,report_text/* print */.yy)(lines, process.stdout.isTTY && process.stdout.hasColors()));
    });
}

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/coerce.js
var coerce = __webpack_require__(9567);
// EXTERNAL MODULE: ./node_modules/csv-stringify/lib/sync.js + 7 modules
var sync = __webpack_require__(6789);
// EXTERNAL MODULE: ./lib/report/untrusted.js
var untrusted = __webpack_require__(5536);
;// CONCATENATED MODULE: ./lib/fleet/csv.js




const COLUMNS = [
    ...['rank', 'repository', 'status', 'score', 'band', 'kind', 'subject', 'subjects'],
    ...schema/* CRITERIA */.wf,
    ...['criticalGaps', 'findings', 'url', 'commit', 'reason'],
];
const inert = (text) => (0,untrusted/* visible */.RK)(text)
    .trim()
    .replace(/(^|;[\s"]*)(?=[=+\-@＝＋－＠])/g, "$1'");
function fleetCsv({ repositories, notAssessed }) {
    const scored = repositories.map((row) => ({
        ...row,
        ...Object.fromEntries(schema/* CRITERIA */.wf.map((id) => [id, row.criteria[id] ?? 1])),
        status: 'scored',
        score: (0,wording/* total */.X5)(row.score),
    }));
    return (0,sync/* stringify */.A)([...scored, ...notAssessed], {
        header: true,
        columns: COLUMNS,
        bom: true,
        cast: { string: inert },
    });
}

// EXTERNAL MODULE: ./node_modules/hastscript/lib/index.js + 3 modules
var lib = __webpack_require__(4137);
// EXTERNAL MODULE: ./lib/report/html/nodes.js
var nodes = __webpack_require__(4451);
// EXTERNAL MODULE: ./lib/report/markdown/nodes.js
var markdown_nodes = __webpack_require__(1987);
// EXTERNAL MODULE: ./lib/report/markdown/scorecard.js
var scorecard = __webpack_require__(246);
// EXTERNAL MODULE: ./lib/report/links.js
var links = __webpack_require__(4503);
// EXTERNAL MODULE: ./lib/policy/files.js
var policy_files = __webpack_require__(9337);
;// CONCATENATED MODULE: ./lib/fleet/list.js



const ORIGIN = /^(?:(?:https?|ssh|git):\/\/(?:[^/@]+@)?|git@|(?=[\w-]+\.))(?:www\.)?(?<host>[\w.-]+)(?::\d+\/|[:/])/i;
const ENTRY = /^(?<repository>[\w-]+\/[\w.-]+?)(?:\.git)?(?:\/(?<subpath>[^@\s]*?))?\/?(?:@(?<ref>[^\s-]\S*))?$/;
const labelOf = ({ repository, subpath }) => [repository, subpath].filter(Boolean).join('/');
function parseEntry(word, where) {
    const typed = word.replace(/^["']|["']$/g, '');
    const host = ORIGIN.exec(typed)?.groups?.host?.toLowerCase();
    const bare = host === undefined ? typed : typed.replace(ORIGIN, '').replace(/[?#].*/, '');
    const { repository, subpath = '', ref } = ENTRY.exec(bare)?.groups ?? {};
    const isPage = host !== undefined && subpath !== '';
    if (repository === undefined ||
        isPage ||
        labelOf({ repository, subpath })
            .split('/')
            .some((name) => /^\.\.?$/.test(name)))
        throw new errors/* UsageError */.e(`${where}: ${(0,wording/* quoted */.TL)(word)} is not of the form \`owner/name[/folder][@ref]\`.`);
    return { repository, subpath, ref, host };
}
function parseList(text, file) {
    (0,policy_files/* checkPlainText */.ud)(text, file);
    const entries = new Map();
    for (const [index, line] of text.split(/\r\n?|\n/).entries()) {
        const where = `${file}:${index + 1}`;
        for (const word of line
            .replace(/(^|\s)#.*|^\s*[-*]\s/g, '')
            .split(/[\s,;]+/)
            .filter(Boolean)) {
            const entry = parseEntry(word, where);
            const key = labelOf({ ...entry, repository: entry.repository.toLowerCase() });
            const first = entries.get(key) ?? entry;
            if (first.ref !== entry.ref)
                throw new errors/* UsageError */.e(`${where}: ${(0,wording/* quoted */.TL)(labelOf(entry))} is listed with two refs.`);
            const host = first.host ?? entry.host;
            if (entry.host !== undefined && entry.host !== host)
                throw new errors/* UsageError */.e(`${where}: ${(0,wording/* quoted */.TL)(labelOf(entry))} is listed on two hosts.`);
            entries.set(key, { ...first, host });
        }
    }
    if (entries.size === 0)
        throw new errors/* UsageError */.e(`${file}: no repository is listed.`);
    return [...entries.values()];
}
function readList(file) {
    const text = (0,policy_files/* attempt */.CD)('read the list', file, () => (0,policy_files/* readText */.yR)(file));
    return parseList(text, file);
}

;// CONCATENATED MODULE: ./lib/fleet/merge.js






const thousandths = (score) => Math.round(score * arithmetic/* FULL_MARKS */.$l);
const order = (a, b) => Number(a > b) - Number(a < b);
const byName = (a, b) => order(a.repository.toLowerCase(), b.repository.toLowerCase()) || order(JSON.stringify(a), JSON.stringify(b));
function nameOf({ target }) {
    const url = (0,links/* repositoryUrl */.Ek)(target);
    const repository = url?.replace(/^https?:\/\/[^/]+\/?/, '') ?? '';
    return { repository: labelOf({ repository: repository || target.name, subpath: target.subpath }), url };
}
function rowOf(report, lowest) {
    const { name, kind, score, band, criteria } = lowest;
    return {
        rank: 0,
        ...nameOf(report),
        commit: report.target.commit,
        score,
        band,
        subject: name,
        kind,
        subjects: report.subjects.length,
        criteria: Object.fromEntries(criteria.map((each) => [each.id, each.absent ? null : each.score])),
        criticalGaps: (0,arithmetic/* sum */.cz)(report.subjects.map(({ criticalGaps }) => criticalGaps.length)),
        findings: report.findings.length,
    };
}
function ranked(rows) {
    let rank = 0;
    return rows
        .toSorted((a, b) => b.score - a.score || byName(a, b))
        .map((row, index, all) => ({
        ...row,
        rank: row.score === all[index - 1]?.score ? rank : (rank = index + 1),
    }));
}
function medianOf(sorted) {
    const middle = sorted.slice(Math.ceil(sorted.length / 2) - 1, Math.floor(sorted.length / 2) + 1);
    if (middle.length === 0)
        return null;
    return (0,arithmetic/* points */.WR)((0,arithmetic/* roundTotal */.Nx)((0,arithmetic/* sum */.cz)(middle.map(({ score }) => thousandths(score))) / middle.length));
}
const medianBand = (median) => (0,arithmetic/* bandOf */.BV)(thousandths(median));
function weakest(rows) {
    const means = (0,scoring_rubric/* loadRubric */.YD)().criteria.flatMap(({ id, title }) => {
        const scores = rows.flatMap(({ criteria }) => criteria[id] ?? []).map(thousandths);
        const mean = (0,arithmetic/* points */.WR)(Math.round((0,arithmetic/* sum */.cz)(scores) / scores.length));
        return scores.length === 0 ? [] : { id, title, mean, repositories: scores.length };
    });
    return means.sort((a, b) => a.mean - b.mean || schema/* CRITERIA */.wf.indexOf(a.id) - schema/* CRITERIA */.wf.indexOf(b.id));
}
function merge(readings, expected = []) {
    const rows = [];
    const notAssessed = [];
    const gaps = new Map();
    const versions = new Set();
    const failed = (repository, reason) => notAssessed.push({ repository, url: null, status: 'error', reason });
    for (const reading of readings) {
        if ('file' in reading)
            failed(reading.file, reading.unreadable);
        else if ('failure' in reading)
            failed(reading.failure.repository, reading.failure.error);
        else {
            const { report } = reading;
            const [lowest] = report.subjects.toSorted((a, b) => a.score - b.score);
            if (!lowest) {
                const status = report.status === 'scored' ? 'error' : report.status;
                notAssessed.push({
                    ...nameOf(report),
                    status,
                    reason: report.unscored?.reason ?? 'It has no subject.',
                });
                continue;
            }
            versions.add(report.rubricVersion);
            rows.push(rowOf(report, lowest));
            for (const rule of new Map(report.rules.map((each) => [each.id, each])).values())
                if (report.findings.some((finding) => finding.rule === rule.id))
                    gaps.set(rule.id, { ...rule, repositories: (gaps.get(rule.id)?.repositories ?? 0) + 1 });
        }
    }
    const seen = new Set([...rows, ...notAssessed].map(({ repository }) => repository.toLowerCase()));
    for (const label of expected.map(labelOf))
        if (!seen.has(label.toLowerCase()))
            failed(label, 'It is listed, but has no report.');
    const repositories = ranked(rows);
    return {
        schemaVersion: 1,
        rubricVersions: [...versions].sort(),
        median: medianOf(repositories),
        bands: (0,scoring_rubric/* loadRubric */.YD)().method.bands.map(({ name }) => ({
            band: name,
            repositories: rows.filter(({ band }) => band === name).length,
        })),
        criteria: weakest(rows),
        gaps: (0,wording/* mostSevereFirst */.QX)([...gaps.values()].sort((a, b) => order(a.id, b.id))).sort((a, b) => b.repositories - a.repositories),
        repositories,
        notAssessed: notAssessed.sort(byName),
    };
}
function versionWarning({ rubricVersions }) {
    return rubricVersions.length > 1
        ? `These scores come from different rubrics (${rubricVersions.map(wording/* quoted */.TL).join(', ')}), and cannot be compared.`
        : null;
}

;// CONCATENATED MODULE: ./lib/fleet/markdown.js





const MAX_GAPS = 10;
const LEGEND = 'A repository has the scores of its lowest subject. SA: the risk is structurally absent, which counts as 1.';
const STATUS_NAMES = { 'no-agent': 'No agent', unsupported: 'Unsupported', error: 'Failed' };
const named = ({ repository, url }) => url === null ? (0,markdown_nodes/* code */.aY)(repository) : (0,markdown_nodes/* link */.nf)(url, (0,markdown_nodes/* code */.aY)(repository));
const kindOf = ({ kind, subjects }) => `${wording/* KIND_NAMES */.kd[kind]}${subjects > 1 ? `, lowest of ${subjects}` : ''}`;
const cellOf = (score) => (score === null ? 'SA' : (0,wording/* points */.WR)(score));
function tally({ repositories, notAssessed, bands }) {
    const spread = bands
        .filter((each) => each.repositories > 0)
        .map((each) => `${each.repositories} ${each.band}`);
    const all = repositories.length + notAssessed.length;
    return `${repositories.length} of ${all} scored${spread.length > 0 ? `: ${spread.join(', ')}` : ''}.`;
}
const notAssessedRow = (each) => [named(each), STATUS_NAMES[each.status], each.reason];
function notAssessedTable({ notAssessed }) {
    return notAssessed.length === 0
        ? []
        : [(0,markdown_nodes/* table */.tp)(['Repository', 'Status', 'Why'], notAssessed.map(notAssessedRow))];
}
const rankedRow = (row) => [
    String(row.rank),
    named(row),
    (0,markdown_nodes/* strong */.ko)((0,wording/* total */.X5)(row.score)),
    row.band,
    kindOf(row),
    ...schema/* CRITERIA */.wf.map((id) => cellOf(row.criteria[id])),
    String(row.criticalGaps),
];
function fleetMarkdown(fleet) {
    const { median, criteria, gaps, repositories, notAssessed } = fleet;
    const warning = versionWarning(fleet);
    const section = (title, header, rows) => rows.length === 0 ? [] : [(0,markdown_nodes/* heading */.R_)(2, title), (0,markdown_nodes/* table */.tp)(header, rows)];
    return (0,markdown_nodes/* serialise */.GY)([
        (0,markdown_nodes/* heading */.R_)(1, 'Defense-in-Depth Scores'),
        (0,markdown_nodes/* paragraph */.FY)(tally(fleet), median === null ? '' : ` The median is ${(0,wording/* total */.X5)(median)} / 10.`),
        ...(warning === null ? [] : [(0,markdown_nodes/* paragraph */.FY)((0,markdown_nodes/* strong */.ko)(warning))]),
        ...section('Weakest criteria', ['Criterion', 'Mean', 'Applies to'], criteria.map((each) => [
            `${each.id} ${each.title}`,
            [(0,scorecard/* scoreBar */.Ei)(each.mean), ` ${(0,wording/* points */.WR)(each.mean)}`],
            String(each.repositories),
        ])),
        ...section('Most common gaps', ['Repositories', 'Severity', 'Rule', 'Gap', 'Fix'], gaps
            .slice(0, MAX_GAPS)
            .map((gap) => [String(gap.repositories), gap.severity, (0,markdown_nodes/* code */.aY)(gap.id), gap.title, gap.fix])),
        ...section('Ranking', ['#', 'Repository', 'Score', 'Band', 'Kind', ...schema/* CRITERIA */.wf, 'Critical gaps'], repositories.map(rankedRow)),
        ...(repositories.length === 0 ? [] : [(0,markdown_nodes/* paragraph */.FY)(LEGEND)]),
        ...(notAssessed.length === 0 ? [] : [(0,markdown_nodes/* heading */.R_)(2, 'Not assessed')]),
        ...notAssessedTable(fleet),
    ]);
}

;// CONCATENATED MODULE: ./lib/fleet/html.js








const STYLE = `
header p{font-size:1.05rem}.number{white-space:nowrap}
#ranking{font-size:.87rem}#ranking :is(th,td){padding:.28rem .35rem;vertical-align:middle}
#ranking tbody th{font-weight:400;min-width:13rem}#ranking :is(th,td):nth-child(n+5){text-align:center}
#ranking td[class^=l],#ranking .none{border:2px solid var(--card)}
#ranking button{all:unset;cursor:pointer}#ranking button:focus-visible{outline:3px solid var(--link)}
[aria-sort=ascending] button::after{content:" ▲"}[aria-sort=descending] button::after{content:" ▼"}
input{font:inherit;margin:0 0 .5rem .5rem;padding:.25rem .5rem;border:1px solid var(--quiet);border-radius:6px}
@media screen and (min-width:70rem){.scroll{overflow:visible}#ranking thead th{position:sticky;top:0;background:var(--card)}}
@media print{label{display:none}#ranking{font-size:9px}#ranking .bar{display:none}}
`;
const SCRIPT = `
const table = document.getElementById('ranking')
const body = table.tBodies[0]
const rows = [...body.rows]
const collator = new Intl.Collator('en', { numeric: true })
for (const head of table.tHead.rows[0].cells) {
  const button = document.createElement('button')
  button.append(...head.childNodes)
  head.append(button)
  button.addEventListener('click', () => {
    const sign = head.ariaSort === 'ascending' ? -1 : 1
    for (const other of head.parentNode.cells) other.removeAttribute('aria-sort')
    head.ariaSort = sign > 0 ? 'ascending' : 'descending'
    const key = (row) => row.cells[head.cellIndex].textContent.trim()
    body.append(...rows.toSorted((a, b) => sign * collator.compare(key(a), key(b))))
  })
}
const filter = document.getElementById('filter')
filter.parentNode.hidden = false
filter.addEventListener('input', () => {
  const sought = filter.value.trim().toLowerCase()
  for (const row of rows) row.hidden = !(row.cells[1].textContent + ' ' + row.cells[3].textContent).toLowerCase().includes(sought)
})
`;
function tableOf(titles, rows) {
    if (rows.length === 0)
        return null;
    return (0,lib.h)('table', (0,nodes/* columns */.YB)(titles), (0,lib.h)('tbody', rows.map((cells) => (0,lib.h)('tr', cells))));
}
function html_rankedRow(row) {
    const cell = (score) => (0,lib.h)('td', { className: score === null ? 'none' : `l${Math.min(4, Math.floor(score * 5))}` }, cellOf(score));
    return (0,lib.h)('tr', (0,lib.h)('td', row.rank), (0,lib.h)('th', { scope: 'row' }, (0,nodes/* words */.aL)(named(row))), (0,lib.h)('td.number', { className: row.band }, (0,lib.h)('span.tone', (0,wording/* total */.X5)(row.score)), ' ', (0,nodes/* bar */.M0)(row.score / 10)), (0,lib.h)('td', kindOf(row)), schema/* CRITERIA */.wf.map((id) => cell(row.criteria[id])), (0,lib.h)('td', row.criticalGaps));
}
function ranking({ repositories }) {
    if (repositories.length === 0)
        return null;
    const criteria = (0,scoring_rubric/* loadRubric */.YD)().criteria.map(({ id, title }) => (0,lib.h)('abbr', { title }, id));
    const head = (0,nodes/* columns */.YB)(['#', 'Repository', 'Score', 'Kind', ...criteria, 'Critical gaps']);
    return [
        (0,lib.h)('label', { hidden: true }, 'Filter by name or kind', (0,lib.h)('input#filter', { type: 'search' })),
        (0,nodes/* scrolling */.qw)('Ranking', (0,lib.h)('table#ranking', head, (0,lib.h)('tbody', repositories.map(html_rankedRow)))),
        (0,lib.h)('p.quiet', LEGEND),
    ];
}
function fleetHtml(fleet) {
    const { median, criteria, gaps, repositories, notAssessed } = fleet;
    const weakest = criteria.map(({ id, title, mean, repositories: applies }) => [
        (0,lib.h)('td', (0,lib.h)('b', id), ' ', title),
        (0,lib.h)('td.number', (0,nodes/* bar */.M0)(mean), ' ', (0,wording/* points */.WR)(mean)),
        (0,lib.h)('td', applies),
    ]);
    const common = gaps
        .slice(0, MAX_GAPS)
        .map((gap) => [
        (0,lib.h)('td', (0,nodes/* words */.aL)(gap.title), (0,lib.h)('.quiet', (0,nodes/* words */.aL)((0,markdown_nodes/* code */.aY)(gap.id), `, ${gap.criterion}, ${gap.severity}`))),
        (0,lib.h)('td.number', (0,nodes/* bar */.M0)(gap.repositories / repositories.length), ' ', gap.repositories),
    ]);
    const warning = versionWarning(fleet);
    const failures = (0,nodes/* blocks */.Bv)(notAssessedTable(fleet));
    return (0,nodes/* wholePage */.PM)({
        title: `Defense-in-Depth Scores: ${tally(fleet)}`,
        style: STYLE,
        ...(repositories.length > 0 && { script: SCRIPT }),
        body: [
            (0,lib.h)('header', (0,lib.h)('h1', 'Defense-in-Depth Scores'), (0,lib.h)('p', tally(fleet), median === null
                ? null
                : [
                    ' The median is ',
                    (0,lib.h)('span.tone', { className: medianBand(median) }, `${(0,wording/* total */.X5)(median)} / 10`),
                    '.',
                ]), warning === null ? null : (0,lib.h)('p.tone.failed', (0,nodes/* words */.aL)(warning))),
            (0,lib.h)('.pair', (0,nodes/* section */.uW)(2, 'Weakest criteria', tableOf(['Criterion', 'Mean, of 1', 'Applies to'], weakest)), (0,nodes/* section */.uW)(2, 'Most common gaps', tableOf(['Gap', 'Repositories'], common))),
            (0,nodes/* section */.uW)(2, 'Ranking', ranking(fleet)),
            (0,nodes/* section */.uW)(2, `Not assessed (${notAssessed.length})`, failures && (0,nodes/* scrolling */.qw)('Not assessed', failures)),
        ],
    });
}

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: ./node_modules/zod/v4/core/errors.js
var core_errors = __webpack_require__(7428);
// EXTERNAL MODULE: ./lib/policy/exit.js
var exit = __webpack_require__(5188);
;// CONCATENATED MODULE: ./lib/fleet/read.js







const MAX_REPORT_MEGABYTES = 64;
const read_criterion = schema/* subject */.bc.shape.criteria.element.pick({ id: true, score: true, absent: true });
const digest = schema/* reportSchema */.Qh
    .pick({ schemaVersion: true, rubricVersion: true, target: true, status: true })
    .extend({
    unscored: schemas/* object */.Ikc({ reason: schemas/* string */.YjP() }).nullable(),
    subjects: schemas/* array */.YOg(schema/* subject */.bc.pick({ name: true, kind: true, score: true, band: true }).extend({
        criteria: schemas/* array */.YOg(read_criterion).length(schema/* CRITERIA */.wf.length),
        criticalGaps: schemas/* array */.YOg(schemas/* object */.Ikc({ id: schemas/* string */.YjP() })),
    })),
    findings: schemas/* array */.YOg(schema/* finding */.gk.pick({ rule: true })),
    rules: schemas/* array */.YOg(schema/* rule */.Hu.pick({ id: true, criterion: true, severity: true, title: true, fix: true })),
});
const failure = schemas/* object */.Ikc({ repository: schemas/* string */.YjP(), error: schemas/* string */.YjP() });
function filesAt(path) {
    if (!(0,external_node_fs_.statSync)(path).isDirectory())
        return [path];
    return (0,external_node_fs_.readdirSync)(path, { recursive: true, encoding: 'utf8' })
        .filter((name) => /\.json$/i.test(name))
        .map((name) => (0,external_node_path_.join)(path, name))
        .sort();
}
function reportFiles(paths) {
    const files = paths.flatMap((path) => (0,policy_files/* attempt */.CD)('read the report', path, () => filesAt(path)));
    return [...new Map(files.map((file) => [(0,external_node_path_.resolve)(file), file])).values()];
}
function withoutEvidence(bytes) {
    const text = bytes.toString('latin1');
    const opening = /\n( +)"(?:tools|inputs|sinks|mechanisms|parameters|evidence|controls|ruleOfTwo)": ([[{])\n\1 /g;
    const kept = [];
    let from = 0;
    for (let match = opening.exec(text); match; match = opening.exec(text)) {
        const [, indentation = '', bracket] = match;
        const [start, closing] = [`\n${indentation}`, bracket === '[' ? ']' : '}'];
        let end = text.indexOf(closing, opening.lastIndex);
        while (end >= 0 && !text.startsWith(start, end - start.length))
            end = text.indexOf(closing, end + 1);
        if (end < 0)
            break;
        kept.push(bytes.subarray(from, opening.lastIndex));
        from = opening.lastIndex = end;
    }
    return Buffer.concat([...kept, bytes.subarray(from)]);
}
function parse(file) {
    if ((0,external_node_fs_.statSync)(file).size > MAX_REPORT_MEGABYTES * 2 ** 20)
        return `It is larger than ${MAX_REPORT_MEGABYTES} MB.`;
    const text = new TextDecoder().decode(withoutEvidence((0,external_node_fs_.readFileSync)(file)));
    if (text.trim() === '')
        return 'It is empty, so its scan did not finish.';
    let value;
    try {
        value = JSON.parse(text);
    }
    catch {
        return text.includes('\0')
            ? 'It is not UTF-8 text.'
            : 'It is not JSON, or was cut short. Scan with `--format json`.';
    }
    const report = digest.safeParse(value);
    if (report.success)
        return { report: report.data };
    const failed = failure.safeParse(value);
    if (failed.success)
        return { failure: failed.data };
    const field = core_errors/* toDotPath */.sR(report.error.issues[0]?.path ?? []);
    return `It is not a did-score report of schema version 1${field && `: see ${(0,wording/* quoted */.TL)(field)}`}.`;
}
function readReport(file) {
    try {
        const result = parse(file);
        return typeof result === 'string' ? { file, unreadable: result } : result;
    }
    catch (error) {
        return { file, unreadable: `It cannot be read: ${(0,wording/* quoted */.TL)((0,exit/* reasonOf */.A3)(error))}.` };
    }
}

// EXTERNAL MODULE: external "node:child_process"
var external_node_child_process_ = __webpack_require__(1421);
// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(7598);
// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(8161);
// EXTERNAL MODULE: ./lib/source/fetch.js
var fetch = __webpack_require__(8629);
;// CONCATENATED MODULE: ./lib/fleet/shard.js









const MAX_JOBS = 256;
const REPOSITORIES_PER_JOB = 10;
const MAX_REASON = 300;
const jobsFor = (repositories) => Math.min(MAX_JOBS, Math.ceil(repositories / REPOSITORIES_PER_JOB));
const shareOf = (list, shard) => list.filter((_, index) => index % jobsFor(list.length) === shard);
async function scanned(entry, shard, scratch) {
    if (entry.host !== undefined && entry.host !== new URL(shard.server).hostname)
        throw new Error(`It is on ${entry.host}, and this run fetches only from ${shard.server}.`);
    const url = `${shard.server}/${entry.repository}`;
    const authorization = shard.token && `Basic ${Buffer.from(`x-access-token:${shard.token}`).toString('base64')}`;
    const { repository, commit } = await (0,fetch/* fetchCommit */.i)({ url, authorization, scratch }, entry.ref ?? 'HEAD');
    const file = (0,external_node_path_.join)(scratch, 'report.json');
    const [program, ...start] = shard.command;
    const flags = [`--ref=${commit}`, `--subjects=${shard.subjects}`, '--format=json', `--output=${file}`];
    const { error, stderr, signal } = (0,external_node_child_process_.spawnSync)(program, [...start, 'scan', repository.gitDir, ...flags, ...(entry.subpath ? [`--subpath=${entry.subpath}`] : [])], { encoding: 'utf8', timeout: shard.seconds * 1000, killSignal: 'SIGKILL' });
    if (error && 'code' in error && error.code === 'ETIMEDOUT')
        throw new Error(`The scan took more than ${shard.seconds} seconds.`);
    if (signal !== null)
        throw new Error(`The scan was stopped by ${signal}, perhaps for lack of memory.`);
    if (!(0,external_node_fs_.existsSync)(file))
        throw (error ??
            new Error(stderr
                .replace(/^error: /, '')
                .split('\n')[0]
                ?.replaceAll(repository.gitDir, entry.repository)));
    const report = JSON.parse((0,external_node_fs_.readFileSync)(file, 'utf8'));
    return { ...report, target: { ...report.target, name: entry.repository, url } };
}
async function scanShard(entries, shard, tell) {
    (0,external_node_fs_.mkdirSync)(shard.output, { recursive: true });
    for (const entry of entries) {
        const label = labelOf(entry);
        const scratch = (0,external_node_fs_.mkdtempSync)((0,external_node_path_.join)((0,external_node_os_.tmpdir)(), 'did-score-fleet-'));
        const result = await scanned(entry, shard, scratch).catch((error) => ({
            repository: label,
            error: (0,untrusted/* clip */.$Q)((0,exit/* reasonOf */.A3)(error), MAX_REASON),
        }));
        (0,external_node_fs_.rmSync)(scratch, { recursive: true, force: true, maxRetries: 3 });
        const unique = (0,external_node_crypto_.createHash)('sha256').update(label).digest('hex').slice(0, 8);
        const name = `${entry.repository.replace('/', '+')}-${unique}.json`;
        (0,external_node_fs_.writeFileSync)((0,external_node_path_.join)(shard.output, name), (0,untrusted/* printableJson */.et)(result));
        tell(`${label}: ${'error' in result ? result.error : (result.score ?? result.status)}`);
    }
}

;// CONCATENATED MODULE: ./lib/commands/fleet.js
















const FORMATS = ['markdown', 'html', 'csv', 'json'];
const RENDERERS = {
    markdown: fleetMarkdown,
    html: fleetHtml,
    csv: fleetCsv,
    json: untrusted/* printableJson */.et,
};
function* readings(files) {
    for (const file of files)
        yield readReport(file);
}
function fleet(paths, flags) {
    const { output } = scanOptions({ output: flags.output });
    const named = FORMATS.find((name) => name === (0,policy_files/* formatOf */.be)(output) || output?.toLowerCase().endsWith(`.${name}`));
    const format = flagValue('format', (0,values/* oneOf */.yL)(FORMATS), flags.format ?? named ?? 'markdown');
    const expected = flags.expect === undefined ? [] : readList(flags.expect);
    const files = reportFiles(paths).filter((file) => output === undefined || (0,external_node_path_.resolve)(file) !== (0,external_node_path_.resolve)(output));
    if (files.length === 0 && expected.length === 0)
        throw new errors/* UsageError */.e('There is no JSON report to merge.');
    const merged = merge(readings(files), expected);
    (0,policy_files/* deliver */.cK)(RENDERERS[format](merged), output);
    if (merged.repositories.length > 0)
        return;
    process.stderr.write('No repository has a score.\n');
    process.exitCode = exit/* EXIT */.dc.notAssessed;
}
async function shard(list, flags) {
    const token = process.env.FLEET_TOKEN;
    delete process.env.FLEET_TOKEN;
    await scanShard(shareOf(readList(list), flagValue('shard', coerce/* number */.ai().int(), flags.shard)), {
        command: [process.execPath, ...process.execArgv, process.argv[1] ?? ''],
        server: flags.server,
        token: token === '' ? undefined : token,
        subjects: flagValue('subjects', (0,values/* oneOf */.yL)(schema/* SUBJECT_SETS */.Vs), flags.subjects),
        seconds: flagValue('seconds', coerce/* number */.ai().int().positive(), flags.seconds),
        output: flags.output,
    }, (line) => process.stdout.write(`${(0,untrusted/* visible */.RK)(line)}\n`));
}
function addFleet(program) {
    program
        .command('fleet')
        .description('merge many JSON reports into one ranking')
        .argument('<report...>', 'JSON reports, or folders that hold them')
        .option('--format <name>', `${FORMATS.join(', ')} (default: as --output ends, or markdown)`)
        .option('--output <file>', 'write to this file, not to standard output')
        .option('--expect <file>', 'a list of repositories; any without a report is shown as not assessed')
        .action(fleet);
    program
        .command('fleet-plan', { hidden: true })
        .argument('<list>')
        .action((list) => {
        (0,policy_files/* deliver */.cK)(`${JSON.stringify([...Array(jobsFor(readList(list).length)).keys()])}\n`);
    });
    program
        .command('fleet-shard', { hidden: true })
        .argument('<list>')
        .requiredOption('--shard <n>')
        .requiredOption('--server <url>')
        .requiredOption('--subjects <set>')
        .requiredOption('--seconds <n>')
        .requiredOption('--output <folder>')
        .action(shard);
}

// EXTERNAL MODULE: ./node_modules/shlex/shlex.js
var shlex = __webpack_require__(5637);
// EXTERNAL MODULE: ./lib/source/git.js
var git = __webpack_require__(7497);
// EXTERNAL MODULE: ./lib/source/index.js + 4 modules
var source = __webpack_require__(1502);
// EXTERNAL MODULE: ./node_modules/yaml/dist/index.js
var dist = __webpack_require__(8815);
;// CONCATENATED MODULE: ./lib/commands/starter-files.js


const CHECKOUT = { uses: 'actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1', version: 'v7.0.1' };
function workflowFile(action, branch, choices) {
    const checkout = Object.assign(new dist/* Scalar */.X5(CHECKOUT.uses), { comment: ` ${CHECKOUT.version}` });
    return (0,dist/* stringify */.As)({
        name: 'did-score',
        on: { pull_request: null, merge_group: null, push: { branches: [branch] } },
        permissions: {},
        jobs: {
            score: {
                name: 'Defense-in-Depth Score',
                'runs-on': 'ubuntu-latest',
                'timeout-minutes': 15,
                permissions: { contents: 'read' },
                steps: [
                    { uses: checkout, with: { 'persist-credentials': false } },
                    { uses: action, ...(Object.keys(choices).length > 0 && { with: choices }) },
                ],
            },
        },
    }, { nullStr: '', singleQuote: true, lineWidth: 0 });
}
function thresholdsOf({ score, criteria, controls, criticalGaps }) {
    const minimums = criteria.flatMap(({ id, mechanisms }) => mechanisms
        .filter((each) => each.role === 'default' && each.score > 0)
        .map((each) => [id, each.score]));
    const met = schema/* CONTROLS */.VH.filter((name) => controls[name].status === 'met');
    return {
        'min-score': score,
        ...(minimums.length > 0 && { 'min-criteria': Object.fromEntries(minimums) }),
        ...(met.length > 0 && { require: met }),
        ...(criticalGaps.length === 0 && { 'fail-on-critical': true }),
    };
}
const COMMENTS = new Map([
    [
        'fail-on-regression',
        'Fail a change that removes, weakens or switches off a safeguard, or adds an unguarded risk.',
    ],
    ['allow-no-agent', 'No agent was found. Remove this, here and in the workflow, once there is one.'],
    ['per-subject', 'Today’s scores. Raise them as the agents improve.'],
]);
function configFile({ subjects }, choices, withThresholds) {
    const thresholds = Object.fromEntries(subjects.map((card) => [card.id, thresholdsOf(card)]));
    const document = new dist/* Document */.yo({
        'fail-on-regression': true,
        ...choices,
        ...(withThresholds && subjects.length > 0 && { 'per-subject': thresholds }),
    });
    (0,dist/* visit */.YR)(document, { Seq: (_, node) => void (node.flow = true) });
    for (const [index, { key }] of ((0,dist/* isMap */.jh)(document.contents) ? document.contents.items : []).entries()) {
        const comment = (0,dist/* isScalar */.jn)(key) && COMMENTS.get(String(key.value));
        if ((0,dist/* isScalar */.jn)(key) && comment)
            Object.assign(key, { commentBefore: ` ${comment}`, spaceBefore: index > 0 });
    }
    return document.toString({ singleQuote: true, lineWidth: 0, flowCollectionPadding: false });
}

;// CONCATENATED MODULE: ./lib/commands/init.js












const ACTION = 'org/did-score@v1';
const CONFIG = '.github/did-score.yml';
const WORKFLOW = '.github/workflows/did-score.yml';
const USUAL_BRANCHES = ['refs/heads/main', 'refs/heads/master'];
const actionName = values/* text */.Qq.transform((typed, context) => /^[\w-]+\/[\w./-]+@[\w./-]+$/.test(typed)
    ? typed
    : (0,values/* refuse */.TR)(context, `${(0,wording/* quoted */.TL)(typed)} is not of the form \`owner/name@ref\`.`));
async function defaultBranch(root) {
    const repository = await (0,source/* repositoryAt */.uw)(root);
    const target = async (ref) => repository && (0,git/* gitValue */.aC)(repository, 'symbolic-ref', '--quiet', ref);
    const usual = repository &&
        (await (0,git/* gitValue */.aC)(repository, 'for-each-ref', '--count=1', '--format=%(refname)', ...USUAL_BRANCHES));
    const refs = [await target('refs/remotes/origin/HEAD'), usual, await target('HEAD')];
    const ref = refs.find(Boolean);
    return ref?.replace(/^refs\/(heads|remotes\/origin)\//, '') ?? 'main';
}
const entryAt = (path) => (0,external_node_fs_.lstatSync)(path, { throwIfNoEntry: false });
function create(root, file, content) {
    const path = (0,external_node_path_.join)(root, file);
    return (0,policy_files/* attempt */.CD)('write', file, () => {
        for (let folder = external_node_path_.posix.dirname(file); folder !== '.'; folder = external_node_path_.posix.dirname(folder))
            if (entryAt((0,external_node_path_.join)(root, folder))?.isSymbolicLink())
                throw new Error(`${(0,wording/* quoted */.TL)(folder)} is a symbolic link`);
        if (entryAt(path) ?? entryAt(path.replace(/yml$/, 'yaml')))
            return false;
        (0,external_node_fs_.mkdirSync)((0,external_node_path_.dirname)(path), { recursive: true });
        (0,external_node_fs_.writeFileSync)(path, content, { flag: 'wx' });
        return true;
    });
}
function standing({ subjects, unscored }) {
    return [
        ...(unscored ? [unscored.reason] : []),
        ...subjects.map((card) => `${card.name} (${wording/* KIND_NAMES */.kd[card.kind]}): ${(0,wording/* scoreLine */.VH)(card)}, ${(0,wording/* count */.U9)(card.criticalGaps.length, 'critical gap')}`),
    ];
}
function checkWorkflows({ status, skipped }) {
    const unread = skipped.find(({ file }) => file.includes('.github/workflows/'));
    if (status === 'unsupported' && unread)
        throw new errors/* CannotAssess */.m(`Mend ${(0,wording/* quoted */.TL)(unread.file)} first, or every run would fail: ${unread.reason}`);
}
async function init(path, flags) {
    const action = flagValue('action', actionName, flags.action);
    const { report, target } = await scanLocally(scanOptions({ path, subpath: flags.subpath }));
    checkWorkflows(report);
    const { subpath } = report.target;
    const choices = {
        ...(subpath !== '' && { subpath }),
        ...(report.status === 'unsupported' && { subjects: 'workflows' }),
        ...(report.status !== 'scored' && { 'allow-no-agent': true }),
    };
    const files = [
        [CONFIG, configFile(report, choices, flags.thresholds === true)],
        [WORKFLOW, workflowFile(action, await defaultBranch(target.root), choices)],
    ];
    const written = files.map(([file, content]) => create(target.root, file, content));
    const [step] = report.subjects.toSorted((a, b) => a.score - b.score)[0]?.improvements ?? [];
    const where = path === undefined ? '' : ` ${(0,shlex/* quote */.hD)(path)}`;
    const lines = [
        ...standing(report),
        '',
        ...files.map(([file], index) => {
            const shown = (0,external_node_path_.relative)('.', (0,external_node_path_.join)(target.root, file));
            return written[index] ? `Wrote ${shown}` : `Kept ${shown}, which is there already`;
        }),
        ...(written[0]
            ? [
                '',
                `Once these are merged, a change fails if it weakens a safeguard${flags.thresholds && report.score !== null ? ', or lowers a score' : ''}.`,
            ]
            : []),
        ...(step
            ? [`For the first thing to fix, run: did-score explain ${step.criterion}.${step.parameter}${where}`]
            : []),
    ];
    process.stdout.write(lines.map((line) => `${(0,untrusted/* withoutCommands */.Df)((0,untrusted/* visible */.RK)(line))}\n`).join(''));
}
function addInit(program) {
    program
        .command('init')
        .description('write a workflow and a config that fail on regressions')
        .argument('[path]', 'a folder of the repository (default: the current folder)')
        .option('--thresholds', 'also fail below today’s scores')
        .option('--subpath <dir>', 'the folder that holds the agent')
        .option('--action <uses>', 'the Action to use, such as a mirror or a pinned commit', ACTION)
        .action(init);
}

// EXTERNAL MODULE: ./lib/progress.js
var progress = __webpack_require__(1288);
// EXTERNAL MODULE: ./lib/report/formats.js + 5 modules
var formats = __webpack_require__(7049);
;// CONCATENATED MODULE: ./lib/commands/scan.js












function listFlag(flags, description) {
    const option = new esm/* Option */.c$(flags, description);
    return option.argParser((value, before) => {
        const items = flagValue(option.name(), values/* text */.Qq, value);
        return before === undefined ? items : `${before} ${items}`;
    });
}
const FLAGS = [
    new esm/* Option */.c$('--ref <rev>', 'score this commit, not the files on disk'),
    new esm/* Option */.c$('--subpath <dir>', 'the folder that holds the agent; imports may lead outside it'),
    new esm/* Option */.c$('--subjects <set>', `what to score: ${schema/* SUBJECT_SETS */.Vs.join(', ')}`),
    new esm/* Option */.c$('--config <file>', 'read this file in place of .github/did-score.yml'),
    new esm/* Option */.c$('--format <name>', `${formats/* FORMATS */.h.join(', ')} (default: as --output ends, or text)`),
    new esm/* Option */.c$('--output <file>', 'write the report to this file, not to standard output'),
    new esm/* Option */.c$('--min-score <n>', 'fail below this score, from 0 to 10'),
    listFlag('--min-criteria <list>', 'fail below these scores, from 0 to 1, such as C2=0.5,C4=0.5'),
    listFlag('--require <list>', `fail without these controls: ${schema/* CONTROLS */.VH.join(', ')}`),
    new esm/* Option */.c$('--fail-on-critical', 'fail on any critical gap'),
    new esm/* Option */.c$('--base <rev>', 'compare with this commit, and read the config there'),
    new esm/* Option */.c$('--fail-on-regression', 'fail if a safeguard is weaker than in the base'),
    new esm/* Option */.c$('--review <file>', 'check this scorecard.json, and show its score beside the measured one'),
    new esm/* Option */.c$('--allow-no-agent', 'pass when no agent is found'),
];
function checkPath(path) {
    if ((0,external_node_fs_.existsSync)(path) || !(/^c\d+=/i.test(path) || schema/* CONTROLS */.VH.some((name) => name === path)))
        return;
    throw new errors/* UsageError */.e(`${(0,wording/* quoted */.TL)(path)} is not a folder. Join a list’s items with commas, and no spaces.`);
}
async function scan(path, flags) {
    if (path !== undefined)
        checkPath(path);
    const values = FLAGS.map((flag) => [flag.name(), flags[flag.attributeName()]?.toString()]);
    const given = scanOptions({ path, ...Object.fromEntries(values) });
    if (given['fail-on-regression'] && given.base === undefined)
        throw new errors/* UsageError */.e('--fail-on-regression: give --base too, such as `--base origin/main`.');
    const bar = process.stderr.isTTY ? (0,progress/* terminalBar */.Mw)((line) => process.stderr.write(line)) : undefined;
    const { report, options } = await (0,progress/* watched */.VI)(bar, () => scanLocally(given));
    const { format, output } = options;
    process.exitCode = (0,exit/* exitCodeOf */.FO)(report);
    const colour = output === undefined && process.stdout.isTTY && process.stdout.hasColors();
    (0,policy_files/* deliver */.cK)((0,formats/* render */.X)(report, format, colour), output);
    if (!report.gate.passed && (output !== undefined || format !== 'text'))
        process.stderr.write((0,report_text/* renderVerdict */.gM)(report));
}
function addScan(program) {
    const scanner = program
        .command('scan')
        .description('score a folder or a commit')
        .argument('[path]', 'a folder, or with --ref a bare repository (default: the current folder)')
        .addHelpText('after', '\nExit codes: 0 passed, 1 gate failed, 2 bad usage or config, 3 could not assess.')
        .action(scan);
    for (const flag of FLAGS)
        scanner.addOption(flag);
}

// EXTERNAL MODULE: ./lib/version.js
var version = __webpack_require__(3411);
;// CONCATENATED MODULE: ./lib/cli.js







function fail(error) {
    if (error instanceof esm/* CommanderError */.b7) {
        process.exitCode = error.exitCode === 0 ? exit/* EXIT */.dc.passed : exit/* EXIT */.dc.badUsage;
        return;
    }
    const { message, exitCode } = (0,exit/* describeError */.Uc)(error);
    process.stderr.write(`error: ${message}\n`);
    process.exitCode = exitCode;
}
process.stdout.on('error', (error) => {
    if (error.code === 'EPIPE')
        return;
    process.stderr.write(`error: Cannot write to standard output: ${error.message}\n`);
    process.exitCode = exit/* EXIT */.dc.notAssessed;
});
process.stderr.on('error', () => undefined);
process.on('uncaughtException', (error) => {
    fail(error);
    process.exit();
});
const program = new esm/* Command */.uB('did-score')
    .description("Scores an AI agent's repository on ten defense-in-depth criteria, without running its code.")
    .version(version/* toolVersion */.f)
    .exitOverride();
addScan(program);
addInit(program);
addExplain(program);
addFleet(program);
program.parseAsync().catch(fail);


/***/ })

};
