# Builds build/mousehole and its assets. The other targets are in mk/, listed at the end.

BUILD ?= build
X11 ?= 1
PKG_CONFIG ?= pkg-config
CFLAGS ?= -O2 -g

PREFIX ?= /usr/local
BINDIR ?= $(PREFIX)/bin
DATADIR ?= $(PREFIX)/share
SYSCONFDIR ?= $(if $(filter /usr /usr/,$(PREFIX)),/etc,$(PREFIX)/etc)

VERSION := $(shell sed -n '1s/.*(\(.*\)).*/\1/p' debian/changelog)
# The program finds its files from its own place, and looks in /etc without being told.
from_bindir = $(shell realpath --canonicalize-missing --no-symlinks --relative-to='$(BINDIR)' '$1')
OWN_SYSCONFDIR := $(if $(filter /etc,$(SYSCONFDIR)),$(PREFIX)/etc,$(SYSCONFDIR))
DEFINES := -DVERSION='"$(VERSION)"' -DBIN_TO_ASSETS='"$(call from_bindir,$(DATADIR)/mousehole)"' \
           -DBIN_TO_CONFIG='"$(call from_bindir,$(OWN_SYSCONFDIR)/mousehole)"'

LIBRARIES := libdrm libevdev mtdev freetype2 raqm fontconfig pixman-1 libpng liblz4 zlib \
             libsystemd inih sqlite3 jansson alsa sndfile
SOURCES := $(sort $(wildcard src/*/*.c src/*/*/*.c))

ifeq ($(X11),1)
LIBRARIES += xcb xcb-shm
FEATURES += -DHAVE_X11
else
SOURCES := $(filter-out src/display/x11%,$(SOURCES))
endif

WARNINGS := -Wall -Wextra -Wshadow -Wstrict-prototypes -Wmissing-prototypes -Wformat=2 -Wvla \
            $(if $(WERROR),-Werror)
LIBRARY_FLAGS := $(patsubst -I%,-isystem %,$(shell $(PKG_CONFIG) --cflags $(LIBRARIES) 2>/dev/null))
# Fused multiply-add would make the same seed play differently on another processor.
LANGUAGE := -std=gnu17 -D_GNU_SOURCE -ffp-contract=off -fno-math-errno -pthread
HARDENING := -U_FORTIFY_SOURCE -D_FORTIFY_SOURCE=2 -fPIE -fstack-protector-strong \
             -fstack-clash-protection
COMPILE_FLAGS = $(LANGUAGE) $(WARNINGS) $(HARDENING) $(FEATURES) -Isrc $(LIBRARY_FLAGS) \
                $(CPPFLAGS) $(CFLAGS)
override LDFLAGS += -pie -Wl,-z,relro,-z,now,-z,noexecstack,--as-needed
LDLIBS = $(shell $(PKG_CONFIG) --libs $(LIBRARIES)) -lgettextpo -lm -pthread
LINK = $(CC) $(CFLAGS) $(LDFLAGS) -o $@ $^ $(LDLIBS)

MAIN := $(BUILD)/src/daemon/main.o
OBJECTS := $(filter-out $(MAIN),$(SOURCES:%.c=$(BUILD)/%.o))
ARCHIVE := $(BUILD)/libmousehole.a

# Targets that install packages then start make afresh, for it to see them, on every core.
AFRESH = --no-print-directory --output-sync=target $(if $(filter -j%,$(MAKEFLAGS)),,-j$(shell nproc))

.PHONY: all assets clean FORCE
.DELETE_ON_ERROR:
.SECONDARY:

all: $(BUILD)/mousehole assets

$(BUILD)/mousehole: $(MAIN) $(ARCHIVE)
	@echo LINK $@
	@$(LINK)

$(ARCHIVE): $(OBJECTS)

$(BUILD)/%.a:
	@$(RM) $@
	@$(AR) qcs $@ $^

$(BUILD)/%.o: %.c
	@mkdir -p $(@D)
	@echo CC $<
	@$(CC) $(COMPILE_FLAGS) -MMD -MP -c -o $@ $<

# The record changes only when a value does, and then its users are compiled again.
DEFINES_USERS := $(MAIN) $(BUILD)/src/daemon/paths.o
$(DEFINES_USERS): private FEATURES += $(DEFINES)
$(DEFINES_USERS): $(BUILD)/defines
$(BUILD)/defines: FORCE
	@mkdir -p $(@D)
	@echo $(DEFINES) | cmp -s - $@ || echo $(DEFINES) >$@

clean:
	$(RM) -r $(BUILD)

include mk/art.mk mk/sound.mk  # assets
include mk/run.mk              # run
include mk/install.mk          # install, uninstall, deb
include mk/test.mk             # test, test-unit, test-e2e, test-vm, test-arm64
include mk/lint.mk             # lint, lint-deb
include mk/coverage.mk         # coverage
include mk/fuzz.mk             # fuzz
include mk/soak.mk             # soak, soak-visitors
include mk/bench.mk            # bench
include mk/balance.mk          # balance
include mk/screenshots.mk      # screenshots

-include $(shell find $(BUILD)/src $(BUILD)/tests $(BUILD)/tools -name '*.d' 2>/dev/null)
