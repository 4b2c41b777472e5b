# Pictures are rendered from the sheets in assets/art; levels are copied as they are.

SHEETS := $(filter-out assets/art/parts.svg,$(wildcard assets/art/*.svg))
LEVELS := $(wildcard assets/levels/*/*.txt)

assets: $(SHEETS:assets/art/%.svg=$(BUILD)/art/%.json) $(LEVELS:%=$(BUILD)/%)

$(BUILD)/art/%.json: assets/art/%.svg assets/art/parts.svg tools/render_art.py
	python3 tools/render_art.py $< $(BUILD)/assets/pictures $@

$(BUILD)/assets/levels/%: assets/levels/%
	install -D -m 644 $< $@
