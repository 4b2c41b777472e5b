#include "support/easel.h"

#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>

#include "render/hash.h"
#include "render/pictures/baked.h"
#include "support/scratch.h"
#include "support/test.h"

/* `at` runs from 0 to 1 across the picture. */
typedef color painter(struct vec at, int x, int y);

static color quarters(struct vec at, int x, int y)
{
    (void)x, (void)y;
    return at.y < 0.5f ? (at.x < 0.5f ? RED : GREEN) : (at.x < 0.5f ? BLUE : COLOR_WHITE);
}

static color ball(struct vec at, int x, int y)
{
    float inside = 0.5f - vec_distance(at, vec(0.5f, 0.5f));

    return color_with_opacity((color)hash_ints(1, x / 4, y / 4), clamp(inside * 40, 0, 1));
}

static color mist(struct vec at, int x, int y)
{
    return at.x > 0.3f && at.x < 0.7f && y / 8 % 2 ? COLOR_NONE : (color)hash_ints(2, x, y);
}

static color flat(struct vec at, int x, int y)
{
    (void)at, (void)x, (void)y;
    return COLOR_GOLD;
}

static color stripes(struct vec at, int x, int y)
{
    (void)at, (void)y;
    return x % 2 ? COLOR_WHITE : BLACK;
}

static color waves(struct vec at, int x, int y)
{
    (void)x, (void)y;
    return BLACK | (color)(128 + 60 * (sinf(at.x * TURN) + sinf(at.y * TURN))) * 0x010101;
}

static const struct recipe {
    const char *name;
    int width, height;
    painter *paint;
} recipes[] = {
    { "quarters", 40, 20, quarters }, { "ball", 80, 80, ball },       { "mist", 60, 40, mist },
    { "flat", 30, 30, flat },         { "stripes", 64, 64, stripes }, { "waves", 20, 20, waves },
};

static void write_picture(const char *dir, const struct recipe *recipe, int lines)
{
    int width = recipe->width * lines / FIELD_SHORT_SIDE;
    int height = recipe->height * lines / FIELD_SHORT_SIDE;
    struct image *image = image_create(width, height);
    char path[PATH_MAX];
    struct error err;

    for (int y = 0; y < height; y++) {
        for (int x = 0; x < width; x++)
            image_row(image, y)[x] =
                recipe->paint(vec((x + 0.5f) / width, (y + 0.5f) / height), x, y);
    }
    image_premultiply(image);
    snprintf(path, sizeof(path), "%s/baked/%d/test/%s" BAKED_EXTENSION, dir, lines, recipe->name);
    assert_true(baked_save(path, image, &err));
    free(image);
}

const char *easel_assets(void)
{
    static const char *const folders[] = { "baked", "baked/1080", "baked/1080/test", "baked/2160",
                                           "baked/2160/test" };
    static struct scratch_path dir;

    if (*dir.text)
        return dir.text;
    dir = scratch_folder();
    for (size_t i = 0; i < ARRAY_LEN(folders); i++)
        assert_int_equal(mkdir(scratch_join(dir.text, folders[i]).text, 0700), 0);
    for (size_t i = 0; i < ARRAY_LEN(recipes); i++) {
        write_picture(dir.text, &recipes[i], 1080);
        write_picture(dir.text, &recipes[i], 2160);
    }
    return dir.text;
}

struct easel *easel_create(struct view view)
{
    struct easel *easel = allocate(1, sizeof(*easel));
    struct error err;

    easel->renderer = renderer_create(easel_assets(), &err);
    if (!easel->renderer)
        fail_msg("%s", err.message);
    easel->view = view;
    easel->panel = (struct pixels){
        .data = allocate((size_t)view.panel_width * view.panel_height, 4),
        .width = view.panel_width,
        .height = view.panel_height,
        .pitch = 4 * view.panel_width,
    };
    renderer_set_view(easel->renderer, &view);
    draw_begin(&easel->list, view.field, 0);
    return easel;
}

struct easel *easel_of_size(int width, int height, float scale)
{
    return easel_create(view_create((struct mounting){ width, height, .rotation = 0 },
                                    vec(width / scale, height / scale)));
}

void easel_destroy(struct easel *easel)
{
    renderer_destroy(easel->renderer);
    free(easel->panel.data);
    free(easel);
}

void easel_paint(struct easel *easel)
{
    struct damage_rects damage;

    renderer_prepare(easel->renderer, &easel->list);
    renderer_paint(easel->renderer, &easel->panel, &damage);
    easel->panel.age = 1;
    draw_begin(&easel->list, easel->view.field, 0);
}

uint32_t easel_pixel(const struct easel *easel, int x, int y)
{
    return ((const uint32_t *)easel->panel.data)[y * easel->panel.width + x];
}

struct rect easel_marks(const struct easel *easel)
{
    struct rect marks = { 0 };

    for (int y = 0; y < easel->panel.height; y++) {
        for (int x = 0; x < easel->panel.width; x++) {
            if (easel_pixel(easel, x, y) != easel_pixel(easel, 0, 0))
                marks = rect_union(marks, (struct rect){ x, y, 1, 1 });
        }
    }
    return marks;
}

int easel_count(const struct easel *easel, uint32_t pixel)
{
    int count = 0;

    for (int i = 0; i < easel->panel.width * easel->panel.height; i++)
        count += easel_pixel(easel, i, 0) == pixel;
    return count;
}

uint64_t easel_hash(const struct easel *easel)
{
    uint64_t hash = 0;

    for (int i = 0; i < easel->panel.width * easel->panel.height; i++)
        hash = hash_word(hash, easel_pixel(easel, i, 0));
    return hash;
}
