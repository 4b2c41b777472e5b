/* Eating, streaks, the clock and the run of paddocks. */
#include "games/hits.h"
#include "games/list.h"
#include "games/paddock/paddock.h"

static const char *const CLEARED = N_("Paddock cleared!");

static void start(void *state, const struct game_setup *setup)
{
    struct paddock *game = state;
    const struct paddock_tuning *tuning = &paddock_tunings[setup->difficulty];
    struct box pen = paddock_pen(setup->field);

    *game = (struct paddock){
        .tuning = tuning,
        .rng = rng_seed(setup->seed),
        .pen = pen,
        .clock = tuning->clock_seconds * TICKS_PER_SECOND,
        .level = tuning->arcade ? setup->level : 1,
        .best = setup->best,
        .pony = { .at = pen.centre, .before = pen.centre },
    };
    paddock_lay_out(game);
}

static bool pony_reaches(const struct paddock *game, const struct apple *apple)
{
    return circles_meet(game->tuning->arcade, STEP_OF(&game->pony), PONY_RADIUS, STEP_OF(apple),
                        APPLE_RADIUS);
}

static void extend_streak(struct paddock *game, struct sound_list *sounds)
{
    int multiplier = paddock_multiplier(game);

    if (game->tuning->streak_ticks == 0)
        return;
    game->streak++;
    game->streak_ticks = game->tuning->streak_ticks;
    if (paddock_multiplier(game) > multiplier) {
        effects_burst(&game->effects, "common/gold-spark", game->pony.at, 10, 170);
        sound_play(sounds, "power-up");
    }
}

/* Returns the points that it is worth. */
static int eat_good(struct paddock *game, const struct apple *apple, struct sound_list *sounds)
{
    static const char *const bits[] = { "paddock/bit-1", "paddock/bit-2", "paddock/bit-3" };
    int points = apple->value * paddock_multiplier(game);

    game->pony.munch_ticks = SECONDS(0.4);
    effects_burst(&game->effects, bits[apple->value - 1], apple->at, 7, 100);
    effects_number(&game->effects, vec_offset(apple->at, 0, -40), points,
                   points > apple->value ? COLOR_GOLD : COLOR_CREAM);
    sound_play(sounds, "munch");
    sound_play_pitched(sounds, "pickup", streak_pitch(game->streak % GOOD_APPLES));
    extend_streak(game, sounds);
    return points;
}

static int eat_rotten(struct paddock *game, const struct apple *apple, struct sound_list *sounds)
{
    game->streak = game->streak_ticks = 0;
    game->pony.queasy_ticks = SECONDS(0.9);
    effects_burst(&game->effects, "paddock/stink", apple->at, 8, 120);
    effects_number(&game->effects, vec_offset(apple->at, 0, -40), apple->value, COLOR_PINK);
    sound_play(sounds, "yuck");
    return apple->value;
}

/* The tick's apples are summed first, so that their order never matters at a score of 0. */
static void eat_apples(struct paddock *game, struct sound_list *sounds)
{
    int points = 0;

    for (struct apple *apple = game->apples; apple < game->apples + game->apple_count; apple++) {
        if (apple->value == 0 || game->ticks < apple->lands)
            continue;
        if (game->ticks == apple->lands)
            sound_play_pitched(sounds, "pop", (int)(apple - game->apples));
        if (!pony_reaches(game, apple)) {
            apple->harmful = true;
        } else if (apple->value > 0 || apple->harmful) {
            points +=
                apple->value > 0 ? eat_good(game, apple, sounds) : eat_rotten(game, apple, sounds);
            apple->value = 0;
        }
    }
    game->score = max_int(0, game->score + points);
}

static bool is_cleared(const struct paddock *game)
{
    for (int i = 0; i < game->apple_count; i++)
        if (game->apples[i].value > 0)
            return false;
    return true;
}

static void sweep_pen(struct paddock *game)
{
    for (int i = 0; i < game->apple_count; i++)
        if (game->apples[i].value != 0)
            effects_burst(&game->effects, "common/puff", game->apples[i].at, 3, 40);
    for (int i = 0; i < game->obstacle_count; i++)
        effects_burst(&game->effects, "common/puff", game->obstacles[i].at, 4, 70);
    game->apple_count = game->obstacle_count = 0;
}

static void celebrate(struct paddock *game, struct sound_list *sounds)
{
    game->cheer_ticks = CHEER_TICKS;
    effects_burst(&game->effects, "paddock/blossom", game->pony.at, 12, 240);
    sound_play(sounds, "neigh");
    if (!game->tuning->arcade) {
        game->ending = CLEARED;
        return;
    }
    game->bonus_seconds = max_int(1, game->tuning->bonus_seconds - (game->level - 1));
    game->clock += game->bonus_seconds * TICKS_PER_SECOND;
    sweep_pen(game);
    effects_banner(&game->effects, CLEARED, 0);
    sound_play(sounds, "level-up");
}

static void run_clock(struct paddock *game, struct sound_list *sounds)
{
    if (count_down(&game->streak_ticks))
        game->streak = 0;
    if (!paddock_is_timed(game))
        game->clock++;
    else if (count_down(&game->clock))
        game->ending = N_("Time's up!");
    else if (paddock_clock_is_low(game) && game->clock % TICKS_PER_SECOND == 0)
        sound_play(sounds, game->clock == LOW_CLOCK_TICKS ? "warning" : "tick");
}

static struct game_status status(const void *state)
{
    const struct paddock *game = state;

    return (struct game_status){
        .score = game->score,
        .tie_break = paddock_is_timed(game) ? 0 : game->clock,
        .level = game->level,
        .timer = (float)paddock_clock_seconds(game),
        .avatar = game->pony.at,
        .ending = game->ending,
    };
}

static void tick(void *state, const struct game_input *input, struct sound_list *sounds)
{
    struct paddock *game = state;

    game->ticks++;
    game->pony.before = game->pony.at;
    count_down(&game->pony.munch_ticks);
    count_down(&game->pony.queasy_ticks);
    effects_tick(&game->effects);
    paddock_move_others(game);
    if (game->ending)
        return;
    paddock_move_pony(game, input, sounds);
    if (game->cheer_ticks > 0) {
        if (count_down(&game->cheer_ticks)) {
            game->level++;
            game->streak_ticks = game->tuning->streak_ticks + APPLE_FALL_TICKS;
            paddock_lay_out(game);
        }
        return;
    }
    eat_apples(game, sounds);
    if (is_cleared(game))
        celebrate(game, sounds);
    else
        run_clock(game, sounds);
    effects_watch(&game->effects, status(game), game->best, sounds);
}

static void things(const void *state, struct thing_list *list)
{
    static const char *const kinds[] = {
        [OBSTACLE_BALE] = "bale",
        [OBSTACLE_MUD] = "mud",
        [OBSTACLE_SHEEP] = "sheep",
    };
    const struct paddock *game = state;

    things_add(list, (struct thing){ "player", game->pony.at, .radius = PONY_RADIUS });
    for (int i = 0; i < game->apple_count; i++) {
        const struct apple *apple = &game->apples[i];

        if (apple->value != 0)
            things_add(list,
                       (struct thing){ "apple", apple->at, APPLE_RADIUS, .value = apple->value });
    }
    for (int i = 0; i < game->obstacle_count; i++) {
        const struct obstacle *obstacle = &game->obstacles[i];

        things_add(list, (struct thing){ kinds[obstacle->kind], obstacle->at,
                                         .radius = obstacle->radius });
    }
}

const struct game game_paddock = {
    .id = "paddock",
    .title = N_("Apple Paddock"),
    .card = "paddock/card",
    .band = COLOR_GREEN_SHADE,
    .tune = "tune/paddock",
    .score_icon = "paddock/apple-2",
    .hint = {
        .words = N_("Eat the good apples!"),
        .avatar = { "paddock/pony", 1.15f },
        .wanted = { "paddock/apple-2", 1.9f },
        .feared = { "paddock/rotten", 1.9f },
    },
    .state_size = sizeof(struct paddock),
    .start = start,
    .tick = tick,
    .draw = paddock_draw,
    .status = status,
    .things = things,
    .bot = paddock_bot,
};
