import type { RuleName } from "../policy";

/** Rules for mutating HTTP requests. `pattern` is matched against "METHOD host/path body", and the first match applies. */
// biome-ignore format: a table
export const REQUESTS: { rule: RuleName; why: string; pattern: RegExp }[] = [
  { rule: "default-branch", why: "merges a pull request", pattern: /^\w+ \S*(\/(pulls|merge_requests|pullrequests)\/[^/\s]+\/merge|\/merges)\b|^\w+ \S*graphql.*(mergePullRequest|enablePullRequestAutoMerge|enqueuePullRequest)/s },
  { rule: "default-branch", why: "changes the default branch on the server", pattern: /^\w+ \S*\/(refs\/heads|branches)\/(main|master)\b/ },
  { rule: "discard", why: "deletes a remote branch", pattern: /^DELETE \S*\/(refs\/heads|repository\/branches)\// },
  { rule: "destroy", why: "deletes a repository", pattern: /^DELETE \S*(github\S{0,40}\/repos\/[^/\s]+|gitlab\S{0,40}\/projects)\/[^/\s]+\/? / },
  { rule: "publish", why: "publishes or changes a release", pattern: /^\w+ \S*git(hub|lab)\S{0,200}\/releases(?!\/generate-notes)|^\w+ (upload\.pypi\.org|registry\.npmjs\.org\/[^-]|crates\.io|rubygems\.org)/ },
  { rule: "publish", why: "makes a repository public", pattern: /^\w+ (?!\S*\/(issues|pulls|merge_requests)\b)\S*git(hub|lab).{0,500}(visibility\W{1,4}public|private\W{1,4}false)/ },
  { rule: "publish", why: "buys a domain or changes DNS", pattern: /^\w+ (\S*(dns_records|\/dns[_/]|\/rrsets?|\/(domains|zones)\/[^/\s]+\/records|\/domains\/(purchase|buy|register))|api\.(godaddy|namecheap|gandi|dnsimple|porkbun))/ },
  { rule: "destroy", why: "destroys infrastructure", pattern: /^DELETE (api\.(digitalocean|hetzner|linode|heroku|vercel|netlify|render|machines|cloudflare|supabase)\.|\S*\.googleapis\.com)/ },
  { rule: "flags", why: "changes a feature flag", pattern: /^\w+ \S*(launchdarkly|unleash|flagsmith|statsigapi\.net\/console|growthbook|configcat|split\.io|flipt|devcycle|optimizely|feature[_-]?flags[/ ]|\/api\/admin\/\S{0,200}features\/|\/api\/v2\/flags)/i },
  { rule: "deploy", why: "starts a deploy", pattern: /^\w+ (api\.(vercel|netlify|render|heroku|cloudflare)\.com\S*(deploy|build_hooks|builds|dynos|formation)|\S*\/workflows\/[^/\s]{0,40}deploy)/ },
  { rule: "data", why: "changes a database's data", pattern: /^\w+ \S*(\/(_delete_by_query|_update_by_query|_bulk|_reindex|_doc\b|_update\/)|\.supabase\.co\/rest\/|\.firebaseio\.com|firestore\.googleapis\.com(?!\S*:(runQuery|batchGet))|\.algolia\.net\/\S*\/(clear|batch))|^(DELETE|PUT) \S*:(9200|5984|7700|8108|6333)\// },
];

/** Requests that are sent as POST but only read. */
export const READ_ONLY_REQUESTS =
  /^POST \S*\/(_?search|_count|_msearch|query|login|oauth2?\/token|health\w*|evaluate|evaluation)\b|^POST \S*graphql(?!.*mutation)/s;

/** Payment providers whose key decides the mode, and those whose host does. */
export const PAYMENT_BY_KEY =
  /stripe|api\.(mollie|razorpay|paystack|lemonsqueezy|mercadopago|flutterwave)\.|recurly\.com/i;
export const PAYMENT_BY_HOST =
  /(paypal|paddle|braintreegateway|braintree-api|squareup(sandbox)?|adyen(payments)?|gocardless|chargebee|klarna|wise|transferwise|[.]checkout|coinbase|dwolla|revolut|mercury|airwallex|payoneer|worldpay|cybersource|sumup|gumroad|revenuecat|fastspring)\.com$|(^|\.)(polar\.sh|authorize\.net)$/;

/** The URLs of secret managers, for which reads and writes are both denied. */
export const SECRET_URLS =
  /^[^/]{0,60}(vault[^/]{0,100}|:8200)\/v1\/(?!sys\/)|\/v1\/secret\/|api\.doppler\.com\S{0,100}secrets|secretmanager\.googleapis\S{0,300}:access|\.vault\.azure\.net\/secrets\/|security-credentials\/.|service-accounts\/[^/]{1,100}\/token/i;
