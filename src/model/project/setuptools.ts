/** Python packages without a `pyproject.toml`. `setup.py` is a program, so only what it spells out is read. */
import { emptyManifest, parseEntry, requirementName, type Manifest } from './manifests.js'

export const SETUPTOOLS_NAME = /(^|\/)(setup\.py|requirements\.txt)$/

const NAME = /\bsetup\((?:[^]{0,2000}?,)??\s*name\s*=\s*['"]([\w.-]+)['"]/
const DESCRIPTION = /\bdescription\s*=\s*['"]([^'"\n]+)['"]/
const REQUIRES = /\binstall_requires\s*=\s*\[((?:\s*(?:'[^'\n]*'|"[^"\n]*"),?)*)/
const SCRIPTS = /console_scripts['"]?\s*[:=]\s*\[([^\]]*)/
const SCRIPT = /([\w.-]{1,80}) ?=\s*([\w.]+:\w+)/g

export function readSetuptools(file: string, written: string): Manifest {
  const manifest = emptyManifest(file, 'python')
  const text = written.replace(/(^|\s)#.*/g, '')
  if (!file.endsWith('setup.py'))
    return { ...manifest, dependencies: new Set(text.match(/^[a-z][\w.-]*/gim)?.map(requirementName)) }
  const requirements = REQUIRES.exec(text)?.[1]?.match(/(?<=['"])[a-z][\w.-]*/gi)
  const scripts = [...(SCRIPTS.exec(text)?.[1] ?? '').matchAll(SCRIPT)]
  return {
    ...manifest,
    name: NAME.exec(text)?.[1] ?? null,
    description: DESCRIPTION.exec(text)?.[1] ?? null,
    dependencies: new Set(requirements?.map(requirementName)),
    programs: scripts.map(([, , reference = '']) => parseEntry(manifest.folder, reference)),
    hasCommand: scripts.length > 0,
    commands: scripts.map(([, name = '']) => name),
    published: true,
  }
}
