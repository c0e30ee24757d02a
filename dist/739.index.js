export const id = 739;
export const ids = [739];
export const modules = {

/***/ 739:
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

// EXTERNAL MODULE: ./lib/commands/flags.js
var commands_flags = __webpack_require__(3197);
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
    const dialect = (0,commands_flags/* flagValue */.y6)('example', (0,values/* oneOf */.yL)(EXAMPLES).optional(), example);
    if (!scan)
        return explanation(topic, unscanned(topic, dialect));
    try {
        const { report } = await (0,commands_flags/* scanLocally */.Ww)((0,commands_flags/* scanOptions */.un)({ path: isSplit ? undefined : path, ...rest }));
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

// EXTERNAL MODULE: ./lib/fleet/formats.js
var formats = __webpack_require__(9220);
;// CONCATENATED MODULE: ./lib/commands/fleet.js

const actions = () => Promise.all(/* import() */[__webpack_require__.e(192), __webpack_require__.e(609), __webpack_require__.e(922), __webpack_require__.e(789), __webpack_require__.e(317)]).then(__webpack_require__.bind(__webpack_require__, 7698));
function addFleet(program) {
    program
        .command('fleet')
        .description('merge many JSON reports into one ranking')
        .argument('<report...>', 'JSON reports, or folders that hold them')
        .option('--format <name>', `${formats/* FORMATS */.h.join(', ')} (default: as --output ends, or markdown)`)
        .option('--output <file>', 'write to this file, not to standard output')
        .option('--expect <file>', 'a list of repositories; any without a report is shown as not assessed')
        .action(async (...args) => {
        ;
        (await actions()).fleet(...args);
    });
    program
        .command('fleet-plan', { hidden: true })
        .argument('<list>')
        .action(async (list) => {
        ;
        (await actions()).plan(list);
    });
    program
        .command('fleet-shard', { hidden: true })
        .argument('<list>')
        .requiredOption('--shard <n>')
        .requiredOption('--server <url>')
        .requiredOption('--subjects <set>')
        .requiredOption('--seconds <n>')
        .requiredOption('--output <folder>')
        .action(async (...args) => (await actions()).shard(...args));
}

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./node_modules/shlex/shlex.js
var shlex = __webpack_require__(5637);
// EXTERNAL MODULE: ./lib/policy/files.js
var files = __webpack_require__(9337);
// EXTERNAL MODULE: ./lib/report/untrusted.js
var untrusted = __webpack_require__(5536);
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
    return (0,files/* attempt */.CD)('write', file, () => {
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
    const action = (0,commands_flags/* flagValue */.y6)('action', actionName, flags.action);
    const { report, target } = await (0,commands_flags/* scanLocally */.Ww)((0,commands_flags/* scanOptions */.un)({ path, subpath: flags.subpath }));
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

// EXTERNAL MODULE: ./lib/policy/exit.js
var exit = __webpack_require__(5188);
// EXTERNAL MODULE: ./lib/progress.js
var progress = __webpack_require__(1288);
// EXTERNAL MODULE: ./lib/report/formats.js
var report_formats = __webpack_require__(8514);
;// CONCATENATED MODULE: ./lib/commands/scan.js












function listFlag(flags, description) {
    const option = new esm/* Option */.c$(flags, description);
    return option.argParser((value, before) => {
        const items = (0,commands_flags/* flagValue */.y6)(option.name(), values/* text */.Qq, value);
        return before === undefined ? items : `${before} ${items}`;
    });
}
const FLAGS = [
    new esm/* Option */.c$('--ref <rev>', 'score this commit, not the files on disk'),
    new esm/* Option */.c$('--subpath <dir>', 'the folder that holds the agent; imports may lead outside it'),
    new esm/* Option */.c$('--subjects <set>', `what to score: ${schema/* SUBJECT_SETS */.Vs.join(', ')}`),
    new esm/* Option */.c$('--config <file>', 'read this file in place of .github/did-score.yml'),
    new esm/* Option */.c$('--format <name>', `${report_formats/* FORMATS */.h.join(', ')} (default: as --output ends, or text)`),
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
    const given = (0,commands_flags/* scanOptions */.un)({ path, ...Object.fromEntries(values) });
    if (given['fail-on-regression'] && given.base === undefined)
        throw new errors/* UsageError */.e('--fail-on-regression: give --base too, such as `--base origin/main`.');
    const bar = process.stderr.isTTY ? (0,progress/* terminalBar */.Mw)((line) => process.stderr.write(line)) : undefined;
    const { report, options } = await (0,progress/* watched */.VI)(bar, () => (0,commands_flags/* scanLocally */.Ww)(given));
    const { format, output } = options;
    process.exitCode = (0,exit/* exitCodeOf */.FO)(report);
    const colour = output === undefined && process.stdout.isTTY && process.stdout.hasColors();
    (0,files/* deliver */.cK)(await (0,report_formats/* render */.X)(report, format, colour), output);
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


/***/ }),

/***/ 3197:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ww: () => (/* binding */ scanLocally),
/* harmony export */   un: () => (/* binding */ scanOptions),
/* harmony export */   y6: () => (/* binding */ flagValue)
/* harmony export */ });
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(452);
/* harmony import */ var _policy_options_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8224);
/* harmony import */ var _policy_run_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1048);
/* harmony import */ var _policy_target_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5181);




function flagValue(name, schema, typed) {
    const parsed = schema.safeParse(typed);
    if (!parsed.success)
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_3__/* .UsageError */ .e(`--${name}: ${parsed.error.issues[0]?.message ?? ''}`);
    return parsed.data;
}
function scanOptions(flags) {
    const values = Object.fromEntries(Object.entries(flags).filter(([, value]) => value !== undefined));
    return (0,_policy_options_js__WEBPACK_IMPORTED_MODULE_0__/* .parseOptions */ .Ac)({ values, noun: 'flag', label: (name) => (name === 'path' ? 'PATH' : `--${name}`) });
}
async function scanLocally(given) {
    const target = await (0,_policy_target_js__WEBPACK_IMPORTED_MODULE_2__/* .localTarget */ .b)((0,_policy_options_js__WEBPACK_IMPORTED_MODULE_0__/* .withDefaults */ .rO)(given));
    return { target, ...(await (0,_policy_run_js__WEBPACK_IMPORTED_MODULE_1__/* .scanAndGate */ .a)(given, target)) };
}


/***/ }),

/***/ 9220:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   h: () => (/* binding */ FORMATS)
/* harmony export */ });
const FORMATS = ['markdown', 'html', 'csv', 'json'];


/***/ })

};
