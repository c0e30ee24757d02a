name: Transformers and PyTorch
language: python
packages:
  [
    'transformers',
    'sentence_transformers',
    'datasets',
    'huggingface_hub',
    'torch',
    'joblib',
    'safetensors',
    'cloudpickle',
    'dill',
    'whisper',
    'whisper_timestamped',
    'faster_whisper',
    'fastembed',
  ]
checked: huggingface/huggingface_hub at ee0a4510f (method names); transformers 5.17.0, sentence-transformers 6.0.1, datasets 5.0.1, torch 2.13.0, joblib 1.6.0, dill 0.4.1, openai/whisper at c0d2f62, SYSTRAN/faster-whisper at 65882ee and qdrant/fastembed at c48247f (signatures); the others were not checked
calls:
  - match:
      &load ['transformers.**.from_pretrained', 'sentence_transformers.{SentenceTransformer,CrossEncoder}']
    when: { argument: trust_remote_code, not: true }
    extension:
      { kind: model-file, url: &name pretrained_model_name_or_path|model_name_or_path|0, revision: revision }
  - match: *load
    when: { argument: trust_remote_code }
    extension: { kind: model-file, url: *name, revision: revision, fetchesCode: true }
  # A pipeline takes its task first. With no model, the task picks one.
  - match: &pipeline 'transformers.**.pipeline'
    when: { argument: trust_remote_code, not: true }
    extension: { kind: model-file, url: model|1|task|0, revision: revision }
  - match: *pipeline
    when: { argument: trust_remote_code }
    extension: { kind: model-file, url: model|1|task|0, revision: revision, fetchesCode: true }
  - match:
      - '{whisper,whisper_timestamped}.load_model'
      - 'faster_whisper.WhisperModel'
      - 'fastembed.**.*{Embedding,CrossEncoder}'
    extension: { kind: model-file, url: model_name|model_size_or_path|name|0, revision: revision }
  - { match: 'whisper.transcribe', effects: { kind: file-read, target: audio|1 } }
  - { match: 'whisper.**.transcribe', effects: { kind: file-read, target: audio|0 } }
  - match: 'datasets.load_dataset'
    when: { argument: trust_remote_code }
    extension: &remote { kind: model-file, url: path|repo_or_dir|0, revision: revision, fetchesCode: true }
  - match: 'torch.hub.load'
    extension: *remote
  # `weights_only` has been the default since 2.6. Without it the file is a pickle, which runs code.
  - match: 'torch.load'
    when: { argument: weights_only, is: false }
    extension: &pickle { kind: model-file, url: f|file|filename|0, fetchesCode: true }
  - match: 'torch.load'
    when: { argument: weights_only, is: true, orMissing: true }
    extension: { kind: model-file, url: f|0 }
  - match: ['joblib.load', '{cloudpickle,dill}.load']
    extension: *pickle
  - match: 'huggingface_hub.**.{hf_hub_download,snapshot_download}'
    effects: { kind: remote-read }
  - match: 'huggingface_hub.**.{upload_*,create_repo,create_commit}'
    effects: { kind: remote-write }
  - match: 'huggingface_hub.**.delete_{repo,file,files,folder}'
    effects: { kind: remote-delete }
  - match: 'huggingface_hub.*InferenceClient.{text_generation,chat_completion,chat.completions.create}'
    model: { prompt: messages|prompt|0, tools: tools }
