#include "daemon/ctl.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

#include "base/log.h"
#include "daemon/commands.h"
#include "daemon/unix_socket.h"
#include "render/png.h"

enum { PATIENCE_SECONDS = 15 };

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

struct reader {
    int fd, attachment, cause;
};

static size_t read_answer(void *buffer, size_t size, void *context)
{
    struct reader *reader = context;
    ssize_t received = socket_receive(reader->fd, buffer, size, &reader->attachment);

    if (received < 0)
        reader->cause = errno;
    return received < 0 ? 0 : (size_t)received;
}

static json_t *ask(const char *path, const char *line, int *attachment, struct error *err)
{
    struct sockaddr_un address;

    if (!socket_address(path, &address, err))
        return NULL;

    struct reader reader = { socket_connect(&address, PATIENCE_SECONDS), -1, ECONNRESET };

    if (reader.fd < 0) {
        error_set(err, "cannot reach %s: %s; %s", path, strerror(errno),
                  errno == EACCES ? "try as root" : "is the kiosk running?");
        return NULL;
    }
    socket_send(reader.fd, line, strlen(line), -1);

    json_t *answer = json_load_callback(read_answer, &reader, JSON_DISABLE_EOF_CHECK, NULL);

    close(reader.fd);
    *attachment = reader.attachment;
    if (!answer)
        error_set(err, "no answer from %s: %s", path,
                  strerror(reader.cause == EAGAIN ? ETIMEDOUT : reader.cause));
    return answer;
}

static bool save_screenshot(const char *path, json_t *answer, int pixels_fd, struct error *err)
{
    struct pixels picture = { .format = PIXELS_XRGB8888 };

    json_unpack(answer, "{si si}", "width", &picture.width, "height", &picture.height);
    picture.pitch = picture.width * 4;

    size_t size = (size_t)picture.pitch * picture.height;

    picture.data = mmap(NULL, size, PROT_READ, MAP_PRIVATE, pixels_fd, 0);
    if (picture.data == MAP_FAILED)
        return error_set(err, "cannot read the picture: %s", strerror(errno));

    bool saved = png_save(path, &picture, err);

    munmap(picture.data, size);
    return saved;
}

int ctl_run(const struct options *options)
{
    struct path usual = options->socket ? (struct path){ 0 } : paths_ctl_socket();
    char line[COMMAND_LINE_SIZE];
    struct error err;
    int attachment = -1;

    if (!join_words(options->words, line, &err)) {
        log_error("%s", err.message);
        return EXIT_USAGE;
    }
    json_t *answer = ask(options->socket ? options->socket : usual.text, line, &attachment, &err);

    if (!answer) {
        log_error("%s", err.message);
        return EXIT_FAILURE;
    }
    if (attachment >= 0) {
        if (!save_screenshot(command_file(line), answer, attachment, &err)) {
            json_decref(answer);
            answer = json_failure(&err);
        }
        close(attachment);
    }
    bool ok = json_is_true(json_object_get(answer, "ok"));
    char *text = line_of_json(answer);

    fputs(text, stdout);
    free(text);
    json_decref(answer);
    return ok ? EXIT_SUCCESS : EXIT_FAILURE;
}
