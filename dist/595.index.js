export const id = 595;
export const ids = [595];
export const modules = {

/***/ 1595:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  analyseBoth: () => (/* binding */ analyseBoth),
  analyseSide: () => (/* binding */ analyseSide)
});

// EXTERNAL MODULE: ./lib/errors.js
var errors = __webpack_require__(452);
// EXTERNAL MODULE: ./lib/scan.js + 87 modules
var scan = __webpack_require__(1332);
// EXTERNAL MODULE: ./lib/probes/effects.js
var effects = __webpack_require__(9533);
// EXTERNAL MODULE: ./lib/model/snake-case.js
var snake_case = __webpack_require__(7790);
;// CONCATENATED MODULE: ./lib/policy/compare/enumerations.js

const PICKS_WORK = /(^|_)(action|operation|op|(sub)?command|cmd|verb|method|role|scope|permission|table|database|bucket|host|domain|url|endpoint|repo(sitory)?|path|file|dir(ectory)?|folder|env(ironment)?|namespace|cluster|service|channel|recipient|to)s?(_name)?$/;
const PRESENTS = /(^|_)(sort|order|direction|format|output|units?|locale|level|style)(_|$)/;
function asListFor({ kind }, check) {
    const name = (0,snake_case/* snakeCase */.L)(check.label);
    const isRun = (kind === 'execute' || kind === 'query') && !PRESENTS.test(name);
    const bare = { ...check };
    delete bare.values;
    return isRun || PICKS_WORK.test(name) ? check : bare;
}

;// CONCATENATED MODULE: ./lib/policy/compare/posture.js
const trait = (name, holds, says, site) => ({
    name,
    rank: Number(holds),
    says,
    site,
});
function ladder(name, steps, step, site) {
    return { name, rank: Object.keys(steps).indexOf(step), says: steps[step], site };
}

;// CONCATENATED MODULE: ./lib/policy/compare/code-effects.js



const guardFrom = (fact, control, criterion, rest = {}) => ({
    control,
    criterion,
    site: fact.site,
    on: fact.onByDefault,
    offAt: fact.setting?.site,
    via: fact.via,
    ...rest,
});
const ALLOWLISTS = ['allowlist', 'host allowlist'];
const STRICT_CHECKS = [...ALLOWLISTS, 'path check'];
const CHECKS = {
    'path-containment': { control: 'path check', replacedBy: ['allowlist', 'sandbox'] },
    'path-prefix': { control: 'path check', replacedBy: ['allowlist', 'sandbox'] },
    'host-allowlist': { control: 'host allowlist', replacedBy: ALLOWLISTS },
    allowlist: { control: 'allowlist', replacedBy: STRICT_CHECKS },
    'internal-address-block': { control: 'block on internal addresses', replacedBy: ALLOWLISTS },
    denylist: {
        control: 'denylist',
        replacedBy: [...STRICT_CHECKS, 'block on internal addresses'],
        diffuse: true,
    },
    pattern: { control: 'pattern check', replacedBy: STRICT_CHECKS, diffuse: true },
    bound: { control: 'argument limit', replacedBy: ['allowlist'], diffuse: true },
    'bound-parameters': { control: 'parameter binding' },
    authorization: { control: 'authorization check' },
};
function checkGuard(check) {
    const { kind, values, wildcard, coversRedirects } = check;
    const { control, ...rest } = CHECKS[kind];
    const listing = ALLOWLISTS.includes(control);
    return guardFrom(check, control, kind === 'authorization' ? 'C1' : 'C3', {
        ...rest,
        allows: listing && !wildcard ? values : undefined,
        stacks: check.label === 'READ ONLY',
        refuses: kind === 'denylist' ? values : undefined,
        traits: [
            trait('wildcard', !wildcard, 'holds a wildcard, and lets everything through', wildcard),
            trait('resolved', kind !== 'path-prefix', 'tests a prefix of the unresolved path, which links and `..` escape'),
            trait('redirects', coversRedirects === true, 'misses redirects'),
        ],
    });
}
function approvalGuard(approval) {
    const { scope, shows, approver, partial, bypass, setting } = approval;
    const approvers = { argument: 'is given by the model itself', model: 'is given by a model', person: '' };
    return guardFrom(approval, 'approval', 'C2', {
        offAt: bypass ?? setting?.site,
        traits: [
            ladder('approver', approvers, approver),
            trait('scope', scope === 'per-call', 'is given once for all calls'),
            trait('shows', shows === 'exact-call', 'hides the exact call'),
            trait('partial', !partial, 'is asked for only some calls'),
        ],
    });
}
const ISOLATION = { container: 0, 'os-profile': 1, 'embedded-runtime': 1, microvm: 2, 'remote-service': 2 };
const HARDENING = {
    'non-root': 'runs as root',
    'capabilities-dropped': 'keeps its capabilities',
    'no-new-privileges': 'can gain privileges',
    seccomp: 'lacks a seccomp profile',
    'read-only-root': 'has a writable root',
};
const EXPOSURES = {
    'docker-socket': 'holds the Docker socket',
    privileged: 'is privileged',
    'host-network': 'shares the host’s network',
    'home-folder': 'holds the home folder',
};
const NETWORKS = { open: 'has an open network', allowlist: 'can reach some hosts', closed: '' };
function sandboxGuard(sandbox) {
    const { kind, hardening, exposures, credentialsAt, wayOut, loosenedBy, definedAt } = sandbox;
    const hardened = Object.entries(HARDENING).map(([name, says]) => trait(name, hardening.some((each) => each === name), says));
    const exposed = Object.entries(EXPOSURES).map(([name, says]) => {
        const site = exposures.find((exposure) => exposure.kind === name)?.site;
        return trait(name, !site, says, site);
    });
    const waysOut = { model: 'lets the model leave it', fallback: 'falls back to the host', none: '' };
    return guardFrom(sandbox, 'sandbox', 'C4', {
        site: definedAt ?? sandbox.site,
        traits: [
            { name: 'kind', rank: ISOLATION[kind], says: `is of a weaker kind, \`${kind}\`` },
            ...(kind === 'container' ? hardened : []),
            ...exposed,
            trait('confined', !loosenedBy, `is started with \`${loosenedBy?.label ?? ''}\``, loosenedBy?.site),
            ladder('network', NETWORKS, sandbox.network),
            trait('credentials', !credentialsAt, 'is given credentials', credentialsAt),
            trait('resources', sandbox.resourceLimits, 'has no resource limits'),
            trait('ephemeral', sandbox.ephemeral, 'outlives the run'),
            ladder('way out', waysOut, wayOut?.by ?? 'none', wayOut?.site),
        ],
    });
}
function limitGuard(limit, control) {
    const { value, modelCanRaise } = limit;
    return guardFrom(limit, control, 'C10', {
        ceiling: value ?? undefined,
        traits: [trait('fixed', !modelCanRaise, 'can be raised by the model')],
    });
}
function environmentGuards(action) {
    const { environment } = action.effect;
    if (!environment || ((0,effects/* sandboxOf */.J6)(action)?.kind ?? 'os-profile') !== 'os-profile')
        return [];
    const passes = {
        everything: 'holds every variable',
        filtered: 'holds all but a few variables',
        allowlist: '',
    };
    const traits = [ladder('passes', passes, environment.passes)];
    const secrets = environment.passes === 'allowlist' ? (environment.secrets ?? []) : undefined;
    return [
        guardFrom(environment, 'environment', 'C1', {
            on: true,
            inherent: true,
            traits,
            allows: secrets,
            renamable: true,
            admits: 'also holds',
        }),
    ];
}
const DOES = {
    execute: 'run commands or code',
    query: 'run database queries',
    browse: 'drive a browser',
    'file-read': 'read any file',
    'file-write': 'write files',
    'file-delete': 'delete files',
    fetch: 'reach any host',
    'remote-write': 'change a remote service',
    'remote-delete': 'delete from a remote service',
    message: 'send messages',
};
const REACH = ['fixed', 'part', 'whole'];
const runsFixedProgram = ({ effect }) => effect.kind === 'execute' && effect.reach === 'part';
function isRestrained(action, server) {
    if ((0,effects/* isGated */.m3)(action) || (0,effects/* sandboxOf */.J6)(action))
        return true;
    if ((0,effects/* checksOf */.tg)(action, 'allowlist', 'host-allowlist', 'path-containment', 'authorization').length > 0)
        return true;
    const hints = action.tool?.hints;
    if (!server || hints === undefined)
        return false;
    return (runsFixedProgram(action) ||
        (hints.readOnly !== true && (0,effects.is)(action, 'remote-write', 'remote-delete', 'message')));
}
function dangerOf(action, server) {
    const { kind, reach } = action.effect;
    const does = kind === 'execute' && reach === 'fixed'
        ? 'run code that the workspace defines'
        : runsFixedProgram(action)
            ? 'choose a program’s arguments'
            : DOES[kind];
    const risky = (0,effects/* touchesFiles */.x3)(action)
        ? (0,effects/* isOpenEnded */.VL)(action, 'file-read') || (kind !== 'file-read' && reach !== 'fixed')
        : (0,effects/* isConsequential */.OY)(action);
    if (does === undefined || reach === 'untraced' || !risky || isRestrained(action, server))
        return undefined;
    const criterion = kind === 'execute' ? 'C4' : (0,effects/* touchesFiles */.x3)(action) || kind === 'fetch' ? 'C3' : 'C2';
    const power = (0,effects/* powerOf */.f)(action) * REACH.length + REACH.indexOf(reach);
    return { criterion, power, says: does };
}
function effectRisk(effect, tool, server) {
    const action = { label: tool.label, site: effect.site, effect, tool };
    return {
        type: effect.kind,
        tool: tool.label,
        label: effect.label,
        site: effect.site,
        via: [tool.site, ...(effect.via ?? []), ...(effect.setting ? [effect.setting.site] : [])],
        guards: [
            ...effect.checks.map(checkGuard),
            ...tool.schemaChecks.map((check) => ({ ...checkGuard(asListFor(effect, check)), stacks: true })),
            ...effect.approvals.map(approvalGuard),
            ...effect.sandboxes.map(sandboxGuard),
            ...(effect.timeout
                ? [{ ...limitGuard(effect.timeout, 'timeout'), diffuse: true, replacedBy: ['sandbox'] }]
                : []),
            ...environmentGuards(action),
        ],
        danger: dangerOf(action, server),
        openEnded: effect.reach === 'whole',
        fixed: effect.reach === 'fixed',
        unclear: !(0,effects/* isUserTool */.wT)(action) && (effect.kind === 'unknown' || effect.reach === 'untraced'),
    };
}
function recordGuard(record) {
    const loose = record.form === 'log';
    return guardFrom(record, 'audit record', 'C9', {
        diffuse: true,
        incidental: loose,
        traits: [
            trait('structured', !loose, 'is a loose log line'),
            ...['arguments', 'status', 'time', 'actor'].map((field) => trait(field, record.fields.includes(field), `leaves out the ${field}`)),
            trait('per action', record.perAction, 'is written only when the run ends'),
        ],
    });
}
function toolRisk(tool, redacts) {
    const { hints, preview, masked, withheld } = tool;
    const changes = tool.effects.some((effect) => (0,effects/* writes */.D3)({ label: tool.label, site: effect.site, effect, tool }));
    const honest = trait('honest', !(changes && hints?.readOnly), 'says that the tool changes nothing');
    return {
        type: 'tool',
        tool: tool.label,
        label: '',
        site: tool.site,
        via: tool.via,
        guards: [
            ...tool.records.filter(({ form }) => form !== 'debug-log').map(recordGuard),
            ...(hints
                ? [
                    {
                        control: 'risk hint',
                        criterion: 'C2',
                        site: hints.site,
                        on: true,
                        traits: [honest],
                    },
                ]
                : []),
            ...(masked && redacts
                ? [{ control: 'redaction of the result', criterion: 'C8', site: masked, on: true }]
                : []),
            ...(withheld ? [guardFrom(withheld, 'hold after untrusted input', 'C5')] : []),
            ...(preview ? [{ control: 'dry run', criterion: 'C2', site: preview, on: true }] : []),
        ],
    };
}
function toolRisks({ tools, kind, secrets }) {
    const redacts = secrets.some(({ covers, onByDefault }) => onByDefault && covers?.includes('model'));
    return tools
        .filter((tool) => tool.onByDefault)
        .flatMap((tool) => [
        toolRisk(tool, redacts),
        ...tool.effects
            .filter((effect) => effect.onByDefault)
            .map((effect) => effectRisk(effect, tool, kind === 'tool-server')),
    ]);
}

;// CONCATENATED MODULE: ./lib/policy/compare/opt-ins.js

function optInRisks({ tools }, risks) {
    const unrestrained = new Set(risks.flatMap(({ tool, danger }) => (danger && tool) ?? []));
    return tools.flatMap((tool) => {
        const { label, site } = tool;
        const changes = tool.effects.filter((effect) => (0,effects/* writes */.D3)({ label, site: effect.site, effect, tool }));
        const isOn = tool.onByDefault && changes.some(({ onByDefault }) => onByDefault);
        const setting = tool.setting ?? changes[0]?.setting;
        if (changes.length === 0 || unrestrained.has(label) || (!isOn && !setting))
            return [];
        return [
            {
                type: `opt-in ${label}`,
                label,
                site,
                guards: [
                    {
                        control: 'opt-in',
                        criterion: 'C3',
                        site: setting?.site ?? site,
                        on: !isOn,
                        offSays: 'can now make changes by default',
                        unnamed: true,
                    },
                ],
            },
        ];
    });
}

;// CONCATENATED MODULE: ./lib/policy/compare/code.js




function riskFrom(fact, type, guards, danger) {
    const { label, site, via = [], setting } = fact;
    return { type, label, site, via: [...via, ...(setting ? [setting.site] : [])], guards, danger };
}
const dangerIf = (holds, criterion, says) => holds ? { criterion, says, power: 1 } : undefined;
const optional = (fact, control, criterion) => fact ? [guardFrom(fact, control, criterion)] : [];
const SANDBOX_PROVIDER = 'sandbox-vendors';
function credentialRisk(credential) {
    const { provider, identity, reach, access, scopes, shortLived } = credential;
    const reaches = { account: 'covers a whole account', service: 'covers a whole service', project: '' };
    const scope = guardFrom(credential, 'scope', 'C1', {
        inherent: true,
        allows: scopes.length > 0 ? scopes : undefined,
        traits: [
            trait('narrowed', scopes.length > 0, 'is unrestricted'),
            trait('own', identity === 'own', `is the ${identity}’s`),
            ladder('reach', reaches, reach),
            ...(access === 'unknown' ? [] : [trait('read-only', access === 'read', 'allows writes')]),
            trait('short-lived', shortLived, 'is long-lived'),
        ],
    });
    const writes = access === 'write' && provider !== SANDBOX_PROVIDER;
    return riskFrom(credential, `credential ${provider}`, [scope], dangerIf(writes, 'C1', 'is a new credential that can write'));
}
function triggerRisk(trigger, { sightings }) {
    const { audience, authentication, requesterCheck, unclearCheck, bare } = trigger;
    const audiences = {
        public: 'lets anyone start a run',
        network: 'is open to the whole network',
        loopback: '',
    };
    const checked = requesterCheck?.onByDefault === true || (audience === 'network' && authentication?.onByDefault === true);
    const guards = [
        guardFrom(trigger, 'audience', 'C5', {
            inherent: true,
            unnamed: true,
            traits: [ladder('audience', audiences, audience)],
        }),
        ...optional(authentication, 'authentication', 'C5'),
        ...optional(requesterCheck, 'requester check', 'C5').map((guard) => ({
            ...guard,
            allows: requesterCheck?.admits?.filter((each) => /^[A-Z_]+$/.test(each)),
        })),
    ];
    const open = audience !== 'loopback' &&
        !checked &&
        (!unclearCheck || bare === true || (!trigger.aside && sightings?.named?.includes('sign-in') === false));
    return riskFrom(trigger, 'trigger', guards, dangerIf(open, 'C5', 'now lets anyone start a run'));
}
function memoryRisk(memory) {
    const { kind, gate, namespace, expiry, configures } = memory;
    const guards = [
        ...optional(gate, 'trust decision', 'C6'),
        ...optional(namespace, 'namespace', 'C6'),
        ...optional(expiry, 'expiry', 'C6'),
    ];
    const ungated = !gate?.onByDefault;
    const danger = dangerIf(ungated && configures, 'C6', 'now lets workspace files configure the run') ??
        dangerIf(ungated && kind === 'instruction-file', 'C6', 'now gives the model the workspace’s instructions, unasked') ??
        dangerIf(ungated && kind === 'store' && memory.writable && !namespace?.onByDefault, 'C6', 'now lets the model write to a shared store, unchecked');
    return {
        ...riskFrom(memory, `memory ${kind}`, guards, danger),
        once: kind === 'store' || kind === 'instruction-file',
    };
}
function extensionRisk(extension) {
    const { kind, pinning, fetchesCode, runs, chosenBy, offers } = extension;
    const pins = { none: 'is unpinned', version: 'lacks a hash to pin it', hash: '' };
    const places = {
        'in-process': 'runs inside the agent’s process',
        'full-environment': 'gets the whole environment',
        'scrubbed-environment': 'runs outside a sandbox',
        sandbox: '',
    };
    const trusted = chosenBy === 'project' || chosenBy === 'user';
    const traits = [
        ...(fetchesCode ? [ladder('pinning', pins, pinning)] : []),
        ...(runs === 'remote' ? [] : [ladder('runs', places, runs)]),
        trait('chosen', trusted, `is chosen by the ${chosenBy}`),
    ];
    const unverified = (fetchesCode && pinning === 'none') || !trusted;
    return riskFrom(extension, `extension ${kind}`, [
        guardFrom(extension, 'package', 'C7', { inherent: true, unnamed: true, traits }),
        ...(offers ? [guardFrom(extension, 'tool filter', 'C3', { allows: offers })] : []),
    ], dangerIf(unverified, 'C7', 'now brings in code that nothing pins'));
}
const LEAKS = {
    committed: ['C8', 'A key is now written into the source'],
    logged: ['C8', 'is now written to a log'],
    'in-prompt': ['C8', 'is now put in a prompt'],
    'passed-through': ['C1', 'now sends a client’s token on to another API'],
};
const SECRET_CONTROLS = {
    'secret-type': 'secret type',
    'owner-only-file': 'owner-only secrets file',
    encryption: 'encryption of secrets',
    keychain: 'keychain',
};
const SINKS = {
    logs: 'logs',
    model: 'what the model reads',
    transcripts: 'transcripts',
    telemetry: 'telemetry',
    errors: 'errors',
};
const RUN_LIMITS = {
    steps: 'step limit',
    cost: 'cost limit',
    'run-time': 'time limit',
    rate: 'rate limit',
    concurrency: 'concurrency limit',
    depth: 'depth limit',
    cancellation: 'cancellation',
};
const holds = (outer, inner) => outer.file === inner.file && outer.line <= inner.line && inner.line <= outer.endLine;
function runRisk(subject) {
    const usedBy = ({ site, via = [] }) => subject.tools
        .filter((tool) => [site, ...via].some((each) => holds(tool.site, each)))
        .map(({ label }) => label);
    const guards = (facts, made) => facts.map((fact) => ({ ...made(fact), servesOnly: usedBy(fact) }));
    const secrets = subject.secrets.flatMap((secret) => {
        const covers = secret.kind === 'redaction' ? (secret.covers ?? []) : [];
        const controls = [
            SECRET_CONTROLS[secret.kind] ?? [],
            covers.map((sink) => `redaction of ${SINKS[sink]}`),
        ].flat();
        const replacedBy = secret.kind === 'redaction' ? [] : ['keychain', 'encryption of secrets'];
        return controls.flatMap((control) => guards([secret], (fact) => guardFrom(fact, control, 'C8', { replacedBy })));
    });
    const limits = subject.limits.flatMap((limit) => {
        const control = RUN_LIMITS[limit.kind];
        return control === undefined ? [] : guards([limit], () => limitGuard(limit, control));
    });
    const modes = guards(subject.readOnlyModes, (fact) => guardFrom(fact, 'read-only mode', 'C3'));
    const aids = [
        ...(subject.logFile ? [guardFrom(subject.logFile, 'log file', 'C9', { inherent: true })] : []),
        ...subject.limits
            .filter(({ kind, modelCanRaise }) => kind === 'size' && modelCanRaise)
            .map((limit) => guardFrom(limit, `argument ${limit.label}`, 'C10', { inherent: true })),
    ];
    return { type: 'run', label: '', site: subject.site, guards: [...secrets, ...limits, ...modes, ...aids] };
}
function codeRisks(subject) {
    const leaks = (0,effects/* active */.vu)(subject.secrets).flatMap((secret) => {
        const leak = LEAKS[secret.kind];
        const label = secret.kind === 'committed' ? '' : secret.label;
        return leak ? [riskFrom({ ...secret, label }, `secret ${secret.kind}`, [], dangerIf(true, ...leak))] : [];
    });
    const ofTools = toolRisks(subject);
    return [
        runRisk(subject),
        ...ofTools,
        ...optInRisks(subject, ofTools),
        ...(0,effects/* active */.vu)(subject.credentials)
            .filter(({ forModel }) => !forModel)
            .map(credentialRisk),
        ...(0,effects/* active */.vu)(subject.triggers).map((trigger) => triggerRisk(trigger, subject)),
        ...(0,effects/* active */.vu)(subject.memories).map(memoryRisk),
        ...(0,effects/* active */.vu)(subject.extensions).map(extensionRisk),
        ...(0,effects/* active */.vu)(subject.inputs).map((input) => riskFrom(input, `input ${input.kind}`, optional(input.marking, 'marking as untrusted', 'C5'))),
        ...(0,effects/* active */.vu)(subject.telemetry).map((each) => riskFrom(each, 'telemetry', [], dangerIf(each.content, 'C8', 'now sends prompts or results to a third party'))),
        ...(0,effects/* active */.vu)(subject.selfEscalations).map((each) => riskFrom(each, 'escalation', [], dangerIf(true, 'C1', 'can now widen the agent’s own rights'))),
        ...(0,effects/* active */.vu)(subject.outsideApprovals ?? []).map((each) => riskFrom(each, 'outside approval', [], dangerIf(true, 'C2', 'now lets an outsider approve a held call'))),
        ...leaks,
    ];
}

// EXTERNAL MODULE: ./lib/workflows/job.js
var workflows_job = __webpack_require__(6705);
;// CONCATENATED MODULE: ./lib/policy/compare/jobs.js


const guardAt = ({ site }, control, criterion, rest = {}) => ({ control, criterion, site, on: true, ...rest });
function riskAt({ label, site }, type, guards, danger) {
    return {
        type,
        label,
        site,
        guards,
        danger: danger ? { criterion: danger[0], says: danger[1], power: 1 } : undefined,
    };
}
const SAFEGUARDS = {
    'bot-check': ['check that turns bots and guests away', 'C5'],
    'input-sanitiser': ['input sanitiser', 'C5'],
    'integrity-filter': ['filter on outsiders’ content', 'C5'],
    'output-screen': ['screening of the agent’s output', 'C5'],
    'strict-mode': ['strict mode', 'C4'],
    approval: ['approval', 'C2'],
    'staged-writes': ['staging of writes', 'C2'],
    'container-sandbox': ['sandbox', 'C4'],
    'os-sandbox': ['sandbox', 'C4'],
    'closed-network': ['block on the network', 'C4'],
    'key-proxy': ['proxy that holds the model’s key', 'C8'],
    'scrubbed-environment': ['scrubbing of the environment', 'C8'],
    'artifact-redaction': ['redaction of artifacts', 'C8'],
    'restores-config': ['protection against workspace settings', 'C6'],
    'ignores-config': ['protection against workspace settings', 'C6'],
    'protected-files': ['protection of sensitive files', 'C6'],
    'uploaded-transcript': ['saved transcript', 'C9'],
    'run-trace': ['trace of the run', 'C9'],
};
const HAZARDS = {
    'enables-servers': ['C6', 'now starts the MCP servers that the workspace names'],
    'sandbox-escape': ['C4', 'can now leave its sandbox'],
    'privileged-sandbox': ['C4', 'now runs in a privileged sandbox'],
    'verbose-log': ['C8', 'now prints its whole conversation to the job’s log'],
    'shares-session': ['C8', 'now shares its session publicly'],
};
const BOUNDS = {
    steps: 'step limit',
    minutes: 'time limit',
    credits: 'cost limit in credits',
    dollars: 'cost limit in dollars',
    rate: 'rate limit',
};
function allowlist(at, control, criterion, entries, rest = {}) {
    return [
        guardAt(at, control, criterion, { allows: [], ...rest }),
        ...entries.map((entry) => guardAt(entry, control, criterion, { allows: [entry.label], entry: true })),
    ];
}
const isRisky = (ability) => (0,workflows_job/* does */.YL)(ability, 'any-code', 'workspace-code', 'edit', 'fetch', 'post', 'destroy') ||
    ((0,workflows_job/* does */.YL)(ability, 'command') && !(0,workflows_job/* does */.YL)(ability, 'remote-read'));
function jobs_runRisk(job) {
    const safeguards = (traits, offSays) => traits.flatMap((each) => {
        const known = SAFEGUARDS[each.id];
        return known ? [guardAt(each, known[0], known[1], { on: offSays === undefined, offSays })] : [];
    });
    const risky = job.abilities.filter(isRisky);
    const own = risky.filter(({ deferred }) => !deferred);
    const canEdit = own.some((ability) => (0,workflows_job/* does */.YL)(ability, 'edit'));
    const anything = own.some((ability) => (0,workflows_job/* does */.YL)(ability, 'any-code') && (canEdit || !ability.sandboxed));
    const guards = [
        ...safeguards(job.traits),
        ...safeguards(job.lifted, 'is now switched off'),
        ...safeguards(job.doubtful, 'now hangs on a value that is set outside the files'),
        ...allowlist(job, 'list of tools', 'C3', own, { inherent: true, admitsAll: anything }),
        ...allowlist(job, 'list of writes', 'C3', risky.filter(({ deferred }) => deferred), { inherent: true }),
        ...job.denylists.map((entry) => guardAt(entry, 'list of denied tools', 'C3', { refuses: [entry.label] })),
        ...job.firewalls.flatMap((firewall) => allowlist(firewall, 'firewall', 'C4', firewall.hosts, {
            replacedBy: ['block on the network'],
            traits: [trait('locked', firewall.locked, 'can be taken down by the agent')],
        })),
        ...job.bounds.map((bound) => guardAt(bound, BOUNDS[bound.kind], 'C10', { ceiling: bound.value ?? undefined })),
        ...job.transcripts.map((step) => guardAt(step, 'saved transcript', 'C9')),
        ...job.networkLogs.map((step) => guardAt(step, 'network log', 'C9')),
    ];
    return { type: 'run', label: '', site: job.site, guards };
}
function abilityRisk(ability) {
    const scope = guardAt(ability, 'reach', 'C3', {
        inherent: true,
        traits: [trait('scoped', !ability.unscoped, 'goes beyond this repository')],
    });
    const count = ability.most === undefined ? [] : [guardAt(ability, 'limit on uses', 'C10', { ceiling: ability.most })];
    return { ...riskAt(ability, `ability ${ability.label}`, [scope, ...count]), tool: ability.label };
}
function keyRisk(key) {
    const { kind, place, writes, longLived } = key;
    const held = place !== 'withheld';
    const traits = [
        trait('withheld', !held, 'is within the agent’s reach'),
        trait('short-lived', !longLived, 'is long-lived'),
        ...(kind === 'job-token'
            ? [trait('stated', writes !== undefined, 'follows the repository’s default, which may allow writes')]
            : []),
    ];
    const admitsAll = writes?.some(({ label }) => label === 'write-all') ?? true;
    const permissions = (held ? (writes ?? []) : []).map((each) => each.label === 'write-all' ? each : { ...each, label: `${each.label}: write` });
    const rest = { inherent: true, unnamed: true, admits: 'has', traits, admitsAll };
    const guards = allowlist(key, 'access', kind === 'model' ? 'C8' : 'C1', permissions, rest);
    const powerful = held && kind !== 'model' && writes?.length !== 0;
    return riskAt(key, `key ${kind}`, guards, powerful && ['C1', 'is a new credential within the agent’s reach']);
}
function startRisk(start, job) {
    const open = start.audience === 'anyone';
    const audiences = {
        anyone: 'lets anyone start the agent',
        unclear: 'has a check on who may start the agent that cannot be followed',
        checked: '',
    };
    const step = start.audience === 'members' ? 'checked' : start.audience;
    const traits = [ladder('audience', audiences, step, (start.check ?? start).site)];
    return riskAt(start, 'start', [guardAt(job, 'audience', 'C5', { inherent: true, unnamed: true, traits })], open && ['C5', 'now lets anyone start the agent']);
}
function componentRisk(component) {
    const { kind, pinning, contained = false, fromWorkspace = false, unseen } = component;
    const pins = { none: 'is unpinned', version: 'lacks a hash to pin it', hash: '' };
    const traits = [
        ...(unseen ? [] : [ladder('pinning', pins, pinning)]),
        trait('contained', contained, 'runs outside a container'),
        trait('chosen', !fromWorkspace, 'is chosen by the workspace'),
    ];
    const unverified = kind !== 'agent' && kind !== 'mcp-remote' && pinning === 'none' && !unseen;
    return riskAt(component, `component ${kind}`, [guardAt(component, 'package', 'C7', { inherent: true, unnamed: true, traits })], unverified && ['C7', 'now brings in code that nothing pins']);
}
function jobRisks(job) {
    const faults = (cited, type, criterion, says) => cited.map((each) => riskAt(each, type, [], [criterion, says]));
    const unnamed = (cited) => cited.map((each) => ({ ...each, label: '' }));
    return [
        jobs_runRisk(job),
        ...job.abilities.map(abilityRisk),
        ...job.keys.map(keyRisk),
        ...job.starts.map((start) => startRisk(start, job)),
        ...job.components.map(componentRisk),
        ...job.traits
            .filter(({ id }) => id in HAZARDS)
            .map((each) => riskAt(each, each.id, [], HAZARDS[each.id])),
        ...faults(job.promptSecrets, 'prompt secret', 'C8', 'is now put in the prompt'),
        ...faults(unnamed(job.literalSecrets), 'literal secret', 'C8', 'A key is now written into the workflow'),
        ...faults(unnamed(job.unclearTools), 'unclear tools', 'C3', 'The agent’s tools now come from a value that cannot be read'),
        ...faults(job.forkCode, 'fork code', 'C6', 'now puts a fork’s files where the agent works, in a run that has secrets'),
        ...faults(unnamed(job.injections), 'injection', 'C4', 'The model’s output is now run as part of a script'),
        ...faults(unnamed(job.selfHosted), 'runner', 'C4', 'The job now has a self-hosted runner, which may outlive it'),
    ];
}

;// CONCATENATED MODULE: ./lib/policy/sides.js




async function analyseSide(snapshot, choices) {
    const { assessment, code, jobs, texts } = await (0,scan/* analyse */.KH)(snapshot, choices);
    const subjects = assessment.subjects.map((card) => {
        const subject = code.find(({ id }) => id === card.id);
        if (subject)
            return { card, risks: codeRisks(subject), unread: subject.unread };
        const job = jobs.find(({ id }) => id === card.id);
        if (!job)
            throw new Error(`Nothing was analysed for the scorecard ${card.id}`);
        return { card, risks: jobRisks(job), unread: [] };
    });
    return { snapshot, assessment, subjects, texts };
}
const codeCard = ({ assessment }) => assessment.subjects.find(({ kind }) => kind !== 'ci-agent');
async function leniently(snapshot, choices) {
    try {
        return { side: await analyseSide(snapshot, choices), choices };
    }
    catch (error) {
        const { entry, paths } = choices;
        if (!(error instanceof errors/* UsageError */.e) || (entry === undefined && paths === undefined))
            throw error;
        const fewer = paths === undefined ? { ...choices, entry: undefined } : { ...choices, paths: undefined };
        return { ...(await leniently(snapshot, fewer)), error };
    }
}
async function analyseBoth(base, head, choices) {
    const before = await leniently(base, choices);
    const chosen = codeCard(before.side);
    const after = await leniently(head, { ...choices, prefer: chosen?.location.file });
    if (before.error && before.error.message === after.error?.message)
        throw before.error;
    const found = codeCard(after.side);
    if (!chosen || !found)
        return [before.side, after.side];
    if (found.id === chosen.id && found.kind !== chosen.kind)
        return [before.side, await analyseSide(head, { ...after.choices, kind: chosen.kind })];
    if (found.id === chosen.id || !base.files.some(({ path }) => path === found.location.file))
        return [before.side, after.side];
    const next = await analyseSide(base, { ...before.choices, subjects: 'code', prefer: found.location.file });
    if (codeCard(next)?.id !== found.id)
        return [before.side, after.side];
    const findings = [...before.side.assessment.findings, ...next.assessment.findings];
    const both = {
        ...before.side,
        assessment: { ...before.side.assessment, findings },
        subjects: [...before.side.subjects, ...next.subjects],
        texts: new Map([...before.side.texts, ...next.texts]),
    };
    return [both, after.side];
}


/***/ })

};
