# Pictures are rendered from the sheets in assets/art; the rest is copied as it is.

SHEETS := $(filter-out assets/art/parts.svg,$(wildcard assets/art/*.svg))
COPIED := $(wildcard assets/levels/*/*.txt assets/languages/*.po assets/themes/*/theme.conf \
                     assets/themes/*/languages/*.po assets/themes/*/levels/*/*.txt)
THEME_ART := $(wildcard assets/themes/*/pictures/*/*.svg)

assets: $(SHEETS:assets/art/%.svg=$(BUILD)/art/%.json) $(COPIED:%=$(BUILD)/%) \
        $(THEME_ART:%.svg=$(BUILD)/%.png)

$(BUILD)/art/%.json: assets/art/%.svg assets/art/parts.svg tools/render_art.py
	python3 tools/render_art.py $< $(BUILD)/assets/pictures $@

$(COPIED:%=$(BUILD)/%): $(BUILD)/%: %
	install -D -m 644 $< $@

$(BUILD)/assets/themes/%.png: assets/themes/%.svg
	@mkdir -p $(@D)
	rsvg-convert -o $@ $<
