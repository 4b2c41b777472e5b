# fuzz gives each target in tests/fuzz FUZZ_SECONDS of processor time under libFuzzer, one at a time.
# test-unit runs the same targets over their seeds, without libFuzzer. ONLY=word picks targets.

FUZZ_SECONDS ?= 600
FUZZ_CC ?= clang
GUIDED := -fsanitize=fuzzer-no-link -fsanitize-coverage-ignorelist=tests/fuzz/unguided.txt

FUZZ_SOURCES := $(sort $(shell find tests/fuzz -name '*_fuzz.c' -path '*$(ONLY)*'))
FUZZ_TARGETS := $(FUZZ_SOURCES:tests/fuzz/%_fuzz.c=%)
FUZZ_DIR := $(BUILD)/tests/fuzz
FUZZ_SHARED := $(FUZZ_DIR)/fuzz.o $(KNOWN_LEAKS) $(SUPPORT) $(ARCHIVE)

fuzz_seeds = $(wildcard tests/fuzz/seeds/$1) $(SEEDS_$1)
SEEDS_level := assets/levels/kitchen
SEEDS_recording := tests/fixtures/input
SEEDS_settings := config
FUZZ_FLAGS_settings := -max_len=512
FUZZ_FLAGS_commands := -max_len=512

.PHONY: fuzz fuzz-each $(FUZZ_TARGETS:%=fuzz-seeds-%)

fuzz:
	@tools/packages.sh install build soak
	@$(MAKE) $(AFRESH) assets
	@$(MAKE) $(AFRESH) --output-sync=none fuzz-each BUILD=$(BUILD)/fuzz TEST_ASSETS=$(TEST_ASSETS) \
	    CC="$(FUZZ_CC)" CFLAGS="$(SANITIZED) $(GUIDED)"

# What a target learns is kept in its corpus for the next run, and a finding is saved beside it.
fuzz-each: $(FUZZ_TARGETS:%=$(FUZZ_DIR)/%_fuzz) | $(FUZZ_DIR)/assets
	@$(foreach name,$(FUZZ_TARGETS),tests/fuzz/run.sh $(FUZZ_DIR)/$(name)_fuzz $(FUZZ_SECONDS) \
	    $(FUZZ_FLAGS_$(name)) $(call fuzz_seeds,$(name)) &&) true

$(FUZZ_DIR)/%_fuzz: $(FUZZ_DIR)/%_fuzz.o $(FUZZ_DIR)/budget.o $(FUZZ_SHARED)
	@$(LINK) -fsanitize=fuzzer

# Linking alone with ASan checks libc's calls and finds leaks, and costs no second build.
$(FUZZ_DIR)/%_seeds: $(FUZZ_DIR)/%_fuzz.o $(FUZZ_DIR)/seeds.o $(FUZZ_SHARED)
	@$(LINK) -fsanitize=address -lcmocka

$(FUZZ_TARGETS:%=fuzz-seeds-%): fuzz-seeds-%: $(FUZZ_DIR)/%_seeds assets | $(FUZZ_DIR)/assets
	@echo $<
	@MOUSEHOLE_SEEDS='$(call fuzz_seeds,$*)' $<

ifndef EMULATOR
test-unit: $(FUZZ_TARGETS:%=fuzz-seeds-%)
endif
