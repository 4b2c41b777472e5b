/* What holds on any machine. Real nodes come and go in tests/vm. */
#include "input/devices.h"
#include "input/node.h"
#include "support/gadget.h"
#include "support/test.h"

TEST(opening_succeeds_whatever_the_machine_has_or_lacks)
{
    struct transcript heard = { 0 };
    struct error err;
    sd_event *loop;

    assert_true(sd_event_new(&loop) >= 0);

    struct input_devices *devices =
        input_devices_open(loop, &(struct input_options){ 0 }, transcript_sink(&heard), &err);
    const struct input_device_info *info;

    assert_non_null(devices);
    input_devices_drain(devices);
    input_devices_recalibrate(devices);
    assert_true(sd_event_run(loop, 0) >= 0);
    for (int i = 0; (info = input_devices_info(devices, i)); i++) {
        assert_contains(info->path, "/dev/input/event");
        assert_int_equal(info->device, i + 1);
    }
    input_devices_close(devices);
    sd_event_unref(loop);
}

TEST(a_node_that_is_missing_or_of_another_sort_gives_the_cause)
{
    struct error err;

    assert_null(node_open("/dev/input/absent", &err));
    assert_contains(err.message, "No such file");
    assert_null(node_open("/dev/null", &err));
    assert_contains(err.message, "does not answer as a /dev/input/event* device");
}
