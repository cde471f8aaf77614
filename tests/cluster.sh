#!/usr/bin/env bash
# Follows the recipe in docs/cluster.md through an sshd on loopback, with hosts dead and one job
# killed. Needs `slide`, GNU `parallel`, `jq`, `sshd` and `python3`, and writes to this folder.
set -euo pipefail

manual=$(dirname "$0")/../docs/cluster.md
recipe() { awk -v wanted="$1" '/^```/ { inside = ($0 == "```bash" && ++seen == wanted); next } inside' "$manual"; }
make_jobs() { bash -c "$(recipe 1)" 2> bad-boards.log; }
run_jobs() { bash -c "$(recipe 2)" 2>> parallel.log; }
answers() { jq -cR 'fromjson? | select(.board) | [.board, .goal, .status, .moves]' | sort; }
within_a_minute() {
  for _ in {1..600}; do
    "$@" && return
    sleep 0.1
  done
  return 1
}
free_port() { python3 -c 'import socket; s = socket.socket(); s.bind(("127.0.0.1", 0)); print(s.getsockname()[1])'; }

# The hosts' `slide` logs each job. While `doomed` exists, it dies on the board named there.
mkdir -p bin
cat > bin/slide <<STAND_IN
#!/usr/bin/env bash
board=\$(cat)
echo \$\$ > '$PWD/pid'
echo "\${board:0:60}" >> '$PWD/started.log'
[[ \$board == "\$(cat '$PWD/doomed' 2> /dev/null)" ]] && kill -KILL \$\$
exec '$(command -v slide)' "\$@" <<< "\$board"
STAND_IN
chmod +x bin/slide

port=$(free_port)
for key in host_key user_key; do ssh-keygen -q -t ed25519 -N '' -f $key; done
cat > sshd_config <<CONFIG
ListenAddress 127.0.0.1:$port
HostKey $PWD/host_key
AuthorizedKeysFile $PWD/user_key.pub
PasswordAuthentication no
KbdInteractiveAuthentication no
StrictModes no
PidFile none
SetEnv PATH=$PWD/bin:/usr/bin:/bin SLIDE_CACHE_DIR=$PWD/tables
CONFIG
echo "[127.0.0.1]:$port $(cat host_key.pub)" > known_hosts
cat > ssh_config <<CONFIG
Host dead*
  Port $(free_port)
Host *
  HostName 127.0.0.1
  Port $port
  IdentityFile $PWD/user_key
  UserKnownHostsFile $PWD/known_hosts
  BatchMode yes
CONFIG
[[ $EUID != 0 ]] || mkdir -p /run/sshd
"$(PATH=$PATH:/usr/sbin command -v sshd)" -D -E "$PWD/sshd.log" -f "$PWD/sshd_config" &
sshd=$!
trap 'kill $sshd' EXIT
within_a_minute ssh -q -F ssh_config one true
export PARALLEL_SSH="ssh -F $PWD/ssh_config" PARALLEL_HOME=$PWD
printf '1/%s\n' dead1 dead2 one dead3 two > hosts.txt

# A comment, empty lines, a leading dash, a bad board, an unsolvable one, one too long for an
# argument, and one with a goal of its own.
{
  printf '# boards\n\n- 1 3/4 2 5/7 8 6\n\n123456788\n123456870\n'
  slide scramble --size 4 --count 4 --seed 1
  slide scramble --size 200 --distance 6 --seed 1
  printf '2 2\nstarting positions for each tile:\n1 0 2 3\ngoal positions:\n0 1 2 3\n'
} > boards.txt
make_jobs
[[ $(wc -l < jobs.txt) == 8 ]]
grep -q 'tile 8 is repeated' bad-boards.log

slide scramble --size 4 --seed 1 > doomed
if run_jobs; then
  echo 'the killed job went unnoticed' >&2
  exit 1
fi
[[ $(answers < answers.jsonl | wc -l) == 7 ]]

# A crash tears the last line, and a new board moves every other to another line.
printf '{"board":"1 2' >> answers.jsonl
sed -i '1i 867254301' boards.txt
rm doomed started.log
make_jobs
run_jobs
[[ $(wc -l < started.log) == 2 ]]
diff <(answers < answers.jsonl) <(slide --format json boards.txt 2> /dev/null | answers)

# With nothing left to do, no job starts.
run_jobs
[[ $(wc -l < started.log) == 2 ]]

# Ctrl-C, which goes to the whole pipeline, ends a job on its host and writes no record.
slide scramble --size 6 --seed 1 > boards.txt
make_jobs
set -m
run_jobs &
set +m
is_running() { [[ -s pid ]] && kill -0 "$(cat pid)" 2> /dev/null; }
within_a_minute is_running
kill -INT -- -$!
has_ended() { ! is_running; }
within_a_minute has_ended
[[ $(answers < answers.jsonl | wc -l) == 9 ]]
echo 'resumed with hosts dead and a job killed, and every board was answered once'
