#include <linux/input-event-codes.h>
#include <sys/stat.h>
#include <unistd.h>

#include "fixture.h"

static struct error refusal(const char *path)
{
    struct settings before = defaults(), settings = before;
    struct error err;

    scratch_log_begin();
    bool loaded = settings_load(&settings, path, true, &err);
    char *log = scratch_log_end();

    assert_false(loaded);
    assert_contains(log, err.message);
    assert_same_settings(&settings, &before);
    free(log);
    return err;
}

static struct error refusal_of(const char *bytes, size_t length)
{
    struct scratch_path path = scratch_join(scratch_folder().text, "a.conf");

    scratch_write(path.text, bytes, length);
    return refusal(path.text);
}

TEST(files_as_people_save_them_read_the_same)
{
    static const char *const files[] = {
        "[sound]\nvolume = 35\nattract = yes\n",
        "[sound]\r\nvolume = 35\r\n\r\nattract = yes\r\n",
        "[sound]\rvolume = 35\rattract = yes",
        "\xEF\xBB\xBF[sound]\nvolume=35\n\xEF\xBB\xBF[sound]\nattract=true",
        "[sound]\nvolume\u00A0=\u00A035\nattract = yes\u00A0# pasted\n",
        "[ SOUND ]\nVolume = 35\nATTRACT = On\n",
        "  [sound]\n  volume = 35\n\tattract\t=\t1  \n",
        "; caf\xE9\n[sound] # loud\nvolume = 35 # was 80\nattract = yes ; for now\n",
        "[sound]\nvolume = \"35\" # quoted\nattract: 'YES'\n",
    };
    struct settings expected = defaults();

    expected.sound.volume = 35;
    expected.sound.attract = true;
    for (size_t i = 0; i < ARRAY_LEN(files); i++) {
        struct settings settings = load_text(files[i]);

        assert_same_settings(&settings, &expected);
    }
}

TEST(the_end_of_a_long_comment_is_still_a_comment)
{
    char text[12000];

    snprintf(text, sizeof(text), "[sound]\nvolume = 35 #%10000s\n", "volume = 99");
    assert_int_equal(load_text(text).sound.volume, 35);
}

TEST(a_fault_is_given_with_its_file_and_line)
{
    static const char *const cases[][2] = {
        { "[sound]\r\n\r\nvolume = loud\r\n", "a.conf:3: sound.volume: \"loud\"" },
        { "[sound]\nvolume = 5\nvolum = 5\n", "a.conf:3: \"sound.volum\" is not a setting" },
        { "[suond]\nvolume = 5\n", "nearest setting is sound.volume" },
        { "volume = 5\n", "a.conf:1: \"volume\" is in no section" },
        { "sound.volume = 5\n", "volume under [sound]" },
        { "[sound]\nvolume 5\n", "a.conf:2: \"volume 5\" is not understood" },
        { "\n[sound\nvolume = 5\n", "a.conf:2: \"[sound\" is not understood" },
        { "[sound] volume = 5\n", "a.conf:1: text follows the [section]" },
        { "[sound]\nvolume = # 5\n", "a.conf:2: sound.volume: a blank" },
        { "[keys]\nup = x\nleft = z, x\n", "a.conf:3: keys.left: line 2 gives KEY_X to keys.up" },
        { "\xFF\xFE[", "a.conf:1: the file is UTF-16" },
    };

    for (size_t i = 0; i < ARRAY_LEN(cases); i++)
        assert_contains(refusal_of(cases[i][0], strlen(cases[i][0])).message, cases[i][1]);
    assert_contains(refusal_of("[sound]\n\0volume=5", 17).message, "a.conf:2: a NUL byte");
}

TEST(what_is_too_large_is_refused_with_the_limit)
{
    enum { LIMIT = 1 << 20 };
    char *text = allocate(LIMIT + 2, 1);

    memset(text, '#', 20000);
    assert_contains(refusal_of(text, 20000).message, "a.conf:1: the line is longer than 16384");
    memset(text, '\n', LIMIT + 1);
    assert_contains(refusal_of(text, LIMIT + 1).message, "at most 1048576 bytes");
    free(text);
}

TEST(only_a_file_that_is_not_required_may_be_absent)
{
    struct scratch_path folder = scratch_folder(), path = scratch_join(folder.text, "a.conf");
    struct settings settings = defaults();
    struct error err;

    assert_true(settings_load(&settings, path.text, false, &err));
    assert_contains(refusal(path.text).message, "No such file");
    assert_contains(refusal(folder.text).message, "Is a directory");

    assert_int_equal(symlink("a.conf", path.text), 0);
    assert_false(settings_load(&settings, path.text, false, &err));
    assert_contains(err.message, "a.conf: cannot read the settings file");
}

TEST(every_fault_is_logged_and_a_repeated_setting_is_pointed_out)
{
    struct scratch_path folder = scratch_folder();
    struct settings settings = defaults();
    struct error err;

    write_text(folder.text, "a.conf", "[sound]\nvolume=x\nattract=x\ndevice=a\ndevice=b\n");
    scratch_log_begin();
    settings_load(&settings, scratch_join(folder.text, "a.conf").text, true, &err);
    char *log = scratch_log_end();

    assert_contains(err.message, "a.conf:2: ");
    assert_contains(log, "a.conf:3: sound.attract");
    assert_contains(log, "a.conf:5: sound.device is also set on line 4");
    free(log);
}

TEST(drop_ins_follow_the_file_in_name_order)
{
    struct scratch_path folder = scratch_folder(), path = scratch_join(folder.text, "a.conf");

    assert_int_equal(mkdir(scratch_join(folder.text, "conf.d").text, 0700), 0);
    write_text(folder.text, "a.conf", "[sound]\nvolume=1\n[sky]\nfollow=7\n[keys]\nup=x\n");
    write_text(folder.text, "conf.d/20-b.conf", "[sound]\nvolume=3\n[keys]\ndown=x\n");
    write_text(folder.text, "conf.d/10-a.conf.txt", "[sound]\nvolume=2\nattract=yes\n");
    write_text(folder.text, "conf.d/30-c.conf.dpkg-old", "nonsense");
    write_text(folder.text, "conf.d/._20-b.conf", "nonsense");

    struct settings settings = load_path(path.text);
    assert_int_equal(settings.sound.volume, 3);
    assert_true(settings.sound.attract);
    assert_int_equal(settings.sky.follow, 7);
    assert_int_equal(keymap_lookup(&settings.keys, KEY_X), CONTROL_DOWN);

    write_text(folder.text, "conf.d/40-d.conf", "up=y\n");
    assert_contains(refusal(path.text).message, "conf.d/40-d.conf:1: ");
}
