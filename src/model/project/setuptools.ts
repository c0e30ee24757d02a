/** Python packages without a `pyproject.toml`. `setup.py` is a program, so only what it spells out is read. */
import { emptyManifest, parseEntry, requirementName, type Manifest } from './manifests.js'

export const SETUPTOOLS_NAME = /(^|\/)(setup\.(py|cfg)|requirements\.txt)$/

const NAME = /\bsetup\((?:[^]{0,2000}?,)??\s*name\s*=\s*['"]([\w.-]+)['"]/
const DESCRIPTION = /\bdescription\s*=\s*['"]([^'"\n]+)['"]/
const REQUIRES = /\binstall_requires\s*=\s*\[((?:\s*(?:'[^'\n]*'|"[^"\n]*"),?)*)/
const SCRIPTS = /console_scripts['"]?\s*[:=]\s*\[([^\]]*)/
const SCRIPT = /([\w.-]{1,80}) ?=\s*([\w.]+:\w+)/g

/** A value goes on over the indented lines below its key. */
function valueIn(text: string, section: string, key: string): string | undefined {
  const body = text.split(/^\[/m).find((each) => each.startsWith(`${section}]`))
  const entry = body?.split(/\n(?=\w)/).find((each) => each.split('=', 1)[0]?.trim() === key)
  return entry?.slice(entry.indexOf('=') + 1).trim()
}

const withScripts = (manifest: Manifest, written = ''): Manifest => {
  const scripts = [...written.matchAll(SCRIPT)]
  return {
    ...manifest,
    programs: scripts.map(([, , reference = '']) => parseEntry(manifest.folder, reference)),
    hasCommand: scripts.length > 0,
    commands: scripts.map(([, name = '']) => name),
    published: true,
  }
}

/** Linters keep their settings in a `setup.cfg` too, and that starts no package. */
function readSetupCfg(manifest: Manifest, text: string): Manifest | undefined {
  const name = valueIn(text, 'metadata', 'name')
  if (!name) return undefined
  const requirements = valueIn(text, 'options', 'install_requires')?.split('\n')
  return {
    ...withScripts(manifest, valueIn(text, 'options.entry_points', 'console_scripts')),
    name,
    description: valueIn(text, 'metadata', 'description') ?? null,
    dependencies: new Set(requirements?.map((line) => requirementName(line.trim()))),
  }
}

export function readSetuptools(file: string, written: string): Manifest | undefined {
  const manifest = emptyManifest(file, 'python')
  const text = written.replace(/(^|\s)#.*/g, '')
  if (file.endsWith('.cfg')) return readSetupCfg(manifest, text)
  if (!file.endsWith('setup.py'))
    return { ...manifest, dependencies: new Set(text.match(/^[a-z][\w.-]*/gim)?.map(requirementName)) }
  const requirements = REQUIRES.exec(text)?.[1]?.match(/(?<=['"])[a-z][\w.-]*/gi)
  return {
    ...withScripts(manifest, SCRIPTS.exec(text)?.[1]),
    name: NAME.exec(text)?.[1] ?? null,
    description: DESCRIPTION.exec(text)?.[1] ?? null,
    dependencies: new Set(requirements?.map(requirementName)),
  }
}
