#include "fixture.h"

TEST(calibrations_are_kept_by_device_until_forgotten)
{
    const struct calibration first = CALIBRATION_NONE,
                             second = { { 0, -1.1f, 1, 0.97f, 0, 1e-3f } };
    struct scratch_path folder = scratch_folder();
    struct store *store = open_store(folder.text);
    struct calibration kept;

    store_set_calibration(store, "left", &first);
    store_set_calibration(store, "right", &first);
    store_set_calibration(store, "left", &second);
    for (int run = 0; run < 2; run++) {
        assert_true(store_read_calibration(store, "left", &kept));
        assert_memory_equal(&kept, &second, sizeof(kept));
        assert_true(store_read_calibration(store, "right", &kept));
        assert_memory_equal(&kept, &first, sizeof(kept));
        assert_false(store_read_calibration(store, "other", &kept));
        store = reopen(store, folder.text);
    }
    store_forget_calibrations(store);
    assert_false(store_read_calibration(store, "left", &kept));
    store = reopen(store, folder.text);
    assert_false(store_read_calibration(store, "right", &kept));
    store_close(store);
}
