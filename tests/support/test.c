#include "support/test.h"

#include <assert.h>
#include <stdbool.h>

enum { MAX_TESTS = 256 };

static struct CMUnitTest tests[MAX_TESTS];
static size_t test_count;

void test_register(const char *name, CMUnitTestFunction function)
{
    assert(test_count < MAX_TESTS);
    tests[test_count++] = (struct CMUnitTest){ .name = name, .test_func = function };
}

void test_near(double actual, double expected, double tolerance, const char *what, const char *file,
               int line)
{
    if (fabs(actual - expected) <= tolerance)
        return;
    print_error("%s is %g, not within %g of %g\n", what, actual, tolerance, expected);
    _fail(file, line);
}

void test_contains(const char *text, const char *part, const char *file, int line)
{
    if (text && strstr(text, part))
        return;
    print_error("\"%s\" does not contain \"%s\"\n", text ? text : "(null)", part);
    _fail(file, line);
}

/* An argument picks tests by name, with * as a wildcard. */
int main(int argc, char **argv)
{
    setenv("TZ", "UTC0", true); /* so that a moment falls on the same day on every machine */
    if (argc > 1)
        cmocka_set_test_filter(argv[1]);
    return _cmocka_run_group_tests(argv[0], tests, test_count, NULL, NULL) ? 1 : 0;
}
