ladders:
  S:
    aim: 2
    levels:
      - &some {
          when: { any: [transcript, loose-log] },
          fix: 'Upload the agent’s transcript as an artifact, with `if: always()`.',
        }
      - &kept { when: transcript, fix: 'Upload the agent’s transcript as an artifact, with `if: always()`.' }
      - plus: true
        when: run-trace
        fix: Record who asked, and tie each call to the run.
      - unprovable: The record is gathered from a folder that the agent can write to.
        fix: Send the record to a store that shows tampering.
  C:
    levels:
      - *some
      - *kept
      - plus: true
        when: network-log
        fix: Log the job’s connections too, as harden-runner does.
      - unprovable: Uses of credentials are not recorded by any catalogued agent.
        fix: Record changes of configuration and uses of credentials.
  D:
    levels:
      - *some
      - *some
      - when: logged-transcript
        fix: Stream the record to somewhere that the agent cannot edit.
      - unprovable: A change to the workflow can stop the record without a trace in it.
        fix: Record it when recording is switched off.
  B:
    levels:
      - *some
      - when: lasting-transcript
        fix: 'Keep the transcript when the run fails too, with `if: always()`.'
      - unprovable: Logs and artifacts expire, and a lost runner takes its record with it.
        fix: Store the record durably as each action happens.
      - unprovable: No catalogued agent waits for its record.
        fix: Let no action happen until it is recorded.

rules:
  - id: ci-no-transcript
    probe: no-transcript
    severity: low
    title: An agent’s tool calls are not recorded
    description: The job’s log hides them, and the transcript is lost with the runner.
    fix: Upload the transcript as an artifact, and keep keys from the agent’s tools so that it holds none.
