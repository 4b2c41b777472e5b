/* Kitchen Rage: catch every mouse before the chef's rage meter fills. */
#include "games/kitchen/draw.h"

enum { SKIRTING = 8, WARNING_TICKS = SECONDS(5) };

static void add_mouse(struct kitchen *game, enum breed breed, struct box cell)
{
    struct vec at = rng_point(&game->rng, box_grow(cell, -kitchen_tiles(game, MOUSE_RADIUS)));

    game->mice[game->mouse_count++] = (struct mouse){
        .breed = breed,
        .at = at,
        .before = at,
        .facing_left = rng_chance(&game->rng, 0.5f),
    };
}

static void add_barrel(struct kitchen *game, struct cell passage)
{
    bool from_the_left = plan_flanks(&game->room.plan, passage, 1, 0);
    struct cell counter = from_the_left ? cell_offset(passage, -1, 0) : cell_offset(passage, 0, -1);

    game->barrels[game->barrel_count++] =
        (struct barrel){ .passage = passage, .stand = room_cell_box(&game->room, counter).centre };
}

static void furnish(struct kitchen *game, struct cell cell)
{
    struct box box = room_cell_box(&game->room, cell);

    switch (plan_mark(&game->room.plan, cell)) {
    case MARK_CLEANER:
        game->cleaner = (struct cleaner){ .facing = { 1, 0 }, .swung = -CLEARED_TICKS };
        kitchen_place_cleaner(game, box.centre);
        break;
    case MARK_SLEEPY_MOUSE:
        add_mouse(game, BREED_SLEEPY, box);
        break;
    case MARK_MOUSE:
        add_mouse(game, BREED_COMMON, box);
        break;
    case MARK_QUICK_MOUSE:
        add_mouse(game, BREED_QUICK, box);
        break;
    case MARK_TRAP:
        game->traps[game->trap_count++] =
            (struct trap){ .at = box.centre, .home = box.centre, .since = -CLEARED_TICKS };
        break;
    case MARK_BARREL:
        add_barrel(game, cell);
        break;
    default:
        break;
    }
}

/* `rage` is the share of the meter that is full at the start. */
static void enter_level(struct kitchen *game, float rage)
{
    const struct kitchen_level *level = &game->levels[game->level - 1];
    float left = powf(game->tuning->repeat, (float)game->repeats);

    room_fit(&game->room, &level->plan,
             box_edges(SKIRTING, kitchen_meter_height(game->field), game->field.x - SKIRTING,
                       game->field.y - SKIRTING));
    game->mouse_count = game->trap_count = game->barrel_count = 0;
    for (int i = 0; i < plan_size(&game->room.plan); i++)
        furnish(game, plan_cell(&game->room.plan, i));
    game->patience = max_int(1, SECONDS((float)level->patience * game->tuning->patience * left));
    game->rage = (int)(rage * (float)game->patience);
    game->relief = SECONDS(game->tuning->relief * left);
}

static void start(void *state, const struct game_setup *setup)
{
    struct kitchen *game = state;

    *game = (struct kitchen){
        .tuning = &kitchen_tunings[setup->difficulty],
        .levels = setup->levels,
        .field = setup->field,
        .rng = rng_seed(setup->seed),
        .best = setup->best,
        .level = clamp_int(setup->level, 1, LEVEL_COUNT),
    };
    enter_level(game, 0);
}

static int mice_left(const struct kitchen *game)
{
    int left = 0;

    for (int i = 0; i < game->mouse_count; i++)
        left += game->mice[i].state != MOUSE_CAUGHT;
    return left;
}

static void catch_mouse(struct kitchen *game, struct mouse *mouse, struct sound_list *sounds)
{
    sound_play(sounds, "swish");
    sound_play_pitched(sounds, "pickup", streak_pitch(game->mouse_count - mice_left(game)));
    kitchen_put_mouse(game, mouse, MOUSE_CAUGHT, 0);
    game->score++;
    game->last_catch = game->cleaner.swung = game->ticks;
    mouse->facing_left = game->cleaner.facing_left;
    game->rage = max_int(0, game->rage - game->relief);
    effects_burst(&game->effects, "common/gold-spark", mouse->at, 9, game->room.tile * 1.3f);
    effects_words(&game->effects, vec_offset(mouse->at, 0, -game->room.tile * 0.6f),
                  N_("Mouse caught!"), 0, COLOR_GOLD);
}

static void catch_mice(struct kitchen *game, struct sound_list *sounds)
{
    const struct cleaner *cleaner = &game->cleaner;

    for (struct mouse *mouse = game->mice; mouse < game->mice + game->mouse_count; mouse++)
        if (mouse->state != MOUSE_CAUGHT &&
            kitchen_mouse_meets(game, mouse, STEP_OF(cleaner), CLEANER_RADIUS))
            catch_mouse(game, mouse, sounds);
}

static void anger_chef(struct kitchen *game, struct sound_list *sounds)
{
    enum chef_mood mood = kitchen_chef_mood(game);
    int left = game->patience - ++game->rage;

    if (left <= 0) {
        game->fired = true;
        sound_play(sounds, "roar");
    } else if (kitchen_chef_mood(game) > mood) {
        sound_play_pitched(sounds, "grumble", 2 * (int)mood);
    } else if (left <= WARNING_TICKS && left % TICKS_PER_SECOND == 0) {
        sound_play(sounds, "warning");
    }
}

static void play(struct kitchen *game, const struct game_input *input, struct sound_list *sounds)
{
    kitchen_act(game, input, sounds);
    kitchen_move_cleaner(game, input);
    kitchen_move_mice(game, sounds);
    catch_mice(game, sounds);
    kitchen_work_traps(game, sounds);
    if (mice_left(game) > 0) {
        anger_chef(game, sounds);
        return;
    }
    game->cleared_wait = CLEARED_TICKS;
    game->grudge = (int)((float)game->rage * game->tuning->grudge);
    sound_play(sounds, "level-up");
}

static void celebrate(struct kitchen *game, struct sound_list *sounds)
{
    game->rage -= (game->rage - game->grudge) / game->cleared_wait;
    if (game->cleared_wait == CLEARED_TICKS * 2 / 3)
        effects_burst(&game->effects, "common/star", game->cleaner.at, 10, game->room.tile * 2.5f);
    if (!count_down(&game->cleared_wait))
        return;
    if (game->level < LEVEL_COUNT) {
        effects_banner(&game->effects, N_("Level {n}"), ++game->level);
    } else {
        game->repeats++;
        effects_banner(&game->effects, N_("Again, faster!"), 0);
    }
    enter_level(game, kitchen_rage(game));
    effects_burst(&game->effects, "common/puff", game->cleaner.at, 8, game->room.tile * 1.3f);
    sound_play(sounds, "whoosh");
}

static struct game_status status(const void *state)
{
    const struct kitchen *game = state;

    return (struct game_status){
        .score = game->score,
        .tie_break = game->last_catch,
        .lives = !game->fired,
        .level = game->level,
        .timer = (float)(game->patience - game->rage) / TICKS_PER_SECOND,
        .rage = kitchen_rage(game),
        .avatar = game->cleaner.at,
        .ending = game->fired ? N_("You're fired!") : NULL,
    };
}

static void tick(void *state, const struct game_input *input, struct sound_list *sounds)
{
    struct kitchen *game = state;

    game->ticks++;
    effects_tick(&game->effects);
    game->cleaner.before = game->cleaner.at;
    for (int i = 0; i < game->mouse_count; i++)
        game->mice[i].before = game->mice[i].at;

    if (game->cleared_wait > 0)
        celebrate(game, sounds);
    else if (!game->fired)
        play(game, input, sounds);
    effects_watch(&game->effects, status(game), game->best, sounds);
}

static void add_circle(const struct kitchen *game, struct thing_list *list, const char *kind,
                       struct vec at, float radius, int value)
{
    things_add(list, (struct thing){ kind, at, kitchen_tiles(game, radius), .value = value });
}

static void things(const void *state, struct thing_list *list)
{
    const struct kitchen *game = state;
    const struct room *room = &game->room;

    add_circle(game, list, "player", game->cleaner.at, CLEANER_RADIUS,
               kitchen_carried_trap(game) != NONE);
    for (const struct mouse *mouse = game->mice; mouse < game->mice + game->mouse_count; mouse++)
        if (mouse->state != MOUSE_CAUGHT)
            add_circle(game, list, "mouse", mouse->at, MOUSE_RADIUS, 1);
    for (const struct trap *trap = game->traps; trap < game->traps + game->trap_count; trap++)
        if (trap->state != TRAP_GONE)
            add_circle(game, list, "trap", trap->at, TRAP_RADIUS, (int)trap->state);
    for (int i = 0; i < game->barrel_count; i++) {
        struct box box = kitchen_passage(game, &game->barrels[i]);

        if (game->barrels[i].fallen)
            things_add(list, (struct thing){ "barrel", box.centre, .size = box.size, .value = 1 });
        else
            add_circle(game, list, "barrel", game->barrels[i].stand, BARREL_RADIUS, 0);
    }
    for (int i = 0; i < plan_size(&room->plan); i++) {
        struct box box = room_cell_box(room, plan_cell(&room->plan, i));

        if (mark_is_counter(room->plan.marks[i]))
            things_add(list, (struct thing){ "counter", box.centre, .size = box.size });
    }
}

const struct game game_kitchen = {
    .id = "kitchen",
    .title = N_("Kitchen Rage"),
    .card = "kitchen/card",
    .band = COLOR_TEAL_SHADE,
    .tune = "tune/kitchen",
    .score_icon = "kitchen/score",
    .has_rage = true,
    .hint = {
        .words = N_("Catch the mice!"),
        .avatar = { "kitchen/cleaner-side", 1 },
        .wanted = { "kitchen/mouse-nibble", 1.3f },
        .feared = { "kitchen/chef-furious", 0.85f },
    },
    .level_count = LEVEL_COUNT,
    .level_size = sizeof(struct kitchen_level),
    .parse_level = kitchen_parse_level,
    .state_size = sizeof(struct kitchen),
    .start = start,
    .tick = tick,
    .draw = kitchen_draw,
    .status = status,
    .things = things,
    .bot = kitchen_bot,
};
