#include "display/choice.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "display/output.h"

enum {
    SMOOTH_MHZ = 47000,
    /* Panels without timings of their own, such as SPI ones, report rates outside these. */
    MIN_BELIEVABLE_MHZ = 10000,
    MAX_BELIEVABLE_MHZ = 1000000,
};

/* Merits in order of importance: the first that differs decides, and the higher wins. */
struct rank {
    int merits[10];
};

static int compare_ranks(struct rank a, struct rank b)
{
    for (int i = 0; i < ARRAY_COUNT(a.merits); i++)
        if (a.merits[i] != b.merits[i])
            return a.merits[i] > b.merits[i] ? 1 : -1;
    return 0;
}

/* These drivers show the firmware's buffer until the real one loads, or show nothing at all. */
static bool is_stand_in(const char *driver)
{
    static const char *const names[] = { "simpledrm", "efidrm", "vesadrm", "ofdrm", "vkms" };

    for (int i = 0; i < ARRAY_COUNT(names); i++)
        if (strcmp(driver, names[i]) == 0)
            return true;
    return false;
}

/* Someone chose to plug a cable in, whereas boards claim panels and aerials that they lack. */
static int connector_merit(uint32_t type)
{
    switch (type) {
    case DRM_MODE_CONNECTOR_Composite:
    case DRM_MODE_CONNECTOR_SVIDEO:
    case DRM_MODE_CONNECTOR_Component:
    case DRM_MODE_CONNECTOR_9PinDIN:
    case DRM_MODE_CONNECTOR_TV:
        return 0;
    case DRM_MODE_CONNECTOR_LVDS:
    case DRM_MODE_CONNECTOR_eDP:
    case DRM_MODE_CONNECTOR_DSI:
    case DRM_MODE_CONNECTOR_DPI:
    case DRM_MODE_CONNECTOR_SPI:
        return 1;
    default:
        return 2;
    }
}

static struct rank screen_rank(const struct screen_offer *offer)
{
    return (struct rank){ {
        offer->state->connection == DRM_MODE_CONNECTED,
        !is_stand_in(offer->driver),
        connector_merit(offer->state->connector_type),
        offer->in_use,
    } };
}

static bool is_named(const struct screen_offer *offer, const char *connector)
{
    return strcasecmp(offer->connector, connector) == 0;
}

static const char *why_unusable(const struct screen_offer *offer, const char *connector)
{
    if (offer->state->connection == DRM_MODE_DISCONNECTED)
        return "nothing is plugged in";
    if (offer->state->count_modes == 0)
        return "it offers no mode";
    if (*connector && !is_named(offer, connector))
        return "display.connector names another";
    return NULL;
}

static void check_connector_name(const struct screen_offer *offers, int count,
                                 const char *connector, struct notes *notes)
{
    struct error line;

    error_set(&line, "display.connector: there is no %.40s; available:", connector);
    for (int i = 0; i < count; i++) {
        if (is_named(&offers[i], connector))
            return;
        error_append(&line, " %s", offers[i].connector);
    }
    notes_add(notes, "%s%s", line.message, count ? "" : " none");
}

int choose_screens(struct screen_offer *offers, int count, const char *connector,
                   struct notes *notes)
{
    int usable = 0;

    if (*connector)
        check_connector_name(offers, count, connector, notes);
    for (int i = 0; i < count; i++) {
        struct screen_offer offer = offers[i];
        const char *why = why_unusable(&offer, connector);

        if (why) {
            notes_add(notes, "%s %s: %s", offer.card, offer.connector, why);
            continue;
        }

        /* An insertion sort, since equals must keep the kernel's order. */
        int place = usable++;

        while (place > 0 && compare_ranks(screen_rank(&offer), screen_rank(&offers[place - 1])) > 0)
            place--;
        memmove(&offers[place + 1], &offers[place], (i - place) * sizeof(offer));
        offers[place] = offer;
    }
    return usable;
}

static bool is_interlaced(const drmModeModeInfo *mode)
{
    return mode->flags & DRM_MODE_FLAG_INTERLACE;
}

int mode_refresh_mhz(const drmModeModeInfo *mode)
{
    int64_t dots = (int64_t)mode->htotal * mode->vtotal * max_int(mode->vscan, 1);

    if (mode->flags & DRM_MODE_FLAG_DBLSCAN)
        dots *= 2;
    if (dots == 0)
        return DEFAULT_REFRESH_MHZ;

    int64_t rate =
        (mode->clock * INT64_C(1000000) * (is_interlaced(mode) ? 2 : 1) + dots / 2) / dots;

    return rate < MIN_BELIEVABLE_MHZ || rate > MAX_BELIEVABLE_MHZ ? DEFAULT_REFRESH_MHZ : (int)rate;
}

static int area(const drmModeModeInfo *mode)
{
    return (int)((int64_t)mode->hdisplay * mode->vdisplay / 4); /* a quarter always fits */
}

/* What the screen is made of, as far as it tells. */
static const drmModeModeInfo *native_mode(const drmModeModeInfo *modes, int count)
{
    const drmModeModeInfo *largest = &modes[0];

    for (int i = 0; i < count; i++) {
        if (modes[i].type & DRM_MODE_TYPE_PREFERRED)
            return &modes[i];
        if (area(&modes[i]) > area(largest))
            largest = &modes[i];
    }
    return largest;
}

static bool same_shape(const drmModeModeInfo *a, const drmModeModeInfo *b)
{
    return fabsf((float)a->hdisplay * b->vdisplay / ((float)a->vdisplay * b->hdisplay) - 1) < 0.02f;
}

struct mode_wish {
    long width, height; /* 0 for any */
    double hz;          /* 0 for any */
};

static bool parse_wish(const char *text, struct mode_wish *wish)
{
    char *end;

    wish->width = strtol(text, &end, 10);
    if (tolower((unsigned char)*end) != 'x')
        return false;
    wish->height = strtol(end + 1, &end, 10);
    if (*end == '@') {
        wish->hz = strtod(end + 1, &end);
        if (!(wish->hz > 0 && wish->hz * 1000 <= MAX_BELIEVABLE_MHZ))
            return false;
    }
    return *end == '\0' && wish->width > 0 && wish->height > 0;
}

static bool grants(const drmModeModeInfo *mode, struct mode_wish wish)
{
    return mode->hdisplay == wish.width && mode->vdisplay == wish.height &&
           (wish.hz == 0 || fabs(mode_refresh_mhz(mode) / 1000.0 - wish.hz) <= 0.5);
}

static struct rank mode_rank(const drmModeModeInfo *mode, const drmModeModeInfo *native,
                             struct mode_wish wish)
{
    int rate = mode_refresh_mhz(mode);
    bool granted = grants(mode, wish);
    int best_rate = granted && wish.hz > 0 ? (int)(wish.hz * 1000) : DEFAULT_REFRESH_MHZ;

    return (struct rank){ {
        granted,
        (mode->type & DRM_MODE_TYPE_USERDEF) != 0, /* from the kernel's video= */
        !is_interlaced(mode),
        rate >= SMOOTH_MHZ,
        area(mode) <= area(native),
        same_shape(mode, native),
        area(mode),
        -abs(rate - best_rate),
        mode == native,
    } };
}

static int whole_hz(const drmModeModeInfo *mode)
{
    return (mode_refresh_mhz(mode) + 500) / 1000;
}

static bool same_size(const drmModeModeInfo *a, const drmModeModeInfo *b)
{
    return a->hdisplay == b->hdisplay && a->vdisplay == b->vdisplay;
}

/* As "1920x1080@60,50 1280x720@60": a television has dozens, and they must fit a line. */
static void list_modes(const drmModeModeInfo *modes, int count, struct error *line)
{
    for (int i = 0; i < count; i++) {
        const drmModeModeInfo *mode = &modes[i];

        if (i == 0 || !same_size(mode, mode - 1))
            error_append(line, " %dx%d@%d", mode->hdisplay, mode->vdisplay, whole_hz(mode));
        else if (whole_hz(mode) != whole_hz(mode - 1))
            error_append(line, ",%d", whole_hz(mode));
    }
}

int choose_mode(const drmModeModeInfo *modes, int count, const char *wanted, struct notes *notes)
{
    const drmModeModeInfo *native = native_mode(modes, count);
    struct mode_wish wish = { 0 };
    int best = 0;

    if (!parse_wish(wanted, &wish))
        wish = (struct mode_wish){ 0 };
    for (int i = 1; i < count; i++)
        if (compare_ranks(mode_rank(&modes[i], native, wish),
                          mode_rank(&modes[best], native, wish)) > 0)
            best = i;

    if (*wanted && !grants(&modes[best], wish)) {
        struct error line;

        error_set(&line, "display.mode: the screen has no %.40s; available:", wanted);
        list_modes(modes, count, &line);
        notes_add(notes, "%s", line.message);
    }
    return best;
}

int choose_crtc(uint32_t possible, int current)
{
    return current >= 0 && (possible >> current & 1) ? current : ffs((int)possible) - 1;
}

/* The property names the side of the panel that is at the top of the case. */
int rotation_for_orientation(const char *orientation)
{
    static const char *const names[] = { "Normal", "Right Side Up", "Upside Down", "Left Side Up" };

    for (int i = 0; i < ARRAY_COUNT(names); i++)
        if (strcmp(orientation, names[i]) == 0)
            return i * 90;
    return 0;
}

static bool is_channel(struct fb_bitfield field, unsigned offset, unsigned length)
{
    return field.offset == offset && field.length == length && !field.msb_right;
}

bool choose_fbdev_format(const struct fb_fix_screeninfo *fixed,
                         const struct fb_var_screeninfo *variable, enum pixel_format *format)
{
    static const struct {
        unsigned bits, outer_bits, green_bits;
        enum pixel_format red_high, red_low;
    } layouts[] = {
        { 32, 8, 8, PIXELS_XRGB8888, PIXELS_XBGR8888 },
        { 24, 8, 8, PIXELS_RGB888, PIXELS_BGR888 },
        { 16, 5, 6, PIXELS_RGB565, PIXELS_BGR565 },
    };
    bool red_high = variable->red.offset > variable->blue.offset;
    struct fb_bitfield low = red_high ? variable->blue : variable->red;
    struct fb_bitfield high = red_high ? variable->red : variable->blue;

    if (fixed->type != FB_TYPE_PACKED_PIXELS || fixed->visual != FB_VISUAL_TRUECOLOR ||
        variable->grayscale)
        return false;
    for (int i = 0; i < ARRAY_COUNT(layouts); i++) {
        unsigned outer = layouts[i].outer_bits;
        unsigned green = layouts[i].green_bits;

        if (variable->bits_per_pixel == layouts[i].bits && is_channel(low, 0, outer) &&
            is_channel(variable->green, outer, green) && is_channel(high, outer + green, outer)) {
            *format = red_high ? layouts[i].red_high : layouts[i].red_low;
            return true;
        }
    }
    return false;
}
