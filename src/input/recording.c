#include "input/recording.h"

#include <ctype.h>
#include <errno.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#define BLANKS " \t\r\n"

enum {
    MAX_LINE = 4096,
    MAX_BYTES = MAX_RECORDING_MEGABYTES << 20,
    MAX_SLOTS = 1024, /* the kernel's limit */
    MASK_BYTES_PER_LINE = 8,
};

struct parser {
    struct recording *recording;
    size_t capacity;
    char line[MAX_LINE];
    const char *rest; /* of the line */
    /* Masks run over several lines: these count the bits read so far. */
    int property_bits, code_bits[EV_CNT];
    bool described;
    usec last_stamp, elapsed;
};

static bool at_end(struct parser *parser)
{
    parser->rest += strspn(parser->rest, BLANKS);
    return *parser->rest == '\0' || *parser->rest == '#';
}

static bool take_number(struct parser *parser, int base, int low, int high, int *out)
{
    char *end;
    long long value = strtoll(parser->rest, &end, base);

    if (end == parser->rest || !strchr(BLANKS "#", *end) || value < low || value > high)
        return false;
    parser->rest = end;
    *out = (int)value;
    return true;
}

static bool take_hex(struct parser *parser, int high, int *out)
{
    return take_number(parser, 16, 0, high, out);
}

/* Decimal, despite its leading zeros. */
static bool take_value(struct parser *parser, int *out)
{
    return take_number(parser, 10, INT_MIN, INT_MAX, out);
}

static bool take_mask(struct parser *parser, uint64_t *mask)
{
    *mask = 0;
    for (int i = 0; i < MASK_BYTES_PER_LINE; i++) {
        int byte;

        if (!take_hex(parser, UINT8_MAX, &byte))
            return false;
        *mask |= (uint64_t)byte << (i * CHAR_BIT);
    }
    return true;
}

static bool take_stamp(struct parser *parser, usec *out)
{
    char *end;
    double seconds = strtod(parser->rest, &end);

    if (end == parser->rest || !isspace((unsigned char)*end) || !(seconds >= 0 && seconds < 1e12))
        return false;
    parser->rest = end;
    *out = llround(seconds * USEC_PER_SECOND);
    return true;
}

static bool parse_name(struct parser *parser)
{
    char name[256];

    copy_text(name, sizeof(name), parser->rest + strspn(parser->rest, BLANKS));
    for (size_t end = strlen(name); end > 0 && strchr(BLANKS, name[end - 1]); end--)
        name[end - 1] = '\0';
    libevdev_set_name(parser->recording->evdev, name);
    parser->rest = "";
    return true;
}

static bool parse_id(struct parser *parser)
{
    struct libevdev *evdev = parser->recording->evdev;
    int bus, vendor, product, version;

    if (!take_hex(parser, UINT16_MAX, &bus) || !take_hex(parser, UINT16_MAX, &vendor) ||
        !take_hex(parser, UINT16_MAX, &product) || !take_hex(parser, UINT16_MAX, &version))
        return false;
    libevdev_set_id_bustype(evdev, bus);
    libevdev_set_id_vendor(evdev, vendor);
    libevdev_set_id_product(evdev, product);
    libevdev_set_id_version(evdev, version);
    return true;
}

static bool parse_properties(struct parser *parser)
{
    uint64_t mask;

    if (!take_mask(parser, &mask))
        return false;
    for (int bit = 0; bit < 64; bit++, parser->property_bits++) {
        if (mask >> bit & 1)
            libevdev_enable_property(parser->recording->evdev, parser->property_bits);
    }
    return true;
}

static bool parse_codes(struct parser *parser)
{
    uint64_t mask;
    int type;

    if (!take_hex(parser, EV_MAX, &type) || !take_mask(parser, &mask))
        return false;
    /* Axes are enabled by their A: lines, and other types mean nothing to a game. */
    for (int bit = 0; bit < 64; bit++, parser->code_bits[type]++) {
        if ((mask >> bit & 1) && (type == EV_KEY || type == EV_REL))
            libevdev_enable_event_code(parser->recording->evdev, type, parser->code_bits[type],
                                       NULL);
    }
    parser->described = true;
    return true;
}

static bool parse_axis(struct parser *parser)
{
    struct input_absinfo axis = { 0 };
    int code;

    if (!take_hex(parser, ABS_MAX, &code) || !take_value(parser, &axis.minimum) ||
        !take_value(parser, &axis.maximum) || !take_value(parser, &axis.fuzz) ||
        !take_value(parser, &axis.flat))
        return false;
    if (!at_end(parser) && !take_value(parser, &axis.resolution)) /* since format 1.2 */
        return false;
    if (code == ABS_MT_SLOT && (axis.maximum < 0 || axis.maximum >= MAX_SLOTS))
        return false;
    parser->described = true;
    return libevdev_enable_event_code(parser->recording->evdev, EV_ABS, code, &axis) == 0;
}

/* The state of a lamp or switch, since format 1.3. */
static bool parse_state(struct parser *parser)
{
    int code, value;

    return take_hex(parser, UINT16_MAX, &code) && take_value(parser, &value);
}

static void append_event(struct parser *parser, struct input_event event)
{
    struct recording *recording = parser->recording;

    if (recording->count == parser->capacity) {
        parser->capacity = parser->capacity * 2 + 256;
        recording->events = reallocarray(recording->events, parser->capacity, sizeof(event));
        if (!recording->events)
            abort(); /* Out of memory, as in allocate(). */
    }
    recording->events[recording->count++] = event;
}

static bool parse_event(struct parser *parser)
{
    int type, code, value;
    usec stamp;

    if (!take_stamp(parser, &stamp) || !take_hex(parser, EV_MAX, &type) ||
        !take_hex(parser, UINT16_MAX, &code) || !take_value(parser, &value))
        return false;

    usec pause = stamp - parser->last_stamp;

    if (parser->recording->count > 0 && pause > 0)
        parser->elapsed += pause < LONGEST_RECORDED_PAUSE ? pause : LONGEST_RECORDED_PAUSE;
    parser->last_stamp = stamp;
    append_event(parser, evdev_event(parser->elapsed, type, code, value));
    return true;
}

static const struct line_kind {
    char letter;
    bool (*parse)(struct parser *parser);
    const char *form;
} line_kinds[] = {
    { 'E', parse_event, "SECONDS TYPE CODE VALUE, such as \"E: 0.250000 0003 0035 512\"" },
    { 'N', parse_name, "NAME" },
    { 'I', parse_id, "BUS VENDOR PRODUCT VERSION, in hexadecimal" },
    { 'P', parse_properties, "and eight hexadecimal bytes" },
    { 'B', parse_codes, "TYPE and eight bytes, in hexadecimal" },
    { 'A', parse_axis, "CODE MIN MAX FUZZ FLAT [RESOLUTION], with at most 1024 slots" },
    { 'L', parse_state, "CODE STATE" },
    { 'S', parse_state, "CODE STATE" },
};

static const struct line_kind *kind_of_line(const char *line)
{
    for (size_t i = 0; i < ARRAY_LEN(line_kinds); i++) {
        if (toupper((unsigned char)line[0]) == line_kinds[i].letter && line[1] == ':')
            return &line_kinds[i];
    }
    return NULL;
}

static bool parse_line(struct parser *parser, struct error *err)
{
    parser->rest = parser->line + byte_order_mark(parser->line);
    if (at_end(parser))
        return true;

    const struct line_kind *kind = kind_of_line(parser->rest);

    if (!kind)
        return error_set(err, "not a line of an evemu recording: those start with "
                              "#, N:, I:, P:, B:, A:, L:, S: or E:");
    if (kind->letter == 'E' && !parser->described)
        return error_set(err, "events come before the device's description: "
                              "put the output of evemu-describe first");
    if (kind->letter != 'E' && parser->recording->count > 0)
        return error_set(err, "a description follows the events: a recording holds one device");
    parser->rest += strlen("E:");
    if (!kind->parse(parser) || !at_end(parser))
        return error_set(err, "expected %c: %s", kind->letter, kind->form);
    return true;
}

static bool parse_file(struct parser *parser, FILE *file, const char *path, struct error *err)
{
    size_t bytes = 0;
    struct stat status;
    bool too_big = stat(path, &status) == 0 && status.st_size > MAX_BYTES;

    for (int number = 1; fgets(parser->line, MAX_LINE, file); number++) {
        bytes += strlen(parser->line);
        if (too_big || bytes > MAX_BYTES) /* A pipe has no size to ask for. */
            return error_set(err, "%s: a recording may be at most %d MB", path,
                             MAX_RECORDING_MEGABYTES);
        if (!strchr(parser->line, '\n') && !feof(file))
            return error_set(err,
                             "%s:%d: not an evemu recording: expected UTF-8 text in lines "
                             "under %d bytes",
                             path, number, MAX_LINE);
        if (!parse_line(parser, err))
            return error_prefix(err, "%s:%d", path, number);
    }
    if (ferror(file))
        return error_set(err, "cannot read %s: %s", path, strerror(errno));
    if (!parser->described)
        return error_set(err, "%s: describes no device: expected the output of evemu-record", path);
    return true;
}

struct recording *recording_read(const char *path, struct error *err)
{
    FILE *file = fopen(path, "re");

    if (!file) {
        error_set(err, "cannot read %s: %s", path, strerror(errno));
        return NULL;
    }

    struct recording *recording = allocate(1, sizeof(*recording));
    struct parser parser = { .recording = recording };

    recording->evdev = evdev_create();
    if (!parse_file(&parser, file, path, err)) {
        recording_free(recording);
        recording = NULL;
    }
    fclose(file);
    return recording;
}

void recording_free(struct recording *recording)
{
    if (!recording)
        return;
    libevdev_free(recording->evdev);
    free(recording->events);
    free(recording);
}
