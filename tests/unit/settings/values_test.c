#include <linux/input-event-codes.h>

#include "base/rng.h"
#include "fixture.h"

TEST(the_defaults_suit_a_new_cabinet)
{
    struct settings settings = defaults();

    assert_int_equal(settings.game.difficulty, DIFFICULTY_NORMAL);
    assert_int_equal(settings.game.enabled.count, 5);
    assert_int_equal(settings.display.rotate, ROTATE_AUTO);
    assert_string_equal(settings.display.device, "");
    assert_int_equal(settings.sound.volume, 80);
    assert_false(settings.sound.attract);
    assert_int_equal(keymap_lookup(&settings.keys, KEY_W), CONTROL_UP);
    assert_int_equal(keymap_lookup(&settings.keys, KEY_LEFTCTRL), CONTROL_ACTION);
    assert_int_equal(keymap_lookup(&settings.keys, KEY_5), CONTROL_COIN1);
}

TEST(every_default_prints_as_it_is_declared)
{
    struct settings settings = defaults();

    for (int i = 0; i < settings_count; i++)
        assert_string_equal(setting_format(&settings_table[i], &settings).text,
                            settings_table[i].initial);
}

TEST(values_reach_their_fields)
{
    struct settings settings = defaults();

    assign(&settings, " Game.Difficulty = HARD ");
    assign(&settings, "game.enabled=Sky, chase sky");
    assign(&settings, "display.rotate=270");
    assign(&settings, "display.mode=1920 X 1080 @ 59.94");
    assign(&settings, "sound.device='sysdefault:CARD=PCH,DEV=0'");
    assign(&settings, "debug.hitboxes=On");
    assert_int_equal(settings.game.difficulty, DIFFICULTY_HARD);
    assert_int_equal(settings.game.enabled.count, 2);
    assert_int_equal(settings.game.enabled.indices[0], 4);
    assert_int_equal(settings.game.enabled.indices[1], 0);
    assert_int_equal(settings.display.rotate, 270);
    assert_string_equal(settings.display.mode, "1920x1080@59.94");
    assert_string_equal(settings.sound.device, "sysdefault:CARD=PCH,DEV=0");
    assert_true(settings.debug.hitboxes);

    assign(&settings, "sound.device=AUTO");
    assert_string_equal(settings.sound.device, "");
}

TEST(numbers_are_accepted_to_the_ends_of_their_range)
{
    for (const struct setting *s = settings_table; s < settings_table + settings_count; s++) {
        const int numbers[] = { s->min - 1, s->min, s->max, s->max + 1 };

        for (int i = 0; s->type == SETTING_NUMBER && i < ARRAY_COUNT(numbers); i++) {
            struct settings settings = defaults();
            struct error err;
            char text[16];

            snprintf(text, sizeof(text), "%d", numbers[i]);
            assert_int_equal(setting_parse(s, &settings, text, &err), i == 1 || i == 2);
        }
    }
}

TEST(a_refusal_says_what_would_do_and_changes_nothing)
{
    static const char *const cases[][2] = {
        { "sound.volume=101", "sound.volume: \"101\" is not accepted; use a whole number from 0" },
        { "sound.volume=4294967346", "from 0 to 100" },
        { "sound.volume=50.5", "from 0 to 100" },
        { "sound.volume=", "a blank" },
        { "sound.volume=\"50", "from 0 to 100" },
        { "sound.volume=\xE2\x80\x9C", "\\xE2\\x80\\x9C" },
        { "sound.attract=maybe", "yes or no" },
        { "sound.device=\"default", "auto or" },
        { "game.difficulty=medium", "easy, normal, hard or classic" },
        { "game.enabled=chase,pong", "\"pong\" is not a game; use all, or a list of chase, " },
        { "game.enabled=,", "all or a list" },
        { "display.rotate=45", "auto, 0, 90, 180 or 270" },
        { "display.mode=1080p", "1920x1080" },
        { "keys.left=a, spcae", "did you mean KEY_SPACE?" },
        { "keys.left=reserved", "not an evdev key name" },
        { "keys.left=,", "write none" },
        { "keys.up=a b c d e f g h i j k l m n o p q r s t u v w x y", "more than 24" },
        { "sound.volmue=5", "nearest setting is sound.volume" },
        { "game.volume=5", "nearest setting is sound.volume" },
        { "suond.device=x", "nearest setting is sound.device" },
        { "volume=5", "nearest setting is sound.volume" },
        { "sound.volume", "section.key=value" },
    };
    const struct settings before = defaults();

    for (size_t i = 0; i < ARRAY_LEN(cases); i++) {
        struct settings settings = before;
        struct error err;

        assert_false(settings_assign(&settings, cases[i][0], &err));
        assert_contains(err.message, cases[i][1]);
        assert_same_settings(&settings, &before);
    }
}

TEST(a_mapped_key_leaves_its_default_control_until_it_is_given_up)
{
    struct settings settings = defaults();

    assign(&settings, "keys.back=a, Key_Space, btn_a");
    assert_int_equal(keymap_lookup(&settings.keys, KEY_A), CONTROL_BACK);
    assert_int_equal(keymap_lookup(&settings.keys, KEY_SPACE), CONTROL_BACK);
    assert_int_equal(keymap_lookup(&settings.keys, BTN_SOUTH), CONTROL_BACK);
    assert_int_equal(keymap_lookup(&settings.keys, KEY_LEFT), CONTROL_LEFT);
    assert_int_equal(keymap_lookup(&settings.keys, KEY_ESC), CONTROL_NONE);

    assign(&settings, "keys.back=none");
    assert_int_equal(keymap_lookup(&settings.keys, KEY_A), CONTROL_LEFT);
    assert_int_equal(settings.keys.keys[CONTROL_BACK].count, 0);
}

TEST(whatever_is_accepted_prints_in_a_form_that_reads_back)
{
    static const char *const pieces[] = { "",  " ",  ",",   "\"",   "'",    "9",    "0",  "x",
                                          "@", "no", "sky", "auto", "none", "KEY_", "%s", "#" };
    struct settings settings = defaults();
    struct rng rng = rng_seed(1);
    int accepted = 0;

    for (int round = 0; round < 2000; round++) {
        const struct setting *setting = &settings_table[rng_below(&rng, settings_count)];
        struct settings again = defaults();
        struct error err;
        char value[64] = "";

        for (int i = rng_below(&rng, 4); i >= 0; i--)
            strcat(value, pieces[rng_below(&rng, ARRAY_COUNT(pieces))]);
        if (!setting_parse(setting, &settings, value, &err))
            continue;
        accepted++;
        struct setting_text printed = setting_format(setting, &settings);
        assert_true(setting_parse(setting, &again, printed.text, &err));
        assert_string_equal(setting_format(setting, &again).text, printed.text);
    }
    assert_true(accepted > 100);
}
