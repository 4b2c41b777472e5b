#include "daemon/theme/faults.h"

#include <stdarg.h>
#include <stdio.h>

#include "base/log.h"

void faults_add(struct faults *faults, const char *format, ...)
{
    struct error fault;
    va_list args;

    va_start(args, format);
    vsnprintf(fault.message, sizeof(fault.message), format, args);
    va_end(args);
    log_error("%s", fault.message);
    if (faults->count++ == 0)
        faults->first = fault;
}

void faults_add_unused(struct faults *faults, const struct error *err)
{
    faults_add(faults, "%s; it is not used", err->message);
}
