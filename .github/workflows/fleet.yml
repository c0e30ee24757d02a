# Scores a list of repositories and merges the reports. See docs/fleet.md.
name: Fleet

on:
  workflow_call:
    inputs:
      repositories:
        description: One `owner/name[/folder][@ref]` a line.
        type: string
        default: ''
      repositories-file:
        description: A file of the calling repository that holds such lines.
        type: string
        default: ''
      subjects:
        description: 'What to score: `code`, `workflows` or `all`.'
        type: string
        default: all
      timeout-seconds:
        description: How long the scan of one repository may take.
        type: number
        default: 600
    secrets:
      token:
        description: A token that can read the listed repositories. Public ones need none.
        required: false

permissions: {}

defaults:
  run:
    shell: bash

jobs:
  plan:
    name: Plan
    runs-on: ubuntu-latest
    timeout-minutes: 5
    permissions:
      contents: read # for the list
    outputs:
      shards: ${{ steps.plan.outputs.shards }}
    steps:
      - name: Get the version of did-score that this workflow belongs to
        uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          repository: ${{ job.workflow_repository }}
          ref: ${{ job.workflow_sha }}
          path: did-score
          sparse-checkout: dist
          persist-credentials: false
      - if: inputs.repositories-file != ''
        uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          path: caller
          persist-credentials: false
      - uses: actions/setup-node@820762786026740c76f36085b0efc47a31fe5020 # v7.0.0
        with:
          node-version: 24
          package-manager-cache: false
      - name: Divide the list
        id: plan
        env:
          LIST: ${{ inputs.repositories }}
          LIST_FILE: ${{ inputs.repositories-file }}
        run: |
          mkdir plan
          cp -R did-score/dist plan/dist
          if [[ -n $LIST_FILE ]]; then cat "caller/$LIST_FILE" > plan/repositories.txt; fi
          printf '\n%s\n' "$LIST" >> plan/repositories.txt
          shards=$(node plan/dist/cli.js fleet-plan plan/repositories.txt)
          echo "shards=$shards" >> "$GITHUB_OUTPUT"
      - uses: actions/upload-artifact@bbbca2ddaa5d8feaa63e36b76fdaad77386f024f # v7.0.0
        with:
          name: did-score-plan
          path: plan
          retention-days: 7
          overwrite: true

  scan:
    name: Scan
    needs: plan
    strategy:
      fail-fast: false
      matrix:
        shard: ${{ fromJSON(needs.plan.outputs.shards) }}
    runs-on: ubuntu-latest
    timeout-minutes: 330
    permissions:
      contents: read # for the calling repository, if it is listed
    steps:
      - uses: actions/download-artifact@3e5f45b2cfb9172054b4087a40e8e0b5a5461e7c # v8.0.1
        with:
          name: did-score-plan
          path: plan
      - uses: actions/setup-node@820762786026740c76f36085b0efc47a31fe5020 # v7.0.0
        with:
          node-version: 24
          package-manager-cache: false
      - name: Scan this job's share
        # Ends before the job does, so that what is done is still uploaded.
        timeout-minutes: 300
        env:
          FLEET_TOKEN: ${{ secrets.token || github.token }} # zizmor: ignore[secrets-outside-env] it is the caller's
          SHARD: ${{ matrix.shard }}
          SUBJECTS: ${{ inputs.subjects }}
          TIMEOUT: ${{ inputs.timeout-seconds }}
        run: >-
          node plan/dist/cli.js fleet-shard plan/repositories.txt --shard "$SHARD"
          --server "$GITHUB_SERVER_URL" --subjects "$SUBJECTS" --seconds "$TIMEOUT" --output reports
      - if: ${{ !cancelled() }}
        uses: actions/upload-artifact@bbbca2ddaa5d8feaa63e36b76fdaad77386f024f # v7.0.0
        with:
          name: did-score-reports-${{ matrix.shard }}
          path: reports
          overwrite: true

  merge:
    name: Merge
    needs: [plan, scan]
    if: ${{ !cancelled() && needs.plan.result == 'success' }}
    runs-on: ubuntu-latest
    timeout-minutes: 20
    steps:
      - uses: actions/download-artifact@3e5f45b2cfb9172054b4087a40e8e0b5a5461e7c # v8.0.1
        with:
          name: did-score-plan
          path: plan
      - uses: actions/download-artifact@3e5f45b2cfb9172054b4087a40e8e0b5a5461e7c # v8.0.1
        with:
          pattern: did-score-reports-*
          path: reports
          merge-multiple: true
      - uses: actions/setup-node@820762786026740c76f36085b0efc47a31fe5020 # v7.0.0
        with:
          node-version: 24
          package-manager-cache: false
      - name: Merge the reports
        run: |
          mkdir -p reports fleet
          status=0
          for format in markdown html csv json; do
            node plan/dist/cli.js fleet reports --expect plan/repositories.txt \
              --format "$format" --output "fleet/fleet.${format/markdown/md}" || status=$?
          done
          # GitHub drops a summary of more than 1 MiB whole.
          if (($(wc -c < fleet/fleet.md) < 1000000)); then
            cat fleet/fleet.md
          else
            head -c 1000000 fleet/fleet.md | sed '$d'
            printf '\nThe rest is in the did-score-fleet artifact.\n'
          fi >> "$GITHUB_STEP_SUMMARY"
          exit "$status"
      - if: ${{ !cancelled() }}
        uses: actions/upload-artifact@bbbca2ddaa5d8feaa63e36b76fdaad77386f024f # v7.0.0
        with:
          name: did-score-fleet
          path: fleet
          overwrite: true
