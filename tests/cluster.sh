#!/usr/bin/env bash
# Follows the recipe in docs/cluster.md on this machine: kills a job, resumes, and compares the
# answers with one plain run. Needs `slide` and GNU `parallel` on the PATH, and writes to this folder.
set -euo pipefail

mapfile -t recipe < <(awk '/^```/ { inside = ($0 == "```bash"); next } inside' "$(dirname "$0")/../docs/cluster.md")
slide scramble --size 4 --count 5 --seed 1 > boards.txt
echo '1 2 3 4/5 6 7 8/9 10 11 12/13 15 14 0' >> boards.txt
echo '2/:' > hosts.txt

# A stand-in that is killed on the third board, as if its machine had gone down.
mkdir -p failing
cat > failing/slide <<STAND_IN
#!/usr/bin/env bash
[[ \$* == *'$(sed -n 3p boards.txt)'* ]] && kill -KILL \$\$
exec '$(command -v slide)' "\$@"
STAND_IN
chmod +x failing/slide

if PATH=$PWD/failing:$PATH bash -c "${recipe[0]}"; then
  echo 'the killed job went unnoticed' >&2
  exit 1
fi
[[ $(wc -l < answers.jsonl) == 5 ]]
bash -c "${recipe[0]}"

without_costs() { sed 's/,"heuristic".*//' | sort; }
diff <(without_costs < answers.jsonl) <(slide solve --format json boards.txt | without_costs)
echo 'resumed after a killed job, with every board answered once'
