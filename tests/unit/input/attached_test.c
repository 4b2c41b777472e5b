/* What the daemon and the doctor make of the devices of a made-up machine. */
#include <glob.h>

#include "daemon/daemon.h"
#include "daemon/doctor/exam.h"
#include "machine.h"

static const struct options options = {
    .config = "/dev/null",
    .script = "-",
    .assignments = { "coins.free_play=no" },
    .assignment_count = 1,
    .width = 160,
    .height = 120,
};

static void take_event(void *context, const struct player_event *event)
{
    daemon_input(context, event);
}

static struct daemon *start(void)
{
    struct daemon *daemon = allocate(1, sizeof(*daemon));
    struct error err;

    assert_true(daemon_open(daemon, &options, (struct display_listener){ 0 }, &err));
    daemon->devices = input_devices_open(daemon->loop, &(struct input_options){ 0 },
                                         (struct input_sink){ take_event, daemon }, &err);
    assert_non_null(daemon->devices);
    return daemon;
}

static void finish(struct daemon *daemon)
{
    daemon_close(daemon);
    free(daemon);
    machine_clear();
}

static void assert_health(struct daemon *daemon, bool trouble, const char *words)
{
    struct health health;

    health_describe(daemon, &health);
    assert_contains(health.lines[health.count - 1].text, words);
    assert_int_equal(health.lines[health.count - 1].trouble, trouble);
}

TEST(a_panel_that_is_unplugged_is_missed_until_it_comes_back)
{
    struct daemon *daemon = start();

    assert_health(daemon, true, "No touchscreen, mouse or buttons");

    sd_device *panel = machine_plug(&gadget_multitouch);

    assert_health(daemon, false, "The touchscreen \"Gadget?\" is connected");
    machine_unplug(panel);
    assert_health(daemon, true, "The touchscreen \"Gadget?\" was lost");
    machine_plug(&gadget_multitouch);
    assert_health(daemon, false, "is connected");
    assert_int_equal(daemon->known_devices.count, 1);
    finish(daemon);
}

TEST(coins_that_wait_in_the_relay_become_credits_even_if_the_plug_is_pulled)
{
    struct daemon *daemon = start();
    sd_device *slot = machine_plug(&gadget_keyboard);

    for (int pulse = 1; pulse <= 50; pulse++)
        machine_send_pulse(slot, pulse);
    machine_unplug(slot);
    assert_int_equal(kiosk_reports(daemon->kiosk)->till.credits, 50);
    finish(daemon);
}

/* The doctor looks in /dev/input, and finds the machine's nodes. */
int glob(const char *pattern, int flags, int (*errfunc)(const char *, int), glob_t *pglob)
{
    static char *paths[ARRAY_LEN(machine.nodes)];

    (void)flags, (void)errfunc;
    for (int i = 0; i < machine.count; i++)
        paths[i] = machine.nodes[i].path;
    pglob->gl_pathc = strstr(pattern, "/dev/input/") ? machine.count : 0;
    pglob->gl_pathv = paths;
    return 0;
}

void globfree(glob_t *pglob)
{
    (void)pglob;
}

static int examine(char *findings, size_t size)
{
    struct exam exam = { 0 };
    FILE *real = stdout;

    stdout = fmemopen(findings, size, "w");
    examine_controls(&exam);
    fclose(stdout);
    stdout = real;
    return exam.problems;
}

TEST(the_doctor_wants_a_device_that_the_kiosk_may_open_and_play_with)
{
    char findings[2048];

    assert_int_equal(fchmod(machine_add(&(struct gadget){ .keys = { KEY_POWER } })->pipe[0], 0666),
                     0);
    assert_int_equal(examine(findings, sizeof(findings)), 1);
    assert_contains(findings, "is passed over: it has only power keys");
    assert_contains(findings, "There is no touchscreen");

    sd_device *panel = machine_add(&gadget_multitouch);

    assert_int_equal(examine(findings, sizeof(findings)), 1);
    assert_contains(findings, "is closed to the group input");
    assert_int_equal(fchmod(panel->pipe[0], 0666), 0);
    assert_int_equal(examine(findings, sizeof(findings)), 0);
    assert_contains(findings, "is a touchscreen");
    assert_contains(findings, "ctl calibrate");
    machine_clear();
}
