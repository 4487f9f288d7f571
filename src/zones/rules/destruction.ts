import type { Row } from "./row";

// biome-ignore format: a table
export const DESTRUCTION: Row[] = [
  {
    rule: "destroy",
    why: "destroys infrastructure",
    commands: {
      terraform: "destroy|destroy-all, apply -destroy|--destroy, run-all|run destroy, stack run destroy, backend delete, workspace delete, run-all|run apply -destroy", pulumi: "destroy|down|dn, stack rm|remove", cdk: "destroy",
      serverless: "remove", sst: "remove", sam: "delete", amplify: "delete", copilot: "* delete", eb: "terminate", eksctl: "delete", kops: "delete --yes", azd: "down",
      kubectl: "delete namespace|namespaces|ns|ns/*|namespace/*|crd|node|nodes, delete all --all",
      helm: "uninstall|delete|del|un", helmfile: "destroy|delete", argocd: "app delete", flux: "uninstall", vagrant: "destroy", kamal: "remove",
      aws: "* terminate-*|delete-stack*|delete-cluster|delete-service|delete-function|delete-vpc|delete-distribution|delete-load-balancer|delete-user-pool|delete-queue|delete-stream|delete-topic|delete-nat-gateway|delete-subnet|delete-environment|delete-api|delete-nodegroup|delete-rest-api|delete-app*|delete-domain|delete-auto-scaling-group|schedule-key-deletion|close-account|delete-deployment-group|delete-compute-environment|delete-instance|delete-workgroup|delete-namespace|delete-state-machine|delete-identity-pool|delete-organization|delete-log-group",
      gcloud: "** delete", az: "** delete|delete-batch|purge", doctl: "** delete|rm", hcloud: "* delete", scw: "** delete|terminate", "linode-cli": "* delete|rm|*-delete",
      oci: "** delete|terminate|bulk-delete", openstack: "** delete", "vultr-cli": "** delete|destroy", okteto: "destroy", databricks: "bundle destroy", zappa: "undeploy", chalice: "delete",
      fly: "destroy, apps|app|machine|machines|m|postgres|pg|mpg|redis|storage destroy|delete|remove|rm, orgs delete",
      heroku: "destroy|apps:destroy|apps:delete|addons:destroy|addons:remove|pipelines:destroy|spaces:destroy", vercel: "remove|rm, api -X=DELETE|--method=DELETE, integration-resource|ir|integration remove|rm, project|projects rm|remove", netlify: "sites:delete",
      wrangler: "delete, pages project delete, queues|vectorize|hyperdrive|workflows|pipelines|containers delete", railway: "delete, environment|project delete, service delete", dokku: "*:destroy", firebase: "hosting:sites:delete|apphosting:backends:delete",
      vault: "secrets disable", op: "vault delete|remove|rm", doppler: "projects|environments|configs delete",
      werf: "dismiss", garden: "delete|cleanup", devspace: "purge", istioctl: "uninstall", kubeadm: "reset", talosctl: "reset", clusterctl: "delete",
      civo: "** remove|delete|rm", exo: "** delete", upctl: "* delete", ibmcloud: "** *-delete|*-rm|delete", aliyun: "* delete*", yc: "** delete",
      koyeb: "app|apps|service|services|database|databases|volume|volumes delete", render: "services|postgres delete", cf: "delete|delete-service|delete-space|delete-org",
      clever: "delete", scalingo: "destroy|addons-remove", upsun: "project:delete|environment:delete", platform: "project:delete|environment:delete", sceptre: "delete",
      rain: "rm", juju: "destroy-*|kill-controller|remove-application", ampx: "sandbox delete", arc: "destroy", "aws-nuke": "--no-dry-run", "cloud-nuke": "aws|gcp",
      virsh: "undefine|vol-delete|pool-delete", lxc: "delete", incus: "delete", qm: "destroy", pct: "destroy", govc: "vm.destroy", vapor: "env:delete|project:delete",
    },
  },
  {
    rule: "destroy",
    why: "destroys a volume or a bucket",
    commands: {
      docker: "volume rm|remove|prune, system prune --volumes, compose down -v|--volumes, system reset", "docker-compose": "down -v|--volumes",
      kubectl: "delete pvc|pv|pvc/*|pv/*|persistentvolume*|pvc,*|*,pvc|*,pvc,*", fly: "volumes|volume|vol destroy|delete|rm", railway: "volume delete",
      aws: "s3 rb, s3 rm --recursive, * delete-bucket|delete-objects|delete-volume|delete-snapshot|delete-file-system|delete-backup*|delete-repository|delete-vault|delete-recovery-point",
      gsutil: "rb, rm -r|-R", gcloud: "storage rm -r|-R|--recursive", s3cmd: "rb, del|rm -r|--recursive", mc: "rb, rm -r|--recursive", rclone: "purge|delete", azcopy: "rm|remove",
      wrangler: "r2 bucket delete, kv namespace delete, kv:namespace delete", zfs: "destroy", zpool: "destroy", lvremove: "**", vgremove: "**", btrfs: "subvolume delete",
      restic: "forget|prune", borg: "delete|prune|rdelete|repo-delete", velero: "backup delete", tmutil: "delete*", kopia: "snapshot delete --delete",
      b2: "delete-bucket, bucket delete, rm -r|--recursive", s5cmd: "rb", pvremove: "**", rbd: "rm|remove", ceph: "osd pool delete|rm",
      vercel: "blob store remove|rm, blob delete-store|empty-store", supabase: "storage rm -r|--recursive, stop --no-backup", heroku: "pg:backups:delete",
      modal: "volume delete", kamal: "accessory remove",
    },
  },
  {
    rule: "destroy",
    why: "destroys a whole database",
    commands: {
      aws: "* delete-db-*|delete-table|delete-cache-cluster|delete-replication-group|delete-database", heroku: "pg:reset", wrangler: "d1 delete", turso: "db|group destroy",
      pscale: "database|db delete", neonctl: "projects|databases delete, project|database|db delete", supabase: "projects delete, db reset --linked", atlas: "clusters|projects delete, cluster|project|deployments delete",
      firebase: "firestore:databases:delete, firestore:delete --all-collections, database:remove /", bq: "rm -r|-d", influx: "bucket delete",
      sanity: "dataset|datasets delete", pg_dropcluster: "*", upstash: "redis|db delete", fauna: "delete-database, database delete", ccloud: "cluster delete",
      cbt: "deletetable|deleteinstance", confluent: "kafka cluster delete, environment delete", vapor: "database:delete",
    },
  },
  { rule: "destroy", why: "deletes an issue or Claude Code's stored sessions", commands: { gh: "issue delete", glab: "issue delete", claude: "purge, project purge" } },
  { rule: "destroy", why: "deletes every scheduled job", commands: { crontab: "-r" } },
  {
    rule: "destroy",
    why: "deletes a repository",
    commands: {
      gh: "repo delete", glab: "repo|project delete", tea: "repo|repos delete",
      "git-delete": "*", hf: "repo|repos delete",
    },
  },
  {
    rule: "destroy",
    why: "writes to a device",
    commands: {
      mkfs: "** /dev/*", mke2fs: "** /dev/*", mkswap: "** /dev/*", wipefs: "-a|--all", blkdiscard: "*", fdisk: "/dev/* !-l|--list", sfdisk: "/dev/* !-l|--list|-d|--dump",
      sgdisk: "-Z|-z|-o|-n|-d|--zap-all|--clear", parted: "** mklabel|mkpart|rm|resizepart", cryptsetup: "luksformat|erase", diskutil: "erase*|zerodisk|partitiondisk|secureerase|reformat, apfs delete*", nvme: "format|sanitize",
      badblocks: "-w", hdparm: "--security-erase|--security-erase-enhanced", pvcreate: "/dev/*", mdadm: "--create|--zero-superblock", gdisk: "/dev/* !-l", newfs: "/dev/*",
      mkntfs: "/dev/*", mkdosfs: "/dev/*", bmaptool: "copy * /dev/*", ddrescue: "* /dev/*", asr: "restore --erase",
    },
  },
];
