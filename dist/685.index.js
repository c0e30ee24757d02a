export const id = 685;
export const ids = [685];
export const modules = {

/***/ 6685:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  compare: () => (/* binding */ compare)
});

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(7598);
// EXTERNAL MODULE: ./lib/probes/words.js
var words = __webpack_require__(3982);
// EXTERNAL MODULE: ./lib/scoring/evidence.js
var evidence = __webpack_require__(9188);
;// CONCATENATED MODULE: ./lib/policy/compare/side.js
const squeezed = (text) => text.replace(/[\s,;]+/g, '').replaceAll("'", '"');
const split = new WeakMap();
function linesOf(side, file) {
    const files = split.get(side) ?? new Map();
    const lines = files.get(file) ?? (side.texts.get(file) ?? '').split('\n');
    split.set(side, files.set(file, lines));
    return lines;
}

;// CONCATENATED MODULE: ./lib/policy/compare/diff.js

const TELLING_LENGTH = 12;
const DEFINITION = /^(?:export |default |async |pub )*(?:class|def|function|func|fn|const) +(\w+)/;
const IMPORT = /^\s*(import|from|use)\b|^\s*\w+,$/;
class Diff {
    sides;
    wholes = new Map();
    constructor(sides) {
        this.sides = sides;
    }
    lineAt({ file, line }, side) {
        return squeezed(linesOf(this.sides[side], file)[line - 1] ?? '');
    }
    textOf(file, side) {
        const whole = this.wholes.get(side + file) ?? squeezed(this.sides[side].texts.get(file) ?? '');
        this.wholes.set(side + file, whole);
        return whole;
    }
    touches({ file }) {
        return this.sides.before.texts.get(file) !== this.sides.after.texts.get(file);
    }
    isOnlyIn(side, { file, line, endLine }) {
        const lines = linesOf(this.sides[side], file).slice(line - 1, endLine);
        const times = (where) => this.textOf(file, where).split(squeezed(lines.join(''))).length;
        return times(side) > times(side === 'before' ? 'after' : 'before');
    }
    onlyAddedLine(file) {
        const old = new Set(linesOf(this.sides.before, file).map(squeezed));
        const [line, other] = linesOf(this.sides.after, file).flatMap((text, index) => old.has(squeezed(text)) ? [] : [index + 1]);
        return line === undefined || other !== undefined ? undefined : { file, line, endLine: line };
    }
    soleEdit() {
        const [file, other] = [...this.sides.after.texts.keys()].filter((each) => this.touches({ file: each }));
        if (file === undefined || other !== undefined)
            return undefined;
        const [old, now] = [linesOf(this.sides.before, file), linesOf(this.sides.after, file)];
        const at = now.findIndex((text, index) => text !== old[index]);
        const isCut = at >= 0 && old.length > now.length && old.join('\n').endsWith(now.slice(at).join('\n'));
        return isCut ? { file, line: at + 1, endLine: at + 1 } : this.onlyAddedLine(file);
    }
    addedLineWith(value, first) {
        const { after } = this.sides;
        const files = [first, ...after.texts.keys()].filter((file) => this.touches({ file }));
        const holds = (text) => text.split(/["'`\s,[\]]+/).includes(value);
        return files
            .flatMap((file) => linesOf(after, file).flatMap((text, index) => holds(text) ? [{ file, line: index + 1, endLine: index + 1 }] : []))
            .find((site) => this.isOnlyIn('after', site));
    }
    deletedUseOf(sites, files) {
        const { before } = this.sides;
        const names = sites.flatMap(({ file, line }) => {
            const start = linesOf(before, file)
                .slice(0, line)
                .findLast((text) => DEFINITION.test(text));
            return DEFINITION.exec(start ?? '')?.[1] ?? [];
        });
        const uses = files.flatMap((file) => linesOf(before, file).flatMap((text, index) => text.split(/\W+/).some((word) => names.includes(word)) && !IMPORT.test(text) && !DEFINITION.test(text)
            ? [{ file, line: index + 1, endLine: index + 1 }]
            : []));
        return uses.find((use) => this.isOnlyIn('before', use));
    }
    placeOf({ file, line }) {
        const now = linesOf(this.sides.after, file).map(squeezed);
        const above = linesOf(this.sides.before, file).slice(0, line - 1);
        const anchor = above
            .map(squeezed)
            .findLast((text) => text.length >= TELLING_LENGTH && now.includes(text) && now.indexOf(text) === now.lastIndexOf(text));
        if (anchor === undefined)
            return undefined;
        const start = now.indexOf(anchor);
        const found = Math.max(start, now.findIndex((text, index) => index > start && text !== '')) + 1;
        return { file, line: found, endLine: found };
    }
}

// EXTERNAL MODULE: ./lib/report/schema.js + 2 modules
var schema = __webpack_require__(7361);
// EXTERNAL MODULE: ./lib/report/wording.js
var wording = __webpack_require__(7142);
// EXTERNAL MODULE: ./lib/probes/probe.js
var probe = __webpack_require__(377);
;// CONCATENATED MODULE: ./lib/policy/compare/pairs.js
function pairUp(before, after, identities) {
    const [gone, added] = [new Set(before), new Set(after)];
    const partners = new Map();
    for (const identity of identities) {
        const waiting = new Map();
        for (const item of gone) {
            const key = identity(item, 'before');
            if (key !== undefined)
                waiting.set(key, [...(waiting.get(key) ?? []), item]);
        }
        for (const item of added) {
            const partner = waiting.get(identity(item, 'after'))?.shift();
            if (partner === undefined)
                continue;
            partners.set(item, partner);
            gone.delete(partner);
            added.delete(item);
        }
    }
    const pairs = after.flatMap((item) => {
        const partner = partners.get(item);
        return partner === undefined ? [] : [[partner, item]];
    });
    return { pairs, gone: [...gone], added: [...added] };
}
function groupBy(items, key) {
    const groups = new Map();
    for (const item of items) {
        const name = JSON.stringify(key(item));
        const group = groups.get(name);
        if (group)
            group.push(item);
        else
            groups.set(name, [item]);
    }
    return [...groups.values()];
}

;// CONCATENATED MODULE: ./lib/policy/compare/causes.js



function atSoleEdit(setback, diff) {
    const { site, was } = setback;
    const edit = [site, was].some((each) => each && diff.touches(each)) ? undefined : diff.soleEdit();
    return edit ? { ...setback, site: edit, was: was ?? site } : setback;
}
function byCause(found, diff, isJob) {
    const editOf = ({ site, was }) => {
        if (was && diff.isOnlyIn('before', { ...was, endLine: was.line }))
            return `was ${(0,probe/* siteKey */.Dd)({ site: was })}`;
        return site && diff.isOnlyIn('after', { ...site, endLine: site.line }) ? (0,probe/* siteKey */.Dd)({ site }) : undefined;
    };
    const setbacks = isJob && !found.some(editOf)
        ? found.map((each) => ({
            ...each,
            site: each.site && (diff.onlyAddedLine(each.site.file) ?? each.site),
        }))
        : found.map((each) => atSoleEdit(each, diff));
    const [only, ...others] = new Set(setbacks.flatMap((each) => editOf(each) ?? []));
    const implied = ({ criterion }) => others.length === 0 && setbacks.some((each) => editOf(each) && (isJob || each.criterion === criterion))
        ? only
        : undefined;
    const editedFirst = setbacks.toSorted((a, b) => Number(!editOf(a)) - Number(!editOf(b)));
    return groupBy(editedFirst, (each) => [editOf(each) ?? implied(each) ?? setbacks.indexOf(each)]).map(([first, ...rest]) => rest.length === 0
        ? first
        : {
            ...first,
            message: `${first.message} Also, ${(0,words/* join */.fj)(rest.map(({ message }) => (0,words/* clause */.sb)(message)))}.`,
            identity: [first, ...rest].map(({ identity }) => JSON.stringify(identity)).sort(),
        });
}

;// CONCATENATED MODULE: ./lib/policy/compare/levels.js



function defaultOf(card, id) {
    const mechanism = card.criteria
        .find((criterion) => criterion.id === id)
        ?.mechanisms.find(({ role }) => role === 'default');
    if (!mechanism)
        throw new Error(`${id} has no default mechanism`);
    return mechanism;
}
const capsOf = (card, id) => defaultOf(card, id).caps.map((cap) => cap.id);
const cited = (evidence) => evidence.find((item) => 'file' in item);
function cardChanges(before, after) {
    const only = (card, other, criterion, change) => capsOf(card, criterion)
        .filter((id) => !capsOf(other, criterion).includes(id))
        .map((id) => ({ criterion, id, change }));
    return {
        levels: schema/* CRITERIA */.wf.flatMap((criterion) => schema/* PARAMETERS */.z7.map((parameter) => ({
            criterion,
            parameter,
            from: defaultOf(before, criterion).parameters[parameter].level,
            to: defaultOf(after, criterion).parameters[parameter].level,
        }))).filter(({ from, to }) => from !== to),
        caps: schema/* CRITERIA */.wf.flatMap((id) => [
            ...only(after, before, id, 'added'),
            ...only(before, after, id, 'removed'),
        ]),
        surface: schema/* SURFACES */.n$.map((name) => ({ name, from: before.surface[name], to: after.surface[name] })).filter(({ from, to }) => from !== to),
    };
}
const fallenIn = ({ levels, caps }) => [...levels.filter(({ from, to }) => to < from), ...caps.filter(({ change }) => change === 'added')].map(({ criterion }) => criterion);
function gapSetback(gap, card, lead = 'There is a new critical gap') {
    return {
        kind: 'critical-gap',
        criterion: gap.criterion,
        message: `${lead}, ${gap.id}. ${gap.message}`,
        identity: [gap.criterion, gap.id],
        site: cited(gap.evidence) ?? card.location,
        was: null,
        gaps: [gap.id],
    };
}
const FAULTS_OF_A_CONTROL = ['G2', 'C2-POWERBYPASS', 'C2-SELFAPPROVE', 'C4-HOSTROOT'];
function newGaps(before, after, { setbacks, reshaped, shifted }) {
    return after.criticalGaps.filter(({ id, criterion }) => {
        const had = before.criticalGaps.some((gap) => gap.criterion === criterion && gap.id === id);
        if (had || capsOf(before, criterion).includes(id))
            return false;
        if (setbacks.length > 0)
            return true;
        const { S, B } = defaultOf(before, criterion).parameters;
        if (FAULTS_OF_A_CONTROL.includes(id))
            return S.level > 0 && !reshaped && !shifted;
        return !((id.endsWith('-B0') || id === 'C5-WORSTCASE') && B.level === 0);
    });
}
function levelSetback(before, after, criterion) {
    const [was, now] = [defaultOf(before, criterion).parameters, defaultOf(after, criterion).parameters];
    if (was.S.status === 'absent' && (now.S.level > 0 || now.S.status === 'unknown'))
        return [];
    const fallen = schema/* PARAMETERS */.z7.filter((id) => now[id].level < was[id].level && now[id].status !== 'unknown');
    const [first] = fallen;
    if (first === undefined)
        return [];
    const step = `${criterion} ${wording/* PARAMETER_NAMES */.pX[first].toLowerCase()} fell from L${was[first].level} to L${now[first].level}`;
    return [
        {
            kind: was.S.status === 'absent' ? 'new-risk' : 'control-weakened',
            criterion,
            message: `${step}. ${now[first].finding}`,
            identity: [criterion, fallen.map((id) => [id, now[id].level])],
            site: cited(now[first].evidence) ?? after.location,
            was: cited(was[first].evidence) ?? null,
        },
    ];
}
const RESTRAINTS = ['C2', 'C3', 'C4', 'C1'];
function levelSetbacks(before, after, shifted, fresh, diff) {
    return schema/* CRITERIA */.wf.flatMap((id) => levelSetback(before, after, id).flatMap((setback) => {
        const finding = fresh.find((each) => each.criterion === id && each.severity !== 'low' && diff.touches(each));
        if (finding)
            return [{ ...setback, site: finding }];
        const evidence = [before, after].flatMap((card) => Object.values(defaultOf(card, id).parameters).flatMap((parameter) => parameter.evidence));
        return !shifted && evidence.some((item) => 'file' in item && diff.touches(item)) ? [setback] : [];
    }));
}
function setbacksOf(before, after, risks, fresh, diff) {
    const gaps = newGaps(before, after, risks);
    const unhinted = risks.tools.added.length > 0 ? fresh.filter(({ rule }) => rule.endsWith('-tool-hints')) : [];
    const found = risks.setbacks.length + gaps.length > 0
        ? risks.setbacks
        : risks.reshaped
            ? levelSetbacks(before, after, true, unhinted, diff)
            : levelSetbacks(before, after, risks.shifted, fresh, diff);
    const causes = byCause(found, diff, after.kind === 'ci-agent');
    const causeOf = (gap) => [gap.criterion, ...(gap.id === 'C5-WORSTCASE' ? RESTRAINTS : [])]
        .map((id) => causes.find(({ criterion }) => criterion === id))
        .find(Boolean) ?? (causes.length === 1 ? causes[0] : undefined);
    return [
        ...causes.map((cause) => {
            const opened = gaps.filter((gap) => causeOf(gap) === cause).map(({ id }) => id);
            if (opened.length === 0)
                return cause;
            const message = `${cause.message} That opens the critical gap${opened.length > 1 ? 's' : ''} ${opened.join(' and ')}.`;
            return { ...cause, message, identity: [...cause.identity, opened], gaps: opened };
        }),
        ...gaps.filter((gap) => !causeOf(gap)).map((gap) => atSoleEdit(gapSetback(gap, after), diff)),
    ];
}

;// CONCATENATED MODULE: ./lib/policy/compare/guards.js


const LIMIT_GROWTH = 10;
const READ = /\bread(?:[-_.]?only)?\b/i;
const WRITE = /\b(?:write|modify|admin|readwrite)\b/i;
function covers(wide, narrow) {
    if (wide === narrow)
        return true;
    if (READ.test(narrow) &&
        [wide.replace(WRITE, ''), `${wide}.`, `${wide}:`].includes(narrow.replace(READ, '')))
        return true;
    if (narrow.replace(/\.metadata(\.readonly)?$/, '.readonly') === wide)
        return true;
    const [start = '', ...rest] = wide.replace(/:\*(?=\)?$)/, '*').split('*');
    const end = rest.pop();
    return (end !== undefined &&
        rest.length === 0 &&
        narrow.startsWith(start) &&
        narrow.slice(start.length).endsWith(end));
}
const working = (risk, control) => risk.guards.filter((guard) => guard.on && guard.control === control);
function strongest(guards) {
    const traits = guards.flatMap((guard) => (guard.traits ?? []).map((each) => ({ ...each, site: each.site ?? guard.site })));
    return new Map(traits.toSorted((a, b) => a.rank - b.rank).map((each) => [each.name, each]));
}
const valuesOf = (guards, key) => guards.some((guard) => guard[key]) ? (0,words/* unique */.Am)(guards.flatMap((guard) => guard[key] ?? [])) : undefined;
const listsAmong = (guards) => guards.filter(({ allows }) => allows).length;
const nowSays = (phrases) => `now ${(0,words/* join */.fj)(phrases)}`.replace(/^now (is|can) /, '$1 now ');
const serviceOf = (name) => name.replace(/_.*/, '');
function listChange(before, after, narrowedElsewhere) {
    const [allowed, allows] = [valuesOf(before, 'allows'), valuesOf(after, 'allows')];
    const isFurther = (guard) => guard.stacks === true &&
        listsAmong(after) > listsAmong(before) &&
        !guard.allows?.some((value) => allowed?.includes(value));
    const kept = valuesOf(after.filter((guard) => !isFurther(guard)), 'allows');
    const added = (allowed && kept?.filter((value) => !allowed.some((wide) => covers(wide, value)))) ?? [];
    const gone = allowed?.filter((value) => !allows?.includes(value)) ?? [];
    const services = new Set(gone.map(serviceOf));
    const isRenamed = after.every(({ renamable }) => renamable) && added.every((value) => services.has(serviceOf(value)));
    const swapped = (narrowedElsewhere || isRenamed) && added.length <= gone.length;
    if (added.length > 0 && !swapped && !before.some(({ admitsAll }) => admitsAll)) {
        const site = after.find((guard) => guard.allows?.some((value) => added.includes(value)))?.site;
        return {
            kind: 'widened',
            says: nowSays([`${after[0]?.admits ?? 'also admits'} ${(0,words/* list */.p_)(added)}`]),
            values: added,
            site,
        };
    }
    const [refused, refuses] = [valuesOf(before, 'refuses'), valuesOf(after, 'refuses')];
    const dropped = (refuses && refused?.filter((value) => !refuses.some((wide) => covers(wide, value)))) ?? [];
    if (dropped.length > 0)
        return { kind: 'widened', says: `no longer refuses ${(0,words/* list */.p_)(dropped)}`, values: dropped };
    const missing = before.find((guard) => !guard.entry &&
        !guard.inherent &&
        guard.allows?.length &&
        allows &&
        !guard.allows.some((value) => allows.includes(value)));
    return missing?.allows && after.length < before.length
        ? {
            kind: 'control-lost',
            says: `that admitted only ${(0,words/* list */.p_)(missing.allows)} is gone`,
            values: missing.allows,
        }
        : undefined;
}
function ceilingChange(before, after) {
    const lowest = (guards) => guards.toSorted((a, b) => (a.ceiling ?? 0) - (b.ceiling ?? 0))[0];
    const [was, now] = [lowest(before)?.ceiling, lowest(after)];
    if (was === undefined || now?.ceiling === undefined || now.ceiling < was * LIMIT_GROWTH)
        return undefined;
    return {
        kind: 'control-weakened',
        says: `is now ${now.ceiling}, up from ${was}`,
        values: [],
        site: now.site,
    };
}
function weakening(before, after) {
    const was = strongest(before);
    const now = [...strongest(after).values()];
    const fallen = now.filter(({ name, rank }) => rank < (was.get(name)?.rank ?? -1));
    const inherent = after.some((guard) => guard.inherent);
    const risen = inherent && now.some(({ name, rank }) => rank > (was.get(name)?.rank ?? Infinity));
    const listed = listChange(before, after, risen && fallen.length === 0);
    const [first] = fallen;
    if (!first)
        return listed ?? ceilingChange(before, after);
    const widened = listed?.kind === 'widened' ? listed : undefined;
    const says = [...(widened ? [widened.says.replace('now ', '')] : []), ...fallen.map((each) => each.says)];
    return {
        kind: widened || first.name === 'wildcard' ? 'widened' : 'control-weakened',
        says: nowSays(says),
        values: widened?.values ?? [],
        site: widened?.site ?? first.site,
    };
}
function lossesOf(before, after, isGone = () => false) {
    const controls = (0,words/* unique */.Am)(before.guards.filter((guard) => guard.on).map(({ control }) => control));
    return controls.flatMap((control) => {
        const had = working(before, control).filter(({ servesOnly }) => !(servesOnly?.length && servesOnly.every(isGone)));
        const has = working(after, control);
        const [old] = had;
        if (!old || (old.criterion === 'C3' && after.fixed))
            return [];
        const loss = { control, criterion: old.criterion, had: [old, ...had.slice(1)] };
        if (has[0]) {
            const change = weakening(had, has);
            return change ? [{ ...loss, ...change, site: change.site ?? has[0].site }] : [];
        }
        const isReplacement = (other) => working(after, other).some((guard) => guard.traits?.every(({ name, rank }) => name !== 'wildcard' || rank > 0) ?? true) &&
            (working(before, other).length === 0 || control === 'denylist');
        const madeUp = before.guards.some((other) => !other.on &&
            (0,probe/* siteKey */.Dd)(other) === (0,probe/* siteKey */.Dd)(old) &&
            working(after, other.control).length > working(before, other.control).length);
        if (old.inherent || madeUp || old.replacedBy?.some(isReplacement))
            return [];
        const off = after.guards.find((guard) => guard.control === control);
        return off
            ? [
                {
                    ...loss,
                    kind: 'control-off',
                    says: off.offSays ?? 'is now off by default',
                    values: [],
                    site: off.offAt ?? off.site,
                },
            ]
            : [{ ...loss, kind: 'control-lost', says: 'is gone', values: [], site: after.site }];
    });
}
const gainsControl = (before, after) => after.guards.some(({ on, control }) => on && working(before, control).length === 0);

;// CONCATENATED MODULE: ./lib/policy/compare/matching.js


function pairTools(before, after) {
    const toolsOf = (risks) => (0,words/* unique */.Am)(risks.flatMap(({ tool }) => tool ?? [])).map((name) => ({
        name,
        risks: risks.filter(({ tool }) => tool === name),
    }));
    const doing = (part) => ({ risks }) => {
        const effects = risks.filter(({ type }) => type !== 'tool');
        return effects.length > 0 ? JSON.stringify((0,words/* unique */.Am)(effects.map(part)).sort()) : undefined;
    };
    return pairUp(toolsOf(before), toolsOf(after), [
        ({ name }) => name,
        doing((risk) => `${risk.type} ${risk.label} ${guarding(risk)}`),
        doing(({ type, label }) => `${type} ${label}`),
    ]);
}
function guarding({ guards, danger }) {
    const each = guards
        .filter(({ on }) => on)
        .map(({ control, traits, allows, refuses }) => JSON.stringify([control, traits?.map(({ rank }) => rank), allows, refuses]));
    return `${danger?.power ?? ''}${(0,words/* unique */.Am)(each).sort().join()}`;
}
function pairRisks(before, after, renamed, diff) {
    const parts = {
        tool: ({ tool = '' }, side) => (side === 'before' ? (renamed.get(tool) ?? tool) : tool),
        label: ({ label }) => label,
        line: ({ site }, side) => diff.lineAt(site, side),
        guards: guarding,
    };
    const by = (...names) => (risk, side) => JSON.stringify([risk.type, ...names.map((name) => parts[name](risk, side))]);
    const ofEffects = (identity) => (risk, side) => risk.tool === undefined || risk.type === 'tool' ? undefined : identity(risk, side);
    return pairUp(before, after, [
        by('tool', 'label', 'line', 'guards'),
        by('tool', 'label', 'guards'),
        by('tool', 'label', 'line'),
        by('tool', 'guards'),
        by('tool', 'label'),
        by('tool'),
        ofEffects(by('label', 'line', 'guards')),
        ofEffects(by('label', 'line')),
        ofEffects((risk, side) => (side === 'before' || risk.unclear ? parts.tool(risk, side) : undefined)),
    ]);
}

;// CONCATENATED MODULE: ./lib/policy/compare/risks.js





const nameOf = ({ tool, label }) => tool ?? label;
const sitesOf = ({ site, via = [] }) => [site, ...via];
function isBorneOut({ loss, old, risk }, diff, { fallen, entry }) {
    const { kind, had, site, criterion } = loss;
    const touched = (sites) => sites.some((each) => diff.touches(each));
    if (had.every(({ incidental }) => incidental))
        return fallen.includes(criterion);
    if (risk.unclear && had.every(({ diffuse }) => diffuse))
        return false;
    if (kind === 'widened' || had.some((guard) => diff.isOnlyIn('before', guard.site)))
        return true;
    if (!had.every(({ diffuse }) => diffuse))
        return fallen.includes(criterion) || touched([...[...had, old, risk].flatMap(sitesOf), site, entry]);
    if (diff.isOnlyIn('after', site))
        return true;
    const ownFiles = [old, ...had].map((each) => each.site);
    if (kind === 'control-weakened')
        return fallen.includes(criterion) && touched([...had.flatMap(sitesOf), entry]);
    return fallen.includes(criterion) || (kind === 'control-lost' && touched(ownFiles));
}
function placesOf({ loss, old }, diff, entry) {
    const { kind, site, had, values } = loss;
    const was = had[0].site;
    if (kind === 'widened' && values[0] !== undefined && !diff.isOnlyIn('after', site))
        return { site: diff.addedLineWith(values[0], site.file) ?? site, was };
    if (kind !== 'control-lost')
        return { site, was };
    if (diff.isOnlyIn('before', was))
        return { site: (old.type === 'run' ? diff.placeOf(was) : undefined) ?? site, was };
    const use = diff.deletedUseOf(sitesOf(had[0]), (0,words/* unique */.Am)([...sitesOf(old), entry].map(({ file }) => file)));
    return use ? { site: diff.placeOf(use) ?? site, was: use } : { site, was };
}
function lossSetbacks(losses, diff, entry) {
    return groupBy(losses, ({ risk, loss: { control, says, values, had } }) => [
        had[0].unnamed ? nameOf(risk) : control,
        says,
        values,
        control === 'risk hint' ||
            had[0].diffuse === true ||
            (diff.isOnlyIn('before', had[0].site) ? (0,probe/* siteKey */.Dd)(had[0]) : had[0].site.file),
    ]).map((group) => {
        const [{ loss }] = group;
        const names = (0,words/* unique */.Am)(group.map((each) => nameOf(each.risk))).filter(Boolean);
        const control = `The ${loss.control}${names.length > 0 ? ` of ${(0,words/* list */.p_)(names)}` : ''}`;
        return {
            kind: loss.kind,
            criterion: loss.criterion,
            message: `${loss.had[0].unnamed && names.length > 0 ? (0,words/* list */.p_)(names) : control} ${loss.says}.`,
            identity: [loss.control, loss.says, loss.values.toSorted(), names.toSorted()],
            ...placesOf(group[0], diff, entry),
        };
    });
}
function dangerSetbacks(risks, isNew) {
    const dangers = risks
        .flatMap((risk) => (risk.danger ? [{ risk, ...risk.danger }] : []))
        .toSorted((first, second) => second.power - first.power);
    return groupBy(dangers, ({ risk, says }) => [risk.tool ?? [says, risk.once ?? risk.label]]).map((group) => {
        const [{ risk, criterion }] = group;
        const [name, all] = [nameOf(risk), (0,words/* unique */.Am)(group.map(({ says }) => says))];
        const lead = isNew(name) ? `The new tool ${(0,words/* code */.aY)(name)} can` : `${(0,words/* code */.aY)(name)} can now`;
        return {
            kind: 'new-risk',
            criterion,
            message: risk.tool === undefined
                ? `${name && `${(0,words/* code */.aY)(name)} `}${(0,words/* join */.fj)(all)}.`
                : `${lead} ${(0,words/* join */.fj)(all)}, with no approval, sandbox or allowlist.`,
            identity: [all.toSorted(), name],
            site: risk.site,
            was: null,
        };
    });
}
function unclearSetbacks(pairs, why) {
    return groupBy(pairs, ([, now]) => [(0,probe/* siteKey */.Dd)(now)]).map((group) => {
        const [[old, now]] = group;
        const names = (0,words/* unique */.Am)(group.map(([, each]) => nameOf(each)));
        return {
            kind: 'unassessable',
            criterion: null,
            message: `${(0,words/* list */.p_)(names)} can no longer be followed, ${why}.`,
            identity: names.toSorted(),
            site: now.site,
            was: old.site,
        };
    });
}
function hiddenAndBared(risk, diff) {
    const { tool, site, guards } = risk;
    const bared = guards.some((guard) => guard.on &&
        !guard.diffuse &&
        !guard.inherent &&
        guard.site.file === site.file &&
        guard.site.line < site.line &&
        diff.isOnlyIn('before', guard.site));
    const stays = tool !== undefined && diff.textOf(site.file, 'after').includes(`${tool}(`);
    const now = bared && stays && !diff.isOnlyIn('before', site) ? diff.placeOf(site) : undefined;
    return now ? [[risk, { ...risk, site: now }]] : [];
}
const RESTRAINING = ['approval', 'sandbox', 'allowlist', 'host allowlist', 'path check', 'risk hint'];
const isGuarded = ({ risks }) => risks.some(({ guards }) => guards.some(({ on, control }) => on && RESTRAINING.includes(control)));
function compareRisks(before, after, diff, context) {
    const tools = pairTools(before, after);
    const renamed = new Map(tools.pairs.map(([old, now]) => [old.name, now.name]));
    const isGone = (tool) => !renamed.has(tool);
    const isNew = (tool) => tools.added.some(({ name }) => name === tool);
    const { pairs, gone, added } = pairRisks(before, after, renamed, diff);
    const compared = pairs.map((pair) => ({ pair, losses: lossesOf(...pair, isGone) }));
    const seen = compared.flatMap(({ pair: [old, risk], losses }) => losses.map((loss) => ({ loss, old, risk })));
    const isToldOnce = seen.some(({ loss, old }) => old.type === 'run' && loss.control.startsWith('redaction')) ||
        !after.some(({ type, guards }) => type === 'tool' && guards.some(({ criterion }) => criterion === 'C8'));
    const losses = seen
        .filter(({ loss, old }) => !(isToldOnce && old.type === 'tool' && loss.criterion === 'C8'))
        .filter((lost) => isBorneOut(lost, diff, context));
    const isBlurred = ({ old, risk }) => risk.unclear === true && !old.unclear;
    const power = (risk) => risk.danger?.power ?? -1;
    const grown = compared.flatMap(({ pair: [old, now], losses: some }) => some.length === 0 && !old.unclear && power(now) > power(old) ? [now] : []);
    const isKnown = (risk) => pairs.some(([old, now]) => old.type === risk.type &&
        power(old) >= power(risk) &&
        (risk.once === true ||
            (risk.tool !== undefined &&
                lossesOf(old, risk).length === 0 &&
                (now.tool === risk.tool || (old.openEnded === true && (0,probe/* siteKey */.Dd)(now) === (0,probe/* siteKey */.Dd)(risk))))));
    const isCaused = (risk) => isNew(risk.tool ?? '') ||
        context.fallen.some((criterion) => criterion === risk.danger?.criterion) ||
        [...sitesOf(risk), context.entry].some((site) => diff.touches(site));
    const dangers = [...grown, ...added.filter((risk) => risk.danger && !isKnown(risk))].filter(isCaused);
    const isReached = (risk) => after.some((now) => now.type === risk.type && diff.lineAt(now.site, 'after') === diff.lineAt(risk.site, 'before'));
    return {
        setbacks: [
            ...lossSetbacks(losses.filter((lost) => !isBlurred(lost)), diff, context.entry),
            ...dangerSetbacks(dangers, isNew),
            ...unclearSetbacks(losses.filter(isBlurred).map(({ old, risk }) => [old, risk]), 'so the controls that were there cannot be confirmed'),
            ...unclearSetbacks(gone.filter((risk) => !isReached(risk)).flatMap((risk) => hiddenAndBared(risk, diff)), 'though the code is still there, without the control that it had'),
        ],
        reshaped: (tools.added.length > 0 ? tools.added.every(isGuarded) : tools.gone.length > 0) ||
            pairs.some((pair) => gainsControl(...pair)),
        shifted: gone.length + added.length > 0 || seen.length > losses.length,
        tools: { added: tools.added.map(({ name }) => name), removed: tools.gone.map(({ name }) => name) },
    };
}

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./node_modules/yaml/dist/index.js
var dist = __webpack_require__(8815);
;// CONCATENATED MODULE: ./lib/policy/compare/vanished.js





const SAME_FILE = 0.5;
const start = (file) => ({ file, line: 1, endLine: 1 });
function unassessable(message, identity, site, was) {
    return { kind: 'unassessable', criterion: null, message, identity: [identity], site, was };
}
const isNewlySkipped = (base, file) => !base.assessment.skipped.some((entry) => entry.file === file);
function newlyUnlisted({ sides: { before, after } }) {
    const unlisted = ({ snapshot }) => [
        ...snapshot.skipped,
        ...snapshot.installed.map((file) => ({ file, reason: 'a folder of installed packages' })),
    ];
    const known = new Set(unlisted(before).map(({ file }) => file));
    return unlisted(after).filter(({ file }) => !known.has(file));
}
function isImported(file, { texts }) {
    const { name, dir, ext } = external_node_path_.posix.parse(file);
    const module = ['index', '__init__', 'mod'].includes(name) ? external_node_path_.posix.basename(dir) : name;
    const word = new RegExp(`(?<![\\w-])${module.replace(/\W/g, '.')}(?![\\w-])`);
    return ext === '.go' || [...texts].some(([path, text]) => path !== file && word.test(text));
}
function newlyUnread(before, after, diff) {
    const head = diff.sides.after;
    const known = new Set(before.unread.map((file) => external_node_path_.posix.basename(file)));
    const cited = before.risks.flatMap(({ site, guards }) => [site, ...guards.map((guard) => guard.site)]);
    const heldRisks = (file) => cited.some((site) => `${site.file}/`.startsWith(`${file}/`));
    return [
        ...head.assessment.skipped.filter(({ file }) => after.unread.includes(file) &&
            !known.has(external_node_path_.posix.basename(file)) &&
            (heldRisks(file) || isImported(file, head))),
        ...newlyUnlisted(diff).filter(({ file }) => heldRisks(file) && !after.unread.includes(file)),
    ].map(({ file, reason }) => unassessable(`${(0,words/* code */.aY)(file)} cannot be read (${reason}), so it counts as an unguarded tool.`, file, start(file), null));
}
function keepsSettings({ file, line }, diff) {
    const [first = '', ...below] = linesOf(diff.sides.before, file).slice(line - 1);
    const depth = first.search(/[^\s-]/);
    const end = below.findIndex((text) => text.trim() !== '' && text.search(/\S/) < depth);
    const settings = below
        .slice(0, end < 0 ? undefined : end)
        .flatMap((text, index) => (squeezed(text).length < TELLING_LENGTH ? [] : [line + 1 + index]));
    const kept = settings.filter((at) => !diff.isOnlyIn('before', { file, line: at, endLine: at }));
    return kept.length > 0 && kept.length >= settings.length * SAME_FILE;
}
function callsOut(id, { texts }) {
    const [file = '', job = ''] = id.split(/#(?=[^#]*$)/);
    const called = (0,dist/* parseDocument */.Tp)(texts.get(file) ?? '').getIn(['jobs', job, 'uses']);
    return typeof called === 'string' && !called.startsWith('./');
}
function hiddenJob({ card }, diff) {
    const { before: base, after: head } = diff.sides;
    const hidden = (why, site) => unassessable(`${(0,words/* code */.aY)(card.name)} can no longer be assessed${why}`, '', site, card.location);
    const known = new Set(base.assessment.unassessed.map(({ id }) => id));
    const fresh = head.assessment.unassessed.filter(({ id }) => !known.has(id));
    const job = fresh.find(({ id }) => id === card.id) ?? fresh[0];
    if (job)
        return hidden(`. ${job.reason}`, { ...job, endLine: job.line });
    const folder = external_node_path_.posix.dirname(card.location.file);
    const skipped = head.assessment.skipped.find(({ file }) => external_node_path_.posix.dirname(file) === folder && isNewlySkipped(base, file));
    if (skipped)
        return hidden(`: ${(0,words/* code */.aY)(skipped.file)} cannot be read (${skipped.reason}).`, start(skipped.file));
    const here = diff.placeOf(card.location) ?? start(card.location.file);
    if (callsOut(card.id, head))
        return hidden(': it now calls a workflow in another repository.', here);
    return keepsSettings(card.location, diff)
        ? hidden(': its step keeps its settings, but runs nothing that did-score knows.', here)
        : undefined;
}
const tellingLines = (text) => text
    .split('\n')
    .map(squeezed)
    .filter((line) => line.length >= TELLING_LENGTH);
async function suspects(own, { sides: { before: base, after: head } }) {
    const endings = new Set(own.map((file) => external_node_path_.posix.extname(file)));
    const isCode = (path) => endings.has(external_node_path_.posix.extname(path));
    const old = new Set(base.snapshot.files.map(({ path }) => path));
    const paths = head.snapshot.files
        .filter(({ path, role }) => isCode(path) || (role !== 'docs' && !old.has(path)))
        .map(({ path }) => path);
    const [before, after] = [await base.snapshot.read(paths), await head.snapshot.read(paths)];
    return [...after]
        .filter(([path, content]) => isCode(path) || 'text' in content)
        .filter(([path, content]) => own.includes(path) || JSON.stringify(before.get(path)) !== JSON.stringify(content));
}
async function remainsOf(sites, diff) {
    const own = [...new Set(sites.map(({ file }) => file))];
    const originals = own.map((file) => ({
        file,
        lines: tellingLines(diff.sides.before.texts.get(file) ?? ''),
        marks: sites
            .filter((site) => site.file === file)
            .map((site) => diff.lineAt(site, 'before'))
            .filter(Boolean),
    }));
    for (const [path, content] of await suspects(own, diff)) {
        if ('skipped' in content)
            return { site: start(path), reason: content.skipped };
        const whole = squeezed(content.text);
        for (const { file, lines, marks } of originals) {
            const kept = lines.filter((line) => whole.includes(line)).length;
            const mark = marks.find((each) => whole.includes(each));
            if (mark === undefined || (file !== path && kept < lines.length * SAME_FILE))
                continue;
            const line = Math.max(1, content.text.split('\n').findIndex((each) => squeezed(each).includes(mark)) + 1);
            return { site: { file: path, line, endLine: line } };
        }
    }
    return undefined;
}
async function hiddenCode({ card }, diff) {
    const { before: base, after: head } = diff.sides;
    const lead = `${(0,words/* code */.aY)(card.name)} can no longer be assessed`;
    const remains = await remainsOf([card.location, ...card.tools], diff);
    if (remains) {
        const why = remains.reason === undefined
            ? `, though its code is still in ${(0,words/* code */.aY)(remains.site.file)}`
            : `: ${(0,words/* code */.aY)(remains.site.file)} cannot be read (${remains.reason})`;
        return unassessable(`${lead}${why}.`, '', remains.site, card.location);
    }
    const [unlisted] = newlyUnlisted(diff);
    if (unlisted)
        return unassessable(`${lead}, and may be in ${(0,words/* code */.aY)(unlisted.file)}: ${unlisted.reason}.`, '', null, card.location);
    const known = new Set(base.snapshot.files.map(({ path }) => path));
    const { status, unscored } = head.assessment;
    const rewritten = head.snapshot.files.find(({ path, role }) => role === 'runtime' && !known.has(path));
    return status === 'unsupported' && rewritten
        ? unassessable(`${lead}. ${unscored?.reason ?? ''}`, '', start(rewritten.path), card.location)
        : undefined;
}
async function whyHidden(subject, diff) {
    return subject.card.kind === 'ci-agent' ? hiddenJob(subject, diff) : hiddenCode(subject, diff);
}

;// CONCATENATED MODULE: ./lib/policy/compare/index.js








function pairSubjects(diff) {
    const { sides } = diff;
    const by = (key) => ({ card }, side) => {
        const value = key(card, side);
        return value === undefined ? undefined : JSON.stringify([card.kind === 'ci-agent', value]);
    };
    const tools = (card) => card.tools.length > 0 ? card.tools.map(({ name }) => name).sort() : undefined;
    const levels = (card) => card.criteria.map(({ score }) => score);
    const starter = (card, side) => diff.lineAt(card.location, side).replace(/@.*/, '');
    return pairUp(sides.before.subjects, sides.after.subjects, [
        by(({ id }) => id),
        by((card, side) => [starter(card, side), tools(card), levels(card)]),
        by((card, side) => [starter(card, side), card.location.file]),
        by((card) => tools(card) && [tools(card), levels(card)]),
        by(starter),
        by((card) => (card.kind === 'ci-agent' ? undefined : tools(card))),
        by((card) => (card.kind === 'ci-agent' ? undefined : card.name)),
    ]);
}
function pairFindings(diff, renamed) {
    const { sides } = diff;
    const by = (key) => (finding, side) => {
        const subject = side === 'before' ? (renamed.get(finding.subject ?? '') ?? finding.subject) : finding.subject;
        return JSON.stringify([finding.rule, subject, key(finding, side)]);
    };
    const isMoved = ({ file }) => [sides.before, sides.after].some(({ snapshot }) => !snapshot.files.some(({ path }) => path === file));
    return pairUp(sides.before.assessment.findings, sides.after.assessment.findings, [
        ({ fingerprint }) => fingerprint,
        by(({ message }) => message),
        (finding, side) => isMoved(finding) || [...renamed].flat().includes(finding.subject ?? '')
            ? by((each, at) => diff.lineAt(each, at))(finding, side)
            : undefined,
        by(({ file, line, message }) => [file, line, message.replace(/`\w+`/g, '')]),
    ]);
}
function outline(card, change, before, after) {
    return {
        id: card.id,
        baseId: before?.id ?? null,
        name: card.name,
        change,
        baseScore: before?.score ?? null,
        score: after?.score ?? null,
        levels: [],
        caps: [],
        tools: { added: [], removed: [] },
        surface: [],
    };
}
function kept(before, after, diff, findings) {
    const changes = cardChanges(before.card, after.card);
    const context = { fallen: fallenIn(changes), entry: after.card.location };
    const risks = compareRisks(before.risks, after.risks, diff, context);
    const unread = newlyUnread(before, after, diff);
    const fresh = findings.added.filter(({ subject, rule }) => subject === after.card.id &&
        !findings.gone.some((old) => old.subject === before.card.id && old.rule === rule));
    const reshaped = risks.reshaped || after.unread.some((file) => !before.unread.includes(file));
    const setbacks = unread.length > 0 ? unread : setbacksOf(before.card, after.card, { ...risks, reshaped }, fresh, diff);
    const tools = { added: risks.tools.added.map(words/* plain */.pj), removed: risks.tools.removed.map(words/* plain */.pj) };
    const differs = [setbacks, ...Object.values(changes), ...Object.values(tools)].some(({ length }) => length > 0);
    const change = differs || before.card.score !== after.card.score ? 'changed' : 'unchanged';
    return { change: { ...outline(after.card, change, before.card, after.card), ...changes, tools }, setbacks };
}
function arrived({ card }) {
    const lead = `${(0,words/* code */.aY)(card.name)} is new, and has a critical gap`;
    return {
        change: outline(card, 'added', undefined, card),
        setbacks: card.criticalGaps.map((gap) => gapSetback(gap, card, lead)),
    };
}
async function left(subject, diff) {
    const hidden = await whyHidden(subject, diff);
    return {
        change: outline(subject.card, hidden ? 'unassessable' : 'removed', subject.card),
        setbacks: hidden ? [hidden] : [],
    };
}
const locate = (site) => site && (0,evidence/* shortSpan */.Zq)(site);
function regressionsOf({ change, setbacks }) {
    return setbacks.map(({ kind, criterion, message, identity, site, was, gaps = [] }) => {
        const hash = (0,external_node_crypto_.createHash)('sha256').update(JSON.stringify([change.baseId ?? change.id, kind, identity]));
        return {
            id: `${kind}-${hash.digest('hex').slice(0, 12)}`,
            kind,
            subject: change.id,
            criterion,
            message,
            location: locate(site),
            baseLocation: locate(was),
            criticalGaps: gaps,
            waived: false,
        };
    });
}
async function compare(base, head) {
    const diff = new Diff({ before: base, after: head });
    const { pairs, gone, added } = pairSubjects(diff);
    const renamed = pairs
        .map(([before, after]) => [before.card.id, after.card.id])
        .filter(([old, now]) => old !== now);
    const findings = pairFindings(diff, new Map(renamed));
    const outcomes = [
        ...pairs.map(([before, after]) => kept(before, after, diff, findings)),
        ...added.map(arrived),
        ...(await Promise.all(gone.map((subject) => left(subject, diff)))),
    ];
    const isFixed = (finding) => !outcomes.some(({ change, setbacks }) => change.baseId === finding.subject &&
        setbacks.some(({ kind, criterion }) => kind === 'unassessable' || criterion === finding.criterion));
    return {
        base: { commit: base.snapshot.commit, score: base.assessment.score },
        subjects: outcomes.map(({ change }) => change),
        regressions: outcomes.flatMap(regressionsOf),
        newFindings: findings.added.map(({ fingerprint }) => fingerprint),
        fixedFindings: findings.gone.filter((finding) => finding.subject === null || isFixed(finding)),
    };
}


/***/ })

};
