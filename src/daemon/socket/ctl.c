#include "daemon/socket/ctl.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <sys/mman.h>
#include <unistd.h>

#include "base/log.h"
#include "daemon/commands/commands.h"
#include "daemon/socket/unix_socket.h"
#include "render/pictures/png.h"
#include "store/backup_file.h"

/* A backup of years of play takes minutes on an SD card, and `books` may wait behind one. */
enum { PATIENCE_SECONDS = 15, DISK_PATIENCE_SECONDS = 3600, CHUNK_BYTES = 65536 };

struct exchange {
    char line[COMMAND_LINE_SIZE], words[COMMAND_LINE_SIZE];
    const char *name, *file;   /* in `words` */
    int enclosure, attachment; /* descriptors that go and that come, or -1 */
    char *answer;
};

static bool join_words(char *const *words, char line[COMMAND_LINE_SIZE], struct error *err)
{
    size_t length = 0;

    for (char *const *word = words; *word; word++) {
        if (strchr(*word, '\n'))
            return error_set(err, "a command is one line");
        length += snprintf(line + length, COMMAND_LINE_SIZE - length, "%s%s", *word,
                           word[1] ? " " : "\n");
        if (length >= COMMAND_LINE_SIZE)
            return error_set(err, "a command is at most %d bytes", COMMAND_LINE_SIZE - 2);
    }
    return !strchr("#\n", line[strspn(line, " \t\r")]) || error_set(err, "the command is empty");
}

/* Returns 0 or an errno. */
static int read_answer(int fd, struct exchange *exchange)
{
    char chunk[CHUNK_BYTES];
    size_t length;
    ssize_t size;
    FILE *answer = open_memstream(&exchange->answer, &length);

    if (!answer)
        return errno;
    do
        size = socket_receive(fd, chunk, sizeof(chunk), &exchange->attachment);
    while (size > 0 && fwrite(chunk, size, 1, answer) == 1 && chunk[size - 1] != '\n');

    int cause = size == 0 ? ECONNRESET : size > 0 && !ferror(answer) ? 0 : errno;

    fclose(answer);
    return cause == EAGAIN ? ETIMEDOUT : cause;
}

static bool ask(const struct options *options, struct exchange *exchange, struct error *err)
{
    struct path usual = options->socket ? (struct path){ 0 } : paths_ctl_socket();
    const char *path = options->socket ? options->socket : usual.text;
    struct sockaddr_un address;
    const struct command *command = command_find(exchange->name, err);
    bool slow = command && command->uses_disk;

    if (!socket_address(path, &address, err))
        return false;

    int fd = socket_connect(&address, slow ? DISK_PATIENCE_SECONDS : PATIENCE_SECONDS);

    if (fd < 0)
        return error_set(err, "cannot reach %s: %s; %s", path, strerror(errno),
                         errno == EACCES ? "try as root" : "is the kiosk running?");
    socket_send(fd, exchange->line, strlen(exchange->line), exchange->enclosure);

    int cause = read_answer(fd, exchange);

    close(fd);
    return !cause || error_set(err, "no answer from %s: %s", path, strerror(cause));
}

static bool save_screenshot(const char *path, json_t *answer, int pixels_fd, struct error *err)
{
    struct pixels picture = { .format = PIXELS_XRGB8888 };

    json_unpack(answer, "{si si}", "width", &picture.width, "height", &picture.height);
    picture.pitch = picture.width * 4;

    size_t size = pixels_size(&picture);

    picture.data = mmap(NULL, size, PROT_READ, MAP_PRIVATE, pixels_fd, 0);
    if (picture.data == MAP_FAILED)
        return error_set(err, "cannot read the picture: %s", strerror(errno));

    bool saved = png_save(path, &picture, err);

    munmap(picture.data, size);
    return saved;
}

static bool is_command(const struct exchange *exchange, const char *name)
{
    return exchange->file && strcasecmp(exchange->name, name) == 0;
}

static bool save_attachment(const struct exchange *exchange, json_t *answer, struct error *err)
{
    if (exchange->attachment < 0)
        return true;
    if (is_command(exchange, "backup"))
        return backup_file_save(exchange->attachment, exchange->file, err) ||
               error_prefix(err, "backup");
    return save_screenshot(exchange->file, answer, exchange->attachment, err);
}

static bool print_failure(const struct error *err)
{
    char *text = line_of_failure(err);

    fputs(text, stdout);
    free(text);
    return false;
}

/* Years of books are passed on unparsed: as a tree they would fill a small machine. */
static bool print_answer(const struct exchange *exchange)
{
    static const char success[] = "{\"ok\":true";
    bool needs_parsing = exchange->attachment >= 0 || strstr(exchange->answer, "\"text\":");
    json_t *answer = needs_parsing ? json_loads(exchange->answer, 0, NULL) : NULL;
    const char *text = json_string_value(json_object_get(answer, "text"));
    struct error err;
    bool saved = save_attachment(exchange, answer, &err) || print_failure(&err);

    if (saved)
        fputs(text ? text : exchange->answer, stdout);
    json_decref(answer);
    if (fflush(stdout) != 0 || ferror(stdout)) {
        log_error("cannot write the answer: %s", strerror(errno));
        return false;
    }
    return saved && strncmp(exchange->answer, success, strlen(success)) == 0;
}

static bool converse(const struct options *options, struct exchange *exchange)
{
    struct error err;

    if (is_command(exchange, "restore")) {
        exchange->enclosure = backup_file_open(exchange->file, &err);
        if (exchange->enclosure < 0) {
            error_prefix(&err, "restore");
            return print_failure(&err);
        }
    }
    if (ask(options, exchange, &err))
        return print_answer(exchange);
    log_error("%s", err.message);
    return false;
}

json_t *ctl_status(const struct options *options, struct error *err)
{
    struct exchange exchange = { "status\n", .name = "status", .enclosure = -1, .attachment = -1 };
    json_t *status = NULL;

    if (ask(options, &exchange, err) && !(status = json_loads(exchange.answer, 0, NULL)))
        error_set(err, "the answer is not JSON");
    free(exchange.answer);
    return status;
}

int ctl_run(const struct options *options)
{
    struct exchange exchange = { .enclosure = -1, .attachment = -1 };
    struct error err;

    if (!join_words(options->words, exchange.line, &err)) {
        log_error("%s", err.message);
        return EXIT_USAGE;
    }
    memcpy(exchange.words, exchange.line, sizeof(exchange.words));
    exchange.name = command_split(exchange.words, &exchange.file);

    bool ok = converse(options, &exchange);

    if (exchange.enclosure >= 0)
        close(exchange.enclosure);
    if (exchange.attachment >= 0)
        close(exchange.attachment);
    free(exchange.answer);
    return ok ? EXIT_SUCCESS : EXIT_FAILURE;
}
