/* The first page of attract mode: the logo, the cast, and the best five at the next game. */
#include "games/hud.h"
#include "kiosk/widgets/boards.h"
#include "kiosk/widgets/room.h"
#include "kiosk/widgets/widgets.h"
#include "scene/motion.h"

enum { TITLE_TICKS = SECONDS(9), STAGE_WIDTH = 930, BOARD_WIDTH = 310 };

struct layout {
    struct vec door; /* the middle of the mousehole's sill */
    float scale;     /* of the cast */
    float spread;    /* of their places, from side to side */
    struct vec logo;
    float logo_scale;
    struct box board; /* empty where there is no room */
};

struct player {
    const char *picture;
    struct vec at; /* from the door */
    float shadow;  /* how far below, or 0 for one that flies */
    float hop;
};

static const struct player cast[] = {
    { "kiosk/biplane", { 260, -236 }, 0, 12 }, { "kiosk/star", { -214, -218 }, 0, 8 },
    { "kiosk/chef", { -356, -88 }, 92, 5 },    { "kiosk/cleaner", { 340, -56 }, 70, 5 },
    { "kiosk/hero", { 18, -112 }, 136, 14 },   { "kiosk/cat", { -276, 88 }, 80, 7 },
    { "kiosk/pony", { 272, 84 }, 82, 7 },
};

static struct layout lay_out(struct vec field)
{
    bool board_beside = field.x >= 1180;
    bool board_above = field.y >= 1200;
    float stage = board_beside ? field.x - BOARD_WIDTH - 40 : field.x;
    float spread = fminf(stage / STAGE_WIDTH, 1.25f);
    float scale = fminf(1, (1 + spread) / 2);
    struct layout layout = {
        .door = vec(stage / 2, field.y - 190 * scale - (field.y - 720) * 0.06f),
        .scale = scale,
        .spread = spread,
        .logo = vec(stage / 2, 138 + (field.y - 720) * (board_above ? 0.04f : 0.2f)),
        .logo_scale = fminf(1, stage / 900),
    };

    if (board_beside) {
        layout.board = box_at(vec(field.x - BOARD_WIDTH / 2.0f - 32, 356), BOARD_WIDTH, 510);
    } else if (board_above) {
        struct box gap = box_edges(0, layout.logo.y + 160, field.x, layout.door.y - 345 * scale);

        layout.board = box_at(gap.centre, 420, fminf(gap.size.y, 520));
    }
    return layout;
}

static void enter(struct kiosk *kiosk)
{
    const struct game_choice *enabled = &kiosk->settings->game.enabled;

    kiosk->featured %= enabled->count;
    kiosk->chosen = enabled->indices[kiosk->featured];
}

static void tick(struct kiosk *kiosk)
{
    if (kiosk->ticks >= TITLE_TICKS)
        kiosk_go(kiosk, &screen_demo);
}

static struct vec on_stage(const struct layout *layout, struct vec at)
{
    return vec_offset(layout->door, at.x * layout->spread, at.y * layout->scale);
}

static void draw_scenery(struct draw_list *list, const struct layout *layout)
{
    struct vec door = layout->door;
    float scale = layout->scale;

    draw_room(list, door.y, vec_offset(door, 0, -100));
    draw_clip(list, box_edges(0, 0, list->field.x, door.y - 96));
    draw_stretched(list, "kiosk/rays", box_at(vec_offset(door, 0, -420), 1600, 800));
    draw_unclip(list);
    draw_stretched(list, "kiosk/spill",
                   box_edges(door.x - 373 * scale, door.y, door.x + 373 * scale, list->field.y));
    draw_posed(list, "kiosk/mousehole", vec_offset(door, 0, -152 * scale),
               (struct pose){ .scale = scale });
    for (const struct player *player = cast; player < cast + ARRAY_LEN(cast); player++)
        if (player->shadow > 0)
            draw_shadow(list, on_stage(layout, vec_offset(player->at, 0, player->shadow)),
                        170 * scale);
    if (layout->board.centre.x > door.x)
        draw_picture(list, "kiosk/larder", vec(layout->board.centre.x - 40, list->field.y - 56));
    draw_end_backdrop(list);
}

static void draw_sparkles(struct draw_list *list, const struct layout *layout, float time)
{
    static const struct vec places[] = { { -154, -264 }, { 154, -264 },  { -420, -236 },
                                         { 426, -190 },  { -186, -116 }, { 440, -420 } };

    for (int i = 0; i < ARRAY_COUNT(places); i++)
        draw_posed(list, "common/gold-spark", on_stage(layout, places[i]),
                   (struct pose){ .scale = 0.6f + 0.05f * roundf(5 * bob(time, (float)i * 0.3f)) });
}

static void draw_logo(struct draw_list *list, const struct layout *layout, const char *title)
{
    float scale = layout->logo_scale;

    draw_posed(list, "kiosk/logo", vec_offset(layout->logo, 0, *title ? -40 * scale : 0),
               (struct pose){ .scale = *title ? 0.68f * scale : scale });
    draw_heading(list, vec_offset(layout->logo, 0, 72 * scale), title, 60 * scale, 820 * scale);
}

static void draw(const struct kiosk *kiosk, struct draw_list *list)
{
    struct layout layout = lay_out(list->field);
    float time = draw_lively_time(list, kiosk->ticks);

    draw_scenery(list, &layout);
    draw_sparkles(list, &layout, time);
    draw_logo(list, &layout, kiosk->theme->title);
    for (int i = 0; i < ARRAY_COUNT(cast); i++) {
        float rise = bob(time, (float)i * 0.29f);

        if (cast[i].shadow > 0)
            rise = 2 * fabsf(rise) - 1;
        draw_posed(list, cast[i].picture,
                   on_stage(&layout, vec_offset(cast[i].at, 0, -cast[i].hop * rise)),
                   (struct pose){ .scale = layout.scale,
                                  .squash = cast[i].shadow > 0 && rise < -0.6f ? 0.04f : 0 });
    }
    if (layout.board.size.x > 0) {
        draw_picture(list, "common/crown", vec(layout.board.centre.x, box_top(layout.board) - 16));
        draw_board(kiosk, list, layout.board, PERIOD_ALL_TIME, 5, games[kiosk->chosen]->title);
    }
    draw_invitation(list, on_stage(&layout, vec(0, 102)), time);
}

const struct screen screen_title = {
    .name = "attract",
    .page = "title",
    .attract = true,
    .enter = enter,
    .tick = tick,
    .draw = draw,
};
