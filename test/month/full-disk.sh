# usage, in a mount namespace of its own: full-disk.sh <directory> <empty directory> <free KB> <command…>
# Runs the command while the directory lies on a disk that is full but for so many KB, and keeps what it leaves there.
set -e
folder=$1 real=$2 free=$3
shift 3
echo $$ >"$real.pid"
mount --bind "$folder" "$real"
mount -t tmpfs -o "size=$(($(du -sk "$real" | cut -f1) * 2 + free + 1024))k,mode=700" month "$folder"
cp -a "$real/." "$folder"
head -c "$((free * 1024))" /dev/zero >"$folder/.free"
cat /dev/zero >"$folder/.filler" 2>/dev/null || rm "$folder/.free"
status=0
"$@" || status=$?
# The detached notification sender also writes to this disk.
while pgrep --ns $$ --nslist mnt -f 'bin/mithra notify$' >/dev/null; do sleep 0.1; done
rm "$folder/.filler"
find "$real" -mindepth 1 -delete
cp -a "$folder/." "$real"
exit $status
