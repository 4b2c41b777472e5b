# run plays the game wherever it can. ARGS are passed to it.

.PHONY: run

run:
	@tools/packages.sh install build
	@$(MAKE) $(AFRESH) all
	@tools/run.sh $(BUILD) $(ARGS)
