name: Transformers.js
language: typescript
packages: ['@{xenova,huggingface}/transformers']
checked: not checked
calls:
  - match: '@{xenova,huggingface}/transformers.pipeline'
    extension: { kind: model-file, url: '1', revision: revision }
  - match: '@{xenova,huggingface}/transformers.*.from_pretrained'
    extension: { kind: model-file, url: '0', revision: revision }
