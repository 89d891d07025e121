/* Stands before a batch in C or C++. SAINTLY_EDITS is "MILLISECONDS EDIT...". */
#include <stdio.h>
#include <stdlib.h>
static long saintly_edit;

static void saintly_print(const char* text) {
  fputs(text, stdout);
  fflush(stdout);
}

static void saintly_probe(void) {
  saintly_print("\x1f");
  _Exit(0);
}

#ifdef _WIN32
static void saintly_host(long milliseconds, char* edits) { saintly_edit = strtol(edits, 0, 10); }
#else
#include <sys/time.h>
/* The system's headers would bring in names that solutions use, such as read and link. */
#define SAINTLY_QUOTE(prefix) #prefix
#define SAINTLY_SYMBOL(prefix, name) __asm__(SAINTLY_QUOTE(prefix) name)
extern int saintly_fork(void) SAINTLY_SYMBOL(__USER_LABEL_PREFIX__, "fork");
extern int saintly_wait(int, int*, int) SAINTLY_SYMBOL(__USER_LABEL_PREFIX__, "waitpid");
extern long saintly_seek(int, long, int) SAINTLY_SYMBOL(__USER_LABEL_PREFIX__, "lseek");

/* Returns once for each edit, in a process of its own. */
static void saintly_host(long milliseconds, char* edits) {
  struct itimerval limit = {{0, 0}, {0, 0}};
  limit.it_value.tv_sec = milliseconds / 1000;
  limit.it_value.tv_usec = milliseconds % 1000 * 1000;
  while (*edits) {
    int child, status = 1;
    saintly_edit = strtol(edits, &edits, 10);
    saintly_seek(0, 0, SEEK_SET);
    child = saintly_fork();
    if (child == 0) {
      setitimer(ITIMER_PROF, &limit, 0);
      return;
    }
    saintly_wait(child, &status, 0);
    if (status != 0) saintly_print("failed");
    if (*edits) saintly_print("\x1e");
  }
  _Exit(0);
}
#endif

/* This runs before any table is filled. */
__attribute__((constructor(101))) static void saintly_choose(void) {
  char* edits;
  const long milliseconds = strtol(getenv("SAINTLY_EDITS"), &edits, 10);
  saintly_host(milliseconds, edits);
}
#line 1 "saintly-batch"
