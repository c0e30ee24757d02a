name: did-score
description: Scores an AI agent's repository on ten defense-in-depth criteria, with a line of code behind every rating
author: did-score contributors
branding:
  icon: shield
  color: blue

# No policy has a default here, because a default would override the config file.
inputs:
  path:
    description: The folder to scan. By default, the workspace.
  repository:
    description: Fetch and score this repository, as `owner/name`. Its own config is never read.
  ref:
    description: Score this branch, tag or commit, not the files on disk. It is fetched if the checkout lacks it.
  subpath:
    description: The folder in `path` that holds the agent. Imports may lead outside it.
  subjects:
    description: 'What to score: `code`, `workflows` or `all`.'
  config:
    description: A config file to read in place of `.github/did-score.yml`.
  format:
    description: 'The format of `output`, or of the log without it: `text`, `json`, `sarif`, `markdown`, `html` or `badge`.'
  output:
    description: Also write the report to this file.
  min-score:
    description: Fail below this score, from 0 to 10.
  min-criteria:
    description: Fail below these criterion scores, from 0 to 1, such as `C2=0.5,C4=0.5`.
  require:
    description: >-
      Fail without these controls: `least-privilege`, `egress-allowlist`, `human-approval`, `redaction`,
      `sandbox`, `audit-log`, `limits`.
  fail-on-critical:
    description: If `true`, fail on any critical gap.
  base:
    description: Compare with this branch, tag or commit. By default, the base of the pull request, merge group or push.
  fail-on-regression:
    description: If `true`, fail when a safeguard is weaker than in the base.
  allow-no-agent:
    description: If `true`, pass when no agent is found.
  review:
    description: A `scorecard.json` to check against the code. Its score is shown beside the measured one.
  upload-sarif:
    description: 'If `true`, send the findings to code scanning. Needs `security-events: write`.'
  comment:
    description: 'If `true`, keep one comment on the pull request up to date. Needs `pull-requests: write`.'
  token:
    description: The token that fetches commits, uploads SARIF and comments.
    default: ${{ github.token }}

outputs:
  score:
    description: The lowest subject's score, such as `4.0`. Empty if nothing was scored.
  code-score:
    description: The score of the project's own agent, framework or tool server. Empty if there is none.
  workflow-score:
    description: The lowest score of an agent that runs in a workflow. Empty if there is none.
  band:
    description: '`Minimal`, `Moderate`, `Strong` or `Hardened`. Empty if nothing was scored.'
  status:
    description: '`scored`, `no-agent`, `unsupported` or `error`.'
  passed:
    description: '`true` or `false`.'
  base-score:
    description: The lowest score in the base. Empty without a base, or if it has no subject.
  regressions:
    description: How many regressions no waiver covers. Empty without a base.
  report-file:
    description: The path of the JSON report.
  sarif-file:
    description: The path of the SARIF report.
  html-file:
    description: The path of the HTML report.
  badge-file:
    description: The path of the SVG badge.

runs:
  using: node24
  main: dist/index.js
