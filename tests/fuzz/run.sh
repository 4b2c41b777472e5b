#!/usr/bin/env bash
# run.sh TARGET SECONDS [FLAG|SEED_FOLDER]... fuzzes, and prints what was tried or found.
set -u
target=$1
export MOUSEHOLE_FUZZ_SECONDS=$2
export LSAN_OPTIONS=suppressions=tests/fuzz/fontconfig.supp
shift 2

mkdir -p "$target.corpus"
TIMEFORMAT='stat::processor_seconds: %U user, %S system'
echo "FUZZ $target"
if { time "$target" -max_len=8192 -timeout=60 -malloc_limit_mb=256 -close_fd_mask=2 \
    -print_final_stats=1 -artifact_prefix="$target-" "$target.corpus" "$@"; } 2>"$target.log"; then
    grep -E '^stat::(number_of_executed|peak_rss|processor)' "$target.log"
else
    tail -n 60 "$target.log"
    exit 1
fi
