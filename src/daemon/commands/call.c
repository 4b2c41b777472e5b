#include "daemon/commands/call.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

#include "daemon/commands/commands.h"
#include "daemon/records/records.h"

bool call_run_part(struct call *call, bool (*part)(struct call *call))
{
    return part(call) || error_prefix(call->err, "%s", call->command->name);
}

struct call *call_begin(struct daemon *daemon, const char *line, size_t length, enum origin origin,
                        int enclosure)
{
    struct call *call = allocate(1, sizeof(*call));

    *call = (struct call){
        .daemon = daemon,
        .origin = origin,
        .reply = json_pack("{sb}", "ok", true),
        .attachment = -1,
        .err = &call->answer.error,
        .now = daemon_wall_time(daemon),
        .enclosure = enclosure,
    };
    if (length >= COMMAND_LINE_SIZE) {
        error_set(call->err, "the line is too long; the limit is %d bytes", COMMAND_LINE_SIZE - 1);
    } else if (memchr(line, '\0', length)) {
        error_set(call->err, "the line holds a NUL byte; commands are plain UTF-8 text");
    } else {
        memcpy(call->line, line, length);
        call->answer.ok = command_dispatch(call);
        daemon_serve_kiosk(daemon);
    }
    if (!call->answer.ok)
        call->slow = NULL;
    return call;
}

void call_work(struct call *call)
{
    struct answer *answer = &call->answer;

    if (call->blank)
        return;
    if (call->slow)
        answer->ok = call_run_part(call, call->slow);
    if (answer->ok && call->then)
        return;
    if (!call->written)
        call->written = answer->ok ? line_of_json(call->reply) : line_of_failure(call->err);
    answer->length = strlen(call->written);
    json_decref(call->reply);
    call->reply = NULL;
}

bool call_resume(struct call *call)
{
    bool (*then)(struct call *) = call->then;

    if (!call->answer.ok || !then)
        return false;
    call->slow = call->then = NULL;
    call->answer.ok = call_run_part(call, then);
    return true;
}

struct answer call_end(struct call *call)
{
    struct answer answer = call->answer;

    if (call->slow)
        records_catch_up(call->daemon);
    answer.text = call->written;
    answer.attachment = answer.ok ? call->attachment : -1;
    call->written = NULL;
    if (answer.ok)
        call->attachment = -1;
    call_discard(call);
    return answer;
}

void call_discard(struct call *call)
{
    if (!call)
        return;
    if (call->enclosure >= 0)
        close(call->enclosure);
    if (call->attachment >= 0)
        close(call->attachment);
    call_unmap(call);
    json_decref(call->reply);
    free(call->written);
    free(call);
}

bool call_unmap(struct call *call)
{
    if (call->mapped.data)
        munmap(call->mapped.data, pixels_size(&call->mapped));
    call->mapped.data = NULL;
    return true;
}

bool call_await_disk(struct call *call)
{
    assert(call->command->uses_disk);
    json_object_set_new(call->reply, "saved", json_boolean(store_flush(call->daemon->store)));
    return true;
}

struct answer command_run(struct daemon *daemon, const char *line, size_t length,
                          enum origin origin)
{
    struct call *call = call_begin(daemon, line, length, origin, -1);

    do
        call_work(call);
    while (call_resume(call));
    return call_end(call);
}
