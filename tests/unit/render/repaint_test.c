/* Properties of the renderer over random sequences of frames. */
#include <stdlib.h>

#include "base/rng.h"
#include "support/easel.h"
#include "support/reference.h"
#include "support/test.h"

enum { PROPS = 14, SCENERY = 4, BUFFERS = 3, PADDING = 0xa5 };

/* Something on stage: the seed decides what it is. */
struct prop {
    uint64_t seed;
    struct box box, clip;
    float fade;
};

struct stage {
    struct rng rng;
    struct view view;
    enum pixel_format format;
    struct prop props[PROPS];
    int scenery;
    struct draw_list list;
};

static struct box random_box(struct rng *rng, struct vec field)
{
    float most = rng_chance(rng, 0.2f) ? 2.5f : 0.6f;
    struct vec centre = rng_point(rng, box_grow(box_of(field), 20));
    float width = field.x * rng_between(rng, -0.02f, most);

    return box_at(centre, width, field.y * rng_between(rng, -0.02f, most));
}

static struct prop random_prop(struct rng *rng, struct vec field)
{
    struct prop prop = { .seed = rng_next(rng) };

    prop.box = random_box(rng, field);
    if (rng_chance(rng, 0.3f))
        prop.clip = random_box(rng, field);
    if (rng_chance(rng, 0.3f))
        prop.fade = rng_between(rng, 0, 1);
    return prop;
}

static color random_color(struct rng *rng)
{
    color chosen = (color)rng_next(rng);

    return rng_chance(rng, 0.6f) ? chosen | BLACK : chosen;
}

static void draw_prop(struct draw_list *list, const struct prop *prop)
{
    static const char *const pictures[] = { "test/ball", "test/mist", "test/flat",
                                            "test/quarters" };
    static const char *const texts[] = { "0:42", "Go!\nnow", " ", "Wg" };
    struct rng rng = rng_seed(prop->seed);
    int which = rng_below(&rng, 4);
    float size = rng_between(&rng, 0.2f, 3);
    float tilt = rng_chance(&rng, 0.5f) ? rng_between(&rng, -1, 1) : 0;
    color fill = random_color(&rng);
    color outline = random_color(&rng);

    if (!vec_is_zero(prop->clip.size))
        draw_clip(list, prop->clip);
    switch (rng_below(&rng, 7)) {
    case 0:
        draw_fill(list, prop->box, fill);
        break;
    case 1:
        draw_shape(list, prop->box, (struct shape_style){ fill, 15 * size, outline, 2.f * which });
        break;
    case 2:
        draw_text(list, prop->box.centre, texts[which],
                  (struct text_style){ 20 * size, fill, tilt != 0, .fade = prop->fade });
        break;
    case 3:
        draw_stretched(list, pictures[which], prop->box);
        break;
    case 4:
        draw_tiled(list, pictures[which], prop->box, size);
        break;
    default:
        draw_posed(list, pictures[which], prop->box.centre,
                   (struct pose){ fill & 1, size, tilt / 3, 7 * tilt, prop->fade });
    }
    draw_unclip(list);
}

static struct stage *stage_create(int seed)
{
    struct stage *stage = allocate(1, sizeof(*stage));
    struct rng *rng = &stage->rng;

    *rng = rng_seed(seed);

    /* Some are wider than a band. */
    int width = seed % 5 ? 40 + rng_below(rng, 200) : 400 + rng_below(rng, 60);
    int height = 40 + rng_below(rng, 100);
    int rotation = seed % 4 * 90;
    struct vec field = vec_scale(rotation % 180 ? vec(height, width) : vec(width, height),
                                 rng_between(rng, 0.5f, 2));

    field.x *= rng_chance(rng, 0.3f) ? 0.8f : 1;
    stage->view = view_create((struct mounting){ width, height, rotation,
                                                 .margin_percent = rng_chance(rng, 0.2f) ? 5 : 0 },
                              field);
    stage->format = seed / 4 % 6;
    for (int i = 0; i < PROPS; i++)
        stage->props[i] = random_prop(rng, field);
    return stage;
}

static void change_prop(struct stage *stage, struct prop *prop)
{
    struct rng *rng = &stage->rng;
    struct vec nudge = rng_point(rng, box_at(vec(0, 0), 12, 12));
    struct prop *other = &stage->props[SCENERY + rng_below(rng, PROPS - SCENERY)];
    struct prop swapped = *other;

    switch (rng_below(rng, 7)) {
    case 0:
        *prop = random_prop(rng, stage->view.field);
        break;
    case 1:
        *other = *prop;
        *prop = swapped;
        break;
    case 2:
        prop->fade = rng_between(rng, 0, 1);
        break;
    case 3:
        prop->clip.centre = vec_add(prop->clip.centre, nudge);
        break;
    case 4:
        prop->box.size = vec_add(prop->box.size, nudge);
        break;
    default:
        prop->box.centre = vec_add(prop->box.centre, nudge);
    }
}

static void next_frame(struct stage *stage)
{
    struct rng *rng = &stage->rng;

    for (int changes = rng_below(rng, 4); changes > 0; changes--)
        change_prop(stage, &stage->props[SCENERY + rng_below(rng, PROPS - SCENERY)]);
    if (rng_chance(rng, 0.05f))
        change_prop(stage, &stage->props[rng_below(rng, SCENERY)]);
    if (rng_chance(rng, 0.1f))
        stage->scenery = rng_below(rng, 3) * SCENERY / 2;
    draw_begin(&stage->list, stage->view.field, 0);
    for (int i = 0; i < PROPS; i++) {
        if (i == stage->scenery)
            draw_end_backdrop(&stage->list);
        draw_prop(&stage->list, &stage->props[i]);
    }
}

static struct pixels buffer_for(const struct stage *stage, int padding)
{
    struct pixels buffer = {
        .width = stage->view.panel_width,
        .height = stage->view.panel_height,
        .pitch =
            (stage->view.panel_width * reference_pixel_size(stage->format) + 3) / 4 * 4 + padding,
        .format = stage->format,
    };

    buffer.data = memset(allocate(pixels_size(&buffer), 1), PADDING, pixels_size(&buffer));
    return buffer;
}

static const uint8_t *row_of(const struct pixels *buffer, int y)
{
    return (const uint8_t *)buffer->data + y * buffer->pitch;
}

static void assert_same_picture(const struct pixels *actual, const struct pixels *expected,
                                int seed)
{
    int used = actual->width * reference_pixel_size(actual->format);

    for (int y = 0; y < actual->height; y++) {
        if (memcmp(row_of(actual, y), row_of(expected, y), used) != 0)
            fail_msg("seed %d: row %d differs", seed, y);
        for (int i = used; i < actual->pitch; i++)
            assert_int_equal(row_of(actual, y)[i], PADDING);
    }
}

static bool covers(const struct damage_rects *damage, int x, int y)
{
    for (int i = 0; i < damage->count; i++) {
        struct rect rect = damage->rects[i];

        if (x >= rect.x && x < rect.x + rect.width && y >= rect.y && y < rect.y + rect.height)
            return true;
    }
    return false;
}

static void assert_damage_covers(const struct damage_rects *damage, const struct pixels *before,
                                 const struct pixels *after)
{
    struct rect panel = { 0, 0, after->width, after->height };
    int size = reference_pixel_size(after->format);

    for (int i = 0; i < damage->count; i++) {
        struct rect inside = rect_intersect(damage->rects[i], panel);

        assert_memory_equal(&inside, &damage->rects[i], sizeof(inside));
    }
    for (int y = 0; y < after->height; y++) {
        for (int i = 0; i < after->width * size; i++) {
            if (row_of(before, y)[i] != row_of(after, y)[i] && !covers(damage, i / size, y))
                fail_msg("(%d, %d) changed outside the damage", i / size, y);
        }
    }
}

/* Picks any buffer, as no real display would, and keeps the others' ages. */
static struct pixels take_buffer(struct pixels *buffers, struct rng *rng)
{
    struct pixels *chosen = &buffers[rng_below(rng, BUFFERS)];

    if (rng_chance(rng, 0.05f))
        chosen->age = 0;

    struct pixels taken = *chosen;

    for (int i = 0; i < BUFFERS; i++)
        buffers[i].age += buffers[i].age > 0;
    chosen->age = 1;
    return taken;
}

static void compare_with_pixman(int seed)
{
    struct stage *stage = stage_create(seed);
    struct easel *easel = easel_create(stage->view);
    struct reference *reference = reference_create(easel_assets(), &stage->view);
    struct pixels expected = buffer_for(stage, 0);
    struct pixels shown = buffer_for(stage, 0);
    struct pixels snapshot = buffer_for(stage, 0);
    struct pixels buffers[BUFFERS];
    struct damage_rects damage;

    for (int i = 0; i < BUFFERS; i++)
        buffers[i] = buffer_for(stage, rng_below(&stage->rng, 40));
    for (int frame = 0; frame < 30; frame++) {
        next_frame(stage);
        reference_paint(reference, &stage->list, &expected);
        if (!renderer_prepare(easel->renderer, &stage->list))
            assert_same_picture(&shown, &expected, seed);
        if (rng_chance(&stage->rng, 0.1f)) {
            renderer_snapshot(easel->renderer, &snapshot);
            assert_same_picture(&snapshot, &expected, seed);
        }
        if (rng_chance(&stage->rng, 0.1f))
            continue; /* the display had no buffer to lend */

        struct pixels target = take_buffer(buffers, &stage->rng);

        renderer_paint(easel->renderer, &target, &damage);
        assert_same_picture(&target, &expected, seed);
        assert_damage_covers(&damage, &shown, &expected);
        memcpy(shown.data, expected.data, pixels_size(&shown));
    }
    for (int i = 0; i < BUFFERS; i++)
        free(buffers[i].data);
    free(snapshot.data);
    free(shown.data);
    free(expected.data);
    reference_destroy(reference);
    easel_destroy(easel);
    free(stage);
}

TEST(every_frame_equals_a_full_pixman_repaint_and_damage_covers_its_changes)
{
    for (int seed = 0; seed < 72; seed++)
        compare_with_pixman(seed);
}

/* A byte is either left alone in both buffers, or written alike whatever it held. */
static int count_written(const struct pixels *zeros, const struct pixels *ones,
                         const struct damage_rects *damage)
{
    int size = reference_pixel_size(zeros->format);
    int written = 0;

    for (int y = 0; y < zeros->height; y++) {
        for (int i = 0; i < zeros->pitch; i++) {
            if (row_of(zeros, y)[i] == 0 && row_of(ones, y)[i] == 0xff)
                continue;
            if (row_of(zeros, y)[i] != row_of(ones, y)[i] || !covers(damage, i / size, y))
                fail_msg("(%d, %d) was read, or written outside the damage", i / size, y);
            written++;
        }
    }
    return written;
}

TEST(what_is_written_never_depends_on_what_the_target_held)
{
    for (int seed = 0; seed < 24; seed += 3) {
        struct stage *stage = stage_create(seed);
        struct easel *easels[] = { easel_create(stage->view), easel_create(stage->view) };
        struct pixels targets[] = { buffer_for(stage, 8), buffer_for(stage, 8) };
        struct damage_rects damage;
        int written = 0;

        for (int frame = 0; frame < 12; frame++) {
            next_frame(stage);
            for (int i = 0; i < 2; i++) {
                memset(targets[i].data, i ? 0xff : 0, pixels_size(&targets[i]));
                targets[i].age = frame % 4;
                renderer_prepare(easels[i]->renderer, &stage->list);
                renderer_paint(easels[i]->renderer, &targets[i], &damage);
            }
            written += count_written(&targets[0], &targets[1], &damage);
        }
        assert_true(written > 0);
        for (int i = 0; i < 2; i++) {
            free(targets[i].data);
            easel_destroy(easels[i]);
        }
        free(stage);
    }
}

TEST(a_turned_panel_shows_the_upright_picture_turned)
{
    for (int seed = 0; seed < 32; seed++) {
        struct stage *stage = stage_create(seed);
        struct view view = stage->view;

        if (view.rotation % 180) {
            view.panel_width = stage->view.panel_height;
            view.panel_height = stage->view.panel_width;
        }
        view.rotation = 0;

        struct easel *upright = easel_create(view);
        struct easel *turned = easel_create(stage->view);

        next_frame(stage);
        upright->list = turned->list = stage->list;
        easel_paint(upright);
        easel_paint(turned);
        for (int y = 0; y < view.panel_height; y++) {
            for (int x = 0; x < view.panel_width; x++) {
                struct rect at = view_turn_rect(&stage->view, (struct rect){ x, y, 1, 1 });

                if (easel_pixel(upright, x, y) != easel_pixel(turned, at.x, at.y))
                    fail_msg("seed %d: (%d, %d) differs", seed, x, y);
            }
        }
        easel_destroy(turned);
        easel_destroy(upright);
        free(stage);
    }
}
