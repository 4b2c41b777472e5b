#include "display/choice.h"

#include "support/test.h"

enum { PREFERRED = DRM_MODE_TYPE_PREFERRED, INTERLACED = DRM_MODE_FLAG_INTERLACE };

static drmModeModeInfo mode(int width, int height, double hz, uint32_t type, uint32_t flags)
{
    int htotal = width + 280;
    int vtotal = height + 45;

    return (drmModeModeInfo){
        .clock = (uint32_t)lround(htotal * vtotal * hz / (flags & INTERLACED ? 2000 : 1000)),
        .hdisplay = width,
        .htotal = htotal,
        .vdisplay = height,
        .vtotal = vtotal,
        .type = type,
        .flags = flags,
    };
}

#define MODES(...)                                                                                 \
    (drmModeModeInfo[]){ __VA_ARGS__ }, ARRAY_COUNT(((drmModeModeInfo[]){ __VA_ARGS__ }))

static int best(const drmModeModeInfo *modes, int count)
{
    struct notes notes = { "" };
    int index = choose_mode(modes, count, "", &notes);

    assert_string_equal(notes.text, "");
    return index;
}

static int television(const char *wanted, struct notes *notes)
{
    *notes = (struct notes){ "" };
    return choose_mode(MODES(mode(3840, 2160, 30, PREFERRED, 0), mode(4096, 2160, 24, 0, 0),
                             mode(1920, 1200, 60, 0, 0), mode(1920, 1080, 60, 0, INTERLACED),
                             mode(1920, 1080, 59.94, 0, 0), mode(1920, 1080, 60, 0, 0),
                             mode(1920, 1080, 50, 0, 0), mode(1280, 720, 60, 0, 0)),
                       wanted, notes);
}

TEST(a_television_that_prefers_4k_at_30_hz_gets_progressive_1080_at_60)
{
    struct notes notes;

    assert_int_equal(television("", &notes), 5);
}

TEST(a_panel_keeps_its_native_size_though_it_accepts_larger)
{
    assert_int_equal(best(MODES(mode(1920, 1080, 60, 0, 0), mode(1366, 768, 59.8, PREFERRED, 0),
                                mode(1280, 720, 60, 0, 0))),
                     1);
}

TEST(a_fast_monitor_runs_near_60_hz)
{
    assert_int_equal(best(MODES(mode(2560, 1440, 144, PREFERRED, 0), mode(2560, 1440, 59.95, 0, 0),
                                mode(1920, 1080, 60, 0, 0))),
                     1);
}

TEST(an_interlaced_preference_yields_to_a_smaller_progressive_mode)
{
    assert_int_equal(
        best(MODES(mode(1920, 1080, 60, PREFERRED, INTERLACED), mode(1280, 720, 50, 0, 0))), 1);
}

TEST(without_a_preference_the_largest_wins_and_a_poor_mode_beats_none)
{
    assert_int_equal(best(MODES(mode(800, 600, 60, 0, 0), mode(1024, 768, 60, 0, 0))), 1);
    assert_int_equal(best(MODES(mode(720, 576, 50, 0, INTERLACED))), 0);
}

TEST(the_kernels_video_option_beats_the_screens_preference)
{
    assert_int_equal(best(MODES(mode(1920, 1080, 60, PREFERRED, 0),
                                mode(800, 480, 60, DRM_MODE_TYPE_USERDEF, 0))),
                     1);
}

TEST(a_wanted_mode_is_granted_by_size_and_nearest_rate)
{
    static const struct {
        const char *wanted;
        int index;
    } cases[] = {
        { "3840x2160", 0 },    { "1920x1080", 5 },    { "1920x1080@59.94", 4 },
        { "1920x1080@60", 5 }, { "1920X1080@50", 6 }, { "1280x720", 7 },
    };
    struct notes notes;

    for (int i = 0; i < ARRAY_COUNT(cases); i++) {
        assert_int_equal(television(cases[i].wanted, &notes), cases[i].index);
        assert_string_equal(notes.text, "");
    }
}

TEST(a_mode_that_cannot_be_had_is_reported_with_those_that_can)
{
    static const char *const bad[] = {
        "640x480",   "1280x720@75", "big",
        "1280x",     "1280x720@",   "1280x720@nan",
        "1280x720p", "%s%n",        "99999999999999999999x1",
    };
    struct notes notes;

    for (int i = 0; i < ARRAY_COUNT(bad); i++) {
        assert_int_equal(television(bad[i], &notes), 5);
        assert_contains(notes.text, bad[i]);
        assert_contains(notes.text, "1920x1080@60,50 1280x720@60");
    }
}

TEST(refresh_comes_from_the_timings_unless_they_are_made_up)
{
    drmModeModeInfo ntsc = { .clock = 148352, .htotal = 2200, .vtotal = 1125 };
    drmModeModeInfo fields = {
        .clock = 74250, .htotal = 2640, .vtotal = 1125, .flags = INTERLACED
    };
    drmModeModeInfo spi = { .clock = 1, .htotal = 320, .vtotal = 240 };

    assert_int_equal(mode_refresh_mhz(&ntsc), 59940);
    assert_int_equal(mode_refresh_mhz(&fields), 50000);
    assert_int_equal(mode_refresh_mhz(&spi), 60000);
    assert_int_equal(mode_refresh_mhz(&(drmModeModeInfo){ 0 }), 60000);
}

struct machine {
    struct screen_offer offers[8];
    drmModeConnector states[8];
    int count;
    struct notes notes;
};

static struct screen_offer *add(struct machine *machine, const char *name, uint32_t type,
                                drmModeConnection connection)
{
    drmModeConnector *state = &machine->states[machine->count];
    struct screen_offer *offer = &machine->offers[machine->count++];

    *state =
        (drmModeConnector){ .connector_type = type, .connection = connection, .count_modes = 1 };
    *offer = (struct screen_offer){ .card = "card1", .driver = "vc4", .state = state };
    copy_text(offer->connector, sizeof(offer->connector), name);
    return offer;
}

static int choose(struct machine *machine, const char *connector)
{
    machine->notes = (struct notes){ "" };
    return choose_screens(machine->offers, machine->count, connector, &machine->notes);
}

static void add_pi(struct machine *machine)
{
    add(machine, "Composite-1", DRM_MODE_CONNECTOR_Composite, DRM_MODE_UNKNOWNCONNECTION);
    add(machine, "HDMI-A-1", DRM_MODE_CONNECTOR_HDMIA, DRM_MODE_DISCONNECTED);
    add(machine, "DSI-1", DRM_MODE_CONNECTOR_DSI, DRM_MODE_CONNECTED);
    add(machine, "HDMI-A-2", DRM_MODE_CONNECTOR_HDMIA, DRM_MODE_CONNECTED);
}

TEST(a_plugged_cable_beats_a_panel_which_beats_a_connector_that_cannot_tell)
{
    struct machine machine = { 0 };

    add_pi(&machine);
    assert_int_equal(choose(&machine, ""), 3);
    assert_string_equal(machine.offers[0].connector, "HDMI-A-2");
    assert_string_equal(machine.offers[1].connector, "DSI-1");
    assert_string_equal(machine.offers[2].connector, "Composite-1");
    assert_string_equal(machine.notes.text, "card1 HDMI-A-1: nothing is plugged in");
}

TEST(a_real_driver_beats_the_firmwares_even_while_that_is_in_use)
{
    struct machine machine = { 0 };
    struct screen_offer *firmware =
        add(&machine, "Unknown-1", DRM_MODE_CONNECTOR_Unknown, DRM_MODE_CONNECTED);

    copy_text(firmware->driver, sizeof(firmware->driver), "simpledrm");
    firmware->in_use = true;
    add(&machine, "eDP-1", DRM_MODE_CONNECTOR_eDP, DRM_MODE_CONNECTED);
    assert_int_equal(choose(&machine, ""), 2);
    assert_string_equal(machine.offers[0].connector, "eDP-1");
}

TEST(between_equals_the_one_in_use_stays_and_otherwise_the_first_wins)
{
    struct machine machine = { 0 };

    add(&machine, "DP-1", DRM_MODE_CONNECTOR_DisplayPort, DRM_MODE_CONNECTED);
    add(&machine, "HDMI-A-1", DRM_MODE_CONNECTOR_HDMIA, DRM_MODE_CONNECTED);
    choose(&machine, "");
    assert_string_equal(machine.offers[0].connector, "DP-1");
    machine.offers[1].in_use = true;
    choose(&machine, "");
    assert_string_equal(machine.offers[0].connector, "HDMI-A-1");
}

TEST(a_connector_without_modes_is_passed_over)
{
    struct machine machine = { 0 };

    add(&machine, "VGA-1", DRM_MODE_CONNECTOR_VGA, DRM_MODE_CONNECTED)->state->count_modes = 0;
    assert_int_equal(choose(&machine, ""), 0);
    assert_contains(machine.notes.text, "VGA-1: it offers no mode");
}

TEST(a_named_connector_is_the_only_one_used_in_any_letter_case)
{
    struct machine machine = { 0 };

    add_pi(&machine);
    assert_int_equal(choose(&machine, "dsi-1"), 1);
    assert_string_equal(machine.offers[0].connector, "DSI-1");
    assert_int_equal(choose(&machine, "HDMI-A-1"), 0);
    assert_contains(machine.notes.text, "HDMI-A-1: nothing is plugged in");
}

TEST(an_unknown_connector_is_reported_with_those_that_exist)
{
    struct machine machine = { 0 };

    add_pi(&machine);
    assert_int_equal(choose(&machine, "HDMI-1"), 0);
    assert_contains(machine.notes.text,
                    "there is no HDMI-1; available: Composite-1 HDMI-A-1 DSI-1 HDMI-A-2\n");
}

TEST(an_output_that_was_never_lit_takes_its_first_possible_crtc)
{
    assert_int_equal(choose_crtc(0x6, -1), 1);
    assert_int_equal(choose_crtc(0x6, 2), 2);
    assert_int_equal(choose_crtc(0x6, 0), 1);
    assert_int_equal(choose_crtc(0, -1), -1);
}

TEST(the_top_of_the_picture_goes_to_the_side_of_the_panel_that_is_up)
{
    assert_int_equal(rotation_for_orientation("Normal"), 0);
    assert_int_equal(rotation_for_orientation("Right Side Up"), 90);
    assert_int_equal(rotation_for_orientation("Upside Down"), 180);
    assert_int_equal(rotation_for_orientation("Left Side Up"), 270);
    assert_int_equal(rotation_for_orientation(""), 0);
}

TEST(framebuffer_formats_follow_the_depth_and_the_channel_offsets)
{
    static const struct {
        unsigned bits;
        struct fb_bitfield red, green, blue;
        int format; /* -1 for none */
    } cases[] = {
        { 32, { 16, 8, 0 }, { 8, 8, 0 }, { 0, 8, 0 }, PIXELS_XRGB8888 },
        { 32, { 0, 8, 0 }, { 8, 8, 0 }, { 16, 8, 0 }, PIXELS_XBGR8888 },
        { 24, { 16, 8, 0 }, { 8, 8, 0 }, { 0, 8, 0 }, PIXELS_RGB888 },
        { 24, { 0, 8, 0 }, { 8, 8, 0 }, { 16, 8, 0 }, PIXELS_BGR888 },
        { 16, { 11, 5, 0 }, { 5, 6, 0 }, { 0, 5, 0 }, PIXELS_RGB565 },
        { 16, { 0, 5, 0 }, { 5, 6, 0 }, { 11, 5, 0 }, PIXELS_BGR565 },
        { 16, { 10, 5, 0 }, { 5, 5, 0 }, { 0, 5, 0 }, -1 },
        { 32, { 24, 8, 0 }, { 16, 8, 0 }, { 8, 8, 0 }, -1 },
        { 8, { 0, 8, 0 }, { 0, 8, 0 }, { 0, 8, 0 }, -1 },
    };
    const struct fb_fix_screeninfo true_colour = { .visual = FB_VISUAL_TRUECOLOR };
    const struct fb_fix_screeninfo palette = { .visual = FB_VISUAL_PSEUDOCOLOR };

    for (int i = 0; i < ARRAY_COUNT(cases); i++) {
        struct fb_var_screeninfo variable = {
            .bits_per_pixel = cases[i].bits,
            .red = cases[i].red,
            .green = cases[i].green,
            .blue = cases[i].blue,
        };
        enum pixel_format format;
        bool usable = choose_fbdev_format(&true_colour, &variable, &format);

        assert_int_equal(usable ? (int)format : -1, cases[i].format);
        assert_false(choose_fbdev_format(&palette, &variable, &format));
    }
}

TEST(notes_that_overflow_lose_whole_lines)
{
    struct notes notes = { "" };

    for (int i = 0; i < 200; i++)
        notes_add(&notes, "connector %03d is unused.", i);
    assert_contains(notes.text, "connector 000 is unused.\nconnector 001");
    assert_int_equal(notes.text[strlen(notes.text) - 1], '.');
}
