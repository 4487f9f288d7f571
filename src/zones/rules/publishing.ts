import type { Row } from "./row";

const REGISTRY_PATTERNS =
  "publish|pub|unpublish|deprecate|undeprecate, stage publish|approve, dist-tag|dist-tags|tag|owner|author add|rm|remove, access public|set|grant";
const WRITE_VERBS = "create|add|update|edit|set|delete|remove|rm|import";

// biome-ignore format: a table
export const PUBLISHING: Row[] = [
  {
    rule: "publish",
    why: "changes a package in a registry, which is irreversible",
    commands: {
      npm: `${REGISTRY_PATTERNS}, access revoke|restricted`, pnpm: REGISTRY_PATTERNS, yarn: `${REGISTRY_PATTERNS}, npm publish, npm tag add|remove, npm stage publish|approve, workspaces ** publish`, bun: "publish", deno: "publish", jsr: "publish",
      lerna: "publish, version !--no-push|--no-git-tag-version|--amend", "pkg-pr-new": "publish", "release-plz": "release", changelogen: "--push|--publish", bumpp: "!--no-push", dput: "*", hf: "upload", changeset: "publish", changesets: "publish", nx: "release !version|changelog|plan !--skip-publish", rush: "publish, version --bump --target-branch",
      "semantic-release": "!-d", "release-it": "!-d", np: "!--preview", vsce: "publish|unpublish", ovsx: "publish",
      cargo: "publish|yank, release -x|--execute, workspaces|ws publish, owner -a|-r|--add|--remove, smart-release -e|--execute", twine: "upload", poetry: "publish", uv: "publish",
      hatch: "publish", flit: "publish", pdm: "publish", rye: "publish", maturin: "publish|upload", "setup.py": "** upload", anaconda: "upload",
      gem: "push|yank|release, owner -a|-r|--add|--remove", rails: "release", mix: "hex.publish|hex.retire", rebar3: "hex publish", gleam: "publish", dotnet: "nuget push|delete",
      nuget: "push|delete", choco: "push", mvn: "** deploy|deploy:*|release:perform|jib:build", sbt: "** publish|publishsigned|ci-release",
      gradle: "** publish|*:publish|*publish*repository|*publish*central*|*publishtosonatype|*publishplugins|*publish*bundle|*publish*apk|*release*stagingrepositor*|jreleaser*release|jib|*:jib|publishrelease|closeandrelease*|*publish*github*|artifactorypublish", lein: "deploy", pod: "trunk push|delete, repo push",
      dart: "pub publish", flutter: "pub publish", cabal: "upload", stack: "upload", luarocks: "upload", conan: "upload", swift: "package-registry publish",
      snapcraft: "upload|release", "ansible-galaxy": "collection publish, role import", buf: "push", "web-ext": "sign", "wasm-pack": "publish",
      auto: "shipit|release|canary|next|latest", beachball: "publish|canary", "clean-publish": "**", melos: "publish --no-dry-run", nimble: "publish", opam: "publish",
      elm: "publish", spago: "publish", "cpan-upload": "*", dzil: "release", mill: "** *publishall|*.publish", pixi: "upload|publish", "rattler-build": "upload",
      devpi: "upload|push", cloudsmith: "push", package_cloud: "push|yank", fury: "push|yank", jf: "rt upload|u", aptly: "publish repo|snapshot|update|switch",
      wingetcreate: "submit", knife: "supermarket share|unshare", pdk: "release", charmcraft: "upload|release", tfx: "extension publish", apm: "publish", cog: "push",
      ollama: "push", comfy: "node publish",
    },
  },
  {
    rule: "publish",
    why: "publishes an image or a chart",
    commands: {
      docker: "push, image|manifest|compose ** push, build|buildx|builder --push|--output=type=registry*|-o=type=registry*|--output=*push=true*|-o=*push=true*, buildx imagetools create, compose build|up --push, compose publish", "docker-compose": "push|publish, build --push", wrangler: "containers push, containers build -p|--push", buildah: "push, manifest push",
      skopeo: "copy|sync * docker://*, delete", crane: "push|copy|cp|tag|delete|mutate|append", oras: "push|cp|copy|attach", ko: "publish|build !--local|-L !--push=false", helm: "push|cm-push",
      regctl: "image copy, tag delete|rm, artifact put", flux: "push artifact", pack: "build --publish", gcloud: "builds submit --tag|-t, ** images add-tag, artifacts docker tags add", az: "acr build|import",
      buildctl: "build --output=*push=true*", depot: "push, build|bake --push", earthly: "--push", cr: "upload",
      aws: "ecr|ecr-public put-image, codeartifact publish-package-version", kamal: "build push|deliver", mvn: "-Dspring-boot.build-image.publish=true",
      gradle: "** bootbuildimage --publishImage", bazel: "run *:push*|*.push|*.publish",
    },
  },
  {
    rule: "publish",
    why: "publishes or changes a release",
    commands: {
      jreleaser: "full-release|release|deploy|publish", mike: "deploy -p|--push", gh: "release create|new|edit !--draft|-d, release upload|delete|delete-asset", glab: "release create|upload|delete", goreleaser: "$, release|publish",
      eas: "submit|build:submit|metadata:push, build --auto-submit", expo: "publish", fastlane: "** deliver|supply|pilot|release|upload_to_*|beta|deploy|testflight|appstore|playstore", "gh-pages": "**", mkdocs: "gh-deploy",
      "electron-builder": "--publish=always|-p=always|--publish=onTag*", "electron-forge": "publish",
      "git-release": "* !-d|--draft", tea: "release|releases create|delete", ghr: "*", butler: "push", docusaurus: "deploy", hexo: "deploy|d", "ghp-import": "-p|--push",
      quarto: "publish", "chrome-webstore-upload": "$, upload|publish", xcrun: "altool --upload-app|--upload-package",
      firebase: "appdistribution:distribute", appcenter: "distribute release, codepush release*|promote", "code-push": "release*|promote", shorebird: "release|patch", shopify: "app release", clasp: "deploy",
    },
  },
  {
    rule: "publish",
    why: "makes a repository public",
    commands: {
      gh: "repo edit --visibility=public, repo|gist create|new --public", glab: "repo create|update --public|--visibility=public|-P",
      "git-create": "!-p|--private",
    },
  },
  { rule: "publish", why: "archives or renames a repository", commands: { gh: "repo archive|rename" } },
  {
    rule: "publish",
    why: "buys a domain or changes DNS",
    commands: {
      aws: "route53 change-*|create-hosted-zone|delete-hosted-zone, route53domains register-*|transfer-*|renew-*|update-*|delete-*, lightsail create-domain*|update-domain-entry|delete-domain*",
      gcloud: `** dns ** ${WRITE_VERBS}|execute, ** domains ** register|transfer|configure, ** domain-mappings create|delete`,
      az: `network dns|private-dns ** ${WRITE_VERBS}|*-record, appservice domain create`,
      doctl: `compute domain ** ${WRITE_VERBS}`, vercel: `buy domain, domains|domain|dns buy|move|transfer-in|${WRITE_VERBS}`, heroku: "domains:add|domains:remove|domains:clear",
      flarectl: "dns|d|zone create*|update|delete|c|u|d|o", cli53: "rrcreate|rrdelete|rrpurge|create|delete|import", dnscontrol: "push",
      "octodns-sync": "--doit", nsupdate: "**", netlify: "api *dnsrecord|*dnszone !get*", hcloud: `zone ** ${WRITE_VERBS}`, "linode-cli": "domains *create|*update|*delete",
      cloudflared: "tunnel route dns", cf: `dns records ${WRITE_VERBS}|batch`, scw: `dns record|zone ${WRITE_VERBS}|clear|bulk-update`, "vultr-cli": `dns ** ${WRITE_VERBS}`, oci: `dns ** ${WRITE_VERBS}|patch`,
      openstack: `recordset|zone ${WRITE_VERBS}`, civo: `domain|domains ** ${WRITE_VERBS}`, lexicon: "* create|update|delete",
      pdnsutil: "add-record|replace-rrset|delete-rrset|create-zone|delete-zone|load-zone", dokku: "domains:add|domains:set|domains:remove", railway: "domain *.*",
    },
  },
  {
    rule: "default-branch",
    why: "merges a pull request",
    commands: {
      gh: "pr merge !--disable-auto", glab: "mr merge|accept", tea: "pr|pulls merge", gt: "merge", az: "repos pr create|update --status=completed|--auto-complete", aws: "codecommit merge-*",
      "git-pr": "merge", "git-town": "ship", "git-ship": "**", "git-flow": "release|hotfix finish", "git-spr": "merge", spr: "land|merge", ghstack: "land", arc: "land",
      bb: "pr merge", lab: "mr merge",
    },
  },
  {
    rule: "default-branch",
    why: "changes the default branch on the server",
    commands: {
      gh: "repo edit --default-branch, repo sync --force",
      jj: "git push -b=main|-b=master|--bookmark=main|--bookmark=master|--all, bookmark|b set|s|move|m|delete|d main|master", glab: "repo update --defaultBranch",
    },
  },
  {
    rule: "discard",
    why: "deletes a remote branch",
    commands: {
      gh: "pr close -d|--delete-branch",
      "git-town": "delete|kill", "git-delete-branch": "*", jj: "git push --deleted",
    },
  },
  { rule: "discard", why: "rewrites history or deletes a branch that may not be merged", commands: { bfg: "**", "git-obliterate": "*", "git-filter-repo": "!--analyze", "git-lfs": "migrate import|export !--no-rewrite", gt: "delete -f|--force" } },
];
