export const id = 288;
export const ids = [288];
export const modules = {

/***/ 7288:
/***/ ((__unused_webpack___webpack_module__, __unused_webpack___webpack_exports__, __webpack_require__) => {


// EXTERNAL MODULE: ./node_modules/@actions/core/lib/core.js + 10 modules
var core = __webpack_require__(7264);
// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(1455);
// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(8161);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./lib/errors.js
var errors = __webpack_require__(452);
// EXTERNAL MODULE: ./lib/policy/exit.js
var exit = __webpack_require__(5188);
// EXTERNAL MODULE: ./lib/policy/files.js
var policy_files = __webpack_require__(9337);
// EXTERNAL MODULE: ./lib/policy/options.js
var policy_options = __webpack_require__(8224);
// EXTERNAL MODULE: ./lib/policy/run.js + 201 modules
var run = __webpack_require__(9512);
// EXTERNAL MODULE: ./lib/progress.js
var progress = __webpack_require__(1288);
// EXTERNAL MODULE: ./lib/report/formats.js + 5 modules
var formats = __webpack_require__(7049);
// EXTERNAL MODULE: ./lib/report/wording.js
var wording = __webpack_require__(7142);
// EXTERNAL MODULE: ./lib/report/markdown/criteria.js
var criteria = __webpack_require__(8277);
// EXTERNAL MODULE: ./lib/report/markdown/flows.js
var flows = __webpack_require__(8095);
// EXTERNAL MODULE: ./lib/report/markdown/nodes.js
var nodes = __webpack_require__(1987);
// EXTERNAL MODULE: ./lib/report/markdown/page.js
var markdown_page = __webpack_require__(3019);
// EXTERNAL MODULE: ./lib/report/markdown/reviewed.js
var reviewed = __webpack_require__(4497);
// EXTERNAL MODULE: ./lib/report/markdown/run.js
var markdown_run = __webpack_require__(2783);
// EXTERNAL MODULE: ./lib/report/markdown/scorecard.js
var scorecard = __webpack_require__(246);
;// CONCATENATED MODULE: ./lib/report/markdown/summary.js








const MAX_BYTES = 1_000_000;
const MAX_COMMENT_BYTES = 60_000;
const MAX_ROWS = 1000;
const ROWS_PER_SCORECARD = 50;
function summary_open(title, blocks) {
    return blocks.length === 0 ? [] : [(0,nodes/* heading */.R_)(4, title), ...blocks];
}
function summary_closed(title, blocks) {
    return blocks.length === 0 ? [] : (0,nodes/* folded */.TM)(title, blocks);
}
function summary_scorecard(page, card) {
    const details = card.criteria.flatMap((criterion) => summary_open((0,criteria/* criterionTitle */.u)(criterion), (0,criteria/* criterionDetails */.K)(page, criterion)));
    return [
        (0,nodes/* heading */.R_)(3, (0,nodes/* code */.aY)(card.name), `: ${(0,wording/* scoreLine */.VH)(card)} `, scorecard/* scoreBar */.Ei(card.score / 10)),
        ...scorecard/* overview */.M0(card),
        ...summary_open('Critical gaps', scorecard/* criticalGaps */.V0(page, card)),
        ...summary_open('Improvements', scorecard/* improvements */.u0(card)),
        ...summary_closed('What was scored', (0,nodes/* bullets */.e5)([...(0,markdown_run/* targetFields */.lU)(page.report), ...scorecard/* subjectFields */.Qu(page, card)])),
        ...summary_closed('Criteria, with evidence', details),
        ...summary_closed(flows/* FLOWS_TITLE */.J, (0,flows/* flows */.S)(page, card)),
        ...summary_closed(`Tools (${card.tools.length})`, scorecard/* tools */.Yl(page, card)),
        ...summary_closed('Controls', scorecard/* controls */.ne(page, card)),
        ...summary_closed('Rule-of-Two check', scorecard/* ruleOfTwo */.eu(page, card)),
        ...summary_closed('Limitations', scorecard/* limitations */.WJ(page, card)),
    ];
}
function lead(page) {
    const { report } = page;
    return [(0,nodes/* heading */.R_)(2, `${report.gate.passed ? '✅' : '❌'} ${(0,wording/* verdict */.WJ)(report)}`), ...(0,markdown_run/* reasons */.Ot)(page)];
}
function summary(page, notes) {
    const { report } = page;
    const lowestFirst = report.subjects.toSorted((a, b) => a.score - b.score);
    const cards = { report, maxRows: Math.ceil(page.maxRows / ROWS_PER_SCORECARD) };
    return [
        ...lead(page),
        ...notes.map((note) => (0,nodes/* paragraph */.FY)(`⚠️ ${note}`)),
        ...(0,markdown_page/* rows */.Ge)(cards, lowestFirst, 'subject', (shown) => shown.flatMap((card) => summary_scorecard(page, card))),
        ...(0,reviewed/* reviewed */.Y)(page, 3),
        ...summary_closed(`Findings (${report.findings.length})`, (0,markdown_run/* findings */.Pg)(page)),
        ...summary_closed(`Skipped files (${report.skipped.length})`, (0,markdown_run/* skipped */.hT)(page)),
    ];
}
function fitted(report, maxBytes, blocks) {
    for (let maxRows = MAX_ROWS;; maxRows = Math.floor(maxRows / 2)) {
        const text = (0,nodes/* serialise */.GY)(blocks({ report, maxRows }));
        if (Buffer.byteLength(text) <= maxBytes || maxRows === 0)
            return text;
    }
}
function renderSummary(report, notes = []) {
    return fitted(report, MAX_BYTES, (page) => summary(page, notes));
}
function renderComment(report, runUrl) {
    const scored = report.target.commit === null ? [] : [' for ', (0,nodes/* code */.aY)(report.target.commit.slice(0, 12))];
    return fitted(report, MAX_COMMENT_BYTES, (page) => [
        ...lead(page),
        (0,nodes/* paragraph */.FY)((0,nodes/* link */.nf)(runUrl, 'The full did-score report'), scored),
    ]);
}
function renderErrorSummary(message) {
    return (0,nodes/* serialise */.GY)([(0,nodes/* heading */.R_)(2, '❌ did-score could not finish'), (0,nodes/* paragraph */.FY)(message)]);
}

// EXTERNAL MODULE: ./lib/report/untrusted.js
var untrusted = __webpack_require__(5536);
// EXTERNAL MODULE: ./lib/report/changes.js
var changes = __webpack_require__(9495);
;// CONCATENATED MODULE: ./lib/github/annotations.js



const MAX_PER_LEVEL = 10;
const MAX_LENGTH = 4096;
const LEVELS = { critical: 'error', high: 'error', medium: 'warning', low: 'notice' };
function gateAnnotations(report) {
    const failures = report.gate.failures.filter(({ check }) => check !== 'fail-on-regression');
    const message = (0,untrusted/* clip */.$Q)(failures.map((failure) => (0,untrusted/* visible */.RK)(failure.message)).join('\n'), MAX_LENGTH);
    return failures.length === 0
        ? []
        : [{ level: 'error', message, properties: { title: `did-score: ${(0,wording/* verdict */.WJ)(report)}` } }];
}
function annotationAt(level, heading, text, at, prefix) {
    const title = (0,untrusted/* visible */.RK)(heading);
    const where = at && prefix === null ? `${(0,wording/* place */.ik)(at)}: ` : '';
    const message = (0,untrusted/* clip */.$Q)((0,untrusted/* visible */.RK)(where + text), MAX_LENGTH);
    if (!at || prefix === null)
        return { level, message, properties: { title } };
    return {
        level,
        message,
        properties: { title, file: (0,untrusted/* visible */.RK)(prefix + at.file), startLine: at.line, endLine: at.endLine },
    };
}
function findingAnnotation(report, finding, prefix) {
    const rule = report.rules.find(({ id }) => id === finding.rule);
    const title = `${finding.criterion}, ${finding.severity}: ${rule?.title ?? finding.rule}`;
    return annotationAt(LEVELS[finding.severity], title, `${finding.message}${rule ? ` Fix: ${rule.fix}` : ''}`, finding, prefix);
}
function annotationsFor(report, prefix) {
    const regressions = report.comparison?.regressions.filter(({ waived }) => !waived) ?? [];
    const level = report.gate.failures.some(({ check }) => check === 'fail-on-regression') ? 'error' : 'warning';
    const isTold = (finding) => regressions.some(({ subject, criterion, location, criticalGaps }) => subject === finding.subject &&
        (criterion === finding.criterion ||
            criticalGaps.some((gap) => gap.startsWith(`${finding.criterion}-`)) ||
            (location?.file === finding.file && location.line === finding.line)));
    const findings = report.comparison
        ? (0,changes/* newFindings */.FN)(report).filter((finding) => !isTold(finding))
        : (0,changes/* openFindings */.lb)(report);
    const all = [
        ...gateAnnotations(report),
        ...regressions.map(({ id, message, location }) => annotationAt(level, `Regression ${id}`, message, location, prefix)),
        ...findings.map((finding) => findingAnnotation(report, finding, prefix)),
    ];
    const used = { error: 0, warning: 0, notice: 0 };
    return all.filter((annotation) => ++used[annotation.level] <= MAX_PER_LEVEL);
}

// EXTERNAL MODULE: ./node_modules/@actions/github/lib/github.js
var github = __webpack_require__(1351);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 7 modules
var schemas = __webpack_require__(749);
// EXTERNAL MODULE: ./lib/source/commit.js
var source_commit = __webpack_require__(80);
;// CONCATENATED MODULE: ./lib/github/event.js




const commit = schemas/* string */.YjP().refine(source_commit/* isCommitId */.jh, 'not a commit id');
const side = schemas/* object */.Ikc({ sha: commit, repo: schemas/* object */.Ikc({ full_name: schemas/* string */.YjP() }).nullish() });
const pullRequest = schemas/* object */.Ikc({ pull_request: schemas/* object */.Ikc({ number: schemas/* int */.Whr().positive(), base: side, head: side }) })
    .transform(({ pull_request: { number, base, head } }) => ({
    change: { base: base.sha, head: head.sha },
    pullRequest: { number, fork: head.repo?.full_name !== base.repo?.full_name },
}));
const PAYLOADS = {
    pull_request: pullRequest,
    pull_request_target: pullRequest,
    merge_group: schemas/* object */.Ikc({ merge_group: schemas/* object */.Ikc({ base_sha: commit, head_sha: commit }) })
        .transform(({ merge_group: group }) => ({ change: { base: group.base_sha, head: group.head_sha } })),
    push: schemas/* object */.Ikc({ before: commit, after: commit })
        .transform(({ before, after }) => [before, after].some((id) => /^0+$/.test(id)) ? {} : { change: { base: before, head: after } }),
};
function readEvent() {
    const { GITHUB_EVENT_NAME: name = '', GITHUB_REPOSITORY: repository = '', GITHUB_SHA: sha = '', GITHUB_REF: ref = '', } = process.env;
    const parsed = process.env.GITHUB_EVENT_PATH ? PAYLOADS[name]?.safeParse(github/* context */._.payload) : undefined;
    const [issue] = parsed?.error?.issues ?? [];
    if (issue)
        throw new errors/* CannotAssess */.m(`The \`${name}\` event has no usable \`${issue.path.join('.')}\`.`);
    const serverUrl = github/* context */._.serverUrl.replace(/\/$/, '');
    const runUrl = `${serverUrl}/${repository}/actions/runs/${process.env.GITHUB_RUN_ID ?? ''}`;
    return { name, serverUrl, apiUrl: github/* context */._.apiUrl, repository, sha, ref, runUrl, ...parsed?.data };
}

;// CONCATENATED MODULE: ./lib/github/inputs.js


const PREFIX = 'INPUT_';
function readInputs() {
    const names = Object.keys(process.env)
        .filter((variable) => variable.startsWith(PREFIX))
        .map((variable) => variable.slice(PREFIX.length).toLowerCase())
        .filter((name) => (0,core.getInput)(name) !== '');
    return {
        values: Object.fromEntries(names.sort().map((name) => [name, (0,core.getInput)(name)])),
        noun: 'input',
        label: (name) => `Input ${(0,wording/* quoted */.TL)(name)}`,
    };
}

;// CONCATENATED MODULE: ./lib/github/outputs.js

const ERROR_OUTPUTS = {
    score: '',
    'code-score': '',
    'workflow-score': '',
    band: '',
    status: 'error',
    passed: 'false',
    'base-score': '',
    regressions: '',
    'report-file': '',
    'sarif-file': '',
    'html-file': '',
    'badge-file': '',
};
function lowest(cards) {
    return cards.length === 0 ? '' : (0,wording/* total */.X5)(Math.min(...cards.map(({ score }) => score)));
}
function outputsFor(report, files) {
    const { score, subjects, band, status, gate, comparison } = report;
    const baseScore = comparison?.base.score ?? null;
    return {
        score: score === null ? '' : (0,wording/* total */.X5)(score),
        'code-score': lowest(subjects.filter(({ kind }) => kind !== 'ci-agent')),
        'workflow-score': lowest(subjects.filter(({ kind }) => kind === 'ci-agent')),
        band: band ?? '',
        status,
        passed: String(gate.passed),
        'base-score': baseScore === null ? '' : (0,wording/* total */.X5)(baseScore),
        regressions: comparison ? String(comparison.regressions.filter(({ waived }) => !waived).length) : '',
        ...files,
    };
}

// EXTERNAL MODULE: ./lib/report/sarif.js
var sarif = __webpack_require__(123);
// EXTERNAL MODULE: ./node_modules/@actions/github/lib/utils.js + 20 modules
var utils = __webpack_require__(8665);
// EXTERNAL MODULE: external "node:timers/promises"
var external_node_timers_promises_ = __webpack_require__(8500);
;// CONCATENATED MODULE: ./lib/github/api.js


const ALLOWED = [
    /^POST code-scanning\/sarifs$/,
    /^GET code-scanning\/sarifs\/[\w-]+$/,
    /^(GET|POST) issues\/\d+\/comments$/,
    /^PATCH issues\/comments\/\d+$/,
];
const PERSONAL_TOKEN = /^(gh[pou]|github_pat)_/;
const TIMEOUT_MS = 60_000;
const RETRY_AFTER_MS = [1000, 4000];
function isAllowed({ apiUrl, repository }, method, url) {
    const root = new URL(`${apiUrl.replace(/\/$/, '')}/repos/${repository}/`);
    const { origin, pathname } = new URL(url);
    const inside = origin === root.origin && pathname.startsWith(root.pathname);
    return inside && ALLOWED.some((shape) => shape.test(`${method} ${pathname.slice(root.pathname.length)}`));
}
function connect(scope, token) {
    const send = utils/* defaults */.NT.request?.fetch;
    const guarded = (url, init) => {
        if (!isAllowed(scope, init.method, url))
            throw new Error(`${init.method} ${url} is not a request that did-score makes`);
        const headers = { ...init.headers, authorization: `Bearer ${token}` };
        return send(url, { ...init, headers, redirect: 'manual', signal: AbortSignal.timeout(TIMEOUT_MS) });
    };
    const [owner = '', repo = ''] = scope.repository.split('/');
    const quiet = {
        debug: () => undefined,
        info: () => undefined,
        warn: () => undefined,
        error: () => undefined,
    };
    const { rest, hook } = new utils/* GitHub */.gq({
        baseUrl: scope.apiUrl,
        log: quiet,
        request: { fetch: guarded, log: quiet },
    });
    hook.after('request', ({ status }) => {
        if (status >= 300)
            throw Object.assign(new Error('a redirect, which is not followed'), { status });
    });
    return { rest, repo: { owner, repo }, actsAsPerson: PERSONAL_TOKEN.test(token) };
}
function statusOf(error) {
    return error instanceof Error && 'status' in error && typeof error.status === 'number'
        ? error.status
        : undefined;
}
async function patiently(request) {
    for (const delay of RETRY_AFTER_MS) {
        try {
            return await request();
        }
        catch (error) {
            if (statusOf(error) !== 503)
                throw error;
            await (0,external_node_timers_promises_.setTimeout)(delay);
        }
    }
    return request();
}

// EXTERNAL MODULE: external "node:zlib"
var external_node_zlib_ = __webpack_require__(8522);
;// CONCATENATED MODULE: ./lib/github/code-scanning.js





const POLL_AFTER_MS = [500, 2000, 5000, 10_000, 20_000, 40_000, 60_000];
async function processed({ rest, repo }, id) {
    for (const delay of POLL_AFTER_MS) {
        await (0,external_node_timers_promises_.setTimeout)(delay);
        try {
            const { data } = await patiently(() => rest.codeScanning.getSarif({ ...repo, sarif_id: id }));
            if (data.processing_status === 'complete')
                return undefined;
            if (data.processing_status === 'failed')
                return `Code scanning took the SARIF and then rejected it: ${(0,wording/* quoted */.TL)(data.errors?.join('; ') ?? 'no reason given')}.`;
        }
        catch (error) {
            return `The SARIF was uploaded, but its status could not be read (${statusOf(error) ?? 'no answer'}: ${(0,wording/* quoted */.TL)((0,exit/* reasonOf */.A3)(error))}).`;
        }
    }
    return 'The SARIF was uploaded, and code scanning is still processing it.';
}
async function uploadSarif(api, sarif, commit, ref) {
    const upload = {
        commit_sha: commit,
        ref,
        sarif: (0,external_node_zlib_.gzipSync)(sarif).toString('base64'),
        tool_name: 'did-score',
    };
    const { data } = await patiently(() => api.rest.codeScanning.uploadSarif({ ...api.repo, ...upload }));
    return processed(api, data.id ?? '');
}

;// CONCATENATED MODULE: ./lib/github/comment.js

const PER_PAGE = 100;
const MAX_PAGES = 50;
const INSIDERS = ['OWNER', 'MEMBER', 'COLLABORATOR'];
async function findComment({ rest, repo, actsAsPerson }, number, marker) {
    for (let page = 1; page <= MAX_PAGES; page++) {
        const { data, headers } = await patiently(() => rest.issues.listComments({ ...repo, issue_number: number, per_page: PER_PAGE, page }));
        const ours = data.find(({ body, user, author_association: standing }) => (actsAsPerson ? INSIDERS.includes(standing) : user?.type === 'Bot') && body?.startsWith(marker));
        if (ours || !headers.link?.includes('rel="next"'))
            return ours;
    }
    return undefined;
}
async function keepComment(api, number, category, markdown) {
    const { rest, repo } = api;
    const marker = `<!-- ${category} -->`;
    const body = `${marker}\n${markdown}`;
    const old = await findComment(api, number, marker);
    if (!old)
        await rest.issues.createComment({ ...repo, issue_number: number, body });
    else if (old.body !== body)
        await patiently(() => rest.issues.updateComment({ ...repo, comment_id: old.id, body }));
}

;// CONCATENATED MODULE: ./lib/github/publish.js







const CODE_SCANNING = {
    failed: 'The SARIF was not uploaded',
    permission: 'security-events: write',
    plan({ report, sarif, event, place: { prefix, ref } }) {
        const { commit } = report.target;
        if (prefix !== '')
            return 'it describes other files than this repository’s.';
        if (event.ref.startsWith('refs/heads/gh-readonly-queue/'))
            return 'a merge queue deletes its branch before code scanning can use it.';
        if (commit === null || ref === undefined)
            return 'the scanned commit is not this run’s.';
        if (report.status === 'unsupported')
            return 'the code could not be read, and an empty upload would close its open alerts.';
        return (api) => uploadSarif(api, sarif, commit, ref);
    },
};
const COMMENT = {
    failed: 'The comment was not posted',
    permission: 'pull-requests: write',
    plan({ report, event: { pullRequest, runUrl }, place }) {
        if (!pullRequest)
            return 'a merge queue’s run belongs to no pull request.';
        const about = place.prefix === null
            ? `${(0,sarif/* category */.L)(report.target)}${encodeURIComponent(report.target.name)}`
            : (0,sarif/* category */.L)(report.target);
        return (api) => keepComment(api, pullRequest.number, about, renderComment(report, runUrl));
    },
};
function causeOf(error, { permission }, event) {
    const [status, message] = [statusOf(error), (0,exit/* reasonOf */.A3)(error)];
    if (status === 403 &&
        /(Code|Advanced) Security must be enabled|Code Scanning is not enabled/i.test(message))
        return 'this repository does not have GitHub Code Security. Enable it in the repository’s settings, or drop `upload-sarif`.';
    if (status === 403 && /not accessible by/i.test(message)) {
        if (event.name === 'pull_request' && event.pullRequest?.fork)
            return `a pull request from a fork gets a read-only token, which cannot have \`${permission}\`.`;
        return `the token lacks \`${permission}\`. Add that to the job’s \`permissions\`.`;
    }
    if (status === 404)
        return 'GitHub answered 404, so the token cannot see this repository, or the branch or pull request is gone.';
    if (status === 413)
        return 'it is larger than GitHub accepts (413).';
    if (status === 503)
        return 'GitHub is unavailable (503). Run the job again later.';
    return `the request failed (${status ?? 'no status'}): ${(0,wording/* quoted */.TL)(message)}.`;
}
async function send(channel, run) {
    const { event, token } = run;
    const plan = channel.plan(run);
    if (typeof plan === 'string')
        return `${channel.failed}: ${plan}`;
    if (token === undefined)
        return `${channel.failed}: the \`token\` input is empty.`;
    try {
        return await plan(connect(event, token));
    }
    catch (error) {
        return `${channel.failed}: ${causeOf(error, channel, event)}`;
    }
}
async function publish(run) {
    const notes = [
        run.options['upload-sarif'] ? await send(CODE_SCANNING, run) : undefined,
        run.options.comment && (run.event.pullRequest ?? run.event.name === 'merge_group')
            ? await send(COMMENT, run)
            : undefined,
    ];
    return notes.filter((note) => note !== undefined);
}

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: ./lib/policy/config-files.js + 1 modules
var config_files = __webpack_require__(2347);
// EXTERNAL MODULE: ./lib/source/fetch.js
var fetch = __webpack_require__(8629);
// EXTERNAL MODULE: ./lib/source/focus.js
var source_focus = __webpack_require__(2677);
// EXTERNAL MODULE: ./lib/source/index.js + 4 modules
var source = __webpack_require__(1502);
// EXTERNAL MODULE: ./lib/source/remote.js
var remote = __webpack_require__(523);
// EXTERNAL MODULE: ./lib/policy/target.js
var target = __webpack_require__(5181);
;// CONCATENATED MODULE: ./lib/github/base.js





async function openCommit({ snapshot, repository }, revision, remote) {
    const commit = repository && (await (0,source_commit/* resolveCommit */.WL)(repository, revision));
    if (repository && commit && (await (0,source_commit/* holdsFiles */.kp)(repository, commit)))
        return (0,source/* commitSnapshot */.Ge)(repository, commit, snapshot);
    if (!remote)
        throw new errors/* CannotAssess */.m(`The checkout does not hold \`${revision}\`.`);
    const fetched = await (0,fetch/* fetchCommit */.i)(remote, commit ?? revision.replace(/^origin\//, ''));
    return (0,source/* commitSnapshot */.Ge)(fetched.repository, fetched.commit, snapshot);
}
async function baseOfPullRequest(head, change, remote) {
    const { repository, snapshot } = head;
    const parents = repository && snapshot.commit !== null ? await (0,source_commit/* parentsOf */.fY)(repository, snapshot.commit) : [];
    if (parents[0] !== undefined && parents[1] === change.head)
        return { snapshot: await openCommit(head, parents[0], remote) };
    const tip = await openCommit(head, change.base, remote);
    if (snapshot.commit !== change.head || parents.includes(change.base))
        return { snapshot: tip };
    return sinceFork(head, tip, remote);
}
async function sinceFork(head, tip, remote) {
    const { repository, snapshot } = head;
    if (tip.commit === null || snapshot.commit === null)
        return { snapshot: tip };
    const fork = (repository && (await (0,source_commit/* forkPoint */.tw)(repository, tip.commit, snapshot.commit))) ??
        (remote ? await (0,fetch/* fetchForkPoint */.B)(remote, tip.commit, snapshot.commit) : null);
    return (0,target/* hasMovedOn */.Z)(tip.commit, fork, snapshot)
        ? { snapshot: await openCommit(head, fork, remote), tip }
        : { snapshot: tip };
}
async function findBase(head, named, event, remote) {
    try {
        if (named !== undefined)
            return await sinceFork(head, await openCommit(head, named, remote), remote);
        if (!event?.change || !remote)
            return undefined;
        return event.pullRequest
            ? await baseOfPullRequest(head, event.change, remote)
            : { snapshot: await openCommit(head, event.change.base, remote) };
    }
    catch (error) {
        if (error instanceof errors/* CannotAssess */.m)
            return { unavailable: error.message };
        throw error;
    }
}

;// CONCATENATED MODULE: ./lib/github/token.js

const basicCredentials = (token) => Buffer.from(`x-access-token:${token}`).toString('base64');
function takeToken() {
    const token = (0,core.getInput)('token');
    delete process.env.INPUT_TOKEN;
    if (token === '')
        return undefined;
    (0,core.setSecret)(token);
    (0,core.setSecret)(basicCredentials(token));
    for (const [name, value] of Object.entries(process.env))
        if (value === token)
            Reflect.deleteProperty(process.env, name);
    return token;
}

;// CONCATENATED MODULE: ./lib/github/target.js











const NOT_OURS = 'The scanned folder holds none of this repository’s own files. Name a `base` to compare it with.';
const same = (first, second) => first?.toLowerCase() === second?.toLowerCase();
function remoteOf(event, repository, { token, scratch }) {
    const authorization = token === undefined ? undefined : `Basic ${basicCredentials(token)}`;
    return { url: `${event.serverUrl}/${repository}`, authorization, scratch };
}
async function fetched(remote, revision, path, workspace) {
    const inner = (0,config_files/* pathUnder */.y0)(workspace, (0,external_node_path_.resolve)(workspace, path));
    if (inner === null)
        throw new errors/* UsageError */.e(`The path "${path}" must be a folder inside the fetched repository`);
    const { repository, commit } = await (0,fetch/* fetchCommit */.i)(remote, revision);
    const like = { name: remote.url.replace(/.*\//, ''), url: remote.url, subpath: (0,source_focus/* innerPath */.gh)(inner, 'path') };
    return { snapshot: await (0,source/* commitSnapshot */.Ge)(repository, commit, like), repository, root: workspace };
}
function placeCheckout(source, event, workspace) {
    const { snapshot, repository, root } = source;
    const url = `${event.serverUrl}/${event.repository}`;
    const ours = snapshot.url === null
        ? root === workspace
        : same(snapshot.url, (0,remote/* webAddress */.D)(url)) ||
            [event.sha, event.change?.head].includes(snapshot.commit ?? 'none');
    if (ours && event.repository !== '') {
        const commit = snapshot.commit ?? (event.sha || null);
        return {
            ...source,
            snapshot: { ...snapshot, name: event.repository.replace(/.*\//, ''), url, commit },
            prefix: '',
        };
    }
    const inner = repository === null ? (0,config_files/* pathUnder */.y0)(workspace, root) : null;
    return { ...source, prefix: inner && `${inner}/` };
}
async function findHead({ path, repository, ref }, event, access) {
    const workspace = external_node_fs_.realpathSync.native(process.env.GITHUB_WORKSPACE ?? '.');
    const own = async (revision) => ({
        ...(await fetched(remoteOf(event, event.repository, access), revision, path, workspace)),
        prefix: '',
    });
    if (repository !== undefined &&
        !same(repository, event.repository) &&
        (ref === undefined || ref !== event.change?.head))
        return {
            ...(await fetched(remoteOf(event, repository, access), ref ?? 'HEAD', path, workspace)),
            prefix: null,
        };
    const inner = (0,config_files/* pathUnder */.y0)(workspace, (0,external_node_path_.resolve)(path));
    if (inner !== null && (0,external_node_fs_.existsSync)(path) && !same(inner, (0,config_files/* pathUnder */.y0)(workspace, external_node_fs_.realpathSync.native(path))))
        throw new errors/* UsageError */.e(`The path "${path}" leads through a symbolic link. Name the folder itself.`);
    if (ref !== undefined) {
        const local = await (0,source/* repositoryAt */.uw)(path);
        const held = local && (await (0,source_commit/* resolveCommit */.WL)(local, ref));
        return held ? placeCheckout(await (0,source/* openSource */.oD)(path, ref), event, workspace) : own(ref);
    }
    const proposed = event.name === 'pull_request_target' ? event.change?.head : undefined;
    if (inner !== null && (0,external_node_fs_.readdirSync)(workspace).length === 0 && event.repository !== '')
        return own(proposed ?? event.sha);
    const checkout = placeCheckout(await (0,source/* openSource */.oD)(path), event, workspace);
    const shown = checkout.snapshot.commit;
    if (proposed === undefined || checkout.prefix !== '' || shown === proposed)
        return checkout;
    const parents = checkout.repository && shown !== null ? await (0,source_commit/* parentsOf */.fY)(checkout.repository, shown) : [];
    if (parents[1] === proposed)
        return checkout;
    return {
        ...(await fetched(remoteOf(event, event.repository, access), proposed, checkout.snapshot.subpath, workspace)),
        root: checkout.root,
        prefix: '',
    };
}
function refOf(commit, { change, pullRequest, sha, ref }) {
    if (pullRequest && commit === change?.head)
        return `refs/pull/${pullRequest.number}/head`;
    return commit === sha ? ref : undefined;
}
async function findTarget(options, event, access) {
    for (const name of ['ref', 'base'])
        if (options[name] !== undefined)
            (0,source_commit/* checkRevision */.G7)(options[name], name);
    (0,source_focus/* innerPath */.gh)(options.subpath ?? '');
    const head = await findHead(options, event, access);
    const { snapshot, root, prefix } = head;
    const foreign = prefix === null && snapshot.url !== null;
    const ref = prefix === '' ? refOf(snapshot.commit, event) : undefined;
    const ofEvent = prefix === '' && (options.ref === undefined || ref !== undefined);
    const remote = remoteOf(event, prefix === '' ? event.repository : (options.repository ?? ''), access);
    const found = await findBase(head, options.base, ofEvent ? event : undefined, prefix === '' || options.repository ? remote : undefined);
    const lostBase = event.change && prefix !== '' && options['fail-on-regression'] && !options.repository;
    const base = found ?? (lostBase ? { unavailable: NOT_OURS } : undefined);
    const isTouched = snapshot.modified && base !== undefined && options.base === undefined;
    const scored = isTouched && ref !== undefined ? await openCommit(head, snapshot.commit ?? '', remote) : snapshot;
    const trust = foreign ? 'third-party' : options.ref === undefined || ofEvent ? 'own' : 'vetted';
    const commit = async (id) => {
        const other = await findBase(head, id, undefined, prefix === '' || options.repository ? remote : undefined);
        return other && 'snapshot' in other ? (other.tip ?? other.snapshot) : undefined;
    };
    return { target: { head: scored, root, base, commit, trust }, place: { prefix, ref } };
}

;// CONCATENATED MODULE: ./lib/github/run.js




















const temporaryFolder = () => process.env.RUNNER_TEMP ?? (0,external_node_os_.tmpdir)();
async function writing(what, write) {
    try {
        return await write();
    }
    catch (cause) {
        throw new errors/* CannotAssess */.m(`Cannot write ${what}: ${(0,exit/* reasonOf */.A3)(cause)}`, { cause });
    }
}
function writeFiles(report, sarif) {
    return writing('the report files', async () => {
        const folder = await (0,promises_.mkdtemp)((0,external_node_path_.join)(temporaryFolder(), 'did-score-'));
        const files = {
            'report-file': (0,external_node_path_.join)(folder, 'did-score.json'),
            'sarif-file': (0,external_node_path_.join)(folder, 'did-score.sarif'),
            'html-file': (0,external_node_path_.join)(folder, 'did-score.html'),
            'badge-file': (0,external_node_path_.join)(folder, 'did-score.svg'),
        };
        await (0,promises_.writeFile)(files['report-file'], (0,formats/* render */.X)(report, 'json'));
        await (0,promises_.writeFile)(files['sarif-file'], sarif);
        await (0,promises_.writeFile)(files['html-file'], (0,formats/* render */.X)(report, 'html'));
        await (0,promises_.writeFile)(files['badge-file'], (0,formats/* render */.X)(report, 'badge'));
        return files;
    });
}
function writeSummary(markdown) {
    return writing('the job summary', () => core.summary.emptyBuffer().addRaw(markdown).write());
}
function writeOutputs(outputs) {
    return writing('the outputs', () => {
        for (const [name, value] of Object.entries(outputs))
            core.setOutput(name, value);
    });
}
async function scoreAndPublish(token) {
    const given = (0,policy_options/* parseOptions */.Ac)(readInputs());
    const event = readEvent();
    const scratch = await writing('the report files', () => (0,promises_.mkdtemp)((0,external_node_path_.join)(temporaryFolder(), 'did-score-git-')));
    const { report, options, place } = await findTarget((0,policy_options/* withDefaults */.rO)(given), event, { token, scratch })
        .then(async ({ target, place }) => ({
        ...(await (0,progress/* watched */.VI)((0,progress/* phaseLog */.yr)(core.info), () => (0,run/* scanAndGate */.a)(given, target))),
        place,
    }))
        .finally(() => (0,promises_.rm)(scratch, { recursive: true, force: true, maxRetries: 3 }));
    core.info((0,formats/* render */.X)(report, options.output === undefined ? options.format : 'text'));
    if (options.output !== undefined)
        (0,policy_files/* deliver */.cK)((0,formats/* render */.X)(report, options.format), options.output);
    const sarif = (0,formats/* render */.X)(report, 'sarif');
    const files = await writeFiles(report, sarif);
    const notes = await publish({ report, sarif, options, event, place, token });
    for (const note of notes)
        core.warning((0,untrusted/* visible */.RK)(note), { title: 'did-score' });
    await writeSummary(renderSummary(report, notes));
    await writeOutputs(outputsFor(report, files));
    for (const { level, message, properties } of annotationsFor(report, place.prefix))
        core[level](message, properties);
    return (0,exit/* exitCodeOf */.FO)(report);
}
function fail(error) {
    const { message, exitCode } = (0,exit/* describeError */.Uc)(error);
    core.error(message, { title: 'did-score' });
    process.exitCode = exitCode;
    return message;
}
async function runAction() {
    try {
        process.exitCode = await scoreAndPublish(takeToken());
    }
    catch (error) {
        await Promise.allSettled([writeSummary(renderErrorSummary(fail(error))), writeOutputs(ERROR_OUTPUTS)]);
    }
}

;// CONCATENATED MODULE: ./lib/action.js

process.on('uncaughtException', (error) => {
    fail(error);
    process.exit();
});
void runAction();


/***/ })

};
