# Sounds are synthesised from the scores in assets/sounds.

SCORES := $(wildcard assets/sounds/*.ini assets/sounds/tune/*.ini)

assets: $(SCORES:assets/sounds/%.ini=$(BUILD)/scores/%.made)

$(BUILD)/scores/%.made: assets/sounds/%.ini $(wildcard tools/synth/*.py)
	python3 -B tools/synth/render_sound.py $< $(BUILD)/assets/sounds
	@mkdir -p $(@D) && touch $@
