#include "daemon/records/cashier.h"

#include "base/log.h"
#include "daemon/daemon.h"
#include "store/books.h"

static void book(struct daemon *daemon, struct booking booking)
{
    struct store *store = daemon->store;

    booking.at = daemon_wall_time(daemon);
    unsaved_note(&daemon->unsaved, store_last_write(store), NULL, clock_now());
    store_book(store, &booking);
    unsaved_note(&daemon->unsaved, store_last_write(store), &booking.change, clock_now());
    daemon->cashier.staked += booking.change.staked;
}

/* Adds to a booking the credits that the till can then afford, and has room for. */
static void buy_credits(const struct daemon *daemon, struct booking *booking)
{
    const struct settings *settings = daemon->settings;
    struct till till;

    /* Until the price is known, coins are only kept. */
    if (!daemon->config.usable || settings->coins.free_play)
        return;
    store_read_till(daemon->store, &till);

    int affordable = (till.coins + booking->change.coins) / settings->coins.per_credit;
    int room = settings->coins.max_credits - till.credits - booking->change.credits;
    int bought = max_int(0, min_int(affordable, room));

    booking->figures.of[FIGURE_CREDITS_BOUGHT] += bought;
    booking->change.credits += bought;
    booking->change.coins -= bought * settings->coins.per_credit;
}

static struct booking coin(const struct daemon *daemon, enum control control)
{
    const struct settings *settings = daemon->settings;
    bool first = control == CONTROL_COIN1;
    struct booking booking = { 0 };
    struct till till;

    if (control == CONTROL_SERVICE_CREDIT) {
        store_read_till(daemon->store, &till);
        booking.change.credits = till.credits < settings->coins.max_credits;
        booking.figures.of[FIGURE_SERVICE_CREDITS] = booking.change.credits;
        return booking;
    }
    booking.change.coins = first ? settings->coins.slot1_value : settings->coins.slot2_value;
    booking.figures.of[first ? FIGURE_SLOT1_COINS : FIGURE_SLOT2_COINS] = 1;
    booking.figures.of[FIGURE_COIN_VALUE] = booking.change.coins;
    return booking;
}

static struct booking play(const struct request *request)
{
    struct booking booking = { .game = game_ids[request->game] };
    int stake = request->paid;

    if (request->kind == REQUEST_START_PLAY) {
        booking.figures.of[FIGURE_PLAYS] = 1;
        booking.figures.of[FIGURE_CREDITS_SPENT] = stake;
        booking.change = (struct till){ .credits = -stake, .staked = stake };
        return booking;
    }
    int refund = request->interrupted ? stake : 0;

    booking.figures.of[FIGURE_PLAY_SECONDS] =
        (request->ticks + TICKS_PER_SECOND / 2) / TICKS_PER_SECOND;
    booking.figures.of[FIGURE_CREDITS_REFUNDED] = refund;
    booking.change = (struct till){ .credits = refund, .staked = -stake };
    return booking;
}

void cashier_serve(struct daemon *daemon, const struct request *request)
{
    struct booking booking =
        request->kind == REQUEST_COIN ? coin(daemon, request->control) : play(request);

    /* What a play makes room for under the cap is bought apart, since it is not that game's. */
    if (request->kind == REQUEST_COIN)
        buy_credits(daemon, &booking);
    book(daemon, booking);
}

void cashier_clear(struct daemon *daemon)
{
    struct booking booking = { 0 };
    struct till till;

    store_read_till(daemon->store, &till);
    booking.change = (struct till){ .credits = -till.credits, .coins = -till.coins };
    booking.figures.of[FIGURE_CREDITS_CLEARED] = till.credits;
    book(daemon, booking);
}

static void refund_cut_game(struct daemon *daemon)
{
    struct till till;

    if (daemon->cashier.refunded || !store_read_till(daemon->store, &till))
        return;
    daemon->cashier.refunded = true;

    int owed = till.staked - daemon->cashier.staked;
    struct booking booking = { .change = { .credits = owed, .staked = -owed } };

    if (owed <= 0)
        return;
    log_info("refunding the game that was cut short");
    booking.figures.of[FIGURE_CREDITS_REFUNDED] = owed;
    book(daemon, booking);
}

void cashier_update(struct daemon *daemon)
{
    struct booking purchase = { 0 };

    refund_cut_game(daemon);
    buy_credits(daemon, &purchase);
    if (purchase.change.credits > 0)
        book(daemon, purchase);
}
