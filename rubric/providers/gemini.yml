name: Gemini
forModel: true
hosts: ['generativelanguage.googleapis.com', '*aiplatform.googleapis.com']
variables:
  - {
      match: ['*GEMINI_*KEY', 'GOOGLE_API_KEY', 'GOOGLE_{GENERATIVE_AI,GENAI,AI}_API_KEY'],
      identity: own,
      reach: project,
      access: read,
    }
unscoped: { identity: own, reach: project, access: read }
reads: ['*']
