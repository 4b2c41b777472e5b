# Plays every game PLAYS times with each strategy and difficulty. ONLY=id picks one game.

PLAYS ?= 200

.PHONY: balance

$(BUILD)/tests/bench/balance: $(BUILD)/tests/bench/balance.o $(BUILD)/tests/libsupport.a $(ARCHIVE)
	$(CC) $(CFLAGS) $(LDFLAGS) -o $@ $^ $(LDLIBS)

balance: $(BUILD)/tests/bench/balance assets
	@MOUSEHOLE_TEST_ASSETS=$(BUILD)/assets $< $(PLAYS) $(ONLY)
