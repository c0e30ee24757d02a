name: Entry points, pluggy and stevedore
language: python
packages: ['pluggy', 'stevedore', 'pkg_resources', 'importlib_metadata']
# A hook runs whatever a plugin does.
partial: true
checked: pluggy 1.6.0, stevedore 5.9.1, importlib_metadata 9.0.1 and the pkg_resources of setuptools 65.5.0 (class and function names)
calls:
  - match: ['pluggy.**.load_setuptools_entrypoints', 'stevedore.**.*Manager']
    extension: { kind: plugin, url: this }
  - match: ['pkg_resources.iter_entry_points', 'importlib_metadata.entry_points{,.select}']
    when: { argument: 0|group }
    extension: { kind: plugin, url: 0|group }
  - { match: '{pkg_resources,importlib_metadata}.*', effects: [] }
