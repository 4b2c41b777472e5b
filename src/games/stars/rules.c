/* Catching, missing and scoring. */
#include "games/hits.h"
#include "games/list.h"
#include "games/stars/stars.h"
#include "games/steering.h"

enum { LEVEL_TICKS = SECONDS(12), SHOWER_STARS = 6, STREAK_LENGTH = 10, STREAK_BONUS = 5 };

static const struct {
    const char *name, *sound, *particle;
    int value;
} kinds[] = {
    [DROP_STAR] = { "star", "twinkle", "common/gold-spark", 1 },
    [DROP_COMET] = { "comet", "bonus", "stars/ice-spark", 5 },
    [DROP_HEART] = { "heart", "heal", "stars/little-heart", 0 },
    [DROP_JUNK] = { "junk", "yuck", "stars/stink", -3 },
};

static void start(void *state, const struct game_setup *setup)
{
    struct stars *game = state;
    struct vec basket = vec(setup->field.x / 2, setup->field.y - BASKET_RAISED);

    *game = (struct stars){
        .tuning = &stars_tunings[setup->difficulty],
        .field = setup->field,
        .rng = rng_seed(setup->seed),
        .best = setup->best,
        .lives = STARS_LIVES,
        .level = setup->level,
        .basket = basket,
        .basket_before = basket,
        .route = { .x = basket.x, .side = 1 },
    };
    stars_plan(game);
}

static void feel(struct stars *game, enum mood mood)
{
    game->mood = mood;
    game->mood_since = game->ticks;
}

static void move_basket(struct stars *game, struct game_input input)
{
    struct steering steering = { 1, game->tuning->top_speed, BASKET_KEY_SPEED };
    struct box rail =
        box_at(vec(game->field.x / 2, game->basket.y), game->field.x - BASKET_WIDTH, 0);

    input.stick.y = 0; /* or a stick held on the slant would run slower */
    game->basket = steer(game->basket, &input, steering, rail);
    face_travel(&game->facing_left, game->basket_before, game->basket);

    float step = game->basket.x - game->basket_before.x;

    if (fabsf(step) > 6 && game->ticks % 5 == 0)
        effects_dust(&game->effects, "stars/dust",
                     vec(game->basket.x - copysignf(36, step), game->field.y - ROOF_HEIGHT - 6),
                     vec(-copysignf(24, step), -16));
}

static bool meets_basket(const struct stars *game, const struct drop *drop)
{
    struct step fall = { drop_place(drop, (float)game->ticks - 1),
                         drop_place(drop, (float)game->ticks) };
    struct step run = { game->basket_before, game->basket };

    return boxes_meet(game->tuning->arcade, fall, vec(DROP_SIZE, DROP_SIZE), run,
                      vec(BASKET_WIDTH, BASKET_HEIGHT));
}

static void extend_streak(struct stars *game, struct sound_list *sounds)
{
    if (++game->streak % STREAK_LENGTH != 0 || !game->tuning->arcade)
        return;
    game->score += STREAK_BONUS;
    effects_words(&game->effects, vec_offset(game->basket, 0, -110), N_("{n} in a row!"),
                  game->streak, COLOR_CREAM);
    effects_burst(&game->effects, "stars/little-star", game->basket, 10, 170);
    sound_play(sounds, "power-up");
}

static void catch_drop(struct stars *game, const struct drop *drop, struct sound_list *sounds)
{
    struct vec at = drop_place(drop, (float)game->ticks);
    int value = kinds[drop->kind].value;

    game->score = max_int(0, game->score + value);
    if (drop->kind == DROP_HEART)
        game->lives = min_int(game->lives + 1, STARS_LIVES);
    else
        effects_number(&game->effects, at, value, value > 0 ? COLOR_GOLD : COLOR_PINK);
    effects_burst(&game->effects, kinds[drop->kind].particle, at, 7, 90);
    sound_play_pitched(sounds, kinds[drop->kind].sound,
                       drop->kind == DROP_STAR ? streak_pitch(game->streak % STREAK_LENGTH) - 5
                                               : 0);

    feel(game, drop->kind == DROP_JUNK ? MOOD_DIZZY : MOOD_GLAD);
    if (drop->kind == DROP_JUNK)
        game->streak = 0;
    else
        extend_streak(game, sounds);
}

static void hit_roof(struct stars *game, const struct drop *drop, struct sound_list *sounds)
{
    struct vec at = vec(drop_place(drop, (float)game->ticks).x, game->field.y - ROOF_HEIGHT);

    effects_burst(&game->effects, "stars/dust", at, 6, 70);
    if (drop->kind == DROP_STAR)
        game->streak = 0;
    if (drop->kind != DROP_STAR || game->mercy > 0) {
        sound_play(sounds, "thud");
        return;
    }
    game->lives--;
    game->mercy = game->tuning->mercy;
    feel(game, MOOD_SORRY);
    effects_trail(&game->effects, "stars/broken-heart", vec_offset(at, 0, -20), vec(0, -130));
    sound_play(sounds, "miss");
}

static void move_drop(struct stars *game, struct drop *drop, struct sound_list *sounds)
{
    struct vec at = drop_place(drop, (float)game->ticks);

    if (drop->kind == DROP_COMET && game->ticks == drop->falls)
        sound_play(sounds, "whoosh");
    if (drop->kind == DROP_COMET && game->ticks > drop->falls && game->ticks % 4 == 0)
        effects_trail(&game->effects, "stars/ice-spark", at, vec(0, game->ticks % 8 ? 24 : -24));
    if (drop->kind == DROP_JUNK && game->ticks == drop->appears)
        sound_play(sounds, "meow");

    if (meets_basket(game, drop))
        catch_drop(game, drop, sounds);
    else if (at.y > game->field.y - ROOF_HEIGHT)
        hit_roof(game, drop, sounds);
    else
        return;
    drop->kind = DROP_NONE;
}

static void next_level(struct stars *game, struct sound_list *sounds)
{
    game->level++;
    game->route.shower_left = SHOWER_STARS;
    effects_banner(&game->effects, N_("Faster!"), 0);
    sound_play(sounds, "level-up");
}

static void clear_sky(struct stars *game)
{
    for (struct drop *drop = game->drops; drop < game->drops + MAX_DROPS; drop++) {
        if (drop_is_out(drop, game->ticks))
            effects_burst(&game->effects, "stars/dust", drop_place(drop, (float)game->ticks), 5,
                          50);
        drop->kind = DROP_NONE;
    }
}

static struct game_status status(const void *state)
{
    const struct stars *game = state;

    return (struct game_status){
        .score = game->score,
        .lives = game->lives,
        .level = game->level,
        .timer = (float)game->ticks / TICKS_PER_SECOND,
        .avatar = game->basket,
        .ending = game->lives == 0 ? N_("Game over!") : NULL,
    };
}

static void tick(void *state, const struct game_input *input, struct sound_list *sounds)
{
    struct stars *game = state;

    effects_tick(&game->effects);
    game->basket_before = game->basket;
    if (game->lives == 0)
        return;

    game->ticks++;
    count_down(&game->mercy);
    move_basket(game, *input);
    for (int i = 0; i < MAX_DROPS && game->lives > 0; i++)
        if (drop_is_out(&game->drops[i], game->ticks))
            move_drop(game, &game->drops[i], sounds);
    if (game->tuning->arcade && game->lives > 0 && game->ticks % LEVEL_TICKS == 0)
        next_level(game, sounds);
    if (game->lives > 0)
        stars_plan(game);
    else
        clear_sky(game);
    effects_watch(&game->effects, status(game), game->best, sounds);
}

static void things(const void *state, struct thing_list *list)
{
    const struct stars *game = state;

    things_add(list,
               (struct thing){ "player", game->basket, .size = { BASKET_WIDTH, BASKET_HEIGHT } });
    for (const struct drop *drop = game->drops; drop < game->drops + MAX_DROPS; drop++)
        if (drop_is_out(drop, game->ticks))
            things_add(list, (struct thing){
                                 .kind = kinds[drop->kind].name,
                                 .at = drop_place(drop, (float)game->ticks),
                                 .size = { DROP_SIZE, DROP_SIZE },
                                 .value = kinds[drop->kind].value,
                             });
}

const struct game game_stars = {
    .id = "stars",
    .title = N_("Star Catcher"),
    .card = "stars/card",
    .band = COLOR_PURPLE_SHADE,
    .tune = "tune/stars",
    .score_icon = "common/star",
    .hint = {
        .words = N_("Catch the stars!"),
        .avatar = { "stars/catcher", 1 },
        .wanted = { "stars/big-star", 1 },
        .feared = { "stars/big-boot", 1 },
        .sideways = true,
    },
    .state_size = sizeof(struct stars),
    .start = start,
    .tick = tick,
    .draw = stars_draw,
    .status = status,
    .things = things,
    .bot = stars_bot,
};
