# soak runs every reliability test at its full size, which takes hours. SOAK=0 is a rehearsal:
# the same steps, at the sizes that test and test-vm use.
# soak-visitors runs only tests/soak, under ASan and UBSan; test-unit runs those at a small size.

SOAK ?= 1

SOAK_SOURCES := $(sort $(shell find tests/soak -name '*_test.c' -path '*$(ONLY)*'))
SOAK_TESTS := $(SOAK_SOURCES:%.c=$(BUILD)/%)
SOAK_DIR := $(BUILD)/tests/soak

.PHONY: soak soak-visitors soak-each $(SOAK_TESTS:=.run)

soak:
	@tools/packages.sh install build test
	@$(MAKE) --no-print-directory soak-visitors
	@$(MAKE) --no-print-directory fuzz $(if $(filter 1,$(SOAK)),,FUZZ_SECONDS=1)
	MOUSEHOLE_SOAK=$(SOAK) $(MAKE) $(AFRESH) --output-sync=none test-e2e ONLY=power
	MOUSEHOLE_SOAK=$(SOAK) $(MAKE) --no-print-directory test-vm ONLY=power

soak-visitors:
	@tools/packages.sh install build
	@$(MAKE) $(AFRESH) assets
	@MOUSEHOLE_SOAK=$(SOAK) $(MAKE) $(AFRESH) --assume-old=assets soak-each BUILD=$(BUILD)/sanitized \
	    TEST_ASSETS=$(TEST_ASSETS) CFLAGS="$(SANITIZED)"

soak-each: $(SOAK_TESTS:=.run)

$(SOAK_DIR)/%_test: $(SOAK_DIR)/%_test.o $(SOAK_DIR)/cabinet.o $(SOAK_DIR)/crowd.o \
                    $(KNOWN_LEAKS) $(SUPPORT) $(ARCHIVE)
	@$(LINK) -fsanitize=address -lcmocka

$(SOAK_TESTS:=.run): %.run: % assets | $(SOAK_DIR)/assets
	@echo $<
	@$<

ifndef EMULATOR
test-unit: soak-each
endif
