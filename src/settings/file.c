/* Reads the settings file and its drop-ins. */
#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <fnmatch.h>
#include <ini.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/log.h"
#include "base/util.h"
#include "settings/keys.h"
#include "settings/table.h"
#include "settings/words.h"

enum { MAX_FILE_BYTES = 1 << 20, MAX_LINE_BYTES = 16384, MAX_LOGGED_FAULTS = 20 };
/* Finding the nearest name for each line of a megabyte would outlast the watchdog. */
enum { MAX_FAULTS = 1000 };

struct load {
    struct settings settings;
    struct error *first_fault;
    int faults, repeats;
};

struct file {
    struct load *load;
    const char *path;
    const char *rest; /* the text that inih has yet to see */
    int line;
    int *set_on_line; /* for each setting in the table, or 0 */
};

/* Line 0 is the file as a whole. */
static void report(struct load *load, const char *path, int line, struct error *fault)
{
    if (line)
        error_prefix(fault, "%s:%d", path, line);
    else
        error_prefix(fault, "%s", path);
    if (load->faults++ == 0)
        *load->first_fault = *fault;
    if (load->faults <= MAX_LOGGED_FAULTS)
        log_error("%s", fault->message);
}

static const char *next_line(const char *text)
{
    text += strcspn(text, "\r\n");
    return text + (text[0] == '\r' && text[1] == '\n' ? 2 : *text != '\0');
}

/* What inih would misread in silence. */
static bool check_line(const char *text, struct error *fault)
{
    size_t length = strcspn(text, "\r\n");
    const char *close = text[strspn(text, " \t")] == '[' ? memchr(text, ']', length) : NULL;

    if (length > MAX_LINE_BYTES)
        return error_set(fault, "the line is longer than %d bytes", MAX_LINE_BYTES);
    if (close && !strchr("#;\r\n", close[1 + strspn(close + 1, " \t")]))
        return error_set(fault, "text follows the [section]; give it a line of its own");
    return true;
}

/* Hands inih its lines, since it does not tell a handler which one it is on. */
static char *read_line(char *buffer, int size, void *stream)
{
    struct file *file = stream;
    const char *text = file->rest;
    struct error fault;

    if (!*text || file->load->faults >= MAX_FAULTS)
        return NULL;
    file->rest = next_line(text);
    file->line++;
    /* Files that were joined have byte-order marks in the middle too. */
    text += byte_order_mark(text);
    if (!check_line(text, &fault)) {
        report(file->load, file->path, file->line, &fault);
        text = "";
    }
    snprintf(buffer, size, "%.*s", (int)strcspn(text, "\r\n"), text);
    words_plain_spaces(buffer);
    return buffer;
}

static int skip_entry(void *user, const char *section, const char *name, const char *value)
{
    (void)user, (void)section, (void)name, (void)value;
    return true;
}

static int apply_entry(void *user, const char *section, const char *name, const char *value)
{
    struct file *file = user;
    struct error fault;
    const struct setting *setting = setting_find(words_trim(section).text, name, &fault);

    struct setting_source source = { .kind = SOURCE_FILE };

    snprintf(source.place, sizeof(source.place), "%.50s:%d", basename(file->path), file->line);
    if (!setting || !setting_apply(setting, &file->load->settings, value, source, &fault)) {
        report(file->load, file->path, file->line, &fault);
        return true;
    }

    int *set_on_line = &file->set_on_line[setting - settings_table];
    if (*set_on_line && file->load->repeats++ < MAX_LOGGED_FAULTS)
        log_warning("%s:%d: %s.%s is also set on line %d; the later one holds", file->path,
                    file->line, setting->section, setting->name, *set_on_line);
    *set_on_line = file->line;
    return true;
}

/* A later file may take a key from an earlier one, but within a file it is a slip. */
static void check_shared_keys(const struct file *file)
{
    for (int a = 0; a < settings_count; a++) {
        for (int b = 0; b < settings_count; b++) {
            const struct setting *first = &settings_table[a], *second = &settings_table[b];
            const char *key = keys_shared(&file->load->settings, first->control, second->control);
            struct error fault;

            if (!key || !file->set_on_line[a] || file->set_on_line[a] >= file->set_on_line[b])
                continue;
            error_set(&fault, "%s.%s: line %d gives %s to %s.%s; take it out of one list",
                      second->section, second->name, file->set_on_line[a], key, first->section,
                      first->name);
            report(file->load, file->path, file->set_on_line[b], &fault);
        }
    }
}

/* Returns the first line that is neither a section, a setting nor a comment, or 0. */
static int parse(struct file *file, const char *text, ini_handler handler)
{
    ini_allow_multiline = false;
    ini_inline_comment_prefixes = "#;";
    ini_max_line = MAX_LINE_BYTES + 3;
    file->rest = text;
    file->line = 0;
    return ini_parse_stream(read_line, file, handler, file);
}

static void report_bad_line(const struct file *file, const char *text, int line)
{
    char content[SETTING_TEXT_SIZE];
    struct error fault;

    for (int i = 1; i < line; i++)
        text = next_line(text);
    snprintf(content, sizeof(content), "%.*s", (int)strcspn(text, "\r\n"), text);
    error_set(&fault, "%s is not understood; use [section], key = value or # comment",
              words_quote(words_mask_digits(words_trim(content).text).text).text);
    report(file->load, file->path, line, &fault);
}

static void apply_text(struct load *load, const char *path, const char *text)
{
    struct file file = { .load = load, .path = path };
    int earlier_faults = load->faults;
    /* Form comes first, or one broken [section] would be blamed on every setting under it. */
    int bad_line = parse(&file, text, skip_entry);

    if (bad_line)
        report_bad_line(&file, text, bad_line);
    if (load->faults > earlier_faults)
        return;
    file.set_on_line = allocate(settings_count, sizeof(*file.set_on_line));
    parse(&file, text, apply_entry);
    check_shared_keys(&file);
    free(file.set_on_line);
}

/* Reads up to one byte past the limit. Returns the length, or minus an errno. */
static ssize_t read_file(const char *path, char *text)
{
    /* Opening must not wait on a pipe that nobody writes to; reading may wait. */
    int fd = open(path, O_RDONLY | O_CLOEXEC | O_NONBLOCK | O_NOCTTY);
    ssize_t length = 0, count;

    if (fd < 0)
        return -errno;
    fcntl(fd, F_SETFL, 0);
    while ((count = read(fd, text + length, MAX_FILE_BYTES + 1 - length)) > 0)
        length += count;
    if (count < 0)
        length = -errno;
    close(fd);
    return length;
}

static int count_lines(const char *text)
{
    int lines = 1;

    for (; strpbrk(text, "\r\n"); text = next_line(text))
        lines++;
    return lines;
}

static bool check_contents(const char *text, ssize_t length, int *line, struct error *fault)
{
    if (length < 0)
        return error_set(fault, "cannot read the settings file: %s", strerror((int)-length));
    if (length > MAX_FILE_BYTES)
        return error_set(fault, "a settings file may hold at most %d bytes", MAX_FILE_BYTES);
    if (strncmp(text, "\xFF\xFE", 2) == 0 || strncmp(text, "\xFE\xFF", 2) == 0) {
        *line = 1;
        return error_set(fault, "the file is UTF-16; save it as UTF-8");
    }
    if (strlen(text) < (size_t)length) {
        *line = count_lines(text);
        return error_set(fault, "a NUL byte: the file is UTF-16 or not text; save it as UTF-8");
    }
    return true;
}

static void apply_file(struct load *load, const char *path, bool required)
{
    char *text = allocate(MAX_FILE_BYTES + 2, 1);
    ssize_t length = read_file(path, text);
    struct error fault;
    int line = 0;

    if (check_contents(text, length, &line, &fault))
        apply_text(load, path, text);
    else if (required || length != -ENOENT)
        report(load, path, line, &fault);
    free(text);
}

/* Notepad adds .txt unasked, and hides it. */
static int is_drop_in(const struct dirent *entry)
{
    return fnmatch("*.conf?(.txt)", entry->d_name, FNM_EXTMATCH | FNM_PERIOD | FNM_CASEFOLD) == 0;
}

/* By bytes, so that the order is the same in every locale. */
static int by_name(const struct dirent **a, const struct dirent **b)
{
    return strcmp((*a)->d_name, (*b)->d_name);
}

static void apply_drop_ins(struct load *load, const char *beside)
{
    const char *slash = strrchr(beside, '/');
    char folder[PATH_MAX], path[PATH_MAX + NAME_MAX + 1];
    struct dirent **entries = NULL;
    struct error fault;

    snprintf(folder, sizeof(folder), "%.*sconf.d", slash ? (int)(slash + 1 - beside) : 0, beside);
    int count = scandir(folder, &entries, is_drop_in, by_name);
    if (count < 0 && errno != ENOENT) {
        error_set(&fault, "cannot read the folder of drop-ins: %s", strerror(errno));
        report(load, folder, 0, &fault);
    }
    for (int i = 0; i < count; i++) {
        snprintf(path, sizeof(path), "%s/%s", folder, entries[i]->d_name);
        apply_file(load, path, true);
        free(entries[i]);
    }
    free(entries);
}

bool settings_load(struct settings *settings, const char *path, bool required, struct error *err)
{
    struct load load = { .settings = *settings, .first_fault = err };

    apply_file(&load, path, required);
    apply_drop_ins(&load, path);
    if (load.faults > MAX_LOGGED_FAULTS)
        log_error("and %s%d more faults in the settings",
                  load.faults < MAX_FAULTS ? "" : "at least ", load.faults - MAX_LOGGED_FAULTS);
    if (load.faults == 0)
        *settings = load.settings;
    return load.faults == 0;
}
