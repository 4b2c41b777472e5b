/* The order of a tick, and what the game shows the kiosk. */
#include <string.h>

#include "games/list.h"
#include "games/sky/sky.h"

enum { QUICKEN_TICKS = SECONDS(10), QUICKENINGS_PER_LEVEL = 4 };

#define TOP_PACE 40.0f

static void quicken(struct sky *game)
{
    game->pace = fminf(game->pace * game->tuning->quickening, TOP_PACE);
}

static void start(void *state, const struct game_setup *setup)
{
    struct sky *game = state;
    const struct sky_tuning *tuning = &sky_tunings[setup->difficulty];
    struct vec at = vec(setup->field.x / 2, setup->field.y - 130);

    *game = (struct sky){
        .tuning = tuning,
        .field = setup->field,
        .follow = setup->follow,
        .rng = rng_seed(setup->seed),
        .best = setup->best,
        .level = setup->level,
        .pace = tuning->pace,
        .plane = { at, at, SKY_HEALTH, .guns = 1, .shielded = tuning->starts_shielded,
                   .reload = 1 },
    };
    for (int i = 0; i < (setup->level - 1) * QUICKENINGS_PER_LEVEL; i++)
        quicken(game);
    sky_begin_level(game);
}

static void remember_places(struct sky *game)
{
    game->plane.before = game->plane.at;
    game->boss.before = game->boss.at;
    for (int i = 0; i < MAX_CATS; i++)
        game->cats[i].before = game->cats[i].at;
    for (int i = 0; i < MAX_GIFTS; i++)
        game->gifts[i].before = game->gifts[i].at;
    for (int i = 0; i < MAX_BULLETS; i++)
        game->bullets[i].before = game->bullets[i].at;
    for (int i = 0; i < MAX_YARN; i++)
        game->yarn[i].before = game->yarn[i].at;
}

/* After the end the cats fly on, and nothing more is thrown, hit or heard. */
static void run_out(struct sky *game)
{
    struct sound_list unheard = { 0 };

    sky_move_cats(game, &unheard);
    memset(game->yarn, 0, sizeof(game->yarn));
    memset(game->bullets, 0, sizeof(game->bullets));
    memset(game->gifts, 0, sizeof(game->gifts));
}

static struct game_status status(const void *state)
{
    const struct sky *game = state;

    return (struct game_status){
        .score = game->score,
        .lives = game->plane.health,
        .level = game->level,
        .timer = (float)game->ticks / TICKS_PER_SECOND,
        .avatar = game->plane.at,
        .ending = game->plane.health == 0 ? N_("Game over!") : NULL,
    };
}

static void tick(void *state, const struct game_input *input, struct sound_list *sounds)
{
    struct sky *game = state;

    effects_tick(&game->effects);
    remember_places(game);
    if (game->plane.health == 0) {
        run_out(game);
        return;
    }
    if (game->freeze > 0) {
        game->freeze--;
        return;
    }
    if (++game->ticks % QUICKEN_TICKS == 0)
        quicken(game);
    sky_send_waves(game, sounds);
    sky_move_cats(game, sounds);
    sky_move_boss(game, sounds);
    sky_move_shots(game, sounds);
    sky_fly_plane(game, input, sounds);
    sky_collide_plane(game, sounds);
    effects_watch(&game->effects, status(game), game->best, sounds);
}

static void add_shots(struct thing_list *list, const char *kind, const struct shot *pool, int size,
                      float radius)
{
    for (const struct shot *shot = pool; shot < pool + size; shot++)
        if (shot->flying)
            things_add(list, (struct thing){ kind, shot->at, .radius = radius });
}

static void things(const void *state, struct thing_list *list)
{
    const struct sky *game = state;
    const struct boss *boss = &game->boss;

    things_add(list, (struct thing){ "player", game->plane.at, .radius = PLANE_RADIUS });
    for (const struct cat *cat = game->cats; cat < game->cats + MAX_CATS; cat++)
        if (cat->health > 0)
            things_add(list, (struct thing){ "cat", cat->at, .size = cat_box(cat).size,
                                             .value = cat_value(game, cat) });
    if (boss->stage == BOSS_FIGHTING)
        things_add(list, (struct thing){ "boss", boss->at, .size = boss_box(boss).size,
                                         .value = boss->health });
    for (const struct gift *gift = game->gifts; gift < game->gifts + MAX_GIFTS; gift++)
        if (gift->kind != GIFT_NONE)
            things_add(list, (struct thing){ "gift", gift->at, .radius = GIFT_RADIUS });
    add_shots(list, "bullet", game->bullets, MAX_BULLETS, BULLET_RADIUS);
    add_shots(list, "yarn", game->yarn, MAX_YARN, YARN_RADIUS);
}

const struct game game_sky = {
    .id = "sky",
    .title = N_("Sky Patrol"),
    .card = "sky/card",
    .band = COLOR_GOLD_SHADE,
    .tune = "tune/sky",
    .score_icon = "common/cheese",
    .hint = {
        .words = N_("Dodge the yarn!"),
        .avatar = { "sky/big-plane", 1 },
        .wanted = { "sky/big-gift", 1 },
        .feared = { "sky/big-yarn", 1 },
    },
    .state_size = sizeof(struct sky),
    .start = start,
    .tick = tick,
    .draw = sky_draw,
    .status = status,
    .things = things,
    .bot = sky_bot,
};
