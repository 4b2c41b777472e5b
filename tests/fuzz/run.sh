#!/usr/bin/env bash
# run.sh TARGET SECONDS [FLAG|SEED_FOLDER]... fuzzes, and prints what was tried or found.
set -u
target=$1
seconds=$2
shift 2

# Leaks are looked for once, at the end of a second run over the corpus: after each input is slow.
fuzz() {
    "$target" -max_len=8192 -timeout=60 -malloc_limit_mb=256 -close_fd_mask=2 -detect_leaks=0 \
        -entropic_scale_per_exec_time=1 -artifact_prefix="$target-" "$target.corpus" "$@"
}

mkdir -p "$target.corpus"
TIMEFORMAT='stat::processor_seconds: %U user, %S system'
echo "FUZZ $target"
if { time MOUSEHOLE_FUZZ_SECONDS=$seconds fuzz -print_final_stats=1 "$@" && fuzz -runs=0 "$@"; } \
    2>"$target.log"; then
    grep -E '^stat::(number_of_executed|peak_rss|processor)' "$target.log"
else
    tail -n 60 "$target.log"
    exit 1
fi
