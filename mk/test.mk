# test is test-unit (the cmocka programs) and test-e2e (Python driving the built daemon).
# test-vm tries the package under QEMU, and test-arm64 the unit tests under qemu-user.
# ONLY=word picks the files whose path holds that word.

UNIT_SOURCES := $(sort $(shell find tests/unit -name '*_test.c' -path '*$(ONLY)*'))
UNIT_TESTS := $(UNIT_SOURCES:%.c=$(BUILD)/%)
VM_TESTS := $(sort $(wildcard tests/vm/test_*$(ONLY)*.py))
UNITTEST := python3 -m unittest discover

SUPPORT := $(BUILD)/tests/libsupport.a
# A second build, under a sanitizer or for another processor, is given the first one's assets.
TEST_ASSETS := $(BUILD)/assets
export MOUSEHOLE_TEST_ASSETS = $(TEST_ASSETS)
SANITIZED := -O1 -g -U_FORTIFY_SOURCE -fno-omit-frame-pointer -fno-sanitize-recover=all \
             -fsanitize=address,undefined,float-cast-overflow
# Nothing calls into it, so it would not be taken from the archive.
KNOWN_LEAKS := $(BUILD)/tests/support/leaks.o

.PHONY: test test-unit test-e2e test-vm test-arm64 $(UNIT_TESTS:=.run) $(VM_TESTS:=.run)

$(BUILD)/tests/%.o: FEATURES += -Itests

$(SUPPORT): $(patsubst %.c,$(BUILD)/%.o,$(wildcard tests/support/*.c))

# The daemon looks for its assets beside the program.
$(BUILD)/tests/%/assets:
	@mkdir -p $(@D) && ln -sfnr $(TEST_ASSETS) $@

$(BUILD)/tests/unit/input/attached_test.run: | $(BUILD)/tests/unit/input/assets

$(BUILD)/tests/unit/%_test: $(BUILD)/tests/unit/%_test.o $(SUPPORT) $(ARCHIVE)
	@$(LINK) -lcmocka

test:
	@tools/packages.sh install build test
	@$(MAKE) $(AFRESH) --keep-going test-e2e test-unit

test-unit: $(UNIT_TESTS:=.run)

$(UNIT_TESTS:=.run): %.run: % assets
	@echo $<
	@$(EMULATOR) $<

test-e2e: all
	MOUSEHOLE=$(abspath $(BUILD)/mousehole) $(UNITTEST) tests/e2e 'test_*$(ONLY)*.py'

test-vm:
	@tools/packages.sh install vm
	@$(MAKE) --no-print-directory deb
	@$(MAKE) $(AFRESH) --keep-going $(or $(VM_TESTS:=.run),$(error no VM test matches '$(ONLY)'))

$(VM_TESTS:=.run): %.run:
	MOUSEHOLE_DEB=$(abspath $(DEB)) $(UNITTEST) --verbose tests/vm $(notdir $*)

test-arm64:
	@tools/packages.sh install build arm64
	@$(MAKE) $(AFRESH) assets
	@root=$$(tools/arm64-sysroot.sh) && export PKG_CONFIG_SYSROOT_DIR=$$root \
	    PKG_CONFIG_LIBDIR=$$root/usr/lib/aarch64-linux-gnu/pkgconfig:$$root/usr/share/pkgconfig && \
	$(MAKE) $(AFRESH) --keep-going --assume-old=assets test-unit BUILD=$(BUILD)/arm64 \
	    TEST_ASSETS=$(TEST_ASSETS) CC="aarch64-linux-gnu-gcc --sysroot=$$root" \
	    AR=aarch64-linux-gnu-ar EMULATOR="qemu-aarch64 -L $$root"
