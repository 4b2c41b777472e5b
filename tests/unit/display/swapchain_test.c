#include "display/swapchain.h"

#include "base/rng.h"
#include "support/test.h"

/* A driver that answers as it is told to. Each buffer holds the number of a frame. */
struct driver {
    struct output output;
    int memory[MAX_BUFFERS];
    enum present_result answer;
    int front;
    struct rect damage;
};

static const struct damage_rects corner = { 1, { { 0, 0, 16, 16 } } };

static enum present_result present(struct output *output, int buffer,
                                   const struct damage_rects *damage, struct error *err)
{
    struct driver *driver = (struct driver *)output;

    (void)err;
    driver->damage = damage->rects[0];
    if (driver->answer == PRESENT_DONE || driver->answer == PRESENT_PENDING)
        driver->front = buffer;
    return driver->answer;
}

static struct swapchain start(struct driver *driver)
{
    static const struct output_ops ops = { .present = present };

    *driver = (struct driver){ .output = { .ops = &ops, .buffer_count = 2 }, .front = 1 };
    for (int i = 0; i < MAX_BUFFERS; i++)
        driver->output.buffers[i] =
            (struct pixels){ .data = &driver->memory[i], .width = 640, .height = 480 };
    return swapchain_start(&driver->output);
}

static bool show(struct swapchain *chain, enum present_result answer)
{
    struct error err;

    ((struct driver *)chain->output)->answer = answer;
    return swapchain_present(chain, &corner, &err);
}

TEST(no_buffer_is_lent_until_the_flip_ends)
{
    struct driver driver;
    struct swapchain chain = start(&driver);
    struct pixels buffer;

    assert_true(show(&chain, PRESENT_PENDING));
    assert_false(swapchain_acquire(&chain, &buffer));
    swapchain_end_flip(&chain, true);
    assert_true(swapchain_acquire(&chain, &buffer));
    assert_false(chain.blank);
}

TEST(a_refused_flip_is_not_waited_for_and_the_next_sends_everything)
{
    struct driver driver;
    struct swapchain chain = start(&driver);
    struct pixels buffer;

    show(&chain, PRESENT_DONE);
    assert_true(show(&chain, PRESENT_REFUSED));
    assert_int_equal(driver.damage.width, 16);
    assert_true(chain.blank);
    assert_true(swapchain_acquire(&chain, &buffer));
    show(&chain, PRESENT_DONE);
    assert_int_equal(driver.damage.width, 640);
}

TEST(a_flip_that_was_never_confirmed_calls_for_another_frame)
{
    struct driver driver;
    struct swapchain chain = start(&driver);

    show(&chain, PRESENT_PENDING);
    swapchain_end_flip(&chain, false);
    assert_true(chain.blank);
}

TEST(an_output_that_is_lost_or_refuses_for_ever_is_given_up)
{
    struct driver driver;
    struct swapchain chain = start(&driver);

    for (int i = 1; i < MAX_REFUSALS; i++)
        assert_true(show(&chain, PRESENT_REFUSED));
    assert_false(show(&chain, PRESENT_REFUSED));
    chain = start(&driver);
    assert_false(show(&chain, PRESENT_LOST));
}

TEST(ages_are_true_and_the_front_buffer_is_never_lent_whatever_the_driver_does)
{
    struct driver driver;
    struct swapchain chain = start(&driver);
    struct rng rng = rng_seed(3);

    for (int frame = 1; frame < 5000; frame++) {
        struct pixels buffer;

        assert_true(swapchain_acquire(&chain, &buffer));

        int *held = buffer.data;

        assert_ptr_not_equal(held, &driver.memory[driver.front]);
        assert_int_equal(buffer.age, *held ? frame - *held : 0);
        *held = frame;
        show(&chain, (enum present_result)rng_below(&rng, PRESENT_LOST));
        if (chain.flipping)
            swapchain_end_flip(&chain, rng_chance(&rng, 0.8f));
        if (rng_chance(&rng, 0.02f)) {
            memset(driver.memory, 0, sizeof(driver.memory));
            swapchain_forget(&chain);
        }
    }
}
