ladders:
  S:
    aim: 2
    levels:
      - when: { any: [integrity-filter, input-sanitiser, output-screen] }
        fix: Sanitise or filter the text that comes through {outside-text or events and tools}.
      - basis: exposure
        when: &held { all: [not: write-key, not: open-egress, not: host-code, not: damage] }
        fix: Hold {write-key, host-code, open-egress, damage or writes and the network} back from a run that reads what others write.
      - plus: true
        basis: exposure
        when: { all: [not: leak, not: writes-outside, not: changes-things] }
        fix: Let the run that reads outside text change nothing and send nothing, without {leak, changes-things or tools that can}.
      - unprovable: No catalogued agent separates control from data.
        fix: Plan from trusted input only, and let outside text fill in values but never choose actions.
  C:
    levels:
      - basis: exposure
        when:
          {
            all:
              [
                not: raw-event-text,
                any: [closed-trigger, integrity-filter, all: [*held, not: readable-keys]],
              ],
          }
        fix: Let only members start the agent, and keep {raw-event-text or event text} out of its prompt.
      - plus: true
        when: { all: [closed-trigger, any: [integrity-filter, not: outside-text]] }
        fix: Let only members start the agent, and filter outsiders’ text from {outside-text or its tools}.
      - plus: true
        when: { not: outside-text }
        fix: Keep outsiders’ text from reaching the model through {outside-text or any tool}.
      - unprovable: A file in the repository can instruct the agent, whoever wrote it.
        fix: Take instructions only from people who have been authenticated.
  D:
    levels:
      - basis: exposure
        when: { any: [closed-trigger, integrity-filter, input-sanitiser, *held] }
        fix: Check who causes {public-trigger or a run}, with an `if` on `author_association`.
      - plus: true
        basis: exposure
        when: { all: [not: fork-settings, not: public-trigger] }
        fix: Let no outsider start the agent or supply its settings through {public-trigger, fork-settings or a fork}.
      - plus: true
        when: { all: [strict-mode, integrity-filter, output-screen] }
        fix: Keep strict mode, integrity filtering and threat detection on, with an agent that has them.
      - unprovable: The settings are in the repository, where the agent can propose changes to them.
        fix: Put the defences beyond the reach of anything that the agent reads.
  B:
    levels:
      - when: { not: { all: [leak, damage] } }
        fix: Close the way out through {leak or the tools}, or take away {destructive-permission, damage or the power to make lasting changes}.
      - when: { all: [not: leak, not: damage] }
        fix: Close the way out through {leak, damage or the tools}, or keep keys beyond the agent’s reach.
      - plus: true
        when: { all: [not: readable-keys, not: writes-outside] }
        fix: Keep {readable-keys, writes-outside or keys and writes} out of the run that reads outside text.
      - plus: true
        when: { not: has-tools }
        fix: Let only a model with no tools read outside text.

caps:
  - id: C5-PUBLICTRIGGER
    when: { all: [public-trigger, write-key] }
    parameter: C
    reason: &public Anyone can start the agent through {public-trigger or a public event}, nobody checks who did, and it can write with {write-key or its token}.
    fix: Let only people with write access start the agent, or give it a read-only token and apply its writes in another job.
  - id: C5-WORSTCASE
    when: { all: [leak, damage] }
    parameter: B
    reason: &worst A prompt injection can get data out through {leak or a tool} and make lasting changes with {destructive-permission, owner-key, damage or its token}, with no person in the way.
    fix: Take away {destructive-permission, owner-key, damage or the power to make lasting changes}, or replace {damage or the shell} with commands that cannot use it.

rules:
  - id: ci-public-trigger
    probe: public-trigger
    when: write-key
    message: *public
    severity: critical
    title: Anyone can start an agent that can write
    description: An outsider’s issue, comment or pull request starts the agent, which holds a credential that can write.
    fix: Check the requester, or give the agent a read-only token and apply its writes in another job.
  - id: ci-open-trigger
    probe: public-trigger
    when: { all: [not: known-write-key, readable-keys, direct-leak] }
    message: Anyone can start the agent through {public-trigger or a public event}, and it can read {readable-keys or a key} and send that out through {direct-leak or a tool}.
    severity: high
    title: Anyone can start an agent that can leak a key
    description: An outsider can start the agent, whose tools can read a key and have a way to send it out.
    fix: Check the requester, or keep keys and the network from the agent’s tools.
  - id: ci-injection-worst-case
    probe: damage
    when: leak
    message: *worst
    severity: critical
    title: A prompt injection in a workflow can leak data and do lasting damage
    description: One run can send data out, and can use a credential that changes code or reaches an account.
    fix: Give the agent a read-only token, or allow only commands that cannot use the token freely.
  - id: ci-injection-defence-off
    probe: injection-defence-off
    severity: medium
    title: A defence against prompt injection is switched off
    description: The agent filters outsiders’ content and screens its own output by default, and a setting stops that.
    fix: Remove the setting, unless the task is to read outsiders’ text and its writes are harmless.
  - id: ci-unchecked-requester
    probe: public-trigger
    when: { all: [not: known-write-key, not: { all: [readable-keys, direct-leak] }] }
    severity: low
    title: Anyone can start an agent
    description: The agent holds nothing that writes, but outsiders can spend its budget and steer what it answers.
    fix: Check the requester, unless the agent is meant to serve everyone.
  - id: ci-event-text-in-prompt
    probe: raw-event-text
    when: has-tools
    severity: medium
    title: An outsider’s text is handed to an agent with tools
    description: A title, body or comment reaches the model as it was written. Passing it through `env` stops shell injection, but not prompt injection.
    fix: Let only a model with no tools read the text, or keep keys and writes out of this job.
