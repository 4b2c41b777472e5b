#include "render/resolve.h"

#include "render/hash.h"
#include "render/pictures/cutout.h"
#include "render/snap.h"
#include "render/sprites/shape.h"
#include "render/text/text.h"

/* Outline widths and radii are rounded to these parts of a pixel. */
enum { SHAPE_STEPS = 4 };

/* A sprite that takes more than this share of the screen is large. */
enum { LARGE_SHARE = 24 };

/* In units. An empty clip is thinner than this, and must not round up to a pixel. */
#define SLIVER 0.01f

/* An item on its way to being a layer, in upright pixels. */
struct placing {
    const struct resolver *resolver;
    struct rect clip;
    struct rect bounds;
    struct layer *layer;
    struct lack *lack; /* if set, nothing is made, and what would have been goes here */
};

static struct vec to_pixels(const struct view *view, struct vec point)
{
    return vec_offset(vec_scale(point, view->scale), (float)view->area.x, (float)view->area.y);
}

/* Each edge goes to its nearest pixel, so boxes that touch still touch. */
static struct rect snapped_box(const struct view *view, struct box box)
{
    struct vec from = to_pixels(view, vec(box_left(box), box_top(box)));
    struct vec to = to_pixels(view, vec(box_right(box), box_bottom(box)));

    if (box.size.x < SLIVER || box.size.y < SLIVER)
        return (struct rect){ 0 };
    return (struct rect){ snap(from.x), snap(from.y), snap(to.x) - snap(from.x),
                          snap(to.y) - snap(from.y) };
}

/* The size stays the same wherever the centre is, so one sprite serves a thing that moves. */
static struct rect centred(const struct view *view, struct vec centre, int width, int height)
{
    struct vec at = to_pixels(view, centre);

    return (struct rect){ snap(at.x - (float)width / 2), snap(at.y - (float)height / 2), width,
                          height };
}

static int opacity_of(float fade)
{
    return clamp_int(snap((1 - fade) * 255), 0, 255);
}

static bool is_huge(struct rect bounds, struct rect window)
{
    return (int64_t)bounds.width * bounds.height > 2 * (int64_t)window.width * window.height ||
           max_int(bounds.width, bounds.height) > SNAP_LIMIT / 4;
}

/*
 * Decides what to make of something that has these bounds, and looks for that in
 * the cache: the whole, or of a huge thing only the part in the window.
 */
static bool look_up(struct placing *placing, struct rect bounds, uint64_t key, struct rect *part)
{
    struct rect window = placing->resolver->window;

    if (rect_is_empty(rect_intersect(bounds, placing->clip)))
        return false;
    placing->bounds = is_huge(bounds, window) ? rect_intersect(bounds, window) : bounds;
    *part = placing->bounds;
    part->x -= bounds.x;
    part->y -= bounds.y;
    placing->layer->key = hash_rect(key, *part);
    placing->layer->sprite = cache_find(placing->resolver->cache, placing->layer->key);
    return true;
}

static bool note_lack(const struct placing *placing, uint64_t key, bool dear)
{
    *placing->lack = (struct lack){ key, dear };
    return false;
}

static bool keep(struct placing *placing, struct sprite *sprite)
{
    if (sprite)
        cache_add(placing->resolver->cache, placing->layer->key, sprite, sprite->size);
    placing->layer->sprite = sprite;
    return sprite;
}

static struct sprite *cut_out(const struct resolver *resolver, const struct cutout *cutout,
                              struct picture *picture, struct rect part)
{
    struct sprite *sprite =
        cutout_sprite(cutout, picture, part, resolver->view.rotation, resolver->cache);
    bool more_strips = resolver->window.height < resolver->view.area.height;
    /* Most large pictures are decoded for a single sprite, and would crowd out the rest. */
    bool large =
        part.width * part.height > resolver->window.width * resolver->window.height / LARGE_SHARE;

    if (!more_strips && (cache_is_over_budget(resolver->cache) || (large && resolver->ahead)))
        picture_unload(picture, resolver->cache);
    return sprite;
}

static bool place_picture(struct placing *placing, const struct draw_item *item,
                          struct picture *picture)
{
    const struct resolver *resolver = placing->resolver;
    const struct view *view = &resolver->view;
    struct vec size = vec_scale(item->box.size, view->scale);
    struct pose pose = item->picture.pose;
    struct cutout cutout;
    struct rect bounds, part;

    if (!picture)
        return false;
    if (item->kind == DRAW_PICTURE || item->kind == DRAW_FITTED) {
        cutout = item->kind == DRAW_FITTED ? cutout_fitted(picture, size)
                                           : cutout_posed(picture, pose, view->scale);
        bounds = centred(view, item->box.centre, cutout.width, cutout.height);
    } else {
        cutout = item->kind == DRAW_TILED ? cutout_tiled(picture, size, pose.scale * view->scale)
                                          : cutout_stretched(picture, size);
        bounds = snapped_box(view, item->box);
        placing->clip = rect_intersect(placing->clip, bounds);
        bounds.width = cutout.width;
        bounds.height = cutout.height;
    }
    placing->layer->opacity = opacity_of(pose.fade);
    if (!look_up(placing, bounds, cutout_key(&cutout, picture), &part))
        return false;
    if (placing->layer->sprite)
        return true;
    if (!placing->lack)
        return keep(placing, cut_out(resolver, &cutout, picture, part));
    if (cache_find(resolver->cache, cutout_image_key(&cutout, picture)))
        return note_lack(placing, placing->layer->key, false);
    return note_lack(placing, cutout_image_key(&cutout, picture), true);
}

/* A theme's file may prove damaged only when it is decoded, and then gives way to ours. */
static bool place_fitted(struct placing *placing, const struct draw_item *item)
{
    struct pictures *pictures = placing->resolver->pictures;
    float scale = placing->resolver->view.scale;
    struct picture *picture = pictures_find_unfitted(pictures, item->picture.name, scale);

    return place_picture(placing, item, picture) ||
           (picture && picture->missing &&
            place_picture(placing, item, pictures_find(pictures, item->picture.name, scale)));
}

static bool place_fill(struct placing *placing, const struct draw_item *item)
{
    placing->bounds = snapped_box(&placing->resolver->view, item->box);
    placing->layer->fill = premultiplied(item->shape.fill);
    placing->layer->key = hash_word(DRAW_FILL, placing->layer->fill);
    return placing->layer->fill != 0;
}

/* A shape of one colour fades by opacity, so that every stage shares one sprite. */
static int take_opacity(struct shape_style *style)
{
    color *only = style->outline_width == 0 ? &style->fill
                  : style->fill >> 24 == 0  ? &style->outline
                                            : NULL;
    int opacity = only ? (int)(*only >> 24) : 255;

    if (only)
        *only |= 0xff000000;
    return opacity;
}

static bool place_shape(struct placing *placing, const struct draw_item *item)
{
    const struct view *view = &placing->resolver->view;
    struct vec size = vec_scale(item->box.size, view->scale);
    struct rect bounds = centred(view, item->box.centre, snap(size.x), snap(size.y));
    float most = (float)min_int(bounds.width, bounds.height) / 2;
    struct shape_style style = item->shape;
    struct rect part;

    style.radius = clamp(snap_to(style.radius * view->scale, 2), 0, most);
    style.outline_width =
        clamp(snap_to(style.outline_width * view->scale, SHAPE_STEPS), 0, most + 1);
    if (2 * item->shape.radius >= fminf(item->box.size.x, item->box.size.y))
        style.radius = most;
    placing->layer->opacity = take_opacity(&style);

    uint64_t key = hash_ints(DRAW_SHAPE, bounds.width, bounds.height);

    key = hash_ints(key, (int)style.fill, (int)style.outline);
    key = hash_floats(key, style.radius, style.outline_width);
    if (!look_up(placing, bounds, key, &part))
        return false;
    if (placing->layer->sprite)
        return true;
    if (placing->lack)
        return note_lack(placing, placing->layer->key, false);

    /* A turned box is another box. */
    struct rect whole = view_turn_rect(view, bounds);

    part = view_turn_rect(view, placing->bounds);
    part.x -= whole.x;
    part.y -= whole.y;
    return keep(placing, shape_sprite(whole.width, whole.height, style, part));
}

static bool place_text(struct placing *placing, const struct draw_item *item, const char *text)
{
    const struct resolver *resolver = placing->resolver;
    const struct view *view = &resolver->view;
    struct layer *layer = placing->layer;
    struct text_style style = item->text.style;
    struct vec anchor = to_pixels(view, item->box.centre);
    int limit = max_int(view->area.width, view->area.height);

    if (!(style.size * view->scale >= 1))
        return false;
    style.size = text_rounded_size(fminf(style.size, FIELD_SHORT_SIDE) * view->scale);
    style.max_width = style.max_width > 0 ? fmaxf(floorf(style.max_width * view->scale), 1) : 0;
    layer->opacity = opacity_of(style.fade);
    layer->key = hash_floats(hash_text(DRAW_TEXT, text), style.size, style.max_width);
    layer->key = hash_ints(layer->key, (int)style.fill, 2 * (int)style.align + style.outlined);
    layer->sprite = cache_find(resolver->cache, layer->key);
    if (!layer->sprite && placing->lack)
        return note_lack(placing, layer->key, true);
    if (!layer->sprite)
        keep(placing, text_sprite(resolver->fonts, text, style, 2 * limit, view->rotation));
    placing->bounds = layer->sprite->upright;
    placing->bounds.x += snap(anchor.x);
    placing->bounds.y += snap(anchor.y);
    return true;
}

static bool place(struct placing *placing, const struct draw_item *item, const char *text)
{
    placing->clip = placing->resolver->window;
    *placing->layer = (struct layer){ .opacity = 255 };
    if (!vec_is_zero(item->clip.size))
        placing->clip =
            rect_intersect(placing->clip, snapped_box(&placing->resolver->view, item->clip));
    if (rect_is_empty(placing->clip))
        return false;

    switch (item->kind) {
    case DRAW_FILL:
        return place_fill(placing, item);
    case DRAW_SHAPE:
        return place_shape(placing, item);
    case DRAW_TEXT:
        return place_text(placing, item, text);
    case DRAW_FITTED:
        return place_fitted(placing, item);
    default:
        return place_picture(placing, item,
                             pictures_find(placing->resolver->pictures, item->picture.name,
                                           placing->resolver->view.scale));
    }
}

struct lack resolve_lack(const struct resolver *resolver, const struct draw_item *item,
                         const char *text)
{
    struct lack lack = { 0 };
    struct layer unused;

    place(&(struct placing){ .resolver = resolver, .layer = &unused, .lack = &lack }, item, text);
    return lack;
}

bool resolve_alone(const struct resolver *resolver, const struct draw_item *item, const char *text,
                   struct layer *layer)
{
    struct placing placing = { .resolver = resolver, .layer = layer };

    if (!place(&placing, item, text))
        return false;

    struct rect bounds = view_turn_rect(&resolver->view, placing.bounds);

    layer->x = bounds.x;
    layer->y = bounds.y;
    layer->clip = view_turn_rect(&resolver->view, rect_intersect(placing.clip, placing.bounds));
    return layer->opacity > 0 && !rect_is_empty(layer->clip);
}
