import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';

const root = new URL('../..', import.meta.url);

/**
 * The package's version, with the short commit hash where git knows one.
 * @returns {string}
 */
export function version() {
  const { version: release } = JSON.parse(readFileSync(new URL('package.json', root), 'utf8'));
  // Naming the folder keeps git from answering for some other repository round this one.
  const { stdout } = spawnSync('git', ['--git-dir=.git', 'rev-parse', '--short', 'HEAD'], {
    cwd: root,
    encoding: 'utf8',
  });
  return stdout ? `${release}+${stdout.trim()}` : release;
}
