/*
 * A frame, described in full and back to front, in playfield units. The
 * renderer works out what changed. A list holds no pointer into itself, so
 * assignment copies it.
 *
 * Moving something is nearly free. Each new size, pose or string is rendered
 * once and then cached, so let those take a few values that repeat.
 */
#pragma once

#include "base/geometry.h"
#include "scene/color.h"
#include "scene/phrases.h"

/* Marks words that a visitor reads. Keep each phrase whole, so that it can be translated. */
#define N_(words) words

/* All zero is the picture as it was drawn. Applied in this order, about its centre. */
struct pose {
    bool mirror;  /* left for right */
    float scale;  /* 0 stands for 1 */
    float squash; /* 0.2 is a fifth wider and as much lower, keeping the area; negative stretches */
    float angle;  /* radians, clockwise */
    float fade;   /* 0 is solid and 1 unseen; free to vary */
};

/* A rounded box. A radius of half its size makes a disc or a pill. */
struct shape_style {
    color fill;
    float radius;
    color outline;
    float outline_width; /* inside the box */
};

enum align { ALIGN_CENTRE, ALIGN_LEFT, ALIGN_RIGHT };

/* Text is placed by the middle of its capitals, or of its block when '\n' makes several lines. */
struct text_style {
    float size; /* the em */
    color fill;
    bool outlined; /* an ink stroke and drop shadow behind, for text that is not on a panel */
    enum align align;
    float max_width; /* wider text is made smaller; 0 for no limit */
    float fade;
};

enum draw_kind {
    DRAW_PICTURE,
    DRAW_STRETCHED,
    DRAW_TILED,
    DRAW_FITTED,
    DRAW_FILL,
    DRAW_SHAPE,
    DRAW_TEXT,
};

struct draw_item {
    enum draw_kind kind;
    struct box box;  /* pictures and text use only its centre */
    struct box clip; /* a size of zero clips nothing */
    union {
        struct {
            const char *name; /* "sheet/symbol", in a string that outlives the list */
            struct pose pose;
        } picture;
        struct shape_style shape; /* a fill uses only the colour */
        struct {
            int offset; /* into the list's text */
            struct text_style style;
        } text;
    };
};

enum { MAX_DRAW_ITEMS = 1536, DRAW_TEXT_BYTES = 8192 };

struct draw_list {
    struct vec field;
    /* How far behind the last tick this frame is shown, from 0 to 1 tick. */
    float lag;
    struct vec shift; /* added to every position that follows */
    struct box clip;
    bool calm; /* reduced motion: leave out shake, particles and whatever else only decorates */
    const struct phrasebook *phrases; /* the visitor's language; NULL leaves words as they are */

    int count;
    int backdrop_count; /* the leading items that stay the same from frame to frame */
    int text_used;
    bool overflowed;                            /* something was left out */
    struct draw_item items[MAX_DRAW_ITEMS + 1]; /* the last takes whatever overflows */
    char text[DRAW_TEXT_BYTES];
};

/* Empties the list. What nothing covers is ink. */
void draw_begin(struct draw_list *list, struct vec field, float lag);

/*
 * Everything so far is scenery, which the renderer flattens once, however
 * many layers it has. A change to it costs a whole new picture.
 */
void draw_end_backdrop(struct draw_list *list);

/* Clips what follows, until draw_unclip(). */
void draw_clip(struct draw_list *list, struct box box);
void draw_unclip(struct draw_list *list);

/* Where to show something that the last tick moved, so that it glides at any refresh rate. */
struct vec draw_moving(const struct draw_list *list, struct vec before, struct vec now);
/* The same for motion that is a function of a tick count. */
float draw_time(const struct draw_list *list, int ticks);
/* The same for motion that only decorates. In a calm list it stands still, past every entrance. */
float draw_lively_time(const struct draw_list *list, int ticks);

/* Centred on `at`, at the size that its sheet gives it. */
void draw_picture(struct draw_list *list, const char *name, struct vec at);
void draw_posed(struct draw_list *list, const char *name, struct vec at, struct pose pose);
/* Stretched to fill the box: for gradients and light. */
void draw_stretched(struct draw_list *list, const char *name, struct box box);
/* Repeated from the box's top left corner, at `scale` times its size. */
void draw_tiled(struct draw_list *list, const char *name, struct box box, float scale);
/* As large as fits the box, centred and in its own proportions: for a theme's logo and slides. */
void draw_fitted(struct draw_list *list, const char *name, struct box box);

/* Snapped to whole pixels and never cached, so any size is cheap. */
void draw_fill(struct draw_list *list, struct box box, color fill);
void draw_shape(struct draw_list *list, struct box box, struct shape_style style);
void draw_disc(struct draw_list *list, struct vec centre, float radius, color fill);

/* Text as it stands: digits, names. */
void draw_text(struct draw_list *list, struct vec at, const char *text, struct text_style style);
/* A phrase marked with N_(), in the list's language. */
void draw_words(struct draw_list *list, struct vec at, const char *words, struct text_style style);
/* The same, with `number` in place of {n}. */
void draw_numbered(struct draw_list *list, struct vec at, const char *words, int number,
                   struct text_style style);
/* A phrase, broken near its middle. */
void draw_two_lines(struct draw_list *list, struct vec at, const char *words,
                    struct text_style style);

static inline bool draw_right_to_left(const struct draw_list *list)
{
    return list->phrases && list->phrases->right_to_left;
}

static inline const char *draw_item_text(const struct draw_list *list, const struct draw_item *item)
{
    return list->text + item->text.offset;
}
