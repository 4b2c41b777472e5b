#include "scene/draw.h"

#include <string.h>

void draw_begin(struct draw_list *list, struct vec field, float lag)
{
    memset(list, 0, offsetof(struct draw_list, items));
    list->field = field;
    list->lag = lag;
}

void draw_end_backdrop(struct draw_list *list)
{
    list->backdrop_count = list->count;
}

void draw_clip(struct draw_list *list, struct box box)
{
    /* An empty box must hide everything, but a size of zero means no clip. */
    list->clip = box_at(vec_add(box.centre, list->shift), fmaxf(box.size.x, 1e-3f),
                        fmaxf(box.size.y, 1e-3f));
}

void draw_unclip(struct draw_list *list)
{
    list->clip = (struct box){ 0 };
}

struct vec draw_moving(const struct draw_list *list, struct vec before, struct vec now)
{
    return vec_lerp(now, before, list->lag);
}

float draw_time(const struct draw_list *list, int ticks)
{
    return (float)ticks - list->lag;
}

float draw_lively_time(const struct draw_list *list, int ticks)
{
    return list->calm ? SECONDS(10) : draw_time(list, ticks);
}

/* Items are filled in where they lie: building one and then copying it costs several times more. */
static struct draw_item *add(struct draw_list *list, enum draw_kind kind, struct box box)
{
    bool full = list->count == MAX_DRAW_ITEMS;
    struct draw_item *item = &list->items[list->count];

    list->overflowed |= full;
    list->count += !full;
    item->kind = kind;
    item->box.centre = vec_add(box.centre, list->shift);
    item->box.size = box.size;
    item->clip = list->clip;
    return item;
}

static void add_picture(struct draw_list *list, enum draw_kind kind, const char *name,
                        struct box box, struct pose pose)
{
    struct draw_item *item = add(list, kind, box);

    item->picture.name = name;
    item->picture.pose = pose;
}

void draw_picture(struct draw_list *list, const char *name, struct vec at)
{
    draw_posed(list, name, at, (struct pose){ 0 });
}

void draw_posed(struct draw_list *list, const char *name, struct vec at, struct pose pose)
{
    if (pose.scale == 0)
        pose.scale = 1;
    if (pose.scale > 0 && pose.fade < 1)
        add_picture(list, DRAW_PICTURE, name, (struct box){ .centre = at }, pose);
}

void draw_stretched(struct draw_list *list, const char *name, struct box box)
{
    add_picture(list, DRAW_STRETCHED, name, box, (struct pose){ .scale = 1 });
}

void draw_tiled(struct draw_list *list, const char *name, struct box box, float scale)
{
    add_picture(list, DRAW_TILED, name, box, (struct pose){ .scale = scale });
}

void draw_fitted(struct draw_list *list, const char *name, struct box box)
{
    add_picture(list, DRAW_FITTED, name, box, (struct pose){ .scale = 1 });
}

void draw_fill(struct draw_list *list, struct box box, color fill)
{
    add(list, DRAW_FILL, box)->shape = (struct shape_style){ .fill = fill };
}

void draw_shape(struct draw_list *list, struct box box, struct shape_style style)
{
    add(list, DRAW_SHAPE, box)->shape = style;
}

void draw_disc(struct draw_list *list, struct vec centre, float radius, color fill)
{
    draw_shape(list, box_at(centre, 2 * radius, 2 * radius),
               (struct shape_style){ .fill = fill, .radius = radius });
}

void draw_text(struct draw_list *list, struct vec at, const char *text, struct text_style style)
{
    int size = (int)strlen(text) + 1;

    if (size == 1 || style.size <= 0 || style.fade >= 1)
        return;
    if (size > DRAW_TEXT_BYTES - list->text_used) {
        list->overflowed = true;
        return;
    }
    memcpy(list->text + list->text_used, text, size);

    struct draw_item *item = add(list, DRAW_TEXT, (struct box){ .centre = at });

    item->text.offset = list->text_used;
    item->text.style = style;
    list->text_used += size;
}

void draw_words(struct draw_list *list, struct vec at, const char *words, struct text_style style)
{
    draw_numbered(list, at, words, 1, style);
}

void draw_numbered(struct draw_list *list, struct vec at, const char *words, int number,
                   struct text_style style)
{
    draw_text(list, at, phrase_on_one_line(list->phrases, words, number).text, style);
}

void draw_two_lines(struct draw_list *list, struct vec at, const char *words,
                    struct text_style style)
{
    draw_text(list, at, phrase_on_two_lines(list->phrases, words).text, style);
}
