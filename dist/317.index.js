export const id = 317;
export const ids = [317];
export const modules = {

/***/ 7698:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  fleet: () => (/* binding */ fleet),
  plan: () => (/* binding */ plan),
  shard: () => (/* binding */ shard)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/coerce.js
var coerce = __webpack_require__(9567);
// EXTERNAL MODULE: ./lib/errors.js
var errors = __webpack_require__(452);
// EXTERNAL MODULE: ./node_modules/csv-stringify/lib/sync.js + 7 modules
var sync = __webpack_require__(6789);
// EXTERNAL MODULE: ./lib/report/schema.js + 2 modules
var schema = __webpack_require__(7361);
// EXTERNAL MODULE: ./lib/report/untrusted.js
var untrusted = __webpack_require__(5536);
// EXTERNAL MODULE: ./lib/report/wording.js
var wording = __webpack_require__(7142);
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

// EXTERNAL MODULE: ./lib/fleet/formats.js
var formats = __webpack_require__(9220);
// EXTERNAL MODULE: ./node_modules/hastscript/lib/index.js + 3 modules
var lib = __webpack_require__(4137);
// EXTERNAL MODULE: ./lib/report/html/nodes.js
var nodes = __webpack_require__(4451);
// EXTERNAL MODULE: ./lib/report/markdown/nodes.js
var markdown_nodes = __webpack_require__(1987);
// EXTERNAL MODULE: ./lib/scoring/rubric.js
var rubric = __webpack_require__(5476);
// EXTERNAL MODULE: ./lib/report/markdown/scorecard.js
var scorecard = __webpack_require__(246);
// EXTERNAL MODULE: ./lib/report/links.js
var links = __webpack_require__(4503);
// EXTERNAL MODULE: ./lib/scoring/arithmetic.js
var arithmetic = __webpack_require__(6005);
// EXTERNAL MODULE: ./lib/text-order.js
var text_order = __webpack_require__(8977);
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
const byName = (a, b) => (0,text_order/* textOrder */.G)(a.repository.toLowerCase(), b.repository.toLowerCase()) ||
    (0,text_order/* textOrder */.G)(JSON.stringify(a), JSON.stringify(b));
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
    const means = (0,rubric/* loadRubric */.YD)().criteria.flatMap(({ id, title }) => {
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
        bands: (0,rubric/* loadRubric */.YD)().method.bands.map(({ name }) => ({
            band: name,
            repositories: rows.filter(({ band }) => band === name).length,
        })),
        criteria: weakest(rows),
        gaps: (0,wording/* mostSevereFirst */.QX)([...gaps.values()].sort((a, b) => (0,text_order/* textOrder */.G)(a.id, b.id))).sort((a, b) => b.repositories - a.repositories),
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
    const criteria = (0,rubric/* loadRubric */.YD)().criteria.map(({ id, title }) => (0,lib.h)('abbr', { title }, id));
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
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 7 modules
var schemas = __webpack_require__(749);
// EXTERNAL MODULE: ./node_modules/zod/v4/core/errors.js
var core_errors = __webpack_require__(7428);
// EXTERNAL MODULE: ./lib/policy/exit.js
var exit = __webpack_require__(5188);
;// CONCATENATED MODULE: ./lib/fleet/read.js







const MAX_REPORT_MEGABYTES = 64;
const criterion = schema/* subject */.bc.shape.criteria.element.pick({ id: true, score: true, absent: true });
const digest = schema/* reportSchema */.Qh
    .pick({ schemaVersion: true, rubricVersion: true, target: true, status: true })
    .extend({
    unscored: schemas/* object */.Ikc({ reason: schemas/* string */.YjP() }).nullable(),
    subjects: schemas/* array */.YOg(schema/* subject */.bc.pick({ name: true, kind: true, score: true, band: true }).extend({
        criteria: schemas/* array */.YOg(criterion).length(schema/* CRITERIA */.wf.length),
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

// EXTERNAL MODULE: ./lib/policy/values.js
var values = __webpack_require__(7422);
// EXTERNAL MODULE: ./lib/commands/flags.js
var commands_flags = __webpack_require__(3197);
;// CONCATENATED MODULE: ./lib/commands/fleet-actions.js

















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
    const { output } = (0,commands_flags/* scanOptions */.un)({ output: flags.output });
    const named = formats/* FORMATS */.h.find((name) => name === (0,policy_files/* formatOf */.be)(output) || output?.toLowerCase().endsWith(`.${name}`));
    const format = (0,commands_flags/* flagValue */.y6)('format', (0,values/* oneOf */.yL)(formats/* FORMATS */.h), flags.format ?? named ?? 'markdown');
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
    await scanShard(shareOf(readList(list), (0,commands_flags/* flagValue */.y6)('shard', coerce/* number */.ai().int(), flags.shard)), {
        command: [process.execPath, ...process.execArgv, process.argv[1] ?? ''],
        server: flags.server,
        token: token === '' ? undefined : token,
        subjects: (0,commands_flags/* flagValue */.y6)('subjects', (0,values/* oneOf */.yL)(schema/* SUBJECT_SETS */.Vs), flags.subjects),
        seconds: (0,commands_flags/* flagValue */.y6)('seconds', coerce/* number */.ai().int().positive(), flags.seconds),
        output: flags.output,
    }, (line) => process.stdout.write(`${(0,untrusted/* visible */.RK)(line)}\n`));
}
function plan(list) {
    (0,policy_files/* deliver */.cK)(`${JSON.stringify([...Array(jobsFor(readList(list).length)).keys()])}\n`);
}


/***/ }),

/***/ 4451:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   AU: () => (/* binding */ fold),
/* harmony export */   Bv: () => (/* binding */ blocks),
/* harmony export */   M0: () => (/* binding */ bar),
/* harmony export */   PM: () => (/* binding */ wholePage),
/* harmony export */   YB: () => (/* binding */ columns),
/* harmony export */   aL: () => (/* binding */ words),
/* harmony export */   qw: () => (/* binding */ scrolling),
/* harmony export */   uW: () => (/* binding */ section)
/* harmony export */ });
/* harmony import */ var hast_util_to_html__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(25);
/* harmony import */ var hastscript__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4137);
/* harmony import */ var mdast_util_to_hast__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1922);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7598);
/* harmony import */ var _markdown_nodes_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(1987);
/* harmony import */ var _untrusted_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(5536);
/* harmony import */ var _style_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(9295);







function blocks(children) {
    return children.length === 0 ? null : (0,mdast_util_to_hast__WEBPACK_IMPORTED_MODULE_1__/* .toHast */ ._)({ type: 'root', children });
}
function words(...content) {
    return (0,hastscript__WEBPACK_IMPORTED_MODULE_2__.h)(null, (0,mdast_util_to_hast__WEBPACK_IMPORTED_MODULE_1__/* .toHast */ ._)((0,_markdown_nodes_js__WEBPACK_IMPORTED_MODULE_3__/* .paragraph */ .FY)(...content)).children);
}
function section(level, title, content) {
    return content === null ? null : (0,hastscript__WEBPACK_IMPORTED_MODULE_2__.h)('section', (0,hastscript__WEBPACK_IMPORTED_MODULE_2__.h)(`h${level}`, title), content);
}
function fold(title, content) {
    return content === null ? null : (0,hastscript__WEBPACK_IMPORTED_MODULE_2__.h)('details', (0,hastscript__WEBPACK_IMPORTED_MODULE_2__.h)('summary', title), (0,hastscript__WEBPACK_IMPORTED_MODULE_2__.h)('.unfolded', content));
}
function scrolling(label, table) {
    return (0,hastscript__WEBPACK_IMPORTED_MODULE_2__.h)('.scroll', { role: 'group', ariaLabel: label, tabIndex: 0 }, table);
}
function columns(titles) {
    return (0,hastscript__WEBPACK_IMPORTED_MODULE_2__.h)('thead', (0,hastscript__WEBPACK_IMPORTED_MODULE_2__.h)('tr', titles.map((title) => (0,hastscript__WEBPACK_IMPORTED_MODULE_2__.h)('th', { scope: 'col' }, title))));
}
function bar(share) {
    return (0,hastscript__WEBPACK_IMPORTED_MODULE_2__.h)('span.bar', { ariaHidden: 'true' }, (0,hastscript__WEBPACK_IMPORTED_MODULE_2__.h)('span', { style: `width:${Math.round(share * 100)}%` }));
}
function wholePage({ title, style, script, body }) {
    const policy = [
        "default-src 'none'",
        "style-src 'unsafe-inline'",
        'img-src data:',
        ...(script ? [`script-src 'sha256-${(0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha256').update(script).digest('base64')}'`] : []),
        "base-uri 'none'",
        "form-action 'none'",
    ];
    const head = (0,hastscript__WEBPACK_IMPORTED_MODULE_2__.h)('head', (0,hastscript__WEBPACK_IMPORTED_MODULE_2__.h)('meta', { charset: 'utf-8' }), (0,hastscript__WEBPACK_IMPORTED_MODULE_2__.h)('meta', { httpEquiv: 'Content-Security-Policy', content: policy.join('; ') }), (0,hastscript__WEBPACK_IMPORTED_MODULE_2__.h)('meta', { name: 'viewport', content: 'width=device-width, initial-scale=1' }), (0,hastscript__WEBPACK_IMPORTED_MODULE_2__.h)('meta', { name: 'referrer', content: 'no-referrer' }), (0,hastscript__WEBPACK_IMPORTED_MODULE_2__.h)('title', (0,_untrusted_js__WEBPACK_IMPORTED_MODULE_4__/* .visible */ .RK)(title)), (0,hastscript__WEBPACK_IMPORTED_MODULE_2__.h)('link', { rel: 'icon', href: 'data:,' }), (0,hastscript__WEBPACK_IMPORTED_MODULE_2__.h)('style', _style_js__WEBPACK_IMPORTED_MODULE_5__/* .BASE_STYLE */ .o + style));
    const page = (0,hastscript__WEBPACK_IMPORTED_MODULE_2__.h)('html', { lang: 'en' }, head, (0,hastscript__WEBPACK_IMPORTED_MODULE_2__.h)('body', (0,hastscript__WEBPACK_IMPORTED_MODULE_2__.h)('main', body), script && (0,hastscript__WEBPACK_IMPORTED_MODULE_2__.h)('script', script)));
    return (0,_untrusted_js__WEBPACK_IMPORTED_MODULE_4__/* .withoutCommands */ .Df)(`<!doctype html>\n${(0,hast_util_to_html__WEBPACK_IMPORTED_MODULE_6__/* .toHtml */ .V)(page)}\n`);
}


/***/ }),

/***/ 9295:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   o: () => (/* binding */ BASE_STYLE),
/* harmony export */   r: () => (/* binding */ REPORT_STYLE)
/* harmony export */ });
const DARK = `--page:#0e1319;--card:#161d26;--ink:#e5eaf0;--quiet:#a0adbc;--rule:#2e3947;--link:#84b9ff;
--good:#62d394;--fair:#ecc15c;--bad:#ff9088;--bad-wash:#3a1d1f;--good-wash:#15301f;
--l0:#5a2326;--l1:#573718;--l2:#4a4418;--l3:#244a2c;--l4:#0f5a48;--none:#252e3a`;
const BASE_STYLE = `
:root{color-scheme:light;--page:#f5f6f8;--card:#fff;--ink:#1a222c;--quiet:#535f6e;--rule:#d7dce3;--link:#0a55b8;
--good:#146c3c;--fair:#7d5700;--bad:#b0231b;--bad-wash:#fdefed;--good-wash:#e9f6ed;
--l0:#f6b9b3;--l1:#fbd7b0;--l2:#f8efb4;--l3:#c5e8bd;--l4:#8dd5b4;--none:#e8ebef}
@media screen and (prefers-color-scheme:dark){:root{color-scheme:dark;${DARK}}}
*{box-sizing:border-box;print-color-adjust:exact}
body{margin:0;background:var(--page);color:var(--ink);font:15px/1.5 -apple-system,"Segoe UI",Inter,Roboto,sans-serif;overflow-wrap:break-word}
main{max-width:76rem;margin:0 auto;padding:1.5rem 1rem 3rem}
h1{font-size:1.7rem;line-height:1.2;margin:0;overflow-wrap:anywhere}
h2{font-size:1.15rem;margin:0 0 .6rem}h3,h4{font-size:1rem;margin:1rem 0 .4rem}
section>:is(h3,h4):first-child{margin-top:0}
p,ul,ol{margin:.4rem 0}ul,ol{padding-left:1.3rem}li{margin:.3rem 0}
a{color:var(--link)}:focus-visible{outline:3px solid var(--link);outline-offset:1px}
code,pre{font:.88em/1.45 ui-monospace,SFMono-Regular,Menlo,Consolas,monospace;overflow-wrap:anywhere}
section{background:var(--card);border:1px solid var(--rule);border-radius:10px;padding:1rem 1.2rem;margin:1rem 0;min-width:0}
table{border-collapse:collapse;width:100%;font-variant-numeric:tabular-nums}
th,td{text-align:left;vertical-align:top;padding:.35rem .5rem;border-top:1px solid var(--rule)}
thead th{border:0;color:var(--quiet);font-size:.8rem;font-weight:600;vertical-align:bottom}
details{border-top:1px solid var(--rule)}h2+details,h3+details{border-top:0}
summary{cursor:pointer;padding:.55rem 0;font-weight:600}.unfolded{padding:0 0 .8rem 1rem}
.scroll{overflow-x:auto;position:relative}.quiet,footer{color:var(--quiet);font-size:.87rem}
.pair{display:grid;grid-template-columns:repeat(auto-fit,minmax(min(26rem,100%),1fr));gap:1rem;margin:1rem 0}
.pair>section{margin:0}
.Minimal,.failed{--tone:var(--bad)}.Moderate{--tone:var(--fair)}.Strong,.Hardened,.passed{--tone:var(--good)}
.tone{color:var(--tone);font-weight:600}
.bar{display:inline-block;width:4.5rem;height:.5rem;border-radius:1rem;background:var(--none);overflow:hidden}
.bar span{display:block;height:100%;background:var(--tone,var(--quiet))}
.l0{background:var(--l0)}.l1{background:var(--l1)}.l2{background:var(--l2)}.l3{background:var(--l3)}
.l4{background:var(--l4)}.none{background:var(--none)}
.key{display:inline-block;padding:0 .45rem;margin-right:.2rem;border-radius:4px;color:var(--ink)}
@media print{html{font-size:12px}body{background:none;font-size:11px}main{padding:0}section{border:0;padding:0}
details::details-content{content-visibility:visible}summary{list-style:none}.scroll{overflow:visible}
tr{break-inside:avoid}h2,h3,h4,summary{break-after:avoid}}
`;
const REPORT_STYLE = `
header{display:flex;flex-wrap:wrap;align-items:end;justify-content:space-between;gap:.2rem 2rem}
.verdict{font-size:1.05rem;max-width:36rem}
article>h2{margin:2rem 0 0;font-size:1.35rem}
.hero{display:flex;flex-wrap:wrap;gap:.5rem 2rem;align-items:center}.hero>div:last-child{flex:1 1 22rem;min-width:0}
.figure{text-align:center;min-width:8rem}.figure b{font-size:3.2rem;line-height:1;color:var(--tone)}
.figure .bar{display:block;width:100%;margin:.4rem 0}.figure p{margin:0}
.heat{white-space:nowrap;border-collapse:separate;border-spacing:3px}.heat :is(th,td){border:0;padding:.25rem .4rem;vertical-align:middle}
.heat tbody th{font-weight:400}.heat tbody th b{display:inline-block;width:2.3rem}
.heat thead th:nth-child(n+2):nth-child(-n+5){text-align:center;width:6rem}
.heat .level{padding:0;border-radius:5px;text-align:center}
.heat .level a{display:block;padding:.28rem .5rem;color:inherit;font-weight:600;text-decoration:none}
.heat .level a:hover{text-decoration:underline}
.flow{display:grid;grid-template-columns:minmax(0,1fr) minmax(0,2.7fr);gap:0 2rem;min-width:40rem;font-size:.87rem}
.flow ul{list-style:none;margin:0;padding:0}.flow li{margin:0}
.titles,.lane{display:grid;grid-template-columns:minmax(0,1fr) minmax(0,1.7fr) minmax(0,1.1fr);gap:2rem;align-items:center}
.title{color:var(--quiet);font-size:.8rem;font-weight:600}
.node{position:relative;border:1px solid var(--quiet);border-radius:7px;padding:.3rem .6rem;background:var(--card)}
.flow .inputs{display:flex;flex-direction:column;justify-content:center;gap:.5rem;padding:.25rem 0}
.lanes{display:grid;align-content:center;border-left:2px solid var(--quiet);margin-left:-1rem!important;padding-left:1rem!important}
.lane{padding:.25rem 0;break-inside:avoid}
.inputs .node::after,.lane .node::before{content:"";position:absolute;top:calc(50% - 1px);width:1rem;border-top:2px solid var(--quiet)}
.inputs .node::after{left:100%}.lane .node::before{right:100%}
.lane .node+.node::before{width:calc(2rem + 2px)}
.lane .node::after{content:"";position:absolute;top:calc(50% - 5px);right:100%;border:5px solid transparent;border-right:0;border-left:7px solid var(--quiet)}
.guarded{border-color:var(--good);background:var(--good-wash)}
.open{border:1px dashed var(--bad);background:var(--bad-wash)}.open b{color:var(--bad)}
.unknown{outline:1px dashed var(--quiet);outline-offset:-1px}table+table{margin-top:1rem}
.rating{margin:.6rem 0;padding:.1rem .7rem;border-left:3px solid var(--rule);scroll-margin-top:3rem;break-inside:avoid}
.rating:target{border-color:var(--link)}
pre{margin:.2rem 0;padding:.35rem .6rem;border-radius:5px;background:var(--page);white-space:pre-wrap}
`;


/***/ }),

/***/ 4503:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ek: () => (/* binding */ repositoryUrl),
/* harmony export */   O0: () => (/* binding */ encodePath),
/* harmony export */   eL: () => (/* binding */ permalink)
/* harmony export */ });
function encodePath(path) {
    return path
        .replace(/\p{Cs}/gu, '\uFFFD')
        .split('/')
        .map((segment) => encodeURIComponent(segment).replaceAll('(', '%28').replaceAll(')', '%29'))
        .join('/');
}
function repositoryUrl({ url }) {
    return url !== null && /^https?:\/\/[\w.:-]+(\/[\w.~%/-]*)?$/.test(url) ? url.replace(/\/$/, '') : null;
}
function permalink(target, { file, line, endLine }) {
    const url = repositoryUrl(target);
    if (url === null || target.commit === null || target.modified)
        return null;
    const query = /\.(md|mdx|markdown|rst)$/i.test(file) ? '?plain=1' : '';
    const lines = endLine > line ? `L${line}-L${endLine}` : `L${line}`;
    return `${url}/blob/${target.commit}/${encodePath(file)}${query}#${lines}`;
}


/***/ }),

/***/ 1987:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   FY: () => (/* binding */ paragraph),
/* harmony export */   GY: () => (/* binding */ serialise),
/* harmony export */   R_: () => (/* binding */ heading),
/* harmony export */   TM: () => (/* binding */ folded),
/* harmony export */   aY: () => (/* binding */ code),
/* harmony export */   e5: () => (/* binding */ bullets),
/* harmony export */   ko: () => (/* binding */ strong),
/* harmony export */   lN: () => (/* binding */ emphasis),
/* harmony export */   nf: () => (/* binding */ link),
/* harmony export */   oR: () => (/* binding */ joined),
/* harmony export */   p_: () => (/* binding */ list),
/* harmony export */   tp: () => (/* binding */ table)
/* harmony export */ });
/* harmony import */ var mdast_util_gfm__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5618);
/* harmony import */ var mdast_util_to_markdown__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3483);
/* harmony import */ var _untrusted_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5536);



const QUOTED_OR_LIVE = /`([^`]*)`|((?<!\w)@[\w/-]+|#\d+)/;
function code(text) {
    return { type: 'inlineCode', value: (0,_untrusted_js__WEBPACK_IMPORTED_MODULE_0__/* .visible */ .RK)(text) || ' ' };
}
function phrasing(inline) {
    if (Array.isArray(inline))
        return inline.flatMap(phrasing);
    if (typeof inline !== 'string')
        return [inline];
    const parts = inline.split(QUOTED_OR_LIVE);
    return parts.flatMap((part, index) => {
        if (!part)
            return [];
        return [index % 3 === 0 ? { type: 'text', value: (0,_untrusted_js__WEBPACK_IMPORTED_MODULE_0__/* .visible */ .RK)(part) } : code(part)];
    });
}
function strong(...content) {
    return { type: 'strong', children: phrasing(content) };
}
function emphasis(...content) {
    return { type: 'emphasis', children: phrasing(content) };
}
function link(url, ...content) {
    return { type: 'link', url, children: phrasing(content) };
}
function joined(items, separator) {
    return items.flatMap((item, index) => (index === 0 ? [item] : [separator, item]));
}
function paragraph(...content) {
    return { type: 'paragraph', children: phrasing(content) };
}
function heading(depth, ...content) {
    return { type: 'heading', depth: depth, children: phrasing(content) };
}
function list(items, ordered = false) {
    return {
        type: 'list',
        ordered,
        spread: false,
        children: items.map((children) => ({ type: 'listItem', spread: false, children })),
    };
}
function bullets(items) {
    return items.length === 0 ? [] : [list(items.map((item) => [paragraph(item)]))];
}
function table(header, rows) {
    return {
        type: 'table',
        children: [header, ...rows].map((cells) => ({
            type: 'tableRow',
            children: cells.map((cell) => ({ type: 'tableCell', children: phrasing(cell) })),
        })),
    };
}
function folded(title, blocks) {
    const label = (0,_untrusted_js__WEBPACK_IMPORTED_MODULE_0__/* .visible */ .RK)(title).replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`);
    return [
        { type: 'html', value: `<details><summary>${label}</summary>` },
        ...blocks,
        { type: 'html', value: '</details>' },
    ];
}
function serialise(children) {
    const extensions = [(0,mdast_util_gfm__WEBPACK_IMPORTED_MODULE_1__/* .gfmToMarkdown */ .H)({ tablePipeAlign: false })];
    return (0,_untrusted_js__WEBPACK_IMPORTED_MODULE_0__/* .withoutCommands */ .Df)((0,mdast_util_to_markdown__WEBPACK_IMPORTED_MODULE_2__/* .toMarkdown */ .l)({ type: 'root', children }, { bullet: '-', extensions }));
}


/***/ }),

/***/ 3019:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C5: () => (/* binding */ location),
/* harmony export */   Ge: () => (/* binding */ rows),
/* harmony export */   MX: () => (/* binding */ evidence),
/* harmony export */   Ul: () => (/* binding */ series)
/* harmony export */ });
/* harmony import */ var _links_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4503);
/* harmony import */ var _wording_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7142);
/* harmony import */ var _nodes_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1987);



function location(page, at) {
    const url = (0,_links_js__WEBPACK_IMPORTED_MODULE_1__/* .permalink */ .eL)(page.report.target, at);
    return url === null ? (0,_nodes_js__WEBPACK_IMPORTED_MODULE_2__/* .code */ .aY)((0,_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .place */ .ik)(at)) : (0,_nodes_js__WEBPACK_IMPORTED_MODULE_2__/* .link */ .nf)(url, (0,_nodes_js__WEBPACK_IMPORTED_MODULE_2__/* .code */ .aY)((0,_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .place */ .ik)(at)));
}
function series(page, items, separator = ', ') {
    const left = items.length - page.maxRows;
    return (0,_nodes_js__WEBPACK_IMPORTED_MODULE_2__/* .joined */ .oR)(left > 0 ? [...items.slice(0, page.maxRows), `${left} more`] : items, separator);
}
function rows(page, items, noun, render) {
    if (items.length === 0)
        return [];
    const left = items.length - page.maxRows;
    if (left <= 0)
        return render(items);
    const note = `${(0,_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .count */ .U9)(left, `more ${noun}`)} left out. The JSON report has them all.`;
    return [...render(items.slice(0, page.maxRows)), (0,_nodes_js__WEBPACK_IMPORTED_MODULE_2__/* .paragraph */ .FY)((0,_nodes_js__WEBPACK_IMPORTED_MODULE_2__/* .emphasis */ .lN)(note))];
}
function evidence(page, items) {
    const parts = items.map((item) => 'file' in item
        ? location(page, item)
        : `searched ${(0,_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .count */ .U9)(item.files, 'file')} for ${item.searched}: ${(0,_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .count */ .U9)(item.hits, 'hit')}`);
    return parts.length === 0 ? [] : [' — ', series(page, parts, '; ')];
}


/***/ }),

/***/ 246:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ei: () => (/* binding */ scoreBar),
/* harmony export */   M0: () => (/* binding */ overview),
/* harmony export */   Qu: () => (/* binding */ subjectFields),
/* harmony export */   V0: () => (/* binding */ criticalGaps),
/* harmony export */   WJ: () => (/* binding */ limitations),
/* harmony export */   Yl: () => (/* binding */ tools),
/* harmony export */   ZZ: () => (/* binding */ field),
/* harmony export */   eu: () => (/* binding */ ruleOfTwo),
/* harmony export */   ne: () => (/* binding */ controls),
/* harmony export */   u0: () => (/* binding */ improvements)
/* harmony export */ });
/* harmony import */ var _schema_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7361);
/* harmony import */ var _wording_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7142);
/* harmony import */ var _nodes_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(1987);
/* harmony import */ var _page_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3019);




const SURFACE_WORDS = { yes: 'yes', no: 'no', opt_in: 'opt-in' };
const CONTROL_WORDS = { met: 'in place', unmet: 'missing', 'no-risk': 'not needed' };
function field(name, value) {
    return [(0,_nodes_js__WEBPACK_IMPORTED_MODULE_3__/* .strong */ .ko)(`${name}:`), ' ', value];
}
function subjectFields(page, card) {
    const surface = _schema_js__WEBPACK_IMPORTED_MODULE_0__/* .SURFACES */ .n$.map((key) => {
        const name = key.replace(/(?<=third|sub)_/, '-').replaceAll('_', ' ');
        return `${name}: ${SURFACE_WORDS[card.surface[key]]}`;
    });
    const others = (0,_page_js__WEBPACK_IMPORTED_MODULE_2__/* .series */ .Ul)(page, card.otherCandidates.map(_nodes_js__WEBPACK_IMPORTED_MODULE_3__/* .code */ .aY));
    return [
        field('Subject', [(0,_nodes_js__WEBPACK_IMPORTED_MODULE_3__/* .code */ .aY)(card.name), ` (${_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .KIND_NAMES */ .kd[card.kind]}), at `, (0,_page_js__WEBPACK_IMPORTED_MODULE_2__/* .location */ .C5)(page, card.location)]),
        ...(card.description ? [field('Its own description', (0,_nodes_js__WEBPACK_IMPORTED_MODULE_3__/* .code */ .aY)(card.description))] : []),
        field('Scored configuration', card.configuration),
        field('Surface by default', surface.join(' · ')),
        ...(card.otherCandidates.length > 0 ? [field('Also here', [others, '. Score one with `subpath`.'])] : []),
    ];
}
function scoreBar(share) {
    return (0,_nodes_js__WEBPACK_IMPORTED_MODULE_3__/* .code */ .aY)('█'.repeat(Math.round(share * 10)).padEnd(10, '░'));
}
function overview(card) {
    const applicable = (0,_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .applicableLine */ .e$)(card);
    const scoreColumn = _wording_js__WEBPACK_IMPORTED_MODULE_1__/* .TABLE_HEADER */ .LN.indexOf('Score');
    const cells = card.criteria.map((criterion) => (0,_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .tableRow */ .jD)(criterion).map((cell, column) => column === scoreColumn ? [scoreBar(criterion.score), '\u00A0', (0,_nodes_js__WEBPACK_IMPORTED_MODULE_3__/* .strong */ .ko)(cell)] : cell));
    return [
        ...(applicable === null ? [] : [(0,_nodes_js__WEBPACK_IMPORTED_MODULE_3__/* .paragraph */ .FY)(`${applicable}.`)]),
        (0,_nodes_js__WEBPACK_IMPORTED_MODULE_3__/* .table */ .tp)(_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .TABLE_HEADER */ .LN, cells),
        (0,_nodes_js__WEBPACK_IMPORTED_MODULE_3__/* .paragraph */ .FY)(_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .TABLE_LEGEND */ .Xd),
        (0,_nodes_js__WEBPACK_IMPORTED_MODULE_3__/* .paragraph */ .FY)(card.headline),
    ];
}
function criticalGaps(page, card) {
    return (0,_nodes_js__WEBPACK_IMPORTED_MODULE_3__/* .bullets */ .e5)(card.criticalGaps.map((gap) => [gap.message, ` (${(0,_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .gapTags */ .gi)(gap)})`, (0,_page_js__WEBPACK_IMPORTED_MODULE_2__/* .evidence */ .MX)(page, gap.evidence)]));
}
function toolRow(page, tool) {
    const effects = tool.effects.map((effect) => [
        effect.kind,
        ' at ',
        (0,_page_js__WEBPACK_IMPORTED_MODULE_2__/* .location */ .C5)(page, effect),
        effect.guards.length === 0 && tool.guards.length > 0 ? ' (unguarded)' : '',
    ]);
    const guards = tool.guards.map((guard) => [
        guard.kind,
        ' at ',
        (0,_page_js__WEBPACK_IMPORTED_MODULE_2__/* .location */ .C5)(page, guard),
        guard.onByDefault ? '' : ' (opt-in)',
    ]);
    return [
        [(0,_nodes_js__WEBPACK_IMPORTED_MODULE_3__/* .code */ .aY)(tool.name), tool.onByDefault ? '' : ' (opt-in)'],
        (0,_page_js__WEBPACK_IMPORTED_MODULE_2__/* .location */ .C5)(page, tool),
        effects.length > 0 ? (0,_page_js__WEBPACK_IMPORTED_MODULE_2__/* .series */ .Ul)(page, effects, '; ') : 'none found',
        guards.length > 0 ? (0,_page_js__WEBPACK_IMPORTED_MODULE_2__/* .series */ .Ul)(page, guards, '; ') : 'none found',
    ];
}
function tools(page, card) {
    return (0,_page_js__WEBPACK_IMPORTED_MODULE_2__/* .rows */ .Ge)(page, card.tools, 'tool', (shown) => [
        (0,_nodes_js__WEBPACK_IMPORTED_MODULE_3__/* .table */ .tp)(['Tool', 'Declared at', 'Effects', 'Guards'], shown.map((tool) => toolRow(page, tool))),
    ]);
}
function controls(page, card) {
    return (0,_nodes_js__WEBPACK_IMPORTED_MODULE_3__/* .bullets */ .e5)(_schema_js__WEBPACK_IMPORTED_MODULE_0__/* .CONTROLS */ .VH.map((name) => {
        const { status, finding, evidence: items } = card.controls[name];
        return [(0,_nodes_js__WEBPACK_IMPORTED_MODULE_3__/* .strong */ .ko)(name), ` (${CONTROL_WORDS[status]}): `, finding, (0,_page_js__WEBPACK_IMPORTED_MODULE_2__/* .evidence */ .MX)(page, items)];
    }));
}
function ruleOfTwo(page, { ruleOfTwo: check }) {
    const legs = [
        ['A, untrusted input', check.untrustedInput],
        ['B, sensitive data or systems', check.sensitiveAccess],
        ['C, state change or egress', check.stateChange],
    ];
    return [
        ...(0,_nodes_js__WEBPACK_IMPORTED_MODULE_3__/* .bullets */ .e5)(legs.map(([name, leg]) => [
            (0,_nodes_js__WEBPACK_IMPORTED_MODULE_3__/* .strong */ .ko)(name),
            ` (${leg.present ? 'yes' : 'no'}): `,
            leg.finding,
            (0,_page_js__WEBPACK_IMPORTED_MODULE_2__/* .evidence */ .MX)(page, leg.evidence),
        ])),
        (0,_nodes_js__WEBPACK_IMPORTED_MODULE_3__/* .paragraph */ .FY)('All three in one default run: ', (0,_nodes_js__WEBPACK_IMPORTED_MODULE_3__/* .strong */ .ko)(check.combined ? 'yes' : 'no'), '.'),
    ];
}
function improvements(card) {
    const steps = card.improvements.map((step) => [(0,_nodes_js__WEBPACK_IMPORTED_MODULE_3__/* .paragraph */ .FY)(step.fix, ` (${(0,_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .improvementStep */ ["do"])(step)})`)]);
    return steps.length === 0 ? [] : [(0,_nodes_js__WEBPACK_IMPORTED_MODULE_3__/* .list */ .p_)(steps, true)];
}
function limitations(page, card) {
    return (0,_page_js__WEBPACK_IMPORTED_MODULE_2__/* .rows */ .Ge)(page, card.limitations, 'limitation', _nodes_js__WEBPACK_IMPORTED_MODULE_3__/* .bullets */ .e5);
}


/***/ }),

/***/ 8629:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B: () => (/* binding */ fetchForkPoint),
/* harmony export */   i: () => (/* binding */ fetchCommit)
/* harmony export */ });
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1455);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(452);
/* harmony import */ var _commit_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(80);
/* harmony import */ var _git_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(7497);





const MAX_HISTORY = 2000;
function variablesFor({ url, authorization }) {
    const { origin, protocol } = new URL(url);
    const header = `http.${origin}/.extraheader`;
    const settings = [
        ['http.followRedirects', 'false'],
        ['http.lowSpeedLimit', '1'],
        ['http.lowSpeedTime', '120'],
        ['maintenance.auto', 'false'],
        ...(authorization === undefined
            ? []
            : [
                [header, ''],
                [header, `Authorization: ${authorization}`],
            ]),
    ];
    return {
        ...Object.fromEntries(settings.flatMap(([key, value], index) => [
            [`GIT_CONFIG_KEY_${index}`, key],
            [`GIT_CONFIG_VALUE_${index}`, value],
        ])),
        GIT_CONFIG_COUNT: String(settings.length),
        GIT_ALLOW_PROTOCOL: protocol.slice(0, -1),
        GIT_CONFIG_NOSYSTEM: '0',
    };
}
function causeOf(stderr) {
    if (/Authentication failed|could not read Username|not found|error: 40[134]/i.test(stderr))
        return 'the repository does not exist, or the token cannot read it (it needs `contents: read` there).';
    if (/error: 30\d/.test(stderr))
        return 'the repository has moved. Use its new name.';
    if (/not our ref|couldn't find remote ref|unadvertised object/.test(stderr))
        return 'the repository has no such branch, tag or commit.';
    return stderr.trim().split('\n').at(-1) ?? '';
}
async function fetchInto(remote, options, revisions) {
    for (const revision of revisions)
        (0,_commit_js__WEBPACK_IMPORTED_MODULE_2__/* .checkRevision */ .G7)(revision);
    const repository = { gitDir: await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.mkdtemp)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(remote.scratch, 'git-')), workTree: null };
    const fetch = ['fetch', '--quiet', '--no-tags', '--no-recurse-submodules', ...options, '--end-of-options'];
    for (const args of [
        ['init', '--quiet', '--bare', '--template='],
        [...fetch, remote.url, ...revisions],
    ]) {
        const { code, err } = await (0,_git_js__WEBPACK_IMPORTED_MODULE_3__/* .run */ .eF)(repository, args, args[0] === 'fetch' ? variablesFor(remote) : {});
        if (code !== 0)
            throw new _errors_js__WEBPACK_IMPORTED_MODULE_4__/* .CannotAssess */ .m(`Cannot fetch \`${revisions.join(' ')}\` from \`${remote.url}\`: ${causeOf(err)}`);
    }
    return repository;
}
async function fetchCommit(remote, revision) {
    const repository = await fetchInto(remote, ['--depth=1'], [revision]);
    const commit = await (0,_commit_js__WEBPACK_IMPORTED_MODULE_2__/* .resolveCommit */ .WL)(repository, 'FETCH_HEAD');
    if (commit === null)
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_4__/* .CannotAssess */ .m(`\`${revision}\` in \`${remote.url}\` is not a commit.`);
    return { repository, commit };
}
async function fetchForkPoint(remote, first, second) {
    const options = [`--depth=${MAX_HISTORY}`, '--filter=tree:0'];
    return (0,_commit_js__WEBPACK_IMPORTED_MODULE_2__/* .forkPoint */ .tw)(await fetchInto(remote, options, [first, second]), first, second);
}


/***/ })

};
