name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions: {}

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

defaults:
  run:
    shell: bash

jobs:
  checks:
    name: Checks on ${{ matrix.os }}
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    permissions:
      contents: read
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          persist-credentials: false
      - uses: actions/setup-node@820762786026740c76f36085b0efc47a31fe5020 # v7.0.0
        with:
          node-version: 24
      - run: .ci/run

  action:
    name: The Action on ${{ matrix.os }}
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 5
    permissions:
      contents: read
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          persist-credentials: false
      - name: Pass a gate
        uses: ./
        with:
          path: examples/fix-it
          min-score: 1
      - name: Fail a gate
        id: strict
        continue-on-error: true
        uses: ./
        with:
          path: examples/fix-it
          min-score: 10
      - name: The failed run still wrote its reports
        env:
          OUTCOME: ${{ steps.strict.outcome }}
          STATUS: ${{ steps.strict.outputs.status }}
          PASSED: ${{ steps.strict.outputs.passed }}
          REPORT: ${{ steps.strict.outputs.report-file }}
          SARIF: ${{ steps.strict.outputs.sarif-file }}
        run: |
          test "$OUTCOME $STATUS $PASSED" = 'failure scored false'
          test -s "$REPORT"
          test -s "$SARIF"
