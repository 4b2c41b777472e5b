/* The mouse, its cheese, the catches and the clock. */
#include "games/chase/chase.h"
#include "games/hits.h"
#include "games/hud.h"
#include "games/list.h"
#include "games/steering.h"

enum {
    LEAP = 160, /* further than a hand drags in one tick */
    LEAPS_TO_FRENZY = 4,
    CALMING_TICKS = SECONDS(8), /* from a frenzy */
    BONK_DISTANCE = 150,
    MILESTONE_SECONDS = 30,
};

static void start(void *state, const struct game_setup *setup)
{
    struct chase *game = state;
    const struct chase_tuning *tuning = &chase_tunings[setup->difficulty];
    struct vec field = setup->field;
    struct box floor = box_of(field);

    if (tuning->arcade)
        floor = box_grow(box_edges(0, hud_height(field) - 20, field.x, field.y), -tuning->radius);
    struct vec middle = vec_scale(field, 0.5f);
    struct vec lair = box_clamp(floor, vec(200, 100));

    *game = (struct chase){
        .tuning = tuning,
        .rng = rng_seed(setup->seed),
        .field = field,
        .floor = floor,
        .roominess = tuning->arcade ? sqrtf(sqrtf(field.x * field.y / (1280 * 720))) : 1,
        .best = setup->best,
        .lives = CHASE_LIVES,
        .mouse = { .at = middle, .before = middle },
        .cats[0] = { .kind = CAT_STALKER, .mood = CAT_HUNTING, .at = lair, .before = lair },
        .cheese.wait = tuning->cheese_wait / 2,
    };
}

/* Cats love a thing that darts, so hopping about by taps only makes them faster. */
static void excite_cats(struct chase *game, struct sound_list *sounds)
{
    const struct chase_mouse *mouse = &game->mouse;

    game->excitement = fmaxf(0, game->excitement - 1.0f / CALMING_TICKS);
    if (vec_distance(mouse->before, mouse->at) < LEAP)
        return;
    for (int i = 0; i < 5; i++)
        effects_dust(&game->effects, "common/puff",
                     vec_lerp(mouse->before, mouse->at, (float)i / 5), vec(0, -20));
    sound_play(sounds, "whoosh");
    if (game->tuning->arcade)
        game->excitement = fminf(1, game->excitement + 1.0f / LEAPS_TO_FRENZY);
}

static void move_mouse(struct chase *game, const struct game_input *input)
{
    struct chase_mouse *mouse = &game->mouse;
    struct steering steering = { .follow = 1, .key_speed = game->tuning->key_speed };

    mouse->at = steer(mouse->at, input, steering, game->floor);
    mouse->drift = vec_lerp(mouse->drift, vec_limit(vec_sub(mouse->at, mouse->before), 20), 0.15f);
    face_travel(&mouse->facing_left, vec(0, 0), mouse->drift);
    count_down(&mouse->safe_ticks);
    count_down(&mouse->dizzy_ticks);
    count_down(&mouse->joy_ticks);

    struct vec feet = vec_offset(mouse->at, 0, game->tuning->radius);

    if (game->ticks % 5 == 0 && vec_length(mouse->drift) > 3)
        effects_dust(&game->effects, "chase/dust",
                     vec_sub(feet, vec_scale(vec_unit(mouse->drift), 40)),
                     vec_scale(mouse->drift, -3));
}

static bool mouse_meets(const struct chase *game, struct step other, float radius)
{
    return circles_meet(game->tuning->arcade, STEP_OF(&game->mouse), game->tuning->radius, other,
                        radius);
}

/* A good run away from the mouse, and never in a corner or under a cat. */
static struct vec cheese_place(struct chase *game)
{
    struct box rug = box_grow(game->floor, -70);
    struct vec best = rug.centre;
    float best_room = 0;

    for (int tries = 0; tries < 6; tries++) {
        struct vec place = rng_point(&game->rng, rug);
        float room = fminf(vec_distance(place, game->mouse.at), 300);

        for (int i = 0; i < MAX_CATS; i++)
            if (cat_is_in_room(&game->cats[i]))
                room = fminf(room, vec_distance(place, game->cats[i].at));
        if (room > best_room) {
            best = place;
            best_room = room;
        }
    }
    return best;
}

static void eat_cheese(struct chase *game, struct sound_list *sounds)
{
    game->cheese.wait = game->tuning->cheese_wait;
    game->mouse.joy_ticks = SECONDS(0.8);
    for (struct cat *cat = game->cats; cat < game->cats + MAX_CATS; cat++)
        if (cat_is_dangerous(cat) || cat->mood == CAT_FLEEING)
            cat_set_mood(cat, CAT_FLEEING);
    effects_burst(&game->effects, "chase/crumb", game->cheese.at, 10, 130);
    effects_words(&game->effects, vec_offset(game->cheese.at, 0, -40), N_("Yum!"), 0, COLOR_GOLD);
    sound_play(sounds, "munch");
    sound_play(sounds, "power-up");
}

static void serve_cheese(struct chase *game, struct sound_list *sounds)
{
    struct chase_cheese *cheese = &game->cheese;

    if (count_down(&cheese->wait)) {
        cheese->at = cheese_place(game);
        cheese->appeared = game->ticks;
        effects_burst(&game->effects, "common/spark", cheese->at, 6, 80);
        sound_play(sounds, "twinkle");
    } else if (chase_has_cheese(game) &&
               mouse_meets(game, standing_at(cheese->at), CHEESE_RADIUS)) {
        eat_cheese(game, sounds);
    }
}

static void bonk(struct chase *game, struct cat *cat, struct sound_list *sounds)
{
    struct vec away = vec_unit(vec_sub(cat->at, game->mouse.before));

    cat->goal = box_clamp(game->floor, vec_add(cat->at, vec_scale(away, BONK_DISTANCE)));
    cat_set_mood(cat, CAT_DAZED);
    game->mouse.joy_ticks = SECONDS(0.5);
    effects_burst(&game->effects, "common/gold-spark", cat->at, 8, 110);
    sound_play(sounds, "bump");
}

static void catch_mouse(struct chase *game, const struct cat *catcher, struct sound_list *sounds)
{
    game->lives--;
    game->survived = 0;
    game->excitement = 0;
    game->mouse.safe_ticks = game->tuning->safe_ticks;
    game->mouse.dizzy_ticks = CAT_GLOAT_TICKS;
    for (struct cat *cat = game->cats; cat < game->cats + MAX_CATS; cat++)
        if (cat->mood != CAT_ABSENT)
            cat_set_mood(cat, CAT_GLOATING);
    effects_burst(&game->effects, "common/puff", catcher->at, 8, 130);
    effects_burst(&game->effects, "chase/ouch", game->mouse.at, 6, 160);
    if (game->lives > 0)
        effects_words(&game->effects, vec_offset(game->mouse.at, 0, -50), N_("Caught!"), 0,
                      COLOR_CREAM);
    sound_play(sounds, "hurt");
    sound_play(sounds, "squeak");
}

static void meet_cats(struct chase *game, struct sound_list *sounds)
{
    for (struct cat *cat = game->cats; cat < game->cats + MAX_CATS; cat++) {
        if (!cat_is_in_room(cat) || !mouse_meets(game, STEP_OF(cat), game->tuning->radius))
            continue;
        if (cat->mood == CAT_FLEEING)
            bonk(game, cat, sounds);
        else if (cat_is_dangerous(cat) && game->mouse.safe_ticks == 0)
            catch_mouse(game, cat, sounds);
    }
}

static void run_clock(struct chase *game, struct sound_list *sounds)
{
    if (++game->survived % TICKS_PER_SECOND != 0)
        return;
    int seconds = game->survived / TICKS_PER_SECOND;

    if (seconds % MILESTONE_SECONDS == 0) {
        effects_burst(&game->effects, "common/gold-spark",
                      vec(game->field.x / 2, hud_height(game->field) / 2), 12, 300);
        sound_play(sounds, "level-up");
    }
    game->longest = max_int(game->longest, seconds);
}

static struct game_status status(const void *state)
{
    const struct chase *game = state;
    int whole_seconds = game->survived / TICKS_PER_SECOND;

    return (struct game_status){
        .score = game->longest,
        .lives = game->lives,
        .level = 1,
        .timer = (float)whole_seconds,
        .avatar = game->mouse.at,
        .ending = game->lives == 0 ? N_("Game over!") : NULL,
    };
}

static void tick(void *state, const struct game_input *input, struct sound_list *sounds)
{
    struct chase *game = state;

    game->ticks++;
    game->mouse.before = game->mouse.at;
    effects_tick(&game->effects);
    if (game->lives == 0) {
        chase_move_cats(game, sounds);
        return;
    }
    run_clock(game, sounds);
    move_mouse(game, input);
    excite_cats(game, sounds);
    chase_move_cats(game, sounds);
    serve_cheese(game, sounds);
    meet_cats(game, sounds);
    effects_watch(&game->effects, status(game), game->best, sounds);
}

static void things(const void *state, struct thing_list *list)
{
    const struct chase *game = state;
    float radius = game->tuning->radius;

    things_add(list, (struct thing){ .kind = "player", .at = game->mouse.at, .radius = radius });
    for (const struct cat *cat = game->cats; cat < game->cats + MAX_CATS; cat++)
        if (cat_is_in_room(cat))
            things_add(list, (struct thing){ .kind = "cat", .at = cat->at, .radius = radius });
    if (chase_has_cheese(game))
        things_add(list, (struct thing){
                             .kind = "cheese", .at = game->cheese.at, .radius = CHEESE_RADIUS });
}

const struct game game_chase = {
    .id = "chase",
    .title = N_("Cat & Mouse"),
    .card = "chase/card",
    .band = COLOR_RED,
    .tune = "tune/chase",
    .score_icon = "common/clock",
    .score_is_seconds = true,
    .hint = {
        .words = N_("Run from the cats!"),
        .avatar = { "chase/mouse", 1.3f },
        .wanted = { "chase/cheese", 1.6f },
        .feared = { "chase/stalker-1", 1.3f },
    },
    .state_size = sizeof(struct chase),
    .start = start,
    .tick = tick,
    .draw = chase_draw,
    .status = status,
    .things = things,
    .bot = chase_bot,
};
