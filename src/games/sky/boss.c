/* The admiral's airship, which ends each level. Each third of its health has its own attack. */
#include "games/sky/sky.h"

enum {
    BOSS_VALUE = 30,
    FLINCH_TICKS = SECONDS(0.4),
    STAGGER_TICKS = SECONDS(1),
    VOLLEY_TICKS = SECONDS(2.2), /* at a pace of 1 */
    STATION = 228,               /* its height, which leaves the admiral clear of his health bar */
};

#define ARRIVAL_SPEED 3.5f
#define SWING_SPEED 0.008f

/* Fans of yarn, with gaps that the plane fits through. */
static const struct attack {
    int balls;
    float apart; /* radians */
    bool aimed;
    float haste;
} attacks[BOSS_PHASES] = {
    { .balls = 1, .apart = 0.7f, .aimed = true, .haste = 1.3f },
    { .balls = 4, .apart = 0.62f, .haste = 1 },
    { .balls = 3, .apart = 0.55f, .aimed = true, .haste = 1.2f },
};

void sky_call_boss(struct sky *game, struct sound_list *sounds)
{
    struct vec at = vec(game->field.x / 2, -BOSS_HEIGHT);
    int health = game->tuning->boss_health * (game->level + 1) / 2;

    game->boss = (struct boss){
        .stage = BOSS_ARRIVING,
        .at = at,
        .before = at,
        .health = health,
        .full_health = health,
        .reload = 2 * WIND_UP_TICKS,
    };
    effects_banner(&game->effects, N_("Look out!"), 0);
    sound_play(sounds, "warning");
}

static void arrive(struct sky *game, struct sound_list *sounds)
{
    struct boss *boss = &game->boss;
    float station = STATION * sky_depth(game);

    boss->at.y = fminf(boss->at.y + ARRIVAL_SPEED * sky_depth(game), station);
    if (boss->at.y == station) {
        boss->stage = BOSS_FIGHTING;
        sound_play(sounds, "roar");
    }
}

static void volley(struct sky *game, const struct attack *attack, struct sound_list *sounds)
{
    struct boss *boss = &game->boss;
    struct vec muzzle = vec(boss->at.x, box_bottom(boss_box(boss)));
    int balls = attack->balls + 2 * ((game->level - 1) / 2);
    /* An unaimed fan shifts by half a gap each time, so no place stays safe. */
    float heading = attack->aimed ? vec_angle(vec_sub(game->plane.at, muzzle))
                                  : TURN / 4 + attack->apart * (boss->volleys % 2 ? 0.25f : -0.25f);

    for (int i = 0; i < balls; i++)
        sky_throw_yarn(game, muzzle, heading + attack->apart * ((float)i - (float)(balls - 1) / 2));
    boss->volleys++;
    boss->reload = max_int(WIND_UP_TICKS, (int)(VOLLEY_TICKS / (game->pace * attack->haste)));
    effects_burst(&game->effects, "common/puff", muzzle, 4, 50);
    sound_play_pitched(sounds, "enemy-shot", -5);
}

static void fight(struct sky *game, struct sound_list *sounds)
{
    struct boss *boss = &game->boss;
    const struct attack *attack = &attacks[boss_phase(boss)];
    float room = fminf((game->field.x - BOSS_WIDTH) / 2 - 40, 420);

    count_down(&boss->flinch);
    if (boss_phase(boss) == BOSS_PHASES - 1 && game->ticks % 10 == 0)
        effects_trail(&game->effects, "sky/smoke",
                      vec_offset(boss->at, -copysignf(84, cosf(boss->swing)), -24), vec(0, -80));
    count_down(&boss->stagger);
    if (boss->stagger > 0)
        return;
    boss->swing += SWING_SPEED * attack->haste;
    boss->at.x = game->field.x / 2 + room * sinf(boss->swing);
    if (count_down(&boss->reload))
        volley(game, attack, sounds);
}

static void sink(struct sky *game, struct sound_list *sounds)
{
    struct boss *boss = &game->boss;

    boss->at.y += 0.8f;
    if (boss->sink % SECONDS(0.4) == 0) {
        effects_burst(&game->effects, "sky/blast", rng_point(&game->effects.rng, boss_box(boss)), 6,
                      100);
        sound_play_pitched(sounds, "explosion", -boss->sink / 20);
    }
    if (!count_down(&boss->sink))
        return;
    boss->stage = BOSS_AWAY;
    game->level++;
    sky_begin_level(game);
    sky_drop_gift(game, boss->at, game->plane.health < SKY_HEALTH ? GIFT_HEART : GIFT_SHIELD);
    effects_burst(&game->effects, "common/puff", boss->at, 10, 200);
    effects_banner(&game->effects, N_("Level {n}"), game->level);
    sound_play(sounds, "level-up");
}

void sky_move_boss(struct sky *game, struct sound_list *sounds)
{
    if (game->boss.stage == BOSS_ARRIVING)
        arrive(game, sounds);
    else if (game->boss.stage == BOSS_FIGHTING)
        fight(game, sounds);
    else if (game->boss.stage == BOSS_SINKING)
        sink(game, sounds);
}

void sky_hit_boss(struct sky *game, struct sound_list *sounds)
{
    struct boss *boss = &game->boss;
    int phase = boss_phase(boss);

    boss->health--;
    if (boss->flinch == 0)
        boss->flinch = FLINCH_TICKS;
    sound_play_pitched(sounds, "hit", -3);
    if (boss->health == 0) {
        boss->stage = BOSS_SINKING;
        boss->sink = BOSS_SINK_TICKS;
        game->plane.cheer = BOSS_SINK_TICKS;
        game->score += BOSS_VALUE * game->level;
        effects_number(&game->effects, vec_offset(boss->at, 0, 190), BOSS_VALUE * game->level,
                       COLOR_GOLD);
        sky_clear_yarn(game);
        sound_play(sounds, "bonus");
    } else if (boss_phase(boss) != phase) {
        boss->stagger = STAGGER_TICKS;
        boss->reload = WIND_UP_TICKS;
        effects_burst(&game->effects, "sky/blast", boss->at, 8, 170);
        sound_play(sounds, "roar");
    }
}
