/* libgettextpo's parser loses a little memory of its own with each .po file that it reads. */

// NOLINTBEGIN: the names are LeakSanitizer's.
const char *__lsan_default_suppressions(void);
const char *__lsan_default_options(void);

const char *__lsan_default_suppressions(void)
{
    return "leak:libgettextpo.so\n";
}

const char *__lsan_default_options(void)
{
    return "print_suppressions=0";
}
// NOLINTEND
