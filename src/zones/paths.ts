// Classifies a path by its name alone. Names are compared case-insensitively, as on macOS.
import { findListedZone, matchesPathEntry, type ZoneLists } from "./lists";
import { compareSeverity, createVerdict, type Verdict } from "./policy";
import { expandBraces, isOneOf } from "./wildcard";

const SOURCE_FILE =
  /\.([cm]?[jt]sx?|py|rb|go|rs|java|kt|php|cs|swift|exs?|c|h|cpp|sh|vue|svelte|tf|md|mdx|rst|html|css)$/;
const DOCUMENT_OR_IMAGE = /\.(md|mdx|rst|adoc|txt|png|jpe?g|gif|svg|webp|ico|pdf|log|csv|snap|patch|diff)$/;
const TEMPLATE =
  /(^|[._-])(example|sample|template|tmpl|tpl)(\.(?!key|pem)\w+)?$|\.(dist|defaults?|schema)(\.(json|ya?ml|env))?$/;
const VENDORED_OR_GENERATED =
  /(^|\/)(node_modules|vendor|\.?venv|site-packages|__pycache__|dist|build|coverage|target|\.next|\.cache)\//;
const TEST_PATH =
  /(^|\/)(tests?|specs?|__tests__|__mocks__|__snapshots__|e2e|cypress|fixtures?|testdata)\/|\/__(tests|mocks|snapshots)__$|[._-](test|spec|stories|cy)\.[^/]*$|(^|\/)(test_[^/]*|conftest\.py)$/;
const PAYMENT_PROVIDERS =
  "stripe paypal braintree adyen mollie klarna paddle razorpay chargebee recurly lemonsqueezy gocardless squareup " +
  "paystack flutterwave mercadopago worldpay authorizenet payoneer afterpay revenuecat alipay sumup";

const PUBLIC_CERTIFICATE =
  /^(?!.*(key|priv))(.*[._-])?(leaf|signer|issuer|intermediate|root|peer|crl|x509)\d*[._-].*pem$/;

const getFileName = (path: string): string => path.slice(path.lastIndexOf("/") + 1);

/** Returns the lowercase words of `name`: `stripeClient.ts` yields stripe, client and ts. */
export function splitIdentifier(name: string): string[] {
  return name
    .replace(/([a-z\d])([A-Z])/g, "$1 $2")
    .toLowerCase()
    .split(/[^a-z\d]+/)
    .filter(Boolean);
}

export function isTemplate(path: string): boolean {
  return TEMPLATE.test(getFileName(path).toLowerCase());
}

function getEnvFileKind(name: string): "production" | "other" | undefined {
  if (!name.includes("env") && !name.includes(".vars")) return;
  if (!/^\.env(rc)?($|[._*~-])|\.env$|^\.(dev|prod|production|staging)\.vars($|\.)|^\.flaskenv$/.test(name)) return;
  if (TEMPLATE.test(name) || SOURCE_FILE.test(name)) return;
  const words = splitIdentifier(name);
  if (words.some((word) => isOneOf(word, "prod production live prd keys"))) return "production";
  return words.some((word) => isOneOf(word, "test testing ci")) ? undefined : "other";
}

export function isEnvFile(path: string): boolean {
  return getEnvFileKind(getFileName(path).toLowerCase()) === "other";
}

/** Returns whether `path` is a production env file, a private key or a credential file. */
export function isSecretFile(path: string): boolean {
  const lowerPath = path.toLowerCase();
  const name = getFileName(lowerPath);
  if (getEnvFileKind(name) === "production") return true;
  if (!name || name.endsWith(".pub") || (SOURCE_FILE.test(name) && !name.endsWith(".sh")) || TEMPLATE.test(name))
    return false;
  if (/(^|\/)(node_modules|site-packages|fixtures|testdata)\//.test(lowerPath)) return false;
  if (/(^|\/)\.ssh\//.test(lowerPath)) return !/^(config|known_hosts|authorized_keys|allowed_signers)/.test(name);
  if (/\.(pem|key|crt|cer)$/.test(name)) {
    const isPublic = /pub(lic|key)?[._-]/.test(name) || PUBLIC_CERTIFICATE.test(name) || /\.(crt|cer)$/.test(name);
    return (
      !isPublic &&
      (/key|priv/.test(name) || !/cert|chain|csr|dhparam|bundle|(^|[._-])(root)?ca[._-]|ssl\/certs/.test(name))
    );
  }
  return (
    /^id_(rsa|dsa|ecdsa|ed25519)|^ssh_host_.*_key$|^deploy[_-]key$|\.(p12|pfx|p8|jks|keystore|ppk|kdbx|tfstate(\.backup)?|keychain(-db)?)$/.test(
      name,
    ) ||
    /^([._]netrc|\.(pgpass|git-credentials|pypirc|my\.cnf|mylogin\.cnf|vault-token|vault[_-]pass.*|s3cfg|boto|terraformrc|htpasswd|secrets|databrickscfg|pg_service\.conf|authinfo)|kubeconfig(\.ya?ml)?)$/.test(
      name,
    ) ||
    /(^|[._-])(credentials|secrets|service[_-]?account([_-]?key)?|sa[_-]key)(\.tfrc)?\.(json|ya?ml|toml|ini|csv|tfvars)$|^(client_secret|service[_-]?account|.*firebase-adminsdk).*\.json$/.test(
      name,
    ) ||
    /(^|\/)\.(aws\/(credentials|(sso|cli)\/cache)|kube\/config|docker\/config\.json|gem\/credentials|cargo\/credentials|gnupg\/(private|secring)|azure\/.*token|password-store\/|fly\/config|m2\/settings|composer\/auth|codex\/auth|local\/share\/keyrings|kamal\/secrets|wrangler\/config|(cache\/)?huggingface\/(stored_)?token|railway\/config|supabase\/access-token|doppler\/)/.test(
      lowerPath,
    ) ||
    /\/(\.config|library\/(application support|preferences))\/(anthropic\/|gh\/hosts|hub$|glab-cli\/config|gcloud\/(.*credentials|access_tokens)|stripe\/config|doctl\/config|rclone\/rclone|sops\/age|op\/config|netlify\/config|git\/credentials|configstore\/firebase|hcloud\/cli|linode-cli$|scw\/config|argocd\/config|containers\/auth|composer\/auth|pypoetry\/auth)/.test(
      lowerPath,
    ) ||
    /\/library\/keychains\/|\/com\.vercel\.cli\/auth|^\/etc\/g?shadow$|^\/proc\/[^/]+\/environ$/.test(lowerPath) ||
    (/(^|\/)\.?secrets\//.test(lowerPath) &&
      !/^\.git|\.sh$/.test(name) &&
      !/(^|\/)(src|lib|docs?|tests?|templates)\//.test(lowerPath))
  );
}

/** Returns whether a shell runs this file when it starts. `path` is relative to the home directory. */
export function isShellStartupFile(path: string): boolean {
  return /^\.(bash(rc|_profile|_login|_logout|_aliases)|z(shrc|shenv|profile|login|logout)|profile|[ck]shrc|tcshrc|config\/fish\/(config\.fish|conf\.d\/.*))$/i.test(
    path,
  );
}

/** Returns whether `path` belongs to Claude Code's settings, plugins or mods, or to git's hooks. */
export function isGuardFile(path: string): boolean {
  const lowerPath = path.toLowerCase();
  if (![".claude", ".git", ".husky", "managed-", ".mcp"].some((word) => lowerPath.includes(word))) return false;
  if (/(^|\/)(\.mcp\.json$|\.claude\/(dev-mods(\/|$)|scheduled_tasks\.json$))/.test(lowerPath)) return true;
  // A skill's directory is loaded as a mod through its manifest, its hooks and their modules. Its documents are not.
  if (
    /(^|\/)\.claude\/skills(\/[^/.]+)?$|(^|\/)\.claude\/skills\/.*(\/(\.claude-plugin|hooks)(\/|$)|\.[cm]?[jt]sx?$)/.test(
      lowerPath,
    )
  )
    return true;
  return /(^|\/)(\.claude\/(settings[^/]*\.json$|(plugins|hooks)(\/|$))|\.claude\.json$|managed-settings\.(json|d)|\.git\/(hooks(\/|$)|config$)|\.(husky|githooks)(\/|$))/.test(
    lowerPath,
  );
}

/** Returns "payment code" or "legal text" if the checkout-relative `path` is one of these, otherwise undefined. */
export function findSensitiveKind(path: string): string | undefined {
  const lowerPath = path.toLowerCase();
  const name = getFileName(lowerPath);
  // Fast path: compiling the patterns below would add a millisecond to every edit.
  if (
    !`licen copying terms tos privacy eula payment billing lemon ${PAYMENT_PROVIDERS}`
      .split(" ")
      .some((word) => lowerPath.includes(word))
  )
    return;
  if (
    VENDORED_OR_GENERATED.test(lowerPath) ||
    TEST_PATH.test(lowerPath) ||
    /[a-z](Tests?|Spec)\.\w+$|\.Tests?\//.test(path)
  )
    return;
  if (
    /^((un)?licen[cs]e|copying)([.-](md|txt|rst|html|mit|apache|bsd|lesser|l?gpl)[\d.-]*)*$/.test(name) ||
    (lowerPath.startsWith("licenses/") && name.endsWith(".txt")) ||
    /(^|[/._-])(terms[_ -]?(of[_ -]?(service|use|sale)|(and|&)?[_ -]?conditions)|privacy[_ -]?(policy|notice|statement))([/._-]|$)/.test(
      lowerPath,
    ) ||
    /(^|\/)(terms|tos|privacy|eula)(\.[a-z]{2})?(\.(mdx?|html?|txt|rst|pdf|astro)|\/(page|index)\.(mdx?|html|[jt]sx))|(^|\/)(legal|pages)\/(terms|tos|privacy)\./.test(
      lowerPath,
    )
  ) {
    return "legal text";
  }
  if (DOCUMENT_OR_IMAGE.test(name) || /^docs?\//.test(lowerPath)) return;
  // PayPalClient and lemon-squeezy spell a provider as two words.
  const words = [
    ...splitIdentifier(getFileName(path)).flatMap((word, index, nameWords) => [
      word,
      word + (nameWords[index + 1] ?? ""),
    ]),
    ...splitIdentifier(name),
  ];
  const namedAfterProvider = !/\.(s?css|less)$/.test(name) && words.some((word) => isOneOf(word, PAYMENT_PROVIDERS));
  return namedAfterProvider || /(^|\/)\(?(payments?|billing)\)?\//.test(lowerPath) ? "payment code" : undefined;
}

function findBuiltInVerdict(path: string): Verdict | undefined {
  const lowerPath = path.toLowerCase();
  const sensitiveKind = findSensitiveKind(path);
  if (isSecretFile(path)) return createVerdict("secret", `changes ${path}, which contains secrets`);
  if (isGuardFile(path)) return createVerdict("guard", `changes ${path}, which controls what agents and git may run`);
  if (sensitiveKind) return createVerdict("sensitive-code", `changes ${path}, which is ${sensitiveKind}`);
  if (isEnvFile(path)) return createVerdict("env-file", `changes the env file ${path}`);
  if (TEST_PATH.test(lowerPath) || VENDORED_OR_GENERATED.test(lowerPath) || DOCUMENT_OR_IMAGE.test(lowerPath)) return;
  if (
    /(^|\/)(migrations?|db\/(migrate|changelog)|alembic\/versions)\/|(^|\/)(drizzle\/.*|v\d[\d_.]*__[^/]*)\.sql$/.test(
      lowerPath,
    )
  ) {
    return createVerdict("migration", `changes the migration ${path}`);
  }
  const flagsFilePattern =
    /(^|[/.])(feature[_-]?(flag|toggle)s?[./]|(flags|features|toggles)(\.\w+)?\.(json|ya?ml|toml)$|flags\/.*\.(json|ya?ml)$)/;
  return flagsFilePattern.test(lowerPath) ? createVerdict("flags", `changes the flags file ${path}`) : undefined;
}

/** Returns the verdict for `relativePath`, a checkout-relative path in a diff or glob in a plan. Undefined means green. */
export function classifyChangedPath(relativePath: string, lists: ZoneLists): Verdict | undefined {
  const verdicts = expandBraces(relativePath.replace(/^\.\//, "")).flatMap((path) => {
    const listedZone = findListedZone(lists, (entry) => matchesPathEntry(entry, path));
    const isDirectory = !getFileName(path).includes(".");
    const builtIn = findBuiltInVerdict(path) ?? (isDirectory ? findBuiltInVerdict(`${path}/*`) : undefined);
    return listedZone === "green" ? [builtIn?.rule === "guard" ? builtIn : undefined] : [builtIn, listedZone];
  });
  return verdicts.filter((verdict) => verdict !== undefined).sort(compareSeverity)[0];
}
