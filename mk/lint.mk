# lint checks C, shell and Python, and lint-deb the package.
# ONLY=word picks the files whose path holds that word.
# A stamp for each file makes it incremental, and parallel under -j.

lint_files = $(sort $(shell find $1 -type f -name '$2' -path '*$(ONLY)*' 2>/dev/null))
LINT_C := $(call lint_files,src tests tools,*.[ch])
LINT_SHELL := $(call lint_files,.ci,run) $(call lint_files,tools tests,*.sh) \
              $(call lint_files,debian,p*rm) $(call lint_files,tools,*.bash)
LINT_PYTHON := $(call lint_files,tools,*.py)
# A tenth of the analyzer's default budget for each function keeps a full run short.
TIDY_FLAGS = $(LANGUAGE) $(FEATURES) -Isrc -Itests $(LIBRARY_FLAGS) \
             -Xclang -analyzer-config -Xclang max-nodes=20000 -fno-caret-diagnostics

.PHONY: lint lint-python lint-deb

lint: $(LINT_C:%=$(BUILD)/lint/%.ok) $(LINT_SHELL:%=$(BUILD)/lint/%.ok) \
      $(if $(LINT_PYTHON),lint-python)

$(DEFINES_USERS:$(BUILD)/%.o=$(BUILD)/lint/%.c.ok): FEATURES += $(DEFINES)

$(BUILD)/lint/%.c.ok: %.c .clang-format .clang-tidy
	@mkdir -p $(@D)
	@echo LINT $<
	@clang-format --dry-run --Werror $<
	@clang-tidy --quiet $< -- $(TIDY_FLAGS)
	@$(CC) $(COMPILE_FLAGS) -Itests -MM -MP -MT $@ -MF $(@:.ok=.d) $<
	@touch $@

$(BUILD)/lint/%.h.ok: %.h .clang-format
	@mkdir -p $(@D)
	@clang-format --dry-run --Werror $<
	@touch $@

$(LINT_SHELL:%=$(BUILD)/lint/%.ok): $(BUILD)/lint/%.ok: %
	@mkdir -p $(@D)
	shellcheck $<
	@touch $@

lint-python:
	mypy --strict --cache-dir $(BUILD)/lint/mypy $(LINT_PYTHON)

lint-deb: deb
	lintian --fail-on error,warning $(DEB)

-include $(patsubst %,$(BUILD)/lint/%.d,$(filter %.c,$(LINT_C)))
