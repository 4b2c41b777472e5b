# coverage counts the lines of src/ that the unit and end-to-end tests run, and fails under 90%.
# The VM, the fuzzers and the random visitors add nothing to it.

COVERAGE := $(BUILD)/coverage

.PHONY: coverage

coverage:
	@tools/packages.sh install build test soak
	@$(MAKE) $(AFRESH) assets
	@mkdir -p $(COVERAGE)/html && ln -sfnr $(BUILD)/assets $(COVERAGE)/assets
	@find $(COVERAGE) -name '*.gcda' -delete
	@$(MAKE) $(AFRESH) --keep-going --assume-old=assets BUILD=$(COVERAGE) \
	    CFLAGS='-Og --coverage' test-e2e $(UNIT_SOURCES:%.c=$(COVERAGE)/%.run)
	gcovr --filter src/ --gcov-ignore-parse-errors --sort-uncovered --txt $(COVERAGE)/lines.txt \
	    --html-details $(COVERAGE)/html/index.html --print-summary --fail-under-line 90 $(COVERAGE)
