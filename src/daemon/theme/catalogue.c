#include "daemon/theme/catalogue.h"

#include <errno.h>
#include <gettext-po.h>
#include <setjmp.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

#include "daemon/theme/plural.h"
#include "daemon/theme/text_file.h"

enum { MAX_FILE_BYTES = 1 << 18, MAX_PHRASES = 512 };

#define ENGLISH_PLURALS "nplurals=2; plural=(n != 1);"

/* libgettextpo gives its handlers no context. */
static struct {
    struct error first;
    size_t line;
    jmp_buf escape;
} complaint;

static void on_complaint(int severity, po_message_t message, const char *file, size_t line,
                         size_t column, int multiline, const char *text)
{
    (void)message, (void)file, (void)column, (void)multiline;
    if (severity != PO_SEVERITY_WARNING && !*complaint.first.message) {
        error_set(&complaint.first, "%.*s", (int)strcspn(text, "\n"), text);
        complaint.line = line == (size_t)-1 ? 0 : line;
    }
    if (severity == PO_SEVERITY_FATAL_ERROR)
        longjmp(complaint.escape, 1);
}

static void on_two_complaints(int severity, po_message_t message, const char *file, size_t line,
                              size_t column, int multiline, const char *text,
                              po_message_t other_message, const char *other_file, size_t other_line,
                              size_t other_column, int other_multiline, const char *other_text)
{
    (void)other_message, (void)other_file, (void)other_line, (void)other_column;
    (void)other_multiline, (void)other_text;
    on_complaint(severity, message, file, line, column, multiline, text);
}

static po_file_t parse_descriptor(int fd)
{
    static const struct po_xerror_handler handler = { on_complaint, on_two_complaints };
    char path[32];

    snprintf(path, sizeof(path), "/proc/self/fd/%d", fd);
    if (setjmp(complaint.escape))
        return NULL;
    return po_file_read(path, &handler);
}

/* The library reads only files, and refuses the byte-order mark that editors put in them. */
static bool parse(struct catalogue *catalogue, const char *path, struct error *err)
{
    char *text = read_text_file(path, MAX_FILE_BYTES, err);

    if (!text)
        return false;

    int fd = memfd_create("catalogue", MFD_CLOEXEC);

    memset(&complaint, 0, sizeof(complaint));
    if (fd >= 0 && write(fd, text, strlen(text)) == (ssize_t)strlen(text))
        catalogue->file = parse_descriptor(fd);
    if (*complaint.first.message)
        error_set(err, "%s:%zu: %s", path, complaint.line, complaint.first.message);
    else if (!catalogue->file)
        error_set(err, "%s: %s", path, strerror(errno));
    if (fd >= 0)
        close(fd);
    free(text);
    return catalogue->file && !*complaint.first.message;
}

/* Leaves `value` alone if the header is absent or empty. */
static bool read_header(po_file_t file, const char *field, char *value, size_t size)
{
    char *headers =
        (char *)po_file_domain_header(file, NULL); /* a copy, for all that it is const */
    char *found = headers ? po_header_field(headers, field) : NULL;
    bool given = found && *found;

    if (given)
        copy_text(value, size, found);
    free(found);
    free(headers);
    return given;
}

static bool read_headers(struct catalogue *catalogue, struct error *err)
{
    po_file_t file = catalogue->file;
    char text[1024];

    read_header(file, "X-Native-Name", catalogue->name, sizeof(catalogue->name));
    read_header(file, "X-Font-Package", catalogue->font_package, sizeof(catalogue->font_package));
    if (read_header(file, "X-Direction", text, sizeof(text)))
        catalogue->book.right_to_left = strcasestr(text, "rtl");
    return !read_header(file, "Plural-Forms", text, sizeof(text)) ||
           plural_rule_parse(text, &catalogue->book.plural, err);
}

static bool add_phrase(struct phrasebook *book, po_message_t message, struct error *err)
{
    struct phrase phrase = { po_message_msgid(message), { po_message_msgstr(message) } };
    int count = po_message_msgid_plural(message) ? book->plural.form_count : 1;

    if (!*phrase.source || !*phrase.forms[0] || po_message_is_obsolete(message) ||
        po_message_is_fuzzy(message))
        return true;
    for (int i = 0; i < count; i++) {
        if (i > 0)
            phrase.forms[i] = po_message_msgstr_plural(message, i);
        if (!phrase.forms[i] || !*phrase.forms[i])
            return error_set(err, "\"%s\" lacks msgstr[%d]", phrase.source, i);
        if (strlen(phrase.forms[i]) > MAX_PHRASE_BYTES)
            return error_set(err, "the words for \"%s\" are longer than %d bytes", phrase.source,
                             MAX_PHRASE_BYTES);
    }
    if (book->count == MAX_PHRASES)
        return error_set(err, "it has more than %d phrases", MAX_PHRASES);
    book->phrases[book->count++] = phrase;
    return true;
}

static bool read_phrases(struct catalogue *catalogue, struct error *err)
{
    po_message_iterator_t messages = po_message_iterator(catalogue->file, NULL);
    bool good = true;

    for (po_message_t message; good && (message = po_next_message(messages));)
        good = add_phrase(&catalogue->book, message, err);
    po_message_iterator_free(messages);
    return good;
}

struct catalogue *catalogue_read(const char *path, const struct catalogue *beneath,
                                 struct error *err)
{
    struct catalogue *catalogue = allocate(1, sizeof(*catalogue));

    if (beneath) {
        *catalogue = *beneath;
        catalogue->file = NULL;
        catalogue->book.beneath = &beneath->book;
        catalogue->book.count = 0;
    } else {
        plural_rule_parse(ENGLISH_PLURALS, &catalogue->book.plural, err);
    }
    catalogue->book.phrases = allocate(MAX_PHRASES, sizeof(struct phrase));
    if (parse(catalogue, path, err)) {
        if (read_headers(catalogue, err) && read_phrases(catalogue, err))
            return catalogue;
        error_prefix(err, "%s", path);
    }
    catalogue_free(catalogue);
    return NULL;
}

void catalogue_free(struct catalogue *catalogue)
{
    if (!catalogue)
        return;
    if (catalogue->file)
        po_file_free(catalogue->file);
    free(catalogue->book.phrases);
    free(catalogue);
}
