// The toolchains and package caches that stay readable in the sandbox, and the credential files among them.
import { readdirSync, readFileSync } from "node:fs";
import { basename, dirname, isAbsolute, join } from "node:path";
import { listDirectory, resolveRealPath, statPath } from "../system/files";

/** Relative to the home directory. For a directory that also contains credentials, only subdirectories are listed. */
const HOME_PATHS = [
  ".nvm",
  ".fnm",
  ".volta",
  ".nodenv",
  ".bun/bin",
  ".bun/install",
  ".deno/bin",
  ".yarn/berry",
  ".pnpm-store",
  ".pyenv",
  ".rbenv",
  ".rvm",
  ".rubies",
  ".gem/ruby",
  ".rustup",
  ".goenv",
  ".jenv",
  ".sdkman/candidates",
  ".jdks",
  ".asdf",
  ".proto",
  ".dotnet",
  ".nuget/packages",
  ".ghcup",
  ".stack/programs",
  ".opam",
  ".mix/archives",
  ".hex/packages",
  ".pub-cache/hosted",
  ".m2/repository",
  ".m2/wrapper",
  ".gradle/caches",
  ".gradle/wrapper",
  ".gradle/jdks",
  ".ivy2/cache",
  ".local/lib",
  ".local/libexec",
  ".local/include",
  ".local/pipx",
  ".local/state/mise",
  ".tool-versions",
  ".nvmrc",
  ".node-version",
  ".python-version",
  ".ruby-version",
  "Library/pnpm",
  "Library/Python",
  "Library/Java",
  "Library/Android/sdk",
];
const DATA_PATHS = [
  "fnm",
  "mise",
  "pnpm",
  "pipx",
  "gem",
  "virtualenv",
  "virtualenvs",
  "pypoetry",
  "uv/python",
  "uv/tools",
];
const CACHE_PATHS = [
  "pre-commit",
  "prek",
  "lefthook",
  "node/corepack",
  "node-gyp",
  "pnpm",
  "yarn",
  "Yarn",
  "pip",
  "uv",
  "pypoetry",
  "composer",
  "deno",
  "mise",
  "coursier",
  "Coursier",
  "ms-playwright",
  "Cypress",
  "puppeteer",
];
const DIRECTORY_VARIABLES =
  /^((JAVA|RUSTUP|GEM|PNPM|VOLTA|ANDROID|COREPACK|PRE_COMMIT|PREK)_HOME|(PYENV|RBENV|DOTNET)_ROOT|(NVM|ASDF|ASDF_DATA|DEVELOPER)_DIR|GO(ROOT|MODCACHE)|SDKROOT)$/;
/** Relative to any readable directory. */
const CREDENTIAL_FILES = [
  "credentials",
  "credentials.toml",
  "credentials.json",
  "auth.json",
  "auth.toml",
  ".npmrc",
  "etc/npmrc",
  ".netrc",
  ".pypirc",
  "settings.xml",
  "settings-security.xml",
  "gradle.properties",
];
const CONFIG_FILES = ["pip.conf", ".condarc", "config.toml", ".git/config"];

export function containsCredential(text: string): boolean {
  return /(token|secret|passw(or)?d|api[_-]?key|authorization)\w*["']?\s*[=:]|:\/\/(?!git@)[^/\s@]+@/i.test(text);
}

function fileContainsCredential(path: string): boolean {
  try {
    return containsCredential(readFileSync(path, "utf8"));
  } catch {
    return false;
  }
}

export function listCredentialFiles(directory: string): string[] {
  const envFiles = listDirectory(directory).filter((name) => /^\.env(rc)?($|\.)/.test(name));
  return [
    ...[...CREDENTIAL_FILES, ...envFiles]
      .map((name) => join(directory, name))
      .filter((path) => statPath(path)?.isFile()),
    ...CONFIG_FILES.map((name) => join(directory, name)).filter(fileContainsCredential),
  ];
}

/** Returns the install prefix of `binDirectory`, if any. ~/.local and repositories contain other files, so they are excluded. */
function findInstallPrefix(binDirectory: string): string[] {
  const prefix = dirname(binDirectory);
  const hasEntry = (name: string): boolean => statPath(join(prefix, name)) !== undefined;
  const isInstallation = basename(binDirectory) === "bin" && (hasEntry("lib") || hasEntry("libexec"));
  return isInstallation && basename(prefix) !== ".local" && !hasEntry(".git") ? [prefix] : [];
}

/** Returns the targets of the symbolic links in `directory`, with their install prefixes or npm packages. */
function listLinkTargets(directory: string): string[] {
  try {
    return readdirSync(directory, { withFileTypes: true })
      .filter((entry) => entry.isSymbolicLink())
      .map(({ name }) => resolveRealPath(join(directory, name)))
      .filter((target) => statPath(target)?.isFile())
      .flatMap((target) => [
        target.match(/^.*?\/node_modules(?=\/)/)?.[0] ?? target,
        ...findInstallPrefix(dirname(target)),
      ]);
  } catch {
    // PATH may name directories that are missing or unreadable.
    return [];
  }
}

/** Returns candidate paths, which may not exist. `env` is the environment of the sandbox. */
export function listToolchainPaths(userHome: string, env: Record<string, string>, searchPath: string[]): string[] {
  const joinAll = (base: string, names: string[]): string[] => names.map((name) => join(base, name));
  const cargoHome = env.CARGO_HOME ?? join(userHome, ".cargo");
  const configHome = env.XDG_CONFIG_HOME ?? join(userHome, ".config");
  const configFiles = [
    ...joinAll(cargoHome, ["config.toml", "config"]),
    ...joinAll(configHome, ["go/env", "mise/config.toml", "husky/init.sh"]),
  ];
  return [
    ...searchPath.flatMap((directory) => [directory, ...findInstallPrefix(directory)]),
    ...[...new Set(searchPath.map(resolveRealPath))].flatMap(listLinkTargets),
    ...joinAll(userHome, HOME_PATHS),
    ...joinAll(cargoHome, ["bin", "registry", "git"]),
    ...(env.GOPATH ?? join(userHome, "go")).split(":").map((directory) => join(directory, "pkg")),
    ...joinAll(env.XDG_DATA_HOME ?? join(userHome, ".local/share"), DATA_PATHS),
    ...joinAll(env.XDG_CACHE_HOME ?? join(userHome, ".cache"), CACHE_PATHS),
    ...joinAll(join(userHome, "Library/Caches"), CACHE_PATHS),
    ...configFiles.filter((path) => !fileContainsCredential(path)),
    ...Object.entries(env).flatMap(([name, value]) =>
      DIRECTORY_VARIABLES.test(name) || /^(SSL_CERT_|NODE_EXTRA_CA_CERTS)/.test(name) ? value : [],
    ),
  ].filter(isAbsolute);
}
