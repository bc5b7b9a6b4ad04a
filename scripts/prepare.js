/**
 * Builds the app when npm packs it: for `npm pack`, and for an install from a git URL. npm runs
 * `prepare` after every install in a checkout too, and then there is nothing to do.
 */
import { execSync } from 'node:child_process';

// npm sets this only when packing. Left in, it would make the build's own `npm ci` come back here.
const { npm_package_resolved: packing, ...env } = process.env;

// npm would report success, and leave a link to a clone that it has deleted.
const linksClone = env.npm_config_global === 'true' && env.npm_config_install_links !== 'true';
if (env._PACOTE_NO_PREPARE_ && linksClone) {
  console.error('To install from a git URL with --global, this npm also needs --install-links.');
  process.exit(1);
}

if (packing) {
  execSync('npm run build', {
    // These flags of the outer npm would otherwise pass to that `npm ci`.
    env: { ...env, npm_config_global: 'false', npm_config_dry_run: 'false' },
    // Standard output is for the tarball's name.
    stdio: ['ignore', process.stderr, 'inherit'],
  });
}
