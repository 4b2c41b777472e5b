# screenshots remakes the pictures in docs/pictures.

.PHONY: screenshots

screenshots:
	@tools/packages.sh install build test
	@$(MAKE) $(AFRESH) all
	tools/screenshots.sh $(BUILD)/mousehole docs/pictures
