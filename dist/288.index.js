export const id = 288;
export const ids = [288,123];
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
// EXTERNAL MODULE: ./lib/policy/run.js + 3 modules
var run = __webpack_require__(1048);
// EXTERNAL MODULE: ./lib/progress.js
var progress = __webpack_require__(1288);
// EXTERNAL MODULE: ./lib/report/formats.js
var formats = __webpack_require__(8514);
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
            ? `${(0,sarif.category)(report.target)}${encodeURIComponent(report.target.name)}`
            : (0,sarif.category)(report.target);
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
        await (0,promises_.writeFile)(files['report-file'], await (0,formats/* render */.X)(report, 'json'));
        await (0,promises_.writeFile)(files['sarif-file'], sarif);
        await (0,promises_.writeFile)(files['html-file'], await (0,formats/* render */.X)(report, 'html'));
        await (0,promises_.writeFile)(files['badge-file'], await (0,formats/* render */.X)(report, 'badge'));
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
    core.info(await (0,formats/* render */.X)(report, options.output === undefined ? options.format : 'text'));
    if (options.output !== undefined)
        (0,policy_files/* deliver */.cK)(await (0,formats/* render */.X)(report, options.format), options.output);
    const sarif = await (0,formats/* render */.X)(report, 'sarif');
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

/***/ 935:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ao: () => (/* binding */ changes),
/* harmony export */   f9: () => (/* binding */ findingsTable),
/* harmony export */   sy: () => (/* binding */ waivers),
/* harmony export */   y_: () => (/* binding */ part)
/* harmony export */ });
/* harmony import */ var _changes_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9495);
/* harmony import */ var _nodes_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1987);
/* harmony import */ var _page_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3019);



const part = (title, blocks) => blocks.length === 0 ? [] : [(0,_nodes_js__WEBPACK_IMPORTED_MODULE_2__/* .paragraph */ .FY)((0,_nodes_js__WEBPACK_IMPORTED_MODULE_2__/* .strong */ .ko)(title)), ...blocks];
function atBase(page, { base }) {
    const target = { ...page.report.target, commit: base.commit, modified: false };
    return { ...page, report: { ...page.report, target } };
}
function findingsTable(page, findings) {
    return (0,_page_js__WEBPACK_IMPORTED_MODULE_1__/* .rows */ .Ge)(page, findings, 'finding', (shown) => [
        (0,_nodes_js__WEBPACK_IMPORTED_MODULE_2__/* .table */ .tp)(['Severity', 'Rule', 'Where', 'Finding'], shown.map((finding) => [
            finding.severity === 'critical' ? (0,_nodes_js__WEBPACK_IMPORTED_MODULE_2__/* .strong */ .ko)(finding.severity) : finding.severity,
            (0,_nodes_js__WEBPACK_IMPORTED_MODULE_2__/* .code */ .aY)(finding.rule),
            (0,_page_js__WEBPACK_IMPORTED_MODULE_1__/* .location */ .C5)(page, finding),
            finding.message,
        ])),
    ]);
}
function regressionItem(page, base, regression) {
    const { id, message, waived, location: now, baseLocation: was } = regression;
    return [
        waived ? [(0,_nodes_js__WEBPACK_IMPORTED_MODULE_2__/* .strong */ .ko)('Waived.'), ' '] : [],
        now ? [(0,_page_js__WEBPACK_IMPORTED_MODULE_1__/* .location */ .C5)(page, now), ': '] : [],
        message,
        ' (',
        was ? ['before: ', (0,_page_js__WEBPACK_IMPORTED_MODULE_1__/* .location */ .C5)(base, was), '; '] : [],
        'id ',
        (0,_nodes_js__WEBPACK_IMPORTED_MODULE_2__/* .code */ .aY)(id),
        ')',
    ];
}
function advice({ maxRows }, { regressions }) {
    const entries = regressions
        .filter(({ waived }) => !waived)
        .slice(0, maxRows)
        .map(({ id }) => `  - regression: ${id}\n    reason: Why this is acceptable\n    expires: YYYY-MM-DD`);
    return (0,_nodes_js__WEBPACK_IMPORTED_MODULE_2__/* .folded */ .TM)('If this is deliberate', [
        (0,_nodes_js__WEBPACK_IMPORTED_MODULE_2__/* .paragraph */ .FY)('To accept a regression, merge a waiver into the base’s `.github/did-score.yml` in a change of its own, and then update this branch. A waiver in this change has no effect.'),
        { type: 'code', lang: 'yaml', value: ['waivers:', ...entries].join('\n') },
    ]);
}
function changes(page) {
    const { comparison, gate } = page.report;
    if (!comparison)
        return [];
    if ((0,_changes_js__WEBPACK_IMPORTED_MODULE_0__/* .isUnchanged */ ._5)(comparison))
        return [(0,_nodes_js__WEBPACK_IMPORTED_MODULE_2__/* .paragraph */ .FY)(`Nothing that is scored has changed since ${(0,_changes_js__WEBPACK_IMPORTED_MODULE_0__/* .baseName */ .Fl)(comparison)}.`)];
    const base = atBase(page, comparison);
    const regressions = (0,_page_js__WEBPACK_IMPORTED_MODULE_1__/* .rows */ .Ge)(page, comparison.regressions, 'regression', (shown) => (0,_nodes_js__WEBPACK_IMPORTED_MODULE_2__/* .bullets */ .e5)(shown.map((each) => regressionItem(page, base, each))));
    const subjects = (0,_page_js__WEBPACK_IMPORTED_MODULE_1__/* .rows */ .Ge)(page, (0,_changes_js__WEBPACK_IMPORTED_MODULE_0__/* .changedSubjects */ .w_)(comparison), 'subject', (shown) => [
        (0,_nodes_js__WEBPACK_IMPORTED_MODULE_2__/* .list */ .p_)(shown.map((change) => [(0,_nodes_js__WEBPACK_IMPORTED_MODULE_2__/* .paragraph */ .FY)((0,_changes_js__WEBPACK_IMPORTED_MODULE_0__/* .changeTitle */ .tW)(change)), ...(0,_nodes_js__WEBPACK_IMPORTED_MODULE_2__/* .bullets */ .e5)((0,_changes_js__WEBPACK_IMPORTED_MODULE_0__/* .changeDetails */ .pu)(page.report, change))])),
    ]);
    return [
        (0,_nodes_js__WEBPACK_IMPORTED_MODULE_2__/* .heading */ .R_)(3, `Changes since ${(0,_changes_js__WEBPACK_IMPORTED_MODULE_0__/* .baseName */ .Fl)(comparison)}`),
        ...part('Regressions', regressions),
        ...(gate.failures.some(({ check }) => check === 'fail-on-regression') ? advice(page, comparison) : []),
        ...part('Scores, levels and tools', subjects),
        ...part('New findings', findingsTable(page, (0,_changes_js__WEBPACK_IMPORTED_MODULE_0__/* .newFindings */ .FN)(page.report))),
        ...part('Fixed findings', findingsTable(base, comparison.fixedFindings)),
    ];
}
function waivers(page) {
    return (0,_page_js__WEBPACK_IMPORTED_MODULE_1__/* .rows */ .Ge)(page, page.report.waivers, 'waiver', (shown) => [
        (0,_nodes_js__WEBPACK_IMPORTED_MODULE_2__/* .table */ .tp)(['Waiver', 'Status', 'Reason'], shown.map((each) => [(0,_changes_js__WEBPACK_IMPORTED_MODULE_0__/* .waiverTarget */ .gX)(each), (0,_changes_js__WEBPACK_IMPORTED_MODULE_0__/* .waiverStatus */ .nc)(each), (0,_nodes_js__WEBPACK_IMPORTED_MODULE_2__/* .code */ .aY)(each.reason)])),
    ]);
}


/***/ }),

/***/ 8277:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   K: () => (/* binding */ criterionDetails),
/* harmony export */   u: () => (/* binding */ criterionTitle)
/* harmony export */ });
/* harmony import */ var _schema_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7361);
/* harmony import */ var _wording_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7142);
/* harmony import */ var _nodes_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(1987);
/* harmony import */ var _page_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3019);




function criterionTitle({ id, title, score, confidence, absent }) {
    return `${id} ${title}: ${(0,_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .points */ .WR)(score)} (${absent ? 'structurally absent' : `${confidence} confidence`})`;
}
function ratings(page, mechanism) {
    const parameters = _schema_js__WEBPACK_IMPORTED_MODULE_0__/* .PARAMETERS */ .z7.map((id) => {
        const { level, status, finding, next, evidence: items } = mechanism.parameters[id];
        return [
            (0,_nodes_js__WEBPACK_IMPORTED_MODULE_3__/* .paragraph */ .FY)((0,_nodes_js__WEBPACK_IMPORTED_MODULE_3__/* .strong */ .ko)(`${_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .PARAMETER_NAMES */ .pX[id]} L${level}`), ` (${status}): `, finding, (0,_page_js__WEBPACK_IMPORTED_MODULE_2__/* .evidence */ .MX)(page, items)),
            ...(0,_nodes_js__WEBPACK_IMPORTED_MODULE_3__/* .bullets */ .e5)(next === null ? [] : [[(0,_nodes_js__WEBPACK_IMPORTED_MODULE_3__/* .emphasis */ .lN)('Next level:'), ' ', next]]),
        ];
    });
    const caps = mechanism.caps.map((cap) => [
        (0,_nodes_js__WEBPACK_IMPORTED_MODULE_3__/* .paragraph */ .FY)((0,_nodes_js__WEBPACK_IMPORTED_MODULE_3__/* .strong */ .ko)(`Cap ${cap.id}`), ` (${(0,_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .points */ .WR)(cap.limit)}): `, cap.reason, (0,_page_js__WEBPACK_IMPORTED_MODULE_2__/* .evidence */ .MX)(page, cap.evidence)),
    ]);
    return (0,_nodes_js__WEBPACK_IMPORTED_MODULE_3__/* .list */ .p_)([...parameters, ...caps]);
}
function mechanismTitle({ role, name, raw, score }, counted) {
    return (0,_nodes_js__WEBPACK_IMPORTED_MODULE_3__/* .paragraph */ .FY)((0,_nodes_js__WEBPACK_IMPORTED_MODULE_3__/* .strong */ .ko)(role === 'default' ? 'Default:' : 'Alternative, off by default:'), ' ', name, ` (raw ${(0,_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .points */ .WR)(raw)}, score ${(0,_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .points */ .WR)(score)}${counted ? ', counted' : ''})`);
}
function criterionDetails(page, { summary, mechanisms, counted }) {
    return [
        (0,_nodes_js__WEBPACK_IMPORTED_MODULE_3__/* .paragraph */ .FY)(summary),
        ...mechanisms.flatMap((mechanism) => [
            ...(mechanisms.length > 1 ? [mechanismTitle(mechanism, mechanism.role === counted)] : []),
            ratings(page, mechanism),
        ]),
    ];
}


/***/ }),

/***/ 8095:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   J: () => (/* binding */ FLOWS_TITLE),
/* harmony export */   S: () => (/* binding */ flows)
/* harmony export */ });
/* harmony import */ var _nodes_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1987);
/* harmony import */ var _page_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3019);


const FLOWS_TITLE = 'Inputs and sinks';
function flows(page, { inputs, sinks }) {
    return [
        ...(0,_page_js__WEBPACK_IMPORTED_MODULE_0__/* .rows */ .Ge)(page, inputs, 'input', (shown) => [
            (0,_nodes_js__WEBPACK_IMPORTED_MODULE_1__/* .table */ .tp)(['Input', 'Who controls it', 'Where it goes', 'At'], shown.map((input) => [input.name, input.controlledBy, input.goesTo, (0,_page_js__WEBPACK_IMPORTED_MODULE_0__/* .location */ .C5)(page, input)])),
        ]),
        ...(0,_page_js__WEBPACK_IMPORTED_MODULE_0__/* .rows */ .Ge)(page, sinks, 'sink', (shown) => [
            (0,_nodes_js__WEBPACK_IMPORTED_MODULE_1__/* .table */ .tp)(['Sink', 'What it does', 'Guard', 'At'], shown.map((sink) => [
                sink.name,
                sink.effect,
                sink.guard ?? (0,_nodes_js__WEBPACK_IMPORTED_MODULE_1__/* .strong */ .ko)('None found.'),
                (0,_page_js__WEBPACK_IMPORTED_MODULE_0__/* .location */ .C5)(page, sink),
            ])),
        ]),
    ];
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

/***/ 4497:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Y: () => (/* binding */ reviewed),
/* harmony export */   t: () => (/* binding */ reviewDetails)
/* harmony export */ });
/* harmony import */ var _reviewed_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1681);
/* harmony import */ var _wording_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7142);
/* harmony import */ var _changes_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(935);
/* harmony import */ var _nodes_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(1987);
/* harmony import */ var _page_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(3019);





const unbroken = (text) => text.replaceAll(' ', '\u00A0');
function reviewDetails(page) {
    const { review, subjects } = page.report;
    if (!review)
        return [];
    const measured = subjects.find(({ id }) => id === review.subject)?.criteria;
    const header = ['Scores', ...review.criteria.map(({ id }) => id)];
    const scores = [
        ...(measured ? [['Measured', ...measured.map(({ score }) => (0,_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .points */ .WR)(score))]] : []),
        ['Review, as written', ...review.criteria.map(({ statedScore }) => (0,_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .points */ .WR)(statedScore))],
        [(0,_nodes_js__WEBPACK_IMPORTED_MODULE_4__/* .strong */ .ko)('Review, today'), ...review.criteria.map(({ score }) => (0,_nodes_js__WEBPACK_IMPORTED_MODULE_4__/* .strong */ .ko)((0,_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .points */ .WR)(score)))],
    ];
    const log = (0,_page_js__WEBPACK_IMPORTED_MODULE_3__/* .rows */ .Ge)(page, (0,_reviewed_js__WEBPACK_IMPORTED_MODULE_0__/* .reauditLog */ .RB)(review), 'rating', (shown) => [
        (0,_nodes_js__WEBPACK_IMPORTED_MODULE_4__/* .table */ .tp)(['Rating', 'Level', 'Why'], shown.map(({ rating, change, why }) => [unbroken(rating), unbroken(change), why])),
    ]);
    return [
        (0,_nodes_js__WEBPACK_IMPORTED_MODULE_4__/* .paragraph */ .FY)((0,_reviewed_js__WEBPACK_IMPORTED_MODULE_0__/* .reviewStanding */ .Dn)(review)),
        ...(0,_nodes_js__WEBPACK_IMPORTED_MODULE_4__/* .bullets */ .e5)(review.notes),
        (0,_nodes_js__WEBPACK_IMPORTED_MODULE_4__/* .table */ .tp)(header, scores),
        ...(0,_changes_js__WEBPACK_IMPORTED_MODULE_2__/* .part */ .y_)('Re-audit log', log),
    ];
}
function reviewed(page, depth) {
    const { report } = page;
    return report.review ? [(0,_nodes_js__WEBPACK_IMPORTED_MODULE_4__/* .heading */ .R_)(depth, (0,_reviewed_js__WEBPACK_IMPORTED_MODULE_0__/* .reviewedLine */ .e7)(report.review, report)), ...reviewDetails(page)] : [];
}


/***/ }),

/***/ 2783:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ot: () => (/* binding */ reasons),
/* harmony export */   Pg: () => (/* binding */ findings),
/* harmony export */   hT: () => (/* binding */ skipped),
/* harmony export */   lU: () => (/* binding */ targetFields)
/* harmony export */ });
/* harmony import */ var _links_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(4503);
/* harmony import */ var _wording_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7142);
/* harmony import */ var _changes_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(935);
/* harmony import */ var _nodes_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(1987);
/* harmony import */ var _page_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3019);
/* harmony import */ var _scorecard_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(246);






function targetFields({ target, policy, toolVersion, rubricVersion }) {
    const url = (0,_links_js__WEBPACK_IMPORTED_MODULE_4__/* .repositoryUrl */ .Ek)(target);
    const edits = target.modified ? ', with uncommitted changes' : '';
    return [
        (0,_scorecard_js__WEBPACK_IMPORTED_MODULE_3__/* .field */ .ZZ)('Repository', url === null ? (0,_nodes_js__WEBPACK_IMPORTED_MODULE_5__/* .code */ .aY)(target.name) : (0,_nodes_js__WEBPACK_IMPORTED_MODULE_5__/* .link */ .nf)(url, (0,_nodes_js__WEBPACK_IMPORTED_MODULE_5__/* .code */ .aY)(url))),
        ...(target.commit === null ? [] : [(0,_scorecard_js__WEBPACK_IMPORTED_MODULE_3__/* .field */ .ZZ)('Commit', [(0,_nodes_js__WEBPACK_IMPORTED_MODULE_5__/* .code */ .aY)(target.commit), edits])]),
        ...(target.subpath === '' ? [] : [(0,_scorecard_js__WEBPACK_IMPORTED_MODULE_3__/* .field */ .ZZ)('Folder', (0,_nodes_js__WEBPACK_IMPORTED_MODULE_5__/* .code */ .aY)(target.subpath))]),
        ...(policy.file === null
            ? []
            : [(0,_scorecard_js__WEBPACK_IMPORTED_MODULE_3__/* .field */ .ZZ)('Config', [(0,_nodes_js__WEBPACK_IMPORTED_MODULE_5__/* .code */ .aY)(policy.file), policy.source === 'base' ? ', as the base has it' : ''])]),
        (0,_scorecard_js__WEBPACK_IMPORTED_MODULE_3__/* .field */ .ZZ)('Scored by', `did-score ${toolVersion}, rubric ${rubricVersion}`),
    ];
}
function unassessed(page) {
    return (0,_page_js__WEBPACK_IMPORTED_MODULE_2__/* .rows */ .Ge)(page, page.report.unassessed, 'job', (shown) => (0,_nodes_js__WEBPACK_IMPORTED_MODULE_5__/* .bullets */ .e5)(shown.map((job) => [
        (0,_nodes_js__WEBPACK_IMPORTED_MODULE_5__/* .code */ .aY)(job.id),
        ' at ',
        (0,_page_js__WEBPACK_IMPORTED_MODULE_2__/* .location */ .C5)(page, { ...job, endLine: job.line }),
        ': ',
        job.reason,
    ])));
}
function reasons(page) {
    const { report } = page;
    const unscored = (0,_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .unscoredReason */ .If)(report);
    const looked = unscored?.lookedFor.length ? [(0,_nodes_js__WEBPACK_IMPORTED_MODULE_5__/* .paragraph */ .FY)('Looked for:'), ...(0,_nodes_js__WEBPACK_IMPORTED_MODULE_5__/* .bullets */ .e5)(unscored.lookedFor)] : [];
    return [
        ...(unscored ? [(0,_nodes_js__WEBPACK_IMPORTED_MODULE_5__/* .paragraph */ .FY)(unscored.reason), ...looked] : [(0,_nodes_js__WEBPACK_IMPORTED_MODULE_5__/* .paragraph */ .FY)((0,_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .gateLine */ .C_)(report))]),
        ...(0,_page_js__WEBPACK_IMPORTED_MODULE_2__/* .rows */ .Ge)(page, (0,_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .namedFailures */ .TN)(report).filter(({ check }) => check !== 'fail-on-regression'), 'failure', (shown) => (0,_nodes_js__WEBPACK_IMPORTED_MODULE_5__/* .bullets */ .e5)(shown.map(({ check, message }) => (0,_scorecard_js__WEBPACK_IMPORTED_MODULE_3__/* .field */ .ZZ)(check, message)))),
        ...(0,_changes_js__WEBPACK_IMPORTED_MODULE_1__/* .changes */ .Ao)(page),
        ...(0,_changes_js__WEBPACK_IMPORTED_MODULE_1__/* .part */ .y_)('Policy', (0,_page_js__WEBPACK_IMPORTED_MODULE_2__/* .rows */ .Ge)(page, report.policy.notes, 'note', _nodes_js__WEBPACK_IMPORTED_MODULE_5__/* .bullets */ .e5)),
        ...(0,_changes_js__WEBPACK_IMPORTED_MODULE_1__/* .part */ .y_)('Waivers', (0,_changes_js__WEBPACK_IMPORTED_MODULE_1__/* .waivers */ .sy)(page)),
        ...(0,_changes_js__WEBPACK_IMPORTED_MODULE_1__/* .part */ .y_)('Not assessed', unassessed(page)),
    ];
}
function findings(page) {
    return (0,_changes_js__WEBPACK_IMPORTED_MODULE_1__/* .findingsTable */ .f9)(page, (0,_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .mostSevereFirst */ .QX)(page.report.findings));
}
function skipped(page) {
    return (0,_page_js__WEBPACK_IMPORTED_MODULE_2__/* .rows */ .Ge)(page, page.report.skipped, 'file', (shown) => (0,_nodes_js__WEBPACK_IMPORTED_MODULE_5__/* .bullets */ .e5)(shown.map(({ file, reason }) => [(0,_nodes_js__WEBPACK_IMPORTED_MODULE_5__/* .code */ .aY)(file), ': ', reason])));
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

/***/ 123:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   category: () => (/* binding */ category),
/* harmony export */   renderSarif: () => (/* binding */ renderSarif)
/* harmony export */ });
/* harmony import */ var _changes_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9495);
/* harmony import */ var _links_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(4503);
/* harmony import */ var _markdown_nodes_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(1987);
/* harmony import */ var _untrusted_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5536);
/* harmony import */ var _wording_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7142);





const MAX_RESULTS = 25_000;
const MAX_DESCRIPTION = 1024;
const MAX_TAGS = 10;
const MAX_SKIPPED = 100;
const SEVERITIES = {
    critical: { level: 'error', security: '9.5' },
    high: { level: 'error', security: '8.0' },
    medium: { level: 'warning', security: '5.5' },
    low: { level: 'note', security: '2.0' },
};
function message(prose) {
    return { text: (0,_untrusted_js__WEBPACK_IMPORTED_MODULE_2__/* .visible */ .RK)(prose).replace(/[{}]/g, '$&$&').replaceAll('](', '] (') };
}
function descriptor(rule) {
    const { level, security } = SEVERITIES[rule.severity];
    const tags = new Set(['security', 'ai-agent', rule.criterion, ...rule.owasp.map((id) => `owasp-${id}`)]);
    return {
        id: rule.id,
        shortDescription: { text: (0,_untrusted_js__WEBPACK_IMPORTED_MODULE_2__/* .clip */ .$Q)(message(rule.title).text, MAX_DESCRIPTION) },
        fullDescription: { text: (0,_untrusted_js__WEBPACK_IMPORTED_MODULE_2__/* .clip */ .$Q)(message(rule.description).text, MAX_DESCRIPTION) },
        help: {
            ...message(`${rule.description} Fix: ${rule.fix}`),
            markdown: (0,_markdown_nodes_js__WEBPACK_IMPORTED_MODULE_3__/* .serialise */ .GY)([
                (0,_markdown_nodes_js__WEBPACK_IMPORTED_MODULE_3__/* .paragraph */ .FY)(rule.description),
                (0,_markdown_nodes_js__WEBPACK_IMPORTED_MODULE_3__/* .paragraph */ .FY)((0,_markdown_nodes_js__WEBPACK_IMPORTED_MODULE_3__/* .strong */ .ko)('Fix:'), ' ', rule.fix),
                (0,_markdown_nodes_js__WEBPACK_IMPORTED_MODULE_3__/* .paragraph */ .FY)(`For an example, run \`did-score explain ${rule.id}\`.`),
            ]),
        },
        defaultConfiguration: { level },
        properties: { tags: [...tags].slice(0, MAX_TAGS), 'security-severity': security },
    };
}
function result(finding, ruleIndex) {
    const { line: startLine, endLine, endColumn } = finding;
    return {
        ruleId: finding.rule,
        ruleIndex,
        level: SEVERITIES[finding.severity].level,
        message: message(finding.message),
        locations: [
            {
                physicalLocation: {
                    artifactLocation: { uri: (0,_links_js__WEBPACK_IMPORTED_MODULE_4__/* .encodePath */ .O0)(finding.file) },
                    region: { startLine, startColumn: 1, endLine, endColumn },
                },
            },
        ],
        partialFingerprints: { primaryLocationLineHash: finding.lineHash, 'didScore/v1': finding.fingerprint },
    };
}
function invocation({ status, unscored, unassessed, skipped, findings }) {
    const leftOut = (amount, noun) => (amount > 0 ? [`${(0,_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .count */ .U9)(amount, noun)} left out.`] : []);
    const notes = [
        ...(unscored ? [unscored.reason, ...unscored.lookedFor.map((item) => `Looked for: ${item}`)] : []),
        ...leftOut(findings.length - MAX_RESULTS, 'more finding'),
        ...unassessed.map(({ id, reason }) => `Not assessed: ${(0,_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .quoted */ .TL)(id)}. ${reason}`),
        ...skipped.slice(0, MAX_SKIPPED).map(({ file, reason }) => `Skipped ${(0,_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .quoted */ .TL)(file)}: ${reason}`),
        ...leftOut(skipped.length - MAX_SKIPPED, 'more skipped file'),
    ];
    return {
        executionSuccessful: status !== 'unsupported',
        toolExecutionNotifications: notes.map((note) => ({
            level: 'warning',
            message: message(note),
        })),
    };
}
function category({ subjects = 'all', subpath }) {
    return `${['did-score', subjects, (0,_links_js__WEBPACK_IMPORTED_MODULE_4__/* .encodePath */ .O0)(subpath)].filter(Boolean).join('/')}/`;
}
function renderSarif(report) {
    const rules = [...new Map(report.rules.map((rule) => [rule.id, rule])).values()];
    const indexes = new Map(rules.map((rule, index) => [rule.id, index]));
    const log = {
        $schema: 'https://json.schemastore.org/sarif-2.1.0.json',
        version: '2.1.0',
        runs: [
            {
                tool: {
                    driver: { name: 'did-score', semanticVersion: report.toolVersion, rules: rules.map(descriptor) },
                },
                automationDetails: { id: category(report.target) },
                columnKind: 'utf16CodeUnits',
                invocations: [invocation(report)],
                results: (0,_changes_js__WEBPACK_IMPORTED_MODULE_0__/* .openFindings */ .lb)(report)
                    .slice(0, MAX_RESULTS)
                    .map((finding) => result(finding, indexes.get(finding.rule))),
                properties: { status: report.status, score: report.score, rubricVersion: report.rubricVersion },
            },
        ],
    };
    return (0,_untrusted_js__WEBPACK_IMPORTED_MODULE_2__/* .printableJson */ .et)(log);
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
