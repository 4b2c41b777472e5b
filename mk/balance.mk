# Plays every game PLAYS times with each strategy and difficulty. ONLY=id picks one game.

PLAYS ?= 200

.PHONY: balance

$(BUILD)/tests/bench/balance: $(BUILD)/tests/bench/balance.o $(SUPPORT) $(ARCHIVE)
	@$(LINK)

balance: $(BUILD)/tests/bench/balance assets
	@$< $(PLAYS) $(ONLY)
