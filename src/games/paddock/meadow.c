/* The meadow, its fence and the farm behind, laid out to fit any field. */
#include "games/paddock/paddock.h"

#define VERGE 0xff5fb252u
#define TRODDEN 0x30f3e9a0u
#define RAIL 0xfffff4dcu
#define RAIL_SHADE 0xffdcc39cu
#define FENCE_SHADOW 0x30175e42u

enum { POST_SPACING = 84, POST_HEIGHT = 60, LEVELS_PER_SKY = 3, HORIZON_HEIGHT = 130 };

/* The day wears on as the paddocks go by. */
static const struct daylight {
    const char *sky, *sun;
    color tint;
    bool lanterns;
} daylights[] = {
    { "paddock/sky-noon", "paddock/sun", COLOR_NONE, false },
    { "paddock/sky-sunset", "paddock/sun", 0x24ffa030u, false },
    { "paddock/sky-dusk", "paddock/moon", 0x3c004cb4u, true },
};

static void draw_horizon(struct draw_list *list, struct box pen, const struct daylight *daylight)
{
    float width = list->field.x;
    float ground = box_top(pen) - 36;
    /* Between the counters, where there is a gap. */
    float aside = width >= list->field.y ? width / 4 + 56 : width * 0.2f;

    draw_stretched(list, daylight->sky, box_edges(0, 0, width, ground));
    draw_picture(list, daylight->sun, vec(width - aside + 62, ground - 128));
    for (int i = 0; i < 5; i++)
        draw_posed(list, "paddock/cloud",
                   vec(width * (0.03f + 0.23f * (float)i), ground - (i % 2 ? 136 : 104)),
                   (struct pose){ .mirror = i % 2, .scale = i % 2 ? 0.75f : 1 });
    draw_tiled(list, "paddock/hills", box_edges(0, ground - HORIZON_HEIGHT + 2, width, ground + 2),
               1);
    draw_fill(list, box_edges(0, ground, width, list->field.y), VERGE);
    draw_picture(list, "paddock/barn", vec(aside, ground - 58));
    draw_posed(list, "paddock/tree", vec(width - aside - 150, ground - 44),
               (struct pose){ .mirror = true, .scale = 0.62f });
    draw_posed(list, "paddock/tree", vec(width - aside - 24, ground - 58),
               (struct pose){ .scale = 0.8f });
}

static void draw_grass(struct draw_list *list, struct box pen)
{
    static const char *const plants[] = { "paddock/tuft",   "paddock/daisies", "paddock/tuft",
                                          "paddock/clover", "paddock/tuft",    "paddock/pebbles" };
    struct box lawn =
        box_edges(box_left(pen) - 8, box_top(pen) - 10, box_right(pen) + 8, box_bottom(pen) + 56);
    int columns = (int)pen.size.x / 135;
    int rows = (int)pen.size.y / 105;
    struct vec cell = vec(pen.size.x / (float)columns, pen.size.y / (float)rows);
    struct rng rng = rng_seed(3);

    draw_tiled(list, "paddock/lawn", lawn, 1);
    draw_stretched(list, "paddock/sunlight", pen);
    draw_shape(list, box_grow(pen, -36),
               (struct shape_style){ .radius = 150, .outline = TRODDEN, .outline_width = 56 });
    for (int row = 0; row < rows; row++)
        for (int column = 0; column < columns; column++) {
            struct vec middle = vec(box_left(pen) + cell.x * ((float)column + 0.5f),
                                    box_top(pen) + cell.y * ((float)row + 0.5f));
            struct vec at = rng_point(&rng, box_grow((struct box){ middle, cell }, -24));

            draw_picture(list, plants[rng_below(&rng, ARRAY_COUNT(plants))], at);
        }
}

static void draw_rail(struct draw_list *list, struct box rail)
{
    draw_fill(list, (struct box){ vec_offset(rail.centre, 3, 3), rail.size }, RAIL_SHADE);
    draw_fill(list, rail, RAIL);
}

/* A straight run, across or down the screen, between the feet of its end posts. */
static void draw_fence(struct draw_list *list, struct vec from, struct vec to)
{
    struct vec middle = vec_lerp(from, to, 0.5f);
    float length = vec_distance(from, to);
    int spans = (int)length / POST_SPACING;

    if (from.y == to.y) {
        draw_fill(list, box_at(vec_offset(middle, 6, 4), length, 9), FENCE_SHADOW);
        draw_rail(list, box_at(vec_offset(middle, 0, -41), length, 9));
        draw_rail(list, box_at(vec_offset(middle, 0, -20), length, 9));
    } else {
        draw_fill(list, box_at(vec_offset(middle, 14, 0), 9, length), FENCE_SHADOW);
        draw_rail(list, box_at(vec_offset(middle, -1, -POST_HEIGHT / 2.0f), 7, length));
    }
    for (int i = 0; i <= spans; i++)
        draw_picture(
            list, "paddock/post",
            vec_offset(vec_lerp(from, to, (float)i / (float)spans), 0, -POST_HEIGHT / 2.0f + 4));
}

static void draw_verges(struct draw_list *list, struct box pen)
{
    static const char *const plants[] = { "paddock/bush", "paddock/sunflowers", "paddock/bush",
                                          "paddock/toadstools", "paddock/sunflowers" };
    int rows = (int)pen.size.y / 88;
    float left = box_left(pen) - 68;
    float right = box_right(pen) + 68;

    draw_picture(list, "paddock/tree", vec(left + 6, box_top(pen) - 36));
    draw_posed(list, "paddock/tree", vec(right - 4, box_top(pen) - 30),
               (struct pose){ .mirror = true });
    for (int i = 1; i <= rows; i++) {
        float y = lerp(box_top(pen) + 20, box_bottom(pen), (float)i / (float)rows);

        draw_picture(list, plants[(i + 1) % ARRAY_COUNT(plants)], vec(left, y));
        draw_posed(list, plants[(i + 4) % ARRAY_COUNT(plants)], vec(right, y),
                   (struct pose){ .mirror = true });
    }
}

static void draw_foreground(struct draw_list *list)
{
    struct vec field = list->field;

    draw_picture(list, "paddock/trough", vec(field.x * 0.3f, field.y - 24));
    draw_picture(list, "paddock/harvest", vec(field.x * 0.7f, field.y - 30));
    draw_tiled(list, "paddock/long-grass", box_edges(0, field.y - 26, field.x, field.y), 1);
    draw_picture(list, "paddock/bush", vec(field.x - 40, field.y - 22));
    draw_picture(list, "paddock/bush", vec(36, field.y - 16));
}

static void draw_lanterns(struct draw_list *list, float left, float right, float y)
{
    int spans = (int)(right - left) / POST_SPACING;

    for (int i = 0; i < spans; i++)
        draw_picture(
            list, "paddock/lantern",
            vec(lerp(left, right, ((float)i + 0.5f) / (float)spans), y - POST_HEIGHT / 2.0f));
}

void paddock_draw_meadow(struct draw_list *list, int level)
{
    const struct daylight *daylight =
        &daylights[(level - 1) / LEVELS_PER_SKY % ARRAY_COUNT(daylights)];
    struct box pen = paddock_pen(list->field);
    float left = box_left(pen) - 10;
    float right = box_right(pen) + 10;
    float back = box_top(pen) - 4;
    float front = box_bottom(pen) + 58;

    draw_horizon(list, pen, daylight);
    draw_grass(list, pen);
    draw_fence(list, vec(left, back), vec(right, back));
    draw_verges(list, pen);
    draw_fence(list, vec(left, back), vec(left, front));
    draw_fence(list, vec(right, back), vec(right, front));
    draw_fence(list, vec(left, front), vec(right, front));
    draw_foreground(list);
    draw_fill(list, box_of(list->field), daylight->tint);
    if (daylight->lanterns) {
        draw_lanterns(list, left, right, back);
        draw_lanterns(list, left, right, front);
    }
    draw_stretched(list, "paddock/vignette", box_of(list->field));
    draw_end_backdrop(list);
}
