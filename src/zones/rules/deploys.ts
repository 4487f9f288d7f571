import type { Row } from "./row";

const WRITE_VERBS =
  "deploy|create|update|set|set-*|add|add-*|remove|remove-*|patch|replace|restart|start|stop|reset|resize|scale|swap|upgrade|rollback|promote|enable|disable|update-*|start-*|stop-*|reboot|restore|failover|suspend|resume";
const ROLLOUT_VERBS = "promote|abort|retry|undo|restart|pause|set";
const PACKAGE_VERBS = "install|remove|purge|upgrade|dist-upgrade|full-upgrade|autoremove";
const SERVICE_VERBS = "restart|stop|start|reload|kill|scale";

// biome-ignore format: a table
export const DEPLOYS: Row[] = [
  {
    rule: "deploy",
    why: "deploys or changes an app",
    where: "production",
    commands: { netlify: "deploy -p|--prodIfUnlocked", vercel: "buy credits|addon|pro|v0, firewall|routes|redirects publish|promote|restore, firewall attack-mode|system-mitigations enable|disable|pause|resume, crons run, project|projects pause|resume, promote|rollback !status, rolling-release|rr start|approve|abort|complete", shopify: "theme publish, theme push -l|-a|-p|--publish" },
  },
  {
    rule: "deploy",
    why: "deploys to a preview or a named environment",
    commands: { firebase: "hosting:channel:deploy", wrangler: "versions upload, deploy --env|-e !--env=|-e=, pages deploy|publish !--branch=main|--branch=master, pages deployment create !--branch=main|--branch=master" },
  },
  {
    rule: "deploy",
    why: "deploys or changes an app",
    where: "production by default",
    commands: {
      wrangler: "deploy|publish|rollback, versions|triggers|pages deploy, pages deployment create", cf: "deploy !*.mtar", firebase: "deploy|hosting:disable|hosting:clone|functions:delete|apphosting:rollouts:create",
      fly: `deploy|launch|scale|restart|suspend|resume, apps|machine|machines|m|postgres|pg ${SERVICE_VERBS}|update|run|clone|create|suspend|cordon|uncordon|failover, postgres|pg|mpg attach|detach|import, ips release, certs remove|delete, releases rollback, image update, secrets deploy, app restart, volumes|volume|vol extend, regions add|set|remove`,
      "trigger.dev": "deploy|promote", gcloud: "app deploy, app services set-traffic, app versions migrate", kamal: "deploy|redeploy|rollback|setup, app maintenance|live|remove", convex: "deploy !--preview-create", deployctl: "deploy --prod",
    },
  },
  {
    rule: "deploy",
    why: "deploys or changes an app",
    commands: {
      vercel: "$ !--version, deploy|redeploy|.|./*|../*|/*|dist|out|public|apps/*, alias set|rm|remove|*.*, cache purge|invalidate|dangerously-delete, env add|rm|remove|update, edge-config add|create|update|remove|rm|delete, api -X=POST|-X=PUT|-X=PATCH|--method=POST|--method=PUT|--method=PATCH|-f|-F|--input, * $ --prod|--target !build|pull|ls|list|logs|inspect|dev|link|env|curl|open|whoami", netlify: "deploy|env:set|env:unset|env:import|env:clone|env:delete, api restoresitedeploy|rollbacksitedeploy",
      heroku: "restart|scale|rollback|ps:restart|ps:scale|ps:stop|ps:kill|ps:resize|ps:type|dyno:*|stop|kill|config:set|config:add|config:remove|features:enable|features:disable|stack:set|config:unset|maintenance:on|maintenance:off|releases:rollback|container:release|container:push|pipelines:promote|addons:create|addons:upgrade|pg:promote|pg:unfollow|pg:maintenance:run|addons:add|redis:promote|pg:upgrade*|addons:attach|addons:detach|addons:downgrade|labs:enable|ps:autoscale:*|container:rm|buildpacks:set|buildpacks:add|apps:rename",
      railway: "up|deploy|redeploy|down|restart|scale, variables --set, variables|variable|vars|var set|delete|rm|remove, service redeploy|restart|scale", render: "deploys create, restart, services update", koyeb: "deploy, service|services|app|apps create|update|redeploy", dokku: "ps:restart|ps:scale|ps:rebuild|ps:stop|config:set|git:sync|git:from-image|ps:start|config:unset",
      serverless: "deploy|rollback !list", sst: "deploy", sam: "deploy|sync", amplify: "push|publish, env remove", copilot: "deploy, * deploy", eb: "deploy|scale|setenv|swap|create|restart", chalice: "deploy", zappa: "deploy|update|rollback|undeploy",
      supabase: "functions deploy|delete, config push", deployctl: "deploy", deno: "deploy", modal: "deploy", surge: "!list|login|whoami", eas: "update|deploy|update:republish|update:rollback|update:roll-back-to-embedded|update:delete|channel:edit|channel:rollout|deploy:alias|deploy:promote|channel:pause|channel:resume|update:edit|env:create|env:update|env:delete", azd: "up|deploy|provision", func: "azure functionapp publish", swa: "deploy",
      cap: "* deploy|deploy:rollback|deploy:restart|deploy:migrate|*:restart|*:stop|*:start", mina: "** deploy", dep: "deploy|rollback", vapor: "deploy|rollback|redeploy", kamal: "app|proxy|accessory boot|reboot|stop|start|restart", cf: "push|deploy|restart|restage|scale|stop|rollback|start|set-env",
      okteto: "deploy", devspace: "deploy", garden: "deploy", dagster: "deploy", prefect: "deploy", astro: "deploy", architect: "deploy", arc: "deploy", genezio: "deploy", clever: "deploy|restart|scale|stop", upsun: "push|redeploy", platform: "push|redeploy",
      forge: "deploy", envoy: "run deploy*", sf: "project deploy start|quick", databricks: "bundle deploy", kn: "service create|update|apply|delete", "nixos-rebuild": "switch --target-host, boot|test --target-host", convex: "deploy, env set|remove|rm",
      caprover: "deploy", shopify: "app|hydrogen deploy, theme push", pm2: "deploy", docker: "stack deploy|rm, service update|scale|create|rm|rollback", nomad: "run|stop, job run|stop|scale|restart|revert|promote|dispatch, deployment promote|fail, alloc restart|stop",
      firebase: "hosting:channel:delete|functions:config:set|functions:config:unset|ext:install|ext:uninstall|ext:update|ext:configure|functions:config:clone", scalingo: "** deploy|restart|scale|env-set|env-unset",
      terminus: "env:deploy|env:clone-content|env:wipe", ampx: "pipeline-deploy, sandbox $", "ecs-deploy": "**", ecspresso: "deploy|rollback|scale",
      lambroll: "deploy|rollback", apex: "deploy", claudia: "create|update", waypoint: "up|deploy|release", spin: "deploy, cloud deploy", shuttle: "deploy",
      cargo: "shuttle|lambda deploy", fastly: "compute deploy|publish, service-version activate", sanity: "deploy|undeploy, graphql deploy",
      twilio: "serverless:deploy|serverless:promote", hugo: "deploy", ng: "deploy", sfdx: "force:source:deploy|force:source:push|force:mdapi:deploy",
      mup: "deploy|restart|reconfig", meteor: "deploy", jets: "deploy", convox: "deploy|scale|restart, releases promote|rollback", "deploy-rs": "**", colmena: "apply",
      morph: "deploy", nixops: "deploy", rover: "subgraph|graph publish",
    },
  },
  {
    rule: "deploy",
    why: "changes infrastructure",
    commands: {
      terraform: "apply|apply-all|import|refresh|taint|untaint|force-unlock, run-all|run apply, stack run apply, state rm|mv|push|replace-provider", pulumi: "up|update|import, state delete|move|rename|unprotect|remove", cdk: "deploy|bootstrap|watch|rollback|import",
      kubectl: `apply|create|delete|replace|patch|edit|scale|autoscale|set|rollout|drain|cordon|uncordon|taint|label|annotate|expose|run|new-app, argo rollouts ${ROLLOUT_VERBS}, cp * *:*`,
      "argo-rollouts": ROLLOUT_VERBS, tk: "apply|prune|delete", istioctl: "install|upgrade", werf: "converge", kpt: "live apply", timoni: "apply, bundle apply", velero: "restore create",
      helm: "install|upgrade|rollback, secrets install|upgrade", helmfile: "apply|sync", skaffold: "run|deploy|apply|delete", argocd: "app sync|rollback|set|create|patch|unset|terminate-op|delete-resource, app actions run", flux: "create|install|reconcile|suspend|resume|bootstrap|delete", kapp: "deploy|delete",
      eksctl: "create|scale|upgrade|update|set|drain|enable", kops: "update|rolling-update --yes", "ansible-playbook": "**", ansible: "-m|-a|--module-name|--args", salt: "** state.apply|state.highstate|state.sls|cmd.run|service.restart|service.stop|pkg.install",
      aws: "s3 rm|mb, s3 mv s3://*, s3 sync|cp|mv * s3://* $, * deploy|create-*|update-*|put-*|delete-*|batch-delete-*|modify-*|run-*|start-*|stop-*|reboot-*|restart-*|set-*|attach-*|detach-*|register-*|deregister-*|authorize-*|revoke-*|execute-change-set|restore-*|failover-*|publish-version|publish-layer-version|send-command|suspend-*|resume-*|enable-*|disable-*|add-*|remove-*|associate-*|disassociate-*|promote-*|rollback-*|swap-*|continue-*|cancel-update-stack|apply-*|change-*|import-*|replace-*|reset-*|switchover-*|upgrade-*",
      gcloud: `** ${WRITE_VERBS}|rolling-action|promote-replica|abandon-instances|recreate-instances, run jobs execute, storage rm, storage mv gs://*, storage cp|rsync|mv * gs://*, builds triggers run`, az: `** ${WRITE_VERBS}|up|deallocate|config-zip|upload-batch|redeploy|reimage, storage blob|file upload`, doctl: `** ${WRITE_VERBS}|create-deployment|power-*`,
      gsutil: "rm, mv gs://*, cp|rsync|mv * gs://*", hcloud: `* ${WRITE_VERBS}|poweroff|rebuild`, scw: `** ${WRITE_VERBS}`, "linode-cli": `* ${WRITE_VERBS}`,
      oci: `** ${WRITE_VERBS}|action|launch`, openstack: `** ${WRITE_VERBS}`, "vultr-cli": `** ${WRITE_VERBS}`,
      sceptre: "launch|create|update", rain: "deploy", stacker: "build", terraspace: "up, all up", atmos: "terraform|helmfile apply|deploy",
      juju: "deploy|refresh|scale-application|add-unit", kubecfg: "update", qbec: "apply|delete", talosctl: "apply-config|upgrade*|reboot", kubeadm: "upgrade apply",
      kn: "service import", puppet: "apply|agent", "chef-client": "!-W|--why-run", knife: "bootstrap", pyinfra: "* *", "ansible-pull": "**", "ansible-navigator": "run",
      civo: `** ${WRITE_VERBS}`, exo: `** ${WRITE_VERBS}`, upctl: `* ${WRITE_VERBS}`, yc: `** ${WRITE_VERBS}`, ibmcloud: `** ${WRITE_VERBS}`, s3cmd: "put|sync|cp|mv * s3://*, del|rm",
    },
  },
  { rule: "deploy", why: "starts a deploy workflow", commands: { gh: "workflow run *deploy*, workflow run -f=*=deploy*|-F=*=deploy*", glab: "ci run --variables=*DEPLOY*" } },
  { rule: "deploy", why: "disables a workflow", commands: { gh: "workflow disable" } },
  { rule: "publish", why: "starts a release workflow", commands: { gh: "workflow run *release*|*publish*" } },
  {
    rule: "deploy",
    why: "restarts or changes a service",
    where: "production only",
    commands: {
      systemctl: `${SERVICE_VERBS}|reload-or-restart|enable|disable|reboot|poweroff|try-restart|mask|halt`, service: `* ${SERVICE_VERBS}`, supervisorctl: SERVICE_VERBS, pm2: `${SERVICE_VERBS}|delete|startorreload|startorrestart`, nginx: "-s",
      docker: `${SERVICE_VERBS}|rm|update|pause, compose ${SERVICE_VERBS}|up|down, container ${SERVICE_VERBS}|rm`, "docker-compose": `${SERVICE_VERBS}|up|down`, convex: "run", aws: "lambda invoke", gcloud: "functions call", reboot: "**", shutdown: "**", artisan: "down|up|queue:restart|horizon:terminate|horizon:pause|octane:reload", gh: "variable set|delete",
      "rc-service": `* ${SERVICE_VERBS}`, monit: SERVICE_VERBS, sv: `${SERVICE_VERBS}|down|up`, apachectl: "restart|graceful|stop, -k", caddy: "reload|stop", pg_ctl: `${SERVICE_VERBS}|promote`,
      pg_ctlcluster: `** ${SERVICE_VERBS}|promote`, patronictl: "** failover|switchover|restart|reinit", "passenger-config": "restart-app", pumactl: "** restart|phased-restart|stop",
      forever: "stop*|restart*", poweroff: "**", halt: "**", rclone: "sync|copy|copyto|move * *prod*:*|*:*prod*", glab: "variable set|update|delete",
    },
  },
  {
    rule: "deploy",
    why: "stops processes or changes a host's setup",
    where: "production host",
    commands: {
      kill: "* !-0|-l", pkill: "* !-0", killall: "* !-l", fuser: "-k", crontab: "-r|-e, *", iptables: "-A|-I|-D|-F|-P", ufw: "allow|deny|delete|enable|disable|reset", certbot: "renew|certonly|delete|revoke",
      apt: PACKAGE_VERBS, "apt-get": PACKAGE_VERBS, yum: PACKAGE_VERBS, dnf: PACKAGE_VERBS, apk: "add|del|upgrade", npm: "install|i|ci|update", pip: "install|uninstall", userdel: "*", useradd: "*", usermod: "*",
    },
  },
];
