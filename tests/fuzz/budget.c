/* Ends a run by processor time. libFuzzer's own limit is by the wall, which a busy machine eats. */
#include <signal.h>
#include <stdlib.h>
#include <time.h>

#include "fuzz/fuzz.h"

__attribute__((constructor)) static void start_budget(void)
{
    const char *seconds = getenv("MOUSEHOLE_FUZZ_SECONDS");
    struct itimerspec budget = { .it_value.tv_sec = seconds ? strtol(seconds, NULL, 10) : 0 };
    struct sigevent stop = { .sigev_notify = SIGEV_SIGNAL, .sigev_signo = SIGUSR1 };
    timer_t timer;

    if (timer_create(CLOCK_PROCESS_CPUTIME_ID, &stop, &timer) < 0 ||
        timer_settime(timer, 0, &budget, NULL) < 0)
        abort();
}
