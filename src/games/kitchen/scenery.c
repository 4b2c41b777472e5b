/* The kitchen itself: walls, floor, counters and what lies on them. */
#include "games/kitchen/draw.h"

#define COLOR_SKIRTING 0xff1a5f62u
#define COLOR_CUPBOARD 0xffb95548u

enum { VAPOUR_TICKS = SECONDS(2.2) };

/* In units of the art. */
enum { FRONT = 30, OVERHANG = 6, CORNER = 14, OUTLINE = 4, DECOR_WIDTH = 200, DECOR_HEIGHT = 80 };

static const struct {
    const char *tiles, *vignette;
} floors[FLOOR_COUNT] = {
    [FLOOR_MINT] = { "kitchen/floor-mint", "kitchen/vignette-mint" },
    [FLOOR_SKY] = { "kitchen/floor-sky", "kitchen/vignette-sky" },
    [FLOOR_BUTTER] = { "kitchen/floor-butter", "kitchen/vignette-butter" },
    [FLOOR_ROSE] = { "kitchen/floor-rose", "kitchen/vignette-rose" },
};
static const char *const wood_props[] = { "kitchen/board", "kitchen/pizza", "kitchen/eggs",
                                          "kitchen/dough", "kitchen/salad", "kitchen/bread",
                                          "kitchen/cake" };
/* The first two are on the hob. */
static const char *const steel_props[] = { "kitchen/soup", "kitchen/fry", "kitchen/sink",
                                           "kitchen/plates", "kitchen/greens" };
static const char *const stains[] = { "kitchen/crumbs", "kitchen/puddle", "kitchen/prints" };
static const char *const decor[] = { "kitchen/utensils", "kitchen/shelf" };

/* Counters are drawn as overlapping slabs, a layer at a time, so that they join up. */
struct slabs {
    int count;
    struct slab {
        struct box box;
        char mark;
    } each[MAX_CELLS];
};

static bool is_all(const struct floor_plan *plan, struct rect cells, char mark)
{
    for (int row = cells.y; row < cells.y + cells.height; row++)
        for (int column = cells.x; column < cells.x + cells.width; column++)
            if (plan_mark(plan, (struct cell){ column, row }) != mark)
                return false;
    return true;
}

static struct rect largest_slab(const struct floor_plan *plan, struct cell cell)
{
    char mark = plan_mark(plan, cell);
    struct rect slab = { cell.column, cell.row, 1, 1 };

    while (is_all(plan, (struct rect){ slab.x + slab.width, slab.y, 1, 1 }, mark))
        slab.width++;
    for (; is_all(plan, (struct rect){ slab.x - 1, slab.y, 1, 1 }, mark); slab.x--)
        slab.width++;
    while (is_all(plan, (struct rect){ slab.x, slab.y + slab.height, slab.width, 1 }, mark))
        slab.height++;
    for (; is_all(plan, (struct rect){ slab.x, slab.y - 1, slab.width, 1 }, mark); slab.y--)
        slab.height++;
    return slab;
}

static void find_slabs(const struct room *room, struct slabs *slabs)
{
    const struct floor_plan *plan = &room->plan;
    bool covered[MAX_CELLS] = { 0 };

    slabs->count = 0;
    for (int i = 0; i < plan_size(plan); i++) {
        if (covered[i] || !mark_is_counter(plan->marks[i]))
            continue;

        struct rect cells = largest_slab(plan, plan_cell(plan, i));
        struct cell first = { cells.x, cells.y };
        struct box from = room_cell_box(room, first);
        struct box to = room_cell_box(room, cell_offset(first, cells.width - 1, cells.height - 1));

        for (int n = 0; n < cells.width * cells.height; n++)
            covered[plan_index(plan, cell_offset(first, n % cells.width, n / cells.width))] = true;
        slabs->each[slabs->count++] =
            (struct slab){ box_edges(box_left(from), box_top(from), box_right(to), box_bottom(to)),
                           plan->marks[i] };
    }
}

static struct box worktop(struct box slab, float scale)
{
    return box_edges(box_left(slab), box_top(slab) - OVERHANG * scale, box_right(slab),
                     box_bottom(slab) - FRONT * scale);
}

static void draw_fronts(const struct kitchen *game, const struct slabs *slabs,
                        struct draw_list *list)
{
    const struct room *room = &game->room;
    float scale = kitchen_art_scale(game);

    for (int i = 0; i < slabs->count; i++) {
        struct box box = slabs->each[i].box;
        struct box shadow = box_edges(box_left(box), box_top(box) + FRONT * scale,
                                      box_right(box) + 9 * scale, box_bottom(box) + 10 * scale);

        draw_shape(list, shadow,
                   (struct shape_style){ .fill = color_with_opacity(COLOR_INK, 0.14f),
                                         .radius = CORNER * scale });
    }
    for (int i = 0; i < slabs->count; i++) {
        struct box box = slabs->each[i].box;

        box.size.x -= 6 * scale;
        draw_shape(list, box,
                   (struct shape_style){ COLOR_CUPBOARD, 11 * scale, COLOR_INK, OUTLINE * scale });
    }
    for (int i = 0; i < plan_size(&room->plan); i++) {
        struct cell cell = plan_cell(&room->plan, i);
        struct box box = room_cell_box(room, cell);

        if (mark_is_counter(room->plan.marks[i]) &&
            plan_mark(&room->plan, cell_offset(cell, 0, 1)) != room->plan.marks[i])
            draw_stretched(list, "kitchen/drawer",
                           box_at(vec(box.centre.x, box_bottom(box) - 17 * scale),
                                  box.size.x - 20 * scale, 20 * scale));
    }
}

static void draw_worktops(const struct slabs *slabs, float scale, struct draw_list *list)
{
    static const struct {
        float inset;
        color wood, steel;
    } layers[] = {
        { 0, COLOR_INK, COLOR_INK },
        { OUTLINE, 0xfffbe3b8u, COLOR_WHITE },
        { OUTLINE + 4, 0xfff4cf98u, 0xffdddce8u },
    };

    for (size_t n = 0; n < ARRAY_LEN(layers); n++) {
        for (const struct slab *slab = slabs->each; slab < slabs->each + slabs->count; slab++)
            draw_shape(list, box_grow(worktop(slab->box, scale), -layers[n].inset * scale),
                       (struct shape_style){
                           .fill = slab->mark == MARK_WOOD ? layers[n].wood : layers[n].steel,
                           .radius = (CORNER - layers[n].inset) * scale,
                       });
    }
}

static bool holds_barrel(const struct kitchen *game, struct box cell)
{
    for (int i = 0; i < game->barrel_count; i++)
        if (box_contains(cell, game->barrels[i].stand))
            return true;
    return false;
}

/* What lies on each cell's counter, or NULL. */
static void choose_props(const struct kitchen *game, const char *props[MAX_CELLS])
{
    const struct room *room = &game->room;
    struct rng rng = rng_seed(game->level);
    size_t next = game->level;

    for (int i = 0; i < plan_size(&room->plan); i++) {
        char mark = room->plan.marks[i];

        if (!mark_is_counter(mark) ||
            holds_barrel(game, room_cell_box(room, plan_cell(&room->plan, i))) ||
            (mark == MARK_WOOD && rng_chance(&rng, 0.2f)))
            continue;
        next++;
        props[i] = mark == MARK_WOOD ? wood_props[next % ARRAY_LEN(wood_props)]
                                     : steel_props[next % ARRAY_LEN(steel_props)];
    }
}

static struct vec prop_place(const struct kitchen *game, int index)
{
    struct box cell = room_cell_box(&game->room, plan_cell(&game->room.plan, index));

    return worktop(cell, kitchen_art_scale(game)).centre;
}

static void draw_props(const struct kitchen *game, const char *const props[],
                       struct draw_list *list)
{
    struct pose pose = { .scale =
                             fminf(game->room.cell_size.x, game->room.cell_size.y) / ART_TILE };

    for (int i = 0; i < MAX_CELLS; i++)
        if (props[i])
            draw_posed(list, props[i], prop_place(game, i), pose);
}

static void draw_vapour(const struct kitchen *game, const char *const props[],
                        struct draw_list *list)
{
    float scale = kitchen_art_scale(game);

    for (int i = 0; i < MAX_CELLS; i++) {
        bool hot = props[i] == steel_props[0] || props[i] == steel_props[1];

        for (int puff = 0; hot && puff < 2; puff++) {
            float risen =
                fmodf(draw_time(list, game->ticks + 31 * i) / VAPOUR_TICKS + 0.5f * (float)puff, 1);
            struct vec drift = vec(9 * sinf(risen * TURN) + 12 * risen, -12 - 52 * risen);

            draw_posed(
                list, "kitchen/dust", vec_add(prop_place(game, i), vec_scale(drift, scale)),
                (struct pose){ .scale = 1.6f * scale, .fade = 1 - 0.8f * sinf(risen * TURN / 2) });
        }
    }
}

static void draw_floor(const struct kitchen *game, struct draw_list *list)
{
    const struct room *room = &game->room;
    struct box floor = room->floor;
    enum flooring flooring = game->levels[game->level - 1].flooring;
    struct pose pose = { .scale = kitchen_art_scale(game) };
    struct rng rng = rng_seed(game->level);
    size_t next = 0;

    draw_tiled(list, floors[flooring].tiles, floor, pose.scale);
    for (int i = 0; i < plan_size(&room->plan); i++)
        if (room->plan.marks[i] == MARK_FLOOR && rng_chance(&rng, 0.07f))
            draw_posed(list, stains[next++ % ARRAY_LEN(stains)],
                       room_cell_box(room, plan_cell(&room->plan, i)).centre, pose);
    draw_stretched(list, floors[flooring].vignette, floor);
    draw_fill(list,
              box_edges(box_left(floor), box_top(floor), box_right(floor), box_top(floor) + 12),
              color_with_opacity(COLOR_INK, 0.14f));
}

/* Hangs as many things on a stretch of wall as fit. */
static void decorate(struct box wall, struct draw_list *list)
{
    int across = (int)(wall.size.x / (DECOR_WIDTH + 20));
    int down = (int)(wall.size.y / DECOR_HEIGHT);

    down = min_int(down, 1 + down / 2);
    for (int row = 0; row < down; row++)
        for (int column = 0; column < across; column++)
            draw_picture(list, decor[(row + column) % 2],
                         vec(box_left(wall) + wall.size.x * ((float)column + 0.5f) / (float)across,
                             box_top(wall) + wall.size.y * ((float)row + 0.5f) / (float)down));
}

static void draw_walls(const struct kitchen *game, struct draw_list *list)
{
    const struct room *room = &game->room;
    struct box floor = room->floor;
    float below_meter = kitchen_meter_height(game->field);
    int holes = 0;

    draw_tiled(list, "kitchen/bricks", box_of(game->field), 1);
    decorate(box_edges(0, below_meter - 20, game->field.x, box_top(floor) - 20), list);
    decorate(box_edges(0, box_top(floor), box_left(floor), game->field.y), list);
    decorate(box_edges(box_right(floor), box_top(floor), game->field.x, game->field.y), list);
    draw_fill(
        list,
        box_edges(box_left(floor) - 8, box_top(floor) - 18, box_right(floor) + 8, game->field.y),
        COLOR_SKIRTING);
    for (struct cell cell = { 0, 0 }; cell.column < room->plan.columns; cell.column++)
        if (!mark_is_counter(plan_mark(&room->plan, cell)) && holes++ % 3 == 0)
            draw_picture(list, holes % 2 ? "kitchen/hole-eyes" : "kitchen/hole",
                         vec(room_cell_box(room, cell).centre.x, box_top(floor) - 17));
}

void kitchen_draw_scenery(const struct kitchen *game, struct draw_list *list)
{
    struct slabs slabs;
    const char *props[MAX_CELLS] = { 0 };

    choose_props(game, props);
    find_slabs(&game->room, &slabs);
    draw_walls(game, list);
    draw_floor(game, list);
    draw_fronts(game, &slabs, list);
    draw_worktops(&slabs, kitchen_art_scale(game), list);
    draw_props(game, props, list);
    draw_end_backdrop(list);
    if (!list->calm)
        draw_vapour(game, props, list);
}
