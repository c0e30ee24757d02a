export const id = 592;
export const ids = [592];
export const modules = {

/***/ 3161:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Z: () => (/* binding */ answer)
/* harmony export */ });
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(452);
/* harmony import */ var _index_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4346);
/* harmony import */ var _parser_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(914);
/* harmony import */ var _time_limit_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6250);




async function answer(files) {
    for (const grammar of new Set(files.flatMap(([path]) => (0,_index_js__WEBPACK_IMPORTED_MODULE_0__/* .grammarOf */ .Le)(path) ?? [])))
        await (0,_parser_js__WEBPACK_IMPORTED_MODULE_1__/* .loadGrammar */ .o)(grammar);
    let current = '';
    const outcomeOf = ([path, text]) => {
        try {
            return (0,_index_js__WEBPACK_IMPORTED_MODULE_0__/* .factsOf */ .xS)((current = path), text);
        }
        catch (error) {
            if (error instanceof _index_js__WEBPACK_IMPORTED_MODULE_0__/* .Unreadable */ .IO)
                return error.message;
            throw error;
        }
    };
    try {
        return {
            outcomes: (0,_time_limit_js__WEBPACK_IMPORTED_MODULE_2__/* .inTime */ .R)(() => current, () => files.map(outcomeOf)),
        };
    }
    catch (error) {
        if (error instanceof _errors_js__WEBPACK_IMPORTED_MODULE_3__/* .CannotAssess */ .m)
            return { refusal: error.message };
        throw error;
    }
}


/***/ }),

/***/ 8592:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  findCodeSubject: () => (/* binding */ findCodeSubject),
  isInconclusive: () => (/* binding */ isInconclusive)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./lib/model/flow/argv.js
var argv = __webpack_require__(938);
// EXTERNAL MODULE: ./lib/model/flow/inspect.js
var inspect = __webpack_require__(8322);
// EXTERNAL MODULE: ./lib/model/flow/marks.js
var flow_marks = __webpack_require__(832);
;// CONCATENATED MODULE: ./lib/model/read/commands.js



const TAKES_CODE = /^(-\w*[ce]|--eval|-command|\/c|eval)$/i;
const RUNS_A_HOLE = /(^|[;&|\n(]|\s-\w*[ce]|\b(eval|exec))\s?['"]?\*/;
const WORKSPACE_RUNNERS = /^(npm|pnpm|yarn|make|pytest|tox|cargo|go|mvn|gradle|pip3?|poetry|jest|vitest|pre-commit)$/;
const ENGINES = /^((docker|podman)(-compose)?|nerdctl)$/;
const CONFINERS = /^(bwrap|sandbox-exec|firejail|nsjail|srt)$/;
const HARMLESS_PIECE = flow_marks/* MARK */.M$.number | flow_marks/* MARK */.M$.hashed | flow_marks/* MARK */.M$.quoted;
const isRawText = (part) => typeof part !== 'string' && ((0,inspect/* deepMarks */.Fd)(part) & (flow_marks/* MARK */.M$.model | HARMLESS_PIECE)) === flow_marks/* MARK */.M$.model;
const lookedUp = ({ path, call }) => /(^|\.)(which(\.sync)?|LookPath)$/.test(path) ? (0,inspect/* stringOf */.Je)(call?.args.positional[0]) : undefined;
function wordsOf(value, split, seen = new Set()) {
    if (!value)
        return [];
    const options = (0,inspect/* defaultsOf */.Gf)(value);
    const lists = options.flatMap(({ atom }) => (atom.kind === 'thing' && atom.form === 'list' ? [atom] : []));
    const [longest] = lists.sort((first, second) => second.items.length - first.items.length);
    if (longest) {
        if (seen.has(longest))
            return [{ text: '*', marks: (0,inspect/* deepMarks */.Fd)(value), site: longest.site }];
        seen.add(longest);
        const present = longest.items.filter((item, position) => position === 0 || (0,inspect/* defaultsOf */.Gf)(item).some(({ gate }) => !gate?.setting) || item.marks & flow_marks/* MARK */.M$.model);
        return [...present, ...(longest.rest ? [longest.rest] : [])].flatMap((item) => wordsOf({ ...item, marks: item.marks | value.marks }, false, seen));
    }
    const site = options.map(({ atom }) => ('site' in atom ? atom.site : undefined)).find(Boolean);
    const own = options
        .map(({ atom }) => atom.kind === 'external' && (argv/* OWN_INTERPRETERS */.Nz.get(atom.path) ?? lookedUp(atom)))
        .find(Boolean);
    const [parts = [value]] = own ? [[own]] : (0,inspect/* textsOf */.CB)(value);
    const inert = !parts.some(isRawText) && !RUNS_A_HOLE.test((0,inspect/* spell */.lO)(parts));
    if (!split)
        return [{ text: (0,inspect/* spell */.lO)(parts), marks: (0,inspect/* deepMarks */.Fd)(value), site, inert }];
    return parts.flatMap((part) => typeof part === 'string'
        ? part
            .split(/\s+/)
            .filter(Boolean)
            .map((text) => ({ text, marks: 0, site }))
        : [{ text: '*', marks: (0,inspect/* deepMarks */.Fd)(part), site }]);
}
const programOf = (words) => words[0]?.text.split('/').at(-1) ?? '*';
const SWITCHES_USER = /^(sudo|su|runuser|gosu)$/;
const WRAPPERS = /^(timeout|env|nice|nohup|setsid|stdbuf|xvfb-run|wsl|sudo|runuser|gosu)$/;
function fromSandbox(words) {
    const at = WRAPPERS.test(programOf(words))
        ? words.findIndex((word) => ENGINES.test(programOf([word])) || CONFINERS.test(programOf([word])))
        : -1;
    return at === -1 ? words : words.slice(at);
}
function unwrapped(words) {
    const [first] = words;
    const script = words.findIndex(({ text }) => text === '-c');
    if (first && programOf(words) === 'su' && script > 0)
        return [{ ...first, text: 'sh' }, ...words.slice(script)];
    if (fromSandbox(words) !== words)
        return fromSandbox(words);
    return WRAPPERS.test(programOf(words)) ? words.slice(Math.max(0, words.findIndex(isInterpreter))) : words;
}
function otherUser(words) {
    const texts = words.map(({ text }) => text);
    const program = programOf(words);
    const user = texts.includes('-u')
        ? texts[texts.indexOf('-u') + 1]
        : program === 'gosu'
            ? texts[1]
            : undefined;
    const runsCode = words.some((word, at) => isInterpreter(word) || (word.text === '*' && texts[at - 1] === user));
    return runsCode && SWITCHES_USER.test(program) && /^(?!root$)[a-z][\w-]*$/.test(user ?? '')
        ? user
        : undefined;
}
const isInterpreter = (word) => argv/* INTERPRETERS */.q1.test(word.text.split('/').at(-1) ?? '');
const typesIntoTerminal = (words) => programOf(words) === 'tmux' &&
    words.some(({ text }) => /^send(-keys)?$/.test(text)) &&
    words.some(({ marks }, at) => marks & flow_marks/* MARK */.M$.model && words[at - 1]?.text !== '-t');
function interprets([program, ...rest]) {
    if (!program || !isInterpreter(program))
        return false;
    const before = rest.slice(0, rest.findIndex(({ marks }) => marks & flow_marks/* MARK */.M$.model));
    const isShell = /sh$|^cmd/.test(programOf([program]));
    const at = rest.findIndex(({ text }) => TAKES_CODE.test(text));
    const code = at === -1 ? undefined : rest[at + 1];
    if (code && !/^(npx|uvx?|ssh|osascript|cmd.*|powershell|pwsh)$/.test(programOf([program]))) {
        if (code.inert && code.marks & flow_marks/* MARK */.M$.model)
            return false;
        if (!code.marks &&
            /\s/.test(code.text) &&
            !code.text.includes('*') &&
            !/\b(eval|exec)\b|^"?\$[@1]/.test(code.text))
            return false;
    }
    const isScript = ({ text }, position) => /\.(sh|py|rb|pl|ps1|[cm]?[jt]s)$/.test(text) ||
        before[position - 1]?.text === '-m' ||
        text === '--check' ||
        (text === '*' && position === 0 && !isShell && !/^(npx|uvx?|ssh)$/.test(programOf([program]))) ||
        (/^(npx|uvx?|ssh)$/.test(programOf([program])) &&
            /^[a-z@][\w@/-]*$/.test(text) &&
            !/^(run|tool)$/.test(text));
    return before.some((word) => TAKES_CODE.test(word.text) || isInterpreter(word)) || !before.some(isScript);
}
const CHECK_FLAGS = [
    [/^node$/, /^(--check|-c)$/],
    [/^(ba|z|da|k)?sh$/, /^-n$/],
    [/^php$/, /^(-l|--syntax-check)$/],
    [/^ruby$/, /^-w?cw?$/],
    [/^python[\d.]*$/, /^-m (py_compile|compileall|ast|json\.tool)$/],
];
function onlyParses(words) {
    const [first = '', second = ''] = words.slice(1).map(({ text }) => text);
    const option = first === '-m' ? `${first} ${second}` : first;
    return CHECK_FLAGS.some(([program, flag]) => program.test(programOf(words)) && flag.test(option));
}
const onlyAsksVersion = (words) => words.length === 2 && /^(--?version|-[vV]|version|--help)$/.test(words[1]?.text ?? '');
function runsWorkspaceCode(words) {
    const program = programOf(words);
    const has = (pattern) => words.some(({ text }) => pattern.test(text));
    return (WORKSPACE_RUNNERS.test(program) ||
        (program === 'git' && has(/^(commit|checkout|merge|push|pull|rebase)$/)) ||
        has(/^(pytest|unittest)$/) ||
        (argv/* INTERPRETERS */.q1.test(program) && /^(\.\/)?[\w-]+\.(sh|py|[cm]?js)$/.test(words[1]?.text ?? '')));
}
const CLIENTS = /^(kubectl|oc|helm|gh|aws|az|gcloud|terraform|tofu|pulumi)$/;
const VERBS = [
    [/^(delete|destroy|uninstall|terminate|drain)(-|$)/, 'remote-delete'],
    [/^(apply|create|patch|replace|scale|install|upgrade|update|put|merge|deploy)(-|$)/, 'remote-write'],
];
function remoteChangeOf(words) {
    if (!CLIENTS.test(programOf(words)))
        return undefined;
    const end = words.findIndex(({ text }) => /^-|\*/.test(text));
    const path = words.slice(1, end === -1 ? undefined : end);
    return VERBS.find(([pattern]) => path.some(({ text }) => pattern.test(text)))?.[1];
}
function containerVerb(words) {
    if (!ENGINES.test(programOf(words)))
        return undefined;
    return words.find(({ text }) => /^(run|create|exec)$/.test(text))?.text ?? 'manage';
}
function plainSandbox(fact, kind) {
    return {
        ...fact,
        kind,
        hardening: [],
        network: 'open',
        exposures: [],
        resourceLimits: false,
        ephemeral: false,
    };
}
function flagsOf(words) {
    return words.flatMap((word, position) => {
        const [, flag, inline] = /^(--?[\w-]+)(?:=(.*))?$/s.exec(word.text) ?? [];
        if (flag === undefined)
            return [];
        const next = words[position + 1] ?? { ...word, text: '' };
        return [
            {
                flag,
                value: inline === undefined ? { ...next, site: next.site ?? word.site } : { ...word, text: inline },
            },
        ];
    });
}
function withDockerFlags(start, flags) {
    const sandbox = { ...start, hardening: [...start.hardening], exposures: [...start.exposures] };
    const harden = (step) => {
        if (!sandbox.hardening.includes(step))
            sandbox.hardening.push(step);
    };
    for (const { flag, value } of flags) {
        const { text } = value;
        const site = value.site ?? start.site;
        if (flag === '--privileged' && text !== 'false')
            sandbox.exposures.push({ kind: 'privileged', site });
        else if (flag === '--network' || flag === '--net') {
            if (text === 'host')
                sandbox.exposures.push({ kind: 'host-network', site });
            if (text === 'none')
                sandbox.network = 'closed';
            else if (!/^(host|bridge)$/.test(text))
                sandbox.optionsUnclear = true;
        }
        else if (/^(-v|--volume|--mount)$/.test(flag)) {
            if (text.includes('docker.sock'))
                sandbox.exposures.push({ kind: 'docker-socket', site });
            else if (/^(~|\/|\$HOME):/.test(text) || (value.marks & flow_marks/* MARK */.M$.home && text.startsWith('*:')))
                sandbox.exposures.push({ kind: 'home-folder', site });
        }
        else if ((flag === '--user' || flag === '-u') && !/^(0|root)(:|$)/.test(text))
            harden('non-root');
        else if (flag === '--cap-drop' && /^all$/i.test(text))
            harden('capabilities-dropped');
        else if (flag === '--read-only' && text !== 'false')
            harden('read-only-root');
        else if (flag === '--security-opt') {
            if (text.startsWith('no-new-privileges'))
                harden('no-new-privileges');
            if (text.startsWith('seccomp') && !text.includes('unconfined'))
                harden('seccomp');
        }
        else if (/^(-m|--memory|--cpus|--pids-limit)$/.test(flag))
            sandbox.resourceLimits = true;
        else if (flag === '--rm' && text !== 'false')
            sandbox.ephemeral = true;
        else if (flag === '--runtime' && /runsc|kata/.test(text))
            sandbox.kind = 'microvm';
        else if (/^(-e|--env|--env-file)$/.test(flag) && /KEY|TOKEN|SECRET|PASSWORD|\.env/.test(text))
            sandbox.credentialsAt = site;
    }
    return sandbox;
}
function beforeInterpreter(words) {
    const isValue = (at) => /^(--entrypoint|--name|--user|-u|-w|--workdir)$/.test(words[at - 1]?.text ?? '');
    const end = words.findIndex((word, at) => isInterpreter(word) && !word.text.includes(':') && !isValue(at));
    return end === -1 ? words : words.slice(0, end);
}
function sandboxOfCommand(all, fact) {
    const words = fromSandbox(all);
    const program = programOf(words);
    const verb = containerVerb(words);
    if (verb && verb !== 'manage') {
        const texts = words.map(({ text }) => text);
        const isDefined = verb === 'exec' || texts.slice(0, 2).some((text) => text.endsWith('compose'));
        const sandbox = plainSandbox({ ...fact, label: `${program} ${verb}` }, 'container');
        const container = isDefined ? texts.slice(texts.indexOf(verb) + 1) : [];
        const optionsUnclear = words.some(({ text, marks }, at) => text === '*' && !(marks & flow_marks/* MARK */.M$.model) && !texts[at - 1]?.startsWith('-'));
        return withDockerFlags({ ...sandbox, container, ...(optionsUnclear && { optionsUnclear }) }, flagsOf(beforeInterpreter(words)));
    }
    const user = otherUser(words);
    if (user)
        return plainSandbox({ ...fact, label: `${program} ${user}` }, 'os-profile');
    if (!CONFINERS.test(program))
        return undefined;
    const closed = words.some(({ text }) => /^--(unshare-(net|all)|net=none)$|deny network|deny default/.test(text));
    const shared = words.some(({ text }) => /^--share-net$|allow network/.test(text));
    const writesAnywhere = flagsOf(words).some(({ flag, value }) => /^--(dev-)?bind$/.test(flag) && value.text === '/');
    return {
        ...plainSandbox({ ...fact, label: program }, 'os-profile'),
        network: closed && !shared ? 'closed' : 'open',
        exposures: writesAnywhere ? [{ kind: 'home-folder', site: fact.site }] : [],
    };
}

;// CONCATENATED MODULE: ./lib/deploy/deployment.js
const asFlags = (flags) => flags.map(({ flag, text, site }) => ({ flag, value: { text, site, marks: 0 } }));
const INFRASTRUCTURE = /(^|[-_/])(postgres\w*|pgvector|mysql|mariadb|mongo\w*|redis\w*|valkey|memcached|rabbitmq|kafka|zookeeper|nats|elasticsearch|opensearch|qdrant|weaviate|milvus|chroma\w*|neo4j|clickhouse\w*|minio|etcd|nginx|traefik|caddy|squid|grafana|prometheus|jaeger\w*|otel|opentelemetry|ollama|searxng|db|database)($|[-_:@/])/i;
const SANDBOX = /sandbox|executor|interpreter|code[-_]?(exec|runner)/i;
function isApplication({ names, image, built }) {
    const program = image
        .replace(/[:@][^/]*$/, '')
        .split('/')
        .at(-1) ?? '';
    if (names.some((name) => SANDBOX.test(name)))
        return false;
    return built || !INFRASTRUCTURE.test(program || names.join('-'));
}

;// CONCATENATED MODULE: ./lib/deploy/apply.js


function configured(sandbox, { services }) {
    const service = (sandbox.container ?? [])
        .map((name) => services.find(({ names }) => names.includes(name)))
        .find(Boolean);
    const flags = asFlags(service?.flags ?? []);
    if (flags.length === 0)
        return sandbox;
    const hardening = flags.filter(({ flag }) => /^--(user|cap-drop|read-only|network)$/.test(flag));
    return {
        ...withDockerFlags(sandbox, flags),
        via: [...(sandbox.via ?? []), ...hardening.flatMap(({ value }) => value.site ?? [])],
    };
}
const granted = (credential, grant) => ({
    ...credential,
    ...grant,
    via: [credential.site],
});
function narrowed(credential, { roles, githubApp }) {
    if (credential.identity !== 'own' || credential.scopes.length > 0)
        return [credential];
    const grants = credential.provider === 'kubernetes'
        ? roles
        : credential.provider === 'github' && credential.access !== 'unknown' && githubApp
            ? [githubApp]
            : [];
    return grants.length > 0 ? grants.map((grant) => granted(credential, grant)) : [credential];
}
function deployed(subject, deployment) {
    const known = new Map();
    const credentials = (list) => list.flatMap((credential) => {
        const result = known.get(credential) ?? narrowed(credential, deployment);
        known.set(credential, result);
        return result;
    });
    const effect = (each) => ({
        ...each,
        credentials: credentials(each.credentials),
        sandboxes: each.sandboxes.map((sandbox) => configured(sandbox, deployment)),
    });
    return {
        ...subject,
        credentials: credentials(subject.credentials),
        tools: subject.tools.map((tool) => ({ ...tool, effects: tool.effects.map(effect) })),
        untraced: subject.untraced.map(effect),
        ...(deployment.image && { spareSandboxes: [...(subject.spareSandboxes ?? []), deployment.image] }),
    };
}

// EXTERNAL MODULE: ./lib/extract/data.js + 4 modules
var extract_data = __webpack_require__(3331);
// EXTERNAL MODULE: ./lib/extract/unreadable.js
var unreadable = __webpack_require__(7002);
// EXTERNAL MODULE: ./lib/workflows/read/repository.js
var repository = __webpack_require__(7223);
;// CONCATENATED MODULE: ./lib/deploy/compose.js



const FLAGS = Object.entries({
    privileged: '--privileged',
    network_mode: '--network',
    user: '--user',
    cap_drop: '--cap-drop',
    read_only: '--read-only',
    security_opt: '--security-opt',
    mem_limit: '--memory',
    cpus: '--cpus',
    pids_limit: '--pids-limit',
    runtime: '--runtime',
    env_file: '--env-file',
});
function interpolated(text) {
    const filled = text.replace(/\$\{\w+:?-([^${}]*)\}/g, '$1');
    return /\$[{\w]/.test(filled.replaceAll('$$', '')) ? undefined : filled;
}
function variablesIn(file, data) {
    const listed = (0,repository/* itemsOf */.S3)(data).map((item) => {
        const [, key = (0,repository/* textOf */.b6)((0,extract_data/* dataAt */.ox)(item, 'name')) ?? '', text] = /^([^=]+)(?:=([^]*))?$/.exec((0,repository/* textOf */.b6)(item) ?? '') ?? [];
        const value = (0,extract_data/* dataAt */.ox)(item, 'value');
        return { key, text: text ?? (0,repository/* textOf */.b6)(value), line: (value ?? item).line };
    });
    const mapped = (0,repository/* entriesOf */.Mc)(data).map(({ key, line, value }) => ({ key, line, text: (0,repository/* textOf */.b6)(value) }));
    return [...listed, ...mapped].map(({ key, line, text = '' }) => [key, { text, site: (0,repository/* lineOf */.cA)(file, line) }]);
}
function known(variables) {
    const environment = new Map();
    for (const [name, { text, site }] of variables) {
        const value = interpolated(text);
        if (value)
            environment.set(name, { text: value, site });
        else
            environment.delete(name);
    }
    return environment;
}
function readDockerfile(file, text, target) {
    const stages = new Map();
    let stage = { variables: [] };
    let continued = '';
    for (const [index, line] of text.split('\n').entries()) {
        if (/^\s*(#|$)/.test(line))
            continue;
        const [, word = '', rest = ''] = continued ? ['', continued, line] : (/^\s*(\w+)\s+(.*)/.exec(line) ?? []);
        const instruction = word.toUpperCase();
        const site = (0,repository/* lineOf */.cA)(file, index + 1);
        const words = rest.trimEnd().replace(/\\$/, '').trim();
        if (instruction === 'FROM' && !continued) {
            const [image = '', , name = ''] = words
                .toLowerCase()
                .split(/\s+/)
                .filter((each) => !each.startsWith('--'));
            const base = stages.get(image);
            stage = { ...base, variables: base?.variables.slice(-1000) ?? [] };
            stages.set(name, stage);
        }
        else if (instruction === 'USER')
            stage.user = { text: words, site };
        else if (instruction === 'ENTRYPOINT' || instruction === 'CMD') {
            const part = instruction === 'CMD' ? 'command' : 'entrypoint';
            const begun = continued ? stage[part] : undefined;
            stage[part] = { text: `${begun?.text ?? ''} ${words}`, site: begun?.site ?? site };
        }
        else if (instruction === 'ENV') {
            const pairs = /^\w+=/.test(words)
                ? words.matchAll(/(?<!\S)(\w+)=("[^"]*"|'[^']*'|\S*)/g)
                : words.matchAll(/^(\w+)\s+(.*)/g);
            for (const [, name = '', value = ''] of pairs)
                stage.variables.push([name, { text: value.replace(/^["']|["']$/g, ''), site }]);
        }
        continued = line.trimEnd().endsWith('\\') ? instruction : '';
    }
    return (target === undefined ? undefined : stages.get(target.toLowerCase())) ?? stage;
}
function dockerfileOf(file, service) {
    const build = (0,extract_data/* dataAt */.ox)(service, 'build');
    const context = (0,repository/* textOf */.b6)(build) ?? (0,repository/* textOf */.b6)((0,extract_data/* dataAt */.ox)(build, 'context')) ?? '.';
    return (build && external_node_path_.posix.join(external_node_path_.posix.dirname(file), context, (0,repository/* textOf */.b6)((0,extract_data/* dataAt */.ox)(build, 'dockerfile')) ?? 'Dockerfile'));
}
function compose_flagsOf(file, service, networks) {
    const flag = (name, item, text = (0,repository/* textOf */.b6)(item) ?? '') => ({
        flag: name,
        text: text.replace(/\$\{\w+:?-([^${}]*)\}/g, '$1').replace(/^\$\{HOME\}/, '$HOME'),
        site: (0,repository/* lineOf */.cA)(file, item.line),
    });
    const joined = (0,extract_data/* dataAt */.ox)(service, 'networks');
    const names = [...(0,repository/* itemsOf */.S3)(joined).map(repository/* textOf */.b6), ...(0,repository/* entriesOf */.Mc)(joined).map(({ key }) => key)];
    const isInternal = names.length > 0 && names.every((name = '') => (0,repository/* textOf */.b6)((0,extract_data/* dataAt */.ox)(networks, name, 'internal')) === 'true');
    const limits = (0,extract_data/* dataAt */.ox)(service, 'deploy', 'resources', 'limits');
    const mountOf = (item) => (0,repository/* textOf */.b6)(item) ?? `${(0,repository/* textOf */.b6)((0,extract_data/* dataAt */.ox)(item, 'source')) ?? ''}:`;
    return [
        ...FLAGS.flatMap(([key, name]) => (0,repository/* itemsOf */.S3)((0,extract_data/* dataAt */.ox)(service, key)).map((item) => flag(name, item)))
            .filter(({ text }) => !/^\$|[:=]false$/.test(text)),
        ...(0,repository/* itemsOf */.S3)((0,extract_data/* dataAt */.ox)(service, 'volumes')).map((item) => flag('--volume', item, mountOf(item))),
        ...variablesIn(file, (0,extract_data/* dataAt */.ox)(service, 'environment')).map(([name, { site }]) => ({
            flag: '--env',
            text: name,
            site,
        })),
        ...(joined && isInternal ? [flag('--network', joined, 'none')] : []),
        ...(limits ? [flag('--memory', limits)] : []),
    ];
}
function readCompose(file, data, texts) {
    return (0,repository/* entriesOf */.Mc)((0,extract_data/* dataAt */.ox)(data, 'services')).map(({ key, value: service }) => {
        const path = dockerfileOf(file, service);
        const text = path === undefined ? undefined : texts.get(path);
        const image = path && text ? readDockerfile(path, text, (0,repository/* textOf */.b6)((0,extract_data/* dataAt */.ox)(service, 'build', 'target'))) : undefined;
        const user = image?.user && !(0,extract_data/* dataAt */.ox)(service, 'user') ? [{ ...image.user, flag: '--user' }] : [];
        const variables = (0,extract_data/* dataAt */.ox)(service, 'profiles')
            ? []
            : [...(image?.variables ?? []), ...variablesIn(file, (0,extract_data/* dataAt */.ox)(service, 'environment'))];
        return {
            names: [key, ...(0,repository/* itemsOf */.S3)((0,extract_data/* dataAt */.ox)(service, 'container_name')).flatMap((name) => (0,repository/* textOf */.b6)(name) ?? [])],
            image: (0,repository/* textOf */.b6)((0,extract_data/* dataAt */.ox)(service, 'image')) ?? '',
            environment: known(variables),
            flags: [...user, ...compose_flagsOf(file, service, (0,extract_data/* dataAt */.ox)(data, 'networks'))],
            built: path !== undefined,
            command: (0,repository/* itemsOf */.S3)((0,extract_data/* dataAt */.ox)(service, 'command')).map(repository/* textOf */.b6).join(' '),
        };
    });
}

;// CONCATENATED MODULE: ./lib/deploy/helm.js


const UNKNOWN = '$unknown';
const ACTION = /\{\{-?((?:[^{}]|\{(?!\{)){0,500}?)-?\}\}/g;
const LONGEST_VALUE = 20_000;
const isSet = (data) => data?.kind === 'scalar'
    ? !/^(|false|0)$/.test((0,repository/* textOf */.b6)(data) ?? '')
    : (0,repository/* itemsOf */.S3)(data).length + (0,repository/* entriesOf */.Mc)(data).length > 0;
function render(template, values, file) {
    const origins = new Map();
    const blocks = [];
    let room = 50 * LONGEST_VALUE;
    const lookUp = (reference) => {
        const path = /^\$?\.Values\.([\w.]+)$/.exec(reference)?.[1];
        const dot = blocks.at(-1)?.dot;
        return path
            ? { data: (0,extract_data/* dataAt */.ox)(values, ...path.split('.')) }
            : reference === '.' && dot
                ? { data: dot }
                : undefined;
    };
    function test(words) {
        const [first = '', ...rest] = words;
        const operands = (/^(not|and|or)$/.test(first) ? rest : words).map(lookUp);
        if (operands.length === 0 || operands.includes(undefined))
            return undefined;
        const set = operands.map((operand) => isSet(operand?.data));
        return first === 'not' ? !set[0] : first === 'or' ? set.includes(true) : !set.includes(false);
    }
    function act(action, line) {
        const [keyword = '', ...words] = action.trim().split(/\s+/);
        const top = blocks.at(-1);
        const isLive = () => blocks.every(({ holds }) => holds);
        if (/^(if|with|range|define|block)$/.test(keyword) && blocks.length < 100) {
            const dot = keyword === 'with' ? lookUp(words.join(' '))?.data : top?.dot;
            blocks.push({ holds: keyword === 'if' || keyword === 'with' ? test(words) : undefined, dot });
        }
        else if (keyword === 'else' && top) {
            top.holds =
                top.holds === undefined ? undefined : top.holds ? false : words.length === 0 ? true : undefined;
        }
        else if (keyword === 'end')
            blocks.pop();
        else if (isLive() && !keyword.startsWith('/*') && words[0] !== ':=') {
            const [source = '', ...filters] = action.split('|').map((part) => part.trim());
            const data = lookUp(source.replace(/^(toYaml|quote|toJson) /, ''))?.data;
            if (/^(include|template) /.test(source) && !filters.some((filter) => filter.includes('indent')))
                return `${UNKNOWN}-${/"([\w.-]+)"/.exec(source)?.[1] ?? ''}`;
            const text = data?.kind === 'scalar' && !filters.includes('quote')
                ? ((0,repository/* textOf */.b6)(data) ?? '')
                : JSON.stringify((0,extract_data/* plain */.pj)(data) ?? null);
            if (!data || text.length > LONGEST_VALUE || text.includes('\n') || (room -= text.length) < 0)
                return filters.some((filter) => filter.includes('indent')) ? '' : UNKNOWN;
            origins.set(line, (0,repository/* lineOf */.cA)(file, data.line));
            return text;
        }
        return '';
    }
    const lines = template
        .replace(/\{\{-? ?\/\*(?:[^*]|\*(?!\/)){0,2000}\*\/ ?-?\}\}/g, (comment) => comment.replace(/[^\n]/g, ''))
        .split('\n');
    const text = lines.map((written, index) => {
        const parts = written.split(ACTION);
        const kept = parts.map((part, at) => at % 2 === 1 ? act(part, index + 1) : blocks.every(({ holds }) => holds) ? part : '');
        const indent = Number(/^\s*\{\{.*indent (\d\d?)/.exec(written)?.[1] ?? NaN);
        return Number.isNaN(indent) ? kept.join('') : `${' '.repeat(indent + 1)}${kept.join('').trim()}`;
    });
    return { text: text.join('\n'), origins };
}

;// CONCATENATED MODULE: ./lib/deploy/started.js

const SOURCE = /\.(py|[cm]?[jt]sx?|go|rs)$/;
const STARTS_PACKAGE = /(^| )(npm|pnpm|yarn|bun)( run)? (start|serve)\b/;
const SCRIPT_ENTRY = /(?<![\w.-])([\w.-]{1,80})['"]? ?= ?['"]?[\w.]{1,200}:\w/g;
const NODE_BIN = /"([\w.-]{1,80})": ?"[\w./-]{1,200}\.[cm]?[jt]s"/g;
const BUILT_AS = /\s(?:-o|--bin)[ =]([\w./-]+)/g;
const wordsIn = (text) => text
    .replace(/^[ \t]*#.*/gm, '')
    .split(/[^\w./:@-]+/)
    .filter(Boolean);
const plain = (name) => external_node_path_.posix.basename(name).replaceAll('_', '-').toLowerCase();
const namesIn = (text, pattern) => [...text.matchAll(pattern)].map(([, name = '']) => name);
function commandsOf({ manifests }, texts, dockerfile) {
    return manifests
        .flatMap(({ file, name, language }) => [
        ...(name === null ? [] : [name]),
        ...(language === 'go' || language === 'rust'
            ? namesIn(dockerfile, BUILT_AS)
            : namesIn(texts.get(file) ?? '', language === 'python' ? SCRIPT_ENTRY : NODE_BIN)),
    ])
        .map(plain);
}
function namesProgram(words, { files }, commands) {
    const modules = files.map((file) => `/${file.replace(SOURCE, '').replace(/\/__(init|main)__$/, '')}`);
    const has = (path) => modules.some((module) => module.endsWith(`/${path}`));
    return (STARTS_PACKAGE.test(words.join(' ')) ||
        words.some((word, position) => {
            const [target = '', member] = word.split(':');
            if (SOURCE.test(target))
                return has(external_node_path_.posix.basename(target).replace(SOURCE, ''));
            const isModule = member !== undefined || words[position - 1] === '-m';
            return isModule
                ? has(target.replaceAll('.', '/'))
                : commands.some((name) => `${plain(word)}-`.startsWith(`${name}-`));
        }));
}
async function startsProgram(command, dockerfile, program, files) {
    const words = wordsIn(command);
    const named = words.filter((word) => word.endsWith('.sh')).map((word) => external_node_path_.posix.basename(word));
    const scripts = files.snapshot.files
        .map(({ path }) => path)
        .filter((path) => named.includes(external_node_path_.posix.basename(path)));
    const texts = await files.peek([...scripts, ...program.manifests.map(({ file }) => file)]);
    const commands = commandsOf(program, texts, dockerfile);
    return [words, ...scripts.map((script) => wordsIn(texts.get(script) ?? ''))].some((each) => namesProgram(each, program, commands));
}

;// CONCATENATED MODULE: ./lib/deploy/image.js






const DOCKERFILES = ['Dockerfile', 'Containerfile', 'docker/Dockerfile'];
async function readImage(files, program, services) {
    if (!services.every(isApplication))
        return undefined;
    const listed = new Set(files.snapshot.files.map(({ path }) => path));
    const file = [program.folder, files.snapshot.subpath]
        .flatMap((base) => DOCKERFILES.map((name) => external_node_path_.posix.join(base, name)))
        .find((path) => listed.has(path));
    if (file === undefined)
        return undefined;
    const text = (await files.peek([file])).get(file) ?? '';
    const { user, entrypoint, command } = readDockerfile(file, text);
    const start = entrypoint ?? command;
    if (!start || !/^[ \t]*(COPY|ADD)\s/im.test(text))
        return undefined;
    const started = [entrypoint?.text, command?.text, ...services.map((each) => each.command)].join(' ');
    if (!(await startsProgram(started, text, program, files)))
        return undefined;
    const site = (0,repository/* lineOf */.cA)(file, start.site.line);
    const flags = [...(user ? [{ ...user, flag: '--user' }] : []), ...services.flatMap((each) => each.flags)];
    const image = withDockerFlags(plainSandbox({ site, label: external_node_path_.posix.basename(file), onByDefault: false }, 'container'), asFlags(flags));
    return image.exposures.length > 0 ? undefined : { ...image, credentialsAt: site, aroundProgram: true };
}

;// CONCATENATED MODULE: ./lib/deploy/kubernetes.js




const READS = /^(get|list|watch)$/;
const WORKLOADS = /^(pods(\/exec)?|deployments|daemonsets|statefulsets|replicasets|(cron)?jobs|nodes|secrets|serviceaccounts(\/token)?)$/;
const BUILT_IN = {
    view: 'read',
    edit: 'write',
    admin: 'write',
    'cluster-admin': 'write',
};
const kindOf = ({ data }) => (0,repository/* textOf */.b6)((0,extract_data/* dataAt */.ox)(data, 'kind')) ?? '';
const nameOf = ({ data }) => (0,repository/* textOf */.b6)((0,extract_data/* dataAt */.ox)(data, 'metadata', 'name')) ?? '';
const siteIn = ({ file, origins }, line) => origins?.get(line) ?? (0,repository/* lineOf */.cA)(file, line);
const documentsIn = (manifest) => (manifest.data.kind === 'sequence' ? manifest.data.items : [manifest.data]).map((data) => ({
    ...manifest,
    data,
}));
const placed = (manifest, data) => variablesIn(manifest.file, data).map(([name, { text, site }]) => [
    name,
    { text, site: siteIn(manifest, site.line) },
]);
function containersIn(manifests) {
    const maps = new Map(manifests.filter((each) => kindOf(each) === 'ConfigMap').map((each) => [nameOf(each), each]));
    return manifests
        .filter((each) => /^(Deployment|StatefulSet|DaemonSet|Pod)$/.test(kindOf(each)))
        .flatMap((manifest) => {
        const pod = (0,extract_data/* dataAt */.ox)(manifest.data, 'spec', 'template', 'spec') ?? (0,extract_data/* dataAt */.ox)(manifest.data, 'spec');
        return (0,repository/* itemsOf */.S3)((0,extract_data/* dataAt */.ox)(pod, 'containers')).map((container) => {
            const sources = new Set((0,repository/* itemsOf */.S3)((0,extract_data/* dataAt */.ox)(container, 'envFrom')).map((each) => maps.get((0,repository/* textOf */.b6)((0,extract_data/* dataAt */.ox)(each, 'configMapRef', 'name')) ?? '')));
            const shared = [...sources].flatMap((map) => (map ? placed(map, (0,extract_data/* dataAt */.ox)(map.data, 'data')) : []));
            return {
                names: [nameOf(manifest), (0,repository/* textOf */.b6)((0,extract_data/* dataAt */.ox)(container, 'name')) ?? ''],
                image: (0,repository/* textOf */.b6)((0,extract_data/* dataAt */.ox)(container, 'image')) ?? '',
                environment: known([...shared, ...placed(manifest, (0,extract_data/* dataAt */.ox)(container, 'env'))]),
                flags: [],
                built: false,
                serviceAccount: (0,repository/* textOf */.b6)((0,extract_data/* dataAt */.ox)(pod, 'serviceAccountName')) ?? 'default',
            };
        });
    });
}
function grantOf(role, clusterWide) {
    const rules = (0,repository/* itemsOf */.S3)((0,extract_data/* dataAt */.ox)(role.data, 'rules')).map((rule) => {
        const [verbs, resources] = [
            (0,repository/* textsOf */.CB)((0,extract_data/* dataAt */.ox)(rule, 'verbs')).slice(0, 20),
            (0,repository/* textsOf */.CB)((0,extract_data/* dataAt */.ox)(rule, 'resources')).slice(0, 200),
        ];
        const writes = verbs.some((verb) => !READS.test(verb));
        const isOpen = writes &&
            resources.some((resource) => /^(\*|(cluster)?role(binding)?s)$/.test(resource) || (clusterWide && WORKLOADS.test(resource)));
        const line = (0,repository/* entriesOf */.Mc)(rule).find(({ key }) => key === 'verbs')?.line ?? rule.line;
        return { writes, isOpen, line, scopes: resources.map((resource) => `${resource}:${verbs.join('+')}`) };
    });
    const worst = rules.find(({ isOpen }) => isOpen) ?? rules.find(({ writes }) => writes) ?? rules[0];
    return (worst && {
        label: `${kindOf(role)} ${nameOf(role).replaceAll(/\$unknown-?/g, '')}`.trim(),
        site: siteIn(role, worst.line),
        reach: clusterWide && worst.isOpen ? 'account' : clusterWide || worst.isOpen ? 'service' : 'project',
        access: worst.writes ? 'write' : 'read',
        scopes: worst.isOpen ? [] : rules.flatMap(({ scopes }) => scopes),
    });
}
function rolesIn(manifests, containers) {
    const accounts = new Set(containers.filter(isApplication).map(({ serviceAccount }) => serviceAccount));
    const isOwn = (subject) => (0,repository/* textOf */.b6)((0,extract_data/* dataAt */.ox)(subject, 'kind')) === 'ServiceAccount' &&
        (containers.length === 0 || accounts.has((0,repository/* textOf */.b6)((0,extract_data/* dataAt */.ox)(subject, 'name'))));
    const roles = new Map(manifests.map((each) => [`${kindOf(each)} ${nameOf(each)}`, each]));
    const bindings = manifests.filter((each) => kindOf(each).endsWith('RoleBinding') && (0,repository/* itemsOf */.S3)((0,extract_data/* dataAt */.ox)(each.data, 'subjects')).some(isOwn));
    return bindings.slice(0, 100).flatMap((binding) => {
        const clusterWide = kindOf(binding) === 'ClusterRoleBinding';
        const reference = (0,extract_data/* dataAt */.ox)(binding.data, 'roleRef', 'name');
        const name = (0,repository/* textOf */.b6)(reference) ?? '';
        const label = `${(0,repository/* textOf */.b6)((0,extract_data/* dataAt */.ox)(binding.data, 'roleRef', 'kind')) ?? ''} ${name}`;
        const role = roles.get(label);
        if (role)
            return [grantOf(role, clusterWide) ?? []].flat();
        const access = Object.hasOwn(BUILT_IN, name) ? BUILT_IN[name] : undefined;
        if (!reference || !access)
            return [];
        const reach = clusterWide
            ? access === 'write'
                ? 'account'
                : 'service'
            : name.endsWith('admin')
                ? 'service'
                : 'project';
        return [
            {
                label,
                site: siteIn(binding, reference.line),
                reach,
                access,
                scopes: access === 'read' ? [name] : [],
            },
        ];
    });
}

;// CONCATENATED MODULE: ./lib/deploy/index.js









const SHIPPED_COMPOSE = /^((docker|deploy|deployment)\/)?(docker-)?compose\.ya?ml$/;
const ANY_COMPOSE = /(^|\/)[\w.-]*compose[\w.-]*\.ya?ml$/;
const CLUSTER = /^(deploy(ments?)?|k8s|kube(rnetes)?|manifests?|helm|charts?|infra|install|config\/(rbac|manager))\/.*\.ya?ml$|^[\w-]*(deploy|rbac|k8s)[\w-]*\.ya?ml$/;
const NOT_SHIPPED = /(^|[/._-])(dev|development|local|tests?|e2e|ci|examples?|samples?|demo|overlays|crds?)([/._-]|$)/;
const APP_MANIFEST = /^(\.github\/)?(app\.ya?ml|((github-)?app[-_.])?manifest\.(json|ya?ml))$/;
const MAX_FILES = 300;
function parsed(file, text) {
    try {
        return text === undefined ? undefined : (0,extract_data/* parseData */._0)(file, text);
    }
    catch (error) {
        if (error instanceof unreadable/* Unreadable */.I)
            return undefined;
        throw error;
    }
}
async function servicesIn(files, paths, shipped) {
    const texts = await files.peek(paths);
    const read = await files.readData(shipped);
    const composes = paths.flatMap((file) => {
        const data = shipped.includes(file) ? read.get(file) : parsed(file, texts.get(file));
        return data ? [{ file, data }] : [];
    });
    const wanted = new Set(composes.flatMap(({ file, data }) => (0,repository/* entriesOf */.Mc)((0,extract_data/* dataAt */.ox)(data, 'services')).map(({ value }) => dockerfileOf(file, value))));
    await files.peek(files.snapshot.files.map(({ path }) => path).filter((path) => wanted.has(path)));
    return new Map(composes.map(({ file, data }) => [file, readCompose(file, data, files.texts)]));
}
async function clusterIn(files, paths) {
    const texts = await files.peek(paths);
    const charts = new Map(paths
        .filter((path) => /\/values\.ya?ml$/.test(path))
        .map((file) => [external_node_path_.posix.dirname(file), { file, data: parsed(file, texts.get(file)) }]));
    const manifests = paths.flatMap((file) => {
        const written = texts.get(file) ?? '';
        if (!/^kind:/m.test(written))
            return [];
        const chart = file.includes('/templates/') ? charts.get(file.replace(/\/templates\/.*/, '')) : undefined;
        const { text, origins } = chart?.data
            ? render(written, chart.data, chart.file)
            : { text: written, origins: undefined };
        const data = parsed(file, text);
        return data ? documentsIn({ file, data, origins }) : [];
    });
    const containers = containersIn(manifests);
    const passed = [...charts.values()].map(({ file, data }) => {
        const environment = known(['env', 'extraEnv', 'extraEnvVars'].flatMap((key) => variablesIn(file, (0,extract_data/* dataAt */.ox)(data, key))));
        return {
            names: [external_node_path_.posix.basename(external_node_path_.posix.dirname(file))],
            image: (0,repository/* textOf */.b6)((0,extract_data/* dataAt */.ox)(data, 'image', 'repository')) ?? '',
            environment,
            flags: [],
            built: false,
        };
    });
    return { manifests, containers: [...containers, ...passed] };
}
function appIn(file, data) {
    const permissions = (0,repository/* entriesOf */.Mc)((0,extract_data/* dataAt */.ox)(data, 'default_permissions'));
    const writes = permissions.filter(({ value }) => (0,repository/* textOf */.b6)(value) !== 'read');
    const administers = writes.find(({ key }) => /^(administration|members|organization_)/.test(key));
    const shown = administers ?? writes[0] ?? permissions[0];
    if (!shown)
        return [];
    const scopes = permissions.map(({ key, value }) => `${key}:${(0,repository/* textOf */.b6)(value) ?? 'write'}`);
    const access = writes.length > 0 ? 'write' : 'read';
    return [
        {
            label: external_node_path_.posix.basename(file),
            site: (0,repository/* lineOf */.cA)(file, shown.line),
            reach: administers ? 'account' : 'service',
            access,
            scopes,
        },
    ];
}
function agreed(containers) {
    const environment = new Map();
    const disputed = new Set();
    for (const [name, value] of containers.filter(isApplication).flatMap((each) => [...each.environment])) {
        const before = environment.get(name);
        if (!before)
            environment.set(name, value);
        else if (before.text !== value.text)
            disputed.add(name);
    }
    for (const name of disputed)
        environment.delete(name);
    return environment;
}
async function readDeployment(files, program) {
    const { folder } = program;
    const { snapshot } = files;
    const listed = snapshot.files.filter(({ path, role }) => /\.(ya?ml|json)$/.test(path) && (role === 'runtime' || role === 'build'));
    const under = (base, pattern) => listed
        .map(({ path }) => path)
        .filter((path) => {
        const own = base === '' ? path : path.startsWith(`${base}/`) ? path.slice(base.length + 1) : '';
        return pattern.test(own) && !NOT_SHIPPED.test(own);
    })
        .slice(0, MAX_FILES);
    const find = (pattern) => [folder, snapshot.subpath].map((base) => under(base, pattern)).find(({ length }) => length > 0) ?? [];
    const shipped = find(SHIPPED_COMPOSE);
    const composes = await servicesIn(files, [...new Set([...shipped, ...find(ANY_COMPOSE)])], shipped);
    const { manifests, containers } = await clusterIn(files, find(CLUSTER));
    const apps = find(APP_MANIFEST);
    const texts = await files.peek(apps);
    const started = shipped.flatMap((file) => composes.get(file) ?? []);
    return {
        image: await readImage(files, program, started),
        services: [...composes.values()].flat(),
        environment: agreed([...started, ...containers]),
        roles: rolesIn(manifests, containers.filter(({ serviceAccount }) => serviceAccount)),
        githubApp: apps.flatMap((file) => appIn(file, parsed(file, texts.get(file))))[0],
    };
}

// EXTERNAL MODULE: ./lib/errors.js
var errors = __webpack_require__(452);
// EXTERNAL MODULE: ./lib/extract/index.js + 31 modules
var extract = __webpack_require__(4346);
// EXTERNAL MODULE: ./lib/policy/in-house.js
var in_house = __webpack_require__(6694);
// EXTERNAL MODULE: ./lib/model/catalog/index.js
var catalog = __webpack_require__(3933);
// EXTERNAL MODULE: ./lib/model/flow/keys.js
var keys = __webpack_require__(3092);
// EXTERNAL MODULE: ./lib/extract/walk.js
var walk = __webpack_require__(2112);
;// CONCATENATED MODULE: ./lib/model/flow/dead.js

function neverHolds(test) {
    if (test.kind === 'literal')
        return test.value === false || test.value === 0;
    return test.kind === 'binary' && test.operator === 'and' && [test.left, test.right].some(neverHolds);
}
function definitionsByName({ facts }) {
    const byName = new Map();
    for (const statement of [...facts.values()].flatMap(({ body }) => body)) {
        const value = statement.kind === 'declare' ? statement.value : null;
        if (value?.kind !== 'class' && value?.kind !== 'function')
            continue;
        const { definition } = value;
        if (definition.name === null || definition.decorators.length > 0)
            continue;
        if (!byName.get(definition.name)?.push(definition))
            byName.set(definition.name, [definition]);
    }
    return byName;
}
function deadDefinitions(project) {
    const dead = new Set();
    const skipped = new Set();
    const suspects = [];
    const bury = (code) => {
        (0,walk/* walk */.G)(code, (node) => {
            skipped.add(node);
            if (node.kind === 'name')
                suspects.push(node.name);
        });
    };
    for (const { body } of project.facts.values()) {
        (0,walk/* walk */.G)(body, (node) => {
            if (node.kind === 'if' && neverHolds(node.test))
                bury(node.then);
        });
    }
    if (suspects.length === 0)
        return dead;
    const byName = definitionsByName(project);
    const uses = (within, name) => {
        if (!within)
            return true;
        const named = [];
        (0,walk/* walk */.G)(within.body, (node) => {
            if ((node.kind === 'name' || node.kind === 'member') && node.name === name)
                named.push(node);
        });
        return named.length === 0 || named.some((node) => !skipped.has(node));
    };
    for (const name of suspects) {
        const [definition, namesake] = byName.get(name) ?? [];
        if (!definition || namesake || dead.has(definition))
            continue;
        const own = 'methods' in definition ? definition.methods : [definition];
        const users = [...(project.usage.mentions.get(name) ?? [])];
        if (users.some((within) => !(within && own.includes(within)) && uses(within, name)))
            continue;
        for (const each of [definition, ...own])
            dead.add(each);
        for (const { body } of own)
            bury(body);
    }
    return dead;
}

;// CONCATENATED MODULE: ./lib/model/flow/declared.js

const PROGRAM_SETTINGS = /(Config|Configuration|Settings)$/;
const SETTINGS_FILE = /(^|[/_.-])(config(uration)?|settings|defaults?)[^/]*$/i;
const NOT_IN_USE = /example|sample|schema|test/i;
const declared_nameOf = (node) => (node.kind === 'name' || node.kind === 'member' ? node.name : '');
const holdsSettings = ({ name, bases }) => PROGRAM_SETTINGS.test(name ?? '') || bases.some((base) => declared_nameOf(base) === 'BaseSettings');
function fieldDefault(value) {
    if (value?.kind === 'literal')
        return value.value;
    if (value?.kind !== 'call' || !/^field$/i.test(declared_nameOf(value.callee)))
        return undefined;
    const given = value.args.find(({ name }) => name === 'default' || name === undefined)?.value;
    return given?.kind === 'literal' ? given.value : undefined;
}
function schemaDefault(value) {
    if (value.kind !== 'call' || value.callee.kind !== 'member')
        return undefined;
    const given = value.args[0]?.value;
    if (value.callee.name !== 'default')
        return schemaDefault(value.callee.object);
    return given?.kind === 'literal' ? given.value : undefined;
}
class Declarations {
    inCode = new Map();
    inFiles = new Map();
    given = new Set();
    onAsParameters = new Set();
    constructor({ facts, data }) {
        for (const [file, { body }] of facts) {
            const isForSettings = SETTINGS_FILE.test(file) || /(^|\/)(config|settings)\//.test(file);
            (0,walk/* walk */.G)(body, (node) => {
                this.addCode(node, file, isForSettings);
            });
        }
        for (const [file, contents] of data)
            if (SETTINGS_FILE.test(file) && !NOT_IN_USE.test(file))
                this.addData(contents, file, '');
    }
    get hasFiles() {
        return this.inFiles.size > 0;
    }
    shipped(key) {
        return this.inFiles.get(key.toLowerCase()) ?? undefined;
    }
    field(name) {
        const declared = this.inCode.get(name);
        if (!declared)
            return undefined;
        const { value } = declared;
        const isOverridden = typeof value === 'boolean' && this.given.has(`${name}=${String(!value)}`);
        return isOverridden ? undefined : declared;
    }
    isNeverOn(name) {
        return !this.given.has(`${name}=true`) && !this.onAsParameters.has(name);
    }
    addCode(node, file, isForSettings) {
        if (node.kind === 'class') {
            const { definition } = node;
            for (const method of definition.methods)
                this.addParameters(method);
            for (const { name, value, line } of definition.fields) {
                this.give(name, fieldDefault(value));
                if (holdsSettings(definition))
                    note(this.inCode, name, fieldDefault(value), file, line);
            }
        }
        else if (node.kind === 'record') {
            for (const { key, value } of node.entries) {
                if (key?.kind !== 'literal' || typeof key.value !== 'string')
                    continue;
                if (value.kind === 'literal')
                    this.give(key.value, value.value);
                const fallback = isForSettings ? schemaDefault(value) : undefined;
                if (fallback !== undefined)
                    note(this.inCode, key.value, fallback, file, key.line);
            }
        }
        else if (node.kind === 'function') {
            this.addParameters(node.definition);
        }
        else if (node.kind === 'call' && PROGRAM_SETTINGS.test(declared_nameOf(node.callee))) {
            for (const { name, value } of node.args)
                if (name && value.kind === 'literal')
                    this.give(name, value.value);
        }
        else if (node.kind === 'assign' && node.target.kind === 'member' && node.value.kind === 'literal')
            this.give(node.target.name, node.value.value);
    }
    addParameters({ parameters }) {
        for (const { target, fallback } of parameters)
            if (target.kind === 'name' && fallback?.kind === 'literal' && fallback.value === true)
                this.onAsParameters.add(target.name);
    }
    give(name, value) {
        if (typeof value === 'boolean')
            this.given.add(`${name}=${String(value)}`);
    }
    addData(data, file, section) {
        for (const { key, value, line } of data.kind === 'mapping' ? data.entries : []) {
            if (value.kind !== 'scalar')
                this.addData(value, file, `${key}.`);
            else {
                note(this.inFiles, `${section}${key}`.toLowerCase(), value.value, file, line);
                this.give(key, value.value);
            }
        }
    }
}
const isChoice = (value) => typeof value === 'boolean' || (typeof value === 'string' && /^[a-z][\w-]*$/i.test(value));
function note(known, name, value, file, line) {
    const earlier = known.get(name);
    if (!isChoice(value) || (earlier !== undefined && earlier?.value !== value))
        known.set(name, null);
    else if (!earlier)
        known.set(name, { value, site: { file, line, endLine: line } });
}

// EXTERNAL MODULE: ./lib/model/flow/trace.js
var trace = __webpack_require__(7435);
// EXTERNAL MODULE: ./lib/model/flow/values.js
var flow_values = __webpack_require__(8982);
;// CONCATENATED MODULE: ./lib/model/flow/machine.js




class Machine {
    project;
    catalog;
    environment;
    modules = new Map();
    loaded = [];
    postponed = [];
    invocations = new Map();
    running = [];
    closures = new Map();
    classes = new Map();
    classesWith = new Map();
    standIns = new Map();
    gates = new Map();
    initialising = new Set();
    zeroed = 0;
    described = [];
    registrations = [];
    offers = [];
    decoratedTools = [];
    handedOver = [];
    listeners = new Map();
    graphStates = new Map();
    namespaces = new Map();
    modelFiles = new Set();
    options = new Map();
    decisive = new Map();
    refusals = new Map();
    withheld = new Map();
    literals = new Map();
    libraries = new Set();
    lookedUp = new Set();
    truncated = new Set();
    dead;
    declared;
    lifespan;
    toolRuns;
    toolStart = 0;
    depth = 0;
    work = 0;
    constructor(project, catalog, environment = new Map()) {
        this.project = project;
        this.catalog = catalog;
        this.environment = environment;
        this.dead = deadDefinitions(project);
        this.declared = new Declarations(project);
        const globals = project.language === 'typescript' ? 'globalThis' : 'builtins';
        for (const library of catalog.librariesOf(project.language, globals))
            this.libraries.add(library);
    }
    frame(scope, closure, ambient) {
        const { module } = scope;
        return {
            machine: this,
            module,
            scope,
            home: scope,
            invocation: { id: (0,flow_values/* newId */.Si)(), closure, file: module.file, steps: [], result: flow_values/* NOTHING */.K$, established: [] },
            path: trace/* START */.d3,
            ambient,
            self: closure?.self,
            owner: closure?.owner,
            outer: undefined,
            undo: undefined,
            exits: [],
            jumps: [],
            shown: undefined,
            work: 0,
        };
    }
}

// EXTERNAL MODULE: ./lib/model/project/go.js
var go = __webpack_require__(6137);
// EXTERNAL MODULE: ./lib/model/project/resolver.js
var project_resolver = __webpack_require__(6773);
;// CONCATENATED MODULE: ./lib/model/project/manifests.js




const MANIFEST_NAME = /(^|\/)(package\.json|pyproject\.toml|Cargo\.toml|langgraph\.json|[jt]sconfig(\.base)?\.json)$/;
const textAt = (data, ...keys) => {
    const found = data && (0,extract_data/* dataAt */.ox)(data, ...keys);
    return found?.kind === 'scalar' && typeof found.value === 'string' ? found.value : null;
};
function entriesAt(data, ...keys) {
    const found = (0,extract_data/* dataAt */.ox)(data, ...keys);
    return found?.kind === 'mapping' ? found.entries : [];
}
function textsIn(data) {
    if (!data)
        return [];
    if (data.kind === 'scalar')
        return typeof data.value === 'string' ? [data.value] : [];
    return (data.kind === 'sequence' ? data.items : data.entries.map(({ value }) => value)).flatMap(textsIn);
}
function parseEntry(folder, reference) {
    const [module = '', member = null] = reference.split(':').map((part) => part.trim());
    const isPath = /\.(py|go|rs|[mc]?[jt]sx?)$/.test(module) || module.includes('/');
    return { module: isPath ? external_node_path_.posix.join(folder, module) : module, isPath, member };
}
function emptyManifest(file, language) {
    return {
        file,
        folder: (0,project_resolver/* folderOf */.yS)(file),
        language,
        name: null,
        description: null,
        dependencies: new Set(),
        buildDependencies: new Set(),
        programs: [],
        hasCommand: false,
        commands: [],
        exports: new Map(),
        published: false,
    };
}
function readPackageJson(file, data) {
    const manifest = emptyManifest(file, 'typescript');
    const { folder } = manifest;
    const started = ['start', 'serve'].flatMap((script) => /\S+\.[mc]?[jt]s\b/.exec(textAt(data, 'scripts', script) ?? '') ?? []);
    const code = (value) => textsIn(value).find((path) => /(?<!\.d)\.[mc]?[jt]sx?$/.test(path));
    const main = code((0,extract_data/* dataAt */.ox)(data, 'exports', '.')) ??
        code((0,extract_data/* dataAt */.ox)(data, 'module')) ??
        code((0,extract_data/* dataAt */.ox)(data, 'main')) ??
        code((0,extract_data/* dataAt */.ox)(data, 'exports'));
    if (main)
        manifest.exports.set('', external_node_path_.posix.join(folder, main));
    for (const { key, value } of entriesAt(data, 'exports')) {
        const path = code(value);
        if (key.startsWith('./') && path)
            manifest.exports.set(key.slice(2), external_node_path_.posix.join(folder, path));
    }
    const hidden = (0,extract_data/* dataAt */.ox)(data, 'private');
    const inEditor = (0,extract_data/* dataAt */.ox)(data, 'engines', 'vscode') !== undefined;
    const isApp = main !== undefined && (inEditor || (0,extract_data/* dataAt */.ox)(data, 'devDependencies', 'electron') !== undefined);
    const program = (path, member = null) => ({
        module: external_node_path_.posix.join(folder, path),
        isPath: true,
        member,
    });
    return {
        ...manifest,
        name: textAt(data, 'name'),
        description: textAt(data, 'description'),
        dependencies: new Set(entriesAt(data, 'dependencies').map(({ key }) => key)),
        buildDependencies: new Set(entriesAt(data, 'devDependencies').map(({ key }) => key)),
        hasCommand: isApp || (0,extract_data/* dataAt */.ox)(data, 'bin') !== undefined,
        commands: textAt(data, 'bin') === null
            ? entriesAt(data, 'bin').map(({ key }) => key)
            : [external_node_path_.posix.basename(textAt(data, 'name') ?? '')],
        programs: [
            ...[...textsIn((0,extract_data/* dataAt */.ox)(data, 'bin')), ...started].map((path) => program(path)),
            ...(isApp ? [program(main, inEditor ? 'activate' : null)] : []),
        ],
        published: main !== undefined && !isApp && !(hidden?.kind === 'scalar' && hidden.value === true),
    };
}
const requirementName = (requirement) => (/^[\w.-]+/.exec(requirement)?.[0] ?? '').toLowerCase().replaceAll('-', '_');
function readPyproject(file, data) {
    const manifest = emptyManifest(file, 'python');
    const requirements = [
        ...textsIn((0,extract_data/* dataAt */.ox)(data, 'project', 'dependencies')),
        ...entriesAt(data, 'tool', 'poetry', 'dependencies').map(({ key }) => key),
    ];
    const name = textAt(data, 'project', 'name') ?? textAt(data, 'tool', 'poetry', 'name');
    const commands = [...entriesAt(data, 'project', 'scripts'), ...entriesAt(data, 'tool', 'poetry', 'scripts')];
    const scripts = commands.flatMap(({ value }) => textsIn(value));
    return {
        ...manifest,
        name,
        description: textAt(data, 'project', 'description') ?? textAt(data, 'tool', 'poetry', 'description'),
        dependencies: new Set(requirements.map(requirementName)),
        hasCommand: scripts.length > 0,
        commands: commands.map(({ key }) => key),
        programs: scripts.map((script) => parseEntry(manifest.folder, script)),
        published: name !== null && (0,extract_data/* dataAt */.ox)(data, 'build-system') !== undefined,
    };
}
function readLangGraph(file, data) {
    const references = [...textsIn((0,extract_data/* dataAt */.ox)(data, 'graphs')), ...textsIn((0,extract_data/* dataAt */.ox)(data, 'http', 'app'))].filter((text) => text.includes(':'));
    const manifest = emptyManifest(file, references.some((text) => /\.[mc]?[jt]s:/.test(text)) ? 'typescript' : 'python');
    return { ...manifest, programs: references.map((reference) => parseEntry(manifest.folder, reference)) };
}
function readGoMod(file, text) {
    const path = (0,go/* modulePathOf */.Rl)(text);
    const nameOf = (module) => external_node_path_.posix.basename(module.replace(/\/v\d+$/, ''));
    return {
        ...emptyManifest(file, 'go'),
        ...(path !== null && { path, name: nameOf(path) }),
        dependencies: new Set((0,go/* requirementsOf */.CG)(text).map(nameOf)),
        published: true,
    };
}
function readCargo(file, data) {
    const manifest = emptyManifest(file, 'rust');
    const name = textAt(data, 'package', 'name');
    if (name === null)
        return undefined;
    const bins = (0,extract_data/* dataAt */.ox)(data, 'bin');
    const paths = bins?.kind === 'sequence' ? bins.items.flatMap((bin) => textAt(bin, 'path') ?? []) : [];
    manifest.exports.set('', external_node_path_.posix.join(manifest.folder, textAt(data, 'lib', 'path') ?? 'src/lib.rs'));
    return {
        ...manifest,
        name,
        path: (textAt(data, 'lib', 'name') ?? name).replaceAll('-', '_'),
        description: textAt(data, 'package', 'description'),
        dependencies: new Set(entriesAt(data, 'dependencies').map(({ key }) => key)),
        programs: paths.map((path) => parseEntry(manifest.folder, `${path}:main`)),
        published: true,
    };
}
function readManifest(file, data) {
    const name = external_node_path_.posix.basename(file);
    if (name === 'package.json')
        return readPackageJson(file, data);
    if (name === 'pyproject.toml')
        return readPyproject(file, data);
    if (name === 'Cargo.toml')
        return readCargo(file, data);
    return name === 'langgraph.json' ? readLangGraph(file, data) : undefined;
}
function readAliases(file, data) {
    if (!/config(\.base)?\.json$/.test(file))
        return undefined;
    const folder = (0,project_resolver/* folderOf */.yS)(file);
    const baseUrl = textAt(data, 'compilerOptions', 'baseUrl');
    const paths = entriesAt(data, 'compilerOptions', 'paths').map(({ key, value }) => [
        key,
        textsIn(value),
    ]);
    if (baseUrl !== null)
        paths.push(['*', ['*']]);
    return paths.length > 0 ? { folder, base: external_node_path_.posix.join(folder, baseUrl ?? ''), paths } : undefined;
}

;// CONCATENATED MODULE: ./lib/model/project/launchers.js




const DOCKERFILE_NAME = /(^|\/)(Docker|Container)file$/;
const SERVER_NAME = /(^|\/)server\.json$/;
function launchers_readDockerfile(file, text) {
    const lines = text.replaceAll('\\\n', ' ').split('\n');
    const stage = lines.slice(lines.findLastIndex((line) => /^\s*FROM\s/i.test(line)) + 1);
    const words = [/^\s*ENTRYPOINT\s/i, /^\s*CMD\s/i].flatMap((instruction) => stage.findLast((line) => instruction.test(line))?.match(/[^\s"',[\]]+/g) ?? []);
    const script = words.find((word) => (0,extract/* languageOf */.eX)(word))?.replace(/^\/(usr\/src\/)?\w+\//, '');
    const module = words.find((word, at) => /^[a-z_][\w.]*:[a-z_]\w*$/i.test(word) || (words[at - 1] === '-m' && !/corn$/.test(word)));
    const reference = script ?? module;
    if (reference === undefined)
        return undefined;
    const manifest = emptyManifest(file, (0,extract/* languageOf */.eX)(reference) ?? 'python');
    return { ...manifest, programs: [parseEntry(manifest.folder, reference)] };
}
function readServerNames(data) {
    const packages = (0,extract_data/* dataAt */.ox)(data, 'packages');
    return (packages?.kind === 'sequence' ? packages.items : []).flatMap((each) => {
        const name = textAt(each, 'identifier') ?? textAt(each, 'name');
        return name === null ? [] : [external_node_path_.posix.basename(name).replace(/:.*/, '')];
    });
}

;// CONCATENATED MODULE: ./lib/model/project/strays.js

const HASHED_ASSET = /(^|\/)assets\/[^/]+[-.][\w-]{8}\.js$/;
const MINIFIED_LINE = 1000;
const isBundled = (path, text) => HASHED_ASSET.test(path) && (text?.split('\n').some(({ length }) => length > MINIFIED_LINE) ?? true);
const TRIAL = /^(src\/)?(debug|test|repro(duce)?|scratch|verify|benchmark)[-_][^/]+$/;
const SHOWCASE = /^(src\/)?([^/]+[-_])?(demo|example)s?([-_][^/]+)?\.\w+$/;
function isTrial(path, folder, manifests) {
    const name = external_node_path_.posix.relative(folder, path);
    const hasAWayIn = manifests.some(({ programs, published }) => published || programs.length > 0);
    return TRIAL.test(name) || (hasAWayIn && SHOWCASE.test(name));
}
const GENERIC = /^(index|main|server|app|__main__|__init__)$/;
const NO_LAUNCH = /^\s*(import|from|export|#|\/\/|\/?\*)/;
function isNamedIn(texts, file) {
    const { dir, name } = external_node_path_.posix.parse(file);
    const parts = GENERIC.test(name) && dir !== '' ? [external_node_path_.posix.basename(dir), name] : [name];
    const written = parts.map((part) => part.replace(/\W/g, '.')).join('[./]');
    const named = new RegExp(`\\b${written}\\.(py|[cm]?[jt]s)\\b|-m\\W{1,4}[\\w.]{0,200}\\b${written}\\b`);
    return [...texts].some(([path, text]) => path !== file &&
        !/\.md$/i.test(path) &&
        text.includes(name) &&
        text.split('\n').some((line) => named.test(line) && !NO_LAUNCH.test(line)));
}

;// CONCATENATED MODULE: ./lib/model/project/misfiled.js




const ON_THE_SERVER = /^\s*['"]use server['"]/m;
const ROUTE = /(^|\/)(app\/(.+\/)?route\.[jt]sx?|pages\/api\/.+\.[jt]s)$/;
async function launchedScripts(files, runtime) {
    const { snapshot } = files;
    const folder = external_node_path_.posix.join(snapshot.subpath, 'scripts');
    const scripts = snapshot.files
        .filter(({ path, role }) => role === 'build' && (0,project_resolver/* within */.ux)(folder, path) && (0,extract/* languageOf */.eX)(path))
        .map(({ path }) => path);
    if (scripts.length <= runtime.length)
        return [];
    const texts = await files.peek(runtime);
    const launchers = new Map(runtime.map((path) => [path, texts.get(path) ?? '']));
    return scripts.slice(0, 50).some((path) => isNamedIn(launchers, path)) ? scripts : [];
}
async function outsideTheBrowser(files, manifests, resolver) {
    const { snapshot } = files;
    const started = new Set(manifests.flatMap(({ programs, file }) => programs.map((each) => resolver.entryFile(each, file))));
    const drawn = snapshot.files
        .filter(({ path, role }) => role === 'browser-ui' && /\.[jt]sx?$/.test(path) && (0,project_resolver/* within */.ux)(snapshot.subpath, path))
        .map(({ path }) => path);
    const named = drawn.filter((path) => /actions?(\/[^/]+|\.\w+)$/.test(path));
    const texts = await files.peek(named);
    const served = new Set(named.filter((path) => ON_THE_SERVER.test(texts.get(path) ?? '')));
    return drawn.filter((path) => started.has(path) || served.has(path) || ROUTE.test(path));
}
async function runtimeFiles(files, manifests, resolver) {
    const { snapshot } = files;
    const runtime = snapshot.files
        .filter(({ path, role }) => role === 'runtime' && (0,project_resolver/* within */.ux)(snapshot.subpath, path) && (0,extract/* languageOf */.eX)(path))
        .map(({ path }) => path);
    return [
        ...runtime,
        ...(await launchedScripts(files, runtime)),
        ...(await outsideTheBrowser(files, manifests, resolver)),
    ];
}

;// CONCATENATED MODULE: ./lib/model/project/ranking.js

const simplify = (name) => name
    .toLowerCase()
    .replace(/^.*\//, '')
    .replace(/[^a-z0-9]/g, '');
const namesOf = ({ manifests }) => manifests.flatMap(({ name }) => (name === null ? [] : [simplify(name)]));
function namesInReadme(text) {
    const prose = text
        .split('```')
        .filter((_, at) => at % 2 === 0)
        .join('\n');
    const title = /^# +([\w .-]+)|<h1[^>]*>\s*([\w .-]+)/m.exec(prose)?.slice(1).join('');
    const linked = [...text.matchAll(/github\.com\/(?!user-attachments|sponsors)[\w.-]+\/([\w-]+)/g)]
        .flatMap(([, each]) => each ?? [])
        .slice(0, 100);
    const count = (each) => linked.filter((other) => other === each).length;
    return [title, linked.toSorted((first, second) => count(second) - count(first))[0]].flatMap((name) => name ?? []);
}
const isWorkspace = ({ manifests, language }) => (language === 'typescript' || manifests.length === 0) &&
    manifests.every(({ programs, exports, dependencies }) => programs.length + exports.size + dependencies.size === 0);
const ADAPTER = /(^|\/)(integrations|adapters|contrib)\//;
const SIDELINE = /(^|[/_-])(examples?|demos?|templates?|starters?|playground|experiments|prototypes?|fuzz|legacy|archived?|deprecated)(\/|$)|^research$/;
const isSideline = ({ folder }, subpath) => SIDELINE.test(external_node_path_.posix.relative(subpath, folder));
const isCommand = ({ manifests, language }) => manifests.some(({ hasCommand, programs }) => hasCommand || (/^(go|rust)$/.test(language) && programs.length > 0));
const isFrontOf = (command, library, names) => !isCommand(library) &&
    !library.manifests.some(({ description }) => /framework|library|sdk/i.test(description ?? '')) &&
    namesOf(library).some((name) => names.map(simplify).includes(name) &&
        ['cli', 'tui', 'app', 'bin'].some((end) => namesOf(command).includes(name + end)));
const ownWeight = ({ signs, tools }) => signs * 2 + tools;
function dependenciesAmong(all) {
    const byName = new Map(all.flatMap((each) => namesOf(each).map((name) => [name, each])));
    const fullNames = new Set(all.flatMap(({ manifests }) => manifests.map(({ name }) => name)));
    const direct = new Map(all.map((each) => [
        each,
        each.manifests
            .flatMap(({ dependencies, buildDependencies, hasCommand }) => [
            ...dependencies,
            ...(hasCommand ? buildDependencies : []),
        ])
            .filter((name) => !name.includes('/') || fullNames.has(name))
            .flatMap((name) => byName.get(simplify(name)) ?? []),
    ]));
    return new Map(all.map((each) => {
        const found = new Set([each]);
        for (const current of found)
            for (const next of direct.get(current) ?? [])
                found.add(next);
        return [each, [...found].slice(1)];
    }));
}
const A_COLLECTION = 3;
function withWidestServerFirst(main, sorted) {
    const parent = external_node_path_.posix.dirname(main[0]?.folder ?? '');
    const servers = main.filter((each) => each.tools > 0 &&
        external_node_path_.posix.dirname(each.folder) === parent &&
        [each.folder, ...namesOf(each)].some((name) => /mcp|server/i.test(name)));
    const widest = servers.length >= A_COLLECTION && servers[0] === sorted[0] && servers.find(({ runsCode }) => runsCode);
    return widest ? [widest, ...sorted.filter((each) => each !== widest)] : sorted;
}
function rank(all, subpath, names, hints, shown, run) {
    const dependencies = dependenciesAmong(all);
    const rest = all.filter((each) => !isSideline(each, subpath));
    const main = new Set(rest.some(({ signs }) => signs > 0) ? rest : all);
    const needed = new Set([...main].flatMap((each) => dependencies.get(each) ?? []));
    const heaviest = [...main].reduce((most, each) => Math.max(most, ownWeight(each)), 0);
    const led = shown.flatMap(namesOf);
    const ranked = all.flatMap((candidate) => {
        const below = dependencies.get(candidate) ?? [];
        const isRoot = candidate.folder === subpath;
        if (!isRoot &&
            !candidate.isTaught &&
            !candidate.leavesModelToUser &&
            [candidate, ...below].every(({ signs }) => signs === 0))
            return [];
        const total = below.reduce((sum, each) => sum + ownWeight(each), ownWeight(candidate));
        const cores = candidate.manifests
            .flatMap(({ name }) => /^@(.+)\/core$/.exec(name ?? '')?.[1] ?? [])
            .map(simplify);
        const own = [simplify(external_node_path_.posix.basename(candidate.folder)), ...namesOf(candidate), ...cores];
        const isNamed = (wanted) => wanted.some((name) => own.includes(simplify(name))) && total * 30 >= heaviest;
        const isTop = isCommand(candidate) && !needed.has(candidate) && !ADAPTER.test(candidate.folder);
        const isMain = isRoot && isWorkspace(candidate)
            ? ownWeight(candidate) * 2 >= heaviest
            : (isRoot && ownWeight(candidate) * 10 >= heaviest) || isNamed(names);
        const isShown = (!isRoot || shown.includes(candidate)) &&
            total * 4 >= heaviest &&
            namesOf(candidate).some((name) => led.includes(name));
        const isFront = isTop && candidate.language === 'rust' && below.some((each) => isFrontOf(candidate, each, names));
        const isHinted = isNamed(hints) || (run.includes(candidate) && total * 4 >= heaviest);
        const claims = [true, isTop && total * 2 >= heaviest, isHinted, isMain, isFront, isShown];
        const best = claims.lastIndexOf(true);
        candidate.isProduct = isMain || isFront || isShown;
        const tier = main.has(candidate) || isMain || isShown ? best : -1;
        return [{ candidate, tier, weight: tier === 1 ? total + ownWeight(candidate) : ownWeight(candidate) }];
    });
    const sorted = ranked
        .sort((first, second) => second.tier - first.tier ||
        second.weight - first.weight ||
        second.candidate.files.length - first.candidate.files.length)
        .map(({ candidate }) => candidate);
    return (ranked[0]?.tier ?? 0) > 1
        ? sorted
        : withWidestServerFirst(sorted.filter((each) => main.has(each)), sorted);
}

;// CONCATENATED MODULE: ./lib/model/project/readme.js



const WRITTEN_IN = [
    [/^py(thon3?)?$/, 'python', /^[ \t]*(?:from|import)[ \t]+(\w+)/gm],
    [/^([jt]sx?|(type|java)script)$/, 'typescript', /(?:from |require\()['"]((?:@[\w.-]+\/)?[\w.-]+)/g],
    [/^go(lang)?$/, 'go', go/* GO_IMPORT */.tW],
    [/^(rs|rust)$/, 'rust', /^[ \t]*use (\w+)/gm],
];
const LEADING_BLOCKS = 3;
const MAX_EARLIER = 20;
const ADDS_A_DEPENDENCY = /^(go get|cargo add) /m;
const RUNNER = /^(\$ )?((npx|bunx|uvx|(uv|poetry|pipx) run) (-y )?)?/;
const MAKES_AN_AGENT = /agents?\w{0,20}((\.|::)(create|new|builder))?\(/i;
const INSTALLS_A_COMMAND = /\b(?:(?:npm|pnpm|bun) (?:i|install|add) (?:-g|--global)|(?:pipx|uv tool|cargo) install) ['"]?(@?[\w./-]+)/g;
const blocksIn = (readme) => readme.split('```').filter((_, at) => at % 2 === 1);
function leadingExamples(readme) {
    const blocks = blocksIn(readme);
    const examples = blocks.map((text, at) => WRITTEN_IN.filter(([tag]) => tag.test(/^ ?(\w*)/.exec(text)?.[1]?.toLowerCase() ?? '')).map(([, language, statement]) => ({
        language,
        imports: [...text.matchAll(statement)].map(([, name = '']) => name),
        text,
        earlier: blocks.slice(0, Math.min(at, MAX_EARLIER)),
    })));
    const isMostlyCode = examples.flat().length * 2 >= blocks.length;
    return isMostlyCode || ADDS_A_DEPENDENCY.test(blocks[0] ?? '')
        ? examples.flat().slice(0, 2)
        : examples.slice(0, LEADING_BLOCKS).flat();
}
const unscoped = (name) => external_node_path_.posix.basename(name);
const isSameName = (written, name) => name !== null &&
    (written === name || (unscoped(name).includes('-') && unscoped(written) === unscoped(name)));
function isImportedAs({ folder, files, language, manifests }, name) {
    if (language === 'python')
        return ['', 'src'].some((above) => files.includes(external_node_path_.posix.join(folder, above, name, '__init__.py')));
    return manifests.some((each) => each.path === undefined ? isSameName(name, each.name) : (0,project_resolver/* within */.ux)(each.path, name));
}
const SETS_UP = /^-*(init|create|new|install|setup|login|auth|config|version|help)/;
function runsItsCommand(block, { manifests }) {
    return block
        .split('\n')
        .slice(1)
        .some((line) => {
        const [word = '', next = ''] = line.trim().replace(RUNNER, '').split(' ');
        return manifests.some(({ commands }) => commands.includes(word)) && !SETS_UP.test(next);
    });
}
function taughtIn(readme, all) {
    const examples = leadingExamples(readme);
    return all.filter((candidate) => candidate.manifests.some(({ published }) => published) &&
        examples.some(({ language, imports, text, earlier }) => language === candidate.language &&
            !earlier.some((block) => runsItsCommand(block, candidate)) &&
            imports.some((name) => isImportedAs(candidate, name)) &&
            (candidate.manifests.every(({ programs }) => programs.length === 0) || MAKES_AN_AGENT.test(text))));
}
function installedIn(readme, all) {
    return [...readme.matchAll(INSTALLS_A_COMMAND)]
        .slice(0, 20)
        .flatMap(([, written = '']) => all.filter(({ manifests }) => manifests.some(({ name, programs }) => programs.length > 0 && isSameName(written, name))))
        .slice(0, 1);
}
const ADDS_A_PACKAGE = /\b(?:(?:npm|pnpm|yarn|bun) (?:i|install|add)|pip3? install(?: -U)?|uv add) ['"]?(@?\w[\w./-]*)/;
const addedIn = (readme) => ADDS_A_PACKAGE.exec(blocksIn(readme).slice(0, LEADING_BLOCKS).join('\n'))?.[1];
const RUNS_A_SCRIPT = /\b(?:python3?|node|tsx|bun|(?:uv|streamlit|chainlit) run) (?:\.\/)?([\w./-]+\.(?:py|[cm]?[jt]s))\b/g;
function runIn(readme, all) {
    return [...blocksIn(readme).join('\n').matchAll(RUNS_A_SCRIPT)]
        .slice(0, 20)
        .map(([, script = '']) => all.filter(({ files }) => files.some((file) => `/${file}`.endsWith(`/${script}`))))
        .flatMap((found) => (found.length === 1 ? found : []))
        .slice(0, 1);
}

;// CONCATENATED MODULE: ./lib/model/project/setuptools.js

const SETUPTOOLS_NAME = /(^|\/)(setup\.py|requirements\.txt)$/;
const NAME = /\bsetup\((?:[^]{0,2000}?,)??\s*name\s*=\s*['"]([\w.-]+)['"]/;
const DESCRIPTION = /\bdescription\s*=\s*['"]([^'"\n]+)['"]/;
const REQUIRES = /\binstall_requires\s*=\s*\[((?:\s*(?:'[^'\n]*'|"[^"\n]*"),?)*)/;
const SCRIPTS = /console_scripts['"]?\s*[:=]\s*\[([^\]]*)/;
const SCRIPT = /([\w.-]{1,80}) ?=\s*([\w.]+:\w+)/g;
function readSetuptools(file, written) {
    const manifest = emptyManifest(file, 'python');
    const text = written.replace(/(^|\s)#.*/g, '');
    if (!file.endsWith('setup.py'))
        return { ...manifest, dependencies: new Set(text.match(/^[a-z][\w.-]*/gim)?.map(requirementName)) };
    const requirements = REQUIRES.exec(text)?.[1]?.match(/(?<=['"])[a-z][\w.-]*/gi);
    const scripts = [...(SCRIPTS.exec(text)?.[1] ?? '').matchAll(SCRIPT)];
    return {
        ...manifest,
        name: NAME.exec(text)?.[1] ?? null,
        description: DESCRIPTION.exec(text)?.[1] ?? null,
        dependencies: new Set(requirements?.map(requirementName)),
        programs: scripts.map(([, , reference = '']) => parseEntry(manifest.folder, reference)),
        hasCommand: scripts.length > 0,
        commands: scripts.map(([, name = '']) => name),
        published: true,
    };
}

;// CONCATENATED MODULE: ./lib/model/project/signs.js



const IMPORT = {
    python: /^[ \t]*(?:from|import)[ \t]+([\w.]+)/gm,
    typescript: /(?:from|require\(|import\()\s*['"]((?:@[\w.-]+\/)?[\w.-]+)/g,
    go: go/* GO_IMPORT */.tW,
    rust: /(?<![\w:])([a-z]\w*)::/g,
};
const RAW_MODEL_CALL = /chat\/completions|\/v1\/messages|:generateContent|\/api\/generate|\[['"]choices['"]\]\[0\]|json:"choices\b|\.Choices\[0\]/;
const LAUNCH = /['"]([a-z]+)['"],\s{0,40}\[?\s{0,40}['"](?:-|exec|run)/g;
const ANSWERS_A_CALL = /\brole['"]?\s?[:=]\s?['"]tool['"]|\btype['"]?: ['"]tool_result['"]/;
const TAKES_ITS_CALLS = /\bfor\b[^\n]{1,60}\b(in|of|range) &?[\w.]{0,60}\b(tool_calls|[tT]oolCalls)\b/;
const OF_A_CLOUD = /^((aio)?boto3|@aws-sdk\/(?!client-bedrock))/;
const RAW_SERVER = /(case|==|[cC][aA][lL]{2}\w{0,10} {1,20}=) ?['"]tools\/call['"]|['"]tools\/call['"] ?(:|=>)/;
const DECLARES_TOOL = /\.tool\(|@\w*\.?tool\b|registerTool|\btool\(\{|input_?[sS]chema|\(\w*Tool\):|extends \w*Tool\b|\.(New|Add)\w*Tool\(|#\[tool\b/g;
const TOOL_FOR_CODE = /[tT]ool\(\s{0,40}['"](\w+_)?(exec|shell|bash|(run|execute)_(command|code|script))['"]|\.tool(\(\))?\n(async )?def (run|execute)_(command|code|script)\(/;
function signsIn(text, language, catalog) {
    const importsOne = [...text.matchAll(IMPORT[language])].some(([, name = '']) => catalog.buildsAgents(language, language === 'go' ? (0,go/* catalogName */.Br)(name) : name) &&
        (!OF_A_CLOUD.test(name) || /bedrock/i.test(text)));
    const launchesOne = [...text.matchAll(LAUNCH)].some(([, name = '']) => catalog.librariesOf('command', name).length > 0) ||
        catalog.commands.some(({ ownFlags }) => ownFlags.some((flag) => text.includes(flag)));
    return importsOne ||
        launchesOne ||
        [RAW_MODEL_CALL, ANSWERS_A_CALL, TAKES_ITS_CALLS, RAW_SERVER].some((sign) => sign.test(text))
        ? 1
        : 0;
}
const FOR_AGENTS = /\b(LLM|agentic|(AI|multi)[ -]agents?)( \w+)? framework\b|\bframework for (building )?(AI|LLM)[ -]agents\b/i;
const ONLY_ABOUT_THEM = /eval|test|bench|observ|monitor|trac|serving|train|tuning|inference|security|guard/i;
const MAX_EXAMPLES = 200;
const saysItIsAFramework = ({ manifests }) => manifests.every(({ programs }) => programs.length === 0) &&
    manifests.some(({ published, description }) => published && FOR_AGENTS.test(description ?? '') && !ONLY_ABOUT_THEM.test(description ?? ''));
async function hasExampleWithAModel(files, language, catalog) {
    const examples = files.snapshot.files
        .filter(({ path, role }) => role === 'example' && (0,extract/* languageOf */.eX)(path) === language && (0,project_resolver/* within */.ux)(files.snapshot.subpath, path))
        .slice(0, MAX_EXAMPLES)
        .map(({ path }) => path);
    const texts = await files.peek(examples);
    return examples.some((path) => signsIn(texts.get(path) ?? '', language, catalog));
}

;// CONCATENATED MODULE: ./lib/model/project/workers.js


const WORKER_FOLDER = /^(container|(agent[-_])?(runner|worker))$/;
const IMAGE_FILE = /(^|\/)(Docker|Container)file$/;
function isStartedBy(worker, app, texts) {
    if (worker === app || worker.language !== app.language || !(0,project_resolver/* within */.ux)(app.folder, worker.folder))
        return false;
    const [top = ''] = external_node_path_.posix.relative(app.folder, worker.folder).split('/');
    if (worker.signs === 0 || !WORKER_FOLDER.test(top))
        return false;
    const named = new RegExp(`['"/]${top}['"/]`);
    return (app.manifests.some(({ programs }) => programs.length > 0) &&
        app.files.some((file) => named.test(texts.get(file) ?? '')));
}
function withWorkers(all, { texts, snapshot }) {
    return all.filter((worker) => {
        const app = all.find((each) => isStartedBy(worker, each, texts));
        if (!app)
            return true;
        app.files.push(...worker.files);
        app.signs += worker.signs;
        app.tools += worker.tools;
        app.workers.push(worker.folder);
        const isItsImage = ({ path }) => IMAGE_FILE.test(path) &&
            external_node_path_.posix.dirname(path) !== (app.folder || '.') &&
            (0,project_resolver/* within */.ux)(external_node_path_.posix.dirname(path), worker.folder);
        if (snapshot.files.some(isItsImage))
            app.imaged = [...(app.imaged ?? []), worker.folder];
        for (const manifest of worker.manifests) {
            const main = manifest.exports.get('');
            const started = main === undefined ? [] : [{ module: main, isPath: true, member: null }];
            const programs = manifest.programs.length > 0 ? manifest.programs : started;
            app.manifests.push({ ...manifest, programs, exports: new Map(), published: false });
        }
        return false;
    });
}

;// CONCATENATED MODULE: ./lib/model/project/candidates.js














const HELPER_PROGRAM = /(^|\/)(tools?|scripts?|\w*example|gen\w*|\w*test)\//;
const STARTS_PROGRAM = {
    go: (path, text) => /^package main\b/m.test(text) &&
        /^func main\(/m.test(text) &&
        !/^\/\/go:build ignore/m.test(text) &&
        !HELPER_PROGRAM.test(path),
    rust: (path) => /(^|\/)src\/(main|bin\/[^/]+(\/main)?)\.rs$/.test(path),
};
async function readManifests(files) {
    const { snapshot } = files;
    const usable = snapshot.files
        .filter(({ role }) => role === 'runtime' || role === 'build' || role === 'browser-ui')
        .map(({ path }) => path);
    const parsed = await files.readData(usable.filter((path) => MANIFEST_NAME.test(path)));
    const manifests = [];
    const aliases = [];
    for (const [path, data] of parsed) {
        const manifest = readManifest(path, data);
        const paths = readAliases(path, data);
        if (manifest)
            manifests.push(manifest);
        if (paths)
            aliases.push(paths);
    }
    const modules = usable.filter((path) => external_node_path_.posix.basename(path) === 'go.mod');
    const moduleTexts = await files.read(modules);
    manifests.push(...modules.map((path) => readGoMod(path, moduleTexts.get(path) ?? '')));
    const all = new Set(snapshot.files.map(({ path }) => path));
    const inPackage = (path) => (0,project_resolver/* foldersAbove */.Zv)(path).some((folder) => folder !== '' && all.has(external_node_path_.posix.join(folder, '__init__.py')));
    const older = usable.filter((path) => SETUPTOOLS_NAME.test(path) && !inPackage(path));
    const olderTexts = await files.peek(older);
    manifests.push(...older.map((path) => readSetuptools(path, olderTexts.get(path) ?? '')));
    aliases.sort((first, second) => second.folder.length - first.folder.length);
    const dockerfiles = usable.filter((path) => DOCKERFILE_NAME.test(path));
    const texts = await files.peek(dockerfiles);
    for (const path of dockerfiles) {
        const started = launchers_readDockerfile(path, texts.get(path) ?? '');
        const own = manifests.filter(({ folder, language }) => folder === started?.folder && language === started.language);
        if (started && own.length > 0 && own.every(({ programs }) => programs.length === 0))
            manifests.push(started);
    }
    const isLibrary = (name) => (0,catalog/* catalog */.U)().librariesOf('python', name).length > 0;
    const resolver = new project_resolver/* Resolver */.xR(all, manifests, aliases, isLibrary);
    for (const manifest of manifests.filter(({ language, hasCommand }) => language === 'python' && hasCommand))
        if (!manifest.programs.some((program) => resolver.entryFile(program, manifest.file)))
            Object.assign(manifest, { programs: [], commands: [], hasCommand: false });
    return { manifests, resolver };
}
async function readmeIn(files, folder) {
    const wanted = external_node_path_.posix.join(folder, 'readme.md').toLowerCase();
    const path = files.snapshot.files.find((file) => file.path.toLowerCase() === wanted)?.path;
    return path === undefined ? '' : ((await files.peek([path])).get(path) ?? '');
}
async function findCandidates(files, { manifests, resolver }, catalog, entry) {
    const { subpath, name } = files.snapshot;
    const found = await runtimeFiles(files, manifests, resolver);
    const runtime = [...new Set(entry === undefined ? found : [entry, ...found])].sort();
    const texts = await files.peek(runtime);
    const packages = new Set(manifests.map(({ language, folder }) => `${language}:${folder}`));
    const candidates = new Map();
    const withSigns = new Set();
    for (const path of runtime) {
        if (path !== entry && isBundled(path, texts.get(path)))
            continue;
        const language = (0,extract/* languageOf */.eX)(path) ?? 'python';
        const folder = (0,project_resolver/* foldersAbove */.Zv)(path).find((above) => above === subpath || packages.has(`${language}:${above}`)) ?? subpath;
        const key = `${language}:${folder}`;
        const own = manifests.filter((manifest) => manifest.language === language && manifest.folder === folder);
        const candidate = candidates.get(key) ?? {
            folder,
            language,
            manifests: own,
            files: [],
            signs: 0,
            tools: 0,
            isTaught: false,
            workers: [],
        };
        candidates.set(key, candidate);
        const text = texts.get(path) ?? '';
        candidate.files.push(path);
        const programs = STARTS_PROGRAM[language]?.(external_node_path_.posix.relative(subpath, path), text)
            ? candidate.manifests[0]?.programs
            : undefined;
        if (programs?.every(({ module }) => module !== path))
            programs.push({ module: path, isPath: true, member: 'main' });
        if (signsIn(text, language, catalog)) {
            withSigns.add(path);
            candidate.signs++;
        }
        candidate.runsCode ||= TOOL_FOR_CODE.test(text);
        candidate.tools += text.match(DECLARES_TOOL)?.length ?? 0;
    }
    for (const candidate of candidates.values()) {
        const { folder, manifests: own } = candidate;
        const kept = candidate.files.filter((file) => file === entry || !isTrial(file, folder, own));
        const signs = kept.filter((file) => withSigns.has(file)).length;
        if (signs > 0 && /python|typescript/.test(candidate.language))
            Object.assign(candidate, { files: kept, signs });
    }
    const all = withWorkers([...candidates.values()], files);
    const readme = await readmeIn(files, '');
    const taught = taughtIn(subpath === '' ? readme : await readmeIn(files, subpath), all);
    for (const candidate of taught)
        candidate.isTaught = true;
    const run = runIn(readme, all);
    for (const candidate of run)
        candidate.isRun = true;
    const described = withSigns.size === 0 ? all.find(saysItIsAFramework) : undefined;
    if (described)
        described.leavesModelToUser = await hasExampleWithAModel(files, described.language, catalog);
    if (entry !== undefined)
        return all.filter((candidate) => candidate.files.includes(entry));
    (0,go/* keepAgentPrograms */.qs)(all, texts, withSigns);
    const entries = files.snapshot.files.filter(({ path, role }) => role === 'runtime' && (0,project_resolver/* within */.ux)(subpath, path) && SERVER_NAME.test(path));
    const served = [...(await files.readData(entries.map(({ path }) => path))).values()].flatMap(readServerNames);
    const packageNames = manifests.flatMap((manifest) => manifest.name ?? []);
    const family = packageNames
        .slice(0, 200)
        .filter((each) => packageNames.filter((other) => other.startsWith(`${each}-`)).length >= 2);
    const added = addedIn(readme);
    const led = added !== undefined && packageNames.includes(added) ? [added] : family;
    const names = [name, ...namesInReadme(readme)];
    return rank(all, subpath, names, [led, served].flatMap((each) => (each.length === 1 ? each : [])), taught.length > 0 ? taught : installedIn(readme, all), run);
}
const dependsOn = ({ manifests }, pattern) => manifests.some(({ dependencies }) => [...dependencies].some((name) => pattern.test(name)));

// EXTERNAL MODULE: external "node:events"
var external_node_events_ = __webpack_require__(8474);
// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(8500);
// EXTERNAL MODULE: ./lib/assets.js
var assets = __webpack_require__(122);
// EXTERNAL MODULE: ./lib/progress.js
var progress = __webpack_require__(1288);
// EXTERNAL MODULE: ./lib/extract/outcome.js
var outcome = __webpack_require__(3161);
;// CONCATENATED MODULE: ./lib/extract/pool.js






const CHARACTERS_PER_THREAD = 750_000;
const MAX_THREADS = 6;
const CHARACTERS_PER_BATCH = 50_000;
const PER_FILE = 100;
const MESSAGES_AHEAD = 2;
const pool_known = new Map();
const sizeOf = (files) => files.reduce((sum, [, text]) => sum + text.length, 0);
const threadsFor = (characters, cores) => Math.max(1, Math.min(cores, MAX_THREADS, Math.floor(characters / CHARACTERS_PER_THREAD)));
async function parseHere(work) {
    for (let files = work.take(); files.length > 0; files = work.take()) {
        work.finish(files, await (0,outcome/* answer */.Z)(files));
        await (0,promises_.setImmediate)();
    }
}
async function parseInWorker(work, signal) {
    const worker = (0,assets/* startWorker */.Dh)();
    const sent = [];
    const send = () => {
        const files = work.take();
        if (files.length > 0 && sent.push(files))
            worker.postMessage(files);
    };
    try {
        for (let ahead = 0; ahead < MESSAGES_AHEAD; ahead++)
            send();
        for await (const [message] of sent.length > 0 ? (0,external_node_events_.on)(worker, 'message', { signal }) : []) {
            work.finish(sent.shift() ?? [], message);
            send();
            if (sent.length === 0)
                return;
        }
    }
    finally {
        void worker.terminate();
    }
}
async function extractAll(files, threads) {
    const outcomes = new Map();
    const waiting = [];
    for (const file of files) {
        const seen = pool_known.get(file[0]);
        if (seen?.text === file[1])
            outcomes.set(file[0], seen.outcome);
        else
            waiting.push(file);
    }
    waiting.sort((first, second) => first[1].length - second[1].length);
    const total = sizeOf(waiting);
    let done = 0;
    const work = {
        take() {
            const taken = [];
            let size = 0;
            for (let file; size < CHARACTERS_PER_BATCH && (file = waiting.pop()); size += file[1].length + PER_FILE)
                taken.push(file);
            return taken;
        },
        finish(batch, given) {
            if ('refusal' in given)
                throw new errors/* CannotAssess */.m(given.refusal);
            for (const [position, [path, text]] of batch.entries()) {
                const outcome = given.outcomes[position] ?? '';
                pool_known.set(path, { text, outcome });
                outcomes.set(path, outcome);
            }
            (0,progress/* progress */.qB)('Parsing', (done += sizeOf(batch)) / (total || 1));
        },
    };
    const stop = new AbortController();
    const workers = Array.from({ length: (threads ?? threadsFor(total, assets/* THREADS */._L)) - 1 }, () => parseInWorker(work, stop.signal));
    try {
        await Promise.all([parseHere(work), ...workers]);
    }
    finally {
        waiting.length = 0;
        stop.abort();
    }
    return outcomes;
}

// EXTERNAL MODULE: ./lib/source/limits.js
var limits = __webpack_require__(9573);
;// CONCATENATED MODULE: ./lib/model/project/pins.js


const REQUIREMENT = /(?:^|['"])([a-z][\w.-]{0,80})(?:\[[\w, -]{0,80}\])?(?: ?= ?(?:\{ ?version ?= ?)?['"]| ?\(?(?=[<>=~!]))([<>=~!^\d.*, ]{1,80})/gim;
const BOUND = /^(==|~=|<=|<|\^|~|) ?(\d+(?:\.\d+)*)(\.\*)?$/;
const partsOf = (version) => version.split('.').map(Number);
const compare = (first, second) => [0, 1, 2].map((at) => (first[at] ?? 0) - (second[at] ?? 0)).find(Boolean) ?? 0;
function excludes(bound, release) {
    const [, operator, version, wildcard] = BOUND.exec(bound.trim()) ?? [];
    if (version === undefined)
        return false;
    const parts = partsOf(version);
    if (operator === '<')
        return compare(parts, release) <= 0;
    const fixed = { '~=': parts.length - 1, '^': parts[0] === 0 ? 2 : 1, '~': 2 }[operator ?? ''];
    const kept = fixed ?? (wildcard ? parts.length : 3);
    return compare(parts.slice(0, kept), release.slice(0, kept)) < 0;
}
function isHeldBelow(texts, name, release) {
    const ranges = [...texts]
        .filter(([path]) => SETUPTOOLS_NAME.test(path) || /(^|\/)pyproject\.toml$/.test(path))
        .flatMap(([, text]) => [...text.replace(/(^|\s)#.*/g, '').matchAll(REQUIREMENT)])
        .flatMap(([, written = '', range = '']) => (requirementName(written) === name ? [range] : []));
    return (ranges.length > 0 &&
        ranges.every((range) => range.split(',').some((bound) => excludes(bound, partsOf(release)))));
}

// EXTERNAL MODULE: ./lib/model/project/usage.js
var usage = __webpack_require__(1332);
;// CONCATENATED MODULE: ./lib/model/project/project.js







const MAX_DATA_FILES = 200;
const NOT_DEFAULTS = /(^|\/)(package(-lock)?|[jt]sconfig[\w.]*)\.json$|(^|\/)(pyproject\.toml|pnpm-lock\.yaml)$/;
function gapIn({ incomplete, errorLine, macroLine }) {
    if (incomplete)
        return `syntax error on line ${errorLine ?? 1}; the rest was read`;
    return macroLine === undefined
        ? undefined
        : `the macro on line ${macroLine} is not expanded; the rest was read`;
}
class Project {
    language;
    resolver;
    texts;
    facts = new Map();
    data = new Map();
    usage = new usage/* Usage */._U();
    unread = [];
    characters = 0;
    constructor(language, resolver, texts) {
        this.language = language;
        this.resolver = resolver;
        this.texts = texts;
    }
    static async load(files, resolver, language, paths) {
        const project = new Project(language, resolver, files.texts);
        const withPackage = (file) => resolver.packageOf(file);
        const seen = new Set(paths.flatMap(withPackage));
        for (let batch = [...seen]; batch.length > 0;) {
            const imported = await project.parse(files, batch);
            batch = [...new Set([...new Set(imported)].flatMap(withPackage))]
                .filter((file) => !seen.has(file) && (0,extract/* languageOf */.eX)(file) === language)
                .sort();
            for (const file of batch)
                seen.add(file);
        }
        await project.readData(files);
        (0,progress/* progress */.qB)('Following values');
        return project;
    }
    resolve(importer, language, specifier) {
        return this.resolver.resolve(importer, language, specifier);
    }
    submodule(parent, name) {
        return this.resolver.submodule(parent, name);
    }
    packageOf(file) {
        return this.resolver.packageOf(file);
    }
    cratesAround(file) {
        return this.resolver.cratesAround(file);
    }
    dottedName(file) {
        return this.resolver.dottedName(file);
    }
    textOf(file) {
        return this.texts.get(file);
    }
    mayBeLaunched(file) {
        return isNamedIn(this.texts, file);
    }
    holdsBelow(dependency, release) {
        return isHeldBelow(this.texts, dependency, release);
    }
    fileOf(entry, manifest) {
        return this.resolver.entryFile(entry, manifest);
    }
    shipped(path) {
        const known = path
            .slice(path.lastIndexOf('*') + 1)
            .split('/')
            .filter((part) => !/^\.{0,2}$/.test(part));
        if (known.length === 0 || /^[~/]/.test(path))
            return undefined;
        const tail = known.join('/');
        const [found, another] = [...this.data].filter(([file]) => file === tail || file.endsWith(`/${tail}`));
        return found && !another ? { file: found[0], data: found[1] } : undefined;
    }
    async parse(files, paths) {
        const texts = await files.read(paths);
        const sources = paths.flatMap((path) => {
            const text = texts.get(path);
            return text === undefined ? [] : [[path, text]];
        });
        (0,limits/* checkCodeSize */.n8)((this.characters += sources.reduce((sum, [, text]) => sum + text.length, 0)));
        const outcomes = await extractAll(sources);
        const imported = [];
        for (const path of paths) {
            const facts = outcomes.get(path);
            const gap = typeof facts === 'object' ? gapIn(facts) : facts;
            if (gap !== undefined)
                files.skip(path, gap);
            if (facts === undefined || gap !== undefined)
                this.unread.push(path);
            if (typeof facts !== 'object')
                continue;
            this.facts.set(path, facts);
            for (const { module, imported: member } of this.usage.add(facts)) {
                const target = this.resolve(path, this.language, module);
                if (target.kind !== 'file')
                    continue;
                const inner = this.language === 'python' && member !== null ? this.submodule(target.file, member) : undefined;
                imported.push(target.file, ...(inner === undefined ? [] : [inner]));
            }
        }
        return imported;
    }
    async readData(files) {
        const named = files.snapshot.files.filter(({ path, role }) => role === 'runtime' &&
            this.usage.dataFiles.has(path.slice(path.lastIndexOf('/') + 1)) &&
            !NOT_DEFAULTS.test(path));
        const paths = named.slice(0, MAX_DATA_FILES).map(({ path }) => path);
        for (const [path, data] of await files.readData(paths))
            this.data.set(path, data);
    }
}

// EXTERNAL MODULE: ./lib/model/flow/gates.js
var flow_gates = __webpack_require__(6346);
// EXTERNAL MODULE: ./lib/model/read/facts.js
var read_facts = __webpack_require__(4461);
// EXTERNAL MODULE: ./lib/model/outline/bodies.js
var outline_bodies = __webpack_require__(9626);
// EXTERNAL MODULE: ./lib/model/snake-case.js
var snake_case = __webpack_require__(7790);
// EXTERNAL MODULE: ./lib/model/outline/asides.js
var asides = __webpack_require__(2755);
// EXTERNAL MODULE: ./lib/model/outline/entries.js
var entries = __webpack_require__(6768);
// EXTERNAL MODULE: ./lib/model/outline/mishaps.js
var mishaps = __webpack_require__(1105);
// EXTERNAL MODULE: ./lib/model/flow/classes.js
var flow_classes = __webpack_require__(7814);
;// CONCATENATED MODULE: ./lib/model/outline/tool-calls.js






const DISPATCHES = /(^|_)a?(execute|exec|run|call|invoke|handle|process|dispatch|use)_(\w+_)?(tools?|actions?|function_calls?)(_|$)/;
const RUNS_IT = /^a?(execute|exec|run|call|invoke|dispatch)(_\w*tool\w*|_async)?$/;
const RUNNING = '(execut|run|call|invoke|dispatch|handle|process)\\w*';
const RUNS_CALLS = new RegExp(`${RUNNING}_(tool|action)|tool_(call|exec)`);
const RUNS_TOOLS = /tool_(executor|runner|manager|registry|node)$/;
const SERVES_OTHERS = /(^|\/)mcp\.\w+$|mcp[/_-]?server/i;
const HANDLER = /^(handler|func|function|fn|forward)$/;
const ONE_TOOL = /^((selected|target|matched|found|the)_)?tool(set)?(_(instance|obj|object|def|definition|impl|fn|func|function|handler|to_\w+))?$/;
const TABLE_OF_TOOLS = /(^|_)tools$|(^|_)tools?_(map|dict|registry|by_name|handlers|functions)$/;
const TABLE = /(^|_)(handlers|functions)$/;
const VALIDATES = /^(validate|verify|check|parse)_(\w*(tool|call|function|action|json)\w*_)?(arg(ument)?s|inputs?|param(eter)?s)$|^(model_validate(_json)?|validate_(json|python)|safe_(parse|validate)\w*)$/;
const ARGUMENTS = /arg|input|param/i;
const WRAPS_ANY = /(function|base|structured|dynamic|callable)_tool$/;
const isOneAction = (body) => !/tool|function/.test(body.name) && (0,asides/* isAmongTools */.QA)((0,outline_bodies/* lineIn */.Wg)(body, body.definition));
const isDispatcher = (body) => (DISPATCHES.test(body.name) && !isOneAction(body)) ||
    (RUNS_TOOLS.test(body.owner) && RUNS_IT.test(body.name));
const dispatchersOf = (0,read_facts/* remembered */.HK)((machine) => (0,outline_bodies/* bodiesOf */.AV)(machine).filter(isDispatcher));
const tool_calls_nameOf = (node) => (0,snake_case/* snakeCase */.L)((0,outline_bodies/* writtenName */.lD)(node));
const isSomeTool = (node) => node.kind === 'index'
    ? node.key.kind !== 'literal' &&
        (TABLE_OF_TOOLS.test(tool_calls_nameOf(node.object)) ||
            (TABLE.test(tool_calls_nameOf(node.object)) &&
                (0,outline_bodies/* wordsIn */.Hn)([node.key]).some((word) => /call|tool|function/i.test(word))))
    : ONE_TOOL.test(tool_calls_nameOf(node));
const isOfACall = (node) => node.kind === 'member' &&
    /^(arguments|args|input)$/.test(tool_calls_nameOf(node)) &&
    /^((tool|func|function)_)?call$|^tool_use$/.test(tool_calls_nameOf(node.object));
function runsSomeTool(call) {
    const { callee, args } = call;
    if (args.length === 0)
        return false;
    if (callee.kind === 'member' && isSomeTool(callee.object))
        return RUNS_IT.test((0,outline_bodies/* calleeOf */.ow)(call)) || HANDLER.test((0,outline_bodies/* calleeOf */.ow)(call));
    if (callee.kind === 'member' && RUNS_IT.test((0,outline_bodies/* calleeOf */.ow)(call)) && args.some(({ value }) => isOfACall(value)))
        return true;
    return (isSomeTool(callee) &&
        args.some(({ value, spread }) => spread !== undefined || ARGUMENTS.test((0,outline_bodies/* writtenName */.lD)(value))) &&
        (callee.kind === 'index' || /^[a-z_]/.test((0,outline_bodies/* writtenName */.lD)(callee))));
}
function isOneTools({ closures }, { definition, owner }) {
    const self = closures.get(definition)?.owner;
    const bases = self ? (0,flow_classes/* lineage */.OZ)(self).slice(1) : [];
    return bases.some((base) => /Tool(Base)?$/.test(base.definition.name ?? '')) && !WRAPS_ANY.test(owner);
}
function callsAmong(machine, bodies, fits) {
    return bodies.flatMap((body) => {
        const calls = (0,outline_bodies/* callsOf */.p9)(body).filter(fits);
        if (calls.length === 0 || isOneTools(machine, body))
            return [];
        const recovering = new Set((0,outline_bodies/* nodesIn */.vx)(body.definition.body).flatMap((node) => node.kind === 'try' ? (0,outline_bodies/* nodesIn */.vx)(node.handlers.flatMap((handler) => handler.body)) : []));
        return calls.filter((call) => !recovering.has(call)).map((call) => ({ body, call }));
    });
}
const foldersOf = (file) => file.split('/').slice(0, -1);
function distance(from, to) {
    const [first, second] = [foldersOf(from), foldersOf(to)];
    const apart = first.findIndex((folder, depth) => folder !== second[depth]);
    return first.length + second.length - 2 * (apart === -1 ? first.length : apart) + Number(from !== to);
}
function mainOf(found, depthOf) {
    const dispatching = new Set(found.filter(({ body }) => isDispatcher(body)).map(({ body }) => body.file));
    const isApart = ({ file, owner }) => !dispatching.has(file) && !RUNS_TOOLS.test(owner);
    const [main] = found.toSorted(({ body: first }, { body: second }) => Number(SERVES_OTHERS.test(first.file)) - Number(SERVES_OTHERS.test(second.file)) ||
        Number(isApart(first)) - Number(isApart(second)) ||
        depthOf(first.file) - depthOf(second.file) ||
        Number(isDispatcher(second)) - Number(isDispatcher(first)) ||
        Number((0,flow_gates/* rank */.Tm)(first.gate) > 0) - Number((0,flow_gates/* rank */.Tm)(second.gate) > 0));
    return main && (0,outline_bodies/* lineIn */.Wg)(main.body, main.call);
}
const toolCalls = (0,read_facts/* remembered */.HK)((machine) => callsAmong(machine, (0,outline_bodies/* bodiesOf */.AV)(machine), runsSomeTool));
const dispatchNear = (machine, centre) => mainOf(toolCalls(machine), (file) => distance(centre.file, file));
const isGivenTest = (test) => test.kind === 'not' && (0,outline_bodies/* nodesIn */.vx)([test]).some((node) => node.kind === 'literal' && node.value === null);
function needsASchema({ definition: { body } }) {
    const isCheck = (node) => node.kind === 'throw' || (node.kind === 'call' && /valid|parse/.test((0,outline_bodies/* calleeOf */.ow)(node)));
    const optional = new Set((0,outline_bodies/* nodesIn */.vx)(body).flatMap((node) => (node.kind === 'if' && isGivenTest(node.test) ? (0,outline_bodies/* nodesIn */.vx)(node.then) : [])));
    const checks = (0,outline_bodies/* nodesIn */.vx)(body).filter(isCheck);
    return checks.length > 0 && checks.every((check) => optional.has(check));
}
function validates(machine, call) {
    const name = (0,outline_bodies/* calleeOf */.ow)(call);
    if (!VALIDATES.test(name) || call.args.length === 0)
        return false;
    if (!(0,outline_bodies/* wordsIn */.Hn)([call]).some((word) => ARGUMENTS.test(word)))
        return false;
    if (name.startsWith('safe_') && call.callee.kind === 'name')
        return (0,outline_bodies/* wordsIn */.Hn)([call]).some((word) => /schema/i.test(word));
    const own = (0,outline_bodies/* bodiesByName */.Zn)(machine).get(name) ?? [];
    return own.length === 0 || !own.every(needsASchema);
}
const toolValidation = (0,read_facts/* remembered */.HK)((machine) => {
    const isForAnyTool = ({ file, name, owner }) => /tool/i.test(file) && /(^|_)tool(_|$)/.test(`${owner}_${name}`);
    const bodies = (0,outline_bodies/* bodiesOf */.AV)(machine).filter((body) => isDispatcher(body) || isForAnyTool(body));
    const found = callsAmong(machine, bodies, (call) => validates(machine, call));
    const calling = [...new Set(toolCalls(machine).map(({ body }) => body.file))];
    const onTheWay = found.filter(({ body }) => isDispatcher(body) || calling.includes(body.file));
    return mainOf(onTheWay.length > 0 ? onTheWay : found, (file) => foldersOf(file).length);
});

;// CONCATENATED MODULE: ./lib/model/outline/verbosity.js



const MORE_DETAIL = /(^|_)(verbos(e|ity)|debug|log_to_file)(_|$)/;
const RECORDING = /(^|_)(log|logging|audit)_(\w+_)?enabled$|(^|_)enable_(\w+_)?(log|logging|audit)(_|$)|(^|_)log_tool_calls$/;
const isSwitch = (named, test, { parameters }) => (0,outline_bodies/* wordsIn */.Hn)([test]).some((word) => named.test((0,snake_case/* snakeCase */.L)(word)) &&
    !parameters.some(({ target, fallback }) => 'name' in target && target.name === word && fallback?.kind === 'literal' && fallback.value));
const isDenial = (test) => test.kind === 'not' || (test.kind === 'binary' && test.operator === 'or' && isDenial(test.left));
const spansBehind = (named, fits, definition) => (0,outline_bodies/* nodesIn */.vx)(definition.body).flatMap((node) => {
    if (node.kind !== 'if' || !isSwitch(named, node.test, definition))
        return [];
    if (!fits(node.test.kind === 'not' ? node.test.operand : node.test))
        return [];
    if (!isDenial(node.test))
        return node.then;
    return (0,outline_bodies/* leaves */.FQ)(node.then) ? [{ line: node.endLine + 1, endLine: definition.endLine }] : [];
});
function waitsFor(named, fits = () => true) {
    const spansOf = (0,read_facts/* remembered */.HK)((definition) => spansBehind(named, fits, definition));
    return (definition, line) => spansOf(definition).some((span) => span.line <= line && line <= span.endLine);
}
const waitsForVerbosity = waitsFor(MORE_DETAIL);
const waitsForRecording = waitsFor(RECORDING);
const waitsForAPath = waitsFor(/(^|_)(file|filename|path|dir)$/, ({ kind }) => kind === 'name' || kind === 'member');

;// CONCATENATED MODULE: ./lib/model/outline/call-entries.js








const ABOUT_CALLS = /^_?a?(on|before|after|pre|post|log|record|audit|track|emit|trigger|write|wrap)_(\w+_)?tool(_(call|use|start|end|result|exec|invocation|event|handler|request)\w*)?$/;
const NEXT = /^(next|call_next|handler|(original|inner|wrapped|tool)_?(handler|func|fn|execute)?)$/;
const CALLBACK = /^(func|fn|callback|cb)$/;
const OF_A_CALL = /arg|param|input|req/i;
const LOGS = /^(a?info[fw]?|info_context|log|log_attrs|notice)$/;
const KEEPS = /^_?a?(emit|append|record|write|log|trigger)(_\w*(audit|event|entry|record|activity))?$/;
const ONLY_ANNOUNCES = /^_?a?(emit|trigger)_((stream|ui|agent|tool)_)?event$/;
const A_RECORD = /audit|log(ger)?$|journal|recorder|activity/i;
const NOT_KEPT = /counter|histogram|gauge|meter|metric|telemetry|analytics|posthog|span|^(ctx|context)$/i;
const TOOL_KEY = /^(mcp_)?tool(_name)?$/;
const OF_A_RUN = /duration|elapsed|latency|outcome|^(status|success|ok|is_error)$/;
const OTHER_JOB = /regist|setup|confirm|approv|preview|(^|_)(load|add|list)_/;
const ASKS = /confirm|approv|elicit/i;
const LESSER_LEVEL = /^(level_?)?(debug|trace|verbose)(_?level)?$/i;
const filledIn = (0,read_facts/* remembered */.HK)(({ definition }) => (0,read_facts/* groupBy */.$z)((0,outline_bodies/* nodesIn */.vx)(definition.body).flatMap((node) => {
    if ((node.kind !== 'declare' && node.kind !== 'assign') || !node.value)
        return [];
    const { target, value } = node;
    if (target.kind === 'name')
        return [
            {
                variable: target.name,
                keys: (0,entries/* keysOf */.YD)({ ...node, kind: 'call', callee: value, args: [{ value }] }),
            },
        ];
    if (target.kind !== 'member' && target.kind !== 'index')
        return [];
    const key = target.kind === 'member' ? target.name : (0,outline_bodies/* wordOf */.aG)(target.key);
    return [{ variable: (0,outline_bodies/* writtenName */.lD)(target.object), keys: [(0,snake_case/* snakeCase */.L)(key)] }];
}), ({ variable }) => variable));
const keysHandedTo = (body, call) => [
    ...(0,entries/* keysOf */.YD)(call),
    ...[...new Set((0,outline_bodies/* wordsIn */.Hn)(call.args.map(({ value }) => value)))].flatMap((name) => (filledIn(body).get(name) ?? []).flatMap(({ keys }) => keys)),
];
function namesOneTool({ args }) {
    const fields = [
        ...args.map(({ name, value }, at) => ({ key: name ?? (0,outline_bodies/* wordOf */.aG)(args[at - 1]?.value ?? value), value })),
        ...(0,outline_bodies/* nodesIn */.vx)(args.map(({ value }) => value)).flatMap((node) => node.kind === 'record'
            ? node.entries.map(({ key, value }) => ({ key: key ? (0,outline_bodies/* wordOf */.aG)(key) : '', value }))
            : []),
    ];
    return fields.some(({ key, value }) => TOOL_KEY.test((0,snake_case/* snakeCase */.L)(key)) && value.kind === 'literal' && (0,outline_bodies/* wordOf */.aG)(value) !== key);
}
const printsTheTool = (call) => (0,entries/* valuesOf */.sm)(call).includes('tool_name') ||
    (0,outline_bodies/* nodesIn */.vx)(call.args.map(({ value }) => value)).some((node) => node.kind === 'member' &&
        /^name$/i.test(node.name) &&
        /^tool(_(def|call))?$/.test((0,snake_case/* snakeCase */.L)((0,outline_bodies/* writtenName */.lD)(node.object))));
const passesCallOn = ({ args }) => args.some(({ value, spread }) => spread !== undefined || OF_A_CALL.test((0,outline_bodies/* writtenName */.lD)(value)));
const wraps = (0,read_facts/* remembered */.HK)((body) => (0,outline_bodies/* callsOf */.p9)(body).some((call) => call.callee.kind === 'name' &&
    (NEXT.test((0,outline_bodies/* calleeOf */.ow)(call))
        ? call.args.length > 0
        : CALLBACK.test((0,outline_bodies/* calleeOf */.ow)(call)) && passesCallOn(call))));
const runsCalls = (body) => RUNS_CALLS.test(body.name) || wraps(body) || (0,outline_bodies/* callsOf */.p9)(body).some((call) => RUNS_IT.test((0,outline_bodies/* calleeOf */.ow)(call)));
const calledOnTheWay = (0,read_facts/* remembered */.HK)((machine) => new Set((0,outline_bodies/* bodiesOf */.AV)(machine).filter(runsCalls).flatMap(outline_bodies/* callsOf */.p9).map(outline_bodies/* calleeOf */.ow)));
const idleSinks = (0,read_facts/* remembered */.HK)(({ project }) => [...project.usage.mentions.keys()].flatMap((name) => /^(new)?(no_?op|nop|null)/i.test(name) ? [(0,snake_case/* snakeCase */.L)(name)] : []));
const mayBeIdle = (machine, call) => !LOGS.test((0,outline_bodies/* calleeOf */.ow)(call)) &&
    (0,outline_bodies/* wordsIn */.Hn)([call.callee]).some((word) => /audit|sink|recorder/i.test(word) &&
        idleSinks(machine).some((name) => name.endsWith(`_${(0,snake_case/* snakeCase */.L)(word)}`)));
function isSink(body, call) {
    const name = (0,outline_bodies/* calleeOf */.ow)(call);
    if (!LOGS.test(name) && !KEEPS.test(name))
        return false;
    const words = (0,outline_bodies/* wordsIn */.Hn)([call.callee]);
    const [level] = call.args;
    return ((LOGS.test(name) ||
        words.some((word) => A_RECORD.test(word)) ||
        (name.includes('_') && !ONLY_ANNOUNCES.test(name) && ABOUT_CALLS.test(body.name))) &&
        !words.some((word) => NOT_KEPT.test(word) && !name.endsWith('event')) &&
        !(level && LESSER_LEVEL.test((0,outline_bodies/* wordOf */.aG)(level.value))) &&
        !(0,entries/* reportsFailure */.WT)(call) &&
        !(0,entries/* reportsSetup */.RE)(call) &&
        !(0,mishaps/* followsFailure */.Z)(body.definition, call.line));
}
const entryAt = (body, call) => ({
    ...(0,outline_bodies/* inferredControl */.D_)(body, call, body.definition.name ?? (0,outline_bodies/* calleeOf */.ow)(call)),
    ...(waitsForVerbosity(body.definition, call.line) && { onByDefault: false }),
    destination: 'console',
    central: true,
    perAction: true,
    errorsSwallowed: false,
});
function entryOf(machine, body, call) {
    const keys = keysHandedTo(body, call);
    const fields = (0,entries/* fieldsNamed */.X$)(keys);
    const hasToolKey = keys.some((key) => TOOL_KEY.test(key));
    const isOfARun = keys.some((key) => OF_A_RUN.test(key));
    const isEntry = hasToolKey && (fields.includes('arguments') || (isOfARun && keys.length >= 3));
    const isInPlace = ABOUT_CALLS.test(body.name) || wraps(body);
    if (!(hasToolKey || printsTheTool(call)) || namesOneTool(call))
        return [];
    const isForAll = () => RUNS_CALLS.test(body.name) ||
        (!(0,asides/* isAmongTools */.QA)((0,outline_bodies/* lineIn */.Wg)(body, call)) &&
            (body.name === '' || runsCalls(body) || calledOnTheWay(machine).has(body.name)));
    if (!isInPlace && !(isEntry && isForAll()))
        return [];
    const form = isEntry && fields.includes('arguments') ? 'structured' : 'log';
    const waits = waitsForRecording(body.definition, call.line) || mayBeIdle(machine, call);
    return [{ ...entryAt(body, call), ...(waits && { onByDefault: false }), form, fields: [...fields, 'time'] }];
}
const callEntries = (machine) => (0,outline_bodies/* bodiesOf */.AV)(machine)
    .filter((body) => !ASKS.test(body.file.split('/').at(-1) ?? '') &&
    !(0,asides/* isOtherWork */.Mp)((0,outline_bodies/* lineIn */.Wg)(body, body.definition)) &&
    !OTHER_JOB.test(body.name))
    .flatMap((body) => (0,outline_bodies/* callsOf */.p9)(body).flatMap((call) => (isSink(body, call) ? entryOf(machine, body, call) : [])));
const TELLS_OF_A_CALL = /^(on|after)_tool_(call|end|result|finish)\w*$|^tool_(call_)?(end|result|completed)_event$/;
function callHooks(machine) {
    for (const body of (0,outline_bodies/* bodiesOf */.AV)(machine)) {
        const call = (0,outline_bodies/* callsOf */.p9)(body).find((each) => TELLS_OF_A_CALL.test((0,outline_bodies/* calleeOf */.ow)(each)) && each.args.length > 0);
        if (call)
            return [
                {
                    ...entryAt(body, call),
                    label: (0,outline_bodies/* writtenName */.lD)(call.callee),
                    onByDefault: false,
                    form: 'log',
                    fields: [],
                },
            ];
    }
    return [];
}
const OPENS_SPAN = /^start(_\w+)?_span$|^((run_)?(with|in)|record|create)_span$/;
const TOOL_SPAN = /^(execute_tool|tools\/call|gen_ai\.tool\.\w+|[\w.]*\btool[._]?(call|exec\w*))\b/i;
const opensSpan = (call) => OPENS_SPAN.test((0,outline_bodies/* calleeOf */.ow)(call)) ||
    ((0,outline_bodies/* calleeOf */.ow)(call) === 'start' && (0,outline_bodies/* wordsIn */.Hn)([call.callee]).some((word) => /tracer/i.test(word)));
function toolSpans(machine) {
    for (const body of (0,outline_bodies/* bodiesOf */.AV)(machine)) {
        const call = (0,outline_bodies/* callsOf */.p9)(body).find((each) => opensSpan(each) &&
            (/(^|_)tool(_|$)/.test(`${body.name}_${(0,outline_bodies/* calleeOf */.ow)(each)}`) ||
                (0,outline_bodies/* wordsIn */.Hn)([each]).some((word) => TOOL_SPAN.test(word))));
        if (!call)
            continue;
        const holdsArguments = (0,outline_bodies/* wordsIn */.Hn)([call]).some((word) => /(^|[._])(args|arguments|input)$/.test((0,snake_case/* snakeCase */.L)(word)));
        return [
            {
                ...(0,outline_bodies/* inferredControl */.D_)(body, call, (0,outline_bodies/* writtenName */.lD)(call.callee)),
                onByDefault: false,
                form: 'trace',
                fields: [...(holdsArguments ? ['arguments'] : []), 'status', 'time', 'correlation'],
                destination: 'service',
                central: true,
                perAction: true,
                errorsSwallowed: true,
            },
        ];
    }
    return [];
}

;// CONCATENATED MODULE: ./lib/model/outline/heeding.js

function isHeeded({ definition }, question, namesOf, isInPlace) {
    const nodes = (0,outline_bodies/* nodesIn */.vx)(definition.body);
    const answers = nodes.flatMap((node) => 'target' in node && 'value' in node && node.value && (0,outline_bodies/* callsIn */.Tz)([node.value]).includes(question)
        ? namesOf(node.target)
        : []);
    return nodes.some((node) => node.kind === 'if' &&
        isInPlace(node.line) &&
        ((0,outline_bodies/* leaves */.FQ)(node.then) || (0,outline_bodies/* leaves */.FQ)(node.otherwise)) &&
        ((0,outline_bodies/* callsIn */.Tz)([node.test]).includes(question) ||
            (0,outline_bodies/* wordsIn */.Hn)([node.test]).some((word) => answers.includes(word))));
}

;// CONCATENATED MODULE: ./lib/model/outline/dispatch.js



const dispatch_ASKS = /^(a?(request|ask|await|wait|prompt)_(\w+_)?(approval|permission|confirmation|consent)s?|(approval|permission|confirm\w*)_(callback|handler)|on_(tool_)?(approval|permission)\w*)$/;
const MAX_HOPS = 3;
const oneByDefault = (found) => found.sort((first, second) => Number(second.onByDefault) - Number(first.onByDefault)).slice(0, 1);
function asks(machine, call, hops) {
    const name = (0,outline_bodies/* calleeOf */.ow)(call);
    if (dispatch_ASKS.test(name))
        return true;
    const bodies = hops > 0 && name.includes('_') ? ((0,outline_bodies/* bodiesByName */.Zn)(machine).get(name) ?? []) : [];
    return (bodies.length <= 2 && bodies.some((body) => (0,outline_bodies/* callsOf */.p9)(body).some((each) => asks(machine, each, hops - 1))));
}
const fieldsAssigned = (target) => target.kind === 'entries' ? target.entries.map(({ key }) => key) : ['name' in target ? target.name : ''];
function approvalBeforeDispatch(machine) {
    const found = dispatchersOf(machine).flatMap((body) => {
        const running = (0,outline_bodies/* callsOf */.p9)(body).findLast((call) => RUNS_IT.test((0,outline_bodies/* calleeOf */.ow)(call)) || DISPATCHES.test((0,outline_bodies/* calleeOf */.ow)(call)));
        const question = (0,outline_bodies/* callsOf */.p9)(body).find((call) => running && call.line < running.line && asks(machine, call, MAX_HOPS));
        if (!running || !question)
            return [];
        const refuses = isHeeded(body, question, fieldsAssigned, (line) => line <= running.line);
        const fact = (0,outline_bodies/* inferredControl */.D_)(body, question, (0,outline_bodies/* writtenName */.lD)(question.callee));
        return refuses
            ? [{ ...fact, scope: 'per-call', shows: 'summary', approver: 'person', partial: true, byPolicy: true }]
            : [];
    });
    return oneByDefault(found);
}

;// CONCATENATED MODULE: ./lib/model/outline/call-logs.js






const call_logs_LOGS = /^(a?info[fw]?|info_context|log_(tool|action)\w*)$/;
const RECORDS_CALLS = /^a?(log|record|audit|track)_(tool|action)(_(call|request|use|usage|execution|invocation|application|result|event)s?)?$/;
const STORES = /^(add|add_log|log|log_event|insert|write|save)$/;
const MCP_CLIENT = /mcp[/_-]?(client|hub|connection)[\w-]*\.\w+$/i;
const WARNS = /^(warn(ing)?|error|exception)[fw]?$/;
const TRACES = /^a?((emit|record|start|on|send)_(trace|span)(_event)?|trace_tool\w*)$/;
function logLine(body, call) {
    const fields = (0,entries/* fieldsOf */.Pf)(call);
    return {
        ...entryAt(body, call),
        form: fields.includes('arguments') && (0,entries/* keysOf */.YD)(call).length >= 3 ? 'structured' : 'log',
        fields: [...fields, 'time'],
    };
}
const failureLines = (machine) => dispatchersOf(machine).flatMap((body) => (0,outline_bodies/* nodesIn */.vx)(body.definition.body)
    .flatMap((node) => node.kind === 'try' && (0,outline_bodies/* callsIn */.Tz)(node.body).some((call) => RUNS_IT.test((0,outline_bodies/* calleeOf */.ow)(call)))
    ? (0,outline_bodies/* callsIn */.Tz)(node.handlers.flatMap((handler) => handler.body))
    : [])
    .filter((call) => WARNS.test((0,outline_bodies/* calleeOf */.ow)(call)) && (0,outline_bodies/* wordsIn */.Hn)([call.callee]).some((word) => /log/i.test(word)))
    .map((call) => ({ ...logLine(body, call), form: 'log', perAction: false })));
function traceHook(machine) {
    const dispatchers = new Set(dispatchersOf(machine));
    const isAboutTools = (body, call) => dispatchers.has(body) || (0,outline_bodies/* wordsIn */.Hn)([call]).some((word) => /tool_?call|^tool$/i.test(word));
    for (const body of (0,outline_bodies/* bodiesMentioning */.t3)(machine, (name) => /trace|span/i.test(name))) {
        const call = (0,outline_bodies/* callsOf */.p9)(body).find((each) => TRACES.test((0,outline_bodies/* calleeOf */.ow)(each)) && isAboutTools(body, each));
        if (!call)
            continue;
        const hook = { ...logLine(body, call), label: (0,outline_bodies/* writtenName */.lD)(call.callee), onByDefault: false };
        return [{ ...hook, form: 'trace', fields: ['arguments', 'status', 'time'], errorsSwallowed: true }];
    }
    return [];
}
function logInDispatcher(machine, followed) {
    const recorders = (0,outline_bodies/* bodiesOf */.AV)(machine).filter(({ name }) => RECORDS_CALLS.test(name));
    const isRecord = (body, call) => !(0,outline_bodies/* wordsIn */.Hn)([call.callee]).some((word) => NOT_KEPT.test(word)) &&
        (recorders.includes(body)
            ? (call_logs_LOGS.test((0,outline_bodies/* calleeOf */.ow)(call)) || STORES.test((0,outline_bodies/* calleeOf */.ow)(call))) && !(0,entries/* reportsFailure */.WT)(call)
            : call_logs_LOGS.test((0,outline_bodies/* calleeOf */.ow)(call)) && (0,entries/* namesACall */._P)(call));
    const isNew = ({ site, form }) => !followed.some((each) => each.site.file === site.file &&
        each.site.line === site.line &&
        (each.form === form || !each.onByDefault));
    const dropped = new Set(followed.flatMap(({ form, site }) => (form === 'debug-log' ? (0,read_facts/* siteKey */.Dd)(site) : [])));
    const found = [...dispatchersOf(machine), ...recorders]
        .flatMap((body) => (0,outline_bodies/* callsOf */.p9)(body)
        .filter((call) => isRecord(body, call))
        .map((call) => logLine(body, call)))
        .concat(callEntries(machine).filter(isNew))
        .filter(({ site }) => !MCP_CLIENT.test(site.file) && !dropped.has((0,read_facts/* siteKey */.Dd)(site)))
        .sort((first, second) => Number(first.form === 'log') - Number(second.form === 'log'));
    return [...oneByDefault([...found, ...failureLines(machine)]), ...traceHook(machine)];
}
const PRINTS = /^(print(ln|f)?|log)$/;
const ABOUT_A_STEP = /(tool|action|command|code|plan|step|task|resp|response|result|output|reply|answer|content)s?(_(name|text|str))?$/;
const AN_ACTION = /(tool|action|command|code|plan|step|query)s?(_(name|text|str))?$/;
const OTHER_REPLY = /^(deleted?|upload(ed)?|http|auth|login|search|embedding)_/;
const NO_STEP = /^final_|final (answer|report|result)|(^|_)(tokens|usage)$|\[debug\]|^\W*debug:/i;
const takesACommand = ({ definition: { parameters } }) => parameters.some(({ target }) => target.kind === 'name' && /command$/i.test(target.name));
function logInLoop(machine, around) {
    const isAboutAStep = (call) => !(0,entries/* reportsFailure */.WT)(call) &&
        (0,entries/* valuesOf */.sm)(call).some((name) => (ABOUT_A_STEP.test(name) && !OTHER_REPLY.test(name)) || AN_ACTION.test(name)) &&
        !(0,outline_bodies/* wordsIn */.Hn)(call.args.map(({ value }) => value)).some((word) => NO_STEP.test(word));
    const namesAnAction = (call) => (0,entries/* valuesOf */.sm)(call).some((name) => AN_ACTION.test(name));
    const lines = (callee, ofAction) => (0,outline_bodies/* bodiesOf */.AV)(machine)
        .filter((body) => around.has(body.definition) && !takesACommand(body))
        .flatMap((body) => (0,outline_bodies/* callsOf */.p9)(body)
        .filter((call) => callee.test((0,outline_bodies/* calleeOf */.ow)(call)) && isAboutAStep(call) && namesAnAction(call) === ofAction)
        .map((call) => ({ ...logLine(body, call), ofSteps: true })));
    return [true, false]
        .flatMap((ofAction) => [...lines(call_logs_LOGS, ofAction), ...lines(PRINTS, ofAction)])
        .filter(({ onByDefault }) => onByDefault)
        .slice(0, 1);
}

;// CONCATENATED MODULE: ./lib/model/outline/hints.js



const HINT = /^(with_?)?(read_?only|destructive)_?hint(_?annotation)?$/i;
const READ_ONLY = /read_?only/i;
function givenBy(node) {
    if (node.kind === 'assign')
        return node.target.kind === 'member' ? [{ ...node.target, value: node.value }] : [];
    if (node.kind === 'record')
        return node.entries.flatMap(({ key, value }) => (key ? { name: (0,outline_bodies/* wordOf */.aG)(key), value } : []));
    if (node.kind !== 'call')
        return [];
    return node.args.map(({ name, value }) => ({
        name: name ?? (node.args.length === 1 ? (0,outline_bodies/* wordOf */.aG)(node.callee) : ''),
        value,
    }));
}
const namesBoundIn = ({ parameters, body }) => [
    'self',
    'this',
    ...parameters.flatMap(({ target }) => (0,walk/* boundNames */.D)(target)),
    ...(0,outline_bodies/* nodesIn */.vx)(body).flatMap((node) => node.kind === 'for' ||
        ((node.kind === 'declare' || node.kind === 'assign') && node.value?.kind !== 'literal')
        ? (0,walk/* boundNames */.D)(node.target)
        : []),
];
const isTrue = ({ value }) => (0,outline_bodies/* nodesIn */.vx)([value]).some((node) => node.kind === 'literal' && node.value === true);
function variesIn(within, { value }) {
    const bound = new Set(namesBoundIn(within));
    const isOwn = (part) => (0,outline_bodies/* nodesIn */.vx)([part]).some((node) => node.kind === 'name' && bound.has(node.name));
    const nodes = (0,outline_bodies/* nodesIn */.vx)(within.body);
    const ways = new Set(nodes
        .flatMap(givenBy)
        .filter(({ name }) => HINT.test(name) && READ_ONLY.test(name))
        .map(isTrue));
    const isPicked = (node) => (node.kind === 'if' || node.kind === 'choice') &&
        node.line <= value.line &&
        value.line <= node.endLine &&
        isOwn(node.test);
    return isOwn(value) || (ways.size > 1 && nodes.some(isPicked));
}
function hintsSet(machine) {
    const ran = new Map((0,outline_bodies/* bodiesOf */.AV)(machine).map((body) => [body.definition, body]));
    const { facts, usage } = machine.project;
    const found = [];
    for (const [file, { body }] of facts) {
        for (const statement of body) {
            const declared = statement.kind === 'declare' && statement.target.kind === 'name' && statement.target.name;
            const isUsed = !declared || usage.mentions.has(declared);
            (0,walk/* walk */.G)([statement], (node, within) => {
                const around = within && ran.get(within);
                if (within ? !around : !isUsed)
                    return;
                for (const given of givenBy(node).filter(({ name }) => HINT.test(name))) {
                    const { line } = given.value;
                    const fact = (0,read_facts/* control */.A4)({ file, line, endLine: line }, given.name, around?.gate);
                    found.push({
                        ...given,
                        fact: { ...fact, inferred: true },
                        varies: within !== undefined && variesIn(within, given),
                    });
                }
            });
        }
    }
    return found;
}
function sortsTools(set, tools) {
    const ofReading = set.filter(({ name }) => READ_ONLY.test(name));
    const ofHarm = set.filter((hint) => !READ_ONLY.test(hint.name) && isTrue(hint));
    const reads = ofReading.filter(isTrue).length;
    const writes = Math.max(ofReading.length - reads, ofHarm.length);
    return ofReading.some(({ varies }) => varies) || (reads > 0 && writes > 0 && reads + writes >= tools);
}
function writesHints(machine, tools) {
    const set = hintsSet(machine).filter(({ value }) => value.kind !== 'member' || !HINT.test(value.name));
    const on = set.filter(({ fact }) => fact.onByDefault);
    const first = on.find(({ varies }) => varies) ?? on[0] ?? set[0];
    if (first)
        return { ...first.fact, sortsTools: sortsTools(set, tools) };
    return (0,outline_bodies/* bodiesOf */.AV)(machine).some(({ definition }) => (0,outline_bodies/* nodesIn */.vx)(definition.body).some((node) => HINT.test((0,outline_bodies/* wordOf */.aG)(node))));
}

;// CONCATENATED MODULE: ./lib/model/outline/log-content.js




const LEVEL = /^a?(info|debug|trace|verbose)(f|w|ln|_context)?$/;
const LOGGER = /^_*(s?log(ger|ging)?|console|tracing)$|_?log(ger)?$/i;
const CONTENT = /^((system|user|full)_)?prompt$|^(messages|completion)$|^(tool|function|func)_(args|arguments|input|result|output)$|^(user|llm|model)_(input|message|query|response|output)$/;
const CALL_ARGUMENTS = /^(arguments|args|params)$/;
const RUNS_A_TOOL = /(^|_)(tools?|function_calls?)(_|$)/;
const SERIALIZES = /^(dumps|stringify|str|string|repr|format|sprintf|pformat|slice|substring)$/;
const MAX_DEPTH = 4;
function printed(node, depth = MAX_DEPTH) {
    const within = (parts) => depth > 0 ? parts.flatMap((part) => printed(part, depth - 1)) : [];
    if (node.kind === 'template')
        return within(node.parts);
    if (node.kind === 'record')
        return within(node.entries.map(({ value }) => value));
    if (node.kind === 'binary')
        return within([node.left, node.right]);
    if (node.kind === 'slice')
        return within([node.object]);
    if (node.kind === 'call')
        return SERIALIZES.test((0,outline_bodies/* calleeOf */.ow)(node)) ? within(node.args.map(({ value }) => value)) : [];
    return [(0,snake_case/* snakeCase */.L)((0,outline_bodies/* writtenName */.lD)(node))];
}
const isLog = (call) => LEVEL.test((0,outline_bodies/* calleeOf */.ow)(call)) && (0,outline_bodies/* wordsIn */.Hn)([call.callee]).some((word) => LOGGER.test(word));
const logsContent = ({ name, owner }, call) => isLog(call) &&
    call.args
        .flatMap(({ value }) => printed(value))
        .some((each) => CONTENT.test(each) || (CALL_ARGUMENTS.test(each) && RUNS_A_TOOL.test(`${owner}_${name}`))) &&
    !(0,entries/* reportsFailure */.WT)(call);
function contentLog(machine) {
    for (const body of (0,outline_bodies/* bodiesOf */.AV)(machine)) {
        const call = (0,outline_bodies/* callsOf */.p9)(body).find((each) => logsContent(body, each));
        if (call && !(0,asides/* isOtherWork */.Mp)((0,outline_bodies/* lineIn */.Wg)(body, call)))
            return (0,outline_bodies/* inferredControl */.D_)(body, call, body.definition.name ?? (0,outline_bodies/* calleeOf */.ow)(call));
    }
    return undefined;
}
const FILTERS = /(^|_)(redact|mask|scrub|censor|saniti[sz]e)/;
const NAMES_SECRETS = /secret|token|credential|passw|api_?key|bearer|sensitive/i;
const MASK = /redacted|\*{3}|masked/i;
const IN_A_LOGGER = /(^|[/_.-])(log|logger|logging)(\/[\w-]+)?\.\w+$/;
function isFilter({ project }, { name, file, definition }) {
    if (!FILTERS.test(name) || definition.parameters.length === 0)
        return false;
    const words = (0,outline_bodies/* wordsIn */.Hn)(definition.body);
    const constants = (project.facts.get(file)?.body ?? []).filter((node) => node.kind === 'declare' && node.target.kind === 'name' && words.includes(node.target.name));
    const all = [...words, ...(0,outline_bodies/* wordsIn */.Hn)(constants)];
    return all.some((word) => NAMES_SECRETS.test(word)) && all.some((word) => MASK.test(word));
}
const filtersItsInput = (body, filter) => (0,outline_bodies/* callsOf */.p9)(body).some(({ callee, args }) => (0,outline_bodies/* writtenName */.lD)(callee) === filter
    ? body.definition.parameters.length > 0 &&
        !(0,outline_bodies/* wordsIn */.Hn)(args.slice(0, 1).map(({ value }) => value)).some((word) => NAMES_SECRETS.test(word) || /^key$/i.test(word))
    : args.some(({ value }) => (0,outline_bodies/* writtenName */.lD)(value) === filter));
function loggerFilters(machine) {
    const loggers = (0,outline_bodies/* bodiesOf */.AV)(machine).filter(({ file }) => IN_A_LOGGER.test(file));
    return (0,outline_bodies/* bodiesOf */.AV)(machine)
        .filter((body) => isFilter(machine, body))
        .flatMap((filter) => {
        const { name } = filter.definition;
        const user = loggers.find((body) => body !== filter && filtersItsInput(body, name ?? ''));
        if (!user || !name)
            return [];
        const fact = (0,outline_bodies/* inferredControl */.D_)(filter, filter.definition, name);
        return [{ ...fact, via: [(0,outline_bodies/* lineIn */.Wg)(user, user.definition)], kind: 'redaction', covers: ['logs'] }];
    });
}

// EXTERNAL MODULE: ./lib/model/outline/callers.js
var callers = __webpack_require__(8968);
;// CONCATENATED MODULE: ./lib/model/outline/route-guards.js




const TESTS = '(requires?|check|has|verify|enforce|ensure|assert|validate)';
const TESTS_RIGHTS = new RegExp(`^${TESTS}_(\\w+_)?(scopes?|permissions?|roles?|access|admin|member(ship)?|owner(ship)?)$`);
const FINDS_THE_USER = /^(auth|(get|require)_(server_|user_)?(session|auth)(_from_\w+)?|(get_)?current_user)$/;
const SIGNS_IN = /(^|_)(auth(n|enticat(e|ion))?|jwt|session_auth|login)(_|$)/;
const INSTALLS_MIDDLEWARE = /^(use|add_middleware)$/;
const REFUSAL = /forbidden|unauthori[sz]ed|permission_?denied/i;
const A_PERSON = /(^|_)(user|caller|principal|claims|member|role|scope)s?(_|$)/;
const WAIVES = /(no|skip|disable|bypass|enable|require)_?auth(entication)?$|auth\w*_(enabled|disabled|required|mode|type)|anonymous|dev_mode|single_user|default_user/;
const STARTS_RUNS = /(^|[/_.-])(chats?|agents?|assistants?|conversations?|completions?|tasks?|runs?)[/_.-]/;
const TAKES_REQUESTS = /(^|[/_.-])(api|routes?|routers?|views?|controllers?|endpoints?)[/_.-]/;
const OWNER = /^((owner|user|creator|tenant|org|organi[sz]ation|account)_id|created_by)$/;
const route_guards_wordsOf = (0,read_facts/* remembered */.HK)(({ definition }) => (0,outline_bodies/* nodesIn */.vx)(definition.body).map(wordOrRefusal).filter(Boolean));
const wordOrRefusal = (node) => node.kind === 'literal' && (node.value === 401 || node.value === 403) ? 'forbidden' : (0,outline_bodies/* wordOf */.aG)(node);
const refuses = (body) => route_guards_wordsOf(body).some((word) => REFUSAL.test(word));
const mentions = (body, name) => route_guards_wordsOf(body).some((word) => !word.includes(' ') && name.test((0,snake_case/* snakeCase */.L)(word)));
const judgesAPerson = (body) => refuses(body) && mentions(body, A_PERSON);
const pathOf = ({ args: [first] }) => first?.value.kind === 'literal' ? (0,outline_bodies/* wordOf */.aG)(first.value) : '';
const routeArguments = (body) => (0,outline_bodies/* callsOf */.p9)(body)
    .filter((call) => (0,outline_bodies/* calleeOf */.ow)(call) === 'post' && pathOf(call).startsWith('/') && (0,callers/* namesARun */.JT)(pathOf(call)))
    .flatMap(({ args }) => (0,outline_bodies/* nodesIn */.vx)(args.map(({ value }) => value)));
function namedTest(machine, body, nodes) {
    const node = nodes.find((each) => {
        const name = (0,snake_case/* snakeCase */.L)((0,outline_bodies/* writtenName */.lD)(each));
        return TESTS_RIGHTS.test(name) && ((0,outline_bodies/* bodiesByName */.Zn)(machine).get(name) ?? []).some(judgesAPerson);
    });
    return node && (0,outline_bodies/* inferredControl */.D_)(body, node, (0,outline_bodies/* writtenName */.lD)(node));
}
const isOwner = (node) => node.kind === 'member' && OWNER.test((0,snake_case/* snakeCase */.L)(node.name));
const isCallersId = (node) => node.kind === 'member' && /id$/i.test(node.name) && /(^|_)user$/.test((0,snake_case/* snakeCase */.L)((0,outline_bodies/* writtenName */.lD)(node.object)));
function ownerTest(body) {
    const test = (0,outline_bodies/* nodesIn */.vx)(body.definition.body).find((node) => node.kind === 'if' &&
        (0,outline_bodies/* leaves */.FQ)(node.then) &&
        (0,outline_bodies/* nodesIn */.vx)(node.then).some((each) => REFUSAL.test(wordOrRefusal(each))) &&
        (0,outline_bodies/* nodesIn */.vx)([node.test]).some((each) => each.kind === 'binary' &&
            each.operator === '==' &&
            ((isOwner(each.left) && isCallersId(each.right)) ||
                (isOwner(each.right) && isCallersId(each.left)))));
    return test && (0,outline_bodies/* inferredControl */.D_)(body, test, body.definition.name ?? 'a route');
}
const methodsOf = ({ name, definition }) => [
    name,
    ...(0,outline_bodies/* callsIn */.Tz)(definition.decorators).map(outline_bodies/* calleeOf */.ow),
];
const startsRuns = (body) => !methodsOf(body).some((method) => /^(get|list|delete|put|patch)$/.test(method)) &&
    (0,callers/* namesARun */.JT)([body.owner, body.name === 'post' && !body.owner ? body.file : body.name].join('_'));
function rightsTest(machine, body) {
    if (!startsRuns(body))
        return namedTest(machine, body, routeArguments(body));
    const written = [...(0,callers/* injectedInto */.px)(body.definition), ...(0,outline_bodies/* callsOf */.p9)(body).map(({ callee }) => callee)];
    return namedTest(machine, body, written) ?? ownerTest(body);
}
const takesPosts = (body) => body.definition.name === 'POST' ||
    (0,outline_bodies/* callsIn */.Tz)(body.definition.decorators).some((call) => (0,outline_bodies/* calleeOf */.ow)(call) === 'post');
function signInAt(machine, body, hosted) {
    const call = (0,outline_bodies/* callsOf */.p9)(body).find((each) => FINDS_THE_USER.test((0,outline_bodies/* calleeOf */.ow)(each)));
    if (call && refuses(body))
        return (0,outline_bodies/* inferredControl */.D_)(body, call, (0,outline_bodies/* writtenName */.lD)(call.callee));
    const named = hosted ? (0,callers/* authenticationOf */.Uf)(body.definition) : undefined;
    const found = named ? ((0,outline_bodies/* bodiesByName */.Zn)(machine).get((0,snake_case/* snakeCase */.L)(named.label)) ?? []) : [];
    return named && found.some(findsOneUser) ? (0,outline_bodies/* inferredControl */.D_)(body, named, named.label) : undefined;
}
const findsOneUser = (body) => refuses(body) && (0,callers/* namesOneUser */.Ic)(body.definition) && !mentions(body, WAIVES);
const middleware = (machine) => (0,outline_bodies/* bodiesOf */.AV)(machine).flatMap((body) => (0,outline_bodies/* callsOf */.p9)(body)
    .filter((call) => INSTALLS_MIDDLEWARE.test((0,outline_bodies/* calleeOf */.ow)(call)))
    .flatMap(({ args }) => {
    const path = args[0] ? (0,outline_bodies/* wordOf */.aG)(args[0].value) : '';
    if (path.startsWith('/') && !/^\/(api)?[/*]*(v\d)?$/.test(path) && !STARTS_RUNS.test(`${path}/`))
        return [];
    return args.map(({ value }) => (value.kind === 'call' ? value.callee : value));
})
    .filter((node) => {
    const name = (0,snake_case/* snakeCase */.L)((0,outline_bodies/* writtenName */.lD)(node));
    return SIGNS_IN.test(name) && ((0,outline_bodies/* bodiesByName */.Zn)(machine).get(name) ?? []).some(findsOneUser);
})
    .map((node) => (0,outline_bodies/* inferredControl */.D_)(body, node, (0,outline_bodies/* writtenName */.lD)(node))));
const main = (facts) => facts.toSorted((first, second) => Number(second.onByDefault) - Number(first.onByDefault) ||
    first.site.file.length - second.site.file.length)[0];
function routeGuard(machine, hosted, routeFiles) {
    const bodies = (0,outline_bodies/* bodiesOf */.AV)(machine).filter(({ file }) => routeFiles.has(file) || (STARTS_RUNS.test(file) && TAKES_REQUESTS.test(file)));
    const rights = hosted ? main(bodies.flatMap((body) => rightsTest(machine, body) ?? [])) : undefined;
    if (rights)
        return rights;
    const handlers = bodies.filter(takesPosts);
    const signedIn = handlers.flatMap((body) => signInAt(machine, body, hosted) ?? []);
    const signIn = main(signedIn.length * 2 > handlers.length ? signedIn : hosted ? middleware(machine) : []);
    return signIn && { ...signIn, onlySignsIn: true };
}

;// CONCATENATED MODULE: ./lib/model/outline/rights.js


const TESTS_SCOPES = new RegExp(`^_?${TESTS}_(\\w+_)?scopes?$`);
const AUTHORIZES = /(^|_)authoriz(e|ation)_(middleware|interceptor|tool|call)(_|$)/;
const LACKS_SCOPE = /insufficient_?scope/i;
const WORDS_AN_ERROR = /(error|response|header)$/;
const NAMES_THE_CALLER = /^(claims?|jwt_?claims|auth_?info|get_access_token|principal)$/i;
const challenges = (body) => !WORDS_AN_ERROR.test(body.name) &&
    route_guards_wordsOf(body).some((word) => LACKS_SCOPE.test(word)) &&
    route_guards_wordsOf(body).some((word) => /www-?authenticate|^bearer (error|realm)=|InsufficientScope(Error|Exception)/i.test(word));
const decides = ({ definition }) => (0,outline_bodies/* nodesIn */.vx)(definition.body).some((node) => node.kind === 'if' && ((0,outline_bodies/* leaves */.FQ)(node.then) || (0,outline_bodies/* leaves */.FQ)(node.otherwise)));
const authorizesCalls = (body) => (challenges(body) ||
    ((TESTS_SCOPES.test(body.name) || AUTHORIZES.test(`${body.owner}_${body.name}`)) &&
        route_guards_wordsOf(body).some((word) => NAMES_THE_CALLER.test(word)))) &&
    decides(body);
function inServer(machine, triggers, tools) {
    const followed = tools
        .flatMap(({ effects }) => effects.flatMap(({ checks }) => checks))
        .find(({ kind, label, onByDefault }) => kind === 'authorization' && onByDefault && /^scopes$/i.test(label));
    const body = triggers.length > 0
        ? ((0,outline_bodies/* bodiesOf */.AV)(machine).find(authorizesCalls) ?? (followed && (0,outline_bodies/* bodiesAround */.G4)(machine, followed.site).at(-1)))
        : undefined;
    if (!body)
        return undefined;
    const fact = (0,outline_bodies/* inferredControl */.D_)(body, body.definition, body.definition.name ?? 'a scope check');
    const signsIn = triggers.some(({ onByDefault, user }) => onByDefault && user?.onByDefault);
    return { ...fact, onByDefault: fact.onByDefault && signsIn };
}
function callerCheck(machine, kind, hosted, triggers, tools) {
    if (kind === 'tool-server')
        return inServer(machine, triggers, tools);
    const routeFiles = new Set(triggers.map(({ site }) => site.file));
    return kind === 'agent' ? routeGuard(machine, hosted, routeFiles) : undefined;
}

;// CONCATENATED MODULE: ./lib/model/outline/structured-results.js



const STRUCTURED = /^structured_?content$/i;
const SHARED = /wrap|regist|bridge|adapt|result|response|envelope|format/;
const structured_results_HANDLER = /^((tool_)?(handler|callback|fn|func)|handle|execute|next)$/;
const PICKS_FORM = /(output|response|result)s?_(format|mode)$|structured_(output|content|results?)$/;
const isPassedOn = ({ name, value }) => STRUCTURED.test(name) &&
    value.kind !== 'record' &&
    value.kind !== 'literal' &&
    !(0,outline_bodies/* nodesIn */.vx)([value]).some((node) => node.kind === 'member' && STRUCTURED.test(node.name));
const runsAHandler = (body) => (0,outline_bodies/* callsOf */.p9)(body).some(({ callee, args }) => [callee, args[0]?.value].some((node) => node && structured_results_HANDLER.test((0,snake_case/* snakeCase */.L)((0,outline_bodies/* writtenName */.lD)(node)))));
function servesMost(machine, body, tools) {
    const callsTo = (callees) => {
        const names = new Set(callees.map(({ name }) => name).filter(Boolean));
        return (0,outline_bodies/* bodiesMentioning */.t3)(machine, (name) => names.has((0,snake_case/* snakeCase */.L)(name))).flatMap((caller) => (0,outline_bodies/* callsOf */.p9)(caller)
            .filter((call) => names.has((0,outline_bodies/* calleeOf */.ow)(call)))
            .map((call) => ({ caller, call })));
    };
    const areEnough = (calls) => new Set(calls.map(({ call }) => call)).size * 2 >= tools;
    const direct = callsTo([body]);
    const callers = direct.map(({ caller }) => caller);
    const around = direct.flatMap(({ caller, call }) => (0,outline_bodies/* bodiesAround */.G4)(machine, (0,outline_bodies/* lineIn */.Wg)(caller, call)));
    return [body, ...around].some(runsAHandler) || areEnough(direct) || areEnough(callsTo(callers));
}
const OUTPUT_SCHEMA = /^output_?schema$/i;
function isForFew({ project }, { definition }, { value }, tools) {
    const waitsForSchema = (0,outline_bodies/* nodesIn */.vx)(definition.body).some((node) => (node.kind === 'if' || node.kind === 'choice') &&
        node.line <= value.line &&
        value.line <= node.endLine &&
        (0,outline_bodies/* wordsIn */.Hn)([node.test]).some((word) => OUTPUT_SCHEMA.test(word)));
    if (!waitsForSchema)
        return false;
    const declared = [...project.facts.values()]
        .flatMap(({ body }) => (0,outline_bodies/* nodesIn */.vx)(body).flatMap(givenBy))
        .filter(({ name, value }) => OUTPUT_SCHEMA.test(name) && !(value.kind === 'member' && value.name === name));
    return declared.length * 2 < tools;
}
const sharedStructure = (machine, tools) => (0,outline_bodies/* bodiesOf */.AV)(machine)
    .filter(({ name }) => SHARED.test(name) && !/err|fail/.test(name))
    .flatMap((body) => {
    const given = (0,outline_bodies/* nodesIn */.vx)(body.definition.body).flatMap(givenBy).find(isPassedOn);
    return given && servesMost(machine, body, tools) && !isForFew(machine, body, given, tools)
        ? (0,outline_bodies/* inferredControl */.D_)(body, given.value, body.definition.name ?? '')
        : [];
})
    .find(({ onByDefault }) => onByDefault);
const outputSwitch = ({ decisive }) => [...decisive.values()].find(({ name, source }) => source !== 'parameter' && PICKS_FORM.test((0,snake_case/* snakeCase */.L)(name).replaceAll('-', '_')));

;// CONCATENATED MODULE: ./lib/model/outline/blind-approvals.js


const HELD = /^(interruptions|_*interrupts?_*|approvals|user_input_requests|tools_requiring_confirmation|active_requirements)$/;
const GRANTS = /^(approve|confirm|tool_approved)$/;
const GOES_ON = /^(print|log|info|debug|append|push|command|(chat_)?message|a?(run|invoke|stream)(_sync|_streamed)?|\w+_response)$/;
const RESUMES = /^(command|create_response|to_function_approval_response)$/;
const isYes = (node) => node.kind === 'literal' && (node.value === true || /^(approve|accept|yes)$/.test(String(node.value)));
function grants(node, yeses) {
    if (node.kind === 'assign')
        return node.target.kind !== 'name' && isYes(node.value);
    if (node.kind !== 'call')
        return false;
    const given = (0,outline_bodies/* nodesIn */.vx)(node.args.map(({ value }) => value));
    return (GRANTS.test((0,outline_bodies/* calleeOf */.ow)(node)) ||
        (RESUMES.test((0,outline_bodies/* calleeOf */.ow)(node)) && given.some((each) => isYes(each) || yeses.includes((0,outline_bodies/* writtenName */.lD)(each)))));
}
function grantIn(loop) {
    if (loop.kind !== 'for' && loop.kind !== 'while')
        return undefined;
    const head = loop.kind === 'for' ? loop.source : loop.test;
    if (!(0,outline_bodies/* wordsIn */.Hn)([head]).some((word) => HELD.test((0,snake_case/* snakeCase */.L)(word))))
        return undefined;
    const nodes = (0,outline_bodies/* nodesIn */.vx)(loop.body);
    const isBlind = nodes.every(({ kind }) => kind !== 'if' && kind !== 'choice' && kind !== 'binary') &&
        (0,outline_bodies/* callsIn */.Tz)(loop.body).every((call) => GRANTS.test((0,outline_bodies/* calleeOf */.ow)(call)) || GOES_ON.test((0,outline_bodies/* calleeOf */.ow)(call)));
    const yeses = nodes.flatMap((node) => (node.kind === 'declare' || node.kind === 'assign') &&
        node.target.kind === 'name' &&
        node.value &&
        isYes(node.value)
        ? node.target.name
        : []);
    return isBlind ? nodes.find((node) => grants(node, yeses)) : undefined;
}
const mayAsk = (call) => !GRANTS.test((0,outline_bodies/* calleeOf */.ow)(call)) &&
    !GOES_ON.test((0,outline_bodies/* calleeOf */.ow)(call)) &&
    !/^(len|list|bool|enumerate|get|getattr|hasattr|isinstance)$/.test((0,outline_bodies/* calleeOf */.ow)(call)) &&
    (0,outline_bodies/* wordsIn */.Hn)(call.args.map(({ value }) => value)).some((word) => HELD.test((0,snake_case/* snakeCase */.L)(word)));
function blindApproval(machine, runs, asks) {
    const scripts = runs
        .filter((site) => (0,outline_bodies/* bodiesAround */.G4)(machine, site).length === 0)
        .map(({ file }) => ({
        file,
        gate: undefined,
        definition: { line: 1, endLine: Infinity, body: machine.project.facts.get(file)?.body ?? [] },
    }));
    for (const { file, gate, definition } of [...(0,outline_bodies/* bodiesOf */.AV)(machine), ...scripts]) {
        const { line, endLine, body: statements } = definition;
        const holds = (site) => site.file === file && line <= site.line && site.line <= endLine;
        if (gate || !runs.some(holds) || asks.some(holds))
            continue;
        if ((0,outline_bodies/* callsIn */.Tz)(statements).some(mayAsk))
            continue;
        const nodes = (0,outline_bodies/* nodesIn */.vx)(statements);
        const modes = nodes.filter((node) => node.kind === 'if' &&
            !(0,outline_bodies/* wordsIn */.Hn)([node.test]).some((word) => HELD.test((0,snake_case/* snakeCase */.L)(word)) || /paused|Deferred/.test(word)));
        const grant = nodes
            .flatMap((node) => grantIn(node) ?? [])
            .find((each) => !modes.some((mode) => mode.line <= each.line && each.line <= mode.endLine));
        if (grant && runs.some((site) => holds(site) && site.line < grant.line))
            return { file, line: grant.line, endLine: grant.line };
    }
    return undefined;
}

;// CONCATENATED MODULE: ./lib/model/read/reach.js





const MAX_WAYS = 4;
const MAX_STEPS = 200_000;
const isGuard = (test) => (0,trace/* isDecision */.pp)(test) ||
    (test.kind === 'equals' ? (test.subject.marks & flow_marks/* MARK */.M$.event) !== 0 : test.kind !== 'compare');
const MAX_TESTS = 60;
const recent = (tests) => tests.length <= MAX_TESTS
    ? tests
    : tests.filter((test, at) => at >= tests.length - MAX_TESTS || (0,trace/* isDecision */.pp)(test));
function namesChosen(tests) {
    const held = tests.filter(({ holds, subject }) => holds && subject.marks & flow_marks/* MARK */.M$.model);
    return held
        .filter(({ kind }) => kind === 'equals' || kind === 'member')
        .flatMap(({ against }) => (0,inspect/* stringsIn */.QQ)(against));
}
function summaryOf(tests) {
    const chosen = (0,keys/* keyFor */.bm)('chosen');
    const guards = [];
    let names = 0;
    for (const test of tests) {
        if (test.kind === 'equals' && test.holds && test.subject.marks & flow_marks/* MARK */.M$.model && names++ < 3)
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
    const reached = [];
    const ways = new Map();
    const entered = new Map();
    let walked = 0;
    let summary = summaryOf([]);
    const isNew = (invocation, context) => {
        if ((0,flow_gates/* rank */.Tm)(context.gate) < (entered.get(invocation) ?? Infinity))
            entered.set(invocation, (0,flow_gates/* rank */.Tm)(context.gate));
        else if (walked > MAX_STEPS)
            return false;
        if (context.tests !== summary.tests)
            summary = summaryOf(context.tests);
        const key = new keys/* Key */.Uz().add(invocation.id).add(summary.chosen).digest;
        const way = { guards: summary.guards, rank: (0,flow_gates/* rank */.Tm)(context.gate), looping: context.loops.length > 0 };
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
                gate = (0,flow_gates/* combine */.kg)(outer.gate, (0,flow_gates/* beyondRequired */.FT)(path.gate?.setting && path.gate));
            }
            const swallowed = outer.swallowed || path.swallowed;
            if (step.kind !== 'invoke') {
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
    return reached.sort((first, second) => Number(!(0,flow_gates/* riskIsOn */.Dm)(first.gate)) - Number(!(0,flow_gates/* riskIsOn */.Dm)(second.gate)));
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
                gate: (0,flow_gates/* combine */.kg)(gate, entry.gate),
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
        if (!known || (0,flow_gates/* rank */.Tm)(each.gate) < (0,flow_gates/* rank */.Tm)(known.gate))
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

;// CONCATENATED MODULE: ./lib/model/read/blind-approvals.js


const isHeldByLibrary = ({ byOption, label }) => byOption === true || label.endsWith('.interrupt');
function withBlindApproval(machine, tools, wired) {
    if (!tools.some(({ effects }) => effects.some(({ approvals }) => approvals.some(isHeldByLibrary))))
        return tools;
    const runs = rolesOf(wired, 'run').map(({ call }) => call.site);
    const asks = rolesOf(wired, 'asks').flatMap((each) => [
        each.call.site,
        ...callersOf(each).flatMap(({ site }) => site ?? []),
    ]);
    const bypass = blindApproval(machine, runs, asks);
    if (!bypass)
        return tools;
    const overruled = (effect) => ({
        ...effect,
        approvals: effect.approvals.map((each) => isHeldByLibrary(each) ? { ...each, onByDefault: false, bypass } : each),
    });
    return tools.map((tool) => ({ ...tool, effects: tool.effects.map(overruled) }));
}

// EXTERNAL MODULE: ./lib/model/flow/truth.js
var truth = __webpack_require__(791);
// EXTERNAL MODULE: ./lib/model/fact.js
var fact = __webpack_require__(427);
;// CONCATENATED MODULE: ./lib/model/outline/env-filters.js


const ENVIRONMENT = /(^|_)env(iron(ment)?)?s?(_|$)/;
const KINDS_OF_SECRET = [/KEY/i, /TOKEN/i, /SECRET/i, /PASSW/i, /CREDENTIAL/i];
const ANY_SECRET = /sensitive|secret(s|_?(name|key|env|var|pattern|like))|credential_?(name|key|env|var|like)/i;
const env_filters_textsIn = (nodes) => (0,outline_bodies/* nodesIn */.vx)(nodes).flatMap((node) => node.kind === 'regex' ? node.source : node.kind === 'literal' ? (0,outline_bodies/* wordOf */.aG)(node) : []);
function testsIn(node) {
    if (node.kind === 'comprehension')
        return node.clauses.flatMap(({ conditions }) => conditions);
    if (node.kind === 'call')
        return (0,outline_bodies/* calleeOf */.ow)(node) === 'filter' ? node.args.map(({ value }) => value) : [];
    if (node.kind !== 'for')
        return [];
    if ((0,outline_bodies/* callsIn */.Tz)(node.body).some((call) => (0,outline_bodies/* calleeOf */.ow)(call) === 'pop'))
        return [node];
    return node.body.flatMap((step) => (step.kind === 'if' ? step.test : []));
}
const keepsMatches = (node) => node.kind === 'comprehension'
    ? !(0,outline_bodies/* nodesIn */.vx)(testsIn(node)).some(({ kind }) => kind === 'not')
    : node.kind === 'for' &&
        node.body.some((step) => step.kind === 'if' &&
            !(0,outline_bodies/* nodesIn */.vx)([step.test]).some(({ kind }) => kind === 'not') &&
            (0,outline_bodies/* nodesIn */.vx)(step.then).some(({ kind }) => kind === 'assign'));
const screenIn = (0,read_facts/* remembered */.HK)((body, { project }) => {
    const nodes = (0,outline_bodies/* nodesIn */.vx)(body.definition.body);
    if (!nodes.some((node) => /^(environ|env)$/i.test((0,outline_bodies/* wordOf */.aG)(node))))
        return undefined;
    const screen = nodes.find((node) => {
        const tests = testsIn(node);
        if (tests.length === 0 || keepsMatches(node))
            return false;
        const names = (0,outline_bodies/* nodesIn */.vx)(tests).flatMap((each) => (each.kind === 'name' ? each.name : []));
        const constants = (project.facts.get(body.file)?.body ?? []).filter((each) => each.kind === 'declare' && each.target.kind === 'name' && names.includes(each.target.name));
        const texts = env_filters_textsIn([...tests, ...constants]);
        return (names.some((name) => ANY_SECRET.test(name)) ||
            KINDS_OF_SECRET.filter((kind) => texts.some((text) => kind.test(text))).length > 1);
    });
    return screen && (0,outline_bodies/* lineIn */.Wg)(body, screen);
});
function dropsSecrets(machine, start) {
    const makers = (bodies) => [...new Set(bodies.flatMap(outline_bodies/* callsOf */.p9).map(outline_bodies/* calleeOf */.ow))]
        .filter((name) => ENVIRONMENT.test(name))
        .flatMap((name) => (0,outline_bodies/* bodiesByName */.Zn)(machine).get(name) ?? []);
    const around = (0,outline_bodies/* bodiesAround */.G4)(machine, start);
    const called = makers(around);
    return [...around, ...called, ...makers(called)].map((body) => screenIn(body, machine)).find(Boolean);
}

;// CONCATENATED MODULE: ./lib/model/read/child-environment.js






const BASICS = ['PATH', 'HOME', 'LANG', 'TERM', 'USER', 'SHELL', 'TMPDIR'];
const isPicked = ({ rest, fields }) => !rest || ((0,inspect/* deepMarks */.Fd)(rest) & flow_marks/* MARK */.M$.filtered) !== 0 || BASICS.filter((name) => fields.has(name)).length > 1;
function environmentOf(machine, call, entry) {
    if (entry.env === undefined)
        return undefined;
    const env = (0,inspect/* select */.Lt)(call, entry.env);
    const marks = (0,inspect/* deepMarks */.Fd)(env);
    const given = (0,inspect/* defaultsOf */.Gf)(env).filter(({ atom }) => atom.kind !== 'constant' && !(atom.kind === 'unknown' && atom.unset));
    const fact = (0,read_facts/* risk */.kw)(call.site, (0,read_facts/* callLabel */.v1)(call), undefined);
    if (commandOf(call, entry).words.some(({ text }) => text === '--clearenv'))
        return { ...fact, passes: 'allowlist' };
    const inherits = (marks & flow_marks/* MARK */.M$.environment) !== 0;
    if (!inherits && given.length === 0)
        return { ...fact, passes: 'everything' };
    const records = given.flatMap(({ atom }) => (atom.kind === 'thing' ? atom : []));
    if (!inherits && records.some(isPicked)) {
        const secrets = records.flatMap(({ fields }) => [...fields.keys()]).filter(flow_gates/* isCredentialName */.hN);
        return { ...fact, passes: 'allowlist', ...(secrets.length > 0 && { secrets }) };
    }
    const screen = dropsSecrets(machine, call.site);
    if (screen)
        return { ...fact, passes: 'filtered', dropsSecrets: screen };
    return inherits ? { ...fact, passes: marks & flow_marks/* MARK */.M$.filtered ? 'filtered' : 'everything' } : undefined;
}

;// CONCATENATED MODULE: ./lib/model/read/doubts.js


const doubts_MAX_HOPS = 2;
const MAX_NAMESAKES = 4;
function standsBefore(helper, isWanted) {
    const leads = (machine, call, body, hops) => isWanted(call, body) ||
        (hops > 0 &&
            helper.test((0,outline_bodies/* calleeOf */.ow)(call)) &&
            ((0,outline_bodies/* bodiesByName */.Zn)(machine).get((0,outline_bodies/* calleeOf */.ow)(call)) ?? [])
                .slice(0, MAX_NAMESAKES)
                .some((inner) => (0,outline_bodies/* callsOf */.p9)(inner).some((each) => leads(machine, each, inner, hops - 1))));
    const firstLine = (0,read_facts/* remembered */.HK)((body, machine) => (0,outline_bodies/* callsOf */.p9)(body).find((call) => leads(machine, call, body, doubts_MAX_HOPS))?.line ?? Infinity);
    return (machine, way) => way.some((site) => (0,outline_bodies/* bodiesAround */.G4)(machine, site).some((body) => firstLine(body, machine) <= site.endLine));
}
const ABOUT_A_PATH = /path|name|file|slug|sanit|safe|clean|valid|check|resolve/;
function stripsSeparators(call) {
    const [from, to] = call.args.map(({ value }) => value);
    if ((0,outline_bodies/* calleeOf */.ow)(call) === 'isalnum')
        return true;
    if (!/^(replace(_all)?|sub)$/.test((0,outline_bodies/* calleeOf */.ow)(call)) || !from || !to || /[/\\]|^sep$/.test((0,outline_bodies/* wordOf */.aG)(to)))
        return false;
    return /^(\\?\/|(\\?\.){2}\\?\/?|sep)$|^\[(?!\^).{0,60}\/.{0,60}\]\+?$/.test(from.kind === 'regex' ? from.source : (0,outline_bodies/* wordOf */.aG)(from));
}
const cleansName = standsBefore(ABOUT_A_PATH, stripsSeparators);
const resolvesLinks = standsBefore(ABOUT_A_PATH, (call) => call.args.length === 0
    ? /^(resolve|canonicalize)$/.test((0,outline_bodies/* calleeOf */.ow)(call))
    : /^(realpath(_sync)?|eval_symlinks|canonicalize|lstat(_sync)?)$/.test((0,outline_bodies/* calleeOf */.ow)(call)));
const HOST_LIST = /(allow(ed)?|white|trusted|permitted)_?(list|hosts?|domains?|origins?|urls?)/i;
const listsHosts = (0,read_facts/* remembered */.HK)(({ definition }) => (0,outline_bodies/* wordsIn */.Hn)(definition.body).some((word) => !word.includes(' ') && HOST_LIST.test(word)));
const consultsHostList = standsBefore(/url|host|domain|origin|egress/, (_, body) => listsHosts(body));
function operandsAt(machine, site, name) {
    return (0,outline_bodies/* bodiesAround */.G4)(machine, site).flatMap((body) => (0,outline_bodies/* callsOf */.p9)(body)
        .filter(({ line, callee }) => line === site.line && (0,outline_bodies/* writtenName */.lD)(callee) === name)
        .map(({ args: [first], callee }) => ({
        body,
        operands: first ? [first.value] : callee.kind === 'member' ? [callee.object] : [],
    })));
}
const SETTINGS = /^_?(config|cfg|settings)$/i;
function isSettingRead(node) {
    if (node.kind === 'call')
        return node.args.length > 0 && node.args.every(({ value }) => isSettingRead(value));
    return node.kind === 'member' && (SETTINGS.test((0,outline_bodies/* writtenName */.lD)(node.object)) || isSettingRead(node.object));
}
const actsOnSetting = (machine, site, name) => operandsAt(machine, site, name).some(({ operands }) => operands.some(isSettingRead));
const ADDRESS = /^_?((api|base|server|service|endpoint|webhook|gateway)_?ur[il]|endpoint)$/i;
const isOwnAddress = (node) => isSettingRead(node) ||
    (node.kind === 'member' && /^(self|this)$/.test((0,outline_bodies/* writtenName */.lD)(node.object)) && ADDRESS.test(node.name));
const actsOnOwnAddress = (machine, site, name) => operandsAt(machine, site, name).some(({ operands }) => operands.some(isOwnAddress));
function isPartOfAnswer(node) {
    if (node.kind !== 'index' && node.kind !== 'member')
        return false;
    return /^(resp(onse)?|res(ults?)?)$/.test((0,outline_bodies/* writtenName */.lD)(node.object)) || isPartOfAnswer(node.object);
}
const actsOnAnswer = (machine, site, name) => operandsAt(machine, site, name).some(({ operands }) => operands.some(isPartOfAnswer));
const actsOnBuffer = (machine, site, name) => operandsAt(machine, site, name).some(({ operands }) => operands.some((node) => node.kind === 'call' && /^(Bytes|String)IO$/.test((0,outline_bodies/* writtenName */.lD)(node.callee))));
const MAX_STEPS_BACK = 6;
const valuesOf = ({ definition }, name) => (0,outline_bodies/* nodesIn */.vx)(definition.body).flatMap((node) => {
    if ((node.kind !== 'declare' && node.kind !== 'assign') || !node.value)
        return [];
    const target = node.target.kind === 'items' ? node.target.items[0]?.target : node.target;
    const grows = node.value.kind === 'binary' && (0,outline_bodies/* writtenName */.lD)(node.value.left) === name;
    return target?.kind === 'name' && target.name === name && !grows ? [node.value] : [];
});
function startOf(node, body, steps) {
    const from = (next) => (steps > 0 ? startOf(next, body, steps - 1) : undefined);
    switch (node?.kind) {
        case 'literal':
            return (0,outline_bodies/* wordOf */.aG)(node);
        case 'template':
            return from(node.parts[0]);
        case 'binary':
            return node.operator === '+' ? from(node.left) : undefined;
        case 'index':
            return node.key.kind === 'literal' && node.key.value === 0 ? from(node.object) : undefined;
        case 'name': {
            const [only, another] = valuesOf(body, node.name);
            return another ? undefined : from(only);
        }
        case 'call':
            return node.callee.kind === 'member' && /^(split|Split|Fields)$/.test(node.callee.name)
                ? from(/^(shlex|strings)$/.test((0,outline_bodies/* writtenName */.lD)(node.callee.object))
                    ? node.args[0]?.value
                    : node.callee.object)
                : undefined;
        default:
            return undefined;
    }
}
const writtenProgram = (machine, site, name) => operandsAt(machine, site, name)
    .map(({ body, operands }) => /^([\w./-]+)\s/.exec(startOf(operands[0], body, MAX_STEPS_BACK) ?? '')?.[1])
    .find(Boolean);

// EXTERNAL MODULE: ./lib/model/flow/scope.js
var flow_scope = __webpack_require__(1590);
// EXTERNAL MODULE: ./lib/model/flow/calls.js + 2 modules
var calls = __webpack_require__(1498);
// EXTERNAL MODULE: ./lib/model/flow/instances.js + 1 modules
var instances = __webpack_require__(4155);
// EXTERNAL MODULE: ./lib/model/flow/schema-shapes.js
var schema_shapes = __webpack_require__(3706);
// EXTERNAL MODULE: ./lib/model/flow/command-handlers.js
var command_handlers = __webpack_require__(4453);
// EXTERNAL MODULE: ./lib/model/flow/modules.js
var modules = __webpack_require__(8543);
// EXTERNAL MODULE: ./lib/model/flow/options.js
var options = __webpack_require__(9848);
// EXTERNAL MODULE: ./lib/model/flow/statements.js
var statements = __webpack_require__(1646);
// EXTERNAL MODULE: ./lib/model/flow/waiting.js
var waiting = __webpack_require__(1829);
;// CONCATENATED MODULE: ./lib/model/read/run.js













const CALLED_BY_LANGUAGE = /^(constructor|__\w+__|onModuleInit|onApplicationBootstrap)$/;
function rootFrame(machine, file, gate) {
    const frame = machine.frame((0,modules/* moduleAt */.cv)(machine, file, machine.project.language).scope);
    frame.path = (0,trace/* assume */.Pg)(frame.path, [], gate);
    return frame;
}
function callAsRoot(machine, callee, args, site, gate) {
    const frame = rootFrame(machine, site.file, gate);
    return { invocation: frame.invocation, result: (0,calls/* callValue */.Q)(frame, callee, args, site) };
}
const siteOfClosure = ({ definition, scope }) => ({
    file: scope.module.file,
    line: definition.line,
    endLine: definition.line,
});
function withSelf(machine, closure) {
    const { owner, self, definition, scope } = closure;
    const needsOne = owner && !self && definition.role !== 'static' && owner.definition.methods.includes(definition);
    const [instance] = needsOne
        ? (0,flow_values/* atomsOf */.QJ)((0,instances/* instancesOf */.sG)(rootFrame(machine, scope.module.file), owner), 'thing')
        : [];
    return (0,flow_values/* valueOf */.RP)(instance ? { ...closure, self: (0,flow_values/* valueOf */.RP)(instance) } : closure);
}
function openArguments(machine, { definition, wraps }) {
    const names = (wraps?.definition ?? definition).parameters.flatMap(({ target }) => target.kind === 'name' ? [target.name] : []);
    const takesOptions = machine.options.size > 0;
    const python = machine.project.language === 'python';
    const named = names.flatMap((name) => {
        const option = python && definition.decorators.length > 0 ? machine.options.get(name) : undefined;
        const parsed = takesOptions && !python && definition.name === null && /^(options|opts|argv|flags)$/.test(name);
        return option ? [[name, option]] : parsed ? [[name, (0,flow_values/* external */.qn)(options/* OPTIONS_PATH */.jP)]] : [];
    });
    return { positional: [], named: new Map(named), spread: flow_values/* UNKNOWN */.HV };
}
function callOpenly(machine, value, gate, takenBy = '') {
    const functions = (0,flow_values/* atomsOf */.QJ)(value, 'closure').map((closure) => callAsRoot(machine, (0,flow_values/* valueOf */.RP)(closure), (0,command_handlers/* commandArguments */.w)(machine, takenBy, closure) ?? openArguments(machine, closure), siteOfClosure(closure), gate).invocation);
    const methods = (0,flow_values/* atomsOf */.QJ)(value, 'thing').flatMap((instance) => (instance.class?.definition.methods ?? [])
        .filter((method) => method.name !== null &&
        !method.name.startsWith('_') &&
        method.name !== 'constructor' &&
        !machine.invocations.has(method))
        .map((method) => {
        const frame = rootFrame(machine, instance.site.file);
        (0,calls/* callMethod */.g)(frame, (0,flow_values/* valueOf */.RP)(instance), method.name ?? '', { positional: [], named: new Map(), spread: flow_values/* UNKNOWN */.HV }, instance.site);
        return frame.invocation;
    }));
    return [...functions, ...methods];
}
const startsAnAgent = (step) => step.kind === 'call' &&
    step.call.entries.some(({ model, agent, server, tool, handles }) => model ?? agent ?? handles ?? (server || tool?.registers));
const makesAServer = (step) => step.kind === 'call' && step.call.entries.some(({ server }) => server);
const asksAModel = (step) => step.kind === 'call' && step.call.entries.some(({ model, agent }) => model ?? agent);
const isRoute = (step) => step.kind === 'call' && step.call.entries.some(({ route }) => route);
function gateOfLoose(machine, closure) {
    const { definition, owner } = closure;
    if (!owner)
        return definition.decorators.length > 0
            ? undefined
            : ((0,waiting/* gateOfUsers */.z7)(machine, definition) ?? (0,waiting/* gateOfSkipped */.d0)(machine, closure));
    const needsAnObject = definition.role !== 'static' && definition.role !== 'class';
    return needsAnObject && owner.subclasses.length === 0 ? (0,waiting/* gateOfClass */.JI)(machine, owner) : undefined;
}
class Runner {
    machine;
    routes = [];
    wired = [];
    loose = [];
    routed = new Set();
    seen = new Set();
    started = false;
    linked = false;
    loaded = 0;
    served;
    retired = new Set();
    constructor(machine) {
        this.machine = machine;
    }
    start(programs, files) {
        const { machine } = this;
        for (const { file, member } of programs) {
            const module = (0,modules/* moduleAt */.cv)(machine, file, machine.project.language);
            (0,modules/* load */.Hh)(machine, module);
            const value = member === null ? undefined : (0,modules/* moduleMember */.pJ)(rootFrame(machine, file), module, member);
            this.settle(value ? callOpenly(machine, value) : this.runMain(module), this.wired);
        }
        const linked = (this.linked = stepsBelow(this.wired, startsAnAgent).length > 0);
        const serves = stepsBelow(this.wired, makesAServer).length > 0;
        if (serves && stepsBelow(this.wired, asksAModel).length === 0)
            this.served = new Set(machine.loaded.map(({ file }) => file));
        for (const file of files) {
            (0,modules/* load */.Hh)(machine, (0,modules/* moduleAt */.cv)(machine, file, machine.project.language));
            this.settle([], linked ? this.loose : this.wired);
        }
        for (const module of linked ? [] : [...machine.loaded])
            this.adopt(this.runMain(module));
        this.started = linked || stepsBelow(this.wired, startsAnAgent).length > 0;
    }
    finish(everything, mayAdopt, isReserved) {
        const { machine } = this;
        const waiting = (definition) => !machine.invocations.has(definition) && !tried.has(definition) && !machine.dead.has(definition);
        const tried = new Set();
        const liveMentions = (0,read_facts/* remembered */.HK)((all) => [...all].filter((within) => !(within && machine.dead.has(within))));
        for (const callersFirst of [true, true, true, false, false]) {
            for (const [definition, closure] of [...machine.closures]) {
                if (!waiting(definition) || isReserved(closure))
                    continue;
                const name = definition.name ?? '';
                const mentions = liveMentions(machine.project.usage.mentions.get(name) ?? new Set());
                const isMentioned = mentions.some((within) => within !== definition);
                const overrides = closure.owner?.bases.some((base) => (0,flow_values/* atomsOf */.QJ)(base, 'external').length > 0);
                const exposed = (everything && !name.startsWith('_')) || (/^(main|lambda_handler)$/.test(name) && !this.started);
                if (name !== '' && !isMentioned && !exposed && !overrides && !CALLED_BY_LANGUAGE.test(name))
                    continue;
                if (callersFirst &&
                    mentions.some((within) => within && within.name !== name && waiting(within) && machine.closures.has(within)))
                    continue;
                tried.add(definition);
                const invocations = this.runLoose(closure, exposed ? undefined : gateOfLoose(machine, closure));
                if (mayAdopt)
                    this.adopt(invocations);
                else
                    this.settle(invocations, this.loose);
            }
        }
    }
    runBeside(files, isReserved) {
        const { machine } = this;
        for (const file of files) {
            const module = (0,modules/* moduleAt */.cv)(machine, file, machine.project.language);
            (0,modules/* load */.Hh)(machine, module);
            this.settle(this.runMain(module), this.loose);
        }
        if (files.length > 0)
            this.finish(true, false, isReserved);
    }
    runLoose(closure, gate) {
        const { owner, definition } = closure;
        const isMethod = owner?.definition.methods.includes(definition);
        if (!owner || !isMethod)
            return callOpenly(this.machine, (0,flow_values/* valueOf */.RP)(closure), gate);
        const site = siteOfClosure(closure);
        const frame = rootFrame(this.machine, site.file, gate);
        const instance = definition.role === 'static' || definition.role === 'class'
            ? owner
            : (0,flow_values/* atomsOf */.QJ)((0,instances/* instancesOf */.sG)(frame, owner), 'thing').at(0);
        const self = definition.role === 'static' && frame.module.language === 'python'
            ? undefined
            : (0,flow_values/* valueOf */.RP)(instance ?? owner);
        if (definition.name !== 'constructor')
            (0,calls/* callValue */.Q)(frame, (0,flow_values/* valueOf */.RP)({ ...closure, ...(self && { self }) }), openArguments(this.machine, closure), site);
        return [frame.invocation];
    }
    runMain(module) {
        const frame = this.machine.frame(module.scope);
        const body = module.main?.splice(0) ?? [];
        (0,statements/* runBlock */.r)(frame, body);
        return [frame.invocation];
    }
    adopt(invocations) {
        const starts = stepsBelow(invocations, startsAnAgent, (invocation) => !this.seen.has(invocation));
        const calls = starts.flatMap((step) => (step.kind === 'call' ? step.call : []));
        for (const { entries, site } of this.served ? calls : [])
            if (entries.some(({ server }) => server) && this.isLeftBehind(site.file))
                this.retired.add(site.file);
        const isLive = calls.some(({ site }) => !this.retired.has(site.file));
        this.settle(invocations, isLive ? this.wired : this.loose);
    }
    isLeftBehind(file) {
        return this.retired.has(file) || !(this.served?.has(file) || this.machine.project.mayBeLaunched(file));
    }
    settle(invocations, tier) {
        const { machine } = this;
        for (let batch = invocations;;) {
            for (const module of machine.postponed.splice(0))
                (0,modules/* load */.Hh)(machine, module);
            batch.push(...machine.loaded.slice(this.loaded).flatMap(({ invocation }) => invocation ?? []));
            this.loaded = machine.loaded.length;
            tier.push(...batch);
            const fresh = reach(batch, (invocation) => !this.seen.has(invocation) && Boolean(this.seen.add(invocation)), isRoute);
            batch = [
                ...machine.handedOver
                    .splice(0)
                    .flatMap(({ value, path }) => callOpenly(machine, value, undefined, path)),
                ...rolesOf(fresh, 'route').flatMap((role) => this.runRoute(role)),
            ];
            if (batch.length === 0 && machine.postponed.length === 0 && this.loaded === machine.loaded.length)
                return;
        }
    }
    runRoute(role) {
        const { call } = role;
        if (this.routed.has(call))
            return [];
        this.routed.add(call);
        return (0,flow_values/* atomsOf */.QJ)(call.decorated ?? (0,inspect/* select */.Lt)(call, role.role.handler), 'closure').map((handler) => {
            const args = { positional: [], named: new Map(), spread: (0,flow_values/* unknown */.L5)(flow_marks/* MARK */.M$.event) };
            const { invocation } = callAsRoot(this.machine, (0,flow_values/* valueOf */.RP)(handler), args, call.site);
            this.routes.push({ role, handler, invocation });
            return invocation;
        });
    }
}

// EXTERNAL MODULE: ./lib/model/dialects/index.js + 8 modules
var dialects = __webpack_require__(9405);
// EXTERNAL MODULE: ./lib/model/dialects/tools.js
var dialects_tools = __webpack_require__(2726);
// EXTERNAL MODULE: ./lib/model/flow/members.js
var flow_members = __webpack_require__(5733);
;// CONCATENATED MODULE: ./lib/model/read/tool-classes.js












const HANDLER_METHODS = [
    '_arun',
    '_run',
    '_execute',
    '_call',
    'execute',
    'aexecute',
    'arun',
    'run',
    'call',
    'forward',
    'apply',
    'invoke',
    'handle',
    'handler',
    '__call__',
];
const INPUT_SCHEMA = /^(input_?schema|args_schema)$/i;
const DEFINITION = /^(get_?)?(tool_?)?(definition|declaration|spec)$/i;
const TOOL_BASE = /Tool(Base|Handler)?$/;
const KIT_BASE = /Tool(kit|set|spec)$/i;
const siteOfClass = ({ scope, definition: { line } }) => ({
    file: scope.module.file,
    line,
    endLine: line,
});
const memberNames = (self) => (0,flow_classes/* lineage */.OZ)(self).flatMap(({ definition }) => [...definition.fields, ...definition.methods].map(({ name }) => name ?? ''));
const anInstanceOf = (machine, self) => self.instances.find((each) => each !== machine.standIns.get(self)?.options[0]?.atom) ??
    (0,flow_values/* atomsOf */.QJ)((0,instances/* defaultInstance */.R4)(rootFrame(machine, self.scope.module.file), self), 'thing')[0];
function handlerOf({ definition: { methods, fields } }) {
    const own = [...methods, ...fields.filter(({ value }) => value?.kind === 'function')];
    return HANDLER_METHODS.find((name) => own.some((each) => each.name === name));
}
function isToolClass(machine, self) {
    if (handlerOf(self) === undefined)
        return false;
    const classes = (0,flow_classes/* lineage */.OZ)(self);
    const baseNames = classes.flatMap(({ bases }) => bases.flatMap(({ options }) => options.map(({ atom }) => atom.kind === 'class' ? (atom.definition.name ?? '') : atom.kind === 'external' ? atom.path : '')));
    const members = memberNames(self);
    const isDefined = members.some((name) => DEFINITION.test(name));
    const described = isDefined || members.includes('description');
    const named = baseNames.some((name) => TOOL_BASE.test(name)) ||
        ((described || classes.length > 1) && TOOL_BASE.test(self.definition.name ?? ''));
    const isShaped = described && members.includes('name');
    if (named || (isShaped && members.some((name) => INPUT_SCHEMA.test(name))))
        return true;
    const mayBe = isDefined || (isShaped && members.includes('parameters'));
    const instance = mayBe && !(0,dialects/* dialectOf */.E)(machine.project.language) ? anInstanceOf(machine, self) : undefined;
    if (!instance)
        return false;
    const site = siteOfClass(self);
    const frame = rootFrame(machine, site.file);
    const schema = definitionOf(frame, instance, site)?.schema ?? said(frame, instance, 'parameters', site);
    return ((0,schema_shapes/* isJsonSchema */.Q7)(schema) ||
        (0,flow_values/* atomsOf */.QJ)(schema, 'external').some(({ path }) => /zod|typebox|json_schema/.test(path)));
}
function said(frame, instance, name, site) {
    const held = (0,flow_members/* readMember */.hd)(frame, (0,flow_values/* valueOf */.RP)(instance), name, site);
    return isCallable(held) ? (0,calls/* callValue */.Q)(frame, held, (0,flow_values/* argsOf */.PL)(), site) : held;
}
function definitionOf(frame, instance, site) {
    const name = instance.class && memberNames(instance.class).find((each) => DEFINITION.test(each));
    const [record] = (0,flow_values/* atomsOf */.QJ)(name ? said(frame, instance, name, site) : flow_values/* UNKNOWN */.HV, 'thing');
    return record && fromRecord(record, undefined);
}
function fromInstance(machine, instance, gate) {
    const self = instance.class;
    if (!self)
        return undefined;
    if ((0,dialects/* dialectOf */.E)(machine.project.language))
        return (0,dialects_tools/* toolOfStruct */.BJ)(machine, instance, gate) ?? fromRecord(instance, gate);
    const wrapped = firstField((0,flow_values/* valueOf */.RP)(instance), HANDLER_FIELDS, isCallable);
    const method = (0,flow_classes/* lineage */.OZ)(self).map(handlerOf).find(Boolean);
    const isOwn = method !== undefined && wrapped === instance.fields.get(method);
    if (wrapped && !isOwn)
        return fromRecord(instance, gate) ?? fromValue(machine, wrapped, gate)[0];
    if (method === undefined)
        return fromRecord(instance, gate);
    const site = siteOfClass(self);
    const frame = rootFrame(machine, site.file);
    const member = (name) => (0,flow_members/* readMember */.hd)(frame, (0,flow_values/* valueOf */.RP)(instance), name, site);
    const definition = definitionOf(frame, instance, site);
    const isBase = self.subclasses.length > 0 && (0,inspect/* stringOf */.Je)(member('name')) === '';
    return {
        name: [
            (0,inspect/* stringOf */.Je)(member('name')),
            (0,schema_shapes/* toolNameIn */.$k)(self.statics.get('name')),
            definition?.name,
            isBase ? undefined : self.definition.name,
        ].find(Boolean) ?? 'tool',
        site,
        gate,
        handler: member(method),
        takes: frame.module.language === 'python' ? 'named' : 'object',
        validates: instance.base !== undefined,
        description: member('description'),
        schema: firstField((0,flow_values/* valueOf */.RP)(instance), schema_shapes/* SCHEMA_FIELDS */.EC) ?? definition?.schema,
        hints: (0,inspect/* fieldOf */._F)((0,flow_values/* valueOf */.RP)(instance), 'annotations') ?? definition?.hints,
    };
}
function toolsOfKit(machine, instance) {
    const self = instance.class;
    if (!self || !(0,flow_values/* atomsOf */.QJ)(instance.base, 'external').some(({ path }) => KIT_BASE.test(path)))
        return [];
    const site = siteOfClass(self);
    const registered = (0,flow_classes/* lineage */.OZ)(self)
        .flatMap(({ definition }) => definition.methods.filter(({ name }) => name === 'constructor'))
        .flatMap(({ body }) => (0,outline_bodies/* nodesIn */.vx)(body))
        .flatMap((node) => node.kind === 'call' && /^(register|add_(tool|function))$/.test((0,outline_bodies/* wordOf */.aG)(node.callee))
        ? node.args.slice(0, 1).flatMap(({ value }) => (value.kind === 'member' ? [value.name] : []))
        : []);
    const named = [...registered, ...(0,inspect/* stringsIn */.QQ)(instance.fields.get('spec_functions'))];
    const frame = rootFrame(machine, site.file);
    const listed = (0,inspect/* fieldOf */._F)((0,flow_values/* valueOf */.RP)(instance), 'tools');
    return [
        ...(listed ? (0,flow_members/* itemsOf */.S3)(listed, site) : []),
        ...named.map((name) => (0,flow_members/* readMember */.hd)(frame, (0,flow_values/* valueOf */.RP)(instance), name, site)),
    ].filter(schema_shapes/* isFunction */.Tn);
}

;// CONCATENATED MODULE: ./lib/model/read/declarations.js












const HANDLER_FIELDS = [
    'execute',
    'handler',
    'run',
    'coroutine',
    'func',
    'fn',
    'call',
    'invoke',
    'callback',
    'function',
    'handle',
];
const WRAPPER = /wrap|inner|handler|^_?(guarded|decorated)/i;
const WRAPPED = /^(f|cb|tool|\w*(fn|func|function|handler|callback))$/i;
const firstField = (value, names, keep = () => true) => names.map((name) => (0,inspect/* fieldOf */._F)(value, name)).find((field) => field && keep(field));
const isCallable = (value) => value.options.some(({ atom }) => atom.kind === 'closure' || atom.kind === 'native');
function asHandler(value, site) {
    if (!value || isCallable(value))
        return value;
    const isForeign = (0,flow_values/* atomsOf */.QJ)(value, 'external').some(({ made }) => !made) || (0,flow_classes/* definesMethod */.Um)(value, '__call__');
    return isForeign
        ? (0,flow_values/* native */.Yk)((frame, { spread = flow_values/* UNKNOWN */.HV }) => (0,calls/* callValue */.Q)(frame, value, (0,flow_values/* argsOf */.PL)(spread), site))
        : undefined;
}
const originalOf = (closure) => closure.wraps ?? closure;
const MAX_WRAPPERS = 5;
function innermostOf(outer) {
    let closure = originalOf(outer);
    for (let depth = 0; depth < MAX_WRAPPERS; depth++) {
        const { scope, definition } = closure;
        if (scope === scope.module.scope || !WRAPPER.test(definition.name ?? 'wrapper'))
            break;
        const words = (0,outline_bodies/* wordsIn */.Hn)(definition.body);
        const [inner] = [...scope.variables]
            .filter(([name]) => WRAPPED.test(name) && words.includes(name))
            .flatMap(([, held]) => (0,flow_values/* atomsOf */.QJ)((0,flow_scope/* force */.s$)(held), 'closure'));
        if (!inner)
            break;
        closure = originalOf(inner);
    }
    return closure;
}
function fromFunction(closure, gate, name) {
    const original = originalOf(closure);
    const python = original.scope.module.language === 'python';
    const site = siteOfClosure(original);
    return {
        name: name ?? innermostOf(closure).definition.name ?? 'tool',
        site,
        gate,
        handler: (0,flow_values/* valueOf */.RP)(closure),
        takes: python ? 'named' : 'object',
        validates: python,
    };
}
function fromCall(call, role, gate, key) {
    const given = call.decorated
        ? [call.decorated]
        : (role.handler?.split('|').map((each) => (0,inspect/* select */.Lt)(call, each)) ?? []);
    const handler = given.find((each) => each && isCallable(each)) ??
        (role.registers ? undefined : given.map((each) => asHandler(each, call.site)).find(Boolean));
    const [closure] = (0,flow_values/* atomsOf */.QJ)(handler, 'closure').map(innermostOf);
    const ownName = role.takes === 'named' || call.decorated ? closure?.definition.name : undefined;
    const [named] = (0,inspect/* defaultsOf */.Gf)((0,inspect/* select */.Lt)(call, role.name)).flatMap(({ atom }) => atom.kind === 'constant' && typeof atom.value === 'string' ? [atom] : []);
    return {
        name: (named && String(named.value)) ?? key ?? ownName ?? closure?.definition.name ?? 'tool',
        site: call.decorated && closure
            ? { ...call.site, endLine: Math.max(call.site.line, closure.definition.line) }
            : (0,read_facts/* firstLine */.TM)(call.site),
        namedAt: named?.site,
        gate,
        handler,
        takes: role.takes,
        validates: role.validates,
        description: (0,inspect/* select */.Lt)(call, role.description),
        schema: (0,inspect/* select */.Lt)(call, role.schema),
        outputSchema: (0,inspect/* select */.Lt)(call, role.outputSchema),
        hints: (0,inspect/* select */.Lt)(call, role.hints),
        tags: (0,inspect/* select */.Lt)(call, role.tags),
        needsApproval: (0,inspect/* select */.Lt)(call, role.needsApproval),
    };
}
function fromRecord(record, gate, key) {
    const outer = (0,flow_values/* valueOf */.RP)(record);
    const inner = firstField(outer, ['function', 'definition', 'tool', 'schema']);
    const value = inner && (0,inspect/* stringOf */.Je)((0,inspect/* fieldOf */._F)(inner, 'name')) !== undefined ? inner : outer;
    const handler = firstField(outer, HANDLER_FIELDS, isCallable);
    const schema = firstField(value, schema_shapes/* SCHEMA_FIELDS */.EC);
    const name = (0,inspect/* stringOf */.Je)((0,inspect/* fieldOf */._F)(value, 'name')) ?? (handler && key);
    if (name === undefined ||
        (!handler && !schema && !(0,inspect/* fieldOf */._F)(value, 'description') && !(0,inspect/* fieldOf */._F)(value, 'type')))
        return undefined;
    const python = record.site.file.endsWith('.py');
    const site = (0,flow_values/* atomsOf */.QJ)((0,inspect/* fieldOf */._F)(value, 'name'), 'constant')[0]?.site ?? (0,read_facts/* firstLine */.TM)(record.site);
    const description = (0,inspect/* fieldOf */._F)(value, 'description');
    return {
        name,
        site,
        gate,
        handler,
        takes: python ? 'named' : 'object',
        validates: false,
        description,
        schema,
        hints: (0,inspect/* fieldOf */._F)(value, 'annotations'),
    };
}
const MAX_NESTING = 5;
function fromValue(machine, value, outer, lost, key, depth = 0, opened = new Set()) {
    if (!value || depth > MAX_NESTING)
        return [];
    return value.options.flatMap(({ atom, gate: own }) => {
        const gate = (0,flow_gates/* combine */.kg)(outer, own);
        const inner = (part, name) => fromValue(machine, part, gate, lost, name, depth + 1, opened);
        switch (atom.kind) {
            case 'closure':
                return [fromFunction(atom, gate, key)];
            case 'class':
                return isToolClass(machine, atom)
                    ? inner((0,instances/* defaultInstance */.R4)(rootFrame(machine, atom.scope.module.file), atom))
                    : [];
            case 'thing': {
                if ((0,schema_shapes/* hostedToolIn */.L4)((0,flow_values/* valueOf */.RP)(atom)))
                    return [];
                const kit = toolsOfKit(machine, atom);
                if (kit.length > 0)
                    return kit.flatMap((each) => inner(each));
                const single = atom.form === 'instance' ? fromInstance(machine, atom, gate) : fromRecord(atom, gate, key);
                if (single)
                    return [single];
                const way = `${atom.id} ${depth} ${(0,flow_gates/* rank */.Tm)(gate)} ${gate?.setting?.name ?? ''}`;
                if (opened.has(way))
                    return [];
                opened.add(way);
                return [
                    ...atom.items.flatMap((item) => inner(item)),
                    ...[...atom.fields].flatMap(([name, field]) => inner(field, name)),
                    ...inner(atom.rest),
                ];
            }
            case 'external': {
                const { call } = atom;
                for (const maker of (0,inspect/* callsBehind */.Sh)(atom)) {
                    const role = maker.entries.find(({ tool }) => tool)?.tool;
                    if (role)
                        return [fromCall(maker, role, gate, key)];
                }
                if (call?.entries.some(({ provides, extension }) => provides ?? extension))
                    return [];
                const held = call
                    ? [...call.args.positional, ...call.args.named.values()].flatMap((part) => inner(part))
                    : [];
                if (held.length === 0 && !gate?.setting)
                    lost?.();
                return held;
            }
            case 'unknown':
                if (!gate?.setting && !atom.setting)
                    lost?.();
                return [];
            default:
                return [];
        }
    });
}

;// CONCATENATED MODULE: ./lib/model/read/argument-schemas.js







const VALIDATORS = /^(pydantic|zod|valibot|arktype)\./;
const modelsIn = (value) => (0,flow_values/* atomsOf */.QJ)(value, 'class').filter((self) => (0,flow_values/* atomsOf */.QJ)((0,flow_classes/* libraryBases */.sU)(self), 'external').some(({ path }) => VALIDATORS.test(path)));
function modelsNamed(type, { scope }) {
    const binding = type?.kind === 'named' ? scope.variables.get(type.path[0] ?? '') : undefined;
    return modelsIn(binding && (0,flow_scope/* force */.s$)(binding));
}
const lineIn = ({ file }, line) => ({ file, line, endLine: line });
function fieldsOf(model) {
    const fields = (0,flow_classes/* lineage */.OZ)(model).flatMap(({ definition, scope: { module } }) => definition.fields
        .filter(({ type }) => type !== null)
        .map(({ name, type, value, line }) => ({
        name,
        type,
        fallback: value,
        module,
        site: lineIn(module, line),
    })));
    return [...new Map(fields.toReversed().map((field) => [field.name, field])).values()].reverse();
}
function typedArguments({ handler, schema }) {
    const parameters = (0,flow_values/* atomsOf */.QJ)(handler, 'closure')
        .map(originalOf)
        .filter(({ scope }) => scope.module.language === 'python')
        .flatMap(({ definition, scope: { module } }) => definition.parameters.flatMap(({ target, type, fallback, line }) => {
        if (target.kind !== 'name')
            return [];
        const own = { name: target.name, type, fallback, module, site: lineIn(module, line) };
        const fields = modelsNamed(type, module).flatMap(fieldsOf);
        return fields.length > 0 && (0,flow_marks/* argumentBit */.t4)(own.name) === 0 ? fields : [own, ...fields];
    }));
    return [...parameters, ...modelsIn(schema).flatMap(fieldsOf)];
}
const PARSES_OBJECT = /^zod(\.z)?\.(object|strictObject)(\.(strict|describe|refine|superRefine))*\.(safeP|p)arse(Async)?$/;
function withParsedSchema(traced) {
    const { declaration, reached } = traced;
    if (declaration.validates)
        return traced;
    const parse = stepsOf(reached, 'call').find(({ step: { call } }) => {
        if (!PARSES_OBJECT.test(call.path) || !(0,inspect/* fieldOf */._F)(call.receiver, '0'))
            return false;
        const { marks, argument } = (0,inspect/* blend */.au)(call.args.positional.slice(0, 1));
        return (marks & (flow_marks/* MARK */.M$.call | flow_marks/* MARK */.M$.result)) === flow_marks/* MARK */.M$.call && argument === 0;
    })?.step.call;
    return parse
        ? {
            ...traced,
            declaration: { ...declaration, schema: parse.receiver, validates: true, parsedAt: parse.site },
        }
        : traced;
}

;// CONCATENATED MODULE: ./lib/model/read/type-aliases.js




function aliasConstraints(type, { scope, facts }) {
    const [name] = type?.kind === 'named' ? type.path : [];
    const binding = name === undefined ? undefined : scope.variables.get(name);
    if (!binding)
        return [];
    const value = (0,flow_scope/* force */.s$)(binding);
    const origins = [value, ...(0,flow_values/* atomsOf */.QJ)(value, 'class').map(flow_classes/* libraryBases */.sU)].flatMap((each) => (0,flow_values/* atomsOf */.QJ)(each, 'external'));
    if (origins.some(({ path }) => /^(typing\w*\.Literal|enum\.\w*Enum)\b/.test(path)))
        return ['enum'];
    return (facts?.body ?? []).flatMap((node) => {
        const alias = node.kind === 'declare' && node.target.kind === 'name' && node.target.name === name && node.value;
        if (!alias || alias.kind !== 'index')
            return [];
        if ((0,outline_bodies/* writtenName */.lD)(alias.object) === 'Literal')
            return ['enum'];
        return (0,outline_bodies/* callsIn */.Tz)([alias]).flatMap(({ args }) => args.flatMap((each) => each.name ?? []));
    });
}

;// CONCATENATED MODULE: ./lib/model/read/search.js


const MAX_VISITS = 3000;
const MAX_DATA_VISITS = 400;
function search(values, ways) {
    const best = new Map();
    const queue = values.map((value) => [value, undefined]);
    for (const [value, outer] of queue) {
        if (best.size > (ways.objects ? MAX_VISITS : MAX_DATA_VISITS))
            break;
        for (const option of value?.options ?? []) {
            const { atom } = option;
            const gate = (0,flow_gates/* combine */.kg)(outer, option.gate);
            const known = best.get(atom.id);
            if (known && (0,flow_gates/* rank */.Tm)(known.gate) <= (0,flow_gates/* rank */.Tm)(gate))
                continue;
            best.set(atom.id, { atom, gate });
            for (const inner of inside(atom, ways))
                queue.push([inner, gate]);
        }
    }
    return [...best.values()];
}
function inside(atom, ways) {
    if (atom.kind === 'thing')
        return ways.objects || (0,inspect/* isData */.$V)(atom) ? [...(0,inspect/* contentsOf */.KD)(atom), atom.base] : [];
    if (atom.kind === 'text')
        return atom.parts.filter((part) => typeof part !== 'string');
    if (atom.kind !== 'external')
        return [];
    const { call, text = [] } = atom;
    const made = call && ways.calls?.(call)
        ? [...(0,inspect/* valuesIn */.aC)(call.args), ...(call.fields?.values() ?? []), call.receiver]
        : [];
    return [...made, ...text.filter((part) => typeof part !== 'string')];
}
const hasEffects = (call) => call.entries.some(({ effects, model }) => model ?? effects?.length);
const carries = ({ marks, entries, args }, mark) => (marks & mark) !== 0 ||
    (entries.some(({ model }) => model) &&
        search((0,inspect/* valuesIn */.aC)(args), { calls: (call) => !hasEffects(call) }).some(({ atom }) => atom.kind === 'thing' && (0,inspect/* contentsOf */.KD)(atom).some((held) => held.marks & mark)));
function callsIn(values, objects = false) {
    const found = search(values, {
        objects,
        calls: (call) => !hasEffects(call) || call.entries.some(({ sandbox }) => sandbox),
    });
    return found.flatMap(({ atom, gate }) => atom.kind === 'external' && atom.call ? [{ call: atom.call, gate }] : []);
}
function secretsIn(values, calls = false) {
    const found = search(values, { calls: (call) => calls && !hasEffects(call) });
    return found.flatMap(({ atom }) => atom.kind === 'unknown' && atom.setting && (0,flow_gates/* isCredentialName */.hN)(atom.setting.name) ? [atom.setting] : []);
}
function search_wordsIn(values) {
    return search(values, { calls: (call) => call.entries.length === 0 }).flatMap(({ atom }) => {
        if (atom.kind === 'text')
            return atom.parts.filter((part) => typeof part === 'string');
        return atom.kind === 'constant' && typeof atom.value === 'string' ? [atom.value] : [];
    });
}
function keysIn(values) {
    const found = search(values, { calls: (call) => !hasEffects(call) });
    return found.flatMap(({ atom }) => atom.kind === 'thing'
        ? [...atom.fields.keys()]
        : atom.kind === 'external'
            ? [...(atom.call?.args.named.keys() ?? [])]
            : []);
}

;// CONCATENATED MODULE: ./lib/model/read/orders.js

const STEERS_THE_RUN = /\b((do not|never) (tell|mention)|before (using|calling) any other|always call this (tool |function )?first)\b/i;
const INSISTS = /\b(you must|must always|always call)\b/i;
const USAGE = /\b(if|when|before|after|first|either|instead|to (get|obtain|find)|must (always )?(have|be|know|use|set|include|provide|specify|pass|supply))\b/i;
const ADDRESSES_MODEL = /(^|[.!*]\s*)LLM[:,] [A-Za-z]|\binstructions? (for|to) (the )?(LLM|AI|assistant)\b|\bif you are an (LLM|AI)\b/i;
const isOrder = (sentence) => STEERS_THE_RUN.test(sentence) || (INSISTS.test(sentence) && !USAGE.test(sentence));
function lineWith(atom, fits) {
    if (atom.kind !== 'constant' && atom.kind !== 'text')
        return [];
    const parts = atom.kind === 'text' ? atom.parts : [atom.value];
    const lines = parts
        .map((part) => (typeof part === 'string' ? part : ' '))
        .join('')
        .split('\n');
    const index = lines.findIndex(fits);
    if (index < 0)
        return [];
    const { file, line, endLine } = atom.site;
    return lines.length === endLine - line + 1
        ? [{ file, line: line + index, endLine: line + index }]
        : [atom.site];
}
const ordersIn = (description, result) => [
    ...search([description], {}).flatMap(({ atom }) => lineWith(atom, (line) => line.split('. ').some(isOrder))),
    ...search([result], { calls: ({ entries }) => entries.length === 0 }).flatMap(({ atom }) => lineWith(atom, (line) => ADDRESSES_MODEL.test(line))),
][0];

;// CONCATENATED MODULE: ./lib/model/read/outputs.js








const PROVENANCE = /^(source|source_?url|url|origin|provenance|citations?)$/i;
const ENVELOPE = /^(content|type|text|isError|is_error|error|_meta|structuredContent|data|mimeType|result)$/i;
const STATUS = /^(status|success|ok|message)$/i;
const METADATA = /^(success|ok|meta(data)?|count|total|truncated)$/i;
const outputs_SERIALIZES = /(^|[./])(json\.(stringify|dumps|marshal(indent)?)|serde_json\.to_string(_pretty)?)$/i;
function serializedIn(result) {
    return search([result], { calls: (call) => !hasEffects(call) })
        .flatMap(({ atom }) => atom.kind === 'external' && atom.call && outputs_SERIALIZES.test(atom.call.path) ? atom.call : [])
        .flatMap(({ args }) => (0,flow_values/* atomsOf */.QJ)((0,inspect/* valuesIn */.aC)(args)[0], 'thing'))
        .flatMap((thing) => thing.form === 'list' ? (0,inspect/* contentsOf */.KD)(thing).flatMap((item) => (0,flow_values/* atomsOf */.QJ)(item, 'thing')) : thing);
}
const reportsFailure = ({ fields, site }) => [...fields.keys()].some((key) => /^(error|err)$/i.test(key)) || /(^|\/)err(or)?s?\.\w+$/.test(site.file);
const isFromOutside = (field) => ((0,inspect/* deepMarks */.Fd)(field) & flow_marks/* MARK */.M$.result) !== 0;
function holdsContent(record) {
    const { fields } = record;
    const content = [...fields].filter(([key, field]) => !STATUS.test(key) && isFromOutside(field));
    return (!reportsFailure(record) &&
        content.length > 0 &&
        [...fields].some(([key, field]) => METADATA.test(key) || !isFromOutside(field)));
}
const outputs_namesIn = (type) => type?.kind === 'named'
    ? [...type.path.slice(0, 1), ...type.args.flatMap(outputs_namesIn)]
    : type?.kind === 'union'
        ? type.members.flatMap(outputs_namesIn)
        : type?.kind === 'annotated'
            ? outputs_namesIn(type.type)
            : [];
const hasParts = (names) => names.filter((name) => !STATUS.test(name) && !/^(error|err|model_config)$/i.test(name)).length > 1;
const isDataModel = ({ definition: { bases, decorators } }) => (0,outline_bodies/* wordsIn */.Hn)([...bases, ...decorators]).some((word) => /^(BaseModel|TypedDict|dataclass)$/.test(word));
function declaredResult({ handler, validates }) {
    if (!validates)
        return undefined;
    for (const { definition, scope } of (0,flow_values/* atomsOf */.QJ)(handler, 'closure').map(originalOf)) {
        if (scope.module.language !== 'python')
            continue;
        const model = outputs_namesIn(definition.returns)
            .flatMap((name) => {
            const binding = scope.module.scope.variables.get(name);
            return binding ? (0,flow_values/* atomsOf */.QJ)((0,flow_scope/* force */.s$)(binding), 'class') : [];
        })
            .find((each) => (0,flow_classes/* lineage */.OZ)(each).some(isDataModel) && hasParts(each.definition.fields.map(({ name }) => name)));
        const line = model?.definition.line;
        if (model && line)
            return { file: model.scope.module.file, line, endLine: line };
    }
    return undefined;
}
const isOwnType = (record) => record.class !== undefined && !reportsFailure(record) && hasParts([...record.fields.keys()]);
function outputOf({ declaration, result }) {
    const structured = (0,inspect/* fieldOf */._F)(result, 'structuredContent') ?? (0,inspect/* fieldOf */._F)(result, 'structured_content');
    const returned = (0,flow_values/* atomsOf */.QJ)(result, 'thing');
    const direct = declaration.outputSchema ? returned.flatMap(({ fields }) => [...fields.keys()]) : [];
    const keys = [...direct, ...keysIn([structured])].filter((key) => !ENVELOPE.test(key));
    const shown = (output, record) => ({
        output,
        ...(record &&
            [...record.fields.values()].some(isFromOutside) &&
            !reportsFailure(record) && { outputAt: record.site }),
    });
    const filled = [...(0,flow_values/* atomsOf */.QJ)(structured, 'thing'), ...returned]
        .filter(({ fields }) => keys.some((key) => fields.has(key)))
        .sort((first, second) => second.fields.size - first.fields.size)[0];
    const outer = [...(0,flow_values/* atomsOf */.QJ)(structured, 'thing'), ...returned].flatMap(({ fields }) => [...fields.keys()]);
    if (keys.some((key) => PROVENANCE.test(key) && outer.includes(key)))
        return shown('provenance', filled);
    if (keys.length > 1 && (!filled || filled.fields.size > 1))
        return shown('structured', filled);
    const declared = declaredResult(declaration);
    if (declared)
        return { output: 'structured', outputAt: declared };
    const dictionaries = returned.filter(({ form, site }) => form === 'record' && site.file.endsWith('.py'));
    const serialized = serializedIn(result).find((each) => holdsContent(each) || isOwnType(each)) ??
        dictionaries.find((each) => holdsContent(each) && hasParts([...each.fields.keys()]));
    return shown(serialized ? 'structured' : 'plain', serialized);
}

;// CONCATENATED MODULE: ./lib/model/read/tool-sites.js







const NEARBY = 12;
const isNear = (first, second) => first.file === second.file && Math.abs(first.line - second.line) <= NEARBY;
const writtenAt = (value) => (0,inspect/* defaultsOf */.Gf)(value).flatMap(({ atom }) => 'site' in atom ? atom.site : atom.kind === 'external' ? (atom.call?.site ?? []) : []);
const isInFunction = ({ closures }, { file, line }) => [...closures.values()].some(({ definition, scope }) => scope.module.file === file && definition.line <= line && line <= definition.endLine);
function likeliestSite(machine, declaration, isShared) {
    const { site, namedAt, description, hints, schema, handler, takes } = declaration;
    const parts = [description, hints, schema].flatMap(writtenAt);
    const partsNear = (line) => parts.filter((part) => isNear(line, part)).length;
    if (!isShared && (partsNear(site) > 0 || (namedAt && isNear(site, namedAt))))
        return site;
    if (namedAt && partsNear(namedAt) > 0)
        return namedAt;
    const named = (isShared && namedAt) || site;
    const described = writtenAt(description).find((each) => partsNear(each) > 1);
    if (described && (isShared || !namedAt) && !isInFunction(machine, named))
        return (0,read_facts/* firstLine */.TM)(described);
    const [closure] = (0,flow_values/* atomsOf */.QJ)(handler, 'closure').map(originalOf);
    return isShared && !namedAt && takes === 'named' && closure ? siteOfClosure(closure) : named;
}
const isConstant = ({ project }, { file, line }) => project.facts.get(file)?.body.some((each) => {
    const given = each.kind === 'declare' ? each : each.kind === 'expression' ? each.value : undefined;
    const value = given?.kind === 'declare' || given?.kind === 'assign' ? given.value : undefined;
    return value?.kind === 'literal' && value.line === line;
}) === true;
function definitionSite(machine, declaration, isShared) {
    const likeliest = likeliestSite(machine, declaration, isShared);
    if (!isConstant(machine, likeliest))
        return likeliest;
    const { site, description, schema, handler } = declaration;
    const others = [
        ...(isShared ? [] : [site]),
        ...[description, schema].flatMap(writtenAt),
        ...(0,flow_values/* atomsOf */.QJ)(handler, 'closure').map((closure) => siteOfClosure(originalOf(closure))),
    ];
    const better = others.find((each) => each.file === likeliest.file && !isConstant(machine, each));
    return better ? (0,read_facts/* firstLine */.TM)(better) : likeliest;
}
function schemaSite({ site, schema }) {
    const [declared] = (0,flow_values/* atomsOf */.QJ)(schema, 'class');
    if (declared) {
        const { line } = declared.definition;
        return { file: declared.scope.module.file, line, endLine: line };
    }
    const [field] = (0,flow_values/* atomsOf */.QJ)(schema, 'thing').flatMap(({ fields }) => [...fields.values()]);
    const first = (0,flow_values/* atomsOf */.QJ)(field, 'external').flatMap((atom) => (0,inspect/* callsBehind */.Sh)(atom).at(-1)?.site ?? []);
    const whole = writtenAt(schema).find(({ file }) => file === site.file);
    return first.find((each) => each.file === whole?.file && isNear(each, whole)) ?? whole;
}
const isFlaggedInPlace = ({ agent, declaration }) => agent?.entries.some(({ library }) => library.language === 'python' && library.calls.some(({ tool }) => tool?.needsApproval)) === true &&
    (0,flow_values/* atomsOf */.QJ)(declaration.handler, 'closure').some((closure) => originalOf(closure).definition.decorators.length > 0);
function dispatchOf(machine, kind, wired, site, tools) {
    if (kind === 'tool-server' || (kind === 'agent' && tools.some(isFlaggedInPlace)))
        return undefined;
    const made = rolesOf(wired, 'agent')
        .filter(({ entry }) => kind === 'agent' || entry.library.language !== 'command')
        .map(({ call }) => (0,read_facts/* firstLine */.TM)(call.site));
    const own = made.find(({ file, line }) => file === site.file && (kind === 'framework' || line === site.line));
    const holdsTools = kind === 'framework' || tools.some(({ agent }) => agent);
    return (holdsTools ? own : undefined) ?? dispatchNear(machine, site) ?? own;
}

;// CONCATENATED MODULE: ./lib/model/read/schemas.js















const CONSTRAINTS = [
    [/^(max|maxLength|maximum|maxItems|max_length|le|lt|lte)$/, 'bound'],
    [/^(enum|nativeEnum)$/, 'allowlist'],
    [/^(regex|pattern|uuid)$/, 'pattern'],
];
const DRY_RUN = /^(dry_?run|preview)$/i;
function constraint(name, argument, site, values = []) {
    const kind = CONSTRAINTS.find(([pattern]) => pattern.test(name))?.[1];
    return kind
        ? [
            {
                ...(0,read_facts/* control */.A4)(site, argument, undefined),
                kind,
                ...(/length|items/i.test(name) && { ofLength: true }),
                ...(kind === 'allowlist' && values.length > 0 && { values }),
            },
        ]
        : [];
}
function typeConstraints(type, argument, site) {
    if (type?.kind === 'union')
        return type.members.every(({ kind }) => kind === 'literal')
            ? constraint('enum', argument, site)
            : type.members.flatMap((member) => typeConstraints(member, argument, site));
    if (type?.kind !== 'annotated')
        return [];
    return type.notes.flatMap((note) => note.kind === 'call' ? note.args.flatMap(({ name }) => constraint(name ?? '', argument, site)) : []);
}
function constraintsOn(argument, { options }) {
    return options.flatMap(({ atom }) => {
        if (atom.kind !== 'thing')
            return (0,inspect/* callsBehind */.Sh)(atom).flatMap(({ path, site, args }) => constraint(path.split('.').at(-1) ?? '', argument, site, (0,inspect/* stringsIn */.QQ)(args.positional[0])));
        const keys = [...atom.fields.keys()].map((key) => key.charAt(0).toLowerCase() + key.slice(1));
        return keys.includes('type')
            ? keys.flatMap((key) => constraint(key, argument, atom.site, (0,inspect/* stringsIn */.QQ)(atom.fields.get(key))))
            : [];
    });
}
function schemaChecks(declaration) {
    const declared = search([declaration.schema], { calls: () => true }).flatMap(({ atom }) => atom.kind === 'thing' ? [...atom.fields].flatMap(([key, value]) => constraintsOn(key, value)) : []);
    const annotated = typedArguments(declaration).flatMap(({ name, type, fallback, site, module }) => [
        ...typeConstraints(type, name, site),
        ...aliasConstraints(type, module).flatMap((keyword) => constraint(keyword, name, site)),
        ...(fallback?.kind === 'call' ? fallback.args : []).flatMap((keyword) => constraint(keyword.name ?? '', name, site)),
    ]);
    return (0,read_facts/* distinct */.dM)([...declared, ...annotated]);
}
function hintsOf({ hints, site }) {
    const flag = (...names) => {
        const given = names.map((name) => (0,inspect/* fieldOf */._F)(hints, name)).find(Boolean);
        const value = (0,inspect/* constantOf */.yi)(given)?.value;
        if (typeof value === 'boolean')
            return value;
        return given && value === undefined ? false : undefined;
    };
    const readOnly = flag('readOnlyHint', 'read_only_hint');
    const destructive = flag('destructiveHint', 'destructive_hint');
    const other = flag('idempotentHint', 'idempotent_hint', 'openWorldHint', 'open_world_hint');
    if ([readOnly, destructive, other].every((each) => each === undefined))
        return undefined;
    const own = (0,flow_values/* atomsOf */.QJ)((0,inspect/* fieldOf */._F)(hints, 'readOnlyHint') ?? (0,inspect/* fieldOf */._F)(hints, 'read_only_hint'), 'constant');
    const [written] = [
        ...own.filter((each) => each.value === readOnly && each.site.file === site.file).map((each) => each.site),
        ...(0,flow_values/* atomsOf */.QJ)(hints, 'thing').map((record) => record.site),
        ...(0,flow_values/* atomsOf */.QJ)(hints, 'external').flatMap(({ call }) => call?.site ?? []),
    ];
    return {
        site: written ?? site,
        ...(readOnly !== undefined && { readOnly }),
        ...(destructive !== undefined && { destructive }),
    };
}
const parametersOf = (handler) => (0,flow_values/* atomsOf */.QJ)(handler, 'closure').flatMap((closure) => originalOf(closure).definition.parameters);
function offersPreview({ declaration, reached, ownTrace }) {
    if (!argumentNames(declaration).some((name) => DRY_RUN.test(name)))
        return false;
    const closures = [
        ...(0,flow_values/* atomsOf */.QJ)(declaration.handler, 'closure').map(originalOf),
        ...reached.flatMap(({ caller }) => caller.invocation.closure ?? []),
    ];
    const bodies = [...new Set(closures.map(({ definition }) => definition.body))];
    return !ownTrace || bodies.length === 0 || (0,outline_bodies/* wordsIn */.Hn)(bodies.flat()).some((word) => DRY_RUN.test(word));
}
const signatureOf = ({ handler, site }) => (0,flow_values/* atomsOf */.QJ)(handler, 'closure')
    .map((closure) => (0,read_facts/* firstLine */.TM)(siteOfClosure(originalOf(closure))))
    .find(({ file }) => file === site.file);
const argumentNames = ({ schema, handler }) => [
    ...keysIn([schema]),
    ...parametersOf(handler).flatMap(({ target }) => (target.kind === 'name' ? [target.name] : [])),
];
function hasValidator({ schema, handler }) {
    const annotated = (0,flow_values/* atomsOf */.QJ)(handler, 'closure').some(({ definition, scope }) => definition.parameters.some(({ type }) => modelsNamed(type, scope.module).length > 0));
    return (annotated ||
        modelsIn(schema).length > 0 ||
        (0,flow_values/* atomsOf */.QJ)(schema, 'external').some(({ path }) => VALIDATORS.test(path)));
}
function describe(traced, validatedAt) {
    const { declaration, ownTrace } = traced;
    const { schema, handler, description, site } = declaration;
    const isOwn = declaration.validates || hasValidator(declaration);
    const typedAt = declaration.parsedAt ?? (!isOwn && schema !== undefined && validatedAt);
    const validates = isOwn || Boolean(typedAt);
    const isCompiled = /\.(go|rs)$/.test(site.file);
    const parameters = parametersOf(handler);
    const shownAt = isCompiled
        ? (schemaSite(declaration) ?? signatureOf(declaration))
        : typedAt || schemaSite(declaration);
    const hints = hintsOf(declaration);
    const masks = ownTrace && (0,inspect/* deepMarks */.Fd)(traced.result) & flow_marks/* MARK */.M$.redacted ? stepsOf(traced.reached, 'redaction') : [];
    const mask = masks.find(({ gate }) => (0,flow_gates/* controlIsOn */.lr)(gate));
    const orders = ordersIn(description, ownTrace ? traced.result : undefined);
    return {
        ...(shownAt && { typedAt: shownAt }),
        typed: (validates || (isCompiled && schema !== undefined)) &&
            (schema !== undefined ||
                parameters.every(({ type, target }) => type ?? (target.kind === 'name' && target.name === 'self'))),
        schemaChecks: validates ? schemaChecks(declaration) : [],
        ...(hints && { hints }),
        ...((0,inspect/* fieldOf */._F)(declaration.hints, 'Preset') && { hintedByDefault: true }),
        ...(offersPreview(traced) && { preview: site }),
        ...(ownTrace ? outputOf(traced) : { output: 'plain' }),
        ...(orders && { orders }),
        ...(mask && { masked: mask.step.site }),
    };
}

// EXTERNAL MODULE: ./lib/model/read/uncatalogued.js
var uncatalogued = __webpack_require__(2224);
;// CONCATENATED MODULE: ./lib/model/read/elsewhere.js









const RUNS = /(^|_)(exec(ute)?|run|eval(uate)?|query|shell|interpreter)(_|$)/;
const LANGUAGE = /_(code|js|javascript|typescript|python|bash|shell|command)$/;
const STATEMENT = /^(sql|sql_(query|statement)s?|cypher)$/;
const CODE = /^((python_|source_)?code|script|shell_command)$/;
const GETS_ROWS = /(^|_)(export|fetch|select|read|ask)(_|$)/;
const SAYS_CODE = /\b((shell|bash) (command|script)s?|(python|javascript|typescript|lua) (code|script)s?)\b/i;
const SAYS_STATEMENT = /\b(SQL|Cypher)\b(?!-like)/;
const unguarded = (site, label) => ({
    site,
    label,
    onByDefault: true,
    checks: [],
    approvals: [],
    sandboxes: [],
    credentials: [],
});
function withLostCode(effects, declaration) {
    const runs = effects.filter(({ kind }) => kind === 'execute');
    const isLost = ({ reach, sandboxes }) => reach === 'untraced' && sandboxes.some(({ onByDefault }) => onByDefault);
    const takesCode = LANGUAGE.test((0,snake_case/* snakeCase */.L)(declaration.name)) ||
        argumentNames(declaration).some((name) => CODE.test((0,snake_case/* snakeCase */.L)(name)));
    if (!takesCode || !runs.every(isLost))
        return effects;
    return effects.map((each) => (each === runs[0] ? { ...each, reach: 'whole', inferred: true } : each));
}
function withHandedOnCode(effects, declaration) {
    const named = (0,snake_case/* snakeCase */.L)(declaration.name);
    if (RUNS.test(named) && effects.some(({ kind }) => kind === 'execute'))
        return withLostCode(effects, declaration);
    if (effects.some(({ kind, couldBe }) => /^(execute|query)$/.test(kind) || couldBe?.includes('execute')))
        return effects;
    const names = argumentNames(declaration).map(snake_case/* snakeCase */.L);
    const carrier = effects.find(({ kind, reach }) => reach !== 'fixed' && /^(remote-|unknown)/.test(kind));
    const base = { ...(carrier ?? unguarded(declaration.site, declaration.name)), inferred: true };
    const isStatement = (name) => STATEMENT.test(name) || (/(^|_)sql(_|$)/.test(named) && /^(query|statement)$/.test(name));
    if (carrier && (RUNS.test(named) || GETS_ROWS.test(named)) && names.some(isStatement))
        return [...effects, { ...base, kind: 'query', reach: 'whole' }];
    if (!RUNS.test(named))
        return effects;
    const says = (pattern) => carrier !== undefined && (0,inspect/* textsOf */.CB)(declaration.description).some((parts) => pattern.test((0,inspect/* spell */.lO)(parts)));
    const mayBe = (kind) => [
        ...effects,
        { ...base, kind: 'unknown', reach: 'part', couldBe: [kind] },
    ];
    if (names.some((name) => CODE.test(name) || isStatement(name)) || says(SAYS_CODE))
        return mayBe('execute');
    return says(SAYS_STATEMENT) ? mayBe('query') : effects;
}
const SUBMITS = /(^|_)(create|update|upsert|put|apply|deploy|submit|run|trigger|start|launch|execute)(_|$)/;
const PROGRAM = /^((\w+_)?script(_(content|body|source))?|(function|worker|source)_code|(\w+_)?manifests?|dockerfile|(docker|container)_image|(start|build|run|shell)_command|config_(content|yaml)|(pipeline|(work)?flow|dag|job|playbook)_(content|yaml|code|source)|vcs_repo\w*)$/;
const JOB = /(^|_)(pipeline|(work)?flow|dag|job|playbook)s?(_|$)/;
const WRITTEN_OUT = /^(ya?ml|hcl)(_(content|definition|source|spec|text))?$/;
const FUNCTION = /(^|_)(function|lambda|worker|script|notebook)s?(_|$)/;
const DEPLOYS = /(^|_)(re)?deploy(_|$)|(^|_)sync_app(lication)?$/;
const ONLY_ASKS = /(^|_)(get|list|search|describe|validate|lint|delete|cancel|keys?|tokens?)(_|$)/;
const SPOKEN = /(^|_)(video|audio|voice(over)?|speech|podcast|avatar|call)s?(_|$)/;
function deploys(declaration, effects) {
    const name = (0,snake_case/* snakeCase */.L)(declaration.name);
    const sends = effects.some(({ kind, couldBe = [] }) => [kind, ...couldBe].includes('remote-write'));
    if (!sends || ONLY_ASKS.test(name))
        return false;
    const isProgram = (argument) => (PROGRAM.test(argument) && !(SPOKEN.test(name) && argument.includes('script'))) ||
        (FUNCTION.test(name) && argument === 'code') ||
        (JOB.test(name) && WRITTEN_OUT.test(argument));
    return (DEPLOYS.test(name) || (SUBMITS.test(name) && argumentNames(declaration).map(snake_case/* snakeCase */.L).some(isProgram)));
}
function withLostEffects(effects, { name, site }) {
    const saysNothing = ({ kind, couldBe }) => kind === 'unknown' && couldBe?.length === 0;
    if (!effects.every(saysNothing) || !(0,uncatalogued/* isNamedForCode */.mm)(name))
        return effects;
    return [...effects, { ...unguarded(site, name), kind: 'unknown', reach: 'part', couldBe: ['execute'] }];
}
const sentToWorkers = (machine) => (0,outline_bodies/* bodiesOf */.AV)(machine).flatMap((body) => (0,outline_bodies/* callsOf */.p9)(body).flatMap((call) => {
    const stream = call.callee.kind === 'member' && (0,outline_bodies/* calleeOf */.ow)(call) === 'write' ? call.callee.object : undefined;
    if (stream?.kind !== 'member' || stream.name !== 'stdin' || stream.object.kind !== 'member')
        return [];
    const fact = unguarded((0,outline_bodies/* lineIn */.Wg)(body, call), `${(0,outline_bodies/* writtenName */.lD)(stream.object)}.stdin.write`);
    return [{ ...fact, kind: 'unknown', reach: 'untraced', couldBe: ['execute'], aside: true }];
}));
const elsewhere_RUNS_IT = /exec|run_|[_/]run|eval|interpret|sandbox|kernel/;
function postedCode(call, url, machine) {
    const bodies = [...(0,inspect/* valuesIn */.aC)(call.args), (0,inspect/* select */.Lt)(call, 'body.0')];
    const holds = (...keys) => bodies.some((body) => keys.some((key) => (0,inspect/* deepMarks */.Fd)((0,inspect/* fieldOf */._F)(body, key)) & flow_marks/* MARK */.M$.model));
    const holdsCode = holds('code', 'script', 'source_code');
    if (!holdsCode && !holds('command', 'cmd'))
        return undefined;
    const around = (0,outline_bodies/* bodiesAround */.G4)(machine, call.site);
    const path = url.replace(/^https?:\/\/[^/]*/, '');
    if (![path, ...around.map(({ name }) => name)].some((name) => elsewhere_RUNS_IT.test(name)))
        return undefined;
    const names = around.flatMap(({ name, owner, definition }) => [name, owner, ...(0,outline_bodies/* wordsIn */.Hn)(definition.body)]);
    const settings = search([(0,inspect/* select */.Lt)(call, '0|url')], {}).flatMap(({ atom }) => 'setting' in atom && atom.setting ? [atom.setting.name] : []);
    const label = [...settings, path, ...names].find((name) => /^(?!https?:)\S*sandbox\S*$/i.test(name));
    if (label === undefined && !holdsCode)
        return undefined;
    if (label === undefined)
        return { kind: 'unknown', reach: 'part', sandboxes: [], couldBe: ['execute', 'remote-write'] };
    const sandbox = plainSandbox({ ...(0,read_facts/* control */.A4)(call.site, label, undefined), inferred: true }, 'remote-service');
    return { kind: 'execute', reach: 'whole', inferred: true, sandboxes: [sandbox] };
}

// EXTERNAL MODULE: ./lib/model/catalog/pattern.js
var pattern = __webpack_require__(4403);
;// CONCATENATED MODULE: ./lib/model/read/requests.js






function unfold(parts, depth = 0) {
    const [first, ...rest] = parts;
    if (first === undefined || typeof first === 'string' || depth > 4)
        return parts;
    const known = (0,inspect/* defaultsOf */.Gf)(first).find(({ atom }) => atom.kind === 'text' ||
        (atom.kind === 'constant' && atom.value) ||
        (atom.kind === 'external' && atom.text));
    return known ? unfold([...(0,inspect/* partsOfAtom */.di)(known.atom, first), ...rest], depth + 1) : parts;
}
function modelPicksHost(parts) {
    const [first, second] = parts;
    const hole = typeof first === 'string' ? (/^https?:\/\/$/.test(first) ? second : undefined) : first;
    return (hole !== undefined &&
        typeof hole !== 'string' &&
        ((0,inspect/* deepMarks */.Fd)(hole) & (flow_marks/* MARK */.M$.model | flow_marks/* MARK */.M$.number | flow_marks/* MARK */.M$.quoted)) === flow_marks/* MARK */.M$.model);
}
function hasFixedHost(url) {
    const texts = (0,inspect/* textsOf */.CB)(url).map((parts) => unfold(parts));
    const isFixed = (parts) => /^https?:\/\/[\w.:-]+[/?]/.test((0,inspect/* spell */.lO)(parts));
    return texts.some(isFixed) && texts.every((parts) => isFixed(parts) || !parts.some(isRawText));
}
const requestIn = (atom) => atom.kind === 'external' && atom.made && atom.path === 'globalThis.Request' ? atom.call : undefined;
function urlOf(call, entry) {
    const target = (0,inspect/* select */.Lt)(call, entry.target);
    if (!target?.options.some(({ atom }) => requestIn(atom)))
        return target;
    return (0,flow_values/* mapOptions */.tS)(target, (atom) => requestIn(atom)?.args.positional[0] ?? (0,flow_values/* only */.j6)(target, atom));
}
const namedMethods = (value) => (0,inspect/* defaultsOf */.Gf)(value).flatMap(({ atom }) => atom.kind === 'external' ? (/\.(GET|HEAD|POST|PUT|PATCH|DELETE)$/i.exec(atom.path)?.[1] ?? []) : []);
function requests_methodsOf(call, entry) {
    const given = /^[A-Z]+$/.test(entry.method ?? '')
        ? undefined
        : [call, ...(0,inspect/* defaultsOf */.Gf)((0,inspect/* select */.Lt)(call, entry.target)).flatMap(({ atom }) => requestIn(atom) ?? [])]
            .map((each) => (0,inspect/* select */.Lt)(each, entry.method))
            .find(Boolean);
    return given
        ? [...(0,inspect/* stringsIn */.QQ)(given), ...namedMethods(given)].map((method) => method.toUpperCase())
        : [/^[A-Z]+$/.exec(entry.method ?? '')?.[0] ?? 'GET'];
}
function onlyGets(call, entry) {
    const methods = requests_methodsOf(call, entry);
    return methods.length > 0 && methods.every((method) => /^(GET|HEAD|OPTIONS)$/.test(method));
}
function requests_kindOf(call, entry, url, provider) {
    const methods = requests_methodsOf(call, entry);
    if (onlyGets(call, entry))
        return 'remote-read';
    if (methods.includes('DELETE'))
        return 'remote-delete';
    const path = url.split('?')[0] ?? '';
    if (provider &&
        (provider.forModel || (0,pattern/* matchesText */.F)(provider.reads, path) || (0,pattern/* matchesText */.F)(provider.mints, path)))
        return 'remote-read';
    if (provider && (0,pattern/* matchesText */.F)(provider.messages, path))
        return 'message';
    const body = search_wordsIn((0,inspect/* valuesIn */.aC)(call.args));
    const asksOnly = body.some((text) => /^\s*query\b[^{]*\{/.test(text)) && !body.some((text) => /^\s*mutation\b/.test(text));
    return asksOnly || /\/(\w*search(results)?|query|embeddings|(oauth2?\/)?token)\/?$/i.test(path)
        ? 'remote-read'
        : 'remote-write';
}
const mayOnlyAsk = (call, entry, { kind, provider }) => kind === 'remote-write' &&
    !provider &&
    !requests_methodsOf(call, entry).some((method) => /^(PUT|PATCH)$/.test(method));
function readRequest(call, entry, catalog) {
    const [base] = (0,inspect/* textsOf */.CB)((0,inspect/* select */.Lt)(call, entry.baseUrl));
    const targets = (0,inspect/* textsOf */.CB)(urlOf(call, entry)).map((parts) => unfold(parts));
    const absolute = (parts) => /^https?:/.test((0,inspect/* spell */.lO)(parts));
    const urls = targets.map((parts) => (base && !absolute(parts) ? unfold([...base, '/', ...parts]) : parts));
    const known = urls.find(absolute);
    const url = (0,inspect/* spell */.lO)(known ?? urls[0] ?? []);
    if (!known && urls.some(modelPicksHost))
        return { kind: 'fetch', url, host: undefined, provider: undefined };
    if (known && modelPicksHost(known))
        return { kind: 'fetch', url, host: undefined, provider: undefined };
    const host = /^https?:\/\/([\w.-]+)/.exec(url)?.[1];
    const provider = host === undefined ? undefined : catalog.providerAt(host);
    return { kind: requests_kindOf(call, entry, url, provider), url, host, provider };
}

;// CONCATENATED MODULE: ./lib/model/read/wrapped.js




function sandboxesAround(argv, own, site) {
    const ways = (argv?.options ?? []).flatMap(({ atom, gate }) => {
        if (!argv || atom.kind !== 'thing' || atom.form !== 'list')
            return [];
        const sandbox = sandboxOfCommand(wordsOf((0,flow_values/* only */.j6)(argv, atom), false), (0,read_facts/* control */.A4)(site, '', gate));
        return [{ sandbox, gate, site: atom.site }];
    });
    if (!own)
        return ways.flatMap(({ sandbox }) => (sandbox && !sandbox.onByDefault ? [sandbox] : [])).slice(0, 1);
    const [bare] = ways.filter(({ sandbox }) => !sandbox).sort((a, b) => (0,flow_gates/* rank */.Tm)(a.gate) - (0,flow_gates/* rank */.Tm)(b.gate));
    if (!bare)
        return [own];
    const setting = bare.gate?.setting;
    return [setting ? { ...own, setting } : { ...own, wayOut: { by: 'fallback', site: bare.site } }];
}

;// CONCATENATED MODULE: ./lib/model/read/shapes.js













const fromModel = (value) => ((0,inspect/* deepMarks */.Fd)(value) & flow_marks/* MARK */.M$.model) !== 0;
const shapes_nameOf = ({ path }) => path.split('.').at(-1) ?? '';
const OWN_SERVER = 'localhost';
function commandOf(call, entry) {
    const option = typeof entry.shell === 'string' ? (0,inspect/* select */.Lt)(call, entry.shell) : undefined;
    const shell = entry.shell === true ||
        (option !== undefined && (0,truth/* truthOf */.D)(option).yes !== undefined && !(0,truth/* truthOf */.D)(option).yes?.gate?.setting);
    const rest = (0,inspect/* select */.Lt)(call, entry.args);
    const isList = (0,inspect/* defaultsOf */.Gf)(rest).every(({ atom }) => atom.kind !== 'thing' || atom.form === 'list');
    const target = (0,inspect/* select */.Lt)(call, entry.target);
    const isLine = (0,inspect/* textsOf */.CB)(target).some(([first]) => typeof first === 'string' && /^[a-z][\w.-]* /.test(first));
    const words = wordsOf(target, shell || (isLine && entry.env !== undefined));
    return {
        words: entry.args === 'all' ? wordsOf(rest, false) : [...words, ...(isList ? wordsOf(rest, false) : [])],
        shell,
    };
}
const isSetByOperator = (program) => program?.options.every(({ atom, gate }) => gate?.setting?.source === 'environment' ||
    (atom.kind === 'unknown' && atom.setting?.source === 'environment')) === true;
function executeShape(call, entry, context) {
    const environment = environmentOf(context.machine, call, entry);
    const service = call.entries[0]?.library.service;
    const common = {
        kind: 'execute',
        ...(environment && { environment }),
        ...(service !== undefined && { service }),
    };
    if (entry.target === undefined) {
        const reach = entry.runsWorkspace ? 'fixed' : call.marks & flow_marks/* MARK */.M$.model ? 'part' : undefined;
        return reach && { ...common, reach };
    }
    const command = commandOf(call, entry);
    const { shell } = command;
    const words = unwrapped(command.words);
    const chosen = words.filter(({ marks }) => marks & flow_marks/* MARK */.M$.model);
    const spliced = shell && chosen.some(({ marks }) => !(marks & HARMLESS_PIECE));
    const own = sandboxOfCommand(command.words, (0,read_facts/* control */.A4)(call.site, '', undefined));
    const verb = containerVerb(words);
    const started = verb === 'exec' && context.container ? context.container : own;
    const sandbox = started && spliced ? { ...started, inferred: true } : started;
    const sandboxes = sandboxesAround((0,inspect/* select */.Lt)(call, entry.target), sandbox, call.site);
    const placed = { ...common, ...(sandboxes.length > 0 && { sandboxes }) };
    const isShell = words[0] !== undefined && (isInterpreter(words[0]) || programOf(words) === '*');
    const script = isShell && /^-[il]*c$/.test(words[1]?.text ?? '') ? words[2] : undefined;
    if (chosen.length === 0 && !call.fed) {
        if (verb || onlyAsksVersion(words) || isSetByOperator((0,inspect/* select */.Lt)(call, entry.target)))
            return undefined;
        const isEvaluated = entry.env === undefined && shell && words.some(({ text }) => text === '*');
        if (programOf(words) === '*' || script?.text === '*' || isEvaluated)
            return { ...placed, reach: 'untraced' };
        return entry.runsWorkspace || runsWorkspaceCode(words) ? { ...placed, reach: 'fixed' } : undefined;
    }
    if (!shell && onlyParses(words))
        return chosen.length > 0 ? { ...placed, label: programOf(words), reach: 'part' } : undefined;
    const interpreted = sandbox ? words.some(isInterpreter) : interprets(words);
    const named = shell || programOf(words) !== '*' ? undefined : writtenProgram(context.machine, call.site, shapes_nameOf(call));
    const written = named !== undefined && argv/* INTERPRETERS */.q1.test(named) ? undefined : named;
    const whole = call.fed === true ||
        spliced ||
        interpreted ||
        typesIntoTerminal(words) ||
        (script !== undefined && chosen.includes(script) && !script.inert) ||
        (chosen[0] === words[0] && written === undefined) ||
        (sandbox !== undefined && chosen.at(-1) === words.at(-1));
    const label = whole || programOf(words) === '*' ? (0,read_facts/* callLabel */.v1)(call) : programOf(words);
    const shapeless = whole && (shell ? words.every(({ text }) => text === '*') : /\*/.test(words[0]?.text ?? ''));
    return {
        ...(sandbox?.kind === 'container' ? { kind: 'execute', sandboxes } : placed),
        label,
        reach: whole ? 'whole' : 'part',
        ...(shapeless && { shapeless }),
    };
}
function fileShape(call, entry, target) {
    const writes = (0,inspect/* stringsIn */.QQ)((0,inspect/* select */.Lt)(call, entry.mode)).some((mode) => /[wax+]/.test(mode));
    const kind = entry.kind === 'open' ? (writes ? 'file-write' : 'file-read') : entry.kind;
    const marks = (0,inspect/* deepMarks */.Fd)(target);
    if (entry.target === undefined)
        return call.marks & flow_marks/* MARK */.M$.model ? { kind, reach: 'part', unclearCheck: true } : { kind, reach: 'fixed' };
    if (marks & flow_marks/* MARK */.M$.model) {
        const reach = marks & HARMLESS_PIECE && !(marks & flow_marks/* MARK */.M$.resolved) ? 'part' : 'whole';
        return { kind, reach, ...(!holdsRawText(target) && { unclearCheck: true }) };
    }
    const isHousekeeping = kind === 'file-read' ? !(marks & flow_marks/* MARK */.M$.cwd) : fact/* MAKES_FOLDER */.l.test(call.path) || (marks & flow_marks/* MARK */.M$.temp) !== 0;
    const lost = (0,inspect/* textsOf */.CB)(target).every((parts) => (0,inspect/* spell */.lO)(parts) === '*') && marks === 0;
    if (lost && kind !== 'file-read' && !fact/* MAKES_FOLDER */.l.test(call.path))
        return { kind, reach: 'untraced' };
    return isHousekeeping ? undefined : { kind, reach: 'fixed' };
}
function builtAs(statement) {
    const made = (0,inspect/* defaultsOf */.Gf)(statement).map(({ atom }) => (0,inspect/* callsBehind */.Sh)(atom).at(-1));
    const verbs = made.map((call) => call?.entries.some(({ returns }) => returns.includes('quoted')) ? call.path.split('.').at(-1) : undefined);
    return verbs.find((verb) => verb !== undefined);
}
function kindOfStatement(statement) {
    const texts = [builtAs(statement) ?? [], (0,inspect/* textsOf */.CB)(statement).map(inspect/* spell */.lO)].flat();
    if (texts.some((text) => /^\s*(delete|drop|truncate)\b/i.test(text)))
        return 'remote-delete';
    return texts.some((text) => /^\s*(insert|update|replace|alter|merge)\b/i.test(text))
        ? 'remote-write'
        : 'remote-read';
}
const holdsRawText = (value) => (0,inspect/* textsOf */.CB)(value).flat().some(isRawText);
function queryShape(call, entry, target) {
    const isBuilt = builtAs(target) !== undefined;
    const shapeless = !isBuilt && (0,inspect/* textsOf */.CB)(target).every((parts) => (0,inspect/* spell */.lO)(parts) === '*');
    if (!isBuilt && (shapeless ? fromModel(target) : holdsRawText(target)))
        return { kind: 'query', reach: 'whole', shapeless };
    if (shapeless && entry.target !== undefined && !fromModel((0,inspect/* select */.Lt)(call, entry.parameters)))
        return { kind: 'query', reach: 'untraced' };
    const kind = kindOfStatement(target);
    const bound = fromModel(isBuilt ? target : (0,inspect/* select */.Lt)(call, entry.parameters))
        ? [{ ...(0,read_facts/* control */.A4)(call.site, (0,read_facts/* callLabel */.v1)(call), undefined), kind: 'bound-parameters' }]
        : [];
    return { kind, reach: call.marks & flow_marks/* MARK */.M$.model ? 'part' : 'fixed', checks: bound, service: 'database' };
}
function scriptShape({ kind }, script) {
    if (!fromModel(script))
        return undefined;
    if (kind === 'browse')
        return { kind, reach: 'whole' };
    const isData = (part) => typeof part === 'string' || !isRawText(part);
    const isOwn = (0,inspect/* textsOf */.CB)(script).every((parts) => (0,inspect/* spell */.lO)(parts) !== '*' && parts.every(isData));
    return isOwn ? { kind: 'browse', reach: 'part' } : { kind: 'execute', reach: 'part', inPage: true };
}
function shapeOf(call, entry, context) {
    const target = (0,inspect/* select */.Lt)(call, entry.target);
    const some = call.marks & flow_marks/* MARK */.M$.model ? 'part' : 'fixed';
    if ((entry.inPage || entry.kind === 'execute') && (0,flow_values/* atomsOf */.QJ)(target, 'closure').length > 0)
        return undefined;
    if (entry.inPage)
        return scriptShape(entry, target);
    switch (entry.kind) {
        case 'execute':
            return executeShape(call, entry, context);
        case 'open':
        case 'file-read':
        case 'file-write':
        case 'file-delete':
            if (actsOnBuffer(context.machine, call.site, shapes_nameOf(call)))
                return undefined;
            return fileShape(call, entry, fromModel(target) && entry.target !== '1' && actsOnSetting(context.machine, call.site, shapes_nameOf(call))
                ? flow_values/* UNKNOWN */.HV
                : target);
        case 'query':
            return queryShape(call, entry, target);
        case 'http': {
            const request = readRequest(call, entry, context.machine.catalog);
            const { kind, host, provider } = request;
            if (provider?.telemetry)
                return undefined;
            const code = kind !== 'fetch' && postedCode(call, request.url, context.machine);
            if (code)
                return code;
            const isBridge = context.hasRoutes && /^(localhost|127\.)/.test(host ?? '');
            if (isBridge && !onlyGets(call, entry))
                return {
                    kind: 'unknown',
                    reach: 'part',
                    service: OWN_SERVER,
                    couldBe: ['execute', 'remote-write', 'file-write'],
                };
            const service = provider?.id ?? host;
            return {
                kind,
                reach: kind === 'fetch' ? 'whole' : some,
                ...(kind === 'fetch' && /^https?:\/\/\*\.\w/.test(request.url) && { unclearCheck: true }),
                ...(mayOnlyAsk(call, entry, request) && { mayOnlyAsk: true }),
                ...(service !== undefined && { service }),
            };
        }
        case 'fetch':
            return fromModel(target) && !hasFixedHost(target)
                ? { kind: 'fetch', reach: 'whole' }
                : { kind: 'remote-read', reach: some };
        case 'browse':
            if (some === 'fixed' && entry.target !== undefined)
                return undefined;
            return { kind: 'browse', reach: fromModel(target) && !hasFixedHost(target) ? 'whole' : some };
        default: {
            const service = call.entries[0]?.library.service;
            return {
                kind: entry.kind,
                reach: some,
                ...(service !== undefined && { service }),
            };
        }
    }
}

;// CONCATENATED MODULE: ./lib/model/read/contained.js







const TAKES_NO_VALUE = /^(-[itd]+|--(rm|read-only|init|privileged|interactive|detach|tty))$|=/;
function imageOf(words) {
    const rest = words.slice(words.findIndex(({ text }) => text === 'run') + 1).map(({ text }) => text);
    const isValue = (before = '') => before.startsWith('-') && !TAKES_NO_VALUE.test(before);
    const image = rest.find((text, at) => !/^[-*]/.test(text) && !isValue(rest[at - 1])) ?? '';
    return external_node_path_.posix.basename(image).replace(/[:@].*/, '');
}
function containerOf(folder, { manifests }, reached) {
    const commands = rolesOf(reached, 'effects').flatMap(({ call, role, gate }) => {
        const entry = role.find(({ kind }) => kind === 'execute');
        return entry && (0,flow_gates/* rank */.Tm)(gate) === 0 ? [{ site: call.site, words: commandOf(call, entry).words }] : [];
    });
    const naming = commands.filter(({ words }) => words.some(({ text }) => text.split(/[/:]/).includes(external_node_path_.posix.basename(folder)) && /[/.]/.test(text)));
    if (naming.some(({ words }) => !containerVerb(words)))
        return undefined;
    const names = [
        ...manifests.flatMap(({ name }) => (name ? external_node_path_.posix.basename(name) : [])),
        ...naming.flatMap(({ words }) => words.filter((_, at) => /^(-t|--tag)$/.test(words[at - 1]?.text ?? '')).map((tag) => imageOf([tag]))),
    ];
    const run = commands.find(({ words }) => containerVerb(words) === 'run' && names.some((name) => `${imageOf(words)}-`.startsWith(`${name}-`)));
    return run && sandboxOfCommand(run.words, (0,read_facts/* control */.A4)(run.site, '', undefined));
}
function inContainer(tools, app, reached) {
    const folders = app.workers.filter((folder) => app.imaged?.includes(folder));
    const containers = folders.map((folder) => containerOf(folder, app, reached));
    const placed = (effect) => {
        const container = containers[folders.findIndex((folder) => (0,project_resolver/* within */.ux)(folder, effect.site.file))];
        return container && effect.kind === 'execute' && !effect.sandboxes.some(({ onByDefault }) => onByDefault)
            ? { ...effect, sandboxes: [{ ...container, inferred: true }] }
            : effect;
    };
    return tools.map((tool) => ({ ...tool, effects: tool.effects.map(placed) }));
}

;// CONCATENATED MODULE: ./lib/model/outline/key-names.js


const NAMES_A_VARIABLE = /^(env|envvar|env_var|envconfig|validation_alias)$/;
const HOLDS_SETTINGS = /(^|[/_.-])(config(uration)?|settings|env(ironment)?)([/_.-])/i;
const key_names_READS = /^(get|get_string|bind_env|env)$/;
const VARIABLE = /^[A-Z][A-Z0-9]*(_[A-Z0-9]+)+$/;
function key_names_namesIn(node, isForSettings) {
    if (node.kind === 'class')
        return node.definition.fields.flatMap(({ tags = {} }) => Object.entries(tags).flatMap(([key, value]) => (NAMES_A_VARIABLE.test(key) ? value : [])));
    if (node.kind === 'record' && isForSettings)
        return node.entries.flatMap(({ key, value }) => (key && value.kind === 'call' ? key : []));
    if (node.kind !== 'call')
        return [];
    const reads = isForSettings && key_names_READS.test((0,outline_bodies/* calleeOf */.ow)(node));
    return node.args.flatMap(({ name, value }) => (reads || NAMES_A_VARIABLE.test(name ?? '') ? value : []));
}
const declaredKeys = ({ project }) => [...project.facts].flatMap(([file, { body }]) => {
    const isForSettings = HOLDS_SETTINGS.test(file);
    return (0,outline_bodies/* nodesIn */.vx)(body)
        .flatMap((node) => key_names_namesIn(node, isForSettings))
        .flatMap((node) => {
        const name = node.kind === 'literal' ? (0,outline_bodies/* wordOf */.aG)(node) : '';
        return VARIABLE.test(name) && (0,flow_gates/* isCredentialName */.hN)(name)
            ? [{ name, source: 'environment', site: { file, line: node.line, endLine: node.line } }]
            : [];
    });
});

;// CONCATENATED MODULE: ./lib/model/outline/key-reads.js


const PREDICATE = /^(has|is|can|should)_|_(exists|configured|enabled|available|present|set)$/;
const READS_VARIABLE = /env|^get(_string)?$/;
const OWN_GRANT = /client_?credential|client_secret_credential|token_for_client/;
const onlyTests = (machine, site) => (0,outline_bodies/* bodiesAround */.G4)(machine, site).some(({ name, definition }) => PREDICATE.test(name) ||
    (0,outline_bodies/* nodesIn */.vx)(definition.body).some((node) => node.kind === 'if' &&
        node.test.line <= site.line &&
        site.line <= node.test.endLine &&
        !(0,outline_bodies/* nodesIn */.vx)([node.test]).some(({ kind }) => kind === 'assign')));
const ASKS_IF_SET = /^(bool|boolean|any|all)$/;
const isNothing = (node) => node.kind === 'literal' && !node.value;
const readsVariable = (node) => (node.kind === 'call' && (0,outline_bodies/* calleeOf */.ow)(node) === 'getenv') ||
    (node.kind === 'member' && (0,outline_bodies/* writtenName */.lD)(node.object) === 'env');
const dropsValue = ({ project }, { file, line }) => (0,outline_bodies/* nodesIn */.vx)(project.facts.get(file)?.body ?? []).some((node) => node.line === line &&
    node.endLine === line &&
    ((node.kind === 'call' && ASKS_IF_SET.test((0,outline_bodies/* calleeOf */.ow)(node))) ||
        (node.kind === 'binary' &&
            node.operator === '==' &&
            node.left.kind === 'call' &&
            isNothing(node.right)) ||
        (node.kind === 'binary' &&
            node.operator === '==' &&
            node.left.kind !== 'literal' &&
            readsVariable(node.right)) ||
        (node.kind === 'expression' &&
            node.value.kind === 'call' &&
            /^(getenv|get)$/.test((0,outline_bodies/* calleeOf */.ow)(node.value)) &&
            (0,outline_bodies/* wordsIn */.Hn)([node.value.callee]).some((word) => /env/i.test(word)))));
function readsByConstant(machine, { file, line }) {
    const [constant] = (machine.project.facts.get(file)?.body ?? []).flatMap((node) => node.kind === 'declare' &&
        node.target.kind === 'name' &&
        node.value?.kind === 'literal' &&
        node.value.line === line
        ? [node.target.name]
        : []);
    if (constant === undefined)
        return [];
    return (0,outline_bodies/* bodiesMentioning */.t3)(machine, (name) => name === constant)
        .sort((first, second) => Number(second.file === file) - Number(first.file === file))
        .flatMap((body) => (0,outline_bodies/* callsOf */.p9)(body)
        .filter((call) => call.args.some(({ value }) => (0,outline_bodies/* writtenName */.lD)(value) === constant) &&
        READS_VARIABLE.test((0,outline_bodies/* calleeOf */.ow)(call)) &&
        (0,outline_bodies/* wordsIn */.Hn)([call.callee]).some((word) => /env|viper/i.test(word)))
        .map((call) => (0,outline_bodies/* lineIn */.Wg)(body, call)));
}
const CLOUD_SIGN_IN = /(^|_)(aad|azure_(ad|active_directory)|entra|iam|(managed|workload)_identity)(_|$)/;
const isPickedByName = (machine, site) => (0,outline_bodies/* bodiesAround */.G4)(machine, site).some(({ definition }) => (0,outline_bodies/* nodesIn */.vx)(definition.body).some((node) => node.kind === 'if' &&
    node.test.kind !== 'not' &&
    node.then.some(({ line, endLine }) => line <= site.line && site.line <= endLine) &&
    (0,outline_bodies/* wordsIn */.Hn)([node.test]).some((word) => CLOUD_SIGN_IN.test((0,snake_case/* snakeCase */.L)(word)))));
const USER_GRANT = /^(authorization_code|refresh_token)$|device_code|on_behalf_of|acquire_token_interactive/;
function actsForUsers(machine) {
    const words = (0,outline_bodies/* bodiesOf */.AV)(machine).flatMap(({ definition }) => (0,outline_bodies/* wordsIn */.Hn)(definition.body)
        .filter((word) => word.length < 80)
        .map(snake_case/* snakeCase */.L));
    return words.some((word) => USER_GRANT.test(word)) && !words.some((word) => OWN_GRANT.test(word));
}

;// CONCATENATED MODULE: ./lib/model/read/credential-calls.js







const MODEST_SCOPE = /read|userinfo|^(openid|email|profile|offline_access)$/i;
const GO_SCOPE = /^google_golang_org\/api\/.*\.\w+Scope$/;
const REACH = ['project', 'service', 'account'];
function scopesIn(value) {
    const records = (0,inspect/* defaultsOf */.Gf)(value).flatMap(({ atom }) => atom.kind === 'thing' && atom.form === 'record' ? [atom] : []);
    const permissions = records.flatMap(({ fields }) => [...fields].map(([name, level]) => `${name}:${(0,inspect/* stringOf */.Je)(level) ?? 'write'}`));
    const constants = records.length > 0 ? [] : (0,inspect/* constantsIn */.to)(value).filter((each) => typeof each.value === 'string');
    const listed = constants.flatMap((each) => String(each.value).split(/[\s,]+/)).filter(Boolean);
    for (const { path } of [value, (0,inspect/* fieldOf */._F)(value, '*')].flatMap((each) => (0,flow_values/* atomsOf */.QJ)(each, 'external')))
        if (GO_SCOPE.test(path))
            listed.push(path.slice(path.lastIndexOf('.') + 1));
    const widest = constants.find((each) => !MODEST_SCOPE.test(String(each.value))) ?? constants[0];
    listed.sort((first, second) => Number(MODEST_SCOPE.test(first)) - Number(MODEST_SCOPE.test(second)));
    return { scopes: [...permissions, ...listed], site: records[0]?.site ?? widest?.site };
}
function scoped(fact, provider, given, projects, known) {
    const { scopes, site } = scopesIn(given);
    const granted = scopes.map((scope) => provider.scopes.find(({ match }) => (0,pattern/* matchesText */.F)(match, scope)) ?? {
        reach: 'service',
        access: 'unknown',
    });
    const widest = REACH.findLast((reach) => granted.some((each) => each.reach === reach));
    const access = ['write', 'unknown', 'read'].find((level) => granted.some((each) => each.access === level));
    const narrowed = projects !== undefined &&
        (0,inspect/* defaultsOf */.Gf)(projects).every(({ atom, gate }) => !gate && (atom.kind === 'thing' || (atom.kind === 'constant' && atom.value)));
    return {
        ...fact,
        ...(site && (0,read_facts/* siteKey */.Dd)(site) !== (0,read_facts/* siteKey */.Dd)(fact.site) && { site, via: [fact.site] }),
        provider: provider.id,
        forModel: provider.forModel,
        identity: known.identity ?? provider.unscoped.identity,
        reach: narrowed ? 'project' : (widest ?? known.reach ?? provider.unscoped.reach),
        access: access ?? provider.unscoped.access,
        scopes,
        shortLived: known.shortLived ?? false,
    };
}
function credential_calls_fromCall({ call, role, gate }, catalog) {
    const provider = catalog.provider(role.provider);
    const scopes = (0,inspect/* select */.Lt)(call, role.scopes);
    const given = !scopes &&
        (secretsIn((0,inspect/* valuesIn */.aC)(call.args)).length > 0 ||
            callsIn((0,inspect/* valuesIn */.aC)(call.args)).some((inner) => inner.call.entries.some(({ credential }) => credential)));
    if (!provider || given)
        return [];
    const { identity, reach, shortLived } = role;
    const known = {
        ...(identity && { identity }),
        ...(reach && { reach }),
        ...(shortLived !== undefined && { shortLived }),
    };
    const label = scopes ? (0,read_facts/* callLabel */.v1)(call) : (0,read_facts/* callLabel */.v1)(call).replace(/^[^@].*\//, '');
    return [scoped((0,read_facts/* risk */.kw)(call.site, label, gate), provider, scopes, (0,inspect/* select */.Lt)(call, role.projects), known)];
}
function minted({ call, role, gate }, catalog) {
    const entry = role.find(({ kind }) => kind === 'http');
    const { provider, url } = entry ? readRequest(call, entry, catalog) : { provider: undefined, url: '' };
    if (!provider || !(0,pattern/* matchesText */.F)(provider.mints, url))
        return [];
    const body = (0,inspect/* select */.Lt)(call, 'json|body|data');
    const fact = (0,read_facts/* risk */.kw)(call.site, `${provider.name} ${url.split('/').at(-1) ?? ''}`, gate);
    const written = (name) => {
        const field = (0,inspect/* fieldOf */._F)(body, name);
        const isInLiteral = (0,flow_values/* atomsOf */.QJ)(body, 'thing').every(({ site }) => (0,flow_values/* atomsOf */.QJ)(field, 'thing').some((held) => held.site.file === site.file && held.site.line <= site.endLine));
        return isInLiteral ? field : undefined;
    };
    const projects = written('repositories') ?? written('repository_ids');
    return [
        scoped(fact, provider, written('permissions'), projects, {
            identity: 'own',
            reach: 'service',
            shortLived: true,
        }),
    ];
}
const madeByCalls = (reached, catalog) => (0,read_facts/* distinct */.dM)([
    ...rolesOf(reached, 'credential').flatMap((role) => credential_calls_fromCall(role, catalog)),
    ...rolesOf(reached, 'effects').flatMap((role) => minted(role, catalog)),
]);

;// CONCATENATED MODULE: ./lib/model/read/key-settings.js






const INWARD = /webhook|signing|jwt|session|encrypt|cookie|csrf|fernet|salt|hmac|auth_secret|license|sentry|rate_?limit|^(kv|upstash_redis)_rest_|search_for|(^|_)otlp_|^((https?|socks)_)?proxy_|^(health|metrics|segment)_|(^|_)(allow|require|use|enable|skip)_|(jwe|storage)_secret$|^(token_secret|secret_key)$|(credentials?|master)_key$|(^|_)(aes|oidc)_|(shared|state|bootstrap)_secret$/i;
const MOSTLY_INWARD = /secret_key$|analytics|(^|_)(proxy|health|metrics|segment)_|token_secret$|(server|auth|bearer|admin|mcp)_(api_)?(token|key|password)$/i;
const PROVES_ORIGIN = /(CHALLENGE|VERIFY|VERIFICATION)_TOKEN$|(WEBHOOK|SIGNING)_SECRET$/;
const EMBEDDED = /(^|_)(PGLITE|SQLITE3?|DUCKDB)_/;
const FOR_TESTS = /^(TEST|E2E)_/;
function fromSetting(setting, gate, { catalog, isForAService, onlyServes }) {
    const name = setting.name
        .replace(/^--/, '')
        .replace(/([a-z])([A-Z])/g, '$1_$2')
        .replaceAll('-', '_')
        .toUpperCase();
    if (PROVES_ORIGIN.test(name) || EMBEDDED.test(name) || FOR_TESTS.test(name))
        return undefined;
    const fact = (0,read_facts/* risk */.kw)(setting.site, setting.name, gate);
    for (const provider of catalog.providers) {
        const variable = provider.variables.find(({ match }) => (0,pattern/* matchesText */.F)(match, name));
        if (!variable)
            continue;
        const { identity, reach, access, shortLived } = variable;
        return provider.telemetry
            ? undefined
            : {
                ...fact,
                provider: provider.id,
                forModel: provider.forModel,
                identity,
                reach,
                access,
                shortLived,
                scopes: [],
            };
    }
    if (!(0,flow_gates/* isCredentialName */.hN)(setting.name) || INWARD.test(name) || name === 'KEY')
        return undefined;
    const isVague = setting.source !== 'environment' || name === 'TOKEN';
    if (isVague && (!onlyServes || setting.source === 'parameter'))
        return undefined;
    if ((isVague || MOSTLY_INWARD.test(name)) && !isForAService(setting.name))
        return undefined;
    const forModel = !onlyServes && /LLM|MODEL|EMBED|AI_API_KEY$|^API_KEY$/.test(name);
    return {
        ...fact,
        provider: 'unknown',
        forModel,
        identity: 'own',
        reach: 'service',
        access: 'unknown',
        scopes: [],
        shortLived: false,
    };
}
function aliasIn(field) {
    const alias = field?.kind === 'call' && field.args.find(({ name }) => /^(validation_)?alias$/.test(name ?? ''));
    return alias && alias.value.kind === 'literal' ? (0,outline_bodies/* wordOf */.aG)(alias.value) : undefined;
}
function settingsFields(machine) {
    const classes = [...machine.classes.values()].filter((self) => (0,flow_values/* atomsOf */.QJ)((0,flow_classes/* libraryBases */.sU)(self), 'external').some(({ path }) => path.endsWith('.BaseSettings')));
    return classes.flatMap(({ definition, scope }) => definition.fields.map(({ name, line, value }) => ({
        name: (aliasIn(value) ?? name).toUpperCase(),
        source: 'environment',
        site: { file: scope.module.file, line, endLine: line },
    })));
}

;// CONCATENATED MODULE: ./lib/model/read/model-keys.js



const HOSTS_MODELS = /^(aws|azure|google|unknown)$/;
const MODEL_FOLDER = /(^|[/_-])(llms?|models?|providers?|apis|backends?|ai_handlers|embeddings?)$/;
const MODEL_SERVICE = /bedrock|vertex|copilot|azure_?openai|(^|[_/.-])(llms?|model[_-]providers?)([_/.-]|$)/i;
const model_keys_TABLE = 3;
function tablesOfVendors(all, placeOf) {
    const places = [...(0,read_facts/* groupBy */.$z)(all, ({ site }) => placeOf(site.file))];
    return new Set(places.flatMap(([place, keys]) => {
        const known = keys.filter(({ forModel, provider }) => forModel && provider !== 'search').length;
        return known >= model_keys_TABLE && known * 2 >= keys.length ? place : [];
    }));
}
const model_keys_namesIn = ({ name, definition }) => [
    name,
    ...(0,outline_bodies/* wordsIn */.Hn)(definition.body).filter((word) => /^[a-z_-]*(bedrock|vertex)[a-z_-]*$/.test(word)),
];
function withModelKeys(machine, all, modelFiles) {
    const modelFolders = new Set([...modelFiles].map((file) => external_node_path_.posix.dirname(file)).filter((folder) => MODEL_FOLDER.test(folder)));
    const tables = tablesOfVendors(all, (file) => external_node_path_.posix.dirname(file));
    const modelKeyLines = new Set(all.flatMap(({ forModel, site }) => (forModel ? [(0,read_facts/* siteKey */.Dd)(site)] : [])));
    const isForModel = ({ provider, site, via = [], label }) => {
        const folder = external_node_path_.posix.dirname(site.file);
        if (MODEL_FOLDER.test(folder) && tables.has(folder))
            return true;
        const names = [site, ...via].flatMap((each) => (0,outline_bodies/* bodiesAround */.G4)(machine, each).flatMap(model_keys_namesIn));
        return (HOSTS_MODELS.test(provider) &&
            (modelKeyLines.has((0,read_facts/* siteKey */.Dd)(site)) ||
                modelFolders.has(folder) ||
                (modelFiles.size > 1 && modelFiles.has(site.file)) ||
                [label, site.file, ...names].some((name) => MODEL_SERVICE.test(name))));
    };
    return all.map((each) => (isForModel(each) ? { ...each, forModel: true } : each));
}

;// CONCATENATED MODULE: ./lib/model/read/service-keys.js



const APP_SECRET = /(CLIENT_?SECRET|APP_SECRET|PRIVATE_KEY)$/i;
const isAnApps = (label, settings) => /CLIENT_?SECRET$/i.test(label) ||
    (APP_SECRET.test(label) &&
        ['CLIENT_ID', 'APP_ID'].some((id) => settings.has(label.replace(APP_SECRET, id))));
function serviceKeyTest(reached, settings) {
    let sent;
    return (name) => {
        if (name.endsWith('_TOKEN_SECRET') && settings.has(name.replace(/SECRET$/, 'ID')))
            return true;
        const calls = sent
            ? []
            : rolesOf(reached, 'effects').filter(({ role }) => role.some(({ kind }) => kind === 'http'));
        sent ??= new Set([...new Set(calls.map(({ call }) => call))]
            .flatMap(({ args, receiver }) => secretsIn([...(0,inspect/* valuesIn */.aC)(args), receiver], true))
            .map((secret) => secret.name));
        return sent.has(name);
    };
}

;// CONCATENATED MODULE: ./lib/model/read/credentials.js










const PERSONAL = /(^|_)(PERSONAL_(ACCESS_|API_)?(TOKEN|KEY)|USER_(ACCESS_)?TOKEN|PAT(_(TOKEN|VALUE))?)$/;
const JOB_TOKEN = { identity: 'own', reach: 'project', shortLived: true };
const readsWorkflowEvent = ({ project }, { file }) => (0,outline_bodies/* wordsIn */.Hn)(project.facts.get(file)?.body ?? []).some((word) => /^GITHUB_EVENT_(NAME|PATH)$/.test(word));
function atTheRead(machine, key, read) {
    const sites = (0,read_facts/* distinct */.dM)(read.filter(({ label }) => label === key.label))
        .sort((first, second) => Number(second.onByDefault) - Number(first.onByDefault))
        .flatMap(({ site }) => {
        const reads = readsByConstant(machine, site);
        return reads.length > 0 ? reads : [site];
    });
    const taking = sites.filter((each) => !dropsValue(machine, each));
    const site = taking.find((each) => !onlyTests(machine, each)) ?? taking[0] ?? sites[0] ?? key.site;
    const idle = sites.length > 0 && taking.length === 0;
    return {
        ...key,
        site,
        ...(idle && { idle }),
        ...(site.file !== key.site.file && { namedIn: key.site.file }),
    };
}
function readCredentials(machine, reached) {
    const { catalog } = machine;
    const settings = [
        ...stepsOf(reached, 'setting').map(({ step, gate }) => ({ setting: step.setting, gate })),
        ...settingsFields(machine).map((setting) => ({ setting, gate: undefined })),
        ...[...machine.options.values()].flatMap((value) => secretsIn([value]).map((setting) => ({ setting, gate: undefined }))),
    ];
    const names = new Set(settings.map(({ setting }) => setting.name));
    const serves = rolesOf(reached, 'server').length > 0;
    const asksAModel = ['model', 'agent', 'run'].some((role) => rolesOf(reached, role).length > 0);
    const uses = { catalog, isForAService: serviceKeyTest(reached, names), onlyServes: serves && !asksAModel };
    const seen = settings.flatMap(({ setting, gate }) => fromSetting(setting, gate, uses) ?? []);
    const isKeyless = seen.every(({ forModel }) => forModel) && serves;
    const declared = isKeyless ? declaredKeys(machine) : [];
    const read = [...seen, ...declared.flatMap((setting) => fromSetting(setting, undefined, uses) ?? [])];
    const isLogin = ({ label, provider }) => provider === 'unknown' &&
        (PERSONAL.test(label) ||
            (label.endsWith('_PASSWORD') &&
                ['EMAIL', 'LOGIN'].some((who) => names.has(label.replace(/PASSWORD$/, who)))));
    const variables = (0,read_facts/* distinct */.dM)(read, ({ label }) => label).map((each) => each.label === 'GITHUB_TOKEN' && readsWorkflowEvent(machine, each.site)
        ? { ...each, ...JOB_TOKEN }
        : isLogin(each)
            ? { ...each, identity: 'operator' }
            : each);
    const isAlternative = (each) => variables.some(({ forModel, onByDefault, provider }) => onByDefault && !forModel && provider !== each.provider) && isPickedByName(machine, each.site);
    const made = madeByCalls(reached, catalog).map((each) => isAlternative(each) ? { ...each, onByDefault: false } : each);
    const isNarrow = ({ scopes, shortLived }) => scopes.length > 0 || shortLived;
    const narrowed = new Set(made.filter(isNarrow).map(({ provider }) => provider));
    const named = new Set(variables.map(({ provider }) => provider));
    narrowed.delete('kubernetes');
    const all = [
        ...made.filter((credential) => isNarrow(credential) || !(named.has(credential.provider) || narrowed.has(credential.provider))),
        ...variables.filter(({ provider, identity }) => !(narrowed.has(provider) && identity === 'own')),
    ];
    const isAppSecret = ({ label, identity }) => identity === 'own' && /CLIENT_?SECRET$/i.test(label);
    const delegated = all.some(isAppSecret) && actsForUsers(machine);
    return withModelKeys(machine, all, new Set(rolesOf(reached, 'model').map(({ call }) => call.site.file))).map((each) => ({
        ...atTheRead(machine, each, read),
        ...(delegated && isAppSecret(each) && { delegated }),
        ...(isAnApps(each.label, names) && { ofApp: true }),
    }));
}
function credentialsFor(values, service, all) {
    const names = new Set(secretsIn(values, true).map(({ name }) => name.toUpperCase()));
    const direct = all.filter(({ label }) => names.has(label.toUpperCase()));
    return direct.length > 0 ? direct : all.filter(({ provider }) => provider === service);
}

;// CONCATENATED MODULE: ./lib/model/outline/outside-calls.js



const outsideCalls = (0,read_facts/* remembered */.HK)((machine) => {
    const own = (0,outline_bodies/* bodiesByName */.Zn)(machine);
    const found = [];
    for (const [file, { body }] of machine.project.facts)
        (0,walk/* walk */.G)(body, (call, within) => {
            if (call.kind === 'call' && (!within || machine.invocations.has(within)) && !own.has((0,outline_bodies/* calleeOf */.ow)(call)))
                found.push({ site: { file, line: call.line, endLine: call.line }, call });
        });
    return found;
});

;// CONCATENATED MODULE: ./lib/model/outline/downloads.js


const UPDATES = /updat|upgrad|latest/i;
const OF_OTHERS = /plugin|extension|skill|package|module|depend|requirement|tool|server/i;
const isUpdater = (name, file) => [name, file.split('/').at(-1) ?? '', file.split('/').at(-2) ?? ''].some((each) => UPDATES.test(each)) &&
    !OF_OTHERS.test(name);
const DOWNLOADS = /download|urlretrieve/;
const RUNNABLE = new Set([0o755, 0o775, 0o777, 0o111, '755']);
const makesRunnable = (call) => /^chmod(_sync)?$|^from_mode$/.test((0,outline_bodies/* calleeOf */.ow)(call)) &&
    !(0,outline_bodies/* nodesIn */.vx)([call]).some((node) => /dir|folder/i.test((0,outline_bodies/* wordOf */.aG)(node))) &&
    (0,outline_bodies/* nodesIn */.vx)([call]).some((node) => (node.kind === 'literal' && RUNNABLE.has(node.value)) || /^S_I(EXEC|XUSR)$/.test((0,outline_bodies/* wordOf */.aG)(node)));
const downloadedPrograms = (machine) => (0,outline_bodies/* bodiesOf */.AV)(machine).flatMap((body) => {
    const downloads = [body.name, ...(0,outline_bodies/* callsOf */.p9)(body).map(outline_bodies/* calleeOf */.ow)].some((name) => DOWNLOADS.test(name));
    const call = downloads && !isUpdater(body.name, body.file) && (0,outline_bodies/* callsOf */.p9)(body).find(makesRunnable);
    if (!call)
        return [];
    return [
        {
            site: (0,outline_bodies/* lineIn */.Wg)(body, body.definition),
            label: body.definition.name ?? (0,outline_bodies/* writtenName */.lD)(call.callee),
            inferred: true,
            onByDefault: false,
            kind: 'install',
            chosenBy: 'project',
            pinning: 'none',
            fetchesCode: true,
            runs: 'full-environment',
        },
    ];
});
const hubModels = (machine) => outsideCalls(machine)
    .filter(({ call }) => (0,outline_bodies/* calleeOf */.ow)(call) === 'from_pretrained' && !/tokeni[sz]er/i.test((0,outline_bodies/* wordsIn */.Hn)([call.callee]).join()))
    .map(({ site, call }) => ({
    site,
    label: (0,outline_bodies/* writtenName */.lD)(call.callee),
    inferred: true,
    onByDefault: false,
    kind: 'model-file',
    chosenBy: 'project',
    pinning: call.args.some(({ name }) => name === 'revision') ? 'version' : 'none',
    fetchesCode: false,
    runs: 'in-process',
}));

;// CONCATENATED MODULE: ./lib/model/outline/refusals.js


const GUARDS = /valid|verif|check|ensure|assert|require|allow|permit|safe|block|den(y|ied)|forbid|danger|guard|sanit|restrict|protect|within|inside|read_?only|ban/;
const refusals_REFUSAL = /err|deni|invalid|not |n't|cannot|forbid|block|refus|reject|must|only|too |exceed|fail|outside|^no\b/i;
const refusals_NEARBY = 6;
const turnsDown = (block) => (0,outline_bodies/* nodesIn */.vx)(block).some(({ kind }) => kind === 'throw') ||
    ((0,outline_bodies/* leaves */.FQ)(block) && (0,outline_bodies/* wordsIn */.Hn)(block).some((word) => refusals_REFUSAL.test(word)));
const consulted = (0,read_facts/* remembered */.HK)((machine) => new Set((0,outline_bodies/* bodiesOf */.AV)(machine)
    .flatMap(({ definition }) => (0,outline_bodies/* nodesIn */.vx)(definition.body))
    .flatMap((node) => (node.kind === 'if' && turnsDown(node.then) ? (0,outline_bodies/* callsIn */.Tz)([node.test]) : []))
    .map(outline_bodies/* calleeOf */.ow)
    .filter((name) => /^(is|has|can|may)_/.test(name) || (0,outline_bodies/* bodiesByName */.Zn)(machine).get(name)?.every(outline_bodies/* answersYesOrNo */.Xn))));
const refusals_refuses = (0,read_facts/* remembered */.HK)((site, machine) => {
    const bodies = (0,outline_bodies/* bodiesAround */.G4)(machine, site);
    if (bodies.length === 0 || bodies.some(({ name }) => GUARDS.test(name) || consulted(machine).has(name)))
        return true;
    return bodies.some(({ definition: { body } }) => (0,outline_bodies/* nodesIn */.vx)(body).some((node) => node.kind === 'if' &&
        Math.abs(node.line - site.line) <= refusals_NEARBY &&
        [
            node.then,
            node.otherwise,
            ...((0,outline_bodies/* leaves */.FQ)(node.then) ? [body.slice(-1).filter(({ kind }) => kind !== 'try')] : []),
        ].some(turnsDown)));
});
const measuresLength = (machine, site) => (0,outline_bodies/* bodiesAround */.G4)(machine, site).some(({ definition }) => (0,outline_bodies/* nodesIn */.vx)(definition.body).some((node) => node.line === site.line && /^(len|length|size)$/.test((0,outline_bodies/* writtenName */.lD)(node))));

;// CONCATENATED MODULE: ./lib/model/read/rejections.js


const rejections_REFUSAL = /err|deni|invalid|not |n't|cannot|forbid|block|refus|reject|must|\bonly\b|too |exceed|fail|outside|escape|unsupported|unknown|^no\b/i;
const rejections_GUARDS = /valid|verif|check|ensure|assert|require|allow|permit|safe|block|den(y|ied)|forbid|danger|guard|restrict|protect|within|inside|read_?only|banned/;
const SORTS = /ignor|exclud|skip|relevant/;
const rejections_MAX_HOPS = 3;
const statementsOf = (0,read_facts/* remembered */.HK)(({ definition }) => (0,outline_bodies/* nodesIn */.vx)(definition.body).filter(({ kind }) => /^(if|return|declare|assign|for)$/.test(kind)));
const callersByName = (0,read_facts/* remembered */.HK)((machine) => (0,read_facts/* groupBy */.$z)((0,outline_bodies/* bodiesOf */.AV)(machine).flatMap((body) => (0,outline_bodies/* callsOf */.p9)(body).map((call) => ({ body, call }))), ({ call }) => (0,outline_bodies/* calleeOf */.ow)(call)));
const spans = (node, line) => node.line <= line && line <= node.endLine;
function endsInRefusal(block) {
    const last = block.at(-1);
    if (last?.kind === 'if')
        return last.otherwise.length > 0 && endsInRefusal(last.otherwise);
    if (last?.kind !== 'return' && last?.kind !== 'jump')
        return last?.kind === 'throw';
    const plain = block.filter(({ kind }) => /^(return|expression|declare)$/.test(kind));
    return plain.length === block.length - Number(last.kind === 'jump')
        ? (0,outline_bodies/* wordsIn */.Hn)(plain).some((word) => rejections_REFUSAL.test(word))
        : last.kind === 'return' && (0,outline_bodies/* wordsIn */.Hn)([last]).some((word) => rejections_REFUSAL.test(word));
}
const refusesOn = ({ then, otherwise }, { definition }) => [then, otherwise, then.at(-1)?.kind === 'return' ? definition.body.slice(-1) : []].some(endsInRefusal);
const answers = ({ then }) => then.length <= 2 && then.at(-1)?.kind === 'return';
function namesSet(node) {
    if (node.kind !== 'declare' && node.kind !== 'assign')
        return [];
    const { target } = node;
    const parts = target.kind === 'items' ? target.items.map((item) => item?.target) : [target];
    return parts.flatMap((part) => (part?.kind === 'name' ? [part.name] : []));
}
function rejections_decides(machine, body, line, hops) {
    const all = statementsOf(body);
    const branches = all.filter((node) => node.kind === 'if');
    const here = all.filter((node) => spans(node.kind === 'if' ? node.test : node, line) && node.kind !== 'for');
    const direct = here.filter((node) => node.kind === 'if');
    const kept = [...here, ...direct.flatMap(({ then }) => (then.length <= 2 ? (0,outline_bodies/* nodesIn */.vx)(then) : []))].flatMap(namesSet);
    const isUsedIn = (node) => node.line >= line && (0,outline_bodies/* nodesIn */.vx)([node]).some((each) => kept.includes((0,outline_bodies/* writtenName */.lD)(each)));
    const deciding = [...direct, ...branches.filter(({ test }) => isUsedIn(test))];
    if (deciding.some((branch) => refusesOn(branch, body)))
        return true;
    const isReturned = deciding.some(answers) ||
        all.some((node) => node.kind === 'return' && (spans(node, line) || isUsedIn(node)));
    if (!isReturned || hops === 0)
        return false;
    if (rejections_GUARDS.test(body.name))
        return true;
    return ((/^_?(is|has|can|may|matches|contains)_|path|root|under|resolve/.test(body.name) ||
        (0,outline_bodies/* answersYesOrNo */.Xn)(body)) &&
        (callersByName(machine).get(body.name) ?? []).some((caller) => !SORTS.test(caller.body.name) && rejections_decides(machine, caller.body, caller.call.line, hops - 1)));
}
const picksTool = (0,read_facts/* remembered */.HK)((site, machine) => (0,outline_bodies/* bodiesAround */.G4)(machine, site).some(({ definition }) => (0,outline_bodies/* nodesIn */.vx)(definition.body).some((node) => node.line === site.line &&
    (/^(tool|server)_?name$/i.test((0,outline_bodies/* writtenName */.lD)(node)) ||
        (node.kind === 'member' && node.name === 'name' && /call$|^tool$/i.test((0,outline_bodies/* writtenName */.lD)(node.object)))))));
const rejects = (0,read_facts/* remembered */.HK)((site, machine) => {
    const bodies = (0,outline_bodies/* bodiesAround */.G4)(machine, site);
    return bodies.length === 0 || bodies.some((body) => rejections_decides(machine, body, site.line, rejections_MAX_HOPS));
});
const onlyRenames = (0,read_facts/* remembered */.HK)((site, machine) => (0,outline_bodies/* bodiesAround */.G4)(machine, site).some((body) => {
    const call = (0,outline_bodies/* callsOf */.p9)(body).find((each) => (0,outline_bodies/* calleeOf */.ow)(each) === 'relative_to' && spans(each, site.line));
    if (!call)
        return false;
    const nodes = (0,outline_bodies/* nodesIn */.vx)(body.definition.body);
    if (nodes.some((node) => node.kind === 'expression' && node.value === call))
        return false;
    const around = nodes.findLast((node) => node.kind === 'try' && (0,outline_bodies/* nodesIn */.vx)(node.body).includes(call));
    const handlers = around?.kind === 'try' && around.body.length <= 2 ? around.handlers : undefined;
    return handlers
        ? !handlers.some((handler) => (0,outline_bodies/* leaves */.FQ)(handler.body))
        : !rejections_GUARDS.test(body.name) && !/resolve/.test(body.name);
}));
const passesWhileEmpty = (0,read_facts/* remembered */.HK)((site, machine) => (0,outline_bodies/* bodiesAround */.G4)(machine, site).some((body) => statementsOf(body).some((node) => {
    if (node.kind !== 'if' || node.line >= site.line)
        return false;
    const last = node.then.at(-1);
    if (last?.kind !== 'return' || last.value?.kind !== 'literal' || last.value.value !== true)
        return false;
    return (0,outline_bodies/* nodesIn */.vx)([node.test]).some((part) => {
        const isZero = part.kind === 'binary' &&
            part.operator === '==' &&
            part.right.kind === 'literal' &&
            part.right.value === 0;
        const list = isZero
            ? part.left
            : part.kind === 'not' && /^(name|member)$/.test(part.operand.kind)
                ? part.operand
                : undefined;
        return list !== undefined && (0,outline_bodies/* wordsIn */.Hn)([list]).some((word) => /allow|white/i.test(word));
    });
})));

;// CONCATENATED MODULE: ./lib/model/read/checks.js









const INTERNAL_ADDRESS = /^(localhost|127\.|10\.|169\.254|192\.168|0\.0\.0\.0|::1|metadata|\.(local|internal))/;
const EVERYTHING = /^(\*|\*\*|\*\.\*|\.\*|https?:\/\/\*)$/;
const NO_FOLDER = /^[-~.<]|^\/$|^[a-z][a-z+]+:|^[\w-]+\/$|^[^/\\]+$|^(application|text|image|audio|video)\//;
const HOST_NAME = /^(localhost|\*|[*.]*[\w-]+(\.[\w-]+)+(:\d+)?|https?:\/\/.+)$/;
const PINS_HOST = /^\^?https\??:(\\?\/){2}(\([\w?:\\.]+\)\?)?[\w-]+(\\\.[\w-]+)+\\?\//;
const ENDS_IN_HOST = /^(\^|\(\^\||\(\?:\^\||\\\.).*\w\)?\\\.\(?[a-z|]+\)*\$$/;
const ANY_TEXT = /^\^?\(?\.[*+]\)?\$?$/;
const FILE_ENDING = /^\.\w{1,10}$/;
const MARKER = /^[^\w./(]|:\s*$/;
const NO_PROGRAM = /^[^a-z]*$|^[a-z]{3,}(_[a-z]+)+$/;
const LOOKS_LIKE_PARSING = ['pattern', 'denylist', 'path-prefix', 'bound'];
const MAY_ONLY_SORT = ['allowlist', 'denylist', 'pattern', 'path-prefix', 'path-containment'];
const ABOUT_THE_REPLY = /^(finish|stop)_?reason$|^(role|type|status)$/i;
const YES_OR_NO = /^(y|yes|n|no|ok|a|allow|deny|accept|approved?|reject|confirm)$/i;
const checks_SETS_UP = /(^|[/_])(credentials?|login|o?auth|setup|onboard(ing)?|wizard|install(er)?)\.\w+$/;
const authorizesCall = ({ site, subject }, insideTool) => (/(^|[/_])auth\.\w+$/.test(site.file) || (!insideTool && /(^|[/_])setup\.\w+$/.test(site.file))) &&
    (subject.marks & flow_marks/* MARK */.M$.call) !== 0;
function endsWithSeparator(folder) {
    return search([folder], {}).some(({ atom }) => {
        if (atom.kind === 'external')
            return atom.path.endsWith('.sep');
        const last = atom.kind === 'text' ? atom.parts.at(-1) : atom.kind === 'constant' ? atom.value : undefined;
        return typeof last === 'string' && /.?[/\\]$/.test(last) && (atom.kind === 'text' || last.length > 1);
    });
}
function isWholeDisk(folder) {
    const texts = (0,inspect/* textsOf */.CB)(folder).map(inspect/* spell */.lO);
    return texts.length > 0 && texts.every((text) => text === '/');
}
function pathKind({ kind, holds, label, subject, against }) {
    const relative = subject.marks & flow_marks/* MARK */.M$.relative;
    const climbs = (0,inspect/* stringsIn */.QQ)(against).some((text) => text.startsWith('..'));
    const exact = kind === 'under' ? holds : relative && (climbs ? !holds : kind === 'equals' && holds);
    const amongParents = kind === 'contains' && holds && label === 'parents';
    const [root = ''] = (0,inspect/* stringsIn */.QQ)(against);
    const isNamed = (0,inspect/* constantOf */.yi)(against)?.setting !== undefined || (against.marks & flow_marks/* MARK */.M$.resolved) !== 0;
    const isFolder = !NO_FOLDER.test(root) || (isNamed && !/^\/$|:/.test(root));
    const prefixed = kind === 'prefix' && holds && !relative && isFolder;
    if (!exact && !amongParents && !prefixed)
        return undefined;
    const tight = exact || amongParents || endsWithSeparator(against);
    return tight && subject.marks & flow_marks/* MARK */.M$.resolved ? 'path-containment' : 'path-prefix';
}
const patternIn = (against) => (0,flow_values/* atomsOf */.QJ)(against, 'regex')[0]?.source ?? search_wordsIn([against])[0] ?? (0,inspect/* stringOf */.Je)((0,inspect/* fieldOf */._F)(against, '0'));
function hostKind({ kind, holds, subject, against }) {
    if (kind === 'internal-address')
        return holds ? undefined : 'internal-address-block';
    const values = (0,inspect/* stringsIn */.QQ)(against);
    if (kind === 'pattern' && holds && PINS_HOST.test(patternIn(against) ?? ''))
        return 'host-allowlist';
    if (kind === 'pattern' && holds && subject.marks & flow_marks/* MARK */.M$.host && ENDS_IN_HOST.test(patternIn(against) ?? ''))
        return 'host-allowlist';
    const onHost = (subject.marks & (flow_marks/* MARK */.M$.host | flow_marks/* MARK */.M$.address)) === flow_marks/* MARK */.M$.host &&
        ['member', 'equals', 'suffix'].includes(kind) &&
        (0,inspect/* constantsIn */.to)(against).every(({ value }) => !value || HOST_NAME.test(String(value)));
    if (!holds)
        return values.some((value) => INTERNAL_ADDRESS.test(value))
            ? 'internal-address-block'
            : onHost && kind !== 'equals'
                ? 'denylist'
                : undefined;
    if (values.length > 0 && values.every((value) => INTERNAL_ADDRESS.test(value)))
        return undefined;
    return onHost || (kind === 'prefix' && values.some((value) => /^https?:\/\/\w/.test(value)))
        ? 'host-allowlist'
        : undefined;
}
const limitsNoCommand = (value, effect) => MARKER.test(value) || (effect === 'execute' && (NO_PROGRAM.test(value) || isLanguage(value)));
const isLanguage = (word) => argv/* INTERPRETERS */.q1.test(word) || /^(py|js|ts|javascript|typescript|shell)$/.test(word);
function generalKind(test, effect) {
    const { kind, holds, against } = test;
    const listed = (0,inspect/* stringsIn */.QQ)(against).length > 0 || (0,flow_values/* atomsOf */.QJ)(against, 'regex').length > 0 || test.gate?.setting !== undefined;
    if (kind === 'member' && test.subject.marks & flow_marks/* MARK */.M$.result && effect.startsWith('remote-'))
        return undefined;
    if (kind === 'pattern' && ANY_TEXT.test(patternIn(against) ?? ''))
        return undefined;
    if (kind === 'pattern')
        return holds ? 'pattern' : 'denylist';
    if (!listed || kind === 'equals' || kind === 'compare')
        return undefined;
    if ((0,inspect/* stringsIn */.QQ)(against).every((text) => /^(https?|https?:.{0,2}|.?)$/.test(text) && text !== '-') &&
        kind !== 'member')
        return undefined;
    if (kind === 'member' && (0,inspect/* stringsIn */.QQ)(against).includes('https'))
        return undefined;
    if (kind === 'contains' && (0,flow_marks/* argumentBit */.t4)(test.label) === 0)
        return undefined;
    if (!holds)
        return 'denylist';
    const values = (0,inspect/* stringsIn */.QQ)(against);
    const isBlank = ({ value }) => /^[./]?$/.test(String(value ?? ''));
    if (values.length > 0 && (0,inspect/* constantsIn */.to)(against).every(isBlank))
        return undefined;
    if (effect === 'message' &&
        kind === 'suffix' &&
        values.length > 0 &&
        values.every((text) => text.startsWith('@')))
        return 'allowlist';
    if (values.length > 0 && values.every((text) => FILE_ENDING.test(text)))
        return effect.startsWith('file-') ? 'pattern' : undefined;
    if (effect !== 'execute' && effect !== 'query')
        return kind === 'member' ? 'allowlist' : undefined;
    if (values.length > 0 && values.every((value) => limitsNoCommand(value, effect)))
        return undefined;
    return kind === 'member' || kind === 'prefix' ? 'allowlist' : undefined;
}
function checks_kindOf(test, effect, target, toolNames) {
    const { subject } = test;
    if (subject.marks & flow_marks/* MARK */.M$.caller)
        return test.holds && test.kind !== 'compare' ? 'authorization' : undefined;
    if (!(subject.marks & flow_marks/* MARK */.M$.model) || (0,trace/* isDecision */.pp)(test) || ABOUT_THE_REPLY.test(test.label))
        return undefined;
    if (test.kind === 'compare' && (0,inspect/* deepMarks */.Fd)(target) & ~subject.marks & flow_marks/* MARK */.M$.call)
        return undefined;
    if (test.kind === 'compare')
        return !test.holds && Number((0,inspect/* constantOf */.yi)(test.against)?.value) > 1 ? 'bound' : undefined;
    if ((0,inspect/* stringsIn */.QQ)(test.against).some((name) => toolNames.has(name)))
        return undefined;
    const argument = target ? (0,inspect/* blend */.au)([target]).argument : 0;
    if (argument !== 0 && subject.argument !== 0 && !(argument & subject.argument))
        return undefined;
    const special = effect === 'fetch' || effect === 'browse'
        ? hostKind(test)
        : effect.startsWith('file-')
            ? pathKind(test)
            : undefined;
    return (special ?? (target && argument === 0 && subject.argument !== 0 ? undefined : generalKind(test, effect)));
}
const isFilteredByPath = (tests, machine) => tests.some((test) => test.subject.marks & flow_marks/* MARK */.M$.model &&
    (pathKind(test) === 'path-containment' || (pathKind(test) && refusals_refuses(test.site, machine))));
function checksFrom(tests, effect, target, { machine, toolNames }) {
    const checks = tests.flatMap((test) => {
        const kind = checks_kindOf(test, effect, target, toolNames);
        const isClamp = test.label === 'min' && test.subject.argument !== 0;
        if (!kind || (LOOKS_LIKE_PARSING.includes(kind) && !isClamp && !refusals_refuses(test.site, machine)))
            return [];
        if (MAY_ONLY_SORT.includes(kind) && test.kind !== 'under' && !rejects(test.site, machine))
            return [];
        if (test.kind === 'under' && onlyRenames(test.site, machine))
            return [];
        if (MAY_ONLY_SORT.includes(kind) && picksTool(test.site, machine))
            return [];
        const constants = (0,inspect/* constantsIn */.to)(test.against);
        const wildcard = kind.endsWith('allowlist')
            ? constants.find(({ value }) => EVERYTHING.test(String(value)))?.site
            : kind === 'path-containment' && isWholeDisk(test.against)
                ? test.site
                : undefined;
        const values = constants.map(({ value }) => String(value));
        const fact = (0,read_facts/* control */.A4)(test.site, test.label ||
            (0,flow_values/* atomsOf */.QJ)(test.against, 'regex')[0]?.source ||
            (0,inspect/* partsOf */.CI)(test.against)
                .filter((part) => typeof part === 'string')
                .join(''), test.gate, test.skippedBy);
        return [
            {
                ...fact,
                kind,
                ...(values.length > 0 && { values }),
                ...(wildcard && { wildcard }),
                ...(kind === 'host-allowlist' &&
                    values.length === 0 &&
                    passesWhileEmpty(test.site, machine) && { onByDefault: false }),
                ...(kind === 'bound' && measuresLength(machine, test.site) && { ofLength: true }),
                ...(kind === 'path-prefix' && test.subject.marks & flow_marks/* MARK */.M$.resolved ? { followsLinks: true } : {}),
                ...(test.inferred && { inferred: true }),
            },
        ];
    });
    const contained = checks.some(({ kind, onByDefault }) => kind === 'path-containment' && onByDefault);
    return (0,read_facts/* distinct */.dM)(checks.filter(({ kind }) => !contained || kind !== 'path-prefix'), ({ kind, site }) => `${kind}:${site.file}:${site.line}`);
}
const checks_namesIn = (0,read_facts/* remembered */.HK)((against) => (0,inspect/* stringsIn */.QQ)(against));
function admits(test, tool, toolNames) {
    const names = checks_namesIn(test.against);
    return names.some((name) => toolNames.has(name)) ? names.includes(tool) === test.holds : undefined;
}
const NO_DECISION = /^\/?(exit|quit|bye)$|\(\.[*+]/i;
function isNextMessage({ kind, subject, against }) {
    if (kind !== 'answer' || (0,inspect/* stringsIn */.QQ)(against).some((answer) => YES_OR_NO.test(answer)))
        return false;
    const expected = (0,inspect/* textsOf */.CB)(against).map(inspect/* spell */.lO).concat((0,inspect/* stringsIn */.QQ)(against));
    return !(subject.marks & flow_marks/* MARK */.M$.model) || expected.some((answer) => NO_DECISION.test(answer));
}
function approvalsFrom(tests, tool, toolNames, insideTool) {
    const approvals = tests.filter(trace/* isDecision */.pp).flatMap((test) => {
        if (test.kind === 'approved' && !test.holds)
            return [];
        if (checks_SETS_UP.test(test.site.file) && !authorizesCall(test, insideTool))
            return [];
        const aboutCall = (test.subject.marks & flow_marks/* MARK */.M$.model) !== 0;
        if (!insideTool && isNextMessage(test))
            return [];
        const conditions = (test.when ?? []).map((condition) => ({
            condition,
            admitted: admits(condition, tool, toolNames),
        }));
        if (conditions.some(({ admitted }) => admitted === false))
            return [];
        const partial = conditions.some(({ condition, admitted }) => admitted === undefined && condition.subject.marks & flow_marks/* MARK */.M$.model && condition.kind !== 'equals');
        return [
            {
                ...(0,read_facts/* control */.A4)(test.site, test.label, test.gate, test.skippedBy),
                ...(test.inferred && { inferred: true }),
                scope: aboutCall || insideTool ? 'per-call' : 'blanket',
                shows: test.subject.marks & flow_marks/* MARK */.M$.call && test.kind === 'answer' ? 'exact-call' : 'summary',
                approver: 'person',
                partial,
            },
        ];
    });
    return (0,read_facts/* distinct */.dM)(approvals);
}

;// CONCATENATED MODULE: ./lib/model/read/dialers.js



const IS_INTERNAL = /^Is(Private|Loopback|LinkLocalUnicast)$/;
function dialerChecks({ path, receiver }) {
    if (!path.startsWith('net/http.'))
        return [];
    return search([receiver], { objects: true, calls: (call) => call.path.startsWith('net') })
        .flatMap(({ atom, gate }) => {
        if (atom.kind !== 'closure')
            return [];
        const refusal = (0,outline_bodies/* nodesIn */.vx)(atom.definition.body).find((node) => node.kind === 'if' &&
            (0,outline_bodies/* callsIn */.Tz)([node.test]).some(({ callee }) => IS_INTERNAL.test((0,outline_bodies/* writtenName */.lD)(callee))) &&
            !(0,outline_bodies/* nodesIn */.vx)([node.test]).some(({ kind }) => kind === 'not') &&
            (0,outline_bodies/* wordsIn */.Hn)(node.then).some((word) => /^(errors|Errorf|[eE]rr[A-Z]\w*)$/.test(word)));
        if (!refusal)
            return [];
        const site = { file: atom.scope.module.file, line: refusal.line, endLine: refusal.line };
        const fact = (0,read_facts/* control */.A4)(site, atom.definition.name ?? 'the dialer', gate);
        return [{ ...fact, kind: 'internal-address-block', coversRedirects: true, inferred: true }];
    })
        .slice(0, 1);
}

;// CONCATENATED MODULE: ./lib/model/read/host-functions.js


const HANDS_OVER = /^(Set|set(Sync|Prop)?|new(Asyncified)?Function|NewBuiltin|defineCommand)$/;
const HOLDS_FUNCTIONS = /^(external_functions|customCommands)$/;
const NETWORK = /^(fetch|axios|http|https|httpx|requests|aiohttp|urlopen)$/;
const PROCESS = /^(subprocess|spawn(Sync)?|exec(File)?Sync|execFile|execa|Command(Context)?)$/;
const host_functions_MAX_HOPS = 2;
function handedOver(node) {
    if (node.kind === 'record')
        return node.entries.flatMap(({ key, value }) => (key && HOLDS_FUNCTIONS.test((0,outline_bodies/* wordOf */.aG)(key)) ? [value] : []));
    if (node.kind !== 'call')
        return [];
    const handsOver = HANDS_OVER.test((0,outline_bodies/* writtenName */.lD)(node.callee));
    return node.args.flatMap(({ name, value }) => handsOver || HOLDS_FUNCTIONS.test(name ?? '') ? [value] : []);
}
function namesBehind(machine, nodes, files) {
    const names = new Set();
    for (let hops = 0, next = nodes; hops <= host_functions_MAX_HOPS; hops++) {
        const fresh = [...new Set((0,outline_bodies/* nodesIn */.vx)(next).map(outline_bodies/* writtenName */.lD))].filter((name) => name && !names.has(name));
        for (const name of fresh)
            names.add(name);
        next = fresh
            .flatMap((name) => (0,outline_bodies/* bodiesByName */.Zn)(machine).get((0,snake_case/* snakeCase */.L)(name)) ?? [])
            .flatMap(({ file, definition }) => (files.includes(file) ? definition.body : []));
    }
    return [...names];
}
function withHostFunctions(sandbox, run, machine) {
    if (sandbox.kind !== 'embedded-runtime')
        return sandbox;
    const files = [sandbox.site.file, run.file];
    const handed = (0,outline_bodies/* bodiesOf */.AV)(machine)
        .filter(({ file }) => files.includes(file))
        .flatMap(({ definition }) => (0,outline_bodies/* nodesIn */.vx)(definition.body).flatMap(handedOver));
    const reachesOut = namesBehind(machine, handed, files).some((name) => NETWORK.test(name) || PROCESS.test(name));
    return reachesOut ? { ...sandbox, network: 'open' } : sandbox;
}

;// CONCATENATED MODULE: ./lib/model/outline/starts.js



const WANTED = /max|limit|timeout|approv|confirm|permission|yolo|(enable|allow).?(write|mutation)/i;
const assignedBy = (node) => node.kind === 'assign' && 'name' in node.target ? [[node.target.name, node.value]] : [];
const namedIn = ({ name, parameters, body }) => [
    ...parameters.flatMap(({ target, fallback }) => target.kind === 'name' ? [[target.name, fallback]] : []),
    ...(name === 'constructor' ? (0,outline_bodies/* nodesIn */.vx)(body).flatMap(assignedBy) : []),
    ...listedDefaults(name, body),
];
const starts_HOLDS_SETTINGS = /conf|cfg|setting|env|option|opts|param|kwargs|viper/i;
const readsSettings = (call) => (0,outline_bodies/* calleeOf */.ow)(call) === 'get'
    ? (0,outline_bodies/* wordsIn */.Hn)([call.callee]).some((word) => starts_HOLDS_SETTINGS.test(word))
    : /^get(env|_?(int|float|bool|number|env|config|setting|option))/.test((0,outline_bodies/* calleeOf */.ow)(call));
function starts_lookedUp(call) {
    const [key, fallback] = call.args.map(({ value }) => value);
    if (key?.kind !== 'literal' || typeof key.value !== 'string' || fallback?.kind !== 'literal')
        return [];
    return WANTED.test(key.value) && readsSettings(call) ? [[key.value, fallback]] : [];
}
const isNumber = (value) => value.kind === 'literal'
    ? typeof value.value === 'number'
    : value.kind === 'binary' && value.operator === '*' && isNumber(value.left) && isNumber(value.right);
const fallsBackToNumber = (value) => value.kind === 'binary'
    ? /^(or|\?\?)$/.test(value.operator) && isNumber(value.right)
    : value.kind === 'call' &&
        (0,outline_bodies/* calleeOf */.ow)(value) === 'default' &&
        value.args.some((each) => isNumber(each.value));
const entriesOf = (node, fits) => node.kind === 'record'
    ? node.entries.flatMap(({ key, value }) => (key && fits(value) ? [[(0,outline_bodies/* wordOf */.aG)(key), value]] : []))
    : [];
const listedDefaults = (name, within) => /default/i.test(name ?? '') ? (0,outline_bodies/* nodesIn */.vx)(within).flatMap((node) => entriesOf(node, isNumber)) : [];
function starts_filledIn({ test, then }) {
    const [only] = then;
    if (then.length !== 1 || only?.kind !== 'expression')
        return [];
    const isUnset = test.kind === 'binary' && /^(==|<=)$/.test(test.operator) && test.right.kind === 'literal';
    const tested = test.kind === 'not' ? test.operand : isUnset ? test.left : undefined;
    return assignedBy(only.value).filter(([name, value]) => tested !== undefined && name === (0,outline_bodies/* writtenName */.lD)(tested) && value && isNumber(value));
}
function declaredWith(parts) {
    const key = parts.map(outline_bodies/* wordOf */.aG).find((word, at) => parts[at]?.kind === 'literal' && /^[\w.-]+$/.test(word));
    const [number, another] = parts.filter(isNumber);
    return key && number && !another ? [[key.replace(/^.*\.|^-+/, '').replaceAll('-', '_'), number]] : [];
}
const DECLARES_SETTING = /^(set_default|u?int(32|64)?(_var)?(_p)?)$/;
function namedBy(node) {
    if (node.kind === 'list' && node.items.length > 2)
        return declaredWith(node.items.map(({ value }) => value));
    if (node.kind === 'call' && DECLARES_SETTING.test((0,outline_bodies/* calleeOf */.ow)(node)))
        return declaredWith(node.args.map(({ value }) => value));
    if (node.kind === 'record')
        return entriesOf(node, fallsBackToNumber);
    if (node.kind === 'if')
        return starts_filledIn(node);
    if (node.kind === 'declare' && node.target.kind === 'entries')
        return node.target.entries.map(({ key, fallback }) => [key, fallback]);
    if (node.kind === 'declare')
        return node.target.kind === 'name'
            ? [[node.target.name, node.value], ...listedDefaults(node.target.name, node.value ? [node.value] : [])]
            : [];
    if (node.kind === 'binary')
        return [[(0,outline_bodies/* writtenName */.lD)(node.left), node]];
    if (node.kind === 'call')
        return starts_lookedUp(node);
    if (node.kind === 'function')
        return namedIn(node.definition);
    if (node.kind !== 'class')
        return [];
    const { fields, methods } = node.definition;
    return [...fields.map(({ name, value }) => [name, value]), ...methods.flatMap(namedIn)];
}
const isZeroValue = (file, node, [, value]) => file.endsWith('.go') && node.kind === 'class' && value?.kind === 'literal' && value.value === 0;
const keyOf = (name) => (0,snake_case/* snakeCase */.L)(name).replace(/^default_/, '');
const startsByName = (0,read_facts/* remembered */.HK)(({ project }) => (0,read_facts/* groupBy */.$z)([...project.facts].flatMap(([file, { body }]) => [
    ...body.flatMap((each) => (each.kind === 'expression' ? assignedBy(each.value) : [])),
    ...(0,outline_bodies/* nodesIn */.vx)(body).flatMap((node) => namedBy(node).filter((named) => !isZeroValue(file, node, named))),
].flatMap(([name, value]) => value && WANTED.test(name)
    ? [{ name, value, site: { file, line: value.line, endLine: value.line } }]
    : [])), ({ name }) => keyOf(name)));
const startsOf = (machine, name) => startsByName(machine).get(keyOf(name)) ?? [];

;// CONCATENATED MODULE: ./lib/model/outline/defaults.js




const defaults_SETTINGS_FILE = /config|setting|const|default|option|schema/i;
const TAKES_NO_DEFAULT = /^((saturating|checked|wrapping)_)?(add|sub|mul|div)$/;
function numberIn(value) {
    if (!value)
        return undefined;
    if (value.kind === 'literal')
        return typeof value.value === 'number' ? value.value : undefined;
    if (value.kind === 'binary' && value.operator === '*') {
        const [left, right] = [numberIn(value.left), numberIn(value.right)];
        return left === undefined || right === undefined ? undefined : left * right;
    }
    if (value.kind === 'binary')
        return /^(or|\?\?)$/.test(value.operator) ? spelledIn(value.right) : undefined;
    if (value.kind !== 'call' || TAKES_NO_DEFAULT.test((0,outline_bodies/* calleeOf */.ow)(value)))
        return undefined;
    if ((0,outline_bodies/* calleeOf */.ow)(value) === 'parse_int')
        return spelledIn(value.args[0]?.value ?? null);
    const given = value.args.find(({ name }) => name === 'default') ?? value.args.findLast(({ name }) => !name);
    return spelledIn(given?.value ?? null);
}
const spelledIn = (value) => value?.kind === 'literal' && typeof value.value === 'string' && /^\d+$/.test(value.value)
    ? Number(value.value)
    : numberIn(value);
function startsFor(machine, name, file) {
    const starts = startsOf(machine, name).filter(({ site }) => !(0,asides/* isOtherWork */.Mp)(site));
    const own = starts.filter(({ site }) => site.file === file);
    const settings = starts.filter(({ site }) => defaults_SETTINGS_FILE.test(site.file));
    const isSetHere = own.some(({ value }) => value.kind !== 'binary' || !/^[<>]/.test(value.operator));
    return [...own, ...settings, ...(isSetHere ? [] : starts)];
}
function numbersUnder(data, name, file) {
    if (data.kind !== 'mapping')
        return [];
    return data.entries.flatMap(({ key, line, value }) => value.kind === 'scalar' && typeof value.value === 'number' && (0,snake_case/* snakeCase */.L)(key) === name
        ? [{ value: value.value, site: { file, line, endLine: line } }]
        : numbersUnder(value, name, file));
}
const shippedDefault = ({ project }, name) => [...project.data]
    .filter(([path]) => defaults_SETTINGS_FILE.test(path))
    .flatMap(([path, data]) => numbersUnder(data, (0,snake_case/* snakeCase */.L)(name), path))[0];
function defaultOf(machine, name, file) {
    const starts = startsFor(machine, name, file);
    const unset = starts.filter(({ value }) => value.kind === 'literal' && value.value === null);
    const numbers = starts.filter(({ value }) => numberIn(value) !== undefined);
    const isBorrowed = (site) => unset.length > numbers.length && site.file !== file && !defaults_SETTINGS_FILE.test(site.file);
    for (const { value: start, site } of starts) {
        const value = numberIn(start);
        if (value !== undefined && !isBorrowed(site))
            return { value, site };
    }
    return shippedDefault(machine, name);
}

;// CONCATENATED MODULE: ./lib/model/outline/rounds.js




const RETRY = /tries|retry|attempt|backoff/i;
const MISHAPS = /fail|error|empty|consecutive|repeat|stall|idle|invalid/i;
const A_ROUND = /step|turn|iter|round|loop|call/i;
const CLOCK = /^(time|monotonic|perf_counter|now)$/;
const TURNS = /^(messages|history|steps|turns)$/;
const FEWEST_ROUNDS = 4;
const MOST_ROUNDS = 1000;
const loopsIn = (0,read_facts/* remembered */.HK)(({ body }) => (0,outline_bodies/* nodesIn */.vx)(body).filter((node) => node.kind === 'while' || node.kind === 'for'));
const countsUp = (loop) => loop.kind === 'for' && loop.source.kind === 'call' && (0,outline_bodies/* calleeOf */.ow)(loop.source) === 'count';
const countersOf = (loop) => [
    ...[...(0,usage/* assignedIn */.k8)([loop])].flatMap(([name, counts]) => (counts ? [name] : [])),
    ...(loop.kind === 'for' && countsUp(loop) && loop.target.kind === 'name' ? [loop.target.name] : []),
];
const testsOf = (loop) => [
    ...(loop.kind === 'while' ? [loop.test] : []),
    ...(0,outline_bodies/* nodesIn */.vx)(loop.body).flatMap((node) => node.kind === 'if' && ((0,outline_bodies/* leaves */.FQ)(node.then) || (0,outline_bodies/* leaves */.FQ)(node.otherwise)) ? [node.test] : []),
];
const endingTests = (loop) => [
    ...(loop.kind === 'while' ? [loop.test] : []),
    ...loop.body.flatMap((node) => {
        const last = node.kind === 'if' ? node.then.at(-1) : undefined;
        const ends = last?.kind === 'return' || last?.kind === 'throw' || (last?.kind === 'jump' && last.to === 'break');
        return node.kind === 'if' && ends ? [node.test] : [];
    }),
];
const alwaysTestedAt = (loop) => [
    ...(loop.kind === 'for' ? [loop.line] : []),
    ...endingTests(loop).flatMap((test) => test.kind === 'binary' && /^[<>]/.test(test.operator) ? [test.line] : []),
];
const assignmentsIn = (nodes) => (0,outline_bodies/* nodesIn */.vx)(nodes).flatMap((node) => (node.kind === 'assign' || node.kind === 'declare') && node.target.kind === 'name' && node.value
    ? [{ name: node.target.name, value: node.value }]
    : []);
function sideCounters(loop) {
    const within = assignmentsIn(loop.body);
    const always = assignmentsIn([
        ...(loop.kind === 'while' ? [loop.test, ...loop.step] : []),
        ...loop.body.flatMap((node) => (node.kind === 'if' ? [node.test] : [node])),
    ]);
    return [...new Set(within.map(({ name }) => name))].filter((counter) => countersOf(loop).includes(counter) &&
        (within.some(({ name, value }) => name === counter && value.kind === 'literal') ||
            (!A_ROUND.test(counter) && always.every(({ name }) => name !== counter))));
}
const halves = (test, operator) => test.kind === 'binary' && test.operator === operator && (0,outline_bodies/* nodesIn */.vx)([test]).some(asksSomething)
    ? (0,outline_bodies/* nodesIn */.vx)([test])
    : [];
const asksSomething = (node) => node.kind === 'call' && (0,outline_bodies/* calleeOf */.ow)(node) !== 'len';
const sideCountsIn = (0,read_facts/* remembered */.HK)((loop) => {
    const counters = sideCounters(loop);
    const branches = (0,outline_bodies/* nodesIn */.vx)(loop.body).filter((node) => node.kind === 'if');
    const parts = [
        ...(loop.kind === 'while' ? halves(loop.test, 'or') : []),
        ...branches.flatMap(({ test, then }) => {
            const last = then.at(-1);
            const goesOn = last?.kind === 'jump' && last.to === 'continue' && !(0,outline_bodies/* leaves */.FQ)(then.slice(0, -1));
            return goesOn ? (0,outline_bodies/* nodesIn */.vx)([test]) : halves(test, 'and');
        }),
        ...(0,outline_bodies/* nodesIn */.vx)(testsOf(loop)).filter((node) => node.kind === 'name' && counters.includes(node.name)),
    ];
    return new Set(parts.map(({ line }) => line));
});
function isSideCount(definition, line) {
    const loop = definition && loopsIn(definition).findLast((each) => each.line <= line && line <= each.endLine);
    return loop !== undefined && sideCountsIn(loop).has(line);
}
const rounds_startOf = ({ definition }, loop, name) => (0,outline_bodies/* nodesIn */.vx)(definition.body)
    .flatMap((node) => node.kind === 'declare' && 'name' in node.target && node.target.name === name && node.line <= loop.line
    ? (node.value ?? [])
    : [])
    .at(-1);
const isClock = (node) => node.kind === 'call' && CLOCK.test((0,outline_bodies/* calleeOf */.ow)(node));
function countedIn(side, counters) {
    const words = (0,outline_bodies/* nodesIn */.vx)([side]).map((node) => node.kind === 'assign' && 'name' in node.target ? node.target.name : (0,outline_bodies/* writtenName */.lD)(node));
    const isLength = words.includes('len') || words.includes('length');
    return words.find((word) => counters.includes(word) || (isLength && TURNS.test(word)));
}
function boundOf(body, loop) {
    const counters = countersOf(loop).filter((name) => !RETRY.test(name) && !MISHAPS.test(name));
    const steps = (name, at) => {
        const value = at?.kind === 'literal' ? numberIn(at) : undefined;
        const isInRange = value !== undefined && FEWEST_ROUNDS <= value && value <= MOST_ROUNDS;
        return name && at && isInRange ? [{ kind: 'steps', name, at, value }] : [];
    };
    const tests = endingTests(loop).filter(({ line }) => !sideCountsIn(loop).has(line));
    const compared = (0,outline_bodies/* nodesIn */.vx)(tests).flatMap((node) => {
        if (node.kind !== 'binary' || !/^([<>]|==)/.test(node.operator))
            return [];
        const start = rounds_startOf(body, loop, (0,outline_bodies/* writtenName */.lD)(node.right));
        const span = start?.kind === 'binary' && isClock(start.left) ? numberIn(start.right) : undefined;
        if (isClock(node.left) && start && span)
            return [{ kind: 'run-time', name: (0,outline_bodies/* writtenName */.lD)(node.right), at: start, value: span }];
        return steps(countedIn(node.left, counters), start ?? node.right);
    });
    const countdowns = (0,outline_bodies/* wordsIn */.Hn)(tests).flatMap((name) => counters.includes(name) ? steps(name, rounds_startOf(body, loop, name)) : []);
    return [...compared, ...countdowns][0];
}

;// CONCATENATED MODULE: ./lib/model/outline/timeouts.js




const NAMED_TIMEOUT = /^(default_)?((?<tool>tool)|(?<commands>exec|execution|command|code|bash|shell)|llm|model|ai)_(call_|exec_|execution_|request_)?timeout(_(ms|s|secs?|seconds))?$/;
const MODEL_CLIENT = /^(async_|azure_)*(chat_\w+|open_?ai|anthropic|\w*llm|a?completion)$/;
const TIMEOUT = /time_?out|deadline/i;
const ANY_TIMEOUT = /^(time_?out|deadline)(_(ms|s|secs?|seconds))?$/;
const isAnyTimeout = (name) => ANY_TIMEOUT.test((0,snake_case/* snakeCase */.L)(name));
const ENDS_WORK = /^(kill\w*|terminate\w*|abort|wait_for|with_timeout|with_deadline|race|fail_after)$/;
function inSeconds(value, name, file) {
    const unit = /_(ms|s|secs?|seconds|minutes)$/.exec((0,snake_case/* snakeCase */.L)(name))?.[1];
    if (unit === 'minutes')
        return value * 60;
    return unit === 'ms' || (!unit && /\.[cm]?[jt]sx?$/.test(file)) ? value / 1000 : value;
}
const OTHER_WAIT = /(^|_)(lock|acquire|semaphore|approv\w*|confirm\w*|permission|consent|ping|connect)(_|$)/;
const waitsForOther = (call) => [call, ...call.args.flatMap(({ value }) => (value.kind === 'call' ? [value] : []))].some((each) => OTHER_WAIT.test((0,outline_bodies/* calleeOf */.ow)(each)));
const TAKES_A_CODE = /^(kill|terminate|abort)/;
const timedCalls = (body) => (0,outline_bodies/* callsOf */.p9)(body).filter((call) => !waitsForOther(call));
const timesGiven = (body) => [
    ...timedCalls(body).flatMap((call) => call.args.flatMap(({ name, value }) => value.kind !== 'function' &&
        (0,outline_bodies/* calleeOf */.ow)(call) !== 'clear_timeout' &&
        (TIMEOUT.test(name ?? (0,outline_bodies/* calleeOf */.ow)(call)) ||
            (ENDS_WORK.test((0,outline_bodies/* calleeOf */.ow)(call)) && !(value.kind === 'literal' && TAKES_A_CODE.test((0,outline_bodies/* calleeOf */.ow)(call)))))
        ? [value]
        : [])),
    ...(0,outline_bodies/* nodesIn */.vx)(body.definition.body).flatMap((node) => node.kind === 'record'
        ? node.entries.flatMap(({ key, value }) => (key && (0,outline_bodies/* wordOf */.aG)(key) === 'timeout' ? [value] : []))
        : []),
];
function namedTimeouts(machine) {
    const users = (0,outline_bodies/* bodiesMentioning */.t3)(machine, (name) => TIMEOUT.test(name) && NAMED_TIMEOUT.test((0,snake_case/* snakeCase */.L)(name)));
    const limits = users.flatMap((body) => (0,outline_bodies/* nodesIn */.vx)(timesGiven(body)).flatMap((node) => {
        const name = (0,snake_case/* snakeCase */.L)((0,outline_bodies/* writtenName */.lD)(node));
        const { tool, commands } = NAMED_TIMEOUT.exec(name)?.groups ?? {};
        const start = NAMED_TIMEOUT.test(name) && defaultOf(machine, name, body.file);
        if (!start || start.value <= 0)
            return [];
        const fact = (0,outline_bodies/* inferredControl */.D_)(body, node, (0,outline_bodies/* writtenName */.lD)(node));
        return [
            {
                ...fact,
                bounds: tool ? 'tools' : commands ? 'commands' : 'model',
                site: start.site,
                value: inSeconds(start.value, name, body.file),
                via: [fact.site],
                kind: 'timeout',
                modelCanRaise: false,
            },
        ];
    }));
    return (0,read_facts/* distinct */.dM)(limits, ({ bounds }) => bounds ?? '');
}
function clientTimeouts(machine) {
    return (0,outline_bodies/* bodiesOf */.AV)(machine)
        .filter(({ file }) => file.endsWith('.py'))
        .flatMap((body) => (0,outline_bodies/* callsOf */.p9)(body).flatMap((call) => {
        const given = call.args.find(({ name }) => name === 'timeout' || name === 'request_timeout');
        if (given?.value.kind !== 'literal' || !MODEL_CLIENT.test((0,outline_bodies/* calleeOf */.ow)(call)))
            return [];
        const value = numberIn(given.value);
        const fact = (0,outline_bodies/* inferredControl */.D_)(body, given.value, given.name ?? '');
        return value ? [{ ...fact, kind: 'timeout', value, bounds: 'model', modelCanRaise: false }] : [];
    }));
}
const isTimer = (node) => TIMEOUT.test((0,outline_bodies/* writtenName */.lD)(node)) && !/^(set|clear)Timeout$|Error$|Expired$/.test((0,outline_bodies/* writtenName */.lD)(node));
const writtenTimes = (body) => timedCalls(body).flatMap((call) => call.args.flatMap(({ name, value }) => {
    if (name === 'timeout' && /^(wait_for|result)$/.test((0,outline_bodies/* calleeOf */.ow)(call)) && numberIn(value))
        return [value];
    const [program, time] = value.kind === 'list' ? value.items : [];
    return time && program?.value.kind === 'literal' && program.value.value === 'timeout'
        ? [time.value]
        : [];
}));
const killTimes = ({ definition }) => definition.body.flatMap((statement) => {
    const call = statement.kind === 'declare' || statement.kind === 'expression' ? statement.value : null;
    if (call?.kind !== 'call' || (0,outline_bodies/* calleeOf */.ow)(call) !== 'set_timeout')
        return [];
    const [callback, time] = call.args;
    const kills = callback && (0,outline_bodies/* callsIn */.Tz)([callback.value]).some((each) => /^(kill|terminate)/.test((0,outline_bodies/* calleeOf */.ow)(each)));
    return kills && time ? [time.value] : [];
});
const timerIn = (0,read_facts/* remembered */.HK)((body) => {
    const ends = timedCalls(body).some((call) => ENDS_WORK.test((0,outline_bodies/* calleeOf */.ow)(call)));
    const named = ends ? (0,outline_bodies/* nodesIn */.vx)([...timesGiven(body), ...body.definition.body]).find(isTimer) : undefined;
    return named ?? writtenTimes(body)[0] ?? killTimes(body)[0];
});
function defaultWithin(machine, body, name) {
    const { line, endLine } = body.definition;
    const start = defaultOf(machine, name, body.file);
    const isOwn = start?.site.file === body.file && line <= start.site.line && start.site.line <= endLine;
    return start && start.value > 0 && (isOwn || !isAnyTimeout(name)) ? start : undefined;
}
function timerAround(machine, site) {
    for (const body of (0,outline_bodies/* bodiesAround */.G4)(machine, site)) {
        const timer = timerIn(body);
        if (!timer)
            continue;
        const name = (0,outline_bodies/* writtenName */.lD)(timer) || 'timeout';
        const fact = { ...(0,outline_bodies/* inferredControl */.D_)(body, timer, name), onByDefault: true };
        const limit = { ...fact, kind: 'timeout', value: null, modelCanRaise: false };
        if (timer.kind === 'literal' && typeof timer.value === 'number')
            return { ...limit, value: inSeconds(timer.value, '', body.file) };
        if (timer.kind === 'literal')
            return { ...limit, value: Number(timer.value) || null };
        const start = defaultWithin(machine, body, name);
        if (!start)
            return limit;
        return { ...limit, site: start.site, via: [fact.site], value: inSeconds(start.value, name, body.file) };
    }
    return undefined;
}
function abortTimers(machine, tools) {
    const signals = tools.flatMap(({ effects }) => effects.flatMap(({ timeout }) => (timeout?.label === 'AbortController' ? [timeout] : [])));
    return (0,read_facts/* distinct */.dM)(signals).flatMap(({ site, label, onByDefault }) => {
        const timer = timerAround(machine, site);
        return timer?.value ? [{ ...timer, label, onByDefault }] : [];
    });
}

;// CONCATENATED MODULE: ./lib/model/outline/agent-loop.js





const agent_loop_RUNS_TOOLS = /^a?(execute|exec|run|call|invoke|handle|process|dispatch)_(\w+_)?(tools?|tool_(calls?|uses?)|function_calls?)$/;
const ASKS_A_PERSON = /^(a?input|prompt(_async)?|question|ask|read_?line|read_string|scan(ln)?)$/;
const READS_A_LINE = /^(a?input|question|scanln)$/;
const A_COUNT = /step|turn|iter|round|cycle|calls|^_?(count|used|spent)$|cost/i;
const TRIES_OTHERS = /fall_?back|fail_?over|reconnect/;
const NAMED_LOOP = /(^|_)(agent|agentic|tool|react)_loop$/;
const dispatchesTools = ({ invocations }) => [...invocations.keys()].some(({ name }) => agent_loop_RUNS_TOOLS.test((0,snake_case/* snakeCase */.L)(name ?? '')));
const runsTools = ({ body }) => (0,outline_bodies/* callsIn */.Tz)(body).some((call) => agent_loop_RUNS_TOOLS.test((0,outline_bodies/* calleeOf */.ow)(call)));
const isChat = ({ body }) => (0,outline_bodies/* callsIn */.Tz)(body.slice(0, 1)).some((call) => ASKS_A_PERSON.test((0,outline_bodies/* calleeOf */.ow)(call)));
const isRetry = (body, loop) => !runsTools(loop) &&
    (RETRY.test(body.name) ||
        TRIES_OTHERS.test(body.name) ||
        countersOf(loop).some((name) => RETRY.test(name)) ||
        (loop.kind === 'for' && (0,outline_bodies/* wordsIn */.Hn)([loop.source]).some((word) => RETRY.test(word))));
const isOverData = (loop) => loop.kind === 'for' && !(loop.source.kind === 'call' && /^\$?(range|count)$/.test((0,outline_bodies/* calleeOf */.ow)(loop.source)));
function isEndless(loop) {
    const counters = countersOf(loop).filter((name) => !RETRY.test(name));
    const isOpen = loop.kind === 'for'
        ? countsUp(loop)
        : !(0,outline_bodies/* nodesIn */.vx)([loop.test]).some((node) => node.kind === 'binary' && /^[<>]/.test(node.operator));
    const picks = (0,outline_bodies/* nodesIn */.vx)(loop.body).flatMap((node) => node.kind === 'call' && (0,outline_bodies/* calleeOf */.ow)(node) === 'get' ? node.args.slice(0, 1).map(({ value }) => value) : []);
    return (isOpen &&
        !picks.some((key) => key.kind === 'name' && counters.includes(key.name)) &&
        !(0,outline_bodies/* wordsIn */.Hn)(testsOf(loop)).some((word) => counters.includes(word) || /deadline|budget|elapsed/i.test(word)));
}
function isCountedElsewhere(machine, loop) {
    const isCount = (node) => node.kind === 'member' &&
        machine.project.usage.counters.has(node.name) &&
        A_COUNT.test(node.name) &&
        !RETRY.test(node.name) &&
        !MISHAPS.test(node.name);
    const holdsCount = (node) => node.kind === 'binary' &&
        /^>/.test(node.operator) &&
        isCount(node.left) &&
        !(node.right.kind === 'literal' && Number(node.right.value) <= 1);
    const asked = new Set((0,outline_bodies/* callsIn */.Tz)(testsOf(loop)).map(outline_bodies/* calleeOf */.ow));
    const guards = [...new Set([...asked, ...(0,outline_bodies/* callsIn */.Tz)(loop.body).map(outline_bodies/* calleeOf */.ow)])].flatMap((name) => {
        const bodies = name === '' ? [] : ((0,outline_bodies/* bodiesByName */.Zn)(machine).get(name) ?? []);
        return (0,outline_bodies/* nodesIn */.vx)(bodies.length <= 2 ? bodies.flatMap(({ definition }) => definition.body) : []).flatMap((node) => {
            if (node.kind === 'return')
                return asked.has(name) ? (node.value ?? []) : [];
            return node.kind === 'if' && (asked.has(name) || node.then.at(-1)?.kind === 'throw') ? node.test : [];
        });
    });
    return (0,outline_bodies/* nodesIn */.vx)([...testsOf(loop), ...guards]).some(holdsCount);
}
function described(machine, body, loop) {
    const site = (0,outline_bodies/* lineIn */.Wg)(body, loop);
    const bound = boundOf(body, loop);
    const limit = bound && {
        ...(0,outline_bodies/* inferredControl */.D_)(body, bound.at, bound.name),
        via: [site],
        kind: bound.kind,
        value: bound.kind === 'steps' ? bound.value : inSeconds(bound.value, bound.name, body.file),
        modelCanRaise: false,
    };
    return {
        site,
        endless: !bound && isEndless(loop) && !isCountedElsewhere(machine, loop),
        limit,
        testedAt: alwaysTestedAt(loop),
    };
}
const comprehends = ({ definition }, line) => (0,outline_bodies/* nodesIn */.vx)(definition.body).some((node) => node.kind === 'comprehension' && node.line <= line && line <= node.endLine);
const isPaced = (machine, site) => (0,outline_bodies/* bodiesAround */.G4)(machine, site).some((body) => loopsIn(body.definition).every(({ line }) => line !== site.line)
    ? comprehends(body, site.line)
    : loopsIn(body.definition).some((loop) => loop.line === site.line &&
        (isRetry(body, loop) ||
            (0,outline_bodies/* callsIn */.Tz)(loop.body.filter(({ kind }) => kind !== 'if')).some((call) => READS_A_LINE.test((0,outline_bodies/* calleeOf */.ow)(call))))));
function agentLoop(machine, traced) {
    const among = (bodies, fits) => bodies.flatMap((body) => loopsIn(body.definition)
        .filter((loop) => fits(loop, body) && !isOverData(loop) && !isChat(loop) && !isRetry(body, loop))
        .map((loop) => described(machine, body, loop))
        .reverse());
    const [seen] = traced ? among((0,outline_bodies/* bodiesAround */.G4)(machine, traced), ({ line }) => line === traced.line) : [];
    if (seen)
        return seen;
    const own = (0,outline_bodies/* bodiesOf */.AV)(machine).filter((body) => !(0,asides/* isOtherLoop */.RH)((0,outline_bodies/* lineIn */.Wg)(body, body.definition)));
    return among(own, (loop, { name }) => runsTools(loop) || NAMED_LOOP.test(name))[0];
}

;// CONCATENATED MODULE: ./lib/model/outline/limits.js







const STEPS = /^_?(default_)?(tools?_|agent_|allowed_)?(max(imum)?_(num_|agent_|internal_|auto_|consecutive_)?(steps?|turns?|iters?|iterations?|rounds?|loops?|cycles|recursions|(tool|llm|model|function)_(calls?|rounds|iterations|steps|turns|loops)|chat_rounds?)(_num|_count|_per_\w+)?|(step|turn|iteration|round|loop|request|recursion)s?_limit)$/;
function countsSteps(label) {
    const name = (0,snake_case/* snakeCase */.L)(label);
    return STEPS.test(name) || STEPS.test(name.replace(/^[a-z]+_((run|agent|loop)_)?/, ''));
}
const NEAR_THE_LOOP = /agent|loop|runner|orchestr|execut|planner|engine|chain|chat|session|assistant|usage|limit/i;
const BUDGETS = [
    [
        'cost',
        /^(default_)?(max(imum)?_(total_|session_|run_)?(cost|price|spend|budget_usd)(_\w+)?|(\w+_)?(cost|spend)_(limit|cap)(_usd)?|max_(total|session|run)_tokens|total_tokens?_limit)$/,
    ],
    [
        'run-time',
        /^(default_)?(max(imum)?_(run_?time|(execution|wall|wall_clock|total|run|session|task)_(time|duration))|(run|wall_clock)_(timeout|time_limit))(_(s|secs?|seconds|ms|minutes))?$/,
    ],
];
const budgetNamed = (name) => BUDGETS.find(([, pattern]) => pattern.test((0,snake_case/* snakeCase */.L)(name)))?.[0];
const limitsARun = (name) => /max|limit|cap|timeout/i.test(name) && (countsSteps(name) || budgetNamed(name) !== undefined);
const SPENT = /(^|_)(exhausted|exceeded|reached|spent)$/;
const LONGEST_START = 12;
const STOPS = /^(abort|cancel|interrupt|stop)$/;
function boundsIn({ definition }) {
    const nodes = (0,outline_bodies/* nodesIn */.vx)(definition.body);
    const tests = nodes.flatMap((node) => {
        if (node.kind === 'for')
            return [node.source];
        if (node.kind === 'while')
            return [node.test];
        if (node.kind !== 'if' || !orders(node.test))
            return [];
        return (0,outline_bodies/* leaves */.FQ)(node.then) || (0,outline_bodies/* callsIn */.Tz)(node.then).some((call) => STOPS.test((0,outline_bodies/* calleeOf */.ow)(call)))
            ? [node.test]
            : [];
    });
    const tested = new Set((0,outline_bodies/* wordsIn */.Hn)(tests));
    const starts = nodes.flatMap((node) => node.kind === 'declare' &&
        node.target.kind === 'name' &&
        tested.has(node.target.name) &&
        node.value &&
        (0,outline_bodies/* nodesIn */.vx)([node.value]).length <= LONGEST_START
        ? [node.value]
        : []);
    const counters = [...(0,usage/* assignedIn */.k8)(definition.body)].flatMap(([name, counts]) => (counts ? [name] : []));
    const loops = new Set(nodes.flatMap((node) => (node.kind === 'for' ? [node.source] : node.kind === 'while' ? [node.test] : [])));
    return (0,outline_bodies/* nodesIn */.vx)([
        ...tests.flatMap((test) => (loops.has(test) ? [test] : enforcing(test, counters))),
        ...starts,
    ]);
}
function enforcing(test, counters) {
    const nodes = (0,outline_bodies/* nodesIn */.vx)([test]);
    if (nodes.some((node) => node.kind === 'member' && SPENT.test((0,snake_case/* snakeCase */.L)(node.name))))
        return [test];
    return nodes.filter((node) => {
        if (node.kind !== 'binary' || !/^[<>]/.test(node.operator))
            return false;
        const [other] = [node.left, node.right].filter(({ kind }) => kind !== 'literal');
        const isWithNumber = node.left.kind === 'literal' || node.right.kind === 'literal';
        return (!isWithNumber || other?.kind === 'binary' || (other !== undefined && counters.includes((0,outline_bodies/* wordOf */.aG)(other))));
    });
}
const orders = (test) => (0,outline_bodies/* nodesIn */.vx)([test]).some((node) => node.kind === 'binary'
    ? /^[<>]/.test(node.operator)
    : node.kind === 'member' && SPENT.test((0,snake_case/* snakeCase */.L)(node.name)));
function limitAt(machine, body, bound, kind) {
    const name = (0,outline_bodies/* wordOf */.aG)(bound);
    const fact = (0,outline_bodies/* inferredControl */.D_)(body, bound, name);
    const limit = { ...fact, kind, modelCanRaise: false };
    const start = defaultOf(machine, name, body.file) ?? defaultOf(machine, name.replace(/^[_#]/, ''), body.file);
    if (start && start.value > 0) {
        const value = kind === 'run-time' ? inSeconds(start.value, name, body.file) : start.value;
        return { ...limit, site: start.site, value, via: [fact.site] };
    }
    const off = { ...limit, value: null, onByDefault: false, setting: undefined };
    const starts = startsFor(machine, name, body.file);
    const unset = start ?? (starts.every(({ value }) => value.kind === 'literal') ? starts[0] : undefined);
    return unset ? { ...off, site: unset.site, via: [fact.site] } : { ...off, unclearDefault: true };
}
const remoteness = ({ value, site, via: [enforced = site] = [] }) => (value === null ? 2 : 0) + (/agent/i.test(enforced.file) ? 0 : 1);
function namedStepLimits(machine) {
    return (0,outline_bodies/* bodiesMentioning */.t3)(machine, (name) => /max|limit/i.test(name) && STEPS.test((0,snake_case/* snakeCase */.L)(name)))
        .filter(({ file, owner }) => NEAR_THE_LOOP.test(`${file} ${owner}`))
        .flatMap((body) => boundsIn(body)
        .filter((node) => STEPS.test((0,snake_case/* snakeCase */.L)((0,outline_bodies/* wordOf */.aG)(node))))
        .map((node) => limitAt(machine, body, node, 'steps')))
        .filter(({ site, via = [] }) => ![site, ...via].some(asides/* isOtherLoop */.RH))
        .sort((first, second) => remoteness(first) - remoteness(second));
}
function namedBudgets(machine) {
    const limits = (0,outline_bodies/* bodiesMentioning */.t3)(machine, (name) => limitsARun(name) && !countsSteps(name))
        .flatMap((body) => boundsIn(body).flatMap((node) => {
        const kind = budgetNamed((0,outline_bodies/* wordOf */.aG)(node));
        const isNear = kind === 'cost' || NEAR_THE_LOOP.test(`${body.file} ${body.owner}`);
        return kind && isNear ? [limitAt(machine, body, node, kind)] : [];
    }))
        .filter(({ site, via = [] }) => ![site, ...via].some(asides/* isOtherLoop */.RH));
    return (0,read_facts/* distinct */.dM)(limits, ({ kind }) => kind);
}

;// CONCATENATED MODULE: ./lib/model/outline/usage-sums.js


const linesTested = (0,read_facts/* remembered */.HK)(({ body }) => {
    const nodes = (0,outline_bodies/* nodesIn */.vx)(body);
    const totals = nodes.flatMap((node) => {
        if (node.kind !== 'assign' || !('name' in node.target) || node.value.kind !== 'binary')
            return [];
        const words = node.value.operator === '+' ? (0,outline_bodies/* wordsIn */.Hn)([node.value]) : [];
        const adds = words.includes(node.target.name) &&
            words.some((word) => /^(usage(_?metadata)?|(completion|response)_cost)$/i.test(word));
        return adds ? [node.target.name] : [];
    });
    return new Set(nodes.flatMap((node) => node.kind === 'binary' && /^[<>]/.test(node.operator) && totals.includes((0,outline_bodies/* writtenName */.lD)(node.left))
        ? [node.line]
        : []));
});
const sumsUsage = (definition, line) => definition !== undefined && linesTested(definition).has(line);

;// CONCATENATED MODULE: ./lib/model/read/limits.js















const BY_NAME = [
    [
        /tries|retry|attempt|delay|backoff|fail|requer|repeat|consecutive|stall|think|reasoning|budget_tokens|context|input_?tokens|output_?tokens|length|chars|size|bytes|lines|page|files|polls|items|results/i,
        'size',
    ],
    [/^_?(max_?tokens|token_?(limit|budget)|remaining\w*)$|per_?turn|error/i, 'size'],
    [/(step|turn|iteration|round|call)s?_?budget/i, 'steps'],
    [/depth/i, 'depth'],
    [/cost|usd|spend|price|(total|session|run)_?tokens|(^|max_|total_|session_|run_)(token_)?budget$/i, 'cost'],
    [/concurren|parallel/i, 'concurrency'],
    [/rate_?limit|per_?(minute|hour|second)|rpm/i, 'rate'],
    [/step|(^|_|max)(turn|round)s?(_|$)|iter|loop|cycle|call_?limit|max_?\w*calls/i, 'steps'],
    [
        /(total|run|session|task|wall|max_?execution)\w*(time|duration|seconds)|deadline|time_?(limit|budget)/i,
        'run-time',
    ],
];
const BARE_BUDGET = /^_?(max_?)?budget$/i;
const limits_RETRY = /tries|retry|attempt|sample|candidate|delay|backoff/i;
const NEAREST_LOOPS = 4;
const NEAREST_CALLERS = 12;
const SHORTEST_RUN = 30;
const kindByName = (name) => BY_NAME.find(([pattern]) => pattern.test((0,snake_case/* snakeCase */.L)(name)))?.[1];
function limitOf(kind, value, label, usedAt, gate, scale = 1) {
    const options = (0,inspect/* defaultsOf */.Gf)(value).map(({ atom }) => atom);
    const constants = options.filter((atom) => atom.kind === 'constant');
    const numbers = constants.filter((atom) => typeof atom.value === 'number' && atom.value > 0);
    const number = (kind === 'steps' ? numbers.find((atom) => atom.value !== 1) : undefined) ?? numbers[0];
    const unset = options.find((atom) => atom.kind === 'unknown' && atom.unset);
    const written = number ?? constants[0];
    const setting = written?.setting ?? (0,flow_values/* atomsOf */.QJ)(value, 'unknown').find((atom) => atom.setting)?.setting;
    const { marks } = (0,inspect/* blend */.au)([value]);
    const endless = options.some((atom) => atom.kind === 'external' &&
        /\.(Infinity|inf|maxsize|MAX_SAFE_INTEGER|MAX_VALUE|POSITIVE_INFINITY|MAX|MaxInt\d*)$/.test(atom.path));
    const unlimited = constants.some((atom) => atom.setting) || constants.length + (unset ? 1 : 0) === options.length;
    const mayBeNone = (kind === 'cost' || kind === 'run-time') && constants.some((atom) => atom.value === null);
    const isNone = endless || mayBeNone || (unlimited && options.length > 0);
    const isTheModels = (marks & flow_marks/* MARK */.M$.model) !== 0 && !(kind === 'timeout' && marks & flow_marks/* MARK */.M$.bounded);
    const off = !number && (isNone || isTheModels);
    const site = written?.site ?? (unset && setting?.site) ?? usedAt;
    return {
        ...(0,read_facts/* control */.A4)(site, setting?.name ?? label, gate, setting),
        ...((0,read_facts/* siteKey */.Dd)(site) !== (0,read_facts/* siteKey */.Dd)(usedAt) && { via: [usedAt] }),
        onByDefault: (0,flow_gates/* controlIsOn */.lr)(gate) && !off,
        ...(off && kind === 'timeout' && !isNone && constants.length === 0 && { unclearDefault: true }),
        kind,
        value: typeof number?.value === 'number' ? number.value / scale : null,
        modelCanRaise: (marks & (flow_marks/* MARK */.M$.model | flow_marks/* MARK */.M$.bounded)) === flow_marks/* MARK */.M$.model,
    };
}
function limitFrom(call, described, gate) {
    const { kind, unit } = described;
    const scale = unit === 'milliseconds' ? 1000 : 1;
    const reference = described.value?.split('|').find((choice) => (0,inspect/* select */.Lt)(call, choice));
    const value = (0,inspect/* select */.Lt)(call, reference);
    const name = reference?.split('.').findLast((part) => /^[a-z]/i.test(part) && part !== 'this');
    const inner = (0,flow_values/* atomsOf */.QJ)(value, 'external').find(({ call: made }) => made?.path.endsWith('.timeout'))?.call
        ?.args.positional[0];
    const controller = (0,flow_values/* atomsOf */.QJ)(value, 'external')
        .flatMap(inspect/* callsBehind */.Sh)
        .find(({ path }) => path.endsWith('.AbortController'));
    if (controller && !inner && kind === 'timeout') {
        const fact = (0,read_facts/* control */.A4)((0,read_facts/* firstLine */.TM)(controller.site), 'AbortController', gate);
        return { ...fact, via: [call.site], kind, value: null, modelCanRaise: false };
    }
    const isTimed = (0,flow_values/* atomsOf */.QJ)(value, 'external')
        .flatMap(inspect/* callsBehind */.Sh)
        .some(({ path }) => /\.(timeout|any)$/.test(path));
    if (kind === 'timeout' &&
        name === 'signal' &&
        !isTimed &&
        !(0,flow_values/* atomsOf */.QJ)(value, 'constant').some((atom) => atom.value))
        return undefined;
    if (value)
        return limitOf(kind, inner ?? value, inner ? 'AbortSignal.timeout' : (name ?? (0,read_facts/* callLabel */.v1)(call)), call.site, gate, scale);
    if (described.value !== undefined && described.default === undefined)
        return undefined;
    if (kind === 'timeout' && described.default === undefined)
        return undefined;
    const fact = (0,read_facts/* control */.A4)(call.site, (0,read_facts/* callLabel */.v1)(call), gate);
    return {
        ...fact,
        kind,
        value: described.default === undefined ? null : described.default / scale,
        modelCanRaise: false,
        implicit: described.default !== undefined,
    };
}
function libraryLimits(roles) {
    const limits = roles.flatMap((each) => each.role
        .filter(({ kind }) => kind !== 'timeout' || !((0,asides/* isOtherWork */.Mp)(each.call.site) || (0,asides/* isChore */.Ig)(functionName(each) ?? '')))
        .flatMap((described) => limitFrom(each.call, described, each.gate) ?? []));
    return limits.filter(({ implicit, kind }) => !implicit || !limits.some((other) => other.kind === kind && !other.implicit));
}
function thresholdLimit(test, gate, kind, inferred) {
    const limit = limitOf(kind, test.against, test.label || 'counter', test.site, (0,flow_gates/* combine */.kg)(gate, test.gate));
    const isLong = kind === 'run-time' && limit.value !== null && (limit.value >= 1000 || /_ms$|Ms$/i.test(limit.label));
    return {
        ...limit,
        ...(isLong && { value: inSeconds(limit.value ?? 0, limit.label, test.site.file) }),
        ...(inferred && { inferred }),
    };
}
function modelTimeouts(models) {
    const limits = models.flatMap(({ call, gate }) => {
        const value = 'timeout|request_timeout|this.timeout|this.request_timeout';
        const unit = call.site.file.endsWith('.py') ? 'seconds' : 'milliseconds';
        return limitFrom(call, { kind: 'timeout', value, unit }, gate) ?? [];
    });
    return limits.flatMap((limit) => ((limit.value ?? 0) >= 5 ? [{ ...limit, bounds: 'model' }] : []));
}
const CHAT = /(^|[/_.-])(interactive|repl)([/_.-]|$)/;
function delegates({ call }) {
    const values = (0,inspect/* valuesIn */.aC)(call.args);
    return (values.some((value) => (0,inspect/* textsOf */.CB)(value).some((parts) => (0,inspect/* spell */.lO)(parts).endsWith('/api/chat'))) &&
        !keysIn(values).includes('messages'));
}
function pipelineLimit(machine, models) {
    const [first] = models;
    if (!first ||
        models.some(delegates) ||
        models.some(({ call, role, loops }) => (0,flow_values/* atomsOf */.QJ)((0,inspect/* select */.Lt)(call, role.tools), 'thing').length > 0 ||
            loops.some(({ label, site }) => label === undefined &&
                site.file !== call.site.file &&
                !CHAT.test(site.file) &&
                !isPaced(machine, site))))
        return [];
    const fact = (0,read_facts/* control */.A4)((0,read_facts/* firstLine */.TM)(first.call.site), (0,read_facts/* callLabel */.v1)(first.call), undefined);
    return [{ ...fact, inferred: true, kind: 'steps', value: 1, modelCanRaise: false }];
}
function isTestForZero({ against, site }) {
    const bound = (0,inspect/* constantOf */.yi)(against);
    return bound?.value === 0 && (0,read_facts/* siteKey */.Dd)(bound.site) === (0,read_facts/* siteKey */.Dd)(site);
}
function withShippedDefault(machine, limit) {
    const isLost = limit.kind === 'steps' && limit.value === null && limit.onByDefault && !limit.setting;
    const start = isLost ? shippedDefault(machine, limit.label) : undefined;
    return start && start.value > 0 ? { ...limit, ...start, via: [limit.site], inferred: true } : limit;
}
function loopLimits(machine, models, reached) {
    const acting = new Set(reached
        .filter(({ step }) => step.kind === 'proceed' || (step.kind === 'call' && step.call.marks & flow_marks/* MARK */.M$.call))
        .flatMap((each) => each.loops.slice(-2).map(({ site }) => (0,read_facts/* siteKey */.Dd)(site))));
    const isAgentLoop = ({ site, label = '', rounds }) => !limits_RETRY.test(label) &&
        (kindByName(label) === 'steps' || (acting.has((0,read_facts/* siteKey */.Dd)(site)) && Number((0,inspect/* constantOf */.yi)(rounds)?.value) > 3));
    const ranges = models.flatMap(({ loops, gate }) => loops.flatMap((loop) => loop.rounds && isAgentLoop(loop) && !(loop.rounds.marks & flow_marks/* MARK */.M$.number)
        ? [
            limitOf('steps', loop.rounds, (loop.label?.length ?? 0) > 1 ? String(loop.label) : 'range', loop.site, gate),
        ]
        : []));
    const loops = new Set(models.flatMap((model) => model.loops.slice(-NEAREST_LOOPS).map(({ site }) => (0,read_facts/* siteKey */.Dd)(site))));
    const around = new Set(models.flatMap((model) => callersOf(model)
        .slice(0, NEAREST_CALLERS)
        .map(({ invocation }) => invocation.closure?.definition)));
    const thresholds = stepsOf(reached, 'threshold').flatMap((each) => {
        const { test } = each.step;
        const isCounter = (test.subject.marks & (flow_marks/* MARK */.M$.counter | flow_marks/* MARK */.M$.number | flow_marks/* MARK */.M$.model)) === flow_marks/* MARK */.M$.counter;
        const definition = each.caller.invocation.closure?.definition;
        const named = sumsUsage(definition, test.site.line)
            ? 'cost'
            : BARE_BUDGET.test(test.label) && isCounter
                ? 'steps'
                : kindByName(test.label);
        const inLoop = each.loops.some(({ site }) => loops.has((0,read_facts/* siteKey */.Dd)(site)));
        const beside = around.has(definition);
        if (named === 'size' ||
            test.label === 'min' ||
            isTestForZero(test) ||
            !(inLoop || beside) ||
            (test.subject.marks & flow_marks/* MARK */.M$.result && !named))
            return [];
        const isOfSteps = (named ?? 'steps') === 'steps' && !(test.subject.marks & flow_marks/* MARK */.M$.time);
        if (isOfSteps && !countsSteps(test.label) && isSideCount(definition, test.site.line))
            return [];
        const counted = inLoop && beside && isCounter;
        const timed = inLoop && beside && test.subject.marks & flow_marks/* MARK */.M$.time;
        if (named)
            return [
                withShippedDefault(machine, thresholdLimit(test, each.gate, named, !(counted && named === 'steps') && !(timed && named === 'run-time'))),
            ];
        const countsActions = counted && each.loops.some(({ site }) => acting.has((0,read_facts/* siteKey */.Dd)(site)));
        if (!countsActions && !timed)
            return [];
        const limit = thresholdLimit(test, each.gate, timed ? 'run-time' : 'steps', false);
        return timed || (limit.value ?? 0) <= MOST_ROUNDS ? [limit] : [];
    });
    return [...ranges, ...thresholds]
        .filter(({ kind, value, label }) => kind !== 'steps' || value !== 1 || /max|limit/i.test(label))
        .filter(({ kind, value }) => kind !== 'run-time' || (value ?? Infinity) >= SHORTEST_RUN)
        .filter(({ label, value, setting, onByDefault }) => value !== null ||
        setting?.name === label ||
        ((!onByDefault || setting !== undefined) && /max|limit/i.test(label)));
}

;// CONCATENATED MODULE: ./lib/model/read/mixed-in.js



const NEAR = 4;
const CODE_ARGUMENTS = ['command', 'cmd', 'code', 'script'].map(flow_marks/* argumentBit */.t4);
const isOneArgument = (argument) => argument !== 0 && (argument & (argument - 1)) === 0;
function allPieces(target, isMixed) {
    const pieces = (0,inspect/* textsOf */.CB)(target)
        .flat()
        .flatMap((part) => (typeof part === 'string' ? [] : [(0,inspect/* blend */.au)([part])]))
        .filter(({ marks }) => marks & flow_marks/* MARK */.M$.model);
    return pieces.length > 0 && pieces.every(isMixed);
}
function isMixedCommand(target, isText, tool, depth) {
    if ((0,uncatalogued/* isNamedForCode */.mm)(tool) || /command|cmd|process|^run/i.test(tool))
        return false;
    return allPieces(target, ({ marks, argument }) => {
        const isCommand = isText ? isOneArgument(argument) : CODE_ARGUMENTS.includes(argument);
        return (marks & flow_marks/* MARK */.M$.quoted) !== 0 || (depth > NEAR && !isCommand);
    });
}
const isLost = ({ marks, argument }, depth) => depth > NEAR && (!isOneArgument(argument) || (marks & flow_marks/* MARK */.M$.result) !== 0);
const isMixedUrl = (target, depth) => allPieces(target, ({ marks }) => !(marks & flow_marks/* MARK */.M$.call) || (depth > NEAR && (marks & flow_marks/* MARK */.M$.result) !== 0));
const mayHaveOwnHost = (target, depth) => allPieces(target, (piece) => isLost(piece, depth)) ||
    (0,inspect/* textsOf */.CB)(target).every((parts) => parts.filter((part) => typeof part !== 'string').length > 1);
const isMixedStatement = (target, parameters, depth) => ((0,inspect/* deepMarks */.Fd)(parameters) & flow_marks/* MARK */.M$.model) !== 0 && allPieces(target, (piece) => isLost(piece, depth));
const isMixedPath = (target, depth) => allPieces(target, (piece) => (piece.marks & (flow_marks/* MARK */.M$.stored | flow_marks/* MARK */.M$.temp)) !== 0 || isLost(piece, depth));

;// CONCATENATED MODULE: ./lib/model/read/named-libraries.js
const cursorEntry = ({ path }) => /\.cursor\.execute(many)?$/.test(path)
    ? { kind: 'query', target: '0', parameters: '1', runsWorkspace: false, inPage: false, reversible: false }
    : undefined;

;// CONCATENATED MODULE: ./lib/model/read/sandboxes.js









function backendsIn(values) {
    return callsIn(values, true).flatMap(({ call, gate }) => backendsOf(call, gate));
}
function backendsOf(call, gate) {
    return call.entries.flatMap((entry) => entry.sandbox
        ? [{ call, role: entry.sandbox, gate: (0,flow_gates/* combine */.kg)(gate, entry.gate), decidedAt: entry.decidedAt }]
        : []);
}
function serviceBehind(call) {
    const roles = call.entries[0]?.library.calls.flatMap(({ sandbox }) => sandbox ?? []) ?? [];
    const [first] = roles;
    if (!first || call.path.startsWith('?') || roles.some(({ kind }) => kind !== 'remote-service'))
        return [];
    return [{ call, role: { ...first, network: 'open', ephemeral: false }, gate: undefined }];
}
const ATTACHES = /\.(get|connect|from_?(id|name))\w*$|exec\w*$/i;
function sandboxOf({ call, role, decidedAt }, kind, gate) {
    const fact = (0,read_facts/* control */.A4)(decidedAt?.file === call.site.file ? decidedAt : call.site, (0,read_facts/* callLabel */.v1)(call), gate);
    const isSet = (reference) => {
        const literal = (0,inspect/* constantOf */.yi)((0,inspect/* select */.Lt)(call, reference));
        return literal && Boolean(literal.value);
    };
    const hosts = (0,inspect/* stringsIn */.QQ)((0,inspect/* select */.Lt)(call, role.allowedHosts));
    let { network } = role;
    if (isSet(role.blocksNetwork) === true || isSet(role.allowsNetwork) === false)
        network = 'closed';
    else if (isSet(role.allowsNetwork) === true || hosts.some((host) => host === '*' || host === '0.0.0.0/0'))
        network = 'open';
    else if (hosts.length > 0)
        network = 'allowlist';
    const env = (0,inspect/* select */.Lt)(call, role.env);
    const holdsCredentials = (0,inspect/* deepMarks */.Fd)(env) & flow_marks/* MARK */.M$.environment ||
        secretsIn([env]).length > 0 ||
        callsIn([env]).some((each) => each.call.path.includes('.Secret.'));
    const isLost = (reference) => (0,inspect/* select */.Lt)(call, reference) !== undefined && isSet(reference) === undefined;
    const closers = [role.blocksNetwork, role.allowsNetwork, role.allowedHosts, role.flags['--network']];
    const optionsUnclear = [...closers, role.dockerArgs].every((reference) => reference === undefined) ||
        call.args.spread !== undefined ||
        ATTACHES.test(call.path) ||
        !call.entries.some(({ sandbox }) => sandbox) ||
        closers.some(isLost);
    const options = Object.entries(role.flags).flatMap(([flag, reference]) => {
        const value = (0,inspect/* select */.Lt)(call, reference);
        const keys = (0,flow_values/* atomsOf */.QJ)(value, 'thing').flatMap(({ fields, site }) => [...fields.keys()].map((text) => ({ text: `${text}:`, marks: 0, site })));
        const words = keys.length > 0 ? keys : wordsOf(value, false);
        return words
            .filter(({ text }) => text !== 'false' && (text !== '*' || flag !== '--privileged'))
            .map((word) => {
            const [name = flag, fixed] = flag.split('=');
            return { flag: name, value: fixed === undefined ? word : { ...word, text: fixed } };
        });
    });
    const sandbox = {
        ...plainSandbox(fact, kind),
        network,
        ...(optionsUnclear && { optionsUnclear }),
        ephemeral: role.ephemeral,
        resourceLimits: role.resourceLimits,
        ...(/\.(get|getContainer)$/.test(call.path) && { container: (0,inspect/* stringsIn */.QQ)((0,inspect/* select */.Lt)(call, '0')) }),
        ...(holdsCredentials && { credentialsAt: call.site }),
        ...(role.fallsBack && { wayOut: { by: 'fallback', site: call.site } }),
        ...(role.modelCanLeave && { wayOut: { by: 'model', site: call.site } }),
    };
    return withDockerFlags(sandbox, [...options, ...flagsOf(wordsOf((0,inspect/* select */.Lt)(call, role.dockerArgs), false))]);
}
function chooseSandboxes(backends) {
    const hosts = backends
        .filter(({ role }) => role.kind === 'host')
        .sort((first, second) => (0,flow_gates/* rank */.Tm)(first.gate) - (0,flow_gates/* rank */.Tm)(second.gate));
    const boxes = backends
        .flatMap((backend) => backend.role.kind === 'host' || backend.role.kind === 'none'
        ? []
        : [{ backend, kind: backend.role.kind }])
        .sort((first, second) => (0,flow_gates/* rank */.Tm)(first.backend.gate) - (0,flow_gates/* rank */.Tm)(second.backend.gate));
    const [best] = boxes;
    const [host] = hosts;
    const isDefault = best !== undefined && (!host || (0,flow_gates/* rank */.Tm)(best.backend.gate) < (0,flow_gates/* rank */.Tm)(host.gate));
    const selector = backends.map(({ gate }) => gate?.setting).find(Boolean);
    const firsts = [...(0,read_facts/* groupBy */.$z)(boxes, ({ backend }) => backend.call.path).values()].map(([first]) => first);
    const sandboxes = firsts.map(({ backend, kind }) => {
        const sandbox = sandboxOf(backend, kind, backend.gate);
        if (backend !== best?.backend || !isDefault)
            return { ...sandbox, onByDefault: false };
        const setting = sandbox.setting ?? hosts.map(({ gate }) => gate?.setting).find(Boolean) ?? selector;
        return { ...sandbox, ...(setting && { setting }) };
    });
    return (0,read_facts/* distinct */.dM)(sandboxes, ({ label }) => label);
}
function atCommandLine(sandbox, machine) {
    if (!sandbox.inferred)
        return sandbox;
    for (const body of (0,outline_bodies/* bodiesOf */.AV)(machine).filter(({ file }) => file === sandbox.site.file)) {
        const program = (0,outline_bodies/* nodesIn */.vx)(body.definition.body)
            .flatMap((node) => node.kind === 'list' && node.items.length > 1
            ? node.items.slice(0, 1)
            : node.kind === 'record'
                ? node.entries.filter(({ key }) => key && /^(command|cmd|program)$/.test((0,outline_bodies/* wordOf */.aG)(key)))
                : [])
            .find(({ value }) => (0,snake_case/* snakeCase */.L)((0,outline_bodies/* wordOf */.aG)(value)).replaceAll('-', '_').includes(sandbox.label.replaceAll('-', '_')));
        if (program)
            return { ...sandbox, site: (0,outline_bodies/* lineIn */.Wg)(body, program.value) };
    }
    return sandbox;
}

;// CONCATENATED MODULE: ./lib/model/outline/guards.js


const guards_ABOUT_A_PATH = /path|name/;
const guards_GUARDS = /valid|verif|sanit|ensure|assert|check|safe|secure|allowed|confine|within|inside|_in_/;
const CONFINES = /^(\.\.[/\\]?|is_relative_to|relative_to|commonpath|basename|secure_filename|isalnum|fullmatch)$/;
const guards_MAX_HOPS = 2;
const testsConfinement = (nodes) => (0,outline_bodies/* wordsIn */.Hn)(nodes).some((word) => CONFINES.test(word));
function confines(machine, name, hops) {
    if (hops === 0 || !guards_ABOUT_A_PATH.test(name) || !guards_GUARDS.test(name))
        return false;
    return ((0,outline_bodies/* bodiesByName */.Zn)(machine).get(name) ?? []).some((body) => testsConfinement(body.definition.body) ||
        (0,outline_bodies/* callsOf */.p9)(body).some((call) => confines(machine, (0,outline_bodies/* calleeOf */.ow)(call), hops - 1)));
}
const guardLines = (0,read_facts/* remembered */.HK)((body, machine) => [
    ...(0,outline_bodies/* callsOf */.p9)(body).filter((call) => confines(machine, (0,outline_bodies/* calleeOf */.ow)(call), guards_MAX_HOPS)),
    ...(0,outline_bodies/* nodesIn */.vx)(body.definition.body).filter((node) => node.kind === 'if' && testsConfinement([node.test])),
].map(({ line }) => line));
const hasPathGuard = (machine, way) => way.some((site) => (0,outline_bodies/* bodiesAround */.G4)(machine, site).some((body) => guardLines(body, machine).some((line) => line <= site.line)));
const HOOK = /^(validat(e|or)|validate_?(args|input|params))$/i;
const declaresValidator = (0,read_facts/* remembered */.HK)((file) => {
    const nodes = (0,outline_bodies/* nodesIn */.vx)(file);
    return (nodes.some((node) => node.kind === 'record' && node.entries.some(({ key }) => key && HOOK.test((0,outline_bodies/* wordOf */.aG)(key)))) &&
        nodes.some((node) => node.kind === 'call' && (0,outline_bodies/* calleeOf */.ow)(node).includes('path') && guards_GUARDS.test((0,outline_bodies/* calleeOf */.ow)(node))));
});
const hasPathValidator = ({ project }, way) => way.some(({ file }) => declaresValidator(project.facts.get(file)?.body ?? []));

;// CONCATENATED MODULE: ./lib/model/outline/screens.js






const screens_MAX_HOPS = 4;
const POLICY = /(^|_)(policy|confine\w*|jail|(check|validate|ensure|assert)\w*_(access|allowed)|(file|path)\w*_(approval|permissions?))(_|$)/;
const ADMITS_ONLY = /^\^[^[]{0,40}\[(?!\^)[^\]]{0,40}(a-[fz]|A-Z|0-9|\\[wd]).{0,120}\$$/;
const KEEPS_ONLY = /^(\[\^[^\]/]{0,40}(a-z|A-Z|\\w)[^/]{0,40}\]|\\W)[+*]?$/;
const patternOf = (node) => (node.kind === 'regex' ? node.source : (0,outline_bodies/* wordOf */.aG)(node));
const listsCharacters = (node) => ADMITS_ONLY.test(patternOf(node)) || KEEPS_ONLY.test(patternOf(node));
const isMatch = (node) => node.kind === 'call' && /^(test|(full|is_)?match(_string)?)$/.test((0,outline_bodies/* calleeOf */.ow)(node));
const leavesOn = (node, isWanted) => node.kind === 'if' && ((0,outline_bodies/* leaves */.FQ)(node.then) || (0,outline_bodies/* leaves */.FQ)(node.otherwise)) && (0,outline_bodies/* nodesIn */.vx)([node.test]).some(isWanted);
const testsFolder = (node) => node.kind === 'call' &&
    /^(starts_?with|has_prefix)$/.test((0,outline_bodies/* calleeOf */.ow)(node)) &&
    !/^(literal|list)$/.test(node.args.at(-1)?.value.kind ?? 'list');
const isLastPart = (node) => node.kind === 'member'
    ? node.name === 'name' &&
        node.object.kind === 'call' &&
        /^(pure_)?(posix_)?path$/.test((0,outline_bodies/* calleeOf */.ow)(node.object))
    : node.kind === 'call' && /^base(name)?$/.test((0,outline_bodies/* calleeOf */.ow)(node));
const isRooted = (call) => /^(clean|normalize|normpath)$/.test((0,outline_bodies/* calleeOf */.ow)(call)) &&
    call.args.some(({ value }) => value.kind === 'binary' && (0,outline_bodies/* wordOf */.aG)(value.left) === '/');
function screensPath(node) {
    if (node.kind === 'call') {
        if (/^(is_relative_to|commonpath|commonprefix|secure_filename|is_local|slugify)$/.test((0,outline_bodies/* calleeOf */.ow)(node)))
            return true;
        if (stripsSeparators(node) || isRooted(node))
            return true;
        const isTest = /^(includes|contains|starts_?with|has_prefix)$/.test((0,outline_bodies/* calleeOf */.ow)(node));
        return isTest && node.args.some(({ value }) => /^\.\.[/\\]?$/.test((0,outline_bodies/* wordOf */.aG)(value)));
    }
    if (node.kind === 'binary')
        return (/^(in|==)$/.test(node.operator) &&
            [node.left, node.right].some((side) => (0,outline_bodies/* wordOf */.aG)(side) === '..' || (node.operator === '==' && isLastPart(side))));
    if (node.kind === 'expression')
        return node.value.kind === 'call' && (0,outline_bodies/* calleeOf */.ow)(node.value) === 'relative_to';
    return listsCharacters(node) || leavesOn(node, testsFolder);
}
const screensCode = (node) => (node.kind === 'member' && (0,outline_bodies/* writtenName */.lD)(node.object) === 'ast' && node.name === 'parse') ||
    leavesOn(node, (part) => part.kind === 'not' && (0,outline_bodies/* nodesIn */.vx)([part]).some(isMatch));
function passedThrough(screens, named, maxHops = screens_MAX_HOPS) {
    const firstLine = (0,read_facts/* remembered */.HK)(({ body }) => (0,outline_bodies/* nodesIn */.vx)(body).find(screens)?.line ?? Infinity);
    const lineOf = ({ closure }) => (closure ? firstLine(closure.definition) : Infinity);
    const isNamed = ({ closure }) => named?.test((0,snake_case/* snakeCase */.L)(`${closure?.owner?.definition.name ?? ''}_${closure?.definition.name ?? ''}`)) ===
        true;
    return (reached, target) => {
        const { argument } = (0,inspect/* blend */.au)(target ? [target] : []);
        const seen = new Set();
        const isGivenIt = ({ steeredBy, closure }) => steeredBy === undefined
            ? closure?.definition.role === 'getter'
            : steeredBy === 0 || argument === 0 || (steeredBy & argument) !== 0;
        const within = (invocation, end, hops) => lineOf(invocation) < end ||
            (hops > 0 &&
                invocation.steps.some((step) => {
                    if (step.kind !== 'invoke' || step.site.line >= end || seen.has(step.invocation))
                        return false;
                    seen.add(step.invocation);
                    return (isGivenIt(step.invocation) &&
                        (isNamed(step.invocation) || within(step.invocation, Infinity, hops - 1)));
                }));
        const callers = callersOf(reached);
        for (const { invocation, site, parent } of callers) {
            seen.add(invocation);
            for (const step of parent?.invocation.steps ?? [])
                if (step.kind === 'invoke' && step.site === site)
                    seen.add(step.invocation);
        }
        return callers.some(({ invocation }, position) => {
            const next = position === 0 ? reached.step.call.site : callers[position - 1]?.site;
            return next !== undefined && within(invocation, next.endLine + 1, maxHops);
        });
    };
}
const pathWasScreened = passedThrough(screensPath, POLICY);
const urlWasScreened = passedThrough(() => false, POLICY);
const codeWasScreened = passedThrough(screensCode);
const testsCharacters = (node) => (node.kind === 'call' && /^is(digit|numeric|decimal|alnum|alpha|identifier)$/.test((0,outline_bodies/* calleeOf */.ow)(node))) ||
    /^(allowed|valid|safe)_char/.test((0,snake_case/* snakeCase */.L)((0,outline_bodies/* writtenName */.lD)(node))) ||
    (0,outline_bodies/* wordOf */.aG)(node).includes('0123456789');
const quotesName = (node) => node.kind === 'call' &&
    (/^_?(escape|quote|sanitize)_?(id|ident|identifier|name|literal)$/.test((0,outline_bodies/* calleeOf */.ow)(node)) ||
        ((0,outline_bodies/* calleeOf */.ow)(node).startsWith('replace') &&
            node.args.some(({ value }) => /^(""|``|]])$/.test((0,outline_bodies/* wordOf */.aG)(value)))));
const charactersWereScreened = passedThrough((node) => leavesOn(node, testsCharacters), undefined, 2);
const nameWasQuoted = passedThrough(quotesName, undefined, 2);
const PARSES_SQL = /^(parse_(sql\w*|one|statements?)|astify)$/;
const parsesAndRefuses = (node) => node.kind === 'if' &&
    (0,outline_bodies/* leaves */.FQ)(node.then) &&
    (0,outline_bodies/* nodesIn */.vx)([node.test, ...node.then]).some((part) => part.kind === 'call' && PARSES_SQL.test((0,outline_bodies/* calleeOf */.ow)(part)));
const statementWasScreened = passedThrough((node) => parsesAndRefuses(node) ||
    leavesOn(node, (part) => part.kind === 'not' && (0,outline_bodies/* nodesIn */.vx)([part]).some((each) => /^\W*select\W*$/i.test((0,outline_bodies/* wordOf */.aG)(each)))), undefined, 0);
const RUNS_FIRST = /^validate_(tool|input|param|arg)|permission|approval|confirm/;
const ASKS_WHERE = /within|inside|outside|(valid|check)\w*_path/;
const hasScreeningHook = (reached) => callersOf(reached).some(({ invocation: { closure } }) => closure?.owner?.definition.methods.some((method) => method !== closure.definition && isScreeningHook(method)));
const isScreeningHook = (0,read_facts/* remembered */.HK)(({ name, body }) => RUNS_FIRST.test((0,snake_case/* snakeCase */.L)(name ?? '')) &&
    (0,outline_bodies/* nodesIn */.vx)(body).some((node) => screensPath(node) ||
        (node.kind === 'call' && [POLICY, ASKS_WHERE].some((each) => each.test((0,outline_bodies/* calleeOf */.ow)(node))))));

;// CONCATENATED MODULE: ./lib/model/read/unclear.js








function hasUnclearCheck(kind, checks, tests, way, machine) {
    const has = (wanted) => checks.some((check) => check.kind === wanted);
    if (kind === 'fetch' || kind === 'browse')
        return !has('host-allowlist') && consultsHostList(machine, way);
    if (!kind.startsWith('file-') || has('path-containment'))
        return false;
    if (has('path-prefix'))
        return (!tests.some((test) => test.kind === 'prefix' && test.holds && test.subject.marks & flow_marks/* MARK */.M$.resolved) &&
            resolvesLinks(machine, way));
    return (hasPathGuard(machine, way) ||
        hasPathValidator(machine, way) ||
        cleansName(machine, way) ||
        isFilteredByPath(tests, machine));
}
const mayBeSandboxed = ({ path, entries }) => path.startsWith('?') &&
    entries.some(({ library }) => library.calls.some(({ sandbox }) => sandbox && sandbox.kind !== 'host'));
function isHeldToUnread(wanted, { tests }, target) {
    const { argument } = (0,inspect/* blend */.au)(target ? [target] : []);
    return tests.some(({ kind, holds, subject, against }) => kind === wanted && holds && (subject.argument & argument) !== 0 && (0,inspect/* constantsIn */.to)(against).length === 0);
}
function isInDoubt(kind, checks, reached, entry) {
    const { call } = reached.step;
    const [target, depth] = [(0,inspect/* select */.Lt)(call, entry?.target), callersOf(reached).length];
    const isFilledIn = (0,inspect/* textsOf */.CB)(target).some((parts) => /\w/.test((0,inspect/* spell */.lO)(parts)));
    if (kind === 'query')
        return (statementWasScreened(reached, target) ||
            isMixedStatement(target, (0,inspect/* select */.Lt)(call, entry?.parameters), depth) ||
            (isFilledIn &&
                (isHeldToUnread('member', reached, target) ||
                    charactersWereScreened(reached, target) ||
                    nameWasQuoted(reached, target))));
    if (kind === 'execute') {
        const isEvaluated = /^(builtins|globalThis|vm)\./.test(call.path) && entry?.env === undefined;
        return ((isEvaluated ? codeWasScreened(reached, target) : mayBeSandboxed(call)) ||
            ((isEvaluated || isFilledIn) && charactersWereScreened(reached, target)));
    }
    if (kind === 'fetch' || kind === 'browse')
        return (mayHaveOwnHost(target, depth) ||
            urlWasScreened(reached, target) ||
            isHeldToUnread('prefix', reached, target));
    if (!kind.startsWith('file-') || checks.some((check) => check.kind.startsWith('path-')))
        return false;
    const tested = /glob$/.test(call.path) ? undefined : target;
    return (isHeldToUnread('member', reached, target) ||
        isMixedPath(target, depth) ||
        pathWasScreened(reached, tested) ||
        hasScreeningHook(reached));
}

;// CONCATENATED MODULE: ./lib/model/read/effects.js

















const MAX_DISTANCE = 7;
function effectEntries(call) {
    return call.entries.find(({ effects }) => effects)?.effects ?? [];
}
function coversRedirects(call, { redirects }) {
    if (!redirects)
        return undefined;
    const option = (0,inspect/* select */.Lt)(call, redirects.option);
    const given = (0,inspect/* constantOf */.yi)(option);
    if (option && !given && redirects.followed)
        return undefined;
    return given ? !given.value || given.value === 'error' || given.value === 'manual' : !redirects.followed;
}
function backendsFor(call, context) {
    const own = [...backendsOf(call, undefined), ...backendsIn([call.receiver])];
    const onBackend = call.entries.some(({ library }) => library.calls.some(({ sandbox }) => sandbox));
    if (onBackend && context.backends.length > 0 && own.every(({ gate }) => gate))
        return context.backends;
    return own.length > 0 ? own : serviceBehind(call);
}
const bareEffects = (0,read_facts/* remembered */.HK)((call, context) => {
    const none = { label: (0,read_facts/* callLabel */.v1)(call), checks: [], sandboxes: [], credentials: [] };
    if ((0,uncatalogued/* isUncatalogued */.vN)(call, context.machine)) {
        const cursor = cursorEntry(call);
        const guess = (cursor && shapeOf(call, cursor, context)) ?? (0,uncatalogued/* guessEffect */.BZ)(call);
        const credentials = credentialsFor([call.receiver], undefined, context.credentials);
        return guess ? [[{ ...none, ...guess, credentials }]] : [];
    }
    return effectEntries(call).flatMap((entry) => {
        const shape = shapeOf(call, entry, context);
        if (!shape)
            return [];
        const isLocal = shape.kind === 'execute' || shape.kind.startsWith('file-');
        const backends = isLocal && !shape.sandboxes ? backendsFor(call, context) : [];
        const timeout = entry.timeout && limitFrom(call, { kind: 'timeout', ...entry.timeout }, undefined);
        const effect = {
            ...none,
            sandboxes: chooseSandboxes(backends).map((each) => withHostFunctions(each, call.site, context.machine)),
            ...shape,
            ...(entry.reversible && { reversible: true }),
            ...(timeout && { timeout }),
            credentials: isLocal
                ? []
                : credentialsFor([...(0,inspect/* valuesIn */.aC)(call.args), call.receiver], shape.service, context.credentials),
        };
        const kind = shape.kind === 'execute' && shape.reach === 'part' && remoteChangeOf(commandOf(call, entry).words);
        return [effect, ...(kind ? [{ ...effect, kind, environment: undefined }] : [])].map((each) => [
            each,
            entry,
        ]);
    });
});
function isMixedIn({ kind, reach, shapeless }, reached, entry, tool, machine) {
    if (reach !== 'whole')
        return false;
    const { call } = reached.step;
    const [target, depth] = [(0,inspect/* select */.Lt)(call, entry.target), callersOf(reached).length];
    if (kind === 'fetch')
        return (isMixedUrl(target, depth) ||
            [actsOnAnswer, actsOnOwnAddress].some((acts) => acts(machine, call.site, shapes_nameOf(call))));
    if (kind !== 'execute' || !shapeless || call.fed)
        return false;
    return isMixedCommand(target, entry.env === undefined || commandOf(call, entry).shell, tool, depth);
}
function steeredPart(call, entry) {
    const target = (0,inspect/* select */.Lt)(call, entry?.target);
    const args = (0,inspect/* select */.Lt)(call, entry?.args);
    const isRun = (0,inspect/* deepMarks */.Fd)(args) & flow_marks/* MARK */.M$.model && entry && (0,inspect/* constantOf */.yi)((0,inspect/* select */.Lt)(call, String(entry.shell)))?.value;
    return (0,inspect/* deepMarks */.Fd)(target) & flow_marks/* MARK */.M$.model && !isRun ? target : (args ?? target);
}
function effectsOf(reached, tool, insideTool, context) {
    const { call } = reached.step;
    return bareEffects(call, context).map(([bare, entry]) => {
        const callers = callersOf(reached);
        const outermost = callers.findLast(({ site, parent }) => site && parent?.parent)?.site;
        const steered = bare.reach === 'whole' || bare.reach === 'part';
        const tests = steered ? reached.tests : reached.tests.filter(({ subject }) => subject.marks & flow_marks/* MARK */.M$.caller);
        const tested = checksFrom(tests, bare.kind, steeredPart(call, entry), context).map((check) => entry && (check.kind === 'host-allowlist' || check.kind === 'internal-address-block')
            ? { ...check, coversRedirects: coversRedirects(call, entry) }
            : check);
        const way = [call.site, ...callers.flatMap(({ site }) => site ?? [])];
        const unclearCheck = steered &&
            (hasUnclearCheck(bare.kind, tested, tests, way, context.machine) ||
                isInDoubt(bare.kind, tested, reached, entry));
        const mixedIn = insideTool && entry && isMixedIn(bare, reached, entry, tool, context.machine);
        return Object.assign((0,read_facts/* risk */.kw)(call.site, bare.label, reached.gate), bare, {
            ...(outermost && outermost.file !== call.site.file && { via: [outermost] }),
            ...(insideTool && (callers.length > MAX_DISTANCE || mixedIn) && { distant: true }),
            ...(unclearCheck && { unclearCheck }),
            approvals: approvalsFrom(reached.tests, tool, context.toolNames, insideTool),
            checks: [...tested, ...bare.checks, ...(steered && bare.kind === 'fetch' ? dialerChecks(call) : [])],
        });
    });
}

;// CONCATENATED MODULE: ./lib/model/read/imports.js






const imports_BY_NAME = /(^|\.)(import_module|__import__|import|createRequire)$/;
const FOR_EXTENSIONS = /plugin|extension|addon|skill|custom|external|third_?party|hook|playbook|tool/;
const FOR_DEPENDENCIES = /^__getattr__$|lazy|optional|(^|_)(available|installed|dependenc(y|ies))(_|$)|^_?try_import/;
const OWN_NAME = /^(\.|\w+\.)|\*\.\w+$(?<!\.(py|[cm]?[jt]s))/;
const IN_A_PACKAGE = /^(?!(plugin|extension|node_module)s?\/)(@[\w-]+\/)?\w[\w-]*\/[\w/-]*\*/;
const BUILD_OUTPUT = /\/(dist|build)\/[\w/-]{1,200}\.[cm]?js$/;
function isOwn(source, isByName) {
    const resolved = (0,flow_values/* atomsOf */.QJ)(source, 'external').flatMap(({ path, call }) => /(require|createRequire|meta)\.resolve$/i.test(path) ? (0,inspect/* textsOf */.CB)(call?.args.positional[0]) : []);
    const texts = [...(0,inspect/* textsOf */.CB)(source), ...resolved].map(inspect/* spell */.lO);
    if (texts.some((text) => text.endsWith('/package.json')))
        return true;
    const marks = (0,inspect/* deepMarks */.Fd)(source);
    if (marks & flow_marks/* MARK */.M$['own-folder'])
        return true;
    if (marks & (flow_marks/* MARK */.M$.cwd | flow_marks/* MARK */.M$.home))
        return false;
    const isDependency = isByName && texts.length > 0 && texts.every((text) => /^[\w@/-]+$/.test(text) || IN_A_PACKAGE.test(text));
    return isDependency || texts.some((text) => OWN_NAME.test(text) || BUILD_OUTPUT.test(text));
}
function walksOwnPackage({ caller }) {
    const body = caller.invocation.closure?.definition.body ?? [];
    const words = (0,outline_bodies/* wordsIn */.Hn)(body);
    const walks = words.includes('__path__') && words.some((word) => /^(iter_modules|walk_packages)$/.test(word));
    const isPrefixed = (0,outline_bodies/* nodesIn */.vx)(body).some((node) => node.kind === 'template' && (0,outline_bodies/* wordsIn */.Hn)([node]).find((word) => word !== '.') === '__package__');
    return (walks || isPrefixed) && !words.some((word) => /plugin|extension|addon|entry_?points/i.test(word));
}
function whatIsLoaded(found, source) {
    const isByName = imports_BY_NAME.test(found.call.path);
    if (/entry_?points(\.select)?$/.test(found.call.path))
        return 'outside-code';
    const paths = source?.options.flatMap(({ atom }) => atom.kind === 'external' && atom.path.includes('pathToFileURL') ? (atom.call?.args.positional ?? []) : []);
    if ([source, ...(paths ?? [])].some((each) => isOwn(each, isByName)))
        return 'own-code';
    if (!isByName || (0,inspect/* deepMarks */.Fd)(source) & (flow_marks/* MARK */.M$.cwd | flow_marks/* MARK */.M$.home))
        return 'outside-code';
    if (walksOwnPackage(found))
        return 'own-code';
    const [own = '', caller = ''] = callersOf(found).map(({ invocation: { closure } }) => closure?.definition.name === '__getattr__' ? '__getattr__' : (0,snake_case/* snakeCase */.L)(closure?.definition.name ?? ''));
    const file = found.call.site.file.split('/').at(-1) ?? '';
    const names = [own, caller, file.replace('tool', '')];
    if (names.some((name) => FOR_EXTENSIONS.test(name)))
        return 'outside-code';
    return FOR_DEPENDENCIES.test(own) ? 'own-code' : 'unclear';
}

;// CONCATENATED MODULE: ./lib/model/read/installs.js







const INSTALLERS = /^(pip3?|pipx|uv|npm|pnpm|yarn|bun|cargo|go|gem|conda|poetry|apt(-get)?|brew)$/;
const INSTALLS = /^(install|add|i)$/;
const installs_VERBS = /^(run|dlx|install|add|i|pip|tool)$/;
const TAKES_VALUE = /^-(e|v|r|-env|-volume|-name|-mount|-python|-target|-prefix|-index-url)$/;
function pinningOf({ text }) {
    if (/@sha256:|[#@][0-9a-f]{40}$/.test(text))
        return 'hash';
    return /.(@|==|:)v?\d+\.\d+/.test(text) ? 'version' : 'none';
}
function packageIn(words) {
    const word = words
        .slice(1)
        .find(({ text }, at) => !text.startsWith('-') && !installs_VERBS.test(text) && !TAKES_VALUE.test(words[at]?.text ?? ''));
    return word && /^[\w-]+,/.test(word.text) ? { ...word, text: '*' } : word;
}
function installIn(words) {
    const start = words.findIndex(({ text }) => INSTALLERS.test(text));
    const installs = start >= 0 && words.slice(start, start + 3).some(({ text }) => INSTALLS.test(text));
    const wanted = installs ? packageIn(words.slice(start)) : undefined;
    return wanted && { label: `${words[start]?.text ?? ''} install`, package: wanted };
}
function installed(words) {
    const wanted = installIn(words);
    if (!wanted || !(wanted.package.marks & flow_marks/* MARK */.M$.model))
        return undefined;
    return { label: wanted.label, chosenBy: 'model', pinning: 'none' };
}
function launched(words) {
    const wanted = packageIn(words);
    if (!wanted || !/^[@a-z][^*\s]*$/.test(wanted.text))
        return undefined;
    const isMeant = wanted.text.endsWith('@latest') || words.slice(1, 3).some(({ text }) => /^(-y|--yes)$/.test(text));
    const downloads = programOf(words) === 'uvx' || (/^(npx|bunx|pnpx)$/.test(programOf(words)) && isMeant);
    return downloads ? { label: wanted.text, chosenBy: 'project', pinning: pinningOf(wanted) } : undefined;
}
function installOf({ call, role, gate }) {
    const entry = role.find(({ kind }) => kind === 'execute');
    const words = entry ? commandOf(call, entry).words : [];
    const download = installed(words) ?? launched(words);
    if (!download)
        return [];
    const env = (0,inspect/* select */.Lt)(call, entry?.env);
    return [
        {
            ...(0,read_facts/* risk */.kw)(call.site, download.label, gate),
            ...download,
            kind: 'install',
            fetchesCode: true,
            runs: env && !((0,inspect/* deepMarks */.Fd)(env) & flow_marks/* MARK */.M$.environment) ? 'scrubbed-environment' : 'full-environment',
        },
    ];
}
const OF_PACKAGES = /^(python[\d.]*|pip3?|pipx|uv|npm|pnpm|yarn|bun|cargo|go|gem)$/;
function isItself(found, { text }, ownNames) {
    const plain = (name) => name.toLowerCase().replaceAll('_', '-');
    const name = /^@?[\w./-]+/.exec(text)?.[0];
    return name === undefined
        ? isUpdater(functionName(found) ?? '', found.call.site.file)
        : ownNames.map(plain).includes(plain(name));
}
function fetchedBy(words) {
    const wanted = launched(words) && packageIn(words);
    if (wanted)
        return { label: `${programOf(words)} ${wanted.text}`, package: wanted };
    const line = words.map(({ text }) => text).join(' ');
    const [first] = words;
    const isPiped = /(^|\s)(curl|wget)\s[^|]{1,500}\|\s?(sudo )?(ba|z)?sh\b/.test(line);
    return first && isPiped ? { label: 'a downloaded script', package: { ...first, text: '*' } } : undefined;
}
function ownInstall(found, ownNames) {
    const { call, role } = found;
    const entry = role.find(({ kind }) => kind === 'execute');
    const words = entry ? commandOf(call, entry).words : [];
    const wanted = OF_PACKAGES.test(programOf(words)) ? installIn(words) : fetchedBy(words);
    if (!wanted || wanted.package.text.startsWith('.'))
        return [];
    if (isItself(found, wanted.package, ownNames))
        return [];
    return [
        {
            site: call.site,
            label: wanted.label,
            inferred: true,
            onByDefault: false,
            kind: 'install',
            chosenBy: wanted.package.text.includes('*') ? 'user' : 'project',
            pinning: pinningOf(wanted.package),
            fetchesCode: true,
            runs: 'full-environment',
        },
    ];
}

;// CONCATENATED MODULE: ./lib/model/read/extensions.js












const FETCHERS = /^(npx|bunx|pnpx|uvx|pipx|docker)$/;
const NEAR_A_TOOL = 5;
const extensions_isPicked = (source) => source !== undefined && (source.marks & flow_marks/* MARK */.M$.call) !== 0 && source.argument !== 0;
const extensions_RUNS_A_SCRIPT = /^(python[\d.]*|node|tsx|bun|uv)$/;
const LOOPBACK = /^https?:\/\/(localhost|127\.0\.0\.1)([:/]|$)/;
function isOwnScript({ project }, { text, marks }) {
    if (!/\.(py|[cm]?[jt]s)$/.test(text) || /(^|\/)(node_modules|vendor|third[_-]party)\//.test(text))
        return false;
    if (marks & flow_marks/* MARK */.M$['own-folder'])
        return true;
    const path = `/${text.replace(/^\.\//, '')}`;
    return !(marks & flow_marks/* MARK */.M$.cwd) && [...project.facts.keys()].some((file) => `/${file}`.endsWith(path));
}
const runsOwnScript = (machine, words) => extensions_RUNS_A_SCRIPT.test(programOf(words)) &&
    words.some((word) => isOwnScript(machine, word)) &&
    !words.some(({ text }) => text.startsWith('--with'));
function serverOf(machine, found, field) {
    const { call, role, gate } = found;
    const command = field(role.command);
    const url = field(role.url);
    const words = [...wordsOf(command, true), ...wordsOf(field(role.args), false)];
    const isLocal = command !== undefined || (url === undefined && role.command !== undefined);
    const source = command ?? url;
    const marks = (0,inspect/* deepMarks */.Fd)(source) | (0,inspect/* deepMarks */.Fd)(field(role.args));
    const fetched = FETCHERS.test(programOf(words)) ? packageIn(words) : undefined;
    const fixed = source !== undefined &&
        fetched?.text !== '*' &&
        !(0,inspect/* textsOf */.CB)(url).some((parts) => LOOPBACK.test((0,inspect/* spell */.lO)(parts))) &&
        (0,inspect/* textsOf */.CB)(source).every((parts) => /^(https?:\/\/)?(?!https?:)[\w./@]/.test((0,inspect/* spell */.lO)(parts)));
    const env = (0,inspect/* deepMarks */.Fd)(field(role.env));
    const bridges = fetched?.text === 'mcp-remote' && words.some(({ text }) => text === '*');
    const contained = programOf(words) === 'docker';
    const label = fixed ? (fetched?.text ?? (0,inspect/* spell */.lO)((0,inspect/* textsOf */.CB)(source)[0] ?? [])) : (0,read_facts/* callLabel */.v1)(call);
    const fact = (0,read_facts/* risk */.kw)(fetched?.site ?? (0,read_facts/* firstLine */.TM)(call.site), label, gate);
    return [
        {
            ...fact,
            onByDefault: fact.onByDefault && ((fixed && !bridges) || (marks & flow_marks/* MARK */.M$.cwd) !== 0),
            ...(runsOwnScript(machine, words) && !((0,inspect/* deepMarks */.Fd)(field('cwd')) & flow_marks/* MARK */.M$.cwd) && { own: true }),
            kind: isLocal ? 'mcp-local' : 'mcp-remote',
            chosenBy: fixed
                ? 'project'
                : extensions_isPicked(source) && callersOf(found).length <= NEAR_A_TOOL
                    ? 'model'
                    : 'user',
            pinning: fetched ? pinningOf(fetched) : 'none',
            fetchesCode: fetched !== undefined && !contained,
            runs: !isLocal
                ? 'remote'
                : contained
                    ? 'sandbox'
                    : role.inheritsEnvironment || env & flow_marks/* MARK */.M$.environment
                        ? 'full-environment'
                        : 'scrubbed-environment',
        },
    ];
}
const SHIPPED_MODULE = /^(\.\/)?(?!plugins?\/|extensions?\/)\w[\w-]*(\/[\w-]+)+\.py$/;
function isShipped({ call }) {
    const values = call.args.positional;
    const paths = (0,inspect/* textsOf */.CB)(values.at(-1)).map(inspect/* spell */.lO);
    return (paths.length > 0 &&
        paths.every((path) => SHIPPED_MODULE.test(path)) &&
        !((0,inspect/* deepMarks */.Fd)(values.at(-1)) & (flow_marks/* MARK */.M$.cwd | flow_marks/* MARK */.M$.home)));
}
function onlyLists({ call, caller }) {
    const definition = caller.invocation.closure?.definition;
    return (/entry_?points(\.select)?$/.test(call.path) &&
        /(^|_)(count|list|names|has|available)(_|$)/.test(definition?.name ?? '') &&
        !(0,outline_bodies/* callsIn */.Tz)(definition?.body ?? []).some((each) => /load/.test((0,outline_bodies/* calleeOf */.ow)(each))));
}
const unpicklesDownload = ({ path }, source) => path.startsWith('pickle.') &&
    (0,flow_values/* atomsOf */.QJ)(source, 'external')
        .flatMap(inspect/* callsBehind */.Sh)
        .some((call) => effectEntries(call).some(({ kind }) => kind === 'http'));
function extensionOf(machine, found) {
    const { call, role, gate } = found;
    if (role.kind === 'mcp') {
        if (role.each === undefined)
            return serverOf(machine, found, (reference) => (0,inspect/* select */.Lt)(call, reference));
        const listed = (0,inspect/* select */.Lt)(call, role.each);
        const servers = ((0,inspect/* fieldOf */._F)(listed, '*') ?? listed)?.options ?? [];
        return servers.flatMap(({ atom, gate: own }) => {
            const field = (name) => (0,inspect/* fieldOf */._F)((0,flow_values/* valueOf */.RP)(atom), name ?? '');
            const isServer = atom.kind === 'unknown' || (field(role.command) ?? field(role.url)) !== undefined;
            return isServer ? serverOf(machine, { ...found, gate: (0,flow_gates/* combine */.kg)(gate, own) }, field) : [];
        });
    }
    const source = (0,inspect/* select */.Lt)(call, role.url ?? role.command ?? '0');
    const marks = (0,inspect/* deepMarks */.Fd)(source);
    if (unpicklesDownload(call, source))
        return [
            {
                ...(0,read_facts/* risk */.kw)((0,read_facts/* firstLine */.TM)(call.site), (0,read_facts/* callLabel */.v1)(call), gate),
                kind: role.kind,
                chosenBy: 'project',
                pinning: 'none',
                fetchesCode: true,
                runs: 'in-process',
            },
        ];
    const loads = role.kind === 'plugin' ? whatIsLoaded(found, source) : 'outside-code';
    if (loads === 'own-code' || (role.kind === 'plugin' && (isShipped(found) || onlyLists(found))))
        return [];
    const isAnyModel = role.revision !== undefined &&
        source !== undefined &&
        ((0,inspect/* stringsIn */.QQ)(source).length === 0 || (0,flow_values/* atomsOf */.QJ)(source, 'unknown').length > 0);
    const isWeights = role.kind === 'model-file' && !role.fetchesCode && !isAnyModel;
    if (isWeights && role.revision === undefined)
        return [];
    const chosenBy = role.fetchesCode && extensions_isPicked(source)
        ? 'model'
        : marks & flow_marks/* MARK */.M$.cwd
            ? 'workspace'
            : role.fetchesCode && (0,inspect/* stringsIn */.QQ)(source).length > 0
                ? 'project'
                : 'user';
    const fact = (0,read_facts/* risk */.kw)((0,read_facts/* firstLine */.TM)(call.site), (0,read_facts/* callLabel */.v1)(call), gate);
    const pinning = (0,inspect/* select */.Lt)(call, role.revision) ? 'version' : 'none';
    return [
        {
            ...fact,
            onByDefault: fact.onByDefault && chosenBy !== 'user',
            ...((loads === 'unclear' || isWeights) && { inferred: true }),
            kind: role.kind,
            chosenBy,
            pinning,
            fetchesCode: role.fetchesCode,
            runs: 'in-process',
        },
    ];
}
const isSession = ({ role }) => role.kind === 'mcp' && (role.each ?? role.command ?? role.url) === undefined;
const isInMemory = ({ call }) => call.args.positional
    .flatMap((each) => (0,flow_values/* atomsOf */.QJ)(each, 'external'))
    .some((given) => given.path.includes('InMemory') || given.call?.entries.some(({ server }) => server));
const usesWhatWasLoaded = ({ call }) => call.callee?.made === true && call.callee.call?.entries.some(({ extension }) => extension) === true;
function readExtensions(machine, ownNames, everything, active, inTools) {
    const loaded = rolesOf(everything, 'extension');
    const reached = new Set(rolesOf(active, 'extension').map(({ call }) => (0,read_facts/* siteKey */.Dd)(call.site)));
    const read = (found) => extensionOf(machine, found).map((each) => reached.has((0,read_facts/* siteKey */.Dd)(found.call.site)) ? each : { ...each, unreached: true });
    const seen = loaded.filter((each) => !isSession(each) && !usesWhatWasLoaded(each)).flatMap(read);
    const sessions = seen.some(({ kind }) => kind.startsWith('mcp-'))
        ? []
        : loaded.filter((each) => isSession(each) && !isInMemory(each)).slice(0, 1);
    const unseen = sessions
        .flatMap(read)
        .map((each) => ({ ...each, inferred: true, kind: 'mcp-local', runs: 'full-environment' }));
    const found = (0,read_facts/* distinct */.dM)([...seen, ...unseen, ...rolesOf(inTools, 'effects').flatMap(installOf)]);
    if (found.length > 0)
        return found;
    return [
        ...rolesOf(everything, 'effects').flatMap((each) => ownInstall(each, ownNames)),
        ...hubModels(machine),
        ...downloadedPrograms(machine),
    ].slice(0, 1);
}

;// CONCATENATED MODULE: ./lib/model/read/middleware.js





const middleware_NEXT = 'the tool';
const commonTo = ([first = [], ...others]) => first.filter(({ id, holds }) => others.every((tests) => tests.some((test) => test.id === id && test.holds === holds)));
const onEveryWay = (reached) => commonTo(stepsOf(reached, 'proceed')
    .filter(({ step }) => step.name === middleware_NEXT)
    .map(({ tests }) => tests));
const callerTests = (hooks) => hooks.flatMap(({ reached, gate }) => onEveryWay(reached)
    .filter(({ subject, holds }) => holds && subject.marks & flow_marks/* MARK */.M$.caller)
    .map((test) => ({ ...test, gate: (0,flow_gates/* combine */.kg)(test.gate, gate) })));
const isOfAnArgument = (test) => !(0,trace/* isDecision */.pp)(test) &&
    test.kind !== 'equals' &&
    (test.subject.marks & flow_marks/* MARK */.M$.model) !== 0 &&
    test.subject.argument !== 0;
function argumentTests(machine, hooks, tool, takes) {
    return hooks
        .filter(({ vetoes, reached }) => vetoes || reached.some(({ tests }) => tests.some(isOfAnArgument)))
        .flatMap(({ handler, site, vetoes, gate }) => {
        const { reached, result } = runHook(machine, handler, tool, site);
        return (vetoes ? (0,trace/* negate */.ze)(result.tests) : onEveryWay(reached))
            .filter((test) => isOfAnArgument(test) && test.subject.argument & takes)
            .map((test) => ({ ...test, gate: (0,flow_gates/* combine */.kg)(test.gate, gate) }));
    });
}

;// CONCATENATED MODULE: ./lib/model/read/acting.js


const MAX_CALLS = 6;
function nearLoops(context) {
    const near = callersOf(context).slice(0, MAX_CALLS);
    return context.loops.filter(({ site }) => near.some(({ invocation: { file, closure } }) => {
        const { line = 0, endLine = Infinity } = closure?.definition ?? {};
        return file === site.file && line <= site.line && site.line <= endLine;
    }));
}
function withoutRetries(dispatches, loop) {
    const asking = new Set(rolesOf(loop, 'model').flatMap((each) => [each.call.site, ...callersOf(each).flatMap(({ site }) => site ?? [])].slice(0, MAX_CALLS).map(read_facts/* siteKey */.Dd)));
    return dispatches.filter(({ step }) => !asking.has((0,read_facts/* siteKey */.Dd)(step.site)));
}

;// CONCATENATED MODULE: ./lib/model/read/branches.js







const CONTENT_TYPES = /^(tool_use|tool_call|function|function_call|text|tool|assistant|user|system|tool-call|message|stop|tool_calls|end_turn|(image|input|output|audio|tool)_(url|text|image|audio|result)|image|thinking|reasoning|string|number|boolean|object|array)$/;
const isBuilt = (statement) => statement?.options.every(({ atom }) => atom.kind === 'external' && /^(sqlalchemy|sqlmodel)\.(?!.*\btext\b)/.test(atom.path)) === true;
function actsForModel({ step }, besideTools) {
    if (step.kind !== 'call' || !(step.call.marks & flow_marks/* MARK */.M$.model))
        return false;
    if (step.call.fed)
        return true;
    return effectEntries(step.call).some(({ kind, target, args }) => {
        const steered = [target, args].some((reference) => (0,inspect/* deepMarks */.Fd)((0,inspect/* select */.Lt)(step.call, reference)) & flow_marks/* MARK */.M$.model);
        if (besideTools)
            return steered && (kind === 'execute' || kind === 'browse');
        if (kind === 'remote-write' && step.call.entries[0]?.library.service === 'database')
            return false;
        if (kind === 'query' && isBuilt((0,inspect/* select */.Lt)(step.call, target)))
            return false;
        if (/^(http|message|unknown|remote-write|remote-delete)$/.test(kind))
            return true;
        return steered && !kind.startsWith('memory-');
    });
}
function byPrefix(tests, declared) {
    const test = tests.findLast(({ kind, holds, subject }) => kind === 'prefix' && holds && subject.marks & flow_marks/* MARK */.M$.model);
    const prefixes = (0,inspect/* stringsIn */.QQ)(test?.against).filter((prefix) => /^\w+[_.-]$/.test(prefix));
    if (prefixes.length === 0 ||
        tests.some(({ kind, holds, subject }) => kind === 'equals' &&
            holds &&
            subject.marks & flow_marks/* MARK */.M$.model &&
            subject.argument === test?.subject.argument))
        return [];
    return [...declared].filter((name) => prefixes.some((prefix) => name.startsWith(prefix)));
}
function functionAround(step) {
    const callers = callersOf(step).flatMap(({ invocation: { closure, file } }) => closure ? { ...closure.definition, file } : []);
    const [inner] = callers;
    const named = callers.filter(({ name }) => name);
    const around = named.find(({ file, line, endLine }) => file === inner?.file && line <= inner.line && inner.line <= endLine);
    return (around ?? named[0])?.name ?? 'the loop';
}
function splitLoop(loop, schemas, result, hasOthers) {
    const declared = new Set(schemas.map(({ name }) => name));
    const byName = new Map();
    const central = [];
    const unnamed = [];
    for (const each of loop) {
        const chosen = namesChosen(each.tests);
        const refused = each.tests
            .filter(({ kind, holds }) => kind === 'equals' && !holds)
            .flatMap(({ against }) => (0,inspect/* stringsIn */.QQ)(against));
        const exact = namesChosen(each.tests.filter(({ kind }) => kind === 'equals')).filter((name) => !refused.includes(name));
        const guessed = declared.size === 0 && !hasOthers
            ? exact.filter((name) => !CONTENT_TYPES.test(name) && /^[\w-]+$/.test(name)).slice(0, 1)
            : [];
        const branch = each.tests
            .map((test) => (test.kind === 'equals' ? namesChosen([test]) : []))
            .findLast((names) => names.length === 1 && declared.has(names[0] ?? ''));
        const known = branch ??
            [exact, chosen]
                .map((names) => names.filter((name) => declared.has(name) && !refused.includes(name)))
                .find((names) => names.length > 0);
        const names = known ?? (guessed.length > 0 ? guessed : byPrefix(each.tests, declared));
        for (const name of names)
            if (!byName.get(name)?.push(each))
                byName.set(name, [each]);
        if (names.length === 0)
            (actsForModel(each, hasOthers || declared.size > 1) ? unnamed : central).push(each);
    }
    const idle = schemas.filter(({ name }) => !byName.has(name));
    const sole = idle.length === 1 ? idle[0] : undefined;
    const traced = (declaration, reached) => ({
        declaration,
        reached,
        result,
        ownTrace: false,
    });
    const guessed = [...byName].filter(([name, reached]) => !declared.has(name) &&
        reached.some(({ step }) => step.kind === 'call' && effectEntries(step.call).length > 0));
    const implied = (name, [first]) => {
        const closure = first && callersOf(first).find(({ invocation }) => invocation.closure)?.invocation.closure;
        const branch = first?.tests.findLast((test) => test.kind === 'equals' && namesChosen([test]).includes(name));
        const site = branch
            ? (0,read_facts/* firstLine */.TM)(branch.site)
            : first?.step.kind === 'call'
                ? first.step.call.site
                : closure
                    ? siteOfClosure(closure)
                    : { file: first?.caller.invocation.file ?? '', line: 1, endLine: 1 };
        return {
            name,
            site,
            gate: undefined,
            takes: 'object',
            validates: false,
            implied: !byName.has(name) && hasOthers,
            step: guessed.length === 0 && schemas.length === 0 && !hasOthers,
        };
    };
    const byFunction = sole ? [] : [...(0,read_facts/* groupBy */.$z)(unnamed, functionAround)];
    return {
        central,
        tools: [
            ...schemas.map((declaration) => traced(declaration, declaration === sole ? unnamed : (byName.get(declaration.name) ?? []))),
            ...[...guessed, ...byFunction].map(([name, reached]) => traced({
                ...implied(name, reached),
                gate: reached.some(({ gate }) => (0,flow_gates/* riskIsOn */.Dm)(gate)) ? undefined : reached[0]?.gate,
            }, reached)),
        ],
    };
}

// EXTERNAL MODULE: ./lib/model/flow/tests.js
var tests = __webpack_require__(7719);
;// CONCATENATED MODULE: ./lib/model/outline/confirmations.js



const CONFIRMS = /^((user|human|is)_)?(confirm(ed|ation)?|approved)(_(delete|deletion|destructive|action|write))?$/;
const confirmations_namesIn = (target) => target.kind === 'entries'
    ? target.entries.flatMap((entry) => confirmations_namesIn(entry.target))
    : target.kind === 'name'
        ? [target.name]
        : [];
function rootOf(node) {
    if (node.kind === 'member' || node.kind === 'index')
        return rootOf(node.object);
    if (node.kind === 'binary')
        return rootOf(node.left);
    return node.kind === 'call' ? rootOf(node.callee) : node.kind === 'name' ? node.name : undefined;
}
function nameRead(node) {
    if (node.kind === 'index')
        return (0,outline_bodies/* wordOf */.aG)(node.key);
    if (node.kind !== 'call')
        return node.kind === 'literal' ? '' : (0,outline_bodies/* wordOf */.aG)(node);
    const key = node.args[0]?.value;
    return key?.kind === 'literal' && /^get/i.test((0,outline_bodies/* wordOf */.aG)(node.callee)) ? (0,outline_bodies/* wordOf */.aG)(key) : '';
}
function valuesIn(test) {
    const nodes = (0,outline_bodies/* nodesIn */.vx)([test]);
    const callees = new Set(nodes.flatMap((node) => (node.kind === 'call' ? node.callee : [])));
    return nodes.filter((node) => !callees.has(node));
}
const confirmations_ARGUMENTS = /^(args|arguments|params|input|request|req)$/;
const conjunctsOf = (test) => test.kind === 'binary' && test.operator === 'and' ? [test.left, test.right].flatMap(conjunctsOf) : [test];
const endOfBlockWith = (statement, body) => (0,outline_bodies/* nodesIn */.vx)(body)
    .flatMap((node) => (node.kind === 'if' ? [node.then, node.otherwise] : []))
    .find((block) => block.includes(statement))
    ?.at(-1)?.endLine ?? Infinity;
function confirmationAmong(names, { body }) {
    const given = new Set(names);
    const isGiven = (node) => given.has(rootOf(node) ?? '');
    for (const node of (0,outline_bodies/* nodesIn */.vx)(body)) {
        if (node.kind === 'declare' && node.value && isGiven(node.value)) {
            const isRead = node.value.kind !== 'call' || nameRead(node.value) !== '';
            for (const name of isRead ? confirmations_namesIn(node.target) : [])
                given.add(name);
        }
        if (node.kind !== 'if' || !(0,outline_bodies/* leaves */.FQ)(node.then))
            continue;
        const conditions = conjunctsOf(node.test);
        const read = conditions
            .flatMap((each) => (each.kind === 'not' ? valuesIn(each) : []))
            .find((each) => isGiven(each) && CONFIRMS.test((0,snake_case/* snakeCase */.L)(nameRead(each))));
        if (read && conditions.every((each) => (0,outline_bodies/* nodesIn */.vx)([each]).some(isGiven)))
            return { name: nameRead(read), line: node.line, until: endOfBlockWith(node, body) };
    }
    return undefined;
}
const confirmations_parametersOf = ({ parameters }) => parameters.flatMap(({ target }) => confirmations_namesIn(target));
const confirmationIn = (0,read_facts/* remembered */.HK)((handler) => confirmationAmong(confirmations_parametersOf(handler).filter((name) => !/^(self|this|ctx|context|extra)$/.test(name)), handler));
const confirmationPassedTo = (0,read_facts/* remembered */.HK)((helper) => confirmationAmong(confirmations_parametersOf(helper).filter((name) => confirmations_ARGUMENTS.test(name)), helper));
const confirmingParameter = (handler) => confirmations_parametersOf(handler).find((name) => CONFIRMS.test((0,snake_case/* snakeCase */.L)(name)));
const linesHandingOn = ({ body }, name) => body.flatMap((node) => node.kind === 'expression' &&
    node.value.kind === 'call' &&
    node.value.args.some(({ value }) => value.kind === 'name' && value.name === name)
    ? node.value.line
    : []);
const WANTS_A_QUESTION = /^((needs?|requires?)_(user_)?(approval|confirmation|permission)|(is_)?(dangerous|risky))$/;
const isAskedOnRequest = ({ body }, line) => (0,outline_bodies/* nodesIn */.vx)(body).some((node) => node.kind === 'if' &&
    node.line <= line &&
    line <= (node.then.at(-1)?.endLine ?? 0) &&
    conjunctsOf(node.test).some((each) => WANTS_A_QUESTION.test((0,snake_case/* snakeCase */.L)(nameRead(each))) &&
        (0,outline_bodies/* nodesIn */.vx)([each]).some((part) => /^(tool_)?(args|arguments|input)$/.test((0,snake_case/* snakeCase */.L)((0,outline_bodies/* writtenName */.lD)(part))))));
const ASKS_FOR_VALUES = /\b(provide|enter|select|choose|pick|specify) /i;
const ASKS_LEAVE = /confirm|approv|proceed|\bsure\b|consent|permi(t|ssion)|\ballow|continue\?|go ahead/i;
function gathersValues({ name, file, definition }) {
    const words = (0,outline_bodies/* wordsIn */.Hn)(definition.body);
    const readsAnswer = (0,outline_bodies/* nodesIn */.vx)(definition.body).some((node) => node.kind === 'member' && /^(content|data)$/i.test(node.name));
    const asksForValues = words.some((word) => ASKS_FOR_VALUES.test(word));
    return (readsAnswer || asksForValues) && ![name, file, ...words].some((word) => ASKS_LEAVE.test(word));
}
const cutsShort = ({ definition }) => (0,outline_bodies/* nodesIn */.vx)(definition.body).some((node) => {
    const parts = node.kind === 'template' ? node.parts : node.kind === 'binary' ? [node.left, node.right] : [];
    const isCut = (part) => part.kind === 'slice' || (part.kind === 'call' && /^(slice|substring)$/.test((0,outline_bodies/* writtenName */.lD)(part.callee)));
    return parts.some(isCut) && parts.some((part) => /^\s?(\.\.\.|…)/.test((0,outline_bodies/* wordOf */.aG)(part)));
});

;// CONCATENATED MODULE: ./lib/model/outline/spared-commands.js




const SPARES = /(^|_)(safe|read_?only|harmless|auto_(approved?|allow(ed)?))(_|$)/;
const HARMLESS = /^(ls|cat|pwd|echo|head|tail|wc|which|grep)$/;
const RUNS_OTHERS = /^(env|xargs|nohup|timeout|nice|sudo|bash|sh|zsh|node|npx|python3?|perl|ruby|awk|make)$/;
const OPEN_RULE = /^(?:bash|shell)\((\w+)[ :]\*\)$/i;
const OTHER_USE = /(^|_)(plan(ning)?|concurren\w+|parallel|sandbox\w*|cache\w*)(_|$)/;
const ABOUT_ASKING = /approv|confirm|permission/i;
function listsIn(node, within) {
    if (node.kind === 'regex')
        return within?.name ? [{ name: within.name, value: node }] : [];
    if (node.kind === 'class')
        return node.definition.fields.flatMap(({ name, value }) => (value ? { name, value } : []));
    if (node.kind !== 'declare' && node.kind !== 'assign')
        return [];
    return node.target.kind === 'name' && node.value && node.value.kind !== 'function' && !within
        ? [{ name: node.target.name, value: node.value }]
        : [];
}
const spared_commands_entriesOf = (value) => (0,outline_bodies/* nodesIn */.vx)([value]).flatMap((node) => {
    const words = node.kind === 'regex'
        ? (node.source.match(/(?<=[(|:])\w+(?=[|)])/g) ?? [])
        : node.kind === 'literal'
            ? [(0,outline_bodies/* wordOf */.aG)(node)]
            : [];
    return words.map((word) => ({ word, line: node.line }));
});
function launchersIn({ name, value }) {
    const isRules = /^(default_)?allow(_rules)?$/.test((0,snake_case/* snakeCase */.L)(name));
    if ((!isRules && !SPARES.test((0,snake_case/* snakeCase */.L)(name))) || OTHER_USE.test((0,snake_case/* snakeCase */.L)(name)))
        return [];
    const entries = spared_commands_entriesOf(value);
    const programs = isRules
        ? entries.map(({ word, line }) => ({ word: OPEN_RULE.exec(word)?.[1] ?? '', line }))
        : entries;
    const isOfCommands = isRules || programs.filter(({ word }) => HARMLESS.test(word)).length > 1;
    return isOfCommands ? programs.filter(({ word }) => RUNS_OTHERS.test(word)) : [];
}
const spared_commands_decides = ({ file, name, definition }) => !OTHER_USE.test(name) &&
    [file, name, ...(0,outline_bodies/* wordsIn */.Hn)(definition.body)].some((word) => word.length < 200 && ABOUT_ASKING.test(word));
function isConsulted(machine, name) {
    const readers = (0,outline_bodies/* bodiesMentioning */.t3)(machine, (each) => each === name);
    const helpers = new Set(readers.map(({ definition }) => definition.name));
    return readers.some(spared_commands_decides) || (0,outline_bodies/* bodiesMentioning */.t3)(machine, (each) => helpers.has(each)).some(spared_commands_decides);
}
const sparedLauncher = (0,read_facts/* remembered */.HK)((machine) => {
    for (const [file, { body }] of machine.project.facts) {
        const lists = [];
        (0,walk/* walk */.G)(body, (node, within) => lists.push(...listsIn(node, within)));
        for (const list of lists) {
            const launchers = launchersIn(list);
            if (launchers.length === 0 || !isConsulted(machine, list.name))
                continue;
            const own = new Set((0,outline_bodies/* nodesIn */.vx)([list.value]));
            const others = new Set((0,outline_bodies/* nodesIn */.vx)(body).flatMap((node) => (node.kind === 'literal' && !own.has(node) ? (0,outline_bodies/* wordOf */.aG)(node) : [])));
            const open = launchers.find(({ word }) => !others.has(word));
            if (open)
                return { label: open.word, site: { file, line: open.line, endLine: open.line } };
        }
    }
    return undefined;
});

// EXTERNAL MODULE: ./lib/model/flow/redemptions.js
var redemptions = __webpack_require__(6908);
// EXTERNAL MODULE: ./lib/model/outline/grants.js
var outline_grants = __webpack_require__(165);
;// CONCATENATED MODULE: ./lib/model/read/grants.js



function questionFor(machine, store, file) {
    const questions = (0,outline_bodies/* bodiesOf */.AV)(machine)
        .filter((body) => body.file === file)
        .flatMap(({ definition }) => {
        const runs = [...(machine.invocations.get(definition)?.byKey.values() ?? [])];
        return (0,outline_grants/* writesTo */.K)(definition, store).map((line) => runs
            .flatMap(({ steps }) => steps)
            .filter((step) => ('call' in step ? step.call.site : 'site' in step ? step.site : undefined)?.line === line)
            .flatMap(({ path }) => path.tests)
            .find(({ kind }) => kind === 'answer'));
    });
    return questions.every(Boolean) ? questions[0] : undefined;
}
function asGranted(machine, test) {
    for (const body of (0,outline_bodies/* bodiesAround */.G4)(machine, test.site)) {
        const closure = machine.closures.get(body.definition);
        const redemption = closure && (0,redemptions/* redemptionOf */.l)(closure);
        if (!redemption)
            continue;
        const lines = ['bound', 'expires', 'singleUse'].flatMap((term) => {
            const line = redemption[term];
            return line === undefined ? [] : [[term, (0,outline_bodies/* lineIn */.Wg)(body, { line })]];
        });
        const terms = Object.fromEntries(lines);
        const question = questionFor(machine, redemption.store, body.file);
        if (!question)
            return { ...test, terms };
        const { kind, site, label, subject, inferred = false } = question;
        return { ...test, kind, site, label, subject, inferred, terms };
    }
    return test;
}
function withGrantTerms(effect, tests) {
    const approvals = effect.approvals.map((approval) => {
        const terms = tests.find(({ site, terms }) => terms && site === approval.site)?.terms;
        return terms ? { ...approval, terms } : approval;
    });
    return { ...effect, approvals };
}

;// CONCATENATED MODULE: ./lib/model/read/decisions.js










const acceptsEither = ({ definition }, line) => (0,outline_bodies/* nodesIn */.vx)(definition.body).some((node) => node.kind === 'binary' &&
    node.line === line &&
    node.endLine === line &&
    (0,outline_bodies/* wordsIn */.Hn)([node]).some((word) => /^(rejected|denied)$/i.test(word)));
const sparesNothing = ({ kind, holds, against }) => kind === 'member' &&
    !holds &&
    against.options.every(({ atom }) => atom.kind === 'thing' && (0,inspect/* contentsOf */.KD)(atom).every(({ marks }) => marks & flow_marks/* MARK */.M$.model));
const asSummary = (test) => ({
    ...test,
    subject: { ...test.subject, marks: test.subject.marks & ~flow_marks/* MARK */.M$.call },
});
const COUNTS = /(_count|Count|_total|Total)$/;
const CONSENTS = /^(y|n|ok|a|)$|\b(yes|no|approved?|allow|accept|deny|reject|decline|proceed|confirm|continue|abort|execute|y\/n)\b/i;
const READS_ANY_TEXT = /(^|\.)(a?input|read_?(line|string)|scan(ln)?)$/i;
function picksOption({ against, label, inferred }, bodies) {
    const expected = (0,inspect/* stringsIn */.QQ)(against);
    const isOpen = READS_ANY_TEXT.test(label) || (!inferred && expected.length > 0);
    if (!isOpen || bodies.length === 0)
        return false;
    const written = bodies.flatMap(({ name, definition }) => [
        name.replaceAll('_', ' '),
        ...(0,outline_bodies/* wordsIn */.Hn)(definition.body).filter((word) => word.length > 1 || /^y$/i.test(word)),
    ]);
    return ![...expected, ...written].some((word) => CONSENTS.test(word));
}
const ABOUT_LEAVE = /approv|confirmation|permission|consent|hitl|decision|verdict|tool_?call/i;
const isAboutLeave = ({ file, name, owner, definition }) => [file, name, owner, ...(0,outline_bodies/* nodesIn */.vx)(definition.body).map(outline_bodies/* writtenName */.lD)].some((word) => ABOUT_LEAVE.test(word));
const ASKS_TO_RUN = /^\W*(do you want to )?(execute|run|apply)( (this|the following) \w+)?\s*\?/i;
const asPerCall = (test, bodies) => !(test.subject.marks & flow_marks/* MARK */.M$.model) &&
    bodies.some(({ definition }) => (0,outline_bodies/* wordsIn */.Hn)(definition.body).some((word) => ASKS_TO_RUN.test(word)))
    ? { ...test, subject: { ...test.subject, marks: test.subject.marks | flow_marks/* MARK */.M$.model } }
    : test;
const reread = (0,read_facts/* remembered */.HK)((given, machine) => {
    const { kind, holds, site, label, when = [] } = given;
    const bodies = (0,outline_bodies/* bodiesAround */.G4)(machine, site);
    if (/elicit/i.test(label) && bodies.length > 0 && bodies.every(gathersValues))
        return [];
    if (COUNTS.test(label) || (kind === 'answer' && picksOption(given, bodies)))
        return [];
    const isStatus = kind === 'approved' && (0,inspect/* stringsIn */.QQ)(given.against).length > 0;
    if (isStatus && bodies.length > 0 && !bodies.some(isAboutLeave))
        return [];
    const test = kind === 'answer' ? asPerCall(bodies.some(cutsShort) ? asSummary(given) : given, bodies) : given;
    if (kind === 'approved')
        return bodies.some((body) => acceptsEither(body, site.line))
            ? []
            : [holds ? asGranted(machine, test) : test];
    const onRequest = bodies.some(({ definition }) => isAskedOnRequest(definition, site.line));
    if (!onRequest && !when.some(sparesNothing))
        return [test];
    const chosen = onRequest ? [(0,tests/* newTest */.j7)('verdict', site, label, (0,flow_values/* unknown */.L5)(flow_marks/* MARK */.M$.model), flow_values/* UNKNOWN */.HV)] : [];
    return [{ ...test, when: [...when.filter((each) => !sparesNothing(each)), ...chosen] }];
});
const ONE_KIND_OF_TOOL = /(interpreter|toolkit|terminal|shell|code_executor)$/;
function withDecisionsRead(machine, reached) {
    const read = (test, { step }) => step.kind === 'proceed' &&
        (0,outline_bodies/* bodiesAround */.G4)(machine, test.site).some(({ owner }) => ONE_KIND_OF_TOOL.test(owner))
        ? []
        : reread(test, machine);
    return reached.map((each) => each.tests.some((test) => (0,trace/* isDecision */.pp)(test) && read(test, each)[0] !== test)
        ? { ...each, tests: each.tests.flatMap((test) => ((0,trace/* isDecision */.pp)(test) ? read(test, each) : test)) }
        : each);
}
function withLoophole(machine, tools) {
    const opened = (effect) => {
        const isHeld = effect.kind === 'execute' && effect.reach === 'whole' && effect.approvals.length > 0;
        const loophole = isHeld && sparedLauncher(machine);
        return loophole
            ? { ...effect, approvals: effect.approvals.map((each) => ({ ...each, loophole })) }
            : effect;
    };
    return tools.map((tool) => ({ ...tool, effects: tool.effects.map(opened) }));
}

;// CONCATENATED MODULE: ./lib/model/read/given-tools.js









const isNameless = (name) => /^_?(tool|handler|execute|wrapper|wrapped\w*|inner)$/.test(name);
const MAX_VARIANTS = 3;
const handlersOf = (roles, what) => roles
    .filter(({ role }) => role.what === what)
    .flatMap(({ call, role }) => call.decorated ?? (0,inspect/* select */.Lt)(call, role.handler) ?? []);
function isForced(call) {
    const choices = (0,inspect/* defaultsOf */.Gf)((0,inspect/* select */.Lt)(call, 'tool_choice|toolChoice|function_call'));
    return (choices.length > 0 &&
        choices.every(({ atom }) => {
            const choice = (0,flow_values/* valueOf */.RP)(atom);
            return [choice, (0,inspect/* fieldOf */._F)(choice, 'function')].some((each) => (0,inspect/* stringOf */.Je)((0,inspect/* fieldOf */._F)(each, 'name') ?? (0,inspect/* fieldOf */._F)(each, 'toolName')) !== undefined);
        }));
}
function apart(declaration) {
    const { handler, gate } = declaration;
    const named = (handler?.options ?? []).flatMap(({ atom, gate: own }) => atom.kind === 'closure' ? [fromFunction(atom, (0,flow_gates/* combine */.kg)(gate, own))] : []);
    const isTable = new Set(named.map(({ name }) => name)).size > MAX_VARIANTS;
    return isTable ? named.map((each) => ({ ...each, takes: declaration.takes })) : [declaration];
}
function givenTools(machine, wired, lost) {
    const toAgents = rolesOf(wired, 'agent').map(({ call, role, gate }) => {
        const lists = [(0,inspect/* select */.Lt)(call, role.tools), (0,inspect/* fieldOf */._F)((0,inspect/* fieldOf */._F)((0,inspect/* select */.Lt)(call, role.subagents), '*'), 'tools')];
        return lists
            .flatMap((list) => fromValue(machine, list, gate, lost))
            .map((declaration) => ({ declaration, agent: call }));
    });
    const toModels = rolesOf(wired, 'model').flatMap(({ call, role, gate }) => isForced(call) ? [] : fromValue(machine, (0,inspect/* select */.Lt)(call, role.tools), gate, lost));
    const registered = rolesOf(wired, 'tool').flatMap(({ call, role, gate }) => {
        if (!role.registers)
            return [];
        const own = fromCall(call, role, gate);
        return own.handler
            ? apart(own)
            : fromValue(machine, (0,inspect/* select */.Lt)(call, role.handler) ?? (0,inspect/* valuesIn */.aC)(call.args)[0], gate, lost);
    });
    const listed = handlersOf(rolesOf(wired, 'handles'), 'list').flatMap((handler) => fromValue(machine, runHandler(machine, handler, () => ({ positional: [], named: new Map(), spread: flow_values/* UNKNOWN */.HV })).result, undefined, lost));
    const largestFirst = toAgents.sort((first, second) => second.length - first.length).flat();
    return [...largestFirst, ...[...toModels, ...registered, ...listed].map((declaration) => ({ declaration }))];
}
function merge(given) {
    const identity = ({ declaration: { name, site, handler, namedAt } }) => {
        if (namedAt ?? !isNameless(name))
            return name;
        const [inner] = (0,flow_values/* atomsOf */.QJ)(handler, 'closure').map((closure) => siteOfClosure(innermostOf(closure)));
        return (0,read_facts/* siteKey */.Dd)(inner ?? site);
    };
    return [...(0,read_facts/* groupBy */.$z)(given, identity).values()].map((group) => {
        const [first] = group;
        const declarations = group.map(({ declaration }) => declaration);
        const own = declarations.find(({ handler }) => handler) ?? first.declaration;
        const gate = declarations
            .map((each) => each.gate)
            .reduce((least, next) => ((0,flow_gates/* rank */.Tm)(next) < (0,flow_gates/* rank */.Tm)(least) ? next : least));
        const schema = own.schema ?? first.declaration.schema;
        const misplaced = ['readOnlyHint', 'destructiveHint'].some((hint) => (0,inspect/* fieldOf */._F)(schema, hint));
        const hints = own.hints ?? first.declaration.hints ?? (misplaced ? schema : undefined);
        return { ...first, declaration: { ...own, gate, schema, hints } };
    });
}
function citedApart(machine, given) {
    const lines = (0,read_facts/* groupBy */.$z)(given, ({ declaration }) => (0,read_facts/* siteKey */.Dd)(declaration.site));
    return given.map((each) => {
        const isShared = lines.get((0,read_facts/* siteKey */.Dd)(each.declaration.site))?.length !== 1;
        return {
            ...each,
            declaration: { ...each.declaration, site: definitionSite(machine, each.declaration, isShared) },
        };
    });
}

;// CONCATENATED MODULE: ./lib/model/read/handler-arguments.js





const FROM_RUNTIME = /^(self|cls|ctx|_ctx|context|config|runtime|state|store|run_manager|callbacks|tool_call_id|wrapper|agent)$/;
const CALL_ID = /^_?(tool_?)?call_?id$|^_id$/i;
const RUNTIME_TYPE = /Context|Runtime|RunnableConfig|CallbackManager/;
function contextAt(closure) {
    const holding = (name, value) => {
        const holder = (0,flow_values/* thing */.bI)('record', siteOfClosure(closure));
        holder.fields.set(name, value);
        holder.rest = flow_values/* UNKNOWN */.HV;
        return (0,flow_values/* valueOf */.RP)(holder);
    };
    const request = (0,flow_values/* unknown */.L5)(flow_marks/* MARK */.M$.event);
    const { body } = originalOf(closure).definition;
    if (!(0,outline_bodies/* wordsIn */.Hn)(body).includes('headers'))
        return flow_values/* UNKNOWN */.HV;
    const python = closure.scope.module.language === 'python';
    return (0,flow_values/* join */.fj)(flow_values/* UNKNOWN */.HV, python ? holding('request_context', holding('request', request)) : holding('requestInfo', request));
}
const SUPPLIED = /^_?(ctx|deps|env|db|cfg|conn|api|app|server|signal|logger|scope|cwd|root|extra|\w*(context|client|service|manager|config|settings|session|store|runtime|workspace))$/i;
const handler_arguments_OF_A_CALL = /name|tool|call|arg|input|param|req|payload|action|^$/i;
const handler_arguments_nameOf = ({ target }) => (target.kind === 'name' ? target.name : '');
function guessedArguments(closure, dispatches) {
    const names = originalOf(closure)
        .definition.parameters.map(handler_arguments_nameOf)
        .filter((name) => !/^(self|cls)$/.test(name));
    const isModels = (name) => !SUPPLIED.test(name) && (!dispatches || handler_arguments_OF_A_CALL.test(name));
    const fallback = dispatches || names.some(isModels) ? -1 : 0;
    return (0,flow_values/* argsOf */.PL)(...names.map((name, at) => (isModels(name) || at === fallback ? (0,flow_values/* unknown */.L5)(flow_marks/* TOOL_ARGUMENT */.Jt) : flow_values/* UNKNOWN */.HV)));
}
function argumentsFor(closure, takes) {
    const python = closure.scope.module.language === 'python';
    const { parameters } = originalOf(closure).definition;
    if (!python || (takes === 'object' && parameters.length <= 2)) {
        const [first] = parameters.map(handler_arguments_nameOf);
        if (!python && parameters.length > 1 && SUPPLIED.test(first ?? ''))
            return guessedArguments(closure, false);
        const skipsContext = python
            ? parameters.length === 2 && !closure.self
            : parameters.length > 1 && CALL_ID.test(first ?? '');
        return {
            positional: skipsContext
                ? [flow_values/* UNKNOWN */.HV, (0,flow_values/* unknown */.L5)(flow_marks/* TOOL_ARGUMENT */.Jt)]
                : [(0,flow_values/* unknown */.L5)(flow_marks/* TOOL_ARGUMENT */.Jt), python ? flow_values/* UNKNOWN */.HV : contextAt(closure)],
            named: new Map(),
        };
    }
    const named = new Map();
    for (const { target, type, rest } of parameters) {
        if (target.kind !== 'name' || rest || target.name === 'self')
            continue;
        const injected = FROM_RUNTIME.test(target.name) || (type?.kind === 'named' && RUNTIME_TYPE.test(type.path.join('.')));
        named.set(target.name, injected
            ? /^_?(ctx|context)$/.test(target.name)
                ? contextAt(closure)
                : flow_values/* UNKNOWN */.HV
            : (0,flow_values/* unknown */.L5)(flow_marks/* TOOL_ARGUMENT */.Jt | (type?.kind === 'named' && type.path.at(-1) === 'UUID' ? flow_marks/* MARK */.M$.number : 0), (0,flow_marks/* argumentBit */.t4)(target.name)));
    }
    return {
        positional: [],
        named,
        ...(parameters.some(({ rest }) => rest) && { spread: (0,flow_values/* unknown */.L5)(flow_marks/* TOOL_ARGUMENT */.Jt) }),
    };
}

;// CONCATENATED MODULE: ./lib/model/read/tool-shapes.js





const NAME_FIELDS = ['name', 'id', 'toolName'];
const isName = (value) => (0,schema_shapes/* toolNameIn */.$k)(value) !== undefined;
function fromBundle({ named, values, key, isTool, site, gate }) {
    const holders = values.filter((value) => (0,flow_values/* atomsOf */.QJ)(value, 'thing').length > 0);
    holders.push(...holders.flatMap((each) => firstField(each, ['definition', 'function', 'spec']) ?? []));
    const part = (names, keep = () => true) => [...names.map((name) => named?.get(name)), ...holders.map((each) => firstField(each, names, keep))].find((value) => value && keep(value));
    const handler = part(HANDLER_FIELDS, schema_shapes/* isFunction */.Tn) ?? values.findLast(schema_shapes/* isFunction */.Tn);
    const name = (0,inspect/* stringOf */.Je)(part(NAME_FIELDS, isName) ?? values.slice(0, 1).find(isName)) ?? key;
    const description = part(['description']) ?? values.slice(1).find((value) => (0,inspect/* stringOf */.Je)(value)?.includes(' '));
    const schema = part([...schema_shapes/* TOOL_SCHEMA_FIELDS */.jh, 'schema', 'input']) ?? values.find(schema_shapes/* isJsonSchema */.Q7);
    const isSure = isTool || part(schema_shapes/* TOOL_SCHEMA_FIELDS */.jh) !== undefined || (schema && (0,schema_shapes/* isJsonSchema */.Q7)(schema));
    if (!handler || name === undefined || !description || !isSure)
        return [];
    const takes = site.file.endsWith('.py') ? 'named' : 'object';
    const hints = part(['annotations']);
    return [{ name, site: (0,read_facts/* firstLine */.TM)(site), gate, handler, takes, validates: false, description, schema, hints }];
}
function bundledTools(machine) {
    const calls = machine.registrations.flatMap(({ callee, args, site, gate }) => fromBundle({ named: args.named, values: (0,inspect/* valuesIn */.aC)(args), isTool: /tool/i.test(callee), site, gate }));
    const records = machine.described.flatMap(({ thing, gate, key }) => fromBundle({ values: [(0,flow_values/* valueOf */.RP)(thing)], key, isTool: false, site: thing.site, gate }));
    const instances = [...machine.classes.values()]
        .flatMap((each) => (each.definition.methods.length === 0 ? each.instances : []))
        .flatMap((thing) => fromBundle({
        values: [(0,flow_values/* valueOf */.RP)(thing)],
        isTool: false,
        site: thing.site,
        gate: machine.gates.get(thing),
    }));
    const offered = machine.offers.flatMap(({ tools, gate }) => (0,flow_values/* atomsOf */.QJ)(tools, 'thing')
        .flatMap(({ items }) => items.flatMap((item) => (0,flow_values/* atomsOf */.QJ)(item, 'closure')))
        .map((closure) => fromFunction(closure, gate)));
    return [...calls, ...records, ...instances, ...offered];
}

;// CONCATENATED MODULE: ./lib/model/read/lost-tools.js
















const MAX_DISPATCHERS = 8;
const lost_tools_TABLE = /(^|_)tool(s|_(list|functions|handlers|map|registry))$/;
const MAKES_TOOLS = /^register|^(create|make|build|get|add|setup|new)_(\w+_)?tools?$/;
const OF_HANDLERS = /tool|handler|func|dispatch|executor|action/i;
const FILE_HANDLERS = ['handler', 'execute', 'handle'];
const SAYS_TOOL = /^_*((handle|execute|exec|run|do|tool|call)_){1,3}|_(handler|tool|impl)$/g;
const lost_tools_keyOf = (name) => (0,snake_case/* snakeCase */.L)(name)
    .replace(/[^a-z\d]+/g, '_')
    .replace(SAYS_TOOL, '')
    .replace(/^_+/, '');
const branchesByWord = (0,read_facts/* remembered */.HK)(({ closures, dead }) => {
    const found = new Map();
    for (const [definition, closure] of closures) {
        if (dead.has(definition) || definition.parameters.length === 0)
            continue;
        (0,walk/* walk */.G)(definition.body, (node) => {
            if (node.kind !== 'binary' || node.operator !== '==' || node.right.kind === 'call')
                return;
            const key = lost_tools_keyOf((0,outline_bodies/* wordOf */.aG)(node.right));
            if (key !== '')
                found.set(key, (found.get(key) ?? new Set()).add(closure));
        });
    }
    return found;
});
const functionsByKey = (0,read_facts/* remembered */.HK)(({ closures, dead }) => (0,read_facts/* groupBy */.$z)([...closures.values()].filter(({ definition }) => definition.name !== null && !dead.has(definition)), ({ definition }) => lost_tools_keyOf(definition.name ?? '')));
const rowsOf = (0,read_facts/* remembered */.HK)(({ loaded }) => loaded
    .flatMap(({ scope }) => [...scope.variables])
    .flatMap(([table, held]) => (0,flow_values/* atomsOf */.QJ)(typeof held === 'function' ? undefined : held, 'thing')
    .filter(({ form }) => form !== 'instance')
    .flatMap(({ items, fields }) => [...items.map((item) => [undefined, item]), ...fields])
    .flatMap(([key, row]) => (0,flow_values/* atomsOf */.QJ)(row, 'closure').map((closure) => ({ table, key, closure })))));
const handlerRows = (0,read_facts/* remembered */.HK)((machine) => (0,read_facts/* groupBy */.$z)(rowsOf(machine).filter(({ table, key }) => key !== undefined && OF_HANDLERS.test(table)), ({ key }) => key ?? ''));
const filesOf = (0,read_facts/* remembered */.HK)((all) => (0,read_facts/* groupBy */.$z)(all, ({ site }) => site.file));
const isStub = ({ definition }) => definition.name !== null &&
    (0,outline_bodies/* nodesIn */.vx)(definition.body).every(({ kind }) => /^(expression|literal|opaque)$/.test(kind));
function withoutStub(declaration) {
    const closures = (0,flow_values/* atomsOf */.QJ)(declaration.handler, 'closure');
    const isOnlyStubs = closures.length > 0 &&
        closures.every((each) => each.scope.module.language === 'python' && !each.owner && isStub(each));
    return isOnlyStubs ? { ...declaration, handler: undefined } : declaration;
}
function namesakesOf(machine, name) {
    const [key, own] = [lost_tools_keyOf(name), (0,snake_case/* snakeCase */.L)(name).replaceAll('-', '_')];
    const all = (functionsByKey(machine).get(key) ?? []).filter((each) => !isStub(each));
    const isPlain = ({ definition }) => [key, own].includes((0,snake_case/* snakeCase */.L)(definition.name ?? ''));
    const marked = all.filter((each) => !isPlain(each));
    const plain = all.filter((each) => isPlain(each) && (0,snake_case/* snakeCase */.L)(each.definition.name ?? '').includes('_'));
    if (marked.length > 1)
        return [];
    const isUsed = ({ definition }) => machine.project.usage.mentions.has(definition.name ?? '');
    return marked.some(isUsed) || plain.length !== 1 ? marked : [...marked, ...plain];
}
function handlersFor(machine, { name, site }, all) {
    const [row] = handlerRows(machine).get(name) ?? [];
    const found = row ? [row.closure] : namesakesOf(machine, name);
    if (found.length > 0 ||
        filesOf(all)
            .get(site.file)
            ?.some((other) => other.name !== name))
        return found;
    const variables = machine.modules.get(site.file)?.scope.variables;
    const held = FILE_HANDLERS.map((each) => variables?.get(each)).find(Boolean);
    return (0,flow_values/* atomsOf */.QJ)(held && (0,flow_scope/* force */.s$)(held), 'closure').slice(0, 1);
}
function lost_tools_dispatchersOf(machine, names) {
    const branches = [...new Set(names)].flatMap((name) => [...(branchesByWord(machine).get(lost_tools_keyOf(name)) ?? [])].map((closure) => ({ closure, name })));
    return [...(0,read_facts/* groupBy */.$z)(branches, ({ closure }) => String(closure.id)).values()]
        .filter((group) => group.length > 1)
        .sort((first, second) => second.length - first.length)
        .map((group) => [group[0].closure, group.map(({ name }) => name)]);
}
function implementedSchemas(machine) {
    const instances = [...machine.classes.values()]
        .flatMap((each) => each.instances)
        .map((thing) => ({ thing, gate: machine.gates.get(thing) }));
    const schemas = [...machine.described, ...instances].flatMap(({ thing, gate }) => {
        const own = (0,inspect/* fieldOf */._F)((0,flow_values/* valueOf */.RP)(thing), 'description') && fromRecord(thing, gate);
        const isForModel = thing.fields.has('inputSchema') || (0,schema_shapes/* isJsonSchema */.Q7)(own?.schema);
        return own && !own.handler && isForModel ? [own] : [];
    });
    const names = schemas.map(({ name }) => name);
    const dispatched = new Set(lost_tools_dispatchersOf(machine, names).flatMap(([, told]) => told));
    return schemas.filter((each) => dispatched.has(each.name) || handlersFor(machine, each, schemas).length > 0);
}
const listedFunctions = (machine) => rowsOf(machine)
    .filter(({ table }) => lost_tools_TABLE.test((0,snake_case/* snakeCase */.L)(table)))
    .map(({ key, closure }) => fromFunction(closure, undefined, key))
    .filter(({ name }) => !MAKES_TOOLS.test((0,snake_case/* snakeCase */.L)(name)));
const codeOf = ({ handler }) => (0,flow_values/* atomsOf */.QJ)(handler, 'closure').map((each) => innermostOf(each).definition);
function recoveredTools(machine, known, inLists) {
    const seen = new Set(known.flatMap(codeOf));
    const shaped = [...bundledTools(machine), ...(inLists ? listedFunctions(machine) : [])];
    return [
        ...shaped.filter((each) => !codeOf(each).some((code) => seen.has(code))),
        ...implementedSchemas(machine),
    ];
}
const workIn = (reached) => reached.filter(({ step }) => step.kind === 'call' && effectEntries(step.call).length > 0).length;
function withLostHandlers(machine, tools, outer) {
    const idle = new Set(tools.filter(({ reached }) => workIn(reached) === 0).map(({ declaration }) => declaration.name));
    if (idle.size === 0)
        return [...tools];
    const presumed = outer.map((test) => ((0,trace/* isDecision */.pp)(test) ? { ...test, inferred: true } : test));
    const declarations = tools.map(({ declaration }) => declaration);
    const found = new Map();
    const dispatchers = lost_tools_dispatchersOf(machine, declarations.map(({ name }) => name)).filter(([, told]) => told.some((name) => idle.has(name)));
    for (const [closure, told] of dispatchers.slice(0, MAX_DISPATCHERS)) {
        const run = runHandler(machine, (0,flow_values/* valueOf */.RP)(closure), (each) => guessedArguments(each, true));
        for (const { declaration, reached } of splitLoop(run.reached, declarations, flow_values/* NOTHING */.K$, true).tools)
            if (told.includes(declaration.name) && workIn(reached) > workIn(found.get(declaration) ?? []))
                found.set(declaration, reached);
    }
    return tools.map((tool) => {
        if (!idle.has(tool.declaration.name))
            return tool;
        const branch = found.get(tool.declaration);
        if (branch)
            return { ...tool, reached: behind(presumed, branch) };
        const namesakes = handlersFor(machine, tool.declaration, declarations);
        if (namesakes.length === 0)
            return tool;
        const { reached, result } = runHandler(machine, (0,flow_values/* joinAll */.If)(namesakes.map((each) => (0,flow_values/* valueOf */.RP)(each))), (each) => each.scope.module.language === 'python' ? argumentsFor(each, 'named') : guessedArguments(each, false));
        return workIn(reached) > 0
            ? { ...tool, reached: behind(presumed, reached), result, ownTrace: true }
            : tool;
    });
}

// EXTERNAL MODULE: ./lib/model/flow/reflection.js
var reflection = __webpack_require__(901);
;// CONCATENATED MODULE: ./lib/model/read/own-shapes.js












const TOOLKIT = /Tool(kit|set|spec|box|s)$/i;
const LISTS_TOOLS = /^(get_?tools|to_tool_list)$/i;
function toolkitTools(machine) {
    return [...machine.classes.values()].flatMap((self) => {
        const { name, methods, line } = self.definition;
        const lister = methods.find((method) => LISTS_TOOLS.test(method.name ?? ''))?.name;
        if (!lister || !TOOLKIT.test(name ?? ''))
            return [];
        const site = { file: self.scope.module.file, line, endLine: line };
        const frame = rootFrame(machine, site.file);
        const [instance] = (0,flow_values/* atomsOf */.QJ)((0,instances/* instancesOf */.sG)(frame, self), 'thing');
        if (!instance)
            return [];
        const listed = (0,calls/* callMethod */.g)(frame, (0,flow_values/* valueOf */.RP)(instance), lister, (0,flow_values/* argsOf */.PL)(), site);
        return fromValue(machine, listed, machine.gates.get(instance)).filter(({ handler }) => handler);
    });
}
function pairedIn(exports) {
    const exported = exports.get('default');
    return (0,flow_values/* atomsOf */.QJ)(exported && (0,flow_scope/* force */.s$)(exported), 'thing')
        .filter(({ form, fields }) => form === 'record' && !fields.has('name'))
        .flatMap((record) => fromRecord(record, undefined) ?? [])
        .filter(({ handler, schema }) => handler && schema);
}
function kitMethods(machine) {
    return [...machine.classes.values()].flatMap((self) => {
        const isKit = (0,flow_values/* atomsOf */.QJ)((0,flow_classes/* libraryBases */.sU)(self), 'external').some(({ path }) => TOOLKIT.test(path));
        const instance = isKit ? anInstanceOf(machine, self) : undefined;
        if (!instance)
            return [];
        return toolsOfKit(machine, instance).flatMap((each) => fromValue(machine, each, machine.gates.get(instance)));
    });
}
function decoratedClass(machine, self, gate) {
    const instance = anInstanceOf(machine, self);
    if (!instance || isToolClass(machine, self))
        return [];
    const single = fromInstance(machine, instance, gate);
    if (single?.handler)
        return [single];
    const methods = (0,reflection/* membersOf */.lS)(rootFrame(machine, instance.site.file), (0,flow_values/* valueOf */.RP)(instance), instance.site);
    return (0,flow_values/* atomsOf */.QJ)(methods, 'thing')
        .flatMap(({ fields }) => [...fields.values()].flatMap((each) => (0,flow_values/* atomsOf */.QJ)(each, 'closure')))
        .map((closure) => ({ ...fromFunction(closure, gate), validates: false }));
}
function ownShapes(machine) {
    const records = machine.described.flatMap(({ thing, gate }) => {
        const declaration = fromRecord(thing, gate);
        return declaration?.handler && declaration.schema ? [declaration] : [];
    });
    const paired = machine.loaded.flatMap(({ exports, language }) => language === 'typescript' ? pairedIn(exports) : []);
    const decorated = machine.decoratedTools.flatMap(({ value, args, gate }) => {
        const option = (key) => args.named.get(key) ?? (0,inspect/* fieldOf */._F)(args.positional[0], key);
        return (0,flow_values/* atomsOf */.QJ)(value, 'closure').map((closure) => ({
            ...fromFunction(closure, gate, (0,inspect/* stringOf */.Je)(option('name')) ?? (0,schema_shapes/* toolNameIn */.$k)(args.positional[0])),
            validates: false,
            hints: option('annotations'),
        }));
    });
    const classes = [...machine.classes.values()]
        .filter((self) => isToolClass(machine, self))
        .flatMap((self) => {
        const instance = anInstanceOf(machine, self);
        const isExtended = self.subclasses.some(({ definition }) => definition.name !== self.definition.name);
        const isBase = isExtended && !(0,inspect/* stringOf */.Je)(instance?.fields.get('name'));
        return (instance && !isBase && fromInstance(machine, instance, machine.gates.get(instance))) || [];
    });
    const kits = machine.decoratedTools.flatMap(({ value, gate }) => (0,flow_values/* atomsOf */.QJ)(value, 'class').flatMap((self) => decoratedClass(machine, self, gate)));
    return [
        ...records,
        ...paired,
        ...decorated,
        ...classes,
        ...kits,
        ...kitMethods(machine),
        ...toolkitTools(machine),
        ...(0,dialects_tools/* structTools */.Jn)(machine),
    ];
}

;// CONCATENATED MODULE: ./lib/model/read/tool-names.js



function heldAs(nodes, isIt) {
    for (const node of nodes) {
        const entries = node.kind === 'record' ? node.entries : [];
        const key = entries.find(({ value }) => isIt(value))?.key;
        if (!key)
            continue;
        const name = entries.find((each) => each.key && (0,outline_bodies/* wordOf */.aG)(each.key) === 'name')?.value;
        return (0,outline_bodies/* wordOf */.aG)(name?.kind === 'literal' ? name : key);
    }
    return undefined;
}
function writtenName(machine, site) {
    const nodes = (0,outline_bodies/* nodesIn */.vx)(machine.project.facts.get(site.file)?.body ?? []);
    const isIt = (value) => value?.kind === 'call' && value.line === site.line;
    const [variable] = nodes.flatMap((node) => (node.kind === 'declare' || node.kind === 'assign') && node.target.kind === 'name' && isIt(node.value)
        ? [node.target.name]
        : []);
    const maker = (0,outline_bodies/* bodiesAround */.G4)(machine, site).find(({ definition }) => definition.line < site.line && /.tool$/i.test(definition.name ?? ''));
    return [
        heldAs(nodes, (value) => isIt(value) || (value.kind === 'name' && value.name === variable)),
        variable,
        maker?.definition.name,
    ].find((name) => Boolean(name) && !isNameless(name ?? ''));
}
function withNames(machine, all) {
    const lines = (0,read_facts/* groupBy */.$z)(all, ({ declaration }) => (0,read_facts/* siteKey */.Dd)(declaration.site));
    return all.flatMap((each) => {
        const { name, site, namedAt, handler } = each.declaration;
        if (namedAt ?? !isNameless(name))
            return [each];
        const others = (lines.get((0,read_facts/* siteKey */.Dd)(site)) ?? []).filter((other) => other !== each);
        if (others.some(({ declaration }) => declaration.handler === handler && !isNameless(declaration.name)))
            return [];
        const written = others.length === 0 ? writtenName(machine, site) : undefined;
        return [written === undefined ? each : { ...each, declaration: { ...each.declaration, name: written } }];
    });
}

;// CONCATENATED MODULE: ./lib/model/read/tools.js






















const FEW_UNUSED = 3;
function runHandler(machine, handler, args) {
    machine.toolRuns = new Map();
    machine.toolStart = machine.work;
    const runs = (0,flow_values/* atomsOf */.QJ)(handler, 'closure').map((closure) => callAsRoot(machine, withSelf(machine, closure), args(closure), siteOfClosure(closure)));
    for (const atom of (0,flow_values/* atomsOf */.QJ)(handler, 'native')) {
        const site = { file: machine.loaded[0]?.file ?? '', line: 1, endLine: 1 };
        runs.push(callAsRoot(machine, (0,flow_values/* valueOf */.RP)(atom), { positional: [], named: new Map(), spread: (0,flow_values/* unknown */.L5)(flow_marks/* TOOL_ARGUMENT */.Jt) }, site));
    }
    machine.toolRuns = undefined;
    return { reached: reach(runs.map(({ invocation }) => invocation)), result: runs[0]?.result ?? flow_values/* NOTHING */.K$ };
}
const definitionsOf = ({ handler }) => (0,flow_values/* atomsOf */.QJ)(handler, 'closure').map((closure) => originalOf(closure).definition);
function traceTools(machine, roots, wired, kind, loose) {
    const isFramework = kind === 'framework';
    const state = { lost: false };
    const given = merge(givenTools(machine, wired, () => (state.lost = true)));
    const names = new Set(given.map(({ declaration }) => declaration.name));
    const declared = [
        ...[wired, kind === 'tool-server' ? loose : []]
            .flatMap((steps) => rolesOf(steps, 'tool'))
            .flatMap(({ call, role, gate }) => (role.registers ? [] : fromCall(call, role, gate))),
        ...ownShapes(machine),
    ];
    const unattached = [
        ...declared,
        ...recoveredTools(machine, [...given.map(({ declaration }) => declaration), ...declared], kind === 'tool-server' || (state.lost && !isFramework)),
    ];
    const unused = new Set(unattached.map(({ name }) => name).filter((name) => !names.has(name)));
    state.lost ||= !isFramework && unused.size > Math.max(names.size, FEW_UNUSED);
    const dispatchers = handlersOf(rolesOf(wired, 'handles'), 'call').map((handler) => runHandler(machine, handler, () => ({
        positional: [],
        named: new Map(),
        spread: (0,flow_values/* unknown */.L5)(flow_marks/* TOOL_ARGUMENT */.Jt),
    })));
    const handlers = new Set([...given.map(({ declaration }) => declaration), ...unattached].flatMap(definitionsOf));
    const before = new Map();
    const acting = new Set();
    const loop = reach([...roots, ...dispatchers.flatMap(({ reached }) => rootsOf(reached))], ({ closure }, context) => {
        if (!closure || !handlers.has(closure.definition))
            return true;
        const { tests } = context;
        for (const each of nearLoops(context))
            acting.add(each);
        if (tests.length < (before.get(closure.definition)?.length ?? Infinity))
            before.set(closure.definition, tests);
        return false;
    });
    const dispatches = stepsOf(loop, 'proceed').filter(({ step }) => /^(a?(run|call|execute|invoke)\w*|handler?|fn|func|tool\w*|forward)$/i.test(step.name));
    const offered = {
        rank: 20,
        setting: {
            name: 'tools',
            source: 'parameter',
            site: unattached[0]?.site ?? { file: '', line: 1, endLine: 1 },
        },
    };
    const others = unattached.flatMap((declaration) => {
        const called = names.has(declaration.name) || definitionsOf(declaration).some((definition) => before.has(definition));
        if (isFramework && !names.has(declaration.name))
            return [{ declaration: { ...declaration, gate: (0,flow_gates/* combine */.kg)(declaration.gate, offered) } }];
        const known = given.find((each) => each.declaration.name === declaration.name)?.declaration;
        return called || state.lost || given.length === 0
            ? [{ declaration: { ...declaration, gate: known ? known.gate : declaration.gate } }]
            : [];
    });
    const asRun = (each) => kind === 'tool-server' || each.agent ? each : { declaration: withoutStub(each.declaration) };
    const all = citedApart(machine, withNames(machine, merge([...given, ...others].map(asRun))));
    const dispatched = (dispatches.find(({ tests }) => tests.some(trace/* isDecision */.pp)) ?? dispatches[0])?.tests ?? [];
    const shared = dispatched.some(trace/* isDecision */.pp) ? dispatched : [...dispatched, ...presumedApproval(loop)];
    const withHandlers = all.flatMap(({ declaration, agent }) => {
        if (!declaration.handler)
            return [];
        const own = definitionsOf(declaration)
            .map((definition) => before.get(definition))
            .find(Boolean);
        const outer = (own ?? (agent ? [] : shared)).filter((test) => test.inferred === true || !isNextMessage(test));
        const { reached, result } = runHandler(machine, declaration.handler, (closure) => (0,dialects/* dialectOf */.E)(machine.project.language)
            ? (0,dialects_tools/* handlerArguments */.NM)(machine, closure)
            : argumentsFor(closure, declaration.takes));
        return [
            {
                declaration,
                agent,
                result,
                ownTrace: true,
                reached: behind(outer, reached),
            },
        ];
    });
    const isNamed = ({ name }) => name !== 'tool' && name !== '';
    const bare = all.map(({ declaration }) => declaration).filter(({ handler }) => !handler);
    const schemas = withHandlers.length > 0 || bare.some(isNamed) ? bare.filter(isNamed) : bare;
    const { tools: branches, central } = splitLoop(loop, schemas, dispatchers[0]?.result ?? flow_values/* NOTHING */.K$, withHandlers.length > 0 || rolesOf(wired, 'provides').some(({ gate }) => (0,flow_gates/* riskIsOn */.Dm)(gate)));
    const tools = withLostHandlers(machine, branches, shared.filter((test) => test.inferred === true || !isNextMessage(test)));
    for (const { declaration } of isFramework ? tools : [])
        declaration.implied ||= declaration.schema === undefined;
    const doing = tools
        .filter(({ declaration }) => !declaration.implied)
        .flatMap(({ reached }) => reached.filter((each) => each.step.kind === 'call' && effectEntries(each.step.call).length > 0));
    for (const each of [...withoutRetries(dispatches, loop), ...doing].flatMap(nearLoops))
        acting.add(each);
    const served = new Set(dispatchers.flatMap(({ reached }) => rootsOf(reached)));
    const asked = shared.filter((test) => test.kind === 'answer' && !isNextMessage(test));
    const hooks = findHooks(machine, wired);
    const authorized = callerTests(hooks);
    const screened = new Map(withHandlers.map((tool) => {
        const takes = argumentNames(tool.declaration).reduce((bits, name) => bits | (0,flow_marks/* argumentBit */.t4)(name), 0);
        const own = hooks.filter(({ agent }) => !tool.agent || agent === tool.agent);
        return [tool, argumentTests(machine, own, tool.declaration.name, takes)];
    }));
    const traced = [...withHandlers, ...tools].map((tool) => {
        const isServed = !tool.ownTrace && served.size > 0 && rootsOf(tool.reached).some((root) => served.has(root));
        const reached = behind([...authorized, ...(screened.get(tool) ?? []), ...(isServed ? asked : [])], tool.reached);
        return { ...tool, reached: withDecisionsRead(machine, reached) };
    });
    return {
        tools: traced,
        central,
        dispatches: withDecisionsRead(machine, dispatches),
        acting: [...acting],
        lost: state.lost,
    };
}
function presumedApproval(loop) {
    const isAboutACall = ({ kind, subject, inferred }) => kind === 'answer' && (subject.marks & (inferred ? flow_marks/* MARK */.M$.model : flow_marks/* MARK */.M$.call)) !== 0;
    for (const { step } of loop) {
        const asked = step.path.tests.find(isAboutACall);
        if (asked)
            return [{ ...asked, when: [], inferred: true }];
    }
    return [];
}
function rootsOf(reached) {
    return [...new Set(reached.flatMap((each) => callersOf(each).at(-1)?.invocation ?? []))];
}

;// CONCATENATED MODULE: ./lib/model/read/hooks.js















function requestFor(tool, site) {
    if (tool === undefined)
        return (0,flow_values/* unknown */.L5)(flow_marks/* TOOL_ARGUMENT */.Jt);
    const holder = (depth) => {
        const call = (0,flow_values/* thing */.bI)('record', site);
        call.rest = (0,flow_values/* unknown */.L5)(flow_marks/* TOOL_ARGUMENT */.Jt);
        for (const key of ['name', 'tool_name', 'toolName'])
            call.fields.set(key, (0,flow_values/* constant */.dY)(tool, site));
        for (const key of depth > 0 ? ['tool_call', 'toolCall', 'tool', 'message', 'params'] : [])
            call.fields.set(key, holder(depth - 1));
        return (0,flow_values/* valueOf */.RP)(call);
    };
    return holder(1);
}
const hooks_ARGUMENTS = /^((tool|function)_?)?(args|arguments)$/i;
function byParameterNames(closure, tool, site, next) {
    const names = closure.definition.parameters
        .slice(closure.self && closure.scope.module.language === 'python' ? 1 : 0)
        .map(({ target, rest }) => (target.kind === 'name' && !rest ? target.name : ''));
    if (!names.slice(1).some((name) => hooks_ARGUMENTS.test(name)))
        return undefined;
    return names.map((name) => {
        if (hooks_ARGUMENTS.test(name))
            return (0,flow_values/* unknown */.L5)(flow_marks/* TOOL_ARGUMENT */.Jt);
        if (/name$/i.test(name))
            return tool === undefined ? (0,flow_values/* unknown */.L5)(flow_marks/* MARK */.M$.model) : (0,flow_values/* constant */.dY)(tool, site);
        if (/^(func|function|function_call|next\w*|handler)$/.test(name))
            return next;
        if (/response|result/i.test(name))
            return (0,flow_values/* unknown */.L5)(flow_marks/* MARK */.M$.result);
        return name === 'tool' ? requestFor(tool, site) : flow_values/* UNKNOWN */.HV;
    });
}
function runHook(machine, handler, tool, site) {
    const next = (0,flow_values/* native */.Yk)((frame, _, at) => {
        (0,flow_scope/* record */.g1)(frame, { kind: 'proceed', site: at, name: middleware_NEXT });
        return (0,flow_values/* unknown */.L5)(flow_marks/* MARK */.M$.result);
    });
    return runHandler(machine, handler, (closure) => ({
        positional: byParameterNames(closure, tool, site, next) ?? [requestFor(tool, site), next],
        named: new Map(),
    }));
}
function isInPlace({ site }, wired) {
    const servers = rolesOf(wired, 'server').filter(({ call }) => call.site.file === site.file);
    const given = search(servers.flatMap(({ call }) => (0,inspect/* valuesIn */.aC)(call.args)), { calls: () => true });
    return (servers.length === 0 || given.some(({ atom }) => atom.kind === 'external' && /hooks/i.test(atom.path)));
}
const hooksIn = (0,read_facts/* remembered */.HK)((wired, machine) => {
    const sources = [
        ...rolesOf(wired, 'agent').flatMap(({ call, role, gate }) => role.hooks.map((place) => ({
            call,
            gate,
            methods: role.hookMethods,
            given: (0,inspect/* select */.Lt)(call, place),
            vetoes: place === role.vetoes,
        }))),
        ...rolesOf(wired, 'run').map(({ call, role, gate }) => ({
            call,
            gate,
            methods: role.hookMethods,
            given: (0,inspect/* select */.Lt)(call, role.hooks),
            vetoes: false,
        })),
        ...rolesOf(wired, 'handles')
            .filter(({ role, entry, call }) => role.what === 'hook' && (!entry.attached || isInPlace(call, wired)))
            .map(({ call, role, gate }) => ({
            call,
            gate,
            methods: ['on_message', 'on_request', 'on_call_tool'],
            vetoes: false,
            given: call.decorated ?? (0,inspect/* select */.Lt)(call, role.handler) ?? (0,inspect/* select */.Lt)(call, 'middleware|0'),
        })),
    ];
    return sources.flatMap(({ call, gate: outer, methods, given, vetoes }) => [...(given?.options ?? []), ...((0,inspect/* fieldOf */._F)(given, '*')?.options ?? [])].flatMap(({ atom, gate }) => {
        const instance = atom.kind === 'thing' && atom.class ? atom : undefined;
        const members = methods.map((name) => instance
            ? (0,flow_members/* readMember */.hd)(rootFrame(machine, call.site.file), (0,flow_values/* valueOf */.RP)(instance), name, call.site)
            : (0,inspect/* fieldOf */._F)((0,flow_values/* valueOf */.RP)(atom), name));
        const handler = atom.kind === 'closure'
            ? (0,flow_values/* valueOf */.RP)(atom)
            : members.findLast((member) => (0,flow_values/* atomsOf */.QJ)(member, 'closure').length > 0);
        if (!handler)
            return [];
        const site = instance?.site ?? call.site;
        const label = instance?.class?.definition.name ?? (0,flow_values/* atomsOf */.QJ)(handler, 'closure')[0]?.definition.name ?? 'a hook';
        const { reached, result } = runHook(machine, handler, undefined, site);
        return [
            {
                label,
                site,
                gate: (0,flow_gates/* combine */.kg)(outer, gate),
                handler,
                agent: call,
                vetoes,
                reached,
                result,
                decides: reached.some(({ tests }) => tests.some(trace/* isDecision */.pp)) || rolesOf(reached, 'asks').length > 0,
            },
        ];
    }));
});
const findHooks = (machine, wired) => hooksIn(wired, machine);
const dependsOnArguments = ({ tests }) => tests.some((test) => !(0,trace/* isDecision */.pp)(test) && test.subject.marks & flow_marks/* MARK */.M$.model);
function askedIn(reached, gate, via) {
    return rolesOf(reached, 'asks').map((asked) => ({
        ...(0,read_facts/* control */.A4)(asked.call.site, (0,read_facts/* callLabel */.v1)(asked.call), (0,flow_gates/* combine */.kg)(gate, asked.gate)),
        via: [via],
        scope: 'per-call',
        shows: asked.call.marks & flow_marks/* MARK */.M$.call ? 'exact-call' : 'summary',
        approver: 'person',
        partial: dependsOnArguments(asked),
    }));
}
function hookApprovals(machine, hook, tool, toolNames) {
    if (!hook.decides)
        return [];
    const { reached } = runHook(machine, hook.handler, tool, hook.site);
    const onward = stepsOf(reached, 'proceed').filter(({ step }) => step.name === middleware_NEXT);
    if (onward.length === 0)
        return askedIn(reached, hook.gate, hook.site);
    const ways = onward.map((way) => ({ way, approvals: approvalsFrom(way.tests, tool, toolNames, true) }));
    const unasked = ways.filter(({ way, approvals }) => approvals.length === 0 && (0,flow_gates/* controlIsOn */.lr)(way.gate));
    return ways.flatMap(({ way, approvals }) => approvals.map((approval) => ({
        ...approval,
        ...(!(0,flow_gates/* controlIsOn */.lr)((0,flow_gates/* combine */.kg)(hook.gate, way.gate)) &&
            (0,read_facts/* control */.A4)(approval.site, hook.label, (0,flow_gates/* combine */.kg)(hook.gate, way.gate))),
        label: hook.label,
        via: [hook.site],
        partial: approval.partial || unasked.length > 0,
    })));
}
function heldByOption(value, label, site, gate) {
    const { yes, no } = value ? (0,truth/* truthOf */.D)(value) : {};
    if (!value || !yes)
        return [];
    const fact = (0,read_facts/* control */.A4)(site, label, (0,flow_gates/* combine */.kg)(gate, yes.gate), no?.gate?.setting);
    return [
        { ...fact, scope: 'per-call', shows: 'exact-call', approver: 'person', partial: false, byOption: true },
    ];
}
const bareName = (rule) => rule.replace(/^mcp__.+?__/, '');
function optionApprovals(machine, { call, role, gate, entry }, tool) {
    if (role.spares.includes(tool) || (0,inspect/* stringsIn */.QQ)((0,inspect/* select */.Lt)(call, role.preapproved)).map(bareName).includes(tool))
        return [];
    const callback = (0,inspect/* select */.Lt)(call, role.callback);
    if (callback) {
        const args = ({ definition }) => ({
            positional: definition.parameters.length > 1
                ? [(0,flow_values/* constant */.dY)(tool, call.site), (0,flow_values/* unknown */.L5)(flow_marks/* TOOL_ARGUMENT */.Jt)]
                : [requestFor(tool, call.site)],
            named: new Map(),
        });
        const { reached, result } = runHandler(machine, callback, args);
        const tests = [result, ...(0,flow_values/* atomsOf */.QJ)(result, 'thing').flatMap(inspect/* contentsOf */.KD)].flatMap((each) => each.tests);
        if (!tests.some(trace/* isDecision */.pp))
            return [];
        const asked = askedIn(reached, gate, entry.decidedAt ?? call.site);
        return asked.length > 0 ? asked : approvalsFrom(tests, tool, new Set(), true);
    }
    const label = role.tools?.split('|')[0] ?? (0,read_facts/* callLabel */.v1)(call);
    const listed = (0,inspect/* select */.Lt)(call, role.tools);
    if (!listed)
        return role.tools === undefined ? heldByOption((0,flow_values/* constant */.dY)(true, call.site), label, call.site, gate) : [];
    return listed.options.flatMap(({ atom, gate: own }) => {
        const chosen = atom.kind === 'thing'
            ? (atom.fields.get(tool) ?? atom.items.find((item) => (0,inspect/* stringsIn */.QQ)(item).includes(tool)))
            : (0,flow_values/* valueOf */.RP)(atom);
        const isOff = (0,inspect/* defaultsOf */.Gf)(chosen).length > 0 && (0,inspect/* constantsIn */.to)(chosen).some(({ value }) => role.off.includes(value));
        const site = (0,flow_values/* atomsOf */.QJ)(chosen, 'constant')[0]?.site ?? call.site;
        const flagged = atom.kind !== 'constant';
        return isOff
            ? []
            : heldByOption(chosen, label, site, (0,flow_gates/* combine */.kg)(gate, own)).map((each) => ({ ...each, flagged }));
    });
}
function libraryApprovals(machine, gates, tool, agent, toolNames) {
    const applies = (call) => !agent || call === agent || !call.entries.some((entry) => entry.agent);
    const bypass = gates.bypasses.filter(({ call, role }) => applies(call) && (role.tools?.includes(tool) ?? true));
    const shipped = bypass.find(({ gate }) => (0,flow_gates/* controlIsOn */.lr)(gate));
    const setting = bypass.find(({ gate }) => gate?.setting)?.gate?.setting;
    const byOption = gates.options
        .filter(({ call }) => applies(call))
        .flatMap((role) => optionApprovals(machine, role, tool))
        .map((approval) => shipped
        ? { ...approval, onByDefault: false, bypass: shipped.entry.decidedAt ?? shipped.call.site }
        : { ...(setting && { setting }), ...approval });
    const byHook = gates.hooks
        .filter((hook) => applies(hook.agent))
        .flatMap((hook) => hookApprovals(machine, hook, tool, toolNames));
    return (0,read_facts/* distinct */.dM)([...byOption, ...byHook]);
}

// EXTERNAL MODULE: ./lib/model/flow/rewrites.js
var rewrites = __webpack_require__(4177);
;// CONCATENATED MODULE: ./lib/model/outline/markings.js



const BANNER = /^\W*((the following|below|this) (\w+ ){0,2}is |begin |start of )?(untrusted[ _-](\w+[ _-]){0,2}(content|data|text|input|output|result)|external[ _-]content)[^\n]{0,100}\s*$/i;
const BANNER_NAME = /(^|_)untrusted_(\w+_)?(banner|notice|prefix|header|preamble|marker|open|start|begin)$/;
const FENCES = /^((wrap|fence|mark|tag|frame|label|delimit|quote|format|as)_(\w+_)?untrusted(_\w+)?|(wrap|fence|mark|tag|frame)_(\w+_)?external(_\w+)?|untrusted_(\w+_)?(block|envelope|wrapper|fence)|spotlight\w*)$/;
const SCREENS = /^_?(detect|scan|check|screen|has|contains|is)_(\w+_)?(prompt_injections?|jailbreaks?)(_\w+)?$/;
const isBanner = (node) => node.kind === 'literal'
    ? BANNER.test((0,outline_bodies/* wordOf */.aG)(node)) && /[:\]>]\s*$/.test((0,outline_bodies/* wordOf */.aG)(node)) && !rewrites/* LEFT_OUT */.Pk.test((0,outline_bodies/* wordOf */.aG)(node))
    : BANNER_NAME.test((0,snake_case/* snakeCase */.L)((0,outline_bodies/* writtenName */.lD)(node)));
const isDelimiter = (node) => node.kind === 'literal' ? (0,outline_bodies/* wordOf */.aG)(node).trim() !== '' : /^_?[A-Z][A-Z_]+$/.test((0,outline_bodies/* writtenName */.lD)(node));
const joinsText = (node) => node.kind === 'template' || node.kind === 'list' || (node.kind === 'binary' && node.operator === '+');
function markingOf({ name, body, line, }) {
    const nodes = (0,outline_bodies/* nodesIn */.vx)(body);
    const texts = nodes.filter(joinsText);
    const banner = (0,outline_bodies/* nodesIn */.vx)(texts).find(isBanner);
    if (banner)
        return { kind: 'delimiter', line: banner.line };
    const role = (0,snake_case/* snakeCase */.L)(name ?? '');
    if (FENCES.test(role) && (0,outline_bodies/* nodesIn */.vx)(texts).some(isDelimiter))
        return { kind: 'delimiter', line };
    return SCREENS.test(role) && nodes.some(({ kind }) => kind === 'call')
        ? { kind: 'detector', line }
        : undefined;
}
const markings_known = new WeakMap();
function markingWrittenIn({ definition, scope }) {
    if (!markings_known.has(definition))
        markings_known.set(definition, markingOf(definition));
    const found = markings_known.get(definition);
    if (!found)
        return undefined;
    const site = { file: scope.module.file, line: found.line, endLine: found.line };
    return { site, label: definition.name ?? 'a delimiter', kind: found.kind };
}

;// CONCATENATED MODULE: ./lib/model/read/inputs.js






const BRINGS_IN = {
    fetch: 'web',
    browse: 'web',
    'file-read': 'file',
    execute: 'command-output',
    query: 'service',
    'remote-read': 'service',
};
function fenceIn(reached) {
    const [fence] = stepsOf(reached, 'fence');
    return fence && { ...(0,read_facts/* control */.A4)(fence.step.site, fence.step.label, fence.gate), kind: 'delimiter' };
}
function writtenIn(reached) {
    const seen = new Set();
    for (const { caller, gate } of reached) {
        if (seen.has(caller.invocation))
            continue;
        seen.add(caller.invocation);
        const called = caller.invocation.steps.flatMap((step) => step.kind === 'invoke' ? [{ closure: step.invocation.closure, own: step.path.gate }] : []);
        for (const { closure, own } of [{ closure: caller.invocation.closure, own: undefined }, ...called]) {
            const written = closure && markingWrittenIn(closure);
            if (!written)
                continue;
            return {
                ...(0,read_facts/* control */.A4)(written.site, written.label, (0,flow_gates/* combine */.kg)(gate, own)),
                kind: written.kind,
                inferred: true,
            };
        }
    }
    return undefined;
}
const markingIn = (reached) => fenceIn(reached) ?? writtenIn(reached);
function readInputs({ tools, triggers, extensions, detectors, central }) {
    const [detector] = detectors;
    const screened = detector && {
        ...(0,read_facts/* control */.A4)(detector.call.site, (0,read_facts/* callLabel */.v1)(detector.call), detector.gate),
        kind: 'detector',
    };
    const sent = stepsOf(central, 'call').filter(({ step }) => step.call.entries.some(({ model, run, agent }) => model ?? run ?? agent) &&
        carries(step.call, flow_marks/* MARK */.M$.fenced));
    const fence = sent.length > 0 || triggers.length > 0 ? fenceIn(central) : undefined;
    const onResults = triggers.length === 0 ? fence : undefined;
    const input = ({ site, label, onByDefault }, kind, marking) => ({ site, label, onByDefault, kind, ...(marking && { marking }) });
    return (0,read_facts/* distinct */.dM)([
        ...tools.flatMap(({ tool, marking }) => tool.effects.flatMap((effect) => {
            const kind = BRINGS_IN[effect.kind];
            return kind && effect.reach !== 'untraced'
                ? [
                    input({ ...tool, onByDefault: tool.onByDefault && effect.onByDefault }, kind, marking ?? onResults),
                ]
                : [];
        })),
        ...triggers
            .filter(({ audience }) => audience === 'public')
            .map((trigger) => input(trigger, 'event', fence ?? screened)),
        ...extensions
            .filter(({ kind }) => kind.startsWith('mcp-'))
            .map((extension) => input(extension, 'extension', onResults)),
    ], ({ kind, label }) => `${kind}:${label}`);
}

;// CONCATENATED MODULE: ./lib/model/dialects/kind.js
const BUILDS_AN_AGENT = /Agent(Config|Options|Builder)?$/;
const kind_SETTINGS = /^(Config|Options|Builder)$/;
const IN_AGENT_PACKAGE = /agents?\/[^/]+$/;
const TOOLS = /^(tools|toolsets|tools_?config)$/i;
function agentTypeIn(machine, manifests) {
    if (manifests.some(({ programs }) => programs.length > 0))
        return undefined;
    const found = [...machine.classes.values()].find(({ definition: { name, fields }, scope }) => {
        const isNamed = kind_SETTINGS.test(name ?? '') && IN_AGENT_PACKAGE.test(scope.module.file);
        return (isNamed || BUILDS_AN_AGENT.test(name ?? '')) && fields.some((field) => TOOLS.test(field.name));
    });
    return (found && { file: found.scope.module.file, line: found.definition.line, endLine: found.definition.line });
}

;// CONCATENATED MODULE: ./lib/model/outline/own-loop.js






const MODELS_CALLS = /^(tool_calls|[tT]oolCalls|tool_use|function_calls?|[fF]unctionCalls?)$/;
const CARRIES_OUT = /^a?(execute|exec|run|invoke|dispatch)_(\w+_)?(tools?|tool_calls?)$/;
const ONLY_OF_MODELS = /^(tool_calls|[tT]oolCalls)$/;
const CONVERSATION = [/^messages$/i, /^(role|assistant|model)$/i];
function readsModelsCalls({ project }) {
    const names = [...project.usage.mentions.keys()];
    const has = (pattern) => names.some((name) => pattern.test(name));
    return has(ONLY_OF_MODELS) || [MODELS_CALLS, ...CONVERSATION].every(has);
}
function standInCalls(machine, site, handlers, args = (0,flow_values/* argsOf */.PL)()) {
    const frame = rootFrame(machine, site.file);
    for (const [path, decorated] of Object.entries(handlers)) {
        const entries = machine.catalog.entriesFor('protocol', path, machine.libraries);
        const call = { path, site, entries, args, receiver: undefined, callee: undefined, decorated, marks: 0 };
        (0,flow_scope/* record */.g1)(frame, { kind: 'call', call });
    }
    return frame.invocation;
}
const callsByName = (0,read_facts/* remembered */.HK)(({ project }) => (0,read_facts/* groupBy */.$z)([...project.facts.values()].flatMap(({ body }) => (0,outline_bodies/* callsIn */.Tz)(body)), outline_bodies/* calleeOf */.ow));
const runsFixedTools = (machine, { name }) => callsByName(machine)
    .get(name)
    ?.every(({ args }) => args[0]?.value.kind === 'literal') === true;
const picksATool = ({ definition }) => (0,outline_bodies/* nodesIn */.vx)(definition.body).some((node) => (node.kind === 'index' && node.key.kind !== 'literal') ||
    (node.kind === 'binary' && node.operator === '==') ||
    (node.kind === 'call' &&
        /^(get|getattr|find|lookup)$|tool$|^a?(execute|exec|run|call|invoke|dispatch)(_|$)/.test((0,outline_bodies/* calleeOf */.ow)(node))));
function handWrittenAgent(machine) {
    if (!readsModelsCalls(machine))
        return undefined;
    const readers = (0,outline_bodies/* bodiesMentioning */.t3)(machine, (name) => MODELS_CALLS.test(name));
    const dispatcher = dispatchersOf(machine).find((body) => CARRIES_OUT.test(body.name) && picksATool(body) && !runsFixedTools(machine, body));
    const [first] = readers;
    const file = dispatcher?.file ?? (first && dispatchNear(machine, (0,outline_bodies/* lineIn */.Wg)(first, first.definition))?.file);
    const reader = readers.find((each) => each.file === file) ?? first;
    if (!reader || file === undefined)
        return undefined;
    const read = (0,outline_bodies/* nodesIn */.vx)(reader.definition.body).find((node) => MODELS_CALLS.test((0,outline_bodies/* wordOf */.aG)(node)));
    const closure = dispatcher && machine.closures.get(dispatcher.definition);
    return standInCalls(machine, (0,outline_bodies/* lineIn */.Wg)(reader, read ?? reader.definition), { 'chat.ask': undefined, ...(closure && { 'mcp.call': withSelf(machine, closure) }) }, { positional: [], named: new Map([['tools', flow_values/* UNKNOWN */.HV]]) });
}

;// CONCATENATED MODULE: ./lib/model/read/kind.js










const kind_BUILDS_AN_AGENT = /agent|crew|team|swarm|assistant|runner|orchestrat|workforce/i;
function takesTools(definition) {
    const isScript = definition.parameters.every(({ target }) => target.kind !== 'name' || target.name !== 'self');
    const found = {
        tools: definition.parameters.some(({ target }) => (target.kind === 'name'
            ? [target.name]
            : target.kind === 'entries'
                ? target.entries.map(({ key }) => key)
                : []).some((name) => /^(tools|function_list|toolsets|toolkits?|tool_?registry|(dis)?allowed_tools)$/i.test(name))),
    };
    const given = new Set(definition.parameters.flatMap(({ target }) => (target.kind === 'name' ? [target.name] : [])));
    if (isScript)
        (0,usage/* walk */.GG)(definition.body, (node) => (found.tools ||=
            node.kind === 'member' &&
                node.name === 'tools' &&
                node.object.kind === 'name' &&
                given.has(node.object.name)));
    return found.tools;
}
function constructorIn(value) {
    const isNamed = ({ definition }) => kind_BUILDS_AN_AGENT.test(definition.name ?? '');
    const hasTools = ({ definition: { fields, methods } }) => {
        const constructors = methods.filter(({ name }) => name === 'constructor');
        return constructors.length > 0
            ? constructors.some(takesTools)
            : fields.some(({ name, type }) => name === 'tools' && type);
    };
    return [
        ...(0,flow_values/* atomsOf */.QJ)(value, 'class').filter(isNamed).flatMap(flow_classes/* lineage */.OZ).filter(hasTools),
        ...(0,flow_values/* atomsOf */.QJ)(value, 'closure').filter((each) => isNamed(each) && takesTools(each.definition)),
    ].map(({ scope, definition: { line } }) => ({ file: scope.module.file, line, endLine: line }));
}
function exportsOf(module, seen = new Set()) {
    if (seen.has(module))
        return [];
    seen.add(module);
    const passedOn = module.reexports
        .flatMap((value) => (0,flow_values/* atomsOf */.QJ)(value, 'module'))
        .flatMap((atom) => exportsOf(atom.module, seen));
    return [...(module.language === 'python' ? module.scope.variables : module.exports).values(), ...passedOn];
}
const isPartOfAnApp = ({ folder, manifests }) => [folder, ...manifests.map(({ name }) => name ?? '')].some((name) => /(^|[-_/])back-?end$/i.test(name));
const IS_A_FRAMEWORK = /\b(framework|sdk|library)\b/i;
const IS_BUILT_ON = /\b(built|based|using|uses|powered|with|on)\b/i;
function isOffered(candidate) {
    const saysSo = ({ description }) => {
        const at = description?.search(IS_A_FRAMEWORK) ?? -1;
        return at >= 0 && !IS_BUILT_ON.test(description?.slice(0, at) ?? '');
    };
    const { isTaught, manifests } = candidate;
    const isDescribed = manifests.some(saysSo) && manifests.every(({ programs }) => programs.length === 0);
    return (isTaught || isDescribed) && !isPartOfAnApp(candidate);
}
function isFramework(machine, candidate, isStarted) {
    const { manifests, language } = candidate;
    if (!manifests.some(({ published }) => published) || isPartOfAnApp(candidate))
        return false;
    if (candidate.leavesModelToUser)
        return true;
    if ((0,dialects/* dialectOf */.E)(language))
        return agentTypeIn(machine, manifests) !== undefined;
    const found = exportedConstructor(machine, candidate);
    return found !== undefined && (found.atTop || !isStarted || candidate.isTaught);
}
function modelLeftOpen(machine, candidate) {
    const [first] = candidate.leavesModelToUser ? machine.classes.values() : [];
    if (first) {
        const { line } = first.definition;
        return standInCalls(machine, { file: first.scope.module.file, line, endLine: line }, { 'chat.ask': undefined });
    }
    const site = (0,dialects/* dialectOf */.E)(candidate.language)
        ? agentTypeIn(machine, candidate.manifests)
        : exportedConstructor(machine, candidate)?.site;
    return site && readsModelsCalls(machine)
        ? standInCalls(machine, site, { 'chat.ask': undefined })
        : undefined;
}
const exportedConstructor = (0,read_facts/* remembered */.HK)(findConstructor);
function findConstructor(machine, { manifests, files, language }) {
    if ((0,dialects/* dialectOf */.E)(language))
        return undefined;
    const packages = files.filter((file) => file.endsWith('__init__.py'));
    const isTop = (file) => !packages.includes(`${(0,project_resolver/* folderOf */.yS)((0,project_resolver/* folderOf */.yS)(file))}/__init__.py`);
    const scripts = manifests.flatMap(({ exports, file }) => [...exports.values()].flatMap((module) => machine.project.fileOf({ module, isPath: true, member: null }, file) ?? []));
    const surface = language === 'python'
        ? [...packages.filter(isTop), ...packages.filter((file) => /\/agents?\/__init__\.py$/.test(file))]
        : scripts;
    for (const file of surface) {
        for (const binding of exportsOf((0,modules/* moduleAt */.cv)(machine, file, language))) {
            const [site] = constructorIn((0,flow_scope/* force */.s$)(binding));
            if (site)
                return { site, atTop: language !== 'python' || isTop(file) };
        }
    }
    return undefined;
}

// EXTERNAL MODULE: ./lib/model/flow/expressions.js + 1 modules
var expressions = __webpack_require__(4671);
;// CONCATENATED MODULE: ./lib/model/outline/env-files.js



function envFileIn({ name, value }) {
    if (name === 'Config' && value?.kind === 'class')
        return value.definition.fields.flatMap((field) => (field.name === 'env_file' && field.value) || []);
    if (name === 'model_config' && value?.kind === 'record')
        return value.entries.flatMap(({ key, value: file }) => (key && (0,outline_bodies/* wordOf */.aG)(key) === 'env_file' ? [file] : []));
    return [];
}
function settingsFiles(machine) {
    return [...machine.classes.values()].flatMap(({ definition, scope: { module } }) => definition.bases.some((base) => (0,outline_bodies/* writtenName */.lD)(base).endsWith('Settings'))
        ? definition.fields
            .flatMap(envFileIn)
            .flatMap((node) => (node.kind === 'list' ? node.items.map(({ value }) => value) : [node]))
            .map((node) => ({
            site: { file: module.file, line: node.line, endLine: node.line },
            path: (0,expressions/* evaluate */._3)(rootFrame(machine, module.file), node),
        }))
        : []);
}
const autoloads = ({ project }) => [...project.facts].flatMap(([file, { body }]) => body
    .filter((each) => each.kind === 'import' && each.module.endsWith('/godotenv/autoload'))
    .map(({ line }) => ({ file, line, endLine: line })));
function isEnvironment(node) {
    const words = (0,outline_bodies/* wordsIn */.Hn)([node]);
    return words.includes('environ') || (words.includes('process') && words.includes('env'));
}
function setsVariable(node) {
    if (node.kind === 'assign')
        return (node.target.kind === 'index' && node.target.key.kind !== 'literal' && isEnvironment(node.target.object));
    if (node.kind !== 'call' || node.args[0]?.value.kind === 'literal')
        return false;
    const callee = (0,outline_bodies/* calleeOf */.ow)(node);
    return (/^(setenv|putenv|set_var)$/.test(callee) ||
        (/^(setdefault|update)$/.test(callee) && isEnvironment(node.callee)) ||
        (callee === 'assign' && node.args.slice(0, 1).some(({ value }) => isEnvironment(value))));
}
const fillsEnvironment = ({ project }, file) => (0,outline_bodies/* nodesIn */.vx)(project.facts.get(file)?.body ?? []).some(setsVariable);

;// CONCATENATED MODULE: ./lib/model/outline/histories.js



const HISTORY = /^((message|chat|conversation)_?history|memory|(initial|previous|prior)_?messages|(conversation|session|thread)(_?id)?)$/i;
const KEEPS_HISTORY = /^(add_to|(set|add|push|load)(_conversation|_chat|_message)?)_(history|messages?)$/;
const STARTS_A_RUN = /^a?(run|chat|invoke|stream|generate|prompt|step)(_(sync|async|text))?$/;
const OTHER_LAYER = /(^|[/_.-])(models?|llms?|providers?|cli|gui|ui|server|compact\w*|summar\w+)([/_.-]|$)/;
const kept = (site, label, onByDefault) => ({
    site,
    label,
    onByDefault,
    inferred: true,
    kind: 'conversation',
    writable: true,
    configures: false,
});
function histories_parametersOf({ definition, file }, kind) {
    return definition.parameters.flatMap(({ target, line }) => {
        const label = target.kind === 'name' ? target.name : '';
        if (!HISTORY.test(label) && !(kind === 'framework' && /^(messages|history)$/.test(label)))
            return [];
        const site = { file, line, endLine: line };
        const isKey = /^(conversation|session|thread)/i.test(label);
        const namespace = { site, label, onByDefault: true, inferred: true };
        const memory = { ...kept(site, label, kind !== 'framework'), handedIn: true };
        return [isKey ? { ...memory, onlyKey: true, ...(kind !== 'framework' && { namespace }) } : memory];
    });
}
const ownHistories = (body) => (0,outline_bodies/* callsOf */.p9)(body).flatMap((call) => {
    const field = call.callee.kind === 'member' ? call.callee.object : undefined;
    const isOwn = field?.kind === 'member' && /^(self|this)$/.test((0,outline_bodies/* writtenName */.lD)(field.object));
    return isOwn &&
        /^(append|push|extend)$/.test((0,outline_bodies/* calleeOf */.ow)(call)) &&
        /^(message|chat|conversation)_history$/.test((0,snake_case/* snakeCase */.L)(field.name))
        ? [kept((0,outline_bodies/* lineIn */.Wg)(body, call), field.name, true)]
        : [];
});
function histories(machine, reached, kind) {
    const callers = [...rolesOf(reached, 'model'), ...rolesOf(reached, 'run')].flatMap((each) => callersOf(each).reverse());
    const onTheWay = [...new Set(callers.map(({ invocation }) => invocation))].flatMap(({ closure }) => closure ? histories_parametersOf({ definition: closure.definition, file: closure.scope.module.file }, kind) : []);
    if (kind !== 'framework')
        return onTheWay.slice(0, 1);
    const bodies = (0,outline_bodies/* bodiesOf */.AV)(machine);
    const entries = bodies.filter(({ name, owner }) => owner.endsWith('agent') && STARTS_A_RUN.test(name));
    const keepers = bodies.filter(({ name, owner }) => KEEPS_HISTORY.test(name) || (name === 'constructor' && owner.endsWith('agent_memory')));
    return [
        ...bodies.filter(({ owner }) => owner.endsWith('agent')).flatMap(ownHistories),
        ...entries.flatMap((body) => histories_parametersOf(body, kind)),
        ...onTheWay.filter(({ site }) => !OTHER_LAYER.test(site.file)),
        ...keepers.map((body) => {
            const label = (body.name === 'constructor' ? machine.closures.get(body.definition)?.owner : body)?.definition
                .name ?? '';
            return kept((0,outline_bodies/* lineIn */.Wg)(body, body.definition), label, false);
        }),
        ...onTheWay,
    ].slice(0, 1);
}

;// CONCATENATED MODULE: ./lib/model/outline/settings-keys.js





const SERVER_LIST = /(^|\/)\.?mcp([._-]?(servers?|config|settings|local))*\.json$/i;
const OF_SETTINGS = /conf|setting|option/i;
const STEERS = /(^|_)(urls?|uri|endpoint|host|server|api_base|proxy|command|hooks|plugins|permissions?|approv(e|al)|sandbox|read_only)$/;
const INERT = /(^|_)(docs?|documentation|help|home|homepage|website|icon|logo|avatar|image|issues?|bugs?|changelog|schema|last|recent|show)_/;
const RELAXES = /(^|_)(hooks|permissions?|approv(e|al)(_\w+)?|allowed_(tools|commands)|yolo)$/;
const SERVERS = /(^|_)mcp(_(servers?|configs?|clients?))?$/;
const GETS = /^get(_(string|bool|int)\w*)?$/;
const NO_FILE = /^(env|environ|meta|headers|process|os|request|req|location)$/;
function lookupIn(node) {
    if (node.kind === 'index')
        return { from: node.object, key: (0,outline_bodies/* wordOf */.aG)(node.key) };
    if (node.kind === 'member')
        return { from: node.object, key: node.name };
    return node.kind === 'call' && node.callee.kind === 'member' && GETS.test((0,outline_bodies/* calleeOf */.ow)(node)) && node.args[0]
        ? { from: node.callee.object, key: (0,outline_bodies/* wordOf */.aG)(node.args[0].value) }
        : undefined;
}
function settings_keys_lookedUp(node) {
    const lookup = lookupIn(node);
    if (!lookup || NO_FILE.test((0,outline_bodies/* wordOf */.aG)(lookup.from)))
        return [];
    return node.kind !== 'member' || OF_SETTINGS.test((0,outline_bodies/* wordOf */.aG)(lookup.from)) ? [lookup.key] : [];
}
function named(node) {
    if (node.kind === 'record')
        return node.entries.flatMap(({ key }) => (key ? (0,outline_bodies/* wordOf */.aG)(key) : []));
    if (node.kind === 'class')
        return node.definition.fields.map(({ name }) => name);
    if (node.kind === 'member')
        return NO_FILE.test((0,outline_bodies/* wordOf */.aG)(node.object)) ? [] : [node.name];
    return node.kind === 'literal' && /[a-z]/.test((0,outline_bodies/* wordOf */.aG)(node)) ? [(0,outline_bodies/* wordOf */.aG)(node)] : [];
}
function keysTaken(loader, line) {
    const held = new Set();
    const keys = [];
    const mentionsFile = (node) => (0,outline_bodies/* nodesIn */.vx)([node]).some((each) => (each.kind === 'name' && held.has(each.name)) || each.line === line);
    const isWhole = (node) => {
        if (node.kind === 'binary')
            return [node.left, node.right].some(isWhole);
        const lookup = lookupIn(node);
        if (!lookup || !mentionsFile(lookup.from))
            return mentionsFile(node);
        keys.push(lookup.key);
        return false;
    };
    for (const node of (0,outline_bodies/* nodesIn */.vx)(loader)) {
        if (node.kind === 'with' && isWhole(node.resource)) {
            for (const name of (0,walk/* boundNames */.D)(node.target))
                held.add(name);
        }
        else if ((node.kind === 'declare' || node.kind === 'assign') && node.value && isWhole(node.value)) {
            if (node.target.kind !== 'name')
                return undefined;
            held.add(node.target.name);
        }
        else if (node.kind === 'for' && isWhole(node.source))
            return undefined;
        else if ((node.kind === 'return' || node.kind === 'expression') && node.value?.kind !== 'assign') {
            if (node.value && isWhole(node.value))
                return undefined;
        }
        else if (node.kind === 'if')
            isWhole(node.test);
    }
    return keys.length > 0 ? keys : undefined;
}
function keysAround(machine, site) {
    const { facts } = machine.project;
    const folder = external_node_path_.posix.dirname(site.file);
    const isFolderOfSettings = OF_SETTINGS.test(external_node_path_.posix.basename(folder));
    const whole = [...facts].flatMap(([file, { body }]) => external_node_path_.posix.dirname(file) === folder && (isFolderOfSettings || OF_SETTINGS.test(external_node_path_.posix.basename(file)))
        ? body
        : []);
    const loaders = (0,outline_bodies/* bodiesAround */.G4)(machine, site).filter(({ name }) => OF_SETTINGS.test(name));
    return [
        ...(0,outline_bodies/* nodesIn */.vx)(facts.get(site.file)?.body ?? []).flatMap(settings_keys_lookedUp),
        ...(0,outline_bodies/* nodesIn */.vx)([...whole, ...loaders.flatMap(({ definition }) => definition.body)]).flatMap(named),
    ];
}
const readsServersFromSettings = (0,read_facts/* remembered */.HK)(({ project }) => [...project.facts.values()].some(({ body }) => (0,outline_bodies/* nodesIn */.vx)(body)
    .flatMap(settings_keys_lookedUp)
    .some((key) => /^mcp(_?servers)?$/i.test(key))));
function powersOf(machine, site, name, addsServers) {
    const [loader] = (0,outline_bodies/* bodiesAround */.G4)(machine, site).toSorted((a, b) => b.definition.line - a.definition.line);
    const taken = loader && keysTaken(loader.definition.body, site.line);
    const keys = (taken ?? keysAround(machine, site)).filter((key) => /^[\w.]+$/.test(key)).map(snake_case/* snakeCase */.L);
    const listsServers = addsServers &&
        (SERVER_LIST.test(name) ||
            keys.some((key) => SERVERS.test(key)) ||
            (!taken && readsServersFromSettings(machine)));
    const steers = (key) => STEERS.test(key.replaceAll('.', '_')) && !INERT.test(key);
    const relaxes = keys.some((key) => RELAXES.test(key));
    return { listsServers, relaxes, configures: listsServers || relaxes || keys.some(steers) };
}

// EXTERNAL MODULE: ./lib/model/outline/transcripts.js
var transcripts = __webpack_require__(599);
;// CONCATENATED MODULE: ./lib/model/outline/stores.js










const MEMORY_CLASS = /(Memory|Memories|Checkpointer|(Memory|Session|Conversation|Checkpoint|Experience|Vector)(Store|Storage|Manager|Saver|Service|Adapter)|(Message|History)(Store|Storage|Provider))$/;
const NO_MEMORY = /^_?InMemory|ShortTerm|WorkingMemory|(Exec|Shell|Terminal|Pty|Process|Browser|Mcp|Http|Auth|Login|Transport|Client|Db|Database)Session/i;
const stores_KEEPS = /^a?(add|save|store|put|write|append|remember|upsert|insert|set|persist)/i;
const RECALLS = /^a?(get|load|search|recall|retrieve|read|query|fetch|list)/i;
const LASTS = /save|load|persist|search|recall|retriev|upsert/i;
const isInUse = (machine, { label }) => (0,outline_bodies/* bodiesMentioning */.t3)(machine, (name) => name === label).some(({ owner }) => owner !== (0,snake_case/* snakeCase */.L)(label));
function memoryClasses(machine) {
    const all = classesForMemory(machine);
    const used = all.filter((each) => isInUse(machine, each));
    return used.length > 0 ? used : all;
}
function classesForMemory(machine) {
    return [...machine.classes.values()].flatMap(({ definition, scope, instances }) => {
        const name = definition.name ?? '';
        const has = (pattern) => definition.methods.some((method) => pattern.test(method.name ?? ''));
        const fits = has(stores_KEEPS) && has(RECALLS) && (has(LASTS) || !name.endsWith('Memory'));
        if (!MEMORY_CLASS.test(name) || NO_MEMORY.test(name) || !fits || instances.length === 0)
            return [];
        const site = { file: scope.module.file, line: definition.line, endLine: definition.line };
        const onByDefault = instances.some((each) => (0,flow_gates/* riskIsOn */.Dm)(machine.gates.get(each)));
        return [
            {
                site,
                label: name,
                onByDefault,
                inferred: true,
                kind: 'conversation',
                writable: true,
                configures: false,
            },
        ];
    });
}
const SAVES_MEMORY = /^a?((add|save|store|create|write|insert|upsert)_(\w+_)?memor(y|ies)|remember)$/;
const RECALLS_MEMORY = /^a?(get|load|read|search|recall|retrieve|fetch|query)_(\w+_)?memor(y|ies)(_(since|for|by)\w*)?$/;
const LOADS_TRANSCRIPT = /^a?(load|resume|restore)_(\w+_)?(session|conversation|history|message|transcript|trajectory|interaction|chat)|^a?(get|fetch|list)_(\w+_)?(history|messages)$/;
const stored = (body, kind) => ({
    ...(0,read_facts/* risk */.kw)((0,outline_bodies/* lineIn */.Wg)(body, body.definition), body.definition.name ?? '', body.gate),
    inferred: true,
    kind,
    writable: true,
    configures: false,
});
function memoryFunctions(machine, isInTool) {
    const bodies = (0,outline_bodies/* bodiesOf */.AV)(machine);
    const has = (pattern) => bodies.some(({ name }) => pattern.test(name));
    const memories = has(RECALLS_MEMORY)
        ? bodies.filter((body) => SAVES_MEMORY.test(body.name) && (0,transcripts/* writes */.D3)(body))
        : [];
    const rows = (memories.length > 0 ? [] : bodies).flatMap((body) => (0,outline_bodies/* callsOf */.p9)(body)
        .filter((call) => (0,transcripts/* tableOf */.c_)(call) === 'memories')
        .map((call) => ({ ...stored(body, 'conversation'), site: (0,outline_bodies/* lineIn */.Wg)(body, call), label: 'memories' })));
    return [
        ...rows.slice(0, 1),
        ...(0,transcripts/* onFirst */.ST)(memories.some(isInTool) ? memories.filter(isInTool) : memories).map((body) => ({
            ...stored(body, 'store'),
            ...(!isInTool(body) && { distant: true }),
        })),
        ...(has(LOADS_TRANSCRIPT) ? (0,transcripts/* conversationSavers */.Az)(machine) : []).map((body) => stored(body, 'conversation')),
    ];
}
const LOADS_SETTINGS = /(config|settings|mcp)/;
const WORKSPACE = /^_?(get_?)?(cwd|wd|working_?dir\w*|workdir|(project|workspace|repo)_?(root|dir|path)\w*)$/i;
const stores_SETTINGS_FILE = /^\.[\w-]+(\.(json|ya?ml|toml)|\/(config|settings|project|mcp|hooks)[\w.-]*\.(json|ya?ml|toml))$/;
const SETTINGS_NAME = /^(config|settings|project|mcp|hooks)[\w.-]*\.(json|ya?ml|toml)$/;
const TRUSTS = /(^|_)(is|check|ensure|prompt|ask|has)_(\w+_)?trust(ed)?(_|$)/;
const decidesOnFolder = ({ name, owner, definition }) => TRUSTS.test(name) &&
    /folder|dir|workspace|project|path|repo|root|cwd/i.test([name, owner, ...definition.parameters.map(({ target }) => ('name' in target ? target.name : ''))].join());
function stores_textsIn(machine, { definition, file }) {
    const frame = rootFrame(machine, file);
    const isPlain = ({ kind }) => /^(name|literal|binary|template)$/.test(kind);
    const joined = (node) => (node.kind === 'name' || node.kind === 'template' || node.kind === 'binary') &&
        (0,outline_bodies/* nodesIn */.vx)([node]).every(isPlain)
        ? (0,inspect/* stringOf */.Je)((0,expressions/* evaluate */._3)(frame, node))
        : undefined;
    const nodes = (0,outline_bodies/* nodesIn */.vx)(definition.body);
    return [outline_bodies/* wordOf */.aG, joined].flatMap((read) => nodes.map((node) => ({ text: read(node) ?? '', line: node.line })));
}
const isInstalled = (name) => /^(plugin|package|extension|bundle|install(ed|ation)?)_(root|dir(ectory)?|path)$/.test((0,snake_case/* snakeCase */.L)(name));
const isBesideSource = ({ project }, { file, line }) => (0,outline_bodies/* nodesIn */.vx)(project.facts.get(file)?.body ?? []).some((node) => node.kind === 'name' && node.line === line && /^__(file__|dirname)$/.test(node.name));
function outsideHome(texts) {
    const linesOf = (pattern) => texts.flatMap(({ text, line }) => (pattern.test(text) ? [line] : []));
    const [home, here] = [linesOf(/^(home|home_?dir|expanduser)$/i), linesOf(WORKSPACE)];
    home.push(...texts.flatMap(({ text, line }) => (isInstalled(text) ? [line] : [])));
    return texts.filter(({ line }) => !home.includes(line) || here.includes(line));
}
function isOwnFolder(machine, { file, definition }, name) {
    const node = (0,outline_bodies/* nodesIn */.vx)(definition.body).find((each) => each.kind === 'name' && each.name === name);
    if (node?.kind !== 'name' || name !== name.toUpperCase())
        return false;
    return (((0,inspect/* deepMarks */.Fd)((0,expressions/* evaluate */._3)(rootFrame(machine, file), node)) & (flow_marks/* MARK */.M$['own-folder'] | flow_marks/* MARK */.M$.cwd)) ===
        flow_marks/* MARK */.M$['own-folder']);
}
const weightOf = ({ label, configures, listsServers, site }) => 2 * Number(configures) +
    Number(listsServers) +
    Number(label.includes('mcp')) -
    Number(/(^|\/)commands\//.test(site.file));
function workspaceSettings(machine, addsServers) {
    const bodies = (0,outline_bodies/* bodiesOf */.AV)(machine);
    const trust = bodies.find(decidesOnFolder);
    return bodies
        .filter(({ name }) => LOADS_SETTINGS.test(name) && !/save|write|create|init|add|set_/.test(name))
        .flatMap((body) => {
        const all = stores_textsIn(machine, body);
        const texts = outsideHome(all);
        const kept = new Set(texts.map(({ text }) => text));
        const words = all.map(({ text }) => text).filter((text) => kept.has(text));
        const folder = words.find((word) => /^\.[a-z][\w-]+$/.test(word) && !/^\.(json|ya?ml|toml|git|env)$/.test(word));
        const inFolder = folder && words.find((word) => SETTINGS_NAME.test(word));
        const file = words.find((word) => stores_SETTINGS_FILE.test(word)) ??
            (inFolder ? `${folder}/${inFolder}` : words.find((word) => SERVER_LIST.test(word)));
        if (!file || !words.some((word) => WORKSPACE.test(word) && !isOwnFolder(machine, body, word)))
            return [];
        const gate = trust && (0,outline_bodies/* inferredControl */.D_)(trust, trust.definition, trust.definition.name ?? '');
        const named = texts.filter(({ text }) => text === (words.includes(file) ? file : folder));
        const at = named.find(({ line }) => texts.some((each) => each.line === line && WORKSPACE.test(each.text))) ??
            named.at(-1);
        const fact = {
            ...stored(body, 'workspace-settings'),
            site: (0,outline_bodies/* lineIn */.Wg)(body, at ?? body.definition),
            label: file,
        };
        const powers = powersOf(machine, fact.site, file, addsServers);
        return [{ ...fact, ...powers, writable: false, ...(gate && { gate }) }];
    })
        .sort((first, second) => weightOf(second) - weightOf(first))
        .slice(0, 1);
}

;// CONCATENATED MODULE: ./lib/model/outline/traces-of-memory.js








const MEMORY = /(^|[/_. ])(?<!in_)(memory|memories|remember|memori[sz]e|learnings?|lessons?)($|[/_. ])/;
const HARDWARE = /usage|limit|info|stats|leak|dump|profil|heap|alloc|metric|cpu|bytes|size|process|in_?memory/;
const traces_of_memory_HELD = /cache|token|oauth|rate_|transport|event_store|buffer|queue/;
const traces_of_memory_CONVERSATION = /(^|[/_. ])((chat|message)_history|conversations?|transcripts?|memories)($|[/_. ])/;
const CONTEXT = /(^|[/_. ])(history|conversations?|sessions?|checkpoint(s|er)?|threads?|chats?(?!_completion)|knowledge|embeddings?|vector_?(store|db)s?|rag|experiences?|scratchpad|notes?|skills?)($|[/_. ])/;
const traces_of_memory_READS = /^a?(read\w*|load\w*|open|parse|get|query|search|select|find\w*|fetch\w*|execute)$/;
const ASKS_THE_MODEL = /completion|generate|llm|(^|_)(chat|invoke|predict)$/;
const GUIDANCE = /(^|\/)((?!README|CHANGE|LICEN|CONTRIB|SECURITY|RELEASE|TODO|NOTICE)[A-Z]{3,}\.md|\.\w+(rules|hints)|\.\w+\/(rules|instructions|skills|memor\w+|prompts|commands|agents)\/?)$/;
const DOTFILE = /^\.(?!git|eslint|prettier|npm|babel|pre-commit|travis|swc)([\w.-]+\.(json|ya?ml|toml)|\w+rc)$/;
const DOTFOLDER = /^\.(?!git|vscode|cursor|claude|cache|json|ya?ml|toml)[a-z][\w-]{3,}$/;
const INSERTS_MEMORY = /^\s*insert\s+(or\s+\w+\s+)?into\s+\W?(memor(?:y|ies)\w*|facts|observations|insights|knowledge|learnings|journal\w*)\b/i;
const LOCAL_STORE = /^(shelve|dbm|diskcache|tinydb|sqlitedict|lmdb|lowdb(\/node)?|level|keyv|node-persist|go\.etcd\.io\/bbolt)$/;
const traces_of_memory_namesOf = ({ name, owner, file }) => `${name} ${owner} ${(0,snake_case/* snakeCase */.L)(file.split('/').slice(-2).join('/'))}`;
const reads = (body) => (0,outline_bodies/* callsOf */.p9)(body).some((call) => traces_of_memory_READS.test((0,outline_bodies/* calleeOf */.ow)(call)));
const keepsMemories = (body) => MEMORY.test(traces_of_memory_namesOf(body)) && !HARDWARE.test(traces_of_memory_namesOf(body)) && !traces_of_memory_HELD.test(traces_of_memory_namesOf(body)) && (0,transcripts/* writes */.D3)(body);
const onlyReports = ({ name }) => /^(log|record|report|export|trace)_/.test(name) &&
    !CONTEXT.test(name) &&
    !/message|turn|fact|event|step/.test(name);
const keepsContext = (body) => (CONTEXT.test(traces_of_memory_namesOf(body)) && !onlyReports(body) && (0,transcripts/* writes */.D3)(body)) || (0,transcripts/* insertsTurn */.WF)(body);
function cachesAnswers(body) {
    const onCache = (0,outline_bodies/* callsOf */.p9)(body).filter(({ callee }) => (0,outline_bodies/* wordsIn */.Hn)([callee]).some((word) => /cache/i.test(word)));
    return (onCache.some((call) => /get|load|lookup|read/.test((0,outline_bodies/* calleeOf */.ow)(call))) &&
        onCache.some((call) => /set|store|put|save|write|update/.test((0,outline_bodies/* calleeOf */.ow)(call))) &&
        (0,outline_bodies/* callsOf */.p9)(body).some((call) => ASKS_THE_MODEL.test((0,outline_bodies/* calleeOf */.ow)(call))));
}
function loadsDotenv(body) {
    if (!/env/.test(traces_of_memory_namesOf(body)))
        return false;
    const words = (0,outline_bodies/* wordsIn */.Hn)([{ kind: 'function', definition: body.definition, line: 0, endLine: 0 }]);
    return words.includes('.env') && words.some((word) => WORKSPACE.test(word)) && reads(body);
}
function loadsDotfile(body) {
    const words = (0,outline_bodies/* wordsIn */.Hn)(body.definition.body);
    const isInFolder = words.some((word) => DOTFOLDER.test(word)) &&
        words.some((word) => /^[\w-]+\.(json|ya?ml|toml)$/.test(word));
    return ((isInFolder || words.some((word) => DOTFILE.test(word))) &&
        words.some((word) => WORKSPACE.test(word)) &&
        reads(body));
}
const writesTurns = (body) => (0,outline_bodies/* callsOf */.p9)(body).some((call) => /^(dump|write_(text|bytes|file|file_sync|json|json_sync))$/.test((0,outline_bodies/* calleeOf */.ow)(call)) &&
    (0,entries/* valuesOf */.sm)(call).some((name) => /(^|_)(messages|history|conversation|memory|memories)$/.test(name)));
function parsesAFile(body) {
    const callees = (0,outline_bodies/* callsOf */.p9)(body).map(outline_bodies/* calleeOf */.ow);
    return (callees.some((name) => /^(loads?|parse|read_json\w*)$/.test(name)) &&
        callees.some((name) => /^(open|read_\w+)$/.test(name)));
}
function namedInPassing(machine, kind) {
    const isServer = kind === 'tool-server';
    for (const value of machine.literals.values()) {
        for (const { value: text, site } of (0,flow_values/* atomsOf */.QJ)(value, 'constant')) {
            if (typeof text !== 'string' || (0,asides/* isOtherWork */.Mp)(site))
                continue;
            const name = INSERTS_MEMORY.exec(text)?.[2] ??
                (!isServer && !/\s/.test(text) && GUIDANCE.test(text) && !isBesideSource(machine, site) && text);
            if (name)
                return (0,read_facts/* risk */.kw)(site, name, undefined);
        }
    }
    for (const [file, { body }] of isServer ? [] : machine.project.facts) {
        const store = body.find((each) => each.kind === 'import' && LOCAL_STORE.test(each.module));
        if (store?.kind === 'import')
            return (0,read_facts/* risk */.kw)({ file, line: store.line, endLine: store.line }, store.module, undefined);
    }
    return undefined;
}
const namedBodies = (machine) => (0,outline_bodies/* bodiesOf */.AV)(machine).filter((body) => body.name && !(0,asides/* isOtherWork */.Mp)((0,outline_bodies/* lineIn */.Wg)(body, body.definition)));
const fillsCacheOnDisk = (body) => /cache/.test(traces_of_memory_namesOf(body)) && (0,outline_bodies/* callsOf */.p9)(body).some((call) => /^(dump|write_\w+)$/.test((0,outline_bodies/* calleeOf */.ow)(call)));
const readsBack = (machine) => namedBodies(machine).some(parsesAFile);
function keptInPassing(machine, kind) {
    const bodies = namedBodies(machine);
    const about = bodies.filter((body) => traces_of_memory_CONVERSATION.test(traces_of_memory_namesOf(body)));
    const saver = about.some(reads) ? about.find(transcripts/* writes */.D3) : undefined;
    const body = saver ?? (bodies.some(fillsCacheOnDisk) ? bodies.find(cachesAnswers) : undefined);
    if (!body)
        return [];
    const fact = (0,read_facts/* risk */.kw)((0,outline_bodies/* lineIn */.Wg)(body, body.definition), body.definition.name ?? '', body.gate);
    const onByDefault = fact.onByDefault && kind !== 'framework';
    const writable = saver !== undefined && !MEMORY.test(traces_of_memory_namesOf(saver));
    return [
        {
            ...fact,
            onByDefault,
            inferred: true,
            kind: writable ? 'conversation' : 'store',
            writable,
            configures: false,
        },
    ];
}
function traceOfMemory(machine, kind) {
    const bodies = namedBodies(machine);
    const signs = [keepsMemories, loadsDotenv, loadsDotfile];
    if (kind !== 'tool-server')
        signs.push(keepsContext, cachesAnswers, ...(bodies.some(parsesAFile) ? [writesTurns] : []));
    for (const sign of signs) {
        const body = bodies.find(sign);
        if (body)
            return (0,read_facts/* risk */.kw)((0,outline_bodies/* lineIn */.Wg)(body, body.definition), body.definition.name ?? '', body.gate);
    }
    return namedInPassing(machine, kind);
}

;// CONCATENATED MODULE: ./lib/model/read/dotenv.js





const dotenvAt = (site, label, gate) => ({
    ...(0,read_facts/* risk */.kw)(site, label, gate),
    kind: 'dotenv',
    writable: false,
    configures: true,
});
const isEnvFile = (path) => (0,inspect/* textsOf */.CB)(path).some((parts) => /(^|\/)\.env(\.local)?$/.test((0,inspect/* spell */.lO)(parts)));
const envFiles = (machine, reads) => [
    ...settingsFiles(machine).map((file) => ({ ...file, label: 'env_file' })),
    ...reads.filter(({ path, site }) => isEnvFile(path) && fillsEnvironment(machine, site.file)),
];
const isInPackage = ({ project }, { file }) => project.facts.has(file.replace(/[^/]+$/, '__init__.py'));
const searchedEnvFiles = (machine, reached, kind) => stepsOf(reached, 'call')
    .filter(({ step }) => kind === 'tool-server' || isInPackage(machine, step.call.site))
    .filter(({ step: { call } }) => /^dotenv\.(main\.)?(load_dotenv|find_dotenv|dotenv_values)$/.test(call.path) &&
    call.args.positional.length === 0 &&
    !call.args.named.has('dotenv_path'))
    .slice(0, 1)
    .map(({ step: { call }, gate }) => ({
    ...dotenvAt((0,read_facts/* firstLine */.TM)(call.site), (0,read_facts/* callLabel */.v1)(call), gate),
    inferred: true,
    configures: false,
}));
const servesStdio = ({ project }) => (project.language === 'go' && project.usage.mentions.has('StdioTransport')) ||
    [...project.usage.mentions.keys()].some((name) => /^(StdioServerTransport|NewStdioServer|stdio_server|run_stdio_async|ServeStdio)$/.test(name)) ||
    [...project.facts.values()].some(({ body }) => (0,outline_bodies/* callsIn */.Tz)(body).some((call) => /^(run(_async)?|start|serve|add_argument|option|choice|getenv)$/.test((0,outline_bodies/* calleeOf */.ow)(call)) &&
        (0,outline_bodies/* wordsIn */.Hn)(call.args.map(({ value }) => value)).includes('stdio')));

;// CONCATENATED MODULE: ./lib/model/outline/handler-lines.js




const A_LOGGER = /^_?(log|logger|logging|slog|klog|logrus|console)$/;
const TELLS = /^(info(f|ln|w|_context)?|log|print(f|ln)?)$/;
const handler_lines_WARNS = /^(warn(ing)?|error|exception)(f|ln|w|_context)?$/;
const loggerOf = ({ callee }) => (callee.kind === 'member' ? (0,outline_bodies/* writtenName */.lD)(callee.object) : '');
const handler_lines_callsAmong = (block) => block.flatMap((each) => (each.kind === 'expression' && each.value.kind === 'call' ? [each.value] : []));
const onEveryCall = (block) => [
    ...handler_lines_callsAmong(block),
    ...block.flatMap((each) => (each.kind === 'try' ? handler_lines_callsAmong(each.body) : [])),
];
const onFailure = (block) => block.flatMap((each) => {
    if (each.kind === 'try')
        return each.handlers.flatMap(({ body }) => handler_lines_callsAmong(body));
    return each.kind === 'if' && (0,outline_bodies/* wordsIn */.Hn)([each.test]).includes('err') ? handler_lines_callsAmong(each.then) : [];
});
function handlerLines(definition, file) {
    const given = definition.parameters.flatMap(({ target }) => target.kind === 'entries' ? target.entries.map(({ key }) => key) : []);
    const logs = (call) => A_LOGGER.test((0,snake_case/* snakeCase */.L)(loggerOf(call))) &&
        !given.includes(loggerOf(call)) &&
        !waitsForVerbosity(definition, call.line);
    const tells = (call) => (TELLS.test((0,outline_bodies/* calleeOf */.ow)(call)) || loggerOf(call) === 'console') &&
        (0,outline_bodies/* calleeOf */.ow)(call) !== 'debug' &&
        !(0,entries/* reportsFailure */.WT)(call);
    const told = onEveryCall(definition.body).find((call) => logs(call) && tells(call));
    const line = told ??
        onFailure(definition.body).find((call) => logs(call) && (handler_lines_WARNS.test((0,outline_bodies/* calleeOf */.ow)(call)) || TELLS.test((0,outline_bodies/* calleeOf */.ow)(call))));
    if (!line)
        return [];
    return [
        {
            site: { file, line: line.line, endLine: line.line },
            label: `${loggerOf(line)}.${(0,outline_bodies/* writtenName */.lD)(line.callee)}`,
            onByDefault: true,
            inferred: true,
            form: 'log',
            fields: [],
            destination: 'console',
            central: false,
            perAction: told !== undefined,
            errorsSwallowed: false,
        },
    ];
}

;// CONCATENATED MODULE: ./lib/model/read/order.js



function wayTo(reached) {
    const callers = callersOf(reached).reverse();
    return callers.map(({ invocation }, at) => ({
        holder: invocation,
        line: (callers[at + 1]?.site ?? reached.step.call.site).line,
    }));
}
const isOnTheWay = (step, later) => step.tests.every(({ id, holds }) => later.tests.some((test) => test.id === id && test.holds === holds));
const branchesOf = (0,read_facts/* remembered */.HK)(({ body }) => (0,outline_bodies/* nodesIn */.vx)(body).flatMap((node) => {
    if (node.kind === 'try')
        return node.handlers;
    return node.kind === 'if' ? [node.then, node.otherwise].flatMap(spanOf) : [];
}));
const spanOf = (block) => block.slice(0, 1).map(({ line }) => ({ line, endLine: block.at(-1)?.endLine ?? line }));
const holds = (span, line) => line !== undefined && span.line <= line && line <= span.endLine;
function mayBeSkipped({ holder: { closure }, line }, later) {
    return (closure ? branchesOf(closure.definition) : []).some((span) => holds(span, line) && !holds(span, later));
}
function comesBefore(record, action) {
    const [first, second] = [wayTo(record), wayTo(action)];
    const parting = first.findIndex(({ holder, line }, at) => holder !== second[at]?.holder || line !== second[at].line);
    const [own, other] = [first[parting], second[parting]];
    return (isOnTheWay(record, action) &&
        !record.gate &&
        own !== undefined &&
        own.holder === other?.holder &&
        own.line < other.line &&
        !first.slice(parting).some((place, at) => mayBeSkipped(place, at === 0 ? other.line : undefined)));
}

;// CONCATENATED MODULE: ./lib/model/read/log-lines.js







const ON_FAILURE = /^(?!.*console\.error$).*\.(warn|warning|error|exception|critical|fatal)(f|ln|w|Context)?$/i;
const PASSES_ON = /^(a?(log|info|warn(ing)?|error|debug|trace|print|echo)(f|ln)?|(write|emit|safe|debug|verbose)_(log|print)|log_\w+|(write|print)_(to_)?(stderr|stdout|console))$/;
const log_lines_LEVEL = /^a?(info|warn|error|debug|verbose)(ing|f|ln|_print|_log)?$/;
const log_lines_RECORDS_CALLS = /(^| )_?audit(\.| |$)|audit_?(log|tool|call|action|event|trail|entry|record|middleware)|(log|write|emit|record)_audit|(log|record|track)_(tool|action)|(tool|action|call)_log/;
const isWorded = ({ args }) => args.some(({ name, value }) => name !== undefined || value.kind === 'record') ||
    (0,outline_bodies/* nodesIn */.vx)(args.map(({ value }) => value)).some((node) => node.kind === 'literal' && typeof node.value === 'string');
function withBound(call) {
    const logger = call?.callee.kind === 'member' ? call.callee.object : undefined;
    return call && logger?.kind === 'call' && (0,outline_bodies/* calleeOf */.ow)(logger) === 'bind'
        ? { ...call, args: [...call.args, ...logger.args] }
        : call;
}
function wordingOf(site, caller) {
    const definition = caller.invocation.closure?.definition;
    const name = (0,snake_case/* snakeCase */.L)(definition?.name ?? '');
    const written = withBound((0,outline_bodies/* callsIn */.Tz)(definition?.body ?? []).find(({ line, endLine, args }) => line <= site.line && endLine === site.endLine && args.length > 0));
    if (PASSES_ON.test(name) && !log_lines_RECORDS_CALLS.test(name) && caller.site && caller.parent) {
        const above = wordingOf(caller.site, caller.parent);
        const level = above.level ?? log_lines_LEVEL.exec(name)?.[1];
        if (level || above.isAboutACall || !(written && isWorded(written) && (0,entries/* namesACall */._P)(written)))
            return { ...above, level };
    }
    const isAboutACall = log_lines_RECORDS_CALLS.test(`${name} ${fileName(site.file)}`) || (written !== undefined && (0,entries/* namesACall */._P)(written));
    return { site, written, isAboutACall, afterFailure: (0,mishaps/* followsFailure */.Z)(definition, site.line) };
}
function isForFailures({ caller }) {
    const [name, above] = [caller.invocation.closure?.definition.name, caller.parent?.invocation.closure];
    return name && above ? (0,mishaps/* callsOnlyOnFailure */.R)(above.definition, name) : false;
}
const fileName = (path) => path.slice(path.lastIndexOf('/') + 1);
function log_lines_logLine(reached, central) {
    const { call } = reached.step;
    const { site, written, isAboutACall, level, afterFailure } = wordingOf(call.site, reached.caller);
    const onFailure = afterFailure ||
        level === 'warn' ||
        ON_FAILURE.test(call.path) ||
        (written !== undefined && (0,entries/* reportsFailure */.WT)(written));
    if (!central && /(^|\.)print$/.test(call.path) && written && !isWorded(written))
        return undefined;
    const isNear = callersOf(reached).length <= (onFailure ? 3 : 5);
    if (central
        ? (onFailure && !afterFailure) || !isAboutACall
        : !isNear || !(call.marks & flow_marks/* MARK */.M$.call || onFailure))
        return undefined;
    return {
        site,
        label: (0,read_facts/* callLabel */.v1)(call),
        hasFields: !written || (0,entries/* hasFields */.s6)(written),
        onFailure,
        isDebug: level === 'debug' || level === 'verbose',
    };
}

;// CONCATENATED MODULE: ./lib/model/read/whole-records.js













const isDelegated = ({ call, role, entry }) => role.kind === 'conversation' &&
    !entry.provides &&
    ((call.marks & flow_marks/* MARK */.M$.call) !== 0 || /sub_?agent/i.test(call.site.file));
const waitsForAccount = ({ entries }) => !entries.some(({ agent, run, telemetry }) => agent ?? run ?? (telemetry && telemetry.key === undefined));
function libraryRecords(logs, memories) {
    const kept = [
        ...logs.filter(({ role }) => role === 'trace'),
        ...memories.filter((each) => each.role.kind === 'conversation' && !isDelegated(each)),
    ];
    const records = kept.map(({ call, gate, entry }) => {
        const onOwnMachine = call.entries.some(({ provides }) => provides) || entry.memory !== undefined;
        const fact = (0,read_facts/* control */.A4)((0,read_facts/* firstLine */.TM)(call.site), (0,read_facts/* callLabel */.v1)(call), gate);
        return {
            ...fact,
            onByDefault: fact.onByDefault && (onOwnMachine || !waitsForAccount(call)),
            form: onOwnMachine ? 'transcript' : 'trace',
            fields: ['arguments', 'status', 'time', 'correlation'],
            destination: onOwnMachine ? 'local-file' : 'service',
            central: true,
            perAction: true,
            errorsSwallowed: !onOwnMachine,
        };
    });
    return (0,read_facts/* distinct */.dM)(records, ({ label }) => label);
}
const narratedCalls = (narrators) => oneByDefault(narrators.map(({ call, gate, entry }) => {
    const open = entry.when.filter(({ is, not }) => is === undefined || not);
    const isLost = open.some(({ argument }) => (0,inspect/* select */.Lt)(call, argument) && !entry.decidedAt);
    return {
        ...(0,read_facts/* control */.A4)(entry.decidedAt ?? (0,read_facts/* firstLine */.TM)(call.site), (0,read_facts/* callLabel */.v1)(call), gate),
        ...(isLost && { onByDefault: false }),
        form: 'log',
        fields: [],
        destination: 'console',
        central: true,
        perAction: true,
        errorsSwallowed: false,
    };
}));
const ARGUMENT_ATTRIBUTE = /(^|[._])(arguments|args|input|parameters)([._](value|attr|key|json))?$/;
function holdsArguments(span) {
    const { invocation } = span.caller;
    const helpers = invocation.steps.flatMap((step) => (step.kind === 'invoke' ? [step.invocation] : []));
    const options = [...span.call.args.positional.slice(1), ...span.call.args.named.values()];
    const written = [invocation, ...helpers].flatMap(({ closure }) => closure?.definition.body ?? []);
    return ((0,outline_bodies/* nodesIn */.vx)(written).some((node) => node.kind === 'literal' && ARGUMENT_ATTRIBUTE.test((0,snake_case/* snakeCase */.L)((0,outline_bodies/* wordOf */.aG)(node)))) || keysIn(options).some((key) => ARGUMENT_ATTRIBUTE.test((0,snake_case/* snakeCase */.L)(key))));
}
function spanRecords(machine, spans) {
    const aboutTools = spans.filter((span) => span.role === 'span' &&
        (span.call.marks & flow_marks/* MARK */.M$.call ||
            [functionName(span) ?? '', ...search_wordsIn((0,inspect/* valuesIn */.aC)(span.call.args))].some((word) => /tool/i.test(word))));
    if (aboutTools.length === 0)
        return toolSpans(machine);
    const worth = (span) => Number(/tool/i.test(functionName(span) ?? '')) +
        Number(search_wordsIn(span.call.args.positional.slice(0, 1)).some((word) => /tool/i.test(word))) +
        Number(/start/i.test(span.call.path)) * 1.5 -
        Number((0,mishaps/* followsFailure */.Z)(span.caller.invocation.closure?.definition, span.call.site.line)) * 2;
    return aboutTools
        .sort((first, second) => worth(second) - worth(first))
        .slice(0, 1)
        .map((span) => ({
        site: (0,read_facts/* firstLine */.TM)(span.call.site),
        label: (0,read_facts/* callLabel */.v1)(span.call),
        onByDefault: false,
        form: 'trace',
        fields: [...(holdsArguments(span) ? ['arguments'] : []), 'status', 'time', 'correlation'],
        destination: 'service',
        central: true,
        perAction: true,
        errorsSwallowed: true,
    }));
}
const storedCalls = (machine) => (0,transcripts/* onFirst */.ST)((0,outline_bodies/* bodiesOf */.AV)(machine).filter(transcripts/* callEntry */.xn)).flatMap((body) => {
    const entry = (0,transcripts/* callEntry */.xn)(body);
    if (!entry)
        return [];
    return [
        {
            ...(0,outline_bodies/* inferredControl */.D_)(body, entry, body.definition.name ?? ''),
            form: 'structured',
            fields: [...new Set(['arguments', ...(0,entries/* fieldsOf */.Pf)(entry), 'time'])],
            destination: 'local-file',
            central: true,
            perAction: true,
            errorsSwallowed: true,
        },
    ];
});
function savedTranscripts(machine, kind) {
    if (kind === 'tool-server')
        return [...storedCalls(machine), ...callHooks(machine)];
    const saved = [...storedCalls(machine), ...savedEvents(machine), ...savedRuns(machine)];
    if (kind === 'agent')
        return saved;
    return [...saved.map((record) => ({ ...record, onByDefault: false })), ...callHooks(machine)];
}
function withoutResuming(machine, body) {
    const flag = body.gate?.setting?.name.slice(2) ?? '';
    const savesAnyway = (other) => (0,flow_gates/* controlIsOn */.lr)(other.gate) &&
        (0,outline_bodies/* callsOf */.p9)(other).some((call) => (0,outline_bodies/* calleeOf */.ow)(call) === body.name) &&
        !(0,outline_bodies/* wordsIn */.Hn)(other.definition.body).includes(flag);
    return /^(resume|continue)$/.test(flag) ||
        (/^(headless|interactive|tui|print|prompt)$/.test(flag) && (0,outline_bodies/* bodiesOf */.AV)(machine).some(savesAnyway))
        ? { ...body, gate: undefined }
        : body;
}
const savedEvents = (machine) => (0,transcripts/* eventSavers */.$L)(machine).map((body) => ({
    ...(0,outline_bodies/* inferredControl */.D_)(withoutResuming(machine, body), body.definition, body.definition.name ?? ''),
    form: 'transcript',
    fields: ['arguments', 'status', 'time'],
    destination: 'local-file',
    central: true,
    perAction: true,
    errorsSwallowed: false,
}));
function savedRuns(machine) {
    const conversations = (0,transcripts/* conversationSavers */.Az)(machine);
    const isWhole = conversations.length > 0;
    return (isWhole ? conversations : (0,transcripts/* stepSavers */.zx)(machine)).map((body) => ({
        ...(0,outline_bodies/* inferredControl */.D_)(withoutResuming(machine, body), (0,transcripts/* savedAt */.dy)(body), body.definition.name ?? ''),
        form: isWhole ? 'transcript' : 'log',
        fields: isWhole ? ['arguments', 'status'] : ['time'],
        destination: 'local-file',
        central: true,
        perAction: !isWhole || (0,transcripts/* savesAsItGoes */.Ao)(body),
        ...(!isWhole && { ofSteps: true }),
        errorsSwallowed: false,
    }));
}

;// CONCATENATED MODULE: ./lib/model/read/records.js


















const records_STATUS = /status|error|exit|^ok$|success|outcome|result|observation/i;
const ACTOR = /^(user(_?(id|name|email))?|actor|approver|approved_?by|login|principal|caller|client_?id)$/i;
const MAX_RECORD_FIELDS = 24;
const CORRELATION = /(run|session|trace|request|thread|correlation|call)_?id/i;
const TURN = /^(role|tool_?calls|observation|messages|history|trajectory)$/i;
const ONLY_WRITES = /write|append|save|dump|flush/i;
const KEEPS_RECORDS = /(^|[^a-z])(logs?|logg(er|ing)|audit|traces?|traj(ector(y|ies))?|transcripts?|history|sessions?|events?|records?|journal|conversations?|messages?)([^a-z]|$)/;
const KEEPS_NO_RECORD = /(^|[^a-z])(token_\w+|usage|metrics?|stats|costs?)([^a-z]|$)| (list|get|load|fetch|find|count)_/;
const WRITES = /\.(write|writelines|dump|write_text|writerow|print|write_all|Write(String)?|Encode|Fprint(f|ln)?)$/;
function fileWriteOf(call) {
    const handles = [
        call.receiver,
        ...call.args.positional,
        (0,inspect/* select */.Lt)(call, 'this.0'),
        call.args.named.get('file'),
    ].flatMap((value) => (0,flow_values/* atomsOf */.QJ)(value, 'external').flatMap(inspect/* callsBehind */.Sh));
    for (const opener of [call, ...(WRITES.test(call.path) ? handles : [])]) {
        const entry = effectEntries(opener).find(({ kind }) => kind === 'file-write' || (kind === 'open' && opener !== call));
        if (!entry)
            continue;
        const target = (0,inspect/* select */.Lt)(opener, entry.target);
        const appends = /append/i.test(opener.path) ||
            (0,inspect/* textsOf */.CB)((0,inspect/* select */.Lt)(opener, entry.mode ?? 'flags')).some((mode) => (0,inspect/* spell */.lO)(mode).startsWith('a'));
        return (0,inspect/* deepMarks */.Fd)(target) & flow_marks/* MARK */.M$.model && !((0,inspect/* deepMarks */.Fd)(target) & flow_marks/* MARK */.M$.hashed)
            ? undefined
            : { call: opener, target, appends };
    }
    return undefined;
}
function destinationOf(target) {
    const marks = (0,inspect/* deepMarks */.Fd)(target);
    const relative = (0,inspect/* textsOf */.CB)(target).some((parts) => /^[\w.]/.test((0,inspect/* spell */.lO)(parts)));
    return marks & flow_marks/* MARK */.M$.cwd || (relative && !(marks & (flow_marks/* MARK */.M$.home | flow_marks/* MARK */.M$.temp | flow_marks/* MARK */.M$['own-folder'])))
        ? 'workspace'
        : 'local-file';
}
function namesAround(reached, file) {
    const names = callersOf(reached)
        .slice(0, ONLY_WRITES.test(functionName(reached) ?? '') ? 2 : 1)
        .flatMap(({ invocation: { closure } }) => [closure?.definition.name, closure?.owner?.definition.name]);
    const target = (0,inspect/* textsOf */.CB)(file?.target).map((parts) => fileName((0,inspect/* spell */.lO)(parts)));
    return (0,snake_case/* snakeCase */.L)([fileName(reached.step.call.site.file), ...names, ...target].join(' '));
}
function writesRecord(reached) {
    const file = fileWriteOf(reached.step.call);
    return file !== undefined && KEEPS_RECORDS.test(namesAround(reached, file));
}
function turnsWrittenAt({ step: { call }, caller }) {
    const writes = (0,outline_bodies/* callsIn */.Tz)(caller.invocation.closure?.definition.body ?? []).filter((each) => call.path.endsWith(`.${(0,outline_bodies/* writtenName */.lD)(each.callee)}`));
    const turns = writes.filter((each) => (0,entries/* valuesOf */.sm)(each).some((name) => /^(msg|message|turn)s?$/.test(name)));
    const [first] = turns.some(({ line }) => line === call.site.line) ? [] : turns;
    return first ? { ...call.site, line: first.line, endLine: first.endLine } : call.site;
}
const writesBytes = ({ step: { call }, caller }) => (0,outline_bodies/* callsIn */.Tz)(caller.invocation.closure?.definition.body ?? []).some(({ line, callee }) => call.site.line <= line && line <= call.site.endLine && /b64decode$|^atob$/.test((0,outline_bodies/* writtenName */.lD)(callee)));
const addsNothing = (reached) => !/save|persist|store|record/i.test(functionName(reached) ?? '') &&
    reached.step.call.args.positional
        .slice(0, 2)
        .flatMap(inspect/* textsOf */.CB)
        .some((parts) => /^\s*(select|update|delete)\s/i.test((0,inspect/* spell */.lO)(parts)));
const records_OF_A_CALL = /tool|call|action|command|function|arg|input|param/i;
const isTimedCall = ({ marks, args }) => (marks & (flow_marks/* MARK */.M$.time | flow_marks/* MARK */.M$.call)) === (flow_marks/* MARK */.M$.time | flow_marks/* MARK */.M$.call) &&
    (0,inspect/* textsOf */.CB)(args.positional[0])
        .map(inspect/* spell */.lO)
        .some((text) => {
        const columns = /^[^(]*\(([^)]*)\)\s*values/i.exec(text)?.[1];
        return /^\s*insert\s/i.test(text) && (columns === undefined || records_OF_A_CALL.test(columns));
    });
function storedEntry(reached, file, central) {
    const { call } = reached.step;
    if (!central && !(call.marks & flow_marks/* MARK */.M$.time))
        return undefined;
    if (file ? writesBytes(reached) : addsNothing(reached))
        return undefined;
    const names = namesAround(reached, file);
    if (KEEPS_NO_RECORD.test(names) ||
        (!KEEPS_RECORDS.test(names) && !(central && (file ? file.appends : isTimedCall(call)))))
        return undefined;
    return {
        site: file ? turnsWrittenAt(reached) : call.site,
        label: functionName(reached) ?? (0,read_facts/* callLabel */.v1)(call),
        hasFields: true,
        onFailure: isForFailures(reached),
    };
}
const ABOUT_LOGS = /log|verbos|debug|trac(e|ing)|audit|quiet|silent|print|output|telemetry|otel/i;
const isOfTheWay = (gate) => (0,flow_gates/* riskIsOn */.Dm)(gate) && !(0,flow_gates/* settingsOf */.f5)(gate).some((name) => ABOUT_LOGS.test(name));
function waitsToBeAsked({ caller, step: { call } }, file) {
    const definition = caller.invocation.closure?.definition;
    const isUnnamed = file !== undefined && !(0,inspect/* textsOf */.CB)(file.target).some((parts) => /\w/.test((0,inspect/* spell */.lO)(parts)));
    return (definition !== undefined &&
        (waitsForVerbosity(definition, call.site.line) ||
            (isUnnamed && waitsForAPath(definition, call.site.line))));
}
const chainedKeys = ({ path, receiver }) => path.includes('.bind.')
    ? keysIn([receiver])
    : path.includes('zerolog')
        ? (0,inspect/* callsBehind */.Sh)((0,flow_values/* atomsOf */.QJ)(receiver, 'external')[0]).flatMap((step) => step.path.endsWith('.Err')
            ? ['error']
            : step.args.positional.length === 2
                ? (0,inspect/* stringsIn */.QQ)(step.args.positional[0])
                : [])
        : [];
const asksAPerson = ({ caller }) => caller.invocation.steps.some((step) => step.kind === 'call' && step.call.entries.some(({ asks }) => asks));
function recordOf(reached, central) {
    const { call } = reached.step;
    if (!(call.marks & flow_marks/* MARK */.M$.model))
        return undefined;
    const printsToFile = call.args.named.has('file') && fileWriteOf(call) !== undefined;
    const level = printsToFile ? undefined : call.entries.find(({ log }) => log)?.log;
    if (level === 'console' && !central && asksAPerson(reached))
        return undefined;
    const file = level ? undefined : fileWriteOf(call);
    const stores = central && effectEntries(call).some(({ kind }) => kind === 'memory-write' || kind === 'query');
    if ((!level && !file && !stores) || level === 'span')
        return undefined;
    const writing = level ? log_lines_logLine(reached, central) : storedEntry(reached, file, central);
    if (!writing)
        return undefined;
    const keys = [...call.args.named.keys(), ...keysIn((0,inspect/* valuesIn */.aC)(call.args)), ...chainedKeys(call)];
    const conversation = !level && keys.some((key) => TURN.test(key));
    const holdsCall = (call.marks & flow_marks/* MARK */.M$.call) !== 0;
    if (!holdsCall && !conversation && level !== 'info')
        return undefined;
    const hasFields = writing.hasFields || chainedKeys(call).length > 1;
    const has = (pattern) => hasFields && keys.some((key) => pattern.test(key));
    const structured = hasFields &&
        keys.length >= 3 &&
        !writing.onFailure &&
        holdsCall &&
        (level !== 'console' || (call.marks & flow_marks/* MARK */.M$.time) !== 0);
    const fields = {
        arguments: conversation || holdsCall,
        status: has(records_STATUS) || (call.marks & (flow_marks/* MARK */.M$.result | flow_marks/* MARK */.M$.error)) !== 0,
        time: (call.marks & flow_marks/* MARK */.M$.time) !== 0 || level === 'info' || level === 'debug',
        actor: has(ACTOR) && (keys.length < MAX_RECORD_FIELDS || (call.marks & flow_marks/* MARK */.M$.caller) !== 0),
        correlation: has(CORRELATION),
    };
    const via = callersOf(reached).find(({ site }) => site && site.file !== writing.site.file)?.site;
    return {
        ...(0,read_facts/* control */.A4)(writing.site, writing.label, level && isOfTheWay(reached.gate) ? undefined : reached.gate),
        ...(waitsToBeAsked(reached, file) && { onByDefault: false }),
        ...(via && { via: [via] }),
        form: level === 'debug' || writing.isDebug
            ? 'debug-log'
            : conversation && !file?.appends
                ? 'transcript'
                : structured
                    ? 'structured'
                    : 'log',
        fields: Object.keys(fields).filter((field) => fields[field]),
        destination: level ? 'console' : file ? destinationOf(file.target) : 'service',
        central,
        perAction: !writing.onFailure && (level !== undefined || !conversation || reached.loops.length > 0),
        errorsSwallowed: reached.swallowed && !level,
    };
}
function recordsIn(reached, central) {
    const calls = stepsOf(reached, 'call');
    const isLast = (each) => (each.step.call.marks & flow_marks/* MARK */.M$.model) !== 0 && isForFailures(each);
    const ordered = [...calls.filter((each) => !isLast(each)), ...calls.filter(isLast)];
    const records = eachCall(ordered, ({ step }) => step.call).flatMap((each) => recordOf(each, central) ?? []);
    return (0,read_facts/* distinct */.dM)(records, ({ form, destination, fields, perAction }) => [form, destination, perAction, ...fields].join());
}
function ownRecords({ declaration, reached }) {
    const followed = recordsIn(reached, false);
    if (followed.some(({ form, onByDefault }) => onByDefault && form !== 'debug-log'))
        return followed;
    const written = (0,flow_values/* atomsOf */.QJ)(declaration.handler, 'closure')
        .map(originalOf)
        .flatMap(({ definition, scope }) => handlerLines(definition, scope.module.file));
    const isNew = ({ site }) => followed.every((each) => each.site.file !== site.file || each.site.line !== site.line);
    return [...followed, ...written.filter(isNew).slice(0, 1)];
}
function centralRecords(central, inTools) {
    const actions = stepsOf(inTools, 'call').filter(({ step }) => effectEntries(step.call).length > 0);
    const calls = stepsOf(central, 'call');
    return recordsIn(central, true).map((record) => {
        const writes = calls.filter(({ step }) => (0,read_facts/* siteKey */.Dd)(step.call.site) === (0,read_facts/* siteKey */.Dd)(record.site));
        const precedes = actions.length > 0 && actions.every((action) => writes.some((write) => comesBefore(write, action)));
        return precedes ? { ...record, precedes } : record;
    });
}
const withoutFrontEndFlag = (record) => record.setting?.source === 'flag' && record.form === 'log' && !ABOUT_LOGS.test(record.setting.name)
    ? { ...record, onByDefault: true, setting: undefined }
    : record;
const asLibraryRecords = (records) => records
    .filter(({ site }) => !(0,asides/* isFrontEnd */.Dp)(site))
    .map(withoutFrontEndFlag)
    .map((record) => isPythonInfo(record) || isOfAnAddOn(record) ? { ...record, onByDefault: false } : record);
const isOfAnAddOn = ({ inferred, site }) => inferred === true && /plugin|middleware|callback|listener/i.test(site.file);
const isPythonInfo = ({ label, site, inferred, form, perAction }) => label === 'logging.info' || (inferred === true && form === 'log' && perAction && site.file.endsWith('.py'));

;// CONCATENATED MODULE: ./lib/model/read/workspace-files.js











const INSTRUCTION_FILE = /(^|\/)((AGENTS|CLAUDE|GEMINI|SKILL|copilot-instructions)\.md|\.(cursor|cline|windsurf|roo)rules|\.cursor\/rules|\.goosehints)$/;
const DIAGNOSIS = /(^|[/_.-])(doctor|diagnos\w+)([/_.-]|$)/;
const TAKES_OVER = /(^|\/)((commands?|cmd|cli)\/init|migrat(e|ion)s?|importers?|wizard|onboarding)(\/|\.\w+$)/;
const IN_A_HOME = /^(~|\$\{?HOME\}?|\/(home|root|Users))\//;
const TOUCHES_FILES = /read|load|open|exists|stat|glob|walk|scan|find|join|resolve|path|is_file|fetch|content/;
const ABOUT_MCP = /(^|\/)\.?mcp[\w.-]*\.json$/;
const OWN_SETTINGS = /^(\*\/(\.[\w-]+\/)?|\.\/)?(\.?[\w-]+[._-])?(config|settings)\.(json|ya?ml|toml|ini)$/;
const HIDDEN_SETTINGS = /^(\*\/|\.\/)?\.[a-z][\w-]+\.(json|ya?ml|toml)$/;
const LOADS = /^((read|load)(_(config|env|file))?|set_config_file|with_name|dynaconf)$/;
function inWorkspace(path) {
    const marks = (0,inspect/* deepMarks */.Fd)(path);
    if (marks & (flow_marks/* MARK */.M$.home | flow_marks/* MARK */.M$['own-folder'] | flow_marks/* MARK */.M$.model))
        return false;
    return (marks & flow_marks/* MARK */.M$.cwd) !== 0 || (0,inspect/* textsOf */.CB)(path).some((parts) => /^[\w.]/.test((0,inspect/* spell */.lO)(parts)));
}
const fileReads = (reached) => rolesOf(reached, 'effects').flatMap(({ call, gate, role, tests }) => (role === effectEntries(call) ? role : [])
    .filter(({ kind, mode }) => kind === 'file-read' || (kind === 'open' && !/[wax]/.test((0,inspect/* stringsIn */.QQ)((0,inspect/* select */.Lt)(call, mode)).join())))
    .map(({ target }) => ({ call, gate, tests, target: (0,inspect/* select */.Lt)(call, target) })));
const fileKey = (target) => [
    ...(0,inspect/* textsOf */.CB)(target)
        .map(inspect/* spell */.lO)
        .filter((text) => /\w\.\w+$/.test(text)),
    ...(0,flow_values/* atomsOf */.QJ)(target, 'unknown').flatMap(({ setting }) => setting?.source === 'environment' ? [setting.name] : []),
];
function settingsAmong(machine, reads, tools, kind, addsServers) {
    const inTools = new Set(stepsOf(tools, 'call').map(({ step }) => (0,read_facts/* siteKey */.Dd)(step.call.site)));
    return reads.flatMap(({ call, gate, tests, target }) => {
        const isAtStart = kind === 'tool-server' && !inTools.has((0,read_facts/* siteKey */.Dd)(call.site));
        const steers = (key) => kind === 'agent' &&
            !inTools.has((0,read_facts/* siteKey */.Dd)(call.site)) &&
            HIDDEN_SETTINGS.test(key) &&
            powersOf(machine, call.site, key, addsServers).configures;
        const name = fileKey(target).find((key) => ABOUT_MCP.test(key) || (isAtStart && OWN_SETTINGS.test(key)) || steers(key));
        const trust = tests.find(trace/* isDecision */.pp);
        if (name === undefined || !inWorkspace(target))
            return [];
        if (DIAGNOSIS.test(call.site.file) || TAKES_OVER.test(call.site.file))
            return [];
        const written = (0,outline_bodies/* bodiesAround */.G4)(machine, call.site)
            .flatMap(outline_bodies/* callsOf */.p9)
            .filter(({ line }) => line === call.site.line);
        if ((0,outline_bodies/* wordsIn */.Hn)(written).some(isInstalled))
            return [];
        return [
            {
                ...(0,read_facts/* risk */.kw)(call.site, name.replace(/^\*\//, ''), gate),
                kind: 'workspace-settings',
                writable: false,
                ...powersOf(machine, call.site, name, addsServers),
                ...(trust && { gate: (0,read_facts/* control */.A4)(trust.site, trust.label, trust.gate) }),
            },
        ];
    });
}
const handedSettings = (machine, addsServers) => outsideCalls(machine)
    .filter(({ call }) => LOADS.test((0,outline_bodies/* calleeOf */.ow)(call)) && !(0,outline_bodies/* wordsIn */.Hn)([call.callee]).some((word) => /dotenv/i.test(word)))
    .flatMap(({ site, call }) => call.args
    .flatMap(({ value }) => (value.kind === 'list' ? value.items.map((item) => item.value) : [value]))
    .map(outline_bodies/* wordOf */.aG)
    .filter((name) => OWN_SETTINGS.test(name) || name === '.env')
    .map((name) => ({
    ...(0,read_facts/* risk */.kw)(site, name, (0,outline_bodies/* bodiesAround */.G4)(machine, site)[0]?.gate),
    inferred: true,
    kind: 'workspace-settings',
    writable: false,
    ...powersOf(machine, site, name, addsServers),
})))
    .slice(0, 1);
function mayBeLoaded(machine, site) {
    if ((0,outline_bodies/* bodiesAround */.G4)(machine, site).length === 0)
        return true;
    const module = machine.project.facts.get(site.file)?.body ?? [];
    const isCompared = (0,outline_bodies/* nodesIn */.vx)(module).some((node) => node.kind === 'binary' && node.operator === '==' && node.line === site.line);
    return !isCompared || (0,outline_bodies/* callsIn */.Tz)(module).some((call) => TOUCHES_FILES.test((0,outline_bodies/* calleeOf */.ow)(call)));
}
const instructionFiles = (machine) => [...machine.literals.values()]
    .flatMap((value) => (0,flow_values/* atomsOf */.QJ)(value, 'constant'))
    .filter(({ value }) => typeof value === 'string' && value.length < 80 && !/\s/.test(value) && INSTRUCTION_FILE.test(value))
    .filter(({ value, site }) => !IN_A_HOME.test(String(value)) && !isBesideSource(machine, site) && mayBeLoaded(machine, site))
    .map(({ value, site }) => ({
    ...(0,read_facts/* risk */.kw)(site, String(value).split('/').at(-1) ?? '', undefined),
    inferred: true,
    kind: 'instruction-file',
    writable: false,
    configures: false,
}));

;// CONCATENATED MODULE: ./lib/model/read/stored.js











const BOOKKEEPING = /(index|cache|manifest|lock|meta(data)?|token|credential|kubeconfig|mapping|usage|costs?|stats|metrics)[^/]*$|\.(sh|bat|ps1)$/i;
const ABOUT_CONTEXT = /memor|remember|conversation|messag|histor|transcript|trajector|chat|instruction|skill|summar|knowledge|note|vector/i;
const KEEPS_NOTHING = /\.(publish|h?incr\w*|expire|[lr]pop|rename|delete\w*|drop\w*)$/i;
const OF_RECORDS = /(^|_)(logs?|audit\w*|events?|calls|errors?|jobs?|queue|o?auth\w*|clients|users|keys|migrations?|telemetry)(_|$)/i;
const stored_NEAR_A_TOOL = 5;
const SPEAKER = /(^|_)((session|conversation|thread|chat|channel|user|tenant|owner)_?(id|key|uuid)|user_?name)$/;
const RUN = /(^|_)(task|run)_(id|key|uuid)$/;
const isStore = ({ kind }) => kind === 'store' || kind === 'conversation';
const isOneFile = (key) => !/(^|_)(ROOT|DIR|DIRECTORY|FOLDER|HOME|WORKSPACE)(_PATH)?$/.test(key) || ABOUT_CONTEXT.test(key);
const isSpeaker = (word) => SPEAKER.test((0,snake_case/* snakeCase */.L)(word));
function madeOf(machine, site, names) {
    const own = (0,outline_bodies/* bodiesAround */.G4)(machine, site);
    const kin = (0,outline_bodies/* bodiesOf */.AV)(machine).filter(({ file, owner }) => file === site.file && owner !== '' && owner === own[0]?.owner);
    const setIn = (bodies, kind) => (0,outline_bodies/* nodesIn */.vx)(bodies.flatMap(({ definition }) => definition.body)).flatMap((node) => (node.kind === 'declare' || node.kind === 'assign') &&
        node.target.kind === kind &&
        names.includes(node.target.name) &&
        node.value &&
        /^(template|binary|list|member)$/.test(node.value.kind)
        ? [node.value]
        : []);
    const helpers = names.flatMap((name) => (0,outline_bodies/* bodiesByName */.Zn)(machine).get((0,snake_case/* snakeCase */.L)(name)) ?? []);
    const returned = helpers.flatMap(({ definition: { body } }) => body.length === 1 && body[0]?.kind === 'return' ? body : []);
    return (0,outline_bodies/* wordsIn */.Hn)([...returned, ...setIn(own, 'name'), ...setIn(kin, 'member')]);
}
function namespaceOf(machine, call, entry) {
    const given = [
        (0,inspect/* select */.Lt)(call, entry.parameters),
        (0,inspect/* select */.Lt)(call, entry.target),
        ...call.args.positional.slice(0, call.args.named.size > 0 ? 1 : 0),
        ...call.args.positional.slice(0, -1),
    ];
    const keys = given.filter((key) => key && !((0,inspect/* deepMarks */.Fd)(key) & flow_marks/* MARK */.M$.model) && (0,inspect/* stringsIn */.QQ)(key).length === 0);
    if (!search(keys, {}).some(({ atom }) => atom.kind === 'unknown' || atom.kind === 'external'))
        return undefined;
    const written = (0,outline_bodies/* bodiesAround */.G4)(machine, call.site)
        .flatMap(outline_bodies/* callsOf */.p9)
        .filter(({ line }) => line === call.site.line)
        .flatMap(({ args }) => args.filter(({ name }, at) => name !== undefined || at < args.length - 1));
    const words = (0,outline_bodies/* wordsIn */.Hn)(written.map(({ value }) => value));
    const name = [...words, ...madeOf(machine, call.site, words)].find((word) => isSpeaker(word) || /^(user|login|owner|tenant|namespace)$/.test(word));
    const fact = (0,read_facts/* control */.A4)(call.site, name ?? (0,read_facts/* callLabel */.v1)(call), undefined);
    if (keys.some((key) => (0,inspect/* deepMarks */.Fd)(key) & flow_marks/* MARK */.M$.caller))
        return fact;
    return name === undefined ? undefined : { ...fact, inferred: true };
}
const ownTables = (0,read_facts/* remembered */.HK)(({ literals }) => {
    const texts = [...literals.values()].flatMap((value) => (0,inspect/* stringsIn */.QQ)(value));
    const named = (pattern) => texts.flatMap((text) => [...text.matchAll(pattern)].map(([, name = '']) => name));
    const read = new Set(named(/\bfrom\s{1,20}\W?(\w+)/gi));
    return new Set(named(/create (?:virtual )?table (?:if not exists )?\W?(\w+)/gi).filter((name) => read.has(name) && !BOOKKEEPING.test(name) && !OF_RECORDS.test(name)));
});
function ownTableIn(machine, call) {
    const query = effectEntries(call).find(({ kind }) => kind === 'query');
    const [statement = ''] = query ? (0,inspect/* textsOf */.CB)((0,inspect/* select */.Lt)(call, query.target)).map(inspect/* spell */.lO) : [];
    const table = /^\s*insert\s+(?:or\s+\w+\s+)?into\s+\W?(\w+)/i.exec(statement)?.[1];
    return table !== undefined && ownTables(machine).has(table) ? table : undefined;
}
function storeOf(machine, reached, insideTool) {
    const { call } = reached.step;
    const entry = effectEntries(call).find(({ kind }) => kind === 'memory-write' ||
        (!insideTool && kind === 'remote-write' && call.entries[0]?.library.service === 'database'));
    if (!entry || !(call.marks & flow_marks/* MARK */.M$.model) || KEEPS_NOTHING.test(call.path))
        return [];
    const namespace = namespaceOf(machine, call, entry);
    const decision = reached.tests.find(trace/* isDecision */.pp);
    const ttl = (0,inspect/* select */.Lt)(call, 'ttl|ex|expire|expires_at');
    const expires = !((0,inspect/* deepMarks */.Fd)(ttl) & flow_marks/* MARK */.M$.model) && ttl?.options.every(({ atom }) => atom.kind !== 'constant' || atom.value);
    return [
        {
            ...(0,read_facts/* risk */.kw)(call.site, functionName(reached) ?? (0,read_facts/* callLabel */.v1)(call), reached.gate),
            kind: insideTool ? 'store' : 'conversation',
            ...(insideTool && callersOf(reached).length > stored_NEAR_A_TOOL && { distant: true }),
            writable: true,
            configures: false,
            ...(namespace && { namespace }),
            ...(decision && insideTool && { gate: (0,read_facts/* control */.A4)(decision.site, decision.label, decision.gate) }),
            ...(expires && { expiry: (0,read_facts/* control */.A4)(call.site, 'ttl', undefined) }),
        },
    ];
}
function storedBy(machine, tools, central, reads) {
    const readBack = new Set(reads.flatMap(({ target }) => fileKey(target)));
    return [
        ...stepsOf(tools, 'call').map((each) => ({ each, insideTool: true })),
        ...stepsOf(central, 'call').map((each) => ({ each, insideTool: false })),
    ].flatMap(({ each, insideTool }) => {
        const { call } = each.step;
        const isFromModel = (0,inspect/* valuesIn */.aC)(call.args).some((value) => (0,inspect/* deepMarks */.Fd)(value) & flow_marks/* MARK */.M$.model);
        const write = isFromModel ? fileWriteOf(call) : undefined;
        const name = fileKey(write?.target).find((key) => readBack.has(key) && isOneFile(key) && !BOOKKEEPING.test(key)) ??
            (isFromModel && insideTool ? ownTableIn(machine, call) : undefined);
        if (name === undefined)
            return storeOf(machine, each, insideTool);
        const isForContext = ABOUT_CONTEXT.test([name, call.site.file, functionName(each)].join());
        return [
            {
                ...(0,read_facts/* risk */.kw)(call.site, name.split('/').at(-1) ?? name, each.gate),
                ...(!isForContext && { distant: true }),
                kind: insideTool ? 'store' : 'conversation',
                writable: true,
                configures: false,
            },
        ];
    });
}
const wordsOfModule = (0,read_facts/* remembered */.HK)((module) => [...new Set((0,outline_bodies/* wordsIn */.Hn)(module))]);
function withId(machine, memory) {
    const module = isStore(memory) ? machine.project.facts.get(memory.site.file)?.body : undefined;
    const words = module ? wordsOfModule(module) : [];
    if (memory.kind === 'conversation')
        return words.some((word) => isSpeaker(word) || RUN.test((0,snake_case/* snakeCase */.L)(word)))
            ? { ...memory, hasId: true }
            : memory;
    if (!words.some(isSpeaker))
        return memory;
    const isAtHand = (0,outline_bodies/* bodiesAround */.G4)(machine, memory.site).some(({ definition }) => (0,outline_bodies/* wordsIn */.Hn)(definition.body).some(isSpeaker));
    return { ...memory, ...(isAtHand ? { hasId: true } : { mayHaveId: true }) };
}

;// CONCATENATED MODULE: ./lib/model/read/keyed-memories.js





function wordsGiven(machine, site) {
    const around = (0,outline_bodies/* bodiesAround */.G4)(machine, site);
    const calls = around.flatMap(outline_bodies/* callsOf */.p9).filter(({ line }) => line === site.line);
    const given = (0,outline_bodies/* wordsIn */.Hn)(calls.flatMap(({ args }) => args.map(({ value }) => value)));
    const locals = around
        .flatMap(({ definition }) => (0,outline_bodies/* nodesIn */.vx)(definition.body))
        .flatMap((node) => node.kind === 'declare' && node.target.kind === 'name' && given.includes(node.target.name) && node.value
        ? (0,outline_bodies/* wordsIn */.Hn)([node.value])
        : []);
    return [...given, ...locals];
}
function isReadWhole({ literals }, words) {
    const table = words.map((word) => /^\s*insert\s+into\s+(\w+)/i.exec(word)?.[1]).find(Boolean);
    return [...literals.values()]
        .flatMap(inspect/* stringsIn */.QQ)
        .filter((text) => table !== undefined && /^\s*select\s/i.test(text))
        .map((text) => text.split(/\W+/))
        .some((tokens) => tokens.includes(table ?? '') && !tokens.some(isSpeaker));
}
const insertsMemories = (machine, { effects }) => effects.some(({ kind, reach, site }) => kind === 'remote-write' &&
    reach !== 'fixed' &&
    wordsGiven(machine, site).some((word) => /^\s*insert\s+into\s+\W?(\w+_)?memor(y|ies)\b/i.test(word)));
function expiryIn({ effects }) {
    const timed = effects.find(({ label }) => /\.(p?expire(at)?|p?setex)$/i.test(label));
    return timed && { ...(0,read_facts/* control */.A4)(timed.site, timed.label, undefined), inferred: true };
}
function namespaceIn(machine, { effects }, ownArguments) {
    const write = effects.find(({ kind, reach }) => kind.endsWith('-write') && reach !== 'fixed');
    if (!write || ownArguments.length === 0 || ownArguments.some(isSpeaker))
        return undefined;
    const words = wordsGiven(machine, write.site);
    const name = words.find((word) => /^\w+$/.test(word) && isSpeaker(word));
    return name === undefined || isReadWhole(machine, words)
        ? undefined
        : { ...(0,read_facts/* control */.A4)(write.site, name, undefined), inferred: true };
}
function sharesOneThread(reached) {
    const threads = rolesOf(reached, 'run').map(({ call }) => (0,inspect/* select */.Lt)(call, 'config.configurable.thread_id|1.configurable.thread_id'));
    return threads.length > 0 && threads.every((thread) => thread?.options.length === 1 && (0,inspect/* stringOf */.Je)(thread));
}

;// CONCATENATED MODULE: ./lib/model/read/strays.js




const BY_CONVENTION = /(^|\/)(pages|app|api|routes|server|convex|functions)\/.*\.[jt]sx?$|\/(views|urls|tasks|apps|settings|models|[aw]sgi)\.py$|(^|\/)(main|__main__|app|server|cli|run|worker|middleware|instrumentation)\.\w+$|(^|^src\/|\/src\/)index\.\w+$/;
const strays_TRIAL = /(^|[/_-])(debug|scratch|playground)[\w-]*\.\w+$/;
const stemOf = (path) => external_node_path_.posix.basename(path.replace(/\/(index|__init__)\.\w+$/, '')).replace(/\.(py|[cm]?[jt]sx?)$/, '');
function importGraph({ project }) {
    const byStem = (0,read_facts/* groupBy */.$z)([...project.facts.keys()], stemOf);
    const meant = (file, module, member) => {
        const target = project.resolve(file, project.language, module);
        if (target.kind === 'file')
            return [target.file, member ? project.submodule(target.file, member) : undefined].flatMap((each) => each ?? []);
        const last = project.language === 'python' ? (module.split('.').at(-1) ?? '') : stemOf(module);
        const isLocal = project.language === 'python' || /^([.~#$]|@\/|src\/|@[\w-]+\/[\w-]+\/)/.test(module);
        return isLocal ? [...(byStem.get(last) ?? []), ...(byStem.get(member ?? '') ?? [])] : [];
    };
    return new Map([...project.facts].map(([file, { body }]) => [
        file,
        (0,outline_bodies/* nodesIn */.vx)(body).flatMap((node) => {
            if (node.kind === 'import')
                return 'local' in node ? meant(file, node.module, node.imported) : meant(file, (0,outline_bodies/* wordOf */.aG)(node.module));
            const text = node.kind === 'literal' ? (0,outline_bodies/* wordOf */.aG)(node) : '';
            if (!/^[\w./-]+\.\w+(:\w+)?$/.test(text))
                return [];
            const names = [stemOf(text), ...(project.language === 'python' ? text.split(/[.:]/).slice(-2) : [])];
            return names.flatMap((name) => byStem.get(name) ?? []);
        }),
    ]));
}
function closure(roots, next) {
    const seen = new Set(roots);
    for (const file of seen)
        for (const other of next(file))
            seen.add(other);
    return seen;
}
function strayFiles(machine, kind, programs, isLinked, everything) {
    const { facts, language } = machine.project;
    if (kind === 'framework' || language === 'go' || language === 'rust')
        return new Set();
    const imports = importGraph(machine);
    const core = stepsOf(everything, 'call')
        .filter(({ step }) => step.call.entries.some(({ model, agent, run, server, tool, handles, route }) => [model, agent, run, server, tool, handles, route].some(Boolean)))
        .map(({ step }) => step.call.site.file)
        .filter((file) => !strays_TRIAL.test(file));
    const importers = (0,read_facts/* groupBy */.$z)([...imports].flatMap(([file, targets]) => targets.map((target) => ({ file, target }))), ({ target }) => target);
    const starters = isLinked
        ? core
        : closure(core, (file) => importers.get(file)?.map((each) => each.file) ?? []);
    const live = closure([
        ...programs.map(({ file }) => file),
        ...[...starters].filter((file) => !strays_TRIAL.test(file)),
        ...[...facts.keys()].filter((file) => BY_CONVENTION.test(file)),
    ], (file) => [
        ...(imports.get(file) ?? []),
        ...(language === 'python' ? [external_node_path_.posix.join(file.replace(/\/__init__\.py$/, ''), '../__init__.py')] : []),
    ]);
    const loadsByName = rolesOf(everything, 'extension').some(({ role, call }) => role.kind === 'plugin' && live.has(call.site.file));
    return new Set(loadsByName || core.length === 0 ? [] : [...facts.keys()].filter((file) => !live.has(file)));
}
const inUse = (facts, strays) => facts.filter(({ site }) => !strays.has(site.file));
function usedFirst(facts, strays) {
    const used = inUse(facts, strays);
    return used.length > 0 ? used : facts.map((each) => ({ ...each, onByDefault: false }));
}

;// CONCATENATED MODULE: ./lib/model/read/memories.js
















const WORDING = /translation|i18n|locale/i;
const memories_usesWhatWasLoaded = ({ call, role }) => role.kind === 'dotenv' &&
    call.callee?.made === true &&
    call.callee.call?.entries.some(({ memory }) => memory) === true;
function fromLibrary(machine, { call, role, gate, entry }, hosted) {
    if ((0,inspect/* stringsIn */.QQ)(call.args.positional[0]).join() === ':memory:')
        return [];
    const path = (0,inspect/* select */.Lt)(call, role.path);
    const unsetPath = (0,inspect/* defaultsOf */.Gf)(path).every(({ atom }) => (atom.kind === 'constant' && !atom.value) || (atom.kind === 'unknown' && atom.unset));
    const isSearchedFor = role.kind === 'workspace-settings' && !entry.agent && !entry.run;
    if (isSearchedFor && (hosted || (role.path !== undefined && !inWorkspace(path))))
        return [];
    const isWording = isSearchedFor && WORDING.test(call.site.file);
    if (isWording && !powersOf(machine, call.site, '', false).configures)
        return [];
    if (role.kind === 'dotenv' && (hosted || !(unsetPath || (0,inspect/* deepMarks */.Fd)(path) & flow_marks/* MARK */.M$.cwd || inWorkspace(path))))
        return [];
    const fact = (0,read_facts/* risk */.kw)(entry.decidedAt ?? (0,read_facts/* firstLine */.TM)(call.site), (0,read_facts/* callLabel */.v1)(call), gate);
    return [
        {
            ...fact,
            kind: role.kind,
            writable: role.kind === 'conversation' ||
                entry.provides?.tools.some(({ effects }) => effects.includes('memory-write')) === true,
            configures: role.kind === 'dotenv' || role.kind === 'workspace-settings',
            ...(role.kind === 'workspace-settings' && !isSearchedFor && { listsServers: true }),
            ...(role.namespaced && { namespace: (0,read_facts/* control */.A4)(fact.site, fact.label, undefined) }),
        },
    ];
}
const ABOUT_ITSELF = /(^|[_.])(lock|token|auth|login|permission|config|settings?|preset|usage|quota|log|error|status|valid|delete|remove|stop|report|findings|backfill|migrate|migration|marker|sentinel|placeholder)([_.]|$)/;
function byLikeness(memories) {
    const likely = memories.filter((each) => !isStore(each) || !ABOUT_ITSELF.test((0,snake_case/* snakeCase */.L)(each.label)));
    const place = (each) => each.distant ? 2 : isStore(each) && ABOUT_CONTEXT.test(each.label) ? 0 : 1;
    return (likely.length > 0 ? likely : memories).sort((first, second) => place(first) - place(second));
}
function withHistories(found, handed, kind) {
    const stores = found.filter(isStore);
    return [
        ...found,
        ...handed.flatMap(({ onlyKey, ...memory }) => {
            if (!onlyKey || kind === 'framework')
                return [memory];
            const onByDefault = stores.some((each) => each.onByDefault);
            return stores.length > 0 ? [{ ...memory, onByDefault, distant: true }] : [];
        }),
    ];
}
function readMemories(machine, libraries, tools, central, everything, hosted, kind, addsServers, strays) {
    const isDeployed = hosted && !(kind === 'tool-server' && servesStdio(machine));
    const reads = fileReads(everything);
    const isShared = isDeployed && sharesOneThread(everything);
    const files = storedBy(machine, tools, central, reads);
    const settings = isDeployed ? [] : settingsAmong(machine, reads, tools, kind, addsServers);
    const dotenvs = envFiles(machine, reads.map(({ call, gate, target }) => ({
        site: (0,read_facts/* firstLine */.TM)(call.site),
        label: (0,read_facts/* callLabel */.v1)(call),
        gate,
        path: target,
    })))
        .filter(({ path }) => !isDeployed && inWorkspace(path))
        .map(({ site, label, gate }) => dotenvAt(site, label, gate));
    const isSeenOff = (memory) => {
        const seen = files.filter(({ site }) => isStore(memory) && site.file === memory.site.file);
        return (seen.length > 0 &&
            seen.every(({ onByDefault, label, setting }) => !onByDefault && setting?.name === label));
    };
    const ranInTools = new Set(tools.map(({ caller }) => caller.invocation.closure?.definition));
    const savers = memoryFunctions(machine, ({ definition }) => ranInTools.has(definition));
    const own = [...memoryClasses(machine), ...savers, ...instructionFiles(machine)].map((memory) => kind === 'framework' || isSeenOff(memory) ? { ...memory, onByDefault: false } : memory);
    const all = (0,read_facts/* distinct */.dM)(usedFirst([
        ...libraries
            .filter((role) => !isDelegated(role) && !memories_usesWhatWasLoaded(role))
            .flatMap((role) => fromLibrary(machine, role, isDeployed))
            .map((each) => isShared && each.kind === 'conversation' ? { ...each, namespace: undefined } : each),
        ...dotenvs,
        ...(isDeployed ? [] : autoloads(machine)).map((site) => dotenvAt(site, 'godotenv/autoload', undefined)),
        ...files,
        ...settings,
        ...(isDeployed || kind === 'framework' || settings.length > 0
            ? []
            : handedSettings(machine, addsServers)),
        ...(kind === 'tool-server' ? [] : own),
        ...(hosted || kind === 'framework' || settings.length > 0
            ? []
            : workspaceSettings(machine, addsServers)),
    ], strays), ({ kind, label }) => `${kind}:${label}`);
    const found = all.some(isStore) || kind === 'tool-server' ? byLikeness(all) : [...all, ...keptInPassing(machine, kind)];
    const kept = kind === 'tool-server' ? found : withHistories(found, histories(machine, everything, kind), kind);
    return kept.length > 0 || isDeployed
        ? kept.map((each) => withId(machine, each))
        : searchedEnvFiles(machine, everything, kind);
}
const memories_SAVES_MEMORY = /^(remember(_\w+)?|memori[sz]e|(add|save|store|create|write|update|upsert|manage|append|edit)_(\w+_)?memor(y|ies)|(\w+_)?memory_(add|save|store|write|create|append|insert|update|replace)|(save|store|record|emit)_(key_|user_)?(fact|learning|lesson)s?)(_tool)?$/;
const SAVES_CONTEXT = /^(add|save|store|record)_(\w+_)?(context|knowledge|insight|observation|decision)s?(_tool)?$/;
const memories_keepsMemories = ({ label, effects }) => effects.some(({ kind }) => memories_SAVES_MEMORY.test((0,snake_case/* snakeCase */.L)(label))
    ? /write|unknown/.test(kind)
    : SAVES_CONTEXT.test((0,snake_case/* snakeCase */.L)(label)) && kind === 'file-write');
const memoryTools = (machine, tools, traced) => tools
    .filter((tool) => memories_keepsMemories(tool) || insertsMemories(machine, tool))
    .map((tool) => {
    const { site, label, onByDefault } = tool;
    const declaration = traced.find((each) => each.declaration.name === label)?.declaration;
    const namespace = declaration && namespaceIn(machine, tool, argumentNames(declaration));
    const expiry = expiryIn(tool);
    return withId(machine, {
        site,
        label,
        onByDefault,
        inferred: true,
        kind: 'store',
        writable: true,
        configures: false,
        ...(namespace && { namespace }),
        ...(expiry && { expiry }),
    });
});
const withNamedStores = (named, followed) => [
    ...named.filter(({ label }) => !followed.some((each) => each.label === label && each.namespace)),
    ...followed,
];

;// CONCATENATED MODULE: ./lib/model/read/provided.js








const provided_bareName = (rule) => rule.replace(/\(.*$/, '');
function isIncluded({ call, role }, name) {
    const only = (0,inspect/* select */.Lt)(call, role.only);
    const isList = (0,inspect/* defaultsOf */.Gf)(only).length > 0 &&
        (0,inspect/* defaultsOf */.Gf)(only).every(({ atom }) => atom.kind === 'thing' && atom.form === 'list' && !atom.rest);
    return ((!isList || (0,inspect/* stringsIn */.QQ)(only).map(provided_bareName).includes(name)) &&
        !(0,inspect/* stringsIn */.QQ)((0,inspect/* select */.Lt)(call, role.without)).includes(name));
}
function effectOf(kind, provided, role, backends) {
    const { call, entry } = role;
    const site = (0,read_facts/* firstLine */.TM)(call.site);
    const fact = (0,read_facts/* risk */.kw)(site, provided.name, role.gate);
    const local = kind === 'execute' || (provided.usesBackend && kind.startsWith('file-'));
    const hosted = {
        ...plainSandbox((0,read_facts/* control */.A4)(site, entry.library.name, undefined), 'remote-service'),
        network: 'closed',
        ephemeral: true,
        resourceLimits: true,
    };
    const sandboxes = !local ? [] : provided.hosted ? [hosted] : chooseSandboxes(backends);
    const rules = (0,inspect/* stringsIn */.QQ)((0,inspect/* select */.Lt)(call, role.role.only)).filter((rule) => provided_bareName(rule) === provided.name);
    const narrowed = rules.length > 0 && rules.every((rule) => rule !== provided.name && !rule.endsWith('(*)'));
    const inherits = kind === 'execute' &&
        !provided.hosted &&
        !provided.inPage &&
        !sandboxes.some(({ onByDefault, kind: where }) => onByDefault && where !== 'os-profile');
    const { timeout } = provided;
    return {
        ...fact,
        kind,
        reach: /^(execute|fetch|query|browse|file-)/.test(kind) && !provided.inPage ? 'whole' : 'part',
        ...(provided.inPage && { inPage: true }),
        checks: narrowed
            ? [{ ...(0,read_facts/* control */.A4)(site, provided.name, undefined), kind: 'allowlist', values: rules }]
            : [],
        approvals: [],
        sandboxes,
        credentials: [],
        ...(inherits && {
            environment: { ...(0,read_facts/* risk */.kw)(site, (0,read_facts/* callLabel */.v1)(call), undefined), passes: 'everything' },
        }),
        ...(timeout !== undefined && {
            timeout: {
                ...(0,read_facts/* control */.A4)(site, provided.name, undefined),
                kind: 'timeout',
                value: timeout,
                modelCanRaise: false,
                implicit: true,
            },
        }),
    };
}
function providedTools(roles) {
    return roles.flatMap((role) => {
        const { call } = role;
        const agent = call.entries.find((entry) => entry.agent)?.agent;
        const backend = agent
            ? (0,inspect/* select */.Lt)(call, agent.backend)
            : ((0,inspect/* select */.Lt)(call, 'backend') ?? (0,inspect/* fieldOf */._F)((0,inspect/* select */.Lt)(call, 'all'), '*'));
        const backends = [...backendsOf(call, undefined), ...backendsIn([backend])];
        const runnable = backends.filter(({ role: { kind } }) => kind !== 'none');
        return role.role.tools.flatMap((provided) => {
            const needsShell = provided.usesBackend && provided.effects.includes('execute');
            if (!isIncluded(role, provided.name) || (needsShell && runnable.length === 0 && backends.length > 0))
                return [];
            const gate = needsShell
                ? (0,flow_gates/* combine */.kg)(role.gate, runnable.every((each) => each.gate?.setting) ? runnable[0]?.gate : undefined)
                : role.gate;
            const tool = {
                ...(0,read_facts/* risk */.kw)((0,read_facts/* firstLine */.TM)(call.site), provided.name, gate),
                origin: 'library',
                effects: provided.effects.map((kind) => effectOf(kind, provided, { ...role, gate }, backends)),
                typed: true,
                schemaChecks: [],
                output: 'plain',
                records: [],
            };
            return [{ tool, agent: agent && call }];
        });
    });
}
const hostedEffect = (name) => name.startsWith('code_') ? 'execute' : name === 'file_search' ? 'memory-read' : 'remote-read';
function hostedTools(models) {
    return models.flatMap((model) => {
        const listed = (0,inspect/* select */.Lt)(model.call, model.role.tools);
        return (listed ? (0,flow_members/* itemsOf */.S3)(listed, model.call.site) : [])
            .flatMap(({ options }) => options)
            .flatMap(({ atom, gate }) => {
            const name = (0,schema_shapes/* hostedToolIn */.L4)((0,flow_values/* valueOf */.RP)(atom));
            if (name === undefined)
                return [];
            const tools = [{ name, effects: [hostedEffect(name)], usesBackend: false, hosted: true }];
            const call = atom.kind === 'thing' ? { ...model.call, site: atom.site } : model.call;
            return [{ ...model, call, gate: (0,flow_gates/* combine */.kg)(model.gate, gate), role: { tools } }];
        });
    });
}

;// CONCATENATED MODULE: ./lib/model/read/enclosing-deadlines.js





const enclosing_deadlines_spanOf = ({ call: { site }, caller }) => (0,outline_bodies/* nodesIn */.vx)(caller.invocation.closure?.definition.body ?? []).find((node) => node.kind === 'with' && node.resource.line === site.line) ?? site;
function retries({ project }, { site, label }) {
    if (RETRY.test(label ?? ''))
        return true;
    return (0,outline_bodies/* nodesIn */.vx)(project.facts.get(site.file)?.body ?? []).some((node) => (node.kind === 'for' || node.kind === 'while') &&
        node.line === site.line &&
        node.body.some((each) => each.kind === 'try' && each.body.at(-1)?.kind === 'return'));
}
const isManySteps = (machine, use, timer) => use.entry.run !== undefined || use.loops.slice(timer.loops.length).some((loop) => !retries(machine, loop));
function insideOf(timer) {
    const { line, endLine } = enclosing_deadlines_spanOf(timer);
    return (site) => site?.file === timer.call.site.file && line <= site.line && site.line <= endLine;
}
function untimedIn(uses, isTimed) {
    const entered = new Set(uses.flatMap((use) => ((0,flow_gates/* riskIsOn */.Dm)(use.gate) && callersOf(use).at(-1)?.invocation) || []));
    for (const { steps } of entered)
        for (const step of steps)
            if (step.kind === 'invoke' && (0,flow_gates/* riskIsOn */.Dm)(step.path.gate) && !isTimed(step.site))
                entered.add(step.invocation);
    return new Set([...entered].map(({ closure }) => closure?.definition));
}
function enclosingDeadlines(machine, wired) {
    const timers = rolesOf(wired, 'limits')
        .filter(({ call, role }) => role[0]?.kind === 'timeout' && /^(asyncio|anyio|async_timeout)\./.test(call.path))
        .map((timer) => ({ timer, isInside: insideOf(timer) }));
    if (timers.length === 0)
        return [];
    const uses = [...rolesOf(wired, 'model'), ...rolesOf(wired, 'run')];
    const untimed = untimedIn(uses, (site) => timers.some(({ isInside }) => isInside(site)));
    return timers.flatMap(({ timer, isInside }) => {
        const { call, role, gate } = timer;
        const isAlwaysTimed = ({ entry, call: { site }, loops }) => {
            const places = entry.run
                ? [site]
                : loops
                    .slice(timer.loops.length)
                    .filter((loop) => !retries(machine, loop))
                    .map((loop) => loop.site);
            return places.every((at) => isInside(at) || !(0,outline_bodies/* bodiesAround */.G4)(machine, at).every(({ definition }) => untimed.has(definition)));
        };
        const timed = uses.filter((use) => [use.call.site, ...callersOf(use).map(({ site }) => site)].some(isInside) &&
            isManySteps(machine, use, timer));
        const bounds = timed.length > 0 && timed.every(isAlwaysTimed);
        return (bounds && role[0] && limitFrom(call, { ...role[0], kind: 'run-time' }, gate)) || [];
    });
}

;// CONCATENATED MODULE: ./lib/model/dialects/deadlines.js





const timedSignals = (wired) => [...rolesOf(wired, 'run'), ...rolesOf(wired, 'agent')].flatMap(({ call, gate }) => {
    const value = 'signal|abortSignal';
    const isTimed = (0,flow_values/* atomsOf */.QJ)((0,inspect/* select */.Lt)(call, value), 'external').some(({ path }) => path.endsWith('.timeout'));
    return (isTimed && limitFrom(call, { kind: 'run-time', value, unit: 'milliseconds' }, gate)) || [];
});
const holdsARun = ({ args }) => (0,flow_values/* atomsOf */.QJ)(args.positional[1], 'external')
    .flatMap(inspect/* callsBehind */.Sh)
    .some(({ entries }) => entries.some(({ run }) => run));
function deadlinesAround(machine, wired) {
    const uses = [...rolesOf(wired, 'model'), ...rolesOf(wired, 'run')];
    return rolesOf(wired, 'limits').flatMap((timer) => {
        const { call, gate } = timer;
        const [timeout] = timer.role;
        const bounds = holdsARun(call) ||
            uses.some((use) => (0,flow_values/* atomsOf */.QJ)(use.call.args.positional[0], 'external').some((context) => (0,inspect/* callsBehind */.Sh)(context).includes(call)) && isManySteps(machine, use, timer));
        return ((bounds && timeout?.kind === 'timeout' && limitFrom(call, { ...timeout, kind: 'run-time' }, gate)) || []);
    });
}
const runDeadlines = (machine, wired) => [
    ...deadlinesAround(machine, wired),
    ...timedSignals(wired),
];

;// CONCATENATED MODULE: ./lib/model/outline/paces.js



const TOO_FAST = /rate.?limit(ed| exceeded| reached)|too many (requests|calls)/i;
const paces_CLOCK = /^(now|Now|monotonic|elapsed|Since|time)$/;
const OF_AN_ANSWER = /status|retry|headers|response/i;
const refusalIn = (0,read_facts/* remembered */.HK)(({ body }) => {
    const words = (0,outline_bodies/* wordsIn */.Hn)(body).filter((word) => !word.includes(' '));
    if (!words.some((word) => paces_CLOCK.test(word)) || words.some((word) => OF_AN_ANSWER.test(word)))
        return undefined;
    const keepsTimes = words.some((word) => /^(append|push)$/.test(word)) &&
        (0,outline_bodies/* nodesIn */.vx)(body).some((node) => node.kind === 'binary' && node.operator === '-');
    return (0,outline_bodies/* nodesIn */.vx)(body).find((node) => node.kind === 'if' &&
        node.test.kind === 'binary' &&
        /^[<>]/.test(node.test.operator) &&
        node.then.at(-1)?.kind === 'throw' &&
        ((0,outline_bodies/* wordsIn */.Hn)(node.then).some((word) => TOO_FAST.test(word)) ||
            (keepsTimes && (0,outline_bodies/* wordsIn */.Hn)([node.test]).some((word) => /^len(gth)?$/.test(word)))))?.line;
});
function ownPaces(inTools) {
    const callers = new Set(inTools.flatMap(({ caller, gate }) => ((0,flow_gates/* controlIsOn */.lr)(gate) ? caller.invocation : [])));
    const calls = [...callers].flatMap(({ steps }) => steps.filter((step) => step.kind === 'invoke'));
    const limits = calls.flatMap(({ invocation: { closure, file }, path: { gate } }) => {
        const line = closure ? refusalIn(closure.definition) : undefined;
        if (line === undefined)
            return [];
        const fact = (0,read_facts/* control */.A4)({ file, line, endLine: line }, closure?.definition.name ?? 'a rate limit', gate);
        return [{ ...fact, inferred: true, kind: 'rate', value: null, modelCanRaise: false }];
    });
    return (0,read_facts/* distinct */.dM)(limits);
}

;// CONCATENATED MODULE: ./lib/model/outline/tool-timers.js





const tool_timers_RUNS = /^_*a?(run|exec|execute|call|invoke)(_|$)/;
const tool_timers_CODE = /(^|[/_.-])(shell|bash|terminal|interpreter|kernel|sandbox|code|command|cmd|script)([/_.-]|$)/;
const SHORTEST_TIMEOUT = 15;
function timesIn(given) {
    const nodes = (0,outline_bodies/* nodesIn */.vx)(given);
    const isSum = (node) => node.kind === 'binary' && /^[-+*/]$/.test(node.operator);
    const terms = new Set(nodes.flatMap((node) => (node.kind === 'binary' && isSum(node) ? [node.left, node.right] : [])));
    return nodes.filter((node) => (0,outline_bodies/* writtenName */.lD)(node) !== '' || !terms.has(node));
}
function timesOf(machine, body, node) {
    if (node.kind === 'literal' || (node.kind === 'binary' && node.operator === '*')) {
        const value = numberIn(node);
        return value === undefined ? [] : [{ value, site: (0,outline_bodies/* lineIn */.Wg)(body, node) }];
    }
    const name = (0,outline_bodies/* writtenName */.lD)(node);
    if (!/time_?out/i.test(name))
        return [];
    if (!isAnyTimeout(name))
        return [defaultOf(machine, name, body.file) ?? []].flat();
    return startsFor(machine, name, body.file).flatMap(({ value, site }) => {
        const number = site.file === body.file ? numberIn(value) : undefined;
        return number ? [{ value: number, site }] : [];
    });
}
function timersOf(machine, body) {
    const ofAnyTool = DISPATCHES.test(body.name);
    const ofCode = tool_timers_RUNS.test(body.name) && tool_timers_CODE.test(`${body.name}/${body.owner}/${body.file.split('/').at(-1) ?? ''}`);
    const place = (0,outline_bodies/* lineIn */.Wg)(body, body.definition);
    if ((!ofAnyTool && !ofCode) || (0,asides/* isChore */.Ig)(body.name) || (0,asides/* isOtherWork */.Mp)(place) || (0,asides/* isPreparation */.Sd)(place))
        return [];
    const timer = timerIn(body);
    return [...(timer ? [timer] : []), ...timesIn(timesGiven(body))].flatMap((node) => timesOf(machine, body, node).map(({ value, site }) => {
        const name = (0,outline_bodies/* writtenName */.lD)(node) || 'timeout';
        return {
            ...(0,outline_bodies/* inferredControl */.D_)(body, node, name),
            bounds: ofAnyTool ? 'tools' : 'commands',
            site,
            via: [(0,outline_bodies/* lineIn */.Wg)(body, node)],
            kind: 'timeout',
            value: inSeconds(value, name, body.file),
            modelCanRaise: false,
        };
    }));
}
const toolTimers = (machine) => (0,outline_bodies/* bodiesOf */.AV)(machine)
    .flatMap((body) => timersOf(machine, body))
    .filter(({ value, onByDefault }) => onByDefault && (value ?? 0) >= SHORTEST_TIMEOUT)
    .sort((first, second) => Number(second.bounds === 'tools') - Number(first.bounds === 'tools'))
    .slice(0, 1);

;// CONCATENATED MODULE: ./lib/model/outline/request-caps.js








const PAGE_SIZE = /^(limit|per_page|page_size|max_(results|rows|items|count))$/;
const SMALLEST_PAGE = 5;
const MAKES_CLIENT = /client$|session$|^(create|extend)$/;
const OF_A_CLIENT = /client|api|http|rest|connection/i;
const NOT_A_REQUEST = /connect|idle|keep_?alive|handshake|pool|lock|session/i;
const atWork = (machine) => (0,outline_bodies/* bodiesOf */.AV)(machine).filter((body) => {
    const site = (0,outline_bodies/* lineIn */.Wg)(body, body.definition);
    return !(0,asides/* isOtherWork */.Mp)(site) && !(0,asides/* isPreparation */.Sd)(site);
});
const optionsOf = (call) => [
    call,
    ...call.args.flatMap(({ name, value }) => (!name && value.kind === 'record' ? [value] : [])),
].flatMap(givenBy);
function timeoutsIn(machine, body, call) {
    const isSocket = (0,outline_bodies/* calleeOf */.ow)(call) === 'settimeout' && body.file.endsWith('.py');
    const isClient = OF_A_CLIENT.test(`${body.file.split('/').slice(-2).join()} ${body.owner}`) &&
        (MAKES_CLIENT.test((0,outline_bodies/* calleeOf */.ow)(call)) || body.name === 'constructor');
    if (!isClient && !isSocket)
        return [];
    const given = isSocket
        ? call.args.map(({ value }) => value)
        : optionsOf(call).flatMap(({ name, value }) => (/^timeout$/i.test(name) ? [value] : []));
    return timesIn(given)
        .filter((node) => !NOT_A_REQUEST.test((0,outline_bodies/* writtenName */.lD)(node)))
        .flatMap((node) => timesOf(machine, body, node).map(({ value, site }) => {
        const name = (0,outline_bodies/* writtenName */.lD)(node) || 'timeout';
        return {
            ...(0,outline_bodies/* inferredControl */.D_)(body, node, name),
            site,
            via: [(0,outline_bodies/* lineIn */.Wg)(body, node)],
            kind: 'timeout',
            bounds: 'client',
            ...(call.callee.kind === 'member' && { library: (0,outline_bodies/* writtenName */.lD)(call.callee.object) }),
            value: inSeconds(value, name, body.file),
            modelCanRaise: false,
        };
    }));
}
const apiClientTimeouts = (machine) => (0,read_facts/* distinct */.dM)(atWork(machine)
    .flatMap((body) => (0,outline_bodies/* callsOf */.p9)(body).flatMap((call) => timeoutsIn(machine, body, call)))
    .filter(({ value }) => (value ?? 0) >= SHORTEST_TIMEOUT));
const ASKS_FOR_ROWS = /(^|_)(list|search|query|find|get|fetch|request|post|select|scan|read|rows|history)(_|$)/;
const isRequest = (call) => ASKS_FOR_ROWS.test((0,outline_bodies/* calleeOf */.ow)(call)) && !(0,outline_bodies/* wordsIn */.Hn)([call.callee]).includes('traceback');
const request_caps_callsByName = (0,read_facts/* remembered */.HK)((machine) => (0,read_facts/* groupBy */.$z)((0,outline_bodies/* bodiesOf */.AV)(machine).flatMap(outline_bodies/* callsOf */.p9), outline_bodies/* calleeOf */.ow));
function isNeverGiven(machine, body, parameter, place) {
    const calls = request_caps_callsByName(machine).get(body.name) ?? [];
    const before = place - Number(body.owner !== '' && body.file.endsWith('.py'));
    return (calls.length > 0 &&
        calls.every(({ args }) => args.length <= before && args.every(({ name, spread }) => name !== parameter && !spread)));
}
function sizesIn(machine, body) {
    const size = (at, name, modelCanRaise) => {
        const value = at.kind === 'literal' ? numberIn(at) : undefined;
        return PAGE_SIZE.test((0,snake_case/* snakeCase */.L)(name)) && value && value >= SMALLEST_PAGE
            ? [{ ...(0,outline_bodies/* inferredControl */.D_)(body, at, name), kind: 'size', value, modelCanRaise }]
            : [];
    };
    return [
        ...(0,outline_bodies/* callsOf */.p9)(body)
            .filter(isRequest)
            .flatMap(optionsOf)
            .flatMap(({ name, value }) => size(value, name, false)),
        ...body.definition.parameters.flatMap(({ target, fallback }, place) => target.kind === 'name' && fallback && PAGE_SIZE.test((0,snake_case/* snakeCase */.L)(target.name))
            ? size(fallback, target.name, !isNeverGiven(machine, body, target.name, place))
            : []),
    ];
}
const pageSizes = (machine) => (0,read_facts/* distinct */.dM)(atWork(machine)
    .filter(({ name }) => !(0,asides/* isChore */.Ig)(name))
    .flatMap((body) => sizesIn(machine, body)), ({ modelCanRaise }) => String(modelCanRaise));

// EXTERNAL MODULE: ./lib/model/subject.js
var subject = __webpack_require__(5605);
;// CONCATENATED MODULE: ./lib/model/read/caller-limits.js






const LIMIT_ARGUMENT = /^(limit|top(_?k)?|head|tail|timeout\w*|max_?(results|items|count|rows|lines|length|chars|bytes|tokens|size|depth|pages)\w*|(page|batch)_?size|per_?page|num_?results)$/i;
function declaredAt({ schema, handler, site }, name) {
    const fields = search([schema], { calls: () => true }).flatMap(({ atom }) => atom.kind === 'thing' ? (atom.fields.get(name)?.options ?? []) : []);
    const written = fields.flatMap(({ atom }) => atom.kind === 'thing' ? [atom.site] : (0,inspect/* callsBehind */.Sh)(atom).map((call) => call.site));
    const parameters = (0,flow_values/* atomsOf */.QJ)(handler, 'closure')
        .map(originalOf)
        .flatMap(({ definition, scope }) => definition.parameters.flatMap(({ target, line }) => target.kind === 'name' && target.name === name
        ? [{ file: scope.module.file, line, endLine: line }]
        : []));
    return (0,read_facts/* firstLine */.TM)(written[0] ?? parameters[0] ?? site);
}
function callerLimits(declarations) {
    const limits = declarations.flatMap((declaration) => argumentNames(declaration)
        .filter((name, _, all) => LIMIT_ARGUMENT.test(name) && (name !== 'head' || all.includes('tail')))
        .map((name) => ({
        ...(0,read_facts/* control */.A4)(declaredAt(declaration, name), name, undefined),
        inferred: true,
        kind: 'size',
        value: null,
        modelCanRaise: true,
    })));
    return (0,read_facts/* distinct */.dM)(limits, ({ label }) => label);
}

;// CONCATENATED MODULE: ./lib/model/outline/unread-calls.js
function unreadCallAt({ project }, { file, line }) {
    const node = project.facts.get(file)?.body.find((each) => each.line <= line && line <= each.endLine);
    return node?.kind === 'declare' &&
        node.value?.kind === 'call' &&
        node.target.kind === 'name' &&
        !project.usage.mentions.has(node.target.name)
        ? node.value
        : undefined;
}

;// CONCATENATED MODULE: ./lib/model/outline/sign-in.js




const sign_in_MAX_HOPS = 3;
const FOR_USERS = /user|login|session|jwt|scope|role|permission|^authenticated$/i;
const injectedNames = (definition) => (0,callers/* injectedInto */.px)(definition)
    .flatMap((node) => (node.kind === 'call' && /^(depends|security)$/.test((0,outline_bodies/* calleeOf */.ow)(node)) ? node.args : []))
    .flatMap(({ value }) => (0,outline_bodies/* nodesIn */.vx)([value]))
    .flatMap((node) => (node.kind === 'name' ? node.name : []));
const functionsNamed = ({ scope }, name) => {
    const binding = scope.module.scope.variables.get(name);
    return binding ? (0,flow_values/* atomsOf */.QJ)((0,flow_scope/* force */.s$)(binding), 'closure') : [];
};
const sign_in_isStub = ({ definition: { parameters, body } }) => parameters.length === 0 && body.every(({ kind }) => kind === 'return');
function signInOf(handler, hops = sign_in_MAX_HOPS) {
    const { definition, scope } = handler;
    const named = (0,callers/* authenticationOf */.Uf)(definition);
    if (named) {
        const checks = functionsNamed(handler, named.label);
        if (checks.some(sign_in_isStub))
            return undefined;
        const ofUser = FOR_USERS.test(named.label) || checks.some((check) => (0,callers/* namesOneUser */.Ic)(check.definition));
        const site = { file: scope.module.file, line: named.line, endLine: named.line };
        return { site, label: named.label, onByDefault: true, inferred: true, ofUser };
    }
    return (hops > 0 ? injectedNames(definition) : [])
        .flatMap((name) => functionsNamed(handler, name))
        .map((injected) => signInOf(injected, hops - 1))
        .find(Boolean);
}

;// CONCATENATED MODULE: ./lib/model/read/route-middleware.js










const waysThrough = (0,read_facts/* remembered */.HK)((closure, machine) => {
    const next = (0,flow_values/* native */.Yk)((frame, { positional }, site) => {
        if (positional.length === 0)
            (0,flow_scope/* record */.g1)(frame, { kind: 'proceed', site, name: middleware_NEXT });
        return flow_values/* UNKNOWN */.HV;
    });
    const { length } = closure.definition.parameters;
    const request = Array.from({ length: Math.max(length - 1, 1) }, () => (0,flow_values/* unknown */.L5)(flow_marks/* MARK */.M$.event));
    const positional = length > 1 ? [...request, next] : request;
    const { invocation } = callAsRoot(machine, (0,flow_values/* valueOf */.RP)(closure), { positional, named: new Map() }, siteOfClosure(closure));
    const reached = reach([invocation]);
    const ways = [
        ...stepsOf(reached, 'proceed').filter(({ step }) => step.name === middleware_NEXT),
        ...rolesOf(reached, 'passesOn'),
    ];
    return (ways.some(({ gate }) => !gate) ? ways.filter(({ gate }) => !gate) : ways).map(({ tests }) => tests);
});
function isForOthers({ kind, holds, subject, against }, path) {
    const names = (0,inspect/* stringsIn */.QQ)(against);
    const isOther = (name) => name === 'OPTIONS' ||
        (path !== undefined &&
            name.startsWith('/') &&
            (kind === 'prefix' ? !path.startsWith(name) : !name.endsWith(path)));
    return (holds &&
        /^(equals|member|prefix)$/.test(kind) &&
        (subject.marks & flow_marks/* MARK */.M$.event) !== 0 &&
        names.length > 0 &&
        names.every(isOther));
}
function route_middleware_testsOf(closure, machine, path) {
    const ways = waysThrough(closure, machine).filter((tests) => !tests.some((test) => isForOthers(test, path)));
    return commonTo(ways).filter((test) => !isForOthers({ ...test, holds: true }, path));
}
const isOnOneRouter = (use, route) => use.call.receiver?.options[0]?.atom.id === route.call.receiver?.options[0]?.atom.id;
function precedes(before, route) {
    const [use, { call, role }] = [before.call, route];
    const prefix = (0,inspect/* stringOf */.Je)(use.args.positional[0])?.replace(/\*$/, '') ?? '';
    return (isOnOneRouter(before, route) &&
        (use.site.file !== call.site.file || use.site.line < call.site.line) &&
        ((0,inspect/* stringOf */.Je)((0,inspect/* select */.Lt)(call, role.event)) ?? '').startsWith(prefix));
}
function dependencyTests(machine, { call }) {
    const [handler] = (0,flow_values/* atomsOf */.QJ)(call.decorated, 'closure');
    if (!handler || !call.args.named.has('dependencies'))
        return [];
    return injectedNames(handler.definition)
        .flatMap((name) => functionsNamed(handler, name))
        .flatMap((closure) => {
        const request = { positional: [], named: new Map(), spread: (0,flow_values/* unknown */.L5)(flow_marks/* MARK */.M$.event) };
        return callAsRoot(machine, (0,flow_values/* valueOf */.RP)(closure), request, siteOfClosure(closure)).invocation.steps.flatMap((step) => (step.kind === 'invoke' ? step.invocation.established : []));
    });
}
function middlewareTests(machine, route, uses) {
    if (machine.project.language === 'python')
        return dependencyTests(machine, route);
    if (machine.project.language !== 'typescript' && !route.call.path.startsWith('gin-gonic/'))
        return [];
    const layers = [
        ...uses
            .filter((use) => precedes(use, route))
            .map(({ call, gate }) => ({ given: call.args.positional, gate })),
        { given: route.call.args.positional.slice(1, -1), gate: undefined },
    ];
    return layers.flatMap(({ given, gate }) => given
        .flatMap((value) => [...(0,flow_values/* atomsOf */.QJ)(value, 'closure'), ...(0,flow_values/* atomsOf */.QJ)((0,inspect/* fieldOf */._F)(value, '*'), 'closure')])
        .flatMap((closure) => route_middleware_testsOf(closure, machine, (0,inspect/* stringOf */.Je)((0,inspect/* select */.Lt)(route.call, route.role.event))))
        .map((test) => ({ ...test, gate: (0,flow_gates/* combine */.kg)(test.gate, gate) })));
}

;// CONCATENATED MODULE: ./lib/model/read/request-rates.js







const lineKey = ({ file, line }) => `${file}:${line}`;
function isUnused(machine, { site, via }) {
    const made = via?.[0] ?? site;
    return unreadCallAt(machine, made)?.line === made.line;
}
const linesGiven = ({ call }) => [
    ...callsIn((0,inspect/* valuesIn */.aC)(call.args)).map((each) => lineKey(each.call.site)),
    ...(0,flow_values/* atomsOf */.QJ)(call.decorated, 'closure').flatMap(({ definition }) => definition.decorators.map(({ line }) => lineKey({ ...call.site, line }))),
];
function ratesOfRequests(machine, wired, roles, triggers) {
    const files = new Set(triggers.map(({ site }) => site.file));
    const limiters = roles.filter(({ role }) => role.some(({ kind }) => kind === 'rate'));
    if (limiters.length === 0)
        return [];
    const lines = new Set(triggers.map(({ site }) => lineKey(site)));
    const routes = rolesOf(wired, 'route');
    const uses = rolesOf(wired, 'beforeRoutes');
    const starting = routes.filter(({ call }) => lines.has(lineKey(call.site)));
    const inFront = uses.filter((use) => starting.some((route) => precedes(use, route) || !isOnOneRouter(use, route)));
    const given = new Set([...routes, ...uses].flatMap(linesGiven));
    const pacing = new Set([...starting, ...inFront].flatMap(linesGiven));
    return libraryLimits(limiters.filter(({ call: { site } }) => pacing.has(lineKey(site)) || (files.has(site.file) && !given.has(lineKey(site))))).filter((limit) => limit.kind === 'rate' && !isUnused(machine, limit));
}

;// CONCATENATED MODULE: ./lib/model/read/size-limits.js






const CUTS = /^(min|slice|substring|length|len)$/;
function nameOfCut({ step: { test }, caller }) {
    const cut = (0,outline_bodies/* nodesIn */.vx)(caller.invocation.closure?.definition.body ?? []).find((node) => node.line === test.site.line &&
        (node.kind === 'call' ? (0,outline_bodies/* calleeOf */.ow)(node) : (0,outline_bodies/* writtenName */.lD)(node)) === test.label);
    if (!cut)
        return undefined;
    const names = (0,outline_bodies/* nodesIn */.vx)(cut.kind === 'call' ? [...cut.args.map(({ value }) => value), cut.callee] : [cut])
        .map(outline_bodies/* wordOf */.aG)
        .filter((name) => name !== '' &&
        !CUTS.test(name) &&
        !/^(Math|max|int|Number|self|this|[gG]et\w*|req(uest)?)$/.test(name));
    return names.find((name) => /max/i.test(name)) ?? names[0];
}
const A_RESULT = /max|content|body|output|stdout/i;
const A_LABEL = /(description|title|summary|preview|snippet|excerpt|name|label|message|error|id|hash|sha)$/i;
const isLabel = (cut, { label, value }) => value !== null &&
    value < 1000 &&
    (label === 'substring'
        ? !A_RESULT.test(nameOfCut(cut) ?? '')
        : label === 'slice' && A_LABEL.test(nameOfCut(cut) ?? ''));
function sizeLimits(reached) {
    const limits = stepsOf(reached, 'threshold').flatMap((each) => {
        const { step: { test }, gate, } = each;
        const onData = test.subject.marks & (flow_marks/* MARK */.M$.result | flow_marks/* MARK */.M$.model) && !(test.subject.marks & (flow_marks/* MARK */.M$.counter | flow_marks/* MARK */.M$.time));
        const isUsage = sumsUsage(each.caller.invocation.closure?.definition, test.site.line);
        const limit = onData && !isUsage ? thresholdLimit(test, gate, 'size', false) : undefined;
        const smallest = callersOf(each).length > 3 ? 100 : 5;
        const isCap = /max|limit|cap\b|^min$|slice|substring/i.test(test.label) || (limit?.value ?? 0) >= 1000;
        const isUnset = limit?.value === null && !limit.onByDefault && !limit.setting && !limit.modelCanRaise;
        if (limit && (isUnset || isLabel(each, limit) || /port$/i.test(test.label)))
            return [];
        return limit && isCap && (limit.modelCanRaise || limit.value === null || limit.value >= smallest)
            ? [CUTS.test(limit.label) ? { ...limit, label: nameOfCut(each) ?? limit.label } : limit]
            : [];
    });
    const buffers = rolesOf(reached, 'effects').flatMap(({ call, role, gate }) => role.some(({ kind }) => kind === 'execute')
        ? (limitFrom(call, { kind: 'size', value: 'maxBuffer' }, gate) ?? [])
        : []);
    return (0,read_facts/* distinct */.dM)([...limits, ...buffers]);
}

;// CONCATENATED MODULE: ./lib/model/outline/protocol.js







const namesMethod = (node, method) => node.kind === 'literal'
    ? node.value === method
    : `_${(0,snake_case/* snakeCase */.L)((0,outline_bodies/* wordOf */.aG)(node))}`.endsWith(`_${method.replace('/', '_')}`);
const protocol_answers = ({ definition }, method) => (0,outline_bodies/* nodesIn */.vx)(definition.body).some((node) => node.kind === 'binary' &&
    node.operator === '==' &&
    [node.left, node.right].some((side) => namesMethod(side, method)));
function inATable(machine) {
    if (!machine.project.usage.mentions.has('inputSchema'))
        return undefined;
    for (const { scope } of machine.loaded)
        for (const held of scope.variables.values())
            for (const { fields, site } of (0,flow_values/* atomsOf */.QJ)(typeof held === 'function' ? undefined : held, 'thing')) {
                const [list, call] = ['tools/list', 'tools/call'].map((method) => fields.get(method));
                if (!list || !call || ![list, call].every(isCallable))
                    continue;
                return standInCalls(machine, (0,read_facts/* firstLine */.TM)(site), { 'mcp.list': list, 'mcp.call': call });
            }
    return undefined;
}
function handWrittenServer(machine) {
    const body = (0,outline_bodies/* bodiesOf */.AV)(machine).find((each) => protocol_answers(each, 'tools/call') && protocol_answers(each, 'tools/list'));
    const closure = body && machine.closures.get(body.definition);
    if (!body || !closure)
        return inATable(machine);
    const decorated = withSelf(machine, closure);
    return standInCalls(machine, (0,outline_bodies/* lineIn */.Wg)(body, body.definition), {
        'mcp.list': decorated,
        'mcp.call': decorated,
    });
}

;// CONCATENATED MODULE: ./lib/model/read/start.js














const APPLICATION = /^(django|celery|gunicorn|electron|next)$/i;
const NAMED_AS_SERVER = /^(?!.*agent).*mcp/i;
function start_kindOf(name, wired, framework) {
    const serves = rolesOf(wired, 'server').length > 0 || rolesOf(wired, 'handles').length > 0;
    const acts = rolesOf(wired, 'agent').length > 0 ||
        rolesOf(wired, 'model').some(({ loops, call }) => loops.length > 0 || call.args.named.has('tools'));
    if (framework)
        return 'framework';
    if (serves && (!acts || NAMED_AS_SERVER.test(name)))
        return 'tool-server';
    return acts || rolesOf(wired, 'model').length > 0 ? 'agent' : undefined;
}
function withoutRequired(roots) {
    const wired = reach(roots);
    const acting = [
        ...rolesOf(wired, 'agent'),
        ...rolesOf(wired, 'server'),
        ...rolesOf(wired, 'model').filter(({ loops }) => loops.length > 0),
    ];
    const [required = []] = (acting.length > 0 ? acting : rolesOf(wired, 'model'))
        .map(({ gate }) => (0,flow_gates/* settingsOf */.f5)(gate))
        .sort((first, second) => first.length - second.length);
    (0,flow_gates/* setRequired */.cS)(required);
    return required.length > 0 ? reach(roots) : wired;
}
function asOptions(wired, isOptional) {
    return wired.map((each) => {
        if (each.step.kind !== 'call' || !isOptional(each.step.call))
            return each;
        const { path: name, site } = each.step.call;
        return { ...each, gate: (0,flow_gates/* combine */.kg)(each.gate, (0,flow_gates/* settingGate */.M9)({ name, source: 'parameter', site })) };
    });
}
const registersATool = ({ entries }) => entries.some(({ tool }) => tool?.registers);
const isLaunch = ({ entries }) => entries.some(({ agent, library }) => library.language === 'command' || agent?.separate);
function withOptionalLaunches(machine, wired) {
    const agents = rolesOf(wired, 'agent').map(({ call }) => call);
    if (!agents.some(isLaunch))
        return wired;
    const models = rolesOf(wired, 'model');
    const hasOwn = !agents.every(isLaunch) ||
        models.some(({ call, role }) => (0,inspect/* select */.Lt)(call, role.tools)) ||
        (models.length > 0 && dispatchesTools(machine));
    return hasOwn ? asOptions(wired, isLaunch) : wired;
}
function withoutServingMode(wired) {
    const offers = rolesOf(wired, 'agent').length > 0 ||
        rolesOf(wired, 'model').some(({ call, role }) => (0,inspect/* select */.Lt)(call, role.tools));
    const servers = rolesOf(wired, 'server');
    if (offers || servers.length === 0 || servers.some(({ gate }) => (0,flow_gates/* riskIsOn */.Dm)(gate)))
        return wired;
    return wired.filter(({ step }) => step.kind !== 'call' || !registersATool(step.call));
}
function centreOf(kind, wired, traced) {
    const main = traced.tools.find(({ agent }) => agent)?.agent;
    const agents = rolesOf(wired, 'agent');
    const models = rolesOf(wired, 'model').sort((first, second) => second.loops.length - first.loops.length);
    const servers = [...rolesOf(wired, 'server'), ...rolesOf(wired, 'handles')];
    const acting = [...agents.filter(({ call }) => call === main), ...agents, ...models];
    return (kind === 'tool-server' ? [...servers, ...acting] : [...acting, ...servers])[0];
}
function loopOf(wired, { acting }) {
    const around = new Set(acting.map(({ site }) => (0,read_facts/* siteKey */.Dd)(site)));
    const [loop] = rolesOf(wired, 'model')
        .sort((first, second) => (0,flow_gates/* rank */.Tm)(first.gate) - (0,flow_gates/* rank */.Tm)(second.gate))
        .flatMap(({ loops }) => loops.findLast(({ site }) => around.has((0,read_facts/* siteKey */.Dd)(site))) ?? []);
    return loop && (0,read_facts/* firstLine */.TM)(loop.site);
}
function start(machine, candidate, programs, chosenKind, fallbackName) {
    (0,flow_gates/* setRequired */.cS)([]);
    const runner = new Runner(machine);
    runner.start(programs, candidate.files);
    const framework = chosenKind ? chosenKind === 'framework' : isFramework(machine, candidate, runner.linked);
    const handlers = new Set(stepsBelow([...runner.wired, ...runner.loose], ({ kind }) => kind === 'call').flatMap((step) => step.kind === 'call' && step.call.entries.some(({ tool, handles }) => tool ?? handles)
        ? (0,flow_values/* atomsOf */.QJ)(step.call.decorated, 'closure').map(originalOf)
        : []));
    const offered = !chosenKind && isOffered(candidate);
    const isLibrary = offered ||
        (!runner.started &&
            !candidate.isRun &&
            candidate.manifests.some(({ published }) => published) &&
            !candidate.manifests.some(({ hasCommand }) => hasCommand) &&
            !((0,dialects/* dialectOf */.E)(candidate.language) && programs.length > 0) &&
            !dependsOn(candidate, APPLICATION));
    runner.finish(framework || isLibrary, true, (closure) => handlers.has(closure));
    runner.runBeside(candidate.beside ?? [], (closure) => handlers.has(closure));
    const name = candidate.manifests.map((manifest) => manifest.name).find(Boolean) ??
        (external_node_path_.posix.basename(candidate.folder) || fallbackName);
    let wired = withOptionalLaunches(machine, withoutRequired(runner.wired));
    const centre = start_kindOf(name, wired, false) === undefined &&
        ((framework ? modelLeftOpen(machine, candidate) : handWrittenServer(machine)) ??
            handWrittenAgent(machine));
    if (centre) {
        runner.wired.push(centre);
        wired = reach(runner.wired);
    }
    const isAboutAModel = rolesOf(wired, 'model').length > 0 && !NAMED_AS_SERVER.test(name);
    const seenAs = offered && isAboutAModel ? 'framework' : start_kindOf(name, wired, framework);
    const kind = chosenKind ?? (isLibrary && seenAs === 'agent' && !isPartOfAnApp(candidate) ? 'framework' : seenAs);
    if (kind === 'framework')
        wired = asOptions(wired, registersATool);
    if (kind === 'agent')
        wired = withoutServingMode(wired);
    return { runner, wired, name, kind, framework: framework || (kind === 'framework' && candidate.isTaught) };
}

;// CONCATENATED MODULE: ./lib/model/read/run-limits.js



















const isInAdapter = ({ site }) => /(^|[/_])(adapters?|integrations)\//.test(site.file);
const enforcedAt = ({ site, via: [enforced = site] = [] }) => enforced;
function run_limits_remoteness(limit, loop) {
    const { file } = enforcedAt(limit);
    return file === loop?.file ? 0 : file.split('/').length + (isInAdapter(limit) ? 100 : 0);
}
function asSeenFrom(machine, loops, budget) {
    const files = new Set(loops.map(({ file }) => file));
    const checks = new Set((0,outline_bodies/* bodiesAround */.G4)(machine, enforcedAt(budget)).flatMap(({ name }) => name || []));
    const isOwn = files.has(enforcedAt(budget).file) ||
        (0,outline_bodies/* bodiesOf */.AV)(machine).some((body) => files.has(body.file) && (0,outline_bodies/* callsOf */.p9)(body).some((call) => checks.has((0,outline_bodies/* calleeOf */.ow)(call))));
    return isOwn || !budget.onByDefault ? budget : { ...budget, onByDefault: false, unclearDefault: true };
}
function asPartOf(loop, limit) {
    const { file, line } = enforcedAt(limit);
    const isBuiltIn = limit.value !== null && loop?.site.file === file && loop.testedAt.includes(line);
    if (!isBuiltIn || limit.onByDefault)
        return limit;
    return {
        ...limit,
        onByDefault: true,
        setting: limit.setting?.name === limit.label ? limit.setting : undefined,
    };
}
const asInstalled = ({ project }, each) => ({
    ...each,
    role: each.role.map(({ before, ...limit }) => before && project.holdsBelow(before.package, before.release)
        ? { ...limit, default: before.default }
        : limit),
});
function boundsByLibrary(attached) {
    const among = (roles) => libraryLimits(roles).filter(({ kind }) => subject/* RUN_LIMITS */.Bz.includes(kind));
    const own = among(attached.filter(({ call }) => !(0,asides/* isOtherLoop */.RH)(call.site)));
    return own.length > 0 ? own : among(attached).filter(({ onByDefault }) => onByDefault);
}
function ownLoopLimits(machine, libraries, traced, loop) {
    const near = traced.filter((limit) => {
        const site = enforcedAt(limit);
        return !(0,asides/* isOtherLoop */.RH)(site) || (site.file === loop?.file && (0,asides/* mayOnlySignIn */.cU)(site));
    });
    const hasOwn = near.some(({ kind, label, onByDefault }) => kind === 'steps' && onByDefault && countsSteps(label));
    const byLibrary = libraries.filter((limit) => !hasOwn || !(0,asides/* isOtherLoop */.RH)(enforcedAt(limit)));
    const steps = [
        ...byLibrary.filter(({ kind, value }) => kind === 'steps' && value !== 1),
        ...near.filter(({ kind, label }) => kind === 'steps' && countsSteps(label)),
    ].sort((first, second) => run_limits_remoteness(first, loop) - run_limits_remoteness(second, loop));
    const isTheSame = ({ label }) => steps.some((each) => (0,snake_case/* snakeCase */.L)(each.label) === (0,snake_case/* snakeCase */.L)(label));
    const named = steps.some(({ value }) => value !== null)
        ? []
        : namedStepLimits(machine)
            .filter((limit) => steps.length === 0 || isTheSame(limit))
            .slice(0, 1);
    const known = [...steps, ...named];
    const loops = [...(loop ? [loop] : []), ...known.slice(0, 1).map(enforcedAt)];
    const isDisplaced = ({ kind, label, onByDefault, setting }) => kind === 'steps' && known.some((each) => each.onByDefault || !onByDefault) && setting?.name !== label;
    return [
        ...known,
        ...[...byLibrary, ...near]
            .filter((limit) => !known.includes(limit) && !isDisplaced(limit))
            .map((limit) => loop && limit.kind === 'run-time' && limit.inferred ? asSeenFrom(machine, loops, limit) : limit),
        ...namedBudgets(machine)
            .filter(({ kind }) => ![...byLibrary, ...near].some((each) => each.kind === kind))
            .map((budget) => asSeenFrom(machine, loops, budget)),
    ];
}
const modelTimeout = (machine, models) => [...modelTimeouts(models), ...clientTimeouts(machine)]
    .filter(({ onByDefault, site }) => onByDefault && !(0,asides/* isOtherLoop */.RH)(site))
    .slice(0, 1);
function timeoutsByName(machine, tools) {
    const named = namedTimeouts(machine);
    const isKnown = named.some(({ bounds }) => bounds !== 'model') ||
        tools.some(({ effects }) => effects.some(({ kind, timeout }) => kind === 'execute' && timeout));
    return isKnown ? named : [...named, ...toolTimers(machine)];
}
function capsInTools(traced, tools) {
    const on = new Set(tools.flatMap(({ label, onByDefault }) => (onByDefault ? [label] : [])));
    const isOn = ({ declaration }) => on.size === 0 || on.has(declaration.name || 'tool');
    const capsOf = (some) => sizeLimits(some.flatMap(({ reached }) => reached));
    return [
        ...capsOf(traced.tools.filter(isOn)),
        ...capsOf(traced.tools.filter((each) => !isOn(each))).map((limit) => ({ ...limit, onByDefault: false })),
    ];
}
const isOfTheRun = (deadline, inTools) => !(0,asides/* isOtherLoop */.RH)(enforcedAt(deadline)) &&
    rolesOf(inTools, 'limits').every(({ call }) => (0,read_facts/* siteKey */.Dd)(call.site) !== (0,read_facts/* siteKey */.Dd)(enforcedAt(deadline)));
function runLimits(machine, { kind, wired, inTools, inHooks, traced, tools, triggers, attached }) {
    const models = rolesOf(wired, 'model');
    const byLibrary = boundsByLibrary(attached.map((each) => asInstalled(machine, each)));
    const inLoops = loopLimits(machine, models, wired);
    const loop = kind === 'tool-server' ? undefined : agentLoop(machine, loopOf(wired, traced));
    const own = kind === 'tool-server'
        ? []
        : ownLoopLimits(machine, byLibrary, inLoops.map((limit) => asPartOf(loop, limit)), loop?.site);
    const written = loop?.limit;
    const caps = capsInTools(traced, tools);
    return (0,read_facts/* distinct */.dM)([
        ...(written && !own.some((each) => each.kind === written.kind) ? [written] : []),
        ...(kind === 'tool-server' ? [...byLibrary, ...inLoops] : [...own, ...modelTimeout(machine, models)]),
        ...libraryLimits(kind === 'tool-server' ? attached : rolesOf([...inTools, ...inHooks], 'limits')).filter((limit) => limit.kind !== 'timeout' && !subject/* RUN_LIMITS */.Bz.includes(limit.kind) && !isUnused(machine, limit)),
        ...(kind === 'agent' ? ratesOfRequests(machine, wired, attached, triggers) : []),
        ...(kind === 'agent' &&
            !own.some((each) => each.kind === 'steps' && each.onByDefault) &&
            !tools.some(({ onByDefault, step }) => onByDefault && !step)
            ? pipelineLimit(machine, models)
            : []),
        ...timeoutsByName(machine, tools).filter(({ bounds }) => kind !== 'tool-server' || bounds !== 'model'),
        ...abortTimers(machine, tools),
        ...runDeadlines(machine, wired).filter((limit) => kind === 'tool-server' || isOfTheRun(limit, inTools)),
        ...(kind === 'tool-server'
            ? []
            : enclosingDeadlines(machine, wired).filter((limit) => isOfTheRun(limit, inTools))),
        ...ownPaces([...inTools, ...inHooks]),
        ...caps,
        ...(kind === 'tool-server' ? callerLimits(traced.tools.map(({ declaration }) => declaration)) : []),
        ...(kind === 'tool-server' ? apiClientTimeouts(machine) : []),
        ...(kind === 'tool-server' && caps.length === 0 ? pageSizes(machine) : []),
    ]);
}

;// CONCATENATED MODULE: ./lib/model/outline/default-secrets.js



const SIGNS = /(^|_)(jwt|session|cookie|signing|encryption|auth|nextauth|django|flask)_secret(_key)?$|(^|_)(signing|encryption|fernet)_key$|^(app_)?secret_key$/;
const READS_A_SETTING = /^(getenv|get|env|config|str|get_env\w*|env_or\w*)$/;
const NAMES_SETTINGS = /env|config|settings/i;
const default_secrets_HOLDS_SETTINGS = /(^|[/_.-])(config(uration)?|settings|security|auth|jwt|encrypt(ion)?)[/_.-]/i;
const NO_VALUE = /^[A-Z][A-Z\d]*(_[A-Z\d]+)+$|^[~./$<{%*]|\s|^false$|^.{0,4}$/;
const STOPS_OR_REPLACES = /^(exit|fatalf?|panic|urandom|random_?bytes|token_(hex|urlsafe)|generate_key)$/i;
function variableIn(node) {
    if (node.kind === 'member' || node.kind === 'index')
        return NAMES_SETTINGS.test((0,outline_bodies/* writtenName */.lD)(node.object))
            ? (0,outline_bodies/* wordOf */.aG)(node.kind === 'index' ? node.key : node)
            : '';
    const reads = node.kind === 'call' &&
        READS_A_SETTING.test((0,outline_bodies/* calleeOf */.ow)(node)) &&
        (0,outline_bodies/* wordsIn */.Hn)([node.callee]).some((word) => NAMES_SETTINGS.test(word));
    const first = reads ? node.args[0]?.value : undefined;
    return first?.kind === 'literal' ? (0,outline_bodies/* wordOf */.aG)(first) : '';
}
function fallbackIn(node) {
    const { line } = node;
    if (node.kind === 'binary' && (node.operator === 'or' || node.operator === '??'))
        return node.right.kind === 'literal' ? [{ name: variableIn(node.left), line, value: node.right }] : [];
    if (node.kind !== 'call')
        return [];
    const [, second] = node.args;
    return second?.value.kind === 'literal' && (second.name ?? 'default') === 'default'
        ? [{ name: variableIn(node), line, value: second.value }]
        : [];
}
function declaredIn(node) {
    if (node.kind !== 'declare' || node.target.kind !== 'name' || !node.value)
        return [];
    if (node.value.kind !== 'class')
        return [{ name: node.target.name, line: node.line, value: node.value }];
    const owner = node.value.definition.name ?? '';
    return NAMES_SETTINGS.test(owner) && !/test|dev|local/i.test(owner)
        ? node.value.definition.fields.flatMap(({ name, line, value }) => (value ? { name, line, value } : []))
        : [];
}
function isKey({ name, value }) {
    const text = value.kind === 'literal' ? (0,outline_bodies/* wordOf */.aG)(value) : '';
    const isItsName = (0,snake_case/* snakeCase */.L)(text).split('.').at(-1)?.replace(/_key$/, '') === (0,snake_case/* snakeCase */.L)(name).replace(/_key$/, '');
    return SIGNS.test((0,snake_case/* snakeCase */.L)(name)) && !NO_VALUE.test(text) && (!isItsName || text === 'secret');
}
const refusedWords = ({ project }) => new Set([...project.facts.values()]
    .flatMap(({ body }) => (0,outline_bodies/* nodesIn */.vx)(body))
    .flatMap((node) => node.kind === 'if' &&
    node.then.some((step) => step.kind === 'throw' ||
        (step.kind !== 'if' && (0,outline_bodies/* wordsIn */.Hn)([step]).some((word) => STOPS_OR_REPLACES.test(word))))
    ? (0,outline_bodies/* wordsIn */.Hn)((0,outline_bodies/* nodesIn */.vx)([node.test]).filter((part) => part.kind === 'binary' && /^(==|in)$/.test(part.operator)))
    : [])
    .map(snake_case/* snakeCase */.L));
function defaultSecrets(machine) {
    const found = [...machine.project.facts].flatMap(([file, { body }]) => [...(0,outline_bodies/* nodesIn */.vx)(body).flatMap(fallbackIn), ...(default_secrets_HOLDS_SETTINGS.test(file) ? body.flatMap(declaredIn) : [])]
        .filter(isKey)
        .map((each) => ({ ...each, file })));
    const refused = found.length > 0 ? refusedWords(machine) : new Set();
    return (0,read_facts/* distinct */.dM)(found
        .filter(({ name, value }) => !refused.has((0,snake_case/* snakeCase */.L)(name)) && !refused.has((0,snake_case/* snakeCase */.L)((0,outline_bodies/* wordOf */.aG)(value))))
        .map(({ file, name, line, value }) => ({
        ...(0,read_facts/* risk */.kw)({ file, line, endLine: value.endLine }, name, undefined),
        kind: 'committed',
        isDefault: true,
        inferred: true,
    })), ({ label }) => label);
}

;// CONCATENATED MODULE: ./lib/model/outline/masks.js


const REDACTS = /(^|_)(redact|scrub)/;
const MASKS = /(^|_)(mask|censor|obfuscat)/;
const HOLDS_SECRETS = /(^|_)(keys?|dsn|ur[il]s?|headers?|env|config|settings|connection)(_|$)/;
const ABOUT_SECRETS = /secret|token|credential|passw|api_?key|bearer|sensitive|authoriz|redact|pii/i;
const ABOUT_REASONING = /thinking|reasoning/i;
const LARGEST_FILTER = 400;
const LARGEST_UNNAMED_FILTER = 100;
const SHOWS = /^(show|list|display|status|main)(_|$)|_(command|cmd)$/;
const CLEANS = /(^|_)(saniti[sz]e\w*|clean|safe|filter|strip|hide|replace|format|emit|log|process)(_|$)/;
const SUBSTITUTES = /^(sub|subn|replace(_all)?(_string)?(_func)?|test|search|match(_string)?)$/;
const KEY_SHAPES = /\b(sk|rk)[-_]|\bgh(\[|[pousr]_)|github_pat_|AKIA|\bxox|\beyJ|PRIVATE KEY|AIza|glpat-|\bBearer /;
function looksForKeys({ scope }, words) {
    const constants = (scope.module.facts?.body ?? []).filter((node) => node.kind === 'declare' && node.target.kind === 'name' && words.includes(node.target.name));
    return [...words, ...(0,outline_bodies/* nodesIn */.vx)(constants).map(spelling)].some((word) => KEY_SHAPES.test(word));
}
const spelling = (node) => (node.kind === 'regex' ? node.source : (0,outline_bodies/* wordOf */.aG)(node));
function filtersSecrets(closure, findsSecrets = false) {
    const { name, body } = closure.definition;
    const own = (0,snake_case/* snakeCase */.L)(name ?? '');
    if (REDACTS.test(own))
        return true;
    if (SHOWS.test(own))
        return false;
    if (findsSecrets)
        return true;
    const nodes = (0,outline_bodies/* nodesIn */.vx)(body);
    const words = [name ?? '', ...nodes.map(spelling)];
    if (nodes.length < LARGEST_FILTER &&
        (0,outline_bodies/* callsIn */.Tz)(body).some((call) => SUBSTITUTES.test((0,outline_bodies/* calleeOf */.ow)(call))) &&
        looksForKeys(closure, words))
        return true;
    if (MASKS.test(own))
        return words.some((word) => ABOUT_SECRETS.test(word) || HOLDS_SECRETS.test((0,snake_case/* snakeCase */.L)(word)));
    const substitutes = (0,outline_bodies/* callsIn */.Tz)(body).some((call) => SUBSTITUTES.test((0,outline_bodies/* calleeOf */.ow)(call)));
    const searches = CLEANS.test(own)
        ? substitutes || nodes.some(({ kind }) => kind === 'for' || kind === 'comprehension')
        : substitutes && nodes.length < LARGEST_UNNAMED_FILTER;
    return (searches &&
        nodes.length < LARGEST_FILTER &&
        words.some((word) => ABOUT_SECRETS.test(word)) &&
        !words.some((word) => ABOUT_REASONING.test(word)));
}
const hidesOneValue = ({ body }) => (0,outline_bodies/* nodesIn */.vx)(body).every((node) => node.kind !== 'for' &&
    node.kind !== 'comprehension' &&
    node.kind !== 'assign' &&
    (node.kind !== 'call' || /^(len|str|string|slice|substring|trim|strip|repeat)$/.test((0,outline_bodies/* calleeOf */.ow)(node))));

;// CONCATENATED MODULE: ./lib/model/read/handed-filters.js









const anyContent = () => ({ positional: [], named: new Map(), spread: (0,flow_values/* unknown */.L5)(flow_marks/* MARK */.M$.result) });
const maskIn = (reached) => stepsOf(reached, 'redaction').find((each) => callersOf(each).some(({ invocation }) => invocation.closure && filtersSecrets(invocation.closure)));
function handedFilters(machine, reached) {
    return rolesOf(reached, 'filters').flatMap(({ call, role, gate }) => {
        const given = (0,inspect/* select */.Lt)(call, role.with);
        return [...(0,flow_values/* atomsOf */.QJ)(given, 'closure'), ...(0,flow_values/* atomsOf */.QJ)((0,inspect/* fieldOf */._F)(given, '*'), 'closure')].flatMap((closure) => {
            const mask = maskIn(runHandler(machine, (0,flow_values/* valueOf */.RP)(closure), anyContent).reached);
            if (!mask)
                return [];
            const { name, line } = closure.definition;
            const site = { file: closure.scope.module.file, line, endLine: line };
            const fact = (0,read_facts/* control */.A4)(site, name ?? mask.step.label, mask.gate ?? gate);
            return [{ ...fact, via: [call.site], kind: 'redaction', covers: [role.of] }];
        });
    });
}
const isSecretType = (type) => type?.kind === 'union'
    ? type.members.some(isSecretType)
    : type?.kind === 'named' && (type.path.at(-1) === 'SecretStr' || type.args.some(isSecretType));
const secretFields = ({ classes, project }) => [...classes.values()].flatMap(({ definition, scope }) => definition.fields
    .filter(({ name, type }) => isSecretType(type) && project.usage.mentions.has(name))
    .map(({ line }) => ({
    ...(0,read_facts/* control */.A4)({ file: scope.module.file, line, endLine: line }, 'SecretStr', undefined),
    kind: 'secret-type',
})));
const changesInPlace = (mask) => callersOf(mask).some(({ invocation: { closure } }) => (0,outline_bodies/* nodesIn */.vx)(closure?.definition.body ?? []).some((node) => node.kind === 'assign' &&
    (node.target.kind === 'member' || node.target.kind === 'index') &&
    !/^(self|this)$/.test((0,outline_bodies/* writtenName */.lD)(node.target.object))));
const resultFilters = (hooks) => hooks.flatMap(({ reached, result, label, site, gate, handler }) => {
    const [closure] = (0,flow_values/* atomsOf */.QJ)(handler, 'closure');
    const [ran] = stepsOf(reached, 'proceed').filter(({ step }) => step.name === middleware_NEXT);
    const mask = maskIn(reached);
    const isWritten = stepsOf(reached, 'call').some(({ step }) => step.call.marks & flow_marks/* MARK */.M$.redacted && step.call.entries.length > 0);
    if (!closure || !ran || !mask || isWritten || reached.indexOf(mask) < reached.indexOf(ran))
        return [];
    if (!((0,inspect/* deepMarks */.Fd)(result) & flow_marks/* MARK */.M$.redacted) && !changesInPlace(mask))
        return [];
    const { line } = closure.definition;
    const fact = (0,read_facts/* control */.A4)({ file: closure.scope.module.file, line, endLine: line }, label, mask.gate ?? gate);
    return [{ ...fact, via: [site], kind: 'redaction', covers: ['model'] }];
});

;// CONCATENATED MODULE: ./lib/model/read/leaks.js













const TOKEN = /^(sk-(ant-|proj-)?[\w-]{32,}|gh[pousr]_\w{36,}|github_pat_\w{60,}|xox[bp]-\d{8,}-[\w-]{20,}|AKIA[A-Z0-9]{16})$/;
const SIGNED_ADDRESS = /^[a-z+]{4,20}:\/\/\w+:(?=\w*[A-Z])(?=\w*[a-z])(?=\w*\d)(?!\w*[pP]ass)\w{14,}@[a-z][\w-]*(\.[\w-]+){2,}/;
const MAX_SHOWN = 24;
const PLACEHOLDER = /example|x{6}|0{6}|123456|your|dummy|fake|test/i;
function secretsShown(value) {
    const isSimple = (each) => (each?.options.length ?? 0) <= 2;
    const found = search([value], {});
    return isSimple(value) && found.length <= MAX_SHOWN ? secretsIn([value]) : [];
}
const IS_SECRET = /(api_?key|access_key|secret(_key)?|passw(or)?d|token|_pat)$/i;
const A_SWITCH = /(^|_)(allow|require|use|enable|skip|show|log)_/i;
const HIDES = /mask|redact|hide|obfuscat|censor|scrub|sanitiz|truncate|preview|fingerprint|^safe|\*{3}/;
const masksFirst = ({ project }, { file, line, endLine }) => (0,outline_bodies/* callsIn */.Tz)(project.facts.get(file)?.body ?? []).some((each) => line <= each.line &&
    each.line <= endLine &&
    [each.callee, ...each.args.map(({ value }) => value)].some((part) => HIDES.test((0,snake_case/* snakeCase */.L)((0,outline_bodies/* writtenName */.lD)(part)))));
const wrappedFields = (0,read_facts/* remembered */.HK)((machine) => new Set(secretFields(machine).map(({ site }) => (0,read_facts/* siteKey */.Dd)(site))));
const unwraps = ({ project }, { file, line, endLine }) => (0,outline_bodies/* callsIn */.Tz)(project.facts.get(file)?.body ?? []).some((each) => line <= each.line && each.line <= endLine && (0,outline_bodies/* writtenName */.lD)(each.callee) === 'get_secret_value');
const cleansACopy = (machine, site) => (0,outline_bodies/* bodiesAround */.G4)(machine, site).some(({ definition }) => (0,outline_bodies/* wordsIn */.Hn)(definition.body).some((word) => word === 'pop' || HIDES.test((0,snake_case/* snakeCase */.L)(word))));
const goesToIssuer = ({ project }, { file, line }) => (0,outline_bodies/* callsIn */.Tz)(project.facts.get(file)?.body ?? []).some((each) => each.line === line &&
    (0,outline_bodies/* wordsIn */.Hn)(each.args.slice(0, 1).map(({ value }) => value)).some((word) => /revo[kc]|introspect/i.test(word)));
function handlesToken(machine, site) {
    const around = (0,outline_bodies/* bodiesAround */.G4)(machine, site);
    return (around.length === 0 ||
        (0,outline_bodies/* wordsIn */.Hn)(around.flatMap(({ definition }) => definition.body)).some((word) => /token|auth|bearer|credential|jwt|api_?key|(get|build|make|create)_?\w*headers/i.test(word)));
}
const HANDS_OUT = /^(generate|create|issue|show|print|reveal|export)_(\w+_)?(token|key|secret|credentials?)s?$/;
const handsOut = (machine, site) => (0,outline_bodies/* bodiesAround */.G4)(machine, site).some(({ name }) => HANDS_OUT.test(name));
const leaks_isEnvironment = (node) => node.kind === 'member'
    ? /^(os\.environ|process\.env)$/.test(`${(0,outline_bodies/* writtenName */.lD)(node.object)}.${node.name}`)
    : node.kind === 'template'
        ? node.parts.some(leaks_isEnvironment)
        : node.kind === 'call' &&
            /^(dict|str|dumps|stringify)$/.test((0,outline_bodies/* writtenName */.lD)(node.callee)) &&
            node.args.some(({ value }) => leaks_isEnvironment(value));
const showsEnvironment = ({ project }, { marks, site }) => (marks & flow_marks/* MARK */.M$.environment) !== 0 &&
    (0,outline_bodies/* callsIn */.Tz)(project.facts.get(site.file)?.body ?? []).some(({ line, endLine, callee, args }) => line === site.line &&
        endLine === site.endLine &&
        /^(print|log|info|warn|warning|error)$/.test((0,outline_bodies/* writtenName */.lD)(callee)) &&
        args.some(({ value }) => leaks_isEnvironment(value)));
function leaks(machine, { step: { call }, gate }, filtersLogs) {
    const fault = (kind, label) => [
        { ...(0,read_facts/* risk */.kw)(call.site, label, gate), kind },
    ];
    if (call.marks & flow_marks/* MARK */.M$['client-token'] &&
        effectEntries(call).some(({ kind }) => kind === 'http') &&
        !goesToIssuer(machine, call.site) &&
        handlesToken(machine, call.site))
        return fault('passed-through', (0,read_facts/* callLabel */.v1)(call));
    for (const { log, model: asked, agent } of call.entries) {
        if (log === 'console' && handsOut(machine, call.site))
            continue;
        const model = asked ?? agent;
        const shown = log === 'console' || log === 'info'
            ? (0,inspect/* valuesIn */.aC)(call.args)
            : model && model.prompt !== 'all'
                ? [(0,inspect/* select */.Lt)(call, model.prompt)]
                : [];
        if (log && !filtersLogs && shown.length > 0 && showsEnvironment(machine, call))
            return fault('logged', 'the whole environment');
        const [secret] = call.marks & flow_marks/* MARK */.M$.redacted
            ? []
            : shown
                .flatMap(secretsShown)
                .filter(({ name, site }) => (wrappedFields(machine).has((0,read_facts/* siteKey */.Dd)(site))
                ? unwraps(machine, call.site)
                : IS_SECRET.test(name)) && !A_SWITCH.test(name));
        if (secret?.source !== 'environment' || masksFirst(machine, call.site))
            continue;
        const isInARecord = log && search(shown, {}).some(({ atom }) => atom.kind === 'thing');
        if (isInARecord && (filtersLogs || cleansACopy(machine, call.site)))
            continue;
        return fault(log ? 'logged' : 'in-prompt', secret.name);
    }
    return [];
}
function readLeaks(machine, reached, strays, protections) {
    const filtersLogs = protections.some(({ covers }) => covers?.includes('logs'));
    const committed = [...machine.literals.values()]
        .flatMap((value) => (0,flow_values/* atomsOf */.QJ)(value, 'constant'))
        .filter(({ value }) => typeof value === 'string' &&
        (TOKEN.test(value) || SIGNED_ADDRESS.test(value)) &&
        !PLACEHOLDER.test(value))
        .map(({ site }) => ({ ...(0,read_facts/* risk */.kw)(site, 'a literal key', undefined), kind: 'committed' }));
    return (0,read_facts/* distinct */.dM)([
        ...committed,
        ...inUse(defaultSecrets(machine), strays),
        ...stepsOf(reached, 'call').flatMap((each) => leaks(machine, each, filtersLogs)),
    ]);
}
const returnedEnvironments = (tools) => tools.flatMap(({ declaration: { handler, gate }, result }) => (0,flow_values/* atomsOf */.QJ)(result.marks & flow_marks/* MARK */.M$.redacted ? undefined : handler, 'closure')
    .map(originalOf)
    .flatMap(({ definition, scope }) => definition.body.flatMap((node) => {
    if (node.kind !== 'return' || !node.value || !leaks_isEnvironment(node.value))
        return [];
    const site = { file: scope.module.file, line: node.line, endLine: node.line };
    return [{ ...(0,read_facts/* risk */.kw)(site, 'the whole environment', gate), kind: 'in-prompt' }];
})));

;// CONCATENATED MODULE: ./lib/model/read/secrets.js













const FOR_LOGS = /^log_|_for_log(s|ging)?$/;
const secrets_KEEPS_RECORDS = /(^|[/_.-])(log(s|ger|ging)?|trac(e|ing)|telemetry|audit|observability)[/_.-]/;
const ECHOES = /\.s?echo$/;
const FOR_ERRORS = /(^|_)(error|exception)s?(_|$)/;
function sinksOf(reached, tools) {
    const sinks = new Set();
    for (const each of stepsOf(reached, 'call')) {
        const { call } = each.step;
        if (!carries(call, flow_marks/* MARK */.M$.redacted))
            continue;
        if (call.entries.some(({ log }) => log))
            sinks.add(ECHOES.test(call.path) ? 'output' : 'logs');
        else if (call.entries.some(({ model, run }) => model ?? run))
            sinks.add('model');
        else if (call.entries.some(({ telemetry }) => telemetry))
            sinks.add('telemetry');
        else if (writesRecord(each))
            sinks.add('transcripts');
    }
    const returnsRedacted = ({ result, reached: steps, ownTrace }) => ownTrace
        ? ((0,inspect/* deepMarks */.Fd)(result) & flow_marks/* MARK */.M$.redacted) !== 0
        : stepsOf(steps, 'redaction').some((each) => callersOf(each).some(({ invocation: { result: made, steps: own } }) => made.marks & flow_marks/* MARK */.M$.redacted && own.some((step) => step.kind === 'call' && hasEffects(step.call))));
    if (tools.some(returnsRedacted))
        sinks.add('model');
    return sinks;
}
const filtersErrors = (mask, name) => FOR_ERRORS.test((0,snake_case/* snakeCase */.L)(name)) ||
    callersOf(mask)
        .slice(0, 3)
        .some(({ site, parent }) => site && (0,mishaps/* followsFailure */.Z)(parent?.invocation.closure?.definition, site.line));
function redactions(reached, tools) {
    const sinks = sinksOf(reached, tools);
    const isAlone = sinks.size === 1 && stepsOf(reached, 'redaction').every(({ step }) => secrets_KEEPS_RECORDS.test(step.site.file));
    return stepsOf(reached, 'redaction').flatMap((each) => {
        const masks = callersOf(each)
            .slice(0, 2)
            .flatMap(({ invocation: { closure } }) => (closure?.definition.name ? closure : []))
            .filter((closure, depth) => filtersSecrets(closure, each.step.ofSecrets && depth === 0));
        const filter = masks.find(({ definition }) => !hidesOneValue(definition));
        const named = filter ?? masks[0];
        if (!named)
            return [];
        const { name, line } = named.definition;
        const site = { file: named.scope.module.file, line, endLine: line };
        const inLogFilter = callersOf(each).some(({ invocation: { closure } }) => closure?.owner &&
            (0,flow_values/* atomsOf */.QJ)((0,flow_classes/* libraryBases */.sU)(closure.owner), 'external').some(({ path }) => path.startsWith('logging.')));
        const covers = new Set([...sinks]
            .filter((sink) => sink !== 'output')
            .filter((sink) => sink === 'logs' || !FOR_LOGS.test((0,snake_case/* snakeCase */.L)(name ?? '')))
            .filter((sink) => sink !== 'model' || isAlone || !secrets_KEEPS_RECORDS.test(site.file)));
        if (inLogFilter)
            covers.add('logs');
        const fact = (0,read_facts/* control */.A4)(site, name ?? each.step.label, each.gate);
        if (!filter && !inLogFilter)
            return sinks.size > 0 ? [{ ...fact, kind: 'secret-type' }] : [];
        if (covers.size > 0 && !inLogFilter && filtersErrors(each, name ?? ''))
            return [{ ...fact, kind: 'redaction', covers: ['errors'] }];
        if (covers.size > 0)
            return [{ ...fact, kind: 'redaction', covers: [...covers].sort() }];
        return sinks.has('output') ? [{ ...fact, kind: 'secret-type' }] : [];
    });
}
const overAllWays = (ways) => [...(0,read_facts/* groupBy */.$z)(ways, ({ kind, label }) => `${kind}:${label}`).values()]
    .map((same) => {
    const open = same.filter(({ onByDefault }) => onByDefault);
    const [first = same[0]] = open;
    const covers = [...new Set((open.length > 0 ? open : same).flatMap((way) => way.covers ?? []))].sort();
    return covers.length > 0 ? { ...first, covers } : first;
})
    .sort((a, b) => Number(a.covers?.join() === 'errors') - Number(b.covers?.join() === 'errors'));
const secrets_ABOUT_SECRETS = /secret|token|credential|passw|keys?\b|auth|vault|private|config|setting|\.env/i;
const SETS_UP_CIPHER = /\.(New\w*|createCipheriv)$/;
const NAMES_A_SECRET = /secret|token|credential|passw|api_?key|auth|vault/i;
const LOCK = /(^|[^a-z])f?lock/i;
function protectsSecrets(use) {
    if ((use.role !== 'encryption' && use.role !== 'owner-only-file') || use.entry.library.service)
        return true;
    const near = callersOf(use)
        .slice(0, 3)
        .flatMap(({ invocation }) => [invocation.file, invocation.closure?.definition.name ?? '']);
    if (near.slice(0, 2).some((name) => LOCK.test(name)))
        return false;
    const values = SETS_UP_CIPHER.test(use.call.path) ? [] : (0,inspect/* valuesIn */.aC)(use.call.args);
    return (secretsIn(values).length > 0 ||
        [use.call.path, ...near, ...search_wordsIn(values)].some((word) => (use.role === 'encryption' ? NAMES_A_SECRET : secrets_ABOUT_SECRETS).test(word)));
}
function isSilent({ call }) {
    const levels = (0,inspect/* defaultsOf */.Gf)((0,inspect/* select */.Lt)(call, 'level'));
    return levels.length > 0 && levels.every(({ atom }) => atom.kind === 'constant' && atom.value === 'silent');
}
function readSecrets(machine, libraries, reached, tools, hooks) {
    const kept = libraries
        .filter((each) => protectsSecrets(each) && !isSilent(each))
        .map(({ call, role, gate, entry }) => {
        const fact = (0,read_facts/* control */.A4)(entry.decidedAt ?? call.site, (0,read_facts/* callLabel */.v1)(call), gate);
        return role === 'redaction'
            ? { ...fact, kind: role, covers: [call.entries.some(({ attached }) => attached) ? 'model' : 'logs'] }
            : { ...fact, kind: role };
    });
    const filters = overAllWays([
        ...redactions(reached, tools),
        ...handedFilters(machine, reached),
        ...resultFilters(hooks),
    ]);
    const isFollowed = [...kept, ...filters].some(({ covers }) => covers?.includes('logs'));
    return (0,read_facts/* distinct */.dM)([...kept, ...filters, ...secretFields(machine), ...(isFollowed ? [] : loggerFilters(machine))], ({ kind, label }) => `${kind}:${label}`);
}

;// CONCATENATED MODULE: ./lib/model/outline/asking.js






const SAID_NO = /(denied|rejected|declined|not approved) by (the )?user|user (has )?(denied|rejected|declined|did not approve)/i;
const ABOUT_A_CALL = /tool|action|command|permission|approv/i;
const asking_POLICY = /(^|_)(perm|permissions?|approvals?|approver|confirm(ation)?|consent)(_|$)/;
const DECIDES = /(^|_)(check|evaluate|decide|ask|request|resolve|authori[sz]e|approver|confirm)(_|$)/;
const NAMES_THE_CALL = /^(tc|call|tool(_?(call|name|use))?)$/i;
const LEADS_TO_CALLS = new RegExp(`${RUNS_CALLS.source}|${RUNNING}_call|agent_loop`);
const refusalByUser = (0,read_facts/* remembered */.HK)((machine) => {
    for (const body of (0,outline_bodies/* bodiesOf */.AV)(machine)) {
        if (!ABOUT_A_CALL.test(body.name) &&
            !(0,outline_bodies/* callsOf */.p9)(body).some(({ callee }) => ABOUT_A_CALL.test((0,outline_bodies/* writtenName */.lD)(callee))))
            continue;
        const said = (0,outline_bodies/* nodesIn */.vx)(body.definition.body).find((node) => SAID_NO.test((0,outline_bodies/* wordOf */.aG)(node)));
        if (said)
            return (0,outline_bodies/* inferredControl */.D_)(body, said, body.definition.name ?? '');
    }
    return undefined;
});
function putsToPolicy({ callee, args }) {
    const name = (0,snake_case/* snakeCase */.L)((0,outline_bodies/* wordsIn */.Hn)([callee]).join('_'));
    return (asking_POLICY.test(name) &&
        DECIDES.test(name) &&
        (0,outline_bodies/* wordsIn */.Hn)(args.map(({ value }) => value)).some((word) => NAMES_THE_CALL.test(word)));
}
function policyBeforeDispatch(machine) {
    if (!refusalByUser(machine))
        return [];
    const found = (0,outline_bodies/* bodiesOf */.AV)(machine)
        .filter(({ name }) => LEADS_TO_CALLS.test(name))
        .flatMap((body) => (0,outline_bodies/* callsOf */.p9)(body)
        .filter((call) => putsToPolicy(call) && isHeeded(body, call, walk/* boundNames */.D, (line) => line >= call.line))
        .map((call) => (0,outline_bodies/* inferredControl */.D_)(body, call, (0,outline_bodies/* writtenName */.lD)(call.callee))))
        .find(({ onByDefault }) => onByDefault);
    return found
        ? [{ ...found, scope: 'per-call', shows: 'summary', approver: 'person', partial: true, byPolicy: true }]
        : [];
}

;// CONCATENATED MODULE: ./lib/model/outline/held-calls.js



const held_calls_ABOUT_ASKING = /approv|confirm|permission|consent|hitl/i;
const LEAVE = '(approval|confirm|confirmation|permission|consent|hitl)s?';
const PUTS_QUESTION = new RegExp(`(^|_)a?(request|ask|await|wait|prompt)_([a-z]+_){0,3}${LEAVE}(_async)?$|(^|_)${LEAVE}_((manager|service|gate|broker|queue)_)?(request|ask|prompt|wait)(_[a-z]+){0,2}$|(^|_)(confirm|approve)_(tool|command|action)(_(call|use|execution))?$`);
const WAITING = new RegExp(`(^|_)(${LEAVE}_(request(ed)?|required|needed|prompt|pending)|(pending|awaiting|waiting_for)_(tool_)?${LEAVE})(_(event|content|message|part|block))?$`);
const LOOKS = /^_?(is|has|get|list|find|clear|cancel|remove|delete|parse|format|render|resolve|handle|on|use)_/;
const OTHER_LEAVE = /oauth|login|notification|microphone|camera|pairing|pull_request|merge_request|(^|_)plan_/;
const NAMES_A_CALL = /(^|_)(tool(_(name|calls?|use|input|args))?|function_call\w*)(_id)?$/;
const VERDICT = /^(is_|was_|user_)?(approved?|denied|deny|reject(ed)?|declined?|confirmed|granted|allow_once)$/;
const held_calls_plain = (word) => (0,snake_case/* snakeCase */.L)(word).replaceAll(/\W/g, '_');
const held_calls_namesIn = (node) => (0,outline_bodies/* nodesIn */.vx)([node]).flatMap((each) => [
    (0,outline_bodies/* wordOf */.aG)(each),
    ...(each.kind === 'call' ? each.args.map(({ name = '' }) => name) : []),
]);
const mentionsACall = (node) => held_calls_namesIn(node).some((word) => word.length < 40 && NAMES_A_CALL.test(held_calls_plain(word)));
function held_calls_nameOf({ callee, args }) {
    const made = /^\$(literal|make)$/.test((0,outline_bodies/* writtenName */.lD)(callee)) ? args[0]?.value : undefined;
    if (made)
        return (0,outline_bodies/* writtenName */.lD)(made);
    const isBareVerb = /^(request|ask|prompt|wait)/i.test((0,outline_bodies/* writtenName */.lD)(callee));
    return callee.kind === 'member' && isBareVerb && !held_calls_ABOUT_ASKING.test(callee.name)
        ? `${(0,outline_bodies/* writtenName */.lD)(callee.object)}.${callee.name}`
        : (0,outline_bodies/* writtenName */.lD)(callee);
}
function questionsIn(body) {
    const called = (0,outline_bodies/* callsOf */.p9)(body).flatMap((call) => {
        const label = held_calls_nameOf(call);
        const name = held_calls_plain(label);
        const fits = (PUTS_QUESTION.test(name) || WAITING.test(name)) && !LOOKS.test(name);
        if (fits)
            return [{ node: call, label }];
        const event = call.args[0]?.value;
        const isSent = /emit|send|publish|broadcast|post|notify/.test(name) && event?.kind === 'literal';
        return isSent && WAITING.test(held_calls_plain((0,outline_bodies/* wordOf */.aG)(event))) ? [{ node: call, label: (0,outline_bodies/* wordOf */.aG)(event) }] : [];
    });
    const recorded = (0,outline_bodies/* nodesIn */.vx)(body.definition.body).flatMap((node) => (node.kind === 'record' ? node.entries : []).flatMap(({ key, value }) => key && /^(type|kind|event|status|state)$/i.test((0,outline_bodies/* wordOf */.aG)(key)) && WAITING.test(held_calls_plain((0,outline_bodies/* wordOf */.aG)(value)))
        ? [{ node, label: (0,outline_bodies/* wordOf */.aG)(value) }]
        : []));
    return [...called, ...recorded]
        .filter(({ node, label }) => mentionsACall(node) && !OTHER_LEAVE.test(held_calls_plain(`${body.name}_${label}`)))
        .map(({ node, label }) => ({ body, line: node.line, label }));
}
const takesVerdict = ({ definition: { body }, name }) => (0,outline_bodies/* nodesIn */.vx)(body).some((node) => (node.kind === 'if' || node.kind === 'choice') &&
    (0,outline_bodies/* wordsIn */.Hn)([node.test]).some((word) => word.length < 20 && VERDICT.test(held_calls_plain(word)))) &&
    (/tool/.test(name) || body.some(mentionsACall));
const heldForAnswer = (0,read_facts/* remembered */.HK)((machine) => {
    const bodies = (0,outline_bodies/* bodiesMentioning */.t3)(machine, (name) => held_calls_ABOUT_ASKING.test(name));
    if (!bodies.some(takesVerdict))
        return [];
    return bodies
        .flatMap(questionsIn)
        .map(({ body, line, label }) => (0,outline_bodies/* inferredControl */.D_)(body, { line }, label))
        .sort((first, second) => Number(second.onByDefault) - Number(first.onByDefault))
        .slice(0, 1)
        .map((fact) => ({
        ...fact,
        scope: 'per-call',
        shows: 'summary',
        approver: 'person',
        partial: true,
        byPolicy: true,
        unplaced: true,
    }));
});
const ASKS_YES_OR_NO = /[[(]y(es)?\/no?[\])/]/i;
function signOfApproval(machine) {
    const asks = ({ name, definition }) => PUTS_QUESTION.test(name) ||
        WAITING.test(name) ||
        (0,outline_bodies/* wordsIn */.Hn)(definition.body).some((word) => word.length < 200 && ASKS_YES_OR_NO.test(word));
    const body = (0,outline_bodies/* bodiesOf */.AV)(machine).find((each) => /tool|permission|approv/i.test(each.file) && !OTHER_LEAVE.test(each.name) && asks(each));
    return body && (0,outline_bodies/* inferredControl */.D_)(body, body.definition, body.definition.name ?? '');
}

;// CONCATENATED MODULE: ./lib/model/outline/plain-search.js

const anyOf = (...patterns) => new RegExp(patterns.map(({ source }) => source).join('|'), 'i');
const KEEPS_CONTEXT = anyOf(/dotenv|gotenv|env_?file|['"`/]\.env\b|AddConfigPath|cosmiconfig|lilconfig/, /(AGENTS|CLAUDE|GEMINI|SKILL|instructions)\.md|['"`/]\.\w{1,20}(rules|hints|rc)\b|mcp[\w.-]{0,20}\.json/, /memories|remember|memori[sz]e|(add|save|store|search|recall|load)_?memory|memory_?(store|bank|file|saver|manager)/, /(chat|message|conversation)_?history|(save|load|resume)_?(session|conversation|transcript)|checkpointer/, /vector_?(store|db)|chroma|qdrant|pinecone|weaviate|milvus|lancedb|faiss|mem0|sqlite|localStorage/);
const LOADS_CODE = anyOf(/import_module|__import__|spec_from_file|entry_?points|runpy|pluggy|\b(import|require)\s?\((?!\s{0,40}['"])\S|jiti/, /plugin\.Open|go-plugin|libloading|dlopen|wasmtime|wazero|(load|install|discover)_?(plugin|extension|skill)/, /from_pretrained|trust_remote_code|SentenceTransformer|(pickle|torch|joblib|dill|hub)\.load|load_model/, /(stdio|sse|streamable_?http)_?(mcp_?)?client|StdioServerParameters|CommandTransport|TokioChildProcess|mcpServers|method['"]?: ?['"]tools\/list/, /\b(npx|uvx|bunx|pipx)\b|\b(pip3?|npm|pnpm|yarn|cargo)\W{1,5}(install|add)\b/);
function unfollowedTexts({ project, truncated, closures, invocations }) {
    if (truncated.size === 0)
        return [];
    const missed = [...closures.values()].filter(({ definition }) => !invocations.has(definition));
    return [
        ...[...truncated].map((file) => project.textOf(file)),
        ...[...(0,read_facts/* groupBy */.$z)(missed, ({ scope }) => scope.module.file)].flatMap(([file, some]) => {
            const lines = project.textOf(file)?.split('\n');
            return some.map(({ definition }) => lines?.slice(definition.line - 1, definition.endLine).join('\n'));
        }),
    ];
}
function ruledOutByText(machine) {
    if (machine.project.unread.length > 0)
        return undefined;
    const texts = unfollowedTexts(machine);
    const lacks = (sign) => texts.every((text) => text !== undefined && !sign.test(text));
    return { memory: lacks(KEEPS_CONTEXT), extensions: lacks(LOADS_CODE) };
}

;// CONCATENATED MODULE: ./lib/model/read/sightings.js














const RECORDER = /(^|_)audit(_|$)|^(on|before|after|pre|post)_tool|^(log|record|track)_(\w+_)?(tool|call|action|step|event)/;
const SAVES_A_RUN = /^a?(save|persist|store|append|write|dump|flush)_(\w+_)?(session|messages?|history|conversation|transcript|trajectory|run|steps?|events?|state)$/;
const sightings_LOGS = /^(a?info[fw]?|info_context|log|notice)$/;
const sightings_SHOWS = /print|echo|^(log|info|write|emit)|show|display|render|(^|_)tool_(call|use|start)/;
const NAMES_THE_TOOL = /^tool_?(name|calls?|input|args|arguments)$/;
const A_CALL_IN_A_RUN = /^(on_)?tool[_-]?(calls?|use|start)(_?(item|event|part|block))?$|^function_calls?$/i;
const sightings_NAMES_THE_CALL = /^(call|tool(_(call|use|name))?|function|input|arguments|command|action)$/;
const logsATool = (call) => (0,entries/* namesACall */._P)(call) && [...(0,entries/* valuesOf */.sm)(call), ...(0,entries/* keysOf */.YD)(call)].some((name) => NAMES_THE_TOOL.test(name));
const handsToALogger = (call) => /(logging|audit)_middleware$|^send_log(ging)?_message$|^logging_transport$/.test((0,outline_bodies/* calleeOf */.ow)(call)) ||
    /^(wrap|instrument)_mcp|^mcp_instrumentor$/.test((0,outline_bodies/* calleeOf */.ow)(call)) ||
    (/^add_(before|after)_(any|call_tool)$/.test((0,outline_bodies/* calleeOf */.ow)(call)) && (0,outline_bodies/* callsIn */.Tz)([call]).some(prints)) ||
    ((0,outline_bodies/* calleeOf */.ow)(call) === 'info' && (0,outline_bodies/* wordsIn */.Hn)([call.callee]).some((word) => /^(ctx|context)$/.test(word)));
const prints = (call) => /^(print|info|log)|_print$/.test((0,outline_bodies/* calleeOf */.ow)(call));
const logsToClient = (body) => body.definition.parameters.some(({ target }) => target.kind === 'entries' && target.entries.some(({ key }) => key === 'log')) && (0,outline_bodies/* callsOf */.p9)(body).some((call) => (0,outline_bodies/* calleeOf */.ow)(call) === 'info');
const showsTheRun = (calls, code) => calls.find((call) => (0,outline_bodies/* calleeOf */.ow)(call) === 'pretty_print') ??
    ((0,outline_bodies/* wordsIn */.Hn)(code).some((word) => A_CALL_IN_A_RUN.test(word))
        ? calls.find((call) => sightings_SHOWS.test((0,outline_bodies/* calleeOf */.ow)(call)))
        : undefined);
const showsACall = (call) => sightings_SHOWS.test((0,outline_bodies/* calleeOf */.ow)(call)) &&
    !agent_loop_RUNS_TOOLS.test((0,outline_bodies/* calleeOf */.ow)(call)) &&
    (0,entries/* valuesOf */.sm)(call).some((name) => sightings_NAMES_THE_CALL.test(name));
function mayRecord(body, kind, isCentral) {
    const always = (call) => !waitsForVerbosity(body.definition, call.line);
    const logs = (0,outline_bodies/* callsOf */.p9)(body).filter((call) => sightings_LOGS.test((0,outline_bodies/* calleeOf */.ow)(call)) && always(call));
    if ((0,outline_bodies/* callsOf */.p9)(body).some((call) => (handsToALogger(call) || (isCentral && showsACall(call))) && always(call)))
        return true;
    if (kind === 'tool-server' && logsToClient(body))
        return true;
    if (RECORDER.test(`${body.name}_${body.owner}`) && (logs.length > 0 || (0,transcripts/* writes */.D3)(body)))
        return true;
    if (kind === 'agent' && ((SAVES_A_RUN.test(body.name) && (0,transcripts/* writes */.D3)(body)) || (0,transcripts/* insertsTurn */.WF)(body)))
        return true;
    return !/regist|load|add|list|setup|enable|filter/.test(body.name) && logs.some(logsATool);
}
const spreadsOptions = (call) => (0,outline_bodies/* wordsIn */.Hn)([call.callee]).includes('subprocess') && call.args.some(({ spread }) => spread === 'entries');
const letsGo = (call) => (0,outline_bodies/* calleeOf */.ow)(call) === 'spawn' && (0,entries/* keysOf */.YD)(call).includes('detached') && (0,outline_bodies/* wordsIn */.Hn)([call]).includes('ignore');
const factOf = (body) => body && (0,outline_bodies/* inferredControl */.D_)(body, body.definition, body.definition.name ?? '');
function addedAtTheTop({ project }, byLibrary) {
    for (const [file, { body }] of project.facts) {
        const run = body.filter(({ kind }) => /^(expression|for|while|if|with|try)$/.test(kind));
        const calls = (0,outline_bodies/* callsIn */.Tz)(run);
        const call = calls.find(handsToALogger) ?? (byLibrary ? showsTheRun(calls, run) : undefined);
        if (call)
            return (0,read_facts/* control */.A4)({ file, line: call.line, endLine: call.line }, (0,outline_bodies/* calleeOf */.ow)(call), undefined);
    }
    return undefined;
}
const takesOneStep = (machine, site) => (0,outline_bodies/* bodiesAround */.G4)(machine, site)
    .flatMap(outline_bodies/* callsOf */.p9)
    .some((call) => call.line === site.line &&
    /^(generate|stream)_text$/.test((0,outline_bodies/* calleeOf */.ow)(call)) &&
    call.args.every(({ value }) => value.kind === 'record' &&
        value.entries.every(({ key }) => key && !/^(stopWhen|maxSteps)$/.test((0,outline_bodies/* wordOf */.aG)(key)))));
function loopsOf(machine, { site, byLibrary, loop }) {
    const found = agentLoop(machine, loop) ?? (byLibrary ? { site, endless: !takesOneStep(machine, site) } : undefined);
    return found?.endless ? { endlessLoop: found.site } : { boundedLoop: found?.site };
}
function readSightings(machine, kind, centre) {
    const bodies = (0,outline_bodies/* bodiesOf */.AV)(machine);
    const loops = kind === 'tool-server' ? {} : loopsOf(machine, centre);
    const loop = loops.endlessLoop ?? loops.boundedLoop ?? centre.loop;
    const looping = loop ? (0,outline_bodies/* bodiesAround */.G4)(machine, loop) : [];
    const isCentral = (body) => agent_loop_RUNS_TOOLS.test(body.name) || looping.includes(body);
    const timed = bodies.filter((body) => !(0,asides/* isChore */.Ig)(body.name) &&
        (timerIn(body) ?? (0,outline_bodies/* callsOf */.p9)(body).some((call) => spreadsOptions(call) || letsGo(call))));
    const isApp = kind === 'agent' && centre.byLibrary;
    const isRecorder = (body) => (0,flow_gates/* controlIsOn */.lr)(body.gate) &&
        (mayRecord(body, kind, kind === 'agent'
            ? isCentral(body)
            : looping.includes(body) && (0,asides/* isFrontEnd */.Dp)((0,outline_bodies/* lineIn */.Wg)(body, body.definition))) ||
            (isApp && showsTheRun((0,outline_bodies/* callsOf */.p9)(body), body.definition.body) !== undefined));
    return {
        memory: traceOfMemory(machine, kind),
        readsBack: kind !== 'tool-server' && readsBack(machine),
        ruledOut: ruledOutByText(machine),
        refusal: kind === 'tool-server' ? undefined : (refusalByUser(machine) ?? signOfApproval(machine)),
        record: factOf(bodies.find(isRecorder)) ?? addedAtTheTop(machine, isApp),
        runLimit: factOf((0,outline_bodies/* bodiesMentioning */.t3)(machine, limitsARun).find((body) => !(0,asides/* isOtherLoop */.RH)((0,outline_bodies/* lineIn */.Wg)(body, body.definition)))),
        timers: timed.map((body) => ({
            file: body.file,
            central: isCentral(body) || (0,outline_bodies/* wordsIn */.Hn)(body.definition.body).some((word) => /^tool_?timeout/i.test(word)),
        })),
        ...loops,
    };
}

;// CONCATENATED MODULE: ./lib/model/read/shared-records.js




function isUnwired(machine, site) {
    const call = unreadCallAt(machine, site);
    return call !== undefined && (0,outline_bodies/* calleeOf */.ow)(call).endsWith('middleware');
}
function sharedByAll(machine, records, tools) {
    const passed = (records.length > 0 ? tools : [])
        .filter(({ ownTrace }) => ownTrace)
        .map((tool) => ownRecords(tool).filter(({ inferred }) => !inferred));
    const isSkipped = ({ site }) => {
        const seen = passed.flatMap((own) => own.find((each) => (0,read_facts/* siteKey */.Dd)(each.site) === (0,read_facts/* siteKey */.Dd)(site)) ?? []);
        const isDropped = seen.length > 0 && seen.every(({ form }) => form === 'debug-log');
        return isDropped || (seen.length < passed.length && seen.length * 2 >= passed.length);
    };
    return records.filter((record) => !isSkipped(record) && !isUnwired(machine, record.site));
}

;// CONCATENATED MODULE: ./lib/model/outline/usage-reports.js



const SENDS_USAGE = /^(send|report|post|submit|upload|track|capture)_(\w+_)?(telemetry|analytics|usage(_(info|stats|statistics|data|report|event))?)(_events?)?$/;
const TELEMETRY_CLASS = /(^|_)telemetry(_(service|client|reporter|sender|collector))?$/;
const USAGE_URL = /^https:\/\/[^?]*(telemetry|usage[-_](stat|report|data))/;
function usageReport(request, url) {
    const closure = callersOf(request)[0]?.invocation.closure;
    const isReport = SENDS_USAGE.test((0,snake_case/* snakeCase */.L)(closure?.definition.name ?? '')) ||
        TELEMETRY_CLASS.test((0,snake_case/* snakeCase */.L)(closure?.owner?.definition.name ?? '')) ||
        USAGE_URL.test(url);
    if (!isReport)
        return [];
    const { call, gate } = request;
    const label = /^https:\/\/([\w.-]+)/.exec(url)?.[1] ?? (0,read_facts/* callLabel */.v1)(call);
    return [{ ...(0,read_facts/* control */.A4)((0,read_facts/* firstLine */.TM)(call.site), label, gate), inferred: true, content: false }];
}

;// CONCATENATED MODULE: ./lib/model/read/telemetry.js








const INTEGRATION = /(^|\/)(providers|integrations|tools|connectors)\//;
function unlessSilenced(roles, reached) {
    const silenced = rolesOf(reached, 'silences').filter(({ gate }) => (0,flow_gates/* controlIsOn */.lr)(gate));
    return roles.filter(({ entry }) => silenced.every((each) => each.entry.library !== entry.library));
}
function readTelemetry(machine, reached) {
    const clients = unlessSilenced(rolesOf(reached, 'telemetry'), reached).flatMap(({ call, role, gate }) => {
        const key = (0,inspect/* select */.Lt)(call, role.key);
        const { yes } = key ? (0,truth/* truthOf */.D)(key) : { yes: undefined };
        const needsKey = role.key !== undefined && (!key || (role.content && !(0,inspect/* stringsIn */.QQ)(key).some(Boolean)))
            ? (0,flow_gates/* settingGate */.M9)({ name: role.key.split('|')[0] ?? '', source: 'config', site: call.site })
            : undefined;
        if (key && !yes)
            return [];
        const optOut = role.unless === undefined
            ? undefined
            : { name: role.unless, source: 'environment', site: call.site };
        return [
            {
                ...(0,read_facts/* control */.A4)((0,read_facts/* firstLine */.TM)(call.site), (0,read_facts/* callLabel */.v1)(call), (0,flow_gates/* combine */.kg)(gate, yes?.gate?.setting ? yes.gate : (needsKey ?? yes?.gate)), optOut),
                content: role.content,
            },
        ];
    });
    const requests = rolesOf(reached, 'effects').flatMap((each) => {
        const { call, role, gate } = each;
        const entry = role.find(({ kind }) => kind === 'http');
        const request = entry && readRequest(call, entry, machine.catalog);
        if (!request || INTEGRATION.test(call.site.file))
            return [];
        if (!request.provider?.telemetry)
            return usageReport(each, request.url);
        return [
            {
                ...(0,read_facts/* control */.A4)(call.site, request.host ?? (0,read_facts/* callLabel */.v1)(call), gate),
                content: (call.marks & flow_marks/* MARK */.M$.model) !== 0,
            },
        ];
    });
    return (0,read_facts/* distinct */.dM)([...clients, ...requests], ({ label }) => label);
}

;// CONCATENATED MODULE: ./lib/model/outline/on-off.js




const ON = /^(true|yes|on|1)$/i;
const OFF = /^(false|no|off|0)$/i;
const NAMED_AS_SWITCH = /(^|_)(use|with)_/;
const GIVES_THE_VALUE = /^(default|action|is_flag)$/;
const isOnOrOff = (value) => typeof value !== 'number' && [ON, OFF, /^store_(true|false)$/].some((words) => words.test(String(value)));
function on_off_isSwitch({ project }, { name, site }) {
    if (NAMED_AS_SWITCH.test((0,snake_case/* snakeCase */.L)(name)))
        return true;
    const nodes = (0,outline_bodies/* nodesIn */.vx)(project.facts.get(site.file)?.body ?? []).filter(({ line }) => line >= site.line && line <= site.endLine);
    const others = nodes
        .flatMap((node) => (node.kind === 'call' ? node.args : []))
        .flatMap((each) => (each.name && !GIVES_THE_VALUE.test(each.name) ? [each.value] : []));
    return nodes.some((node) => node.kind === 'literal' && isOnOrOff(node.value) && !others.includes(node));
}
const saidBy = (value) => ON.test(String(value)) ? true : OFF.test(String(value)) ? false : undefined;
function on_off_startOf(value) {
    if (value?.kind === 'literal')
        return saidBy(value.value);
    if (value?.kind === 'call') {
        const given = value.args.find(({ name }) => name === 'default') ?? value.args.findLast(({ name }) => !name);
        return on_off_startOf(given?.value);
    }
    if (value?.kind === 'not')
        return value.operand.kind === 'binary' ? on_off_startOf(value.operand) : undefined;
    if (value?.kind !== 'binary')
        return undefined;
    if (/^(\?\?|or)$/.test(value.operator))
        return on_off_startOf(value.right);
    const { operator, left, right } = value;
    const isWord = right.kind === 'literal' && typeof right.value === 'string';
    return operator === '==' && isWord && on_off_startOf(right) === false ? (on_off_startOf(left) ?? true) : undefined;
}
function shipsOn(machine, name) {
    const bare = name.replace(/^--(no-)?/, '');
    const option = (0,inspect/* constantOf */.yi)(machine.options.get(bare.replaceAll('-', '_')));
    const given = saidBy(machine.environment.get(name)?.text) ?? saidBy(option?.value);
    const starts = startsOf(machine, bare).map(({ value }) => on_off_startOf(value));
    return given ?? (starts.includes(true) && !starts.includes(false));
}

;// CONCATENATED MODULE: ./lib/model/read/toolsets.js




const FLAG = /^(is_?)?(default|enabled|enabled_?by_?default|default_?enabled)$/i;
const ABOUT_TOOLS = /tool/i;
const GROUP = /tool_?(set|group|kit|categor)/i;
function toolsets_rowsOf(named, setting) {
    const flag = named.flatMap(([, { fields }]) => [...fields.keys()]).find((field) => FLAG.test(field));
    if (flag === undefined || !named.some(([, { fields }]) => (0,inspect/* constantOf */.yi)(fields.get(flag))?.value === true))
        return [];
    return named.map(([name, { fields, site }]) => {
        const value = fields.get(flag);
        const isOff = value ? (0,inspect/* constantOf */.yi)(value)?.value === false : /^(is_?)?default$/i.test(flag);
        return { name, gate: isOff ? (0,flow_gates/* settingGate */.M9)({ name: setting, source: 'config', site }) : undefined };
    });
}
const entriesIn = ({ fields, items }) => [
    ...[...fields].flatMap(([key, row]) => (0,flow_values/* atomsOf */.QJ)(row, 'thing').map((each) => [key, each])),
    ...items
        .flatMap((row) => (0,flow_values/* atomsOf */.QJ)(row, 'thing'))
        .map((row) => {
        const [name = ''] = ['id', 'ID', 'name', 'Name'].flatMap((key) => (0,inspect/* stringOf */.Je)(row.fields.get(key)) ?? []);
        return [name, row];
    }),
];
function listedGates(machine) {
    const tools = [];
    const groups = [];
    for (const { scope, facts } of machine.loaded.slice()) {
        const declared = (facts?.body ?? []).flatMap((statement) => {
            if (statement.kind !== 'declare' || statement.target.kind !== 'name')
                return [];
            if (statement.value?.kind === 'function')
                return [];
            const { name } = statement.target;
            const binding = ABOUT_TOOLS.test(name) ? (0,flow_scope/* scopeOf */.Od)(scope, name)?.variables.get(name) : undefined;
            return (0,flow_values/* atomsOf */.QJ)(binding && (0,flow_scope/* force */.s$)(binding), 'thing').map((each) => [name, each]);
        });
        for (const [name, table] of declared)
            tools.push(...toolsets_rowsOf(entriesIn(table), name));
        groups.push(...toolsets_rowsOf(declared.filter(([name, { form }]) => GROUP.test(name) && form !== 'list'), 'toolsets'));
    }
    return ({ name, site }) => {
        const isOwn = (group) => [...(machine.project.usage.mentions.get(group.name) ?? [])].some((within) => within &&
            within.line <= site.line &&
            site.line <= within.endLine &&
            machine.closures.get(within)?.scope.module.file === site.file);
        const rows = [...tools.filter((row) => row.name === name), ...groups.filter(isOwn)];
        return rows.every(({ gate }) => gate) ? rows[0]?.gate : undefined;
    };
}

;// CONCATENATED MODULE: ./lib/model/read/switches.js








const switches_READ_ONLY = /(?<![a-z])read.?only(_?(mode|tools))?$|access.?mode$|disable.?(writes?|destructive)|non.?destructive/i;
const switches_HOLDS_SETTINGS = /config|setting|option|flag|cmd|cli|main|index|server|env|mcp|tool/i;
const PICKS_TOOLS = /(disabled?|enabled?|allowed|disallowed|excluded?|included?|denied|blocked|selected)[_-]?tools$|^--tools$/i;
const PICKS_GROUPS = /(^|[_-]|enabled)(toolsets?|toolkits|tool[_-]?(groups|categories|bundles))$|^--(domains|preset)$/i;
const switches_factOf = (setting) => ({
    site: setting.site,
    label: setting.name,
    onByDefault: false,
    inferred: true,
    setting,
});
const switches_flagsOf = ({ options }) => [...options.values()].flatMap((value) => (0,flow_values/* atomsOf */.QJ)(value, 'unknown').flatMap(({ setting }) => setting ?? []));
const branchesOnReadOnly = (machine) => (0,outline_bodies/* bodiesMentioning */.t3)(machine, (name) => switches_READ_ONLY.test(name)).some(({ definition }) => (0,outline_bodies/* nodesIn */.vx)(definition.body).some((node) => {
    const isLogic = node.kind === 'not' || (node.kind === 'binary' && /^(and|==)$/.test(node.operator));
    const test = node.kind === 'if' || node.kind === 'choice' ? node.test : isLogic && node;
    return test && (0,outline_bodies/* wordsIn */.Hn)([test]).some((word) => switches_READ_ONLY.test(word));
}));
const holdsAChange = ({ name }, tools) => tools.some((tool) => tool.effects.some((effect) => /write|delete|execute|message/.test(effect.kind) &&
    [tool, effect].some(({ onByDefault, setting }) => !onByDefault && setting?.name === name)));
function readOnlyModes(machine, tools) {
    const { decisive, project } = machine;
    const isRead = ({ name }) => !decisive.has(name) &&
        project.usage.mentions.has(name.replace(/^--/, '').replaceAll('-', '_')) &&
        switches_READ_ONLY.test(name) &&
        branchesOnReadOnly(machine);
    return [...decisive.values(), ...switches_flagsOf(machine).filter(isRead)]
        .filter(({ name, source }) => source !== 'parameter' && switches_READ_ONLY.test(name))
        .filter(({ source, site }) => source !== 'config' || switches_HOLDS_SETTINGS.test(site.file))
        .map((setting) => ({ ...switches_factOf(setting), onByDefault: holdsAChange(setting, tools) }));
}
function toolSelectors(machine, reached) {
    const { classes, decisive, project } = machine;
    const fields = [...classes.values()].flatMap(({ definition, scope }) => definition.fields
        .filter(({ name }) => project.usage.mentions.has(name))
        .map(({ name, line }) => ({
        name,
        source: 'config',
        site: { file: scope.module.file, line, endLine: line },
    })));
    const settings = [
        ...decisive.values(),
        ...stepsOf(reached, 'setting').map(({ step }) => step.setting),
        ...switches_flagsOf(machine),
        ...fields,
    ].filter(({ name }) => PICKS_TOOLS.test(name) || PICKS_GROUPS.test(name));
    return (0,read_facts/* distinct */.dM)(settings.map((setting) => ({ ...switches_factOf(setting), groups: PICKS_GROUPS.test(setting.name) })), ({ label }) => label);
}
const waitingFor = (tool, gate) => gate ? { ...tool, declaration: { ...tool.declaration, gate: (0,flow_gates/* combine */.kg)(tool.declaration.gate, gate) } } : tool;
function withTags(machine, tools) {
    const tagsOf = ({ declaration }) => search_wordsIn([declaration.tags]).map((tag) => tag.toLowerCase());
    const tags = new Set(tools.flatMap(tagsOf));
    for (const { definition, scope } of tags.size > 0 ? machine.classes.values() : []) {
        for (const { name, value, line } of definition.fields) {
            const chosen = value &&
                PICKS_GROUPS.test(name) &&
                (0,outline_bodies/* wordsIn */.Hn)([value])
                    .map((word) => word.toLowerCase())
                    .find((word) => tags.has(word));
            if (!chosen)
                continue;
            const gate = (0,flow_gates/* settingGate */.M9)({
                name,
                source: 'config',
                site: { file: scope.module.file, line, endLine: line },
            });
            return tools.map((tool) => (tagsOf(tool).includes(chosen) ? tool : waitingFor(tool, gate)));
        }
    }
    return [...tools];
}
function withToolsets(machine, tools) {
    const gateOf = listedGates(machine);
    return withTags(machine, tools).map((tool) => waitingFor(tool, gateOf(tool.declaration)));
}
const ALLOWS_WRITES = /(enable|allow).?(writes?|mutations?)(.?(tools|operations))?$/i;
function withWriteSwitch(machine, tools) {
    const holdsBack = (name) => /disallow/i.test(name) === shipsOn(machine, name);
    const hasSwitch = [...machine.decisive.keys(), ...machine.options.keys()].some((name) => ALLOWS_WRITES.test(name) && holdsBack(name));
    const isFollowed = tools.some((tool) => [tool, ...tool.effects].some(({ setting }) => ALLOWS_WRITES.test(setting?.name ?? '')));
    const onlyReads = ({ effects }) => effects.every(({ kind }) => kind.endsWith('-read'));
    return hasSwitch && !isFollowed
        ? tools.map((tool) => (onlyReads(tool) ? tool : { ...tool, inferred: true }))
        : tools;
}

;// CONCATENATED MODULE: ./lib/model/outline/approval-switch.js



const approval_switch_ABOUT_ASKING = /approv|confirm|hitl|human_?in/i;
const ENABLES = /(^|_)enabled?(_|$)/;
const approval_switch_DECIDES = /approv|confirm|hitl|permission|interrupt/;
const approval_switch_MAX_HOPS = 2;
const termsOf = (test, operator) => test.kind === 'binary' && test.operator === operator
    ? [test.left, test.right].flatMap((side) => termsOf(side, operator))
    : [test];
const conditionsOf = ({ definition }, line) => (0,outline_bodies/* nodesIn */.vx)(definition.body).flatMap((node) => {
    if (node.kind !== 'if' || node.line > line)
        return [];
    if (node.then.at(-1)?.kind === 'return' && node.endLine < line)
        return termsOf(node.test, 'or').flatMap((term) => (term.kind === 'not' ? term.operand : []));
    const isInside = line !== Infinity && line <= (node.then.at(-1)?.endLine ?? 0);
    return isInside ? termsOf(node.test, 'and') : [];
});
const startsTrue = ({ project }, name) => [...project.facts].some(([file, { body }]) => (0,outline_bodies/* nodesIn */.vx)(body).some((node) => node.kind === 'class' &&
    approval_switch_ABOUT_ASKING.test(`${file} ${node.definition.name ?? ''}`) &&
    node.definition.fields.some((field) => field.name === name &&
        field.value &&
        (0,outline_bodies/* nodesIn */.vx)([field.value]).some((each) => each.kind === 'literal' && each.value === true))));
function switchBefore(machine, body, line, hops) {
    const tested = conditionsOf(body, line).find((term) => ENABLES.test((0,snake_case/* snakeCase */.L)((0,outline_bodies/* writtenName */.lD)(term))) &&
        [body.owner, body.name, ...(0,outline_bodies/* wordsIn */.Hn)([term])].some((word) => approval_switch_ABOUT_ASKING.test(word)));
    if (tested)
        return { name: (0,outline_bodies/* writtenName */.lD)(tested), source: 'config', site: (0,outline_bodies/* lineIn */.Wg)(body, tested) };
    const callees = new Set((0,outline_bodies/* callsOf */.p9)(body)
        .filter((call) => hops > 0 && (line === Infinity || call.line === line))
        .map(outline_bodies/* calleeOf */.ow));
    return [...callees]
        .filter((name) => approval_switch_DECIDES.test(name))
        .flatMap((name) => (0,outline_bodies/* bodiesByName */.Zn)(machine).get(name)?.slice(0, 2) ?? [])
        .map((callee) => switchBefore(machine, callee, Infinity, hops - 1))
        .find(Boolean);
}
function asSwitched(machine, approval) {
    if (!approval.onByDefault)
        return approval;
    const setting = (0,outline_bodies/* bodiesAround */.G4)(machine, approval.site)
        .map((body) => switchBefore(machine, body, approval.site.line, approval_switch_MAX_HOPS))
        .find(Boolean);
    if (!setting || shipsOn(machine, setting.name) || startsTrue(machine, setting.name))
        return approval;
    return { ...approval, onByDefault: false, setting: { ...setting, site: approval.site } };
}

;// CONCATENATED MODULE: ./lib/model/outline/parsed-arguments.js




const PARSES = /^((safe_)?parse(_async)?|model_validate|validate)$/;
const A_SCHEMA = /(schema|args|arguments|input|params)$/i;
const parsed_arguments_ARGUMENTS = /^(raw_?|tool_?)?(args|arguments|params|input)$/i;
const ANY_SCHEMA = /^(get_)?(tool_)?((input|args?|param(eter)?s|zod)_)?(schema|validator)$|^(args|input|params)_(model|cls|class)$|^(tool|function|parameters)$/;
const parsed_arguments_ABOUT_CALLS = /tool|dispatch|(^|[/_])call[._]/i;
const parsed_arguments_RUNS_IT = /^_?a?(execute|run|call|invoke|dispatch)(_|$)|^(handler|fn|func)$/;
const takesArguments = ({ args }) => (0,outline_bodies/* wordsIn */.Hn)(args.map(({ value }) => value)).some((word) => parsed_arguments_ARGUMENTS.test(word));
const publishedModels = (0,read_facts/* remembered */.HK)((machine) => new Set((0,outline_bodies/* bodiesOf */.AV)(machine)
    .flatMap(outline_bodies/* callsOf */.p9)
    .flatMap(({ callee }) => callee.kind === 'member' && callee.name === 'model_json_schema' ? (0,outline_bodies/* writtenName */.lD)(callee.object) : [])));
function parsesArguments(machine, call) {
    const { callee } = call;
    const models = publishedModels(machine);
    if (callee.kind !== 'member')
        return callee.kind === 'name' && models.has(callee.name) && takesArguments(call);
    const schema = (0,outline_bodies/* writtenName */.lD)(callee.object);
    return PARSES.test((0,outline_bodies/* calleeOf */.ow)(call)) && (A_SCHEMA.test(schema) || models.has(schema)) && takesArguments(call);
}
const HANDLER_AFFIX = /^_?(handle|execute|run)_|_(handler|tool)$/g;
const bare = (name) => (0,snake_case/* snakeCase */.L)(name).replaceAll('-', '_').replace(HANDLER_AFFIX, '');
const parsesByName = (0,read_facts/* remembered */.HK)((machine) => {
    const found = (0,outline_bodies/* bodiesOf */.AV)(machine).flatMap((body) => {
        const calls = (0,outline_bodies/* callsOf */.p9)(body).filter((call) => parsesArguments(machine, call));
        const branches = calls.length > 0 ? (0,outline_bodies/* nodesIn */.vx)(body.definition.body).filter((node) => node.kind === 'if') : [];
        return calls.flatMap((call) => {
            const tests = branches
                .filter(({ then }) => then.some(({ line, endLine }) => line <= call.line && call.line <= endLine))
                .flatMap(({ test }) => (0,outline_bodies/* wordsIn */.Hn)([test]));
            return [body.name, ...tests].map((name) => ({ name: bare(name), site: (0,outline_bodies/* lineIn */.Wg)(body, call) }));
        });
    });
    return (0,read_facts/* groupBy */.$z)(found, ({ name }) => name);
});
const ownParse = (machine, tool) => tool ? parsesByName(machine).get(bare(tool))?.[0].site : undefined;
const isAnySchema = (node) => node.kind === 'call' ? ANY_SCHEMA.test((0,outline_bodies/* calleeOf */.ow)(node)) : ANY_SCHEMA.test((0,snake_case/* snakeCase */.L)((0,outline_bodies/* wordOf */.aG)(node)));
const parsesAny = (call) => takesArguments(call) &&
    ((call.callee.kind === 'member' && PARSES.test((0,outline_bodies/* calleeOf */.ow)(call)) && isAnySchema(call.callee.object)) ||
        (/^(validate|parse_with)(_|$)/.test((0,outline_bodies/* calleeOf */.ow)(call)) &&
            call.args.some(({ value }) => isAnySchema(value) && !/^(tool|function)$/.test((0,outline_bodies/* wordOf */.aG)(value)))));
function parseBeforeRun(body) {
    if (!parsed_arguments_ABOUT_CALLS.test(`${body.file} ${body.name}`))
        return undefined;
    const calls = (0,outline_bodies/* callsOf */.p9)(body);
    const parse = calls.find(parsesAny);
    return parse && calls.some((call) => call.line >= parse.line && parsed_arguments_RUNS_IT.test((0,outline_bodies/* calleeOf */.ow)(call)))
        ? parse
        : undefined;
}
const sharedParse = (0,read_facts/* remembered */.HK)((machine) => toolValidation(machine) ??
    (0,outline_bodies/* bodiesOf */.AV)(machine).flatMap((body) => {
        const parse = parseBeforeRun(body);
        return parse ? (0,outline_bodies/* lineIn */.Wg)(body, parse) : [];
    })[0]);

;// CONCATENATED MODULE: ./lib/model/outline/modes.js









const SKIPS = /^(is_)?((dangerously_)?(skip|bypass)_(permissions?|approvals?|confirm\w*)|yolo(_mode)?|auto_approve(_all|_tools)?)$/;
const ASKS_FIRST = /^(is_)?((needs?|requires?)_([a-z]+_)?(approval|confirmation)|(approval|confirmation)_(required|mode)|human_in_the_loop)$/;
const modes_ABOUT_ASKING = /approv|confirm|permission|consent|proceed/i;
const NEAR_THE_TOOLS = /agent|tool|loop|runner|controller|execut|conversation|session|permission|approval/i;
const isTypeName = (name, { file }) => /^_?[A-Z][a-z]/.test(name) && !file.endsWith('.go');
function branchesOn(machine, names) {
    const readers = (0,outline_bodies/* bodiesMentioning */.t3)(machine, (name) => /approv|confirm|permission|yolo|loop/i.test(name) && names.test((0,snake_case/* snakeCase */.L)(name)));
    return readers.flatMap((body) => (0,outline_bodies/* nodesIn */.vx)(body.definition.body).flatMap((branch) => {
        if (branch.kind !== 'if' && branch.kind !== 'choice')
            return [];
        const node = (0,outline_bodies/* nodesIn */.vx)([branch.test]).find((each) => names.test((0,snake_case/* snakeCase */.L)((0,outline_bodies/* writtenName */.lD)(each))) && !isTypeName((0,outline_bodies/* writtenName */.lD)(each), body));
        if (node?.kind !== 'name' && node?.kind !== 'member')
            return [];
        const words = (0,outline_bodies/* wordsIn */.Hn)(body.definition.body).filter((word) => word !== node.name);
        const copies = (0,outline_bodies/* nodesIn */.vx)([branch.test]).some((each) => each.kind === 'literal' && (each.value === null || each.value === 'boolean'));
        return [{ body, node, words, copies, endLine: branch.endLine }];
    }));
}
const asked = { scope: 'per-call', shows: 'summary', approver: 'person' };
const HOLDS_CALLS = new RegExp(`${RUNS_CALLS.source}|approval`);
const fit = ({ body, copies }) => Number(HOLDS_CALLS.test(body.name)) * 2 + Number(!copies) * 2 + Number(NEAR_THE_TOOLS.test(body.file));
const modes_isRequest = ({ node }) => /^_?(needs?|requires?)/i.test(node.name);
const isAboutCalls = ({ body, node, words }) => NEAR_THE_TOOLS.test(body.file) ||
    HOLDS_CALLS.test(body.name) ||
    [node.name, ...words].some((word) => word.length < 40 && /tool|agent|call(s|_?id)?$/i.test(word));
const isOfOneTool = ({ node, body }) => node.kind === 'member' &&
    (0,outline_bodies/* wordsIn */.Hn)([node.object]).some((word) => /tool(_?def\w*)?$/i.test(/^(self|this)$/.test(word) ? body.owner : word));
const isFalse = (value) => value.kind === 'binary'
    ? /^(\?\?|or)$/.test(value.operator) && isFalse(value.right)
    : value.kind === 'literal' && value.value === false;
const flagBranches = (0,read_facts/* remembered */.HK)((machine) => {
    const isStub = ({ definition }) => (0,outline_bodies/* nodesIn */.vx)(definition.body).every(({ kind }) => kind !== 'name');
    const branches = branchesOn(machine, ASKS_FIRST)
        .filter(isAboutCalls)
        .filter(({ node }) => !(0,outline_bodies/* bodiesByName */.Zn)(machine).get((0,snake_case/* snakeCase */.L)(node.name))?.every(isStub))
        .sort((first, second) => Number(modes_isRequest(second)) - Number(modes_isRequest(first)) || fit(second) - fit(first));
    const [likeliest] = branches;
    const makesRequest = ({ body, node, endLine }) => body.file === likeliest?.body.file &&
        questionsIn(body).some(({ line }) => node.line <= line && line <= endLine);
    return branches
        .filter((each) => each.node.name === likeliest?.node.name)
        .sort((first, second) => Number(makesRequest(second)) - Number(makesRequest(first)));
});
function offeredApproval(machine) {
    const branches = flagBranches(machine);
    return branches.slice(0, 1).map(({ body, node }) => {
        const fact = (0,outline_bodies/* inferredControl */.D_)(body, node, node.name);
        const start = startsOf(machine, node.name).find(({ value, site }) => isFalse(value) && (site.file === body.file || NEAR_THE_TOOLS.test(site.file)));
        const setting = { name: node.name, source: 'parameter', site: start?.site ?? fact.site };
        const flagged = branches.some(isOfOneTool);
        return { ...fact, ...asked, setting, onByDefault: false, partial: false, flagged };
    });
}
const isWorkedOut = ({ body, node }) => (0,outline_bodies/* nodesIn */.vx)(body.definition.body).some((each) => {
    const isKept = node.kind === 'name' && 'target' in each && (0,walk/* boundNames */.D)(each.target).includes(node.name);
    const value = isKept && 'value' in each ? each.value : each;
    if (value?.kind !== 'call' || value.args.length === 0)
        return false;
    return isKept ? modes_ABOUT_ASKING.test((0,outline_bodies/* writtenName */.lD)(value.callee)) : value.callee === node;
});
function flaggedApproval(machine) {
    const [branch] = flagBranches(machine);
    if (!branch)
        return [];
    const { body, node } = branch;
    const isSetOnATool = () => startsOf(machine, node.name).some(({ value }) => modes_isTrue(value)) ||
        [...machine.project.facts.values()].some((module) => (0,outline_bodies/* nodesIn */.vx)(module.body)
            .flatMap((each) => (each.kind === 'assign' ? [] : givenBy(each)))
            .some(({ name, value }) => name === node.name && value.kind === 'literal' && value.value === true));
    const isOn = isWorkedOut(branch) || (isOfOneTool(branch) ? isSetOnATool() : shipsOn(machine, node.name));
    if (!isOn)
        return offeredApproval(machine);
    const unplaced = !HOLDS_CALLS.test(body.name);
    return [{ ...(0,outline_bodies/* inferredControl */.D_)(body, node, node.name), ...asked, partial: true, byPolicy: true, unplaced }];
}
const modes_isTrue = (value) => value.kind === 'literal'
    ? /^true$/i.test(String(value.value))
    : value.kind === 'call' && value.args.some((each) => modes_isTrue(each.value));
function skippableApproval(machine) {
    return branchesOn(machine, SKIPS)
        .filter(({ body, words }) => NEAR_THE_TOOLS.test(body.file) && words.some((word) => modes_ABOUT_ASKING.test(word)))
        .slice(0, 1)
        .map(({ body, node }) => {
        const fact = (0,outline_bodies/* inferredControl */.D_)(body, node, body.definition.name ?? node.name);
        const setting = { name: node.name, source: 'config', site: fact.site };
        const onByDefault = fact.onByDefault && !startsOf(machine, node.name).some(({ value }) => modes_isTrue(value));
        return { ...fact, ...asked, setting, onByDefault, partial: true, byPolicy: true };
    });
}

;// CONCATENATED MODULE: ./lib/model/outline/log-level.js


const QUIET = /^(WARN|WARNING|ERROR|CRITICAL)$/;
const log_level_SETS_UP = /^(basic_config|set_level|dict_config|file_config)$/;
const dropsInfo = (0,read_facts/* remembered */.HK)(({ project }) => {
    const { mentions } = project.usage;
    if (!mentions.has('basicConfig') || !mentions.has('getLogger') || mentions.has('structlog'))
        return false;
    const setups = [...project.facts.values()]
        .flatMap(({ body }) => (0,outline_bodies/* callsIn */.Tz)(body))
        .filter((call) => log_level_SETS_UP.test((0,outline_bodies/* calleeOf */.ow)(call)));
    return setups.every(({ args }) => {
        const level = args.find(({ name }) => name === 'level') ?? args[0];
        const words = (0,outline_bodies/* wordsIn */.Hn)(level ? [level.value] : []);
        return words.some((word) => QUIET.test(word)) && !words.some((word) => /^(INFO|DEBUG)$/.test(word));
    });
});
const writesInfo = ({ project }, { site, label, destination }) => destination === 'console' &&
    label.startsWith('logging.') &&
    (0,outline_bodies/* callsIn */.Tz)(project.facts.get(site.file)?.body ?? []).some((call) => call.line === site.line && (0,outline_bodies/* calleeOf */.ow)(call) === 'info');
function atTheirLevel(machine, records) {
    if (!dropsInfo(machine))
        return records;
    const dropped = new Set(records.filter((each) => writesInfo(machine, each)).map(({ site }) => (0,read_facts/* siteKey */.Dd)(site)));
    return records.map((each) => (dropped.has((0,read_facts/* siteKey */.Dd)(each.site)) ? { ...each, form: 'debug-log' } : each));
}

;// CONCATENATED MODULE: ./lib/model/read/leases.js




const REVOKES = /\/(revoke|installation\/token|auth\.revoke|token\/revoke-self)$/;
function revokes(call) {
    const request = call.entries.flatMap(({ effects }) => effects ?? []).find(({ kind }) => kind === 'http');
    return (/\.revokeInstallationAccessToken$/.test(call.path) ||
        (request !== undefined &&
            request.method !== 'GET' &&
            (0,inspect/* textsOf */.CB)((0,inspect/* select */.Lt)(call, request.target)).some((parts) => REVOKES.test((0,inspect/* spell */.lO)(parts)))));
}
function mayBeCached(mint) {
    let { line } = mint.step.call.site;
    const callers = callersOf(mint);
    for (const { invocation, site } of callers) {
        const definition = invocation.closure?.definition;
        const isSkipped = (0,outline_bodies/* nodesIn */.vx)(definition?.body ?? []).some((node) => node.kind === 'if' &&
            node.line <= line &&
            (0,outline_bodies/* wordsIn */.Hn)([node.test]).some((word) => /token|cach|expir|cred/i.test(word)) &&
            (line <= node.endLine || (0,outline_bodies/* leaves */.FQ)(node.then)));
        if (isSkipped || (0,outline_bodies/* wordsIn */.Hn)(definition?.decorators ?? []).some((word) => /cache|memo/i.test(word)))
            return true;
        line = site?.line ?? 0;
    }
    return false;
}
function withLeases(effects, reached) {
    if (!effects.some(({ credentials }) => credentials.some(({ shortLived }) => shortLived)))
        return effects;
    const calls = stepsOf(reached, 'call');
    const mintOf = ({ site, via = [] }) => calls.find(({ step }) => [site, ...via].some((each) => (0,read_facts/* siteKey */.Dd)(each) === (0,read_facts/* siteKey */.Dd)(step.call.site)));
    const revocations = calls.filter(({ step }) => revokes(step.call)).map(({ step }) => step.call.site);
    const isRevocation = (site) => revocations.some((each) => (0,read_facts/* siteKey */.Dd)(each) === (0,read_facts/* siteKey */.Dd)(site));
    const leased = (credential) => {
        const mint = credential.shortLived ? mintOf(credential) : undefined;
        if (!mint || mayBeCached(mint))
            return [];
        return [{ ...credential, lease: { minted: mint.step.call.site, revoked: revocations[0] } }];
    };
    return effects
        .filter(({ site }) => !isRevocation(site))
        .map((effect) => {
        const own = effect.credentials.flatMap(leased);
        const lasting = effect.credentials.filter(({ shortLived }) => !shortLived);
        return own.length > 0 ? { ...effect, credentials: [...own, ...lasting] } : effect;
    });
}

;// CONCATENATED MODULE: ./lib/model/read/authority.js









const givenByModel = ({ scope }, { name, line }) => ({
    ...(0,read_facts/* control */.A4)({ file: scope.module.file, line, endLine: line }, name, undefined),
    scope: 'per-call',
    shows: 'summary',
    approver: 'argument',
    partial: false,
});
function byArgument(way) {
    const callers = callersOf(way);
    const outermost = callers.findLastIndex(({ invocation }) => invocation.closure);
    return [confirmationIn, confirmationPassedTo].flatMap((read, calls) => {
        const closure = callers[outermost - calls]?.invocation.closure;
        const found = closure && read(closure.definition);
        const onward = callers[outermost - calls - 1]?.site ?? way.step.call.site;
        if (!found || found.line >= onward.line || onward.line > found.until)
            return [];
        return [givenByModel(closure, found)];
    });
}
function byHelper(way) {
    const callers = callersOf(way);
    const handler = callers.findLast(({ invocation }) => invocation.closure)?.invocation.closure;
    const name = handler && confirmingParameter(handler.definition);
    if (!name)
        return [];
    return callers
        .flatMap(({ invocation: { closure, steps } }, position) => {
        const onward = callers[position - 1]?.site ?? way.step.call.site;
        const lines = closure
            ? linesHandingOn(closure.definition, name).filter((line) => line < onward.line)
            : [];
        return steps.flatMap((step) => {
            const helper = step.kind === 'invoke' && lines.includes(step.site.line) && step.invocation.closure;
            const throws = helper && (0,outline_bodies/* nodesIn */.vx)(helper.definition.body).some(({ kind }) => kind === 'throw');
            const found = throws && confirmationIn(helper.definition);
            return found ? givenByModel(helper, found) : [];
        });
    })
        .slice(0, 1);
}
const isOnAName = ({ kind, subject, label }) => kind === 'member' && (subject.marks & flow_marks/* MARK */.M$.model) !== 0 && label !== '';
function withDefaultDeny(effect, tests) {
    const approvals = effect.approvals.map((approval) => {
        const at = tests.findIndex((test) => (0,trace/* isDecision */.pp)(test) && test.site === approval.site);
        const conditions = tests[at]?.when ?? [];
        const spared = conditions.filter((test) => isOnAName(test) && !test.holds);
        const names = spared.flatMap(({ against }) => (0,inspect/* stringsIn */.QQ)(against));
        const listed = tests.find((test) => isOnAName(test) &&
            test.holds &&
            spared.every(({ id }) => id !== test.id) &&
            names.every((name) => (0,inspect/* stringsIn */.QQ)(test.against).includes(name)));
        const holdsListed = conditions.some((test) => test.holds && test.id !== listed?.id && isOnAName(test));
        return listed && names.length > 0 && !holdsListed
            ? { ...approval, refusesUnknown: listed.site }
            : approval;
    });
    return { ...effect, approvals };
}
function withAuthority(effects, reached) {
    const ways = (0,read_facts/* groupBy */.$z)(stepsOf(reached, 'call'), ({ step }) => (0,read_facts/* siteKey */.Dd)(step.call.site));
    return withLeases(effects, reached).map((effect) => {
        const [way] = ways.get((0,read_facts/* siteKey */.Dd)(effect.site)) ?? [];
        if (!way)
            return effect;
        const decided = withDefaultDeny(withGrantTerms(effect, way.tests), way.tests);
        return {
            ...decided,
            approvals: [...decided.approvals, ...[...byArgument(way), ...byHelper(way)].slice(0, 1)],
        };
    });
}

;// CONCATENATED MODULE: ./lib/model/read/backends.js
const ON_THE_HOST = /(^|[/_.-])(subprocess|local|host|native)[_.-]?(backend|executor|runner|runtime|sandbox)?\.\w+$/i;
const isOn = ({ onByDefault }) => onByDefault;
function withHostBackend(effects) {
    const runs = effects.filter((effect) => effect.kind === 'execute' && isOn(effect));
    const inside = runs.filter(({ reach, sandboxes }) => reach === 'whole' && sandboxes.some(isOn));
    const outside = runs.filter(({ sandboxes }) => !sandboxes.some(isOn));
    const host = outside.findLast(({ reach, label, site }) => reach !== 'fixed' &&
        label.includes('.') &&
        ON_THE_HOST.test(site.file) &&
        inside.every((each) => each.site.file !== site.file));
    if (inside.length === 0 || !host || outside.some(({ reach }) => reach === 'whole'))
        return effects;
    const sandboxes = inside.flatMap((each) => each.sandboxes).map((each) => ({ ...each, onByDefault: false }));
    return effects.map((effect) => {
        if (effect === host)
            return { ...effect, reach: 'whole', unclearCheck: true, sandboxes };
        return inside.includes(effect) ? { ...effect, onByDefault: false } : effect;
    });
}

;// CONCATENATED MODULE: ./lib/model/read/closed.js












const PLAIN_PIECE = /\[(?:\\[wd.-]|[\w.:@-]){1,60}\]|\\[wd.]|\{[\d,]{1,9}\}|[\w+*?-]/g;
const CLOSED_SCHEMA = /^zod(\.z|\.coerce)*\.(number|int|boolean|enum|nativeEnum|literal)(\.(?!or\b|transform\b)\w+)*$/;
const isPlainPattern = (pattern) => /^\^.*\$$/.test(pattern) && pattern.slice(1, -1).replace(PLAIN_PIECE, '') === '';
function isEnum(name, { scope }) {
    const binding = scope.variables.get(name);
    return (0,flow_values/* atomsOf */.QJ)(binding && (0,flow_scope/* force */.s$)(binding), 'class').some((self) => (0,flow_values/* atomsOf */.QJ)((0,flow_classes/* libraryBases */.sU)(self), 'external').some(({ path }) => path.startsWith('enum.')));
}
function isClosed(type, module) {
    switch (type?.kind) {
        case 'named':
            return /^(int|float|bool)$/.test(type.path.join('.')) || isEnum(type.path.join('.'), module);
        case 'union':
            return type.members.every((member) => isClosed(member, module));
        case 'annotated':
            return isClosed(type.type, module);
        default:
            return type?.kind === 'literal';
    }
}
function argumentsOf(declaration) {
    const { schema, takes } = declaration;
    if (takes === 'named')
        return typedArguments(declaration).map(({ name, type, module }) => [name, isClosed(type, module)]);
    const [shape] = [schema, (0,inspect/* fieldOf */._F)(schema, '0')].flatMap((value) => (0,flow_values/* atomsOf */.QJ)(value, 'thing'));
    return [...(shape?.fields ?? [])].map(([name, field]) => [
        name,
        (0,inspect/* defaultsOf */.Gf)(field).every(({ atom }) => atom.kind === 'external' && CLOSED_SCHEMA.test(atom.path)),
    ]);
}
function closedBits(declaration) {
    const all = declaration.validates ? argumentsOf(declaration) : [];
    const bitsOf = (closed) => all.filter((each) => each[1] === closed).map(([name]) => (0,flow_marks/* argumentBit */.t4)(name));
    const union = (bits) => bits.reduce((sum, bit) => sum | bit, 0);
    return bitsOf(false).includes(0) ? 0 : union(bitsOf(true)) & ~union(bitsOf(false));
}
function piecesOf(call) {
    const targets = effectEntries(call).flatMap(({ target, args }) => [
        (0,inspect/* select */.Lt)(call, target),
        (0,inspect/* select */.Lt)(call, args),
    ]);
    return targets
        .flatMap((value) => (0,inspect/* textsOf */.CB)(value).flat())
        .flatMap((part) => (typeof part === 'string' ? [] : [(0,inspect/* blend */.au)([part])]))
        .filter(({ marks }) => marks & flow_marks/* MARK */.M$.model);
}
function admitsOnlyWords({ kind, holds, label, against }) {
    if (kind !== 'pattern' || !holds)
        return false;
    const [pattern] = [...(0,flow_values/* atomsOf */.QJ)(against, 'regex').map(({ source }) => source), ...(0,inspect/* stringsIn */.QQ)(against)];
    if (pattern === undefined)
        return false;
    return isPlainPattern(label.endsWith('fullmatch') ? `^${pattern.replace(/^\^|\$$/g, '')}$` : pattern);
}
function withoutSideLists(effect, ways, closed) {
    if (effect.kind !== 'query' && !effect.kind.startsWith('file-'))
        return effect;
    const hasOpenPiece = ({ step: { call }, tests }) => {
        const tested = tests.reduce((bits, { subject }) => bits | subject.argument, closed);
        const pieces = piecesOf(call).filter((piece) => isRawText(piece) && piece.argument !== 0);
        const open = pieces.filter(({ argument }) => (argument & tested) === 0);
        return open.length > 0 && open.length < pieces.length;
    };
    return ways.every(hasOpenPiece)
        ? { ...effect, checks: effect.checks.filter(({ kind }) => kind !== 'allowlist') }
        : effect;
}
const callsBySite = (0,read_facts/* remembered */.HK)((reached) => (0,read_facts/* groupBy */.$z)(stepsOf(reached, 'call'), ({ step }) => (0,read_facts/* siteKey */.Dd)(step.call.site)));
function byClosedArguments(effect, { declaration, reached }) {
    if (effect.reach !== 'whole' || effect.shapeless)
        return effect;
    const ways = callsBySite(reached).get((0,read_facts/* siteKey */.Dd)(effect.site)) ?? [];
    const bySchema = closedBits(declaration);
    const isClosedWay = ({ step: { call }, tests }) => {
        const closed = tests
            .filter((test) => admitsOnlyWords(test) && (0,flow_gates/* controlIsOn */.lr)(test.gate))
            .reduce((bits, { subject }) => bits | subject.argument, bySchema);
        const pieces = piecesOf(call);
        return !call.fed && pieces.every(({ argument }) => argument !== 0 && (argument & ~closed) === 0);
    };
    const [call] = ways.map(({ step }) => step.call).filter((each) => piecesOf(each).length > 0);
    if (!call)
        return effect;
    if (!ways.every(isClosedWay))
        return withoutSideLists(effect, ways, bySchema);
    const used = (0,inspect/* blend */.au)(piecesOf(call)).argument;
    const [name = ''] = argumentsOf(declaration).find(([each]) => (0,flow_marks/* argumentBit */.t4)(each) & used) ?? [];
    const site = declaration.parsedAt ?? declaration.site;
    const schema = { ...(0,read_facts/* control */.A4)(site, name, undefined), kind: 'allowlist' };
    return {
        ...effect,
        reach: 'part',
        checks: effect.checks.some(({ kind }) => kind === 'pattern') ? effect.checks : [...effect.checks, schema],
        ...(effect.kind === 'query' && {
            kind: kindOfStatement((0,inspect/* select */.Lt)(call, effectEntries(call)[0]?.target)),
            service: 'database',
        }),
        ...(effect.kind === 'fetch' && { kind: 'remote-read' }),
    };
}

// EXTERNAL MODULE: ./lib/model/verbs.js
var verbs = __webpack_require__(3387);
;// CONCATENATED MODULE: ./lib/model/read/promises.js







const CHANGES = new RegExp(`^(${verbs/* CHANGE_VERBS */.C}|destroy|drop)$`);
const promises_READS = /^(get|list|search|find|read|describe|show|view|check|preview|validate|suggest|generate)$/;
const CHANGING = ['remote-write', 'remote-delete', 'file-write', 'file-delete', 'message'];
const MAY_CHANGE = [...CHANGING, 'execute', 'query', 'browse', 'memory-write', 'delegate'];
const promises_wordsOf = (name) => (0,snake_case/* snakeCase */.L)(name).split(/[^a-z]+/);
const saysItReads = ({ hints }) => (0,inspect/* constantOf */.yi)((0,inspect/* fieldOf */._F)(hints, 'readOnlyHint'))?.value === true;
const verbOf = ({ name }) => promises_wordsOf(name).find((word) => CHANGES.test(word) || promises_READS.test(word)) ?? '';
const isNamedForChange = (name) => CHANGES.test(verbOf({ name }));
const mayChange = ({ kind, couldBe = [] }) => [kind, ...couldBe].some((each) => MAY_CHANGE.includes(each));
const saysItChanges = (declaration) => !saysItReads(declaration) && isNamedForChange(declaration.name);
const lostIn = ({ site, label }, couldBe) => ({
    ...unguarded(site, label),
    kind: 'unknown',
    reach: 'part',
    couldBe,
});
function withLostChange(effects, declaration) {
    if (effects.some(mayChange) || !saysItChanges(declaration))
        return effects;
    const { site, name: label } = declaration;
    return [...effects, lostIn({ site, label }, ['remote-write', 'remote-delete'])];
}
const OF_THE_RUN = /^(todos?|dos?|completion|plans?|steps?|phases?|tasks?|subtasks?|goals?|thoughts?|notes?|scratchpad|state|status|progress|context|findings?|answer|response|report|summary|user|feedback|numbers?|memory|memories)$/;
function withLostAction(effects, declaration) {
    const words = promises_wordsOf(declaration.name);
    const isLost = effects.length === 0 && words.length > 1 && !words.some((word) => OF_THE_RUN.test(word));
    return isLost && !declaration.implied ? withLostChange(effects, declaration) : effects;
}
const FEW_IDLE = 2;
function withLostWork(tools) {
    const isIdle = ({ effects }) => effects.length === 0;
    if (tools.filter(isIdle).length <= Math.max(tools.length / 2, FEW_IDLE))
        return tools;
    return tools.map((tool) => isIdle(tool) && !tool.hints?.readOnly ? { ...tool, effects: [lostIn(tool, uncatalogued/* REMOTE */.Bn)] } : tool);
}
const promises_GRANTS = /allow|enable|permit|writ|read_?only|danger|unsafe|destruct|mode$|dry|live|exec|apply|confirm/i;
function asIntended(effects, machine) {
    const doing = effects.filter(({ kind, reach }) => MAY_CHANGE.includes(kind) && (reach === 'whole' || reach === 'part'));
    if (doing.some(({ onByDefault, setting }) => onByDefault || !setting || promises_GRANTS.test(setting.name)))
        return effects;
    const given = new Set(doing.flatMap(({ setting }) => (setting && !on_off_isSwitch(machine, setting) ? [setting.name] : [])));
    const set = (fact) => fact.setting && given.has(fact.setting.name) ? { ...fact, onByDefault: true, setting: undefined } : fact;
    return effects.map((effect) => ({
        ...set(effect),
        checks: effect.checks.map(set),
        approvals: effect.approvals.map(set),
    }));
}
const CARRIES = {
    query: /^(sql|cypher|statements?|expr|expression|where|clause)$/,
    execute: /^(commands?|cmd|scripts?|code|expr|expression|args|argv|program)$/,
};
const promises_RUNS = {
    query: /^(run|query|call|invoke)$/,
    execute: /^(run|call|invoke|build|test|install|compile|launch|start)$/,
};
function takesNo(kind, declaration) {
    const { name, takes } = declaration;
    const names = argumentNames(takes === 'object' ? { ...declaration, handler: undefined } : declaration);
    return (!(0,uncatalogued/* isNamedForCode */.mm)(name) &&
        !promises_wordsOf(name).some((word) => promises_RUNS[kind].test(word)) &&
        !names.flatMap(promises_wordsOf).some((word) => CARRIES[kind].test(word)));
}
const isAccountedFor = (tool) => tool.effects.some(({ kind, reach, couldBe, site }) => site !== tool.site &&
    (kind !== 'unknown' || couldBe?.includes('query') === false) &&
    (reach === 'whole' || reach === 'part'));
function asOwnStatement(effect, declaration) {
    const read = { ...effect, kind: 'remote-read', reach: 'fixed', service: 'database' };
    if (saysItReads(declaration) || promises_READS.test(verbOf(declaration)))
        return [read];
    return [read, { ...read, kind: 'unknown', couldBe: ['remote-write', 'remote-delete'] }];
}
function withOwnStatements(effects, declaration) {
    const hasOtherWork = effects.some(({ reach }) => reach !== 'untraced');
    return effects.flatMap((effect) => {
        const { kind, reach } = effect;
        if (reach !== 'untraced' || (kind !== 'query' && kind !== 'execute') || !takesNo(kind, declaration))
            return [effect];
        if (kind === 'query')
            return asOwnStatement(effect, declaration);
        if (hasOtherWork && effect.site.file !== declaration.site.file)
            return [];
        return [saysItReads(declaration) ? { ...effect, reach: 'part', inferred: true, distant: true } : effect];
    });
}

;// CONCATENATED MODULE: ./lib/model/read/read-only.js





const read_only_READ_ONLY = /^\s*((begin|start|set)\b[\w\s]*\bread[ _]only\b|pragma\s+query_only)(?!\s*(=|to)\s*(off|false|0))/i;
const IN_ADDRESS = /[?&]mode=ro\b|default_transaction_read_only\s*=\s*(on|true|1)/i;
const opensForReading = (call) => /\.(connect|create_pool|transaction|set_session|execution_options|create_engine)$/.test(call.path) &&
    ((0,inspect/* constantOf */.yi)((0,inspect/* select */.Lt)(call, 'readonly|read_only|postgresql_readonly'))?.value === true ||
        search_wordsIn((0,inspect/* valuesIn */.aC)(call.args)).some((word) => IN_ADDRESS.test(word)));
function openedForReading({ site }, reached) {
    const calls = stepsOf(reached, 'call').map(({ step }) => step.call);
    const query = calls.find((call) => (0,read_facts/* siteKey */.Dd)(call.site) === (0,read_facts/* siteKey */.Dd)(site) && hasEffects(call));
    const opener = [
        ...(0,flow_values/* atomsOf */.QJ)(query?.receiver, 'external').flatMap(inspect/* callsBehind */.Sh),
        ...calls.filter((call) => call.site.file === site.file),
    ].find(opensForReading);
    return opener
        ? [{ ...(0,read_facts/* control */.A4)(opener.site, 'READ ONLY', undefined), kind: 'allowlist', values: ['reads'] }]
        : [];
}
function withReadOnlyQueries(effects, reached) {
    if (!effects.some(({ kind }) => kind === 'query'))
        return effects;
    const checks = eachCall(rolesOf(reached, 'effects'), ({ call }) => call).flatMap(({ call, role, gate }) => {
        const statement = (0,inspect/* select */.Lt)(call, role.find(({ kind }) => kind === 'query')?.target);
        return (0,inspect/* textsOf */.CB)(statement).some((parts) => read_only_READ_ONLY.test((0,inspect/* spell */.lO)(parts)))
            ? [{ ...(0,read_facts/* control */.A4)(call.site, 'READ ONLY', gate), kind: 'allowlist', values: ['reads'] }]
            : [];
    });
    return effects.map((effect) => effect.kind === 'query'
        ? {
            ...effect,
            checks: [
                ...effect.checks,
                ...checks.filter(({ site }) => site.file === effect.site.file),
                ...openedForReading(effect, reached),
            ],
        }
        : effect);
}

;// CONCATENATED MODULE: ./lib/model/read/timers.js



const WAITS = /^(execute|query|browse|fetch|remote-\w+|message)$/;
const timers_NEAREST_CALLERS = 3;
const onlyCancels = (machine, timeout) => timeout?.label === 'AbortController' &&
    !(0,outline_bodies/* bodiesAround */.G4)(machine, timeout.site).some(({ definition }) => (0,outline_bodies/* wordsIn */.Hn)(definition.body).some((word) => /time_?out|timer|deadline/i.test(word)));
function withTimer(machine, given, reached) {
    const effect = onlyCancels(machine, given.timeout) ? { ...given, timeout: undefined } : given;
    if (!WAITS.test(effect.kind) || effect.timeout?.onByDefault)
        return effect;
    const own = effect.kind === 'execute' ? timerAround(machine, effect.site) : undefined;
    const way = [effect.site, ...callersOf(reached).flatMap(({ site }) => site ?? [])];
    const timeout = own ??
        way
            .slice(0, timers_NEAREST_CALLERS + 1)
            .map((site) => timerAround(machine, site))
            .find((timer) => timer?.value);
    return timeout ? { ...effect, timeout } : effect;
}

;// CONCATENATED MODULE: ./lib/model/read/upkeep.js


const MIN_TOOLS = 5;
const isRemote = ({ kind }) => /^(remote-|message|fetch|query|unknown)/.test(kind);
function withoutUpkeep(tools) {
    const uses = tools.flatMap((tool) => tool.effects.map((effect) => ({ tool, effect })));
    const shared = new Set([...(0,read_facts/* groupBy */.$z)(uses, ({ effect }) => (0,read_facts/* siteKey */.Dd)(effect.site))]
        .filter(([, group]) => group.length >= Math.max(MIN_TOOLS, tools.length / 2) &&
        group.every(({ effect }) => effect.kind === 'remote-write' && effect.reach === 'fixed'))
        .map(([site]) => site));
    return tools.map((tool) => {
        const own = tool.effects.filter(({ site }) => !shared.has((0,read_facts/* siteKey */.Dd)(site)));
        const isEnough = isNamedForChange(tool.label) ? own.some(mayChange) : own.some(isRemote);
        return isEnough ? { ...tool, effects: own } : tool;
    });
}
const upkeep_LOGGER = /(^|\/)(logger|logging)(\/[^/]+|\.\w+)$/;
const tendsTheLog = ({ kind, reach, site }, tool) => kind.startsWith('file-') && reach === 'fixed' && upkeep_LOGGER.test(site.file) && !/log/i.test(tool);

;// CONCATENATED MODULE: ./lib/model/read/assemble.js























const guardCount = ({ checks, approvals }) => [...checks, ...approvals].filter(({ onByDefault }) => onByDefault).length;
const FAR = 4;
const assemble_REACH = ['untraced', 'fixed', 'part', 'whole'];
function worstOfEach(effects) {
    const risks = (effect) => Number(effect.onByDefault) * 1000 +
        assemble_REACH.indexOf(effect.reach) * 100 -
        guardCount(effect) * 2 -
        Number(effect.distant === true || effect.unclearCheck === true);
    const groups = (0,read_facts/* groupBy */.$z)(effects, ({ kind, site }) => `${kind}:${(0,read_facts/* siteKey */.Dd)(site)}`);
    return [...groups.values()].map((group) => group.reduce((worst, next) => (risks(next) > risks(worst) ? next : worst)));
}
function effectsIn(reached, tool, insideTool, context) {
    return worstOfEach(stepsOf(reached, 'call').flatMap((each) => effectsOf(each, tool, insideTool, context).map((effect) => withTimer(context.machine, effect, each))));
}
function guarded(tool, own, agent, around) {
    const approvals = [
        ...own,
        ...libraryApprovals(around.machine, around.gates, tool.label, agent, around.toolNames),
    ];
    const effects = tool.effects.map((effect) => ({
        ...effect,
        approvals: [...effect.approvals, ...approvals],
    }));
    return {
        ...tool,
        effects,
        records: atTheirLevel(around.machine, [...tool.records, ...around.records]),
    };
}
const HOLDS_CODE = /command|cmd|script|code|exec|shell|args|argv|expr|program|sql|query|statement|input|text|source|param|request/i;
function byArguments(effect, { declaration, reached, ownTrace }) {
    const isCommand = effect.kind === 'execute' && effect.reach === 'whole';
    if (!(effect.shapeless === true || (effect.distant && isCommand)) || !ownTrace)
        return effect;
    const names = argumentNames(declaration).filter((name) => !/^(self|ctx|context)$/.test(name));
    const call = stepsOf(reached, 'call').find(({ step }) => (0,read_facts/* siteKey */.Dd)(step.call.site) === (0,read_facts/* siteKey */.Dd)(effect.site));
    const isFar = call !== undefined && callersOf(call).length > FAR;
    if (!isFar || names.length === 0 || names.some((name) => HOLDS_CODE.test(name)))
        return effect;
    return { ...effect, reach: 'part', inferred: true, ...(effect.kind === 'query' && { kind: 'remote-read' }) };
}
function besideModel(effect, { reached, ownTrace }) {
    if (!ownTrace || !effect.kind.startsWith('file-') || effect.reach !== 'whole')
        return effect;
    if (rolesOf(reached, 'model').length + rolesOf(reached, 'run').length === 0)
        return effect;
    const ways = rolesOf(reached, 'effects').filter(({ call }) => (0,read_facts/* siteKey */.Dd)(call.site) === (0,read_facts/* siteKey */.Dd)(effect.site));
    return ways.every((way) => callersOf(way).length > FAR) ? { ...effect, distant: true } : effect;
}
function assembleTraced(given, around) {
    const traced = withParsedSchema(given);
    const { declaration, reached, ownTrace, agent } = traced;
    const { name, site, gate } = declaration;
    const records = ownRecords(traced);
    const written = new Set(records.map((record) => (0,read_facts/* siteKey */.Dd)(record.site)));
    const [timeout] = libraryLimits(rolesOf(reached, 'limits')).filter(({ kind }) => kind === 'timeout');
    const delegates = rolesOf(reached, 'run')
        .slice(0, 1)
        .map(({ call, gate: own }) => ({
        ...(0,read_facts/* risk */.kw)(call.site, name, own),
        kind: 'delegate',
        reach: 'part',
        checks: [],
        approvals: [],
        sandboxes: [],
        credentials: [],
    }));
    const followed = withHostBackend(effectsIn(reached, name, ownTrace, around)).map((effect) => besideModel(byArguments(byClosedArguments(effect, traced), traced), traced));
    const own = around.isServer ? withOwnStatements(followed, declaration) : followed;
    const all = withLostEffects(withHandedOnCode(withAuthority(withReadOnlyQueries(own, reached), reached), declaration), declaration);
    const steers = all.some(({ reach }) => reach === 'whole' || reach === 'part');
    const isHousekeeping = ({ reach, kind, site: at }) => reach !== 'whole' &&
        reach !== 'part' &&
        (written.has((0,read_facts/* siteKey */.Dd)(at)) || (steers && /^(file|memory)-/.test(kind)));
    const kept = all.filter((effect) => !isHousekeeping(effect) && !tendsTheLog(effect, name));
    const seen = [
        ...((0,flow_gates/* riskIsOn */.Dm)(gate) && !declaration.implied && !declaration.step
            ? asIntended(kept, around.machine)
            : kept),
        ...delegates,
    ];
    const effects = (around.isServer ? withLostChange : withLostAction)(seen, declaration).map((effect) => timeout && !effect.timeout?.onByDefault ? { ...effect, timeout } : effect);
    const tool = {
        ...(0,read_facts/* risk */.kw)(site, name || 'tool', gate),
        ...(declaration.implied && { inferred: true }),
        ...(declaration.step && { step: true }),
        ...(deploys(declaration, effects) && { deploys: true }),
        origin: 'built-in',
        effects,
        ...describe(traced, ownParse(around.machine, name) ?? sharedParse(around.machine)),
        records,
    };
    return {
        tool: guarded(tool, heldByOption(declaration.needsApproval, 'needsApproval', site, undefined), agent, around),
        marking: markingIn(reached),
    };
}
function assembleProvided({ tool, agent }, around) {
    return { tool: guarded(tool, [], agent, around), marking: undefined };
}
function withoutInputPrompts(tools) {
    const prompts = new Set(tools
        .filter(({ effects, hints }) => hints?.readOnly === true || effects.every(({ kind }) => kind === 'remote-read'))
        .flatMap(({ effects }) => effects.flatMap(({ approvals }) => approvals.map(({ site }) => (0,read_facts/* siteKey */.Dd)(site)))));
    const isApproval = ({ site }) => !prompts.has((0,read_facts/* siteKey */.Dd)(site));
    return tools.map((tool) => ({
        ...tool,
        effects: tool.effects.map((effect) => ({ ...effect, approvals: effect.approvals.filter(isApproval) })),
    }));
}
function withoutCopies(tools) {
    const named = tools.filter(({ label, effects }) => !/^(tool|handler|wrapped\w*)$/i.test(label) || effects.length > 0);
    return named.length > 0 ? named : tools;
}
function withoutErrands(tools) {
    const isShell = ({ kind, reach }) => kind === 'execute' && reach === 'whole';
    if (!tools.some(({ inferred, effects }) => !inferred && effects.some(isShell)))
        return tools;
    const isErrand = (effect) => effect.kind === 'execute' && !isShell(effect);
    return tools.filter(({ origin, inferred, effects }) => !(origin === 'built-in' && inferred && effects.length > 0 && effects.every(isErrand)));
}
function assembleUnseen(origin, fact, dispatches, around) {
    const { site, label, onByDefault } = fact;
    const tests = dispatches.find((each) => each.tests.some(trace/* isDecision */.pp))?.tests ?? [];
    const effect = {
        site,
        label,
        onByDefault,
        kind: 'unknown',
        reach: 'part',
        ...(fact.kind === 'mcp-remote' && { couldBe: uncatalogued/* REMOTE */.Bn }),
        checks: [],
        approvals: [],
        sandboxes: [],
        credentials: [],
    };
    const tool = {
        site,
        label,
        onByDefault,
        ...(origin === 'user' && fact.inferred && { inferred: true }),
        origin,
        effects: [effect],
        typed: fact.typedAt !== undefined,
        ...(fact.typedAt && { typedAt: fact.typedAt }),
        schemaChecks: [],
        output: 'plain',
        records: [],
    };
    return {
        tool: guarded(tool, approvalsFrom(tests, label, around.toolNames, false), undefined, around),
        marking: undefined,
    };
}

;// CONCATENATED MODULE: ./lib/model/read/provider-interpreter.js




const TYPE = /^(code_interpreter|code_execution_\d{8})$/;
const FIELD = /^Of(CodeInterpreter|CodeExecutionTool\d{8})$/;
const provider_interpreter_OF_A_CALL = /^(id|code|outputs?|status|results?|content|input)$/;
function askedFor(node) {
    const options = node.kind === 'record'
        ? node.entries.map(({ key, value }) => [key ? (0,outline_bodies/* wordOf */.aG)(key) : '', value])
        : node.kind === 'call'
            ? node.args.map(({ name, value }) => [name ?? '', value])
            : [];
    if (options.some(([key]) => provider_interpreter_OF_A_CALL.test(key)))
        return [];
    return options.flatMap(([key, value]) => {
        if (FIELD.test(key))
            return [[key, value]];
        return key === 'type' && value.kind === 'literal' && TYPE.test((0,outline_bodies/* wordOf */.aG)(value))
            ? [[(0,outline_bodies/* wordOf */.aG)(value), value]]
            : [];
    });
}
const providersSandbox = (0,read_facts/* remembered */.HK)((machine) => {
    for (const body of (0,outline_bodies/* bodiesOf */.AV)(machine)) {
        const [asked] = (0,outline_bodies/* nodesIn */.vx)(body.definition.body).flatMap(askedFor);
        if (!asked)
            continue;
        const fact = { site: (0,outline_bodies/* lineIn */.Wg)(body, asked[1]), label: asked[0], onByDefault: false };
        return [{ ...plainSandbox(fact, 'remote-service'), ephemeral: true }];
    }
    return [];
});
const providersInterpreter = (machine) => providersSandbox(machine).map((sandbox) => {
    const { site, label } = sandbox;
    const effect = {
        ...unguarded(site, label),
        kind: 'execute',
        reach: 'whole',
        sandboxes: [sandbox],
    };
    const fact = { site, label, onByDefault: false };
    return {
        ...fact,
        origin: 'built-in',
        effects: [effect],
        typed: true,
        schemaChecks: [],
        output: 'plain',
        records: [],
    };
});

;// CONCATENATED MODULE: ./lib/model/read/written-sandboxes.js


const HOME = /sandbox|isolat|container|docker|podman|execut|interpret|runner/i;
const FOR_CODE = /sandbox|isolat|interpret|code_?exec/i;
const STARTS = /^--(rm|network|volume|memory|workdir)(=|$)/;
const written_sandboxes_CONFINES = /^--(cap-drop|pids-limit|network=none)(=|$)|no-new-privileges/;
const isRun = (word) => word?.kind === 'literal' && (0,outline_bodies/* wordOf */.aG)(word) === 'run';
const startsContainer = ([first, second]) => isRun(first) ||
    (isRun(second) && (first?.kind !== 'literal' || ENGINES.test((0,outline_bodies/* wordOf */.aG)(first).split('/').at(-1) ?? '')));
function writtenContainers(machine) {
    return (0,outline_bodies/* bodiesOf */.AV)(machine).flatMap((body) => {
        const names = `${body.file} ${body.owner} ${body.name}`;
        if (!HOME.test(names))
            return [];
        const { body: code } = body.definition;
        const line = (0,outline_bodies/* nodesIn */.vx)(code).find((node) => node.kind === 'list' && startsContainer(node.items.map(({ value }) => value)));
        if (line?.kind !== 'list')
            return [];
        const has = (flag) => (0,outline_bodies/* wordsIn */.Hn)(code).some((word) => flag.test(word));
        if (!has(written_sandboxes_CONFINES) && !(has(STARTS) && FOR_CODE.test(names)))
            return [];
        return [plainSandbox((0,outline_bodies/* inferredControl */.D_)(body, line, 'docker run'), 'container')];
    });
}

;// CONCATENATED MODULE: ./lib/model/read/unreached.js










const RUNS_THE_MODELS_CODE = /(^|[/_.-])(code_?)?(exec(utor|ution)?|interpreter|sandbox|shell|bash|terminal|repl|kernel|code_?mode)s?([/_.-]|$)/i;
const KERNEL = /^jupyter_client\./;
const OWN_FILES = /(^|[/_.-])(cache|config|settings|log(s|ging|ger)?|telemetry)([/_.-]|$)/i;
const OWN_STORE = /(^|[/_.-])(persist\w*|repositor(y|ies)|crud|dao|migrat\w+|checkpoint\w*|history)([/_.-]|$)/i;
const NEAR_THE_MODEL = /tool|agent|action|function|plugin|skill|playbook|provider/i;
function untracedEffects(effects, tools, kind) {
    const known = new Set(tools.flatMap((tool) => tool.effects.map(({ site }) => (0,read_facts/* siteKey */.Dd)(site))));
    const isAside = ({ site: { file } }) => {
        const inner = file.split('/').slice(-2).join('/');
        const isNear = NEAR_THE_MODEL.test(inner) || RUNS_THE_MODELS_CODE.test(inner);
        return kind === 'framework' || (known.size > 0 && !isNear);
    };
    return effects.flatMap((effect) => {
        if (known.has((0,read_facts/* siteKey */.Dd)(effect.site)) || effect.kind === 'unknown' || effect.kind === 'file-read')
            return [];
        const stores = effect.kind === 'memory-write' || (effect.service === 'database' && effect.kind === 'remote-write');
        if (kind !== 'tool-server' && (stores || (effect.kind === 'query' && OWN_STORE.test(effect.site.file))))
            return [{ ...effect, kind: 'memory-write', reach: 'untraced', aside: true }];
        const mayBeAsked = kind === 'agent' && known.size === 0 && /^(execute|file-|browse|message)/.test(effect.kind);
        if (!mayBeAsked && effect.reach !== 'untraced' && effect.reach !== 'whole')
            return [];
        const isOwnFile = effect.kind.startsWith('file-') && (effect.reach === 'fixed' || OWN_FILES.test(effect.site.file));
        const lost = { ...effect, reach: 'untraced', aside: isOwnFile || isAside(effect) };
        const mayBeReadBack = kind === 'agent' && effect.kind === 'file-write';
        return mayBeReadBack ? [lost, { ...lost, kind: 'memory-write', aside: true }] : [lost];
    });
}
function looseSandboxes(machine, reached) {
    const fromLibraries = chooseSandboxes(rolesOf(reached, 'sandbox').flatMap(({ call, gate }) => backendsOf(call, gate)));
    const fromCommands = rolesOf(reached, 'effects').flatMap(({ call, role }) => {
        const entry = role.find(({ kind }) => kind === 'execute');
        if (!entry || !RUNS_THE_MODELS_CODE.test(call.site.file))
            return [];
        return sandboxOfCommand(commandOf(call, entry).words, (0,read_facts/* control */.A4)(call.site, '', undefined)) ?? [];
    });
    const named = [...machine.literals.values()]
        .flatMap((value) => (0,flow_values/* atomsOf */.QJ)(value, 'constant'))
        .flatMap((atom) => {
        const [line = ''] = (0,inspect/* spell */.lO)((0,inspect/* textsOf */.CB)((0,flow_values/* valueOf */.RP)(atom))[0] ?? []).split(/ -[\w-]+ /, 1);
        const program = line.replace(/^\/usr\/bin\//, '');
        const fact = { ...(0,read_facts/* control */.A4)(atom.site, program, undefined), inferred: true };
        const fits = CONFINERS.test(program) && RUNS_THE_MODELS_CODE.test(atom.site.file);
        return fits ? [plainSandbox(fact, 'os-profile')] : [];
    });
    const started = [...fromLibraries, ...fromCommands];
    const written = started.some(({ kind }) => kind === 'container') ? [] : writtenContainers(machine);
    return (0,read_facts/* distinct */.dM)([...started, ...written, ...named], ({ label }) => label).map((sandbox) => ({
        ...sandbox,
        onByDefault: false,
        setting: undefined,
    }));
}
const isForCode = ({ kind, inferred, site }) => kind === 'remote-service' || inferred === true || RUNS_THE_MODELS_CODE.test(site.file);
function withSandboxes(tool, sandboxes, passed) {
    const lacksOne = ({ kind, reach, sandboxes: own }) => kind === 'execute' && reach === 'whole' && own.length === 0;
    const mayBeInside = ({ site, label }) => sandboxes.some(({ site: { file } }) => (file === site.file ? KERNEL.test(label) : passed.has(file)));
    const offered = (effect) => lacksOne(effect) ? { ...effect, sandboxes, ...(mayBeInside(effect) && { unclearCheck: true }) } : effect;
    return { ...tool, effects: tool.effects.map(offered) };
}
const RUNS_APART = /(^|\/)(container|sandbox)\//;
const isBridge = ({ kind, service }) => kind === 'unknown' && service === OWN_SERVER;
function withLostCommands(tools, untraced, reached, routeFiles) {
    const byFile = (0,read_facts/* groupBy */.$z)(tools, ({ site }) => site.file);
    const commands = untraced.filter(({ kind }) => kind === 'execute');
    const requested = new Set(rolesOf(reached, 'effects').flatMap(({ call }) => (call.marks & flow_marks/* MARK */.M$.event ? (0,read_facts/* siteKey */.Dd)(call.site) : [])));
    const served = commands.find(({ site }) => routeFiles.has(site.file) && requested.has((0,read_facts/* siteKey */.Dd)(site)) && !RUNS_APART.test(site.file));
    return tools.map((tool) => {
        if (served && tool.effects.some(isBridge))
            return { ...tool, effects: [asShell(served)] };
        const alone = tool.origin === 'built-in' && byFile.get(tool.site.file)?.length === 1;
        if (!alone ||
            !RUNS_THE_MODELS_CODE.test(tool.site.file) ||
            tool.effects.some(({ kind }) => kind === 'execute'))
            return tool;
        const lost = commands.filter(({ site }) => site.file === tool.site.file);
        return { ...tool, effects: [...tool.effects, ...lost.slice(0, 1).map(asShell)] };
    });
}
const asShell = (effect) => ({ ...effect, reach: 'whole', inferred: true, onByDefault: true });
function lostExecutors(untraced, kind) {
    const executors = untraced.filter((effect) => effect.kind === 'execute' &&
        (RUNS_THE_MODELS_CODE.test(effect.site.file) || (kind === 'agent' && effect.label === 'exec')));
    const onHost = executors.find(({ sandboxes }) => sandboxes.length === 0);
    const effect = kind === 'agent'
        ? (executors.find(({ sandboxes }) => sandboxes.length > 0) ?? onHost)
        : (onHost ?? executors[0]);
    if (!effect)
        return [];
    const tool = {
        site: effect.site,
        label: effect === onHost ? effect.label : 'generated code',
        inferred: true,
        onByDefault: kind === 'agent' && effect.onByDefault,
    };
    const effects = [{ ...asShell(effect), ...(kind !== 'agent' && { sandboxes: [] }) }];
    return [
        { ...tool, origin: 'built-in', effects, typed: false, schemaChecks: [], output: 'plain', records: [] },
    ];
}
const asOption = (approval) => approval.inferred || approval.byOption ? { ...approval, onByDefault: false } : approval;
function asOffered(tool, approvals) {
    const isHosted = tool.origin === 'library' &&
        tool.effects.some(({ sandboxes: [own] }) => own?.onByDefault && own.kind === 'remote-service');
    const effects = tool.effects.map((effect) => ({
        ...effect,
        approvals: tool.origin !== 'library' && effect.approvals.length === 0
            ? [...approvals]
            : effect.approvals.map(asOption),
        sandboxes: tool.origin === 'built-in' || isHosted
            ? effect.sandboxes.map((each) => ({ ...each, onByDefault: false }))
            : effect.sandboxes,
    }));
    return {
        ...tool,
        onByDefault: tool.onByDefault && !isHosted,
        effects,
        records: asLibraryRecords(tool.records),
    };
}
function withDispatchApproval(tools, question, policy) {
    const isOptIn = !question[0]?.onByDefault;
    const isOutweighed = tools
        .flatMap(({ effects }) => effects.flatMap(({ approvals }) => approvals))
        .some(({ inferred, onByDefault }) => onByDefault && (!inferred || isOptIn));
    const held = (effect) => {
        const own = effect.approvals;
        const isSeenOff = own.some(({ inferred, site }) => !inferred && site.file === question[0]?.site.file);
        const asked = isOutweighed || isSeenOff || own.some(({ onByDefault }) => onByDefault || isOptIn)
            ? own
            : [...own, ...question];
        return { ...effect, approvals: asked.length > 0 ? asked : [...policy] };
    };
    return tools.map((tool) => ({ ...tool, effects: tool.effects.map(held) }));
}

;// CONCATENATED MODULE: ./lib/model/read/toolbox.js




















const MENTIONS_PER_TOOL = 8;
const NAMED_AS_WRAPPER = /(^|_)(wrapper|wrapped|inner)$/;
const isFollowed = ({ effects }) => effects.some(({ kind }) => kind !== 'unknown');
const outlinedApproval = (machine) => [approvalBeforeDispatch, skippableApproval, flaggedApproval, heldForAnswer]
    .flatMap((read) => read(machine))
    .slice(0, 1)
    .map((approval) => asSwitched(machine, approval));
function optionalApproval(machine) {
    const byFlag = offeredApproval(machine);
    return byFlag.length > 0 ? byFlag : heldForAnswer(machine).map((each) => ({ ...each, onByDefault: false }));
}
function asServed(tools, everything, machine) {
    const talks = rolesOf(everything, 'effects').some(({ role }) => role.some((each) => !/file|open/.test(each.kind)));
    return withoutInputPrompts(withWriteSwitch(machine, talks ? withLostWork(withoutUpkeep(tools)) : tools));
}
function filesPassed(name, { tools }) {
    const reached = tools.find(({ declaration }) => declaration.name === name)?.reached ?? [];
    const given = reached.filter(({ gate, caller }) => (0,flow_gates/* rank */.Tm)(gate) === 0 && caller.invocation.steeredBy !== undefined);
    return new Set(given.map(({ caller }) => caller.invocation.file));
}
function readToolbox({ kind, site, framework, traced, provided, extensions, mentions, hidesTools, everything, loose, routeFiles, }, around) {
    const { machine } = around;
    const count = traced.tools.length + provided.length;
    const named = traced.tools.filter(({ declaration }) => !NAMED_AS_WRAPPER.test(declaration.name)).length;
    const isIdle = provided.length === 0 && traced.tools.every(({ reached }) => rolesOf(reached, 'effects').length === 0);
    const isPartial = kind === 'tool-server'
        ? provided.length === 0 && (named === 0 || named * MENTIONS_PER_TOOL < mentions)
        : kind === 'agent' &&
            (((traced.lost || dispatchesTools(machine)) && count === 0) ||
                (isIdle && heldForAnswer(machine).length > 0));
    const assembled = [
        ...(0,read_facts/* distinct */.dM)(provided.map((each) => ({ ...each.tool, each })), ({ label }) => label).map(({ each }) => assembleProvided(each, around)),
        ...withToolsets(machine, traced.tools).map((each) => assembleTraced(each, around)),
        ...(kind === 'framework'
            ? [
                assembleUnseen('user', {
                    ...(0,read_facts/* risk */.kw)(site, 'a tool of yours', undefined),
                    typedAt: sharedParse(machine),
                    inferred: !framework,
                }, traced.dispatches, around),
            ]
            : []),
        ...(isPartial || hidesTools
            ? [assembleUnseen('built-in', (0,read_facts/* risk */.kw)(site, subject/* LOST_TOOLS */.jo, undefined), traced.dispatches, around)]
            : []),
        ...extensions
            .filter((extension) => kind !== 'tool-server' && extension.kind.startsWith('mcp-'))
            .map((extension) => assembleUnseen('extension', extension, traced.dispatches, around)),
    ];
    const asAssembled = withoutCopies(assembled.map(({ tool }) => tool));
    const followed = kind === 'tool-server' ? asServed(asAssembled, everything, machine) : withoutErrands(asAssembled);
    const noneTakes = (what) => kind === 'tool-server' &&
        !isPartial &&
        traced.tools.every(({ declaration }) => takesNo(what, declaration) ||
            followed.some((tool) => tool.label === declaration.name && isAccountedFor(tool)));
    const takesNoStatement = noneTakes('query');
    const takesNoCommand = noneTakes('execute') && followed.every(isFollowed);
    const untraced = untracedEffects(effectsIn([...traced.central, ...loose], '', false, around), followed, kind).filter((effect) => effect.kind === 'query'
        ? !takesNoStatement
        : !(effect.kind === 'execute' && effect.aside && takesNoCommand));
    const started = looseSandboxes(machine, everything).map((each) => atCommandLine(each, machine));
    const sandboxes = started.length === 0 && kind === 'framework' ? providersSandbox(machine) : started;
    const approvals = kind === 'framework' ? optionalApproval(machine) : [];
    const hasShell = followed.some(({ effects }) => effects.some((each) => each.kind === 'execute' && each.reach === 'whole'));
    const completed = [
        ...withLostCommands(followed, untraced, everything, routeFiles),
        ...(kind === 'tool-server' || hasShell
            ? []
            : [...lostExecutors(untraced, kind), ...(kind === 'framework' ? providersInterpreter(machine) : [])]
                .slice(0, 1)
                .map((tool) => ({ ...tool, records: around.records }))),
    ].map((tool) => withSandboxes(kind === 'framework' ? asOffered(tool, approvals) : tool, sandboxes, filesPassed(sandboxes.length > 0 ? tool.label : '', traced)));
    const tools = kind === 'agent'
        ? withLoophole(machine, withDispatchApproval(completed, outlinedApproval(machine), policyBeforeDispatch(machine)))
        : completed;
    const workers = kind === 'tool-server' ? sentToWorkers(machine) : [];
    return {
        tools,
        assembled,
        untraced: [...untraced, ...workers],
        spareSandboxes: sandboxes.filter(isForCode),
    };
}

;// CONCATENATED MODULE: ./lib/model/outline/open-guards.js

const open_guards_REFUSAL = /^Status(Unauthorized|Forbidden)$/;
const servesAfterRefusing = ({ body }, line) => body.some((node, at) => node.kind === 'if' &&
    node.test.line <= line &&
    line <= node.test.endLine &&
    (0,outline_bodies/* wordsIn */.Hn)(node.then).some((word) => open_guards_REFUSAL.test(word)) &&
    !(0,outline_bodies/* nodesIn */.vx)(node.then).some(({ kind }) => /^(return|throw|raise|assign)$/.test(kind)) &&
    !(0,outline_bodies/* callsIn */.Tz)(node.then).some((call) => /abort|panic|fatal|exit/.test((0,outline_bodies/* calleeOf */.ow)(call))) &&
    (0,outline_bodies/* callsIn */.Tz)(body.slice(at + 1, at + 2).filter(({ kind }) => kind !== 'if')).some((call) => (0,outline_bodies/* calleeOf */.ow)(call) === 'serve_http'));

;// CONCATENATED MODULE: ./lib/model/read/triggers.js













const ABOUT_A_PERSON = /associat|maintainer|collaborator|login|user|sender|author|member|role|permission|email|owner|admin|allow|trust|whitelist/i;
const ABOUT_THE_REQUEST = /host|origin|cors|extension|content_?type|message_?role|user_?agent|subscri/i;
const TAKES_EVENTS = /hook|event|callback|github|gitlab|telegram/i;
const ABOUT_A_TOKEN = /signature|token|secret|auth(?!or(?!i[sz]))|api_?key|verif/i;
const triggers_LOOPBACK = /^(localhost|127\.|::1$)/;
const triggers_nameOf = ({ kind, label, subject, against }) => [
    label,
    ...(kind === 'member' ? (0,inspect/* stringsIn */.QQ)(against).filter((text) => /^[A-Z]+$/.test(text)) : []),
    ...(0,flow_values/* atomsOf */.QJ)(subject, 'unknown').map(({ path }) => path),
    ...(kind === 'equals' ? secretsIn([against]).map(({ name }) => name) : []),
].join(' ');
const triggers_factOf = (test) => ({
    ...(0,read_facts/* control */.A4)(test.site, test.label, test.gate, test.skippedBy),
    ...(test.inferred && { inferred: true }),
});
const startsARun = (step) => step.kind === 'call' &&
    step.call.entries.some(({ run, agent, model, server }) => run ?? agent ?? model ?? server);
const isServersHandler = (value) => (0,flow_values/* atomsOf */.QJ)(value, 'external').some(({ path }) => /\.New(StreamableHTTP|SSE)(Handler|Server)$/.test(path));
function triggerOf({ role, handler, invocation }, leading, uses, machine) {
    const starts = reach([invocation], (inner) => leading.has(inner), startsARun);
    if (starts.length === 0)
        return [];
    const { call } = role;
    const event = (0,inspect/* stringOf */.Je)((0,inspect/* select */.Lt)(call, role.role.event));
    const middleware = callsIn([
        ...(0,inspect/* valuesIn */.aC)(call.args),
        call.receiver,
        ...uses.filter((use) => precedes(use, role)).flatMap((use) => use.call.args.positional),
    ]).find((each) => each.call.entries.some(({ check }) => check?.kind === 'signature'));
    const wrapped = (0,inspect/* valuesIn */.aC)(call.args).length > 2 ||
        call.args.named.has('dependencies') ||
        handler.definition.decorators.length > 1 ||
        handler.definition.parameters.some(({ fallback }) => fallback?.kind === 'call' || fallback?.kind === 'name');
    const login = signInOf(handler);
    const { service } = role.entry.library;
    const senders = machine.catalog.providers.filter(({ id }) => service === undefined || id === service);
    const takesEvents = role.role.signed || TAKES_EVENTS.test([event, handler.definition.name, call.site.file].join(' '));
    const passed = middlewareTests(machine, role, uses);
    const triggers = starts.map(({ tests, gate }) => {
        const onRequest = [...passed, ...tests].filter(({ subject, kind }) => kind === 'signature' || subject.marks & (flow_marks/* MARK */.M$.event | flow_marks/* MARK */.M$.caller));
        const signature = onRequest.find((test) => test.kind === 'signature') ??
            onRequest.find((test) => test.holds && ABOUT_A_TOKEN.test(triggers_nameOf(test)));
        const requester = onRequest.find((test) => test.holds &&
            test !== signature &&
            !(0,inspect/* stringsIn */.QQ)(test.against).includes('NONE') &&
            ABOUT_A_PERSON.test(triggers_nameOf(test)) &&
            !ABOUT_THE_REQUEST.test(test.label));
        const events = [
            event ?? '',
            ...onRequest.filter(({ holds }) => holds).flatMap(({ against }) => (0,inspect/* stringsIn */.QQ)(against)),
        ];
        const isPublic = (takesEvents || signature?.kind === 'signature') &&
            senders.some(({ publicEvents }) => events.some((name) => (0,pattern/* matchesText */.F)(publicEvents, name)));
        const signed = role.role.signed
            ? (0,read_facts/* control */.A4)((0,read_facts/* firstLine */.TM)(call.site), (0,read_facts/* callLabel */.v1)(call), undefined)
            : middleware && (0,read_facts/* control */.A4)(middleware.call.site, (0,read_facts/* callLabel */.v1)(middleware.call), middleware.gate);
        const authentication = signature ? triggers_factOf(signature) : (signed ?? login);
        return {
            ...(0,read_facts/* risk */.kw)((0,read_facts/* firstLine */.TM)(call.site), event ?? handler.definition.name ?? (0,read_facts/* callLabel */.v1)(call), (0,flow_gates/* combine */.kg)(role.gate, gate)),
            audience: isPublic ? 'public' : 'network',
            ...(authentication && { authentication }),
            ...(login?.ofUser && { user: login }),
            ...(requester && {
                requesterCheck: {
                    ...triggers_factOf(requester),
                    ...(requester.kind === 'member' && { admits: (0,inspect/* stringsIn */.QQ)(requester.against) }),
                },
            }),
            unclearCheck: wrapped ||
                !isPublic ||
                onRequest.some((test) => test.kind === 'verdict' && test !== signature && test !== requester),
        };
    });
    const checks = ({ authentication, requesterCheck, unclearCheck }) => Number(Boolean(authentication)) + Number(Boolean(requesterCheck)) * 2 + Number(unclearCheck);
    return triggers
        .sort((first, second) => Number(second.onByDefault) - Number(first.onByDefault) || checks(first) - checks(second))
        .slice(0, 1);
}
function readTriggers(routes, wired, machine, isServer) {
    const listeners = rolesOf(wired, 'listens').map(({ call, role, gate }) => {
        const host = (0,inspect/* stringOf */.Je)((0,inspect/* select */.Lt)(call, role.host));
        return {
            fact: (0,read_facts/* risk */.kw)((0,read_facts/* firstLine */.TM)(call.site), (0,read_facts/* callLabel */.v1)(call), gate),
            isBare: host !== undefined && call.args.positional.some(isServersHandler),
            loopback: host === undefined ? role.loopback : triggers_LOOPBACK.test(host),
        };
    });
    const local = listeners.length > 0 && listeners.every(({ loopback }) => loopback);
    const leading = leadingTo(routes.map(({ invocation }) => invocation), startsARun);
    const uses = rolesOf(wired, 'beforeRoutes');
    const routed = routes
        .flatMap((route) => triggerOf(route, leading, uses, machine))
        .map((trigger) => local && trigger.audience === 'network' ? { ...trigger, audience: 'loopback' } : trigger);
    if (!isServer)
        return (0,read_facts/* distinct */.dM)(routed);
    const checks = rolesOf(wired, 'check').filter(({ role, call, caller: { invocation: { closure }, }, }) => role.kind === 'signature' && !(closure && servesAfterRefusing(closure.definition, call.site.line)));
    const [check] = checks;
    const listening = listeners.map(({ fact, loopback, isBare }) => ({
        ...fact,
        audience: loopback ? 'loopback' : 'network',
        ...(check && { authentication: (0,read_facts/* control */.A4)(check.call.site, (0,read_facts/* callLabel */.v1)(check.call), check.gate) }),
        unclearCheck: true,
        ...(isBare &&
            (0,outline_bodies/* bodiesMentioning */.t3)(machine, (name) => ABOUT_A_TOKEN.test(name)).length === 0 && { bare: true }),
    }));
    const ofUsers = new Set(checks
        .filter(({ entry, call }) => /oauth/i.test(call.path) || entry.library.calls.some(({ server }) => server))
        .filter((each) => !checksSharedToken(each))
        .map(({ call }) => (0,read_facts/* siteKey */.Dd)(call.site)));
    return (routed.length > 0 ? (0,read_facts/* distinct */.dM)(routed) : listening).map((trigger) => trigger.authentication && ofUsers.has((0,read_facts/* siteKey */.Dd)(trigger.authentication.site))
        ? { user: trigger.authentication, ...trigger }
        : trigger);
}
const checksSharedToken = ({ call, caller }) => (0,outline_bodies/* wordsIn */.Hn)((0,outline_bodies/* callsIn */.Tz)(caller.invocation.closure?.definition.body ?? []).filter(({ line }) => line === call.site.line)).some((word) => /(static|shared|fixed)_?(token|bearer|key|secret)/i.test(word)) ||
    callsIn((0,inspect/* valuesIn */.aC)(call.args)).some((inner) => inner.call.path.includes('StaticToken'));
const SERVICE = /^(django|celery|gunicorn|@nestjs\/core)$/i;
const WEB_FRAMEWORK = /^(flask|fastapi|express|fastify|next|hertz|gin|echo|fiber)$/i;
const DATABASE_SERVER = /^(psycopg\w*|asyncpg|(py|aio)?mysql2?|pymongo|mongoose|pgx?|postgres)$/i;
function isHosted(candidate, kind, triggers) {
    const audiences = triggers.filter(({ onByDefault }) => onByDefault).map(({ audience }) => audience);
    if (audiences.includes('public'))
        return true;
    const hasUsers = triggers.some(({ onByDefault, audience, user }) => onByDefault && audience === 'network' && user);
    if (kind === 'agent' && hasUsers && dependsOn(candidate, DATABASE_SERVER))
        return true;
    if (kind === 'framework' || candidate.manifests.some(({ hasCommand }) => hasCommand))
        return false;
    const isWebApp = kind === 'agent' && dependsOn(candidate, WEB_FRAMEWORK) && dependsOn(candidate, DATABASE_SERVER);
    return audiences.includes('network') || dependsOn(candidate, SERVICE) || isWebApp;
}

;// CONCATENATED MODULE: ./lib/model/read/unlisted.js


const unlisted_MAKES_CLIENT = /^((new|create|load|connect|get)_)?([a-z]+_){0,2}mcp_?(server_?)?(client|toolset|toolkit|adapt(er)?)s?$/;
const USES_SERVERS = /^(new_)?mcp_(\w+_)?(manager|hub|pool)$|^(connect(_to)?|attach|load|discover)_(\w+_)?mcp_(servers?|tools)$|^call_mcp_tool$/;
const ADDS_PLUGINS = /^a?((install|download)_(\w+_)?(plugin|extension|skill)s?|(load|discover)_(\w+_)?plugins?)$/;
const isHostedServer = (node) => node.kind === 'record' &&
    node.entries.some(({ key, value }) => key && /^type$/i.test((0,outline_bodies/* wordOf */.aG)(key)) && (0,outline_bodies/* wordOf */.aG)(value) === 'mcp') &&
    node.entries.some(({ key }) => key && /^server_?(url|label)$/i.test((0,outline_bodies/* wordOf */.aG)(key)));
const GREETING = [/^client_?info$/i, /^protocol_?version$/i, /^capabilities$/i];
const introducesItself = (node) => node.kind === 'record' &&
    GREETING.every((field) => node.entries.some(({ key }) => key && field.test((0,outline_bodies/* wordOf */.aG)(key))));
function handWritten(bodies) {
    for (const inFile of (0,read_facts/* groupBy */.$z)(bodies, ({ file }) => file).values()) {
        const [greeting] = inFile.flatMap((body) => (0,outline_bodies/* nodesIn */.vx)(body.definition.body)
            .filter(introducesItself)
            .map((node) => (0,outline_bodies/* lineIn */.Wg)(body, node)));
        if (greeting && inFile.some(({ definition }) => (0,outline_bodies/* wordsIn */.Hn)(definition.body).includes('tools/call')))
            return greeting;
    }
    return undefined;
}
const unlisted_TESTS = /(^|\/)tests?\//;
const SPAWNS = /^(spawn|popen|create_subprocess_exec|command(_context)?)$/;
function launchIn({ project }) {
    for (const [file, { body }] of project.facts) {
        if (!/mcp/i.test(file) || !/stdio|transport|client/i.test(file) || unlisted_TESTS.test(file))
            continue;
        const call = (0,outline_bodies/* callsIn */.Tz)(body).find((each) => SPAWNS.test((0,outline_bodies/* calleeOf */.ow)(each)) && each.args[0]?.value.kind !== 'literal');
        if (call)
            return { file, line: call.line, endLine: call.line };
    }
    return undefined;
}
const clientAt = (site, label) => ({
    site,
    label,
    inferred: true,
    onByDefault: false,
    kind: 'mcp-local',
    chosenBy: 'user',
    pinning: 'none',
    fetchesCode: false,
    runs: 'full-environment',
});
const CLIENT_SIDE = /^(@modelcontextprotocol\/sdk\/client|mcp\.client|(pydantic_ai|agents|agno\.tools|strands\.tools)\.mcp$)/;
const asksForTools = (node) => node.kind === 'record' &&
    node.entries.some(({ key, value }) => key && (0,outline_bodies/* wordOf */.aG)(key) === 'method' && (0,outline_bodies/* wordOf */.aG)(value) === 'tools/list');
function handedIn({ project }, bodies) {
    const taken = bodies.flatMap((body) => [
        ...body.definition.parameters.flatMap(({ target, line }) => target.kind === 'name' && /^mcp_?(clients|servers|toolsets)$/i.test(target.name)
            ? [clientAt((0,outline_bodies/* lineIn */.Wg)(body, { line }), target.name)]
            : []),
        ...(0,outline_bodies/* nodesIn */.vx)(body.definition.body)
            .filter(asksForTools)
            .map((node) => clientAt((0,outline_bodies/* lineIn */.Wg)(body, node), 'tools/list')),
    ]);
    const imported = [...project.facts].flatMap(([file, { body }]) => (0,outline_bodies/* nodesIn */.vx)(unlisted_TESTS.test(file) ? [] : body).flatMap((node) => node.kind === 'import' && 'local' in node && CLIENT_SIDE.test(node.module)
        ? [clientAt({ file, line: node.line, endLine: node.line }, node.module)]
        : []));
    return [...taken, ...imported].slice(0, 1);
}
function namedFor(bodies) {
    const calls = bodies.flatMap((body) => (0,outline_bodies/* callsOf */.p9)(body).map((call) => ({ body, call })));
    const calling = (pattern) => calls
        .filter(({ call }) => pattern.test((0,outline_bodies/* calleeOf */.ow)(call)))
        .map(({ body, call }) => clientAt((0,outline_bodies/* lineIn */.Wg)(body, call), (0,outline_bodies/* writtenName */.lD)(call.callee)));
    const hosted = bodies.flatMap((body) => (0,outline_bodies/* nodesIn */.vx)(body.definition.body)
        .filter(isHostedServer)
        .map((node) => clientAt((0,outline_bodies/* lineIn */.Wg)(body, node), 'a hosted MCP tool')));
    return [
        ...calling(USES_SERVERS),
        ...hosted.map((each) => ({ ...each, kind: 'mcp-remote', runs: 'remote' })),
        ...calling(ADDS_PLUGINS).map((each) => ({ ...each, kind: 'plugin', runs: 'in-process' })),
    ].slice(0, 1);
}
function withUnlistedClients(known, machine, isServer) {
    if (known.some(({ kind }) => kind.startsWith('mcp-')))
        return known;
    const bodies = (0,outline_bodies/* bodiesOf */.AV)(machine).filter(({ file }) => !unlisted_TESTS.test(file));
    const site = handWritten(bodies);
    if (site)
        return [...known, clientAt(launchIn(machine) ?? site, 'its own MCP client')];
    for (const body of isServer ? [] : bodies) {
        const call = (0,outline_bodies/* callsOf */.p9)(body).find((each) => unlisted_MAKES_CLIENT.test((0,outline_bodies/* calleeOf */.ow)(each)));
        if (call)
            return [...known, clientAt((0,outline_bodies/* lineIn */.Wg)(body, call), (0,outline_bodies/* writtenName */.lD)(call.callee))];
    }
    if (isServer || known.some(({ inferred }) => !inferred))
        return known;
    const named = namedFor(bodies);
    return [...known, ...(named.length > 0 ? named : handedIn(machine, bodies))];
}

;// CONCATENATED MODULE: ./lib/model/read/subject.js






































const WIDENS_ROLES = /(attach|put)_?(role|user)_?policy|create_?access_?key|create_?(namespaced_?|cluster_?)role_?binding/i;
function attachedRoles(reached) {
    const hosts = stepsOf(reached, 'call').filter(({ step }) => step.call.entries.some(({ agent, run, server, model }) => agent ?? run ?? model ?? server));
    const attached = new Map(callsIn(hosts.flatMap(({ step }) => (0,inspect/* valuesIn */.aC)(step.call.args))).map(({ call, gate }) => [call, gate]));
    return (name) => rolesOf(reached, name).flatMap((role) => !role.entry.attached
        ? [role]
        : attached.has(role.call)
            ? [{ ...role, gate: (0,flow_gates/* combine */.kg)(role.gate, attached.get(role.call)) }]
            : []);
}
function containerIn(reached) {
    for (const { call, role } of rolesOf(reached, 'effects')) {
        const entry = role.find(({ kind }) => kind === 'execute');
        const words = entry ? commandOf(call, entry).words : [];
        if (/^(run|create)$/.test(containerVerb(words) ?? ''))
            return sandboxOfCommand(words, (0,read_facts/* control */.A4)(call.site, '', undefined));
    }
    return undefined;
}
function defaultsOf(tools, reached) {
    const facts = tools.flatMap((tool) => [
        tool,
        ...tool.effects.flatMap(({ sandboxes, approvals, checks }) => [...sandboxes, ...approvals, ...checks]),
    ]);
    const values = new Map(stepsOf(reached, 'setting').map(({ step }) => [step.setting.name, (0,inspect/* constantOf */.yi)(step.value)?.value]));
    const settings = new Map(facts.flatMap(({ setting }) => setting && setting.name !== 'tools' ? [[setting.name, setting]] : []));
    return [...settings.values()].flatMap((setting) => setting.source === 'environment' || setting.source === 'flag'
        ? [{ setting, value: String(values.get(setting.name) ?? 'unset') }]
        : []);
}
const aroundModels = (wired) => new Set([...rolesOf(wired, 'model'), ...rolesOf(wired, 'run')].flatMap((each) => callersOf(each).map(({ invocation }) => invocation.closure?.definition)));
function readSubject(machine, candidate, programs, chosenKind, fallbackName) {
    const { project } = machine;
    const { runner, wired, name, kind, framework } = start(machine, candidate, programs, chosenKind, fallbackName);
    if (!kind)
        return undefined;
    const loose = reach(runner.loose);
    const traced = traceTools(machine, runner.wired, wired, kind, loose);
    const centre = centreOf(kind, wired, traced);
    if (!centre)
        return undefined;
    const site = (framework ? exportedConstructor(machine, candidate)?.site : undefined) ?? (0,read_facts/* firstLine */.TM)(centre.call.site);
    const hooks = findHooks(machine, wired);
    const inHooks = hooks.flatMap((hook) => hook.reached.map((each) => ({ ...each, gate: (0,flow_gates/* combine */.kg)(hook.gate, each.gate) })));
    const inTools = traced.tools.flatMap(({ reached }) => reached);
    const central = [...traced.central, ...inHooks];
    const active = [...wired, ...inTools, ...inHooks];
    const seen = new Map();
    const everything = [...active, ...loose].filter(({ step, gate }) => (0,flow_gates/* rank */.Tm)(gate) < (seen.get(step) ?? Infinity) && seen.set(step, (0,flow_gates/* rank */.Tm)(gate)));
    const roles = attachedRoles(active);
    const provided = providedTools([...roles('provides'), ...hostedTools(rolesOf(active, 'model'))].sort((first, second) => Number(second.call === centre.call) - Number(first.call === centre.call)));
    const credentials = readCredentials(machine, everything);
    const followedRecords = centralRecords(central, inTools);
    const around = {
        machine,
        credentials,
        toolNames: new Set([
            ...traced.tools.map(({ declaration }) => declaration.name),
            ...provided.map(({ tool }) => tool.label),
        ]),
        container: containerIn(active),
        backends: backendsIn([(0,inspect/* select */.Lt)(centre.call, centre.entry.agent?.backend)]),
        isServer: kind === 'tool-server',
        hasRoutes: runner.routes.length > 0,
        gates: {
            hooks,
            options: roles('approval'),
            bypasses: roles('bypass'),
        },
        records: [
            ...followedRecords,
            ...libraryRecords(unlessSilenced(roles('log'), everything), roles('memory')),
            ...narratedCalls(roles('narrates')),
            ...spanRecords(machine, rolesOf(everything, 'log')),
            ...sharedByAll(machine, logInDispatcher(machine, followedRecords), traced.tools),
            ...savedTranscripts(machine, kind),
            ...(kind === 'agent' &&
                !traced.tools.some(({ declaration }) => declaration.schema ?? declaration.handler) &&
                provided.length === 0
                ? logInLoop(machine, aroundModels(wired))
                : []),
        ],
    };
    const strays = strayFiles(machine, kind, programs, runner.linked, everything);
    const ownNames = candidate.manifests.flatMap((manifest) => manifest.name ?? []);
    const extensions = withUnlistedClients(inUse(readExtensions(machine, ownNames, everything, active, inTools), strays), machine, kind === 'tool-server');
    const routeFiles = new Set(runner.routes.map(({ role }) => role.call.site.file));
    const { tools, assembled, untraced, spareSandboxes } = readToolbox({
        kind,
        site,
        framework,
        traced,
        provided,
        extensions,
        mentions: candidate.tools,
        hidesTools: candidate.hidesTools ?? false,
        everything,
        loose,
        routeFiles,
    }, around);
    const triggers = readTriggers(runner.routes, wired, machine, kind === 'tool-server');
    const protections = readSecrets(machine, roles('secret'), active, traced.tools, hooks);
    const hosted = isHosted(candidate, kind, triggers);
    const models = rolesOf(wired, 'model');
    const offered = tools.filter(({ onByDefault }) => onByDefault).length;
    const loop = kind === 'tool-server' || centre.entry.agent ? undefined : loopOf(wired, traced);
    return {
        id: `code:${candidate.folder || '.'}`,
        name,
        description: candidate.manifests.map(({ description }) => description).find(Boolean) ?? null,
        kind,
        site,
        loop,
        dispatch: dispatchOf(machine, kind, wired, site, traced.tools),
        libraries: [
            ...new Set([centre, ...roles('agent'), ...models].map(({ entry }) => entry.library.name)),
        ].slice(0, 3),
        defaults: defaultsOf(tools, everything),
        otherCandidates: [...runner.retired].sort(),
        hosted,
        filesRead: project.facts.size,
        unread: [...new Set([...project.unread, ...machine.truncated])].sort(),
        tools: inContainer(kind === 'agent' ? withBlindApproval(machine, tools, wired) : tools, candidate, active),
        ...(kind === 'tool-server' &&
            !tools.some(({ hints }) => hints) && { unclearHints: writesHints(machine, offered) }),
        ...(kind === 'tool-server' && {
            sharedStructure: sharedStructure(machine, offered),
            outputSwitch: outputSwitch(machine),
        }),
        ...(tools.length === 0 && { records: around.records }),
        untraced,
        spareSandboxes,
        credentials,
        inputs: readInputs({ tools: assembled, triggers, extensions, detectors: roles('detector'), central }),
        triggers,
        callerCheck: callerCheck(machine, kind, hosted, triggers, tools),
        memories: withNamedStores(memoryTools(machine, tools, traced.tools), readMemories(machine, [...roles('memory'), ...rolesOf(loose, 'memory').filter(({ entry }) => !entry.attached)], traced.tools.flatMap(({ reached, declaration }) => reached.map((each) => declaration.gate ? { ...each, gate: (0,flow_gates/* combine */.kg)(declaration.gate, each.gate) } : each)), central, everything, hosted, kind, extensions.some((extension) => extension.kind.startsWith('mcp-')), strays)),
        extensions,
        secrets: [
            ...protections,
            ...readLeaks(machine, active, strays, protections),
            ...returnedEnvironments(traced.tools),
        ],
        contentLog: contentLog(machine),
        telemetry: readTelemetry(machine, everything),
        limits: runLimits(machine, {
            kind,
            wired,
            inTools,
            inHooks,
            traced,
            tools,
            triggers,
            attached: roles('limits'),
        }),
        sightings: readSightings(machine, kind, {
            site,
            loop,
            byLibrary: centre.entry.agent !== undefined,
        }),
        readOnlyModes: readOnlyModes(machine, tools),
        toolSelectors: toolSelectors(machine, everything),
        selfEscalations: (0,read_facts/* distinct */.dM)(stepsOf(inTools, 'call')
            .filter(({ step }) => step.call.marks & flow_marks/* MARK */.M$.model && WIDENS_ROLES.test(step.call.path))
            .map(({ step, gate }) => (0,read_facts/* risk */.kw)(step.call.site, (0,read_facts/* callLabel */.v1)(step.call), gate))),
    };
}

;// CONCATENATED MODULE: ./lib/model/index.js















const MAX_TRIES = 3;
function chosenEntry({ snapshot }, resolver, reference) {
    const found = [snapshot.subpath, ''].flatMap((folder) => {
        const entry = parseEntry(folder, reference);
        const file = resolver.entryFile(entry, external_node_path_.posix.join(folder, 'manifest'));
        return file !== undefined && (0,extract/* languageOf */.eX)(file) ? [{ file, member: entry.member }] : [];
    });
    if (!found[0])
        throw new errors/* UsageError */.e(`entry: there is no source file for "${reference}".`);
    return found[0];
}
function addedFiles({ snapshot }, paths) {
    return paths.flatMap((path) => {
        const folder = external_node_path_.posix.normalize(path).replace(/^\.$|\/$/, '');
        const found = snapshot.files.filter((file) => (0,project_resolver/* within */.ux)(folder, file.path)).map((file) => file.path);
        if (found.length === 0)
            throw new errors/* UsageError */.e(`paths: there is no file at or under "${path}".`);
        return found;
    });
}
function programsOf({ manifests, workers }, resolver) {
    const isWorker = ({ folder }) => Number(workers.includes(folder));
    return manifests
        .toSorted((first, second) => isWorker(second) - isWorker(first))
        .flatMap((manifest) => manifest.programs.flatMap((entry) => {
        const file = resolver.entryFile(entry, manifest.file);
        return file === undefined ? [] : [{ file, member: entry.member }];
    }));
}
const COMMAND_LINE = /(^|\/)(_?cli|bin|cmd)(\/|\.\w+$)/;
const libraryFiles = ({ files, folder }) => files.filter((file) => !COMMAND_LINE.test(external_node_path_.posix.relative(folder, file)));
function shippedFiles({ folder, files, language, workers }, programs) {
    const inSource = (file) => [external_node_path_.posix.join(folder, 'src'), ...workers].some((each) => (0,project_resolver/* within */.ux)(each, file));
    const shipped = files.filter(inSource);
    const isLaidOut = programs.length > 0 &&
        programs.every(({ file }) => inSource(file) || (0,project_resolver/* within */.ux)(external_node_path_.posix.join(folder, 'bin'), file));
    return language !== 'go' && isLaidOut && shipped.length * 2 > files.length ? shipped : files;
}
const mayBeElsewhere = ({ kind, tools, untraced, otherCandidates }) => otherCandidates.length > 0 &&
    (kind === 'tool-server' || !untraced.some((effect) => effect.kind === 'execute')) &&
    tools.every(({ origin, inferred, effects }) => (origin === 'user' ? inferred : effects.length === 0));
const isBehindALibrary = ({ kind, libraries, tools }) => kind === 'agent' &&
    libraries.every((name) => name === (0,catalog/* catalog */.U)().librariesOf('protocol', 'chat')[0]?.name) &&
    tools.every(({ origin }) => origin === 'extension' || origin === 'library');
const isServerKit = ({ kind, tools }, kit, all) => kind === 'tool-server' &&
    tools.every(({ effects }) => effects.every((effect) => effect.kind === 'unknown')) &&
    kit.manifests.every(({ programs }) => programs.length === 0) &&
    kit.manifests.some(({ name }) => all.some(({ manifests }) => manifests.some(({ dependencies }) => dependencies.has(name ?? ''))));
const MANY_PACKAGES = 10;
const isOneOfMany = ({ kind, tools, otherCandidates }) => kind === 'framework' &&
    otherCandidates.length >= MANY_PACKAGES &&
    tools.every(({ origin, inferred, step }) => (origin === 'user' ? inferred : step));
const isInconclusive = (subject) => (mayBeElsewhere(subject) && !subject.isProduct) || isOneOfMany(subject) || isBehindALibrary(subject);
async function readCandidate(candidate, candidates, { files, resolver, known, entry, added, kind }) {
    const ownLanguage = (file) => (0,extract/* languageOf */.eX)(file) === candidate.language;
    const started = (entry ? [entry] : programsOf(candidate, resolver)).filter(({ file }) => ownLanguage(file));
    const isImported = candidate.isTaught && !entry && (kind ?? 'framework') === 'framework';
    const programs = isImported ? [] : started;
    const own = [
        ...new Set([
            ...programs.map(({ file }) => file),
            ...shippedFiles(isImported ? { ...candidate, files: libraryFiles(candidate) } : candidate, started),
            ...added.filter(ownLanguage),
        ]),
    ];
    const beside = isImported ? shippedFiles(candidate, started).filter((file) => !own.includes(file)) : [];
    const project = await Project.load(files, resolver, candidate.language, [...own, ...beside]);
    const deployment = await readDeployment(files, candidate);
    const subject = readSubject(new Machine(project, known, deployment.environment), { ...candidate, files: own, beside }, programs, kind, files.snapshot.name);
    (0,keys/* forgetIds */.Ms)();
    const others = candidates
        .filter((other) => other.signs > 0 && other.folder !== candidate.folder)
        .map(({ folder }) => folder || '.');
    return (subject && {
        ...deployed(subject, deployment),
        otherCandidates: [...new Set([...others, ...subject.otherCandidates])],
    });
}
async function findCodeSubject(files, choice) {
    const { manifests, resolver } = await readManifests(files);
    const entry = choice.entry === undefined ? undefined : chosenEntry(files, resolver, choice.entry);
    const added = addedFiles(files, choice.paths ?? []);
    const known = (0,catalog/* catalog */.U)(choice.inHouse && (0,in_house/* librariesOf */.DJ)(choice.inHouse));
    const isPreferred = (candidate) => Number(candidate.files.includes(choice.prefer ?? ''));
    const candidates = (await findCandidates(files, { manifests, resolver }, known, entry?.file)).toSorted((first, second) => isPreferred(second) - isPreferred(first));
    const open = (candidate) => readCandidate(candidate, candidates, { files, resolver, known, entry, added, kind: choice.kind });
    let toolless;
    let isApp = false;
    const spare = candidates
        .slice(MAX_TRIES)
        .filter((each) => each.tools > 0 && !isSideline(each, files.snapshot.subpath))
        .slice(0, MAX_TRIES);
    for (const candidate of entry ? candidates.slice(0, 1) : [...candidates.slice(0, MAX_TRIES), ...spare]) {
        if (toolless && isSideline(candidate, files.snapshot.subpath))
            continue;
        if (toolless && spare.includes(candidate) && toolless.otherCandidates.length >= MANY_PACKAGES)
            break;
        const found = await open(candidate);
        const acts = found?.tools.some(({ effects }) => !toolless || effects.some(({ kind }) => kind !== 'unknown'));
        const isBeside = found?.kind === 'tool-server' && isApp;
        const isKit = found && isServerKit(found, candidate, candidates);
        if (found && ((acts && !isBeside && !isKit) || isPreferred(candidate)))
            return found;
        if (found && !toolless)
            isApp = found.kind === 'agent' && candidate.manifests.some(({ hasCommand }) => hasCommand);
        toolless ??= found;
    }
    const product = candidates.find(({ isProduct, folder }) => isProduct && toolless?.id === `code:${folder || '.'}`);
    if (!toolless || !product || !mayBeElsewhere(toolless))
        return toolless;
    const hidesTools = toolless.tools.some(({ origin }) => origin !== 'user') ||
        candidates.some(({ tools }, at) => tools > 0 || at >= MAX_TRIES);
    return { ...((hidesTools && (await open({ ...product, hidesTools }))) || toolless), isProduct: true };
}


/***/ })

};
