# test-unit runs the cmocka programs and test-e2e drives the built daemon.
# ONLY=word picks the files whose path holds that word.

UNIT_SOURCES := $(sort $(shell find tests/unit -name '*_test.c' -path '*$(ONLY)*'))
UNIT_TESTS := $(UNIT_SOURCES:%.c=$(BUILD)/%)
SUPPORT := $(BUILD)/tests/libsupport.a

.PHONY: test-unit test-e2e test-vm

$(BUILD)/tests/%.o: FEATURES += -Itests

$(SUPPORT): $(patsubst %.c,$(BUILD)/%.o,$(wildcard tests/support/*.c))
	@$(RM) $@
	@$(AR) qcs $@ $^

$(BUILD)/tests/unit/%_test: $(BUILD)/tests/unit/%_test.o $(SUPPORT) $(ARCHIVE)
	@$(CC) $(CFLAGS) $(LDFLAGS) -o $@ $^ $(LDLIBS) -lcmocka

test-unit: $(UNIT_TESTS) assets
	@set -e; for test in $(UNIT_TESTS); do \
	    echo "$$test"; MOUSEHOLE_TEST_ASSETS=$(BUILD)/assets $(EMULATOR) "$$test"; \
	done

test-e2e: all
	MOUSEHOLE=$(abspath $(BUILD)/mousehole) \
	    python3 -m unittest discover --start-directory tests/e2e --pattern 'test_*$(ONLY)*.py'

test-vm: deb
	MOUSEHOLE_DEB=$(abspath $(DEB)) \
	    python3 -m unittest discover --verbose --start-directory tests/vm --pattern 'test_*$(ONLY)*.py'
