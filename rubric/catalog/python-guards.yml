name: Presidio and LLM Guard
language: python
packages: ['presidio_{analyzer,anonymizer}', 'llm_guard', 'detect_secrets', 'scrubadub']
checked: protectai/llm-guard at 53af270 (class and method names); microsoft/presidio at 0aa9f8e44 and LeapBeyond/scrubadub at 53772cb (signatures); detect_secrets was not checked
calls:
  - match: ['presidio_anonymizer.**.anonymize', 'scrubadub.clean', 'llm_guard.**.{Anonymize,Secrets}.scan']
    returns: redacted
  - match: 'llm_guard.**.PromptInjection'
    detector: true
