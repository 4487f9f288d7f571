# Usage, in a private mount namespace: cron-daemon.sh <scratch directory> <install command…>
# Runs the install command against an empty cron spool, then becomes a cron daemon that knows no other job.
set -e
scratch=$1
shift
mkdir -p "$scratch/spool/crontabs" "$scratch/empty" "$scratch/run"
chmod 1730 "$scratch/spool/crontabs"
: >"$scratch/crontab"
# cron takes a job's HOME from the password file.
sed "s#^\(root:[^:]*:0:0:[^:]*\):[^:]*#\1:$HOME#" /etc/passwd >"$scratch/passwd"
printf '%s required pam_permit.so\n' auth account session >"$scratch/pam"
mount --bind "$scratch/spool" /var/spool/cron
mount --bind "$scratch/empty" /etc/cron.d
mount --bind "$scratch/crontab" /etc/crontab
mount --bind "$scratch/passwd" /etc/passwd
mount --bind "$scratch/pam" /etc/pam.d/cron
mount --bind "$scratch/run" /run
"$@"
# The daemon's clock starts two seconds before a quarter hour. Its jobs don't inherit these variables.
LD_PRELOAD=$(faketime now printenv LD_PRELOAD) FAKETIME='@2030-01-01 03:14:58' NO_FAKE_STAT=1 exec /usr/sbin/cron -f
