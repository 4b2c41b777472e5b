# Measures what docs/performance.md reports, and prints its tables. SEED picks the games played.

SEED ?= $(shell date +%Y%m%d)
BENCH_SIZES := 1920x1080 1080x1920 3840x2160 800x480
BENCH := $(BUILD)/tests/bench
BENCH_SHARED := $(BENCH)/cabinet.o $(BENCH)/tour.o $(ARCHIVE)
# They lie beside the daemon, to find the assets as it does.
BENCH_PROGRAMS := $(addprefix $(BUILD)/bench-,frames lag memory title)
# Only the benchmark links the peers.
PEERS := sdl2 cairo
PEER_FLAGS = $(patsubst -I%,-isystem %,$(shell $(PKG_CONFIG) --cflags-only-I $(PEERS) 2>/dev/null))

.PHONY: bench

$(BENCH)/%.o $(BUILD)/lint/tests/bench/%.ok: FEATURES += -Itests $(PEER_FLAGS)

$(BUILD)/bench-frames: $(patsubst %.c,$(BUILD)/%.o,$(wildcard tests/bench/frames/*.c)) \
                       $(BUILD)/tests/support/reference.o $(BENCH_SHARED)
$(BUILD)/bench-lag: $(BENCH)/lag.o $(BENCH_SHARED)
$(BUILD)/bench-memory: $(BENCH)/memory.o $(BENCH_SHARED)
$(BUILD)/bench-title: $(BENCH)/title.o

$(BENCH_PROGRAMS):
	@$(CC) $(CFLAGS) $(LDFLAGS) -o $@ $^ $(LDLIBS) $(shell $(PKG_CONFIG) --libs $(PEERS))

bench:
	@tools/packages.sh install build test bench
	@$(MAKE) $(AFRESH) all $(BENCH_PROGRAMS) >&2
	@printf 'Seed %s.\n\n' $(SEED)
	@for size in $(BENCH_SIZES); do $(BUILD)/bench-frames $(SEED) $$size || exit; done
	@$(BUILD)/bench-lag $(SEED)
	@$(BUILD)/bench-memory $(SEED)
	@python3 tests/bench/program.py $(BUILD)/mousehole $(BUILD)/bench-title
	@python3 tests/bench/records.py $(BUILD)/mousehole
