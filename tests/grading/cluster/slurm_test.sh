#!/usr/bin/env bash
# slurm_test.sh COURSE BUILD: grades three students through a Slurm of the test's own.
set -euo pipefail
export DOJO_COURSE=$1 DOJO_BUILD=$2 PATH=$PATH:/usr/sbin

# This Slurm trusts everyone, so it lives where loopback is the only network, and dies with the test.
if [[ ${3:-} != inside ]]; then
  exec bwrap --dev-bind / / --proc /proc --unshare-net --unshare-pid --unshare-uts --hostname localhost \
    --cap-add CAP_NET_ADMIN --die-with-parent bash "$0" "$1" "$2" inside
fi
# Slurm resolves no address at all on a machine whose only one is 127.0.0.1.
ip address add 127.0.0.2/8 dev lo

work=$(mktemp -d)
trap '(($? == 0)) || tail -n 20 "$work"/*.log "$work"/*/slurm/*.log || true; rm -rf "$work"' EXIT
cd "$work"
mkdir state spool
export SLURM_CONF=$work/slurm.conf DOJO_CACHE=${DOJO_CACHE:-$DOJO_BUILD/cache}

cat >slurm.conf <<CONF
ClusterName=dojo
SlurmctldHost=localhost(127.0.0.1)
SlurmUser=$(id -un)
SlurmdUser=$(id -un)
AuthType=auth/none
CredType=cred/none
StateSaveLocation=$work/state
SlurmdSpoolDir=$work/spool
SlurmctldPidFile=$work/slurmctld.pid
SlurmdPidFile=$work/slurmd.pid
ProctrackType=proctrack/linuxproc
TaskPlugin=task/none
MpiDefault=none
MailProg=/bin/true
SelectType=select/cons_tres
SelectTypeParameters=CR_CPU
SchedulerParameters=batch_sched_delay=0,sched_interval=1
SlurmdParameters=config_overrides
ReturnToService=2
GresTypes=gpu
NodeName=localhost NodeAddr=127.0.0.1 CPUs=2 RealMemory=8000 Gres=gpu:2
PartitionName=class Nodes=localhost State=UP
CONF
# Slurm only counts these, so any device files can stand for GPUs.
printf 'Name=gpu File=%s\n' /dev/zero /dev/full >gres.conf
slurmctld -D >slurmctld.log 2>&1 &
slurmd -D -N localhost >slurmd.log 2>&1 &
until [[ $(sinfo --noheader --format %t 2>/dev/null) == idle ]]; do
  if ((SECONDS > 120 || $(jobs -r | wc -l) < 2)); then echo "Slurm did not start." && exit 1; fi
  sleep 0.5
done

mkdir -p "the class"/{a,b,c}
cp "$DOJO_COURSE/solutions/03_mirrors/download.hpp" "the class/a"
cp "$DOJO_COURSE/solutions/03_mirrors/download.hpp" "the class/c"
bash "$DOJO_COURSE/common/cmake/package/stubs.sh" "$DOJO_COURSE" stubs
cp "stubs/03_mirrors/download.hpp" "the class/b"
"$DOJO_BUILD/bin/dojo-grade" grade "the class" --out "100%j out" --exercises download --slurm --slurm-shards 2 \
  --slurm-cores 1 --slurm-gpus 1 --slurm-option=--partition=class --slurm-wait

scores=$(jq -r '[.students[] | "\(.id)=\(.score)"] | join(" ")' "100%j out/results.json")
[[ $scores == "a=10 b=0 c=10" ]] || { echo "The scores are: $scores" && exit 1; }
tasks=$(scontrol --oneliner show job | grep -c 'ArrayTaskId=.*JobState=COMPLETED.*MinMemoryNode=3.*gpu[:=]1' || true)
[[ $tasks == 2 ]] || { scontrol show job && echo "Two tasks should have had a GPU each." && exit 1; }
