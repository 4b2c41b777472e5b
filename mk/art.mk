# Pictures are rendered from the sheets in assets/art, and baked; the rest is copied as it is.

SHEETS := $(filter-out assets/art/parts.svg,$(wildcard assets/art/*.svg))
COPIED := $(wildcard assets/levels/*/*.txt assets/languages/*.po assets/themes/*/theme.conf \
                     assets/themes/*/languages/*.po assets/themes/*/levels/*/*.txt)
THEME_ART := $(wildcard assets/themes/*/pictures/*/*.svg)

assets: $(SHEETS:assets/art/%.svg=$(BUILD)/assets/pictures/1080/%) $(COPIED:%=$(BUILD)/%) \
        $(THEME_ART:%.svg=$(BUILD)/%.png)

$(BUILD)/art/%.json: assets/art/%.svg assets/art/parts.svg tools/render_art.py
	python3 tools/render_art.py $< $(@D) $@

# Not linked with the archive, or any change to the program would bake everything again.
BAKER := tools/bake $(addprefix src/render/,pictures/baked pictures/png sprites/image) \
         $(addprefix src/base/,error log util)

$(BUILD)/bake: $(BAKER:%=$(BUILD)/%.o)
	@$(LINK)

# The smaller PNG files are installed too, for the makers of themes to start from.
$(BUILD)/assets/pictures/1080/%: $(BUILD)/art/%.json $(BUILD)/bake
	@echo BAKE $*
	@$(RM) -r $(BUILD)/assets/baked/*/$* $(BUILD)/assets/pictures/*/$*
	@for lines in 1080 2160; do \
	    mkdir -p $(BUILD)/assets/baked/$$lines/$* && \
	    $(EMULATOR) $(BUILD)/bake $(BUILD)/assets/baked/$$lines/$* $(<D)/$$lines/$*/*.png || exit; \
	done
	@install -D -m 644 -t $@ $(<D)/1080/$*/*.png

$(COPIED:%=$(BUILD)/%): $(BUILD)/%: %
	install -D -m 644 $< $@

$(BUILD)/assets/themes/%.png: assets/themes/%.svg
	@mkdir -p $(@D)
	rsvg-convert -o $@ $<
