/*
 * cmocka, with tests that register themselves: a test file is a series of
 * TEST(behaviour) { ... } and needs no main().
 */
#pragma once

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>
#include <math.h>
#include <string.h>

#include "support/assets.h"

#define TEST(name)                                                                                 \
    static void name(void **cmocka_state);                                                         \
    __attribute__((constructor)) static void register_##name(void)                                 \
    {                                                                                              \
        test_register(#name, name);                                                                \
    }                                                                                              \
    static void name(void **cmocka_state __attribute__((unused)))

#define assert_near(actual, expected, tolerance)                                                   \
    test_near(actual, expected, tolerance, #actual, __FILE__, __LINE__)
#define assert_contains(text, part) test_contains(text, part, __FILE__, __LINE__)

void test_register(const char *name, CMUnitTestFunction function);
void test_near(double actual, double expected, double tolerance, const char *what, const char *file,
               int line);
void test_contains(const char *text, const char *part, const char *file, int line);
