name: Presidio and LLM Guard
language: python
packages: ['presidio_{analyzer,anonymizer}', 'llm_guard', 'detect_secrets', 'scrubadub']
checked: Not checked against a source.
calls:
  - match: ['presidio_anonymizer.**.anonymize', 'scrubadub.clean', 'llm_guard.**.{Anonymize,Secrets}.scan']
    returns: redacted
  - match: 'llm_guard.**.PromptInjection'
    detector: true
