# Builds build/mousehole and its assets. The files in mk/ add the other targets.

BUILD ?= build
X11 ?= 1
PKG_CONFIG ?= pkg-config
CFLAGS ?= -O2 -g

LIBRARIES := libdrm libevdev mtdev freetype2 raqm fontconfig pixman-1 libpng libsystemd inih \
             sqlite3 jansson alsa sndfile
SOURCES := $(sort $(wildcard src/*/*.c src/*/*/*.c))

ifeq ($(X11),1)
LIBRARIES += xcb xcb-shm
FEATURES += -DHAVE_X11
else
SOURCES := $(filter-out src/display/x11%,$(SOURCES))
endif

WARNINGS := -Wall -Wextra -Wshadow -Wstrict-prototypes -Wmissing-prototypes -Wformat=2 -Wvla \
            $(if $(WERROR),-Werror)
LIBRARY_FLAGS := $(patsubst -I%,-isystem %,$(shell $(PKG_CONFIG) --silence-errors --cflags $(LIBRARIES)))
# Fused multiply-add would make the same seed play differently on another processor.
LANGUAGE := -std=gnu17 -D_GNU_SOURCE -ffp-contract=off -fno-math-errno -pthread
COMPILE_FLAGS = $(LANGUAGE) $(WARNINGS) $(FEATURES) -Isrc $(LIBRARY_FLAGS) $(CPPFLAGS) $(CFLAGS)
LDLIBS = $(shell $(PKG_CONFIG) --libs $(LIBRARIES)) -lm -pthread

MAIN := $(BUILD)/src/daemon/main.o
OBJECTS := $(filter-out $(MAIN),$(SOURCES:%.c=$(BUILD)/%.o))
ARCHIVE := $(BUILD)/libmousehole.a

.PHONY: all assets clean
.DELETE_ON_ERROR:
.SECONDARY:

all: $(BUILD)/mousehole assets

$(BUILD)/mousehole: $(MAIN) $(ARCHIVE)
	$(CC) $(CFLAGS) $(LDFLAGS) -o $@ $^ $(LDLIBS)

$(ARCHIVE): $(OBJECTS)
	@$(RM) $@
	@$(AR) qcs $@ $^

$(BUILD)/%.o: %.c
	@mkdir -p $(@D)
	@echo CC $<
	@$(CC) $(COMPILE_FLAGS) -MMD -MP -c -o $@ $<

clean:
	$(RM) -r $(BUILD)

include $(sort $(wildcard mk/*.mk))
-include $(shell find $(BUILD)/src $(BUILD)/tests -name '*.d' 2>/dev/null)
